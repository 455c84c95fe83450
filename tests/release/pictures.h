/* The pictures behind the files that releases wrote. They must never change. */
#ifndef TESTS_RELEASE_PICTURES_H
#define TESTS_RELEASE_PICTURES_H

#include <stdint.h>
#include <string.h>

enum { RELEASE_WIDTH = 53, RELEASE_HEIGHT = 41, RELEASE_SIZE = RELEASE_WIDTH * RELEASE_HEIGHT * 4, RELEASE_KINDS = 3 };

/* Kind 0 is smooth with alpha, 1 has sixteen greys, and 2 repeats itself. */
static inline void draw_release_picture(uint8_t *rgba, int kind) {
    for (int i = 0; i < RELEASE_SIZE; i++) {
        const int channel = i % 4, x = i / 4 % RELEASE_WIDTH, y = i / 4 / RELEASE_WIDTH;
        const int smooth = (x * (channel + 1) + y * y / 8) / 2 + x * y % 3, gray = (x / 2 + y * y / 32) % 16 * 17;
        const int value = kind == 0 ? smooth : kind == 1 ? gray : x % 11 * (y % 7 + 9 * channel);
        rgba[i] = (uint8_t)(kind && channel == 3 ? 255 : value);
    }
}

/* Two specks of the last kind move across a picture. */
enum { RELEASE_FRAMES = 4 };
static inline void draw_release_frame(uint8_t *rgba, int kind, int frame) {
    uint8_t speck[RELEASE_SIZE];
    draw_release_picture(rgba, kind);
    draw_release_picture(speck, RELEASE_KINDS - 1);
    for (int y = 3; y < 9; y++) {
        const int at = (y * RELEASE_WIDTH + 5 * frame) * 4;
        memcpy(rgba + at, speck + at, 24);
        memcpy(rgba + RELEASE_SIZE - 24 - at, speck + at, 24);
    }
}

#endif

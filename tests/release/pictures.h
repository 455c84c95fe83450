/* The pictures behind the files that releases wrote. They must never change. */
#ifndef TESTS_RELEASE_PICTURES_H
#define TESTS_RELEASE_PICTURES_H

#include <stdint.h>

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

#endif

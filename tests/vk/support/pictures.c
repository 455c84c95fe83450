#include "pictures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static picture blank_picture(int width, int height) {
    return (picture){must_alloc((size_t)width * (size_t)height * 4), width, height};
}

static uint8_t *pixel_at(picture whole, int x, int y) {
    return whole.pixels + ((size_t)y * (size_t)whole.width + (size_t)x) * 4;
}

static int wave(int x, int y, uint32_t choice) {
    const double sixteenth = 3.14159265358979 / 16;
    const double across = cos((x % 8 * 2 + 1) * (int)(choice & 7) * sixteenth);
    const double down = cos((y % 8 * 2 + 1) * (int)(choice >> 3 & 7) * sixteenth);
    return (int)(128.5 + (choice >> 6 & 127) * across * down);
}

static int pattern_byte(rng *random, pattern kind, uint32_t seed, int x, int y, int channel) {
    rng of_block = {seed + (uint64_t)(y / 8 * 8191 + x / 8)};
    switch (kind) {
    case PATTERN_NOISE: return (int)(rng_next(random) & 255);
    case PATTERN_EXTREMES: return rng_next(random) & 1 ? 255 : 0;
    case PATTERN_BLOCKS: return rng_next(&of_block) >> channel & 1 ? 255 : 0;
    case PATTERN_WAVES: return wave(x, y, rng_next(&of_block));
    case PATTERN_SCENE:
        return abs((x * (channel + 1) + y * 2) / 3 % 320 - 160) + (x / 37 + y / 23) % 2 * 60 +
               rng_between(random, 0, 24);
    default: return (int)(seed >> 8 * channel & 255);
    }
}

picture draw_pattern(rng *random, pattern kind, int width, int height) {
    const picture drawn = blank_picture(width, height);
    const uint32_t seed = rng_next(random);
    for (int y = 0; y < height; y++) {
        for (int i = 0; i < width * 4; i++)
            pixel_at(drawn, 0, y)[i] = (uint8_t)pattern_byte(random, kind, seed, i / 4, y, i % 4);
    }
    return drawn;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static void paste(picture to, int x, int y, picture from, int from_x, int from_y, int width, int height) {
    for (int row = 0; row < height; row++)
        memcpy(pixel_at(to, x, y + row), pixel_at(from, from_x, from_y + row), (size_t)width * 4);
}

picture draw_photo(int width, int height) {
    enum { SIDE = 512, MOST_PHOTOS = 64 };
    file_list files = list_files(SHARED_DIR "/corpus/photo/*.png");
    picture photos[MOST_PHOTOS];
    int count = 0, next = 0;
    for (int i = 0; i < smaller(files.count, MOST_PHOTOS); i++) {
        const picture photo = read_png(files.paths[i]);
        if (photo.pixels && photo.width >= SIDE && photo.height >= SIDE)
            photos[count++] = crop_picture(photo, (photo.width - SIDE) / 2, (photo.height - SIDE) / 2, SIDE, SIDE);
        free(photo.pixels);
    }
    file_list_free(&files);
    if (!count) return draw_pattern(&(rng){1}, PATTERN_SCENE, width, height);

    const picture mosaic = blank_picture(width, height);
    for (int y = 0; y < height; y += SIDE) {
        for (int x = 0; x < width; x += SIDE)
            paste(mosaic, x, y, photos[next++ % count], 0, 0, smaller(SIDE, width - x), smaller(SIDE, height - y));
    }
    while (count) free(photos[--count].pixels);
    return mosaic;
}

picture crop_picture(picture whole, int x, int y, int width, int height) {
    const picture part = blank_picture(width, height);
    paste(part, 0, 0, whole, x, y, width, height);
    return part;
}

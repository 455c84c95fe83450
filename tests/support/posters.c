#include "posters.h"

#include <stdlib.h>
#include <string.h>

typedef enum dithering { UNDITHERED, ORDERED, DIFFUSED } dithering;

static const struct {
    const char *name;
    dithering dither;
    int levels[3]; /* of red, green and blue; a grey has only the first */
} posters[POSTER_KINDS] = {{"diffused", DIFFUSED, {6, 7, 6}}, {"ordered", ORDERED, {4, 4, 4}},
                           {"plain", UNDITHERED, {8, 8, 4}},  {"shifting", DIFFUSED, {6, 7, 6}},
                           {"grey", UNDITHERED, {256}},       {"eight", ORDERED, {2, 2, 2}},
                           {"black-white", ORDERED, {2}}};

const char *poster_name(poster_kind kind) {
    return posters[kind].name;
}

/* The levels run from `darkest` to 255. */
static void posterize_channel(const clip *frames, uint8_t *values, int levels, dithering dither, int darkest) {
    static const uint8_t bayer[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const int width = frames->width, range = 255 - darkest, steps = levels - 1;
    const size_t size = (size_t)(width + 2) * (size_t)(frames->height + 1) * sizeof(int);
    int *const errors = memset(must_alloc(size), 0, size); /* in sixteenths */
    for (int y = 0; y < frames->height; y++) {
        for (int x = 0; x < width; x++, values += 4) {
            int *const error = errors + y * (width + 2) + x + 1;
            const int sum = *values + *error / 16, value = sum < darkest ? darkest : sum > 255 ? 255 : sum;
            const int threshold = dither == ORDERED ? 2 * bayer[y % 4][x % 4] + 1 : 16;
            *values = (uint8_t)(darkest + ((value - darkest) * steps * 32 / range + threshold) / 32 * range / steps);
            const int rest = dither == DIFFUSED ? value - *values : 0;
            error[1] += 7 * rest;
            error[width + 1] += 3 * rest;
            error[width + 2] += 5 * rest;
            error[width + 3] += rest;
        }
    }
    free(errors);
}

void posterize_clip(clip *frames, poster_kind kind) {
    const int *const levels = posters[kind].levels;
    for (int i = 0; i < frames->count; i++) {
        uint8_t *const canvas = frames->canvases[i];
        for (int c = 0; c < 3 && levels[c]; c++)
            posterize_channel(frames, canvas + c, levels[c], posters[kind].dither,
                              kind == POSTER_SHIFTING ? i % 32 : 0);
        for (uint8_t *pixel = canvas; pixel < canvas + canvas_size(frames); pixel += 4) {
            if (!levels[1]) pixel[1] = pixel[2] = pixel[0];
            pixel[3] = pixel[3] < 128 ? 0 : 255;
        }
    }
}

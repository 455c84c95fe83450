#include "drawings.h"

#include <math.h>
#include <stdlib.h>

const char *drawing_name(drawing kind) {
    static const char *const names[DRAWINGS] = {
        "dither", "tints",          "hatching", "confetti",  "tiling",   "patches", "gradient", "diagonal",
        "radial", "noisy gradient", "poster",   "pixel art", "tile map", "stripes", "chart",    "page"};
    return names[kind];
}

static uint32_t scramble(uint32_t seed, int a, int b) {
    rng random = {(uint64_t)seed << 32 ^ (uint64_t)a << 16 ^ (uint64_t)b};
    return rng_next(&random);
}

static uint32_t rgb(int red, int green, int blue) {
    return (uint32_t)((red & 255) | (green & 255) << 8 | (blue & 255) << 16);
}

static uint32_t color_of(uint32_t seed, uint32_t index) {
    return scramble(seed + 1, (int)index, 0);
}

/* `place` is 0 to 1, between two colours. Up to `noise` is added to each channel before it is rounded down. */
static uint32_t ramp(rng *random, uint32_t seed, double place, int noise) {
    uint32_t pixel = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int from = color_of(seed, 0) >> shift & 127, to = 120 + (color_of(seed, 1) >> shift & 127);
        pixel |= (uint32_t)(from + (to - from) * place + noise * rng_between(random, 0, 255) / 256.0) << shift;
    }
    return pixel;
}

/* 0 to 1. */
static double waves(uint32_t seed, int x, int y) {
    return 0.5 + 0.3 * sin(x / 23.0 + y / 41.0 + seed % 7) + 0.2 * sin(x / 9.0 - y / 13.0 * (1 + x / 300.0));
}

static uint32_t tinted(rng *random, uint32_t region) {
    const int green = rng_between(random, -14, 14) * 2;
    return rgb(128 + green * ((int)(region % 5) - 2) / 2, 128 + green, 128 + green * ((int)(region / 5 % 5) - 2) / 2);
}

static uint32_t hatched(uint32_t seed, int x, int y) {
    const uint32_t region = scramble(seed, x / 32, y / 32);
    const int lines[] = {x, y, x + y, x - y + 20000};
    const uint32_t shades = scramble(region, lines[region % 4], 0);
    return (shades & 0x3f3f3f) + (scramble(seed, x, y) & 0x010101);
}

static uint32_t charted(uint32_t seed, int x, int y, int height) {
    const double off_line = fabs(y - height * waves(seed, x, 0));
    if (off_line < 2) return rgb((int)(127 * off_line), (int)(80 + 87 * off_line), 255);
    if (x % 24 > 5 && (uint32_t)(height - y) < scramble(seed, x / 24, 0) % (uint32_t)height)
        return color_of(seed, (uint32_t)x / 24 % 3);
    return y % 20 ? 0xffffff : 0xc0c0c0;
}

static uint32_t lettered(uint32_t seed, int x, int y) {
    const uint32_t ink = scramble(scramble(seed, x / 7, y / 13) % 24, x % 7, y % 13);
    return y % 13 > 9 || ink >> 30 ? 0xffffff : ink % 200 * 0x010101;
}

static uint32_t drawn_pixel(rng *random, drawing kind, uint32_t seed, int x, int y, int width, int height) {
    const int lean = (int)(2 + seed % 30), zoom = (int)(2 + seed % 4);
    const double smooth = waves(seed, x, y);
    switch (kind) {
    case DRAW_DITHER: return color_of(seed, (uint32_t)(smooth * 3 + rng_next(random) % 256 / 256.0));
    case DRAW_TINTS: return tinted(random, scramble(seed, x / 64, y / 64));
    case DRAW_HATCHING: return hatched(seed, x, y);
    case DRAW_CONFETTI: return color_of(seed, rng_next(random) % 300);
    case DRAW_TILING: return scramble(seed, x % (30 + lean), y % (20 + zoom)) & 0x3f3f3f;
    case DRAW_PATCHES: return rng_next(random) & ((2u << scramble(seed, x / 64, y / 64) % 3 * 3) - 1) * 0x010101;
    case DRAW_GRADIENT: return ramp(random, seed, (11.0 * x + lean * y) / (11 * width + lean * height), 0);
    case DRAW_DIAGONAL: return ramp(random, seed, (double)(x + (seed & 1 ? y : height - y)) / (width + height), 0);
    case DRAW_RADIAL: return ramp(random, seed, hypot(x - lean, y - height / 2.0) / (width + height + lean), 0);
    case DRAW_NOISY_GRADIENT: return ramp(random, seed, (double)x / width, 2);
    case DRAW_POSTER:
        return rgb((int)(smooth * 5.9), (int)(waves(seed, y, x) * 5.9), (int)(waves(seed, x + y, x) * 5.9)) * 51;
    case DRAW_PIXEL_ART:
        return color_of(seed, (uint32_t)(waves(seed, x / zoom * 4, y / zoom * 4) * 20) +
                                  scramble(seed, x / zoom, y / zoom) % 3);
    case DRAW_TILE_MAP: return color_of(seed, scramble(scramble(seed, x / 16, y / 16) % 12, x % 16, y % 16) % 40);
    case DRAW_STRIPES: return color_of(seed, (uint32_t)((x + zoom * y) / (5 + lean) % 2));
    case DRAW_CHART: return charted(seed, x, y, height);
    default: return x > width * 2 / 3 && y < height / 2 ? ramp(random, seed, smooth, 5) : lettered(seed, x, y);
    }
}

picture draw_picture(rng *random, drawing kind, int width, int height) {
    const picture drawn = {must_alloc((size_t)width * (size_t)height * 4), width, height};
    const uint32_t seed = rng_next(random);
    uint8_t *next = drawn.pixels;
    for (int i = 0; i < width * height; i++) {
        const uint32_t pixel = drawn_pixel(random, kind, seed, i % width, i / width, width, height) | 0xff000000u;
        for (int shift = 0; shift < 32; shift += 8) *next++ = (uint8_t)(pixel >> shift);
    }
    return drawn;
}

#include "paintings.h"

#include <stdlib.h>

#define OPAQUE 0xff000000u

static uint32_t scramble(uint32_t seed, int a, int b) {
    rng random = {(uint64_t)seed << 32 ^ (uint64_t)a << 16 ^ (uint64_t)b};
    return rng_next(&random);
}

static int triangle(int place, int period) {
    return abs(place % period * 400 / period - 200);
}

static uint32_t photo_pixel(rng *random, uint32_t seed, int x, int y) {
    const int grain = (int)(scramble(seed, x / 40, y / 24) % 9), shared = rng_between(random, -grain, grain);
    uint32_t pixel = OPAQUE;
    for (int channel = 0; channel < 3; channel++) {
        const int smooth = (triangle(x + y / 2, 170 + 60 * channel) + triangle(y, 310 - 70 * channel)) / 2;
        pixel |= (uint32_t)(24 + smooth + shared + rng_between(random, 0, grain / 4)) << 8 * channel;
    }
    return pixel;
}

static uint32_t painted_pixel(rng *random, painting kind, uint32_t seed, int x, int y, int width) {
    switch (kind) {
    case PAINT_NOISE: return rng_next(random);
    case PAINT_FLAT: return seed;
    case PAINT_STRIPES: return scramble(seed, seed & 1 ? x / 3 : 0, seed & 1 ? 0 : y / 2);
    case PAINT_PATTERN: return scramble(seed, (y * width + x) % (int)(3 + seed % 9), 0);
    case PAINT_PHOTO: return photo_pixel(random, seed, x, y);
    case PAINT_CUTOUT: {
        const int alpha = (triangle(x, 90) + triangle(y, 130) - 150) * 4;
        return (photo_pixel(random, seed, x, y) & ~OPAQUE) | (uint32_t)(alpha < 0     ? 0
                                                                        : alpha > 255 ? 255
                                                                                      : alpha)
                                                                 << 24;
    }
    case PAINT_TEXT: {
        const uint32_t ink = scramble(seed + scramble(seed, x / 7, y / 13) % 24, x % 7, y % 13);
        return OPAQUE | (y % 13 > 9 || ink >> 30 ? 0xf0f4f8u : ink);
    }
    default: {
        uint32_t green = 0;
        for (uint32_t bits = rng_next(random); bits & 1; bits >>= 1) green++;
        return (rng_next(random) & 0xffff0000u) | green << 8;
    }
    }
}

static void put_pixel(picture painted, int index, uint32_t pixel) {
    for (int i = 0; i < 4; i++) painted.pixels[4 * (size_t)index + (size_t)i] = (uint8_t)(pixel >> 8 * i);
}

picture paint_picture(rng *random, painting kind, int width, int height) {
    const picture painted = {must_alloc((size_t)width * (size_t)height * 4), width, height};
    const uint32_t seed = rng_next(random);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            put_pixel(painted, y * width + x, painted_pixel(random, kind, seed, x, y, width));
    return painted;
}

picture paint_colors(rng *random, int colors, int width, int height) {
    const picture painted = {must_alloc((size_t)width * (size_t)height * 4), width, height};
    const uint32_t seed = rng_next(random), step = rng_next(random) | 1;
    const int patch = rng_between(random, 1, 5);
    for (int i = 0; i < width * height; i++) {
        const uint32_t index = i < colors ? (uint32_t)i : scramble(seed, i % width / patch, i / width / patch);
        put_pixel(painted, i, seed + index % (uint32_t)colors * step);
    }
    return painted;
}

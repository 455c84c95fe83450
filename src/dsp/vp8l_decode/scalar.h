/* The inverse lossless transforms and alpha filters, in portable C. This file defines what the vector kernels give. */
#ifndef WEBPXI_VP8L_DECODE_SCALAR_H
#define WEBPXI_VP8L_DECODE_SCALAR_H

#include "../argb.h"
#include "../v128.h"

/* The predictor kernels may read and write this many pixels past a row's end. */
enum { WEBPXI_PREDICTOR_MARGIN = 4 };

/* A wavefront takes this many rows at once, each this many pixels behind the one above. */
enum { WEBPXI_WAVEFRONT_ROWS = 8, WEBPXI_WAVEFRONT_SKEW = 4 };

/* A row on its way through the cross-colour transform and then the predictor. */
typedef struct webpxi_row_work {
    const uint32_t *coded;
    uint32_t *row;
    const uint32_t *top;
    const uint32_t *tiles; /* the predictor's */
    const uint32_t *factors;
    int bits, factor_bits;
} webpxi_row_work;

WEBPXI_INLINE void webpxi_unpredict_span(int mode, uint32_t *row, const uint32_t *top, int count) {
    uint32_t left = row[-1];
    for (int x = 0; x < count; x++) row[x] = left = webpxi_argb_add(row[x], webpxi_argb_predict(mode, left, top + x));
}

/* Pixels x to end - 1, in place; for the vector kernels, x is a multiple of four, and so is `end` unless it ends the
   row. It knows no edges: row[-1], top[-1] and top[width] are neighbours like any others. Where there are no vectors,
   the commonest modes are worth a loop of their own. */
WEBPXI_NOINLINE void webpxi_unpredict_scalar(uint32_t *row, const uint32_t *top, int x, int end, const uint32_t *tiles,
                                             int bits) {
    for (int count; x < end; x += count) {
        const int mode = webpxi_predictor_mode(tiles[x >> bits]);
        count = WEBPXI_MIN(((x >> bits) + 1) << bits, end) - x;
        if (!WEBPXI_V128 && mode == 1) {
            webpxi_unpredict_span(1, row + x, top + x, count);
        } else if (!WEBPXI_V128 && mode == 2) {
            webpxi_unpredict_span(2, row + x, top + x, count);
        } else {
            webpxi_unpredict_span(mode, row + x, top + x, count);
        }
    }
}

WEBPXI_INLINE uint32_t webpxi_uncross_color(uint32_t pixel, uint32_t factors) {
    const uint32_t green = pixel >> 8;
    const uint32_t red = (pixel >> 16) + webpxi_argb_color_delta(factors, green);
    const uint32_t blue =
        pixel + webpxi_argb_color_delta(factors >> 8, green) + webpxi_argb_color_delta(factors >> 16, red);
    return (pixel & 0xff00ff00u) | (red & 255) << 16 | (blue & 255);
}

/* From pixel x on, so that a vector kernel can hand over its last few. */
WEBPXI_NOINLINE void webpxi_uncross_color_from(int x, const uint32_t *from, uint32_t *to, int width,
                                               const uint32_t *tiles, int bits) {
    while (x < width) {
        const uint32_t factors = tiles[x >> bits];
        const int end = WEBPXI_MIN(((x >> bits) + 1) << bits, width);
        for (; x < end; x++) to[x] = webpxi_uncross_color(from[x], factors);
    }
}

static void webpxi_uncross_color_scalar(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles,
                                        int bits) {
    webpxi_uncross_color_from(0, from, to, width, tiles, bits);
}

/* How ARGB pixels become four bytes each, with the last inverse transform done on the way if it is subtract-green. */
typedef struct webpxi_quad_recipe {
    int adds_green, red_first;
    uint32_t fill; /* is ORed into alpha */
} webpxi_quad_recipe;

/* May work in place. */
WEBPXI_NOINLINE void webpxi_write_quads_scalar(const uint32_t *from, uint8_t *to, int width,
                                               const webpxi_quad_recipe *recipe) {
    const uint32_t greens = recipe->adds_green ? 0xffffffffu : 0, swapped = recipe->red_first ? 0x00ff00ffu : 0;
    const uint32_t fill = recipe->fill;
    for (int x = 0; x < width; x++) {
        const uint32_t pixel = webpxi_argb_add(from[x], webpxi_argb_green_as_red_and_blue(from[x]) & greens);
        webpxi_store_le32(to + 4 * x, (pixel & ~swapped) | ((pixel << 16 | pixel >> 16) & swapped) | fill);
    }
}

WEBPXI_INLINE size_t webpxi_green_at(const uint32_t *pixel) {
    return ((const uint8_t *)pixel)[WEBPXI_BIG_ENDIAN ? 2 : 1];
}

WEBPXI_INLINE void webpxi_unbundle(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette, int bits) {
    const int index_bits = 8 >> bits, per_bundle = 1 << bits;
    const uint32_t mask = (1u << index_bits) - 1;
    for (; width >= per_bundle; width -= per_bundle) {
        const uint32_t indices = *from++ >> 8;
        WEBPXI_UNROLL
        for (int i = 0; i < per_bundle; i++) *to++ = palette[indices >> i * index_bits & mask];
    }
    for (int i = 0; i < width; i++) to[i] = palette[*from >> (8 + i * index_bits) & mask];
}

/* Each green value of `from` bundles 1 << bits indices. The palette has all 256 entries. */
WEBPXI_NOINLINE void webpxi_apply_palette_scalar(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette,
                                                 int bits) {
    switch (bits) {
    case 0: webpxi_unbundle(from, to, width, palette, 0); break;
    case 1: webpxi_unbundle(from, to, width, palette, 1); break;
    case 2: webpxi_unbundle(from, to, width, palette, 2); break;
    default: webpxi_unbundle(from, to, width, palette, 3);
    }
}

static void webpxi_extract_green_scalar(const uint32_t *from, uint8_t *to, int width) {
    for (int x = 0; x < width; x++) to[x] = (uint8_t)(from[x] >> 8);
}

/* The alpha filters work in place. */
static void webpxi_unfilter_horizontal_scalar(uint8_t *row, int width, uint8_t left) {
    for (int x = 0; x < width; x++) row[x] = left = (uint8_t)(left + row[x]);
}

static void webpxi_unfilter_vertical_scalar(uint8_t *row, const uint8_t *top, int width) {
    for (int x = 0; x < width; x++) row[x] = (uint8_t)(row[x] + top[x]);
}

/* Each sample waits for the last, so vectors do not help. But where a row has matched the one above and nothing is
   added, it goes on matching, and most of an alpha plane is like that. */
static inline void webpxi_unfilter_gradient(uint8_t *row, const uint8_t *top, int width) {
    int left = top[0], top_left = top[0];
    for (int x = 0; x < width;) {
        const int end = WEBPXI_MIN(x + 8, width);
        if (left == top_left && end - x == 8 && !webpxi_load_le64(row + x)) {
            memcpy(row + x, top + x, 8);
            left = top_left = top[end - 1];
            x = end;
        }
        for (; x < end; top_left = top[x++]) {
            left = (webpxi_clamp_byte(left + top[x] - top_left) + row[x]) & 255;
            row[x] = (uint8_t)left;
        }
    }
}

#endif

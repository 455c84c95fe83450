/* The inverse lossless transforms that treat each pixel by itself, on the 128-bit layer. */
#ifndef WEBPXI_VP8L_DECODE_COLORS_V128_H
#define WEBPXI_VP8L_DECODE_COLORS_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

/* A channel times a factor times 8 has the colour delta in the product's high byte. */
static void webpxi_uncross_color_v128(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits) {
    const int whole = width & ~3;
    for (int x = 0; x < whole;) {
        const int end = WEBPXI_MIN(x + (1 << bits), whole);
        const webpxi_v128 factors =
            webpxi_v128_shift_left_16(webpxi_v128_widen_low_s8(webpxi_v128_of(tiles[x >> bits])), 3);
        const webpxi_v128 of_green = webpxi_v128_swap_16(webpxi_v128_repeat_first(factors));
        const webpxi_v128 of_red = webpxi_v128_shift_left_32(webpxi_v128_repeat_last(factors), 16);
        for (; x < end; x += 4) {
            webpxi_v128 pixels = webpxi_v128_load(from + x);
            const webpxi_v128 green = webpxi_v128_repeat_low_16(webpxi_v128_shift_right_s16(pixels, 8));
            pixels = webpxi_v128_add(pixels, webpxi_v128_shift_right_u16(webpxi_v128_multiply_16(green, of_green), 8));
            const webpxi_v128 red = webpxi_v128_shift_right_s16(webpxi_v128_shift_left_16(pixels, 8), 8);
            pixels = webpxi_v128_add(pixels, webpxi_v128_shift_right_u32(webpxi_v128_multiply_16(red, of_red), 24));
            webpxi_v128_store(to + x, pixels);
        }
    }
    if (whole < width) webpxi_uncross_color_from(whole, from, to, width, tiles, bits);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_green_as_red_and_blue(webpxi_v128 pixels) {
    return webpxi_v128_repeat_low_16(webpxi_v128_shift_right_u16(pixels, 8));
}

static void webpxi_write_quads_v128(const uint32_t *from, uint8_t *to, int width, const webpxi_quad_recipe *recipe) {
    const webpxi_v128 greens = webpxi_v128_of(-recipe->adds_green), fill = webpxi_v128_of(recipe->fill);
    const int red_first = recipe->red_first;
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        webpxi_v128 pixels = webpxi_v128_load(from + x);
        pixels = webpxi_v128_add(pixels, webpxi_v128_and(webpxi_v128_green_as_red_and_blue(pixels), greens));
        if (red_first) pixels = webpxi_v128_swap_red_blue(pixels);
        webpxi_v128_store(to + 4 * x, webpxi_v128_or(pixels, fill));
    }
    if (x < width) webpxi_write_quads_scalar(from + x, to + 4 * x, width - x, recipe);
}

/* Drawn pictures are mostly flat, and there one look-up serves a whole step. */
static void webpxi_apply_palette_v128(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette,
                                      int bits) {
    enum { WEBPXI_STEP = 16 };
    int x = 0;
    for (; !bits && x + WEBPXI_STEP <= width; x += WEBPXI_STEP) {
        const webpxi_v128 first = webpxi_v128_of(from[x]);
        webpxi_v128 changes = webpxi_v128_zero();
        WEBPXI_UNROLL
        for (int i = 0; i < WEBPXI_STEP; i += 4)
            changes = webpxi_v128_or(changes, webpxi_v128_xor(webpxi_v128_load(from + x + i), first));
        if (webpxi_v128_is_zero(changes)) {
            const webpxi_v128 color = webpxi_v128_of(palette[webpxi_green_at(from + x)]);
            WEBPXI_UNROLL
            for (int i = 0; i < WEBPXI_STEP; i += 4) webpxi_v128_store(to + x + i, color);
        } else {
            WEBPXI_UNROLL
            for (int i = 0; i < WEBPXI_STEP; i++) to[x + i] = palette[webpxi_green_at(from + x + i)];
        }
    }
    if (x < width) webpxi_apply_palette_scalar(from + x, to + x, width - x, palette, bits);
}

static void webpxi_extract_green_v128(const uint32_t *from, uint8_t *to, int width) {
    int x = 0;
    for (; x + 16 <= width; x += 16) {
        const webpxi_v128 low = webpxi_v128_odd_bytes(webpxi_v128_load(from + x), webpxi_v128_load(from + x + 4));
        const webpxi_v128 high = webpxi_v128_odd_bytes(webpxi_v128_load(from + x + 8), webpxi_v128_load(from + x + 12));
        webpxi_v128_store(to + x, webpxi_v128_even_bytes(low, high));
    }
    webpxi_extract_green_scalar(from + x, to + x, width - x);
}

#endif
#endif

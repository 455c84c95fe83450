/* Rows of pixels from one format to another, in 128-bit vectors. NEON has its own form of some, since its loads and
   stores can interleave. */
#ifndef WEBPXI_PIXELS_V128_H
#define WEBPXI_PIXELS_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

/* In the low byte of each 32-bit lane, under alpha. */
WEBPXI_INLINE webpxi_v128 webpxi_gray_alpha_v128(const uint32_t *argb, int keeps_alpha) {
    const webpxi_v128 pixels = webpxi_v128_load(argb);
    const webpxi_v128 red_blue = webpxi_v128_dot_s16(webpxi_v128_and(pixels, webpxi_v128_of_16(255)),
                                                     webpxi_v128_of(WEBPXI_R_TO_GRAY << 16 | WEBPXI_B_TO_GRAY));
    const webpxi_v128 half_green =
        webpxi_v128_dot_s16(webpxi_v128_shift_right_u16(pixels, 8), webpxi_v128_of(WEBPXI_G_TO_GRAY / 2));
    webpxi_v128 sum = webpxi_v128_add_32(webpxi_v128_add_32(red_blue, webpxi_v128_of(32768)),
                                         webpxi_v128_add_32(half_green, half_green));
    if (keeps_alpha) sum = webpxi_v128_or(sum, webpxi_v128_and(pixels, webpxi_v128_of(0xff000000u)));
    return webpxi_v128_shift_right_s32(sum, 16);
}

static void webpxi_argb_to_gray_v128(const uint32_t *argb, uint8_t *to, int count, int keeps_alpha) {
    for (; count >= 8; count -= 8, argb += 8, to += keeps_alpha ? 16 : 8) {
        const webpxi_v128 pairs = webpxi_v128_pack_s16(webpxi_gray_alpha_v128(argb, keeps_alpha),
                                                       webpxi_gray_alpha_v128(argb + 4, keeps_alpha));
        if (keeps_alpha) {
            webpxi_v128_store(to, pairs);
        } else {
            webpxi_v128_store_half(to, webpxi_v128_pack_u8(pairs, pairs));
        }
    }
    webpxi_argb_to_gray_scalar(argb, to, count, keeps_alpha);
}

static void webpxi_argb_to_quads_v128(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                      uint32_t forced_bits) {
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const webpxi_v128 pixels = webpxi_v128_or(webpxi_v128_load(argb + x), webpxi_v128_of(forced_bits));
        webpxi_v128_store(to + 4 * x, red_first ? webpxi_v128_swap_red_blue(pixels) : pixels);
    }
    webpxi_argb_to_quads_scalar(argb + x, to + 4 * x, count - x, red_first, forced_bits);
}

static void webpxi_split_chroma_v128(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count) {
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        const webpxi_v128 left = webpxi_v128_load(pairs + 2 * x), right = webpxi_v128_load(pairs + 2 * x + 16);
        webpxi_v128_store(u + x, webpxi_v128_even_bytes(left, right));
        webpxi_v128_store(v + x, webpxi_v128_odd_bytes(left, right));
    }
    webpxi_split_chroma_scalar(pairs + 2 * x, u + x, v + x, count - x);
}

#if !WEBPXI_NEON

/* 3 * own + other, for the eight U and the eight V at `at`. */
WEBPXI_INLINE void webpxi_chroma_columns_v128(const webpxi_yuv_row *row, int at, webpxi_v128 uv[2]) {
    const webpxi_v128 own = webpxi_v128_load(row->own_chroma + at), other = webpxi_v128_load(row->other_chroma + at);
    const webpxi_v128 low_bytes = webpxi_v128_of_16(255), three = webpxi_v128_of_16(3);
    uv[0] = webpxi_v128_add_16(webpxi_v128_multiply_16(webpxi_v128_and(own, low_bytes), three),
                               webpxi_v128_and(other, low_bytes));
    uv[1] = webpxi_v128_add_16(webpxi_v128_multiply_16(webpxi_v128_shift_right_u16(own, 8), three),
                               webpxi_v128_shift_right_u16(other, 8));
}

/* The U and V of sixteen pixels, for the even ones and for the odd ones. */
WEBPXI_INLINE void webpxi_upsample_v128(const webpxi_yuv_row *row, int x, webpxi_v128 even[2], webpxi_v128 odd[2]) {
    webpxi_v128 middle[2];
    if (!row->other_chroma) {
        const webpxi_v128 own = webpxi_v128_load(row->own_chroma + x);
        even[0] = odd[0] = webpxi_v128_and(own, webpxi_v128_of_16(255));
        even[1] = odd[1] = webpxi_v128_shift_right_u16(own, 8);
        return;
    }
    webpxi_chroma_columns_v128(row, x - 2, even);
    webpxi_chroma_columns_v128(row, x, middle);
    webpxi_chroma_columns_v128(row, x + 2, odd);
    WEBPXI_UNROLL
    for (int plane = 0; plane < 2; plane++) {
        const webpxi_v128 base =
            webpxi_v128_add_16(webpxi_v128_multiply_16(middle[plane], webpxi_v128_of_16(3)), webpxi_v128_of_16(8));
        even[plane] = webpxi_v128_shift_right_u16(webpxi_v128_add_16(base, even[plane]), 4);
        odd[plane] = webpxi_v128_shift_right_u16(webpxi_v128_add_16(base, odd[plane]), 4);
    }
}

/* bytes * factor >> 8, in 16-bit lanes. */
WEBPXI_INLINE webpxi_v128 webpxi_scale_v128(webpxi_v128 bytes, int factor) {
#if WEBPXI_WASM_SIMD
    const webpxi_v128 fraction = webpxi_v128_multiply_16(bytes, webpxi_v128_of_16(factor & 255));
    return webpxi_v128_add_16(webpxi_v128_multiply_16(bytes, webpxi_v128_of_16(factor >> 8)),
                              webpxi_v128_shift_right_u16(fraction, 8));
#else
    return webpxi_v128_multiply_high_u16(webpxi_v128_shift_left_16(bytes, 8), webpxi_v128_of_16(factor));
#endif
}

/* From what luma and chroma each add. Not yet clamped to 255. */
WEBPXI_INLINE void webpxi_join_terms_v128(webpxi_v128 y, webpxi_v128 red, webpxi_v128 less_green, webpxi_v128 blue,
                                          webpxi_v128 rgb[3]) {
    const webpxi_v128 r = webpxi_v128_add_16(y, red), b = webpxi_v128_add_16(y, blue);
    const webpxi_v128 g = webpxi_v128_add_16(y, webpxi_v128_of_16(WEBPXI_G_BIAS));
    rgb[0] = webpxi_v128_shift_right_u16(webpxi_v128_subtract_clamped_u16(r, webpxi_v128_of_16(WEBPXI_R_BIAS)), 6);
    rgb[1] = webpxi_v128_shift_right_u16(webpxi_v128_subtract_clamped_u16(g, less_green), 6);
    rgb[2] = webpxi_v128_shift_right_u16(webpxi_v128_subtract_clamped_u16(b, webpxi_v128_of_16(WEBPXI_B_BIAS)), 6);
}

WEBPXI_INLINE void webpxi_yuv_to_rgb_v128(webpxi_v128 luma, const webpxi_v128 uv[2], webpxi_v128 rgb[3]) {
    const webpxi_v128 less_green =
        webpxi_v128_add_16(webpxi_scale_v128(uv[0], WEBPXI_U_TO_G), webpxi_scale_v128(uv[1], WEBPXI_V_TO_G));
    webpxi_join_terms_v128(webpxi_scale_v128(luma, WEBPXI_Y_GAIN), webpxi_scale_v128(uv[1], WEBPXI_V_TO_R), less_green,
                           webpxi_scale_v128(uv[0], WEBPXI_U_TO_B), rgb);
}

/* Eight pixels, from channels in 16-bit lanes. */
WEBPXI_INLINE void webpxi_join_channels_v128(const webpxi_v128 rgb[3], webpxi_v128 alpha, int red_first,
                                             webpxi_v128 quads[2]) {
    const webpxi_v128 first_third =
        red_first ? webpxi_v128_pack_u8(rgb[0], rgb[2]) : webpxi_v128_pack_u8(rgb[2], rgb[0]);
    const webpxi_v128 second_fourth = webpxi_v128_pack_u8(rgb[1], alpha);
    const webpxi_v128 front = webpxi_v128_interleave_low(first_third, second_fourth);
    const webpxi_v128 back = webpxi_v128_interleave_high(first_third, second_fourth);
    quads[0] = webpxi_v128_interleave_low_16(front, back);
    quads[1] = webpxi_v128_interleave_high_16(front, back);
}

static void webpxi_yuv_to_quads_v128(const webpxi_yuv_row *source, uint8_t *to, int count, int red_first) {
    const webpxi_yuv_row row = *source;
    const webpxi_v128 low_bytes = webpxi_v128_of_16(255);
    for (int x = 0; x < count; x += 16, to += 64) {
        const webpxi_v128 luma = webpxi_v128_load(row.luma + x);
        const webpxi_v128 alpha = row.alpha ? webpxi_v128_load(row.alpha + x) : webpxi_v128_of_8(255);
        webpxi_v128 even[2], odd[2], rgb[3];
        webpxi_upsample_v128(&row, x, even, odd);
        webpxi_yuv_to_rgb_v128(webpxi_v128_and(luma, low_bytes), even, rgb);
        webpxi_join_channels_v128(rgb, webpxi_v128_and(alpha, low_bytes), red_first, even);
        webpxi_yuv_to_rgb_v128(webpxi_v128_shift_right_u16(luma, 8), odd, rgb);
        webpxi_join_channels_v128(rgb, webpxi_v128_shift_right_u16(alpha, 8), red_first, odd);
        WEBPXI_UNROLL
        for (int half = 0; half < 2; half++) {
            webpxi_v128_store(to + 32 * half, webpxi_v128_interleave_low_32(even[half], odd[half]));
            webpxi_v128_store(to + 32 * half + 16, webpxi_v128_interleave_high_32(even[half], odd[half]));
        }
    }
}

static void webpxi_argb_to_triples_v128(const uint32_t *argb, uint8_t *to, int count, int red_first) {
    const webpxi_v128 first_triples = webpxi_v128_of_lanes(0xffffff, 0, 0xffffff, 0);
    int x = 0;
    /* Each store runs two bytes into the pixel that follows. */
    for (; x + 5 <= count; x += 4) {
        const webpxi_v128 pixels = webpxi_v128_load(argb + x),
                          quads = red_first ? webpxi_v128_swap_red_blue(pixels) : pixels;
        const webpxi_v128 sixes = webpxi_v128_pick(first_triples, quads, webpxi_v128_shift_right_u64(quads, 8));
        webpxi_v128_store_half(to + 3 * x, sixes);
        webpxi_v128_store_high_half(to + 3 * x + 6, sixes);
    }
    webpxi_argb_to_triples_scalar(argb + x, to + 3 * x, count - x, red_first);
}

/* (n + (n >> 8) + 1) >> 8 is n / 255 for every product of two bytes. This leaves out the last shift. */
WEBPXI_INLINE webpxi_v128 webpxi_times_alpha_v128(webpxi_v128 channels, webpxi_v128 alpha) {
    const webpxi_v128 product = webpxi_v128_multiply_16(channels, alpha);
    return webpxi_v128_add_16(webpxi_v128_add_16(product, webpxi_v128_of_16(1)),
                              webpxi_v128_shift_right_u16(product, 8));
}

static void webpxi_premultiply_v128(uint8_t *quads, int count) {
    const webpxi_v128 low_bytes = webpxi_v128_of_16(255);
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const webpxi_v128 pixels = webpxi_v128_load(quads + 4 * x),
                          green_alpha = webpxi_v128_shift_right_u16(pixels, 8);
        const webpxi_v128 alpha = webpxi_v128_repeat_high_16(green_alpha);
        const webpxi_v128 even = webpxi_times_alpha_v128(webpxi_v128_and(pixels, low_bytes), alpha);
        const webpxi_v128 odd = webpxi_times_alpha_v128(webpxi_v128_or(green_alpha, webpxi_v128_of(0xff0000)), alpha);
        webpxi_v128_store(quads + 4 * x,
                          webpxi_v128_or(webpxi_v128_shift_right_u16(even, 8), webpxi_v128_and_not(odd, low_bytes)));
    }
    webpxi_premultiply_scalar(quads + 4 * x, count - x);
}

#endif
#endif
#endif

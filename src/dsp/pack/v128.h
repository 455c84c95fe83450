/* The packing kernels on 128-bit vectors. */
#ifndef WEBPXI_PACK_V128_H
#define WEBPXI_PACK_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

static void webpxi_pack_alpha_first_v128(const uint32_t *argb, uint8_t *to, int count) {
    for (; count >= 4; count -= 4, argb += 4, to += 16) {
        const webpxi_v128 halves = webpxi_v128_swap_16(webpxi_v128_load(argb));
        webpxi_v128_store(to,
                          webpxi_v128_or(webpxi_v128_shift_left_16(halves, 8), webpxi_v128_shift_right_u16(halves, 8)));
    }
    webpxi_pack_alpha_first_scalar(argb, to, count);
}

/* The word, sign-extended, in each pixel's lane. */
WEBPXI_INLINE webpxi_v128 webpxi_pack_four_words_v128(const uint32_t *argb, webpxi_v128 kept, webpxi_v128 even_factors,
                                                      webpxi_v128 odd_factors) {
    const webpxi_v128 fields = webpxi_v128_and(webpxi_v128_load(argb), kept);
    const webpxi_v128 moved =
        webpxi_v128_add_32(webpxi_v128_dot_s16(webpxi_v128_and(fields, webpxi_v128_of_16(255)), even_factors),
                           webpxi_v128_dot_s16(webpxi_v128_shift_right_u16(fields, 8), odd_factors));
    return webpxi_v128_shift_right_s32(webpxi_v128_shift_left_32(moved, 12), 16);
}

/* Multiplying moves each field to four bits above its place, so that none has to move down. */
static void webpxi_pack_words_v128(const uint32_t *argb, const webpxi_format *format, uint8_t *to, int count) {
    uint32_t kept = 0, factors[2] = {0, 0};
    for (int channel = 0; channel < WEBPXI_CHANNELS && format->bits[channel]; channel++) {
        kept |= (0xff00u >> format->bits[channel] & 255) << 8 * channel;
        factors[channel % 2] |= 1u << (format->places[channel] + format->bits[channel] - 4 + channel / 2 * 16);
    }
    const webpxi_v128 mask = webpxi_v128_of(kept), even = webpxi_v128_of(factors[0]), odd = webpxi_v128_of(factors[1]);
    for (; count >= 8; count -= 8, argb += 8, to += 16)
        webpxi_v128_store(to, webpxi_v128_pack_s16(webpxi_pack_four_words_v128(argb, mask, even, odd),
                                                   webpxi_pack_four_words_v128(argb + 4, mask, even, odd)));
    webpxi_pack_words_scalar(argb, format, to, count);
}

static void webpxi_pack_luma_v128(const uint8_t *luma, const uint8_t *alphas, uint32_t *to, int width) {
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const webpxi_v128 low = webpxi_v128_widen_low(webpxi_v128_load_half(luma + x));
        const webpxi_v128 high = webpxi_v128_interleave_low(
            webpxi_v128_zero(), alphas ? webpxi_v128_load_half(alphas + x) : webpxi_v128_of_8(255));
        webpxi_v128_store(to + x, webpxi_v128_interleave_low_16(low, high));
        webpxi_v128_store(to + x + 4, webpxi_v128_interleave_high_16(low, high));
    }
    webpxi_pack_luma_scalar(luma + x, alphas ? alphas + x : NULL, to + x, width - x);
}

static void webpxi_pack_chroma_v128(const uint8_t *pairs, const uint8_t *alphas, uint32_t *to, int width,
                                    int is_second_row) {
    int x = 0;
    for (; x + 8 <= width; x += 8, to += 4) {
        const webpxi_v128 both = alphas ? webpxi_v128_load_half(alphas + x) : webpxi_v128_of_8(255);
        const webpxi_v128 high = webpxi_v128_and(webpxi_v128_average_up(both, webpxi_v128_shift_left_16(both, 8)),
                                                 webpxi_v128_of_16(0xff00));
        webpxi_v128 pixels = webpxi_v128_interleave_low_16(webpxi_v128_load_half(pairs + x), high);
        if (is_second_row) {
            const webpxi_v128 first = webpxi_v128_load(to);
            pixels = webpxi_v128_pick(webpxi_v128_of(WEBPXI_ARGB_BLACK), webpxi_v128_average_up(first, pixels), first);
        }
        webpxi_v128_store(to, pixels);
    }
    webpxi_pack_chroma_scalar(pairs + x, alphas ? alphas + x : NULL, to, width - x, is_second_row);
}

#endif
#endif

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

#endif
#endif

/* The scaling kernels on 128-bit vectors. */
#ifndef WEBPXI_SCALE_V128_H
#define WEBPXI_SCALE_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

WEBPXI_INLINE void webpxi_add_two_v128(int16_t *strip, webpxi_v128 channels, webpxi_v128 alphas, webpxi_v128 weight) {
    const webpxi_v128 share = webpxi_v128_multiply_high_u16(webpxi_v128_multiply_16(channels, alphas), weight);
    webpxi_v128_store(strip, webpxi_v128_add_16(webpxi_v128_load(strip), share));
}

static void webpxi_add_to_strip_v128(const uint32_t *argb, int16_t *strip, int count, uint32_t weight,
                                     uint32_t unweighted) {
    const webpxi_v128 weights = webpxi_v128_of_16((uint16_t)weight), forced = webpxi_v128_of(unweighted);
    for (; count >= 4; count -= 4, argb += 4, strip += 16) {
        const webpxi_v128 pixels = webpxi_v128_load(argb);
        webpxi_v128 alphas = webpxi_v128_repeat_high_16(webpxi_v128_shift_right_u16(pixels, 8));
        alphas = webpxi_v128_or(webpxi_v128_or(alphas, webpxi_v128_shift_left_16(alphas, 8)), forced);
        webpxi_add_two_v128(strip, webpxi_v128_widen_low(pixels), webpxi_v128_widen_low(alphas), weights);
        webpxi_add_two_v128(strip + 8, webpxi_v128_widen_high(pixels), webpxi_v128_widen_high(alphas), weights);
    }
    webpxi_add_to_strip_scalar(argb, strip, count, weight, unweighted);
}

static void webpxi_filter_strip_v128(const int16_t *strip, const webpxi_row_filter *filter, uint32_t *sums, int count) {
    const webpxi_row_filter own = *filter;
    const int16_t *weights = own.weights;
    for (int x = 0; x < count; x++, sums += 4) {
        const int16_t *from = strip + 4 * (size_t)own.firsts[x];
        webpxi_v128 sum = webpxi_v128_of(own.bias);
        for (int tap = 0; tap < own.taps; tap += 2, from += 8, weights += 2) {
            const webpxi_v128 pairs =
                webpxi_v128_interleave_low_16(webpxi_v128_load_half(from), webpxi_v128_load_half(from + 4));
            sum = webpxi_v128_add_32(sum, webpxi_v128_dot_s16(pairs, webpxi_v128_of(webpxi_load_le32(weights))));
        }
        webpxi_v128_store(sums,
                          webpxi_v128_add_32(webpxi_v128_load(sums), webpxi_v128_shift_right_u32(sum, own.shift)));
    }
}

WEBPXI_INLINE webpxi_v128 webpxi_take_sums_v128(uint32_t *sums, webpxi_v128 reciprocal) {
    const webpxi_v128 rounded = webpxi_v128_add_32(webpxi_v128_load(sums), webpxi_v128_of(1 << 13));
    const webpxi_v128 product = webpxi_v128_multiply_32(webpxi_v128_shift_right_u32(rounded, 14), reciprocal);
    webpxi_v128_store(sums, webpxi_v128_zero());
    return webpxi_v128_shift_right_u32(webpxi_v128_add_32(product, webpxi_v128_of(1 << 15)), 16);
}

static void webpxi_sums_to_levels_v128(uint32_t *sums, int16_t *levels, int count, uint32_t reciprocal) {
    const webpxi_v128 factor = webpxi_v128_of(reciprocal);
    for (size_t i = 0; i < ((size_t)count + 3) / 4 * 16; i += 8) {
        const webpxi_v128 first = webpxi_take_sums_v128(sums + i, factor);
        webpxi_v128_store(levels + i, webpxi_v128_pack_s16(first, webpxi_take_sums_v128(sums + i + 4, factor)));
    }
}

WEBPXI_INLINE webpxi_v128 webpxi_levels_to_channels_v128(const int16_t *levels) {
    return webpxi_v128_multiply_high_s16(
        webpxi_v128_add_16(webpxi_v128_load(levels), webpxi_v128_of_16(WEBPXI_HALF_BYTE_IN_LEVELS)),
        webpxi_v128_of_16(WEBPXI_LEVEL_TO_BYTE));
}

static int webpxi_levels_to_argb_v128(const int16_t *levels, uint32_t *argb, int count) {
    webpxi_v128 missing = webpxi_v128_of(WEBPXI_ARGB_BLACK), common = missing;
    for (; count >= 4; count -= 4, levels += 16, argb += 4) {
        const webpxi_v128 pixels =
            webpxi_v128_pack_u8(webpxi_levels_to_channels_v128(levels), webpxi_levels_to_channels_v128(levels + 8));
        webpxi_v128_store(argb, pixels);
        common = webpxi_v128_and(common, pixels);
    }
    missing = webpxi_v128_xor(missing, common);
    return webpxi_levels_to_argb_scalar(levels, argb, count) && webpxi_v128_is_zero(missing);
}

WEBPXI_INLINE void webpxi_store_pair_v128(int16_t *to, webpxi_v128 pair, webpxi_v128 forced) {
    const webpxi_v128 alphas = webpxi_v128_or(webpxi_v128_repeat_last(pair), forced);
    webpxi_v128_store(to, webpxi_v128_shift_right_u16(webpxi_v128_multiply_16(pair, alphas), 2));
}

static void webpxi_pair_pixels_v128(const uint32_t *argb, int16_t *pairs, int count, uint32_t unweighted) {
    const webpxi_v128 channels = webpxi_v128_of(unweighted);
    const webpxi_v128 forced = webpxi_v128_widen_low(webpxi_v128_interleave_low(channels, channels));
    for (; count >= 4; count -= 4, argb += 4, pairs += 16) {
        const webpxi_v128 evens_first = webpxi_v128_shuffle_32(webpxi_v128_load(argb), 0, 2, 1, 3);
        const webpxi_v128 both = webpxi_v128_interleave_low(evens_first, webpxi_v128_shift_down(evens_first, 8));
        webpxi_store_pair_v128(pairs, webpxi_v128_widen_low(both), forced);
        webpxi_store_pair_v128(pairs + 8, webpxi_v128_widen_high(both), forced);
    }
    webpxi_pair_pixels_scalar(argb, pairs, count, unweighted);
}

WEBPXI_INLINE webpxi_v128 webpxi_add_taps_v128(webpxi_v128 sum, webpxi_v128 pairs, const int16_t *weights) {
    return webpxi_v128_add_32(sum, webpxi_v128_dot_s16(pairs, webpxi_v128_of(webpxi_load_le32(weights))));
}

WEBPXI_INLINE void webpxi_store_sums_v128(int16_t *to, webpxi_v128 first, webpxi_v128 second, int shift) {
    webpxi_v128_store(to, webpxi_v128_pack_s16(webpxi_v128_shift_right_s32(first, shift),
                                               webpxi_v128_shift_right_s32(second, shift)));
}

static void webpxi_filter_pairs_v128(const int16_t *pairs, const webpxi_row_filter *filter, int16_t *to, int count) {
    const webpxi_row_filter own = *filter;
    const int16_t *weights = own.weights;
    for (int x = 0; x < (count + 3) / 4 * 4; x += 2, to += 8, weights += own.taps) {
        const int16_t *one = pairs + 4 * (size_t)own.firsts[x], *other = pairs + 4 * (size_t)own.firsts[x + 1];
        webpxi_v128 first = webpxi_v128_of(1u << (own.shift - 1)), second = first;
        for (const int16_t *end = weights + own.taps; weights < end; weights += 2, one += 8, other += 8) {
            first = webpxi_add_taps_v128(first, webpxi_v128_load(one), weights);
            second = webpxi_add_taps_v128(second, webpxi_v128_load(other), weights + own.taps);
        }
        webpxi_store_sums_v128(to, first, second, own.shift);
    }
}

static void webpxi_filter_columns_v128(const webpxi_column_filter *filter, int16_t *to, size_t count) {
    const webpxi_column_filter own = *filter;
    for (size_t i = 0; i < count; i += 8) {
        webpxi_v128 low = webpxi_v128_of(1u << (own.shift - 1)), high = low;
        for (int tap = 0; tap < own.taps; tap += 2) {
            const webpxi_v128 upper = webpxi_v128_load(own.rows[tap] + i),
                              lower = webpxi_v128_load(own.rows[tap + 1] + i);
            low = webpxi_add_taps_v128(low, webpxi_v128_interleave_low_16(upper, lower), own.weights + tap);
            high = webpxi_add_taps_v128(high, webpxi_v128_interleave_high_16(upper, lower), own.weights + tap);
        }
        webpxi_store_sums_v128(to + i, low, high, own.shift);
    }
}

static void webpxi_clamp_levels_v128(int16_t *levels, int count) {
    for (; count > 0; count -= 2, levels += 8) {
        if (levels[3] > WEBPXI_OPAQUE_HALF_LEVEL || levels[7] > WEBPXI_OPAQUE_HALF_LEVEL) {
            webpxi_clamp_levels_scalar(levels, 2);
            continue;
        }
        const webpxi_v128 pixels = webpxi_v128_load(levels);
        const webpxi_v128 alphas = webpxi_v128_repeat_high_16(webpxi_v128_shuffle_32(pixels, 1, 1, 3, 3));
        const webpxi_v128 clamped = webpxi_v128_max_s16(webpxi_v128_min_s16(pixels, alphas), webpxi_v128_zero());
        webpxi_v128_store(levels, webpxi_v128_add_16(clamped, clamped));
    }
}

#endif
#endif

/* The lossless encoder's kernels on 128-bit vectors. */
#ifndef WEBPXI_VP8L_ENCODE_V128_H
#define WEBPXI_VP8L_ENCODE_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

WEBPXI_INLINE webpxi_v128 webpxi_prediction_v128(int mode, const uint32_t *row, const uint32_t *above) {
    const webpxi_v128 left = webpxi_v128_load(row - 1), top = webpxi_v128_load(above);
    const webpxi_v128 corner = webpxi_v128_load(above - 1), right = webpxi_v128_load(above + 1);
    switch (mode) {
    case 1: return left;
    case 2: return top;
    case 3: return right;
    case 4: return corner;
    case 5: return webpxi_v128_average_down(webpxi_v128_average_down(left, right), top);
    case 6: return webpxi_v128_average_down(left, corner);
    case 7: return webpxi_v128_average_down(left, top);
    case 8: return webpxi_v128_average_down(corner, top);
    case 9: return webpxi_v128_average_down(top, right);
    case 10:
        return webpxi_v128_average_down(webpxi_v128_average_down(left, corner), webpxi_v128_average_down(top, right));
    case 11:
        return webpxi_v128_pick(webpxi_v128_greater_s32(webpxi_v128_sum_quads(webpxi_v128_distance(left, corner)),
                                                        webpxi_v128_sum_quads(webpxi_v128_distance(top, corner))),
                                left, top);
    /* One of the two saturated differences is zero, so two saturating steps clamp the sum. */
    case 12:
        return webpxi_v128_subtract_clamped(webpxi_v128_add_clamped(left, webpxi_v128_subtract_clamped(top, corner)),
                                            webpxi_v128_subtract_clamped(corner, top));
    case 13: {
        const webpxi_v128 mean = webpxi_v128_average_down(left, top);
        const webpxi_v128 raised =
            webpxi_v128_add_clamped(mean, webpxi_v128_shift_right_u8(webpxi_v128_subtract_clamped(mean, corner), 1));
        return webpxi_v128_subtract_clamped(raised,
                                            webpxi_v128_shift_right_u8(webpxi_v128_subtract_clamped(corner, mean), 1));
    }
    default: return webpxi_v128_of(WEBPXI_ARGB_BLACK);
    }
}

static void webpxi_residuals_v128(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to, int count) {
    /* Unrolled, this gives each mode a loop of its own. */
    WEBPXI_UNROLL
    for (int each = 0; each < WEBPXI_ARGB_PREDICTORS; each++)
        for (int i = 0; each == mode && i < count; i += 4)
            webpxi_v128_store(to + i, webpxi_v128_subtract(webpxi_v128_load(row + i),
                                                           webpxi_prediction_v128(each, row + i, top + i)));
}

/* A factor times 8, as 16 bits: the high byte of its product with a channel is the transform's term. */
WEBPXI_INLINE uint32_t webpxi_scaled_factor(uint32_t factor) {
    return (((factor & 255) ^ 128) - 128) << 3 & 0xffff;
}

WEBPXI_INLINE webpxi_v128 webpxi_cross_colored_v128(webpxi_v128 pixels, uint32_t factors) {
    const webpxi_v128 of_green =
        webpxi_v128_of(webpxi_scaled_factor(factors) << 16 | webpxi_scaled_factor(factors >> 8));
    const webpxi_v128 by_green =
        webpxi_v128_multiply_16(webpxi_v128_repeat_low_16(webpxi_v128_shift_right_s16(pixels, 8)), of_green);
    const webpxi_v128 by_red =
        webpxi_v128_multiply_16(webpxi_v128_shift_right_s16(webpxi_v128_shift_left_16(pixels, 8), 8),
                                webpxi_v128_of_16(webpxi_scaled_factor(factors >> 16)));
    return webpxi_v128_subtract(webpxi_v128_subtract(pixels, webpxi_v128_shift_right_u16(by_green, 8)),
                                webpxi_v128_shift_right_u32(by_red, 24));
}

static void webpxi_forward_cross_color_v128(const uint32_t *from, uint32_t *to, int count, uint32_t factors) {
    int i = 0;
    for (; i + 4 <= count; i += 4)
        webpxi_v128_store(to + i, webpxi_cross_colored_v128(webpxi_v128_load(from + i), factors));
    if (i < count) webpxi_forward_cross_color_scalar(from + i, to + i, count - i, factors);
}

WEBPXI_INLINE webpxi_v128 webpxi_rough_cost_v128(webpxi_v128 bytes) {
    const webpxi_v128 size = webpxi_v128_min(bytes, webpxi_v128_subtract(webpxi_v128_zero(), bytes));
    const webpxi_v128 steep =
        webpxi_v128_add(webpxi_v128_min(size, webpxi_v128_of_8(1)), webpxi_v128_min(size, webpxi_v128_of_8(3)));
    const webpxi_v128 slow = webpxi_v128_shift_right_u8(webpxi_v128_min(size, webpxi_v128_of_8(63)), 2);
    return webpxi_v128_add(webpxi_v128_add(steep, steep),
                           webpxi_v128_add(webpxi_v128_min(size, webpxi_v128_of_8(10)), slow));
}

static void webpxi_rough_cells_v128(const uint32_t *residuals, int stride, int count, uint32_t *cells) {
    for (int x = 0; x < count; x += 4) {
        webpxi_v128 sums = webpxi_v128_zero();
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++)
            sums = webpxi_v128_add(sums, webpxi_rough_cost_v128(webpxi_v128_load(residuals + y * stride + x)));
        cells[x >> 2] = (uint32_t)webpxi_v128_sum_bytes(sums);
    }
}

static void webpxi_score_modes_v128(const uint32_t *rows, int stride, int count, int modes, uint32_t factors,
                                    webpxi_cell *cells) {
    enum { WEBPXI_STRETCH = 64 };
    uint32_t residuals[4][WEBPXI_STRETCH];
    for (int start = 0; start < count; start += WEBPXI_STRETCH) {
        const int width = WEBPXI_MIN(count - start, WEBPXI_STRETCH);
        for (uint32_t left = (uint32_t)modes; left; left &= left - 1) {
            const int mode = webpxi_trailing_zeros(left);
            for (int y = 0; y < 4; y++)
                webpxi_residuals_v128(mode, rows + y * stride + start, rows + (y - 1) * stride + start, residuals[y],
                                      width);
            for (int x = 0; x < width; x += 4) {
                webpxi_v128 sums = webpxi_v128_zero();
                for (int y = 0; y < 4; y++)
                    sums = webpxi_v128_add(sums, webpxi_rough_cost_v128(webpxi_cross_colored_v128(
                                                     webpxi_v128_load(residuals[y] + x), factors)));
                cells[(start + x) >> 2].scores[mode] = (uint16_t)webpxi_v128_sum_bytes(sums);
            }
        }
    }
}

static webpxi_tile_measure webpxi_measure_tile_v128(const uint32_t *residuals, int stride, int rows, int step) {
    webpxi_v128 any = webpxi_v128_zero(), costs = any, busy = any;
    for (const uint32_t *row = residuals; row < residuals + rows * stride; row += stride) {
        webpxi_v128 in_row = webpxi_v128_load(row);
        WEBPXI_UNROLL
        for (int x = 4; x < WEBPXI_MEASURED_SIDE; x += 4) in_row = webpxi_v128_or(in_row, webpxi_v128_load(row + x));
        any = webpxi_v128_or(any, in_row);
    }
    for (int y = step / 2; y < rows && !webpxi_v128_is_zero(any); y += step) {
        for (int x = 0; x < WEBPXI_MEASURED_SIDE; x += 4) {
            const webpxi_v128 cost =
                webpxi_v128_sum_quads(webpxi_rough_cost_v128(webpxi_v128_load(residuals + y * stride + x)));
            costs = webpxi_v128_add_32(costs, cost);
            busy = webpxi_v128_subtract_32(busy, webpxi_v128_greater_s32(cost, webpxi_v128_zero()));
        }
    }
    any = webpxi_v128_or(any, webpxi_v128_shuffle_32(any, 2, 3, 0, 1));
    const webpxi_tile_measure measure = {
        webpxi_v128_first(webpxi_v128_or(any, webpxi_v128_shuffle_32(any, 1, 0, 3, 2))), webpxi_v128_sum_32(costs),
        webpxi_v128_sum_32(busy)};
    return measure;
}

/* A bit for each of sixteen. */
WEBPXI_INLINE uint32_t webpxi_equal_pixels_v128(const uint32_t *a, const uint32_t *b) {
    webpxi_v128 equal[4];
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++)
        equal[i] = webpxi_v128_equal_32(webpxi_v128_load(a + 4 * i), webpxi_v128_load(b + 4 * i));
    return (uint32_t)webpxi_v128_top_bits(
        webpxi_v128_pack_s8(webpxi_v128_pack_s16(equal[0], equal[1]), webpxi_v128_pack_s16(equal[2], equal[3])));
}

static int webpxi_match_length_v128(const uint32_t *a, const uint32_t *b, int limit) {
    int i = 0;
    for (; i + 16 <= limit; i += 16) {
        const uint32_t equal = webpxi_equal_pixels_v128(a + i, b + i);
        if (equal != 0xffff) return i + webpxi_trailing_zeros(~equal);
    }
    return i + webpxi_match_length_scalar(a + i, b + i, limit - i);
}

static webpxi_near_bits webpxi_near_bits_v128(const uint32_t *pixels, const uint32_t *above, int count) {
    webpxi_near_bits bits = {0, 0};
    if (count < 16) return webpxi_near_bits_scalar(pixels, above, count);
    for (int done = 0; done < count; done += 16) {
        const int i = WEBPXI_MIN(done, count - 16);
        bits.left |= (uint64_t)webpxi_equal_pixels_v128(pixels + i, pixels + i - 1) << i;
        bits.above |= (uint64_t)webpxi_equal_pixels_v128(pixels + i, above + i) << i;
    }
    return bits;
}

static uint32_t webpxi_short_matches_v128(const uint32_t *pixels, int a, int b, int c, int d) {
    const int distances[4] = {a, b, c, d};
    uint32_t lengths = 0;
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++)
        lengths |= (uint32_t)webpxi_trailing_zeros(~webpxi_equal_pixels_v128(pixels, pixels - distances[i])) << 8 * i;
    return lengths;
}

static void webpxi_price_tile_v128(const uint32_t *entries, int count, const uint16_t *prices, int lanes,
                                   uint32_t *totals) {
    for (int first = 0; first < lanes; first += 8) {
        webpxi_v128 low = webpxi_v128_zero(), high = low;
        for (int i = 0; i < count; i += 2) {
            const webpxi_v128 counts = webpxi_v128_of((entries[i] & 0xffff) | entries[i + 1] << 16);
            const webpxi_v128 a = webpxi_v128_load(prices + first + (entries[i] >> 16) * (uint32_t)lanes);
            const webpxi_v128 b = webpxi_v128_load(prices + first + (entries[i + 1] >> 16) * (uint32_t)lanes);
            low = webpxi_v128_add_32(low, webpxi_v128_dot_s16(webpxi_v128_interleave_low_16(a, b), counts));
            high = webpxi_v128_add_32(high, webpxi_v128_dot_s16(webpxi_v128_interleave_high_16(a, b), counts));
        }
        webpxi_v128_store(totals + first, low);
        webpxi_v128_store(totals + first + 4, high);
    }
}

#endif

#endif

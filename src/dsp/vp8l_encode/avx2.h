/* The lossless encoder's kernels in AVX2. */
#ifndef WEBPXI_VP8L_ENCODE_AVX2_H
#define WEBPXI_VP8L_ENCODE_AVX2_H

#include "v128.h"

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_mean_avx2(__m256i a, __m256i b) {
    return _mm256_sub_epi8(_mm256_avg_epu8(a, b), _mm256_and_si256(_mm256_xor_si256(a, b), _mm256_set1_epi8(1)));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_pixel_gap_avx2(__m256i a, __m256i b) {
    const __m256i gaps = _mm256_or_si256(_mm256_subs_epu8(a, b), _mm256_subs_epu8(b, a));
    return _mm256_madd_epi16(_mm256_maddubs_epi16(gaps, _mm256_set1_epi8(1)), _mm256_set1_epi16(1));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_halve_bytes_avx2(__m256i bytes) {
    return _mm256_and_si256(_mm256_srli_epi16(bytes, 1), _mm256_set1_epi8(127));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_prediction_avx2(int mode, const uint32_t *row, const uint32_t *above) {
    const __m256i left = webpxi_load256(row - 1), top = webpxi_load256(above);
    const __m256i corner = webpxi_load256(above - 1), right = webpxi_load256(above + 1);
    switch (mode) {
    case 1: return left;
    case 2: return top;
    case 3: return right;
    case 4: return corner;
    case 5: return webpxi_mean_avx2(webpxi_mean_avx2(left, right), top);
    case 6: return webpxi_mean_avx2(left, corner);
    case 7: return webpxi_mean_avx2(left, top);
    case 8: return webpxi_mean_avx2(corner, top);
    case 9: return webpxi_mean_avx2(top, right);
    case 10: return webpxi_mean_avx2(webpxi_mean_avx2(left, corner), webpxi_mean_avx2(top, right));
    case 11: {
        const __m256i use_left =
            _mm256_cmpgt_epi32(webpxi_pixel_gap_avx2(left, corner), webpxi_pixel_gap_avx2(top, corner));
        return _mm256_or_si256(_mm256_and_si256(use_left, left), _mm256_andnot_si256(use_left, top));
    }
    case 12:
        return _mm256_subs_epu8(_mm256_adds_epu8(left, _mm256_subs_epu8(top, corner)), _mm256_subs_epu8(corner, top));
    case 13: {
        const __m256i mean = webpxi_mean_avx2(left, top);
        const __m256i raised = _mm256_adds_epu8(mean, webpxi_halve_bytes_avx2(_mm256_subs_epu8(mean, corner)));
        return _mm256_subs_epu8(raised, webpxi_halve_bytes_avx2(_mm256_subs_epu8(corner, mean)));
    }
    default: return _mm256_set1_epi32((int)WEBPXI_ARGB_BLACK);
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_residuals_avx2(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to,
                                                     int count) {
    /* Unrolled, this gives each mode a loop of its own. */
    WEBPXI_UNROLL
    for (int each = 0; each < WEBPXI_ARGB_PREDICTORS; each++)
        for (int i = 0; each == mode && i < count; i += 8)
            webpxi_store256(to + i,
                            _mm256_sub_epi8(webpxi_load256(row + i), webpxi_prediction_avx2(each, row + i, top + i)));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_cross_colored_avx2(__m256i pixels, uint32_t factors) {
    const __m256i of_green =
        _mm256_set1_epi32((int)(webpxi_scaled_factor(factors) << 16 | webpxi_scaled_factor(factors >> 8)));
    const __m256i of_red = _mm256_set1_epi32((int)webpxi_scaled_factor(factors >> 16));
    const __m256i greens = webpxi_pixel_shuffle_avx2(0x01800180u, 4), reds = webpxi_pixel_shuffle_avx2(0x80800280u, 4);
    const __m256i terms = _mm256_add_epi16(_mm256_mulhi_epi16(_mm256_shuffle_epi8(pixels, greens), of_green),
                                           _mm256_mulhi_epi16(_mm256_shuffle_epi8(pixels, reds), of_red));
    return _mm256_sub_epi8(pixels, _mm256_and_si256(terms, _mm256_set1_epi16(255)));
}

WEBPXI_TARGET_AVX2 static void webpxi_forward_cross_color_avx2(const uint32_t *from, uint32_t *to, int count,
                                                               uint32_t factors) {
    if (count < 8) {
        webpxi_forward_cross_color_v128(from, to, count, factors);
        return;
    }
    const __m256i last = webpxi_load256(from + count - 8);
    for (int i = 0; i + 8 < count; i += 8)
        webpxi_store256(to + i, webpxi_cross_colored_avx2(webpxi_load256(from + i), factors));
    webpxi_store256(to + count - 8, webpxi_cross_colored_avx2(last, factors));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_rough_cost_avx2(__m256i bytes) {
    const __m128i steep = _mm_setr_epi8(0, 5, 8, 11, 12, 13, 14, 15, 16, 17, 18, 0, 0, 0, 0, 0);
    const __m256i size = _mm256_abs_epi8(bytes);
    const __m256i slow = _mm256_srli_epi16(_mm256_min_epu8(size, _mm256_set1_epi8(63)), 2);
    return _mm256_add_epi8(
        _mm256_shuffle_epi8(webpxi_join_lanes(steep, steep), _mm256_min_epu8(size, _mm256_set1_epi8(10))),
        _mm256_and_si256(slow, _mm256_set1_epi8(15)));
}

/* The sums of each lane's bytes, in the first two of four 32-bit places. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m128i webpxi_sum_lanes_avx2(__m256i bytes) {
    __m256i sums = _mm256_sad_epu8(bytes, _mm256_setzero_si256());
    sums = _mm256_add_epi32(sums, _mm256_srli_si256(sums, 8));
    return _mm_unpacklo_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
}

WEBPXI_TARGET_AVX2 static void webpxi_rough_cells_avx2(const uint32_t *residuals, int stride, int count,
                                                       uint32_t *cells) {
    for (int x = 0; x < count; x += 8) {
        __m256i sums = _mm256_setzero_si256();
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++)
            sums = _mm256_add_epi8(sums, webpxi_rough_cost_avx2(webpxi_load256(residuals + y * stride + x)));
        webpxi_store64(cells + (x >> 2), webpxi_sum_lanes_avx2(sums));
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_score_modes_avx2(const uint32_t *rows, int stride, int count, int modes,
                                                       uint32_t factors, webpxi_cell *cells) {
    for (int x = 0; x < count; x += 8, cells += 2) {
        __m256i residuals[WEBPXI_ARGB_PREDICTORS][4];
        for (int y = 0; y < 4; y++) {
            const uint32_t *const row = rows + y * stride + x;
            WEBPXI_UNROLL
            for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++)
                residuals[mode][y] =
                    _mm256_sub_epi8(webpxi_load256(row), webpxi_prediction_avx2(mode, row, row - stride));
        }
        for (uint32_t left = (uint32_t)modes; left; left &= left - 1) {
            const int mode = webpxi_trailing_zeros(left);
            __m256i sums = _mm256_setzero_si256();
            WEBPXI_UNROLL
            for (int y = 0; y < 4; y++)
                sums = _mm256_add_epi8(sums,
                                       webpxi_rough_cost_avx2(webpxi_cross_colored_avx2(residuals[mode][y], factors)));
            const __m128i pair = webpxi_sum_lanes_avx2(sums);
            cells[0].scores[mode] = (uint16_t)_mm_cvtsi128_si32(pair);
            cells[1].scores[mode] = (uint16_t)_mm_extract_epi16(pair, 2);
        }
    }
}

WEBPXI_TARGET_AVX2 static webpxi_tile_measure webpxi_measure_tile_avx2(const uint32_t *residuals, int stride, int rows,
                                                                       int step) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i any = zero, sums = zero; /* costs in the low half of each 64 bits, and minus the zeros in the high */
    uint32_t weighed = 0, bits[4], totals[4];
    for (const uint32_t *row = residuals; row < residuals + rows * stride; row += stride)
        any =
            _mm256_or_si256(any, _mm256_or_si256(_mm256_or_si256(webpxi_load256(row), webpxi_load256(row + 8)),
                                                 _mm256_or_si256(webpxi_load256(row + 16), webpxi_load256(row + 24))));
    for (int y = step / 2; y < rows; y += step, weighed += WEBPXI_MEASURED_SIDE) {
        __m256i costs = zero, zeros = zero;
        WEBPXI_UNROLL
        for (int x = 0; x < WEBPXI_MEASURED_SIDE; x += 8) {
            const __m256i eight = webpxi_load256(residuals + y * stride + x);
            costs = _mm256_add_epi8(costs, webpxi_rough_cost_avx2(eight));
            zeros = _mm256_add_epi32(zeros, _mm256_cmpeq_epi32(eight, zero));
        }
        zeros = _mm256_add_epi32(zeros, _mm256_slli_epi64(zeros, 32));
        sums = _mm256_add_epi32(sums, _mm256_blend_epi32(_mm256_sad_epu8(costs, zero), zeros, 0xaa));
    }
    webpxi_store128(bits, _mm_or_si128(_mm256_castsi256_si128(any), _mm256_extracti128_si256(any, 1)));
    webpxi_store128(totals, _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1)));
    const webpxi_tile_measure measure = {bits[0] | bits[1] | bits[2] | bits[3], totals[0] + totals[2],
                                         weighed + totals[1] + totals[3]};
    return measure;
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_equal_avx2(const uint32_t *a, const uint32_t *b) {
    return _mm256_cmpeq_epi32(webpxi_load256(a), webpxi_load256(b));
}

/* A bit for each of sixteen pixels of a and b, and above those for sixteen of c and d. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE uint32_t webpxi_equal_pixels_avx2(const uint32_t *a, const uint32_t *b,
                                                                   const uint32_t *c, const uint32_t *d) {
    const __m256i bytes =
        _mm256_packs_epi16(_mm256_packs_epi32(webpxi_equal_avx2(a, b), webpxi_equal_avx2(a + 8, b + 8)),
                           _mm256_packs_epi32(webpxi_equal_avx2(c, d), webpxi_equal_avx2(c + 8, d + 8)));
    return (uint32_t)_mm256_movemask_epi8(
        _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
}

WEBPXI_TARGET_AVX2 static int webpxi_match_length_avx2(const uint32_t *a, const uint32_t *b, int limit) {
    int i = 0;
    for (; i + 32 <= limit; i += 32) {
        const uint32_t equal = webpxi_equal_pixels_avx2(a + i, b + i, a + i + 16, b + i + 16);
        if (~equal) return i + webpxi_trailing_zeros(~equal);
    }
    for (; i + 8 <= limit; i += 8) {
        const uint32_t equal = (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(webpxi_equal_avx2(a + i, b + i)));
        if (equal != 255) return i + webpxi_trailing_zeros(~equal);
    }
    while (i < limit && a[i] == b[i]) i++;
    return i;
}

WEBPXI_TARGET_AVX2 static webpxi_near_bits webpxi_near_bits_avx2(const uint32_t *pixels, const uint32_t *above,
                                                                 int count) {
    webpxi_near_bits bits = {0, 0};
    if (count < 16) return webpxi_near_bits_scalar(pixels, above, count);
    /* Two stretches of 16 from the start and two from the end, which overlap if there are fewer than 64. */
    const int second = WEBPXI_MIN(count - 16, 16);
    WEBPXI_UNROLL
    for (int half = 0; half < 2; half++) {
        const int i = half * (count - 16 - second), k = i + second;
        const uint64_t left = webpxi_equal_pixels_avx2(pixels + i, pixels + i - 1, pixels + k, pixels + k - 1),
                       up = webpxi_equal_pixels_avx2(pixels + i, above + i, pixels + k, above + k);
        bits.left |= (left & 0xffff) << i | left >> 16 << k;
        bits.above |= (up & 0xffff) << i | up >> 16 << k;
    }
    return bits;
}

WEBPXI_TARGET_AVX2 static uint32_t webpxi_short_matches_avx2(const uint32_t *pixels, int a, int b, int c, int d) {
    const uint32_t first = webpxi_equal_pixels_avx2(pixels, pixels - a, pixels, pixels - b);
    const uint32_t second = webpxi_equal_pixels_avx2(pixels, pixels - c, pixels, pixels - d);
    return (uint32_t)(webpxi_trailing_zeros(~(first & 0xffff)) | webpxi_trailing_zeros(~(first >> 16)) << 8 |
                      webpxi_trailing_zeros(~(second & 0xffff)) << 16 | webpxi_trailing_zeros(~(second >> 16)) << 24);
}

WEBPXI_TARGET_AVX2 static void webpxi_price_tile_avx2(const uint32_t *entries, int count, const uint16_t *prices,
                                                      int lanes, uint32_t *totals) {
    for (int first = 0; first < lanes; first += 16) {
        __m256i low = _mm256_setzero_si256(), high = low;
        for (int i = 0; i < count; i += 2) {
            const __m256i counts = _mm256_set1_epi32((int)((entries[i] & 0xffff) | entries[i + 1] << 16));
            const __m256i a = webpxi_load256(prices + first + (entries[i] >> 16) * (uint32_t)lanes);
            const __m256i b = webpxi_load256(prices + first + (entries[i + 1] >> 16) * (uint32_t)lanes);
            low = _mm256_add_epi32(low, _mm256_madd_epi16(_mm256_unpacklo_epi16(a, b), counts));
            high = _mm256_add_epi32(high, _mm256_madd_epi16(_mm256_unpackhi_epi16(a, b), counts));
        }
        webpxi_store256(totals + first, _mm256_permute2x128_si256(low, high, 0x20));
        webpxi_store256(totals + first + 8, _mm256_permute2x128_si256(low, high, 0x31));
    }
}

#endif
#endif

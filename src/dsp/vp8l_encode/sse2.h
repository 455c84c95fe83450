/* The lossless encoder's kernels in SSE2. */
#ifndef WEBPXI_VP8L_ENCODE_SSE2_H
#define WEBPXI_VP8L_ENCODE_SSE2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_SSE2

WEBPXI_INLINE __m128i webpxi_mean_sse2(__m128i a, __m128i b) {
    return _mm_sub_epi8(_mm_avg_epu8(a, b), _mm_and_si128(_mm_xor_si128(a, b), _mm_set1_epi8(1)));
}

WEBPXI_INLINE __m128i webpxi_pixel_gap_sse2(__m128i a, __m128i b) {
    const __m128i gaps = _mm_or_si128(_mm_subs_epu8(a, b), _mm_subs_epu8(b, a));
    const __m128i pairs = _mm_add_epi16(_mm_and_si128(gaps, _mm_set1_epi16(255)), _mm_srli_epi16(gaps, 8));
    return _mm_madd_epi16(pairs, _mm_set1_epi16(1));
}

WEBPXI_INLINE __m128i webpxi_halve_bytes_sse2(__m128i bytes) {
    return _mm_and_si128(_mm_srli_epi16(bytes, 1), _mm_set1_epi8(127));
}

WEBPXI_INLINE __m128i webpxi_prediction_sse2(int mode, const uint32_t *row, const uint32_t *above) {
    const __m128i left = webpxi_load128(row - 1), top = webpxi_load128(above);
    const __m128i corner = webpxi_load128(above - 1), right = webpxi_load128(above + 1);
    switch (mode) {
    case 1: return left;
    case 2: return top;
    case 3: return right;
    case 4: return corner;
    case 5: return webpxi_mean_sse2(webpxi_mean_sse2(left, right), top);
    case 6: return webpxi_mean_sse2(left, corner);
    case 7: return webpxi_mean_sse2(left, top);
    case 8: return webpxi_mean_sse2(corner, top);
    case 9: return webpxi_mean_sse2(top, right);
    case 10: return webpxi_mean_sse2(webpxi_mean_sse2(left, corner), webpxi_mean_sse2(top, right));
    case 11: {
        const __m128i use_left =
            _mm_cmpgt_epi32(webpxi_pixel_gap_sse2(left, corner), webpxi_pixel_gap_sse2(top, corner));
        return _mm_or_si128(_mm_and_si128(use_left, left), _mm_andnot_si128(use_left, top));
    }
    /* One of the two saturated differences is zero, so two saturating steps clamp the sum. */
    case 12: return _mm_subs_epu8(_mm_adds_epu8(left, _mm_subs_epu8(top, corner)), _mm_subs_epu8(corner, top));
    case 13: {
        const __m128i mean = webpxi_mean_sse2(left, top);
        const __m128i raised = _mm_adds_epu8(mean, webpxi_halve_bytes_sse2(_mm_subs_epu8(mean, corner)));
        return _mm_subs_epu8(raised, webpxi_halve_bytes_sse2(_mm_subs_epu8(corner, mean)));
    }
    default: return _mm_set1_epi32((int)WEBPXI_ARGB_BLACK);
    }
}

static void webpxi_residuals_sse2(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to, int count) {
    for (int i = 0; i < count; i += 4)
        webpxi_store128(to + i, _mm_sub_epi8(webpxi_load128(row + i), webpxi_prediction_sse2(mode, row + i, top + i)));
}

/* A factor times 8, as 16 bits: the high half of its product with a channel times 256 is the transform's term. */
WEBPXI_INLINE uint32_t webpxi_scaled_factor(uint32_t factor) {
    return (((factor & 255) ^ 128) - 128) << 3 & 0xffff;
}

WEBPXI_INLINE __m128i webpxi_cross_colored_sse2(__m128i pixels, uint32_t factors) {
    const __m128i of_green =
        _mm_set1_epi32((int)(webpxi_scaled_factor(factors) << 16 | webpxi_scaled_factor(factors >> 8)));
    const __m128i of_red = _mm_set1_epi32((int)(webpxi_scaled_factor(factors >> 16) << 16));
    const __m128i low_bytes = _mm_set1_epi16(255);
    const __m128i by_green =
        _mm_mulhi_epi16(webpxi_repeat_low_halves_sse2(_mm_andnot_si128(low_bytes, pixels)), of_green);
    const __m128i by_red = _mm_srli_epi32(_mm_mulhi_epi16(_mm_slli_epi16(pixels, 8), of_red), 16);
    return _mm_sub_epi8(pixels, _mm_and_si128(_mm_add_epi16(by_green, by_red), low_bytes));
}

static void webpxi_forward_cross_color_sse2(const uint32_t *from, uint32_t *to, int count, uint32_t factors) {
    int i = 0;
    for (; i + 4 <= count; i += 4)
        webpxi_store128(to + i, webpxi_cross_colored_sse2(webpxi_load128(from + i), factors));
    if (i < count) webpxi_forward_cross_color_scalar(from + i, to + i, count - i, factors);
}

WEBPXI_INLINE __m128i webpxi_rough_cost_sse2(__m128i bytes) {
    const __m128i size = _mm_min_epu8(bytes, _mm_sub_epi8(_mm_setzero_si128(), bytes));
    const __m128i steep = _mm_add_epi8(_mm_min_epu8(size, _mm_set1_epi8(1)), _mm_min_epu8(size, _mm_set1_epi8(3)));
    const __m128i slow = _mm_and_si128(_mm_srli_epi16(_mm_min_epu8(size, _mm_set1_epi8(63)), 2), _mm_set1_epi8(15));
    return _mm_add_epi8(_mm_add_epi8(steep, steep), _mm_add_epi8(_mm_min_epu8(size, _mm_set1_epi8(10)), slow));
}

static void webpxi_rough_cells_sse2(const uint32_t *residuals, int stride, int count, uint32_t *cells) {
    for (int x = 0; x < count; x += 4) {
        __m128i sums = _mm_setzero_si128();
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++)
            sums = _mm_add_epi8(sums, webpxi_rough_cost_sse2(webpxi_load128(residuals + y * stride + x)));
        cells[x >> 2] = (uint32_t)webpxi_sum_bytes_sse2(sums);
    }
}

static void webpxi_score_modes_sse2(const uint32_t *rows, int stride, int count, int modes, uint32_t factors,
                                    webpxi_cell *cells) {
    for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
        for (int x = 0; modes >> mode & 1 && x < count; x += 4) {
            __m128i sums = _mm_setzero_si128();
            for (int y = 0; y < 4; y++) {
                const uint32_t *const row = rows + y * stride + x;
                const __m128i residuals =
                    _mm_sub_epi8(webpxi_load128(row), webpxi_prediction_sse2(mode, row, row - stride));
                sums = _mm_add_epi8(sums, webpxi_rough_cost_sse2(webpxi_cross_colored_sse2(residuals, factors)));
            }
            cells[x >> 2].scores[mode] = (uint16_t)webpxi_sum_bytes_sse2(sums);
        }
    }
}

static int webpxi_match_length_sse2(const uint32_t *a, const uint32_t *b, int limit) {
    int i = 0;
    for (; i + 4 <= limit; i += 4) {
        const int unequal = _mm_movemask_epi8(_mm_cmpeq_epi32(webpxi_load128(a + i), webpxi_load128(b + i))) ^ 0xffff;
        if (unequal) return i + (webpxi_trailing_zeros((uint32_t)unequal) >> 2);
    }
    return i + webpxi_match_length_scalar(a + i, b + i, limit - i);
}

static void webpxi_equal_bits_sse2(const uint32_t *a, const uint32_t *b, int count, uint8_t *bits) {
    for (int i = 0; i < count; i += 8) {
        const __m128i equal = _mm_packs_epi32(_mm_cmpeq_epi32(webpxi_load128(a + i), webpxi_load128(b + i)),
                                              _mm_cmpeq_epi32(webpxi_load128(a + i + 4), webpxi_load128(b + i + 4)));
        *bits++ = (uint8_t)_mm_movemask_epi8(_mm_packs_epi16(equal, equal));
    }
}

static void webpxi_price_tile_sse2(const uint32_t *entries, int count, const uint16_t *prices, int lanes,
                                   uint32_t *totals) {
    for (int first = 0; first < lanes; first += 8) {
        __m128i low = _mm_setzero_si128(), high = low;
        for (int i = 0; i < count; i += 2) {
            const __m128i counts = _mm_set1_epi32((int)((entries[i] & 0xffff) | entries[i + 1] << 16));
            const __m128i a = webpxi_load128(prices + first + (entries[i] >> 16) * (uint32_t)lanes);
            const __m128i b = webpxi_load128(prices + first + (entries[i + 1] >> 16) * (uint32_t)lanes);
            low = _mm_add_epi32(low, _mm_madd_epi16(_mm_unpacklo_epi16(a, b), counts));
            high = _mm_add_epi32(high, _mm_madd_epi16(_mm_unpackhi_epi16(a, b), counts));
        }
        webpxi_store128(totals + first, low);
        webpxi_store128(totals + first + 4, high);
    }
}

#endif
#endif

/* VP8's normal loop filter in AVX2. A macroblock must wait for its left and upper neighbours, but not for the one above
   and to the right, so each lane takes one of such a diagonal pair. An edge lies between v[3] and v[4]. */
#ifndef WEBPXI_VP8_FILTER_AVX2_H
#define WEBPXI_VP8_FILTER_AVX2_H

#include "../vectors.h"
#include "layout.h"

#if WEBPXI_AVX2

typedef struct webpxi_vp8_limits_avx2 {
    __m256i left_bound, top_bound, inner_bound, interior_limit, hev_threshold;
} webpxi_vp8_limits_avx2;

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_distance_avx2(__m256i a, __m256i b) {
    return _mm256_or_si256(_mm256_subs_epu8(a, b), _mm256_subs_epu8(b, a));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_at_most_avx2(__m256i value, __m256i limit) {
    return _mm256_cmpeq_epi8(_mm256_min_epu8(value, limit), value);
}

/* Pixels to signed values and back. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_flip_avx2(__m256i value) {
    return _mm256_xor_si256(value, _mm256_set1_epi8(-128));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_too_steep_avx2(const __m256i *v, __m256i bound) {
    const __m256i near_step = webpxi_vp8_distance_avx2(v[3], v[4]);
    const __m256i far_step = _mm256_and_si256(webpxi_vp8_distance_avx2(v[2], v[5]), _mm256_set1_epi8(-2));
    return webpxi_vp8_at_most_avx2(
        bound, _mm256_adds_epu8(_mm256_adds_epu8(near_step, near_step), _mm256_srli_epi16(far_step, 1)));
}

/* Where the normal filter applies. `not_hev` is where there is no high edge variance. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_filter_mask_avx2(const __m256i *v, __m256i bound,
                                                                     const webpxi_vp8_limits_avx2 *limits,
                                                                     __m256i *not_hev) {
    const __m256i nearest = _mm256_max_epu8(webpxi_vp8_distance_avx2(v[2], v[3]), webpxi_vp8_distance_avx2(v[4], v[5]));
    const __m256i before = _mm256_max_epu8(webpxi_vp8_distance_avx2(v[0], v[1]), webpxi_vp8_distance_avx2(v[1], v[2]));
    const __m256i after = _mm256_max_epu8(webpxi_vp8_distance_avx2(v[5], v[6]), webpxi_vp8_distance_avx2(v[6], v[7]));
    const __m256i roughest = _mm256_max_epu8(_mm256_max_epu8(nearest, after), before);
    *not_hev = webpxi_vp8_at_most_avx2(nearest, limits->hev_threshold);
    return _mm256_andnot_si256(webpxi_vp8_too_steep_avx2(v, bound),
                               webpxi_vp8_at_most_avx2(roughest, limits->interior_limit));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_outer_taps_avx2(const __m256i *v) {
    return _mm256_subs_epi8(webpxi_vp8_flip_avx2(v[2]), webpxi_vp8_flip_avx2(v[5]));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_step_avx2(const __m256i *v, __m256i outer_taps) {
    const __m256i near_step = _mm256_subs_epi8(webpxi_vp8_flip_avx2(v[4]), webpxi_vp8_flip_avx2(v[3]));
    return _mm256_adds_epi8(_mm256_adds_epi8(_mm256_adds_epi8(outer_taps, near_step), near_step), near_step);
}

/* (step + rounding) >> 3, plus 16: there is no signed shift of bytes. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_biased_eighth_avx2(__m256i step, char rounding) {
    const __m256i sum = _mm256_adds_epu8(webpxi_vp8_flip_avx2(step), _mm256_set1_epi8(rounding));
    return _mm256_and_si256(_mm256_srli_epi16(sum, 3), _mm256_set1_epi8(31));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_pull_together_avx2(__m256i *v, int distance, __m256i before,
                                                                    __m256i after) {
    v[3 - distance] = webpxi_vp8_flip_avx2(_mm256_adds_epi8(webpxi_vp8_flip_avx2(v[3 - distance]), before));
    v[4 + distance] = webpxi_vp8_flip_avx2(_mm256_subs_epi8(webpxi_vp8_flip_avx2(v[4 + distance]), after));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_adjust_nearest_avx2(__m256i *v, __m256i step) {
    const __m256i bias = _mm256_set1_epi8(16);
    webpxi_vp8_pull_together_avx2(v, 0, _mm256_sub_epi8(webpxi_vp8_biased_eighth_avx2(step, 3), bias),
                                  _mm256_sub_epi8(webpxi_vp8_biased_eighth_avx2(step, 4), bias));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_inner_edge_avx2(__m256i *v, const webpxi_vp8_limits_avx2 *limits) {
    __m256i not_hev;
    const __m256i mask = webpxi_vp8_filter_mask_avx2(v, limits->inner_bound, limits, &not_hev);
    const __m256i step =
        _mm256_and_si256(mask, webpxi_vp8_step_avx2(v, _mm256_andnot_si256(not_hev, webpxi_vp8_outer_taps_avx2(v))));
    const __m256i biased_half = _mm256_avg_epu8(webpxi_vp8_biased_eighth_avx2(step, 4), _mm256_setzero_si256());
    const __m256i half = _mm256_and_si256(not_hev, _mm256_sub_epi8(biased_half, _mm256_set1_epi8(8)));
    webpxi_vp8_adjust_nearest_avx2(v, step);
    webpxi_vp8_pull_together_avx2(v, 1, half, half);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_macroblock_edge_avx2(__m256i *v, __m256i bound,
                                                                      const webpxi_vp8_limits_avx2 *limits) {
    __m256i not_hev;
    const __m256i mask = webpxi_vp8_filter_mask_avx2(v, bound, limits, &not_hev);
    const __m256i step = _mm256_and_si256(mask, webpxi_vp8_step_avx2(v, webpxi_vp8_outer_taps_avx2(v)));
    const __m256i wide_step = _mm256_and_si256(not_hev, step), zero = _mm256_setzero_si256(),
                  nine = _mm256_set1_epi16(9 << 8);
    const __m256i low_ninefold = _mm256_mulhi_epi16(_mm256_unpacklo_epi8(zero, wide_step), nine);
    const __m256i high_ninefold = _mm256_mulhi_epi16(_mm256_unpackhi_epi8(zero, wide_step), nine);
    __m256i low = _mm256_set1_epi16(63), high = low;
    webpxi_vp8_adjust_nearest_avx2(v, _mm256_andnot_si256(not_hev, step));
    WEBPXI_UNROLL
    for (int distance = 2; distance >= 0; distance--) {
        low = _mm256_add_epi16(low, low_ninefold);
        high = _mm256_add_epi16(high, high_ninefold);
        const __m256i amount = _mm256_packs_epi16(_mm256_srai_epi16(low, 7), _mm256_srai_epi16(high, 7));
        webpxi_vp8_pull_together_avx2(v, distance, amount, amount);
    }
}

/* Each round interleaves the first four vectors with the last four, in bytes or in pairs of bytes. That
   moves one bit of the row number into the column number, so three of them transpose. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_transpose_avx2(__m256i *v, int step) {
    WEBPXI_UNROLL
    for (int round = 0; round < 3; round++) {
        const __m256i in[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            v[2 * i] = step == 1 ? _mm256_unpacklo_epi8(in[i], in[i + 4]) : _mm256_unpacklo_epi16(in[i], in[i + 4]);
            v[2 * i + 1] = step == 1 ? _mm256_unpackhi_epi8(in[i], in[i + 4]) : _mm256_unpackhi_epi16(in[i], in[i + 4]);
        }
    }
}

/* Whether no filter can change anything, as webpxi_vp8_is_level_v128 explains. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE int webpxi_vp8_is_level_avx2(const __m256i *v) {
    const __m256i steps = _mm256_or_si256(_mm256_xor_si256(v[3], v[4]), _mm256_xor_si256(v[2], v[5]));
    return _mm256_testz_si256(steps, steps);
}

/* `lower` is the distance from the low lane's macroblock to the high lane's. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_load_rows_avx2(const uint8_t *first, ptrdiff_t lower, ptrdiff_t stride,
                                                                __m256i *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++, first += stride) v[i] = webpxi_load_lanes(first, first + lower);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_store_rows_avx2(uint8_t *first, ptrdiff_t lower, ptrdiff_t stride,
                                                                 const __m256i *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++, first += stride) webpxi_store_lanes(first, first + lower, v[i]);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_transpose_luma_avx2(__m256i v[16]) {
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++) {
        const __m256i left = _mm256_unpacklo_epi8(v[i], v[i + 8]);
        v[i + 8] = _mm256_unpackhi_epi8(v[i], v[i + 8]);
        v[i] = left;
    }
    webpxi_vp8_transpose_avx2(v, 1);
    webpxi_vp8_transpose_avx2(v + 8, 1);
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_luma_left_edge_avx2(uint8_t *pixels, ptrdiff_t stride,
                                                                       const webpxi_vp8_limits_avx2 *limits) {
    const ptrdiff_t lower = 16 * stride - 16;
    uint8_t *row = pixels - 4;
    __m256i v[8];
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++, row += stride)
        v[i] = _mm256_unpacklo_epi8(webpxi_load_lanes(row, row + lower),
                                    webpxi_load_lanes(row + 8 * stride, row + 8 * stride + lower));
    webpxi_vp8_transpose_avx2(v, 1);
    if (webpxi_vp8_is_level_avx2(v)) return;
    webpxi_vp8_macroblock_edge_avx2(v, limits->left_bound, limits);
    webpxi_vp8_transpose_avx2(v, 1);
    row = pixels - 4;
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++, row += 2 * stride) {
        webpxi_store_halves(row, row + stride, _mm256_castsi256_si128(v[i]));
        webpxi_store_halves(row + lower, row + lower + stride, _mm256_extracti128_si256(v[i], 1));
    }
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_chroma_left_edge_avx2(uint8_t *pixels, ptrdiff_t stride,
                                                                         const webpxi_vp8_limits_avx2 *limits) {
    __m256i v[8];
    webpxi_vp8_load_rows_avx2(pixels - 8, 8 * stride - 16, stride, v, 8);
    webpxi_vp8_transpose_avx2(v, 2);
    if (webpxi_vp8_is_level_avx2(v)) return;
    webpxi_vp8_macroblock_edge_avx2(v, limits->left_bound, limits);
    webpxi_vp8_transpose_avx2(v, 2);
    webpxi_vp8_store_rows_avx2(pixels - 8, 8 * stride - 16, stride, v, 8);
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_top_edge_avx2(uint8_t *pixels, ptrdiff_t lower, ptrdiff_t stride,
                                                                 const webpxi_vp8_limits_avx2 *limits) {
    __m256i v[8];
    webpxi_vp8_load_rows_avx2(pixels - 4 * stride, lower, stride, v, 8);
    if (webpxi_vp8_is_level_avx2(v)) return;
    webpxi_vp8_macroblock_edge_avx2(v, limits->top_bound, limits);
    webpxi_vp8_store_rows_avx2(pixels - 3 * stride, lower, stride, v + 1, 6);
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_inner_columns_avx2(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                                                      const webpxi_vp8_limits_avx2 *limits) {
    __m256i v[16];
    webpxi_vp8_load_rows_avx2(luma, 16 * stride - 16, stride, v, 16);
    webpxi_vp8_transpose_luma_avx2(v);
    WEBPXI_UNROLL
    for (int x = 0; x < 12; x += 4) webpxi_vp8_inner_edge_avx2(v + x, limits);
    webpxi_vp8_transpose_luma_avx2(v);
    webpxi_vp8_store_rows_avx2(luma, 16 * stride - 16, stride, v, 16);
    webpxi_vp8_load_rows_avx2(chroma, 8 * stride - 16, stride, v, 8);
    webpxi_vp8_transpose_avx2(v, 2);
    if (webpxi_vp8_is_level_avx2(v)) return;
    webpxi_vp8_inner_edge_avx2(v, limits);
    webpxi_vp8_transpose_avx2(v, 2);
    webpxi_vp8_store_rows_avx2(chroma, 8 * stride - 16, stride, v, 8);
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_inner_rows_avx2(uint8_t *pixels, int size, ptrdiff_t stride,
                                                                   const webpxi_vp8_limits_avx2 *limits) {
    const ptrdiff_t lower = size * stride - 16;
    __m256i v[8];
    webpxi_vp8_load_rows_avx2(pixels, lower, stride, v + 4, 4);
    for (int y = 4; y < size; y += 4) {
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) v[i] = v[i + 4];
        webpxi_vp8_load_rows_avx2(pixels + y * stride, lower, stride, v + 4, 4);
        if (webpxi_vp8_is_level_avx2(v)) continue;
        webpxi_vp8_inner_edge_avx2(v, limits);
        webpxi_vp8_store_rows_avx2(pixels + (y - 2) * stride, lower, stride, v + 2, 4);
    }
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_spread_limit_avx2(__m256i both, size_t offset) {
    return _mm256_shuffle_epi8(both, _mm256_set1_epi8((char)offset));
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_normal_filter_avx2(const webpxi_vp8_filter_rows *rows) {
    const ptrdiff_t stride = rows->stride;
    for (int x = 0; x <= rows->columns; x++) {
        const webpxi_vp8_limits *upper = rows->limits[0] + x, *lower = rows->limits[1] + x - 1;
        const __m256i both = webpxi_join_lanes(webpxi_load64(upper), webpxi_load64(lower));
        const webpxi_vp8_limits_avx2 limits = {
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, left_bound)),
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, top_bound)),
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, inner_bound)),
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, interior_limit)),
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, hev_threshold))};
        const int has_inner_edges = upper->inner_bound | lower->inner_bound;
        uint8_t *luma = rows->luma + 16 * x, *chroma = rows->chroma + 16 * x;
        if (upper->left_bound | lower->left_bound) {
            webpxi_vp8_luma_left_edge_avx2(luma, stride, &limits);
            webpxi_vp8_chroma_left_edge_avx2(chroma, stride, &limits);
        }
        if (has_inner_edges) webpxi_vp8_inner_columns_avx2(luma, chroma, stride, &limits);
        if (upper->top_bound | lower->top_bound) {
            webpxi_vp8_top_edge_avx2(luma, 16 * stride - 16, stride, &limits);
            webpxi_vp8_top_edge_avx2(chroma, 8 * stride - 16, stride, &limits);
        }
        if (has_inner_edges) {
            webpxi_vp8_inner_rows_avx2(luma, 16, stride, &limits);
            webpxi_vp8_inner_rows_avx2(chroma, 8, stride, &limits);
        }
    }
}

#endif
#endif

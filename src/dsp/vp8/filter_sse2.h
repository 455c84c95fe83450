/* VP8's loop filters in SSE2. An edge is eight lines, v[0] to v[7], and lies between v[3] and v[4]. */
#ifndef WEBPXI_VP8_FILTER_SSE2_H
#define WEBPXI_VP8_FILTER_SSE2_H

#include "../vectors.h"
#include "layout.h"

#if WEBPXI_SSE2

typedef struct webpxi_vp8_limits_sse2 {
    __m128i left_bound, top_bound, inner_bound, interior_limit, hev_threshold;
} webpxi_vp8_limits_sse2;

WEBPXI_INLINE __m128i webpxi_vp8_distance_sse2(__m128i a, __m128i b) {
    return _mm_or_si128(_mm_subs_epu8(a, b), _mm_subs_epu8(b, a));
}

WEBPXI_INLINE __m128i webpxi_vp8_at_most_sse2(__m128i value, __m128i limit) {
    return _mm_cmpeq_epi8(_mm_min_epu8(value, limit), value);
}

/* Pixels to signed values and back. */
WEBPXI_INLINE __m128i webpxi_vp8_flip_sse2(__m128i value) {
    return _mm_xor_si128(value, _mm_set1_epi8(-128));
}

WEBPXI_INLINE __m128i webpxi_vp8_too_steep_sse2(const __m128i *v, __m128i bound) {
    const __m128i near_step = webpxi_vp8_distance_sse2(v[3], v[4]);
    const __m128i far_step = _mm_and_si128(webpxi_vp8_distance_sse2(v[2], v[5]), _mm_set1_epi8(-2));
    return webpxi_vp8_at_most_sse2(bound,
                                   _mm_adds_epu8(_mm_adds_epu8(near_step, near_step), _mm_srli_epi16(far_step, 1)));
}

/* Where the normal filter applies. `not_hev` is where there is no high edge variance. */
WEBPXI_INLINE __m128i webpxi_vp8_filter_mask_sse2(const __m128i *v, __m128i bound, const webpxi_vp8_limits_sse2 *limits,
                                                  __m128i *not_hev) {
    const __m128i nearest = _mm_max_epu8(webpxi_vp8_distance_sse2(v[2], v[3]), webpxi_vp8_distance_sse2(v[4], v[5]));
    const __m128i before = _mm_max_epu8(webpxi_vp8_distance_sse2(v[0], v[1]), webpxi_vp8_distance_sse2(v[1], v[2]));
    const __m128i after = _mm_max_epu8(webpxi_vp8_distance_sse2(v[5], v[6]), webpxi_vp8_distance_sse2(v[6], v[7]));
    const __m128i roughest = _mm_max_epu8(_mm_max_epu8(nearest, after), before);
    *not_hev = webpxi_vp8_at_most_sse2(nearest, limits->hev_threshold);
    return _mm_andnot_si128(webpxi_vp8_too_steep_sse2(v, bound),
                            webpxi_vp8_at_most_sse2(roughest, limits->interior_limit));
}

WEBPXI_INLINE __m128i webpxi_vp8_outer_taps_sse2(const __m128i *v) {
    return _mm_subs_epi8(webpxi_vp8_flip_sse2(v[2]), webpxi_vp8_flip_sse2(v[5]));
}

WEBPXI_INLINE __m128i webpxi_vp8_step_sse2(const __m128i *v, __m128i outer_taps) {
    const __m128i near_step = _mm_subs_epi8(webpxi_vp8_flip_sse2(v[4]), webpxi_vp8_flip_sse2(v[3]));
    return _mm_adds_epi8(_mm_adds_epi8(_mm_adds_epi8(outer_taps, near_step), near_step), near_step);
}

/* (step + rounding) >> 3, plus 16: there is no signed shift of bytes. */
WEBPXI_INLINE __m128i webpxi_vp8_biased_eighth_sse2(__m128i step, char rounding) {
    const __m128i sum = _mm_adds_epu8(webpxi_vp8_flip_sse2(step), _mm_set1_epi8(rounding));
    return _mm_and_si128(_mm_srli_epi16(sum, 3), _mm_set1_epi8(31));
}

WEBPXI_INLINE void webpxi_vp8_pull_together_sse2(__m128i *v, int distance, __m128i before, __m128i after) {
    v[3 - distance] = webpxi_vp8_flip_sse2(_mm_adds_epi8(webpxi_vp8_flip_sse2(v[3 - distance]), before));
    v[4 + distance] = webpxi_vp8_flip_sse2(_mm_subs_epi8(webpxi_vp8_flip_sse2(v[4 + distance]), after));
}

WEBPXI_INLINE void webpxi_vp8_adjust_nearest_sse2(__m128i *v, __m128i step) {
    const __m128i bias = _mm_set1_epi8(16);
    webpxi_vp8_pull_together_sse2(v, 0, _mm_sub_epi8(webpxi_vp8_biased_eighth_sse2(step, 3), bias),
                                  _mm_sub_epi8(webpxi_vp8_biased_eighth_sse2(step, 4), bias));
}

WEBPXI_INLINE void webpxi_vp8_inner_edge_sse2(__m128i *v, const webpxi_vp8_limits_sse2 *limits) {
    __m128i not_hev;
    const __m128i mask = webpxi_vp8_filter_mask_sse2(v, limits->inner_bound, limits, &not_hev);
    const __m128i step =
        _mm_and_si128(mask, webpxi_vp8_step_sse2(v, _mm_andnot_si128(not_hev, webpxi_vp8_outer_taps_sse2(v))));
    const __m128i biased_half = _mm_avg_epu8(webpxi_vp8_biased_eighth_sse2(step, 4), _mm_setzero_si128());
    const __m128i half = _mm_and_si128(not_hev, _mm_sub_epi8(biased_half, _mm_set1_epi8(8)));
    webpxi_vp8_adjust_nearest_sse2(v, step);
    webpxi_vp8_pull_together_sse2(v, 1, half, half);
}

WEBPXI_INLINE void webpxi_vp8_macroblock_edge_sse2(__m128i *v, __m128i bound, const webpxi_vp8_limits_sse2 *limits) {
    __m128i not_hev;
    const __m128i mask = webpxi_vp8_filter_mask_sse2(v, bound, limits, &not_hev);
    const __m128i step = _mm_and_si128(mask, webpxi_vp8_step_sse2(v, webpxi_vp8_outer_taps_sse2(v)));
    const __m128i wide_step = _mm_and_si128(not_hev, step), zero = _mm_setzero_si128(), nine = _mm_set1_epi16(9 << 8);
    const __m128i low_ninefold = _mm_mulhi_epi16(_mm_unpacklo_epi8(zero, wide_step), nine);
    const __m128i high_ninefold = _mm_mulhi_epi16(_mm_unpackhi_epi8(zero, wide_step), nine);
    __m128i low = _mm_set1_epi16(63), high = low;
    webpxi_vp8_adjust_nearest_sse2(v, _mm_andnot_si128(not_hev, step));
    WEBPXI_UNROLL
    for (int distance = 2; distance >= 0; distance--) {
        low = _mm_add_epi16(low, low_ninefold);
        high = _mm_add_epi16(high, high_ninefold);
        const __m128i amount = _mm_packs_epi16(_mm_srai_epi16(low, 7), _mm_srai_epi16(high, 7));
        webpxi_vp8_pull_together_sse2(v, distance, amount, amount);
    }
}

/* Each round interleaves the first four vectors with the last four, in bytes or in pairs of bytes. That
   moves one bit of the row number into the column number, so three of them transpose. */
WEBPXI_INLINE void webpxi_vp8_transpose_sse2(__m128i *v, int step) {
    WEBPXI_UNROLL
    for (int round = 0; round < 3; round++) {
        const __m128i in[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            v[2 * i] = step == 1 ? _mm_unpacklo_epi8(in[i], in[i + 4]) : _mm_unpacklo_epi16(in[i], in[i + 4]);
            v[2 * i + 1] = step == 1 ? _mm_unpackhi_epi8(in[i], in[i + 4]) : _mm_unpackhi_epi16(in[i], in[i + 4]);
        }
    }
}

WEBPXI_INLINE void webpxi_vp8_load_rows_sse2(const uint8_t *first, ptrdiff_t stride, __m128i *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++) v[i] = webpxi_load128(first + i * stride);
}

WEBPXI_INLINE void webpxi_vp8_store_rows_sse2(uint8_t *first, ptrdiff_t stride, const __m128i *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++) webpxi_store128(first + i * stride, v[i]);
}

/* Eight columns of luma (step 1), or of chroma pairs (step 2). */
WEBPXI_INLINE void webpxi_vp8_load_columns_sse2(const uint8_t *first, ptrdiff_t stride, int step, __m128i *v) {
    if (step == 2) webpxi_vp8_load_rows_sse2(first, stride, v, 8);
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++)
        if (step == 1)
            v[i] = _mm_unpacklo_epi8(webpxi_load64(first + i * stride), webpxi_load64(first + (i + 8) * stride));
    webpxi_vp8_transpose_sse2(v, step);
}

WEBPXI_INLINE void webpxi_vp8_store_columns_sse2(uint8_t *first, ptrdiff_t stride, int step, __m128i *v) {
    webpxi_vp8_transpose_sse2(v, step);
    if (step == 2) webpxi_vp8_store_rows_sse2(first, stride, v, 8);
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++) {
        if (step == 1) webpxi_store64(first + 2 * i * stride, v[i]);
        if (step == 1) webpxi_store64(first + (2 * i + 1) * stride, _mm_srli_si128(v[i], 8));
    }
}

static void webpxi_vp8_filter_edge_sse2(__m128i *v, int is_inner, int is_simple, __m128i bound,
                                        const webpxi_vp8_limits_sse2 *limits) {
    if (is_simple) {
        const __m128i step = webpxi_vp8_step_sse2(v, webpxi_vp8_outer_taps_sse2(v));
        webpxi_vp8_adjust_nearest_sse2(v, _mm_andnot_si128(webpxi_vp8_too_steep_sse2(v, bound), step));
    } else if (is_inner) {
        webpxi_vp8_inner_edge_sse2(v, limits);
    } else {
        webpxi_vp8_macroblock_edge_sse2(v, bound, limits);
    }
}

static void webpxi_vp8_filter_plane_sse2(uint8_t *pixels, ptrdiff_t stride, int step, int is_simple,
                                         const webpxi_vp8_limits *source) {
    const webpxi_vp8_limits_sse2 limits = {
        _mm_set1_epi8((char)source->left_bound), _mm_set1_epi8((char)source->top_bound),
        _mm_set1_epi8((char)source->inner_bound), _mm_set1_epi8((char)source->interior_limit),
        _mm_set1_epi8((char)source->hev_threshold)};
    const int end = source->inner_bound ? 16 / step : 4;
    __m128i v[8];
    for (int x = source->left_bound ? 0 : 4; x < end; x += 4) {
        uint8_t *first = pixels + (x - 4) * step;
        if (step == 1) webpxi_vp8_load_columns_sse2(first, stride, 1, v);
        if (step == 2) webpxi_vp8_load_columns_sse2(first, stride, 2, v);
        webpxi_vp8_filter_edge_sse2(v, x, is_simple, x ? limits.inner_bound : limits.left_bound, &limits);
        if (step == 1) webpxi_vp8_store_columns_sse2(first, stride, 1, v);
        if (step == 2) webpxi_vp8_store_columns_sse2(first, stride, 2, v);
    }
    for (int y = source->top_bound ? 0 : 4; y < end; y += 4) {
        webpxi_vp8_load_rows_sse2(pixels + (y - 4) * stride, stride, v, 8);
        webpxi_vp8_filter_edge_sse2(v, y, is_simple, y ? limits.inner_bound : limits.top_bound, &limits);
        webpxi_vp8_store_rows_sse2(pixels + (y - 3) * stride, stride, v + 1, 6);
    }
}

static void webpxi_vp8_normal_macroblock_sse2(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                              const webpxi_vp8_limits *limits) {
    webpxi_vp8_filter_plane_sse2(luma, stride, 1, 0, limits);
    webpxi_vp8_filter_plane_sse2(chroma, stride, 2, 0, limits);
}

static void webpxi_vp8_simple_macroblock_sse2(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                              const webpxi_vp8_limits *limits) {
    (void)chroma;
    webpxi_vp8_filter_plane_sse2(luma, stride, 1, 1, limits);
}

static void webpxi_vp8_normal_filter_sse2(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_normal_macroblock_sse2);
}

static void webpxi_vp8_simple_filter_sse2(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_simple_macroblock_sse2);
}

#endif
#endif

/* VP8's loop filters in 128-bit vectors. An edge is eight lines, v[0] to v[7], and lies between v[3] and v[4]. Columns
   are transposed into lines, so that one routine filters both directions. */
#ifndef WEBPXI_VP8_FILTER_V128_H
#define WEBPXI_VP8_FILTER_V128_H

#include "../v128.h"
#include "layout.h"

#if WEBPXI_V128

/* Pixels to signed values and back. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_flip_v128(webpxi_v128 value) {
    return webpxi_v128_xor(value, webpxi_v128_of_8(0x80));
}

WEBPXI_INLINE webpxi_v128 webpxi_vp8_too_steep_v128(const webpxi_v128 *v, webpxi_v128 bound) {
    const webpxi_v128 near_step = webpxi_v128_distance(v[3], v[4]);
    const webpxi_v128 far_step = webpxi_v128_shift_right_u8(webpxi_v128_distance(v[2], v[5]), 1);
    return webpxi_v128_at_most(bound, webpxi_v128_add_clamped(webpxi_v128_add_clamped(near_step, near_step), far_step));
}

/* The larger of the two steps at this distance from the edge. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_roughness_v128(const webpxi_v128 *v, int distance) {
    return webpxi_v128_max(webpxi_v128_distance(v[3 - distance], v[2 - distance]),
                           webpxi_v128_distance(v[4 + distance], v[5 + distance]));
}

/* Where the normal filter applies. `not_hev` is where there is no high edge variance. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_filter_mask_v128(const webpxi_v128 *v, webpxi_v128 bound,
                                                      webpxi_v128 interior_limit, webpxi_v128 hev_threshold,
                                                      webpxi_v128 *not_hev) {
    const webpxi_v128 nearest = webpxi_vp8_roughness_v128(v, 0);
    const webpxi_v128 further = webpxi_v128_max(webpxi_vp8_roughness_v128(v, 1), webpxi_vp8_roughness_v128(v, 2));
    *not_hev = webpxi_v128_at_most(nearest, hev_threshold);
    return webpxi_v128_and_not(webpxi_v128_at_most(webpxi_v128_max(nearest, further), interior_limit),
                               webpxi_vp8_too_steep_v128(v, bound));
}

WEBPXI_INLINE webpxi_v128 webpxi_vp8_outer_taps_v128(const webpxi_v128 *v) {
    return webpxi_v128_subtract_clamped_s8(webpxi_vp8_flip_v128(v[2]), webpxi_vp8_flip_v128(v[5]));
}

WEBPXI_INLINE webpxi_v128 webpxi_vp8_step_v128(const webpxi_v128 *v, webpxi_v128 outer_taps) {
    const webpxi_v128 near_step =
        webpxi_v128_subtract_clamped_s8(webpxi_vp8_flip_v128(v[4]), webpxi_vp8_flip_v128(v[3]));
    const webpxi_v128 once = webpxi_v128_add_clamped_s8(outer_taps, near_step);
    return webpxi_v128_add_clamped_s8(webpxi_v128_add_clamped_s8(once, near_step), near_step);
}

WEBPXI_INLINE void webpxi_vp8_pull_together_v128(webpxi_v128 *v, int distance, webpxi_v128 before, webpxi_v128 after) {
    v[3 - distance] = webpxi_vp8_flip_v128(webpxi_v128_add_clamped_s8(webpxi_vp8_flip_v128(v[3 - distance]), before));
    v[4 + distance] =
        webpxi_vp8_flip_v128(webpxi_v128_subtract_clamped_s8(webpxi_vp8_flip_v128(v[4 + distance]), after));
}

/* Returns how far the pixel after the edge moved. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_adjust_nearest_v128(webpxi_v128 *v, webpxi_v128 step) {
    const webpxi_v128 before = webpxi_v128_shift_right_s8(webpxi_v128_add_clamped_s8(step, webpxi_v128_of_8(3)), 3);
    const webpxi_v128 after = webpxi_v128_shift_right_s8(webpxi_v128_add_clamped_s8(step, webpxi_v128_of_8(4)), 3);
    webpxi_vp8_pull_together_v128(v, 0, before, after);
    return after;
}

WEBPXI_INLINE void webpxi_vp8_inner_edge_v128(webpxi_v128 *v, webpxi_v128 mask, webpxi_v128 not_hev) {
    const webpxi_v128 step = webpxi_vp8_step_v128(v, webpxi_v128_and_not(webpxi_vp8_outer_taps_v128(v), not_hev));
    const webpxi_v128 moved = webpxi_vp8_adjust_nearest_v128(v, webpxi_v128_and(mask, step));
    const webpxi_v128 biased_half = webpxi_v128_average_up(webpxi_vp8_flip_v128(moved), webpxi_v128_of_8(0x80));
    const webpxi_v128 half = webpxi_v128_and(not_hev, webpxi_vp8_flip_v128(biased_half));
    webpxi_vp8_pull_together_v128(v, 1, half, half);
}

WEBPXI_INLINE void webpxi_vp8_macroblock_edge_v128(webpxi_v128 *v, webpxi_v128 mask, webpxi_v128 not_hev) {
    const webpxi_v128 step = webpxi_v128_and(mask, webpxi_vp8_step_v128(v, webpxi_vp8_outer_taps_v128(v)));
    const webpxi_v128 wide_step = webpxi_v128_and(not_hev, step), nine = webpxi_v128_of_16(9);
    const webpxi_v128 low_ninefold = webpxi_v128_multiply_16(webpxi_v128_widen_low_s8(wide_step), nine);
    const webpxi_v128 high_ninefold = webpxi_v128_multiply_16(webpxi_v128_widen_high_s8(wide_step), nine);
    webpxi_v128 low = webpxi_v128_of_16(63), high = low;
    webpxi_vp8_adjust_nearest_v128(v, webpxi_v128_and_not(step, not_hev));
    WEBPXI_UNROLL
    for (int distance = 2; distance >= 0; distance--) {
        low = webpxi_v128_add_16(low, low_ninefold);
        high = webpxi_v128_add_16(high, high_ninefold);
        const webpxi_v128 amount =
            webpxi_v128_pack_s8(webpxi_v128_shift_right_s16(low, 7), webpxi_v128_shift_right_s16(high, 7));
        webpxi_vp8_pull_together_v128(v, distance, amount, amount);
    }
}

WEBPXI_INLINE void webpxi_vp8_load_rows_v128(const uint8_t *first, ptrdiff_t stride, webpxi_v128 *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++) v[i] = webpxi_v128_load(first + i * stride);
}

WEBPXI_INLINE void webpxi_vp8_store_rows_v128(uint8_t *first, ptrdiff_t stride, const webpxi_v128 *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++) webpxi_v128_store(first + i * stride, v[i]);
}

/* Where the two lines on each side of an edge mirror each other no filter changes anything: most of a screenshot. */
WEBPXI_INLINE int webpxi_vp8_is_level_v128(const webpxi_v128 *v) {
    return webpxi_v128_is_zero(webpxi_v128_or(webpxi_v128_xor(v[3], v[4]), webpxi_v128_xor(v[2], v[5])));
}

/* The edges between `size` lines, of which `above` is the fourth before the first. */
static void webpxi_vp8_normal_lines_v128(uint8_t *above, ptrdiff_t stride, int size, int outer_bound,
                                         const webpxi_vp8_limits *limits) {
    const webpxi_v128 interior_limit = webpxi_v128_of_8(limits->interior_limit);
    const webpxi_v128 hev_threshold = webpxi_v128_of_8(limits->hev_threshold);
    webpxi_v128 v[8], mask, not_hev;
    webpxi_vp8_load_rows_v128(above, stride, v, 8);
    if (outer_bound && !webpxi_vp8_is_level_v128(v)) {
        mask = webpxi_vp8_filter_mask_v128(v, webpxi_v128_of_8(outer_bound), interior_limit, hev_threshold, &not_hev);
        webpxi_vp8_macroblock_edge_v128(v, mask, not_hev);
        webpxi_vp8_store_rows_v128(above + stride, stride, v + 1, 6);
    }
    if (!limits->inner_bound) return;
    const webpxi_v128 inner_bound = webpxi_v128_of_8(limits->inner_bound);
    while (size -= 4) {
        above += 4 * stride;
        webpxi_vp8_load_rows_v128(above, stride, v, 8);
        if (webpxi_vp8_is_level_v128(v)) continue;
        mask = webpxi_vp8_filter_mask_v128(v, inner_bound, interior_limit, hev_threshold, &not_hev);
        webpxi_vp8_inner_edge_v128(v, mask, not_hev);
        webpxi_vp8_store_rows_v128(above + 2 * stride, stride, v + 2, 4);
    }
}

static void webpxi_vp8_simple_lines_v128(uint8_t *above, ptrdiff_t stride, int outer_bound, int inner_bound) {
    for (int y = 0; y < (inner_bound ? 16 : 4); y += 4, above += 4 * stride) {
        webpxi_v128 v[6];
        webpxi_vp8_load_rows_v128(above + 2 * stride, stride, v + 2, 4);
        const webpxi_v128 too_steep = webpxi_vp8_too_steep_v128(v, webpxi_v128_of_8(y ? inner_bound : outer_bound));
        webpxi_vp8_adjust_nearest_v128(
            v, webpxi_v128_and_not(webpxi_vp8_step_v128(v, webpxi_vp8_outer_taps_v128(v)), too_steep));
        webpxi_vp8_store_rows_v128(above + 3 * stride, stride, v + 3, 2);
    }
}

/* Each round interleaves the first four vectors with the last four, in bytes or in pairs of bytes. That moves one bit
   of the row number into the column number, so three of them transpose. */
WEBPXI_INLINE void webpxi_vp8_transpose_v128(webpxi_v128 *v, int step) {
    WEBPXI_UNROLL
    for (int round = 0; round < 3; round++) {
        const webpxi_v128 in[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            v[2 * i] = step == 1 ? webpxi_v128_interleave_low(in[i], in[i + 4])
                                 : webpxi_v128_interleave_low_16(in[i], in[i + 4]);
            v[2 * i + 1] = step == 1 ? webpxi_v128_interleave_high(in[i], in[i + 4])
                                     : webpxi_v128_interleave_high_16(in[i], in[i + 4]);
        }
    }
}

/* Eight columns of luma at a time become eight lines, and back. */
static void webpxi_vp8_luma_to_lines_v128(const uint8_t *first, ptrdiff_t stride, uint8_t *lines, int count) {
    for (; count; count -= 8, first += 8, lines += 8 * 16) {
        const uint8_t *row = first;
        webpxi_v128 v[8];
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++, row += stride)
            v[i] = webpxi_v128_interleave_low(webpxi_v128_load(row), webpxi_v128_load(row + 8 * stride));
        webpxi_vp8_transpose_v128(v, 1);
        webpxi_vp8_store_rows_v128(lines, 16, v, 8);
    }
}

static void webpxi_vp8_lines_to_luma_v128(const uint8_t *lines, uint8_t *first, ptrdiff_t stride, int count) {
    for (; count; count -= 8, first += 8, lines += 8 * 16) {
        uint8_t *row = first;
        webpxi_v128 v[8];
        webpxi_vp8_load_rows_v128(lines, 16, v, 8);
        webpxi_vp8_transpose_v128(v, 1);
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++, row += 2 * stride) {
            webpxi_v128_store_half(row, v[i]);
            webpxi_v128_store_high_half(row + stride, v[i]);
        }
    }
}

/* Eight rows of eight U, V pairs. */
static void webpxi_vp8_transpose_chroma_v128(const uint8_t *from, ptrdiff_t from_stride, uint8_t *to,
                                             ptrdiff_t to_stride) {
    webpxi_v128 v[8];
    webpxi_vp8_load_rows_v128(from, from_stride, v, 8);
    webpxi_vp8_transpose_v128(v, 2);
    webpxi_vp8_store_rows_v128(to, to_stride, v, 8);
}

static void webpxi_vp8_normal_macroblock_v128(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                              const webpxi_vp8_limits *limits) {
    const int has_inner_edges = limits->inner_bound != 0;
    uint8_t luma_lines[24 * 16], chroma_lines[16 * 16];
    if (limits->left_bound | has_inner_edges) {
        webpxi_vp8_luma_to_lines_v128(luma - 4, stride, luma_lines, has_inner_edges ? 24 : 8);
        webpxi_vp8_transpose_chroma_v128(chroma - 8, stride, chroma_lines, 16);
        if (has_inner_edges) webpxi_vp8_transpose_chroma_v128(chroma + 8, stride, chroma_lines + 8 * 16, 16);
        webpxi_vp8_normal_lines_v128(luma_lines, 16, 16, limits->left_bound, limits);
        webpxi_vp8_normal_lines_v128(chroma_lines, 16, 8, limits->left_bound, limits);
        webpxi_vp8_lines_to_luma_v128(luma_lines, luma - 4, stride, has_inner_edges ? 24 : 8);
        webpxi_vp8_transpose_chroma_v128(chroma_lines, 16, chroma - 8, stride);
        if (has_inner_edges) webpxi_vp8_transpose_chroma_v128(chroma_lines + 8 * 16, 16, chroma + 8, stride);
    }
    webpxi_vp8_normal_lines_v128(luma - 4 * stride, stride, 16, limits->top_bound, limits);
    webpxi_vp8_normal_lines_v128(chroma - 4 * stride, stride, 8, limits->top_bound, limits);
}

static void webpxi_vp8_simple_macroblock_v128(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                              const webpxi_vp8_limits *limits) {
    /* The simple filter looks only two pixels from an edge, so sixteen columns hold all four. */
    const int count = limits->inner_bound ? 16 : 8;
    uint8_t lines[(2 + 16) * 16];
    (void)chroma;
    if (!(limits->left_bound | limits->top_bound | limits->inner_bound)) return;
    webpxi_vp8_luma_to_lines_v128(luma - 2, stride, lines + 2 * 16, count);
    webpxi_vp8_simple_lines_v128(lines, 16, limits->left_bound, limits->inner_bound);
    webpxi_vp8_lines_to_luma_v128(lines + 2 * 16, luma - 2, stride, count);
    webpxi_vp8_simple_lines_v128(luma - 4 * stride, stride, limits->top_bound, limits->inner_bound);
}

static void webpxi_vp8_normal_filter_v128(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_normal_macroblock_v128);
}

static void webpxi_vp8_simple_filter_v128(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_simple_macroblock_v128);
}

#endif
#endif

/* VP8's loop filters in NEON. An edge is eight lines, v[0] to v[7], and lies between v[3] and v[4]. */
#ifndef WEBPXI_VP8_FILTER_NEON_H
#define WEBPXI_VP8_FILTER_NEON_H

#include "../vectors.h"
#include "layout.h"

#if WEBPXI_NEON

WEBPXI_INLINE int8x16_t webpxi_vp8_signed_neon(uint8x16_t pixels) {
    return vreinterpretq_s8_u8(veorq_u8(pixels, vdupq_n_u8(0x80)));
}

WEBPXI_INLINE int8x16_t webpxi_vp8_where_neon(uint8x16_t mask, int8x16_t value) {
    return vandq_s8(vreinterpretq_s8_u8(mask), value);
}

WEBPXI_INLINE void webpxi_vp8_pull_together_neon(uint8x16_t *v, int distance, int8x16_t before, int8x16_t after) {
    v[3 - distance] = vsqaddq_u8(v[3 - distance], before);
    v[4 + distance] = vsqaddq_u8(v[4 + distance], vnegq_s8(after));
}

/* Returns how far the pixel after the edge moved. */
WEBPXI_INLINE int8x16_t webpxi_vp8_adjust_nearest_neon(uint8x16_t *v, int8x16_t step) {
    const int8x16_t after = vshrq_n_s8(vqaddq_s8(step, vdupq_n_s8(4)), 3);
    webpxi_vp8_pull_together_neon(v, 0, vshrq_n_s8(vqaddq_s8(step, vdupq_n_s8(3)), 3), after);
    return after;
}

WEBPXI_INLINE int8x16_t webpxi_vp8_step_neon(const uint8x16_t *v, uint8x16_t mask, int8x16_t outer_taps) {
    const int8x16_t near_step = vqsubq_s8(webpxi_vp8_signed_neon(v[4]), webpxi_vp8_signed_neon(v[3]));
    return webpxi_vp8_where_neon(mask, vqaddq_s8(vqaddq_s8(vqaddq_s8(outer_taps, near_step), near_step), near_step));
}

WEBPXI_INLINE void webpxi_vp8_adjust_widely_neon(uint8x16_t *v, int8x16_t step) {
    WEBPXI_UNROLL
    for (int distance = 0; distance < 3; distance++) {
        const int8x16_t weight = vdupq_n_s8((int8_t)(9 * (3 - distance)));
        const int16x8_t low = vmlal_s8(vdupq_n_s16(63), vget_low_s8(step), vget_low_s8(weight));
        const int8x16_t amount = vshrn_high_n_s16(vshrn_n_s16(low, 7), vmlal_high_s8(vdupq_n_s16(63), step, weight), 7);
        webpxi_vp8_pull_together_neon(v, distance, amount, amount);
    }
}

WEBPXI_INLINE void webpxi_vp8_filter_edge_neon(uint8x16_t *v, int is_inner, int is_simple, uint8_t bound,
                                               const webpxi_vp8_limits *limits) {
    const uint8x16_t near_step = vabdq_u8(v[3], v[4]);
    const uint8x16_t steepness = vqaddq_u8(vqaddq_u8(near_step, near_step), vshrq_n_u8(vabdq_u8(v[2], v[5]), 1));
    const int8x16_t outer_taps = vqsubq_s8(webpxi_vp8_signed_neon(v[2]), webpxi_vp8_signed_neon(v[5]));
    uint8x16_t mask = vcltq_u8(steepness, vdupq_n_u8(bound));
    if (is_simple) {
        webpxi_vp8_adjust_nearest_neon(v, webpxi_vp8_step_neon(v, mask, outer_taps));
        return;
    }
    const uint8x16_t nearest = vmaxq_u8(vabdq_u8(v[2], v[3]), vabdq_u8(v[4], v[5]));
    const uint8x16_t before = vmaxq_u8(vabdq_u8(v[0], v[1]), vabdq_u8(v[1], v[2]));
    const uint8x16_t after = vmaxq_u8(vabdq_u8(v[5], v[6]), vabdq_u8(v[6], v[7]));
    const uint8x16_t not_hev = vcleq_u8(nearest, vdupq_n_u8(limits->hev_threshold)), hev = vmvnq_u8(not_hev);
    mask = vandq_u8(mask, vcleq_u8(vmaxq_u8(vmaxq_u8(nearest, after), before), vdupq_n_u8(limits->interior_limit)));
    if (is_inner) {
        const int8x16_t step = webpxi_vp8_step_neon(v, mask, webpxi_vp8_where_neon(hev, outer_taps));
        const int8x16_t half = webpxi_vp8_where_neon(not_hev, vrshrq_n_s8(webpxi_vp8_adjust_nearest_neon(v, step), 1));
        webpxi_vp8_pull_together_neon(v, 1, half, half);
    } else {
        const int8x16_t step = webpxi_vp8_step_neon(v, mask, outer_taps);
        webpxi_vp8_adjust_nearest_neon(v, webpxi_vp8_where_neon(hev, step));
        webpxi_vp8_adjust_widely_neon(v, webpxi_vp8_where_neon(not_hev, step));
    }
}

/* Three rounds of dealing the first four vectors into the last four transpose them, in bytes or in pairs of bytes. */
WEBPXI_INLINE void webpxi_vp8_transpose_neon(uint8x16_t *v, int step) {
    WEBPXI_UNROLL
    for (int round = 0; round < 3; round++) {
        const uint8x16_t in[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            const uint16x8x2_t pairs = vzipq_u16(vreinterpretq_u16_u8(in[i]), vreinterpretq_u16_u8(in[i + 4]));
            v[2 * i] = step == 1 ? vzip1q_u8(in[i], in[i + 4]) : vreinterpretq_u8_u16(pairs.val[0]);
            v[2 * i + 1] = step == 1 ? vzip2q_u8(in[i], in[i + 4]) : vreinterpretq_u8_u16(pairs.val[1]);
        }
    }
}

WEBPXI_INLINE void webpxi_vp8_filter_columns_neon(uint8_t *first, ptrdiff_t stride, int step, int is_inner,
                                                  int is_simple, const webpxi_vp8_limits *limits) {
    uint8x16_t v[8];
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++) {
        v[i] = vld1q_u8(first + i * stride);
        if (step == 1) v[i] = vzip1q_u8(v[i], vld1q_u8(first + (i + 8) * stride));
    }
    webpxi_vp8_transpose_neon(v, step);
    webpxi_vp8_filter_edge_neon(v, is_inner, is_simple, is_inner ? limits->inner_bound : limits->left_bound, limits);
    webpxi_vp8_transpose_neon(v, step);
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++) {
        if (step == 2) vst1q_u8(first + i * stride, v[i]);
        if (step == 1) vst1_u8(first + 2 * i * stride, vget_low_u8(v[i]));
        if (step == 1) vst1_u8(first + (2 * i + 1) * stride, vget_high_u8(v[i]));
    }
}

WEBPXI_INLINE void webpxi_vp8_filter_plane_neon(uint8_t *pixels, ptrdiff_t stride, int step, int is_simple,
                                                const webpxi_vp8_limits *source) {
    const webpxi_vp8_limits limits = *source;
    const int end = limits.inner_bound ? 16 / step : 4;
    for (int x = limits.left_bound ? 0 : 4; x < end; x += 4)
        webpxi_vp8_filter_columns_neon(pixels + (x - 4) * step, stride, step, x, is_simple, &limits);
    for (int y = limits.top_bound ? 0 : 4; y < end; y += 4) {
        uint8_t *first = pixels + (y - 4) * stride;
        uint8x16_t v[8];
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++) v[i] = vld1q_u8(first + i * stride);
        webpxi_vp8_filter_edge_neon(v, y, is_simple, y ? limits.inner_bound : limits.top_bound, &limits);
        WEBPXI_UNROLL
        for (int i = 1; i < 7; i++) vst1q_u8(first + i * stride, v[i]);
    }
}

static void webpxi_vp8_normal_macroblock_neon(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                              const webpxi_vp8_limits *limits) {
    webpxi_vp8_filter_plane_neon(luma, stride, 1, 0, limits);
    webpxi_vp8_filter_plane_neon(chroma, stride, 2, 0, limits);
}

static void webpxi_vp8_simple_macroblock_neon(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                              const webpxi_vp8_limits *limits) {
    (void)chroma;
    webpxi_vp8_filter_plane_neon(luma, stride, 1, 1, limits);
}

static void webpxi_vp8_normal_filter_neon(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_normal_macroblock_neon);
}

static void webpxi_vp8_simple_filter_neon(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_simple_macroblock_neon);
}

#endif
#endif

/* VP8's IDCT in NEON, two blocks at a time. */
#ifndef WEBPXI_VP8_TRANSFORM_NEON_H
#define WEBPXI_VP8_TRANSFORM_NEON_H

#include "../vectors.h"
#include "layout.h"

#if WEBPXI_NEON

/* The high multiply doubles, so the odd constant needs a shift after it and the even one is halved. */
WEBPXI_INLINE int16x8_t webpxi_vp8_times_cosine_neon(int16x8_t value) {
    return vsraq_n_s16(value, vqdmulhq_n_s16(value, WEBPXI_VP8_COSINE), 1);
}

WEBPXI_INLINE void webpxi_vp8_idct_pass_neon(int16x8_t v[4]) {
    const int16x8_t outer_even = vaddq_s16(v[0], v[2]), inner_even = vsubq_s16(v[0], v[2]);
    const int16x8_t outer_odd =
        vaddq_s16(webpxi_vp8_times_cosine_neon(v[1]), vqdmulhq_n_s16(v[3], WEBPXI_VP8_SINE / 2));
    const int16x8_t inner_odd =
        vsubq_s16(vqdmulhq_n_s16(v[1], WEBPXI_VP8_SINE / 2), webpxi_vp8_times_cosine_neon(v[3]));
    v[0] = vaddq_s16(outer_even, outer_odd);
    v[1] = vaddq_s16(inner_even, inner_odd);
    v[2] = vsubq_s16(inner_even, inner_odd);
    v[3] = vsubq_s16(outer_even, outer_odd);
}

/* Transposes both blocks where they stand, side by side. */
WEBPXI_INLINE void webpxi_vp8_transpose_blocks_neon(int16x8_t v[4]) {
    const int16x8x2_t upper = vtrnq_s16(v[0], v[1]), lower = vtrnq_s16(v[2], v[3]);
    WEBPXI_UNROLL
    for (int i = 0; i < 2; i++) {
        const int32x4x2_t pairs = vtrnq_s32(vreinterpretq_s32_s16(upper.val[i]), vreinterpretq_s32_s16(lower.val[i]));
        v[i] = vreinterpretq_s16_s32(pairs.val[0]);
        v[i + 2] = vreinterpretq_s16_s32(pairs.val[1]);
    }
}

/* The four rows of residuals of half a strip. */
WEBPXI_INLINE void webpxi_vp8_idct_neon(int16_t *half_strip, int16x8_t rows[4]) {
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) {
        rows[i] = vld1q_s16(half_strip + 16 * i);
        vst1q_s16(half_strip + 16 * i, vdupq_n_s16(0));
    }
    webpxi_vp8_idct_pass_neon(rows);
    webpxi_vp8_transpose_blocks_neon(rows);
    webpxi_vp8_idct_pass_neon(rows);
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) rows[i] = vrshrq_n_s16(rows[i], 3);
    webpxi_vp8_transpose_blocks_neon(rows);
}

WEBPXI_INLINE uint8x16_t webpxi_vp8_add_residuals_neon(uint8x16_t pixels, int16x8_t first, int16x8_t second) {
    const int16x8_t low = vreinterpretq_s16_u16(vaddw_u8(vreinterpretq_u16_s16(first), vget_low_u8(pixels)));
    const int16x8_t high = vreinterpretq_s16_u16(vaddw_high_u8(vreinterpretq_u16_s16(second), pixels));
    return vqmovun_high_s16(vqmovun_s16(low), high);
}

WEBPXI_INLINE int16x8_t webpxi_vp8_alternate_neon(int16x8_t halves) {
    return vzip1q_s16(halves, vextq_s16(halves, halves, 4));
}

WEBPXI_INLINE void webpxi_vp8_add_strips_neon(uint8_t *pixels, ptrdiff_t stride, int16_t *strips, int is_chroma) {
    for (int strip = 0; strip < (is_chroma ? 2 : 4); strip++, strips += WEBPXI_VP8_STRIP) {
        int16x8_t left[4], right[4];
        webpxi_vp8_idct_neon(strips, left);
        webpxi_vp8_idct_neon(strips + 8, right);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++, pixels += stride) {
            if (is_chroma) left[y] = webpxi_vp8_alternate_neon(left[y]);
            if (is_chroma) right[y] = webpxi_vp8_alternate_neon(right[y]);
            vst1q_u8(pixels, webpxi_vp8_add_residuals_neon(vld1q_u8(pixels), left[y], right[y]));
        }
    }
}

static void webpxi_vp8_add_luma_neon(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    webpxi_vp8_add_strips_neon(pixels, stride, strips, 0);
}

static void webpxi_vp8_add_chroma_neon(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    webpxi_vp8_add_strips_neon(pixels, stride, strips, 1);
}

#endif
#endif

/* VP8's IDCT in 128-bit vectors, two blocks at a time. */
#ifndef WEBPXI_VP8_TRANSFORM_V128_H
#define WEBPXI_VP8_TRANSFORM_V128_H

#include "../v128.h"
#include "layout.h"

#if WEBPXI_V128

#if WEBPXI_NEON
/* NEON's own high multiply doubles, so the odd constant needs a shift after it and the even one is halved. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_times_cosine_v128(webpxi_v128 value) {
    return (webpxi_v128)vsraq_n_s16((int16x8_t)value, vqdmulhq_n_s16((int16x8_t)value, WEBPXI_VP8_COSINE), 1);
}

#define webpxi_vp8_times_sine_v128(value) ((webpxi_v128)vqdmulhq_n_s16((int16x8_t)(value), WEBPXI_VP8_SINE / 2))
#else
#define webpxi_vp8_times_cosine_v128(value)                                                                            \
    webpxi_v128_add_16(value, webpxi_v128_multiply_high_s16(value, webpxi_v128_of_16(WEBPXI_VP8_COSINE)))
#define webpxi_vp8_times_sine_v128(value)                                                                              \
    webpxi_v128_add_16(value, webpxi_v128_multiply_high_s16(value, webpxi_v128_of_16(WEBPXI_VP8_SINE - 65536)))
#endif

WEBPXI_INLINE void webpxi_vp8_idct_pass_v128(webpxi_v128 v[4]) {
    const webpxi_v128 outer_even = webpxi_v128_add_16(v[0], v[2]), inner_even = webpxi_v128_subtract_16(v[0], v[2]);
    const webpxi_v128 outer_odd =
        webpxi_v128_add_16(webpxi_vp8_times_cosine_v128(v[1]), webpxi_vp8_times_sine_v128(v[3]));
    const webpxi_v128 inner_odd =
        webpxi_v128_subtract_16(webpxi_vp8_times_sine_v128(v[1]), webpxi_vp8_times_cosine_v128(v[3]));
    v[0] = webpxi_v128_add_16(outer_even, outer_odd);
    v[1] = webpxi_v128_add_16(inner_even, inner_odd);
    v[2] = webpxi_v128_subtract_16(inner_even, inner_odd);
    v[3] = webpxi_v128_subtract_16(outer_even, outer_odd);
}

/* Transposes both blocks, leaving the first in v[0] and v[1] and the second in v[2] and v[3]. */
WEBPXI_INLINE void webpxi_vp8_transpose_blocks_v128(webpxi_v128 v[4]) {
    const webpxi_v128 first_front = webpxi_v128_interleave_low_16(v[0], v[1]);
    const webpxi_v128 first_back = webpxi_v128_interleave_low_16(v[2], v[3]);
    const webpxi_v128 second_front = webpxi_v128_interleave_high_16(v[0], v[1]);
    const webpxi_v128 second_back = webpxi_v128_interleave_high_16(v[2], v[3]);
    v[0] = webpxi_v128_interleave_low_32(first_front, first_back);
    v[1] = webpxi_v128_interleave_high_32(first_front, first_back);
    v[2] = webpxi_v128_interleave_low_32(second_front, second_back);
    v[3] = webpxi_v128_interleave_high_32(second_front, second_back);
}

/* Row y of both blocks: side by side, or in turn as chroma has them. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_row_of_blocks_v128(const webpxi_v128 blocks[4], int y, int is_chroma) {
    const webpxi_v128 first = blocks[y / 2], second = blocks[2 + y / 2];
    if (is_chroma)
        return y % 2 ? webpxi_v128_interleave_high_16(first, second) : webpxi_v128_interleave_low_16(first, second);
    return y % 2 ? webpxi_v128_interleave_high_64(first, second) : webpxi_v128_interleave_low_64(first, second);
}

/* The residuals of a strip, one block after the other. */
static void webpxi_vp8_idct_v128(int16_t *strip, const webpxi_vp8_dequantiser *dequantiser, webpxi_v128 blocks[8]) {
    for (int half = 0; half < 2; half++, strip += 8, blocks += 4) {
        webpxi_v128 rows[4], columns[4];
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            rows[i] =
                webpxi_v128_multiply_16(webpxi_v128_load(strip + 16 * i), webpxi_v128_load(dequantiser->rows[i > 0]));
            webpxi_v128_store(strip + 16 * i, webpxi_v128_zero());
        }
        webpxi_vp8_idct_pass_v128(rows);
        webpxi_vp8_transpose_blocks_v128(rows);
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) columns[i] = webpxi_vp8_row_of_blocks_v128(rows, i, 0);
        columns[0] = webpxi_v128_add_16(columns[0], webpxi_v128_of_16(4));
        webpxi_vp8_idct_pass_v128(columns);
        webpxi_vp8_transpose_blocks_v128(columns);
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) blocks[i] = webpxi_v128_shift_right_s16(columns[i], 3);
    }
}

WEBPXI_INLINE webpxi_v128 webpxi_vp8_add_residuals_v128(webpxi_v128 pixels, webpxi_v128 first, webpxi_v128 second) {
    return webpxi_v128_pack_u8(webpxi_v128_add_16(webpxi_v128_widen_low(pixels), first),
                               webpxi_v128_add_16(webpxi_v128_widen_high(pixels), second));
}

WEBPXI_INLINE void webpxi_vp8_add_strips_v128(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                              const webpxi_vp8_dequantiser *dequantiser, int is_chroma) {
    for (int strip = 0; strip < (is_chroma ? 2 : 4); strip++) {
        webpxi_v128 blocks[8];
        webpxi_vp8_idct_v128(strips + strip * WEBPXI_VP8_STRIP, dequantiser, blocks);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++, pixels += stride) {
            const webpxi_v128 left = webpxi_vp8_row_of_blocks_v128(blocks, y, is_chroma);
            const webpxi_v128 right = webpxi_vp8_row_of_blocks_v128(blocks + 4, y, is_chroma);
            webpxi_v128_store(pixels, webpxi_vp8_add_residuals_v128(webpxi_v128_load(pixels), left, right));
        }
    }
}

static void webpxi_vp8_add_luma_v128(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                     const webpxi_vp8_dequantiser *dequantiser) {
    webpxi_vp8_add_strips_v128(pixels, stride, strips, dequantiser, 0);
}

static void webpxi_vp8_add_chroma_v128(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                       const webpxi_vp8_dequantiser *dequantiser) {
    webpxi_vp8_add_strips_v128(pixels, stride, strips, dequantiser, 1);
}

#endif
#endif

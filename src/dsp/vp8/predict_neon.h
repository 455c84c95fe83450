/* VP8's intra prediction in NEON. Subblock modes are too random to branch on, so all are computed and one kept. */
#ifndef WEBPXI_VP8_PREDICT_NEON_H
#define WEBPXI_VP8_PREDICT_NEON_H

#include "predict_scalar.h"
#include "transform_neon.h"

#if WEBPXI_NEON

/* One luma pixel or one chroma pair, across a row. */
WEBPXI_INLINE uint8x16_t webpxi_vp8_repeat_neon(const uint8_t *pixel, int step) {
    return step == 1 ? vld1q_dup_u8(pixel) : vreinterpretq_u8_u16(vdupq_n_u16((uint16_t)webpxi_load_le16(pixel)));
}

/* left + above - corner, clamped: at most one of the two differences is not zero. */
WEBPXI_INLINE uint8x16_t webpxi_vp8_true_motion_neon(uint8x16_t left, uint8x16_t above, uint8x16_t corner) {
    return vqsubq_u8(vqaddq_u8(left, vqsubq_u8(above, corner)), vqsubq_u8(corner, above));
}

WEBPXI_INLINE void webpxi_vp8_predict_whole_neon(const webpxi_vp8_block *block, int step, int mode) {
    const int lines = 16 / step;
    const ptrdiff_t stride = block->stride;
    uint8_t *row = block->pixels;
    uint8x16_t above = vld1q_u8(block->above);
    if (mode == WEBPXI_VP8_TRUE_MOTION || mode == WEBPXI_VP8_HORIZONTAL) {
        const uint8x16_t corner =
            mode == WEBPXI_VP8_HORIZONTAL ? above : webpxi_vp8_repeat_neon(block->above - step, step);
        WEBPXI_UNROLL
        for (int y = 0; y < lines; y++, row += stride)
            vst1q_u8(row, webpxi_vp8_true_motion_neon(webpxi_vp8_repeat_neon(row - step, step), above, corner));
        return;
    }
    if (mode == WEBPXI_VP8_DC) {
        const uint8x8x2_t planes = vld2_u8(block->above);
        uint8_t means[2];
        WEBPXI_UNROLL
        for (int plane = 0; plane < step; plane++)
            means[plane] =
                (uint8_t)webpxi_vp8_edge_mean(block, step, step == 1 ? vaddlvq_u8(above) : vaddlv_u8(planes.val[plane]),
                                              webpxi_vp8_sum_line(row - step + plane, stride, 16 / step));
        above = webpxi_vp8_repeat_neon(means, step);
    }
    WEBPXI_UNROLL
    for (int y = 0; y < lines; y++, row += stride) vst1q_u8(row, above);
}

static void webpxi_vp8_predict_luma_neon(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_neon(block, 1, mode);
}

static void webpxi_vp8_predict_chroma_neon(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_neon(block, 2, mode);
}

WEBPXI_INLINE uint8x16_t webpxi_vp8_predict_subblock_neon(uint8x16_t edge, uint8_t mode) {
    static const uint8_t lefts[16] = {4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1};
    static const uint8_t sides[8] = {1, 2, 3, 4, 6, 7, 8, 9};
    const uint8x16_t after = vextq_u8(edge, edge, 1), modes = vdupq_n_u8(mode);
    const uint8x16_t direction = vld1q_u8(webpxi_vp8_directions[mode]);
    const uint8x16_t averages = vrhaddq_u8(vhaddq_u8(vextq_u8(edge, edge, 15), after), edge);
    const uint8x16_t directional =
        vqtbx1q_u8(vqtbl1q_u8(averages, direction), vrhaddq_u8(edge, after), veorq_u8(direction, vdupq_n_u8(0x80)));
    const uint8x16_t true_motion = webpxi_vp8_true_motion_neon(
        vqtbl1q_u8(edge, vld1q_u8(lefts)), vqtbl1q_u8(edge, vreinterpretq_u8_u32(vdupq_n_u32(0x09080706))),
        vdupq_laneq_u8(edge, WEBPXI_VP8_EDGE_CORNER));
    const uint16x8_t sum = vdupq_n_u16(vaddlv_u8(vqtbl1_u8(edge, vld1_u8(sides))));
    const uint8x16_t mean = vdupq_lane_u8(vrshrn_n_u16(sum, 3), 0);
    return vbslq_u8(vceqq_u8(modes, vdupq_n_u8(WEBPXI_VP8_DC)), mean,
                    vbslq_u8(vceqq_u8(modes, vdupq_n_u8(WEBPXI_VP8_TRUE_MOTION)), true_motion, directional));
}

/* `left` has the left part of the edge in place, and `above` starts with the corner. The residuals are the first or
   the second block of `rows`. */
WEBPXI_INLINE uint8x16_t webpxi_vp8_reconstruct_subblock_neon(uint8x16_t left, uint8x16_t above, uint8_t mode,
                                                              const int16x8_t rows[4], int second) {
    static const uint8_t above_order[16] = {255, 255, 255, 255, 255, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8};
    int16x8_t halves[2];
    WEBPXI_UNROLL
    for (int i = 0; i < 2; i++)
        halves[i] = second ? vcombine_s16(vget_high_s16(rows[2 * i]), vget_high_s16(rows[2 * i + 1]))
                           : vcombine_s16(vget_low_s16(rows[2 * i]), vget_low_s16(rows[2 * i + 1]));
    const uint8x16_t edge = vqtbx1q_u8(left, above, vld1q_u8(above_order));
    return webpxi_vp8_add_residuals_neon(webpxi_vp8_predict_subblock_neon(edge, mode), halves[0], halves[1]);
}

static void webpxi_vp8_reconstruct_subblocks_neon(const webpxi_vp8_block *block, const uint8_t modes[16],
                                                  int16_t *strips) {
    static const uint8_t right_column_order[16] = {15, 15, 11, 7, 3};
    const ptrdiff_t stride = block->stride;
    const uint8x16_t right_column = vld1q_u8(right_column_order);
    const uint8x16_t above_right = vreinterpretq_u8_u32(vdupq_n_u32(webpxi_load_le32(block->above + 16)));
    uint8x16_t above = vld1q_u8(block->above);
    uint8_t *pixels = block->pixels;
    uint8_t corner = block->above[-1];
    for (int y = 0; y < 4; y++, modes += 4, pixels += 4 * stride, strips += WEBPXI_VP8_STRIP) {
        int16x8_t front[4], back[4];
        webpxi_vp8_idct_neon(strips, front);
        webpxi_vp8_idct_neon(strips + 8, back);
        const uint8x16_t from_corner = vextq_u8(vdupq_n_u8(corner), above, 15);
        uint64_t left = 0;
        WEBPXI_UNROLL
        for (int row = 0; row < 4; row++) left = left << 8 | (corner = pixels[row * stride - 1]);
        const uint8x16_t first = webpxi_vp8_reconstruct_subblock_neon(
            vreinterpretq_u8_u64(vdupq_n_u64(left << 8 | corner)), from_corner, modes[0], front, 0);
        const uint8x16_t second = webpxi_vp8_reconstruct_subblock_neon(
            vqtbl1q_u8(first, right_column), vextq_u8(above, above_right, 3), modes[1], front, 1);
        const uint8x16_t third = webpxi_vp8_reconstruct_subblock_neon(
            vqtbl1q_u8(second, right_column), vextq_u8(above, above_right, 7), modes[2], back, 0);
        const uint8x16_t fourth = webpxi_vp8_reconstruct_subblock_neon(
            vqtbl1q_u8(third, right_column), vextq_u8(above, above_right, 11), modes[3], back, 1);
        const uint32x4x2_t odd = vzipq_u32(vreinterpretq_u32_u8(first), vreinterpretq_u32_u8(third));
        const uint32x4x2_t even = vzipq_u32(vreinterpretq_u32_u8(second), vreinterpretq_u32_u8(fourth));
        WEBPXI_UNROLL
        for (int row = 0; row < 4; row++) {
            above = vreinterpretq_u8_u32(vzipq_u32(odd.val[row / 2], even.val[row / 2]).val[row % 2]);
            vst1q_u8(pixels + row * stride, above);
        }
    }
}

#endif
#endif

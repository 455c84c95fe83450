/* VP8's intra prediction in 128-bit vectors. */
#ifndef WEBPXI_VP8_PREDICT_V128_H
#define WEBPXI_VP8_PREDICT_V128_H

#include "predict_scalar.h"
#include "transform_v128.h"

#if WEBPXI_V128

/* One luma pixel or one chroma pair, across a row. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_repeat_v128(const uint8_t *pixel, int step) {
    uint16_t pair;
    if (step == 1) return webpxi_v128_of_8(*pixel);
    memcpy(&pair, pixel, sizeof pair);
    return webpxi_v128_of_16(pair);
}

WEBPXI_INLINE int webpxi_vp8_mean_v128(const webpxi_vp8_block *block, int step, int plane, webpxi_v128 above) {
    return webpxi_vp8_edge_mean(block, step, webpxi_v128_sum_bytes(above),
                                webpxi_vp8_sum_line(block->pixels - step + plane, block->stride, 16 / step));
}

/* left + above - corner, clamped: at most one of the two differences is not zero. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_true_motion_v128(webpxi_v128 left, webpxi_v128 above, webpxi_v128 corner) {
    return webpxi_v128_subtract_clamped(webpxi_v128_add_clamped(left, webpxi_v128_subtract_clamped(above, corner)),
                                        webpxi_v128_subtract_clamped(corner, above));
}

WEBPXI_INLINE void webpxi_vp8_predict_whole_v128(const webpxi_vp8_block *block, int step, int mode) {
    const int lines = 16 / step;
    const ptrdiff_t stride = block->stride;
    uint8_t *row = block->pixels;
    webpxi_v128 above = webpxi_v128_load(block->above);
    if (mode == WEBPXI_VP8_TRUE_MOTION || mode == WEBPXI_VP8_HORIZONTAL) {
        const webpxi_v128 corner =
            mode == WEBPXI_VP8_HORIZONTAL ? above : webpxi_vp8_repeat_v128(block->above - step, step);
        for (int y = 0; y < lines; y++, row += stride)
            webpxi_v128_store(row,
                              webpxi_vp8_true_motion_v128(webpxi_vp8_repeat_v128(row - step, step), above, corner));
        return;
    }
    if (mode == WEBPXI_VP8_DC && step == 1) above = webpxi_v128_of_8(webpxi_vp8_mean_v128(block, 1, 0, above));
    if (mode == WEBPXI_VP8_DC && step == 2) {
        const int u = webpxi_vp8_mean_v128(block, 2, 0, webpxi_v128_shift_left_16(above, 8));
        const int v = webpxi_vp8_mean_v128(block, 2, 1, webpxi_v128_shift_right_u16(above, 8));
        above = webpxi_v128_of_16(u | v << 8);
    }
    WEBPXI_UNROLL
    for (int y = 0; y < lines; y++, row += stride) webpxi_v128_store(row, above);
}

static void webpxi_vp8_predict_luma_v128(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_v128(block, 1, mode);
}

static void webpxi_vp8_predict_chroma_v128(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_v128(block, 2, mode);
}

/* (before + 2 * middle + after + 2) >> 2 around each byte. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_average3_v128(webpxi_v128 edge) {
    return webpxi_v128_average_up(
        webpxi_v128_average_down(webpxi_v128_shift_up(edge, 1), webpxi_v128_shift_down(edge, 1)), edge);
}

/* B_PRED's modes are too random to branch on, so all are computed and one is kept. */
WEBPXI_TARGET_LOOKUP WEBPXI_INLINE webpxi_v128 webpxi_vp8_predict_subblock_v128(webpxi_v128 edge, int mode) {
    static const int32_t keeps[WEBPXI_VP8_MODE_COUNT][2] = {{-1, 0}, {0, -1}};
    const webpxi_v128 zero = webpxi_v128_zero(), direction = webpxi_v128_load(webpxi_vp8_directions[mode]);
    const webpxi_v128 average2 = webpxi_v128_average_up(edge, webpxi_v128_shift_down(edge, 1));
    const webpxi_v128 directional =
        webpxi_v128_or(webpxi_v128_lookup(webpxi_vp8_average3_v128(edge), direction),
                       webpxi_v128_lookup(average2, webpxi_v128_xor(direction, webpxi_v128_of_8(0x80))));
    const webpxi_v128 true_motion = webpxi_vp8_true_motion_v128(
        webpxi_v128_lookup(edge, webpxi_v128_of_lanes(0x04040404, 0x03030303, 0x02020202, 0x01010101)),
        webpxi_v128_lookup(edge, webpxi_v128_of(0x09080706)),
        webpxi_v128_lookup(edge, webpxi_v128_of_8(WEBPXI_VP8_EDGE_CORNER)));
    const webpxi_v128 sum =
        webpxi_v128_sum_halves(webpxi_v128_lookup(edge, webpxi_v128_of_lanes(0x04030201, 0x09080706, 0, 0)));
    const webpxi_v128 mean =
        webpxi_v128_lookup(webpxi_v128_average_up_u16(webpxi_v128_shift_right_u16(sum, 2), zero), zero);
    const webpxi_v128 is_mean = webpxi_v128_of(keeps[mode][0]), is_true_motion = webpxi_v128_of(keeps[mode][1]);
    return webpxi_v128_or(webpxi_v128_or(webpxi_v128_and_not(directional, webpxi_v128_or(is_mean, is_true_motion)),
                                         webpxi_v128_and(true_motion, is_true_motion)),
                          webpxi_v128_and(mean, is_mean));
}

/* `left` has the left part of the edge in place, and `above` starts with the corner. The residual is split by sign. */
WEBPXI_TARGET_LOOKUP WEBPXI_INLINE webpxi_v128 webpxi_vp8_reconstruct_subblock_v128(webpxi_v128 left, webpxi_v128 above,
                                                                                    int mode, webpxi_v128 raise,
                                                                                    webpxi_v128 lower) {
    const webpxi_v128 above_order = webpxi_v128_of_lanes(0x80808080, 0x02010080, 0x06050403, 0x80080807);
    const webpxi_v128 edge = webpxi_v128_or(left, webpxi_v128_lookup(above, above_order));
    return webpxi_v128_subtract_clamped(webpxi_v128_add_clamped(webpxi_vp8_predict_subblock_v128(edge, mode), raise),
                                        lower);
}

/* Four subblocks side by side. Takes the line above them and its corner, and leaves those of the next four. */
WEBPXI_TARGET_LOOKUP WEBPXI_INLINE void
webpxi_vp8_reconstruct_strip_v128(uint8_t *pixels, ptrdiff_t stride, const uint8_t modes[4], const webpxi_v128 raise[4],
                                  const webpxi_v128 lower[4], webpxi_v128 above_right, webpxi_v128 *above,
                                  uint64_t *corner) {
    const webpxi_v128 right_column = webpxi_v128_of_lanes(0x070b0f0f, 0x80808003, 0x80808080, 0x80808080);
    const webpxi_v128 aboves[4] = {webpxi_v128_shift_up(*above, 1), webpxi_v128_shift_down(*above, 3),
                                   webpxi_v128_shift_down(*above, 7), webpxi_v128_window(*above, above_right, 11)};
    webpxi_v128 done[4];
    uint64_t column = *corner;
    WEBPXI_UNROLL
    for (int y = 0; y < 4; y++) column = column << 8 | (*corner = pixels[y * stride - 1]);
    column = column << 8 | *corner;
    WEBPXI_UNROLL
    for (int x = 0; x < 4; x++) {
        const webpxi_v128 left = x ? webpxi_v128_lookup(done[x - 1], right_column) : webpxi_v128_load_half(&column);
        done[x] = webpxi_vp8_reconstruct_subblock_v128(left, aboves[x], modes[x], raise[x], lower[x]);
    }
    const webpxi_v128 halves[4] = {
        webpxi_v128_interleave_low_32(done[0], done[1]), webpxi_v128_interleave_high_32(done[0], done[1]),
        webpxi_v128_interleave_low_32(done[2], done[3]), webpxi_v128_interleave_high_32(done[2], done[3])};
    WEBPXI_UNROLL
    for (int y = 0; y < 4; y++) {
        *above = webpxi_vp8_row_of_blocks_v128(halves, y, 0);
        webpxi_v128_store(pixels + y * stride, *above);
    }
}

WEBPXI_TARGET_LOOKUP static void webpxi_vp8_reconstruct_subblocks_v128(const webpxi_vp8_block *block,
                                                                       const uint8_t modes[16], int16_t *strips,
                                                                       const webpxi_vp8_dequantiser *dequantiser) {
    const webpxi_v128 above_right = webpxi_v128_load_first(block->above + 16), zero = webpxi_v128_zero();
    webpxi_v128 above = webpxi_v128_load(block->above), residuals[32];
    uint64_t corner = block->above[-1];
    for (int y = 0; y < 4; y++) webpxi_vp8_idct_v128(strips + y * WEBPXI_VP8_STRIP, dequantiser, residuals + 8 * y);
    for (int y = 0; y < 4; y++) {
        webpxi_v128 raise[4], lower[4];
        WEBPXI_UNROLL
        for (int x = 0; x < 4; x++) {
            const webpxi_v128 top = residuals[8 * y + 2 * x], bottom = residuals[8 * y + 2 * x + 1];
            raise[x] = webpxi_v128_pack_u8(top, bottom);
            lower[x] = webpxi_v128_pack_u8(webpxi_v128_subtract_16(zero, top), webpxi_v128_subtract_16(zero, bottom));
        }
        webpxi_vp8_reconstruct_strip_v128(block->pixels + 4 * y * block->stride, block->stride, modes + 4 * y, raise,
                                          lower, above_right, &above, &corner);
    }
}

#endif
#endif

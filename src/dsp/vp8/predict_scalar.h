/* VP8's intra prediction (section 12) in portable C. */
#ifndef WEBPXI_VP8_PREDICT_SCALAR_H
#define WEBPXI_VP8_PREDICT_SCALAR_H

#include "transform_scalar.h"

/* The mean of the edges that exist, given their sums; `step` is 1 for luma and 2 for chroma. */
WEBPXI_INLINE int webpxi_vp8_edge_mean(const webpxi_vp8_block *block, int step, int above_sum, int left_sum) {
    const int shift = 4 - step + block->has_above + block->has_left;
    const int sum = (block->has_above ? above_sum : 0) + (block->has_left ? left_sum : 0);
    return block->has_above | block->has_left ? (sum + (1 << shift >> 1)) >> shift : 128;
}

WEBPXI_INLINE int webpxi_vp8_sum_line(const uint8_t *first, ptrdiff_t step, int count) {
    int sum = 0;
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++) sum += first[i * step];
    return sum;
}

/* Sections 12.2 and 12.3: DC_PRED, TM_PRED, V_PRED and H_PRED. */
static void webpxi_vp8_predict_plane(const webpxi_vp8_block *block, int step, int plane, int mode) {
    const int size = 16 / step;
    const uint8_t *above = block->above + plane;
    uint8_t *row = block->pixels + plane;
    const int corner = above[-step];
    int mean = 0;
    if (mode == WEBPXI_VP8_DC)
        mean = webpxi_vp8_edge_mean(block, step, webpxi_vp8_sum_line(above, step, size),
                                    webpxi_vp8_sum_line(row - step, block->stride, size));
    for (int y = 0; y < size; y++, row += block->stride) {
        const int left = row[-step];
        if (mode == WEBPXI_VP8_TRUE_MOTION) {
            for (int x = 0; x < 16; x += step) row[x] = webpxi_clamp_byte(left + above[x] - corner);
        } else if (mode == WEBPXI_VP8_VERTICAL) {
            for (int x = 0; x < 16; x += step) row[x] = above[x];
        } else {
            for (int x = 0; x < 16; x += step) row[x] = (uint8_t)(mode == WEBPXI_VP8_DC ? mean : left);
        }
    }
}

static void webpxi_vp8_predict_luma_scalar(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_plane(block, 1, 0, mode);
}

static void webpxi_vp8_predict_chroma_scalar(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_plane(block, 2, 0, mode);
    webpxi_vp8_predict_plane(block, 2, 1, mode);
}

WEBPXI_INLINE uint8_t webpxi_vp8_along_direction(const uint8_t edge[16], int direction) {
    const uint8_t *at = edge + (direction & 15);
    return (uint8_t)((at[direction & 0x80 ? 1 : -1] + 2 * at[0] + at[1] + 2) >> 2);
}

/* Section 12.3: one subblock of a B_PRED macroblock. */
static void webpxi_vp8_predict_subblock(uint8_t *pixels, ptrdiff_t stride, const uint8_t edge[16], int mode) {
    const uint8_t *corner = edge + WEBPXI_VP8_EDGE_CORNER;
    const int mean = (webpxi_vp8_sum_line(corner - 4, 1, 4) + webpxi_vp8_sum_line(corner + 1, 1, 4) + 4) >> 3;
    for (int y = 0; y < 4; y++, pixels += stride) {
        if (mode == WEBPXI_VP8_DC) {
            memset(pixels, mean, 4);
        } else if (mode == WEBPXI_VP8_TRUE_MOTION) {
            for (int x = 0; x < 4; x++) pixels[x] = webpxi_clamp_byte(corner[-1 - y] + corner[1 + x] - *corner);
        } else {
            for (int x = 0; x < 4; x++)
                pixels[x] = webpxi_vp8_along_direction(edge, webpxi_vp8_directions[mode][4 * y + x]);
        }
    }
}

static void webpxi_vp8_reconstruct_subblocks_scalar(const webpxi_vp8_block *block, const uint8_t modes[16],
                                                    int16_t *strips, const webpxi_vp8_dequantiser *dequantiser) {
    const ptrdiff_t stride = block->stride;
    for (int i = 0; i < 16; i++) {
        const int x = i % 4, y = i / 4;
        uint8_t *pixels = block->pixels + 4 * (y * stride + x);
        const uint8_t *above = y ? pixels - stride : block->above + 4 * x;
        uint8_t edge[16];
        for (int row = 0; row < 4; row++) edge[WEBPXI_VP8_EDGE_CORNER - 1 - row] = pixels[row * stride - 1];
        memcpy(edge + WEBPXI_VP8_EDGE_CORNER, above - 1, 5);
        /* The macroblock to the right is not there yet, so the last column looks above this one instead. */
        memcpy(edge + WEBPXI_VP8_EDGE_CORNER + 5, x == 3 ? block->above + 16 : above + 4, 4);
        edge[0] = edge[1];
        edge[14] = edge[13];
        webpxi_vp8_predict_subblock(pixels, stride, edge, modes[i]);
        webpxi_vp8_add_block(pixels, stride, 1, strips + y * WEBPXI_VP8_STRIP + 4 * x, dequantiser);
    }
}

#endif

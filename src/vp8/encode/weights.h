/* Gives each block the weight of its errors, from visual masking and from how much of it can be seen. */
#ifndef WEBPXI_VP8_WEIGHTS_H
#define WEBPXI_VP8_WEIGHTS_H

#include "transparency.h"

/* 0 to 255. */
WEBPXI_INLINE int webpxi_vp8_coverage(const webpxi_vp8_frame *frame, int x, int y) {
    if (x < 0 || y < 0 || 4 * x >= frame->width || 4 * y >= frame->height) return 0;
    return frame->block_colors ? (int)(frame->block_colors[(ptrdiff_t)y * 4 * frame->columns + x] >> 24) : 255;
}

static inline void webpxi_vp8_scale_weights(uint8_t weights[2], int coverage) {
    const int share = coverage ? WEBPXI_MIN(coverage + WEBPXI_VP8_FAINT_COVERAGE, 255) : 0;
    for (int i = 0; i < 2; i++) weights[i] = (uint8_t)((weights[i] * share + 254) / 255);
}

/* Upsampling takes a quarter of an edge pixel's chroma from the next block, so chroma counts a little beside what is
   seen. Returns whether anything counts. */
WEBPXI_NOINLINE int webpxi_vp8_weigh_coverage(const webpxi_vp8_frame *frame, int column, int row,
                                              webpxi_vp8_source *source) {
    int coverages[6][6], any = 0;
    for (int y = 0; y < 6; y++)
        for (int x = 0; x < 6; x++)
            any |= coverages[y][x] = webpxi_vp8_coverage(frame, 4 * column + x - 1, 4 * row + y - 1);
    if (!any) memset(source->weights, 0, sizeof source->weights);
    for (int block = 0; any && block < 16; block++)
        webpxi_vp8_scale_weights(source->weights[block], coverages[block / 4 + 1][block % 4 + 1]);
    for (int block = 0; any && block < 4; block++) {
        const int left = block % 2 * 2, top = block / 2 * 2;
        const int is_outside = 4 * (4 * column + left) >= frame->width || 4 * (4 * row + top) >= frame->height;
        int coverage = 0;
        for (int i = 0; i < 16 && !is_outside; i++) {
            const int is_own = ((i + 1) & 2) && ((i / 4 + 1) & 2), seen = coverages[top + i / 4][left + i % 4];
            coverage = WEBPXI_MAX(coverage, is_own ? seen : (seen + 3) / 4);
        }
        for (int plane = 0; plane < 2; plane++)
            webpxi_vp8_scale_weights(source->weights[WEBPXI_VP8_FIRST_CHROMA + 4 * plane + block], coverage);
    }
    return any;
}

/* The weight that picks the macroblock's segment. */
static inline int webpxi_vp8_mean_weight(const webpxi_vp8_source *source) {
    int dc = 0, ac = 0, seen = 0;
    for (int block = 0; block < 16; block++) {
        dc += source->weights[block][0];
        ac += source->weights[block][1];
        seen += source->weights[block][0] != 0;
    }
    return seen ? WEBPXI_MAX((dc * WEBPXI_VP8_DC_SHARE + ac * (16 - WEBPXI_VP8_DC_SHARE)) / (16 * seen), 1)
                : WEBPXI_VP8_UNIT_WEIGHT;
}

/* The product adds up four words in its highest. */
WEBPXI_INLINE int webpxi_vp8_smooth_blocks(const int16_t *flags, ptrdiff_t stride) {
    uint64_t sums = 0, row;
    for (int y = 0; y < 4; y++, sums += row) memcpy(&row, flags + y * stride, sizeof row);
    return (int)(sums * 0x0001000100010001u >> 48);
}

static const webpx_error *webpxi_vp8_weigh_row(void *state, int row, int worker) {
    const webpxi_vp8_frame *frame = (const webpxi_vp8_frame *)state;
    const ptrdiff_t part = frame->part, stride = frame->effort->has_trellis ? 4 * part : 0;
    const int16_t *rows[2 * WEBPXI_VP8_REACH + 4];
    int16_t *weights = frame->scratch[worker].means;
    for (int y = 0; y < 2 * WEBPXI_VP8_REACH + 4; y++)
        rows[y] = webpxi_vp8_statistics_row(frame, 4 * row + y - WEBPXI_VP8_REACH);
    /* Without the trellis, weights do little but pick the segment, so the second row of blocks stands for all. */
    for (int y = !stride; y < (stride ? 4 : 2); y++)
        frame->kernels.weigh_blocks(rows + y, part, &frame->masking,
                                    webpxi_round_up(4 * frame->columns, WEBPXI_VP8_RUN), weights + y * stride);
    for (int column = 0; column < frame->columns; column++, weights += 4) {
        webpxi_vp8_source *source = frame->sources + row * frame->columns + column;
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++) memcpy(source->weights + 4 * y, weights + y * stride, 4 * sizeof *weights);
        WEBPXI_UNROLL
        for (int block = 0; block < 8; block++) {
            const int16_t *at = weights + (1 + block / 4) * part + (block & 2) * stride + (block & 1) * 2;
            memset(source->weights[WEBPXI_VP8_FIRST_CHROMA + block],
                   (at[0] + at[1] + at[stride] + at[stride + 1] + 2) >> 2, 2);
        }
        const int is_whole = !frame->block_colors && 16 * column + 12 < frame->width && 16 * row + 12 < frame->height;
        const int is_seen = is_whole || webpxi_vp8_weigh_coverage(frame, column, row, source);
        webpxi_vp8_choice *choice = frame->choices + row * frame->columns + column;
        choice->weight = (uint8_t)(is_seen ? webpxi_vp8_mean_weight(source) : 0);
        choice->is_smooth =
            is_seen && webpxi_vp8_smooth_blocks(weights + 3 * part, stride) >= WEBPXI_VP8_FEWEST_SMOOTH_BLOCKS;
    }
    return NULL;
}

#endif

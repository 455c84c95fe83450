/* Gives each block the weight of its errors, from visual masking and from how much of it can be seen. */
#ifndef WEBPXI_VP8_WEIGHTS_H
#define WEBPXI_VP8_WEIGHTS_H

#include "network.h"
#include "transparency.h"

/* The kernel's products round down, which the biases make up for. */
static inline void webpxi_vp8_load_network(webpxi_vp8_frame *frame) {
    int16_t *to = frame->masking.terms;
    for (int unit = 0; unit < WEBPXI_VP8_FEATURES + (int)WEBPXI_VP8_WEIGHTS; unit++)
        for (int i = 0; i <= WEBPXI_VP8_FEATURES; i++) {
            const int term = unit < WEBPXI_VP8_FEATURES ? webpxi_vp8_hidden_layer[unit][i]
                                                        : webpxi_vp8_output_layer[unit - WEBPXI_VP8_FEATURES][i];
            *to++ = (int16_t)(i < WEBPXI_VP8_FEATURES ? 32 * term : term + WEBPXI_VP8_FEATURES / 2);
        }
    frame->masking.log_step = (int16_t)webpxi_vp8_centered_log_step(frame->weighed_log_step);
    frame->masking.floors = webpxi_vp8_weight_floors;
    frame->masking.smooth_margin = webpxi_vp8_smooth_margin;
}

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

/* The product adds up four words in its highest. */
WEBPXI_INLINE int webpxi_vp8_sum_words(uint64_t words) {
    return (int)(words * 0x0001000100010001u >> 48);
}

WEBPXI_INLINE uint64_t webpxi_vp8_load_words(const void *from) {
    uint64_t words;
    memcpy(&words, from, sizeof words);
    return words;
}

static const uint64_t webpxi_vp8_low_bytes = 0x00ff00ff00ff00ffu;

/* Gives the weight that picks the macroblock's segment, and adds to the row's octaves. */
static inline int webpxi_vp8_mean_weight(const webpxi_vp8_frame *frame, const webpxi_vp8_source *source, int is_whole,
                                         int octaves[4]) {
    uint64_t sums[2][2] = {{0}};
    int seen[2] = {16, 8}, mean = 0;
    for (int block = 0; block < WEBPXI_VP8_Y2_BLOCK; block += 4) {
        const uint64_t pairs = webpxi_vp8_load_words(source->weights + block);
        sums[block / 16][WEBPXI_BIG_ENDIAN] += pairs & webpxi_vp8_low_bytes;
        sums[block / 16][!WEBPXI_BIG_ENDIAN] += pairs >> 8 & webpxi_vp8_low_bytes;
    }
    for (int block = 0; !is_whole && block < WEBPXI_VP8_Y2_BLOCK; block++)
        seen[block / 16] -= !source->weights[block][0];
    for (unsigned i = 0; i < 4; i++) {
        const int sum = webpxi_vp8_sum_words(sums[i / 2][i % 2]), own = is_whole ? sum << i / 2
                                                                        : sum    ? 16 * sum / seen[i / 2]
                                                                                 : 16 * WEBPXI_VP8_UNIT_WEIGHT;
        mean += own * webpxi_vp8_segment_shares[i];
        octaves[i] += 12 * 256 - frame->bool_prices[(own + 8) / 16];
    }
    return webpxi_clamp(mean >> 12, 1, 255);
}

/* Takes two rows of four pairs of bytes to the means of the left and the right half. */
WEBPXI_INLINE void webpxi_vp8_halve_weights(const int16_t *from, ptrdiff_t stride, void *to) {
    const uint64_t upper = webpxi_vp8_load_words(from), lower = webpxi_vp8_load_words(from + stride);
    uint64_t means = 0;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 16; shift += 8) {
        const uint64_t sums = (upper >> shift & webpxi_vp8_low_bytes) + (lower >> shift & webpxi_vp8_low_bytes);
        means |= ((sums + (sums >> 16) + 0x200000002u) >> 2 & 0xff000000ffu) << shift;
    }
    const uint32_t pairs = (uint32_t)(means | means >> 16);
    memcpy(to, &pairs, sizeof pairs);
}

static const webpx_error *webpxi_vp8_weigh_row(void *state, int row, int worker) {
    const webpxi_vp8_frame *frame = (const webpxi_vp8_frame *)state;
    const ptrdiff_t part = frame->part, stride = frame->effort->has_trellis ? 4 * part : 0;
    const int16_t *rows[2 * WEBPXI_VP8_REACH + 4];
    int16_t *weights = frame->scratch[worker].means;
    int sums[WEBPXI_VP8_MEASURES] = {0};
    for (int y = 0; y < 2 * WEBPXI_VP8_REACH + 4; y++)
        rows[y] = webpxi_vp8_statistics_row(frame, 4 * row + y - WEBPXI_VP8_REACH);
    /* Without the trellis, weights do little but pick the segment, so the second row of blocks stands for all. */
    for (int y = !stride; y < (stride ? 4 : 2); y++)
        frame->kernels.weigh_blocks(rows + y, part, &frame->masking,
                                    webpxi_round_up(4 * frame->columns, WEBPXI_VP8_RUN), weights + y * stride);
    for (int column = 0; column < frame->columns; column++, weights += 4) {
        webpxi_vp8_source *source = frame->sources + row * frame->columns + column;
        uint64_t smooth = 0;
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++) memcpy(source->weights + 4 * y, weights + y * stride, 4 * sizeof *weights);
        for (int i = 0; i < 4; i++) {
            webpxi_vp8_halve_weights(weights + (1 + i / 2) * part + i % 2 * 2 * stride, stride,
                                     source->weights + WEBPXI_VP8_FIRST_CHROMA + 2 * i);
            smooth += webpxi_vp8_load_words(weights + 3 * part + i * stride);
        }
        const int is_whole = !frame->block_colors && 16 * column + 12 < frame->width && 16 * row + 12 < frame->height;
        const int is_seen = is_whole || webpxi_vp8_weigh_coverage(frame, column, row, source);
        webpxi_vp8_choice *choice = frame->choices + row * frame->columns + column;
        choice->weight = (uint8_t)(is_seen ? webpxi_vp8_mean_weight(frame, source, is_whole, sums) : 0);
        const uint8_t *details = (const uint8_t *)(rows[WEBPXI_VP8_REACH + 1] + WEBPXI_VP8_DETAILS * part + 4 * column);
        if (is_seen) sums[WEBPXI_VP8_LUMA_DETAIL] += (details[0] + details[2] + details[4] + details[6]) / 4;
        for (int i = 0; is_seen && i < 8; i += 2)
            sums[WEBPXI_VP8_FLATNESS] += 64 * (details[i] == WEBPXI_VP8_NO_DETAIL);
        choice->is_smooth = is_seen && webpxi_vp8_sum_words(smooth) >= webpxi_vp8_fewest_smooth_blocks;
    }
    memcpy(frame->row_states[row].sums, sums, sizeof sums);
    return NULL;
}

static inline void webpxi_vp8_count_weights(webpxi_vp8_frame *frame) {
    const int count = webpxi_vp8_macroblock_count(frame);
    memset(frame->weight_counts, 0, sizeof frame->weight_counts);
    for (int i = 0; i < count; i++) frame->weight_counts[frame->choices[i].is_smooth][frame->choices[i].weight]++;
    for (int i = 0; i < WEBPXI_VP8_MEASURES; i++) {
        uint64_t sum = 0;
        for (int row = 0; row < frame->rows; row++) sum += (uint32_t)frame->row_states[row].sums[i];
        frame->means[i] = (int)(sum / WEBPXI_MAX((uint32_t)count - frame->weight_counts[0][0], 1));
    }
}

#endif

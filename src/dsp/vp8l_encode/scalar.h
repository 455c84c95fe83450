/* The lossless encoder's kernels in portable C, which define what the vector ones must give. */
#ifndef WEBPXI_VP8L_ENCODE_SCALAR_H
#define WEBPXI_VP8L_ENCODE_SCALAR_H

#include "../argb.h"

enum {
    WEBPXI_RESIDUAL_STEP = 8, /* pixels that the residual and rough-cost kernels take at a time */
    WEBPXI_GROUP_LANES = 16,  /* groups that the tile-pricing kernel takes at a time */
    WEBPXI_MODE_LANES = 16,
    WEBPXI_MEASURED_BITS = 5, /* of the tiles that are measured */
    WEBPXI_MEASURED_SIDE = 1 << WEBPXI_MEASURED_BITS,
    WEBPXI_SHORT_MATCH = 16,
    WEBPXI_CELL_BITS = 2,
    WEBPXI_CELL = 1 << WEBPXI_CELL_BITS
};

/* What a square of WEBPXI_CELL pixels a side costs under each predictor. */
typedef struct webpxi_cell {
    uint16_t scores[WEBPXI_MODE_LANES];
} webpxi_cell;

/* Which pixels equal the one to their left, and the one above; the first is lowest. */
typedef struct webpxi_near_bits {
    uint64_t left, above;
} webpxi_near_bits;

typedef struct webpxi_tile_measure {
    uint32_t any_bits;   /* set in some residual */
    uint32_t cost, busy; /* in the rows that are weighed: the rough cost, and how many residuals are not zero */
} webpxi_tile_measure;

/* Each pixel less its prediction. Vector kernels round count up to WEBPXI_RESIDUAL_STEP, reading and writing. */
WEBPXI_NOINLINE void webpxi_residuals_scalar(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to,
                                             int count) {
    for (int i = 0; i < count; i++)
        to[i] = webpxi_argb_subtract(row[i], webpxi_argb_predict(mode, row[i - 1], top + i));
}

/* The cross-colour transform; `to` may be `from`. */
WEBPXI_NOINLINE void webpxi_forward_cross_color_scalar(const uint32_t *from, uint32_t *to, int count,
                                                       uint32_t factors) {
    for (int i = 0; i < count; i++) {
        const uint32_t pixel = from[i], green = pixel >> 8, red = pixel >> 16;
        const uint32_t new_red = red - webpxi_argb_color_delta(factors, green);
        const uint32_t new_blue =
            pixel - webpxi_argb_color_delta(factors >> 8, green) - webpxi_argb_color_delta(factors >> 16, red);
        to[i] = (pixel & 0xff00ff00u) | (new_red & 255) << 16 | (new_blue & 255);
    }
}

/* Roughly the quarter bits that a residual costs more than a zero: a logarithm made of straight pieces. */
WEBPXI_INLINE uint32_t webpxi_rough_cost(uint32_t pixel) {
    /* 2 min(m, 1) + 2 min(m, 3) + min(m, 10) + min(m, 63) / 4, for a magnitude m */
    static const uint8_t costs[256] = {
        0,  5,  8,  11, 13, 14, 15, 16, 18, 19, 20, 20, 21, 21, 21, 21, 22, 22, 22, 22, 23, 23, 23, 23, 24, 24,
        24, 24, 25, 25, 25, 25, 26, 26, 26, 26, 27, 27, 27, 27, 28, 28, 28, 28, 29, 29, 29, 29, 30, 30, 30, 30,
        31, 31, 31, 31, 32, 32, 32, 32, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 32, 32, 32, 32, 31, 31, 31, 31, 30, 30, 30,
        30, 29, 29, 29, 29, 28, 28, 28, 28, 27, 27, 27, 27, 26, 26, 26, 26, 25, 25, 25, 25, 24, 24, 24, 24, 23,
        23, 23, 23, 22, 22, 22, 22, 21, 21, 21, 21, 20, 20, 19, 18, 16, 15, 14, 13, 11, 8,  5};
    return (uint32_t)(costs[pixel & 255] + costs[pixel >> 8 & 255] + costs[pixel >> 16 & 255] + costs[pixel >> 24]);
}

/* The rough cost of each cell of 4 by 4 in four rows. count is a multiple of WEBPXI_RESIDUAL_STEP. */
WEBPXI_NOINLINE void webpxi_rough_cells_scalar(const uint32_t *residuals, int stride, int count, uint32_t *cells) {
    for (int x = 0; x < count; x += 4) {
        uint32_t sum = 0;
        for (int i = 0; i < 16; i++) sum += webpxi_rough_cost(residuals[(i >> 2) * stride + x + (i & 3)]);
        cells[x / 4] = sum;
    }
}

/* The same for the cross-coloured residuals of each predictor that has its bit in `modes`. A row stands above the four.
 */
static void webpxi_score_modes_scalar(const uint32_t *rows, int stride, int count, int modes, uint32_t factors,
                                      webpxi_cell *cells) {
    for (int x = 0; x < count; x += 4) {
        for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
            uint32_t residuals[16], score;
            if (!(modes >> mode & 1)) continue;
            for (int y = 0; y < 4; y++)
                webpxi_residuals_scalar(mode, rows + y * stride + x, rows + (y - 1) * stride + x, residuals + 4 * y, 4);
            webpxi_forward_cross_color_scalar(residuals, residuals, 16, factors);
            webpxi_rough_cells_scalar(residuals, 4, 4, &score);
            cells[x / 4].scores[mode] = (uint16_t)score;
        }
    }
}

/* Of rows of WEBPXI_MEASURED_SIDE residuals. Every step-th is weighed, from step / 2 on. */
static webpxi_tile_measure webpxi_measure_tile_scalar(const uint32_t *residuals, int stride, int rows, int step) {
    webpxi_tile_measure measure = {0, 0, 0};
    for (int y = 0; y < rows; y++, residuals += stride) {
        for (int x = 0; x < WEBPXI_MEASURED_SIDE; x++) {
            measure.any_bits |= residuals[x];
            if (y % step == step / 2)
                measure.cost += webpxi_rough_cost(residuals[x]), measure.busy += residuals[x] != 0;
        }
    }
    return measure;
}

static int webpxi_match_length_scalar(const uint32_t *a, const uint32_t *b, int limit) {
    int length = 0;
    while (length < limit && a[length] == b[length]) length++;
    return length;
}

/* Of up to 64 pixels. */
WEBPXI_NOINLINE webpxi_near_bits webpxi_near_bits_scalar(const uint32_t *pixels, const uint32_t *above, int count) {
    webpxi_near_bits bits = {0, 0};
    for (int i = 0; i < count; i++) {
        bits.left |= (uint64_t)(pixels[i] == pixels[i - 1]) << i;
        bits.above |= (uint64_t)(pixels[i] == above[i]) << i;
    }
    return bits;
}

/* For each of four distances, a byte: how many pixels match from there, up to WEBPXI_SHORT_MATCH. */
static uint32_t webpxi_short_matches_scalar(const uint32_t *pixels, int a, int b, int c, int d) {
    const int distances[4] = {a, b, c, d};
    uint32_t lengths = 0;
    for (int i = 0; i < 4; i++)
        lengths |= (uint32_t)webpxi_match_length_scalar(pixels, pixels - distances[i], WEBPXI_SHORT_MATCH) << 8 * i;
    return lengths;
}

/* A tile's cost under each of `lanes` groups. An entry is symbol << 16 | count, and there is an even number of them.
   prices has a row of `lanes` for each symbol. Counts and prices are under 32768. */
static void webpxi_price_tile_scalar(const uint32_t *entries, int count, const uint16_t *prices, int lanes,
                                     uint32_t *totals) {
    for (int first = 0; first < lanes; first += WEBPXI_GROUP_LANES) {
        uint32_t sums[WEBPXI_GROUP_LANES] = {0};
        for (int i = 0; i < count; i++) {
            const uint16_t *row = prices + (entries[i] >> 16) * (uint32_t)lanes + first;
            for (int lane = 0; lane < WEBPXI_GROUP_LANES; lane++) sums[lane] += (entries[i] & 0xffff) * row[lane];
        }
        memcpy(totals + first, sums, sizeof sums);
    }
}

#endif

/* The predictor transform on a plane's indices, for smooth pictures such as greys and false colours. */
#ifndef WEBPXI_INDEXED_PREDICTION_H
#define WEBPXI_INDEXED_PREDICTION_H

#include "plane.h"

/* Modes of RFC 9649, section 3.5.1. */
enum { WEBPXI_MEAN_PREDICTOR = 7, WEBPXI_SLOPE_PREDICTOR = 12 };

WEBPXI_INLINE uint8_t webpxi_index_residual(int predictor, int index, int left, int top, int top_left) {
    return (uint8_t)(index - (predictor == WEBPXI_MEAN_PREDICTOR ? (left + top) / 2
                                                                 : webpxi_clamp_byte(left + top - top_left)));
}

/* A shorter hole would cost more in its edges than it saves. */
static inline int webpxi_starts_long_hole(const uint8_t *other) {
    static const uint8_t holes[32] = {0};
    return !memcmp(other, holes, sizeof holes);
}

/* Gives the better predictor, and about what a sketch would cost with it, from one row in eight. */
static inline int webpxi_estimate_prediction(const webpxi_encode_kernels *kernels, const webpxi_plane *plane,
                                             const uint8_t *ranks, uint64_t *cost) {
    const int width = plane->width;
    uint32_t counts[2][WEBPXI_VP8L_LITERALS], rows = 0;
    uint64_t costs[2];
    memset(counts, 0, sizeof counts);
    for (int y = 4; y < plane->height; y += 8, rows++) {
        const uint8_t *const row = plane->own + y * width, *const above = row - width;
        for (int start = 1; start < width; start += 8) {
            if (webpxi_eight_are_copies(plane, plane->own, y * width + start) ||
                webpxi_starts_long_hole(plane->other + y * width + start))
                continue;
            for (int x = start; x < WEBPXI_MIN(start + 8, width); x++) {
                const int index = ranks[row[x]], left = ranks[row[x - 1]], top = ranks[above[x]];
                counts[0][webpxi_index_residual(WEBPXI_MEAN_PREDICTOR, index, left, top, 0)]++;
                counts[1][webpxi_index_residual(WEBPXI_SLOPE_PREDICTOR, index, left, top, ranks[above[x - 1]])]++;
            }
        }
    }
    for (int i = 0; i < 2; i++) costs[i] = webpxi_alphabet_cost(kernels, counts[i], NULL, WEBPXI_VP8L_LITERALS);
    *cost = WEBPXI_MIN(costs[0], costs[1]) * (uint32_t)plane->height /
            (WEBPXI_MAX(rows, 1) * (WEBPXI_BIT / WEBPXI_PLANE_BIT));
    return costs[0] <= costs[1] ? WEBPXI_MEAN_PREDICTOR : WEBPXI_SLOPE_PREDICTOR;
}

/* Leaves residuals, of which none is optional. */
static inline void webpxi_predict_plane(webpxi_plane *plane, const uint8_t *ranks, int predictor) {
    const int width = plane->width;
    for (int at = 0, holes = 0; at < plane->size; at++) {
        holes = !plane->other[at] && (holes || webpxi_starts_long_hole(plane->other + at));
        plane->other[at] = ranks[holes ? 0 : plane->own[at]];
    }
    for (int y = 0; y < plane->height; y++) {
        const uint8_t *const row = plane->other + y * width;
        uint8_t *const to = plane->own + y * width;
        to[0] = (uint8_t)(row[0] - (y ? row[-width] : 0));
        for (int x = 1; x < width; x++)
            to[x] = y ? webpxi_index_residual(predictor, row[x], row[x - 1], row[x - width], row[x - width - 1])
                      : (uint8_t)(row[x] - row[x - 1]);
    }
    memcpy(plane->other, plane->own, (size_t)plane->size);
    webpxi_size_plane(plane, width, plane->height, WEBPXI_VP8L_LITERALS);
}

#endif

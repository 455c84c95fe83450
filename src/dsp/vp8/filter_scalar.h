/* VP8's loop filters (section 15) in portable C. `at` is the first pixel after an edge, and `across` the step away
   from it. */
#ifndef WEBPXI_VP8_FILTER_SCALAR_H
#define WEBPXI_VP8_FILTER_SCALAR_H

#include "layout.h"

typedef enum webpxi_vp8_edge {
    WEBPXI_VP8_SIMPLE_EDGE,
    WEBPXI_VP8_INNER_EDGE,
    WEBPXI_VP8_MACROBLOCK_EDGE
} webpxi_vp8_edge;

WEBPXI_INLINE int webpxi_vp8_clamp_signed(int value) {
    return webpxi_clamp(value, -128, 127);
}

/* Moves the pair of pixels at this distance from the edge towards each other. */
WEBPXI_INLINE void webpxi_vp8_pull_together(uint8_t *at, ptrdiff_t across, int distance, int before, int after) {
    at[-(distance + 1) * across] = webpxi_clamp_byte(at[-(distance + 1) * across] + before);
    at[distance * across] = webpxi_clamp_byte(at[distance * across] - after);
}

WEBPXI_INLINE int webpxi_vp8_roughness(const uint8_t *at, ptrdiff_t across, int distance) {
    const int before = webpxi_abs(at[-(distance + 1) * across] - at[-(distance + 2) * across]);
    const int after = webpxi_abs(at[distance * across] - at[(distance + 1) * across]);
    return WEBPXI_MAX(before, after);
}

/* Sections 15.2 (simple) and 15.3 (normal). `hev` is high edge variance. */
WEBPXI_INLINE void webpxi_vp8_filter_segment(uint8_t *at, ptrdiff_t across, webpxi_vp8_edge kind, int bound,
                                             int interior_limit, int hev_threshold) {
    const int near_step = at[0] - at[-across], far_step = at[-2 * across] - at[across];
    int hev = 1;
    if (2 * webpxi_abs(near_step) + webpxi_abs(far_step) / 2 >= bound) return;
    if (kind != WEBPXI_VP8_SIMPLE_EDGE) {
        const int roughness = webpxi_vp8_roughness(at, across, 0);
        if (roughness > interior_limit || webpxi_vp8_roughness(at, across, 1) > interior_limit ||
            webpxi_vp8_roughness(at, across, 2) > interior_limit)
            return;
        hev = roughness > hev_threshold;
    }
    const int outer_taps = hev || kind == WEBPXI_VP8_MACROBLOCK_EDGE ? webpxi_vp8_clamp_signed(far_step) : 0;
    const int step = webpxi_vp8_clamp_signed(outer_taps + 3 * near_step);
    if (kind == WEBPXI_VP8_MACROBLOCK_EDGE && !hev) {
        for (int distance = 0; distance < 3; distance++) {
            const int amount = (9 * (3 - distance) * step + 63) >> 7;
            webpxi_vp8_pull_together(at, across, distance, amount, amount);
        }
    } else {
        const int amount = WEBPXI_MIN(step + 4, 127) >> 3;
        webpxi_vp8_pull_together(at, across, 0, WEBPXI_MIN(step + 3, 127) >> 3, amount);
        if (!hev) webpxi_vp8_pull_together(at, across, 1, (amount + 1) >> 1, (amount + 1) >> 1);
    }
}

/* All the edges of one direction in a square of `size` pixels. */
static void webpxi_vp8_filter_edges(uint8_t *pixels, ptrdiff_t across, ptrdiff_t along, int size, int is_simple,
                                    int outer_bound, const webpxi_vp8_limits *limits) {
    const int interior_limit = limits->interior_limit, hev_threshold = limits->hev_threshold;
    for (int offset = 0; offset < size; offset += 4) {
        const webpxi_vp8_edge kind = is_simple ? WEBPXI_VP8_SIMPLE_EDGE
                                     : offset  ? WEBPXI_VP8_INNER_EDGE
                                               : WEBPXI_VP8_MACROBLOCK_EDGE;
        const int bound = offset ? limits->inner_bound : outer_bound;
        for (int i = 0; bound && i < size; i++)
            webpxi_vp8_filter_segment(pixels + offset * across + i * along, across, kind, bound, interior_limit,
                                      hev_threshold);
    }
}

static void webpxi_vp8_filter_square(uint8_t *pixels, ptrdiff_t stride, int step, int is_simple,
                                     const webpxi_vp8_limits *limits) {
    webpxi_vp8_filter_edges(pixels, step, stride, 16 / step, is_simple, limits->left_bound, limits);
    webpxi_vp8_filter_edges(pixels, stride, step, 16 / step, is_simple, limits->top_bound, limits);
}

static void webpxi_vp8_normal_macroblock_scalar(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                                const webpxi_vp8_limits *limits) {
    webpxi_vp8_filter_square(luma, stride, 1, 0, limits);
    webpxi_vp8_filter_square(chroma, stride, 2, 0, limits);
    webpxi_vp8_filter_square(chroma + 1, stride, 2, 0, limits);
}

static void webpxi_vp8_simple_macroblock_scalar(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                                const webpxi_vp8_limits *limits) {
    (void)chroma;
    webpxi_vp8_filter_square(luma, stride, 1, 1, limits);
}

static void webpxi_vp8_normal_filter_scalar(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_normal_macroblock_scalar);
}

static void webpxi_vp8_simple_filter_scalar(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_simple_macroblock_scalar);
}

#endif

/* The data that VP8 kernels work on. Sections are those of RFC 6386.

   Chroma is one plane of U, V pairs with luma's stride, so that a macroblock is 16 bytes wide in both planes.

   Coefficients come in strips of four blocks side by side: 4 rows of 16. A macroblock has four luma strips, and two
   chroma strips with their blocks in the order U, V, U, V. Kernels dequantise them, and leave them zeroed. */
#ifndef WEBPXI_VP8_LAYOUT_H
#define WEBPXI_VP8_LAYOUT_H

#include "../../base/platform.h"

enum { WEBPXI_VP8_STRIP = 64 };

/* Section 14.1: the factors for the first row of two blocks, and for any other row. Products wrap at 16 bits. */
typedef struct webpxi_vp8_dequantiser {
    int16_t rows[2][8];
} webpxi_vp8_dequantiser;

static inline void webpxi_vp8_dequantiser_init(webpxi_vp8_dequantiser *dequantiser, int dc, int ac) {
    for (int i = 0; i < 8; i++) dequantiser->rows[0][i] = dequantiser->rows[1][i] = (int16_t)ac;
    dequantiser->rows[0][0] = dequantiser->rows[0][4] = (int16_t)dc;
}

WEBPXI_INLINE int webpxi_vp8_factor(const webpxi_vp8_dequantiser *dequantiser, int is_ac) {
    return dequantiser->rows[0][is_ac];
}

/* Two passes of the IDCT multiply by at most 14.81, so up to this magnitude its sums fit 16 bits.
   Only the scalar kernels take larger coefficients. */
enum { WEBPXI_VP8_MAX_16_BIT_COEFFICIENT = 2200 };

/* sqrt(2) cos(pi / 8) - 1 and sqrt(2) sin(pi / 8), with 16 fraction bits. */
enum { WEBPXI_VP8_COSINE = 20091, WEBPXI_VP8_SINE = 35468 };

/* Section 11.2: the subblock modes of B_PRED, from B_DC_PRED to B_HU_PRED. The first four also predict whole blocks. */
enum {
    WEBPXI_VP8_DC,
    WEBPXI_VP8_TRUE_MOTION,
    WEBPXI_VP8_VERTICAL,
    WEBPXI_VP8_HORIZONTAL,
    WEBPXI_VP8_LEFT_DOWN,
    WEBPXI_VP8_RIGHT_DOWN,
    WEBPXI_VP8_VERTICAL_RIGHT,
    WEBPXI_VP8_VERTICAL_LEFT,
    WEBPXI_VP8_HORIZONTAL_DOWN,
    WEBPXI_VP8_HORIZONTAL_UP,
    WEBPXI_VP8_MODE_COUNT
};

/* A macroblock of one plane. The column to its left is at pixels[-1]. The row above is apart, since it must be
   unfiltered; it has the corner before it and, for luma, four more pixels after it. */
typedef struct webpxi_vp8_block {
    uint8_t *pixels;
    const uint8_t *above;
    ptrdiff_t stride;
    int has_above, has_left; /* else that edge is outside the frame */
} webpxi_vp8_block;

/* A subblock's edge runs up its left side, through the corner and along the top, with both ends doubled:
   L3 L3 L2 L1 L0 corner A0 .. A7 A7. */
enum { WEBPXI_VP8_EDGE_CORNER = 5 };

/* Each pixel of a directional mode is the 1-2-1 average around an edge position or, with the top bit set, the average
   of that position and the next. */
static const uint8_t webpxi_vp8_directions[WEBPXI_VP8_MODE_COUNT][16] = {
    {0},
    {0},
    {6, 7, 8, 9, 6, 7, 8, 9, 6, 7, 8, 9, 6, 7, 8, 9},
    {4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1},
    {7, 8, 9, 10, 8, 9, 10, 11, 9, 10, 11, 12, 10, 11, 12, 13},
    {5, 6, 7, 8, 4, 5, 6, 7, 3, 4, 5, 6, 2, 3, 4, 5},
    {0x85, 0x86, 0x87, 0x88, 5, 6, 7, 8, 4, 0x85, 0x86, 0x87, 3, 5, 6, 7},
    {0x86, 0x87, 0x88, 0x89, 7, 8, 9, 10, 0x87, 0x88, 0x89, 11, 8, 9, 10, 12},
    {0x84, 5, 6, 7, 0x83, 4, 0x84, 5, 0x82, 3, 0x83, 4, 0x81, 2, 0x82, 3},
    {0x83, 3, 0x82, 2, 0x82, 2, 0x81, 1, 0x81, 1, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80}};

/* A macroblock's loop filter. A step across an edge is smoothed if it is under that edge's bound, so 0 is off. */
typedef struct webpxi_vp8_limits {
    uint8_t left_bound, top_bound, inner_bound;
    uint8_t interior_limit, hev_threshold;
    uint8_t padding[3];
} webpxi_vp8_limits;

/* Two rows of macroblocks to filter. Each row of limits has an entry that is off before and after it, and the planes
   have room for those macroblocks too, and four rows above. */
typedef struct webpxi_vp8_filter_rows {
    uint8_t *luma, *chroma;
    ptrdiff_t stride;
    const webpxi_vp8_limits *limits[2];
    int columns;
} webpxi_vp8_filter_rows;

WEBPXI_INLINE void webpxi_vp8_filter_each(const webpxi_vp8_filter_rows *rows,
                                          void (*filter)(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                                         const webpxi_vp8_limits *limits)) {
    const ptrdiff_t stride = rows->stride;
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < rows->columns; x++)
            filter(rows->luma + 16 * (y * stride + x), rows->chroma + 8 * y * stride + 16 * x, stride,
                   &rows->limits[y][x]);
}

#endif

/* Rows of pixels from one format to another, in portable C. This file defines what the vector kernels must give. */
#ifndef WEBPXI_PIXELS_SCALAR_H
#define WEBPXI_PIXELS_SCALAR_H

#include "../../base/platform.h"

/* YUV kernels convert whole runs of this many pixels, and may read this many bytes either side of a chroma row. */
enum { WEBPXI_YUV_RUN = 32 };

/* The scalar kernel takes any count, and converts this many pixels sooner than the others do a run. */
enum { WEBPXI_YUV_SCALAR_REST = 2 };

/* R = (Y * GAIN >> 8) + (V * V_TO_R >> 8) - R_BIAS and so on, with six fraction bits. */
enum {
    WEBPXI_Y_GAIN = 19077,
    WEBPXI_V_TO_R = 26149,
    WEBPXI_U_TO_G = 6419,
    WEBPXI_V_TO_G = 13320,
    WEBPXI_U_TO_B = 33050,
    WEBPXI_R_BIAS = 14234,
    WEBPXI_G_BIAS = 8708,
    WEBPXI_B_BIAS = 17685
};

/* BT.601's weights, with 16 fraction bits. */
enum { WEBPXI_R_TO_GRAY = 19595, WEBPXI_G_TO_GRAY = 38470, WEBPXI_B_TO_GRAY = 7471 };

/* colour * alpha * this >> 23 is colour * alpha / 255, rounded down. */
enum { WEBPXI_RECIPROCAL_255 = 32897 };

/* Chroma rows hold U and V in turn, and repeat their end samples once past each end. */
typedef struct webpxi_yuv_row {
    const uint8_t *luma;
    const uint8_t *own_chroma;   /* the row that these pixels sit on */
    const uint8_t *other_chroma; /* its neighbour on their side, or NULL to repeat samples instead of smoothing */
    const uint8_t *alpha;        /* NULL: opaque */
} webpxi_yuv_row;

WEBPXI_INLINE int webpxi_chroma_at(const webpxi_yuv_row *row, int x, int plane) {
    const int own = (x & ~1) + plane, side = x & 1 ? own + 2 : own - 2;
    if (!row->other_chroma) return row->own_chroma[own];
    return (9 * row->own_chroma[own] + 3 * (row->own_chroma[side] + row->other_chroma[own]) + row->other_chroma[side] +
            8) >>
           4;
}

static void webpxi_yuv_to_quads_scalar(const webpxi_yuv_row *source, uint8_t *to, int count, int red_first) {
    const webpxi_yuv_row row = *source;
    const int red = red_first ? 0 : 2;
    for (int x = 0; x < count; x++, to += 4) {
        const int y = row.luma[x] * WEBPXI_Y_GAIN >> 8;
        const int u = webpxi_chroma_at(&row, x, 0), v = webpxi_chroma_at(&row, x, 1);
        to[red] = webpxi_clamp_byte((y + (v * WEBPXI_V_TO_R >> 8) - WEBPXI_R_BIAS) >> 6);
        to[1] = webpxi_clamp_byte((y - (u * WEBPXI_U_TO_G >> 8) - (v * WEBPXI_V_TO_G >> 8) + WEBPXI_G_BIAS) >> 6);
        to[2 - red] = webpxi_clamp_byte((y + (u * WEBPXI_U_TO_B >> 8) - WEBPXI_B_BIAS) >> 6);
        to[3] = row.alpha ? row.alpha[x] : 255;
    }
}

/* forced_bits is or-ed into each pixel. */
static void webpxi_argb_to_quads_scalar(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                        uint32_t forced_bits) {
    for (int x = 0; x < count; x++) {
        uint32_t pixel = argb[x] | forced_bits;
        if (red_first) pixel = (pixel & 0xff00ff00u) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
        webpxi_store_le32(to + 4 * x, pixel);
    }
}

static void webpxi_argb_to_triples_scalar(const uint32_t *argb, uint8_t *to, int count, int red_first) {
    const int red = red_first ? 0 : 2;
    for (int x = 0; x < count; x++, to += 3) {
        const uint32_t pixel = argb[x];
        to[red] = (uint8_t)(pixel >> 16);
        to[1] = (uint8_t)(pixel >> 8);
        to[2 - red] = (uint8_t)pixel;
    }
}

static void webpxi_argb_to_gray_scalar(const uint32_t *argb, uint8_t *to, int count, int keeps_alpha) {
    for (int x = 0; x < count; x++) {
        const uint32_t red = argb[x] >> 16 & 255, green = argb[x] >> 8 & 255, blue = argb[x] & 255;
        *to++ = (uint8_t)((WEBPXI_R_TO_GRAY * red + WEBPXI_G_TO_GRAY * green + WEBPXI_B_TO_GRAY * blue + 32768) >> 16);
        if (keeps_alpha) *to++ = (uint8_t)(argb[x] >> 24);
    }
}

static void webpxi_premultiply_scalar(uint8_t *quads, int count) {
    for (int x = 0; x < count; x++, quads += 4) {
        const uint32_t factor = (uint32_t)quads[3] * WEBPXI_RECIPROCAL_255;
        for (int channel = 0; channel < 3; channel++) quads[channel] = (uint8_t)(quads[channel] * factor >> 23);
    }
}

static void webpxi_split_chroma_scalar(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count) {
    for (int x = 0; x < count; x++) {
        u[x] = pairs[2 * x];
        v[x] = pairs[2 * x + 1];
    }
}

#endif

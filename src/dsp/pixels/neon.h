/* Rows of pixels from one format to another, in NEON. */
#ifndef WEBPXI_PIXELS_NEON_H
#define WEBPXI_PIXELS_NEON_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_NEON

/* 8 * (3 * own + other), for the eight U and the eight V at `at`. */
WEBPXI_INLINE uint16x8x2_t webpxi_chroma_column_neon(const uint8_t *own_row, const uint8_t *other_row, ptrdiff_t at) {
    const uint8x8x2_t own = vld2_u8(own_row + at), other = vld2_u8(other_row + at);
    uint16x8x2_t sums;
    sums.val[0] = vmlal_u8(vshll_n_u8(other.val[0], 3), own.val[0], vdup_n_u8(24));
    sums.val[1] = vmlal_u8(vshll_n_u8(other.val[1], 3), own.val[1], vdup_n_u8(24));
    return sums;
}

/* `base` is three times a pixel's own column, and a half for rounding. Gives its U and V times 128. */
WEBPXI_INLINE uint16x8x2_t webpxi_chroma_between_neon(uint16x8x2_t base, uint16x8x2_t side) {
    side.val[0] = vandq_u16(vaddq_u16(side.val[0], base.val[0]), vdupq_n_u16(0x7f80));
    side.val[1] = vandq_u16(vaddq_u16(side.val[1], base.val[1]), vdupq_n_u16(0x7f80));
    return side;
}

/* value * factor >> 8, from value * 128. */
WEBPXI_INLINE uint16x8_t webpxi_scale_neon(uint16x8_t values, int factor) {
    return vreinterpretq_u16_s16(vqdmulhq_n_s16(vreinterpretq_s16_u16(values), (int16_t)factor));
}

/* Each channel is in the high bytes. */
WEBPXI_INLINE uint16x8x3_t webpxi_yuv_to_rgb_neon(uint8x8_t luma, uint16x8x2_t chroma) {
    const uint16x8_t y = webpxi_scale_neon(vshll_n_u8(luma, 7), WEBPXI_Y_GAIN);
    const uint16x8_t u = chroma.val[0], v = chroma.val[1];
    const uint16x8_t less_green = vaddq_u16(webpxi_scale_neon(u, WEBPXI_U_TO_G), webpxi_scale_neon(v, WEBPXI_V_TO_G));
    const uint16x8_t r = vaddq_u16(y, webpxi_scale_neon(v, WEBPXI_V_TO_R));
    const uint16x8_t g = vaddq_u16(y, vdupq_n_u16(WEBPXI_G_BIAS));
    const uint16x8_t b = vaddq_u16(vaddq_u16(y, u), webpxi_scale_neon(u, WEBPXI_U_TO_B - 32768));
    uint16x8x3_t rgb;
    rgb.val[0] = vqshlq_n_u16(vqsubq_u16(r, vdupq_n_u16(WEBPXI_R_BIAS)), 2);
    rgb.val[1] = vqshlq_n_u16(vqsubq_u16(g, less_green), 2);
    rgb.val[2] = vqshlq_n_u16(vqsubq_u16(b, vdupq_n_u16(WEBPXI_B_BIAS)), 2);
    return rgb;
}

WEBPXI_INLINE uint8x16_t webpxi_alternate_neon(uint16x8_t even, uint16x8_t odd) {
    return vtrn2q_u8(vreinterpretq_u8_u16(even), vreinterpretq_u8_u16(odd));
}

static void webpxi_yuv_to_quads_neon(const webpxi_yuv_row *source, uint8_t *to, int count, int red_first) {
    const webpxi_yuv_row row = *source;
    const uint8_t *own = row.own_chroma, *other = row.other_chroma ? row.other_chroma : own;
    const ptrdiff_t apart = row.other_chroma ? 2 : 0; /* plain upsampling mixes a sample with itself */
    for (ptrdiff_t x = 0; x < count; x += 16, to += 64) {
        uint16x8x2_t base = webpxi_chroma_column_neon(own, other, x);
        base.val[0] = vmlaq_n_u16(vdupq_n_u16(64), base.val[0], 3);
        base.val[1] = vmlaq_n_u16(vdupq_n_u16(64), base.val[1], 3);
        const uint16x8x2_t even_chroma =
            webpxi_chroma_between_neon(base, webpxi_chroma_column_neon(own, other, x - apart));
        const uint16x8x2_t odd_chroma =
            webpxi_chroma_between_neon(base, webpxi_chroma_column_neon(own, other, x + apart));
        const uint8x8x2_t luma = vld2_u8(row.luma + x);
        const uint16x8x3_t even = webpxi_yuv_to_rgb_neon(luma.val[0], even_chroma);
        const uint16x8x3_t odd = webpxi_yuv_to_rgb_neon(luma.val[1], odd_chroma);
        const uint8x16_t r = webpxi_alternate_neon(even.val[0], odd.val[0]);
        const uint8x16_t b = webpxi_alternate_neon(even.val[2], odd.val[2]);
        uint8x16x4_t quads;
        quads.val[0] = red_first ? r : b;
        quads.val[1] = webpxi_alternate_neon(even.val[1], odd.val[1]);
        quads.val[2] = red_first ? b : r;
        quads.val[3] = row.alpha ? vld1q_u8(row.alpha + x) : vdupq_n_u8(255);
        vst4q_u8(to, quads);
    }
}

static void webpxi_argb_to_triples_neon(const uint32_t *argb, uint8_t *to, int count, int red_first) {
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        const uint8x16x4_t quads = vld4q_u8((const uint8_t *)(argb + x));
        uint8x16x3_t triples;
        triples.val[0] = red_first ? quads.val[2] : quads.val[0];
        triples.val[1] = quads.val[1];
        triples.val[2] = red_first ? quads.val[0] : quads.val[2];
        vst3q_u8(to + 3 * x, triples);
    }
    webpxi_argb_to_triples_scalar(argb + x, to + 3 * x, count - x, red_first);
}

static void webpxi_premultiply_neon(uint8_t *quads, int count) {
    int x = 0;
    for (; x + 8 <= count; x += 8) {
        uint8x8x4_t pixels = vld4_u8(quads + 4 * x);
        WEBPXI_UNROLL
        for (int channel = 0; channel < 3; channel++) {
            /* (n + (n >> 8) + 1) >> 8 is n / 255 for every product of two bytes. */
            const uint16x8_t product = vmull_u8(pixels.val[channel], pixels.val[3]);
            pixels.val[channel] = vaddhn_u16(vsraq_n_u16(product, product, 8), vdupq_n_u16(1));
        }
        vst4_u8(quads + 4 * x, pixels);
    }
    webpxi_premultiply_scalar(quads + 4 * x, count - x);
}

#endif
#endif

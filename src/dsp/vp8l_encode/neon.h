/* The lossless encoder's kernels in NEON. */
#ifndef WEBPXI_VP8L_ENCODE_NEON_H
#define WEBPXI_VP8L_ENCODE_NEON_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_NEON

WEBPXI_INLINE uint8x16_t webpxi_four_pixels_neon(const uint32_t *from) {
    return vreinterpretq_u8_u32(vld1q_u32(from));
}

WEBPXI_INLINE uint32x4_t webpxi_pixel_gap_neon(uint8x16_t a, uint8x16_t b) {
    return vpaddlq_u16(vpaddlq_u8(vabdq_u8(a, b)));
}

WEBPXI_INLINE uint8x16_t webpxi_prediction_neon(int mode, const uint32_t *row, const uint32_t *above) {
    const uint8x16_t left = webpxi_four_pixels_neon(row - 1), top = webpxi_four_pixels_neon(above);
    const uint8x16_t corner = webpxi_four_pixels_neon(above - 1), right = webpxi_four_pixels_neon(above + 1);
    switch (mode) {
    case 1: return left;
    case 2: return top;
    case 3: return right;
    case 4: return corner;
    case 5: return vhaddq_u8(vhaddq_u8(left, right), top);
    case 6: return vhaddq_u8(left, corner);
    case 7: return vhaddq_u8(left, top);
    case 8: return vhaddq_u8(corner, top);
    case 9: return vhaddq_u8(top, right);
    case 10: return vhaddq_u8(vhaddq_u8(left, corner), vhaddq_u8(top, right));
    case 11: {
        const uint32x4_t use_left = vcgtq_u32(webpxi_pixel_gap_neon(left, corner), webpxi_pixel_gap_neon(top, corner));
        return vbslq_u8(vreinterpretq_u8_u32(use_left), left, top);
    }
    case 12: return vqsubq_u8(vqaddq_u8(left, vqsubq_u8(top, corner)), vqsubq_u8(corner, top));
    case 13: {
        const uint8x16_t mean = vhaddq_u8(left, top);
        const uint8x16_t raised = vqaddq_u8(mean, vshrq_n_u8(vqsubq_u8(mean, corner), 1));
        return vqsubq_u8(raised, vshrq_n_u8(vqsubq_u8(corner, mean), 1));
    }
    default: return vreinterpretq_u8_u32(vdupq_n_u32(WEBPXI_ARGB_BLACK));
    }
}

static void webpxi_residuals_neon(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to, int count) {
    for (int i = 0; i < count; i += 4) {
        const uint8x16_t predicted = webpxi_prediction_neon(mode, row + i, top + i);
        vst1q_u32(to + i, vreinterpretq_u32_u8(vsubq_u8(webpxi_four_pixels_neon(row + i), predicted)));
    }
}

WEBPXI_INLINE uint8x8_t webpxi_color_term_neon(uint8x8_t channel, uint32_t factor) {
    const int8x8_t factors = vreinterpret_s8_u8(vdup_n_u8((uint8_t)factor));
    return vreinterpret_u8_s8(vshrn_n_s16(vmull_s8(vreinterpret_s8_u8(channel), factors), 5));
}

static void webpxi_forward_cross_color_neon(const uint32_t *from, uint32_t *to, int count, uint32_t factors) {
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        uint8x8x4_t pixels = vld4_u8((const uint8_t *)(from + i));
        pixels.val[0] = vsub_u8(pixels.val[0], webpxi_color_term_neon(pixels.val[1], factors >> 8));
        pixels.val[0] = vsub_u8(pixels.val[0], webpxi_color_term_neon(pixels.val[2], factors >> 16));
        pixels.val[2] = vsub_u8(pixels.val[2], webpxi_color_term_neon(pixels.val[1], factors));
        vst4_u8((uint8_t *)(to + i), pixels);
    }
    if (i < count) webpxi_forward_cross_color_scalar(from + i, to + i, count - i, factors);
}

WEBPXI_INLINE uint8x16_t webpxi_rough_cost_neon(uint8x16_t bytes) {
    static const uint8_t steep[16] = {0, 5, 8, 11, 12, 13, 14, 15, 16, 17, 18};
    const uint8x16_t size = vreinterpretq_u8_s8(vabsq_s8(vreinterpretq_s8_u8(bytes)));
    return vsraq_n_u8(vqtbl1q_u8(vld1q_u8(steep), vminq_u8(size, vdupq_n_u8(10))), vminq_u8(size, vdupq_n_u8(63)), 2);
}

static void webpxi_rough_cells_neon(const uint32_t *residuals, int stride, int count, uint32_t *cells) {
    for (int x = 0; x < count; x += 4) {
        uint8x16_t sums = vdupq_n_u8(0);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++)
            sums = vaddq_u8(sums, webpxi_rough_cost_neon(webpxi_four_pixels_neon(residuals + y * stride + x)));
        cells[x >> 2] = vaddlvq_u8(sums);
    }
}

/* The cross-colour transform wants the channels apart, so each cell's residuals go through memory. */
static void webpxi_score_modes_neon(const uint32_t *rows, int stride, int count, int modes, uint32_t factors,
                                    webpxi_cell *cells) {
    for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
        for (int x = 0; modes >> mode & 1 && x < count; x += 8) {
            uint32_t residuals[4 * 8], scores[2];
            for (int y = 0; y < 4; y++)
                webpxi_residuals_neon(mode, rows + y * stride + x, rows + (y - 1) * stride + x, residuals + 8 * y, 8);
            if (factors & 0xffffff) webpxi_forward_cross_color_neon(residuals, residuals, 4 * 8, factors);
            webpxi_rough_cells_neon(residuals, 8, 8, scores);
            cells[x / 4].scores[mode] = (uint16_t)scores[0];
            cells[x / 4 + 1].scores[mode] = (uint16_t)scores[1];
        }
    }
}

static int webpxi_match_length_neon(const uint32_t *a, const uint32_t *b, int limit) {
    int i = 0;
    while (i + 4 <= limit && vminvq_u32(vceqq_u32(vld1q_u32(a + i), vld1q_u32(b + i)))) i += 4;
    return i + webpxi_match_length_scalar(a + i, b + i, limit - i);
}

static void webpxi_equal_bits_neon(const uint32_t *a, const uint32_t *b, int count, uint8_t *bits) {
    static const uint16_t places[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    for (int i = 0; i < count; i += 8) {
        const uint16x8_t equal = vcombine_u16(vmovn_u32(vceqq_u32(vld1q_u32(a + i), vld1q_u32(b + i))),
                                              vmovn_u32(vceqq_u32(vld1q_u32(a + i + 4), vld1q_u32(b + i + 4))));
        *bits++ = (uint8_t)vaddvq_u16(vandq_u16(equal, vld1q_u16(places)));
    }
}

static void webpxi_price_tile_neon(const uint32_t *entries, int count, const uint16_t *prices, int lanes,
                                   uint32_t *totals) {
    for (int first = 0; first < lanes; first += 16) {
        uint32x4_t sums[4] = {vdupq_n_u32(0), vdupq_n_u32(0), vdupq_n_u32(0), vdupq_n_u32(0)};
        for (int i = 0; i < count; i++) {
            const uint16_t *row = prices + first + (entries[i] >> 16) * (uint32_t)lanes;
            WEBPXI_UNROLL
            for (int k = 0; k < 4; k++) sums[k] = vmlal_n_u16(sums[k], vld1_u16(row + 4 * k), (uint16_t)entries[i]);
        }
        WEBPXI_UNROLL
        for (int k = 0; k < 4; k++) vst1q_u32(totals + first + 4 * k, sums[k]);
    }
}

#endif
#endif

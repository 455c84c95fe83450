/* A row of the caller's pixels to ARGB, with NEON. */
#ifndef WEBPXI_IMPORT_NEON_H
#define WEBPXI_IMPORT_NEON_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_NEON

/* One pixel's byte shuffle, repeated for four that lie `step` bytes apart. */
WEBPXI_INLINE uint8x16_t webpxi_pixel_shuffle_neon(uint32_t first, uint32_t step) {
    static const uint32_t pixels[4] = {0, 0x01010101, 0x02020202, 0x03030303};
    return vreinterpretq_u8_u32(vmlaq_n_u32(vdupq_n_u32(first), vld1q_u32(pixels), step));
}

static int webpxi_import_bytes_neon(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                                    uint32_t green_mask) {
    const int step = format->bytes;
    const uint8x16_t order = webpxi_pixel_shuffle_neon(webpxi_channel_order(format), (uint32_t)step);
    const uint8x16_t green = webpxi_pixel_shuffle_neon(green_mask ? 0x80018001u : 0x80808080u, 4);
    const uint8x16_t implied = vreinterpretq_u8_u32(vdupq_n_u32(webpxi_implied_alpha(format)));
    uint8x16_t common = vdupq_n_u8(255);
    int i = 0;
    for (; (count - i) * step >= 16; i += 4, from += 4 * step) {
        const uint8x16_t pixels = vorrq_u8(vqtbl1q_u8(vld1q_u8(from), order), implied);
        vst1q_u8((uint8_t *)(to + i), vsubq_u8(pixels, vqtbl1q_u8(pixels, green)));
        common = vandq_u8(common, pixels);
    }
    const int is_opaque = vminvq_u32(vreinterpretq_u32_u8(common)) >= WEBPXI_ARGB_BLACK;
    return webpxi_import_bytes_scalar(from, format, to + i, count - i, green_mask) & is_opaque;
}

/* Exact, for the reason given beside the SSE2 form. */
static void webpxi_unpremultiply_neon(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const uint32x4_t four = vld1q_u32(pixels + i), alpha = vshrq_n_u32(four, 24);
        if (vminvq_u32(alpha) == 255) continue;
        const float32x4_t divisor = vcvtq_f32_u32(vmaxq_u32(alpha, vdupq_n_u32(1)));
        uint32x4_t result = vshlq_n_u32(alpha, 24);
        WEBPXI_UNROLL
        for (int shift = 0; shift < 24; shift += 8) {
            const uint32x4_t color = vandq_u32(vshlq_u32(four, vdupq_n_s32(-shift)), vdupq_n_u32(255));
            const uint32x4_t sum = vmlaq_n_u32(vshrq_n_u32(alpha, 1), vminq_u32(color, alpha), 255);
            const uint32x4_t quotient = vcvtq_u32_f32(vdivq_f32(vcvtq_f32_u32(sum), divisor));
            result = vorrq_u32(result, vshlq_u32(quotient, vdupq_n_s32(shift)));
        }
        vst1q_u32(pixels + i, result);
    }
    webpxi_unpremultiply_scalar(pixels + i, count - i);
}

static void webpxi_clear_hidden_neon(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const uint32x4_t four = vld1q_u32(pixels + i);
        vst1q_u32(pixels + i, vandq_u32(four, vtstq_u32(four, vdupq_n_u32(WEBPXI_ARGB_BLACK))));
    }
    webpxi_clear_hidden_scalar(pixels + i, count - i);
}

#endif
#endif

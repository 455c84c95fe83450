/* The inverse lossless transforms that treat each pixel by itself, in NEON. */
#ifndef WEBPXI_VP8L_DECODE_NEON_H
#define WEBPXI_VP8L_DECODE_NEON_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_NEON

/* Shuffles the bytes within each pixel. Each byte of `order` is 0 to 3, or 0x80 for zero. */
WEBPXI_INLINE uint8x16_t webpxi_order_channels_neon(uint8x16_t pixels, uint32_t order) {
    static const uint32_t starts[4] = {0, 0x04040404, 0x08080808, 0x0c0c0c0c};
    return vqtbl1q_u8(pixels, vorrq_u8(webpxi_v128_load(starts), webpxi_v128_of(order)));
}

/* A channel in a high byte, times a factor times 4, has the colour delta in the doubled product's high half. */
WEBPXI_INLINE uint8x16_t webpxi_add_color_deltas_neon(uint8x16_t pixels, uint32_t channel_order, int16x8_t factors) {
    const int16x8_t channels = vreinterpretq_s16_u8(webpxi_order_channels_neon(pixels, channel_order));
    return vaddq_u8(pixels, vreinterpretq_u8_s16(vandq_s16(vqdmulhq_s16(channels, factors), vdupq_n_s16(255))));
}

static void webpxi_uncross_color_neon(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits) {
    const int whole = width & ~3;
    for (int x = 0; x < whole;) {
        const int end = WEBPXI_MIN(x + (1 << bits), whole);
        const uint8x16_t tile = webpxi_v128_of(tiles[x >> bits]);
        const int16x8_t of_green = vshrq_n_s16(vreinterpretq_s16_u8(webpxi_order_channels_neon(tile, 0x00800180)), 6);
        const int16x8_t of_red = vshrq_n_s16(vreinterpretq_s16_u8(webpxi_order_channels_neon(tile, 0x80800280)), 6);
        for (; x < end; x += 4) {
            const uint8x16_t pixels = webpxi_add_color_deltas_neon(webpxi_v128_load(from + x), 0x01800180, of_green);
            webpxi_v128_store(to + x, webpxi_add_color_deltas_neon(pixels, 0x80800280, of_red));
        }
    }
    webpxi_uncross_color_from(whole, from, to, width, tiles, bits);
}

static void webpxi_add_green_neon(const uint32_t *from, uint32_t *to, int width) {
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        const uint8x16_t pixels = webpxi_v128_load(from + x);
        webpxi_v128_store(to + x, vaddq_u8(pixels, webpxi_order_channels_neon(pixels, 0x80018001)));
    }
    webpxi_add_green_scalar(from + x, to + x, width - x);
}

static void webpxi_extract_green_neon(const uint32_t *from, uint8_t *to, int width) {
    int x = 0;
    for (; x + 16 <= width; x += 16) vst1q_u8(to + x, vld4q_u8((const uint8_t *)(from + x)).val[1]);
    webpxi_extract_green_scalar(from + x, to + x, width - x);
}

#endif
#endif

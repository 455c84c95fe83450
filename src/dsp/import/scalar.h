/* A row of the caller's pixels to ARGB, in portable C. These define the vector forms. */
#ifndef WEBPXI_IMPORT_SCALAR_H
#define WEBPXI_IMPORT_SCALAR_H

#include "../../base/formats.h"
#include "../argb.h"

/* A green_mask of WEBPXI_RED_AND_BLUE takes green from those, as the subtract-green transform does; 0 does not. */

/* What an absent alpha becomes. */
WEBPXI_INLINE uint32_t webpxi_implied_alpha(const webpxi_format *format) {
    return format->bits[WEBPXI_ALPHA] ? 0 : WEBPXI_ARGB_BLACK;
}

/* Each channel's offset in its own byte, for a byte shuffle; the top bit marks an absent alpha. */
WEBPXI_INLINE uint32_t webpxi_channel_order(const webpxi_format *format) {
    return webpxi_load_le32(format->places) | (webpxi_implied_alpha(format) & 0x80000000u);
}

WEBPXI_INLINE uint32_t webpxi_subtract_green(uint32_t pixel, uint32_t green_mask) {
    return webpxi_argb_subtract(pixel, webpxi_argb_green_as_red_and_blue(pixel) & green_mask);
}

/* Like every importer, it reads no byte past the row and returns whether all the pixels are opaque. */
WEBPXI_NOINLINE int webpxi_import_bytes_scalar(const uint8_t *from, const webpxi_format *format, uint32_t *to,
                                               int count, uint32_t green_mask) {
    const webpxi_format layout = *format;
    const uint32_t implied = webpxi_implied_alpha(format);
    uint32_t common = WEBPXI_ARGB_BLACK;
    for (int i = 0; i < count; i++, from += layout.bytes) {
        uint32_t pixel = implied;
        WEBPXI_UNROLL
        for (int channel = 0; channel < WEBPXI_CHANNELS; channel++)
            pixel |= (uint32_t)from[layout.places[channel]] << 8 * channel;
        to[i] = webpxi_subtract_green(pixel, green_mask);
        common &= pixel;
    }
    return common == WEBPXI_ARGB_BLACK;
}

/* A field of 4 to 8 bits is widened by repeating its top bits, so that cutting it again gives it back. */
WEBPXI_NOINLINE int webpxi_import_words_scalar(const uint8_t *from, const webpxi_format *format, uint32_t *to,
                                               int count, uint32_t green_mask) {
    const webpxi_format layout = *format;
    uint32_t common = WEBPXI_ARGB_BLACK;
    for (int i = 0; i < count; i++) {
        uint32_t pixel = webpxi_implied_alpha(&layout);
        uint16_t word;
        memcpy(&word, from + 2 * i, sizeof word);
        for (int channel = 0; channel < WEBPXI_CHANNELS; channel++) {
            const uint32_t top = (uint32_t)word >> layout.places[channel] << (8 - layout.bits[channel]) & 255;
            pixel |= (top | top >> layout.bits[channel]) << 8 * channel;
        }
        to[i] = webpxi_subtract_green(pixel, green_mask);
        common &= pixel;
    }
    return common == WEBPXI_ARGB_BLACK;
}

/* In place, to the nearest value. A colour above its alpha gives 255, and alpha 0 gives black. */
WEBPXI_NOINLINE void webpxi_unpremultiply_scalar(uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) {
        const uint32_t pixel = pixels[i], alpha = pixel >> 24;
        if (alpha == 255) continue;
        pixels[i] = alpha << 24;
        for (int shift = 0; alpha && shift < 24; shift += 8)
            pixels[i] |= WEBPXI_MIN(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
    }
}

/* In place: pixels of alpha 0 become black. */
WEBPXI_NOINLINE void webpxi_clear_hidden_scalar(uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) pixels[i] = pixels[i] >> 24 ? pixels[i] : 0;
}

#endif

/* A row of ARGB to the formats that only move or drop bits, and rows of planes to ARGB for the scaler, in portable C.
   These define the vector forms. */
#ifndef WEBPXI_PACK_SCALAR_H
#define WEBPXI_PACK_SCALAR_H

#include "../../base/formats.h"
#include "../argb.h"

WEBPXI_NOINLINE void webpxi_pack_alpha_first_scalar(const uint32_t *argb, uint8_t *to, int count) {
    for (int x = 0; x < count; x++, to += 4) webpxi_store_le32(to, webpxi_swap32(argb[x]));
}

/* Each field takes its channel's top bits. */
WEBPXI_NOINLINE void webpxi_pack_words_scalar(const uint32_t *argb, const webpxi_format *format, uint8_t *to,
                                              int count) {
    const webpxi_format layout = *format;
    for (int x = 0; x < count; x++, to += 2) {
        uint16_t word = 0;
        for (int channel = 0; channel < WEBPXI_CHANNELS; channel++)
            word |= (uint16_t)((argb[x] >> 8 * channel & 255) >> (8 - layout.bits[channel]) << layout.places[channel]);
        memcpy(to, &word, sizeof word);
    }
}

/* Luma becomes blue. A row of alphas may be NULL, for opaque. */
WEBPXI_NOINLINE void webpxi_pack_luma_scalar(const uint8_t *luma, const uint8_t *alphas, uint32_t *to, int width) {
    for (int x = 0; x < width; x++) to[x] = (alphas ? (uint32_t)alphas[x] << 24 : WEBPXI_ARGB_BLACK) | luma[x];
}

/* U and V become blue and green. Their alpha is the average, rounded up, of the pixels in their two rows of luma. */
WEBPXI_NOINLINE void webpxi_pack_chroma_scalar(const uint8_t *pairs, const uint8_t *alphas, uint32_t *to, int width,
                                               int is_second_row) {
    for (int x = 0; x < width; x += 2, to++) {
        const uint32_t alpha = alphas ? ((uint32_t)alphas[x] + alphas[x + (x + 1 < width)] + 1) / 2 : 255;
        *to = is_second_row ? ((*to >> 24) + alpha + 1) / 2 << 24 | (*to & 0xffff)
                            : alpha << 24 | webpxi_load_le16(pairs + x);
    }
}

#endif

/* A row of ARGB to the formats that only move or drop bits, in portable C. These define the vector forms. */
#ifndef WEBPXI_PACK_SCALAR_H
#define WEBPXI_PACK_SCALAR_H

#include "../../base/formats.h"
#include "../../base/platform.h"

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

#endif

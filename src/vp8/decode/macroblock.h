/* What entropy decoding tells reconstruction about a macroblock. */
#ifndef WEBPXI_VP8_MACROBLOCK_H
#define WEBPXI_VP8_MACROBLOCK_H

#include "../../dsp/vp8/layout.h"

/* Coefficients lie in one run for a row, with only the parts that each macroblock has: Y2, luma, then chroma. */
enum {
    WEBPXI_VP8_Y2_SIZE = 16,
    WEBPXI_VP8_LUMA_SIZE = 4 * WEBPXI_VP8_STRIP,
    WEBPXI_VP8_CHROMA_SIZE = 2 * WEBPXI_VP8_STRIP,
    WEBPXI_VP8_MACROBLOCK_SIZE = WEBPXI_VP8_Y2_SIZE + WEBPXI_VP8_LUMA_SIZE + WEBPXI_VP8_CHROMA_SIZE
};

typedef struct webpxi_vp8_macroblock {
    uint8_t luma_modes[16]; /* all the same without subblocks */
    uint8_t has_subblocks;  /* its mode is B_PRED */
    uint8_t chroma_mode, segment, is_skipped;
    uint8_t has_y2, has_luma, has_chroma; /* has tokens there; Y2 brings the luma part too */
    uint16_t peaks[2][2]; /* of luma and chroma, DC and AC: the largest level, or 0 if that is under 11 */
} webpxi_vp8_macroblock;

#endif

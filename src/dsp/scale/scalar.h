/* The steps of scaling a row, in portable C. These define the vector forms.

   A level is a channel times its pixel's alpha, halved: 0 to 32512, four to a pixel. A sum is twice some levels, each
   times its weight, and the weights of one sum add up to less than 2^15. */
#ifndef WEBPXI_SCALE_SCALAR_H
#define WEBPXI_SCALE_SCALAR_H

#include "../argb.h"

/* level * this >> 16 is level / 127.5. */
enum { WEBPXI_LEVEL_TO_BYTE = 514, WEBPXI_HALF_BYTE_IN_LEVELS = 64 };

/* Down the picture. A channel whose byte is set in `unweighted` counts as opaque: alpha, and premultiplied colour. */
WEBPXI_NOINLINE void webpxi_add_weighted_scalar(const uint32_t *argb, uint32_t *sums, int count, uint32_t weight,
                                                uint32_t unweighted) {
    for (int x = 0; x < count; x++)
        for (int shift = 0; shift < 32; shift += 8)
            *sums++ += (argb[x] >> shift & 255) * ((argb[x] >> 24 | unweighted >> shift) & 255) * weight;
}

/* Divides by the weights' total, whose reciprocal has 30 fraction bits, and zeroes the sums. It works on whole groups
   of four pixels. */
static void webpxi_sums_to_levels_scalar(uint32_t *sums, int16_t *levels, int count, uint32_t reciprocal) {
    for (size_t i = 0; i < ((size_t)count + 3) / 4 * 16; i++) {
        levels[i] = (int16_t)((((sums[i] + (1 << 14)) >> 15) * reciprocal + (1 << 15)) >> 16);
        sums[i] = 0;
    }
}

/* Across a row. Each pixel has `taps` weights, an even number, for the levels from its own first pixel on. */
static void webpxi_filter_levels_scalar(const int16_t *levels, const int *firsts, const int16_t *weights, int taps,
                                        uint32_t *sums, int count) {
    for (int x = 0; x < count; x++, sums += 4) {
        const int16_t *from = levels + 4 * (size_t)firsts[x];
        for (int tap = 0; tap < taps; tap++, weights++)
            for (int channel = 0; channel < 4; channel++) sums[channel] += (uint32_t)(2 * *from++ * *weights);
    }
}

/* Gives premultiplied pixels, and returns whether all are opaque. */
WEBPXI_NOINLINE int webpxi_levels_to_argb_scalar(const int16_t *levels, uint32_t *argb, int count) {
    uint32_t common = WEBPXI_ARGB_BLACK;
    for (int x = 0; x < count; x++) {
        uint32_t pixel = 0;
        for (int shift = 0; shift < 32; shift += 8)
            pixel |= (uint32_t)((*levels++ + WEBPXI_HALF_BYTE_IN_LEVELS) * WEBPXI_LEVEL_TO_BYTE >> 16) << shift;
        common &= argb[x] = pixel;
    }
    return common == WEBPXI_ARGB_BLACK;
}

/* Mends those pixels for straight alpha. It divides the levels, which keep the colour of a faint pixel. */
static inline void webpxi_unpremultiply_levels(const int16_t *levels, uint32_t *argb, int count) {
    for (int x = 0; x < count; x++, levels += 4) {
        uint32_t pixel = argb[x] & WEBPXI_ARGB_BLACK;
        if (!pixel || pixel == WEBPXI_ARGB_BLACK) continue;
        const uint32_t scale = (255u << 23) / (uint32_t)levels[3];
        WEBPXI_UNROLL
        for (int channel = 0; channel < 3; channel++)
            pixel |= ((uint32_t)levels[channel] * scale + (1 << 22)) >> 23 << 8 * channel;
        argb[x] = pixel;
    }
}

#endif

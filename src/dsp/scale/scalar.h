/* The steps of scaling a row, in portable C. These define the vector forms.

   Each step keeps four numbers to a pixel, a channel times the pixel's alpha. A strip is the weighted sum of a few rows
   in 16 bits; a sum is the weighted sum, across, of some strips in 32; a level is their average, halved: 0 to 32512.
   Lanczos overshoots, so until it is clamped it works in levels of half that size, which may be negative. */
#ifndef WEBPXI_SCALE_SCALAR_H
#define WEBPXI_SCALE_SCALAR_H

#include "../argb.h"

/* level * this >> 16 is level / 127.5. */
enum { WEBPXI_LEVEL_TO_BYTE = 514, WEBPXI_HALF_BYTE_IN_LEVELS = 64 };

/* An empty strip is filled with this byte, which makes its numbers fit a signed multiply. */
enum { WEBPXI_EMPTY_STRIP_BYTE = 0x80, WEBPXI_STRIP_BIAS = 0x10000 - 0x101 * WEBPXI_EMPTY_STRIP_BYTE };

/* Each pixel of the output has `taps` weights, an even number, for the strip from its own first pixel on. */
typedef struct webpxi_row_filter {
    int *firsts;
    int16_t *weights;
    int taps;
    uint32_t bias; /* WEBPXI_STRIP_BIAS times one pixel's weights, which total less than 2^15 */
    int shift;     /* of each strip's share of a sum */
} webpxi_row_filter;

/* An even number of rows, and their weights. */
typedef struct webpxi_column_filter {
    const int16_t *const *rows;
    const int16_t *weights;
    int taps, shift;
} webpxi_column_filter;

/* Down the picture. The weights have 16 fraction bits, and those of a strip total at most 1. A channel whose byte is
   set in `unweighted` counts as opaque: alpha, and premultiplied colour. */
WEBPXI_NOINLINE void webpxi_add_to_strip_scalar(const uint32_t *argb, int16_t *strip, int count, uint32_t weight,
                                                uint32_t unweighted) {
    for (int x = 0; x < count; x++) {
        for (int shift = 0; shift < 32; shift += 8, strip++) {
            const uint32_t product = (argb[x] >> shift & 255) * ((argb[x] >> 24 | unweighted >> shift) & 255);
            *strip = (int16_t)(*strip + (int)(product * weight >> 16));
        }
    }
}

/* Across a row, adding to the sums. This and the next work on whole groups of four pixels. */
static void webpxi_filter_strip_scalar(const int16_t *strip, const webpxi_row_filter *filter, uint32_t *sums,
                                       int count) {
    for (size_t i = 0; i < ((size_t)count + 3) / 4 * 16; i++) {
        const int16_t *from = strip + 4 * (size_t)filter->firsts[i / 4] + i % 4;
        const int16_t *weights = filter->weights + i / 4 * (size_t)filter->taps;
        uint32_t sum = filter->bias;
        for (int tap = 0; tap < filter->taps; tap++, from += 4) sum += (uint32_t)(*from * weights[tap]);
        sums[i] += sum >> filter->shift;
    }
}

/* Multiplies by a reciprocal of 30 fraction bits, and zeroes the sums. */
static void webpxi_sums_to_levels_scalar(uint32_t *sums, int16_t *levels, int count, uint32_t reciprocal) {
    for (size_t i = 0; i < ((size_t)count + 3) / 4 * 16; i++) {
        levels[i] = (int16_t)((((sums[i] + (1 << 13)) >> 14) * reciprocal + (1 << 15)) >> 16);
        sums[i] = 0;
    }
}

enum { WEBPXI_OPAQUE_HALF_LEVEL = 255 * 255 / 4 };

/* Makes half levels, with each channel of an even pixel beside that of the next. `unweighted` is as above. */
WEBPXI_NOINLINE void webpxi_pair_pixels_scalar(const uint32_t *argb, int16_t *pairs, int count, uint32_t unweighted) {
    for (int x = 0; x < count; x++)
        for (int shift = 0; shift < 32; shift += 8)
            pairs[x / 2 * 8 + x % 2 + shift / 4] =
                (int16_t)((argb[x] >> shift & 255) * ((argb[x] >> 24 | unweighted >> shift) & 255) >> 2);
}

/* Across a row of those, to whole groups of four plain pixels. The firsts are even, and the taps a multiple of four. */
static void webpxi_filter_pairs_scalar(const int16_t *pairs, const webpxi_row_filter *filter, int16_t *to, int count) {
    for (size_t i = 0; i < ((size_t)count + 3) / 4 * 16; i++) {
        const int16_t *from = pairs + 4 * (size_t)filter->firsts[i / 4] + i % 4 * 2;
        const int16_t *weights = filter->weights + i / 4 * (size_t)filter->taps;
        int32_t sum = 1 << (filter->shift - 1);
        for (int tap = 0; tap < filter->taps; tap += 2, from += 8)
            sum += from[0] * weights[tap] + from[1] * weights[tap + 1];
        to[i] = (int16_t)(sum >> filter->shift);
    }
}

/* Down the picture. The count is of numbers, and a multiple of 16. */
static void webpxi_filter_columns_scalar(const webpxi_column_filter *filter, int16_t *to, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int32_t sum = 1 << (filter->shift - 1);
        for (int tap = 0; tap < filter->taps; tap++) sum += filter->rows[tap][i] * filter->weights[tap];
        to[i] = (int16_t)(sum >> filter->shift);
    }
}

/* Turns half levels into levels. Where alpha overshoots, the colours are scaled back with it, or the edge would glow.
 */
WEBPXI_NOINLINE void webpxi_clamp_levels_scalar(int16_t *levels, int count) {
    for (; count > 0; count--, levels += 4) {
        const int alpha = WEBPXI_MAX(levels[3], 0);
        const int scale = alpha > WEBPXI_OPAQUE_HALF_LEVEL ? (WEBPXI_OPAQUE_HALF_LEVEL << 16) / alpha + 1 : 1 << 16;
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) levels[i] = (int16_t)(webpxi_clamp(levels[i], 0, alpha) * scale >> 16 << 1);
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

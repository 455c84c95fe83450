/* Writes a photograph's literals. Its red and blue residuals are small, so one look-up serves both. */
#ifndef WEBPXI_VP8L_ENCODE_PAIRED_LITERALS_H
#define WEBPXI_VP8L_ENCODE_PAIRED_LITERALS_H

#include "../v128.h"
#include "literals.h"
#include "scalar.h"

enum {
    WEBPXI_PAIRED_REACH = 16,                         /* red and blue are paired from minus this to one under it */
    WEBPXI_PAIRED_SIDE = 2 * WEBPXI_PAIRED_REACH + 1, /* the last row and column are for values further out */
    WEBPXI_PAIRED_STRETCH = 256
};

/* A group's wide words have their bits at the top and the number of them at the bottom, so that a shift and an OR
   append one. Where red and blue are not paired, their word is longer than can be pushed. */
typedef struct webpxi_wide_words {
    const uint32_t *words; /* the usual ones */
    int has_alpha;
    int together; /* pixels to a push: 4 if alpha takes no bits; 2; or 1, which needs no wide words */
    uint64_t green[256], alpha[256], red_and_blue[WEBPXI_PAIRED_SIDE * WEBPXI_PAIRED_SIDE];
} webpxi_wide_words;

/* Each pixel's place in red_and_blue. It may round count up to a multiple of 16. */
WEBPXI_INLINE void webpxi_pair_colors(const uint32_t *pixels, int count, uint32_t *places) {
#if WEBPXI_V128
    for (int i = 0; i < count; i += 16) {
        WEBPXI_UNROLL
        for (int k = 0; k < 16; k += 4) {
            const webpxi_v128 bytes = webpxi_v128_min(
                webpxi_v128_add(webpxi_v128_load(pixels + i + k), webpxi_v128_of_8(WEBPXI_PAIRED_REACH)),
                webpxi_v128_of_16(WEBPXI_PAIRED_SIDE - 1));
            webpxi_v128_store(places + i + k, webpxi_v128_dot_s16(bytes, webpxi_v128_of(WEBPXI_PAIRED_SIDE << 16 | 1)));
        }
    }
#else
    for (int i = 0; i < count; i++)
        places[i] =
            WEBPXI_MIN(((pixels[i] >> 16) + WEBPXI_PAIRED_REACH) & 255, WEBPXI_PAIRED_SIDE - 1) * WEBPXI_PAIRED_SIDE +
            WEBPXI_MIN((pixels[i] + WEBPXI_PAIRED_REACH) & 255, WEBPXI_PAIRED_SIDE - 1);
#endif
}

/* Pushes `together` literals at a time, up to `stop` or to the first that do not fit. Gives how many it pushed. */
WEBPXI_INLINE ptrdiff_t webpxi_push_wide(webpxi_bit_cursor *cursor, const webpxi_wide_words *wide,
                                         const uint32_t *pixels, const uint32_t *places, ptrdiff_t count, int has_alpha,
                                         int together) {
    uint64_t held_bits = 0; /* pushing them a turn late keeps the next loads from waiting for this turn's sums */
    uint32_t held_length = 0;
    ptrdiff_t done = 0;
    for (count -= together; done <= count; done += together) {
        uint64_t bits = 0;
        uint32_t length = 0;
        WEBPXI_UNROLL
        for (int i = 0; i < together; i++) {
            const uint64_t
                green = wide->green[webpxi_byte_of(pixels + done + i, 1)],
                /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): each pixel has its place */
                pair = wide->red_and_blue[places[done + i]];
            const uint64_t alpha = has_alpha ? wide->alpha[webpxi_byte_of(pixels + done + i, 3)] : 0;
            bits = ((bits >> (green & 63) | green) >> (pair & 63) | pair) >> (alpha & 63) | alpha;
            length += (uint32_t)green + (uint32_t)pair + (uint32_t)alpha;
            WEBPXI_COMPUTE_NOW(bits);
            WEBPXI_COMPUTE_NOW(length);
        }
        if (WEBPXI_UNLIKELY(length > WEBPXI_MOST_PUSHED_BITS)) break;
        webpxi_push_bits(cursor, held_bits, held_length);
        held_bits = bits >> ((0 - length) & 63);
        held_length = length;
    }
    webpxi_push_bits(cursor, held_bits, held_length);
    return done;
}

/* Pushes pixels x to end of a row, each in the words of its tile's group. Tiles are WEBPXI_MEASURED_SIDE wide. It may
   read 15 pixels further, and needs room for eight bytes a pixel, and eight more. */
WEBPXI_INLINE void webpxi_push_paired(webpxi_bit_cursor *to, const webpxi_wide_words *groups, const uint8_t *tiles,
                                      const uint32_t *row, int x, int end) {
    uint32_t places[WEBPXI_PAIRED_STRETCH];
    webpxi_bit_cursor cursor = *to;
    while (x < end) {
        const int stretch_end =
            WEBPXI_MIN(x / WEBPXI_MEASURED_SIDE * WEBPXI_MEASURED_SIDE + WEBPXI_PAIRED_STRETCH, end);
        const uint32_t *place = places, *pixel = row + x;
        webpxi_pair_colors(pixel, stretch_end - x, places);
        while (x < stretch_end) {
            const webpxi_wide_words *const wide = groups + tiles[x >> WEBPXI_MEASURED_BITS];
            x = WEBPXI_MIN((x | (WEBPXI_MEASURED_SIDE - 1)) + 1, stretch_end);
            for (const uint32_t *const stop = row + x; pixel < stop;) {
                const ptrdiff_t done =
                    wide->together == 4   ? webpxi_push_wide(&cursor, wide, pixel, place, stop - pixel, 0, 4)
                    : wide->together == 1 ? 0
                    : wide->has_alpha     ? webpxi_push_wide(&cursor, wide, pixel, place, stop - pixel, 1, 2)
                                          : webpxi_push_wide(&cursor, wide, pixel, place, stop - pixel, 0, 2);
                const uint32_t *const next =
                    wide->together == 1 ? stop : WEBPXI_MIN(pixel + done + wide->together, stop);
                place += next - pixel;
                for (pixel += done; pixel < next; pixel++) webpxi_push_literal(&cursor, wide->words, pixel);
            }
        }
    }
    *to = cursor;
}

static void webpxi_push_paired_scalar(webpxi_bit_cursor *to, const webpxi_wide_words *groups, const uint8_t *tiles,
                                      const uint32_t *row, int x, int end) {
    webpxi_push_paired(to, groups, tiles, row, x, end);
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static void webpxi_push_paired_avx2(webpxi_bit_cursor *to, const webpxi_wide_words *groups,
                                                       const uint8_t *tiles, const uint32_t *row, int x, int end) {
    webpxi_push_paired(to, groups, tiles, row, x, end);
}
#endif

#endif

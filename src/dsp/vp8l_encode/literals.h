/* Writes pixels as literals. The one body is compiled twice, since BMI2's shifts make it much faster. */
#ifndef WEBPXI_VP8L_ENCODE_LITERALS_H
#define WEBPXI_VP8L_ENCODE_LITERALS_H

#include "../../base/platform.h"

/* A histogram holds a group's five alphabets end to end, and so does a table of prices or of code words. */
enum {
    WEBPXI_AT_RED = 0,
    WEBPXI_AT_BLUE = 256,
    WEBPXI_AT_ALPHA = 512,
    WEBPXI_AT_DISTANCE = 768,
    WEBPXI_AT_GREEN = 808
};

typedef struct webpxi_bit_cursor {
    uint8_t *next;
    uint64_t pending; /* under 8 bits between calls; they are in *next too */
    uint32_t pending_count;
} webpxi_bit_cursor;

/* count is at most 56. Eight bytes are written. */
WEBPXI_INLINE void webpxi_push_bits(webpxi_bit_cursor *cursor, uint64_t bits, uint32_t count) {
    cursor->pending |= bits << cursor->pending_count;
    cursor->pending_count += count;
    webpxi_store_le64(cursor->next, cursor->pending);
    cursor->next += cursor->pending_count >> 3;
    cursor->pending >>= cursor->pending_count & 56;
    cursor->pending_count &= 7;
}

WEBPXI_INLINE uint32_t webpxi_byte_of(const uint32_t *pixel, int index) {
    return ((const uint8_t *)pixel)[WEBPXI_BIG_ENDIAN ? 3 - index : index];
}

/* A word is a symbol's bits << 8 | how many they are. */
WEBPXI_INLINE void webpxi_push_literal(webpxi_bit_cursor *cursor, const uint32_t *words, const uint32_t *pixel,
                                       int with_alpha) {
    const uint64_t green = (words + WEBPXI_AT_GREEN)[webpxi_byte_of(pixel, 1)];
    const uint64_t red = (words + WEBPXI_AT_RED)[webpxi_byte_of(pixel, 2)];
    const uint64_t blue = (words + WEBPXI_AT_BLUE)[webpxi_byte_of(pixel, 0)];
    const uint64_t alpha = with_alpha ? (words + WEBPXI_AT_ALPHA)[webpxi_byte_of(pixel, 3)] : 0;
    const uint64_t colors = green >> 8 | (red >> 8) << (green & 63) | (blue >> 8) << ((green + red) & 63);
    const uint32_t color_count = (uint32_t)(green + red + blue), count = (color_count + (uint32_t)alpha) & 255;
    if (with_alpha && WEBPXI_UNLIKELY(count > 56)) {
        webpxi_push_bits(cursor, colors, color_count & 255);
        webpxi_push_bits(cursor, alpha >> 8, (uint32_t)alpha & 255);
    } else {
        webpxi_push_bits(cursor, colors | (alpha >> 8) << (color_count & 63), count);
    }
}

/* There must be room for eight bytes a pixel, and eight more. */
WEBPXI_INLINE void webpxi_push_literals(webpxi_bit_cursor *to, const uint32_t *words, const uint32_t *pixels,
                                        int count) {
    webpxi_bit_cursor cursor = *to;
    /* If one alpha takes no bits, it is the only one. */
    if (words[WEBPXI_AT_ALPHA + (*pixels >> 24)]) {
        for (int i = 0; i < count; i++) webpxi_push_literal(&cursor, words, pixels + i, 1);
    } else {
        for (int i = 0; i < count; i++) webpxi_push_literal(&cursor, words, pixels + i, 0);
    }
    *to = cursor;
}

static void webpxi_push_literals_scalar(webpxi_bit_cursor *to, const uint32_t *words, const uint32_t *pixels,
                                        int count) {
    webpxi_push_literals(to, words, pixels, count);
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static void webpxi_push_literals_avx2(webpxi_bit_cursor *to, const uint32_t *words,
                                                         const uint32_t *pixels, int count) {
    webpxi_push_literals(to, words, pixels, count);
}
#endif

#endif

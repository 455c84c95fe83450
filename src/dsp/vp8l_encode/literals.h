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

/* A code word is a symbol's bits << 16 | how many they are. A string is some of them, end to end. */
typedef struct webpxi_bit_string {
    uint64_t bits;
    uint32_t words; /* their sum, whose low byte is the length even if the bits no longer fit */
} webpxi_bit_string;

enum { WEBPXI_MOST_PUSHED_BITS = 56 };

WEBPXI_INLINE uint32_t webpxi_word_length(uint32_t word) {
    return word & 255;
}

WEBPXI_INLINE uint32_t webpxi_word_bits(uint32_t word) {
    return word >> 16;
}

WEBPXI_INLINE void webpxi_append_word(webpxi_bit_string *string, uint32_t word) {
    string->bits |= (uint64_t)webpxi_word_bits(word) << (string->words & 63);
    string->words += word;
}

/* Green alone, or the three colours. */
WEBPXI_INLINE void webpxi_append_colors(webpxi_bit_string *string, const uint32_t *words, const uint32_t *pixel,
                                        int channels) {
    webpxi_append_word(string, (words + WEBPXI_AT_GREEN)[webpxi_byte_of(pixel, 1)]);
    if (channels == 1) return;
    webpxi_append_word(string, (words + WEBPXI_AT_RED)[webpxi_byte_of(pixel, 2)]);
    webpxi_append_word(string, (words + WEBPXI_AT_BLUE)[webpxi_byte_of(pixel, 0)]);
}

WEBPXI_INLINE void webpxi_push_literal(webpxi_bit_cursor *cursor, const uint32_t *words, const uint32_t *pixel) {
    webpxi_bit_string string = {0, 0};
    const uint32_t alpha = (words + WEBPXI_AT_ALPHA)[webpxi_byte_of(pixel, 3)];
    webpxi_append_colors(&string, words, pixel, 3);
    if (WEBPXI_UNLIKELY(webpxi_word_length(string.words + alpha) > WEBPXI_MOST_PUSHED_BITS)) {
        webpxi_push_bits(cursor, string.bits, webpxi_word_length(string.words));
        string.bits = string.words = 0;
    }
    webpxi_append_word(&string, alpha);
    webpxi_push_bits(cursor, string.bits, webpxi_word_length(string.words));
}

/* Pushes `together` opaque literals at a time, for as long as they fit. Returns the first that is left. */
WEBPXI_INLINE const uint32_t *webpxi_push_together(webpxi_bit_cursor *cursor, const uint32_t *words,
                                                   const uint32_t *pixels, const uint32_t *end, int channels,
                                                   int together) {
    for (const uint32_t *const last = end - (size_t)(end - pixels) % (size_t)together; pixels < last;
         pixels += together) {
        webpxi_bit_string string = {0, 0};
        WEBPXI_UNROLL
        for (int i = 0; i < together; i++) webpxi_append_colors(&string, words, pixels + i, channels);
        if (WEBPXI_UNLIKELY(webpxi_word_length(string.words) > WEBPXI_MOST_PUSHED_BITS)) break;
        webpxi_push_bits(cursor, string.bits, webpxi_word_length(string.words));
    }
    return pixels;
}

/* There must be room for eight bytes a pixel, and eight more. */
WEBPXI_INLINE void webpxi_push_literals(webpxi_bit_cursor *to, const uint32_t *words, const uint32_t *pixels,
                                        int count) {
    const uint32_t *const end = pixels + count;
    webpxi_bit_cursor cursor = *to;
    /* If one value of a channel takes no bits, it is the only one. */
    if (!words[WEBPXI_AT_ALPHA + webpxi_byte_of(pixels, 3)]) {
        const int has_colors =
            words[WEBPXI_AT_RED + webpxi_byte_of(pixels, 2)] || words[WEBPXI_AT_BLUE + webpxi_byte_of(pixels, 0)];
        pixels = has_colors ? webpxi_push_together(&cursor, words, pixels, end, 3, 2)
                            : webpxi_push_together(&cursor, words, pixels, end, 1, 4);
    }
    for (; pixels < end; pixels++) webpxi_push_literal(&cursor, words, pixels);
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

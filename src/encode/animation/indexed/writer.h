/* Writes a plane's prefix codes and tokens. */
#ifndef WEBPXI_INDEXED_WRITER_H
#define WEBPXI_INDEXED_WRITER_H

#include "plane.h"

typedef struct webpxi_plane_writer {
    webpxi_bit_writer bits;
    const uint32_t *pixels; /* that each index is written as; NULL if they have only green */
    uint32_t channels[4][WEBPXI_VP8L_FIRST_CACHE_SYMBOL]; /* counts of green, red, blue and alpha, or their words */
    webpxi_shaping_space space;
} webpxi_plane_writer;

/* `code` is WEBPXI_VP8L_GREEN to WEBPXI_VP8L_ALPHA. */
WEBPXI_INLINE uint32_t webpxi_coded_channel(uint32_t pixel, int code) {
    return pixel >> (0x18001008 >> 8 * code & 31) & 255;
}

WEBPXI_NOINLINE void webpxi_count_channels(webpxi_plane_writer *writer, const uint32_t *pixels, const uint32_t *counts,
                                           int size) {
    memset(writer->channels, 0, sizeof writer->channels);
    for (int i = 0; i < size; i++) {
        WEBPXI_UNROLL
        for (int code = 0; code < 4; code++) writer->channels[code][webpxi_coded_channel(pixels[i], code)] += counts[i];
    }
}

WEBPXI_BEGIN_COMPACT

/* Describes a code for these counts, and turns them into its words. Returns the bits of what they counted. */
WEBPXI_NOINLINE uint32_t webpxi_write_code_of(webpxi_plane_writer *writer, uint32_t *counts, int code) {
    const int size = webpxi_vp8l_alphabet_size(code, 0);
    uint8_t lengths[WEBPXI_VP8L_FIRST_CACHE_SYMBOL];
    const uint64_t bits = webpxi_choose_lengths(&writer->space, counts, size, 1, lengths);
    webpxi_describe_code(&writer->space.header, lengths, size, &writer->bits);
    webpxi_code_words(lengths, size, counts);
    return (uint32_t)bits;
}

/* Each index is written as one of `pixels`, which with several groups must have only green. Leaves each group's words
 * for green and distances in place of its counts, and returns the bits of the tokens. */
WEBPXI_NOINLINE uint32_t webpxi_write_plane_codes(webpxi_plane_writer *writer, const webpxi_plane *plane,
                                                  const uint32_t *pixels, int is_green_only) {
    uint32_t bits = 0, *const green = writer->channels[WEBPXI_VP8L_GREEN];
    writer->pixels = is_green_only ? NULL : pixels;
    for (int group = 0; group < plane->group_count; group++) {
        uint32_t *const counts = plane->counts[group];
        bits += webpxi_plane_extra_bits(counts);
        webpxi_count_channels(writer, pixels, counts, plane->symbols);
        memcpy(green + WEBPXI_KEY_LENGTH, counts + WEBPXI_KEY_LENGTH, WEBPXI_VP8L_LENGTH_SYMBOLS * sizeof *green);
        for (int code = WEBPXI_VP8L_GREEN; code <= WEBPXI_VP8L_ALPHA; code++) {
            if (code != WEBPXI_VP8L_GREEN && is_green_only)
                webpxi_describe_simple_code(&writer->bits, 0, 0);
            else
                bits += webpxi_write_code_of(writer, writer->channels[code], code);
        }
        bits += webpxi_write_code_of(writer, counts + WEBPXI_KEY_DISTANCE, WEBPXI_VP8L_DISTANCE);
        for (int index = 0; index < plane->symbols; index++) counts[index] = green[pixels[index] >> 8 & 255];
        memcpy(counts + WEBPXI_KEY_LENGTH, green + WEBPXI_KEY_LENGTH, WEBPXI_VP8L_LENGTH_SYMBOLS * sizeof *green);
    }
    return bits;
}

WEBPXI_END_COMPACT

/* A word, and as many of the value's low bits as a length or distance symbol has extra. */
WEBPXI_NOINLINE void webpxi_put_plane_word(webpxi_plane_writer *writer, uint32_t word, uint32_t symbol,
                                           uint32_t value) {
    const uint32_t extra_bits = (uint32_t)webpxi_vp8l_extra_bits((int)symbol), length = webpxi_word_length(word);
    webpxi_put_bits_inline(&writer->bits,
                           webpxi_word_bits(word) | (uint64_t)(value & ((1u << extra_bits) - 1)) << length,
                           length + extra_bits);
}

WEBPXI_NOINLINE void webpxi_write_plane_tokens(webpxi_plane_writer *writer, const webpxi_plane *plane) {
    const uint32_t *copy = plane->copies, *const pixels = writer->pixels;
    const uint8_t *const groups = plane->groups;
    uint32_t(*const words)[WEBPXI_KEYS] = plane->counts;
    webpxi_bit_writer bits = writer->bits;
    for (const webpxi_plane_token *token = plane->tokens, *end = token + plane->token_count; token < end; token++) {
        const uint32_t *const row = words[groups[token->tile]], key = token->key;
        webpxi_put_bits_inline(&bits, webpxi_word_bits(row[key]), webpxi_word_length(row[key]));
        if (key < WEBPXI_KEY_LENGTH && !pixels) continue;
        writer->bits = bits;
        if (key < WEBPXI_KEY_LENGTH) {
            for (int code = WEBPXI_VP8L_RED; code <= WEBPXI_VP8L_ALPHA; code++)
                webpxi_put_plane_word(writer, writer->channels[code][webpxi_coded_channel(pixels[key], code)], 0, 0);
        } else {
            const uint32_t distance_key = (++token)->key;
            webpxi_put_plane_word(writer, 0, key - WEBPXI_KEY_LENGTH, *copy >> 20);
            webpxi_put_plane_word(writer, row[distance_key], distance_key - WEBPXI_KEY_DISTANCE, *copy++);
        }
        bits = writer->bits;
    }
    writer->bits = bits;
}

#endif

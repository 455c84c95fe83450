/* Reads the description of one prefix code. */
#ifndef WEBPXI_VP8L_DECODE_CODE_LENGTHS_H
#define WEBPXI_VP8L_DECODE_CODE_LENGTHS_H

#include "bits.h"
#include "lookup.h"

static inline void webpxi_code_clear(webpxi_code_listing *code) {
    memset(code->per_length, 0, sizeof code->per_length);
    code->count = 0;
}

/* Symbols come in rising order. A length of 0 is overwritten by the next symbol, which spares a branch. */
WEBPXI_INLINE int webpxi_code_append(webpxi_code_listing *code, int count, int symbol, uint32_t length) {
    code->symbols[count] = (uint16_t)((uint32_t)symbol << 4 | length);
    code->per_length[length]++;
    return count + (length != 0);
}

static inline const webpx_error *webpxi_code_check(const webpxi_code_listing *code) {
    uint32_t filled = 0;
    if (code->count == 0) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code has no symbols");
    if (code->count == 1) return NULL;
    for (int length = 1; length <= WEBPXI_VP8L_MAX_CODE_BITS; length++) filled = 2 * filled + code->per_length[length];
    if (filled < 1u << WEBPXI_VP8L_MAX_CODE_BITS) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code is incomplete");
    if (filled > 1u << WEBPXI_VP8L_MAX_CODE_BITS) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code is over-subscribed");
    return NULL;
}

/* As in libwebp, a symbol past the alphabet is left out. */
static inline void webpxi_read_simple_code(webpxi_bit_reader *reader, int alphabet, webpxi_code_listing *code) {
    const int flags = webpxi_read_bits(reader, 2);
    const int first = webpxi_read_bits(reader, flags & 2 ? 8 : 1);
    const int second = flags & 1 ? webpxi_read_bits(reader, 8) : first;
    const int low = WEBPXI_MIN(first, second), high = WEBPXI_MAX(first, second);
    webpxi_code_clear(code);
    if (low < alphabet) code->count = webpxi_code_append(code, 0, low, 1);
    if (high < alphabet && high != low) code->count = webpxi_code_append(code, 1, high, 1);
}

static inline const webpx_error *webpxi_read_code_of_lengths(webpxi_bit_reader *reader, webpxi_code_listing *code) {
    uint8_t lengths[WEBPXI_VP8L_CODE_LENGTH_SYMBOLS] = {0};
    const int stored = 4 + webpxi_read_bits(reader, 4);
    webpxi_bits bits = reader->bits;
    int count = 0;
    webpxi_bits_guard(reader, &bits);
    for (int place = 0; place < stored; place++) {
        if (place % 16 == 0) webpxi_bits_refill(&bits);
        lengths[webpxi_vp8l_code_length_order(place)] = (uint8_t)webpxi_bits_take(&bits, 3);
    }
    reader->bits = bits;
    webpxi_code_clear(code);
    for (int symbol = 0; symbol < WEBPXI_VP8L_CODE_LENGTH_SYMBOLS; symbol++)
        count = webpxi_code_append(code, count, symbol, lengths[symbol]);
    code->count = count;
    return webpxi_code_check(code);
}

static inline const webpx_error *webpxi_read_normal_code(webpxi_bit_reader *reader, int alphabet,
                                                         webpxi_code_listing *code) {
    uint32_t table[1 << WEBPXI_VP8L_MAX_CODE_LENGTH_BITS];
    WEBPXI_TRY(webpxi_read_code_of_lengths(reader, code));
    const int root_bits = webpxi_code_longest(code);
    const uint32_t mask = (1u << root_bits) - 1;
    webpxi_lookup_fill(table, root_bits, code, 8);

    int reads_left = alphabet;
    if (webpxi_read_bits(reader, 1)) reads_left = 2 + webpxi_read_bits(reader, 2 + 2 * webpxi_read_bits(reader, 3));
    if (reads_left > alphabet) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code has more lengths than symbols");

    webpxi_bits bits = reader->bits;
    uint32_t repeated = WEBPXI_VP8L_INITIAL_REPEATED_LENGTH;
    int symbol = 0, count = 0;
    webpxi_code_clear(code);
    webpxi_bits_guard(reader, &bits);
    webpxi_bits_refill(&bits);
    for (; symbol < alphabet && reads_left; reads_left--) {
        const uint32_t entry = table[bits.buffer & mask], length = entry >> 8;
        webpxi_bits_guard(reader, &bits);
        webpxi_bits_refill(&bits);
        webpxi_bits_drop(&bits, entry);
        if (length < WEBPXI_VP8L_REPEAT_LAST) {
            count = webpxi_code_append(code, count, symbol++, length);
            repeated = length ? length : repeated;
        } else if (length == WEBPXI_VP8L_REPEAT_LAST) {
            const int end = symbol + 3 + (int)webpxi_bits_take(&bits, 2);
            for (int i = symbol; i < WEBPXI_MIN(end, alphabet); i++)
                count = webpxi_code_append(code, count, i, repeated);
            symbol = end;
        } else {
            const int many = length == WEBPXI_VP8L_REPEAT_MANY_ZEROS;
            symbol += (many ? 11 : 3) + (int)webpxi_bits_take(&bits, many ? 7 : 3);
        }
    }
    reader->bits = bits;
    code->count = count;
    if (symbol > alphabet) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code repeats a length past its last symbol");
    return NULL;
}

/* A code that comes back without an error is complete, or has one symbol. */
static inline const webpx_error *webpxi_read_code(webpxi_bit_reader *reader, int alphabet, webpxi_code_listing *code) {
    if (webpxi_read_bits(reader, 1)) {
        webpxi_read_simple_code(reader, alphabet, code);
    } else {
        WEBPXI_TRY(webpxi_read_normal_code(reader, alphabet, code));
    }
    return webpxi_code_check(code);
}

#endif

/* Reads the description of one prefix code (RFC 9649, 3.7.2.1). It can stop after any code length. */
#ifndef WEBPXI_VP8L_DECODE_CODE_LENGTHS_H
#define WEBPXI_VP8L_DECODE_CODE_LENGTHS_H

#include "bits.h"
#include "lookup.h"

typedef struct webpxi_code_reader {
    webpxi_code_listing code;
    int is_under_way; /* a normal code's lengths have begun, and the fields below hold */
    int symbol, reads_left;
    uint32_t repeated, mask;
    uint32_t table[1 << WEBPXI_VP8L_MAX_CODE_LENGTH_BITS]; /* of the code that codes the lengths */
} webpxi_code_reader;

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

static inline const webpx_error *webpxi_start_normal_code(webpxi_bit_reader *reader, int alphabet,
                                                          webpxi_code_reader *state) {
    WEBPXI_TRY(webpxi_read_code_of_lengths(reader, &state->code));
    const int root_bits = webpxi_code_longest(&state->code);
    state->mask = (1u << root_bits) - 1;
    webpxi_lookup_fill(state->table, root_bits, &state->code, 8);
    state->reads_left = alphabet;
    if (webpxi_read_bits(reader, 1))
        state->reads_left = 2 + webpxi_read_bits(reader, 2 + 2 * webpxi_read_bits(reader, 3));
    if (state->reads_left > alphabet) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code has more lengths than symbols");
    WEBPXI_TRY(webpxi_bits_commit(reader));
    webpxi_code_clear(&state->code);
    state->symbol = 0;
    state->repeated = WEBPXI_VP8L_INITIAL_REPEATED_LENGTH;
    state->is_under_way = 1;
    return NULL;
}

WEBPXI_INLINE uint32_t webpxi_repeat_bits(uint32_t length) {
    return length < WEBPXI_VP8L_REPEAT_LAST ? 0 : length == WEBPXI_VP8L_REPEAT_MANY_ZEROS ? 7 : length - 14;
}

static inline const webpx_error *webpxi_read_code_lengths(webpxi_bit_reader *reader, int alphabet,
                                                          webpxi_code_reader *state) {
    webpxi_code_listing *code = &state->code;
    webpxi_bits bits = reader->bits;
    const uint32_t mask = state->mask;
    uint32_t repeated = state->repeated;
    int symbol = state->symbol, count = code->count, reads_left = state->reads_left;
    webpxi_bits_guard(reader, &bits);
    webpxi_bits_refill(&bits);
    for (; symbol < alphabet && reads_left; reads_left--) {
        const uint32_t entry = state->table[bits.buffer & mask], length = entry >> 8;
        if (WEBPXI_UNLIKELY(reader->end - bits.next < WEBPXI_BITS_MARGIN)) {
            webpxi_bits_guard(reader, &bits);
            if (webpxi_bits_left(reader, &bits) < (entry & 255) + webpxi_repeat_bits(length)) break;
        }
        webpxi_bits_refill(&bits);
        webpxi_bits_drop(&bits, entry);
        if (length < WEBPXI_VP8L_REPEAT_LAST) {
            count = webpxi_code_append(code, count, symbol++, length);
            repeated = length ? length : repeated;
            continue;
        }
        const int least = length == WEBPXI_VP8L_REPEAT_MANY_ZEROS ? 11 : 3;
        const int end = symbol + least + (int)webpxi_bits_take(&bits, webpxi_repeat_bits(length));
        for (; length == WEBPXI_VP8L_REPEAT_LAST && symbol < WEBPXI_MIN(end, alphabet); symbol++)
            count = webpxi_code_append(code, count, symbol, repeated);
        symbol = end;
    }
    reader->bits = bits;
    code->count = count;
    state->symbol = symbol;
    state->reads_left = reads_left;
    state->repeated = repeated;
    state->is_under_way = symbol < alphabet && reads_left;
    if (symbol > alphabet) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code repeats a length past its last symbol");
    return NULL;
}

/* A code that comes back without an error is complete, or has one symbol. */
static inline const webpx_error *webpxi_read_code(webpxi_bit_reader *reader, int alphabet, webpxi_code_reader *state) {
    if (!state->is_under_way && webpxi_read_bits(reader, 1)) {
        webpxi_read_simple_code(reader, alphabet, &state->code);
    } else {
        if (!state->is_under_way) WEBPXI_TRY(webpxi_start_normal_code(reader, alphabet, state));
        WEBPXI_TRY(webpxi_read_code_lengths(reader, alphabet, state));
    }
    WEBPXI_TRY(webpxi_bits_commit(reader));
    return state->is_under_way ? webpxi_bits_ran_out() : webpxi_code_check(&state->code);
}

#endif

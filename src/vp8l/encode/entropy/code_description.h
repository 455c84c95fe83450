/* Describes a prefix code as the format sends it: a simple code, or run-length coded lengths. */
#ifndef WEBPXI_VP8L_ENCODE_CODE_DESCRIPTION_H
#define WEBPXI_VP8L_ENCODE_CODE_DESCRIPTION_H

#include "bit_writer.h"
#include "prefix_code.h"

enum { WEBPXI_PADDED_LENGTH_SYMBOLS = (WEBPXI_VP8L_CODE_LENGTH_SYMBOLS + 7) / 8 * 8 };

/* Code lengths as the format sends them. */
typedef struct webpxi_length_runs {
    uint16_t items[WEBPXI_VP8L_MAX_ALPHABET]; /* extra bits << 8 | symbol */
    int count;
    int ends_early; /* the count is sent in place of the last zeros */
    uint32_t counts[WEBPXI_PADDED_LENGTH_SYMBOLS];
    uint8_t lengths[WEBPXI_PADDED_LENGTH_SYMBOLS];
} webpxi_length_runs;

typedef struct webpxi_header_space {
    webpxi_code_space code;
    webpxi_length_runs runs;
} webpxi_header_space;

WEBPXI_INLINE int webpxi_run_extra_bits(int symbol) {
    return symbol < WEBPXI_VP8L_REPEAT_LAST ? 0 : symbol == WEBPXI_VP8L_REPEAT_MANY_ZEROS ? 7 : symbol - 14;
}

WEBPXI_INLINE void webpxi_add_run(webpxi_length_runs *runs, int symbol, int extra) {
    runs->items[runs->count++] = (uint16_t)(extra << 8 | symbol);
    runs->counts[symbol]++;
}

/* `last` is the last symbol in use. */
static inline void webpxi_list_runs(webpxi_length_runs *runs, const uint8_t *lengths, int size, int last) {
    int repeated = WEBPXI_VP8L_INITIAL_REPEATED_LENGTH;
    runs->count = 0;
    runs->ends_early = size - last > 139;
    memset(runs->counts, 0, sizeof runs->counts);
    if (runs->ends_early) size = last + 1;
    for (int i = 0; i < size;) {
        const int length = lengths[i];
        int run = 1;
        if (i + 2 < size && (lengths[i + 1] == length) & (lengths[i + 2] == length) & (!length | (length == repeated)))
            for (run = 3; i + run < size && run < (length ? 9 : 138) && lengths[i + run] == length;) run++;
        if (run < 3) {
            webpxi_add_run(runs, length, 0);
            repeated = length ? length : repeated;
        } else if (length) {
            run = run == 8 ? 5 : WEBPXI_MIN(run, 6);
            webpxi_add_run(runs, WEBPXI_VP8L_REPEAT_LAST, run - 3);
        } else if (run < 11) {
            webpxi_add_run(runs, WEBPXI_VP8L_REPEAT_ZERO, run - 3);
        } else {
            webpxi_add_run(runs, WEBPXI_VP8L_REPEAT_MANY_ZEROS, run - 11);
        }
        i += run;
    }
}

static inline int webpxi_describe_simple_code(webpxi_bit_writer *writer, int first, int last) {
    const int first_bits = first < 2 ? 1 : 8;
    if (writer) {
        webpxi_put_bits(writer, 1 | (first != last) << 1 | (first >= 2) << 2 | first << 3, 3 + first_bits);
        if (first != last) webpxi_put_bits(writer, last, 8);
    }
    return 3 + first_bits + (first != last ? 8 : 0);
}

/* Returns the bits that describe a code, and writes them unless writer is NULL. */
WEBPXI_NOINLINE int webpxi_describe_code(webpxi_header_space *space, const uint8_t *lengths, int size,
                                         webpxi_bit_writer *writer) {
    webpxi_length_runs *runs = &space->runs;
    int first = 0, last = size - 1;
    while (last >= 8 && !webpxi_load_le64(lengths + last - 7)) last -= 8;
    while (last > 0 && !lengths[last]) last--;
    while (first + 8 <= last && !webpxi_load_le64(lengths + first)) first += 8;
    while (first < last && !lengths[first]) first++;
    if (last < 256 && (first == last || (lengths[first] == 1 && lengths[last] == 1)))
        return webpxi_describe_simple_code(writer, first, last);

    webpxi_list_runs(runs, lengths, size, last);
    const int used = webpxi_code_lengths(&space->code, runs->counts, WEBPXI_VP8L_CODE_LENGTH_SYMBOLS,
                                         WEBPXI_VP8L_MAX_CODE_LENGTH_BITS, runs->lengths);
    int sent = WEBPXI_VP8L_CODE_LENGTH_SYMBOLS;
    while (sent > 4 && !runs->lengths[webpxi_vp8l_code_length_order(sent - 1)]) sent--;
    const int count_pairs = webpxi_floor_log2((uint32_t)(runs->count - 2) | 1) / 2;
    int bits = 6 + 3 * sent + (runs->ends_early ? 5 + 2 * count_pairs : 0);
    for (int symbol = 0; symbol < WEBPXI_VP8L_CODE_LENGTH_SYMBOLS; symbol++)
        bits += (int)runs->counts[symbol] * ((used > 1 ? runs->lengths[symbol] : 0) + webpxi_run_extra_bits(symbol));
    if (!writer) return bits;

    uint32_t words[WEBPXI_PADDED_LENGTH_SYMBOLS];
    webpxi_code_words(runs->lengths, WEBPXI_VP8L_CODE_LENGTH_SYMBOLS, words);
    webpxi_put_bits(writer, (sent - 4) << 1, 5);
    for (int place = 0; place < sent; place++)
        webpxi_put_bits(writer, runs->lengths[webpxi_vp8l_code_length_order(place)], 3);
    webpxi_put_bits(writer, runs->ends_early, 1);
    if (runs->ends_early) webpxi_put_bits(writer, count_pairs | (runs->count - 2) << 3, 5 + 2 * count_pairs);
    webpxi_bit_writer local = *writer;
    for (int i = 0; i < runs->count; i++) {
        const int symbol = runs->items[i] & 255;
        const uint32_t length = webpxi_word_length(words[symbol]);
        webpxi_put_bits_inline(&local, webpxi_word_bits(words[symbol]) | (uint32_t)(runs->items[i] >> 8) << length,
                               length + (uint32_t)webpxi_run_extra_bits(symbol));
    }
    *writer = local;
    return bits;
}

#endif

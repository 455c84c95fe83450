/* For a busy group of an image without a colour cache: a state machine that takes up to two literals in one look-up.

   Each look-up waits for the one before, and how many symbols fit its index is too even a chance for a branch. So all
   look-ups are treated alike: each takes what fits, and names the table for the next. Its step is all that the next one
   waits for, and steps stand apart from values so that they stay in the nearest cache. Only backward references and the
   very longest codes are left to the ordinary tables. */
#ifndef WEBPXI_VP8L_DECODE_QUICK_TABLE_H
#define WEBPXI_VP8L_DECODE_QUICK_TABLE_H

#include "pair_tables.h"

enum {
    /* The states, by the symbol that is due. Long codes all begin with the same few ones, which the step into the last
       state takes. */
    WEBPXI_GREEN_DUE,
    WEBPXI_RED_DUE,
    WEBPXI_BLUE_DUE,
    WEBPXI_LONG_GREEN_DUE,
    WEBPXI_QUICK_STATES,

    WEBPXI_QUICK_BITS = 8, /* 9 and 10 take fewer look-ups, and lose as much to the processor's cache */
    WEBPXI_QUICK_SIZE = 1 << WEBPXI_QUICK_BITS,
    WEBPXI_LARGEST_SEQUEL = WEBPXI_QUICK_SIZE / 2,

    /* The fields of a step. */
    WEBPXI_STEP_BITS = 15,
    WEBPXI_STEP_MISS = 0x20,  /* takes nothing; the value is the green code's entry, or 0 */
    WEBPXI_STEP_PIXEL = 0x40, /* once for each pixel that it completes */
    WEBPXI_STEP_STATE = (WEBPXI_QUICK_STATES - 1) * WEBPXI_QUICK_SIZE, /* where the next state's steps start */
    WEBPXI_SHIFT_OF_SECOND_BITS = 12 /* those of its bits that belong to the second pixel */
};

typedef struct webpxi_quick_table {
    uint64_t values[WEBPXI_QUICK_STATES * WEBPXI_QUICK_SIZE]; /* channels of two pixels, the first one lowest */
    uint16_t steps[WEBPXI_QUICK_STATES * WEBPXI_QUICK_SIZE];
    uint32_t long_code_ones;
} webpxi_quick_table;

/* A part is what one pixel adds to a look-up: its channels << 32, and a step. A state's sequels are the parts that may
   follow another symbol; those for when n bits are left start at 1 << n. */
typedef struct webpxi_quick_parts {
    uint64_t firsts[WEBPXI_QUICK_SIZE];
    uint64_t sequels[WEBPXI_BLUE_DUE + 1][2 * WEBPXI_LARGEST_SEQUEL];
} webpxi_quick_parts;

/* Fills the firsts, or the sequels of a smaller size. Goes through the state's codes in order, until they are too long.
 */
WEBPXI_NOINLINE void webpxi_fill_parts(webpxi_quick_parts *all, const webpxi_lookup *codes, uint32_t long_code_ones,
                                       uint32_t state, uint32_t size) {
    static const uint64_t nothing = 0;
    const int is_sequel = size < WEBPXI_QUICK_SIZE;
    const uint32_t code = state % WEBPXI_LONG_GREEN_DUE, skipped = state == WEBPXI_LONG_GREEN_DUE ? long_code_ones : 0;
    const uint32_t too_long = is_sequel ? state * WEBPXI_QUICK_SIZE
                              : state   ? (uint32_t)WEBPXI_STEP_MISS
                                        : WEBPXI_LONG_GREEN_DUE * WEBPXI_QUICK_SIZE | long_code_ones;
    uint64_t *parts = is_sequel ? all->sequels[state] + size : all->firsts;
    for (uint32_t i = 0; i < size; i++) parts[i] = too_long;
    for (uint32_t index = (1u << skipped) - 1;;) {
        webpxi_bits bits = {NULL, index, 0};
        const uint32_t symbol = webpxi_lookup_take(&codes[code], &bits) & ~255u;
        const uint32_t full_length = (0u - bits.count) & 63, length = full_length - skipped, count = size >> length;
        const uint64_t *sequels = &nothing;
        uint32_t sequel_count = 1;
        uint64_t part =
            (uint64_t)(code == WEBPXI_VP8L_GREEN ? symbol >> 8 : webpxi_channels_of_tail(symbol)) << 32 | length;
        if (!count) return;
        if (code == WEBPXI_VP8L_BLUE) {
            part |= (uint64_t)webpxi_channels_of_tail(codes[WEBPXI_VP8L_ALPHA].entries[0]) << 32 | WEBPXI_STEP_PIXEL;
        } else if (code == WEBPXI_VP8L_GREEN && symbol >= WEBPXI_FIRST_LENGTH_ENTRY) {
            part = is_sequel ? 0 : (uint64_t)(symbol | length) << 32 | WEBPXI_STEP_MISS;
        } else {
            sequel_count = WEBPXI_MIN(count, (uint32_t)WEBPXI_LARGEST_SEQUEL);
            sequels = all->sequels[code + 1] + sequel_count;
        }
        for (uint32_t i = 0, at = index >> skipped; i < count; i++, at += 1u << length)
            parts[at] = part + sequels[i & (sequel_count - 1)];
        const uint32_t zeros = ~index & ((1u << full_length) - 1);
        if (!zeros) return;
        const uint32_t last_zero = 1u << webpxi_floor_log2(zeros);
        index = (index & (last_zero - 1)) | last_zero;
    }
}

/* Adds a second pixel to each part that completes the first. */
static inline void webpxi_pair_parts(const webpxi_quick_parts *parts, uint16_t *steps, uint64_t *values) {
    for (uint32_t i = 0; i < WEBPXI_QUICK_SIZE; i++) {
        const uint64_t first = parts->firsts[i];
        /* Shifts everything out unless the pixel is complete. */
        const uint32_t rest =
            (WEBPXI_QUICK_SIZE | i) >> ((first & WEBPXI_STEP_BITS) | (~first & WEBPXI_STEP_PIXEL) >> 2);
        const uint32_t place = WEBPXI_MIN(rest, rest % WEBPXI_LARGEST_SEQUEL + WEBPXI_LARGEST_SEQUEL);
        const uint64_t second = parts->sequels[WEBPXI_GREEN_DUE][place];
        steps[i] = (uint16_t)(first + second + (second << WEBPXI_SHIFT_OF_SECOND_BITS));
        values[i] = second >> 32 << 32 | first >> 32;
    }
}

/* The green code's root must have no more than WEBPXI_QUICK_BITS, and the alpha code only one symbol. */
WEBPXI_NOINLINE void webpxi_quick_table_fill(webpxi_quick_table *table, const webpxi_lookup *codes,
                                             webpxi_quick_parts *parts) {
    uint32_t links = 0;
    for (size_t i = 0; i <= codes[WEBPXI_VP8L_GREEN].mask; i++) links += codes[WEBPXI_VP8L_GREEN].entries[i] >> 31;
    /* The longest codes are the last, so the links have the highest prefixes. */
    const uint32_t ones = table->long_code_ones =
        links ? WEBPXI_QUICK_BITS - (uint32_t)webpxi_floor_log2(2 * links - 1) : 0;
    parts->sequels[WEBPXI_GREEN_DUE][0] = 0;
    for (uint32_t state = WEBPXI_BLUE_DUE + 1; state--;)
        for (uint32_t size = 1; size <= WEBPXI_LARGEST_SEQUEL; size *= 2)
            webpxi_fill_parts(parts, codes, ones, state, size);
    for (uint32_t state = 0; state < WEBPXI_LONG_GREEN_DUE + (links != 0); state++) {
        webpxi_fill_parts(parts, codes, ones, state, WEBPXI_QUICK_SIZE);
        webpxi_pair_parts(parts, table->steps + state * WEBPXI_QUICK_SIZE, table->values + state * WEBPXI_QUICK_SIZE);
    }
}

#endif

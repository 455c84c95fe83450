/* Tables that give several symbols in one look-up: two colour cache slots, or a literal's red, blue and alpha. */
#ifndef WEBPXI_VP8L_DECODE_PAIR_TABLES_H
#define WEBPXI_VP8L_DECODE_PAIR_TABLES_H

#include "lookup.h"

/* A literal's red, blue and alpha entries add up to its tail: those channels, turned right by a byte, and their bits.
 */
enum { WEBPXI_SHIFT_OF_RED = 8, WEBPXI_SHIFT_OF_ALPHA = 16, WEBPXI_SHIFT_OF_BLUE = 24, WEBPXI_SHIFT_OF_SYMBOL = 16 };

enum {
    WEBPXI_FIRST_LENGTH_ENTRY = WEBPXI_VP8L_LITERALS << WEBPXI_SHIFT_OF_SYMBOL,
    WEBPXI_FIRST_CACHE_ENTRY = WEBPXI_VP8L_FIRST_CACHE_SYMBOL << WEBPXI_SHIFT_OF_SYMBOL,

    /* An entry of one or two slots. The other entries of their table are the green code's own. */
    WEBPXI_SHIFT_OF_FIRST_SLOT = 32 - WEBPXI_VP8L_MAX_CACHE_BITS,
    WEBPXI_SHIFT_OF_SECOND_SLOT = 8, /* slot 0 if there is only one */
    WEBPXI_SHIFT_OF_SLOT_COUNT = WEBPXI_SHIFT_OF_SECOND_SLOT + WEBPXI_VP8L_MAX_CACHE_BITS
};

/* The next look-up, and the branch before it, wait only for an entry's step: a byte of its bits and its kind. Steps lie
   together, a fixed way before the entries, and so miss the processor's nearest cache a quarter as often. Tables wider
   than these miss it more than they save. */
enum {
    WEBPXI_MOST_SLOT_PAIR_BITS = 10,
    WEBPXI_MOST_TAIL_BITS = 9,
    WEBPXI_STEP_OF_SLOTS = 0x40,
    WEBPXI_STEP_OF_LITERAL = 0x80 /* or of a tail. The step of anything else is 0 */
};

WEBPXI_INLINE const uint8_t *webpxi_steps_of(const uint32_t *entries, int most_bits) {
    return (const uint8_t *)entries - ((size_t)1 << most_bits);
}

WEBPXI_INLINE uint32_t webpxi_channels_of_tail(uint32_t tail) {
    return (tail << 8 | tail >> 24) & 0xffff00ffu;
}

WEBPXI_INLINE uint32_t webpxi_literal_of(uint32_t green, uint32_t tail) {
    return green >> 8 | webpxi_channels_of_tail(tail);
}

WEBPXI_INLINE uint32_t webpxi_slot_of_entry(uint32_t green) {
    return (green >> WEBPXI_SHIFT_OF_SYMBOL) - WEBPXI_VP8L_FIRST_CACHE_SYMBOL;
}

WEBPXI_INLINE uint32_t webpxi_second_slot(uint32_t slots) {
    return slots >> WEBPXI_SHIFT_OF_SECOND_SLOT & ((1u << WEBPXI_VP8L_MAX_CACHE_BITS) - 1);
}

/* Whether a root entry is a colour cache hit; a link is negative. */
WEBPXI_INLINE uint32_t webpxi_entry_is_slot(uint32_t green) {
    return green - WEBPXI_FIRST_CACHE_ENTRY < 1u << 30;
}

/* The root of the green code must have no more than `bits` bits. */
static inline void webpxi_fill_slot_pairs(uint32_t *table, uint32_t bits, webpxi_lookup greens) {
    uint8_t *steps = (uint8_t *)table - (1 << WEBPXI_MOST_SLOT_PAIR_BITS);
    for (uint32_t i = 0; i < 1u << bits; i++) {
        const uint32_t green = greens.entries[i & greens.mask], next = greens.entries[i >> (green & 31) & greens.mask];
        const uint32_t is_two = webpxi_entry_is_slot(next) & ((green & 255) + (next & 255) <= bits);
        const uint32_t first =
            webpxi_slot_of_entry(green) << WEBPXI_SHIFT_OF_FIRST_SLOT | 1 << WEBPXI_SHIFT_OF_SLOT_COUNT | (green & 255);
        const uint32_t second =
            webpxi_slot_of_entry(next) << WEBPXI_SHIFT_OF_SECOND_SLOT | 1 << WEBPXI_SHIFT_OF_SLOT_COUNT | (next & 255);
        const uint32_t slots = first + (second & (0u - is_two)), if_slots = 0u - webpxi_entry_is_slot(green);
        const uint32_t if_literal = 0u - (green < WEBPXI_FIRST_LENGTH_ENTRY);
        table[i] = green ^ ((green ^ slots) & if_slots);
        steps[i] =
            (uint8_t)(((slots | WEBPXI_STEP_OF_SLOTS) & if_slots) | ((green | WEBPXI_STEP_OF_LITERAL) & if_literal));
    }
}

/* Returns how many of the entries are not too long. */
static inline uint32_t webpxi_fill_tails(uint32_t *table, uint32_t bits, const webpxi_lookup *codes) {
    uint8_t *steps = (uint8_t *)table - (1 << WEBPXI_MOST_TAIL_BITS);
    const webpxi_lookup reds = codes[WEBPXI_VP8L_RED], blues = codes[WEBPXI_VP8L_BLUE],
                        alphas = codes[WEBPXI_VP8L_ALPHA];
    uint32_t fitting = 0;
    for (uint32_t i = 0; i < 1u << bits; i++) {
        const uint32_t red = reds.entries[i & reds.mask], blue = blues.entries[i >> (red & 31) & blues.mask];
        const uint32_t alpha = alphas.entries[i >> ((red + blue) & 31) & alphas.mask];
        const uint32_t length = (red & 255) + (blue & 255) + (alpha & 255);
        table[i] = red + blue + alpha;
        steps[i] = (uint8_t)((length | WEBPXI_STEP_OF_LITERAL) & (0u - (length <= bits)));
        fitting += length <= bits;
    }
    return fitting;
}

#endif

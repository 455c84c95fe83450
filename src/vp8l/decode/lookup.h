/* Look-up tables for prefix codes: a root indexed by the next few bits, and second levels for longer codes.
   An entry's low byte is the bits that it takes; its symbol stands higher up, wherever its user wants it. */
#ifndef WEBPXI_VP8L_DECODE_LOOKUP_H
#define WEBPXI_VP8L_DECODE_LOOKUP_H

#include "../format.h"
#include "bits.h"

enum {
    /* Marks a root entry that holds its second level's index bits << 8, and its offset, inverted, << 16. So the top
       bit is set too, and one comparison tells a range of symbols from links and the other symbols. */
    WEBPXI_LOOKUP_LINK = 0x80,
    WEBPXI_LOOKUP_MIN_ROOT_BITS = 6,
    WEBPXI_LOOKUP_MAX_ROOT_BITS = 11
};

typedef struct webpxi_code_listing {
    int count;
    uint32_t per_length[WEBPXI_VP8L_MAX_CODE_BITS + 1];
    uint16_t symbols[WEBPXI_VP8L_MAX_ALPHABET + 1]; /* symbol << 4 | length, rising */
    uint16_t sorted[WEBPXI_VP8L_MAX_ALPHABET];      /* the same, in the order of their codes */
} webpxi_code_listing;

typedef struct webpxi_lookup {
    const uint32_t *entries;
    size_t mask; /* 0: the code has one symbol, which takes no bits */
} webpxi_lookup;

static inline int webpxi_code_longest(const webpxi_code_listing *code) {
    int length = WEBPXI_VP8L_MAX_CODE_BITS;
    if (code->count == 1) return 0;
    while (!code->per_length[length]) length--;
    return length;
}

/* A code of n bits is met about once in 2^n reads. The root loses a bit while the mispredicted branches that this adds
   cost less than loading its upper half into the processor's cache. Every entry is as likely as any other and groups
   take turns, so however often a table is read, it is loaded again about every thousand reads. */
static inline int webpxi_lookup_root_bits(const webpxi_code_listing *code, uint32_t reads) {
    const uint32_t reads_per_load = 1024, misprediction_cost = 16, second_level_cost = 4;
    const uint32_t weight = WEBPXI_MIN(reads, reads_per_load) * misprediction_cost;
    int bits = WEBPXI_MIN(webpxi_code_longest(code), (int)WEBPXI_LOOKUP_MAX_ROOT_BITS);
    for (; bits > WEBPXI_LOOKUP_MIN_ROOT_BITS; bits--) {
        const uint32_t demoted = code->per_length[bits];
        if ((demoted * weight >> bits) + demoted * second_level_cost > 1u << bits) break;
    }
    return bits;
}

/* Entries that are enough. A second level whose codes have one length has an entry for each. Codes are in order of
   length, so of the other second levels at most one ends in each length. */
static inline size_t webpxi_lookup_bound(const webpxi_code_listing *code, int root_bits) {
    size_t size = (size_t)1 << root_bits;
    for (int length = root_bits + 1; length <= WEBPXI_VP8L_MAX_CODE_BITS && code->count > 1; length++)
        if (code->per_length[length]) size += code->per_length[length] + ((size_t)1 << (length - root_bits));
    return size;
}

/* Codes arrive top bit first, so an index is a code mirrored. These are the index bits that differ between `code` and
   the code before it, in a table of `size` entries. */
WEBPXI_INLINE uint32_t webpxi_mirrored_step(uint32_t code, uint32_t size) {
    return size - (size >> 1 >> webpxi_trailing_zeros(code));
}

static inline void webpxi_code_sort(webpxi_code_listing *code) {
    uint32_t place[WEBPXI_VP8L_MAX_CODE_BITS + 1];
    place[1] = 0;
    for (int length = 1; length < WEBPXI_VP8L_MAX_CODE_BITS; length++)
        place[length + 1] = place[length] + code->per_length[length];
    for (int i = 0; i < code->count; i++) code->sorted[place[code->symbols[i] & 15]++] = code->symbols[i];
}

/* Goes from the last code, which is all ones, downwards: the first code met in a second level is then its longest. */
static inline size_t webpxi_lookup_fill_second_levels(uint32_t *table, int root_bits, const webpxi_code_listing *code,
                                                      int shift) {
    const uint32_t root_size = 1u << root_bits;
    const uint16_t *symbol = code->sorted + code->count;
    uint32_t used = root_size, level = 0, level_size = 0, root_index = root_size;
    int length = webpxi_code_longest(code);
    uint32_t value = (1u << length) - 1, index = value;
    for (; length > root_bits; length--, value >>= 1, index &= (1u << length) - 1) {
        const uint32_t rest = (uint32_t)(length - root_bits);
        for (uint32_t left = code->per_length[length]; left; left--) {
            if ((index & (root_size - 1)) != root_index) {
                root_index = index & (root_size - 1);
                level = used;
                level_size = 1u << rest;
                used += level_size;
                table[root_index] = ~level << 16 | rest << 8 | WEBPXI_LOOKUP_LINK | (uint32_t)root_bits;
            }
            const uint32_t entry = (uint32_t)(*--symbol >> 4) << shift | rest;
            for (uint32_t i = index >> root_bits; i < level_size; i += 1u << rest) table[level + i] = entry;
            index ^= webpxi_mirrored_step(value-- | 1u << length, 1u << length);
        }
    }
    return used;
}

/* The code must have passed webpxi_code_check. Symbols are shifted left by `shift`. Returns the entries used. */
WEBPXI_NOINLINE size_t webpxi_lookup_fill(uint32_t *table, int root_bits, webpxi_code_listing *code, int shift) {
    const uint16_t *symbol = code->sorted;
    uint32_t value = 0, index = 0;
    table[0] = (uint32_t)(code->symbols[0] >> 4) << shift;
    if (code->count == 1) return 1;
    webpxi_code_sort(code);
    /* The table for the codes so far, twice over, is the table with one more index bit. */
    for (int length = 1; length <= root_bits; length++, value *= 2) {
        const uint32_t size = 1u << length;
        if (symbol != code->sorted) memcpy(table + size / 2, table, size / 2 * sizeof *table);
        for (uint32_t left = code->per_length[length]; left; left--) {
            table[index] = (uint32_t)(*symbol++ >> 4) << shift | (uint32_t)length;
            index ^= webpxi_mirrored_step(++value, size);
        }
    }
    if (symbol == code->sorted + code->count) return (size_t)1 << root_bits;
    return webpxi_lookup_fill_second_levels(table, root_bits, code, shift);
}

/* Takes the code whose root entry this is, and returns its final entry. */
WEBPXI_INLINE uint32_t webpxi_lookup_finish(const webpxi_lookup *lookup, uint32_t entry, webpxi_bits *bits) {
    if (WEBPXI_UNLIKELY(entry & WEBPXI_LOOKUP_LINK)) {
        webpxi_bits_drop(bits, entry);
        entry = lookup->entries[(~entry >> 16) + ((uint32_t)bits->buffer & ((1u << (entry >> 8 & 31)) - 1))];
    }
    webpxi_bits_drop(bits, entry);
    return entry;
}

WEBPXI_INLINE uint32_t webpxi_lookup_peek(const webpxi_lookup *lookup, const webpxi_bits *bits) {
    return lookup->entries[(size_t)bits->buffer & lookup->mask];
}

WEBPXI_INLINE uint32_t webpxi_lookup_take(const webpxi_lookup *lookup, webpxi_bits *bits) {
    return webpxi_lookup_finish(lookup, webpxi_lookup_peek(lookup, bits), bits);
}

#endif

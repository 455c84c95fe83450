/* Builds length-limited canonical prefix codes. Alphabets are padded with zeros to a multiple of eight. */
#ifndef WEBPXI_VP8L_ENCODE_PREFIX_CODE_H
#define WEBPXI_VP8L_ENCODE_PREFIX_CODE_H

#include "../../format.h"

/* Room for building one code. */
typedef struct webpxi_code_space {
    uint16_t symbols[2][WEBPXI_VP8L_MAX_ALPHABET + 1];
    uint32_t leaves[WEBPXI_VP8L_MAX_ALPHABET + 1], nodes[WEBPXI_VP8L_MAX_ALPHABET];
    uint16_t parents[WEBPXI_VP8L_MAX_ALPHABET + 1];
} webpxi_code_space;

enum { WEBPXI_DIGIT_BITS = 6, WEBPXI_TOP_DIGIT = (1 << WEBPXI_DIGIT_BITS) - 1 };

/* With shift -1 the digit is the count itself, as far as it fits. */
WEBPXI_INLINE uint32_t webpxi_digit(uint32_t count, int shift) {
    return shift < 0 ? WEBPXI_MIN(count, (uint32_t)WEBPXI_TOP_DIGIT) : count >> shift & WEBPXI_TOP_DIGIT;
}

/* A stable sort. Returns how many symbols are below the top digit. */
WEBPXI_INLINE int webpxi_sort_by_digit(const uint32_t *counts, int shift, const uint16_t *from, uint16_t *to,
                                       int count) {
    int starts[WEBPXI_TOP_DIGIT + 1] = {0};
    for (int i = 0; i < count; i++) starts[webpxi_digit(counts[from[i]], shift)]++;
    for (int digit = 0, sum = 0; digit <= WEBPXI_TOP_DIGIT; digit++)
        sum += starts[digit], starts[digit] = sum - starts[digit];
    for (int i = 0; i < count; i++) to[starts[webpxi_digit(counts[from[i]], shift)]++] = from[i];
    return starts[WEBPXI_TOP_DIGIT - 1];
}

/* Lists the symbols in use, rarest first, in space->symbols[0]. Returns how many they are. */
static inline int webpxi_sort_symbols(webpxi_code_space *space, const uint32_t *counts, int size) {
    enum { WEBPXI_FEW_SYMBOLS = 14 };
    uint16_t *sorted = space->symbols[0], *const spare = space->symbols[1];
    uint32_t all_bits = 0;
    int used = 0;
    for (const uint32_t *eight = counts; eight < counts + size; eight += 8) {
        uint32_t later = 0;
        WEBPXI_UNROLL
        for (int i = 1; i < 8; i++) later |= eight[i];
        all_bits |= eight[0] | later;
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++) {
            spare[used] = (uint16_t)(eight - counts + i);
            used += eight[i] != 0;
            if (!later) break;
        }
    }
    /* One pass settles the rare symbols, which are most of a small picture's. */
    int left = used;
    if (used > WEBPXI_FEW_SYMBOLS) {
        const int settled = webpxi_sort_by_digit(counts, -1, spare, sorted, used);
        sorted += settled;
        left -= settled;
        memcpy(spare, sorted, (size_t)left * sizeof *spare);
    }
    for (int i = 0; left <= WEBPXI_FEW_SYMBOLS && i < left; i++) {
        int rank = 0;
        for (int other = 0; other < left; other++) rank += counts[spare[other]] < counts[spare[i]] + (other < i);
        sorted[rank] = spare[i];
    }
    for (int shift = 0; left > WEBPXI_FEW_SYMBOLS && shift < 32 && all_bits >> shift; shift += WEBPXI_DIGIT_BITS) {
        webpxi_sort_by_digit(counts, shift, spare, sorted, left);
        memcpy(spare, sorted, (size_t)left * sizeof *spare);
    }
    return used;
}

/* Huffman's merging of sorted leaves. It leaves each inner node's depth in space->nodes, deepest first. */
static inline void webpxi_grow_tree(webpxi_code_space *space, int used) {
    uint32_t *const leaves = space->leaves, *const nodes = space->nodes;
    int leaf = 0, node = 0;
    leaves[used] = UINT32_MAX;
    for (int next = 0; next < used - 1; next++) {
        uint32_t sum = 0;
        nodes[next] = UINT32_MAX;
        WEBPXI_UNROLL
        for (int child = 0; child < 2; child++) {
            const int takes_node = nodes[node] < leaves[leaf];
            sum += WEBPXI_MIN(nodes[node], leaves[leaf]);
            space->parents[node] = (uint16_t)next;
            node += takes_node;
            leaf += !takes_node;
        }
        nodes[next] = sum;
    }
    nodes[used - 2] = 0;
    for (int i = used - 3; i >= 0; i--) nodes[i] = nodes[space->parents[i]] + 1;
}

/* A lone symbol gets length 1, as the format asks, though it takes no bits. Returns how many symbols are in use. */
WEBPXI_NOINLINE int webpxi_code_lengths(webpxi_code_space *space, const uint32_t *counts, int size, int limit,
                                        uint8_t *lengths) {
    const int used = webpxi_sort_symbols(space, counts, size);
    const uint16_t *const symbols = space->symbols[0];
    memset(lengths, 0, (size_t)(size + 7) / 8 * 8);
    if (used == 1) lengths[symbols[0]] = 1;
    if (used < 2) return used;
    /* Raising the rarest counts flattens the tree, and keeps the order. */
    uint32_t total = 0;
    for (int i = 0; i < used; i++) total += space->leaves[i] = counts[symbols[i]];
    for (uint32_t least = total >> limit;; least += least / 2 + 1) {
        for (int i = 0; i < used && space->leaves[i] < least; i++) space->leaves[i] = least;
        webpxi_grow_tree(space, used);
        if (space->nodes[0] < (uint32_t)limit) break;
    }
    int node = used - 3, leaf = used - 1;
    for (int depth = 1, places = 2; places; depth++) {
        int inner = 0;
        for (; node >= 0 && space->nodes[node] == (uint32_t)depth; node--) inner++;
        for (; places > inner; places--) lengths[symbols[leaf--]] = (uint8_t)depth;
        places = 2 * inner;
    }
    return used;
}

WEBPXI_INLINE uint32_t webpxi_reverse_code(uint32_t code, uint32_t length) {
    static const uint8_t reversed[32] = {0, 16, 8, 24, 4, 20, 12, 28, 2, 18, 10, 26, 6, 22, 14, 30,
                                         1, 17, 9, 25, 5, 21, 13, 29, 3, 19, 11, 27, 7, 23, 15, 31};
    return (uint32_t)(reversed[code & 31] << 10 | reversed[code >> 5 & 31] << 5 | reversed[code >> 10 & 31]) >>
           (WEBPXI_VP8L_MAX_CODE_BITS - length);
}

WEBPXI_INLINE int webpxi_eight_alike(const uint8_t *lengths) {
    return webpxi_load_le64(lengths) == lengths[0] * 0x0101010101010101u;
}

/* A word is a symbol's bits << 16 | how many they are. */
WEBPXI_NOINLINE void webpxi_code_words(const uint8_t *lengths, int size, uint32_t *words) {
    uint32_t next[WEBPXI_VP8L_MAX_CODE_BITS + 1] = {0}, code = 0, used = 0;
    for (int start = 0; start < size; start += 8) {
        if (webpxi_eight_alike(lengths + start)) {
            next[lengths[start]] += 8;
        } else {
            WEBPXI_UNROLL
            for (int i = 0; i < 8; i++) next[lengths[start + i]]++;
        }
    }
    for (int length = 1; length <= WEBPXI_VP8L_MAX_CODE_BITS; length++) {
        const uint32_t count = next[length];
        next[length] = code;
        code = (code + count) << 1;
        used += count;
    }
    for (int start = 0; start < size; start += 8) {
        if (used < 2 || !webpxi_load_le64(lengths + start)) {
            memset(words + start, 0, 8 * sizeof *words);
            continue;
        }
        for (int i = start; i < start + 8; i++)
            words[i] = webpxi_reverse_code(next[lengths[i]]++, lengths[i]) << 16 | lengths[i];
    }
}

#endif

/* Histograms, and what their symbols are likely to cost. */
#ifndef WEBPXI_VP8L_ENCODE_HISTOGRAM_H
#define WEBPXI_VP8L_ENCODE_HISTOGRAM_H

#include "../../../dsp/vp8l_encode/kernels.h"
#include "../../format.h"

/* Green is the last alphabet of a histogram because its size varies. */
enum {
    WEBPXI_AT_LENGTH = WEBPXI_AT_GREEN + (int)WEBPXI_VP8L_LITERALS,
    WEBPXI_AT_CACHE = WEBPXI_AT_GREEN + (int)WEBPXI_VP8L_FIRST_CACHE_SYMBOL,
    WEBPXI_MAX_HISTOGRAM = WEBPXI_AT_GREEN + (int)WEBPXI_VP8L_MAX_ALPHABET
};

WEBPXI_INLINE int webpxi_alphabet_start(int code) {
    return code == WEBPXI_VP8L_GREEN ? WEBPXI_AT_GREEN : (code - WEBPXI_VP8L_RED) * 256;
}

/* It is padded with zeros to suit the kernels. */
WEBPXI_INLINE int webpxi_histogram_size(int cache_bits) {
    return webpxi_round_up(WEBPXI_AT_GREEN + webpxi_vp8l_alphabet_size(WEBPXI_VP8L_GREEN, cache_bits),
                           WEBPXI_COUNT_STEP);
}

WEBPXI_INLINE uint32_t webpxi_literal_price(const uint16_t *prices, uint32_t pixel) {
    return (uint32_t)(prices[WEBPXI_AT_GREEN + (pixel >> 8 & 255)] + prices[WEBPXI_AT_RED + (pixel >> 16 & 255)] +
                      prices[WEBPXI_AT_BLUE + (pixel & 255)] + prices[WEBPXI_AT_ALPHA + (pixel >> 24)]);
}

enum {
    /* Bits that describe a code, as fitted to real descriptions: simple codes, and others by what they hold. */
    WEBPXI_ONE_SYMBOL_CODE_BITS = 8,
    WEBPXI_TWO_SYMBOL_CODE_BITS = 19,
    WEBPXI_CODE_BITS = 44,
    WEBPXI_SYMBOL_BITS = 3,
    WEBPXI_GAP_HALF_BITS = 5,
    WEBPXI_LONG_GAP_BITS = 6, /* more, for three zeros or over */

    /* The price of a symbol that has not occurred: above that of one that has once, or outright in an empty code. */
    WEBPXI_UNSEEN_EXTRA_BITS = 2,
    WEBPXI_EMPTY_CODE_BITS = 6
};

/* An estimate of one prefix code and of what is written with it, for the sum of two alphabets; b may be NULL. */
WEBPXI_NOINLINE uint64_t webpxi_alphabet_cost(const webpxi_encode_kernels *kernels, const uint32_t *a,
                                              const uint32_t *b, int size) {
    uint8_t used_bits[WEBPXI_VP8L_MAX_ALPHABET / 8 + 8];
    size = webpxi_round_up(size, WEBPXI_COUNT_STEP);
    memset(used_bits + size / 8, 0, 8);
    const webpxi_count_sums sums = kernels->sum_counts(a, b, size, used_bits);
    uint32_t used = 0, gaps = 0, long_gaps = 0;
    uint64_t before = 0;
    for (int i = 0; i < size; i += 64) {
        const uint64_t bits = webpxi_load_le64(used_bits + i / 8), after_gap = bits & ~(bits << 1 | before >> 63);
        used += webpxi_count_ones(bits);
        gaps += webpxi_count_ones(after_gap);
        long_gaps += webpxi_count_ones(after_gap & ~(bits << 2 | before >> 62) & ~(bits << 3 | before >> 61));
        before = bits;
    }
    if (used <= 2)
        return (used == 2 ? (uint64_t)sums.total + WEBPXI_TWO_SYMBOL_CODE_BITS
                          : (uint64_t)WEBPXI_ONE_SYMBOL_CODE_BITS) *
               WEBPXI_BIT;
    uint64_t data = (uint64_t)sums.total * webpxi_log2_fixed(sums.total) - sums.weighted;
    if (sums.most > sums.total / 2) {
        /* The commonest symbol costs a whole bit, and the rest share the other half of the code. */
        const uint32_t rest = sums.total - sums.most;
        data = ((uint64_t)sums.total << 16) + (uint64_t)rest * webpxi_log2_fixed(rest) +
               (uint64_t)sums.most * webpxi_log2_fixed(sums.most) - sums.weighted;
    }
    return (data >> WEBPXI_PRICE_SHIFT) +
           (uint64_t)(WEBPXI_CODE_BITS + WEBPXI_SYMBOL_BITS * used + WEBPXI_GAP_HALF_BITS * gaps / 2 +
                      WEBPXI_LONG_GAP_BITS * long_gaps) *
               WEBPXI_BIT;
}

/* The same for whole histograms, without the extra bits of copies. */
static inline uint64_t webpxi_histogram_cost(const webpxi_encode_kernels *kernels, const uint32_t *a, const uint32_t *b,
                                             int cache_bits) {
    uint64_t cost = 0;
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = webpxi_alphabet_start(code);
        cost +=
            webpxi_alphabet_cost(kernels, a + start, b ? b + start : NULL, webpxi_vp8l_alphabet_size(code, cache_bits));
    }
    return cost;
}

static inline uint64_t webpxi_extra_bits_in(const uint32_t *histogram) {
    uint64_t bits = 0;
    for (int symbol = 4; symbol < WEBPXI_VP8L_DISTANCE_SYMBOLS; symbol++) {
        uint64_t count = histogram[WEBPXI_AT_DISTANCE + symbol];
        if (symbol < WEBPXI_VP8L_LENGTH_SYMBOLS) count += histogram[WEBPXI_AT_LENGTH + symbol];
        bits += count * (uint32_t)webpxi_vp8l_extra_bits(symbol);
    }
    return bits;
}

/* What one more of each symbol would cost, under a prefix code that suits these counts. Both arrays are padded. */
WEBPXI_NOINLINE webpxi_count_sums webpxi_price_alphabet(const webpxi_encode_kernels *kernels, const uint32_t *counts,
                                                        int size, uint16_t *prices) {
    uint8_t used_bits[WEBPXI_VP8L_MAX_ALPHABET / 8];
    size = webpxi_round_up(size, WEBPXI_COUNT_STEP);
    const webpxi_count_sums sums = kernels->sum_counts(counts, NULL, size, used_bits);
    const uint32_t total = WEBPXI_MAX(sums.total, 1), rest = sums.total - sums.most;
    const int unseen =
        sums.total ? (int)(webpxi_log2_fixed(total) >> WEBPXI_PRICE_SHIFT) + WEBPXI_UNSEEN_EXTRA_BITS * WEBPXI_BIT
                   : WEBPXI_EMPTY_CODE_BITS * WEBPXI_BIT;
    const uint32_t whole = webpxi_log2_fixed(rest ? WEBPXI_MIN(2 * rest, total) : total);
    const webpxi_price_rule rule = {(int)whole + (1 << WEBPXI_PRICE_SHIFT) / 2, rest ? WEBPXI_BIT : 0, unseen};
    kernels->price_counts(counts, size, rule, prices);
    return sums;
}

#endif

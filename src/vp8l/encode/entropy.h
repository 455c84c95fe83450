/* Histograms, and what their symbols are likely to cost. All is in integers, so it is the same on every machine. */
#ifndef WEBPXI_ENCODE_ENTROPY_H
#define WEBPXI_ENCODE_ENTROPY_H

#include "../format.h"

/* A histogram holds a group's five alphabets end to end. Green is last because its size varies. */
enum {
    WEBPXI_AT_RED = 0,
    WEBPXI_AT_BLUE = 256,
    WEBPXI_AT_ALPHA = 512,
    WEBPXI_AT_DISTANCE = 768,
    WEBPXI_AT_GREEN = WEBPXI_AT_DISTANCE + WEBPXI_VP8L_DISTANCE_SYMBOLS,
    WEBPXI_AT_LENGTH = WEBPXI_AT_GREEN + WEBPXI_VP8L_LITERALS,
    WEBPXI_AT_CACHE = WEBPXI_AT_GREEN + WEBPXI_VP8L_FIRST_CACHE_SYMBOL,
    WEBPXI_MAX_HISTOGRAM = WEBPXI_AT_GREEN + WEBPXI_VP8L_MAX_ALPHABET,

    WEBPXI_BIT = 32 /* prices and costs are in these fractions of a bit */
};

WEBPXI_INLINE int webpxi_alphabet_start(int code) {
    return code == WEBPXI_VP8L_GREEN ? WEBPXI_AT_GREEN : (code - WEBPXI_VP8L_RED) * 256;
}

WEBPXI_INLINE int webpxi_histogram_size(int cache_bits) {
    return WEBPXI_AT_GREEN + webpxi_vp8l_alphabet_size(WEBPXI_VP8L_GREEN, cache_bits);
}

WEBPXI_INLINE uint32_t webpxi_literal_price(const uint16_t *prices, uint32_t pixel) {
    return (uint32_t)(prices[WEBPXI_AT_GREEN + (pixel >> 8 & 255)] + prices[WEBPXI_AT_RED + (pixel >> 16 & 255)] +
                      prices[WEBPXI_AT_BLUE + (pixel & 255)] + prices[WEBPXI_AT_ALPHA + (pixel >> 24)]);
}

/* log2(value) times 65536, for a value that is not 0. */
WEBPXI_INLINE uint32_t webpxi_log2_fixed(uint32_t value) {
    static const uint32_t steps[65] = {0,     1466,  2909,  4331,  5732,  7112,  8473,  9814,  11136, 12440, 13727,
                                       14996, 16248, 17484, 18704, 19909, 21098, 22272, 23433, 24579, 25711, 26830,
                                       27936, 29029, 30109, 31178, 32234, 33279, 34312, 35334, 36346, 37346, 38336,
                                       39316, 40286, 41246, 42196, 43137, 44068, 44990, 45904, 46809, 47705, 48593,
                                       49472, 50344, 51207, 52063, 52911, 53751, 54584, 55410, 56229, 57040, 57845,
                                       58643, 59434, 60219, 60997, 61769, 62534, 63294, 64047, 64794, 65536};
    const int whole = webpxi_floor_log2(value);
    const uint32_t scaled = value << (31 - whole), step = scaled >> 25 & 63;
    return ((uint32_t)whole << 16) + steps[step] + ((steps[step + 1] - steps[step]) * (scaled >> 9 & 0xffff) >> 16);
}

/* An estimate of one prefix code and of what is written with it, for the sum of two alphabets; b may be NULL. */
WEBPXI_NOINLINE uint64_t webpxi_alphabet_cost(const uint32_t *a, const uint32_t *b, int size) {
    uint64_t weighted = 0;
    uint32_t total = 0, most = 0, used = 0, header = 0, last_bits = 0;
    int last = -1;
    for (int i = 0; i < size; i++) {
        const uint32_t count = a[i] + (b ? b[i] : 0);
        if (!count) continue;
        const uint32_t log = webpxi_log2_fixed(count), bits = (log + 32768) >> 16;
        const int gap = i - last - 1;
        weighted += (uint64_t)count * log;
        total += count;
        most = WEBPXI_MAX(most, count);
        used++;
        header += (uint32_t)(WEBPXI_MIN(gap, 4) * 2 + (gap > 10) * 3 + 2) + (bits != last_bits);
        last = i;
        last_bits = bits;
    }
    if (used <= 2) return (used == 2 ? (uint64_t)total + 19 : 8) * WEBPXI_BIT;
    uint64_t data = (uint64_t)total * webpxi_log2_fixed(total) - weighted;
    if (most > total / 2) {
        /* The commonest symbol costs a whole bit, and the rest share the other half of the code. */
        const uint32_t rest = total - most;
        data = ((uint64_t)total << 16) + (uint64_t)rest * webpxi_log2_fixed(rest) +
               (uint64_t)most * webpxi_log2_fixed(most) - weighted;
    }
    return data / (65536 / WEBPXI_BIT) + (uint64_t)(header + 44) * WEBPXI_BIT;
}

/* The same for whole histograms, without the extra bits of copies. */
static inline uint64_t webpxi_histogram_cost(const uint32_t *a, const uint32_t *b, int cache_bits) {
    uint64_t cost = 0;
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = webpxi_alphabet_start(code);
        cost += webpxi_alphabet_cost(a + start, b ? b + start : NULL, webpxi_vp8l_alphabet_size(code, cache_bits));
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

/* What one more of each symbol would cost, under a prefix code that suits these counts. */
WEBPXI_NOINLINE void webpxi_price_alphabet(const uint32_t *counts, int size, uint16_t *prices) {
    uint32_t total = 0, most = 0;
    for (int i = 0; i < size; i++) {
        total += counts[i];
        most = WEBPXI_MAX(most, counts[i]);
    }
    const uint32_t unit = 65536 / WEBPXI_BIT;
    const int lopsided = most > total / 2 && most < total;
    const uint32_t whole = webpxi_log2_fixed(lopsided ? 2 * (total - most) : WEBPXI_MAX(total, 1)) + unit / 2;
    const uint32_t unseen = total ? webpxi_log2_fixed(total) / unit + 2 * WEBPXI_BIT : 6 * WEBPXI_BIT;
    for (int i = 0; i < size; i++) {
        if (!counts[i]) {
            prices[i] = (uint16_t)unseen;
        } else if (lopsided && counts[i] == most) {
            prices[i] = WEBPXI_BIT;
        } else {
            prices[i] = (uint16_t)((whole - webpxi_log2_fixed(counts[i])) / unit);
        }
    }
}

#endif

/* Measures copies in a plane. A copy may bring either index of an optional pixel. */
#ifndef WEBPXI_INDEXED_MATCHING_H
#define WEBPXI_INDEXED_MATCHING_H

#include "../../../dsp/v128.h"

enum { WEBPXI_MATCH_STEP = 16 };

/* How many of sixteen indices, from the first, are either of what the pixels may be. A step of 0 repeats the first. */
WEBPXI_INLINE int webpxi_indices_that_serve(const uint8_t *from, int step, const uint8_t *own, const uint8_t *other) {
#if WEBPXI_V128
    const webpxi_v128 indices = step ? webpxi_v128_load(from) : webpxi_v128_of_8(*from);
    return webpxi_trailing_zeros(~(uint32_t)webpxi_v128_top_bits(webpxi_v128_or(
        webpxi_v128_equal(indices, webpxi_v128_load(own)), webpxi_v128_equal(indices, webpxi_v128_load(other)))));
#else
    int count = 0;
    for (; count < WEBPXI_MATCH_STEP && (*from == own[count] || *from == other[count]); from += step) count++;
    return count;
#endif
}

/* Makes the copy for as long as it serves, and gives that length. It may read and write two steps further. */
WEBPXI_NOINLINE int webpxi_follow_copy(uint8_t *to, const uint8_t *own, const uint8_t *other, int distance, int limit) {
    int length = 0;
    if (distance == 1) {
        for (int step = WEBPXI_MATCH_STEP; step == WEBPXI_MATCH_STEP && length < limit; length += step) {
            step = webpxi_indices_that_serve(to - 1, 0, own + length, other + length);
            memset(to + length, to[-1], WEBPXI_MATCH_STEP);
        }
        return WEBPXI_MIN(length, limit);
    }
    if (distance < WEBPXI_MATCH_STEP) {
        for (; length < WEBPXI_MATCH_STEP; length++) {
            const uint8_t index = to[length] = to[length - distance];
            if ((index != own[length]) & (index != other[length])) return WEBPXI_MIN(length, limit);
        }
        /* What overlaps itself repeats at any multiple of its distance. */
        distance += (WEBPXI_MATCH_STEP - 1) / distance * distance;
    }
    for (int step = WEBPXI_MATCH_STEP; step == WEBPXI_MATCH_STEP && length < limit; length += step) {
        step = webpxi_indices_that_serve(to + length - distance, 1, own + length, other + length);
        memcpy(to + length, to + length - distance, WEBPXI_MATCH_STEP);
    }
    return WEBPXI_MIN(length, limit);
}

#endif

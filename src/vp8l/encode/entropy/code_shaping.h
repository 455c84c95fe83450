/* Bends a prefix code's lengths so that the code and its description together are smaller than Huffman's. */
#ifndef WEBPXI_VP8L_ENCODE_CODE_SHAPING_H
#define WEBPXI_VP8L_ENCODE_CODE_SHAPING_H

#include "code_description.h"
#include "histogram.h"

typedef struct webpxi_shaping_space {
    webpxi_header_space header;
    uint32_t smoothed[WEBPXI_VP8L_MAX_ALPHABET];
    uint8_t lengths[WEBPXI_VP8L_MAX_ALPHABET];
} webpxi_shaping_space;

static inline uint64_t webpxi_coded_bits(const uint32_t *counts, const uint8_t *lengths, int size) {
    uint64_t bits = 0;
    for (int i = 0; i < size; i += 2)
        bits += (uint64_t)counts[i] * lengths[i] + (uint64_t)counts[i + 1] * lengths[i + 1];
    return bits;
}

/* Cuts the alphabet into stretches and gives each symbol its stretch's mean count, so that their lengths repeat. A
   stretch ends where merging it would lose more than `tolerance` bits. Counts are scaled up to keep the fractions. */
static inline void webpxi_smooth_counts(const uint32_t *counts, int size, uint32_t tolerance, uint32_t scale,
                                        uint32_t *smoothed) {
    memset(smoothed + size, 0, (size_t)(webpxi_round_up(size, 8) - size) * sizeof *smoothed);
    for (int start = 0; start < size;) {
        uint64_t sum = counts[start], weighted = sum ? sum * webpxi_log2_fixed(counts[start]) : 0;
        int end = start + 1;
        for (int i = end, zeros = 0; sum && i < size && zeros < 5; i++) {
            zeros = counts[i] ? 0 : zeros + 1;
            if (zeros) continue;
            const uint32_t length = (uint32_t)(i + 1 - start);
            const uint64_t new_sum = sum + counts[i];
            weighted += (uint64_t)counts[i] * webpxi_log2_fixed(counts[i]);
            const uint64_t loss =
                weighted + new_sum * webpxi_log2_fixed(length) + 4096 - new_sum * webpxi_log2_fixed((uint32_t)new_sum);
            if (loss > (uint64_t)tolerance * (length + 2) * 16384) break;
            sum = new_sum;
            end = i + 1;
        }
        const uint32_t mean = (uint32_t)((sum * scale + (uint32_t)(end - start - 1)) / (uint32_t)(end - start));
        for (int i = start; i < end; i++) smoothed[i] = end - start < 4 ? counts[i] * scale : mean;
        start = end;
    }
}

/* The quickest shape, and quicker than Huffman's own: eight counts that differ by no more than chance are one leaf of
   the tree. Returns 0 where that does not suit. Counts that are only a sample always suit, and give every symbol a
   code. */
WEBPXI_NOINLINE int webpxi_bundle_lengths(webpxi_shaping_space *space, const uint32_t *counts, int size, int is_sample,
                                          uint8_t *lengths) {
    enum { WEBPXI_BUNDLE_BITS = 3, WEBPXI_MOST_IN_ALL = 1 << 15, WEBPXI_SEEN_SHIFT = 2 };
    const uint32_t unseen = (uint32_t)is_sample, shift = is_sample ? WEBPXI_SEEN_SHIFT : 0, fewest = is_sample ? 0 : 4;
    uint16_t bundles[WEBPXI_VP8L_MAX_ALPHABET / 8];
    uint32_t total = 0;
    int bundle_count = 0;
    for (int start = 0; start < size; start += 8) {
        uint32_t sum = 0, squares = 0;
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++) sum += counts[start + i], squares += counts[start + i] * counts[start + i];
        if ((total += sum) > WEBPXI_MOST_IN_ALL && !is_sample) return 0;
        const uint32_t joins =
            (sum >= fewest) & (sum < 1000) & (8 * squares < sum * (sum + 28) + 1) & (start + 8 <= size);
        for (int i = 0; i < 8; i++) space->smoothed[start + i] = ((counts[start + i] << shift) + unseen) & (joins - 1);
        space->smoothed[start] |= ((sum << shift) + unseen) * joins;
        bundles[bundle_count] = (uint16_t)start;
        bundle_count += (int)joins;
    }
    if (!(bundle_count | is_sample) ||
        webpxi_code_lengths(&space->header.code, space->smoothed, size,
                            WEBPXI_VP8L_MAX_CODE_BITS - (int)WEBPXI_BUNDLE_BITS, lengths) < 3)
        return 0;
    while (bundle_count--)
        memset(lengths + bundles[bundle_count], lengths[bundles[bundle_count]] + WEBPXI_BUNDLE_BITS, 8);
    return 1;
}

/* Chooses lengths, trying this many shapes beside Huffman's. Returns the bits of the symbols. */
WEBPXI_NOINLINE uint64_t webpxi_choose_lengths(webpxi_shaping_space *space, const uint32_t *counts, int size,
                                               int shapes, uint8_t *lengths) {
    static const uint8_t tolerances[] = {4, 2, 8, 3, 6, 1, 12, 20};
    if (!shapes && webpxi_bundle_lengths(space, counts, size, 0, lengths))
        return webpxi_coded_bits(counts, lengths, size);
    const int used = webpxi_code_lengths(&space->header.code, counts, size, WEBPXI_VP8L_MAX_CODE_BITS, lengths);
    if (used < 2) return 0;
    uint64_t best = webpxi_coded_bits(counts, lengths, size);
    if (used < 5 || !shapes) return best;
    best += (uint64_t)webpxi_describe_code(&space->header, lengths, size, NULL);
    for (int shape = 0; shape < shapes; shape++) {
        webpxi_smooth_counts(counts, size, tolerances[shape], best < 1 << 24 ? 16 : 1, space->smoothed);
        webpxi_code_lengths(&space->header.code, space->smoothed, size, WEBPXI_VP8L_MAX_CODE_BITS, space->lengths);
        const uint64_t bits = (uint64_t)webpxi_describe_code(&space->header, space->lengths, size, NULL) +
                              webpxi_coded_bits(counts, space->lengths, size);
        if (bits >= best) continue;
        best = bits;
        memcpy(lengths, space->lengths, (size_t)size);
    }
    return webpxi_coded_bits(counts, lengths, size);
}

#endif

/* A macroblock's symbols: kept, counted, and later binarised (RFC 6386, section 13). */
#ifndef WEBPXI_VP8_ENCODE_TOKENS_H
#define WEBPXI_VP8_ENCODE_TOKENS_H

#include "prices.h"

WEBPXI_INLINE int webpxi_vp8_value_in(int symbol) {
    return symbol >> 1 & (WEBPXI_VP8_VALUES - 1);
}

/* Where a block's symbols start in an outcome. The stream has Y2 first, and luma after it has no DC. */
WEBPXI_INLINE int webpxi_vp8_first_place(int block, int has_y2) {
    return 16 * block + (block < WEBPXI_VP8_FIRST_CHROMA ? has_y2 : 0);
}

WEBPXI_NOINLINE uint16_t *webpxi_vp8_keep_large_levels(const webpxi_vp8_outcome *outcome, uint16_t *to) {
    for (int i = 0; i < outcome->summary[WEBPXI_VP8_LARGE_REACH]; i++) {
        const int block = i ? i - 1 : (int)WEBPXI_VP8_Y2_BLOCK;
        const int first = webpxi_vp8_first_place(block, !outcome->summary[WEBPXI_VP8_HAS_SUBBLOCKS]);
        for (int place = first; place < first + outcome->summary[block]; place++)
            if (webpxi_vp8_value_in(outcome->symbols[place]) > WEBPXI_VP8_CATEGORY_5)
                *to++ = (uint16_t)webpxi_abs(outcome->levels[place]);
    }
    return to;
}

/* Copies an outcome's symbols to `start`, which has room for MOST_WORDS, counts them, and returns how many they are. */
WEBPXI_NOINLINE int webpxi_vp8_keep_symbols(const webpxi_vp8_outcome *outcome, uint16_t *start,
                                            webpxi_vp8_counts *counts) {
    const int has_y2 = !outcome->summary[WEBPXI_VP8_HAS_SUBBLOCKS];
    uint16_t *to = start + outcome->summary[WEBPXI_VP8_Y2_BLOCK];
    memcpy(start, outcome->symbols + webpxi_vp8_first_place(WEBPXI_VP8_Y2_BLOCK, has_y2), 16 * sizeof *to);
    WEBPXI_UNROLL
    for (int block = 0; block < WEBPXI_VP8_Y2_BLOCK; to += outcome->summary[block++])
        memcpy(to, outcome->symbols + webpxi_vp8_first_place(block, has_y2), 16 * sizeof *to);
    for (const uint16_t *symbol = start; symbol < to; symbol++) counts->values[*symbol >> 1]++;
    return (int)(to - start);
}

WEBPXI_INLINE uint16_t *webpxi_vp8_binarise_path(uint16_t *to, const uint8_t *probabilities, webpxi_vp8_path path,
                                                 int nodes) {
    for (uint32_t left = path.nodes & (uint32_t)nodes; left; left &= left - 1) {
        const int node = webpxi_trailing_zeros(left);
        *to++ = (uint16_t)(probabilities[node] + (path.ones >> node & 1) * WEBPXI_BOOL_ONE);
    }
    return to;
}

/* Writes the bools if there are more than `most`, and returns where the next one goes. */
WEBPXI_INLINE uint16_t *webpxi_vp8_flush(const webpxi_vp8_frame *frame, webpxi_bool_writer *writer, uint16_t *bools,
                                         uint16_t *to, int most) {
    if (WEBPXI_LIKELY(to - bools <= most)) return to;
    frame->kernels.write_bools(writer, bools, (size_t)(to - bools));
    return bools;
}

enum { WEBPXI_VP8_MOST_TOKEN_BOOLS = 19 };

/* The end of a block and the levels to 4 pass the first nodes in turn, so for them no branch depends on the token. */
WEBPXI_NOINLINE uint16_t *webpxi_vp8_binarise_token(uint16_t *to, const webpxi_vp8_frame_header *header,
                                                    unsigned symbol, int level) {
    static const uint8_t later_nodes[6] = {0, 1, 2, 4, 5, 5}, ones[6] = {0x00, 0x01, 0x03, 0x07, 0x17, 0x37};
    const unsigned set = symbol >> WEBPXI_VP8_SET_SHIFT;
    const uint8_t *probabilities = (const uint8_t *)&header->token_probabilities + (WEBPXI_VP8_TOKENS - 1) * set;
    const int value = webpxi_vp8_value_in((int)symbol);
    *to = (uint16_t)(probabilities[0] + (value > 0) * WEBPXI_BOOL_ONE);
    to += webpxi_vp8_may_end(set);
    if (WEBPXI_LIKELY(value <= WEBPXI_VP8_FIRST_CATEGORY)) {
        const int bits = ones[value] << 8;
        WEBPXI_UNROLL
        for (int node = 1; node < 6; node++)
            to[node - 1] = (uint16_t)(probabilities[node] | (bits >> node & WEBPXI_BOOL_ONE));
        to += later_nodes[value];
    } else {
        const int token = webpxi_vp8_token_of_value(value), category = token - WEBPXI_VP8_FIRST_CATEGORY;
        to = webpxi_vp8_binarise_path(to, probabilities, webpxi_vp8_token_paths[token], -2);
        for (int bit = webpxi_vp8_bits_after[token] - 2, i = 0; bit >= 0; bit--)
            *to++ = (uint16_t)(webpxi_vp8_extra_bit_probabilities[category][i++] +
                               ((level - 3 - (2 << category)) >> bit & 1) * WEBPXI_BOOL_ONE);
    }
    *to = (uint16_t)(128 + (symbol & 1) * WEBPXI_BOOL_ONE);
    return to + (level > 0);
}

#endif

/* A macroblock's levels: kept, counted, and later spelt out as bools (RFC 6386, section 13). */
#ifndef WEBPXI_VP8_ENCODE_TOKENS_H
#define WEBPXI_VP8_ENCODE_TOKENS_H

#include "prices.h"

/* Blocks in the stream's order are numbered from -1, which is Y2. */
WEBPXI_INLINE int webpxi_vp8_type_of(int block, int has_subblocks) {
    if (block >= WEBPXI_VP8_FIRST_CHROMA) return WEBPXI_VP8_CHROMA;
    return has_subblocks ? WEBPXI_VP8_LUMA_WITH_DC : block < 0 ? WEBPXI_VP8_Y2 : WEBPXI_VP8_LUMA_AFTER_Y2;
}

WEBPXI_INLINE int webpxi_vp8_count_in(int head) {
    return head & ((1 << WEBPXI_VP8_CONTEXT_SHIFT) - 1);
}

/* Copies an outcome's levels to `to`, which has room for MOST_WORDS, counts their tokens, and returns their end. */
WEBPXI_NOINLINE int16_t *webpxi_vp8_keep_levels(const webpxi_vp8_outcome *outcome, int16_t *to,
                                                webpxi_vp8_counts *counts) {
    const int has_subblocks = outcome->summary[WEBPXI_VP8_HAS_SUBBLOCKS] != 0;
    for (int i = has_subblocks - 1; i < WEBPXI_VP8_Y2_BLOCK; i++) {
        const int block = i < 0 ? (int)WEBPXI_VP8_Y2_BLOCK : i, type = webpxi_vp8_type_of(i, has_subblocks);
        const int head = outcome->summary[block], count = webpxi_vp8_count_in(head);
        int context = head >> WEBPXI_VP8_CONTEXT_SHIFT, position = type == WEBPXI_VP8_LUMA_AFTER_Y2;
        *to++ = (int16_t)head;
        memcpy(to, outcome->levels[block], sizeof outcome->levels[block]);
        for (; position < count; position++) {
            const int level = webpxi_abs(outcome->levels[block][position]);
            counts->tokens[type][webpxi_vp8_bands[position]][context][webpxi_vp8_token_of(level)]++;
            context = WEBPXI_MIN(level, 2);
        }
        counts->tokens[type][webpxi_vp8_bands[position & 15]][context][WEBPXI_VP8_END_OF_BLOCK] += position < 16;
        to += count;
    }
    return to;
}

/* The first ten nodes' probabilities as bools of 0, by plane type, position and context. */
typedef struct webpxi_vp8_spelling {
    uint16_t bools[4][17][3][10];
} webpxi_vp8_spelling;

static inline void webpxi_vp8_spelling_init(webpxi_vp8_spelling *spelling, const webpxi_vp8_frame_header *header) {
    for (int type = 0; type < 4; type++)
        for (int position = 0; position < 17; position++)
            for (int context = 0; context < 3; context++)
                for (int node = 0; node < 10; node++)
                    spelling->bools[type][position][context][node] =
                        header->token_probabilities[type][webpxi_vp8_bands[position & 15]][context][node];
}

WEBPXI_INLINE uint16_t *webpxi_vp8_spell_path(uint16_t *to, const uint8_t *probabilities, webpxi_vp8_path path,
                                              int nodes) {
    for (uint32_t left = path.nodes & (uint32_t)nodes; left; left &= left - 1) {
        const int node = webpxi_trailing_zeros(left);
        *to++ = (uint16_t)(probabilities[node] + (path.ones >> node & 1) * WEBPXI_BOOL_ONE);
    }
    return to;
}

WEBPXI_NOINLINE uint16_t *webpxi_vp8_spell_category(uint16_t *to, const uint8_t *probabilities, int level, int nodes) {
    const int token = webpxi_vp8_token_of(level), category = token - WEBPXI_VP8_FIRST_CATEGORY;
    const int extra = level - 3 - (2 << category);
    const uint8_t *extra_probabilities = webpxi_vp8_extra_bit_probabilities[category];
    to = webpxi_vp8_spell_path(to, probabilities, webpxi_vp8_token_paths[token], nodes);
    for (int bit = webpxi_vp8_bits_after[token] - 2; bit >= 0; bit--)
        *to++ = (uint16_t)(*extra_probabilities++ + (extra >> bit & 1) * WEBPXI_BOOL_ONE);
    return to;
}

/* `levels` starts with the block's head. The small levels pass the first nodes in order, so eight bools are stored for
   each and only some are kept. */
WEBPXI_INLINE uint16_t *webpxi_vp8_spell_block(uint16_t *to, const webpxi_vp8_spelling *spelling,
                                               const webpxi_vp8_frame_header *header, int type, const int16_t *levels) {
    static const uint16_t ones[WEBPXI_VP8_FIRST_CATEGORY][10] = {
        {256}, {256, 256}, {256, 256, 256}, {256, 256, 256, 0, 256}, {256, 256, 256, 0, 256, 256}};
    static const uint8_t lengths[WEBPXI_VP8_FIRST_CATEGORY] = {2, 3, 5, 6, 6};
    const int count = webpxi_vp8_count_in(*levels);
    int context = *levels++ >> WEBPXI_VP8_CONTEXT_SHIFT, position = type == WEBPXI_VP8_LUMA_AFTER_Y2, is_after_zero = 0;
    for (; position < count; position++) {
        const int level = webpxi_abs(levels[position]);
        if (WEBPXI_LIKELY(level < WEBPXI_VP8_FIRST_CATEGORY)) {
            WEBPXI_UNROLL
            for (int half = 0; half < 8; half += 4) {
                uint64_t probabilities, values;
                memcpy(&probabilities, spelling->bools[type][position][context] + is_after_zero + half, 8);
                memcpy(&values, ones[level] + is_after_zero + half, 8);
                probabilities |= values;
                memcpy(to + half, &probabilities, 8);
            }
            to += lengths[level] - is_after_zero;
        } else {
            to = webpxi_vp8_spell_category(to, header->token_probabilities[type][webpxi_vp8_bands[position]][context],
                                           level, -1 - is_after_zero);
        }
        *to = (uint16_t)(128 + (levels[position] < 0) * WEBPXI_BOOL_ONE);
        is_after_zero = !level;
        to += !is_after_zero;
        context = WEBPXI_MIN(level, 2);
    }
    *to = spelling->bools[type][position][context][0];
    return to + (position < 16);
}

#endif

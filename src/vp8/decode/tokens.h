/* Reads and dequantises the coefficients of a row of macroblocks: sections 13 and 14.1. */
#ifndef WEBPXI_VP8_TOKENS_H
#define WEBPXI_VP8_TOKENS_H

#include "header.h"
#include "macroblock.h"

/* All that the token loop needs at one position of the zigzag, so that a single pointer walks a block. */
typedef struct webpxi_vp8_position {
    uint8_t probabilities[3][16]; /* by context and tree node */
    uint8_t offset;               /* of the coefficient, from its block's first */
    uint8_t is_ac, is_last;
    uint8_t padding[13];
} webpxi_vp8_position;

typedef struct webpxi_vp8_token_tables {
    webpxi_vp8_position positions[4][17]; /* by plane type; the loop looks one position ahead */
    webpxi_bool_run empty_planes[4];
    webpxi_vp8_factors factors[WEBPXI_VP8_SEGMENTS];
} webpxi_vp8_token_tables;

/* Which blocks of a macroblock had tokens. Each word is a grid, five bits to a row, whose top row and left column are
   the neighbours'; V's grid follows U's. */
typedef struct webpxi_vp8_coded {
    uint32_t luma, chroma, y2;
} webpxi_vp8_coded;

enum {
    WEBPXI_VP8_LUMA_ABOVE = 0x1e,
    WEBPXI_VP8_LUMA_LEFT = 0x108420,
    WEBPXI_VP8_CHROMA_ABOVE = 0x6 | 0x6 << 15,
    WEBPXI_VP8_CHROMA_LEFT = 0x420 | 0x420 << 15
};

/* A block's bit in its grid, less the 5 to its upper neighbour's, and its first coefficient. The lists
   have a spare entry, since the loop looks one block ahead. */
typedef struct webpxi_vp8_place {
    uint8_t above_bit, offset;
} webpxi_vp8_place;

static const webpxi_vp8_place webpxi_vp8_luma_places[17] = {
    {1, 0},    {2, 4},    {3, 8},    {4, 12},   {6, 64},   {7, 68},   {8, 72},   {9, 76},
    {11, 128}, {12, 132}, {13, 136}, {14, 140}, {16, 192}, {17, 196}, {18, 200}, {19, 204}};
static const webpxi_vp8_place webpxi_vp8_chroma_places[9] = {{1, 0},  {2, 8},   {6, 64},  {7, 72},
                                                             {16, 4}, {17, 12}, {21, 68}, {22, 76}};

static inline void webpxi_vp8_build_token_tables(const webpxi_vp8_frame_header *header,
                                                 webpxi_vp8_token_tables *tables) {
    for (int type = 0; type < 4; type++) {
        for (int i = 0; i < 16; i++) {
            webpxi_vp8_position *position = &tables->positions[type][i];
            for (int context = 0; context < 3; context++)
                memcpy(position->probabilities[context],
                       header->token_probabilities[type][webpxi_vp8_bands[i]][context], 11);
            position->offset =
                (uint8_t)(type == WEBPXI_VP8_Y2 ? webpxi_vp8_zigzag[i]
                                                : webpxi_vp8_zigzag[i] / 4 * 16 + webpxi_vp8_zigzag[i] % 4);
            position->is_ac = i > 0;
            position->is_last = i == 15;
        }
    }
    for (int segment = 0; segment < WEBPXI_VP8_SEGMENTS; segment++)
        tables->factors[segment] = webpxi_vp8_segment_factors(header, segment);
}

/* Section 13.2, categories 3 to 6: magnitudes from 11 up. */
WEBPXI_INLINE int webpxi_vp8_read_large_magnitude(webpxi_bool_reader *reader, const uint8_t *probabilities) {
    webpxi_bool_refill(reader);
    const int upper = webpxi_bool_bit(reader, probabilities[8]);
    const int category = 2 * upper + webpxi_bool_bit(reader, probabilities[9 + upper]);
    int extra = 0;
    for (const uint8_t *probability = webpxi_vp8_extra_bit_probabilities[2 + category]; *probability; probability++) {
        webpxi_bool_prepare(reader);
        extra = 2 * extra + webpxi_bool_bit(reader, *probability);
    }
    return 3 + (8 << category) + extra;
}

/* Magnitudes from 2 up. */
WEBPXI_INLINE int webpxi_vp8_read_magnitude(webpxi_bool_reader *reader, const uint8_t *probabilities,
                                            uint64_t under_five, int factor, uint8_t *needs_32_bits) {
    if (!webpxi_bool_read(reader, under_five)) {
        if (!webpxi_bool_decide(reader, probabilities[4])) return 2;
        return 3 + webpxi_bool_bit(reader, probabilities[5]);
    }
    if (webpxi_bool_decide(reader, probabilities[6])) {
        const int magnitude = webpxi_vp8_read_large_magnitude(reader, probabilities);
        if (magnitude * factor > WEBPXI_VP8_MAX_16_BIT_COEFFICIENT) *needs_32_bits = 1;
        return magnitude;
    }
    if (!webpxi_bool_read(reader, probabilities[7])) return 5 + webpxi_bool_bit(reader, 159);
    const int high = webpxi_bool_bit(reader, 165);
    return 7 + 2 * high + webpxi_bool_bit(reader, 145);
}

/* The tokens of a block that is known not to be empty. Its branches are close to random, so the probabilities for both
   sides are loaded before each: the loads then finish while a misprediction is being undone. */
WEBPXI_INLINE void webpxi_vp8_read_block(webpxi_bool_reader *reader, const webpxi_vp8_position *position,
                                         const uint8_t *probabilities, const int factors[2], int16_t *block,
                                         uint8_t *needs_32_bits) {
    uint64_t zero = probabilities[1];
    webpxi_bool_refill(reader);
    for (;;) {
        uint64_t next_zero = position[1].probabilities[0][1], one = probabilities[2];
        WEBPXI_COMPUTE_NOW(next_zero);
        WEBPXI_COMPUTE_NOW(one);
        if (!webpxi_bool_decide(reader, zero)) {
            if (position++->is_last) return;
            probabilities = position->probabilities[0];
            zero = next_zero;
            webpxi_bool_prepare(reader);
            continue;
        }
        uint64_t under_five = probabilities[3];
        int magnitude = 1;
        WEBPXI_COMPUTE_NOW(under_five);
        if (!webpxi_bool_decide(reader, one)) {
            probabilities = position[1].probabilities[1];
        } else {
            magnitude =
                webpxi_vp8_read_magnitude(reader, probabilities, under_five, factors[position->is_ac], needs_32_bits);
            probabilities = position[1].probabilities[2];
        }
        block[position->offset] = (int16_t)(webpxi_bool_signed(reader, magnitude) * factors[position->is_ac]);
        zero = probabilities[1];
        WEBPXI_COMPUTE_NOW(zero);
        if (position++->is_last || !webpxi_bool_read(reader, probabilities[0])) return;
    }
}

WEBPXI_INLINE const uint8_t *webpxi_vp8_first_probabilities(const webpxi_vp8_position *first, uint32_t grid,
                                                            const webpxi_vp8_place *place) {
    const uint32_t neighbours = grid >> place->above_bit;
    return (const uint8_t *)first + (neighbours << 4 & 16) + (neighbours & 16);
}

/* Returns the grid with a bit added for each block that has tokens. */
WEBPXI_INLINE uint32_t webpxi_vp8_read_blocks(webpxi_bool_reader *reader, webpxi_bool_run *empty_plane,
                                              const webpxi_vp8_position *first, const webpxi_vp8_place *places,
                                              int count, uint32_t grid, const int factors[2], int16_t *coefficients,
                                              uint8_t *needs_32_bits) {
    if (count > 1 && !grid && webpxi_bool_skip_zeros(reader, empty_plane, first->probabilities[0][0], count)) return 0;
    const uint8_t *upcoming = webpxi_vp8_first_probabilities(first, grid, places);
    uint64_t empty = upcoming[0];
    for (const webpxi_vp8_place *place = places; place < places + count; place++) {
        if (!webpxi_bool_read(reader, empty)) {
            upcoming = webpxi_vp8_first_probabilities(first, grid, place + 1);
            empty = upcoming[0];
            continue;
        }
        const uint8_t *probabilities = upcoming;
        grid |= 32u << place->above_bit;
        upcoming = webpxi_vp8_first_probabilities(first, grid, place + 1);
        empty = upcoming[0];
        WEBPXI_COMPUTE_NOW(empty);
        webpxi_vp8_read_block(reader, first, probabilities, factors, coefficients + place->offset, needs_32_bits);
    }
    return grid;
}

/* Reads a row, or a run of its macroblocks. `above` is updated for the next row and `before`, which is zero at a row's
   start, for the next run. The coefficients must be zero; returns the end of those now in use. */
WEBPXI_INLINE int16_t *webpxi_vp8_read_token_row(webpxi_bool_reader *source, webpxi_vp8_token_tables *tables,
                                                 webpxi_vp8_coded *above, webpxi_vp8_coded *before,
                                                 webpxi_vp8_macroblock *row, int columns, int16_t *coefficients) {
    webpxi_bool_reader reader = *source;
    webpxi_vp8_coded left = *before;
    for (webpxi_vp8_macroblock *macroblock = row; macroblock < row + columns; macroblock++, above++) {
        const webpxi_vp8_factors *factors = &tables->factors[macroblock->segment];
        macroblock->has_y2 = macroblock->has_luma = macroblock->has_chroma = macroblock->needs_32_bits = 0;
        if (macroblock->is_skipped) {
            above->luma = above->chroma = left.luma = left.chroma = 0;
            if (!macroblock->has_subblocks) above->y2 = left.y2 = 0;
            continue;
        }
        const int type = macroblock->has_subblocks ? WEBPXI_VP8_LUMA_WITH_DC : WEBPXI_VP8_LUMA_AFTER_Y2;
        const webpxi_vp8_position *first = tables->positions[type] + !macroblock->has_subblocks;
        if (!macroblock->has_subblocks) {
            uint8_t y2_needs_32_bits; /* only what its transform gives matters */
            const uint32_t grid =
                webpxi_vp8_read_blocks(&reader, NULL, tables->positions[WEBPXI_VP8_Y2], webpxi_vp8_luma_places, 1,
                                       above->y2 << 1 | left.y2 << 5, factors->y2, coefficients, &y2_needs_32_bits);
            above->y2 = left.y2 = grid >> 6;
            macroblock->has_y2 = (uint8_t)left.y2;
            coefficients += left.y2 * WEBPXI_VP8_Y2_SIZE;
        }

        uint32_t edges = (above->luma >> 20 & WEBPXI_VP8_LUMA_ABOVE) | (left.luma >> 4 & WEBPXI_VP8_LUMA_LEFT);
        above->luma = left.luma =
            webpxi_vp8_read_blocks(&reader, &tables->empty_planes[type], first, webpxi_vp8_luma_places, 16, edges,
                                   factors->luma, coefficients, &macroblock->needs_32_bits);
        macroblock->has_luma = left.luma != edges;
        coefficients += (macroblock->has_luma | macroblock->has_y2) * WEBPXI_VP8_LUMA_SIZE;

        edges = (above->chroma >> 10 & WEBPXI_VP8_CHROMA_ABOVE) | (left.chroma >> 2 & WEBPXI_VP8_CHROMA_LEFT);
        above->chroma = left.chroma = webpxi_vp8_read_blocks(
            &reader, &tables->empty_planes[WEBPXI_VP8_CHROMA], tables->positions[WEBPXI_VP8_CHROMA],
            webpxi_vp8_chroma_places, 8, edges, factors->chroma, coefficients, &macroblock->needs_32_bits);
        macroblock->has_chroma = left.chroma != edges;
        coefficients += macroblock->has_chroma * WEBPXI_VP8_CHROMA_SIZE;
    }
    *source = reader;
    *before = left;
    return coefficients;
}

#endif

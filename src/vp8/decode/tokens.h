/* Reads the coefficients of a row of macroblocks: section 13. */
#ifndef WEBPXI_VP8_TOKENS_H
#define WEBPXI_VP8_TOKENS_H

#include "header.h"
#include "macroblock.h"
#include "token_walk.h"

/* Whether the blocks above and to the left have tokens, as those two bits lie in a grid of webpxi_vp8_coded. */
enum { WEBPXI_VP8_NEIGHBOURS = 1 | 1 << 4 };

typedef struct webpxi_vp8_plane_tables {
    /* By a block's neighbours: the odds that it is empty, and its entry to the tree if it is not. */
    uint64_t empty[WEBPXI_VP8_NEIGHBOURS + 1], entries[WEBPXI_VP8_NEIGHBOURS + 1];
    webpxi_bool_run all_empty;
} webpxi_vp8_plane_tables;

/* Zero it, and give `tree` room for the form that its builder gives. */
typedef struct webpxi_vp8_token_tables {
    webpxi_vp8_plane_tables planes[4];
    void *tree;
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

WEBPXI_NOINLINE void webpxi_vp8_build_token_tables(webpxi_vp8_tree_builder *build_tree,
                                                   const webpxi_vp8_frame_header *header,
                                                   webpxi_vp8_token_tables *tables) {
    uint64_t entries[4][3];
    build_tree(header, tables->tree, entries);
    for (int type = 0; type < 4; type++) {
        const int band = webpxi_vp8_bands[webpxi_vp8_first_position(type)];
        /* Section 13.3: the context is how many of the two neighbours have tokens. */
        for (int i = 0; i < 4; i++) {
            const int above = i % 2, left = i / 2, neighbours = above | left << 4, context = above + left;
            tables->planes[type].empty[neighbours] =
                webpxi_bool_odds(header->token_probabilities[type][band][context][0]);
            tables->planes[type].entries[neighbours] = entries[type][context];
        }
    }
}

/* How a block is read, which is a constant in each CPU's build. */
typedef enum webpxi_vp8_token_way {
    WEBPXI_VP8_BY_TREE,
    WEBPXI_VP8_BY_GRAPH,
    WEBPXI_VP8_BY_GRAPH_WITH_BMI2
} webpxi_vp8_token_way;

WEBPXI_INLINE void webpxi_vp8_read_block(webpxi_vp8_token_way way, webpxi_bool_reader *reader, const void *tree,
                                         uint64_t entry, int16_t *block, uint16_t peaks[2]) {
#if WEBPXI_VP8_TOKEN_GRAPH
    if (way != WEBPXI_VP8_BY_TREE)
        webpxi_vp8_walk_block(way == WEBPXI_VP8_BY_GRAPH_WITH_BMI2, reader, tree, entry, block, peaks);
#endif
    if (way == WEBPXI_VP8_BY_TREE) webpxi_vp8_descend_block(reader, tree, entry, block, peaks);
}

/* Returns the grid with a bit added for each block that has tokens. Whether one has is hard to predict, so what both
   sides need is loaded before the branch. */
WEBPXI_INLINE uint32_t webpxi_vp8_read_blocks(webpxi_vp8_token_way way, webpxi_bool_reader *reader, const void *tree,
                                              webpxi_vp8_plane_tables *plane, const webpxi_vp8_place *places, int count,
                                              uint32_t grid, int16_t *coefficients, uint16_t peaks[2]) {
    if (count > 1 && !grid && webpxi_bool_skip_zeros(reader, &plane->all_empty, plane->empty[0] & 255, count)) return 0;
    uint64_t empty = plane->empty[grid >> places->above_bit & WEBPXI_VP8_NEIGHBOURS];
    for (const webpxi_vp8_place *place = places; place < places + count; place++) {
        webpxi_bool_prepare(reader);
        const uint64_t split = webpxi_bool_split_at_odds(reader->range, empty);
        uint64_t entry = plane->entries[grid >> place->above_bit & WEBPXI_VP8_NEIGHBOURS];
        empty = plane->empty[grid >> place[1].above_bit & WEBPXI_VP8_NEIGHBOURS];
        WEBPXI_COMPUTE_NOW(empty);
        WEBPXI_COMPUTE_NOW(entry);
        if (!webpxi_bool_branch(reader, split)) continue;
        grid |= 32u << place->above_bit;
        empty = plane->empty[grid >> place[1].above_bit & WEBPXI_VP8_NEIGHBOURS];
        WEBPXI_COMPUTE_NOW(empty);
        webpxi_vp8_read_block(way, reader, tree, entry, coefficients + place->offset, peaks);
    }
    return grid;
}

/* Reads a row, or a run of its macroblocks. `above` is updated for the next row and `before`, which is zero at a row's
   start, for the next run. The coefficients must be zero; returns the end of those now in use. */
WEBPXI_INLINE int16_t *webpxi_vp8_read_tokens_with(webpxi_vp8_token_way way, webpxi_bool_reader *source,
                                                   webpxi_vp8_token_tables *tables, webpxi_vp8_coded *above,
                                                   webpxi_vp8_coded *before, webpxi_vp8_macroblock *row, int columns,
                                                   int16_t *coefficients) {
    webpxi_bool_reader reader = *source;
    webpxi_vp8_coded left = *before;
    for (webpxi_vp8_macroblock *macroblock = row; macroblock < row + columns; macroblock++, above++) {
        macroblock->has_y2 = macroblock->has_luma = macroblock->has_chroma = 0;
        memset(macroblock->peaks, 0, sizeof macroblock->peaks);
        if (macroblock->is_skipped) {
            above->luma = above->chroma = left.luma = left.chroma = 0;
            if (!macroblock->has_subblocks) above->y2 = left.y2 = 0;
            continue;
        }
        const int type = macroblock->has_subblocks ? WEBPXI_VP8_LUMA_WITH_DC : WEBPXI_VP8_LUMA_AFTER_Y2;
        if (!macroblock->has_subblocks) {
            uint16_t y2_peaks[2] = {0, 0}; /* only what its transform gives matters */
            const uint32_t grid = webpxi_vp8_read_blocks(way, &reader, tables->tree, &tables->planes[WEBPXI_VP8_Y2],
                                                         webpxi_vp8_luma_places, 1, above->y2 << 1 | left.y2 << 5,
                                                         coefficients, y2_peaks);
            above->y2 = left.y2 = grid >> 6;
            macroblock->has_y2 = (uint8_t)left.y2;
            coefficients += left.y2 * WEBPXI_VP8_Y2_SIZE;
        }

        uint32_t edges = (above->luma >> 20 & WEBPXI_VP8_LUMA_ABOVE) | (left.luma >> 4 & WEBPXI_VP8_LUMA_LEFT);
        above->luma = left.luma =
            webpxi_vp8_read_blocks(way, &reader, tables->tree, &tables->planes[type], webpxi_vp8_luma_places, 16, edges,
                                   coefficients, macroblock->peaks[0]);
        macroblock->has_luma = left.luma != edges;
        coefficients += (macroblock->has_luma | macroblock->has_y2) * WEBPXI_VP8_LUMA_SIZE;

        edges = (above->chroma >> 10 & WEBPXI_VP8_CHROMA_ABOVE) | (left.chroma >> 2 & WEBPXI_VP8_CHROMA_LEFT);
        above->chroma = left.chroma =
            webpxi_vp8_read_blocks(way, &reader, tables->tree, &tables->planes[WEBPXI_VP8_CHROMA],
                                   webpxi_vp8_chroma_places, 8, edges, coefficients, macroblock->peaks[1]);
        macroblock->has_chroma = left.chroma != edges;
        coefficients += macroblock->has_chroma * WEBPXI_VP8_CHROMA_SIZE;
    }
    *source = reader;
    *before = left;
    return coefficients;
}

#endif

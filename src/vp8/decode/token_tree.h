/* Reads a block's tokens by branching down their tree: section 13.2. token_walk.h has the other way. */
#ifndef WEBPXI_VP8_TOKEN_TREE_H
#define WEBPXI_VP8_TOKEN_TREE_H

#include "../../dsp/vp8/layout.h"
#include "../format.h"
#include "bool_reader.h"

/* Fills in the tree from the header's probabilities, and the entry to it for each plane type and context. */
typedef void webpxi_vp8_tree_builder(const webpxi_vp8_frame_header *header, void *tree, uint64_t entries[4][3]);

/* Where a position of the zigzag lies, from its block's first coefficient. */
WEBPXI_INLINE int webpxi_vp8_place_of_position(int type, int position) {
    const int raster = webpxi_vp8_zigzag[position];
    return type == WEBPXI_VP8_Y2 ? raster : raster / 4 * 16 + raster % 4;
}

/* All that the loop needs at one position, so that a single pointer walks a block. */
typedef struct webpxi_vp8_position {
    uint8_t probabilities[3][16]; /* by context and tree node */
    uint8_t place, is_last;
    uint8_t padding[14];
} webpxi_vp8_position;

typedef struct webpxi_vp8_token_tree {
    webpxi_vp8_position positions[4 * 16 + 1]; /* by plane type; the loop looks one position ahead */
} webpxi_vp8_token_tree;

/* An entry is the place of its probabilities, in bytes from the tree's start. */
static void webpxi_vp8_build_token_tree(const webpxi_vp8_frame_header *header, void *tree, uint64_t entries[4][3]) {
    webpxi_vp8_position *positions = ((webpxi_vp8_token_tree *)tree)->positions;
    memset(positions + 4 * 16, 0, sizeof *positions);
    for (int type = 0; type < 4; type++) {
        for (int i = 0; i < 16; i++) {
            webpxi_vp8_position *position = &positions[16 * type + i];
            for (int context = 0; context < 3; context++) {
                uint8_t *probabilities = position->probabilities[context];
                memcpy(probabilities, header->token_probabilities[type][webpxi_vp8_bands[i]][context], 11);
                if (i == webpxi_vp8_first_position(type))
                    entries[type][context] = (uint64_t)(probabilities - (uint8_t *)tree);
            }
            position->place = (uint8_t)webpxi_vp8_place_of_position(type, i);
            position->is_last = i == 15;
        }
    }
}

/* Categories 3 to 6: magnitudes from 11 up. `probabilities` has the tree's last three, from its lowest byte. `peak`
   keeps the largest. */
WEBPXI_INLINE int webpxi_vp8_read_large_magnitude(webpxi_bool_reader *reader, uint32_t probabilities, uint16_t *peak) {
    webpxi_bool_refill(reader);
    const int upper = webpxi_bool_bit(reader, probabilities & 255);
    const int category = 2 * upper + webpxi_bool_bit(reader, probabilities >> (8 + 8 * upper) & 255);
    int extra = 0;
    for (const uint8_t *probability = webpxi_vp8_extra_bit_probabilities[2 + category]; *probability; probability++) {
        webpxi_bool_prepare(reader);
        extra = 2 * extra + webpxi_bool_bit(reader, *probability);
    }
    const int magnitude = 3 + (8 << category) + extra;
    *peak = (uint16_t)WEBPXI_MAX((int)*peak, magnitude);
    return magnitude;
}

/* Magnitudes from 2 up. */
WEBPXI_INLINE int webpxi_vp8_read_magnitude(webpxi_bool_reader *reader, const uint8_t *probabilities,
                                            uint64_t under_five, uint16_t *peak) {
    if (!webpxi_bool_read(reader, under_five)) {
        if (!webpxi_bool_decide(reader, probabilities[4])) return 2;
        return 3 + webpxi_bool_bit(reader, probabilities[5]);
    }
    if (webpxi_bool_decide(reader, probabilities[6]))
        return webpxi_vp8_read_large_magnitude(reader, webpxi_load_le24(probabilities + 8), peak);
    if (!webpxi_bool_read(reader, probabilities[7])) return 5 + webpxi_bool_bit(reader, 159);
    const int high = webpxi_bool_bit(reader, 165);
    return 7 + 2 * high + webpxi_bool_bit(reader, 145);
}

/* Reads a block that is known not to be empty. The branches are close to random, so the probabilities for both sides
   are loaded before each: the loads then finish while a misprediction is being undone. */
WEBPXI_INLINE void webpxi_vp8_descend_block(webpxi_bool_reader *reader, const void *tree, uint64_t entry,
                                            int16_t *block, uint16_t peaks[2]) {
    const webpxi_vp8_position *position = (const webpxi_vp8_position *)tree + (size_t)entry / sizeof *position;
    const uint8_t *probabilities = (const uint8_t *)tree + entry;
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
            magnitude = webpxi_vp8_read_magnitude(reader, probabilities, under_five, peaks + (position->place != 0));
            probabilities = position[1].probabilities[2];
        }
        block[position->place] = (int16_t)webpxi_bool_signed(reader, magnitude);
        zero = probabilities[1];
        WEBPXI_COMPUTE_NOW(zero);
        if (position++->is_last || !webpxi_bool_read(reader, probabilities[0])) return;
    }
}

#endif

/* The rules of RFC 6386 that reading and writing a key frame share. */
#ifndef WEBPXI_VP8_FORMAT_H
#define WEBPXI_VP8_FORMAT_H

#include "../dsp/vp8/layout.h"
#include "tables.h"

enum { WEBPXI_VP8_MAX_SIDE = 16383 };

/* Section 9.1. */
static const uint8_t webpxi_vp8_signature[3] = {0x9d, 0x01, 0x2a};

/* Section 13.3: the plane types, which index the token probabilities. */
enum { WEBPXI_VP8_LUMA_AFTER_Y2, WEBPXI_VP8_Y2, WEBPXI_VP8_CHROMA, WEBPXI_VP8_LUMA_WITH_DC };

/* Section 13.3: each token position's probability band, and its place in the block's raster. */
static const uint8_t webpxi_vp8_bands[16] = {0, 1, 2, 3, 6, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7};
static const uint8_t webpxi_vp8_zigzag[16] = {0, 1, 4, 8, 5, 2, 3, 6, 9, 12, 13, 10, 7, 11, 14, 15};

/* The luma blocks that follow Y2 have no DC of their own. */
WEBPXI_INLINE int webpxi_vp8_first_position(int type) {
    return type == WEBPXI_VP8_LUMA_AFTER_Y2;
}

/* Section 13.2: the extra bits of categories 1 to 6, highest first and ended by 0. */
static const uint8_t webpxi_vp8_extra_bit_probabilities[6][12] = {
    {159},
    {165, 145},
    {173, 148, 140},
    {176, 155, 140, 135},
    {180, 157, 141, 134, 130},
    {254, 254, 243, 230, 196, 177, 153, 140, 133, 130, 129}};

/* Section 11.2: a key frame's mode trees, by node. Luma asks: not B_PRED; horizontal or true motion; then vertical, or
   true motion. Chroma asks: not DC; not vertical; true motion. */
static const uint8_t webpxi_vp8_luma_mode_probabilities[4] = {145, 156, 163, 128};
static const uint8_t webpxi_vp8_chroma_mode_probabilities[3] = {142, 114, 183};

enum { WEBPXI_VP8_TAG_SIZE = 10, WEBPXI_VP8_SEGMENTS = 4, WEBPXI_VP8_MAX_PARTITIONS = 8 };

/* Dequantisation factors: DC, then AC. */
typedef struct webpxi_vp8_factors {
    int luma[2], y2[2], chroma[2];
} webpxi_vp8_factors;

typedef struct webpxi_vp8_frame_header {
    int has_segments, has_segment_map, segments_are_absolute;
    int segment_quantisers[WEBPXI_VP8_SEGMENTS], segment_filter_levels[WEBPXI_VP8_SEGMENTS];
    uint8_t segment_probabilities[3];

    int has_simple_filter, filter_level, sharpness;
    int intra_filter_delta, subblock_filter_delta;

    int partition_count;
    int quantiser, luma_dc_delta, y2_dc_delta, y2_ac_delta, chroma_dc_delta, chroma_ac_delta;
    uint8_t token_probabilities[4][8][3][11];
    int has_skip_flags;
    uint8_t skip_probability;
} webpxi_vp8_frame_header;

static inline int webpxi_vp8_segment_value(const webpxi_vp8_frame_header *header, int of_frame, int of_segment) {
    return header->segments_are_absolute ? of_segment : of_frame + of_segment;
}

/* Sections 9.6 and 14.1. */
static inline webpxi_vp8_factors webpxi_vp8_segment_factors(const webpxi_vp8_frame_header *header, int segment) {
    const int index = webpxi_vp8_segment_value(header, header->quantiser, header->segment_quantisers[segment]);
    webpxi_vp8_factors factors;
    factors.luma[0] = webpxi_vp8_dc_factors[webpxi_clamp(index + header->luma_dc_delta, 0, 127)];
    factors.luma[1] = webpxi_vp8_ac_factors[webpxi_clamp(index, 0, 127)];
    factors.y2[0] = webpxi_vp8_dc_factors[webpxi_clamp(index + header->y2_dc_delta, 0, 127)] * 2;
    factors.y2[1] = webpxi_vp8_ac_factors[webpxi_clamp(index + header->y2_ac_delta, 0, 127)] * 155 / 100;
    factors.chroma[0] = webpxi_vp8_dc_factors[webpxi_clamp(index + header->chroma_dc_delta, 0, 127)];
    factors.chroma[1] = webpxi_vp8_ac_factors[webpxi_clamp(index + header->chroma_ac_delta, 0, 127)];
    factors.y2[1] = WEBPXI_MAX(factors.y2[1], 8);
    factors.chroma[0] = WEBPXI_MIN(factors.chroma[0], 132);
    return factors;
}

/* The loop filter's strength: sections 9.3, 9.4 and 15. */
static inline webpxi_vp8_limits webpxi_vp8_segment_limits(const webpxi_vp8_frame_header *header, int segment,
                                                          int has_subblocks) {
    const int base = webpxi_vp8_segment_value(header, header->filter_level, header->segment_filter_levels[segment]);
    const int delta = header->intra_filter_delta + (has_subblocks ? header->subblock_filter_delta : 0);
    const int level = webpxi_clamp(base + delta, 0, 63);
    webpxi_vp8_limits limits = {0, 0, 0, 0, 0, {0, 0, 0}};
    int interior = level;
    if (!level) return limits;
    if (header->sharpness) interior = webpxi_clamp(level >> (header->sharpness > 4 ? 2 : 1), 1, 9 - header->sharpness);
    limits.inner_bound = (uint8_t)(2 * level + interior + 1);
    limits.left_bound = limits.top_bound = (uint8_t)(limits.inner_bound + 4);
    limits.interior_limit = (uint8_t)interior;
    limits.hev_threshold = (uint8_t)((level >= 15) + (level >= 40));
    return limits;
}

#endif

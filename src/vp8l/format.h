/* The rules of the lossless format (RFC 9649) that its decoder and encoder share. A pixel is 0xAARRGGBB. */
#ifndef WEBPXI_VP8L_FORMAT_H
#define WEBPXI_VP8L_FORMAT_H

#include "../dsp/argb.h"

enum {
    WEBPXI_VP8L_SIGNATURE = 0x2f,
    WEBPXI_VP8L_HEADER_SIZE = 5,
    WEBPXI_VP8L_SIZE_BITS = 14,
    WEBPXI_VP8L_MAX_SIDE = 1 << WEBPXI_VP8L_SIZE_BITS,

    /* Transforms and meta prefix codes apply to square tiles, 1 << bits pixels a side. */
    WEBPXI_VP8L_MIN_TILE_BITS = 2,
    WEBPXI_VP8L_MAX_TILE_BITS = 9,
    WEBPXI_VP8L_MAX_PALETTE = 256,
    WEBPXI_VP8L_MAX_GROUPS = 65536,

    /* The green alphabet is the literals, then the length symbols, then the colour cache's slots. */
    WEBPXI_VP8L_LITERALS = 256,
    WEBPXI_VP8L_LENGTH_SYMBOLS = 24,
    WEBPXI_VP8L_FIRST_CACHE_SYMBOL = WEBPXI_VP8L_LITERALS + WEBPXI_VP8L_LENGTH_SYMBOLS,
    WEBPXI_VP8L_MAX_CACHE_BITS = 11,
    WEBPXI_VP8L_MAX_ALPHABET = WEBPXI_VP8L_FIRST_CACHE_SYMBOL + (1 << WEBPXI_VP8L_MAX_CACHE_BITS),
    WEBPXI_VP8L_DISTANCE_SYMBOLS = 40,

    WEBPXI_VP8L_MAX_LENGTH = 4096,
    WEBPXI_VP8L_NEAR_CODES = 120, /* distance codes 1..120 name a neighbour; the rest are the distance plus 120 */
    WEBPXI_VP8L_MAX_DISTANCE = (1 << 20) - WEBPXI_VP8L_NEAR_CODES,

    /* Code lengths are themselves coded, with symbols 0..15 and three that repeat. */
    WEBPXI_VP8L_MAX_CODE_BITS = 15,
    WEBPXI_VP8L_CODE_LENGTH_SYMBOLS = 19,
    WEBPXI_VP8L_MAX_CODE_LENGTH_BITS = 7,
    WEBPXI_VP8L_REPEAT_LAST = 16,       /* the last length that was not 0; 3 + 2 bits times */
    WEBPXI_VP8L_REPEAT_ZERO = 17,       /* 3 + 3 bits times */
    WEBPXI_VP8L_REPEAT_MANY_ZEROS = 18, /* 11 + 7 bits times */
    WEBPXI_VP8L_INITIAL_REPEATED_LENGTH = 8
};

typedef enum webpxi_vp8l_transform_type {
    WEBPXI_VP8L_PREDICTOR,
    WEBPXI_VP8L_CROSS_COLOR,
    WEBPXI_VP8L_SUBTRACT_GREEN,
    WEBPXI_VP8L_PALETTE,
    WEBPXI_VP8L_TRANSFORM_TYPES
} webpxi_vp8l_transform_type;

/* The prefix codes of a group, in the stream's order. */
enum {
    WEBPXI_VP8L_GREEN,
    WEBPXI_VP8L_RED,
    WEBPXI_VP8L_BLUE,
    WEBPXI_VP8L_ALPHA,
    WEBPXI_VP8L_DISTANCE,
    WEBPXI_VP8L_CODES
};

/* cache_bits is 0 without a colour cache. */
WEBPXI_INLINE int webpxi_vp8l_alphabet_size(int code, int cache_bits) {
    if (code == WEBPXI_VP8L_GREEN) return WEBPXI_VP8L_FIRST_CACHE_SYMBOL + (cache_bits ? 1 << cache_bits : 0);
    return code == WEBPXI_VP8L_DISTANCE ? WEBPXI_VP8L_DISTANCE_SYMBOLS : WEBPXI_VP8L_LITERALS;
}

/* The code-length symbol whose own length is stored in this place. */
WEBPXI_INLINE int webpxi_vp8l_code_length_order(int place) {
    static const uint8_t order[WEBPXI_VP8L_CODE_LENGTH_SYMBOLS] = {17, 18, 0, 1,  2,  3,  4,  5,  16, 6,
                                                                   7,  8,  9, 10, 11, 12, 13, 14, 15};
    return order[place];
}

/* How many tiles, or bundles of palette indices, cover `size` pixels. */
WEBPXI_INLINE int webpxi_vp8l_tile_count(int size, int bits) {
    return (size + (1 << bits) - 1) >> bits;
}

/* A small palette's indices are bundled, 1 << bits to a green value, the leftmost lowest. */
WEBPXI_INLINE int webpxi_vp8l_bundle_bits(int palette_size) {
    return palette_size <= 2 ? 3 : palette_size <= 4 ? 2 : palette_size <= 16 ? 1 : 0;
}

/* A length or a distance code, from 1 up, is its symbol's base plus the symbol's extra bits. */
WEBPXI_INLINE int webpxi_vp8l_extra_bits(int symbol) {
    return symbol < 4 ? 0 : (symbol >> 1) - 1;
}

WEBPXI_INLINE uint32_t webpxi_vp8l_symbol_base(int symbol) {
    return 1 + (symbol < 4 ? (uint32_t)symbol : (uint32_t)(2 + (symbol & 1)) << webpxi_vp8l_extra_bits(symbol));
}

WEBPXI_INLINE int webpxi_vp8l_symbol_of(uint32_t value) {
    const int extra_bits = webpxi_floor_log2((value - 1) | 2) - 1;
    return 2 * extra_bits + (int)((value - 1) >> extra_bits);
}

typedef struct webpxi_vp8l_neighbor {
    int8_t left, up;
} webpxi_vp8l_neighbor;

/* Entry i is what distance code i + 1 names. */
static inline const webpxi_vp8l_neighbor *webpxi_vp8l_neighbors(void) {
    static const webpxi_vp8l_neighbor neighbors[WEBPXI_VP8L_NEAR_CODES] = {
        {0, 1},  {1, 0},  {1, 1},  {-1, 1}, {0, 2},  {2, 0},  {1, 2},  {-1, 2}, {2, 1},  {-2, 1}, {2, 2}, {-2, 2},
        {0, 3},  {3, 0},  {1, 3},  {-1, 3}, {3, 1},  {-3, 1}, {2, 3},  {-2, 3}, {3, 2},  {-3, 2}, {0, 4}, {4, 0},
        {1, 4},  {-1, 4}, {4, 1},  {-4, 1}, {3, 3},  {-3, 3}, {2, 4},  {-2, 4}, {4, 2},  {-4, 2}, {0, 5}, {3, 4},
        {-3, 4}, {4, 3},  {-4, 3}, {5, 0},  {1, 5},  {-1, 5}, {5, 1},  {-5, 1}, {2, 5},  {-2, 5}, {5, 2}, {-5, 2},
        {4, 4},  {-4, 4}, {3, 5},  {-3, 5}, {5, 3},  {-5, 3}, {0, 6},  {6, 0},  {1, 6},  {-1, 6}, {6, 1}, {-6, 1},
        {2, 6},  {-2, 6}, {6, 2},  {-6, 2}, {4, 5},  {-4, 5}, {5, 4},  {-5, 4}, {3, 6},  {-3, 6}, {6, 3}, {-6, 3},
        {0, 7},  {7, 0},  {1, 7},  {-1, 7}, {5, 5},  {-5, 5}, {7, 1},  {-7, 1}, {4, 6},  {-4, 6}, {6, 4}, {-6, 4},
        {2, 7},  {-2, 7}, {7, 2},  {-7, 2}, {3, 7},  {-3, 7}, {7, 3},  {-7, 3}, {5, 6},  {-5, 6}, {6, 5}, {-6, 5},
        {8, 0},  {4, 7},  {-4, 7}, {7, 4},  {-7, 4}, {8, 1},  {8, 2},  {6, 6},  {-6, 6}, {8, 3},  {5, 7}, {-5, 7},
        {7, 5},  {-7, 5}, {8, 4},  {6, 7},  {-6, 7}, {7, 6},  {-7, 6}, {8, 5},  {7, 7},  {-7, 7}, {8, 6}, {8, 7}};
    return neighbors;
}

/* How many pixels back a distance code points, in a picture of this width. */
WEBPXI_INLINE uint32_t webpxi_vp8l_distance(uint32_t code, int width) {
    if (code > WEBPXI_VP8L_NEAR_CODES) return code - WEBPXI_VP8L_NEAR_CODES;
    const webpxi_vp8l_neighbor neighbor = webpxi_vp8l_neighbors()[code - 1];
    return (uint32_t)WEBPXI_MAX(neighbor.left + neighbor.up * width, 1);
}

#define WEBPXI_VP8L_CACHE_MULTIPLIER 0x1e35a7bdu

/* cache_bits is 1..11. */
WEBPXI_INLINE uint32_t webpxi_vp8l_cache_slot(uint32_t pixel, int cache_bits) {
    return pixel * WEBPXI_VP8L_CACHE_MULTIPLIER >> (32 - cache_bits);
}

#endif

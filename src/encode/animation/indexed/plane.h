/* A plane of palette indices on its way into a VP8L stream: a frame, or its entropy image. A pixel that has not changed
   may be coded as its own index or as the hole, index 0, and each stage takes whichever is cheaper. */
#ifndef WEBPXI_INDEXED_PLANE_H
#define WEBPXI_INDEXED_PLANE_H

#include "../../../base/layout.h"
#include "../../../vp8l/encode/entropy/code_shaping.h"

/* Counts and prices are by key: the green alphabet, the distance alphabet, then each index where it is optional. */
enum {
    WEBPXI_KEY_LENGTH = WEBPXI_VP8L_LITERALS,
    WEBPXI_KEY_DISTANCE = WEBPXI_VP8L_FIRST_CACHE_SYMBOL,
    WEBPXI_KEY_OPTIONAL = WEBPXI_KEY_DISTANCE + WEBPXI_VP8L_DISTANCE_SYMBOLS,
    WEBPXI_KEYS = WEBPXI_KEY_OPTIONAL + WEBPXI_VP8L_LITERALS
};

enum {
    WEBPXI_PLANE_GROUPS = 16,  /* twice as many seldom pay for their codes */
    WEBPXI_PLANE_PADDING = 48, /* bytes that may be touched past an array of indices */
    WEBPXI_PLANE_BIT = 8,      /* prices are in these fractions of a bit */
    WEBPXI_PLANE_LOG_SHIFT = 13,
    WEBPXI_SMALL_COUNTS = WEBPXI_VP8L_LITERALS
};

/* No price passes 24 bits, so the sum for a tile of 256 pixels fits too. */
typedef uint16_t webpxi_group_prices[WEBPXI_PLANE_GROUPS];

/* A literal is one of these, and a copy two: its length, then its distance. */
typedef struct webpxi_plane_token {
    uint16_t key, tile;
} webpxi_plane_token;

typedef struct webpxi_plane {
    int width, height, size;
    int symbols;    /* every index is below this */
    uint8_t *own;   /* each pixel's index */
    uint8_t *other; /* the hole where that may stand instead, else the same */

    webpxi_plane_token *tokens;
    uint32_t *copies; /* in order: (length - 1) << 20 | (distance code - 1) */
    int token_count;

    int tile_bits, tiles_wide, tile_count, group_count;
    uint8_t *groups; /* of each tile */
    uint32_t (*counts)[WEBPXI_KEYS];
    webpxi_group_prices *prices; /* by key, so that a tile is priced in all groups at once */
    const uint8_t *small_logs;
} webpxi_plane;

WEBPXI_INLINE int webpxi_pixel_key(int own, int other) {
    return own + (own != other) * WEBPXI_KEY_OPTIONAL;
}

/* Of a length's or a distance's key. */
WEBPXI_INLINE int webpxi_key_extra_bits(int key) {
    return webpxi_vp8l_extra_bits(key - (key < WEBPXI_KEY_DISTANCE ? WEBPXI_KEY_LENGTH : WEBPXI_KEY_DISTANCE));
}

WEBPXI_NOINLINE uint32_t webpxi_plane_extra_bits(const uint32_t *counts) {
    uint32_t bits = 0;
    for (int key = WEBPXI_KEY_LENGTH; key < WEBPXI_KEY_OPTIONAL; key++)
        bits += counts[key] * (uint32_t)webpxi_key_extra_bits(key);
    return bits;
}

WEBPXI_BEGIN_COMPACT

/* All but the indices. */
WEBPXI_NOINLINE void webpxi_lay_out_plane(webpxi_layout *layout, webpxi_plane *plane, int size, int tiles, int groups) {
    plane->tokens = WEBPXI_LAY_OUT(layout, webpxi_plane_token, size + WEBPXI_PLANE_PADDING);
    plane->copies = WEBPXI_LAY_OUT(layout, uint32_t, size / 2);
    plane->groups = WEBPXI_LAY_OUT(layout, uint8_t, tiles + WEBPXI_PLANE_PADDING);
    plane->counts = (uint32_t(*)[WEBPXI_KEYS])WEBPXI_LAY_OUT(layout, uint32_t, groups * WEBPXI_KEYS);
    plane->prices = WEBPXI_LAY_OUT(layout, webpxi_group_prices, WEBPXI_KEYS);
}

/* For indices that have been filled in. */
WEBPXI_NOINLINE void webpxi_size_plane(webpxi_plane *plane, int width, int height, int symbols) {
    plane->width = width;
    plane->height = height;
    plane->size = width * height;
    plane->symbols = symbols;
    memset(plane->own + plane->size, 0, WEBPXI_PLANE_PADDING);
    memset(plane->other + plane->size, 0, WEBPXI_PLANE_PADDING);
}

WEBPXI_END_COMPACT

WEBPXI_NOINLINE int webpxi_plane_log(uint32_t count) {
    return (int)(webpxi_log2_fixed(count) >> WEBPXI_PLANE_LOG_SHIFT);
}

/* Prices an alphabet's keys from `first` to `end`, in which `whole` is the logarithm of its total. Returns the price of
   all that were counted. A rare symbol also bears the cost of its place in the code's description. */
WEBPXI_NOINLINE uint32_t webpxi_price_keys(const webpxi_plane *plane, int group, int first, int end, int whole) {
    const uint32_t *const counts = plane->counts[group];
    const uint8_t *const logs = plane->small_logs;
    webpxi_group_prices *const prices = plane->prices;
    const int least = first < WEBPXI_KEY_DISTANCE ? (int)WEBPXI_PLANE_BIT : 0;
    uint32_t sum = 0;
    whole += 2 * WEBPXI_PLANE_BIT;
    for (int key = first; key < end; key++) {
        const uint32_t count = counts[key];
        const int log = count < WEBPXI_SMALL_COUNTS ? logs[count] : webpxi_plane_log(count) + 2 * WEBPXI_PLANE_BIT;
        const int price = WEBPXI_MAX(whole - log, least);
        prices[key][group] = (uint16_t)price;
        sum += count * (uint32_t)price;
    }
    return sum;
}

/* Two bits more than each count's logarithm, but less for the rarest. */
static inline uint8_t webpxi_small_log(int count) {
    if (!count) return 0;
    return (uint8_t)(webpxi_plane_log((uint32_t)count) + 2 * WEBPXI_PLANE_BIT -
                     (count < 4 ? WEBPXI_PLANE_BIT / count : 0));
}

/* An optional pixel counts as what was cheaper at the prices so far. */
WEBPXI_NOINLINE void webpxi_count_plane(const webpxi_plane *plane) {
    uint32_t(*const counts)[WEBPXI_KEYS] = plane->counts;
    const uint8_t *const groups = plane->groups;
    memset(counts, 0, (size_t)plane->group_count * sizeof *counts);
    for (const webpxi_plane_token *token = plane->tokens, *end = token + plane->token_count; token < end; token++)
        counts[groups[token->tile]][token->key]++;
    for (int group = 0; group < plane->group_count; group++) {
        uint32_t holes = 0;
        for (int index = 1; index < plane->symbols; index++) {
            const uint32_t optional = counts[group][WEBPXI_KEY_OPTIONAL + index];
            const uint32_t kept = plane->prices[index][group] < plane->prices[0][group] ? optional : 0;
            counts[group][index] += kept;
            holes += optional - kept;
        }
        counts[group][0] += holes;
    }
}

/* Counts the tokens and prices the keys. Returns the price of the tokens, but for their extra bits. */
WEBPXI_NOINLINE uint32_t webpxi_price_plane(const webpxi_plane *plane) {
    uint32_t sum = 0;
    webpxi_count_plane(plane);
    for (int group = 0; group < plane->group_count; group++) {
        const uint32_t *const counts = plane->counts[group];
        uint32_t total = 1, most = 0, copies = 8;
        for (int key = 0; key < WEBPXI_KEY_DISTANCE; key++) total += counts[key], most = WEBPXI_MAX(most, counts[key]);
        for (int key = WEBPXI_KEY_LENGTH; key < WEBPXI_KEY_DISTANCE; key++) copies += counts[key];
        /* The commonest symbol costs a whole bit, so the rest have at least half of the code. */
        const int whole = webpxi_plane_log(WEBPXI_MIN(total, 2 * (total - most)));
        sum += webpxi_price_keys(plane, group, 0, plane->symbols, whole) +
               webpxi_price_keys(plane, group, WEBPXI_KEY_LENGTH, WEBPXI_KEY_DISTANCE, whole) +
               webpxi_price_keys(plane, group, WEBPXI_KEY_DISTANCE, WEBPXI_KEY_OPTIONAL, webpxi_plane_log(copies));
    }
    for (int index = 1; index < plane->symbols; index++) {
        webpxi_group_prices cheaper;
        for (int group = 0; group < WEBPXI_PLANE_GROUPS; group++)
            cheaper[group] =
                (uint16_t)WEBPXI_MIN((int16_t)plane->prices[index][group], (int16_t)plane->prices[0][group]);
        memcpy(plane->prices[WEBPXI_KEY_OPTIONAL + index], cheaper, sizeof cheaper);
    }
    return sum;
}

/* Whether a run, or a copy of the row above, would cover the eight pixels from `at` in either of the plane's arrays. */
WEBPXI_INLINE int webpxi_eight_are_copies(const webpxi_plane *plane, const uint8_t *indices, int at) {
    const uint64_t eight = webpxi_load_le64(indices + at);
    return eight == indices[at] * 0x0101010101010101u ||
           (at >= plane->width && eight == webpxi_load_le64(indices + at - plane->width));
}

/* Lists as literals the stretches of eight pixels that are not plainly copies. That stands in
   for a parse until there are prices. It leaves the plane in one group, with every optional pixel counted as the hole,
   and returns its price. */
WEBPXI_NOINLINE uint32_t webpxi_sketch_plane(webpxi_plane *plane, int tile_bits) {
    const int width = plane->width;
    webpxi_plane_token *token = plane->tokens;
    uint16_t offsets[8];
    for (int i = 0; i < 8; i++) offsets[i] = (uint16_t)(i >> tile_bits);
    plane->tile_bits = tile_bits;
    plane->tiles_wide = webpxi_vp8l_tile_count(width, tile_bits);
    plane->tile_count = plane->tiles_wide * webpxi_vp8l_tile_count(plane->height, tile_bits);
    plane->group_count = 1;
    memset(plane->groups, 0, (size_t)plane->tile_count);
    memset(plane->prices, 0, WEBPXI_KEYS * sizeof *plane->prices);
    for (int y = 0; y < plane->height; y++) {
        const uint8_t *const own = plane->own + y * width, *const other = plane->other + y * width;
        const int first_tile = (y >> tile_bits) * plane->tiles_wide;
        for (int x = 0; x < width; x += 8) {
            if (webpxi_eight_are_copies(plane, plane->other, y * width + x)) continue;
            const int tile = first_tile + (x >> tile_bits);
            uint8_t owns[8], others[8];
            memcpy(owns, own + x, 8);
            memcpy(others, other + x, 8);
            for (int i = 0; i < 8; i++) {
                token[i].key = (uint16_t)webpxi_pixel_key(owns[i], others[i]);
                token[i].tile = (uint16_t)(tile + offsets[i]);
            }
            token += WEBPXI_MIN(width - x, 8);
        }
    }
    plane->token_count = (int)(token - plane->tokens);
    return webpxi_price_plane(plane);
}

#endif

/* A lazy LZ77 parse of a plane, at its groups' prices. */
#ifndef WEBPXI_INDEXED_PARSE_H
#define WEBPXI_INDEXED_PARSE_H

#include "matching.h"
#include "plane.h"

enum {
    WEBPXI_PLANE_HASH_BITS = 14,
    WEBPXI_NEAR_SOURCES = 4, /* left, above, and the two other neighbours that the plane repeats most */
    /* The search goes a place further down the chain for each this many pixels in the latest tokens' mean, so its time
       follows the pixels. Twice as deep makes text 2% smaller and a third slower. */
    WEBPXI_PIXELS_FOR_A_LINK = 4,
    WEBPXI_MOST_LINKS = 16,
    WEBPXI_LEAST_FAR_PRICE = 10 * WEBPXI_PLANE_BIT /* a far copy that saves less is not priced */
};

/* It serves any plane up to the size that it was laid out for. */
typedef struct webpxi_plane_parser {
    uint8_t *shown;      /* the indices that the tokens so far decode to */
    uint32_t *heads;     /* the last place with each hash */
    uint32_t *chain;     /* the last place before this one with the same four indices, or 0 */
    uint8_t *near_codes; /* by distance; 0 where it names no neighbour */
    int *sums;           /* the price of the row's pixels before each, as literals */
    int *distances;      /* of the last far copy over each column */
    int neighbors[WEBPXI_NEAR_SOURCES], neighbor_keys[WEBPXI_NEAR_SOURCES]; /* their distances, and the keys of those */
    int reach;                                                              /* the greatest of those distances */
    webpxi_group_prices short_prices[WEBPXI_MATCH_STEP];                    /* by length */
} webpxi_plane_parser;

typedef struct webpxi_plane_copy {
    int gain; /* against literals; 0: there is no copy */
    int length, distance;
} webpxi_plane_copy;

static inline int webpxi_farthest_neighbor(int width) {
    return 7 * width + 8;
}

WEBPXI_BEGIN_COMPACT

static inline void webpxi_lay_out_parser(webpxi_layout *layout, webpxi_plane_parser *parser, int width, int size) {
    parser->shown = WEBPXI_LAY_OUT(layout, uint8_t, size + WEBPXI_PLANE_PADDING);
    parser->heads = WEBPXI_LAY_OUT(layout, uint32_t, 1 << WEBPXI_PLANE_HASH_BITS);
    parser->chain = WEBPXI_LAY_OUT(layout, uint32_t, size + WEBPXI_PLANE_PADDING);
    parser->near_codes = WEBPXI_LAY_OUT(layout, uint8_t, webpxi_farthest_neighbor(width) + 2);
    parser->sums = WEBPXI_LAY_OUT(layout, int, width + WEBPXI_MATCH_STEP);
    parser->distances = WEBPXI_LAY_OUT(layout, int, width);
}

WEBPXI_END_COMPACT

WEBPXI_INLINE uint32_t webpxi_plane_distance_code(const webpxi_plane_parser *parser, int width, int distance) {
    const uint32_t near_code = parser->near_codes[WEBPXI_MIN(distance, webpxi_farthest_neighbor(width) + 1)];
    return near_code ? near_code : (uint32_t)distance + WEBPXI_VP8L_NEAR_CODES;
}

/* Edges run on to the diagonals, and ordered dithering repeats after 2, 4 or 8 pixels. A sample tells which. */
static inline void webpxi_choose_neighbors(webpxi_plane_parser *parser, const webpxi_plane *plane) {
    enum { WEBPXI_CHOICES = 10, WEBPXI_SAMPLES = 512 };
    const int width = plane->width, step = (plane->size / WEBPXI_SAMPLES + 4) | 1;
    const int distances[WEBPXI_CHOICES] = {1,         width, width + 1, WEBPXI_MAX(width - 1, 1), 2, 2 * width, 4,
                                           4 * width, 8,     8 * width};
    int scores[WEBPXI_CHOICES] = {INT32_MAX, INT32_MAX, 8, 8};
    for (int at = 8 * width; at < plane->size; at += step) {
        const uint8_t *const here = plane->own + at;
        const uint32_t four = webpxi_load_le32(here);
        if (four == webpxi_load_le32(here - 1) || four == webpxi_load_le32(here - width)) continue;
        /* The last two are dearer to name. */
        for (int i = 2; i < WEBPXI_CHOICES; i++)
            scores[i] += (four == webpxi_load_le32(here - distances[i])) * (i < 8 ? 4 : 3);
    }
    parser->reach = 0;
    for (int which = 0; which < WEBPXI_NEAR_SOURCES; which++) {
        int best = 0;
        for (int i = 1; i < WEBPXI_CHOICES; i++) best = scores[i] > scores[best] ? i : best;
        scores[best] = -1;
        parser->neighbors[which] = distances[best];
        parser->neighbor_keys[which] =
            WEBPXI_KEY_DISTANCE + webpxi_vp8l_symbol_of(webpxi_plane_distance_code(parser, width, distances[best]));
        parser->reach = WEBPXI_MAX(parser->reach, distances[best]);
    }
}

/* Long runs are left out of the chains. */
static inline void webpxi_start_parser(webpxi_plane_parser *parser, const webpxi_plane *plane) {
    const int bits = WEBPXI_MIN(webpxi_floor_log2((uint32_t)plane->size) + 1, (int)WEBPXI_PLANE_HASH_BITS);
    const uint8_t *const own = plane->own;
    uint32_t *const heads = parser->heads, *const chain = parser->chain;
    memset(heads, 0, sizeof *heads << bits);
    for (int start = 0, size = plane->size; start < size; start += 8) {
        if (start && webpxi_load_le64(own + start - 1) == webpxi_load_le64(own + start) &&
            webpxi_load_le32(own + start + 7) == webpxi_load_le32(own + start)) {
            memset(chain + start, 0, 8 * sizeof *chain);
            continue;
        }
        for (int at = start; at < start + 8; at++) {
            uint32_t *const head = heads + (webpxi_load_le32(own + at) * 0x9e3779b1u >> (32 - bits));
            chain[at] = *head;
            *head = (uint32_t)at;
        }
    }
    /* The search looks past what has been decoded, and what it finds there must not vary. */
    memset(parser->shown, 0, (size_t)plane->size + WEBPXI_PLANE_PADDING);
    memset(parser->near_codes, 0, (size_t)webpxi_farthest_neighbor(plane->width) + 2);
    for (uint32_t code = WEBPXI_VP8L_NEAR_CODES; code; code--)
        parser->near_codes[webpxi_vp8l_distance(code, plane->width)] = (uint8_t)code;
    webpxi_choose_neighbors(parser, plane);
}

/* Past the row's end, a literal is taken to cost a bit. */
WEBPXI_NOINLINE int webpxi_copy_gain(const webpxi_plane_parser *parser, const webpxi_plane *plane, int x, int group,
                                     int length, int distance) {
    const int end = WEBPXI_MIN(x + length, plane->width);
    const int symbol = webpxi_vp8l_symbol_of(webpxi_plane_distance_code(parser, plane->width, distance));
    return parser->sums[end] - parser->sums[x] + WEBPXI_PLANE_BIT * (x + length - end) -
           plane->prices[WEBPXI_KEY_LENGTH + webpxi_vp8l_symbol_of((uint32_t)length)][group] -
           plane->prices[WEBPXI_KEY_DISTANCE + symbol][group];
}

/* The best copy from a neighbour, from as far back as the last over this column, or from `links` places in the chain.
   Each is weighed only if it is longer than those before. */
WEBPXI_NOINLINE webpxi_plane_copy webpxi_search_thoroughly(const webpxi_plane_parser *parser, const webpxi_plane *plane,
                                                           int at, int x, int group, int links) {
    enum { WEBPXI_UNCHAINED = WEBPXI_NEAR_SOURCES + 1 };
    const int width = plane->width, limit = WEBPXI_MIN(plane->size - at, (int)WEBPXI_VP8L_MAX_LENGTH);
    const int distances[WEBPXI_UNCHAINED] = {1, width, parser->neighbors[2], parser->neighbors[3],
                                             parser->distances[x]};
    const uint8_t *const own = plane->own + at, *const other = plane->other + at;
    uint8_t *const to = parser->shown + at;
    webpxi_plane_copy best = {0, 0, 0};
    for (int i = 0, longest = 1, from = at; i < WEBPXI_UNCHAINED + links && longest < limit && from; i++) {
        if (i >= WEBPXI_UNCHAINED) from = (int)parser->chain[from];
        const int distance = i < WEBPXI_UNCHAINED ? distances[i] : at - from;
        if (distance < 1 || distance > WEBPXI_MIN(at, (int)WEBPXI_VP8L_MAX_DISTANCE)) continue;
        const int index = to[longest - distance];
        if ((distance > longest) & (index != own[longest]) & (index != other[longest])) continue;
        const int length = webpxi_follow_copy(to, own, other, distance, limit);
        if (length <= longest) continue;
        const webpxi_plane_copy copy = {webpxi_copy_gain(parser, plane, x, group, length, distance), length, distance};
        if (copy.gain > best.gain) best = copy;
        longest = length;
    }
    return best;
}

/* The same for the short copies of a dithered picture, where each comparison is a toss-up and so must be no branch.
   The gain is -1 if a copy is too long for this. The neighbours, and a step's pixels, must be there. */
WEBPXI_INLINE webpxi_plane_copy webpxi_search_quickly(const webpxi_plane_parser *parser, const webpxi_plane *plane,
                                                      int at, int x, int group) {
    const int width = plane->width, last = (int)parser->chain[at], *const sums = parser->sums + x;
    const uint8_t *const own = plane->own + at, *const other = plane->other + at, *const to = parser->shown + at;
    const int distances[] = {
        1, width, parser->neighbors[2], parser->neighbors[3], at - last, at - (int)parser->chain[last]};
    int longest[2] = {0, 0}; /* of the near and of the far: length << 3 | (7 - which) */
    WEBPXI_UNROLL
    for (int i = 0; i < WEBPXI_NEAR_SOURCES + 2; i++) {
        const int key = webpxi_indices_that_serve(to - distances[i], i != 0, own, other) << 3 | (7 - i);
        longest[i / WEBPXI_NEAR_SOURCES] = WEBPXI_MAX(longest[i / WEBPXI_NEAR_SOURCES], key);
    }
    const int length = longest[0] >> 3, which = ~longest[0] & 7, far_length = longest[1] >> 3;
    webpxi_plane_copy best = {-1, length, parser->neighbors[which]};
    if (((longest[0] | longest[1]) >= WEBPXI_MATCH_STEP << 3) | ((which > 0) & (length >= best.distance))) return best;
    const int price = parser->short_prices[length][group] + plane->prices[parser->neighbor_keys[which]][group];
    best.gain = WEBPXI_MAX(sums[length] - sums[0] - price, 0);
    if ((sums[far_length] - sums[0] <= best.gain + WEBPXI_LEAST_FAR_PRICE) | (far_length <= WEBPXI_MAX(length, 1)))
        return best;
    webpxi_plane_copy other_copy = {-1, far_length, longest[1] & 1 ? distances[4] : distances[5]};
    if (far_length >= other_copy.distance || other_copy.distance > WEBPXI_VP8L_MAX_DISTANCE) return other_copy;
    other_copy.gain = webpxi_copy_gain(parser, plane, x, group, far_length, other_copy.distance);
    return other_copy.gain > best.gain ? other_copy : best;
}

/* Adds their extra bits to the prices of lengths and distances. No copy is of one pixel. */
static inline void webpxi_price_copies(webpxi_plane_parser *parser, webpxi_group_prices *prices) {
    for (int key = WEBPXI_KEY_LENGTH; key < WEBPXI_KEY_OPTIONAL; key++) {
        const int extra = WEBPXI_PLANE_BIT * webpxi_key_extra_bits(key);
        for (int group = 0; group < WEBPXI_PLANE_GROUPS; group++)
            prices[key][group] = (uint16_t)(prices[key][group] + extra);
    }
    memset(parser->short_prices, 0x7f, sizeof parser->short_prices);
    for (uint32_t length = 2; length < WEBPXI_MATCH_STEP; length++)
        memcpy(parser->short_prices[length], prices[WEBPXI_KEY_LENGTH + webpxi_vp8l_symbol_of(length)], sizeof *prices);
}

/* Turns the literal at column x, which is *token, into the two tokens of a copy. Gives its entry for `copies`. */
static inline uint32_t webpxi_commit_copy(const webpxi_plane_parser *parser, const webpxi_plane *plane, int at, int x,
                                          webpxi_plane_copy copy, webpxi_plane_token *token) {
    const uint32_t code = webpxi_plane_distance_code(parser, plane->width, copy.distance);
    webpxi_follow_copy(parser->shown + at, plane->own + at, plane->other + at, copy.distance, copy.length);
    token[0].key = (uint16_t)(WEBPXI_KEY_LENGTH + webpxi_vp8l_symbol_of((uint32_t)copy.length));
    token[1].key = (uint16_t)(WEBPXI_KEY_DISTANCE + webpxi_vp8l_symbol_of(code));
    token[1].tile = token[0].tile;
    /* The next row of a glyph lies as far from its twin. */
    if (code > WEBPXI_NEAR_SOURCES && copy.length >= 4)
        for (const int end = WEBPXI_MIN(x + copy.length, plane->width); x < end; x++)
            parser->distances[x] = copy.distance;
    return (uint32_t)(copy.length - 1) << 20 | (code - 1);
}

/* Each pixel becomes a literal, until the next turns out to start no better copy than it does. */
WEBPXI_NOINLINE void webpxi_parse_plane(webpxi_plane_parser *parser, webpxi_plane *plane) {
    const int width = plane->width, bits = plane->tile_bits;
    webpxi_group_prices *const prices = plane->prices;
    webpxi_plane_token *token = plane->tokens;
    uint32_t *copies = plane->copies;
    int mean_length = 0; /* of the latest tokens, times 16 */
    webpxi_price_copies(parser, prices);
    memset(parser->distances, 0, (size_t)width * sizeof *parser->distances);
    for (int at = 0; at < plane->size;) {
        const int y = at / width, start = y * width, first_tile = (y >> bits) * plane->tiles_wide;
        const int quick_end = start > parser->reach ? plane->size - WEBPXI_MATCH_STEP - start : 0;
        const uint8_t *const own = plane->own + start, *const other = plane->other + start;
        const uint8_t *const groups = plane->groups + first_tile;
        webpxi_plane_copy held = {0, 0, 0}; /* from the pixel before */
        int x = at - start, *const sums = parser->sums, sum = sums[x] = 0;
        for (int i = x; i < width; i++)
            sums[i + 1] = sum += WEBPXI_MIN(prices[own[i]][groups[i >> bits]], prices[other[i]][groups[i >> bits]]);
        for (int i = 1; i < WEBPXI_MATCH_STEP; i++) sums[width + i] = sum + i * WEBPXI_PLANE_BIT;
        while (x < width || held.gain) {
            if (x < width && (!held.gain || held.length < WEBPXI_VP8L_MAX_LENGTH)) {
                const int group = groups[x >> bits], links = 1 + mean_length / (16 * WEBPXI_PIXELS_FOR_A_LINK);
                webpxi_plane_copy copy = {-1, 0, 0};
                if (links <= 2 && x < quick_end) copy = webpxi_search_quickly(parser, plane, start + x, x, group);
                if (copy.gain < 0)
                    copy = webpxi_search_thoroughly(parser, plane, start + x, x, group,
                                                    WEBPXI_MIN(links, (int)WEBPXI_MOST_LINKS));
                mean_length -= mean_length >> 4;
                if (copy.gain > held.gain - !held.gain) {
                    token->key = parser->shown[start + x] =
                        prices[other[x]][group] <= prices[own[x]][group] ? other[x] : own[x];
                    token++->tile = (uint16_t)(first_tile + (x++ >> bits));
                    held = copy;
                    continue;
                }
            }
            *copies++ = webpxi_commit_copy(parser, plane, start + x - 1, x - 1, held, token++ - 1);
            x += held.length - 1;
            mean_length += held.length;
            held.gain = 0;
        }
        at = start + x;
    }
    plane->token_count = (int)(token - plane->tokens);
}

#endif

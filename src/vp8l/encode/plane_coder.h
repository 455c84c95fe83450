/* Takes a plane from pixels to a parse, groups and codes. Each depends on the others, so they are improved in turn. */
#ifndef WEBPXI_ENCODE_PLANE_CODER_H
#define WEBPXI_ENCODE_PLANE_CODER_H

#include "greedy_parse.h"
#include "group_joining.h"
#include "plane_writer.h"
#include "priced_parse.h"
#include "regrouping.h"

/* The quickest complete coding, in one group. cost may be NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_sketch_plane(webpxi_plane *plane, uint64_t *cost) {
    WEBPXI_TRY(webpxi_find_cache_levels(plane));
    WEBPXI_TRY(webpxi_parse_greedily(plane));
    return webpxi_choose_cache(plane, cost);
}

WEBPXI_NOINLINE const webpx_error *webpxi_improve_sketch(webpxi_plane *plane, int passes, uint64_t *cost) {
    if (passes) WEBPXI_TRY(webpxi_link_chains(plane));
    for (int pass = 0; pass < passes; pass++) {
        WEBPXI_TRY(webpxi_price_groups(plane));
        WEBPXI_TRY(webpxi_parse_by_price(plane));
        WEBPXI_TRY(webpxi_choose_cache(plane, cost));
    }
    return NULL;
}

/* About what a map would cost to write. */
static inline const webpx_error *webpxi_estimate_map(webpxi_plane *plane, const uint32_t *pixels, int width, int height,
                                                     uint64_t *cost) {
    const webpxi_coding *coding = plane->coding;
    plane->coding = &webpxi_effort_row(1)->coding;
    plane->pixels = pixels;
    webpxi_plane_set_size(plane, width, height);
    const webpx_error *error = webpxi_sketch_plane(plane, cost);
    plane->coding = coding;
    return error;
}

/* No cache, and five codes of one symbol, with which the pixels take no bits. */
static inline void webpxi_write_flat_map(uint32_t pixel, webpxi_bit_writer *writer) {
    const uint32_t symbols[WEBPXI_VP8L_CODES] = {pixel >> 8 & 255, pixel >> 16 & 255, pixel & 255, pixel >> 24, 0};
    webpxi_put_bits(writer, 0, 1);
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++)
        webpxi_describe_simple_code(writer, (int)symbols[code], (int)symbols[code]);
}

/* Codes an image that cannot have groups, and writes it. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_map(webpxi_plane *plane, const uint32_t *pixels, int width, int height,
                                                    webpxi_bit_writer *writer) {
    uint64_t bits;
    WEBPXI_TRY(webpxi_bits_reserve(writer, plane->crew->memory, 128));
    if (plane->crew->kernels.match_length(pixels + 1, pixels, width * height - 1) == width * height - 1) {
        webpxi_write_flat_map(pixels[0], writer);
        return NULL;
    }
    plane->pixels = pixels;
    webpxi_plane_set_size(plane, width, height);
    WEBPXI_TRY(webpxi_sketch_plane(plane, NULL));
    WEBPXI_TRY(webpxi_improve_sketch(plane, plane->coding->passes, NULL));
    webpxi_take_all_cache_hits(plane);
    webpxi_write_cache_bits(plane, writer);
    WEBPXI_TRY(webpxi_write_codes(plane, plane->coding->shapes, writer, &bits));
    WEBPXI_TRY(webpxi_bits_reserve(writer, plane->crew->memory, bits + 64));
    return webpxi_write_tokens(plane, NULL, writer);
}

/* The picture's plane, with what its groups need. */
typedef struct webpxi_coder {
    webpxi_plane plane, map_plane;
    webpxi_tile_lists lists;
    uint32_t *group_map;
    uint8_t *kept_groups;
} webpxi_coder;

/* Each new tile starts in the group of its first pixel. */
static inline void webpxi_resize_tiles(const webpxi_tile_lists *lists, int bits) {
    webpxi_plane *plane = lists->plane;
    uint8_t *next = lists->former_groups;
    for (int y = 0; y < plane->height; y += 1 << bits)
        for (int x = 0; x < plane->width; x += 1 << bits) *next++ = (uint8_t)webpxi_group_at(plane, x, y);
    memcpy(plane->tile_groups, lists->former_groups, (size_t)(next - lists->former_groups));
    webpxi_size_tiles(plane, bits);
}

/* Counts the tiles' and the groups' symbols, in larger tiles if these need too much room. */
WEBPXI_NOINLINE const webpx_error *webpxi_recount(webpxi_tile_lists *lists) {
    for (int fits = 0;;) {
        WEBPXI_TRY(webpxi_list_tiles(lists, &fits));
        if (fits) break;
        webpxi_resize_tiles(lists, lists->plane->tile_bits + 1);
    }
    WEBPXI_TRY(webpxi_sum_groups(lists));
    webpxi_drop_empty_groups(lists->plane);
    return NULL;
}

static inline void webpxi_draw_group_map(const webpxi_coder *coder) {
    const webpxi_plane *plane = &coder->plane;
    for (int i = 0; i < plane->tiles_wide * plane->tiles_high; i++)
        coder->group_map[i] = (uint32_t)plane->tile_groups[i] << 8;
}

static inline const webpx_error *webpxi_estimate_groups(webpxi_coder *coder, uint64_t *cost) {
    const webpxi_plane *plane = &coder->plane;
    uint64_t bits;
    *cost = 0;
    webpxi_draw_group_map(coder);
    if (plane->group_count > 1)
        WEBPXI_TRY(
            webpxi_estimate_map(&coder->map_plane, coder->group_map, plane->tiles_wide, plane->tiles_high, cost));
    WEBPXI_TRY(webpxi_write_codes(plane, 0, NULL, &bits));
    *cost += bits * WEBPXI_BIT;
    return NULL;
}

/* Splits groups this many times over, then joins those that do not pay. */
WEBPXI_NOINLINE const webpx_error *webpxi_grow_groups(webpxi_tile_lists *lists, int first_turn, int turns) {
    WEBPXI_TRY(webpxi_split_groups(lists, WEBPXI_PURITY_TURN));
    for (int turn = first_turn; turn < first_turn + turns; turn++) WEBPXI_TRY(webpxi_split_groups(lists, turn));
    const int count = lists->plane->group_count;
    WEBPXI_TRY(webpxi_join_groups(lists));
    return webpxi_reassign_tiles(lists, count == lists->plane->group_count ? 0 : lists->plane->coding->regroupings);
}

/* Tries finer tiles, or failing that coarser ones, for as long as they pay. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_tile_size(webpxi_coder *coder) {
    webpxi_plane *plane = &coder->plane;
    uint64_t best, cost;
    int direction = -1, may_turn = 1;
    WEBPXI_TRY(webpxi_estimate_groups(coder, &best));
    for (int trial = 0; trial < plane->coding->tile_trials; trial++) {
        const int kept_bits = plane->tile_bits, kept_count = plane->group_count, bits = kept_bits + direction;
        const size_t kept_size = (size_t)plane->tiles_wide * (size_t)plane->tiles_high;
        if (bits >= coder->lists.finest_bits && bits <= WEBPXI_BAND_STEP_BITS) {
            memcpy(coder->kept_groups, plane->tile_groups, kept_size);
            webpxi_resize_tiles(&coder->lists, bits);
            WEBPXI_TRY(webpxi_recount(&coder->lists));
            WEBPXI_TRY(webpxi_reassign_tiles(&coder->lists, plane->coding->regroupings + 1));
            WEBPXI_TRY(webpxi_grow_groups(&coder->lists, trial, 1));
            WEBPXI_TRY(webpxi_estimate_groups(coder, &cost));
            if (cost < best) {
                best = cost;
                may_turn = 0;
                continue;
            }
            webpxi_size_tiles(plane, kept_bits);
            plane->group_count = kept_count;
            memcpy(plane->tile_groups, coder->kept_groups, kept_size);
            WEBPXI_TRY(webpxi_recount(&coder->lists));
        }
        if (!may_turn) break;
        may_turn = 0;
        direction = 1;
    }
    return NULL;
}

/* The cache was chosen for one group. With many it has more codes to pay for and less to add, so it may shrink. */
WEBPXI_NOINLINE const webpx_error *webpxi_review_cache(webpxi_coder *coder) {
    webpxi_plane *plane = &coder->plane;
    uint64_t best = UINT64_MAX, cost;
    int best_bits = 0;
    webpxi_take_all_cache_hits(plane);
    for (int bits = plane->most_cache_bits; bits >= 0; bits--) {
        if (bits && bits < plane->fewest_cache_bits) continue;
        plane->cache_bits = bits;
        WEBPXI_TRY(webpxi_recount(&coder->lists));
        WEBPXI_TRY(webpxi_write_codes(plane, 0, NULL, &cost));
        if (cost <= best) best = cost, best_bits = bits;
    }
    plane->cache_bits = best_bits;
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    return webpxi_reassign_tiles(&coder->lists, plane->coding->regroupings);
}

/* Tiles of about the same number of bits suit every kind of picture. */
static inline int webpxi_first_tile_bits(const webpxi_coder *coder, uint64_t cost) {
    const webpxi_plane *plane = &coder->plane;
    int bits = coder->lists.finest_bits;
    while (bits < 4 && (cost << 2 * bits) / (uint32_t)plane->size < 300 * WEBPXI_BIT) bits++;
    return bits;
}

static inline const webpx_error *webpxi_reparse(webpxi_coder *coder) {
    if (coder->plane.chains == coder->lists.entries) WEBPXI_TRY(webpxi_link_chains(&coder->plane));
    WEBPXI_TRY(webpxi_price_groups(&coder->plane));
    WEBPXI_TRY(webpxi_parse_by_price(&coder->plane));
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    return webpxi_reassign_tiles(&coder->lists, coder->plane.coding->regroupings);
}

/* Codes a plane of which nothing is known. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_plane(webpxi_coder *coder) {
    webpxi_plane *plane = &coder->plane;
    const webpxi_coding *coding = plane->coding;
    uint64_t cost = 0;
    WEBPXI_TRY(webpxi_sketch_plane(plane, &cost));
    if (coding->passes) {
        WEBPXI_TRY(webpxi_link_chains(plane));
        WEBPXI_TRY(webpxi_price_groups(plane));
        WEBPXI_TRY(webpxi_parse_by_price(plane));
        if (plane->fewest_cache_bits < plane->most_cache_bits) WEBPXI_TRY(webpxi_choose_cache(plane, &cost));
        webpxi_take_all_cache_hits(plane);
    }
    webpxi_resize_tiles(&coder->lists, webpxi_first_tile_bits(coder, cost));
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    WEBPXI_TRY(webpxi_grow_groups(&coder->lists, 0, webpxi_floor_log2((uint32_t)coding->groups)));
    if (coding->tile_trials) WEBPXI_TRY(webpxi_choose_tile_size(coder));
    if (coding->cache_sizes > 1) WEBPXI_TRY(webpxi_review_cache(coder));
    /* Where a small plane is nearly all copies, their prices matter most and a pass takes little time. */
    const int is_sparse =
        coding->chain_depth > 4 && plane->size < 1 << 19 && cost < (uint64_t)plane->size * WEBPXI_BIT / 4;
    for (int pass = 1; pass < coding->passes + is_sparse; pass++) WEBPXI_TRY(webpxi_reparse(coder));
    return NULL;
}

/* Codes a plane that has changed a little, starting from the groups and prices that it had. */
WEBPXI_NOINLINE const webpx_error *webpxi_recode_plane(webpxi_coder *coder, int round) {
    webpxi_plane *plane = &coder->plane;
    WEBPXI_TRY(webpxi_find_cache_levels(plane));
    WEBPXI_TRY(webpxi_link_chains(plane));
    WEBPXI_TRY(webpxi_parse_by_price(plane));
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    WEBPXI_TRY(webpxi_reassign_tiles(&coder->lists, plane->coding->regroupings));
    WEBPXI_TRY(webpxi_grow_groups(&coder->lists, round, 1));
    /* By the second round the plane has done most of its changing. */
    if (round == 1) {
        WEBPXI_TRY(webpxi_choose_tile_size(coder));
        WEBPXI_TRY(webpxi_review_cache(coder));
    }
    return webpxi_reparse(coder);
}

#endif

/* Groups of tiles that share prefix codes: their histograms, prices and costs. */
#ifndef WEBPXI_ENCODE_GROUPS_H
#define WEBPXI_ENCODE_GROUPS_H

#include "color_cache.h"
#include "tiles.h"

enum { WEBPXI_MAX_GROUPS = 256 };

WEBPXI_INLINE int webpxi_can_be_pure(int code) {
    return code != WEBPXI_VP8L_GREEN && code != WEBPXI_VP8L_DISTANCE;
}

static void webpxi_price_group(void *stage, int group, void *scratch) {
    const webpxi_plane *plane = (const webpxi_plane *)stage;
    uint16_t *const prices = plane->prices + group * webpxi_plane_stride(plane);
    (void)scratch;
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = webpxi_alphabet_start(code), size = webpxi_vp8l_alphabet_size(code, plane->cache_bits);
        const webpxi_count_sums sums = webpxi_price_alphabet(
            &plane->crew->kernels, webpxi_group_histogram(plane, group) + start, size, prices + start);
        /* A channel with one value is free, and a second value would cost every literal a bit. */
        if (!sums.total || sums.most < sums.total || !webpxi_can_be_pure(code) || plane->group_count == 1) continue;
        for (int i = start; i < start + size; i++)
            prices[i] = (uint16_t)(prices[i] ? prices[i] + WEBPXI_MIN(sums.total, 200) * WEBPXI_BIT : 0);
    }
    for (int symbol = 4; symbol < WEBPXI_VP8L_DISTANCE_SYMBOLS; symbol++) {
        const int extra = webpxi_vp8l_extra_bits(symbol) * WEBPXI_BIT;
        prices[WEBPXI_AT_DISTANCE + symbol] = (uint16_t)(prices[WEBPXI_AT_DISTANCE + symbol] + extra);
        if (symbol < WEBPXI_VP8L_LENGTH_SYMBOLS)
            prices[WEBPXI_AT_LENGTH + symbol] = (uint16_t)(prices[WEBPXI_AT_LENGTH + symbol] + extra);
    }
}

static inline const webpx_error *webpxi_each_group(const webpxi_plane *plane, webpxi_crew_job *job, void *stage) {
    return webpxi_crew_run(plane->crew, plane->group_count >= 8 ? plane->crew->threads : 1, plane->group_count, job,
                           stage);
}

/* Sets the prices from the histograms. A copy's include its extra bits. */
static inline const webpx_error *webpxi_price_groups(webpxi_plane *plane) {
    return webpxi_each_group(plane, webpxi_price_group, plane);
}

/* Jobs that change histograms each walk all the tiles, for the groups of one parity. */
static inline const webpx_error *webpxi_each_parity(const webpxi_tile_lists *lists, webpxi_crew_job *job) {
    webpxi_crew *crew = lists->plane->crew;
    return webpxi_crew_run(crew, crew->threads, WEBPXI_MIN(crew->threads, 2), job, &lists);
}

/* Adds the tile's symbols, times 1 or -1, if the group is this job's. */
WEBPXI_INLINE void webpxi_add_tile(const webpxi_plane *plane, int parity, int group, const webpxi_tile_walk *walk,
                                   int sign) {
    if (plane->crew->threads > 1 && group % 2 != parity) return;
    uint32_t *const histogram = webpxi_group_histogram(plane, group);
    for (const uint32_t *entry = walk->entries; entry < walk->end; entry++)
        histogram[*entry >> 16] += (*entry & 0xffff) * (uint32_t)sign;
}

static void webpxi_sum_parity(void *stage, int parity, void *scratch) {
    const webpxi_tile_lists *lists = *(const webpxi_tile_lists **)stage;
    const webpxi_plane *plane = lists->plane;
    (void)scratch;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(plane, 0, plane->band_count); webpxi_next_tile(lists, &walk);)
        webpxi_add_tile(plane, parity, plane->tile_groups[walk.tile], &walk, 1);
}

/* Counts every group's symbols afresh. */
WEBPXI_NOINLINE const webpx_error *webpxi_sum_groups(const webpxi_tile_lists *lists) {
    const webpxi_plane *plane = lists->plane;
    memset(plane->histograms, 0, (size_t)(plane->group_count * webpxi_plane_stride(plane)) * sizeof(uint32_t));
    return webpxi_each_parity(lists, webpxi_sum_parity);
}

/* Drops the groups that have no tiles, and closes the gaps in the numbering. */
WEBPXI_NOINLINE void webpxi_drop_empty_groups(webpxi_plane *plane) {
    const int tiles = plane->tiles_wide * plane->tiles_high;
    uint8_t numbers[WEBPXI_MAX_GROUPS] = {0};
    int count = 0;
    for (int tile = 0; tile < tiles; tile++) numbers[plane->tile_groups[tile]] = 1;
    for (int group = 0; group < plane->group_count; group++) {
        if (!numbers[group]) continue;
        if (count < group)
            memcpy(webpxi_group_histogram(plane, count), webpxi_group_histogram(plane, group),
                   (size_t)webpxi_plane_stride(plane) * sizeof(uint32_t));
        numbers[group] = (uint8_t)count++;
    }
    for (int tile = 0; count < plane->group_count && tile < tiles; tile++)
        plane->tile_groups[tile] = numbers[plane->tile_groups[tile]];
    plane->group_count = count;
}

/* How many tiles with symbols each group has. */
static inline void webpxi_count_members(const webpxi_tile_lists *lists, uint32_t *members) {
    const webpxi_plane *plane = lists->plane;
    memset(members, 0, WEBPXI_MAX_GROUPS * sizeof *members);
    for (webpxi_tile_walk walk = webpxi_walk_tiles(plane, 0, plane->band_count); webpxi_next_tile(lists, &walk);)
        members[plane->tile_groups[walk.tile]] += walk.entries < walk.end;
}

typedef struct webpxi_group_costs {
    const webpxi_plane *plane;
    uint64_t costs[WEBPXI_MAX_GROUPS];
} webpxi_group_costs;

static void webpxi_cost_group(void *stage, int group, void *scratch) {
    webpxi_group_costs *result = (webpxi_group_costs *)stage;
    const webpxi_plane *plane = result->plane;
    (void)scratch;
    result->costs[group] =
        webpxi_histogram_cost(&plane->crew->kernels, webpxi_group_histogram(plane, group), NULL, plane->cache_bits);
}

#endif

/* Groups of tiles that share prefix codes: their histograms, prices and costs. */
#ifndef WEBPXI_VP8L_ENCODE_GROUPS_H
#define WEBPXI_VP8L_ENCODE_GROUPS_H

#include "../lz77/color_cache.h"
#include "tiles.h"

enum { WEBPXI_MAX_GROUPS = 256 };

WEBPXI_INLINE int webpxi_can_be_pure(int code) {
    return code != WEBPXI_VP8L_GREEN && code != WEBPXI_VP8L_DISTANCE;
}

static void webpxi_price_group(void *stage, int group, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint16_t *const prices = image->prices + group * webpxi_group_stride(image);
    (void)scratch;
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = webpxi_alphabet_start(code), size = webpxi_vp8l_alphabet_size(code, image->cache_bits);
        const webpxi_count_sums sums = webpxi_price_alphabet(
            &image->runner->kernels, webpxi_group_histogram(image, group) + start, size, prices + start);
        /* A channel with one value is free, and a second value would cost every literal a bit. */
        if (!sums.total || sums.most < sums.total || !webpxi_can_be_pure(code) || image->group_count == 1) continue;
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

static inline const webpx_error *webpxi_each_group(const webpxi_new_image *image, webpxi_stage_job *job, void *stage) {
    return webpxi_run_jobs(image->runner, image->group_count >= 8 ? image->runner->threads : 1, image->group_count, job,
                           stage);
}

/* Sets the prices from the histograms. A copy's include its extra bits. */
static inline const webpx_error *webpxi_price_groups(webpxi_new_image *image) {
    return webpxi_each_group(image, webpxi_price_group, image);
}

WEBPXI_INLINE int webpxi_lane_count(const webpxi_new_image *image) {
    return webpxi_round_up(image->group_count, WEBPXI_GROUP_LANES);
}

/* Sets the prices, and the lists' copy of them by symbol. */
WEBPXI_NOINLINE const webpx_error *webpxi_price_lanes(const webpxi_tile_lists *lists) {
    webpxi_new_image *image = lists->image;
    const int stride = webpxi_group_stride(image), lanes = webpxi_lane_count(image);
    WEBPXI_TRY(webpxi_price_groups(image));
    memset(lists->lane_prices, 0, (size_t)(stride * lanes) * sizeof(uint16_t));
    for (int group = 0; group < image->group_count; group++) {
        const uint16_t *prices = image->prices + group * stride;
        for (uint16_t *to = lists->lane_prices + group, *const end = to + stride * lanes; to < end;
             to += 8 * lanes, prices += 8) {
            WEBPXI_UNROLL
            for (int i = 0; i < 8; i++) to[i * lanes] = prices[i];
        }
    }
    return NULL;
}

typedef struct webpxi_group_update {
    const webpxi_tile_lists *lists;
    int from_scratch; /* else only the tiles that have left their former groups count */
} webpxi_group_update;

WEBPXI_INLINE void webpxi_add_tile(uint32_t *histogram, const webpxi_tile_walk *walk, int times) {
    for (const uint32_t *entry = walk->entries; entry < walk->end; entry++)
        histogram[*entry >> 16] += (*entry & 0xffff) * (uint32_t)times;
}

/* Threads tally their changes apart. */
static void webpxi_update_band(void *stage, int band, void *scratch) {
    const webpxi_group_update update = *(const webpxi_group_update *)stage;
    const webpxi_tile_lists *lists = update.lists;
    const webpxi_new_image *image = lists->image;
    const int stride = webpxi_group_stride(image);
    uint32_t *const histograms = image->runner->threads > 1 ? (uint32_t *)scratch : image->histograms;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(lists, band, band + 1); webpxi_next_tile(lists, &walk);) {
        const int group = image->tile_groups[walk.tile],
                  former = update.from_scratch ? -1 : lists->former_groups[walk.tile];
        if (group == former) continue;
        webpxi_add_tile(histograms + group * stride, &walk, 1);
        if (former >= 0) webpxi_add_tile(histograms + former * stride, &walk, -1);
    }
}

WEBPXI_BEGIN_COMPACT

/* Brings the groups' histograms up to date with their tiles. */
WEBPXI_NOINLINE const webpx_error *webpxi_update_groups(const webpxi_tile_lists *lists, int from_scratch) {
    const webpxi_new_image *image = lists->image;
    webpxi_runner *runner = image->runner;
    const int size = image->group_count * webpxi_group_stride(image);
    webpxi_group_update update = {lists, from_scratch};
    if (from_scratch) memset(image->histograms, 0, (size_t)size * sizeof(uint32_t));
    if (runner->threads == 1) return webpxi_run_jobs(runner, 1, image->band_count, webpxi_update_band, &update);
    WEBPXI_TRY(webpxi_tally_jobs(runner, image->band_count, webpxi_update_band, &update, size));
    webpxi_add_counts(image->histograms, (const uint32_t *)webpxi_worker_scratch(runner, 0), size);
    return NULL;
}

/* Drops the groups that have no tiles, and closes the gaps in the numbering. */
WEBPXI_NOINLINE void webpxi_drop_empty_groups(webpxi_new_image *image) {
    const int tiles = image->tiles_wide * image->tiles_high;
    uint8_t numbers[WEBPXI_MAX_GROUPS] = {0};
    int count = 0;
    for (int tile = 0; tile < tiles; tile++) numbers[image->tile_groups[tile]] = 1;
    for (int group = 0; group < image->group_count; group++) {
        if (!numbers[group]) continue;
        if (count < group)
            memcpy(webpxi_group_histogram(image, count), webpxi_group_histogram(image, group),
                   (size_t)webpxi_group_stride(image) * sizeof(uint32_t));
        numbers[group] = (uint8_t)count++;
    }
    for (int tile = 0; count < image->group_count && tile < tiles; tile++)
        image->tile_groups[tile] = numbers[image->tile_groups[tile]];
    image->group_count = count;
}

WEBPXI_END_COMPACT

/* How many tiles with symbols each group has. */
static inline void webpxi_count_members(const webpxi_tile_lists *lists, uint32_t *members) {
    const webpxi_new_image *image = lists->image;
    memset(members, 0, WEBPXI_MAX_GROUPS * sizeof *members);
    for (webpxi_tile_walk walk = webpxi_walk_tiles(lists, 0, image->band_count); webpxi_next_tile(lists, &walk);)
        members[image->tile_groups[walk.tile]] += walk.entries < walk.end;
}

typedef struct webpxi_group_costs {
    const webpxi_new_image *image;
    uint64_t costs[WEBPXI_MAX_GROUPS];
} webpxi_group_costs;

static void webpxi_cost_group(void *stage, int group, void *scratch) {
    webpxi_group_costs *result = (webpxi_group_costs *)stage;
    const webpxi_new_image *image = result->image;
    (void)scratch;
    result->costs[group] =
        webpxi_histogram_cost(&image->runner->kernels, webpxi_group_histogram(image, group), NULL, image->cache_bits);
}

#endif

/* Histogram clustering, which gives the entropy image: split each group, move tiles to the group that codes them most
   cheaply, and repeat. */
#ifndef WEBPXI_VP8L_ENCODE_CLUSTERING_H
#define WEBPXI_VP8L_ENCODE_CLUSTERING_H

#include "groups.h"

enum { WEBPXI_PURITY_TURN = -1, WEBPXI_SPLIT_SCORE_BIAS = 32768 };

enum {
    /* A tile in the group of its neighbour continues a copy in the entropy image, for this share of the price. */
    WEBPXI_AS_LEFT_SHARE = 8,
    WEBPXI_AS_ABOVE_SHARE = 4,

    WEBPXI_LEAST_SPLIT_BITS = 8000,   /* a smaller group's halves seldom pay for another five codes */
    WEBPXI_LEAST_PURE_LITERALS = 300, /* purity saves a bit on each, and must pay for those codes too */
    WEBPXI_MOST_IMPURE_SHARE = 3      /* with more than one in this many, few tiles would be pure */
};

WEBPXI_NOINLINE const webpx_error *webpxi_settle_tiles(const webpxi_tile_lists *lists, int from_scratch) {
    WEBPXI_TRY(webpxi_update_groups(lists, from_scratch));
    webpxi_drop_empty_groups(lists->image);
    return NULL;
}

typedef struct webpxi_clustering {
    const webpxi_tile_lists *lists;
    uint16_t map_prices[WEBPXI_MAX_GROUPS];   /* of naming each group in the map */
    uint8_t split_targets[WEBPXI_MAX_GROUPS]; /* where a split sends tiles */
} webpxi_clustering;

static void webpxi_reassign_band(void *stage, int band, void *scratch) {
    const webpxi_clustering *clustering = (const webpxi_clustering *)stage;
    const webpxi_tile_lists *lists = clustering->lists;
    const webpxi_new_image *image = lists->image;
    const int first_tile = webpxi_band_first_tile(image, band), group_count = image->group_count;
    uint32_t *const totals = (uint32_t *)scratch;
    const int apart = image->tiles_wide;
    int left = image->tile_groups[first_tile];
    for (webpxi_tile_walk walk = webpxi_walk_tiles(lists, band, band + 1); webpxi_next_tile(lists, &walk);) {
        int best = left;
        if (walk.entries < walk.end) {
            const int above = walk.tile - apart >= first_tile ? image->tile_groups[walk.tile - apart] : left;
            image->runner->kernels.price_tile(walk.entries, (int)(walk.end - walk.entries), lists->lane_prices,
                                              webpxi_lane_count(image), totals);
            uint32_t least = totals[left] + clustering->map_prices[left] / (uint32_t)WEBPXI_AS_LEFT_SHARE;
            const uint32_t as_above = totals[above] + clustering->map_prices[above] / (uint32_t)WEBPXI_AS_ABOVE_SHARE;
            if (as_above < least) least = as_above, best = above;
            uint64_t key = (uint64_t)least << 9 | (uint32_t)best;
            for (int group = 0; group < group_count; group++) {
                const uint64_t other =
                    (uint64_t)(totals[group] + clustering->map_prices[group]) << 9 | 256u | (uint32_t)group;
                key = WEBPXI_MIN(key, other);
            }
            best = (int)(key & 255);
        }
        lists->former_groups[walk.tile] = image->tile_groups[walk.tile];
        image->tile_groups[walk.tile] = (uint8_t)(left = best);
    }
}

WEBPXI_BEGIN_COMPACT

/* Moves each tile to the group that codes it, and names it, most cheaply. */
WEBPXI_NOINLINE const webpx_error *webpxi_reassign_tiles(const webpxi_tile_lists *lists, int times) {
    webpxi_new_image *image = lists->image;
    for (; times > 0 && image->group_count > 1; times--) {
        webpxi_clustering clustering;
        uint32_t members[WEBPXI_MAX_GROUPS];

        clustering.lists = lists;
        webpxi_count_members(lists, members);
        webpxi_price_alphabet(&image->runner->kernels, members, image->group_count, clustering.map_prices);
        WEBPXI_TRY(webpxi_price_lanes(lists));

        WEBPXI_TRY(webpxi_each_band(image, webpxi_reassign_band, &clustering));
        WEBPXI_TRY(webpxi_settle_tiles(lists, 0));
    }
    return NULL;
}

/* Turns a group's prices into split scores, offset by WEBPXI_SPLIT_SCORE_BIAS: how far each symbol speaks for the new
   group. They average zero over the group. Splits take turns in what they weigh. */
static inline void webpxi_score_split(const webpxi_tile_lists *lists, int group, int turn) {
    const webpxi_new_image *image = lists->image;
    static const int8_t weights[][WEBPXI_VP8L_CODES] = {
        {1, 1, 1, 1, 0}, {1, -1, -1, -1, 0}, {1, 1, 1, 1, 0}, {0, 1, -1, 1, 1}};
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
        const int size = webpxi_vp8l_alphabet_size(code, image->cache_bits);
        const uint16_t *const prices = image->prices + start;
        uint16_t *const scores = lists->split_scores + start;
        uint64_t sum = 0, total = 0;
        for (int i = 0; i < size; i++) {
            sum += (uint64_t)image->histograms[start + i] * prices[i];
            total += image->histograms[start + i];
        }
        const int mean = total ? (int)(sum * 8 / total) : 0;
        const int weight = weights[turn % 4][code] * 4 + (code == WEBPXI_VP8L_GREEN);
        for (int i = 0; i < size; i++)
            scores[i] = (uint16_t)(WEBPXI_SPLIT_SCORE_BIAS + (prices[i] * 8 - mean) * weight / 4);
    }
}

/* Split scores that send off every tile in which a channel has any but its commonest value, so that the rest pay
   nothing for that channel. Moving tiles one by one never finds this. Returns 0 if no channel is that lopsided. */
static inline int webpxi_score_purity_split(const webpxi_tile_lists *lists, int group) {
    const webpxi_new_image *image = lists->image;
    const uint32_t *const counts = webpxi_group_histogram(image, group);
    uint16_t *const scores = lists->split_scores + group * webpxi_group_stride(image);
    uint32_t totals[3] = {0, 0, 0}, best_rest = 0;
    int commonest[3] = {0, 256, 512}, best = -1;
    for (int i = 0; i < 3 * 256; i++) {
        totals[i / 256] += counts[i];
        if (counts[i] > counts[commonest[i / 256]]) commonest[i / 256] = i;
    }
    for (int channel = 0; channel < 3; channel++) {
        const uint32_t rest = totals[channel] - counts[commonest[channel]];
        if (rest && rest < totals[channel] / WEBPXI_MOST_IMPURE_SHARE && totals[channel] > WEBPXI_LEAST_PURE_LITERALS &&
            (best < 0 || rest < best_rest))
            best = commonest[channel], best_rest = rest;
    }
    for (int i = 0; best >= 0 && i < webpxi_group_stride(image); i++)
        scores[i] = (uint16_t)(WEBPXI_SPLIT_SCORE_BIAS + (i / 256 == best / 256 && i != best));
    return best >= 0;
}

WEBPXI_END_COMPACT

static void webpxi_split_band(void *stage, int band, void *scratch) {
    const webpxi_clustering *clustering = (const webpxi_clustering *)stage;
    const webpxi_tile_lists *lists = clustering->lists;
    const webpxi_new_image *image = lists->image;
    (void)scratch;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(lists, band, band + 1); webpxi_next_tile(lists, &walk);) {
        const uint8_t group = lists->former_groups[walk.tile] = image->tile_groups[walk.tile];
        const uint16_t *const scores = lists->split_scores + group * webpxi_group_stride(image);
        int score = 0;
        if (clustering->split_targets[group] == group) continue;
        for (const uint32_t *entry = walk.entries; entry < walk.end; entry++)
            score += (scores[*entry >> 16] - WEBPXI_SPLIT_SCORE_BIAS) * (int)(*entry & 0xffff);
        if (score > 0) image->tile_groups[walk.tile] = clustering->split_targets[group];
    }
}

WEBPXI_BEGIN_COMPACT

/* Splits the dearest groups, as far as there is room and they are large enough to pay for another code. */
WEBPXI_NOINLINE const webpx_error *webpxi_split_groups(webpxi_tile_lists *lists, int turn) {
    webpxi_new_image *image = lists->image;
    const int count = image->group_count, most = image->max_groups;
    webpxi_clustering clustering;
    webpxi_group_costs sizes;
    if (count >= most) return NULL;
    clustering.lists = lists;
    sizes.image = image;
    WEBPXI_TRY(webpxi_each_group(image, webpxi_cost_group, &sizes));
    WEBPXI_TRY(webpxi_price_groups(image));
    for (int group = 0; group < count; group++) {
        int rank = 0;
        for (int other = 0; other < count; other++)
            rank +=
                sizes.costs[other] > sizes.costs[group] || (sizes.costs[other] == sizes.costs[group] && other < group);
        clustering.split_targets[group] = (uint8_t)group;
        if (turn == WEBPXI_PURITY_TURN) {
            if (image->group_count == most || !webpxi_score_purity_split(lists, group)) continue;
        } else {
            if (count + rank >= most || sizes.costs[group] < WEBPXI_LEAST_SPLIT_BITS * WEBPXI_BIT) continue;
            webpxi_score_split(lists, group, turn);
        }
        clustering.split_targets[group] = (uint8_t)image->group_count;
        memset(webpxi_group_histogram(image, image->group_count++), 0,
               (size_t)webpxi_group_stride(image) * sizeof(uint32_t));
    }
    if (image->group_count == count) return NULL;
    WEBPXI_TRY(webpxi_each_band(image, webpxi_split_band, &clustering));
    WEBPXI_TRY(webpxi_settle_tiles(lists, 0));
    return webpxi_reassign_tiles(lists, image->coding->reassignments);
}

WEBPXI_END_COMPACT

#endif

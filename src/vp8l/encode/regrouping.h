/* Sorts tiles into groups: split each group, move tiles to the group that codes them most cheaply, and repeat. */
#ifndef WEBPXI_ENCODE_REGROUPING_H
#define WEBPXI_ENCODE_REGROUPING_H

#include "groups.h"

enum { WEBPXI_PURITY_TURN = -1, WEBPXI_NO_LEANING = 32768 };

static void webpxi_settle_parity(void *stage, int parity, void *scratch) {
    const webpxi_tile_lists *lists = *(const webpxi_tile_lists **)stage;
    const webpxi_plane *plane = lists->plane;
    (void)scratch;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(plane, 0, plane->band_count); webpxi_next_tile(lists, &walk);) {
        if (plane->tile_groups[walk.tile] == lists->former_groups[walk.tile]) continue;
        webpxi_add_tile(plane, parity, lists->former_groups[walk.tile], &walk, -1);
        webpxi_add_tile(plane, parity, plane->tile_groups[walk.tile], &walk, 1);
    }
}

/* Brings the histograms up to date with the tiles that have left their former groups. */
WEBPXI_NOINLINE const webpx_error *webpxi_settle_moves(const webpxi_tile_lists *lists) {
    WEBPXI_TRY(webpxi_each_parity(lists, webpxi_settle_parity));
    webpxi_drop_empty_groups(lists->plane);
    return NULL;
}

typedef struct webpxi_regrouping {
    const webpxi_tile_lists *lists;
    int lanes;
    uint16_t map_prices[WEBPXI_MAX_GROUPS]; /* of naming each group in the map */
    uint8_t offshoots[WEBPXI_MAX_GROUPS];   /* where a split sends tiles */
} webpxi_regrouping;

static void webpxi_reassign_band(void *stage, int band, void *scratch) {
    const webpxi_regrouping *regrouping = (const webpxi_regrouping *)stage;
    const webpxi_tile_lists *lists = regrouping->lists;
    const webpxi_plane *plane = lists->plane;
    const int first_tile = webpxi_band_first_tile(plane, band), group_count = plane->group_count;
    uint32_t *const totals = (uint32_t *)scratch;
    int left = plane->tile_groups[first_tile];
    for (webpxi_tile_walk walk = webpxi_walk_tiles(plane, band, band + 1); webpxi_next_tile(lists, &walk);) {
        int best = left;
        if (walk.entries < walk.end) {
            const int above =
                walk.tile - plane->tiles_wide >= first_tile ? plane->tile_groups[walk.tile - plane->tiles_wide] : left;
            plane->crew->kernels.price_tile(walk.entries, (int)(walk.end - walk.entries), lists->lane_prices,
                                            regrouping->lanes, totals);
            uint32_t least = totals[left] + regrouping->map_prices[left] / 8u;
            const uint32_t as_above = totals[above] + regrouping->map_prices[above] / 4u;
            if (as_above < least) least = as_above, best = above;
            uint64_t key = (uint64_t)least << 9 | (uint32_t)best;
            for (int group = 0; group < group_count; group++) {
                const uint64_t other =
                    (uint64_t)(totals[group] + regrouping->map_prices[group]) << 9 | 256u | (uint32_t)group;
                key = WEBPXI_MIN(key, other);
            }
            best = (int)(key & 255);
        }
        lists->former_groups[walk.tile] = plane->tile_groups[walk.tile];
        plane->tile_groups[walk.tile] = (uint8_t)(left = best);
    }
}

/* Moves each tile to the group that codes it, and names it, most cheaply. */
WEBPXI_NOINLINE const webpx_error *webpxi_reassign_tiles(const webpxi_tile_lists *lists, int times) {
    webpxi_plane *plane = lists->plane;
    const int stride = webpxi_plane_stride(plane);
    for (; times > 0 && plane->group_count > 1; times--) {
        webpxi_regrouping regrouping;
        uint32_t members[WEBPXI_MAX_GROUPS];
        const int count = plane->group_count;
        regrouping.lists = lists;
        regrouping.lanes = webpxi_round_up(count, WEBPXI_GROUP_LANES);
        webpxi_count_members(lists, members);
        webpxi_price_alphabet(&plane->crew->kernels, members, count, regrouping.map_prices);
        WEBPXI_TRY(webpxi_price_groups(plane));
        memset(lists->lane_prices, 0, (size_t)(stride * regrouping.lanes) * sizeof(uint16_t));
        for (int symbol = 0; symbol < stride; symbol++)
            for (int group = 0; group < count; group++)
                lists->lane_prices[symbol * regrouping.lanes + group] = plane->prices[group * stride + symbol];
        WEBPXI_TRY(webpxi_each_band(plane, webpxi_reassign_band, &regrouping));
        WEBPXI_TRY(webpxi_settle_moves(lists));
    }
    return NULL;
}

/* Turns a group's prices into leanings, offset by WEBPXI_NO_LEANING: how far each symbol speaks for the offshoot. They
   average zero over the group. Splits take turns in what they weigh. */
static inline void webpxi_set_leanings(const webpxi_plane *plane, int group, int turn) {
    static const int8_t weights[][WEBPXI_VP8L_CODES] = {
        {1, 1, 1, 1, 0}, {1, -1, -1, -1, 0}, {1, 1, 1, 1, 0}, {0, 1, -1, 1, 1}};
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = group * webpxi_plane_stride(plane) + webpxi_alphabet_start(code);
        const int size = webpxi_vp8l_alphabet_size(code, plane->cache_bits);
        uint16_t *const prices = plane->prices + start;
        uint64_t sum = 0, total = 0;
        for (int i = 0; i < size; i++) {
            sum += (uint64_t)plane->histograms[start + i] * prices[i];
            total += plane->histograms[start + i];
        }
        const int mean = total ? (int)(sum * 8 / total) : 0;
        const int weight = weights[turn % 4][code] * 4 + (code == WEBPXI_VP8L_GREEN);
        for (int i = 0; i < size; i++) prices[i] = (uint16_t)(WEBPXI_NO_LEANING + (prices[i] * 8 - mean) * weight / 4);
    }
}

/* Leanings that send off every tile in which a channel has any but its commonest value, so that the rest pay nothing
   for that channel. Moving tiles one by one never finds this. Returns 0 if no channel is that lopsided. */
static inline int webpxi_lean_to_purity(const webpxi_plane *plane, int group) {
    const uint32_t *const counts = webpxi_group_histogram(plane, group);
    uint16_t *const leanings = plane->prices + group * webpxi_plane_stride(plane);
    uint32_t totals[3] = {0, 0, 0}, best_rest = 0;
    int commonest[3] = {0, 256, 512}, best = -1;
    for (int i = 0; i < 3 * 256; i++) {
        totals[i / 256] += counts[i];
        if (counts[i] > counts[commonest[i / 256]]) commonest[i / 256] = i;
    }
    for (int channel = 0; channel < 3; channel++) {
        const uint32_t rest = totals[channel] - counts[commonest[channel]];
        if (rest && rest < totals[channel] / 3 && totals[channel] > 300 && (best < 0 || rest < best_rest))
            best = commonest[channel], best_rest = rest;
    }
    for (int i = 0; best >= 0 && i < webpxi_plane_stride(plane); i++)
        leanings[i] = (uint16_t)(WEBPXI_NO_LEANING + (i / 256 == best / 256 && i != best));
    return best >= 0;
}

static void webpxi_split_band(void *stage, int band, void *scratch) {
    const webpxi_regrouping *regrouping = (const webpxi_regrouping *)stage;
    const webpxi_tile_lists *lists = regrouping->lists;
    const webpxi_plane *plane = lists->plane;
    (void)scratch;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(plane, band, band + 1); webpxi_next_tile(lists, &walk);) {
        const uint8_t group = lists->former_groups[walk.tile] = plane->tile_groups[walk.tile];
        const uint16_t *const leanings = plane->prices + group * webpxi_plane_stride(plane);
        int leaning = 0;
        for (const uint32_t *entry = walk.entries; entry < walk.end; entry++)
            leaning += (leanings[*entry >> 16] - WEBPXI_NO_LEANING) * (int)(*entry & 0xffff);
        if (leaning > 0) plane->tile_groups[walk.tile] = regrouping->offshoots[group];
    }
}

/* Splits the dearest groups, as far as there is room and they are large enough to pay for another code. */
WEBPXI_NOINLINE const webpx_error *webpxi_split_groups(const webpxi_tile_lists *lists, int turn) {
    webpxi_plane *plane = lists->plane;
    const int count = plane->group_count, most = WEBPXI_MIN(plane->max_groups, plane->coding->groups);
    webpxi_regrouping regrouping;
    webpxi_group_costs sizes;
    if (count >= most) return NULL;
    regrouping.lists = lists;
    sizes.plane = plane;
    WEBPXI_TRY(webpxi_each_group(plane, webpxi_cost_group, &sizes));
    WEBPXI_TRY(webpxi_price_groups(plane));
    for (int group = 0; group < count; group++) {
        int rank = 0;
        for (int other = 0; other < count; other++)
            rank +=
                sizes.costs[other] > sizes.costs[group] || (sizes.costs[other] == sizes.costs[group] && other < group);
        regrouping.offshoots[group] = (uint8_t)group;
        if (turn == WEBPXI_PURITY_TURN) {
            if (plane->group_count == most || !webpxi_lean_to_purity(plane, group)) continue;
        } else {
            if (count + rank >= most || sizes.costs[group] < 8000 * WEBPXI_BIT) continue;
            webpxi_set_leanings(plane, group, turn);
        }
        regrouping.offshoots[group] = (uint8_t)plane->group_count;
        memset(webpxi_group_histogram(plane, plane->group_count++), 0,
               (size_t)webpxi_plane_stride(plane) * sizeof(uint32_t));
    }
    if (plane->group_count == count) return NULL;
    WEBPXI_TRY(webpxi_each_band(plane, webpxi_split_band, &regrouping));
    WEBPXI_TRY(webpxi_settle_moves(lists));
    return webpxi_reassign_tiles(lists, plane->coding->regroupings);
}

#endif

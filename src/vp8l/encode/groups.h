/* Sorts tiles into groups that share prefix codes: split each group, move tiles to the group that codes them most
   cheaply, repeat, and at last join the groups that do not pay for their codes. */
#ifndef WEBPXI_ENCODE_GROUPS_H
#define WEBPXI_ENCODE_GROUPS_H

#include "color_cache.h"
#include "tiles.h"

enum { WEBPXI_MAX_GROUPS = 256, WEBPXI_PURITY_TURN = -1 };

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

/* Counts every group's symbols afresh. */
WEBPXI_NOINLINE void webpxi_sum_groups(const webpxi_tile_lists *lists) {
    const webpxi_plane *plane = lists->plane;
    memset(plane->histograms, 0, (size_t)(plane->group_count * webpxi_plane_stride(plane)) * sizeof(uint32_t));
    for (webpxi_tile_walk walk = webpxi_walk_tiles(plane, 0, plane->band_count); webpxi_next_tile(lists, &walk);) {
        uint32_t *const histogram = webpxi_group_histogram(plane, plane->tile_groups[walk.tile]);
        for (const uint32_t *entry = walk.entries; entry < walk.end; entry++)
            histogram[*entry >> 16] += *entry & 0xffff;
    }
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

/* Brings the histograms up to date with the tiles that have left their former groups. */
WEBPXI_NOINLINE void webpxi_settle_moves(const webpxi_tile_lists *lists) {
    webpxi_plane *plane = lists->plane;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(plane, 0, plane->band_count); webpxi_next_tile(lists, &walk);) {
        if (plane->tile_groups[walk.tile] == lists->former_groups[walk.tile]) continue;
        uint32_t *const from = webpxi_group_histogram(plane, lists->former_groups[walk.tile]);
        uint32_t *const to = webpxi_group_histogram(plane, plane->tile_groups[walk.tile]);
        for (const uint32_t *entry = walk.entries; entry < walk.end; entry++) {
            from[*entry >> 16] -= *entry & 0xffff;
            to[*entry >> 16] += *entry & 0xffff;
        }
    }
    webpxi_drop_empty_groups(plane);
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

/* How many tiles with symbols each group has. */
static inline void webpxi_count_members(const webpxi_tile_lists *lists, uint32_t *members) {
    const webpxi_plane *plane = lists->plane;
    memset(members, 0, WEBPXI_MAX_GROUPS * sizeof *members);
    for (webpxi_tile_walk walk = webpxi_walk_tiles(plane, 0, plane->band_count); webpxi_next_tile(lists, &walk);)
        members[plane->tile_groups[walk.tile]] += walk.entries < walk.end;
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
        regrouping.lanes = (count + WEBPXI_GROUP_LANES - 1) / WEBPXI_GROUP_LANES * WEBPXI_GROUP_LANES;
        webpxi_count_members(lists, members);
        webpxi_price_alphabet(&plane->crew->kernels, members, count, regrouping.map_prices);
        WEBPXI_TRY(webpxi_price_groups(plane));
        memset(lists->lane_prices, 0, (size_t)(stride * regrouping.lanes) * sizeof(uint16_t));
        for (int symbol = 0; symbol < stride; symbol++)
            for (int group = 0; group < count; group++)
                lists->lane_prices[symbol * regrouping.lanes + group] = plane->prices[group * stride + symbol];
        WEBPXI_TRY(webpxi_each_band(plane, webpxi_reassign_band, &regrouping));
        webpxi_settle_moves(lists);
    }
    return NULL;
}

/* Turns a group's prices into leanings, offset by 32768: how far each symbol speaks for the offshoot. They average
   zero over the group. Splits take turns in what they weigh. */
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
        for (int i = 0; i < size; i++) prices[i] = (uint16_t)(32768 + (prices[i] * 8 - mean) * weight / 4);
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
        leanings[i] = (uint16_t)(32768 + (i / 256 == best / 256 && i != best));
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
            leaning += (leanings[*entry >> 16] - 32768) * (int)(*entry & 0xffff);
        if (leaning > 0) plane->tile_groups[walk.tile] = regrouping->offshoots[group];
    }
}

typedef struct webpxi_joining {
    const webpxi_plane *plane;
    uint64_t costs[WEBPXI_MAX_GROUPS];
    uint32_t members[WEBPXI_MAX_GROUPS];
    int32_t *gains; /* of joining each pair; the higher number picks the row */
} webpxi_joining;

static void webpxi_cost_group(void *stage, int group, void *scratch) {
    webpxi_joining *joining = (webpxi_joining *)stage;
    (void)scratch;
    joining->costs[group] =
        webpxi_histogram_cost(&joining->plane->crew->kernels, webpxi_group_histogram(joining->plane, group), NULL,
                              joining->plane->cache_bits);
}

/* Splits the dearest groups, as far as there is room and they are large enough to pay for another code. */
WEBPXI_NOINLINE const webpx_error *webpxi_split_groups(const webpxi_tile_lists *lists, int turn) {
    webpxi_plane *plane = lists->plane;
    const int count = plane->group_count, most = WEBPXI_MIN(plane->max_groups, plane->coding->groups);
    webpxi_regrouping regrouping;
    webpxi_joining sizes;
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
    webpxi_settle_moves(lists);
    return webpxi_reassign_tiles(lists, plane->coding->regroupings);
}

static inline uint64_t webpxi_count_log_count(uint32_t count) {
    return count ? (uint64_t)count * webpxi_log2_fixed(count) >> WEBPXI_PRICE_SHIFT : 0;
}

/* Joining also saves the map the bits that tell the two apart. */
static inline void webpxi_weigh_pair(webpxi_joining *joining, int a, int b) {
    const webpxi_plane *plane = joining->plane;
    const uint32_t *const members = joining->members;
    const uint64_t map = webpxi_count_log_count(members[a] + members[b]) - webpxi_count_log_count(members[a]) -
                         webpxi_count_log_count(members[b]);
    const uint64_t apart = joining->costs[a] + joining->costs[b] + map * 10 / 8;
    const uint64_t joined = webpxi_histogram_cost(&plane->crew->kernels, webpxi_group_histogram(plane, a),
                                                  webpxi_group_histogram(plane, b), plane->cache_bits);
    joining->gains[WEBPXI_MAX(a, b) * plane->group_count + WEBPXI_MIN(a, b)] =
        apart > joined ? (int32_t)WEBPXI_MIN(apart - joined, INT32_MAX) : 0;
}

static void webpxi_weigh_pairs(void *stage, int index, void *scratch) {
    webpxi_joining *joining = (webpxi_joining *)stage;
    const int group = joining->plane->group_count - 1 - index;
    (void)scratch;
    for (int other = 0; other < group; other++) webpxi_weigh_pair(joining, group, other);
}

/* Joins pairs of groups, best first, while that saves bits. */
WEBPXI_NOINLINE const webpx_error *webpxi_join_groups(const webpxi_tile_lists *lists) {
    webpxi_plane *plane = lists->plane;
    const int count = plane->group_count, stride = webpxi_plane_stride(plane);
    uint8_t heirs[WEBPXI_MAX_GROUPS];
    webpxi_joining joining;
    if (count == 1) return NULL;
    joining.plane = plane;
    joining.gains = (int32_t *)(void *)lists->lane_prices;
    webpxi_count_members(lists, joining.members);
    WEBPXI_TRY(webpxi_each_group(plane, webpxi_cost_group, &joining));
    WEBPXI_TRY(webpxi_each_group(plane, webpxi_weigh_pairs, &joining));
    for (int group = 0; group < count; group++) heirs[group] = (uint8_t)group;
    for (;;) {
        int32_t best = 0;
        int kept = 0, gone = 0;
        for (int a = 1; a < count; a++)
            for (int b = 0; heirs[a] == a && b < a; b++)
                if (joining.gains[a * count + b] > best && heirs[b] == b)
                    best = joining.gains[a * count + b], gone = a, kept = b;
        if (!best) break;
        /* A gain only shrinks as its groups grow, as a rule, so it is checked again only when it is the best. */
        webpxi_weigh_pair(&joining, gone, kept);
        if (joining.gains[gone * count + kept] < best) continue;
        webpxi_add_counts(webpxi_group_histogram(plane, kept), webpxi_group_histogram(plane, gone), stride);
        joining.members[kept] += joining.members[gone];
        webpxi_cost_group(&joining, kept, NULL);
        for (int group = 0; group < count; group++)
            if (heirs[group] == gone) heirs[group] = (uint8_t)kept;
    }
    for (int tile = 0; tile < plane->tiles_wide * plane->tiles_high; tile++)
        plane->tile_groups[tile] = heirs[plane->tile_groups[tile]];
    webpxi_drop_empty_groups(plane);
    return NULL;
}

#endif

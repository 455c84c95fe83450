/* Joins the groups that do not pay for their codes. */
#ifndef WEBPXI_ENCODE_GROUP_JOINING_H
#define WEBPXI_ENCODE_GROUP_JOINING_H

#include "groups.h"

typedef struct webpxi_joining {
    webpxi_group_costs alone;
    uint32_t members[WEBPXI_MAX_GROUPS];
    int32_t *gains; /* of joining each pair; the higher number picks the row */
} webpxi_joining;

static inline uint64_t webpxi_count_log_count(uint32_t count) {
    return count ? (uint64_t)count * webpxi_log2_fixed(count) >> WEBPXI_PRICE_SHIFT : 0;
}

/* Joining also saves the map the bits that tell the two apart. */
static inline void webpxi_weigh_pair(webpxi_joining *joining, int a, int b) {
    const webpxi_plane *plane = joining->alone.plane;
    const uint32_t *const members = joining->members;
    const uint64_t map = webpxi_count_log_count(members[a] + members[b]) - webpxi_count_log_count(members[a]) -
                         webpxi_count_log_count(members[b]);
    const uint64_t apart = joining->alone.costs[a] + joining->alone.costs[b] + map * 10 / 8;
    const uint64_t joined = webpxi_histogram_cost(&plane->crew->kernels, webpxi_group_histogram(plane, a),
                                                  webpxi_group_histogram(plane, b), plane->cache_bits);
    joining->gains[WEBPXI_MAX(a, b) * plane->group_count + WEBPXI_MIN(a, b)] =
        apart > joined ? (int32_t)WEBPXI_MIN(apart - joined, INT32_MAX) : 0;
}

static void webpxi_weigh_pairs(void *stage, int index, void *scratch) {
    webpxi_joining *joining = (webpxi_joining *)stage;
    const int group = joining->alone.plane->group_count - 1 - index;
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
    joining.alone.plane = plane;
    joining.gains = (int32_t *)(void *)lists->lane_prices;
    webpxi_count_members(lists, joining.members);
    WEBPXI_TRY(webpxi_each_group(plane, webpxi_cost_group, &joining.alone));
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
        webpxi_cost_group(&joining.alone, kept, NULL);
        for (int group = 0; group < count; group++)
            if (heirs[group] == gone) heirs[group] = (uint8_t)kept;
    }
    for (int tile = 0; tile < plane->tiles_wide * plane->tiles_high; tile++)
        plane->tile_groups[tile] = heirs[plane->tile_groups[tile]];
    webpxi_drop_empty_groups(plane);
    return NULL;
}

#endif

/* Merges the groups that do not pay for their codes. */
#ifndef WEBPXI_VP8L_ENCODE_MERGING_H
#define WEBPXI_VP8L_ENCODE_MERGING_H

#include "groups.h"

typedef struct webpxi_merging {
    webpxi_group_costs alone;
    uint32_t members[WEBPXI_MAX_GROUPS];
    const webpxi_tile_lists *lists;
    int32_t *gains; /* of merging each pair */
} webpxi_merging;

static inline uint64_t webpxi_count_log_count(uint32_t count) {
    return count ? (uint64_t)count * webpxi_log2_fixed(count) >> WEBPXI_PRICE_SHIFT : 0;
}

WEBPXI_BEGIN_COMPACT

/* Merging also saves the map the bits that tell the two apart. */
static inline void webpxi_weigh_pair(webpxi_merging *merging, int a, int b) {
    const webpxi_new_image *image = merging->alone.image;
    const uint32_t *const members = merging->members;
    const uint64_t map = webpxi_count_log_count(members[a] + members[b]) - webpxi_count_log_count(members[a]) -
                         webpxi_count_log_count(members[b]);
    const uint64_t apart = merging->alone.costs[a] + merging->alone.costs[b] + map * 10 / 8;
    const uint64_t joined = webpxi_histogram_cost(&image->runner->kernels, webpxi_group_histogram(image, a),
                                                  webpxi_group_histogram(image, b), image->cache_bits);
    merging->gains[a * image->group_count + b] = apart > joined ? (int32_t)WEBPXI_MIN(apart - joined, INT32_MAX) : 0;
}

/* Weighs a group only with the few others whose prices suit it best. Two threads may find one pair, so each fills its
 * own row. */
static void webpxi_weigh_pairs(void *stage, int group, void *scratch) {
    webpxi_merging *merging = (webpxi_merging *)stage;
    const webpxi_new_image *image = merging->alone.image;
    const uint32_t *const counts = webpxi_group_histogram(image, group);
    uint32_t *const totals = (uint32_t *)scratch, *const entries = totals + WEBPXI_MAX_GROUPS;
    const int shift = WEBPXI_MAX(webpxi_floor_log2((uint32_t)(merging->alone.costs[group] / WEBPXI_BIT) | 1) - 14, 0);
    int count = 0;
    for (int symbol = 0; symbol < webpxi_group_stride(image); symbol++) {
        entries[count] = (uint32_t)symbol << 16 | WEBPXI_MIN(counts[symbol] >> shift, 32767);
        count += counts[symbol] >> shift != 0;
    }
    entries[count] = 0;
    image->runner->kernels.price_tile(entries, (count + 1) & ~1, merging->lists->lane_prices, webpxi_lane_count(image),
                                      totals);
    memset(merging->gains + group * image->group_count, 0, (size_t)image->group_count * sizeof *merging->gains);
    for (int turn = 0, best = group; turn < WEBPXI_MIN(image->group_count - 1, image->coding->merge_partners); turn++) {
        totals[best] = UINT32_MAX;
        for (int other = 0; other < image->group_count; other++) best = totals[other] < totals[best] ? other : best;
        webpxi_weigh_pair(merging, group, best);
    }
}

/* Merges pairs of groups, best first, while that saves bits. */
static inline const webpx_error *webpxi_merge_groups(const webpxi_tile_lists *lists) {
    webpxi_new_image *image = lists->image;
    const int count = image->group_count, stride = webpxi_group_stride(image);
    uint8_t merged_into[WEBPXI_MAX_GROUPS];
    webpxi_merging merging;
    if (count == 1) return NULL;
    merging.alone.image = image;
    merging.lists = lists;
    merging.gains = lists->merge_gains;
    webpxi_count_members(lists, merging.members);
    WEBPXI_TRY(webpxi_each_group(image, webpxi_cost_group, &merging.alone));
    WEBPXI_TRY(webpxi_price_lanes(lists));
    WEBPXI_TRY(webpxi_each_group(image, webpxi_weigh_pairs, &merging));
    for (int group = 0; group < count; group++) merged_into[group] = (uint8_t)group;
    for (;;) {
        int32_t best = 0;
        int named = 0, gone = 0;
        for (int a = 0; a < count; a++)
            for (int b = 0; merged_into[a] == a && b < count; b++)
                if (merging.gains[a * count + b] > best && merged_into[b] != a)
                    best = merging.gains[a * count + b], gone = a, named = b;
        if (!best) break;
        /* A gain only shrinks as its groups grow, as a rule, so it is checked again only when it is the best. */
        const int kept = merged_into[named];
        merging.gains[gone * count + named] = 0;
        webpxi_weigh_pair(&merging, gone, kept);
        if (merging.gains[gone * count + kept] < best) continue;
        webpxi_add_counts(webpxi_group_histogram(image, kept), webpxi_group_histogram(image, gone), stride);
        merging.members[kept] += merging.members[gone];
        webpxi_cost_group(&merging.alone, kept, NULL);
        for (int group = 0; group < count; group++)
            if (merged_into[group] == gone) merged_into[group] = (uint8_t)kept;
    }
    for (int tile = 0; tile < image->tiles_wide * image->tiles_high; tile++)
        image->tile_groups[tile] = merged_into[image->tile_groups[tile]];
    webpxi_drop_empty_groups(image);
    return NULL;
}

WEBPXI_END_COMPACT

#endif

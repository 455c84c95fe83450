/* Clusters a plane's tiles into groups that share prefix codes, by k-means on their prices. */
#ifndef WEBPXI_INDEXED_GROUPS_H
#define WEBPXI_INDEXED_GROUPS_H

#include "plane.h"

WEBPXI_BEGIN_COMPACT

/* Splits a sketch into groups of equal weight, from dark tiles to light. `shades` orders the indices, and `sums` is
   room for each tile. */
static inline void webpxi_seed_groups(webpxi_plane *plane, int count, const uint8_t *shades, uint32_t *sums) {
    uint32_t weights[WEBPXI_VP8L_LITERALS] = {0}, passed = 0;
    uint32_t weighted[WEBPXI_KEYS];
    for (int index = 0; index < plane->symbols; index++)
        weighted[index] = weighted[WEBPXI_KEY_OPTIONAL + index] = 1u << 16 | shades[index];
    memset(sums, 0, (size_t)plane->tile_count * sizeof *sums);
    for (const webpxi_plane_token *token = plane->tokens, *end = token + plane->token_count; token < end; token++)
        sums[token->tile] += weighted[token->key];
    for (int tile = 0; tile < plane->tile_count; tile++) {
        const uint32_t tokens = sums[tile] >> 16;
        plane->groups[tile] = (uint8_t)(tokens ? (sums[tile] & 0xffff) / tokens : 0);
        weights[plane->groups[tile]] += tokens;
    }
    for (int shade = 0; shade < WEBPXI_VP8L_LITERALS; shade++) {
        const uint32_t weight = weights[shade];
        weights[shade] = (passed + weight / 2) * (uint32_t)count / ((uint32_t)plane->token_count + 1);
        passed += weight;
    }
    for (int tile = 0; tile < plane->tile_count; tile++) plane->groups[tile] = (uint8_t)weights[plane->groups[tile]];
    for (int index = 0; index < plane->symbols; index++)
        for (int group = 1; group < count; group++) plane->prices[index][group] = plane->prices[index][0];
    plane->group_count = count;
}

WEBPXI_END_COMPACT

/* Moves each tile to the group that codes it, and names it in the entropy image, most cheaply. A name is priced at
   twice its entropy, since it also breaks a run. A group that has no tile gets none. `totals` is room for a row of
   tiles. */
WEBPXI_NOINLINE void webpxi_regroup_tiles(webpxi_plane *plane, webpxi_group_prices *totals) {
    const webpxi_plane_token *token = plane->tokens, *const end = token + plane->token_count;
    webpxi_group_prices *const prices = plane->prices;
    const int wide = plane->tiles_wide;
    uint8_t *const groups = plane->groups;
    uint32_t members[WEBPXI_PLANE_GROUPS] = {0};
    webpxi_group_prices naming, shunned;
    int best = groups[0];
    for (int tile = 0; tile < plane->tile_count; tile++) members[groups[tile]]++;
    for (int group = 0; group < WEBPXI_PLANE_GROUPS; group++) {
        naming[group] = (uint16_t)((webpxi_plane_log((uint32_t)plane->tile_count) -
                                    webpxi_plane_log(members[group] | !members[group]) + WEBPXI_PLANE_BIT / 2) *
                                   2);
        shunned[group] = members[group] ? 0 : 0xffff;
    }
    for (int first = 0; first < plane->tile_count; first += wide) {
        memset(totals, 0, (size_t)wide * sizeof *totals);
        for (; token < end && token->tile < first + wide; token++) {
            uint16_t *const total = totals[token->tile - first];
            webpxi_group_prices sum;
            for (int group = 0; group < WEBPXI_PLANE_GROUPS; group++)
                sum[group] = (uint16_t)(total[group] + prices[token->key][group]);
            memcpy(total, sum, sizeof sum);
        }
        for (int x = 0; x < wide; x++) {
            const uint16_t *const total = totals[x];
            /* The group of the tile before is named for nothing, and that of the tile above for half. */
            const int above = first ? groups[first + x - wide] : best, as_above = total[above] + naming[above] / 2;
            int least = total[best];
            if (least) {
                int16_t named[WEBPXI_PLANE_GROUPS], lowest = INT16_MAX;
                if (as_above < least) least = as_above, best = above;
                for (int group = 0; group < WEBPXI_PLANE_GROUPS; group++) {
                    named[group] = (int16_t)((((total[group] + naming[group]) & 0xffff) | shunned[group]) - 0x8000);
                    lowest = WEBPXI_MIN(lowest, named[group]);
                }
                if (lowest + 0x8000 < least)
                    for (best = 0; named[best] != lowest;) best++;
            }
            groups[first + x] = (uint8_t)best;
        }
    }
}

static inline void webpxi_regroup(webpxi_plane *plane, int times, webpxi_group_prices *totals) {
    for (; times; times--) {
        webpxi_price_plane(plane);
        webpxi_regroup_tiles(plane, totals);
    }
}

/* Drops the groups that have no tile, and keeps the others' counts. */
static inline void webpxi_drop_unused_groups(webpxi_plane *plane) {
    uint8_t numbers[WEBPXI_PLANE_GROUPS] = {0};
    int count = 0;
    for (int tile = 0; tile < plane->tile_count; tile++) numbers[plane->groups[tile]] = 1;
    for (int group = 0; group < plane->group_count; group++) {
        if (!numbers[group]) continue;
        memmove(plane->counts[count], plane->counts[group], sizeof *plane->counts);
        numbers[group] = (uint8_t)count++;
    }
    for (int tile = 0; tile < plane->tile_count; tile++) plane->groups[tile] = numbers[plane->groups[tile]];
    plane->group_count = count;
}

#endif

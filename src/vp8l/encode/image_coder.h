/* Takes an image from pixels to a parse, groups and codes. Each depends on the others, so they are improved in turn. */
#ifndef WEBPXI_VP8L_ENCODE_IMAGE_CODER_H
#define WEBPXI_VP8L_ENCODE_IMAGE_CODER_H

#include "lz77/greedy_parse.h"
#include "cluster/merging.h"
#include "entropy/image_writer.h"
#include "lz77/priced_parse.h"
#include "cluster/clustering.h"

WEBPXI_BEGIN_COMPACT

enum {
    WEBPXI_PILOT_SHARE = 8, /* one row in this many gives prices as good as all of them do */
    WEBPXI_PILOT_BAND_ROWS = 32,
    WEBPXI_REPARSED_PIXELS = 1 << 19, /* a larger sparse image gains too little from its extra passes for their time */
    WEBPXI_BITS_FOR_A_TILE = 300      /* smaller tiles cost more in the entropy image than they save */
};

/* The quickest complete coding, in one group. cost may be NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_sketch_image(webpxi_new_image *image, uint64_t *cost) {
    WEBPXI_TRY(webpxi_find_cache_levels(image));
    WEBPXI_TRY(webpxi_parse_greedily(image));
    return webpxi_choose_cache(image, cost);
}

/* The greedy parse knows no short copies and few neighbours. At its prices they would never be tried, so its counts
   get some of each. Four times as many, or as few, change sizes by under 1%. */
static inline void webpxi_expect_short_copies(const webpxi_new_image *image) {
    uint32_t *const counts = image->histograms;
    uint32_t copies = 0, literals = 0;
    for (int i = 0; i < WEBPXI_VP8L_DISTANCE_SYMBOLS; i++) copies += counts[WEBPXI_AT_DISTANCE + i];
    for (int i = 0; i < WEBPXI_VP8L_LITERALS; i++) literals += counts[WEBPXI_AT_GREEN + i];
    const uint32_t extra = copies / 4 + (image->content.colors ? literals / 64 : 0);
    for (int symbol = 1; symbol < 3; symbol++) counts[WEBPXI_AT_LENGTH + symbol] += extra;
    for (int symbol = 0; symbol < 7; symbol++) counts[WEBPXI_AT_DISTANCE + symbol] += symbol < 2 ? extra : extra / 2;
}

static inline const webpx_error *webpxi_improve_sketch(webpxi_new_image *image, int passes, uint64_t *cost) {
    if (passes) WEBPXI_TRY(webpxi_link_chains(image));
    for (int pass = 0; pass < passes; pass++) {
        WEBPXI_TRY(webpxi_price_groups(image));
        WEBPXI_TRY(webpxi_parse_by_price(image));
        WEBPXI_TRY(webpxi_choose_cache(image, cost));
    }
    return NULL;
}

/* About what a map would cost to write. */
WEBPXI_NOINLINE const webpx_error *webpxi_estimate_map(webpxi_new_image *image, const uint32_t *pixels, int width,
                                                       int height, uint64_t *cost) {
    webpxi_open_image(image, pixels, width, height, NULL);
    webpxi_weigh_caches(image, 0, 0);
    return webpxi_sketch_image(image, cost);
}

/* No cache, and five codes of one symbol, with which the pixels take no bits. */
static inline void webpxi_write_flat_map(uint32_t pixel, webpxi_bit_writer *writer) {
    const uint32_t symbols[WEBPXI_VP8L_CODES] = {pixel >> 8 & 255, pixel >> 16 & 255, pixel & 255, pixel >> 24, 0};
    webpxi_put_bits(writer, 0, 1);
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++)
        webpxi_describe_simple_code(writer, (int)symbols[code], (int)symbols[code]);
}

/* Codes an image that cannot have groups, and writes it. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_map(webpxi_new_image *image, const uint32_t *pixels, int width,
                                                    int height, webpxi_bit_writer *writer) {
    uint64_t bits;
    if (image->runner->kernels.match_length(pixels + 1, pixels, width * height - 1) == width * height - 1) {
        webpxi_write_flat_map(pixels[0], writer);
        return NULL;
    }
    webpxi_open_image(image, pixels, width, height, NULL);
    WEBPXI_TRY(webpxi_sketch_image(image, NULL));
    WEBPXI_TRY(webpxi_improve_sketch(image, image->coding->passes, NULL));
    WEBPXI_TRY(webpxi_take_all_cache_hits(image));
    webpxi_write_cache_bits(image, writer);
    WEBPXI_TRY(webpxi_build_codes(image, image->coding->shapes, &bits));
    webpxi_describe_codes(image, writer);
    return webpxi_write_tokens(image, NULL, writer);
}

/* The picture's image, with what its groups need. */
typedef struct webpxi_coder {
    webpxi_new_image image, subimage;
    webpxi_tile_lists lists;
    uint32_t *group_map;
    uint8_t *kept_groups;
} webpxi_coder;

/* Each new tile starts in the group of its first pixel. */
static inline void webpxi_resize_tiles(const webpxi_tile_lists *lists, int bits) {
    webpxi_new_image *image = lists->image;
    uint8_t *next = lists->former_groups;
    for (int y = 0; y < image->height; y += 1 << bits)
        for (int x = 0; x < image->width; x += 1 << bits) *next++ = (uint8_t)webpxi_group_at(image, x, y);
    memcpy(image->tile_groups, lists->former_groups, (size_t)(next - lists->former_groups));
    webpxi_size_tiles(image, bits);
}

/* Counts the tiles' and the groups' symbols, in larger tiles if these need too much room. */
WEBPXI_NOINLINE const webpx_error *webpxi_recount(webpxi_tile_lists *lists) {
    for (int fits = 0;;) {
        WEBPXI_TRY(webpxi_list_tiles(lists, &fits));
        if (fits) break;
        webpxi_resize_tiles(lists, lists->image->tile_bits + 1);
    }
    return webpxi_settle_tiles(lists, 1);
}

static inline void webpxi_draw_group_map(const webpxi_coder *coder) {
    const webpxi_new_image *image = &coder->image;
    for (int i = 0; i < image->tiles_wide * image->tiles_high; i++)
        coder->group_map[i] = (uint32_t)image->tile_groups[i] << 8;
}

static inline const webpx_error *webpxi_estimate_groups(webpxi_coder *coder, uint64_t *cost) {
    const webpxi_new_image *image = &coder->image;
    uint64_t bits;
    *cost = 0;
    webpxi_draw_group_map(coder);
    if (image->group_count > 1)
        WEBPXI_TRY(webpxi_estimate_map(&coder->subimage, coder->group_map, image->tiles_wide, image->tiles_high, cost));
    WEBPXI_TRY(webpxi_build_codes(image, 0, &bits));
    *cost += (bits + webpxi_describe_codes(image, NULL)) * WEBPXI_BIT;
    return NULL;
}

/* Splits groups this many times over, then joins those that do not pay. */
WEBPXI_NOINLINE const webpx_error *webpxi_grow_groups(webpxi_tile_lists *lists, int first_turn, int turns) {
    WEBPXI_TRY(webpxi_split_groups(lists, WEBPXI_PURITY_TURN));
    for (int turn = first_turn; turn < first_turn + turns; turn++) WEBPXI_TRY(webpxi_split_groups(lists, turn));
    WEBPXI_TRY(webpxi_merge_groups(lists));
    return webpxi_reassign_tiles(lists, lists->image->coding->reassignments);
}

/* Tries finer tiles, or failing that coarser ones, for as long as they pay. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_tile_size(webpxi_coder *coder) {
    webpxi_new_image *image = &coder->image;
    uint64_t best, cost;
    int direction = -1, may_turn = 1;
    WEBPXI_TRY(webpxi_estimate_groups(coder, &best));
    for (int trial = 0; trial < image->coding->tile_trials; trial++) {
        const int kept_bits = image->tile_bits, kept_count = image->group_count, bits = kept_bits + direction;
        const size_t kept_size = (size_t)image->tiles_wide * (size_t)image->tiles_high;
        if (bits >= image->coding->finest_tile_bits && bits <= WEBPXI_BAND_STEP_BITS) {
            memcpy(coder->kept_groups, image->tile_groups, kept_size);
            webpxi_resize_tiles(&coder->lists, bits);
            WEBPXI_TRY(webpxi_recount(&coder->lists));
            WEBPXI_TRY(webpxi_reassign_tiles(&coder->lists, image->coding->reassignments + 1));
            WEBPXI_TRY(webpxi_grow_groups(&coder->lists, trial, 1));
            WEBPXI_TRY(webpxi_estimate_groups(coder, &cost));
            if (cost < best) {
                best = cost;
                may_turn = 0;
                continue;
            }
            webpxi_size_tiles(image, kept_bits);
            image->group_count = kept_count;
            memcpy(image->tile_groups, coder->kept_groups, kept_size);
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
    webpxi_new_image *image = &coder->image;
    uint64_t best = UINT64_MAX, cost;
    int best_bits = 0;
    WEBPXI_TRY(webpxi_take_all_cache_hits(image));
    for (int bits = image->most_cache_bits; bits >= 0; bits--) {
        if (bits && bits < image->fewest_cache_bits) continue;
        image->cache_bits = bits;
        WEBPXI_TRY(webpxi_recount(&coder->lists));
        WEBPXI_TRY(webpxi_build_codes(image, 0, &cost));
        cost += webpxi_describe_codes(image, NULL);
        if (cost <= best) best = cost, best_bits = bits;
    }
    image->cache_bits = best_bits;
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    return webpxi_reassign_tiles(&coder->lists, image->coding->reassignments);
}

/* Tiles of about the same number of bits suit every kind of picture. */
static inline int webpxi_first_tile_bits(const webpxi_coder *coder, uint64_t cost) {
    const webpxi_new_image *image = &coder->image;
    int bits = image->coding->finest_tile_bits;
    while (bits < 4 && (cost << 2 * bits) / (uint32_t)image->size < WEBPXI_BITS_FOR_A_TILE * WEBPXI_BIT) bits++;
    return bits;
}

static inline const webpx_error *webpxi_reparse(webpxi_coder *coder) {
    if (coder->image.chain_memory->holds != WEBPXI_HOLDS_CHAINS) WEBPXI_TRY(webpxi_link_chains(&coder->image));
    WEBPXI_TRY(webpxi_price_groups(&coder->image));
    WEBPXI_TRY(webpxi_parse_by_price(&coder->image));
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    return webpxi_reassign_tiles(&coder->lists, coder->image.coding->reassignments);
}

/* Whether stretches in the middle of a photograph come again. Every so many places are noted, and now and then that
   many in a row are looked up, of which one is sure to find a repeat. Short far copies are chance, and cost as much as
   they save. */
static inline int webpxi_has_far_copies(const webpxi_new_image *image) {
    enum { WEBPXI_SLOT_BITS = 15, WEBPXI_STRIDE = 61, WEBPXI_STRIDES_FOR_A_LOOK = 32, WEBPXI_LOOKS_FOR_A_COPY = 6 };
    uint32_t *const places =
        (uint32_t *)memset(webpxi_worker_scratch(image->runner, 0), 0, sizeof(uint32_t) << WEBPXI_SLOT_BITS);
    const int size = WEBPXI_MIN(image->size, 2 * WEBPXI_FARTHEST);
    const uint32_t *const pixels = image->pixels + (image->size - size) / 2;
    int found = 0;
    for (int at = WEBPXI_STRIDE, turn = 1; at + WEBPXI_SURE_COPY <= size; at += WEBPXI_STRIDE, turn++) {
        for (int back = turn % WEBPXI_STRIDES_FOR_A_LOOK ? 0 : WEBPXI_STRIDE - 1; back >= 0; back--) {
            const uint32_t *const here = pixels + at - back;
            uint32_t *const place = places + (webpxi_hash_pixels(here, WEBPXI_SURE_COPY) >> (32 - WEBPXI_SLOT_BITS));
            if (!back) {
                *place = (uint32_t)at;
            } else if (*place &&
                       (here[0] != here[1]) + (here[2] != here[3]) + (here[5] != here[6]) + (here[9] != here[10]) > 2) {
                found += !memcmp(here, pixels + *place, WEBPXI_SURE_COPY * sizeof *here);
            }
        }
    }
    return found > size / (WEBPXI_STRIDE * WEBPXI_STRIDES_FOR_A_LOOK * WEBPXI_LOOKS_FOR_A_COPY);
}

/* Chooses the cache and the first prices on a pilot: the first rows of each band, where the image is large and dense
   enough for those to tell. */
static inline const webpx_error *webpxi_run_pilot(webpxi_new_image *image, int is_priced, uint64_t *cost) {
    const int band_rows = image->band_rows;
    const int is_telling =
        !image->content.is_sparse || (image->content.is_screen && image->size >= WEBPXI_REPARSED_PIXELS);
    const int is_partial =
        is_telling && image->size >= WEBPXI_BAND_PIXELS && image->height >= 4 * WEBPXI_PILOT_BAND_ROWS;

    if (is_priced) WEBPXI_TRY(webpxi_link_chains(image));
    if (is_partial) {
        webpxi_cut_bands(image, WEBPXI_MAX(image->height / (WEBPXI_MAX_BANDS / 2), WEBPXI_PILOT_BAND_ROWS));
        image->band_length = image->band_rows / WEBPXI_PILOT_SHARE * image->width;
    }
    WEBPXI_TRY(webpxi_sketch_image(image, cost));
    if (is_priced) webpxi_expect_short_copies(image);
    if (!image->cache_bits && image->coding->trusts_pilot && !image->content.is_sparse)
        webpxi_weigh_caches(image, 0, 0);
    if (!is_partial) return NULL;
    if (is_priced) {
        WEBPXI_TRY(webpxi_price_groups(image));
        WEBPXI_TRY(webpxi_parse_by_price(image));
        WEBPXI_TRY(webpxi_choose_cache(image, cost));
    }
    webpxi_cut_bands(image, band_rows);
    image->is_parsed = 0;
    if (image->coding->trusts_pilot) webpxi_weigh_caches(image, image->cache_bits, 1);
    WEBPXI_TRY(webpxi_find_cache_levels(image));
    return is_priced ? NULL : webpxi_parse_greedily(image);
}

/* Whether much of it is long stretches in which only green changes, as in grey text. In groups of their own those pay
   nothing for red and blue, which is what the cache was chosen to save. A few rows tell. */
static inline int webpxi_is_mostly_grey(const webpxi_new_image *image) {
    enum { WEBPXI_SAMPLED_ROWS = 24, WEBPXI_GREY_STRETCH = 16 /* changes, which colour does not leave by chance */ };
    const int step = image->height / WEBPXI_SAMPLED_ROWS + 1;
    uint32_t all = 1, grey = 0;
    for (int y = step / 2; y < image->height; y += step) {
        const uint32_t *const row = image->pixels + y * image->width;
        uint32_t stretch = 0;
        for (int x = 1; x <= image->width; x++) {
            const uint32_t change = x < image->width ? row[x] ^ row[x - 1] : WEBPXI_RED_AND_BLUE;
            all += change != 0;
            stretch += change != 0;
            if (!(change & WEBPXI_RED_AND_BLUE)) continue;
            grey += stretch > WEBPXI_GREY_STRETCH ? stretch : 0;
            stretch = 0;
        }
    }
    return grey > all / 2 && grey < all - 1;
}

/* Codes an image of which nothing is known. */
static inline const webpx_error *webpxi_code_image(webpxi_coder *coder) {
    webpxi_new_image *image = &coder->image;
    const webpxi_coding *coding = image->coding;
    uint64_t cost = 0;

    image->chain_memory->holds = WEBPXI_HOLDS_NOTHING;
    image->is_greedy = image->content.is_photographic && !image->content.is_grainy && coding->trusts_pilot &&
                       image->size >= WEBPXI_BAND_PIXELS && !webpxi_has_far_copies(image);
    const int is_priced = coding->passes && !image->is_greedy;
    WEBPXI_TRY(webpxi_run_pilot(image, is_priced, &cost));
    if (is_priced) {
        WEBPXI_TRY(webpxi_price_groups(image));
        WEBPXI_TRY(webpxi_parse_by_price(image));
        if (image->fewest_cache_bits < image->most_cache_bits) WEBPXI_TRY(webpxi_choose_cache(image, &cost));
        WEBPXI_TRY(webpxi_take_all_cache_hits(image));
    }
    webpxi_resize_tiles(&coder->lists, webpxi_first_tile_bits(coder, cost));

    WEBPXI_TRY(webpxi_recount(&coder->lists));

    WEBPXI_TRY(webpxi_grow_groups(&coder->lists, 0, webpxi_floor_log2((uint32_t)coding->groups)));
    if (coding->tile_trials) WEBPXI_TRY(webpxi_choose_tile_size(coder));
    const int doubts_cache =
        is_priced && image->cache_bits && !image->content.colors &&
        ((image->cache_bits > image->fewest_cache_bits && image->content.is_sparse && image->group_count > 1) ||
         webpxi_is_mostly_grey(image));
    if (coding->reviews_cache || doubts_cache) WEBPXI_TRY(webpxi_review_cache(coder));
    /* The parse and the groups were made for the cache. */
    if (doubts_cache && !image->cache_bits) {
        WEBPXI_TRY(webpxi_reparse(coder));
        WEBPXI_TRY(webpxi_grow_groups(&coder->lists, 0, 2));
    }
    /* The prices of copies matter most where there are few literals, or few kinds of them. */
    const int extra_passes = (image->content.is_sparse && image->size < WEBPXI_REPARSED_PIXELS) || image->content.colors
                                 ? coding->sparse_passes
                                 : 0;
    for (int pass = 1; pass < coding->passes + extra_passes; pass++) WEBPXI_TRY(webpxi_reparse(coder));
    return NULL;
}

/* Codes an image that has changed a little, starting from the groups and prices that it had. */
static inline const webpx_error *webpxi_recode_image(webpxi_coder *coder, int round) {
    webpxi_new_image *image = &coder->image;
    WEBPXI_TRY(webpxi_find_cache_levels(image));
    WEBPXI_TRY(webpxi_link_chains(image));
    WEBPXI_TRY(webpxi_parse_by_price(image));
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    WEBPXI_TRY(webpxi_reassign_tiles(&coder->lists, image->coding->reassignments));
    WEBPXI_TRY(webpxi_grow_groups(&coder->lists, round, 1));
    /* By the second round the image has done most of its changing. */
    if (round == 1) {
        WEBPXI_TRY(webpxi_choose_tile_size(coder));
        WEBPXI_TRY(webpxi_review_cache(coder));
    }
    return webpxi_reparse(coder);
}

WEBPXI_END_COMPACT

#endif

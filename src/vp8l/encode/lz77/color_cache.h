/* Finds which pixels the colour cache would hold, and chooses its size. Every pixel enters the cache however it is
   coded, so hits do not depend on the parse; and a hit in one cache is a hit in every larger one. */
#ifndef WEBPXI_VP8L_ENCODE_COLOR_CACHE_H
#define WEBPXI_VP8L_ENCODE_COLOR_CACHE_H

#include "../entropy/counting.h"

enum { WEBPXI_CACHE_SLOTS = 1 << WEBPXI_VP8L_MAX_CACHE_BITS };

typedef struct webpxi_cache_space {
    /* The caches of every size, as a binary tree: that of n bits starts at 1 << n. */
    uint32_t colors[2 * WEBPXI_CACHE_SLOTS], written[2 * WEBPXI_CACHE_SLOTS];
} webpxi_cache_space;

/* Literals by their cache level, from the fewest bits at row 1. Row 0 has the misses and the copies. */
typedef struct webpxi_cache_tally {
    uint32_t counts[(WEBPXI_VP8L_MAX_CACHE_BITS + 1) * WEBPXI_MAX_HISTOGRAM];
} webpxi_cache_tally;

static void webpxi_cache_end_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    const int bits = image->most_cache_bits, end = webpxi_band_end(image, band);
    const uint32_t *const pixels = image->pixels;
    uint32_t *const written = image->cache_ends + (band << bits);
    (void)scratch;
    memset(written, 0, sizeof *written << bits);
    for (int at = webpxi_band_start(image, band); at < end; at++) {
        written[webpxi_vp8l_cache_slot(pixels[at], bits)] = (uint32_t)at + 1;
        if (at + 8 < end && (pixels[at] == pixels[at + 1]) & (pixels[at] == pixels[at + 8]))
            at += image->runner->kernels.match_length(pixels + at + 1, pixels + at, end - at - 1);
    }
}

/* A slot that was never written gets a colour that belongs in another, so that it never hits. */
static inline void webpxi_restore_caches(const webpxi_new_image *image, int band, int bits, webpxi_cache_space *space) {
    if (band) {
        memcpy(space->written + (1 << bits), image->cache_ends + ((band - 1) << bits), sizeof(uint32_t) << bits);
    } else {
        memset(space->written + (1 << bits), 0, sizeof(uint32_t) << bits);
    }
    for (int node = (2 << bits) - 1; node > 1; node--) {
        if (node < 1 << bits) space->written[node] = WEBPXI_MAX(space->written[2 * node], space->written[2 * node + 1]);
        const uint32_t never_hit = node & (node - 1) ? 0 : 0x80000000u;
        space->colors[node] = space->written[node] ? image->pixels[space->written[node] - 1] : never_hit;
    }
}

/* A pilot's bands do not follow on, so one thread takes the caches from each to the next. */
static inline int webpxi_caching_threads(const webpxi_new_image *image) {
    return image->band_length < image->band_rows * image->width ? 1 : image->runner->threads;
}

static void webpxi_cache_level_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint32_t *const colors = ((webpxi_cache_space *)scratch)->colors;
    const uint32_t *const pixels = image->pixels;
    uint8_t *const levels = image->cache_levels;
    const int bits = image->most_cache_bits, end = webpxi_band_end(image, band);
    const int fewest = image->fewest_cache_bits;
    /* A lone thread still has the caches as the last band left them. */
    if (!band || webpxi_caching_threads(image) > 1)
        webpxi_restore_caches(image, band, bits, (webpxi_cache_space *)scratch);
    for (int at = webpxi_band_start(image, band); at < end; at++) {
        const uint32_t pixel = pixels[at];
        int level = fewest;
        uint32_t node = webpxi_vp8l_cache_slot(pixel, bits) + (1u << bits);
        do {
            level += colors[node] != pixel;
            colors[node] = pixel;
        } while ((node >>= 1) >> fewest);
        levels[at] = (uint8_t)(level > bits ? WEBPXI_NEVER_CACHED : level);
        if (at + 4 < end && (pixel == pixels[at + 1]) & (pixel == pixels[at + 4])) {
            const int run = image->runner->kernels.match_length(pixels + at + 1, pixels + at, end - at - 1);
            memset(levels + at + 1, fewest, (size_t)run);
            at += run;
        }
    }
}

static inline const webpx_error *webpxi_find_cache_levels(webpxi_new_image *image) {
    const int bits = image->most_cache_bits;
    if (!bits) return NULL;
    const int ends = webpxi_caching_threads(image) > 1 ? image->band_count - 1 : 0;
    WEBPXI_TRY(webpxi_run_jobs(image->runner, image->runner->threads, ends, webpxi_cache_end_band, image));
    for (int i = 1 << bits; i < ends << bits; i++)
        if (!image->cache_ends[i]) image->cache_ends[i] = image->cache_ends[i - (1 << bits)];
    return webpxi_run_bands(image, webpxi_caching_threads(image), webpxi_cache_level_band, image);
}

static void webpxi_take_hits_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint8_t *const levels = image->cache_levels;
    const int end = webpxi_band_end(image, band);
    int at = webpxi_band_start(image, band);
    (void)scratch;
    for (; at + 8 <= end; at += 8)
        webpxi_store_le64(levels + at,
                          webpxi_load_le64(levels + at) & 0x0101010101010101u * (WEBPXI_CACHE_DECLINED - 1));
    for (; at < end; at++) levels[at] %= WEBPXI_CACHE_DECLINED;
}

/* Undoes the priced parse's choice of literals over hits. */
static inline const webpx_error *webpxi_take_all_cache_hits(webpxi_new_image *image) {
    return image->cache_bits ? webpxi_each_band(image, webpxi_take_hits_band, image) : NULL;
}

/* Adds to the thread's tally. */
static void webpxi_cache_tally_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint32_t *const counts = ((webpxi_cache_tally *)scratch)->counts;
    const uint32_t *const pixels = image->pixels;
    const int bits = image->most_cache_bits, stride = webpxi_histogram_size(bits);
    const int start = webpxi_band_start(image, band), end = webpxi_band_end(image, band);
    const int skipped = image->fewest_cache_bits - 1;
    const uint32_t *tokens = webpxi_band_tokens(image, band);
    for (int at = start; at < end; tokens++) {
        const int length = webpxi_token_length(*tokens), next = at + length;
        if (webpxi_token_code(*tokens)) {
            webpxi_count_copy(counts, *tokens);
        } else if (!bits) {
            for (; at < next; at++) webpxi_count_literal(counts, pixels[at]);
        } else {
            for (; at < next; at++) {
                const uint32_t pixel = pixels[at];
                const int level = image->cache_levels[at] % WEBPXI_CACHE_DECLINED;
                uint32_t *const row = counts + (level > bits ? 0 : level - skipped) * stride;
                webpxi_count_literal(row, pixel);
                row[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixel, bits)]++;
            }
        }
        at = next;
    }
}

WEBPXI_BEGIN_COMPACT

/* Sets cache_bits, and the histogram of one group in which every hit is taken. If cost is not NULL, it gets an
   estimate of the image's. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_cache(webpxi_new_image *image, uint64_t *cost) {
    const webpxi_runner *runner = image->runner;
    const int most = image->most_cache_bits, stride = webpxi_histogram_size(most);
    const int rows = most ? most - image->fewest_cache_bits + 1 : 0, size = (rows + 1) * stride;
    uint32_t *const counts = (uint32_t *)webpxi_worker_scratch(runner, 0);
    if (image->is_picture) webpxi_count_stage(image->runner);
    WEBPXI_TRY(webpxi_tally_jobs(image->runner, image->band_count, webpxi_cache_tally_band, image, size));

    const uint32_t scale = (uint32_t)(image->band_rows * image->width / image->band_length);
    for (int i = 0; scale > 1 && i < size; i++) counts[i] *= scale;

    /* Row 0 goes from the largest cache down to none. Row n's slots hold the hits of levels 1 to n. */
    for (int level = 2; level <= rows; level++)
        for (int slot = level * stride + WEBPXI_AT_CACHE; slot < (level + 1) * stride; slot++)
            counts[slot] += counts[slot - stride];
    uint64_t best = UINT64_MAX;
    for (int level = rows; level >= 0; level--) {
        const int bits = level ? most - rows + level : 0;
        const uint32_t *const row = counts + level * stride;
        if (bits)
            memset(counts + WEBPXI_AT_CACHE, 0,
                   sizeof *counts * (size_t)(webpxi_histogram_size(bits) - WEBPXI_AT_CACHE));
        for (int slot = 0; bits && slot < 1 << most; slot++)
            counts[WEBPXI_AT_CACHE + (slot >> (most - bits))] += row[WEBPXI_AT_CACHE + slot];
        uint64_t estimate = most || cost ? webpxi_histogram_cost(&runner->kernels, counts, NULL, bits) : 0;
        if (estimate <= best) {
            best = estimate;
            image->cache_bits = bits;
            memcpy(image->histograms, counts, (size_t)webpxi_histogram_size(bits) * sizeof *counts);
        }
        if (bits) webpxi_add_counts(counts, row, WEBPXI_AT_CACHE);
    }
    image->group_count = 1;
    if (cost) *cost = best + webpxi_extra_bits_in(counts) * WEBPXI_BIT;
    return NULL;
}

WEBPXI_END_COMPACT

#endif

/* Finds which pixels the colour cache would hold, and chooses its size. Every pixel enters the cache however it is
   coded, so hits do not depend on the parse; and a hit in one cache is a hit in every larger one. */
#ifndef WEBPXI_ENCODE_COLOR_CACHE_H
#define WEBPXI_ENCODE_COLOR_CACHE_H

#include "plane.h"

enum { WEBPXI_CACHE_SLOTS = 1 << WEBPXI_VP8L_MAX_CACHE_BITS };

typedef struct webpxi_cache_space {
    /* The caches of every size, as a binary tree: that of n bits starts at 1 << n. */
    uint32_t colors[2 * WEBPXI_CACHE_SLOTS], written[2 * WEBPXI_CACHE_SLOTS];
} webpxi_cache_space;

/* Literals by their cache level. Row 0 has the misses and the copies. */
typedef struct webpxi_cache_tally {
    uint32_t counts[(WEBPXI_VP8L_MAX_CACHE_BITS + 1) * WEBPXI_MAX_HISTOGRAM];
} webpxi_cache_tally;

/* A cache with more slots than this could not pay for its code. */
static inline int webpxi_most_cache_bits(const webpxi_plane *plane) {
    return webpxi_clamp(webpxi_floor_log2((uint32_t)plane->size) - 3, 0, plane->coding->cache_bits);
}

static void webpxi_cache_end_band(void *stage, int band, void *scratch) {
    const webpxi_plane *plane = (const webpxi_plane *)stage;
    const int bits = webpxi_most_cache_bits(plane), end = webpxi_band_start(plane, band + 1);
    const uint32_t *const pixels = plane->pixels;
    uint32_t *const written = plane->cache_ends + (band << bits);
    (void)scratch;
    memset(written, 0, sizeof *written << bits);
    for (int at = webpxi_band_start(plane, band); at < end; at++) {
        written[webpxi_vp8l_cache_slot(pixels[at], bits)] = (uint32_t)at + 1;
        if (at + 8 < end && (pixels[at] == pixels[at + 1]) & (pixels[at] == pixels[at + 8]))
            at += plane->crew->kernels.match_length(pixels + at + 1, pixels + at, end - at - 1);
    }
}

/* A slot that was never written gets a colour that belongs in another, so that it never hits. */
static inline void webpxi_restore_caches(const webpxi_plane *plane, int band, int bits, webpxi_cache_space *space) {
    if (band) {
        memcpy(space->written + (1 << bits), plane->cache_ends + ((band - 1) << bits), sizeof(uint32_t) << bits);
    } else {
        memset(space->written + (1 << bits), 0, sizeof(uint32_t) << bits);
    }
    for (int node = (2 << bits) - 1; node > 1; node--) {
        if (node < 1 << bits) space->written[node] = WEBPXI_MAX(space->written[2 * node], space->written[2 * node + 1]);
        const uint32_t stranger = node & (node - 1) ? 0 : 0x80000000u;
        space->colors[node] = space->written[node] ? plane->pixels[space->written[node] - 1] : stranger;
    }
}

static void webpxi_cache_level_band(void *stage, int band, void *scratch) {
    const webpxi_plane *plane = (const webpxi_plane *)stage;
    uint32_t *const colors = ((webpxi_cache_space *)scratch)->colors;
    const uint32_t *const pixels = plane->pixels;
    uint8_t *const levels = plane->cache_levels;
    const int bits = webpxi_most_cache_bits(plane), end = webpxi_band_start(plane, band + 1);
    webpxi_restore_caches(plane, band, bits, (webpxi_cache_space *)scratch);
    for (int at = webpxi_band_start(plane, band); at < end; at++) {
        const uint32_t pixel = pixels[at];
        int level = 1;
        for (uint32_t node = webpxi_vp8l_cache_slot(pixel, bits) + (1u << bits); node > 1; node >>= 1) {
            level += colors[node] != pixel;
            colors[node] = pixel;
        }
        levels[at] = (uint8_t)(level > bits ? WEBPXI_NEVER_CACHED : level);
        if (at + 4 < end && (pixel == pixels[at + 1]) & (pixel == pixels[at + 4])) {
            const int run = plane->crew->kernels.match_length(pixels + at + 1, pixels + at, end - at - 1);
            memset(levels + at + 1, 1, (size_t)run);
            at += run;
        }
    }
}

static inline const webpx_error *webpxi_find_cache_levels(webpxi_plane *plane) {
    const int bits = webpxi_most_cache_bits(plane);
    if (!bits) return NULL;
    WEBPXI_TRY(webpxi_crew_run(plane->crew, plane->crew->threads, plane->band_count - 1, webpxi_cache_end_band, plane));
    for (int i = 1 << bits; i < (plane->band_count - 1) << bits; i++)
        if (!plane->cache_ends[i]) plane->cache_ends[i] = plane->cache_ends[i - (1 << bits)];
    return webpxi_each_band(plane, webpxi_cache_level_band, plane);
}

/* Undoes the priced parse's choice of literals over hits. */
static inline void webpxi_take_all_cache_hits(const webpxi_plane *plane) {
    uint8_t *const levels = plane->cache_levels;
    for (int at = 0, size = plane->cache_bits ? plane->size : 0; at < size; at++) levels[at] %= WEBPXI_CACHE_DECLINED;
}

WEBPXI_INLINE void webpxi_count_literal(uint32_t *histogram, uint32_t pixel) {
    histogram[WEBPXI_AT_GREEN + (pixel >> 8 & 255)]++;
    histogram[WEBPXI_AT_RED + (pixel >> 16 & 255)]++;
    histogram[WEBPXI_AT_BLUE + (pixel & 255)]++;
    histogram[WEBPXI_AT_ALPHA + (pixel >> 24)]++;
}

/* Adds to the thread's tally. */
static void webpxi_cache_tally_band(void *stage, int band, void *scratch) {
    const webpxi_plane *plane = (const webpxi_plane *)stage;
    uint32_t *const counts = ((webpxi_cache_tally *)scratch)->counts;
    const uint32_t *const pixels = plane->pixels;
    const int bits = webpxi_most_cache_bits(plane), stride = webpxi_histogram_size(bits);
    const int start = webpxi_band_start(plane, band), end = webpxi_band_start(plane, band + 1);
    const uint32_t *tokens = plane->tokens + start;
    for (int at = start; at < end; tokens++) {
        const int length = webpxi_token_length(*tokens), next = at + length;
        if (webpxi_token_code(*tokens)) {
            counts[WEBPXI_AT_LENGTH + webpxi_vp8l_symbol_of((uint32_t)length)]++;
            counts[WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(webpxi_token_code(*tokens))]++;
        } else if (!bits) {
            for (; at < next; at++) webpxi_count_literal(counts, pixels[at]);
        } else {
            for (; at < next; at++) {
                const uint32_t pixel = pixels[at];
                const int level = plane->cache_levels[at] % WEBPXI_CACHE_DECLINED;
                uint32_t *const row = counts + (level > bits ? 0 : level) * stride;
                webpxi_count_literal(row, pixel);
                row[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixel, bits)]++;
            }
        }
        at = next;
    }
}

WEBPXI_INLINE void webpxi_add_counts(uint32_t *WEBPXI_RESTRICT to, const uint32_t *WEBPXI_RESTRICT from, int count) {
    for (int i = 0; i < count; i += 8) {
        WEBPXI_UNROLL
        for (int k = 0; k < 8; k++) to[i + k] += from[i + k];
    }
}

/* Sets cache_bits, and the histogram of one group in which every hit is taken. If cost is not NULL, it gets an
   estimate of the plane's. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_cache(webpxi_plane *plane, uint64_t *cost) {
    const webpxi_crew *crew = plane->crew;
    const int most = webpxi_most_cache_bits(plane), stride = webpxi_histogram_size(most), size = (most + 1) * stride;
    const int workers = WEBPXI_MIN(crew->threads, plane->band_count);
    uint32_t *const counts = (uint32_t *)webpxi_crew_scratch(crew, 0);
    for (int i = 0; i < workers; i++) memset(webpxi_crew_scratch(crew, i), 0, (size_t)size * sizeof *counts);
    WEBPXI_TRY(webpxi_each_band(plane, webpxi_cache_tally_band, plane));
    for (int i = 1; i < workers; i++) {
        const uint32_t *other = (const uint32_t *)webpxi_crew_scratch(crew, i);
        for (int k = 0; k < size; k++) counts[k] += other[k];
    }

    /* Row 0 goes from the largest cache down to none. Row n's slots hold the hits of levels 1 to n. */
    for (int level = 2; level <= most; level++)
        for (int slot = level * stride + WEBPXI_AT_CACHE; slot < (level + 1) * stride; slot++)
            counts[slot] += counts[slot - stride];
    uint64_t best = UINT64_MAX;
    for (int bits = most; bits >= 0; bits--) {
        const uint32_t *const row = counts + bits * stride;
        if (bits) memset(counts + WEBPXI_AT_CACHE, 0, sizeof *counts << bits);
        for (int slot = 0; bits && slot < 1 << most; slot++)
            counts[WEBPXI_AT_CACHE + (slot >> (most - bits))] += row[WEBPXI_AT_CACHE + slot];
        const uint64_t estimate = most || cost ? webpxi_histogram_cost(counts, NULL, bits) : 0;
        if (estimate <= best) {
            best = estimate;
            plane->cache_bits = bits;
            memcpy(plane->histograms, counts, (size_t)webpxi_histogram_size(bits) * sizeof *counts);
        }
        if (bits) webpxi_add_counts(counts, row, WEBPXI_AT_CACHE);
    }
    plane->group_count = 1;
    if (cost) *cost = best + webpxi_extra_bits_in(counts) * WEBPXI_BIT;
    return NULL;
}

#endif

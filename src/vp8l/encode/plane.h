/* A plane is one ARGB image on its way into the stream: the picture after its transforms, or a transform's own map.
   The stages of its coding all work on this struct, a band of rows at a time. */
#ifndef WEBPXI_ENCODE_PLANE_H
#define WEBPXI_ENCODE_PLANE_H

#include "crew.h"
#include "efforts.h"
#include "entropy.h"

enum {
    WEBPXI_BAND_STEP_BITS = 6, /* a band's height is a multiple of 64, so that no tile spans two */
    WEBPXI_BAND_PIXELS = 1 << 16,
    WEBPXI_SMALL_PICTURE = 1 << 15, /* below this, fixed costs show */
    WEBPXI_MAX_BANDS = WEBPXI_VP8L_MAX_SIDE >> WEBPXI_BAND_STEP_BITS,

    /* A token is (length - 1) << 20 | distance code. Code 0 means that many pixels coded one by one. */
    WEBPXI_TOKEN_CODE_BITS = 20,
    WEBPXI_FARTHEST = WEBPXI_VP8L_MAX_DISTANCE - 1,

    WEBPXI_NEVER_CACHED = 15,
    WEBPXI_CACHE_DECLINED = 16 /* added to a cache level where the literal is cheaper */
};

typedef struct webpxi_range {
    int start, end;
} webpxi_range;

typedef struct webpxi_plane {
    webpxi_crew *crew;
    const webpxi_coding *coding;
    int is_picture;
    int is_listed; /* its tiles have lists of their symbols */
    const uint32_t *pixels;
    webpxi_range *packed_bands; /* if not NULL, only the literals are left of the pixels, and this says where */
    int width, height, size;
    int band_rows, band_count;
    uint8_t near_codes[8][16]; /* by rows up, and columns left + 7 */

    uint32_t *tokens;      /* a band's tokens start at the index of its first pixel and cover it exactly */
    uint32_t *chains;      /* layers of `size`: at the start of each run, the last start with the same key, or 0 */
    uint8_t *cache_levels; /* the fewest cache bits with which each pixel is in the colour cache */
    uint32_t *cache_ends;  /* for each band, where each slot was last written */
    int cache_bits;
    int fewest_cache_bits, most_cache_bits; /* the sizes that are weighed, beside none */

    /* Tiles share prefix codes by groups. With one group there are no tiles. */
    int group_count, max_groups, tile_bits, tiles_wide, tiles_high;
    uint8_t *tile_groups;
    uint32_t *histograms; /* these three have a row of webpxi_plane_stride for each group */
    uint16_t *prices;
    uint8_t *code_lengths;
} webpxi_plane;

WEBPXI_INLINE uint32_t webpxi_token(int length, uint32_t code) {
    return (uint32_t)(length - 1) << WEBPXI_TOKEN_CODE_BITS | code;
}

WEBPXI_INLINE int webpxi_token_length(uint32_t token) {
    return (int)(token >> WEBPXI_TOKEN_CODE_BITS) + 1;
}

WEBPXI_INLINE uint32_t webpxi_token_code(uint32_t token) {
    return token & ((1u << WEBPXI_TOKEN_CODE_BITS) - 1);
}

WEBPXI_INLINE uint32_t *webpxi_put_literals(uint32_t *tokens, int count) {
    for (; count > 0; count -= WEBPXI_VP8L_MAX_LENGTH)
        *tokens++ = webpxi_token(WEBPXI_MIN(count, WEBPXI_VP8L_MAX_LENGTH), 0);
    return tokens;
}

WEBPXI_INLINE int webpxi_plane_stride(const webpxi_plane *plane) {
    return webpxi_histogram_size(plane->cache_bits);
}

/* The first row, and the first pixel, of a band; of the band after the last, the plane's end. */
WEBPXI_INLINE int webpxi_band_top(const webpxi_plane *plane, int band) {
    return WEBPXI_MIN(band * plane->band_rows, plane->height);
}

WEBPXI_INLINE int webpxi_band_start(const webpxi_plane *plane, int band) {
    return webpxi_band_top(plane, band) * plane->width;
}

WEBPXI_INLINE int webpxi_group_at(const webpxi_plane *plane, int x, int y) {
    if (plane->group_count == 1) return 0;
    return plane->tile_groups[(y >> plane->tile_bits) * plane->tiles_wide + (x >> plane->tile_bits)];
}

WEBPXI_INLINE uint32_t *webpxi_group_histogram(const webpxi_plane *plane, int group) {
    return plane->histograms + group * webpxi_plane_stride(plane);
}

static inline void webpxi_size_tiles(webpxi_plane *plane, int bits) {
    plane->tile_bits = bits;
    plane->tiles_wide = webpxi_vp8l_tile_count(plane->width, bits);
    plane->tiles_high = webpxi_vp8l_tile_count(plane->height, bits);
}

/* Follows a walk through the pixels. Zero it, and call webpxi_enter_span whenever the walk reaches `end`. */
typedef struct webpxi_span {
    int group, end; /* of a stretch of pixels that share a group */
    int y, row_start;
} webpxi_span;

WEBPXI_INLINE void webpxi_enter_span(const webpxi_plane *plane, webpxi_span *span, int at) {
    span->end = plane->size;
    if (plane->group_count == 1) return;
    if (at >= span->row_start + plane->width) span->y = at / plane->width, span->row_start = span->y * plane->width;
    const uint8_t *const groups = plane->tile_groups + (span->y >> plane->tile_bits) * plane->tiles_wide;
    int tile = (at - span->row_start) >> plane->tile_bits;
    span->group = groups[tile++];
    for (int left = 4; left && tile < plane->tiles_wide && groups[tile] == span->group; left--) tile++;
    span->end = span->row_start + WEBPXI_MIN(tile << plane->tile_bits, plane->width);
}

WEBPXI_INLINE uint32_t webpxi_distance_code(const webpxi_plane *plane, int distance) {
    if (distance <= 7 * plane->width + 8) {
        const int up = distance / plane->width, left = distance % plane->width;
        if (left <= 8 && up < 8) return plane->near_codes[up][left + 7];
        if (plane->width - left <= 7 && up < 7) return plane->near_codes[up + 1][left - plane->width + 7];
    }
    return (uint32_t)distance + WEBPXI_VP8L_NEAR_CODES;
}

/* Stages over the picture's bands are what progress counts. */
WEBPXI_NOINLINE const webpx_error *webpxi_run_bands(const webpxi_plane *plane, int threads, webpxi_crew_job *job,
                                                    void *stage) {
    if (plane->is_picture) webpxi_crew_count_stage(plane->crew);
    return webpxi_crew_run(plane->crew, threads, plane->band_count, job, stage);
}

static inline const webpx_error *webpxi_each_band(const webpxi_plane *plane, webpxi_crew_job *job, void *stage) {
    return webpxi_run_bands(plane, plane->crew->threads, job, stage);
}

static inline int webpxi_band_rows(int width) {
    return webpxi_round_up((WEBPXI_BAND_PIXELS + width - 1) / width, 1 << WEBPXI_BAND_STEP_BITS);
}

static inline void webpxi_plane_set_size(webpxi_plane *plane, int width, int height) {
    plane->width = width;
    plane->height = height;
    plane->size = width * height;
    plane->band_rows = webpxi_band_rows(width);
    plane->band_count = (height + plane->band_rows - 1) / plane->band_rows;
    plane->packed_bands = NULL;
    plane->is_listed = 0;
    plane->cache_bits = 0;
    /* A cache with more slots than this could not pay for its code. */
    plane->most_cache_bits = webpxi_clamp(webpxi_floor_log2((uint32_t)plane->size) - 3, 0, plane->coding->cache_bits);
    plane->fewest_cache_bits =
        WEBPXI_MAX(plane->most_cache_bits + 1 - plane->coding->cache_sizes, plane->most_cache_bits > 0);
    plane->group_count = 1;
}

/* Larger tables than these would be mostly empty. */
static inline int webpxi_hash_bits(int pixels, int most) {
    return webpxi_clamp(webpxi_floor_log2((uint32_t)pixels) + 1, 4, most);
}

#endif

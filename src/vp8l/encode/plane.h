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
    WEBPXI_MAX_BANDS = WEBPXI_VP8L_MAX_SIDE >> WEBPXI_BAND_STEP_BITS,

    /* A token is (length - 1) << 20 | distance code. Code 0 means that many pixels coded one by one. */
    WEBPXI_TOKEN_CODE_BITS = 20,
    WEBPXI_FARTHEST = WEBPXI_VP8L_MAX_DISTANCE - 1,

    WEBPXI_NEVER_CACHED = 15,
    WEBPXI_CACHE_DECLINED = 16 /* added to a cache level where the literal is cheaper */
};

typedef struct webpxi_plane {
    webpxi_crew *crew;
    const webpxi_coding *coding;
    const uint32_t *pixels;
    int width, height, size;
    int band_rows, band_count;
    uint8_t near_codes[8][16]; /* by rows up, and columns left + 7 */

    uint32_t *tokens;  /* a band's tokens start at the index of its first pixel and cover it exactly */
    uint32_t *matches; /* layers of `size`: a copy worth trying at each pixel, as a token, or 0 */
    uint32_t *hash_heads;
    uint8_t *cache_levels; /* the fewest cache bits with which each pixel is in the colour cache */
    uint32_t *cache_ends;  /* for each band, where each slot was last written */
    int cache_bits;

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

WEBPXI_INLINE uint32_t webpxi_distance_code(const webpxi_plane *plane, int distance) {
    if (distance <= 7 * plane->width + 8) {
        const int up = distance / plane->width, left = distance % plane->width;
        if (left <= 8 && up < 8) return plane->near_codes[up][left + 7];
        if (plane->width - left <= 7 && up < 7) return plane->near_codes[up + 1][left - plane->width + 7];
    }
    return (uint32_t)distance + WEBPXI_VP8L_NEAR_CODES;
}

/* The calling thread does small planes alone, since starting another costs more than it saves. */
static inline const webpx_error *webpxi_each_band(const webpxi_plane *plane, webpxi_crew_job *job, void *stage) {
    return webpxi_crew_run(plane->crew, plane->crew->threads, plane->band_count, job, stage);
}

static inline void webpxi_plane_set_size(webpxi_plane *plane, int width, int height) {
    plane->width = width;
    plane->height = height;
    plane->size = width * height;
    plane->band_rows = webpxi_vp8l_tile_count((WEBPXI_BAND_PIXELS + width - 1) / width, WEBPXI_BAND_STEP_BITS)
                       << WEBPXI_BAND_STEP_BITS;
    plane->band_count = (height + plane->band_rows - 1) / plane->band_rows;
    plane->cache_bits = 0;
    plane->group_count = 1;
}

/* Larger tables than these would be mostly empty. */
static inline int webpxi_hash_bits(int pixels, int most) {
    return webpxi_clamp(webpxi_floor_log2((uint32_t)pixels) + 1, 4, most);
}

enum { WEBPXI_CHAIN_HASH_BITS = 16 };

/* Makes room for planes of up to `size` pixels, coded with no more effort than this. */
static inline const webpx_error *webpxi_plane_init(webpxi_plane *plane, webpxi_crew *crew, const webpxi_coding *coding,
                                                   int size, int least_tokens, int max_groups) {
    webpxi_memory *memory = &crew->memory;
    const int symbols = max_groups * webpxi_histogram_size(coding->cache_bits);
    plane->crew = crew;
    plane->coding = coding;
    plane->max_groups = max_groups;
    for (int i = 0; i < WEBPXI_VP8L_NEAR_CODES; i++) {
        const webpxi_vp8l_neighbor neighbor = webpxi_vp8l_neighbors()[i];
        plane->near_codes[neighbor.up][neighbor.left + 7] = (uint8_t)(i + 1);
    }
    WEBPXI_ALLOC(memory, plane->tokens, uint32_t, WEBPXI_MAX(size, least_tokens));
    WEBPXI_ALLOC(memory, plane->histograms, uint32_t, symbols);
    WEBPXI_ALLOC(memory, plane->code_lengths, uint8_t, symbols);
    if (coding->cache_bits) {
        WEBPXI_ALLOC(memory, plane->cache_levels, uint8_t, size);
        WEBPXI_ALLOC(memory, plane->cache_ends, uint32_t,
                     WEBPXI_MIN(size / WEBPXI_BAND_PIXELS + 1, WEBPXI_MAX_BANDS) << coding->cache_bits);
    }
    if (coding->passes || max_groups > 1) WEBPXI_ALLOC(memory, plane->prices, uint16_t, symbols);
    if (coding->passes) {
        WEBPXI_ALLOC(memory, plane->matches, uint32_t, size * coding->match_layers);
        WEBPXI_ALLOC(memory, plane->hash_heads, uint32_t, 1 << webpxi_hash_bits(size, WEBPXI_CHAIN_HASH_BITS));
    }
    return NULL;
}

#endif

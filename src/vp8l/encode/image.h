/* An entropy-coded image (RFC 9649, section 3.6) on its way into the stream: the picture after its transforms, or a
   subimage, which is a transform's map, the palette or the entropy image. The stages of its coding all work on this
   struct, a band of rows at a time. */
#ifndef WEBPXI_VP8L_ENCODE_IMAGE_H
#define WEBPXI_VP8L_ENCODE_IMAGE_H

#include "runner.h"
#include "efforts.h"
#include "entropy/histogram.h"

enum {
    WEBPXI_BAND_STEP_BITS = 6, /* a band's height is a multiple of 64, so that no tile spans two */
    WEBPXI_BAND_PIXELS = 1 << 16,
    WEBPXI_NARROW_BAND_PIXELS = 1 << 15, /* for a subimage or a sample, which threads could not share otherwise */
    WEBPXI_SMALL_PICTURE = 1 << 15,      /* below this, fixed costs show */
    WEBPXI_MAX_BANDS = WEBPXI_VP8L_MAX_SIDE >> WEBPXI_BAND_STEP_BITS,

    /* A token is (length - 1) << 20 | distance code. Code 0 means that many pixels coded one by one. */
    WEBPXI_TOKEN_CODE_BITS = 20,
    WEBPXI_FARTHEST = WEBPXI_VP8L_MAX_DISTANCE - 1,

    WEBPXI_NEVER_CACHED = 15,
    WEBPXI_CACHE_DECLINED = 16 /* added to a cache level where the literal is cheaper */
};

/* What the pixels are like. It is fixed when the image is opened. */
typedef struct webpxi_content {
    int colors;                                /* if they are palette indices, how many values they can have; else 0 */
    int literal_quarter_bits;                  /* about what a literal costs; 0 for residuals, whose sizes tell */
    int is_photographic, is_grainy, is_screen; /* as in webpxi_traits */

    int is_sparse; /* nearly all copies, by its estimate */
} webpxi_content;

enum { WEBPXI_HOLDS_NOTHING, WEBPXI_HOLDS_CELLS, WEBPXI_HOLDS_PIXELS, WEBPXI_HOLDS_CHAINS, WEBPXI_HOLDS_ENTRIES };

/* The large arrays of stages that never overlap. Each stage says when it takes the memory. */
typedef struct webpxi_stage_memory {
    int holds;
    union {
        webpxi_cell *cells; /* the predictors' scores */
        uint32_t *pixels;   /* the picture, quantised */
        uint32_t *chains;   /* layers of `size`: at the start of each run, the last start with the same key, or 0 */
        uint32_t *entries;  /* the tiles' lists */
    } as;
} webpxi_stage_memory;

/* The distance codes of the neighbours, by rows up, and columns left + 7. */
typedef struct webpxi_near_codes {
    uint8_t of[8][16];
} webpxi_near_codes;

typedef struct webpxi_new_image {
    webpxi_runner *runner;
    const webpxi_coding *coding;
    const webpxi_near_codes *near_codes;
    int is_picture;
    webpxi_content content;
    const uint32_t *pixels;
    int width, height, size;
    int band_rows, band_count;
    int band_length; /* pixels; in a pilot, only the first few rows of each band */

    uint32_t *tokens; /* each band's start where its pixels do, and cover it exactly */
    int is_parsed;    /* they stand */
    int is_greedy;    /* no priced parse will follow, and short copies are chance */
    webpxi_stage_memory *chain_memory;
    uint8_t *cache_levels; /* the fewest cache bits with which each pixel is in the colour cache */
    uint32_t *cache_ends;  /* for each band, where each slot was last written */
    int cache_bits;
    int fewest_cache_bits, most_cache_bits; /* the sizes that are weighed, beside none */

    /* Tiles share prefix codes by groups. With one group there are no tiles. */
    int group_count, max_groups, tile_bits, tiles_wide, tiles_high;

    uint8_t *tile_groups;
    uint32_t *histograms; /* these have a row of webpxi_group_stride for each group */
    uint16_t *prices;
    uint8_t *code_lengths;
    uint32_t *code_words;
} webpxi_new_image;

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

WEBPXI_INLINE int webpxi_group_stride(const webpxi_new_image *image) {
    return webpxi_histogram_size(image->cache_bits);
}

/* The first row, and the first pixel, of a band; of the band after the last, the image's end. */
WEBPXI_INLINE int webpxi_band_top(const webpxi_new_image *image, int band) {
    return WEBPXI_MIN(band * image->band_rows, image->height);
}

WEBPXI_INLINE int webpxi_band_start(const webpxi_new_image *image, int band) {
    return webpxi_band_top(image, band) * image->width;
}

WEBPXI_INLINE int webpxi_band_end(const webpxi_new_image *image, int band) {
    return WEBPXI_MIN(webpxi_band_start(image, band) + image->band_length, image->size);
}

WEBPXI_INLINE uint32_t *webpxi_band_tokens(const webpxi_new_image *image, int band) {
    return image->tokens + webpxi_band_start(image, band);
}

WEBPXI_INLINE int webpxi_group_at(const webpxi_new_image *image, int x, int y) {
    if (image->group_count == 1) return 0;
    return image->tile_groups[(y >> image->tile_bits) * image->tiles_wide + (x >> image->tile_bits)];
}

WEBPXI_INLINE uint32_t *webpxi_group_histogram(const webpxi_new_image *image, int group) {
    return image->histograms + group * webpxi_group_stride(image);
}

WEBPXI_INLINE uint32_t *webpxi_group_words(const webpxi_new_image *image, int group) {
    return image->code_words + group * webpxi_group_stride(image);
}

static inline void webpxi_size_tiles(webpxi_new_image *image, int bits) {
    image->tile_bits = bits;
    image->tiles_wide = webpxi_vp8l_tile_count(image->width, bits);
    image->tiles_high = webpxi_vp8l_tile_count(image->height, bits);
}

/* Follows a walk through the pixels. Zero it, and call webpxi_enter_span whenever the walk reaches `end`. */
typedef struct webpxi_span {
    int group, end; /* of a stretch of pixels that share a group */
    int y, row_start;
} webpxi_span;

WEBPXI_INLINE void webpxi_enter_span(const webpxi_new_image *image, webpxi_span *span, int at) {
    span->end = image->size;
    if (image->group_count == 1) return;
    if (at >= span->row_start + image->width) span->y = at / image->width, span->row_start = span->y * image->width;
    const uint8_t *const groups = image->tile_groups + (span->y >> image->tile_bits) * image->tiles_wide;
    int tile = (at - span->row_start) >> image->tile_bits;
    span->group = groups[tile++];
    for (int left = 4; left && tile < image->tiles_wide && groups[tile] == span->group; left--) tile++;
    span->end = span->row_start + WEBPXI_MIN(tile << image->tile_bits, image->width);
}

WEBPXI_INLINE uint32_t webpxi_distance_code(const webpxi_new_image *image, int distance) {
    /* In a narrow image, a neighbour to the right would come before the nearer one to the left. */
    const uint32_t ahead = image->width < 16 ? 0 : 7, width = (uint32_t)image->width;
    const uint32_t up = ((uint32_t)distance + ahead) / width, column = (uint32_t)distance + 7 - up * width;
    const uint32_t near_code = image->near_codes->of[up & 7][column & 15], is_near = 0u - ((up < 8) & (column < 16));
    return (near_code & is_near) | (((uint32_t)distance + WEBPXI_VP8L_NEAR_CODES) & ~is_near);
}

/* Stages over the picture's bands are what progress counts. */
WEBPXI_NOINLINE const webpx_error *webpxi_run_bands(const webpxi_new_image *image, int threads, webpxi_stage_job *job,
                                                    void *stage) {
    if (image->is_picture) webpxi_count_stage(image->runner);
    return webpxi_run_jobs(image->runner, threads, image->band_count, job, stage);
}

static inline const webpx_error *webpxi_each_band(const webpxi_new_image *image, webpxi_stage_job *job, void *stage) {
    return webpxi_run_bands(image, image->runner->threads, job, stage);
}

static inline int webpxi_band_rows(int width) {
    return webpxi_round_up((WEBPXI_BAND_PIXELS + width - 1) / width, 1 << WEBPXI_BAND_STEP_BITS);
}

static inline void webpxi_cut_bands(webpxi_new_image *image, int rows) {
    image->band_rows = rows;
    image->band_length = rows * image->width;
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a band has rows, since a picture has columns */
    image->band_count = (image->height + rows - 1) / rows;
}

static inline void webpxi_cut_narrow_bands(webpxi_new_image *image, int tile_side) {
    const int rows = WEBPXI_MAX(WEBPXI_NARROW_BAND_PIXELS / image->width, image->height / WEBPXI_MAX_BANDS) + 1;
    webpxi_cut_bands(image, webpxi_round_up(rows, tile_side));
}

/* Weighs this many sizes of colour cache, from most_bits down. */
WEBPXI_NOINLINE void webpxi_weigh_caches(webpxi_new_image *image, int most_bits, int sizes) {
    image->most_cache_bits = sizes ? webpxi_clamp(most_bits, 0, WEBPXI_VP8L_MAX_CACHE_BITS) : 0;
    image->fewest_cache_bits =
        WEBPXI_MAX(image->most_cache_bits + 1 - WEBPXI_MAX(sizes, 1), image->most_cache_bits > 0);
}

/* content may be NULL, for a subimage. */
WEBPXI_NOINLINE void webpxi_open_image(webpxi_new_image *image, const uint32_t *pixels, int width, int height,
                                       const webpxi_content *content) {
    static const webpxi_content unknown = {0, 0, 0, 0, 0, 0};
    image->content = content ? *content : unknown;
    image->pixels = pixels;
    image->width = width;
    image->height = height;
    image->size = width * height;
    webpxi_cut_bands(image, webpxi_band_rows(width));
    if (!content) webpxi_cut_narrow_bands(image, 1);
    image->is_parsed = image->is_greedy = image->cache_bits = 0;
    /* A cache with more slots than this could not pay for its code. */
    webpxi_weigh_caches(image, webpxi_floor_log2((uint32_t)image->size) - 3, image->coding->cache_sizes);
    image->group_count = 1;
}

/* Larger tables than these would be mostly empty. */
static inline int webpxi_hash_bits(int pixels, int most) {
    return webpxi_clamp(webpxi_floor_log2((uint32_t)pixels) + 1, 4, most);
}

#endif

/* The transforms chosen for a picture. */
#ifndef WEBPXI_VP8L_ENCODE_MODEL_H
#define WEBPXI_VP8L_ENCODE_MODEL_H

#include "../image.h"
#include "source.h"

enum {
    WEBPXI_ROW_MARGIN = 16,                             /* pixels that kernels may touch either side of a row */
    WEBPXI_ROUGH_UNIT = 6,                              /* one of a rough cost, in the units of a price */
    WEBPXI_AVERAGE_MODE = 10,                           /* of all four neighbours */
    WEBPXI_WHOLE_FACTOR = 32,                           /* subtracts one channel from another in full */
    WEBPXI_GREEN_FACTORS = WEBPXI_WHOLE_FACTOR * 0x101, /* do what subtracting green does */
    WEBPXI_SELECT_MODE = 11                             /* the predictor that does best alone */
};

/* A transform's own image, with a pixel for each tile. */
typedef struct webpxi_tile_map {
    uint32_t *pixels;
    int bits, wide, high;
} webpxi_tile_map;

typedef struct webpxi_model {
    webpxi_source source;
    webpxi_new_image *image;
    int predicts, has_cross_color;
    webpxi_tile_map modes, factors;
    int max_error; /* of the residuals' quantisation */
    int8_t errors[256];
    uint32_t *last_rows;                    /* where pixels are changed, what each band's last row has become */
    uint8_t opaque_bands[WEBPXI_MAX_BANDS]; /* with the row above, so that alpha has one residual there */

    /* These serve only to choose the maps tile by tile. */
    webpxi_modelling modelling;
    uint32_t *residuals; /* the image's pixels */
    uint32_t *spare_factors;
    webpxi_stage_memory *cell_memory;
    webpxi_input quantized;
    uint16_t *quantized_ends; /* for each row, while threads quantise it */
    uint8_t *copy_marks;      /* for each pixel */
    int priced;               /* the image has been coded, so its prices and copy marks can guide the choices */
} webpxi_model;

static inline void webpxi_size_map(webpxi_tile_map *map, const webpxi_new_image *image, int bits) {
    map->bits = bits;
    map->wide = webpxi_vp8l_tile_count(image->width, bits);
    map->high = webpxi_vp8l_tile_count(image->height, bits);
}

static inline void webpxi_fill_map(webpxi_tile_map *map, const webpxi_new_image *image, int bits, uint32_t pixel) {
    webpxi_size_map(map, image, bits);
    for (int i = 0; i < map->wide * map->high; i++) map->pixels[i] = WEBPXI_ARGB_BLACK | pixel;
}

WEBPXI_INLINE uint32_t *webpxi_map_row(const webpxi_tile_map *map, int y) {
    return map->pixels + (y >> map->bits) * map->wide;
}

/* Where the stretch of equal tiles that holds x stops, or `end` if that is sooner. */
WEBPXI_INLINE int webpxi_map_run_end(const uint32_t *tiles, int bits, int x, int end) {
    int tile = (x >> bits) + 1;
    while (tile << bits < end && tiles[tile] == tiles[x >> bits]) tile++;
    return WEBPXI_MIN(tile << bits, end);
}

static inline int webpxi_row_room(int width) {
    return webpxi_round_up(width + 2 * WEBPXI_ROW_MARGIN, WEBPXI_ROW_MARGIN);
}

/* Row `index` of those in a thread's scratch. */
static inline uint32_t *webpxi_scratch_row(const webpxi_source *source, void *rows, int index) {
    return (uint32_t *)rows + index * webpxi_row_room(source->width) + WEBPXI_ROW_MARGIN;
}

static inline void webpxi_clear_scratch_rows(const webpxi_source *source, void *rows, int count) {
    memset(rows, 0, (size_t)(count * webpxi_row_room(source->width)) * sizeof(uint32_t));
}

/* Applies the cross-colour transform to pixels x to end of row y, which start at `pixels`. */
WEBPXI_NOINLINE void webpxi_cross_color_span(const webpxi_model *model, int x, int end, int y, uint32_t *pixels) {
    const uint32_t *const tiles = webpxi_map_row(&model->factors, y);
    for (int stop; x < end; pixels += stop - x, x = stop) {
        const uint32_t factors = tiles[x >> model->factors.bits];
        stop = webpxi_map_run_end(tiles, model->factors.bits, x, end);
        if (factors != WEBPXI_ARGB_BLACK) model->source.kernels->cross_color(pixels, pixels, stop - x, factors);
    }
}

WEBPXI_NOINLINE uint32_t webpxi_predict_pixel(int mode, uint32_t left, const uint32_t *top) {
    return webpxi_argb_predict(mode, left, top);
}

WEBPXI_INLINE int webpxi_mode_at(const webpxi_model *model, int x, int y) {
    return !y ? x > 0 : !x ? 2 : webpxi_predictor_mode(webpxi_map_row(&model->modes, y)[x >> model->modes.bits]);
}

/* Marks each pixel that a copy writes or reads, where a change would break it. Runs and copies of the row above are
   left out, since they come back wherever a predictor fits. */
enum { WEBPXI_COPIED = 1, WEBPXI_COPIED_FROM = 2, WEBPXI_IN_RUN = 4 };

/* Shorter copies are chance, and others take their place. */
enum { WEBPXI_SHORTEST_MARKED_COPY = 3, WEBPXI_SHORTEST_MARKED_SOURCE = 6 };

WEBPXI_BEGIN_COMPACT

/* A copy reads only what comes before it, so the bands go in order. */
static void webpxi_mark_copies_band(void *stage, int band, void *scratch) {
    const webpxi_model *model = (const webpxi_model *)stage;
    const webpxi_new_image *image = model->image;
    uint8_t *const marks = model->copy_marks;
    const int start = webpxi_band_start(image, band), end = webpxi_band_end(image, band);
    const uint32_t *token = webpxi_band_tokens(image, band);
    (void)scratch;
    memset(marks + start, 0, (size_t)(end - start));
    for (int at = start; at < end; at += webpxi_token_length(*token++)) {
        const uint32_t code = webpxi_token_code(*token);
        const int length = webpxi_token_length(*token);
        if (!code || length < WEBPXI_SHORTEST_MARKED_COPY) continue;
        memset(marks + at, code <= 2 ? WEBPXI_IN_RUN : WEBPXI_COPIED, (size_t)length);
        uint8_t *const from = marks + at - webpxi_vp8l_distance(code, image->width);
        for (int i = 0; code > 2 && length >= WEBPXI_SHORTEST_MARKED_SOURCE && i < length; i++)
            from[i] |= WEBPXI_COPIED_FROM;
    }
}

WEBPXI_END_COMPACT

#endif

/* The transforms chosen for a picture, and their application, which gives the image that is coded. */
#ifndef WEBPXI_VP8L_ENCODE_MODEL_H
#define WEBPXI_VP8L_ENCODE_MODEL_H

#include "../image.h"
#include "source.h"

enum {
    WEBPXI_ROW_MARGIN = 16, /* pixels that kernels may touch either side of a row */
    WEBPXI_ROUGH_UNIT = 6,  /* one of a rough cost, in the units of a price */
    WEBPXI_SELECT_MODE = 11 /* the predictor that does best alone */
};

/* A transform's own image, with a pixel for each tile. */
typedef struct webpxi_tile_map {
    uint32_t *pixels;
    int bits, wide, high;
} webpxi_tile_map;

typedef struct webpxi_model {
    webpxi_source source;
    webpxi_new_image *image;
    const webpxi_modelling *modelling;
    uint32_t *residuals; /* the image's pixels */
    int predicts, has_cross_color;
    int fixed_factors; /* the map is final, so prediction applies it */
    webpxi_tile_map modes, factors;
    uint32_t *spare_factors;
    webpxi_cell *cells;  /* the predictors' scores, in the tokens' memory */
    uint8_t *copy_marks; /* for each pixel, in the cache levels' memory */
    int is_photographic; /* opaque, and with few residuals of zero, as a photograph is */
    int priced;          /* the image has been coded, so its prices and copies can guide the choices */
    uint8_t opaque_bands[WEBPXI_MAX_BANDS]; /* with the row above, so that alpha has one residual there */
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
static inline uint32_t *webpxi_scratch_row(const webpxi_model *model, void *rows, int index) {
    return (uint32_t *)rows + index * webpxi_row_room(model->source.width) + WEBPXI_ROW_MARGIN;
}

static inline void webpxi_clear_scratch_rows(const webpxi_model *model, void *rows, int count) {
    memset(rows, 0, (size_t)(count * webpxi_row_room(model->source.width)) * sizeof(uint32_t));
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

/* Gives each invisible pixel the colour that is predicted for it. */
static inline void webpxi_hide_colors(const webpxi_model *model, int y, uint32_t *row, uint32_t *top) {
    const uint32_t *const tiles = webpxi_map_row(&model->modes, y);
    for (int x = 0; x < model->image->width; x++) {
        const int mode = !y ? x > 0 : !x ? 2 : webpxi_predictor_mode(tiles[x >> model->modes.bits]);
        if (!(row[x] >> 24)) row[x] = webpxi_argb_predict(mode, row[x - 1], top + x) & ~WEBPXI_ARGB_BLACK;
        if (!x) top[model->image->width] = row[0];
    }
}

static inline int webpxi_hides_colors(const webpxi_model *model) {
    return model->source.discard_hidden_color && model->predicts && !model->source.palette;
}

static inline void webpxi_predict_row(const webpxi_model *model, int y, const uint32_t *row, uint32_t *top,
                                      uint32_t *to) {
    const uint32_t *const tiles = webpxi_map_row(&model->modes, y);
    const int width = model->image->width, bits = model->modes.bits;
    top[width] = row[0];
    for (int x = 0, stop; x < width; x = stop) {
        stop = webpxi_map_run_end(tiles, bits, x, width);
        model->source.kernels->residuals(y ? webpxi_predictor_mode(tiles[x >> bits]) : 1, row + x, top + x, to + x,
                                         stop - x);
    }
    to[0] = webpxi_argb_subtract(row[0], y ? top[0] : WEBPXI_ARGB_BLACK);
}

/* Fills `residuals` with the band's. When colours are hidden, a band goes on from the rows that the
   one before left in the scratch. */
WEBPXI_NOINLINE void webpxi_predict_rows(webpxi_model *model, int band, void *scratch, uint32_t *residuals) {
    const webpxi_new_image *image = model->image;
    const int first = webpxi_band_top(image, band), end = webpxi_band_top(image, band + 1), width = image->width;
    const int hides = webpxi_hides_colors(model);
    int opaque = 1;
    if (!first || !hides) webpxi_clear_scratch_rows(model, scratch, 3);
    if (first && !hides)
        opaque = webpxi_source_row(&model->source, first - 1, webpxi_scratch_row(model, scratch, ~first & 1));
    if (first && hides) opaque = model->opaque_bands[band - 1];
    for (int y = first; y < end; y++) {
        /* Near its end, what is written past a row would fall in the next band. */
        uint32_t *const place = residuals + (y - first) * width;
        uint32_t *const to =
            (end - y) * width > model->source.width + WEBPXI_ROW_MARGIN ? place : webpxi_scratch_row(model, scratch, 2);
        uint32_t *const row = model->predicts ? webpxi_scratch_row(model, scratch, y & 1) : to;
        uint32_t *const top = webpxi_scratch_row(model, scratch, ~y & 1);
        opaque &= webpxi_source_row(&model->source, y, row);
        if (hides) webpxi_hide_colors(model, y, row, top);
        if (model->predicts) webpxi_predict_row(model, y, row, top, to);
        if (model->fixed_factors) webpxi_cross_color_span(model, 0, width, y, to);
        if (to != place) memcpy(place, to, (size_t)width * sizeof *to);
    }
    model->opaque_bands[band] = (uint8_t)opaque;
}

static void webpxi_predict_band(void *stage, int band, void *scratch) {
    webpxi_model *model = (webpxi_model *)stage;
    webpxi_predict_rows(model, band, scratch, model->residuals + webpxi_band_start(model->image, band));
}

static inline int webpxi_predicting_threads(const webpxi_model *model) {
    return webpxi_hides_colors(model) ? 1 : model->image->runner->threads;
}

static inline const webpx_error *webpxi_predict(webpxi_model *model) {
    return webpxi_run_bands(model->image, webpxi_predicting_threads(model), webpxi_predict_band, model);
}

/* Marks each pixel that a copy writes or reads, where a change would break it. Runs and copies of the row above are
   left out, since they come back wherever a predictor fits. */
enum { WEBPXI_COPIED = 1, WEBPXI_COPIED_FROM = 2, WEBPXI_IN_RUN = 4 };

static inline void webpxi_mark_copies(const webpxi_model *model) {
    const webpxi_new_image *image = model->image;
    uint8_t *const marks = model->copy_marks;
    memset(marks, 0, (size_t)image->size);
    for (int band = 0; band < image->band_count; band++) {
        const int start = webpxi_band_start(image, band), end = webpxi_band_start(image, band + 1);
        const uint32_t *token = image->tokens + start;
        for (int at = start; at < end; at += webpxi_token_length(*token++)) {
            const uint32_t code = webpxi_token_code(*token);
            const int length = webpxi_token_length(*token);
            if (!code || length < 3) continue;
            memset(marks + at, code <= 2 ? WEBPXI_IN_RUN : WEBPXI_COPIED, (size_t)length);
            uint8_t *const from = marks + at - webpxi_vp8l_distance(code, image->width);
            for (int i = 0; code > 2 && length >= 6 && i < length; i++) from[i] |= WEBPXI_COPIED_FROM;
        }
    }
}

#endif

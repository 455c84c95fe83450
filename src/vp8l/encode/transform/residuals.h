/* Applies the model's transforms, which gives the image that is coded. */
#ifndef WEBPXI_VP8L_ENCODE_RESIDUALS_H
#define WEBPXI_VP8L_ENCODE_RESIDUALS_H

#include "hidden_color.h"
#include "near_lossless.h"

/* Then each row depends on what the one above has become. */
static inline int webpxi_changes_pixels(const webpxi_model *model) {
    return webpxi_hides_colors(model) || model->max_error;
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

/* Fills `residuals` with the band's. When pixels are changed, a band goes on from the rows that the
   one before left in the scratch. */
WEBPXI_NOINLINE void webpxi_predict_rows(webpxi_model *model, int band, void *scratch, uint32_t *residuals) {
    const webpxi_new_image *image = model->image;
    const int first = webpxi_band_top(image, band), end = webpxi_band_top(image, band + 1), width = image->width;
    const int changes = webpxi_changes_pixels(model);
    int opaque = 1;
    if (!first || !changes) webpxi_clear_scratch_rows(model, scratch, 3);
    if (first && !changes)
        opaque = webpxi_source_row(&model->source, first - 1, webpxi_scratch_row(model, scratch, ~first & 1));
    if (first && changes) opaque = model->opaque_bands[band - 1];
    for (int y = first; y < end; y++) {
        /* Near its end, what is written past a row would fall in the next band. */
        uint32_t *const place = residuals + (y - first) * width;
        uint32_t *const to =
            (end - y) * width > model->source.width + WEBPXI_ROW_MARGIN ? place : webpxi_scratch_row(model, scratch, 2);
        uint32_t *const row = model->predicts ? webpxi_scratch_row(model, scratch, y & 1) : to;
        uint32_t *const top = webpxi_scratch_row(model, scratch, ~y & 1);
        const int is_opaque = webpxi_source_row(&model->source, y, row);
        opaque &= is_opaque;
        if (model->max_error) {
            webpxi_quantize_row(model, y, row, top);
        } else if (changes && !is_opaque) {
            webpxi_hide_colors(model, y, row, top);
        }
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
    return webpxi_changes_pixels(model) ? 1 : model->image->runner->threads;
}

static inline const webpx_error *webpxi_predict(webpxi_model *model) {
    return webpxi_run_bands(model->image, webpxi_predicting_threads(model), webpxi_predict_band, model);
}

#endif

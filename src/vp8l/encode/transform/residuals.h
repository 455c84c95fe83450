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

/* Fills `residuals` with rows first to end, and returns whether they and the row above are opaque. `above` is what that
   row has become, or NULL if it is as in the source. The scratch has three rows, and holds the last at (end - 1) & 1.
 */
WEBPXI_NOINLINE int webpxi_predict_rows(const webpxi_model *model, int first, int end, const uint32_t *above,
                                        int applies_factors, void *scratch, uint32_t *residuals) {
    const webpxi_source *source = &model->source;
    const int width = model->image->width, hides = webpxi_hides_colors(model);
    int opaque = 1;
    webpxi_clear_scratch_rows(source, scratch, 2);
    if (first && model->predicts)
        opaque = webpxi_source_row(source, first - 1, webpxi_scratch_row(source, scratch, ~first & 1));
    if (above) memcpy(webpxi_scratch_row(source, scratch, ~first & 1), above, (size_t)width * sizeof *above);
    for (int y = first; y < end; y++) {
        /* Near its end, what is written past a row would fall in the next band. */
        uint32_t *const place = residuals + (y - first) * width;
        uint32_t *const to =
            (end - y) * width > source->width + WEBPXI_ROW_MARGIN ? place : webpxi_scratch_row(source, scratch, 2);
        uint32_t *const row = model->predicts ? webpxi_scratch_row(source, scratch, y & 1) : to;
        uint32_t *const top = webpxi_scratch_row(source, scratch, ~y & 1);
        const int is_opaque = webpxi_source_row(source, y, row);
        opaque &= is_opaque;
        webpxi_prefetch_row(source, y + 1);
        if (model->max_error) {
            const int next = webpxi_quantize_span(model, 0, 1, y, row, top);
            top[width] = row[0];
            webpxi_quantize_span(model, next, width, y, row, top);
        } else if (hides && !is_opaque) {
            webpxi_hide_colors(model, y, row, top);
        }
        if (model->predicts) webpxi_predict_row(model, y, row, top, to);
        if (applies_factors && model->has_cross_color) webpxi_cross_color_span(model, 0, width, y, to);
        if (to != place) memcpy(place, to, (size_t)width * sizeof *to);
    }
    return opaque;
}

/* The same for a band. A band that is done `again` leaves the model as it is, and so needs no turn. */
WEBPXI_NOINLINE void webpxi_predict_band(webpxi_model *model, int band, int again, int applies_factors, void *scratch,
                                         uint32_t *residuals) {
    const int end = webpxi_band_top(model->image, band + 1), width = model->image->width,
              changes = webpxi_changes_pixels(model);
    const int opaque = webpxi_predict_rows(model, webpxi_band_top(model->image, band), end,
                                           band && changes ? model->last_rows + (band - 1) * width : NULL,
                                           applies_factors, scratch, residuals);
    if (again) return;
    model->opaque_bands[band] = (uint8_t)opaque;
    if (changes)
        memcpy(model->last_rows + band * width, webpxi_scratch_row(&model->source, scratch, ~end & 1),
               (size_t)width * sizeof *residuals);
}

static inline int webpxi_predicting_threads(const webpxi_model *model) {
    return webpxi_changes_pixels(model) ? 1 : model->image->runner->threads;
}

/* Factors that are yet to be chosen tile by tile are not applied. */
static void webpxi_predict_job(void *stage, int band, void *scratch) {
    webpxi_model *model = (webpxi_model *)stage;
    webpxi_predict_band(model, band, 0, !model->modelling.color_step, scratch,
                        model->residuals + webpxi_band_start(model->image, band));
}

WEBPXI_BEGIN_COMPACT

/* Threads first quantise the whole picture, and then predict that as it is. */
static inline const webpx_error *webpxi_predict(webpxi_model *model) {
    if (model->max_error && model->image->runner->threads > 1) {
        model->cell_memory->holds = WEBPXI_HOLDS_PIXELS;
        WEBPXI_TRY(webpxi_quantize_picture(model, model->cell_memory->as.pixels));
        model->quantized =
            webpxi_input_of_argb(model->cell_memory->as.pixels, model->image->width, model->image->height, 0);
        model->source.input = &model->quantized;
        model->source.discard_hidden_color = model->max_error = 0;
    }
    return webpxi_run_bands(model->image, webpxi_predicting_threads(model), webpxi_predict_job, model);
}

WEBPXI_END_COMPACT

#endif

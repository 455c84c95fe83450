/* Quantises residuals inside the prediction loop, so that errors never add up. */
#ifndef WEBPXI_VP8L_ENCODE_NEAR_LOSSLESS_H
#define WEBPXI_VP8L_ENCODE_NEAR_LOSSLESS_H

#include "model.h"

/* A run of one colour this long is a flat area, and stays exact. Photographs seldom have one. */
enum { WEBPXI_FLAT_RUN = 8 };

/* Errors are looked up by a residual's byte. */
static inline void webpxi_tabulate_errors(int max_error, int8_t *errors) {
    const int step = 2 * WEBPXI_MIN(max_error, 127) + 1;
    for (int residual = -128; residual < 128; residual++)
        errors[residual & 255] = (int8_t)(step / 2 - (residual + 128 * step + step / 2) % step);
}

/* Moves a channel to where its residual is a multiple of the step, or as near as its range allows. */
WEBPXI_INLINE uint32_t webpxi_quantize_channel(const int8_t *errors, uint32_t value, uint32_t predicted) {
    return webpxi_clamp_byte((int)(value & 255) + errors[(value - predicted) & 255]);
}

/* Green goes first, since the cross-colour transform predicts the others from what it has become. */
WEBPXI_INLINE uint32_t webpxi_quantize_pixel(const int8_t *errors, uint32_t pixel, uint32_t predicted,
                                             uint32_t factors) {
    const uint32_t green = webpxi_quantize_channel(errors, pixel >> 8, predicted >> 8),
                   green_residual = green - (predicted >> 8);
    const uint32_t red = webpxi_quantize_channel(errors, pixel >> 16,
                                                 (predicted >> 16) + webpxi_argb_color_delta(factors, green_residual));
    const uint32_t blue = webpxi_quantize_channel(errors, pixel,
                                                  predicted + webpxi_argb_color_delta(factors >> 8, green_residual) +
                                                      webpxi_argb_color_delta(factors >> 16, red - (predicted >> 16)));
    return (pixel & WEBPXI_ARGB_BLACK) | red << 16 | green << 8 | blue;
}

/* Turns pixels x to end of a row into what the decoder will have. Returns where it stopped, which is further if a flat
   run goes on. The model has one set of factors, and does not subtract green. */
WEBPXI_NOINLINE int webpxi_quantize_span(const webpxi_model *model, int x, int end, int y, uint32_t *row,
                                         const uint32_t *top) {
    const int width = model->image->width;
    const uint32_t factors = model->factors.pixels[0];
    for (; x < end; x++) {
        const uint32_t pixel = row[x];
        const int is_hidden = model->source.discard_hidden_color && !(pixel >> 24);
        int run = 0;
        if (!is_hidden && x + WEBPXI_FLAT_RUN <= width && pixel == row[x + WEBPXI_FLAT_RUN - 1])
            run = model->source.kernels->match_length(row + x + 1, row + x, width - x - 1) + 1;
        if (run >= WEBPXI_FLAT_RUN) {
            x += run - 1;
        } else {
            const uint32_t predicted = webpxi_predict_pixel(webpxi_mode_at(model, x, y), row[x - !!x], top + x);
            row[x] = is_hidden ? predicted & ~WEBPXI_ARGB_BLACK
                               : webpxi_quantize_pixel(model->errors, pixel, predicted, factors);
        }
    }
    return x;
}

WEBPXI_BEGIN_COMPACT

/* Threads quantise blocks of a band by a strip. A pixel needs the one above and to its right, so the strips slant, and
   each band keeps two strips behind the one above. */
enum { WEBPXI_STRIP_WIDTH = 128 };

typedef struct webpxi_quantizing {
    const webpxi_model *model;
    uint32_t *pixels;
    int step, first_band;
} webpxi_quantizing;

static void webpxi_load_band(void *stage, int band, void *scratch) {
    const webpxi_quantizing *quantizing = (const webpxi_quantizing *)stage;
    const webpxi_model *model = quantizing->model;
    const int width = model->image->width;
    for (int y = webpxi_band_top(model->image, band); y < webpxi_band_top(model->image, band + 1); y++) {
        webpxi_source_row(&model->source, y, (uint32_t *)scratch);
        memcpy(quantizing->pixels + y * width, scratch, (size_t)width * sizeof(uint32_t));
        model->quantized_ends[y] = 0;
    }
}

static void webpxi_quantize_block(void *stage, int index, void *scratch) {
    const webpxi_quantizing *quantizing = (const webpxi_quantizing *)stage;
    const webpxi_model *model = quantizing->model;
    const int band = quantizing->first_band + index, width = model->image->width, top = band << WEBPXI_BAND_STEP_BITS;
    (void)scratch;
    for (int y = top; y < WEBPXI_MIN(top + (1 << WEBPXI_BAND_STEP_BITS), model->image->height); y++) {
        const int end = (quantizing->step - 2 * band + 1) * WEBPXI_STRIP_WIDTH - (y - top);
        uint32_t *const row = quantizing->pixels + y * width;
        model->quantized_ends[y] = (uint16_t)webpxi_quantize_span(
            model, model->quantized_ends[y], WEBPXI_MIN(end, width), y, row, y ? row - width : row);
    }
}

static inline const webpx_error *webpxi_quantize_picture(const webpxi_model *model, uint32_t *pixels) {
    webpxi_runner *runner = model->image->runner;
    const int bands = webpxi_vp8l_tile_count(model->image->height, WEBPXI_BAND_STEP_BITS),
              strips = model->image->width / WEBPXI_STRIP_WIDTH + 2;
    webpxi_quantizing quantizing = {model, pixels, 0, 0};
    WEBPXI_TRY(webpxi_each_band(model->image, webpxi_load_band, &quantizing));
    for (; quantizing.step < strips + 2 * (bands - 1); quantizing.step++) {
        quantizing.first_band = WEBPXI_MAX(quantizing.step - strips + 2, 0) / 2;
        WEBPXI_TRY(webpxi_run_jobs(runner, runner->threads,
                                   WEBPXI_MIN(quantizing.step / 2 + 1, bands) - quantizing.first_band,
                                   webpxi_quantize_block, &quantizing));
    }
    return NULL;
}

WEBPXI_END_COMPACT

#endif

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

/* Turns the row into what the decoder will have. The model has one set of factors, and does not subtract green. */
WEBPXI_NOINLINE void webpxi_quantize_row(const webpxi_model *model, int y, uint32_t *row, uint32_t *top) {
    const int width = model->image->width;
    const uint32_t factors = model->factors.pixels[0];
    for (int x = 0; x < width; x++) {
        const uint32_t pixel = row[x];
        const int is_hidden = model->source.discard_hidden_color && !(pixel >> 24);
        int run = 0;
        if (!is_hidden && x + WEBPXI_FLAT_RUN <= width && pixel == row[x + WEBPXI_FLAT_RUN - 1])
            run = model->source.kernels->match_length(row + x + 1, row + x, width - x - 1) + 1;
        if (run >= WEBPXI_FLAT_RUN) {
            x += run - 1;
        } else {
            const uint32_t predicted = webpxi_predict_pixel(webpxi_mode_at(model, x, y), row[x - 1], top + x);
            row[x] = is_hidden ? predicted & ~WEBPXI_ARGB_BLACK
                               : webpxi_quantize_pixel(model->errors, pixel, predicted, factors);
        }
        top[width] = row[0];
    }
}

#endif

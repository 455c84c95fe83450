/* Chooses the colours under alpha 0, where they may be discarded, so that they leave no residuals. */
#ifndef WEBPXI_VP8L_ENCODE_HIDDEN_COLOR_H
#define WEBPXI_VP8L_ENCODE_HIDDEN_COLOR_H

#include "model.h"

static inline int webpxi_hides_colors(const webpxi_model *model) {
    return model->source.discard_hidden_color && model->predicts && !model->source.palette;
}

WEBPXI_BEGIN_COMPACT

/* Whether any invisible pixel has a colour. */
WEBPXI_NOINLINE const webpx_error *webpxi_find_hidden_color(webpxi_runner *runner, const webpxi_input *input,
                                                            int *found) {
    const int width = input->width, rows_for_a_report = WEBPXI_PIXELS_FOR_A_REPORT / width;
    uint32_t *const row = (uint32_t *)webpxi_worker_scratch(runner, 0), *const cleared = row + width;
    *found = 0;
    for (int y = 0; y < input->height && !*found; y++) {
        if (y && y % rows_for_a_report == 0) WEBPXI_TRY(webpxi_report_stage(runner, 0, 1));
        if (webpxi_input_row(input, y, row, 0)) continue;
        webpxi_input_row(input, y, cleared, WEBPXI_INPUT_CLEAR_HIDDEN);
        *found = runner->kernels.match_length(row, cleared, width) < width;
    }
    return NULL;
}

WEBPXI_END_COMPACT

/* Gives each invisible pixel from x to end the colour that is predicted for it. */
WEBPXI_NOINLINE void webpxi_hide_span(int mode, uint32_t *row, const uint32_t *top, int x, int end) {
    const int follows_top = mode == 2 || mode == WEBPXI_SELECT_MODE || mode == 12;
    while (x < end) {
        for (; x + 4 <= end && (row[x] & row[x + 1] & row[x + 2] & row[x + 3]) >> 24;) x += 4;
        for (; x < end && row[x] >> 24;) x++;
        for (; x < end && !(row[x] >> 24); x++) {
            /* Where the left pixel equals the one above it, these modes give the top one, and so on from there. */
            if (mode > 1 && row[x - 1] == top[x - 1] && !(top[x] >> 24) &&
                (follows_top || !((top[x - 1] ^ top[x]) | (top[x] ^ top[x + 1])))) {
                row[x] = top[x];
                for (; follows_top && x + 2 < end && !((row[x + 1] | top[x + 1] | row[x + 2] | top[x + 2]) >> 24);
                     x += 2)
                    memcpy(row + x + 1, top + x + 1, 2 * sizeof *row);
            } else {
                row[x] = webpxi_predict_pixel(mode, row[x - 1], top + x) & ~WEBPXI_ARGB_BLACK;
            }
        }
    }
}

static inline void webpxi_hide_colors(const webpxi_model *model, int y, uint32_t *row, uint32_t *top) {
    const int width = model->image->width;
    for (int x = 0, stop; x < width; x = stop) {
        stop = x ? webpxi_map_run_end(webpxi_map_row(&model->modes, y), model->modes.bits, x, width) : 1;
        webpxi_hide_span(webpxi_mode_at(model, x, y), row, top, x, stop);
        top[width] = row[0];
    }
}

/* Reads a row for choosing the transforms, which must see hidden pixels much as they will become. Pixel -1 repeats the
   first. `top` is the row above as this left it, or NULL. */
WEBPXI_NOINLINE int webpxi_preview_row(const webpxi_source *source, int y, uint32_t *row, const uint32_t *top) {
    const int is_opaque = webpxi_source_row(source, y, row);
    row[-1] = top ? top[-1] : row[0];
    if (!is_opaque && source->discard_hidden_color && !source->palette)
        webpxi_hide_span(top ? WEBPXI_SELECT_MODE : 1, row, top ? top : row, 0, source->width);
    row[-1] = row[0];
    return is_opaque;
}

#endif

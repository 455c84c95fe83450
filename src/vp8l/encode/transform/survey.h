/* Looks at the residuals of a few rows, to learn what kind of picture this is and which cross-colour factors suit it.
 */
#ifndef WEBPXI_VP8L_ENCODE_SURVEY_H
#define WEBPXI_VP8L_ENCODE_SURVEY_H

#include "cross_color.h"

enum {
    WEBPXI_SURVEYED_ROWS = 24,  /* at most, and one in ten */
    WEBPXI_TELLING_STRETCH = 8, /* busy residuals, which do not come twice by chance */
    WEBPXI_TELLING_REPEATS = 2, /* rows that have such a stretch twice */
    WEBPXI_BUSY_PERCENT = 30, /* of residuals that are not zero; screenshots have fewer, and cut-out photographs more */
    WEBPXI_SHARP_STEP = 32,   /* a green residual past this is an edge; in text, most that are not zero are */
    WEBPXI_WHOLE_FACTOR = 32  /* subtracts one channel from another in full */
};

/* Whether a busy stretch in the middle of a row comes earlier in it too. */
static inline int webpxi_row_repeats(const uint32_t *residuals, int width) {
    const int middle = width / 2;
    int changes = 0;
    for (int x = middle; x + 1 < WEBPXI_MIN(middle + WEBPXI_TELLING_STRETCH, width); x++)
        changes += residuals[x] != residuals[x + 1];
    for (int x = 0; changes > WEBPXI_TELLING_STRETCH / 2 && x + WEBPXI_TELLING_STRETCH < middle; x++)
        if (webpxi_four_match(residuals + x, residuals + middle) &&
            webpxi_four_match(residuals + x + 4, residuals + middle + 4))
            return 1;
    return 0;
}

/* Compares how many red and blue residuals are 1 away from zero with how many are 2 to 17. A photograph has about as
   many of each. */
static inline void webpxi_survey_steps(webpxi_model *model, const webpxi_color_tile *sample) {
    int ones = 0, others = 0;
    for (int i = 0; i < 2 * sample->count; i++) {
        const uint32_t byte = sample->pixels[i / 2] >> i % 2 * 16 & 255, size = WEBPXI_MIN(byte, 256 - byte);
        ones += size == 1;
        others += size - 2 < 16;
    }
    model->is_posterized = others > 64 && others > 32 * ones && !model->max_error;
    model->image->is_grainy = ones > 4 * others;
}

/* Gives one set of factors for the whole picture. The descent starts where green is subtracted in full. With a
   map of tiles to pass over, it gives one for the rest, and leaves the kind of picture as it was. */
WEBPXI_NOINLINE uint32_t webpxi_survey_colors(webpxi_model *model, const webpxi_tile_map *passed_over) {
    webpxi_new_image *image = model->image;
    webpxi_color_tile *sample = (webpxi_color_tile *)webpxi_worker_scratch(image->runner, 0);
    uint32_t *const top = webpxi_scratch_row(model, sample + 1, 0), *const row =
                                                                        webpxi_scratch_row(model, sample + 1, 1);
    uint32_t *const residuals = webpxi_scratch_row(model, sample + 1, 2);
    const int rows = WEBPXI_MIN((image->height + 8) / 10, WEBPXI_SURVEYED_ROWS), is_quick = image->coding->is_quick;
    const int step = rows * image->width / WEBPXI_MAX_COLOR_TILE + 1, is_small = image->size < WEBPXI_SMALL_PICTURE;
    webpxi_color_search search;
    memset(&search, 0, sizeof search);
    search.model = model;
    webpxi_clear_scratch_rows(model, sample + 1, 3);
    int is_opaque = 1, repeating = 0, sharp = 0;
    sample->count = 0;
    for (int i = 0; i < rows; i++) {
        const int y = (2 * i + 1) * image->height / (2 * rows);
        webpxi_preview_row(model, y - 1, top, NULL);
        is_opaque &= webpxi_preview_row(model, y, row, top);
        model->source.kernels->residuals(WEBPXI_SELECT_MODE, row, top, residuals, image->width);
        if (is_quick && !is_small && (i % 2 || repeating)) repeating += webpxi_row_repeats(residuals, image->width);
        for (int x = step; x < image->width; x += step) {
            if (passed_over && webpxi_map_row(passed_over, y)[x >> passed_over->bits]) continue;
            sample->pixels[sample->count] = residuals[x];
            sharp += (((residuals[x] >> 8) + WEBPXI_SHARP_STEP) & 255) > 2 * WEBPXI_SHARP_STEP;
            sample->count += (residuals[x] & 0xffff00) != 0;
        }
    }
    if (!passed_over) {
        const int is_dense_text = sample->count * step < rows * image->width * 3 / 4 && sharp > sample->count / 3;
        image->is_photographic = is_opaque && !is_dense_text && sample->count * step > rows * image->width / 2;
        model->is_busy = sample->count * step > rows * image->width * WEBPXI_BUSY_PERCENT / 100;
        image->repeats = repeating >= WEBPXI_TELLING_REPEATS;
        image->is_photographic &= !image->repeats;
        if (!is_quick) webpxi_survey_steps(model, sample);
        model->is_screen = is_opaque && !model->is_busy && !image->is_grainy;
    }
    sample->moving_cost = 0;
    sample->former = sample->left = sample->above =
        WEBPXI_ARGB_BLACK | (model->source.subtract_green ? 0 : WEBPXI_WHOLE_FACTOR * 0x101);
    const uint32_t first_step = model->is_posterized ? WEBPXI_WHOLE_FACTOR : WEBPXI_WHOLE_FACTOR / 2;
    const int searches_finely = model->modelling->color_step || !is_small;
    webpxi_descend_factors(&search, sample, first_step, searches_finely && !model->is_posterized ? 4 : first_step);
    return sample->best;
}

#endif

/* Learns what kind of picture this is, and which cross-colour factors suit it, from the residuals of a few rows. */
#ifndef WEBPXI_VP8L_ENCODE_TRAITS_H
#define WEBPXI_VP8L_ENCODE_TRAITS_H

#include "../transform/cross_color.h"

enum {
    WEBPXI_SURVEYED_ROWS = 24, /* at most, and one in ten */
    WEBPXI_BUSY_PERCENT = 30, /* of residuals that are not zero; screenshots have fewer, and cut-out photographs more */
    WEBPXI_SMOOTH_COST = 12,  /* rough, of a residual; gradients have up to 11, and the smoothest photographs 13 */
    WEBPXI_SHARP_STEP = 32    /* a green residual past this is an edge; in text, most that are not zero are */
};

/* They are found once for a picture, and are constant from then on. */
typedef struct webpxi_traits {
    uint32_t factors;    /* one set for the whole picture */
    int is_busy;         /* many of its residuals are not zero */
    int is_photographic; /* most are not, and it is opaque */
    int is_cutout;       /* it is busy, has alpha, and is not text */
    int is_grainy;       /* nearly all are 0, 1 or -1, as a gradient's are */
    int is_posterized;   /* its values are multiples of a step, which averages and fractions would leave */
    int is_screen;       /* opaque, and neither busy nor grainy */
    int is_smooth;       /* those that are not zero are tiny, so that its file is made of patterns */
} webpxi_traits;

/* Compares how many red and blue residuals are 1 away from zero with how many are 2 to 17. A photograph has about as
   many of each. */
static inline void webpxi_survey_steps(const webpxi_color_tile *sample, webpxi_traits *traits) {
    int ones = 0, others = 0;
    for (int i = 0; i < 2 * sample->count; i++) {
        const uint32_t byte = sample->pixels[i / 2] >> i % 2 * 16 & 255, size = WEBPXI_MIN(byte, 256 - byte);
        ones += size == 1;
        others += size - 2 < 16;
    }
    traits->is_posterized = others > 64 && others > 32 * ones;
    traits->is_grainy = ones > 4 * others;
}

/* Looks at up to most_pixels, outside the tiles that are not 0 in passed_over, which may be NULL. The factors descend
   from where green is subtracted in full, in steps down to last_step. */
WEBPXI_NOINLINE webpxi_traits webpxi_find_traits(const webpxi_runner *runner, const webpxi_source *source,
                                                 const webpxi_tile_map *passed_over, int most_pixels,
                                                 uint32_t last_step) {
    webpxi_color_tile *sample = (webpxi_color_tile *)webpxi_worker_scratch(runner, 0);
    uint32_t *const top = webpxi_scratch_row(source, sample + 1, 0), *const row =
                                                                         webpxi_scratch_row(source, sample + 1, 1);
    uint32_t *const residuals = webpxi_scratch_row(source, sample + 1, 2);
    const int width = source->width, height = webpxi_source_height(source);
    const int rows = WEBPXI_MIN((height + 8) / 10,
                                most_pixels < WEBPXI_MAX_COLOR_TILE ? WEBPXI_SURVEYED_ROWS / 2 : WEBPXI_SURVEYED_ROWS),
              step = rows * width / most_pixels + 1;
    int is_opaque = 1, sharp = 0, count = 0;
    webpxi_clear_scratch_rows(source, sample + 1, 3);
    for (int i = 0; i < rows; i++) {
        const int y = (2 * i + 1) * height / (2 * rows);
        webpxi_preview_row(source, y - 1, top, NULL);
        is_opaque &= webpxi_preview_row(source, y, row, top);
        source->kernels->residuals(WEBPXI_SELECT_MODE, row, top, residuals, width);
        for (int x = step; x < width; x += step) {
            if (passed_over && webpxi_map_row(passed_over, y)[x >> passed_over->bits]) continue;
            sample->pixels[count] = residuals[x];
            sharp += (((residuals[x] >> 8) + WEBPXI_SHARP_STEP) & 255) > 2 * WEBPXI_SHARP_STEP;
            count += (residuals[x] & 0xffff00) != 0;
        }
    }
    const int busy_percent = count * step * 100 / WEBPXI_MAX(rows * width, 1),
              is_dense_text = busy_percent < 75 && sharp > count / 3;
    webpxi_traits traits;
    uint32_t cost = 0;
    for (int i = 0; i < count; i++) cost += webpxi_rough_cost(sample->pixels[i]);
    sample->count = count;
    webpxi_survey_steps(sample, &traits);
    traits.is_cutout = !is_opaque && !is_dense_text && busy_percent >= WEBPXI_BUSY_PERCENT;
    traits.is_busy = busy_percent >= WEBPXI_BUSY_PERCENT;
    traits.is_photographic = is_opaque && !is_dense_text && busy_percent >= 50;
    traits.is_smooth = cost <= (uint32_t)count * WEBPXI_SMOOTH_COST;
    traits.is_screen = is_opaque && !traits.is_busy && !traits.is_grainy;

    webpxi_color_search search;
    memset(&search, 0, offsetof(webpxi_color_search, band_costs));
    search.kernels = source->kernels;
    sample->moving_cost = 0;
    sample->former = sample->left = sample->above = WEBPXI_ARGB_BLACK | WEBPXI_GREEN_FACTORS;
    webpxi_descend_factors(&search, sample, traits.is_posterized ? WEBPXI_WHOLE_FACTOR : WEBPXI_WHOLE_FACTOR / 2,
                           traits.is_posterized ? (uint32_t)WEBPXI_WHOLE_FACTOR : last_step);
    traits.factors = sample->best;
    return traits;
}

#endif

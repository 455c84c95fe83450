/* Finds the text on a page. It repeats best as it is, where a photograph beside it must be predicted. */
#ifndef WEBPXI_VP8L_ENCODE_LETTERING_H
#define WEBPXI_VP8L_ENCODE_LETTERING_H

#include "../transform/hidden_color.h"

enum {
    WEBPXI_LETTERING_BITS = 4,
    WEBPXI_LETTERING_ROW_STEP = 3,
    WEBPXI_LEAST_PAPER_PERCENT = 25, /* of pixels that equal the one to their left */
    WEBPXI_LEAST_INK_CONTRAST = 24   /* the mean step in green of the others; 12 and 40 lose up to 2% on screenshots */
};

enum { WEBPXI_SHADED_TILE, WEBPXI_BLANK_TILE, WEBPXI_LETTERED_TILE };

typedef struct webpxi_lettering {
    const webpxi_model *model;
    webpxi_tile_map map; /* of the kinds above */
} webpxi_lettering;

static void webpxi_find_lettering_band(void *stage, int band, void *scratch) {
    const webpxi_lettering *lettering = (const webpxi_lettering *)stage;
    const webpxi_model *model = lettering->model;
    const int width = model->image->width, side = 1 << WEBPXI_LETTERING_BITS;
    const int end = webpxi_band_top(model->image, band + 1), wide = lettering->map.wide;
    uint32_t *const row = webpxi_scratch_row(&model->source, scratch, 0);
    uint32_t *const changes = webpxi_scratch_row(&model->source, scratch, 1), *const steps = webpxi_scratch_row(
                                                                                  &model->source, scratch, 2);
    for (int top = webpxi_band_top(model->image, band); top < end; top += side) {
        uint32_t *const tiles = webpxi_map_row(&lettering->map, top);
        uint32_t rows = 0;
        memset(changes, 0, (size_t)wide * sizeof *changes);
        memset(steps, 0, (size_t)wide * sizeof *steps);
        for (int y = top; y < WEBPXI_MIN(top + side, end); y += WEBPXI_LETTERING_ROW_STEP, rows++) {
            webpxi_preview_row(&model->source, y, row, NULL);
            for (int x = 0; x < width; x++) {
                if (row[x] == row[x - 1]) {
                    x += model->source.kernels->match_length(row + x, row + x - 1, width - x) - 1;
                    continue;
                }
                const int step = (int)(row[x] >> 8 & 255) - (int)(row[x - 1] >> 8 & 255);
                changes[x >> WEBPXI_LETTERING_BITS]++;
                steps[x >> WEBPXI_LETTERING_BITS] += (uint32_t)(step < 0 ? -step : step);
            }
        }
        for (int i = 0; i < wide; i++)
            tiles[i] = !changes[i] ? WEBPXI_BLANK_TILE
                       : 100 * changes[i] <= (100 - WEBPXI_LEAST_PAPER_PERCENT) * rows * (uint32_t)side &&
                               steps[i] >= WEBPXI_LEAST_INK_CONTRAST * changes[i]
                           ? WEBPXI_LETTERED_TILE
                           : WEBPXI_SHADED_TILE;
    }
}

WEBPXI_BEGIN_COMPACT

WEBPXI_NOINLINE const webpx_error *webpxi_find_lettering(webpxi_lettering *lettering) {
    webpxi_size_map(&lettering->map, lettering->model->image, WEBPXI_LETTERING_BITS);
    return webpxi_each_band(lettering->model->image, webpxi_find_lettering_band, lettering);
}

/* Whether there is enough of both kinds for either to suffer under the other's recipe. */
static inline int webpxi_mixes_text_and_shading(const webpxi_tile_map *lettering) {
    enum { WEBPXI_MOST_LOPSIDED = 12 };
    int counts[3] = {0, 0, 0};
    for (int i = 0; i < lettering->wide * lettering->high; i++) counts[lettering->pixels[i]]++;
    return counts[WEBPXI_LETTERED_TILE] * WEBPXI_MOST_LOPSIDED > counts[WEBPXI_SHADED_TILE] &&
           counts[WEBPXI_SHADED_TILE] * WEBPXI_MOST_LOPSIDED > counts[WEBPXI_LETTERED_TILE];
}

WEBPXI_END_COMPACT

#endif

/* How a cell of an animation's canvas has changed since it was drawn. */
#ifndef WEBPXI_CELLS_SCALAR_H
#define WEBPXI_CELLS_SCALAR_H

#include "../argb.h"

enum { WEBPXI_ANIM_CELL = 8 }; /* a side: the pixels under one chroma block */

/* What a cell needs, as flags. */
enum {
    WEBPXI_CELL_DRAWN = 1,
    WEBPXI_CELL_UNBLENDABLE = 2 /* a new pixel is not opaque, and would let the old one through */
};

/* `beneath` is what was wanted when the cell was drawn, and `shown` what a decoder made of that. */
typedef struct webpxi_canvas_cell {
    const uint32_t *wanted, *beneath, *shown;
    ptrdiff_t stride, beneath_stride; /* in pixels */
    int width, height;
} webpxi_canvas_cell;

/* Sums over a cell's pixels. */
typedef struct webpxi_cell_survey {
    int needs;        /* by its alpha alone */
    int visible;      /* pixels */
    int error_growth; /* of the squared error of what is shown */
    int drift[3];     /* of each colour */
    int largest_move; /* of any one */
} webpxi_cell_survey;

WEBPXI_NOINLINE void webpxi_survey_cell_scalar(const webpxi_canvas_cell *cell, webpxi_cell_survey *survey) {
    memset(survey, 0, sizeof *survey);
    for (int y = 0; y < cell->height; y++) {
        for (int x = 0; x < cell->width; x++) {
            const uint32_t wanted = cell->wanted[y * cell->stride + x],
                           beneath = cell->beneath[y * cell->beneath_stride + x];
            const uint32_t alpha = wanted >> 24, old_alpha = beneath >> 24;
            survey->visible += alpha != 0;
            if (wanted == beneath) continue;
            if (alpha != 255 && (old_alpha || !alpha)) survey->needs |= WEBPXI_CELL_UNBLENDABLE;
            if (alpha != old_alpha || !alpha) survey->needs |= WEBPXI_CELL_DRAWN;
            for (int c = 0; c < 3; c++) {
                const int now = webpxi_argb_channel(wanted, 8 * c), then = webpxi_argb_channel(beneath, 8 * c);
                survey->error_growth +=
                    (now - then) * (now + then - 2 * webpxi_argb_channel(cell->shown[y * cell->stride + x], 8 * c));
                survey->drift[c] += now - then;
                survey->largest_move = WEBPXI_MAX(survey->largest_move, webpxi_abs(now - then));
            }
        }
    }
}

#endif

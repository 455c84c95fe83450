/* Scales ARGB as its rows arrive, weighted by alpha. It goes down the picture first, where vectors fit any ratio, so
   that the pass across sees only the rows that are left. */
#ifndef WEBPXI_OUTPUT_SCALER_H
#define WEBPXI_OUTPUT_SCALER_H

#include "../base/layout.h"
#include "../dsp/scale/kernels.h"
#include "view.h"

typedef struct webpxi_scaler {
    webpxi_scale_kernels kernels;
    webpxi_axis across, down;
    int source_width, width, taps;
    int takes_premultiplied, gives_premultiplied;
    int source_row;   /* the one in hand */
    int row, end_row; /* of the output */
    webpxi_box box;   /* of that row */
    int *firsts;
    int16_t *weights;
    uint32_t *sums; /* of the pass down, and of the pass across while that has none */
    int16_t *levels;
    uint32_t *previous; /* the source row before, when enlarging */
    uint32_t *scaled;
    webpxi_workspace workspace;
} webpxi_scaler;

static void webpxi_lay_out_scaler(webpxi_layout *layout, void *owner) {
    webpxi_scaler *scaler = (webpxi_scaler *)owner;
    /* The kernels work on groups of four pixels, and the last taps may lie past the row. */
    const uint64_t pixels = (uint64_t)WEBPXI_MAX(scaler->source_width, scaler->width) + 4;
    scaler->firsts = WEBPXI_LAY_OUT(layout, int, scaler->width);
    scaler->weights = WEBPXI_LAY_OUT(layout, int16_t, (uint64_t)scaler->width * (uint64_t)scaler->taps);
    scaler->sums = WEBPXI_LAY_OUT_ZEROED(layout, uint32_t, 4 * pixels);
    scaler->levels = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, 4 * (pixels + (uint64_t)scaler->taps));
    scaler->previous = WEBPXI_LAY_OUT(layout, uint32_t, scaler->source_width);
    scaler->scaled = WEBPXI_LAY_OUT(layout, uint32_t, scaler->width);
}

/* Prepares to make one part of the view's output, from the rows of webpxi_view_source_of that part. */
WEBPXI_NOINLINE const webpx_error *webpxi_scaler_start(webpxi_scaler *scaler, const webpxi_view *view, webpx_rect part,
                                                       webpxi_memory *memory) {
    const webpxi_axis *across = &view->across;
    const webpx_rect source = webpxi_view_source_of(view, part);
    const int64_t widest_box = (int64_t)across->source / across->scaled + (across->source % across->scaled ? 2 : 0);
    webpxi_scale_kernels_init(&scaler->kernels, webpxi_cpu_level());
    scaler->across = *across;
    scaler->down = view->down;
    scaler->source_width = source.width;
    scaler->width = part.width;
    scaler->taps = (int)WEBPXI_MIN((widest_box + 1) / 2 * 2, INT32_MAX - 1);
    scaler->row = part.y;
    scaler->end_row = part.y + part.height;
    scaler->box = webpxi_box_at(&view->down, part.y);
    scaler->source_row = scaler->box.first;
    WEBPXI_TRY(webpxi_workspace_plan(memory, &scaler->workspace, webpxi_lay_out_scaler, scaler));
    int16_t *weight = scaler->weights;
    for (int x = 0; x < part.width; x++) {
        const webpxi_box box = webpxi_box_at(across, part.x + x);
        scaler->firsts[x] = box.first - (source.x - view->crop.x);
        for (int tap = 0; tap < scaler->taps; tap++)
            *weight++ = (int16_t)(tap < box.end - box.first ? webpxi_box_weight(across, &box, box.first + tap) : 0);
    }
    return NULL;
}

WEBPXI_NOINLINE void webpxi_scaler_add(webpxi_scaler *scaler, const uint32_t *argb, int y) {
    const int weight = webpxi_box_weight(&scaler->down, &scaler->box, y);
    if (weight)
        scaler->kernels.add_weighted(argb, scaler->sums, scaler->source_width, (uint32_t)weight,
                                     scaler->takes_premultiplied ? 0xffffffffu : WEBPXI_ARGB_BLACK);
}

static inline uint32_t webpxi_axis_reciprocal(const webpxi_axis *axis) {
    return (uint32_t)(((1 << 30) + axis->total / 2) / axis->total);
}

/* Gives the next output row that this source row completes. Call it with the same row until it gives NULL. */
WEBPXI_NOINLINE const uint32_t *webpxi_scaler_next(webpxi_scaler *scaler, const uint32_t *argb) {
    const webpxi_scale_kernels *kernels = &scaler->kernels;
    const int y = scaler->source_row, enlarges = scaler->down.source < scaler->down.scaled;
    if (scaler->row == scaler->end_row) return NULL;
    if (y + 1 < scaler->box.end) {
        if (enlarges) {
            memcpy(scaler->previous, argb, (size_t)scaler->source_width * sizeof *argb);
        } else {
            webpxi_scaler_add(scaler, argb, y);
        }
        scaler->source_row++;
        return NULL;
    }
    if (enlarges && scaler->box.first < y) webpxi_scaler_add(scaler, scaler->previous, y - 1);
    webpxi_scaler_add(scaler, argb, y);
    kernels->sums_to_levels(scaler->sums, scaler->levels, scaler->source_width, webpxi_axis_reciprocal(&scaler->down));
    kernels->filter_levels(scaler->levels, scaler->firsts, scaler->weights, scaler->taps, scaler->sums, scaler->width);
    kernels->sums_to_levels(scaler->sums, scaler->levels, scaler->width, webpxi_axis_reciprocal(&scaler->across));
    if (!kernels->levels_to_argb(scaler->levels, scaler->scaled, scaler->width) && !scaler->gives_premultiplied)
        webpxi_unpremultiply_levels(scaler->levels, scaler->scaled, scaler->width);
    if (++scaler->row < scaler->end_row) scaler->box = webpxi_box_at(&scaler->down, scaler->row);
    return scaler->scaled;
}

#endif

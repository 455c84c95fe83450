/* Scales ARGB as its rows arrive, weighted by alpha. It goes down the picture first, where vectors fit any ratio, so
   that the pass across sees only strips of several rows. */
#ifndef WEBPXI_OUTPUT_SCALER_H
#define WEBPXI_OUTPUT_SCALER_H

#include "../base/layout.h"
#include "../dsp/scale/kernels.h"
#include "view.h"

/* A strip holds at most 2^3 rows. More would spare passes across, but each doubling costs a bit of precision. */
enum { WEBPXI_STRIP_ROW_BITS = 3 };

typedef struct webpxi_scaler {
    webpxi_scale_kernels kernels;
    webpxi_axis down;
    webpxi_row_filter across;
    uint32_t reciprocal;
    int source_width, width;
    int takes_premultiplied, gives_premultiplied;
    int source_row;   /* the one in hand */
    int row, end_row; /* of the output */
    webpxi_box box;   /* of that row */
    int16_t *strip;
    uint32_t strip_weight;
    uint32_t *sums;
    int16_t *levels;
    uint32_t *previous; /* the source row before, when enlarging */
    uint32_t *scaled;
    webpxi_workspace workspace;
} webpxi_scaler;

static inline int webpxi_axis_enlarges(const webpxi_axis *axis) {
    return axis->source < axis->scaled;
}

static void webpxi_lay_out_scaler(webpxi_layout *layout, void *owner) {
    webpxi_scaler *scaler = (webpxi_scaler *)owner;
    /* The kernels work on groups of four pixels, and the last taps may lie past the row. */
    const uint64_t pixels = (uint64_t)scaler->width + 3, taps = (uint64_t)scaler->across.taps;
    scaler->across.firsts = WEBPXI_LAY_OUT_ZEROED(layout, int, pixels);
    scaler->across.weights = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, pixels * taps);
    scaler->strip = WEBPXI_LAY_OUT(layout, int16_t, 4 * ((uint64_t)scaler->source_width + taps));
    scaler->sums = WEBPXI_LAY_OUT_ZEROED(layout, uint32_t, 4 * pixels);
    scaler->levels = WEBPXI_LAY_OUT(layout, int16_t, 4 * pixels);
    scaler->previous = WEBPXI_LAY_OUT(layout, uint32_t, webpxi_axis_enlarges(&scaler->down) ? scaler->source_width : 0);
    scaler->scaled = WEBPXI_LAY_OUT(layout, uint32_t, scaler->width);
}

static inline void webpxi_scaler_empty_strip(webpxi_scaler *scaler) {
    memset(scaler->strip, WEBPXI_EMPTY_STRIP_BYTE, 4 * (size_t)scaler->source_width * sizeof *scaler->strip);
    scaler->strip_weight = 0;
}

/* Prepares to make one part of the view's output, from the rows of webpxi_view_source_of that part. */
WEBPXI_NOINLINE const webpx_error *webpxi_scaler_start(webpxi_scaler *scaler, const webpxi_view *view, webpx_rect part,
                                                       webpxi_memory *memory) {
    const webpxi_axis *across = &view->across;
    const webpx_rect source = webpxi_view_source_of(view, part);
    const int widest_box = across->source / across->scaled + (across->source % across->scaled ? 2 : 0);
    const uint64_t total = (uint64_t)across->total * (uint64_t)view->down.total;
    const int row_weight_bits = webpxi_floor_log2((uint32_t)(view->down.unit >> 16 | 1));
    webpxi_row_filter *filter = &scaler->across;
    webpxi_scale_kernels_init(&scaler->kernels, webpxi_cpu_level());
    filter->taps = (widest_box + 1) / 2 * 2;
    filter->bias = (uint32_t)across->total * WEBPXI_STRIP_BIAS;
    filter->shift = WEBPXI_MAX(15 - WEBPXI_STRIP_ROW_BITS - row_weight_bits, 0);
    scaler->reciprocal = (uint32_t)((((uint64_t)1 << 44) + total / 2) / total);
    scaler->down = view->down;
    scaler->source_width = source.width;
    scaler->width = part.width;
    scaler->row = part.y;
    scaler->end_row = part.y + part.height;
    scaler->box = webpxi_box_at(&view->down, part.y);
    scaler->source_row = scaler->box.first;
    WEBPXI_TRY(webpxi_workspace_plan(memory, &scaler->workspace, webpxi_lay_out_scaler, scaler));
    webpxi_scaler_empty_strip(scaler);
    memset(scaler->strip + 4 * (size_t)source.width, 0, 4 * (size_t)filter->taps * sizeof *scaler->strip);
    for (int x = 0; x < part.width; x++) {
        const webpxi_box box = webpxi_box_at(across, part.x + x);
        int16_t *weight = filter->weights + (size_t)x * (size_t)filter->taps;
        filter->firsts[x] = box.first - (source.x - view->crop.x);
        for (int at = box.first; at < box.end; at++) *weight++ = (int16_t)webpxi_box_weight(across, &box, at);
    }
    return NULL;
}

WEBPXI_NOINLINE void webpxi_scaler_close_strip(webpxi_scaler *scaler) {
    scaler->kernels.filter_strip(scaler->strip, &scaler->across, scaler->sums, scaler->width);
    webpxi_scaler_empty_strip(scaler);
}

/* The small weights of a tall box are shifted up to fill a strip, and its share of the sums is shifted back. */
WEBPXI_NOINLINE void webpxi_scaler_add(webpxi_scaler *scaler, const uint32_t *argb, int y) {
    const uint32_t weight = (uint32_t)webpxi_box_weight(&scaler->down, &scaler->box, y) << (scaler->across.shift + 1);
    if (!weight) return;
    if (scaler->strip_weight + weight > 1 << 16) webpxi_scaler_close_strip(scaler);
    scaler->strip_weight += weight;
    scaler->kernels.add_to_strip(argb, scaler->strip, scaler->source_width, weight,
                                 scaler->takes_premultiplied ? 0xffffffffu : WEBPXI_ARGB_BLACK);
}

/* Gives the next output row that this source row completes. Call it with the same row until it gives NULL. */
WEBPXI_NOINLINE const uint32_t *webpxi_scaler_next(webpxi_scaler *scaler, const uint32_t *argb) {
    const webpxi_scale_kernels *kernels = &scaler->kernels;
    const int y = scaler->source_row, enlarges = webpxi_axis_enlarges(&scaler->down);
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
    webpxi_scaler_close_strip(scaler);
    kernels->sums_to_levels(scaler->sums, scaler->levels, scaler->width, scaler->reciprocal);
    if (!kernels->levels_to_argb(scaler->levels, scaler->scaled, scaler->width) && !scaler->gives_premultiplied)
        webpxi_unpremultiply_levels(scaler->levels, scaler->scaled, scaler->width);
    if (++scaler->row < scaler->end_row) scaler->box = webpxi_box_at(&scaler->down, scaler->row);
    return scaler->scaled;
}

#endif

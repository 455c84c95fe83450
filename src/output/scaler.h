/* Scales ARGB as its rows arrive, weighted by alpha. Whatever the two ratios, a row is enlarged last, so that the cost
   follows the pixels of the source and of the result.

   The area average goes down the picture first, where vectors fit any ratio, so that the pass across sees only strips
   of several rows. Where several output rows need the same source row, as in enlarging and with Lanczos, the latest
   rows wait in a ring and each output row is gathered from them. */
#ifndef WEBPXI_OUTPUT_SCALER_H
#define WEBPXI_OUTPUT_SCALER_H

#include "../base/layout.h"
#include "../dsp/scale/kernels.h"
#include "lanczos.h"

/* A strip holds at most 2^3 rows. More would spare passes across, but each doubling costs a bit of precision. */
enum { WEBPXI_STRIP_ROW_BITS = 3 };

typedef struct webpxi_scaler {
    webpxi_scale_kernels kernels;
    webpxi_axis down;
    webpxi_row_filter across;
    int source_width, width;
    int takes_premultiplied, gives_premultiplied;
    int source_row;   /* the one in hand */
    int row, end_row; /* of the output */
    webpxi_box box;   /* of that row */
    int16_t *levels;
    uint32_t *scaled;

    /* Of the area average. */
    int16_t *strip;
    uint32_t strip_weight, reciprocal;
    uint32_t *sums;

    int is_lanczos;
    int widens_last; /* so the ring's rows have the source's width */
    int16_t *pairs;  /* what Lanczos's pass across reads */

    int ring_rows, newest_row; /* there is no ring if the first is 0 */
    size_t ring_stride;
    int16_t *ring, *ring_weights;
    const int16_t **gathered;
    webpxi_workspace workspace;
} webpxi_scaler;

WEBPXI_BEGIN_COMPACT

static void webpxi_lay_out_scaler(webpxi_layout *layout, void *owner) {
    webpxi_scaler *scaler = (webpxi_scaler *)owner;
    /* The kernels work on groups of four pixels, and the last taps may lie past the row. */
    const uint64_t pixels = (uint64_t)scaler->width + 3, taps = (uint64_t)scaler->across.taps;
    const uint64_t row_room = 4 * ((uint64_t)scaler->source_width + taps + 3), rows = (uint64_t)scaler->ring_rows;
    scaler->across.firsts = WEBPXI_LAY_OUT_ZEROED(layout, int, pixels);
    scaler->across.weights = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, pixels * taps);
    scaler->strip = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, scaler->is_lanczos ? 0 : row_room);
    scaler->sums = WEBPXI_LAY_OUT_ZEROED(layout, uint32_t, scaler->is_lanczos ? 0 : 4 * pixels);
    scaler->pairs = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, scaler->is_lanczos ? row_room : 0);
    scaler->levels = WEBPXI_LAY_OUT(layout, int16_t, 4 * pixels);
    scaler->scaled = WEBPXI_LAY_OUT(layout, uint32_t, scaler->width);
    scaler->ring = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, rows * scaler->ring_stride);
    scaler->ring_weights = WEBPXI_LAY_OUT(layout, int16_t, rows + 1);
    scaler->gathered = WEBPXI_LAY_OUT(layout, const int16_t *, rows + 1);
}

WEBPXI_END_COMPACT

static inline void webpxi_scaler_empty_strip(webpxi_scaler *scaler) {
    memset(scaler->strip, WEBPXI_EMPTY_STRIP_BYTE, 4 * (size_t)scaler->source_width * sizeof *scaler->strip);
    scaler->strip_weight = 0;
}

WEBPXI_BEGIN_COMPACT

static inline void webpxi_scaler_plan_area(webpxi_scaler *scaler, const webpxi_view *view) {
    const uint64_t total = (uint64_t)view->across.total * (uint64_t)view->down.total;
    const int row_weight_bits = webpxi_floor_log2((uint32_t)(view->down.unit >> 16 | 1));
    scaler->across.taps = (webpxi_widest_box(&view->across) + 1) / 2 * 2;
    scaler->across.bias = (uint32_t)view->across.total * WEBPXI_STRIP_BIAS;
    scaler->across.shift = WEBPXI_MAX(15 - WEBPXI_STRIP_ROW_BITS - row_weight_bits, 0);
    scaler->reciprocal = (uint32_t)((((uint64_t)1 << 44) + total / 2) / total);
    scaler->ring_rows = webpxi_axis_enlarges(&view->down) ? 2 : 0;
}

/* Prepares to make one part of the view's output, from the rows of webpxi_view_source_of that part. */
WEBPXI_NOINLINE const webpx_error *webpxi_scaler_start(webpxi_scaler *scaler, const webpxi_view *view, webpx_rect part,
                                                       webpxi_memory *memory) {
    const webpxi_axis *across = &view->across;
    const webpx_rect source = webpxi_view_source_of(view, part);
    webpxi_row_filter *filter = &scaler->across;
    webpxi_scale_kernels_init(&scaler->kernels, webpxi_cpu_level());
    scaler->is_lanczos = across->is_lanczos || view->down.is_lanczos;
    scaler->widens_last = scaler->is_lanczos && webpxi_axis_enlarges(across) && view->down.source > view->down.scaled;
    if (scaler->is_lanczos) {
        /* Taps start at an even pixel. */
        filter->taps = (WEBPXI_MIN(webpxi_widest_box(across), source.width) + 4) / 4 * 4;
        filter->shift = webpxi_lanczos_bits(across);
        scaler->ring_rows = webpxi_widest_box(&view->down);
    } else {
        webpxi_scaler_plan_area(scaler, view);
    }
    scaler->ring_stride = ((size_t)(scaler->widens_last ? source.width : part.width) + 3) / 4 * 16;
    scaler->down = view->down;
    scaler->source_width = source.width;
    scaler->width = part.width;
    scaler->row = part.y;
    scaler->end_row = part.y + part.height;
    scaler->box = webpxi_box_at(&view->down, part.y);
    scaler->source_row = scaler->box.first;
    scaler->newest_row = -1;
    WEBPXI_TRY(webpxi_workspace_plan(memory, &scaler->workspace, webpxi_lay_out_scaler, scaler));
    if (!scaler->is_lanczos) webpxi_scaler_empty_strip(scaler);
    for (int x = 0; x < part.width; x++) {
        const webpxi_box box = webpxi_box_at(across, part.x + x);
        const int first = box.first - (source.x - view->crop.x);
        int16_t *weight = filter->weights + (size_t)x * (size_t)filter->taps;
        filter->firsts[x] = first & ~scaler->is_lanczos;
        if (scaler->is_lanczos) webpxi_lanczos_weights(across, part.x + x, &box, weight + first % 2);
        for (int at = box.first; !scaler->is_lanczos && at < box.end; at++)
            *weight++ = (int16_t)webpxi_box_weight(across, &box, at);
    }
    return NULL;
}

WEBPXI_END_COMPACT

/* The channels that are not multiplied by alpha. */
static inline uint32_t webpxi_scaler_unweighted(const webpxi_scaler *scaler) {
    return scaler->takes_premultiplied ? 0xffffffffu : WEBPXI_ARGB_BLACK;
}

WEBPXI_NOINLINE void webpxi_scaler_close_strip(webpxi_scaler *scaler, int16_t *levels_if_last) {
    scaler->kernels.filter_strip(scaler->strip, &scaler->across, scaler->sums, scaler->width);
    webpxi_scaler_empty_strip(scaler);
    if (levels_if_last) scaler->kernels.sums_to_levels(scaler->sums, levels_if_last, scaler->width, scaler->reciprocal);
}

/* The small weights of a tall box are shifted up to fill a strip, and its share of the sums is shifted back. */
WEBPXI_NOINLINE void webpxi_scaler_add_to_strip(webpxi_scaler *scaler, const uint32_t *argb, int box_weight) {
    const uint32_t weight = (uint32_t)box_weight << (scaler->across.shift + 1);
    if (!weight) return;
    if (scaler->strip_weight + weight > 1 << 16) webpxi_scaler_close_strip(scaler, NULL);
    scaler->strip_weight += weight;
    scaler->kernels.add_to_strip(argb, scaler->strip, scaler->source_width, weight, webpxi_scaler_unweighted(scaler));
}

static inline void webpxi_scaler_add_to_ring(webpxi_scaler *scaler, const uint32_t *argb) {
    int16_t *const place = scaler->ring + (size_t)(scaler->source_row % scaler->ring_rows) * scaler->ring_stride;
    scaler->newest_row = scaler->source_row;
    if (!scaler->is_lanczos) {
        webpxi_scaler_add_to_strip(scaler, argb, scaler->down.total);
        webpxi_scaler_close_strip(scaler, place);
        return;
    }
    scaler->kernels.pair_pixels(argb, scaler->widens_last ? place : scaler->pairs, scaler->source_width,
                                webpxi_scaler_unweighted(scaler));
    if (!scaler->widens_last) scaler->kernels.filter_pairs(scaler->pairs, &scaler->across, place, scaler->width);
}

/* Makes the levels of the next output row. */
static inline void webpxi_scaler_gather(webpxi_scaler *scaler) {
    const webpxi_box *box = &scaler->box;
    const int count = box->end - box->first;
    const webpxi_column_filter filter = {scaler->gathered, scaler->ring_weights, count + count % 2,
                                         webpxi_lanczos_bits(&scaler->down)};
    scaler->ring_weights[count] = 0;
    if (scaler->is_lanczos) webpxi_lanczos_weights(&scaler->down, scaler->row, box, scaler->ring_weights);
    for (int i = 0, place = box->first % scaler->ring_rows; i < filter.taps; i++) {
        scaler->gathered[i] = scaler->ring + (size_t)place * scaler->ring_stride;
        if (!scaler->is_lanczos)
            scaler->ring_weights[i] = (int16_t)webpxi_box_weight(&scaler->down, box, box->first + i);
        if (++place == scaler->ring_rows) place = 0;
    }
    scaler->kernels.filter_columns(&filter, scaler->widens_last ? scaler->pairs : scaler->levels, scaler->ring_stride);
    if (scaler->widens_last)
        scaler->kernels.filter_pairs(scaler->pairs, &scaler->across, scaler->levels, scaler->width);
}

/* Gives the next output row that this source row completes. Call it with the same row until it gives NULL. */
WEBPXI_NOINLINE const uint32_t *webpxi_scaler_next(webpxi_scaler *scaler, const uint32_t *argb) {
    const webpxi_scale_kernels *kernels = &scaler->kernels;
    const int y = scaler->source_row;
    if (scaler->row == scaler->end_row) return NULL;
    if (!scaler->ring_rows) webpxi_scaler_add_to_strip(scaler, argb, webpxi_box_weight(&scaler->down, &scaler->box, y));
    if (scaler->ring_rows && scaler->newest_row < y) webpxi_scaler_add_to_ring(scaler, argb);
    if (y + 1 < scaler->box.end) {
        scaler->source_row++;
        return NULL;
    }
    if (scaler->ring_rows) {
        webpxi_scaler_gather(scaler);
    } else {
        webpxi_scaler_close_strip(scaler, scaler->levels);
    }
    if (scaler->is_lanczos) kernels->clamp_levels(scaler->levels, scaler->width);
    if (!kernels->levels_to_argb(scaler->levels, scaler->scaled, scaler->width) && !scaler->gives_premultiplied)
        webpxi_unpremultiply_levels(scaler->levels, scaler->scaled, scaler->width);
    if (++scaler->row < scaler->end_row) scaler->box = webpxi_box_at(&scaler->down, scaler->row);
    return scaler->scaled;
}

#endif

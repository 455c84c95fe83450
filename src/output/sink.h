/* The sink that every decoder pushes its rows into, top down. It crops, scales and formats them, and then stores them,
   blends them over what is there, or hands them to the rows callback. */
#ifndef WEBPXI_OUTPUT_SINK_H
#define WEBPXI_OUTPUT_SINK_H

#include "../dsp/blend/kernels.h"
#include "../input/input.h"
#include "formatter.h"
#include "planes.h"

/* The rows callback gets about this much at a time, which stays in the cache. */
enum { WEBPXI_BAND_BYTES = 1 << 16 };

/* In pixels. The kernels count the bytes of a row in an int. */
enum { WEBPXI_LONGEST_ROW = 1 << 28 };

/* What one picture is to become. */
typedef struct webpxi_placement {
    const webpxi_output *output;
    const webpxi_view *view;
    webpx_rect area;   /* of the picture, in the view's source; what lies around it is transparent black */
    webpx_rect window; /* the part of the output to write, which is not empty */
    int is_premultiplied;
    int blends;            /* then the output is RGBA or BGRA, and is not scaled */
    webpx_rect unblended;  /* the part of the output that is overwritten all the same */
    int stands_for_canvas; /* so it is premultiplied before it is scaled, as a canvas would have been */
} webpxi_placement;

static inline webpxi_placement webpxi_place_whole(const webpxi_output *output, const webpxi_view *view,
                                                  webpx_rect area) {
    const webpxi_placement placement = {output, view, area, webpxi_view_whole(view), 0, 0, {0, 0, 0, 0}, 0};
    return placement;
}

/* Zero it once; it keeps its memory from picture to picture. */
typedef struct webpxi_sink {
    webpxi_placement placement;
    webpx_rect wanted; /* the part of the source that makes the window */
    webpx_rect taken;  /* the part of the picture that lies there; a decoder may leave out other rows */
    int is_scaled, is_padded, premultiplies_first;
    int needs_caller;         /* else rows may be put from any thread, one at a time */
    webpxi_progress progress; /* for enlarging, where one row can make any number */
    int next_row;             /* of the output */
    webpxi_formatter formatter;
    webpxi_blend_kernels blend_kernels;
    webpxi_scaler scaler, chroma_scaler;
    uint32_t *line;   /* a row of the picture, as ARGB */
    uint32_t *padded; /* a row of the source, when the picture does not cover it */
    uint32_t *spare;  /* a row between two steps */
    uint8_t *band;    /* rows that wait for the callback */
    size_t band_stride;
    int band_rows, band_room;
    webpxi_workspace workspace;
} webpxi_sink;

WEBPXI_BEGIN_COMPACT

static void webpxi_lay_out_sink(webpxi_layout *layout, void *owner) {
    webpxi_sink *sink = (webpxi_sink *)owner;
    sink->line = WEBPXI_LAY_OUT(layout, uint32_t, (uint64_t)sink->taken.width + WEBPXI_YUV_RUN);
    sink->padded = WEBPXI_LAY_OUT_ZEROED(layout, uint32_t, sink->is_padded ? sink->wanted.width : 0);
    sink->spare = WEBPXI_LAY_OUT(layout, uint32_t, WEBPXI_MAX(sink->taken.width, sink->placement.window.width));
    sink->band = WEBPXI_LAY_OUT(layout, uint8_t, (uint64_t)sink->band_room * sink->band_stride);
}

static inline const webpx_error *webpxi_sink_start_scalers(webpxi_sink *sink, webpxi_memory *memory) {
    const webpxi_placement *placement = &sink->placement;
    sink->scaler.takes_premultiplied = placement->is_premultiplied || sink->premultiplies_first;
    sink->scaler.gives_premultiplied = placement->output->premultiply;
    WEBPXI_TRY(webpxi_scaler_start(&sink->scaler, placement->view, placement->window, memory));
    if (placement->output->image.format != WEBPX_YUV420) return NULL;
    const webpxi_view chroma = webpxi_chroma_view(placement->view);
    return webpxi_scaler_start(&sink->chroma_scaler, &chroma, webpxi_view_whole(&chroma), memory);
}

WEBPXI_NOINLINE const webpx_error *webpxi_sink_start(webpxi_sink *sink, const webpxi_placement *placement,
                                                     webpxi_memory *memory, const webpxi_progress *progress) {
    const webpxi_output *output = placement->output;
    const webpxi_view *view = placement->view;
    const int enlarges = webpxi_axis_enlarges(&view->across) || webpxi_axis_enlarges(&view->down);
    sink->placement = *placement;
    sink->wanted = webpxi_view_source_of(view, placement->window);
    if (WEBPXI_MAX(sink->wanted.width, placement->window.width) > WEBPXI_LONGEST_ROW)
        WEBPXI_FAIL(WEBPX_LIMIT, "a row of the picture has more than 2^28 pixels");
    const int row_size = placement->window.width * webpxi_bytes_per_pixel(output->image.format);
    sink->taken = webpxi_rect_intersection(sink->wanted, placement->area);
    sink->is_padded = sink->taken.width < sink->wanted.width || sink->taken.height < sink->wanted.height;
    sink->taken.x -= placement->area.x;
    sink->taken.y -= placement->area.y;
    sink->is_scaled = webpxi_view_is_scaled(view);
    sink->premultiplies_first = sink->is_scaled && output->premultiply && placement->stands_for_canvas;
    sink->progress = *progress;
    if (!enlarges) sink->progress.callback = NULL;
    sink->needs_caller = output->rows || sink->progress.callback;
    sink->next_row = placement->window.y;
    sink->band_stride = (size_t)row_size;
    sink->band_rows = 0;
    sink->band_room =
        output->rows ? WEBPXI_MIN(WEBPXI_BAND_BYTES / WEBPXI_MAX(row_size, 1) + 1, placement->window.height) : 0;
    webpxi_formatter_init(&sink->formatter, output->image.format,
                          output->premultiply && !placement->is_premultiplied && !sink->is_scaled);
    webpxi_blend_kernels_init(&sink->blend_kernels, webpxi_cpu_level());
    if (sink->is_scaled) WEBPXI_TRY(webpxi_sink_start_scalers(sink, memory));
    return webpxi_workspace_plan(memory, &sink->workspace, webpxi_lay_out_sink, sink);
}

WEBPXI_END_COMPACT

static inline int webpxi_sink_is_full(const webpxi_sink *sink) {
    return sink->next_row == sink->placement.window.y + sink->placement.window.height;
}

/* Hands the rows that wait to the callback. The window's last row does so by itself. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_flush(webpxi_sink *sink) {
    const webpxi_output *output = sink->placement.output;
    const webpx_rows rows = {sink->band,           (ptrdiff_t)sink->band_stride,     output->image.width,
                             output->image.height, sink->next_row - sink->band_rows, sink->band_rows};
    sink->band_rows = 0;
    if (rows.count && output->rows(output->rows_user, &rows))
        WEBPXI_FAIL(WEBPX_CANCELLED, "cancelled by the rows callback");
    return NULL;
}

/* Where to format the next row of the output. */
WEBPXI_NOINLINE uint8_t *webpxi_sink_open_row(const webpxi_sink *sink) {
    if (sink->band_room) return sink->band + (size_t)sink->band_rows * sink->band_stride;
    if (sink->placement.blends) return (uint8_t *)sink->spare;
    return webpxi_output_pixel(sink->placement.output, sink->placement.window.x, sink->next_row);
}

/* Blends a row of the window, in the output's format, over the output's row y. */
WEBPXI_NOINLINE void webpxi_blend_row(const webpxi_placement *placement, const webpxi_blend_kernels *kernels,
                                      const uint8_t *from, int y) {
    const webpx_rect row = webpxi_rect_of(placement->window.x, y, placement->window.width, 1);
    const webpx_rect copied = webpxi_rect_intersection(row, placement->unblended);
    const int first = copied.width ? copied.x - row.x : 0, end = first + copied.width;
    const int is_premultiplied = placement->output->premultiply;
    uint8_t *to = webpxi_output_pixel(placement->output, row.x, row.y);
    if (end) {
        kernels->blend(from, to, first, is_premultiplied);
        memcpy(to + 4 * first, from + 4 * first, 4 * (size_t)copied.width);
    }
    kernels->blend(from + 4 * end, to + 4 * end, row.width - end, is_premultiplied);
}

WEBPXI_NOINLINE const webpx_error *webpxi_sink_close_row(webpxi_sink *sink) {
    if (sink->placement.blends)
        webpxi_blend_row(&sink->placement, &sink->blend_kernels, (const uint8_t *)sink->spare, sink->next_row);
    sink->next_row++;
    if (!sink->band_room || (++sink->band_rows < sink->band_room && !webpxi_sink_is_full(sink))) return NULL;
    return webpxi_sink_flush(sink);
}

WEBPXI_NOINLINE const webpx_error *webpxi_sink_write(webpxi_sink *sink, const uint32_t *argb) {
    webpxi_format_argb(&sink->formatter, argb, webpxi_sink_open_row(sink), sink->placement.window.width, sink->spare);
    return webpxi_sink_close_row(sink);
}

/* Takes the next row of `wanted`. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_put_wanted(webpxi_sink *sink, const uint32_t *argb) {
    const webpx_rect *window = &sink->placement.window;
    if (!sink->is_scaled) return webpxi_sink_write(sink, argb);
    for (const uint32_t *scaled; (scaled = webpxi_scaler_next(&sink->scaler, argb)) != NULL;) {
        WEBPXI_TRY(webpxi_sink_write(sink, scaled));
        WEBPXI_TRY(webpxi_report_row(&sink->progress, sink->next_row - 1 - window->y, window->width, window->height));
    }
    return NULL;
}

/* Takes the next row of `taken`. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_put(webpxi_sink *sink, const uint32_t *argb) {
    if (sink->premultiplies_first)
        argb = webpxi_premultiply_argb(&sink->formatter, argb, sink->taken.width, sink->spare);
    if (!sink->is_padded) return webpxi_sink_put_wanted(sink, argb);
    const int left = sink->placement.area.x + sink->taken.x - sink->wanted.x;
    memcpy(sink->padded + left, argb, (size_t)sink->taken.width * sizeof *argb);
    return webpxi_sink_put_wanted(sink, sink->padded);
}

/* Puts the transparent rows above the picture, or those below it. For the calling thread. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_pad(webpxi_sink *sink, int is_below, const webpxi_progress *progress) {
    const webpx_rect *wanted = &sink->wanted;
    const int above = sink->taken.width ? sink->placement.area.y + sink->taken.y - wanted->y : 0;
    if (!sink->is_padded) return NULL;
    memset(sink->padded, 0, (size_t)wanted->width * sizeof *sink->padded);
    for (int y = is_below ? above + sink->taken.height : 0; y < (is_below ? wanted->height : above); y++) {
        WEBPXI_TRY(webpxi_sink_put_wanted(sink, sink->padded));
        WEBPXI_TRY(webpxi_report_row(progress, y, wanted->width, wanted->height));
    }
    return NULL;
}

/* Whether rows reach the output's own memory as quads, with nothing done to them but premultiplying. */
static inline int webpxi_sink_is_direct(const webpxi_sink *sink) {
    return sink->formatter.is_quads && !sink->is_scaled && !sink->is_padded && !sink->placement.blends &&
           !sink->band_room;
}

/* For a decoder that has written the next rows there itself. */
static inline void webpxi_sink_note_direct(webpxi_sink *sink, int count) {
    if (!sink->formatter.premultiplies) sink->next_row += count;
    for (; sink->formatter.premultiplies && count--; sink->next_row++)
        sink->formatter.kernels.premultiply(webpxi_sink_open_row(sink), sink->taken.width);
}

static inline const webpx_error *webpxi_sink_put_planes(webpxi_sink *sink, const webpxi_yuv_row *row, int y) {
    const webpxi_output *output = sink->placement.output;
    if (!sink->is_scaled) {
        webpxi_copy_planes(output, &sink->formatter.kernels, row, sink->next_row++);
        return NULL;
    }
    sink->formatter.pack.luma(row->luma, row->alpha, sink->line, sink->taken.width);
    sink->formatter.pack.chroma(row->own_chroma, row->alpha, sink->spare, sink->taken.width, y % 2);
    WEBPXI_TRY(webpxi_scale_luma(output, &sink->scaler, sink->line, &sink->progress));
    if (y % 2 || y + 1 == sink->taken.height)
        WEBPXI_TRY(webpxi_scale_chroma(output, &sink->chroma_scaler, sink->spare, &sink->progress));
    sink->next_row = (int)WEBPXI_MIN(sink->scaler.row, 2 * (int64_t)sink->chroma_scaler.row);
    return NULL;
}

/* Whether a lossy decoder may call the next two functions in place of webpxi_sink_put_yuv. */
static inline int webpxi_sink_takes_yuv_directly(const webpxi_sink *sink) {
    return webpxi_sink_is_direct(sink) && sink->taken.x % 2 == 0;
}

/* In any order, and on several threads at once. */
static inline void webpxi_sink_write_yuv_directly(const webpxi_sink *sink, webpxi_yuv_row row, int y) {
    const webpx_rect *window = &sink->placement.window;
    webpxi_yuv_row_advance(&row, sink->taken.x);
    webpxi_format_yuv_as_quads(&sink->formatter, row,
                               webpxi_output_pixel(sink->placement.output, window->x, window->y + y - sink->taken.y),
                               sink->taken.width);
}

/* The picture's rows before this one have been written. */
static inline void webpxi_sink_note_yuv_rows(webpxi_sink *sink, int end_row) {
    sink->next_row = sink->placement.window.y + WEBPXI_MAX(end_row - sink->taken.y, 0);
}

/* Takes the whole of the picture's row y, which is a row of `taken`. It must be readable for two runs past its end. */
static inline const webpx_error *webpxi_sink_put_yuv(webpxi_sink *sink, webpxi_yuv_row row, int y) {
    const int odd = sink->taken.x % 2, count = sink->taken.width;
    webpxi_yuv_row_advance(&row, sink->taken.x - odd);
    if (sink->formatter.format->family == WEBPXI_YUV_PLANES) {
        row.luma += odd;
        if (row.alpha) row.alpha += odd;
        return webpxi_sink_put_planes(sink, &row, y - sink->taken.y);
    }
    if (sink->formatter.is_quads && !odd && !sink->is_scaled && !sink->is_padded) {
        webpxi_format_yuv_as_quads(&sink->formatter, row, webpxi_sink_open_row(sink), count);
        return webpxi_sink_close_row(sink);
    }
    sink->formatter.kernels.yuv_to_quads(&row, (uint8_t *)sink->line, webpxi_round_up(odd + count, WEBPXI_YUV_RUN), 0);
    webpxi_bgra_to_argb(sink->line + odd, count);
    sink->scaler.takes_premultiplied |= !row.alpha; /* as opaque pixels are, which spares weighing them */
    return webpxi_sink_put(sink, sink->line + odd);
}

/* Takes rows `from` to `to` - 1 of pixels that are the whole picture, as far as they are needed. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_put_input(webpxi_sink *sink, const webpxi_input *picture, int from,
                                                         int to, const webpxi_progress *progress) {
    const webpx_rect taken = sink->taken;
    const webpxi_input part = webpxi_input_crop(picture, taken);
    for (int y = WEBPXI_MAX(from - taken.y, 0); y < WEBPXI_MIN(to - taken.y, taken.height); y++) {
        webpxi_input_row(&part, y, sink->line, 0);
        WEBPXI_TRY(webpxi_sink_put(sink, sink->line));
        WEBPXI_TRY(webpxi_report_row(progress, y, taken.width, taken.height));
    }
    return webpxi_sink_flush(sink);
}

#endif

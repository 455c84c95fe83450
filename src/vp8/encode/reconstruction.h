/* The picture as a decoder will show it: loop-filtered, upsampled and turned into ARGB. */
#ifndef WEBPXI_VP8_RECONSTRUCTION_H
#define WEBPXI_VP8_RECONSTRUCTION_H

#include "../../dsp/pixels/kernels.h"
#include "../../dsp/vp8/kernels.h"
#include "wavefront.h"

/* Section 15.1: a whole macroblock without coefficients keeps its inner edges. */
static inline int webpxi_vp8_has_inner_edges(const webpxi_vp8_choice *choice) {
    return choice->has_subblocks || choice->symbol_count > WEBPXI_VP8_BLOCKS;
}

/* Filters two rows of macroblocks, from `row`, in the planes that `rows` names. */
WEBPXI_NOINLINE void webpxi_vp8_filter_pair(const webpxi_vp8_frame *frame, int row, webpxi_vp8_filter_rows *rows) {
    const int columns = frame->columns;
    webpxi_vp8_limits by_segment[WEBPXI_VP8_SEGMENTS];
    webpxi_vp8_kernels kernels;
    webpxi_vp8_kernels_init(&kernels, webpxi_cpu_level());
    for (int i = 0; i < WEBPXI_VP8_SEGMENTS; i++) by_segment[i] = webpxi_vp8_segment_limits(&frame->header, i, 0);
    memset(frame->limits, 0, 2 * (size_t)(columns + 2) * sizeof *frame->limits);
    for (int y = 0; y < 2; y++) {
        webpxi_vp8_limits *limits = frame->limits + y * (columns + 2) + 1;
        rows->limits[y] = limits;
        for (int x = 0; x < columns && row + y < frame->rows; x++) {
            const webpxi_vp8_choice *choice = frame->choices + (row + y) * columns + x;
            limits[x] = by_segment[choice->segment];
            if (!x) limits[x].left_bound = 0;
            if (!(row + y)) limits[x].top_bound = 0;
            if (!webpxi_vp8_has_inner_edges(choice)) limits[x].inner_bound = 0;
        }
    }
    rows->stride = frame->line;
    rows->columns = columns;
    kernels.normal_filter(rows);
}

/* The filter's kernels read around a pair of rows, of macroblocks that have this many lines in the plane. */
WEBPXI_NOINLINE void webpxi_vp8_clear_margins(const webpxi_vp8_frame *frame, uint8_t *plane, int row, int lines) {
    for (int y = row ? row * lines : -WEBPXI_VP8_LINES_ABOVE; y < (row + 2) * lines; y++) {
        uint8_t *const line = webpxi_vp8_shown_line(frame, plane, y);
        const int kept = y >= 0 && y < frame->rows * lines ? 16 * frame->columns : 0;
        memset(line - WEBPXI_VP8_LINE_MARGIN, 0, WEBPXI_VP8_LINE_MARGIN);
        memset(line + kept, 0, (size_t)(frame->line - WEBPXI_VP8_LINE_MARGIN - kept));
    }
}

static inline const webpx_error *webpxi_vp8_finish_reconstruction(const webpxi_vp8_frame *frame,
                                                                  const webpxi_progress *progress) {
    const int last = (frame->width - 1) / 2 * 2;
    for (int row = 0; frame->header.filter_level && row < frame->rows; row += 2) {
        webpxi_vp8_filter_rows rows;
        rows.luma = webpxi_vp8_shown_line(frame, frame->luma, 16 * row);
        rows.chroma = webpxi_vp8_shown_line(frame, frame->chroma, 8 * row);
        webpxi_vp8_clear_margins(frame, frame->luma, row, 16);
        webpxi_vp8_clear_margins(frame, frame->chroma, row, 8);
        webpxi_vp8_filter_pair(frame, row, &rows);
        WEBPXI_TRY(webpxi_progress_report(progress, row, frame->rows));
    }
    for (int y = 0; y < (frame->height + 1) / 2; y++) {
        uint8_t *pairs = webpxi_vp8_shown_line(frame, frame->chroma, y);
        memcpy(pairs - 2, pairs, 2);
        memcpy(pairs + last + 2, pairs + last, 2);
    }
    return NULL;
}

/* For the calling thread only. Alpha is 255. */
WEBPXI_NOINLINE void webpxi_vp8_shown_row(const webpxi_vp8_frame *frame, int y, uint32_t *argb) {
    const int other = webpxi_clamp(y / 2 + y % 2 * 2 - 1, 0, (frame->height - 1) / 2);
    uint32_t *quads = frame->scratch->argb;
    webpxi_pixel_kernels kernels;
    webpxi_yuv_row row;
    memset(&row, 0, sizeof row);
    row.luma = webpxi_vp8_shown_line(frame, frame->luma, y);
    row.own_chroma = webpxi_vp8_shown_line(frame, frame->chroma, y / 2);
    row.other_chroma = webpxi_vp8_shown_line(frame, frame->chroma, other);
    webpxi_pixel_kernels_init(&kernels, webpxi_cpu_level());
    kernels.yuv_to_quads(&row, (uint8_t *)quads, webpxi_round_up(frame->width, WEBPXI_YUV_RUN), 0);
    for (int x = 0; x < frame->width; x++) argb[x] = webpxi_load_le32(quads + x);
}

#endif

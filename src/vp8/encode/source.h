/* Turns the caller's picture into macroblocks of YUV, and measures their blocks. */
#ifndef WEBPXI_VP8_ENCODE_SOURCE_H
#define WEBPXI_VP8_ENCODE_SOURCE_H

#include "transparency.h"

/* Not a failure: conversion takes the picture to be opaque until it finds otherwise. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8_found_alpha(void) {
    WEBPXI_FAIL(WEBPX_UNSUPPORTED, "the picture has alpha");
}

/* A thread's lines. Those of chroma and of its means are rings of four. */
typedef struct webpxi_vp8_converter {
    const webpxi_vp8_frame *frame;
    const webpxi_vp8_scratch *scratch;
    int samples; /* of chroma in a line, in whole runs */
} webpxi_vp8_converter;

static inline uint8_t *webpxi_vp8_chroma_line(const webpxi_vp8_converter *converter, int y) {
    return converter->scratch->lines + (4 + (y & 3)) * converter->frame->line + WEBPXI_VP8_LINE_MARGIN;
}

/* V follows half a line later. */
static inline int16_t *webpxi_vp8_means_line(const webpxi_vp8_converter *converter, int y) {
    return converter->scratch->means + (y & 3) * converter->frame->line + WEBPXI_VP8_RUN;
}

static inline uint32_t *webpxi_vp8_argb_lines(const webpxi_vp8_converter *converter, int block_row) {
    return converter->scratch->argb + (block_row & 1) * 4 * converter->frame->line;
}

static inline const webpx_error *webpxi_vp8_average_block_row(const webpxi_vp8_converter *converter, int block_row) {
    const webpxi_vp8_frame *frame = converter->frame;
    const ptrdiff_t line = frame->line;
    uint32_t *lines = webpxi_vp8_argb_lines(converter, block_row);
    if (!webpxi_vp8_read_lines(frame, block_row, lines)) {
        if (!frame->alpha) return webpxi_vp8_found_alpha();
        if (frame->hidden_color == WEBPXI_HIDDEN_IS_FREE) {
            webpxi_vp8_fill_hidden(frame, block_row, lines, converter->scratch->argb + 8 * line);
            lines = converter->scratch->argb + 8 * line;
        }
    }
    for (int i = 0; i < 2; i++, lines += 2 * line) {
        int16_t *means = webpxi_vp8_means_line(converter, 2 * block_row + i);
        frame->kernels.average_chroma(lines, lines + line, converter->samples, means, means + line / 2);
        for (int plane = 0; plane < 2; plane++, means += line / 2) {
            means[-1] = means[0];
            for (int x = (frame->width + 1) / 2; x <= converter->samples; x++) means[x] = means[x - 1];
        }
    }
    return NULL;
}

static inline void webpxi_vp8_sharpen_line(const webpxi_vp8_converter *converter, int y) {
    const webpxi_vp8_frame *frame = converter->frame;
    const int16_t *const means[3] = {webpxi_vp8_means_line(converter, y - 1), webpxi_vp8_means_line(converter, y),
                                     webpxi_vp8_means_line(converter, y + 1)};
    uint8_t *pairs = webpxi_vp8_chroma_line(converter, y);
    frame->kernels.sharpen_chroma(means, frame->line / 2, converter->samples, webpxi_vp8_chroma_sharpening, pairs);
    memcpy(pairs - 2, pairs, 2);
    memcpy(pairs + 2 * converter->samples, pairs + 2 * converter->samples - 2, 2);
}

static inline int webpxi_vp8_is_run_seen(const webpxi_vp8_frame *frame, int block_row, int sample) {
    const uint32_t *colors = webpxi_vp8_block_colors_row(frame, block_row);
    uint32_t any = 0;
    for (int x = sample / 2; x < WEBPXI_MIN((sample + WEBPXI_VP8_RUN) / 2, 4 * frame->columns); x++) any |= colors[x];
    return any >> 24 != 0;
}

static inline void webpxi_vp8_make_luma_lines(const webpxi_vp8_converter *converter, int block_row) {
    const webpxi_vp8_frame *frame = converter->frame;
    const int step = frame->block_colors ? (int)WEBPXI_VP8_RUN : converter->samples;
    for (int x = 0; x < converter->samples; x += step) {
        const int corrects =
            frame->effort->corrects_luma && (!frame->block_colors || webpxi_vp8_is_run_seen(frame, block_row, x));
        for (int i = 0; i < 4; i++) {
            const int own = 2 * block_row + i / 2, other = WEBPXI_MAX(own + i % 2 * 2 - 1, 0);
            const ptrdiff_t at = i * frame->line + 2 * x;
            frame->kernels.make_luma(webpxi_vp8_argb_lines(converter, block_row) + at,
                                     webpxi_vp8_chroma_line(converter, own) + 2 * x,
                                     webpxi_vp8_chroma_line(converter, other) + 2 * x,
                                     corrects ? webpxi_vp8_light : NULL, step, converter->scratch->lines + at);
        }
    }
}

static inline void webpxi_vp8_copy_planes(const webpxi_vp8_converter *converter, int block_row) {
    const webpxi_vp8_frame *frame = converter->frame;
    const int last = (frame->width - 1) / 2;
    for (int i = 0; i < 4; i++) {
        const int y = WEBPXI_MIN(4 * block_row + i, frame->height - 1);
        const uint8_t *u = frame->planes.u + y / 2 * frame->planes.uv_stride,
                      *v = frame->planes.v + y / 2 * frame->planes.uv_stride;
        uint8_t *luma = converter->scratch->lines + i * frame->line,
                *pairs = webpxi_vp8_chroma_line(converter, 2 * block_row + i / 2);
        memcpy(luma, frame->input->pixels + y * frame->input->stride, (size_t)frame->width);
        memset(luma + frame->width, luma[frame->width - 1], (size_t)(2 * converter->samples - frame->width));
        for (int x = 0; i % 2 && x < converter->samples; x++) {
            pairs[2 * x] = u[WEBPXI_MIN(x, last)];
            pairs[2 * x + 1] = v[WEBPXI_MIN(x, last)];
        }
    }
}

/* Measures a finished row of blocks, and deals it out to its macroblocks. */
static inline void webpxi_vp8_keep_block_row(const webpxi_vp8_converter *converter, int block_row) {
    const webpxi_vp8_frame *frame = converter->frame;
    const uint8_t *luma = converter->scratch->lines, *chroma = webpxi_vp8_chroma_line(converter, 2 * block_row);
    const ptrdiff_t line = frame->line;
    const int columns = frame->columns, y = block_row % 4;
    webpxi_vp8_source *sources = frame->sources + block_row / 4 * columns;
    int16_t *statistics = webpxi_vp8_statistics_row(frame, block_row);
    frame->kernels.measure_blocks(luma, chroma, line, converter->samples / 2, statistics, frame->part);
    for (int part = 0; part < WEBPXI_VP8_STATISTICS; part++, statistics += frame->part) {
        for (int x = 1; x <= WEBPXI_VP8_REACH; x++) statistics[-x] = statistics[0];
        for (int x = 4 * columns; x < converter->samples / 2 + WEBPXI_VP8_REACH; x++) statistics[x] = statistics[x - 1];
    }
    for (int x = 0; x < columns; x++) {
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) memcpy(sources[x].luma[4 * y + i], luma + i * line + 16 * x, 16);
        for (int i = 0; i < 2; i++) memcpy(sources[x].chroma[2 * y + i], chroma + i * line + 16 * x, 16);
    }
}

/* In rows of macroblocks. Conversion also looks at a row of blocks above and below a band, so only threads want them
 * short. */
static inline int webpxi_vp8_band_height(const webpxi_vp8_frame *frame) {
    return frame->threads > 1 ? 4 : 16;
}

/* Luma depends on the chroma around it, so that runs a row of blocks ahead. */
static const webpx_error *webpxi_vp8_convert_band(void *state, int band, int worker) {
    const webpxi_vp8_frame *frame = (const webpxi_vp8_frame *)state;
    const int first = 4 * webpxi_vp8_band_height(frame) * band,
              end = WEBPXI_MIN(first + 4 * webpxi_vp8_band_height(frame), 4 * frame->rows);
    const webpxi_vp8_converter converter = {frame, frame->scratch + worker,
                                            (int)frame->line / 2 - WEBPXI_VP8_LINE_MARGIN};
    for (int y = first - 2; y < end; y++) {
        if (!webpxi_vp8_has_planes(frame)) {
            WEBPXI_TRY(webpxi_vp8_average_block_row(&converter, y + 1));
            for (int i = 1; i < 3 && y >= first - 1; i++) webpxi_vp8_sharpen_line(&converter, 2 * y + i);
            if (y >= first) webpxi_vp8_make_luma_lines(&converter, y);
        } else if (y >= first) {
            webpxi_vp8_copy_planes(&converter, y);
        }
        if (y >= first) webpxi_vp8_keep_block_row(&converter, y);
    }
    return NULL;
}

#endif

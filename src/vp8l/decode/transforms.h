/* Undoes the transforms (RFC 9649, 3.5), a row at a time. The predictor has a way for each kind of picture. */
#ifndef WEBPXI_VP8L_DECODE_TRANSFORMS_H
#define WEBPXI_VP8L_DECODE_TRANSFORMS_H

#include "rows.h"

/* The kernels know no edges, so the first pixel's residual is changed to make up for what its tile's mode predicts. */
WEBPXI_NOINLINE void webpxi_set_edges(uint32_t *row, uint32_t *top, int width, const uint32_t *tiles) {
    const unsigned off_the_column = 1 << 0 | 1 << 3 | 1 << 5 | 1 << 9 | 1 << 10 | 1 << 14 | 1 << 15; /* modes */
    uint32_t predicted[2] = {top[0], 0};
    row[-1] = top[-1] = top[0];
    top[width] = webpxi_argb_add(top[0], row[0]);
    if (!(off_the_column >> webpxi_predictor_mode(tiles[0]) & 1)) return;
    webpxi_unpredict_scalar(predicted + 1, top, 0, 1, tiles, WEBPXI_VP8L_SIZE_BITS);
    row[0] = webpxi_argb_subtract(top[width], predicted[1]);
}

/* Brings row y as far as the predictor, and undoes that for its first `count` pixels. */
WEBPXI_NOINLINE void webpxi_begin_predicted_row(const webpxi_vp8l_decoder *decoder, int y, uint32_t *row, uint32_t *top,
                                                int count) {
    static const uint32_t from_left = 1 << 8;
    const webpxi_inverse_transform *predictor = &decoder->transforms[decoder->predictor];
    const uint32_t *tiles = webpxi_tiles_of_row(predictor, y), *coded = webpxi_coded_row(&decoder->image, y);
    const int width = predictor->width;
    if (webpxi_undo_transforms(decoder, decoder->predictor + 1, decoder->transform_count, y, coded, row) != row)
        memcpy(row, coded, (size_t)width * sizeof *row);
    if (y == 0) {
        row[-1] = WEBPXI_ARGB_BLACK;
        decoder->kernels.predict(row, top, 0, count, &from_left, WEBPXI_VP8L_SIZE_BITS);
        return;
    }
    webpxi_set_edges(row, top, width, tiles);
    decoder->kernels.predict(row, top, 0, count, tiles, predictor->bits);
}

/* Writes into each tile where its run of one mode ends. */
static inline void webpxi_mark_mode_runs(uint32_t *tiles, int count) {
    for (uint32_t x = (uint32_t)count, run_end = x, previous = 0; x--;) {
        const uint32_t mode = tiles[x] & 0xf00;
        run_end = mode == previous ? run_end : x + 1;
        previous = mode;
        tiles[x] = run_end << 16 | mode;
    }
}

WEBPXI_INLINE webpxi_row_work webpxi_work_of_row(const webpxi_vp8l_decoder *decoder, int y, uint32_t *row,
                                                 const uint32_t *top) {
    static const uint32_t fixed_factors[2] = {0, 0x2020}; /* the second adds green in full */
    const webpxi_inverse_transform *predictor = &decoder->transforms[decoder->predictor];
    const int has_next = decoder->predictor + 1 < decoder->transform_count;
    const int crosses = has_next && predictor[1].type == WEBPXI_VP8L_CROSS_COLOR;
    const webpxi_row_work work = {webpxi_coded_row(&decoder->image, y),
                                  row,
                                  top,
                                  webpxi_tiles_of_row(predictor, y),
                                  crosses ? webpxi_tiles_of_row(predictor + 1, y) : fixed_factors + has_next,
                                  predictor->bits,
                                  crosses ? predictor[1].bits : (int)WEBPXI_VP8L_SIZE_BITS};
    return work;
}

/* The kernel leaves out the first pixels, which have an edge, and the last, past which it must not read. */
WEBPXI_NOINLINE void webpxi_unpredict_sparse_row(const webpxi_vp8l_decoder *decoder, int y, uint32_t *row,
                                                 uint32_t *top, int width) {
    const webpxi_vp8l_inverse_kernels *kernels = &decoder->kernels;
    const webpxi_row_work work = webpxi_work_of_row(decoder, y, row, top);
    const int end = (width - 4) & ~7;
    kernels->cross_color(work.coded, row, 8, work.factors, work.factor_bits);
    webpxi_set_edges(row, top, width, work.tiles);
    kernels->predict(row, top, 0, 8, work.tiles, work.bits);
    kernels->predict_sparse(&work, 8, end);
    for (int x = end; x < width; x += 8)
        kernels->cross_color(work.coded + x, row + x, WEBPXI_MIN(width - x, 8), work.factors + (x >> work.factor_bits),
                             work.factor_bits);
    kernels->predict(row, top, end, width, work.tiles, work.bits);
}

/* For a few pixels, choosing among kernels would take longer than their work. */
static inline void webpxi_unpredict_narrow_row(const webpxi_vp8l_decoder *decoder, int y, uint32_t *row, uint32_t *top,
                                               int width) {
    const webpxi_row_work work = webpxi_work_of_row(decoder, y, row, top);
    for (int x = 0; x < width; x++) row[x] = webpxi_uncross_color(work.coded[x], work.factors[x >> work.factor_bits]);
    row[0] = top[width] = webpxi_argb_add(top[0], row[0]);
    if (width > 1) webpxi_unpredict_scalar(row, top, 1, width, work.tiles, work.bits);
}

/* A wavefront costs the same whatever the modes. A row costs more only where its pixels wait for one another, which
   under modes 11 and 12 they do not while it repeats the row above. A few samples tell. */
static inline int webpxi_wavefront_pays(const webpxi_vp8l_decoder *decoder, int y) {
    enum { WEBPXI_SAMPLES = 32, WEBPXI_SLOW_SAMPLES = 8 };
    const unsigned slow_modes = 1 << 5 | 1 << 6 | 1 << 7 | 1 << 10 | 1 << 13, unless_flat = 1 << 11 | 1 << 12;
    const webpxi_inverse_transform *predictor = &decoder->transforms[decoder->predictor];
    const uint32_t *tiles = webpxi_tiles_of_row(predictor, y), *coded = webpxi_coded_row(&decoder->image, y);
    const uint32_t *top = decoder->predicted_top;
    const uint32_t *above_top = top + (top == decoder->predicted ? 1 : -1) * decoder->predicted_stride;
    unsigned slow = 0;
    for (int i = 0; i < WEBPXI_SAMPLES; i++) {
        const int x = i * predictor->width / WEBPXI_SAMPLES, mode = webpxi_predictor_mode(tiles[x >> predictor->bits]);
        const uint32_t change = coded[i * decoder->image.width / WEBPXI_SAMPLES] | (top[x] ^ above_top[x]);
        slow += (slow_modes | (change ? unless_flat : 0)) >> mode & 1;
    }
    return slow >= WEBPXI_SLOW_SAMPLES;
}

/* Rows y to y + 7 come to stand after the first row of `predicted`. The triangles at either end go row by row. */
static inline void webpxi_unpredict_wavefront(webpxi_vp8l_decoder *decoder, int y) {
    const webpxi_inverse_transform *predictor = &decoder->transforms[decoder->predictor];
    const uint32_t *const tiles[2] = {webpxi_tiles_of_row(predictor, y), webpxi_tiles_of_row(predictor, y + 4)};
    const int stride = decoder->predicted_stride, width = predictor->width;
    const int start = WEBPXI_WAVEFRONT_ROWS * WEBPXI_WAVEFRONT_SKEW, end = width & ~3;
    uint32_t *rows = decoder->predicted + stride;
    if (decoder->predicted_top != decoder->predicted)
        memcpy(decoder->predicted, decoder->predicted_top, (size_t)width * sizeof *rows);
    for (int i = 0; i < WEBPXI_WAVEFRONT_ROWS; i++)
        webpxi_begin_predicted_row(decoder, y + i, rows + i * stride, rows + (i - 1) * stride,
                                   start - i * WEBPXI_WAVEFRONT_SKEW);
    decoder->kernels.predict_wavefront(rows, stride, start, end - WEBPXI_WAVEFRONT_SKEW, tiles, predictor->bits);
    for (int i = 0; i < WEBPXI_WAVEFRONT_ROWS; i++) {
        uint32_t *row = rows + i * stride;
        row[width - stride] = row[0];
        decoder->kernels.predict(row, row - stride, end - (i + 1) * WEBPXI_WAVEFRONT_SKEW, width, tiles[i / 4],
                                 predictor->bits);
    }
    decoder->predicted_top = decoder->predicted;
    decoder->rows_predicted = y + WEBPXI_WAVEFRONT_ROWS;
}

static inline const uint32_t *webpxi_unpredict_row(webpxi_vp8l_decoder *decoder, int y, int rows_decoded) {
    const webpxi_inverse_transform *predictor = &decoder->transforms[decoder->predictor];
    if (decoder->kernels.predict_wavefront && y && y % WEBPXI_WAVEFRONT_ROWS == 0 &&
        y + WEBPXI_WAVEFRONT_ROWS <= rows_decoded && webpxi_wavefront_pays(decoder, y))
        webpxi_unpredict_wavefront(decoder, y);
    uint32_t *top = decoder->predicted_top;
    if (y < decoder->rows_predicted) return decoder->predicted_top = top + decoder->predicted_stride;
    uint32_t *row = decoder->predicted + (top == decoder->predicted ? decoder->predicted_stride : 0);
    if (decoder->kernels.predict_sparse && y >= decoder->rows_marked) {
        webpxi_mark_mode_runs(webpxi_tiles_of_row(predictor, y),
                              webpxi_vp8l_tile_count(predictor->width, predictor->bits));
        decoder->rows_marked = (y | ((1 << predictor->bits) - 1)) + 1;
    }
    if (y && decoder->kernels.predict_sparse) {
        webpxi_unpredict_sparse_row(decoder, y, row, top, predictor->width);
    } else if (y && decoder->is_narrow) {
        webpxi_unpredict_narrow_row(decoder, y, row, top, predictor->width);
    } else {
        webpxi_begin_predicted_row(decoder, y, row, top, predictor->width);
    }
    return decoder->predicted_top = row;
}

/* Undoes all but the first `left_out` transforms for row y, and may work ahead on the rows before `rows_decoded`. Rows
   must come in order. The result lasts until the next call. */
WEBPXI_NOINLINE const uint32_t *webpxi_invert_row(webpxi_vp8l_decoder *decoder, int y, int rows_decoded, int left_out) {
    const int has_predictor = decoder->predictor >= 0,
              end = has_predictor ? decoder->predictor : decoder->transform_count;
    const uint32_t *from =
        has_predictor ? webpxi_unpredict_row(decoder, y, rows_decoded) : webpxi_coded_row(&decoder->image, y);
    return left_out < end ? webpxi_undo_transforms(decoder, left_out, end, y, from, NULL) : from;
}

#endif

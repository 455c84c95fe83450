/* The buffers that decoded rows pass through, and the inverse transforms that need no other row. */
#ifndef WEBPXI_VP8L_DECODE_ROWS_H
#define WEBPXI_VP8L_DECODE_ROWS_H

#include "decoder.h"

/* The rows, before the one being decoded, that this image's codes can reach into. */
static inline int webpxi_rows_in_reach(const webpxi_coded_image *image) {
    const int farthest_code = (int)webpxi_vp8l_symbol_base(image->last_distance_symbol + 1) - 1;
    const int distance = WEBPXI_MAX(farthest_code - WEBPXI_VP8L_NEAR_CODES, 7 * image->width + 8);
    return WEBPXI_MIN(distance / image->width + 1, image->height);
}

/* The rows of a window in which the last `rows_held` are always intact. */
static inline int webpxi_window_rows(const webpxi_coded_image *image, int rows_held) {
    const int overwritten = 2 + WEBPXI_COPY_STEP / image->width;
    return WEBPXI_MIN(WEBPXI_MAX(webpxi_rows_in_reach(image), rows_held) + overwritten, image->height);
}

/* Whole wavefronts, of about this many pixels. */
static inline int webpxi_rows_of_band(const webpxi_vp8l_decoder *decoder, int pixels) {
    return webpxi_round_up(pixels / decoder->width + 1, WEBPXI_WAVEFRONT_ROWS);
}

enum {
    WEBPXI_LEAST_VECTOR_WIDTH = 4,
    WEBPXI_LEAST_WAVEFRONT_WIDTH = 96 /* below it, too much of the rows lies in the triangles at their ends */
};

/* Also drops the kernels that this frame cannot use. */
static inline void webpxi_find_predictor(webpxi_vp8l_decoder *decoder) {
    int place = decoder->transform_count - 1;
    while (place >= 0 && decoder->transforms[place].type != WEBPXI_VP8L_PREDICTOR) place--;
    decoder->predictor = place;
    if (place < 0) return;
    const webpxi_inverse_transform *predictor = &decoder->transforms[place];
    const int later = decoder->transform_count - 1 - place;
    const int only_crosses = !later || (later == 1 && predictor[1].type != WEBPXI_VP8L_PALETTE);
    const int is_wide = predictor->width >= WEBPXI_LEAST_WAVEFRONT_WIDTH;
    decoder->is_narrow = only_crosses && predictor->width < WEBPXI_LEAST_VECTOR_WIDTH;
    if (!is_wide) decoder->kernels.predict_wavefront = NULL;
    if (!is_wide || !only_crosses) decoder->kernels.predict_sparse = NULL;
}

/* Gives the transforms their rows, and the image a window: `borrowed`, if that is not NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_make_rows(webpxi_vp8l_decoder *decoder, int window_rows,
                                                         uint32_t *borrowed) {
    const int line = WEBPXI_ALIGNMENT / sizeof(uint32_t);
    const int stride = line + webpxi_round_up(decoder->width + WEBPXI_PREDICTOR_MARGIN + 1, line);
    webpxi_window *window = &decoder->image.window;
    webpxi_vp8l_inverse_kernels_init(
        &decoder->kernels, decoder->width < WEBPXI_LEAST_VECTOR_WIDTH ? WEBPXI_CPU_SCALAR : webpxi_cpu_level());
    webpxi_find_predictor(decoder);
    const int predicted_rows = decoder->predictor < 0               ? 0
                               : decoder->kernels.predict_wavefront ? 1 + WEBPXI_WAVEFRONT_ROWS
                                                                    : 2;
    const int window_size = window_rows * decoder->image.width, rows_size = (2 + predicted_rows) * stride;
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, WEBPXI_ROWS_BLOCK,
                                   (size_t)(rows_size + (borrowed ? 0 : window_size)) * sizeof(uint32_t)));
    uint32_t *rows = (uint32_t *)decoder->blocks[WEBPXI_ROWS_BLOCK].data;
    memset(rows + 2 * stride, 0, (size_t)(predicted_rows * stride) * sizeof *rows);
    decoder->scratch[0] = rows;
    decoder->scratch[1] = rows + stride;
    decoder->predicted = decoder->predicted_top = predicted_rows ? rows + 2 * stride + line : NULL;
    decoder->predicted_stride = stride;
    window->start = borrowed ? borrowed : rows + rows_size;
    window->end = window->start + window_size;
    window->rows = window_rows;
    return NULL;
}

WEBPXI_INLINE uint32_t *webpxi_tiles_of_row(const webpxi_inverse_transform *transform, int y) {
    return transform->data + (y >> transform->bits) * webpxi_vp8l_tile_count(transform->width, transform->bits);
}

static inline void webpxi_add_green(const webpxi_vp8l_inverse_kernels *kernels, const uint32_t *from, uint32_t *to,
                                    int width) {
    static const webpxi_quad_recipe recipe = {1, 0, 0};
    kernels->write_quads(from, (uint8_t *)to, width, &recipe);
    for (int x = 0; WEBPXI_BIG_ENDIAN && x < width; x++) to[x] = webpxi_swap32(to[x]);
}

/* Undoes transforms `end` - 1 down to `first`, of which none is the predictor. The last writes to `to`, or to a scratch
   row if that is NULL. Returns the result: `from`, if there was nothing to do. */
WEBPXI_NOINLINE const uint32_t *webpxi_undo_transforms(const webpxi_vp8l_decoder *decoder, int first, int end, int y,
                                                       const uint32_t *from, uint32_t *to) {
    const webpxi_vp8l_inverse_kernels *kernels = &decoder->kernels;
    while (end-- > first) {
        const webpxi_inverse_transform *transform = &decoder->transforms[end];
        uint32_t *next = to && end == first ? to : decoder->scratch[from == decoder->scratch[0]];
        if (transform->type == WEBPXI_VP8L_CROSS_COLOR) {
            kernels->cross_color(from, next, transform->width, webpxi_tiles_of_row(transform, y), transform->bits);
        } else if (transform->type == WEBPXI_VP8L_SUBTRACT_GREEN) {
            webpxi_add_green(kernels, from, next, transform->width);
        } else {
            kernels->apply_palette(from, next, transform->width, transform->data, transform->bits);
        }
        from = next;
    }
    return from;
}

#endif

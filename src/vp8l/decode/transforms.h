/* Undoes the transforms (RFC 9649, 3.5), a row at a time, and makes the buffers that rows pass through. */
#ifndef WEBPXI_VP8L_DECODE_TRANSFORMS_H
#define WEBPXI_VP8L_DECODE_TRANSFORMS_H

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

/* Gives the transforms their rows, and the image a window: `borrowed`, if that is not NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_make_rows(webpxi_vp8l_decoder *decoder, int window_rows,
                                                         uint32_t *borrowed) {
    const int line = WEBPXI_ALIGNMENT / sizeof(uint32_t);
    const int stride = line + webpxi_round_up(decoder->width + WEBPXI_PREDICTOR_MARGIN + 1, line);
    webpxi_window *window = &decoder->image.window;
    const int window_size = window_rows * decoder->image.width, size = 4 * stride + (borrowed ? 0 : window_size);
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, WEBPXI_ROWS_BLOCK, (size_t)size * sizeof(uint32_t)));
    uint32_t *rows = (uint32_t *)memset(decoder->blocks[WEBPXI_ROWS_BLOCK].data, 0, 2 * (size_t)stride * sizeof *rows);
    webpxi_vp8l_inverse_kernels_init(&decoder->kernels, webpxi_cpu_level());
    for (int i = 0; i < 2; i++) {
        decoder->predicted[i] = rows + i * stride + line;
        decoder->scratch[i] = rows + (2 + i) * stride;
    }
    window->start = borrowed ? borrowed : rows + 4 * stride;
    window->end = window->start + window_size;
    window->rows = window_rows;
    return NULL;
}

/* The kernel knows no edges, so the first pixel's residual is changed to make up for what its tile's mode predicts. */
static inline void webpxi_unpredict_row(const webpxi_vp8l_decoder *decoder, int y, int width, const uint32_t *tiles,
                                        int bits) {
    static const uint32_t from_left = 1 << 8;
    uint32_t *row = decoder->predicted[y & 1], *top = decoder->predicted[~y & 1];
    if (y == 0) {
        row[-1] = WEBPXI_ARGB_BLACK;
        decoder->kernels.predict(row, top, width, &from_left, WEBPXI_VP8L_SIZE_BITS);
        return;
    }
    row[-1] = top[-1] = top[0];
    top[width] = webpxi_argb_add(top[0], row[0]);
    row[0] = webpxi_argb_subtract(top[width], webpxi_argb_predict(webpxi_predictor_mode(tiles[0]), top[0], top));
    decoder->kernels.predict(row, top, width, tiles, bits);
}

/* Undoes all but the first `left_out` transforms. Rows must come in order. The result lasts until the next call. */
WEBPXI_NOINLINE const uint32_t *webpxi_invert_row(const webpxi_vp8l_decoder *decoder, int y, int left_out) {
    const webpxi_vp8l_inverse_kernels *kernels = &decoder->kernels;
    const uint32_t *from = webpxi_coded_row(&decoder->image, y);
    for (int i = decoder->transform_count - 1; i >= left_out; i--) {
        const webpxi_inverse_transform *transform = &decoder->transforms[i];
        const int width = transform->width, bits = transform->bits;
        const int first_tile = (y >> bits) * webpxi_vp8l_tile_count(width, bits);
        const int is_for_predictor = i && decoder->transforms[i - 1].type == WEBPXI_VP8L_PREDICTOR;
        uint32_t *to = is_for_predictor ? decoder->predicted[y & 1] : decoder->scratch[from == decoder->scratch[0]];
        switch (transform->type) {
        case WEBPXI_VP8L_PREDICTOR:
            to = decoder->predicted[y & 1];
            if (from != to) memcpy(to, from, (size_t)width * sizeof *to);
            webpxi_unpredict_row(decoder, y, width, transform->data + first_tile, bits);
            break;
        case WEBPXI_VP8L_CROSS_COLOR: kernels->cross_color(from, to, width, transform->data + first_tile, bits); break;
        case WEBPXI_VP8L_SUBTRACT_GREEN: kernels->add_green(from, to, width); break;
        default: kernels->apply_palette(from, to, width, transform->data, bits);
        }
        from = to;
    }
    return from;
}

#endif

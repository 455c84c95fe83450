/* Undoes a stream's transforms, a row at a time. */
#ifndef WEBPXI_VP8L_DECODE_TRANSFORMS_H
#define WEBPXI_VP8L_DECODE_TRANSFORMS_H

#include "../../dsp/vp8l_decode/kernels.h"
#include "headers.h"

typedef struct webpxi_row_restorer {
    const webpxi_vp8l_stream *stream;
    webpxi_restore_kernels kernels;
    uint32_t *predicted[2]; /* the predictor's last two rows */
    uint32_t *scratch[2];
} webpxi_row_restorer;

static inline const webpx_error *webpxi_row_restorer_init(webpxi_row_restorer *restorer,
                                                          const webpxi_vp8l_stream *stream, int width) {
    const int line = WEBPXI_ALIGNMENT / sizeof(uint32_t);
    const int stride = line + (width + WEBPXI_PREDICTOR_MARGIN + line) / line * line;
    uint32_t *rows;
    WEBPXI_ALLOC(stream->memory, rows, uint32_t, 4 * stride);
    memset(rows, 0, 2 * (size_t)stride * sizeof *rows);
    restorer->stream = stream;
    webpxi_restore_kernels_init(&restorer->kernels, webpxi_cpu_level());
    for (int i = 0; i < 2; i++) {
        restorer->predicted[i] = rows + i * stride + line;
        restorer->scratch[i] = rows + (2 + i) * stride;
    }
    return NULL;
}

/* The kernel knows no edges, so the first pixel's residual is changed to make up for what its tile's mode predicts. */
static inline void webpxi_unpredict_row(const webpxi_row_restorer *restorer, int y, int width, const uint32_t *tiles,
                                        int bits) {
    static const uint32_t from_left = 1 << 8;
    uint32_t *row = restorer->predicted[y & 1], *top = restorer->predicted[~y & 1];
    if (y == 0) {
        row[-1] = WEBPXI_ARGB_BLACK;
        restorer->kernels.predict(row, top, width, &from_left, WEBPXI_VP8L_SIZE_BITS);
        return;
    }
    row[-1] = top[-1] = top[0];
    top[width] = webpxi_argb_add(top[0], row[0]);
    row[0] = webpxi_argb_subtract(top[width], webpxi_argb_predict(webpxi_predictor_mode(tiles[0]), top[0], top));
    restorer->kernels.predict(row, top, width, tiles, bits);
}

/* Rows must be asked for in order. The result lasts until the next call. */
WEBPXI_NOINLINE const uint32_t *webpxi_restore_row(const webpxi_row_restorer *restorer, int y) {
    const webpxi_vp8l_stream *stream = restorer->stream;
    const webpxi_restore_kernels *kernels = &restorer->kernels;
    const uint32_t *from = webpxi_coded_row(&stream->image, y);
    for (int i = stream->transform_count - 1; i >= 0; i--) {
        const webpxi_inverse_transform *transform = &stream->transforms[i];
        const int width = transform->width, bits = transform->bits;
        const int first_tile = (y >> bits) * webpxi_vp8l_tile_count(width, bits);
        const int is_for_predictor = i && stream->transforms[i - 1].type == WEBPXI_VP8L_PREDICTOR;
        uint32_t *to = is_for_predictor ? restorer->predicted[y & 1] : restorer->scratch[from == restorer->scratch[0]];
        switch (transform->type) {
        case WEBPXI_VP8L_PREDICTOR:
            to = restorer->predicted[y & 1];
            if (from != to) memcpy(to, from, (size_t)width * sizeof *to);
            webpxi_unpredict_row(restorer, y, width, transform->data + first_tile, bits);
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

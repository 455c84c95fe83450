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
    const int stride = (width + 31) & ~15;
    uint32_t *rows;
    WEBPXI_ALLOC(stream->memory, rows, uint32_t, 4 * stride);
    restorer->stream = stream;
    webpxi_restore_kernels_init(&restorer->kernels, webpxi_cpu_level());
    for (int i = 0; i < 2; i++) {
        restorer->predicted[i] = rows + i * stride;
        restorer->scratch[i] = rows + (2 + i) * stride;
    }
    return NULL;
}

/* Rows must be asked for in order. The result lasts until the next call. */
static inline const uint32_t *webpxi_restore_row(const webpxi_row_restorer *restorer, int y) {
    const webpxi_vp8l_stream *stream = restorer->stream;
    const webpxi_restore_kernels *kernels = &restorer->kernels;
    const uint32_t *from = webpxi_coded_row(&stream->image, y);
    for (int i = stream->transform_count - 1; i >= 0; i--) {
        const webpxi_inverse_transform *transform = &stream->transforms[i];
        const int width = transform->width, bits = transform->bits;
        const int first_tile = (y >> bits) * webpxi_vp8l_tile_count(width, bits);
        uint32_t *to = restorer->scratch[from == restorer->scratch[0]];
        switch (transform->type) {
        case WEBPXI_VP8L_PREDICTOR: {
            uint32_t *top = restorer->predicted[~y & 1];
            to = restorer->predicted[y & 1];
            if (y == 0) {
                uint32_t left = WEBPXI_ARGB_BLACK;
                for (int x = 0; x < width; x++) to[x] = left = webpxi_argb_add(left, from[x]);
            } else {
                top[width] = to[0] = webpxi_argb_add(top[0], from[0]);
                kernels->predict(from, top, to, width, transform->data + first_tile, bits);
            }
            break;
        }
        case WEBPXI_VP8L_CROSS_COLOR: kernels->cross_color(from, to, width, transform->data + first_tile, bits); break;
        case WEBPXI_VP8L_SUBTRACT_GREEN: kernels->add_green(from, to, width); break;
        default: kernels->apply_palette(from, to, width, transform->data, bits);
        }
        from = to;
    }
    return from;
}

#endif

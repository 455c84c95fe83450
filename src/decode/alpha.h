/* Decodes an ALPH chunk into a plane, as the lossy decoder asks for its rows. */
#ifndef WEBPXI_DECODE_ALPHA_H
#define WEBPXI_DECODE_ALPHA_H

#include "../vp8l/decode/alpha_rows.h"

enum { WEBPXI_FILTER_NONE, WEBPXI_FILTER_HORIZONTAL, WEBPXI_FILTER_VERTICAL, WEBPXI_FILTER_GRADIENT };

typedef struct webpxi_alpha_decoder {
    webpx_bytes data; /* after the header byte */
    int is_compressed;
    uint8_t *plane;
    int width, filter;
    int rows_done;
    webpxi_vp8l_decoder lossless;
    webpxi_vp8l_inverse_kernels kernels;
} webpxi_alpha_decoder;

static inline const webpx_error *webpxi_judge_short_alpha(const webpx_error *error) {
    if (error == webpxi_bits_ran_out()) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the alpha data ends before the picture does");
    return error;
}

static inline void webpxi_unfilter_alpha_row(const webpxi_alpha_decoder *alpha, uint8_t *row, int y) {
    const webpxi_vp8l_inverse_kernels *kernels = &alpha->kernels;
    const int width = alpha->width;
    if (alpha->filter == WEBPXI_FILTER_NONE) return;
    if (y == 0 || alpha->filter == WEBPXI_FILTER_HORIZONTAL) {
        kernels->unfilter_horizontal(row, width, y ? row[-width] : 0);
    } else if (alpha->filter == WEBPXI_FILTER_VERTICAL) {
        kernels->unfilter_vertical(row, row - width, width);
    } else {
        webpxi_unfilter_gradient(row, row - width, width);
    }
}

static const webpx_error *webpxi_decode_alpha_rows(void *state, int end_row) {
    webpxi_alpha_decoder *alpha = (webpxi_alpha_decoder *)state;
    const size_t width = (size_t)alpha->width;
    for (; alpha->rows_done < end_row; alpha->rows_done++) {
        const int y = alpha->rows_done;
        uint8_t *row = alpha->plane + (size_t)y * width;
        if (alpha->is_compressed) {
            WEBPXI_TRY(webpxi_judge_short_alpha(webpxi_vp8l_alpha_row(&alpha->lossless, row)));
        } else {
            memcpy(row, alpha->data.data + (size_t)y * width, width);
        }
        webpxi_unfilter_alpha_row(alpha, row, y);
    }
    return NULL;
}

/* Makes every allocation, since rows may be decoded on another thread. */
static inline const webpx_error *webpxi_alpha_open(webpxi_alpha_decoder *alpha, webpx_bytes chunk, int width,
                                                   int height, const webpx_decode_options *options,
                                                   webpxi_memory *memory) {
    if (chunk.size < 2) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk has no data");
    const int header = chunk.data[0], method = header & 3;
    if (method > 1) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk names an unknown compression method");
    if (header >> 4 > 1) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk has unknown preprocessing or reserved bits");
    chunk.data++;
    chunk.size--;
    alpha->data = chunk;
    alpha->is_compressed = method;
    alpha->width = width;
    alpha->filter = header >> 2 & 3;
    alpha->rows_done = 0;
    webpxi_vp8l_inverse_kernels_init(&alpha->kernels, webpxi_cpu_level());
    if (!alpha->is_compressed) {
        if (chunk.size / (size_t)width < (size_t)height) return webpxi_judge_short_alpha(webpxi_bits_ran_out());
    } else {
        const webpxi_progress progress = webpxi_progress_of(options->progress, options->progress_user);
        memset(&alpha->lossless, 0, sizeof alpha->lossless);
        webpxi_vp8l_start(&alpha->lossless, memory, width, height, 1);
        webpxi_vp8l_feed(&alpha->lossless, chunk, 1);
        WEBPXI_TRY(webpxi_judge_short_alpha(webpxi_vp8l_read_headers(&alpha->lossless, &progress)));
    }
    WEBPXI_ALLOC(memory, alpha->plane, uint8_t, width * height);
    return NULL;
}

#endif

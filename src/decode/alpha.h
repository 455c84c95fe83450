/* Decodes an ALPH chunk, as the lossy decoder asks for its rows. */
#ifndef WEBPXI_DECODE_ALPHA_H
#define WEBPXI_DECODE_ALPHA_H

#include "../base/layout.h"
#include "../vp8l/decode/alpha_rows.h"

enum { WEBPXI_FILTER_NONE, WEBPXI_FILTER_HORIZONTAL, WEBPXI_FILTER_VERTICAL, WEBPXI_FILTER_GRADIENT };

/* Zero it once. */
typedef struct webpxi_alpha_decoder {
    webpx_bytes data;              /* after the header byte; if it is not compressed, what is left of it */
    webpxi_vp8l_decoder *lossless; /* NULL if it is not */
    int width, filter;
    const uint8_t *above; /* NULL at the top */
    webpxi_vp8l_inverse_kernels kernels;
    uint8_t *copy;
    webpxi_workspace workspace;
} webpxi_alpha_decoder;

static inline const webpx_error *webpxi_judge_short_alpha(const webpx_error *error) {
    if (error == webpxi_bits_ran_out()) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the alpha data ends before the picture does");
    return error;
}

/* The next row. The one before must still be where it was put. It may run on any thread. */
static const webpx_error *webpxi_decode_alpha_row(void *state, uint8_t *row) {
    webpxi_alpha_decoder *alpha = (webpxi_alpha_decoder *)state;
    const uint8_t *above = alpha->above;
    const int width = alpha->width;
    if (alpha->lossless) {
        WEBPXI_TRY(webpxi_judge_short_alpha(webpxi_vp8l_alpha_row(alpha->lossless, row)));
    } else {
        memcpy(row, alpha->data.data, (size_t)width);
        alpha->data.data += width;
    }
    alpha->above = row;
    if (alpha->filter == WEBPXI_FILTER_NONE) return NULL;
    if (!above || alpha->filter == WEBPXI_FILTER_HORIZONTAL) {
        alpha->kernels.unfilter_horizontal(row, width, above ? above[0] : 0);
    } else if (alpha->filter == WEBPXI_FILTER_VERTICAL) {
        alpha->kernels.unfilter_vertical(row, above, width);
    } else {
        webpxi_unfilter_gradient(row, above, width);
    }
    return NULL;
}

static void webpxi_lay_out_alpha_copy(webpxi_layout *layout, void *owner) {
    webpxi_alpha_decoder *alpha = (webpxi_alpha_decoder *)owner;
    alpha->copy = WEBPXI_LAY_OUT(layout, uint8_t, alpha->data.size);
}

/* Makes every allocation, since rows may be decoded on another thread. A chunk that may move is copied. */
static inline const webpx_error *webpxi_alpha_start(webpxi_alpha_decoder *alpha, webpx_bytes chunk, int may_move,
                                                    webpx_rect area, webpxi_vp8l_decoder *lossless,
                                                    webpxi_memory *memory, const webpxi_progress *progress) {
    if (chunk.size < 2) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk has no data");
    const int header = chunk.data[0], method = header & 3;
    if (method > 1) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk names an unknown compression method");
    if (header >> 4 > 1) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk has unknown preprocessing or reserved bits");
    alpha->data.data = chunk.data + 1;
    alpha->data.size = chunk.size - 1;
    alpha->lossless = method ? lossless : NULL;
    alpha->width = area.width;
    alpha->filter = header >> 2 & 3;
    alpha->above = NULL;
    webpxi_vp8l_inverse_kernels_init(&alpha->kernels, webpxi_cpu_level());
    if (!method && alpha->data.size / (size_t)area.width < (size_t)area.height)
        return webpxi_judge_short_alpha(webpxi_bits_ran_out());
    if (may_move) {
        WEBPXI_TRY(webpxi_workspace_plan(memory, &alpha->workspace, webpxi_lay_out_alpha_copy, alpha));
        alpha->data.data = (const uint8_t *)memcpy(alpha->copy, alpha->data.data, alpha->data.size);
    }
    if (!method) return NULL;
    webpxi_vp8l_start(lossless, memory, area.width, area.height, 1);
    webpxi_vp8l_feed(lossless, alpha->data, 1);
    return webpxi_judge_short_alpha(webpxi_vp8l_read_headers(lossless, progress));
}

#endif

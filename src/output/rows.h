/* Turns finished rows, ARGB or YUV, into the caller's format. Different rows may be put from different threads. */
#ifndef WEBPXI_OUTPUT_ROWS_H
#define WEBPXI_OUTPUT_ROWS_H

#include "output.h"

/* Pixels that pass through the stack at a time, on their way to a format that takes two steps. */
enum { WEBPXI_OUTPUT_PIECE = 16 * WEBPXI_YUV_RUN };

static inline void webpxi_argb_to_gray(const webpxi_output *output, const uint32_t *argb, uint8_t *to, int count) {
    const int keeps_alpha = output->image.format == WEBPX_GRAY_ALPHA;
    for (int x = 0; x < count; x++) {
        uint8_t bgra[4];
        webpxi_store_le32(bgra, argb[x]);
        if (output->premultiply) webpxi_premultiply_scalar(bgra, 1);
        *to++ = (uint8_t)((7471 * bgra[0] + 38470 * bgra[1] + 19595 * bgra[2] + 32768) >> 16);
        if (keeps_alpha) *to++ = bgra[3];
    }
}

/* Not for WEBPX_YUV420. */
static inline void webpxi_output_convert_argb(const webpxi_output *output, const uint32_t *argb, uint8_t *to,
                                              int count) {
    const webpx_format format = output->image.format;
    const int red_first = webpxi_format_is_red_first(format);
    switch (webpxi_bytes_per_pixel(format)) {
    case 4:
        output->kernels.argb_to_quads(argb, to, count, red_first, webpxi_format_has_alpha(format) ? 0 : 0xff000000u);
        if (output->premultiply) output->kernels.premultiply(to, count);
        break;
    case 3: output->kernels.argb_to_triples(argb, to, count, red_first); break;
    default: webpxi_argb_to_gray(output, argb, to, count);
    }
}

/* The same from BGRA bytes, which may be changed. */
static inline void webpxi_output_convert_bgra(const webpxi_output *output, uint32_t *bgra, uint8_t *to, int count) {
    for (int i = 0; WEBPXI_BIG_ENDIAN && i < count; i++) bgra[i] = webpxi_swap32(bgra[i]);
    webpxi_output_convert_argb(output, bgra, to, count);
}

static inline void webpxi_output_put_argb(const webpxi_output *output, int y, const uint32_t *argb) {
    webpxi_output_convert_argb(output, argb, webpxi_output_row(output, y), output->image.width);
}

static inline void webpxi_yuv_row_advance(webpxi_yuv_row *row, int count) {
    row->luma += count;
    row->own_chroma += count;
    if (row->other_chroma) row->other_chroma += count;
    if (row->alpha) row->alpha += count;
}

/* Any count. Alpha and the destination have no margin, so a last part of a run goes through the stack. */
static inline void webpxi_yuv_to_quads(const webpxi_output *output, webpxi_yuv_row row, uint8_t *to, int count,
                                       int red_first) {
    const int rest = count % WEBPXI_YUV_RUN, whole = count - rest;
    if (whole) output->kernels.yuv_to_quads(&row, to, whole, red_first);
    if (rest) {
        uint8_t alpha[WEBPXI_YUV_RUN] = {0}, quads[4 * WEBPXI_YUV_RUN];
        webpxi_yuv_row_advance(&row, whole);
        if (row.alpha) row.alpha = (const uint8_t *)memcpy(alpha, row.alpha, (size_t)rest);
        output->kernels.yuv_to_quads(&row, quads, WEBPXI_YUV_RUN, red_first);
        memcpy(to + 4 * whole, quads, 4 * (size_t)rest);
    }
}

static inline void webpxi_output_put_planes(const webpxi_output *output, int y, const webpxi_yuv_row *row) {
    const webpx_image *image = &output->image;
    const size_t width = (size_t)image->width;
    memcpy(webpxi_output_row(output, y), row->luma, width);
    if (image->a && row->alpha) memcpy(image->a + webpxi_output_offset(output, y), row->alpha, width);
    if (image->a && !row->alpha) memset(image->a + webpxi_output_offset(output, y), 255, width);
    if (y % 2 == 0) {
        const ptrdiff_t offset = webpxi_output_chroma_offset(output, y);
        output->kernels.split_chroma(row->own_chroma, image->u + offset, image->v + offset, (int)image->uv_stride);
    }
}

static inline void webpxi_output_put_yuv_through_bgra(const webpxi_output *output, uint8_t *to, webpxi_yuv_row row) {
    const int width = output->image.width, pixel_size = webpxi_bytes_per_pixel(output->image.format);
    uint32_t bgra[WEBPXI_OUTPUT_PIECE];
    for (int x = 0; x < width; x += WEBPXI_OUTPUT_PIECE) {
        const int count = WEBPXI_MIN(width - x, (int)WEBPXI_OUTPUT_PIECE);
        if (x) webpxi_yuv_row_advance(&row, WEBPXI_OUTPUT_PIECE);
        webpxi_yuv_to_quads(output, row, (uint8_t *)bgra, count, 0);
        webpxi_output_convert_bgra(output, bgra, to + x * pixel_size, count);
    }
}

/* The luma and chroma rows must be readable for two runs past their ends. */
static inline void webpxi_output_put_yuv(const webpxi_output *output, int y, webpxi_yuv_row row) {
    const webpx_format format = output->image.format;
    uint8_t *to = webpxi_output_row(output, y);
    if (format == WEBPX_YUV420) {
        webpxi_output_put_planes(output, y, &row);
        return;
    }
    if (output->plain_upsampling) row.other_chroma = NULL;
    if (!webpxi_format_has_alpha(format)) row.alpha = NULL;
    if (webpxi_bytes_per_pixel(format) == 4) {
        webpxi_yuv_to_quads(output, row, to, output->image.width, webpxi_format_is_red_first(format));
        if (output->premultiply && row.alpha) output->kernels.premultiply(to, output->image.width);
    } else {
        webpxi_output_put_yuv_through_bgra(output, to, row);
    }
}

#endif

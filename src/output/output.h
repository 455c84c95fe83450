/* Where a decoded picture goes: its limits, its layout, and its memory or the caller's. */
#ifndef WEBPXI_OUTPUT_H
#define WEBPXI_OUTPUT_H

#include "../base/formats.h"
#include "../base/memory.h"
#include "../dsp/pixels/kernels.h"
#include "options.h"

typedef struct webpxi_output {
    webpx_image image; /* the decoder sets valid_rows */
    int flip, premultiply, plain_upsampling;
    webpxi_pixel_kernels kernels;
} webpxi_output;

/* The stride, and the bytes from the first pixel to the last; UINT64_MAX if they cannot be counted. */
static inline const webpx_error *webpxi_output_measure(int width, int height, int has_alpha,
                                                       const webpx_decode_options *options, uint64_t *stride,
                                                       uint64_t *size) {
    const uint64_t row_size = (uint64_t)width * (uint64_t)webpxi_bytes_per_pixel(options->format);
    const uint64_t rows = (uint64_t)height;
    if (!row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "format is not a webpx_format");
    if (options->dst_stride < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_stride is negative; use flip instead");
    if (options->format == WEBPX_YUV420) {
        *stride = row_size;
        *size = row_size * rows * (has_alpha ? 2 : 1) + 2 * ((row_size + 1) / 2) * ((rows + 1) / 2);
        return NULL;
    }
    *stride = options->dst_stride ? (uint64_t)options->dst_stride : row_size;
    if (*stride < row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_stride is shorter than a row");
    *size = *stride > UINT64_MAX / rows ? UINT64_MAX : *stride * (rows - 1) + row_size;
    return NULL;
}

static inline void webpxi_output_place_planes(webpx_image *image) {
    const size_t luma_size = (size_t)image->width * (size_t)image->height;
    image->uv_stride = (image->width + 1) / 2;
    const size_t chroma_size = (size_t)image->uv_stride * (size_t)((image->height + 1) / 2);
    image->u = image->pixels + luma_size;
    image->v = image->u + chroma_size;
    image->a = image->has_alpha ? image->v + chroma_size : NULL;
}

/* Whatever this returns, webpxi_output_close may follow; after success it must. */
static inline const webpx_error *webpxi_output_open(webpxi_output *output, int width, int height, int has_alpha,
                                                    const webpx_decode_options *options, webpxi_memory *memory) {
    webpx_image *image = &output->image;
    uint64_t stride, size;
    memset(output, 0, sizeof *output);
    WEBPXI_TRY(webpxi_output_measure(width, height, has_alpha, options, &stride, &size));
    WEBPXI_TRY(webpxi_check_pixel_limit(width, height, options));
    if (options->dst) {
        if (size > options->dst_size)
            WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "dst_size is too small for the picture; see webpx_decode_size");
        image->pixels = (uint8_t *)options->dst;
    } else {
        image->private_block = webpxi_alloc_result(memory, size);
        if (!image->private_block) return webpxi_memory_error(memory);
        image->private_allocator = memory->allocator;
        image->pixels = (uint8_t *)image->private_block;
        /* Padding of ours would otherwise show the caller old heap contents. */
        if (options->dst_stride) memset(image->pixels, 0, (size_t)size);
    }
    image->width = width;
    image->height = height;
    image->stride = (ptrdiff_t)stride;
    image->format = options->format;
    image->has_alpha = has_alpha;
    if (image->format == WEBPX_YUV420) webpxi_output_place_planes(image);
    output->flip = options->flip;
    output->premultiply = options->premultiply && webpxi_format_has_alpha(options->format);
    output->plain_upsampling = options->plain_upsampling;
    webpxi_pixel_kernels_init(&output->kernels, webpxi_cpu_level());
    return NULL;
}

/* The offset of the picture's row y in the pixels, or in the alpha plane. */
static inline ptrdiff_t webpxi_output_offset(const webpxi_output *output, int y) {
    return (output->flip ? output->image.height - 1 - y : y) * output->image.stride;
}

static inline ptrdiff_t webpxi_output_chroma_offset(const webpxi_output *output, int y) {
    return (output->flip ? (output->image.height - 1) / 2 - y / 2 : y / 2) * output->image.uv_stride;
}

static inline uint8_t *webpxi_output_row(const webpxi_output *output, int y) {
    return output->image.pixels + webpxi_output_offset(output, y);
}

static inline void webpxi_output_clear_missing_rows(const webpxi_output *output) {
    const webpx_image *image = &output->image;
    const size_t row_size = (size_t)image->width * (size_t)webpxi_bytes_per_pixel(image->format);
    for (int y = image->valid_rows; y < image->height; y++) {
        memset(webpxi_output_row(output, y), 0, row_size);
        if (image->a) memset(image->a + webpxi_output_offset(output, y), 0, row_size);
        if (image->u && y % 2 == 0) {
            memset(image->u + webpxi_output_chroma_offset(output, y), 0, (size_t)image->uv_stride);
            memset(image->v + webpxi_output_chroma_offset(output, y), 0, (size_t)image->uv_stride);
        }
    }
}

/* Hands the picture to the caller, or after an error releases it. Returns the error. */
static inline const webpx_error *webpxi_output_close(webpxi_output *output, const webpx_error *error,
                                                     webpx_image *out) {
    if (error) {
        webpxi_allocator_free(&output->image.private_allocator, output->image.private_block);
        memset(out, 0, sizeof *out);
    } else {
        webpxi_output_clear_missing_rows(output);
        *out = output->image;
    }
    return error;
}

#endif

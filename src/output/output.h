/* Where a picture goes: its layout, and its memory, the caller's or none. */
#ifndef WEBPXI_OUTPUT_H
#define WEBPXI_OUTPUT_H

#include "../base/formats.h"
#include "../base/memory.h"
#include "../base/progress.h"
#include "options.h"
#include "view.h"

WEBPXI_BEGIN_COMPACT

typedef struct webpxi_output {
    webpx_image image; /* its pixels are NULL if the rows go to the callback */
    int flip, premultiply;
    int (*rows)(void *user, const webpx_rows *rows);
    void *rows_user;
} webpxi_output;

/* For a loop that has just finished row y. */
WEBPXI_NOINLINE const webpx_error *webpxi_report_row(const webpxi_progress *progress, int y, int width, int height) {
    if (!progress->callback || (y + 1) % (WEBPXI_PIXELS_PER_REPORT / width + 1)) return NULL;
    return webpxi_progress_report(progress, y + 1, height);
}

WEBPXI_NOINLINE const webpx_error *webpxi_check_output_options(const webpx_decode_options *options) {
    if (!webpxi_bytes_per_pixel(options->format)) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "format is not a webpx_format");
    if (options->dst_stride < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_stride is negative; use flip instead");
    if (!options->rows) return NULL;
    if (options->dst) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst and rows are both set, and the pixels can go to only one");
    if (options->flip) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "rows come top down, so they cannot flip");
    if (options->format == WEBPX_YUV420) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "webpx_rows has no YUV planes");
    return NULL;
}

/* The stride, and the bytes from the first pixel to the last; UINT64_MAX if they cannot be counted. */
WEBPXI_NOINLINE const webpx_error *webpxi_output_measure(int width, int height, int has_alpha,
                                                         const webpx_decode_options *options, uint64_t *stride,
                                                         uint64_t *size) {
    const uint64_t row_size = (uint64_t)width * (uint64_t)webpxi_bytes_per_pixel(options->format);
    const uint64_t rows = (uint64_t)height;
    WEBPXI_TRY(webpxi_check_output_options(options));
    if (options->format == WEBPX_YUV420) {
        *stride = row_size;
        *size = row_size * rows * (has_alpha ? 2 : 1) + 2 * ((row_size + 1) / 2) * ((rows + 1) / 2);
        return NULL;
    }
    *stride = options->dst_stride && !options->rows ? (uint64_t)options->dst_stride : row_size;
    if (*stride < row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_stride is shorter than a row");
    *size = *stride > UINT64_MAX / rows ? UINT64_MAX : *stride * (rows - 1) + row_size;
    return NULL;
}

static inline int webpxi_chroma_size(int luma_size) {
    return luma_size - luma_size / 2;
}

static inline void webpxi_output_place_planes(webpx_image *image) {
    const size_t luma_size = (size_t)image->width * (size_t)image->height;
    image->uv_stride = webpxi_chroma_size(image->width);
    const size_t chroma_size = (size_t)image->uv_stride * (size_t)webpxi_chroma_size(image->height);
    image->u = image->pixels + luma_size;
    image->v = image->u + chroma_size;
    image->a = image->has_alpha ? image->v + chroma_size : NULL;
}

/* Padding of ours would otherwise show the caller old heap contents. */
static inline const webpx_error *webpxi_output_clear_padding(const webpx_image *image,
                                                             const webpx_decode_options *options) {
    const ptrdiff_t row_size = (ptrdiff_t)image->width * webpxi_bytes_per_pixel(image->format);
    webpxi_progress no_advance = webpxi_progress_of(options->progress, options->progress_user);
    no_advance.end = 0;
    for (int y = 0; image->stride > row_size && y < image->height - 1; y++) {
        memset(image->pixels + y * image->stride + row_size, 0, (size_t)(image->stride - row_size));
        WEBPXI_TRY(webpxi_report_row(&no_advance, y, (int)WEBPXI_MIN(image->stride, INT32_MAX), image->height));
    }
    return NULL;
}

/* The output must be zeroed, and whatever this returns, webpxi_output_release must follow. */
WEBPXI_NOINLINE const webpx_error *webpxi_output_open(webpxi_output *output, int width, int height, int has_alpha,
                                                      const webpx_decode_options *options, webpxi_memory *memory) {
    webpx_image *image = &output->image;
    uint64_t stride, size;
    WEBPXI_TRY(webpxi_output_measure(width, height, has_alpha, options, &stride, &size));
    if (webpxi_is_past_max_pixels(width, height, options))
        WEBPXI_FAIL(WEBPX_LIMIT, "the scaled picture has more pixels than max_pixels allows");
    if (options->dst) {
        if (size > options->dst_size)
            WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "dst_size is too small for the picture; see webpx_decode_size");
        image->pixels = (uint8_t *)options->dst;
    } else if (!options->rows) {
        image->private_block = webpxi_alloc_result(memory, size);
        if (!image->private_block) return webpxi_memory_error(memory);
        image->private_allocator = memory->allocator;
        image->pixels = (uint8_t *)image->private_block;
    }
    image->width = width;
    image->height = height;
    image->stride = image->pixels ? (ptrdiff_t)stride : 0;
    image->format = options->format;
    image->has_alpha = has_alpha;
    if (image->format == WEBPX_YUV420) webpxi_output_place_planes(image);
    output->flip = options->flip;
    output->premultiply = options->premultiply && webpxi_format_has_alpha(options->format);
    output->rows = options->rows;
    output->rows_user = options->rows_user;
    return image->private_block && image->pixels ? webpxi_output_clear_padding(image, options) : NULL;
}

static inline void webpxi_output_release(webpxi_output *output) {
    webpxi_allocator_free(&output->image.private_allocator, output->image.private_block);
}

/* The offset of the picture's row y in the pixels, or in the alpha plane. */
static inline ptrdiff_t webpxi_output_offset(const webpxi_output *output, int y) {
    return (output->flip ? output->image.height - 1 - y : y) * output->image.stride;
}

static inline ptrdiff_t webpxi_output_chroma_offset(const webpxi_output *output, int chroma_row) {
    return (output->flip ? (output->image.height - 1) / 2 - chroma_row : chroma_row) * output->image.uv_stride;
}

WEBPXI_NOINLINE uint8_t *webpxi_output_pixel(const webpxi_output *output, int x, int y) {
    const webpx_image *image = &output->image;
    return image->pixels + webpxi_output_offset(output, y) + (ptrdiff_t)x * webpxi_bytes_per_pixel(image->format);
}

/* Zeroes every byte of a part. Of planes, the part must be whole rows down to the last. */
WEBPXI_NOINLINE const webpx_error *webpxi_output_clear(const webpxi_output *output, webpx_rect part,
                                                       const webpxi_progress *progress) {
    const webpx_image *image = &output->image;
    const size_t row_size = (size_t)part.width * (size_t)webpxi_bytes_per_pixel(image->format);
    for (int y = part.y; image->pixels && y < part.y + part.height; y++) {
        memset(webpxi_output_pixel(output, part.x, y), 0, row_size);
        if (image->a) memset(image->a + webpxi_output_offset(output, y), 0, row_size);
        if (image->u && y % 2 == 0) {
            memset(image->u + webpxi_output_chroma_offset(output, y / 2), 0, (size_t)image->uv_stride);
            memset(image->v + webpxi_output_chroma_offset(output, y / 2), 0, (size_t)image->uv_stride);
        }
        WEBPXI_TRY(webpxi_report_row(progress, y - part.y, part.width, part.height));
    }
    return NULL;
}

WEBPXI_END_COMPACT

#endif

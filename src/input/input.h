/* The caller's picture, read a row at a time as ARGB with straight alpha. */
#ifndef WEBPXI_INPUT_H
#define WEBPXI_INPUT_H

#include "../base/errors.h"
#include "../dsp/import/kernels.h"

/* What to do to a row on its way in. */
enum { WEBPXI_INPUT_SUBTRACT_GREEN = 1, WEBPXI_INPUT_CLEAR_HIDDEN = 2 };

typedef struct webpxi_input {
    const uint8_t *pixels;
    ptrdiff_t stride; /* never 0 */
    int width, height;
    const webpxi_format *format;
    int is_premultiplied;
    webpxi_import_kernels kernels;
} webpxi_input;

/* The format whose bytes are native 0xAARRGGBB words, for pictures that the library makes itself. */
static inline webpx_format webpxi_native_argb(void) {
    return WEBPXI_BIG_ENDIAN ? WEBPX_ARGB : WEBPX_BGRA;
}

/* The sides are at least 1, and a stride of 0 means packed rows. Of planes, this describes Y, and no row is read. */
WEBPXI_NOINLINE const webpx_error *webpxi_input_open(webpxi_input *input, const void *pixels, int width, int height,
                                                     ptrdiff_t stride, webpx_format format, int is_premultiplied) {
    const int64_t row_size = (int64_t)width * webpxi_bytes_per_pixel(format), longest = PTRDIFF_MAX / height;
    const int64_t step = stride ? stride : row_size;
    if (!row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the format is not a webpx_format");
    if (step < row_size && step > -row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the stride is shorter than a row");
    if (step > longest || step < -longest)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the stride is too long for the picture to be in memory");
    input->pixels = (const uint8_t *)pixels;
    input->stride = (ptrdiff_t)step;
    input->width = width;
    input->height = height;
    input->format = webpxi_format_of(format);
    input->is_premultiplied = is_premultiplied && webpxi_format_has_alpha(format);
    webpxi_import_kernels_init(&input->kernels, webpxi_cpu_level());
    return NULL;
}

/* A picture that the library made itself. */
static inline webpxi_input webpxi_input_of_argb(const uint32_t *pixels, int width, int height, ptrdiff_t stride) {
    webpxi_input input;
    memset(&input, 0, sizeof input);
    webpxi_input_open(&input, pixels, width, height, stride, webpxi_native_argb(), 0);
    return input;
}

static inline int webpxi_input_has_alpha(const webpxi_input *input) {
    return input->format->bits[WEBPXI_ALPHA] != 0;
}

/* The part must lie inside the picture. */
static inline webpxi_input webpxi_input_crop(const webpxi_input *input, webpx_rect part) {
    webpxi_input cropped = *input;
    cropped.pixels += part.y * input->stride + (ptrdiff_t)part.x * input->format->bytes;
    cropped.width = part.width;
    cropped.height = part.height;
    return cropped;
}

/* Returns whether the whole row is opaque. It may run on any thread. */
WEBPXI_NOINLINE int webpxi_input_row(const webpxi_input *input, int y, uint32_t *to, int steps) {
    const webpxi_import_kernels *kernels = &input->kernels;
    webpxi_importer *const import_row =
        input->format->family == WEBPXI_COLOR_WORDS ? kernels->import_words : kernels->import_bytes;
    const uint32_t green_mask = steps & WEBPXI_INPUT_SUBTRACT_GREEN ? WEBPXI_RED_AND_BLUE : 0;
    const int is_opaque = import_row(input->pixels + y * input->stride, input->format, to, input->width,
                                     input->is_premultiplied ? 0 : green_mask);
    if (!input->is_premultiplied) {
        if (!is_opaque && (steps & WEBPXI_INPUT_CLEAR_HIDDEN)) kernels->clear_hidden(to, input->width);
        return is_opaque;
    }
    if (!is_opaque) kernels->unpremultiply(to, input->width);
    if (green_mask)
        kernels->import_bytes((uint8_t *)to, webpxi_format_of(webpxi_native_argb()), to, input->width, green_mask);
    return is_opaque;
}

#endif

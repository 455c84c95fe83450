/* The size and the release of what the decoders return. */
#ifndef WEBPXI_DECODE_IMAGE_H
#define WEBPXI_DECODE_IMAGE_H

#include "../output/output.h"

WEBPX_API size_t webpx_decode_size(int width, int height, const webpx_decode_options *options) {
    uint64_t stride, size;
    webpxi_view view;
    options = webpxi_decode_options_or_defaults(options);
    if (width <= 0 || height <= 0 || webpxi_view_open(&view, width, height, options)) return 0;
    if (webpxi_output_measure(view.across.scaled, view.down.scaled, 1, options, &stride, &size)) return 0;
    return size > (uint64_t)PTRDIFF_MAX ? 0 : (size_t)size;
}

WEBPX_API void webpx_image_free(webpx_image *image) {
    if (!image) return;
    webpxi_allocator_free(&image->private_allocator, image->private_block);
    memset(image, 0, sizeof *image);
}

#endif

/* The entry points that describe a file and decode its first picture. */
#ifndef WEBPXI_DECODE_STILL_H
#define WEBPXI_DECODE_STILL_H

#include "../output/parts.h"
#include "open.h"
#include "picture.h"

WEBPX_API const webpx_error *webpx_read_info(const void *file, size_t size, webpx_info *out) {
    webpxi_frame_finder finder;
    webpx_info info;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    WEBPXI_TRY(webpxi_find_canvas(file, size, &finder));
    const webpx_error *error = webpxi_survey(finder, &info);
    if (error && (error->code != WEBPX_TRUNCATED || !info.width)) return error;
    *out = info;
    return NULL;
}

/* An animation's first frame is never blended, so it can go straight into any format. */
static inline const webpx_error *webpxi_decode_first_frame(const webpxi_coded_frame *frame,
                                                           const webpx_decode_options *options, webpxi_memory *memory,
                                                           webpxi_output *output) {
    webpx_image *image = &output->image;
    if (frame->area.width == image->width && frame->area.height == image->height)
        return webpxi_decode_frame(frame, options, memory, output);
    webpxi_output part = webpxi_output_part(output, frame->area);
    WEBPXI_TRY(webpxi_decode_frame(frame, options, memory, &part));
    webpxi_output_clear_around(output, frame->area);
    image->valid_rows = webpxi_valid_canvas_rows(frame, part.image.valid_rows, image->height);
    return NULL;
}

WEBPX_API const webpx_error *webpx_decode(const void *file, size_t size, const webpx_decode_options *options,
                                          webpx_image *out) {
    webpxi_frame_finder finder;
    webpxi_coded_frame frame;
    webpx_info info;
    webpxi_memory memory;
    webpxi_output output;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    options = webpxi_decode_options_or_defaults(options);
    WEBPXI_TRY(webpxi_open_file(file, size, options, &finder, &frame, &info));
    webpxi_memory_init(&memory, &options->allocator, options->max_memory);
    WEBPXI_TRY(webpxi_output_open(&output, info.width, info.height, info.has_alpha, options, &memory));
    const webpx_error *error = frame.picture.data ? webpxi_decode_first_frame(&frame, options, &memory, &output) : NULL;
    return webpxi_output_close(&output, error, out);
}

#endif

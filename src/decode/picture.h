/* Decodes one frame of any kind into the output stage. */
#ifndef WEBPXI_DECODE_PICTURE_H
#define WEBPXI_DECODE_PICTURE_H

#include "../output/rows.h"
#include "../vp8/decode/frame.h"
#include "../vp8l/decode/picture.h"
#include "alpha.h"
#include "frames.h"

/* Finds a lossy frame that is too short for its size, before memory is spent on it. */
static inline const webpx_error *webpxi_check_frame_length(const webpxi_coded_frame *frame) {
    webpx_vp8_header header;
    if (frame->is_lossless) return NULL;
    WEBPXI_TRY(webpxi_vp8_read_tag(frame->picture.data, frame->picture.size, &header));
    return webpxi_judge_short_frame(frame, webpxi_vp8_check_length(&header, frame->picture.size));
}

static inline const webpx_error *webpxi_decode_lossy_frame(const webpxi_coded_frame *frame,
                                                           const webpx_decode_options *options, webpxi_memory *memory,
                                                           webpxi_output *output) {
    const webpx_bytes picture = frame->picture;
    webpxi_alpha_decoder alpha;
    webpxi_alpha_source source;
    WEBPXI_TRY(webpxi_check_frame_length(frame));
    if (frame->alpha.data) {
        WEBPXI_TRY(webpxi_alpha_open(&alpha, frame->alpha, frame->area.width, frame->area.height, options, memory));
        source.plane = alpha.plane;
        source.decode_rows = webpxi_decode_alpha_rows;
        source.state = &alpha;
    }
    return webpxi_vp8_decode_frame(picture.data, picture.size, frame->alpha.data ? &source : NULL, options, memory,
                                   output);
}

static inline const webpx_error *webpxi_put_lossless_rows(void *state, const uint32_t *argb, size_t stride, int y,
                                                          int count) {
    webpxi_output *output = (webpxi_output *)state;
    for (int i = 0; i < count; i++) {
        if (argb) webpxi_output_put_argb(output, y + i, argb + (size_t)i * stride);
        if (!argb && output->premultiply)
            output->kernels.premultiply(webpxi_output_row(output, y + i), output->image.width);
    }
    output->image.valid_rows = y + count;
    return NULL;
}

static inline const webpx_error *webpxi_decode_lossless_frame(webpx_bytes chunk, const webpx_decode_options *options,
                                                              webpxi_memory *memory, webpxi_output *output) {
    const webpxi_progress progress = webpxi_progress_of(options->progress, options->progress_user);
    const webpx_image *image = &output->image;
    const webpxi_format *format = webpxi_format_of(image->format);
    webpxi_vp8l_target target = {webpxi_put_lossless_rows, output, 0, image->height, 0, NULL, 0, 0, 0, 1};
    webpxi_vp8l_decoder decoder;
    webpxi_thread_pool pool;
    if (format->family == WEBPXI_COLOR_BYTES && format->places[WEBPXI_ALPHA] == 3) {
        target.direct = webpxi_output_row(output, 0);
        target.direct_stride = output->flip ? -image->stride : image->stride;
        target.direct_red_first = webpxi_format_is_red_first(image->format);
        target.direct_fill = webpxi_format_has_alpha(image->format) ? 0 : WEBPXI_ARGB_BLACK;
    }
    memset(&decoder, 0, sizeof decoder);
    webpxi_vp8l_start(&decoder, memory, image->width, image->height, 0);
    webpxi_vp8l_feed(&decoder, chunk, 1);
    webpxi_pool_open(&pool, options->threads);
    const webpx_error *error = webpxi_vp8l_decode_picture(&decoder, &target, &pool, &progress);
    webpxi_pool_close(&pool);
    return error;
}

/* The output has the frame's size. Sets its valid_rows, and releases all of `memory`'s working blocks. */
WEBPXI_NOINLINE const webpx_error *webpxi_decode_frame(const webpxi_coded_frame *frame,
                                                       const webpx_decode_options *options, webpxi_memory *memory,
                                                       webpxi_output *output) {
    const webpx_error *error = frame->is_lossless
                                   ? webpxi_decode_lossless_frame(frame->picture, options, memory, output)
                                   : webpxi_decode_lossy_frame(frame, options, memory, output);
    webpxi_memory_release(memory);
    return webpxi_forgive_truncation(webpxi_judge_short_frame(frame, error), options);
}

/* How many of the canvas's rows are right once `rows` of the frame's have been drawn. */
static inline int webpxi_valid_canvas_rows(const webpxi_coded_frame *frame, int rows, int canvas_height) {
    return rows < frame->area.height ? frame->area.y + rows : canvas_height;
}

#endif

/* Decodes one frame of any kind into the output stage. */
#ifndef WEBPXI_DECODE_PICTURE_H
#define WEBPXI_DECODE_PICTURE_H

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

/* The output has the frame's size. Sets its valid_rows, and releases all of `memory`'s working blocks. */
WEBPXI_NOINLINE const webpx_error *webpxi_decode_frame(const webpxi_coded_frame *frame,
                                                       const webpx_decode_options *options, webpxi_memory *memory,
                                                       webpxi_output *output) {
    const webpx_error *error = frame->is_lossless ? webpxi_vp8l_decode_picture(frame->picture, options, memory, output)
                                                  : webpxi_decode_lossy_frame(frame, options, memory, output);
    webpxi_memory_release(memory);
    return webpxi_forgive_truncation(webpxi_judge_short_frame(frame, error), options);
}

/* How many of the canvas's rows are right once `rows` of the frame's have been drawn. */
static inline int webpxi_valid_canvas_rows(const webpxi_coded_frame *frame, int rows, int canvas_height) {
    return rows < frame->area.height ? frame->area.y + rows : canvas_height;
}

#endif

/* Decodes one frame of any kind into the output stage. */
#ifndef WEBPXI_FILE_PICTURE_H
#define WEBPXI_FILE_PICTURE_H

#include "../vp8/frame.h"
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

static inline const webpx_error *webpxi_forgive_truncation(const webpx_error *error,
                                                           const webpx_decode_options *options) {
    return error && error->code == WEBPX_TRUNCATED && options->allow_truncated ? NULL : error;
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

/* The same output, narrowed to a part of the picture. Not for planes. */
static inline webpxi_output webpxi_output_part(const webpxi_output *whole, webpxi_rectangle area) {
    webpxi_output part = *whole;
    part.image.pixels = webpxi_output_row(whole, whole->flip && area.height ? area.y + area.height - 1 : area.y) +
                        (ptrdiff_t)area.x * webpxi_bytes_per_pixel(whole->image.format);
    part.image.width = area.width;
    part.image.height = area.height;
    part.image.valid_rows = 0;
    return part;
}

/* To transparent black. Not for planes. */
static inline void webpxi_output_clear(const webpxi_output *output) {
    const webpx_image *image = &output->image;
    const size_t row_size = (size_t)image->width * (size_t)webpxi_bytes_per_pixel(image->format);
    for (int y = 0; y < image->height; y++) {
        uint8_t *row = (uint8_t *)memset(webpxi_output_row(output, y), 0, row_size);
        if (image->format == WEBPX_RGBX || image->format == WEBPX_BGRX)
            for (size_t i = 3; i < row_size; i += 4) row[i] = 255;
    }
}

static inline void webpxi_output_clear_around(const webpxi_output *output, webpxi_rectangle area) {
    const int width = output->image.width, right = area.x + area.width, bottom = area.y + area.height;
    const webpxi_rectangle sides[4] = {{0, 0, width, area.y},
                                       {0, area.y, area.x, area.height},
                                       {right, area.y, width - right, area.height},
                                       {0, bottom, width, output->image.height - bottom}};
    for (int i = 0; i < 4; i++) {
        if (!sides[i].width || !sides[i].height) continue;
        const webpxi_output side = webpxi_output_part(output, sides[i]);
        webpxi_output_clear(&side);
    }
}

/* How many of the canvas's rows are right once `rows` of the frame's have been drawn. */
static inline int webpxi_valid_canvas_rows(const webpxi_coded_frame *frame, int rows, int canvas_height) {
    return rows < frame->area.height ? frame->area.y + rows : canvas_height;
}

/* Finds the canvas and checks the file against the options, before anything is allocated. *first is the first frame;
   its picture is NULL if the file is cut short before it, and that is allowed. *finder is left before that frame. */
static inline const webpx_error *webpxi_open_file(const void *file, size_t size, const webpx_decode_options *options,
                                                  webpxi_frame_finder *finder, webpxi_coded_frame *first,
                                                  webpx_info *info) {
    WEBPXI_TRY(webpxi_find_canvas(file, size, finder));
    webpxi_frame_finder ahead = *finder;
    const webpx_error *error = webpxi_find_frame(&ahead, first);
    *info = ahead.info;
    if (error) memset(first, 0, sizeof *first);
    if (!error && info->is_animated) error = webpxi_survey(ahead, info);
    if (!error && !first->is_whole) error = webpxi_file_is_cut_short();
    WEBPXI_TRY(info->width ? webpxi_forgive_truncation(error, options) : error);
    if (options->max_frames < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "max_frames is negative");
    if (options->max_frames && info->frame_count > options->max_frames)
        WEBPXI_FAIL(WEBPX_LIMIT, "the animation has more frames than max_frames allows");
    if (options->format == WEBPX_YUV420 && info->is_animated)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "an animation is composited in RGB, so it has no YUV planes");
    if (options->format == WEBPX_YUV420 && info->is_lossless)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a lossless picture is stored as RGB, so it has no YUV planes");
    WEBPXI_TRY(webpxi_check_pixel_limit(info->width, info->height, options));
    return first->picture.data ? webpxi_forgive_truncation(webpxi_check_frame_length(first), options) : NULL;
}

#endif

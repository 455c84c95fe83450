/* What webpx_decode and webpx_anim_open check before anything is allocated. */
#ifndef WEBPXI_DECODE_OPEN_H
#define WEBPXI_DECODE_OPEN_H

#include "../output/options.h"
#include "picture.h"

/* Finds the canvas and checks the file against the options. *first is the first frame; its picture is NULL if the file
   is cut short before it, and that is allowed. *finder is left before that frame. */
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

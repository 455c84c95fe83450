/* The entry points that describe a file and decode its first picture. */
#ifndef WEBPXI_DECODE_FILE_H
#define WEBPXI_DECODE_FILE_H

#include "player.h"

WEBPXI_BEGIN_COMPACT

WEBPX_API const webpx_error *webpx_read_info(const void *file, size_t size, webpx_info *out) {
    webpxi_frame_finder finder;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    WEBPXI_TRY(webpxi_find_canvas(file, size, &finder));
    return webpxi_give_info(&finder.info, webpxi_survey(&finder), out);
}

/* Finds the canvas and checks the file against the options. *first is the first frame; its start is 0 if the file is
   cut short before it, and that is allowed. *finder is left before that frame. */
WEBPXI_NOINLINE const webpx_error *webpxi_open_file(const void *file, size_t size, const webpx_decode_options *options,
                                                    webpxi_frame_finder *finder, webpxi_coded_frame *first,
                                                    webpx_info *info) {
    webpx_vp8_header tag;
    WEBPXI_TRY(webpxi_find_canvas(file, size, finder));
    const webpxi_feed *bytes = &finder->riff.file;
    webpxi_frame_finder ahead = *finder;
    const webpx_error *error = webpxi_find_frame(&ahead, first);
    if (!error && ahead.info.is_animated) error = webpxi_survey(&ahead);
    if (!error && !webpxi_frame_is_whole(first, bytes)) error = webpxi_file_is_cut_short();
    *info = ahead.info;
    WEBPXI_TRY(info->width ? webpxi_forgive_truncation(error, options) : error);
    WEBPXI_TRY(webpxi_check_file(info, options));
    return first->start ? webpxi_forgive_truncation(webpxi_check_frame_length(first, bytes, &tag), options) : NULL;
}

/* Gives a player all the bytes of one frame, or none if there is no frame, and takes its output. */
WEBPXI_NOINLINE const webpx_error *webpxi_decode_alone(const webpxi_feed *file, const webpx_info *info,
                                                       const webpxi_coded_frame *frame,
                                                       const webpx_decode_options *options, webpx_image *out) {
    webpxi_player player;
    webpxi_player_open(&player, options);
    const webpx_error *error = webpxi_player_make_output(&player, info, 0);
    if (!error && frame) {
        webpxi_player_take_frame(&player, frame);
        error = webpxi_forgive_truncation(webpxi_player_advance(&player, file, 1), options);
    } else if (!error) {
        error = webpxi_output_clear(&player.output, webpxi_view_whole(&player.view), &player.progress);
    }
    return webpxi_player_give_image(&player, error, out);
}

WEBPX_API const webpx_error *webpx_decode(const void *file, size_t size, const webpx_decode_options *options,
                                          webpx_image *out) {
    webpxi_frame_finder finder;
    webpxi_coded_frame frame;
    webpx_info info;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    options = webpxi_decode_options_or_defaults(options);
    WEBPXI_TRY(webpxi_open_file(file, size, options, &finder, &frame, &info));
    return webpxi_decode_alone(&finder.riff.file, &info, frame.start ? &frame : NULL, options, out);
}

WEBPXI_END_COMPACT

#endif

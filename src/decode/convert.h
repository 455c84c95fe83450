/* The entry point that feeds the sink from the caller's pixels. */
#ifndef WEBPXI_DECODE_CONVERT_H
#define WEBPXI_DECODE_CONVERT_H

#include "player.h"

WEBPXI_BEGIN_COMPACT

static inline const webpx_error *webpxi_convert(webpxi_player *player, const webpxi_input *input) {
    webpx_info info;
    memset(&info, 0, sizeof info);
    info.width = input->width;
    info.height = input->height;
    info.has_alpha = webpxi_input_has_alpha(input);
    WEBPXI_TRY(webpxi_check_file(&info, &player->context.options));
    WEBPXI_TRY(webpxi_player_make_output(player, &info, 0));
    const webpxi_placement placement =
        webpxi_place_whole(&player->output, &player->view, webpxi_rect_of(0, 0, info.width, info.height));
    WEBPXI_TRY(webpxi_sink_start(&player->showing, &placement, &player->context.memory, &player->progress));
    WEBPXI_TRY(webpxi_sink_put_input(&player->showing, input, 0, info.height, &player->progress));
    player->output.image.valid_rows = player->output.image.height;
    return webpxi_player_report_end(player);
}

WEBPX_API const webpx_error *webpx_convert(const webpx_image *in, const webpx_decode_options *options,
                                           webpx_image *out) {
    webpxi_player player;
    webpxi_input input;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    if (in == out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "in and out are the same image");
    memset(out, 0, sizeof *out);
    options = webpxi_decode_options_or_defaults(options);
    if (!in || !in->pixels) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "in or its pixels is NULL");
    if (in->width < 1 || in->height < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the width or height is less than 1");
    if (in->format == WEBPX_YUV420 || options->format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "webpx_convert neither reads nor writes YUV planes");
    WEBPXI_TRY(webpxi_input_open(&input, in->pixels, in->width, in->height, in->stride, in->format, 0));
    webpxi_player_open(&player, options);
    return webpxi_player_give_image(&player, webpxi_convert(&player, &input), out);
}

WEBPXI_END_COMPACT

#endif

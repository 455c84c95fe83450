/* The header, and the few of its private parts that the libraries need. No other file here knows those of the codecs.
 */
#include "codec.h"

#define WEBPX_IMPLEMENTATION
#include "../src/webpx.h"

static webpxi_coded_frame frame_of(const coded_picture *picture) {
    webpxi_coded_frame frame = {0};
    frame.start = picture->start;
    frame.chunk_end = picture->end;
    frame.limit = UINT64_MAX;
    frame.alpha_start = picture->alpha_start;
    frame.alpha_end = picture->alpha_end;
    frame.may_be_cut = 1;
    frame.is_lossless = picture->is_lossless;
    frame.has_alpha = picture->has_alpha;
    frame.area = webpxi_rect_of(0, 0, picture->width, picture->height);
    return frame;
}

const webpx_error *webpx_dropin_read_picture_header(webpx_bytes data, coded_picture *picture) {
    webpxi_coded_frame frame = frame_of(picture);
    webpx_vp8_header tag = {0};
    if (picture->is_lossless) {
        WEBPXI_TRY(webpxi_read_lossless_header(&frame, data));
    } else {
        WEBPXI_TRY(webpxi_vp8_read_tag(data, picture->end - picture->start, &tag));
        if (!tag.show_frame) WEBPXI_FAIL(WEBPX_UNSUPPORTED, "the VP8 frame is marked as hidden");
    }
    picture->width = picture->is_lossless ? frame.area.width : tag.width;
    picture->height = picture->is_lossless ? frame.area.height : tag.height;
    picture->has_alpha = picture->is_lossless ? frame.has_alpha : picture->alpha_start != 0;
    picture->first_partition_size = tag.first_partition_size;
    return NULL;
}

const webpx_error *webpx_dropin_player_open(const coded_picture *picture, uint64_t last_end,
                                            const webpx_decode_options *options, picture_player **player,
                                            const webpx_image **output) {
    const webpx_info info = {.width = picture->width, .height = picture->height, .has_alpha = picture->has_alpha};
    webpxi_coded_frame frame = frame_of(picture);
    frame.last_end = last_end;
    WEBPXI_TRY(webpxi_player_create(options, sizeof **player, player));
    *output = &(*player)->output.image;
    webpxi_player_take_frame(*player, &frame);
    return webpxi_player_make_output(*player, &info, 0);
}

const webpx_error *webpx_dropin_player_draw(picture_player *player, webpx_bytes bytes, int *rows) {
    const webpxi_feed file = webpxi_feed_of(bytes.data, bytes.size);
    const webpx_error *error = webpxi_player_draw(player, &file, 0);
    *rows = player->rows_drawn;
    return error;
}

void webpx_dropin_player_close(picture_player *player) {
    if (player) webpxi_player_close(player);
}

void webpx_dropin_upsample(const uint8_t *luma, const uint8_t *own_chroma, const uint8_t *other_chroma,
                           const uint8_t *alpha, uint32_t *argb, int width) {
    const webpxi_yuv_row row = {.luma = luma, .own_chroma = own_chroma, .other_chroma = other_chroma, .alpha = alpha};
    webpxi_pixel_kernels kernels;
    webpxi_pixel_kernels_init(&kernels, webpxi_cpu_level());
    kernels.yuv_to_quads(&row, (uint8_t *)argb, webpxi_round_up(width, WEBPXI_YUV_RUN), 0);
    webpxi_bgra_to_argb(argb, width);
}

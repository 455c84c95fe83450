#include "glue.h"

static webpx_buffer file;

static const webpx_error *give_file(const webpx_error *error) {
    SET_RESULTS((uintptr_t)file.data, file.size);
    return error;
}

/* Due after each call that gave a file. */
void EXPORT(release_file)(void) {
    webpx_buffer_free(&file);
}

const webpx_error *EXPORT(encode)(const void *pixels, int width, int height, int is_lossless, int quality, int effort,
                                  size_t max_bytes, const uint8_t *icc, size_t icc_size, const uint8_t *exif,
                                  size_t exif_size, const uint8_t *xmp, size_t xmp_size) {
    const webpx_encode_options options = {.effort = effort,
                                          .icc = {icc, icc_size},
                                          .exif = {exif, exif_size},
                                          .xmp = {xmp, xmp_size},
                                          .quality = is_lossless ? 0 : quality,
                                          .max_bytes = max_bytes};
    return give_file((is_lossless ? webpx_vp8l_encode : webpx_vp8_encode)(pixels, width, height, &options, &file));
}

const webpx_error *EXPORT(open_animation)(int width, int height, int is_lossless, int quality, int effort,
                                          int loop_count) {
    const webpx_encode_options frames = {.effort = effort, .quality = is_lossless ? 0 : quality};
    const webpx_anim_options whole = {.coding = is_lossless ? WEBPX_ANIM_LOSSLESS : WEBPX_ANIM_LOSSY,
                                      .loop_count = loop_count};
    webpx_anim_encoder *encoder;
    const webpx_error *error = webpx_anim_encoder_open(width, height, &frames, &whole, &encoder);
    SET_RESULTS((uintptr_t)encoder);
    return error;
}

const webpx_error *EXPORT(finish_animation)(webpx_anim_encoder *encoder) {
    return give_file(webpx_anim_encoder_finish(encoder, &file));
}

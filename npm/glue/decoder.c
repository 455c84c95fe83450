#define WEBPX_NO_ENCODER
#include "glue.h"

__attribute__((import_name("deliver"))) int deliver(const uint8_t *pixels, ptrdiff_t stride, int width, int height,
                                                    int y, int count);

static int deliver_rows(void *user, const webpx_rows *rows) {
    (void)user;
    return deliver(rows->pixels, rows->stride, rows->width, rows->height, rows->y, rows->count);
}

const webpx_error *EXPORT(read_info)(const void *file, size_t size) {
    webpx_info info;
    const webpx_error *error = webpx_read_info(file, size, &info);
    SET_RESULTS((uintptr_t)info.width, (uintptr_t)info.height, (uintptr_t)info.has_alpha, (uintptr_t)info.frame_count,
                (uintptr_t)info.loop_count, (uintptr_t)info.orientation, (uintptr_t)info.icc.data, info.icc.size,
                (uintptr_t)info.exif.data, info.exif.size, (uintptr_t)info.xmp.data, info.xmp.size);
    return error;
}

const webpx_error *EXPORT(decode)(const void *file, size_t size, int width, int height, uint32_t max_pixels) {
    const webpx_decode_options options = {
        .max_pixels = max_pixels, .scaled_width = width, .scaled_height = height, .rows = deliver_rows};
    webpx_image image;
    const webpx_error *error = webpx_decode(file, size, &options, &image);
    webpx_image_free(&image);
    return error;
}

const webpx_error *EXPORT(open_animation)(const void *file, size_t size, int width, int height, uint32_t max_pixels) {
    const webpx_decode_options options = {.max_pixels = max_pixels, .scaled_width = width, .scaled_height = height};
    webpx_anim *animation;
    const webpx_error *error = webpx_anim_open(file, size, &options, &animation);
    SET_RESULTS((uintptr_t)animation);
    return error;
}

/* After the last frame there is no error, and there are no pixels. */
const webpx_error *EXPORT(next_frame)(webpx_anim *animation) {
    webpx_frame frame;
    const webpx_error *error = webpx_anim_next(animation, &frame);
    SET_RESULTS(error ? 0 : (uintptr_t)frame.pixels, (uintptr_t)frame.width, (uintptr_t)frame.height,
                (uintptr_t)frame.duration_ms);
    return error && error->code == WEBPX_END ? NULL : error;
}

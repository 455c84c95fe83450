#include "reel.h"

#include "../base/report.h"

const char *reel_add(reel *film, webpx_coded_frame frame) {
    TRY(bytes_append(&film->data, frame.data.data, frame.data.size));
    TRY(bytes_append(&film->frames, &frame, sizeof frame));
    film->count++;
    return NULL;
}

const char *reel_add_pixels(reel *film, const uint8_t *packed, webpx_coded_frame frame, const encoding *how) {
    encoding bare = *how;
    owned_bytes file = {0};
    webpx_coded_frame coded;
    bare.kept = &(metadata){0};
    const char *reason = write_webp(&(picture){(uint8_t *)packed, frame.area.width, frame.area.height}, &bare, &file);
    if (!reason) reason = reason_for(webpx_read_frames(file.data, file.size, &coded, 1));
    if (!reason)
        reason =
            reel_add(film, (webpx_coded_frame){coded.data, frame.area, frame.duration_ms, .disposes = frame.disposes});
    bytes_free(&file);
    return reason;
}

webpx_coded_frame *reel_last(const reel *film) {
    return film->count ? (webpx_coded_frame *)film->frames.data + film->count - 1 : NULL;
}

const char *reel_write(reel *film, const metadata *kept, int loop_count, uint32_t background, owned_bytes *out) {
    webpx_coded_frame *frames = (webpx_coded_frame *)film->frames.data;
    const uint8_t *data = film->data.data;
    for (int i = 0; i < film->count; data += frames[i++].data.size) frames[i].data.data = data;
    const webpx_encode_options file_options = options_with(kept);
    const webpx_anim_options playing = {.loop_count = loop_count, .background = background};
    webpx_buffer file;
    return take_file(webpx_write_frames(frames, film->count, film->canvas.width, film->canvas.height, &file_options,
                                        &playing, &file),
                     &file, out);
}

void reel_free(reel *film) {
    bytes_free(&film->frames);
    bytes_free(&film->data);
}

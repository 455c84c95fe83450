/* The library's encoder holds several canvases, and looks at all of each. Here it is given only the changed area, as
   it was and as it is, and its second frame is kept. */
#include "ways.h"

#include <string.h>

enum { LONGEST_DURATION_MS = 0xffffff };

static const char *code_pair(const uint8_t *before, const uint8_t *after, webpx_rect area, const encoding *how,
                             owned_bytes *out) {
    const webpx_encode_options quickly = {.effort = 1}, properly = options_for(how, how->coding);
    const webpx_anim_options whole = {how->coding, .keep_duplicates = 1};
    webpx_anim_encoder *encoder;
    webpx_buffer file = {0};
    const webpx_error *error = webpx_anim_encoder_open(area.width, area.height, &properly, &whole, &encoder);
    if (!error) error = webpx_anim_encoder_set(encoder, WEBPX_ANIM_LOSSLESS, &quickly);
    if (!error) error = webpx_anim_encoder_add(encoder, before, USUAL_DURATION_MS);
    if (!error) error = webpx_anim_encoder_set(encoder, how->coding, &properly);
    if (!error) error = webpx_anim_encoder_add(encoder, after, USUAL_DURATION_MS);
    if (!error) error = webpx_anim_encoder_finish(encoder, &file);
    webpx_anim_encoder_close(encoder);
    return take_file(error, &file, out);
}

static const char *add_difference(const take *frames, const uint8_t *before, const uint8_t *after,
                                  webpx_coded_frame frame) {
    owned_bytes file = {0};
    webpx_coded_frame pair[2];
    const char *reason = code_pair(before, after, frame.area, &frames->how, &file);
    if (!reason) reason = reason_for(webpx_read_frames(file.data, file.size, pair, 2));
    if (!reason && pair[0].disposes) {
        reason = reel_add_pixels(frames->film, after, frame, &frames->how);
    } else if (!reason) {
        pair[1].area.x += frame.area.x;
        pair[1].area.y += frame.area.y;
        pair[1].duration_ms = frame.duration_ms;
        reason = reel_add(frames->film, pair[1]);
    }
    bytes_free(&file);
    return reason;
}

static int prolong(webpx_coded_frame *last, int duration_ms) {
    if (MIN(last->duration_ms, duration_ms) < SHORTEST_OBEYED_MS ||
        duration_ms > LONGEST_DURATION_MS - last->duration_ms)
        return 0;
    last->duration_ms += duration_ms;
    return 1;
}

static const char *add_change(const take *frames, const picture *shown, owned_bytes *room) {
    const source *input = frames->input;
    const webpx_rect changed = input->changed;
    const webpx_rect even_corner =
        rect_area(changed) ? (webpx_rect){changed.x & ~1, changed.y & ~1, 1, 1} : (webpx_rect){0, 0, 1, 1};
    const webpx_coded_frame frame = {.area = rect_union(changed, even_corner),
                                     .duration_ms = timeline_take(frames->times, input->duration_ms)};
    const size_t size = (size_t)rect_area(frame.area) * 4;
    TRY(bytes_reserve(room, 2 * (uint64_t)size));
    uint8_t *before = room->data, *after = before + size;
    picture_take_part(shown, frame.area, before);
    picture_take_part(&input->frame, frame.area, after);
    picture_put_part(shown, frame.area, after);
    if (frames->how.settings->discard_hidden)
        clear_hidden_color(&(picture){after, frame.area.width, frame.area.height});
    if (!frames->film->count) return reel_add_pixels(frames->film, after, frame, &frames->how);
    if (!memcmp(before, after, size) && prolong(reel_last(frames->film), frame.duration_ms)) return NULL;
    return add_difference(frames, before, after, frame);
}

const char *code_changes(const take *frames) {
    source *input = frames->input;
    picture shown;
    owned_bytes room = {0};
    webpx_rect drawn = {0};
    const char *reason = picture_allocate_clear(&shown, input->frame.width, input->frame.height);
    for (int i = 0; i < frames->span.end && !reason; i++) {
        progress_at(PROGRESS_FRAME, i, frames->span.end);
        reason = source_read(input, i);
        if (i <= frames->span.first) input->changed = drawn = rect_union(drawn, input->changed);
        if (!reason && i >= frames->span.first) reason = add_change(frames, &shown, &room);
    }
    bytes_free(&room);
    memory_free(shown.pixels);
    return reason;
}

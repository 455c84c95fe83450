#include "playback.h"

#include "paintings.h"

#include <stdlib.h>
#include <string.h>

#if HAVE_LIBWEBP
#include <webp/mux.h>
#endif

clip play_with_webpx(const webpx_buffer *file) {
    clip frames = {0, 0, 0, NULL, NULL};
    webpx_anim *anim;
    webpx_frame frame;
    if (webpx_anim_open(file->data, file->size, NULL, &anim)) return frames;
    while (!webpx_anim_next(anim, &frame)) {
        frames.width = frame.width;
        frames.height = frame.height;
        clip_add(&frames, frame.pixels, frame.duration_ms);
    }
    webpx_anim_close(anim);
    return frames;
}

int canvas_is_close(const uint8_t *given, const uint8_t *shown, size_t size, playback_rules rules) {
    for (size_t i = 0; i < size; i++) {
        const int is_hidden = i % 4 != 3 && !given[i | 3] && !rules.counts_hidden_color;
        if (!is_hidden && abs(given[i] - shown[i]) > (i % 4 == 3 ? 0 : rules.most_error)) return 0;
    }
    return 1;
}

static const char *difference(const clip *given, const clip *played, playback_rules rules) {
    int64_t time = 0, total = 0;
    if (!played->count) return "the file does not play";
    if (played->width != given->width || played->height != given->height) return "the canvas has another size";
    if (given->count == 1 && played->count == 1)
        return canvas_is_close(given->canvases[0], played->canvases[0], canvas_size(given), rules)
                   ? NULL
                   : "the still differs";
    for (int i = 0; i < played->count; i++) total += played->durations[i];
    for (int i = 0; i < given->count; time += given->durations[i++]) {
        for (int is_end = 0; is_end < 2 && given->durations[i]; is_end++) {
            const uint8_t *shown = canvas_at(played, time + is_end * (given->durations[i] - 1));
            if (!shown || !canvas_is_close(given->canvases[i], shown, canvas_size(given), rules))
                return "a canvas differs";
        }
    }
    return time == total ? NULL : "the total time differs";
}

/* It is stricter than the players, and refuses a frame with alpha in a file without the flag. */
static int libwebps_muxer_refuses(const webpx_buffer *file) {
#if HAVE_LIBWEBP
    WebPMux *mux = WebPMuxCreate(&(WebPData){file->data, file->size}, 0);
    const int refuses = !mux;
    WebPMuxDelete(mux);
    return refuses;
#else
    (void)file;
    return 0;
#endif
}

const char *playback_fault(const clip *given, const webpx_buffer *file, playback_rules rules) {
    clip ours = play_with_webpx(file), theirs = play_with_libwebp(file->data, file->size);
    const char *fault = difference(given, &ours, rules);
    if (!fault && libwebps_muxer_refuses(file)) fault = "libwebp's muxer refuses it";
    if (!fault && HAVE_LIBWEBP && theirs.count != ours.count) fault = "libwebp plays another number of frames";
    for (int i = 0; i < theirs.count && !fault; i++)
        if (theirs.durations[i] != ours.durations[i] ||
            memcmp(theirs.canvases[i], ours.canvases[i], canvas_size(given)) != 0)
            fault = "libwebp plays it differently";
    clip_free(&ours);
    clip_free(&theirs);
    return fault;
}

static int field_at(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16;
}

frame_fields frame_at(const webpx_buffer *file, int index) {
    frame_fields fields = {0};
    for (size_t place = RIFF_HEADER_SIZE; place < file->size;) {
        const uint8_t *chunk = file->data + place, *payload = chunk + CHUNK_HEADER_SIZE;
        place += CHUNK_HEADER_SIZE + ((size_t)field_at(chunk + 4) + 1) / 2 * 2;
        if (memcmp(chunk, "ANMF", 4) != 0 || index--) continue;
        fields = (frame_fields){2 * field_at(payload),
                                2 * field_at(payload + 3),
                                field_at(payload + 6) + 1,
                                field_at(payload + 9) + 1,
                                field_at(payload + 12),
                                !(payload[15] & 2),
                                payload[15] & 1};
    }
    return fields;
}

clip draw_small_clip(rng *random, clip_kind kind) {
    static const painting scenes[] = {PAINT_PHOTO, PAINT_PHOTO, PAINT_CUTOUT, PAINT_TEXT};
    const int most = rng_between(random, 0, 5) ? 70 : 2;
    const int width = rng_between(random, 1, most), height = rng_between(random, 1, most);
    const picture scene = paint_picture(random, scenes[rng_between(random, 0, 3)], width, height);
    clip frames = draw_clip(random, kind, scene, rng_between(random, 2, 9));
    for (int i = 1; i < frames.count; i++)
        if (!rng_between(random, 0, 5)) memcpy(frames.canvases[i], frames.canvases[i - 1], canvas_size(&frames));
    free(scene.pixels);
    return frames;
}

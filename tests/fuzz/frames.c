/* webpx_read_frames on the input as a file, and webpx_write_frames on an edit of what it lists. */
#define _GNU_SOURCE /* NOLINT: for memmem */
#include "../support/ledger.h"
#include "../support/riff_writer.h"
#include "targets.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 12 };

/* Says whether the frame may have become one that must be refused. */
static int edit_frame(rng *random, webpx_coded_frame *frame) {
    frame->duration_ms = one_in(random, 2) ? 0 : rng_between(random, 0, 0xffffff);
    frame->blends = one_in(random, 2);
    frame->disposes = one_in(random, 2);
    if (!one_in(random, 8)) return 0;
    int *const fields[] = {&frame->area.x, &frame->area.y, &frame->area.width, &frame->area.height,
                           &frame->duration_ms};
    int *const field = fields[rng_between(random, 0, 4)];
    *field = one_in(random, 2) ? (int)rng_next(random) : *field + rng_between(random, -2, 2);
    if (one_in(random, 2)) frame->data.size = rng_next(random) % frame->data.size;
    return 1;
}

static const char *judge_copy(const webpx_coded_frame *frames, int count, const webpx_buffer *file) {
    webpx_coded_frame copies[MOST_FRAMES];
    webpx_info info;
    if (webpx_read_info(file->data, file->size, &info) || info.frame_count != count ||
        webpx_read_frames(file->data, file->size, copies, count))
        return "what was written cannot be read";
    for (int i = 0; i < count; i++) {
        const webpx_coded_frame *frame = frames + i, *copy = copies + i;
        if (memcmp(&frame->area, &copy->area, sizeof frame->area) != 0 || frame->duration_ms != copy->duration_ms ||
            (info.is_animated && (frame->blends != copy->blends || frame->disposes != copy->disposes)))
            return "a frame's fields were changed";
        if (copy->has_alpha && !info.has_alpha) return "the alpha flag is missing";
        for (const uint8_t *chunk = copy->data.data; chunk < copy->data.data + copy->data.size;) {
            const size_t size = (size_t)chunk[4] | (size_t)chunk[5] << 8 | (size_t)chunk[6] << 16;
            if (!memmem(frame->data.data, frame->data.size, chunk + CHUNK_HEADER_SIZE, size))
                return "a frame's data was changed";
            chunk += CHUNK_HEADER_SIZE + size + size % 2;
        }
    }
    return NULL;
}

static int plays(const uint8_t *data, size_t size) {
    const webpx_decode_options options = {.max_pixels = 1 << 12};
    webpx_anim *anim;
    webpx_frame frame;
    const webpx_error *error = webpx_anim_open(data, size, &options, &anim);
    while (!error) error = webpx_anim_next(anim, &frame);
    webpx_anim_close(anim);
    return error->code == WEBPX_END;
}

const char *fuzz_frames(const uint8_t *data, size_t size) {
    rng random = rng_from_tail(data, size);
    ledger accounts = {.filler = (uint8_t)rng_next(&random)};
    const webpx_encode_options options = {.allocator = ledger_allocator(&accounts), .exif = {data, size % 3}};
    webpx_coded_frame listed[MOST_FRAMES], frames[MOST_FRAMES];
    blob copies[MOST_FRAMES];
    webpx_info info;
    webpx_buffer file;
    int count = 0, is_edited = 0;
    const webpx_error *error = webpx_read_frames(data, size, listed, MOST_FRAMES);
    const int has_info = !webpx_read_info(data, size, &info);
    while (count < MOST_FRAMES && listed[count].data.data) count++;
    if (!error && has_info && count != info.frame_count) return "the frames are not those that were counted";
    if (error && error->code != WEBPX_BUFFER_TOO_SMALL && plays(data, size)) return "a file that plays is refused";
    if (!count || !has_info) return NULL;
    const int chosen = rng_between(&random, 1, MOST_FRAMES);
    for (int i = 0; i < chosen; i++) {
        frames[i] = listed[rng_between(&random, 0, count - 1)];
        is_edited |= edit_frame(&random, frames + i);
        copies[i] = blob_copy(frames[i].data.data, frames[i].data.size); /* so that a sanitizer sees where it ends */
        frames[i].data.data = copies[i].data;
    }
    error = webpx_write_frames(frames, chosen, info.width, info.height, &options, NULL, &file);
    const char *broken = error ? NULL : judge_copy(frames, chosen, &file);
    if (error && error->code != WEBPX_INVALID_DATA && !(is_edited && error->code == WEBPX_BAD_ARGUMENT))
        broken = error->message;
    for (int i = 0; i < chosen; i++) free(copies[i].data);
    webpx_buffer_free(&file);
    return broken ? broken : accounts.held ? "memory leaked" : NULL;
}

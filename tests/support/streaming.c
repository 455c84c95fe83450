#include "streaming.h"

#include "agreement.h"
#include "reference.h"
#include "riff_writer.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 64 };

static size_t screen_prepare(screen *viewer, int width, int height) {
    const size_t row_size = (size_t)width * (size_t)pixel_size_of(viewer->format), size = row_size * (size_t)height;
    if (!viewer->pixels.data) viewer->pixels = (blob){memset(must_alloc(size), 0x5a, size), size};
    return row_size;
}

int screen_take_rows(void *user, const webpx_rows *rows) {
    screen *viewer = user;
    const size_t row_size = screen_prepare(viewer, rows->width, rows->height);
    if (rows->y != viewer->next_row % rows->height || rows->count < 1 || rows->y + rows->count > rows->height) {
        viewer->broken = "the rows are out of order";
        return 1;
    }
    for (int i = 0; i < rows->count; i++)
        memcpy(viewer->pixels.data + (size_t)(rows->y + i) * row_size, rows->pixels + i * rows->stride, row_size);
    viewer->next_row = rows->y + rows->count;
    return 0;
}

void screen_update(screen *viewer, const webpx_frame *frame) {
    const webpx_rect changed = frame->changed;
    const size_t pixel_size = (size_t)pixel_size_of(viewer->format), left = (size_t)changed.x * pixel_size;
    if (!frame->pixels) return;
    const size_t row_size = screen_prepare(viewer, frame->width, frame->height);
    if ((changed.x | changed.y | changed.width | changed.height) < 0 || changed.x + changed.width > frame->width ||
        changed.y + changed.height > frame->height) {
        viewer->broken = "the changed rectangle leaves the picture";
        return;
    }
    for (int y = 0; y < frame->height; y++) {
        const uint8_t *from = frame->pixels + y * frame->stride;
        uint8_t *to = viewer->pixels.data + (size_t)y * row_size;
        if (y >= changed.y && y < changed.y + changed.height)
            memcpy(to + left, from + left, (size_t)changed.width * pixel_size);
        if (memcmp(to, from, row_size) != 0) viewer->broken = "pixels changed outside the changed rectangle";
    }
}

typedef struct recording {
    webpx_frame frames[MOST_FRAMES];
    blob pixels[MOST_FRAMES];
    int count;
    int has_opened;
    const webpx_error *error; /* NULL: there are more frames than room */
} recording;

static void record(recording *whole, blob file, webpx_decode_options options) {
    screen viewer = {.format = options.format};
    webpx_anim *anim;
    options.rows = NULL;
    options.progress = NULL;
    options.allocator = (webpx_allocator){0};
    options.max_memory = 0;
    options.allow_truncated = 1;
    whole->error = webpx_anim_open(file.data, file.size, &options, &anim);
    whole->has_opened = !whole->error;
    for (whole->count = 0; !whole->error && whole->count < MOST_FRAMES; whole->count++) {
        whole->error = webpx_anim_next(anim, &whole->frames[whole->count]);
        if (whole->error) break;
        screen_update(&viewer, &whole->frames[whole->count]);
        whole->pixels[whole->count] = blob_copy(viewer.pixels.data, viewer.pixels.size);
    }
    webpx_anim_close(anim);
    free(viewer.pixels.data);
}

/* The valid rows must be the finished frame's, and in a still picture the others zero. */
static const char *compare_frame(const recording *whole, const webpx_frame *frame, const screen *viewer, int flip,
                                 int is_still) {
    if (frame->index >= whole->count || !frame->width || (!frame->pixels && !frame->valid_rows)) return NULL;
    const webpx_frame *expected = &whole->frames[frame->index];
    if (frame->width != expected->width || frame->height != expected->height ||
        frame->duration_ms != expected->duration_ms || frame->timestamp_ms != expected->timestamp_ms)
        return "a frame's size or time differs from one call's";
    if (frame->valid_rows > expected->valid_rows) return "the stream claims more rows than one call gives";
    const size_t row_size = viewer->pixels.size / (size_t)frame->height;
    for (int y = 0; y < frame->height; y++) {
        const size_t offset = (size_t)(flip ? frame->height - 1 - y : y) * row_size;
        const uint8_t *row = viewer->pixels.data + offset;
        if (y < frame->valid_rows && memcmp(row, whole->pixels[frame->index].data + offset, row_size) != 0)
            return "the pixels differ from one call's";
        if (y >= frame->valid_rows && is_still && frame->pixels && (*row || memcmp(row, row + 1, row_size - 1) != 0))
            return "a row that has not arrived is not zero";
    }
    return NULL;
}

static int bytes_equal(webpx_bytes a, webpx_bytes b) {
    return a.size == b.size && (!a.size || !memcmp(a.data, b.data, a.size));
}

static const char *compare_info(const webpx_stream *stream, const uint8_t *file, size_t size) {
    webpx_info ours, whole;
    if (webpx_stream_info(stream, &ours) != webpx_read_info(file, size, &whole)) return "the info's error differs";
    if (memcmp(&ours, &whole, offsetof(webpx_info, background) + sizeof ours.background) != 0 ||
        ours.orientation != whole.orientation || !bytes_equal(ours.icc, whole.icc) ||
        !bytes_equal(ours.exif, whole.exif) || !bytes_equal(ours.xmp, whole.xmp))
        return "the info differs from one call's";
    return NULL;
}

/* A stream meets faults in the file's order, and one call meets those of the container first. */
static const char *compare_endings(const recording *whole, const webpx_error *error, int frames, int is_complete,
                                   int is_animated) {
    if (!is_complete && error->code == WEBPX_TRUNCATED) return NULL;
    if (!whole->has_opened && is_animated && error->code != WEBPX_END && error->code != WEBPX_TRUNCATED) return NULL;
    if (!whole->error) return frames >= whole->count ? NULL : "the stream ended early";
    if (error != whole->error) return "the error differs from one call's";
    return frames == whole->count ? NULL : "the number of frames differs from one call's";
}

static int is_hindrance(const webpx_error *error) {
    return error && (error->code == WEBPX_OUT_OF_MEMORY || error->code == WEBPX_CANCELLED ||
                     strstr(error->message, "max_memory"));
}

static const char *play_stream(webpx_stream *stream, blob file, const recording *whole, screen *viewer, int flip,
                               rng *random, int longest, const webpx_error **last) {
    const int is_animated = file.size > 20 && !memcmp(file.data + 12, "VP8X", 4) && file.data[20] & FLAG_ANIMATION;
    const char *broken = NULL;
    size_t appended = 0;
    int frames = 0, valid_rows = 0;
    for (webpx_frame frame; !broken;) {
        *last = webpx_stream_next(stream, &frame);
        screen_update(viewer, &frame);
        if (viewer->broken) return viewer->broken;
        if (is_hindrance(*last)) return NULL;
        if (*last && (*last)->code != WEBPX_TRUNCATED) break;
        if (frame.width && (frame.index != frames || frame.valid_rows < valid_rows)) return "the stream went back";
        if (!*last && frame.valid_rows != frame.height) return "a complete frame lacks rows";
        broken = compare_frame(whole, &frame, viewer, flip, !is_animated);
        valid_rows = *last ? frame.valid_rows : 0;
        frames += !*last;
        if (*last && appended == file.size) break;
        while ((*last || !rng_between(random, 0, 3)) && appended < file.size && !broken) {
            size_t size = (size_t)rng_between(random, 1, longest);
            if (size > file.size - appended) size = file.size - appended;
            const blob piece = blob_copy(file.data + appended, size);
            const webpx_error *error = webpx_stream_append(stream, piece.data, size);
            free(piece.data);
            if (is_hindrance(error)) return *last = error, NULL;
            appended += size;
            if (!rng_between(random, 0, 7)) broken = compare_info(stream, file.data, appended);
            if (rng_between(random, 0, 7)) break;
        }
    }
    if (broken) return broken;
    if (appended < file.size && is_hindrance(webpx_stream_append(stream, file.data + appended, file.size - appended)))
        return NULL;
    broken = compare_info(stream, file.data, file.size);
    const int is_complete = file.size >= RIFF_HEADER_SIZE && file.size >= riff_declared_size(file);
    return broken ? broken : compare_endings(whole, *last, frames, is_complete, is_animated);
}

const char *stream_agrees(blob file, webpx_decode_options options, rng *random, int longest, const webpx_error **last) {
    screen viewer = {.format = options.format};
    webpx_stream *stream;
    recording *whole = must_alloc(sizeof *whole);
    /* One call lets a damaged picture read on past the RIFF's end, for which a stream cannot know to wait. */
    if (file.size >= RIFF_HEADER_SIZE && riff_declared_size(file) >= RIFF_HEADER_SIZE &&
        file.size > riff_declared_size(file))
        file.size = (size_t)riff_declared_size(file);
    if (options.rows) {
        options.rows = screen_take_rows;
        options.rows_user = &viewer;
        options.flip = 0;
        options.dst = NULL;
        options.dst_stride = 0;
    }
    record(whole, file, options);
    *last = webpx_stream_open(&options, &stream);
    const char *broken = *last ? NULL : play_stream(stream, file, whole, &viewer, options.flip, random, longest, last);
    webpx_stream_close(stream);
    for (int i = 0; i < whole->count; i++) free(whole->pixels[i].data);
    free(whole);
    free(viewer.pixels.data);
    return broken;
}

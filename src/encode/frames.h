/* Writes a file of frames that are coded already. */
#ifndef WEBPXI_ENCODE_FRAMES_H
#define WEBPXI_ENCODE_FRAMES_H

#include "../base/rectangle.h"
#include "../container/frames.h"
#include "file.h"

WEBPXI_BEGIN_COMPACT

static inline int webpxi_dst_overlaps(const webpx_encode_options *options, webpx_bytes bytes) {
    const uintptr_t dst = (uintptr_t)options->dst, start = (uintptr_t)bytes.data;
    return dst && bytes.size && (dst < start ? start - dst < options->dst_size : dst - start < bytes.size);
}

/* For a call that copies these bytes, and the metadata, to the file. */
WEBPXI_NOINLINE const webpx_error *webpxi_check_dst_apart(const webpx_encode_options *options, webpx_bytes copied) {
    const webpx_bytes *const sources[] = {&copied, &options->icc, &options->exif, &options->xmp};
    for (int i = 0; i < 4; i++)
        if (webpxi_dst_overlaps(options, *sources[i]))
            WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst overlaps the pictures or the metadata that are copied to it");
    return webpxi_check_dst(options);
}

static inline const webpx_error *webpxi_check_loop_count(int loop_count) {
    if (loop_count < 0 || loop_count > WEBPXI_MAX_LOOP_COUNT)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "loop_count must be 1 to 65535, or 0 to play for ever");
    return NULL;
}

/* Writes all but the ANMF chunks, of `size` bytes, which go to *place unless that is NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_new_animation_write(webpxi_new_file *file, const webpx_anim_options *options,
                                                              int has_alpha, uint64_t size, uint8_t **place) {
    uint8_t anim[WEBPXI_ANIM_PAYLOAD];
    webpxi_new_chunk body[2];
    webpxi_fill_anim(anim, options->background, options->loop_count);
    body[0] = webpxi_new_chunk_of("ANIM", anim, sizeof anim);
    body[1] = webpxi_new_chunk_of(NULL, NULL, size);
    const webpx_error *error =
        webpxi_new_file_write(file, WEBPXI_ANIMATION_FLAG | (has_alpha ? WEBPXI_ALPHA_FLAG : 0), body, 2);
    *place = body[1].place;
    return error;
}

/* Checks a frame, and gives its ALPH chunk, which may be left out, and its picture's. */
WEBPXI_NOINLINE const webpx_error *webpxi_split_frame(const webpxi_new_file *file, const webpx_coded_frame *frame,
                                                      webpxi_new_chunk chunks[2], int *has_alpha) {
    const webpx_rect area = frame->area;
    webpxi_coded_frame found;
    webpxi_feed feed;
    if (!frame->data.data) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "a frame's data is NULL");
    WEBPXI_TRY(webpxi_check_dst_apart(&file->options, frame->data));
    if (area.x < 0 || area.y < 0 || area.width > file->width - area.x || area.height > file->height - area.y)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "a frame reaches outside the canvas");
    if ((area.x | area.y) % 2) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "a frame is at an odd offset: x and y must be even");
    if (frame->duration_ms < 0 || frame->duration_ms > WEBPXI_MAX_DURATION)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "a frame's duration must be 0 to 16777215 ms");
    if (webpxi_find_lone_frame(frame->data, &feed, &found) || !webpxi_frame_holds_its_header(&found) ||
        (found.alpha_start && found.alpha_start == found.alpha_end))
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame's data is no picture: it must be a whole VP8L chunk, or a whole VP8 "
                                        "chunk after an ALPH or none");
    if (found.area.width != area.width || found.area.height != area.height)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame's picture has another size than its area");
    const webpx_bytes picture = webpxi_feed_bytes(&feed, found.start, found.chunk_end);
    chunks[1] = webpxi_new_chunk_of(found.is_lossless ? "VP8L" : "VP8 ", picture.data, picture.size);
    chunks[0] = webpxi_new_chunk_of("ALPH", NULL, 0);
    if (found.alpha_start && !found.is_lossless) {
        chunks[0].payload = feed.data + (size_t)(found.alpha_start - feed.start);
        chunks[0].size = found.alpha_end - found.alpha_start;
    }
    *has_alpha |= found.has_alpha;
    return NULL;
}

static inline const webpx_error *webpxi_join_frames(webpxi_new_file *file, const webpx_coded_frame *frames, int count,
                                                    const webpx_anim_options *options) {
    webpx_rect clear = webpxi_rect_of(0, 0, file->width, file->height);
    webpxi_new_chunk chunks[2];
    uint64_t size = 0;
    uint8_t *place;
    int has_alpha = 0;
    if (count < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "there are no frames");
    if (!frames) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "frames is NULL");
    if (WEBPXI_MAX(file->width, file->height) > WEBPXI_MAX_CANVAS_SIDE ||
        (uint64_t)file->width * (uint64_t)file->height > UINT32_MAX)
        WEBPXI_FAIL(WEBPX_LIMIT, "a canvas is at most 16777216 pixels a side, and under 2^32 in all");
    WEBPXI_TRY(webpxi_check_loop_count(options->loop_count));
    for (const webpx_coded_frame *frame = frames; frame < frames + count; frame++) {
        WEBPXI_TRY(webpxi_split_frame(file, frame, chunks, &has_alpha));
        size = WEBPXI_MIN(size, WEBPXI_MAX_FILE_SIZE) + webpxi_anmf_size(chunks, 2);
        /* Opaque frames make a transparent canvas, too, if they do not cover what was cleared. */
        const webpx_rect covered = webpxi_rect_intersection(clear, frame->area);
        const int covers = covered.width == clear.width && covered.height == clear.height;
        if (count == 1 && covers && !frame->duration_ms)
            return webpxi_new_file_write(file, has_alpha ? WEBPXI_ALPHA_FLAG : 0, chunks, 2);
        has_alpha |= !covers;
        clear = frame->disposes ? frame->area : webpxi_rect_of(0, 0, 0, 0);
    }
    WEBPXI_TRY(webpxi_new_animation_write(file, options, has_alpha, size, &place));
    for (const webpx_coded_frame *frame = frames; place && frame < frames + count; frame++) {
        WEBPXI_TRY(webpxi_split_frame(file, frame, chunks, &has_alpha));
        place = webpxi_write_anmf(frame, chunks, 2, place);
    }
    return NULL;
}

WEBPX_API const webpx_error *webpx_write_frames(const webpx_coded_frame *frames, int count, int width, int height,
                                                const webpx_encode_options *options,
                                                const webpx_anim_options *anim_options, webpx_buffer *out) {
    static const webpx_anim_options defaults = {WEBPX_ANIM_LOSSLESS, 0, 0, 0, 0};
    webpxi_new_file file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    const webpx_error *error = webpxi_new_file_open(&file, width, height, options);
    if (!error) error = webpxi_join_frames(&file, frames, count, anim_options ? anim_options : &defaults);
    return webpxi_new_file_close(&file, error, out);
}

WEBPXI_END_COMPACT

#endif

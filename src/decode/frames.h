/* The entry point that lists a file's frames as they are stored. */
#ifndef WEBPXI_DECODE_FRAMES_H
#define WEBPXI_DECODE_FRAMES_H

#include "../container/frames.h"

WEBPXI_BEGIN_COMPACT

static inline void webpxi_describe_frame(const webpxi_riff *riff, const webpxi_coded_frame *frame,
                                         webpx_coded_frame *out) {
    const uint64_t payload = frame->alpha_start && !frame->is_lossless ? frame->alpha_start : frame->start;
    /* A bare picture has no chunk header. */
    const uint64_t start = payload == WEBPXI_RIFF_START ? payload : payload - WEBPXI_CHUNK_START;
    out->data = webpxi_feed_bytes(&riff->file, start, WEBPXI_MIN(riff->place, riff->end));
    out->area = frame->area;
    out->duration_ms = frame->duration_ms;
    out->blends = frame->blends;
    out->disposes = frame->is_disposed;
    out->is_key = frame->is_key;
    out->is_lossless = frame->is_lossless;
    out->has_alpha = frame->has_alpha;
}

WEBPX_API const webpx_error *webpx_read_frames(const void *file, size_t size, webpx_coded_frame *frames, int capacity) {
    webpxi_frame_finder finder;
    webpxi_coded_frame frame;
    if (capacity < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the capacity must not be negative");
    if (capacity && !frames) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "frames is NULL");
    if (capacity) memset(frames, 0, (size_t)capacity * sizeof *frames);
    WEBPXI_TRY(webpxi_find_canvas(file, size, &finder));
    do {
        WEBPXI_TRY(webpxi_find_frame(&finder, &frame));
        if (!frame.start) break;
        if (!webpxi_frame_is_whole(&frame, &finder.riff.file)) return webpxi_file_is_cut_short();
        if (frame.index == capacity) WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the file has more frames than the capacity");
        webpxi_describe_frame(&finder.riff, &frame, frames + frame.index);
    } while (finder.info.is_animated);
    return NULL;
}

WEBPXI_END_COMPACT

#endif

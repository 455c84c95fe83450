/* Finds a file's canvas, frames and metadata, without decoding any. A still picture is one frame. */
#ifndef WEBPXI_DECODE_FRAMES_H
#define WEBPXI_DECODE_FRAMES_H

#include "../container/format.h"
#include "../container/read.h"
#include "../vp8/decode/header.h"
#include "../vp8l/format.h"

typedef struct webpxi_coded_frame {
    webpx_bytes picture; /* as far as its decoder may read; data is NULL when there is no frame left */
    webpx_bytes alpha;   /* data is NULL without an ALPH chunk */
    int is_lossless, has_alpha;
    int is_whole; /* all of its chunk is in the file */
    webpx_rect area;
    int duration_ms, blends, is_disposed;
} webpxi_coded_frame;

/* A copy goes on from the same place. */
typedef struct webpxi_frame_finder {
    webpxi_riff riff;
    webpx_info info; /* of all that has been passed; the width is 0 until it is known */
    int has_loop_count;
    int is_past_frames; /* metadata has followed a frame, so damage from here on may be the metadata's */
} webpxi_frame_finder;

/* For a chunk whose first `needed` bytes must be there. */
static inline const webpx_error *webpxi_check_chunk(const webpxi_chunk *chunk, size_t needed) {
    if (chunk->overruns) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a chunk runs past the end of the RIFF");
    if (chunk->size < needed) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a chunk is too short for its header");
    return chunk->payload.size < needed ? webpxi_file_is_cut_short() : NULL;
}

static inline const webpx_error *webpxi_find_canvas(const void *file, size_t size, webpxi_frame_finder *finder) {
    webpx_info *info = &finder->info;
    webpxi_chunk chunk;
    memset(finder, 0, sizeof *finder);
    WEBPXI_TRY(webpxi_riff_open(file, size, &finder->riff));
    webpxi_riff after = finder->riff;
    if (!webpxi_riff_next(&after, &chunk) || !webpxi_chunk_is(&chunk, "VP8X")) return NULL;
    WEBPXI_TRY(webpxi_check_chunk(&chunk, 10));
    const uint8_t *fields = chunk.payload.data;
    const uint32_t width = webpxi_load_le24(fields + 4) + 1, height = webpxi_load_le24(fields + 7) + 1;
    if ((uint64_t)width * height > UINT32_MAX) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the canvas has 2^32 pixels or more");
    info->width = (int)width;
    info->height = (int)height;
    info->has_alpha = (fields[0] & WEBPXI_ALPHA_FLAG) != 0;
    info->is_animated = (fields[0] & WEBPXI_ANIMATION_FLAG) != 0;
    finder->riff = after;
    return NULL;
}

static inline const webpx_error *webpxi_read_lossless_header(webpxi_coded_frame *frame) {
    const uint8_t *header = frame->picture.data;
    if (frame->picture.size < WEBPXI_VP8L_HEADER_SIZE) WEBPXI_FAIL(WEBPX_TRUNCATED, "the lossless header is cut short");
    if (header[0] != WEBPXI_VP8L_SIGNATURE) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the lossless signature is missing");
    const uint32_t fields = webpxi_load_le32(header + 1);
    if (fields >> 29) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the lossless version is not 0");
    frame->area.width = (int)(fields % WEBPXI_VP8L_MAX_SIDE) + 1;
    frame->area.height = (int)(fields / WEBPXI_VP8L_MAX_SIDE % WEBPXI_VP8L_MAX_SIDE) + 1;
    frame->has_alpha = fields >> 28 || frame->alpha.data;
    return NULL;
}

static inline const webpx_error *webpxi_read_lossy_header(webpxi_coded_frame *frame) {
    webpx_vp8_header header;
    WEBPXI_TRY(webpxi_vp8_read_tag(frame->picture.data, frame->picture.size, &header));
    frame->area.width = header.width;
    frame->area.height = header.height;
    frame->has_alpha = frame->alpha.data != NULL;
    return NULL;
}

/* More bytes cannot help a frame whose chunk is all there. */
static inline const webpx_error *webpxi_judge_short_frame(const webpxi_coded_frame *frame, const webpx_error *error) {
    if (!error || error->code != WEBPX_TRUNCATED || !frame->is_whole) return error;
    WEBPXI_FAIL(WEBPX_INVALID_DATA, "the picture's chunk is whole, but its data ends before the picture does");
}

static inline const webpx_error *webpxi_accept_frame(webpx_info *info, webpxi_coded_frame *frame) {
    const webpx_rect *area = &frame->area;
    WEBPXI_TRY(webpxi_judge_short_frame(frame, frame->is_lossless ? webpxi_read_lossless_header(frame)
                                                                  : webpxi_read_lossy_header(frame)));
    if (!info->is_animated) {
        if (info->width && (info->width != area->width || info->height != area->height))
            WEBPXI_FAIL(WEBPX_INVALID_DATA, "the canvas size differs from the picture's");
        info->width = area->width;
        info->height = area->height;
        /* libwebp lets a lossless picture's own hint overrule the flag. */
        info->has_alpha = frame->has_alpha || (info->has_alpha && !frame->is_lossless);
    } else if (area->x + area->width > info->width || area->y + area->height > info->height) {
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame reaches outside the canvas");
    }
    info->is_lossless = frame->is_lossless && (info->is_lossless || !info->frame_count);
    info->frame_count++;
    return NULL;
}

static inline const webpx_error *webpxi_take_picture_chunk(webpxi_frame_finder *finder, const webpxi_chunk *chunk,
                                                           webpxi_coded_frame *frame) {
    const webpx_bytes file = finder->riff.file;
    const size_t left = file.size - (size_t)(chunk->payload.data - file.data);
    WEBPXI_TRY(webpxi_check_chunk(chunk, 0));
    /* libwebp lets a frame's data run on into the pad byte, and a still picture's to the end of the file. */
    frame->picture.data = chunk->payload.data;
    frame->picture.size = finder->info.is_animated ? WEBPXI_MIN(left, chunk->payload.size + chunk->size % 2) : left;
    frame->is_lossless = webpxi_chunk_is(chunk, "VP8L");
    frame->is_whole = webpxi_chunk_is_whole(chunk);
    finder->is_past_frames = 0;
    return webpxi_accept_frame(&finder->info, frame);
}

/* libwebp also opens a picture that follows the RIFF header with no chunk header of its own. */
static inline int webpxi_take_bare_picture(webpxi_frame_finder *finder, webpxi_coded_frame *frame) {
    webpxi_riff *riff = &finder->riff;
    const uint8_t *data = riff->file.data + 12;
    if (riff->place != 12 || riff->file.size < 20 || !memcmp(data, "VP8", 3)) return 0;
    frame->is_lossless = data[0] == WEBPXI_VP8L_SIGNATURE;
    if (!frame->is_lossless && memcmp(data + 3, "\x9d\x01\x2a", 3) != 0) return 0;
    frame->picture.data = data;
    frame->picture.size = riff->file.size - 12;
    frame->is_whole = riff->file.size >= riff->end;
    riff->place = WEBPXI_MIN(riff->end, (uint64_t)riff->file.size);
    return 1;
}

/* The frame's own chunks are then met like any others, and its bitstream gives its size: both as in libwebp. */
static inline const webpx_error *webpxi_enter_frame(webpxi_riff *riff, const webpxi_chunk *chunk,
                                                    webpxi_coded_frame *frame) {
    enum { WEBPXI_ANMF_HEADER_SIZE = 16, WEBPXI_DISPOSE_FLAG = 1, WEBPXI_NO_BLEND_FLAG = 2 };
    const uint8_t *fields = chunk->payload.data;
    if (frame->alpha.data) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame has alpha but no picture");
    WEBPXI_TRY(webpxi_check_chunk(chunk, WEBPXI_ANMF_HEADER_SIZE));
    frame->area.x = 2 * (int)webpxi_load_le24(fields);
    frame->area.y = 2 * (int)webpxi_load_le24(fields + 3);
    frame->duration_ms = (int)webpxi_load_le24(fields + 12);
    frame->is_disposed = fields[15] & WEBPXI_DISPOSE_FLAG;
    frame->blends = !(fields[15] & WEBPXI_NO_BLEND_FLAG);
    riff->place = (uint64_t)(fields - riff->file.data) + WEBPXI_ANMF_HEADER_SIZE;
    return NULL;
}

static inline void webpxi_note_chunk(webpxi_frame_finder *finder, const webpxi_chunk *chunk) {
    webpx_info *info = &finder->info;
    webpx_bytes *metadata = webpxi_chunk_is(chunk, "ICCP")   ? &info->icc
                            : webpxi_chunk_is(chunk, "EXIF") ? &info->exif
                            : webpxi_chunk_is(chunk, "XMP ") ? &info->xmp
                                                             : NULL;
    if (metadata && info->frame_count) finder->is_past_frames = 1;
    if (metadata && !metadata->size && chunk->size && webpxi_chunk_is_whole(chunk)) *metadata = chunk->payload;
    if (info->is_animated && !finder->has_loop_count && webpxi_chunk_is(chunk, "ANIM") && chunk->payload.size >= 5) {
        const uint8_t *fields = chunk->payload.data;
        const size_t left = finder->riff.file.size - (size_t)(fields - finder->riff.file.data);
        if (left < 6) return;
        info->background = webpxi_load_le32(fields);
        info->loop_count = (int)webpxi_load_le16(fields + 4);
        finder->has_loop_count = 1;
    }
}

/* Goes past the next frame, or to the end of the file. */
static inline const webpx_error *webpxi_find_frame(webpxi_frame_finder *finder, webpxi_coded_frame *frame) {
    const webpx_info *info = &finder->info;
    const int has_its_picture = !info->is_animated && info->frame_count;
    int in_frame = !info->is_animated && !info->frame_count;
    webpxi_chunk chunk;
    memset(frame, 0, sizeof *frame);
    if (webpxi_take_bare_picture(finder, frame)) return webpxi_accept_frame(&finder->info, frame);
    while (webpxi_riff_next(&finder->riff, &chunk)) {
        if (info->is_animated && webpxi_chunk_is(&chunk, "ANMF")) {
            WEBPXI_TRY(webpxi_enter_frame(&finder->riff, &chunk, frame));
            in_frame = 1;
        } else if (in_frame && (webpxi_chunk_is(&chunk, "VP8 ") || webpxi_chunk_is(&chunk, "VP8L"))) {
            return webpxi_take_picture_chunk(finder, &chunk, frame);
        } else {
            if (in_frame && webpxi_chunk_is(&chunk, "ALPH")) frame->alpha = chunk.payload;
            webpxi_note_chunk(finder, &chunk);
            if (!has_its_picture && !finder->is_past_frames) WEBPXI_TRY(webpxi_check_chunk(&chunk, 0));
        }
    }
    if (webpxi_riff_is_cut_short(&finder->riff)) return webpxi_file_is_cut_short();
    if (frame->alpha.data) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame has alpha but no picture");
    if (!info->frame_count) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the file holds no picture");
    return NULL;
}

/* Describes the rest of the file. After WEBPX_TRUNCATED, *info covers what is there. */
static inline const webpx_error *webpxi_survey(webpxi_frame_finder finder, webpx_info *info) {
    webpxi_coded_frame frame;
    const webpx_error *error;
    do error = webpxi_find_frame(&finder, &frame);
    while (!error && frame.picture.data);
    *info = finder.info;
    info->is_complete = !error;
    return error;
}

#endif

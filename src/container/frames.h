/* Finds a file's canvas, frames and metadata, without decoding any. A still picture is one frame. */
#ifndef WEBPXI_CONTAINER_FRAMES_H
#define WEBPXI_CONTAINER_FRAMES_H

#include "../vp8/tag.h"
#include "../vp8l/format.h"
#include "exif.h"
#include "format.h"
#include "read.h"

/* Its bytes are given as places in the file. */
typedef struct webpxi_coded_frame {
    uint64_t start;                  /* of the picture's data; 0 when there is no frame left */
    uint64_t chunk_end;              /* as declared */
    uint64_t limit;                  /* how far its decoder may read */
    uint64_t last_end;               /* once the file is this long, no more of it is expected to help */
    uint64_t alpha_start, alpha_end; /* 0 without an ALPH chunk */
    int may_be_cut;                  /* it has no container, so nothing says where it ends */
    int is_lossless, has_alpha;
    webpx_rect area;
    int index, duration_ms, blends, is_disposed;
    int starts_clear; /* the frames before it leave the canvas transparent black, by their headers alone */
    int is_key;       /* it owes nothing to those frames */
    int leaves_clear;
    int64_t timestamp_ms;
} webpxi_coded_frame;

/* A copy goes on from the same place, and so does one that gave WEBPX_TRUNCATED, once its riff has more bytes. */
typedef struct webpxi_frame_finder {
    webpxi_riff riff;
    webpx_info info;            /* of all that has been passed; the width is 0 until it is known */
    webpxi_coded_frame pending; /* what the chunks so far say of the next frame */
    int is_in_frame;            /* a picture may come */
    int has_loop_count;
    int is_past_frames; /* metadata has followed a frame, so damage from here on may be the metadata's */
} webpxi_frame_finder;

static inline int webpxi_frame_is_whole(const webpxi_coded_frame *frame, const webpxi_feed *file) {
    return file->end >= frame->chunk_end;
}

static inline int webpxi_frame_has_all_bytes(const webpxi_coded_frame *frame, const webpxi_feed *file) {
    return file->end >= frame->last_end;
}

/* The first byte that the finder, or the frame that it is about to find, will read. */
static inline uint64_t webpxi_finder_first_needed(const webpxi_frame_finder *finder) {
    return finder->pending.alpha_start ? finder->pending.alpha_start : finder->riff.place;
}

WEBPXI_BEGIN_COMPACT

/* For a chunk whose first `needed` bytes must be there. */
WEBPXI_NOINLINE const webpx_error *webpxi_check_chunk(const webpxi_chunk *chunk, size_t needed) {
    if (chunk->overruns) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a chunk runs past the end of the RIFF");
    if (chunk->size < needed) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a chunk is too short for its header");
    return chunk->payload.size < needed ? webpxi_file_is_cut_short() : NULL;
}

WEBPXI_NOINLINE const webpx_error *webpxi_find_canvas(const void *file, size_t size, webpxi_frame_finder *finder) {
    webpx_info *info = &finder->info;
    webpxi_chunk chunk;
    memset(finder, 0, sizeof *finder);
    WEBPXI_TRY(webpxi_riff_open(file, size, &finder->riff));
    webpxi_riff after = finder->riff;
    if (!webpxi_riff_next(&after, &chunk)) return webpxi_file_is_cut_short();
    finder->is_in_frame = finder->pending.starts_clear = 1;
    info->orientation = 1;
    if (!webpxi_chunk_is(&chunk, "VP8X")) return NULL;
    WEBPXI_TRY(webpxi_check_chunk(&chunk, WEBPXI_VP8X_PAYLOAD));
    const uint8_t *fields = chunk.payload.data;
    const uint32_t width = webpxi_load_le24(fields + 4) + 1, height = webpxi_load_le24(fields + 7) + 1;
    if ((uint64_t)width * height > UINT32_MAX) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the canvas has 2^32 pixels or more");
    info->width = (int)width;
    info->height = (int)height;
    info->has_alpha = (fields[0] & WEBPXI_ALPHA_FLAG) != 0;
    info->is_animated = (fields[0] & WEBPXI_ANIMATION_FLAG) != 0;
    finder->is_in_frame = !info->is_animated;
    finder->riff = after;
    return NULL;
}

static inline const webpx_error *webpxi_read_lossless_header(webpxi_coded_frame *frame, webpx_bytes data) {
    if (data.size < WEBPXI_VP8L_HEADER_SIZE) WEBPXI_FAIL(WEBPX_TRUNCATED, "the lossless header is cut short");
    if (data.data[0] != WEBPXI_VP8L_SIGNATURE) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the lossless signature is missing");
    const uint32_t fields = webpxi_load_le32(data.data + 1);
    if (fields >> 29) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the lossless version is not 0");
    frame->area.width = (int)(fields % WEBPXI_VP8L_MAX_SIDE) + 1;
    frame->area.height = (int)(fields / WEBPXI_VP8L_MAX_SIDE % WEBPXI_VP8L_MAX_SIDE) + 1;
    frame->has_alpha = fields >> 28 || frame->alpha_start;
    return NULL;
}

static inline const webpx_error *webpxi_read_lossy_header(webpxi_coded_frame *frame, webpx_bytes data) {
    webpx_vp8_header header;
    WEBPXI_TRY(webpxi_vp8_read_tag(data, frame->chunk_end - frame->start, &header));
    frame->area.width = header.width;
    frame->area.height = header.height;
    frame->has_alpha = frame->alpha_start != 0;
    return NULL;
}

WEBPXI_NOINLINE const webpx_error *webpxi_judge_short_frame(const webpxi_coded_frame *frame, const webpxi_feed *file,
                                                            const webpx_error *error) {
    if (!webpxi_is_truncation(error) || !webpxi_frame_has_all_bytes(frame, file) || frame->may_be_cut) return error;
    WEBPXI_FAIL(WEBPX_INVALID_DATA, "the picture's chunk is whole, but its data ends before the picture does");
}

/* libwebp lets a frame's data run on into the pad byte, and a still picture's to the end of the file. */
WEBPXI_NOINLINE const webpx_error *webpxi_take_picture(webpxi_frame_finder *finder, uint64_t start, int is_lossless,
                                                       webpxi_coded_frame *frame) {
    const webpxi_riff *riff = &finder->riff;
    const webpx_rect *area = &frame->area;
    webpx_info *info = &finder->info;
    *frame = finder->pending;
    frame->start = start;
    frame->chunk_end = riff->passed;
    frame->limit = info->is_animated ? riff->place : UINT64_MAX;
    frame->last_end = WEBPXI_MIN(frame->limit, riff->end);
    frame->is_lossless = is_lossless;
    frame->index = info->frame_count;
    const webpx_bytes data = webpxi_feed_bytes(&riff->file, start, frame->limit);
    WEBPXI_TRY(webpxi_judge_short_frame(frame, &riff->file,
                                        is_lossless ? webpxi_read_lossless_header(frame, data)
                                                    : webpxi_read_lossy_header(frame, data)));
    if (!info->is_animated) {
        if (info->width && (info->width != area->width || info->height != area->height))
            WEBPXI_FAIL(WEBPX_INVALID_DATA, "the canvas size differs from the picture's");
        info->width = area->width;
        info->height = area->height;
        /* libwebp lets a lossless picture's own hint overrule the flag. */
        info->has_alpha = frame->has_alpha || (info->has_alpha && !is_lossless);
    } else if (area->x + area->width > info->width || area->y + area->height > info->height) {
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame reaches outside the canvas");
    }
    const int fills_canvas = area->width == info->width && area->height == info->height;
    frame->is_key = frame->starts_clear || (fills_canvas && !(frame->has_alpha && frame->blends));
    frame->leaves_clear = frame->is_disposed && (frame->starts_clear || fills_canvas);
    info->is_lossless = is_lossless && (info->is_lossless || !info->frame_count);
    info->frame_count++;
    memset(&finder->pending, 0, sizeof finder->pending);
    finder->pending.starts_clear = frame->leaves_clear;
    finder->pending.timestamp_ms = frame->timestamp_ms + frame->duration_ms;
    finder->is_in_frame = finder->is_past_frames = 0;
    return NULL;
}

/* libwebp also opens a picture that follows the RIFF header with no chunk header of its own. */
static inline int webpxi_is_bare_picture(const uint8_t *first_eight_bytes) {
    const uint8_t *data = first_eight_bytes;
    return data[0] == WEBPXI_VP8L_SIGNATURE ||
           (memcmp(data, "VP8", 3) != 0 && !memcmp(data + 3, webpxi_vp8_signature, sizeof webpxi_vp8_signature));
}

/* The frame's own chunks are then met like any others, and its bitstream gives its size: both as in libwebp. */
static inline const webpx_error *webpxi_enter_frame(webpxi_frame_finder *finder, const webpxi_chunk *chunk,
                                                    uint64_t start) {
    webpxi_coded_frame *frame = &finder->pending;
    const uint8_t *fields = chunk->payload.data;
    if (frame->alpha_start) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame has alpha but no picture");
    WEBPXI_TRY(webpxi_check_chunk(chunk, WEBPXI_ANMF_FIELDS));
    frame->area.x = 2 * (int)webpxi_load_le24(fields);
    frame->area.y = 2 * (int)webpxi_load_le24(fields + 3);
    frame->duration_ms = (int)webpxi_load_le24(fields + WEBPXI_ANMF_DURATION);
    frame->is_disposed = fields[WEBPXI_ANMF_METHODS] & WEBPXI_ANMF_DISPOSE;
    frame->blends = !(fields[WEBPXI_ANMF_METHODS] & WEBPXI_ANMF_DO_NOT_BLEND);
    finder->is_in_frame = 1;
    finder->riff.place = finder->riff.passed = start + WEBPXI_ANMF_FIELDS;
    return NULL;
}

/* Any chunk that is neither a frame nor its picture. It waits for the bytes only of one that it has a use for. */
static inline const webpx_error *webpxi_note_chunk(webpxi_frame_finder *finder, const webpxi_chunk *chunk,
                                                   uint64_t start) {
    const webpxi_riff *riff = &finder->riff;
    webpx_info *info = &finder->info;
    webpx_bytes *metadata = webpxi_chunk_is(chunk, "ICCP")   ? &info->icc
                            : webpxi_chunk_is(chunk, "EXIF") ? &info->exif
                            : webpxi_chunk_is(chunk, "XMP ") ? &info->xmp
                                                             : NULL;
    if (metadata && info->frame_count) finder->is_past_frames = 1;
    if (!finder->is_past_frames && (info->is_animated || !info->frame_count)) WEBPXI_TRY(webpxi_check_chunk(chunk, 0));
    if (chunk->overruns) return NULL;
    if (metadata && !metadata->size && chunk->size) {
        if (!webpxi_chunk_is_whole(chunk)) return webpxi_file_is_cut_short();
        *metadata = chunk->payload;
        if (metadata == &info->exif) info->orientation = webpxi_exif_orientation(chunk->payload);
    } else if (finder->is_in_frame && webpxi_chunk_is(chunk, "ALPH")) {
        finder->pending.alpha_start = start;
        finder->pending.alpha_end = riff->passed;
    } else if (info->is_animated && !finder->has_loop_count && webpxi_chunk_is(chunk, "ANIM") && chunk->size >= 5) {
        if (riff->file.end < start + WEBPXI_ANIM_PAYLOAD)
            return riff->file.end < riff->end ? webpxi_file_is_cut_short() : NULL;
        info->background = webpxi_load_le32(chunk->payload.data);
        info->loop_count = (int)webpxi_load_le16(chunk->payload.data + 4);
        finder->has_loop_count = 1;
    }
    return NULL;
}

static inline const webpx_error *webpxi_take_chunk(webpxi_frame_finder *finder, const webpxi_chunk *chunk,
                                                   uint64_t place, webpxi_coded_frame *frame) {
    const int is_lossless = webpxi_chunk_is(chunk, "VP8L");
    if (place == WEBPXI_RIFF_START && webpxi_is_bare_picture(chunk->tag)) {
        finder->riff.place = finder->riff.passed = finder->riff.end;
        return webpxi_take_picture(finder, place, chunk->tag[0] == WEBPXI_VP8L_SIGNATURE, frame);
    }
    if (finder->info.is_animated && webpxi_chunk_is(chunk, "ANMF")) return webpxi_enter_frame(finder, chunk, place + 8);
    if (!finder->is_in_frame || !(is_lossless || webpxi_chunk_is(chunk, "VP8 ")))
        return webpxi_note_chunk(finder, chunk, place + 8);
    WEBPXI_TRY(webpxi_check_chunk(chunk, 0));
    return webpxi_take_picture(finder, place + 8, is_lossless, frame);
}

/* Goes past the next frame's header, or to the end of the file. After an error, it is before the chunk at fault. */
WEBPXI_NOINLINE const webpx_error *webpxi_find_frame(webpxi_frame_finder *finder, webpxi_coded_frame *frame) {
    webpxi_riff before = finder->riff;
    webpxi_chunk chunk;
    memset(frame, 0, sizeof *frame);
    for (; webpxi_riff_next(&finder->riff, &chunk); before = finder->riff) {
        const webpx_error *error = webpxi_take_chunk(finder, &chunk, before.place, frame);
        if (error) {
            finder->riff = before;
            frame->start = 0;
        }
        if (error || frame->start) return error;
    }
    if (webpxi_riff_is_cut_short(&finder->riff)) return webpxi_file_is_cut_short();
    if (finder->pending.alpha_start) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame has alpha but no picture");
    if (!finder->info.frame_count) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the file holds no picture");
    return NULL;
}

/* Reads a frame's chunks on their own, as if they were all that follows a RIFF header. */
static inline const webpx_error *webpxi_find_lone_frame(webpx_bytes chunks, webpxi_feed *feed,
                                                        webpxi_coded_frame *frame) {
    webpxi_frame_finder finder;
    memset(&finder, 0, sizeof finder);
    feed->data = chunks.data;
    feed->start = finder.riff.place = WEBPXI_RIFF_START;
    feed->end = finder.riff.end = WEBPXI_RIFF_START + (uint64_t)chunks.size;
    finder.riff.file = *feed;
    finder.is_in_frame = 1;
    return webpxi_find_frame(&finder, frame);
}

/* libwebp would read the rest of a header from whatever follows the chunk, which a copy does not keep. */
static inline int webpxi_frame_holds_its_header(const webpxi_coded_frame *frame) {
    return frame->chunk_end - frame->start >=
           (frame->is_lossless ? (unsigned)WEBPXI_VP8L_HEADER_SIZE : (unsigned)WEBPXI_VP8_TAG_SIZE);
}

/* Goes as far as the file does, so that finder->info covers all that is there. */
WEBPXI_NOINLINE const webpx_error *webpxi_survey(webpxi_frame_finder *finder) {
    webpxi_coded_frame frame;
    const webpx_error *error;
    do error = webpxi_find_frame(finder, &frame);
    while (frame.start);
    finder->info.is_complete = !error;
    return error;
}

/* What a caller learns of a survey. *out is zeroed beforehand. */
static inline const webpx_error *webpxi_give_info(const webpx_info *info, const webpx_error *error, webpx_info *out) {
    if (error && (error->code != WEBPX_TRUNCATED || !info->width)) return error;
    *out = *info;
    return NULL;
}

WEBPXI_END_COMPACT

#endif

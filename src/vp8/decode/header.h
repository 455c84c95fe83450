/* A VP8 key frame's header, at the start of the first partition. */
#ifndef WEBPXI_VP8_HEADER_H
#define WEBPXI_VP8_HEADER_H

#include "../tag.h"
#include "bool_reader.h"

/* Finds, before anything is allocated, a frame that cannot be whole: each macroblock's modes take over a bit. */
static inline const webpx_error *webpxi_vp8_check_length(const webpx_vp8_header *tag, size_t size) {
    const uint32_t macroblocks = (uint32_t)((tag->width + 15) / 16 * ((tag->height + 15) / 16));
    if (tag->first_partition_size > size - WEBPXI_VP8_TAG_SIZE)
        WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 data ends inside its first partition");
    if (macroblocks > 8 * tag->first_partition_size)
        WEBPXI_FAIL(WEBPX_TRUNCATED, "the first VP8 partition is too short for a picture of this size");
    return NULL;
}

static inline int webpxi_vp8_read_flag(webpxi_bool_reader *reader) {
    return webpxi_bool_literal(reader, 1);
}

/* A flag, and if it is set a magnitude and a sign. */
WEBPXI_NOINLINE int webpxi_vp8_read_adjustment(webpxi_bool_reader *reader, int bits) {
    if (!webpxi_vp8_read_flag(reader)) return 0;
    const int magnitude = webpxi_bool_literal(reader, bits);
    return webpxi_vp8_read_flag(reader) ? -magnitude : magnitude;
}

static inline void webpxi_vp8_read_segments(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header) {
    header->has_segments = webpxi_vp8_read_flag(reader);
    if (!header->has_segments) return;
    header->has_segment_map = webpxi_vp8_read_flag(reader);
    header->segments_are_absolute = 1;
    if (webpxi_vp8_read_flag(reader)) {
        header->segments_are_absolute = webpxi_vp8_read_flag(reader);
        for (int i = 0; i < WEBPXI_VP8_SEGMENTS; i++)
            header->segment_quantisers[i] = webpxi_vp8_read_adjustment(reader, 7);
        for (int i = 0; i < WEBPXI_VP8_SEGMENTS; i++)
            header->segment_filter_levels[i] = webpxi_vp8_read_adjustment(reader, 6);
    }
    for (int i = 0; header->has_segment_map && i < 3; i++)
        header->segment_probabilities[i] =
            (uint8_t)(webpxi_vp8_read_flag(reader) ? webpxi_bool_literal(reader, 8) : 255);
}

static inline void webpxi_vp8_read_filter(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header) {
    header->has_simple_filter = webpxi_vp8_read_flag(reader);
    header->filter_level = webpxi_bool_literal(reader, 6);
    header->sharpness = webpxi_bool_literal(reader, 3);
    const int uses_deltas = webpxi_vp8_read_flag(reader);
    if (!uses_deltas || !webpxi_vp8_read_flag(reader)) return;
    /* Four by reference frame and four by mode; a key frame uses only the first of each. */
    int deltas[8];
    for (int i = 0; i < 8; i++) deltas[i] = webpxi_vp8_read_adjustment(reader, 6);
    header->intra_filter_delta = deltas[0];
    header->subblock_filter_delta = deltas[4];
}

/* Over a thousand reads, which is much of an icon's time; so this is inlined into each CPU's build. */
WEBPXI_INLINE void webpxi_vp8_read_token_updates(webpxi_bool_reader *source, webpxi_vp8_frame_header *header) {
    const uint8_t *update_probabilities = (const uint8_t *)&webpxi_vp8_token_update_probabilities;
    uint8_t *probabilities = (uint8_t *)&header->token_probabilities;
    webpxi_bool_reader reader = *source;
    memcpy(probabilities, webpxi_vp8_default_token_probabilities, sizeof header->token_probabilities);
    for (size_t i = 0; i < sizeof header->token_probabilities; i++) {
        if (WEBPXI_UNLIKELY(webpxi_bool_read(&reader, update_probabilities[i])))
            probabilities[i] = (uint8_t)webpxi_bool_literal_inline(&reader, 8);
    }
    *source = reader;
}

WEBPXI_NOINLINE void webpxi_vp8_read_frame_settings(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header) {
    memset(header, 0, sizeof *header);
    webpxi_bool_literal(reader, 2); /* colour space and clamping, which change nothing in libwebp */
    webpxi_vp8_read_segments(reader, header);
    webpxi_vp8_read_filter(reader, header);
    header->partition_count = 1 << webpxi_bool_literal(reader, 2);
    header->quantiser = webpxi_bool_literal(reader, 7);
    header->luma_dc_delta = webpxi_vp8_read_adjustment(reader, 4);
    header->y2_dc_delta = webpxi_vp8_read_adjustment(reader, 4);
    header->y2_ac_delta = webpxi_vp8_read_adjustment(reader, 4);
    header->chroma_dc_delta = webpxi_vp8_read_adjustment(reader, 4);
    header->chroma_ac_delta = webpxi_vp8_read_adjustment(reader, 4);
    webpxi_vp8_read_flag(reader); /* whether later frames keep these probabilities */
}

WEBPXI_INLINE void webpxi_vp8_read_frame_header(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header) {
    webpxi_vp8_read_frame_settings(reader, header);
    webpxi_vp8_read_token_updates(reader, header);
    header->has_skip_flags = webpxi_vp8_read_flag(reader);
    if (header->has_skip_flags) header->skip_probability = (uint8_t)webpxi_bool_literal(reader, 8);
}

#endif

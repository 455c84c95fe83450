/* The header's reader and writer of chunks, and the limits that libwebp holds a file to. */
#ifndef DROPIN_CHUNKS_H
#define DROPIN_CHUNKS_H

#include "libwebp.h"

#include "../../src/container/read.h"
#include "../../src/container/write.h"
#include "../../src/vp8l/format.h"

#define MAX_PAYLOAD (WEBPXI_MAX_FILE_SIZE - WEBPXI_CHUNK_START)

/* Chunks that have no RIFF header before them, and that may take up to `end` bytes. */
static inline webpxi_riff bare_chunks(const uint8_t *data, size_t size, uint64_t end) {
    const webpxi_riff riff = {.file = webpxi_feed_of(data, size), .end = end};
    return riff;
}

static inline int is_picture_chunk(const webpxi_chunk *chunk) {
    return webpxi_chunk_is(chunk, "VP8 ") || webpxi_chunk_is(chunk, "VP8L");
}

static inline int is_too_large_a_canvas(int64_t width, int64_t height) {
    return width * height > UINT32_MAX;
}

/* Of a VP8X chunk's payload. Returns whether the format allows it. */
static inline int read_canvas_size(const uint8_t *payload, int *width, int *height) {
    *width = (int)webpxi_load_le24(payload + 4) + 1;
    *height = (int)webpxi_load_le24(payload + 7) + 1;
    return !is_too_large_a_canvas(*width, *height);
}

/* The start of an ANMF chunk's payload. */
static inline webpx_coded_frame read_frame_fields(const uint8_t *fields) {
    const webpx_coded_frame frame = {.area = {2 * (int)webpxi_load_le24(fields), 2 * (int)webpxi_load_le24(fields + 3),
                                              (int)webpxi_load_le24(fields + 6) + 1,
                                              (int)webpxi_load_le24(fields + 9) + 1},
                                     .duration_ms = (int)webpxi_load_le24(fields + WEBPXI_ANMF_DURATION),
                                     .blends = !(fields[WEBPXI_ANMF_METHODS] & WEBPXI_ANMF_DO_NOT_BLEND),
                                     .disposes = fields[WEBPXI_ANMF_METHODS] & WEBPXI_ANMF_DISPOSE};
    return frame;
}

static inline WebPMuxAnimParams read_animation_fields(const uint8_t *payload) {
    return (WebPMuxAnimParams){webpxi_load_le32(payload), (int)webpxi_load_le16(payload + 4)};
}

/* Of a bitstream with no chunk header. */
static inline int looks_lossless(webpx_bytes data) {
    return data.size >= WEBPXI_VP8L_HEADER_SIZE && data.data[0] == WEBPXI_VP8L_SIGNATURE && data.data[4] >> 5 == 0;
}

/* As webpx_dropin_read_picture_header; returns whether libwebp accepts it. */
static inline int read_picture_header(webpx_bytes data, coded_picture *picture) {
    return !webpx_dropin_read_picture_header(data, picture) &&
           (picture->is_lossless || picture->first_partition_size < picture->end - picture->start);
}

#endif

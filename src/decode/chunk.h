/* The entry points for a bare VP8 chunk. */
#ifndef WEBPXI_DECODE_CHUNK_H
#define WEBPXI_DECODE_CHUNK_H

#include "file.h"

WEBPXI_BEGIN_COMPACT

/* Steps over the chunk header if there is one. No payload starts like it, since its fourth byte is the signature's. */
static inline const webpx_error *webpxi_find_vp8_payload(const void *chunk, size_t size, webpx_bytes *payload) {
    const uint8_t *data = (const uint8_t *)chunk;
    if (!data && size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "chunk is NULL");
    if (size < 4) WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 header is cut short");
    if (!memcmp(data, "RIFF", 4))
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "this is a whole RIFF file, not a VP8 chunk; use webpx_decode");
    payload->data = data;
    payload->size = size;
    if (memcmp(data, "VP8 ", 4) != 0) return NULL;
    if (size < 8) WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 chunk header is cut short");
    /* libwebp lets the last partition run into the pad byte. */
    const uint64_t declared = webpxi_load_le32(data + 4);
    payload->data = data + 8;
    payload->size = (size_t)WEBPXI_MIN((uint64_t)size - 8, declared + declared % 2);
    return NULL;
}

/* More bytes cannot help a chunk that is as long as its own header says. */
static inline const webpx_error *webpxi_judge_short_chunk(const webpx_error *error, const void *chunk,
                                                          webpx_bytes payload) {
    if (error && error->code == WEBPX_TRUNCATED && payload.data != chunk &&
        payload.size >= webpxi_load_le32(payload.data - 4))
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 chunk is whole, but its data ends before the picture does");
    return error;
}

WEBPX_API const webpx_error *webpx_vp8_read_header(const void *chunk, size_t size, webpx_vp8_header *out) {
    webpx_bytes payload;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    WEBPXI_TRY(webpxi_find_vp8_payload(chunk, size, &payload));
    return webpxi_judge_short_chunk(webpxi_vp8_read_tag(payload, payload.size, out), chunk, payload);
}

WEBPX_API const webpx_error *webpx_vp8_decode(const void *chunk, size_t size, const webpx_decode_options *options,
                                              webpx_image *out) {
    webpx_vp8_header header;
    webpx_bytes payload;
    webpxi_coded_frame frame;
    webpx_info info;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    options = webpxi_decode_options_or_defaults(options);
    WEBPXI_TRY(webpxi_find_vp8_payload(chunk, size, &payload));
    WEBPXI_TRY(webpxi_judge_short_chunk(webpxi_vp8_read_tag(payload, payload.size, &header), chunk, payload));
    const webpx_error *error = webpxi_forgive_truncation(webpxi_vp8_check_length(&header, payload.size), options);
    WEBPXI_TRY(webpxi_judge_short_chunk(error, chunk, payload));
    WEBPXI_TRY(webpxi_check_pixel_limit(header.width, header.height, options));
    const webpxi_feed file = webpxi_feed_of(payload.data, payload.size);
    memset(&frame, 0, sizeof frame);
    memset(&info, 0, sizeof info);
    frame.area.width = info.width = header.width;
    frame.area.height = info.height = header.height;
    frame.chunk_end = frame.limit = frame.last_end = payload.size;
    frame.may_be_cut = 1;
    return webpxi_judge_short_chunk(webpxi_decode_alone(&file, &info, &frame, options, out), chunk, payload);
}

WEBPXI_END_COMPACT

#endif

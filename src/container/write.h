/* Wraps a lossless stream in its RIFF file: simple, or extended when there is metadata. */
#ifndef WEBPXI_CONTAINER_WRITE_H
#define WEBPXI_CONTAINER_WRITE_H

#include "../base/platform.h"
#include "format.h"

/* The size of a whole file cannot pass this. */
#define WEBPXI_MAX_FILE_SIZE 0xfffffffeu

typedef struct webpxi_wrapping {
    int width, height;
    webpx_bytes icc, exif, xmp;
} webpxi_wrapping;

/* With its header and padding; 0 for no payload. A size past any file's stays so, and cannot wrap a sum. */
static inline uint64_t webpxi_chunk_room(uint64_t payload) {
    return payload ? 8 + (WEBPXI_MIN(payload, WEBPXI_MAX_FILE_SIZE) + 1) / 2 * 2 : 0;
}

static inline int webpxi_has_metadata(const webpxi_wrapping *wrapping) {
    return wrapping->icc.size || wrapping->exif.size || wrapping->xmp.size;
}

static inline uint64_t webpxi_wrapped_size(const webpxi_wrapping *wrapping, uint64_t stream_size) {
    return 12 + webpxi_chunk_room(webpxi_has_metadata(wrapping) ? 10 : 0) + webpxi_chunk_room(wrapping->icc.size) +
           webpxi_chunk_room(stream_size) + webpxi_chunk_room(wrapping->exif.size) +
           webpxi_chunk_room(wrapping->xmp.size);
}

/* Leaves the payload unwritten if it is NULL. Returns the chunk's end. */
WEBPXI_NOINLINE uint8_t *webpxi_write_chunk(uint8_t *to, const char *tag, const uint8_t *payload, size_t size) {
    if (!size) return to;
    memcpy(to, tag, 4);
    webpxi_store_le32(to + 4, (uint32_t)size);
    if (payload) memcpy(to + 8, payload, size);
    if (size & 1) to[8 + size] = 0;
    return to + webpxi_chunk_room(size);
}

/* Writes all of the file but the stream, and returns where that goes. */
static inline uint8_t *webpxi_wrap(const webpxi_wrapping *wrapping, int has_alpha, size_t stream_size, uint8_t *file) {
    static const uint8_t form[4] = {'W', 'E', 'B', 'P'};
    uint8_t *next = webpxi_write_chunk(file, "RIFF", form, sizeof form);
    webpxi_store_le32(file + 4, (uint32_t)(webpxi_wrapped_size(wrapping, stream_size) - 8));
    if (webpxi_has_metadata(wrapping)) {
        uint8_t header[11];
        const int flags = (wrapping->icc.size ? WEBPXI_ICC_FLAG : 0) | (has_alpha ? WEBPXI_ALPHA_FLAG : 0) |
                          (wrapping->exif.size ? WEBPXI_EXIF_FLAG : 0) | (wrapping->xmp.size ? WEBPXI_XMP_FLAG : 0);
        webpxi_store_le32(header, (uint32_t)flags);
        webpxi_store_le32(header + 4, (uint32_t)wrapping->width - 1);
        webpxi_store_le32(header + 7, (uint32_t)wrapping->height - 1);
        next = webpxi_write_chunk(next, "VP8X", header, 10);
    }
    next = webpxi_write_chunk(next, "ICCP", wrapping->icc.data, wrapping->icc.size);
    uint8_t *const stream = next + 8;
    next = webpxi_write_chunk(next, "VP8L", NULL, stream_size);
    next = webpxi_write_chunk(next, "EXIF", wrapping->exif.data, wrapping->exif.size);
    webpxi_write_chunk(next, "XMP ", wrapping->xmp.data, wrapping->xmp.size);
    return stream;
}

#endif

/* Writes marker segments into memory that is known to hold them. */
#ifndef WEBPXI_VK_SEGMENTS_H
#define WEBPXI_VK_SEGMENTS_H

#include "../../base/platform.h"

/* The marker and the length come before the payload, and the length counts itself. */
enum { WEBPXI_JPEG_SEGMENT_START = 4, WEBPXI_JPEG_MAX_PAYLOAD = 65535 - 2 };

typedef struct webpxi_jpeg_writer {
    uint8_t *bytes;
    uint32_t size;
} webpxi_jpeg_writer;

static inline void webpxi_jpeg_put8(webpxi_jpeg_writer *writer, uint32_t value) {
    writer->bytes[writer->size++] = (uint8_t)value;
}

static inline void webpxi_jpeg_put16(webpxi_jpeg_writer *writer, uint32_t value) {
    webpxi_jpeg_put8(writer, value >> 8);
    webpxi_jpeg_put8(writer, value);
}

static inline void webpxi_jpeg_put_bytes(webpxi_jpeg_writer *writer, const void *bytes, uint32_t size) {
    memcpy(writer->bytes + writer->size, bytes, size);
    writer->size += size;
}

static inline void webpxi_jpeg_start_segment(webpxi_jpeg_writer *writer, uint32_t marker, uint32_t payload) {
    webpxi_jpeg_put16(writer, marker);
    webpxi_jpeg_put16(writer, 2 + payload);
}

#endif

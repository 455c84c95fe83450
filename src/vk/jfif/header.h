/* The segments that stand before the scan. */
#ifndef WEBPXI_VK_HEADER_H
#define WEBPXI_VK_HEADER_H

#include "tables.h"

enum { WEBPXI_JPEG_EOI_BYTES = 2 };

typedef struct webpxi_jpeg_frame {
    uint32_t width, height;
    uint32_t components, luma_across, luma_down;
    uint32_t restart_interval; /* 0: none */
    int quality;
} webpxi_jpeg_frame;

typedef struct webpxi_jpeg_header {
    uint8_t bytes[629]; /* with three components and restarts */
    uint32_t size;
} webpxi_jpeg_header;

static inline void webpxi_jpeg_put8(webpxi_jpeg_header *header, uint32_t value) {
    header->bytes[header->size++] = (uint8_t)value;
}

static inline void webpxi_jpeg_put16(webpxi_jpeg_header *header, uint32_t value) {
    webpxi_jpeg_put8(header, value >> 8);
    webpxi_jpeg_put8(header, value);
}

static inline void webpxi_jpeg_put_bytes(webpxi_jpeg_header *header, const uint8_t *bytes, uint32_t size) {
    memcpy(header->bytes + header->size, bytes, size);
    header->size += size;
}

static inline void webpxi_jpeg_start_segment(webpxi_jpeg_header *header, uint32_t marker, uint32_t payload) {
    webpxi_jpeg_put16(header, marker);
    webpxi_jpeg_put16(header, 2 + payload);
}

static inline void webpxi_jpeg_put_dqt(webpxi_jpeg_header *header, int quality, int table) {
    webpxi_jpeg_start_segment(header, 0xffdb, 1 + 64);
    webpxi_jpeg_put8(header, (uint32_t)table);
    for (int zigzag = 0; zigzag < 64; zigzag++) webpxi_jpeg_put8(header, webpxi_jpeg_quantizer(quality, table, zigzag));
}

static inline void webpxi_jpeg_put_sof0(webpxi_jpeg_header *header, const webpxi_jpeg_frame *frame) {
    webpxi_jpeg_start_segment(header, 0xffc0, 6 + 3 * frame->components);
    webpxi_jpeg_put8(header, 8); /* bits a sample */
    webpxi_jpeg_put16(header, frame->height);
    webpxi_jpeg_put16(header, frame->width);
    webpxi_jpeg_put8(header, frame->components);
    for (uint32_t id = 1; id <= frame->components; id++) {
        webpxi_jpeg_put8(header, id);
        webpxi_jpeg_put8(header, id == 1 ? frame->luma_across << 4 | frame->luma_down : 0x11);
        webpxi_jpeg_put8(header, id == 1 ? 0 : 1); /* its quantisers */
    }
}

static inline void webpxi_jpeg_put_dht(webpxi_jpeg_header *header, int class_and_table,
                                       const webpxi_jpeg_huffman *huffman) {
    uint32_t symbols = 0;
    for (int i = 0; i < 16; i++) symbols += huffman->counts[i];
    webpxi_jpeg_start_segment(header, 0xffc4, 1 + 16 + symbols);
    webpxi_jpeg_put8(header, (uint32_t)class_and_table);
    webpxi_jpeg_put_bytes(header, huffman->counts, 16);
    webpxi_jpeg_put_bytes(header, huffman->symbols, symbols);
}

static inline void webpxi_jpeg_put_sos(webpxi_jpeg_header *header, uint32_t components) {
    static const uint8_t every_coefficient[] = {0, 63, 0};
    webpxi_jpeg_start_segment(header, 0xffda, 4 + 2 * components);
    webpxi_jpeg_put8(header, components);
    for (uint32_t id = 1; id <= components; id++) {
        webpxi_jpeg_put8(header, id);
        webpxi_jpeg_put8(header, id == 1 ? 0x00 : 0x11); /* its DC and AC codes */
    }
    webpxi_jpeg_put_bytes(header, every_coefficient, sizeof every_coefficient);
}

static inline void webpxi_jpeg_write_header(webpxi_jpeg_header *header, const webpxi_jpeg_frame *frame) {
    /* SOI, then APP0: version 1.01, square pixels, no thumbnail. */
    static const uint8_t start[] = {0xff, 0xd8, 0xff, 0xe0, 0, 16, 'J', 'F', 'I', 'F', 0, 1, 1, 0, 0, 1, 0, 1, 0, 0};
    const int tables = frame->components == 1 ? 1 : 2;
    header->size = 0;
    webpxi_jpeg_put_bytes(header, start, sizeof start);
    for (int table = 0; table < tables; table++) webpxi_jpeg_put_dqt(header, frame->quality, table);
    webpxi_jpeg_put_sof0(header, frame);
    for (int table = 0; table < tables; table++) {
        webpxi_jpeg_put_dht(header, table, &webpxi_jpeg_dc_huffman[table]);
        webpxi_jpeg_put_dht(header, 0x10 | table, &webpxi_jpeg_ac_huffman[table]);
    }
    if (frame->restart_interval) {
        webpxi_jpeg_start_segment(header, 0xffdd, 2); /* DRI */
        webpxi_jpeg_put16(header, frame->restart_interval);
    }
    webpxi_jpeg_put_sos(header, frame->components);
}

static inline void webpxi_jpeg_write_eoi(uint8_t *to) {
    to[0] = 0xff;
    to[1] = 0xd9;
}

#endif

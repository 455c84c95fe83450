/* The segments that stand before the scan. */
#ifndef WEBPXI_VK_HEADER_H
#define WEBPXI_VK_HEADER_H

#include "segments.h"
#include "tables.h"

/* SOI, then APP0: version 1.01, square pixels, no thumbnail. Any metadata follows. */
static const uint8_t webpxi_jpeg_opening[] = {0xff, 0xd8, 0xff, 0xe0, 0, 16, 'J', 'F', 'I', 'F',
                                              0,    1,    1,    0,    0, 1,  0,   1,   0,   0};

/* With three components, every symbol and restarts, and without metadata. */
enum { WEBPXI_JPEG_LONGEST_HEADER = 629 };
enum { WEBPXI_JPEG_DC_SYMBOLS = 12, WEBPXI_JPEG_AC_SYMBOLS = 162 };

typedef struct webpxi_jpeg_frame {
    uint32_t width, height;
    uint32_t components, luma_across, luma_down;
    uint32_t restart_interval; /* 0: none */
    int quality;
} webpxi_jpeg_frame;

typedef struct webpxi_jpeg_header {
    uint8_t bytes[WEBPXI_JPEG_LONGEST_HEADER];
    uint32_t size;
} webpxi_jpeg_header;

static inline uint32_t webpxi_jpeg_table_count(const webpxi_jpeg_frame *frame) {
    return frame->components == 1 ? 1 : 2;
}

static inline void webpxi_jpeg_put_dqt(webpxi_jpeg_writer *writer, int quality, int table) {
    webpxi_jpeg_start_segment(writer, 0xffdb, 1 + 64);
    webpxi_jpeg_put8(writer, (uint32_t)table);
    for (int zigzag = 0; zigzag < 64; zigzag++) webpxi_jpeg_put8(writer, webpxi_jpeg_quantizer(quality, table, zigzag));
}

static inline void webpxi_jpeg_put_sof0(webpxi_jpeg_writer *writer, const webpxi_jpeg_frame *frame) {
    webpxi_jpeg_start_segment(writer, 0xffc0, 6 + 3 * frame->components);
    webpxi_jpeg_put8(writer, 8); /* bits a sample */
    webpxi_jpeg_put16(writer, frame->height);
    webpxi_jpeg_put16(writer, frame->width);
    webpxi_jpeg_put8(writer, frame->components);
    for (uint32_t id = 1; id <= frame->components; id++) {
        webpxi_jpeg_put8(writer, id);
        webpxi_jpeg_put8(writer, id == 1 ? frame->luma_across << 4 | frame->luma_down : 0x11);
        webpxi_jpeg_put8(writer, id == 1 ? 0 : 1); /* its quantisers */
    }
}

static inline void webpxi_jpeg_put_dht(webpxi_jpeg_writer *writer, int class_and_table,
                                       const webpxi_jpeg_huffman *huffman, uint32_t most_symbols) {
    uint32_t symbols = 0;
    for (int i = 0; i < 16; i++) symbols += huffman->counts[i];
    symbols = WEBPXI_MIN(symbols, most_symbols); /* a faulty device must not make us write past the header */
    webpxi_jpeg_start_segment(writer, 0xffc4, 1 + 16 + symbols);
    webpxi_jpeg_put8(writer, (uint32_t)class_and_table);
    webpxi_jpeg_put_bytes(writer, huffman->counts, 16);
    webpxi_jpeg_put_bytes(writer, huffman->symbols, symbols);
}

static inline void webpxi_jpeg_put_sos(webpxi_jpeg_writer *writer, uint32_t components) {
    static const uint8_t every_coefficient[] = {0, 63, 0};
    webpxi_jpeg_start_segment(writer, 0xffda, 4 + 2 * components);
    webpxi_jpeg_put8(writer, components);
    for (uint32_t id = 1; id <= components; id++) {
        webpxi_jpeg_put8(writer, id);
        webpxi_jpeg_put8(writer, id == 1 ? 0x00 : 0x11); /* its DC and AC codes */
    }
    webpxi_jpeg_put_bytes(writer, every_coefficient, sizeof every_coefficient);
}

static inline void webpxi_jpeg_make_header(webpxi_jpeg_header *header, const webpxi_jpeg_frame *frame,
                                           const webpxi_jpeg_tables tables[2]) {
    const int table_count = (int)webpxi_jpeg_table_count(frame);
    webpxi_jpeg_writer writer = {header->bytes, 0};
    webpxi_jpeg_put_bytes(&writer, webpxi_jpeg_opening, sizeof webpxi_jpeg_opening);
    for (int table = 0; table < table_count; table++) webpxi_jpeg_put_dqt(&writer, frame->quality, table);
    webpxi_jpeg_put_sof0(&writer, frame);
    for (int table = 0; table < table_count; table++) {
        webpxi_jpeg_put_dht(&writer, table, &tables[table].dc, WEBPXI_JPEG_DC_SYMBOLS);
        webpxi_jpeg_put_dht(&writer, 0x10 | table, &tables[table].ac, WEBPXI_JPEG_AC_SYMBOLS);
    }
    if (frame->restart_interval) {
        webpxi_jpeg_start_segment(&writer, 0xffdd, 2); /* DRI */
        webpxi_jpeg_put16(&writer, frame->restart_interval);
    }
    webpxi_jpeg_put_sos(&writer, frame->components);
    header->size = writer.size;
}

static inline void webpxi_jpeg_write_header(uint8_t *to, const webpxi_jpeg_header *header, const uint8_t *metadata,
                                            uint32_t metadata_size) {
    const size_t opening = sizeof webpxi_jpeg_opening;
    memcpy(to, header->bytes, opening);
    if (metadata_size) memcpy(to + opening, metadata, metadata_size);
    memcpy(to + opening + metadata_size, header->bytes + opening, header->size - opening);
}

#endif

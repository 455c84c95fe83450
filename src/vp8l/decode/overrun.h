/* libwebp opens an alpha plane of bare palette indices even when its last literal or copy runs past the end of the
   data. The bits that it then sees are not all zeroes, so the row that ran out is decoded again here, step by step. */
#ifndef WEBPXI_VP8L_DECODE_OVERRUN_H
#define WEBPXI_VP8L_DECODE_OVERRUN_H

#include "headers.h"

/* Past the end, it goes round the last 64 bits again. */
typedef struct webpxi_circling_reader {
    webpx_bytes data;
    int64_t place, end; /* in bits */
    int has_stopped;    /* an overrun has been noticed: extra bits are now 0 */
} webpxi_circling_reader;

static inline uint32_t webpxi_circling_peek(const webpxi_circling_reader *reader, int64_t place) {
    uint32_t bits = 0;
    if (place >= reader->end) place -= 64;
    for (size_t i = 0, first = (size_t)(place / 8); i < 4 && first + i < reader->data.size; i++)
        bits |= (uint32_t)reader->data.data[first + i] << 8 * i;
    return bits >> place % 8;
}

static inline void webpxi_circling_notice_overrun(webpxi_circling_reader *reader) {
    if (reader->place <= reader->end) return;
    reader->has_stopped = 1;
    reader->place = reader->end - 64;
}

/* A code is looked at in two parts: its first eight bits, and the rest. */
static inline int webpxi_circling_symbol(webpxi_circling_reader *reader, const webpxi_lookup *lookup) {
    const uint32_t first = webpxi_circling_peek(reader, reader->place) & 255;
    webpxi_bits bits = {NULL, first | webpxi_circling_peek(reader, reader->place + 8) << 8, 63};
    const uint32_t entry = webpxi_lookup_take(lookup, &bits);
    reader->place += 63 - (bits.count & 63);
    return (int)(entry >> WEBPXI_SHIFT_OF_SYMBOL);
}

static inline uint32_t webpxi_circling_value(webpxi_circling_reader *reader, int symbol) {
    const int count = reader->has_stopped ? 0 : webpxi_vp8l_extra_bits(symbol);
    const uint32_t extra = webpxi_circling_peek(reader, reader->place) & ((1u << count) - 1);
    reader->place += count;
    if (count) webpxi_circling_notice_overrun(reader);
    return webpxi_vp8l_symbol_base(symbol) + extra;
}

/* After webpxi_bits_ran_out: finishes the row that failed and returns 1, if only the image's last step overruns. */
WEBPXI_NOINLINE int webpxi_forgive_last_step(webpxi_vp8l_stream *stream, webpx_bytes data) {
    webpxi_coded_image *image = &stream->image;
    const int y = image->rows_done;
    const size_t width = (size_t)image->width, row_start = (size_t)y * width, total = width * (size_t)image->height;
    const uint32_t *tiles = image->group_of_tile + (y >> image->tile_bits) * image->tiles_per_row;
    const int64_t end = 8 * (int64_t)WEBPXI_MAX(data.size, 8);
    webpxi_circling_reader reader = {data, end - image->bits_left, end, 0};
    uint32_t *row = webpxi_coded_row(image, y);
    if (stream->transform_count != 1 || stream->transforms[0].type != WEBPXI_VP8L_PALETTE || image->cache.slots)
        return 0;
    for (size_t x = image->first_fresh, length; x < width; x += length) {
        const webpxi_lookup *codes = image->groups[tiles[x >> image->tile_bits]].codes;
        const int green = webpxi_circling_symbol(&reader, &codes[WEBPXI_VP8L_GREEN]);
        if (green < WEBPXI_VP8L_LITERALS) {
            if (codes[WEBPXI_VP8L_RED].mask | codes[WEBPXI_VP8L_BLUE].mask | codes[WEBPXI_VP8L_ALPHA].mask) return 0;
            row[x] = (uint32_t)green << 8;
            length = 1;
            image->copy_left = 0;
        } else {
            length = webpxi_circling_value(&reader, green - WEBPXI_VP8L_LITERALS);
            const int symbol = webpxi_circling_symbol(&reader, &codes[WEBPXI_VP8L_DISTANCE]);
            webpxi_circling_notice_overrun(&reader);
            image->copy_distance = webpxi_vp8l_distance(webpxi_circling_value(&reader, symbol), image->width);
            if (image->copy_distance > row_start + x || length > total - row_start - x) return 0;
            image->copy_left = length - WEBPXI_MIN(length, width - x);
            webpxi_copy_exactly(&image->window, row + x, length - image->copy_left, image->copy_distance, image->cache);
        }
        if ((reader.has_stopped || reader.place > end) && row_start + x + length < total) return 0;
    }
    image->rows_done++;
    /* What is left is one copy, which reads nothing. */
    webpxi_bit_reader_init(&stream->reader, data.data, 0);
    return 1;
}

#endif

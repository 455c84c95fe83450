/* libwebp opens an alpha plane of bare palette indices even when its last literal or copy runs past the end of the
   data. The bits that it then sees are not all zeroes, so that step is decoded here as it does.

   This was learnt from libwebp's answers alone, by cutting random planes short and comparing pixels. The random_files
   suite and the differential fuzz target keep comparing them. */
#ifndef WEBPXI_VP8L_DECODE_OVERRUN_H
#define WEBPXI_VP8L_DECODE_OVERRUN_H

#include "decoder.h"

/* Past the end, it goes round the last 64 bits again. */
typedef struct webpxi_circling_reader {
    webpx_bytes data;
    int64_t place, end; /* in bits, from the start of the data */
    int has_stopped;    /* an overrun has been noticed: extra bits are now 0 */
} webpxi_circling_reader;

WEBPXI_NOINLINE uint32_t webpxi_circling_peek(const webpxi_circling_reader *reader, int64_t place) {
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

WEBPXI_NOINLINE uint32_t webpxi_circling_value(webpxi_circling_reader *reader, int symbol) {
    const int count = reader->has_stopped ? 0 : webpxi_vp8l_extra_bits(symbol);
    const uint32_t extra = webpxi_circling_peek(reader, reader->place) & ((1u << count) - 1);
    reader->place += count;
    if (count) webpxi_circling_notice_overrun(reader);
    return webpxi_vp8l_symbol_base(symbol) + extra;
}

WEBPXI_BEGIN_COMPACT

/* When all the input has run out: takes the step that is cut short and returns 1, if it ends the image. */
WEBPXI_NOINLINE int webpxi_forgive_last_step(webpxi_vp8l_decoder *decoder) {
    webpxi_coded_image *image = &decoder->image;
    const webpxi_bit_input *input = &decoder->input;
    const size_t place = (size_t)image->rows_done * (size_t)image->width + (size_t)image->x;
    const size_t left = (size_t)image->width * (size_t)image->height - place;
    const uint32_t group = webpxi_groups_of_row(image, image->rows_done)[image->x >> image->tile_bits] & 0xffff;
    const webpxi_lookup *codes = image->groups[group].codes;
    const int64_t start = 8 * (int64_t)input->start;
    webpxi_circling_reader reader = {input->bytes, input->position - start, webpxi_bit_input_end(input) - start, 0};
    if (decoder->transform_count != 1 || decoder->transforms[0].type != WEBPXI_VP8L_PALETTE || image->cache.slots)
        return 0;
    for (int i = 0; i < image->group_count; i++) {
        const webpxi_lookup *its = image->groups[i].codes;
        if (its[WEBPXI_VP8L_RED].mask | its[WEBPXI_VP8L_BLUE].mask | its[WEBPXI_VP8L_ALPHA].mask) return 0;
    }
    const int green = webpxi_circling_symbol(&reader, &codes[WEBPXI_VP8L_GREEN]);
    if (green < WEBPXI_VP8L_LITERALS) {
        if (left > 1) return 0;
        webpxi_coded_row(image, image->rows_done++)[image->x] = (uint32_t)green << 8;
        return 1;
    }
    const size_t length = webpxi_circling_value(&reader, green - WEBPXI_VP8L_LITERALS);
    const int symbol = webpxi_circling_symbol(&reader, &codes[WEBPXI_VP8L_DISTANCE]);
    webpxi_circling_notice_overrun(&reader);
    const size_t distance = webpxi_vp8l_distance(webpxi_circling_value(&reader, symbol), image->width);
    if (distance > place || length != left) return 0;
    image->copy_left = length;
    image->copy_distance = distance;
    return 1;
}

WEBPXI_END_COMPACT

#endif

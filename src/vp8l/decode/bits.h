/* Reads a lossless bitstream's bits, lowest first. The last bytes at hand are read from a copy with zeroes after it, so
   a refill never has to look for the end. What has been read counts only once it is committed: a decoder that runs out
   of input goes on from its last commit. */
#ifndef WEBPXI_VP8L_DECODE_BITS_H
#define WEBPXI_VP8L_DECODE_BITS_H

#include "../../base/errors.h"
#include "../../base/platform.h"

enum {
    WEBPXI_BITS_MARGIN = 24,    /* what three refills may touch */
    WEBPXI_BITS_LEAST_BYTES = 8 /* libwebp takes a shorter bitstream for this long */
};

/* All that lasts from one call to the next. */
typedef struct webpxi_bit_input {
    webpx_bytes bytes; /* those at hand */
    size_t start;      /* how many came before them */
    int is_last;       /* none come after them */
    int64_t position;  /* of the first bit that is not committed */
} webpxi_bit_input;

/* The part of a reader that a hot loop keeps in registers. */
typedef struct webpxi_bits {
    const uint8_t *next;
    uint64_t buffer;
    uint32_t count; /* only its low six bits mean anything, so that a whole table entry can be subtracted */
} webpxi_bits;

/* Points into itself: never copy one. */
typedef struct webpxi_bit_reader {
    webpxi_bits bits;
    const uint8_t *limit; /* up to here, `next` has its margin */
    const uint8_t *end;
    int in_tail;
    webpxi_bit_input *input;
    uint8_t tail[3 * WEBPXI_BITS_MARGIN];
} webpxi_bit_reader;

static inline const webpx_error *webpxi_bits_ran_out(void) {
    WEBPXI_FAIL(WEBPX_TRUNCATED, "the lossless data ends early");
}

WEBPXI_NOINLINE const uint8_t *webpxi_bits_enter_tail(webpxi_bit_reader *reader, const uint8_t *next) {
    /* Far past the end already: go round the same zeroes, where the overrun still shows. */
    if (reader->in_tail) return reader->limit;
    const size_t left = (size_t)(reader->end - next);
    memset(reader->tail, 0, sizeof reader->tail);
    memcpy(reader->tail, next, left);
    reader->in_tail = 1;
    reader->end = reader->tail + left;
    reader->limit = reader->tail + 2 * WEBPXI_BITS_MARGIN;
    return reader->tail;
}

/* Makes room for three refills. */
WEBPXI_INLINE void webpxi_bits_guard(webpxi_bit_reader *reader, webpxi_bits *bits) {
    if (WEBPXI_UNLIKELY(bits->next > reader->limit)) bits->next = webpxi_bits_enter_tail(reader, bits->next);
}

/* Leaves at least 56 bits to take. All 64 bits of the buffer are the stream's, and may be looked at. */
WEBPXI_INLINE void webpxi_bits_refill(webpxi_bits *bits) {
    bits->buffer |= webpxi_load_le64(bits->next) << (bits->count & 63);
    bits->next += ~bits->count >> 3 & 7;
    bits->count |= 56;
}

/* Drops as many bits as the low six bits of `count` say. */
WEBPXI_INLINE void webpxi_bits_drop(webpxi_bits *bits, uint32_t count) {
    bits->buffer >>= count & 63;
    bits->count -= count;
}

WEBPXI_INLINE uint32_t webpxi_bits_take(webpxi_bits *bits, uint32_t count) {
    const uint32_t value = (uint32_t)bits->buffer & ((1u << count) - 1);
    webpxi_bits_drop(bits, count);
    return value;
}

/* Negative once more bits have been taken than the stream has. */
WEBPXI_INLINE int64_t webpxi_bits_left(const webpxi_bit_reader *reader, const webpxi_bits *bits) {
    return 8 * (int64_t)(reader->end - bits->next) + (bits->count & 63);
}

WEBPXI_INLINE int webpxi_bits_overran(const webpxi_bit_reader *reader, const webpxi_bits *bits) {
    return webpxi_bits_left(reader, bits) < 0;
}

/* The position after the last bit at hand. */
WEBPXI_INLINE int64_t webpxi_bit_input_end(const webpxi_bit_input *input) {
    return 8 * (int64_t)WEBPXI_MAX(input->start + input->bytes.size, (size_t)WEBPXI_BITS_LEAST_BYTES);
}

/* Fails, and changes nothing, if more bits have been taken than are at hand. */
WEBPXI_NOINLINE const webpx_error *webpxi_bits_commit(webpxi_bit_reader *reader) {
    const int64_t left = webpxi_bits_left(reader, &reader->bits);
    if (left < 0) return webpxi_bits_ran_out();
    reader->input->position = webpxi_bit_input_end(reader->input) - left;
    return NULL;
}

/* For headers. At most 30 bits. */
WEBPXI_NOINLINE int webpxi_read_bits(webpxi_bit_reader *reader, int count) {
    webpxi_bits_guard(reader, &reader->bits);
    webpxi_bits_refill(&reader->bits);
    return (int)webpxi_bits_take(&reader->bits, (uint32_t)count);
}

/* Starts at the input's position. It has WEBPXI_BITS_LEAST_BYTES, or is all there. */
WEBPXI_NOINLINE void webpxi_bit_reader_open(webpxi_bit_reader *reader, webpxi_bit_input *input) {
    static const uint8_t no_bytes[1] = {0};
    const uint8_t *data = input->bytes.size ? input->bytes.data : no_bytes;
    const size_t first = (size_t)(input->position / 8), skipped = WEBPXI_MIN(first - input->start, input->bytes.size);
    reader->input = input;
    reader->bits.buffer = 0;
    reader->bits.count = 0;
    reader->in_tail = 0;
    reader->end = data + input->bytes.size;
    if (input->bytes.size - skipped >= WEBPXI_BITS_MARGIN) {
        reader->bits.next = data + skipped;
        reader->limit = reader->end - WEBPXI_BITS_MARGIN;
    } else {
        reader->bits.next = webpxi_bits_enter_tail(reader, data + skipped);
        reader->end = reader->tail + ((size_t)(webpxi_bit_input_end(input) / 8) - first);
    }
    webpxi_read_bits(reader, (int)(input->position % 8));
}

#endif

/* Reads a lossless stream's bits, lowest first. The last bytes are read from a copy with zeroes after it, so a refill
   never has to look for the end. */
#ifndef WEBPXI_VP8L_DECODE_BITS_H
#define WEBPXI_VP8L_DECODE_BITS_H

#include "../../base/errors.h"
#include "../../base/platform.h"

/* What three refills may touch. */
enum { WEBPXI_BITS_MARGIN = 24 };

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

static inline void webpxi_bit_reader_init(webpxi_bit_reader *reader, const uint8_t *data, size_t size) {
    reader->bits.buffer = 0;
    reader->bits.count = 0;
    reader->in_tail = 0;
    reader->end = data + size;
    if (size >= WEBPXI_BITS_MARGIN) {
        reader->bits.next = data;
        reader->limit = reader->end - WEBPXI_BITS_MARGIN;
    } else {
        reader->bits.next = webpxi_bits_enter_tail(reader, data);
        /* libwebp takes a shorter stream for eight bytes long. */
        if (size < 8) reader->end = reader->tail + 8;
    }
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

/* For headers. At most 30 bits. */
WEBPXI_NOINLINE int webpxi_read_bits(webpxi_bit_reader *reader, int count) {
    webpxi_bits_guard(reader, &reader->bits);
    webpxi_bits_refill(&reader->bits);
    return (int)webpxi_bits_take(&reader->bits, (uint32_t)count);
}

#endif

/* Writes bits, lowest first, into room that is known to be enough unless the writer may overflow. */
#ifndef WEBPXI_VP8L_ENCODE_BIT_WRITER_H
#define WEBPXI_VP8L_ENCODE_BIT_WRITER_H

#include "../../../dsp/vp8l_encode/literals.h"

typedef struct webpxi_bit_writer {
    uint8_t *start, *end;
    webpxi_bit_cursor cursor;
    int may_overflow; /* it then starts again, and is good only for counting */
    uint32_t lost;    /* bytes */
} webpxi_bit_writer;

static inline uint64_t webpxi_bits_written(const webpxi_bit_writer *writer) {
    return ((uint64_t)(writer->cursor.next - writer->start) + writer->lost) * 8 + writer->cursor.pending_count;
}

static inline webpxi_bit_writer webpxi_bit_writer_at(uint8_t *start, size_t size) {
    const webpxi_bit_writer writer = {start, start + size, {start, 0, 0}, 0, 0};
    return writer;
}

/* Near the end of the room, where eight bytes do not fit. */
WEBPXI_NOINLINE void webpxi_put_last_bits(webpxi_bit_writer *writer, uint64_t bits, uint32_t count) {
    if (writer->may_overflow) {
        writer->lost += (uint32_t)(writer->cursor.next - writer->start);
        writer->cursor.next = writer->start;
    }
    uint8_t bytes[8], *const next = writer->cursor.next;
    writer->cursor.next = bytes;
    webpxi_push_bits(&writer->cursor, bits, count);
    memcpy(next, bytes, (size_t)WEBPXI_MIN(writer->end - next, 8));
    writer->cursor.next = next + (writer->cursor.next - bytes);
}

/* count is at most 56. The copy lets the compiler keep a local writer in registers. */
WEBPXI_INLINE void webpxi_put_bits_inline(webpxi_bit_writer *writer, uint64_t bits, uint32_t count) {
    if (WEBPXI_LIKELY(writer->end - writer->cursor.next >= 8)) {
        webpxi_push_bits(&writer->cursor, bits, count);
    } else {
        webpxi_bit_writer copy = *writer;
        webpxi_put_last_bits(&copy, bits, count);
        writer->cursor = copy.cursor;
        writer->lost = copy.lost;
    }
}

WEBPXI_NOINLINE void webpxi_put_bits(webpxi_bit_writer *writer, int bits, int count) {
    webpxi_put_bits_inline(writer, (uint32_t)bits, (uint32_t)count);
}

/* Appends the bits that another writer left. */
static inline void webpxi_append_bits(webpxi_bit_writer *writer, const uint8_t *from, uint64_t count) {
    webpxi_bit_cursor cursor = writer->cursor;
    for (; count >= 64; count -= 64, from += 8, cursor.next += 8) {
        const uint64_t word = webpxi_load_le64(from);
        webpxi_store_le64(cursor.next, cursor.pending | word << cursor.pending_count);
        cursor.pending = word >> 1 >> (63 - cursor.pending_count);
    }
    writer->cursor = cursor;
    for (; count >= 8; count -= 8) webpxi_put_bits(writer, *from++, 8);
    webpxi_put_bits(writer, count ? *from : 0, (int)count);
}

/* Carries on in other memory, which must hold what is written so far. */
static inline void webpxi_bits_move(webpxi_bit_writer *writer, uint8_t *start, size_t size) {
    const size_t whole_bytes = (size_t)(writer->cursor.next - writer->start);
    memcpy(start, writer->start, whole_bytes);
    writer->start = start;
    writer->cursor.next = start + whole_bytes;
    writer->end = start + size;
    webpxi_put_bits(writer, 0, 0);
}

#endif

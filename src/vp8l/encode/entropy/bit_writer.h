/* Writes bits, lowest first, into room that is known to be enough. */
#ifndef WEBPXI_VP8L_ENCODE_BIT_WRITER_H
#define WEBPXI_VP8L_ENCODE_BIT_WRITER_H

#include "../../../dsp/vp8l_encode/literals.h"

typedef struct webpxi_bit_writer {
    uint8_t *start, *end;
    webpxi_bit_cursor cursor;
} webpxi_bit_writer;

static inline uint64_t webpxi_bits_written(const webpxi_bit_writer *writer) {
    return (uint64_t)(writer->cursor.next - writer->start) * 8 + writer->cursor.pending_count;
}

static inline webpxi_bit_writer webpxi_bit_writer_at(uint8_t *start, size_t size) {
    const webpxi_bit_writer writer = {start, start + size, {start, 0, 0}};
    return writer;
}

/* Near the end of the room, where eight bytes do not fit. */
WEBPXI_NOINLINE webpxi_bit_cursor webpxi_push_last_bits(webpxi_bit_cursor cursor, const uint8_t *end, uint64_t bits,
                                                        uint32_t count) {
    uint8_t bytes[8], *const next = cursor.next;
    cursor.next = bytes;
    webpxi_push_bits(&cursor, bits, count);
    memcpy(next, bytes, (size_t)(end - next));
    cursor.next = next + (cursor.next - bytes);
    return cursor;
}

/* count is at most 56. */
WEBPXI_INLINE void webpxi_put_bits_inline(webpxi_bit_writer *writer, uint64_t bits, uint32_t count) {
    if (WEBPXI_LIKELY(writer->end - writer->cursor.next >= 8)) {
        webpxi_push_bits(&writer->cursor, bits, count);
    } else {
        writer->cursor = webpxi_push_last_bits(writer->cursor, writer->end, bits, count);
    }
}

WEBPXI_NOINLINE void webpxi_put_bits(webpxi_bit_writer *writer, int bits, int count) {
    webpxi_put_bits_inline(writer, (uint32_t)bits, (uint32_t)count);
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

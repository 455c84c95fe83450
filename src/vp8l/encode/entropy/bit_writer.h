/* Writes bits, lowest first, into room that is known to be enough. */
#ifndef WEBPXI_VP8L_ENCODE_BIT_WRITER_H
#define WEBPXI_VP8L_ENCODE_BIT_WRITER_H

#include "../../../base/memory.h"
#include "../../../dsp/vp8l_encode/literals.h"

typedef struct webpxi_bit_writer {
    uint8_t *start, *end;
    webpxi_bit_cursor cursor;
} webpxi_bit_writer;

static inline uint64_t webpxi_bits_written(const webpxi_bit_writer *writer) {
    return (uint64_t)(writer->cursor.next - writer->start) * 8 + writer->cursor.pending_count;
}

static inline void webpxi_bits_rewind(webpxi_bit_writer *writer) {
    writer->cursor.next = writer->start;
    writer->cursor.pending = writer->cursor.pending_count = 0;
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
    const size_t whole_bytes = writer->start ? (size_t)(writer->cursor.next - writer->start) : 0;
    if (whole_bytes) memcpy(start, writer->start, whole_bytes);
    writer->start = start;
    writer->cursor.next = start + whole_bytes;
    writer->end = start + size;
    webpxi_put_bits(writer, 0, 0);
}

/* Makes room for this many more bits in a writer that is zeroed or whose room is working memory. */
WEBPXI_NOINLINE const webpx_error *webpxi_bits_reserve(webpxi_bit_writer *writer, webpxi_memory *memory,
                                                       uint64_t bits) {
    uint8_t *const old = writer->start;
    const uint64_t needed = ((old ? webpxi_bits_written(writer) : 0) + bits + 7) / 8;
    if (old && needed <= (uint64_t)(writer->end - old)) return NULL;
    const uint64_t size = needed + needed / 2 + 2048;
    uint8_t *room;
    WEBPXI_ALLOC(memory, room, uint8_t, size);
    webpxi_bits_move(writer, room, (size_t)size);
    webpxi_free(memory, old);
    return NULL;
}

#endif

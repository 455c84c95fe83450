/* Writes bits, lowest first, into room that is known to be enough. */
#ifndef WEBPXI_ENCODE_BIT_WRITER_H
#define WEBPXI_ENCODE_BIT_WRITER_H

#include "../../base/memory.h"

typedef struct webpxi_bit_writer {
    uint8_t *start, *next, *end;
    uint64_t pending; /* under 8 bits between calls; they are in *next too */
    uint32_t pending_count;
} webpxi_bit_writer;

static inline uint64_t webpxi_bits_written(const webpxi_bit_writer *writer) {
    return (uint64_t)(writer->next - writer->start) * 8 + writer->pending_count;
}

static inline void webpxi_bits_rewind(webpxi_bit_writer *writer) {
    writer->next = writer->start;
    writer->pending = writer->pending_count = 0;
}

WEBPXI_NOINLINE void webpxi_store_last_bytes(uint8_t *next, const uint8_t *end, uint64_t bits) {
    for (; next < end; bits >>= 8) *next++ = (uint8_t)bits;
}

/* count is at most 56. */
WEBPXI_INLINE void webpxi_put_bits_inline(webpxi_bit_writer *writer, uint64_t bits, uint32_t count) {
    writer->pending |= bits << writer->pending_count;
    writer->pending_count += count;
    if (WEBPXI_LIKELY(writer->end - writer->next >= 8)) {
        webpxi_store_le64(writer->next, writer->pending);
    } else {
        webpxi_store_last_bytes(writer->next, writer->end, writer->pending);
    }
    writer->next += writer->pending_count >> 3;
    writer->pending >>= writer->pending_count & 56;
    writer->pending_count &= 7;
}

WEBPXI_NOINLINE void webpxi_put_bits(webpxi_bit_writer *writer, int bits, int count) {
    webpxi_put_bits_inline(writer, (uint32_t)bits, (uint32_t)count);
}

/* Carries on in other memory, which must hold what is written so far. */
static inline void webpxi_bits_move(webpxi_bit_writer *writer, uint8_t *start, size_t size) {
    const size_t whole_bytes = writer->start ? (size_t)(writer->next - writer->start) : 0;
    if (whole_bytes) memcpy(start, writer->start, whole_bytes);
    writer->start = start;
    writer->next = start + whole_bytes;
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

/* The boolean entropy encoder of RFC 6386, section 7. It takes runs of bools, so that no branch depends on one. */
#ifndef WEBPXI_VP8_BOOL_WRITER_H
#define WEBPXI_VP8_BOOL_WRITER_H

#include "../../base/platform.h"

/* A bool is the probability of 0, plus this if it is 1. */
enum { WEBPXI_BOOL_ONE = 256 };

/* With split = 1 + ((range - 1) * p >> 8), both it and range - split are one product and one sum. For each bool, this
   has the factor and the addend that leave it in a word's top byte, then a mask that is set for a 1. */
typedef struct webpxi_bool_table {
    uint32_t terms[2 * WEBPXI_BOOL_ONE][4];
} webpxi_bool_table;

static inline void webpxi_bool_table_init(webpxi_bool_table *table) {
    for (uint32_t i = 0; i < 2 * WEBPXI_BOOL_ONE; i++) {
        const uint32_t is_one = i >> 8, factor = is_one ? 512 - i : i;
        table->terms[i][0] = factor << 16;
        table->terms[i][1] = (256 - factor - is_one) << 16;
        table->terms[i][2] = 0u - is_one;
    }
}

typedef struct webpxi_bool_interval {
    uint64_t bottom; /* 8 bits beside the range, the pending ones, and perhaps a carry */
    uint32_t range;
    int pending;
} webpxi_bool_interval;

/* An interval for each range from 128 up. A bottom is its low byte and the 16 bits above. */
enum { WEBPXI_BOOL_RANGES = 128 };

typedef struct webpxi_bool_ranges {
    uint16_t ranges[WEBPXI_BOOL_RANGES], shifts[WEBPXI_BOOL_RANGES], lows[WEBPXI_BOOL_RANGES],
        highs[WEBPXI_BOOL_RANGES];
} webpxi_bool_ranges;

/* What does not fit is counted in `size` but not written. */
typedef struct webpxi_bool_writer {
    webpxi_bool_interval interval;
    uint8_t *data;
    size_t size, room;
    const webpxi_bool_table *table;
} webpxi_bool_writer;

static inline void webpxi_bool_writer_init(webpxi_bool_writer *writer, const webpxi_bool_table *table, uint8_t *data,
                                           size_t room) {
    const webpxi_bool_writer fresh = {{0, 255, 0}, data, 0, room, table};
    *writer = fresh;
}

/* Appends `count` bytes, and adds the bit above them to those before. */
WEBPXI_NOINLINE void webpxi_bool_emit(webpxi_bool_writer *writer, uint64_t bytes, int count) {
    uint8_t *place = writer->data + WEBPXI_MIN(writer->size, writer->room);
    writer->size += (size_t)count;
    if (writer->size + 4 > writer->room) return;
    webpxi_store_le32(place, webpxi_swap32((uint32_t)(bytes << (32 - 8 * count))));
    for (int carry = (int)(bytes >> 8 * count); carry; carry = !*place) ++*--place;
}

static inline int webpxi_bool_writer_fits(const webpxi_bool_writer *writer) {
    return writer->size + 4 <= writer->room;
}

WEBPXI_INLINE void webpxi_bool_narrow(webpxi_bool_interval *interval, const webpxi_bool_table *table, uint16_t value) {
    const uint32_t *terms = table->terms[value];
    const uint32_t scaled = interval->range * terms[0] + terms[1], narrowed = scaled >> 24;
    const int shift = 31 - webpxi_floor_log2(scaled);
    interval->bottom = (interval->bottom + ((interval->range - narrowed) & terms[2])) << shift;
    interval->range = narrowed << shift;
    interval->pending += shift;
}

/* There is room for 23 bits, or three bools, between two calls. */
WEBPXI_INLINE void webpxi_bool_drain(webpxi_bool_writer *writer, webpxi_bool_interval *interval) {
    if (WEBPXI_LIKELY(interval->pending < 32)) return;
    interval->pending -= 32;
    webpxi_bool_emit(writer, interval->bottom >> (interval->pending + 8), 4);
    interval->bottom &= ((uint64_t)256 << interval->pending) - 1;
}

WEBPXI_INLINE void webpxi_write_bools_inline(webpxi_bool_writer *writer, const uint16_t *bools, size_t count) {
    const webpxi_bool_table *table = writer->table;
    webpxi_bool_interval interval = writer->interval;
    for (size_t i = 0; i < count; i++) {
        webpxi_bool_narrow(&interval, table, bools[i]);
        webpxi_bool_drain(writer, &interval);
    }
    writer->interval = interval;
}

static void webpxi_write_bools_scalar(webpxi_bool_writer *writer, const uint16_t *bools, size_t count) {
    webpxi_write_bools_inline(writer, bools, count);
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static void webpxi_write_bools_avx2(webpxi_bool_writer *writer, const uint16_t *bools,
                                                       size_t count) {
    webpxi_write_bools_inline(writer, bools, count);
}
#endif

/* Writes every byte that a decoder reads, and at least a bit more: FFmpeg 5.1 takes a partition with none to spare for
   one that was cut short, and drops the rest of the picture. */
static inline void webpxi_bool_writer_finish(webpxi_bool_writer *writer) {
    const int padding = 8 - writer->interval.pending % 8;
    const uint64_t bytes = writer->interval.bottom << padding;
    webpxi_bool_emit(writer, bytes >> 8, (writer->interval.pending + padding) / 8);
    webpxi_bool_emit(writer, bytes & 255, 1);
}

#endif

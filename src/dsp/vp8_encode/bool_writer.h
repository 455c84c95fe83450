/* The boolean entropy encoder of RFC 6386, section 7. It takes runs of bools, so that no branch depends on one. */
#ifndef WEBPXI_VP8_BOOL_WRITER_H
#define WEBPXI_VP8_BOOL_WRITER_H

#include "../../base/platform.h"

/* A bool is the probability of 0, plus this if it is 1. */
enum { WEBPXI_BOOL_ONE = 256 };

/* What does not fit is counted in `size` but not written. */
typedef struct webpxi_bool_writer {
    uint64_t bottom; /* of the interval: 8 bits beside the range, the pending ones, and perhaps a carry */
    uint32_t range;
    int pending;
    uint8_t *data;
    size_t size, room;
} webpxi_bool_writer;

static inline void webpxi_bool_writer_init(webpxi_bool_writer *writer, uint8_t *data, size_t room) {
    const webpxi_bool_writer fresh = {0, 255, 0, data, 0, room};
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

WEBPXI_INLINE void webpxi_write_bools_inline(webpxi_bool_writer *writer, const uint16_t *bools, size_t count) {
    uint64_t bottom = writer->bottom;
    uint32_t range = writer->range;
    int pending = writer->pending;
    for (const uint16_t *end = bools + count; bools < end; bools++) {
        /* With split = 1 + ((range - 1) * p >> 8), both it and range - split are one product and one sum. */
        const uint32_t probability = *bools & 255u, is_one = 0u - (uint32_t)(*bools >> 8);
        const uint32_t factor = probability + ((256 - 2 * probability) & is_one);
        const uint32_t narrowed = (range * factor + 256 - factor + is_one) >> 8;
        const int shift = webpxi_leading_zeros64((uint64_t)(range * factor + 256 - factor + is_one) << 48);
        bottom = (bottom + ((range - narrowed) & is_one)) << shift;
        range = narrowed << shift;
        pending += shift;
        if (WEBPXI_LIKELY(pending < 32)) continue;
        pending -= 32;
        webpxi_bool_emit(writer, bottom >> (pending + 8), 4);
        bottom &= ((uint64_t)256 << pending) - 1;
    }
    writer->bottom = bottom;
    writer->range = range;
    writer->pending = pending;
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

/* Writes every byte that a decoder reads, and no more. */
static inline void webpxi_bool_writer_finish(webpxi_bool_writer *writer) {
    const int padding = -writer->pending & 7;
    const uint64_t bytes = writer->bottom << padding;
    webpxi_bool_emit(writer, bytes >> 8, (writer->pending + padding) / 8);
    webpxi_bool_emit(writer, bytes & 255, 1);
}

#endif

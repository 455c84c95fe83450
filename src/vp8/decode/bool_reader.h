/* VP8's boolean entropy decoder: RFC 6386, section 7.

   The range is never shifted back to the top after a read. It sinks through a 64-bit window beside the value, and its
   leading zeros say where its eight bits are. That leaves no bit count to keep, and lets the multiply start at once. */
#ifndef WEBPXI_VP8_BOOL_READER_H
#define WEBPXI_VP8_BOOL_READER_H

#include "../../base/errors.h"
#include "../../base/platform.h"

/* Hot loops work on a local copy, so that it stays in registers. */
typedef struct webpxi_bool_reader {
    uint64_t value, range;
    uint64_t previous_range; /* as the last read began */
    const uint8_t *end;
    ptrdiff_t position; /* of the next byte, from the end; past the end, bytes are zero */
    int starts_outside_range;
} webpxi_bool_reader;

WEBPXI_NOINLINE uint64_t webpxi_bool_last_bytes(const uint8_t *end, ptrdiff_t position) {
    uint64_t bytes = 0;
    for (int shift = 56; position < 0; shift -= 8) bytes |= (uint64_t)end[position++] << shift;
    return bytes;
}

WEBPXI_INLINE uint64_t webpxi_bool_peek(const webpxi_bool_reader *reader) {
    if (WEBPXI_UNLIKELY(reader->position > -8)) return webpxi_bool_last_bytes(reader->end, reader->position);
    return webpxi_swap64(webpxi_load_le64(reader->end + reader->position));
}

static inline void webpxi_bool_init(webpxi_bool_reader *reader, const uint8_t *data, size_t size) {
    reader->end = data + size;
    reader->position = -(ptrdiff_t)size;
    reader->value = webpxi_bool_peek(reader);
    reader->position += 8;
    reader->range = (uint64_t)255 << 56;
    reader->previous_range = 0;
    reader->starts_outside_range = reader->value >= reader->range;
}

/* Moves a reader that has not run out to where its data now lies: just before `more`, which continues it. The zeroes
   that stood in for those bytes have decided nothing yet, so they can be replaced. */
static inline void webpxi_bool_extend(webpxi_bool_reader *reader, const uint8_t *more, size_t size) {
    const int zeroes = (int)WEBPXI_MIN(WEBPXI_MAX(reader->position, 0), 8);
    for (int i = 0; i < zeroes && (size_t)i < size; i++) reader->value |= (uint64_t)more[i] << 8 * (zeroes - 1 - i);
    reader->end = more + size;
    reader->position -= (ptrdiff_t)size;
}

/* Fills the window. A read must follow before webpxi_bool_has_run_out is asked. */
WEBPXI_INLINE void webpxi_bool_refill(webpxi_bool_reader *reader) {
    const int shift = webpxi_leading_zeros64(reader->range) & 56;
    reader->value = reader->value << shift | webpxi_bool_peek(reader) >> 1 >> (63 - shift);
    reader->range <<= shift;
    reader->position += shift >> 3;
}

/* Makes room for three reads and then a sign. */
WEBPXI_INLINE void webpxi_bool_prepare(webpxi_bool_reader *reader) {
    if (WEBPXI_UNLIKELY(reader->range < (uint64_t)1 << 29)) webpxi_bool_refill(reader);
}

/* 1 + ((range - 1) * probability >> 8), in the range's own position. */
WEBPXI_INLINE uint64_t webpxi_bool_split(uint64_t range, uint64_t probability) {
    const int sunk = webpxi_leading_zeros64(range);
    return ((range >> 8) * probability + ((256 - probability) << 48 >> sunk)) & (uint64_t)255 << 56 >> sunk;
}

/* A probability with its complement, each where a split wants it. Bits 8 to 47 are spare: they change no result. */
WEBPXI_INLINE uint64_t webpxi_bool_odds(uint64_t probability) {
    return probability | (256 - probability) << 48;
}

WEBPXI_INLINE uint64_t webpxi_bool_split_at_odds(uint64_t range, uint64_t odds) {
    const int sunk = webpxi_leading_zeros64(range);
    return ((range >> 8) * (odds & 255) + (odds >> sunk)) & (uint64_t)255 << 56 >> sunk;
}

WEBPXI_INLINE int webpxi_bool_branch(webpxi_bool_reader *reader, uint64_t split) {
    reader->previous_range = reader->range;
    if (reader->value < split) {
        reader->range = split;
        return 0;
    }
    reader->value -= split;
    reader->range -= split;
    return 1;
}

/* For a result that the caller branches on, after webpxi_bool_prepare. */
WEBPXI_INLINE int webpxi_bool_decide(webpxi_bool_reader *reader, uint64_t probability) {
    return webpxi_bool_branch(reader, webpxi_bool_split(reader->range, probability));
}

/* All ones for a 0, without a branch. */
WEBPXI_INLINE uint64_t webpxi_bool_take(webpxi_bool_reader *reader, uint64_t split) {
    const uint64_t is_zero = 0 - (uint64_t)(reader->value < split), rest = reader->range - split;
    reader->previous_range = reader->range;
#if WEBPXI_NEON
    reader->value = WEBPXI_MIN(reader->value, reader->value - split);
    reader->range = is_zero ? split : rest;
#else
    /* Compilers for other processors would make a branch of a choice. */
    reader->value -= split & ~is_zero;
    reader->range = rest ^ ((rest ^ split) & is_zero);
#endif
    return is_zero;
}

/* For a result that is only data, after webpxi_bool_prepare. */
WEBPXI_INLINE int webpxi_bool_bit(webpxi_bool_reader *reader, uint64_t probability) {
    return (int)(webpxi_bool_take(reader, webpxi_bool_split(reader->range, probability)) + 1);
}

WEBPXI_INLINE uint64_t webpxi_bool_take_even(webpxi_bool_reader *reader) {
    const uint64_t half_unit = (uint64_t)1 << 55 >> webpxi_leading_zeros64(reader->range);
    const uint64_t half = reader->range >> 1;
    return webpxi_bool_take(reader, half + (half & half_unit));
}

/* Reads an even chance, and negates the magnitude for a 1. */
WEBPXI_INLINE int webpxi_bool_signed(webpxi_bool_reader *reader, int magnitude) {
    const int is_positive = (int)(int64_t)webpxi_bool_take_even(reader);
    return is_positive - (magnitude ^ is_positive);
}

WEBPXI_INLINE int webpxi_bool_read(webpxi_bool_reader *reader, uint64_t probability) {
    webpxi_bool_prepare(reader);
    return webpxi_bool_decide(reader, probability);
}

/* What a run of zeros at one probability leaves of each range, in units of 2^-24; 0: not yet worked out. */
typedef struct webpxi_bool_run {
    uint32_t ranges[128];
} webpxi_bool_run;

/* 1 if the run takes too many bits to be skipped in one step. */
WEBPXI_NOINLINE uint32_t webpxi_bool_measure_run(uint64_t range, uint64_t probability, int count) {
    for (range <<= 56; count--;) {
        range = webpxi_bool_split(range, probability);
        if (range < (uint64_t)1 << 40) return 1;
    }
    return (uint32_t)(range >> 32);
}

/* Reads `count` zeros at once if that is what comes, and else nothing. A zero only narrows the range, so they all are
   zero exactly when the value lies within the last range. */
WEBPXI_INLINE int webpxi_bool_skip_zeros(webpxi_bool_reader *reader, webpxi_bool_run *run, uint64_t probability,
                                         int count) {
    if (reader->range < (uint64_t)1 << 39) webpxi_bool_refill(reader);
    const int sunk = webpxi_leading_zeros64(reader->range);
    const uint64_t range = reader->range << sunk >> 56;
    uint32_t *known = &run->ranges[range - 128];
    if (WEBPXI_UNLIKELY(!*known)) *known = webpxi_bool_measure_run(range, probability, count);
    const uint64_t last_range = (uint64_t)(*known & ~1u) << 32 >> sunk;
    /* Near the end of the data, where the last read began matters. */
    if (reader->value >= last_range || reader->position > 0) return 0;
    reader->range = last_range;
    return 1;
}

/* Highest bit first, and at most eight, each of which takes at most a bit of the window. */
WEBPXI_INLINE int webpxi_bool_literal_inline(webpxi_bool_reader *reader, int bits) {
    int value = 0;
    webpxi_bool_prepare(reader);
    while (bits--) value = 2 * value + (int)(webpxi_bool_take_even(reader) + 1);
    return value;
}

WEBPXI_NOINLINE int webpxi_bool_literal(webpxi_bool_reader *reader, int bits) {
    return webpxi_bool_literal_inline(reader, bits);
}

/* No encoder can start with 0xFF, and what is read from there depends only on where a decoder's registers overflow. */
static inline const webpx_error *webpxi_bool_check_start(const webpxi_bool_reader *reader) {
    if (reader->starts_outside_range && reader->previous_range)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "a VP8 partition starts outside the arithmetic coder's range");
    return NULL;
}

/* Whether any read so far began with part of its eight bits past the end. */
static inline int webpxi_bool_has_run_out(const webpxi_bool_reader *reader) {
    if (!reader->previous_range || reader->position <= 0) return 0;
    return 8 * reader->position + webpxi_leading_zeros64(reader->previous_range) > 56;
}

#endif

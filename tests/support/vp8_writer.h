/* Writes VP8 by RFC 6386, to reach what no real encoder does. */
#ifndef TESTS_VP8_WRITER_H
#define TESTS_VP8_WRITER_H

#include "files.h"
#include "random.h"

typedef struct bool_writer {
    uint8_t *data;
    size_t shifts, shifts_before_last;
    int range;
} bool_writer;

/* The first level that each category of token stands for, and one past the last category's end. */
enum { VP8_TOKEN_KINDS = 11 };
extern const int vp8_token_starts[VP8_TOKEN_KINDS + 1];

/* Levels in zigzag order. Tokens are written from `first` to `end`; the last is not zero unless `end` is 16. */
typedef struct vp8_levels {
    int first, end;
    int values[16];
} vp8_levels;

/* Release data with free. */
bool_writer bool_writer_open(size_t capacity);
void bool_put(bool_writer *writer, int probability, int bit);

/* The fewest bytes from which every bit can be read without running out. */
size_t bool_writer_size(const bool_writer *writer);

/* probabilities: those of one plane type, 8 bands by 3 contexts by 11 nodes. */
void vp8_put_block(bool_writer *writer, const uint8_t *probabilities, int context, const vp8_levels *levels);

/* A whole .webp file whose header fields, modes and coefficients are all drawn at random. */
blob vp8_random_file(rng *random, int width, int height);

#endif

/* Writes lossless streams by RFC 9649, to reach what no real encoder does. */
#ifndef TESTS_VP8L_WRITER_H
#define TESTS_VP8L_WRITER_H

#include "files.h"
#include "random.h"

/* Start it zeroed. */
typedef struct bit_writer {
    uint8_t *data;
    size_t bit_count, capacity;
} bit_writer;

void bits_put(bit_writer *writer, uint32_t value, int count);

/* Ends the writer, and hands over its bytes. */
blob bits_finish(bit_writer *writer);

/* The same, as the picture of a simple file. */
blob bits_finish_file(bit_writer *writer);

void vp8l_put_header(bit_writer *writer, int width, int height, int alpha_hint);

/* second is -1 for a code that names one symbol. */
void vp8l_put_simple_code(bit_writer *writer, int first, int second);

/* Describes any lengths, valid or not, in one of the many ways that the format allows. */
void vp8l_put_normal_code(bit_writer *writer, rng *random, const uint8_t *lengths, int alphabet);

/* Five codes that give this pixel for no bits. */
void vp8l_put_constant_group(bit_writer *writer, uint32_t argb);

/* All that follows the header: transforms, caches, groups, codes and symbols, each drawn at random. */
void vp8l_put_random_stream(bit_writer *writer, rng *random, int width, int height);

#endif

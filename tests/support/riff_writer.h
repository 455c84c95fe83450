/* Puts WebP files together from chunks. Each blob has exactly its size, so that a sanitizer sees a read past it. */
#ifndef TESTS_RIFF_WRITER_H
#define TESTS_RIFF_WRITER_H

#include "files.h"

enum { RIFF_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };
enum { FLAG_ANIMATION = 0x02, FLAG_XMP = 0x04, FLAG_EXIF = 0x08, FLAG_ALPHA = 0x10, FLAG_ICC = 0x20 };

typedef struct frame_fields {
    int x, y, width, height; /* x and y are even */
    int duration_ms, blends, is_disposed;
} frame_fields;

void blob_append(blob *to, const void *data, size_t size);
blob blob_copy(const void *data, size_t size);
void put_little_endian(uint8_t *field, size_t value, int size);

/* Appends a chunk, padded, to any blob. */
void chunk_append(blob *to, const char *tag, const void *payload, size_t size);

/* The payload of a file's first top-level chunk of this kind, in place; data is NULL if there is none. */
blob chunk_find(blob file, const char *tag);

/* Of a whole file, by its first eight bytes. */
uint64_t riff_declared_size(blob file);

/* A file with no chunk, or with only a VP8X. */
blob riff_start(void);
blob riff_start_extended(int flags, int width, int height);

/* These keep the RIFF size right. */
void riff_add(blob *file, const char *tag, const void *payload, size_t size);
void riff_add_chunks(blob *file, blob chunks);
void riff_add_animation_header(blob *file, uint32_t background, int loop_count);
void riff_add_frame(blob *file, frame_fields fields, blob chunks);

#endif

#include "riff_writer.h"

#include <stdlib.h>
#include <string.h>

void blob_append(blob *to, const void *data, size_t size) {
    if (!size) return;
    uint8_t *grown = realloc(to->data, to->size + size);
    if (!grown) abort();
    memcpy(grown + to->size, data, size);
    to->data = grown;
    to->size += size;
}

blob blob_copy(const void *data, size_t size) {
    blob copy = {NULL, 0};
    blob_append(&copy, data, size);
    return copy;
}

void put_little_endian(uint8_t *field, size_t value, int size) {
    for (int i = 0; i < size; i++) field[i] = (uint8_t)(value >> 8 * i);
}

void chunk_append(blob *to, const char *tag, const void *payload, size_t size) {
    uint8_t size_field[4];
    put_little_endian(size_field, size, 4);
    blob_append(to, tag, 4);
    blob_append(to, size_field, 4);
    blob_append(to, payload, size);
    blob_append(to, "", size % 2);
}

blob chunk_find(blob file, const char *tag) {
    for (size_t at = RIFF_HEADER_SIZE, size; at + CHUNK_HEADER_SIZE <= file.size;
         at += CHUNK_HEADER_SIZE + size + size % 2) {
        uint8_t *chunk = file.data + at;
        size = chunk[4] | (size_t)chunk[5] << 8 | (size_t)chunk[6] << 16 | (size_t)chunk[7] << 24;
        if (!memcmp(chunk, tag, 4)) return (blob){chunk + CHUNK_HEADER_SIZE, size};
    }
    return (blob){NULL, 0};
}

blob riff_start(void) {
    return blob_copy("RIFF\4\0\0\0WEBP", RIFF_HEADER_SIZE);
}

blob riff_start_extended(int flags, int width, int height) {
    uint8_t fields[10] = {(uint8_t)flags};
    blob file = riff_start();
    put_little_endian(fields + 4, (size_t)width - 1, 3);
    put_little_endian(fields + 7, (size_t)height - 1, 3);
    riff_add(&file, "VP8X", fields, sizeof fields);
    return file;
}

void riff_add(blob *file, const char *tag, const void *payload, size_t size) {
    chunk_append(file, tag, payload, size);
    put_little_endian(file->data + 4, file->size - 8, 4);
}

void riff_add_chunks(blob *file, blob chunks) {
    blob_append(file, chunks.data, chunks.size);
    put_little_endian(file->data + 4, file->size - 8, 4);
}

void riff_add_animation_header(blob *file, uint32_t background, int loop_count) {
    uint8_t fields[6];
    put_little_endian(fields, background, 4);
    put_little_endian(fields + 4, (size_t)loop_count, 2);
    riff_add(file, "ANIM", fields, sizeof fields);
}

void riff_add_frame(blob *file, frame_fields fields, blob chunks) {
    const int numbers[5] = {fields.x / 2, fields.y / 2, fields.width - 1, fields.height - 1, fields.duration_ms};
    uint8_t header[16];
    for (int i = 0; i < 5; i++) put_little_endian(header + 3 * i, (size_t)numbers[i], 3);
    header[15] = (uint8_t)((fields.blends ? 0 : 2) | (fields.is_disposed ? 1 : 0));
    blob payload = blob_copy(header, sizeof header);
    blob_append(&payload, chunks.data, chunks.size);
    riff_add(file, "ANMF", payload.data, payload.size);
    free(payload.data);
}

uint64_t riff_declared_size(blob file) {
    uint64_t size = 0;
    for (int i = 7; i >= 4; i--) size = size << 8 | file.data[i];
    return CHUNK_HEADER_SIZE + size;
}

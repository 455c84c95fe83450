/* Writes a RIFF file from a list of chunks (RFC 9649, section 2). */
#ifndef WEBPXI_CONTAINER_WRITE_H
#define WEBPXI_CONTAINER_WRITE_H

#include "../base/platform.h"
#include "format.h"

WEBPXI_BEGIN_COMPACT

/* The size of a whole file cannot pass this. */
#define WEBPXI_MAX_FILE_SIZE 0xfffffffeu

typedef struct webpxi_new_chunk {
    const char *tag;        /* NULL: the payload is whole chunks already */
    const uint8_t *payload; /* NULL: the caller fills it in afterwards, at `place` */
    uint64_t size;          /* 0: the chunk is left out */
    uint8_t *place;
} webpxi_new_chunk;

static inline webpxi_new_chunk webpxi_new_chunk_of(const char *tag, const uint8_t *payload, uint64_t size) {
    const webpxi_new_chunk chunk = {tag, payload, size, NULL};
    return chunk;
}

/* With headers and padding. A size past any file's stays so, and cannot wrap the sum. */
WEBPXI_NOINLINE uint64_t webpxi_chunks_size(const webpxi_new_chunk *chunks, int count) {
    uint64_t size = 0;
    for (const webpxi_new_chunk *chunk = chunks; chunk < chunks + count; chunk++)
        if (chunk->size)
            size += (chunk->tag ? WEBPXI_CHUNK_START : 0) + (WEBPXI_MIN(chunk->size, WEBPXI_MAX_FILE_SIZE) + 1) / 2 * 2;
    return size;
}

/* Returns their end. */
WEBPXI_NOINLINE uint8_t *webpxi_write_chunks(webpxi_new_chunk *chunks, int count, uint8_t *to) {
    for (webpxi_new_chunk *chunk = chunks; chunk < chunks + count; chunk++) {
        const size_t size = (size_t)chunk->size;
        if (size && chunk->tag) {
            memcpy(to, chunk->tag, 4);
            webpxi_store_le32(to + 4, (uint32_t)size);
            to += WEBPXI_CHUNK_START;
        }
        chunk->place = to;
        if (size && chunk->payload) memcpy(to, chunk->payload, size);
        to += size;
        if (size % 2) *to++ = 0;
    }
    return to;
}

static inline uint64_t webpxi_riff_size(const webpxi_new_chunk *chunks, int count) {
    return WEBPXI_RIFF_START + webpxi_chunks_size(chunks, count);
}

/* The file has webpxi_riff_size bytes, which is at most WEBPXI_MAX_FILE_SIZE. */
static inline void webpxi_write_riff(webpxi_new_chunk *chunks, int count, uint8_t *file) {
    static const uint8_t start[WEBPXI_RIFF_START] = {'R', 'I', 'F', 'F', 0, 0, 0, 0, 'W', 'E', 'B', 'P'};
    const uint8_t *end = webpxi_write_chunks(chunks, count, file + sizeof start);
    memcpy(file, start, sizeof start);
    webpxi_store_le32(file + 4, (uint32_t)(end - file - WEBPXI_CHUNK_START));
}

static inline void webpxi_store_le24(uint8_t *to, int value) {
    for (int i = 0; i < 3; i++) to[i] = (uint8_t)(value >> 8 * i);
}

static inline void webpxi_fill_vp8x(uint8_t payload[WEBPXI_VP8X_PAYLOAD], int flags, int width, int height) {
    webpxi_store_le32(payload, (uint32_t)flags);
    webpxi_store_le24(payload + 4, width - 1);
    webpxi_store_le24(payload + 7, height - 1);
}

static inline void webpxi_fill_anim(uint8_t payload[WEBPXI_ANIM_PAYLOAD], uint32_t background, int loop_count) {
    webpxi_store_le32(payload, background);
    payload[4] = (uint8_t)loop_count;
    payload[5] = (uint8_t)(loop_count >> 8);
}

static inline uint64_t webpxi_anmf_size(const webpxi_new_chunk *chunks, int count) {
    return WEBPXI_CHUNK_START + (int)WEBPXI_ANMF_FIELDS + webpxi_chunks_size(chunks, count);
}

/* Writes the frame's area, duration and methods, and then the picture's chunks. Returns their end. */
WEBPXI_NOINLINE uint8_t *webpxi_write_anmf(const webpx_coded_frame *frame, webpxi_new_chunk *chunks, int count,
                                           uint8_t *to) {
    const webpx_rect area = frame->area;
    const int fields[] = {area.x / 2, area.y / 2, area.width - 1, area.height - 1, frame->duration_ms};
    webpxi_new_chunk anmf = webpxi_new_chunk_of("ANMF", NULL, webpxi_anmf_size(chunks, count) - WEBPXI_CHUNK_START);
    webpxi_write_chunks(&anmf, 1, to);
    for (int i = 0; i < 5; i++) webpxi_store_le24(anmf.place + 3 * i, fields[i]);
    anmf.place[WEBPXI_ANMF_METHODS] =
        (uint8_t)((frame->blends ? 0 : WEBPXI_ANMF_DO_NOT_BLEND) | (frame->disposes ? WEBPXI_ANMF_DISPOSE : 0));
    return webpxi_write_chunks(chunks, count, anmf.place + WEBPXI_ANMF_FIELDS);
}

WEBPXI_END_COMPACT

#endif

/* Reads a WebP file's RIFF header and steps through its chunks. It can go on when more of the file has arrived. */
#ifndef WEBPXI_CONTAINER_READ_H
#define WEBPXI_CONTAINER_READ_H

#include "../base/errors.h"
#include "../base/feed.h"

WEBPXI_BEGIN_COMPACT

typedef struct webpxi_riff {
    webpxi_feed file; /* may be replaced by any later stretch that starts at `place` or before */
    uint64_t end;     /* as declared; past the file's when a download was cut short */
    uint64_t place;   /* of the next chunk */
    uint64_t passed;  /* the end of the chunk before, without its pad byte */
} webpxi_riff;

typedef struct webpxi_chunk {
    const uint8_t *tag;
    webpx_bytes payload; /* the part that is in the file and inside the RIFF */
    uint32_t size;       /* as declared */
    int overruns;        /* the RIFF's declared end */
} webpxi_chunk;

static inline const webpx_error *webpxi_file_is_cut_short(void) {
    WEBPXI_FAIL(WEBPX_TRUNCATED, "the file is cut short");
}

static inline const webpx_error *webpxi_riff_open(const void *file, size_t size, webpxi_riff *riff) {
    const uint8_t *data = (const uint8_t *)file;
    if (!data && size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "file is NULL");
    if (size && memcmp(data, "RIFF", WEBPXI_MIN(size, 4)) != 0)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "not WebP: the file does not start with RIFF");
    if (size > 8 && memcmp(data + 8, "WEBP", WEBPXI_MIN(size - 8, 4)) != 0)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "not WebP: this is a RIFF file of another kind, such as WAV or AVI");
    if (size < 12) return webpxi_file_is_cut_short();
    riff->file = webpxi_feed_of(file, size);
    riff->end = 8 + (uint64_t)webpxi_load_le32(data + 4);
    riff->place = riff->passed = 12;
    if (riff->end < 20) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the RIFF size is too small for any chunk");
    return NULL;
}

/* Whether bytes that the RIFF header promises, from the last chunk on, are not in the file. */
static inline int webpxi_riff_is_cut_short(const webpxi_riff *riff) {
    return riff->file.end < riff->end && (riff->place < riff->end || riff->file.end < riff->passed);
}

/* 0 when no chunk header is left. */
static inline int webpxi_riff_next(webpxi_riff *riff, webpxi_chunk *chunk) {
    const uint64_t limit = WEBPXI_MIN(riff->end, riff->file.end), start = riff->place + 8;
    if (start > limit) return 0;
    chunk->tag = riff->file.data + (size_t)(riff->place - riff->file.start);
    chunk->size = webpxi_load_le32(chunk->tag + 4);
    chunk->payload.data = chunk->tag + 8;
    chunk->payload.size = (size_t)WEBPXI_MIN((uint64_t)chunk->size, limit - start);
    chunk->overruns = start + chunk->size > riff->end;
    riff->passed = start + chunk->size;
    riff->place = riff->passed + chunk->size % 2;
    return 1;
}

static inline int webpxi_chunk_is(const webpxi_chunk *chunk, const char *tag) {
    return memcmp(chunk->tag, tag, 4) == 0;
}

static inline int webpxi_chunk_is_whole(const webpxi_chunk *chunk) {
    return chunk->payload.size == chunk->size;
}

WEBPXI_END_COMPACT

#endif

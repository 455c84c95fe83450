/* The ANMF chunks written so far (RFC 9649, section 2.7.1.1), in a list of segments that never move. */
#ifndef WEBPXI_ANIMATION_FRAME_STORE_H
#define WEBPXI_ANIMATION_FRAME_STORE_H

#include "../../base/memory.h"
#include "../../container/write.h"

WEBPXI_BEGIN_COMPACT

/* Browsers show a frame of fewer milliseconds for 100. */
enum { WEBPXI_SHORTEST_HONOURED = 11 };

/* Its bytes follow it. */
typedef struct webpxi_segment {
    struct webpxi_segment *older;
    size_t used, capacity;
} webpxi_segment;

typedef struct webpxi_frame_store {
    webpxi_segment *newest;
    uint64_t size, limit;
    int64_t count;
    uint8_t *last; /* the last frame's fields, whose duration and disposal the next frame may change */
} webpxi_frame_store;

/* More than a frame's headers, those of its segment, and the alignment of a coder's blocks. */
enum { WEBPXI_STORED_OVERHEAD = 1 << 12 };

/* The most that the store allocates for a lossless frame under a cap. */
static inline uint64_t webpxi_most_stored(webpx_rect area) {
    return 4 * (uint64_t)area.width * (uint64_t)area.height + WEBPXI_STORED_OVERHEAD;
}

/* Segments are not working blocks, since the lossless encoder releases those that were made during its call. */
static inline const webpx_error *webpxi_store_reserve(webpxi_frame_store *store, webpxi_memory *memory, uint64_t size) {
    if (store->size + size > store->limit) WEBPXI_FAIL(WEBPX_LIMIT, "the animation would pass WebP's 4 GiB");
    if (store->newest && store->newest->capacity - store->newest->used >= size) return NULL;
    /* Growing by an eighth keeps both the waste and the number of allocations small. A cap allows no waste. */
    const uint64_t capacity = size + (memory->capped ? 0 : store->size / 8 + 4096);
    webpxi_segment *segment = (webpxi_segment *)webpxi_alloc_result(memory, sizeof *segment + capacity);
    if (!segment) return webpxi_memory_error(memory);
    segment->older = store->newest;
    segment->used = 0;
    segment->capacity = (size_t)capacity;
    store->newest = segment;
    return NULL;
}

static inline uint8_t *webpxi_store_end(const webpxi_frame_store *store) {
    return (uint8_t *)(store->newest + 1) + store->newest->used;
}

/* Writes a frame of no duration after the last one. Until it is kept, another draft replaces it. */
static inline const webpx_error *webpxi_store_draft(webpxi_frame_store *store, webpxi_memory *memory, webpx_rect area,
                                                    int blends, webpxi_new_chunk *chunks, int count) {
    const webpx_coded_frame frame = {{NULL, 0}, area, 0, blends, 0, 0, 0, 0};
    WEBPXI_TRY(webpxi_store_reserve(store, memory, webpxi_anmf_size(chunks, count)));
    webpxi_write_anmf(&frame, chunks, count, webpxi_store_end(store));
    return NULL;
}

static inline void webpxi_store_keep_draft(webpxi_frame_store *store, int disposes_of_last) {
    if (disposes_of_last) store->last[WEBPXI_ANMF_METHODS] |= WEBPXI_ANMF_DISPOSE;
    store->last = webpxi_store_end(store) + WEBPXI_CHUNK_START;
    const size_t size = WEBPXI_CHUNK_START + (size_t)webpxi_load_le32(store->last - 4);
    store->newest->used += size;
    store->size += size;
    store->count++;
}

static inline int webpxi_store_last_duration(const webpxi_frame_store *store) {
    return (int)webpxi_load_le24(store->last + WEBPXI_ANMF_DURATION);
}

/* Whether browsers would show the last frame, lengthened by this, for as long as they would show two. */
static inline int webpxi_store_can_merge(const webpxi_frame_store *store, int duration_ms) {
    return WEBPXI_MIN(webpxi_store_last_duration(store), duration_ms) >= WEBPXI_SHORTEST_HONOURED;
}

/* Lengthens the last frame, and gives the time that is left for another: none, or enough for browsers to honour. */
static inline int webpxi_store_prolong(webpxi_frame_store *store, int duration_ms) {
    const int before = webpxi_store_last_duration(store), excess = duration_ms - (WEBPXI_MAX_DURATION - before);
    const int left = excess > 0 ? WEBPXI_MAX(excess, (int)WEBPXI_SHORTEST_HONOURED) : 0;
    webpxi_store_le24(store->last + WEBPXI_ANMF_DURATION, before + (duration_ms - left));
    return left;
}

/* Copies all the frames, so that they end at `end`. */
static inline void webpxi_store_copy(const webpxi_frame_store *store, uint8_t *end) {
    for (const webpxi_segment *segment = store->newest; segment; segment = segment->older)
        memcpy(end -= segment->used, segment + 1, segment->used);
}

static inline void webpxi_store_release(webpxi_frame_store *store, const webpx_allocator *allocator) {
    while (store->newest) {
        webpxi_segment *segment = store->newest;
        store->newest = segment->older;
        webpxi_allocator_free(allocator, segment);
    }
}

WEBPXI_END_COMPACT

#endif

/* Allocation. A call's working memory is tracked, so that it stays under max_memory and no error path can leak it. */
#ifndef WEBPXI_MEMORY_H
#define WEBPXI_MEMORY_H

#include "errors.h"
#include "platform.h"

#if defined(WEBPX_MALLOC) != defined(WEBPX_FREE)
#error "define both WEBPX_MALLOC and WEBPX_FREE, or neither"
#endif

#ifndef WEBPX_MALLOC
#include <stdlib.h>
#define WEBPX_MALLOC(size) malloc(size)
#define WEBPX_FREE(block) free(block)
#endif

enum { WEBPXI_ALIGNMENT = 64 };

/* Stands just before each working block. */
typedef struct webpxi_block {
    struct webpxi_block *older;
    void *start;
    const void *keeper; /* the workspace that it belongs to, or NULL */
    size_t size;
} webpxi_block;

/* For the calling thread only. */
typedef struct webpxi_memory {
    webpx_allocator allocator;
    size_t room; /* bytes left under the cap */
    int capped;
    int over_cap; /* the last failure was the cap's */
    webpxi_block *newest;
} webpxi_memory;

static inline void *webpxi_allocator_alloc(const webpx_allocator *allocator, size_t size) {
    return allocator->alloc ? allocator->alloc(allocator->user, size) : WEBPX_MALLOC(size);
}

static inline void webpxi_allocator_free(const webpx_allocator *allocator, void *block) {
    if (!block) return;
    if (!allocator->alloc) {
        WEBPX_FREE(block);
    } else if (allocator->free) {
        allocator->free(allocator->user, block);
    }
}

/* cap: the most bytes to hold at once; 0 for no cap. */
static inline void webpxi_memory_init(webpxi_memory *memory, const webpx_allocator *allocator, size_t cap) {
    memory->allocator = *allocator;
    memory->room = cap ? cap : SIZE_MAX;
    memory->capped = cap != 0;
    memory->over_cap = 0;
    memory->newest = NULL;
}

/* Why the last allocation gave NULL. */
static inline const webpx_error *webpxi_memory_error(const webpxi_memory *memory) {
    if (memory->over_cap) WEBPXI_FAIL(WEBPX_LIMIT, "the picture needs more memory than max_memory allows");
    WEBPXI_FAIL(WEBPX_OUT_OF_MEMORY, "out of memory");
}

/* A block that outlives the call: it counts against the cap, and webpxi_allocator_free releases it.
   Sizes are 64 bits wide so that a product of dimensions cannot wrap on its way here. */
WEBPXI_NOINLINE void *webpxi_alloc_result(webpxi_memory *memory, uint64_t size) {
    void *block;
    memory->over_cap = memory->capped && size > memory->room;
    if (size > memory->room || size > (uint64_t)PTRDIFF_MAX) return NULL;
    block = webpxi_allocator_alloc(&memory->allocator, (size_t)size);
    if (block) memory->room -= (size_t)size;
    return block;
}

/* Working memory, aligned to a cache line and not zeroed. */
WEBPXI_NOINLINE void *webpxi_alloc(webpxi_memory *memory, uint64_t size) {
    const uint64_t total = WEBPXI_MIN(size, UINT64_MAX / 2) + sizeof(webpxi_block) + WEBPXI_ALIGNMENT - 1;
    uint8_t *const start = (uint8_t *)webpxi_alloc_result(memory, total);
    uint8_t *data;
    webpxi_block *block;
    if (!start) return NULL;
    data = start + sizeof(webpxi_block);
    data += (0 - (uintptr_t)data) & (WEBPXI_ALIGNMENT - 1);
    block = (webpxi_block *)(void *)data - 1;
    block->older = memory->newest;
    block->start = start;
    block->keeper = NULL;
    block->size = (size_t)total;
    memory->newest = block;
    return data;
}

static inline void *webpxi_alloc_zeroed(webpxi_memory *memory, uint64_t size) {
    void *data = webpxi_alloc(memory, size);
    if (data) memset(data, 0, (size_t)size);
    return data;
}

static inline void webpxi_unlink_block(webpxi_memory *memory, webpxi_block **link) {
    const webpxi_block block = **link;
    *link = block.older;
    memory->room += block.size;
    webpxi_allocator_free(&memory->allocator, block.start);
}

/* Releases one working block early. NULL is ignored. */
WEBPXI_NOINLINE void webpxi_free(webpxi_memory *memory, void *data) {
    webpxi_block **link = &memory->newest;
    while (*link && (void *)(*link + 1) != data) link = &(*link)->older;
    if (*link) webpxi_unlink_block(memory, link);
}

/* Releases the working blocks that came after `mark`, an earlier value of memory->newest. */
WEBPXI_NOINLINE void webpxi_memory_release_since(webpxi_memory *memory, const webpxi_block *mark) {
    while (memory->newest != mark) webpxi_unlink_block(memory, &memory->newest);
}

/* Releases all working memory. */
static inline void webpxi_memory_release(webpxi_memory *memory) {
    webpxi_memory_release_since(memory, NULL);
}

/* Points `pointer` at `count` working items of `type`, or returns the error from the function it stands in. */
#define WEBPXI_ALLOC(memory, pointer, type, count)                                                                     \
    do {                                                                                                               \
        (pointer) = (type *)webpxi_alloc(memory, (uint64_t)(count) * sizeof(type));                                    \
        if (!(pointer)) return webpxi_memory_error(memory);                                                            \
    } while (0)

#endif

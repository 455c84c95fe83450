/* Keeps the blocks that one frame frees for the next, so that even an allocator that never frees stays level. */
#ifndef WEBPXI_DECODE_RECYCLER_H
#define WEBPXI_DECODE_RECYCLER_H

#include "../base/memory.h"

/* Stands at the start of each block. */
typedef struct webpxi_recycled {
    struct webpxi_recycled *next_spare;
    size_t size;
} webpxi_recycled;

typedef struct webpxi_recycler {
    webpxi_memory *memory; /* owns every block, and applies the cap */
    webpxi_recycled *spares;
} webpxi_recycler;

static inline void webpxi_recycler_drop_spares(webpxi_recycler *recycler) {
    while (recycler->spares) {
        webpxi_recycled *spare = recycler->spares;
        recycler->spares = spare->next_spare;
        webpxi_free(recycler->memory, spare);
    }
}

static inline void *webpxi_recycler_alloc(void *user, size_t size) {
    webpxi_recycler *recycler = (webpxi_recycler *)user;
    webpxi_memory *memory = recycler->memory;
    const int can_free = !memory->allocator.alloc || memory->allocator.free;
    webpxi_recycled **best = NULL, *block;
    /* A spare far too large is better given back than left to crowd out the block that it was made for. */
    for (webpxi_recycled **link = &recycler->spares; *link; link = &(*link)->next_spare) {
        const size_t spare_size = (*link)->size;
        if (spare_size < size || (can_free && spare_size - size > size / 4)) continue;
        if (!best || spare_size < (*best)->size) best = link;
    }
    if (best) {
        block = *best;
        *best = block->next_spare;
        return block + 1;
    }
    /* Where nothing goes back, doubling keeps the total for ever larger frames in proportion to the largest. */
    if (can_free) webpxi_recycler_drop_spares(recycler);
    const uint64_t kept_size = can_free ? size : (uint64_t)2 << (63 - webpxi_leading_zeros64(size));
    block = (webpxi_recycled *)webpxi_alloc(memory, sizeof *block + kept_size);
    if (!block) return NULL;
    block->size = (size_t)kept_size;
    return block + 1;
}

static inline void webpxi_recycler_free(void *user, void *data) {
    webpxi_recycler *recycler = (webpxi_recycler *)user;
    webpxi_recycled *block = (webpxi_recycled *)data - 1;
    block->next_spare = recycler->spares;
    recycler->spares = block;
}

/* Starts `memory` off on the recycler's blocks, with the room that it would have without them. */
static inline void webpxi_recycler_lend(webpxi_recycler *recycler, webpxi_memory *memory) {
    const webpx_allocator allocator = {webpxi_recycler_alloc, webpxi_recycler_free, recycler};
    webpxi_memory_init(memory, &allocator, 0);
    memory->capped = recycler->memory->capped;
    memory->room = recycler->memory->room;
    for (const webpxi_recycled *spare = recycler->spares; spare; spare = spare->next_spare)
        memory->room += ((const webpxi_block *)(const void *)spare)[-1].size;
}

#endif

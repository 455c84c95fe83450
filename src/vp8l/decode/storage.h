/* The lossless decoder's memory, which serves frame after frame. */
#ifndef WEBPXI_VP8L_DECODE_STORAGE_H
#define WEBPXI_VP8L_DECODE_STORAGE_H

#include "../../base/memory.h"

typedef struct webpxi_kept_block {
    void *data;
    size_t size;
} webpxi_kept_block;

/* Replaces a block that is too small, contents and all. Where nothing can be freed, doubling keeps the total for ever
   larger frames in proportion to the largest. */
WEBPXI_NOINLINE const webpx_error *webpxi_keep_block(webpxi_memory *memory, webpxi_kept_block *block, size_t size) {
    if (size <= block->size) return NULL;
    if (memory->allocator.alloc && !memory->allocator.free) size = WEBPXI_MAX(size, 2 * block->size);
    webpxi_free(memory, block->data);
    block->data = webpxi_alloc(memory, size);
    block->size = block->data ? size : 0;
    return block->data ? NULL : webpxi_memory_error(memory);
}

/* Stands before its entries. */
typedef struct webpxi_table_block {
    struct webpxi_table_block *next;
    size_t size;
} webpxi_table_block;

/* Tables are cut from a chain of blocks that grows as codes really arrive, whatever number the file claims. */
typedef struct webpxi_table_store {
    webpxi_memory *memory;
    webpxi_table_block *first, *current;
    uint32_t *next, *end;
} webpxi_table_store;

/* Forgets the tables and keeps the blocks. */
static inline void webpxi_table_store_rewind(webpxi_table_store *store) {
    store->current = NULL;
    store->next = store->end = NULL;
}

/* Makes room for `count` entries at `next`. */
WEBPXI_NOINLINE const webpx_error *webpxi_table_store_reserve(webpxi_table_store *store, size_t count) {
    enum { WEBPXI_FIRST_BLOCK = 4096, WEBPXI_LARGEST_BLOCK = 1 << 16 };
    while (!store->current || (size_t)(store->end - store->next) < count) {
        webpxi_table_block **link = store->current ? &store->current->next : &store->first;
        if (!*link) {
            const size_t doubled = store->current ? 2 * store->current->size : (size_t)WEBPXI_FIRST_BLOCK;
            const size_t size = WEBPXI_MAX(WEBPXI_MIN(doubled, (size_t)WEBPXI_LARGEST_BLOCK), count);
            *link = (webpxi_table_block *)webpxi_alloc(store->memory, sizeof **link + size * sizeof *store->next);
            if (!*link) return webpxi_memory_error(store->memory);
            (*link)->next = NULL;
            (*link)->size = size;
        }
        store->current = *link;
        store->next = (uint32_t *)(void *)(store->current + 1);
        store->end = store->next + store->current->size;
    }
    return NULL;
}

static inline void webpxi_table_store_release(webpxi_table_store *store) {
    while (store->first) {
        webpxi_table_block *block = store->first;
        store->first = block->next;
        webpxi_free(store->memory, block);
    }
}

#endif

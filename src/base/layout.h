/* Many working arrays in one block. malloc is apt to hand several blocks back to the system after every call, and fresh
   pages can cost more than the work on them. */
#ifndef WEBPXI_LAYOUT_H
#define WEBPXI_LAYOUT_H

#include "memory.h"

/* For the tests: each array gets a block of its own, so that a sanitizer sees where it ends. */
#ifdef WEBPXI_SEPARATE_BLOCKS
enum { WEBPXI_SEPARATES_ARRAYS = 1 };
#else
enum { WEBPXI_SEPARATES_ARRAYS = 0 };
#endif

typedef struct webpxi_layout {
    webpxi_memory *memory; /* NULL while only the size is sought */
    int zeroed, failed;
    uint8_t *block;
    uint64_t size;
    const void *keeper;
} webpxi_layout;

/* A block that an object keeps from picture to picture. Zero it first. */
typedef struct webpxi_workspace {
    uint8_t *block;
    uint64_t size;
} webpxi_workspace;

/* Calls WEBPXI_LAY_OUT for each of the owner's arrays. It runs first to learn their size, and then gets only NULL. */
typedef void webpxi_layout_plan(webpxi_layout *layout, void *owner);

static inline uint8_t *webpxi_layout_alloc(webpxi_layout *layout, uint64_t size) {
    void *const block = layout->zeroed ? webpxi_alloc_zeroed(layout->memory, size) : webpxi_alloc(layout->memory, size);
    layout->failed |= !block;
    if (block) layout->memory->newest->keeper = layout->keeper;
    return (uint8_t *)block;
}

WEBPXI_NOINLINE void *webpxi_lay_out(webpxi_layout *layout, uint64_t size) {
    void *place = layout->block ? layout->block + layout->size : NULL;
    if (WEBPXI_SEPARATES_ARRAYS && !place && layout->memory && !layout->failed)
        place = webpxi_layout_alloc(layout, size);
    layout->size += (size + WEBPXI_ALIGNMENT - 1) / WEBPXI_ALIGNMENT * WEBPXI_ALIGNMENT;
    return place;
}

#define WEBPXI_LAY_OUT(layout, type, count) ((type *)webpxi_lay_out(layout, (uint64_t)(count) * sizeof(type)))

static inline void *webpxi_lay_out_zeroed(webpxi_layout *layout, uint64_t size) {
    void *const place = webpxi_lay_out(layout, size);
    return place ? memset(place, 0, (size_t)size) : NULL;
}

#define WEBPXI_LAY_OUT_ZEROED(layout, type, count)                                                                     \
    ((type *)webpxi_lay_out_zeroed(layout, (uint64_t)(count) * sizeof(type)))

static inline uint64_t webpxi_planned_size(webpxi_layout_plan *plan, void *owner) {
    webpxi_layout layout = {NULL, 0, 0, NULL, 0, NULL};
    plan(&layout, owner);
    return layout.size;
}

static inline const webpx_error *webpxi_alloc_planned(webpxi_memory *memory, webpxi_layout_plan *plan, void *owner,
                                                      int zeroed) {
    webpxi_layout layout = {memory, zeroed, 0, NULL, 0, NULL};
    if (!WEBPXI_SEPARATES_ARRAYS) layout.block = webpxi_layout_alloc(&layout, webpxi_planned_size(plan, owner));
    plan(&layout, owner);
    return layout.failed ? webpxi_memory_error(memory) : NULL;
}

WEBPXI_NOINLINE void webpxi_workspace_release(webpxi_memory *memory, webpxi_workspace *workspace) {
    for (webpxi_block **link = &memory->newest; *link;) {
        if ((*link)->keeper == workspace)
            webpxi_unlink_block(memory, link);
        else
            link = &(*link)->older;
    }
    workspace->block = NULL;
    workspace->size = 0;
}

/* Lays the plan out in the workspace, which is replaced only if it is too small. The arrays are not zeroed. */
WEBPXI_NOINLINE const webpx_error *webpxi_workspace_plan(webpxi_memory *memory, webpxi_workspace *workspace,
                                                         webpxi_layout_plan *plan, void *owner) {
    webpxi_layout layout = {memory, 0, 0, NULL, 0, workspace};
    const int is_arena = memory->allocator.alloc && !memory->allocator.free;
    uint64_t size = webpxi_planned_size(plan, owner);
    if (WEBPXI_SEPARATES_ARRAYS && !is_arena) {
        webpxi_workspace_release(memory, workspace);
    } else if (size > workspace->size) {
        /* An arena takes nothing back, so there the blocks must double if their sum is to stay in proportion. */
        if (is_arena && size < 2 * workspace->size && workspace->size <= memory->room) size = 2 * workspace->size;
        webpxi_workspace_release(memory, workspace);
        workspace->block = webpxi_layout_alloc(&layout, size);
        if (workspace->block) workspace->size = size;
    }
    layout.block = workspace->block;
    plan(&layout, owner);
    return layout.failed ? webpxi_memory_error(memory) : NULL;
}

#endif

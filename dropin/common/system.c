#define _GNU_SOURCE
#include "system.h"

#include <sched.h>
#include <sys/mman.h>

/* Faulting small pages in takes a third as long as decoding into them. Advice that is refused does no harm. */
static void ask_for_huge_pages(uint8_t *block, size_t size) {
    const size_t huge_page = 2 << 20, skipped = (0 - (uintptr_t)block) % huge_page;
    if (block && size >= skipped + huge_page)
        madvise(block + skipped, (size - skipped) & ~(huge_page - 1), MADV_HUGEPAGE);
}

void *alloc_pixels(uint64_t size) {
    const uint64_t limit = sizeof(size_t) > 4 ? (uint64_t)1 << 34 : INT32_MAX;
    uint8_t *block = size > limit ? NULL : malloc((size_t)size);
    ask_for_huge_pages(block, (size_t)size);
    return block;
}

int threads_for(int is_threaded) {
    cpu_set_t allowed;
    return is_threaded && !sched_getaffinity(0, sizeof allowed, &allowed) ? CPU_COUNT(&allowed) : 1;
}

/* The room doubles when the count is a power of two, so it need not be stored. */
void *grow_array(void *items, int count, size_t item_size) {
    return count & (count - 1) ? items : realloc(items, (size_t)MAX(count, 1) * 2 * item_size);
}

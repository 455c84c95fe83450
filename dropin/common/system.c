#include "system.h"

#include <unistd.h>

void *alloc_pixels(uint64_t size) {
    const uint64_t limit = sizeof(size_t) > 4 ? (uint64_t)1 << 34 : INT32_MAX;
    return size > limit ? NULL : malloc((size_t)size);
}

int threads_for(int is_threaded) {
    return is_threaded ? (int)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1) : 1;
}

/* The room doubles when the count is a power of two, so it need not be stored. */
void *grow_array(void *items, int count, size_t item_size) {
    return count & (count - 1) ? items : realloc(items, (size_t)MAX(count, 1) * 2 * item_size);
}

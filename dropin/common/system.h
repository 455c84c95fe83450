/* What the layer asks of the system. */
#ifndef DROPIN_SYSTEM_H
#define DROPIN_SYSTEM_H

#include "libwebp.h"

/* A block for free to release; NULL past the most that libwebp asks for at once. */
void *alloc_pixels(uint64_t size);

/* libwebp's switch for threads, as a count for webpx. */
int threads_for(int is_threaded);

/* Room in an array for one item more than `count`. It returns NULL, and leaves the array, for want of memory. */
void *grow_array(void *items, int count, size_t item_size);

#endif

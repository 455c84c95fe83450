/* The memory of conversions. Each thread works on one at a time, and what it holds counts against --max-memory. */
#ifndef CLI_MEMORY_H
#define CLI_MEMORY_H

#include "../../../webpx.h"

/* The bytes that one conversion may hold, or 0 for no limit, and those that the machine or container has. Call it
   before any thread starts. */
void memory_set_limits(uint64_t of_each, uint64_t of_machine);

/* NULL past the limit, or when the system has none. A block is freed by the thread that allocated it. */
void *memory_alloc(uint64_t size);
void *memory_alloc_zeroed(uint64_t size); /* pages that are never written cost nothing */
void memory_free(void *block);
extern const webpx_allocator memory_allocator;

/* What this thread may still allocate, as the library's max_memory takes it: 0 for no limit. */
size_t memory_left(void);

/* The reason after a failed allocation, which names the limit if there is one. */
const char *out_of_memory(void);

/* The reason for a library call's error; NULL for none. */
const char *reason_for(const webpx_error *error);

/* Waits until work of about this size fits beside that of the other threads, or is alone. The bound is the limit or
   half of the machine's memory, whichever is less. A thread keeps the first turn that it takes until it ends it. */
void memory_take_turn(uint64_t expected);
void memory_end_turn(void);

/* Zeroed, this is empty. bytes_append puts a zero after the end, so that text can be used as a string. */
typedef struct owned_bytes {
    uint8_t *data;
    size_t size, capacity;
} owned_bytes;

/* Both return NULL or the reason for failing. The first makes room for this many more bytes. */
const char *bytes_reserve(owned_bytes *bytes, uint64_t more);
const char *bytes_append(owned_bytes *bytes, const void *data, size_t size);

/* Leaves it empty. */
void bytes_free(owned_bytes *bytes);

webpx_bytes bytes_view(owned_bytes bytes);
int bytes_hold(webpx_bytes bytes, size_t offset, const char *text);
int bytes_are_equal(webpx_bytes a, webpx_bytes b);
webpx_bytes bytes_after(webpx_bytes bytes, size_t offset);

/* Of up to four bytes. */
uint32_t big_endian(const uint8_t *bytes, int count);

#endif

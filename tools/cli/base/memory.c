#include "memory.h"

#include "report.h"
#include "text.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Before each block. It keeps malloc's alignment. */
typedef union block_header {
    size_t size;
    long double alignment;
} block_header;

static uint64_t limit, shared_bound;
static __thread uint64_t held;

void memory_set_limits(uint64_t of_each, uint64_t of_machine) {
    limit = of_each;
    shared_bound = limit && limit < of_machine / 2 ? limit : of_machine / 2;
}

static int fits(uint64_t others, uint64_t size) {
    return size <= SIZE_MAX / 2 && (!limit || others + size <= limit);
}

/* Faults on small pages are a quarter of the time that a photograph takes. */
static void ask_for_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    enum { LEAST_SIZE = 4 << 20 };
    const size_t into_page = (uintptr_t)block % (size_t)getpagesize();
    if (size >= LEAST_SIZE) madvise((char *)block - into_page, into_page + size, MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}

/* As realloc. */
static void *resize(void *block, uint64_t size) {
    block_header *header = block ? (block_header *)block - 1 : NULL;
    const uint64_t others = held - (header ? header->size : 0);
    if (!fits(others, size)) return NULL;
    header = realloc(header, sizeof *header + (size_t)size);
    if (!header) return NULL;
    ask_for_huge_pages(header, sizeof *header + (size_t)size);
    header->size = (size_t)size;
    held = others + size;
    return header + 1;
}

void *memory_alloc(uint64_t size) {
    return resize(NULL, size);
}

void *memory_alloc_zeroed(uint64_t size) {
    block_header *header = fits(held, size) ? calloc(1, sizeof *header + (size_t)size) : NULL;
    if (!header) return NULL;
    held += header->size = (size_t)size;
    return header + 1;
}

void memory_free(void *block) {
    if (!block) return;
    block_header *header = (block_header *)block - 1;
    held -= header->size;
    free(header);
}

static void *alloc_for_library(void *user, size_t size) {
    (void)user;
    return memory_alloc(size);
}

static void free_for_library(void *user, void *block) {
    (void)user;
    memory_free(block);
}

const webpx_allocator memory_allocator = {alloc_for_library, free_for_library, NULL};

size_t memory_left(void) {
    if (!limit || limit - held > SIZE_MAX) return 0;
    return limit > held ? (size_t)(limit - held) : 1;
}

const char *out_of_memory(void) {
    return limit ? failure("this needs more memory than --max-memory's %s", describe_size(limit).text)
                 : "out of memory";
}

const char *reason_for(const webpx_error *error) {
    if (!error) return NULL;
    const int lacks_memory =
        error->code == WEBPX_OUT_OF_MEMORY || (error->code == WEBPX_LIMIT && strstr(error->message, "max_memory"));
    return lacks_memory ? out_of_memory() : error->message;
}

static pthread_mutex_t turns = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t turn_ended = PTHREAD_COND_INITIALIZER;
static uint64_t all_expected;
static __thread uint64_t own_expected;

void memory_take_turn(uint64_t expected) {
    if (own_expected) return;
    pthread_mutex_lock(&turns);
    while (all_expected && all_expected + expected > shared_bound) pthread_cond_wait(&turn_ended, &turns);
    all_expected += own_expected = expected;
    pthread_mutex_unlock(&turns);
}

void memory_end_turn(void) {
    pthread_mutex_lock(&turns);
    all_expected -= own_expected;
    own_expected = 0;
    pthread_cond_broadcast(&turn_ended);
    pthread_mutex_unlock(&turns);
}

const char *bytes_reserve(owned_bytes *bytes, uint64_t more) {
    const uint64_t needed = bytes->size + more, generous = needed + bytes->size / 2;
    if (bytes->data && needed <= bytes->capacity) return NULL;
    uint8_t *larger = resize(bytes->data, generous + 1);
    const uint64_t capacity = larger ? generous : needed;
    if (!larger) larger = resize(bytes->data, needed + 1);
    if (!larger) return out_of_memory();
    bytes->data = larger;
    bytes->capacity = (size_t)capacity;
    return NULL;
}

const char *bytes_append(owned_bytes *bytes, const void *data, size_t size) {
    if (!size) return NULL;
    TRY(bytes_reserve(bytes, size));
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
    bytes->data[bytes->size] = 0;
    return NULL;
}

void bytes_free(owned_bytes *bytes) {
    memory_free(bytes->data);
    *bytes = (owned_bytes){0};
}

webpx_bytes bytes_view(owned_bytes bytes) {
    return (webpx_bytes){bytes.data, bytes.size};
}

int bytes_hold(webpx_bytes bytes, size_t offset, const char *text) {
    return bytes.size >= offset + strlen(text) && !memcmp(bytes.data + offset, text, strlen(text));
}

int bytes_are_equal(webpx_bytes a, webpx_bytes b) {
    return a.size == b.size && (!a.size || !memcmp(a.data, b.data, a.size));
}

webpx_bytes bytes_after(webpx_bytes bytes, size_t offset) {
    return offset < bytes.size ? (webpx_bytes){bytes.data + offset, bytes.size - offset} : (webpx_bytes){NULL, 0};
}

uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t number = 0;
    while (count--) number = number << 8 | *bytes++;
    return number;
}

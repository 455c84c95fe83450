#include "libraries.h"

#include <dlfcn.h>

#define X(name) name,
const library drop_in = {EACH_FUNCTION(X)};
#undef X

static void *find(const char *name) {
    static const char *const paths[] = {LIBWEBP_DIR "libwebpdemux.so.2", LIBWEBP_DIR "libwebpmux.so.3"};
    void *found = NULL;
    for (int i = 0; i < 2 && !found; i++) {
        void *handle = dlopen(paths[i], RTLD_NOW | RTLD_LOCAL);
        found = handle ? dlsym(handle, name) : NULL;
    }
    return found;
}

static int load(void *function, const char *name) {
    void *found = find(name);
    memcpy(function, &found, sizeof found);
    return found != NULL;
}

const library *real_libwebp(void) {
    static library real;
    static int is_loaded;
    if (is_loaded) return &real;
#define X(name) load(&real.name, #name) &&
    is_loaded = EACH_FUNCTION(X) real.WebPGetDecoderVersion() >> 8 == LIBWEBP_VERSION >> 8;
#undef X
    if (is_loaded) memset(find("VP8GetCPUInfo"), 0, sizeof VP8GetCPUInfo);
    return is_loaded ? &real : NULL;
}

static int allocations, failing_allocation;

int fail_allocation(int number) {
    const int count = allocations;
    allocations = 0;
    failing_allocation = number;
    return count;
}

/* The Makefile compiles the drop-in to call these. */
void *counted_malloc(size_t size) {
    return ++allocations == failing_allocation ? NULL : malloc(size);
}

void *counted_calloc(size_t count, size_t size) {
    return ++allocations == failing_allocation ? NULL : calloc(count, size);
}

void *counted_realloc(void *block, size_t size) {
    return ++allocations == failing_allocation ? NULL : realloc(block, size);
}

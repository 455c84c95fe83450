#include "ledger.h"

#include <stdlib.h>
#include <string.h>

enum { LINE = 64 };

static void *ledger_alloc(void *user, size_t size) {
    ledger *accounts = user;
    if (++accounts->calls == accounts->failing_call || (accounts->cap && size > accounts->cap - accounts->held)) {
        accounts->refusals++;
        return NULL;
    }
    /* The library puts three words before a working block and moves it up to the next cache line. */
    const size_t offset = accounts->is_tight ? LINE - 3 * sizeof(void *) + 1 : 16;
    void *block;
    if (posix_memalign(&block, LINE, offset + size)) abort();
    *(size_t *)block = size;
    accounts->held += size;
    if (accounts->held > accounts->peak) accounts->peak = accounts->held;
    return memset((uint8_t *)block + offset, accounts->filler, size);
}

static void ledger_free(void *user, void *data) {
    ledger *accounts = user;
    void *block = (uint8_t *)data - (uintptr_t)data % LINE;
    accounts->held -= *(size_t *)block;
    free(block);
}

webpx_allocator ledger_allocator(ledger *accounts) {
    const webpx_allocator allocator = {ledger_alloc, ledger_free, accounts};
    return allocator;
}

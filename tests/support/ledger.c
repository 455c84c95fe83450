#include "ledger.h"

#include "files.h"

#include <stdlib.h>
#include <string.h>

/* Stands before each block, at malloc's alignment. */
typedef union receipt {
    size_t size;
    long double alignment;
} receipt;

static void *ledger_alloc(void *user, size_t size) {
    ledger *accounts = user;
    if (++accounts->calls == accounts->failing_call || (accounts->cap && size > accounts->cap - accounts->held)) {
        accounts->refusals++;
        return NULL;
    }
    receipt *block = must_alloc(sizeof *block + size);
    block->size = size;
    accounts->held += size;
    if (accounts->held > accounts->peak) accounts->peak = accounts->held;
    return memset(block + 1, accounts->filler, size);
}

static void ledger_free(void *user, void *data) {
    ledger *accounts = user;
    receipt *block = (receipt *)data - 1;
    accounts->held -= block->size;
    free(block);
}

webpx_allocator ledger_allocator(ledger *accounts) {
    const webpx_allocator allocator = {ledger_alloc, ledger_free, accounts};
    return allocator;
}

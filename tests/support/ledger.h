/* An allocator that keeps accounts, fails on request, and fills new blocks so that a byte left unset shows. */
#ifndef TESTS_LEDGER_H
#define TESTS_LEDGER_H

#include "../../src/api.h"

/* Zero it, then set any of the first four fields. */
typedef struct ledger {
    int failing_call; /* counted from 1; 0: none fails */
    size_t cap;       /* a request that would hold more than this fails; 0: none */
    uint8_t filler;
    int is_tight; /* misaligns blocks so that no spare byte at their end hides an overrun from ASan */
    int calls, refusals;
    size_t held, peak;
} ledger;

webpx_allocator ledger_allocator(ledger *accounts);

#endif

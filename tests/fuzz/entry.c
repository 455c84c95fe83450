/* libFuzzer's way into the target that the Makefile names. */
#include "targets.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *broken = TARGET(data, size);
    if (!broken) return 0;
    fprintf(stderr, "broken promise: %s\n", broken);
    abort();
}

/* What both WebAssembly modules have. JavaScript cannot fill a struct, so functions take flat numbers, return the
   library's error, and leave their results in one array. src/codec.js is the other side. */
#ifndef NPM_GLUE_H
#define NPM_GLUE_H

#define WEBPX_IMPLEMENTATION
#include "../../webpx.h"

#include <string.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

static uintptr_t last_results[12];

const uintptr_t *EXPORT(results)(void) {
    return last_results;
}

#define SET_RESULTS(...) memcpy(last_results, (uintptr_t[12]){__VA_ARGS__}, sizeof last_results)

#endif

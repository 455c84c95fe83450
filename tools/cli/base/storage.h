/* Whole files in and out. Both return NULL or the reason for failing. */
#ifndef CLI_STORAGE_H
#define CLI_STORAGE_H

#include "memory.h"

/* Free the bytes either way. */
const char *load_file(const char *path, owned_bytes *out);

/* A regular file is replaced whole or not at all. */
const char *save_file(const char *path, owned_bytes contents);

#endif

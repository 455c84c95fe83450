/* Whole files in and out. Both return NULL or the reason for failing. */
#ifndef CLI_STORAGE_H
#define CLI_STORAGE_H

#include "memory.h"

/* Free the bytes either way. */
const char *load_file(const char *path, owned_bytes *out);

/* Called once a regular file is in place, and before a signal can end the program. */
typedef struct save_hook {
    void (*run)(void *user);
    void *user;
} save_hook;

/* A regular file is replaced whole or not at all. The hook may be NULL. */
const char *save_file(const char *path, owned_bytes contents, const save_hook *hook);

#endif

/* Whole files in and out. The name "-" is standard input or output. */
#ifndef CLI_STORAGE_H
#define CLI_STORAGE_H

#include <stddef.h>
#include <stdint.h>

/* Release data with free. */
typedef struct owned_bytes {
    uint8_t *data;
    size_t size;
} owned_bytes;

int is_standard_stream(const char *path);
int is_folder(const char *path);

/* Also true of another name for it, such as /dev/stdout. */
int is_standard_output(const char *path);

/* Both return NULL or the reason for failing. */
const char *load_file(const char *path, owned_bytes *out);

/* A regular file is replaced whole or not at all. */
const char *save_file(const char *path, owned_bytes contents);

#endif

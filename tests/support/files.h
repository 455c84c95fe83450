/* Test data on disk. Paths are relative to the project's root. */
#ifndef TESTS_FILES_H
#define TESTS_FILES_H

#include <stddef.h>
#include <stdint.h>

/* Release data with free. */
typedef struct blob {
    uint8_t *data;
    size_t size;
} blob;

/* Packed RGBA; release pixels with free. */
typedef struct picture {
    uint8_t *pixels;
    int width, height;
} picture;

typedef struct file_list {
    char **paths;
    int count;
} file_list;

/* Exits when there is no memory. */
void *must_alloc(size_t size);

/* The block has exactly the file's size, so that a sanitizer sees a read past it. data is NULL on failure. */
blob read_file(const char *path);

/* Stored values, with no gamma applied. pixels is NULL on failure, and without libpng. */
picture read_png(const char *path);

/* The sorted paths that match a shell pattern, such as SHARED_DIR "/corpus/photo/" "*.png". */
file_list list_files(const char *pattern);
void file_list_free(file_list *list);

#endif

/* The files that a run which chooses its own output names may not replace. */
#ifndef CLI_ORIGINALS_H
#define CLI_ORIGINALS_H

#include "../arguments/options.h"
#include "record.h"

#include <sys/types.h>

typedef struct file_identity {
    dev_t device;
    ino_t inode;
} file_identity;

/* Files under whatever names. Zeroed, it is empty. Add them all, sort, and then ask. Release `files` with free. */
typedef struct file_set {
    file_identity *files;
    int count;
} file_set;

void file_set_add(file_set *set, const char *path);
void file_set_sort(file_set *set);
int file_set_has(const file_set *set, const char *path);

typedef struct originals {
    file_set inputs;
    file_set ancestors; /* what the inputs were made from, if the tool made them */
    int is_on;
    int is_in_place; /* the outputs go among the inputs, so every file there counts */
} originals;

/* Turns the guard on. The inputs are in the set already. */
void guard_originals(originals *guarded, const options *settings, const record *written);

/* NULL, or why the conversion of `input` may not write `output`. */
const char *check_replacing(const originals *guarded, const record *written, const char *input, const char *output);

void originals_free(originals *guarded);

#endif

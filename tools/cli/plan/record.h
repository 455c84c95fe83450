/* The tool's record, in an output folder, of what it wrote there. docs/tool.md gives the format. */
#ifndef CLI_RECORD_H
#define CLI_RECORD_H

#include "../base/memory.h"

#define RECORD_NAME ".webpx-record"

typedef struct record_entry {
    const char *output, *source; /* from the record's folder */
    const char *options;
    uint64_t output_digest, source_digest;
    int width, height, frames;
    int duration_ms, loop_count; /* of one frame of an animation; else NOT_A_FRAME and 0 */

    int line, is_current; /* the second says that this run has confirmed or replaced it */
} record_entry;

enum { NOT_A_FRAME = -1 };

typedef struct record {
    char *folder, *real_folder; /* with their last slashes */
    char *text;
    record_entry *entries; /* the last for each output, in order of name, as they were when it was loaded */
    int count;
} record;

uint64_t digest_of(webpx_bytes bytes);

/* Says whether it is a regular file that can be read. */
int digest_of_file(const char *path, uint64_t *out);

/* A folder without one has an empty one. Returns NULL or the reason for failing. Free it either way. */
const char *record_load(record *out, const char *folder);

/* Makes it the nearest one in this folder or above it, or an empty one. It is zeroed or loaded already. */
void record_load_nearest(record *nearest, const char *folder);

void record_free(record *loaded);

/* From a path to a name in the record, and back. Release the result with free. */
char *record_name(const record *loaded, const char *path);
char *record_path(const record *loaded, const char *name);

/* What was last written at this path, or NULL. The second requires that the file still holds it. */
record_entry *record_find(const record *loaded, const char *path);
record_entry *record_identify(const record *loaded, const char *path);

/* Any thread or process may add to the file at any time. A failure is a warning. */
void record_add(const record *loaded, const record_entry *entry);

/* Drops from the file what has been replaced or deleted. */
void record_tidy(const record *loaded);

#endif

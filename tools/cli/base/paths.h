/* File names, and what the file system says of them. The name "-" is standard input or output. */
#ifndef CLI_PATHS_H
#define CLI_PATHS_H

#include "report.h"

#include <stdint.h>
#include <sys/stat.h>

/* Release the result with free. Ends the program if there is no memory, so it is not for use while a file is half
   written. */
PRINTF_LIKE(1) char *format_path(const char *format, ...);

/* As format_path. */
char *join_paths(const char *folder, const char *name);

/* As format_path: makes room for one more in a list of files, which starts as NULL. */
void *grow_list(void *list, int count, size_t item_size);

/* After the last slash. */
const char *name_of(const char *path);

/* From the dot; empty if there is none. */
const char *extension_of(const char *path);

int is_standard_stream(const char *path);
int is_folder(const char *path);
int names_file(const char *path, const struct stat *file);

/* Also true of another name for it, such as /dev/stdout. */
int is_standard_output(const char *path);

/* Whether writing the output replaces the input, under whatever name. */
int is_same_file(const char *input, const char *output);

/* As format_path. Both end with a slash. The second is absolute and has no links; NULL if there is no such folder. */
char *folder_of(const char *path);
char *real_folder(const char *folder);

/* As format_path: the way to a file from a folder that real_folder gave. */
char *path_from(const char *real_start, const char *path);

/* 0 if it is not known. */
uint64_t size_of_file(const char *path);

/* Makes every folder up to the path's last slash. Returns NULL or the reason for failing. */
const char *make_folders_for(const char *path);

#endif

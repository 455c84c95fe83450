#include "paths.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *format_path(const char *format, ...) {
    char *path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&path, format, arguments);
    va_end(arguments);
    if (length < 0) exit(report_failure("out of memory"));
    return path;
}

void *grow_list(void *list, int count, size_t item_size) {
    if (count & (count - 1)) return list; /* its capacity is a power of two */
    list = realloc(list, (count ? (size_t)count * 2 : 1) * item_size);
    if (!list) exit(report_failure("out of memory"));
    return list;
}

char *join_paths(const char *folder, const char *name) {
    return format_path("%s%s%s", folder, *name_of(folder) ? "/" : "", name);
}

const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *extension_of(const char *path) {
    const char *dot = strrchr(name_of(path), '.');
    return dot && dot != name_of(path) ? dot : path + strlen(path);
}

int is_standard_stream(const char *path) {
    return !strcmp(path, "-");
}

int is_folder(const char *path) {
    struct stat status;
    return !stat(path, &status) && S_ISDIR(status.st_mode);
}

int names_file(const char *path, const struct stat *file) {
    struct stat named;
    return !stat(path, &named) && named.st_dev == file->st_dev && named.st_ino == file->st_ino;
}

int is_standard_output(const char *path) {
    struct stat output;
    return is_standard_stream(path) || (!fstat(STDOUT_FILENO, &output) && names_file(path, &output));
}

int is_same_file(const char *input, const char *output) {
    struct stat read;
    if (is_standard_stream(input) ? fstat(STDIN_FILENO, &read) : stat(input, &read)) return 0;
    return S_ISREG(read.st_mode) && !is_standard_stream(output) && names_file(output, &read);
}

char *folder_of(const char *path) {
    return name_of(path) == path ? format_path("./") : format_path("%.*s", (int)(name_of(path) - path), path);
}

char *real_folder(const char *folder) {
    char *real = realpath(folder, NULL), *with_slash = real ? join_paths(real, "") : NULL;
    free(real);
    return with_slash;
}

char *path_from(const char *real_start, const char *path) {
    char *folder = folder_of(path), *real = real_folder(folder);
    free(folder);
    if (!real) return format_path("%s", path);
    size_t shared = 0;
    for (size_t i = 0; real[i] && real[i] == real_start[i]; i++)
        if (real[i] == '/') shared = i + 1;
    char *result = format_path("%s%s", real + shared, name_of(path));
    for (const char *slash = strchr(real_start + shared, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *higher = format_path("../%s", result);
        free(result);
        result = higher;
    }
    free(real);
    return result;
}

uint64_t size_of_file(const char *path) {
    struct stat status;
    return stat(path, &status) || !S_ISREG(status.st_mode) ? 0 : (uint64_t)status.st_size;
}

const char *make_folders_for(const char *path) {
    char *folder = format_path("%s", path);
    const char *reason = NULL;
    for (char *slash = strchr(folder + 1, '/'); slash && !reason; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        const int error = mkdir(folder, 0777) ? errno : 0;
        if (error && !is_folder(folder)) reason = failure("cannot make the folder %s: %s", folder, strerror(error));
        *slash = '/';
    }
    free(folder);
    return reason;
}

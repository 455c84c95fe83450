#include "storage.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int is_standard_stream(const char *path) {
    return !strcmp(path, "-");
}

int is_folder(const char *path) {
    struct stat status;
    return !stat(path, &status) && S_ISDIR(status.st_mode);
}

int is_standard_output(const char *path) {
    struct stat named, output;
    if (is_standard_stream(path)) return 1;
    if (stat(path, &named) || fstat(STDOUT_FILENO, &output)) return 0;
    return named.st_dev == output.st_dev && named.st_ino == output.st_ino;
}

/* These helpers return 0 or an errno. */
static int read_all(FILE *file, owned_bytes *out) {
    for (size_t capacity = 1 << 16; capacity; capacity *= 2) {
        uint8_t *larger = realloc(out->data, capacity);
        if (!larger) break;
        out->data = larger;
        out->size += fread(out->data + out->size, 1, capacity - out->size, file);
        if (out->size < capacity) return ferror(file) ? errno : 0;
    }
    return ENOMEM;
}

const char *load_file(const char *path, owned_bytes *out) {
    *out = (owned_bytes){NULL, 0};
    FILE *file = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (!file) return strerror(errno);
    const int error = read_all(file, out);
    if (file != stdin) fclose(file);
    return error ? strerror(error) : NULL;
}

static int write_all(int descriptor, owned_bytes contents) {
    for (size_t done = 0; done < contents.size;) {
        const ssize_t written = write(descriptor, contents.data + done, contents.size - done);
        if (written < 0) return errno;
        done += (size_t)written;
    }
    return 0;
}

static int write_device(const char *path, owned_bytes contents) {
    const int descriptor = open(path, O_WRONLY);
    if (descriptor < 0) return errno;
    const int error = write_all(descriptor, contents);
    return close(descriptor) && !error ? errno : error;
}

static int write_and_rename(char *temporary, const char *path, mode_t mode, owned_bytes contents) {
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) return errno;
    (void)fchmod(descriptor, mode); /* some file systems have no modes */
    int error = write_all(descriptor, contents);
    if (!error && fsync(descriptor) && errno != EINVAL) error = errno;
    if (close(descriptor) && !error) error = errno;
    if (!error && rename(temporary, path)) error = errno;
    if (error) unlink(temporary);
    return error;
}

/* Signals wait meanwhile, so that Ctrl-C leaves no temporary file behind. */
static int replace_file(const char *path, mode_t mode, owned_bytes contents) {
    static const char name[] = ".webpx-XXXXXX";
    const char *slash = strrchr(path, '/');
    const size_t folder_length = slash ? (size_t)(slash + 1 - path) : 0;
    char *temporary = malloc(folder_length + sizeof name);
    if (!temporary) return ENOMEM;
    sprintf(temporary, "%.*s%s", (int)folder_length, path, name);

    sigset_t all, before;
    sigfillset(&all);
    signal(SIGXFSZ, SIG_IGN);
    sigprocmask(SIG_BLOCK, &all, &before);
    const int error = write_and_rename(temporary, path, mode, contents);
    sigprocmask(SIG_SETMASK, &before, NULL);
    free(temporary);
    return error;
}

static int write_path(const char *path, owned_bytes contents) {
    struct stat existing;
    if (stat(path, &existing)) {
        const mode_t mask = umask(0);
        umask(mask);
        return replace_file(path, 0666 & ~mask, contents);
    }
    if (!S_ISREG(existing.st_mode)) return write_device(path, contents);
    if (access(path, W_OK)) return errno;
    char *target = realpath(path, NULL); /* a symbolic link stays one */
    const int error = target ? replace_file(target, existing.st_mode & 0777, contents) : errno;
    free(target);
    return error;
}

const char *save_file(const char *path, owned_bytes contents) {
    const int error = is_standard_output(path) ? write_all(STDOUT_FILENO, contents) : write_path(path, contents);
    return error ? strerror(error) : NULL;
}

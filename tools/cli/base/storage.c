#include "storage.h"

#include "paths.h"
#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

static const char *read_all(int descriptor, owned_bytes *out) {
    enum { PIPE_STEP = 1 << 16 };
    struct stat status;
    /* One byte over, for the read that finds the end. */
    if (!fstat(descriptor, &status) && S_ISREG(status.st_mode)) TRY(bytes_reserve(out, (uint64_t)status.st_size + 1));
    for (;;) {
        if (out->size == out->capacity) TRY(bytes_reserve(out, PIPE_STEP));
        const ssize_t count = read(descriptor, out->data + out->size, out->capacity - out->size);
        if (count <= 0) return count ? strerror(errno) : NULL;
        out->size += (size_t)count;
    }
}

const char *load_file(const char *path, owned_bytes *out) {
    *out = (owned_bytes){0};
    if (is_standard_stream(path)) return read_all(STDIN_FILENO, out);
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) return strerror(errno);
    const char *reason = read_all(descriptor, out);
    close(descriptor);
    return reason;
}

/* These helpers return 0 or an errno. */
static int write_all(int descriptor, owned_bytes contents) {
    for (size_t done = 0; done < contents.size;) {
        const ssize_t written = write(descriptor, contents.data + done, contents.size - done);
        if (written < 0) return errno;
        done += (size_t)written;
    }
    return 0;
}

static int write_directly(const char *path, owned_bytes contents) {
    const int descriptor = open(path, O_WRONLY | O_TRUNC);
    if (descriptor < 0) return errno;
    const int error = write_all(descriptor, contents);
    return close(descriptor) && !error ? errno : error;
}

/* Also takes away an ACL that the new file got from its folder, if the old one had none. */
static void copy_acl(const char *path, int descriptor) {
#ifdef __linux__
    static const char name[] = "system.posix_acl_access";
    char acl[1 << 16]; /* the most that an attribute holds */
    const ssize_t size = getxattr(path, name, acl, sizeof acl);
    if (size < 0 || fsetxattr(descriptor, name, acl, (size_t)size, 0)) fremovexattr(descriptor, name);
#else
    (void)path, (void)descriptor;
#endif
}

/* As far as the file system and the user's rights allow. Says whether the owner and group were kept. */
static int copy_permissions(const char *path, const struct stat *old, int descriptor) {
    const int kept_group = !fchown(descriptor, (uid_t)-1, old->st_gid);
    const int kept_owner = !fchown(descriptor, old->st_uid, (gid_t)-1);
    copy_acl(path, descriptor);
    (void)fchmod(descriptor, old->st_mode & 0777);
    return kept_group && kept_owner;
}

/* A new file is created as any other is, so that the umask or the folder's default ACL decides its mode. Only a
   replacement waits for the disk, since only there could a power cut lose what the user had. */
static int write_and_rename(const char *temporary, const char *path, const struct stat *old, owned_bytes contents,
                            int *kept_owner) {
    const int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, old ? 0600 : 0666);
    if (descriptor < 0) return errno;
    *kept_owner = !old || copy_permissions(path, old, descriptor);
    int error = write_all(descriptor, contents);
    if (!error && old && fsync(descriptor) && errno != EINVAL) error = errno;
    if (close(descriptor) && !error) error = errno;
    if (!error && rename(temporary, path)) error = errno;
    if (error) unlink(temporary);
    return error;
}

static int replace_file(const char *path, const struct stat *old, owned_bytes contents, const save_hook *hook) {
    enum { MOST_NAMES_TRIED = 1000 };
    static unsigned serial;
    int error = EEXIST, kept_owner = 1;
    for (int i = 0; i < MOST_NAMES_TRIED && error == EEXIST; i++) {
        char *temporary = format_path("%.*s.webpx-%ld-%u", (int)(name_of(path) - path), path, (long)getpid(),
                                      __atomic_fetch_add(&serial, 1, __ATOMIC_RELAXED));
        defer_signals();
        error = write_and_rename(temporary, path, old, contents, &kept_owner);
        if (!error && hook) hook->run(hook->user);
        allow_signals();
        free(temporary);
    }
    if (!error && !kept_owner) report_warning("the file's owner or group could not be kept");
    return error;
}

/* Such as /dev/fd/3. Its holder would not see a new file under the name that it shows, and that name may be gone. */
static int is_open_descriptor(const char *path) {
    struct stat link, descriptors;
    return !lstat(path, &link) && !stat("/dev/fd/", &descriptors) && link.st_dev == descriptors.st_dev;
}

/* A symbolic link stays one, and the file that it names is written, whether or not that exists yet. */
static int replace_through_links(const char *path, const struct stat *old, owned_bytes contents,
                                 const save_hook *hook) {
    enum { MOST_LINKS = 40 }; /* Linux's own limit */
    char *target = format_path("%s", path), link[PATH_MAX];
    int links = 0, is_descriptor;
    for (ssize_t length; !(is_descriptor = old && is_open_descriptor(target)) && links <= MOST_LINKS &&
                         (length = readlink(target, link, sizeof link)) > 0;
         links++) {
        char *next =
            format_path("%.*s%.*s", *link == '/' ? 0 : (int)(name_of(target) - target), target, (int)length, link);
        free(target);
        target = next;
    }
    const int error = is_descriptor        ? write_directly(target, contents)
                      : links > MOST_LINKS ? ELOOP
                                           : replace_file(target, old, contents, hook);
    free(target);
    return error;
}

static int write_path(const char *path, owned_bytes contents, const save_hook *hook) {
    struct stat old;
    if (stat(path, &old)) return errno == ENOENT ? replace_through_links(path, NULL, contents, hook) : errno;
    if (!S_ISREG(old.st_mode)) return write_directly(path, contents);
    return access(path, W_OK) ? errno : replace_through_links(path, &old, contents, hook);
}

const char *save_file(const char *path, owned_bytes contents, const save_hook *hook) {
    const int error = is_standard_output(path) ? write_all(STDOUT_FILENO, contents) : write_path(path, contents, hook);
    return error ? strerror(error) : NULL;
}

#include "tree.h"

#include "../base/paths.h"
#include "record.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static int is_named_as_picture(const char *path) {
    static const char *const extensions[] = {".webp", ".png", ".apng", ".jpg", ".jpeg", ".jpe", ".jfif",
                                             ".gif",  ".pam", ".ppm",  ".pgm", ".pbm",  ".pnm"};
    if (!strncmp(name_of(path), "._", 2)) return 0; /* macOS keeps a file's attributes under such a name */
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
        if (!strcasecmp(extension_of(path), extensions[i])) return 1;
    return 0;
}

static int is_real_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static void report_unreadable(tree_walk *walk, const char *path) {
    report_about(path);
    walk->failures += report_failure(strerror(errno));
    report_about(NULL);
}

static void walk_folder(tree_walk *walk, const char *folder, size_t root_length);

static void visit(tree_walk *walk, const char *path, size_t root_length) {
    struct stat status;
    if (lstat(path, &status))
        report_unreadable(walk, path);
    else if (S_ISDIR(status.st_mode) && !(walk->avoided && names_file(walk->avoided, &status)))
        walk_folder(walk, path, root_length);
    else if (is_named_as_picture(path) && !stat(path, &status) && S_ISREG(status.st_mode))
        walk->found(walk->user, path, path + root_length);
    else
        walk->passed_over += !S_ISDIR(status.st_mode) && strcmp(name_of(path), RECORD_NAME) != 0;
}

static void walk_folder(tree_walk *walk, const char *folder, size_t root_length) {
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_real_entry, alphasort);
    if (count < 0) report_unreadable(walk, folder);
    for (int i = 0; i < count; i++) {
        char *path = join_paths(folder, entries[i]->d_name);
        visit(walk, path, root_length);
        free(path);
        free(entries[i]);
    }
    if (count >= 0) free(entries);
}

void walk_tree(tree_walk *walk, const char *root) {
    walk_folder(walk, root, strlen(root) + (*name_of(root) != 0));
}

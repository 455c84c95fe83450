#include "originals.h"

#include "../base/paths.h"

#include <stdlib.h>
#include <string.h>

static int by_identity(const void *first, const void *second) {
    const file_identity *a = first, *b = second;
    if (a->device != b->device) return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

void file_set_add(file_set *set, const char *path) {
    struct stat file;
    if (stat(path, &file)) return;
    set->files = grow_list(set->files, set->count, sizeof(file_identity));
    set->files[set->count++] = (file_identity){file.st_dev, file.st_ino};
}

void file_set_sort(file_set *set) {
    if (set->count) qsort(set->files, (size_t)set->count, sizeof(file_identity), by_identity);
}

int file_set_has(const file_set *set, const char *path) {
    struct stat file;
    return set->count && !stat(path, &file) &&
           bsearch(&(file_identity){file.st_dev, file.st_ino}, set->files, (size_t)set->count, sizeof(file_identity),
                   by_identity);
}

static void add_sources(file_set *set, const char *folder) {
    record nearest = {0};
    record_load_nearest(&nearest, folder);
    for (int i = 0; i < nearest.count; i++) {
        char *path = record_path(&nearest, nearest.entries[i].source);
        file_set_add(set, path);
        free(path);
    }
    record_free(&nearest);
}

void guard_originals(originals *guarded, const options *settings, const record *written) {
    char *previous = NULL;
    guarded->is_on = 1;
    for (int i = 0; i < settings->input_count; i++) {
        const char *input = settings->inputs[i];
        const int is_tree = settings->recursive && is_folder(input);
        char *named = is_tree ? join_paths(input, "") : folder_of(input), *folder = real_folder(named);
        free(named);
        if (!folder) continue;
        guarded->is_in_place |= !strncmp(written->real_folder, folder, strlen(folder) + !is_tree);
        if (!previous || strcmp(folder, previous) != 0) add_sources(&guarded->ancestors, folder);
        free(previous);
        previous = folder;
    }
    free(previous);
    file_set_sort(&guarded->ancestors);
}

const char *check_replacing(const originals *guarded, const record *written, const char *input, const char *output) {
    struct stat file;
    if (!guarded->is_on || stat(output, &file) || !S_ISREG(file.st_mode)) return NULL;
    if (!guarded->is_in_place && !file_set_has(&guarded->inputs, output) && !file_set_has(&guarded->ancestors, output))
        return NULL;
    const record_entry *entry = record_identify(written, output);
    /* An original stays one after it has been converted onto itself. */
    if (!entry || !strcmp(entry->source, entry->output))
        return failure("%s is not replaced, since webpx did not make it; " FORCE_REPLACES, output);
    char *origin = record_path(written, entry->source);
    const char *reason =
        is_same_file(input, origin) || is_same_file(input, output)
            ? NULL
            : failure("%s is not replaced, since it was made from %s; " FORCE_REPLACES, output, origin);
    free(origin);
    return reason;
}

void originals_free(originals *guarded) {
    free(guarded->inputs.files);
    free(guarded->ancestors.files);
}

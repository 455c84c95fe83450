#include "record.h"

#include "../base/paths.h"
#include "../base/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define FORMAT_NAME "webpx record "
#define FIRST_LINE FORMAT_NAME "1\n"

/* Each step is one-to-one, so a change within one word always shows. It is no defence against forgery. */
static uint64_t mix(uint64_t digest, uint64_t word) {
    digest = (digest ^ word) * 0x9e3779b97f4a7c15u;
    return digest ^ digest >> 32;
}

static uint64_t word_at(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 |
           (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

uint64_t digest_of(webpx_bytes bytes) {
    uint64_t digest = mix(0, bytes.size);
    size_t at = 0;
    for (; bytes.size - at >= 8; at += 8) digest = mix(digest, word_at(bytes.data + at));
    for (; at < bytes.size; at++) digest = mix(digest, bytes.data[at]);
    return digest;
}

int digest_of_file(const char *path, uint64_t *out) {
    owned_bytes file = {0};
    const int is_read = size_of_file(path) && !load_file(path, &file);
    *out = digest_of(bytes_view(file));
    bytes_free(&file);
    return is_read;
}

static void print_field(FILE *stream, const char *text, char ending) {
    for (; *text; text++) fprintf(stream, strchr("%\t\n", *text) ? "%%%02x" : "%c", *text);
    fputc(ending, stream);
}

static void print_entry(FILE *stream, const record_entry *entry) {
    print_field(stream, entry->output, '\t');
    print_field(stream, entry->source, '\t');
    print_field(stream, entry->options, '\t');
    fprintf(stream, "%016" PRIx64 " %016" PRIx64 " %d %d %d %d %d\n", entry->output_digest, entry->source_digest,
            entry->width, entry->height, entry->frames, entry->duration_ms, entry->loop_count);
}

static const char *take_field(char **line) {
    char *field = strsep(line, "\t"), *to = field;
    if (!field) return NULL;
    for (const char *from = field; *from; to++) {
        const int is_escaped = *from == '%' && from[1] && from[2];
        *to = is_escaped ? (char)strtol((const char[]){from[1], from[2], 0}, NULL, 16) : *from;
        from += is_escaped ? 3 : 1;
    }
    *to = 0;
    return field;
}

static int parse_entry(char *line, record_entry *out) {
    out->output = take_field(&line);
    out->source = take_field(&line);
    out->options = take_field(&line);
    return line && sscanf(line, "%16" SCNx64 "%16" SCNx64 "%9d%9d%9d%9d%9d", &out->output_digest, &out->source_digest,
                          &out->width, &out->height, &out->frames, &out->duration_ms, &out->loop_count) == 7;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const record_entry *)a)->output, ((const record_entry *)b)->output);
}

static int by_name_and_newest(const void *a, const void *b) {
    return by_name(a, b) ? by_name(a, b) : ((const record_entry *)b)->line - ((const record_entry *)a)->line;
}

/* A damaged line is passed over, after which its file counts as someone else's. */
static void parse_lines(record *out, char *rest) {
    int lines = 0, count = 0;
    for (char *line; line = strsep(&rest, "\n"), rest; lines++) {
        record_entry entry = {.line = lines};
        if (!parse_entry(line, &entry)) continue;
        out->entries = grow_list(out->entries, count, sizeof entry);
        out->entries[count++] = entry;
    }
    if (count) qsort(out->entries, (size_t)count, sizeof(record_entry), by_name_and_newest);
    for (int i = 0; i < count; i++)
        if (!out->count || by_name(&out->entries[i], &out->entries[out->count - 1]))
            out->entries[out->count++] = out->entries[i];
}

/* It is read with malloc's memory, since it is no part of any one conversion. */
static const char *read_record(record *out, const char *path) {
    struct stat status;
    size_t capacity = 0;
    if (lstat(path, &status)) return NULL;
    FILE *file = S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
    if (!file) return failure("%s: %s", path, S_ISREG(status.st_mode) ? strerror(errno) : "it is not a regular file");
    const ssize_t size = getdelim(&out->text, &capacity, 0, file);
    fclose(file);
    if (size <= 0) return NULL;
    if (strncmp(out->text, FIRST_LINE, strlen(FIRST_LINE)) != 0)
        return failure("%s is %s; without it, this webpx starts afresh", path,
                       strncmp(out->text, FORMAT_NAME, strlen(FORMAT_NAME)) ? "damaged" : "from a later webpx");
    parse_lines(out, out->text + strlen(FIRST_LINE));
    return NULL;
}

const char *record_load(record *out, const char *folder) {
    *out = (record){join_paths(folder, ""), real_folder(folder), .count = 0};
    if (!out->real_folder) return failure("%s: %s", folder, strerror(errno));
    char *path = record_path(out, RECORD_NAME);
    const char *reason = read_record(out, path);
    free(path);
    return reason;
}

void record_load_nearest(record *nearest, const char *folder) {
    char *real = real_folder(folder);
    int is_found = 0;
    for (char *slash; !is_found && real && (slash = strrchr(real, '/')); *slash = 0) {
        char *path = format_path("%.*s/" RECORD_NAME, (int)(slash - real), real);
        is_found = !access(path, F_OK);
        path[slash + 1 - real] = 0;
        if (is_found && (!nearest->folder || strcmp(nearest->folder, path) != 0)) {
            record_free(nearest);
            record_load(nearest, path);
        }
        free(path);
    }
    if (!is_found) record_free(nearest);
    free(real);
}

void record_free(record *loaded) {
    free(loaded->folder);
    free(loaded->real_folder);
    free(loaded->text);
    free(loaded->entries);
    *loaded = (record){0};
}

char *record_name(const record *loaded, const char *path) {
    return path_from(loaded->real_folder, path);
}

char *record_path(const record *loaded, const char *name) {
    return format_path("%s%s", strcmp(loaded->folder, "./") ? loaded->folder : "", name);
}

record_entry *record_find(const record *loaded, const char *path) {
    if (!loaded->count) return NULL;
    char *name = record_name(loaded, path);
    record_entry *entry =
        bsearch(&(record_entry){.output = name}, loaded->entries, (size_t)loaded->count, sizeof *entry, by_name);
    free(name);
    return entry;
}

record_entry *record_identify(const record *loaded, const char *path) {
    record_entry *entry = record_find(loaded, path);
    uint64_t digest;
    return entry && digest_of_file(path, &digest) && digest == entry->output_digest ? entry : NULL;
}

/* The folder is locked and not the file, since tidying replaces that. Closing the descriptor unlocks it. */
static int lock_folder(const record *loaded) {
    const int descriptor = open(loaded->folder, O_RDONLY);
    if (descriptor >= 0) flock(descriptor, LOCK_EX);
    return descriptor;
}

void record_add(const record *loaded, const record_entry *entry) {
    char *path = record_path(loaded, RECORD_NAME);
    const int lock = lock_folder(loaded), is_new = !size_of_file(path);
    FILE *file = fopen(path, "a");
    if (file && is_new) fputs(FIRST_LINE, file);
    if (file) print_entry(file, entry);
    if (!file || fclose(file)) report_warning("it could not be noted in %s: %s", path, strerror(errno));
    if (lock >= 0) close(lock);
    free(path);
}

/* In order of name, so that it does not depend on the threads. */
static void rewrite(const record *loaded) {
    char *text = NULL, *path = record_path(loaded, RECORD_NAME);
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream) fputs(FIRST_LINE, stream);
    for (int i = 0; stream && i < loaded->count; i++) {
        char *output = record_path(loaded, loaded->entries[i].output);
        if (!access(output, F_OK)) print_entry(stream, &loaded->entries[i]);
        free(output);
    }
    uint64_t before;
    const int is_made = stream && !fclose(stream);
    const owned_bytes tidy = {(uint8_t *)text, size, size};
    if (is_made && digest_of_file(path, &before) && before != digest_of(bytes_view(tidy))) save_file(path, tidy, NULL);
    free(text);
    free(path);
}

void record_tidy(const record *loaded) {
    if (!loaded->folder) return;
    record now;
    const int lock = lock_folder(loaded);
    if (!record_load(&now, loaded->folder)) rewrite(&now);
    if (lock >= 0) close(lock);
    record_free(&now);
}

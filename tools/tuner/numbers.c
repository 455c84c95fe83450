#include "numbers.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void give_up(const char *subject, const char *why) {
    fprintf(stderr, "%s: %s\n", subject, why);
    exit(EXIT_FAILURE);
}

const tuned *find_numbers(const char *name) {
    for (const tuned *table = tuned_numbers; table < tuned_numbers + tuned_count; table++) {
        const size_t length = strlen(table->name);
        if (!strncmp(name, table->name, length) && name[length] != '_' && !isalnum(name[length])) return table;
    }
    return NULL;
}

/* Goes through a definition from its `=` to its `;`, and gives that. A number is read, or with `out` replaced, with its
   last digit where it was. */
static const char *visit_definition(const tuned *table, const char *at, FILE *out) {
    int count = 0;
    while (*at && *at != ';') {
        char *end;
        const long value = strtol(at, &end, 10);
        const char *comment_end = strncmp(at, "/*", 2) ? NULL : strstr(at, "*/");
        if (end == at || *at == '\n') {
            const int length = comment_end ? (int)(comment_end - at) : 1;
            if (out) fprintf(out, "%.*s", length, at);
            at += length;
            continue;
        }
        if (count == table->count) give_up(table->name, "too many numbers");
        if (out) fprintf(out, "%*d", (int)(end - at), table->values[count]);
        if (!out) table->values[count] = (int16_t)value;
        count++;
        at = end;
    }
    if (count < table->count) give_up(table->name, "too few numbers");
    return at;
}

static void visit_file(const char *path, int is_written) {
    static const char mark[] = "\nWEBPXI_TUNED int16_t ";
    const blob file = read_file(path);
    if (!file.data) give_up(path, "cannot be read");
    char *const text = memcpy(must_alloc(file.size + 1), file.data, file.size);
    const char *at = text;
    FILE *const out = is_written ? fopen(path, "w") : NULL;
    text[file.size] = 0;
    if (is_written && !out) give_up(path, "cannot be written");
    for (const char *next; (next = strstr(at, mark));) {
        const tuned *table = find_numbers(next + strlen(mark));
        const char *const values = strchr(next, '=');
        if (!values) give_up(path, "a table has no values");
        if (out) fprintf(out, "%.*s", (int)(values - at), at);
        at = table ? visit_definition(table, values, out) : values;
    }
    if (out && (fputs(at, out) < 0 || fclose(out))) give_up(path, "cannot be written");
    free(text);
    free(file.data);
}

void read_numbers(const char *path) {
    visit_file(path, 0);
}

void write_numbers(const char *path) {
    visit_file(path, 1);
}

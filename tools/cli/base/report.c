#include "report.h"

#include "progress.h"
#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Room for three paths and the words around them. */
enum { LONGEST_LINE = 13000 };

enum { MOST_HELD_WARNINGS = 64 };

static __thread const char *subject;
static __thread struct {
    int is_holding, count, printed;
    char *lines[MOST_HELD_WARNINGS];
} held;
static __thread struct {
    int is_on;
    char losses[1000];
} guard;
static int quiet;

#define FORMAT_ARGUMENTS(line, format)                                                                                 \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        vsnprintf(line, sizeof(line), format, arguments);                                                              \
        va_end(arguments);                                                                                             \
    } while (0)

const char *failure(const char *format, ...) {
    static __thread char reason[LONGEST_LINE];
    char line[sizeof reason]; /* an argument may be the last reason */
    FORMAT_ARGUMENTS(line, format);
    return memcpy(reason, line, strlen(line) + 1);
}

void report_about(const char *name) {
    subject = name;
}

void report_line(FILE *stream, const char *format, ...) {
    char line[LONGEST_LINE];
    FORMAT_ARGUMENTS(line, format);
    progress_pause();
    print_escaped(stream, line);
    fputc('\n', stream);
    progress_resume();
}

#define ON_SUBJECT(kind, message) "webpx: %s%s" kind "%s", subject ? subject : "", subject ? ": " : "", message

static void hold(const char *message) {
    char *line;
    if (held.count == MOST_HELD_WARNINGS || asprintf(&line, ON_SUBJECT("warning: ", message)) < 0) return;
    int is_new = 1;
    for (int i = 0; i < held.count; i++) is_new &= strcmp(held.lines[i], line) != 0;
    if (is_new) held.lines[held.count++] = line;
    if (!is_new) free(line);
}

void report_warning(const char *format, ...) {
    if (quiet) return;
    char line[LONGEST_LINE];
    FORMAT_ARGUMENTS(line, format);
    if (held.is_holding) hold(line);
    if (!held.is_holding) report_line(stderr, ON_SUBJECT("warning: ", line));
}

void report_hold_warnings(void) {
    held.is_holding = 1;
}

void report_held_warnings(void) {
    while (held.printed < held.count) report_line(stderr, "%s", held.lines[held.printed++]);
}

void report_drop_warnings(void) {
    while (held.count) free(held.lines[--held.count]);
    held.printed = held.is_holding = 0;
}

void report_loss(const char *format, ...) {
    char line[300];
    FORMAT_ARGUMENTS(line, format);
    const size_t length = strlen(guard.losses);
    if (!guard.is_on)
        report_warning("%s", line);
    else if (!strstr(guard.losses, line))
        snprintf(guard.losses + length, sizeof guard.losses - length, "%s%s", length ? ", and " : "", line);
}

void guard_against_losses(int is_on) {
    guard.is_on = is_on;
}

const char *take_refusal(void) {
    const char *reason = *guard.losses ? failure("not replaced, since %s; " FORCE_REPLACES, guard.losses) : NULL;
    *guard.losses = 0;
    return reason;
}

int report_failure(const char *reason) {
    report_line(stderr, ON_SUBJECT("", reason));
    return EXIT_FAILURE;
}

int report_usage(const char *mistake) {
    report_line(stderr, "webpx: %s", mistake);
    report_line(stderr, "`webpx --help` lists the options.");
    return EXIT_USAGE;
}

void report_quietly(void) {
    quiet = 1;
}

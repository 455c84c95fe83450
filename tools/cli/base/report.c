#include "report.h"

#include "progress.h"
#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Room for three paths and the words around them. */
enum { LONGEST_LINE = 13000 };

static __thread const char *subject;
static __thread int repeating;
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

static void report_on_subject(const char *kind, const char *message) {
    report_line(stderr, "webpx: %s%s%s%s", subject ? subject : "", subject ? ": " : "", kind, message);
}

void report_warning(const char *format, ...) {
    if (quiet || repeating) return;
    char line[LONGEST_LINE];
    FORMAT_ARGUMENTS(line, format);
    report_on_subject("warning: ", line);
}

int report_failure(const char *reason) {
    report_on_subject("", reason);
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

void report_as_repeat(int is_repeat) {
    repeating = is_repeat;
}

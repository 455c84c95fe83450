#include "report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static const char *subject;
static int quiet, bar_is_drawn;
static double next_drawing;

const char *failure(const char *format, ...) {
    static char reason[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    return reason;
}

void report_about(const char *name) {
    subject = name;
}

static void begin_message(void) {
    progress_erase();
    fputs("webpx: ", stderr);
    if (subject) fprintf(stderr, "%s: ", subject);
}

int report_failure(const char *reason) {
    begin_message();
    fprintf(stderr, "%s\n", reason);
    return EXIT_FAILURE;
}

int report_usage(const char *mistake) {
    fprintf(stderr, "webpx: %s\n`webpx --help` lists the options.\n", mistake);
    return EXIT_USAGE;
}

void report_warning(const char *format, ...) {
    if (quiet) return;
    begin_message();
    fputs("warning: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

void report_quietly(void) {
    quiet = 1;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int progress_show(void *step, float done) {
    static const char bar[] = "##############################";
    const int length = (int)sizeof bar - 1;
    if (quiet || seconds_now() < next_drawing) return 0;
    next_drawing = seconds_now() + 0.1;
    if (!isatty(STDERR_FILENO)) return 0;
    fprintf(stderr, "\r%s [%-*.*s] %3d%%\033[K", (const char *)step, length, (int)(done * (float)length), bar,
            (int)(done * 100));
    bar_is_drawn = 1;
    return 0;
}

void progress_restart(void) {
    next_drawing = seconds_now() + 0.25;
}

void progress_erase(void) {
    if (bar_is_drawn) fputs("\r\033[K", stderr);
    bar_is_drawn = 0;
}

/* What the benchmarks share: options, the corpus, a cache of encoded inputs, and checked best-of-several timing. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include "../../tests/support/files.h"

typedef struct bench_options {
    const char *rows, *classes; /* names with commas between; NULL: all */
    const char *corpus;         /* a folder of PNG files for each class */
    int runs;
    int per_file;
    int allocate; /* each side allocates its own output, instead of writing to the caller's */
} bench_options;

typedef struct bench_picture {
    char name[128];
    picture source;
} bench_picture;

typedef struct bench_class {
    bench_picture *pictures;
    int count;
} bench_class;

/* One side's work on one file. */
typedef struct bench_entry {
    const char *name;
    void (*run)(void *job);
    int (*check)(void *job); /* after each run, untimed: says whether its result is right, and releases it */
    void *job;
    double best; /* seconds */
} bench_entry;

/* The thread's own time leaves out other programs, but also other threads. */
typedef enum bench_clock { BENCH_THREAD_TIME, BENCH_WALL_TIME } bench_clock;

/* Reads the command line and prints libwebp's version. Exits on wrong usage. */
bench_options bench_start(int argc, char **argv, const char *row_names, int default_runs);

/* Whether a list from the options holds this name. */
int bench_selected(const char *list, const char *name);

/* Exits if the class has no pictures. */
bench_class bench_class_load(const bench_options *options, const char *name);
void bench_class_free(bench_class *loaded);

/* encode(source, setting), kept on disk under the kind, the setting, the pixels' hash and libwebp's version. */
blob bench_cached(const char *kind, blob (*encode)(picture, int), picture source, int setting);

/* Runs all the entries in turn, `runs` times over, so list them file by file for the sides to alternate. Going through
   every file before repeating one keeps the branch predictor from learning it. Exits if a result is wrong. */
void bench_race(bench_entry *entries, int count, int runs, bench_clock clock);

#endif

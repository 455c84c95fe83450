#include "harness.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <webp/decode.h>

static void exit_with_usage(const char *program, const char *row_names) {
    fprintf(stderr,
            "usage: %s [--row A,B] [--class A,B] [--files] [--runs N] [--allocate] [--corpus DIR]\n"
            "  rows: %s\n  classes: photo,screen,alpha,icon\n",
            program, row_names);
    exit(2);
}

bench_options bench_start(int argc, char **argv, const char *row_names, int default_runs) {
    static const struct option known[] = {{"row", 1, NULL, 'r'},  {"class", 1, NULL, 'c'},  {"files", 0, NULL, 'f'},
                                          {"runs", 1, NULL, 'n'}, {"corpus", 1, NULL, 'd'}, {"allocate", 0, NULL, 'a'},
                                          {NULL, 0, NULL, 0}};
    bench_options options = {NULL, NULL, SHARED_DIR "/corpus", default_runs, 0, 0};
    for (int option; (option = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        switch (option) {
        case 'r': options.rows = optarg; break;
        case 'c': options.classes = optarg; break;
        case 'f': options.per_file = 1; break;
        case 'n': options.runs = (int)strtol(optarg, NULL, 10); break;
        case 'd': options.corpus = optarg; break;
        case 'a': options.allocate = 1; break;
        default: exit_with_usage(argv[0], row_names);
        }
    }
    if (optind < argc || options.runs < 1) exit_with_usage(argv[0], row_names);
    const int version = WebPGetDecoderVersion();
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("libwebp %d.%d.%d, best of %d\n", version >> 16, version >> 8 & 255, version & 255, options.runs);
    return options;
}

int bench_selected(const char *list, const char *name) {
    if (!list) return 1;
    for (; *list; list += strspn(list, ",")) {
        const size_t length = strcspn(list, ",");
        if (length == strlen(name) && !strncmp(list, name, length)) return 1;
        list += length;
    }
    return 0;
}

static void exit_because(const char *subject, const char *cause) {
    fprintf(stderr, "%s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

bench_class bench_class_load(const bench_options *options, const char *name) {
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/%s/*.png", options->corpus, name);
    file_list files = list_files(pattern);
    if (!files.count) exit_because(pattern, "no pictures; --corpus names another folder");
    const bench_class loaded = {must_alloc((size_t)files.count * sizeof(bench_picture)), files.count};
    for (int i = 0; i < files.count; i++) {
        bench_picture *next = &loaded.pictures[i];
        snprintf(next->name, sizeof next->name, "%s", strrchr(files.paths[i], '/') + 1);
        next->source = read_png(files.paths[i]);
        if (!next->source.pixels) exit_because(files.paths[i], "cannot be read as PNG");
    }
    file_list_free(&files);
    return loaded;
}

void bench_class_free(bench_class *loaded) {
    for (int i = 0; i < loaded->count; i++) free(loaded->pictures[i].source.pixels);
    free(loaded->pictures);
}

/* FNV-1a. */
static uint64_t hash_of(picture source) {
    uint64_t hash = 0xcbf29ce484222325u + (uint64_t)source.width;
    for (size_t i = 0; i < (size_t)source.width * (size_t)source.height * 4; i++)
        hash = (hash ^ source.pixels[i]) * 0x100000001b3u;
    return hash;
}

blob bench_cached(const char *kind, blob (*encode)(picture, int), picture source, int setting) {
    char path[4096], partial[sizeof path + 8];
    snprintf(path, sizeof path, BENCH_CACHE "/%s%d-%016" PRIx64 "-%x.webp", kind, setting, hash_of(source),
             (unsigned)WebPGetDecoderVersion());
    blob file = read_file(path);
    if (file.data) return file;
    file = encode(source, setting);
    if (!file.data) exit_because(path, "libwebp could not encode it");
    snprintf(partial, sizeof partial, "%s.part", path);
    FILE *out = fopen(partial, "wb");
    if (!out || fwrite(file.data, 1, file.size, out) != file.size || fclose(out) || rename(partial, path))
        exit_because(path, "cannot be written");
    return file;
}

static double seconds(bench_clock clock) {
    struct timespec now;
    clock_gettime(clock == BENCH_THREAD_TIME ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void bench_race(bench_entry *entries, int count, int runs, bench_clock clock) {
    for (int run = 0; run < runs; run++) {
        for (int i = 0; i < count; i++) {
            /* Backwards every other time, since whoever goes second finds the file in the cache. */
            bench_entry *entry = &entries[run % 2 ? count - 1 - i : i];
            const double start = seconds(clock);
            entry->run(entry->job);
            const double taken = seconds(clock) - start;
            if (!entry->check(entry->job)) exit_because(entry->name, "wrong result");
            if (!run || taken < entry->best) entry->best = taken;
        }
    }
}

/* The tool on a tree of 200 pictures, against cwebp under `xargs -P`, each on every core and from files to files. */
#include "../../tests/support/oracle.h"
#include "harness.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define TREE BENCH_CACHE "/tree"

enum { JPEG_COUNT = 100, PNG_COUNT = 100 };

/* What cwebp is told for each kind of file, so that it does the same job as the tool. */
static const struct {
    const char *name, *ours, *jpeg_options, *png_options;
} rows[] = {
    {"default", "", "", "-lossless -exact"},
    {"q75", "-q 75", "", ""},
};

__attribute__((format(printf, 1, 2))) static void run_shell(const char *format, ...) {
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (!system(line)) return;
    fprintf(stderr, "failed: %s\n", line);
    exit(EXIT_FAILURE);
}

/* Goes round the classes' files until there are enough. */
static void fill_folder(const char *corpus, const char *classes, int count, const char *folder, const char *writer) {
    run_shell("mkdir -p " TREE
              ".new/%s && n=0 && while [ $n -lt %d ]; do for class in %s; do for file in '%s'/$class/*.png; do "
              "[ $((n += 1)) -gt %d ] || { out=" TREE ".new/%s/$n; %s || exit; }; done; done; done",
              folder, count, classes, corpus, count, folder, writer);
}

static void plant_tree(const char *corpus) {
    file_list planted = list_files(TREE);
    const int is_there = planted.count;
    file_list_free(&planted);
    if (is_there) return;
    fill_folder(corpus, "photo mixed", JPEG_COUNT, "photos", "convert \"$file\" -quality 88 $out.jpg");
    fill_folder(corpus, "screen alpha icon drawn mixed", PNG_COUNT, "graphics", "cp \"$file\" $out.png");
    run_shell("mv " TREE ".new " TREE);
}

typedef struct side {
    char command[1024];
    size_t bytes;
} side;

static void run_side(void *job) {
    run_shell("%s", ((side *)job)->command);
}

/* libwebp must open every file. */
static int check_side(void *job) {
    side *ran = job;
    file_list files = list_files(TREE ".out/*/*.webp");
    int opened = 0;
    ran->bytes = 0;
    for (int i = 0; i < files.count; i++) {
        const blob file = read_file(files.paths[i]),
                   pixels = oracle_decode(file.data, file.size, &(webpx_decode_options){0});
        opened += pixels.data != NULL;
        ran->bytes += file.size;
        free(file.data);
        free(pixels.data);
    }
    file_list_free(&files);
    run_shell("rm " TREE ".out/*/*.webp");
    return opened == JPEG_COUNT + PNG_COUNT;
}

int main(int argc, char **argv) {
    const bench_options options = bench_start(argc, argv, "default,q75", 3);
    plant_tree(options.corpus);
    run_shell("rm -rf " TREE ".out && mkdir -p " TREE ".out/photos " TREE ".out/graphics");
    run_shell("echo \"cwebp $(" BENCH_CWEBP " -version | head -n 1), $(nproc) cores\"");
    printf("\n| %d files | webpx, s | cwebp, s | speed | webpx, MB | cwebp, MB |\n|---|--:|--:|--:|--:|--:|\n",
           JPEG_COUNT + PNG_COUNT);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (!bench_selected(options.rows, rows[i].name)) continue;
        side ours, theirs;
        snprintf(ours.command, sizeof ours.command, BENCH_TOOL " --quiet -r " TREE " -o " TREE ".out %s", rows[i].ours);
        /* One list of whole command lines, so that xargs starts nothing but cwebp, and is never short of work. */
        run_shell("for file in " TREE "/*/*; do case $file in *.jpg) printf -- '%s ';; *) printf -- '%s ';; esac; "
                  "echo $file -o " TREE ".out/${file#" TREE "/}.webp; done >" TREE ".list",
                  rows[i].jpeg_options, rows[i].png_options);
        snprintf(theirs.command, sizeof theirs.command, "xargs -P $(nproc) -L 1 " BENCH_CWEBP " -quiet <" TREE ".list");
        bench_entry entries[] = {{"webpx", run_side, check_side, &ours, 0},
                                 {"cwebp", run_side, check_side, &theirs, 0}};
        bench_race(entries, 2, options.runs, BENCH_WALL_TIME);
        printf("| %s | %.2f | %.2f | %.2fx | %.1f | %.1f |\n", rows[i].name, entries[0].best, entries[1].best,
               entries[1].best / entries[0].best, (double)ours.bytes / 1e6, (double)theirs.bytes / 1e6);
    }
    return EXIT_SUCCESS;
}

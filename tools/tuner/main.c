/* Finds the numbers of tuning.h and network.h in src/vp8/encode. docs/lossy-tuning.md has the method. */
#include "network.h"
#include "numbers.h"
#include "search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: tuner [OPTION VALUE]... PICTURE.png...\n"
    "Prints the size by each metric, as a ratio to that of the numbers that were compiled in.\n"
    "  --numbers DIR   start from tuning.h and network.h in this folder, and write the new numbers into them\n"
    "  --anchors FILE  keep the compiled numbers' scores here, for these pictures and this effort\n"
    "  --effort N      1 to 9; 5 by default\n"
    "  --seed N        1 by default\n"
    "  --fit N         rounds of fitting the masking network\n"
    "  --fresh 1       fit it from random numbers\n"
    "  --search N      then, rounds of searching the other numbers\n"
    "  --only WORDS    search only the tables with one of these in their names, such as filter,step\n";

enum { NUMBERS, ANCHORS, EFFORT, SEED, FIT, FRESH, SEARCH, ONLY, OPTIONS };

static int number_in(const char *text, int low, int high) {
    char *end;
    const long value = strtol(text, &end, 10);
    if (end > text && !*end && value >= low && value <= high) return (int)value;
    fprintf(stderr, "%s: not a number from %d to %d\n", text, low, high);
    exit(EXIT_FAILURE);
}

static void visit_headers(const char *folder, void (*visit)(const char *path)) {
    for (int i = 0; folder && i < 2; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%s.h", folder, i ? "network" : "tuning");
        visit(path);
    }
}

int main(int argc, char **argv) {
    static const char *const names[OPTIONS] = {"--numbers", "--anchors", "--effort", "--seed",
                                               "--fit",     "--fresh",   "--search", "--only"};
    const char *values[OPTIONS] = {NULL, NULL, "5", "1", "0", "0", "0", "_"};
    int next = 1;
    for (int option = 0; option < OPTIONS && next + 1 < argc; option++) {
        if (strcmp(argv[next], names[option]) != 0) continue;
        values[option] = argv[next + 1];
        next += 2;
        option = -1;
    }
    if (next == argc || argv[next][0] == '-') return fputs(usage, stderr), EXIT_FAILURE;
    const int fits = number_in(values[FIT], 0, 9999), searches = number_in(values[SEARCH], 0, 9999);
    const int is_fresh = number_in(values[FRESH], 0, 1);
    rng random = {(uint32_t)number_in(values[SEED], 0, INT32_MAX)};
    const case_list list = load_cases(argv + next, argc - next, number_in(values[EFFORT], 1, 9), values[ANCHORS]);
    visit_headers(values[NUMBERS], read_numbers);
    fit_network(&list, fits, is_fresh, &random);
    search_numbers(&list, searches, values[ONLY], &random);
    if (fits + searches) visit_headers(values[NUMBERS], write_numbers);
    print_sizes(&list);
    return EXIT_SUCCESS;
}

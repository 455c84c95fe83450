#include "options.h"

#include "../base/report.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char help_text[] = "usage: webpx IN -o OUT [options]     convert one picture; OUT's extension picks the format\n"
                         "       webpx IN... -o DIR --to EXT   convert many\n"
                         "       webpx info FILE...            describe pictures\n"
                         "\n"
                         "Reads WebP, PNG, PAM, PPM and PGM. Writes those (WebP is lossless) and JPEG (needs Vulkan).\n"
                         "- is standard input, or standard output with --to.\n"
                         "\n"
                         "  --to EXT           webp, png, pam, ppm, pgm or jpg\n"
                         "  --effort N         WebP output: 1 fastest .. 9 smallest (5)\n"
                         "  --quality N        JPEG output: 1..100 (85)\n"
                         "  --subsampling S    JPEG output: 420, 422, 444 or gray (420)\n"
                         "  --restart N|none   JPEG output: MCUs between restart markers (one row)\n"
                         "  --frame N          take this frame of an animation, counting from 1\n"
                         "  --nofancy          lossy input: repeat chroma samples instead of smoothing\n"
                         "  --nofilter         lossy input: skip the loop filter\n"
                         "  --threads N        use at most this many (one a processor); never changes the output\n"
                         "  --quiet            print only errors\n"
                         "  --help, --version\n"
                         "\n"
                         "Exit status: 0, 1 for a file or device that failed, 2 for wrong usage.\n";

/* An option sets a flag, or takes text, or a number up to `highest`, or one of `words`. */
typedef struct option {
    const char *name;
    int *number;
    const char **text;
    int highest, first_word_value;
    const char *words[4];
    const char *takes; /* for messages; NULL for a flag */
} option;

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int edit_distance(const char *typed, size_t typed_length, const char *name) {
    int costs[32];
    const int length = (int)strlen(name);
    for (int i = 0; i <= length; i++) costs[i] = i;
    for (size_t at = 0; at < typed_length; at++) {
        int diagonal = costs[0]++;
        for (int i = 1; i <= length; i++) {
            const int replace = diagonal + (strncasecmp(&typed[at], &name[i - 1], 1) != 0);
            diagonal = costs[i];
            costs[i] = smaller(replace, smaller(costs[i], costs[i - 1]) + 1);
        }
    }
    return costs[length];
}

static const char *unknown_option(const option *table, const char *typed, size_t length) {
    /* Habits from cwebp and dwebp. */
    static const char *const habits[][2] = {
        {"q", "--quality"}, {"z", "--effort"}, {"m", "--effort"}, {"mt", "--threads"}};
    const size_t dashes = strspn(typed, "-"), word_length = length - dashes;
    const char *word = typed + dashes, *nearest = NULL;
    int least = word_length > 4 ? 3 : 2;
    for (const option *known = table; known->name && word_length > 1; known++) {
        const char *name = known->name + strspn(known->name, "-");
        const int distance = strncasecmp(word, name, word_length) ? edit_distance(word, word_length, name) : 0;
        if (distance < least) least = distance, nearest = known->name;
    }
    for (size_t i = 0; i < sizeof habits / sizeof *habits; i++)
        if (!strcmp(word, habits[i][0])) nearest = habits[i][1];
    if (!strcmp(word, "lossless") || !strcmp(word, "exact"))
        return failure("unknown option %s; WebP output is always lossless and exact", typed);
    if (nearest) return failure("unknown option %.*s; did you mean %s?", (int)length, typed, nearest);
    return failure("unknown option %.*s", (int)length, typed);
}

static const char *set_value(const option *chosen, const char *value) {
    if (!value || !*value) return failure("%s needs %s", chosen->name, chosen->takes);
    if (chosen->text) {
        *chosen->text = value;
        return NULL;
    }
    for (int i = 0; i < 4 && chosen->words[i]; i++) {
        if (strcasecmp(value, chosen->words[i]) != 0) continue;
        *chosen->number = chosen->first_word_value + i;
        return NULL;
    }
    char *end;
    const long long number = strtoll(value, &end, 10);
    if (*end || number < 1 || number > chosen->highest)
        return failure("%s takes %s, not '%s'", chosen->name, chosen->takes, value);
    *chosen->number = (int)number;
    return NULL;
}

/* Takes the option at *next, and its value, which follows an equals sign or is the next argument. */
static const char *parse_option(char ***next, options *out) {
    const option table[] = {
        {"-o", .text = &out->output, .takes = "a file or folder"},
        {"--output", .text = &out->output, .takes = "a file or folder"},
        {"--to", .text = &out->to, .takes = "a format, such as png"},
        {"--effort", &out->effort, .highest = 9, .takes = "a number from 1 to 9"},
        {"--quality", &out->quality, .highest = 100, .takes = "a number from 1 to 100"},
        {"--subsampling", &out->subsampling, .words = {"420", "422", "444", "gray"}, .takes = "420, 422, 444 or gray"},
        {"--restart", &out->restart, .highest = 65535, .words = {"none"}, .first_word_value = -1,
         .takes = "a number from 1 to 65535, or none"},
        {"--threads", &out->threads, .highest = INT_MAX, .takes = "a number from 1 up"},
        {"--frame", &out->frame, .highest = INT_MAX, .takes = "a frame's number, counting from 1"},
        {"--nofancy", .number = &out->nofancy},
        {"--nofilter", .number = &out->nofilter},
        {"--quiet", .number = &out->quiet},
        {"--help", .number = &out->help},
        {"-h", .number = &out->help},
        {"--version", .number = &out->version},
        {.name = NULL},
    };
    const char *typed = **next;
    const size_t length = strcspn(typed, "=");
    const option *chosen = table;
    while (chosen->name && (strlen(chosen->name) != length || strncmp(chosen->name, typed, length) != 0)) chosen++;
    if (!chosen->name) return unknown_option(table, typed, length);
    if (chosen->number == &out->quality || chosen->number == &out->subsampling || chosen->number == &out->restart)
        out->jpeg_option = chosen->name;
    if (chosen->takes) return set_value(chosen, typed[length] ? typed + length + 1 : *++*next);
    if (typed[length]) return failure("%s takes no value", chosen->name);
    *chosen->number = 1;
    return NULL;
}

const char *parse_options(int argc, char **argv, options *out) {
    *out = (options){.inputs = argv};
    int only_files = 0;
    for (char **next = argv + 1; next < argv + argc; next++) {
        if (!only_files && !strcmp(*next, "--")) {
            only_files = 1;
        } else if (!only_files && !out->input_count && !out->info && !strcmp(*next, "info")) {
            out->info = 1;
        } else if (only_files || (*next)[0] != '-' || !(*next)[1]) {
            out->inputs[out->input_count++] = *next;
        } else {
            const char *mistake = parse_option(&next, out);
            if (mistake) return mistake;
        }
    }
    return NULL;
}

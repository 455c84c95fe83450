#include "results.h"

#include "../base/paths.h"
#include "../base/progress.h"
#include "../base/text.h"
#include "../metadata/cleaning.h"

#include <string.h>

const char *input_name(const char *path) {
    return is_standard_stream(path) ? "standard input" : path;
}

const char *output_name(const char *path) {
    return is_standard_stream(path) ? "standard output" : path;
}

typedef struct phrase {
    char text[128];
} phrase;

#define EXTEND(to, ...) snprintf((to).text + strlen((to).text), sizeof(to).text - strlen((to).text), __VA_ARGS__)

static phrase list_removed(unsigned removed, const char *quote) {
    phrase list = {""};
    for (int kind = 0; kind < PRIVATE_KINDS; kind++)
        if (removed >> kind & 1)
            EXTEND(list, "%s%s%s%s", *list.text ? ", " : "", quote, name_of_private((private_kind)kind), quote);
    return list;
}

static void print_words(FILE *stream, const options *settings, const result *told) {
    phrase frames = {""}, ending = {""};
    if (told->frames > 1) EXTEND(frames, ", %d frames", told->frames);
    if (told->scored.quality) EXTEND(frames, ", quality %d, score %.1f", told->scored.quality, told->scored.score);
    if (told->verdict == NOT_SMALLER)
        EXTEND(ending, "; not smaller, so not written");
    else if (told->removed)
        EXTEND(ending, "; removed %.100s", list_removed(told->removed, "").text);
    report_line(stream, "%s%s -> %s: %dx%d%s, %llu -> %llu bytes (%.3fx), %.0f ms%s", input_name(told->input),
                settings->animate ? "..." : "", output_name(told->output), told->width, told->height, frames.text,
                (unsigned long long)told->bytes_in, (unsigned long long)told->bytes_out,
                (double)told->bytes_out / (double)told->bytes_in, told->seconds * 1000, ending.text);
}

static void print_text_member(FILE *stream, const char *name, const char *text) {
    if (!text) return;
    fprintf(stream, ", \"%s\": ", name);
    print_json_string(stream, text);
}

static void print_json(FILE *stream, const result *told) {
    static const char *const statuses[VERDICTS] = {"written",     "not smaller", "up to date",
                                                   "passed over", "failed",      "stale"};
    progress_pause();
    fprintf(stream, "{\"status\": \"%s\"", statuses[told->verdict]);
    print_text_member(stream, "input", told->input);
    print_text_member(stream, "output", told->output);
    if (told->width)
        fprintf(stream, ", \"width\": %d, \"height\": %d, \"frames\": %d, \"input_bytes\": %llu, \"bytes\": %llu",
                told->width, told->height, told->frames, (unsigned long long)told->bytes_in,
                (unsigned long long)told->bytes_out);
    if (told->scored.quality)
        fprintf(stream, ", \"quality\": %d, \"score\": %.2f, \"encodes\": %d", told->scored.quality, told->scored.score,
                told->scored.encodes);
    if (told->verdict == CONVERTED) fprintf(stream, ", \"removed\": [%s]", list_removed(told->removed, "\"").text);
    print_text_member(stream, told->verdict == FAILED ? "error" : "reason", told->reason);
    fputs("}\n", stream);
    progress_resume();
}

void announce(const options *settings, const result *told) {
    const int has_words = !settings->quiet && (told->verdict == CONVERTED || told->verdict == NOT_SMALLER);
    if (!settings->json && !has_words) return;
    FILE *stream = is_standard_output(told->output ? told->output : settings->output) ? stderr : stdout;
    if (settings->json) print_json(stream, told);
    if (!settings->json) print_words(stream, settings, told);
}

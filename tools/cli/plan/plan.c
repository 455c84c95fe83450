#include "plan.h"

#include "../base/report.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OUTPUT_FORMATS "webp, png, pam, ppm, pgm or jpg"

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* From the dot; empty if there is none. */
static const char *extension_of(const char *path) {
    const char *dot = strrchr(name_of(path), '.');
    return dot && dot != name_of(path) ? dot : path + strlen(path);
}

/* With --to, a new name that is no picture's is a folder even for one input, since a pattern may match only one. */
static int output_is_folder(const options *settings) {
    const char *output = settings->output;
    if (is_standard_stream(output)) return 0;
    if (is_folder(output) || !*name_of(output)) return 1;
    return settings->to && access(output, F_OK) && !output_format_named(extension_of(output));
}

static const char *choose_format(const options *settings, plan *out) {
    const output_format *implied = out->into_folder ? NULL : output_format_named(extension_of(settings->output));
    out->format = settings->to ? output_format_named(settings->to) : implied;
    if (settings->to && !out->format) return failure("--to takes " OUTPUT_FORMATS ", not '%s'", settings->to);
    if (implied && implied->write != out->format->write)
        return failure("--to %s disagrees with the name %s", settings->to, settings->output);
    if (out->format) return NULL;
    if (out->into_folder) return "writing to a folder needs --to " OUTPUT_FORMATS;
    if (is_standard_stream(settings->output)) return "writing to standard output needs --to " OUTPUT_FORMATS;
    return failure("cannot tell the format of %s: its extension must be " OUTPUT_FORMATS, settings->output);
}

static char *path_in_folder(const char *folder, const char *input, const char *extension) {
    const char *name = name_of(input);
    char *path = malloc(strlen(folder) + strlen(name) + strlen(extension) + sizeof "/.");
    if (path)
        sprintf(path, "%s%s%.*s.%s", folder, *name_of(folder) ? "/" : "", (int)(extension_of(name) - name), name,
                extension);
    return path;
}

static int by_output(const void *a, const void *b) {
    return strcmp(((const conversion *)a)->output, ((const conversion *)b)->output);
}

static const char *find_clash(const plan *planned) {
    const size_t count = (size_t)planned->count;
    const char *clash = NULL;
    conversion *sorted = malloc(count * sizeof *sorted);
    if (!sorted) return "out of memory";
    qsort(memcpy(sorted, planned->conversions, count * sizeof *sorted), count, sizeof *sorted, by_output);
    for (size_t i = 1; i < count && !clash; i++)
        if (!by_output(&sorted[i - 1], &sorted[i]))
            clash = failure("%s and %s would both write %s", sorted[i - 1].input, sorted[i].input, sorted[i].output);
    free(sorted);
    return clash;
}

const char *plan_conversions(const options *settings, plan *out) {
    *out = (plan){0};
    if (!settings->output) return "no output was named: add -o OUT, or use `webpx info FILE`";
    out->into_folder = output_is_folder(settings);
    if (settings->input_count > 1 && !out->into_folder) return "several inputs need a folder: -o DIR --to EXT";
    const char *mistake = choose_format(settings, out);
    if (mistake) return mistake;
    if (is_standard_stream(settings->output) && isatty(STDOUT_FILENO))
        return "standard output is a terminal: redirect it, or name a file with -o";

    out->conversions = malloc((size_t)settings->input_count * sizeof *out->conversions);
    if (!out->conversions) return "out of memory";
    for (; out->count < settings->input_count; out->count++) {
        const char *input = settings->inputs[out->count];
        if (out->into_folder && is_standard_stream(input))
            return "standard input has no name to take into a folder: name a file with -o";
        char *output = out->into_folder ? path_in_folder(settings->output, input, out->format->extension)
                                        : strdup(settings->output);
        if (!output) return "out of memory";
        out->conversions[out->count] = (conversion){input, output};
    }
    return out->count > 1 ? find_clash(out) : NULL;
}

void plan_free(plan *planned) {
    for (int i = 0; i < planned->count; i++) free(planned->conversions[i].output);
    free(planned->conversions);
}

#include "plan.h"

#include "../base/paths.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int needs_folder(const options *settings) {
    return settings->recursive || settings->frame == ALL_FRAMES;
}

/* With --to, a new name that is no picture's is a folder even for one input, since a pattern may match only one. */
static int output_is_folder(const options *settings) {
    const char *output = settings->output;
    if (is_standard_stream(output)) return 0;
    if (is_folder(output) || !*name_of(output)) return 1;
    const int may_be_folder = needs_folder(settings) || (settings->to && !settings->animate);
    return may_be_folder && access(output, F_OK) && !output_format_named(extension_of(output));
}

static const char *choose_format(const options *settings, plan *out) {
    const output_format *implied = out->into_folder ? NULL : output_format_named(extension_of(settings->output));
    const char *to = settings->to;
    if (!to && needs_folder(settings)) to = settings->frame == ALL_FRAMES ? "png" : "webp";
    out->format = to ? output_format_named(to) : implied;
    if (to && !out->format) return failure("--to takes " OUTPUT_EXTENSIONS ", not '%s'", to);
    if (implied && implied->write != out->format->write)
        return failure("--to %s disagrees with the name %s", to, settings->output);
    if (out->format) return NULL;
    if (is_folder(settings->inputs[0])) return failure("%s is a folder: -r converts its tree", settings->inputs[0]);
    if (out->into_folder) return "writing to a folder needs --to " OUTPUT_EXTENSIONS;
    if (is_standard_stream(settings->output)) return "writing to standard output needs --to " OUTPUT_EXTENSIONS;
    return failure("cannot tell the format of %s: its extension must be " OUTPUT_EXTENSIONS, settings->output);
}

static const char *check_destination(const options *settings, const plan *planned) {
    if (settings->animate && planned->into_folder) return "--animate writes one file: -o NAME.webp";
    if (settings->animate && is_folder(settings->inputs[0]))
        return failure("%s is a folder: name the frames in it, as *.png does", settings->inputs[0]);
    if (needs_folder(settings) && !planned->into_folder)
        return failure("%s needs a folder: -o DIR", settings->recursive ? "-r" : "--frame all");
    if (settings->input_count > 1 && !planned->into_folder && !settings->animate)
        return "several inputs need a folder, -o DIR --to EXT, or else --animate";
    if (is_standard_stream(settings->output) && isatty(STDOUT_FILENO))
        return "standard output is a terminal: redirect it, or name a file with -o";
    for (int i = 0; i < settings->input_count; i++) {
        if (!is_standard_stream(settings->inputs[i])) continue;
        if (planned->into_folder) return "standard input has no name to take into a folder: name a file with -o";
        if (i) return "standard input can be only the first of the frames";
    }
    return NULL;
}

/* The options that it would be wrong to ignore, with only a warning. */
static const char *check_format(const options *settings, const plan *planned) {
    const output_kind kind = planned->format->kind;
    if (kind != OUTPUT_WEBP && (settings->animate || settings->copy))
        return failure("%s needs WebP output", settings->animate ? "--animate" : "--copy");
    if (kind != OUTPUT_WEBP && kind != OUTPUT_JPEG && settings->max_bytes)
        return "--max-bytes needs WebP or JPEG output";
    const int names_coding = settings->lossy || settings->lossless || settings->mixed || settings->quality ||
                             settings->alpha_quality || settings->effort;
    return settings->copy && names_coding && !planned->into_folder ? "--copy keeps the coding that the file has" : NULL;
}

static void add_conversion(plan *planned, const char *input, char *output, int was_found) {
    if (planned->count == planned->capacity) {
        planned->capacity = planned->capacity * 2 + 16;
        conversion *more = realloc(planned->conversions, (size_t)planned->capacity * sizeof *more);
        if (!more) exit(report_failure("out of memory"));
        planned->conversions = more;
    }
    planned->conversions[planned->count++] =
        (conversion){format_path("%s", input), output, size_of_file(input), was_found};
}

static char *path_in_folder(const plan *planned, const char *name) {
    char *renamed = format_path("%.*s.%s", (int)(extension_of(name) - name), name, planned->format->extension);
    char *path = join_paths(planned->settings->output, renamed);
    free(renamed);
    return path;
}

static void add_found(void *planned, const char *path, const char *path_in_tree) {
    add_conversion(planned, path, path_in_folder(planned, path_in_tree), 1);
}

typedef struct output_file {
    dev_t device;
    ino_t inode;
    int is_harmless; /* it is only copied onto itself */
} output_file;

static int by_identity(const void *first, const void *second) {
    const output_file *a = first, *b = second;
    if (a->device != b->device) return a->device < b->device ? -1 : 1;
    if (a->inode != b->inode) return a->inode < b->inode ? -1 : 1;
    return a->is_harmless - b->is_harmless;
}

/* In a tree that is converted in place, a file that is also an output would be coded again on every run. */
static const char *drop_own_outputs(plan *planned) {
    output_file *outputs = malloc((size_t)planned->count * sizeof *outputs + 1);
    size_t output_count = 0;
    struct stat file;
    if (!outputs) return "out of memory";
    for (const conversion *job = planned->conversions; job < planned->conversions + planned->count; job++)
        if (!stat(job->output, &file))
            outputs[output_count++] =
                (output_file){file.st_dev, file.st_ino, planned->settings->copy && names_file(job->input, &file)};
    qsort(outputs, output_count, sizeof *outputs, by_identity);
    const int count = planned->count;
    planned->count = 0;
    for (int i = 0; i < count; i++) {
        const conversion job = planned->conversions[i];
        if (job.was_found && !stat(job.input, &file) &&
            bsearch(&(output_file){file.st_dev, file.st_ino, 0}, outputs, output_count, sizeof *outputs, by_identity)) {
            free(job.input);
            free(job.output);
            planned->passed_over++;
        } else {
            planned->conversions[planned->count++] = job;
        }
    }
    free(outputs);
    return NULL;
}

static int by_output(const void *a, const void *b) {
    return strcmp((*(conversion *const *)a)->output, (*(conversion *const *)b)->output);
}

/* logo.gif beside logo.png is usual in a tree. They become logo.gif.webp and logo.png.webp. */
static void keep_extension(conversion *job, const output_format *format) {
    if (!job->was_found || output_format_named(extension_of(job->input)) == format) return;
    char *longer = format_path("%.*s%s.%s", (int)(name_of(job->output) - job->output), job->output, name_of(job->input),
                               format->extension);
    free(job->output);
    job->output = longer;
}

/* Two inputs with one output are a mistake, unless they can be told apart. */
static const char *resolve_clashes(const plan *planned, int may_rename) {
    const size_t count = (size_t)planned->count;
    const char *clash = NULL;
    conversion **sorted = malloc(count * sizeof(conversion *) + 1);
    if (!sorted) return "out of memory";
    for (size_t i = 0; i < count; i++) sorted[i] = &planned->conversions[i];
    qsort(sorted, count, sizeof(conversion *), by_output);
    for (size_t first = 0, end; first < count && !clash; first = end) {
        for (end = first + 1; end < count && !by_output(&sorted[first], &sorted[end]);) end++;
        if (end == first + 1) continue;
        if (!may_rename)
            clash = failure("%s and %s would both write %s", sorted[first]->input, sorted[first + 1]->input,
                            sorted[first]->output);
        for (size_t i = first; i < end && may_rename; i++) keep_extension(sorted[i], planned->format);
    }
    free(sorted);
    return clash;
}

const char *plan_conversions(const options *settings, plan *out) {
    *out = (plan){.settings = settings};
    if (!settings->output) return "no output was named: add -o OUT, or use `webpx info FILE`";
    out->into_folder = output_is_folder(settings);
    TRY(check_destination(settings, out));
    TRY(choose_format(settings, out));
    TRY(check_format(settings, out));

    tree_walk walk = {add_found, out, .avoided = settings->output};
    for (int i = 0; i < (out->into_folder ? settings->input_count : 1); i++) {
        const char *input = settings->inputs[i];
        if (settings->recursive && is_folder(input))
            walk_tree(&walk, input);
        else
            add_conversion(out, input,
                           out->into_folder ? path_in_folder(out, name_of(input)) : format_path("%s", settings->output),
                           0);
    }
    out->passed_over = walk.passed_over;
    out->failures = walk.failures;
    if (settings->recursive) {
        TRY(drop_own_outputs(out));
        TRY(resolve_clashes(out, 1));
        TRY(drop_own_outputs(out));
    }
    return resolve_clashes(out, 0);
}

void plan_free(plan *planned) {
    for (int i = 0; i < planned->count; i++) {
        free(planned->conversions[i].input);
        free(planned->conversions[i].output);
    }
    free(planned->conversions);
}

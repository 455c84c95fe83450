#include "plan.h"

#include "../base/paths.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int has_numbered_outputs(const options *settings) {
    return settings->frame == ALL_FRAMES || settings->widths;
}

static int needs_folder(const options *settings) {
    return settings->recursive || settings->frame == ALL_FRAMES;
}

/* With --to, a new name that is no picture's is a folder even for one input, since a pattern may match only one. */
static int output_is_folder(const options *settings) {
    const char *output = settings->output;
    if (is_standard_stream(output)) return 0;
    if (is_folder(output) || !*name_of(output)) return 1;
    const int may_be_folder = needs_folder(settings) || settings->widths || (settings->to && !settings->animate);
    return may_be_folder && access(output, F_OK) && !output_format_named(extension_of(output));
}

static const char *choose_format(const options *settings, plan *out) {
    const output_format *implied = out->into_folder ? NULL : output_format_named(extension_of(settings->output));
    const char *to = settings->to;
    if (!to && (needs_folder(settings) || (settings->widths && out->into_folder)))
        to = settings->frame == ALL_FRAMES ? "png" : "webp";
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
    if (settings->widths && is_standard_output(settings->output)) return "--widths writes several files: -o DIR";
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
    if (kind != OUTPUT_WEBP && settings->score > 0) return "--score needs WebP output";
    return settings->copy && names_coding(settings) && !planned->into_folder
               ? "--copy keeps the coding that the file has"
               : NULL;
}

static void add_conversion(plan *planned, const char *input, char *output, int was_found) {
    planned->conversions = grow_list(planned->conversions, planned->count, sizeof(conversion));
    planned->conversions[planned->count++] =
        (conversion){format_path("%s", input), output, size_of_file(input), .was_found = was_found};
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

/* In a tree that is converted in place, a file that is also an output would be coded again on every run. */
static void pass_over_outputs(plan *planned) {
    file_set outputs = {0};
    if (has_numbered_outputs(planned->settings)) return;
    for (const conversion *job = planned->conversions; job && job < planned->conversions + planned->count; job++)
        if (!job->is_own_output && !(planned->settings->copy && is_same_file(job->input, job->output)))
            file_set_add(&outputs, job->output);
    file_set_sort(&outputs);
    for (conversion *job = planned->conversions; job && job < planned->conversions + planned->count; job++)
        job->is_own_output |= job->was_found && file_set_has(&outputs, job->input);
    free(outputs.files);
}

/* So would what an earlier run made under another name or in another format, and from a worse source than it had. */
static int is_earlier_output(const plan *planned, const conversion *job) {
    const record_entry *entry = job->was_found ? record_identify(&planned->written, job->input) : NULL;
    if (!entry || !strcmp(entry->source, entry->output)) return 0;
    if (output_format_named(extension_of(job->input)) == planned->format) return !planned->settings->copy;
    char *origin = record_path(&planned->written, entry->source);
    const int has_better_source = file_set_has(&planned->guarded.inputs, origin) && !is_same_file(origin, job->output);
    free(origin);
    return has_better_source;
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

/* Two inputs with one output clash, unless they can be told apart. */
static void find_clashes(const plan *planned, int may_rename) {
    conversion **sorted = NULL;
    int count = 0;
    for (conversion *job = planned->conversions; job && job < planned->conversions + planned->count; job++) {
        if (job->is_own_output) continue;
        sorted = grow_list(sorted, count, sizeof(conversion *));
        sorted[count++] = job;
    }
    if (count) qsort(sorted, (size_t)count, sizeof(conversion *), by_output);
    for (int first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && !by_output(&sorted[first], &sorted[end]);) end++;
        for (int i = first; i < end && end > first + 1; i++) {
            if (may_rename) keep_extension(sorted[i], planned->format);
            if (!may_rename) sorted[i]->clashes_with = sorted[i == first ? i + 1 : first]->input;
        }
    }
    free(sorted);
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
    if (settings->recursive) return NULL;
    find_clashes(out, 0);
    for (const conversion *job = out->conversions; job && job < out->conversions + out->count; job++)
        if (job->clashes_with)
            return failure("%s and %s would both write %s", job->input, job->clashes_with, job->output);
    return NULL;
}

static const char *open_record(plan *planned) {
    const char *output = planned->settings->output;
    char *folder = planned->into_folder ? join_paths(output, "") : folder_of(output);
    const char *reason = planned->into_folder ? make_folders_for(folder) : NULL;
    if (!reason) reason = record_load(&planned->written, folder);
    free(folder);
    return reason;
}

const char *plan_around_earlier_runs(plan *planned) {
    const options *settings = planned->settings;
    const int chooses_names = planned->into_folder || settings->widths;
    if (!chooses_names && (!settings->update || is_standard_output(settings->output))) return NULL;
    TRY(open_record(planned));
    planned->options_text = describe_options(settings);
    for (int i = 0; i < planned->count; i++) file_set_add(&planned->guarded.inputs, planned->conversions[i].input);
    file_set_sort(&planned->guarded.inputs);
    if (chooses_names && !settings->force) guard_originals(&planned->guarded, settings, &planned->written);
    if (!settings->recursive) return NULL;
    for (conversion *job = planned->conversions; job && job < planned->conversions + planned->count; job++)
        job->is_own_output = is_earlier_output(planned, job);
    pass_over_outputs(planned);
    find_clashes(planned, 1);
    pass_over_outputs(planned);
    find_clashes(planned, 0);
    return NULL;
}

void plan_free(plan *planned) {
    for (int i = 0; i < planned->count; i++) {
        free(planned->conversions[i].input);
        free(planned->conversions[i].output);
    }
    free(planned->conversions);
    free(planned->options_text);
    record_free(&planned->written);
    originals_free(&planned->guarded);
}

#include "convert.h"

#include "../animate/timeline.h"
#include "../base/paths.h"
#include "../write/webp.h"
#include "delivery.h"
#include "produce.h"

#include <stdlib.h>

typedef struct job {
    const options *settings;
    const plan *planned;
    const conversion *files;
    delivery to;
    source input; /* with --animate, the first */
    frame_span span;
    edits edited; /* for the size at hand */
    int is_settled, is_verbatim;
    double start;
    outcome done;
    int written;
} job;

static int keeps_frames(const job *work) {
    return work->planned->format->kind == OUTPUT_WEBP && !work->settings->frame;
}

static int is_animation(const job *work) {
    return work->settings->animate || (keeps_frames(work) && work->input.frame_count > 1);
}

static const char *check_sides(const job *work) {
    const output_format *format = work->planned->format;
    const webpx_anim_coding coding = choose_coding(work->settings, work->input.is_lossy);
    const int is_lossy_webp = format->kind == OUTPUT_WEBP &&
                              (coding == WEBPX_ANIM_LOSSY || (coding == WEBPX_ANIM_MIXED && is_animation(work)));
    const int most = format->most_side - is_lossy_webp, width = work->edited.width, height = work->edited.height;
    const int may_be_copied = format->kind == OUTPUT_WEBP && work->input.format == &webp_reader &&
                              !work->edited.reshapes && !names_coding(work->settings);
    if (!most || MAX(width, height) <= most || may_be_copied) return NULL;
    return failure("%dx%d is too large: a %s.%s is at most %d pixels a side", width, height,
                   is_lossy_webp ? "lossy " : "", format->extension, most);
}

static void point_out_idle_quality(const job *work) {
    static int has_hinted;
    const options *settings = work->settings;
    if (work->planned->format->kind == OUTPUT_WEBP && (settings->quality || settings->alpha_quality) &&
        !settings->lossless && !work->edited.copies &&
        choose_coding(settings, work->input.is_lossy) == WEBPX_ANIM_LOSSLESS &&
        !__atomic_exchange_n(&has_hinted, 1, __ATOMIC_RELAXED))
        report_warning("%s, and this output is lossless: add --lossy", settings->quality
                                                                           ? "--quality is for JPEG and lossy WebP"
                                                                           : "--alpha-quality is for lossy WebP");
}

/* The rest of the edits. It may decode, so it waits until an output is needed. */
static const char *settle_edits(job *work, int replaces_input) {
    const options *settings = work->settings;
    const output_format *format = work->planned->format;
    source *input = &work->input;
    if (work->is_settled) return NULL;
    work->is_settled = 1;
    TRY(edits_plan_colors(&work->edited, input, format, NULL));
    TRY(edits_plan_copying(&work->edited, input, format));
    const int keeps_private = settings->keep_private || replaces_input || (settings->copy && work->edited.copies);
    work->is_verbatim = work->edited.copies && keeps_private && !settings->strip && !names_timing(settings) &&
                        !settings->animate && !settings->frame && work->edited.kept.icc.size == input->kept.icc.size;
    if (*input->extras && !work->is_verbatim) REPORT_LOSS_UNLESS_STRIPPED(input, "%s", input->extras);
    point_out_idle_quality(work);
    return edits_plan_metadata(&work->edited, input, format, keeps_private);
}

/* Where other formats grow, that is their nature. */
static void point_out_growth(const job *work, const result *told) {
    const options *settings = work->settings;
    if (work->planned->format->kind != OUTPUT_WEBP || told->bytes_out <= told->bytes_in || work->edited.copies) return;
    const int is_lossless = choose_coding(settings, work->input.is_lossy) == WEBPX_ANIM_LOSSLESS;
    const char *remedy = settings->score > 0    ? ": a lower --score may make it smaller"
                         : !is_lossless         ? ": a lower quality may make it smaller"
                         : work->input.is_lossy ? ": --lossy may make it smaller"
                                                : "";
    report_warning("the output is larger than the input%s", remedy);
}

static int count_frames(const job *work, owned_bytes output) {
    webpx_info info;
    return is_animation(work) && !webpx_read_info(output.data, output.size, &info) ? info.frame_count : 1;
}

static const char *make_and_deliver(job *work, product *made, result *told) {
    const options *settings = work->settings;
    const int is_one_of_all = settings->frame == ALL_FRAMES;
    TRY(produce(made));
    TRY(take_refusal());
    told->width = work->edited.width;
    told->height = work->edited.height;
    told->frames = count_frames(work, made->bytes);
    told->scored = made->scored;
    told->removed = work->edited.removed;
    told->bytes_in += made->other_bytes_in;
    told->bytes_out = made->bytes.size;
    told->verdict = settings->if_smaller && told->bytes_out >= told->bytes_in ? NOT_SMALLER : CONVERTED;
    if (told->verdict == NOT_SMALLER) return NULL;
    if (is_one_of_all) TRY(source_read(&work->input, made->frame_index)); /* for its duration, if it was copied */
    TRY(deliver(&work->to, made->bytes, told, is_one_of_all && work->input.frame_count > 1 ? &work->input : NULL));
    if (!is_one_of_all) point_out_growth(work, told);
    work->done.bytes_in = told->bytes_in;
    work->done.bytes_out += told->bytes_out;
    work->written++;
    return NULL;
}

static void tell(job *work, result *told) {
    work->done.verdict = MIN(work->done.verdict, told->verdict);
    if (work->settings->frame == ALL_FRAMES && !work->settings->json && told->verdict == CONVERTED) return;
    if (told->verdict == CONVERTED) report_held_warnings();
    told->seconds = seconds_now() - work->start;
    announce(work->settings, told);
    if (work->settings->widths) work->start += told->seconds;
}

static result result_for(const job *work, const char *path) {
    return (result){work->files->input, path, .bytes_in = work->input.file_size};
}

static int is_left_as_it_is(job *work, const char *path) {
    result told = result_for(work, path);
    if (!is_up_to_date(&work->to, &told)) return 0;
    tell(work, &told);
    return 1;
}

static const char *write_output(job *work, const char *path, int frame_index, int is_last_use) {
    const char *input = work->files->input;
    if (has_numbered_outputs(work->settings) && is_left_as_it_is(work, path)) return NULL;
    TRY(check_sides(work));
    TRY(settle_edits(work, is_same_file(input, path)));
    TRY(take_refusal());
    TRY(check_replacing(&work->planned->guarded, &work->planned->written, input, path));
    product made = {&work->input, &work->edited, work->planned->format,
                    frame_index,  is_last_use,   .is_verbatim = work->is_verbatim};
    result told = result_for(work, path);
    const char *reason = make_and_deliver(work, &made, &told);
    bytes_free(&made.bytes);
    if (!reason) tell(work, &told);
    return reason;
}

static char *path_with(const job *work, const char *suffix) {
    const char *output = work->files->output, *extension = extension_of(output);
    return format_path("%.*s-%s%s", (int)(extension - output), output, suffix, extension);
}

static const char *write_numbered(job *work, int number, int digits, int frame_index, int is_last_use) {
    char suffix[32];
    snprintf(suffix, sizeof suffix, "%0*d", MIN(digits, 10), number);
    char *path = path_with(work, suffix);
    const char *reason = write_output(work, path, frame_index, is_last_use);
    if (reason) reason = failure("%s %d: %s", work->settings->widths ? "width" : "frame", number, reason);
    report_about(input_name(work->files->input));
    free(path);
    return reason;
}

static const char *plan_size(job *work, int most_width, int is_first) {
    edits_free(&work->edited);
    work->is_settled = 0;
    TRY(edits_plan_shape(&work->edited, &work->input, work->planned->format, most_width));
    if (is_first) edits_reduce_source(&work->edited, &work->input, !most_width);
    return NULL;
}

/* The numbers have one length, so that a shell lists the files in order. */
static const char *write_all_frames(job *work) {
    enum { FEWEST_DIGITS = 4 };
    const int digits = MAX(snprintf(NULL, 0, "%d", work->input.frame_count), FEWEST_DIGITS);
    for (int i = work->span.first; i < work->span.end; i++) {
        progress_at(PROGRESS_FRAME, i - work->span.first, work->span.end - work->span.first);
        TRY(write_numbered(work, i + 1, digits, i, 0));
    }
    if (!work->written) return NULL;
    report_held_warnings();
    char *pattern = path_with(work, "*");
    if (!work->settings->json)
        announce(work->settings,
                 &(result){work->files->input, pattern, .width = work->edited.width, .height = work->edited.height,
                           .frames = work->written, .bytes_in = work->done.bytes_in, .bytes_out = work->done.bytes_out,
                           .seconds = seconds_now() - work->start, .removed = work->edited.removed});
    free(pattern);
    return NULL;
}

/* 0 if there is none. */
static int widest_under(const char *widths, int64_t bound) {
    int widest = 0;
    while (widths) {
        const int width = take_listed(&widths);
        if (width < bound && width > widest) widest = width;
    }
    return widest;
}

/* The widest comes first, and decides how large the one decoding is. */
static const char *write_widths(job *work, int frame_index) {
    const char *widths = work->settings->widths;
    const int widest = widest_under(widths, INT64_MAX);
    for (int width = widest; width;) {
        TRY(plan_size(work, width, width == widest));
        width = widest_under(widths, work->edited.width);
        TRY(write_numbered(work, work->edited.width, 1, frame_index, !width));
    }
    return NULL;
}

static const char *choose_frames(job *work) {
    const options *settings = work->settings;
    timeline times = timeline_start(settings);
    work->span = timeline_admit(&times, work->input.frame_count);
    if (settings->animate) return NULL;
    const int count = work->span.end - work->span.first;
    if (count > 1 && !settings->frame && !keeps_frames(work))
        report_loss("only the first frame of %d is taken without %s--frame all", count,
                    settings->frames.first ? "" : "--frame N or ");
    return timeline_check(&times);
}

static const char *carry_out(job *work, int threads) {
    const options *settings = work->settings;
    const conversion *files = work->files;
    if (files->clashes_with) return failure("this and %s would both write %s", files->clashes_with, files->output);
    const char *reason = source_load(&work->input, files->input, settings, threads);
    if (reason)
        return is_folder(files->input) && !settings->animate ? failure("%s; -r converts a tree", reason) : reason;
    if (settings->copy && work->input.format != &webp_reader && !work->planned->into_folder)
        return failure("--copy is for WebP, not %s", work->input.format_name);
    work->to = start_delivery(work->planned, files, &work->input);
    const int is_numbered = has_numbered_outputs(settings);
    if (!is_numbered && is_left_as_it_is(work, files->output)) return NULL;

    guard_against_losses(!settings->force && !is_numbered && is_same_file(files->input, files->output));
    TRY(source_open(&work->input));
    TRY(choose_frames(work));
    const int frame_index = is_animation(work) ? EVERY_FRAME : work->span.first;
    if (settings->widths) return write_widths(work, frame_index);
    TRY(plan_size(work, 0, 1));
    return is_numbered ? write_all_frames(work) : write_output(work, files->output, frame_index, 1);
}

outcome convert(const plan *planned, const conversion *files, int threads) {
    const options *settings = planned->settings;
    if (files->is_own_output) {
        announce(settings, &(result){files->input, .verdict = PASSED_OVER, .reason = "it is an output"});
        return (outcome){.verdict = PASSED_OVER};
    }
    job work = {settings, planned, files, .start = seconds_now(), .done.verdict = UP_TO_DATE};
    report_about(input_name(files->input));
    report_hold_warnings();
    const char *reason = carry_out(&work, threads);
    report_drop_warnings();
    if (reason) {
        const int is_no_picture = files->was_found && work.input.file_size && !work.input.format_name;
        work.done = (outcome){.verdict = is_no_picture ? PASSED_OVER : FAILED};
        if (is_no_picture) report_warning("passed over: %s", reason);
        if (!is_no_picture) report_failure(reason);
        announce(settings, &(result){files->input, .verdict = work.done.verdict, .reason = reason});
    }
    take_refusal();
    edits_free(&work.edited);
    source_close(&work.input);
    memory_end_turn();
    report_about(NULL);
    return work.done;
}

#include "convert.h"

#include "../base/paths.h"
#include "../base/progress.h"
#include "../base/storage.h"
#include "../edit/edits.h"

#include <stdlib.h>

enum { DEFAULT_WEBP_QUALITY = 75, DEFAULT_JPEG_QUALITY = 85, DEFAULT_DELAY_MS = 100 };

typedef struct job {
    const options *settings;
    const plan *planned;
    const conversion *files;
    source input; /* with --animate, the first */
    edits edited;
    encoding how;
    picture still; /* the edited frame, if the output is not animated */
    owned_bytes output;
    uint64_t bytes_in, bytes_out;
    int frames;
} job;

static const char *input_name(const char *path) {
    return is_standard_stream(path) ? "standard input" : path;
}

static const char *output_name(const char *path) {
    return is_standard_stream(path) ? "standard output" : path;
}

static void at_decoding(void) {
    progress_at(PROGRESS_STEP, 0, 2);
}

static void at_encoding(void) {
    progress_at(PROGRESS_STEP, 1, 2);
}

static int keeps_frames(const job *work) {
    return work->planned->format->kind == OUTPUT_WEBP && !work->settings->frame;
}

/* A loss that was not asked for gets a warning, or a refusal if the output takes the only copy's place. */
static const char *note_loss(const job *work, const char *path, const char *loss) {
    if (!work->settings->force && is_same_file(path, work->files->output))
        return failure("not replaced, since %s; --force replaces it anyway", loss);
    report_warning("%s", loss);
    return NULL;
}

static const char *check_losses(const job *work, const source *input, const char *path) {
    const int frame = work->settings->frame;
    if (frame > 1 && input->kind != INPUT_WEBP && input->kind != INPUT_GIF)
        return failure("--frame is for WebP and GIF, not %s", input->format_name);
    if (frame > input->frame_count) return failure("there is no frame %d: the last is %d", frame, input->frame_count);
    if (input->is_deep) TRY(note_loss(work, path, "16-bit samples were reduced to 8 bits"));
    if (input->unread_frames && frame != 1) TRY(note_loss(work, path, input->unread_frames));
    if (input->frame_count == 1 || frame || keeps_frames(work)) return NULL;
    return note_loss(
        work, path,
        failure("only the first frame of %d is taken without --frame N or --frame all", input->frame_count));
}

static const char *open_input(const job *work, source *input, const char *path, edits *edited, const metadata *joined) {
    at_decoding();
    TRY(source_open(input));
    TRY(check_losses(work, input, path));
    TRY(edits_plan_shape(edited, input, work->planned->format));
    TRY(source_read(input, work->settings->frame > 0 ? work->settings->frame - 1 : 0));
    if (input->may_lack_metadata) report_warning("the file is cut short, so EXIF and XMP may be missing");
    return edits_plan_colors(edited, input, work->planned->format, joined);
}

static const char *encode_still(job *work, owned_bytes *out) {
    at_encoding();
    return work->planned->format->write(&work->still, &work->how, out);
}

static const char *add_frames(job *work, webpx_anim_encoder *encoder, source *input, edits *edited) {
    const int delay = work->settings->delay;
    if (edited->width != work->edited.width || edited->height != work->edited.height)
        return failure("this frame is %dx%d, and the first is %dx%d; --resize WxH! makes them alike", edited->width,
                       edited->height, work->edited.width, work->edited.height);
    for (int i = 0; i < input->frame_count; i++, work->frames++) {
        picture frame;
        progress_at(PROGRESS_FRAME, i, input->frame_count);
        at_decoding();
        TRY(source_read(input, i));
        TRY(edits_apply(edited, input, 0, &frame));
        at_encoding();
        const int own_duration = input->frame_count > 1 ? input->duration_ms : DEFAULT_DELAY_MS;
        TRY(reason_for(webpx_anim_encoder_add(encoder, frame.pixels, delay == NOT_GIVEN ? own_duration : delay)));
    }
    return NULL;
}

static const char *add_file(job *work, webpx_anim_encoder *encoder, const char *path) {
    source input;
    edits edited = {0};
    report_about(path);
    const char *reason = source_load(&input, path, work->settings, work->how.threads);
    work->bytes_in += input.file.size;
    if (!reason) reason = open_input(work, &input, path, &edited, &work->edited.kept);
    if (!reason) reason = add_frames(work, encoder, &input, &edited);
    edits_free(&edited);
    source_close(&input);
    return reason;
}

static const char *encode_animation(job *work, owned_bytes *out) {
    const options *settings = work->settings;
    const int inputs = settings->animate ? settings->input_count : 1;
    const int own_loop_count = work->input.frame_count > 1 ? work->input.loop_count : 0;
    webpx_anim_encoder *encoder;
    TRY(open_animation(work->edited.width, work->edited.height, &work->how,
                       settings->loop == NOT_GIVEN ? own_loop_count : settings->loop, work->input.background,
                       &encoder));
    work->frames = 0;
    work->bytes_in = work->input.file.size;
    const char *reason = NULL;
    for (int i = 0; i < inputs && !reason; i++) {
        progress_at(PROGRESS_INPUT, i, inputs);
        reason =
            i ? add_file(work, encoder, settings->inputs[i]) : add_frames(work, encoder, &work->input, &work->edited);
    }
    if (!reason && inputs > 1) report_about(output_name(work->files->output));
    if (!reason) reason = finish_animation(encoder, out);
    webpx_anim_encoder_close(encoder);
    return reason;
}

/* The library fits a still WebP to --max-bytes by itself. For JPEG and animations, this bisects the quality. */
static const char *encode_to_fit(job *work, const char *(*encode)(job *, owned_bytes *)) {
    const uint64_t most = work->settings->max_bytes;
    const int usual = work->planned->format->kind == OUTPUT_JPEG ? DEFAULT_JPEG_QUALITY : DEFAULT_WEBP_QUALITY;
    bytes_free(&work->output);
    work->how.quality = work->settings->quality ? work->settings->quality : usual;
    const char *reason = encode(work, &work->output);
    if (reason || !most || work->output.size <= most) return reason;
    int fitting = 0, too_large = work->how.quality;
    report_as_repeat(1);
    while (!reason && too_large - fitting > 1) {
        owned_bytes attempt = {0};
        work->how.quality = (fitting + too_large) / 2;
        reason = encode(work, &attempt);
        const int fits = attempt.size <= most;
        bytes_free(fits ? &work->output : &attempt);
        if (fits) work->output = attempt;
        *(fits ? &fitting : &too_large) = work->how.quality;
    }
    report_as_repeat(0);
    return reason || fitting ? reason : NO_QUALITY_FITS;
}

static const char *save_output(job *work, const char *path) {
    report_about(output_name(path));
    if (work->files->was_found) TRY(make_folders_for(path));
    TRY(save_file(path, work->output));
    report_about(input_name(work->files->input));
    work->bytes_out += work->output.size;
    return NULL;
}

static const char *write_frame(job *work, int index, const char *path) {
    const int is_only_frame = work->settings->frame != ALL_FRAMES;
    at_decoding();
    TRY(source_read(&work->input, index));
    if (is_only_frame) source_end_reading(&work->input);
    TRY(edits_apply(&work->edited, &work->input, is_only_frame, &work->still));
    TRY(encode_to_fit(work, encode_still));
    work->frames++;
    return save_output(work, path);
}

/* The numbers have one length, so that a shell lists the files in order. */
static const char *write_all_frames(job *work) {
    enum { FEWEST_DIGITS = 4 };
    const char *output = work->files->output, *extension = extension_of(output), *reason = NULL;
    const int count = work->input.frame_count, digits = snprintf(NULL, 0, "%d", count);
    for (int i = 0; i < count && !reason; i++) {
        char *path = format_path("%.*s-%0*d%s", (int)(extension - output), output,
                                 digits < FEWEST_DIGITS ? FEWEST_DIGITS : digits, i + 1, extension);
        progress_at(PROGRESS_FRAME, i, count);
        if (!work->settings->update || !is_up_to_date(work->files->input, path)) reason = write_frame(work, i, path);
        if (reason) reason = failure("frame %d: %s", i + 1, reason);
        report_about(work->files->input);
        free(path);
    }
    return reason;
}

static const char *copy_input(job *work) {
    const webpx_bytes file = bytes_view(work->input.file);
    webpx_info info;
    TRY(reason_for(webpx_read_info(file.data, file.size, &info)));
    TRY(source_check_size(&work->input, (uint32_t)info.width, (uint32_t)info.height));
    work->edited = (edits){.width = info.width, .height = info.height};
    work->frames = info.frame_count;
    TRY(copy_webp(file, work->settings->strip, &work->output));
    return save_output(work, work->files->output);
}

static webpx_anim_coding choose_coding(const job *work) {
    static int has_hinted;
    const options *settings = work->settings;
    if (settings->mixed) return WEBPX_ANIM_MIXED;
    if (settings->lossy || (work->input.kind == INPUT_JPEG && !settings->lossless)) return WEBPX_ANIM_LOSSY;
    if (work->planned->format->kind == OUTPUT_WEBP && (settings->quality || settings->alpha_quality) &&
        !__atomic_exchange_n(&has_hinted, 1, __ATOMIC_RELAXED))
        report_warning("%s, and this output is lossless: add --lossy", settings->quality
                                                                           ? "--quality is for JPEG and lossy WebP"
                                                                           : "--alpha-quality is for lossy WebP");
    return WEBPX_ANIM_LOSSLESS;
}

/* Where other formats grow, that is their nature. */
static void point_out_growth(const job *work) {
    if (work->planned->format->kind != OUTPUT_WEBP || work->bytes_out <= work->bytes_in) return;
    const int could_copy = work->input.kind == INPUT_WEBP && !rules_out_copying(work->settings);
    report_warning("the output is larger than the input: %s%s may make it smaller",
                   could_copy ? "--copy keeps a WebP as it is, and " : "",
                   work->how.coding == WEBPX_ANIM_LOSSLESS ? "--lossy" : "a lower --quality, or --mixed,");
}

static const char *carry_out(job *work) {
    const options *settings = work->settings;
    const char *path = work->files->input;
    const char *reason = source_load(&work->input, path, settings, work->how.threads);
    if (reason) return is_folder(path) ? failure("%s; -r converts a tree", reason) : reason;
    work->bytes_in = work->input.file.size;
    if (settings->copy && work->input.kind == INPUT_WEBP) return copy_input(work);
    if (settings->copy && !work->planned->into_folder)
        return failure("--copy is for WebP, not %s", work->input.format_name);

    TRY(open_input(work, &work->input, path, &work->edited, NULL));
    work->how.kept = &work->edited.kept;
    work->how.coding = choose_coding(work);
    if (settings->frame == ALL_FRAMES) return write_all_frames(work);
    if (settings->animate || (keeps_frames(work) && work->input.frame_count > 1)) {
        TRY(encode_to_fit(work, encode_animation));
        TRY(save_output(work, work->files->output));
    } else {
        TRY(write_frame(work, work->input.frame_index, work->files->output));
    }
    point_out_growth(work);
    return NULL;
}

static void report_result(const job *work, double seconds) {
    const char *output = work->files->output;
    const int is_numbered = work->settings->frame == ALL_FRAMES;
    const char *extension = is_numbered ? extension_of(output) : "";
    char *to = is_numbered ? format_path("%.*s-*", (int)(extension - output), output) : NULL, frames[32] = "";
    if (work->frames > 1) snprintf(frames, sizeof frames, ", %d frames", work->frames);
    report_line(is_standard_output(output) ? stderr : stdout,
                "%s%s -> %s%s: %dx%d%s, %llu -> %llu bytes (%.3fx), %.0f ms", input_name(work->files->input),
                work->settings->animate ? "..." : "", to ? to : output_name(output), extension, work->edited.width,
                work->edited.height, frames, (unsigned long long)work->bytes_in, (unsigned long long)work->bytes_out,
                (double)work->bytes_out / (double)work->bytes_in, seconds * 1000);
    free(to);
}

static int needs_no_update(const options *settings, const conversion *files) {
    if (!settings->update || settings->frame == ALL_FRAMES) return 0;
    for (int i = 1; settings->animate && i < settings->input_count; i++)
        if (!is_up_to_date(settings->inputs[i], files->output)) return 0;
    return is_up_to_date(files->input, files->output);
}

outcome convert(const plan *planned, const conversion *files, int threads) {
    const options *settings = planned->settings;
    if (needs_no_update(settings, files)) return (outcome){.verdict = UP_TO_DATE};
    const double start = seconds_now();
    job work = {settings, planned, files, .how = {.settings = settings, .threads = threads}};
    report_about(input_name(files->input));
    const char *reason = carry_out(&work);
    outcome result = {work.bytes_out ? CONVERTED : UP_TO_DATE, work.bytes_out ? work.bytes_in : 0, work.bytes_out};
    if (reason && files->was_found && work.input.file.size && work.input.kind == INPUT_UNKNOWN) {
        report_warning("passed over: %s", reason);
        result = (outcome){.verdict = PASSED_OVER};
    } else if (reason) {
        report_failure(reason);
        result = (outcome){.verdict = FAILED};
    } else if (work.bytes_out && !settings->quiet) {
        report_result(&work, seconds_now() - start);
    }
    bytes_free(&work.output);
    edits_free(&work.edited);
    source_close(&work.input);
    memory_end_turn();
    report_about(NULL);
    return result;
}

#include "animation.h"

#include "../plan/record.h"
#include "../base/paths.h"
#include "ways.h"

#include <stdlib.h>

typedef struct animation {
    const edits *first;
    const metadata *given; /* by the first input */
    encoding how;
    reel film;
    timeline times;
    record frames_written; /* where --frame all noted the times of the inputs */
    int loop_count, loses_metadata;
    uint64_t pixels, other_bytes;

    /* Canvases in a row that have one coding go through one encoder. */
    webpx_anim_encoder *encoder;
    webpx_anim_coding coding;
    int last_duration_ms;
} animation;

static const char *end_run(animation *work) {
    if (!work->encoder) return NULL;
    webpx_buffer file;
    frame_list list = {0};
    const char *reason = reason_for(webpx_anim_encoder_finish(work->encoder, &file));
    webpx_anim_encoder_close(work->encoder);
    work->encoder = NULL;
    if (!reason) reason = list_frames((webpx_bytes){file.data, file.size}, &list);
    /* One canvas makes a still picture, which has no duration. */
    if (!reason && list.count == 1 && !list.frames->duration_ms) list.frames->duration_ms = work->last_duration_ms;
    for (int i = 0; i < list.count && !reason; i++) reason = reel_add(&work->film, list.frames[i]);
    memory_free(list.frames);
    webpx_buffer_free(&file);
    return reason;
}

static const char *begin_run(animation *work, const encoding *how) {
    if (work->encoder && work->coding == how->coding) return NULL;
    TRY(end_run(work));
    const webpx_encode_options frames = options_for(how, how->coding);
    /* Frames that were given one by one come back one by one. */
    const webpx_anim_options whole = {work->coding = how->coding, .keep_duplicates = how->settings->animate};
    return reason_for(
        webpx_anim_encoder_open(work->first->width, work->first->height, &frames, &whole, &work->encoder));
}

static const char *code_canvases(animation *work, const take *frames, edits *edited) {
    source *input = frames->input;
    for (int i = frames->span.first; i < frames->span.end; i++) {
        picture canvas;
        progress_at(PROGRESS_FRAME, i - frames->span.first, frames->span.end - frames->span.first);
        progress_at(PROGRESS_STEP, 0, 2);
        TRY(source_read(input, i));
        TRY(edits_apply(edited, input, 0, &canvas));
        progress_at(PROGRESS_STEP, 1, 2);
        TRY(begin_run(work, &frames->how));
        work->last_duration_ms =
            timeline_take(&work->times, input->frame_count > 1 ? input->duration_ms : frames->still_duration_ms);
        TRY(reason_for(webpx_anim_encoder_add(work->encoder, canvas.pixels, work->last_duration_ms)));
    }
    return NULL;
}

/* By its name alone, since frames are taken out to be edited. */
static const record_entry *find_as_frame(animation *work, const char *path) {
    char *folder = folder_of(path);
    record_load_nearest(&work->frames_written, folder);
    free(folder);
    const record_entry *entry = record_find(&work->frames_written, path);
    return entry && entry->duration_ms >= 0 ? entry : NULL;
}

static const char *add_input(animation *work, source *input, edits *edited, const char *path) {
    const options *settings = input->settings;
    if (edited->width != work->first->width || edited->height != work->first->height)
        return failure("this frame is %dx%d, and the first is %dx%d; --resize WxH! makes them alike", edited->width,
                       edited->height, work->first->width, work->first->height);
    TRY(check_total(settings,
                    work->pixels += (uint64_t)input->width * (uint64_t)input->height * (uint64_t)input->frame_count));
    const record_entry *noted = settings->animate && input->frame_count == 1 ? find_as_frame(work, path) : NULL;
    if (edited == work->first)
        work->loop_count = input->frame_count > 1 ? input->loop_count : noted ? noted->loop_count : 0;
    take frames = {&work->film,
                   &work->times,
                   input,
                   timeline_admit(&work->times, input->frame_count),
                   noted ? noted->duration_ms : USUAL_DURATION_MS,
                   work->how};
    frames.how.coding = choose_coding(settings, input->is_lossy);
    if (frames.span.first == frames.span.end) return NULL;
    /* Lossless still pictures lose nothing in the encoder, and there share what they have in common. */
    if (edited->copies && (input->frame_count > 1 || input->is_lossy)) {
        TRY(end_run(work));
        return splice_frames(&frames);
    }
    if (!settings->animate && !edits_change_pixels(edited) && source_is_sparse(input)) return code_changes(&frames);
    return code_canvases(work, &frames, edited);
}

static const char *open_and_add(animation *work, source *input, edits *edited, const char *path) {
    const output_format *webp = output_format_named("webp");
    TRY(source_load(input, path, work->how.settings, work->how.threads));
    work->other_bytes += input->file_size;
    TRY(source_open(input));
    if (*input->extras) REPORT_LOSS_UNLESS_STRIPPED(input, "%s", input->extras);
    work->loses_metadata |= metadata_describes(&input->kept) && !metadata_says_the_same(&input->kept, work->given);
    TRY(edits_plan_shape(edited, input, webp, 0));
    edits_reduce_source(edited, input, 1);
    TRY(edits_plan_colors(edited, input, webp, &work->first->kept));
    TRY(edits_plan_copying(edited, input, webp));
    return add_input(work, input, edited, path);
}

static const char *add_file(animation *work, const char *path) {
    const options *settings = work->how.settings;
    source input;
    edits edited = {0};
    report_about(path);
    guard_against_losses(!settings->force && is_same_file(path, settings->output));
    const char *reason = open_and_add(work, &input, &edited, path);
    edits_free(&edited);
    source_close(&input);
    return reason;
}

static const char *add_inputs(animation *work, source *first, edits *edited) {
    const options *settings = first->settings;
    const int count = settings->animate ? settings->input_count : 1;
    for (int i = 0; i < count; i++) {
        progress_at(PROGRESS_INPUT, i, count);
        TRY(i ? add_file(work, settings->inputs[i]) : add_input(work, first, edited, settings->inputs[0]));
    }
    if (count > 1) report_about(is_standard_stream(settings->output) ? "standard output" : settings->output);
    if (work->loses_metadata && !settings->strip)
        report_warning("only the first input's EXIF, XMP and text are carried over");
    TRY(timeline_check(&work->times));
    TRY(end_run(work));
    webpx_coded_frame *last = reel_last(&work->film);
    if (work->times.frames_taken == 1 && work->film.count == 1 && rect_is_all_of(last->area, &work->film.canvas))
        last->duration_ms = 0; /* which makes a still picture */
    return NULL;
}

const char *make_animation(source *first, edits *edited, const encoding *how, owned_bytes *out, uint64_t *other_bytes) {
    const options *settings = first->settings;
    const metadata none = {0};
    animation work = {edited,
                      &first->kept,
                      *how,
                      {.canvas = {NULL, edited->width, edited->height}},
                      .times = timeline_start(settings)};
    work.how.kept = &none;
    const char *reason = add_inputs(&work, first, edited);
    if (!reason)
        reason = reel_write(&work.film, how->kept, settings->loop == NOT_GIVEN ? work.loop_count : settings->loop,
                            first->background, out);
    *other_bytes = work.other_bytes;
    webpx_anim_encoder_close(work.encoder);
    record_free(&work.frames_written);
    reel_free(&work.film);
    return reason;
}

const char *copy_frame(const source *input, int frame_index, const metadata *kept, owned_bytes *out) {
    reel film = {.canvas = {NULL, input->width, input->height}};
    frame_list list;
    const char *reason = list_frames(bytes_view(input->file), &list);
    const webpx_coded_frame *frame = reason ? NULL : &list.frames[frame_index];
    if (frame && frame->is_key && rect_is_all_of(frame->area, &film.canvas)) {
        reason = reel_add(&film, (webpx_coded_frame){.data = frame->data, .area = frame->area});
        if (!reason) reason = reel_write(&film, kept, 0, 0, out);
    }
    memory_free(list.frames);
    reel_free(&film);
    return reason;
}

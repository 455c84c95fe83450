#include "ways.h"

static int is_clear_outside(const picture *canvas, webpx_rect area) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const int is_inside = x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
            if (!is_inside && picture_at(canvas, x, y)[3]) return 0;
        }
    }
    return 1;
}

/* After a cleared canvas comes a key frame, which decoders copy, where before they may have blended it and rounded. So
   does the frame after that, if this one is disposed of. */
static int may_become_keys(const webpx_coded_frame *frame, const webpx_coded_frame *end) {
    for (; frame < end && !frame->is_key && frame[-1].disposes; frame++)
        if (frame->blends && frame->has_alpha && !rect_contains(frame[-1].area, frame->area)) return 0;
    return 1;
}

/* Codes what the input shows in the frame's area and in `wrong`. Only a frame's whole area can be disposed of, so the
   part that the input would have cleared may be wrong for the next. */
static const char *code_again(const take *frames, const frame_list *list, int index, int duration_ms,
                              webpx_rect *wrong) {
    const webpx_coded_frame *stored = &list->frames[index];
    const picture *canvas = &frames->input->frame;
    webpx_coded_frame frame = {.area = rect_union(*wrong, stored->area), .duration_ms = duration_ms};
    TRY(source_read(frames->input, index));
    frame.disposes =
        stored->disposes && (rect_contains(stored->area, frame.area) ||
                             (rect_is_all_of(frame.area, canvas) && is_clear_outside(canvas, stored->area) &&
                              may_become_keys(stored + 1, list->frames + frames->span.end)));
    *wrong = stored->disposes && !frame.disposes ? stored->area : (webpx_rect){0};
    encoding exactly = frames->how;
    exactly.coding = WEBPX_ANIM_LOSSLESS;
    uint8_t *pixels = memory_alloc(rect_area(frame.area) * 4);
    if (!pixels) return out_of_memory();
    picture_take_part(canvas, frame.area, pixels);
    const char *reason = reel_add_pixels(frames->film, pixels, frame, &exactly);
    memory_free(pixels);
    return reason;
}

/* A key frame needs a clear canvas. Says whether the reel leaves one, or could be made to. */
static int clear_canvas(const reel *film) {
    webpx_coded_frame *last = reel_last(film);
    return !last || (rect_is_all_of(last->area, &film->canvas) && (last->disposes = 1));
}

static const char *splice_listed(const take *frames, const frame_list *list) {
    reel *film = frames->film;
    const webpx_coded_frame *first = &list->frames[frames->span.first];
    /* Where the reel's canvas is not what the next frame expects. */
    webpx_rect wrong = {0, 0, film->canvas.width, film->canvas.height};
    if (first->is_key && (!film->count || !rect_is_all_of(first->area, &film->canvas)) && clear_canvas(film))
        wrong = (webpx_rect){0};
    for (int i = frames->span.first; i < frames->span.end; i++) {
        webpx_coded_frame frame = list->frames[i];
        frame.duration_ms =
            timeline_take(frames->times, list->count > 1 ? frame.duration_ms : frames->still_duration_ms);
        if (wrong.width && frame.is_key && rect_is_all_of(frame.area, &film->canvas)) frame.blends = 0;
        if (!frame.blends && rect_contains(frame.area, wrong)) wrong = (webpx_rect){0};
        TRY(wrong.width ? code_again(frames, list, i, frame.duration_ms, &wrong) : reel_add(film, frame));
    }
    return NULL;
}

const char *splice_frames(const take *frames) {
    frame_list list;
    const char *reason = list_frames(bytes_view(frames->input->file), &list);
    if (!reason) reason = splice_listed(frames, &list);
    memory_free(list.frames);
    return reason;
}

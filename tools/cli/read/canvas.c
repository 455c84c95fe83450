#include "canvas.h"

webpx_rect change_between(frame_place last, frame_place next) {
    return last.disposal == KEEP_AREA ? next.area : rect_union(last.area, next.area);
}

const char *canvas_begin_frame(canvas *state, source *input, frame_place next) {
    const frame_place last = state->last;
    if (last.disposal != KEEP_AREA)
        picture_put_part(&input->frame, last.area, last.disposal == RESTORE_AREA ? state->beneath.data : NULL);
    if (next.disposal == RESTORE_AREA) {
        TRY(bytes_reserve(&state->beneath, rect_area(next.area) * 4));
        picture_take_part(&input->frame, next.area, state->beneath.data);
    }
    input->changed = change_between(last, next);
    state->touched = rect_union(state->touched, next.area);
    state->last = next;
    state->frames_begun++;
    return NULL;
}

void canvas_rewind(canvas *state, const source *input) {
    picture_put_part(&input->frame, state->touched, NULL);
    *state = (canvas){.beneath = state->beneath};
}

void canvas_free(canvas *state) {
    bytes_free(&state->beneath);
}

/* The canvas of a GIF or an animated PNG. It starts transparent, and a frame costs only what it changes. */
#ifndef CLI_CANVAS_H
#define CLI_CANVAS_H

#include "reader.h"

/* What becomes of a frame's area once its time is up. In APNG's order. */
typedef enum frame_disposal { KEEP_AREA, CLEAR_AREA, RESTORE_AREA } frame_disposal;

typedef struct frame_place {
    webpx_rect area;
    frame_disposal disposal;
} frame_place;

/* Zeroed, this is before the first frame. */
typedef struct canvas {
    int frames_begun;
    frame_place last;
    owned_bytes beneath; /* the last frame's area as it was before, if it is to be restored */
    webpx_rect touched;
} canvas;

/* What differs, at most, between two frames in a row. */
webpx_rect change_between(frame_place last, frame_place next);

/* Disposes of the last frame, after which the caller draws the next. Returns NULL or the reason for failing. */
const char *canvas_begin_frame(canvas *state, source *input, frame_place next);

void canvas_rewind(canvas *state, const source *input);
void canvas_free(canvas *state);

#endif

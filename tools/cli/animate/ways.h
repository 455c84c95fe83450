/* Two ways onto a reel that do without coding every canvas. Both return NULL or the reason for failing. */
#ifndef CLI_WAYS_H
#define CLI_WAYS_H

#include "../read/source.h"
#include "reel.h"
#include "timeline.h"

/* The frames of one input that go onto a reel. */
typedef struct take {
    reel *film;
    timeline *times;
    source *input;
    frame_span span;
    int still_duration_ms; /* if the input has only one frame */
    encoding how;
} take;

/* Copies a WebP's frames. One that would look different in its new place is coded again, exactly. */
const char *splice_frames(const take *frames);

/* For the start of a reel, from a large canvas of which little changes: codes only that. */
const char *code_changes(const take *frames);

#endif

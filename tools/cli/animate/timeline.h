/* Which of the inputs' frames play, and for how long: --frames, --delay and --speed. */
#ifndef CLI_TIMELINE_H
#define CLI_TIMELINE_H

#include "../arguments/options.h"

typedef struct timeline {
    const options *settings;
    int64_t frames_seen, frames_taken;
    const char *delays; /* those that are left */
    int last_delay_ms;
    double lag_ms; /* of the whole milliseconds given so far, behind the exact times */
} timeline;

/* Of one input, counting from 0. `end` is past the last. */
typedef struct frame_span {
    int first, end;
} frame_span;

timeline timeline_start(const options *settings);

/* The frames that are wanted of the next input, which has this many. There may be none. */
frame_span timeline_admit(timeline *times, int frame_count);

/* After the last input: NULL, or the reason if frames were asked for that there are not. */
const char *timeline_check(const timeline *times);

/* How long the next frame of the output lasts. */
int timeline_take(timeline *times, int own_duration_ms);

#endif

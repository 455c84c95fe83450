/* Holds an animation that webpx wrote against the canvases that it was given. */
#ifndef TESTS_PLAYBACK_H
#define TESTS_PLAYBACK_H

#include "clips.h"
#include "riff_writer.h"

/* Alpha must always be exact. */
typedef struct playback_rules {
    int most_error; /* in a colour channel */
    int counts_hidden_color;
} playback_rules;

int canvas_is_close(const uint8_t *given, const uint8_t *shown, size_t size, playback_rules rules);

/* NULL if webpx, and libwebp where there is one, play the file alike and show each canvas for all of its time. */
const char *playback_fault(const clip *given, const webpx_buffer *file, playback_rules rules);

/* The count is 0 if it refuses the file. */
clip play_with_webpx(const webpx_buffer *file);

/* The fields of an ANMF chunk; the width is 0 if there is none of this index. */
frame_fields frame_at(const webpx_buffer *file, int index);

/* Two to nine canvases of a random size from 1x1 up, some of them repeated. */
clip draw_small_clip(rng *random, clip_kind kind);

#endif

/* Plays a file as a viewer would, and holds a stream against the same file in one piece. */
#ifndef TESTS_STREAMING_H
#define TESTS_STREAMING_H

#include "../../src/api.h"
#include "files.h"
#include "random.h"

/* A viewer's copy of the pixels, in packed rows. It is kept up only from each frame's changed rectangle, or by
   screen_take_rows. Zero it, set the format, and free pixels.data. */
typedef struct screen {
    webpx_format format;
    blob pixels;
    int next_row; /* that the callback must bring */
    const char *broken;
} screen;

/* A rows callback, whose user is a screen. */
int screen_take_rows(void *user, const webpx_rows *rows);

/* Sets `broken` if the changed rectangle left out a change. */
void screen_update(screen *viewer, const webpx_frame *frame);

/* Appends the file in random pieces of at most `longest` bytes, and decodes after most of them. Returns NULL if the
   stream kept its promises and gave the frames and the error of webpx_anim_next, and else what went wrong. With
   options.rows set to anything, the pixels go through the callback. *last gets the error that ended the stream. */
const char *stream_agrees(blob file, webpx_decode_options options, rng *random, int longest, const webpx_error **last);

#endif

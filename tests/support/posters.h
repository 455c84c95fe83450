/* Clips of few colours, as GIFs have. */
#ifndef TESTS_POSTERS_H
#define TESTS_POSTERS_H

#include "clips.h"

typedef enum poster_kind {
    POSTER_DIFFUSED,    /* 252 colours, with Floyd-Steinberg dithering, so that a change ripples on */
    POSTER_ORDERED,     /* 64, with a Bayer matrix */
    POSTER_PLAIN,       /* 256, with no dithering */
    POSTER_SHIFTING,    /* 252, but others on every canvas */
    POSTER_GREY,        /* 256 greys */
    POSTER_EIGHT,       /* 8, with a Bayer matrix */
    POSTER_BLACK_WHITE, /* 2, likewise */
    POSTER_KINDS
} poster_kind;

const char *poster_name(poster_kind kind);

/* Alpha becomes 0 or 255. */
void posterize_clip(clip *frames, poster_kind kind);

#endif

/* Seeded pictures of the kinds that an encoder tells apart. */
#ifndef TESTS_PAINTINGS_H
#define TESTS_PAINTINGS_H

#include "files.h"
#include "random.h"

typedef enum painting {
    PAINT_NOISE,
    PAINT_FLAT,
    PAINT_STRIPES,
    PAINT_PATTERN, /* a short sequence, over and over */
    PAINT_PHOTO,   /* smooth, with grain that varies from place to place */
    PAINT_CUTOUT,  /* the same, with soft alpha and colour under alpha 0 */
    PAINT_TEXT,    /* a few glyphs, repeated on a plain ground */
    PAINT_SKEWED,  /* each value half as common as the one before, which needs the limit on code lengths */
    PAINTINGS
} painting;

picture paint_picture(rng *random, painting kind, int width, int height);

/* Exactly this many colours, if there are that many pixels; scattered, or in patches. */
picture paint_colors(rng *random, int colors, int width, int height);

#endif

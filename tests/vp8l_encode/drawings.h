/* Seeded pictures of the kinds that trip lossless encoders. Each of the first needs one feature of the format. */
#ifndef TESTS_DRAWINGS_H
#define TESTS_DRAWINGS_H

#include "../support/files.h"
#include "../support/random.h"

typedef enum drawing {
    DRAW_DITHER,   /* four colours: a palette */
    DRAW_TINTS,    /* red and blue follow green differently in each region: cross-colour */
    DRAW_HATCHING, /* lines that run another way in each region: a map of predictors */
    DRAW_CONFETTI, /* a few hundred colours, scattered: the colour cache */
    DRAW_TILING,   /* far copies */
    DRAW_PATCHES,  /* regions with more and less noise: histogram clustering */
    DRAW_GRADIENT, /* at any angle */
    DRAW_DIAGONAL, /* a gradient at 45 degrees */
    DRAW_RADIAL,
    DRAW_NOISY_GRADIENT,
    DRAW_POSTER, /* a smooth picture in 216 colours */
    DRAW_PIXEL_ART,
    DRAW_TILE_MAP,
    DRAW_STRIPES,
    DRAW_CHART,
    DRAW_PAGE, /* glyphs, beside a photograph */
    DRAWINGS
} drawing;

const char *drawing_name(drawing kind);

/* It is opaque. */
picture draw_picture(rng *random, drawing kind, int width, int height);

#endif

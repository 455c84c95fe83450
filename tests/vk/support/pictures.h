/* Pictures to encode. The benchmark uses them too. */
#ifndef TESTS_VK_PICTURES_H
#define TESTS_VK_PICTURES_H

#include "../../support/files.h"
#include "../../support/random.h"

typedef enum pattern {
    PATTERN_NOISE,
    PATTERN_EXTREMES, /* every byte 0 or 255: the longest codes */
    PATTERN_BLOCKS,   /* flat 8x8 squares of black and white: the largest DC differences, and the shortest blocks */
    PATTERN_WAVES,    /* one faint cosine in each block: long runs of zeros */
    PATTERN_SCENE,    /* gradients, edges and grain, which code like a photograph */
    PATTERN_FLAT,
    PATTERNS
} pattern;

picture draw_pattern(rng *random, pattern kind, int width, int height);

/* The corpus's photographs side by side; without them, a scene. */
picture draw_photo(int width, int height);

picture crop_picture(picture whole, int x, int y, int width, int height);

#endif

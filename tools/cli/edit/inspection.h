/* A look inside a WebP that is about to be copied. */
#ifndef CLI_INSPECTION_H
#define CLI_INSPECTION_H

#include "../read/source.h"

/* Returns NULL, or the reason that a frame does not decode. Unless `hides_color` is NULL, it also finds whether any
   frame puts a fully transparent pixel on the canvas, which may then have a colour under it. */
const char *inspect_webp(source *input, int *hides_color);

#endif

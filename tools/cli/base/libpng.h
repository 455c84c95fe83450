/* What reading and writing PNG share: libpng's errors, warnings and memory, as the tool's. */
#ifndef CLI_LIBPNG_H
#define CLI_LIBPNG_H

#if HAVE_LIBPNG

#include "memory.h"

#include <png.h>

#define PNG_XMP_KEYWORD "XML:com.adobe.xmp"

typedef enum png_direction { READING_PNG, WRITING_PNG } png_direction;
typedef void png_work(png_structp png, png_infop info, void *user);

/* Runs the work, and returns NULL or the reason that it failed. */
const char *with_libpng(png_direction direction, png_work *work, void *user);

/* The bytes that libpng reads, in two parts. */
typedef struct png_feed {
    webpx_bytes body, ending;
} png_feed;
void feed_png(png_structp png, png_feed *feed);

/* Leaves the work at once if there is a reason. */
void check_in_png(png_structp png, const char *reason);

#endif
#endif

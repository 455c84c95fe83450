/* Steps through a GIF's images with giflib, and notes what the extensions between them say. */
#ifndef CLI_GIF_RECORDS_H
#define CLI_GIF_RECORDS_H

#include "../base/metadata.h"

#if HAVE_GIFLIB

#include <gif_lib.h>

typedef struct gif_records {
    GifFileType *gif;
    webpx_bytes rest;
    int is_cut_short, has_trailer;
    GraphicsControlBlock control; /* of the image at hand */
    int loop_count;               /* as WebP counts: times played, and 0 for ever */
    metadata *kept;               /* NULL: not wanted */
} gif_records;

/* These return NULL or the reason for failing. Close the records either way, and do not move them. */
const char *gif_records_open(gif_records *out, webpx_bytes file, metadata *kept);
void gif_records_close(gif_records *records);

/* Reads up to the pixels of the next image, if there is one, which gif->Image then describes. */
const char *gif_next_image(gif_records *records, int *found);
const char *gif_skip_pixels(gif_records *records);

/* The reason, if this result of a giflib call is a failure. */
const char *gif_check(const gif_records *records, int result);

#endif
#endif

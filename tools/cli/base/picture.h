/* A picture between its reader and its writer. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "memory.h"

/* Packed RGBA, with straight alpha. */
typedef struct picture {
    uint8_t *pixels;
    int width, height;
} picture;

typedef struct metadata {
    owned_bytes icc, exif, xmp;
} metadata;

/* Returns NULL or the reason for failing. Release the pixels with memory_free. */
const char *picture_allocate(picture *image, int width, int height);

size_t picture_area(const picture *image);
uint8_t *picture_row(const picture *image, int y);
int picture_is_opaque(const picture *image);
int picture_is_gray(const picture *image);

/* Of several that a file holds, the first stays. These return NULL or the reason for failing. */
const char *keep_first(owned_bytes *kept, const void *data, size_t size);

/* Leaves out JPEG's marker for EXIF, which some programs keep, and which PNG and WebP forbid. */
const char *keep_exif(metadata *kept, webpx_bytes exif);

/* The payload of JPEG's APP1 segment, which is EXIF or XMP by its first bytes. Anything else is ignored. */
const char *keep_app1(metadata *kept, webpx_bytes app1);

void metadata_free(metadata *kept);

#endif

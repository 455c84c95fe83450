/* A picture between its reader and its writer. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "storage.h"

typedef struct picture {
    uint8_t *pixels; /* packed RGBA */
    int width, height;
    owned_bytes icc, exif, xmp;
} picture;

/* Both return NULL or the reason for failing. */
const char *picture_allocate(picture *image, uint32_t width, uint32_t height);
const char *copy_metadata(owned_bytes *to, const void *data, size_t size);

size_t picture_area(const picture *image);
int picture_is_opaque(const picture *image);
int picture_is_gray(const picture *image);
void picture_free(picture *image);

#endif

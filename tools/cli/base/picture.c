#include "picture.h"

#include "report.h"

#include <stdlib.h>
#include <string.h>

const char *picture_allocate(picture *image, uint32_t width, uint32_t height) {
    enum { MAX_PIXELS = 16384 * 16384 };
    if (!width || !height) return "the picture's width or height is 0";
    if ((uint64_t)width * height > MAX_PIXELS)
        return failure("%lux%lu is past the limit of %d pixels", (unsigned long)width, (unsigned long)height,
                       MAX_PIXELS);
    image->width = (int)width;
    image->height = (int)height;
    image->pixels = malloc(picture_area(image) * 4);
    return image->pixels ? NULL : "out of memory";
}

const char *copy_metadata(owned_bytes *to, const void *data, size_t size) {
    if (!size || to->size) return NULL;
    to->data = malloc(size + 1);
    if (!to->data) return "out of memory";
    memcpy(to->data, data, size);
    to->data[size] = 0; /* libpng takes XMP as a string */
    to->size = size;
    return NULL;
}

size_t picture_area(const picture *image) {
    return (size_t)image->width * (size_t)image->height;
}

int picture_is_opaque(const picture *image) {
    for (size_t i = 0; i < picture_area(image); i++)
        if (image->pixels[i * 4 + 3] != 255) return 0;
    return 1;
}

int picture_is_gray(const picture *image) {
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + picture_area(image) * 4; pixel += 4)
        if (pixel[0] != pixel[1] || pixel[0] != pixel[2]) return 0;
    return 1;
}

void picture_free(picture *image) {
    free(image->pixels);
    free(image->icc.data);
    free(image->exif.data);
    free(image->xmp.data);
}

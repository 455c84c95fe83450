/* A WebPPicture's memory. Those that return int set its error_code when they fail. */
#ifndef DROPIN_PICTURE_H
#define DROPIN_PICTURE_H

#include "../common/encoding.h"
#include "../common/yuv.h"

/* Its size and colorspace. */
int check_picture(WebPPicture *picture);

int has_pixels(const WebPPicture *picture);

/* With the alpha plane only if the colorspace has one. */
planes planes_of(const WebPPicture *picture);

/* The same settings, and no pixels. */
WebPPicture empty_like(const WebPPicture *picture);

/* Each replaces its own kind of pixels, and leaves the other. The planes follow `spare` bytes at memory_. */
int alloc_argb(WebPPicture *picture);
int alloc_planes(WebPPicture *picture, uint64_t spare);

/* From rows of native ARGB that lie `stride` words apart. */
void fill_planes(WebPPicture *picture, const uint32_t *argb, ptrdiff_t stride);

/* Makes *to a picture of planes that owns them, and has no original. */
int copy_as_planes(const WebPPicture *from, WebPPicture *to);

/* Makes *to a picture of ARGB: a view if it can be, else a copy. */
int view_as_argb(const WebPPicture *from, WebPPicture *to);

#endif

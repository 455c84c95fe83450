/* Rows of native ARGB to and from planes of limited-range BT.601, for callers that look at both. */
#ifndef DROPIN_YUV_H
#define DROPIN_YUV_H

#include "libwebp.h"

void make_luma(const uint32_t *argb, uint8_t *luma, int width);
int is_opaque(const uint32_t *argb, int width);
void take_alpha(const uint32_t *argb, uint8_t *alpha, int width);

/* Of the mean of each square of four pixels. */
void make_chroma(const uint32_t *upper, const uint32_t *lower, uint8_t *u, uint8_t *v, int width);

/* The same with the mean weighted by alpha, so that hidden colour tints nothing. */
void make_visible_chroma(const uint32_t *upper, const uint32_t *lower, uint8_t *u, uint8_t *v, int width);

typedef struct planes {
    const uint8_t *y, *u, *v, *a; /* a may be NULL */
    ptrdiff_t y_stride, uv_stride, a_stride;
    int width, height;
} planes;

/* The working memory that upsample_row needs, in bytes. */
size_t upsampling_room(int width);

/* Row y as a decoder shows it. The result lies in `room`. */
const uint32_t *upsample_row(const planes *source, int y, void *room);

#endif

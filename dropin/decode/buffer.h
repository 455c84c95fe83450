/* WebPDecBuffer: its modes, its memory, and rows on their way into it. */
#ifndef DROPIN_BUFFER_H
#define DROPIN_BUFFER_H

#include "../common/libwebp.h"

int is_mode(WEBP_CSP_MODE mode);

/* Of 16-bit modes, rows still need put_rows. Planes are made from rows of native ARGB. */
webpx_format format_of_mode(WEBP_CSP_MODE mode);
int bytes_per_pixel(WEBP_CSP_MODE mode);

/* Allocates the buffer unless it has memory, and checks that it can hold this size. */
VP8StatusCode prepare_buffer(WebPDecBuffer *buffer, int width, int height);

/* Points at the last rows, and negates the strides. */
void flip_buffer(WebPDecBuffer *buffer);

/* A rows callback whose user is a WebPDecBuffer. */
int put_rows(void *user, const webpx_rows *rows);

/* Rows `first` to `end` - 1, into a buffer of planes. */
void put_planes(const WebPDecBuffer *buffer, const webpx_image *from, int first, int end);

#endif

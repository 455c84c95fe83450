/* A picture between its reader and its writer. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "memory.h"

#include <sys/param.h> /* MIN and MAX */

/* Packed RGBA, with straight alpha. */
typedef struct picture {
    uint8_t *pixels;
    int width, height;
} picture;

/* These return NULL or the reason for failing. Release the pixels with memory_free. */
const char *picture_allocate(picture *image, int width, int height);
const char *picture_allocate_clear(picture *image, int width, int height);

size_t picture_area(const picture *image);
uint8_t *picture_row(const picture *image, int y);
uint8_t *picture_at(const picture *image, int x, int y);
int picture_is_opaque(const picture *image);
int picture_is_gray(const picture *image);

/* Makes it black under alpha 0. */
void clear_hidden_color(const picture *image);

/* Putting NULL clears the part. */
void picture_take_part(const picture *from, webpx_rect part, uint8_t *packed);
void picture_put_part(const picture *to, webpx_rect part, const uint8_t *packed);

int rect_is_all_of(webpx_rect part, const picture *image);
webpx_rect rect_union(webpx_rect a, webpx_rect b);
int rect_contains(webpx_rect outer, webpx_rect inner);
uint64_t rect_area(webpx_rect rect);

#endif

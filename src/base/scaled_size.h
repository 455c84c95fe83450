/* The size that a pair of scaled_width and scaled_height options asks for. */
#ifndef WEBPXI_SCALED_SIZE_H
#define WEBPXI_SCALED_SIZE_H

#include "errors.h"

/* width and height are at least 1. A scaled side of 0 becomes the one that keeps the shape, to the nearest pixel. */
static inline const webpx_error *webpxi_scaled_size(int width, int height, int *scaled_width, int *scaled_height) {
    int64_t across = *scaled_width, down = *scaled_height;
    if (across < 0 || down < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "scaled_width or scaled_height is negative");
    if (!across) across = down ? (down * width + height / 2) / height : width;
    if (!down) down = (across * height + width / 2) / width;
    if (across > INT32_MAX || down > INT32_MAX) WEBPXI_FAIL(WEBPX_LIMIT, "a side of the scaled picture is too long");
    *scaled_width = across ? (int)across : 1;
    *scaled_height = down ? (int)down : 1;
    return NULL;
}

#endif

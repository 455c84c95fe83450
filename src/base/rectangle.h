/* Arithmetic on rectangles. An empty one has a width of 0, and these give it as all zeroes. */
#ifndef WEBPXI_RECTANGLE_H
#define WEBPXI_RECTANGLE_H

#include "platform.h"

static inline webpx_rect webpxi_rect_of(int x, int y, int width, int height) {
    const webpx_rect rect = {x, y, width, height};
    return rect;
}

WEBPXI_NOINLINE webpx_rect webpxi_rect_union(webpx_rect a, webpx_rect b) {
    if (!a.width || !b.width) return a.width ? a : b;
    const int x = WEBPXI_MIN(a.x, b.x), y = WEBPXI_MIN(a.y, b.y);
    return webpxi_rect_of(x, y, WEBPXI_MAX(a.x + a.width, b.x + b.width) - x,
                          WEBPXI_MAX(a.y + a.height, b.y + b.height) - y);
}

WEBPXI_NOINLINE webpx_rect webpxi_rect_intersection(webpx_rect a, webpx_rect b) {
    const int x = WEBPXI_MAX(a.x, b.x), width = WEBPXI_MIN(a.x + a.width, b.x + b.width) - x;
    const int y = WEBPXI_MAX(a.y, b.y), height = WEBPXI_MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? webpxi_rect_of(x, y, width, height) : webpxi_rect_of(0, 0, 0, 0);
}

#endif

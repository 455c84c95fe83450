/* A part of a picture, in pixels. */
#ifndef WEBPXI_RECTANGLE_H
#define WEBPXI_RECTANGLE_H

typedef struct webpxi_rectangle {
    int x, y, width, height;
} webpxi_rectangle;

#endif

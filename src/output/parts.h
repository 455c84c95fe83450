/* Rectangles of an output, for the frames of an animation. None of this is for planes. */
#ifndef WEBPXI_OUTPUT_PARTS_H
#define WEBPXI_OUTPUT_PARTS_H

#include "output.h"

/* The same output, narrowed to a part of the picture. */
static inline webpxi_output webpxi_output_part(const webpxi_output *whole, webpx_rect area) {
    webpxi_output part = *whole;
    part.image.pixels = webpxi_output_row(whole, whole->flip && area.height ? area.y + area.height - 1 : area.y) +
                        (ptrdiff_t)area.x * webpxi_bytes_per_pixel(whole->image.format);
    part.image.width = area.width;
    part.image.height = area.height;
    part.image.valid_rows = 0;
    return part;
}

/* To transparent black. */
static inline void webpxi_output_clear(const webpxi_output *output) {
    const webpx_image *image = &output->image;
    const size_t row_size = (size_t)image->width * (size_t)webpxi_bytes_per_pixel(image->format);
    for (int y = 0; y < image->height; y++) {
        uint8_t *row = (uint8_t *)memset(webpxi_output_row(output, y), 0, row_size);
        if (image->format == WEBPX_RGBX || image->format == WEBPX_BGRX)
            for (size_t i = 3; i < row_size; i += 4) row[i] = 255;
    }
}

static inline void webpxi_output_clear_around(const webpxi_output *output, webpx_rect area) {
    const int width = output->image.width, right = area.x + area.width, bottom = area.y + area.height;
    const webpx_rect sides[4] = {{0, 0, width, area.y},
                                 {0, area.y, area.x, area.height},
                                 {right, area.y, width - right, area.height},
                                 {0, bottom, width, output->image.height - bottom}};
    for (int i = 0; i < 4; i++) {
        if (!sides[i].width || !sides[i].height) continue;
        const webpxi_output side = webpxi_output_part(output, sides[i]);
        webpxi_output_clear(&side);
    }
}

#endif

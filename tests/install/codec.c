/* A user's program: one pixel there and back. */
#define WEBPX_IMPLEMENTATION
#include <webpx.h>

#include <string.h>

int main(void) {
    static const uint8_t pixel[4] = {1, 2, 3, 4};
    webpx_buffer file;
    webpx_image image = {0};
    const int same = !webpx_vp8l_encode(pixel, 1, 1, NULL, &file) &&
                     !webpx_decode(file.data, file.size, NULL, &image) && !memcmp(image.pixels, pixel, sizeof pixel);
    webpx_image_free(&image);
    webpx_buffer_free(&file);
    return !same;
}

/* The decoder as a WebAssembly module for JavaScript. docs/webassembly.md shows how to build and call it. */
#define WEBPX_IMPLEMENTATION
#define WEBPX_NO_ENCODER
#include "../../../webpx.h"

#include <stdlib.h>

/* Four 32-bit numbers for JavaScript to read. */
typedef struct decoded {
    const char *error; /* NULL: none */
    uint8_t *rgba;
    int32_t width, height;
} decoded;

static webpx_image image;

/* The result stands until release() or the next call. */
const decoded *decode(const uint8_t *file, size_t size) {
    static decoded result;
    webpx_image_free(&image);
    const webpx_error *error = webpx_decode(file, size, NULL, &image);
    result = (decoded){error ? error->message : NULL, image.pixels, image.width, image.height};
    return &result;
}

void release(void) {
    webpx_image_free(&image);
}

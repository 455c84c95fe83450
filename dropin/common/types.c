/* types.h, and what libwebp's own programs link beside it. */
#include "libwebp.h"

/* Programs clear it to turn libwebp's vector code off. webpx's pixels are the same either way. */
int (*VP8GetCPUInfo)(int feature);

/* Plain malloc, since programs pass these blocks to free. */
void *WebPMalloc(size_t size) {
    return malloc(size);
}

void WebPFree(void *block) {
    free(block);
}

void WebPCopyPlane(const uint8_t *from, int from_stride, uint8_t *to, int to_stride, int width, int height) {
    for (ptrdiff_t y = 0; y < height; y++) memcpy(to + y * to_stride, from + y * from_stride, (size_t)width);
}

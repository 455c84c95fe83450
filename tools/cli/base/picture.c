#include "picture.h"

#include <string.h>

const char *picture_allocate(picture *image, int width, int height) {
    *image = (picture){memory_alloc((uint64_t)width * (uint64_t)height * 4), width, height};
    return image->pixels ? NULL : out_of_memory();
}

const char *picture_allocate_clear(picture *image, int width, int height) {
    *image = (picture){memory_alloc_zeroed((uint64_t)width * (uint64_t)height * 4), width, height};
    return image->pixels ? NULL : out_of_memory();
}

size_t picture_area(const picture *image) {
    return (size_t)image->width * (size_t)image->height;
}

uint8_t *picture_row(const picture *image, int y) {
    return image->pixels + (size_t)y * (size_t)image->width * 4;
}

uint8_t *picture_at(const picture *image, int x, int y) {
    return picture_row(image, y) + (size_t)x * 4;
}

int picture_is_opaque(const picture *image) {
    for (size_t i = 0; i < picture_area(image); i++)
        if (image->pixels[i * 4 + 3] != 255) return 0;
    return 1;
}

int picture_is_gray(const picture *image) {
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + picture_area(image) * 4; pixel += 4)
        if (pixel[0] != pixel[1] || pixel[0] != pixel[2]) return 0;
    return 1;
}

void clear_hidden_color(const picture *image) {
    for (uint8_t *pixel = image->pixels, *end = picture_row(image, image->height); pixel < end; pixel += 4)
        if (!pixel[3]) memset(pixel, 0, 3);
}

int rect_is_all_of(webpx_rect part, const picture *image) {
    return part.width == image->width && part.height == image->height;
}

webpx_rect rect_union(webpx_rect a, webpx_rect b) {
    if (!a.width || !a.height) return b;
    if (!b.width || !b.height) return a;
    const int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (webpx_rect){x, y, MAX(a.x + a.width, b.x + b.width) - x, MAX(a.y + a.height, b.y + b.height) - y};
}

int rect_contains(webpx_rect outer, webpx_rect inner) {
    return rect_area(rect_union(outer, inner)) == rect_area(outer);
}

uint64_t rect_area(webpx_rect rect) {
    return (uint64_t)rect.width * (uint64_t)rect.height;
}

void picture_take_part(const picture *from, webpx_rect part, uint8_t *packed) {
    const size_t size = (size_t)part.width * 4;
    for (int y = 0; y < part.height; y++, packed += size) memcpy(packed, picture_at(from, part.x, part.y + y), size);
}

void picture_put_part(const picture *to, webpx_rect part, const uint8_t *packed) {
    const size_t size = (size_t)part.width * 4;
    for (int y = 0; y < part.height; y++) {
        if (packed) memcpy(picture_at(to, part.x, part.y + y), packed + (size_t)y * size, size);
        if (!packed) memset(picture_at(to, part.x, part.y + y), 0, size);
    }
}

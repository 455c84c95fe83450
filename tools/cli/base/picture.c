#include "picture.h"

#include <string.h>

const char *picture_allocate(picture *image, int width, int height) {
    *image = (picture){memory_alloc((uint64_t)width * (uint64_t)height * 4), width, height};
    return image->pixels ? NULL : out_of_memory();
}

size_t picture_area(const picture *image) {
    return (size_t)image->width * (size_t)image->height;
}

uint8_t *picture_row(const picture *image, int y) {
    return image->pixels + (size_t)y * (size_t)image->width * 4;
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

const char *keep_first(owned_bytes *kept, const void *data, size_t size) {
    return kept->size ? NULL : bytes_append(kept, data, size);
}

static const char exif_marker[] = "Exif\0", xmp_marker[] = "http://ns.adobe.com/xap/1.0/";

static int has_exif_marker(webpx_bytes bytes) {
    return bytes.size >= sizeof exif_marker && bytes_hold(bytes, 0, exif_marker);
}

const char *keep_exif(metadata *kept, webpx_bytes exif) {
    if (!has_exif_marker(exif)) return keep_first(&kept->exif, exif.data, exif.size);
    return keep_first(&kept->exif, exif.data + sizeof exif_marker, exif.size - sizeof exif_marker);
}

const char *keep_app1(metadata *kept, webpx_bytes app1) {
    if (app1.size >= sizeof xmp_marker && bytes_hold(app1, 0, xmp_marker))
        return keep_first(&kept->xmp, app1.data + sizeof xmp_marker, app1.size - sizeof xmp_marker);
    const int is_exif = has_exif_marker(app1) || bytes_hold(app1, 0, "II*") || bytes_hold(app1, 0, "MM");
    return is_exif ? keep_exif(kept, app1) : NULL;
}

void metadata_free(metadata *kept) {
    bytes_free(&kept->icc);
    bytes_free(&kept->exif);
    bytes_free(&kept->xmp);
}

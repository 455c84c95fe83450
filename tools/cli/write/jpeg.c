/* JPEG: either encoder's file, with XMP put in. */
#include "jpeg.h"

#include "../base/report.h"

#include <string.h>

/* XMP stands after JFIF's and EXIF's segments, and before the profile's. */
static const char *insert_xmp(owned_bytes *file, webpx_bytes segments) {
    size_t at = 2;
    if (!segments.size) return NULL;
    while (file->data[at + 1] == JPEG_APP1 - 1 || file->data[at + 1] == JPEG_APP1)
        at += 2 + (size_t)(file->data[at + 2] << 8 | file->data[at + 3]);
    TRY(bytes_reserve(file, segments.size));
    memmove(file->data + at + segments.size, file->data + at, file->size - at);
    memcpy(file->data + at, segments.data, segments.size);
    file->size += segments.size;
    return NULL;
}

/* Without Vulkan, it is the caller who searches for a quality that fits. */
static const char *encode(const picture *image, const encoding *how, size_t xmp_size, owned_bytes *out) {
    const uint64_t limit = how->settings->max_bytes;
    if (limit && limit <= xmp_size) return NO_QUALITY_FITS;
    if (!how->settings->vulkan) return encode_with_libjpeg(image, how, out);
    return encode_with_vulkan(image, how, limit && limit < UINT32_MAX ? (size_t)limit - xmp_size : 0, out);
}

const char *write_jpeg(const picture *image, const encoding *how, owned_bytes *out) {
    if (image->width > 65500 || image->height > 65500) return "a JPEG is at most 65500 pixels wide and high";
    owned_bytes xmp = {0};
    const char *reason = make_xmp_segments(bytes_view(how->kept->xmp), &xmp);
    if (!reason) reason = encode(image, how, xmp.size, out);
    if (!reason) reason = insert_xmp(out, bytes_view(xmp));
    bytes_free(&xmp);
    return reason;
}

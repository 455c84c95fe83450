/* PAM, PPM and PGM: raw, with a maxval of 255. */
#include "../base/report.h"
#include "writers.h"

static const char *write_netpbm(const picture *image, int depth, owned_bytes *out) {
    char header[128];
    const int size = depth == 4 ? snprintf(header, sizeof header,
                                           "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
                                           image->width, image->height)
                                : snprintf(header, sizeof header, "P%d\n%d %d\n255\n", depth == 3 ? 6 : 5, image->width,
                                           image->height);
    const size_t area = picture_area(image);
    TRY(bytes_reserve(out, (size_t)size + area * (size_t)depth));
    TRY(bytes_append(out, header, (size_t)size));
    if (depth == 4) return bytes_append(out, image->pixels, area * 4);
    uint8_t *to = out->data + out->size;
    for (const uint8_t *pixel = image->pixels; pixel < image->pixels + area * 4; pixel += 4) {
        /* The same grey as WEBPX_GRAY. */
        if (depth == 1) *to++ = (uint8_t)((19595 * pixel[0] + 38470 * pixel[1] + 7471 * pixel[2] + 32768) >> 16);
        for (int i = 0; i < 3 && depth == 3; i++) *to++ = pixel[i];
    }
    out->size += area * (size_t)depth;
    return NULL;
}

const char *write_pam(const picture *image, const encoding *how, owned_bytes *out) {
    (void)how;
    return write_netpbm(image, 4, out);
}

const char *write_ppm(const picture *image, const encoding *how, owned_bytes *out) {
    (void)how;
    return write_netpbm(image, 3, out);
}

const char *write_pgm(const picture *image, const encoding *how, owned_bytes *out) {
    (void)how;
    return write_netpbm(image, 1, out);
}

/* Reads the orientation from an EXIF chunk: a TIFF header, then the first directory of fields. */
#ifndef WEBPXI_CONTAINER_EXIF_H
#define WEBPXI_CONTAINER_EXIF_H

#include "../base/platform.h"

WEBPXI_BEGIN_COMPACT

WEBPXI_NOINLINE uint32_t webpxi_tiff_number(const uint8_t *tiff, size_t place, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) number = number << 8 | tiff[place + (tiff[0] == 'M' ? i : size - 1 - i)];
    return number;
}

/* 1 if there is none, or it cannot be read. */
static inline int webpxi_exif_orientation(webpx_bytes exif) {
    enum { WEBPXI_TIFF_FIELD_SIZE = 12, WEBPXI_TIFF_ORIENTATION = 0x112, WEBPXI_TIFF_SHORT = 3, WEBPXI_TIFF_LONG = 4 };
    const size_t prefix = exif.size >= 6 && !memcmp(exif.data, "Exif\0", 5) ? 6 : 0, size = exif.size - prefix;
    const uint8_t *tiff = exif.data + prefix;
    if (size < 8 || (memcmp(tiff, "II*\0", 4) != 0 && memcmp(tiff, "MM\0*", 4) != 0)) return 1;
    size_t place = webpxi_tiff_number(tiff, 4, 4);
    if (place > size - 2) return 1;
    uint32_t fields = webpxi_tiff_number(tiff, place, 2);
    for (place += 2; fields-- && size - place >= WEBPXI_TIFF_FIELD_SIZE; place += WEBPXI_TIFF_FIELD_SIZE) {
        if (webpxi_tiff_number(tiff, place, 2) != WEBPXI_TIFF_ORIENTATION) continue;
        /* The standard says SHORT, and some writers use LONG. */
        const uint32_t type = webpxi_tiff_number(tiff, place + 2, 2);
        const uint32_t value = webpxi_tiff_number(tiff, place + 8, type == WEBPXI_TIFF_LONG ? 4 : 2);
        const int is_one_number =
            (type == WEBPXI_TIFF_SHORT || type == WEBPXI_TIFF_LONG) && webpxi_tiff_number(tiff, place + 4, 4) == 1;
        return is_one_number && value >= 1 && value <= 8 ? (int)value : 1;
    }
    return 1;
}

WEBPXI_END_COMPACT

#endif

/* Facts about the public pixel formats. */
#ifndef WEBPXI_FORMATS_H
#define WEBPXI_FORMATS_H

#include "../api.h"

/* Of the Y plane for WEBPX_YUV420; 0 for a value that is no format. */
static inline int webpxi_bytes_per_pixel(webpx_format format) {
    static const uint8_t sizes[] = {4, 4, 4, 4, 3, 3, 1, 2, 1};
    return (unsigned)format < sizeof sizes ? sizes[format] : 0;
}

static inline int webpxi_format_has_alpha(webpx_format format) {
    return format == WEBPX_RGBA || format == WEBPX_BGRA || format == WEBPX_GRAY_ALPHA;
}

static inline int webpxi_format_is_red_first(webpx_format format) {
    return format == WEBPX_RGBA || format == WEBPX_RGBX || format == WEBPX_RGB;
}

#endif

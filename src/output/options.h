/* The decode options that mean the same to every decoder. */
#ifndef WEBPXI_OUTPUT_OPTIONS_H
#define WEBPXI_OUTPUT_OPTIONS_H

#include "../base/errors.h"
#include "../base/platform.h"

WEBPXI_BEGIN_COMPACT

static inline const webpx_decode_options *webpxi_decode_options_or_defaults(const webpx_decode_options *options) {
    static const webpx_decode_options defaults = {WEBPX_RGBA,
                                                  0,
                                                  0,
                                                  0,
                                                  0,
                                                  0,
                                                  0,
                                                  0,
                                                  0,
                                                  0,
                                                  NULL,
                                                  0,
                                                  0,
                                                  NULL,
                                                  NULL,
                                                  {NULL, NULL, NULL},
                                                  {0, 0, 0, 0},
                                                  0,
                                                  0,
                                                  NULL,
                                                  NULL,
                                                  {NULL, NULL},
                                                  WEBPX_FILTER_AREA};
    return options ? options : &defaults;
}

static inline int webpxi_is_past_max_pixels(int width, int height, const webpx_decode_options *options) {
    return (uint64_t)width * (uint64_t)height > (options->max_pixels ? options->max_pixels : 16384 * 16384);
}

static inline const webpx_error *webpxi_check_pixel_limit(int width, int height, const webpx_decode_options *options) {
    if (webpxi_is_past_max_pixels(width, height, options))
        WEBPXI_FAIL(WEBPX_LIMIT, "the picture has more pixels than max_pixels allows");
    return NULL;
}

static inline const webpx_error *webpxi_forgive_truncation(const webpx_error *error,
                                                           const webpx_decode_options *options) {
    return webpxi_is_truncation(error) && options->allow_truncated ? NULL : error;
}

WEBPXI_END_COMPACT

#endif

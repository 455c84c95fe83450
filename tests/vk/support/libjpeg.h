/* libjpeg-turbo as a black box. */
#ifndef TESTS_LIBJPEG_H
#define TESTS_LIBJPEG_H

#include "../../../src/vk/api.h"
#include "../../support/files.h"

/* Of each pixel's four bytes, RGB and YCbCr take three, and grey takes the first. */
typedef enum pixel_kind { PIXELS_RGB, PIXELS_GRAY, PIXELS_YCBCR } pixel_kind;

/* As cjpeg -dct int -baseline, with these options but for the scaling. exif must not start with its name. */
blob libjpeg_encode(picture source, pixel_kind kind, const webpx_jpeg_options *options);

/* To RGBX. pixels is NULL after an error or any warning. */
picture libjpeg_decode(const uint8_t *file, size_t size);

#endif

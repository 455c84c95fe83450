/* What the decode options make of RGBA pixels, worked out from their definitions and with nothing of the library. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "../../src/api.h"
#include "files.h"
#include "random.h"

int pixel_size_of(webpx_format format);
int keeps_alpha(webpx_format format);

/* The options' crop, with its zeroes filled in. */
webpx_rect crop_of(const webpx_decode_options *options, int width, int height);

/* Crops, flips and formats, into packed rows. It neither premultiplies nor scales. */
blob reference_pixels(picture rgba, const webpx_decode_options *options);

/* The crop, scaled exactly: premultiplied RGBA from 0 to 255. Free the result. */
double *reference_scale(picture rgba, int is_premultiplied, webpx_rect crop, int width, int height,
                        webpx_filter filter);

/* Any format but planes, with premultiply and flip; a crop half of the time. */
webpx_decode_options random_view(rng *random, int width, int height);

/* The same, and scaled half of the time, up or down. */
webpx_decode_options random_scaled_view(rng *random, int width, int height);

#endif

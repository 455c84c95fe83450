/* RGB PSNR, which guards the panel, and butteraugli, which is on it. Pictures are packed RGBA. */
#ifndef METRICS_GUARDS_H
#define METRICS_GUARDS_H

#include <stdint.h>

/* Of red, green and blue, in decibels. An error counts as far as its pixel is opaque. */
double rgb_psnr(const uint8_t *original, const uint8_t *coded, int width, int height);

/* The 3-norm of libjxl's distance map: 0 is identical. Negative on failure. */
double butteraugli_norm(const uint8_t *original, const uint8_t *coded, int width, int height);

#endif

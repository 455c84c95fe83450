/* MS-SSIM of luma: Wang, Simoncelli and Bovik, "Multi-scale structural similarity for image quality assessment", 2003.
   1 is identical. */
#ifndef METRICS_MS_SSIM_H
#define METRICS_MS_SSIM_H

#include <stdint.h>

/* Pictures are packed RGBA, and are laid on middle grey. Below 176 pixels a side, the coarse scales that the window
   does not fit are left out. Negative when there is no memory. */
double ms_ssim(const uint8_t *original, const uint8_t *coded, int width, int height);

#endif

/* How far a coded picture is from its source. */
#ifndef DROPIN_DISTORTION_H
#define DROPIN_DISTORTION_H

#include "picture.h"

/* WebPAuxStats's PSNR, in its order. */
enum { PSNR_Y, PSNR_U, PSNR_V, PSNR_ALL, PSNR_ALPHA, PSNR_COUNT };

/* What a picture that lost nothing scores, in dB. */
#define PERFECT_SCORE 99.0f

/* Of two pictures of planes. Colour counts only where the source is not hidden. */
void measure_psnr(const WebPPicture *source, const WebPPicture *coded, float psnr[PSNR_COUNT]);

#endif

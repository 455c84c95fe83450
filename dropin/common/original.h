/* The RGB that a picture's planes were made from. webpx codes that better than the planes, since it makes its own for
   what the decoder's upsampling will show. So it is kept, and stands in for the planes until the caller changes them.
 */
#ifndef DROPIN_ORIGINAL_H
#define DROPIN_ORIGINAL_H

#include "libwebp.h"

/* Packed native ARGB of the picture's size, inside the block of its planes, which are complete. */
void keep_original(WebPPicture *picture, uint32_t *argb);

void forget_original(WebPPicture *picture);

/* NULL if there is none, or if the planes no longer show it. */
const uint32_t *original_of(const WebPPicture *picture);

#endif

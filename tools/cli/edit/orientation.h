/* EXIF's orientation, 1 to 8: which way up the stored pixels are shown. */
#ifndef CLI_ORIENTATION_H
#define CLI_ORIENTATION_H

#include "../base/picture.h"

enum { UPRIGHT = 1 };

/* UPRIGHT if it is absent or unreadable. */
int orientation_of(webpx_bytes exif);

/* EXIF that holds nothing else. Returns NULL or the reason for failing. */
const char *make_orientation_exif(int orientation, owned_bytes *out);

int swaps_sides(int orientation);

/* Where a part of the picture as shown lies in the stored one. */
webpx_rect stored_rect(webpx_rect shown, int orientation, const picture *stored);

/* `upright` is allocated already. */
void turn_upright(const picture *stored, int orientation, const picture *upright);

#endif

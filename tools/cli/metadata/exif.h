/* EXIF, through libexif. */
#ifndef CLI_EXIF_H
#define CLI_EXIF_H

#include "cleaning.h"

/* Writes it anew, so that nothing unread comes along. What cannot be read is left out, as a loss. Returns NULL or the
   reason for failing. */
const char *clean_exif(webpx_bytes exif, cleaning *how, owned_bytes *out);

#endif

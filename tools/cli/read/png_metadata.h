/* What a PNG says beside its pixels: its colour space, EXIF, XMP, IPTC and texts. */
#ifndef CLI_PNG_METADATA_H
#define CLI_PNG_METADATA_H

#include "png_layout.h"

/* Returns NULL or the reason for failing. */
const char *read_png_metadata(source *input, const png_layout *layout);

#endif

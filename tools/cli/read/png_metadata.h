/* What a PNG says beside its pixels: its colour space, EXIF and XMP, and whether it is animated. */
#ifndef CLI_PNG_METADATA_H
#define CLI_PNG_METADATA_H

#include "../base/libpng.h"
#include "source.h"

#if HAVE_LIBPNG

/* Before png_read_info. */
void ask_for_png_metadata(png_structp png);

/* After png_read_end. Returns NULL or the reason for failing. */
const char *read_png_metadata(png_structp png, png_infop info, source *input);

#endif
#endif

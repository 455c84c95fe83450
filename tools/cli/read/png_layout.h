/* Where a PNG's chunks are. libpng knows nothing of animation, and finds late metadata only by decoding, so it is given
   smaller files that are made of these chunks. */
#ifndef CLI_PNG_LAYOUT_H
#define CLI_PNG_LAYOUT_H

#include "canvas.h"

typedef struct png_frame {
    frame_place place;
    int duration_ms, blends;
    webpx_bytes chunks; /* from its first IDAT or fdAT to its last */
} png_frame;

typedef struct png_layout {
    webpx_bytes still;    /* the file, up to the end of the last IDAT */
    owned_bytes metadata; /* a file of the header and the metadata, up to where the pixels would be */
    owned_bytes start;    /* the same of the header, the palette and the transparent colours */
    owned_bytes frames;   /* a png_frame for each, if it is animated */

    /* What these chunks hold, or NULL. After the pixels, they count for nothing. */
    const uint8_t *cicp, *srgb, *gama, *chrm, *phys;
    int has_early_exif;
    size_t inflatable_texts;
} png_layout;

/* These return NULL or the reason for failing. The first fills in what the source knows after opening, but for the
   metadata. Free the layout either way. */
const char *survey_png(source *input, png_layout *out);

/* A still PNG, as far as the end of its IDAT. */
const char *make_png_of_frame(const png_layout *layout, const png_frame *frame, owned_bytes *out);

void png_layout_free(png_layout *layout);

#endif

/* What happens to each frame between its reader and its writer: crop, resize, turn, convert the colours, flatten. */
#ifndef CLI_EDITS_H
#define CLI_EDITS_H

#include "../read/source.h"
#include "../write/formats.h"
#include "miniature.h"

typedef struct edits {
    int width, height; /* of the result */
    metadata kept;     /* what goes with it */
    unsigned removed;  /* from that, as in struct cleaning */
    int copies;        /* the coded frames will do as they are */

    webpx_rect crop; /* of the stored picture */
    int orientation, reshapes;
    int converts_colors;
    webpx_bytes from_profile;
    int background;
    picture scaled, result; /* allocated when first needed */
    miniature small;
} edits;

/* These settle the edits, in this order, and report what the output cannot hold. They return NULL or the reason for
   failing. Free the edits either way. The first reads no pixels, and takes one of --widths, or 0. */
const char *edits_plan_shape(edits *out, const source *input, const output_format *format, int most_width);
void edits_reduce_source(const edits *largest, source *input, int is_only_size);

/* If the frames join others, `joined` is what the edits of those kept, and the colours are converted to its profile. */
const char *edits_plan_colors(edits *planned, source *input, const output_format *format, const metadata *joined);
const char *edits_plan_copying(edits *planned, source *input, const output_format *format);
const char *edits_plan_metadata(edits *planned, const source *input, const output_format *format, int keeps_private);

int edits_change_pixels(const edits *planned);

/* The result is valid until the source or the edits are used again. If the source's pixels are not needed afterwards,
   `may_overwrite` saves a copy. */
const char *edits_apply(edits *planned, const source *input, int may_overwrite, picture *out);

void edits_free(edits *planned);

#endif

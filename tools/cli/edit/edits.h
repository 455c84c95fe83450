/* What happens to each frame between its reader and its writer: crop, resize, turn, convert the colours, flatten. */
#ifndef CLI_EDITS_H
#define CLI_EDITS_H

#include "../read/source.h"
#include "../write/formats.h"

typedef struct edits {
    int width, height; /* of the result */
    metadata kept;     /* what goes with it */

    webpx_rect crop; /* of the reader's frame */
    int orientation;
    int converts_colors;
    webpx_bytes from_profile;
    int background;
    picture scaled, result; /* allocated when first needed */
} edits;

/* These settle the edits, and warn of what the output cannot hold: the first before any frame is read, so that the
   reader may crop and scale, and the second after the first wanted frame. If the frames join others, `joined` is what
   the edits of those kept, and the colours are converted to its profile.
   All return NULL or the reason for failing. Free the edits either way. */
const char *edits_plan_shape(edits *out, source *input, const output_format *format);
const char *edits_plan_colors(edits *planned, const source *input, const output_format *format, const metadata *joined);

/* The result is valid until the source or the edits are used again. If the source's pixels are not needed afterwards,
   `may_overwrite` saves a copy. */
const char *edits_apply(edits *planned, const source *input, int may_overwrite, picture *out);

void edits_free(edits *planned);

#endif

/* What happens to each frame between its reader and its writer: crop, resize, turn, convert the colours, flatten. */
#ifndef CLI_EDITS_H
#define CLI_EDITS_H

#include "../read/source.h"
#include "../write/formats.h"

typedef struct edits {
    int width, height; /* of the result */
    metadata kept;     /* what goes with it */

    webpx_rect crop; /* of the stored pixels */
    int orientation;
    int converts_colors;
    webpx_bytes from_profile;
    int background;
    picture scaled, result; /* allocated when first needed */
} edits;

/* Settles the edits of a source whose first wanted frame has been read, and warns of what the output cannot hold. If
   the frames join others, `joined` is what the edits of those kept, and the colours are converted to its profile.
   These return NULL or the reason for failing. Free the edits either way. */
const char *edits_plan(edits *out, const source *input, const output_format *format, const metadata *joined);

/* The result is valid until the source or the edits are used again. If the source's pixels are not needed afterwards,
   `may_overwrite` saves a copy. */
const char *edits_apply(edits *planned, const source *input, int may_overwrite, picture *out);

void edits_free(edits *planned);

#endif

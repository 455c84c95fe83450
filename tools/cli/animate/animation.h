/* An animated WebP, from the frames of one input or, with --animate, of them all. */
#ifndef CLI_ANIMATION_H
#define CLI_ANIMATION_H

#include "../edit/edits.h"

/* These append to `out`, and return NULL or the reason for failing. The first input's edits are settled, and the
   metadata is theirs. `other_bytes` is the size of the other inputs. */
const char *make_animation(source *first, edits *edited, const encoding *how, owned_bytes *out, uint64_t *other_bytes);

/* A still picture of one of a WebP's frames, without coding it again. It appends nothing if the frame needs others. */
const char *copy_frame(const source *input, int frame_index, const metadata *kept, owned_bytes *out);

#endif

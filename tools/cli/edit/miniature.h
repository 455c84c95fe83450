/* A small copy of a large canvas of which little changes, so that shrinking a frame need not read all of that. Each
   pixel is the average of a block. */
#ifndef CLI_MINIATURE_H
#define CLI_MINIATURE_H

#include "../read/source.h"

/* Zeroed, it has seen no frame. Release the pixels with memory_free. */
typedef struct miniature {
    picture image;
    int frames_seen;
} miniature;

/* Whether it saves time on the way from this part of the source's frames to this size. */
int is_worth_a_miniature(const source *input, webpx_rect part, int width, int height);

/* Brings it up to the source's frame. Returns NULL or the reason for failing. */
const char *update_miniature(miniature *small, const source *input, webpx_rect part, int width, int height);

#endif

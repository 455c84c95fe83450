/* Coded frames from any number of files, on their way into one. */
#ifndef CLI_REEL_H
#define CLI_REEL_H

#include "../base/frame_list.h"
#include "../write/webp.h"

/* Start it with the canvas's size and zeros. */
typedef struct reel {
    picture canvas; /* without pixels */
    int count;
    owned_bytes frames, data;
} reel;

/* Those that give text return NULL or the reason for failing. This one copies the frame's data. */
const char *reel_add(reel *film, webpx_coded_frame frame);

/* Codes these pixels as a frame that replaces its area. `frame` gives that, the duration and the disposal. */
const char *reel_add_pixels(reel *film, const uint8_t *packed, webpx_coded_frame frame, const encoding *how);

/* NULL if there is none. */
webpx_coded_frame *reel_last(const reel *film);

const char *reel_write(reel *film, const metadata *kept, int loop_count, uint32_t background, owned_bytes *out);
void reel_free(reel *film);

#endif

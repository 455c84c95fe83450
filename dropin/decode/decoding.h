/* One picture on its way into a WebPDecBuffer, in one call or as its bytes arrive. */
#ifndef DROPIN_DECODING_H
#define DROPIN_DECODING_H

#include "buffer.h"

/* Zero it first. */
typedef struct decoding {
    WebPDecBuffer *buffer;
    picture_player *player;
    const webpx_image *output; /* the player's */
    int has_own_planes;        /* that output, from which rows go on to the buffer */
    int is_flipped;            /* the buffer, until the end */
    int is_lossless;
    int rows_done;
    void *upsampling_room;
} decoding;

/* All the picture's bytes are there once there are `last_end`. Unless it `ends_at_once`, the buffer's memory may move
   between calls. options may be NULL. Whatever this returns, end_decoding must follow. */
VP8StatusCode start_decoding(decoding *job, const coded_picture *picture, uint64_t last_end, int ends_at_once,
                             const WebPDecoderOptions *options, WebPDecBuffer *buffer);

/* After VP8_STATUS_NOT_ENOUGH_DATA it can go on, unless it had all the bytes. */
VP8StatusCode continue_decoding(decoding *job, const uint8_t *data, size_t size);

/* Leaves the buffer to the caller. It may be called twice. */
void end_decoding(decoding *job);

#endif

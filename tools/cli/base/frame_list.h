/* The frames of a WebP as they are stored, which point into it. */
#ifndef CLI_FRAME_LIST_H
#define CLI_FRAME_LIST_H

#include "memory.h"

typedef struct frame_list {
    webpx_coded_frame *frames;
    int count;
} frame_list;

/* Returns NULL or the reason for failing. Release the frames with memory_free either way. */
const char *list_frames(webpx_bytes file, frame_list *out);

#endif

/* An input file of any format, as a series of frames. A still picture has one. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "../arguments/options.h"
#include "../base/picture.h"

typedef enum input_kind {
    INPUT_UNKNOWN,
    INPUT_WEBP,
    INPUT_PNG,
    INPUT_JPEG,
    INPUT_GIF,
    INPUT_PNM,
    INPUT_OTHER
} input_kind;

typedef struct source {
    const options *settings;
    int threads;

    /* After source_load. */
    owned_bytes file;
    input_kind kind;
    const char *format_name;

    /* After source_open. */
    metadata kept;
    int frame_count, loop_count;
    uint32_t background;
    int is_lossy;
    int is_deep;               /* its samples had more than 8 bits */
    int may_lack_metadata;     /* the file is cut short, though perhaps only after the pixels */
    const char *unread_frames; /* says that the file has frames that the tool cannot read, if it has */

    /* After source_read; the size is known from source_open. The pixels are the reader's canvas. */
    picture frame;
    int frame_index, duration_ms;

    webpx_rect crop; /* see source_reshape */
    void *decoder;
} source;

/* These return NULL or the reason for failing. Close the source either way. The format goes by the contents, whatever
   the file is called. */
const char *source_load(source *out, const char *path, const options *settings, int threads);
const char *source_open(source *input);
const char *source_read(source *input, int frame_index);
void source_close(source *input);

/* Frees the decoder, for the encoder to have its memory. The frame at hand stays, and no other can be read. */
void source_end_reading(source *input);

/* Before the first source_read: asks for frames that are this part of the picture at this size, and says whether they
   will be. The WebP decoder can, and then holds no whole still picture. */
int source_reshape(source *input, webpx_rect crop, int width, int height);

/* Whether a picture of this size is within --max-pixels. */
const char *source_check_size(const source *input, uint32_t width, uint32_t height);

#endif

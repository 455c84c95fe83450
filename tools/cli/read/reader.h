/* What the readers of all formats share: the struct that they fill, and their form. source.c picks one and drives it.
 */
#ifndef CLI_READER_H
#define CLI_READER_H

#include "../arguments/options.h"
#include "../base/metadata.h"
#include "../base/picture.h"
#include "../base/progress.h"
#include "../base/report.h"

typedef struct reader reader;

/* An input file of any format, as a series of frames. A still picture has one. */
typedef struct source {
    const options *settings;
    int threads;

    /* After loading. */
    owned_bytes file;
    size_t file_size;        /* as it was loaded */
    const char *format_name; /* NULL if it is no picture */
    const reader *format;

    /* After opening, which decodes no pixels. */
    metadata kept;
    int width, height;
    int frame_count, loop_count;
    uint32_t background;
    int is_lossy;
    int draws_on_canvas;       /* and so needs pixels that start transparent black */
    int is_turned_by_browsers; /* they obey the orientation in its EXIF */
    uint64_t changed_pixels;   /* the sum of what an animation's frames change */
    char damage[100];          /* why nothing after the frames that were counted can be read, if so */
    char extras[100];          /* the loss, unless the file is copied whole */

    /* After reading a frame. The pixels are the reader's canvas, and are `crop` of the picture, at some scale. */
    picture frame;
    webpx_rect crop;
    int frame_index, duration_ms;
    webpx_rect changed; /* since the frame before */

    void *decoder;
} source;

/* `open` and `read` return NULL or the reason for failing. When `read` is called, the frame's pixels are allocated.
   `reduce` and `close` may be NULL. */
struct reader {
    const char *(*open)(source *input);
    void (*reduce)(source *input, webpx_rect crop, int width, int height, int is_only_size); /* see source_reduce */
    const char *(*read)(source *input, int frame_index);
    void (*close)(source *input);
};

extern const reader webp_reader, png_reader, jpeg_reader, gif_reader, pnm_reader;

/* Whether a picture of this size is within --max-pixels, and so many pixels within --max-total-pixels. */
const char *check_size(const options *settings, uint32_t width, uint32_t height);
const char *check_total(const options *settings, uint64_t pixels);

/* These return NULL or the reason for failing. The second gives a zeroed one, which `close` does not free. */
const char *set_picture_size(source *input, uint32_t width, uint32_t height);
const char *allocate_decoder(source *input, size_t size);

/* The loss of something that --strip would ask for. */
#define REPORT_LOSS_UNLESS_STRIPPED(input, ...) ((input)->settings->strip ? (void)0 : report_loss(__VA_ARGS__))

#define DEPTH_WAS_REDUCED "16-bit samples were reduced to 8 bits"

/* Notes, as the extras, the loss of what follows a file's end. Padding is no loss. */
void note_trailer(source *input, webpx_bytes trailer);

/* Browsers slow down a frame of 10 ms or less, and files are made to look right in them. */
enum { SHORTEST_OBEYED_MS = 11, USUAL_DURATION_MS = 100 };
int duration_in_browsers(int stored_ms);

#endif

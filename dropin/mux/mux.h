/* A WebPMux: a file taken apart, which may hold any chunks and need not be valid until it is assembled. */
#ifndef DROPIN_MUX_H
#define DROPIN_MUX_H

#include "../common/chunks.h"

/* Zeroed, it is absent. */
typedef struct mux_chunk {
    char header[WEBPXI_CHUNK_START]; /* the tag, and a size of 0 */
    WebPData payload;
    void *copy; /* of the payload, unless that is borrowed */
} mux_chunk;

typedef struct chunk_list {
    mux_chunk *items;
    int count;
} chunk_list;

/* A still picture, or a frame. */
typedef struct mux_image {
    int is_frame;
    uint8_t fields[WEBPXI_ANMF_FIELDS];
    mux_chunk alpha, picture;
    chunk_list unknown; /* that follow the picture inside a frame */
    int width, height, has_alpha;
} mux_image;

struct WebPMux {
    chunk_list chunks; /* all but the images', in the order of their arrival */
    mux_image *images;
    int image_count;
    int width, height; /* of the canvas; 0: as large as the images need */
};

WebPChunkId kind_of(const void *tag);

/* Both return 0 for want of memory. */
int set_chunk(mux_chunk *chunk, const void *tag, WebPData payload, int copies);
int append_chunk(chunk_list *list, const void *tag, WebPData payload, int copies);

/* The first with this tag, or NULL. */
const mux_chunk *find_chunk(const WebPMux *mux, const char *tag);

/* Gives the image its picture, and learns its size from that. */
WebPMuxError set_picture(mux_image *image, const void *tag, WebPData payload, int copies);

void release_image(mux_image *image);

/* Takes the image over and zeroes it; returns 0, and leaves it, for want of memory. */
int append_image(WebPMux *mux, mux_image *image);

/* Fills in an ANMF chunk's fields. The size is the image's own. */
void make_frame(mux_image *image, webpx_coded_frame frame);

/* Whether the chunks agree with the flags and with each other. */
WebPMuxError check_mux(const WebPMux *mux);

/* The image as a still file, in a block for WebPFree. */
WebPMuxError write_as_still(const mux_image *image, WebPData *out);

#endif

/* Shows a file of any kind while it arrives on standard input, as from `curl URL | download`. It says what a viewer
   would draw, and writes each complete frame as a PAM on standard output. */
#define WEBPX_IMPLEMENTATION
#define WEBPX_NO_ENCODER
#include "webpx.h"

#include <stdio.h>

static void show(const webpx_frame *frame, int is_complete) {
    const webpx_rect changed = frame->changed;
    if (changed.width)
        fprintf(stderr, "frame %d has %d of %d rows; draw %dx%d+%d+%d\n", frame->index, frame->valid_rows,
                frame->height, changed.width, changed.height, changed.x, changed.y);
    if (!is_complete) return;
    printf("P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", frame->width, frame->height);
    fwrite(frame->pixels, (size_t)frame->stride, (size_t)frame->height, stdout);
}

/* Gives WEBPX_END after the last frame, and WEBPX_TRUNCATED if the input ends before that. */
static const webpx_error *play(webpx_stream *stream) {
    for (;;) {
        unsigned char piece[1024];
        webpx_frame frame;
        const webpx_error *error = webpx_stream_next(stream, &frame);
        if (error && error->code != WEBPX_TRUNCATED) return error;
        show(&frame, !error);
        if (!error) continue;
        const size_t size = fread(piece, 1, sizeof piece, stdin);
        if (!size || (error = webpx_stream_append(stream, piece, size))) return error;
    }
}

int main(void) {
    const webpx_decode_options limits = {.max_pixels = 4096 * 4096, .max_memory = 256 << 20, .max_frames = 1000};
    webpx_stream *stream;
    const webpx_error *error = webpx_stream_open(&limits, &stream);
    if (!error) error = play(stream);
    webpx_stream_close(stream);
    if (error->code == WEBPX_END) return 0;
    fprintf(stderr, "download: %s\n", error->message);
    return 1;
}

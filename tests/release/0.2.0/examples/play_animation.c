/* Steps through an animation from a stranger, with limits, and writes each frame as a PAM on standard output. */
#define WEBPX_IMPLEMENTATION
#define WEBPX_NO_ENCODER
#include "webpx.h"

#include "load_file.h"

static void show(const webpx_frame *frame) {
    fprintf(stderr, "at %ld ms, for %d ms\n", (long)frame->timestamp_ms, frame->duration_ms);
    printf("P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n", frame->width, frame->height);
    fwrite(frame->pixels, (size_t)frame->stride, (size_t)frame->height, stdout);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: play_animation FILE.webp >FRAMES.pam\n", stderr);
        return 2;
    }
    size_t size;
    unsigned char *file = load_file(argv[1], &size);
    const webpx_decode_options limits = {.max_pixels = 4096 * 4096, .max_memory = 256 << 20, .max_frames = 1000};
    webpx_anim *anim;
    webpx_frame frame;
    const webpx_error *error = webpx_anim_open(file, size, &limits, &anim);
    while (!error && !(error = webpx_anim_next(anim, &frame))) show(&frame);
    /* To loop, a player calls webpx_anim_rewind here; webpx_read_info says how often. */
    webpx_anim_close(anim);
    free(file);
    if (error->code == WEBPX_END) return 0;
    fprintf(stderr, "%s: %s\n", argv[1], error->message);
    return 1;
}

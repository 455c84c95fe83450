/* Saves a bottom-up BGRA framebuffer with padded rows, as glReadPixels or a Windows DIB gives one, without a copy. */
#define WEBPX_IMPLEMENTATION
#define WEBPX_NO_DECODER
#include "webpx.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 250, HEIGHT = 160, PITCH = 1024 };
static uint8_t framebuffer[HEIGHT][PITCH];

/* Red rises to the right, and green upwards. */
static void draw(void) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint8_t bgra[4] = {64, (uint8_t)y, (uint8_t)x, 255};
            memcpy(&framebuffer[y][4 * x], bgra, sizeof bgra);
        }
    }
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "framebuffer.webp";
    draw();

    /* Point at the top row, and step backwards. WEBPX_BGRX would ignore the alpha. */
    const webpx_encode_options options = {.format = WEBPX_BGRA, .stride = -PITCH, .effort = 1};
    webpx_buffer file;
    const webpx_error *error = webpx_vp8l_encode(framebuffer[HEIGHT - 1], WIDTH, HEIGHT, &options, &file);
    if (error) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }

    FILE *out = fopen(path, "wb");
    int saved = out && fwrite(file.data, 1, file.size, out) == file.size;
    if (out && fclose(out)) saved = 0;
    if (!saved) perror(path);
    webpx_buffer_free(&file);
    return !saved;
}

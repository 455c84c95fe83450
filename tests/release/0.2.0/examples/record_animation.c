/* Draws a bouncing ball on a transparent canvas, and records it as a lossless animation. */
#define WEBPX_IMPLEMENTATION
#define WEBPX_NO_DECODER
#define WEBPX_NO_LOSSY_ENCODER
#include "webpx.h"

#include <stdio.h>

enum { SIDE = 128, RADIUS = 16, FRAMES = 24 };

static void draw(uint8_t canvas[SIDE][SIDE][4], int frame) {
    const int from_top = frame - FRAMES / 2, ball_y = RADIUS + from_top * from_top * 2 / 3;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const int distance = (x - SIDE / 2) * (x - SIDE / 2) + (y - ball_y) * (y - ball_y);
            canvas[y][x][0] = 255;
            canvas[y][x][1] = (uint8_t)(160 - distance / 2);
            canvas[y][x][2] = 0;
            canvas[y][x][3] = distance < RADIUS * RADIUS ? 255 : 0;
        }
    }
}

int main(int argc, char **argv) {
    static uint8_t canvas[SIDE][SIDE][4];
    if (argc != 2) {
        fputs("usage: record_animation FILE.webp\n", stderr);
        return 2;
    }
    webpx_anim_encoder *encoder;
    webpx_buffer webp = {0};
    const webpx_error *error = webpx_anim_encoder_open(SIDE, SIDE, NULL, NULL, &encoder);
    for (int frame = 0; frame < FRAMES && !error; frame++) {
        draw(canvas, frame);
        error = webpx_anim_encoder_add(encoder, canvas, 40);
    }
    if (!error) error = webpx_anim_encoder_finish(encoder, &webp);
    webpx_anim_encoder_close(encoder);
    if (error) return fprintf(stderr, "%s\n", error->message), 1;

    FILE *file = fopen(argv[1], "wb");
    const int failed = !file || (fwrite(webp.data, 1, webp.size, file) != webp.size) | fclose(file);
    if (failed) perror(argv[1]);
    webpx_buffer_free(&webp);
    return failed;
}

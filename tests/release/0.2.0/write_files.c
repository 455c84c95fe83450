/* Wrote the files beside it, with this release's header. Run it in that folder. */
#define WEBPX_IMPLEMENTATION
#include "webpx.h"

#include "../pictures.h"

#include <stdio.h>
#include <stdlib.h>

static void save(const char *name, int number, const webpx_error *error, webpx_buffer *file) {
    char path[64];
    snprintf(path, sizeof path, "%s%d.webp", name, number);
    FILE *out = error ? NULL : fopen(path, "wb");
    if (!out || fwrite(file->data, 1, file->size, out) != file->size || fclose(out)) exit(EXIT_FAILURE);
    webpx_buffer_free(file);
}

static const webpx_error *record(int first_kind, int coding, webpx_buffer *file) {
    const webpx_anim_options options = {.coding = (webpx_anim_coding)coding, .loop_count = 3};
    uint8_t canvas[RELEASE_SIZE];
    webpx_anim_encoder *encoder;
    const webpx_error *error = webpx_anim_encoder_open(RELEASE_WIDTH, RELEASE_HEIGHT, NULL, &options, &encoder);
    for (int i = 0; i < RELEASE_FRAMES && !error; i++) {
        draw_release_frame(canvas, first_kind, i);
        error = webpx_anim_encoder_add(encoder, canvas, 20 + i);
    }
    if (!error) error = webpx_anim_encoder_finish(encoder, file);
    webpx_anim_encoder_close(encoder);
    return error;
}

int main(void) {
    uint8_t rgba[RELEASE_SIZE];
    webpx_buffer file;
    for (int i = 0; i < RELEASE_KINDS; i++) {
        draw_release_picture(rgba, i);
        save("lossless-kind", i, webpx_vp8l_encode(rgba, RELEASE_WIDTH, RELEASE_HEIGHT, NULL, &file), &file);
        save("lossy-kind", i, webpx_vp8_encode(rgba, RELEASE_WIDTH, RELEASE_HEIGHT, NULL, &file), &file);
        save("clear-coding", i, record(0, i, &file), &file);
        save("opaque-coding", i, record(1, i, &file), &file);
    }
    return EXIT_SUCCESS;
}

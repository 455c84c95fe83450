/* Writes files with the library's default options into a folder, each beside a PAM of what libwebp shows of it in the
   end. An animation's last frame lasts an hour, so that a screenshot catches it. */
#include "../support/clips.h"
#include "../support/paintings.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 120, HEIGHT = 88, FRAMES = 6, HOUR_MS = 3600000 };

static const char *folder;

static void exit_unless(int is_done, const char *name) {
    if (is_done) return;
    fprintf(stderr, "%s could not be written\n", name);
    exit(EXIT_FAILURE);
}

static void save(const char *name, const char *ending, const char *header, const uint8_t *bytes, size_t size) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.%s", folder, name, ending);
    FILE *file = fopen(path, "wb");
    exit_unless(file && fputs(header, file) >= 0 && fwrite(bytes, 1, size, file) == size && !fclose(file), path);
}

/* Frees the file. */
static void save_case(const char *name, const webpx_error *error, webpx_buffer *file) {
    char header[128];
    clip shown = play_with_libwebp(file->data, file->size);
    exit_unless(!error && shown.count, name);
    snprintf(header, sizeof header, "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nENDHDR\n", shown.width,
             shown.height);
    save(name, "webp", "", file->data, file->size);
    save(name, "pam", header, shown.canvases[shown.count - 1], canvas_size(&shown));
    clip_free(&shown);
    webpx_buffer_free(file);
}

static void write_stills(const char *kind, picture source) {
    char name[64];
    webpx_buffer file;
    snprintf(name, sizeof name, "%s-lossless", kind);
    save_case(name, webpx_vp8l_encode(source.pixels, source.width, source.height, NULL, &file), &file);
    snprintf(name, sizeof name, "%s-lossy", kind);
    save_case(name, webpx_vp8_encode(source.pixels, source.width, source.height, NULL, &file), &file);
    free(source.pixels);
}

static void write_animations(const char *kind, clip frames) {
    static const char *const codings[] = {"lossless", "lossy", "mixed"};
    for (int i = 0; i < frames.count; i++) frames.durations[i] = i < frames.count - 1 ? 20 : HOUR_MS;
    for (int coding = 0; coding < 3; coding++) {
        const webpx_anim_options anim_options = {.coding = (webpx_anim_coding)coding};
        char name[64];
        webpx_buffer file;
        snprintf(name, sizeof name, "%s-%s", kind, codings[coding]);
        save_case(name, record_with_webpx(&frames, NULL, coding ? &anim_options : NULL, &file), &file);
    }
    clip_free(&frames);
}

int main(int argc, char **argv) {
    rng random = {1};
    exit_unless(argc == 2, "without a folder, nothing");
    folder = argv[1];
    write_stills("photo", paint_picture(&random, PAINT_PHOTO, WIDTH - 1, HEIGHT - 1));
    write_stills("cutout", paint_picture(&random, PAINT_CUTOUT, WIDTH, HEIGHT));
    write_stills("text", paint_picture(&random, PAINT_TEXT, WIDTH, HEIGHT));
    write_stills("palette", paint_colors(&random, 11, WIDTH, HEIGHT));
    for (int turn = 0; turn < 2 * CLIP_KINDS; turn++) {
        const clip_kind kind = (clip_kind)(turn / 2);
        const picture scene = paint_picture(&random, turn % 2 ? PAINT_CUTOUT : PAINT_PHOTO, WIDTH, HEIGHT);
        char name[32];
        snprintf(name, sizeof name, "%s-%s", clip_name(kind), turn % 2 ? "cutout" : "photo");
        write_animations(name, draw_clip(&random, kind, scene, FRAMES));
        free(scene.pixels);
    }
    return 0;
}

#include "clips.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#if HAVE_LIBWEBP
#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>
#endif

enum { SPRITES = 3 };

typedef struct sprite {
    int x, y, step_x, step_y, radius;
} sprite;

const char *clip_name(clip_kind kind) {
    static const char *const names[CLIP_KINDS] = {"sprites", "sticker", "fade", "curtain", "camera", "pan", "typing"};
    return names[kind];
}

size_t canvas_size(const clip *frames) {
    return (size_t)frames->width * (size_t)frames->height * 4;
}

void clip_add(clip *frames, const uint8_t *canvas, int duration_ms) {
    uint8_t **canvases = realloc(frames->canvases, (size_t)(frames->count + 1) * sizeof *canvases);
    int *durations = realloc(frames->durations, (size_t)(frames->count + 1) * sizeof *durations);
    if (!canvases || !durations) abort();
    canvases[frames->count] = memcpy(must_alloc(canvas_size(frames)), canvas, canvas_size(frames));
    durations[frames->count++] = duration_ms;
    frames->canvases = canvases;
    frames->durations = durations;
}

void clip_free(clip *frames) {
    for (int i = 0; i < frames->count; i++) free(frames->canvases[i]);
    free(frames->canvases);
    free(frames->durations);
    memset(frames, 0, sizeof *frames);
}

const uint8_t *canvas_at(const clip *frames, int64_t time_ms) {
    for (int i = 0; i < frames->count; i++) {
        time_ms -= frames->durations[i];
        if (time_ms < 0) return frames->canvases[i];
    }
    return NULL;
}

static int wrapped(int value, int size) {
    return (value % size + size) % size;
}

static uint8_t *pixel_at(picture canvas, int x, int y) {
    return canvas.pixels + 4 * (wrapped(y, canvas.height) * canvas.width + wrapped(x, canvas.width));
}

/* A disc that shows the scene's middle, with red and blue swapped. */
static void draw_sprite(picture canvas, picture scene, const sprite *disc, int is_soft) {
    for (int y = -disc->radius; y <= disc->radius; y++) {
        for (int x = -disc->radius; x <= disc->radius; x++) {
            const double depth = disc->radius + 0.5 - sqrt(x * x + y * y);
            if (depth <= 0 || disc->x + x < 0 || disc->x + x >= canvas.width || disc->y + y < 0 ||
                disc->y + y >= canvas.height)
                continue;
            const uint8_t *from = pixel_at(scene, scene.width / 2 + x, scene.height / 2 + y);
            uint8_t *to = pixel_at(canvas, disc->x + x, disc->y + y);
            for (int c = 0; c < 3; c++) to[c] = from[2 - c];
            to[3] = (uint8_t)(is_soft && depth < 3 ? depth * 85 : 255);
        }
    }
}

static void draw_patch(rng *random, picture canvas, int side, int first_channel) {
    const int left = rng_between(random, 0, canvas.width - 1), top = rng_between(random, 0, canvas.height - 1);
    const int values[] = {0, 0, 255, 255, rng_between(random, 0, 255)}, value = values[rng_between(random, 0, 4)];
    const uint32_t glyph = rng_next(random);
    for (int y = 0; y < side && top + y < canvas.height; y++) {
        for (int x = 0; x < side && left + x < canvas.width; x++) {
            if (first_channel || glyph >> (x / 2 + y / 2 * 5) % 32 & 1)
                memset(pixel_at(canvas, left + x, top + y) + first_channel, value, first_channel ? 1 : 3);
        }
    }
}

static void draw_ground(rng *random, clip_kind kind, picture canvas, picture scene, int index, int count) {
    const size_t size = (size_t)scene.width * (size_t)scene.height * 4;
    if (!index || kind == CLIP_SPRITES || kind == CLIP_CAMERA) memcpy(canvas.pixels, scene.pixels, size);
    if (kind == CLIP_STICKER) memset(canvas.pixels, 0, size);
    for (size_t i = 0; kind == CLIP_FADE && i < size; i++)
        if (i % 4 != 3) canvas.pixels[i] = (uint8_t)(scene.pixels[i] * (2 * count - index) / (2 * count));
    for (int y = 0; kind == CLIP_PAN && y < scene.height; y++)
        for (int x = 0; x < scene.width; x++)
            memcpy(pixel_at(canvas, x, y), pixel_at(scene, x + 3 * index, y + index), 4);
    for (int marks = rng_between(random, 0, 2); marks && (kind == CLIP_TYPING || kind == CLIP_CURTAIN); marks--) {
        draw_patch(random, canvas, 10, 0);
        if (kind == CLIP_CURTAIN) draw_patch(random, canvas, 1 + scene.width / 3, 3);
    }
}

clip draw_clip(rng *random, clip_kind kind, picture scene, int count) {
    clip frames = {scene.width, scene.height, 0, NULL, NULL};
    const picture canvas = {must_alloc(canvas_size(&frames)), scene.width, scene.height};
    const int has_sprites = kind == CLIP_SPRITES || kind == CLIP_STICKER || kind == CLIP_CAMERA;
    sprite discs[SPRITES];
    for (sprite *disc = discs; disc < discs + SPRITES; disc++) {
        disc->x = rng_between(random, 0, scene.width - 1);
        disc->y = rng_between(random, 0, scene.height - 1);
        disc->step_x = rng_between(random, -5, 5);
        disc->step_y = rng_between(random, -5, 5);
        disc->radius = rng_between(random, scene.height / 12, scene.height / 5);
    }
    for (int index = 0; index < count; index++) {
        draw_ground(random, kind, canvas, scene, index, count);
        for (sprite *disc = discs; has_sprites && disc < discs + SPRITES; disc++) {
            draw_sprite(canvas, scene, disc, kind == CLIP_STICKER);
            disc->x = wrapped(disc->x + disc->step_x, scene.width);
            disc->y = wrapped(disc->y + disc->step_y, scene.height);
        }
        for (size_t i = 0; kind == CLIP_CAMERA && i < canvas_size(&frames); i += 4) {
            const int noise = rng_between(random, -2, 2) + rng_between(random, -1, 1);
            for (uint8_t *value = canvas.pixels + i; value < canvas.pixels + i + 3; value++)
                if (*value + noise >= 0 && *value + noise <= 255) *value = (uint8_t)(*value + noise);
        }
        clip_add(&frames, canvas.pixels, rng_between(random, 20, 60));
    }
    free(canvas.pixels);
    return frames;
}

const webpx_error *record_with_webpx(const clip *frames, const webpx_encode_options *options,
                                     const webpx_anim_options *anim_options, webpx_buffer *out) {
    webpx_anim_encoder *encoder;
    const webpx_error *error = webpx_anim_encoder_open(frames->width, frames->height, options, anim_options, &encoder);
    memset(out, 0, sizeof *out);
    for (int i = 0; i < frames->count && !error; i++)
        error = webpx_anim_encoder_add(encoder, frames->canvases[i], frames->durations[i]);
    if (!error) error = webpx_anim_encoder_finish(encoder, out);
    webpx_anim_encoder_close(encoder);
    return error;
}

#if HAVE_LIBWEBP

static clip play_on_the_chosen_path(const uint8_t *file, size_t size) {
    const WebPData data = {file, size};
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&data, NULL);
    WebPAnimInfo info;
    clip frames = {0, 0, 0, NULL, NULL};
    if (!decoder || !WebPAnimDecoderGetInfo(decoder, &info)) return frames;
    frames.width = (int)info.canvas_width;
    frames.height = (int)info.canvas_height;
    for (int start = 0, end = 0; WebPAnimDecoderHasMoreFrames(decoder); start = end) {
        uint8_t *canvas;
        if (!WebPAnimDecoderGetNext(decoder, &canvas, &end)) {
            clip_free(&frames);
            break;
        }
        clip_add(&frames, canvas, end - start);
    }
    WebPAnimDecoderDelete(decoder);
    return frames;
}

/* libwebp's own paths disagree on the extreme coefficients of random files, so this takes its portable C. */
clip play_with_libwebp(const uint8_t *file, size_t size) {
    extern int (*VP8GetCPUInfo)(int feature);
    int (*const vector_path)(int) = VP8GetCPUInfo;
    VP8GetCPUInfo = NULL;
    const clip frames = play_on_the_chosen_path(file, size);
    VP8GetCPUInfo = vector_path;
    return frames;
}

blob record_with_libwebp(const clip *frames, int is_lossless) {
    WebPAnimEncoder *encoder = WebPAnimEncoderNew(frames->width, frames->height, NULL);
    WebPConfig config;
    WebPPicture canvas;
    WebPData data;
    int time = 0;
    if (!encoder || !WebPConfigInit(&config) || !WebPPictureInit(&canvas)) abort();
    config.lossless = is_lossless;
    canvas.use_argb = 1;
    canvas.width = frames->width;
    canvas.height = frames->height;
    for (int i = 0; i < frames->count; time += frames->durations[i++]) {
        if (!WebPPictureImportRGBA(&canvas, frames->canvases[i], 4 * frames->width) ||
            !WebPAnimEncoderAdd(encoder, &canvas, time, &config))
            abort();
    }
    if (!WebPAnimEncoderAdd(encoder, NULL, time, NULL) || !WebPAnimEncoderAssemble(encoder, &data)) abort();
    const blob file = {memcpy(must_alloc(data.size), data.bytes, data.size), data.size};
    WebPDataClear(&data);
    WebPPictureFree(&canvas);
    WebPAnimEncoderDelete(encoder);
    return file;
}

#else

clip play_with_libwebp(const uint8_t *file, size_t size) {
    const clip none = {0, 0, 0, NULL, NULL};
    (void)file, (void)size;
    return none;
}

blob record_with_libwebp(const clip *frames, int is_lossless) {
    const blob none = {NULL, 0};
    (void)frames, (void)is_lossless;
    return none;
}

#endif

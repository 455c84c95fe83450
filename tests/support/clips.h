/* Animations as lists of whole canvases: seeded ones, and what libwebp makes of a file. */
#ifndef TESTS_CLIPS_H
#define TESTS_CLIPS_H

#include "../../src/api.h"
#include "files.h"
#include "random.h"

typedef struct clip {
    int width, height, count;
    uint8_t **canvases; /* packed RGBA */
    int *durations;
} clip;

typedef enum clip_kind {
    CLIP_SPRITES, /* opaque discs cross the scene */
    CLIP_STICKER, /* soft-edged ones cross a transparent canvas */
    CLIP_FADE,    /* the scene darkens to a half */
    CLIP_CURTAIN, /* patches of transparency come and go, over colour that changes too */
    CLIP_CAMERA,  /* sprites, with fresh noise over everything */
    CLIP_PAN,     /* the scene scrolls */
    CLIP_TYPING,  /* small marks appear far apart, with pauses */
    CLIP_KINDS
} clip_kind;

const char *clip_name(clip_kind kind);

/* The canvases have the scene's size. */
clip draw_clip(rng *random, clip_kind kind, picture scene, int count);

size_t canvas_size(const clip *frames);
void clip_add(clip *frames, const uint8_t *canvas, int duration_ms);
void clip_free(clip *frames);

/* By WebPAnimDecoder; the count is 0 if it refuses the file. */
clip play_with_libwebp(const uint8_t *file, size_t size);

/* By WebPAnimEncoder with its defaults. */
blob record_with_libwebp(const clip *frames, int is_lossless);

const webpx_error *record_with_webpx(const clip *frames, const webpx_encode_options *options,
                                     const webpx_anim_options *anim_options, webpx_buffer *out);

/* The canvas that is shown at this time, or NULL after the end. */
const uint8_t *canvas_at(const clip *frames, int64_t time_ms);

#endif

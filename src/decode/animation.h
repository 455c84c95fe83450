/* The entry points that step through an animation, compositing each frame on a canvas. */
#ifndef WEBPXI_DECODE_ANIMATION_H
#define WEBPXI_DECODE_ANIMATION_H

#include "../output/parts.h"
#include "blend.h"
#include "open.h"
#include "picture.h"
#include "recycler.h"

struct webpx_anim {
    webpx_decode_options options;
    webpxi_memory memory;
    webpxi_recycler recycler;
    webpxi_frame_finder start, finder;
    webpxi_output shown;  /* in the caller's format */
    webpxi_output canvas; /* the same pixels, or BGRA of its own */
    webpx_rect disposed;  /* the last frame's area if it is to be cleared, else empty */
    int canvas_is_clear;  /* once that has been */
};

static inline webpx_rect webpxi_whole_canvas(const webpx_anim *anim) {
    const webpx_rect whole = {0, 0, anim->shown.image.width, anim->shown.image.height};
    return whole;
}

/* A caller's dst is never the canvas, so the caller may draw on it between frames. */
static inline const webpx_error *webpxi_anim_make_canvas(webpx_anim *anim, const webpx_info *info) {
    const webpx_format format = anim->options.format;
    webpx_decode_options own = *webpxi_decode_options_or_defaults(NULL);
    WEBPXI_TRY(webpxi_output_open(&anim->shown, info->width, info->height, 1, &anim->options, &anim->memory));
    anim->canvas = anim->shown;
    if (!info->is_animated || (!anim->options.dst && (format == WEBPX_RGBA || format == WEBPX_BGRA))) return NULL;
    own.format = WEBPX_BGRA;
    own.premultiply = anim->shown.premultiply;
    own.plain_upsampling = anim->options.plain_upsampling;
    own.max_pixels = anim->options.max_pixels;
    anim->shown.premultiply = 0;
    return webpxi_output_open(&anim->canvas, info->width, info->height, 1, &own, &anim->memory);
}

WEBPX_API void webpx_anim_rewind(webpx_anim *anim) {
    if (!anim) return;
    anim->finder = anim->start;
    anim->disposed = webpxi_whole_canvas(anim);
    anim->canvas_is_clear = 1;
}

WEBPX_API void webpx_anim_close(webpx_anim *anim) {
    if (!anim) return;
    webpxi_memory memory = anim->memory;
    if (anim->canvas.image.pixels != anim->shown.image.pixels)
        webpxi_allocator_free(&memory.allocator, anim->canvas.image.private_block);
    webpxi_allocator_free(&memory.allocator, anim->shown.image.private_block);
    webpxi_memory_release(&memory);
}

WEBPX_API const webpx_error *webpx_anim_open(const void *file, size_t size, const webpx_decode_options *options,
                                             webpx_anim **out) {
    webpxi_frame_finder finder;
    webpxi_coded_frame first;
    webpx_info info;
    webpxi_memory memory;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    options = webpxi_decode_options_or_defaults(options);
    WEBPXI_TRY(webpxi_open_file(file, size, options, &finder, &first, &info));
    if (options->format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a webpx_frame has no YUV planes; use webpx_decode");
    webpxi_memory_init(&memory, &options->allocator, options->max_memory);
    webpx_anim *anim = (webpx_anim *)webpxi_alloc_zeroed(&memory, sizeof *anim);
    if (!anim) return webpxi_memory_error(&memory);
    anim->options = *options;
    anim->memory = memory;
    anim->recycler.memory = &anim->memory;
    anim->start = finder;
    const webpx_error *error = webpxi_anim_make_canvas(anim, &info);
    if (error) {
        webpx_anim_close(anim);
        return error;
    }
    webpx_anim_rewind(anim);
    *out = anim;
    return NULL;
}

static inline const webpx_error *webpxi_anim_decode(webpx_anim *anim, const webpxi_coded_frame *frame,
                                                    webpxi_output *output) {
    webpxi_memory memory;
    webpxi_recycler_lend(&anim->recycler, &memory);
    return webpxi_decode_frame(frame, &anim->options, &memory, output);
}

/* Blending is inexact even over cleared pixels, and libwebp copies where the last frame was disposed. */
static inline void webpxi_anim_lay_row(const webpx_anim *anim, const uint8_t *from, webpx_rect area, int y,
                                       int blends) {
    const webpx_rect *disposed = &anim->disposed;
    uint8_t *to = webpxi_output_row(&anim->canvas, y) + (ptrdiff_t)4 * area.x;
    int first = 0, end = blends ? 0 : area.width;
    if (blends && y >= disposed->y && y < disposed->y + disposed->height) {
        first = webpxi_clamp(disposed->x - area.x, 0, area.width);
        end = webpxi_clamp(disposed->x + disposed->width - area.x, 0, area.width);
    }
    webpxi_blend_row(from, to, first, anim->canvas.premultiply);
    memcpy(to + 4 * first, from + 4 * first, 4 * (size_t)(end - first));
    webpxi_blend_row(from + 4 * end, to + 4 * end, area.width - end, anim->canvas.premultiply);
}

/* Decodes beside the canvas, then lays the rows that came out over it. */
static inline const webpx_error *webpxi_anim_overlay(webpx_anim *anim, const webpxi_coded_frame *frame, int blends,
                                                     webpxi_output *part) {
    const webpx_rect area = frame->area;
    part->flip = 0;
    part->image.stride = (ptrdiff_t)4 * area.width;
    part->image.pixels = (uint8_t *)webpxi_recycler_alloc(&anim->recycler, (size_t)(part->image.stride * area.height));
    if (!part->image.pixels) return webpxi_memory_error(&anim->memory);
    const webpx_error *error = webpxi_anim_decode(anim, frame, part);
    for (int y = 0; y < part->image.valid_rows && !error; y++)
        webpxi_anim_lay_row(anim, webpxi_output_row(part, y), area, area.y + y, blends);
    webpxi_recycler_free(&anim->recycler, part->image.pixels);
    return error;
}

static inline void webpxi_anim_show(const webpx_anim *anim, webpx_rect area) {
    const webpxi_output from = webpxi_output_part(&anim->canvas, area), to = webpxi_output_part(&anim->shown, area);
    const int pixel_size = webpxi_bytes_per_pixel(to.image.format);
    uint32_t bgra[WEBPXI_OUTPUT_PIECE];
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x += WEBPXI_OUTPUT_PIECE) {
            const int count = WEBPXI_MIN(area.width - x, (int)WEBPXI_OUTPUT_PIECE);
            memcpy(bgra, webpxi_output_row(&from, y) + 4 * x, 4 * (size_t)count);
            webpxi_output_convert_bgra(&to, bgra, webpxi_output_row(&to, y) + x * pixel_size, count);
        }
    }
}

/* Touches only the last frame's area and this one's, so small frames on a huge canvas are cheap.
   After an error it can be tried again. */
static inline const webpx_error *webpxi_anim_draw(webpx_anim *anim, const webpxi_coded_frame *frame, int *valid_rows) {
    const webpx_rect whole = webpxi_whole_canvas(anim);
    const int fills = frame->area.width == whole.width && frame->area.height == whole.height;
    const int is_key = anim->canvas_is_clear || (fills && !(frame->has_alpha && frame->blends));
    /* A lossless frame may hold alpha that it does not declare. */
    const int blends = !is_key && frame->blends && (frame->has_alpha || frame->is_lossless);
    const webpxi_output disposed = webpxi_output_part(&anim->canvas, anim->disposed);
    webpxi_output part = webpxi_output_part(&anim->canvas, frame->area);
    if (blends || !fills || !frame->is_whole) webpxi_output_clear(&disposed);
    if (blends || (!frame->is_whole && anim->start.info.is_animated)) {
        WEBPXI_TRY(webpxi_anim_overlay(anim, frame, blends, &part));
    } else {
        WEBPXI_TRY(webpxi_anim_decode(anim, frame, &part));
        webpxi_output_clear_missing_rows(&part);
    }
    if (anim->canvas.image.pixels != anim->shown.image.pixels) {
        if (!anim->options.dst && !fills) webpxi_anim_show(anim, anim->disposed);
        webpxi_anim_show(anim, anim->options.dst ? whole : frame->area);
    }
    *valid_rows = webpxi_valid_canvas_rows(frame, part.image.valid_rows, whole.height);
    anim->disposed = frame->area;
    if (!frame->is_disposed) anim->disposed.height = 0;
    anim->canvas_is_clear = frame->is_disposed && (fills || is_key);
    return NULL;
}

WEBPX_API const webpx_error *webpx_anim_next(webpx_anim *anim, webpx_frame *out) {
    webpxi_coded_frame frame;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!anim) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "anim is NULL");
    webpxi_frame_finder finder = anim->finder;
    /* Opening has found every fault but a cut that is allowed. */
    if (webpxi_find_frame(&finder, &frame) || !frame.picture.data) WEBPXI_FAIL(WEBPX_END, "there are no more frames");
    const webpx_error *error = webpxi_anim_draw(anim, &frame, &out->valid_rows);
    if (error && error->code == WEBPX_OUT_OF_MEMORY) return webpxi_memory_error(&anim->memory);
    WEBPXI_TRY(error);
    anim->finder = finder;
    out->pixels = anim->shown.image.pixels;
    out->width = anim->shown.image.width;
    out->height = anim->shown.image.height;
    out->stride = anim->shown.image.stride;
    out->duration_ms = frame.duration_ms;
    return NULL;
}

#endif

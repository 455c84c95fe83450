/* The rules by which an animation's frames are composited. Rectangles are in the file's coordinates, though the canvas
   holds only the crop. */
#ifndef WEBPXI_DECODE_CANVAS_H
#define WEBPXI_DECODE_CANVAS_H

#include "../base/thread_pool.h"
#include "../container/frames.h"
#include "../output/sink.h"

typedef struct webpxi_canvas {
    webpxi_output *output; /* RGBA or BGRA */
    webpxi_view view;      /* crops, but does not scale */
    webpx_rect painted;    /* outside this, it is transparent black */
    webpx_rect disposed;   /* the last frame's area if that is to be cleared, else empty */
    int starts_clear;      /* the next frame is drawn on a cleared canvas */
} webpxi_canvas;

/* A lossless frame may hold alpha that it does not declare. */
static inline int webpxi_frame_is_blended(const webpxi_coded_frame *frame) {
    return frame->blends && (frame->has_alpha || frame->is_lossless) && !frame->is_key;
}

/* What must be cleared before the frame is drawn: nothing, if it is sure to overwrite all that. */
static inline webpx_rect webpxi_canvas_to_clear(const webpxi_canvas *canvas, const webpxi_coded_frame *frame,
                                                int has_all_bytes) {
    const webpx_rect stale =
        webpxi_rect_intersection(canvas->starts_clear ? canvas->painted : canvas->disposed, canvas->view.crop);
    const webpx_rect covered = webpxi_rect_intersection(stale, frame->area);
    /* A blended frame, too, is copied where the last one was disposed. */
    return has_all_bytes && covered.width == stale.width && covered.height == stale.height ? webpxi_rect_of(0, 0, 0, 0)
                                                                                           : stale;
}

/* Blending is inexact even over cleared pixels, and libwebp copies where the last frame was disposed. */
static inline webpxi_placement webpxi_place_on_canvas(const webpxi_canvas *canvas, const webpxi_coded_frame *frame) {
    const webpxi_placement placement = {canvas->output,
                                        &canvas->view,
                                        frame->area,
                                        webpxi_view_image_of(&canvas->view, frame->area),
                                        0,
                                        webpxi_frame_is_blended(frame),
                                        webpxi_view_image_of(&canvas->view, canvas->disposed),
                                        0};
    return placement;
}

typedef struct webpxi_composition {
    webpxi_placement placement;
    webpxi_blend_kernels kernels;
    const uint8_t *pixels;
    int band_rows;
} webpxi_composition;

static const webpx_error *webpxi_composite_band(void *state, int band, int worker) {
    const webpxi_composition *work = (const webpxi_composition *)state;
    const webpx_rect window = work->placement.window;
    const size_t row_size = 4 * (size_t)window.width;
    (void)worker;
    for (int y = band * work->band_rows; y < WEBPXI_MIN((band + 1) * work->band_rows, window.height); y++) {
        const uint8_t *row = work->pixels + (size_t)y * row_size;
        if (work->placement.blends) {
            webpxi_blend_row(&work->placement, &work->kernels, row, window.y + y);
        } else {
            memcpy(webpxi_output_pixel(work->placement.output, window.x, window.y + y), row, row_size);
        }
    }
    return NULL;
}

/* Draws a frame that is decoded already, into memory of the canvas's size. If it replaces the canvas, the two trade. */
static inline void webpxi_composite(const webpxi_canvas *canvas, const webpxi_coded_frame *frame, uint8_t **pixels,
                                    webpxi_thread_pool *pool) {
    enum { WEBPXI_COMPOSITED_BAND = 1 << 15 };
    const webpxi_progress silent = webpxi_progress_of(NULL, NULL);
    webpx_image *image = &canvas->output->image;
    webpxi_composition work = {webpxi_place_on_canvas(canvas, frame), {NULL}, *pixels, 0};
    const webpx_rect window = work.placement.window;
    if (!work.placement.blends && !canvas->output->flip && image->stride == 4 * (ptrdiff_t)window.width &&
        window.height == image->height) {
        uint8_t *const former = image->pixels;
        image->pixels = *pixels;
        *pixels = former;
        return;
    }
    webpxi_blend_kernels_init(&work.kernels, webpxi_cpu_level());
    work.band_rows = WEBPXI_COMPOSITED_BAND / window.width + 1;
    webpxi_parallel_for(pool, pool->threads, (window.height - 1) / work.band_rows + 1, webpxi_composite_band, &work,
                        &silent);
}

static inline void webpxi_canvas_pass_frame(webpxi_canvas *canvas, const webpxi_coded_frame *frame) {
    if (canvas->starts_clear) canvas->painted = frame->area;
    canvas->disposed = frame->is_disposed ? frame->area : webpxi_rect_of(0, 0, 0, 0);
    canvas->starts_clear = frame->leaves_clear;
}

#endif

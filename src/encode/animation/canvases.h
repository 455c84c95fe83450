/* The canvases that an animation encoder keeps, and the rectangles in which they differ. */
#ifndef WEBPXI_ANIMATION_CANVASES_H
#define WEBPXI_ANIMATION_CANVASES_H

#include "../../base/progress.h"
#include "../../base/rectangle.h"
#include "../../input/input.h"

/* All are packed ARGB. Colour under alpha 0 is black, unless it is to be kept. */
typedef struct webpxi_canvases {
    int width, height, keeps_hidden_color;
    uint32_t *wanted;    /* the caller's latest */
    uint32_t *reference; /* each pixel as it was wanted when a frame last drew it, unless it is part of a trail */
    uint32_t *shown;     /* what a decoder made of that; NULL if no frame is lossy */
    uint32_t *frame;     /* the picture for the codec, or its two planes of indices, packed at its own width */
    uint32_t *row;
    int is_opaque;        /* `wanted` is */
    webpx_rect pending;   /* outside this, `wanted` equals `reference` */
    webpx_rect last_area; /* of the last frame, which disposal would clear */
    webpxi_progress progress;
    int unreported;
} webpxi_canvases;

/* One way to get from `reference` to `wanted`. */
typedef struct webpxi_frame_plan {
    webpx_rect area;
    int disposes_of_last, blends;
    uint64_t cost; /* estimated, in bytes */
} webpxi_frame_plan;

/* Lets the caller cancel a pass over rows. */
WEBPXI_NOINLINE const webpx_error *webpxi_count_work(webpxi_canvases *canvases, int pixels) {
    canvases->unreported += pixels;
    if (canvases->unreported < WEBPXI_PIXELS_PER_REPORT) return NULL;
    canvases->unreported = 0;
    return webpxi_progress_report(&canvases->progress, 0, 1);
}

static inline size_t webpxi_canvas_place(const webpxi_canvases *canvases, int x, int y) {
    return (size_t)y * (size_t)canvases->width + (size_t)x;
}

static inline size_t webpxi_argb_size(int pixels) {
    return (size_t)pixels * sizeof(uint32_t);
}

/* Grows `bounds` to hold the pixels in which two rows differ, and says whether any does. `a` and `b` start at x. */
WEBPXI_NOINLINE int webpxi_bound_difference(webpx_rect *bounds, const uint32_t *a, const uint32_t *b, int x, int y,
                                            int count) {
    if (!memcmp(a, b, webpxi_argb_size(count))) return 0;
    /* Columns that are inside already need no look. */
    const int left = bounds->width ? WEBPXI_MIN(bounds->x - x, count - 1) : count;
    int first = 0, end = count;
    while (first < left && a[first] == b[first]) first++;
    const int right = WEBPXI_MAX(bounds->width ? bounds->x + bounds->width - x : 0, first + 1);
    while (end > right && a[end - 1] == b[end - 1]) end--;
    *bounds = webpxi_rect_union(*bounds, webpxi_rect_of(x + first, y, end - first, 1));
    return 1;
}

/* Reads the caller's canvas into `wanted`, which holds nothing yet if `is_fresh`. */
static inline const webpx_error *webpxi_take_canvas(webpxi_canvases *canvases, const webpxi_input *input, int is_fresh,
                                                    int *has_changed) {
    const int width = canvases->width, steps = canvases->keeps_hidden_color ? 0 : WEBPXI_INPUT_CLEAR_HIDDEN;
    *has_changed = is_fresh;
    canvases->is_opaque = 1;
    for (int y = 0; y < canvases->height; y++) {
        uint32_t *const wanted = canvases->wanted + webpxi_canvas_place(canvases, 0, y);
        canvases->is_opaque &= webpxi_input_row(input, y, is_fresh ? wanted : canvases->row, steps);
        if (!is_fresh && webpxi_bound_difference(&canvases->pending, canvases->row, wanted, 0, y, width)) {
            memcpy(wanted, canvases->row, webpxi_argb_size(width));
            *has_changed = 1;
        }
        WEBPXI_TRY(webpxi_count_work(canvases, width));
    }
    return NULL;
}

/* The part of row y of `reference` that a frame would be laid over: after disposal, if its plan has that. */
WEBPXI_NOINLINE const uint32_t *webpxi_row_beneath(const webpxi_canvases *canvases, const webpxi_frame_plan *plan,
                                                   int y) {
    const webpx_rect area = plan->area;
    const uint32_t *reference = canvases->reference + webpxi_canvas_place(canvases, area.x, y);
    const webpx_rect cleared = webpxi_rect_intersection(canvases->last_area, webpxi_rect_of(area.x, y, area.width, 1));
    if (!plan->disposes_of_last || !cleared.width) return reference;
    memcpy(canvases->row, reference, webpxi_argb_size(area.width));
    memset(canvases->row + (cleared.x - area.x), 0, webpxi_argb_size(cleared.width));
    return canvases->row;
}

WEBPXI_BEGIN_COMPACT

/* A frame's offsets are even, and it has at least one pixel. */
static inline webpx_rect webpxi_frame_area_around(webpx_rect bounds) {
    if (!bounds.width) return webpxi_rect_of(0, 0, 1, 1);
    return webpxi_rect_union(bounds, webpxi_rect_of(bounds.x & ~1, bounds.y & ~1, 1, 1));
}

/* Starts a plan with the smallest area that holds every difference. */
WEBPXI_NOINLINE const webpx_error *webpxi_find_changed_area(webpxi_canvases *canvases, int disposes_of_last,
                                                            webpxi_frame_plan *plan) {
    const webpx_rect search =
        disposes_of_last ? webpxi_rect_union(canvases->pending, canvases->last_area) : canvases->pending;
    webpx_rect bounds = {0, 0, 0, 0};
    memset(plan, 0, sizeof *plan);
    plan->area = search;
    plan->disposes_of_last = disposes_of_last;
    for (int y = search.y; y < search.y + search.height; y++) {
        webpxi_bound_difference(&bounds, canvases->wanted + webpxi_canvas_place(canvases, search.x, y),
                                webpxi_row_beneath(canvases, plan, y), search.x, y, search.width);
        WEBPXI_TRY(webpxi_count_work(canvases, search.width));
    }
    if (!disposes_of_last) canvases->pending = bounds;
    plan->area = webpxi_frame_area_around(bounds);
    return NULL;
}

/* Disposal can only help a canvas that has transparency. */
static inline int webpxi_disposal_choices(const webpxi_canvases *canvases) {
    return canvases->is_opaque ? 1 : 2;
}

/* A frame that does not blend is read where it lies. */
static inline webpxi_input webpxi_frame_input(const webpxi_canvases *canvases, const webpxi_frame_plan *plan) {
    const webpx_rect area = plan->area;
    const uint32_t *const pixels =
        plan->blends ? canvases->frame : canvases->wanted + webpxi_canvas_place(canvases, area.x, area.y);
    const size_t stride = webpxi_argb_size(plan->blends ? area.width : canvases->width);
    return webpxi_input_of_argb(pixels, area.width, area.height, (ptrdiff_t)stride);
}

static inline const webpx_error *webpxi_dispose_of_last(webpxi_canvases *canvases) {
    const webpx_rect area = canvases->last_area;
    for (int y = area.y; y < area.y + area.height; y++) {
        const size_t place = webpxi_canvas_place(canvases, area.x, y);
        memset(canvases->reference + place, 0, webpxi_argb_size(area.width));
        if (canvases->shown) memset(canvases->shown + place, 0, webpxi_argb_size(area.width));
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    canvases->pending = webpxi_rect_union(canvases->pending, area);
    return NULL;
}

WEBPXI_END_COMPACT

#endif

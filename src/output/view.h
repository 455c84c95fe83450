/* The geometry of a crop and a scale: which source pixels make each output pixel, and with what weights. */
#ifndef WEBPXI_OUTPUT_VIEW_H
#define WEBPXI_OUTPUT_VIEW_H

#include "../base/rectangle.h"
#include "../base/scaled_size.h"

WEBPXI_BEGIN_COMPACT

/* Each output pixel is the average of a box of source pixels. When shrinking, the boxes tile the source. When
   enlarging, each is one source pixel wide and centred on its output pixel, which is bilinear interpolation.
   A box of 2^15 pixels or more, longer than any still picture, has weight for only every so many of them.
   With Lanczos, a box reaches three pixels of the coarser grid each way, and lanczos.h has its weights. */
typedef struct webpxi_axis {
    int source, scaled; /* lengths in pixels */
    uint64_t unit;      /* the weight of a whole source pixel, a power of two with 16 fraction bits */
    int total;          /* the weight of a box, from 2^14 to below 2^15 */
    int is_lanczos;     /* never where the lengths are equal */
} webpxi_axis;

enum { WEBPXI_LANCZOS_LOBES = 3 };

typedef struct webpxi_box {
    int first, end; /* the source pixels that it touches */
    int64_t start;  /* the weight of the source before it */
} webpxi_box;

static inline webpxi_axis webpxi_axis_of(int source, int scaled, int is_lanczos) {
    const uint64_t length = (uint64_t)WEBPXI_MAX(source, scaled);
    const uint64_t unit = 1u << (30 - webpxi_floor_log2((uint32_t)(length / (uint64_t)scaled)));
    const webpxi_axis axis = {source, scaled, unit, (int)(length * unit / (uint64_t)scaled >> 16),
                              is_lanczos && source != scaled};
    return axis;
}

static inline int webpxi_axis_enlarges(const webpxi_axis *axis) {
    return axis->source < axis->scaled;
}

/* No box has more source pixels. */
WEBPXI_NOINLINE int webpxi_widest_box(const webpxi_axis *axis) {
    const int64_t span = 2 * WEBPXI_LANCZOS_LOBES * (int64_t)WEBPXI_MAX(axis->source, axis->scaled);
    if (axis->is_lanczos) return (int)WEBPXI_MIN((span - 1) / axis->scaled + 1, axis->source);
    return axis->source / axis->scaled + (axis->source % axis->scaled ? 2 : 0);
}

/* Positions are counted in source pixels times `step`, which makes them whole numbers. */
WEBPXI_NOINLINE webpxi_box webpxi_box_at(const webpxi_axis *axis, int pixel) {
    const int64_t source = axis->source, step = 2 * (int64_t)axis->scaled, length = WEBPXI_MAX(2 * source, step);
    int64_t start = 2 * source * pixel;
    if (axis->is_lanczos) {
        const int64_t centre = start + source, reach = WEBPXI_LANCZOS_LOBES * length;
        const int64_t nearest = centre / step, past = centre % step + axis->scaled;
        const webpxi_box wide = {(int)WEBPXI_MAX(nearest - (reach - past + step - 1) / step, 0),
                                 (int)WEBPXI_MIN(nearest + (reach + past - 1) / step, source), 0};
        return wide;
    }
    if (source < axis->scaled) start = WEBPXI_MIN(WEBPXI_MAX(start + source - axis->scaled, 0), step * (source - 1));
    const int64_t first = start / step, unit = (int64_t)axis->unit;
    const webpxi_box box = {(int)first, (int)((start + length - 1) / step + 1),
                            (first * unit + start % step * unit / step) >> 16};
    return box;
}

static inline int webpxi_box_weight(const webpxi_axis *axis, const webpxi_box *box, int source_pixel) {
    const uint64_t before = (uint64_t)source_pixel * axis->unit;
    const int64_t from = WEBPXI_MAX((int64_t)(before >> 16), box->start);
    const int64_t to = WEBPXI_MIN((int64_t)((before + axis->unit) >> 16), box->start + axis->total);
    return to > from ? (int)(to - from) : 0;
}

/* How many output pixels are made only from, or else at all from, the first `count` source pixels. */
WEBPXI_NOINLINE int webpxi_axis_count(const webpxi_axis *axis, int count, int only) {
    int low = 0, high = axis->scaled;
    if (axis->source == axis->scaled) return count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        const webpxi_box box = webpxi_box_at(axis, middle);
        if (only ? box.end <= count : box.first < count) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

typedef struct webpxi_view {
    webpx_rect crop;
    webpxi_axis across, down;
} webpxi_view;

WEBPXI_NOINLINE webpxi_view webpxi_view_of(webpx_rect crop, int scaled_width, int scaled_height, int is_lanczos) {
    const webpxi_view view = {crop, webpxi_axis_of(crop.width, scaled_width, is_lanczos),
                              webpxi_axis_of(crop.height, scaled_height, is_lanczos)};
    return view;
}

/* The view that the options ask for, of a picture of at least one pixel. */
WEBPXI_NOINLINE const webpx_error *webpxi_view_open(webpxi_view *view, int width, int height,
                                                    const webpx_decode_options *options) {
    webpx_rect crop = options->crop;
    int scaled_width = options->scaled_width, scaled_height = options->scaled_height;
    if ((crop.x | crop.y | crop.width | crop.height) < 0)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "a field of crop is negative");
    if (!crop.width) crop.width = WEBPXI_MAX(width - crop.x, 1);
    if (!crop.height) crop.height = WEBPXI_MAX(height - crop.y, 1);
    if (crop.width > width - crop.x || crop.height > height - crop.y)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the crop reaches outside the picture");
    WEBPXI_TRY(webpxi_scaled_size(crop.width, crop.height, &scaled_width, &scaled_height));
    if ((unsigned)options->filter > WEBPX_FILTER_LANCZOS) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the filter is unknown");
    *view = webpxi_view_of(crop, scaled_width, scaled_height, options->filter == WEBPX_FILTER_LANCZOS);
    return NULL;
}

static inline int webpxi_view_is_scaled(const webpxi_view *view) {
    return view->across.source != view->across.scaled || view->down.source != view->down.scaled;
}

static inline webpx_rect webpxi_view_whole(const webpxi_view *view) {
    return webpxi_rect_of(0, 0, view->across.scaled, view->down.scaled);
}

/* The part of the output that depends on this part of the source. */
WEBPXI_NOINLINE webpx_rect webpxi_view_image_of(const webpxi_view *view, webpx_rect source) {
    source = webpxi_rect_intersection(source, view->crop);
    if (!source.width) return source;
    const int left = source.x - view->crop.x, top = source.y - view->crop.y;
    const int x = webpxi_axis_count(&view->across, left, 1), y = webpxi_axis_count(&view->down, top, 1);
    return webpxi_rect_of(x, y, webpxi_axis_count(&view->across, left + source.width, 0) - x,
                          webpxi_axis_count(&view->down, top + source.height, 0) - y);
}

/* The part of the source that this part of the output, which is not empty, depends on. */
WEBPXI_NOINLINE webpx_rect webpxi_view_source_of(const webpxi_view *view, webpx_rect part) {
    const int x = webpxi_box_at(&view->across, part.x).first, y = webpxi_box_at(&view->down, part.y).first;
    return webpxi_rect_of(view->crop.x + x, view->crop.y + y,
                          webpxi_box_at(&view->across, part.x + part.width - 1).end - x,
                          webpxi_box_at(&view->down, part.y + part.height - 1).end - y);
}

WEBPXI_END_COMPACT

#endif

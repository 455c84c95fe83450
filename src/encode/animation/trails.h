/* Finds what a moving thing has left behind. A lossy frame spreads an edge's colour into the pixels beside it, whose
   source may never change again. Such pixels are struck from the reference, so that the next frame draws them. */
#ifndef WEBPXI_ANIMATION_TRAILS_H
#define WEBPXI_ANIMATION_TRAILS_H

#include "../../dsp/cells/kernels.h"
#include "canvases.h"

enum {
    WEBPXI_TRAIL_LEVELS = 10,     /* an error on flat ground that passes this is a trail, */
    WEBPXI_TRAIL_STEP_SHARE = 11, /* or at the lowest qualities, one that passes the quantiser's step over this */
    WEBPXI_BLEED_REACH = 2,       /* of subsampled chroma, in pixels */
    WEBPXI_RINGING_REACH = 7      /* within a block */
};

static inline int webpxi_color_distance(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = WEBPXI_MAX(most, webpxi_abs(webpxi_argb_channel(a, shift) - webpxi_argb_channel(b, shift)));
    return most;
}

/* Whether an edge near the pixel, as the canvas now is, accounts for this much error. Then a new frame would have it
   too. Each ring around the pixel is sampled at eight places. */
WEBPXI_NOINLINE int webpxi_edge_explains(const webpxi_canvases *canvases, int x, int y, int error, int step) {
    const uint32_t middle = canvases->wanted[webpxi_canvas_place(canvases, x, y)];
    const int reach = error <= step ? WEBPXI_RINGING_REACH : WEBPXI_BLEED_REACH;
    for (int radius = 1; radius <= reach; radius += 1 + (radius > WEBPXI_BLEED_REACH)) {
        for (int i = 0; i < 9; i++) {
            const size_t place =
                webpxi_canvas_place(canvases, webpxi_clamp(x + (i % 3 - 1) * radius, 0, canvases->width - 1),
                                    webpxi_clamp(y + (i / 3 - 1) * radius, 0, canvases->height - 1));
            if (webpxi_color_distance(middle, canvases->wanted[place]) >> (radius > WEBPXI_BLEED_REACH) >= error)
                return 1;
        }
    }
    return 0;
}

/* Says whether it struck any pixel of the cell, by giving it another alpha. `step` is the quantiser's. */
WEBPXI_NOINLINE int webpxi_strike_trail(webpxi_canvases *canvases, const webpxi_cell_kernels *kernels, webpx_rect area,
                                        int step) {
    const size_t place = webpxi_canvas_place(canvases, area.x, area.y);
    const uint32_t *const wanted = canvases->wanted + place, *const shown = canvases->shown + place;
    const webpxi_canvas_cell cell = {wanted, shown, shown, canvases->width, canvases->width, area.width, area.height};
    const int tolerated = WEBPXI_MAX((int)WEBPXI_TRAIL_LEVELS, step / WEBPXI_TRAIL_STEP_SHARE);
    webpxi_cell_survey survey;
    int is_struck = 0;
    kernels->survey(&cell, &survey);
    for (int y = 0; survey.largest_move > tolerated && survey.visible && y < area.height; y++) {
        for (int x = 0, at = y * canvases->width; x < area.width; x++, at++) {
            const int alpha = (int)(wanted[at] >> 24);
            const int excess = (webpxi_color_distance(wanted[at], shown[at]) * (alpha + 1) >> 8) - tolerated;
            if (excess <= 0 || webpxi_edge_explains(canvases, area.x + x, area.y + y, excess, step)) continue;
            canvases->reference[place + (size_t)at] = alpha == 255 ? 0xfe000000u : WEBPXI_ARGB_BLACK;
            is_struck = 1;
        }
    }
    if (is_struck) canvases->pending = webpxi_rect_union(canvases->pending, area);
    return is_struck;
}

#endif

/* Plans a lossless frame: its disposal, and which unchanged pixels to make transparent. */
#ifndef WEBPXI_ANIMATION_LOSSLESS_FRAME_H
#define WEBPXI_ANIMATION_LOSSLESS_FRAME_H

#include "../../vp8l/encode/picture.h"
#include "canvases.h"

enum {
    /* Fewer unchanged pixels in a row are drawn all the same: a hole costs its edges, and spoils the prediction of the
       pixels around it. 8 to 16 did best on screen recordings and sprites. */
    WEBPXI_SHORTEST_HOLE = 8,
    /* An estimate takes one strip in up to 8, and about this many pixels or more. That came within 1% of coding every
       candidate in full, in a third of the time. */
    WEBPXI_ESTIMATE_STRIP_ROWS = 8,
    WEBPXI_ESTIMATE_PIXELS = 1 << 13,
    WEBPXI_ESTIMATE_MOST_STEP = 8
};

/* Draws row y of a frame that blends, and gives how many pixels it left transparent. Gives -1 if blending cannot make
   the row, since only opaque pixels blend exactly. */
WEBPXI_NOINLINE int webpxi_draw_lossless_row(const webpxi_canvases *canvases, const webpxi_frame_plan *plan, int y,
                                             uint32_t *to) {
    const uint32_t *const wanted = canvases->wanted + webpxi_canvas_place(canvases, plan->area.x, y);
    const uint32_t *const beneath = webpxi_row_beneath(canvases, plan, y);
    const int width = plan->area.width;
    int transparent = 0;
    for (int x = 0; x < width;) {
        const int start = x;
        while (x + 4 <= width && !memcmp(wanted + x, beneath + x, webpxi_argb_size(4))) x += 4;
        while (x < width && wanted[x] == beneath[x]) x++;
        if (start && x < width && x - start < WEBPXI_SHORTEST_HOLE) {
            for (int i = start; i < x; i++) to[i] = wanted[i] >= WEBPXI_ARGB_BLACK ? wanted[i] : 0;
        } else {
            memset(to + start, 0, webpxi_argb_size(x - start));
            transparent += x - start;
        }
        for (; x < width && wanted[x] != beneath[x]; x++) {
            if (wanted[x] < WEBPXI_ARGB_BLACK) return -1;
            to[x] = wanted[x];
        }
    }
    return transparent;
}

/* Draws one in `step` strips of the frame, one below the other. *rows is how many that makes, or 0 if the plan blends
   and that is impossible or leaves nothing out. */
WEBPXI_NOINLINE const webpx_error *webpxi_draw_lossless_frame(webpxi_canvases *canvases, const webpxi_frame_plan *plan,
                                                              int step, int *rows) {
    const webpx_rect area = plan->area;
    int count = 0, is_useful = !plan->blends;
    *rows = 0;
    for (int y = 0; y < area.height; y++) {
        const int is_taken = y / WEBPXI_ESTIMATE_STRIP_ROWS % step == step / 2;
        uint32_t *const to = canvases->frame + (size_t)count * (size_t)area.width;
        if (!plan->blends && is_taken)
            memcpy(to, canvases->wanted + webpxi_canvas_place(canvases, area.x, area.y + y),
                   webpxi_argb_size(area.width));
        /* A row that is not taken must still be checked, if it can have transparency. */
        if (plan->blends && (is_taken || !canvases->is_opaque)) {
            const int transparent = webpxi_draw_lossless_row(canvases, plan, area.y + y, to);
            if (transparent < 0) return NULL;
            is_useful |= transparent > 0;
        }
        count += is_taken;
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    *rows = is_useful ? count : 0;
    return NULL;
}

WEBPXI_BEGIN_COMPACT

static const webpx_error *webpxi_note_size(void *owner, size_t size, int has_alpha, uint8_t **room) {
    (void)has_alpha;
    *(uint64_t *)owner = size;
    *room = NULL;
    return NULL;
}

/* The estimate is the size of a sample at the first effort. */
WEBPXI_NOINLINE const webpx_error *webpxi_weigh_lossless_plan(webpxi_canvases *canvases, webpxi_vp8l_encoder *encoder,
                                                              webpxi_frame_plan plan, webpxi_frame_plan *best) {
    const webpx_rect area = plan.area;
    const int strips = area.height / WEBPXI_ESTIMATE_STRIP_ROWS,
              samples = area.width * area.height / WEBPXI_ESTIMATE_PIXELS;
    const int step = webpxi_clamp(WEBPXI_MIN(strips, samples), 1, WEBPXI_ESTIMATE_MOST_STEP);
    webpxi_vp8l_request request;
    int rows;
    WEBPXI_TRY(webpxi_draw_lossless_frame(canvases, &plan, step, &rows));
    if (!rows) return NULL;
    const webpxi_input sample = webpxi_input_of_argb(canvases->frame, area.width, rows, 0);
    memset(&request, 0, sizeof request);
    request.effort = 1;
    request.progress = canvases->progress;
    request.sink = webpxi_note_size;
    request.owner = &plan.cost;
    WEBPXI_TRY(webpxi_vp8l_encode_picture(encoder, &sample, &request));
    plan.cost = plan.cost * (uint32_t)area.height / (uint32_t)rows;
    if (plan.cost <= best->cost) *best = plan;
    return NULL;
}

/* A plan that has no rival is not estimated, unless `needs_cost`. */
static inline const webpx_error *webpxi_plan_lossless_frame(webpxi_canvases *canvases, webpxi_vp8l_encoder *encoder,
                                                            int needs_cost, webpxi_frame_plan *best) {
    const int choices = webpxi_disposal_choices(canvases);
    best->cost = UINT64_MAX;
    for (int disposes = 0; disposes < choices; disposes++) {
        webpxi_frame_plan plan;
        WEBPXI_TRY(webpxi_find_changed_area(canvases, disposes, &plan));
        plan.blends = 1;
        WEBPXI_TRY(webpxi_weigh_lossless_plan(canvases, encoder, plan, best));
        plan.blends = 0;
        if (choices == 1 && best->cost == UINT64_MAX && !needs_cost)
            *best = plan;
        else
            WEBPXI_TRY(webpxi_weigh_lossless_plan(canvases, encoder, plan, best));
    }
    return NULL;
}

/* After a lossless frame, all of its area is as wanted. A pixel that had not changed is taken to be left out. */
static inline const webpx_error *webpxi_show_lossless_frame(webpxi_canvases *canvases, const webpxi_frame_plan *plan) {
    const webpx_rect area = plan->area;
    for (int y = 0; y < area.height; y++) {
        const size_t place = webpxi_canvas_place(canvases, area.x, area.y + y);
        const uint32_t *const wanted = canvases->wanted + place;
        for (int x = 0; canvases->shown && x < area.width; x++)
            if (!plan->blends || wanted[x] != canvases->reference[place + (size_t)x])
                canvases->shown[place + (size_t)x] = wanted[x];
        memcpy(canvases->reference + place, wanted, webpxi_argb_size(area.width));
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    memset(&canvases->pending, 0, sizeof canvases->pending);
    return NULL;
}

WEBPXI_END_COMPACT

#endif

/* Plans a lossy frame. A cell of the canvas is drawn again only once what the decoder shows there is visibly further
   from what is wanted than when it was drawn. So errors cannot pile up, and still parts do not shimmer. */
#ifndef WEBPXI_ANIMATION_LOSSY_FRAME_H
#define WEBPXI_ANIMATION_LOSSY_FRAME_H

#include "../lossy_picture.h"
#include "trails.h"

/* The limits were found by a search for the smallest files at equal SSIMULACRA 2; docs/animation.md has the method. */
enum {
    /* A cell is drawn again if a colour has moved by this many 16ths of the quantiser's step, */
    WEBPXI_ANIM_MOST_MOVE = 8,
    /* or its mean has by this many 1024ths, */
    WEBPXI_ANIM_MOST_DRIFT = 32,
    /* or a pixel's squared error has grown on average by this many 1024ths of the step's square. */
    WEBPXI_ANIM_MOST_GROWTH = 16,
    /* Estimates, in bits: a flat cell; a difference of one step between neighbours; the most that detail takes; */
    WEBPXI_ANIM_CELL_BITS = 2,
    WEBPXI_ANIM_DETAIL_BITS = 4,
    WEBPXI_ANIM_MOST_DETAIL_BITS = 200,
    /* an alpha chunk, and each edge in it between a drawn cell and a kept one. */
    WEBPXI_ANIM_MASK_BITS = 192,
    WEBPXI_ANIM_MASK_EDGE_BITS = 8
};

/* `step` is the quantiser's. */
static inline int webpxi_cell_needs(const webpxi_cell_survey *cell, int step) {
    const int drift =
        WEBPXI_MAX(webpxi_abs(cell->drift[WEBPXI_BLUE]) / 2,
                   WEBPXI_MAX(webpxi_abs(cell->drift[WEBPXI_GREEN]), webpxi_abs(cell->drift[WEBPXI_RED])));
    const int is_drawn = cell->needs & WEBPXI_CELL_DRAWN || cell->largest_move * 16 > step * WEBPXI_ANIM_MOST_MOVE ||
                         cell->error_growth > cell->visible * (step * step * WEBPXI_ANIM_MOST_GROWTH / 16) / 64 ||
                         drift * 1024 > cell->visible * step * WEBPXI_ANIM_MOST_DRIFT;
    return is_drawn ? cell->needs | WEBPXI_CELL_DRAWN : 0;
}

/* Roughly the bits that a cell's coefficients take, from how green changes along two of its rows and columns. */
static inline int webpxi_cell_bits(const uint32_t *wanted, int stride, int width, int height, int step) {
    int detail = 0, is_visible = 0;
    for (int y = height / 4; y < height; y += 4) {
        const uint32_t *const row = wanted + y * stride, *const above = y ? row - stride : row;
        for (int x = 0; x < width; x++) {
            const int green = webpxi_argb_channel(row[x], 8);
            is_visible |= row[x] >> 24 != 0;
            detail += webpxi_abs(green - webpxi_argb_channel(row[x ? x - 1 : 0], 8)) +
                      webpxi_abs(green - webpxi_argb_channel(above[x], 8));
        }
    }
    return is_visible ? WEBPXI_ANIM_CELL_BITS +
                            WEBPXI_MIN(detail * WEBPXI_ANIM_DETAIL_BITS / step, (int)WEBPXI_ANIM_MOST_DETAIL_BITS)
                      : 0;
}

static inline int webpxi_cells_across(int pixels) {
    return (pixels + WEBPXI_ANIM_CELL - 1) / WEBPXI_ANIM_CELL;
}

/* Cells are counted from a corner of the changed area, so that they lie on the frame's blocks. */
typedef struct webpxi_lossy_plan {
    webpxi_frame_plan frame;
    webpx_rect grid;
    uint8_t *cells;
} webpxi_lossy_plan;

static inline uint8_t *webpxi_cell_at(const webpxi_lossy_plan *plan, int x, int y) {
    return plan->cells + (y - plan->grid.y) / WEBPXI_ANIM_CELL * webpxi_cells_across(plan->grid.width) +
           (x - plan->grid.x) / WEBPXI_ANIM_CELL;
}

typedef struct webpxi_lossy_planner {
    int step; /* the quantiser's */
    webpxi_cell_kernels kernels;
    uint32_t *beneath;          /* a row of cells, after disposal */
    webpxi_lossy_plan plans[2]; /* without disposal, and with */
} webpxi_lossy_planner;

/* Judges each cell, and narrows the plan to those that are drawn. */
static inline const webpx_error *webpxi_judge_cells(webpxi_canvases *canvases, const webpxi_lossy_planner *planner,
                                                    webpxi_lossy_plan *plan) {
    const webpx_rect grid = plan->grid = plan->frame.area;
    webpx_rect drawn = {0, 0, 0, 0};
    webpxi_canvas_cell cell;
    int needs = 0;
    cell.stride = canvases->width;
    cell.beneath_stride = plan->frame.disposes_of_last ? grid.width : canvases->width;
    for (int top = grid.y; top < grid.y + grid.height; top += WEBPXI_ANIM_CELL) {
        const size_t place = webpxi_canvas_place(canvases, grid.x, top);
        const uint32_t *const beneath = plan->frame.disposes_of_last ? planner->beneath : canvases->reference + place;
        uint8_t *flags = webpxi_cell_at(plan, grid.x, top);
        cell.height = WEBPXI_MIN(grid.y + grid.height - top, (int)WEBPXI_ANIM_CELL);
        for (int y = 0; plan->frame.disposes_of_last && y < cell.height; y++)
            memcpy(planner->beneath + y * grid.width, webpxi_row_beneath(canvases, &plan->frame, top + y),
                   webpxi_argb_size(grid.width));
        for (int x = 0; x < grid.width; x += WEBPXI_ANIM_CELL, flags++) {
            webpxi_cell_survey survey;
            cell.wanted = canvases->wanted + place + x;
            cell.beneath = beneath + x;
            cell.shown = canvases->shown + place + x;
            cell.width = WEBPXI_MIN(grid.width - x, (int)WEBPXI_ANIM_CELL);
            planner->kernels.survey(&cell, &survey);
            needs |= *flags = (uint8_t)webpxi_cell_needs(&survey, planner->step);
            if (*flags) drawn = webpxi_rect_union(drawn, webpxi_rect_of(grid.x + x, top, cell.width, cell.height));
        }
        WEBPXI_TRY(webpxi_count_work(canvases, grid.width * cell.height));
    }
    plan->frame.area = drawn;
    /* After disposal, a frame that blends would copy its hidden colour, which nothing codes. */
    plan->frame.blends =
        !(needs & WEBPXI_CELL_UNBLENDABLE) && !(plan->frame.disposes_of_last && canvases->keeps_hidden_color);
    return NULL;
}

/* A bit for each of three cells, from the one above that at x, y down, that is drawn. Any may lie outside the plan. */
static inline int webpxi_drawn_column(const webpxi_lossy_plan *plan, int x, int y) {
    const webpx_rect area = plan->frame.area;
    int bits = 0;
    for (int i = 0, top = y - WEBPXI_ANIM_CELL; i < 3 && x < area.x + area.width; i++, top += WEBPXI_ANIM_CELL)
        bits |= (top >= area.y && top < area.y + area.height && *webpxi_cell_at(plan, x, top)) << i;
    return bits;
}

/* Looks for trails in the cells around those that are drawn. Elsewhere, drawing again would do no better. */
static inline const webpx_error *webpxi_strike_trails(webpxi_canvases *canvases, const webpxi_lossy_planner *planner,
                                                      const webpxi_lossy_plan *plan, int *are_struck) {
    enum { WEBPXI_MIDDLE_OF_NINE = 1 << 4 };
    const webpx_rect area = plan->frame.area;
    const int right = area.x + area.width, bottom = area.y + area.height;
    const int end_x = WEBPXI_MIN(right + WEBPXI_ANIM_CELL, canvases->width),
              end_y = WEBPXI_MIN(bottom + WEBPXI_ANIM_CELL, canvases->height);
    for (int y = area.y - WEBPXI_ANIM_CELL; area.width && y < end_y; y += WEBPXI_ANIM_CELL) {
        const int top = WEBPXI_MAX(y, 0), height = WEBPXI_MIN(y + WEBPXI_ANIM_CELL, canvases->height) - top;
        for (int x = area.x - WEBPXI_ANIM_CELL, nine = 0; height && x < end_x; x += WEBPXI_ANIM_CELL) {
            const int left = WEBPXI_MAX(x, 0), width = WEBPXI_MIN(x + WEBPXI_ANIM_CELL, canvases->width) - left;
            nine = nine >> 3 | webpxi_drawn_column(plan, x + WEBPXI_ANIM_CELL, y) << 6;
            /* The last cells may be drawn only in part. */
            const int is_drawn = nine & WEBPXI_MIDDLE_OF_NINE && left + width <= right && top + height <= bottom;
            if (nine && !is_drawn && width)
                *are_struck |= webpxi_strike_trail(canvases, &planner->kernels,
                                                   webpxi_rect_of(left, top, width, height), planner->step);
        }
        WEBPXI_TRY(webpxi_count_work(canvases, area.width * WEBPXI_ANIM_CELL));
    }
    return NULL;
}

/* Blending saves the kept cells, and costs an alpha chunk. */
static inline const webpx_error *webpxi_weigh_blending(webpxi_canvases *canvases, int step, webpxi_lossy_plan *plan) {
    const webpx_rect area = plan->frame.area;
    uint64_t drawn_bits = 0, kept_bits = 0, mask_bits = area.width ? (uint32_t)WEBPXI_ANIM_MASK_BITS : 0;
    for (int y = area.y; y < area.y + area.height; y += WEBPXI_ANIM_CELL) {
        const uint8_t *const first = webpxi_cell_at(plan, area.x, y), *cell = first;
        for (int x = area.x; x < area.x + area.width; x += WEBPXI_ANIM_CELL, cell++) {
            if (cell > first && cell[0] != cell[-1]) mask_bits += WEBPXI_ANIM_MASK_EDGE_BITS;
            if (*cell && webpxi_disposal_choices(canvases) == 1) continue; /* there is no other plan to compare with */
            *(*cell ? &drawn_bits : &kept_bits) +=
                (uint32_t)webpxi_cell_bits(canvases->wanted + webpxi_canvas_place(canvases, x, y), canvases->width,
                                           WEBPXI_MIN(area.x + area.width - x, (int)WEBPXI_ANIM_CELL),
                                           WEBPXI_MIN(area.y + area.height - y, (int)WEBPXI_ANIM_CELL), step);
        }
        WEBPXI_TRY(webpxi_count_work(canvases, area.width * WEBPXI_ANIM_CELL));
    }
    plan->frame.blends &= mask_bits < kept_bits;
    plan->frame.cost = (drawn_bits + (plan->frame.blends ? mask_bits : kept_bits)) / 8;
    return NULL;
}

/* The plan's area is empty if nothing needs drawing. */
static inline const webpx_error *webpxi_plan_lossy_frame(webpxi_canvases *canvases, webpxi_lossy_planner *planner,
                                                         const webpxi_lossy_plan **best) {
    *best = planner->plans;
    for (int disposes = 0; disposes < webpxi_disposal_choices(canvases); disposes++) {
        webpxi_lossy_plan *plan = planner->plans + disposes;
        for (int turn = 0, are_struck = 0; turn <= are_struck; turn++) {
            WEBPXI_TRY(webpxi_find_changed_area(canvases, disposes, &plan->frame));
            WEBPXI_TRY(webpxi_judge_cells(canvases, planner, plan));
            if (!disposes && !turn) WEBPXI_TRY(webpxi_strike_trails(canvases, planner, plan, &are_struck));
        }
        WEBPXI_TRY(webpxi_weigh_blending(canvases, planner->step, plan));
        if (plan->frame.cost < (*best)->frame.cost) *best = plan;
    }
    return NULL;
}

/* Where the run of drawn or of kept cells that starts at pixel x of a frame's row ends. */
static inline int webpxi_cell_run_end(const uint8_t *cells, int x, int width) {
    const int is_kept = !cells[x / WEBPXI_ANIM_CELL];
    while (x < width && is_kept == !cells[x / WEBPXI_ANIM_CELL]) x += WEBPXI_ANIM_CELL;
    return WEBPXI_MIN(x, width);
}

/* For a frame that blends. What is left out keeps its colour, as the neighbourhood of what is drawn. In a drawn cell,
   an unchanged pixel that is not opaque must be left out too. */
static inline const webpx_error *webpxi_draw_lossy_frame(webpxi_canvases *canvases, const webpxi_lossy_plan *plan) {
    const webpx_rect area = plan->frame.area;
    uint32_t *to = canvases->frame;
    for (int y = area.y; y < area.y + area.height; y++, to += area.width) {
        const uint32_t *const beneath = webpxi_row_beneath(canvases, &plan->frame, y);
        const uint8_t *const cells = webpxi_cell_at(plan, area.x, y);
        int x = 0;
        memcpy(to, canvases->wanted + webpxi_canvas_place(canvases, area.x, y), webpxi_argb_size(area.width));
        for (; x + WEBPXI_ANIM_CELL <= area.width; x += WEBPXI_ANIM_CELL) {
            if (cells[x / WEBPXI_ANIM_CELL]) continue;
            for (int i = 0; i < WEBPXI_ANIM_CELL; i++) (to + x)[i] &= ~WEBPXI_ARGB_BLACK;
        }
        for (; x < area.width && !cells[x / WEBPXI_ANIM_CELL]; x++) to[x] &= ~WEBPXI_ARGB_BLACK;
        for (x = 0; !canvases->is_opaque && x < area.width; x++)
            if (to[x] == beneath[x] && to[x] < WEBPXI_ARGB_BLACK) to[x] &= ~WEBPXI_ARGB_BLACK;
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    return NULL;
}

/* Follows the decoder, once any disposal is done. A pixel that a drawn cell left out takes the frame's colour as shown,
   which is as near to it as the old one. */
static inline const webpx_error *webpxi_show_lossy_frame(webpxi_canvases *canvases, const webpxi_lossy_plan *plan,
                                                         const webpxi_lossy_encoder *encoder) {
    const webpx_rect area = plan->frame.area;
    for (int y = 0; y < area.height; y++) {
        const size_t place = webpxi_canvas_place(canvases, area.x, area.y + y);
        const uint8_t *const cells = plan->frame.blends ? webpxi_cell_at(plan, area.x, area.y + y) : NULL;
        int has_row = 0;
        for (int x = 0, end; x < area.width; x = end) {
            end = cells ? webpxi_cell_run_end(cells, x, area.width) : area.width;
            if (cells && !cells[x / WEBPXI_ANIM_CELL]) continue;
            if (!has_row++) webpxi_lossy_shown_row(encoder, y, canvases->row);
            memcpy(canvases->reference + place + x, canvases->wanted + place + x, webpxi_argb_size(end - x));
            memcpy(canvases->shown + place + x, canvases->row + x, webpxi_argb_size(end - x));
        }
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    return NULL;
}

#endif

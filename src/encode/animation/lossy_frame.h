/* Plans a lossy frame. A cell of the canvas is drawn again only once what the decoder shows there is visibly further
   from what is wanted than when it was drawn. So errors cannot pile up, and still parts do not shimmer. */
#ifndef WEBPXI_ANIMATION_LOSSY_FRAME_H
#define WEBPXI_ANIMATION_LOSSY_FRAME_H

#include "../lossy_picture.h"
#include "canvases.h"

/* The limits were found by a search for the smallest files at equal SSIMULACRA 2; docs/animation.md has the method. */
enum {
    WEBPXI_ANIM_CELL = 8, /* the pixels under one chroma block */
    /* A cell is drawn again if a colour has moved by this many 16ths of the quantiser's step, */
    WEBPXI_ANIM_MOST_MOVE = 8,
    /* or its mean has by this many 1024ths, */
    WEBPXI_ANIM_MOST_DRIFT = 32,
    /* or a pixel's squared error has grown on average by this many 1024ths of the step's square. */
    WEBPXI_ANIM_MOST_GROWTH = 16,
    /* Estimates, in bits: a flat cell; a difference of one step between neighbours; the most that detail takes; */
    WEBPXI_ANIM_CELL_BITS = 2,
    WEBPXI_ANIM_DETAIL_BITS = 8,
    WEBPXI_ANIM_MOST_DETAIL_BITS = 200,
    /* an alpha chunk, and each edge in it between a drawn cell and a kept one. */
    WEBPXI_ANIM_MASK_BITS = 192,
    WEBPXI_ANIM_MASK_EDGE_BITS = 4
};

/* What a cell needs, as flags. */
enum {
    WEBPXI_CELL_DRAWN = 1,
    WEBPXI_CELL_UNBLENDABLE = 2 /* a new pixel is not opaque, and would let the old one through */
};

/* Sums over a cell's pixels, since it was drawn. */
typedef struct webpxi_cell_survey {
    int needs, visible;
    int error_growth; /* of the squared error of what is shown */
    int drift[3];     /* of each colour */
    int largest_move; /* of any one */
} webpxi_cell_survey;

static inline void webpxi_survey_pixels(webpxi_cell_survey *cell, const uint32_t *wanted, const uint32_t *beneath,
                                        const uint32_t *shown, int count) {
    for (int x = 0; x < count; x++) {
        const uint32_t alpha = wanted[x] >> 24, old_alpha = beneath[x] >> 24;
        cell->visible += alpha != 0;
        if (wanted[x] == beneath[x]) continue;
        if (alpha != 255 && (old_alpha || !alpha)) cell->needs |= WEBPXI_CELL_UNBLENDABLE;
        if (alpha != old_alpha || !alpha) cell->needs |= WEBPXI_CELL_DRAWN;
        WEBPXI_UNROLL
        for (int c = 0; c < 3; c++) {
            const int now = webpxi_argb_channel(wanted[x], 8 * c), then = webpxi_argb_channel(beneath[x], 8 * c);
            cell->error_growth += (now - then) * (now + then - 2 * webpxi_argb_channel(shown[x], 8 * c));
            cell->drift[c] += now - then;
            cell->largest_move = WEBPXI_MAX(cell->largest_move, webpxi_abs(now - then));
        }
    }
}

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

/* Judges each cell, and narrows the plan to those that are drawn. `surveys` has room for a row of cells. */
static inline const webpx_error *webpxi_judge_cells(webpxi_canvases *canvases, int step, webpxi_cell_survey *surveys,
                                                    webpxi_lossy_plan *plan) {
    const webpx_rect grid = plan->grid = plan->frame.area;
    const int columns = webpxi_cells_across(grid.width);
    webpx_rect drawn = {0, 0, 0, 0};
    int needs = 0;
    for (int top = grid.y; top < grid.y + grid.height; top += WEBPXI_ANIM_CELL) {
        const int height = WEBPXI_MIN(grid.y + grid.height - top, (int)WEBPXI_ANIM_CELL);
        uint8_t *const cells = webpxi_cell_at(plan, grid.x, top);
        memset(surveys, 0, (size_t)columns * sizeof *surveys);
        for (int y = top; y < top + height; y++) {
            const size_t place = webpxi_canvas_place(canvases, grid.x, y);
            const uint32_t *const beneath = webpxi_row_beneath(canvases, &plan->frame, y);
            for (int i = 0, x = 0; i < columns; i++, x += WEBPXI_ANIM_CELL) {
                /* In an opaque canvas, one large move settles a cell. */
                if (canvases->is_opaque && surveys[i].largest_move * 16 > step * WEBPXI_ANIM_MOST_MOVE) continue;
                webpxi_survey_pixels(surveys + i, canvases->wanted + place + x, beneath + x,
                                     canvases->shown + place + x, WEBPXI_MIN(grid.width - x, (int)WEBPXI_ANIM_CELL));
            }
        }
        for (int i = 0; i < columns; i++) {
            needs |= cells[i] = (uint8_t)webpxi_cell_needs(surveys + i, step);
            if (cells[i])
                drawn = webpxi_rect_union(drawn,
                                          webpxi_rect_of(grid.x + i * WEBPXI_ANIM_CELL, top, WEBPXI_ANIM_CELL, height));
        }
        WEBPXI_TRY(webpxi_count_work(canvases, grid.width * height));
    }
    plan->frame.area = webpxi_rect_intersection(drawn, grid);
    /* After disposal, a frame that blends would copy its hidden colour, which nothing codes. */
    plan->frame.blends =
        !(needs & WEBPXI_CELL_UNBLENDABLE) && !(plan->frame.disposes_of_last && canvases->keeps_hidden_color);
    return NULL;
}

/* Blending saves the kept cells, and costs an alpha chunk. */
static inline const webpx_error *webpxi_weigh_blending(webpxi_canvases *canvases, int step, webpxi_lossy_plan *plan) {
    const webpx_rect area = plan->frame.area;
    uint64_t drawn_bits = 0, kept_bits = 0, mask_bits = area.width ? (uint32_t)WEBPXI_ANIM_MASK_BITS : 0;
    for (int y = area.y; y < area.y + area.height; y += WEBPXI_ANIM_CELL) {
        const uint8_t *const first = webpxi_cell_at(plan, area.x, y), *cell = first;
        for (int x = area.x; x < area.x + area.width; x += WEBPXI_ANIM_CELL, cell++) {
            const int bits = webpxi_cell_bits(canvases->wanted + webpxi_canvas_place(canvases, x, y), canvases->width,
                                              WEBPXI_MIN(area.x + area.width - x, (int)WEBPXI_ANIM_CELL),
                                              WEBPXI_MIN(area.y + area.height - y, (int)WEBPXI_ANIM_CELL), step);
            *(*cell ? &drawn_bits : &kept_bits) += (uint32_t)bits;
            if (cell > first && cell[0] != cell[-1]) mask_bits += WEBPXI_ANIM_MASK_EDGE_BITS;
        }
        WEBPXI_TRY(webpxi_count_work(canvases, area.width * WEBPXI_ANIM_CELL));
    }
    plan->frame.blends &= mask_bits < kept_bits;
    plan->frame.cost = (drawn_bits + (plan->frame.blends ? mask_bits : kept_bits)) / 8;
    return NULL;
}

typedef struct webpxi_lossy_planner {
    int step;
    webpxi_cell_survey *surveys;
    webpxi_lossy_plan plans[2]; /* without disposal, and with */
} webpxi_lossy_planner;

/* The plan's area is empty if nothing needs drawing. */
static inline const webpx_error *webpxi_plan_lossy_frame(webpxi_canvases *canvases, webpxi_lossy_planner *planner,
                                                         const webpxi_lossy_plan **best) {
    *best = planner->plans;
    for (int disposes = 0; disposes < webpxi_disposal_choices(canvases); disposes++) {
        webpxi_lossy_plan *plan = planner->plans + disposes;
        WEBPXI_TRY(webpxi_find_changed_area(canvases, disposes, &plan->frame));
        WEBPXI_TRY(webpxi_judge_cells(canvases, planner->step, planner->surveys, plan));
        WEBPXI_TRY(webpxi_weigh_blending(canvases, planner->step, plan));
        if (plan->frame.cost < (*best)->frame.cost) *best = plan;
    }
    return NULL;
}

/* In a drawn cell, an unchanged pixel that is not opaque must still be left out. */
WEBPXI_INLINE int webpxi_is_drawn(uint8_t cell, uint32_t wanted, uint32_t beneath) {
    return cell && (wanted >= WEBPXI_ARGB_BLACK || wanted != beneath);
}

/* For a frame that blends. What is left out keeps its colour, as the neighbourhood of what is drawn. */
static inline const webpx_error *webpxi_draw_lossy_frame(webpxi_canvases *canvases, const webpxi_lossy_plan *plan) {
    const webpx_rect area = plan->frame.area;
    uint32_t *to = canvases->frame;
    for (int y = area.y; y < area.y + area.height; y++, to += area.width) {
        const uint32_t *const wanted = canvases->wanted + webpxi_canvas_place(canvases, area.x, y);
        const uint32_t *const beneath = webpxi_row_beneath(canvases, &plan->frame, y);
        const uint8_t *const cells = webpxi_cell_at(plan, area.x, y);
        for (int x = 0; x < area.width; x++)
            to[x] = wanted[x] & (webpxi_is_drawn(cells[(unsigned)x / WEBPXI_ANIM_CELL], wanted[x], beneath[x])
                                     ? ~0u
                                     : ~WEBPXI_ARGB_BLACK);
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    return NULL;
}

/* Follows the decoder, once any disposal is done. */
static inline const webpx_error *webpxi_show_lossy_frame(webpxi_canvases *canvases, const webpxi_lossy_plan *plan,
                                                         const webpxi_lossy_encoder *encoder) {
    const webpx_rect area = plan->frame.area;
    for (int y = 0; y < area.height; y++) {
        const size_t place = webpxi_canvas_place(canvases, area.x, area.y + y);
        const uint32_t *const wanted = canvases->wanted + place;
        uint32_t *const reference = canvases->reference + place, *const shown = canvases->shown + place;
        webpxi_lossy_shown_row(encoder, y, plan->frame.blends ? canvases->row : shown);
        if (!plan->frame.blends) memcpy(reference, wanted, webpxi_argb_size(area.width));
        const uint8_t *const cells = plan->frame.blends ? webpxi_cell_at(plan, area.x, area.y + y) : NULL;
        for (int x = 0; cells && x < area.width; x++) {
            if (!webpxi_is_drawn(cells[(unsigned)x / WEBPXI_ANIM_CELL], wanted[x], reference[x])) continue;
            reference[x] = wanted[x];
            shown[x] = canvases->row[x];
        }
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    return NULL;
}

#endif

/* Chooses a predictor for each tile. Every predictor is first scored on cells of 4 by 4, roughly or at the image's
   prices; tiles of any size are then sums of cells. */
#ifndef WEBPXI_VP8L_ENCODE_PREDICTORS_H
#define WEBPXI_VP8L_ENCODE_PREDICTORS_H

#include "residuals.h"
#include "../image_coder.h"

enum {
    WEBPXI_TOP_RIGHT_MODES = 1 << 3 | 1 << 5 | 1 << 9 | 1 << 10,
    WEBPXI_SERIAL_MODES = 1 << 5 | 1 << 6 | 1 << 7 | 0xf << 10, /* a decoder must undo them pixel after pixel */
    WEBPXI_SCORE_UNIT = 4,                                      /* one of a priced score, in the units of a price */
    WEBPXI_CHUNK = 64                                           /* columns scored at a time */
};

enum {
    /* In eighths of a mode's price: a tile that repeats a neighbour, since the map is coded with copies; and a change,
       which also makes the residuals less alike, as rough scores cannot see. */
    WEBPXI_AS_LEFT_EIGHTHS = 5,
    WEBPXI_AS_ABOVE_EIGHTHS = 6,
    WEBPXI_PRICED_CHANGE_EIGHTHS = 9,
    WEBPXI_ROUGH_CHANGE_EIGHTHS = 10,
    WEBPXI_MAP_EIGHTHS = 5, /* of its estimate: the real map is coded better, and groups adapt to finer tiles */

    /* Where tiles of 8 gain under 10 in 1000, the residuals are noise, and finer tiles would only fit chance. */
    WEBPXI_TELLING_BITS = 3,
    WEBPXI_TELLING_GAIN = 10,

    WEBPXI_FIRST_MODE_BITS = 4,   /* before any mode is counted */
    WEBPXI_DEAREST_MODE_BITS = 7, /* so that one that is unused can still come in */
    WEBPXI_FLAT_BLACK_SCORE = 8,  /* in a flat cell every other mode is exact */

    WEBPXI_BROKEN_SOURCE_BITS = 4, /* for changing a pixel that a copy reads */
    WEBPXI_COPIED_PRICE_SHARE = 4  /* a pixel that stays inside its copy costs one part in this many */
};

typedef struct webpxi_mode_search {
    webpxi_model *model;
    int cells_wide, strip_step;
    uint32_t weight; /* turns a score into a price */
    uint16_t map_prices[WEBPXI_MODE_LANES];
    uint32_t usual_colors[WEBPXI_CACHE_SLOTS]; /* what each slot of the cache mostly holds */
    uint64_t band_scores[WEBPXI_MAX_BANDS];
} webpxi_mode_search;

static inline int webpxi_cell_count(int width, int height, int strip_step) {
    return webpxi_round_up(width, WEBPXI_RESIDUAL_STEP) / WEBPXI_CELL *
           ((webpxi_vp8l_tile_count(height, WEBPXI_CELL_BITS) + strip_step - 1) / strip_step);
}

/* A vote for the majority in each slot. */
static inline void webpxi_find_usual_colors(const webpxi_new_image *image, uint32_t *colors, uint32_t *votes) {
    const int step = 1 + 2 * (image->size >> 19);
    memset(colors, 0, sizeof *colors << image->cache_bits);
    memset(votes, 0, sizeof *votes << image->cache_bits);
    for (int at = 0; at < image->size; at += step) {
        const uint32_t pixel = image->pixels[at], slot = webpxi_vp8l_cache_slot(pixel, image->cache_bits);
        colors[slot] = votes[slot] ? colors[slot] : pixel;
        votes[slot] += colors[slot] == pixel ? 1 : UINT32_MAX;
    }
}

/* What a cell would cost with these residuals, which have rows of WEBPXI_CHUNK. A residual that a copy covers is cheap
   while it stays as it is, and one that a copy reads is dear to change. */
WEBPXI_INLINE uint32_t webpxi_price_cell(const webpxi_mode_search *search, const uint32_t *residuals, int x, int y) {
    const webpxi_new_image *image = search->model->image;
    const uint16_t *const prices = image->prices + webpxi_group_at(image, x, y) * webpxi_group_stride(image);
    const int columns = WEBPXI_MIN(WEBPXI_CELL, image->width - x), rows = WEBPXI_MIN(WEBPXI_CELL, image->height - y);
    const int cache_bits = image->cache_bits;
    uint32_t sum = 0;
    for (int row = 0, at = y * image->width + x; row < rows; row++, at += image->width, residuals += WEBPXI_CHUNK) {
        for (int i = 0; i < columns; i++) {
            const uint32_t pixel = residuals[i], mark = search->model->copy_marks[at + i];
            uint32_t price = webpxi_literal_price(prices, pixel);
            if (cache_bits) {
                const uint32_t slot = webpxi_vp8l_cache_slot(pixel, cache_bits);
                const uint32_t cached =
                    prices[WEBPXI_AT_CACHE + slot] | (search->usual_colors[slot] == pixel ? 0 : 0xffffu);
                price = WEBPXI_MIN(price, cached);
            }
            if (mark) {
                if (pixel != image->pixels[at + i]) {
                    price += mark & WEBPXI_COPIED_FROM ? WEBPXI_BROKEN_SOURCE_BITS * WEBPXI_BIT : 0;
                } else if (mark != WEBPXI_COPIED_FROM) {
                    price /= WEBPXI_COPIED_PRICE_SHARE;
                }
            }
            sum += price;
        }
    }
    return WEBPXI_MIN(sum / WEBPXI_SCORE_UNIT, 16383);
}

/* Whether the chunk and all that its predictors see is of one colour. */
static inline int webpxi_chunk_is_flat(const webpxi_model *model, const uint32_t *rows, int stride, int count) {
    for (int row = WEBPXI_CELL - 1; row >= -1; row--) {
        const uint32_t *const here = rows + row * stride - 1, *const other = row < 0 ? here + 1 : here - stride;
        if (model->source.kernels->match_length(here, other, count + 1) <= count) return 0;
    }
    return 1;
}

static inline void webpxi_price_chunk(const webpxi_mode_search *search, const uint32_t *rows, int stride, int x, int y,
                                      int count, webpxi_cell *cells) {
    const webpxi_model *model = search->model;
    uint32_t residuals[WEBPXI_CELL * (int)WEBPXI_CHUNK];
    for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
        if (!(model->modelling.modes >> mode & 1)) continue;
        for (int row = 0; row < WEBPXI_CELL; row++) {
            const uint32_t *const here = rows + row * stride;
            uint32_t *const to = residuals + row * WEBPXI_CHUNK;
            model->source.kernels->residuals(y + row ? mode : 1, here, here - stride, to, count);
            if (!x) to[0] = webpxi_argb_subtract(here[0], here[-stride]);
            if (model->has_cross_color) webpxi_cross_color_span(model, x, x + count, y, to);
        }
        for (int i = 0; i < count; i += WEBPXI_CELL)
            cells[i / WEBPXI_CELL].scores[mode] = (uint16_t)webpxi_price_cell(search, residuals + i, x + i, y);
    }
}

WEBPXI_BEGIN_COMPACT

/* Reads the strip at y and the row above. Past the picture's edges stand pixels that favour no predictor much. */
static inline void webpxi_read_strip(const webpxi_model *model, int y, uint32_t *rows, int stride) {
    const int width = model->image->width;
    for (int row = -1; row < WEBPXI_CELL; row++) {
        uint32_t *const here = rows + row * stride;
        webpxi_preview_row(&model->source, webpxi_clamp(y + row, 0, model->image->height - 1), here,
                           row < 0 ? NULL : here - stride);
        for (int i = 0; i <= WEBPXI_RESIDUAL_STEP; i++) here[width + i] = here[width - 1];
        if (row >= 0) here[width - stride] = here[0];
    }
}

static void webpxi_score_band(void *stage, int band, void *scratch) {
    const webpxi_mode_search *search = (const webpxi_mode_search *)stage;
    const webpxi_model *model = search->model;
    const int width = model->image->width, end = webpxi_band_top(model->image, band + 1);
    const int apart = search->strip_step * WEBPXI_CELL, stride = webpxi_row_room(model->source.width);
    const uint32_t factors = model->has_cross_color ? model->factors.pixels[0] : 0;
    uint32_t *const rows = webpxi_scratch_row(&model->source, scratch, 1);
    for (int y = webpxi_band_top(model->image, band); y < end; y += apart) {
        webpxi_read_strip(model, y, rows, stride);
        for (int x = 0; x < width; x += WEBPXI_CHUNK) {
            const int count = WEBPXI_MIN(WEBPXI_CHUNK, width - x),
                      padded = webpxi_round_up(count, WEBPXI_RESIDUAL_STEP);
            webpxi_cell *const cells =
                search->model->cell_memory->as.cells + y / apart * search->cells_wide + x / WEBPXI_CELL;
            memset(cells, 0, (size_t)padded / WEBPXI_CELL * sizeof *cells);
            if (webpxi_chunk_is_flat(model, rows + x, stride, count)) {
                for (int i = 0; i < padded / WEBPXI_CELL; i++) cells[i].scores[0] = WEBPXI_FLAT_BLACK_SCORE;
            } else if (model->priced) {
                webpxi_price_chunk(search, rows + x, stride, x, y, count, cells);
            } else {
                model->source.kernels->score_modes(rows + x, stride, padded, model->modelling.modes, factors, cells);
            }
        }
    }
}

WEBPXI_END_COMPACT

/* The tile's score for each predictor. */
WEBPXI_INLINE void webpxi_sum_cells(const webpxi_mode_search *search, int column, int top, uint32_t *sums) {
    const int bits = search->model->modes.bits - WEBPXI_CELL_BITS, apart = search->strip_step * WEBPXI_CELL;
    const int bottom = WEBPXI_MIN(top + (WEBPXI_CELL << bits), search->model->image->height);
    const int end =
        WEBPXI_MIN((column + 1) << bits, webpxi_vp8l_tile_count(search->model->image->width, WEBPXI_CELL_BITS));
    const webpxi_cell *cells = search->model->cell_memory->as.cells + top / apart * search->cells_wide;
    memset(sums, 0, WEBPXI_MODE_LANES * sizeof *sums);
    for (int y = top; y < bottom; y += apart, cells += search->cells_wide)
        for (int i = column << bits; i < end; i++)
            for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++) sums[lane] += cells[i].scores[lane];
}

/* The modes that a column of tiles may use. Where indices are bundled, FFmpeg takes the wrong top-right pixel for the
   last of a row, and says nothing. */
WEBPXI_INLINE uint32_t webpxi_safe_modes(const webpxi_model *model, int column) {
    const int is_at_risk = column == model->modes.wide - 1 && model->image->width < model->source.width;
    return (uint32_t)(model->modelling.modes & ~(is_at_risk ? WEBPXI_TOP_RIGHT_MODES : 0));
}

/* A tile that repeats a neighbour's is cheaper to send. */
static void webpxi_pick_modes_band(void *stage, int band, void *scratch) {
    webpxi_mode_search *search = (webpxi_mode_search *)stage;
    const webpxi_tile_map *map = &search->model->modes;
    const int first = webpxi_band_top(search->model->image, band),
              end = webpxi_band_top(search->model->image, band + 1);
    const uint32_t weight = search->weight, modes = (uint32_t)search->model->modelling.modes;
    uint64_t total = 0;
    uint32_t left = (uint32_t)webpxi_trailing_zeros(modes);
    (void)scratch;
    for (uint32_t mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++)
        if (modes >> mode & 1 && search->map_prices[mode] <= search->map_prices[left]) left = mode;
    for (int y = first; y < end; y += 1 << map->bits) {
        uint32_t *const tiles = webpxi_map_row(map, y);
        for (int column = 0; column < map->wide; column++) {
            const uint32_t safe = webpxi_safe_modes(search->model, column);
            if (!(safe >> left & 1)) left = WEBPXI_SELECT_MODE;
            const uint32_t above = y > first ? (uint32_t)webpxi_predictor_mode(tiles[column - map->wide]) : left;
            uint32_t sums[WEBPXI_MODE_LANES];
            webpxi_sum_cells(search, column, y, sums);
            const uint32_t as_left =
                sums[left] * weight + search->map_prices[left] * (uint32_t)WEBPXI_AS_LEFT_EIGHTHS / 8;
            const uint32_t as_above =
                sums[above] * weight + search->map_prices[above] * (uint32_t)WEBPXI_AS_ABOVE_EIGHTHS / 8;
            uint32_t best = WEBPXI_MIN(as_left << 4 | left, as_above << 4 | above);
            for (uint32_t others = sums[best & 15] ? safe : 0; others; others &= others - 1) {
                const uint32_t mode = (uint32_t)webpxi_trailing_zeros(others);
                const uint32_t other = (sums[mode] * weight + search->map_prices[mode] + 1) << 4 | mode;
                best = WEBPXI_MIN(best, other);
            }
            left = best & 15;
            tiles[column] = WEBPXI_ARGB_BLACK | left << 8;
            total += sums[left] * weight;
        }
    }
    search->band_scores[band] = total;
}

WEBPXI_BEGIN_COMPACT

/* Prices the modes by how often the map changes to each. */
static inline void webpxi_price_modes(webpxi_mode_search *search) {
    const webpxi_tile_map *map = &search->model->modes;
    uint32_t counts[WEBPXI_MODE_LANES] = {0};
    for (int i = 1; i < map->wide * map->high; i++)
        if (i < 4 || map->pixels[i] != map->pixels[i - 1] || map->pixels[i] != map->pixels[i - 4])
            counts[webpxi_predictor_mode(map->pixels[i])]++;
    webpxi_price_alphabet(search->model->source.kernels, counts, WEBPXI_MODE_LANES, search->map_prices);
    for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++)
        search->map_prices[lane] =
            (uint16_t)(WEBPXI_MIN(search->map_prices[lane], WEBPXI_DEAREST_MODE_BITS * WEBPXI_BIT) *
                       (search->model->priced ? WEBPXI_PRICED_CHANGE_EIGHTHS : WEBPXI_ROUGH_CHANGE_EIGHTHS) / 8);
}

/* Fills the map at this tile size, and gives the score of the residuals. */
static inline const webpx_error *webpxi_pick_modes(webpxi_mode_search *search, int bits, int turns, uint64_t *score) {
    const webpxi_new_image *image = search->model->image;
    webpxi_size_map(&search->model->modes, image, bits);
    while (turns--) {
        WEBPXI_TRY(webpxi_each_band(image, webpxi_pick_modes_band, search));
        webpxi_price_modes(search);
    }
    *score = 0;
    for (int band = 0; band < image->band_count; band++) *score += search->band_scores[band];
    return NULL;
}

/* Of these modes, which include the select predictor, the one that does best alone, on a few strips. */
WEBPXI_NOINLINE uint32_t webpxi_best_single_mode(const webpxi_model *model, int modes, int most_strips) {
    enum { WEBPXI_ROWS_FOR_A_STRIP = 16 };
    const int width = model->image->width, height = model->image->height, stride = webpxi_row_room(model->source.width);
    const int strips = webpxi_clamp(height / WEBPXI_ROWS_FOR_A_STRIP, 1, most_strips);
    int edge_changes = 0;
    uint32_t *const rows = webpxi_scratch_row(&model->source, webpxi_worker_scratch(model->image->runner, 0), 1);
    uint32_t sums[WEBPXI_MODE_LANES] = {0}, best = WEBPXI_SELECT_MODE;
    webpxi_cell cells[WEBPXI_CHUNK / (int)WEBPXI_CELL];
    memset(cells, 0, sizeof cells);
    for (int strip = 0; strip < strips; strip++) {
        webpxi_read_strip(model, (2 * strip + 1) * height / (2 * strips), rows, stride);
        for (const uint32_t *row = rows; row < rows + WEBPXI_CELL * stride; row += stride)
            edge_changes += webpxi_argb_subtract(row[width - 1], row[0]) !=
                            webpxi_argb_subtract(row[width - 1 - stride], row[-stride]);
        for (int x = 0; x < width; x += WEBPXI_CHUNK) {
            const int count = WEBPXI_MIN(WEBPXI_CHUNK, width - x);
            if (webpxi_chunk_is_flat(model, rows + x, stride, count)) continue;
            model->source.kernels->score_modes(rows + x, stride, webpxi_round_up(count, WEBPXI_RESIDUAL_STEP), modes,
                                               model->factors.pixels[0], cells);
            for (int i = 0; i < webpxi_vp8l_tile_count(count, WEBPXI_CELL_BITS); i++)
                for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++) sums[lane] += cells[i].scores[lane];
        }
    }
    /* A row's last pixel has the row's first as its top-right one. Where that residual keeps changing, it breaks every
     * copy. */
    const int allowed = modes & ~(edge_changes > strips * WEBPXI_CELL / 4 ? WEBPXI_TOP_RIGHT_MODES : 0);
    /* Where nearly all is copies, the predictor takes most of a decoder's time, so a slow one must be clearly better.
     */
    for (uint32_t mode = 0; model->image->content.is_sparse && (sums[1] || sums[2]) && mode < WEBPXI_ARGB_PREDICTORS;
         mode++)
        if (WEBPXI_SERIAL_MODES >> mode & 1) sums[mode] += sums[mode] / 16 + 1;
    for (uint32_t mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++)
        if (allowed >> mode & 1 && sums[mode] < sums[best]) best = mode;
    return best;
}

/* Sets the model's modes, from the coarsest tiles down for as long as finer ones pay. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_modes(webpxi_model *model, webpxi_new_image *subimage) {
    const webpxi_modelling *modelling = &model->modelling;
    const webpxi_new_image *image = model->image;
    const int turns = model->priced ? 4 : modelling->mode_turns;
    webpxi_mode_search search;
    model->cell_memory->holds = WEBPXI_HOLDS_CELLS;
    search.model = model;
    search.cells_wide = webpxi_cell_count(image->width, 1, 1);
    search.strip_step = modelling->strip_step;
    search.weight =
        (uint32_t)modelling->strip_step * (model->priced ? (uint32_t)WEBPXI_SCORE_UNIT : (uint32_t)WEBPXI_ROUGH_UNIT);
    if (model->priced && image->cache_bits)
        webpxi_find_usual_colors(image, search.usual_colors, (uint32_t *)webpxi_worker_scratch(image->runner, 0));
    WEBPXI_TRY(webpxi_each_band(image, webpxi_score_band, &search));

    uint64_t best = UINT64_MAX, score, map_cost;
    for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++) search.map_prices[lane] = WEBPXI_FIRST_MODE_BITS * WEBPXI_BIT;
    for (int bits = modelling->coarsest_bits;; bits--) {
        WEBPXI_TRY(webpxi_pick_modes(&search, bits, turns, &score));
        if (modelling->finest_bits >= modelling->coarsest_bits) return NULL;
        WEBPXI_TRY(webpxi_estimate_map(subimage, model->modes.pixels, model->modes.wide, model->modes.high, &map_cost));
        map_cost = map_cost * WEBPXI_MAP_EIGHTHS / 8;
        const uint64_t margin = bits == WEBPXI_TELLING_BITS && !model->priced ? score * WEBPXI_TELLING_GAIN / 1000 : 0;
        if (score + map_cost + margin > best) return webpxi_pick_modes(&search, bits + 1, turns, &score);
        if (bits == modelling->finest_bits) return NULL;
        best = score + map_cost;
    }
}

WEBPXI_END_COMPACT

#endif

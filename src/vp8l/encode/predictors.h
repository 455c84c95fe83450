/* Chooses a predictor for each tile. Every predictor is first scored on cells of 4 by 4, roughly or at the plane's
   prices; tiles of any size are then sums of cells. */
#ifndef WEBPXI_ENCODE_PREDICTORS_H
#define WEBPXI_ENCODE_PREDICTORS_H

#include "model.h"
#include "plane_coder.h"

enum {
    WEBPXI_CELL = 1 << WEBPXI_CELL_BITS,
    WEBPXI_MODE_LANES = 16,
    WEBPXI_SCORE_UNIT = 4, /* of WEBPXI_BIT */
    WEBPXI_CHUNK = 64      /* columns scored at a time */
};

typedef struct webpxi_cell {
    uint16_t scores[WEBPXI_MODE_LANES];
} webpxi_cell;

typedef struct webpxi_mode_search {
    webpxi_model *model;
    webpxi_cell *cells; /* in the tokens' memory */
    int cells_wide, strip_step, mode_count;
    uint8_t modes[WEBPXI_MODE_LANES]; /* those tried; lanes and the choices below count in this list */
    uint16_t map_prices[WEBPXI_MODE_LANES];
    uint32_t usual_colors[WEBPXI_CACHE_SLOTS]; /* what each slot of the cache mostly holds */
    uint64_t band_scores[WEBPXI_MAX_BANDS];
} webpxi_mode_search;

static inline int webpxi_cell_count(int width, int height, int strip_step) {
    return webpxi_vp8l_tile_count(width, WEBPXI_CELL_BITS) *
           ((webpxi_vp8l_tile_count(height, WEBPXI_CELL_BITS) + strip_step - 1) / strip_step);
}

/* A vote for the majority in each slot. */
static inline void webpxi_find_usual_colors(const webpxi_plane *plane, uint32_t *colors, uint32_t *votes) {
    const int step = 1 + 2 * (plane->size >> 19);
    memset(colors, 0, sizeof *colors << plane->cache_bits);
    memset(votes, 0, sizeof *votes << plane->cache_bits);
    for (int at = 0; at < plane->size; at += step) {
        const uint32_t pixel = plane->pixels[at], slot = webpxi_vp8l_cache_slot(pixel, plane->cache_bits);
        colors[slot] = votes[slot] ? colors[slot] : pixel;
        votes[slot] += colors[slot] == pixel ? 1 : UINT32_MAX;
    }
}

/* What a cell would cost with these residuals, which have rows of WEBPXI_CHUNK. */
WEBPXI_INLINE uint32_t webpxi_price_cell(const webpxi_mode_search *search, const uint32_t *residuals, int x, int y) {
    const webpxi_plane *plane = search->model->plane;
    const uint16_t *const prices = plane->prices + webpxi_group_at(plane, x, y) * webpxi_plane_stride(plane);
    const int columns = WEBPXI_MIN(WEBPXI_CELL, plane->width - x), rows = WEBPXI_MIN(WEBPXI_CELL, plane->height - y);
    const int cache_bits = plane->cache_bits;
    uint32_t sum = 0;
    for (int row = 0, at = y * plane->width + x; row < rows; row++, at += plane->width, residuals += WEBPXI_CHUNK) {
        for (int i = 0; i < columns; i++) {
            const uint32_t pixel = residuals[i], mark = plane->cache_levels[at + i];
            uint32_t price = webpxi_literal_price(prices, pixel);
            if (cache_bits) {
                const uint32_t slot = webpxi_vp8l_cache_slot(pixel, cache_bits);
                const uint32_t cached =
                    prices[WEBPXI_AT_CACHE + slot] | (search->usual_colors[slot] == pixel ? 0 : 0xffffu);
                price = WEBPXI_MIN(price, cached);
            }
            if (mark) {
                if (pixel != plane->pixels[at + i]) {
                    price += mark & WEBPXI_COPIED_FROM ? 4u * WEBPXI_BIT : 0;
                } else if (mark != WEBPXI_COPIED_FROM) {
                    price = price * 2u / 8;
                }
            }
            sum += price;
        }
    }
    return sum / WEBPXI_SCORE_UNIT;
}

/* Whether the chunk and all that its predictors see is of one colour. */
static inline int webpxi_chunk_is_flat(const webpxi_model *model, uint32_t *const *rows, int row_count, int x,
                                       int count) {
    const int from = WEBPXI_MAX(x - 1, 0), length = WEBPXI_MIN(x + count + 1, model->plane->width) - from;
    for (int row = row_count; row >= 0; row--) {
        const uint32_t *const other = row ? rows[row - 1] + from : rows[0] + from + 1;
        if (model->source.kernels->match_length(rows[row] + from, other, length - !row) < length - !row) return 0;
    }
    return 1;
}

/* rows[0] is the row above the strip. */
static inline void webpxi_score_chunk(const webpxi_mode_search *search, uint32_t *const *rows, int row_count, int x,
                                      int y, webpxi_cell *cells) {
    const webpxi_model *model = search->model;
    const webpxi_encode_kernels *kernels = model->source.kernels;
    const int count = WEBPXI_MIN(WEBPXI_CHUNK, model->plane->width - x), cell_count = (count + 3) / WEBPXI_CELL;
    const int padded = (count + WEBPXI_RESIDUAL_STEP - 1) / WEBPXI_RESIDUAL_STEP * WEBPXI_RESIDUAL_STEP;
    uint32_t residuals[WEBPXI_CELL * WEBPXI_CHUNK], scores[WEBPXI_CHUNK / WEBPXI_CELL];
    memset(cells, 0, (size_t)cell_count * sizeof *cells);
    if (webpxi_chunk_is_flat(model, rows, row_count, x, count)) {
        for (int i = 0; !search->modes[0] && i < cell_count; i++) cells[i].scores[0] = 8;
        return;
    }
    if (row_count < WEBPXI_CELL) memset(residuals, 0, sizeof residuals);
    for (int lane = 0; lane < search->mode_count; lane++) {
        for (int row = 0; row < row_count; row++) {
            uint32_t *const to = residuals + row * WEBPXI_CHUNK;
            kernels->residuals(y + row ? search->modes[lane] : 1, rows[row + 1] + x, rows[row] + x, to, count);
            if (!x) to[0] = webpxi_argb_subtract(rows[row + 1][0], rows[row][0]);
            for (int i = count; i < padded; i++) to[i] = 0;
            if (model->recolors) webpxi_recolor_span(model, x, x + count, y, to);
        }
        if (model->priced) {
            for (int i = 0; i < cell_count; i++)
                cells[i].scores[lane] =
                    (uint16_t)webpxi_price_cell(search, residuals + i * WEBPXI_CELL, x + i * WEBPXI_CELL, y);
        } else {
            kernels->rough_cells(residuals, WEBPXI_CHUNK, padded, scores);
            for (int i = 0; i < cell_count; i++) cells[i].scores[lane] = (uint16_t)(scores[i] * 12u / 8);
        }
    }
}

static void webpxi_score_band(void *stage, int band, void *scratch) {
    const webpxi_mode_search *search = (const webpxi_mode_search *)stage;
    const webpxi_model *model = search->model;
    const int width = model->plane->width, end = webpxi_band_top(model->plane, band + 1);
    const int apart = search->strip_step * WEBPXI_CELL;
    uint32_t *rows[WEBPXI_CELL + 1];
    webpxi_clear_scratch_rows(model, scratch, WEBPXI_CELL + 1);
    for (int row = 0; row <= WEBPXI_CELL; row++) rows[row] = webpxi_scratch_row(model, scratch, row);
    for (int y = webpxi_band_top(model->plane, band); y < end; y += apart) {
        const int row_count = WEBPXI_MIN(WEBPXI_CELL, end - y);
        webpxi_cell *const cells = search->cells + y / apart * search->cells_wide;
        for (int row = 0; row <= row_count; row++) {
            webpxi_source_row(&model->source, WEBPXI_MAX(y + row - 1, 0), rows[row]);
            if (row) rows[row - 1][width] = rows[row][0];
        }
        for (int x = 0; x < width; x += WEBPXI_CHUNK)
            webpxi_score_chunk(search, rows, row_count, x, y, cells + x / WEBPXI_CELL);
    }
}

/* The tile's score for each predictor, in WEBPXI_SCORE_UNIT. */
WEBPXI_INLINE void webpxi_sum_cells(const webpxi_mode_search *search, int column, int top, uint32_t *sums) {
    const int bits = search->model->modes.bits - WEBPXI_CELL_BITS, apart = search->strip_step * WEBPXI_CELL;
    const int bottom = WEBPXI_MIN(top + (WEBPXI_CELL << bits), search->model->plane->height);
    const int end = WEBPXI_MIN((column + 1) << bits, search->cells_wide);
    const webpxi_cell *cells = search->cells + top / apart * search->cells_wide;
    memset(sums, 0, WEBPXI_MODE_LANES * sizeof *sums);
    for (int y = top; y < bottom; y += apart, cells += search->cells_wide)
        for (int i = column << bits; i < end; i++)
            for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++) sums[lane] += cells[i].scores[lane];
}

/* Leaves lanes, not yet modes, in the map. A tile that repeats a neighbour's is cheaper to send. */
static void webpxi_pick_modes_band(void *stage, int band, void *scratch) {
    webpxi_mode_search *search = (webpxi_mode_search *)stage;
    const webpxi_tile_map *map = &search->model->modes;
    const int first = webpxi_band_top(search->model->plane, band),
              end = webpxi_band_top(search->model->plane, band + 1);
    const uint32_t weight = (uint32_t)search->strip_step * WEBPXI_SCORE_UNIT;
    uint64_t total = 0;
    uint32_t left = 0;
    (void)scratch;
    for (int lane = 1; lane < search->mode_count; lane++)
        if (search->map_prices[lane] <= search->map_prices[left]) left = (uint32_t)lane;
    for (int y = first; y < end; y += 1 << map->bits) {
        uint32_t *const tiles = webpxi_map_row(map, y);
        for (int column = 0; column < map->wide; column++) {
            const uint32_t above = y > first ? tiles[column - map->wide] : left;
            uint32_t sums[WEBPXI_MODE_LANES];
            webpxi_sum_cells(search, column, y, sums);
            const uint32_t as_left = sums[left] * weight + search->map_prices[left] * 5u / 8;
            const uint32_t as_above = sums[above] * weight + search->map_prices[above] * 6u / 8;
            uint32_t best = WEBPXI_MIN(as_left << 4 | left, as_above << 4 | above);
            for (uint32_t lane = 0; lane < (uint32_t)search->mode_count; lane++) {
                const uint32_t other = (sums[lane] * weight + search->map_prices[lane] + 1) << 4 | lane;
                best = WEBPXI_MIN(best, other);
            }
            tiles[column] = left = best & 15;
            total += sums[left] * weight;
        }
    }
    search->band_scores[band] = total;
}

/* Fills the map at this tile size, and gives the score of the residuals. */
static inline const webpx_error *webpxi_pick_modes(webpxi_mode_search *search, int bits, int turns, uint64_t *score) {
    webpxi_tile_map *map = &search->model->modes;
    const webpxi_plane *plane = search->model->plane;
    webpxi_size_map(map, plane, bits);
    for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++) search->map_prices[lane] = (uint16_t)(4 * WEBPXI_BIT);
    for (;;) {
        uint32_t counts[WEBPXI_MODE_LANES] = {0};
        WEBPXI_TRY(webpxi_each_band(plane, webpxi_pick_modes_band, search));
        if (!--turns) break;
        for (int i = 1; i < map->wide * map->high; i++)
            if (i < 4 || map->pixels[i] != map->pixels[i - 1] || map->pixels[i] != map->pixels[i - 4])
                counts[map->pixels[i]]++;
        webpxi_price_alphabet(counts, search->mode_count, search->map_prices);
        for (int lane = 0; lane < search->mode_count; lane++)
            search->map_prices[lane] = (uint16_t)(search->map_prices[lane] * (search->model->priced ? 9 : 10) / 8);
    }
    for (int i = 0; i < map->wide * map->high; i++)
        map->pixels[i] = WEBPXI_ARGB_BLACK | (uint32_t)search->modes[map->pixels[i]] << 8;
    *score = 0;
    for (int band = 0; band < plane->band_count; band++) *score += search->band_scores[band];
    return NULL;
}

/* Sets the model's modes, from the coarsest tiles down for as long as finer ones pay. The plane's parse is lost. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_modes(webpxi_model *model, webpxi_plane *map_plane) {
    const webpxi_modelling *modelling = model->modelling;
    const webpxi_plane *plane = model->plane;
    const int turns = modelling->finest_bits < modelling->coarsest_bits ? 2 + 2 * model->priced : 1;
    webpxi_mode_search search;
    search.model = model;
    search.cells = (webpxi_cell *)(void *)plane->tokens;
    search.cells_wide = webpxi_vp8l_tile_count(plane->width, WEBPXI_CELL_BITS);
    search.strip_step = modelling->strip_step;
    search.mode_count = 0;
    for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++)
        if (modelling->modes >> mode & 1) search.modes[search.mode_count++] = (uint8_t)mode;
    if (model->priced && plane->cache_bits)
        webpxi_find_usual_colors(plane, search.usual_colors, (uint32_t *)webpxi_crew_scratch(plane->crew, 0));
    WEBPXI_TRY(webpxi_each_band(plane, webpxi_score_band, &search));

    uint64_t best = UINT64_MAX, score, map_cost;
    for (int bits = modelling->coarsest_bits;; bits--) {
        WEBPXI_TRY(webpxi_pick_modes(&search, bits, turns, &score));
        if (turns == 1) return NULL;
        WEBPXI_TRY(
            webpxi_estimate_map(map_plane, model->modes.pixels, model->modes.wide, model->modes.high, &map_cost));
        if (score + map_cost > best) return webpxi_pick_modes(&search, bits + 1, turns, &score);
        if (bits == modelling->finest_bits) return NULL;
        best = score + map_cost;
    }
}

#endif

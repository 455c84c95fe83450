/* Chooses each tile's cross-colour factors, by descent from the best of those that its neighbours have. */
#ifndef WEBPXI_ENCODE_CROSS_COLOR_H
#define WEBPXI_ENCODE_CROSS_COLOR_H

#include "model.h"

enum { WEBPXI_MAX_COLOR_TILE = 1 << 2 * WEBPXI_BAND_STEP_BITS, WEBPXI_COLOR_STEP = 4 * WEBPXI_RESIDUAL_STEP };

typedef struct webpxi_color_search {
    const webpxi_model *model;
    uint16_t map_prices[3][256]; /* of each factor */
} webpxi_color_search;

/* The pixels of one tile that the factors can change. */
typedef struct webpxi_color_tile {
    uint32_t pixels[WEBPXI_MAX_COLOR_TILE], recolored[WEBPXI_MAX_COLOR_TILE];
    uint32_t price_rows[WEBPXI_MAX_COLOR_TILE];
    int count;
    uint32_t former, left, above;
    uint32_t moving_cost; /* of the copies that other factors than the former would break */
    uint32_t best, best_cost;
} webpxi_color_tile;

static inline void webpxi_gather_tile(const webpxi_model *model, int left, int top, webpxi_color_tile *tile) {
    const webpxi_plane *plane = model->plane;
    const int side = 1 << model->factors.bits, right = WEBPXI_MIN(left + side, plane->width);
    int count = 0;
    tile->moving_cost = 0;
    for (int y = top; y < WEBPXI_MIN(top + side, plane->height); y++) {
        const uint32_t *const row = model->residuals + y * plane->width;
        for (int x = left; !model->priced && x < right; x++) {
            tile->pixels[count] = row[x];
            count += (row[x] & 0xffff00) != 0;
        }
        for (int x = left; model->priced && x < right; x++) {
            if (!(row[x] & 0xffff00)) continue;
            const int mark = plane->cache_levels[y * plane->width + x];
            if (mark & ~WEBPXI_IN_RUN) tile->moving_cost += 3u * WEBPXI_BIT;
            if (mark & ~WEBPXI_COPIED_FROM) continue;
            tile->price_rows[count] = (uint32_t)(webpxi_group_at(plane, x, y) * webpxi_plane_stride(plane));
            tile->pixels[count++] = row[x];
        }
    }
    tile->count = count;
    for (; count % WEBPXI_COLOR_STEP; count++) tile->pixels[count] = 0;
}

/* Returns whether these factors are the best so far. */
WEBPXI_NOINLINE int webpxi_try_factors(const webpxi_color_search *search, webpxi_color_tile *tile, uint32_t factors) {
    const webpxi_model *model = search->model;
    const int quarter = (tile->count + WEBPXI_COLOR_STEP - 1) / WEBPXI_COLOR_STEP * WEBPXI_RESIDUAL_STEP;
    uint32_t cost = 0;
    model->source.kernels->recolor(tile->pixels, tile->recolored, 4 * quarter, factors);
    if (model->priced) {
        for (int i = 0; i < tile->count; i++) {
            const uint16_t *const prices = model->plane->prices + tile->price_rows[i];
            const uint32_t pixel = tile->recolored[i];
            cost += (uint32_t)(prices[WEBPXI_AT_RED + (pixel >> 16 & 255)] + prices[WEBPXI_AT_BLUE + (pixel & 255)]);
        }
    } else {
        model->source.kernels->rough_cells(tile->recolored, quarter, quarter, tile->price_rows);
        for (int i = 0; i < quarter / 4; i++) cost += tile->price_rows[i];
        cost *= 6u;
    }
    uint32_t map_cost = 0;
    for (int i = 0; i < 3; i++) map_cost += search->map_prices[i][factors >> 8 * i & 255];
    if (factors == tile->left || factors == tile->above)
        map_cost = WEBPXI_MIN(map_cost, 4u * WEBPXI_BIT) - (factors == tile->left);
    cost += map_cost + (factors == tile->former ? 0 : tile->moving_cost);
    if (cost >= tile->best_cost) return 0;
    tile->best = factors;
    tile->best_cost = cost;
    return 1;
}

static inline void webpxi_descend_factors(const webpxi_color_search *search, webpxi_color_tile *tile) {
    /* The last trades green's share in blue for red's, which often say the same. */
    static const uint32_t directions[] = {0x000001, 0x000100, 0x010000, 0xff0100};
    const webpxi_model *model = search->model;
    tile->best_cost = UINT32_MAX;
    webpxi_try_factors(search, tile, tile->left);
    if (tile->above != tile->left) webpxi_try_factors(search, tile, tile->above);
    if (tile->former != tile->left && tile->former != tile->above) webpxi_try_factors(search, tile, tile->former);
    if (tile->count < 8) return;
    uint32_t reference = tile->best;
    const uint32_t left = tile->left, above = tile->above, kept_cost = tile->best_cost;
    /* The descent runs without the neighbours' discount, which would hold it in place. */
    tile->left = tile->above = 0;
    tile->best_cost = UINT32_MAX;
    webpxi_try_factors(search, tile, reference);
    for (uint32_t step = model->priced ? 4u : 8u; step >= (uint32_t)model->modelling->color_step; step /= 2) {
        for (int i = 0; i < 4; i++) {
            const uint32_t move = ((directions[i] & 0xff00ff) * step & 0xff00ff) | (directions[i] & 0xff00) * step;
            int moves = 0;
            while (moves < 4 && webpxi_try_factors(search, tile, webpxi_argb_add(tile->best, move))) moves++;
            if (moves) continue;
            while (moves < 4 && webpxi_try_factors(search, tile, webpxi_argb_subtract(tile->best, move))) moves++;
        }
    }
    (void)left;
    (void)above;
    if (tile->best_cost >= kept_cost) tile->best = reference;
}

static void webpxi_recolor_band(void *stage, int band, void *scratch) {
    const webpxi_color_search *search = (const webpxi_color_search *)stage;
    const webpxi_model *model = search->model;
    const webpxi_tile_map *map = &model->factors;
    webpxi_color_tile *tile = (webpxi_color_tile *)scratch;
    const int first = webpxi_band_top(model->plane, band), end = webpxi_band_top(model->plane, band + 1);
    const int width = model->plane->width;
    tile->best = webpxi_map_row(map, first)[0];
    for (int y = first; y < end; y++) {
        uint32_t *const tiles = webpxi_map_row(map, y);
        for (int column = 0; y % (1 << map->bits) == 0 && column < map->wide; column++) {
            tile->former = tiles[column];
            tile->left = tile->best;
            tile->above = y > first ? tiles[column - map->wide] : tile->left;
            webpxi_gather_tile(model, column << map->bits, y, tile);
            if (tile->count || tile->moving_cost) webpxi_descend_factors(search, tile);
            tiles[column] = tile->best;
        }
        webpxi_recolor_span(model, 0, width, y, model->residuals + y * width);
    }
}

/* Improves the model's factors, and applies them to its residuals. */
WEBPXI_NOINLINE const webpx_error *webpxi_recolor(const webpxi_model *model) {
    const webpxi_tile_map *map = &model->factors;
    webpxi_color_search search;
    search.model = model;
    for (int i = 0; i < 3; i++) {
        uint32_t counts[256] = {0};
        for (int tile = 1; tile < map->wide * map->high; tile++)
            counts[map->pixels[tile] >> 8 * i & 255] += map->pixels[tile] != map->pixels[tile - 1];
        webpxi_price_alphabet(counts, 256, search.map_prices[i]);
        for (int k = 0; k < 256; k++) search.map_prices[i][k] = (uint16_t)(search.map_prices[i][k] + 1);
    }
    return webpxi_each_band(model->plane, webpxi_recolor_band, &search);
}

#endif

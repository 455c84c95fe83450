/* Chooses each tile's cross-colour factors, by descent from the best of those that its neighbours have. */
#ifndef WEBPXI_VP8L_ENCODE_CROSS_COLOR_H
#define WEBPXI_VP8L_ENCODE_CROSS_COLOR_H

#include "residuals.h"
#include "../image_coder.h"

enum {
    WEBPXI_COLOR_TILE_BITS = 5,   /* at first; tiles only get finer */
    WEBPXI_MAX_COLOR_TILE = 4096, /* pixels, of a tile or of the picture's sample */
    WEBPXI_TILES_FOR_A_TRIAL = 16,
    WEBPXI_ALWAYS_SEARCHED_PIXELS = 100000, /* a smaller picture has too few tiles for a trial to tell */
    WEBPXI_COLOR_STEP = 4 * WEBPXI_RESIDUAL_STEP
};

typedef struct webpxi_color_search {
    const webpxi_encode_kernels *kernels;
    const webpxi_model *model;
    const uint16_t *prices;      /* NULL for rough costs */
    uint16_t map_prices[3][256]; /* of each factor */
    uint64_t band_costs[WEBPXI_MAX_BANDS];
} webpxi_color_search;

/* The pixels of one tile that the factors can change. */
typedef struct webpxi_color_tile {
    uint32_t pixels[WEBPXI_MAX_COLOR_TILE], transformed[WEBPXI_MAX_COLOR_TILE];
    uint32_t price_rows[WEBPXI_MAX_COLOR_TILE]; /* where each pixel's group has its prices */
    uint32_t cell_costs[WEBPXI_MAX_COLOR_TILE / 16];
    int count;
    uint32_t former, left, above;
    uint32_t moving_cost; /* of the copies that other factors than the former would break */
    uint32_t best, best_cost, best_map_cost;
} webpxi_color_tile;

static inline void webpxi_gather_tile(const webpxi_model *model, int left, int top, webpxi_color_tile *tile) {
    const webpxi_new_image *image = model->image;
    const int side = 1 << model->factors.bits, right = WEBPXI_MIN(left + side, image->width);
    int count = 0;
    tile->moving_cost = 0;
    for (int y = top; y < WEBPXI_MIN(top + side, image->height); y++) {
        const uint32_t *const row = model->residuals + y * image->width;
        if (!(row[left] | row[right - 1]) &&
            model->source.kernels->match_length(row + left, row + left + 1, right - left - 1) == right - left - 1)
            continue;
        for (int x = left; !model->priced && x < right; x++) {
            tile->pixels[count] = row[x];
            count += (row[x] & 0xffff00) != 0;
        }
        for (int x = left; model->priced && x < right; x++) {
            if (!(row[x] & 0xffff00)) continue;
            const int mark = model->copy_marks[y * image->width + x];
            if (mark & ~WEBPXI_IN_RUN) tile->moving_cost += 3u * WEBPXI_BIT;
            if (mark & ~WEBPXI_COPIED_FROM) continue;
            tile->price_rows[count] = (uint32_t)(webpxi_group_at(image, x, y) * webpxi_group_stride(image));
            tile->pixels[count++] = row[x];
        }
    }
    tile->count = count;
}

/* Returns whether these factors are the best so far. */
WEBPXI_NOINLINE int webpxi_try_factors(const webpxi_color_search *search, webpxi_color_tile *tile, uint32_t factors) {
    const int quarter = (tile->count + WEBPXI_COLOR_STEP - 1) / WEBPXI_COLOR_STEP * WEBPXI_RESIDUAL_STEP;
    uint32_t cost = 0;
    search->kernels->cross_color(tile->pixels, tile->transformed, 4 * quarter, factors);
    if (search->prices) {
        for (int i = 0; i < tile->count; i++) {
            const uint16_t *const prices = search->prices + tile->price_rows[i];
            const uint32_t pixel = tile->transformed[i];
            cost += (uint32_t)(prices[WEBPXI_AT_RED + (pixel >> 16 & 255)] + prices[WEBPXI_AT_BLUE + (pixel & 255)]);
        }
    } else {
        search->kernels->rough_cells(tile->transformed, quarter, quarter, tile->cell_costs);
        for (int i = 0; i < quarter / 4; i++) cost += tile->cell_costs[i];
        cost *= WEBPXI_ROUGH_UNIT;
    }
    uint32_t map_cost = 0;
    for (int i = 0; i < 3; i++) map_cost += search->map_prices[i][factors >> 8 * i & 255];
    if (factors == tile->left || factors == tile->above)
        map_cost = WEBPXI_MIN(map_cost, 4 * WEBPXI_BIT - (factors == tile->left));
    cost += map_cost + (factors == tile->former ? 0 : tile->moving_cost);
    if (cost >= tile->best_cost) return 0;
    tile->best = factors;
    tile->best_cost = cost;
    tile->best_map_cost = map_cost;
    return 1;
}

WEBPXI_NOINLINE void webpxi_descend_factors(const webpxi_color_search *search, webpxi_color_tile *tile,
                                            uint32_t first_step, uint32_t last_step) {
    /* The last trades green's share in blue for red's, which often say the same. */
    static const uint32_t directions[] = {0x000001, 0x000100, 0x010000, 0xff0100};
    for (int i = tile->count; i % WEBPXI_COLOR_STEP; i++) tile->pixels[i] = 0;
    tile->best_cost = UINT32_MAX;
    webpxi_try_factors(search, tile, tile->left);
    if (tile->above != tile->left) webpxi_try_factors(search, tile, tile->above);
    if (tile->former != tile->left && tile->former != tile->above) webpxi_try_factors(search, tile, tile->former);
    if (tile->count < 8) return;
    uint32_t reference = tile->best;
    const uint32_t kept_cost = tile->best_cost, kept_map_cost = tile->best_map_cost;
    /* The descent runs without the neighbours' discount, which would hold it in place. */
    tile->left = tile->above = 0;
    tile->best_cost = UINT32_MAX;
    webpxi_try_factors(search, tile, reference);
    for (uint32_t step = first_step; step >= last_step; step /= 2) {
        for (int i = 0; i < 4; i++) {
            const uint32_t move = ((directions[i] & 0xff00ff) * step & 0xff00ff) | (directions[i] & 0xff00) * step;
            int moves = 0;
            while (moves < 4 && webpxi_try_factors(search, tile, webpxi_argb_add(tile->best, move))) moves++;
            if (moves) continue;
            while (moves < 4 && webpxi_try_factors(search, tile, webpxi_argb_subtract(tile->best, move))) moves++;
        }
    }
    if (tile->best_cost >= kept_cost)
        tile->best = reference, tile->best_cost = kept_cost, tile->best_map_cost = kept_map_cost;
}

static void webpxi_search_factors_band(void *stage, int band, void *scratch) {
    webpxi_color_search *search = (webpxi_color_search *)stage;
    const webpxi_model *model = search->model;
    const webpxi_tile_map *map = &model->factors;
    webpxi_color_tile *tile = (webpxi_color_tile *)scratch;
    const int first = webpxi_band_top(model->image, band), end = webpxi_band_top(model->image, band + 1);
    uint64_t total = 0;
    tile->best = webpxi_map_row(map, first)[0];
    for (int y = first; y < end; y += 1 << map->bits) {
        uint32_t *const tiles = webpxi_map_row(map, y);
        for (int column = 0; column < map->wide; column++) {
            tile->former = tiles[column];
            tile->left = tile->best;
            tile->above = y > first ? tiles[column - map->wide] : tile->left;
            webpxi_gather_tile(model, column << map->bits, y, tile);
            if (tile->count || tile->moving_cost) {
                webpxi_descend_factors(search, tile, 8, (uint32_t)model->modelling.color_step);
                total += tile->best_cost - tile->best_map_cost;
            }
            tiles[column] = tile->best;
        }
    }
    search->band_costs[band] = total;
}

static void webpxi_cross_color_band(void *stage, int band, void *scratch) {
    const webpxi_model *model = (const webpxi_model *)stage;
    const int width = model->image->width;
    (void)scratch;
    for (int y = webpxi_band_top(model->image, band); y < webpxi_band_top(model->image, band + 1); y++)
        webpxi_cross_color_span(model, 0, width, y, model->residuals + y * width);
}

WEBPXI_BEGIN_COMPACT

/* Improves the factors, and gives the cost of the channels that they change and of their map. */
WEBPXI_NOINLINE const webpx_error *webpxi_search_factors(const webpxi_model *model, webpxi_new_image *subimage,
                                                         uint64_t *cost) {
    const webpxi_tile_map *map = &model->factors;
    webpxi_color_search search;
    search.kernels = model->source.kernels;
    search.model = model;
    search.prices = model->priced ? model->image->prices : NULL;
    for (int i = 0; i < 3; i++) {
        uint32_t counts[256] = {0};
        for (int tile = 1; tile < map->wide * map->high; tile++)
            counts[map->pixels[tile] >> 8 * i & 255] += map->pixels[tile] != map->pixels[tile - 1];
        webpxi_price_alphabet(model->source.kernels, counts, 256, search.map_prices[i]);
    }
    WEBPXI_TRY(webpxi_each_band(model->image, webpxi_search_factors_band, &search));
    WEBPXI_TRY(webpxi_estimate_map(subimage, map->pixels, map->wide, map->high, cost));
    for (int band = 0; band < model->image->band_count; band++) *cost += search.band_costs[band];
    return NULL;
}

/* Whether a few tiles, far apart, gain enough from factors of their own. In most photographs they do not. */
static inline int webpxi_tile_factors_pay(const webpxi_model *model) {
    const webpxi_tile_map *map = &model->factors;
    const int tiles = map->wide * map->high,
              tried = webpxi_clamp(tiles / WEBPXI_TILES_FOR_A_TRIAL, WEBPXI_MIN(tiles, 4), 64);
    webpxi_color_tile *tile = (webpxi_color_tile *)webpxi_worker_scratch(model->image->runner, 0);
    webpxi_color_search search;
    uint64_t shared = 0, own = 0;
    memset(&search, 0, sizeof search);
    search.kernels = model->source.kernels;
    for (int i = 0; i < tried; i++) {
        const int column = (int)(((uint32_t)i * 40503u + 32768u) % 65536u) * map->wide >> 16; /* golden-ratio steps */
        webpxi_gather_tile(model, column << map->bits, (2 * i + 1) * map->high / (2 * tried) << map->bits, tile);
        tile->former = tile->left = tile->above = map->pixels[0];
        webpxi_descend_factors(&search, tile, 0, 1);
        shared += tile->best_cost;
        webpxi_descend_factors(&search, tile, 8, 4);
        own += tile->best_cost;
    }
    return own * 1000 < shared * (uint32_t)(1000 - model->modelling.least_color_gain);
}

/* Improves the model's factors, in ever finer tiles for as long as that pays, and applies them to its residuals. */
static inline const webpx_error *webpxi_choose_cross_color(webpxi_model *model, webpxi_new_image *subimage) {
    webpxi_tile_map *map = &model->factors;
    uint64_t best, cost;
    if (map->bits > WEBPXI_COLOR_TILE_BITS) webpxi_fill_map(map, model->image, WEBPXI_COLOR_TILE_BITS, map->pixels[0]);
    if (model->modelling.least_color_gain && model->image->size > WEBPXI_ALWAYS_SEARCHED_PIXELS &&
        !webpxi_tile_factors_pay(model)) {
        webpxi_fill_map(map, model->image, WEBPXI_VP8L_MAX_TILE_BITS, map->pixels[0]);
        return webpxi_each_band(model->image, webpxi_cross_color_band, model);
    }
    WEBPXI_TRY(webpxi_search_factors(model, subimage, &best));
    for (; map->bits > model->modelling.finest_color_bits; best = cost) {
        const webpxi_tile_map coarse = *map;
        map->pixels = model->spare_factors;
        webpxi_size_map(map, model->image, coarse.bits - 1);
        for (int i = 0; i < map->wide * map->high; i++)
            map->pixels[i] = coarse.pixels[i / map->wide / 2 * coarse.wide + i % map->wide / 2];
        WEBPXI_TRY(webpxi_search_factors(model, subimage, &cost));
        if (cost >= best) {
            *map = coarse;
            break;
        }
        model->spare_factors = coarse.pixels;
    }
    return webpxi_each_band(model->image, webpxi_cross_color_band, model);
}

WEBPXI_END_COMPACT

#endif

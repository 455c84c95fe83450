/* The state of the coder of efforts 2 to 9, and its working memory. */
#ifndef WEBPXI_VP8L_ENCODE_STATE_H
#define WEBPXI_VP8L_ENCODE_STATE_H

#include "../analysis/lettering.h"
#include "../bitstream.h"

WEBPXI_BEGIN_COMPACT

typedef struct webpxi_thorough_coder {
    webpxi_encoder *encoder;
    const webpxi_effort_row *table;
    int top_level;        /* the effort that the memory is laid out for */
    webpxi_effort effort; /* that in use, which may be lower */
    webpxi_lettering lettering;
    webpxi_stage_memory shared_memory, chain_memory, map_chain_memory;
} webpxi_thorough_coder;

typedef union webpxi_thorough_space {
    webpxi_cache_space cache;
    webpxi_cache_tally tally;
    webpxi_tile_space tile;
    webpxi_chain_space chains;
    webpxi_parser parser;
} webpxi_thorough_space;

enum {
    WEBPXI_SPARE_LIST_ENTRIES = 1 << 16, /* beyond their share, so that a small picture can have fine tiles */
    WEBPXI_KEPT_CHAIN_PIXELS = 1 << 18, /* a larger picture's one chain shares the lists' memory, and is linked again */
    WEBPXI_ESTIMATED_TILE_BITS = 4, /* estimates have tiles of this size, and score predictors on every other strip */
    WEBPXI_ESTIMATED_STRIP_STEP = 2
};

static inline int webpxi_base_level(const webpxi_thorough_coder *coder) {
    return WEBPXI_MIN(coder->top_level, WEBPXI_BASE_LEVEL);
}

/* The lists of this many rows get a share of memory by their size, and always enough for the largest tiles. */
static inline int webpxi_list_room(const webpxi_coding *coding, int width, int rows) {
    const int side = 1 << WEBPXI_BAND_STEP_BITS,
              symbols = coding->cache_sizes ? (int)WEBPXI_MAX_HISTOGRAM : (int)WEBPXI_AT_CACHE;
    const int least =
        width / side * WEBPXI_MIN(symbols, 4 * side * rows) + WEBPXI_MIN(symbols, 4 * (width % side) * rows);
    return WEBPXI_MAX(least + 2, width * rows * coding->list_room / 4);
}

/* Sets all that follows from the effort, so that it gives what it would alone, whatever memory a higher one has. */
WEBPXI_NOINLINE void webpxi_use_effort(webpxi_thorough_coder *coder, int level) {
    const webpxi_source *source = &coder->encoder->source;
    const webpxi_coding *coding = &coder->effort.coding;
    webpxi_tile_lists *lists = &coder->encoder->coder.lists;
    const int size = source->width * source->height, side = 1 << WEBPXI_BAND_STEP_BITS;
    const int whole_steps = source->height / side, bonus = WEBPXI_SPARE_LIST_ENTRIES / (whole_steps + 1);
    coder->effort = webpxi_effort_of(coder->table, level);
    lists->image->coding = coder->encoder->coder.subimage.coding = coding;
    lists->image->max_groups = WEBPXI_MIN(coding->groups, WEBPXI_MIN(size / 256 + 1, size / 4096 + 48));
    lists->step_entries = (uint32_t)(webpxi_list_room(coding, source->width, side) + bonus);
    lists->all_entries = lists->step_entries * (uint32_t)whole_steps +
                         (uint32_t)(webpxi_list_room(coding, source->width, source->height % side) + bonus);
}

static inline void webpxi_lay_out_cache(webpxi_layout *layout, webpxi_new_image *image, int size, int groups) {
    const int bands = WEBPXI_MIN(size / WEBPXI_NARROW_BAND_PIXELS + 1, WEBPXI_MAX_BANDS);
    image->prices = WEBPXI_LAY_OUT(layout, uint16_t, groups * WEBPXI_MAX_HISTOGRAM);
    image->cache_levels = WEBPXI_LAY_OUT(layout, uint8_t, size);
    image->cache_ends = WEBPXI_LAY_OUT(layout, uint32_t, bands * WEBPXI_CACHE_SLOTS);
}

/* Each array gets the most that any of the levels needs. */
WEBPXI_NOINLINE void webpxi_lay_out_thorough(webpxi_layout *layout, void *owner) {
    webpxi_thorough_coder *thorough = (webpxi_thorough_coder *)owner;
    webpxi_encoder *encoder = thorough->encoder;
    const webpxi_source *source = &encoder->source;
    const webpxi_effort *effort = &thorough->effort;
    webpxi_coder *coder = &encoder->coder;
    const int size = source->width * source->height, colors = WEBPXI_MIN(size, WEBPXI_VP8L_MAX_PALETTE);
    webpxi_needs needs = {sizeof(webpxi_thorough_space),
                          (source->height - 1) / webpxi_band_rows(source->width) + 1,
                          1,
                          WEBPXI_VP8L_MAX_CACHE_BITS,
                          WEBPXI_ESTIMATED_TILE_BITS,
                          WEBPXI_LETTERING_BITS,
                          WEBPXI_BAND_STEP_BITS};
    const uint64_t cell_size = sizeof(webpxi_cell) / sizeof(uint32_t);
    uint64_t shared =
        cell_size * (uint32_t)webpxi_cell_count(source->width, source->height, WEBPXI_ESTIMATED_STRIP_STEP);
    int layers = 0, rounds = 0, has_cache = 0, has_palette = 0;
    for (int level = webpxi_base_level(thorough); level <= thorough->top_level; level++) {
        webpxi_use_effort(thorough, level);
        const uint64_t cells =
            cell_size * (uint32_t)webpxi_cell_count(source->width, source->height, effort->modelling.strip_step);
        needs.groups = WEBPXI_MAX(needs.groups, coder->image.max_groups);
        needs.mode_bits =
            WEBPXI_MIN(needs.mode_bits, WEBPXI_MIN(effort->modelling.finest_bits, effort->modelling.coarsest_bits));
        needs.factor_bits = WEBPXI_MIN(needs.factor_bits, effort->modelling.finest_color_bits);
        needs.tile_bits = WEBPXI_MIN(needs.tile_bits, effort->coding.finest_tile_bits);
        shared = WEBPXI_MAX(shared, WEBPXI_MAX(cells, coder->lists.all_entries));
        layers = WEBPXI_MAX(layers, effort->coding.chain_layers);
        rounds |= effort->rounds;
        has_palette |= effort->tries_palette;
        has_cache |= effort->coding.cache_sizes;
    }
    if (encoder->runner.threads > 1) {
        needs.scratch_size =
            WEBPXI_MAX(needs.scratch_size, sizeof(uint32_t) * WEBPXI_MAX_HISTOGRAM * (size_t)needs.groups);
        if (encoder->request->max_error) shared = WEBPXI_MAX(shared, (uint32_t)size);
    }
    const int map_size = webpxi_lay_out_common(layout, encoder, &needs),
              tiles = webpxi_tiles_in(source, needs.tile_bits);
    const int keeps_chains = layers > 1 || size <= WEBPXI_KEPT_CHAIN_PIXELS;
    const uint64_t chains = (uint64_t)size * (uint32_t)layers;
    encoder->palette.places = WEBPXI_LAY_OUT(layout, uint8_t, size * has_palette);
    encoder->palette.contacts = WEBPXI_LAY_OUT(layout, uint32_t, colors * colors);
    thorough->lettering.model = &encoder->model;
    thorough->lettering.map.pixels = WEBPXI_LAY_OUT(layout, uint32_t, webpxi_tiles_in(source, WEBPXI_LETTERING_BITS));
    encoder->model.spare_factors = WEBPXI_LAY_OUT(layout, uint32_t, webpxi_tiles_in(source, needs.factor_bits));
    encoder->model.residuals = WEBPXI_LAY_OUT(layout, uint32_t, size);
    encoder->model.copy_marks = WEBPXI_LAY_OUT(layout, uint8_t, rounds ? size : 0);
    encoder->model.quantized_ends = WEBPXI_LAY_OUT(layout, uint16_t, source->height);
    coder->image.tokens = WEBPXI_LAY_OUT(layout, uint32_t, size);
    thorough->shared_memory.as.entries =
        WEBPXI_LAY_OUT(layout, uint32_t, keeps_chains ? shared : WEBPXI_MAX(shared, chains));
    thorough->chain_memory.as.chains = WEBPXI_LAY_OUT(layout, uint32_t, keeps_chains ? chains : 0);
    thorough->map_chain_memory.as.chains = WEBPXI_LAY_OUT(layout, uint32_t, map_size * layers);
    encoder->model.cell_memory = coder->lists.memory = &thorough->shared_memory;
    coder->image.chain_memory = keeps_chains ? &thorough->chain_memory : &thorough->shared_memory;
    coder->subimage.chain_memory = &thorough->map_chain_memory;
    webpxi_lay_out_cache(layout, &coder->subimage, map_size, 1);
    webpxi_lay_out_cache(layout, &coder->image, has_cache ? size : 0, needs.groups);
    coder->kept_groups = WEBPXI_LAY_OUT(layout, uint8_t, tiles);
    coder->lists.ends = WEBPXI_LAY_OUT(layout, uint32_t, tiles);
    coder->lists.former_groups = WEBPXI_LAY_OUT(layout, uint8_t, tiles);
    coder->lists.split_scores = WEBPXI_LAY_OUT(layout, uint16_t, needs.groups * WEBPXI_MAX_HISTOGRAM);
    coder->lists.merge_gains = WEBPXI_LAY_OUT(layout, int32_t, needs.groups * needs.groups);
    coder->lists.lane_prices =
        WEBPXI_LAY_OUT(layout, uint16_t, webpxi_round_up(needs.groups, WEBPXI_GROUP_LANES) * WEBPXI_MAX_HISTOGRAM);
}

WEBPXI_END_COMPACT

#endif

/* The encoder's state and its working memory. */
#ifndef WEBPXI_VP8L_ENCODE_ENCODER_H
#define WEBPXI_VP8L_ENCODE_ENCODER_H

#include "../../base/layout.h"
#include "transform/survey.h"
#include "transform/predictors.h"
#include "transform/palette_search.h"
#include "quick_coder.h"

/* Takes each stream that is shorter than all before it. *room is where to write it, or NULL to skip that. */
typedef const webpx_error *webpxi_vp8l_sink(void *owner, size_t size, int has_alpha, uint8_t **room);

typedef struct webpxi_vp8l_request {
    int effort; /* 1 to 9 */
    int discard_hidden_color, max_error;
    int hides_nothing;    /* hidden colours are all zero already, so keeping them is not tried */
    int is_headerless;    /* for ALPH: no signature, size or alpha hint */
    uint64_t sink_memory; /* the most that the sink will allocate, which a cap on memory must leave room for */
    webpxi_progress progress;
    webpxi_vp8l_sink *sink;
    void *owner;
} webpxi_vp8l_request;

/* Its working memory serves picture after picture, and is released with the rest of `memory`. */
typedef struct webpxi_vp8l_encoder {
    webpxi_memory *memory;
    webpxi_thread_pool *pool;
    webpxi_workspace workspace;
} webpxi_vp8l_encoder;

static inline void webpxi_vp8l_encoder_init(webpxi_vp8l_encoder *encoder, webpxi_memory *memory,
                                            webpxi_thread_pool *pool) {
    memset(encoder, 0, sizeof *encoder);
    encoder->memory = memory;
    encoder->pool = pool;
}

typedef struct webpxi_encoder {
    webpxi_runner runner;
    int top_level;        /* the effort that the memory is laid out for */
    webpxi_effort effort; /* that in use, which may be lower */
    webpxi_model model;
    webpxi_coder coder;
    webpxi_palette palette;
    webpxi_range packed_bands[WEBPXI_MAX_BANDS];
    webpxi_bit_writer head; /* all of the stream before the picture's tokens */
    uint8_t *head_room;
    size_t head_size;
    const webpxi_vp8l_request *request;
    int is_grainy, is_screen, is_page; /* as the estimate of WEBPXI_PHOTO found them */
    uint64_t best_size;
} webpxi_encoder;

/* What a job needs of its thread's scratch, but for rows: at every effort, and with the priced parse. */
typedef union webpxi_common_space {
    webpxi_cache_space cache;
    webpxi_cache_tally tally;
    webpxi_greedy_space greedy;
    webpxi_shaping_space shaping;
    webpxi_tile_space tile;
} webpxi_common_space;

typedef union webpxi_any_space {
    webpxi_common_space common;
    webpxi_chain_space chains;
    webpxi_parser parser;
} webpxi_any_space;

typedef union webpxi_space_before_rows {
    webpxi_color_tile color;
    webpxi_quick_space quick;
    webpxi_palette_space palette;
} webpxi_space_before_rows;

enum {
    WEBPXI_SPARE_LIST_ENTRIES = 1 << 16, /* beyond their share, so that a small picture can have fine tiles */
    WEBPXI_BLOCK_OVERHEADS = 1 << 12     /* the allocations' own headers and alignment */
};

static inline int webpxi_tiles_in(const webpxi_source *source, int bits) {
    return webpxi_vp8l_tile_count(source->width, bits) * webpxi_vp8l_tile_count(source->height, bits);
}

/* For images of up to `size` pixels. */
static inline void webpxi_lay_out_image(webpxi_layout *layout, webpxi_new_image *image, int size) {
    const webpxi_coding *coding = image->coding;
    const int symbols = image->max_groups * webpxi_histogram_size(coding->cache_bits);
    const int bands = WEBPXI_MIN(size / WEBPXI_BAND_PIXELS + 1, WEBPXI_MAX_BANDS);
    image->histograms = image->code_words = WEBPXI_LAY_OUT(layout, uint32_t, symbols);
    image->code_lengths = WEBPXI_LAY_OUT(layout, uint8_t, symbols);
    if (coding->is_quick) return;
    image->prices = WEBPXI_LAY_OUT(layout, uint16_t, symbols);
    image->cache_levels = WEBPXI_LAY_OUT(layout, uint8_t, size);
    image->cache_ends = WEBPXI_LAY_OUT(layout, uint32_t, bands << coding->cache_bits);
}

/* The lists of this many rows get a share of memory by their size, and always enough for the largest tiles. */
static inline int webpxi_list_room(const webpxi_coding *coding, int width, int rows) {
    const int symbols = webpxi_histogram_size(coding->cache_bits), side = 1 << WEBPXI_BAND_STEP_BITS;
    const int least =
        width / side * WEBPXI_MIN(symbols, 4 * side * rows) + WEBPXI_MIN(symbols, 4 * (width % side) * rows);
    return WEBPXI_MAX(least + 2, width * rows * (coding->tile_trials ? 3 : 1));
}

/* Sets all that follows from the effort. A lower one needs no more of any array, and gives what it would alone. */
WEBPXI_NOINLINE void webpxi_use_effort(webpxi_encoder *encoder, int level) {
    const webpxi_source *source = &encoder->model.source;
    const webpxi_coding *coding = &encoder->effort.coding;
    webpxi_tile_lists *lists = &encoder->coder.lists;
    const int size = source->width * source->height, side = 1 << WEBPXI_BAND_STEP_BITS;
    const int whole_steps = source->height / side, bonus = WEBPXI_SPARE_LIST_ENTRIES / (whole_steps + 1);
    webpxi_set_effort(&encoder->effort, level);
    lists->image->max_groups = WEBPXI_MIN(coding->groups, WEBPXI_MIN(size / 256 + 1, size / 4096 + 64));
    lists->finest_bits = coding->tile_trials ? 2 : coding->is_quick ? WEBPXI_ACTIVITY_TILE_BITS : 3;
    lists->step_entries = (uint32_t)(webpxi_list_room(coding, source->width, side) + bonus);
    lists->all_entries = lists->step_entries * (uint32_t)whole_steps +
                         (uint32_t)(webpxi_list_room(coding, source->width, source->height % side) + bonus);
}

static inline void webpxi_lay_out_lists(webpxi_layout *layout, webpxi_tile_lists *lists, const webpxi_source *source) {
    webpxi_new_image *image = lists->image;
    const webpxi_coding *coding = image->coding;
    const int symbols = webpxi_histogram_size(coding->cache_bits), tiles = webpxi_tiles_in(source, lists->finest_bits);
    lists->entries = WEBPXI_LAY_OUT(layout, uint32_t, lists->all_entries);
    /* A single chain shares the lists' memory, which keeps the default effort within its bound. */
    lists->overwrite_chains = coding->chain_layers <= 1;
    image->chains = lists->overwrite_chains
                        ? lists->entries
                        : WEBPXI_LAY_OUT(layout, uint32_t, source->width * source->height * coding->chain_layers);
    lists->ends = WEBPXI_LAY_OUT(layout, uint32_t, tiles);
    lists->former_groups = WEBPXI_LAY_OUT(layout, uint8_t, tiles);
    lists->split_scores = image->prices;
    lists->merge_gains = WEBPXI_LAY_OUT(layout, int32_t, image->max_groups * image->max_groups);
    lists->lane_prices =
        WEBPXI_LAY_OUT(layout, uint16_t, webpxi_round_up(image->max_groups, WEBPXI_GROUP_LANES) * symbols);
}

WEBPXI_NOINLINE void webpxi_lay_out_encoder(webpxi_layout *layout, void *owner) {
    webpxi_encoder *encoder = (webpxi_encoder *)owner;
    const webpxi_source *source = &encoder->model.source;
    const webpxi_modelling *modelling = &encoder->effort.modelling;
    const webpxi_coding *coding = &encoder->effort.coding;
    webpxi_coder *coder = &encoder->coder;
    const int size = source->width * source->height, groups = webpxi_tiles_in(source, coder->lists.finest_bits);
    const int modes = webpxi_tiles_in(source, modelling->finest_bits),
              colors = WEBPXI_MIN(size, WEBPXI_VP8L_MAX_PALETTE);
    const int factors =
        webpxi_tiles_in(source, modelling->color_step ? modelling->finest_color_bits : WEBPXI_VP8L_MAX_TILE_BITS);
    const int map_size = WEBPXI_MAX(WEBPXI_MAX(groups, modes), colors);
    const int cells = webpxi_cell_count(source->width, source->height, modelling->strip_step);
    const size_t rows = (size_t)webpxi_row_room(source->width) * (WEBPXI_CELL + 1) * sizeof(uint32_t);
    const size_t space = coding->passes ? sizeof(webpxi_any_space) : sizeof(webpxi_common_space);
    webpxi_runner_size(&encoder->runner, (source->height - 1) / webpxi_band_rows(source->width) + 1,
                       WEBPXI_MAX(rows + sizeof(webpxi_space_before_rows), space));
    encoder->runner.scratch =
        WEBPXI_LAY_OUT(layout, uint8_t, encoder->runner.scratch_size * (size_t)encoder->runner.threads);
    /* No pixel of a subimage takes over eight bytes, and no code's description over one for each symbol. */
    encoder->head_size = 8 * (size_t)(modes + factors + groups + colors) +
                         (size_t)((coder->image.max_groups + 4) * webpxi_histogram_size(coding->cache_bits));
    encoder->head_room = WEBPXI_LAY_OUT(layout, uint8_t, encoder->head_size);
    encoder->palette.places = WEBPXI_LAY_OUT(layout, uint8_t, size);
    encoder->palette.contacts = WEBPXI_LAY_OUT(layout, uint32_t, coding->is_quick ? 0 : colors * colors);
    encoder->model.modes.pixels = WEBPXI_LAY_OUT(layout, uint32_t, modes);
    encoder->model.factors.pixels = WEBPXI_LAY_OUT(layout, uint32_t, factors);
    encoder->model.spare_factors = WEBPXI_LAY_OUT(layout, uint32_t, factors);
    encoder->model.residuals = WEBPXI_LAY_OUT(layout, uint32_t, size);
    coder->group_map = WEBPXI_LAY_OUT(layout, uint32_t, groups);
    coder->kept_groups = WEBPXI_LAY_OUT(layout, uint8_t, groups);
    coder->image.tile_groups = WEBPXI_LAY_OUT(layout, uint8_t, groups);
    coder->subimage.tokens = WEBPXI_LAY_OUT(layout, uint32_t, map_size);
    coder->image.is_greedy_only = !coding->passes;
    const int tokens = webpxi_token_room(&coder->image, size) + 1;
    void *const tokens_or_cells =
        WEBPXI_LAY_OUT(layout, uint32_t, WEBPXI_MAX(tokens, cells * (int)(sizeof(webpxi_cell) / 4)));
    coder->image.tokens = (uint32_t *)tokens_or_cells;
    encoder->model.cells = (webpxi_cell *)tokens_or_cells;
    webpxi_lay_out_image(layout, &coder->subimage, map_size);
    webpxi_lay_out_image(layout, &coder->image, size);
    encoder->model.copy_marks = coder->image.cache_levels;
    if (coding->is_quick) return;
    coder->subimage.chains = WEBPXI_LAY_OUT(layout, uint32_t, map_size * coding->chain_layers);
    webpxi_lay_out_lists(layout, &coder->lists, source);
}

/* Under a cap on memory, lowers the effort until it fits on one thread, and then takes as many threads as fit. The
   effort cannot depend on the threads, since they must not show in the file. */
static inline const webpx_error *webpxi_fit_memory(webpxi_encoder *encoder, webpxi_vp8l_encoder *kept) {
    const uint64_t room = (uint64_t)kept->memory->room + kept->workspace.size;
    const uint64_t others = encoder->request->sink_memory + WEBPXI_BLOCK_OVERHEADS;
    int threads = 1;
    for (; threads <= kept->pool->threads; threads++) {
        encoder->runner.threads = threads;
        if (webpxi_planned_size(webpxi_lay_out_encoder, encoder) + others <= room) continue;
        if (threads > 1) break;
        if (encoder->top_level == 1) WEBPXI_FAIL(WEBPX_LIMIT, "the picture needs more memory than max_memory allows");
        webpxi_use_effort(encoder, --encoder->top_level);
        threads = 0;
    }
    encoder->runner.threads = threads - 1;
    return NULL;
}

static inline const webpx_error *webpxi_encoder_init(webpxi_encoder *encoder, webpxi_vp8l_encoder *kept,
                                                     const webpxi_input *input, const webpxi_vp8l_request *request) {
    webpxi_source *source = &encoder->model.source;
    webpxi_coder *coder = &encoder->coder;
    memset(encoder, 0, sizeof *encoder);
    webpxi_encode_kernels_init(&encoder->runner.kernels, webpxi_cpu_level());
    encoder->runner.pool = kept->pool;
    encoder->runner.threads = kept->pool->threads;
    encoder->runner.progress = request->progress;
    encoder->request = request;
    source->kernels = &encoder->runner.kernels;
    source->input = input;
    source->width = input->width;
    source->height = input->height;
    coder->image.runner = coder->subimage.runner = &encoder->runner;
    coder->image.coding = coder->subimage.coding = &encoder->effort.coding;
    coder->image.is_picture = 1;
    coder->subimage.max_groups = 1;
    coder->lists.image = encoder->model.image = &coder->image;
    for (int i = 0; i < WEBPXI_VP8L_NEAR_CODES; i++) {
        const webpxi_vp8l_neighbor neighbor = webpxi_vp8l_neighbors()[i];
        coder->image.near_codes[neighbor.up][neighbor.left + 7] = (uint8_t)(i + 1);
    }
    memcpy(coder->subimage.near_codes, coder->image.near_codes, sizeof coder->image.near_codes);
    webpxi_use_effort(encoder, encoder->top_level = request->effort);
    if (kept->memory->capped) WEBPXI_TRY(webpxi_fit_memory(encoder, kept));
    return webpxi_workspace_plan(kept->memory, &kept->workspace, webpxi_lay_out_encoder, encoder);
}

#endif

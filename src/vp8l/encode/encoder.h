/* What the quick and the thorough coder share: the request, the picture, and the stream in the making. */
#ifndef WEBPXI_VP8L_ENCODE_ENCODER_H
#define WEBPXI_VP8L_ENCODE_ENCODER_H

#include "../../base/layout.h"
#include "analysis/palette_search.h"
#include "analysis/traits.h"
#include "transform/predictors.h"

WEBPXI_BEGIN_COMPACT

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
    webpxi_vp8l_encoder *kept;
    const webpxi_vp8l_request *request;
    uint64_t room; /* for working memory, under a cap */
    webpxi_runner runner;
    webpxi_near_codes near_codes;
    webpxi_source source; /* the plain picture */
    webpxi_palette palette;
    webpxi_model model;
    webpxi_coder coder;
    uint8_t *head_room; /* for all of the stream before the picture's tokens */
    size_t head_size;
    uint64_t best_size;
} webpxi_encoder;

static inline void webpxi_encoder_init(webpxi_encoder *encoder, webpxi_vp8l_encoder *kept, const webpxi_input *input,
                                       const webpxi_vp8l_request *request) {
    enum { WEBPXI_BLOCK_OVERHEADS = 1 << 12 }; /* the allocations' own headers and alignment */
    const uint64_t room = (uint64_t)kept->memory->room + kept->workspace.size,
                   others = request->sink_memory + WEBPXI_BLOCK_OVERHEADS;
    webpxi_coder *coder = &encoder->coder;
    memset(encoder, 0, sizeof *encoder);
    encoder->kept = kept;
    encoder->request = request;
    encoder->room = room - WEBPXI_MIN(room, others);
    webpxi_encode_kernels_init(&encoder->runner.kernels, webpxi_cpu_level());
    encoder->runner.pool = kept->pool;
    encoder->runner.progress = request->progress;
    encoder->source.kernels = &encoder->runner.kernels;
    encoder->source.input = input;
    encoder->source.width = input->width;
    encoder->source.height = input->height;
    encoder->source.sample_step = 1;
    for (int i = 0; i < WEBPXI_VP8L_NEAR_CODES; i++)
        encoder->near_codes.of[webpxi_vp8l_neighbors()[i].up][webpxi_vp8l_neighbors()[i].left + 7] = (uint8_t)(i + 1);
    coder->image.runner = coder->subimage.runner = &encoder->runner;
    coder->image.near_codes = coder->subimage.near_codes = &encoder->near_codes;
    coder->image.is_picture = 1;
    coder->lists.image = encoder->model.image = &coder->image;
}

static inline int webpxi_tiles_in(const webpxi_source *source, int bits) {
    return webpxi_vp8l_tile_count(source->width, bits) * webpxi_vp8l_tile_count(source->height, bits);
}

/* What the stages that both coders use need of a thread's scratch. Those of the second kind have rows after it. */
typedef union webpxi_common_space {
    webpxi_greedy_space greedy;
    webpxi_shaping_space shaping;
    webpxi_color_tile color;
    webpxi_palette_space palette;
} webpxi_common_space;

static inline size_t webpxi_scratch_rows_size(const webpxi_source *source) {
    return (size_t)webpxi_row_room(source->width) * (WEBPXI_CELL + 1) * sizeof(uint32_t);
}

/* The most that a coder will ask of the arrays that both have. */
typedef struct webpxi_needs {
    size_t scratch_size;
    int bands, groups, cache_bits;
    int mode_bits, factor_bits, tile_bits; /* the finest */
} webpxi_needs;

static inline void webpxi_lay_out_codes(webpxi_layout *layout, webpxi_new_image *image, int symbols) {
    image->histograms = WEBPXI_LAY_OUT(layout, uint32_t, symbols);
    image->code_words = WEBPXI_LAY_OUT(layout, uint32_t, symbols);
    image->code_lengths = WEBPXI_LAY_OUT(layout, uint8_t, symbols);
}

/* Returns the most pixels that a subimage can have. */
WEBPXI_NOINLINE int webpxi_lay_out_common(webpxi_layout *layout, webpxi_encoder *encoder, const webpxi_needs *needs) {
    const webpxi_source *source = &encoder->source;
    webpxi_coder *coder = &encoder->coder;
    const int modes = webpxi_tiles_in(source, needs->mode_bits), factors = webpxi_tiles_in(source, needs->factor_bits);
    const int tiles = webpxi_tiles_in(source, needs->tile_bits), symbols = webpxi_histogram_size(needs->cache_bits);
    const int map_size = WEBPXI_MAX(WEBPXI_MAX(modes, factors), WEBPXI_MAX(tiles, WEBPXI_VP8L_MAX_PALETTE));
    const int may_change = encoder->request->discard_hidden_color || encoder->request->max_error;
    webpxi_runner_size(&encoder->runner, needs->bands,
                       WEBPXI_MAX(needs->scratch_size, sizeof(webpxi_common_space) + webpxi_scratch_rows_size(source)));
    encoder->runner.scratch =
        WEBPXI_LAY_OUT(layout, uint8_t, (uint64_t)encoder->runner.scratch_size * (uint32_t)encoder->runner.threads);
    /* A pixel of a map of one channel takes at most three bytes, any other eight, and a code's description one for each
     * symbol. */
    encoder->head_size = 3 * (size_t)(modes + tiles) + 8 * (size_t)(factors + WEBPXI_VP8L_MAX_PALETTE) +
                         (size_t)((needs->groups + 4) * symbols);
    encoder->head_room = WEBPXI_LAY_OUT(layout, uint8_t, encoder->head_size);
    encoder->model.modes.pixels = WEBPXI_LAY_OUT(layout, uint32_t, modes);
    encoder->model.factors.pixels = WEBPXI_LAY_OUT(layout, uint32_t, factors);
    encoder->model.last_rows = WEBPXI_LAY_OUT(layout, uint32_t, may_change ? needs->bands * source->width : 0);
    coder->group_map = WEBPXI_LAY_OUT(layout, uint32_t, tiles);
    coder->image.tile_groups = WEBPXI_LAY_OUT(layout, uint8_t, tiles);
    coder->subimage.tokens = WEBPXI_LAY_OUT(layout, uint32_t, map_size);
    webpxi_lay_out_codes(layout, &coder->subimage, symbols);
    webpxi_lay_out_codes(layout, &coder->image, needs->groups * symbols);
    return map_size;
}

/* Takes as many threads as fit under the cap on memory, and returns 0 if not even one does. */
WEBPXI_NOINLINE int webpxi_fit_threads(webpxi_encoder *encoder, webpxi_layout_plan *plan, void *owner) {
    int threads = encoder->runner.threads = encoder->kept->pool->threads;
    while (encoder->kept->memory->capped && threads && webpxi_planned_size(plan, owner) > encoder->room)
        encoder->runner.threads = --threads;
    return threads;
}

/* Makes the picture's image that of a source, with one predictor or, if mode is -1, none, and one set of factors. */
WEBPXI_NOINLINE void webpxi_open_model(webpxi_encoder *encoder, const webpxi_source *source, int mode,
                                       const webpxi_traits *traits, int is_sparse, int max_error) {
    /* What a pixel that is not predicted costs, in quarter bits: a colour, and an index for each of its bits. */
    enum { WEBPXI_COLOR_QUARTER_BITS = 32, WEBPXI_INDEX_QUARTER_BITS = 3 };
    webpxi_model *model = &encoder->model;
    webpxi_content content = {
        0, WEBPXI_COLOR_QUARTER_BITS, 0, 0, !source->palette && traits->is_screen && !traits->is_smooth, is_sparse};
    uint32_t factors = 0;
    model->source = *source;
    model->predicts = mode >= 0;
    model->has_cross_color = model->predicts && !source->palette;
    model->max_error = max_error;
    if (max_error) webpxi_tabulate_errors(max_error, model->errors);
    if (source->palette) {
        content.colors =
            webpxi_vp8l_bundle_bits(source->palette->size) ? (int)WEBPXI_VP8L_MAX_PALETTE : source->palette->size;
        content.literal_quarter_bits = WEBPXI_INDEX_QUARTER_BITS * webpxi_floor_log2((uint32_t)content.colors + 1);
    }
    if (model->predicts) content.literal_quarter_bits = 0;
    if (model->has_cross_color) {
        content.is_photographic = traits->is_photographic;
        content.is_grainy = traits->is_grainy;

        factors = traits->factors;
        /* What is left to do of them once green has left red and blue. */
        if (source->subtract_green)
            factors = webpxi_argb_subtract(webpxi_argb_add(factors, factors >> 8 & 0xff00), WEBPXI_GREEN_FACTORS);
    }
    webpxi_open_image(model->image, model->residuals, webpxi_source_width(source), webpxi_source_height(source),
                      &content);
    webpxi_fill_map(&model->modes, model->image, WEBPXI_VP8L_MAX_TILE_BITS, (uint32_t)(mode & 15) << 8);
    webpxi_fill_map(&model->factors, model->image, WEBPXI_VP8L_MAX_TILE_BITS, factors);
}

/* About what the palette costs to send, in its present order. */
WEBPXI_NOINLINE const webpx_error *webpxi_estimate_palette(webpxi_encoder *encoder, uint64_t *cost) {
    uint32_t deltas[WEBPXI_VP8L_MAX_PALETTE] = {0};
    webpxi_palette_deltas(&encoder->palette, deltas);
    return webpxi_estimate_map(&encoder->coder.subimage, deltas, encoder->palette.size, 1, cost);
}

WEBPXI_END_COMPACT

#endif

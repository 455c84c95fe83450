/* Encodes a picture: recipes are compared on a sample of it, and the best are coded. */
#ifndef WEBPXI_VP8L_ENCODE_PICTURE_H
#define WEBPXI_VP8L_ENCODE_PICTURE_H

#include "recipes.h"

enum { WEBPXI_MOST_BUNDLED = 16 };

#define WEBPXI_NOT_ESTIMATED (UINT64_MAX >> 8)

static inline int webpxi_sample_step(const webpxi_source *source, int most) {
    const int slices = source->height / WEBPXI_SAMPLE_ROWS, size = source->width * source->height;
    return webpxi_clamp(WEBPXI_MIN(slices / 2, size / WEBPXI_SMALL_PICTURE), 1, most);
}

/* Estimates a recipe's cost on the sample, with quick choices throughout. */
WEBPXI_NOINLINE const webpx_error *webpxi_estimate_recipe(webpxi_encoder *encoder, int name, uint64_t *costs) {
    const webpxi_effort *effort = &encoder->effort;
    const webpxi_recipe *recipe = webpxi_recipe_of(name);
    const webpxi_modelling *modelling = &encoder->estimating_effort.modelling;
    const int step = webpxi_sample_step(&encoder->model.source, effort->sample_step ? effort->sample_step : 32);
    webpxi_new_image *image = &encoder->coder.image;
    WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, modelling, step));
    WEBPXI_TRY(webpxi_transform(encoder));
    image->fewest_cache_bits = image->most_cache_bits = WEBPXI_MAX(image->most_cache_bits - 2, 0);
    WEBPXI_TRY(webpxi_sketch_image(image, &costs[name]));
    if (recipe->order != WEBPXI_NO_PALETTE) {
        uint32_t deltas[WEBPXI_VP8L_MAX_PALETTE] = {0};
        uint64_t cost;
        webpxi_palette_deltas(encoder->palette, deltas);
        WEBPXI_TRY(webpxi_estimate_map(&encoder->coder.subimage, deltas, encoder->palette->size, 1, &cost));
        costs[name] += cost / (uint32_t)step;
    }
    /* The real effort does most for predictors by tile, and, given many groups, for few colours unpredicted. */
    if (recipe->prediction == WEBPXI_BY_TILE) costs[name] -= costs[name] / 32;
    if (recipe->prediction == WEBPXI_ONE_PREDICTOR) costs[name] += costs[name] / 64;
    if (recipe->prediction == WEBPXI_UNPREDICTED && encoder->palette->size && step > 1 && effort->sample_step)
        costs[name] -= costs[name] / 10;
    return NULL;
}

WEBPXI_INLINE int webpxi_is_within(uint64_t cost, uint64_t other, int percent) {
    return cost * 100 <= other * (uint32_t)(100 + percent);
}

/* At the first effort, any search would double a small picture's time. */
static inline int webpxi_skips_searches(const webpxi_encoder *encoder) {
    return !encoder->effort.sample_step &&
           encoder->model.source.width * encoder->model.source.height < WEBPXI_SMALL_PICTURE;
}

/* A recipe is estimated only if its relatives leave it a chance. */
static inline const webpx_error *webpxi_estimate_recipes(webpxi_encoder *encoder, uint64_t *costs) {
    const int colors = encoder->palette->size, thorough = encoder->effort.margin > 0;
    for (int name = 0; name < WEBPXI_RECIPES; name++) costs[name] = WEBPXI_NOT_ESTIMATED;
    if (!encoder->effort.sample_step && colors <= WEBPXI_MOST_BUNDLED) {
        costs[colors ? WEBPXI_INDEXED : webpxi_skips_searches(encoder) ? WEBPXI_PATTERN : WEBPXI_PHOTO] = 0;
        return NULL;
    }
    WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_PHOTO, costs));
    if (colors) WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_INDEXED, costs));
    if (!encoder->effort.sample_step) return NULL;
    WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_TEXT, costs));
    if (webpxi_is_within(costs[WEBPXI_TEXT], costs[WEBPXI_PHOTO], 20) &&
        (thorough || webpxi_is_within(costs[WEBPXI_PHOTO], costs[WEBPXI_TEXT], 20)))
        WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_PATTERN, costs));
    if (webpxi_is_within(costs[WEBPXI_TEXT], costs[WEBPXI_PHOTO], 5))
        WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_UNTRANSFORMED, costs));
    if (colors) WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_INDEXED_PHOTO, costs));
    if (colors && thorough) WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_INDEXED_DRAWING, costs));
    if (thorough) WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_GREEN_PHOTO, costs));
    return NULL;
}

static inline int webpxi_cheapest(const uint64_t *costs) {
    int best = 0;
    for (int name = 1; name < WEBPXI_RECIPES; name++) best = costs[name] < costs[best] ? name : best;
    return best;
}

/* Codes the picture with a recipe, and offers the stream. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_recipe(webpxi_encoder *encoder, int name, int percent, uint64_t *size) {
    const webpxi_effort *effort = &encoder->effort;
    const webpxi_recipe *recipe = webpxi_recipe_of(name);
    webpxi_begin_phase(&encoder->runner, percent,
                       (recipe->prediction == WEBPXI_BY_TILE ? 4 : 2) +
                           effort->coding.reassignments * (8 + 6 * effort->coding.tile_trials));
    WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, &effort->modelling, 1));
    if (effort->coding.reassignments) {
        WEBPXI_TRY(webpxi_transform(encoder));
        WEBPXI_TRY(webpxi_code_image(&encoder->coder));
    } else {
        WEBPXI_TRY(webpxi_code_quickly(&encoder->model, encoder->packed_bands));
    }
    return webpxi_offer(encoder, 0, size);
}

/* Codes the recipes whose estimates are near the best, and refines the one that wins. */
static inline const webpx_error *webpxi_code_finalists(webpxi_encoder *encoder, const uint64_t *costs) {
    const webpxi_effort *effort = &encoder->effort;
    const int favorite = webpxi_cheapest(costs);
    const int margin = effort->margin * (encoder->palette->size ? 3 : 1); /* estimates are poorest for few colours */
    int finalists[WEBPXI_RECIPES], count = 0, winner = favorite;
    uint64_t size;
    for (int name = 0; margin && name < WEBPXI_RECIPES; name++)
        if (name != favorite && webpxi_is_within(costs[name], costs[favorite], margin)) finalists[count++] = name;
    /* The favourite is last, so that it need not be coded again if it wins. */
    finalists[count++] = favorite;
    for (int i = 0; i < count; i++) {
        WEBPXI_TRY(webpxi_code_recipe(encoder, finalists[i], 100 / (count - i + effort->rounds), &size));
        if (size == encoder->best_size) winner = finalists[i];
    }
    if (effort->rounds && winner != favorite)
        WEBPXI_TRY(webpxi_code_recipe(encoder, winner, 100 / (1 + effort->rounds), &size));
    for (int round = 0; round < effort->rounds; round++) {
        webpxi_begin_phase(&encoder->runner, 100 / (effort->rounds - round), 40);
        const uint64_t before = encoder->best_size;
        WEBPXI_TRY(webpxi_refine(encoder, round));
        WEBPXI_TRY(webpxi_offer(encoder, 0, &size));
        if (round >= 2 && size > before - before / 2048) break;
    }
    return NULL;
}

static inline const webpx_error *webpxi_encode_picture(webpxi_encoder *encoder) {
    webpxi_source *source = &encoder->model.source;
    const webpxi_effort *effort = &encoder->effort;
    const uint64_t bound = webpxi_vp8l_size_bound(source->width, source->height);
    uint64_t costs[WEBPXI_RECIPES];
    encoder->best_size = bound + 1;
    source->sample_step = 1;
    webpxi_find_palette(source, (uint32_t *)webpxi_worker_scratch(&encoder->runner, 0),
                        webpxi_skips_searches(encoder) ? (int)WEBPXI_MOST_BUNDLED : (int)WEBPXI_VP8L_MAX_PALETTE,
                        encoder->palette);
    webpxi_begin_phase(&encoder->runner, 4, 16);
    WEBPXI_TRY(webpxi_estimate_recipes(encoder, costs));
    WEBPXI_TRY(webpxi_code_finalists(encoder, costs));
    if (encoder->best_size > bound) {
        WEBPXI_TRY(webpxi_follow_recipe(encoder, webpxi_recipe_of(WEBPXI_UNTRANSFORMED), &effort->modelling, 1));
        WEBPXI_TRY(webpxi_transform(encoder));
        WEBPXI_TRY(webpxi_offer_verbatim(encoder));
    }
    return webpxi_progress_report(&encoder->runner.progress, 1, 1);
}

WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_encode_picture(webpxi_vp8l_encoder *kept, const webpxi_input *input,
                                                              const webpxi_vp8l_request *request) {
    webpxi_encoder encoder;
    webpxi_source *source = &encoder.model.source;
    memset(&encoder, 0, sizeof encoder);
    webpxi_encode_kernels_init(&encoder.runner.kernels, webpxi_cpu_level());
    encoder.runner.memory = kept->memory;
    encoder.runner.pool = kept->pool;
    encoder.runner.progress = request->progress;
    webpxi_set_effort(&encoder.effort, request->effort);
    webpxi_set_effort(&encoder.estimating_effort, WEBPXI_MIN(request->effort, 2));
    encoder.request = request;
    source->kernels = &encoder.runner.kernels;
    source->input = input;
    source->width = input->width;
    source->height = input->height;
    source->discard_hidden_color = request->discard_hidden_color && webpxi_input_has_alpha(input);
    WEBPXI_TRY(webpxi_encoder_init(&encoder, &kept->workspace));
    const webpxi_block *const mark = kept->memory->newest;
    const webpx_error *error = webpxi_encode_picture(&encoder);
    webpxi_memory_release_since(kept->memory, mark);
    return error;
}

#endif

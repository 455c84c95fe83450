/* Estimates what each recipe would cost, on a sample of the picture and with quick choices throughout. */
#ifndef WEBPXI_VP8L_ENCODE_ESTIMATES_H
#define WEBPXI_VP8L_ENCODE_ESTIMATES_H

#include "recipes.h"

enum {
    WEBPXI_ESTIMATED_TILE_BITS = 4,
    WEBPXI_TINY_BITS_FOR_A_COLOR = 96, /* in a smaller file, sending the colours is much of the cost */
    WEBPXI_MOST_BUNDLED = 16,          /* colours */
    WEBPXI_PIXELS_FOR_A_COLOR = 8,     /* with fewer, a palette seldom saves what it costs */
    WEBPXI_NOISY_INDEX_BITS = 7,       /* indices this dear leave groups and copies little to save */
    WEBPXI_FEWEST_TILED_PIXELS = 4096, /* below this, the first effort's map of predictors does not pay */
    WEBPXI_SCREEN_STEP = 4, /* a screenshot's parts differ so much that fewer slices can favour a recipe 30% worse */

    /* Hundredths of an estimate that a real coding saves, beyond what it saves on every recipe. Groups and the priced
       parse do most for indices that are not predicted, if the picture is larger than its sample, and for a
       screenshot's glyphs, if they stay alike wherever they fall. */
    WEBPXI_TILED_SAVING = 3,
    WEBPXI_UNTILED_SAVING = -2,
    WEBPXI_INDEXED_SAVING = 16,
    WEBPXI_SPARSE_SCREEN_SAVING = 18,
    WEBPXI_SCREEN_SAVING = 9,
    WEBPXI_SMALL_INDEXED_SAVING = 5,

    /* A recipe is estimated if its relative is within this many percent of the best so far. Each is a little wider
       than any gap from which the recipe has won on the benchmark's pictures. */
    WEBPXI_BRIGHTNESS_CHANCE = 10,
    WEBPXI_PHOTO_CHANCE = 5,
    WEBPXI_UNBUNDLED_CHANCE = 20,
    WEBPXI_PATTERN_CHANCE = 50,
    WEBPXI_INDEXED_PATTERN_CHANCE = 30,
    WEBPXI_UNTRANSFORMED_CHANCE = 10
};

#define WEBPXI_NOT_ESTIMATED (UINT64_MAX >> 12)

WEBPXI_INLINE int webpxi_is_within(uint64_t cost, uint64_t other, int percent) {
    return cost * 100 <= other * (uint32_t)(100 + percent);
}

/* At the first effort, weighing a palette doubles a small picture's time, so it must have a chance to pay. */
static inline int webpxi_most_colors(const webpxi_encoder *encoder) {
    const uint32_t pixels = (uint32_t)(encoder->model.source.width * encoder->model.source.height);
    if (!encoder->effort.coding.is_quick) return WEBPXI_VP8L_MAX_PALETTE;
    return webpxi_clamp((int)(pixels / WEBPXI_PIXELS_FOR_A_COLOR), WEBPXI_MOST_BUNDLED, WEBPXI_VP8L_MAX_PALETTE);
}

/* Two slices or more, and enough pixels to tell. */
static inline int webpxi_sample_step(webpxi_encoder *encoder) {
    webpxi_source *source = &encoder->model.source;
    const int is_quick = encoder->effort.coding.is_quick, size = source->width * source->height;
    source->slice_bits = is_quick ? 3 : 5;
    const int slices = source->height >> source->slice_bits;
    const int step =
        webpxi_clamp(WEBPXI_MIN(slices / 2, size / (is_quick ? WEBPXI_SMALL_PICTURE / 4 : WEBPXI_SMALL_PICTURE)), 1,
                     encoder->effort.sample_step);
    return encoder->is_screen ? WEBPXI_MIN(step, WEBPXI_SCREEN_STEP) : step;
}

/* Under a bit a pixel is less than literals can cost, so the picture is nearly all copies. */
static inline int webpxi_is_sparse(const webpxi_encoder *encoder, uint64_t estimate) {
    return estimate < (uint64_t)(encoder->model.source.width * encoder->model.source.height) * WEBPXI_BIT;
}

static inline int webpxi_expected_saving(const webpxi_encoder *encoder, int name, int step, const uint64_t *costs) {
    const webpxi_prediction prediction = webpxi_recipe_of(name)->prediction;
    if (prediction == WEBPXI_BY_TILE) return WEBPXI_TILED_SAVING;
    if (prediction == WEBPXI_AROUND_LETTERING) return encoder->is_screen ? WEBPXI_SCREEN_SAVING : 0;
    if (encoder->is_screen && prediction != WEBPXI_WIDEST_AVERAGE)
        return webpxi_is_sparse(encoder, costs[WEBPXI_PHOTO]) ? WEBPXI_SPARSE_SCREEN_SAVING : WEBPXI_SCREEN_SAVING;
    if (prediction != WEBPXI_UNPREDICTED) return WEBPXI_UNTILED_SAVING;
    if (!encoder->palette.size || encoder->effort.coding.is_quick) return 0;
    const int has_structure = webpxi_is_sparse(encoder, costs[name] / WEBPXI_NOISY_INDEX_BITS);
    return step > 1 && has_structure ? WEBPXI_INDEXED_SAVING : WEBPXI_SMALL_INDEXED_SAVING;
}

/* The cost is of the whole picture. */
WEBPXI_NOINLINE const webpx_error *webpxi_estimate_recipe(webpxi_encoder *encoder, int name, uint64_t *costs) {
    const webpxi_recipe *recipe = webpxi_recipe_of(name);
    const int step = webpxi_sample_step(encoder), is_quick = encoder->effort.coding.is_quick;

    webpxi_modelling modelling; /* one size of tile, and one set of factors */
    memset(&modelling, 0, sizeof modelling);
    modelling.modes = encoder->effort.modelling.modes;
    modelling.strip_step = is_quick ? 4 : 2;
    modelling.finest_bits = modelling.coarsest_bits = WEBPXI_ESTIMATED_TILE_BITS;
    modelling.mode_turns = 1;
    webpxi_new_image *image = &encoder->coder.image;
    uint64_t cost;
    WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, &modelling, step, 0));
    if (name == WEBPXI_PHOTO && !encoder->palette.size && !is_quick && encoder->model.is_screen) {
        encoder->is_screen = 1;
        if (webpxi_sample_step(encoder) != step)
            WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, &modelling, webpxi_sample_step(encoder), 0));
    }
    WEBPXI_TRY(webpxi_transform(encoder));
    if (name == WEBPXI_PHOTO) {
        encoder->is_grainy = image->is_grainy;
        /* A page needs room for a map of factors. */
        encoder->is_page =
            !encoder->palette.size && encoder->effort.modelling.color_step && !webpxi_has_alpha(&encoder->model);
        if (encoder->is_page) WEBPXI_TRY(webpxi_find_lettering(&encoder->model));
        encoder->is_page = encoder->is_page && webpxi_mixes_text_and_shading(&encoder->model.lettering);
    }
    webpxi_weigh_caches(image, WEBPXI_MIN(image->most_cache_bits - 2, 9), 1);
    WEBPXI_TRY(webpxi_sketch_image(image, &cost));
    costs[name] = cost * (uint32_t)encoder->model.source.height / (uint32_t)image->height;
    if (recipe->order != WEBPXI_NO_PALETTE) {
        uint32_t deltas[WEBPXI_VP8L_MAX_PALETTE] = {0};
        webpxi_palette_deltas(&encoder->palette, deltas);
        WEBPXI_TRY(webpxi_estimate_map(&encoder->coder.subimage, deltas, encoder->palette.size, 1, &cost));
        costs[name] += cost;
    }
    costs[name] = costs[name] * (uint32_t)(100 - webpxi_expected_saving(encoder, name, step, costs)) / 100;
    return NULL;
}

static inline int webpxi_cheapest(const uint64_t *costs) {
    int best = 0;
    for (int name = 1; name < WEBPXI_RECIPES; name++) best = costs[name] < costs[best] ? name : best;
    return best;
}

/* Whether the estimates of its relatives, which come first, leave a recipe a chance. */
static inline int webpxi_has_chance(const webpxi_encoder *encoder, int name, const uint64_t *costs) {
    const int colors = encoder->palette.size, is_bundled = colors <= WEBPXI_MOST_BUNDLED;
    const uint64_t best = costs[webpxi_cheapest(costs)];
    if (encoder->effort.coding.is_quick) return name == WEBPXI_PHOTO || name == WEBPXI_INDEXED;

    if ((name == WEBPXI_PHOTO || name == WEBPXI_TEXT) && colors > 4 &&
        best < (uint32_t)colors * WEBPXI_TINY_BITS_FOR_A_COLOR * WEBPXI_BIT)
        return 1;
    switch (name) {
    case WEBPXI_INDEXED: return 1;
    case WEBPXI_INDEXED_DRAWING: return !is_bundled;
    case WEBPXI_INDEXED_PHOTO:
        return is_bundled || webpxi_is_within(costs[WEBPXI_INDEXED_DRAWING], best, WEBPXI_BRIGHTNESS_CHANCE);
    case WEBPXI_PHOTO:
        return !colors ||
               (colors > 4 && webpxi_is_within(costs[WEBPXI_INDEXED_PHOTO], best,
                                               is_bundled ? WEBPXI_UNBUNDLED_CHANCE : WEBPXI_PHOTO_CHANCE)) ||
               (!is_bundled && webpxi_is_sparse(encoder, best));
    case WEBPXI_TEXT: return !colors;
    case WEBPXI_PATTERN:
        if (colors)
            return webpxi_is_sparse(encoder, best) &&
                   webpxi_is_within(costs[WEBPXI_PHOTO], best, WEBPXI_INDEXED_PATTERN_CHANCE);
        return !colors &&
               (webpxi_is_sparse(encoder, best) || webpxi_is_within(costs[WEBPXI_TEXT], best, WEBPXI_PATTERN_CHANCE));
    case WEBPXI_GRAIN: return costs[WEBPXI_PHOTO] == best && encoder->is_grainy && !webpxi_is_sparse(encoder, best);
    case WEBPXI_UNTRANSFORMED:
        return !colors && webpxi_is_within(costs[WEBPXI_TEXT], best, WEBPXI_UNTRANSFORMED_CHANCE);
    case WEBPXI_PAGE: return encoder->is_page && !webpxi_is_sparse(encoder, costs[WEBPXI_PHOTO]);
    default: return 0;
    }
}

/* With `all`, adds those that were left out before. An estimate of 0 means that there was nothing to choose. */
WEBPXI_NOINLINE const webpx_error *webpxi_estimate_recipes(webpxi_encoder *encoder, uint64_t *costs, int all) {
    const int colors = encoder->palette.size;
    if (!all) encoder->is_screen = encoder->is_page = 0;
    for (int name = 0; !all && name < WEBPXI_RECIPES; name++) costs[name] = WEBPXI_NOT_ESTIMATED;
    if (encoder->effort.coding.is_quick && colors <= WEBPXI_MOST_BUNDLED) {
        costs[colors ? WEBPXI_INDEXED
              : encoder->model.source.width * encoder->model.source.height < WEBPXI_FEWEST_TILED_PIXELS
                  ? WEBPXI_PATTERN
                  : WEBPXI_PHOTO] = 0;
        return NULL;
    }
    for (int name = colors ? 0 : WEBPXI_PHOTO; name < WEBPXI_RECIPES; name++)
        if (costs[name] == WEBPXI_NOT_ESTIMATED && (all || webpxi_has_chance(encoder, name, costs)))
            WEBPXI_TRY(webpxi_estimate_recipe(encoder, name, costs));
    return NULL;
}

#endif

/* Estimates what each recipe would cost, on a sample of the picture and with quick choices throughout. */
#ifndef WEBPXI_VP8L_ENCODE_ESTIMATES_H
#define WEBPXI_VP8L_ENCODE_ESTIMATES_H

#include "recipes.h"

WEBPXI_BEGIN_COMPACT

enum {
    WEBPXI_SLICE_BITS = 5,
    WEBPXI_WIDEST_STEP = 24,           /* between the slices of a sample */
    WEBPXI_TINY_BITS_FOR_A_COLOR = 96, /* in a smaller file, sending the colours is much of the cost */
    WEBPXI_SLIGHT_BITS = 5000,
    WEBPXI_PIXELS_FOR_CONTACTS = 12, /* of each colour; with fewer, which ones touch is chance */
    WEBPXI_FEW_ALPHA_LEVELS = 64,
    WEBPXI_MOST_BUNDLED = 16,    /* colours */
    WEBPXI_NOISY_INDEX_BITS = 7, /* indices this dear leave groups and copies little to save */
    WEBPXI_SCREEN_STEP = 4, /* a screenshot's parts differ so much that fewer slices can favour a recipe 30% worse */

    WEBPXI_SCREEN_SAMPLE = 400000, /* pixels that are enough even so */

    /* Hundredths of an estimate that a real coding saves, beyond what it saves on every recipe. Groups and the priced
          parse do most for indices that are not predicted, if the picture is larger than its sample, and for a
          screenshot's glyphs, if they stay alike wherever they fall. */
    WEBPXI_TILED_SAVING = 3,
    WEBPXI_UNTILED_SAVING = -2,
    WEBPXI_INDEXED_SAVING = 16,
    WEBPXI_SPARSE_SCREEN_SAVING = 18,
    WEBPXI_SCREEN_SAVING = 9,
    WEBPXI_PAGE_SAVING = 12,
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

/* Which of the traits that hold for its colours matter once it has a palette. */
static inline int webpxi_is_full_color_screen(const webpxi_encoder *encoder, const webpxi_plan *plan) {
    return plan->traits.is_screen && !encoder->palette.size;
}

/* Two slices or more, and enough pixels to tell. */
static inline webpxi_source webpxi_sample_of(const webpxi_encoder *encoder, const webpxi_plan *plan) {
    webpxi_source sample = encoder->source;
    const int size = sample.width * sample.height;
    const int most = WEBPXI_MIN((sample.height >> WEBPXI_SLICE_BITS) / 2, size / WEBPXI_SMALL_PICTURE);
    const int screen_step = WEBPXI_MAX(WEBPXI_SCREEN_STEP, size / WEBPXI_SCREEN_SAMPLE);
    sample.slice_bits = WEBPXI_SLICE_BITS;
    sample.sample_step = WEBPXI_MAX(WEBPXI_MIN(WEBPXI_MIN(most, plan->widest_step),
                                               webpxi_is_full_color_screen(encoder, plan) ? screen_step : most),
                                    1);
    return sample;
}

/* Under a bit a pixel is less than literals can cost, so the picture is nearly all copies. */
static inline int webpxi_is_sparse(const webpxi_encoder *encoder, uint64_t estimate) {
    return estimate < (uint64_t)(encoder->source.width * encoder->source.height) * WEBPXI_BIT;
}

static inline int webpxi_expected_saving(const webpxi_encoder *encoder, const webpxi_plan *plan, int name, int step) {
    const uint64_t *const costs = plan->estimates;
    const int is_screen = webpxi_is_full_color_screen(encoder, plan);
    const webpxi_prediction prediction = webpxi_recipe_of(name)->prediction;
    if (prediction == WEBPXI_BY_TILE || prediction == WEBPXI_WIDEST_AVERAGE) return WEBPXI_TILED_SAVING;
    if (prediction == WEBPXI_AROUND_LETTERING) return is_screen ? WEBPXI_PAGE_SAVING : 0;
    if (is_screen)
        return webpxi_is_sparse(encoder, costs[WEBPXI_PHOTO]) ? WEBPXI_SPARSE_SCREEN_SAVING : WEBPXI_SCREEN_SAVING;
    if (prediction != WEBPXI_UNPREDICTED) return WEBPXI_UNTILED_SAVING;
    if (!encoder->palette.size || plan->traits.is_grainy || plan->traits.is_smooth) return 0;
    const int has_structure = webpxi_is_sparse(encoder, costs[name] / WEBPXI_NOISY_INDEX_BITS);
    return step > 1 && has_structure ? WEBPXI_INDEXED_SAVING : WEBPXI_SMALL_INDEXED_SAVING;
}

/* The cost is of the whole picture. */
static inline const webpx_error *webpxi_estimate_recipe(webpxi_thorough_coder *coder, webpxi_plan *plan, int name) {
    webpxi_encoder *encoder = coder->encoder;
    webpxi_new_image *image = &encoder->coder.image;
    const webpxi_source sample = webpxi_sample_of(encoder, plan);
    webpxi_modelling modelling = coder->effort.modelling;
    uint64_t cost, *const estimate = &plan->estimates[name];
    modelling.strip_step = WEBPXI_ESTIMATED_STRIP_STEP;
    modelling.finest_bits = modelling.coarsest_bits = WEBPXI_ESTIMATED_TILE_BITS;
    modelling.mode_turns = 1;
    modelling.color_step = 0;
    WEBPXI_TRY(webpxi_follow_recipe(coder, plan, name, sample, &modelling, 0));
    webpxi_weigh_caches(image, WEBPXI_MIN(image->most_cache_bits - 2, 9), 1);
    WEBPXI_TRY(webpxi_sketch_image(image, &cost));

    *estimate = cost * (uint32_t)sample.height / (uint32_t)image->height;
    if (encoder->model.source.palette) {
        WEBPXI_TRY(webpxi_estimate_palette(encoder, &cost));
        *estimate += cost;
    }
    *estimate = *estimate * (uint32_t)(100 - webpxi_expected_saving(encoder, plan, name, sample.sample_step)) / 100;
    return NULL;
}

static inline int webpxi_cheapest(const uint64_t *costs) {
    int best = 0;
    for (int name = 1; name < WEBPXI_RECIPES; name++) best = costs[name] < costs[best] ? name : best;
    return best;
}

/* Whether the estimates of its relatives, which come first, leave a recipe a chance. */
static inline int webpxi_has_chance(const webpxi_encoder *encoder, const webpxi_plan *plan, int name) {
    const uint64_t *const costs = plan->estimates;
    const int colors = encoder->palette.size, is_bundled = colors <= WEBPXI_MOST_BUNDLED;
    const uint64_t best = costs[webpxi_cheapest(costs)];
    if ((name == WEBPXI_PHOTO || name == WEBPXI_TEXT) && colors > 4 &&
        best < (uint32_t)colors * WEBPXI_TINY_BITS_FOR_A_COLOR * WEBPXI_BIT)
        return 1;
    /* In a small picture of smooth shades, a map of predictors costs about as much as the residuals. */
    if ((name == WEBPXI_PATTERN || name == WEBPXI_GRAIN) && plan->traits.is_photographic &&
        best < WEBPXI_SLIGHT_BITS * WEBPXI_BIT)
        return 1;
    switch (name) {
    case WEBPXI_INDEXED: return 1;
    case WEBPXI_INDEXED_DRAWING: /* many levels of alpha touch their neighbours in brightness */
        return !is_bundled && !(encoder->request->is_headerless && colors > WEBPXI_FEW_ALPHA_LEVELS) &&
               colors * WEBPXI_PIXELS_FOR_CONTACTS <= encoder->source.width * encoder->source.height;
    case WEBPXI_INDEXED_PHOTO:
        return costs[WEBPXI_INDEXED_DRAWING] == WEBPXI_NOT_ESTIMATED ||
               webpxi_is_within(costs[WEBPXI_INDEXED_DRAWING], best, WEBPXI_BRIGHTNESS_CHANCE);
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
        return webpxi_is_sparse(encoder, best) || webpxi_is_within(costs[WEBPXI_TEXT], best, WEBPXI_PATTERN_CHANCE);
    case WEBPXI_GRAIN: return costs[WEBPXI_PHOTO] == best && plan->traits.is_grainy && !webpxi_is_sparse(encoder, best);
    case WEBPXI_UNTRANSFORMED:
        return !colors && webpxi_is_within(costs[WEBPXI_TEXT], best, WEBPXI_UNTRANSFORMED_CHANCE);
    case WEBPXI_PAGE:
        return !colors && !webpxi_has_alpha(&encoder->model) && !webpxi_is_sparse(encoder, costs[WEBPXI_PHOTO]);
    default: return 0;
    }
}

/* Adds the estimates that are missing: those that have a chance, or all. */
WEBPXI_NOINLINE const webpx_error *webpxi_estimate_recipes(webpxi_thorough_coder *coder, webpxi_plan *plan, int all) {
    for (int name = coder->encoder->palette.size ? 0 : WEBPXI_PHOTO; name < WEBPXI_RECIPES; name++) {
        if (plan->estimates[name] != WEBPXI_NOT_ESTIMATED || !(all || webpxi_has_chance(coder->encoder, plan, name)))
            continue;
        if (name == WEBPXI_PAGE && !all) {
            WEBPXI_TRY(webpxi_find_lettering(&coder->lettering));
            if (!webpxi_mixes_text_and_shading(&coder->lettering.map)) continue;
        }
        WEBPXI_TRY(webpxi_estimate_recipe(coder, plan, name));
    }
    return NULL;
}

WEBPXI_NOINLINE const webpx_error *webpxi_estimate_afresh(webpxi_thorough_coder *coder, webpxi_plan *plan,
                                                          int widest_step) {
    plan->widest_step = widest_step;
    plan->is_sparse = 0;
    for (int name = 0; name < WEBPXI_RECIPES; name++) plan->estimates[name] = WEBPXI_NOT_ESTIMATED;
    WEBPXI_TRY(webpxi_estimate_recipes(coder, plan, 0));
    plan->is_sparse = webpxi_is_sparse(coder->encoder, plan->estimates[webpxi_cheapest(plan->estimates)]);
    return NULL;
}

/* Finds the palette and, unless that has one colour, the traits and the estimates. */
static inline const webpx_error *webpxi_make_plan(webpxi_thorough_coder *coder, webpxi_plan *plan) {
    webpxi_encoder *encoder = coder->encoder;
    webpxi_use_effort(coder, webpxi_base_level(coder));
    webpxi_begin_phase(&encoder->runner, 1 + coder->effort.work / 16, 12);
    encoder->palette.size = 0;
    if (coder->effort.tries_palette)
        WEBPXI_TRY(webpxi_find_palette(&encoder->runner, &encoder->source, &encoder->palette));
    if (encoder->palette.size == 1) return NULL;
    plan->traits = webpxi_find_traits(&encoder->runner, &encoder->source, NULL, WEBPXI_MAX_COLOR_TILE, 4);
    return webpxi_estimate_afresh(coder, plan, WEBPXI_WIDEST_STEP);
}

WEBPXI_END_COMPACT

#endif

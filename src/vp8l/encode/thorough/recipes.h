/* A recipe says which transforms to use. Following it gives the image that is coded. */
#ifndef WEBPXI_VP8L_ENCODE_RECIPES_H
#define WEBPXI_VP8L_ENCODE_RECIPES_H

#include "state.h"

WEBPXI_BEGIN_COMPACT

typedef enum webpxi_prediction {
    WEBPXI_UNPREDICTED,
    WEBPXI_ONE_PREDICTOR,
    WEBPXI_WIDEST_AVERAGE,
    WEBPXI_AROUND_LETTERING,
    WEBPXI_BY_TILE
} webpxi_prediction;

typedef struct webpxi_recipe {
    webpxi_palette_order order;
    int subtract_green;
    webpxi_prediction prediction;
} webpxi_recipe;

/* Those with a palette come first. */
typedef enum webpxi_recipe_name {
    WEBPXI_INDEXED,
    WEBPXI_INDEXED_DRAWING,
    WEBPXI_INDEXED_PHOTO,
    WEBPXI_PHOTO,
    WEBPXI_TEXT,
    WEBPXI_PATTERN, /* one predictor keeps repeats alike, wherever the tiles fall */
    WEBPXI_UNTRANSFORMED,
    WEBPXI_GRAIN, /* rounding down takes faint noise out of a prediction, which rough costs cannot see */
    WEBPXI_GREEN_PHOTO,
    WEBPXI_PAGE, /* text beside photographs */
    WEBPXI_RECIPES
} webpxi_recipe_name;

static inline const webpxi_recipe *webpxi_recipe_of(int name) {
    static const webpxi_recipe recipes[WEBPXI_RECIPES] = {
        {WEBPXI_BY_VALUE, 0, WEBPXI_UNPREDICTED},   {WEBPXI_BY_CONTACT, 0, WEBPXI_BY_TILE},
        {WEBPXI_BY_BRIGHTNESS, 0, WEBPXI_BY_TILE},  {WEBPXI_NO_PALETTE, 0, WEBPXI_BY_TILE},
        {WEBPXI_NO_PALETTE, 1, WEBPXI_UNPREDICTED}, {WEBPXI_NO_PALETTE, 0, WEBPXI_ONE_PREDICTOR},
        {WEBPXI_NO_PALETTE, 0, WEBPXI_UNPREDICTED}, {WEBPXI_NO_PALETTE, 0, WEBPXI_WIDEST_AVERAGE},
        {WEBPXI_NO_PALETTE, 1, WEBPXI_BY_TILE},     {WEBPXI_NO_PALETTE, 0, WEBPXI_AROUND_LETTERING}};
    return &recipes[name];
}

/* What is known of a picture before any recipe is coded. */
typedef struct webpxi_plan {
    webpxi_traits traits;
    uint64_t estimates[WEBPXI_RECIPES];
    int is_sparse;   /* by the best of them */
    int widest_step; /* between the slices of their sample */
} webpxi_plan;

/* What the traits and the recipe leave of an effort's choices. */
static inline webpxi_modelling webpxi_narrow_modelling(webpxi_modelling modelling, const webpxi_model *model,
                                                       const webpxi_traits *traits, webpxi_prediction prediction) {
    /* Finer tiles code one glyph in several ways, or fit noise that quantising removes. Rough scores see neither. */
    enum { WEBPXI_FINEST_COARSE_BITS = 3 };
    const int is_posterized = model->has_cross_color && traits->is_posterized && !model->max_error;
    if (is_posterized) modelling.modes &= WEBPXI_WHOLE_MODES;
    if (model->has_cross_color && traits->is_screen) {
        modelling.modes &= modelling.screen_modes;
        modelling.finest_bits = WEBPXI_MAX(modelling.finest_bits, WEBPXI_FINEST_COARSE_BITS);
        modelling.finest_color_bits = WEBPXI_COLOR_TILE_BITS;
    }
    if (prediction == WEBPXI_AROUND_LETTERING) modelling.finest_bits = modelling.coarsest_bits = WEBPXI_LETTERING_BITS;
    if (!model->has_cross_color || is_posterized || model->max_error || prediction != WEBPXI_BY_TILE ||
        WEBPXI_MIN(model->image->width, model->image->height) < WEBPXI_CELL)
        modelling.color_step = 0;
    if (model->max_error && traits->is_photographic)
        modelling.finest_bits = WEBPXI_MAX(modelling.finest_bits, WEBPXI_FINEST_COARSE_BITS);
    modelling.modes |= 1 << WEBPXI_SELECT_MODE;
    return modelling;
}

/* Tiles that are flat, or sharp marks on a flat ground, get the black predictor and only have their green subtracted.
 */
static inline const webpx_error *webpxi_predict_around_lettering(webpxi_thorough_coder *coder) {
    webpxi_encoder *encoder = coder->encoder;
    webpxi_model *model = &encoder->model;
    WEBPXI_TRY(webpxi_find_lettering(&coder->lettering));
    const webpxi_traits shading =
        webpxi_find_traits(&encoder->runner, &model->source, &coder->lettering.map, WEBPXI_MAX_COLOR_TILE, 4);
    webpxi_fill_map(&model->factors, model->image, WEBPXI_LETTERING_BITS, shading.factors);
    WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.subimage));
    for (int i = 0; i < model->modes.wide * model->modes.high; i++) {
        if (coder->lettering.map.pixels[i] == WEBPXI_SHADED_TILE) continue;
        model->modes.pixels[i] = WEBPXI_ARGB_BLACK;
        model->factors.pixels[i] = WEBPXI_ARGB_BLACK | WEBPXI_GREEN_FACTORS;
    }
    return NULL;
}

/* Fills the image, choosing each tile's factors on the way. */
WEBPXI_NOINLINE const webpx_error *webpxi_transform(webpxi_encoder *encoder) {
    webpxi_model *model = &encoder->model;
    model->image->is_parsed = 0;
    WEBPXI_TRY(webpxi_predict(model));
    return model->modelling.color_step ? webpxi_choose_cross_color(model, &encoder->coder.subimage) : NULL;
}

/* Sets the model, and fills the image. The source is the plain picture, or a sample of it. */
WEBPXI_NOINLINE const webpx_error *webpxi_follow_recipe(webpxi_thorough_coder *coder, const webpxi_plan *plan, int name,
                                                        webpxi_source source, const webpxi_modelling *modelling,
                                                        int max_error) {
    const webpxi_recipe *recipe = webpxi_recipe_of(name);
    const webpxi_prediction prediction = recipe->prediction;
    webpxi_encoder *encoder = coder->encoder;
    webpxi_model *model = &encoder->model;
    webpxi_new_image *image = model->image;
    source.subtract_green = recipe->subtract_green;
    source.palette = recipe->order == WEBPXI_NO_PALETTE ? NULL : &encoder->palette;
    if (recipe->order == WEBPXI_BY_CONTACT) webpxi_count_contacts(&source, &encoder->palette);
    if (source.palette) webpxi_order_palette(&encoder->palette, recipe->order);
    webpxi_open_model(encoder, &source,
                      prediction == WEBPXI_UNPREDICTED      ? -1
                      : prediction == WEBPXI_WIDEST_AVERAGE ? WEBPXI_AVERAGE_MODE
                                                            : WEBPXI_SELECT_MODE,
                      &plan->traits, plan->is_sparse, max_error);
    /* A photograph has few copies, so it loses little by each band's fresh start. */
    if (source.sample_step > 1 && plan->traits.is_photographic && !source.discard_hidden_color)
        webpxi_cut_narrow_bands(image, 1 << WEBPXI_ESTIMATED_TILE_BITS);
    if (source.palette && image->coding->cache_sizes) {
        /* A cache with fewer slots than there are indices tells which are in use nearby, so every such size is weighed.
         */
        const int index_bits = webpxi_floor_log2((uint32_t)image->content.colors - 1) + 1;
        webpxi_weigh_caches(image, WEBPXI_MIN(image->most_cache_bits, index_bits - 2), index_bits);
    }
    /* A cache would save the bit that alpha costs each literal, but hide the opaque tiles, whose groups save more. */
    if (model->has_cross_color && plan->traits.is_cutout && !plan->traits.is_grainy && !max_error && !plan->is_sparse &&
        image->coding->trusts_pilot)
        webpxi_weigh_caches(image, 0, 0);
    model->modelling = webpxi_narrow_modelling(*modelling, model, &plan->traits, prediction);
    model->priced = 0;
    if (prediction == WEBPXI_BY_TILE) WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.subimage));
    if (prediction == WEBPXI_AROUND_LETTERING) WEBPXI_TRY(webpxi_predict_around_lettering(coder));
    if (prediction == WEBPXI_ONE_PREDICTOR && !plan->traits.is_posterized)
        webpxi_fill_map(&model->modes, image, WEBPXI_VP8L_MAX_TILE_BITS,
                        webpxi_best_single_mode(model, WEBPXI_MOST_MODES, 8) << 8);
    return webpxi_transform(encoder);
}

/* Chooses the maps again at the prices of the image as it is coded, and codes it again. */
static inline const webpx_error *webpxi_refine(webpxi_thorough_coder *coder, int round) {
    webpxi_encoder *encoder = coder->encoder;
    webpxi_model *model = &encoder->model;
    WEBPXI_TRY(webpxi_price_groups(model->image));
    if (model->predicts) {
        model->priced = 1;
        model->modelling = coder->effort.modelling;
        model->modelling.modes |= 1 << WEBPXI_SELECT_MODE;
        if (!model->has_cross_color) model->modelling.color_step = 0;
        WEBPXI_TRY(webpxi_run_bands(model->image, 1, webpxi_mark_copies_band, model));
        WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.subimage));
        WEBPXI_TRY(webpxi_transform(encoder));
    }
    return webpxi_recode_image(&encoder->coder, round);
}

WEBPXI_END_COMPACT

#endif

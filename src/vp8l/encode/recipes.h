/* A recipe says which transforms to use. */
#ifndef WEBPXI_VP8L_ENCODE_RECIPES_H
#define WEBPXI_VP8L_ENCODE_RECIPES_H

#include "bitstream.h"

typedef enum webpxi_prediction { WEBPXI_UNPREDICTED, WEBPXI_ONE_PREDICTOR, WEBPXI_BY_TILE } webpxi_prediction;

typedef struct webpxi_recipe {
    webpxi_palette_order order;
    int subtract_green;
    webpxi_prediction prediction;
} webpxi_recipe;

typedef enum webpxi_recipe_name {
    WEBPXI_PHOTO,
    WEBPXI_TEXT,
    WEBPXI_INDEXED,
    WEBPXI_PATTERN, /* one predictor keeps repeats alike, wherever the tiles fall */
    WEBPXI_UNTRANSFORMED,
    WEBPXI_INDEXED_PHOTO,
    WEBPXI_INDEXED_DRAWING,
    WEBPXI_GREEN_PHOTO,
    WEBPXI_RECIPES
} webpxi_recipe_name;

static inline const webpxi_recipe *webpxi_recipe_of(int name) {
    static const webpxi_recipe recipes[WEBPXI_RECIPES] = {
        {WEBPXI_NO_PALETTE, 0, WEBPXI_BY_TILE},     {WEBPXI_NO_PALETTE, 1, WEBPXI_UNPREDICTED},
        {WEBPXI_BY_VALUE, 0, WEBPXI_UNPREDICTED},   {WEBPXI_NO_PALETTE, 0, WEBPXI_ONE_PREDICTOR},
        {WEBPXI_NO_PALETTE, 0, WEBPXI_UNPREDICTED}, {WEBPXI_BY_BRIGHTNESS, 0, WEBPXI_BY_TILE},
        {WEBPXI_BY_CONTACT, 0, WEBPXI_BY_TILE},     {WEBPXI_NO_PALETTE, 1, WEBPXI_BY_TILE}};
    return &recipes[name];
}

static inline const webpx_error *webpxi_order_palette(webpxi_encoder *encoder, webpxi_palette_order order) {
    if (order != WEBPXI_BY_CONTACT) {
        webpxi_sort_palette(encoder->palette, order);
        return NULL;
    }
    if (!encoder->contacts) {
        WEBPXI_ALLOC(encoder->runner.memory, encoder->contacts, uint32_t,
                     WEBPXI_VP8L_MAX_PALETTE * WEBPXI_VP8L_MAX_PALETTE);
        webpxi_count_contacts(&encoder->model.source, encoder->palette,
                              (uint32_t *)webpxi_worker_scratch(&encoder->runner, 0), encoder->contacts);
    }
    webpxi_chain_palette(encoder->palette, encoder->contacts);
    return NULL;
}

/* Sets the model, and the image's size. */
WEBPXI_NOINLINE const webpx_error *webpxi_follow_recipe(webpxi_encoder *encoder, const webpxi_recipe *recipe,
                                                        const webpxi_modelling *modelling, int sample_step) {
    webpxi_model *model = &encoder->model;
    webpxi_new_image *image = model->image;
    model->source.sample_step = sample_step;
    model->source.subtract_green = recipe->subtract_green;
    model->source.palette = recipe->order == WEBPXI_NO_PALETTE ? NULL : encoder->palette;
    if (model->source.palette) WEBPXI_TRY(webpxi_order_palette(encoder, recipe->order));
    image->pixels = model->residuals;
    webpxi_image_set_size(image, webpxi_source_width(&model->source), webpxi_source_height(&model->source));
    model->modelling = modelling;
    model->priced = model->is_photographic = 0;
    model->predicts = recipe->prediction != WEBPXI_UNPREDICTED;
    model->has_cross_color = model->predicts && !model->source.palette;
    model->fixed_factors =
        model->has_cross_color && (!modelling->color_step || recipe->prediction == WEBPXI_ONE_PREDICTOR);
    if (model->has_cross_color)
        webpxi_fill_map(&model->factors, image,
                        modelling->color_step ? (int)WEBPXI_COLOR_TILE_BITS : (int)WEBPXI_VP8L_MAX_TILE_BITS,
                        webpxi_overall_factors(model));
    if (recipe->prediction == WEBPXI_BY_TILE) WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.subimage));
    if (recipe->prediction == WEBPXI_ONE_PREDICTOR)
        webpxi_fill_map(&model->modes, image, WEBPXI_VP8L_MAX_TILE_BITS, WEBPXI_SELECT_MODE << 8);
    return NULL;
}

/* Fills the image, choosing each tile's factors on the way. */
WEBPXI_NOINLINE const webpx_error *webpxi_transform(webpxi_encoder *encoder) {
    webpxi_model *model = &encoder->model;
    WEBPXI_TRY(webpxi_predict(model));
    return model->has_cross_color && !model->fixed_factors ? webpxi_choose_cross_color(model, &encoder->coder.subimage)
                                                           : NULL;
}

/* Chooses the maps again at the prices of the image as it is coded, and codes it again. */
static inline const webpx_error *webpxi_refine(webpxi_encoder *encoder, int round) {
    webpxi_model *model = &encoder->model;
    WEBPXI_TRY(webpxi_sum_groups(&encoder->coder.lists));
    WEBPXI_TRY(webpxi_price_groups(model->image));
    if (model->predicts) {
        model->priced = 1;
        model->fixed_factors = 0;
        webpxi_mark_copies(model);
        WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.subimage));
        WEBPXI_TRY(webpxi_transform(encoder));
    }
    return webpxi_recode_image(&encoder->coder, round);
}

#endif

/* A recipe says which transforms to use. Recipes are compared on a sample of the picture, and the best are coded. */
#ifndef WEBPXI_ENCODE_RECIPES_H
#define WEBPXI_ENCODE_RECIPES_H

#include "stream.h"

typedef enum webpxi_prediction { WEBPXI_UNPREDICTED, WEBPXI_ONE_PREDICTOR, WEBPXI_BY_TILE } webpxi_prediction;

typedef struct webpxi_recipe {
    webpxi_palette_order order;
    int subtract_green;
    webpxi_prediction prediction;
} webpxi_recipe;

enum { WEBPXI_RECIPES = 9 };

/* The first needs no sample to be safe, and the last has no transform. */
static inline const webpxi_recipe *webpxi_recipes(void) {
    static const webpxi_recipe recipes[WEBPXI_RECIPES] = {
        {WEBPXI_NO_PALETTE, 1, WEBPXI_BY_TILE},       {WEBPXI_NO_PALETTE, 1, WEBPXI_UNPREDICTED},
        {WEBPXI_NO_PALETTE, 0, WEBPXI_BY_TILE},       {WEBPXI_NO_PALETTE, 1, WEBPXI_ONE_PREDICTOR},
        {WEBPXI_NO_PALETTE, 0, WEBPXI_ONE_PREDICTOR}, {WEBPXI_BY_VALUE, 0, WEBPXI_UNPREDICTED},
        {WEBPXI_BY_BRIGHTNESS, 0, WEBPXI_BY_TILE},    {WEBPXI_BY_CONTACT, 0, WEBPXI_BY_TILE},
        {WEBPXI_NO_PALETTE, 0, WEBPXI_UNPREDICTED}};
    return recipes;
}

static inline const webpx_error *webpxi_order_palette(webpxi_encoder *encoder, webpxi_palette_order order) {
    if (order != WEBPXI_BY_CONTACT) {
        webpxi_sort_palette(encoder->palette, order);
        return NULL;
    }
    if (!encoder->contacts) {
        WEBPXI_ALLOC(&encoder->crew.memory, encoder->contacts, uint32_t,
                     WEBPXI_VP8L_MAX_PALETTE * WEBPXI_VP8L_MAX_PALETTE);
        webpxi_count_contacts(&encoder->model.source, encoder->palette,
                              (uint32_t *)webpxi_crew_scratch(&encoder->crew, 0), encoder->contacts);
    }
    webpxi_chain_palette(encoder->palette, encoder->contacts);
    return NULL;
}

/* Chooses the recipe's maps and fills the plane. */
WEBPXI_NOINLINE const webpx_error *webpxi_follow_recipe(webpxi_encoder *encoder, const webpxi_recipe *recipe,
                                                        const webpxi_modelling *modelling, int sample_step) {
    webpxi_model *model = &encoder->model;
    webpxi_plane *plane = model->plane;
    model->source.sample_step = sample_step;
    model->source.subtract_green = recipe->subtract_green;
    model->source.palette = recipe->order == WEBPXI_NO_PALETTE ? NULL : encoder->palette;
    if (model->source.palette) WEBPXI_TRY(webpxi_order_palette(encoder, recipe->order));
    plane->pixels = model->residuals;
    webpxi_plane_set_size(plane, webpxi_source_width(&model->source), webpxi_source_height(&model->source));
    model->modelling = modelling;
    model->priced = 0;
    model->predicts = recipe->prediction != WEBPXI_UNPREDICTED;
    model->recolors = model->predicts && !model->source.palette && modelling->color_step;
    /* Without the subtraction of green, the factors start by doing its work. */
    if (model->recolors) webpxi_fill_map(&model->factors, plane, 5, recipe->subtract_green ? 0 : 0x2020);
    if (recipe->prediction == WEBPXI_BY_TILE) WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.map_plane));
    if (recipe->prediction == WEBPXI_ONE_PREDICTOR)
        webpxi_fill_map(&model->modes, plane, WEBPXI_BAND_STEP_BITS, 11u << 8);
    WEBPXI_TRY(webpxi_predict(model));
    if (model->recolors && recipe->prediction == WEBPXI_ONE_PREDICTOR) {
        for (int y = 0; y < plane->height; y++)
            webpxi_recolor_span(model, 0, plane->width, y, model->residuals + y * plane->width);
        return NULL;
    }
    return model->recolors ? webpxi_recolor(model) : NULL;
}

/* Chooses the maps again at the prices of the plane as it is coded, and codes it again. */
static inline const webpx_error *webpxi_refine(webpxi_encoder *encoder, int round) {
    webpxi_model *model = &encoder->model;
    webpxi_sum_groups(&encoder->coder.lists);
    WEBPXI_TRY(webpxi_price_groups(model->plane));
    if (model->predicts) {
        model->priced = 1;
        webpxi_mark_copies(model->plane);
        WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.map_plane));
        WEBPXI_TRY(webpxi_predict(model));
        if (model->recolors) WEBPXI_TRY(webpxi_recolor(model));
    }
    return webpxi_recode_plane(&encoder->coder, round);
}

static inline const webpx_error *webpxi_cook(webpxi_encoder *encoder, const webpxi_recipe *recipe) {
    uint64_t size;
    WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, &encoder->effort->modelling, 1));
    WEBPXI_TRY(webpxi_code_plane(&encoder->coder));
    WEBPXI_TRY(webpxi_offer(encoder, &size));
    for (int round = 0; round < encoder->effort->rounds; round++) {
        WEBPXI_TRY(webpxi_refine(encoder, round));
        WEBPXI_TRY(webpxi_offer(encoder, &size));
    }
    return NULL;
}

static inline const webpx_error *webpxi_encode_picture(webpxi_encoder *encoder) {
    webpxi_source *source = &encoder->model.source;
    const uint64_t bound = webpxi_stream_bound(source->width, source->height);
    encoder->best_size = bound + 1;
    source->sample_step = 1;
    webpxi_find_palette(source, (uint32_t *)webpxi_crew_scratch(&encoder->crew, 0), encoder->palette);
    webpxi_crew_aim(&encoder->crew, 100);
    int r = encoder->palette->size ? 5 : 0;
    if (r >= 5 && r <= 7 && !encoder->palette->size) r = 8;
    WEBPXI_TRY(webpxi_cook(encoder, &webpxi_recipes()[r]));
    if (encoder->best_size > bound) {
        WEBPXI_TRY(
            webpxi_follow_recipe(encoder, &webpxi_recipes()[WEBPXI_RECIPES - 1], &encoder->effort->modelling, 1));
        WEBPXI_TRY(webpxi_offer_verbatim(encoder));
    }
    return webpxi_progress_report(&encoder->crew.progress, 1, 1);
}

#endif

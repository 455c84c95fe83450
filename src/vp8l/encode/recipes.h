/* A recipe says which transforms to use. */
#ifndef WEBPXI_VP8L_ENCODE_RECIPES_H
#define WEBPXI_VP8L_ENCODE_RECIPES_H

#include "bitstream.h"
#include "transform/lettering.h"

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

/* What a pixel that is not predicted costs as a literal, in quarter bits: a colour, and an index for each of its bits.
 */
enum { WEBPXI_COLOR_QUARTER_BITS = 32, WEBPXI_INDEX_QUARTER_BITS = 3 };

/* A cache with fewer slots than there are indices tells which are in use nearby, so every such size is weighed. */
static inline void webpxi_expect_indices(webpxi_new_image *image, int colors) {
    image->colors = webpxi_vp8l_bundle_bits(colors) ? (int)WEBPXI_VP8L_MAX_PALETTE : colors;
    const int index_bits = webpxi_floor_log2((uint32_t)image->colors - 1) + 1;
    webpxi_weigh_caches(image, WEBPXI_MIN(image->most_cache_bits, index_bits - 2), index_bits);
    image->literal_quarter_bits = WEBPXI_INDEX_QUARTER_BITS * webpxi_floor_log2((uint32_t)image->colors + 1);
}

/* The first effort scores two predictors on a photograph, and adds the one that suits any other picture best. Where
   that is nearly all copies, one predictor is both quicker and smaller. */
static inline const webpx_error *webpxi_choose_predictors(webpxi_encoder *encoder, webpxi_prediction prediction) {
    webpxi_model *model = &encoder->model;
    const webpxi_new_image *image = model->image;
    const int is_quick = image->coding->is_quick;
    uint32_t mode = prediction == WEBPXI_WIDEST_AVERAGE ? WEBPXI_AVERAGE_MODE : WEBPXI_SELECT_MODE;
    if (model->has_cross_color && !model->is_posterized &&
        (is_quick ? image->size >= WEBPXI_SMALL_PICTURE && !image->is_photographic
                  : prediction == WEBPXI_ONE_PREDICTOR))
        mode = webpxi_best_single_mode(model, is_quick ? webpxi_clamp(image->height / 128, 2, 6) : 8);
    /* Averages would blur a screenshot's few colours into many. */
    const int is_sharp = model->is_posterized || (model->is_screen && !is_quick && !image->coding->tile_trials);
    model->modes_tried = model->modelling->modes & (is_sharp ? WEBPXI_WHOLE_MODES : WEBPXI_ALL_MODES);
    if (!is_quick || !image->is_photographic) model->modes_tried |= 1 << mode;
    if (prediction == WEBPXI_AROUND_LETTERING) return webpxi_predict_around_lettering(model, &encoder->coder.subimage);
    if (prediction == WEBPXI_BY_TILE && !(is_quick && (image->repeats || (model->has_cross_color && !model->is_busy &&
                                                                          image->size >= WEBPXI_SMALL_PICTURE))))
        return webpxi_choose_modes(model, &encoder->coder.subimage);
    webpxi_fill_map(&model->modes, image, WEBPXI_VP8L_MAX_TILE_BITS, mode << 8);
    return NULL;
}

/* Sets the model, and the image's size. */
WEBPXI_NOINLINE const webpx_error *webpxi_follow_recipe(webpxi_encoder *encoder, const webpxi_recipe *recipe,
                                                        const webpxi_modelling *modelling, int sample_step,
                                                        int max_error) {
    webpxi_model *model = &encoder->model;
    webpxi_new_image *image = model->image;
    model->source.sample_step = sample_step;
    model->source.subtract_green = recipe->subtract_green;
    model->source.palette = recipe->order == WEBPXI_NO_PALETTE ? NULL : &encoder->palette;
    if (recipe->order == WEBPXI_BY_CONTACT) webpxi_count_contacts(&model->source, &encoder->palette);
    if (model->source.palette) webpxi_order_palette(&encoder->palette, recipe->order);
    image->pixels = model->residuals;
    webpxi_image_set_size(image, webpxi_source_width(&model->source), webpxi_source_height(&model->source));
    image->literal_quarter_bits = WEBPXI_COLOR_QUARTER_BITS;
    if (model->source.palette) webpxi_expect_indices(image, encoder->palette.size);
    model->max_error = max_error;
    if (max_error) webpxi_tabulate_errors(max_error, model->errors);
    model->modelling = modelling;
    model->priced = model->is_posterized = model->is_screen = model->is_busy = model->fixed_factors = 0;
    model->predicts = recipe->prediction != WEBPXI_UNPREDICTED;
    model->has_cross_color = model->predicts && !model->source.palette;
    if (!model->predicts) return NULL;
    image->literal_quarter_bits = 0;
    if (model->has_cross_color) {
        const uint32_t factors = webpxi_survey_colors(model, NULL);
        model->fixed_factors = !modelling->color_step || max_error || model->is_posterized ||
                               recipe->prediction != WEBPXI_BY_TILE ||
                               WEBPXI_MIN(image->width, image->height) < WEBPXI_CELL;
        /* Refining may yet give the tiles factors of their own. */
        const int has_tiles =
            modelling->color_step && (!model->fixed_factors || !modelling->least_color_gain) && !max_error;
        webpxi_fill_map(&model->factors, image,
                        has_tiles ? (int)WEBPXI_COLOR_TILE_BITS : (int)WEBPXI_VP8L_MAX_TILE_BITS, factors);
    }
    return webpxi_choose_predictors(encoder, recipe->prediction);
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
    WEBPXI_TRY(webpxi_update_groups(&encoder->coder.lists, 1));
    WEBPXI_TRY(webpxi_price_groups(model->image));
    if (model->predicts) {
        model->priced = 1;
        model->is_screen = 0;
        model->modes_tried = WEBPXI_ALL_MODES;
        model->fixed_factors = 0;
        WEBPXI_TRY(webpxi_run_bands(model->image, 1, webpxi_mark_copies_band, model));
        WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.subimage));
        WEBPXI_TRY(webpxi_transform(encoder));
    }
    return webpxi_recode_image(&encoder->coder, round);
}

#endif

/* The first effort: one palette or one predictor, a greedy parse, and no colour cache. */
#ifndef WEBPXI_VP8L_ENCODE_CODER_H
#define WEBPXI_VP8L_ENCODE_CODER_H

#include "counted.h"
#include "sampled.h"

WEBPXI_BEGIN_COMPACT

enum {
    WEBPXI_QUICK_WORK = 8,          /* for progress, in the units of the efforts' table */
    WEBPXI_QUICKLY_SURVEYED = 1024, /* pixels */
    WEBPXI_PIXELS_FOR_A_RANK = 1 << 14,
    WEBPXI_FEWEST_SCORED_PIXELS =
        1 << 15, /* a smaller picture has too few rows to show a better predictor than select */
    WEBPXI_SHADING_MODES = 1 << 7 | 1 << 11 | 1 << 12 | 1 << 13,
    WEBPXI_WITH_PALETTE = -1, /* in place of a mode */

    /* Percent of the pixels that are literals: from where counting them all takes too long, and from where the copies
       are chance. */
    WEBPXI_SAMPLED_PERCENT = 35,
    WEBPXI_NOISE_PERCENT = 80,

    WEBPXI_PIXELS_FOR_A_COLOR = 3, /* with fewer, a palette gains too little for the time that weighing it takes */
    WEBPXI_BITS_FOR_A_COLOR = 34,  /* in a smaller file, a palette seldom saves what it costs */
    WEBPXI_DRAWN_INDEX_PERCENT =
        130 /* of the estimate with prediction, up to which indices win; slices miss most of their copies */
};

enum { WEBPXI_FOR_INDICES, WEBPXI_FOR_GRADIENT, WEBPXI_FOR_SCREEN, WEBPXI_FOR_PHOTO };

/* Indices and gradients are made of short copies. In a screenshot only the longer ones matter, and in a photograph
 * none. */
static const webpxi_greed webpxi_quick_greeds[] = {
    {4, 8, 0, 4, 0}, {4, 8, 4, 4, 8}, {4, 64, 20, 4, 8}, {8, 128, 0, 4, 8}};

WEBPXI_NOINLINE void webpxi_open_quickly(webpxi_quick_coder *coder, const webpxi_traits *traits, int mode,
                                         int max_error) {
    webpxi_encoder *encoder = coder->encoder;
    webpxi_source source = encoder->source;
    source.palette = mode == WEBPXI_WITH_PALETTE ? &encoder->palette : NULL;
    if (source.palette) webpxi_order_palette(&encoder->palette, WEBPXI_BY_VALUE);
    webpxi_open_model(encoder, &source, mode, traits, 0, max_error);
    coder->greed = webpxi_quick_greeds[source.palette            ? WEBPXI_FOR_INDICES
                                       : traits->is_smooth       ? WEBPXI_FOR_GRADIENT
                                       : traits->is_photographic ? WEBPXI_FOR_PHOTO
                                                                 : WEBPXI_FOR_SCREEN];
    /* A lone symbol takes no bits, unless copies share its code. */
    if (source.palette && source.palette->size == 1) coder->greed.shortest = 0;
}

static inline int webpxi_quick_mode(webpxi_quick_coder *coder, const webpxi_traits *traits) {
    const webpxi_source *source = &coder->encoder->source;
    if (traits->is_posterized || source->width * source->height < (traits->is_smooth ? 0 : WEBPXI_FEWEST_SCORED_PIXELS))
        return WEBPXI_SELECT_MODE;
    webpxi_open_quickly(coder, traits, WEBPXI_SELECT_MODE, 0);
    return (int)webpxi_best_single_mode(&coder->encoder->model,
                                        traits->is_smooth ? (int)WEBPXI_MOST_MODES : (int)WEBPXI_SHADING_MODES,
                                        webpxi_clamp(source->height / 96, 2, 8));
}

WEBPXI_NOINLINE const webpx_error *webpxi_estimate_quickly(webpxi_quick_coder *coder, const webpxi_traits *traits,
                                                           int mode, uint64_t *cost) {
    webpxi_sample sample;
    webpxi_open_quickly(coder, traits, mode, 0);
    *cost = 0;
    if (mode == WEBPXI_WITH_PALETTE) WEBPXI_TRY(webpxi_estimate_palette(coder->encoder, cost));
    WEBPXI_TRY(webpxi_take_sample(coder, 0, &sample));
    const uint32_t scale = webpxi_sample_scale(&sample);
    for (int i = 0; i < WEBPXI_AT_CACHE; i++)
        sample.histograms[i] = (uint32_t)((uint64_t)sample.histograms[i] * scale / 16);
    *cost += webpxi_histogram_cost(&coder->encoder->runner.kernels, sample.histograms, NULL, 0) +
             webpxi_extra_bits_in(sample.histograms) * WEBPXI_BIT;
    return NULL;
}

/* Sets *is_indexed if the palette does better than the predictor. */
static inline const webpx_error *webpxi_weigh_palette(webpxi_quick_coder *coder, const webpxi_traits *traits, int mode,
                                                      int *is_indexed) {
    uint64_t indexed, predicted;
    WEBPXI_TRY(webpxi_estimate_quickly(coder, traits, mode, &predicted));
    if (!traits->is_smooth && predicted < (uint32_t)coder->encoder->palette.size * WEBPXI_BITS_FOR_A_COLOR * WEBPXI_BIT)
        return NULL;
    WEBPXI_TRY(webpxi_estimate_quickly(coder, traits, WEBPXI_WITH_PALETTE, &indexed));
    const int is_drawn =
        (traits->is_smooth || !traits->is_photographic) && coder->encoder->coder.image.size >= WEBPXI_SMALL_PICTURE / 8;
    *is_indexed = indexed * 100 <= predicted * (is_drawn ? (uint32_t)WEBPXI_DRAWN_INDEX_PERCENT : 100u);
    return NULL;
}

/* Codes the picture in the way that suits how many literals it has. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_model_quickly(webpxi_quick_coder *coder, const webpxi_traits *traits,
                                                             int mode, int max_error) {
    const webpxi_new_image *image = &coder->encoder->coder.image;
    webpxi_sample sample;
    webpxi_open_quickly(coder, traits, mode, max_error);
    webpxi_begin_phase(image->runner, WEBPXI_QUICK_WORK, 2);
    if (mode == WEBPXI_WITH_PALETTE || !traits->is_busy || image->size < WEBPXI_SMALL_PICTURE ||
        image->width < WEBPXI_MEASURED_SIDE)
        return webpxi_code_counted(coder, 0);
    WEBPXI_TRY(webpxi_take_sample(coder, WEBPXI_MIN(image->size / WEBPXI_PIXELS_FOR_A_RANK, WEBPXI_RANKS), &sample));
    if (sample.literal_percent < (traits->is_smooth ? WEBPXI_NOISE_PERCENT : WEBPXI_SAMPLED_PERCENT))
        return webpxi_code_counted(coder, 0);
    const int is_noisy = traits->is_photographic && sample.literal_percent >= WEBPXI_NOISE_PERCENT;
    coder->greed = webpxi_quick_greeds[is_noisy ? WEBPXI_FOR_PHOTO : WEBPXI_FOR_SCREEN];
    return webpxi_code_sampled(coder, &sample);
}

WEBPXI_NOINLINE const webpx_error *webpxi_code_quickly(void *owner) {
    webpxi_quick_coder *coder = (webpxi_quick_coder *)owner;
    webpxi_encoder *encoder = coder->encoder;
    const int max_error = encoder->request->max_error, size = encoder->source.width * encoder->source.height;
    webpxi_traits traits = {0, 0, 0, 0, 0, 0, 0, 0};
    webpxi_begin_phase(&encoder->runner, 1, 1);
    WEBPXI_TRY(webpxi_find_palette(&encoder->runner, &encoder->source, &encoder->palette));
    int is_indexed = encoder->palette.size && webpxi_vp8l_bundle_bits(encoder->palette.size), mode = WEBPXI_SELECT_MODE;
    if (!is_indexed || max_error) {
        traits = webpxi_find_traits(&encoder->runner, &encoder->source, NULL, WEBPXI_QUICKLY_SURVEYED,
                                    size < WEBPXI_SMALL_PICTURE ? 16 : 4);
        mode = webpxi_quick_mode(coder, &traits);
    }
    if (encoder->palette.size && !is_indexed && encoder->palette.size * WEBPXI_PIXELS_FOR_A_COLOR <= size)
        WEBPXI_TRY(webpxi_weigh_palette(coder, &traits, mode, &is_indexed));
    WEBPXI_TRY(webpxi_code_model_quickly(coder, &traits, is_indexed ? WEBPXI_WITH_PALETTE : mode, 0));
    return max_error ? webpxi_code_model_quickly(coder, &traits, mode, max_error) : NULL;
}

/* No transforms and no copies: what keeps noise within the bound. */
static inline const webpx_error *webpxi_code_verbatim(webpxi_quick_coder *coder) {
    const webpxi_traits none = {0, 0, 0, 0, 0, 0, 0, 0};
    webpxi_open_model(coder->encoder, &coder->encoder->source, -1, &none, 0, 0);
    coder->greed.shortest = 0;
    return webpxi_code_counted(coder, 1);
}

WEBPXI_END_COMPACT

#endif

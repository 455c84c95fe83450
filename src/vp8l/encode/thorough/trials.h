/* Efforts 2 to 9. The recipes with the best estimates are coded, and the shortest stream is kept. An effort above the
   default first does all that the one below would, so it can only gain. */
#ifndef WEBPXI_VP8L_ENCODE_TRIALS_H
#define WEBPXI_VP8L_ENCODE_TRIALS_H

#include "estimates.h"

WEBPXI_BEGIN_COMPACT

enum {
    WEBPXI_BITS_FOR_A_SLOT = 192,   /* of the colour cache; half or twice as many do about as well */
    WEBPXI_SPARSE_CACHE_BONUS = 3,  /* bits */
    WEBPXI_SPARSE_FINAL_FACTOR = 4, /* sparse pictures gain unevenly from effort, so their margin is wider */
    WEBPXI_FUTILE_ROUND_SHIFT = 11, /* a round that gains under a 2048th is the last */
    WEBPXI_PATIENT_PIXELS = 1 << 21 /* a smaller picture always gets the third round, the first deep one */
};

/* Much of an icon's file is its codes, which estimates judge only to within this margin. */
enum { WEBPXI_ICON_PIXELS = 1024, WEBPXI_ICON_BITS = 8000, WEBPXI_ICON_MARGIN = 5 };

/* How the recipes have done at one level. */
typedef struct webpxi_trials {
    uint64_t sizes[WEBPXI_RECIPES]; /* or WEBPXI_NOT_ESTIMATED */
    int last_coded;
} webpxi_trials;

static inline void webpxi_clear_trials(webpxi_trials *trials) {
    for (int name = 0; name < WEBPXI_RECIPES; name++) trials->sizes[name] = WEBPXI_NOT_ESTIMATED;
}

static inline int webpxi_last_level(const webpxi_thorough_coder *coder) {
    return WEBPXI_MIN(coder->top_level, WEBPXI_LAST_LEVEL);
}

/* Where only one size of colour cache is weighed, it must be one that a file of this cost can pay for. A small sparse
   image may fill few slots of a larger one, and has time to weigh those too. */
static inline void webpxi_limit_cache(webpxi_new_image *image, uint64_t cost) {
    const uint64_t slots = WEBPXI_MIN(cost / (WEBPXI_BITS_FOR_A_SLOT * WEBPXI_BIT), 1u << image->most_cache_bits);
    const int bits = webpxi_floor_log2((uint32_t)slots | 1);
    const int most =
        WEBPXI_MIN(bits + (image->content.is_sparse ? WEBPXI_SPARSE_CACHE_BONUS : 0), image->most_cache_bits);
    if (image->coding->cache_sizes == 1) webpxi_weigh_caches(image, most, most - bits + 1);
}

/* Gives the coded image its codes, and writes the stream if it is the shortest so far. */
WEBPXI_NOINLINE const webpx_error *webpxi_offer_image(webpxi_encoder *encoder, uint64_t *size) {
    const webpxi_new_image *image = &encoder->coder.image;
    webpxi_bit_writer writer;
    uint64_t bits;
    WEBPXI_TRY(webpxi_build_codes(image, image->coding->shapes, &bits));
    WEBPXI_TRY(webpxi_offer_stream(encoder, bits, size, &writer));
    return writer.start ? webpxi_write_tokens(image, &encoder->coder.lists, &writer) : NULL;
}

/* Transforms, codes and writes the picture by one recipe. */
WEBPXI_NOINLINE const webpx_error *webpxi_try_recipe(webpxi_thorough_coder *coder, const webpxi_plan *plan, int name,
                                                     int max_error, uint64_t *size) {
    webpxi_encoder *encoder = coder->encoder;
    const webpxi_effort *effort = &coder->effort;
    webpxi_begin_phase(&encoder->runner, effort->work,
                       (webpxi_recipe_of(name)->prediction == WEBPXI_BY_TILE ? 3 : 2) +
                           effort->coding.reassignments * (12 + 6 * effort->coding.tile_trials));
    WEBPXI_TRY(webpxi_follow_recipe(coder, plan, name, encoder->source, &effort->modelling, max_error));
    if (!encoder->coder.image.content.colors) webpxi_limit_cache(&encoder->coder.image, plan->estimates[name]);
    WEBPXI_TRY(webpxi_code_image(&encoder->coder));
    return webpxi_offer_image(encoder, size);
}

/* Tries the recipes whose costs are within the margin of the best, and that have no size yet. The best goes last, so
   that it is likely to be there still for refining. */
WEBPXI_NOINLINE const webpx_error *webpxi_try_finalists(webpxi_thorough_coder *coder, const webpxi_plan *plan,
                                                        const uint64_t *costs, int margin, webpxi_trials *trials) {
    const int favorite = webpxi_cheapest(costs);
    for (int turn = 1; turn <= WEBPXI_RECIPES; turn++) {
        const int name = (favorite + turn) % WEBPXI_RECIPES;
        if (trials->sizes[name] != WEBPXI_NOT_ESTIMATED ||
            (name != favorite && !(margin && webpxi_is_within(costs[name], costs[favorite], margin))))
            continue;
        if (name != favorite) coder->encoder->runner.work_left += coder->effort.work;
        WEBPXI_TRY(webpxi_try_recipe(coder, plan, trials->last_coded = name, 0, &trials->sizes[name]));
    }
    return NULL;
}

/* A size far above its estimate shows that the sample missed the picture's subject. The estimates are then made again
   on more of it, and the favourite is tried once more, since its cache went by its estimate. */
static inline const webpx_error *webpxi_check_sample(webpxi_thorough_coder *coder, webpxi_plan *plan,
                                                     webpxi_trials *heats) {
    enum { WEBPXI_MISJUDGED_FACTOR = 4, WEBPXI_CLOSE_STEP = 2 };
    const int favorite = webpxi_cheapest(plan->estimates);
    if (webpxi_sample_of(coder->encoder, plan).sample_step <= WEBPXI_CLOSE_STEP ||
        heats->sizes[favorite] * 8 * WEBPXI_BIT < plan->estimates[favorite] * WEBPXI_MISJUDGED_FACTOR)
        return NULL;
    coder->encoder->runner.work_left += coder->effort.work;
    webpxi_clear_trials(heats);
    WEBPXI_TRY(webpxi_estimate_afresh(coder, plan, WEBPXI_CLOSE_STEP));
    return webpxi_try_finalists(coder, plan, plan->estimates, 0, heats);
}

/* Gives a recipe that has been coded its rounds. */
static inline const webpx_error *webpxi_refine_recipe(webpxi_thorough_coder *coder, int rounds) {
    webpxi_encoder *encoder = coder->encoder;
    const int sure_rounds = encoder->source.width * encoder->source.height < WEBPXI_PATIENT_PIXELS ? 3 : 2;
    uint64_t size, best = UINT64_MAX;
    for (int round = 0; round < rounds; round++) {
        webpxi_use_effort(coder, WEBPXI_MIN(WEBPXI_LAST_LEVEL + round, coder->top_level));
        webpxi_begin_phase(&encoder->runner, coder->effort.work, 40);
        WEBPXI_TRY(webpxi_refine(coder, round));
        WEBPXI_TRY(webpxi_offer_image(encoder, &size));
        if (round + 1 >= sure_rounds && size > best - (best >> WEBPXI_FUTILE_ROUND_SHIFT)) break;
        best = WEBPXI_MIN(best, size);
    }
    return NULL;
}

/* What one recipe takes at every level, for progress. */
static inline int webpxi_thorough_work(const webpxi_thorough_coder *coder) {
    const webpxi_effort top = webpxi_effort_of(coder->table, coder->top_level);
    int work = top.rounds * top.work;
    for (int level = webpxi_base_level(coder); level <= webpxi_last_level(coder); level++)
        work += webpxi_effort_of(coder->table, level).work * (coder->encoder->request->max_error ? 2 : 1);
    return work;
}

/* Each level widens the field at the base level, and then tries the best of it at its own. */
static inline const webpx_error *webpxi_try_levels(webpxi_thorough_coder *coder, webpxi_plan *plan,
                                                   webpxi_trials *finals) {
    const webpxi_source *source = &coder->encoder->source;
    const int base = webpxi_base_level(coder);
    const int least_margin = source->width * source->height <= WEBPXI_ICON_PIXELS && !plan->is_sparse &&
                                     plan->estimates[webpxi_cheapest(plan->estimates)] < WEBPXI_ICON_BITS * WEBPXI_BIT
                                 ? WEBPXI_ICON_MARGIN
                                 : 0;
    webpxi_trials heats;
    webpxi_clear_trials(&heats);
    for (int level = base; level <= webpxi_last_level(coder); level++) {
        const webpxi_effort effort = webpxi_effort_of(coder->table, level);
        webpxi_use_effort(coder, base);
        if (effort.tries_all) WEBPXI_TRY(webpxi_estimate_recipes(coder, plan, 1));
        const int margin = WEBPXI_MAX(plan->is_sparse ? effort.sparse_margin : effort.margin, least_margin);
        WEBPXI_TRY(webpxi_try_finalists(coder, plan, plan->estimates, margin, &heats));
        if (level == base) WEBPXI_TRY(webpxi_check_sample(coder, plan, &heats));
        *finals = heats;
        if (level == base) continue;
        webpxi_use_effort(coder, level);
        webpxi_clear_trials(finals);
        WEBPXI_TRY(webpxi_try_finalists(coder, plan, heats.sizes,
                                        effort.final_margin * (plan->is_sparse ? WEBPXI_SPARSE_FINAL_FACTOR : 1),
                                        finals));
    }
    return NULL;
}

/* A picture of one colour is left to the quick coder. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_thoroughly(void *owner) {
    webpxi_thorough_coder *coder = (webpxi_thorough_coder *)owner;
    const webpxi_encoder *encoder = coder->encoder;
    const webpxi_effort top = webpxi_effort_of(coder->table, coder->top_level);
    const int is_small = encoder->source.width * encoder->source.height < WEBPXI_SMALL_PICTURE;
    webpxi_plan plan;
    webpxi_trials finals;
    uint64_t size;
    WEBPXI_TRY(webpxi_make_plan(coder, &plan));
    if (encoder->palette.size == 1) return NULL;
    WEBPXI_TRY(webpxi_try_levels(coder, &plan, &finals));
    for (int place = 0; top.rounds && place <= (is_small ? top.runners_up : 0); place++) {
        const int name = webpxi_cheapest(finals.sizes);
        if (finals.sizes[name] == WEBPXI_NOT_ESTIMATED) break;
        finals.sizes[name] = WEBPXI_NOT_ESTIMATED;
        if (place || name != finals.last_coded) {
            webpxi_use_effort(coder, webpxi_last_level(coder));
            coder->encoder->runner.work_left += coder->effort.work;
            WEBPXI_TRY(webpxi_try_recipe(coder, &plan, name, 0, &size));
        }
        WEBPXI_TRY(webpxi_refine_recipe(coder, top.rounds));
    }
    /* Then with the residuals quantised, if that is allowed. */
    for (int level = webpxi_base_level(coder); encoder->request->max_error && level <= webpxi_last_level(coder);
         level++) {
        webpxi_use_effort(coder, level);
        WEBPXI_TRY(webpxi_try_recipe(coder, &plan, WEBPXI_PHOTO, encoder->request->max_error, &size));
    }
    return NULL;
}

WEBPXI_END_COMPACT

#endif

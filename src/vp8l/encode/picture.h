/* Encodes a picture. The recipes with the best estimates are coded, and the shortest stream is kept. An effort above
   the default first does all that the one below would, so it can only gain. */
#ifndef WEBPXI_VP8L_ENCODE_PICTURE_H
#define WEBPXI_VP8L_ENCODE_PICTURE_H

#include "estimates.h"

enum {
    WEBPXI_BITS_FOR_A_SLOT = 192,   /* of the colour cache; half or twice as many do about as well */
    WEBPXI_SPARSE_CACHE_BONUS = 3,  /* bits */
    WEBPXI_SPARSE_FINAL_FACTOR = 4, /* sparse pictures gain unevenly from effort, so their margin is wider */
    WEBPXI_FUTILE_ROUND_SHIFT = 11, /* a round that gains under a 2048th is the last */
    WEBPXI_PATIENT_PIXELS = 1 << 21 /* a smaller picture always gets the third round, the first deep one */
};

/* The recipes for one picture, and how each has done. */
typedef struct webpxi_contest {
    uint64_t estimates[WEBPXI_RECIPES];
    uint64_t sizes[WEBPXI_RECIPES]; /* at the base level, or WEBPXI_NOT_ESTIMATED */
    int is_sparse;
    int winner, last_coded;
} webpxi_contest;

static inline int webpxi_base_level(const webpxi_encoder *encoder) {
    return WEBPXI_MIN(encoder->top_level, WEBPXI_BASE_LEVEL);
}

static inline int webpxi_last_level(const webpxi_encoder *encoder) {
    return WEBPXI_MIN(encoder->top_level, WEBPXI_LAST_LEVEL);
}

/* Where only one size of colour cache is weighed, it must be one that a file of this cost can pay for. A small sparse
   image may fill few slots of a larger one, and has time to weigh those too. */
static inline void webpxi_limit_cache(webpxi_new_image *image, uint64_t cost) {
    const uint64_t slots = WEBPXI_MIN(cost / (WEBPXI_BITS_FOR_A_SLOT * WEBPXI_BIT), 1u << image->most_cache_bits);
    const int bits = webpxi_floor_log2((uint32_t)slots | 1);
    const int most = WEBPXI_MIN(bits + (image->is_sparse ? WEBPXI_SPARSE_CACHE_BONUS : 0), image->most_cache_bits);
    if (image->coding->cache_sizes == 1) webpxi_weigh_caches(image, most, most - bits + 1);
}

/* Codes the picture with a recipe, and offers the stream. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_recipe(webpxi_encoder *encoder, const webpxi_contest *contest, int name,
                                                      int max_error, uint64_t *size) {
    const webpxi_effort *effort = &encoder->effort;
    const webpxi_recipe *recipe = webpxi_recipe_of(name);
    webpxi_begin_phase(&encoder->runner, effort->work,
                       (recipe->prediction == WEBPXI_BY_TILE ? 3 : 2) +
                           effort->coding.reassignments * (12 + 6 * effort->coding.tile_trials));
    WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, &effort->modelling, 1, max_error));
    encoder->coder.image.is_sparse = contest->is_sparse;
    if (!encoder->coder.image.colors) webpxi_limit_cache(&encoder->coder.image, contest->estimates[name]);

    if (!effort->coding.is_quick) {
        WEBPXI_TRY(webpxi_transform(encoder));
        WEBPXI_TRY(webpxi_code_image(&encoder->coder));
    } else {
        WEBPXI_TRY(webpxi_code_quickly(&encoder->model, encoder->packed_bands));
    }
    return webpxi_offer(encoder, 0, size);
}

/* Codes the recipes whose costs are within the margin of the best, and that have no size yet. The best goes last, so
   that it is likely to be there still for refining. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_finalists(webpxi_encoder *encoder, webpxi_contest *contest,
                                                         const uint64_t *costs, int margin, uint64_t *sizes) {
    const int favorite = webpxi_cheapest(costs);
    int finalists[WEBPXI_RECIPES], count = 0;
    for (int turn = 1; turn <= WEBPXI_RECIPES; turn++) {
        const int name = (favorite + turn) % WEBPXI_RECIPES;
        if (sizes[name] == WEBPXI_NOT_ESTIMATED &&
            (name == favorite || (margin && webpxi_is_within(costs[name], costs[favorite], margin))))
            finalists[count++] = name;
    }
    encoder->runner.work_left += (count - (sizes[favorite] == WEBPXI_NOT_ESTIMATED)) * encoder->effort.work;
    for (int i = 0; i < count; i++) {
        contest->last_coded = finalists[i];
        WEBPXI_TRY(webpxi_code_recipe(encoder, contest, finalists[i], 0, &sizes[finalists[i]]));
    }
    return NULL;
}

WEBPXI_NOINLINE const webpx_error *webpxi_refine_winner(webpxi_encoder *encoder, const webpxi_contest *contest) {
    const webpxi_effort *effort = &encoder->effort;
    uint64_t size, best = UINT64_MAX;
    webpxi_use_effort(encoder, encoder->top_level);
    const int rounds = effort->rounds;
    const int sure_rounds = encoder->model.source.width * encoder->model.source.height < WEBPXI_PATIENT_PIXELS ? 3 : 2;
    if (rounds && contest->winner != contest->last_coded) {
        webpxi_use_effort(encoder, WEBPXI_LAST_LEVEL);
        encoder->runner.work_left += effort->work;
        WEBPXI_TRY(webpxi_code_recipe(encoder, contest, contest->winner, 0, &size));
    }
    for (int round = 0; round < rounds; round++) {
        webpxi_use_effort(encoder, WEBPXI_MIN(WEBPXI_LAST_LEVEL + round, encoder->top_level));
        webpxi_begin_phase(&encoder->runner, effort->work, 40);
        WEBPXI_TRY(webpxi_refine(encoder, round));
        WEBPXI_TRY(webpxi_offer(encoder, 0, &size));
        if (round + 1 >= sure_rounds && size > best - (best >> WEBPXI_FUTILE_ROUND_SHIFT)) break;
        best = WEBPXI_MIN(best, size);
    }
    return NULL;
}

/* Adds what one recipe takes at every level to the work that progress expects. */
WEBPXI_NOINLINE void webpxi_expect_levels(webpxi_encoder *encoder) {
    webpxi_effort effort;
    for (int level = webpxi_base_level(encoder); level <= webpxi_last_level(encoder); level++) {
        webpxi_set_effort(&effort, level);
        encoder->runner.work_left += effort.work * (encoder->request->max_error ? 2 : 1);
    }
    webpxi_set_effort(&effort, encoder->top_level);
    encoder->runner.work_left += effort.rounds * effort.work;
    webpxi_set_effort(&effort, 1);
    if (encoder->top_level == 2) encoder->runner.work_left += effort.work;
}

WEBPXI_NOINLINE const webpx_error *webpxi_run_contest(webpxi_encoder *encoder, webpxi_contest *contest) {
    const int base = webpxi_base_level(encoder);
    uint64_t sizes[WEBPXI_RECIPES];
    for (int level = base; level <= webpxi_last_level(encoder); level++) {
        for (int name = 0; name < WEBPXI_RECIPES; name++) sizes[name] = WEBPXI_NOT_ESTIMATED;
        if (level == base) memcpy(contest->sizes, sizes, sizeof sizes);
        webpxi_use_effort(encoder, level);
        const int margin = contest->is_sparse ? encoder->effort.sparse_margin : encoder->effort.margin;
        webpxi_use_effort(encoder, base);
        if (level == WEBPXI_LAST_LEVEL) WEBPXI_TRY(webpxi_estimate_recipes(encoder, contest->estimates, 1));
        WEBPXI_TRY(webpxi_code_finalists(encoder, contest, contest->estimates, margin, contest->sizes));
        contest->winner = webpxi_cheapest(contest->sizes);
        if (level == base) continue;
        webpxi_use_effort(encoder, level);
        WEBPXI_TRY(webpxi_code_finalists(
            encoder, contest, contest->sizes,
            encoder->effort.final_margin * (contest->is_sparse ? WEBPXI_SPARSE_FINAL_FACTOR : 1), sizes));
        contest->winner = webpxi_cheapest(sizes);
    }
    WEBPXI_TRY(webpxi_refine_winner(encoder, contest));
    const webpxi_source *source = &encoder->model.source;
    for (int left = encoder->effort.runners_up; left && source->width * source->height < WEBPXI_SMALL_PICTURE; left--) {
        sizes[contest->last_coded = contest->winner] = WEBPXI_NOT_ESTIMATED;
        contest->winner = webpxi_cheapest(sizes);
        if (sizes[contest->winner] == WEBPXI_NOT_ESTIMATED) break;
        WEBPXI_TRY(webpxi_refine_winner(encoder, contest));
    }
    return NULL;
}

/* Finds the palette and the estimates, with hidden colours kept or discarded. */
WEBPXI_NOINLINE const webpx_error *webpxi_open_contest(webpxi_encoder *encoder, webpxi_contest *contest, int discards) {
    webpxi_source *source = &encoder->model.source;
    webpxi_use_effort(encoder, webpxi_base_level(encoder));
    webpxi_begin_phase(&encoder->runner, 1 + encoder->effort.work / 16, 12);
    source->discard_hidden_color = discards;
    source->sample_step = 1;
    source->subtract_green = 0;
    source->palette = NULL;
    webpxi_count_stage(&encoder->runner);
    WEBPXI_TRY(webpxi_find_palette(&encoder->runner, source, webpxi_most_colors(encoder), &encoder->palette));
    WEBPXI_TRY(webpxi_estimate_recipes(encoder, contest->estimates, 0));
    contest->is_sparse = webpxi_is_sparse(encoder, contest->estimates[webpxi_cheapest(contest->estimates)]);
    return NULL;
}

/* Then also codes the picture with its residuals quantised, if that is allowed. */
WEBPXI_NOINLINE const webpx_error *webpxi_finish_contest(webpxi_encoder *encoder, webpxi_contest *contest) {
    const int max_error = encoder->request->max_error;
    uint64_t size;
    WEBPXI_TRY(webpxi_run_contest(encoder, contest));
    for (int level = webpxi_base_level(encoder); max_error && level <= webpxi_last_level(encoder); level++) {
        webpxi_use_effort(encoder, level);
        WEBPXI_TRY(webpxi_code_recipe(encoder, contest, WEBPXI_PHOTO, max_error, &size));
    }
    return NULL;
}

/* Hidden colours can carry a gradient or a pattern through the holes, which no estimate sees for sure. So the picture
   is coded as it is, and then without them. The first effort spares itself that where they are all zero. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_picture(webpxi_encoder *encoder) {
    const webpxi_vp8l_request *request = encoder->request;
    int discards = request->discard_hidden_color && webpxi_input_has_alpha(encoder->model.source.input);
    const int is_coded_twice = discards && !request->hides_nothing;
    webpxi_contest contest;
    webpxi_expect_levels(encoder);
    if (is_coded_twice) webpxi_expect_levels(encoder);
    WEBPXI_TRY(webpxi_open_contest(encoder, &contest, discards && !is_coded_twice));
    WEBPXI_TRY(webpxi_finish_contest(encoder, &contest));
    if (!is_coded_twice || !webpxi_has_alpha(&encoder->model)) return NULL;
    if (encoder->top_level == 1)
        WEBPXI_TRY(webpxi_find_hidden_color(&encoder->runner, encoder->model.source.input, &discards));
    if (!discards) return NULL;
    WEBPXI_TRY(webpxi_open_contest(encoder, &contest, 1));
    return webpxi_finish_contest(encoder, &contest);
}

static inline const webpx_error *webpxi_encode_picture(webpxi_encoder *encoder) {
    const webpxi_source *source = &encoder->model.source;
    encoder->best_size = webpxi_vp8l_size_bound(source->width, source->height) + 1;
    WEBPXI_TRY(webpxi_code_picture(encoder));
    if (encoder->top_level == 2) {
        encoder->top_level = 1;
        WEBPXI_TRY(webpxi_code_picture(encoder));
    }
    if (encoder->best_size > (uint64_t)source->width * (uint64_t)source->height * 4) {
        WEBPXI_TRY(
            webpxi_follow_recipe(encoder, webpxi_recipe_of(WEBPXI_UNTRANSFORMED), &encoder->effort.modelling, 1, 0));
        WEBPXI_TRY(webpxi_transform(encoder));
        WEBPXI_TRY(webpxi_offer_verbatim(encoder));
    }
    return webpxi_progress_report(&encoder->runner.progress, 1, 1);
}

WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_encode_picture(webpxi_vp8l_encoder *kept, const webpxi_input *input,
                                                              const webpxi_vp8l_request *request) {
    webpxi_encoder encoder;
    WEBPXI_TRY(webpxi_encoder_init(&encoder, kept, input, request));
    return webpxi_encode_picture(&encoder);
}

#endif

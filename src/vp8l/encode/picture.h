/* Encodes a picture. The recipes with the best estimates are coded, and the shortest stream is kept. An effort above
   the default first does all that the one below would, so it can only gain. */
#ifndef WEBPXI_VP8L_ENCODE_PICTURE_H
#define WEBPXI_VP8L_ENCODE_PICTURE_H

#include "estimates.h"

enum {
    /* Hidden colours are also tried as they are if the estimate for that is within this many percent. */
    WEBPXI_KEEPING_MARGIN = 0,
    WEBPXI_SPARSE_KEEPING_MARGIN = 60,

    WEBPXI_SPARSE_FINAL_FACTOR =
        4, /* sparse pictures gain so unevenly from effort that their margin is this much wider */
    WEBPXI_FUTILE_ROUND_SHIFT = 11, /* a round that gains under a 2048th is the last */

    WEBPXI_BASE_LEVEL = 5, /* higher efforts try their recipes at this one first */
    WEBPXI_LAST_LEVEL = 7  /* higher efforts only add rounds */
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

/* Codes the picture with a recipe, and offers the stream. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_recipe(webpxi_encoder *encoder, int name, int is_sparse, int max_error,
                                                      uint64_t *size) {
    const webpxi_effort *effort = &encoder->effort;
    const webpxi_recipe *recipe = webpxi_recipe_of(name);
    webpxi_begin_phase(&encoder->runner, effort->work,
                       (recipe->prediction == WEBPXI_BY_TILE ? 3 : 2) +
                           effort->coding.reassignments * (12 + 6 * effort->coding.tile_trials));
    WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, &effort->modelling, 1, max_error));
    encoder->coder.image.is_sparse = is_sparse;
    if (effort->coding.reassignments) {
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
        WEBPXI_TRY(webpxi_code_recipe(encoder, finalists[i], contest->is_sparse, 0, &sizes[finalists[i]]));
    }
    return NULL;
}

static inline const webpx_error *webpxi_refine_winner(webpxi_encoder *encoder, const webpxi_contest *contest) {
    const webpxi_effort *effort = &encoder->effort;
    uint64_t size, best = UINT64_MAX;
    if (effort->rounds && contest->winner != contest->last_coded) {
        encoder->runner.work_left += effort->work;
        WEBPXI_TRY(webpxi_code_recipe(encoder, contest->winner, contest->is_sparse, 0, &size));
    }
    for (int round = 0; round < effort->rounds; round++) {
        webpxi_begin_phase(&encoder->runner, effort->work, 40);
        WEBPXI_TRY(webpxi_refine(encoder, round));
        WEBPXI_TRY(webpxi_offer(encoder, 0, &size));
        if (round >= 2 && size > best - (best >> WEBPXI_FUTILE_ROUND_SHIFT)) break;
        best = WEBPXI_MIN(best, size);
    }
    return NULL;
}

/* Adds what one recipe takes at every level to the work that progress expects. */
WEBPXI_NOINLINE void webpxi_expect_levels(webpxi_encoder *encoder, int with_rounds) {
    webpxi_effort effort;
    for (int level = webpxi_base_level(encoder); level <= webpxi_last_level(encoder); level++) {
        webpxi_set_effort(&effort, level);
        encoder->runner.work_left += effort.work;
    }
    webpxi_set_effort(&effort, encoder->top_level);
    encoder->runner.work_left += with_rounds * effort.rounds * effort.work;
}

WEBPXI_NOINLINE const webpx_error *webpxi_run_contest(webpxi_encoder *encoder, webpxi_contest *contest) {
    const int base = webpxi_base_level(encoder);
    for (int level = base; level <= webpxi_last_level(encoder); level++) {
        uint64_t sizes[WEBPXI_RECIPES];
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
    webpxi_use_effort(encoder, encoder->top_level);
    return webpxi_refine_winner(encoder, contest);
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
    WEBPXI_TRY(webpxi_find_palette(
        &encoder->runner, source,
        webpxi_skips_searches(encoder) ? (int)WEBPXI_MOST_BUNDLED : (int)WEBPXI_VP8L_MAX_PALETTE, &encoder->palette));
    WEBPXI_TRY(webpxi_estimate_recipes(encoder, contest->estimates, 0));
    contest->is_sparse = webpxi_is_sparse(encoder, contest->estimates[webpxi_cheapest(contest->estimates)]);
    return NULL;
}

/* Whether the picture as it is might code smaller than it just has with its hidden colours discarded. They can carry
   a gradient or a pattern through the holes. */
static inline const webpx_error *webpxi_may_keeping_win(webpxi_encoder *encoder, webpxi_contest *contest,
                                                        int *may_win) {
    const int predicts = webpxi_recipe_of(contest->winner)->prediction != WEBPXI_UNPREDICTED;
    uint64_t *const discarded = contest->estimates, kept[WEBPXI_RECIPES];
    *may_win = webpxi_has_alpha(&encoder->model);
    if (!*may_win || encoder->top_level > WEBPXI_BASE_LEVEL) return NULL;
    if (!discarded[contest->winner]) {
        *may_win = predicts;
        if (!predicts || webpxi_skips_searches(encoder)) return NULL;
        WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_PHOTO, discarded));
    }
    encoder->model.source.discard_hidden_color = 0;
    WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_PHOTO, kept));
    const uint64_t best = discarded[webpxi_cheapest(discarded)];
    const int margin =
        predicts && webpxi_is_sparse(encoder, best) ? WEBPXI_SPARSE_KEEPING_MARGIN : WEBPXI_KEEPING_MARGIN;
    *may_win = webpxi_is_within(kept[WEBPXI_PHOTO], best, margin);
    return NULL;
}

static inline const webpx_error *webpxi_encode_picture(webpxi_encoder *encoder) {
    const webpxi_source *source = &encoder->model.source;
    const int max_error = encoder->request->max_error;
    const int discards = encoder->request->discard_hidden_color && webpxi_input_has_alpha(source->input);
    const uint64_t bound = webpxi_vp8l_size_bound(source->width, source->height);
    webpxi_contest contest;
    int tries_keeping = 0;
    encoder->best_size = bound + 1;
    webpxi_expect_levels(encoder, 1);
    if (max_error) webpxi_expect_levels(encoder, 0);
    WEBPXI_TRY(webpxi_open_contest(encoder, &contest, discards));
    WEBPXI_TRY(webpxi_run_contest(encoder, &contest));
    for (int level = webpxi_base_level(encoder); max_error && level <= webpxi_last_level(encoder); level++) {
        uint64_t size;
        webpxi_use_effort(encoder, level);
        WEBPXI_TRY(webpxi_code_recipe(encoder, WEBPXI_PHOTO, contest.is_sparse, max_error, &size));
    }
    if (discards) WEBPXI_TRY(webpxi_may_keeping_win(encoder, &contest, &tries_keeping));
    if (tries_keeping) {
        webpxi_expect_levels(encoder, 1);
        WEBPXI_TRY(webpxi_open_contest(encoder, &contest, 0));
        WEBPXI_TRY(webpxi_run_contest(encoder, &contest));
    }
    if (encoder->best_size > bound) {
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

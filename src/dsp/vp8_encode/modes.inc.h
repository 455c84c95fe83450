/* Chooses the prediction modes of a macroblock in each lane, by rate and distortion. */
#ifdef WEBPXI_LANED

#define webpxi_vp8_trial WEBPXI_LANED(webpxi_vp8_trial)
#define webpxi_vp8_attempt WEBPXI_LANED(webpxi_vp8_attempt)
#define webpxi_vp8_batch_state WEBPXI_LANED(webpxi_vp8_batch_state)

/* One way to code the macroblock's luma or its chroma. */
typedef struct webpxi_vp8_trial {
    webpxi_vp8_quantised blocks[WEBPXI_VP8_BLOCKS];
    webpxi_v above[WEBPXI_VP8_CONTEXT_WORDS], left[WEBPXI_VP8_CONTEXT_WORDS]; /* as the blocks so far leave them */
} webpxi_vp8_trial;

/* One way to code a subblock. */
typedef struct webpxi_vp8_attempt {
    webpxi_vp8_quantised quantised;
    webpxi_v pixels[16]; /* the prediction, until it is reconstructed */
    webpxi_v mode, error, cost;
} webpxi_vp8_attempt;

/* The working memory of a batch. Pixels are kept block by block. */
typedef struct webpxi_vp8_batch_state {
    webpxi_v source[WEBPXI_VP8_Y2_BLOCK][16], pixels[WEBPXI_VP8_Y2_BLOCK][16];
    webpxi_v weights[WEBPXI_VP8_BLOCKS][2]; /* times 128 */
    webpxi_v quantiser[WEBPXI_VP8_QUANTISER_WORDS];
    webpxi_v above[WEBPXI_VP8_CONTEXT_WORDS], left[WEBPXI_VP8_CONTEXT_WORDS];
    webpxi_v above_pixels[32], left_pixels[32], above_right[4]; /* luma, U, V */
    webpxi_v corners[3], means[3];
    webpxi_v predictions[WEBPXI_VP8_MODE_COUNT][16], prices[WEBPXI_VP8_MODE_COUNT], estimates[WEBPXI_VP8_MODE_COUNT];
    webpxi_v modes[16], whole_pixels[16][16];
    webpxi_vp8_trial best, trial;
    const webpxi_vp8_search *search;
    int wants_pixels;
} webpxi_vp8_batch_state;

/* Whole vectors. gcc would copy a struct or a short array of them in line, and by halves. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_copy)(const void *from, size_t size, void *to) {
    for (size_t i = 0; i < size / sizeof(webpxi_v); i++) ((webpxi_v *)to)[i] = ((const webpxi_v *)from)[i];
}

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_take)(const webpxi_v *mask, const void *from, size_t size,
                                                         void *to) {
    const webpxi_v is_taken = *mask, *news = (const webpxi_v *)from;
    webpxi_v *olds = (webpxi_v *)to;
    if (!webpxi_v_any(is_taken)) return;
    if (!webpxi_v_any(webpxi_v_is(is_taken, 0))) {
        memcpy(to, from, size);
        return;
    }
    for (size_t i = 0; i < size / sizeof *olds; i++) olds[i] = webpxi_v_pick(is_taken, news[i], olds[i]);
}

/* Gives each lane's mode with the least estimate, and its price, and strikes it out. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_next_mode)(webpxi_v *estimates, const webpxi_v *prices,
                                                                  int count, webpxi_v *price) {
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): count is at least 1 */
    webpxi_v least = estimates[0], mode = webpxi_v_of(0), its_price = prices[0];
    for (int i = 1; i < count; i++) {
        const webpxi_v is_less = webpxi_v_greater(least, estimates[i]);
        least = webpxi_v_min(least, estimates[i]);
        mode = webpxi_v_pick(is_less, webpxi_v_of(i), mode);
        its_price = webpxi_v_pick(is_less, prices[i], its_price);
    }
    for (int i = 0; i < count; i++)
        estimates[i] = webpxi_v_pick(webpxi_v_is(mode, i), webpxi_v_of(WEBPXI_VP8_NEVER), estimates[i]);
    *price = its_price;
    return mode;
}

/* Quantises a block in the context of its neighbours, whose DC errors it makes up for in part. That moves noise out of
   the lowest frequencies, where it shows most. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_code_block)(const webpxi_vp8_batch_state *state, int block,
                                                                   int type, webpxi_v *coefficients,
                                                                   webpxi_vp8_quantised *out, webpxi_v *error,
                                                                   webpxi_v *zero_distortion) {
    static const uint8_t pairs[4] = {0, 2, 4, 0};
    const webpxi_vp8_search *search = state->search;
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): callers pass one of the 25 blocks */
    const webpxi_v *above = state->trial.above + webpxi_vp8_block_columns[block];
    const webpxi_v *left = state->trial.left + webpxi_vp8_block_rows[block], *steps = state->quantiser + pairs[type];
    const webpxi_v context = webpxi_v_add(above[WEBPXI_VP8_CONTEXT_CODED], left[WEBPXI_VP8_CONTEXT_CODED]);
    const int spreads = type >= WEBPXI_VP8_CHROMA;
    if (spreads) {
        const webpxi_v inherited = webpxi_v_add(above[WEBPXI_VP8_CONTEXT_ERRORS], left[WEBPXI_VP8_CONTEXT_ERRORS]);
        const int share = type == WEBPXI_VP8_CHROMA ? search->chroma_spread : search->luma_spread;
        coefficients[0] =
            webpxi_v_add(coefficients[0],
                         webpxi_v_rounded(webpxi_v_mul_high(webpxi_v_left(inherited, 4), webpxi_v_of(share * 64)), 2));
    }
    webpxi_v cost = webpxi_v_of(0);
    if (search->has_trellis) {
        cost = WEBPXI_LANED(webpxi_vp8_quantise)(search, type, coefficients, state->weights[block], steps, &context,
                                                 out, zero_distortion);
    } else {
        WEBPXI_LANED(webpxi_vp8_round)(search, type, coefficients, steps, out);
    }
    const webpxi_v dc_error = webpxi_v_sub(coefficients[0], webpxi_v_mul(out->levels[0], steps[0]));
    *error = spreads ? webpxi_v_max(webpxi_v_min(dc_error, steps[0]), webpxi_v_sub(webpxi_v_of(0), steps[0]))
                     : webpxi_v_of(0);
    return cost;
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_leave_context)(webpxi_vp8_trial *trial, int block, webpxi_v error) {
    webpxi_v *above = trial->above + webpxi_vp8_block_columns[block],
             *left = trial->left + webpxi_vp8_block_rows[block];
    above[WEBPXI_VP8_CONTEXT_CODED] = left[WEBPXI_VP8_CONTEXT_CODED] = webpxi_v_at_most(trial->blocks[block].count, 1);
    if (block != WEBPXI_VP8_Y2_BLOCK) above[WEBPXI_VP8_CONTEXT_ERRORS] = left[WEBPXI_VP8_CONTEXT_ERRORS] = error;
}

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_start_trial)(webpxi_vp8_batch_state *state) {
    for (int i = WEBPXI_VP8_CONTEXT_CODED; i < WEBPXI_VP8_CONTEXT_WORDS; i++) {
        state->trial.above[i] = state->above[i];
        state->trial.left[i] = state->left[i];
    }
}

/* Makes the trial of these blocks the best, in the lanes of the mask. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_keep_trial)(webpxi_vp8_batch_state *state, const webpxi_v *mask,
                                                               int first, int end) {
    webpxi_vp8_trial *best = &state->best, *trial = &state->trial;
    const int errors = WEBPXI_VP8_CONTEXT_ERRORS + webpxi_vp8_block_columns[first];
    WEBPXI_LANED(webpxi_vp8_take)
    (mask, trial->blocks + first, (size_t)(end - first) * sizeof *best->blocks, best->blocks + first);
    if (!first) WEBPXI_LANED(webpxi_vp8_take)
    (mask, trial->blocks + WEBPXI_VP8_Y2_BLOCK, sizeof *best->blocks, best->blocks + WEBPXI_VP8_Y2_BLOCK);
    WEBPXI_LANED(webpxi_vp8_take)(mask, trial->above + errors, 4 * sizeof(webpxi_v), best->above + errors);
    WEBPXI_LANED(webpxi_vp8_take)(mask, trial->left + errors, 4 * sizeof(webpxi_v), best->left + errors);
}

/* Section 12.2. All four modes are a base, plus perhaps the pixel above, plus perhaps the one to the left. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_predict_part)(const webpxi_vp8_batch_state *state, int block,
                                                                 const webpxi_v *mode,
                                                                 webpxi_v *WEBPXI_RESTRICT prediction) {
    const int plane = block < WEBPXI_VP8_FIRST_CHROMA ? 0 : block / 4 - 3;
    const webpxi_v *above = state->above_pixels + 4 * webpxi_vp8_block_columns[block];
    const webpxi_v *left = state->left_pixels + 4 * webpxi_vp8_block_rows[block];
    const webpxi_v is_true_motion = webpxi_v_is(*mode, WEBPXI_VP8_TRUE_MOTION);
    const webpxi_v uses_above = webpxi_v_or(is_true_motion, webpxi_v_is(*mode, WEBPXI_VP8_VERTICAL));
    const webpxi_v uses_left = webpxi_v_or(is_true_motion, webpxi_v_is(*mode, WEBPXI_VP8_HORIZONTAL));
    const webpxi_v base = webpxi_v_sub(webpxi_v_and(webpxi_v_is(*mode, WEBPXI_VP8_DC), state->means[plane]),
                                       webpxi_v_and(is_true_motion, state->corners[plane]));
    for (int y = 0; y < 4; y++) {
        const webpxi_v row = webpxi_v_add(base, webpxi_v_and(uses_left, left[y]));
        WEBPXI_UNROLL
        for (int x = 0; x < 4; x++)
            prediction[4 * y + x] = webpxi_v_clamp(webpxi_v_add(row, webpxi_v_and(uses_above, above[x])), 0, 255);
    }
}

/* Codes luma or chroma as a whole into the trial, and gives its cost. */
WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_try_whole)(webpxi_vp8_batch_state *state, int first, int end,
                                                                const webpxi_v *mode, webpxi_v *zero_distortion) {
    webpxi_v prediction[16], coefficients[16], dcs[16], cost = webpxi_v_of(0), error;
    WEBPXI_LANED(webpxi_vp8_start_trial)(state);
    for (int i = first; i < end + !first; i++) {
        const int block = i < end ? i : (int)WEBPXI_VP8_Y2_BLOCK;
        const int type = first ? WEBPXI_VP8_CHROMA : i < end ? WEBPXI_VP8_LUMA_AFTER_Y2 : WEBPXI_VP8_Y2;
        if (i < end) {
            WEBPXI_LANED(webpxi_vp8_predict_part)(state, block, mode, prediction);
            WEBPXI_LANED(webpxi_vp8_fdct)(state->source[block], prediction, coefficients);
            dcs[i - first] = coefficients[0];
        } else {
            WEBPXI_LANED(webpxi_vp8_fwht)(dcs, coefficients);
        }
        cost = webpxi_v_add_clamped(cost, WEBPXI_LANED(webpxi_vp8_code_block)(state, block, type, coefficients,
                                                                              state->trial.blocks + block, &error,
                                                                              zero_distortion));
        WEBPXI_LANED(webpxi_vp8_leave_context)(&state->trial, block, error);
    }
    return cost;
}

/* Adds to each whole mode's estimate, for luma from block 0 or for chroma, but for what they all share. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_estimate_whole)(const webpxi_vp8_batch_state *state, int first,
                                                                 int end, webpxi_v estimates[4]) {
    const webpxi_vp8_search *search = state->search;
    webpxi_v tallies[4][2], dcs[4][16], coefficients[16]; /* across without and with a prediction, then down */
    webpxi_v dc_tallies[4][2];
    webpxi_vp8_estimator estimator;
    memset(tallies, 0, sizeof tallies);
    memset(dc_tallies, 0, sizeof dc_tallies);
    for (int block = first; block < end; block++) {
        const int plane = first ? block / 4 - 3 : 0, i = block - first;
        const webpxi_v *source = state->source[block];
        webpxi_v columns[4], rows[4];
        WEBPXI_LANED(webpxi_vp8_plan_estimates)
        (search, first ? WEBPXI_VP8_CHROMA : WEBPXI_VP8_LUMA_AFTER_Y2, state->weights[block], &estimator);
        for (int k = 0; k < 4; k++) {
            const webpxi_v *row = source + 4 * k, *column = source + k;
            rows[k] = webpxi_v_add(webpxi_v_add(row[0], row[1]), webpxi_v_add(row[2], row[3]));
            columns[k] = webpxi_v_add(webpxi_v_add(column[0], column[4]), webpxi_v_add(column[8], column[12]));
        }
        const webpxi_v sum = webpxi_v_add(webpxi_v_add(rows[0], rows[1]), webpxi_v_add(rows[2], rows[3]));
        const webpxi_v above = WEBPXI_LANED(webpxi_vp8_tally_edge)(
            &estimator, columns, state->above_pixels + 4 * webpxi_vp8_block_columns[block], 1, tallies);
        const webpxi_v left = WEBPXI_LANED(webpxi_vp8_tally_edge)(
            &estimator, rows, state->left_pixels + 4 * webpxi_vp8_block_rows[block], 4, tallies + 2);
        const webpxi_v both = webpxi_v_sub(webpxi_v_add(above, left), webpxi_v_left(state->corners[plane], 2));
        dcs[WEBPXI_VP8_DC][i] = webpxi_v_sub(sum, webpxi_v_left(state->means[plane], 4));
        dcs[WEBPXI_VP8_VERTICAL][i] = webpxi_v_sub(sum, webpxi_v_left(above, 2));
        dcs[WEBPXI_VP8_HORIZONTAL][i] = webpxi_v_sub(sum, webpxi_v_left(left, 2));
        dcs[WEBPXI_VP8_TRUE_MOTION][i] = webpxi_v_sub(sum, webpxi_v_left(webpxi_v_clamp(both, 0, 4 * 255), 2));
        for (int mode = 0; first && mode < 4; mode++)
            WEBPXI_LANED(webpxi_vp8_tally_coefficient)(&estimator, 0, webpxi_v_left(dcs[mode][i], 1), dc_tallies[mode]);
    }
    if (!first)
        WEBPXI_LANED(webpxi_vp8_plan_estimates)(search, WEBPXI_VP8_Y2, state->weights[WEBPXI_VP8_Y2_BLOCK], &estimator);
    for (int mode = 0; mode < 4; mode++) {
        const int uses_above = mode == WEBPXI_VP8_VERTICAL || mode == WEBPXI_VP8_TRUE_MOTION,
                  uses_left = mode == WEBPXI_VP8_HORIZONTAL || mode == WEBPXI_VP8_TRUE_MOTION;
        webpxi_v *sums = dc_tallies[mode];
        if (!first) WEBPXI_LANED(webpxi_vp8_fwht)(dcs[mode], coefficients);
        for (int i = 0; !first && i < 16; i++)
            WEBPXI_LANED(webpxi_vp8_tally_coefficient)(&estimator, i, coefficients[i], sums);
        for (int k = 0; k < 2; k++)
            sums[k] =
                webpxi_v_add_clamped(sums[k], webpxi_v_add_clamped(tallies[uses_above][k], tallies[2 + uses_left][k]));
        const webpxi_v cost = WEBPXI_LANED(webpxi_vp8_tallied_cost)(search, sums);
        estimates[mode] = webpxi_v_at_most(webpxi_v_add_clamped(estimates[mode], cost), WEBPXI_VP8_NEVER - 1);
    }
}

/* Finds the best mode for all of luma, from block 0, or of chroma. Entry 0 of `costs` and `modes` is for coding its
   residual, which is left in state->best; entry 1 is for skipping it. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_choose_whole)(webpxi_vp8_batch_state *state, int first,
                                                                 webpxi_v costs[2], webpxi_v modes[2]) {
    const webpxi_vp8_search *search = state->search;
    const int end = first ? WEBPXI_VP8_Y2_BLOCK : WEBPXI_VP8_FIRST_CHROMA;
    const int trials = first ? search->chroma_trials : search->luma_trials;
    webpxi_v estimates[4], prices[4];
    for (int i = 0; i < 4; i++)
        estimates[i] = prices[i] = webpxi_v_of((first ? search->chroma_mode_prices : search->luma_mode_prices)[i]);
    if (trials < search->whole_modes) WEBPXI_LANED(webpxi_vp8_estimate_whole)(state, first, end, estimates);
    costs[0] = costs[1] = webpxi_v_of(WEBPXI_VP8_NEVER);
    modes[0] = modes[1] = webpxi_v_of(WEBPXI_VP8_DC);
    const webpxi_v least =
        webpxi_v_min(webpxi_v_min(estimates[0], estimates[1]), webpxi_v_min(estimates[2], estimates[3]));
    const webpxi_v is_hopeless =
        webpxi_v_greater(least, webpxi_v_of(first ? (int)WEBPXI_VP8_NEVER : search->whole_limit));
    for (int trial = 0; trial < trials && webpxi_v_any(webpxi_v_is(is_hopeless, 0)); trial++) {
        webpxi_v found[2];
        const webpxi_v mode = WEBPXI_LANED(webpxi_vp8_next_mode)(estimates, prices, search->whole_modes, found + 1);
        const webpxi_v price = found[1];
        found[0] = webpxi_v_add_clamped(price, WEBPXI_LANED(webpxi_vp8_try_whole)(state, first, end, &mode, found + 1));
        found[0] = webpxi_v_at_most(found[0], WEBPXI_VP8_NEVER - 1);
        const webpxi_v is_better = webpxi_v_greater(costs[0], found[0]);
        WEBPXI_LANED(webpxi_vp8_keep_trial)(state, &is_better, first, end);
        for (int k = 0; k < 2; k++) {
            modes[k] = webpxi_v_pick(webpxi_v_greater(costs[k], found[k]), mode, modes[k]);
            costs[k] = webpxi_v_pick(is_hopeless, costs[k], webpxi_v_min(costs[k], found[k]));
        }
    }
}

#endif

/* Chooses the prediction modes of a macroblock in each lane, by rate and distortion. */
#ifdef WEBPXI_LANED

#define webpxi_vp8_trial WEBPXI_LANED(webpxi_vp8_trial)
#define webpxi_vp8_batch_state WEBPXI_LANED(webpxi_vp8_batch_state)

/* One way to code the macroblock's luma or its chroma. */
typedef struct webpxi_vp8_trial {
    webpxi_vp8_quantised blocks[WEBPXI_VP8_BLOCKS];
    webpxi_v above[WEBPXI_VP8_SIDE_WORDS], left[WEBPXI_VP8_SIDE_WORDS]; /* as the blocks so far leave them */
} webpxi_vp8_trial;

/* The working memory of a batch. Pixels are kept block by block. */
typedef struct webpxi_vp8_batch_state {
    webpxi_v source[WEBPXI_VP8_Y2_BLOCK][16], pixels[WEBPXI_VP8_Y2_BLOCK][16];
    webpxi_v weights[WEBPXI_VP8_BLOCKS][2]; /* times 128 */
    webpxi_v quantiser[WEBPXI_VP8_QUANTISER_WORDS];
    webpxi_v above[WEBPXI_VP8_SIDE_WORDS], left[WEBPXI_VP8_SIDE_WORDS];
    webpxi_v above_pixels[32], left_pixels[32], above_right[4]; /* luma, U, V */
    webpxi_v corners[3], means[3];
    webpxi_v predictions[WEBPXI_VP8_MODE_COUNT][16];
    webpxi_v modes[16], whole_pixels[16][16];
    webpxi_vp8_trial best, trial;
    const webpxi_vp8_search *search;
    int wants_pixels;
} webpxi_vp8_batch_state;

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
    for (int i = 0; i < count; i++) estimates[i] = webpxi_v_or(estimates[i], webpxi_v_right_u(webpxi_v_is(mode, i), 1));
    *price = its_price;
    return mode;
}

WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_estimate_price)(const webpxi_vp8_search *search, webpxi_v price) {
    return webpxi_v_mul_high_u(webpxi_v_left(webpxi_v_at_most(price, 2047), 5),
                               webpxi_v_of(8 * search->estimate_per_price));
}

/* Quantises a block in the context of its neighbours, whose DC errors it makes up for in part. That moves noise out of
   the lowest frequencies, where it shows most. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_code_block)(const webpxi_vp8_batch_state *state, int block,
                                                                   int type, webpxi_v *coefficients,
                                                                   webpxi_vp8_quantised *out, webpxi_v *error,
                                                                   webpxi_v *silence) {
    static const uint8_t pairs[4] = {0, 2, 4, 0};
    const webpxi_vp8_search *search = state->search;
    const webpxi_v *above = state->trial.above + webpxi_vp8_block_columns[block];
    const webpxi_v *left = state->trial.left + webpxi_vp8_block_rows[block], *steps = state->quantiser + pairs[type];
    const webpxi_v context = webpxi_v_add(above[WEBPXI_VP8_SIDE_CODED], left[WEBPXI_VP8_SIDE_CODED]);
    const int spreads = type >= WEBPXI_VP8_CHROMA;
    if (spreads) {
        const webpxi_v lack = webpxi_v_add(above[WEBPXI_VP8_SIDE_ERRORS], left[WEBPXI_VP8_SIDE_ERRORS]);
        const int share = type == WEBPXI_VP8_CHROMA ? search->chroma_spread : search->luma_spread;
        coefficients[0] = webpxi_v_add(
            coefficients[0], webpxi_v_rounded(webpxi_v_mul_high(webpxi_v_left(lack, 4), webpxi_v_of(share * 64)), 2));
    }
    webpxi_v cost = webpxi_v_of(0);
    if (search->has_trellis) {
        cost = WEBPXI_LANED(webpxi_vp8_quantise)(search, type, coefficients, state->weights[block], steps, &context,
                                                 out, silence);
    } else {
        WEBPXI_LANED(webpxi_vp8_round)(search, type, coefficients, steps, out);
    }
    const webpxi_v lack = webpxi_v_sub(coefficients[0], webpxi_v_mul(out->levels[0], steps[0]));
    *error =
        spreads ? webpxi_v_max(webpxi_v_min(lack, steps[0]), webpxi_v_sub(webpxi_v_of(0), steps[0])) : webpxi_v_of(0);
    return cost;
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_leave_context)(webpxi_vp8_trial *trial, int block, webpxi_v error) {
    webpxi_v *above = trial->above + webpxi_vp8_block_columns[block],
             *left = trial->left + webpxi_vp8_block_rows[block];
    above[WEBPXI_VP8_SIDE_CODED] = left[WEBPXI_VP8_SIDE_CODED] = webpxi_v_at_most(trial->blocks[block].count, 1);
    if (block != WEBPXI_VP8_Y2_BLOCK) above[WEBPXI_VP8_SIDE_ERRORS] = left[WEBPXI_VP8_SIDE_ERRORS] = error;
}

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_start_trial)(webpxi_vp8_batch_state *state) {
    for (int i = WEBPXI_VP8_SIDE_CODED; i < WEBPXI_VP8_SIDE_WORDS; i++) {
        state->trial.above[i] = state->above[i];
        state->trial.left[i] = state->left[i];
    }
}

/* Makes the trial of these blocks the best, in the lanes of the mask. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_keep_trial)(webpxi_vp8_batch_state *state, const webpxi_v *mask,
                                                               int first, int end) {
    webpxi_vp8_trial *best = &state->best, *trial = &state->trial;
    const int errors = WEBPXI_VP8_SIDE_ERRORS + webpxi_vp8_block_columns[first];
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
                                                                const webpxi_v *mode, webpxi_v *silence) {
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
            WEBPXI_LANED(webpxi_vp8_wht_rows)(dcs, coefficients);
            for (int k = 0; k < 16; k++) dcs[k] = webpxi_v_right(coefficients[k], 1);
            WEBPXI_LANED(webpxi_vp8_wht_rows)(dcs, coefficients);
        }
        cost = webpxi_v_add_clamped(cost,
                                    WEBPXI_LANED(webpxi_vp8_code_block)(state, block, type, coefficients,
                                                                        state->trial.blocks + block, &error, silence));
        WEBPXI_LANED(webpxi_vp8_leave_context)(&state->trial, block, error);
    }
    return cost;
}

/* Finds the best mode for all of luma, from block 0, or of chroma. Entry 0 of `costs` and `modes` is for coding its
   residual, which is left in state->best; entry 1 is for skipping it. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_choose_whole)(webpxi_vp8_batch_state *state, int first,
                                                                 webpxi_v costs[2], webpxi_v modes[2]) {
    const webpxi_vp8_search *search = state->search;
    const int end = first ? WEBPXI_VP8_Y2_BLOCK : WEBPXI_VP8_FIRST_CHROMA;
    const int trials = first ? search->chroma_trials : search->luma_trials;
    webpxi_v estimates[4], prices[4];
    for (int i = 0; i < search->whole_modes; i++) {
        const webpxi_v mode = webpxi_v_of(i);
        prices[i] = webpxi_v_of((first ? search->chroma_mode_prices : search->luma_mode_prices)[i]);
        webpxi_v sum = WEBPXI_LANED(webpxi_vp8_estimate_price)(search, prices[i]);
        for (int block = first; block < end && trials < search->whole_modes; block += search->estimate_stride) {
            WEBPXI_LANED(webpxi_vp8_predict_part)(state, block, &mode, state->predictions[0]);
            sum = webpxi_v_add_clamped(sum, WEBPXI_LANED(webpxi_vp8_estimate)(
                                                state->source[block], state->predictions[0], state->weights[block]));
        }
        estimates[i] = webpxi_v_at_most(sum, WEBPXI_VP8_NEVER - 1);
    }
    costs[0] = costs[1] = webpxi_v_of(WEBPXI_VP8_NEVER);
    modes[0] = modes[1] = webpxi_v_of(WEBPXI_VP8_DC);
    for (int trial = 0; trial < trials; trial++) {
        webpxi_v found[2];
        const webpxi_v mode = WEBPXI_LANED(webpxi_vp8_next_mode)(estimates, prices, search->whole_modes, found + 1);
        const webpxi_v price = found[1];
        found[0] = webpxi_v_add_clamped(price, WEBPXI_LANED(webpxi_vp8_try_whole)(state, first, end, &mode, found + 1));
        found[0] = webpxi_v_at_most(found[0], WEBPXI_VP8_NEVER - 1);
        const webpxi_v is_better = webpxi_v_greater(costs[0], found[0]);
        WEBPXI_LANED(webpxi_vp8_keep_trial)(state, &is_better, first, end);
        for (int k = 0; k < 2; k++) {
            modes[k] = webpxi_v_pick(webpxi_v_greater(costs[k], found[k]), mode, modes[k]);
            costs[k] = webpxi_v_min(costs[k], found[k]);
        }
    }
}

/* Section 12.3: every mode's prediction of a subblock. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_predict_all_modes)(webpxi_vp8_batch_state *state, int block) {
    const int x = block % 4, y = block / 4;
    const webpxi_v *above = y ? state->pixels[block - 4] + 12 : state->above_pixels + 4 * x;
    const webpxi_v *after = x == 3 ? state->above_right : y ? state->pixels[block - 3] + 12 : above + 4;
    webpxi_v edge[15], averages[2][16], *const corner = edge + WEBPXI_VP8_EDGE_CORNER, sum = webpxi_v_of(4);
    for (int i = 0; i < 4; i++) {
        corner[-1 - i] = x ? state->pixels[block - 1][4 * i + 3] : state->left_pixels[4 * y + i];
        corner[1 + i] = above[i];
        corner[5 + i] = after[i];
        sum = webpxi_v_add(sum, webpxi_v_add(corner[-1 - i], above[i]));
    }
    *corner = x   ? (y ? state->pixels[block - 5][15] : above[-1])
              : y ? state->left_pixels[4 * y - 1]
                  : state->corners[0];
    edge[0] = edge[1];
    edge[14] = edge[13];
    for (int i = 0; i < 14; i++) {
        const webpxi_v pair = webpxi_v_plus(webpxi_v_add(edge[i], edge[i + 1]), 1);
        averages[1][i] = webpxi_v_right(pair, 1);
        if (i)
            averages[0][i] =
                webpxi_v_right(webpxi_v_add(pair, webpxi_v_plus(webpxi_v_add(edge[i - 1], edge[i]), 1)), 2);
    }
    for (int i = 0; i < 16; i++) {
        state->predictions[WEBPXI_VP8_DC][i] = webpxi_v_right(sum, 3);
        state->predictions[WEBPXI_VP8_TRUE_MOTION][i] =
            webpxi_v_clamp(webpxi_v_add(corner[1 + (i & 3)], webpxi_v_sub(corner[-1 - (i >> 2)], *corner)), 0, 255);
    }
    for (int mode = WEBPXI_VP8_VERTICAL; mode < state->search->subblock_modes; mode++) {
        const uint8_t *directions = webpxi_vp8_directions[mode];
        for (int i = 0; i < 16; i++) state->predictions[mode][i] = averages[directions[i] >> 7][directions[i] & 15];
    }
}

/* Section 11.3: a subblock mode's price depends on the modes above and to the left. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_price_subblock_modes)(const webpxi_vp8_search *search, webpxi_v above,
                                                                       webpxi_v left, webpxi_v *prices) {
    const webpxi_v factor = webpxi_v_of(search->mode_price_factor);
    int16_t contexts[WEBPXI_LANES];
    const void *rows[WEBPXI_LANES];
    webpxi_v pairs[8];
    webpxi_v_store(contexts, webpxi_v_add(webpxi_v_mul(above, webpxi_v_of(WEBPXI_VP8_MODE_COUNT)), left));
    for (int lane = 0; lane < WEBPXI_LANES; lane++) rows[lane] = search->subblock_mode_prices[contexts[lane]];
    webpxi_v_gather(rows, 0, 8, pairs);
    for (int i = 0; i < WEBPXI_VP8_MODE_COUNT / 2; i++) {
        prices[2 * i] = webpxi_v_mul(webpxi_v_first_byte(pairs[i]), factor);
        prices[2 * i + 1] = webpxi_v_mul(webpxi_v_second_byte(pairs[i]), factor);
    }
}

/* Chooses a subblock's mode, leaves its levels in the trial, reconstructs it, and gives its cost. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_choose_subblock)(webpxi_vp8_batch_state *state, int block) {
    const webpxi_vp8_search *search = state->search;
    const int count = search->subblock_modes, is_ranked = search->subblock_trials < count;
    webpxi_v *above_mode = state->trial.above + WEBPXI_VP8_SIDE_MODES + block % 4;
    webpxi_v *left_mode = state->trial.left + WEBPXI_VP8_SIDE_MODES + block / 4;
    webpxi_v estimates[WEBPXI_VP8_MODE_COUNT], prices[WEBPXI_VP8_MODE_COUNT], chosen[16], coefficients[16];
    webpxi_v best = webpxi_v_of(WEBPXI_VP8_NEVER), best_mode = webpxi_v_of(0), best_error = best_mode,
             silence = best_mode;
    webpxi_vp8_quantised quantised, *const kept = state->trial.blocks + block;
    WEBPXI_LANED(webpxi_vp8_predict_all_modes)(state, block);
    WEBPXI_LANED(webpxi_vp8_price_subblock_modes)(search, *above_mode, *left_mode, prices);
    for (int i = 0; is_ranked && i < count; i++)
        estimates[i] = webpxi_v_add(
            WEBPXI_LANED(webpxi_vp8_estimate)(state->source[block], state->predictions[i], state->weights[block]),
            WEBPXI_LANED(webpxi_vp8_estimate_price)(search, prices[i]));
    for (int trial = 0; trial < search->subblock_trials; trial++) {
        webpxi_v mode = webpxi_v_of(trial), price = prices[trial], error;
        const webpxi_v *prediction = state->predictions[trial];
        if (is_ranked) {
            mode = WEBPXI_LANED(webpxi_vp8_next_mode)(estimates, prices, count, &price);
            for (int i = 0; i < 16; i += 8) {
                webpxi_v half[8];
                WEBPXI_UNROLL
                for (int k = 0; k < 8; k++) half[k] = state->predictions[0][i + k];
                for (int other = 1; other < count; other++) {
                    const webpxi_v is_it = webpxi_v_is(mode, other);
                    WEBPXI_UNROLL
                    for (int k = 0; k < 8; k++)
                        half[k] = webpxi_v_pick(is_it, state->predictions[other][i + k], half[k]);
                }
                WEBPXI_UNROLL
                for (int k = 0; k < 8; k++) chosen[i + k] = half[k];
            }
            prediction = chosen;
        }
        WEBPXI_LANED(webpxi_vp8_fdct)(state->source[block], prediction, coefficients);
        const webpxi_v residual = WEBPXI_LANED(webpxi_vp8_code_block)(
            state, block, WEBPXI_VP8_LUMA_WITH_DC, coefficients, trial ? &quantised : kept, &error, &silence);
        const webpxi_v cost = webpxi_v_at_most(webpxi_v_add_clamped(price, residual), WEBPXI_VP8_NEVER - 1);
        const webpxi_v is_better = webpxi_v_greater(best, cost);
        if (trial) WEBPXI_LANED(webpxi_vp8_take)(&is_better, &quantised, sizeof quantised, kept);
        WEBPXI_LANED(webpxi_vp8_take)(&is_better, prediction, sizeof chosen, state->pixels[block]);
        best = webpxi_v_min(best, cost);
        best_mode = webpxi_v_pick(is_better, mode, best_mode);
        best_error = webpxi_v_pick(is_better, error, best_error);
    }
    state->modes[block] = *above_mode = *left_mode = best_mode;
    WEBPXI_LANED(webpxi_vp8_leave_context)(&state->trial, block, best_error);
    WEBPXI_LANED(webpxi_vp8_dequantise)(kept->levels, state->quantiser, coefficients);
    WEBPXI_LANED(webpxi_vp8_add_residual)(coefficients, state->pixels[block]);
    return best;
}

#endif

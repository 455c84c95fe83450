/* Chooses the modes of the sixteen subblocks, one after another. */
#ifdef WEBPXI_LANED

/* Section 12.3: every mode's prediction. `edge` has 15 places, and all but its ends are set. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_predict_all_modes)(webpxi_v *WEBPXI_RESTRICT edge,
                                                                    webpxi_v (*WEBPXI_RESTRICT predictions)[16]) {
    const webpxi_v *const corner = edge + WEBPXI_VP8_EDGE_CORNER;
    /* By the entries of webpxi_vp8_directions, whose top bit means an average of two. */
    webpxi_v averages[128 + 16], sum = webpxi_v_of(4);
    edge[0] = edge[1];
    edge[14] = edge[13];
    for (int i = 0; i < 4; i++) sum = webpxi_v_add(sum, webpxi_v_add(corner[-1 - i], corner[1 + i]));
    for (int i = 0; i < 14; i++) {
        const webpxi_v pair = webpxi_v_plus(webpxi_v_add(edge[i], edge[i + 1]), 1);
        averages[128 + i] = webpxi_v_right(pair, 1);
        if (i)
            averages[i] = webpxi_v_right(webpxi_v_add(pair, webpxi_v_plus(webpxi_v_add(edge[i - 1], edge[i]), 1)), 2);
    }
    for (int i = 0; i < 16; i++) {
        predictions[WEBPXI_VP8_DC][i] = webpxi_v_right(sum, 3);
        predictions[WEBPXI_VP8_TRUE_MOTION][i] =
            webpxi_v_clamp(webpxi_v_add(corner[1 + (i & 3)], webpxi_v_sub(corner[-1 - (i >> 2)], *corner)), 0, 255);
    }
    for (int mode = WEBPXI_VP8_VERTICAL; mode < WEBPXI_VP8_MODE_COUNT; mode++) {
        const uint8_t *directions = webpxi_vp8_directions[mode];
        for (int y = 0; y < 16; y += 4) {
            WEBPXI_UNROLL
            for (int i = y; i < y + 4; i++) predictions[mode][i] = averages[directions[i]];
        }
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

/* Predicts, prices and estimates every mode. The trial has the neighbours' modes. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_rank_modes)(webpxi_vp8_batch_state *state, int block,
                                                               webpxi_v *edge) {
    const webpxi_vp8_search *search = state->search;
    webpxi_vp8_estimator estimator;
    WEBPXI_LANED(webpxi_vp8_predict_all_modes)(edge, state->predictions);
    WEBPXI_LANED(webpxi_vp8_price_subblock_modes)
    (search, state->trial.above[WEBPXI_VP8_CONTEXT_MODES + block % 4],
     state->trial.left[WEBPXI_VP8_CONTEXT_MODES + block / 4], state->prices);
    WEBPXI_LANED(webpxi_vp8_plan_estimates)(search, WEBPXI_VP8_LUMA_WITH_DC, state->weights[block], &estimator);
    const int barred = block % 4 == 3 && !search->uses_above_right ? (int)WEBPXI_VP8_MODES_OF_ABOVE_RIGHT : 0;
    for (int i = 0; i < WEBPXI_VP8_MODE_COUNT; i++) {
        state->estimates[i] = webpxi_v_of(WEBPXI_VP8_NEVER);
        if (barred >> i & 1) continue;
        const webpxi_v cost =
            WEBPXI_LANED(webpxi_vp8_estimate)(search, &estimator, state->source[block], state->predictions[i]);
        state->estimates[i] = webpxi_v_at_most(webpxi_v_add_clamped(cost, state->prices[i]), WEBPXI_VP8_NEVER - 1);
    }
}

/* Quantises the subblock in the likeliest mode that has not been tried. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_try_next_mode)(webpxi_vp8_batch_state *state, int block,
                                                                  webpxi_vp8_attempt *WEBPXI_RESTRICT attempt) {
    webpxi_v coefficients[16], price, zero_distortion = webpxi_v_of(0);
    const webpxi_v mode = attempt->mode =
        WEBPXI_LANED(webpxi_vp8_next_mode)(state->estimates, state->prices, WEBPXI_VP8_MODE_COUNT, &price);
    for (int i = 0; i < 16; i += 8) {
        webpxi_v half[8];
        WEBPXI_UNROLL
        for (int k = 0; k < 8; k++) half[k] = state->predictions[0][i + k];
        for (int other = 1; other < WEBPXI_VP8_MODE_COUNT; other++) {
            const webpxi_v is_it = webpxi_v_is(mode, other);
            WEBPXI_UNROLL
            for (int k = 0; k < 8; k++) half[k] = webpxi_v_pick(is_it, state->predictions[other][i + k], half[k]);
        }
        WEBPXI_UNROLL
        for (int k = 0; k < 8; k++) attempt->pixels[i + k] = half[k];
    }
    WEBPXI_LANED(webpxi_vp8_fdct)(state->source[block], attempt->pixels, coefficients);
    const webpxi_v residual = WEBPXI_LANED(webpxi_vp8_code_block)(
        state, block, WEBPXI_VP8_LUMA_WITH_DC, coefficients, &attempt->quantised, &attempt->error, &zero_distortion);
    attempt->cost = webpxi_v_at_most(webpxi_v_add_clamped(price, residual), WEBPXI_VP8_NEVER - 1);
}

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_reconstruct_attempt)(const webpxi_vp8_batch_state *state,
                                                                        webpxi_vp8_attempt *attempt) {
    webpxi_v coefficients[16];
    WEBPXI_LANED(webpxi_vp8_dequantise)(attempt->quantised.levels, state->quantiser, coefficients);
    WEBPXI_LANED(webpxi_vp8_add_residual)(coefficients, attempt->pixels);
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_find_edge)(const webpxi_vp8_batch_state *state, int block,
                                                            webpxi_v *corner) {
    const int x = block % 4, y = block / 4;
    const webpxi_v *above = y ? state->pixels[block - 4] + 12 : state->above_pixels + 4 * x;
    const webpxi_v *after = x == 3 ? state->above_right : y ? state->pixels[block - 3] + 12 : above + 4;
    for (int i = 0; i < 4; i++) {
        corner[-1 - i] = x ? state->pixels[block - 1][4 * i + 3] : state->left_pixels[4 * y + i];
        corner[1 + i] = above[i];
        corner[5 + i] = after[i];
    }
    *corner = x   ? (y ? state->pixels[block - 5][15] : above[-1])
              : y ? state->left_pixels[4 * y - 1]
                  : state->corners[0];
}

/* Chooses a subblock's mode, unless a beam has, leaves its levels in the trial, reconstructs it, and gives its cost. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_choose_subblock)(webpxi_vp8_batch_state *state, int block) {
    const webpxi_vp8_search *search = state->search;
    webpxi_v edge[15];
    webpxi_vp8_attempt best, latest;
    WEBPXI_LANED(webpxi_vp8_find_edge)(state, block, edge + WEBPXI_VP8_EDGE_CORNER);
    WEBPXI_LANED(webpxi_vp8_rank_modes)(state, block, edge);
    for (int i = 0; search->beam_width && i < WEBPXI_VP8_MODE_COUNT; i++)
        state->estimates[i] = webpxi_v_is(state->modes[block], i);
    WEBPXI_LANED(webpxi_vp8_try_next_mode)(state, block, &best);
    for (int trial = 1; trial < search->subblock_trials && !search->beam_width; trial++) {
        WEBPXI_LANED(webpxi_vp8_try_next_mode)(state, block, &latest);
        const webpxi_v is_better = webpxi_v_greater(best.cost, latest.cost);
        WEBPXI_LANED(webpxi_vp8_take)(&is_better, &latest, sizeof latest, &best);
    }
    WEBPXI_LANED(webpxi_vp8_reconstruct_attempt)(state, &best);
    WEBPXI_LANED(webpxi_vp8_copy)(best.pixels, sizeof best.pixels, state->pixels[block]);
    WEBPXI_LANED(webpxi_vp8_copy)(&best.quantised, sizeof best.quantised, state->trial.blocks + block);
    state->modes[block] = state->trial.above[WEBPXI_VP8_CONTEXT_MODES + block % 4] =
        state->trial.left[WEBPXI_VP8_CONTEXT_MODES + block / 4] = best.mode;
    WEBPXI_LANED(webpxi_vp8_leave_context)(&state->trial, block, best.error);
    return best.cost;
}

#endif

/* Takes a batch of macroblocks into lanes, codes and reconstructs them, and hands each its outcome. */
#ifdef WEBPXI_LANED

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_unpack_edge)(const webpxi_v *edge, webpxi_v *pixels,
                                                                webpxi_v sums[3]) {
    sums[0] = sums[1] = sums[2] = webpxi_v_of(0);
    for (int i = 0; i < 8; i++) {
        pixels[2 * i] = webpxi_v_first_byte(edge[WEBPXI_VP8_CONTEXT_LUMA + i]);
        pixels[2 * i + 1] = webpxi_v_second_byte(edge[WEBPXI_VP8_CONTEXT_LUMA + i]);
        pixels[16 + i] = webpxi_v_first_byte(edge[WEBPXI_VP8_CONTEXT_CHROMA + i]);
        pixels[24 + i] = webpxi_v_second_byte(edge[WEBPXI_VP8_CONTEXT_CHROMA + i]);
        sums[0] = webpxi_v_add(sums[0], webpxi_v_add(pixels[2 * i], pixels[2 * i + 1]));
        sums[1] = webpxi_v_add(sums[1], webpxi_v_left(pixels[16 + i], 1));
        sums[2] = webpxi_v_add(sums[2], webpxi_v_left(pixels[24 + i], 1));
    }
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_load_edges)(webpxi_vp8_batch_state *state,
                                                             const webpxi_vp8_batch *batch) {
    webpxi_v words[8], above_sums[3], left_sums[3];
    webpxi_v_gather(batch->above, 0, WEBPXI_VP8_CONTEXT_WORDS, state->above);
    webpxi_v_gather(batch->left, 0, WEBPXI_VP8_CONTEXT_WORDS, state->left);
    if (state->search->uses_above_right) webpxi_v_gather(batch->above, sizeof(webpxi_vp8_edge_context), 8, words);
    for (int i = 0; state->search->uses_above_right && i < 2; i++) {
        state->above_right[2 * i] = webpxi_v_first_byte(words[i]);
        state->above_right[2 * i + 1] = webpxi_v_second_byte(words[i]);
    }
    WEBPXI_LANED(webpxi_vp8_unpack_edge)(state->above, state->above_pixels, above_sums);
    WEBPXI_LANED(webpxi_vp8_unpack_edge)(state->left, state->left_pixels, left_sums);
    const webpxi_v has_above = state->above[WEBPXI_VP8_CONTEXT_IS_INSIDE],
                   has_left = state->left[WEBPXI_VP8_CONTEXT_IS_INSIDE];
    for (int plane = 0; plane < 3; plane++) {
        const webpxi_v left = webpxi_v_pick(has_left, left_sums[plane],
                                            webpxi_v_pick(has_above, above_sums[plane], webpxi_v_of(128 * 16)));
        state->means[plane] =
            webpxi_v_rounded(webpxi_v_add(left, webpxi_v_pick(has_above, above_sums[plane], left)), 5);
    }
    state->corners[0] = webpxi_v_second_byte(state->left[WEBPXI_VP8_CONTEXT_CORNERS]);
    state->corners[1] = webpxi_v_first_byte(state->left[WEBPXI_VP8_CONTEXT_CORNERS + 1]);
    state->corners[2] = webpxi_v_second_byte(state->left[WEBPXI_VP8_CONTEXT_CORNERS + 1]);
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_load_sources)(webpxi_vp8_batch_state *state,
                                                               const webpxi_vp8_batch *batch) {
    webpxi_v words[WEBPXI_VP8_Y2_BLOCK], sum = webpxi_v_of(0), *const pixels = (webpxi_v *)&state->source;
    for (int line = 0; line < 24; line++) {
        webpxi_v_gather(batch->sources, 16 * (size_t)line, 8, words);
        const uint8_t *places = webpxi_vp8_word_places[line / 16];
        const int second = places[8];
        for (int i = 0; i < 8; i++) {
            webpxi_v *place = pixels + webpxi_vp8_line_place(line) + places[i];
            place[0] = webpxi_v_first_byte(words[i]);
            place[second] = webpxi_v_second_byte(words[i]);
        }
    }
    webpxi_v_gather(batch->sources, offsetof(webpxi_vp8_source, weights), WEBPXI_VP8_Y2_BLOCK, words);
    for (int block = 0; block < WEBPXI_VP8_Y2_BLOCK; block++) {
        state->weights[block][0] = webpxi_v_left(webpxi_v_first_byte(words[block]), 7);
        state->weights[block][1] = webpxi_v_left(webpxi_v_second_byte(words[block]), 7);
    }
    /* Y2 spreads its errors over all the blocks, so its weight is their root mean square, found bit by bit. */
    for (int block = 0; block < 16; block++)
        sum =
            webpxi_v_add(sum, webpxi_v_right(webpxi_v_mul_high(state->weights[block][0], state->weights[block][0]), 3));
    webpxi_v root = webpxi_v_of(0);
    for (int bit = 1 << 14; bit >= 1 << 7; bit >>= 1) {
        const webpxi_v more = webpxi_v_plus(root, bit);
        root = webpxi_v_pick(webpxi_v_greater(webpxi_v_mul_high(more, more), webpxi_v_right(sum, 1)), root, more);
    }
    state->weights[WEBPXI_VP8_Y2_BLOCK][0] = state->weights[WEBPXI_VP8_Y2_BLOCK][1] = root;
    webpxi_v_gather(batch->quantisers, 0, WEBPXI_VP8_QUANTISER_WORDS, state->quantiser);
}

/* Reconstructs luma, from block 0, or chroma from the best levels. Neighbours need only the last row and column. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_reconstruct_whole)(webpxi_vp8_batch_state *state, int first,
                                                                      const webpxi_v *mode, webpxi_v (*pixels)[16]) {
    const webpxi_vp8_quantised *blocks = state->best.blocks;
    webpxi_v coefficients[16], dcs[16];
    if (!first) {
        WEBPXI_LANED(webpxi_vp8_dequantise)(blocks[WEBPXI_VP8_Y2_BLOCK].levels, state->quantiser + 2, dcs);
        WEBPXI_LANED(webpxi_vp8_wht_rows)(dcs, coefficients);
        WEBPXI_LANED(webpxi_vp8_wht_rows)(coefficients, dcs);
    }
    for (int block = first; block < (first ? WEBPXI_VP8_Y2_BLOCK : WEBPXI_VP8_FIRST_CHROMA); block++) {
        if (!state->wants_pixels && (first ? block % 4 == 0 : block < 12 && block % 4 < 3)) continue;
        WEBPXI_LANED(webpxi_vp8_predict_part)(state, block, mode, pixels[block]);
        WEBPXI_LANED(webpxi_vp8_dequantise)(blocks[block].levels, state->quantiser + (first ? 4 : 0), coefficients);
        if (!first) coefficients[0] = webpxi_v_right(webpxi_v_plus(dcs[block], 3), 3);
        WEBPXI_LANED(webpxi_vp8_add_residual)(coefficients, pixels[block]);
    }
}

/* Settles the modes, the levels and the pixels, and fills in the summary after its counts. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_decide)(webpxi_vp8_batch_state *state, webpxi_v *summary) {
    const webpxi_vp8_search *search = state->search;
    const webpxi_v zero = webpxi_v_of(0);
    webpxi_v luma_costs[2], luma_modes[2], chroma_costs[2], chroma_modes[2], has_subblocks = zero;
    WEBPXI_LANED(webpxi_vp8_choose_whole)(state, WEBPXI_VP8_FIRST_CHROMA, chroma_costs, chroma_modes);
    WEBPXI_LANED(webpxi_vp8_choose_whole)(state, 0, luma_costs, luma_modes);
    const webpxi_v if_coded = webpxi_v_add_clamped(luma_costs[0], chroma_costs[0]);
    const webpxi_v if_skipped =
        webpxi_v_add_clamped(webpxi_v_add_clamped(luma_costs[1], chroma_costs[1]), webpxi_v_of(search->skip_price));
    webpxi_v cost = webpxi_v_min(if_coded, if_skipped),
             is_skipped = search->has_trellis ? webpxi_v_greater(if_coded, if_skipped) : zero;
    if (search->subblock_modes) {
        webpxi_v split = webpxi_v_add_clamped(chroma_costs[0], webpxi_v_of(search->subblocks_price));
        if (search->beam_width) WEBPXI_LANED(webpxi_vp8_search_beam)(state);
        WEBPXI_LANED(webpxi_vp8_start_trial)(state);
        for (int block = 0; block < 16; block++) {
            has_subblocks = webpxi_v_greater(cost, webpxi_v_plus(split, -1));
            if (!webpxi_v_any(has_subblocks)) break;
            split = webpxi_v_add_clamped(split, WEBPXI_LANED(webpxi_vp8_choose_subblock)(state, block));
        }
        has_subblocks = webpxi_v_greater(cost, webpxi_v_plus(split, -1));
        cost = webpxi_v_min(cost, split);
        is_skipped = webpxi_v_pick(has_subblocks, zero, is_skipped);
        memset(state->trial.blocks + WEBPXI_VP8_Y2_BLOCK, 0, sizeof(webpxi_vp8_quantised));
        WEBPXI_LANED(webpxi_vp8_keep_trial)(state, &has_subblocks, 0, WEBPXI_VP8_FIRST_CHROMA);
    }
    if (webpxi_v_any(is_skipped)) {
        memset(&state->trial, 0, sizeof state->trial);
        WEBPXI_LANED(webpxi_vp8_keep_trial)(state, &is_skipped, 0, WEBPXI_VP8_FIRST_CHROMA);
        WEBPXI_LANED(webpxi_vp8_keep_trial)(state, &is_skipped, WEBPXI_VP8_FIRST_CHROMA, WEBPXI_VP8_Y2_BLOCK);
    }
    const webpxi_v luma_mode = webpxi_v_pick(is_skipped, luma_modes[1], luma_modes[0]),
                   is_whole = webpxi_v_is(has_subblocks, 0);
    summary[WEBPXI_VP8_HAS_SUBBLOCKS] = has_subblocks;
    summary[WEBPXI_VP8_CHROMA_MODE] = webpxi_v_pick(is_skipped, chroma_modes[1], chroma_modes[0]);
    summary[WEBPXI_VP8_COST] = cost;
    for (int block = 0; block < 16; block++)
        state->modes[block] = webpxi_v_pick(is_whole, luma_mode, state->modes[block]);
    for (int i = 0; i < 8; i++)
        summary[WEBPXI_VP8_LUMA_MODES + i] = webpxi_v_pair(state->modes[2 * i], state->modes[2 * i + 1]);
    WEBPXI_LANED(webpxi_vp8_reconstruct_whole)
    (state, WEBPXI_VP8_FIRST_CHROMA, summary + WEBPXI_VP8_CHROMA_MODE, state->pixels);
    if (!webpxi_v_any(is_whole)) return;
    const int is_mixed = webpxi_v_any(has_subblocks);
    WEBPXI_LANED(webpxi_vp8_reconstruct_whole)(state, 0, &luma_mode, is_mixed ? state->whole_pixels : state->pixels);
    if (is_mixed)
        WEBPXI_LANED(webpxi_vp8_take)(&is_whole, state->whole_pixels, sizeof state->whole_pixels, state->pixels);
}

/* Hands over a block's symbols, and gives their count. `has_y2` is 1 where luma starts at its second position. */
WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_store_symbols)(const webpxi_vp8_quantised *block, webpxi_v type,
                                                                    webpxi_v has_y2, webpxi_v start_context,
                                                                    webpxi_v *large_reach, webpxi_vp8_outcome *outcomes,
                                                                    int place) {
    const webpxi_v end = webpxi_v_max(block->count, has_y2), sets = webpxi_v_mul(type, webpxi_v_of(8 * 3));
    webpxi_v symbols[16], context = start_context, greatest = webpxi_v_of(0);
    int words = 0;
    do {
        const webpxi_v level = webpxi_v_abs(block->levels[words]);
        const webpxi_v set = webpxi_v_add(webpxi_v_plus(sets, 3 * webpxi_vp8_bands[words]), context);
        const webpxi_v value =
            webpxi_v_sub(webpxi_v_at_most(level, WEBPXI_VP8_CATEGORY_5),
                         webpxi_v_add(webpxi_v_greater(end, webpxi_v_of(words)),
                                      webpxi_v_greater(level, webpxi_v_of(WEBPXI_VP8_CATEGORY_6 - 1))));
        symbols[words] = webpxi_v_or(webpxi_v_or(webpxi_v_left(set, WEBPXI_VP8_SET_SHIFT), webpxi_v_add(value, value)),
                                     webpxi_v_right_u(block->levels[words], 15));
        greatest = webpxi_v_max(greatest, level);
        context = webpxi_v_at_most(level, 2);
        if (!words) context = webpxi_v_add(context, webpxi_v_mul(has_y2, start_context));
    } while (++words < 16 && (words % 8 || webpxi_v_any(webpxi_v_greater(end, webpxi_v_of(words - 1)))));
    const webpxi_v is_large = webpxi_v_greater(greatest, webpxi_v_of(WEBPXI_VP8_CATEGORY_5 - 1));
    webpxi_v_scatter(symbols, words, outcomes->symbols + place, sizeof *outcomes);
    if (webpxi_v_any(is_large)) webpxi_v_scatter(block->levels, words, outcomes->levels + place, sizeof *outcomes);
    *large_reach =
        webpxi_v_max(*large_reach, webpxi_v_and(is_large, webpxi_v_of((place / 16 + 1) % WEBPXI_VP8_BLOCKS + 1)));
    return webpxi_v_sub(webpxi_v_at_most(webpxi_v_plus(end, 1), 16), has_y2);
}

/* Hands over all the symbols, and moves the edge contexts past the macroblock. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_store_levels)(webpxi_vp8_batch_state *state, webpxi_v *summary,
                                                               webpxi_vp8_outcome *outcomes) {
    const webpxi_v zero = webpxi_v_of(0), has_subblocks = summary[WEBPXI_VP8_HAS_SUBBLOCKS];
    summary[WEBPXI_VP8_HAS_LEVELS] = summary[WEBPXI_VP8_LARGE_REACH] = zero;
    for (int block = 0; block < WEBPXI_VP8_BLOCKS; block++) {
        const webpxi_vp8_quantised *quantised = state->best.blocks + block;
        webpxi_v *above = state->above + WEBPXI_VP8_CONTEXT_CODED + webpxi_vp8_block_columns[block];
        webpxi_v *left = state->left + WEBPXI_VP8_CONTEXT_CODED + webpxi_vp8_block_rows[block];
        const int is_luma = block < WEBPXI_VP8_FIRST_CHROMA, is_y2 = block == WEBPXI_VP8_Y2_BLOCK;
        const webpxi_v is_absent = is_y2 ? has_subblocks : zero, is_coded = webpxi_v_at_most(quantised->count, 1);
        const webpxi_v type = is_luma ? webpxi_v_and(has_subblocks, webpxi_v_of(WEBPXI_VP8_LUMA_WITH_DC))
                                      : webpxi_v_of(is_y2 ? WEBPXI_VP8_Y2 : WEBPXI_VP8_CHROMA);
        const webpxi_v count = WEBPXI_LANED(webpxi_vp8_store_symbols)(
            quantised, type, is_luma ? webpxi_v_plus(has_subblocks, 1) : zero, webpxi_v_add(*above, *left),
            summary + WEBPXI_VP8_LARGE_REACH, outcomes, 16 * block);
        summary[block] = webpxi_v_add(count, is_absent);
        summary[WEBPXI_VP8_HAS_LEVELS] = webpxi_v_or(summary[WEBPXI_VP8_HAS_LEVELS], is_coded);
        *above = webpxi_v_pick(is_absent, *above, is_coded);
        *left = webpxi_v_pick(is_absent, *left, is_coded);
    }
}

/* `along` steps from pixel to pixel in a block: 1 for the bottom edge, and 4 for the right one. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_store_edge)(const webpxi_vp8_batch_state *state, int along,
                                                               const webpxi_v *best, webpxi_v *edge,
                                                               webpxi_vp8_edge_context *to) {
    const int start = 15 - 3 * along, chroma_step = along == 1 ? 1 : 2;
    for (int i = 0; i < 8; i++) {
        const webpxi_v *luma = state->pixels[start + i / 2 * along] + start + i % 2 * 2 * along;
        const int chroma = WEBPXI_VP8_FIRST_CHROMA + 3 - (1 - i / 4) * chroma_step, place = start + i % 4 * along;
        edge[WEBPXI_VP8_CONTEXT_LUMA + i] = webpxi_v_pair(luma[0], luma[along]);
        edge[WEBPXI_VP8_CONTEXT_CHROMA + i] =
            webpxi_v_pair(state->pixels[chroma][place], state->pixels[chroma + 4][place]);
        edge[WEBPXI_VP8_CONTEXT_MODES + i / 2] = state->modes[start + i / 2 * along];
        edge[WEBPXI_VP8_CONTEXT_ERRORS + i] = best[WEBPXI_VP8_CONTEXT_ERRORS + i];
    }
    edge[WEBPXI_VP8_CONTEXT_IS_INSIDE] = webpxi_v_of(-1);
    webpxi_v_scatter(edge, WEBPXI_VP8_CONTEXT_WORDS, to, sizeof(webpxi_vp8_outcome));
}

/* Fills an outcome for every lane. `memory` is a batch state, zeroed before its first use. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_code_batch)(const webpxi_vp8_search *search,
                                                               const webpxi_vp8_batch *batch, void *memory,
                                                               webpxi_vp8_outcome *outcomes) {
    webpxi_vp8_batch_state *state = (webpxi_vp8_batch_state *)memory;
    const webpxi_v *pixels = (const webpxi_v *)&state->pixels;
    webpxi_v summary[WEBPXI_VP8_SUMMARY_WORDS];
    for (int i = WEBPXI_VP8_COST; i < WEBPXI_VP8_LUMA_MODES; i++) summary[i] = webpxi_v_of(0);
    state->search = search;
    state->wants_pixels = batch->wants_pixels;
    WEBPXI_LANED(webpxi_vp8_load_edges)(state, batch);
    WEBPXI_LANED(webpxi_vp8_load_sources)(state, batch);
    WEBPXI_LANED(webpxi_vp8_decide)(state, summary);
    WEBPXI_LANED(webpxi_vp8_store_levels)(state, summary, outcomes);
    webpxi_v_scatter(summary, WEBPXI_VP8_SUMMARY_WORDS, outcomes->summary, sizeof *outcomes);
    state->left[WEBPXI_VP8_CONTEXT_CORNERS] = state->above[WEBPXI_VP8_CONTEXT_LUMA + 7];
    state->left[WEBPXI_VP8_CONTEXT_CORNERS + 1] = state->above[WEBPXI_VP8_CONTEXT_CHROMA + 7];
    WEBPXI_LANED(webpxi_vp8_store_edge)(state, 1, state->best.above, state->above, &outcomes->bottom);
    WEBPXI_LANED(webpxi_vp8_store_edge)(state, 4, state->best.left, state->left, &outcomes->right);
    for (int line = 0; batch->wants_pixels && line < 24; line++) {
        const uint8_t *places = webpxi_vp8_word_places[line / 16];
        for (int i = 0; i < 8; i++) {
            const webpxi_v *place = pixels + webpxi_vp8_line_place(line) + places[i];
            summary[i] = webpxi_v_pair(place[0], place[places[8]]);
        }
        webpxi_v_scatter(summary, 8, outcomes->pixels[line], sizeof *outcomes);
    }
}

#endif

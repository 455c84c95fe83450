/* A beam search for the modes of the sixteen subblocks. Each is predicted from the ones before it, and priced by their
   modes and levels, so the cheapest for itself is often not the best: several paths are followed at once. */
#ifdef WEBPXI_LANED

#define webpxi_vp8_beam_edge WEBPXI_LANED(webpxi_vp8_beam_edge)
#define webpxi_vp8_beam_path WEBPXI_LANED(webpxi_vp8_beam_path)
#define webpxi_vp8_beam_branch WEBPXI_LANED(webpxi_vp8_beam_branch)
#define webpxi_vp8_beam WEBPXI_LANED(webpxi_vp8_beam)

/* What a subblock leaves for the one below it, or to its right. */
typedef struct webpxi_vp8_beam_edge {
    webpxi_v pixels[4], mode, is_coded, error;
    webpxi_v penalty; /* for the pixels' errors: it stands in for their effect until that is known */
} webpxi_vp8_beam_edge;

typedef struct webpxi_vp8_beam_path {
    webpxi_vp8_beam_edge above[4], left;
    webpxi_v corner, modes[4]; /* four bits each */
    webpxi_v cost;             /* over the best path's, and with the penalties */
} webpxi_vp8_beam_path;

typedef struct webpxi_vp8_beam_branch {
    webpxi_vp8_beam_edge bottom, right;
} webpxi_vp8_beam_branch;

typedef struct webpxi_vp8_beam {
    webpxi_vp8_beam_path paths[2][WEBPXI_VP8_WIDEST_BEAM];
    webpxi_vp8_beam_branch branches[WEBPXI_VP8_MOST_BRANCHES];
    webpxi_v costs[WEBPXI_VP8_MOST_BRANCHES], parents[WEBPXI_VP8_MOST_BRANCHES];
} webpxi_vp8_beam;

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_edge_of_context)(const webpxi_v *context, const webpxi_v *pixels,
                                                                    int place, webpxi_vp8_beam_edge *edge) {
    for (int i = 0; i < 4; i++) edge->pixels[i] = pixels[4 * place + i];
    edge->mode = context[WEBPXI_VP8_CONTEXT_MODES + place];
    edge->is_coded = context[WEBPXI_VP8_CONTEXT_CODED + place];
    edge->error = context[WEBPXI_VP8_CONTEXT_ERRORS + place];
    edge->penalty = webpxi_v_of(0);
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_edge_to_context)(const webpxi_vp8_beam_edge *edge, webpxi_v *context) {
    context[WEBPXI_VP8_CONTEXT_MODES] = edge->mode;
    context[WEBPXI_VP8_CONTEXT_CODED] = edge->is_coded;
    context[WEBPXI_VP8_CONTEXT_ERRORS] = edge->error;
}

/* `along` steps from pixel to pixel: 1 for the bottom edge, and 4 for the right one. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_edge_of_attempt)(const webpxi_vp8_batch_state *state, int block,
                                                                    const webpxi_vp8_attempt *attempt, int along,
                                                                    webpxi_vp8_beam_edge *WEBPXI_RESTRICT edge) {
    const webpxi_v factor =
        webpxi_v_min(webpxi_v_mul_high_u(state->weights[block][1], webpxi_v_of(state->search->edge_scale)),
                     webpxi_v_right(state->quantiser[WEBPXI_VP8_RECIPROCALS + 1], 2));
    webpxi_v penalty =
        webpxi_v_mul(webpxi_v_at_most(attempt->quantised.count, 1), webpxi_v_of(state->search->coded_penalty));
    for (int i = 0, place = 15 - 3 * along; i < 4; i++, place += along) {
        const webpxi_v error = webpxi_v_abs(webpxi_v_sub(attempt->pixels[place], state->source[block][place]));
        edge->pixels[i] = attempt->pixels[place];
        penalty = webpxi_v_add(penalty, WEBPXI_LANED(webpxi_vp8_distortion)(
                                            webpxi_v_min(webpxi_v_left(error, 1), state->quantiser[1]), factor));
    }
    edge->mode = attempt->mode;
    edge->is_coded = webpxi_v_at_most(attempt->quantised.count, 1);
    edge->error = attempt->error;
    edge->penalty = penalty;
}

/* Tries the likeliest modes after a path, and leaves as many branches and their costs. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_branch_out)(webpxi_vp8_batch_state *state, int block,
                                                             webpxi_vp8_beam_path *path,
                                                             webpxi_vp8_beam_branch *branches, webpxi_v *costs) {
    const int x = block % 4, y = block / 4;
    webpxi_v edge[15], *const corner = edge + WEBPXI_VP8_EDGE_CORNER;
    webpxi_vp8_attempt attempt;
    if (!x) {
        WEBPXI_LANED(webpxi_vp8_edge_of_context)(state->left, state->left_pixels, y, &path->left);
        path->corner = y ? state->left_pixels[4 * y - 1] : state->corners[0];
    }
    *corner = path->corner;
    for (int i = 0; i < 4; i++) {
        corner[-1 - i] = path->left.pixels[i];
        corner[1 + i] = path->above[x].pixels[i];
        corner[5 + i] = x == 3 ? state->above_right[i] : path->above[x + 1].pixels[i];
    }
    WEBPXI_LANED(webpxi_vp8_edge_to_context)(path->above + x, state->trial.above + x);
    WEBPXI_LANED(webpxi_vp8_edge_to_context)(&path->left, state->trial.left + y);
    WEBPXI_LANED(webpxi_vp8_rank_modes)(state, block, edge);
    const webpxi_v before = webpxi_v_sub(path->cost, webpxi_v_add(path->above[x].penalty, path->left.penalty));
    for (int trial = 0; trial < state->search->subblock_trials; trial++, branches++) {
        WEBPXI_LANED(webpxi_vp8_try_next_mode)(state, block, &attempt);
        WEBPXI_LANED(webpxi_vp8_reconstruct_attempt)(state, &attempt);
        WEBPXI_LANED(webpxi_vp8_edge_of_attempt)(state, block, &attempt, 1, &branches->bottom);
        WEBPXI_LANED(webpxi_vp8_edge_of_attempt)(state, block, &attempt, 4, &branches->right);
        const webpxi_v penalty = webpxi_v_add_clamped(branches->bottom.penalty, branches->right.penalty);
        costs[trial] = webpxi_v_at_most(webpxi_v_add_clamped(before, webpxi_v_add_clamped(attempt.cost, penalty)),
                                        WEBPXI_VP8_NEVER - 1);
    }
}

/* Copies to each lane the item that its index names. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_select)(const webpxi_v *index, const void *items, int count,
                                                           size_t size, void *to) {
    for (int i = 0; i < count; i++) {
        const webpxi_v is_it = webpxi_v_is(*index, i);
        if (webpxi_v_any(is_it))
            WEBPXI_LANED(webpxi_vp8_take)(&is_it, (const uint8_t *)items + (size_t)i * size, size, to);
    }
}

/* Leaves state->modes, and spoils the trial's edge contexts. The beam's memory follows the state's. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_search_beam)(webpxi_vp8_batch_state *state) {
    webpxi_vp8_beam *const beam = (webpxi_vp8_beam *)(void *)(state + 1);
    const int trials = state->search->subblock_trials;
    webpxi_vp8_beam_branch branch;
    int width = 1;
    memset(beam, 0, sizeof beam->paths);
    memset(&branch, 0, sizeof branch);
    for (int x = 0; x < 4; x++)
        WEBPXI_LANED(webpxi_vp8_edge_of_context)(state->above, state->above_pixels, x, beam->paths[0][0].above + x);
    for (int block = 0; block < 16; block++) {
        webpxi_vp8_beam_path *const paths = beam->paths[block & 1], *next = beam->paths[~block & 1];
        const int count = width * trials;
        webpxi_v least = webpxi_v_of(0);
        for (int i = 0; i < width; i++) WEBPXI_LANED(webpxi_vp8_branch_out)
        (state, block, paths + i, beam->branches + i * trials, beam->costs + i * trials);
        memcpy(beam->parents, beam->costs, (size_t)count * sizeof *beam->costs);
        const int kept = block == 15 ? 1 : WEBPXI_MIN(count, state->search->beam_width);
        for (int i = 0; i < kept; i++, next++) {
            webpxi_v cost;
            const webpxi_v index = WEBPXI_LANED(webpxi_vp8_next_mode)(beam->parents, beam->costs, count, &cost);
            const webpxi_v parent = webpxi_v_right(webpxi_v_mul(index, webpxi_v_of(255 / trials + 1)), 8);
            WEBPXI_LANED(webpxi_vp8_select)(&parent, paths, width, sizeof *paths, next);
            WEBPXI_LANED(webpxi_vp8_select)(&index, beam->branches, count, sizeof branch, &branch);
            if (!i) least = cost;
            next->corner = next->above[block % 4].pixels[3];
            WEBPXI_LANED(webpxi_vp8_copy)(&branch.bottom, sizeof branch.bottom, next->above + block % 4);
            WEBPXI_LANED(webpxi_vp8_copy)(&branch.right, sizeof branch.right, &next->left);
            next->modes[block / 4] = webpxi_v_or(webpxi_v_left(next->modes[block / 4], 4), branch.bottom.mode);
            next->cost = webpxi_v_add_clamped(cost, webpxi_v_sub(webpxi_v_of(0), least));
        }
        width = kept;
    }
    for (int block = 15; block >= 0; block--) {
        webpxi_v *const row = beam->paths[0][0].modes + block / 4;
        state->modes[block] = webpxi_v_and(*row, webpxi_v_of(15));
        *row = webpxi_v_right_u(*row, 4);
    }
}

#endif

/* Trellis quantisation of a block in each lane. A coefficient is rounded to the nearest level or to the one below, or
   the block ends before it; the cheapest path through those choices is found exactly. */
#ifdef WEBPXI_LANED

#define webpxi_vp8_quantised WEBPXI_LANED(webpxi_vp8_quantised)

typedef struct webpxi_vp8_quantised {
    webpxi_v levels[16]; /* in token order */
    webpxi_v count;      /* to the last that is not 0 */
} webpxi_vp8_quantised;

WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_distortion)(webpxi_v error, webpxi_v factor) {
    const webpxi_v scaled = webpxi_v_mul(error, factor);
    return webpxi_v_mul_high(scaled, scaled);
}

/* Reaches `level` from the cheaper of the last position's two states, and gives what it costs to end there. */
WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_trellis_step)(const webpxi_vp8_level_prices *prices,
                                                                   const webpxi_v costs[2], const webpxi_v rows[2],
                                                                   webpxi_v level, webpxi_v distortion, webpxi_v *cost,
                                                                   webpxi_v *is_after_high) {
    const webpxi_v column = webpxi_v_at_most(level, WEBPXI_VP8_PRICED_LEVELS - 1), index = webpxi_v_at_most(level, 15);
    const webpxi_v after_low =
        webpxi_v_add_clamped(costs[0], webpxi_v_lookup(prices->start, webpxi_v_add(rows[0], column)));
    const webpxi_v after_high =
        webpxi_v_add_clamped(costs[1], webpxi_v_lookup(prices->start, webpxi_v_add(rows[1], column)));
    const webpxi_v rest =
        webpxi_v_add(webpxi_v_lookup(prices->rest, index), webpxi_v_at_most(level, WEBPXI_VP8_DEAREST_LEVEL));
    const webpxi_v end = webpxi_v_or(webpxi_v_lookup(prices->end, index), webpxi_v_right_u(webpxi_v_is(level, 0), 1));
    *is_after_high = webpxi_v_greater(after_low, after_high);
    *cost = webpxi_v_add_clamped(webpxi_v_min(after_low, after_high), webpxi_v_add(rest, distortion));
    return webpxi_v_add_clamped(*cost, end);
}

WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_price_row)(webpxi_v level) {
    return webpxi_v_plus(webpxi_v_mul(webpxi_v_at_most(level, 2), webpxi_v_of(WEBPXI_VP8_PRICED_LEVELS)), 1);
}

/* Gives the block's cost, and adds to *zero_distortion its distortion with no levels at all. `steps` is a quantiser's
 * pair. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_quantise)(const webpxi_vp8_search *search, int type,
                                                                 const webpxi_v *coefficients,
                                                                 const webpxi_v weights[2], const webpxi_v *steps,
                                                                 const webpxi_v *context,
                                                                 webpxi_vp8_quantised *WEBPXI_RESTRICT out,
                                                                 webpxi_v *zero_distortion) {
    const webpxi_vp8_level_prices *prices = search->levels[type];
    const int first = type == WEBPXI_VP8_LUMA_AFTER_Y2;
    const webpxi_v zero = webpxi_v_of(0);
    webpxi_v factors[16], if_zero[16], is_after_high[16][2], all_zero = zero, past_end = zero;
    int end = first;
    out->levels[0] = zero;
    for (int i = first; i < 16; i++) {
        const webpxi_v magnitude = webpxi_v_abs(coefficients[webpxi_vp8_zigzag[i]]);
        const webpxi_v step = steps[i > 0], reciprocal = steps[WEBPXI_VP8_RECIPROCALS + (i > 0)];
        /* The limit keeps an error of two steps within 16 bits. A greater one can only be of a zero. */
        const webpxi_v factor = webpxi_v_min(webpxi_v_mul_high_u(weights[i > 0], webpxi_v_of(prices[i].scale)),
                                             webpxi_v_right(reciprocal, 2));
        const webpxi_v overflows = webpxi_v_greater(webpxi_v_mul_high_u(magnitude, webpxi_v_add(factor, factor)), zero);
        factors[i] = factor;
        if_zero[i] =
            webpxi_v_or(WEBPXI_LANED(webpxi_vp8_distortion)(magnitude, factor), webpxi_v_right_u(overflows, 2));
        all_zero = webpxi_v_add_clamped(all_zero, if_zero[i]);
        out->levels[i] = webpxi_v_mul_high_u(webpxi_v_add(magnitude, webpxi_v_right(step, 1)), reciprocal);
        end = webpxi_v_any(out->levels[i]) ? i + 1 : end;
    }
    *zero_distortion = webpxi_v_add_clamped(*zero_distortion, all_zero);
    for (int i = end; i < 16; i++) past_end = webpxi_v_add_clamped(past_end, if_zero[i]);

    webpxi_v costs[2] = {zero, zero}, rows[2], count = zero, is_high = zero;
    webpxi_v best = webpxi_v_lookup(search->empty_prices[type], webpxi_v_plus(*context, 1));
    rows[0] = rows[1] = WEBPXI_LANED(webpxi_vp8_price_row)(*context);
    for (int i = first; i < end; i++) {
        const webpxi_v magnitude = webpxi_v_abs(coefficients[webpxi_vp8_zigzag[i]]);
        const webpxi_v choices[2] = {webpxi_v_max(webpxi_v_plus(out->levels[i], -1), zero), out->levels[i]};
        webpxi_v next[2], endings[2];
        WEBPXI_UNROLL
        for (int k = 0; k < 2; k++) {
            const webpxi_v error = webpxi_v_sub(magnitude, webpxi_v_mul(choices[k], steps[i > 0]));
            endings[k] = WEBPXI_LANED(webpxi_vp8_trellis_step)(prices + i, costs, rows, choices[k],
                                                               WEBPXI_LANED(webpxi_vp8_distortion)(error, factors[i]),
                                                               next + k, is_after_high[i] + k);
        }
        WEBPXI_UNROLL
        for (int k = 0; k < 2; k++) {
            costs[k] = next[k];
            rows[k] = WEBPXI_LANED(webpxi_vp8_price_row)(choices[k]);
        }
        const webpxi_v ending = webpxi_v_min(endings[0], endings[1]), ended = webpxi_v_add_clamped(best, if_zero[i]);
        const webpxi_v is_better = webpxi_v_greater(ended, ending);
        best = webpxi_v_min(ended, ending);
        count = webpxi_v_max(count, webpxi_v_and(is_better, webpxi_v_of(i + 1)));
        is_high = webpxi_v_pick(is_better, webpxi_v_greater(endings[0], endings[1]), is_high);
    }
    for (int i = end - 1; i >= first; i--) {
        const webpxi_v is_coded = webpxi_v_greater(count, webpxi_v_of(i));
        const webpxi_v sign = webpxi_v_right(coefficients[webpxi_vp8_zigzag[i]], 15);
        const webpxi_v level = webpxi_v_max(webpxi_v_sub(webpxi_v_plus(out->levels[i], -1), is_high), zero);
        out->levels[i] = webpxi_v_and(webpxi_v_sub(webpxi_v_xor(level, sign), sign), is_coded);
        is_high = webpxi_v_pick(is_coded, webpxi_v_pick(is_high, is_after_high[i][1], is_after_high[i][0]), is_high);
    }
    out->count = count;
    return webpxi_v_add_clamped(best, past_end);
}

/* The quick way, which knows no costs: a dead zone, that is wider after a zero. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_round)(const webpxi_vp8_search *search, int type,
                                                          const webpxi_v *coefficients, const webpxi_v *steps,
                                                          webpxi_vp8_quantised *WEBPXI_RESTRICT out) {
    const int first = type == WEBPXI_VP8_LUMA_AFTER_Y2;
    const webpxi_v zero = webpxi_v_of(0), reciprocal = steps[WEBPXI_VP8_RECIPROCALS + 1];
    const webpxi_v after_level = webpxi_v_mul_high_u(steps[1], webpxi_v_of(search->roundings[type][1]));
    const webpxi_v after_zero = webpxi_v_mul_high_u(steps[1], webpxi_v_of(search->roundings[type][2]));
    const webpxi_v dc = webpxi_v_add(webpxi_v_abs(coefficients[0]),
                                     webpxi_v_mul_high_u(steps[0], webpxi_v_of(search->roundings[type][0])));
    webpxi_v level = first ? zero : webpxi_v_mul_high_u(dc, steps[WEBPXI_VP8_RECIPROCALS]);
    webpxi_v count = webpxi_v_at_most(level, 1), rounding = after_level, sign = webpxi_v_right(coefficients[0], 15);
    out->levels[0] = webpxi_v_sub(webpxi_v_xor(level, sign), sign);
    for (int i = 1; i < 16; i++) {
        const webpxi_v coefficient = coefficients[webpxi_vp8_zigzag[i]];
        level = webpxi_v_mul_high_u(webpxi_v_add(webpxi_v_abs(coefficient), rounding), reciprocal);
        sign = webpxi_v_right(coefficient, 15);
        const webpxi_v is_coded = webpxi_v_greater(level, zero);
        out->levels[i] = webpxi_v_sub(webpxi_v_xor(level, sign), sign);
        count = webpxi_v_max(count, webpxi_v_and(is_coded, webpxi_v_of(i + 1)));
        rounding = webpxi_v_max(webpxi_v_and(is_coded, after_level), after_zero);
    }
    out->count = count;
}

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_dequantise)(const webpxi_v *levels, const webpxi_v *steps,
                                                               webpxi_v *coefficients) {
    const webpxi_v ac_step = webpxi_v_right(steps[1], 1);
    coefficients[0] = webpxi_v_mul(levels[0], webpxi_v_right(steps[0], 1));
    WEBPXI_UNROLL
    for (int i = 1; i < 16; i++) coefficients[webpxi_vp8_zigzag[i]] = webpxi_v_mul(levels[i], ac_step);
}

#endif

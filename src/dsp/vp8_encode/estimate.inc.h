/* Estimates of what a residual will cost, which rank modes for a fifth of the work of quantising them. A coefficient
   costs its distortion as a zero, up to the price of a level, and a little more for its size. */
#ifdef WEBPXI_LANED

#define webpxi_vp8_estimator WEBPXI_LANED(webpxi_vp8_estimator)

/* By place in the block. A factor turns a coefficient into the root of its distortion. */
typedef struct webpxi_vp8_estimator {
    webpxi_v factors[16], caps[16];
} webpxi_vp8_estimator;

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_plan_estimates)(const webpxi_vp8_search *search, int type,
                                                                   const webpxi_v weights[2],
                                                                   webpxi_vp8_estimator *WEBPXI_RESTRICT estimator) {
    for (int i = 0; i < 16; i++) {
        const int16_t *terms = search->estimate_terms[type][i];
        const webpxi_v factor = webpxi_v_mul_high_u(weights[i > 0], webpxi_v_of(terms[0]));
        estimator->factors[i] = webpxi_v_left(webpxi_v_at_most(factor, 1023), 6);
        estimator->caps[i] = webpxi_v_of(terms[1]);
    }
}

/* Adds to the sum of the capped distortions, and to that of their roots. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_tally_coefficient)(const webpxi_vp8_estimator *estimator, int place,
                                                                    webpxi_v coefficient, webpxi_v sums[2]) {
    const webpxi_v root = webpxi_v_mul_high_u(webpxi_v_abs(coefficient), estimator->factors[place]);
    const webpxi_v capped = webpxi_v_min(root, estimator->caps[place]);
    sums[0] = webpxi_v_add_clamped(sums[0], webpxi_v_mul(capped, capped));
    sums[1] = webpxi_v_add_clamped(sums[1], root);
}

WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_tallied_cost)(const webpxi_vp8_search *search,
                                                                   const webpxi_v sums[2]) {
    const webpxi_v size =
        webpxi_v_mul_high(webpxi_v_add_clamped(sums[1], sums[1]), webpxi_v_of(search->estimate_slope));
    return webpxi_v_add_clamped(sums[0], webpxi_v_add(size, size));
}

/* A DCT with 2 and 1 for the odd half's factors. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_rough_dct_line)(const webpxi_v in[4], webpxi_v *out, int step) {
    const webpxi_v outer = webpxi_v_add(in[0], in[3]), inner = webpxi_v_add(in[1], in[2]);
    const webpxi_v outer_odd = webpxi_v_sub(in[0], in[3]), inner_odd = webpxi_v_sub(in[1], in[2]);
    out[0] = webpxi_v_add(outer, inner);
    out[step] = webpxi_v_add(webpxi_v_add(outer_odd, outer_odd), inner_odd);
    out[2 * step] = webpxi_v_sub(outer, inner);
    out[3 * step] = webpxi_v_sub(outer_odd, webpxi_v_add(inner_odd, inner_odd));
}

WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_estimate)(const webpxi_vp8_search *search,
                                                                 const webpxi_vp8_estimator *estimator,
                                                                 const webpxi_v *source, const webpxi_v *prediction) {
    webpxi_v columns[16], line[4], sums[2] = {webpxi_v_of(0), webpxi_v_of(0)};
    WEBPXI_UNROLL
    for (int y = 0; y < 4; y++) {
        WEBPXI_UNROLL
        for (int x = 0; x < 4; x++) line[x] = webpxi_v_left(webpxi_v_sub(source[4 * y + x], prediction[4 * y + x]), 1);
        WEBPXI_LANED(webpxi_vp8_rough_dct_line)(line, columns + y, 4);
    }
    WEBPXI_UNROLL
    for (int x = 0; x < 4; x++) {
        WEBPXI_LANED(webpxi_vp8_rough_dct_line)(columns + 4 * x, line, 1);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++) WEBPXI_LANED(webpxi_vp8_tally_coefficient)(estimator, 4 * y + x, line[y], sums);
    }
    return WEBPXI_LANED(webpxi_vp8_tallied_cost)(search, sums);
}

/* Whole modes differ only in a block's first row and column of coefficients. Given the sums of its columns or rows,
   and the pixels that would predict them, this tallies those without and with that prediction, but for DC. It gives the
   pixels' sum. `step` is 1 for the row and 4 for the column. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_tally_edge)(const webpxi_vp8_estimator *estimator,
                                                                   const webpxi_v lines[4], const webpxi_v *edge,
                                                                   int step, webpxi_v (*WEBPXI_RESTRICT sums)[2]) {
    webpxi_v own[4], predicted[4];
    WEBPXI_LANED(webpxi_vp8_rough_dct_line)(lines, own, 1);
    WEBPXI_LANED(webpxi_vp8_rough_dct_line)(edge, predicted, 1);
    WEBPXI_UNROLL
    for (int i = 1; i < 4; i++) {
        const webpxi_v alone = webpxi_v_left(own[i], 1), rest = webpxi_v_sub(alone, webpxi_v_left(predicted[i], 3));
        WEBPXI_LANED(webpxi_vp8_tally_coefficient)(estimator, i * step, alone, sums[0]);
        WEBPXI_LANED(webpxi_vp8_tally_coefficient)(estimator, i * step, rest, sums[1]);
    }
    return predicted[0];
}

#endif

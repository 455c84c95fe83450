/* The survey of a cell, on 128-bit vectors. */
#ifndef WEBPXI_CELLS_V128_H
#define WEBPXI_CELLS_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

WEBPXI_INLINE webpxi_v128 webpxi_sum_squares_v128(webpxi_v128 bytes) {
    const webpxi_v128 low = webpxi_v128_widen_low(bytes), high = webpxi_v128_widen_high(bytes);
    return webpxi_v128_add_32(webpxi_v128_dot_s16(low, low), webpxi_v128_dot_s16(high, high));
}

/* Each channel of pixels 0 and 2 together, and of 1 and 3. */
WEBPXI_INLINE webpxi_v128 webpxi_sum_channels_v128(webpxi_v128 pixels) {
    return webpxi_v128_add_16(webpxi_v128_widen_low(pixels), webpxi_v128_widen_high(pixels));
}

static void webpxi_survey_cell_v128(const webpxi_canvas_cell *cell, webpxi_cell_survey *survey) {
    const webpxi_v128 zero = webpxi_v128_zero(), color = webpxi_v128_of(0xffffff), opaque = webpxi_v128_of(255);
    webpxi_v128 hidden = zero, unblendable = zero, drawn = zero, growth = zero, drift = zero, largest = zero;
    int16_t drifts[8];
    if (cell->width < WEBPXI_ANIM_CELL) {
        webpxi_survey_cell_scalar(cell, survey);
        return;
    }
    for (int i = 0; i < 2 * cell->height; i++) {
        const ptrdiff_t y = i >> 1, x = 4 * (i & 1);
        const webpxi_v128 now = webpxi_v128_load(cell->wanted + y * cell->stride + x);
        const webpxi_v128 then = webpxi_v128_load(cell->beneath + y * cell->beneath_stride + x);
        const webpxi_v128 is_same = webpxi_v128_equal_32(now, then), alpha = webpxi_v128_shift_right_u32(now, 24);
        const webpxi_v128 is_hidden = webpxi_v128_equal_32(alpha, zero);
        hidden = webpxi_v128_subtract_32(hidden, is_hidden);
        if (webpxi_v128_top_bits(is_same) == 0xffff) continue;
        const webpxi_v128 old_alpha = webpxi_v128_shift_right_u32(then, 24),
                          shown = webpxi_v128_load(cell->shown + y * cell->stride + x);
        const webpxi_v128 is_new = webpxi_v128_and_not(webpxi_v128_equal_32(old_alpha, zero), is_hidden);
        const webpxi_v128 has_same_alpha = webpxi_v128_and_not(webpxi_v128_equal_32(alpha, old_alpha), is_hidden);
        unblendable = webpxi_v128_or(
            unblendable, webpxi_v128_and_not(webpxi_v128_xor(alpha, opaque), webpxi_v128_or(is_same, is_new)));
        drawn = webpxi_v128_or(drawn, webpxi_v128_and_not(opaque, webpxi_v128_or(is_same, has_same_alpha)));
        growth = webpxi_v128_add_32(growth,
                                    webpxi_sum_squares_v128(webpxi_v128_and(webpxi_v128_distance(now, shown), color)));
        growth = webpxi_v128_subtract_32(
            growth, webpxi_sum_squares_v128(webpxi_v128_and(webpxi_v128_distance(then, shown), color)));
        drift = webpxi_v128_add_16(
            drift, webpxi_v128_subtract_16(webpxi_sum_channels_v128(now), webpxi_sum_channels_v128(then)));
        largest = webpxi_v128_max(largest, webpxi_v128_distance(now, then));
    }
    largest = webpxi_v128_max(largest, webpxi_v128_shift_down(largest, 8));
    const uint32_t moves = webpxi_v128_first(webpxi_v128_max(largest, webpxi_v128_shift_down(largest, 4)));
    webpxi_v128_store(drifts, drift);
    survey->needs = (webpxi_v128_is_zero(unblendable) ? 0 : (int)WEBPXI_CELL_UNBLENDABLE) |
                    (webpxi_v128_is_zero(drawn) ? 0 : (int)WEBPXI_CELL_DRAWN);
    survey->visible = WEBPXI_ANIM_CELL * cell->height - (int)webpxi_v128_sum_32(hidden);
    survey->error_growth = (int32_t)webpxi_v128_sum_32(growth);
    survey->largest_move = 0;
    for (int c = 0; c < 3; c++) {
        survey->drift[c] = drifts[c] + drifts[4 + c];
        survey->largest_move = WEBPXI_MAX(survey->largest_move, webpxi_argb_channel(moves, 8 * c));
    }
}

#endif
#endif

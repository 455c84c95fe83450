/* Blending on 128-bit vectors. A pixel's even and odd bytes are worked on apart, 16 bits to each. */
#ifndef WEBPXI_BLEND_V128_H
#define WEBPXI_BLEND_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

/* (source * its weight + canvas * its weight) * scale >> 16, which fits 16 bits. */
WEBPXI_INLINE webpxi_v128 webpxi_mix_v128(webpxi_v128 source, webpxi_v128 source_weight, webpxi_v128 canvas,
                                          webpxi_v128 canvas_weight, webpxi_v128 scale) {
    const webpxi_v128 sum = webpxi_v128_add_16(webpxi_v128_multiply_16(source, source_weight),
                                               webpxi_v128_multiply_16(canvas, canvas_weight));
    return webpxi_v128_add_16(webpxi_v128_multiply_16(sum, webpxi_v128_repeat_high_16(scale)),
                              webpxi_v128_multiply_high_u16(sum, webpxi_v128_repeat_low_16(scale)));
}

/* Right for every source alpha but 0 and 255. */
WEBPXI_INLINE webpxi_v128 webpxi_blend_four_v128(webpxi_v128 source, webpxi_v128 canvas, int is_premultiplied) {
    const webpxi_v128 low_bytes = webpxi_v128_of_16(255);
    const webpxi_v128 source_odd = webpxi_v128_shift_right_u16(source, 8);
    const webpxi_v128 canvas_odd = webpxi_v128_shift_right_u16(canvas, 8),
                      canvas_even = webpxi_v128_and(canvas, low_bytes);
    const webpxi_v128 source_weight = webpxi_v128_repeat_high_16(source_odd);
    const webpxi_v128 rest = webpxi_v128_subtract_16(webpxi_v128_of_16(256), source_weight);
    const webpxi_v128 faded_odd = webpxi_v128_multiply_16(canvas_odd, rest);
    if (is_premultiplied) {
        const webpxi_v128 faded_even = webpxi_v128_shift_right_u16(webpxi_v128_multiply_16(canvas_even, rest), 8);
        return webpxi_v128_add_32(source, webpxi_v128_or(faded_even, webpxi_v128_and_not(faded_odd, low_bytes)));
    }
    const webpxi_v128 canvas_weight = webpxi_v128_repeat_high_16(webpxi_v128_shift_right_u16(faded_odd, 8));
    const webpxi_v128 alpha = webpxi_v128_add_16(source_weight, canvas_weight);
    const uint32_t *table = webpxi_alpha_reciprocals;
    const webpxi_v128 scale =
        webpxi_v128_of_lanes(table[webpxi_v128_lane_u16(alpha, 0)], table[webpxi_v128_lane_u16(alpha, 2)],
                             table[webpxi_v128_lane_u16(alpha, 4)], table[webpxi_v128_lane_u16(alpha, 6)]);
    const webpxi_v128 even =
        webpxi_mix_v128(webpxi_v128_and(source, low_bytes), source_weight, canvas_even, canvas_weight, scale);
    const webpxi_v128 odd = webpxi_mix_v128(source_odd, source_weight, canvas_odd, canvas_weight, scale);
    return webpxi_v128_or(
        webpxi_v128_or(webpxi_v128_shift_right_u16(even, 8), webpxi_v128_and(odd, webpxi_v128_of(0xff00))),
        webpxi_v128_shift_left_32(alpha, 24));
}

static void webpxi_blend_v128(const uint8_t *frame, uint8_t *canvas, int count, int is_premultiplied) {
    for (; count >= 4; count -= 4, frame += 16, canvas += 16) {
        const webpxi_v128 source = webpxi_v128_load(frame), under = webpxi_v128_load(canvas);
        const webpxi_v128 alpha = webpxi_v128_shift_right_u32(source, 24);
        const webpxi_v128 is_clear = webpxi_v128_equal_32(alpha, webpxi_v128_zero());
        const webpxi_v128 is_plain = webpxi_v128_or(is_clear, webpxi_v128_equal_32(alpha, webpxi_v128_of(255)));
        webpxi_v128 result = webpxi_v128_pick(is_clear, under, source);
        if (!webpxi_v128_is_zero(webpxi_v128_and_not(alpha, is_plain)))
            result = webpxi_v128_pick(is_plain, result, webpxi_blend_four_v128(source, under, is_premultiplied));
        webpxi_v128_store(canvas, result);
    }
    webpxi_blend_scalar(frame, canvas, count, is_premultiplied);
}

#endif
#endif

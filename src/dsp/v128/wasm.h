/* The operations of v128.h in WebAssembly's simd128. */
#ifndef WEBPXI_V128_WASM_H
#define WEBPXI_V128_WASM_H

#include "../vectors.h"

#if WEBPXI_WASM_SIMD

typedef v128_t webpxi_v128;

#define webpxi_v128_load wasm_v128_load
#define webpxi_v128_store wasm_v128_store
#define webpxi_v128_load_half wasm_v128_load64_zero
#define webpxi_v128_store_half(to, vector) wasm_v128_store64_lane(to, vector, 0)
#define webpxi_v128_store_high_half(to, vector) wasm_v128_store64_lane(to, vector, 1)

#define webpxi_v128_zero() wasm_i32x4_splat(0)
#define webpxi_v128_of_8(value) wasm_i8x16_splat((int8_t)(value))
#define webpxi_v128_of_16(value) wasm_i16x8_splat((int16_t)(value))
#define webpxi_v128_of(value) wasm_i32x4_splat((int32_t)(value))
#define webpxi_v128_of_first(value) wasm_i32x4_make((int32_t)(value), 0, 0, 0)
#define webpxi_v128_of_lanes(a, b, c, d) wasm_i32x4_make((int32_t)(a), (int32_t)(b), (int32_t)(c), (int32_t)(d))
#define webpxi_v128_first(vector) ((uint32_t)wasm_i32x4_extract_lane(vector, 0))
#define webpxi_v128_lane_u16(vector, lane) ((int)wasm_u16x8_extract_lane(vector, lane))

#define webpxi_v128_and wasm_v128_and
#define webpxi_v128_or wasm_v128_or
#define webpxi_v128_xor wasm_v128_xor
#define webpxi_v128_and_not wasm_v128_andnot
#define webpxi_v128_pick(mask, if_set, if_clear) wasm_v128_bitselect(if_set, if_clear, mask)

#define webpxi_v128_add wasm_i8x16_add
#define webpxi_v128_add_16 wasm_i16x8_add
#define webpxi_v128_add_32 wasm_i32x4_add
#define webpxi_v128_add_clamped wasm_u8x16_add_sat
#define webpxi_v128_add_clamped_s8 wasm_i8x16_add_sat
#define webpxi_v128_add_clamped_u16 wasm_u16x8_add_sat
#define webpxi_v128_add_clamped_s16 wasm_i16x8_add_sat
#define webpxi_v128_subtract wasm_i8x16_sub
#define webpxi_v128_subtract_16 wasm_i16x8_sub
#define webpxi_v128_subtract_32 wasm_i32x4_sub
#define webpxi_v128_subtract_clamped wasm_u8x16_sub_sat
#define webpxi_v128_subtract_clamped_s8 wasm_i8x16_sub_sat
#define webpxi_v128_subtract_clamped_u16 wasm_u16x8_sub_sat
#define webpxi_v128_subtract_clamped_s16 wasm_i16x8_sub_sat
#define webpxi_v128_average_up wasm_u8x16_avgr
#define webpxi_v128_average_up_u16 wasm_u16x8_avgr
#define webpxi_v128_abs_s16 wasm_i16x8_abs
#define webpxi_v128_min wasm_u8x16_min
#define webpxi_v128_min_s16 wasm_i16x8_min
#define webpxi_v128_max wasm_u8x16_max
#define webpxi_v128_max_s16 wasm_i16x8_max

#define webpxi_v128_multiply_16 wasm_i16x8_mul
#define webpxi_v128_multiply_32 wasm_i32x4_mul
#define webpxi_v128_dot_s16 wasm_i32x4_dot_i16x8

#define webpxi_v128_to_float wasm_f32x4_convert_i32x4
#define webpxi_v128_truncate_float wasm_i32x4_trunc_sat_f32x4
#define webpxi_v128_divide_float wasm_f32x4_div

#define webpxi_v128_shift_left_16(vector, bits) wasm_i16x8_shl(vector, (uint32_t)(bits))
#define webpxi_v128_shift_left_32(vector, bits) wasm_i32x4_shl(vector, (uint32_t)(bits))
#define webpxi_v128_shift_left_64(vector, bits) wasm_i64x2_shl(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_u8(vector, bits) wasm_u8x16_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_s8(vector, bits) wasm_i8x16_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_u16(vector, bits) wasm_u16x8_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_s16(vector, bits) wasm_i16x8_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_u32(vector, bits) wasm_u32x4_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_s32(vector, bits) wasm_i32x4_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_u64(vector, bits) wasm_u64x2_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_up(vector, bytes) webpxi_v128_window(webpxi_v128_zero(), vector, 16 - (bytes))
#define webpxi_v128_shift_down(vector, bytes) webpxi_v128_window(vector, webpxi_v128_zero(), bytes)
#define webpxi_v128_window(low, high, n)                                                                               \
    wasm_i8x16_shuffle(low, high, n, (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7, (n) + 8, (n) + 9,  \
                       (n) + 10, (n) + 11, (n) + 12, (n) + 13, (n) + 14, (n) + 15)

#define webpxi_v128_equal wasm_i8x16_eq
#define webpxi_v128_equal_16 wasm_i16x8_eq
#define webpxi_v128_equal_32 wasm_i32x4_eq
#define webpxi_v128_at_most wasm_u8x16_le
#define webpxi_v128_greater_s8 wasm_i8x16_gt
#define webpxi_v128_greater_s16 wasm_i16x8_gt
#define webpxi_v128_greater_s32 wasm_i32x4_gt
#define webpxi_v128_is_zero(vector) (!wasm_v128_any_true(vector))
#define webpxi_v128_top_bits(vector) ((int)wasm_i8x16_bitmask(vector))

#define webpxi_v128_widen_low wasm_u16x8_extend_low_u8x16
#define webpxi_v128_widen_high wasm_u16x8_extend_high_u8x16
#define webpxi_v128_widen_low_s8 wasm_i16x8_extend_low_i8x16
#define webpxi_v128_widen_high_s8 wasm_i16x8_extend_high_i8x16
#define webpxi_v128_widen_low_u16 wasm_u32x4_extend_low_u16x8
#define webpxi_v128_widen_high_u16 wasm_u32x4_extend_high_u16x8
#define webpxi_v128_widen_low_s16 wasm_i32x4_extend_low_i16x8
#define webpxi_v128_widen_high_s16 wasm_i32x4_extend_high_i16x8
#define webpxi_v128_pack_u8 wasm_u8x16_narrow_i16x8
#define webpxi_v128_pack_s8 wasm_i8x16_narrow_i16x8
#define webpxi_v128_pack_s16 wasm_i16x8_narrow_i32x4

#define webpxi_v128_interleave_low(a, b)                                                                               \
    wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
#define webpxi_v128_interleave_high(a, b)                                                                              \
    wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
#define webpxi_v128_interleave_low_16(a, b) wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11)
#define webpxi_v128_interleave_high_16(a, b) wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15)
#define webpxi_v128_interleave_low_32(a, b) wasm_i32x4_shuffle(a, b, 0, 4, 1, 5)
#define webpxi_v128_interleave_high_32(a, b) wasm_i32x4_shuffle(a, b, 2, 6, 3, 7)
#define webpxi_v128_interleave_low_64(a, b) wasm_i64x2_shuffle(a, b, 0, 2)
#define webpxi_v128_interleave_high_64(a, b) wasm_i64x2_shuffle(a, b, 1, 3)
#define webpxi_v128_repeat_first(vector) wasm_i32x4_shuffle(vector, webpxi_v128_zero(), 0, 0, 0, 0)
#define webpxi_v128_repeat_last(vector) wasm_i32x4_shuffle(vector, webpxi_v128_zero(), 3, 3, 3, 3)
#define webpxi_v128_repeat_last_byte(vector)                                                                           \
    wasm_i8x16_shuffle(vector, webpxi_v128_zero(), 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15)
#define webpxi_v128_shuffle_32(vector, a, b, c, d) wasm_i32x4_shuffle(vector, webpxi_v128_zero(), a, b, c, d)
#define webpxi_v128_repeat_low_16(vector) wasm_i16x8_shuffle(vector, webpxi_v128_zero(), 0, 0, 2, 2, 4, 4, 6, 6)
#define webpxi_v128_repeat_high_16(vector) wasm_i16x8_shuffle(vector, webpxi_v128_zero(), 1, 1, 3, 3, 5, 5, 7, 7)
#define webpxi_v128_swap_16(vector) wasm_i16x8_shuffle(vector, webpxi_v128_zero(), 1, 0, 3, 2, 5, 4, 7, 6)
#define webpxi_v128_lookup wasm_i8x16_swizzle

#define webpxi_v128_sum_quads(vector) wasm_i32x4_extadd_pairwise_i16x8(wasm_u16x8_extadd_pairwise_u8x16(vector))
#define webpxi_v128_sum_bytes(vector) ((int)webpxi_v128_sum_32(webpxi_v128_sum_quads(vector)))

/* Dot products against a factor with every other lane cleared, since engines make three instructions of a widening one.
 */
WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_high_s16(webpxi_v128 a, webpxi_v128 b) {
    const v128_t high = wasm_i32x4_splat(-65536);
    const v128_t even = wasm_i32x4_dot_i16x8(a, wasm_v128_andnot(b, high)),
                 odd = wasm_i32x4_dot_i16x8(a, wasm_v128_and(b, high));
    return wasm_v128_or(wasm_u32x4_shr(even, 16), wasm_v128_and(odd, high));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_high_u16(webpxi_v128 a, webpxi_v128 b) {
    const v128_t excess =
        wasm_i16x8_add(wasm_v128_and(wasm_i16x8_shr(a, 15), b), wasm_v128_and(wasm_i16x8_shr(b, 15), a));
    return wasm_i16x8_add(webpxi_v128_multiply_high_s16(a, b), excess);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_add_products_u32(webpxi_v128 sums, webpxi_v128 a, webpxi_v128 b) {
    return wasm_i64x2_add(sums, wasm_i64x2_add(wasm_u64x2_extmul_low_u32x4(a, b), wasm_u64x2_extmul_high_u32x4(a, b)));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_sum_halves(webpxi_v128 vector) {
    const v128_t quads = webpxi_v128_sum_quads(vector);
    return wasm_u64x2_shr(wasm_i32x4_add(quads, wasm_i64x2_shl(quads, 32)), 32);
}

#endif
#endif

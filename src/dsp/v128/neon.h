/* The operations of v128.h in NEON. */
#ifndef WEBPXI_V128_NEON_H
#define WEBPXI_V128_NEON_H

#include "../vectors.h"

#if WEBPXI_NEON

typedef uint8x16_t webpxi_v128;

#define WEBPXI_NEON_PAIR(operation, type, a, b) ((webpxi_v128)operation((type)(a), (type)(b)))

#define webpxi_v128_load(from) vld1q_u8((const uint8_t *)(from))
#define webpxi_v128_store(to, vector) vst1q_u8((uint8_t *)(to), vector)
#define webpxi_v128_load_half(from) vcombine_u8(vld1_u8((const uint8_t *)(from)), vdup_n_u8(0))
#define webpxi_v128_store_half(to, vector) vst1_u8((uint8_t *)(to), vget_low_u8(vector))
#define webpxi_v128_store_high_half(to, vector) vst1_u8((uint8_t *)(to), vget_high_u8(vector))

#define webpxi_v128_zero() vdupq_n_u8(0)
#define webpxi_v128_of_8(value) vdupq_n_u8((uint8_t)(value))
#define webpxi_v128_of_16(value) ((webpxi_v128)vdupq_n_u16((uint16_t)(value)))
#define webpxi_v128_of(value) ((webpxi_v128)vdupq_n_u32((uint32_t)(value)))
#define webpxi_v128_of_first(value) ((webpxi_v128)vsetq_lane_u32((uint32_t)(value), vdupq_n_u32(0), 0))
#define webpxi_v128_of_lanes(a, b, c, d)                                                                               \
    webpxi_neon_of_lanes((uint32_t)(a), (uint32_t)(b), (uint32_t)(c), (uint32_t)(d))
#define webpxi_v128_first(vector) vgetq_lane_u32((uint32x4_t)(vector), 0)
#define webpxi_v128_lane_u16(vector, lane) ((int)vgetq_lane_u16((uint16x8_t)(vector), lane))

#define webpxi_v128_and vandq_u8
#define webpxi_v128_or vorrq_u8
#define webpxi_v128_xor veorq_u8
#define webpxi_v128_and_not vbicq_u8
#define webpxi_v128_pick vbslq_u8

#define webpxi_v128_add vaddq_u8
#define webpxi_v128_add_16(a, b) WEBPXI_NEON_PAIR(vaddq_u16, uint16x8_t, a, b)
#define webpxi_v128_add_32(a, b) WEBPXI_NEON_PAIR(vaddq_u32, uint32x4_t, a, b)
#define webpxi_v128_add_clamped vqaddq_u8
#define webpxi_v128_add_clamped_s8(a, b) WEBPXI_NEON_PAIR(vqaddq_s8, int8x16_t, a, b)
#define webpxi_v128_add_clamped_u16(a, b) WEBPXI_NEON_PAIR(vqaddq_u16, uint16x8_t, a, b)
#define webpxi_v128_add_clamped_s16(a, b) WEBPXI_NEON_PAIR(vqaddq_s16, int16x8_t, a, b)
#define webpxi_v128_subtract vsubq_u8
#define webpxi_v128_subtract_16(a, b) WEBPXI_NEON_PAIR(vsubq_u16, uint16x8_t, a, b)
#define webpxi_v128_subtract_32(a, b) WEBPXI_NEON_PAIR(vsubq_u32, uint32x4_t, a, b)
#define webpxi_v128_subtract_clamped vqsubq_u8
#define webpxi_v128_subtract_clamped_s8(a, b) WEBPXI_NEON_PAIR(vqsubq_s8, int8x16_t, a, b)
#define webpxi_v128_subtract_clamped_u16(a, b) WEBPXI_NEON_PAIR(vqsubq_u16, uint16x8_t, a, b)
#define webpxi_v128_subtract_clamped_s16(a, b) WEBPXI_NEON_PAIR(vqsubq_s16, int16x8_t, a, b)
#define webpxi_v128_average_up vrhaddq_u8
#define webpxi_v128_average_up_u16(a, b) WEBPXI_NEON_PAIR(vrhaddq_u16, uint16x8_t, a, b)
#define webpxi_v128_average_down vhaddq_u8
#define webpxi_v128_distance vabdq_u8
#define webpxi_v128_abs_s16(vector) ((webpxi_v128)vabsq_s16((int16x8_t)(vector)))
#define webpxi_v128_min vminq_u8
#define webpxi_v128_min_s16(a, b) WEBPXI_NEON_PAIR(vminq_s16, int16x8_t, a, b)
#define webpxi_v128_max vmaxq_u8
#define webpxi_v128_max_s16(a, b) WEBPXI_NEON_PAIR(vmaxq_s16, int16x8_t, a, b)

#define webpxi_v128_multiply_16(a, b) WEBPXI_NEON_PAIR(vmulq_u16, uint16x8_t, a, b)
#define webpxi_v128_multiply_32(a, b) WEBPXI_NEON_PAIR(vmulq_u32, uint32x4_t, a, b)

#define webpxi_v128_to_float(vector) ((webpxi_v128)vcvtq_f32_s32((int32x4_t)(vector)))
#define webpxi_v128_truncate_float(vector) ((webpxi_v128)vcvtq_s32_f32((float32x4_t)(vector)))
#define webpxi_v128_divide_float(a, b) WEBPXI_NEON_PAIR(vdivq_f32, float32x4_t, a, b)

#define webpxi_v128_shift_left_16(vector, bits) ((webpxi_v128)((uint16x8_t)(vector) << (bits)))
#define webpxi_v128_shift_left_32(vector, bits) ((webpxi_v128)((uint32x4_t)(vector) << (bits)))
#define webpxi_v128_shift_left_64(vector, bits) ((webpxi_v128)((uint64x2_t)(vector) << (bits)))
#define webpxi_v128_shift_right_u8(vector, bits) ((webpxi_v128)((uint8x16_t)(vector) >> (uint8_t)(bits)))
#define webpxi_v128_shift_right_s8(vector, bits) ((webpxi_v128)((int8x16_t)(vector) >> (int8_t)(bits)))
#define webpxi_v128_shift_right_u16(vector, bits) ((webpxi_v128)((uint16x8_t)(vector) >> (uint16_t)(bits)))
#define webpxi_v128_shift_right_s16(vector, bits) ((webpxi_v128)((int16x8_t)(vector) >> (int16_t)(bits)))
#define webpxi_v128_shift_right_u32(vector, bits) ((webpxi_v128)((uint32x4_t)(vector) >> (uint32_t)(bits)))
#define webpxi_v128_shift_right_s32(vector, bits) ((webpxi_v128)((int32x4_t)(vector) >> (int32_t)(bits)))
#define webpxi_v128_shift_right_u64(vector, bits) ((webpxi_v128)((uint64x2_t)(vector) >> (uint64_t)(bits)))
#define webpxi_v128_shift_up(vector, bytes) vextq_u8(vdupq_n_u8(0), vector, 16 - (bytes))
#define webpxi_v128_shift_down(vector, bytes) vextq_u8(vector, vdupq_n_u8(0), bytes)
#define webpxi_v128_window(low, high, n) vextq_u8(low, high, n)

#define webpxi_v128_equal vceqq_u8
#define webpxi_v128_equal_16(a, b) WEBPXI_NEON_PAIR(vceqq_u16, uint16x8_t, a, b)
#define webpxi_v128_equal_32(a, b) WEBPXI_NEON_PAIR(vceqq_u32, uint32x4_t, a, b)
#define webpxi_v128_at_most vcleq_u8
#define webpxi_v128_greater_s8(a, b) WEBPXI_NEON_PAIR(vcgtq_s8, int8x16_t, a, b)
#define webpxi_v128_greater_s16(a, b) WEBPXI_NEON_PAIR(vcgtq_s16, int16x8_t, a, b)
#define webpxi_v128_greater_s32(a, b) WEBPXI_NEON_PAIR(vcgtq_s32, int32x4_t, a, b)
#define webpxi_v128_is_zero(vector) (vmaxvq_u32((uint32x4_t)(vector)) == 0)

#define webpxi_v128_widen_low(vector) ((webpxi_v128)vmovl_u8(vget_low_u8((uint8x16_t)(vector))))
#define webpxi_v128_widen_high(vector) ((webpxi_v128)vmovl_high_u8((uint8x16_t)(vector)))
#define webpxi_v128_widen_low_s8(vector) ((webpxi_v128)vmovl_s8(vget_low_s8((int8x16_t)(vector))))
#define webpxi_v128_widen_high_s8(vector) ((webpxi_v128)vmovl_high_s8((int8x16_t)(vector)))
#define webpxi_v128_widen_low_u16(vector) ((webpxi_v128)vmovl_u16(vget_low_u16((uint16x8_t)(vector))))
#define webpxi_v128_widen_high_u16(vector) ((webpxi_v128)vmovl_high_u16((uint16x8_t)(vector)))
#define webpxi_v128_widen_low_s16(vector) ((webpxi_v128)vmovl_s16(vget_low_s16((int16x8_t)(vector))))
#define webpxi_v128_widen_high_s16(vector) ((webpxi_v128)vmovl_high_s16((int16x8_t)(vector)))
#define webpxi_v128_pack_u8(a, b) vqmovun_high_s16(vqmovun_s16((int16x8_t)(a)), (int16x8_t)(b))
#define webpxi_v128_pack_s8(a, b) ((webpxi_v128)vqmovn_high_s16(vqmovn_s16((int16x8_t)(a)), (int16x8_t)(b)))
#define webpxi_v128_pack_s16(a, b) ((webpxi_v128)vqmovn_high_s32(vqmovn_s32((int32x4_t)(a)), (int32x4_t)(b)))
#define webpxi_v128_even_bytes vuzp1q_u8
#define webpxi_v128_odd_bytes vuzp2q_u8

#define webpxi_v128_interleave_low vzip1q_u8
#define webpxi_v128_interleave_high vzip2q_u8
#define webpxi_v128_interleave_low_16(a, b) WEBPXI_NEON_PAIR(vzip1q_u16, uint16x8_t, a, b)
#define webpxi_v128_interleave_high_16(a, b) WEBPXI_NEON_PAIR(vzip2q_u16, uint16x8_t, a, b)
#define webpxi_v128_interleave_low_32(a, b) WEBPXI_NEON_PAIR(vzip1q_u32, uint32x4_t, a, b)
#define webpxi_v128_interleave_high_32(a, b) WEBPXI_NEON_PAIR(vzip2q_u32, uint32x4_t, a, b)
#define webpxi_v128_interleave_low_64(a, b) WEBPXI_NEON_PAIR(vzip1q_u64, uint64x2_t, a, b)
#define webpxi_v128_interleave_high_64(a, b) WEBPXI_NEON_PAIR(vzip2q_u64, uint64x2_t, a, b)
#define webpxi_v128_repeat_first(vector) ((webpxi_v128)vdupq_laneq_u32((uint32x4_t)(vector), 0))
#define webpxi_v128_repeat_last(vector) ((webpxi_v128)vdupq_laneq_u32((uint32x4_t)(vector), 3))
#define webpxi_v128_repeat_last_byte(vector) vdupq_laneq_u8(vector, 15)
#define webpxi_v128_shuffle_32(vector, a, b, c, d) webpxi_neon_shuffle_32(vector, a, b, c, d)
#define webpxi_v128_swap_16(vector) ((webpxi_v128)vrev32q_u16((uint16x8_t)(vector)))
#define webpxi_v128_lookup vqtbl1q_u8

#define webpxi_v128_sum_quads(vector) ((webpxi_v128)vpaddlq_u16(vpaddlq_u8(vector)))
#define webpxi_v128_sum_halves(vector) ((webpxi_v128)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vector))))
#define webpxi_v128_sum_bytes(vector) ((int)vaddlvq_u8(vector))
#define webpxi_v128_sum_32(vector) vaddvq_u32((uint32x4_t)(vector))

WEBPXI_INLINE webpxi_v128 webpxi_neon_of_lanes(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    const uint32x4_t lanes = {a, b, c, d};
    return (webpxi_v128)lanes;
}

WEBPXI_INLINE webpxi_v128 webpxi_neon_shuffle_32(webpxi_v128 vector, int a, int b, int c, int d) {
    const uint32x4_t lanes = (uint32x4_t)vector;
    return webpxi_neon_of_lanes(lanes[a], lanes[b], lanes[c], lanes[d]);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_high_s16(webpxi_v128 a, webpxi_v128 b) {
    const int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return WEBPXI_NEON_PAIR(vuzp2q_u16, uint16x8_t, low, vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_high_u16(webpxi_v128 a, webpxi_v128 b) {
    const uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    return WEBPXI_NEON_PAIR(vuzp2q_u16, uint16x8_t, low, vmull_high_u16((uint16x8_t)a, (uint16x8_t)b));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_dot_s16(webpxi_v128 a, webpxi_v128 b) {
    const int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return (webpxi_v128)vpaddq_s32(low, vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_add_products_u32(webpxi_v128 sums, webpxi_v128 a, webpxi_v128 b) {
    const uint64x2_t low = vmlal_u32((uint64x2_t)sums, vget_low_u32((uint32x4_t)a), vget_low_u32((uint32x4_t)b));
    return (webpxi_v128)vmlal_high_u32(low, (uint32x4_t)a, (uint32x4_t)b);
}

WEBPXI_INLINE int webpxi_v128_top_bits(webpxi_v128 vector) {
    const uint8x16_t bits = vandq_u8(vcltzq_s8((int8x16_t)vector), (uint8x16_t)vdupq_n_u64(0x8040201008040201u));
    return vaddvq_u16((uint16x8_t)vzip1q_u8(bits, vextq_u8(bits, bits, 8)));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_repeat_low_16(webpxi_v128 vector) {
    return WEBPXI_NEON_PAIR(vtrn1q_u16, uint16x8_t, vector, vector);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_repeat_high_16(webpxi_v128 vector) {
    return WEBPXI_NEON_PAIR(vtrn2q_u16, uint16x8_t, vector, vector);
}

#endif
#endif

/* Four pixels in a 128-bit register, and the few operations on their bytes that SSE2 and NEON have in common. */
#ifndef WEBPXI_V128_H
#define WEBPXI_V128_H

#include "vectors.h"

#if WEBPXI_SSE2

typedef __m128i webpxi_v128;

#define webpxi_v128_load webpxi_load128
#define webpxi_v128_store webpxi_store128
#define webpxi_v128_load_first webpxi_load32 /* the other three are zero */
#define webpxi_v128_store_first webpxi_store32
#define webpxi_v128_of(pixel) _mm_set1_epi32((int)(pixel))
#define webpxi_v128_add _mm_add_epi8
#define webpxi_v128_subtract _mm_sub_epi8
#define webpxi_v128_add_clamped _mm_adds_epu8
#define webpxi_v128_subtract_clamped _mm_subs_epu8
#define webpxi_v128_average_up _mm_avg_epu8
#define webpxi_v128_xor _mm_xor_si128
#define webpxi_v128_or _mm_or_si128
#define webpxi_v128_shift_up(vector, bytes) _mm_slli_si128(vector, bytes)
#define webpxi_v128_shift_down(vector, bytes) _mm_srli_si128(vector, bytes)
#define webpxi_v128_repeat_first(vector) _mm_shuffle_epi32(vector, 0)
#define webpxi_v128_repeat_last(vector) _mm_shuffle_epi32(vector, 0xff)

WEBPXI_INLINE webpxi_v128 webpxi_v128_repeat_last_byte(webpxi_v128 vector) {
    return webpxi_v128_repeat_last(_mm_shufflehi_epi16(_mm_unpackhi_epi8(vector, vector), 0xff));
}

WEBPXI_INLINE int webpxi_v128_is_zero(webpxi_v128 vector) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(vector, _mm_setzero_si128())) == 0xffff;
}

/* All ones if a is nearer to `goal` than b is. Only the first pixels count, and the others must be zero. */
WEBPXI_INLINE webpxi_v128 webpxi_v128_is_nearer(webpxi_v128 a, webpxi_v128 b, webpxi_v128 goal) {
    return _mm_cmpgt_epi32(_mm_sad_epu8(b, goal), _mm_sad_epu8(a, goal));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_pick(webpxi_v128 mask, webpxi_v128 if_set, webpxi_v128 if_clear) {
    return _mm_or_si128(_mm_and_si128(mask, if_set), _mm_andnot_si128(mask, if_clear));
}

#elif WEBPXI_NEON

typedef uint8x16_t webpxi_v128;

#define webpxi_v128_load(from) vld1q_u8((const uint8_t *)(from))
#define webpxi_v128_store(to, vector) vst1q_u8((uint8_t *)(to), vector)
#define webpxi_v128_load_first(from) vreinterpretq_u8_u32(vsetq_lane_u32(*(from), vdupq_n_u32(0), 0))
#define webpxi_v128_store_first(to, vector) vst1q_lane_u32(to, vreinterpretq_u32_u8(vector), 0)
#define webpxi_v128_of(pixel) vreinterpretq_u8_u32(vdupq_n_u32(pixel))
#define webpxi_v128_add vaddq_u8
#define webpxi_v128_subtract vsubq_u8
#define webpxi_v128_add_clamped vqaddq_u8
#define webpxi_v128_subtract_clamped vqsubq_u8
#define webpxi_v128_average_up vrhaddq_u8
#define webpxi_v128_xor veorq_u8
#define webpxi_v128_or vorrq_u8
#define webpxi_v128_shift_up(vector, bytes) vextq_u8(vdupq_n_u8(0), vector, 16 - (bytes))
#define webpxi_v128_shift_down(vector, bytes) vextq_u8(vector, vdupq_n_u8(0), bytes)
#define webpxi_v128_repeat_first(vector) vreinterpretq_u8_u32(vdupq_laneq_u32(vreinterpretq_u32_u8(vector), 0))
#define webpxi_v128_repeat_last(vector) vreinterpretq_u8_u32(vdupq_laneq_u32(vreinterpretq_u32_u8(vector), 3))
#define webpxi_v128_repeat_last_byte(vector) vdupq_laneq_u8(vector, 15)
#define webpxi_v128_is_zero(vector) (vmaxvq_u32(vreinterpretq_u32_u8(vector)) == 0)
#define webpxi_v128_pick vbslq_u8

WEBPXI_INLINE webpxi_v128 webpxi_v128_is_nearer(webpxi_v128 a, webpxi_v128 b, webpxi_v128 goal) {
    const uint32x4_t from_a = vpaddlq_u16(vpaddlq_u8(vabdq_u8(a, goal)));
    const uint32x4_t from_b = vpaddlq_u16(vpaddlq_u8(vabdq_u8(b, goal)));
    return vreinterpretq_u8_u32(vcltq_u32(from_a, from_b));
}

#endif
#endif

/* Four pixels in a 128-bit register, and the few operations on their bytes that SSE2 and NEON have in common. */
#ifndef WEBPXI_VP8L_DECODE_QUADS_H
#define WEBPXI_VP8L_DECODE_QUADS_H

#include "../vectors.h"

#if WEBPXI_SSE2

typedef __m128i webpxi_quad;

#define webpxi_quad_load webpxi_load128
#define webpxi_quad_store webpxi_store128
#define webpxi_quad_load_first webpxi_load32 /* the other three are zero */
#define webpxi_quad_store_first webpxi_store32
#define webpxi_quad_of(pixel) _mm_set1_epi32((int)(pixel))
#define webpxi_quad_add _mm_add_epi8
#define webpxi_quad_subtract _mm_sub_epi8
#define webpxi_quad_add_clamped _mm_adds_epu8
#define webpxi_quad_subtract_clamped _mm_subs_epu8
#define webpxi_quad_average_up _mm_avg_epu8
#define webpxi_quad_xor _mm_xor_si128
#define webpxi_quad_or _mm_or_si128
#define webpxi_quad_shift_up(quad, bytes) _mm_slli_si128(quad, bytes)
#define webpxi_quad_shift_down(quad, bytes) _mm_srli_si128(quad, bytes)
#define webpxi_quad_repeat_first(quad) _mm_shuffle_epi32(quad, 0)
#define webpxi_quad_repeat_last(quad) _mm_shuffle_epi32(quad, 0xff)

WEBPXI_INLINE webpxi_quad webpxi_quad_repeat_last_byte(webpxi_quad quad) {
    return webpxi_quad_repeat_last(_mm_shufflehi_epi16(_mm_unpackhi_epi8(quad, quad), 0xff));
}

WEBPXI_INLINE int webpxi_quad_is_zero(webpxi_quad quad) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(quad, _mm_setzero_si128())) == 0xffff;
}

/* All ones if a is nearer to `goal` than b is. Only the first pixels count, and the others must be zero. */
WEBPXI_INLINE webpxi_quad webpxi_quad_is_nearer(webpxi_quad a, webpxi_quad b, webpxi_quad goal) {
    return _mm_cmpgt_epi32(_mm_sad_epu8(b, goal), _mm_sad_epu8(a, goal));
}

WEBPXI_INLINE webpxi_quad webpxi_quad_pick(webpxi_quad mask, webpxi_quad if_set, webpxi_quad if_clear) {
    return _mm_or_si128(_mm_and_si128(mask, if_set), _mm_andnot_si128(mask, if_clear));
}

#elif WEBPXI_NEON

typedef uint8x16_t webpxi_quad;

#define webpxi_quad_load(from) vld1q_u8((const uint8_t *)(from))
#define webpxi_quad_store(to, quad) vst1q_u8((uint8_t *)(to), quad)
#define webpxi_quad_load_first(from) vreinterpretq_u8_u32(vsetq_lane_u32(*(from), vdupq_n_u32(0), 0))
#define webpxi_quad_store_first(to, quad) vst1q_lane_u32(to, vreinterpretq_u32_u8(quad), 0)
#define webpxi_quad_of(pixel) vreinterpretq_u8_u32(vdupq_n_u32(pixel))
#define webpxi_quad_add vaddq_u8
#define webpxi_quad_subtract vsubq_u8
#define webpxi_quad_add_clamped vqaddq_u8
#define webpxi_quad_subtract_clamped vqsubq_u8
#define webpxi_quad_average_up vrhaddq_u8
#define webpxi_quad_xor veorq_u8
#define webpxi_quad_or vorrq_u8
#define webpxi_quad_shift_up(quad, bytes) vextq_u8(vdupq_n_u8(0), quad, 16 - (bytes))
#define webpxi_quad_shift_down(quad, bytes) vextq_u8(quad, vdupq_n_u8(0), bytes)
#define webpxi_quad_repeat_first(quad) vreinterpretq_u8_u32(vdupq_laneq_u32(vreinterpretq_u32_u8(quad), 0))
#define webpxi_quad_repeat_last(quad) vreinterpretq_u8_u32(vdupq_laneq_u32(vreinterpretq_u32_u8(quad), 3))
#define webpxi_quad_repeat_last_byte(quad) vdupq_laneq_u8(quad, 15)
#define webpxi_quad_is_zero(quad) (vmaxvq_u32(vreinterpretq_u32_u8(quad)) == 0)
#define webpxi_quad_pick vbslq_u8

WEBPXI_INLINE webpxi_quad webpxi_quad_is_nearer(webpxi_quad a, webpxi_quad b, webpxi_quad goal) {
    const uint32x4_t from_a = vpaddlq_u16(vpaddlq_u8(vabdq_u8(a, goal)));
    const uint32x4_t from_b = vpaddlq_u16(vpaddlq_u8(vabdq_u8(b, goal)));
    return vreinterpretq_u8_u32(vcltq_u32(from_a, from_b));
}

#endif
#endif

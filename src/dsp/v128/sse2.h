/* The operations of v128.h in SSE2. */
#ifndef WEBPXI_V128_SSE2_H
#define WEBPXI_V128_SSE2_H

#include "../vectors.h"

#if WEBPXI_SSE2

typedef __m128i webpxi_v128;

#define webpxi_v128_load webpxi_load128
#define webpxi_v128_store webpxi_store128
#define webpxi_v128_load_half webpxi_load64
#define webpxi_v128_store_half(to, vector) _mm_storel_epi64((__m128i *)(void *)(to), vector)

#define webpxi_v128_zero() _mm_setzero_si128()
#define webpxi_v128_of_8(value) _mm_set1_epi8((char)(value))
#define webpxi_v128_of_16(value) _mm_set1_epi16((short)(value))
#define webpxi_v128_of(value) _mm_set1_epi32((int)(value))
#define webpxi_v128_of_first(value) _mm_cvtsi32_si128((int)(value))
#define webpxi_v128_of_lanes(a, b, c, d) _mm_setr_epi32((int)(a), (int)(b), (int)(c), (int)(d))
#define webpxi_v128_first(vector) ((uint32_t)_mm_cvtsi128_si32(vector))
#define webpxi_v128_lane_u16(vector, lane) _mm_extract_epi16(vector, lane)

#define webpxi_v128_and _mm_and_si128
#define webpxi_v128_or _mm_or_si128
#define webpxi_v128_xor _mm_xor_si128
#define webpxi_v128_and_not(a, b) _mm_andnot_si128(b, a)

#define webpxi_v128_add _mm_add_epi8
#define webpxi_v128_add_16 _mm_add_epi16
#define webpxi_v128_add_32 _mm_add_epi32
#define webpxi_v128_add_clamped _mm_adds_epu8
#define webpxi_v128_add_clamped_s8 _mm_adds_epi8
#define webpxi_v128_add_clamped_u16 _mm_adds_epu16
#define webpxi_v128_add_clamped_s16 _mm_adds_epi16
#define webpxi_v128_subtract _mm_sub_epi8
#define webpxi_v128_subtract_16 _mm_sub_epi16
#define webpxi_v128_subtract_32 _mm_sub_epi32
#define webpxi_v128_subtract_clamped _mm_subs_epu8
#define webpxi_v128_subtract_clamped_s8 _mm_subs_epi8
#define webpxi_v128_subtract_clamped_u16 _mm_subs_epu16
#define webpxi_v128_subtract_clamped_s16 _mm_subs_epi16
#define webpxi_v128_average_up _mm_avg_epu8
#define webpxi_v128_average_up_u16 _mm_avg_epu16
#define webpxi_v128_min _mm_min_epu8
#define webpxi_v128_min_s16 _mm_min_epi16
#define webpxi_v128_max _mm_max_epu8
#define webpxi_v128_max_s16 _mm_max_epi16

#define webpxi_v128_multiply_16 _mm_mullo_epi16
#define webpxi_v128_multiply_high_s16 _mm_mulhi_epi16
#define webpxi_v128_multiply_high_u16 _mm_mulhi_epu16
#define webpxi_v128_dot_s16 _mm_madd_epi16

#define webpxi_v128_to_float(vector) _mm_castps_si128(_mm_cvtepi32_ps(vector))
#define webpxi_v128_truncate_float(vector) _mm_cvttps_epi32(_mm_castsi128_ps(vector))
#define webpxi_v128_divide_float(a, b) _mm_castps_si128(_mm_div_ps(_mm_castsi128_ps(a), _mm_castsi128_ps(b)))

#define webpxi_v128_shift_left_16 _mm_slli_epi16
#define webpxi_v128_shift_left_32 _mm_slli_epi32
#define webpxi_v128_shift_left_64 _mm_slli_epi64
#define webpxi_v128_shift_right_u16 _mm_srli_epi16
#define webpxi_v128_shift_right_s16 _mm_srai_epi16
#define webpxi_v128_shift_right_u32 _mm_srli_epi32
#define webpxi_v128_shift_right_s32 _mm_srai_epi32
#define webpxi_v128_shift_right_u64 _mm_srli_epi64
#define webpxi_v128_shift_up(vector, bytes) _mm_slli_si128(vector, bytes)
#define webpxi_v128_shift_down(vector, bytes) _mm_srli_si128(vector, bytes)
#define webpxi_v128_window(low, high, n) _mm_or_si128(_mm_srli_si128(low, n), _mm_slli_si128(high, 16 - (n)))

#define webpxi_v128_equal _mm_cmpeq_epi8
#define webpxi_v128_equal_16 _mm_cmpeq_epi16
#define webpxi_v128_equal_32 _mm_cmpeq_epi32
#define webpxi_v128_greater_s8 _mm_cmpgt_epi8
#define webpxi_v128_greater_s16 _mm_cmpgt_epi16
#define webpxi_v128_greater_s32 _mm_cmpgt_epi32
#define webpxi_v128_is_zero(vector) (_mm_movemask_epi8(_mm_cmpeq_epi8(vector, _mm_setzero_si128())) == 0xffff)
#define webpxi_v128_top_bits _mm_movemask_epi8

#define webpxi_v128_widen_low(vector) _mm_unpacklo_epi8(vector, _mm_setzero_si128())
#define webpxi_v128_widen_high(vector) _mm_unpackhi_epi8(vector, _mm_setzero_si128())
#define webpxi_v128_widen_low_s8(vector) _mm_srai_epi16(_mm_unpacklo_epi8(_mm_setzero_si128(), vector), 8)
#define webpxi_v128_widen_high_s8(vector) _mm_srai_epi16(_mm_unpackhi_epi8(_mm_setzero_si128(), vector), 8)
#define webpxi_v128_widen_low_u16(vector) _mm_unpacklo_epi16(vector, _mm_setzero_si128())
#define webpxi_v128_widen_high_u16(vector) _mm_unpackhi_epi16(vector, _mm_setzero_si128())
#define webpxi_v128_widen_low_s16(vector) _mm_srai_epi32(_mm_unpacklo_epi16(_mm_setzero_si128(), vector), 16)
#define webpxi_v128_widen_high_s16(vector) _mm_srai_epi32(_mm_unpackhi_epi16(_mm_setzero_si128(), vector), 16)
#define webpxi_v128_pack_u8 _mm_packus_epi16
#define webpxi_v128_pack_s8 _mm_packs_epi16
#define webpxi_v128_pack_s16 _mm_packs_epi32

#define webpxi_v128_interleave_low _mm_unpacklo_epi8
#define webpxi_v128_interleave_high _mm_unpackhi_epi8
#define webpxi_v128_interleave_low_16 _mm_unpacklo_epi16
#define webpxi_v128_interleave_high_16 _mm_unpackhi_epi16
#define webpxi_v128_interleave_low_32 _mm_unpacklo_epi32
#define webpxi_v128_interleave_high_32 _mm_unpackhi_epi32
#define webpxi_v128_interleave_low_64 _mm_unpacklo_epi64
#define webpxi_v128_interleave_high_64 _mm_unpackhi_epi64
#define webpxi_v128_repeat_first(vector) _mm_shuffle_epi32(vector, 0)
#define webpxi_v128_repeat_last(vector) _mm_shuffle_epi32(vector, 0xff)
#define webpxi_v128_shuffle_32(vector, a, b, c, d) _mm_shuffle_epi32(vector, (a) | (b) << 2 | (c) << 4 | (d) << 6)
#define webpxi_v128_repeat_low_16(vector) _mm_shufflehi_epi16(_mm_shufflelo_epi16(vector, 0xa0), 0xa0)
#define webpxi_v128_repeat_high_16(vector) _mm_shufflehi_epi16(_mm_shufflelo_epi16(vector, 0xf5), 0xf5)
#define webpxi_v128_swap_16(vector) _mm_shufflehi_epi16(_mm_shufflelo_epi16(vector, 0xb1), 0xb1)
#define webpxi_v128_lookup _mm_shuffle_epi8

#define webpxi_v128_sum_halves(vector) _mm_sad_epu8(vector, _mm_setzero_si128())
#define webpxi_v128_sum_bytes webpxi_sum_bytes_sse2

WEBPXI_INLINE void webpxi_v128_store_high_half(void *to, webpxi_v128 vector) {
    memcpy(to, (const uint8_t *)&vector + 8, 8);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_pick(webpxi_v128 mask, webpxi_v128 if_set, webpxi_v128 if_clear) {
    return _mm_or_si128(_mm_and_si128(mask, if_set), _mm_andnot_si128(mask, if_clear));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_abs_s16(webpxi_v128 vector) {
    return _mm_max_epi16(vector, _mm_sub_epi16(_mm_setzero_si128(), vector));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_32(webpxi_v128 a, webpxi_v128 b) {
    const __m128i even = _mm_mul_epu32(a, b), odd = _mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32));
    return _mm_unpacklo_epi32(_mm_shuffle_epi32(even, 8), _mm_shuffle_epi32(odd, 8));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_add_products_u32(webpxi_v128 sums, webpxi_v128 a, webpxi_v128 b) {
    const __m128i odd = _mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32));
    return _mm_add_epi64(sums, _mm_add_epi64(_mm_mul_epu32(a, b), odd));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_shift_right_u8(webpxi_v128 vector, int bits) {
    return _mm_and_si128(_mm_srli_epi16(vector, bits), webpxi_v128_of_8(255 >> bits));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_shift_right_s8(webpxi_v128 vector, int bits) {
    const __m128i biased = webpxi_v128_shift_right_u8(_mm_xor_si128(vector, _mm_set1_epi8(-128)), bits);
    return _mm_sub_epi8(biased, webpxi_v128_of_8(128 >> bits));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_at_most(webpxi_v128 a, webpxi_v128 b) {
    return _mm_cmpeq_epi8(_mm_min_epu8(a, b), a);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_is_nearer(webpxi_v128 a, webpxi_v128 b, webpxi_v128 goal) {
    return _mm_cmpgt_epi32(_mm_sad_epu8(b, goal), _mm_sad_epu8(a, goal));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_repeat_last_byte(webpxi_v128 vector) {
    return webpxi_v128_repeat_last(_mm_shufflehi_epi16(_mm_unpackhi_epi8(vector, vector), 0xff));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_swap_red_blue(webpxi_v128 pixels) {
    return webpxi_v128_pick(_mm_set1_epi16(255), webpxi_v128_swap_16(pixels), pixels);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_sum_quads(webpxi_v128 vector) {
    const __m128i pairs = _mm_add_epi16(_mm_and_si128(vector, _mm_set1_epi16(255)), _mm_srli_epi16(vector, 8));
    return _mm_madd_epi16(pairs, _mm_set1_epi16(1));
}

#endif
#endif

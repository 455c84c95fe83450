/* Sixteen lanes in AVX2. */
#ifndef WEBPXI_LANES_AVX2_H
#define WEBPXI_LANES_AVX2_H

#include "../../vectors.h"

#if WEBPXI_AVX2

typedef __m256i webpxi_lanes_avx2;

#define webpxi_lanes_load_avx2 webpxi_load256
#define webpxi_lanes_store_avx2 webpxi_store256
#define webpxi_lanes_of_avx2(value) _mm256_set1_epi16((short)(value))
#define webpxi_lanes_add_avx2 _mm256_add_epi16
#define webpxi_lanes_sub_avx2 _mm256_sub_epi16
#define webpxi_lanes_add_clamped_avx2 _mm256_adds_epi16
#define webpxi_lanes_mul_avx2 _mm256_mullo_epi16
#define webpxi_lanes_mul_high_avx2 _mm256_mulhi_epi16
#define webpxi_lanes_mul_high_u_avx2 _mm256_mulhi_epu16
#define webpxi_lanes_min_avx2 _mm256_min_epi16
#define webpxi_lanes_max_avx2 _mm256_max_epi16
#define webpxi_lanes_and_avx2 _mm256_and_si256
#define webpxi_lanes_or_avx2 _mm256_or_si256
#define webpxi_lanes_xor_avx2 _mm256_xor_si256
#define webpxi_lanes_greater_avx2 _mm256_cmpgt_epi16
#define webpxi_lanes_equal_avx2 _mm256_cmpeq_epi16
#define webpxi_lanes_abs_avx2 _mm256_abs_epi16
#define webpxi_lanes_left_avx2 _mm256_slli_epi16
#define webpxi_lanes_right_avx2 _mm256_srai_epi16
#define webpxi_lanes_right_u_avx2 _mm256_srli_epi16
#define webpxi_lanes_pick_avx2(mask, if_set, if_clear) _mm256_blendv_epi8(if_clear, if_set, mask)
#define webpxi_lanes_lookup_avx2(table, index)                                                                         \
    _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(webpxi_load128(table)), index)

WEBPXI_TARGET_AVX2 WEBPXI_INLINE int webpxi_lanes_any_avx2(__m256i a) {
    return !_mm256_testz_si256(a, a);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_lanes_unzip_avx2(__m256i a, __m256i b, __m256i *even, __m256i *odd) {
    const __m256i order =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
    const __m256i first = _mm256_shuffle_epi8(_mm256_inserti128_si256(a, _mm256_castsi256_si128(b), 1), order);
    const __m256i second = _mm256_shuffle_epi8(_mm256_permute2x128_si256(a, b, 0x31), order);
    *even = _mm256_unpacklo_epi64(first, second);
    *odd = _mm256_unpackhi_epi64(first, second);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_lanes_transpose_avx2(const __m256i rows[8], __m256i columns[8]) {
    __m256i pairs[8], quads[8];
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i += 2) {
        pairs[i] = _mm256_unpacklo_epi16(rows[i], rows[i + 1]);
        pairs[i + 1] = _mm256_unpackhi_epi16(rows[i], rows[i + 1]);
    }
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) {
        quads[2 * i] = _mm256_unpacklo_epi32(pairs[i + (i & 2)], pairs[i + (i & 2) + 2]);
        quads[2 * i + 1] = _mm256_unpackhi_epi32(pairs[i + (i & 2)], pairs[i + (i & 2) + 2]);
    }
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) {
        columns[2 * i] = _mm256_unpacklo_epi64(quads[i], quads[i + 4]);
        columns[2 * i + 1] = _mm256_unpackhi_epi64(quads[i], quads[i + 4]);
    }
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_lanes_gather_avx2(const void *const *from, size_t offset, int count,
                                                                 __m256i *to) {
    for (; count; count -= 8, offset += 16, to += 8) {
        __m256i rows[8];
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++)
            rows[i] = webpxi_load_lanes((const uint8_t *)from[i] + offset, (const uint8_t *)from[i + 8] + offset);
        webpxi_lanes_transpose_avx2(rows, to);
    }
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_lanes_scatter_avx2(const __m256i *from, int count, void *to,
                                                                  size_t stride) {
    for (uint8_t *place = (uint8_t *)to; count; count -= 8, from += 8, place += 16) {
        __m256i rows[8];
        webpxi_lanes_transpose_avx2(from, rows);
        WEBPXI_UNROLL
        for (size_t i = 0; i < 8; i++) webpxi_store_lanes(place + i * stride, place + (i + 8) * stride, rows[i]);
    }
}

#endif
#endif

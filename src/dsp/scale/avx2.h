/* The scaling kernels that see every source pixel, on 256-bit vectors. */
#ifndef WEBPXI_SCALE_AVX2_H
#define WEBPXI_SCALE_AVX2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_AVX2

/* For four pixels. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_add_products_avx2(uint32_t *sums, __m256i channels, __m256i forced,
                                                               __m256i weight) {
    const __m256i alpha_order = _mm256_setr_epi32(0x07060706, 0x07060706, 0x0f0e0f0e, 0x0f0e0f0e, 0x07060706,
                                                  0x07060706, 0x0f0e0f0e, 0x0f0e0f0e);
    const __m256i products =
        _mm256_mullo_epi16(channels, _mm256_or_si256(_mm256_shuffle_epi8(channels, alpha_order), forced));
    const __m256i low = _mm256_mullo_epi16(products, weight), high = _mm256_mulhi_epu16(products, weight);
    webpxi_store256(sums, _mm256_add_epi32(webpxi_load256(sums), _mm256_unpacklo_epi16(low, high)));
    webpxi_store256(sums + 8, _mm256_add_epi32(webpxi_load256(sums + 8), _mm256_unpackhi_epi16(low, high)));
}

WEBPXI_TARGET_AVX2 static void webpxi_add_weighted_avx2(const uint32_t *argb, uint32_t *sums, int count,
                                                        uint32_t weight, uint32_t unweighted) {
    const __m256i zero = _mm256_setzero_si256(), weights = _mm256_set1_epi16((short)weight);
    const __m256i forced = _mm256_unpacklo_epi8(_mm256_set1_epi32((int)unweighted), zero);
    const __m256i even_then_odd = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7); /* which unpacking puts back in order */
    for (; count >= 8; count -= 8, argb += 8, sums += 32) {
        const __m256i pixels = _mm256_permutevar8x32_epi32(webpxi_load256(argb), even_then_odd);
        webpxi_add_products_avx2(sums, _mm256_unpacklo_epi8(pixels, zero), forced, weights);
        webpxi_add_products_avx2(sums + 16, _mm256_unpackhi_epi8(pixels, zero), forced, weights);
    }
    webpxi_add_weighted_scalar(argb, sums, count, weight, unweighted);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_take_sums_avx2(uint32_t *sums, __m256i reciprocal) {
    const __m256i rounded = _mm256_add_epi32(webpxi_load256(sums), _mm256_set1_epi32(1 << 14));
    const __m256i product = _mm256_mullo_epi32(_mm256_srli_epi32(rounded, 15), reciprocal);
    webpxi_store256(sums, _mm256_setzero_si256());
    return _mm256_srli_epi32(_mm256_add_epi32(product, _mm256_set1_epi32(1 << 15)), 16);
}

WEBPXI_TARGET_AVX2 static void webpxi_sums_to_levels_avx2(uint32_t *sums, int16_t *levels, int count,
                                                          uint32_t reciprocal) {
    const __m256i factor = _mm256_set1_epi32((int)reciprocal);
    for (size_t i = 0; i < 4 * (size_t)count; i += 16) {
        const __m256i first = webpxi_take_sums_avx2(sums + i, factor);
        const __m256i packed = _mm256_packs_epi32(first, webpxi_take_sums_avx2(sums + i + 8, factor));
        webpxi_store256(levels + i, _mm256_permute4x64_epi64(packed, 0xd8));
    }
}

#endif
#endif

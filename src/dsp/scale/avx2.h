/* The scaling kernels on 256-bit vectors. */
#ifndef WEBPXI_SCALE_AVX2_H
#define WEBPXI_SCALE_AVX2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_add_products_avx2(int16_t *strip, __m256i products, __m256i weight) {
    webpxi_store256(strip, _mm256_add_epi16(webpxi_load256(strip), _mm256_mulhi_epu16(products, weight)));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_add_four_avx2(const uint32_t *argb, int16_t *strip, __m256i forced,
                                                           __m256i weight) {
    const __m256i channel_order = _mm256_cvtepu8_epi16(_mm_setr_epi32(0x03020100, 0x07060504, 0x0b0a0908, 0x0f0e0d0c));
    const __m256i zero_high_bytes = _mm256_set1_epi16(-0x8000);
    const __m256i alpha_order = _mm256_or_si256(channel_order, _mm256_set1_epi16(3 - 0x8000));
    const __m256i pixels = _mm256_broadcastsi128_si256(webpxi_load128(argb));
    const __m256i products =
        _mm256_mullo_epi16(_mm256_shuffle_epi8(pixels, _mm256_or_si256(channel_order, zero_high_bytes)),
                           _mm256_or_si256(_mm256_shuffle_epi8(pixels, alpha_order), forced));
    webpxi_add_products_avx2(strip, products, weight);
}

WEBPXI_TARGET_AVX2 static void webpxi_add_to_strip_avx2(const uint32_t *argb, int16_t *strip, int count,
                                                        uint32_t weight, uint32_t unweighted) {
    const __m256i weights = _mm256_set1_epi16((short)weight);
    const __m256i forced = _mm256_cvtepu8_epi16(_mm_set1_epi32((int)unweighted));
    for (; unweighted == UINT32_MAX && count >= 16; count -= 16, argb += 16, strip += 64) {
        WEBPXI_UNROLL
        for (int i = 0; i < 16; i += 4)
            webpxi_add_products_avx2(
                strip + 4 * i, _mm256_mullo_epi16(_mm256_cvtepu8_epi16(webpxi_load128(argb + i)), forced), weights);
    }
    for (; count >= 8; count -= 8, argb += 8, strip += 32) {
        webpxi_add_four_avx2(argb, strip, forced, weights);
        webpxi_add_four_avx2(argb + 4, strip + 16, forced, weights);
    }
    _mm256_zeroupper();
    if (count) webpxi_add_to_strip_scalar(argb, strip, count, weight, unweighted);
}

/* Two taps each for two pixels of the output. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_two_taps_avx2(const int16_t *first, const int16_t *second,
                                                              const int16_t *weights, size_t taps) {
    const __m256i by_channel =
        _mm256_broadcastsi128_si256(_mm_setr_epi32(0x09080100, 0x0b0a0302, 0x0d0c0504, 0x0f0e0706));
    const __m256i both = _mm256_blend_epi32(_mm256_set1_epi32((int)webpxi_load_le32(weights)),
                                            _mm256_set1_epi32((int)webpxi_load_le32(weights + taps)), 0xf0);
    return _mm256_madd_epi16(_mm256_shuffle_epi8(webpxi_load_lanes(first, second), by_channel), both);
}

WEBPXI_TARGET_AVX2 static void webpxi_filter_strip_avx2(const int16_t *strip, const webpxi_row_filter *filter,
                                                        uint32_t *sums, int count) {
    const __m256i bias = _mm256_set1_epi32((int)filter->bias), shift = _mm256_set1_epi32(filter->shift);
    const size_t taps = (size_t)filter->taps;
    const int16_t *weights = filter->weights;
    for (const int *firsts = filter->firsts; count > 0; count -= 4, firsts += 4, weights += 3 * taps, sums += 16) {
        const size_t a = (size_t)firsts[0], b = (size_t)firsts[1], c = (size_t)firsts[2], d = (size_t)firsts[3];
        __m256i front = bias, back = bias;
        for (const int16_t *from = strip; from < strip + 4 * taps; from += 8, weights += 2) {
            front = _mm256_add_epi32(front, webpxi_two_taps_avx2(from + 4 * a, from + 4 * b, weights, taps));
            back = _mm256_add_epi32(back, webpxi_two_taps_avx2(from + 4 * c, from + 4 * d, weights + 2 * taps, taps));
        }
        webpxi_store256(sums, _mm256_add_epi32(webpxi_load256(sums), _mm256_srlv_epi32(front, shift)));
        webpxi_store256(sums + 8, _mm256_add_epi32(webpxi_load256(sums + 8), _mm256_srlv_epi32(back, shift)));
    }
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_take_sums_avx2(uint32_t *sums, __m256i reciprocal) {
    const __m256i rounded = _mm256_add_epi32(webpxi_load256(sums), _mm256_set1_epi32(1 << 13));
    const __m256i product = _mm256_mullo_epi32(_mm256_srli_epi32(rounded, 14), reciprocal);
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

WEBPXI_TARGET_AVX2 static void webpxi_pair_pixels_avx2(const uint32_t *argb, int16_t *pairs, int count,
                                                       uint32_t unweighted) {
    const __m256i order =
        _mm256_or_si256(_mm256_cvtepu8_epi16(_mm_setr_epi32(0x05010400, 0x07030602, 0x0d090c08, 0x0f0b0e0a)),
                        _mm256_set1_epi16(-0x8000));
    const __m128i channels = _mm_set1_epi32((int)unweighted);
    const __m256i forced = _mm256_cvtepu8_epi16(_mm_unpacklo_epi8(channels, channels));
    for (; count >= 8; count -= 8, argb += 8, pairs += 32) {
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i += 4) {
            const __m256i two = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(webpxi_load128(argb + i)), order);
            const __m256i alphas = _mm256_or_si256(_mm256_shuffle_epi32(two, 0xff), forced);
            webpxi_store256(pairs + 4 * i, _mm256_srli_epi16(_mm256_mullo_epi16(two, alphas), 2));
        }
    }
    _mm256_zeroupper();
    if (count) webpxi_pair_pixels_scalar(argb, pairs, count, unweighted);
}

/* Each lane gathers half of a pixel's taps. */
WEBPXI_TARGET_AVX2 static void webpxi_filter_pairs_avx2(const int16_t *pairs, const webpxi_row_filter *filter,
                                                        int16_t *to, int count) {
    const __m256i spread = _mm256_setr_epi32(0x03020100, 0x03020100, 0x03020100, 0x03020100, 0x07060504, 0x07060504,
                                             0x07060504, 0x07060504);
    const __m256i shift = _mm256_set1_epi32(filter->shift), quarter = _mm256_set1_epi32(1 << (filter->shift - 2));
    const size_t taps = (size_t)filter->taps;
    const int16_t *weights = filter->weights;
    for (const int *firsts = filter->firsts; count > 0; count -= 4, firsts += 4, weights += 4 * taps, to += 16) {
        __m256i sums[4] = {quarter, quarter, quarter, quarter};
        for (size_t tap = 0; tap < taps; tap += 4) {
            WEBPXI_UNROLL
            for (size_t i = 0; i < 4; i++) {
                const __m256i four =
                    _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(const void *)(weights + i * taps + tap)));
                sums[i] =
                    _mm256_add_epi32(sums[i], _mm256_madd_epi16(webpxi_load256(pairs + 4 * (size_t)firsts[i] + 4 * tap),
                                                                _mm256_shuffle_epi8(four, spread)));
            }
        }
        WEBPXI_UNROLL
        for (int i = 0; i < 2; i++)
            sums[i] = _mm256_srav_epi32(_mm256_add_epi32(_mm256_blend_epi32(sums[i], sums[i + 2], 0xf0),
                                                         _mm256_permute2x128_si256(sums[i], sums[i + 2], 0x21)),
                                        shift);
        webpxi_store256(to, _mm256_packs_epi32(sums[0], sums[1]));
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_filter_columns_avx2(const webpxi_column_filter *filter, int16_t *to,
                                                          size_t count) {
    const webpxi_column_filter own = *filter;
    const __m256i shift = _mm256_set1_epi32(own.shift), half = _mm256_set1_epi32(1 << (own.shift - 1));
    for (size_t i = 0; i < count; i += 16) {
        __m256i low = half, high = half;
        for (int tap = 0; tap < own.taps; tap += 2) {
            const __m256i upper = webpxi_load256(own.rows[tap] + i), lower = webpxi_load256(own.rows[tap + 1] + i);
            const __m256i weights = _mm256_set1_epi32((int)webpxi_load_le32(own.weights + tap));
            low = _mm256_add_epi32(low, _mm256_madd_epi16(_mm256_unpacklo_epi16(upper, lower), weights));
            high = _mm256_add_epi32(high, _mm256_madd_epi16(_mm256_unpackhi_epi16(upper, lower), weights));
        }
        webpxi_store256(to + i, _mm256_packs_epi32(_mm256_srav_epi32(low, shift), _mm256_srav_epi32(high, shift)));
    }
}

#endif
#endif

/* The intrinsics headers, and the loads, stores and small helpers that families of kernels share. */
#ifndef WEBPXI_VECTORS_H
#define WEBPXI_VECTORS_H

#include "../base/platform.h"

#if WEBPXI_SSE2
#include <tmmintrin.h>

WEBPXI_INLINE __m128i webpxi_load32(const void *from) {
    return _mm_cvtsi32_si128((int)webpxi_load_le32(from));
}

WEBPXI_INLINE __m128i webpxi_load64(const void *from) {
    return _mm_loadl_epi64((const __m128i *)from);
}

WEBPXI_INLINE __m128i webpxi_load128(const void *from) {
    return _mm_loadu_si128((const __m128i *)from);
}

WEBPXI_INLINE void webpxi_store32(void *to, __m128i value) {
    webpxi_store_le32(to, (uint32_t)_mm_cvtsi128_si32(value));
}

WEBPXI_INLINE void webpxi_store64(void *to, __m128i value) {
    memcpy(to, &value, 8);
}

WEBPXI_INLINE void webpxi_store_halves(void *low, void *high, __m128i value) {
    memcpy(low, &value, 8);
    memcpy(high, (const uint8_t *)&value + 8, 8);
}

WEBPXI_INLINE void webpxi_store128(void *to, __m128i value) {
    _mm_storeu_si128((__m128i *)to, value);
}

WEBPXI_INLINE int webpxi_sum_bytes_sse2(__m128i bytes) {
    const __m128i halves = _mm_sad_epu8(bytes, _mm_setzero_si128());
    return _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128(halves, 8)));
}
#endif

#if WEBPXI_AVX2
#include <immintrin.h>

/* Older releases of clang-cl declare these only if the whole program is built for them. */
#if defined(__clang__) && defined(_MSC_VER)
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <bmi2intrin.h>
#include <lzcntintrin.h>
#include <popcntintrin.h>
#endif

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_load256(const void *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_store256(void *to, __m256i value) {
    _mm256_storeu_si256((__m256i *)to, value);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_join_lanes(__m128i low, __m128i high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(low), high, 1);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_load_lanes(const void *low, const void *high) {
    return webpxi_join_lanes(webpxi_load128(low), webpxi_load128(high));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_store_lanes(void *low, void *high, __m256i value) {
    webpxi_store128(low, _mm256_castsi256_si128(value));
    webpxi_store128(high, _mm256_extracti128_si256(value, 1));
}

/* A shuffle that takes the bytes at `offsets` from each pixel, where a lane holds four pixels of `step` bytes. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_pixel_shuffle_avx2(uint32_t offsets, uint32_t step) {
    const int apart = (int)(step * 0x01010101u);
    return _mm256_add_epi8(_mm256_set1_epi32((int)offsets),
                           _mm256_setr_epi32(0, apart, 2 * apart, 3 * apart, 0, apart, 2 * apart, 3 * apart));
}
#endif

#if WEBPXI_NEON
#include <arm_neon.h>
#endif

#if WEBPXI_WASM_SIMD
#include <wasm_simd128.h>
#endif

#endif

/* Blending on 256-bit vectors, step for step as on 128. */
#ifndef WEBPXI_BLEND_AVX2_H
#define WEBPXI_BLEND_AVX2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_AVX2

/* The byte at `offset` of each pixel, in both of its halves. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_spread_byte_avx2(__m256i pixels, uint32_t offset) {
    return _mm256_shuffle_epi8(pixels, webpxi_pixel_shuffle_avx2(0x80008000u + 0x10001 * offset, 4));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_mix_avx2(__m256i source, __m256i source_weight, __m256i canvas,
                                                         __m256i canvas_weight, __m256i scale) {
    const __m256i sum =
        _mm256_add_epi16(_mm256_mullo_epi16(source, source_weight), _mm256_mullo_epi16(canvas, canvas_weight));
    const __m256i high = _mm256_shuffle_epi8(scale, webpxi_pixel_shuffle_avx2(0x03020302, 4));
    const __m256i low = _mm256_shuffle_epi8(scale, webpxi_pixel_shuffle_avx2(0x01000100, 4));
    return _mm256_add_epi16(_mm256_mullo_epi16(sum, high), _mm256_mulhi_epu16(sum, low));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_blend_eight_avx2(__m256i source, __m256i canvas, int is_premultiplied) {
    const __m256i low_bytes = _mm256_set1_epi16(255);
    const __m256i canvas_odd = _mm256_srli_epi16(canvas, 8), canvas_even = _mm256_and_si256(canvas, low_bytes);
    const __m256i source_weight = webpxi_spread_byte_avx2(source, 3);
    const __m256i rest = _mm256_sub_epi16(_mm256_set1_epi16(256), source_weight);
    const __m256i faded_odd = _mm256_mullo_epi16(canvas_odd, rest);
    if (is_premultiplied) {
        const __m256i faded_even = _mm256_srli_epi16(_mm256_mullo_epi16(canvas_even, rest), 8);
        return _mm256_add_epi32(source, _mm256_or_si256(faded_even, _mm256_andnot_si256(low_bytes, faded_odd)));
    }
    const __m256i canvas_weight = webpxi_spread_byte_avx2(faded_odd, 3);
    const __m256i alpha = _mm256_srli_epi32(_mm256_add_epi16(source_weight, canvas_weight), 16);
    /* An opaque canvas stays opaque, and spares the gather. */
    __m256i scale = _mm256_set1_epi32((int)webpxi_alpha_reciprocals[255]);
    if (!_mm256_testc_si256(alpha, _mm256_set1_epi32(255)))
        scale = _mm256_i32gather_epi32((const int *)webpxi_alpha_reciprocals, alpha, 4);
    const __m256i even =
        webpxi_mix_avx2(_mm256_and_si256(source, low_bytes), source_weight, canvas_even, canvas_weight, scale);
    const __m256i odd = webpxi_mix_avx2(_mm256_srli_epi16(source, 8), source_weight, canvas_odd, canvas_weight, scale);
    return _mm256_or_si256(
        _mm256_or_si256(_mm256_srli_epi16(even, 8), _mm256_and_si256(odd, _mm256_set1_epi32(0xff00))),
        _mm256_slli_epi32(alpha, 24));
}

WEBPXI_TARGET_AVX2 static void webpxi_blend_avx2(const uint8_t *frame, uint8_t *canvas, int count,
                                                 int is_premultiplied) {
    for (; count >= 8; count -= 8, frame += 32, canvas += 32) {
        const __m256i source = webpxi_load256(frame), under = webpxi_load256(canvas);
        const __m256i alpha = _mm256_srli_epi32(source, 24);
        const __m256i is_clear = _mm256_cmpeq_epi32(alpha, _mm256_setzero_si256());
        const __m256i is_plain = _mm256_or_si256(is_clear, _mm256_cmpeq_epi32(alpha, _mm256_set1_epi32(255)));
        __m256i result = _mm256_blendv_epi8(source, under, is_clear);
        if (!_mm256_testc_si256(is_plain, alpha))
            result = _mm256_blendv_epi8(webpxi_blend_eight_avx2(source, under, is_premultiplied), result, is_plain);
        webpxi_store256(canvas, result);
    }
    _mm256_zeroupper();
    webpxi_blend_scalar(frame, canvas, count, is_premultiplied);
}

#endif
#endif

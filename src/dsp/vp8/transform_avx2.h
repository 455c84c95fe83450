/* VP8's IDCT in AVX2, a strip at a time: two blocks in each lane. */
#ifndef WEBPXI_VP8_TRANSFORM_AVX2_H
#define WEBPXI_VP8_TRANSFORM_AVX2_H

#include "../vectors.h"
#include "layout.h"

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_idct_pass_avx2(__m256i v[4]) {
    const __m256i cosine = _mm256_set1_epi16(WEBPXI_VP8_COSINE), sine = _mm256_set1_epi16(WEBPXI_VP8_SINE - 65536);
    const __m256i outer_even = _mm256_add_epi16(v[0], v[2]), inner_even = _mm256_sub_epi16(v[0], v[2]);
    const __m256i outer_odd =
        _mm256_add_epi16(_mm256_add_epi16(v[1], v[3]),
                         _mm256_add_epi16(_mm256_mulhi_epi16(v[1], cosine), _mm256_mulhi_epi16(v[3], sine)));
    const __m256i inner_odd =
        _mm256_add_epi16(_mm256_sub_epi16(v[1], v[3]),
                         _mm256_sub_epi16(_mm256_mulhi_epi16(v[1], sine), _mm256_mulhi_epi16(v[3], cosine)));
    v[0] = _mm256_add_epi16(outer_even, outer_odd);
    v[1] = _mm256_add_epi16(inner_even, inner_odd);
    v[2] = _mm256_sub_epi16(inner_even, inner_odd);
    v[3] = _mm256_sub_epi16(outer_even, outer_odd);
}

/* Transposes both blocks, leaving the first in v[0] and v[1] and the second in v[2] and v[3]. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_transpose_blocks_avx2(__m256i v[4]) {
    const __m256i first_front = _mm256_unpacklo_epi16(v[0], v[1]), first_back = _mm256_unpacklo_epi16(v[2], v[3]);
    const __m256i second_front = _mm256_unpackhi_epi16(v[0], v[1]), second_back = _mm256_unpackhi_epi16(v[2], v[3]);
    v[0] = _mm256_unpacklo_epi32(first_front, first_back);
    v[1] = _mm256_unpackhi_epi32(first_front, first_back);
    v[2] = _mm256_unpacklo_epi32(second_front, second_back);
    v[3] = _mm256_unpackhi_epi32(second_front, second_back);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_side_by_side_avx2(const __m256i blocks[4], __m256i rows[4]) {
    rows[0] = _mm256_unpacklo_epi64(blocks[0], blocks[2]);
    rows[1] = _mm256_unpackhi_epi64(blocks[0], blocks[2]);
    rows[2] = _mm256_unpacklo_epi64(blocks[1], blocks[3]);
    rows[3] = _mm256_unpackhi_epi64(blocks[1], blocks[3]);
}

/* The residuals of a strip, one block after the other in each lane. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_idct_avx2(int16_t *strip, const webpxi_vp8_dequantiser *dequantiser,
                                                           __m256i blocks[4]) {
    __m256i v[4];
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) {
        v[i] = _mm256_mullo_epi16(webpxi_load256(strip + 16 * i),
                                  _mm256_broadcastsi128_si256(webpxi_load128(dequantiser->rows[i > 0])));
        webpxi_store256(strip + 16 * i, _mm256_setzero_si256());
    }
    webpxi_vp8_idct_pass_avx2(v);
    webpxi_vp8_transpose_blocks_avx2(v);
    webpxi_vp8_side_by_side_avx2(v, blocks);
    blocks[0] = _mm256_add_epi16(blocks[0], _mm256_set1_epi16(4));
    webpxi_vp8_idct_pass_avx2(blocks);
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) blocks[i] = _mm256_srai_epi16(blocks[i], 3);
    webpxi_vp8_transpose_blocks_avx2(blocks);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_alternate_avx2(const __m256i blocks[4], __m256i rows[4]) {
    rows[0] = _mm256_unpacklo_epi16(blocks[0], blocks[2]);
    rows[1] = _mm256_unpackhi_epi16(blocks[0], blocks[2]);
    rows[2] = _mm256_unpacklo_epi16(blocks[1], blocks[3]);
    rows[3] = _mm256_unpackhi_epi16(blocks[1], blocks[3]);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_add_strips_avx2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                                                 const webpxi_vp8_dequantiser *dequantiser,
                                                                 int is_chroma) {
    for (int strip = 0; strip < (is_chroma ? 2 : 4); strip++) {
        __m256i blocks[4], rows[4];
        webpxi_vp8_idct_avx2(strips + strip * WEBPXI_VP8_STRIP, dequantiser, blocks);
        if (is_chroma) {
            webpxi_vp8_alternate_avx2(blocks, rows);
        } else {
            webpxi_vp8_side_by_side_avx2(blocks, rows);
        }
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y += 2, pixels += 2 * stride) {
            const __m256i upper = _mm256_add_epi16(_mm256_cvtepu8_epi16(webpxi_load128(pixels)), rows[y]);
            const __m256i lower = _mm256_add_epi16(_mm256_cvtepu8_epi16(webpxi_load128(pixels + stride)), rows[y + 1]);
            webpxi_store_lanes(pixels, pixels + stride,
                               _mm256_permute4x64_epi64(_mm256_packus_epi16(upper, lower), 0xd8));
        }
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_add_luma_avx2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                                        const webpxi_vp8_dequantiser *dequantiser) {
    webpxi_vp8_add_strips_avx2(pixels, stride, strips, dequantiser, 0);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_add_chroma_avx2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                                          const webpxi_vp8_dequantiser *dequantiser) {
    webpxi_vp8_add_strips_avx2(pixels, stride, strips, dequantiser, 1);
}

#endif
#endif

/* VP8's intra prediction in AVX2. Subblock modes are too random to branch on, so all are computed and one kept. */
#ifndef WEBPXI_VP8_PREDICT_AVX2_H
#define WEBPXI_VP8_PREDICT_AVX2_H

#include "predict_sse2.h"
#include "transform_avx2.h"

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 static void webpxi_vp8_predict_luma_avx2(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_sse2(block, 1, mode);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_predict_chroma_avx2(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_sse2(block, 2, mode);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m128i webpxi_vp8_predict_subblock_avx2(__m128i edge, int mode) {
    static const int32_t keeps[WEBPXI_VP8_MODE_COUNT][2] = {{-1, -1}, {-1, 0}};
    const __m128i zero = _mm_setzero_si128();
    const __m128i after = _mm_srli_si128(edge, 1);
    const __m128i direction = webpxi_load128(webpxi_vp8_directions[mode]);
    const __m128i directional =
        _mm_or_si128(_mm_shuffle_epi8(webpxi_vp8_average3_sse2(_mm_slli_si128(edge, 1), edge, after), direction),
                     _mm_shuffle_epi8(_mm_avg_epu8(edge, after), _mm_xor_si128(direction, _mm_set1_epi8(-128))));
    const __m128i true_motion = webpxi_vp8_true_motion_sse2(
        _mm_shuffle_epi8(edge, _mm_set_epi32(0x01010101, 0x02020202, 0x03030303, 0x04040404)),
        _mm_shuffle_epi8(edge, _mm_set1_epi32(0x09080706)),
        _mm_shuffle_epi8(edge, _mm_set1_epi8(WEBPXI_VP8_EDGE_CORNER)));
    const __m128i sum = _mm_sad_epu8(_mm_shuffle_epi8(edge, _mm_set_epi32(0, 0, 0x09080706, 0x04030201)), zero);
    const __m128i mean = _mm_shuffle_epi8(_mm_avg_epu16(_mm_srli_epi16(sum, 2), zero), zero);
    return _mm_blendv_epi8(_mm_blendv_epi8(directional, true_motion, _mm_set1_epi32(keeps[mode][0])), mean,
                           _mm_set1_epi32(keeps[mode][1]));
}

/* `left` has the left part of the edge in place, and `above` starts with the corner. The residual is split by sign. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m128i webpxi_vp8_reconstruct_subblock_avx2(__m128i left, __m128i above, int mode,
                                                                              __m128i raise, __m128i lower) {
    const __m128i above_order = _mm_setr_epi8(-1, -1, -1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, -1);
    const __m128i edge = _mm_or_si128(left, _mm_shuffle_epi8(above, above_order));
    return _mm_subs_epu8(_mm_adds_epu8(webpxi_vp8_predict_subblock_avx2(edge, mode), raise), lower);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m128i webpxi_vp8_right_column_avx2(__m128i subblock) {
    return _mm_shuffle_epi8(subblock, _mm_setr_epi8(15, 15, 11, 7, 3, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1));
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_reconstruct_subblocks_avx2(const webpxi_vp8_block *block,
                                                                     const uint8_t modes[16], int16_t *strips) {
    const ptrdiff_t stride = block->stride;
    const __m128i above_right = webpxi_load32(block->above + 16);
    __m128i above = webpxi_load128(block->above);
    uint8_t *pixels = block->pixels;
    uint64_t corner = block->above[-1];
    for (int y = 0; y < 4; y++, modes += 4, pixels += 4 * stride) {
        __m256i residuals[4], raise[2], lower[2];
        webpxi_vp8_idct_avx2(strips + y * WEBPXI_VP8_STRIP, residuals);
        WEBPXI_UNROLL
        for (int i = 0; i < 2; i++) {
            const __m256i zero = _mm256_setzero_si256(), top = residuals[2 * i], bottom = residuals[2 * i + 1];
            raise[i] = _mm256_packus_epi16(top, bottom);
            lower[i] = _mm256_packus_epi16(_mm256_sub_epi16(zero, top), _mm256_sub_epi16(zero, bottom));
        }
        uint64_t left = corner;
        WEBPXI_UNROLL
        for (int row = 0; row < 4; row++) left = left << 8 | (corner = pixels[row * stride - 1]);
        left = left << 8 | corner;
        const __m128i first =
            webpxi_vp8_reconstruct_subblock_avx2(webpxi_load64(&left), _mm_slli_si128(above, 1), modes[0],
                                                 _mm256_castsi256_si128(raise[0]), _mm256_castsi256_si128(lower[0]));
        const __m128i second = webpxi_vp8_reconstruct_subblock_avx2(
            webpxi_vp8_right_column_avx2(first), _mm_srli_si128(above, 3), modes[1], _mm256_castsi256_si128(raise[1]),
            _mm256_castsi256_si128(lower[1]));
        const __m128i third = webpxi_vp8_reconstruct_subblock_avx2(
            webpxi_vp8_right_column_avx2(second), _mm_srli_si128(above, 7), modes[2],
            _mm256_extracti128_si256(raise[0], 1), _mm256_extracti128_si256(lower[0], 1));
        const __m128i fourth = webpxi_vp8_reconstruct_subblock_avx2(
            webpxi_vp8_right_column_avx2(third), _mm_alignr_epi8(above_right, above, 11), modes[3],
            _mm256_extracti128_si256(raise[1], 1), _mm256_extracti128_si256(lower[1], 1));
        const __m128i top_left = _mm_unpacklo_epi32(first, second), top_right = _mm_unpacklo_epi32(third, fourth);
        const __m128i bottom_left = _mm_unpackhi_epi32(first, second), bottom_right = _mm_unpackhi_epi32(third, fourth);
        above = _mm_unpackhi_epi64(bottom_left, bottom_right);
        webpxi_store128(pixels, _mm_unpacklo_epi64(top_left, top_right));
        webpxi_store128(pixels + stride, _mm_unpackhi_epi64(top_left, top_right));
        webpxi_store128(pixels + 2 * stride, _mm_unpacklo_epi64(bottom_left, bottom_right));
        webpxi_store128(pixels + 3 * stride, above);
    }
}

#endif
#endif

/* B_PRED in SSE2, which cannot look bytes up in a vector. */
#ifndef WEBPXI_VP8_PREDICT_SSE2_H
#define WEBPXI_VP8_PREDICT_SSE2_H

#include "predict_v128.h"

#if WEBPXI_SSE2

/* `left` has the top pixel in its highest byte, as the edge has them. */
WEBPXI_INLINE __m128i webpxi_vp8_predict_subblock_sse2(uint32_t left, uint32_t corner, uint32_t above,
                                                       uint32_t above_right, int mode) {
    if (mode == WEBPXI_VP8_DC) {
        const __m128i sum = _mm_sad_epu8(_mm_set_epi32(0, 0, (int)left, (int)above), _mm_setzero_si128());
        return _mm_set1_epi8((char)((_mm_cvtsi128_si32(sum) + 4) >> 3));
    }
    if (mode == WEBPXI_VP8_TRUE_MOTION) {
        __m128i lefts = _mm_cvtsi32_si128((int)webpxi_swap32(left));
        lefts = _mm_unpacklo_epi8(lefts, lefts);
        return webpxi_vp8_true_motion_v128(_mm_unpacklo_epi16(lefts, lefts), _mm_set1_epi32((int)above),
                                           _mm_set1_epi8((char)corner));
    }
    const __m128i edge =
        _mm_set_epi32((int)(above_right >> 16 | above_right >> 24 << 16), (int)(above >> 16 | above_right << 16),
                      (int)(left >> 24 | corner << 8 | above << 16), (int)((left & 0xff) | left << 8));
    uint8_t averages[0x80 + 16];
    uint32_t rows[4] = {0, 0, 0, 0};
    webpxi_store128(averages, webpxi_vp8_average3_v128(edge));
    webpxi_store128(averages + 0x80, _mm_avg_epu8(edge, _mm_srli_si128(edge, 1)));
    WEBPXI_UNROLL
    for (int i = 0; i < 16; i++) rows[i / 4] |= (uint32_t)averages[webpxi_vp8_directions[mode][i]] << i % 4 * 8;
    return _mm_set_epi32((int)rows[3], (int)rows[2], (int)rows[1], (int)rows[0]);
}

static void webpxi_vp8_reconstruct_subblocks_sse2(const webpxi_vp8_block *block, const uint8_t modes[16],
                                                  int16_t *strips) {
    const ptrdiff_t stride = block->stride;
    __m128i residuals[32];
    for (int y = 0; y < 4; y++) webpxi_vp8_idct_v128(strips + y * WEBPXI_VP8_STRIP, residuals + 8 * y);
    for (int i = 0; i < 16; i++) {
        uint8_t *pixels = block->pixels + 4 * (i / 4 * stride + i % 4);
        const uint8_t *above = i < 4 ? block->above + 4 * i : pixels - stride;
        const uint32_t above_right = webpxi_load_le32(i % 4 == 3 ? block->above + 16 : above + 4);
        uint32_t left = 0;
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++) left = left << 8 | pixels[y * stride - 1];
        __m128i result =
            webpxi_vp8_predict_subblock_sse2(left, above[-1], webpxi_load_le32(above), above_right, modes[i]);
        result = webpxi_vp8_add_residuals_v128(result, residuals[2 * i], residuals[2 * i + 1]);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++, result = _mm_srli_si128(result, 4)) webpxi_store32(pixels + y * stride, result);
    }
}

#endif
#endif

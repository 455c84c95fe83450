/* VP8's intra prediction in AVX2. */
#ifndef WEBPXI_VP8_PREDICT_AVX2_H
#define WEBPXI_VP8_PREDICT_AVX2_H

#include "predict_v128.h"
#include "transform_avx2.h"

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 static void webpxi_vp8_predict_luma_avx2(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_v128(block, 1, mode);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_predict_chroma_avx2(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_v128(block, 2, mode);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_reconstruct_subblocks_avx2(const webpxi_vp8_block *block,
                                                                     const uint8_t modes[16], int16_t *strips,
                                                                     const webpxi_vp8_dequantiser *dequantiser) {
    const ptrdiff_t stride = block->stride;
    const __m128i above_right = webpxi_load32(block->above + 16);
    __m128i above = webpxi_load128(block->above);
    uint8_t *pixels = block->pixels;
    uint64_t corner = block->above[-1];
    for (int y = 0; y < 4; y++, modes += 4, pixels += 4 * stride) {
        __m256i residuals[4];
        __m128i raise[4], lower[4];
        webpxi_vp8_idct_avx2(strips + y * WEBPXI_VP8_STRIP, dequantiser, residuals);
        WEBPXI_UNROLL
        for (int x = 0; x < 2; x++) {
            const __m256i zero = _mm256_setzero_si256(), top = residuals[2 * x], bottom = residuals[2 * x + 1];
            webpxi_store_lanes(raise + x, raise + x + 2, _mm256_packus_epi16(top, bottom));
            webpxi_store_lanes(lower + x, lower + x + 2,
                               _mm256_packus_epi16(_mm256_sub_epi16(zero, top), _mm256_sub_epi16(zero, bottom)));
        }
        webpxi_vp8_reconstruct_strip_v128(pixels, stride, modes, raise, lower, above_right, &above, &corner);
    }
}

#endif
#endif

/* VP8's intra prediction in SSE2. */
#ifndef WEBPXI_VP8_PREDICT_SSE2_H
#define WEBPXI_VP8_PREDICT_SSE2_H

#include "predict_scalar.h"
#include "transform_sse2.h"

#if WEBPXI_SSE2

/* One luma pixel or one chroma pair, across a row. */
WEBPXI_INLINE __m128i webpxi_vp8_repeat_sse2(const uint8_t *pixel, int step) {
    int16_t pair;
    if (step == 1) return _mm_set1_epi8((char)*pixel);
    memcpy(&pair, pixel, sizeof pair);
    return _mm_set1_epi16(pair);
}

WEBPXI_INLINE int webpxi_vp8_mean_sse2(const webpxi_vp8_block *block, int step, int plane, __m128i above) {
    return webpxi_vp8_edge_mean(block, step, webpxi_sum_bytes_sse2(above),
                                webpxi_vp8_sum_line(block->pixels - step + plane, block->stride, 16 / step));
}

/* left + above - corner, clamped: at most one of the two differences is not zero. */
WEBPXI_INLINE __m128i webpxi_vp8_true_motion_sse2(__m128i left, __m128i above, __m128i corner) {
    return _mm_subs_epu8(_mm_adds_epu8(left, _mm_subs_epu8(above, corner)), _mm_subs_epu8(corner, above));
}

WEBPXI_INLINE void webpxi_vp8_predict_whole_sse2(const webpxi_vp8_block *block, int step, int mode) {
    const int lines = 16 / step;
    const ptrdiff_t stride = block->stride;
    uint8_t *row = block->pixels;
    __m128i above = webpxi_load128(block->above);
    if (mode == WEBPXI_VP8_TRUE_MOTION || mode == WEBPXI_VP8_HORIZONTAL) {
        const __m128i corner =
            mode == WEBPXI_VP8_HORIZONTAL ? above : webpxi_vp8_repeat_sse2(block->above - step, step);
        WEBPXI_UNROLL
        for (int y = 0; y < lines; y++, row += stride)
            webpxi_store128(row, webpxi_vp8_true_motion_sse2(webpxi_vp8_repeat_sse2(row - step, step), above, corner));
        return;
    }
    if (mode == WEBPXI_VP8_DC && step == 1) above = _mm_set1_epi8((char)webpxi_vp8_mean_sse2(block, 1, 0, above));
    if (mode == WEBPXI_VP8_DC && step == 2) {
        const int u = webpxi_vp8_mean_sse2(block, 2, 0, _mm_slli_epi16(above, 8));
        const int v = webpxi_vp8_mean_sse2(block, 2, 1, _mm_srli_epi16(above, 8));
        above = _mm_set1_epi16((short)(u | v << 8));
    }
    WEBPXI_UNROLL
    for (int y = 0; y < lines; y++, row += stride) webpxi_store128(row, above);
}

static void webpxi_vp8_predict_luma_sse2(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_sse2(block, 1, mode);
}

static void webpxi_vp8_predict_chroma_sse2(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_sse2(block, 2, mode);
}

/* (before + 2 * middle + after + 2) >> 2, from an average that rounds down and one that rounds up. */
WEBPXI_INLINE __m128i webpxi_vp8_average3_sse2(__m128i before, __m128i middle, __m128i after) {
    const __m128i odd = _mm_and_si128(_mm_xor_si128(before, after), _mm_set1_epi8(1));
    return _mm_avg_epu8(_mm_sub_epi8(_mm_avg_epu8(before, after), odd), middle);
}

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
        return webpxi_vp8_true_motion_sse2(_mm_unpacklo_epi16(lefts, lefts), _mm_set1_epi32((int)above),
                                           _mm_set1_epi8((char)corner));
    }
    const __m128i edge =
        _mm_set_epi32((int)(above_right >> 16 | above_right >> 24 << 16), (int)(above >> 16 | above_right << 16),
                      (int)(left >> 24 | corner << 8 | above << 16), (int)((left & 0xff) | left << 8));
    const __m128i after = _mm_srli_si128(edge, 1);
    uint8_t averages[0x80 + 16];
    uint32_t rows[4] = {0, 0, 0, 0};
    webpxi_store128(averages, webpxi_vp8_average3_sse2(_mm_slli_si128(edge, 1), edge, after));
    webpxi_store128(averages + 0x80, _mm_avg_epu8(edge, after));
    WEBPXI_UNROLL
    for (int i = 0; i < 16; i++) rows[i / 4] |= (uint32_t)averages[webpxi_vp8_directions[mode][i]] << i % 4 * 8;
    return _mm_set_epi32((int)rows[3], (int)rows[2], (int)rows[1], (int)rows[0]);
}

static void webpxi_vp8_reconstruct_subblocks_sse2(const webpxi_vp8_block *block, const uint8_t modes[16],
                                                  int16_t *strips) {
    const ptrdiff_t stride = block->stride;
    const __m128i zero = _mm_setzero_si128();
    __m128i residuals[32];
    for (int half = 0; half < 8; half++)
        webpxi_vp8_idct_sse2(strips + half / 2 * WEBPXI_VP8_STRIP + half % 2 * 8, residuals + 4 * half);
    for (int i = 0; i < 16; i++) {
        uint8_t *pixels = block->pixels + 4 * (i / 4 * stride + i % 4);
        const uint8_t *above = i < 4 ? block->above + 4 * i : pixels - stride;
        const uint32_t above_right = webpxi_load_le32(i % 4 == 3 ? block->above + 16 : above + 4);
        uint32_t left = 0;
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++) left = left << 8 | pixels[y * stride - 1];
        __m128i result =
            webpxi_vp8_predict_subblock_sse2(left, above[-1], webpxi_load_le32(above), above_right, modes[i]);
        result = _mm_packus_epi16(_mm_add_epi16(_mm_unpacklo_epi8(result, zero), residuals[2 * i]),
                                  _mm_add_epi16(_mm_unpackhi_epi8(result, zero), residuals[2 * i + 1]));
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++, result = _mm_srli_si128(result, 4)) webpxi_store32(pixels + y * stride, result);
    }
}

#endif
#endif

/* VP8's IDCT in SSE2, two blocks at a time. */
#ifndef WEBPXI_VP8_TRANSFORM_SSE2_H
#define WEBPXI_VP8_TRANSFORM_SSE2_H

#include "../vectors.h"
#include "layout.h"

#if WEBPXI_SSE2

WEBPXI_INLINE void webpxi_vp8_idct_pass_sse2(__m128i v[4]) {
    const __m128i cosine = _mm_set1_epi16(WEBPXI_VP8_COSINE), sine = _mm_set1_epi16(WEBPXI_VP8_SINE - 65536);
    const __m128i outer_even = _mm_add_epi16(v[0], v[2]), inner_even = _mm_sub_epi16(v[0], v[2]);
    const __m128i outer_odd = _mm_add_epi16(_mm_add_epi16(v[1], v[3]),
                                            _mm_add_epi16(_mm_mulhi_epi16(v[1], cosine), _mm_mulhi_epi16(v[3], sine)));
    const __m128i inner_odd = _mm_add_epi16(_mm_sub_epi16(v[1], v[3]),
                                            _mm_sub_epi16(_mm_mulhi_epi16(v[1], sine), _mm_mulhi_epi16(v[3], cosine)));
    v[0] = _mm_add_epi16(outer_even, outer_odd);
    v[1] = _mm_add_epi16(inner_even, inner_odd);
    v[2] = _mm_sub_epi16(inner_even, inner_odd);
    v[3] = _mm_sub_epi16(outer_even, outer_odd);
}

/* Transposes both blocks, leaving the first in v[0] and v[1] and the second in v[2] and v[3]. */
WEBPXI_INLINE void webpxi_vp8_transpose_blocks_sse2(__m128i v[4]) {
    const __m128i first_front = _mm_unpacklo_epi16(v[0], v[1]), first_back = _mm_unpacklo_epi16(v[2], v[3]);
    const __m128i second_front = _mm_unpackhi_epi16(v[0], v[1]), second_back = _mm_unpackhi_epi16(v[2], v[3]);
    v[0] = _mm_unpacklo_epi32(first_front, first_back);
    v[1] = _mm_unpackhi_epi32(first_front, first_back);
    v[2] = _mm_unpacklo_epi32(second_front, second_back);
    v[3] = _mm_unpackhi_epi32(second_front, second_back);
}

WEBPXI_INLINE void webpxi_vp8_side_by_side_sse2(const __m128i blocks[4], __m128i rows[4]) {
    rows[0] = _mm_unpacklo_epi64(blocks[0], blocks[2]);
    rows[1] = _mm_unpackhi_epi64(blocks[0], blocks[2]);
    rows[2] = _mm_unpacklo_epi64(blocks[1], blocks[3]);
    rows[3] = _mm_unpackhi_epi64(blocks[1], blocks[3]);
}

/* The residuals of half a strip, one block after the other. */
WEBPXI_INLINE void webpxi_vp8_idct_sse2(int16_t *half_strip, __m128i blocks[4]) {
    __m128i v[4];
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) {
        v[i] = webpxi_load128(half_strip + 16 * i);
        webpxi_store128(half_strip + 16 * i, _mm_setzero_si128());
    }
    webpxi_vp8_idct_pass_sse2(v);
    webpxi_vp8_transpose_blocks_sse2(v);
    webpxi_vp8_side_by_side_sse2(v, blocks);
    blocks[0] = _mm_add_epi16(blocks[0], _mm_set1_epi16(4));
    webpxi_vp8_idct_pass_sse2(blocks);
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) blocks[i] = _mm_srai_epi16(blocks[i], 3);
    webpxi_vp8_transpose_blocks_sse2(blocks);
}

WEBPXI_INLINE void webpxi_vp8_alternate_sse2(const __m128i blocks[4], __m128i rows[4]) {
    rows[0] = _mm_unpacklo_epi16(blocks[0], blocks[2]);
    rows[1] = _mm_unpackhi_epi16(blocks[0], blocks[2]);
    rows[2] = _mm_unpacklo_epi16(blocks[1], blocks[3]);
    rows[3] = _mm_unpackhi_epi16(blocks[1], blocks[3]);
}

WEBPXI_INLINE void webpxi_vp8_add_strips_sse2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips, int is_chroma) {
    for (int half = 0; half < (is_chroma ? 4 : 8); half++) {
        uint8_t *to = pixels + half / 2 * 4 * stride + half % 2 * 8;
        __m128i blocks[4], rows[4];
        webpxi_vp8_idct_sse2(strips + half / 2 * WEBPXI_VP8_STRIP + half % 2 * 8, blocks);
        if (is_chroma) {
            webpxi_vp8_alternate_sse2(blocks, rows);
        } else {
            webpxi_vp8_side_by_side_sse2(blocks, rows);
        }
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++, to += stride) {
            const __m128i sum = _mm_add_epi16(_mm_unpacklo_epi8(webpxi_load64(to), _mm_setzero_si128()), rows[y]);
            webpxi_store64(to, _mm_packus_epi16(sum, sum));
        }
    }
}

static void webpxi_vp8_add_luma_sse2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    webpxi_vp8_add_strips_sse2(pixels, stride, strips, 0);
}

static void webpxi_vp8_add_chroma_sse2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    webpxi_vp8_add_strips_sse2(pixels, stride, strips, 1);
}

#endif
#endif

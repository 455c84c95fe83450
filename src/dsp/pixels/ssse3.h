/* YUV to RGB in SSSE3, which can pair each chroma sample with its neighbour and weigh both in one step. */
#ifndef WEBPXI_PIXELS_SSSE3_H
#define WEBPXI_PIXELS_SSSE3_H

#include "v128.h"

#if WEBPXI_SSE2

/* Bytes ahead. A large picture's lines come from memory, and without this the stores wait for them a third of the time.
 */
enum { WEBPXI_OUTPUT_PREFETCH = 2048 };

/* For eight pixels, the places of each one's own U and its neighbour: smooth, and plain. They start one pair early. */
static const uint8_t webpxi_u_taps[2][16] = {{2, 0, 2, 4, 4, 2, 4, 6, 6, 4, 6, 8, 8, 6, 8, 10},
                                             {2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8}};

/* As webpxi_upsample_avx2. */
WEBPXI_TARGET_LOOKUP WEBPXI_INLINE __m128i webpxi_upsample_ssse3(__m128i own, __m128i other, __m128i taps) {
    const __m128i most = _mm_maddubs_epi16(_mm_shuffle_epi8(own, taps), _mm_set1_epi16(72 | 24 << 8));
    const __m128i rest = _mm_maddubs_epi16(_mm_shuffle_epi8(other, taps), _mm_set1_epi16(24 | 8 << 8));
    return _mm_and_si128(_mm_add_epi16(_mm_add_epi16(most, rest), _mm_set1_epi16(64)), _mm_set1_epi16(0x7f80));
}

#define webpxi_scale_sse2(values, factor) _mm_mulhi_epu16(values, webpxi_v128_of_16(factor))

/* Eight pixels, with luma in the high bytes. */
WEBPXI_TARGET_LOOKUP WEBPXI_INLINE void webpxi_yuv_to_rgb_ssse3(__m128i luma, const uint8_t *own_chroma,
                                                                const uint8_t *other_chroma, __m128i taps,
                                                                __m128i rgb[3]) {
    const __m128i own = webpxi_load128(own_chroma), other = webpxi_load128(other_chroma);
    const __m128i u = webpxi_upsample_ssse3(own, other, taps),
                  v = webpxi_upsample_ssse3(own, other, _mm_or_si128(taps, _mm_set1_epi8(1)));
    const __m128i less_green =
        _mm_add_epi16(webpxi_scale_sse2(u, 2 * WEBPXI_U_TO_G), webpxi_scale_sse2(v, 2 * WEBPXI_V_TO_G));
    const __m128i blue = _mm_add_epi16(u, webpxi_scale_sse2(u, 2 * WEBPXI_U_TO_B - 65536));
    webpxi_join_terms_v128(webpxi_scale_sse2(luma, WEBPXI_Y_GAIN), webpxi_scale_sse2(v, 2 * WEBPXI_V_TO_R), less_green,
                           blue, rgb);
}

WEBPXI_INLINE void webpxi_store_quads_sse2(uint8_t *to, __m128i front, __m128i back) {
    webpxi_store128(to, _mm_unpacklo_epi16(front, back));
    webpxi_store128(to + 16, _mm_unpackhi_epi16(front, back));
}

WEBPXI_TARGET_LOOKUP static void webpxi_yuv_to_quads_ssse3(const webpxi_yuv_row *source, uint8_t *to, int count,
                                                           int red_first) {
    const webpxi_yuv_row row = *source;
    const uint8_t *own = row.own_chroma - 2, *other = row.other_chroma ? row.other_chroma - 2 : own;
    const __m128i taps = webpxi_load128(webpxi_u_taps[!row.other_chroma]), zero = _mm_setzero_si128();
    for (ptrdiff_t x = 0; x < count; x += 16, to += 64) {
        const __m128i luma = webpxi_load128(row.luma + x);
        __m128i low[3], high[3];
        _mm_prefetch((const char *)((uintptr_t)to + WEBPXI_OUTPUT_PREFETCH), _MM_HINT_T0);
        webpxi_yuv_to_rgb_ssse3(_mm_unpacklo_epi8(zero, luma), own + x, other + x, taps, low);
        webpxi_yuv_to_rgb_ssse3(_mm_unpackhi_epi8(zero, luma), own + x + 8, other + x + 8, taps, high);
        const __m128i r = _mm_packus_epi16(low[0], high[0]), g = _mm_packus_epi16(low[1], high[1]),
                      b = _mm_packus_epi16(low[2], high[2]);
        const __m128i a = row.alpha ? webpxi_load128(row.alpha + x) : _mm_set1_epi8(-1);
        const __m128i first = red_first ? r : b, third = red_first ? b : r;
        webpxi_store_quads_sse2(to, _mm_unpacklo_epi8(first, g), _mm_unpacklo_epi8(third, a));
        webpxi_store_quads_sse2(to + 32, _mm_unpackhi_epi8(first, g), _mm_unpackhi_epi8(third, a));
    }
}

#endif
#endif

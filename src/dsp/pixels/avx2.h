/* Rows of pixels from one format to another, in AVX2. */
#ifndef WEBPXI_PIXELS_AVX2_H
#define WEBPXI_PIXELS_AVX2_H

#include "ssse3.h"

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_scale_avx2(__m256i values, int factor) {
    return _mm256_mulhi_epu16(values, _mm256_set1_epi16((short)factor));
}

/* `taps` pairs each pixel's own sample with its horizontal neighbour. The weights are 9, 3, 3 and 1 times 8, so a mask
   does the rounding and leaves the result times 128, ready for a high multiply. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_upsample_avx2(__m256i own, __m256i other, __m256i taps) {
    const __m256i most = _mm256_maddubs_epi16(_mm256_shuffle_epi8(own, taps), _mm256_set1_epi16(72 | 24 << 8));
    const __m256i rest = _mm256_maddubs_epi16(_mm256_shuffle_epi8(other, taps), _mm256_set1_epi16(24 | 8 << 8));
    const __m256i sum = _mm256_add_epi16(_mm256_add_epi16(most, rest), _mm256_set1_epi16(64));
    return _mm256_and_si256(sum, _mm256_set1_epi16(0x7f80));
}

/* Eight pixels a lane, with luma in the high bytes and chroma starting one pair early. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_yuv_to_rgb_avx2(__m256i luma, const uint8_t *own_chroma,
                                                             const uint8_t *other_chroma, __m256i taps,
                                                             __m256i rgb[3]) {
    const __m256i own = webpxi_load256(own_chroma), other = webpxi_load256(other_chroma);
    const __m256i u = webpxi_upsample_avx2(own, other, taps);
    const __m256i v = webpxi_upsample_avx2(own, other, _mm256_or_si256(taps, _mm256_set1_epi8(1)));
    const __m256i y = webpxi_scale_avx2(luma, WEBPXI_Y_GAIN);
    const __m256i less_green =
        _mm256_add_epi16(webpxi_scale_avx2(u, 2 * WEBPXI_U_TO_G), webpxi_scale_avx2(v, 2 * WEBPXI_V_TO_G));
    const __m256i r = _mm256_add_epi16(y, webpxi_scale_avx2(v, 2 * WEBPXI_V_TO_R));
    const __m256i g = _mm256_add_epi16(y, _mm256_set1_epi16(WEBPXI_G_BIAS));
    const __m256i b = _mm256_add_epi16(_mm256_add_epi16(y, u), webpxi_scale_avx2(u, 2 * WEBPXI_U_TO_B - 65536));
    rgb[0] = _mm256_srli_epi16(_mm256_subs_epu16(r, _mm256_set1_epi16(WEBPXI_R_BIAS)), 6);
    rgb[1] = _mm256_srli_epi16(_mm256_subs_epu16(g, less_green), 6);
    rgb[2] = _mm256_srli_epi16(_mm256_subs_epu16(b, _mm256_set1_epi16(WEBPXI_B_BIAS)), 6);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_store_quads_avx2(uint8_t *to, __m256i front, __m256i back) {
    const __m256i low = _mm256_unpacklo_epi16(front, back), high = _mm256_unpackhi_epi16(front, back);
    webpxi_store256(to, _mm256_inserti128_si256(low, _mm256_castsi256_si128(high), 1));
    webpxi_store256(to + 64, _mm256_permute2x128_si256(low, high, 0x31));
}

WEBPXI_TARGET_AVX2 static void webpxi_yuv_to_quads_avx2(const webpxi_yuv_row *source, uint8_t *to, int count,
                                                        int red_first) {
    const webpxi_yuv_row row = *source;
    const uint8_t *own = row.own_chroma - 2, *other = row.other_chroma ? row.other_chroma - 2 : own;
    const __m256i taps = _mm256_broadcastsi128_si256(webpxi_load128(webpxi_u_taps[!row.other_chroma]));
    const __m256i zero = _mm256_setzero_si256();
    for (int x = 0; x < count; x += 32, to += 128) {
        const __m256i luma = webpxi_load256(row.luma + x);
        __m256i low[3], high[3];
        _mm_prefetch((const char *)((uintptr_t)to + WEBPXI_OUTPUT_PREFETCH), _MM_HINT_T0);
        _mm_prefetch((const char *)((uintptr_t)to + WEBPXI_OUTPUT_PREFETCH + 64), _MM_HINT_T0);
        webpxi_yuv_to_rgb_avx2(_mm256_unpacklo_epi8(zero, luma), own + x, other + x, taps, low);
        webpxi_yuv_to_rgb_avx2(_mm256_unpackhi_epi8(zero, luma), own + x + 8, other + x + 8, taps, high);
        const __m256i r = _mm256_packus_epi16(low[0], high[0]);
        const __m256i g = _mm256_packus_epi16(low[1], high[1]);
        const __m256i b = _mm256_packus_epi16(low[2], high[2]);
        const __m256i a = row.alpha ? webpxi_load256(row.alpha + x) : _mm256_set1_epi8(-1);
        const __m256i first = red_first ? r : b, third = red_first ? b : r;
        webpxi_store_quads_avx2(to, _mm256_unpacklo_epi8(first, g), _mm256_unpacklo_epi8(third, a));
        webpxi_store_quads_avx2(to + 32, _mm256_unpackhi_epi8(first, g), _mm256_unpackhi_epi8(third, a));
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_argb_to_quads_avx2(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                                         uint32_t forced_bits) {
    static const uint8_t orders[2][16] = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
                                          {2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15}};
    const __m256i order = _mm256_broadcastsi128_si256(webpxi_load128(orders[red_first]));
    const __m256i forced = _mm256_set1_epi32((int)forced_bits);
    int x = 0;
    for (; x + 8 <= count; x += 8)
        webpxi_store256(to + 4 * x, _mm256_shuffle_epi8(_mm256_or_si256(webpxi_load256(argb + x), forced), order));
    _mm256_zeroupper();
    webpxi_argb_to_quads_scalar(argb + x, to + 4 * x, count - x, red_first, forced_bits);
}

WEBPXI_TARGET_AVX2 static void webpxi_argb_to_triples_avx2(const uint32_t *argb, uint8_t *to, int count,
                                                           int red_first) {
    static const uint8_t orders[2][16] = {{0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14},
                                          {2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12}};
    const __m256i order = _mm256_broadcastsi128_si256(webpxi_load128(orders[red_first]));
    int x = 0;
    /* Each store runs four bytes into the pixels that follow. */
    for (; x + 10 <= count; x += 8)
        webpxi_store_lanes(to + 3 * x, to + 3 * x + 12, _mm256_shuffle_epi8(webpxi_load256(argb + x), order));
    _mm256_zeroupper();
    webpxi_argb_to_triples_scalar(argb + x, to + 3 * x, count - x, red_first);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_times_alpha_avx2(__m256i channels, __m256i alpha) {
    return _mm256_srli_epi16(webpxi_scale_avx2(_mm256_mullo_epi16(channels, alpha), WEBPXI_RECIPROCAL_255), 7);
}

WEBPXI_TARGET_AVX2 static void webpxi_premultiply_avx2(uint8_t *quads, int count) {
    int x = 0;
    for (; x + 8 <= count; x += 8) {
        const __m256i pixels = webpxi_load256(quads + 4 * x);
        const __m256i green_alpha = _mm256_srli_epi16(pixels, 8);
        const __m256i alpha = _mm256_shufflehi_epi16(_mm256_shufflelo_epi16(green_alpha, 0xf5), 0xf5);
        const __m256i even = webpxi_times_alpha_avx2(_mm256_and_si256(pixels, _mm256_set1_epi16(0xff)), alpha);
        const __m256i odd = webpxi_times_alpha_avx2(_mm256_or_si256(green_alpha, _mm256_set1_epi32(0xff0000)), alpha);
        webpxi_store256(quads + 4 * x, _mm256_or_si256(even, _mm256_slli_epi16(odd, 8)));
    }
    _mm256_zeroupper();
    webpxi_premultiply_scalar(quads + 4 * x, count - x);
}

#endif
#endif

/* Rows of pixels from one format to another, in SSE2. */
#ifndef WEBPXI_PIXELS_SSE2_H
#define WEBPXI_PIXELS_SSE2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_SSE2

/* 3 * own + other, for the four U, V pairs at `at`. */
WEBPXI_INLINE __m128i webpxi_chroma_column_sse2(const webpxi_yuv_row *row, int at) {
    const __m128i own = _mm_unpacklo_epi8(webpxi_load64(row->own_chroma + at), _mm_setzero_si128());
    const __m128i other = _mm_unpacklo_epi8(webpxi_load64(row->other_chroma + at), _mm_setzero_si128());
    return _mm_add_epi16(_mm_add_epi16(own, own), _mm_add_epi16(own, other));
}

/* The chroma of eight pixels, in the high bytes of 16-bit lanes. */
WEBPXI_INLINE void webpxi_upsample_sse2(const webpxi_yuv_row *row, int x, __m128i *u, __m128i *v) {
    __m128i even, odd;
    if (row->other_chroma) {
        const __m128i middle = webpxi_chroma_column_sse2(row, x);
        const __m128i base = _mm_add_epi16(_mm_add_epi16(middle, middle), _mm_add_epi16(middle, _mm_set1_epi16(8)));
        even = _mm_srli_epi16(_mm_add_epi16(base, webpxi_chroma_column_sse2(row, x - 2)), 4);
        odd = _mm_srli_epi16(_mm_add_epi16(base, webpxi_chroma_column_sse2(row, x + 2)), 4);
    } else {
        even = odd = _mm_unpacklo_epi8(webpxi_load64(row->own_chroma + x), _mm_setzero_si128());
    }
    const __m128i first = _mm_set1_epi32(0xffff);
    *u = _mm_slli_epi16(_mm_or_si128(_mm_and_si128(even, first), _mm_slli_epi32(odd, 16)), 8);
    *v = _mm_slli_epi16(_mm_or_si128(_mm_srli_epi32(even, 16), _mm_andnot_si128(first, odd)), 8);
}

WEBPXI_INLINE __m128i webpxi_scale_sse2(__m128i high_bytes, int factor) {
    return _mm_mulhi_epu16(high_bytes, _mm_set1_epi16((short)factor));
}

static void webpxi_yuv_to_quads_sse2(const webpxi_yuv_row *source, uint8_t *to, int count, int red_first) {
    const webpxi_yuv_row row = *source;
    const __m128i zero = _mm_setzero_si128();
    for (int x = 0; x < count; x += 8, to += 32) {
        __m128i u, v;
        webpxi_upsample_sse2(&row, x, &u, &v);
        const __m128i y = webpxi_scale_sse2(_mm_unpacklo_epi8(zero, webpxi_load64(row.luma + x)), WEBPXI_Y_GAIN);
        const __m128i less_green =
            _mm_add_epi16(webpxi_scale_sse2(u, WEBPXI_U_TO_G), webpxi_scale_sse2(v, WEBPXI_V_TO_G));
        __m128i r = _mm_add_epi16(y, webpxi_scale_sse2(v, WEBPXI_V_TO_R));
        __m128i g = _mm_add_epi16(y, _mm_set1_epi16(WEBPXI_G_BIAS));
        __m128i b = _mm_add_epi16(y, webpxi_scale_sse2(u, WEBPXI_U_TO_B));
        r = _mm_srli_epi16(_mm_subs_epu16(r, _mm_set1_epi16(WEBPXI_R_BIAS)), 6);
        g = _mm_srli_epi16(_mm_subs_epu16(g, less_green), 6);
        b = _mm_srli_epi16(_mm_subs_epu16(b, _mm_set1_epi16(WEBPXI_B_BIAS)), 6);
        const __m128i a = row.alpha ? _mm_unpacklo_epi8(webpxi_load64(row.alpha + x), zero) : _mm_set1_epi16(255);
        const __m128i first_third = red_first ? _mm_packus_epi16(r, b) : _mm_packus_epi16(b, r);
        const __m128i second_fourth = _mm_packus_epi16(g, a);
        const __m128i front = _mm_unpacklo_epi8(first_third, second_fourth);
        const __m128i back = _mm_unpackhi_epi8(first_third, second_fourth);
        webpxi_store128(to, _mm_unpacklo_epi16(front, back));
        webpxi_store128(to + 16, _mm_unpackhi_epi16(front, back));
    }
}

static void webpxi_argb_to_quads_sse2(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                      uint32_t forced_bits) {
    const __m128i red_blue = _mm_set1_epi16(0xff);
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        __m128i pixels = _mm_or_si128(webpxi_load128(argb + x), _mm_set1_epi32((int)forced_bits));
        if (red_first) {
            const __m128i swapped = _mm_shufflehi_epi16(_mm_shufflelo_epi16(pixels, 0xb1), 0xb1);
            pixels = _mm_or_si128(_mm_and_si128(red_blue, swapped), _mm_andnot_si128(red_blue, pixels));
        }
        webpxi_store128(to + 4 * x, pixels);
    }
    webpxi_argb_to_quads_scalar(argb + x, to + 4 * x, count - x, red_first, forced_bits);
}

WEBPXI_INLINE __m128i webpxi_times_alpha_sse2(__m128i channels, __m128i alpha) {
    return _mm_srli_epi16(webpxi_scale_sse2(_mm_mullo_epi16(channels, alpha), WEBPXI_RECIPROCAL_255), 7);
}

static void webpxi_premultiply_sse2(uint8_t *quads, int count) {
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const __m128i pixels = webpxi_load128(quads + 4 * x);
        const __m128i green_alpha = _mm_srli_epi16(pixels, 8);
        const __m128i alpha = _mm_shufflehi_epi16(_mm_shufflelo_epi16(green_alpha, 0xf5), 0xf5);
        const __m128i even = webpxi_times_alpha_sse2(_mm_and_si128(pixels, _mm_set1_epi16(0xff)), alpha);
        const __m128i odd = webpxi_times_alpha_sse2(_mm_or_si128(green_alpha, _mm_set1_epi32(0xff0000)), alpha);
        webpxi_store128(quads + 4 * x, _mm_or_si128(even, _mm_slli_epi16(odd, 8)));
    }
    webpxi_premultiply_scalar(quads + 4 * x, count - x);
}

static void webpxi_split_chroma_sse2(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count) {
    const __m128i low_bytes = _mm_set1_epi16(0xff);
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        const __m128i left = webpxi_load128(pairs + 2 * x), right = webpxi_load128(pairs + 2 * x + 16);
        webpxi_store128(u + x, _mm_packus_epi16(_mm_and_si128(left, low_bytes), _mm_and_si128(right, low_bytes)));
        webpxi_store128(v + x, _mm_packus_epi16(_mm_srli_epi16(left, 8), _mm_srli_epi16(right, 8)));
    }
    webpxi_split_chroma_scalar(pairs + 2 * x, u + x, v + x, count - x);
}

#endif
#endif

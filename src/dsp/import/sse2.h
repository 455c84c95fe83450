/* A row of the caller's pixels to ARGB, with SSE2. */
#ifndef WEBPXI_IMPORT_SSE2_H
#define WEBPXI_IMPORT_SSE2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_SSE2

/* Four pixels, each at the bottom of a 32-bit lane. Up to 16 bytes are read. */
WEBPXI_INLINE __m128i webpxi_spread_pixels_sse2(const uint8_t *from, int step) {
    const __m128i bytes = webpxi_load128(from);
    if (step == 4) return bytes;
    if (step == 3)
        return _mm_unpacklo_epi64(_mm_unpacklo_epi32(bytes, _mm_srli_si128(bytes, 3)),
                                  _mm_unpacklo_epi32(_mm_srli_si128(bytes, 6), _mm_srli_si128(bytes, 9)));
    const __m128i pairs = step == 2 ? bytes : _mm_unpacklo_epi8(bytes, bytes);
    return _mm_unpacklo_epi16(pairs, pairs);
}

WEBPXI_INLINE __m128i webpxi_byte_at_sse2(__m128i lanes, __m128i shift) {
    return _mm_and_si128(_mm_srl_epi32(lanes, shift), _mm_set1_epi32(255));
}

static int webpxi_import_bytes_sse2(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                                    uint32_t green_mask) {
    const int step = format->bytes;
    const __m128i implied = _mm_set1_epi32((int)webpxi_implied_alpha(format)), mask = _mm_set1_epi32((int)green_mask);
    __m128i shifts[WEBPXI_CHANNELS], common = _mm_set1_epi32(-1);
    int i = 0;
    WEBPXI_UNROLL
    for (int c = 0; c < WEBPXI_CHANNELS; c++) shifts[c] = _mm_cvtsi32_si128(8 * format->places[c]);
    for (; (count - i) * step >= 16; i += 4, from += 4 * step) {
        const __m128i lanes = webpxi_spread_pixels_sse2(from, step);
        const __m128i green = webpxi_byte_at_sse2(lanes, shifts[WEBPXI_GREEN]);
        const __m128i alpha = _mm_or_si128(_mm_slli_epi32(_mm_srl_epi32(lanes, shifts[WEBPXI_ALPHA]), 24), implied);
        const __m128i red_and_blue = _mm_or_si128(_mm_slli_epi32(webpxi_byte_at_sse2(lanes, shifts[WEBPXI_RED]), 16),
                                                  webpxi_byte_at_sse2(lanes, shifts[WEBPXI_BLUE]));
        const __m128i rest = _mm_sub_epi8(red_and_blue, _mm_and_si128(webpxi_repeat_low_halves_sse2(green), mask));
        webpxi_store128(to + i, _mm_or_si128(_mm_or_si128(alpha, _mm_slli_epi32(green, 8)), rest));
        common = _mm_and_si128(common, alpha);
    }
    const int is_opaque = (_mm_movemask_epi8(_mm_cmpeq_epi8(common, _mm_set1_epi8(-1))) & 0x8888) == 0x8888;
    return webpxi_import_bytes_scalar(from, format, to + i, count - i, green_mask) & is_opaque;
}

static int webpxi_import_words_sse2(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                                    uint32_t green_mask) {
    const webpxi_format layout = *format;
    const __m128i implied = _mm_set1_epi16(layout.bits[WEBPXI_ALPHA] ? 0 : 255), bytes = _mm_set1_epi16(255);
    const __m128i mask = _mm_set1_epi32((int)green_mask);
    __m128i common = bytes;
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        const __m128i words = webpxi_load128(from + 2 * i);
        __m128i wide[WEBPXI_CHANNELS];
        WEBPXI_UNROLL
        for (int c = 0; c < WEBPXI_CHANNELS; c++) {
            const __m128i field = _mm_srl_epi16(words, _mm_cvtsi32_si128(layout.places[c]));
            const __m128i top = _mm_and_si128(_mm_sll_epi16(field, _mm_cvtsi32_si128(8 - layout.bits[c])), bytes);
            wide[c] = _mm_or_si128(top, _mm_srl_epi16(top, _mm_cvtsi32_si128(layout.bits[c])));
        }
        const __m128i alpha = _mm_or_si128(wide[WEBPXI_ALPHA], implied);
        const __m128i green = _mm_and_si128(wide[WEBPXI_GREEN], mask);
        const __m128i low = _mm_or_si128(_mm_sub_epi8(wide[WEBPXI_BLUE], green), _mm_slli_epi16(wide[WEBPXI_GREEN], 8));
        const __m128i high = _mm_or_si128(_mm_sub_epi8(wide[WEBPXI_RED], green), _mm_slli_epi16(alpha, 8));
        webpxi_store128(to + i, _mm_unpacklo_epi16(low, high));
        webpxi_store128(to + i + 4, _mm_unpackhi_epi16(low, high));
        common = _mm_and_si128(common, alpha);
    }
    const int is_opaque = _mm_movemask_epi8(_mm_cmpeq_epi16(common, bytes)) == 0xffff;
    return webpxi_import_words_scalar(from + 2 * i, format, to + i, count - i, green_mask) & is_opaque;
}

WEBPXI_INLINE __m128i webpxi_without_hidden_sse2(__m128i pixels) {
    return _mm_andnot_si128(_mm_cmpeq_epi32(_mm_srli_epi32(pixels, 24), _mm_setzero_si128()), pixels);
}

/* A quotient of integers this small is never within a float's error of the next integer, so it truncates exactly. */
static void webpxi_unpremultiply_sse2(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const __m128i four = webpxi_load128(pixels + i), alpha = _mm_srli_epi32(four, 24);
        if (_mm_movemask_epi8(_mm_cmpeq_epi32(alpha, _mm_set1_epi32(255))) == 0xffff) continue;
        const __m128 divisor = _mm_cvtepi32_ps(_mm_max_epi16(alpha, _mm_set1_epi32(1)));
        __m128i result = _mm_slli_epi32(alpha, 24);
        WEBPXI_UNROLL
        for (int shift = 0; shift < 24; shift += 8) {
            const __m128i color = _mm_min_epi16(webpxi_byte_at_sse2(four, _mm_cvtsi32_si128(shift)), alpha);
            const __m128i sum = _mm_add_epi32(_mm_mullo_epi16(color, _mm_set1_epi32(255)), _mm_srli_epi32(alpha, 1));
            const __m128i quotient = _mm_cvttps_epi32(_mm_div_ps(_mm_cvtepi32_ps(sum), divisor));
            result = _mm_or_si128(result, _mm_sll_epi32(quotient, _mm_cvtsi32_si128(shift)));
        }
        webpxi_store128(pixels + i, result);
    }
    webpxi_unpremultiply_scalar(pixels + i, count - i);
}

static void webpxi_clear_hidden_sse2(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) webpxi_store128(pixels + i, webpxi_without_hidden_sse2(webpxi_load128(pixels + i)));
    webpxi_clear_hidden_scalar(pixels + i, count - i);
}

#endif
#endif

/* The inverse lossless transforms that treat each pixel by itself, in SSE2. */
#ifndef WEBPXI_VP8L_DECODE_SSE2_H
#define WEBPXI_VP8L_DECODE_SSE2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_SSE2

/* A channel in a high byte, times a factor times 8, has the colour delta in the product's high half. */
static void webpxi_uncross_color_sse2(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits) {
    const __m128i high_bytes = _mm_set1_epi16(-256);
    const int whole = width & ~3;
    for (int x = 0; x < whole;) {
        const int end = WEBPXI_MIN(x + (1 << bits), whole);
        const __m128i tile = webpxi_load32(tiles + (x >> bits));
        const __m128i factors = _mm_srai_epi16(_mm_unpacklo_epi8(_mm_setzero_si128(), tile), 5);
        const __m128i of_green = _mm_shuffle_epi32(_mm_shufflelo_epi16(factors, 1), 0);
        const __m128i of_red = _mm_slli_epi32(_mm_shuffle_epi32(factors, 0x55), 16);
        for (; x < end; x += 4) {
            __m128i pixels = webpxi_load128(from + x);
            const __m128i green = webpxi_repeat_low_halves_sse2(_mm_and_si128(pixels, high_bytes));
            pixels = _mm_add_epi8(pixels, _mm_andnot_si128(high_bytes, _mm_mulhi_epi16(green, of_green)));
            const __m128i from_red = _mm_mulhi_epi16(_mm_slli_epi16(pixels, 8), of_red);
            webpxi_store128(to + x, _mm_add_epi8(pixels, _mm_srli_epi32(_mm_slli_epi32(from_red, 8), 24)));
        }
    }
    webpxi_uncross_color_from(whole, from, to, width, tiles, bits);
}

static void webpxi_add_green_sse2(const uint32_t *from, uint32_t *to, int width) {
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        const __m128i pixels = webpxi_load128(from + x);
        webpxi_store128(to + x, _mm_add_epi8(pixels, webpxi_repeat_low_halves_sse2(_mm_srli_epi16(pixels, 8))));
    }
    webpxi_add_green_scalar(from + x, to + x, width - x);
}

static void webpxi_write_quads_sse2(const uint32_t *from, uint8_t *to, int width, const webpxi_quad_recipe *recipe) {
    const __m128i greens = _mm_set1_epi32(-recipe->adds_green), fill = _mm_set1_epi32((int)recipe->fill);
    const __m128i swapped = _mm_set1_epi32(recipe->red_first ? 0x00ff00ff : 0);
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        __m128i pixels = webpxi_load128(from + x);
        pixels = _mm_add_epi8(pixels, _mm_and_si128(webpxi_repeat_low_halves_sse2(_mm_srli_epi16(pixels, 8)), greens));
        const __m128i turned = _mm_shufflehi_epi16(_mm_shufflelo_epi16(pixels, 0xb1), 0xb1);
        pixels = _mm_or_si128(_mm_andnot_si128(swapped, pixels), _mm_and_si128(swapped, turned));
        webpxi_store128(to + 4 * x, _mm_or_si128(pixels, fill));
    }
    webpxi_write_quads_scalar(from + x, to + 4 * x, width - x, recipe);
}

WEBPXI_INLINE __m128i webpxi_load_greens_sse2(const uint32_t *from) {
    return _mm_srli_epi32(_mm_slli_epi32(webpxi_load128(from), 16), 24);
}

static void webpxi_extract_green_sse2(const uint32_t *from, uint8_t *to, int width) {
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const __m128i greens =
            _mm_packs_epi32(webpxi_load_greens_sse2(from + x), webpxi_load_greens_sse2(from + x + 4));
        webpxi_store64(to + x, _mm_packus_epi16(greens, greens));
    }
    webpxi_extract_green_scalar(from + x, to + x, width - x);
}

#endif
#endif

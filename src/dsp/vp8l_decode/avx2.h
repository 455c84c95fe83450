/* The inverse lossless transforms that treat each pixel by itself, in AVX2. */
#ifndef WEBPXI_VP8L_DECODE_AVX2_H
#define WEBPXI_VP8L_DECODE_AVX2_H

#include "sse2.h"

#if WEBPXI_AVX2

/* A byte shuffle that does the same within each pixel. Each byte of `order` is 0 to 3, or 0x80 for zero. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_channel_order_avx2(uint32_t order) {
    const __m256i starts =
        _mm256_setr_epi32(0, 0x04040404, 0x08080808, 0x0c0c0c0c, 0, 0x04040404, 0x08080808, 0x0c0c0c0c);
    return _mm256_or_si256(starts, _mm256_set1_epi32((int)order));
}

WEBPXI_TARGET_AVX2 static void webpxi_uncross_color_avx2(const uint32_t *from, uint32_t *to, int width,
                                                         const uint32_t *tiles, int bits) {
    const __m256i green_twice = webpxi_channel_order_avx2(0x01800180), red = webpxi_channel_order_avx2(0x80800280);
    const __m256i green_factors = webpxi_channel_order_avx2(0x00800180), low_bytes = _mm256_set1_epi16(255);
    const int whole = width & ~7;
    if (bits < 3) {
        webpxi_uncross_color_sse2(from, to, width, tiles, bits);
        return;
    }
    for (int x = 0; x < whole;) {
        const int end = WEBPXI_MIN(x + (1 << bits), whole);
        const __m256i tile = _mm256_set1_epi32((int)tiles[x >> bits]);
        const __m256i of_green = _mm256_srai_epi16(_mm256_shuffle_epi8(tile, green_factors), 5);
        const __m256i of_red = _mm256_srai_epi16(_mm256_shuffle_epi8(tile, red), 5);
        for (; x < end; x += 8) {
            __m256i pixels = webpxi_load256(from + x);
            const __m256i from_green = _mm256_mulhi_epi16(_mm256_shuffle_epi8(pixels, green_twice), of_green);
            pixels = _mm256_add_epi8(pixels, _mm256_and_si256(from_green, low_bytes));
            const __m256i from_red = _mm256_mulhi_epi16(_mm256_shuffle_epi8(pixels, red), of_red);
            webpxi_store256(to + x, _mm256_add_epi8(pixels, _mm256_and_si256(from_red, low_bytes)));
        }
    }
    _mm256_zeroupper();
    webpxi_uncross_color_from(whole, from, to, width, tiles, bits);
}

WEBPXI_TARGET_AVX2 static void webpxi_add_green_avx2(const uint32_t *from, uint32_t *to, int width) {
    const __m256i green_twice = webpxi_channel_order_avx2(0x80018001);
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const __m256i pixels = webpxi_load256(from + x);
        webpxi_store256(to + x, _mm256_add_epi8(pixels, _mm256_shuffle_epi8(pixels, green_twice)));
    }
    _mm256_zeroupper();
    webpxi_add_green_scalar(from + x, to + x, width - x);
}

WEBPXI_TARGET_AVX2 static void webpxi_write_quads_avx2(const uint32_t *from, uint8_t *to, int width,
                                                       const webpxi_quad_recipe *recipe) {
    const __m256i greens = webpxi_channel_order_avx2(recipe->adds_green ? 0x80018001u : 0x80808080u);
    const __m256i order = webpxi_channel_order_avx2(recipe->red_first ? 0x03000102 : 0x03020100);
    const __m256i fill = _mm256_set1_epi32((int)recipe->fill);
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const __m256i pixels = webpxi_load256(from + x);
        const __m256i sums = _mm256_add_epi8(_mm256_shuffle_epi8(pixels, order), _mm256_shuffle_epi8(pixels, greens));
        webpxi_store256(to + 4 * x, _mm256_or_si256(sums, fill));
    }
    _mm256_zeroupper();
    if (x < width) webpxi_write_quads_scalar(from + x, to + 4 * x, width - x, recipe);
}

/* A palette whose indices are bundled has at most 16 colours, which fit two registers. */
WEBPXI_TARGET_AVX2 static void webpxi_apply_palette_avx2(const uint32_t *from, uint32_t *to, int width,
                                                         const uint32_t *palette, int bits) {
    const __m256i places = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const __m256i bundles = _mm256_srli_epi32(places, bits);
    const __m256i offsets = _mm256_and_si256(_mm256_slli_epi32(places, 3 - bits), _mm256_set1_epi32(7));
    const __m256i shifts = _mm256_add_epi32(offsets, _mm256_set1_epi32(8));
    const __m256i mask = _mm256_set1_epi32((1 << (8 >> bits)) - 1);
    const __m256i low_colors = webpxi_load256(palette), high_colors = webpxi_load256(palette + 8);
    int x = 0;
    for (; bits && x + (4 << bits) <= width; x += 8) {
        const __m256i source = _mm256_broadcastsi128_si256(webpxi_load128(from + (x >> bits)));
        const __m256i spread = _mm256_castps_si256(_mm256_permutevar_ps(_mm256_castsi256_ps(source), bundles));
        const __m256i indices = _mm256_and_si256(_mm256_srlv_epi32(spread, shifts), mask);
        webpxi_store256(to + x, _mm256_blendv_epi8(_mm256_permutevar8x32_epi32(low_colors, indices),
                                                   _mm256_permutevar8x32_epi32(high_colors, indices),
                                                   _mm256_cmpgt_epi32(indices, _mm256_set1_epi32(7))));
    }
    _mm256_zeroupper();
    webpxi_apply_palette_scalar(from + (x >> bits), to + x, width - x, palette, bits);
}

#endif
#endif

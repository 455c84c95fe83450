/* The inverse lossless transforms that treat each pixel by itself, in AVX2. */
#ifndef WEBPXI_VP8L_DECODE_COLORS_AVX2_H
#define WEBPXI_VP8L_DECODE_COLORS_AVX2_H

#include "colors_v128.h"

#if WEBPXI_AVX2

/* A byte shuffle that does the same within each pixel. Each byte of `order` is 0 to 3, or 0x80 for zero. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_channel_order_avx2(uint32_t order) {
    const __m256i starts =
        _mm256_setr_epi32(0, 0x04040404, 0x08080808, 0x0c0c0c0c, 0, 0x04040404, 0x08080808, 0x0c0c0c0c);
    return _mm256_or_si256(starts, _mm256_set1_epi32((int)order));
}

typedef struct webpxi_factors_avx2 {
    __m256i of_green, of_red;
} webpxi_factors_avx2;

WEBPXI_TARGET_AVX2 WEBPXI_INLINE webpxi_factors_avx2 webpxi_color_factors_avx2(__m256i tiles) {
    const webpxi_factors_avx2 factors = {
        _mm256_srai_epi16(_mm256_shuffle_epi8(tiles, webpxi_channel_order_avx2(0x00800180)), 5),
        _mm256_srai_epi16(_mm256_shuffle_epi8(tiles, webpxi_channel_order_avx2(0x80800280)), 5)};
    return factors;
}

/* A channel in a high byte, times a factor times 8, has the colour delta in the product's high half. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_uncross_pixels_avx2(__m256i pixels, webpxi_factors_avx2 factors) {
    const __m256i green = _mm256_shuffle_epi8(pixels, webpxi_channel_order_avx2(0x01800180)),
                  low_bytes = _mm256_set1_epi16(255);
    pixels = _mm256_add_epi8(pixels, _mm256_and_si256(_mm256_mulhi_epi16(green, factors.of_green), low_bytes));
    const __m256i red = _mm256_shuffle_epi8(pixels, webpxi_channel_order_avx2(0x80800280));
    return _mm256_add_epi8(pixels, _mm256_and_si256(_mm256_mulhi_epi16(red, factors.of_red), low_bytes));
}

/* Eight pixels from x on, a multiple of four. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_uncross_at_avx2(__m256i pixels, size_t x, const uint32_t *tiles,
                                                                int bits) {
    const __m256i both = _mm256_blend_epi32(_mm256_set1_epi32((int)tiles[x >> bits]),
                                            _mm256_set1_epi32((int)tiles[(x + 4) >> bits]), 0xf0);
    return webpxi_uncross_pixels_avx2(pixels, webpxi_color_factors_avx2(both));
}

WEBPXI_TARGET_AVX2 static void webpxi_uncross_color_avx2(const uint32_t *from, uint32_t *to, int width,
                                                         const uint32_t *tiles, int bits) {
    size_t x = 0;
    for (; bits >= 4 && x < ((size_t)width & ~(size_t)15); x += 16) {
        const webpxi_factors_avx2 factors = webpxi_color_factors_avx2(_mm256_set1_epi32((int)tiles[x >> bits]));
        webpxi_store256(to + x, webpxi_uncross_pixels_avx2(webpxi_load256(from + x), factors));
        webpxi_store256(to + x + 8, webpxi_uncross_pixels_avx2(webpxi_load256(from + x + 8), factors));
    }
    for (; x + 8 <= (size_t)width; x += 8)
        webpxi_store256(to + x, webpxi_uncross_at_avx2(webpxi_load256(from + x), x, tiles, bits));
    _mm256_zeroupper();
    if (x < (size_t)width) webpxi_uncross_color_from((int)x, from, to, width, tiles, bits);
}

WEBPXI_TARGET_AVX2 static void webpxi_write_quads_avx2(const uint32_t *from, uint8_t *to, int width,
                                                       const webpxi_quad_recipe *recipe) {
    const __m256i greens = webpxi_channel_order_avx2(recipe->adds_green ? 0x80018001u : 0x80808080u);
    const __m256i order = webpxi_channel_order_avx2(recipe->red_first ? 0x03000102 : 0x03020100);
    const __m256i fill = _mm256_set1_epi32((int)recipe->fill);
    size_t x = 0;
    for (; x < ((size_t)width & ~(size_t)15); x += 16) {
        WEBPXI_UNROLL
        for (size_t i = x; i < x + 16; i += 8) {
            const __m256i pixels = webpxi_load256(from + i);
            const __m256i sums =
                _mm256_add_epi8(_mm256_shuffle_epi8(pixels, order), _mm256_shuffle_epi8(pixels, greens));
            webpxi_store256(to + 4 * i, _mm256_or_si256(sums, fill));
        }
    }
    _mm256_zeroupper();
    if (x < (size_t)width) webpxi_write_quads_v128(from + x, to + 4 * x, width - (int)x, recipe);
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
    webpxi_apply_palette_v128(from + (x >> bits), to + x, width - x, palette, bits);
}

#endif
#endif

/* A row of the caller's pixels to ARGB, with AVX2. */
#ifndef WEBPXI_IMPORT_AVX2_H
#define WEBPXI_IMPORT_AVX2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 static int webpxi_import_bytes_avx2(const uint8_t *from, const webpxi_format *format, uint32_t *to,
                                                       int count, uint32_t green_mask) {
    const int step = format->bytes, reach = (16 + step - 1) / step + 4;
    const __m256i order = webpxi_pixel_shuffle_avx2(webpxi_channel_order(format), (uint32_t)step);
    const __m256i green = webpxi_pixel_shuffle_avx2(green_mask ? 0x80018001u : 0x80808080u, 4);
    const __m256i implied = _mm256_set1_epi32((int)webpxi_implied_alpha(format));
    __m256i common = _mm256_set1_epi32(-1);
    int i = 0;
    for (; i + reach <= count; i += 8, from += 8 * step) {
        const __m256i bytes = webpxi_load_lanes(from, from + 4 * step);
        const __m256i pixels = _mm256_or_si256(_mm256_shuffle_epi8(bytes, order), implied);
        webpxi_store256(to + i, _mm256_sub_epi8(pixels, _mm256_shuffle_epi8(pixels, green)));
        common = _mm256_and_si256(common, pixels);
    }
    /* The last eight overlap those before, so they cannot be done in place. Their loads end where their pixels do. */
    if (i >= reach && count - i <= 8 && from != (const uint8_t *)(to + i)) {
        const uint8_t *const last = from + (count - i) * step - 16;
        const __m256i late_order = _mm256_add_epi8(order, _mm256_set1_epi8((char)(16 - 4 * step)));
        const __m256i pixels =
            _mm256_or_si256(_mm256_shuffle_epi8(webpxi_load_lanes(last - 4 * step, last), late_order), implied);
        webpxi_store256(to + count - 8, _mm256_sub_epi8(pixels, _mm256_shuffle_epi8(pixels, green)));
        common = _mm256_and_si256(common, pixels);
        i = count;
    }
    const int is_opaque = _mm256_testc_si256(common, _mm256_set1_epi32((int)WEBPXI_ARGB_BLACK));
    _mm256_zeroupper();
    return i == count ? is_opaque : webpxi_import_bytes_scalar(from, format, to + i, count - i, green_mask) & is_opaque;
}

#endif
#endif

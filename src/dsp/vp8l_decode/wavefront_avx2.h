/* The inverse predictor transform on eight rows at once, in AVX2.

   Within a row each pixel waits for the one to its left, but a row may run just behind the one above. Each lane here is
   a row, four pixels behind the last. Lanes are in different tiles, so every mode is computed and masks choose, which
   also spares the mispredicted branch at each tile. Pixels are held inverted, as in predict_v128.h. */
#ifndef WEBPXI_VP8L_DECODE_WAVEFRONT_AVX2_H
#define WEBPXI_VP8L_DECODE_WAVEFRONT_AVX2_H

#include "../vectors.h"
#include "scalar.h"

#if WEBPXI_AVX2

/* The choices that make up a mode, each a bit of a lane's recipe. */
enum {
    WEBPXI_OTHER_IS_TOP_LEFT = 1, /* "other" is the top pixel, or else one of these three */
    WEBPXI_OTHER_IS_TOP_RIGHT = 2,
    WEBPXI_OTHER_IS_BLACK = 4,
    WEBPXI_AVERAGES_TOP = 8,          /* other is averaged with the top pixel, not the left */
    WEBPXI_AVERAGES_AGAIN = 16,       /* that is averaged with the top pixel, */
    WEBPXI_AGAIN_WITH_TOP_RIGHT = 32, /* or with the average of it and the next */
    WEBPXI_RARE_CHOICES = 63,
    WEBPXI_TAKES_HALF_GRADIENT = 64,
    WEBPXI_TAKES_GRADIENT = 128,
    WEBPXI_TAKES_SELECTION = 256, /* of the left pixel and other, by Select() */
    /* Added to the difference of Select()'s distances, which is below 1 << 11, to force its outcome. */
    WEBPXI_SELECTS_OTHER = WEBPXI_TAKES_SELECTION | 1 << 12,
    WEBPXI_SELECTS_LEFT = WEBPXI_TAKES_SELECTION - (1 << 12)
};

static inline int webpxi_recipe_of_mode(int mode) {
    static const int16_t recipes[16] = {WEBPXI_SELECTS_OTHER | WEBPXI_OTHER_IS_BLACK,
                                        WEBPXI_SELECTS_LEFT,
                                        WEBPXI_SELECTS_OTHER,
                                        WEBPXI_SELECTS_OTHER | WEBPXI_OTHER_IS_TOP_RIGHT,
                                        WEBPXI_SELECTS_OTHER | WEBPXI_OTHER_IS_TOP_LEFT,
                                        WEBPXI_OTHER_IS_TOP_RIGHT | WEBPXI_AVERAGES_AGAIN,
                                        WEBPXI_OTHER_IS_TOP_LEFT,
                                        0,
                                        WEBPXI_OTHER_IS_TOP_LEFT | WEBPXI_AVERAGES_TOP,
                                        WEBPXI_OTHER_IS_TOP_RIGHT | WEBPXI_AVERAGES_TOP,
                                        WEBPXI_OTHER_IS_TOP_LEFT | WEBPXI_AVERAGES_AGAIN | WEBPXI_AGAIN_WITH_TOP_RIGHT,
                                        WEBPXI_TAKES_SELECTION,
                                        WEBPXI_TAKES_GRADIENT,
                                        WEBPXI_TAKES_HALF_GRADIENT,
                                        WEBPXI_SELECTS_OTHER | WEBPXI_OTHER_IS_BLACK,
                                        WEBPXI_SELECTS_OTHER | WEBPXI_OTHER_IS_BLACK};
    return recipes[mode];
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_if_negative_avx2(__m256i lanes, __m256i if_so, __m256i if_not) {
    return _mm256_castps_si256(
        _mm256_blendv_ps(_mm256_castsi256_ps(if_not), _mm256_castsi256_ps(if_so), _mm256_castsi256_ps(lanes)));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_if_chosen_avx2(__m256i recipes, int choice, __m256i if_so,
                                                               __m256i if_not) {
    return webpxi_if_negative_avx2(_mm256_slli_epi32(recipes, 31 - webpxi_floor_log2((uint32_t)choice)), if_so, if_not);
}

/* `choices` has the low byte of each lane's recipe, so that the rarer modes cost nothing where they are not. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_predict_lanes_avx2(__m256i recipes, uint64_t choices, __m256i left,
                                                                   __m256i top_left, __m256i top, __m256i top_right) {
    const __m256i ones = _mm256_set1_epi8(1), zero = _mm256_setzero_si256();
    const uint64_t every_lane = 0x0101010101010101u;
    __m256i other = top, result;
    if (choices & every_lane * WEBPXI_RARE_CHOICES) {
        other = webpxi_if_chosen_avx2(recipes, WEBPXI_OTHER_IS_TOP_LEFT, top_left, other);
        other = webpxi_if_chosen_avx2(recipes, WEBPXI_OTHER_IS_TOP_RIGHT, top_right, other);
        const __m256i again =
            _mm256_avg_epu8(top, webpxi_if_chosen_avx2(recipes, WEBPXI_AGAIN_WITH_TOP_RIGHT, top_right, top));
        result = _mm256_avg_epu8(webpxi_if_chosen_avx2(recipes, WEBPXI_AVERAGES_TOP, top, left), other);
        result = webpxi_if_chosen_avx2(recipes, WEBPXI_AVERAGES_AGAIN, _mm256_avg_epu8(result, again), result);
        other = webpxi_if_chosen_avx2(recipes, WEBPXI_OTHER_IS_BLACK, _mm256_set1_epi32(0x00ffffff), other);
    } else {
        result = _mm256_avg_epu8(left, top);
    }
    if (choices & every_lane * WEBPXI_TAKES_HALF_GRADIENT) {
        const __m256i rise = _mm256_avg_epu8(_mm256_subs_epu8(result, _mm256_adds_epu8(top_left, ones)), zero);
        const __m256i fall = _mm256_avg_epu8(_mm256_subs_epu8(_mm256_subs_epu8(top_left, ones), result), zero);
        result = webpxi_if_chosen_avx2(recipes, WEBPXI_TAKES_HALF_GRADIENT,
                                       _mm256_subs_epu8(_mm256_adds_epu8(result, rise), fall), result);
    }
    const __m256i rise = _mm256_subs_epu8(top, top_left), fall = _mm256_subs_epu8(top_left, top);
    result = webpxi_if_chosen_avx2(recipes, WEBPXI_TAKES_GRADIENT, _mm256_subs_epu8(_mm256_adds_epu8(left, rise), fall),
                                   result);

    const __m256i left_gaps = _mm256_or_si256(_mm256_subs_epu8(left, top_left), _mm256_subs_epu8(top_left, left));
    const __m256i bias = _mm256_and_si256(recipes, _mm256_set1_epi32(0xf000));
    const __m256i top_sums = _mm256_add_epi16(_mm256_maddubs_epi16(_mm256_or_si256(rise, fall), ones), bias);
    const __m256i lead = _mm256_sub_epi16(top_sums, _mm256_maddubs_epi16(left_gaps, ones));
    const __m256i selection = webpxi_if_negative_avx2(_mm256_add_epi16(lead, _mm256_slli_epi32(lead, 16)), left, other);
    return webpxi_if_chosen_avx2(recipes, WEBPXI_TAKES_SELECTION, selection, result);
}

/* Between four pixels of each lane's row, and four vectors of one pixel from each. It is its own inverse. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_transpose_quads_avx2(__m256i quads[4]) {
    const __m256i a = _mm256_unpacklo_epi32(quads[0], quads[1]), b = _mm256_unpackhi_epi32(quads[0], quads[1]);
    const __m256i c = _mm256_unpacklo_epi32(quads[2], quads[3]), d = _mm256_unpackhi_epi32(quads[2], quads[3]);
    quads[0] = _mm256_unpacklo_epi64(a, c);
    quads[1] = _mm256_unpackhi_epi64(a, c);
    quads[2] = _mm256_unpacklo_epi64(b, d);
    quads[3] = _mm256_unpackhi_epi64(b, d);
}

/* Moves each lane down a row, and gives the first one this value. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_next_lanes_avx2(__m256i lanes, __m256i first) {
    return _mm256_blend_epi32(_mm256_permutevar8x32_epi32(lanes, _mm256_setr_epi32(0, 0, 1, 2, 3, 4, 5, 6)), first, 1);
}

WEBPXI_TARGET_AVX2 static void webpxi_unpredict_wavefront_avx2(uint32_t *rows, ptrdiff_t stride, int x, int end,
                                                               const uint32_t *const tiles[2], int bits) {
    const ptrdiff_t step = stride - WEBPXI_WAVEFRONT_SKEW;
    const uint32_t *upper_tiles = tiles[0], *lower_tiles = tiles[1];
    const __m256i all_ones = _mm256_set1_epi32(-1);
    /* For each lane: the pixel to its left, the five from its top left on, and its recipe in the block before. */
    uint64_t lane_choices = 0; /* each recipe's low byte */
    uint32_t start[7][WEBPXI_WAVEFRONT_ROWS];
    for (int lane = 0; lane < WEBPXI_WAVEFRONT_ROWS; lane++) {
        const uint32_t *pixel = rows + lane * step + x;
        for (int i = 0; i < 5; i++) start[i][lane] = ~pixel[i - 1 - stride];
        start[5][lane] = ~pixel[-1];
        start[6][lane] =
            (uint32_t)webpxi_recipe_of_mode(webpxi_predictor_mode(tiles[lane / 4][(x - 4 - 4 * lane) >> bits]));
        lane_choices |= (uint64_t)(start[6][lane] & 255) << 8 * lane;
    }
    __m256i above[9], left = webpxi_load256(start[5]), recipes = webpxi_load256(start[6]);
    WEBPXI_UNROLL
    for (int i = 0; i < 5; i++) above[i] = webpxi_load256(start[i]);
    for (; x < end; x += 4) {
        uint32_t *pixels = rows + x;
        __m256i quads[4];
        const int upper = webpxi_recipe_of_mode(webpxi_predictor_mode(upper_tiles[x >> bits]));
        const int lower =
            webpxi_recipe_of_mode(webpxi_predictor_mode(lower_tiles[(x - 4 * WEBPXI_WAVEFRONT_SKEW) >> bits]));
        recipes = _mm256_or_si256(
            _mm256_slli_si256(recipes, 4),
            _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_cvtsi32_si128(upper)), _mm_cvtsi32_si128(lower), 1));
        lane_choices = (lane_choices << 8 & ~((uint64_t)255 << 32)) | (uint64_t)(uint8_t)lower << 32 | (uint8_t)upper;
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++)
            quads[i] = _mm256_inserti128_si256(_mm256_castsi128_si256(webpxi_load128(pixels + i * step)),
                                               webpxi_load128(pixels + (i + 4) * step), 1);
        webpxi_transpose_quads_avx2(quads);
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            const __m256i first = _mm256_xor_si256(_mm256_set1_epi32((int)pixels[4 + i - stride]), all_ones);
            left = _mm256_sub_epi8(
                webpxi_predict_lanes_avx2(recipes, lane_choices, left, above[i], above[i + 1], above[i + 2]), quads[i]);
            above[5 + i] = webpxi_next_lanes_avx2(left, first);
            quads[i] = _mm256_xor_si256(left, all_ones);
        }
        WEBPXI_UNROLL
        for (int i = 0; i < 5; i++) above[i] = above[4 + i];
        webpxi_transpose_quads_avx2(quads);
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            webpxi_store128(pixels + i * step, _mm256_castsi256_si128(quads[i]));
            webpxi_store128(pixels + (i + 4) * step, _mm256_extracti128_si256(quads[i], 1));
        }
    }
    _mm256_zeroupper();
}

#endif
#endif

/* The inverse cross-colour and predictor transforms in one pass, in AVX2, for rows whose residuals are mostly 0. There
   the first changes nothing, and the second is a fill or a copy. A run of one mode goes in steps of eight pixels, and
   the next run overwrites what it took too many. */
#ifndef WEBPXI_VP8L_DECODE_SPARSE_AVX2_H
#define WEBPXI_VP8L_DECODE_SPARSE_AVX2_H

#include "colors_avx2.h"
#include "predict_v128.h"

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_uncross_row_avx2(const webpxi_row_work *work, size_t x, __m256i coded) {
    return webpxi_uncross_at_avx2(coded, x, work->factors, work->factor_bits);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_sparse_from_left_avx2(const webpxi_row_work *work, size_t x, size_t end) {
    __m256i left = _mm256_set1_epi32((int)(work->row + x)[-1]);
    for (; x < end; x += 8) {
        __m256i sums = webpxi_load256(work->coded + x);
        if (WEBPXI_LIKELY(_mm256_testz_si256(sums, sums))) {
            webpxi_store256(work->row + x, left);
            continue;
        }
        sums = webpxi_uncross_row_avx2(work, x, sums);
        sums = _mm256_add_epi8(sums, _mm256_slli_si256(sums, 4));
        sums = _mm256_add_epi8(sums, _mm256_slli_si256(sums, 8));
        sums = _mm256_add_epi8(sums, _mm256_shuffle_epi32(_mm256_permute2x128_si256(sums, sums, 0x08), 0xff));
        webpxi_store256(work->row + x, _mm256_add_epi8(sums, left));
        left = _mm256_add_epi8(left, _mm256_permutevar8x32_epi32(sums, _mm256_set1_epi32(7)));
    }
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_sparse_from_above_avx2(const webpxi_row_work *work, const uint32_t *top,
                                                                    size_t x, size_t end) {
    for (; x < end; x += 8) {
        __m256i residuals = webpxi_load256(work->coded + x);
        if (WEBPXI_UNLIKELY(!_mm256_testz_si256(residuals, residuals)))
            residuals = webpxi_uncross_row_avx2(work, x, residuals);
        webpxi_store256(work->row + x, _mm256_add_epi8(residuals, webpxi_load256(top + x)));
    }
}

/* Mode 11 copies the row above while it has matched so far and nothing is added. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_sparse_by_select_avx2(const webpxi_row_work *work, size_t x, size_t end) {
    uint32_t *row = work->row;
    const uint32_t *top = work->top;
    webpxi_v128 left = webpxi_v128_load_first(row + x - 1);
    for (; x < end; x += 8) {
        const __m256i coded = webpxi_load256(work->coded + x);
        if ((uint32_t)_mm256_testz_si256(coded, coded) & (webpxi_v128_first(left) == (top + x)[-1])) {
            webpxi_store256(row + x, webpxi_load256(top + x));
            left = webpxi_v128_load_first(top + x + 7);
            continue;
        }
        webpxi_store256(row + x, webpxi_uncross_row_avx2(work, x, coded));
        WEBPXI_UNROLL
        for (size_t i = x; i < x + 8; i++) left = webpxi_unpredict_by_corner(11, row + i, top + i, left);
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_unpredict_sparse_avx2(const webpxi_row_work *given, int start, int width) {
    const webpxi_row_work work = *given;
    for (size_t x = (size_t)start, end; x < (size_t)width; x = end) {
        const uint32_t tile = work.tiles[x >> work.bits];
        const int mode = webpxi_predictor_mode(tile);
        end = WEBPXI_MIN((size_t)(tile >> 16) << work.bits, (size_t)width);
        if (mode == 1) {
            webpxi_sparse_from_left_avx2(&work, x, end);
        } else if (mode == 11) {
            webpxi_sparse_by_select_avx2(&work, x, end);
        } else if (mode >= 2 && mode <= 4) {
            webpxi_sparse_from_above_avx2(&work, work.top + (mode == 3) - (mode == 4), x, end);
        } else if (mode == 0) {
            for (size_t i = x; i < end; i += 8)
                webpxi_store256(work.row + i,
                                _mm256_add_epi8(webpxi_uncross_row_avx2(&work, i, webpxi_load256(work.coded + i)),
                                                _mm256_set1_epi32((int)WEBPXI_ARGB_BLACK)));
        } else {
            for (size_t i = x; i < end; i += 8)
                webpxi_store256(work.row + i, webpxi_uncross_row_avx2(&work, i, webpxi_load256(work.coded + i)));
            _mm256_zeroupper();
            webpxi_unpredict_v128(work.row, work.top, (int)x, (int)end, work.tiles, work.bits);
        }
    }
    _mm256_zeroupper();
}

#endif
#endif

/* Picks the lossless encoder's kernels. Their scalar forms say what each does. */
#ifndef WEBPXI_VP8L_ENCODE_KERNELS_H
#define WEBPXI_VP8L_ENCODE_KERNELS_H

#include "../../base/cpu.h"
#include "counts.h"
#include "guesses.h"
#include "literals.h"
#include "paired_literals.h"
#include "scalar.h"
#include "v128.h"
#include "avx2.h"

typedef struct webpxi_encode_kernels {
    void (*residuals)(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to, int count);
    void (*cross_color)(const uint32_t *from, uint32_t *to, int count, uint32_t factors);
    void (*rough_cells)(const uint32_t *residuals, int stride, int count, uint32_t *cells);
    void (*score_modes)(const uint32_t *rows, int stride, int count, int modes, uint32_t factors, webpxi_cell *cells);
    webpxi_tile_measure (*measure_tile)(const uint32_t *residuals, int stride, int rows, int step);
    int (*match_length)(const uint32_t *a, const uint32_t *b, int limit);
    webpxi_near_bits (*near_bits)(const uint32_t *pixels, const uint32_t *above, int count);
    uint32_t (*short_matches)(const uint32_t *pixels, int a, int b, int c, int d);
    uint64_t (*guess)(webpxi_guess_table *table, const uint32_t *pixels, int readable, int place, uint64_t wanted);
    void (*price_tile)(const uint32_t *entries, int count, const uint16_t *prices, int lanes, uint32_t *totals);
    webpxi_count_sums (*sum_counts)(const uint32_t *a, const uint32_t *b, int size, uint8_t *used);
    void (*price_counts)(const uint32_t *counts, int size, webpxi_price_rule rule, uint16_t *prices);
    void (*push_literals)(webpxi_bit_cursor *to, const uint32_t *words, const uint32_t *pixels, int count);
    void (*push_paired)(webpxi_bit_cursor *to, const webpxi_wide_words *groups, const uint8_t *tiles,
                        const uint32_t *row, int x, int end);
} webpxi_encode_kernels;

static inline void webpxi_encode_kernels_init(webpxi_encode_kernels *kernels, webpxi_cpu cpu) {
    kernels->residuals = webpxi_residuals_scalar;
    kernels->cross_color = webpxi_forward_cross_color_scalar;
    kernels->rough_cells = webpxi_rough_cells_scalar;
    kernels->score_modes = webpxi_score_modes_scalar;
    kernels->measure_tile = webpxi_measure_tile_scalar;
    kernels->match_length = webpxi_match_length_scalar;
    kernels->near_bits = webpxi_near_bits_scalar;
    kernels->short_matches = webpxi_short_matches_scalar;
    kernels->guess = webpxi_guess_scalar;
    kernels->price_tile = webpxi_price_tile_scalar;
    kernels->sum_counts = webpxi_sum_counts_scalar;
    kernels->price_counts = webpxi_price_counts_scalar;
    kernels->push_literals = webpxi_push_literals_scalar;
    kernels->push_paired = webpxi_push_paired_scalar;
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_V128
    kernels->residuals = webpxi_residuals_v128;
    kernels->cross_color = webpxi_forward_cross_color_v128;
    kernels->rough_cells = webpxi_rough_cells_v128;
    kernels->score_modes = webpxi_score_modes_v128;
    kernels->measure_tile = webpxi_measure_tile_v128;
    kernels->match_length = webpxi_match_length_v128;
    kernels->near_bits = webpxi_near_bits_v128;
    kernels->short_matches = webpxi_short_matches_v128;
    kernels->price_tile = webpxi_price_tile_v128;
    kernels->sum_counts = webpxi_sum_counts_v128;
    kernels->price_counts = webpxi_price_counts_v128;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->residuals = webpxi_residuals_avx2;
    kernels->cross_color = webpxi_forward_cross_color_avx2;
    kernels->rough_cells = webpxi_rough_cells_avx2;
    kernels->score_modes = webpxi_score_modes_avx2;
    kernels->measure_tile = webpxi_measure_tile_avx2;
    kernels->match_length = webpxi_match_length_avx2;
    kernels->near_bits = webpxi_near_bits_avx2;
    kernels->short_matches = webpxi_short_matches_avx2;
    kernels->guess = webpxi_guess_avx2;
    kernels->price_tile = webpxi_price_tile_avx2;
    kernels->sum_counts = webpxi_sum_counts_avx2;
    kernels->price_counts = webpxi_price_counts_avx2;
    kernels->push_literals = webpxi_push_literals_avx2;
    kernels->push_paired = webpxi_push_paired_avx2;
#endif
}

#endif

/* Picks the kernels that undo the lossless transforms and alpha filters. */
#ifndef WEBPXI_VP8L_DECODE_KERNELS_H
#define WEBPXI_VP8L_DECODE_KERNELS_H

#include "../../base/cpu.h"
#include "sparse_avx2.h"
#include "wavefront_avx2.h"

typedef struct webpxi_vp8l_inverse_kernels {
    void (*predict)(uint32_t *row, const uint32_t *top, int x, int end, const uint32_t *tiles, int bits);
    void (*cross_color)(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits);
    void (*write_quads)(const uint32_t *from, uint8_t *to, int width, const webpxi_quad_recipe *recipe);
    void (*apply_palette)(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette, int bits);
    void (*extract_green)(const uint32_t *from, uint8_t *to, int width);
    void (*unfilter_horizontal)(uint8_t *row, int width, uint8_t left);
    void (*unfilter_vertical)(uint8_t *row, const uint8_t *top, int width);

    /* The last two are NULL where there is no faster way than `cross_color` and `predict`. */

    /* Does both for pixels x to end - 1; x and `end` are multiples of four, and it may spoil the four pixels after. The
       high half of each of the predictor's tiles gives the next that has another mode. */
    void (*predict_sparse)(const webpxi_row_work *work, int x, int end);
    /* Does what `predict` does for pixels x to end - 1 of the first of eight rows, and for each of the others four
       pixels further left. Each four rows share their tiles. x is 32 or more, and it and `end` are multiples of four.
       It reads four pixels past `end` in the row above. */
    void (*predict_wavefront)(uint32_t *rows, ptrdiff_t stride, int x, int end, const uint32_t *const tiles[2],
                              int bits);
} webpxi_vp8l_inverse_kernels;

WEBPXI_NOINLINE void webpxi_vp8l_inverse_kernels_init(webpxi_vp8l_inverse_kernels *kernels, webpxi_cpu cpu) {
    kernels->predict = webpxi_unpredict_scalar;
    kernels->cross_color = webpxi_uncross_color_scalar;
    kernels->write_quads = webpxi_write_quads_scalar;
    kernels->apply_palette = webpxi_apply_palette_scalar;
    kernels->extract_green = webpxi_extract_green_scalar;
    kernels->unfilter_horizontal = webpxi_unfilter_horizontal_scalar;
    kernels->unfilter_vertical = webpxi_unfilter_vertical_scalar;
    kernels->predict_sparse = NULL;
    kernels->predict_wavefront = NULL;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_V128
    kernels->predict = webpxi_unpredict_v128;
    kernels->cross_color = webpxi_uncross_color_v128;
    kernels->write_quads = webpxi_write_quads_v128;
    kernels->apply_palette = webpxi_apply_palette_v128;
    kernels->extract_green = webpxi_extract_green_v128;
    kernels->unfilter_horizontal = webpxi_unfilter_horizontal_v128;
    kernels->unfilter_vertical = webpxi_unfilter_vertical_v128;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->cross_color = webpxi_uncross_color_avx2;
    kernels->write_quads = webpxi_write_quads_avx2;
    kernels->apply_palette = webpxi_apply_palette_avx2;
    kernels->predict_sparse = webpxi_unpredict_sparse_avx2;
    kernels->predict_wavefront = webpxi_unpredict_wavefront_avx2;
#endif
}

#endif

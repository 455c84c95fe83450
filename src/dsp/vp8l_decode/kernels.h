/* Picks the kernels that undo the lossless transforms and alpha filters. */
#ifndef WEBPXI_VP8L_DECODE_KERNELS_H
#define WEBPXI_VP8L_DECODE_KERNELS_H

#include "../../base/cpu.h"
#include "scalar.h"
#include "predict_v128.h"
#include "sse2.h"
#include "avx2.h"
#include "neon.h"

typedef struct webpxi_vp8l_inverse_kernels {
    void (*predict)(uint32_t *row, const uint32_t *top, int width, const uint32_t *tiles, int bits);
    void (*cross_color)(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits);
    void (*add_green)(const uint32_t *from, uint32_t *to, int width);
    void (*write_quads)(const uint32_t *from, uint8_t *to, int width, const webpxi_quad_recipe *recipe);
    void (*apply_palette)(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette, int bits);
    void (*extract_green)(const uint32_t *from, uint8_t *to, int width);
    void (*unfilter_horizontal)(uint8_t *row, int width, uint8_t left);
    void (*unfilter_vertical)(uint8_t *row, const uint8_t *top, int width);
} webpxi_vp8l_inverse_kernels;

static inline void webpxi_vp8l_inverse_kernels_init(webpxi_vp8l_inverse_kernels *kernels, webpxi_cpu cpu) {
    kernels->predict = webpxi_unpredict_scalar;
    kernels->cross_color = webpxi_uncross_color_scalar;
    kernels->add_green = webpxi_add_green_scalar;
    kernels->write_quads = webpxi_write_quads_scalar;
    kernels->apply_palette = webpxi_apply_palette_scalar;
    kernels->extract_green = webpxi_extract_green_scalar;
    kernels->unfilter_horizontal = webpxi_unfilter_horizontal_scalar;
    kernels->unfilter_vertical = webpxi_unfilter_vertical_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_SSE2 || WEBPXI_NEON
    kernels->predict = webpxi_unpredict_v128;
    kernels->unfilter_horizontal = webpxi_unfilter_horizontal_v128;
    kernels->unfilter_vertical = webpxi_unfilter_vertical_v128;
#endif
#if WEBPXI_SSE2
    kernels->cross_color = webpxi_uncross_color_sse2;
    kernels->add_green = webpxi_add_green_sse2;
    kernels->write_quads = webpxi_write_quads_sse2;
    kernels->extract_green = webpxi_extract_green_sse2;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->cross_color = webpxi_uncross_color_avx2;
    kernels->add_green = webpxi_add_green_avx2;
    kernels->write_quads = webpxi_write_quads_avx2;
    kernels->apply_palette = webpxi_apply_palette_avx2;
#endif
#if WEBPXI_NEON
    kernels->cross_color = webpxi_uncross_color_neon;
    kernels->add_green = webpxi_add_green_neon;
    kernels->extract_green = webpxi_extract_green_neon;
#endif
}

#endif

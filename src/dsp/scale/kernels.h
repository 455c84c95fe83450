/* Picks the scaling kernels. Their scalar forms say what each does. */
#ifndef WEBPXI_SCALE_KERNELS_H
#define WEBPXI_SCALE_KERNELS_H

#include "../../base/cpu.h"
#include "scalar.h"
#include "v128.h"
#include "avx2.h"

typedef struct webpxi_scale_kernels {
    void (*add_to_strip)(const uint32_t *argb, int16_t *strip, int count, uint32_t weight, uint32_t unweighted);
    void (*filter_strip)(const int16_t *strip, const webpxi_row_filter *filter, uint32_t *sums, int count);
    void (*sums_to_levels)(uint32_t *sums, int16_t *levels, int count, uint32_t reciprocal);
    void (*pair_pixels)(const uint32_t *argb, int16_t *pairs, int count, uint32_t unweighted);
    void (*filter_pairs)(const int16_t *pairs, const webpxi_row_filter *filter, int16_t *to, int count);
    void (*filter_columns)(const webpxi_column_filter *filter, int16_t *to, size_t count);
    void (*clamp_levels)(int16_t *levels, int count);
    int (*levels_to_argb)(const int16_t *levels, uint32_t *argb, int count);
} webpxi_scale_kernels;

static inline void webpxi_scale_kernels_init(webpxi_scale_kernels *kernels, webpxi_cpu cpu) {
    kernels->add_to_strip = webpxi_add_to_strip_scalar;
    kernels->sums_to_levels = webpxi_sums_to_levels_scalar;
    kernels->filter_strip = webpxi_filter_strip_scalar;
    kernels->pair_pixels = webpxi_pair_pixels_scalar;
    kernels->filter_pairs = webpxi_filter_pairs_scalar;
    kernels->filter_columns = webpxi_filter_columns_scalar;
    kernels->clamp_levels = webpxi_clamp_levels_scalar;
    kernels->levels_to_argb = webpxi_levels_to_argb_scalar;
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_V128
    kernels->add_to_strip = webpxi_add_to_strip_v128;
    kernels->sums_to_levels = webpxi_sums_to_levels_v128;
    kernels->filter_strip = webpxi_filter_strip_v128;
    kernels->pair_pixels = webpxi_pair_pixels_v128;
    kernels->filter_pairs = webpxi_filter_pairs_v128;
    kernels->filter_columns = webpxi_filter_columns_v128;
    kernels->clamp_levels = webpxi_clamp_levels_v128;
    kernels->levels_to_argb = webpxi_levels_to_argb_v128;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->add_to_strip = webpxi_add_to_strip_avx2;
    kernels->filter_strip = webpxi_filter_strip_avx2;
    kernels->sums_to_levels = webpxi_sums_to_levels_avx2;
    kernels->pair_pixels = webpxi_pair_pixels_avx2;
    kernels->filter_pairs = webpxi_filter_pairs_avx2;
    kernels->filter_columns = webpxi_filter_columns_avx2;
#endif
}

#endif

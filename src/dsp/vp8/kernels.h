/* Picks the VP8 kernels; layout.h describes their data. */
#ifndef WEBPXI_VP8_KERNELS_H
#define WEBPXI_VP8_KERNELS_H

#include "../../base/cpu.h"
#include "predict_scalar.h"
#include "filter_scalar.h"
#include "predict_v128.h"
#include "filter_v128.h"
#include "predict_avx2.h"
#include "filter_avx2.h"

typedef struct webpxi_vp8_kernels {
    void (*predict_luma)(const webpxi_vp8_block *block, int mode);
    void (*predict_chroma)(const webpxi_vp8_block *block, int mode);
    void (*add_luma)(uint8_t *pixels, ptrdiff_t stride, int16_t *strips, const webpxi_vp8_dequantiser *dequantiser);
    void (*add_chroma)(uint8_t *pixels, ptrdiff_t stride, int16_t *strips, const webpxi_vp8_dequantiser *dequantiser);
    /* B_PRED. Predicts and adds in one, since each subblock is predicted from the finished ones before it. */
    void (*reconstruct_subblocks)(const webpxi_vp8_block *block, const uint8_t modes[16], int16_t *strips,
                                  const webpxi_vp8_dequantiser *dequantiser);
    void (*normal_filter)(const webpxi_vp8_filter_rows *rows);
    void (*simple_filter)(const webpxi_vp8_filter_rows *rows);
} webpxi_vp8_kernels;

static inline void webpxi_vp8_kernels_init(webpxi_vp8_kernels *kernels, webpxi_cpu cpu) {
    kernels->predict_luma = webpxi_vp8_predict_luma_scalar;
    kernels->predict_chroma = webpxi_vp8_predict_chroma_scalar;
    kernels->add_luma = webpxi_vp8_add_luma_scalar;
    kernels->add_chroma = webpxi_vp8_add_chroma_scalar;
    kernels->reconstruct_subblocks = webpxi_vp8_reconstruct_subblocks_scalar;
    kernels->normal_filter = webpxi_vp8_normal_filter_scalar;
    kernels->simple_filter = webpxi_vp8_simple_filter_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_V128
    kernels->predict_luma = webpxi_vp8_predict_luma_v128;
    kernels->predict_chroma = webpxi_vp8_predict_chroma_v128;
    kernels->add_luma = webpxi_vp8_add_luma_v128;
    kernels->add_chroma = webpxi_vp8_add_chroma_v128;
    kernels->normal_filter = webpxi_vp8_normal_filter_v128;
    kernels->simple_filter = webpxi_vp8_simple_filter_v128;
    if (webpxi_cpu_has_lookup(cpu)) kernels->reconstruct_subblocks = webpxi_vp8_reconstruct_subblocks_v128;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->predict_luma = webpxi_vp8_predict_luma_avx2;
    kernels->predict_chroma = webpxi_vp8_predict_chroma_avx2;
    kernels->add_luma = webpxi_vp8_add_luma_avx2;
    kernels->add_chroma = webpxi_vp8_add_chroma_avx2;
    kernels->reconstruct_subblocks = webpxi_vp8_reconstruct_subblocks_avx2;
    kernels->normal_filter = webpxi_vp8_normal_filter_avx2;
#endif
}

#endif

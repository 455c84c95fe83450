/* Picks the kernels for WEBPX_ARGB, the 16-bit formats, and planes that are to be scaled. */
#ifndef WEBPXI_PACK_KERNELS_H
#define WEBPXI_PACK_KERNELS_H

#include "../../base/cpu.h"
#include "scalar.h"
#include "v128.h"

typedef struct webpxi_pack_kernels {
    void (*alpha_first)(const uint32_t *argb, uint8_t *to, int count);
    void (*words)(const uint32_t *argb, const webpxi_format *format, uint8_t *to, int count);
    void (*luma)(const uint8_t *luma, const uint8_t *alphas, uint32_t *to, int width);
    void (*chroma)(const uint8_t *pairs, const uint8_t *alphas, uint32_t *to, int width, int is_second_row);
} webpxi_pack_kernels;

static inline void webpxi_pack_kernels_init(webpxi_pack_kernels *kernels, webpxi_cpu cpu) {
    kernels->alpha_first = webpxi_pack_alpha_first_scalar;
    kernels->words = webpxi_pack_words_scalar;
    kernels->luma = webpxi_pack_luma_scalar;
    kernels->chroma = webpxi_pack_chroma_scalar;
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_V128
    kernels->alpha_first = webpxi_pack_alpha_first_v128;
    kernels->words = webpxi_pack_words_v128;
    kernels->luma = webpxi_pack_luma_v128;
    kernels->chroma = webpxi_pack_chroma_v128;
#endif
}

#endif

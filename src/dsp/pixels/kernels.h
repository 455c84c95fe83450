/* Picks the pixel format kernels. ARGB is a native 0xAARRGGBB; quads are RGBA or BGRA bytes, triples RGB or BGR. */
#ifndef WEBPXI_PIXELS_KERNELS_H
#define WEBPXI_PIXELS_KERNELS_H

#include "../../base/cpu.h"
#include "scalar.h"
#include "v128.h"
#include "avx2.h"
#include "neon.h"

typedef struct webpxi_pixel_kernels {
    void (*yuv_to_quads)(const webpxi_yuv_row *row, uint8_t *to, int count, int red_first);
    void (*argb_to_quads)(const uint32_t *argb, uint8_t *to, int count, int red_first, uint32_t forced_bits);
    void (*argb_to_triples)(const uint32_t *argb, uint8_t *to, int count, int red_first);
    void (*argb_to_gray)(const uint32_t *argb, uint8_t *to, int count, int keeps_alpha);
    void (*premultiply)(uint8_t *quads, int count);
    void (*split_chroma)(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count);
} webpxi_pixel_kernels;

static inline void webpxi_pixel_kernels_init(webpxi_pixel_kernels *kernels, webpxi_cpu cpu) {
    kernels->yuv_to_quads = webpxi_yuv_to_quads_scalar;
    kernels->argb_to_quads = webpxi_argb_to_quads_scalar;
    kernels->argb_to_triples = webpxi_argb_to_triples_scalar;
    kernels->argb_to_gray = webpxi_argb_to_gray_scalar;
    kernels->premultiply = webpxi_premultiply_scalar;
    kernels->split_chroma = webpxi_split_chroma_scalar;
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_V128
    kernels->argb_to_quads = webpxi_argb_to_quads_v128;
    kernels->argb_to_gray = webpxi_argb_to_gray_v128;
    kernels->split_chroma = webpxi_split_chroma_v128;
#endif
#if WEBPXI_NEON
    kernels->yuv_to_quads = webpxi_yuv_to_quads_neon;
    kernels->argb_to_triples = webpxi_argb_to_triples_neon;
    kernels->premultiply = webpxi_premultiply_neon;
#elif WEBPXI_V128
    kernels->yuv_to_quads = webpxi_yuv_to_quads_v128;
    kernels->argb_to_triples = webpxi_argb_to_triples_v128;
    kernels->premultiply = webpxi_premultiply_v128;
#endif
#if WEBPXI_SSE2
    if (webpxi_cpu_has_lookup(cpu)) kernels->yuv_to_quads = webpxi_yuv_to_quads_ssse3;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->yuv_to_quads = webpxi_yuv_to_quads_avx2;
    kernels->argb_to_quads = webpxi_argb_to_quads_avx2;
    kernels->argb_to_triples = webpxi_argb_to_triples_avx2;
    kernels->premultiply = webpxi_premultiply_avx2;
#endif
}

#endif

/* Picks the kernel that blends an animation's frame onto its canvas. */
#ifndef WEBPXI_BLEND_KERNELS_H
#define WEBPXI_BLEND_KERNELS_H

#include "../../base/cpu.h"
#include "scalar.h"
#include "v128.h"
#include "avx2.h"

typedef struct webpxi_blend_kernels {
    void (*blend)(const uint8_t *frame, uint8_t *canvas, int count, int is_premultiplied);
} webpxi_blend_kernels;

static inline void webpxi_blend_kernels_init(webpxi_blend_kernels *kernels, webpxi_cpu cpu) {
    kernels->blend = webpxi_blend_scalar;
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_V128
    kernels->blend = webpxi_blend_v128;
#endif
#if WEBPXI_AVX2
    if (cpu == WEBPXI_CPU_AVX2) kernels->blend = webpxi_blend_avx2;
#endif
}

#endif

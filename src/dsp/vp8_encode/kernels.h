/* Compiles the lossy encoder's kernels for each width of lanes, and picks one; layout.h describes their data. */
#ifndef WEBPXI_VP8_ENCODE_KERNELS_H
#define WEBPXI_VP8_ENCODE_KERNELS_H

#include "../../base/cpu.h"
#include "bool_writer.h"
#include "layout.h"

typedef struct webpxi_vp8_encode_kernels {
    void (*average_chroma)(const uint32_t *top, const uint32_t *bottom, int count, int16_t *u, int16_t *v);
    void (*sharpen_chroma)(const int16_t *const means[3], ptrdiff_t to_v, int count, int strength, uint8_t *pairs);
    void (*make_luma)(const uint32_t *argb, const uint8_t *own, const uint8_t *other, const int16_t *light, int count,
                      uint8_t *luma);
    void (*measure_blocks)(const uint8_t *luma, const uint8_t *chroma, ptrdiff_t stride, int count, int16_t *row,
                           ptrdiff_t part);
    void (*weigh_blocks)(const int16_t *const *rows, ptrdiff_t part, const webpxi_vp8_masking *masking, int count,
                         int16_t *weights);
    void (*code_batch)(const webpxi_vp8_search *search, const webpxi_vp8_batch *batch, void *state,
                       webpxi_vp8_outcome *outcomes);
    void (*write_bools)(webpxi_bool_writer *writer, const uint16_t *bools, size_t count);
    void (*narrow_all)(const webpxi_bool_ranges *from, int value, webpxi_bool_ranges *to);
    int lanes;
    size_t state_size;
    size_t state_room, beam_room; /* they suit every width, so that max_memory means the same everywhere */
} webpxi_vp8_encode_kernels;

#define WEBPXI_LANED(name) name##_scalar
#define WEBPXI_LANED_TARGET
#define WEBPXI_LANES 1
#include "all.inc.h"

#if WEBPXI_V128
#define WEBPXI_LANED(name) name##_v128
#define WEBPXI_LANED_TARGET
#define WEBPXI_LANES 8
#include "all.inc.h"
#endif

#if WEBPXI_AVX2
#define WEBPXI_LANED(name) name##_avx2
#define WEBPXI_LANED_TARGET WEBPXI_TARGET_AVX2
#define WEBPXI_LANES 16
#include "all.inc.h"
#endif

static inline void webpxi_vp8_encode_kernels_init(webpxi_vp8_encode_kernels *kernels, webpxi_cpu cpu) {
    webpxi_vp8_encode_kernels_fill_scalar(kernels);
    kernels->write_bools = webpxi_write_bools_scalar;
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_V128
    webpxi_vp8_encode_kernels_fill_v128(kernels);
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    webpxi_vp8_encode_kernels_fill_avx2(kernels);
    kernels->write_bools = webpxi_write_bools_avx2;
#endif
}

#endif

/* Picks the kernels that undo the lossless transforms and alpha filters. */
#ifndef WEBPXI_VP8L_DECODE_KERNELS_H
#define WEBPXI_VP8L_DECODE_KERNELS_H

#include "../../base/cpu.h"
#include "scalar.h"

typedef struct webpxi_restore_kernels {
    void (*predict)(const uint32_t *from, const uint32_t *top, uint32_t *to, int width, const uint32_t *tiles,
                    int bits);
    void (*cross_color)(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits);
    void (*add_green)(const uint32_t *from, uint32_t *to, int width);
    void (*apply_palette)(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette, int bits);
    void (*extract_green)(const uint32_t *from, uint8_t *to, int width);
    void (*unfilter_horizontal)(uint8_t *row, int width, uint8_t left);
    void (*unfilter_vertical)(uint8_t *row, const uint8_t *top, int width);
    void (*unfilter_gradient)(uint8_t *row, const uint8_t *top, int width);
} webpxi_restore_kernels;

static inline void webpxi_restore_kernels_init(webpxi_restore_kernels *kernels, webpxi_cpu cpu) {
    kernels->predict = webpxi_unpredict_scalar;
    kernels->cross_color = webpxi_uncross_color_scalar;
    kernels->add_green = webpxi_add_green_scalar;
    kernels->apply_palette = webpxi_apply_palette_scalar;
    kernels->extract_green = webpxi_extract_green_scalar;
    kernels->unfilter_horizontal = webpxi_unfilter_horizontal_scalar;
    kernels->unfilter_vertical = webpxi_unfilter_vertical_scalar;
    kernels->unfilter_gradient = webpxi_unfilter_gradient_scalar;
    (void)cpu;
}

#endif

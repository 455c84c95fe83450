/* Picks the kernel that compares an animation's canvases. */
#ifndef WEBPXI_CELLS_KERNELS_H
#define WEBPXI_CELLS_KERNELS_H

#include "../../base/cpu.h"
#include "scalar.h"
#include "v128.h"

typedef struct webpxi_cell_kernels {
    void (*survey)(const webpxi_canvas_cell *cell, webpxi_cell_survey *survey);
} webpxi_cell_kernels;

static inline void webpxi_cell_kernels_init(webpxi_cell_kernels *kernels, webpxi_cpu cpu) {
    kernels->survey = webpxi_survey_cell_scalar;
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_V128
    kernels->survey = webpxi_survey_cell_v128;
#endif
}

#endif

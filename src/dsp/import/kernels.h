/* Picks the kernels that read the caller's pixels. Their scalar forms say what each does. */
#ifndef WEBPXI_IMPORT_KERNELS_H
#define WEBPXI_IMPORT_KERNELS_H

#include "../../base/cpu.h"
#include "scalar.h"
#include "v128.h"
#include "avx2.h"

typedef int webpxi_importer(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                            uint32_t green_mask);

typedef struct webpxi_import_kernels {
    webpxi_importer *import_bytes, *import_words;
    void (*unpremultiply)(uint32_t *pixels, int count);
    void (*clear_hidden)(uint32_t *pixels, int count);
} webpxi_import_kernels;

static inline void webpxi_import_kernels_init(webpxi_import_kernels *kernels, webpxi_cpu cpu) {
    kernels->import_bytes = webpxi_import_bytes_scalar;
    kernels->import_words = webpxi_import_words_scalar;
    kernels->unpremultiply = webpxi_unpremultiply_scalar;
    kernels->clear_hidden = webpxi_clear_hidden_scalar;
    if (webpxi_cpu_lacks_vectors(cpu)) return;
#if WEBPXI_V128
    if (webpxi_cpu_has_lookup(cpu)) kernels->import_bytes = webpxi_import_bytes_v128;
    kernels->import_words = webpxi_import_words_v128;
    kernels->unpremultiply = webpxi_unpremultiply_v128;
    kernels->clear_hidden = webpxi_clear_hidden_v128;
#endif
#if WEBPXI_AVX2
    if (cpu == WEBPXI_CPU_AVX2) kernels->import_bytes = webpxi_import_bytes_avx2;
#endif
}

#endif

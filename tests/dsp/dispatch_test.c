/* The vector kernels are really picked. They give the scalar ones' results, so no other suite would miss them. */
#include "../support/check.h"

#include "../../src/dsp/blend/kernels.h"
#include "../../src/dsp/cells/kernels.h"
#include "../../src/dsp/import/kernels.h"
#include "../../src/dsp/pack/kernels.h"
#include "../../src/dsp/pixels/kernels.h"
#include "../../src/dsp/scale/kernels.h"
#include "../../src/dsp/vp8/kernels.h"
#include "../../src/dsp/vp8_encode/kernels.h"
#include "../../src/dsp/vp8l_decode/kernels.h"
#include "../../src/dsp/vp8l_encode/kernels.h"
#include "../../src/vp8/decode/entropy.h"
#include "../../src/vp8l/decode/coded_image.h"

enum {
    SSE2 = 1 << WEBPXI_CPU_SSE2,
    SSSE3 = 1 << WEBPXI_CPU_SSSE3,
    AVX2 = 1 << WEBPXI_CPU_AVX2,
    NEON = 1 << WEBPXI_CPU_NEON,
    SIMD128 = 1 << WEBPXI_CPU_WASM_SIMD,
    ONLY_AVX2 = SSE2 | NEON | SIMD128,
    NEVER = ONLY_AVX2 | AVX2,
    NEEDS_LOOKUP = SSE2 | SSSE3
};

/* Each table, with the levels that leave all of it as the level below has it. The first are those of src/dsp. */
/* clang-format off */
#define DSP_TABLES(X) X(blend_kernels, 0) X(cell_kernels, AVX2) X(import_kernels, 0) X(pack_kernels, AVX2) \
    X(pixel_kernels, 0) X(scale_kernels, 0) X(vp8_kernels, 0) X(vp8_encode_kernels, 0) X(vp8l_inverse_kernels, 0) \
    X(encode_kernels, 0)
#define TABLES(X) DSP_TABLES(X) X(vp8_entropy, 0) X(symbol_kernels, ONLY_AVX2)
#define ENTRY(table, field, levels) {#table, offsetof(webpxi_##table, field), levels}
/* clang-format on */

/* The single entries that some levels leave so. Every other entry must change at every level. SSSE3 is the other way
   round: it changes only the entries that name it. */
static const struct {
    const char *table;
    size_t offset;
    int inheriting_levels;
} exceptions[] = {
    ENTRY(import_kernels, import_bytes, NEEDS_LOOKUP),
    ENTRY(import_kernels, import_words, AVX2),
    ENTRY(import_kernels, unpremultiply, AVX2),
    ENTRY(import_kernels, clear_hidden, AVX2),
    ENTRY(pixel_kernels, yuv_to_quads, SSSE3),
    ENTRY(pixel_kernels, argb_to_gray, AVX2),
    ENTRY(pixel_kernels, split_chroma, AVX2),
    ENTRY(scale_kernels, clamp_levels, AVX2),
    ENTRY(scale_kernels, levels_to_argb, AVX2),
    ENTRY(vp8_kernels, reconstruct_subblocks, NEEDS_LOOKUP),
    ENTRY(vp8_kernels, simple_filter, AVX2),
    ENTRY(vp8_encode_kernels, write_bools, ONLY_AVX2),
    ENTRY(vp8_encode_kernels, state_room, NEVER),
    ENTRY(vp8_encode_kernels, beam_room, NEVER),
    ENTRY(vp8l_inverse_kernels, predict, AVX2),
    ENTRY(vp8l_inverse_kernels, extract_green, AVX2),
    ENTRY(vp8l_inverse_kernels, unfilter_horizontal, AVX2),
    ENTRY(vp8l_inverse_kernels, unfilter_vertical, AVX2),
    ENTRY(vp8l_inverse_kernels, predict_sparse, ONLY_AVX2),
    ENTRY(vp8l_inverse_kernels, predict_wavefront, ONLY_AVX2),
    ENTRY(encode_kernels, guess, ONLY_AVX2),
    ENTRY(encode_kernels, push_literals, ONLY_AVX2),
    ENTRY(encode_kernels, push_paired, ONLY_AVX2),
    ENTRY(vp8_entropy, read_frame_header, ONLY_AVX2),
    ENTRY(vp8_entropy, read_mode_row, ONLY_AVX2),
    ENTRY(vp8_entropy, read_token_row, WEBPXI_VP8_TOKEN_GRAPH ? 0 : ONLY_AVX2),
    ENTRY(vp8_entropy, build_tree, WEBPXI_VP8_TOKEN_GRAPH ? AVX2 : NEVER),
    ENTRY(vp8_entropy, tree_size, WEBPXI_VP8_TOKEN_GRAPH ? AVX2 : NEVER),
};

/* By the compiler's own macros and its own reading of CPUID. */
static webpxi_cpu expected_level(void) {
#if defined(WEBPX_NO_SIMD)
    return WEBPXI_CPU_SCALAR;
#elif defined(__SSE2__)
#ifndef WEBPX_NO_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return WEBPXI_CPU_AVX2;
#endif
    return __builtin_cpu_supports("ssse3") ? WEBPXI_CPU_SSSE3 : WEBPXI_CPU_SSE2;
#elif defined(__AARCH64EL__)
    return WEBPXI_CPU_NEON;
#elif defined(__wasm_simd128__)
    return WEBPXI_CPU_WASM_SIMD;
#else
    return WEBPXI_CPU_SCALAR;
#endif
}

TEST the_best_instructions_of_this_processor_are_detected(void) {
    ASSERT_EQ_FMT((int)expected_level(), cpu_level_unprompted(), "%d");
    ASSERT_EQ_FMT((int)expected_level(), cpu_path_level(cpu_path_count() - 1), "%d");
    PASS();
}

/* Tables are compared a word at a time. */
static int wrong_entries(const char *table, const void *below, const void *own, size_t size, int level,
                         int inheriting_levels) {
    int wrong = 0;
    for (size_t offset = 0; offset < size; offset += sizeof(void *)) {
        int inheriting = inheriting_levels;
        for (int i = 0; i < COUNT_OF(exceptions); i++)
            if (!strcmp(exceptions[i].table, table) && exceptions[i].offset == offset)
                inheriting |= exceptions[i].inheriting_levels;
        const int is_inherited = !memcmp((const char *)below + offset, (const char *)own + offset, sizeof(void *));
        if (is_inherited == ((inheriting ^ SSSE3) >> level & 1)) continue;
        printf("  entry %d of webpxi_%s is %s\n", (int)(offset / sizeof(void *)), table,
               is_inherited ? "inherited" : "new");
        wrong++;
    }
    return wrong;
}

TEST each_path_replaces_every_kernel_that_it_should(void) {
    for (int path = 1; path < cpu_path_count(); path++) {
        const int level = cpu_path_level(path);
        int wrong = 0;
#define COMPARE(table, inheriting_levels)                                                                              \
    {                                                                                                                  \
        webpxi_##table below, own;                                                                                     \
        memset(&below, 0, sizeof below);                                                                               \
        memset(&own, 0, sizeof own);                                                                                   \
        webpxi_##table##_init(&below, (webpxi_cpu)cpu_path_level(path - 1));                                           \
        webpxi_##table##_init(&own, (webpxi_cpu)level);                                                                \
        wrong += wrong_entries(#table, &below, &own, sizeof own, level, inheriting_levels);                            \
    }
        TABLES(COMPARE)
        ASSERTm(cpu_path_name(path), !wrong);
    }
    PASS();
}

TEST no_family_is_missing_from_the_list(void) {
#define NAME(table, inheriting_levels) #table,
    static const char *const listed[] = {DSP_TABLES(NAME)};
    file_list tables = list_files("src/dsp/*/kernels.h");
    const int count = tables.count;
    file_list_free(&tables);
    ASSERT_EQ_FMT(count, COUNT_OF(listed), "%d");
    PASS();
}

SUITE(dispatch) {
    RUN_TEST(the_best_instructions_of_this_processor_are_detected);
    RUN_TEST(each_path_replaces_every_kernel_that_it_should);
    RUN_TEST(no_family_is_missing_from_the_list);
}

/* The vector kernels are really picked. They give the scalar ones' results, so no other suite would miss them. */
#include "../support/check.h"

#include "../../src/base/cpu.h"

/* What a family has besides its scalar kernels and those for SSE2 and NEON. */
static const struct {
    const char *folder;
    int has_avx2, has_simd128;
} families[] = {{"blend", 1, 1}, {"cells", 0, 1}, {"import", 1, 0},     {"pack", 0, 1},        {"pixels", 1, 1},
                {"scale", 1, 1}, {"vp8", 1, 1},   {"vp8_encode", 1, 1}, {"vp8l_decode", 1, 0}, {"vp8l_encode", 1, 0}};

/* By the compiler's own macros and its own reading of CPUID. */
static webpxi_cpu expected_level(void) {
#if defined(WEBPX_NO_SIMD)
    return WEBPXI_CPU_SCALAR;
#elif defined(__SSE2__) && defined(WEBPX_NO_AVX2)
    return WEBPXI_CPU_SSE2;
#elif defined(__SSE2__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? WEBPXI_CPU_AVX2 : WEBPXI_CPU_SSE2;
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

static int kernels_in_common(const char *family, int path, int other_path) {
    uintptr_t words[MAX_KERNELS], others[MAX_KERNELS];
    const int count = cpu_path_kernels(path, family, words);
    int common = 0;
    cpu_path_kernels(other_path, family, others);
    for (int i = 0; i < count; i++) common += words[i] == others[i];
    return common;
}

TEST each_path_has_kernels_that_the_one_before_lacks(void) {
    for (int i = 0; i < COUNT_OF(families); i++) {
        const char *family = families[i].folder;
        const int all = kernels_in_common(family, 0, 0);
        ASSERTm(family, all > 0);
        for (int path = 1; path < cpu_path_count(); path++) {
            const int level = cpu_path_level(path);
            if (level == WEBPXI_CPU_AVX2 && !families[i].has_avx2) continue;
            if (level == WEBPXI_CPU_WASM_SIMD && !families[i].has_simd128) continue;
            ASSERTm(family, kernels_in_common(family, path, path - 1) < all);
        }
    }
    PASS();
}

TEST avx2_leaves_no_kernel_scalar(void) {
    const int best = cpu_path_count() - 1;
    for (int i = 0; i < COUNT_OF(families) && expected_level() == WEBPXI_CPU_AVX2; i++)
        ASSERTm(families[i].folder, kernels_in_common(families[i].folder, best, 0) == 0);
    PASS();
}

TEST no_family_is_missing_from_the_list(void) {
    file_list tables = list_files("src/dsp/*/kernels.h");
    const int count = tables.count;
    file_list_free(&tables);
    ASSERT_EQ_FMT(count, COUNT_OF(families), "%d");
    PASS();
}

SUITE(dispatch) {
    RUN_TEST(the_best_instructions_of_this_processor_are_detected);
    RUN_TEST(each_path_has_kernels_that_the_one_before_lacks);
    RUN_TEST(avx2_leaves_no_kernel_scalar);
    RUN_TEST(no_family_is_missing_from_the_list);
}

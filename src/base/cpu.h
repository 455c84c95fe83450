/* Which kernels this processor can run. */
#ifndef WEBPXI_CPU_H
#define WEBPXI_CPU_H

#include "platform.h"

typedef enum webpxi_cpu {
    WEBPXI_CPU_SCALAR = 1,
    WEBPXI_CPU_SSE2,
    WEBPXI_CPU_SSSE3,
    WEBPXI_CPU_AVX2, /* with BMI1, BMI2, LZCNT and POPCNT */
    WEBPXI_CPU_NEON,
    WEBPXI_CPU_WASM_SIMD
} webpxi_cpu;

/* Where every processor of the target has vectors, this lets the compiler drop the portable kernels that they replace.
   The tests keep those, to compare with. */
static inline int webpxi_cpu_lacks_vectors(webpxi_cpu cpu) {
#if (WEBPXI_SSE2 || WEBPXI_NEON || WEBPXI_WASM_SIMD) && !defined(WEBPXI_EVERY_PATH)
    (void)cpu;
    return 0;
#else
    return cpu == WEBPXI_CPU_SCALAR;
#endif
}

/* Whether its vectors can look bytes up in a table, as webpxi_v128_lookup does. */
static inline int webpxi_cpu_has_lookup(webpxi_cpu cpu) {
    return cpu > WEBPXI_CPU_SSE2;
}

#if WEBPXI_SSE2

/* Not <cpuid.h>, which defines hundreds of unprefixed macros. */
static inline void webpxi_cpuid(uint32_t leaf, uint32_t abcd[4]) {
#if WEBPXI_GNU
    __asm__("cpuid" : "=a"(abcd[0]), "=b"(abcd[1]), "=c"(abcd[2]), "=d"(abcd[3]) : "a"(leaf), "c"(0));
#else
    __cpuidex((int *)abcd, (int)leaf, 0);
#endif
}

static inline int webpxi_system_saves_avx_registers(void) {
    uint32_t low;
#if WEBPXI_GNU
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
#else
    low = (uint32_t)_xgetbv(0);
#endif
    return (low & 6) == 6;
}

static inline webpxi_cpu webpxi_cpu_detect(void) {
    const uint32_t ssse3 = 1u << 9, popcnt_osxsave_avx = 1u << 23 | 1u << 27 | 1u << 28;
    const uint32_t bmi1_avx2_bmi2 = 1u << 3 | 1u << 5 | 1u << 8;
    const uint32_t lzcnt = 1u << 5;
    uint32_t abcd[4];
    webpxi_cpuid(0, abcd);
    const uint32_t last_leaf = abcd[0];
    webpxi_cpuid(1, abcd);
    if (!(abcd[2] & ssse3)) return WEBPXI_CPU_SSE2;
    if (!WEBPXI_AVX2 || last_leaf < 7 || (abcd[2] & popcnt_osxsave_avx) != popcnt_osxsave_avx) return WEBPXI_CPU_SSSE3;
    if (!webpxi_system_saves_avx_registers()) return WEBPXI_CPU_SSSE3;
    webpxi_cpuid(7, abcd);
    if ((abcd[1] & bmi1_avx2_bmi2) != bmi1_avx2_bmi2) return WEBPXI_CPU_SSSE3;
    webpxi_cpuid(0x80000001u, abcd);
    return abcd[2] & lzcnt ? WEBPXI_CPU_AVX2 : WEBPXI_CPU_SSSE3;
}

#else

static inline webpxi_cpu webpxi_cpu_detect(void) {
    if (WEBPXI_WASM_SIMD) return WEBPXI_CPU_WASM_SIMD;
    return WEBPXI_NEON ? WEBPXI_CPU_NEON : WEBPXI_CPU_SCALAR;
}

#endif

/* The library's only writable global, since CPUID takes microseconds in a virtual machine. 0: not yet known. */
static inline volatile int *webpxi_cpu_cache(void) {
    static volatile int cache;
    return &cache;
}

/* For a hot loop, some time after webpxi_cpu_level. */
WEBPXI_INLINE webpxi_cpu webpxi_cpu_known(void) {
#if WEBPXI_GNU
    return (webpxi_cpu)__atomic_load_n(webpxi_cpu_cache(), __ATOMIC_RELAXED);
#else
    return (webpxi_cpu)*webpxi_cpu_cache();
#endif
}

WEBPXI_NOINLINE webpxi_cpu webpxi_cpu_level(void) {
    int level = (int)webpxi_cpu_known();
#if WEBPXI_GNU
    if (!level) __atomic_store_n(webpxi_cpu_cache(), level = (int)webpxi_cpu_detect(), __ATOMIC_RELAXED);
#else
    if (!level) *webpxi_cpu_cache() = level = (int)webpxi_cpu_detect();
#endif
    return (webpxi_cpu)level;
}

#endif

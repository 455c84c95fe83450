/* What differs between compilers and processors, and small integer helpers. */
#ifndef WEBPXI_PLATFORM_H
#define WEBPXI_PLATFORM_H

#include "../api.h"

#include <string.h>

/* tcc poses as gcc on some systems, without its builtins. */
#if (defined(__GNUC__) || defined(__clang__)) && !defined(__TINYC__)
#define WEBPXI_GNU 1
#else
#define WEBPXI_GNU 0
#endif

#if defined(_MSC_VER)
#include <intrin.h>
#endif

/* WEBPXI_INLINE is for hot helpers. It forces nothing at -O0, where every inlined copy would keep its own stack. */
#if WEBPXI_GNU && defined(__OPTIMIZE__)
#define WEBPXI_INLINE static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define WEBPXI_INLINE static __forceinline
#else
#define WEBPXI_INLINE static inline
#endif

#if WEBPXI_GNU
#define WEBPXI_NOINLINE static __attribute__((noinline, unused)) /* a switch may leave out its callers */
#define WEBPXI_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define WEBPXI_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define WEBPXI_NOINLINE static
#define WEBPXI_LIKELY(condition) (condition)
#define WEBPXI_UNLIKELY(condition) (condition)
#endif

/* For gcc, which takes options for a stretch of code; before version 12 that reset those of the command line. The
   implementation is not padded for alignment, which would add 3% to its size for under 1% of speed. Compact code only
   steers or sets up. The cold attribute would not do for it: that spreads to callers, the program's own too. */
#if WEBPXI_GNU && defined(__OPTIMIZE__) && !defined(__clang__) && __GNUC__ >= 12
#define WEBPXI_PRAGMA(words) _Pragma(#words)
#else
#define WEBPXI_PRAGMA(words)
#endif
#if defined(__x86_64__)
/* These passes take a tenth of the compile time, and gain a core that reorders instructions nothing. */
#define WEBPXI_SPARED_PASSES ",no-schedule-insns2,no-gcse,no-rerun-cse-after-loop"
#else
#define WEBPXI_SPARED_PASSES ""
#endif
#define WEBPXI_EXPANDED_PRAGMA(words) WEBPXI_PRAGMA(words)
#define WEBPXI_BEGIN_OPTIONS(options)                                                                                  \
    WEBPXI_PRAGMA(GCC push_options) WEBPXI_EXPANDED_PRAGMA(GCC optimize(options WEBPXI_SPARED_PASSES))
#define WEBPXI_BEGIN_UNPADDED WEBPXI_BEGIN_OPTIONS("align-functions=1,align-jumps=1,align-loops=1")
#define WEBPXI_BEGIN_COMPACT WEBPXI_BEGIN_OPTIONS("Os")
#define WEBPXI_END_UNPADDED WEBPXI_PRAGMA(GCC pop_options)
#define WEBPXI_END_COMPACT WEBPXI_PRAGMA(GCC pop_options)

/* Keeps the computation of an integer ahead of a branch that follows, so that a misprediction does not undo it. */
#if WEBPXI_GNU && !defined(__wasm__) && UINTPTR_MAX > 0xffffffffu
#define WEBPXI_COMPUTE_NOW(value) __asm__ volatile("" : "+r"(value))
#else
#define WEBPXI_COMPUTE_NOW(value) ((void)0)
#endif

#if WEBPXI_GNU
#define WEBPXI_PREFETCH(address) __builtin_prefetch(address)
#else
#define WEBPXI_PREFETCH(address) ((void)(address))
#endif

#if WEBPXI_GNU || defined(_MSC_VER)
#define WEBPXI_RESTRICT __restrict
#else
#define WEBPXI_RESTRICT
#endif

/* Before a loop of a few fixed turns over an array that must end up in registers; gcc -O2 does not unroll unasked. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#define WEBPXI_UNROLL _Pragma("unroll 16")
#elif WEBPXI_GNU && !defined(__clang__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define WEBPXI_UNROLL _Pragma("GCC unroll 16")
#else
#define WEBPXI_UNROLL
#endif

#if defined(__BYTE_ORDER__) && defined(__ORDER_BIG_ENDIAN__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define WEBPXI_BIG_ENDIAN 1
#else
#define WEBPXI_BIG_ENDIAN 0
#endif

/* Which vector kernels are compiled; each is 0 or 1. */
#if !defined(WEBPX_NO_SIMD) && ((WEBPXI_GNU && defined(__SSE2__)) || (defined(_M_X64) && !defined(_M_ARM64EC)) ||      \
                                (defined(_M_IX86_FP) && _M_IX86_FP >= 2))
#define WEBPXI_SSE2 1
#else
#define WEBPXI_SSE2 0
#endif

/* gcc for Windows spills 32-byte registers to a stack that it aligns only to 16. */
#if WEBPXI_SSE2 && !defined(WEBPX_NO_AVX2) && !(defined(_WIN32) && WEBPXI_GNU && !defined(__clang__))
#define WEBPXI_AVX2 1
#else
#define WEBPXI_AVX2 0
#endif

#if !defined(WEBPX_NO_SIMD) && !WEBPXI_BIG_ENDIAN && WEBPXI_GNU && defined(__aarch64__) && defined(__ARM_NEON)
#define WEBPXI_NEON 1
#else
#define WEBPXI_NEON 0
#endif

#if !defined(WEBPX_NO_SIMD) && defined(__wasm_simd128__)
#define WEBPXI_WASM_SIMD 1
#else
#define WEBPXI_WASM_SIMD 0
#endif

/* Marks a function, and each vector helper of it, that runs only at WEBPXI_CPU_AVX2. */
#if WEBPXI_AVX2 && WEBPXI_GNU
#define WEBPXI_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#else
#define WEBPXI_TARGET_AVX2
#endif

/* Likewise for one that runs only where webpxi_cpu_has_lookup says. */
#if WEBPXI_SSE2 && WEBPXI_GNU
#define WEBPXI_TARGET_LOOKUP __attribute__((target("ssse3")))
#else
#define WEBPXI_TARGET_LOOKUP
#endif

#define WEBPXI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define WEBPXI_MAX(a, b) ((a) > (b) ? (a) : (b))

WEBPXI_INLINE int webpxi_clamp(int value, int lowest, int highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

WEBPXI_INLINE uint8_t webpxi_clamp_byte(int value) {
    return (uint8_t)webpxi_clamp(value, 0, 255);
}

WEBPXI_INLINE int webpxi_abs(int value) {
    return value < 0 ? -value : value;
}

WEBPXI_INLINE int webpxi_round_up(int value, int step) {
    return (value + step - 1) / step * step;
}

WEBPXI_INLINE uint32_t webpxi_count_ones(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56);
}

/* The three bit scans need a value that is not 0. */
WEBPXI_INLINE int webpxi_leading_zeros64(uint64_t value) {
#if WEBPXI_GNU
    return __builtin_clzll(value);
#elif defined(_MSC_VER) && defined(_WIN64)
    unsigned long index;
    _BitScanReverse64(&index, value);
    return 63 - (int)index;
#else
    int count = 0;
    for (; !(value >> 63); value <<= 1) count++;
    return count;
#endif
}

WEBPXI_INLINE int webpxi_floor_log2(uint32_t value) {
#if WEBPXI_GNU
    return 31 ^ __builtin_clz(value);
#else
    return 63 - webpxi_leading_zeros64(value);
#endif
}

WEBPXI_INLINE int webpxi_trailing_zeros(uint32_t value) {
#if WEBPXI_GNU
    return __builtin_ctz(value);
#else
    return webpxi_floor_log2(value & (0u - value));
#endif
}

WEBPXI_INLINE int webpxi_trailing_zeros64(uint64_t value) {
#if WEBPXI_GNU && UINTPTR_MAX > 0xffffffffu
    return __builtin_ctzll(value);
#else
    return 63 - webpxi_leading_zeros64(value & (0 - value));
#endif
}

WEBPXI_INLINE uint32_t webpxi_swap32(uint32_t value) {
    return value >> 24 | (value >> 8 & 0xff00u) | (value << 8 & 0xff0000u) | value << 24;
}

WEBPXI_INLINE uint64_t webpxi_swap64(uint64_t value) {
#if WEBPXI_GNU
    return __builtin_bswap64(value);
#else
    return (uint64_t)webpxi_swap32((uint32_t)value) << 32 | webpxi_swap32((uint32_t)(value >> 32));
#endif
}

WEBPXI_INLINE uint32_t webpxi_load_le16(const uint8_t *from) {
    return (uint32_t)from[0] | (uint32_t)from[1] << 8;
}

WEBPXI_INLINE uint32_t webpxi_load_le24(const uint8_t *from) {
    return webpxi_load_le16(from) | (uint32_t)from[2] << 16;
}

WEBPXI_INLINE uint32_t webpxi_load_le32(const void *from) {
    uint32_t value;
    memcpy(&value, from, sizeof value);
    return WEBPXI_BIG_ENDIAN ? webpxi_swap32(value) : value;
}

WEBPXI_INLINE uint64_t webpxi_load_le64(const void *from) {
    uint64_t value;
    memcpy(&value, from, sizeof value);
    return WEBPXI_BIG_ENDIAN ? webpxi_swap64(value) : value;
}

WEBPXI_INLINE void webpxi_store_le32(void *to, uint32_t value) {
    if (WEBPXI_BIG_ENDIAN) value = webpxi_swap32(value);
    memcpy(to, &value, sizeof value);
}

WEBPXI_INLINE void webpxi_store_le64(void *to, uint64_t value) {
    if (WEBPXI_BIG_ENDIAN) value = webpxi_swap64(value);
    memcpy(to, &value, sizeof value);
}

#endif

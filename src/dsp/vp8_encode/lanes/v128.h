/* Eight lanes in SSE2, NEON or WebAssembly. */
#ifndef WEBPXI_LANES_V128_H
#define WEBPXI_LANES_V128_H

#include "../../../base/cpu.h"
#include "../../v128.h"

#if WEBPXI_V128

typedef webpxi_v128 webpxi_lanes_v128;

#define webpxi_lanes_add_v128 webpxi_v128_add_16
#define webpxi_lanes_sub_v128 webpxi_v128_subtract_16
#define webpxi_lanes_add_clamped_v128 webpxi_v128_add_clamped_s16
#define webpxi_lanes_mul_v128 webpxi_v128_multiply_16
#define webpxi_lanes_mul_high_v128 webpxi_v128_multiply_high_s16
#define webpxi_lanes_mul_high_u_v128 webpxi_v128_multiply_high_u16
#define webpxi_lanes_min_v128 webpxi_v128_min_s16
#define webpxi_lanes_max_v128 webpxi_v128_max_s16
#define webpxi_lanes_and_v128 webpxi_v128_and
#define webpxi_lanes_or_v128 webpxi_v128_or
#define webpxi_lanes_xor_v128 webpxi_v128_xor
#define webpxi_lanes_greater_v128 webpxi_v128_greater_s16
#define webpxi_lanes_equal_v128 webpxi_v128_equal_16
#define webpxi_lanes_abs_v128 webpxi_v128_abs_s16
#define webpxi_lanes_left_v128 webpxi_v128_shift_left_16
#define webpxi_lanes_right_v128 webpxi_v128_shift_right_s16
#define webpxi_lanes_right_u_v128 webpxi_v128_shift_right_u16
#define webpxi_lanes_pick_v128 webpxi_v128_pick
#define webpxi_lanes_load_v128 webpxi_v128_load
#define webpxi_lanes_store_v128 webpxi_v128_store
#define webpxi_lanes_of_v128(value) webpxi_v128_of_16((int16_t)(value))
#define webpxi_lanes_any_v128(a) (!webpxi_v128_is_zero(a))

#if WEBPXI_SSE2
WEBPXI_NOINLINE __m128i webpxi_lanes_lookup_sse2(const uint8_t table[16], __m128i index) {
    const __m128i bytes = _mm_packus_epi16(index, index);
    const uint32_t low = webpxi_v128_first(bytes), high = webpxi_v128_first(_mm_srli_si128(bytes, 4));
    return _mm_setr_epi16(table[low & 15], table[low >> 8 & 15], table[low >> 16 & 15], table[low >> 24],
                          table[high & 15], table[high >> 8 & 15], table[high >> 16 & 15], table[high >> 24]);
}

/* One build of the kernels serves every processor: only this instruction is SSSE3's, and the branch is well predicted.
 */
WEBPXI_INLINE __m128i webpxi_lanes_lookup_v128(const uint8_t table[16], __m128i index) {
    __m128i bytes = webpxi_load128(table);
    if (WEBPXI_UNLIKELY(!webpxi_cpu_has_lookup(webpxi_cpu_known()))) return webpxi_lanes_lookup_sse2(table, index);
#if WEBPXI_GNU && !defined(__SSSE3__)
    __asm__ volatile("{pshufb %1, %0|pshufb %0, %1}" : "+x"(bytes) : "x"(index));
    return bytes;
#else
    return _mm_shuffle_epi8(bytes, index);
#endif
}
#else
#define webpxi_lanes_lookup_v128(table, index) webpxi_v128_lookup(webpxi_v128_load(table), index)
#endif

WEBPXI_INLINE void webpxi_lanes_unzip_v128(webpxi_v128 a, webpxi_v128 b, webpxi_v128 *even, webpxi_v128 *odd) {
    WEBPXI_UNROLL
    for (int round = 0; round < 3; round++) {
        const webpxi_v128 low = webpxi_v128_interleave_low_16(a, b);
        b = webpxi_v128_interleave_high_16(a, b);
        a = low;
    }
    *even = a;
    *odd = b;
}

WEBPXI_INLINE void webpxi_lanes_transpose_v128(const webpxi_v128 rows[8], webpxi_v128 columns[8]) {
    webpxi_v128 pairs[8], quads[8];
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i += 2) {
        pairs[i] = webpxi_v128_interleave_low_16(rows[i], rows[i + 1]);
        pairs[i + 1] = webpxi_v128_interleave_high_16(rows[i], rows[i + 1]);
    }
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) {
        quads[2 * i] = webpxi_v128_interleave_low_32(pairs[i + (i & 2)], pairs[i + (i & 2) + 2]);
        quads[2 * i + 1] = webpxi_v128_interleave_high_32(pairs[i + (i & 2)], pairs[i + (i & 2) + 2]);
    }
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) {
        columns[2 * i] = webpxi_v128_interleave_low_64(quads[i], quads[i + 4]);
        columns[2 * i + 1] = webpxi_v128_interleave_high_64(quads[i], quads[i + 4]);
    }
}

WEBPXI_NOINLINE void webpxi_lanes_gather_v128(const void *const *from, size_t offset, int count, webpxi_v128 *to) {
    for (; count; count -= 8, offset += 16, to += 8) {
        webpxi_v128 rows[8];
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++) rows[i] = webpxi_v128_load((const uint8_t *)from[i] + offset);
        webpxi_lanes_transpose_v128(rows, to);
    }
}

WEBPXI_NOINLINE void webpxi_lanes_scatter_v128(const webpxi_v128 *from, int count, void *to, size_t stride) {
    for (uint8_t *place = (uint8_t *)to; count; count -= 8, from += 8, place += 16) {
        webpxi_v128 rows[8];
        webpxi_lanes_transpose_v128(from, rows);
        WEBPXI_UNROLL
        for (size_t i = 0; i < 8; i++) webpxi_v128_store(place + i * stride, rows[i]);
    }
}

#endif
#endif

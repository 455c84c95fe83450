/* One 128-bit vector type and its operations, for SSE2, NEON and WebAssembly's simd128, so that a kernel is written
   once for all three. Each name below starts with webpxi_v128_, and may be a macro that uses each argument once.

   A name without a suffix works on unsigned bytes. Else the suffix gives the lanes: _16 where the sign does not matter,
   _u16 or _s16 where it does. "First" is the lowest 32 bits, "half" the lowest 64, and a comparison gives all ones.

   memory       load, store; load_half, load_first (the rest is zero); store_half, store_high_half, store_first
   integers     zero(); of_8, of_16, of (32 bits) in every lane; of_first; of_lanes(a, b, c, d)
                first; lane_u16(v, LANE)
   bits         and, or, xor, and_not (a & ~b), pick(mask, if_set, if_clear)
   sums         add, subtract, and each with _16 and _32
                add_clamped, subtract_clamped, and each with _s8, _u16 and _s16
                average_up, average_up_u16, average_down, distance (|a - b|), abs_s16
                min, max, min_s16, max_s16
   products     multiply_16, multiply_32 (the low halves); multiply_high_s16, multiply_high_u16 (slow in WebAssembly)
                dot_s16: each 32-bit lane is the sum of two products
                add_products_u32(sums, a, b): adds two of the four products to each 64-bit lane, in no set order
   floats       to_float and truncate_float, from and to _s32; divide_float
   shifts       shift_left_16, _32, _64; shift_right_u8, _s8, _u16, _s16, _u32, _s32, _u64
                shift_up(v, BYTES), shift_down(v, BYTES), window(low, high, BYTES): 16 bytes from BYTES into the pair
   comparisons  equal, equal_16, equal_32, at_most, greater_s8, greater_s16, greater_s32
                is_zero, top_bits (one from each byte) give an int
                is_nearer(a, b, goal), by the sum of the bytes' distances; only the first lanes count, the rest are zero
   widths       widen_low, widen_high, and each with _s8, _u16 and _s16
                pack_u8(a, b), pack_s8 from signed 16 bits; pack_s16 from signed 32; all clamp
                even_bytes(a, b), odd_bytes
   orders       interleave_low(a, b), interleave_high, and each with _16, _32 and _64
                repeat_first, repeat_last, repeat_last_byte; shuffle_32(v, A, B, C, D)
                repeat_low_16, repeat_high_16, swap_16 within each 32 bits; swap_red_blue (their bytes 0 and 2)
   totals       sum_quads (each 32-bit lane's bytes), sum_halves (each 64-bit lane's); sum_bytes, sum_32 give an integer

   Arguments in capitals must be literals, and BYTES is 1 to 15.

   lookup(table, indices) takes indices of 0 to 15, or from 128 for zero. SSE2 has no such thing, so a function that
   uses it is marked WEBPXI_TARGET_LOOKUP, and runs where webpxi_cpu_has_lookup says. */
#ifndef WEBPXI_V128_H
#define WEBPXI_V128_H

#include "v128/sse2.h"
#include "v128/neon.h"
#include "v128/wasm.h"

#if WEBPXI_SSE2 || WEBPXI_NEON || WEBPXI_WASM_SIMD
#define WEBPXI_V128 1
#else
#define WEBPXI_V128 0
#endif

#if WEBPXI_V128

#define webpxi_v128_load_first(from) webpxi_v128_of_first(webpxi_load_le32(from))
#define webpxi_v128_store_first(to, vector) webpxi_store_le32(to, webpxi_v128_first(vector))

#if !WEBPXI_NEON
WEBPXI_INLINE webpxi_v128 webpxi_v128_distance(webpxi_v128 a, webpxi_v128 b) {
    return webpxi_v128_or(webpxi_v128_subtract_clamped(a, b), webpxi_v128_subtract_clamped(b, a));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_average_down(webpxi_v128 a, webpxi_v128 b) {
    const webpxi_v128 odd = webpxi_v128_and(webpxi_v128_xor(a, b), webpxi_v128_of_8(1));
    return webpxi_v128_subtract(webpxi_v128_average_up(a, b), odd);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_even_bytes(webpxi_v128 a, webpxi_v128 b) {
    return webpxi_v128_pack_u8(webpxi_v128_and(a, webpxi_v128_of_16(255)), webpxi_v128_and(b, webpxi_v128_of_16(255)));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_odd_bytes(webpxi_v128 a, webpxi_v128 b) {
    return webpxi_v128_pack_u8(webpxi_v128_shift_right_u16(a, 8), webpxi_v128_shift_right_u16(b, 8));
}

WEBPXI_INLINE uint32_t webpxi_v128_sum_32(webpxi_v128 vector) {
    vector = webpxi_v128_add_32(vector, webpxi_v128_shuffle_32(vector, 2, 3, 0, 1));
    return webpxi_v128_first(webpxi_v128_add_32(vector, webpxi_v128_shuffle_32(vector, 1, 0, 3, 2)));
}
#endif

#if !WEBPXI_SSE2
WEBPXI_INLINE webpxi_v128 webpxi_v128_is_nearer(webpxi_v128 a, webpxi_v128 b, webpxi_v128 goal) {
    return webpxi_v128_greater_s32(webpxi_v128_sum_quads(webpxi_v128_distance(b, goal)),
                                   webpxi_v128_sum_quads(webpxi_v128_distance(a, goal)));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_swap_red_blue(webpxi_v128 pixels) {
    return webpxi_v128_lookup(pixels, webpxi_v128_of_lanes(0x03000102, 0x07040506, 0x0b08090a, 0x0f0c0d0e));
}
#endif

#endif
#endif

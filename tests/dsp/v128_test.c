/* Every operation of the 128-bit layer against its definition, lane by lane. */
#include "../support/check.h"

#include "../../src/base/cpu.h"
#include "../../src/dsp/v128.h"

#if WEBPXI_V128

enum { ROUNDS = 2000 };

/* The two operands, one after the other. */
static uint8_t operands[32];

static int64_t lane_of(const uint8_t *bytes, int bits, int index) {
    uint64_t value = 0;
    memcpy(&value, bytes + index * bits / 8, (size_t)bits / 8);
    return (int64_t)value;
}

/* Lane `index` of the operands, unsigned and signed. */
static int64_t u(int bits, int index) {
    return lane_of(operands, bits, index);
}

static int64_t s(int bits, int index) {
    return u(bits, index) - (u(bits, index) >> (bits - 1) << bits);
}

static int64_t clamp(int64_t value, int64_t lowest, int64_t highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

static int64_t sum(int bits, int first, int count) {
    int64_t total = 0;
    for (int i = first; i < first + count; i++) total += u(bits, i);
    return total;
}

/* Half of the bytes are those where signs turn and sums clamp. */
static void draw_operands(rng *random) {
    static const uint8_t edges[4] = {0, 0x7f, 0x80, 0xff};
    rng_fill(random, operands, sizeof operands);
    for (int i = 0; i < 32; i++)
        if (rng_next(random) % 2) operands[i] = edges[rng_next(random) % 4];
}

static const char *first_wrong;

static void compare(const char *name, const uint8_t *got, int bits, int index, int64_t expected) {
    if (!first_wrong && memcmp(got + index * bits / 8, &expected, (size_t)bits / 8) != 0) first_wrong = name;
}

/* In `expected`, lane i of the first operand is lane i, and that of the second is lane j. */
#define LANES(bits, call, expected)                                                                                    \
    webpxi_v128_store(got, webpxi_v128_##call);                                                                        \
    for (int i = 0, j = 128 / (bits); j < 256 / (bits); i++, j++) compare(#call, got, bits, i, expected)
#define NUMBER(call, expected)                                                                                         \
    if ((int64_t)webpxi_v128_##call != (expected)) first_wrong = #call

static void check_memory_and_bits(webpxi_v128 a, webpxi_v128 b) {
    uint8_t got[16];
    LANES(8, load(operands + 3), u(8, i + 3));
    LANES(8, load_half(operands + 3), i < 8 ? u(8, i + 3) : 0);
    LANES(8, load_first(operands + 3), i < 4 ? u(8, i + 3) : 0);
    LANES(8, zero(), 0);
    webpxi_v128_store_first(got + 3, a);
    for (int i = 0; i < 16; i++) compare("store_first", got, 8, i, i >= 3 && i < 7 ? u(8, i - 3) : 0);
    webpxi_v128_store_half(got + 8, a);
    webpxi_v128_store_high_half(got, a);
    for (int i = 0; i < 16; i++) compare("store_half", got, 8, i, u(8, i ^ 8));
    LANES(8, of_8(u(8, 0)), u(8, 0));
    LANES(16, of_16(u(16, 0)), u(16, 0));
    LANES(32, of(u(32, 0)), u(32, 0));
    LANES(32, of_first(u(32, 0)), i ? 0 : u(32, 0));
    LANES(32, of_lanes(u(32, 0), u(32, 1), u(32, 2), u(32, 3)), u(32, i));
    NUMBER(first(a), u(32, 0));
    NUMBER(lane_u16(a, 5), u(16, 5));
    LANES(8, and(a, b), u(8, i) & u(8, j));
    LANES(8, or (a, b), u(8, i) | u(8, j));
    LANES(8, xor(a, b), u(8, i) ^ u(8, j));
    LANES(8, and_not(a, b), u(8, i) & ~u(8, j));
    LANES(8, pick(webpxi_v128_of_8(15), a, b), (u(8, i) & 15) | (u(8, j) & ~15));
}

static void check_arithmetic(webpxi_v128 a, webpxi_v128 b) {
    uint8_t got[16];
    LANES(8, add(a, b), u(8, i) + u(8, j));
    LANES(16, add_16(a, b), u(16, i) + u(16, j));
    LANES(32, add_32(a, b), u(32, i) + u(32, j));
    LANES(8, subtract(a, b), u(8, i) - u(8, j));
    LANES(16, subtract_16(a, b), u(16, i) - u(16, j));
    LANES(32, subtract_32(a, b), u(32, i) - u(32, j));
    LANES(8, add_clamped(a, b), clamp(u(8, i) + u(8, j), 0, 255));
    LANES(8, add_clamped_s8(a, b), clamp(s(8, i) + s(8, j), -128, 127));
    LANES(16, add_clamped_u16(a, b), clamp(u(16, i) + u(16, j), 0, 65535));
    LANES(16, add_clamped_s16(a, b), clamp(s(16, i) + s(16, j), -32768, 32767));
    LANES(8, subtract_clamped(a, b), clamp(u(8, i) - u(8, j), 0, 255));
    LANES(8, subtract_clamped_s8(a, b), clamp(s(8, i) - s(8, j), -128, 127));
    LANES(16, subtract_clamped_u16(a, b), clamp(u(16, i) - u(16, j), 0, 65535));
    LANES(16, subtract_clamped_s16(a, b), clamp(s(16, i) - s(16, j), -32768, 32767));
    LANES(8, average_up(a, b), (u(8, i) + u(8, j) + 1) / 2);
    LANES(16, average_up_u16(a, b), (u(16, i) + u(16, j) + 1) / 2);
    LANES(8, average_down(a, b), (u(8, i) + u(8, j)) / 2);
    LANES(8, distance(a, b), llabs(u(8, i) - u(8, j)));
    LANES(16, abs_s16(a), llabs(s(16, i)));
    LANES(8, min(a, b), WEBPXI_MIN(u(8, i), u(8, j)));
    LANES(8, max(a, b), WEBPXI_MAX(u(8, i), u(8, j)));
    LANES(16, min_s16(a, b), WEBPXI_MIN(s(16, i), s(16, j)));
    LANES(16, max_s16(a, b), WEBPXI_MAX(s(16, i), s(16, j)));
    LANES(16, multiply_16(a, b), u(16, i) * u(16, j));
    LANES(32, multiply_32(a, b), s(32, i) * s(32, j));
    LANES(16, multiply_high_s16(a, b), s(16, i) * s(16, j) >> 16);
    LANES(16, multiply_high_u16(a, b), u(16, i) * u(16, j) >> 16);
    LANES(32, dot_s16(a, b), s(16, 2 * i) * s(16, 2 * j) + s(16, 2 * i + 1) * s(16, 2 * j + 1));
    LANES(32, sum_quads(a), sum(8, 4 * i, 4));
    LANES(64, sum_halves(a), sum(8, 8 * i, 8));
    NUMBER(sum_bytes(a), sum(8, 0, 16));
    NUMBER(sum_32(a), sum(32, 0, 4) & 0xffffffff);
}

static void check_shifts(webpxi_v128 a, webpxi_v128 b) {
    const int count = operands[31] % 8;
    uint8_t got[16];
    LANES(16, shift_left_16(a, count), u(16, i) << count);
    LANES(32, shift_left_32(a, count), u(32, i) << count);
    LANES(64, shift_left_64(a, count), (int64_t)((uint64_t)u(64, i) << count));
    LANES(8, shift_right_u8(a, count), u(8, i) >> count);
    LANES(8, shift_right_s8(a, count), s(8, i) >> count);
    LANES(16, shift_right_u16(a, count), u(16, i) >> count);
    LANES(16, shift_right_s16(a, count), s(16, i) >> count);
    LANES(32, shift_right_u32(a, count), u(32, i) >> count);
    LANES(32, shift_right_s32(a, count), s(32, i) >> count);
    LANES(64, shift_right_u64(a, count), (int64_t)((uint64_t)u(64, i) >> count));
    LANES(8, shift_up(a, 3), i < 3 ? 0 : u(8, i - 3));
    LANES(8, shift_down(a, 3), i < 13 ? u(8, i + 3) : 0);
    LANES(8, window(a, b, 3), u(8, i + 3));
}

static void check_comparisons(webpxi_v128 a, webpxi_v128 b) {
    int64_t top_bits = 0, nearness = 0;
    uint8_t got[16];
    LANES(8, equal(a, b), -(u(8, i) == u(8, j)));
    LANES(16, equal_16(webpxi_v128_min(a, b), a), -(u(8, 2 * i) <= u(8, 2 * j) && u(8, 2 * i + 1) <= u(8, 2 * j + 1)));
    LANES(32, equal_32(webpxi_v128_or(a, webpxi_v128_of(1)), a), -(u(32, i) & 1));
    LANES(8, at_most(a, b), -(u(8, i) <= u(8, j)));
    LANES(8, greater_s8(a, b), -(s(8, i) > s(8, j)));
    LANES(16, greater_s16(a, b), -(s(16, i) > s(16, j)));
    LANES(32, greater_s32(a, b), -(s(32, i) > s(32, j)));
    NUMBER(is_zero(webpxi_v128_shift_up(a, 15)), !u(8, 0));
    NUMBER(is_zero(webpxi_v128_shift_down(a, 15)), !u(8, 15));
    for (int i = 0; i < 16; i++) top_bits |= u(8, i) >> 7 << i;
    NUMBER(top_bits(a), top_bits);
    for (int i = 0; i < 4; i++) nearness += llabs(u(8, 4 + i) - u(8, 8 + i)) - llabs(u(8, i) - u(8, 8 + i));
    LANES(32,
          is_nearer(webpxi_v128_load_first(operands), webpxi_v128_load_first(operands + 4),
                    webpxi_v128_load_first(operands + 8)),
          -(!i && nearness > 0));
}

static void check_widths_and_orders(webpxi_v128 a, webpxi_v128 b) {
    uint8_t got[16];
    LANES(16, widen_low(a), u(8, i));
    LANES(16, widen_high(a), u(8, j));
    LANES(16, widen_low_s8(a), s(8, i));
    LANES(16, widen_high_s8(a), s(8, j));
    LANES(32, widen_low_u16(a), u(16, i));
    LANES(32, widen_high_u16(a), u(16, j));
    LANES(32, widen_low_s16(a), s(16, i));
    LANES(32, widen_high_s16(a), s(16, j));
    LANES(8, pack_u8(a, b), clamp(s(16, i), 0, 255));
    LANES(8, pack_s8(a, b), clamp(s(16, i), -128, 127));
    LANES(16, pack_s16(a, b), clamp(s(32, i), -32768, 32767));
    LANES(8, even_bytes(a, b), u(8, 2 * i));
    LANES(8, odd_bytes(a, b), u(8, 2 * i + 1));
    LANES(8, interleave_low(a, b), u(8, i / 2 + i % 2 * 16));
    LANES(8, interleave_high(a, b), u(8, j / 2 + i % 2 * 16));
    LANES(16, interleave_low_16(a, b), u(16, i / 2 + i % 2 * 8));
    LANES(16, interleave_high_16(a, b), u(16, j / 2 + i % 2 * 8));
    LANES(32, interleave_low_32(a, b), u(32, i / 2 + i % 2 * 4));
    LANES(32, interleave_high_32(a, b), u(32, j / 2 + i % 2 * 4));
    LANES(64, interleave_low_64(a, b), u(64, 2 * i));
    LANES(64, interleave_high_64(a, b), u(64, 2 * i + 1));
    LANES(32, repeat_first(a), u(32, 0));
    LANES(32, repeat_last(a), u(32, 3));
    LANES(8, repeat_last_byte(a), u(8, 15));
    LANES(32, shuffle_32(a, 1, 2, 3, 0), u(32, (i + 1) % 4));
    LANES(16, repeat_low_16(a), u(16, i & ~1));
    LANES(16, repeat_high_16(a), u(16, i | 1));
    LANES(16, swap_16(a), u(16, i ^ 1));
    LANES(8, swap_red_blue(a), u(8, i % 2 ? i : i ^ 2));
}

WEBPXI_TARGET_LOOKUP static void check_lookup(webpxi_v128 a, webpxi_v128 b) {
    uint8_t got[16];
    LANES(8, lookup(a, webpxi_v128_and(b, webpxi_v128_of_8(0x8f))), s(8, j) < 0 ? 0 : u(8, operands[j] & 15));
}

TEST every_operation_equals_its_definition(void) {
    rng random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        draw_operands(&random);
        const webpxi_v128 a = webpxi_v128_load(operands), b = webpxi_v128_load(operands + 16);
        check_memory_and_bits(a, b);
        check_arithmetic(a, b);
        check_shifts(a, b);
        check_comparisons(a, b);
        check_widths_and_orders(a, b);
        if (webpxi_cpu_has_lookup(webpxi_cpu_level())) check_lookup(a, b);
        ASSERTm(first_wrong, !first_wrong);
    }
    PASS();
}

#else

TEST every_operation_equals_its_definition(void) {
    SKIPm("this build has no vectors");
}

#endif

SUITE(v128) {
    RUN_TEST(every_operation_equals_its_definition);
}

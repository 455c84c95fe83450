/* Kernels over a histogram's counts, eight at a time. The logarithm is made of integers, so that estimates and the
   choices that rest on them are the same on every machine. */
#ifndef WEBPXI_VP8L_ENCODE_COUNTS_H
#define WEBPXI_VP8L_ENCODE_COUNTS_H

#include "../v128.h"

#define WEBPXI_BIT 32 /* prices and costs are in these fractions of a bit */

enum {
    WEBPXI_COUNT_STEP = 8,
    WEBPXI_PRICE_SHIFT = 11, /* from a logarithm to a price */

    /* log2(1 + m) is m + m (1 - m) (A - m (B - m C)) to about 0.0002, with 15 bits after the point. */
    WEBPXI_LOG_A = 14355,
    WEBPXI_LOG_B = 7756,
    WEBPXI_LOG_C = 2632
};

typedef struct webpxi_count_sums {
    uint64_t weighted; /* each count times its logarithm */
    uint32_t total, most;
} webpxi_count_sums;

/* Symbols are priced at `whole` less their logarithm, but no less than `least`. */
typedef struct webpxi_price_rule {
    int whole, least, unseen;
} webpxi_price_rule;

/* log2(value) times 65536, for a value that is not 0. */
WEBPXI_INLINE uint32_t webpxi_log2_fixed(uint32_t value) {
    const int whole = webpxi_floor_log2(value);
    const uint32_t m = value << (31 - whole) >> 16 & 32767;
    const uint32_t bulge = WEBPXI_LOG_A - ((WEBPXI_LOG_B - (WEBPXI_LOG_C * m >> 15)) * m >> 15);
    return ((uint32_t)whole << 16) + 2 * m + ((m * (32767 - m) >> 15) * bulge >> 14);
}

/* Of a[i] + b[i], where b may be NULL. `used` gets a bit for each that is not 0. */
static webpxi_count_sums webpxi_sum_counts_scalar(const uint32_t *a, const uint32_t *b, int size, uint8_t *used) {
    webpxi_count_sums sums = {0, 0, 0};
    memset(used, 0, (size_t)size / WEBPXI_COUNT_STEP);
    for (int i = 0; i < size; i++) {
        const uint32_t count = a[i] + (b ? b[i] : 0);
        if (!count) continue;
        used[i >> 3] |= (uint8_t)(1 << (i & 7));
        sums.weighted += (uint64_t)count * webpxi_log2_fixed(count);
        sums.total += count;
        sums.most = WEBPXI_MAX(sums.most, count);
    }
    return sums;
}

static void webpxi_price_counts_scalar(const uint32_t *counts, int size, webpxi_price_rule rule, uint16_t *prices) {
    for (int i = 0; i < size; i++) {
        const int price =
            counts[i] ? (rule.whole - (int)webpxi_log2_fixed(counts[i])) / (1 << WEBPXI_PRICE_SHIFT) : rule.unseen;
        prices[i] = (uint16_t)WEBPXI_MAX(price, rule.least);
    }
}

#if WEBPXI_V128

/* A float holds the whole part and m. Clearing the bit below m keeps any rounding out of them.
   Counts are under 2^31. */
WEBPXI_INLINE webpxi_v128 webpxi_log2_v128(webpxi_v128 values) {
    const webpxi_v128 ones = webpxi_v128_of(32767),
                      floats =
                          webpxi_v128_to_float(webpxi_v128_and_not(values, webpxi_v128_shift_right_u32(values, 16)));
    const webpxi_v128 line = webpxi_v128_subtract_32(webpxi_v128_shift_right_u32(floats, 8), webpxi_v128_of(127 << 15)),
                      m = webpxi_v128_and(line, ones);
    webpxi_v128 bulge =
        webpxi_v128_subtract_32(webpxi_v128_of(WEBPXI_LOG_B),
                                webpxi_v128_shift_right_u32(webpxi_v128_dot_s16(m, webpxi_v128_of(WEBPXI_LOG_C)), 15));
    bulge = webpxi_v128_subtract_32(webpxi_v128_of(WEBPXI_LOG_A),
                                    webpxi_v128_shift_right_u32(webpxi_v128_dot_s16(m, bulge), 15));
    bulge =
        webpxi_v128_dot_s16(webpxi_v128_shift_right_u32(webpxi_v128_dot_s16(m, webpxi_v128_xor(m, ones)), 15), bulge);
    return webpxi_v128_add_32(webpxi_v128_add_32(line, line), webpxi_v128_shift_right_u32(bulge, 14));
}

static webpxi_count_sums webpxi_sum_counts_v128(const uint32_t *a, const uint32_t *b, int size, uint8_t *used) {
    webpxi_v128 weighted = webpxi_v128_zero(), total = weighted, most = weighted;
    for (int i = 0; i < size; i += 8) {
        webpxi_v128 counts[2];
        WEBPXI_UNROLL
        for (int half = 0; half < 2; half++) {
            counts[half] = webpxi_v128_add_32(webpxi_v128_load(a + i + 4 * half),
                                              b ? webpxi_v128_load(b + i + 4 * half) : webpxi_v128_zero());
            weighted = webpxi_v128_add_products_u32(weighted, counts[half], webpxi_log2_v128(counts[half]));
            total = webpxi_v128_add_32(total, counts[half]);
            most = webpxi_v128_pick(webpxi_v128_greater_s32(counts[half], most), counts[half], most);
        }
        *used++ = (uint8_t)webpxi_v128_top_bits(webpxi_v128_greater_s8(
            webpxi_v128_pack_s8(webpxi_v128_pack_s16(counts[0], counts[1]), webpxi_v128_zero()), webpxi_v128_zero()));
    }
    uint64_t parts[2];
    uint32_t mosts[4];
    webpxi_v128_store(parts, weighted);
    webpxi_v128_store(mosts, most);
    webpxi_count_sums sums = {parts[0] + parts[1], webpxi_v128_sum_32(total), 0};
    for (int i = 0; i < 4; i++) sums.most = WEBPXI_MAX(sums.most, mosts[i]);
    return sums;
}

static void webpxi_price_counts_v128(const uint32_t *counts, int size, webpxi_price_rule rule, uint16_t *prices) {
    for (int i = 0; i < size; i += 4) {
        const webpxi_v128 values = webpxi_v128_load(counts + i);
        webpxi_v128 wide = webpxi_v128_shift_right_s32(
            webpxi_v128_subtract_32(webpxi_v128_of(rule.whole), webpxi_log2_v128(values)), WEBPXI_PRICE_SHIFT);
        wide = webpxi_v128_pick(webpxi_v128_equal_32(values, webpxi_v128_zero()), webpxi_v128_of(rule.unseen), wide);
        webpxi_v128_store_half(prices + i,
                               webpxi_v128_max_s16(webpxi_v128_pack_s16(wide, wide), webpxi_v128_of_16(rule.least)));
    }
}

#endif

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_log2_avx2(__m256i values) {
    const __m256i ones = _mm256_set1_epi32(32767);
    const __m256 floats = _mm256_cvtepi32_ps(_mm256_andnot_si256(_mm256_srli_epi32(values, 16), values));
    const __m256i line =
        _mm256_sub_epi32(_mm256_srli_epi32(_mm256_castps_si256(floats), 8), _mm256_set1_epi32(127 << 15));
    const __m256i m = _mm256_and_si256(line, ones), twice = _mm256_add_epi32(m, m);
    __m256i bulge =
        _mm256_sub_epi32(_mm256_set1_epi32(WEBPXI_LOG_B), _mm256_mulhi_epu16(twice, _mm256_set1_epi32(WEBPXI_LOG_C)));
    bulge = _mm256_sub_epi32(_mm256_set1_epi32(WEBPXI_LOG_A), _mm256_mulhi_epu16(twice, bulge));
    bulge = _mm256_mulhi_epu16(_mm256_mulhi_epu16(twice, _mm256_xor_si256(m, ones)), _mm256_slli_epi32(bulge, 2));
    return _mm256_add_epi32(_mm256_add_epi32(line, line), bulge);
}

WEBPXI_TARGET_AVX2 static webpxi_count_sums webpxi_sum_counts_avx2(const uint32_t *a, const uint32_t *b, int size,
                                                                   uint8_t *used) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i weighted = zero, total = zero, most = zero;
    for (int i = 0; i < size; i += 8) {
        const __m256i counts =
            b ? _mm256_add_epi32(webpxi_load256(a + i), webpxi_load256(b + i)) : webpxi_load256(a + i);
        const __m256i logs = webpxi_log2_avx2(counts);
        *used++ = (uint8_t)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(counts, zero)));
        weighted = _mm256_add_epi64(weighted, _mm256_mul_epu32(counts, logs));
        weighted =
            _mm256_add_epi64(weighted, _mm256_mul_epu32(_mm256_srli_epi64(counts, 32), _mm256_srli_epi64(logs, 32)));
        total = _mm256_add_epi32(total, counts);
        most = _mm256_max_epu32(most, counts);
    }
    uint64_t parts[4];
    uint32_t totals[8], mosts[8];
    webpxi_store256(parts, weighted);
    webpxi_store256(totals, total);
    webpxi_store256(mosts, most);
    webpxi_count_sums sums = {parts[0] + parts[1] + parts[2] + parts[3], 0, 0};
    for (int i = 0; i < 8; i++) sums.total += totals[i], sums.most = WEBPXI_MAX(sums.most, mosts[i]);
    return sums;
}

WEBPXI_TARGET_AVX2 static void webpxi_price_counts_avx2(const uint32_t *counts, int size, webpxi_price_rule rule,
                                                        uint16_t *prices) {
    for (int i = 0; i < size; i += 8) {
        const __m256i values = webpxi_load256(counts + i);
        const __m256i unseen = _mm256_cmpeq_epi32(values, _mm256_setzero_si256());
        __m256i wide = _mm256_srai_epi32(_mm256_sub_epi32(_mm256_set1_epi32(rule.whole), webpxi_log2_avx2(values)),
                                         WEBPXI_PRICE_SHIFT);
        wide = _mm256_max_epi32(_mm256_blendv_epi8(wide, _mm256_set1_epi32(rule.unseen), unseen),
                                _mm256_set1_epi32(rule.least));
        webpxi_store128(prices + i, _mm_packs_epi32(_mm256_castsi256_si128(wide), _mm256_extracti128_si256(wide, 1)));
    }
}

#endif

#endif

/* Kernels over a histogram's counts, eight at a time. The logarithm is made of integers, so that estimates and the
   choices that rest on them are the same on every machine. */
#ifndef WEBPXI_VP8L_ENCODE_COUNTS_H
#define WEBPXI_VP8L_ENCODE_COUNTS_H

#include "../vectors.h"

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

#if WEBPXI_AVX2

/* A float holds the whole part and m. Clearing the bit below m keeps any rounding out of them.
   Counts are under 2^31. */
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

#if WEBPXI_NEON

WEBPXI_INLINE uint32x4_t webpxi_log2_neon(uint32x4_t values) {
    const uint32x4_t ones = vdupq_n_u32(32767), zeros = vclzq_u32(values);
    const uint32x4_t m = vandq_u32(vshrq_n_u32(vshlq_u32(values, vreinterpretq_s32_u32(zeros)), 16), ones);
    uint32x4_t bulge = vsubq_u32(vdupq_n_u32(WEBPXI_LOG_B), vshrq_n_u32(vmulq_n_u32(m, WEBPXI_LOG_C), 15));
    bulge = vsubq_u32(vdupq_n_u32(WEBPXI_LOG_A), vshrq_n_u32(vmulq_u32(m, bulge), 15));
    bulge = vmulq_u32(vshrq_n_u32(vmulq_u32(m, veorq_u32(m, ones)), 15), bulge);
    return vsraq_n_u32(vaddq_u32(vshlq_n_u32(vsubq_u32(vdupq_n_u32(31), zeros), 16), vaddq_u32(m, m)), bulge, 14);
}

static webpxi_count_sums webpxi_sum_counts_neon(const uint32_t *a, const uint32_t *b, int size, uint8_t *used) {
    static const uint32_t places[4] = {1, 2, 4, 8};
    uint64x2_t weighted = vdupq_n_u64(0);
    uint32x4_t total = vdupq_n_u32(0), most = total;
    uint32_t bits = 0;
    for (int i = 0; i < size; i += 4) {
        const uint32x4_t counts = b ? vaddq_u32(vld1q_u32(a + i), vld1q_u32(b + i)) : vld1q_u32(a + i);
        const uint32x4_t logs = webpxi_log2_neon(counts);
        bits = bits >> 4 | vaddvq_u32(vandq_u32(vtstq_u32(counts, counts), vld1q_u32(places))) << 4;
        used[i >> 3] = (uint8_t)bits;
        weighted = vmlal_high_u32(vmlal_u32(weighted, vget_low_u32(counts), vget_low_u32(logs)), counts, logs);
        total = vaddq_u32(total, counts);
        most = vmaxq_u32(most, counts);
    }
    const webpxi_count_sums sums = {vaddvq_u64(weighted), vaddvq_u32(total), vmaxvq_u32(most)};
    return sums;
}

static void webpxi_price_counts_neon(const uint32_t *counts, int size, webpxi_price_rule rule, uint16_t *prices) {
    for (int i = 0; i < size; i += 4) {
        const uint32x4_t values = vld1q_u32(counts + i);
        int32x4_t wide = vshrq_n_s32(
            vsubq_s32(vdupq_n_s32(rule.whole), vreinterpretq_s32_u32(webpxi_log2_neon(values))), WEBPXI_PRICE_SHIFT);
        wide = vmaxq_s32(vbslq_s32(vtstq_u32(values, values), wide, vdupq_n_s32(rule.unseen)), vdupq_n_s32(rule.least));
        vst1_u16(prices + i, vqmovun_s32(wide));
    }
}

#endif
#endif

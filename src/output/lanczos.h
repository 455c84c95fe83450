/* The weights of the Lanczos filter of three lobes. Those that would fall outside the source are left out, and the rest
   are scaled to make up for them. */
#ifndef WEBPXI_OUTPUT_LANCZOS_H
#define WEBPXI_OUTPUT_LANCZOS_H

#include "view.h"

/* 32767 sinc(x) sinc(x / 3), in steps of a 64th. */
static const int16_t webpxi_lanczos_curve[WEBPXI_LANCZOS_LOBES * 64 + 2] = {
    32767, 32752, 32709, 32636, 32534, 32403, 32243, 32056, 31840, 31597, 31327, 31030, 30707, 30358, 29984,
    29586, 29165, 28721, 28254, 27767, 27259, 26731, 26185, 25621, 25041, 24445, 23834, 23210, 22573, 21924,
    21265, 20597, 19920, 19236, 18546, 17851, 17152, 16451, 15748, 15044, 14340, 13639, 12939, 12244, 11552,
    10867, 10188, 9516,  8853,  8199,  7556,  6923,  6302,  5693,  5098,  4517,  3950,  3398,  2862,  2342,
    1838,  1352,  883,   433,   0,     -414,  -810,  -1186, -1544, -1882, -2201, -2501, -2782, -3044, -3287,
    -3511, -3716, -3902, -4071, -4221, -4354, -4469, -4568, -4649, -4715, -4765, -4800, -4820, -4825, -4818,
    -4796, -4763, -4717, -4660, -4592, -4514, -4427, -4330, -4225, -4112, -3993, -3866, -3734, -3597, -3455,
    -3309, -3159, -3007, -2852, -2696, -2538, -2380, -2221, -2063, -1906, -1750, -1595, -1443, -1293, -1146,
    -1002, -861,  -725,  -592,  -464,  -341,  -222,  -108,  0,     103,   201,   293,   380,   461,   536,
    606,   670,   728,   781,   828,   869,   906,   937,   963,   984,   1000,  1011,  1018,  1021,  1020,
    1014,  1005,  993,   977,   959,   937,   913,   887,   859,   829,   797,   764,   729,   694,   658,
    621,   585,   548,   511,   475,   439,   403,   369,   335,   302,   271,   241,   212,   185,   160,
    136,   115,   95,    76,    60,    46,    34,    23,    15,    8,     4,     1,     0,     0};

/* x has 32 fraction bits. */
WEBPXI_INLINE int webpxi_lanczos(int64_t x) {
    const uint32_t distance = (uint32_t)((x < 0 ? -x : x) >> 4);
    const int16_t *near_point = webpxi_lanczos_curve + (distance >> 22);
    return near_point[0] + (near_point[1] - near_point[0]) * (int)(distance >> 6 & 0xffff) / 65536;
}

/* A pixel's weights total 2 to this power. Where they are many and so small, they get more bits. */
static inline int webpxi_lanczos_bits(const webpxi_axis *axis) {
    return 14 + WEBPXI_MIN(webpxi_floor_log2((uint32_t)(axis->source / axis->scaled) | 1), 2);
}

/* Gives one for each source pixel of the box. Rounding their running sum keeps the total exact. */
WEBPXI_NOINLINE void webpxi_lanczos_weights(const webpxi_axis *axis, int pixel, const webpxi_box *box,
                                            int16_t *weights) {
    const int count = box->end - box->first, bits = webpxi_lanczos_bits(axis);
    weights[0] = (int16_t)(1 << 14);
    if (!axis->is_lanczos) return;
    const int64_t longer = WEBPXI_MAX(axis->source, axis->scaled), step = ((int64_t)axis->scaled << 32) / longer;
    const int64_t offset = (2 * (int64_t)box->first + 1) * axis->scaled - (2 * (int64_t)pixel + 1) * axis->source;
    int64_t x = offset * (1 << 27) / longer * 16, total = 0, sum = 0;
    for (int i = 0; i < count; i++, x += step) total += weights[i] = (int16_t)webpxi_lanczos(x);
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the middle weights outweigh the others */
    const int64_t reciprocal = ((int64_t)1 << 60) / total;
    for (int i = 0, before = 0; i < count; i++) {
        sum += weights[i];
        const int rounded = (int)((sum * reciprocal + ((int64_t)1 << (59 - bits))) >> (60 - bits));
        weights[i] = (int16_t)(rounded - before);
        before = rounded;
    }
}

#endif

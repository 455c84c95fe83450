/* How visible errors are in each 4x4 block: detail and contrast around a block mask them. A lane is a block. */
#ifdef WEBPXI_LANED

/* Adds a quarter of the square of a difference that has four fraction bits. */
WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_add_square)(webpxi_v sum, webpxi_v difference) {
    const webpxi_v scaled = webpxi_v_left(difference, 3);
    return webpxi_v_add_clamped(sum, webpxi_v_mul_high(scaled, scaled));
}

/* Fills a row of statistics, whose parts are `part` words apart: sixteen times each block's mean, four times its
   variance, and its mean U and V. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_measure_blocks)(const uint8_t *luma, const uint8_t *chroma,
                                                                   ptrdiff_t stride, int count, int16_t *row,
                                                                   ptrdiff_t part) {
    for (int x = 0; x < count; x += WEBPXI_LANES) {
        webpxi_v pixels[6][4], sum = webpxi_v_of(0), variance = sum, color[2];
        for (int y = 0; y < 6; y++) {
            const uint8_t *line = (y < 4 ? luma + y * stride : chroma + (y - 4) * stride) + 4 * x;
            webpxi_v even, odd;
            webpxi_v_unzip(webpxi_v_load(line), webpxi_v_load(line + 2 * WEBPXI_LANES), &even, &odd);
            pixels[y][0] = webpxi_v_first_byte(even);
            pixels[y][1] = webpxi_v_second_byte(even);
            pixels[y][2] = webpxi_v_first_byte(odd);
            pixels[y][3] = webpxi_v_second_byte(odd);
        }
        for (int y = 0; y < 4; y++)
            sum = webpxi_v_add(
                sum, webpxi_v_add(webpxi_v_add(pixels[y][0], pixels[y][1]), webpxi_v_add(pixels[y][2], pixels[y][3])));
        for (int y = 0; y < 4; y++) {
            WEBPXI_UNROLL
            for (int i = 0; i < 4; i++)
                variance =
                    WEBPXI_LANED(webpxi_vp8_add_square)(variance, webpxi_v_sub(webpxi_v_left(pixels[y][i], 4), sum));
        }
        for (int i = 0; i < 2; i++)
            color[i] = webpxi_v_rounded(webpxi_v_add(webpxi_v_add(pixels[4][i], pixels[4][i + 2]),
                                                     webpxi_v_add(pixels[5][i], pixels[5][i + 2])),
                                        2);
        webpxi_v_store(row + WEBPXI_VP8_MEANS * part + x, sum);
        webpxi_v_store(row + WEBPXI_VP8_VARIANCES * part + x, variance);
        webpxi_v_store(row + WEBPXI_VP8_COLORS * part + x, webpxi_v_pair(color[0], color[1]));
    }
}

/* About four times the variance of the means of a square of blocks, `step` apart and `reach` steps from the middle. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_contrast)(const int16_t *const *middle, int x, int reach,
                                                                 int step) {
    const int far_out = reach * step;
    const webpxi_v share = webpxi_v_of(reach == 1 ? 65536 * 2 / 9 + 1 : 65536 * 2 / 25 + 1);
    webpxi_v sum = webpxi_v_of(0), variance = sum;
    for (int y = -far_out; y <= far_out; y += step)
        for (int i = -far_out; i <= far_out; i += step)
            sum = webpxi_v_add(sum, webpxi_v_right(webpxi_v_load(middle[y] + x + i), 1));
    const webpxi_v mean = webpxi_v_mul_high_u(sum, share);
    for (int y = -far_out; y <= far_out; y += step)
        for (int i = -far_out; i <= far_out; i += step)
            variance =
                WEBPXI_LANED(webpxi_vp8_add_square)(variance, webpxi_v_sub(webpxi_v_load(middle[y] + x + i), mean));
    return variance;
}

/* With eight fraction bits, and straight between powers of two. The value is at least 1. */
WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_log2)(webpxi_v value) {
    webpxi_v whole = webpxi_v_of(13 * 256);
    for (int bits = 8; bits; bits >>= 1) {
        const webpxi_v is_low = webpxi_v_greater(webpxi_v_of(1 << (15 - bits)), value);
        value = webpxi_v_pick(is_low, webpxi_v_mul(value, webpxi_v_of(1 << bits)), value);
        whole = webpxi_v_sub(whole, webpxi_v_and(is_low, webpxi_v_of(256 * bits)));
    }
    return webpxi_v_add(whole, webpxi_v_right(value, 6));
}

/* `rows` are the statistics from REACH rows above to as many below. `weights` gets four parts, `part` words apart:
 * pairs of bytes for DC and AC, then U, then V, then 1 for a block on a smooth slope. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_weigh_blocks)(const int16_t *const *rows, ptrdiff_t part,
                                                                 const webpxi_vp8_masking *masking, int count,
                                                                 int16_t *weights) {
    static const uint8_t powers[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128};
    const int16_t *const *middle = rows + WEBPXI_VP8_REACH;
    const webpxi_v zero = webpxi_v_of(0);
    for (int x = 0; x < count; x += WEBPXI_LANES) {
        const webpxi_v color = webpxi_v_load(*middle + WEBPXI_VP8_COLORS * part + x);
        const webpxi_v u = webpxi_v_left(webpxi_v_plus(webpxi_v_first_byte(color), -128), 3);
        const webpxi_v v = webpxi_v_left(webpxi_v_plus(webpxi_v_second_byte(color), -128), 3);
        webpxi_v features[WEBPXI_VP8_FEATURES], found[WEBPXI_VP8_WEIGHTS], detail = zero;
        for (int y = -1; y <= 1; y++)
            for (int i = -1; i <= 1; i++)
                detail = webpxi_v_add_clamped(
                    detail, webpxi_v_right(webpxi_v_load(middle[y] + WEBPXI_VP8_VARIANCES * part + x + i), 3));
        features[WEBPXI_VP8_OWN_DETAIL] = webpxi_v_load(*middle + WEBPXI_VP8_VARIANCES * part + x);
        features[WEBPXI_VP8_NEAR_DETAIL] = detail;
        features[WEBPXI_VP8_NEAR_CONTRAST] = WEBPXI_LANED(webpxi_vp8_contrast)(middle, x, 1, 1);
        features[WEBPXI_VP8_MIDDLE_CONTRAST] = WEBPXI_LANED(webpxi_vp8_contrast)(middle, x, 2, 1);
        features[WEBPXI_VP8_FAR_CONTRAST] = WEBPXI_LANED(webpxi_vp8_contrast)(middle, x, 2, 2);
        const webpxi_v roughness =
            webpxi_v_add_clamped(webpxi_v_mul(webpxi_v_at_most(detail, 2047), webpxi_v_of(masking->smooth_ratio)),
                                 webpxi_v_of(masking->smooth_floor));
        const webpxi_v is_smooth =
            webpxi_v_greater(webpxi_v_left(webpxi_v_at_most(features[WEBPXI_VP8_NEAR_CONTRAST], 2047), 3), roughness);
        webpxi_v_store(weights + 3 * part + x, webpxi_v_right_u(is_smooth, 15));
        for (int i = 0; i < WEBPXI_VP8_DARKNESS; i++)
            features[i] = webpxi_v_plus(
                WEBPXI_LANED(webpxi_vp8_log2)(webpxi_v_add_clamped(features[i], webpxi_v_of(masking->floors[i]))),
                -9 * 256);
        features[WEBPXI_VP8_DARKNESS] =
            webpxi_v_right(webpxi_v_sub(webpxi_v_of(128 * 16), webpxi_v_load(*middle + x)), 2);
        features[WEBPXI_VP8_BLUENESS] = webpxi_v_max(u, zero);
        features[WEBPXI_VP8_YELLOWNESS] = webpxi_v_max(webpxi_v_sub(zero, u), zero);
        features[WEBPXI_VP8_REDNESS] = webpxi_v_max(v, zero);
        features[WEBPXI_VP8_GREENNESS] = webpxi_v_max(webpxi_v_sub(zero, v), zero);
        for (int kind = 0; kind < WEBPXI_VP8_WEIGHTS; kind++) {
            webpxi_v octaves = webpxi_v_of(masking->bases[kind] + 6 * 256);
            for (int i = 0; i < WEBPXI_VP8_FEATURES; i++)
                octaves = webpxi_v_add(octaves, webpxi_v_mul_high(webpxi_v_left(features[i], 2),
                                                                  webpxi_v_of(masking->slopes[kind][i] * 64)));
            octaves = webpxi_v_clamp(octaves, 3 * 256, 8 * 256 - 1);
            const webpxi_v power = webpxi_v_lookup(powers, webpxi_v_plus(webpxi_v_right(octaves, 8), 1));
            found[kind] = webpxi_v_right_u(webpxi_v_mul(webpxi_v_plus(webpxi_v_low_byte(octaves), 256), power), 8);
        }
        webpxi_v_store(weights + x, webpxi_v_pair(found[WEBPXI_VP8_DC_WEIGHT], found[WEBPXI_VP8_AC_WEIGHT]));
        webpxi_v_store(weights + part + x, found[WEBPXI_VP8_U_WEIGHT]);
        webpxi_v_store(weights + 2 * part + x, found[WEBPXI_VP8_V_WEIGHT]);
    }
}

#endif

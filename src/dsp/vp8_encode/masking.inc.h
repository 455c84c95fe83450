/* How visible errors are in each 4x4 block: detail and contrast around a block mask them. A lane is a block. */
#ifdef WEBPXI_LANED

/* Adds a quarter of the square of a difference that has four fraction bits. */
WEBPXI_LANED_INLINE webpxi_v WEBPXI_LANED(webpxi_vp8_add_square)(webpxi_v sum, webpxi_v difference) {
    const webpxi_v scaled = webpxi_v_left(difference, 3);
    return webpxi_v_add_clamped(sum, webpxi_v_mul_high(scaled, scaled));
}

/* Of an energy plus 4, with eight fraction bits, and straight between powers of two. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_log2)(const webpxi_v *energy) {
    webpxi_v value = webpxi_v_add_clamped(*energy, webpxi_v_of(4)), whole = webpxi_v_of(13 * 256);
    WEBPXI_UNROLL
    for (int bits = 8; bits; bits >>= 1) {
        const webpxi_v is_low = webpxi_v_greater(webpxi_v_of(1 << (15 - bits)), value);
        value = webpxi_v_pick(is_low, webpxi_v_mul(value, webpxi_v_of(1 << bits)), value);
        whole = webpxi_v_sub(whole, webpxi_v_and(is_low, webpxi_v_of(256 * bits)));
    }
    return webpxi_v_add(whole, webpxi_v_right(value, 6));
}

/* Fills a row of statistics, whose parts are `part` words apart. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_measure_blocks)(const uint8_t *luma, const uint8_t *chroma,
                                                                   ptrdiff_t stride, int count, int16_t *row,
                                                                   ptrdiff_t part) {
    for (int x = 0; x < count; x += WEBPXI_LANES) {
        webpxi_v pixels[6][4], sum = webpxi_v_of(0), detail = sum, coarse = sum, quads[4], color[2];
        for (int y = 0; y < 6; y++) {
            const uint8_t *line = (y < 4 ? luma + y * stride : chroma + (y - 4) * stride) + 4 * x;
            webpxi_v even, odd;
            webpxi_v_unzip(webpxi_v_load(line), webpxi_v_load(line + 2 * WEBPXI_LANES), &even, &odd);
            pixels[y][0] = webpxi_v_first_byte(even);
            pixels[y][1] = webpxi_v_second_byte(even);
            pixels[y][2] = webpxi_v_first_byte(odd);
            pixels[y][3] = webpxi_v_second_byte(odd);
        }
        for (int i = 0; i < 4; i++) {
            const webpxi_v *top = pixels[i & 2] + 2 * (i & 1), *bottom = pixels[(i & 2) + 1] + 2 * (i & 1);
            quads[i] = webpxi_v_add(webpxi_v_add(top[0], top[1]), webpxi_v_add(bottom[0], bottom[1]));
            sum = webpxi_v_add(sum, quads[i]);
        }
        for (int y = 0; y < 4; y++) {
            coarse = WEBPXI_LANED(webpxi_vp8_add_square)(coarse, webpxi_v_sub(webpxi_v_left(quads[y], 2), sum));
            WEBPXI_UNROLL
            for (int i = 0; i < 4; i++)
                detail = WEBPXI_LANED(webpxi_vp8_add_square)(detail, webpxi_v_sub(webpxi_v_left(pixels[y][i], 4), sum));
        }
        for (int i = 0; i < 2; i++)
            color[i] = webpxi_v_rounded(webpxi_v_add(webpxi_v_add(pixels[4][i], pixels[4][i + 2]),
                                                     webpxi_v_add(pixels[5][i], pixels[5][i + 2])),
                                        2);
        webpxi_v_store(row + WEBPXI_VP8_MEANS * part + x, sum);
        webpxi_v_store(row + WEBPXI_VP8_DETAILS * part + x,
                       webpxi_v_pair(webpxi_v_right(WEBPXI_LANED(webpxi_vp8_log2)(&detail), 4),
                                     webpxi_v_right(WEBPXI_LANED(webpxi_vp8_log2)(&coarse), 4)));
        webpxi_v_store(row + WEBPXI_VP8_COLORS * part + x, webpxi_v_pair(color[0], color[1]));
    }
}

/* About four times the variance of the means of a square of blocks, `step` apart and `reach` steps from the middle. */
WEBPXI_LANED_FUNCTION webpxi_v WEBPXI_LANED(webpxi_vp8_contrast)(const int16_t *const *middle, int x, int reach,
                                                                 int step, webpxi_v *mean_out) {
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
    *mean_out = mean;
    return variance;
}

/* `middle` points to the blocks' own row of statistics, among REACH rows above and below. Features are about 0, within
   8 either way, and in 256ths; the logarithms among them are of deviations. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_find_features)(const int16_t *const *middle, ptrdiff_t part, int x,
                                                                  const webpxi_vp8_masking *masking,
                                                                  webpxi_v *WEBPXI_RESTRICT features) {
    const ptrdiff_t details = WEBPXI_VP8_DETAILS * part + x, colors = WEBPXI_VP8_COLORS * part + x;
    const webpxi_v own = webpxi_v_load(*middle + details), color = webpxi_v_load(*middle + colors);
    const webpxi_v u = webpxi_v_first_byte(color), v = webpxi_v_second_byte(color), mean = webpxi_v_load(*middle + x);
    webpxi_v least = webpxi_v_first_byte(own), most = least, near_sum = webpxi_v_of(0), far_sum = near_sum,
             u_contrast = near_sum, v_contrast = near_sum, around;
    for (int y = -1; y <= 1; y++)
        for (int i = -1; i <= 1; i++) {
            if (!(y | i)) continue;
            const webpxi_v detail = webpxi_v_first_byte(webpxi_v_load(middle[y] + details + i));
            const webpxi_v other = webpxi_v_load(middle[2 * y] + colors + 2 * i);
            least = webpxi_v_min(least, detail);
            most = webpxi_v_max(most, detail);
            near_sum = webpxi_v_add(near_sum, detail);
            far_sum = webpxi_v_add(far_sum, webpxi_v_first_byte(webpxi_v_load(middle[2 * y] + details + 2 * i)));
            u_contrast = WEBPXI_LANED(webpxi_vp8_add_square)(
                u_contrast, webpxi_v_left(webpxi_v_sub(webpxi_v_first_byte(other), u), 4));
            v_contrast = WEBPXI_LANED(webpxi_vp8_add_square)(
                v_contrast, webpxi_v_left(webpxi_v_sub(webpxi_v_second_byte(other), v), 4));
        }
    features[WEBPXI_VP8_OWN_DETAIL] = webpxi_v_left(webpxi_v_first_byte(own), 4);
    features[WEBPXI_VP8_OWN_COARSE_DETAIL] = webpxi_v_left(webpxi_v_second_byte(own), 4);
    features[WEBPXI_VP8_LEAST_DETAIL] = webpxi_v_left(least, 4);
    features[WEBPXI_VP8_MOST_DETAIL] = webpxi_v_left(most, 4);
    features[WEBPXI_VP8_NEAR_DETAIL] = webpxi_v_left(near_sum, 1);
    features[WEBPXI_VP8_FAR_DETAIL] = webpxi_v_left(far_sum, 1);
    features[WEBPXI_VP8_FAR_CONTRAST] = WEBPXI_LANED(webpxi_vp8_contrast)(middle, x, 2, 2, &around);
    features[WEBPXI_VP8_NEAR_CONTRAST] = WEBPXI_LANED(webpxi_vp8_contrast)(middle, x, 1, 1, &around);
    features[WEBPXI_VP8_MIDDLE_CONTRAST] = WEBPXI_LANED(webpxi_vp8_contrast)(middle, x, 2, 1, &around);
    features[WEBPXI_VP8_U_CONTRAST] = u_contrast;
    features[WEBPXI_VP8_V_CONTRAST] = v_contrast;
    for (int i = 0; i < WEBPXI_VP8_BRIGHTNESS; i++) {
        const webpxi_v octaves =
            i < WEBPXI_VP8_NEAR_CONTRAST ? features[i] : WEBPXI_LANED(webpxi_vp8_log2)(features + i);
        features[i] = webpxi_v_plus(webpxi_v_right(octaves, 1), -4 * 256);
    }
    features[WEBPXI_VP8_BRIGHTNESS] = webpxi_v_right(webpxi_v_plus(mean, -128 * 16), 1);
    features[WEBPXI_VP8_BRIGHTNESS_AROUND] = webpxi_v_right(webpxi_v_plus(around, -128 * 16), 1);
    features[WEBPXI_VP8_BLUENESS] = webpxi_v_left(webpxi_v_plus(u, -128), 4);
    features[WEBPXI_VP8_REDNESS] = webpxi_v_left(webpxi_v_plus(v, -128), 4);
    features[WEBPXI_VP8_LOG_STEP] = webpxi_v_of(masking->log_step);
}

/* A layer of the network. Each row of `terms` has a unit's slopes and then its bias; both sides are in 256ths. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_apply_layer)(const webpxi_v *inputs, const int16_t *terms, int count,
                                                                webpxi_v *WEBPXI_RESTRICT sums) {
    webpxi_v scaled[WEBPXI_VP8_FEATURES];
    for (int i = 0; i < WEBPXI_VP8_FEATURES; i++) scaled[i] = webpxi_v_left(inputs[i], 3);
    for (int unit = 0; unit < count; unit++, terms += WEBPXI_VP8_FEATURES + 1) {
        webpxi_v sum = webpxi_v_of(terms[WEBPXI_VP8_FEATURES]);
        WEBPXI_UNROLL
        for (int i = 0; i < WEBPXI_VP8_FEATURES; i++)
            sum = webpxi_v_add(sum, webpxi_v_mul_high(scaled[i], webpxi_v_of(terms[i])));
        sums[unit] = webpxi_v_clamp(sum, 0, 16 * 256 - 1);
    }
}

/* `rows` are the statistics from REACH rows above to as many below. `weights` gets four parts, `part` words apart:
   pairs of bytes for DC and AC of luma, U and V, then 1 for a block on a smooth slope. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_weigh_blocks)(const int16_t *const *rows, ptrdiff_t part,
                                                                 const webpxi_vp8_masking *masking, int count,
                                                                 int16_t *weights) {
    static const uint8_t powers[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128};
    const int16_t *terms = masking->terms;
    for (int x = 0; x < count; x += WEBPXI_LANES) {
        webpxi_v features[WEBPXI_VP8_FEATURES], hidden[WEBPXI_VP8_FEATURES], found[WEBPXI_VP8_WEIGHTS];
        WEBPXI_LANED(webpxi_vp8_find_features)(rows + WEBPXI_VP8_REACH, part, x, masking, features);
        WEBPXI_LANED(webpxi_vp8_apply_layer)(features, terms, WEBPXI_VP8_FEATURES, hidden);
        WEBPXI_LANED(webpxi_vp8_apply_layer)
        (hidden, terms + WEBPXI_VP8_FEATURES * (WEBPXI_VP8_FEATURES + 1), WEBPXI_VP8_WEIGHTS, found);
        for (int kind = 0; kind < WEBPXI_VP8_WEIGHTS; kind++) {
            const webpxi_v octaves = webpxi_v_clamp(found[kind], masking->floors[kind], 8 * 256 - 1);
            const webpxi_v power = webpxi_v_lookup(powers, webpxi_v_plus(webpxi_v_right(octaves, 8), 1));
            found[kind] = webpxi_v_right_u(webpxi_v_mul(webpxi_v_plus(webpxi_v_low_byte(octaves), 256), power), 8);
        }
        for (int plane = 0; plane < 3; plane++)
            webpxi_v_store(weights + plane * part + x, webpxi_v_pair(found[2 * plane], found[2 * plane + 1]));
        const webpxi_v detail =
            webpxi_v_right(webpxi_v_add(features[WEBPXI_VP8_NEAR_DETAIL], features[WEBPXI_VP8_MOST_DETAIL]), 1);
        const webpxi_v is_smooth =
            webpxi_v_greater(features[WEBPXI_VP8_NEAR_CONTRAST], webpxi_v_plus(detail, masking->smooth_margin));
        webpxi_v_store(weights + 3 * part + x, webpxi_v_right_u(is_smooth, 15));
    }
}

#endif

/* RGB to limited-range BT.601, chosen for what the decoder's upsampling makes of it. A lane is a pair of pixels. */
#ifdef WEBPXI_LANED

/* Blue, green and red of the even pixels, then of the odd ones. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_load_colors)(const uint32_t *argb, webpxi_v colors[2][3]) {
    const uint8_t *bytes = (const uint8_t *)argb;
    webpxi_v halves[2][2], green_blue[2], alpha_red[2];
    WEBPXI_UNROLL
    for (int i = 0; i < 2; i++, bytes += 4 * WEBPXI_LANES)
        webpxi_v_unzip(webpxi_v_load(bytes), webpxi_v_load(bytes + 2 * WEBPXI_LANES), &halves[WEBPXI_BIG_ENDIAN][i],
                       &halves[!WEBPXI_BIG_ENDIAN][i]);
    webpxi_v_unzip(halves[0][0], halves[0][1], green_blue, green_blue + 1);
    webpxi_v_unzip(halves[1][0], halves[1][1], alpha_red, alpha_red + 1);
    WEBPXI_UNROLL
    for (int i = 0; i < 2; i++) {
        colors[i][0] = webpxi_v_low_byte(green_blue[i]);
        colors[i][1] = webpxi_v_right_u(green_blue[i], 8);
        colors[i][2] = webpxi_v_low_byte(alpha_red[i]);
    }
}

/* The mean U and V of each 2x2 pixels, about 0 and with four fraction bits. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_average_chroma)(const uint32_t *top, const uint32_t *bottom,
                                                                   int count, int16_t *u, int16_t *v) {
    for (int x = 0; x < count; x += WEBPXI_LANES) {
        webpxi_v upper[2][3], lower[2][3], sums[3];
        WEBPXI_LANED(webpxi_vp8_load_colors)(top + 2 * x, upper);
        WEBPXI_LANED(webpxi_vp8_load_colors)(bottom + 2 * x, lower);
        WEBPXI_UNROLL
        for (int c = 0; c < 3; c++)
            sums[c] = webpxi_v_add(webpxi_v_add(upper[0][c], upper[1][c]), webpxi_v_add(lower[0][c], lower[1][c]));
        const webpxi_v blue = webpxi_v_left(webpxi_v_sub(sums[0], sums[1]), 5),
                       red = webpxi_v_left(webpxi_v_sub(sums[2], sums[1]), 5);
        /* 0.4392, 0.1482 and 0.0714, with 13 fraction bits. */
        webpxi_v_store(
            u + x, webpxi_v_sub(webpxi_v_mul_high(blue, webpxi_v_of(3598)), webpxi_v_mul_high(red, webpxi_v_of(1214))));
        webpxi_v_store(
            v + x, webpxi_v_sub(webpxi_v_mul_high(red, webpxi_v_of(3598)), webpxi_v_mul_high(blue, webpxi_v_of(585))));
    }
}

/* Undoes beforehand the blur of upsampling. `means` has U of the line and of its two neighbours, each with V
   `to_v` further on. `strength` is in 256ths. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_sharpen_chroma)(const int16_t *const means[3], ptrdiff_t to_v,
                                                                   int count, int strength, uint8_t *pairs) {
    const int16_t *const above = means[0], *const own = means[1], *const below = means[2];
    for (int x = 0; x < count; x += WEBPXI_LANES) {
        webpxi_v samples[2];
        WEBPXI_UNROLL
        for (int plane = 0; plane < 2; plane++) {
            const ptrdiff_t place = plane * to_v + x;
            const int16_t *at = own + place;
            const webpxi_v around =
                webpxi_v_add(webpxi_v_add(webpxi_v_load(at - 1), webpxi_v_load(at + 1)),
                             webpxi_v_add(webpxi_v_load(above + place), webpxi_v_load(below + place)));
            const webpxi_v peak = webpxi_v_sub(webpxi_v_left(webpxi_v_load(at), 2), around);
            const webpxi_v sharp =
                webpxi_v_add(webpxi_v_load(at), webpxi_v_mul_high(peak, webpxi_v_of(strength * 256)));
            samples[plane] = webpxi_v_clamp(webpxi_v_right(webpxi_v_plus(sharp, 128 * 16 + 8), 4), 0, 255);
        }
        webpxi_v_store(pairs + 2 * x, webpxi_v_pair(samples[0], samples[1]));
    }
}

/* What the decoder adds to blue, green and red for each of a pair of pixels, with six fraction bits. `own` is the
   chroma row that they sit on, and `other` its neighbour on their side. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_find_tints)(const uint8_t *own, const uint8_t *other,
                                                             webpxi_v tints[2][3]) {
    const webpxi_v three = webpxi_v_of(3);
    webpxi_v u[3], v[3];
    WEBPXI_UNROLL
    for (int k = 0; k < 3; k++) {
        const webpxi_v nearer = webpxi_v_load(own + 2 * k - 2), farther = webpxi_v_load(other + 2 * k - 2);
        u[k] = webpxi_v_add(webpxi_v_mul(webpxi_v_first_byte(nearer), three), webpxi_v_first_byte(farther));
        v[k] = webpxi_v_add(webpxi_v_mul(webpxi_v_second_byte(nearer), three), webpxi_v_second_byte(farther));
    }
    u[1] = webpxi_v_plus(webpxi_v_mul(u[1], three), 8 - 128 * 16);
    v[1] = webpxi_v_plus(webpxi_v_mul(v[1], three), 8 - 128 * 16);
    WEBPXI_UNROLL
    for (int i = 0; i < 2; i++) {
        const webpxi_v blue = webpxi_v_right(webpxi_v_add(u[1], u[2 * i]), 4),
                       red = webpxi_v_right(webpxi_v_add(v[1], v[2 * i]), 4);
        tints[i][0] = webpxi_v_mul(blue, webpxi_v_of(129));
        tints[i][1] = webpxi_v_add(webpxi_v_mul(blue, webpxi_v_of(-25)), webpxi_v_mul(red, webpxi_v_of(-52)));
        tints[i][2] = webpxi_v_mul(red, webpxi_v_of(102));
    }
}

/* Changes the greys of the pixels whose colour is off, so that with their tints they give as much light as it does.
   Light is taken as the square of a channel plus a little, so this solves a quadratic, bit by bit. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_restore_light)(webpxi_v colors[2][3], webpxi_v tints[2][3],
                                                                const webpxi_v is_off[2], const int16_t *light,
                                                                webpxi_v grays[2]) {
    webpxi_v shortfalls[2], slopes[2], changes[2];
    for (int i = 0; i < 2; i++) {
        webpxi_v shortfall = webpxi_v_of(1), slope = webpxi_v_of(0);
        WEBPXI_UNROLL
        for (int c = 0; c < 3; c++) {
            const webpxi_v wanted = webpxi_v_left(colors[i][c], 6), share = webpxi_v_of(light[c] * 256);
            const webpxi_v shown = webpxi_v_clamp(webpxi_v_add_clamped(grays[i], tints[i][c]), 0, 255 * 64);
            const webpxi_v gap = webpxi_v_left(webpxi_v_clamp(webpxi_v_sub(wanted, shown), -8191, 8191), 2);
            const webpxi_v lifted = webpxi_v_plus(shown, light[3] * 64);
            slope = webpxi_v_add(slope, webpxi_v_mul_high_u(lifted, share));
            shortfall = webpxi_v_add(
                shortfall,
                webpxi_v_mul_high(
                    webpxi_v_mul_high_u(webpxi_v_add(lifted, webpxi_v_plus(wanted, light[3] * 64)), share), gap));
        }
        shortfalls[i] = webpxi_v_right(shortfall, 1);
        slopes[i] = slope;
        changes[i] = webpxi_v_of(-64 * 256);
    }
    for (int bit = 64 * 256; bit >= 128; bit >>= 1) {
        WEBPXI_UNROLL
        for (int i = 0; i < 2; i++) {
            const webpxi_v more = webpxi_v_plus(changes[i], bit);
            const webpxi_v middle =
                webpxi_v_max(webpxi_v_add(slopes[i], webpxi_v_right(more, 3)), webpxi_v_right(slopes[i], 1));
            changes[i] =
                webpxi_v_pick(webpxi_v_greater(shortfalls[i], webpxi_v_mul_high(middle, more)), more, changes[i]);
        }
    }
    for (int i = 0; i < 2; i++)
        grays[i] = webpxi_v_add(grays[i], webpxi_v_and(is_off[i], webpxi_v_right(webpxi_v_plus(changes[i], 64), 2)));
}

/* `light` has the shares of blue, green and red in 256ths, the little that is added, and how far red, or half of blue,
   may be off without a correction. If it is NULL, luma is by the plain formula. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_make_luma)(const uint32_t *argb, const uint8_t *own,
                                                              const uint8_t *other, const int16_t *light, int count,
                                                              uint8_t *luma) {
    for (int x = 0; x < count; x += WEBPXI_LANES) {
        webpxi_v colors[2][3], grays[2], tints[2][3], is_off[2];
        WEBPXI_LANED(webpxi_vp8_load_colors)(argb + 2 * x, colors);
        WEBPXI_UNROLL
        for (int i = 0; i < 2; i++) {
            const webpxi_v *color = colors[i];
            /* 0.114 and 0.299, with 15 fraction bits. */
            const webpxi_v blue =
                webpxi_v_mul_high(webpxi_v_left(webpxi_v_sub(color[0], color[1]), 7), webpxi_v_of(3736));
            const webpxi_v red =
                webpxi_v_mul_high(webpxi_v_left(webpxi_v_sub(color[2], color[1]), 7), webpxi_v_of(9798));
            grays[i] = webpxi_v_add(webpxi_v_left(color[1], 6), webpxi_v_add(blue, red));
        }
        if (light) {
            WEBPXI_LANED(webpxi_vp8_find_tints)(own + 2 * x, other + 2 * x, tints);
            WEBPXI_UNROLL
            for (int i = 0; i < 2; i++) {
                const webpxi_v blue = webpxi_v_sub(webpxi_v_sub(webpxi_v_left(colors[i][0], 6), grays[i]), tints[i][0]);
                const webpxi_v red = webpxi_v_sub(webpxi_v_sub(webpxi_v_left(colors[i][2], 6), grays[i]), tints[i][2]);
                is_off[i] = webpxi_v_greater(webpxi_v_max(webpxi_v_right_u(webpxi_v_abs(blue), 1), webpxi_v_abs(red)),
                                             webpxi_v_of(64 * light[4]));
            }
            if (webpxi_v_any(webpxi_v_or(is_off[0], is_off[1])))
                WEBPXI_LANED(webpxi_vp8_restore_light)(colors, tints, is_off, light, grays);
        }
        /* 219 / 255, with 15 fraction bits. */
        WEBPXI_UNROLL
        for (int i = 0; i < 2; i++)
            grays[i] = webpxi_v_clamp(
                webpxi_v_right(webpxi_v_plus(webpxi_v_mul_high(grays[i], webpxi_v_of(28142)), 16 * 32 + 16), 5), 0,
                255);
        webpxi_v_store(luma + 2 * x, webpxi_v_pair(grays[0], grays[1]));
    }
}

#endif

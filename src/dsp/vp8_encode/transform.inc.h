/* The DCT and the WHT of a block in each lane. The inverse ones are exactly those of RFC 6386, section 14. */
#ifdef WEBPXI_LANED

/* The odd half of a DCT, which is its own inverse. */
WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_rotate)(webpxi_v a, webpxi_v b, webpxi_v *first, webpxi_v *second) {
    const webpxi_v cosine = webpxi_v_of(WEBPXI_VP8_COSINE), sine = webpxi_v_of(WEBPXI_VP8_SINE - 65536);
    *first = webpxi_v_add(webpxi_v_add(a, b), webpxi_v_add(webpxi_v_mul_high(a, cosine), webpxi_v_mul_high(b, sine)));
    *second = webpxi_v_add(webpxi_v_sub(a, b), webpxi_v_sub(webpxi_v_mul_high(a, sine), webpxi_v_mul_high(b, cosine)));
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_fdct_line)(const webpxi_v in[4], webpxi_v *out, int step) {
    const webpxi_v outer = webpxi_v_add(in[0], in[3]), inner = webpxi_v_add(in[1], in[2]);
    WEBPXI_LANED(webpxi_vp8_rotate)(webpxi_v_sub(in[0], in[3]), webpxi_v_sub(in[1], in[2]), out + step, out + 3 * step);
    out[0] = webpxi_v_add(outer, inner);
    out[2 * step] = webpxi_v_sub(outer, inner);
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_idct_line)(const webpxi_v *in, int step, webpxi_v out[4]) {
    const webpxi_v outer = webpxi_v_add(in[0], in[2 * step]), inner = webpxi_v_sub(in[0], in[2 * step]);
    webpxi_v outer_odd, inner_odd;
    WEBPXI_LANED(webpxi_vp8_rotate)(in[step], in[3 * step], &outer_odd, &inner_odd);
    out[0] = webpxi_v_add(outer, outer_odd);
    out[1] = webpxi_v_add(inner, inner_odd);
    out[2] = webpxi_v_sub(inner, inner_odd);
    out[3] = webpxi_v_sub(outer, outer_odd);
}

WEBPXI_LANED_INLINE void WEBPXI_LANED(webpxi_vp8_wht_line)(const webpxi_v in[4], webpxi_v *out, int step) {
    const webpxi_v outer = webpxi_v_add(in[0], in[3]), inner = webpxi_v_add(in[1], in[2]);
    const webpxi_v outer_odd = webpxi_v_sub(in[0], in[3]), inner_odd = webpxi_v_sub(in[1], in[2]);
    out[0] = webpxi_v_add(outer, inner);
    out[step] = webpxi_v_add(outer_odd, inner_odd);
    out[2 * step] = webpxi_v_sub(outer, inner);
    out[3 * step] = webpxi_v_sub(outer_odd, inner_odd);
}

WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_fdct)(const webpxi_v *source, const webpxi_v *prediction,
                                                         webpxi_v *coefficients) {
    webpxi_v columns[16], line[4];
    for (int y = 0; y < 4; y++) {
        WEBPXI_UNROLL
        for (int x = 0; x < 4; x++) line[x] = webpxi_v_left(webpxi_v_sub(source[4 * y + x], prediction[4 * y + x]), 3);
        WEBPXI_LANED(webpxi_vp8_fdct_line)(line, columns + y, 4);
    }
    for (int x = 0; x < 4; x++) {
        WEBPXI_LANED(webpxi_vp8_fdct_line)(columns + 4 * x, line, 1);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++) coefficients[4 * y + x] = webpxi_v_rounded(line[y], 3);
    }
}

/* Adds the residual to the pixels. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_add_residual)(const webpxi_v *coefficients, webpxi_v *pixels) {
    webpxi_v columns[16], line[4];
    for (int x = 0; x < 4; x++) WEBPXI_LANED(webpxi_vp8_idct_line)(coefficients + x, 4, columns + 4 * x);
    for (int y = 0; y < 4; y++, pixels += 4) {
        columns[y] = webpxi_v_plus(columns[y], 4);
        WEBPXI_LANED(webpxi_vp8_idct_line)(columns + y, 4, line);
        WEBPXI_UNROLL
        for (int x = 0; x < 4; x++)
            pixels[x] = webpxi_v_clamp(webpxi_v_add(pixels[x], webpxi_v_right(line[x], 3)), 0, 255);
    }
}

/* Transposes, so that two calls make the whole transform, in either direction. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_wht_rows)(const webpxi_v *in, webpxi_v *out) {
    for (int y = 0; y < 4; y++) WEBPXI_LANED(webpxi_vp8_wht_line)(in + 4 * y, out + y, 4);
}

/* It spoils `dcs`. */
WEBPXI_LANED_FUNCTION void WEBPXI_LANED(webpxi_vp8_fwht)(webpxi_v *dcs, webpxi_v *coefficients) {
    WEBPXI_LANED(webpxi_vp8_wht_rows)(dcs, coefficients);
    for (int k = 0; k < 16; k++) dcs[k] = webpxi_v_right(coefficients[k], 1);
    WEBPXI_LANED(webpxi_vp8_wht_rows)(dcs, coefficients);
}

#endif

/* VP8's IDCT and inverse WHT in portable C. They take any coefficients, and wrap as libwebp's do. */
#ifndef WEBPXI_VP8_TRANSFORM_SCALAR_H
#define WEBPXI_VP8_TRANSFORM_SCALAR_H

#include "layout.h"

WEBPXI_INLINE int32_t webpxi_vp8_times_fraction(int32_t value, uint32_t fraction) {
    return (int32_t)((uint32_t)value * fraction) >> 16;
}

WEBPXI_INLINE void webpxi_vp8_idct_pass(int32_t in0, int32_t in1, int32_t in2, int32_t in3, int32_t out[4]) {
    const int32_t outer_even = in0 + in2, inner_even = in0 - in2;
    const int32_t outer_odd =
        in1 + webpxi_vp8_times_fraction(in1, WEBPXI_VP8_COSINE) + webpxi_vp8_times_fraction(in3, WEBPXI_VP8_SINE);
    const int32_t inner_odd =
        webpxi_vp8_times_fraction(in1, WEBPXI_VP8_SINE) - in3 - webpxi_vp8_times_fraction(in3, WEBPXI_VP8_COSINE);
    out[0] = outer_even + outer_odd;
    out[1] = inner_even + inner_odd;
    out[2] = inner_even - inner_odd;
    out[3] = outer_even - outer_odd;
}

WEBPXI_BEGIN_COMPACT

/* Section 14.4: adds the IDCT of one block of a strip to pixels that are `step` bytes apart. */
static void webpxi_vp8_add_block(uint8_t *pixels, ptrdiff_t stride, int step, int16_t *block,
                                 const webpxi_vp8_dequantiser *dequantiser) {
    int32_t columns[4][4], row[4];
    if (!(webpxi_load_le64(block) | webpxi_load_le64(block + 16) | webpxi_load_le64(block + 32) |
          webpxi_load_le64(block + 48)))
        return;
    const int ac = webpxi_vp8_factor(dequantiser, 1);
    for (int x = 0; x < 4; x++)
        webpxi_vp8_idct_pass((int16_t)(block[x] * dequantiser->rows[0][x]), (int16_t)(block[16 + x] * ac),
                             (int16_t)(block[32 + x] * ac), (int16_t)(block[48 + x] * ac), columns[x]);
    for (int y = 0; y < 4; y++, pixels += stride) {
        webpxi_vp8_idct_pass(columns[0][y] + 4, columns[1][y], columns[2][y], columns[3][y], row);
        for (int x = 0; x < 4; x++) pixels[x * step] = webpxi_clamp_byte(pixels[x * step] + (row[x] >> 3));
        memset(block + 16 * y, 0, 4 * sizeof *block);
    }
}

WEBPXI_END_COMPACT

static void webpxi_vp8_add_luma_scalar(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                       const webpxi_vp8_dequantiser *dequantiser) {
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            webpxi_vp8_add_block(pixels + 4 * (y * stride + x), stride, 1, strips + y * WEBPXI_VP8_STRIP + 4 * x,
                                 dequantiser);
}

static void webpxi_vp8_add_chroma_scalar(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                         const webpxi_vp8_dequantiser *dequantiser) {
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 4; x++)
            webpxi_vp8_add_block(pixels + 4 * y * stride + x / 2 * 8 + x % 2, stride, 2,
                                 strips + y * WEBPXI_VP8_STRIP + 4 * x, dequantiser);
}

WEBPXI_INLINE void webpxi_vp8_inverse_wht_pass(int32_t in0, int32_t in1, int32_t in2, int32_t in3, int32_t out[4]) {
    out[0] = (in0 + in3) + (in1 + in2);
    out[1] = (in0 - in3) + (in1 - in2);
    out[2] = (in0 + in3) - (in1 + in2);
    out[3] = (in0 - in3) - (in1 - in2);
}

/* Section 14.3: the inverse WHT turns the Y2 block, 16 coefficients in raster order, into the DC of every luma block.
   Zeroes it, and returns the largest magnitude among them. */
WEBPXI_INLINE int webpxi_vp8_inverse_wht(int16_t *y2, const webpxi_vp8_dequantiser *dequantiser, int16_t *strips) {
    int32_t rows[4][4], row[4];
    const int ac = webpxi_vp8_factor(dequantiser, 1);
    int peak = 0;
    for (int x = 0; x < 4; x++) {
        int32_t column[4];
        webpxi_vp8_inverse_wht_pass((int16_t)(y2[x] * dequantiser->rows[0][x]), (int16_t)(y2[4 + x] * ac),
                                    (int16_t)(y2[8 + x] * ac), (int16_t)(y2[12 + x] * ac), column);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++) rows[y][x] = column[y];
    }
    for (int y = 0; y < 4; y++) {
        webpxi_vp8_inverse_wht_pass(rows[y][0] + 3, rows[y][1], rows[y][2], rows[y][3], row);
        WEBPXI_UNROLL
        for (int x = 0; x < 4; x++) {
            const int16_t dc = (int16_t)(row[x] >> 3);
            strips[y * WEBPXI_VP8_STRIP + 4 * x] = dc;
            peak = WEBPXI_MAX(peak, webpxi_abs(dc));
        }
    }
    memset(y2, 0, 16 * sizeof *y2);
    return peak;
}

#endif

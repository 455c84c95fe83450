/* The inverse predictor transform and alpha filters, on the 128-bit layer.

   A mode that reads the pixel to the left goes one pixel at a time, so its speed is the length of the chain of
   instructions from one pixel to the next. The format's average rounds down and the processors' rounds up; on inverted
   bytes the two agree, so the averaging modes keep `left` inverted and their chains short. */
#ifndef WEBPXI_VP8L_DECODE_PREDICT_V128_H
#define WEBPXI_VP8L_DECODE_PREDICT_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

WEBPXI_INLINE webpxi_v128 webpxi_v128_invert(webpxi_v128 vector) {
    return webpxi_v128_xor(vector, webpxi_v128_of(0xffffffffu));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_load_inverted(const uint32_t *pixel) {
    return webpxi_v128_invert(webpxi_v128_load_first(pixel));
}

/* Each of these restores `count` pixels, a multiple of four, and returns the last in the first place, zeroes after. */

WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_black(uint32_t *row, int count) {
    webpxi_v128 pixels;
    int x = 0;
    do {
        pixels = webpxi_v128_add(webpxi_v128_load(row + x), webpxi_v128_of(WEBPXI_ARGB_BLACK));
        webpxi_v128_store(row + x, pixels);
    } while ((x += 4) < count);
    return webpxi_v128_shift_down(pixels, 12);
}

WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_left(uint32_t *row, int count, webpxi_v128 left) {
    int x = 0;
    left = webpxi_v128_repeat_first(left);
    do {
        webpxi_v128 sums = webpxi_v128_load(row + x);
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 4));
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 8));
        webpxi_v128_store(row + x, webpxi_v128_add(sums, left));
        left = webpxi_v128_add(left, webpxi_v128_repeat_last(sums));
    } while ((x += 4) < count);
    return webpxi_v128_shift_down(left, 12);
}

/* From one pixel of the row above, or from the average of it and the next. */
WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_above(uint32_t *row, const uint32_t *top, int count, int averages) {
    webpxi_v128 pixels;
    int x = 0;
    do {
        webpxi_v128 prediction = webpxi_v128_load(top + x);
        if (averages) {
            const webpxi_v128 next = webpxi_v128_invert(webpxi_v128_load(top + x + 1));
            prediction = webpxi_v128_invert(webpxi_v128_average_up(webpxi_v128_invert(prediction), next));
        }
        pixels = webpxi_v128_add(webpxi_v128_load(row + x), prediction);
        webpxi_v128_store(row + x, pixels);
    } while ((x += 4) < count);
    return webpxi_v128_shift_down(pixels, 12);
}

/* Half of a difference, rounded down, is half of one less, rounded up. */
WEBPXI_INLINE webpxi_v128 webpxi_v128_half_gradient(webpxi_v128 middle, webpxi_v128 corner) {
    const webpxi_v128 zero = webpxi_v128_of(0), one = webpxi_v128_of(0x01010101u);
    const webpxi_v128 rise = webpxi_v128_subtract_clamped(middle, webpxi_v128_add_clamped(corner, one));
    const webpxi_v128 fall = webpxi_v128_subtract_clamped(webpxi_v128_subtract_clamped(corner, one), middle);
    return webpxi_v128_subtract_clamped(webpxi_v128_add_clamped(middle, webpxi_v128_average_up(rise, zero)),
                                        webpxi_v128_average_up(fall, zero));
}

/* Modes 5, 6, 10 and 13; 7 is 6, a pixel further along the row above. */
WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_average(int mode, uint32_t *row, const uint32_t *top, int count,
                                                        webpxi_v128 left) {
    webpxi_v128 corner = webpxi_v128_load_inverted(top - 1);
    left = webpxi_v128_invert(left);
    for (int x = 0; x < count; x++) {
        const webpxi_v128 above = webpxi_v128_load_inverted(top + x);
        if (mode == 5) {
            left = webpxi_v128_average_up(webpxi_v128_average_up(left, webpxi_v128_load_inverted(top + x + 1)), above);
        } else if (mode == 6) {
            left = webpxi_v128_average_up(left, corner);
        } else if (mode == 10) {
            left = webpxi_v128_average_up(webpxi_v128_average_up(left, corner),
                                          webpxi_v128_average_up(above, webpxi_v128_load_inverted(top + x + 1)));
        } else {
            left = webpxi_v128_half_gradient(webpxi_v128_average_up(left, above), corner);
        }
        left = webpxi_v128_subtract(left, webpxi_v128_load_first(row + x));
        webpxi_v128_store_first(row + x, webpxi_v128_invert(left));
        corner = above;
    }
    return webpxi_v128_invert(left);
}

/* One pixel of mode 11 or 12. */
WEBPXI_INLINE webpxi_v128 webpxi_unpredict_by_corner(int mode, uint32_t *pixel, const uint32_t *top, webpxi_v128 left) {
    const webpxi_v128 corner = webpxi_v128_load_first(top - 1), above = webpxi_v128_load_first(top);
    const webpxi_v128 residual = webpxi_v128_load_first(pixel);
    if (mode == 11) {
        left = webpxi_v128_pick(webpxi_v128_is_nearer(above, left, corner), webpxi_v128_add(left, residual),
                                webpxi_v128_add(above, residual));
    } else {
        left = webpxi_v128_add_clamped(left, webpxi_v128_subtract_clamped(above, corner));
        left = webpxi_v128_subtract_clamped(left, webpxi_v128_subtract_clamped(corner, above));
        left = webpxi_v128_add(left, residual);
    }
    webpxi_v128_store_first(pixel, left);
    return left;
}

/* Both modes predict the pixel above when the one to the left equals the corner, so a row that has matched
   the one above goes on matching while nothing is added: most of a screenshot. */
WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_corner(int mode, uint32_t *row, const uint32_t *top, int count,
                                                       webpxi_v128 left) {
    webpxi_v128 changes = webpxi_v128_xor(left, webpxi_v128_load_first(top - 1));
    for (int x = 0; x < count; x += 4) changes = webpxi_v128_or(changes, webpxi_v128_load(row + x));
    if (webpxi_v128_is_zero(changes)) return webpxi_unpredict_from_above(row, top, count, 0);
    for (int x = 0; x < count; x++) left = webpxi_unpredict_by_corner(mode, row + x, top + x, left);
    return left;
}

WEBPXI_NOINLINE void webpxi_unpredict_v128(uint32_t *row, const uint32_t *top, int x, int end, const uint32_t *tiles,
                                           int bits) {
    int rest = ((end + 3) & ~3) - x, count = (((x >> bits) + 1) << bits) - x;
    row += x;
    top += x;
    tiles += x >> bits;
    webpxi_v128 left = webpxi_v128_load_first(row - 1);
    for (; rest > 0; rest -= count, row += count, top += count, count = 1 << bits) {
        const int mode = webpxi_predictor_mode(*tiles++);
        count = WEBPXI_MIN(rest, count);
        switch (mode) {
        case 1: left = webpxi_unpredict_from_left(row, count, left); break;
        case 2:
        case 3:
        case 4: left = webpxi_unpredict_from_above(row, top + (mode == 3) - (mode == 4), count, 0); break;
        case 5: left = webpxi_unpredict_from_average(5, row, top, count, left); break;
        case 6:
        case 7: left = webpxi_unpredict_from_average(6, row, top + (mode == 7), count, left); break;
        case 8:
        case 9: left = webpxi_unpredict_from_above(row, top - (mode == 8), count, 1); break;
        case 10: left = webpxi_unpredict_from_average(10, row, top, count, left); break;
        case 11: left = webpxi_unpredict_from_corner(11, row, top, count, left); break;
        case 12: left = webpxi_unpredict_from_corner(12, row, top, count, left); break;
        case 13: left = webpxi_unpredict_from_average(13, row, top, count, left); break;
        default: left = webpxi_unpredict_from_black(row, count);
        }
    }
}

static void webpxi_unfilter_horizontal_v128(uint8_t *row, int width, uint8_t left) {
    webpxi_v128 carried = webpxi_v128_of(left * 0x01010101u);
    int x = 0;
    for (; x + 16 <= width; x += 16) {
        webpxi_v128 sums = webpxi_v128_load(row + x);
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 1));
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 2));
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 4));
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 8));
        webpxi_v128_store(row + x, webpxi_v128_add(sums, carried));
        carried = webpxi_v128_add(carried, webpxi_v128_repeat_last_byte(sums));
    }
    webpxi_unfilter_horizontal_scalar(row + x, width - x, x ? row[x - 1] : left);
}

static void webpxi_unfilter_vertical_v128(uint8_t *row, const uint8_t *top, int width) {
    int x = 0;
    for (; x + 16 <= width; x += 16)
        webpxi_v128_store(row + x, webpxi_v128_add(webpxi_v128_load(row + x), webpxi_v128_load(top + x)));
    webpxi_unfilter_vertical_scalar(row + x, top + x, width - x);
}

#endif
#endif

/* A row of the caller's pixels to ARGB, on 128-bit vectors. */
#ifndef WEBPXI_IMPORT_V128_H
#define WEBPXI_IMPORT_V128_H

#include "../v128.h"
#include "scalar.h"

#if WEBPXI_V128

WEBPXI_TARGET_LOOKUP WEBPXI_INLINE webpxi_v128 webpxi_order_channels_v128(webpxi_v128 bytes,
                                                                          const webpxi_format *format) {
    const uint32_t apart = format->bytes * 0x01010101u;
    return webpxi_v128_lookup(bytes, webpxi_v128_add(webpxi_v128_of(webpxi_channel_order(format)),
                                                     webpxi_v128_of_lanes(0, apart, 2 * apart, 3 * apart)));
}

/* Gives `common` without the bits that any of the four pixels lacks. */
WEBPXI_INLINE webpxi_v128 webpxi_store_imported_v128(uint32_t *to, webpxi_v128 pixels, uint32_t green_mask,
                                                     webpxi_v128 common) {
    webpxi_v128_store(to, webpxi_v128_subtract(
                              pixels, webpxi_v128_and(webpxi_v128_repeat_low_16(webpxi_v128_shift_right_u16(pixels, 8)),
                                                      webpxi_v128_of(green_mask))));
    return webpxi_v128_and(common, pixels);
}

WEBPXI_INLINE int webpxi_is_opaque_v128(webpxi_v128 pixels) {
    return webpxi_v128_is_zero(webpxi_v128_and_not(webpxi_v128_of(WEBPXI_ARGB_BLACK), pixels));
}

WEBPXI_TARGET_LOOKUP static int webpxi_import_bytes_v128(const uint8_t *from, const webpxi_format *format, uint32_t *to,
                                                         int count, uint32_t green_mask) {
    const webpxi_format layout = *format;
    const webpxi_v128 implied = webpxi_v128_of(webpxi_implied_alpha(format));
    webpxi_v128 common = webpxi_v128_of_8(255);
    int i = 0;
    for (; (count - i) * layout.bytes >= 16; i += 4, from += 4 * layout.bytes)
        common = webpxi_store_imported_v128(
            to + i, webpxi_v128_or(webpxi_order_channels_v128(webpxi_v128_load(from), &layout), implied), green_mask,
            common);
    return webpxi_import_bytes_scalar(from, format, to + i, count - i, green_mask) & webpxi_is_opaque_v128(common);
}

static int webpxi_import_words_v128(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                                    uint32_t green_mask) {
    const webpxi_format layout = *format;
    const webpxi_v128 implied = webpxi_v128_of_16(webpxi_implied_alpha(format) >> 16);
    webpxi_v128 common = webpxi_v128_of_8(255);
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        const webpxi_v128 words = webpxi_v128_load(from + 2 * i);
        webpxi_v128 wide[WEBPXI_CHANNELS];
        WEBPXI_UNROLL
        for (int c = 0; c < WEBPXI_CHANNELS; c++) {
            const webpxi_v128 field = webpxi_v128_shift_right_u16(words, layout.places[c]);
            const webpxi_v128 top =
                webpxi_v128_and(webpxi_v128_shift_left_16(field, 8 - layout.bits[c]), webpxi_v128_of_16(255));
            wide[c] = webpxi_v128_or(top, webpxi_v128_shift_right_u16(top, layout.bits[c]));
        }
        const webpxi_v128 low = webpxi_v128_or(wide[WEBPXI_BLUE], webpxi_v128_shift_left_16(wide[WEBPXI_GREEN], 8));
        const webpxi_v128 high =
            webpxi_v128_or(webpxi_v128_or(wide[WEBPXI_RED], webpxi_v128_shift_left_16(wide[WEBPXI_ALPHA], 8)), implied);
        common = webpxi_store_imported_v128(to + i, webpxi_v128_interleave_low_16(low, high), green_mask, common);
        common = webpxi_store_imported_v128(to + i + 4, webpxi_v128_interleave_high_16(low, high), green_mask, common);
    }
    return webpxi_import_words_scalar(from + 2 * i, format, to + i, count - i, green_mask) &
           webpxi_is_opaque_v128(common);
}

/* A quotient of integers this small is never within a float's error of the next integer, so it truncates exactly. */
static void webpxi_unpremultiply_v128(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const webpxi_v128 four = webpxi_v128_load(pixels + i), alpha = webpxi_v128_shift_right_u32(four, 24);
        if (webpxi_is_opaque_v128(four)) continue;
        const webpxi_v128 divisor = webpxi_v128_to_float(webpxi_v128_max_s16(alpha, webpxi_v128_of(1)));
        webpxi_v128 result = webpxi_v128_shift_left_32(alpha, 24);
        WEBPXI_UNROLL
        for (int shift = 0; shift < 24; shift += 8) {
            const webpxi_v128 color = webpxi_v128_min_s16(
                webpxi_v128_and(webpxi_v128_shift_right_u32(four, shift), webpxi_v128_of(255)), alpha);
            const webpxi_v128 sum = webpxi_v128_add_32(webpxi_v128_multiply_16(color, webpxi_v128_of(255)),
                                                       webpxi_v128_shift_right_u32(alpha, 1));
            result = webpxi_v128_or(
                result,
                webpxi_v128_shift_left_32(
                    webpxi_v128_truncate_float(webpxi_v128_divide_float(webpxi_v128_to_float(sum), divisor)), shift));
        }
        webpxi_v128_store(pixels + i, result);
    }
    webpxi_unpremultiply_scalar(pixels + i, count - i);
}

static void webpxi_clear_hidden_v128(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const webpxi_v128 four = webpxi_v128_load(pixels + i);
        webpxi_v128_store(
            pixels + i,
            webpxi_v128_and_not(four, webpxi_v128_equal_32(webpxi_v128_shift_right_u32(four, 24), webpxi_v128_zero())));
    }
    webpxi_clear_hidden_scalar(pixels + i, count - i);
}

#endif

#endif

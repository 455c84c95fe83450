/* The lossless format's arithmetic on one 0xAARRGGBB pixel: what its kernels must equal, in both directions. */
#ifndef WEBPXI_ARGB_H
#define WEBPXI_ARGB_H

#include "../base/platform.h"

#define WEBPXI_ARGB_BLACK 0xff000000u
#define WEBPXI_RED_AND_BLUE 0x00ff00ffu

enum { WEBPXI_ARGB_PREDICTORS = 14 };

/* Each channel wraps by itself. */
WEBPXI_INLINE uint32_t webpxi_argb_add(uint32_t a, uint32_t b) {
    return ((a & 0x7f7f7f7fu) + (b & 0x7f7f7f7fu)) ^ ((a ^ b) & 0x80808080u);
}

WEBPXI_INLINE uint32_t webpxi_argb_subtract(uint32_t a, uint32_t b) {
    return ((a | 0x80808080u) - (b & 0x7f7f7f7fu)) ^ (~(a ^ b) & 0x80808080u);
}

/* Rounds down. */
WEBPXI_INLINE uint32_t webpxi_argb_average(uint32_t a, uint32_t b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7fu);
}

WEBPXI_INLINE int webpxi_argb_channel(uint32_t pixel, int shift) {
    return (int)(pixel >> shift & 255);
}

WEBPXI_INLINE int webpxi_argb_distance(uint32_t a, uint32_t b) {
    int sum = 0;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 32; shift += 8)
        sum += webpxi_abs(webpxi_argb_channel(a, shift) - webpxi_argb_channel(b, shift));
    return sum;
}

WEBPXI_INLINE uint32_t webpxi_argb_select(uint32_t left, uint32_t top, uint32_t top_left) {
    return webpxi_argb_distance(top, top_left) < webpxi_argb_distance(left, top_left) ? left : top;
}

WEBPXI_INLINE uint32_t webpxi_argb_gradient(uint32_t left, uint32_t top, uint32_t top_left) {
    uint32_t result = 0;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 32; shift += 8) {
        const int sum = webpxi_argb_channel(left, shift) + webpxi_argb_channel(top, shift);
        result |= (uint32_t)webpxi_clamp_byte(sum - webpxi_argb_channel(top_left, shift)) << shift;
    }
    return result;
}

WEBPXI_INLINE uint32_t webpxi_argb_half_gradient(uint32_t left, uint32_t top, uint32_t top_left) {
    const uint32_t average = webpxi_argb_average(left, top);
    uint32_t result = 0;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 32; shift += 8) {
        const int middle = webpxi_argb_channel(average, shift);
        result |= (uint32_t)webpxi_clamp_byte(middle + (middle - webpxi_argb_channel(top_left, shift)) / 2) << shift;
    }
    return result;
}

/* A tile's pixel holds its mode in green. */
WEBPXI_INLINE int webpxi_predictor_mode(uint32_t tile) {
    return (int)(tile >> 8 & 15);
}

/* top points at the pixel above; top[-1] and top[1] are read too. Modes 14 and 15 act as 0. */
WEBPXI_INLINE uint32_t webpxi_argb_predict(int mode, uint32_t left, const uint32_t *top) {
    switch (mode) {
    case 1: return left;
    case 2: return top[0];
    case 3: return top[1];
    case 4: return top[-1];
    case 5: return webpxi_argb_average(webpxi_argb_average(left, top[1]), top[0]);
    case 6: return webpxi_argb_average(left, top[-1]);
    case 7: return webpxi_argb_average(left, top[0]);
    case 8: return webpxi_argb_average(top[-1], top[0]);
    case 9: return webpxi_argb_average(top[0], top[1]);
    case 10: return webpxi_argb_average(webpxi_argb_average(left, top[-1]), webpxi_argb_average(top[0], top[1]));
    case 11: return webpxi_argb_select(left, top[0], top[-1]);
    case 12: return webpxi_argb_gradient(left, top[0], top[-1]);
    case 13: return webpxi_argb_half_gradient(left, top[0], top[-1]);
    default: return WEBPXI_ARGB_BLACK;
    }
}

/* The cross-colour transform's term. The low bytes of both arguments count, as signed; so does the result's.
   A tile's pixel holds its factors: green to red in blue, green to blue in green, red to blue in red. */
WEBPXI_INLINE uint32_t webpxi_argb_color_delta(uint32_t factor, uint32_t channel) {
    return (uint32_t)(((int)((factor & 255) ^ 128) - 128) * ((int)((channel & 255) ^ 128) - 128)) >> 5;
}

/* Green in the places of red and blue, to add or subtract. */
WEBPXI_INLINE uint32_t webpxi_argb_green_as_red_and_blue(uint32_t pixel) {
    return (pixel >> 8 & 255) * 0x10001u;
}

#endif

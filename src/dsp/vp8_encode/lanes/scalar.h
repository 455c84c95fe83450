/* One lane, in portable C. Sums and products wrap, _u means unsigned, and a comparison gives a mask of all ones. */
#ifndef WEBPXI_LANES_SCALAR_H
#define WEBPXI_LANES_SCALAR_H

#include "../../../base/platform.h"

typedef int16_t webpxi_lanes_scalar;

WEBPXI_INLINE int16_t webpxi_lanes_load_scalar(const void *from) {
    int16_t value;
    memcpy(&value, from, sizeof value);
    return value;
}

WEBPXI_INLINE void webpxi_lanes_store_scalar(void *to, int16_t value) {
    memcpy(to, &value, sizeof value);
}

WEBPXI_INLINE int16_t webpxi_lanes_of_scalar(int value) {
    return (int16_t)value;
}

WEBPXI_INLINE int16_t webpxi_lanes_add_scalar(int16_t a, int16_t b) {
    return (int16_t)(a + b);
}

WEBPXI_INLINE int16_t webpxi_lanes_sub_scalar(int16_t a, int16_t b) {
    return (int16_t)(a - b);
}

WEBPXI_INLINE int16_t webpxi_lanes_add_clamped_scalar(int16_t a, int16_t b) {
    return (int16_t)webpxi_clamp(a + b, INT16_MIN, INT16_MAX);
}

WEBPXI_INLINE int16_t webpxi_lanes_mul_scalar(int16_t a, int16_t b) {
    return (int16_t)(a * b);
}

WEBPXI_INLINE int16_t webpxi_lanes_mul_high_scalar(int16_t a, int16_t b) {
    return (int16_t)(a * b >> 16);
}

WEBPXI_INLINE int16_t webpxi_lanes_mul_high_u_scalar(int16_t a, int16_t b) {
    return (int16_t)((uint32_t)(uint16_t)a * (uint16_t)b >> 16);
}

WEBPXI_INLINE int16_t webpxi_lanes_min_scalar(int16_t a, int16_t b) {
    return a < b ? a : b;
}

WEBPXI_INLINE int16_t webpxi_lanes_max_scalar(int16_t a, int16_t b) {
    return a > b ? a : b;
}

WEBPXI_INLINE int16_t webpxi_lanes_abs_scalar(int16_t a) {
    return (int16_t)webpxi_abs(a);
}

WEBPXI_INLINE int16_t webpxi_lanes_and_scalar(int16_t a, int16_t b) {
    return (int16_t)(a & b);
}

WEBPXI_INLINE int16_t webpxi_lanes_or_scalar(int16_t a, int16_t b) {
    return (int16_t)(a | b);
}

WEBPXI_INLINE int16_t webpxi_lanes_xor_scalar(int16_t a, int16_t b) {
    return (int16_t)(a ^ b);
}

WEBPXI_INLINE int16_t webpxi_lanes_greater_scalar(int16_t a, int16_t b) {
    return (int16_t)(0 - (a > b));
}

WEBPXI_INLINE int16_t webpxi_lanes_equal_scalar(int16_t a, int16_t b) {
    return (int16_t)(0 - (a == b));
}

WEBPXI_INLINE int16_t webpxi_lanes_pick_scalar(int16_t mask, int16_t if_set, int16_t if_clear) {
    return (int16_t)(if_clear ^ (mask & (if_set ^ if_clear)));
}

WEBPXI_INLINE int16_t webpxi_lanes_left_scalar(int16_t a, int bits) {
    return (int16_t)((uint16_t)a << bits);
}

WEBPXI_INLINE int16_t webpxi_lanes_right_scalar(int16_t a, int bits) {
    return (int16_t)(a >> bits);
}

WEBPXI_INLINE int16_t webpxi_lanes_right_u_scalar(int16_t a, int bits) {
    return (int16_t)((uint16_t)a >> bits);
}

/* The index is 0 to 15, and table[0] must be 0: a vector looks up each lane's high byte too. */
WEBPXI_INLINE int16_t webpxi_lanes_lookup_scalar(const uint8_t table[16], int16_t index) {
    return table[index];
}

/* Whether a lane is not 0. A kernel may use it only to skip work that would change no lane. */
WEBPXI_INLINE int webpxi_lanes_any_scalar(int16_t a) {
    return a != 0;
}

/* Sorts the lanes of two vectors into the even ones and the odd ones. */
WEBPXI_INLINE void webpxi_lanes_unzip_scalar(int16_t a, int16_t b, int16_t *even, int16_t *odd) {
    *even = a;
    *odd = b;
}

/* Fills `count` vectors, a multiple of 8, with the words that each lane has at its pointer plus `offset` bytes. */
WEBPXI_INLINE void webpxi_lanes_gather_scalar(const void *const *from, size_t offset, int count, int16_t *to) {
    memcpy(to, (const uint8_t *)*from + offset, 2 * (size_t)count);
}

/* The reverse, to places that are `stride` bytes apart. */
WEBPXI_INLINE void webpxi_lanes_scatter_scalar(const int16_t *from, int count, void *to, size_t stride) {
    (void)stride;
    memcpy(to, from, 2 * (size_t)count);
}

#endif

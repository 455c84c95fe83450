/* The inverse lossless transforms and alpha filters, in portable C. This file defines what the vector kernels give. */
#ifndef WEBPXI_VP8L_DECODE_SCALAR_H
#define WEBPXI_VP8L_DECODE_SCALAR_H

#include "../argb.h"

/* Pixels 1 to width - 1 of a row below the first. top[width] repeats to[0]. */
static void webpxi_unpredict_scalar(const uint32_t *from, const uint32_t *top, uint32_t *to, int width,
                                    const uint32_t *tiles, int bits) {
    uint32_t left = to[0];
    for (int x = 1; x < width; x++)
        to[x] = left = webpxi_argb_add(from[x], webpxi_argb_predict((int)(tiles[x >> bits] >> 8 & 15), left, top + x));
}

WEBPXI_INLINE uint32_t webpxi_uncross_color(uint32_t pixel, uint32_t factors) {
    const uint32_t green = pixel >> 8;
    const uint32_t red = (pixel >> 16) + webpxi_argb_color_delta(factors, green);
    const uint32_t blue =
        pixel + webpxi_argb_color_delta(factors >> 8, green) + webpxi_argb_color_delta(factors >> 16, red);
    return (pixel & 0xff00ff00u) | (red & 255) << 16 | (blue & 255);
}

static void webpxi_uncross_color_scalar(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles,
                                        int bits) {
    for (int x = 0; x < width; x++) to[x] = webpxi_uncross_color(from[x], tiles[x >> bits]);
}

static void webpxi_add_green_scalar(const uint32_t *from, uint32_t *to, int width) {
    for (int x = 0; x < width; x++) to[x] = webpxi_argb_add(from[x], webpxi_argb_green_as_red_and_blue(from[x]));
}

/* Each green value of `from` bundles 1 << bits indices. */
static void webpxi_apply_palette_scalar(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette,
                                        int bits) {
    const int index_bits = 8 >> bits, last = (1 << bits) - 1;
    const uint32_t mask = (1u << index_bits) - 1;
    for (int x = 0; x < width; x++) to[x] = palette[from[x >> bits] >> (8 + (x & last) * index_bits) & mask];
}

static void webpxi_extract_green_scalar(const uint32_t *from, uint8_t *to, int width) {
    for (int x = 0; x < width; x++) to[x] = (uint8_t)(from[x] >> 8);
}

/* The alpha filters work in place. */
static void webpxi_unfilter_horizontal_scalar(uint8_t *row, int width, uint8_t left) {
    for (int x = 0; x < width; x++) row[x] = left = (uint8_t)(left + row[x]);
}

static void webpxi_unfilter_vertical_scalar(uint8_t *row, const uint8_t *top, int width) {
    for (int x = 0; x < width; x++) row[x] = (uint8_t)(row[x] + top[x]);
}

static void webpxi_unfilter_gradient_scalar(uint8_t *row, const uint8_t *top, int width) {
    int left = top[0], top_left = top[0];
    for (int x = 0; x < width; top_left = top[x++]) {
        left = (webpxi_clamp_byte(left + top[x] - top_left) + row[x]) & 255;
        row[x] = (uint8_t)left;
    }
}

#endif

/* From a texel's three bytes to JFIF's Y, Cb and Cr: rows of a 16.16 matrix, each with its offset. */
#ifndef WEBPXI_VK_COLOR_H
#define WEBPXI_VK_COLOR_H

#include "../../base/platform.h"
#include "../api.h"

/* Rounded as libjpeg rounds. */
static const int32_t webpxi_vk_rgb_matrix[3][4] = {{19595, 38470, 7471, 32768},
                                                   {-11059, -21709, 32768, (128 << 16) + 32767},
                                                   {32768, -27439, -5329, (128 << 16) + 32767}};

/* For bytes that are those already. */
static const int32_t webpxi_vk_ycbcr_matrix[3][4] = {{65536, 0, 0, 0}, {0, 65536, 0, 0}, {0, 0, 65536, 0}};

/* A view could do this by a swizzle, but not on a device with only the portability subset. */
static inline void webpxi_vk_swap_red_and_blue(int32_t rows[3][4]) {
    for (int i = 0; i < 3; i++) {
        const int32_t red = rows[i][0];
        rows[i][0] = rows[i][2];
        rows[i][2] = red;
    }
}

static inline void webpxi_vk_nv12_matrix(int32_t rows[3][4], webpx_vk_matrix matrix, int full_range) {
    /* What Cb and Cr add to each output. For BT.709 this is its matrix to RGB, followed by BT.601's from RGB. */
    static const int32_t chroma_weights[2][3][2] = {{{6657, 12850}, {64871, -7252}, {-4748, 64448}},
                                                    {{0, 0}, {65536, 0}, {0, 65536}}};
    const int32_t black = full_range ? 0 : 16, luma_span = full_range ? 255 : 219, chroma_span = full_range ? 255 : 224;
    for (int i = 0; i < 3; i++) {
        int32_t *const row = rows[i];
        row[0] = i == 0 ? 65536 * 255 / luma_span : 0;
        row[1] = chroma_weights[matrix][i][0] * 255 / chroma_span;
        row[2] = chroma_weights[matrix][i][1] * 255 / chroma_span;
        row[3] = (i == 0 ? 0 : 128 << 16) + 32768 - row[0] * black - (row[1] + row[2]) * 128;
    }
}

#endif

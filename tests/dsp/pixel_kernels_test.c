/* The pixel format kernels: scalar against the definitions, and every vector kernel against scalar. */
#include "../support/check.h"

#include "../../src/dsp/pixels/kernels.h"

#include <math.h>

enum { WIDTH = 256, PADDED = WIDTH + 2 * WEBPXI_YUV_RUN };

static webpxi_pixel_kernels kernels_of(int path) {
    webpxi_pixel_kernels kernels;
    webpxi_pixel_kernels_init(&kernels, (webpxi_cpu)cpu_path_level(path));
    return kernels;
}

static double to_byte_range(double value) {
    return fmin(fmax(value, 0), 255);
}

TEST yuv_to_rgb_is_within_one_of_bt601(void) {
    uint8_t luma[PADDED] = {0}, chroma[PADDED], quads[4 * WIDTH];
    const webpxi_yuv_row row = {luma, chroma + WEBPXI_YUV_RUN, NULL, NULL};
    for (int x = 0; x < WIDTH; x++) luma[x] = (uint8_t)x;
    for (int round = 0; round < 18 * 18 * cpu_path_count(); round++) {
        const int u = round % 18 * 15, v = round / 18 % 18 * 15;
        for (int x = 0; x < PADDED; x++) chroma[x] = (uint8_t)(x % 2 ? v : u);
        kernels_of(round / (18 * 18)).yuv_to_quads(&row, quads, WIDTH, 1);
        for (int x = 0; x < WIDTH; x++) {
            const double y = (x - 16) * 255.0 / 219;
            const double red = y + 1.402 * (v - 128) * 255 / 224, blue = y + 1.772 * (u - 128) * 255 / 224;
            ASSERT_IN_RANGE(to_byte_range(red), (double)quads[4 * x], 1.0);
            ASSERT_IN_RANGE(to_byte_range((y - 0.299 * red - 0.114 * blue) / 0.587), (double)quads[4 * x + 1], 1.0);
            ASSERT_IN_RANGE(to_byte_range(blue), (double)quads[4 * x + 2], 1.0);
        }
    }
    PASS();
}

TEST premultiplying_rounds_down_for_every_colour_and_alpha(void) {
    for (int round = 0; round < 256 * cpu_path_count(); round++) {
        const int alpha = round % 256;
        uint8_t quads[4 * WIDTH];
        for (int i = 0; i < 4 * WIDTH; i++) quads[i] = (uint8_t)(i % 4 == 3 ? alpha : i / 4);
        kernels_of(round / 256).premultiply(quads, WIDTH);
        for (int i = 0; i < 4 * WIDTH; i++) ASSERT_EQ(i % 4 == 3 ? alpha : i / 4 * alpha / 255, quads[i]);
    }
    PASS();
}

TEST grey_is_the_nearest_to_bt601_luma(void) {
    rng random = {2};
    for (int round = 0; round < 50 * cpu_path_count(); round++) {
        uint32_t argb[WIDTH];
        uint8_t pairs[2 * WIDTH];
        rng_fill(&random, argb, sizeof argb);
        argb[round % WIDTH] = 0xffffffffu;
        kernels_of(round / 50).argb_to_gray(argb, pairs, WIDTH, 1);
        for (int x = 0; x < WIDTH; x++) {
            const double luma = 0.299 * (argb[x] >> 16 & 255) + 0.587 * (argb[x] >> 8 & 255) + 0.114 * (argb[x] & 255);
            ASSERT_IN_RANGE(luma, (double)pairs[2 * x], 0.505);
            ASSERT_EQ(argb[x] >> 24, pairs[2 * x + 1]);
        }
    }
    PASS();
}

typedef struct rows {
    uint8_t luma[PADDED], chroma[2][PADDED], alpha[WIDTH], out[4 * PADDED];
    uint32_t argb[WIDTH];
} rows;

static void run_kernel(int path, int kernel, rows *data, int count, int flags) {
    const webpxi_pixel_kernels kernels = kernels_of(path);
    const webpxi_yuv_row row = {data->luma, data->chroma[0] + WEBPXI_YUV_RUN,
                                flags & 2 ? data->chroma[1] + WEBPXI_YUV_RUN : NULL, flags & 4 ? data->alpha : NULL};
    uint8_t *out = data->out + count % 3;
    switch (kernel) {
    case 0: kernels.yuv_to_quads(&row, out, (count / WEBPXI_YUV_RUN + 1) * WEBPXI_YUV_RUN, flags & 1); break;
    case 1: kernels.argb_to_quads(data->argb, out, count, flags & 1, flags & 2 ? 0xff000000u : 0); break;
    case 2: kernels.argb_to_triples(data->argb, out, count, flags & 1); break;
    case 3: kernels.premultiply(out, count); break;
    case 4: kernels.argb_to_gray(data->argb, out, count, flags & 1); break;
    default: kernels.split_chroma(row.own_chroma, out, out + WIDTH, count / 2);
    }
}

TEST vector_kernels_equal_scalar_at_every_length(void) {
    static rows before, expected, got;
    rng random = {1};
    for (int round = 0; round < 8 * WIDTH; round++) {
        rng_fill(&random, &before, sizeof before);
        for (int kernel = 0; kernel < 6; kernel++) {
            expected = before;
            run_kernel(0, kernel, &expected, round / 8, round % 8);
            for (int path = 1; path < cpu_path_count(); path++) {
                got = before;
                run_kernel(path, kernel, &got, round / 8, round % 8);
                ASSERT_MEM_EQm(cpu_path_name(path), &expected, &got, sizeof got);
            }
        }
    }
    PASS();
}

SUITE(pixel_kernels) {
    RUN_TEST(yuv_to_rgb_is_within_one_of_bt601);
    RUN_TEST(premultiplying_rounds_down_for_every_colour_and_alpha);
    RUN_TEST(grey_is_the_nearest_to_bt601_luma);
    RUN_TEST(vector_kernels_equal_scalar_at_every_length);
}

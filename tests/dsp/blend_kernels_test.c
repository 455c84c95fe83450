/* Blending on every CPU path, against the formula with its division, for every pair of alphas. */
#include "../support/check.h"

#include "../../src/dsp/blend/kernels.h"

static void blend_by_formula(const uint8_t *source, uint8_t *canvas, int is_premultiplied) {
    const uint32_t alpha = source[3], rest = 256 - alpha, faded = canvas[3] * rest >> 8;
    uint32_t sum = 0;
    for (int i = 0; i < 4 && alpha; i++) {
        /* A colour above its alpha carries into the next channel. */
        sum = (sum >> 8) + source[i] + (canvas[i] * rest >> 8);
        const uint32_t mixed = (source[i] * alpha + canvas[i] * faded) * ((1u << 24) / (alpha + faded)) >> 24;
        canvas[i] = (uint8_t)(alpha == 255 ? source[i] : is_premultiplied ? sum : i == 3 ? alpha + faded : mixed);
    }
}

/* Alphas run along the row in one of the pictures and stay the same in the other, so that vectors come both mixed and
   all alike. */
TEST every_pair_of_alphas_blends_as_the_formula_says(void) {
    enum { MOST = 256 + 15 };
    rng random = {0};
    for (int turn = 0; turn < 4 * 256; turn++) {
        const int count = MOST - turn % 16, is_premultiplied = turn >> 8 & 1;
        uint8_t pictures[2][4 * MOST], expected[4 * MOST], canvas[4 * MOST];
        rng_fill(&random, pictures, sizeof pictures);
        for (int x = 0; x < MOST; x++) {
            pictures[turn >> 9][4 * x + 3] = (uint8_t)x;
            pictures[!(turn >> 9)][4 * x + 3] = (uint8_t)turn;
            pictures[0][4 * x] = pictures[1][4 * x] = 255;
        }
        memcpy(expected, pictures[1], sizeof expected);
        for (int x = 0; x < count; x++) blend_by_formula(pictures[0] + 4 * x, expected + 4 * x, is_premultiplied);
        for (int path = 0; path < cpu_path_count(); path++) {
            webpxi_blend_kernels kernels;
            webpxi_blend_kernels_init(&kernels, (webpxi_cpu)cpu_path_level(path));
            kernels.blend(pictures[0], memcpy(canvas, pictures[1], sizeof canvas), count, is_premultiplied);
            ASSERT_MEM_EQ(expected, canvas, sizeof canvas);
        }
    }
    PASS();
}

SUITE(blend_kernels) {
    RUN_TEST(every_pair_of_alphas_blends_as_the_formula_says);
}

/* The survey of a cell on every CPU path, against its scalar form. */
#include "../support/check.h"

#include "../../src/dsp/cells/kernels.h"

static uint32_t random_pixel(rng *random, int alpha_kinds, int is_extreme) {
    const uint32_t alphas[] = {255, 0, rng_next(random) & 255}, color = rng_next(random);
    return alphas[rng_between(random, 0, alpha_kinds - 1)] << 24 |
           (is_extreme ? (color & 0x010101) * 255 : color & 0xffffff);
}

TEST every_path_surveys_a_cell_alike(void) {
    enum { STRIDE = 11, SIZE = 8 * STRIDE };
    rng random = {0};
    for (int turn = 0; turn < 3000; turn++) {
        uint32_t wanted[SIZE], beneath[SIZE], shown[SIZE];
        const webpxi_canvas_cell cell = {
            wanted, beneath, shown, STRIDE, STRIDE, turn % 7 ? 8 : 5, rng_between(&random, 1, 8)};
        const int rarity = 1 << turn % 8;
        webpxi_cell_survey expected, survey;
        for (int i = 0; i < SIZE; i++) {
            wanted[i] = random_pixel(&random, 1 + turn % 3, turn % 5 == 0);
            shown[i] = random_pixel(&random, 3, turn % 5 == 0);
            beneath[i] = rng_between(&random, 1, rarity) > 1 ? wanted[i]
                                                             : random_pixel(&random, 1 + turn / 3 % 3, turn % 5 == 0);
        }
        webpxi_survey_cell_scalar(&cell, &expected);
        for (int path = 0; path < cpu_path_count(); path++) {
            webpxi_cell_kernels kernels;
            webpxi_cell_kernels_init(&kernels, (webpxi_cpu)cpu_path_level(path));
            kernels.survey(&cell, &survey);
            ASSERT_MEM_EQ(&expected, &survey, sizeof survey);
        }
    }
    PASS();
}

SUITE(cell_kernels) {
    RUN_TEST(every_path_surveys_a_cell_alike);
}

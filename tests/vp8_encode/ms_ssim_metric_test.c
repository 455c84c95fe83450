/* MS-SSIM, on pictures whose score follows from the paper's formulas. */
#include "../support/check.h"
#include "../support/files.h"

#include "../../tools/metrics/ms_ssim.c" /* NOLINT(bugprone-suspicious-include): suites link only their neighbours */

enum { SIDE = 192 };

/* Compares grey checkerboards of single pixels. */
static double score_checkers(int first_mean, int first_swing, int second_mean, int second_swing) {
    static uint8_t pictures[2][4 * SIDE * SIDE];
    for (int i = 0; i < 4 * SIDE * SIDE; i++) {
        const int sign = (i / 4 + i / 4 / SIDE) % 2 * 2 - 1;
        pictures[0][i] = (uint8_t)(i % 4 == 3 ? 255 : first_mean + sign * first_swing);
        pictures[1][i] = (uint8_t)(i % 4 == 3 ? 255 : second_mean + sign * second_swing);
    }
    return ms_ssim(pictures[0], pictures[1], SIDE, SIDE);
}

TEST equal_pictures_score_1(void) {
    ASSERT(fabs(score_checkers(90, 30, 90, 30) - 1) < 1e-6);
    PASS();
}

TEST brightness_counts_at_the_last_scale(void) {
    const double c1 = 2.55 * 2.55, expected = pow((2 * 100 * 140 + c1) / (100 * 100 + 140 * 140 + c1), .1333);
    ASSERT(fabs(score_checkers(100, 0, 140, 0) - expected) < 1e-4);
    PASS();
}

/* Halving leaves nothing of such a pattern. */
TEST the_finest_contrast_counts_at_the_first_scale(void) {
    const double c2 = 7.65 * 7.65, expected = pow((2 * 30 * 5 + c2) / (30 * 30 + 5 * 5 + c2), .0448);
    ASSERT(fabs(score_checkers(120, 30, 120, 5) - expected) < 1e-4);
    PASS();
}

SUITE(ms_ssim_metric) {
    RUN_TEST(equal_pictures_score_1);
    RUN_TEST(brightness_counts_at_the_last_scale);
    RUN_TEST(the_finest_contrast_counts_at_the_first_scale);
}

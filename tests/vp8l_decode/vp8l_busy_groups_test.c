/* Random streams whose groups cover enough pixels to get the tables that take several symbols in one look-up. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/random_files.h"
#include "../support/streaming.h"

/* Narrow ones too, where a run of pixels ends at nearly every look-up. */
static blob busy_file(rng *random) {
    const int width = rng_next(random) % 4 ? rng_between(random, 96, 200) : rng_between(random, 2, 12);
    return random_file_of_kind(random, LOSSLESS, width, 24000 / width);
}

/* Damage late in the file spares the headers. The symbols then fall out of step, and copies go anywhere. */
TEST busy_groups_match_whole_and_damaged(void) {
    int tally[ONLY_WEBPX_OPENS + 1] = {0};
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(120); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = busy_file(&random);
        const verdict whole = judge_still(file, NULL);
        file.data[rng_between(&random, (int)file.size / 2, (int)file.size - 1)] ^= 0x55;
        tally[judge_still(file, NULL)]++;
        free(file.data);
        ASSERT_EQ(BOTH_OPEN, whole);
    }
    ASSERT_EQ(0, tally[DISAGREE]);
    ASSERT(tally[BOTH_OPEN] > 0 && tally[BOTH_REFUSE] > 0);
    PASS();
}

TEST busy_groups_resume_after_any_byte(void) {
    static const webpx_decode_options options = {.format = WEBPX_RGBA};
    for (int seed = 0; seed < test_rounds(60); seed++) {
        rng random = {(uint64_t)seed};
        const webpx_error *last;
        const blob file = busy_file(&random);
        const char *broken = stream_agrees(file, options, &random, seed % 2 ? 30 : 1000, &last);
        free(file.data);
        ASSERTm(broken, !broken);
    }
    PASS();
}

SUITE(vp8l_busy_groups) {
    RUN_TEST(busy_groups_match_whole_and_damaged);
    RUN_TEST(busy_groups_resume_after_any_byte);
}

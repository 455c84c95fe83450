/* Random files of every kind against libwebp, whole and damaged, on every CPU path. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/random_files.h"
#include "../support/riff_writer.h"

#define ASSERT_FOR_SEED(seed, condition)                                                                               \
    do {                                                                                                               \
        const int holds = (condition);                                                                                 \
        if (!holds) printf("  seed %d\n", seed);                                                                       \
        ASSERTm(#condition, holds);                                                                                    \
    } while (0)

/* Plain RGBA half of the time, since a lossless picture then uses its output as its window. */
static webpx_decode_options random_options(rng *random, file_kind kind) {
    const int last_format = kind == LOSSLESS || kind == ANIMATED ? WEBPX_GRAY_ALPHA : WEBPX_YUV420;
    webpx_decode_options options = {.max_pixels = 1 << 22};
    if (rng_next(random) % 2) return options;
    options.format = (webpx_format)rng_between(random, 0, last_format);
    options.premultiply = rng_between(random, 0, 1);
    options.flip = rng_between(random, 0, 1);
    if (kind == ANIMATED) return options; /* WebPAnimDecoder has no more */
    options.plain_upsampling = rng_between(random, 0, 1);
    options.skip_loop_filter = rng_between(random, 0, 1);
    return options;
}

static blob random_small_file(rng *random, file_kind kind, int largest_side_bits) {
    const int width = rng_between(random, 1, 1 << rng_between(random, 2, largest_side_bits));
    const int height = rng_between(random, 1, 1 << rng_between(random, 2, largest_side_bits));
    return random_file_of_kind(random, kind, width, height);
}

static verdict judge_and_free(rng *random, file_kind kind, blob file) {
    const webpx_decode_options options = random_options(random, kind);
    const verdict result = kind == ANIMATED ? judge_animation(file, &options) : judge_still(file, &options);
    free(file.data);
    return result;
}

TEST small_files_match(file_kind kind, int count, int largest_side_bits) {
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(count); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_small_file(&random, kind, largest_side_bits);
        ASSERT_FOR_SEED(seed, judge_and_free(&random, kind, file) == BOTH_OPEN);
    }
    PASS();
}

TEST lossless_pictures_match(void) {
    return small_files_match(LOSSLESS, 2000, 8);
}

TEST lossy_pictures_with_alpha_match(void) {
    return small_files_match(LOSSY_WITH_ALPHA, 500, 7);
}

TEST animations_match_frame_for_frame(void) {
    return small_files_match(ANIMATED, 500, 6);
}

/* Large enough for bands, a window that wraps round, and a second thread. */
TEST large_pictures_match(void) {
    static const int sizes[][2] = {{700, 500}, {16383, 20}, {3, 16383}, {21, 16383}, {1500, 900}};
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(20); seed++) {
        const file_kind kind = seed % 4 == 2 ? LOSSY_WITH_ALPHA : LOSSLESS;
        const int *size = sizes[seed % COUNT_OF(sizes)];
        rng random = {(uint64_t)seed};
        const blob file = random_file_of_kind(&random, kind, size[0], size[1]);
        ASSERT_FOR_SEED(seed, judge_and_free(&random, kind, file) == BOTH_OPEN);
    }
    PASS();
}

static void damage(rng *random, blob file) {
    for (int edits = rng_between(random, 1, 2); edits; edits--) {
        const int last = (int)file.size - 1, near_start = rng_between(random, 0, 2) == 0;
        uint8_t *byte = file.data + rng_between(random, 4, near_start && last > 90 ? 90 : last);
        switch (rng_between(random, 0, 3)) {
        case 0: *byte = (uint8_t)rng_next(random); break;
        case 1: *byte = (uint8_t)(*byte + rng_between(random, -2, 2)); break;
        default: *byte ^= (uint8_t)(1 << rng_between(random, 0, 7));
        }
    }
}

TEST damaged_files_match(file_kind kind, int count) {
    int tally[ONLY_WEBPX_OPENS + 1] = {0};
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(count); seed++) {
        rng random = {(uint64_t)seed};
        const blob clean = random_small_file(&random, kind, 5);
        for (int copy = 0; copy < 20; copy++) {
            const blob file = blob_copy(clean.data, clean.size);
            damage(&random, file);
            const verdict result = judge_and_free(&random, kind, file);
            ASSERT_FOR_SEED(seed, result != DISAGREE);
            tally[result]++;
        }
        free(clean.data);
    }
    ASSERT(tally[BOTH_OPEN] > test_rounds(count) && tally[BOTH_REFUSE] > test_rounds(count));
    /* About one copy in twenty has damage that only webpx forgives, mostly to the RIFF size or the VP8X tag. */
    ASSERT(tally[ONLY_WEBPX_OPENS] < 2 * test_rounds(count));
    PASS();
}

TEST damaged_lossless_pictures_match(void) {
    return damaged_files_match(LOSSLESS, 500);
}

TEST damaged_alpha_matches(void) {
    return damaged_files_match(LOSSY_WITH_ALPHA, 300);
}

TEST damaged_animations_match(void) {
    return damaged_files_match(ANIMATED, 60);
}

TEST damaged_large_pictures_fail_alike_with_threads(void) {
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(12); seed++) {
        const file_kind kind = seed % 3 ? LOSSLESS : LOSSY_WITH_ALPHA;
        rng random = {(uint64_t)seed};
        const blob file = random_file_of_kind(&random, kind, 600, 500);
        damage(&random, file);
        ASSERT_FOR_SEED(seed, judge_and_free(&random, kind, file) != DISAGREE);
    }
    PASS();
}

/* The chunk loses its last bytes, and the file's sizes say so. */
TEST a_stream_runs_out_where_it_does_in_libwebp(void) {
    int opened = 0;
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(2000); seed++) {
        const file_kind kind = seed % 2 ? LOSSLESS : LOSSY_WITH_ALPHA;
        const char *tag = kind == LOSSLESS ? "VP8L" : "ALPH";
        rng random = {(uint64_t)seed};
        const blob whole = random_small_file(&random, kind, 4), stream = chunk_find(whole, tag);
        const blob lossy = chunk_find(whole, "VP8 ");
        blob file = blob_copy(whole.data, (size_t)(stream.data - whole.data) - CHUNK_HEADER_SIZE);
        riff_add(&file, tag, stream.data, stream.size - (size_t)rng_between(&random, 1, 2));
        if (lossy.data) riff_add(&file, "VP8 ", lossy.data, lossy.size);
        free(whole.data);
        const verdict result = judge_and_free(&random, kind, file);
        ASSERT_FOR_SEED(seed, result == BOTH_OPEN || result == BOTH_REFUSE);
        opened += result == BOTH_OPEN;
    }
    ASSERT(opened > 0 && opened < test_rounds(2000) / 2);
    PASS();
}

SUITE(random_files) {
    RUN_TEST(lossless_pictures_match);
    RUN_TEST(lossy_pictures_with_alpha_match);
    RUN_TEST(animations_match_frame_for_frame);
    RUN_TEST(large_pictures_match);
    RUN_TEST(damaged_lossless_pictures_match);
    RUN_TEST(damaged_alpha_matches);
    RUN_TEST(damaged_animations_match);
    RUN_TEST(damaged_large_pictures_fail_alike_with_threads);
    RUN_TEST(a_stream_runs_out_where_it_does_in_libwebp);
}

/* The drop-in answers seeded sequences of calls as libwebp 1.6 does. */
#include "session.h"

#include "../../support/check.h"

typedef enum condition { WHOLE, CUT, DAMAGED } condition;

static int rounds(int usual) {
    return getenv("WEBPX_TEST_ALL") ? 20 * usual : usual;
}

/* Damage mostly falls on the headers, at the start. */
static blob make_input(uint64_t seed, condition state) {
    rng random = {~seed};
    blob file = random_input(&random);
    const int last = (int)file.size - 1, near = MIN(last, 70);
    if (state == CUT) {
        const int way = rng_between(&random, 0, 2), back = rng_between(&random, 0, near);
        file.size = (size_t)(way == 0 ? back : way == 1 ? last - back : rng_between(&random, 0, last));
        file.data = realloc(file.data, MAX(file.size, 1));
    }
    for (int count = state == DAMAGED ? rng_between(&random, 1, 3) : 0; count; count--) {
        uint8_t *byte = file.data + rng_between(&random, 0, one_in(&random, 3) ? last : near);
        *byte ^= (uint8_t)(one_in(&random, 2) ? 1u << rng_between(&random, 0, 7) : rng_next(&random));
    }
    return file;
}

/* A call with two faults may name either. A cut may take only bytes that the picture has no use for. */
static int is_allowed(dispute verdicts, condition state) {
    if (state == WHOLE || verdicts.of != PICTURE_DATA) return 0;
    return state == DAMAGED || verdicts.ours == VP8_STATUS_OK ||
           (verdicts.ours == VP8_STATUS_INVALID_PARAM && verdicts.theirs != VP8_STATUS_OK);
}

TEST agrees(script *play, condition state, int count) {
    int opened_by_one = 0;
    NEED_LIBWEBP_1_6();
    for (int seed = 0; seed < rounds(count); seed++) {
        const blob file = make_input((uint64_t)seed, state);
        dispute verdicts;
        const char *difference = compare_sessions(play, (uint64_t)seed, file, &verdicts);
        free(file.data);
        opened_by_one += !verdicts.ours != !verdicts.theirs;
        if (difference && !is_allowed(verdicts, state)) FAILm(difference);
    }
    ASSERT(opened_by_one <= rounds(count) / 50);
    PASS();
}

TEST survives_failed_allocations(script *play, int count) {
    NEED_LIBWEBP_1_6();
    for (int seed = 0; seed < rounds(count); seed++) {
        const blob file = make_input((uint64_t)seed, WHOLE);
        const char *fault = starve_session(play, (uint64_t)seed, file);
        free(file.data);
        if (fault) FAILm(fault);
    }
    PASS();
}

TEST demuxer_agrees_on_riffs_too_small_for_a_chunk(void) {
    static const char *const tags[] = {"ABCD", "ALPH", "VP8 ", "VP8L", "VP8X"};
    NEED_LIBWEBP_1_6();
    for (int seed = 0; seed < 20 * COUNT_OF(tags); seed++) {
        uint8_t file[40] = "RIFF\0\0\0\0WEBP";
        dispute verdicts;
        file[4] = (uint8_t)(seed % 20);
        memcpy(file + 12, tags[seed / 20], 4);
        const char *difference = compare_sessions(play_demuxer, (uint64_t)seed, (blob){file, sizeof file}, &verdicts);
        if (difference) FAILm(difference);
    }
    PASS();
}

#define DEFINE_TESTS(name, count)                                                                                      \
    TEST name##_agrees(void) {                                                                                         \
        return agrees(play_##name, WHOLE, count);                                                                      \
    }                                                                                                                  \
    TEST name##_survives_failed_allocations(void) {                                                                    \
        return survives_failed_allocations(play_##name, (count) / 20);                                                 \
    }

#define DEFINE_READER_TESTS(name)                                                                                      \
    DEFINE_TESTS(name, 1000)                                                                                           \
    TEST name##_agrees_on_cut_files(void) {                                                                            \
        return agrees(play_##name, CUT, 1000);                                                                         \
    }                                                                                                                  \
    TEST name##_agrees_on_damaged_files(void) {                                                                        \
        return agrees(play_##name, DAMAGED, 1000);                                                                     \
    }

DEFINE_READER_TESTS(decoder)
DEFINE_READER_TESTS(incremental_decoder)
DEFINE_READER_TESTS(demuxer)
DEFINE_READER_TESTS(animation_decoder)
DEFINE_READER_TESTS(mux)
DEFINE_TESTS(pictures, 600)
DEFINE_TESTS(animation_encoder, 200)

#define RUN_TESTS(name)                                                                                                \
    RUN_TEST(name##_agrees);                                                                                           \
    RUN_TEST(name##_survives_failed_allocations)

#define RUN_READER_TESTS(name)                                                                                         \
    RUN_TESTS(name);                                                                                                   \
    RUN_TEST(name##_agrees_on_cut_files);                                                                              \
    RUN_TEST(name##_agrees_on_damaged_files)

SUITE(sessions) {
    RUN_READER_TESTS(decoder);
    RUN_READER_TESTS(incremental_decoder);
    RUN_READER_TESTS(demuxer);
    RUN_TEST(demuxer_agrees_on_riffs_too_small_for_a_chunk);
    RUN_READER_TESTS(animation_decoder);
    RUN_READER_TESTS(mux);
    RUN_TESTS(pictures);
    RUN_TESTS(animation_encoder);
}

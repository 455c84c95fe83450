/* The fuzz targets without libFuzzer, so that they run on every platform: on past findings, and on damaged fixtures. */
#include "targets.h"
#include "../support/check.h"

TEST holds_on(fuzz_target *target, const char *pattern, int mutants) {
    file_list files = list_files(pattern);
    const char *broken = files.count ? NULL : "no file matches";
    for (int i = 0; i < files.count && !broken; i++) {
        rng random = {(uint64_t)i};
        const blob file = read_file(files.paths[i]);
        uint8_t *mutant = memcpy(must_alloc(file.size), file.data, file.size);
        for (int turn = 0; turn <= mutants && !broken; turn++) {
            broken = target(mutant, file.size);
            if (broken) printf("  mutant %d of %s\n", turn, files.paths[i]);
            if (turn % 3 == 0) memcpy(mutant, file.data, file.size);
            mutant[rng_next(&random) % file.size] ^= (uint8_t)(1 << rng_between(&random, 0, 7));
            mutant[file.size - 1] = (uint8_t)rng_next(&random);
        }
        free(mutant);
        free(file.data);
    }
    file_list_free(&files);
    ASSERTm(broken, !broken);
    PASS();
}

TEST keeps_its_promises(fuzz_target *target, int mutants) {
    CHECK_CALL(holds_on(target, "tests/fuzz/findings/*", 0));
    return holds_on(target, "fixtures/*/*.webp", getenv("WEBPX_TEST_ALL") ? 10 * mutants : mutants);
}

TEST damaged_chunks_are_safe(void) {
    return keeps_its_promises(fuzz_chunk, 30);
}

TEST damaged_files_are_safe(void) {
    return keeps_its_promises(fuzz_file, 30);
}

TEST damaged_animations_are_safe(void) {
    return keeps_its_promises(fuzz_animation, 15);
}

TEST damaged_streams_end_as_whole_files_do(void) {
    return keeps_its_promises(fuzz_stream, 10);
}

TEST damaged_files_open_as_in_libwebp(void) {
    NEED_LIBWEBP();
    return keeps_its_promises(fuzz_differential, 60);
}

TEST painted_pictures_survive_a_round_trip(void) {
    return keeps_its_promises(fuzz_round_trip, 4);
}

TEST painted_pictures_make_sound_lossy_files(void) {
    return keeps_its_promises(fuzz_lossy, 3);
}

TEST edited_canvases_play_back(void) {
    return keeps_its_promises(fuzz_record, 2);
}

TEST damaged_files_keep_their_chunks_under_new_metadata(void) {
    return keeps_its_promises(fuzz_metadata, 15);
}

TEST damaged_frames_are_copied_or_refused(void) {
    return keeps_its_promises(fuzz_frames, 30);
}

SUITE(fuzz) {
    RUN_TEST(damaged_chunks_are_safe);
    RUN_TEST(damaged_files_are_safe);
    RUN_TEST(damaged_animations_are_safe);
    RUN_TEST(damaged_streams_end_as_whole_files_do);
    RUN_TEST(damaged_files_open_as_in_libwebp);
    RUN_TEST(painted_pictures_survive_a_round_trip);
    RUN_TEST(painted_pictures_make_sound_lossy_files);
    RUN_TEST(edited_canvases_play_back);
    RUN_TEST(damaged_files_keep_their_chunks_under_new_metadata);
    RUN_TEST(damaged_frames_are_copied_or_refused);
}

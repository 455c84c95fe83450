/* The record of what was written: what it keeps from being replaced, and --update. */
#include "../support/agreement.h"
#include "samples.h"

static void start_with_tree(void) {
    start_with_noise();
    write_pam("b.pam", sample_picture(PAINT_PHOTO, NOISE_WIDTH, NOISE_HEIGHT));
    shell_gives(
        0, NULL,
        "mkdir -p d/sub && cp a.pam d/hero.pam && cp b.pam d/sub/logo.pam && webpx --quiet b.pam -o other.webp");
}

TEST a_file_that_the_tool_did_not_make_is_not_replaced(void) {
    static const char *const runs[] = {"-r d -o d",
                                       "-r d -o d --update",
                                       "-r ./d/ -o \"$PWD\"/d",
                                       "-r d -o link",
                                       "d/*.pam -o d --to webp",
                                       "d/hero.webp -o d --to webp --resize 9x",
                                       "-r d -o d --copy --strip"};
    start_with_tree();
    ASSERT_SILENT("cp other.webp d/hero.webp && ln -s d link");
    for (int i = 0; i < COUNT_OF(runs); i++) {
        ASSERT_SHELL(1, "hero.webp is not replaced, since webpx did not make it; --force",
                     command("webpx %s", runs[i]));
        ASSERT_SILENT("cmp other.webp d/hero.webp && test -s d/sub/logo.webp");
    }
    ASSERT_SILENT(
        "webpx --quiet -r d -o d --force && ! cmp -s other.webp d/hero.webp && webpx --quiet -r d -o d --lossy");
    ASSERT_SHELL(1, "is not replaced", "cp other.webp d/hero.webp && webpx -r d -o d");
    ASSERT_SHELL(1, "is not replaced", "mkdir d/small && cp other.webp d/small/hero.webp && webpx -r d -o d/small");
    ASSERT_SHELL(
        1, "is not replaced",
        "mkdir out && ln -s ../d/hero.webp out/logo.webp && webpx d/sub/logo.pam d/hero.webp -o out --to webp");
    ASSERT_SHELL(1, "is not replaced", "cp other.webp b-9.webp && webpx b.pam -o b.webp --widths 9");
    PASS();
}

TEST the_way_back_does_not_replace_the_originals(void) {
    start_with_tree();
    ASSERT_SILENT("cp -r d before && webpx --quiet -r d -o site --lossy");
    ASSERT_SHELL(1, "0 files converted", "webpx -r site -o d --to pam");
    ASSERT_SHELL(1, "0 files converted", "webpx --quiet -r d -o d --lossy && webpx -r d -o d --to pam");
    ASSERT_SILENT("cmp d/hero.pam before/hero.pam && cmp d/sub/logo.pam before/sub/logo.pam");
    ASSERT_SHELL(1, "since it was made from d/hero.pam", "rm d/hero.pam && cp b.pam d/hero.ppm && webpx -r d -o d");
    PASS();
}

TEST an_output_folder_of_its_own_is_the_tools_to_fill(void) {
    start_with_tree();
    ASSERT_SILENT(
        "mkdir out && cp other.webp out/hero.webp && webpx --quiet -r d -o out && ! cmp -s other.webp out/hero.webp");
    ASSERT_SILENT("webpx --quiet out/hero.webp -o out --to webp --resize 9x && webpx --quiet out/hero.webp -o out --to "
                  "webp --resize 5x");
    PASS();
}

#define UPDATE "webpx -r d -o out --update "

TEST update_goes_by_contents_and_options_and_not_by_age(void) {
    start_with_tree();
    ASSERT_SHELL(0, "2 files converted", UPDATE);
    ASSERT_SHELL(0, "0 files converted, 0 bytes -> 0 bytes, 0 bytes saved, 0 failed, 2 up to date, ",
                 "touch d/*; " UPDATE "--threads 1 --force");
    ASSERT_SHELL(0, "1 file converted",
                 "cp b.pam d/hero.pam && touch -t 200001010000 d/hero.pam && " UPDATE
                 "&& cmp out/hero.webp other.webp");
    ASSERT_SHELL(0, "2 files converted", UPDATE "--lossy --effort 2");
    ASSERT_SHELL(0, "2 up to date", UPDATE "--effort=2 --lossy");
    ASSERT_SHELL(0, "2 files converted", UPDATE);
    ASSERT_SHELL(0, "2 files converted", "rm out/hero.webp && echo >>out/sub/logo.webp && " UPDATE);
    ASSERT_SHELL(0, "2 up to date", "mkdir moved && mv d out moved && cd moved && " UPDATE);
    ASSERT_SHELL(0, "3\n", "wc -l <moved/out/.webpx-record");
    PASS();
}

TEST update_serves_single_files_animations_and_frames(void) {
    static const char *const runs[] = {"a.pam -o one.webp", "--animate b.pam a.pam -o two.webp",
                                       "two.webp --frame all -o frames --to pam"};
    start_with_tree();
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < COUNT_OF(runs); i++) {
            ASSERT_SHELL(0, " bytes (", command("webpx --update %s", runs[i]));
            ASSERT_SHELL(0, "1 up to date", command("webpx --update %s", runs[i]));
        }
        write_pam("a.pam", sample_picture(PAINT_TEXT, NOISE_WIDTH, NOISE_HEIGHT));
    }
    PASS();
}

TEST update_reports_stale_outputs_and_deletes_nothing(void) {
    start_with_tree();
    ASSERT_SILENT(UPDATE "--quiet && " UPDATE "--quiet --to pam && rm d/hero.pam && cp a.pam d/sub/logo.ppm && " UPDATE
                         ">log 2>&1");
    ASSERT_SHELL(0, "out/hero.webp: warning: stale: its source, out/../d/hero.pam, is gone", "cat log");
    ASSERT_SHELL(0, "out/sub/logo.webp: warning: stale: its source, out/../d/sub/logo.pam, no longer gives it",
                 "cat log");
    ASSERT_SHELL(0, "0 failed, 2 stale", "cat log && test -s out/hero.webp");
    ASSERT_SILENT("rm out/hero.webp out/sub/logo.webp && ! " UPDATE "2>&1 | grep stale");
    PASS();
}

TEST a_clash_of_names_fails_only_those_files(void) {
    start_with_tree();
    ASSERT_SHELL(1, "2 files converted", "cp a.pam d/hero.ppm && cp a.pam d/hero.pam.pgm && webpx -r d -o out 2>log");
    ASSERT_SHELL(0, "2\n", "grep -c 'would both write out/hero.pam.webp' log && test ! -e out/hero.pam.webp");
    PASS();
}

TEST any_name_can_be_recorded_and_by_many_runs_at_once(void) {
    start_with_tree();
    ASSERT_SILENT("for name in 'a\tb' 'c\nd' 'e%09' f g h i j; do cp a.pam \"d/$name.pam\"; done\n"
                  "for file in d/*.pam; do webpx --quiet \"$file\" -o d --to webp & done; wait");
    ASSERT_SHELL(0, "0 failed, 9 up to date", "webpx -r d -o d --update");
    PASS();
}

/* The digests are of the PGM's 12 bytes, and were worked out by the steps in docs/tool.md. */
TEST version_1_of_the_record_is_read_and_later_ones_are_left_alone(void) {
    scratch_reset();
    ASSERT_SILENT("mkdir out && printf 'P5\\n1 1\\n255\\nx' | tee a.pgm >out/a.pgm && printf "
                  "'webpx record 1\\nbroken\\na.pgm\\t../a.pgm\\t--strip\\te8a70d7b5d2f48ae e8a70d7b5d2f48ae 1 1 1 -1 "
                  "0\\n' >out/.webpx-record");
    ASSERT_SHELL(0, "1 up to date", "webpx a.pgm -o out --to pgm --strip --update");
    ASSERT_SHELL(1, "is from a later webpx",
                 "echo webpx record 2 | tee before >out/.webpx-record; webpx a.pgm -o out --to pam");
    ASSERT_SILENT("cmp before out/.webpx-record && test ! -e out/a.pam");
    PASS();
}

#define PICK(list) (list)[rng_between(random, 0, COUNT_OF(list) - 1)]

/* The user puts a file there, over whatever there was. `own` has a twin of each of theirs. */
static int plant_file(rng *random) {
    static const char *const folders[] = {"", "", "sub/"}, *const stems[] = {"a",      "a",     "b",     "a-9",
                                                                             "a-0001", "a.pam", "a.webp"};
    static const char *const kinds[][2] = {
        {"a.pam", "pam"}, {"b.pam", "PAM"}, {"b.ppm", "ppm"}, {"other.webp", "webp"}, {"clip.webp", "webp"}};
    const char *const *kind = PICK(kinds), *folder = PICK(folders), *stem = PICK(stems);
    return shell_gives(
        0, NULL,
        command("name=%s%s.%s; { cat %s; head -c %d /dev/zero | tr '\\0' ' '; } | tee own/$name >d/$name", folder, stem,
                kind[1], kind[0], rng_between(random, 1, 9999)));
}

static int convert_at_random(rng *random) {
    static const char *const ways[] = {"-r d -o d",       "-r d -o d",  "-r d -o d/sub", "-r d/sub -o d/sub",
                                       "-r d d/sub -o d", "d/*.* -o d", "d/a.webp -o d"};
    static const char *const formats[] = {"webp", "webp", "pam", "ppm"}, *const updates[] = {"", "--update"};
    static const char *const options[] = {"",       "--lossy",       "--resize 20x", "--strip",  "--copy --strip",
                                          "--copy", "--widths 9,30", "--frame all",  "--loop 2", "--if-smaller"};
    const char *way = PICK(ways), *format = PICK(formats), *update = PICK(updates), *option = PICK(options);
    return shell_gives(0, NULL,
                       command("webpx %s --to %s %s %s >log 2>&1; [ $? -le 2 ] || cat log\n"
                               "cd own; find . -type f | while read -r name; do cmp $name ../d/$name; done",
                               way, format, update, option));
}

TEST random_trees_converted_in_place_keep_every_original(void) {
    for (int seed = 0; seed < test_rounds(6); seed++) {
        rng random = {(uint64_t)seed};
        start_with_tree();
        ASSERT_SILENT(
            "cp -r d own && webpx --quiet b.pam -o b.ppm && webpx --quiet --animate b.pam b.pam -o clip.webp");
        for (int step = 0; step < 20; step++)
            ASSERT(step < 4 || step % 4 == 0 ? plant_file(&random) : convert_at_random(&random));
        ASSERT_SILENT("test $(find d -type f | wc -l) -gt $(find own -type f | wc -l)");
    }
    PASS();
}

SUITE(tool_record) {
    RUN_TEST(a_file_that_the_tool_did_not_make_is_not_replaced);
    RUN_TEST(the_way_back_does_not_replace_the_originals);
    RUN_TEST(an_output_folder_of_its_own_is_the_tools_to_fill);
    RUN_TEST(update_goes_by_contents_and_options_and_not_by_age);
    RUN_TEST(update_serves_single_files_animations_and_frames);
    RUN_TEST(update_reports_stale_outputs_and_deletes_nothing);
    RUN_TEST(a_clash_of_names_fails_only_those_files);
    RUN_TEST(any_name_can_be_recorded_and_by_many_runs_at_once);
    RUN_TEST(version_1_of_the_record_is_read_and_later_ones_are_left_alone);
    RUN_TEST(random_trees_converted_in_place_keep_every_original);
}

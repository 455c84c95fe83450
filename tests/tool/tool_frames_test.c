/* Retiming, cutting and joining WebP animations without coding them again. WebPAnimDecoder and webpinfo judge. */
#include "../support/random_files.h"
#include "../support/agreement.h"
#include "samples.h"

#define NEED_ORACLES()                                                                                                 \
    NEED_LIBWEBP();                                                                                                    \
    NEED_PROGRAM("webpinfo")

enum { WIDTH = 46, HEIGHT = 34, MOST_FRAMES = 32 };

/* In turn: random frames of every kind, libwebp's lossless and lossy files, and ours. */
static clip write_animation(const char *name, rng *random, int seed) {
    const int count = rng_between(random, 3, 9);
    clip drawn =
        draw_clip(random, (clip_kind)(seed / 4 % CLIP_KINDS), sample_picture(PAINT_PHOTO, WIDTH, HEIGHT), count);
    webpx_buffer ours = {0};
    if (seed % 4 == 3)
        record_with_webpx(&drawn, NULL, &(webpx_anim_options){WEBPX_ANIM_MIXED, .key_interval = 4}, &ours);
    const blob made = seed % 4 == 0  ? random_animation(random, WIDTH, HEIGHT, count)
                      : seed % 4 < 3 ? record_with_libwebp(&drawn, seed % 2)
                                     : (blob){0};
    scratch_write(name, made.data ? made.data : ours.data, made.data ? made.size : ours.size);
    free(made.data);
    webpx_buffer_free(&ours);
    clip_free(&drawn);
    return frames_by_libwebp(name);
}

static clip part_of(clip whole, int first, int end) {
    return (clip){whole.width, whole.height, end - first, whole.canvases + first, whole.durations + first};
}

/* Adds the frames of a file to a list, and gives the list's new length. */
static int list_frames(const char *name, webpx_coded_frame *list, int length) {
    const webpx_bytes file = bytes_of(name);
    return webpx_read_frames(file.data, file.size, list + length, MOST_FRAMES - length)
               ? 0
               : length + info_of(name).frame_count;
}

/* A frame's bytes may differ only if it starts a part, or follows one that differs and was to be disposed of. */
static int is_copied_but_for(const webpx_coded_frame *given, int count, const char *name, int first_start,
                             int second_start) {
    webpx_coded_frame made[MOST_FRAMES];
    if (list_frames(name, made, 0) != count) return 0;
    for (int i = 0, differs = 0; i < count; i++) {
        const int may_differ = i == first_start || i == second_start || (differs && given[i - 1].disposes);
        differs = !holds(made[i].data, given[i].data.data, given[i].data.size);
        if (differs && !may_differ) return 0;
    }
    return 1;
}

TEST retiming_keeps_every_coded_frame(void) {
    NEED_ORACLES();
    scratch_reset();
    for (int seed = 0; seed < test_rounds(8); seed++) {
        rng random = {(uint64_t)seed};
        webpx_coded_frame given[MOST_FRAMES];
        const clip expected = write_animation("a.webp", &random, seed);
        const int count = list_frames("a.webp", given, 0);
        if (count < 2) continue;
        ASSERT_SILENT("webpx --quiet a.webp -o b.webp --loop 7 && webpinfo -quiet b.webp");
        ASSERT(clips_are_alike(expected, frames_by_libwebp("b.webp")) && info_of("b.webp").loop_count == 7);
        ASSERT_SILENT("webpx --quiet b.webp -o b.webp --delay 30,500,70 && webpinfo -quiet b.webp");
        for (int i = 0; i < count; i++) expected.durations[i] = i == 0 ? 30 : i == 1 ? 500 : 70;
        ASSERT(clips_are_alike(expected, frames_by_libwebp("b.webp")) && info_of("b.webp").loop_count == 7);
        ASSERT_SILENT("webpx --quiet b.webp -o c.webp --speed 0.5");
        for (int i = 0; i < count; i++) expected.durations[i] *= 2;
        ASSERT(clips_are_alike(expected, frames_by_libwebp("c.webp")) &&
               is_copied_but_for(given, count, "c.webp", -1, -1));
    }
    PASS();
}

#define DURATIONS(name) " && echo [$(webpinfo " name " | sed -n 's/.*Duration: //p')]"

TEST speed_does_not_drift_and_never_asks_what_a_browser_would_slow_down(void) {
    NEED_ORACLES();
    start_with_noise();
    write_pam("b.pam", sample_picture(PAINT_TEXT, NOISE_WIDTH, NOISE_HEIGHT));
    ASSERT_SILENT("webpx --quiet --animate a.pam b.pam a.pam b.pam a.pam --delay 100,100,100,0,20 -o a.webp");
    ASSERT_SHELL(0, "[33 34 33 33 11]", "webpx a.webp -o b.webp --speed 3 2>log" DURATIONS("b.webp"));
    ASSERT_SHELL(0, "browsers slow down shorter ones", "cat log");
    ASSERT_SHELL(0, "[50 50 50 50 11]", "webpx a.webp -o b.webp --speed 2 --resize 9x" DURATIONS("b.webp"));
    ASSERT_SHELL(0, "[40 60 60]", "webpx a.webp -o b.webp --frames 3- --delay 40,60" DURATIONS("b.webp"));
    PASS();
}

TEST a_cut_shows_exactly_the_same_frames(void) {
    int only_first_was_coded = 0;
    NEED_ORACLES();
    scratch_reset();
    for (int seed = 0; seed < test_rounds(56); seed++) {
        rng random = {(uint64_t)seed};
        webpx_coded_frame given[MOST_FRAMES];
        const clip whole = write_animation("a.webp", &random, seed);
        if (list_frames("a.webp", given, 0) < 2) continue;
        const int first = rng_between(&random, 0, whole.count - 2), end = rng_between(&random, first + 2, whole.count);
        ASSERT_SILENT(
            command("webpx --quiet a.webp -o b.webp --frames %d-%d && webpinfo -quiet b.webp", first + 1, end));
        ASSERT(clips_are_alike(part_of(whole, first, end), frames_by_libwebp("b.webp")));
        ASSERT(is_copied_but_for(given + first, end - first, "b.webp", given[first].is_key ? -1 : 0, -1));
        only_first_was_coded += !given[first].is_key && !given[first].disposes;
    }
    ASSERT(only_first_was_coded);
    ASSERT_SHELL(1, "there is no frame 99", "webpx a.webp -o b.webp --frames 2-99");
    PASS();
}

TEST joined_animations_play_one_after_the_other(void) {
    NEED_ORACLES();
    scratch_reset();
    for (int seed = 0; seed < test_rounds(56); seed++) {
        rng random = {(uint64_t)seed};
        webpx_coded_frame given[MOST_FRAMES];
        const clip a = write_animation("a.webp", &random, seed / 2), b = write_animation("b.webp", &random, seed);
        if (a.count < 2 || b.count < 2) continue;
        const int count = list_frames("b.webp", given, list_frames("a.webp", given, 0)), first = seed % 3 == 0;
        ASSERT_SILENT(command("webpx --quiet --animate a.webp b.webp -o c.webp --frames %d- && webpinfo -quiet c.webp",
                              first + 1));
        const clip joined = frames_by_libwebp("c.webp");
        ASSERT_EQ(count - first, joined.count);
        ASSERT(clips_are_alike(part_of(a, first, a.count), part_of(joined, 0, a.count - first)));
        ASSERT(clips_are_alike(b, part_of(joined, a.count - first, joined.count)));
        ASSERT(is_copied_but_for(given + first, joined.count, "c.webp", first ? 0 : -1, a.count - first));
    }
    PASS();
}

TEST a_title_can_go_before_an_animation_that_stays_as_it_is(void) {
    rng random = {1};
    webpx_coded_frame given[MOST_FRAMES];
    NEED_ORACLES();
    scratch_reset();
    const picture title = sample_picture(PAINT_TEXT, WIDTH, HEIGHT);
    const clip lossy = write_animation("a.webp", &random, 2);
    write_pam("title.pam", title);
    write_webp("title.webp", title, NULL);
    ASSERT_SILENT("webpx --quiet --animate title.pam a.webp -o b.webp && webpinfo -quiet b.webp");
    const clip joined = frames_by_libwebp("b.webp");
    ASSERT(joined.count == lossy.count + 1 && joined.durations[0] == 100 &&
           clips_are_alike(lossy, part_of(joined, 1, joined.count)));
    ASSERT_EQ(0, largest_difference(title, (picture){joined.canvases[0], WIDTH, HEIGHT}));
    ASSERT(
        is_copied_but_for(given, list_frames("a.webp", given, list_frames("title.webp", given, 0)), "b.webp", 0, -1));
    PASS();
}

TEST frames_that_were_taken_apart_keep_their_times(void) {
    static const char *const formats[] = {"pam", "webp --lossless"};
    NEED_ORACLES();
    for (int seed = 0; seed < test_rounds(4); seed++) {
        rng random = {(uint64_t)seed};
        scratch_reset();
        write_animation("a.webp", &random, seed);
        ASSERT_SILENT(command("webpx --quiet a.webp -o a.webp --delay 20,0,310,45 --loop 5 && webpx --quiet a.webp "
                              "--frame all -o out --to %s\n"
                              "mv out moved && webpx --quiet --animate moved/* -o b.webp && webpinfo -quiet b.webp",
                              formats[seed % 2]));
        ASSERT(clips_are_alike(frames_by_libwebp("a.webp"), frames_by_libwebp("b.webp")) &&
               info_of("b.webp").loop_count == 5);
    }
    ASSERT_SHELL(
        0, "[310 20]",
        "echo >>moved/a-0001.webp; webpx --animate moved/a-0003.webp moved/a-0001.webp -o b.webp" DURATIONS("b.webp"));
    ASSERT_SHELL(0, "[a-0002.pam a-0003.pam]",
                 "webpx a.webp --frame all --frames 2-3 -o some --to pam && echo [$(ls some)]");
    PASS();
}

TEST force_takes_the_whole_frames_of_a_download_that_was_cut_short(void) {
    rng random = {1};
    NEED_ORACLES();
    scratch_reset();
    const clip whole = write_animation("a.webp", &random, 2);
    ASSERT_SHELL(1, "cut short; --force takes the", "head -c -9 a.webp >cut.webp && webpx cut.webp -o b.webp");
    ASSERT_SHELL(0, "warning: the file is cut short", "webpx cut.webp -o b.webp --force && webpinfo -quiet b.webp");
    ASSERT(clips_are_alike(part_of(whole, 0, whole.count - 1), frames_by_libwebp("b.webp")));
    PASS();
}

SUITE(tool_frames) {
    RUN_TEST(retiming_keeps_every_coded_frame);
    RUN_TEST(speed_does_not_drift_and_never_asks_what_a_browser_would_slow_down);
    RUN_TEST(a_cut_shows_exactly_the_same_frames);
    RUN_TEST(joined_animations_play_one_after_the_other);
    RUN_TEST(a_title_can_go_before_an_animation_that_stays_as_it_is);
    RUN_TEST(frames_that_were_taken_apart_keep_their_times);
    RUN_TEST(force_takes_the_whole_frames_of_a_download_that_was_cut_short);
}

/* How the tool codes WebP: the options, animations, and copying. */
#include "samples.h"

typedef const webpx_error *still_encoder(const void *, int, int, const webpx_encode_options *, webpx_buffer *);

/* Each option must reach the library, and must matter there, or it could be ignored unseen. */
TEST each_option_gives_the_librarys_file(void) {
    static const struct {
        const char *arguments;
        still_encoder *encode;
        webpx_encode_options options;
    } cases[] = {
        {"--quality 30", webpx_vp8l_encode, {.effort = 5}},
        {"--effort 1 --lossless", webpx_vp8l_encode, {.effort = 1}},
        {"--max-error 4", webpx_vp8l_encode, {.max_error = 4}},
        {"--lossy", webpx_vp8_encode, {.quality = 75}},
        {"--lossy --effort 1", webpx_vp8_encode, {.effort = 1}},
        {"--lossy --quality 30", webpx_vp8_encode, {.quality = 30}},
        {"-q 90", webpx_vp8_encode, {.quality = 90}},
        {"-q 0", webpx_vp8_encode, {.quality = 1}},
        {"--lossy --alpha-quality 5", webpx_vp8_encode, {.alpha_quality = 5}},
    };
    const picture cutout = sample_picture(PAINT_CUTOUT, 120, 90);
    webpx_bytes files[COUNT_OF(cases)];
    scratch_reset();
    write_pam("a.pam", cutout);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        webpx_buffer expected;
        ASSERT_SILENT(command("webpx --quiet a.pam -o a.webp %s", cases[i].arguments));
        ASSERT_OK(cases[i].encode(cutout.pixels, cutout.width, cutout.height, &cases[i].options, &expected));
        files[i] = bytes_of("a.webp");
        const int is_same = holds(files[i], expected.data, expected.size);
        webpx_buffer_free(&expected);
        ASSERTm(cases[i].arguments, is_same);
        for (int j = 0; j < i; j++) ASSERTm(cases[i].arguments, !holds(files[i], files[j].data, files[j].size));
    }
    ASSERT_SHELL(0, "this output is lossless: add --lossy", "webpx a.pam -o a.webp --quality 30");
    PASS();
}

TEST max_error_bounds_what_libwebp_shows(void) {
    const picture photo = sample_picture(PAINT_PHOTO, 120, 90);
    NEED_LIBWEBP();
    scratch_reset();
    write_pam("a.pam", photo);
    ASSERT_SILENT("webpx --quiet a.pam -o a.webp --max-error 2");
    ASSERT_EQ_FMT(2, largest_difference(photo, pixels_by_libwebp("a.webp")), "%d");
    PASS();
}

TEST max_bytes_is_never_passed(void) {
    NEED_LIBWEBP();
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_PHOTO, 200, 150));
    write_pam("b.pam", sample_picture(PAINT_TEXT, 200, 150));
    for (int frames = 1; frames <= 2; frames++) {
        const char *inputs = frames == 1 ? "a.pam" : "--animate a.pam b.pam";
        ASSERT_SILENT(command("webpx --quiet %s -o free.webp -q 95", inputs));
        const size_t most = bytes_of("free.webp").size / 2;
        ASSERT_SILENT(
            command("webpx --quiet %s -o fit.webp --quality 95 --max-bytes %.3fk", inputs, (double)most / 1000));
        ASSERT(bytes_of("fit.webp").size <= most && bytes_of("fit.webp").size > most * 3 / 4);
        ASSERT_EQ(frames, frames_by_libwebp("fit.webp").count);
        ASSERT_SHELL(1, "no quality fits in --max-bytes", command("webpx %s -o none.webp --max-bytes 40", inputs));
    }
    ASSERT_SILENT("test ! -e none.webp");
    PASS();
}

TEST mixed_takes_the_smaller_coding_of_a_still_picture(void) {
    scratch_reset();
    write_pam("photo.pam", sample_picture(PAINT_PHOTO, 120, 90));
    write_pam("text.pam", sample_picture(PAINT_TEXT, 120, 90));
    ASSERT_SILENT("webpx --quiet photo.pam text.pam -o . --to webp --mixed");
    ASSERT_SHELL(0, "120x90, lossy", "webpx info photo.webp");
    ASSERT_SHELL(0, "120x90, lossless", "webpx info text.webp");
    PASS();
}

TEST growth_is_pointed_out_with_its_remedies(void) {
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_PHOTO, 120, 90));
    ASSERT_SILENT("webpx a.pam -o a.webp --lossy >/dev/null");
    ASSERT_SHELL(0, "larger than the input: --lossy", "webpx a.webp -o b.webp --lossless");
    ASSERT_SHELL(0, "larger than the input: a lower quality", "webpx a.webp -o b.webp -q 100");
    PASS();
}

/* The fixture's answer is a PAM for each of its two frames. */
#define COPY_ANIMATION "cp \"$ROOT\"/fixtures/kinds/animated-metadata.* . && mv animated-metadata.webp a.webp"

TEST other_formats_get_one_frame_and_say_so(void) {
    scratch_reset();
    ASSERT_SILENT(COPY_ANIMATION);
    ASSERT_SHELL(0, "only the first frame of 2", "webpx a.webp -o 1.pam");
    ASSERT_SILENT("webpx --quiet a.webp -o 2.pam --frame 2 && cat 1.pam 2.pam | cmp - animated-metadata.pam");
    ASSERT_SHELL(1, "the last is 2", "webpx a.webp -o b.pam --frame 3");
    ASSERT_SHELL(0, "animated, 2 frames, loop count 3", "webpx info a.webp");
    ASSERT_SHELL(0, "ICC 29 bytes, EXIF 14 bytes, XMP 37 bytes", "webpx info a.webp");
    PASS();
}

TEST an_animation_stays_one_even_in_place(void) {
    NEED_LIBWEBP();
    scratch_reset();
    ASSERT_SILENT(COPY_ANIMATION);
    const clip before = frames_by_libwebp("a.webp");
    ASSERT_SILENT("webpx --quiet a.webp -o a.webp");
    ASSERT(clips_are_alike(before, frames_by_libwebp("a.webp")));
    ASSERT_SHELL(0, "loop count 3", "webpx info a.webp | grep 'ICC 29 bytes.*XMP 37 bytes'");
    ASSERT_SILENT("webpx --quiet a.webp -o b.webp --resize '8x6!' --delay 70 --loop 0");
    const clip edited = frames_by_libwebp("b.webp");
    ASSERT(edited.count == 2 && edited.width == 8 && edited.height == 6 && edited.durations[1] == 70);
    ASSERT_SHELL(0, "loops forever", "webpx info b.webp");
    ASSERT_SHELL(1, "cut.webp: ", "head -c $(($(wc -c <b.webp) * 2 / 3)) b.webp >cut.webp; webpx cut.webp -o c.webp");
    PASS();
}

TEST frames_are_lost_in_place_only_if_asked(void) {
    scratch_reset();
    ASSERT_SILENT(COPY_ANIMATION " && cp a.webp a.pam && ln -s a.pam link.pam");
    ASSERT_SHELL(1, "--force replaces it", "webpx --quiet a.pam -o link.pam");
    ASSERT_SHELL(1, "--force replaces it", "webpx - -o a.pam <a.pam");
    ASSERT_SHELL(0, "a.pam: PAM", "cmp a.pam a.webp && webpx --quiet --force a.pam -o a.pam && webpx info a.pam");
    ASSERT_SILENT("webpx --quiet a.webp -o a.webp --frame 2");
    ASSERT(info_of("a.webp").width && !info_of("a.webp").is_animated);
    PASS();
}

TEST frames_become_an_animation_and_come_back(void) {
    static const painting kinds[] = {PAINT_PHOTO, PAINT_TEXT, PAINT_TEXT};
    NEED_LIBWEBP();
    scratch_reset();
    for (int i = 0; i < 3; i++) write_pam(command("%d.pam", i + 1), sample_picture(kinds[i], 40, 30));
    ASSERT_SHELL(0, "1.pam... -> a.webp: 40x30, 3 frames", "webpx --animate ?.pam --delay 40 --loop 2 -o a.webp");
    const clip made = frames_by_libwebp("a.webp");
    ASSERT(made.count == 3 && info_of("a.webp").loop_count == 2);
    for (int i = 0; i < 3; i++)
        ASSERT(made.durations[i] == 40 && scratch_is_pam(command("%d.pam", i + 1), made.canvases[i], 40, 30));
    ASSERT_SHELL(0, "a.webp -> back/a-*.pam: 40x30, 3 frames", "webpx a.webp --frame all -o back --to pam");
    ASSERT_SILENT("test $(ls back | wc -l) = 3 && for n in 1 2 3; do cmp $n.pam back/a-000$n.pam; done");

    ASSERT_SILENT("webpx --quiet --animate 1.pam a.webp -o b.webp --lossy");
    const clip joined = frames_by_libwebp("b.webp");
    ASSERT(joined.count == 4 && joined.durations[0] == 100 && joined.durations[3] == 40);
    ASSERT_SHELL(0, "animated, 4 frames, loops forever", "webpx info b.webp | grep lossy");
    ASSERT_SHELL(1, "odd: this frame is 1x1, and the first is 40x30",
                 "echo P2 1 1 9 9 >odd; webpx --animate 1.pam odd -o c.webp");
    ASSERT_SHELL(1, "missing: No such file", "webpx --animate 1.pam missing -o c.webp");
    ASSERT_SILENT("test ! -e c.webp");
    PASS();
}

TEST copying_strips_without_coding_again(void) {
    const picture photo = sample_picture(PAINT_PHOTO, 40, 30);
    const webpx_bytes text = {(const uint8_t *)"some text", 9};
    start_with_noise();
    write_webp("plain.webp", photo, &(webpx_encode_options){.effort = 1});
    write_webp("a.webp", photo, &(webpx_encode_options){.effort = 1, .exif = exif_with_orientation(1, 0), .xmp = text});
    ASSERT_SILENT("webpx --quiet a.webp -o b.webp --copy && cmp a.webp b.webp");
    ASSERT_SILENT("webpx --quiet a.webp -o b.webp --copy --strip && ! grep -q 'EXIF\\|XMP' b.webp\n"
                  "tail -c +13 plain.webp >chunk && tail -c $(wc -c <chunk) b.webp | cmp - chunk");

    write_webp("a.webp", photo, &(webpx_encode_options){.icc = text, .exif = exif_with_orientation(6, 1), .xmp = text});
    ASSERT_SILENT("webpx --quiet a.webp -o a.webp --copy --strip && ! grep -q Cam a.webp");
    const webpx_info info = info_of("a.webp");
    ASSERT(info.width == 40 && info.orientation == 6 && holds(info.icc, text.data, text.size) && !info.xmp.size);

    /* An animation that lacks its alpha flag is mended. */
    ASSERT_SILENT(
        "cat \"$ROOT\"/fixtures/kinds/animated-lossless.webp | tee good.webp >bad.webp\n"
        "printf '\\2' | dd of=bad.webp bs=1 seek=20 conv=notrunc status=none && ! cmp -s good.webp bad.webp &&\n"
        "webpx --quiet bad.webp -o b.webp --copy && cmp good.webp b.webp");

    ASSERT_SHELL(1, "--copy is for WebP, not PAM", "webpx a.pam -o b.webp --copy");
    ASSERT_SHELL(1, "cut short", "head -c 99 plain.webp | webpx - -o b.webp --copy");
    ASSERT_SILENT("webpx --quiet a.pam plain.webp -o out --to webp --copy && cmp plain.webp out/plain.webp && test -s "
                  "out/a.webp");
    PASS();
}

SUITE(tool_webp) {
    RUN_TEST(each_option_gives_the_librarys_file);
    RUN_TEST(max_error_bounds_what_libwebp_shows);
    RUN_TEST(max_bytes_is_never_passed);
    RUN_TEST(mixed_takes_the_smaller_coding_of_a_still_picture);
    RUN_TEST(growth_is_pointed_out_with_its_remedies);
    RUN_TEST(other_formats_get_one_frame_and_say_so);
    RUN_TEST(an_animation_stays_one_even_in_place);
    RUN_TEST(frames_are_lost_in_place_only_if_asked);
    RUN_TEST(frames_become_an_animation_and_come_back);
    RUN_TEST(copying_strips_without_coding_again);
}

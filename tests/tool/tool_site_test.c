/* A web site's pictures: --widths, --cover, --filter, --score, --if-smaller and --json. */
#include "../../tools/metrics/ssimulacra2.h"
#include "samples.h"

#define NEED_ORACLES()                                                                                                 \
    NEED_LIBWEBP();                                                                                                    \
    NEED_PROGRAM("convert")

static picture start_with_photo(int width, int height) {
    const picture photo = sample_picture(PAINT_PHOTO, width, height);
    scratch_reset();
    write_pam("a.pam", photo);
    return photo;
}

TEST lanczos_is_the_default_and_makes_no_moire(void) {
    NEED_ORACLES();
    start_with_photo(200, 150);
    ASSERT_SILENT("webpx --quiet a.pam -o a.webp && webpx --quiet a.pam -o b.webp --resize 80x && webpx --quiet a.webp "
                  "-o c.webp --resize 80x --filter lanczos");
    ASSERT_SILENT("cmp b.webp c.webp");
    ASSERT(largest_difference(pixels_by_imagemagick("a.pam -filter Lanczos -resize 80x -shave 3x3"),
                              pixels_by_imagemagick("b.webp -shave 3x3")) <= 2);
    ASSERT_SILENT(
        "convert -size 640x64 pattern:vertical2 -depth 8 lines.pgm && webpx --quiet lines.pgm -o b.pgm --resize 213x");
    ASSERT(largest_difference(pixels_by_imagemagick("-size 201x9 'xc:gray(128)'"),
                              pixels_by_imagemagick("b.pgm -shave 6x6")) <= 1);
    PASS();
}

TEST cover_fills_the_size_from_the_middle(void) {
    static const char *const cases[][2] = {{"30x30", "-crop 90x90+15+0 +repage -scale 30x30"},
                                           {"60x15", "-crop 120x30+0+30 +repage -scale 60x15"},
                                           {"10x10 --crop 20x40+7+8", "-crop 20x20+7+18 +repage -scale 10x10"}};
    NEED_ORACLES();
    start_with_photo(120, 90);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char operations[100];
        snprintf(operations, sizeof operations, "a.pam %s", cases[i][1]);
        ASSERT_SILENT(command("webpx --quiet a.pam -o a.webp --filter area --cover %s", cases[i][0]));
        ASSERTm(cases[i][0], largest_difference(pixels_by_imagemagick(operations), pixels_by_libwebp("a.webp")) <= 1);
    }
    ASSERT_SHELL(0, ": 500x100,", "webpx a.pam -o b.pam --cover 500x100");
    PASS();
}

TEST each_width_is_the_file_that_resizing_gives(void) {
    start_with_photo(120, 90);
    ASSERT_SILENT("webpx --quiet a.pam -o b.webp && webpx --quiet --animate a.pam b.webp --delay 30 -o c.webp");
    ASSERT_SILENT("webpx --quiet a.pam b.webp c.webp -o out --widths 40,999,80,40,120,500");
    ASSERT_SHELL(0, "[a-120.webp a-40.webp a-80.webp b-120.webp b-40.webp b-80.webp c-120.webp c-40.webp c-80.webp]",
                 "echo [$(LC_ALL=C ls out)]");
    ASSERT_SILENT("for in in a.pam b.webp c.webp; do for width in 40 80 120; do\n"
                  "webpx --quiet $in -o one.webp --resize ${width}x && cmp one.webp out/${in%.*}-$width.webp || exit; "
                  "done; done");
    ASSERT_SHELL(0, "a.pam -> d-30.pam: 30x23,", "webpx a.pam -o d.pam --widths 30");
    PASS();
}

/* The second size is no multiple of the reduction, and the third is a part that is off its grid. */
TEST a_jpeg_that_is_decoded_smaller_looks_the_same(void) {
    static const char *const cases[][2] = {
        {"640x480", "--resize 40x"}, {"637x475", "--resize 70x"}, {"640x480", "--crop 501x403+37+21 --resize 50x"}};
    if (!HAVE_LIBJPEG) SKIPm("needs libjpeg");
    NEED_ORACLES();
    start_with_photo(640, 480);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        /* The whole picture would pass the limit. */
        ASSERT_SILENT(command("convert a.pam -crop %s+0+0 a.jpg && convert a.jpg whole.ppm && webpx --quiet whole.ppm "
                              "-o a.pam.pam %s &&\n"
                              "webpx --quiet a.jpg -o b.pam --max-memory 900k %s",
                              cases[i][0], cases[i][1], cases[i][1]));
        ASSERTm(cases[i][1], mean_difference(pixels_by_imagemagick("a.pam.pam"), pixels_by_imagemagick("b.pam")) < 1);
    }
    PASS();
}

/* Averaging boxes would leave bands of twice these heights. */
TEST a_jpeg_that_is_decoded_smaller_has_no_moire(void) {
    static const char *const cases[][2] = {{"2.4", "100"}, {"4.5", "26"}};
    if (!HAVE_LIBJPEG) SKIPm("needs libjpeg");
    NEED_ORACLES();
    scratch_reset();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_SILENT(command(
            "convert -size 320x1 xc: -fx '0.5 + cos(2 * pi * i / %s) / 4' -scale '320x320!' -quality 95 a.jpg &&\n"
            "webpx --quiet a.jpg -o a.pam --resize %sx",
            cases[i][0], cases[i][1]));
        ASSERT(largest_difference(pixels_by_imagemagick("a.pam -fill 'gray(128)' -colorize 100 -shave 4x4"),
                                  pixels_by_imagemagick("a.pam -shave 4x4")) <= (i ? 4 : 8));
    }
    PASS();
}

static double score_of(ssimulacra2_original *original, const char *name) {
    const picture shown = pixels_by_libwebp(name);
    return shown.pixels ? ssimulacra2_score(original, shown.pixels) : -1000;
}

TEST the_score_is_reached_and_barely_passed(void) {
    static const painting kinds[] = {PAINT_PHOTO, PAINT_CUTOUT};
    NEED_LIBWEBP();
    scratch_reset();
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const picture given = sample_picture(kinds[i], 160, 128);
        ssimulacra2_original *original = keep(ssimulacra2_prepare(given.pixels, given.width, given.height));
        write_pam("a.pam", given);
        for (int target = 70; target <= 82; target += 6) {
            ASSERT_SILENT(command(
                "webpx a.pam -o a.webp --score %d >log && quality=$(sed 's/.*quality \\([0-9]*\\),.*/\\1/' log) &&\n"
                "webpx --quiet a.pam -o b.webp -q $quality && cmp a.webp b.webp && webpx --quiet a.pam -o lower.webp "
                "-q $((quality - 1))",
                target));
            const double score = score_of(original, "a.webp");
            ASSERT(score >= target && (score <= target + 1.5 || score_of(original, "lower.webp") < target));
        }
    }
    ASSERT_SHELL(0, "no quality reaches --score 100", "webpx a.pam -o a.webp --score 100");
    ASSERT_SHELL(0, "2 frames, quality", "webpx --animate a.pam a.pam -o a.webp --score 60");
    PASS();
}

TEST a_score_that_wavers_is_looked_for_below_a_quality_that_fails(void) {
    enum { QUALITIES = 60, REACH = 8 };
    double scores[QUALITIES + 1];
    int dips = 0;
    NEED_LIBWEBP();
    const picture given = sample_picture(PAINT_TEXT, 16, 16);
    scratch_reset();
    write_pam("a.pam", given);
    ssimulacra2_original *original = keep(ssimulacra2_prepare(given.pixels, given.width, given.height));
    ASSERT_SILENT(command("for q in $(seq %d); do webpx --quiet a.pam -o $q.webp -q $q || exit; done", QUALITIES));
    for (int quality = 1; quality <= QUALITIES; quality++)
        scores[quality] = score_of(original, command("%d.webp", quality));
    for (int target = (int)scores[5]; target < scores[QUALITIES] - 5; target++) {
        ASSERT_SILENT(
            command("webpx a.pam -o a.webp --score %d | sed 's/.*quality \\([0-9]*\\),.*/\\1 /' >log", target));
        const int chosen = atoi((const char *)bytes_of("log").data);
        const double score = score_of(original, "a.webp");
        ASSERT(score >= target);
        for (int lower = chosen - 1;
             score > target + 1.5 && chosen <= QUALITIES && lower > 0 && lower >= chosen - REACH; lower--) {
            ASSERT(scores[lower] < target);
            if (scores[lower] < target - 5) break;
        }
    }
    for (int quality = 1; quality < QUALITIES; quality++) dips += scores[quality + 1] < scores[quality];
    ASSERT(dips > 5);
    PASS();
}

TEST if_smaller_writes_only_what_saves_bytes(void) {
    start_with_noise();
    write_pam("flat.pam", sample_picture(PAINT_FLAT, 50, 50));
    ASSERT_SHELL(0, "; not smaller, so not written", "webpx a.pam -o a.webp --if-smaller && test ! -e a.webp");
    ASSERT_SHELL(0, "0 failed, 1 not smaller",
                 "webpx a.pam flat.pam -o out --to webp --if-smaller && test $(ls out) = flat.webp");
    PASS();
}

TEST json_is_enough_to_write_each_srcset(void) {
    NEED_PROGRAM("python3");
    start_with_photo(200, 150);
    ASSERT_SHELL(1, NULL,
                 "mkdir in && cp a.pam in && echo '<html>' >in/page.png && : >in/empty.png && for run in 1 2; do\n"
                 "webpx -r in -o site --widths 130,320 --score 60 --srgb --update --json >$run 2>/dev/null; done");
    ASSERT_SILENT("python3 -c '\n"
                  "import json, os\n"
                  "for run, status in (\"1\", \"written\"), (\"2\", \"up to date\"):\n"
                  "    rows = list(map(json.loads, open(run)))\n"
                  "    made = [row for row in rows if row[\"status\"] == status and row[\"input\"] == \"in/a.pam\"]\n"
                  "    assert [(row[\"output\"], row[\"width\"], row[\"height\"]) for row in made] == [\n"
                  "        (\"site/a-200.webp\", 200, 150), (\"site/a-130.webp\", 130, 98)], rows\n"
                  "    assert all(row[\"bytes\"] == os.path.getsize(row[\"output\"]) for row in made)\n"
                  "    assert {(row[\"input\"], row[\"status\"]) for row in rows if row not in made} == {\n"
                  "        (\"in/page.png\", \"passed over\"), (\"in/empty.png\", \"failed\")}, rows'");
    PASS();
}

TEST a_width_that_is_made_again_is_the_same(void) {
    if (!HAVE_LIBJPEG) SKIPm("needs libjpeg");
    start_with_photo(480, 320);
    ASSERT_SILENT(
        "webpx --quiet a.pam -o a.jpg && run='webpx --quiet a.jpg -o out --widths 20,150 --update' && $run &&\n"
        "mv out/a-20.webp before && $run && cmp before out/a-20.webp");
    PASS();
}

SUITE(tool_site) {
    RUN_TEST(a_width_that_is_made_again_is_the_same);
    RUN_TEST(lanczos_is_the_default_and_makes_no_moire);
    RUN_TEST(cover_fills_the_size_from_the_middle);
    RUN_TEST(each_width_is_the_file_that_resizing_gives);
    RUN_TEST(a_jpeg_that_is_decoded_smaller_looks_the_same);
    RUN_TEST(a_jpeg_that_is_decoded_smaller_has_no_moire);
    RUN_TEST(the_score_is_reached_and_barely_passed);
    RUN_TEST(a_score_that_wavers_is_looked_for_below_a_quality_that_fails);
    RUN_TEST(if_smaller_writes_only_what_saves_bytes);
    RUN_TEST(json_is_enough_to_write_each_srcset);
}

/* The limits on pixels and memory, on every format. */
#include "samples.h"

/* Headers that claim 16385x16384, with almost nothing behind them. */
static const struct {
    int is_readable;
    const char *bytes;
    size_t size;
} huge[] = {
    {1, BYTES("RIFF\x4e\0\0\0WEBPVP8X\n\0\0\0\2\0\0\0\0\x40\0\xff\x3f\0ANIM\6\0\0\0\0\0\0\0\0\0ANMF\x22\0\0\0"
              "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0VP8L\n\0\0\0\x2f\0\0\0\0\x88\x88\x08\0\0")},
    {HAVE_LIBPNG, BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\1\0\0\x40\0\1\0\0\0\0\x6e\x71\x46\x17\0\0\0\1IDAT")},
    {HAVE_LIBJPEG, BYTES("\xff\xd8\xff\xc0\0\x0b\x08\x40\0\x40\1\1\1\x11\0\xff\xda\0\x08\1\1\0\0\x3f\0")},
    {HAVE_GIFLIB, BYTES("GIF89a\1\x40\0\x40\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;")},
};

TEST a_huge_header_is_refused_by_either_limit(void) {
    scratch_reset();
    for (int i = 0; i < COUNT_OF(huge); i++) {
        if (!huge[i].is_readable) continue;
        scratch_write("in", huge[i].bytes, huge[i].size);
        ASSERT_SHELL(1, "in: 16385x16384 is past the limit of 268435456 pixels", "webpx in -o out.pam");
        ASSERT_SHELL(1, "in: this needs more memory than --max-memory's 500.0 MB",
                     "webpx in -o out.pam --max-pixels 1G --max-memory 500M");
    }
    ASSERT_SILENT("test \"$(ls -A)\" = in");
    PASS();
}

/* The limit on memory would be reached first, if anything were decoded. */
TEST what_the_output_cannot_hold_is_refused_from_the_header(void) {
    scratch_reset();
    for (int i = 0; i < COUNT_OF(huge); i++) {
        if (!huge[i].is_readable) continue;
        scratch_write("in", huge[i].bytes, huge[i].size);
        ASSERT_SHELL(1, "16385x16384 is too large: a .webp is at most 16384",
                     "webpx in -o a.webp --lossless --max-pixels 1G --max-memory 1M");
        ASSERT_SHELL(1, "a lossy .webp is at most 16383",
                     "webpx in -o a.webp --lossy --crop 9x16384 --max-pixels 1G --max-memory 1M");
        ASSERT_SHELL(1, "a .jpg is at most 65500",
                     "webpx in -o a.jpg --resize '65501x1!' --max-pixels 1G --max-memory 1M");
        ASSERT_SHELL(1, "which --max-total-pixels sets",
                     "webpx in -o a.pam --max-pixels 1G --max-total-pixels 200M --max-memory 1M");
    }
    PASS();
}

TEST the_total_counts_every_frame_of_every_input(void) {
    start_with_noise();
    ASSERT_SILENT("webpx --quiet --animate a.pam a.pam a.pam -o a.webp --max-total-pixels 6771");
    ASSERT_SHELL(1, "6771 pixels in all", "webpx --animate a.pam a.pam a.pam -o b.webp --max-total-pixels 6770");
    ASSERT_SHELL(1, "6771 pixels in all", "webpx a.webp -o b.webp --max-total-pixels 6770");
    ASSERT_SHELL(1, "30000 pixels in all", "webpx a.webp -o b.webp --resize '100x100!' --max-total-pixels 10k");
    if (!HAVE_GIFLIB) PASS();
    /* The default is 64 of the largest canvas. */
    scratch_write("a.gif", BYTES("GIF89a\0\x40\0\x40\0\0\0;"));
    for (int i = 0; i < 65; i++) insert_bytes("a.gif", -1, BYTES(",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"));
    ASSERT_SHELL(1, "past the limit of 17179869184", "webpx a.gif -o b.webp --max-memory 1M");
    PASS();
}

/* 61x37 is 2257 pixels. */
TEST the_pixel_limit_is_exact_and_covers_every_way_in(void) {
    start_with_noise();
    ASSERT_SILENT(
        "webpx --quiet a.pam -o a.webp --max-pixels 2257 && webpx --quiet a.webp -o b.pam --max-pixels 2.257k");
    ASSERT_SHELL(1, "past the limit of 2256 pixels", "webpx a.pam -o b.webp --max-pixels 2256");
    ASSERT_SHELL(1, "past the limit", "webpx a.webp -o b.pam --max-pixels 2256");
    ASSERT_SHELL(1, "past the limit", "webpx a.webp -o b.webp --copy --max-pixels 2256");
    ASSERT_SHELL(1, "past the limit", "webpx info a.pam --max-pixels 2256");
    ASSERT_SHELL(1, "99x99 is past the limit", "webpx a.pam -o b.pam --max-pixels 3k --resize '99x99!'");
    PASS();
}

TEST the_memory_limit_covers_the_file_the_encoder_and_the_output(void) {
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_PHOTO, 500, 500)); /* 1 MB as a file, and again as pixels */
    ASSERT_SHELL(1, "--max-memory's 900.0 kB", "webpx a.pam -o b.pgm --max-memory 900k");
    ASSERT_SHELL(1, "standard input: this needs more", "cat a.pam | webpx - -o b.pgm --max-memory 900k");
    ASSERT_SHELL(1, "--max-memory", "webpx a.pam -o b.pam --max-memory 2.5M");
    ASSERT_SHELL(1, "--max-memory", "webpx a.pam -o b.webp --max-memory 2.1M");
    ASSERT_SHELL(1, "--max-memory", "webpx a.pam -o b.webp --lossy --max-memory 2.1M");
    ASSERT_SILENT("test \"$(ls -A)\" = a.pam && webpx --quiet a.pam -o b.pgm --max-memory 2.5M");
    PASS();
}

/* The whole picture would take 4 MB. */
TEST a_webp_is_scaled_as_it_is_decoded(void) {
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_TEXT, 1000, 1000));
    ASSERT_SILENT("webpx --quiet a.pam -o a.webp --lossy --effort 1 && webpx --quiet a.webp -o whole.pam");
    ASSERT_SILENT("webpx --quiet a.webp -o b.pam --crop 901x800+33+7 --resize 50x --max-memory 2M --threads 1\n"
                  "webpx --quiet whole.pam -o c.pam --crop 901x800+33+7 --resize 50x && cmp b.pam c.pam");
    PASS();
}

/* The first holds its turn until its output, a pipe, is read. Had the second started, it would be done by then. */
TEST threads_take_turns_when_memory_is_short(void) {
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_PHOTO, 500, 500));
    ASSERT_SILENT(
        "mkdir out && mkfifo out/a.pam late.pam\n"
        "webpx --quiet a.pam late.pam -o out --to pam --threads 2 --max-memory 4M & tool=$!\n"
        "{ cat a.pam >late.pam; sleep 0.3; test ! -e out/late.pam || echo too early; cmp - a.pam; } <out/a.pam\n"
        "wait $tool && cmp a.pam out/late.pam");
    PASS();
}

SUITE(tool_limits) {
    RUN_TEST(a_huge_header_is_refused_by_either_limit);
    RUN_TEST(what_the_output_cannot_hold_is_refused_from_the_header);
    RUN_TEST(the_total_counts_every_frame_of_every_input);
    RUN_TEST(the_pixel_limit_is_exact_and_covers_every_way_in);
    RUN_TEST(the_memory_limit_covers_the_file_the_encoder_and_the_output);
    RUN_TEST(a_webp_is_scaled_as_it_is_decoded);
    RUN_TEST(threads_take_turns_when_memory_is_short);
}

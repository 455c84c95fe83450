/* GIF in. Pictures are spelt a letter to a pixel: red, green, blue, white, k for black, and a dot for transparent. */
#include "samples.h"

#define NEED_GIF()                                                                                                     \
    if (!HAVE_GIFLIB) SKIPm("needs giflib");                                                                           \
    NEED_LIBWEBP()

enum { KEEP = 1, CLEAR = 2, RESTORE = 3, RESTORE_BY_BIT = 4, NO_LOOP_EXTENSION = -1 };

typedef struct gif_frame {
    const char *pixels; /* in the order stored. A letter that the palette lacks is an index past it */
    int x, y, width, delay, disposal;
    const char *palette; /* four letters; NULL: the file's, which is "rgbw" */
    int is_interlaced;
} gif_frame;

static uint8_t gif[2048];
static size_t gif_size;

static void put(const void *bytes, size_t size) {
    memcpy(gif + gif_size, bytes, size);
    gif_size += size;
}

#define PUT(...)                                                                                                       \
    for (size_t at = 0; at < sizeof(int[]){__VA_ARGS__} / sizeof(int); at++)                                           \
    gif[gif_size++] = (uint8_t)(int[]){__VA_ARGS__}[at]
#define WORD(value) (value) & 255, (value) >> 8

static void color_of(char letter, uint8_t *rgba) {
    for (int i = 0; i < 3; i++) rgba[i] = letter == "rgb"[i] || letter == 'w' ? 255 : 0;
    rgba[3] = letter == '.' ? 0 : 255;
}

static void put_palette(const char *letters) {
    for (int i = 0; i < 4; i++, gif_size += 3) color_of(letters[i], gif + gif_size);
}

/* Its background index is past the palette. */
static void start_gif(int width, int height, int repeats) {
    scratch_reset();
    gif_size = 0;
    put("GIF89a", 6);
    PUT(WORD(width), WORD(height), 0x81, 200, 0);
    put_palette("rgbw");
    if (repeats == NO_LOOP_EXTENSION) return;
    put("!\xff\x0bNETSCAPE2.0\3\1", 16);
    PUT(WORD(repeats), 0);
}

/* With 7-bit indices every LZW code is a byte, until the table has grown by over a hundred. */
static void put_frame(gif_frame frame) {
    enum { TRANSPARENT = 9, PAST_THE_PALETTE = 77, CLEAR_CODE = 128, END_CODE = 129 };
    const char *palette = frame.palette ? frame.palette : "rgbw";
    const int count = (int)strlen(frame.pixels);
    PUT('!', 0xf9, 4, frame.disposal << 2 | 1, WORD(frame.delay), TRANSPARENT, 0);
    PUT(',', WORD(frame.x), WORD(frame.y), WORD(frame.width), WORD(count / frame.width),
        (frame.palette ? 0x81 : 0) | frame.is_interlaced << 6);
    if (frame.palette) put_palette(palette);
    PUT(7, count + 2, CLEAR_CODE);
    for (const char *letter = frame.pixels; *letter; letter++) {
        const char *entry = strchr(palette, *letter);
        PUT(entry ? (int)(entry - palette) : *letter == '.' ? TRANSPARENT : PAST_THE_PALETTE);
    }
    PUT(END_CODE, 0);
}

static int converts(const char *ending) {
    put(ending, strlen(ending));
    scratch_write("a.gif", gif, gif_size);
    return shell_gives(0, NULL, "webpx --quiet a.gif -o a.webp");
}

/* The canvases that libwebp shows, with a space after each. */
static const char *played(const char *name) {
    static char letters[512];
    const clip frames = frames_by_libwebp(name);
    char *to = letters;
    for (int i = 0; i < frames.count; i++, *to++ = ' ') {
        for (const uint8_t *pixel = frames.canvases[i]; pixel < frames.canvases[i] + canvas_size(&frames); pixel += 4) {
            const char *letter = pixel[3] ? "rgbwk?" : ".";
            for (uint8_t color[4]; letter[1] && (color_of(*letter, color), memcmp(color, pixel, 4) != 0);) letter++;
            *to++ = *letter;
        }
    }
    *to = 0;
    return letters;
}

TEST loops_and_delays_are_a_browsers(void) {
    static const int loops[][2] = {{NO_LOOP_EXTENSION, 1}, {0, 0}, {1, 2}, {300, 301}, {65535, 65535}};
    static const int delays[][2] = {{0, 100}, {1, 100}, {2, 20}, {700, 7000}};
    NEED_GIF();
    for (int i = 0; i < COUNT_OF(loops); i++) {
        start_gif(1, 1, loops[i][0]);
        for (int j = 0; j < COUNT_OF(delays); j++)
            put_frame((gif_frame){j % 2 ? "r" : "g", .width = 1, .delay = delays[j][0]});
        ASSERT(converts(";"));
        const clip frames = frames_by_libwebp("a.webp");
        ASSERT_EQ_FMT(loops[i][1], info_of("a.webp").loop_count, "%d");
        ASSERT_EQ(COUNT_OF(delays), frames.count);
        for (int j = 0; j < COUNT_OF(delays); j++) ASSERT_EQ_FMT(delays[j][1], frames.durations[j], "%d");
    }
    ASSERT_SHELL(0, "a.gif: GIF, 1x1, animated, 4 frames, loop count 65535", "webpx info a.gif");
    PASS();
}

TEST each_disposal_and_palette_is_obeyed(void) {
    NEED_GIF();
    start_gif(4, 1, 0);
    put_frame((gif_frame){"ww", 2, 0, 2, .disposal = RESTORE});
    put_frame((gif_frame){"rrr", 0, 0, 3, .disposal = KEEP});
    put_frame((gif_frame){"g.g", 1, 0, 3, .disposal = RESTORE});
    put_frame((gif_frame){"b", 0, 0, 1, .disposal = RESTORE_BY_BIT, .palette = "bkwr"});
    put_frame((gif_frame){"wk", 1, 0, 2, .disposal = CLEAR});
    put_frame((gif_frame){"g", 3, 0, 1, .disposal = 0});
    ASSERT(converts(";"));
    ASSERT_STR_EQ("..ww rrr. rgrg brr. rwk. r..g ", played("a.webp"));
    ASSERT_SILENT("webpx --quiet a.gif -o b.webp --frame 4");
    ASSERT_STR_EQ("brr. ", played("b.webp"));
    PASS();
}

TEST interlaced_rows_go_to_their_places(void) {
    NEED_GIF();
    start_gif(1, 9, NO_LOOP_EXTENSION);
    put_frame((gif_frame){"rrgbbwwww", .width = 1, .is_interlaced = 1});
    ASSERT(converts(";"));
    ASSERT_STR_EQ("rwbwgwbwr ", played("a.webp"));
    ASSERT_FALSE(info_of("a.webp").is_animated);
    PASS();
}

TEST the_canvas_grows_for_the_first_frame_and_cuts_the_others(void) {
    NEED_GIF();
    start_gif(2, 2, 0);
    put_frame((gif_frame){"rr", 1, 0, 2, .disposal = KEEP});
    put_frame((gif_frame){"gbwgbw", 1, 1, 3, .disposal = CLEAR});
    put_frame((gif_frame){"w", 50, 60, 1, .disposal = RESTORE});
    put_frame((gif_frame){"w", 0, 0, 1, .disposal = KEEP});
    ASSERT(converts(";"));
    ASSERT_STR_EQ(".rr... .rr.gb .rr... wrr... ", played("a.webp"));
    PASS();
}

TEST the_trailer_may_be_missing_and_a_cut_frame_needs_force(void) {
    static const char *const endings[] = {"", "\n", "; and more after the end", "\n<!-- added by a server -->\n"};
    NEED_GIF();
    start_gif(2, 1, 0);
    put_frame((gif_frame){"rg", .width = 2});
    const size_t second = gif_size;
    put_frame((gif_frame){"bw", .width = 2});
    const size_t end = gif_size;
    for (int i = 0; i < COUNT_OF(endings); i++, gif_size = end) {
        ASSERT(converts(endings[i]));
        ASSERT_STR_EQ("rg bw ", played("a.webp"));
        ASSERT_SHELL(0, *endings[i] == ';' ? "bytes after the picture" : "frames after number 2 may be missing",
                     "webpx a.gif -o a.webp");
        ASSERT_SHELL(1, "not replaced", "cp a.gif gif.webp && webpx gif.webp -o gif.webp");
    }
    for (size_t size = second + 2; size < end; size += 3) {
        scratch_write("cut.gif", gif, size);
        ASSERT_SHELL(1, "cut.gif: GIF: the file is cut short; --force takes the 1 whole frame",
                     "webpx cut.gif -o b.webp");
        ASSERT_SHELL(0, "only the first 1 of its frames", "webpx cut.gif -o forced.webp --force");
        ASSERT_STR_EQ("rg ", played("forced.webp"));
    }
    ASSERT_SILENT("webpx cut.gif -o first.pam --frame 1 >/dev/null");
    ASSERT_SHELL(1, "cut short", "webpx info cut.gif");
    scratch_write("cut.gif", gif, second - 2);
    ASSERT_SHELL(1, "cut short\n", "webpx cut.gif -o b.webp");
    gif[end - 4] = 250; /* a code that the table does not have yet */
    scratch_write("bad.gif", gif, end);
    ASSERT_SHELL(1, "bad.gif: GIF: Image is defective", "webpx bad.gif -o b.webp");
    ASSERT_SILENT("test ! -e b.webp");
    PASS();
}

TEST the_profile_and_xmp_travel(void) {
    NEED_METADATA();
    NEED_GIF();
    start_gif(1, 1, 0);
    put("!\xff\x0bICCRGBG1012\3one\3two", 23);
    put_frame((gif_frame){"r", .width = 1});
    const webpx_bytes xmp = xmp_with("photoshop:Credit='Me'", "");
    put("!\xff\x0bXMP DataXMP", 14);
    put(xmp.data, xmp.size);
    PUT(1);
    for (int i = 255; i >= 0; i--) PUT(i);
    PUT(0);
    ASSERT(converts(";"));
    ASSERT(holds(info_of("a.webp").icc, "onetwo", 6) && holds(info_of("a.webp").xmp, xmp.data, xmp.size));
    PASS();
}

TEST a_real_gif_plays_as_gif2webp_has_it(void) {
    NEED_GIF();
    NEED_PROGRAM("convert");
    NEED_PROGRAM("gif2webp");
    scratch_reset();
    write_pam("1.pam", sample_picture(PAINT_PHOTO, 90, 70));
    write_pam("2.pam", sample_picture(PAINT_TEXT, 40, 30));
    ASSERT_SILENT(
        "convert -loop 3 -delay 7 1.pam -delay 1 -page +9+5 2.pam -delay 30 -page +31+33 2.pam -interlace GIF a.gif\n"
        "webpx --quiet a.gif -o a.webp && gif2webp -quiet a.gif -o b.webp && webpinfo -quiet a.webp");
    const clip ours = frames_by_libwebp("a.webp"), theirs = frames_by_libwebp("b.webp");
    ASSERT(ours.count == 3 && theirs.count == 3 && info_of("a.webp").loop_count == info_of("b.webp").loop_count);
    for (int i = 0; i < 3; i++) {
        ASSERT_EQ(theirs.durations[i], ours.durations[i]);
        ASSERT_MEM_EQ(theirs.canvases[i], ours.canvases[i], canvas_size(&theirs));
    }
    PASS();
}

TEST the_result_line_counts_the_frames_that_were_written(void) {
    NEED_GIF();
    start_gif(1, 1, 0);
    for (int i = 0; i < 5; i++) put_frame((gif_frame){i < 3 ? "r" : "g", .width = 1, .delay = 5});
    ASSERT(converts(";"));
    ASSERT_EQ(2, frames_by_libwebp("a.webp").count);
    ASSERT_SHELL(0, ": 1x1, 2 frames, ", "webpx a.gif -o a.webp");
    PASS();
}

static void put_random_frames(rng *random, int count, int left, int top) {
    for (int i = 0; i < count; i++) {
        char pixels[10] = "";
        const int width = rng_between(random, 1, 3), area = width * rng_between(random, 1, 3);
        for (int at = 0; at < area; at++) pixels[at] = "rgbw."[rng_between(random, 0, 4)];
        put_frame((gif_frame){pixels, left + rng_between(random, 0, 3), top + rng_between(random, 0, 3), width,
                              rng_between(random, 2, 9), .disposal = rng_between(random, KEEP, RESTORE)});
    }
}

/* The encoder's three canvases would pass the limit. What is shown at each time must be what gif2webp shows. */
TEST a_large_canvas_costs_only_what_changes_on_it(void) {
    enum { SIDE = 800 };
    NEED_GIF();
    NEED_PROGRAM("gif2webp");
    for (int seed = 0; seed < 4; seed++) {
        rng random = {(uint64_t)seed};
        start_gif(SIDE, SIDE, 0);
        put_random_frames(&random, 12, 301, 500);
        ASSERT(converts(";"));
        ASSERT_SILENT("webpx --quiet a.gif -o a.webp --max-memory 7M && webpinfo -quiet a.webp && gif2webp -quiet "
                      "a.gif -o b.webp 2>log && webpx --quiet a.webp -o copy.webp --max-memory 1M &&\n"
                      "webpx --quiet a.gif -o lossy.webp --max-memory 7M --lossy && webpinfo -quiet lossy.webp");
        const clip ours = frames_by_libwebp("a.webp"), theirs = frames_by_libwebp("b.webp");
        int time_ms = 0;
        for (; canvas_at(&theirs, time_ms); time_ms += 10) {
            const uint8_t *got = canvas_at(&ours, time_ms), *expected = canvas_at(&theirs, time_ms);
            ASSERT(got && ours.width == SIDE && ours.height == SIDE);
            for (int at = 498 * SIDE * 4; at < 508 * SIDE * 4; at += 4)
                ASSERT(expected[at + 3] ? !memcmp(got + at, expected + at, 4) : !got[at + 3]);
        }
        ASSERT(time_ms > 0 && !canvas_at(&ours, time_ms));
    }
    PASS();
}

/* Each frame alone is scaled from all of its pixels. */
TEST a_large_canvas_is_shrunk_by_way_of_what_changes(void) {
    rng random = {1};
    NEED_GIF();
    start_gif(800, 800, 0);
    put_random_frames(&random, 8, 301, 500);
    ASSERT(converts(";"));
    ASSERT_SILENT(
        "edit='--quiet --crop 48x32+280+486 --resize 6x'; webpx a.gif --frame all -o all --to pam --quiet &&\n"
        "webpx a.gif --frame all -o quick --to pam $edit && webpx all/* -o slow --to pam $edit &&\n"
        "for way in quick slow; do webpx --quiet --animate $way/* -o $way.webp --background 000000; done");
    const clip quick = frames_by_libwebp("quick.webp"), slow = frames_by_libwebp("slow.webp");
    int brightest = 0;
    ASSERT(quick.count == 8 && slow.count == 8);
    for (int i = 0; i < 8; i++) {
        ASSERT(largest_difference((picture){quick.canvases[i], 6, 4}, (picture){slow.canvases[i], 6, 4}) <= 5);
        for (int at = 0; at < 6 * 4 * 4; at += 4)
            brightest = brightest > slow.canvases[i][at] ? brightest : slow.canvases[i][at];
    }
    ASSERT(brightest > 15);
    PASS();
}

TEST without_giflib_the_tool_says_so(void) {
    scratch_reset();
    ASSERT_SHELL(1, HAVE_GIFLIB ? "cut short" : "GIF input needs giflib", "echo GIF89a | webpx - -o a.pam");
    PASS();
}

SUITE(tool_gif) {
    RUN_TEST(loops_and_delays_are_a_browsers);
    RUN_TEST(each_disposal_and_palette_is_obeyed);
    RUN_TEST(interlaced_rows_go_to_their_places);
    RUN_TEST(the_canvas_grows_for_the_first_frame_and_cuts_the_others);
    RUN_TEST(the_trailer_may_be_missing_and_a_cut_frame_needs_force);
    RUN_TEST(the_profile_and_xmp_travel);
    RUN_TEST(a_real_gif_plays_as_gif2webp_has_it);
    RUN_TEST(the_result_line_counts_the_frames_that_were_written);
    RUN_TEST(a_large_canvas_costs_only_what_changes_on_it);
    RUN_TEST(a_large_canvas_is_shrunk_by_way_of_what_changes);
    RUN_TEST(without_giflib_the_tool_says_so);
}

/* Colours stay what they were: profiles that are made, converted through, or left out. */
#include "samples.h"

#include <math.h>

#define NEED_COLOR()                                                                                                   \
    if (!HAVE_LCMS) SKIPm("needs Little CMS");                                                                         \
    NEED_LIBPNG();                                                                                                     \
    NEED_LIBWEBP()

static uint32_t number_at(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static void insert_numbers(const char *name, const uint32_t *numbers, size_t count) {
    uint8_t data[32];
    for (size_t i = 0; i < count; i++) put_number(data + i * 4, numbers[i]);
    insert_chunk("a.png", 0, name, data, count * 4);
}

#define INSERT_CHUNK(name, ...) insert_numbers(name, (uint32_t[]){__VA_ARGS__}, sizeof(uint32_t[]){__VA_ARGS__} / 4)
#define CICP(primaries, transfer) ((primaries) << 24 | (transfer) << 16 | 1)

static int start_with_png(void) {
    scratch_reset();
    return shell_gives(0, NULL, "echo P3 1 1 255 64 128 32 >a.ppm && webpx --quiet a.ppm -o a.png");
}

/* The fixed-point number at this offset in a tag of a.webp's profile; NaN if there is none. */
static double in_profile(const char *tag, size_t offset) {
    const webpx_bytes icc = info_of("a.webp").icc;
    for (uint32_t i = 0; icc.size && i < number_at(icc.data + 128); i++) {
        const uint8_t *entry = icc.data + 132 + i * 12;
        if (!memcmp(entry, tag, 4)) return (int32_t)number_at(icc.data + number_at(entry + 4) + offset) / 65536.0;
    }
    return NAN;
}

/* The expected X of red, adapted to D50, is that of each space's published profile. */
TEST converts_to_a_profile(double red_x, double power) {
    ASSERT_SILENT("webpx --quiet a.png -o a.webp && webpx --quiet a.png -o b.png && webpx --quiet b.png -o b.webp && "
                  "cmp a.webp b.webp");
    ASSERT_IN_RANGE(red_x, in_profile("rXYZ", 8), 0.001);
    ASSERT_IN_RANGE(power, in_profile("gTRC", 12), 0.001);
    ASSERT_MEM_EQ("\x40\x80\x20", pixels_by_libwebp("a.webp").pixels, 3);
    ASSERT_EQ(2000, number_at(info_of("a.webp").icc.data + 24) >> 16); /* the year that it was made */
    PASS();
}

TEST gamma_primaries_and_code_points_become_a_profile(void) {
    const double srgb_red = 0.4361, adobe_rgb_red = 0.6097, display_p3_red = 0.5151, bt2020_red = 0.6734;
    NEED_COLOR();
    ASSERT(start_with_png());
    INSERT_CHUNK("gAMA", 100000);
    CHECK_CALL(converts_to_a_profile(srgb_red, 1));
    INSERT_CHUNK("cHRM", 31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000);
    CHECK_CALL(converts_to_a_profile(adobe_rgb_red, 1));
    INSERT_CHUNK("cICP", CICP(12, 13));
    CHECK_CALL(converts_to_a_profile(display_p3_red, 2.4));
    ASSERT(start_with_png());
    INSERT_CHUNK("cICP", CICP(9, 14));
    return converts_to_a_profile(bt2020_red, 2.4);
}

TEST the_usual_spellings_of_srgb_need_no_profile(void) {
    NEED_LIBPNG();
    ASSERT(start_with_png());
    INSERT_CHUNK("gAMA", 45455);
    INSERT_CHUNK("cHRM", 31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000);
    ASSERT_SILENT("webpx a.png -o a.webp >/dev/null && ! grep -q ICCP a.webp");
    INSERT_CHUNK("cICP", CICP(1, 13));
    ASSERT_SILENT("webpx a.png -o a.webp >/dev/null && ! grep -q ICCP a.webp");
    PASS();
}

TEST what_no_profile_describes_gets_a_warning(void) {
    NEED_LIBPNG();
    ASSERT(start_with_png());
    INSERT_CHUNK("gAMA", 45455);
    INSERT_CHUNK("cHRM", 0, 0, 0, 0, 0, 0, 0, 0);
    ASSERT_SHELL(0, HAVE_LCMS ? "make no sense" : "needs Little CMS", "webpx a.png -o a.webp");
    INSERT_CHUNK("cICP", CICP(9, 16));
    ASSERT_SHELL(0, "no profile is equivalent to HDR", "webpx a.png -o a.webp");
    ASSERT_EQ(0, info_of("a.webp").icc.size);
    PASS();
}

TEST a_gray_profile_stays_only_with_gray_pixels(void) {
    uint8_t ramp[256][4];
    NEED_COLOR();
    scratch_reset();
    for (int i = 0; i < 256; i++) memcpy(ramp[i], (uint8_t[]){(uint8_t)i, (uint8_t)i, (uint8_t)i, (uint8_t)~i}, 4);
    write_webp("a.webp", (picture){(uint8_t *)ramp, 256, 1}, &(webpx_encode_options){.icc = linear_gray_profile()});
    ASSERT_SHELL(0, "ICC 668 bytes", "webpx --quiet a.webp -o a.png && webpx info a.png");
    ASSERT_SILENT("webpx --quiet a.png -o b.webp");
    for (int i = 0; i < 256; i++) memset(ramp[i], srgb_of_light(i / 255.0), 3);
    ASSERT(largest_difference((picture){(uint8_t *)ramp, 256, 1}, pixels_by_libwebp("b.webp")) <= 1);
    ASSERT_EQ(0, info_of("b.webp").icc.size);
    PASS();
}

TEST a_profile_for_other_pixels_is_left_out(void) {
    const webpx_bytes profiles[] = {linear_gray_profile(), cyan_only_profile(2100)};
    scratch_reset();
    for (int i = 0; i < COUNT_OF(profiles); i++) {
        write_webp("a.webp", sample_picture(PAINT_PHOTO, 9, 9), &(webpx_encode_options){.icc = profiles[i]});
        ASSERT_SHELL(0, "left out, since it is not for RGB", "webpx a.webp -o b.webp && ! grep -q ICCP b.webp");
    }
    PASS();
}

TEST frames_are_converted_to_the_first_ones_profile(void) {
    NEED_COLOR();
    ASSERT(start_with_png());
    INSERT_CHUNK("gAMA", 100000);
    ASSERT_SILENT("webpx --quiet --animate a.ppm a.png -o a.webp");
    const clip frames = frames_by_libwebp("a.webp");
    ASSERT(frames.count == 2 && !info_of("a.webp").icc.size);
    for (int i = 0; i < 3; i++) ASSERT_IN_RANGE(srgb_of_light(frames.canvases[0][i] / 255.0), frames.canvases[1][i], 1);
    PASS();
}

TEST srgb_converts_through_the_profile_and_writes_none(void) {
    NEED_COLOR();
    ASSERT(start_with_png());
    INSERT_CHUNK("gAMA", 100000);
    ASSERT_SILENT("webpx --quiet a.png -o tagged.webp && webpx --quiet tagged.webp -o a.webp --srgb && webpx --quiet "
                  "a.png -o b.ppm --srgb");
    for (int i = 0; i < 3; i++)
        ASSERT_IN_RANGE(srgb_of_light((uint8_t) "\x40\x80\x20"[i] / 255.0), pixels_by_libwebp("a.webp").pixels[i], 1);
    ASSERT(info_of("tagged.webp").icc.size && !info_of("a.webp").icc.size);
    ASSERT_SILENT("webpx --quiet b.ppm -o b.webp && cmp a.webp b.webp");
    PASS();
}

SUITE(tool_color) {
    RUN_TEST(srgb_converts_through_the_profile_and_writes_none);
    RUN_TEST(gamma_primaries_and_code_points_become_a_profile);
    RUN_TEST(the_usual_spellings_of_srgb_need_no_profile);
    RUN_TEST(what_no_profile_describes_gets_a_warning);
    RUN_TEST(a_gray_profile_stays_only_with_gray_pixels);
    RUN_TEST(a_profile_for_other_pixels_is_left_out);
    RUN_TEST(frames_are_converted_to_the_first_ones_profile);
}

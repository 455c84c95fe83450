/* JPEG in. ImageMagick writes the inputs and judges the results. */
#include "samples.h"

#include <math.h>

#define NEED_JPEG()                                                                                                    \
    if (!HAVE_LIBJPEG) SKIPm("needs libjpeg");                                                                         \
    NEED_LIBWEBP();                                                                                                    \
    NEED_PROGRAM("convert")

static void start_with_photo(void) {
    scratch_reset();
    write_pam("a.pam", sample_picture(PAINT_PHOTO, 150, 101));
}

/* The last segment ends up first. */
static void insert_profile(webpx_bytes icc, int segments) {
    const size_t each = icc.size / (size_t)segments;
    for (int i = 0; i < segments; i++) {
        char name[14] = "ICC_PROFILE";
        name[12] = (char)(i + 1);
        name[13] = (char)segments;
        insert_segment("a.jpg", 0xe2, name, sizeof name, (webpx_bytes){icc.data + each * (size_t)i, each});
    }
}

TEST every_kind_gives_imagemagicks_pixels(void) {
    static const char *const kinds[] = {"-sampling-factor 2x2", "-sampling-factor 2x1 -interlace JPEG",
                                        "-colorspace Gray", "-colorspace CMYK", "-colorspace CMYK -interlace JPEG"};
    NEED_JPEG();
    start_with_photo();
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        ASSERT_SILENT(command("convert a.pam %s a.jpg && webpx --quiet a.jpg -o a.webp --lossless", kinds[i]));
        const int difference =
            largest_difference(pixels_by_imagemagick("a.jpg -colorspace sRGB"), pixels_by_libwebp("a.webp"));
        ASSERTm(kinds[i], difference <= (strstr(kinds[i], "CMYK") != NULL));
    }
    ASSERT_SHELL(0, "a.jpg: JPEG, 150x101, ", "webpx info a.jpg");
    PASS();
}

/* ImageMagick writes YCCK under Adobe's marker. With another transform in the marker, or none, the same samples are
   inks, which Chromium inverts either way. A flat picture's samples follow from JFIF's equations. */
TEST inks_are_inverted_with_or_without_adobes_marker(void) {
    NEED_JPEG();
    scratch_reset();
    ASSERT_SILENT(
        "convert -size 8x8 'xc:cmyk(25%,25%,25%,20%)' -quality 100 a.jpg"); /* stored as 64, 128, 128 and 204 */
    const webpx_bytes file = bytes_of("a.jpg");
    uint8_t *adobe = (uint8_t *)file.data;
    while (memcmp(adobe, "Adobe", 5) != 0) adobe++;
    static const int expected[3][3] = {{191 * 204 / 255, 191 * 204 / 255, 191 * 204 / 255},
                                       {64 * 204 / 255, 128 * 204 / 255, 128 * 204 / 255},
                                       {64 * 204 / 255, 128 * 204 / 255, 128 * 204 / 255}};
    for (int step = 0; step < 3; step++) {
        if (step == 1) adobe[11] = 0;
        if (step == 2) adobe[0] = 'x';
        scratch_write("a.jpg", file.data, file.size);
        ASSERT_SHELL(0, "CMYK without a profile", "webpx a.jpg -o a.webp --lossless");
        for (int i = 0; i < 3; i++) ASSERT_IN_RANGE(expected[step][i], pixels_by_libwebp("a.webp").pixels[i], 2);
    }
    PASS();
}

TEST it_becomes_lossy_unless_told_otherwise(void) {
    NEED_JPEG();
    start_with_photo();
    ASSERT_SILENT(
        "convert a.pam a.jpg && webpx a.jpg -o a.webp >/dev/null && webpx a.jpg -o b.webp --quality 20 >/dev/null");
    ASSERT(!info_of("a.webp").is_lossless && bytes_of("b.webp").size < bytes_of("a.webp").size);
    ASSERT(mean_difference(pixels_by_imagemagick("a.jpg"), pixels_by_libwebp("a.webp")) < 6);
    ASSERT_SHELL(0, "lossless", "webpx --quiet a.jpg -o a.webp --max-error 1 && webpx info a.webp");
    PASS();
}

TEST metadata_travels_and_the_picture_is_turned(void) {
    static const char xmp_name[] = "http://ns.adobe.com/xap/1.0/";
    const webpx_bytes icc = {sample_picture(PAINT_NOISE, 200, 150).pixels, 120000},
                      xmp = xmp_with("photoshop:Credit='Me'", "");
    NEED_JPEG();
    NEED_METADATA();
    start_with_photo();
    ASSERT_SILENT("convert a.pam a.jpg");
    insert_segment("a.jpg", 0xe1, "Exif\0", 6, exif_with_orientation(6, 1));
    const picture upright = pixels_by_imagemagick("a.jpg -auto-orient"),
                  small = pixels_by_imagemagick("a.jpg -auto-orient -scale 40x40");
    insert_segment("a.jpg", 0xe1, xmp_name, sizeof xmp_name, xmp);
    insert_profile(icc, 3);
    ASSERT_SHELL(0, "150x101, orientation 6", "webpx info a.jpg");
    ASSERT_SILENT("webpx --quiet a.jpg -o a.webp --lossless");
    const webpx_info info = info_of("a.webp");
    const webpx_bytes reset = exif_with_orientation(1, 1);
    ASSERT(holds(info.icc, icc.data, icc.size) && holds(info.xmp, xmp.data, xmp.size) &&
           holds(info.exif, reset.data, reset.size));
    ASSERT_EQ(0, largest_difference(upright, pixels_by_libwebp("a.webp")));

    ASSERT_SILENT("webpx --quiet a.jpg -o b.webp --resize 40x40 --filter area --strip --lossless");
    ASSERT(info_of("b.webp").icc.size && !info_of("b.webp").exif.size && !info_of("b.webp").xmp.size);
    ASSERT(largest_difference(small, pixels_by_libwebp("b.webp")) <= 1);
    PASS();
}

TEST gray_and_cmyk_are_converted_through_their_profiles(void) {
    NEED_JPEG();
    if (!HAVE_LCMS) SKIPm("needs Little CMS");
    scratch_reset();
    ASSERT_SILENT("convert -size 8x8 'xc:gray(64)' -quality 100 a.jpg");
    insert_profile(linear_gray_profile(), 1);
    ASSERT_SILENT("webpx a.jpg -o a.webp --lossless >/dev/null");
    ASSERT_IN_RANGE(srgb_of_light(64 / 255.0), pixels_by_libwebp("a.webp").pixels[1], 1);
    ASSERT_EQ(0, info_of("a.webp").icc.size);

    ASSERT_SILENT("convert -size 8x8 'xc:cmyk(40%,90%,10%,30%)' -quality 100 a.jpg");
    insert_profile(cyan_only_profile(100000), 2);
    ASSERT_SILENT("webpx a.jpg -o a.webp --lossless >/dev/null");
    const uint8_t *pixel = pixels_by_libwebp("a.webp").pixels;
    for (int i = 0; i < 3; i++) ASSERT_IN_RANGE(srgb_of_light(pow((60 + 16) / 116.0, 3)), pixel[i], 3); /* L* is 60 */
    ASSERT(pixel[3] == 255 && !info_of("a.webp").icc.size);
    PASS();
}

#define WITH_BEFORE_THE_END(bytes) "{ head -c $(($(wc -c <a.jpg) - 2)) a.jpg; " bytes "; printf '\\377\\331'; } | "

TEST damage_is_an_error_and_padding_is_not(void) {
    NEED_JPEG();
    start_with_photo();
    ASSERT_SILENT(
        "convert a.pam a.jpg && convert a.pam -interlace JPEG b.jpg && mkdir in && cp a.jpg in/good.jpg\n"
        "head -c 2000 a.jpg >in/cut.jpg && head -c 2000 b.jpg >in/scans.jpg && head -c 30 a.jpg >in/header.jpg\n"
        "{ head -c 1000 a.jpg; tail -c 1000 a.jpg; } >in/gap.jpg");
    ASSERT_SHELL(1, "1 file converted", "webpx -r in -o out 2>errors");
    ASSERT_SILENT("test $(ls out) = good.webp && test $(grep -c 'in/.*jpg: JPEG: the file is cut short' errors) = 3");
    ASSERT_SHELL(0, "in/gap.jpg: JPEG: Corrupt JPEG data", "cat errors");
    ASSERT_SHELL(0, "warning: JPEG: ", WITH_BEFORE_THE_END("head -c 99 /dev/zero") "webpx - -o a.ppm");
    ASSERT_SHELL(1, "extraneous bytes", WITH_BEFORE_THE_END("yes | head -c 99") "webpx - -o a.ppm");
    ASSERT_SHELL(0, "extraneous bytes", WITH_BEFORE_THE_END("yes | head -c 99") "webpx - -o a.ppm --force");
    ASSERT_SHELL(0, "bytes after the picture", "cat a.jpg a.pam | webpx - -o a.ppm"); /* phones append video */
    PASS();
}

/* 600x600 takes 1.44 MB as pixels, and a progressive file 2.16 MB more as coefficients. */
TEST the_memory_limit_covers_a_progressive_files_coefficients(void) {
    NEED_JPEG();
    scratch_reset();
    ASSERT_SILENT("convert -size 600x600 xc:red -sampling-factor 1x1 -write a.jpg -interlace JPEG b.jpg");
    ASSERT_SILENT("webpx --quiet a.jpg -o a.pgm --max-memory 2.5M");
    ASSERT_SHELL(1, "b.jpg: this needs more memory", "webpx b.jpg -o a.pgm --max-memory 2.5M");
    PASS();
}

#define WITHOUT_THE_END "head -c $(($(wc -c <a.jpg) - 2)) a.jpg"

TEST a_whole_picture_needs_no_end_marker(void) {
    static const char *const kinds[] = {"", "-interlace JPEG", "-colorspace Gray"};
    static const char *const trailers[] = {":", "printf 'Trailer\\377\\1\\377\\304\\377\\330'", "cat a.pam",
                                           "printf x; cat a.jpg"};
    NEED_JPEG();
    start_with_photo();
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        ASSERT_SILENT(command("convert a.pam %s a.jpg && convert a.jpg -type TrueColor whole.ppm", kinds[kind]));
        for (int i = 0; i < COUNT_OF(trailers); i++)
            ASSERT_SHELL(
                0, "warning: the JPEG has no end marker",
                command("{ " WITHOUT_THE_END "; %s; } | webpx - -o a.ppm && cmp a.ppm whole.ppm", trailers[i]));
    }
    PASS();
}

/* Of the last scan's marker. */
static size_t start_of_last_scan(webpx_bytes file) {
    size_t at = file.size - 2;
    while (memcmp(file.data + at, "\xff\xda", 2) != 0) at--;
    return at;
}

TEST a_missing_scan_is_no_missing_end_marker(void) {
    NEED_JPEG();
    start_with_photo();
    ASSERT_SILENT("convert a.pam -interlace JPEG a.jpg");
    const webpx_bytes file = bytes_of("a.jpg");
    const size_t sizes[] = {start_of_last_scan(file), start_of_last_scan(file) + 10, file.size - 9};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        scratch_write("cut.jpg", file.data, sizes[i]);
        ASSERT_SHELL(1, "the file is cut short\n", "webpx cut.jpg -o a.ppm --force");
    }
    PASS();
}

/* The limit on memory would be reached first, if anything were decoded. */
TEST over_a_hundred_scans_are_refused_unread(void) {
    NEED_JPEG();
    scratch_reset();
    ASSERT_SILENT("convert -size 600x600 xc:red -interlace JPEG a.jpg");
    const webpx_bytes file = bytes_of("a.jpg");
    const size_t last = start_of_last_scan(file);
    for (int scans = 10; scans <= 100; scans++) {
        if (scans == 100) ASSERT_SHELL(1, "more memory", "webpx a.jpg -o a.ppm --max-memory 1M");
        insert_bytes("a.jpg", -2, file.data + last, file.size - 2 - last);
    }
    ASSERT_SHELL(1, "over 100 scans", "webpx a.jpg -o a.ppm --max-memory 1M");
    PASS();
}

TEST without_libjpeg_the_tool_says_so(void) {
    scratch_reset();
    ASSERT_SHELL(1, HAVE_LIBJPEG ? "cut short" : "JPEG input needs libjpeg-turbo",
                 "printf '\\377\\330\\377' | webpx - -o a.pam");
    PASS();
}

SUITE(tool_jpeg) {
    RUN_TEST(every_kind_gives_imagemagicks_pixels);
    RUN_TEST(inks_are_inverted_with_or_without_adobes_marker);
    RUN_TEST(it_becomes_lossy_unless_told_otherwise);
    RUN_TEST(metadata_travels_and_the_picture_is_turned);
    RUN_TEST(gray_and_cmyk_are_converted_through_their_profiles);
    RUN_TEST(damage_is_an_error_and_padding_is_not);
    RUN_TEST(the_memory_limit_covers_a_progressive_files_coefficients);
    RUN_TEST(a_whole_picture_needs_no_end_marker);
    RUN_TEST(a_missing_scan_is_no_missing_end_marker);
    RUN_TEST(over_a_hundred_scans_are_refused_unread);
    RUN_TEST(without_libjpeg_the_tool_says_so);
}

/* Cropping, resizing, turning and flattening, against ImageMagick. */
#include "samples.h"

#define NEED_ORACLES()                                                                                                 \
    NEED_LIBWEBP();                                                                                                    \
    NEED_PROGRAM("convert")

static const char *const orientations[] = {"TopLeft", "TopRight", "BottomRight", "BottomLeft",
                                           "LeftTop", "RightTop", "RightBottom", "LeftBottom"};

static picture start_with_orientation(int orientation) {
    const picture photo = sample_picture(PAINT_PHOTO, 90, 70);
    scratch_reset();
    write_pam("a.pam", photo);
    write_webp("a.webp", photo,
               &(webpx_encode_options){.exif = exif_with_orientation(orientation, orientation % 2),
                                       .xmp = xmp_with("tiff:Orientation='6'", "")});
    return photo;
}

static picture shown(int orientation, const char *operations) {
    char line[256];
    snprintf(line, sizeof line, "a.pam -orient %s -auto-orient +repage %s", orientations[orientation - 1], operations);
    return pixels_by_imagemagick(line);
}

TEST every_orientation_is_shown_the_same_way_up(void) {
    NEED_METADATA();
    NEED_ORACLES();
    for (int orientation = 1; orientation <= 8; orientation++) {
        const picture stored = start_with_orientation(orientation), upright = shown(orientation, "");
        ASSERT_SILENT("webpx --quiet a.webp -o kept.webp && webpx --quiet a.webp -o b.pam && webpx --quiet a.webp -o "
                      "stripped.webp --strip\n"
                      "webpx --quiet a.webp -o part.webp --crop 30x20+5+11");
        ASSERT(info_of("kept.webp").orientation == orientation &&
               !largest_difference(stored, pixels_by_libwebp("kept.webp")));
        ASSERT(scratch_is_pam("b.pam", upright.pixels, upright.width, upright.height));
        ASSERT_EQ(0, largest_difference(upright, pixels_by_libwebp("stripped.webp")));
        ASSERT(!info_of("stripped.webp").exif.size && !info_of("stripped.webp").xmp.size);
        ASSERT_EQ(0, largest_difference(shown(orientation, "-crop 30x20+5+11"), pixels_by_libwebp("part.webp")));
        const webpx_bytes reset = exif_with_orientation(1, orientation % 2);
        ASSERT(holds(info_of("part.webp").exif, reset.data, reset.size));
    }
    ASSERT_SILENT("grep -q 'Orientation=\"1\"' part.webp");
    PASS();
}

TEST resizing_fits_inside_and_never_enlarges_unless_exact(void) {
    /* The picture is shown 70 wide and 90 high. */
    static const char *const cases[][2] = {{"35x1000", ": 35x45,"}, {"1000x45", ": 35x45,"}, {"20x20", ": 16x20,"},
                                           {"10x", ": 10x13,"},     {"x9", ": 7x9,"},        {"999x999", ": 70x90,"},
                                           {"x200", ": 70x90,"},    {"200X3!", ": 200x3,"},  {"1x1", ": 1x1,"}};
    start_with_orientation(6);
    for (int i = 0; i < COUNT_OF(cases); i++)
        ASSERT_SHELL(0, cases[i][1], command("webpx a.webp -o b.pam --resize '%s'", cases[i][0]));
    ASSERT_SHELL(0, ": 20x1,", "webpx a.webp -o b.pam --crop 70x1 --resize 20x20");
    ASSERT_SHELL(1, "--crop 80x10+0+0 leaves the picture, which is 70x90", "webpx a.webp -o b.pam --crop 80x10+0+0");
    ASSERT_SHELL(1, "leaves the picture", "webpx a.webp -o b.pam --crop 1x1+0+2147483647");
    PASS();
}

TEST a_crop_is_resized_by_averaging(void) {
    NEED_ORACLES();
    start_with_orientation(8);
    ASSERT_SILENT("webpx --quiet a.webp -o b.webp --resize 20x --filter area --crop 60x75+3+4");
    ASSERT(largest_difference(shown(8, "-crop 60x75+3+4 +repage -scale 20x25"), pixels_by_libwebp("b.webp")) <= 1);
    PASS();
}

TEST a_background_shows_through_in_every_frame(void) {
    NEED_ORACLES();
    start_with_noise();
    const picture flat = pixels_by_imagemagick("a.pam -background '#2080e0' -flatten");
    ASSERT_SILENT("webpx --quiet a.pam -o b.webp --background 2080E0");
    ASSERT(largest_difference(flat, pixels_by_libwebp("b.webp")) <= 1);
    ASSERT_SILENT("webpx a.pam -o b.ppm --background '#2080e0' >/dev/null");

    /* Later frames are blended onto the canvas as it was before flattening. */
    ASSERT_SILENT("cp \"$ROOT\"/fixtures/kinds/animated-lossless.webp c.webp && webpx --quiet c.webp -o d.webp "
                  "--background ff0000\n"
                  "webpx --quiet c.webp -o all --to pam --frame all --background ff0000");
    const clip given = frames_by_libwebp("c.webp"), made = frames_by_libwebp("d.webp");
    ASSERT(given.count > 1 && made.count == given.count);
    for (int i = 0; i < given.count; i++) {
        write_pam("frame.pam", (picture){given.canvases[i], given.width, given.height});
        ASSERT(largest_difference(pixels_by_imagemagick("frame.pam -background red -flatten"),
                                  (picture){made.canvases[i], made.width, made.height}) <= 1);
        ASSERT(scratch_is_pam(command("all/c-%04d.pam", i + 1), made.canvases[i], made.width, made.height));
    }
    PASS();
}

TEST damaged_exif_turns_nothing(void) {
    const picture photo = sample_picture(PAINT_PHOTO, 9, 5);
    scratch_reset();
    for (size_t size = 1; size < 34; size += 4) {
        write_webp("a.webp", photo, &(webpx_encode_options){.exif = {exif_with_orientation(6, 0).data, size}});
        ASSERT_SHELL(0, ": 9x5,", "webpx a.webp -o b.pam");
    }
    write_webp("a.webp", photo, &(webpx_encode_options){.exif = exif_with_orientation(9, 0)});
    ASSERT_SHELL(0, ": 9x5,", "webpx a.webp -o b.pam");
    PASS();
}

TEST a_cut_that_takes_only_the_orientation_gets_a_warning(void) {
    start_with_orientation(6);
    ASSERT_SHELL(0, "cut short, so EXIF", "head -c $(($(wc -c <a.webp) - 70)) a.webp | webpx - -o b.pam");
    PASS();
}

SUITE(tool_edit) {
    RUN_TEST(every_orientation_is_shown_the_same_way_up);
    RUN_TEST(resizing_fits_inside_and_never_enlarges_unless_exact);
    RUN_TEST(a_crop_is_resized_by_averaging);
    RUN_TEST(a_background_shows_through_in_every_frame);
    RUN_TEST(damaged_exif_turns_nothing);
    RUN_TEST(a_cut_that_takes_only_the_orientation_gets_a_warning);
}

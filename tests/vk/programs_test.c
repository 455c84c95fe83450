/* The tool's JPEG output and the examples, run as a user runs them. */
#include "support/fitting.h"

#include "../support/shell.h"

/* The layer prints what it finds, so a silent program is a valid one. */
#define VALIDATED                                                                                                      \
    "VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation "                                                                  \
    "VK_LAYER_ENABLES=VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT "
#define NO_DRIVER "VK_ICD_FILENAMES=none.json VK_DRIVER_FILES=none.json "
#define PORTABLE_DRIVER "VK_ICD_FILENAMES=./portable.json VK_DRIVER_FILES=./portable.json "
#define LAVAPIPE_MANIFEST "/usr/share/vulkan/icd.d/lvp_icd*64.json"
#define NO_LOADER "LD_LIBRARY_PATH=. "

static void write_ppm(const char *name, picture pixels) {
    FILE *file = fopen(scratch_path(name), "wb");
    if (!file) return;
    fprintf(file, "P6\n%d %d\n255\n", pixels.width, pixels.height);
    for (int i = 0; i < pixels.width * pixels.height; i++) fwrite(pixels.pixels + i * 4, 1, 3, file);
    fclose(file);
}

TEST check_saved(const char *name, picture pixels, webpx_jpeg_options options) {
    const blob saved = read_file(scratch_path(name));
    ASSERTm(name, rig_keep(saved.data));
    return check_file(&(webpx_buffer){.data = saved.data, .size = saved.size}, pixels, PIXELS_RGB, &options);
}

static const char *with_arguments(const char *tool, const char *arguments) {
    static char line[512];
    snprintf(line, sizeof line, "%s --quiet %s", tool, arguments);
    return line;
}

TEST check_options(const char *tool) {
    const picture a = rig_pattern(PATTERN_SCENE, 75, 50), b = rig_pattern(PATTERN_NOISE, 200, 9);
    scratch_reset();
    write_ppm("a.ppm", a);
    write_ppm("b.ppm", b);
    ASSERT_SILENT(with_arguments(tool, "a.ppm b.ppm -o . --to jpg"));
    CHECK_CALL(check_saved("a.jpg", a, (webpx_jpeg_options){0}));
    CHECK_CALL(check_saved("b.jpg", b, (webpx_jpeg_options){0}));
    ASSERT_SILENT(with_arguments(tool, "a.ppm -o c.JPEG --quality 30 --subsampling 422 --restart 3"));
    CHECK_CALL(check_saved("c.JPEG", a, (webpx_jpeg_options){30, WEBPX_JPEG_422, .restart_interval = 3}));
    ASSERT_SILENT(with_arguments(tool, "- -o - --to jpg --subsampling 444 --restart none <a.ppm >a.jpg"));
    CHECK_CALL(check_saved("a.jpg", a, (webpx_jpeg_options){85, WEBPX_JPEG_444, .restart_interval = -1}));
    ASSERT_SILENT(with_arguments(tool, "a.ppm -o d.jpg --subsampling gray --optimize"));
    return check_saved("d.jpg", a, (webpx_jpeg_options){.subsampling = WEBPX_JPEG_GRAY, .optimize = 1});
}

VK_TEST(the_tool_writes_libjpegs_file_with_each_option) {
    CHECK_CALL(check_options(NO_DRIVER "webpx"));
    return check_options(VALIDATED "webpx --vulkan");
}

/* The profile is noise, which the tool carries without looking into it. */
VK_TEST(both_routes_write_the_same_metadata) {
    static const char exif[] = "II*\0\10\0\0\0\1\0\17\1\2\0\4\0\0\0Cam\0\0\0\0",
                      xmp[] = "http://ns.adobe.com/xap/1.0/\0<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF "
                              "xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description rdf:about='' "
                              "xmlns:dc='http://purl.org/dc/elements/1.1/' dc:source='Mine'/></rdf:RDF></x:xmpmeta>";
    const picture pixels = rig_pattern(PATTERN_NOISE, 200, 100);
    const webpx_jpeg_options options = {.icc = {pixels.pixels, 70000}, .exif = {(const uint8_t *)exif, sizeof exif}};
    const blob file = libjpeg_encode(pixels, PIXELS_RGB, &options);
    scratch_reset();
    scratch_write("start", (uint8_t[]){0xff, 0xd8, 0xff, 0xe1, 0, sizeof xmp + 1}, 6);
    scratch_write("xmp", xmp, sizeof xmp - 1);
    scratch_write("rest", (uint8_t *)rig_keep(file.data) + 2, file.size - 2);
    ASSERT_SILENT("cat start xmp rest >in.jpg");
    ASSERT_SILENT("webpx --quiet in.jpg -o a.jpg && webpx --quiet in.jpg -o b.jpg --vulkan && cmp a.jpg b.jpg && "
                  "grep -q Cam b.jpg && grep -q Mine b.jpg && grep -q ICC_PROFILE b.jpg");
    PASS();
}

VK_TEST(the_tool_fits_max_bytes_on_both_routes) {
    static const char *const tools[] = {"webpx", VALIDATED "webpx --vulkan"};
    const picture pixels = rig_pattern(PATTERN_SCENE, 200, 120);
    const webpx_jpeg_options options = {.max_bytes = 2500};
    const size_ladder sizes = measure_ladder(pixels, PIXELS_RGB, options);
    ASSERT(sizes.at[sizes.top] > options.max_bytes);
    for (int i = 0; i < COUNT_OF(tools); i++) {
        scratch_reset();
        write_ppm("a.ppm", pixels);
        ASSERT_SILENT(with_arguments(tools[i], "a.ppm -o a.jpg --max-bytes 2500"));
        const blob saved = read_file(scratch_path("a.jpg"));
        CHECK_CALL(check_fitted(&(webpx_buffer){.data = rig_keep(saved.data), .size = saved.size}, &sizes, pixels,
                                PIXELS_RGB, options));
        ASSERT_SHELL(1, "no quality fits", with_arguments(tools[i], "a.ppm -o b.jpg --max-bytes 700"));
    }
    PASS();
}

VK_TEST(the_tool_refuses_a_picture_that_is_too_wide) {
    const uint32_t limit = rig.gpu.properties.limits.maxImageDimension2D;
    scratch_reset();
    write_ppm("a.ppm", rig_pattern(PATTERN_FLAT, 65501, 1));
    ASSERT_SHELL(1, "at most 65500", "webpx a.ppm -o a.jpg");
    if (limit < 65500) {
        write_ppm("a.ppm", rig_pattern(PATTERN_FLAT, 1, (int)limit + 1));
        ASSERT_SHELL(1, "largest image", "webpx a.ppm -o a.jpg --vulkan");
    }
    ASSERT_SILENT("test \"$(ls -A)\" = a.ppm");
    PASS();
}

TEST without_a_driver_or_a_loader_only_vulkan_fails(void) {
    scratch_reset();
    write_ppm("a.ppm", (picture){(uint8_t[]){1, 2, 3, 4}, 1, 1});
    scratch_write("libvulkan.so.1", "not a library", 13);
    ASSERT_SHELL(1, "no Vulkan driver was found", NO_DRIVER "webpx a.ppm -o a.jpg --vulkan");
    ASSERT_SHELL(1, "libvulkan.so.1, was not found", NO_LOADER "webpx a.ppm -o a.jpg --vulkan");
    ASSERT_SILENT(NO_DRIVER NO_LOADER "webpx --quiet a.ppm -o b.jpg && test -s b.jpg && test ! -e a.jpg");
    PASS();
}

/* What examples/vk_renderer.h says that it draws. */
static picture drawn_frame(int frame) {
    const picture pixels = rig_pattern(PATTERN_FLAT, 640, 360);
    for (int i = 0; i < 640 * 360 * 4; i++) {
        const int x = i / 4 % 640 - frame * 8, y = i / 4 / 640 - 32;
        const int is_bar = x >= 0 && x < 160 && y >= 0 && y < 3 * 104 && y % 104 < 88;
        pixels.pixels[i] = is_bar && i % 4 != y / 104 ? 0 : 255;
    }
    return pixels;
}

VK_TEST(the_screenshot_example_saves_what_it_drew) {
    scratch_reset();
    ASSERT_SILENT(VALIDATED "\"$EXAMPLES/vk_screenshot\" a.jpg");
    return check_saved("a.jpg", drawn_frame(30), (webpx_jpeg_options){.quality = 90, .subsampling = WEBPX_JPEG_444});
}

/* The loader hides such a driver, as MoltenVK is, from an instance that does not ask for it. */
VK_TEST(the_tool_and_the_examples_find_a_portability_driver) {
    const picture pixels = rig_pattern(PATTERN_SCENE, 30, 20);
    file_list manifests = list_files(LAVAPIPE_MANIFEST);
    const int has_lavapipe = manifests.count > 0;
    file_list_free(&manifests);
    NEED(has_lavapipe, "needs the system's lavapipe");
    scratch_reset();
    write_ppm("a.ppm", pixels);
    ASSERT_SILENT("sed 's/\"ICD\": {/&\"is_portability_driver\": true,/; s/\"1.0.0\"/\"1.0.1\"/' " LAVAPIPE_MANIFEST
                  " >portable.json && grep -q portability portable.json");
    ASSERT_SILENT(PORTABLE_DRIVER VALIDATED "webpx --quiet a.ppm -o a.jpg --vulkan");
    CHECK_CALL(check_saved("a.jpg", pixels, (webpx_jpeg_options){0}));
    ASSERT_SILENT(PORTABLE_DRIVER VALIDATED "\"$EXAMPLES/vk_screenshot\" a.jpg");
    return check_saved("a.jpg", drawn_frame(30), (webpx_jpeg_options){.quality = 90, .subsampling = WEBPX_JPEG_444});
}

VK_TEST(the_mjpeg_example_streams_every_frame_in_order) {
    scratch_reset();
    ASSERT_SILENT(VALIDATED "\"$EXAMPLES/vk_mjpeg\" >a.mjpeg");
    const blob stream = read_file(scratch_path("a.mjpeg"));
    size_t at = 0;
    int frame = 0;
    for (int is_same = 1; is_same && at < stream.size; frame += is_same) {
        const blob expected = libjpeg_encode(drawn_frame(frame), PIXELS_RGB, &(webpx_jpeg_options){.quality = 80});
        is_same = expected.size <= stream.size - at && !memcmp(expected.data, stream.data + at, expected.size);
        if (is_same) at += expected.size;
        free(expected.data);
        rig_tidy();
    }
    free(stream.data);
    ASSERT_EQ_FMT(60, frame, "%d");
    ASSERT_EQ(stream.size, at);
    PASS();
}

/* 1000 kbit/s at 25 frames a second. A frame ends at the first EOI, which no other two bytes of these files equal. */
VK_TEST(the_mjpeg_example_keeps_to_a_bit_rate) {
    const webpx_jpeg_options options = {.quality = 80, .max_bytes = 5000};
    scratch_reset();
    ASSERT_SILENT(VALIDATED "\"$EXAMPLES/vk_mjpeg\" 1000 >a.mjpeg");
    const blob stream = read_file(scratch_path("a.mjpeg"));
    const picture pixels = drawn_frame(0);
    const size_ladder sizes = measure_ladder(pixels, PIXELS_RGB, options);
    int frames = 0;
    rig_keep(stream.data);
    ASSERT(sizes.at[80] > options.max_bytes);
    for (size_t start = 0, end = 2; end <= stream.size; end++) {
        if (memcmp(stream.data + end - 2, "\xff\xd9", 2) != 0) continue;
        ASSERT(end - start <= options.max_bytes);
        if (!frames++)
            CHECK_CALL(
                check_fitted(&(webpx_buffer){.data = stream.data, .size = end}, &sizes, pixels, PIXELS_RGB, options));
        start = end;
    }
    ASSERT_EQ_FMT(60, frames, "%d");
    PASS();
}

SUITE(programs) {
    RUN_TEST(the_tool_writes_libjpegs_file_with_each_option);
    RUN_TEST(both_routes_write_the_same_metadata);
    RUN_TEST(the_tool_fits_max_bytes_on_both_routes);
    RUN_TEST(the_tool_refuses_a_picture_that_is_too_wide);
    RUN_TEST(without_a_driver_or_a_loader_only_vulkan_fails);
    RUN_TEST(the_screenshot_example_saves_what_it_drew);
    RUN_TEST(the_tool_and_the_examples_find_a_portability_driver);
    RUN_TEST(the_mjpeg_example_streams_every_frame_in_order);
    RUN_TEST(the_mjpeg_example_keeps_to_a_bit_rate);
}

/* From RGBA8, every file is libjpeg's. */
#include "support/rig.h"

TEST check_pattern(pattern kind, int width, int height, webpx_jpeg_options options) {
    const picture pixels = rig_pattern(kind, width, height);
    const webpx_vk_source source = rig_rgba_image(pixels);
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &options));
    rig_tidy();
    PASS();
}

TEST check_random_pictures(int count, int longest_side) {
    for (int i = 0; i < count; i++) {
        const int width = rng_between(&rig.random, 1, longest_side), height = rng_between(&rig.random, 1, longest_side);
        CHECK_CALL(check_pattern((pattern)(i % PATTERNS), width, height, random_options()));
    }
    PASS();
}

VK_TEST(no_options_mean_quality_85_at_420_with_a_restart_each_row) {
    const picture pixels = rig_pattern(PATTERN_SCENE, 100, 75);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_jpeg_options stated = {.quality = 85, .subsampling = WEBPX_JPEG_420, .restart_interval = 7};
    webpx_buffer file;
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, NULL, &file));
    return check_file(&file, pixels, PIXELS_RGB, &stated);
}

VK_TEST(random_sizes_and_options) {
    CHECK_CALL(check_random_pictures(rig_rounds(150, 3000), 40));
    return check_random_pictures(rig_rounds(150, 3000), 300);
}

VK_TEST(every_size_of_edge) {
    const int longest = rig_rounds(17, 34);
    for (int i = 0; i < longest * longest; i++) {
        webpx_jpeg_options options = {.quality = 98};
        for (int other = 0; other <= rig_rounds(i % 4 == 0, 3); other++) {
            options.subsampling = (webpx_subsampling)(other ? 1 + (other + i / 4) % 3 : WEBPX_JPEG_420);
            CHECK_CALL(check_pattern(PATTERN_NOISE, 1 + i % longest, 1 + i / longest, options));
        }
    }
    PASS();
}

VK_TEST(every_quality) {
    for (int quality = 1; quality <= 100; quality++)
        CHECK_CALL(check_pattern(PATTERN_EXTREMES, 48, 32, (webpx_jpeg_options){.quality = quality}));
    PASS();
}

VK_TEST(noise_at_quality_100) {
    for (int i = 0; i < 4 * 3 * 2; i++) {
        const webpx_jpeg_options options = {100, (webpx_subsampling)(i % 4), .restart_interval = i / 4 % 3 - 1};
        CHECK_CALL(check_pattern(i < 12 ? PATTERN_NOISE : PATTERN_EXTREMES, 211, 97, options));
    }
    PASS();
}

/* A group is 128 tiles of up to 125 blocks. */
VK_TEST(pictures_of_several_groups) {
    const int intervals[] = {WEBPX_JPEG_NO_RESTARTS, 0, 20 * 128, 5000};
    for (int i = 0; i < rig_rounds(4, 48); i++) {
        webpx_jpeg_options options = random_options();
        options.restart_interval = intervals[i % 4];
        CHECK_CALL(check_pattern((pattern)((i + 2) % PATTERNS), rng_between(&rig.random, 1100, 1300), 1111, options));
    }
    PASS();
}

VK_TEST(pictures_of_many_bands_and_pages) {
    rig_recycle_pipelines();
    for (int i = 0; i < rig_rounds(2, 12); i++) {
        spy.largest_buffer = (uint32_t)rng_between(&rig.random, 54000, i % 2 ? 170000 : 90000);
        ASSERT_OK(rig_new_encoder());
        CHECK_CALL(check_random_pictures(rig_rounds(18, 60), 330));
    }
    PASS();
}

VK_TEST(the_widest_and_highest_images) {
    const uint32_t limit = rig.gpu.properties.limits.maxImageDimension2D;
    const int side = limit < 65500 ? (int)limit : 65500;
    CHECK_CALL(check_pattern(PATTERN_SCENE, side, 3, (webpx_jpeg_options){0}));
    return check_pattern(PATTERN_SCENE, 3, side, (webpx_jpeg_options){0});
}

SUITE(scan) {
    RUN_TEST(no_options_mean_quality_85_at_420_with_a_restart_each_row);
    RUN_TEST(random_sizes_and_options);
    RUN_TEST(every_size_of_edge);
    RUN_TEST(every_quality);
    RUN_TEST(noise_at_quality_100);
    RUN_TEST(pictures_of_several_groups);
    RUN_TEST(pictures_of_many_bands_and_pages);
    RUN_TEST(the_widest_and_highest_images);
}

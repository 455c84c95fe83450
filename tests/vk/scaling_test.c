/* Scaling on the device. The spy lets these tests read the scaled pixels, which a JPEG would only approximate. */
#include <math.h>

#include "../support/reference.h"
#include "support/nv12.h"

static picture read_scaled_image(int width, int height) {
    const VkBufferImageCopy region = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                      .imageExtent = {(uint32_t)width, (uint32_t)height, 1}};
    const VkMemoryBarrier to_host = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_TRANSFER_WRITE_BIT,
                                     VK_ACCESS_HOST_READ_BIT};
    const VkImageLayout copying = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    const size_t size = (size_t)width * (size_t)height * 4;
    gpu_buffer buffer;
    must(gpu_create_buffer(&rig.gpu, size, &buffer));
    must(gpu_begin(&rig.gpu));
    gpu_transition(&rig.gpu, spy.scaled_image, VK_IMAGE_LAYOUT_GENERAL, copying);
    vkCmdCopyImageToBuffer(rig.gpu.commands, spy.scaled_image, copying, buffer.handle, 1, &region);
    vkCmdPipelineBarrier(rig.gpu.commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host,
                         0, NULL, 0, NULL);
    must(gpu_finish(&rig.gpu));
    const picture scaled = {rig_keep(memcpy(must_alloc(size), buffer.bytes, size)), width, height};
    gpu_destroy_buffer(&rig.gpu, &buffer);
    return scaled;
}

/* Each step rounds once, after keeping 8 bits of fraction. The enlarger's weights have 14 bits. */
TEST check_pixels(picture scaled, const uint8_t *converted, const double *exact, int channels, int steps) {
    for (int i = 0; i < scaled.width * scaled.height * 4; i++) {
        if (i % 4 >= channels) continue;
        ASSERTm("more than a level from webpx_convert", abs(scaled.pixels[i] - converted[i]) <= 1);
        ASSERTm("not the rounded average", fabs(scaled.pixels[i] - exact[i]) <= steps * 0.53);
    }
    PASS();
}

/* `pixels` is what the whole source shows. The file must be libjpeg's of the scaled pixels, which `out` may take. */
TEST check_scaling(const webpx_vk_source *source, picture pixels, pixel_kind kind, webpx_jpeg_options options,
                   picture *out) {
    const webpx_image whole = {.pixels = pixels.pixels, .width = pixels.width, .height = pixels.height};
    const webpx_decode_options view = {.crop = {source->crop.offset.x, source->crop.offset.y,
                                                (int)source->crop.extent.width, (int)source->crop.extent.height},
                                       .scaled_width = options.scaled_width,
                                       .scaled_height = options.scaled_height};
    const webpx_rect crop = crop_of(&view, pixels.width, pixels.height);
    const size_t area = (size_t)pixels.width * (size_t)pixels.height;
    webpx_image converted;
    webpx_buffer file;
    for (size_t i = 0; i < area; i++) pixels.pixels[i * 4 + 3] = 255; /* the encoder ignores alpha */
    ASSERT_OK(webpx_convert(&whole, &view, &converted));
    const picture expected = crop_picture((picture){converted.pixels, converted.width, converted.height}, 0, 0,
                                          converted.width, converted.height);
    rig_keep(expected.pixels);
    webpx_image_free(&converted);

    webpx_vk_trim(rig.encoder);
    spy.scaled_images = 0;
    ASSERT_OK(record_and_collect(source, &options, &file));
    ASSERT_EQ(expected.width != crop.width || expected.height != crop.height, spy.scaled_images > 0);
    if (!spy.scaled_images) return check_file(&file, expected, kind, &options);
    const picture scaled = read_scaled_image(expected.width, expected.height);
    CHECK_CALL(check_file(&file, scaled, kind, &options));
    if (out) *out = scaled;
    return check_pixels(scaled, expected.pixels,
                        rig_keep(reference_scale(pixels, 0, crop, scaled.width, scaled.height, WEBPX_FILTER_AREA)),
                        kind == PIXELS_GRAY ? 1 : 3, spy.scaled_images);
}

static webpx_jpeg_options scaled_to(int width, int height) {
    return (webpx_jpeg_options){.scaled_width = width, .scaled_height = height};
}

VK_TEST(random_crops_shrink_and_grow_as_in_webpx_convert) {
    for (int round = 0; round < rig_rounds(60, 2000); round++) {
        const int width = rng_between(&rig.random, 1, 150), height = rng_between(&rig.random, 1, 150);
        const int longest = round % 3 ? 200 : 8;
        const picture pixels = rig_pattern((pattern)(round / 3 % PATTERNS), width, height);
        const VkImageUsageFlags usage = round % 4 ? VK_IMAGE_USAGE_SAMPLED_BIT : VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        webpx_vk_source source = rig_image(VK_FORMAT_R8G8B8A8_UNORM, usage, width, height, pixels.pixels, 4);
        webpx_jpeg_options options = rig_rounds(0, 1) ? random_options() : (webpx_jpeg_options){0};
        options.optimize = round % 7 == 0;
        options.scaled_width = round % 5 == 1 ? 0 : rng_between(&rig.random, 1, longest);
        options.scaled_height = round % 5 == 2 ? 0 : rng_between(&rig.random, 1, longest);
        if (round % 2) {
            source.crop.offset.x = rng_between(&rig.random, 0, width / 2);
            source.crop.offset.y = rng_between(&rig.random, 0, height / 2);
            source.crop.extent.width = (uint32_t)(width + 1) / 2;
        }
        CHECK_CALL(check_scaling(&source, pixels, PIXELS_RGB, options, NULL));
        rig_tidy();
    }
    PASS();
}

VK_TEST(one_side_or_neither_may_change) {
    static const int sizes[][2] = {{60, 40}, {60, 0}, {0, 40}, {60, 13}, {17, 40}, {61, 40}, {59, 41}, {1, 1}};
    const picture pixels = rig_pattern(PATTERN_NOISE, 60, 40);
    const webpx_vk_source source = rig_rgba_image(pixels);
    for (int i = 0; i < COUNT_OF(sizes); i++)
        CHECK_CALL(check_scaling(&source, pixels, PIXELS_RGB, scaled_to(sizes[i][0], sizes[i][1]), NULL));
    PASS();
}

/* White gives the largest sums. */
VK_TEST(the_longest_sides_shrink_to_a_pixel_and_grow_from_one) {
    const uint32_t limit = rig.gpu.properties.limits.maxImageDimension2D;
    const int side = limit < 65500 ? (int)limit : 65500;
    const int sizes[][4] = {{side, 2, 1, 1}, {2, side, 1, 1}, {3, 1, side, 1}, {1, 3, 2, side}, {side, 1, side - 1, 2}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        const int *const size = sizes[i / 2];
        const picture pixels = rig_pattern(PATTERN_EXTREMES, size[0], size[1]);
        if (i % 2) memset(pixels.pixels, 255, (size_t)size[0] * (size_t)size[1] * 4);
        const webpx_vk_source source = rig_rgba_image(pixels);
        CHECK_CALL(check_scaling(&source, pixels, PIXELS_RGB, scaled_to(size[2], size[3]), NULL));
        rig_tidy();
    }
    PASS();
}

/* In one step, each of the many pixels would go down the whole height. */
VK_TEST(a_picture_that_widens_still_loses_its_height_first) {
    const picture pixels = rig_pattern(PATTERN_NOISE, 2, 300);
    const webpx_vk_source source = rig_rgba_image(pixels);
    CHECK_CALL(check_scaling(&source, pixels, PIXELS_RGB, scaled_to(600, 1), NULL));
    ASSERT_EQ(2, spy.scaled_images);
    PASS();
}

/* In one step, and in two. */
TEST check_thumbnails(const webpx_vk_source *source, picture pixels, pixel_kind kind) {
    CHECK_CALL(check_scaling(source, pixels, kind, scaled_to(29, 0), NULL));
    return check_scaling(source, pixels, kind, scaled_to(3, 2), NULL);
}

VK_TEST(srgb_grey_and_nv12_are_averaged_as_the_file_would_show_them) {
    enum { WIDTH = 75, HEIGHT = 50 };
    for (int is_copied = 0; is_copied < 2; is_copied++) {
        const VkImageUsageFlags usage = is_copied ? VK_IMAGE_USAGE_TRANSFER_SRC_BIT : VK_IMAGE_USAGE_SAMPLED_BIT;
        const picture pixels = rig_pattern(PATTERN_NOISE, WIDTH, HEIGHT);
        uint8_t gray[WIDTH * HEIGHT];
        for (int i = 0; i < WIDTH * HEIGHT; i++) gray[i] = pixels.pixels[i * 4];
        webpx_vk_source source = rig_image(VK_FORMAT_R8G8B8A8_SRGB, usage, WIDTH, HEIGHT, pixels.pixels, 4);
        CHECK_CALL(check_thumbnails(&source, pixels, PIXELS_RGB));
        source = rig_image(VK_FORMAT_R8_UNORM, usage, WIDTH, HEIGHT, gray, 1);
        CHECK_CALL(check_thumbnails(&source, pixels, PIXELS_GRAY));

        const nv12_frame frame = random_nv12(WIDTH, HEIGHT, WEBPX_VK_BT709, 0);
        source = nv12_images(usage, WIDTH, HEIGHT, frame.luma, frame.chroma);
        source.crop.offset = (VkOffset2D){3, 1};
        CHECK_CALL(check_thumbnails(&source, frame.expected, PIXELS_YCBCR));
        rig_tidy();
    }
    PASS();
}

/* Its copy has red and blue exchanged, which only the colour matrix puts right. */
VK_TEST(a_copied_a2r10g10b10_image_keeps_its_colours) {
    const picture red = rig_pattern(PATTERN_FLAT, 2, 2);
    uint32_t texels[40 * 40];
    for (int i = 0; i < COUNT_OF(texels); i++) texels[i] = 1023u << 20;
    for (int i = 0; i < 2 * 2 * 4; i++) red.pixels[i] = i % 4 ? 0 : 255;
    const webpx_vk_source source =
        rig_image(VK_FORMAT_A2R10G10B10_UNORM_PACK32, VK_IMAGE_USAGE_TRANSFER_SRC_BIT, 40, 40, texels, 4);
    return check_encoding(&source, red, PIXELS_RGB, &(webpx_jpeg_options){.scaled_width = 2});
}

/* The other checks leave a choice where an average lies near a half. Every device must make the same one. */
VK_TEST(scaled_pixels_are_the_same_on_every_device) {
    static const int sizes[][2] = {{100, 50}, {67, 93}, {9, 5}, {333, 150}};
    const picture pixels = rig_pattern(PATTERN_NOISE, 200, 100);
    const webpx_vk_source source = rig_rgba_image(pixels);
    uint32_t digest = 2166136261u; /* FNV-1a */
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        picture scaled = {0};
        CHECK_CALL(check_scaling(&source, pixels, PIXELS_RGB, scaled_to(sizes[i][0], sizes[i][1]), &scaled));
        for (int at = 0; at < scaled.width * scaled.height * 4; at++) digest = (digest ^ scaled.pixels[at]) * 16777619;
    }
    ASSERT_EQ_FMT(0xa270e2d0u, digest, "%#x");
    PASS();
}

VK_TEST(a_thumbnail_of_a_4k_frame_reads_back_only_the_thumbnail) {
    const picture pixels = rig_pattern(PATTERN_FLAT, 3840, 2160), thumbnail = {pixels.pixels, 320, 180};
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_jpeg_options options = scaled_to(320, 0);
    webpx_buffer file;
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, &options, &file));
    const uint64_t size = file.size;
    CHECK_CALL(check_file(&file, thumbnail, PIXELS_RGB, &options));
    ASSERT(spy_bytes_sent_to_host() <= size + 1024);
    ASSERT(spy.invalidated_bytes <= size + 4096);
    ASSERT(spy.peak_memory_bytes <= 1 << 20);
    ASSERT_EQ(1, spy.submissions);
    PASS();
}

VK_TEST(a_smaller_thumbnail_reuses_the_images_of_a_larger_one) {
    const picture pixels = rig_pattern(PATTERN_FLAT, 400, 400);
    const webpx_vk_source source = rig_rgba_image(pixels);
    int allocations = 0;
    for (int side = 24; side > 0; side -= 7) {
        const webpx_jpeg_options options = scaled_to(side, 0);
        CHECK_CALL(check_encoding(&source, (picture){pixels.pixels, side, side}, PIXELS_RGB, &options));
        if (!allocations) allocations = spy.memory_allocations;
    }
    ASSERT_EQ(allocations, spy.memory_allocations);
    PASS();
}

SUITE(scaling) {
    RUN_TEST(random_crops_shrink_and_grow_as_in_webpx_convert);
    RUN_TEST(one_side_or_neither_may_change);
    RUN_TEST(the_longest_sides_shrink_to_a_pixel_and_grow_from_one);
    RUN_TEST(a_picture_that_widens_still_loses_its_height_first);
    RUN_TEST(srgb_grey_and_nv12_are_averaged_as_the_file_would_show_them);
    RUN_TEST(a_copied_a2r10g10b10_image_keeps_its_colours);
    RUN_TEST(scaled_pixels_are_the_same_on_every_device);
    RUN_TEST(a_thumbnail_of_a_4k_frame_reads_back_only_the_thumbnail);
    RUN_TEST(a_smaller_thumbnail_reuses_the_images_of_a_larger_one);
}

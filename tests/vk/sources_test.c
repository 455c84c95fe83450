/* Every format, both ways of reaching it, and every part of an image. */
#include <math.h>

#include "support/nv12.h"

static const VkImageUsageFlags usages[] = {VK_IMAGE_USAGE_SAMPLED_BIT, VK_IMAGE_USAGE_TRANSFER_SRC_BIT};

/* So fine that one wrong byte in the pixels changes the file. */
static const webpx_jpeg_options finest = {.quality = 100, .subsampling = WEBPX_JPEG_444};

/* Returns -1 where a device's rounding might fairly go either way. */
static int expected_byte(double value, int is_linear) {
    value = isnan(value) ? 0 : fmin(fmax(value, 0), 1);
    if (is_linear) value = value <= 0.0031308 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055;
    return fabs(value * 255 - round(value * 255)) < (is_linear ? 0.49 : 0.4999) ? (int)lround(value * 255) : -1;
}

/* A float with 5 bits of exponent, and a sign if it has 16 in all. */
static double from_small_float(uint32_t code, int bits) {
    const int fraction_bits = bits == 16 ? 10 : bits - 5, one = 1 << fraction_bits;
    const int exponent = (int)(code >> fraction_bits & 31), fraction = (int)code & (one - 1);
    if (exponent == 31 && fraction) return NAN;
    const double size = exponent == 31 ? INFINITY
                        : exponent     ? ldexp(one + fraction, exponent - 15 - fraction_bits)
                                       : ldexp(fraction, -14 - fraction_bits);
    return code >> 15 ? -size : size;
}

static double from_unorm(uint32_t code, int bits) {
    return (double)code / ((1 << bits) - 1);
}

/* The code at this place in a sweep through all of them, or the next whose rounding is beyond doubt. */
static uint32_t sweep(int place, int channel, double (*value_of)(uint32_t, int), int bits, int is_linear,
                      uint8_t *expected) {
    const uint32_t highest = (1u << bits) - 1;
    for (uint32_t code = (uint32_t)(place * (2 * channel + 1) + 341 * channel) & highest;;
         code = (code + 1) & highest) {
        const int byte = expected_byte(value_of(code, bits), is_linear);
        *expected = (uint8_t)byte;
        if (byte >= 0) return code;
    }
}

TEST check_both_usages(VkFormat format, webpx_vk_transfer transfer, const void *texels, size_t texel_size,
                       picture expected) {
    for (int i = 0; i < COUNT_OF(usages); i++) {
        webpx_vk_source source = rig_image(format, usages[i], expected.width, expected.height, texels, texel_size);
        source.transfer = transfer;
        CHECK_CALL(check_encoding(&source, expected, texel_size == 1 ? PIXELS_GRAY : PIXELS_RGB, &finest));
    }
    PASS();
}

TEST check_bytes(VkFormat format, int is_blue_first, webpx_vk_transfer transfer) {
    const picture stored = rig_pattern(PATTERN_NOISE, 64, 32), expected = rig_pattern(PATTERN_FLAT, 64, 32);
    for (int i = 0; i < 64 * 32 * 3; i++) {
        const int place = i / 3, channel = i % 3;
        stored.pixels[place * 4 + (is_blue_first ? 2 - channel : channel)] =
            (uint8_t)sweep(place + place / 256, channel, from_unorm, 8, transfer == WEBPX_VK_TRANSFER_LINEAR,
                           &expected.pixels[place * 4 + channel]);
    }
    return check_both_usages(format, transfer, stored.pixels, 4, expected);
}

VK_TEST(all_256_values_survive_each_8_bit_format) {
    CHECK_CALL(check_bytes(VK_FORMAT_R8G8B8A8_UNORM, 0, WEBPX_VK_TRANSFER_AUTO));
    CHECK_CALL(check_bytes(VK_FORMAT_B8G8R8A8_UNORM, 1, WEBPX_VK_TRANSFER_AUTO));
    CHECK_CALL(check_bytes(VK_FORMAT_R8G8B8A8_SRGB, 0, WEBPX_VK_TRANSFER_AUTO));
    CHECK_CALL(check_bytes(VK_FORMAT_A8B8G8R8_UNORM_PACK32, 0, WEBPX_VK_TRANSFER_AUTO));
    CHECK_CALL(check_bytes(VK_FORMAT_A8B8G8R8_SRGB_PACK32, 0, WEBPX_VK_TRANSFER_AUTO));
    return check_bytes(VK_FORMAT_B8G8R8A8_SRGB, 1, WEBPX_VK_TRANSFER_ENCODED);
}

VK_TEST(linear_bytes_get_the_srgb_curve) {
    return check_bytes(VK_FORMAT_R8G8B8A8_UNORM, 0, WEBPX_VK_TRANSFER_LINEAR);
}

VK_TEST(one_channel_gives_a_grey_file_whatever_the_subsampling) {
    for (int round = 0; round < rig_rounds(12, 300); round++) {
        const int width = rng_between(&rig.random, 1, 150), height = rng_between(&rig.random, 1, 150);
        const picture pixels = rig_pattern((pattern)(round % PATTERNS), width, height);
        const webpx_jpeg_options options = random_options();
        uint8_t *const gray = rig_keep(must_alloc((size_t)width * (size_t)height));
        for (int i = 0; i < width * height; i++) gray[i] = pixels.pixels[i * 4];
        const webpx_vk_source source = rig_image(VK_FORMAT_R8_UNORM, usages[round % 5 % 2], width, height, gray, 1);
        CHECK_CALL(check_encoding(&source, pixels, PIXELS_GRAY, &options));
        rig_tidy();
    }
    PASS();
}

VK_TEST(all_10_bit_values_are_rounded) {
    for (int variant = 0; variant < 4; variant++) {
        const int is_blue_first = variant % 2, is_linear = variant / 2;
        const picture expected = rig_pattern(PATTERN_FLAT, 64, 32);
        uint32_t texels[64 * 32];
        for (int i = 0; i < COUNT_OF(texels); i++) {
            texels[i] = (uint32_t)i << 30;
            for (int channel = 0; channel < 3; channel++)
                texels[i] |= sweep(i, channel, from_unorm, 10, is_linear, &expected.pixels[i * 4 + channel])
                             << 10 * (is_blue_first ? 2 - channel : channel);
        }
        CHECK_CALL(
            check_both_usages(is_blue_first ? VK_FORMAT_A2R10G10B10_UNORM_PACK32 : VK_FORMAT_A2B10G10R10_UNORM_PACK32,
                              is_linear ? WEBPX_VK_TRANSFER_LINEAR : WEBPX_VK_TRANSFER_AUTO, texels, 4, expected));
    }
    PASS();
}

VK_TEST(all_half_floats_are_clamped_and_nan_is_black) {
    for (int transfer = WEBPX_VK_TRANSFER_AUTO; transfer <= WEBPX_VK_TRANSFER_LINEAR; transfer++) {
        const picture expected = rig_pattern(PATTERN_FLAT, 256, 256);
        uint16_t *const texels = rig_keep(must_alloc(65536 * 8));
        for (int i = 0; i < 65536 * 4; i++)
            texels[i] = (uint16_t)sweep(i / 4, i % 4, from_small_float, 16, transfer != WEBPX_VK_TRANSFER_ENCODED,
                                        &expected.pixels[i]);
        CHECK_CALL(check_both_usages(VK_FORMAT_R16G16B16A16_SFLOAT, (webpx_vk_transfer)transfer, texels, 8, expected));
    }
    PASS();
}

VK_TEST(all_16_bit_values_are_rounded) {
    for (int is_linear = 0; is_linear < 2; is_linear++) {
        const picture expected = rig_pattern(PATTERN_FLAT, 256, 256);
        uint16_t *const texels = rig_keep(must_alloc(65536 * 8));
        for (int i = 0; i < 65536 * 4; i++)
            texels[i] = (uint16_t)sweep(i / 4, i % 4, from_unorm, 16, is_linear, &expected.pixels[i]);
        CHECK_CALL(check_both_usages(VK_FORMAT_R16G16B16A16_UNORM,
                                     is_linear ? WEBPX_VK_TRANSFER_LINEAR : WEBPX_VK_TRANSFER_AUTO, texels, 8,
                                     expected));
    }
    PASS();
}

VK_TEST(all_11_and_10_bit_floats_are_clamped_and_nan_is_black) {
    for (int is_linear = 0; is_linear < 2; is_linear++) {
        const picture expected = rig_pattern(PATTERN_FLAT, 64, 32);
        uint32_t texels[64 * 32] = {0};
        for (int i = 0; i < COUNT_OF(texels) * 3; i++) {
            const int channel = i % 3;
            texels[i / 3] |= sweep(i / 3, channel, from_small_float, channel < 2 ? 11 : 10, is_linear,
                                   &expected.pixels[i / 3 * 4 + channel])
                             << 11 * channel;
        }
        CHECK_CALL(check_both_usages(VK_FORMAT_B10G11R11_UFLOAT_PACK32,
                                     is_linear ? WEBPX_VK_TRANSFER_AUTO : WEBPX_VK_TRANSFER_ENCODED, texels, 4,
                                     expected));
    }
    PASS();
}

VK_TEST(single_floats_are_clamped_and_nan_is_black) {
    const float odd[] = {NAN, -NAN, INFINITY, -INFINITY, -0.0f, 1e-40f, -1e-40f, 3e38f, -3e38f, 1, 1.0000001f};
    for (int is_linear = 0; is_linear < 2; is_linear++) {
        const picture expected = rig_pattern(PATTERN_FLAT, 64, 64);
        float *const texels = rig_keep(must_alloc(64 * 64 * 16));
        for (int i = 0, byte; i < 64 * 64 * 4; i++) {
            do {
                texels[i] = i < 4 * COUNT_OF(odd) ? odd[i % COUNT_OF(odd)] : (float)(rng_next(&rig.random) / 4e9);
            } while ((byte = expected_byte(texels[i], is_linear)) < 0);
            expected.pixels[i] = (uint8_t)byte;
        }
        CHECK_CALL(check_both_usages(VK_FORMAT_R32G32B32A32_SFLOAT,
                                     is_linear ? WEBPX_VK_TRANSFER_AUTO : WEBPX_VK_TRANSFER_ENCODED, texels, 16,
                                     expected));
    }
    PASS();
}

VK_TEST(nv12_as_two_images_in_each_matrix_and_range) {
    for (int i = 0; i < 8; i++) {
        const int width = rng_between(&rig.random, 20, 90), height = rng_between(&rig.random, 20, 90);
        const webpx_vk_matrix matrix = i % 2 ? WEBPX_VK_BT601 : WEBPX_VK_BT709;
        const nv12_frame frame = random_nv12(width, height, matrix, i / 2 % 2);
        webpx_vk_source source = nv12_images(usages[i / 4], width, height, frame.luma, frame.chroma);
        source.matrix = matrix;
        source.full_range = i / 2 % 2;
        CHECK_CALL(check_nv12(source, frame));
        rig_tidy();
    }
    PASS();
}

VK_TEST(nv12_is_limited_range_bt709_by_default) {
    static const uint8_t bars[][6] = {{235, 128, 128, 255, 255, 255},
                                      {16, 128, 128, 0, 0, 0},
                                      {63, 102, 240, 255, 0, 0},
                                      {173, 42, 26, 0, 255, 0},
                                      {32, 240, 118, 0, 0, 255}};
    for (int bar = 0; bar < COUNT_OF(bars); bar++) {
        const webpx_vk_source source = nv12_images(VK_IMAGE_USAGE_SAMPLED_BIT, 1, 1, bars[bar], bars[bar] + 1);
        webpx_buffer file;
        ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, &finest, &file));
        const uint8_t *const shown = rig_keep(libjpeg_decode(file.data, file.size).pixels);
        webpx_buffer_free(&file);
        ASSERT(shown);
        for (int i = 0; i < 3; i++) ASSERT_IN_RANGE(bars[bar][3 + i], shown[i], 2);
    }
    PASS();
}

VK_TEST(a_crop_repeats_its_own_edge) {
    const picture whole = rig_pattern(PATTERN_NOISE, 120, 90);
    for (int i = 0; i < rig_rounds(24, 48); i++) {
        const int x = rng_between(&rig.random, 0, 119), y = rng_between(&rig.random, 0, 89);
        const int width = i % 3 ? rng_between(&rig.random, 1, 120 - x) : 0;
        const int height = i % 5 ? rng_between(&rig.random, 1, 90 - y) : 0;
        const picture expected = crop_picture(whole, x, y, width ? width : 120 - x, height ? height : 90 - y);
        const webpx_jpeg_options options = random_options();
        webpx_vk_source source = rig_image(VK_FORMAT_R8G8B8A8_UNORM, usages[i % 2], 120, 90, whole.pixels, 4);
        rig_keep(expected.pixels);
        source.crop = (VkRect2D){{x, y}, {(uint32_t)width, (uint32_t)height}};
        CHECK_CALL(check_encoding(&source, expected, PIXELS_RGB, &options));
    }
    PASS();
}

VK_TEST(each_mip_level_of_each_layer) {
    enum { WIDTH = 75, HEIGHT = 21, LEVELS = 7, LAYERS = 3 };
    for (int i = 0; i < COUNT_OF(usages); i++) {
        VkImageCreateInfo info =
            gpu_image_info(VK_FORMAT_R8G8B8A8_UNORM, WIDTH, HEIGHT, usages[i] | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        info.mipLevels = LEVELS;
        info.arrayLayers = LAYERS;
        webpx_vk_source source = rig_blank_image(&info);
        picture parts[LEVELS * LAYERS];
        for (uint32_t part = 0; part < LEVELS * LAYERS; part++) {
            const uint32_t level = part % LEVELS;
            parts[part] = rig_pattern(PATTERN_NOISE, WIDTH >> level, HEIGHT >> level ? HEIGHT >> level : 1);
            rig_upload(&source, (VkImageSubresourceLayers){VK_IMAGE_ASPECT_COLOR_BIT, level, part / LEVELS, 1},
                       parts[part].width, parts[part].height, parts[part].pixels, 4,
                       VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        }
        for (uint32_t part = 0; part < LEVELS * LAYERS; part++) {
            source.mip_level = part % LEVELS;
            source.array_layer = part / LEVELS;
            CHECK_CALL(check_encoding(&source, parts[part], PIXELS_RGB, &finest));
        }
    }
    PASS();
}

/* The layer objects to a barrier that starts from another layout than the image's. */
VK_TEST(the_layout_is_left_as_it_was) {
    const picture pixels = rig_pattern(PATTERN_SCENE, 33, 17);
    for (int i = 0; i < COUNT_OF(usages); i++) {
        const VkImageLayout layouts[] = {VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                                         i ? VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL
                                           : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
                                         VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_GENERAL};
        webpx_vk_source source = rig_image(VK_FORMAT_R8G8B8A8_UNORM, usages[i] | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                           33, 17, pixels.pixels, 4);
        for (int next = 0; next < COUNT_OF(layouts); next++) {
            must(gpu_begin(&rig.gpu));
            gpu_transition(&rig.gpu, source.image, source.layout, layouts[next]);
            must(gpu_finish(&rig.gpu));
            source.layout = layouts[next];
            CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &finest));
        }
    }
    PASS();
}

/* An sRGB image that compute shaders write through a UNORM view. */
VK_TEST_ON(RIG_MODERN, a_usage_that_the_format_lacks_is_left_out_of_the_view) {
    const picture pixels = rig_pattern(PATTERN_NOISE, 20, 20);
    VkImageCreateInfo info =
        gpu_image_info(VK_FORMAT_R8G8B8A8_SRGB, 20, 20,
                       VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    info.flags = VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT | VK_IMAGE_CREATE_EXTENDED_USAGE_BIT;
    webpx_vk_source source = rig_blank_image(&info);
    rig_upload(&source, (VkImageSubresourceLayers){VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1}, 20, 20, pixels.pixels, 4,
               VK_IMAGE_LAYOUT_GENERAL);
    return check_encoding(&source, pixels, PIXELS_RGB, &finest);
}

SUITE(sources) {
    RUN_TEST(all_256_values_survive_each_8_bit_format);
    RUN_TEST(linear_bytes_get_the_srgb_curve);
    RUN_TEST(one_channel_gives_a_grey_file_whatever_the_subsampling);
    RUN_TEST(all_10_bit_values_are_rounded);
    RUN_TEST(all_half_floats_are_clamped_and_nan_is_black);
    RUN_TEST(all_16_bit_values_are_rounded);
    RUN_TEST(all_11_and_10_bit_floats_are_clamped_and_nan_is_black);
    RUN_TEST(single_floats_are_clamped_and_nan_is_black);
    RUN_TEST(nv12_as_two_images_in_each_matrix_and_range);
    RUN_TEST(nv12_is_limited_range_bt709_by_default);
    RUN_TEST(a_crop_repeats_its_own_edge);
    RUN_TEST(each_mip_level_of_each_layer);
    RUN_TEST(the_layout_is_left_as_it_was);
    RUN_TEST(a_usage_that_the_format_lacks_is_left_out_of_the_view);
}

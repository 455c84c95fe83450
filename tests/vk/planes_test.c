/* NV12 as one multi-planar image. */
#include "support/nv12.h"

TEST check_multi_planar(VkImageUsageFlags usage, VkImageCreateFlags flags) {
    enum { WIDTH = 70, HEIGHT = 48 };
    VkImageCreateInfo info =
        gpu_image_info(VK_FORMAT_G8_B8R8_2PLANE_420_UNORM, WIDTH, HEIGHT, usage | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    VkFormatProperties support;
    vkGetPhysicalDeviceFormatProperties(rig.gpu.physical, info.format, &support);
    NEED(support.optimalTilingFeatures, "needs a driver with multi-planar images");
    info.flags = flags;
    for (int i = 0; i < 4; i++) {
        webpx_vk_source source = rig_blank_image(&info);
        source.matrix = i % 2 ? WEBPX_VK_BT601 : WEBPX_VK_BT709;
        source.full_range = i / 2;
        const nv12_frame frame = random_nv12(WIDTH, HEIGHT, source.matrix, source.full_range);
        rig_upload(&source, (VkImageSubresourceLayers){VK_IMAGE_ASPECT_PLANE_0_BIT, 0, 0, 1}, WIDTH, HEIGHT, frame.luma,
                   1, VK_IMAGE_LAYOUT_GENERAL);
        rig_upload(&source, (VkImageSubresourceLayers){VK_IMAGE_ASPECT_PLANE_1_BIT, 0, 0, 1}, WIDTH / 2, HEIGHT / 2,
                   frame.chroma, 2, i % 2 ? VK_IMAGE_LAYOUT_GENERAL : VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        CHECK_CALL(check_nv12(source, frame));
        rig_tidy();
    }
    PASS();
}

VK_TEST_ON(RIG_MODERN, planes_are_sampled_in_place) {
    return check_multi_planar(VK_IMAGE_USAGE_SAMPLED_BIT, VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT);
}

VK_TEST_ON(RIG_MODERN, planes_are_copied_without_sampled_usage) {
    return check_multi_planar(VK_IMAGE_USAGE_TRANSFER_SRC_BIT, 0);
}

VK_TEST_ON(RIG_MODERN, planes_are_copied_without_a_mutable_format) {
    return check_multi_planar(VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT, 0);
}

SUITE(planes) {
    RUN_TEST(planes_are_sampled_in_place);
    RUN_TEST(planes_are_copied_without_sampled_usage);
    RUN_TEST(planes_are_copied_without_a_mutable_format);
}

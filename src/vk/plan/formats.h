/* The formats that a source may have. */
#ifndef WEBPXI_VK_FORMATS_H
#define WEBPXI_VK_FORMATS_H

#include "../../base/errors.h"
#include "../api.h"

typedef enum webpxi_vk_values { WEBPXI_VK_UNORM, WEBPXI_VK_SRGB, WEBPXI_VK_FLOAT } webpxi_vk_values;

typedef struct webpxi_vk_format {
    VkFormat name;
    webpxi_vk_values values;
    VkFormat copied_as; /* has the same bits, decodes no sRGB, and if possible is one that every device can sample */
    int copy_swaps_red_and_blue;
} webpxi_vk_format;

static const webpxi_vk_format webpxi_vk_formats[] = {
    {VK_FORMAT_R8G8B8A8_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_R8G8B8A8_UNORM, 0},
    {VK_FORMAT_R8G8B8A8_SRGB, WEBPXI_VK_SRGB, VK_FORMAT_R8G8B8A8_UNORM, 0},
    {VK_FORMAT_B8G8R8A8_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_B8G8R8A8_UNORM, 0},
    {VK_FORMAT_B8G8R8A8_SRGB, WEBPXI_VK_SRGB, VK_FORMAT_B8G8R8A8_UNORM, 0},
    {VK_FORMAT_A8B8G8R8_UNORM_PACK32, WEBPXI_VK_UNORM, VK_FORMAT_A8B8G8R8_UNORM_PACK32, 0},
    {VK_FORMAT_A8B8G8R8_SRGB_PACK32, WEBPXI_VK_SRGB, VK_FORMAT_A8B8G8R8_UNORM_PACK32, 0},
    {VK_FORMAT_A2B10G10R10_UNORM_PACK32, WEBPXI_VK_UNORM, VK_FORMAT_A2B10G10R10_UNORM_PACK32, 0},
    {VK_FORMAT_A2R10G10B10_UNORM_PACK32, WEBPXI_VK_UNORM, VK_FORMAT_A2B10G10R10_UNORM_PACK32, 1},
    {VK_FORMAT_R16G16B16A16_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_R16G16B16A16_UNORM, 0},
    {VK_FORMAT_B10G11R11_UFLOAT_PACK32, WEBPXI_VK_FLOAT, VK_FORMAT_B10G11R11_UFLOAT_PACK32, 0},
    {VK_FORMAT_R16G16B16A16_SFLOAT, WEBPXI_VK_FLOAT, VK_FORMAT_R16G16B16A16_SFLOAT, 0},
    {VK_FORMAT_R32G32B32A32_SFLOAT, WEBPXI_VK_FLOAT, VK_FORMAT_R32G32B32A32_SFLOAT, 0},
    {VK_FORMAT_R8_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_R8_UNORM, 0},
    {VK_FORMAT_G8_B8R8_2PLANE_420_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_UNDEFINED, 0} /* copied plane by plane */
};

static inline const webpx_error *webpxi_vk_find_format(VkFormat name, const webpxi_vk_format **out) {
    for (size_t i = 0; i < sizeof webpxi_vk_formats / sizeof *webpxi_vk_formats; i++) {
        *out = &webpxi_vk_formats[i];
        if ((*out)->name == name) return NULL;
    }
    if (name == VK_FORMAT_UNDEFINED) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source's format is not set");
    if (name >= VK_FORMAT_D16_UNORM && name <= VK_FORMAT_D32_SFLOAT_S8_UINT)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a depth or stencil image cannot be encoded: draw it into a colour image");
    if (name >= VK_FORMAT_BC1_RGB_UNORM_BLOCK && name <= VK_FORMAT_ASTC_12x12_SRGB_BLOCK)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a compressed image cannot be encoded: blit it to an RGBA8 image");
    WEBPXI_FAIL(WEBPX_UNSUPPORTED, "the source's format is not RGBA8, BGRA8, ABGR8, R8, 10-bit RGB, RGBA16, "
                                   "B10G11R11, RGBA16F, RGBA32F or NV12");
}

#endif

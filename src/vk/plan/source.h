/* Checks the caller's image, and decides how the first pass will reach its pixels. */
#ifndef WEBPXI_VK_SOURCE_H
#define WEBPXI_VK_SOURCE_H

#include "../../base/errors.h"
#include "color.h"
#include "../interface.h"

typedef struct webpxi_vk_plane {
    VkImage image;
    VkImageAspectFlags aspect;
    VkRect2D area;   /* holds the crop */
    VkFormat format; /* of the view that is read, and of the copy if there is one */
    VkComponentMapping swizzle;
} webpxi_vk_plane;

typedef struct webpxi_vk_input {
    webpxi_vk_plane planes[2];
    uint32_t plane_count, image_count;
    uint32_t mip_level, array_layer;
    VkImageLayout layout, reading_layout;
    int is_copied, is_gray;
    int narrows_usage; /* the image has usages that the view's format may lack */
    uint32_t reading;
    VkRect2D crop; /* in the first plane's view */
    int32_t to_ycbcr[3][4];
} webpxi_vk_input;

static inline const webpx_error *webpxi_vk_check_format(VkFormat format) {
    switch (format) {
    case VK_FORMAT_R8G8B8A8_UNORM:
    case VK_FORMAT_R8G8B8A8_SRGB:
    case VK_FORMAT_B8G8R8A8_UNORM:
    case VK_FORMAT_B8G8R8A8_SRGB:
    case VK_FORMAT_A2B10G10R10_UNORM_PACK32:
    case VK_FORMAT_A2R10G10B10_UNORM_PACK32:
    case VK_FORMAT_R16G16B16A16_SFLOAT:
    case VK_FORMAT_R8_UNORM:
    case VK_FORMAT_G8_B8R8_2PLANE_420_UNORM: return NULL;
    case VK_FORMAT_UNDEFINED: WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source's format is not set");
    default: break;
    }
    if (format >= VK_FORMAT_D16_UNORM && format <= VK_FORMAT_D32_SFLOAT_S8_UINT)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a depth or stencil image cannot be encoded: draw it into a colour image");
    if (format >= VK_FORMAT_BC1_RGB_UNORM_BLOCK && format <= VK_FORMAT_ASTC_12x12_SRGB_BLOCK)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a compressed image cannot be encoded: blit it to an RGBA8 image");
    WEBPXI_FAIL(WEBPX_UNSUPPORTED, "the source's format is not RGBA8, BGRA8, R8, 10-bit RGB, RGBA16F or NV12");
}

static inline const webpx_error *webpxi_vk_check_source(const webpx_vk_source *source) {
    if (!source || !source->image) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source or its image is NULL");
    WEBPXI_TRY(webpxi_vk_check_format(source->format));
    if (source->width < 1 || source->height < 1)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source's width and height must be at least 1");
    if (source->samples > VK_SAMPLE_COUNT_1_BIT)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a multisampled image cannot be encoded: resolve it first");
    if (source->layout == VK_IMAGE_LAYOUT_UNDEFINED || source->layout == VK_IMAGE_LAYOUT_PREINITIALIZED)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source's layout is UNDEFINED or PREINITIALIZED, which cannot be restored");
    if (!(source->usage & (VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT)))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT,
                    "the image needs VK_IMAGE_USAGE_SAMPLED_BIT or VK_IMAGE_USAGE_TRANSFER_SRC_BIT");
    if (source->chroma_image && source->format != VK_FORMAT_R8_UNORM)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "with a chroma_image, the source's format must be VK_FORMAT_R8_UNORM");
    if ((unsigned)source->transfer > WEBPX_VK_TRANSFER_LINEAR)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source's transfer is not a webpx_vk_transfer");
    if ((unsigned)source->matrix > WEBPX_VK_BT601)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source's matrix is not a webpx_vk_matrix");
    if (source->mip_level > (uint32_t)webpxi_floor_log2((uint32_t)(source->width | source->height)))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "an image of this size has no such mip_level");
    return NULL;
}

static inline const webpx_error *webpxi_vk_crop_side(int32_t start, uint32_t *length, int whole, uint32_t mip_level) {
    const int32_t side = WEBPXI_MAX(whole >> mip_level, 1);
    if (start < 0 || start >= side || *length > (uint32_t)(side - start))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the crop reaches outside the image");
    if (!*length) *length = (uint32_t)(side - start);
    if (*length > 65500) WEBPXI_FAIL(WEBPX_LIMIT, "a JPEG is at most 65500 pixels wide and high");
    return NULL;
}

static inline void webpxi_vk_describe_rgb(webpxi_vk_input *input, const webpx_vk_source *source) {
    webpxi_vk_plane *const plane = &input->planes[0];
    const int is_float = source->format == VK_FORMAT_R16G16B16A16_SFLOAT;
    int is_linear = source->transfer == WEBPX_VK_TRANSFER_LINEAR;
    plane->format = source->format;
    if (source->format == VK_FORMAT_R8G8B8A8_SRGB || source->format == VK_FORMAT_B8G8R8A8_SRGB) {
        /* Such a view decodes its bytes, and the shader has to encode them again. A copy can be plain bytes. */
        is_linear = !input->is_copied;
        if (input->is_copied)
            plane->format =
                source->format == VK_FORMAT_R8G8B8A8_SRGB ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_B8G8R8A8_UNORM;
    } else if (source->format == VK_FORMAT_A2R10G10B10_UNORM_PACK32 && input->is_copied) {
        /* Only the other order can be sampled on every device. */
        plane->format = VK_FORMAT_A2B10G10R10_UNORM_PACK32;
        plane->swizzle.r = VK_COMPONENT_SWIZZLE_B;
        plane->swizzle.b = VK_COMPONENT_SWIZZLE_R;
    } else if (is_float) {
        is_linear = source->transfer != WEBPX_VK_TRANSFER_ENCODED;
    }
    input->reading = is_linear ? WEBPXI_VK_READ_LINEAR : is_float ? WEBPXI_VK_READ_FLOAT : WEBPXI_VK_READ_UNORM;
    input->is_gray = source->format == VK_FORMAT_R8_UNORM;
    memcpy(input->to_ycbcr, webpxi_vk_rgb_matrix, sizeof input->to_ycbcr);
    if (input->is_gray) {
        input->to_ycbcr[0][0] = 65536;
        input->to_ycbcr[0][1] = input->to_ycbcr[0][2] = 0;
    }
}

static inline void webpxi_vk_describe_nv12(webpxi_vk_input *input, const webpx_vk_source *source) {
    webpxi_vk_plane *const luma = &input->planes[0], *const chroma = &input->planes[1];
    /* A copy starts at an even pixel, so that each still finds its chroma at half its place. */
    luma->area.extent.width += (uint32_t)luma->area.offset.x & 1;
    luma->area.extent.height += (uint32_t)luma->area.offset.y & 1;
    luma->area.offset.x &= ~1;
    luma->area.offset.y &= ~1;
    luma->format = VK_FORMAT_R8_UNORM;

    *chroma = *luma;
    chroma->area.offset.x /= 2;
    chroma->area.offset.y /= 2;
    chroma->area.extent.width = (luma->area.extent.width + 1) / 2;
    chroma->area.extent.height = (luma->area.extent.height + 1) / 2;
    chroma->format = VK_FORMAT_R8G8_UNORM;
    if (source->chroma_image) {
        chroma->image = source->chroma_image;
        input->image_count = 2;
    } else {
        luma->aspect = VK_IMAGE_ASPECT_PLANE_0_BIT;
        chroma->aspect = VK_IMAGE_ASPECT_PLANE_1_BIT;
        /* A usage from an extension, such as video decoding, need not apply to a plane's format. */
        input->narrows_usage |= source->usage >= 2 * VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT;
    }
    input->plane_count = 2;
    input->reading = WEBPXI_VK_READ_NV12;
    webpxi_vk_nv12_matrix(input->to_ycbcr, source->matrix, source->full_range);
}

static inline const webpx_error *webpxi_vk_choose_access(webpxi_vk_input *input, const webpx_vk_source *source) {
    const int has_views =
        source->format != VK_FORMAT_G8_B8R8_2PLANE_420_UNORM || (source->flags & VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT);
    input->is_copied = !has_views || !(source->usage & VK_IMAGE_USAGE_SAMPLED_BIT);
    if (input->is_copied && !(source->usage & VK_IMAGE_USAGE_TRANSFER_SRC_BIT))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "a multi-planar image needs VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT in flags, or "
                                        "VK_IMAGE_USAGE_TRANSFER_SRC_BIT");
    input->narrows_usage = (source->flags & VK_IMAGE_CREATE_EXTENDED_USAGE_BIT) != 0;
    input->layout = source->layout;
    input->reading_layout =
        input->is_copied ? VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    /* A copy from GENERAL is valid too, but draws a warning from the validation layer. */
    if (source->layout == VK_IMAGE_LAYOUT_SHARED_PRESENT_KHR ||
        (source->layout == VK_IMAGE_LAYOUT_GENERAL && !input->is_copied))
        input->reading_layout = source->layout;
    return NULL;
}

static inline const webpx_error *webpxi_vk_describe_input(webpxi_vk_input *input, const webpx_vk_source *source) {
    VkRect2D *const crop = &input->crop;
    memset(input, 0, sizeof *input);
    WEBPXI_TRY(webpxi_vk_check_source(source));
    WEBPXI_TRY(webpxi_vk_choose_access(input, source));
    *crop = source->crop;
    WEBPXI_TRY(webpxi_vk_crop_side(crop->offset.x, &crop->extent.width, source->width, source->mip_level));
    WEBPXI_TRY(webpxi_vk_crop_side(crop->offset.y, &crop->extent.height, source->height, source->mip_level));
    input->mip_level = source->mip_level;
    input->array_layer = source->array_layer;
    input->plane_count = input->image_count = 1;
    input->planes[0].image = source->image;
    input->planes[0].aspect = VK_IMAGE_ASPECT_COLOR_BIT;
    input->planes[0].area = *crop;
    if (source->chroma_image || source->format == VK_FORMAT_G8_B8R8_2PLANE_420_UNORM) {
        if (source->mip_level) WEBPXI_FAIL(WEBPX_UNSUPPORTED, "NV12 is read only at mip_level 0");
        webpxi_vk_describe_nv12(input, source);
    } else {
        webpxi_vk_describe_rgb(input, source);
    }
    if (input->is_copied) {
        crop->offset.x -= input->planes[0].area.offset.x;
        crop->offset.y -= input->planes[0].area.offset.y;
    }
    return NULL;
}

#endif

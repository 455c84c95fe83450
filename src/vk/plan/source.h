/* Checks the caller's image, and decides how the first pass will reach its pixels. */
#ifndef WEBPXI_VK_SOURCE_H
#define WEBPXI_VK_SOURCE_H

#include "../interface.h"
#include "color.h"
#include "formats.h"
#include "limits.h"

/* What a pass has to know of the image that it reads. */
typedef struct webpxi_vk_reading {
    uint32_t kind;
    VkRect2D area; /* in the first plane's view */
    int32_t to_ycbcr[3][4];
} webpxi_vk_reading;

typedef struct webpxi_vk_plane {
    VkImage image;
    VkImageAspectFlags aspect;
    VkRect2D area;   /* holds the crop */
    VkFormat format; /* of the view that is read, and of the copy if there is one */
} webpxi_vk_plane;

typedef struct webpxi_vk_input {
    webpxi_vk_plane planes[2];
    uint32_t plane_count, image_count;
    uint32_t mip_level, array_layer;
    VkImageLayout layout, reading_layout;
    int is_copied, is_gray;
    int narrows_usage; /* the image has usages that the view's format may lack */
    webpxi_vk_reading reading;
} webpxi_vk_input;

static inline const webpx_error *webpxi_vk_check_source(const webpx_vk_source *source) {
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

static inline const webpx_error *webpxi_vk_check_side(uint32_t side) {
    if (side > WEBPXI_JPEG_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "a JPEG is at most 65500 pixels wide and high");
    return NULL;
}

static inline const webpx_error *webpxi_vk_crop_side(int32_t start, uint32_t *length, int whole, uint32_t mip_level) {
    const int32_t side = WEBPXI_MAX(whole >> mip_level, 1);
    if (start < 0 || start >= side || *length > (uint32_t)(side - start))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the crop reaches outside the image");
    if (!*length) *length = (uint32_t)(side - start);
    return webpxi_vk_check_side(*length);
}

static inline uint32_t webpxi_vk_reading_kind(webpxi_vk_values values, webpx_vk_transfer transfer, int is_copied) {
    /* An sRGB view decodes its bytes, and the shader has to encode them again. A copy is plain bytes. */
    if (values == WEBPXI_VK_SRGB) return is_copied ? WEBPXI_VK_READ_UNORM : WEBPXI_VK_READ_LINEAR;
    if (values == WEBPXI_VK_FLOAT)
        return transfer == WEBPX_VK_TRANSFER_ENCODED ? WEBPXI_VK_READ_FLOAT : WEBPXI_VK_READ_LINEAR;
    return transfer == WEBPX_VK_TRANSFER_LINEAR ? WEBPXI_VK_READ_LINEAR : WEBPXI_VK_READ_UNORM;
}

static inline void webpxi_vk_describe_rgb(webpxi_vk_input *input, const webpxi_vk_format *format,
                                          webpx_vk_transfer transfer) {
    webpxi_vk_reading *const reading = &input->reading;
    input->planes[0].format = input->is_copied ? format->copied_as : format->name;
    input->is_gray = format->name == VK_FORMAT_R8_UNORM;
    reading->kind = webpxi_vk_reading_kind(format->values, transfer, input->is_copied);
    memcpy(reading->to_ycbcr, input->is_gray ? webpxi_vk_ycbcr_matrix : webpxi_vk_rgb_matrix, sizeof reading->to_ycbcr);
    if (input->is_copied && format->copy_swaps_red_and_blue) webpxi_vk_swap_red_and_blue(reading->to_ycbcr);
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
    input->reading.kind = WEBPXI_VK_READ_NV12;
    webpxi_vk_nv12_matrix(input->reading.to_ycbcr, source->matrix, source->full_range);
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

static inline const webpx_error *webpxi_vk_describe_input(webpxi_vk_input *input, const webpx_vk_source *source,
                                                          const webpxi_vk_limits *limits) {
    VkRect2D *const crop = &input->reading.area;
    const webpxi_vk_format *format;
    memset(input, 0, sizeof *input);
    if (!source || !source->image) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source or its image is NULL");
    WEBPXI_TRY(webpxi_vk_find_format(source->format, &format));
    WEBPXI_TRY(webpxi_vk_check_source(source));
    WEBPXI_TRY(webpxi_vk_choose_access(input, source));
    if (source->format == VK_FORMAT_R16G16B16A16_UNORM && !limits->samples_rgba16)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "this device cannot sample VK_FORMAT_R16G16B16A16_UNORM");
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
        webpxi_vk_describe_rgb(input, format, source->transfer);
    }
    if (input->is_copied) {
        crop->offset.x -= input->planes[0].area.offset.x;
        crop->offset.y -= input->planes[0].area.offset.y;
    }
    return NULL;
}

#endif

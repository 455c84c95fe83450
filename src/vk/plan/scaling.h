/* The steps from the crop to the scaled picture. Each writes an image of bytes for the next pass to read. */
#ifndef WEBPXI_VK_SCALING_H
#define WEBPXI_VK_SCALING_H

#include "../../base/scaled_size.h"
#include "source.h"

/* An invocation averages one pixel's area. Past this many texels, too few of them would each work for too long, so a
   first step shrinks the height alone. */
enum { WEBPXI_VK_ONE_STEP_AREA = 256 };

typedef struct webpxi_vk_scaling {
    uint32_t step_count;
    webpxi_vk_reading readings[3]; /* by each step, and then by the transform */
} webpxi_vk_scaling;

static inline void webpxi_vk_add_step(webpxi_vk_scaling *scaling, uint32_t width, uint32_t height) {
    const webpxi_vk_reading *const before = &scaling->readings[scaling->step_count];
    webpxi_vk_reading *const after = &scaling->readings[++scaling->step_count];
    const VkRect2D whole = {{0, 0}, {width, height}};
    after->kind = WEBPXI_VK_READ_UNORM;
    after->area = whole;
    memcpy(after->to_ycbcr, before->to_ycbcr, sizeof after->to_ycbcr);
    if (before->kind == WEBPXI_VK_READ_NV12) memcpy(after->to_ycbcr, webpxi_vk_ycbcr_matrix, sizeof after->to_ycbcr);
}

static inline const webpx_error *webpxi_vk_plan_scaling(webpxi_vk_scaling *scaling, const webpxi_vk_input *input,
                                                        const webpx_jpeg_options *options,
                                                        const webpxi_vk_limits *limits) {
    const VkExtent2D from = input->reading.area.extent;
    int scaled_width = options->scaled_width, scaled_height = options->scaled_height;
    uint32_t width, height;
    scaling->step_count = 0;
    scaling->readings[0] = input->reading;
    WEBPXI_TRY(webpxi_scaled_size((int)from.width, (int)from.height, &scaled_width, &scaled_height));
    width = (uint32_t)scaled_width;
    height = (uint32_t)scaled_height;
    if (width == from.width && height == from.height) return NULL;
    WEBPXI_TRY(webpxi_vk_check_side(WEBPXI_MAX(width, height)));
    if (WEBPXI_MAX(width, height) > limits->longest_side)
        WEBPXI_FAIL(WEBPX_LIMIT, "the scaled picture exceeds the largest image that the Vulkan device takes");
    /* Widening does not lessen the texels that make a pixel. */
    if (height < from.height &&
        (uint64_t)from.width * from.height > (uint64_t)WEBPXI_MIN(width, from.width) * height * WEBPXI_VK_ONE_STEP_AREA)
        webpxi_vk_add_step(scaling, from.width, height);
    webpxi_vk_add_step(scaling, width, height);
    return NULL;
}

#endif

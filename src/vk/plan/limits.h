/* What a plan has to know of the device. */
#ifndef WEBPXI_VK_LIMITS_H
#define WEBPXI_VK_LIMITS_H

#include <stdint.h>

enum { WEBPXI_JPEG_MAX_SIDE = 65500 };

typedef struct webpxi_vk_limits {
    uint32_t largest_buffer, longest_side;
    int samples_rgba16; /* Vulkan does not demand it */
} webpxi_vk_limits;

#endif

/* Gathers all that must come between two commands into one pipeline barrier, since each may drain the device. */
#ifndef WEBPXI_VK_BARRIERS_H
#define WEBPXI_VK_BARRIERS_H

#include "calls.h"

/* The source's two images, their two copies, and the one that those are scaled into. */
enum { WEBPXI_VK_BARRIER_IMAGES = 5 };

/* One side of a dependency. */
typedef struct webpxi_vk_use {
    VkPipelineStageFlags stage;
    VkAccessFlags access;
    VkImageLayout layout;
} webpxi_vk_use;

/* Starts zeroed. */
typedef struct webpxi_vk_barrier {
    VkPipelineStageFlags from, to;
    VkMemoryBarrier memory;
    VkImageMemoryBarrier images[WEBPXI_VK_BARRIER_IMAGES];
    uint32_t image_count;
} webpxi_vk_barrier;

static inline void webpxi_vk_order_memory(webpxi_vk_barrier *barrier, webpxi_vk_use from, webpxi_vk_use to) {
    barrier->from |= from.stage;
    barrier->to |= to.stage;
    barrier->memory.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER;
    barrier->memory.srcAccessMask |= from.access;
    barrier->memory.dstAccessMask |= to.access;
}

static inline void webpxi_vk_order_image(webpxi_vk_barrier *barrier, VkImage image, uint32_t mip_level,
                                         uint32_t array_layer, webpxi_vk_use from, webpxi_vk_use to) {
    const VkImageSubresourceRange range = {VK_IMAGE_ASPECT_COLOR_BIT, mip_level, 1, array_layer, 1};
    VkImageMemoryBarrier *const entry = &barrier->images[barrier->image_count++];
    barrier->from |= from.stage;
    barrier->to |= to.stage;
    entry->sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER;
    entry->srcAccessMask = from.access;
    entry->dstAccessMask = to.access;
    entry->oldLayout = from.layout;
    entry->newLayout = to.layout;
    entry->srcQueueFamilyIndex = entry->dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED;
    entry->image = image;
    entry->subresourceRange = range;
}

/* Leaves it empty. */
static inline void webpxi_vk_record_barrier(const webpxi_vk_functions *call, VkCommandBuffer commands,
                                            webpxi_vk_barrier *barrier) {
    if (!barrier->from) return;
    call->CmdPipelineBarrier(commands, barrier->from, barrier->to, 0, barrier->memory.dstAccessMask ? 1 : 0,
                             &barrier->memory, 0, NULL, barrier->image_count, barrier->images);
    memset(barrier, 0, sizeof *barrier);
}

#endif

/* The blocking call's own command buffer and fence, on the caller's queue. */
#ifndef WEBPXI_VK_QUEUE_H
#define WEBPXI_VK_QUEUE_H

#include "memory.h"

typedef struct webpxi_vk_queue {
    VkQueue handle;
    uint32_t family;
    VkCommandPool pool;
    VkCommandBuffer commands;
    VkFence fence;
} webpxi_vk_queue;

/* Those still owed to the caller. */
typedef struct webpxi_vk_semaphores {
    VkSemaphore wait, signal;
    uint64_t wait_value, signal_value;
    int has_timeline;
} webpxi_vk_semaphores;

static inline const webpx_error *webpxi_vk_open_queue(const webpxi_vk_device *device, webpxi_vk_queue *queue) {
    const webpxi_vk_functions *const call = &device->call;
    VkCommandPoolCreateInfo pool;
    VkCommandBufferAllocateInfo commands;
    VkFenceCreateInfo fence;
    WEBPXI_VK_CLEAR(pool, COMMAND_POOL_CREATE_INFO);
    pool.flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
    pool.queueFamilyIndex = queue->family;
    WEBPXI_VK_MAKE(queue->pool, call->CreateCommandPool(device->handle, &pool, device->callbacks, &queue->pool));
    WEBPXI_VK_CLEAR(commands, COMMAND_BUFFER_ALLOCATE_INFO);
    commands.commandPool = queue->pool;
    commands.commandBufferCount = 1;
    WEBPXI_VK_TRY(call->AllocateCommandBuffers(device->handle, &commands, &queue->commands));
    WEBPXI_VK_CLEAR(fence, FENCE_CREATE_INFO);
    WEBPXI_VK_MAKE(queue->fence, call->CreateFence(device->handle, &fence, device->callbacks, &queue->fence));
    return NULL;
}

static inline void webpxi_vk_close_queue(const webpxi_vk_device *device, const webpxi_vk_queue *queue) {
    if (queue->fence) device->call.DestroyFence(device->handle, queue->fence, device->callbacks);
    if (queue->pool) device->call.DestroyCommandPool(device->handle, queue->pool, device->callbacks);
}

static inline const webpx_error *webpxi_vk_begin_commands(const webpxi_vk_device *device,
                                                          const webpxi_vk_queue *queue) {
    VkCommandBufferBeginInfo info;
    WEBPXI_VK_CLEAR(info, COMMAND_BUFFER_BEGIN_INFO);
    info.flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
    WEBPXI_VK_TRY(device->call.ResetCommandPool(device->handle, queue->pool, 0));
    return webpxi_vk_error(device->call.BeginCommandBuffer(queue->commands, &info));
}

/* The first submission waits. Only one without commands signals, since until the end the image may be read again. */
static inline const webpx_error *webpxi_vk_submit_and_wait(const webpxi_vk_device *device, const webpxi_vk_queue *queue,
                                                           const VkCommandBuffer *commands,
                                                           webpxi_vk_semaphores *owed) {
    const VkPipelineStageFlags every_stage = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    VkTimelineSemaphoreSubmitInfo timeline;
    VkSubmitInfo info;
    VkResult result;
    WEBPXI_VK_CLEAR(info, SUBMIT_INFO);
    info.waitSemaphoreCount = owed->wait ? 1 : 0;
    info.pWaitSemaphores = &owed->wait;
    info.pWaitDstStageMask = &every_stage;
    info.commandBufferCount = commands ? 1 : 0;
    info.pCommandBuffers = commands;
    info.signalSemaphoreCount = owed->signal && !commands ? 1 : 0;
    info.pSignalSemaphores = &owed->signal;
    WEBPXI_VK_CLEAR(timeline, TIMELINE_SEMAPHORE_SUBMIT_INFO);
    timeline.waitSemaphoreValueCount = info.waitSemaphoreCount;
    timeline.pWaitSemaphoreValues = &owed->wait_value;
    timeline.signalSemaphoreValueCount = info.signalSemaphoreCount;
    timeline.pSignalSemaphoreValues = &owed->signal_value;
    if (owed->has_timeline) info.pNext = &timeline;

    WEBPXI_VK_TRY(device->call.ResetFences(device->handle, 1, &queue->fence));
    WEBPXI_VK_TRY(device->call.QueueSubmit(queue->handle, 1, &info, queue->fence));
    owed->wait = VK_NULL_HANDLE;
    result = device->call.WaitForFences(device->handle, 1, &queue->fence, VK_TRUE, UINT64_MAX);
    /* A wait can fail with the work still running, on memory that is about to be reused. */
    if (result != VK_SUCCESS) device->call.QueueWaitIdle(queue->handle);
    return webpxi_vk_error(result);
}

#endif

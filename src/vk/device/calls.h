/* Calling Vulkan: its functions, which come from the caller's loader, and its results as our errors. */
#ifndef WEBPXI_VK_CALLS_H
#define WEBPXI_VK_CALLS_H

#include "../../base/errors.h"
#include "../../base/platform.h"
#include "../api.h"

/* clang-format off */
#define WEBPXI_VK_INSTANCE_FUNCTIONS(X) \
    X(GetDeviceProcAddr) X(GetPhysicalDeviceProperties) X(GetPhysicalDeviceMemoryProperties) \
    X(GetPhysicalDeviceQueueFamilyProperties) X(GetPhysicalDeviceFormatProperties)

#define WEBPXI_VK_DEVICE_FUNCTIONS(X) \
    X(AllocateMemory) X(FreeMemory) X(MapMemory) X(FlushMappedMemoryRanges) X(InvalidateMappedMemoryRanges) \
    X(CreateBuffer) X(DestroyBuffer) X(GetBufferMemoryRequirements) X(BindBufferMemory) \
    X(CreateImage) X(DestroyImage) X(GetImageMemoryRequirements) X(BindImageMemory) \
    X(CreateImageView) X(DestroyImageView) \
    X(CreateDescriptorSetLayout) X(DestroyDescriptorSetLayout) X(CreateDescriptorPool) X(DestroyDescriptorPool) \
    X(AllocateDescriptorSets) X(UpdateDescriptorSets) \
    X(CreatePipelineLayout) X(DestroyPipelineLayout) X(CreateShaderModule) X(DestroyShaderModule) \
    X(CreateComputePipelines) X(DestroyPipeline) \
    X(CreateCommandPool) X(DestroyCommandPool) X(ResetCommandPool) X(AllocateCommandBuffers) \
    X(BeginCommandBuffer) X(EndCommandBuffer) \
    X(CreateFence) X(DestroyFence) X(ResetFences) X(WaitForFences) X(QueueSubmit) X(QueueWaitIdle) \
    X(CmdPipelineBarrier) X(CmdUpdateBuffer) X(CmdFillBuffer) X(CmdCopyImage) \
    X(CmdBindPipeline) X(CmdBindDescriptorSets) X(CmdPushConstants) X(CmdDispatch) X(CmdDispatchIndirect)
/* clang-format on */

typedef struct webpxi_vk_functions {
#define WEBPXI_VK_MEMBER(name) PFN_vk##name name;
    WEBPXI_VK_INSTANCE_FUNCTIONS(WEBPXI_VK_MEMBER)
    WEBPXI_VK_DEVICE_FUNCTIONS(WEBPXI_VK_MEMBER)
#undef WEBPXI_VK_MEMBER
} webpxi_vk_functions;

static inline const webpx_error *webpxi_vk_load_functions(webpxi_vk_functions *call, const webpx_vk_desc *desc) {
    int missing = 0;
#define WEBPXI_VK_LOAD(name)                                                                                           \
    call->name = (PFN_vk##name)desc->get_instance_proc_addr(desc->instance, "vk" #name);                               \
    missing |= !call->name;
    WEBPXI_VK_INSTANCE_FUNCTIONS(WEBPXI_VK_LOAD)
#undef WEBPXI_VK_LOAD
    if (missing) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "get_instance_proc_addr lacks a Vulkan 1.0 function for the instance");
#define WEBPXI_VK_LOAD(name)                                                                                           \
    call->name = (PFN_vk##name)call->GetDeviceProcAddr(desc->device, "vk" #name);                                      \
    missing |= !call->name;
    WEBPXI_VK_DEVICE_FUNCTIONS(WEBPXI_VK_LOAD)
#undef WEBPXI_VK_LOAD
    if (missing) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "vkGetDeviceProcAddr lacks a Vulkan 1.0 function for the device");
    return NULL;
}

/* Errors are constants, so there is one for each result that our calls can give. NULL for VK_SUCCESS. */
static inline const webpx_error *webpxi_vk_error(VkResult result) {
#define WEBPXI_VK_ERROR(name, words)                                                                                   \
    { WEBPX_DEVICE, words " (" #name ")", name }
    static const webpx_error errors[] = {
        WEBPXI_VK_ERROR(VK_ERROR_UNKNOWN, "a Vulkan call failed"),
        WEBPXI_VK_ERROR(VK_ERROR_OUT_OF_HOST_MEMORY, "the Vulkan driver is out of host memory"),
        WEBPXI_VK_ERROR(VK_ERROR_OUT_OF_DEVICE_MEMORY, "the Vulkan device is out of memory"),
        WEBPXI_VK_ERROR(VK_ERROR_INITIALIZATION_FAILED, "a Vulkan object could not be initialised"),
        WEBPXI_VK_ERROR(VK_ERROR_DEVICE_LOST, "the Vulkan device was lost"),
        WEBPXI_VK_ERROR(VK_ERROR_MEMORY_MAP_FAILED, "Vulkan memory could not be mapped"),
        WEBPXI_VK_ERROR(VK_ERROR_FEATURE_NOT_PRESENT, "the Vulkan device lacks a feature"),
        WEBPXI_VK_ERROR(VK_ERROR_TOO_MANY_OBJECTS, "the Vulkan device has too many objects"),
        WEBPXI_VK_ERROR(VK_ERROR_FORMAT_NOT_SUPPORTED, "the Vulkan device does not support the format"),
        WEBPXI_VK_ERROR(VK_ERROR_FRAGMENTED_POOL, "a Vulkan pool is fragmented"),
        WEBPXI_VK_ERROR(VK_ERROR_FRAGMENTATION, "Vulkan memory is fragmented"),
        WEBPXI_VK_ERROR(VK_ERROR_OUT_OF_POOL_MEMORY, "a Vulkan pool is full"),
        WEBPXI_VK_ERROR(VK_ERROR_INVALID_EXTERNAL_HANDLE, "Vulkan refused an external handle"),
        WEBPXI_VK_ERROR(VK_ERROR_INVALID_OPAQUE_CAPTURE_ADDRESS, "Vulkan refused an address"),
        WEBPXI_VK_ERROR(VK_ERROR_INVALID_SHADER_NV, "the Vulkan driver refused a shader"),
        WEBPXI_VK_ERROR(VK_ERROR_VALIDATION_FAILED_EXT, "a Vulkan layer refused a call"),
        WEBPXI_VK_ERROR(VK_TIMEOUT, "the Vulkan device did not finish in time")};
#undef WEBPXI_VK_ERROR
    if (result == VK_SUCCESS) return NULL;
    for (size_t i = 1; i < sizeof errors / sizeof *errors; i++) {
        if (errors[i].detail == (int)result) return &errors[i];
    }
    return &errors[0];
}

#define WEBPXI_VK_TRY(call) WEBPXI_TRY(webpxi_vk_error(call))

/* For a call that sets a handle, which a failure leaves undefined. */
#define WEBPXI_VK_MAKE(handle, call)                                                                                   \
    do {                                                                                                               \
        const webpx_error *webpxi_refusal = webpxi_vk_error(call);                                                     \
        if (webpxi_refusal) {                                                                                          \
            (handle) = VK_NULL_HANDLE;                                                                                 \
            return webpxi_refusal;                                                                                     \
        }                                                                                                              \
    } while (0)

/* C++11 has no designated initialisers. */
#define WEBPXI_VK_CLEAR(info, type) (memset(&(info), 0, sizeof(info)), (info).sType = VK_STRUCTURE_TYPE_##type)

#endif

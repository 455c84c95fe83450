/* The caller's device, and the buffers and images that we keep on it.
   Whatever a failure leaves half made is zeroed or valid, so the function that releases it is always safe. */
#ifndef WEBPXI_VK_MEMORY_H
#define WEBPXI_VK_MEMORY_H

#include "../../base/memory.h"
#include "../plan/limits.h"
#include "calls.h"

typedef struct webpxi_vk_device {
    webpxi_vk_functions call;
    VkDevice handle;
    const VkAllocationCallbacks *callbacks;
    webpx_allocator allocator;
    VkPhysicalDeviceMemoryProperties memory;
    VkDeviceSize atom; /* of memory that is not coherent */
    webpxi_vk_limits limits;
} webpxi_vk_device;

typedef struct webpxi_vk_memory {
    VkDeviceMemory handle;
    int is_coherent;
} webpxi_vk_memory;

typedef struct webpxi_vk_buffer {
    VkBuffer handle;
    webpxi_vk_memory memory;
    void *mapped;
    VkDeviceSize size; /* 0 until it is whole */
} webpxi_vk_buffer;

typedef struct webpxi_vk_image {
    VkImage handle;
    webpxi_vk_memory memory;
    VkFormat format; /* UNDEFINED until it is whole */
    VkExtent2D extent;
} webpxi_vk_image;

typedef enum webpxi_vk_side { WEBPXI_VK_ON_DEVICE, WEBPXI_VK_ON_HOST } webpxi_vk_side;

static inline VkDeviceSize webpxi_vk_round_up(VkDeviceSize size, VkDeviceSize unit) {
    return (size + unit - 1) / unit * unit;
}

static inline const webpx_error *webpxi_vk_check_family(const webpxi_vk_functions *call, const webpx_vk_desc *desc) {
    VkQueueFamilyProperties families[64];
    uint32_t count = 0;
    /* SwiftShader gives the count only when it is asked for nothing else. */
    call->GetPhysicalDeviceQueueFamilyProperties(desc->physical_device, &count, NULL);
    count = WEBPXI_MIN(count, (uint32_t)(sizeof families / sizeof *families));
    call->GetPhysicalDeviceQueueFamilyProperties(desc->physical_device, &count, families);
    if (desc->queue_family >= count || !(families[desc->queue_family].queueFlags & VK_QUEUE_COMPUTE_BIT))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "queue_family is not a family of this device that can compute");
    return NULL;
}

static inline const webpx_error *webpxi_vk_open_device(webpxi_vk_device *device, const webpx_vk_desc *desc) {
    VkPhysicalDeviceProperties properties;
    VkFormatProperties rgba16;
    /* The shaders put the first of four bytes lowest in a word. */
    if (WEBPXI_BIG_ENDIAN) WEBPXI_FAIL(WEBPX_UNSUPPORTED, "JPEG encoding needs a little-endian device");
    WEBPXI_TRY(webpxi_vk_load_functions(&device->call, desc));
    WEBPXI_TRY(webpxi_vk_check_family(&device->call, desc));
    device->call.GetPhysicalDeviceProperties(desc->physical_device, &properties);
    device->call.GetPhysicalDeviceMemoryProperties(desc->physical_device, &device->memory);
    device->call.GetPhysicalDeviceFormatProperties(desc->physical_device, VK_FORMAT_R16G16B16A16_UNORM, &rgba16);
    device->handle = desc->device;
    device->callbacks = desc->vk_allocator;
    device->allocator = desc->allocator;
    device->atom = WEBPXI_MAX(properties.limits.nonCoherentAtomSize, 1);
    device->limits.largest_buffer = WEBPXI_MIN(properties.limits.maxStorageBufferRange, 128u << 20) & ~3u;
    device->limits.longest_side = properties.limits.maxImageDimension2D;
    device->limits.samples_rgba16 = (rgba16.optimalTilingFeatures & VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT) != 0;
    return NULL;
}

/* Zeroed. */
static inline const webpx_error *webpxi_vk_host_alloc(const webpx_allocator *allocator, size_t size, void **out) {
    *out = webpxi_allocator_alloc(allocator, size);
    if (!*out) WEBPXI_FAIL(WEBPX_OUT_OF_MEMORY, "out of memory");
    memset(*out, 0, size);
    return NULL;
}

/* The first that fits, since Vulkan lists the plainest and fastest first; else the count of types. */
static inline uint32_t webpxi_vk_find_memory_type(const webpxi_vk_device *device, uint32_t allowed,
                                                  VkMemoryPropertyFlags wanted) {
    uint32_t type = 0;
    for (; type < device->memory.memoryTypeCount; type++) {
        if ((allowed >> type & 1) && (device->memory.memoryTypes[type].propertyFlags & wanted) == wanted) break;
    }
    return type;
}

static inline const webpx_error *webpxi_vk_allocate(const webpxi_vk_device *device, webpxi_vk_memory *memory,
                                                    const VkMemoryRequirements *needs, webpxi_vk_side side) {
    /* The host reads uncached memory many times slower. */
    const VkMemoryPropertyFlags required = side == WEBPXI_VK_ON_HOST ? VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT : 0;
    const VkMemoryPropertyFlags preferred =
        side == WEBPXI_VK_ON_HOST ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    uint32_t type = webpxi_vk_find_memory_type(device, needs->memoryTypeBits, required | preferred);
    VkMemoryAllocateInfo info;
    if (type == device->memory.memoryTypeCount)
        type = webpxi_vk_find_memory_type(device, needs->memoryTypeBits, required);
    if (type == device->memory.memoryTypeCount) return webpxi_vk_error(VK_ERROR_FEATURE_NOT_PRESENT);
    WEBPXI_VK_CLEAR(info, MEMORY_ALLOCATE_INFO);
    info.allocationSize = webpxi_vk_round_up(needs->size, device->atom);
    info.memoryTypeIndex = type;
    memory->is_coherent = (device->memory.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT) != 0;
    WEBPXI_VK_MAKE(memory->handle,
                   device->call.AllocateMemory(device->handle, &info, device->callbacks, &memory->handle));
    return NULL;
}

static inline void webpxi_vk_release_buffer(const webpxi_vk_device *device, webpxi_vk_buffer *buffer) {
    if (buffer->handle) device->call.DestroyBuffer(device->handle, buffer->handle, device->callbacks);
    if (buffer->memory.handle) device->call.FreeMemory(device->handle, buffer->memory.handle, device->callbacks);
    memset(buffer, 0, sizeof *buffer);
}

/* Keeps the buffer if it is large enough. One on the host is mapped. */
static inline const webpx_error *webpxi_vk_reserve_buffer(const webpxi_vk_device *device, webpxi_vk_buffer *buffer,
                                                          VkDeviceSize size, webpxi_vk_side side) {
    const webpxi_vk_functions *const call = &device->call;
    VkBufferCreateInfo info;
    VkMemoryRequirements needs;
    if (buffer->size >= size) return NULL;
    webpxi_vk_release_buffer(device, buffer);
    WEBPXI_VK_CLEAR(info, BUFFER_CREATE_INFO);
    info.size = size;
    info.usage =
        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
    WEBPXI_VK_MAKE(buffer->handle, call->CreateBuffer(device->handle, &info, device->callbacks, &buffer->handle));
    call->GetBufferMemoryRequirements(device->handle, buffer->handle, &needs);
    WEBPXI_TRY(webpxi_vk_allocate(device, &buffer->memory, &needs, side));
    WEBPXI_VK_TRY(call->BindBufferMemory(device->handle, buffer->handle, buffer->memory.handle, 0));
    if (side == WEBPXI_VK_ON_HOST)
        WEBPXI_VK_TRY(call->MapMemory(device->handle, buffer->memory.handle, 0, VK_WHOLE_SIZE, 0, &buffer->mapped));
    buffer->size = size;
    return NULL;
}

/* Flushes or invalidates the start of a mapped buffer, if its memory needs that. */
static inline const webpx_error *webpxi_vk_sync_mapped(const webpxi_vk_device *device, const webpxi_vk_buffer *buffer,
                                                       VkDeviceSize size, PFN_vkFlushMappedMemoryRanges sync) {
    VkMappedMemoryRange range;
    if (buffer->memory.is_coherent) return NULL;
    WEBPXI_VK_CLEAR(range, MAPPED_MEMORY_RANGE);
    range.memory = buffer->memory.handle;
    range.size = webpxi_vk_round_up(size, device->atom);
    return webpxi_vk_error(sync(device->handle, 1, &range));
}

static inline void webpxi_vk_release_image(const webpxi_vk_device *device, webpxi_vk_image *image) {
    if (image->handle) device->call.DestroyImage(device->handle, image->handle, device->callbacks);
    if (image->memory.handle) device->call.FreeMemory(device->handle, image->memory.handle, device->callbacks);
    memset(image, 0, sizeof *image);
}

/* An image to write in one way, and to sample. Keeps it if it has this format and is large enough. */
static inline const webpx_error *webpxi_vk_reserve_image(const webpxi_vk_device *device, webpxi_vk_image *image,
                                                         VkFormat format, VkExtent2D extent,
                                                         VkImageUsageFlags writing) {
    const webpxi_vk_functions *const call = &device->call;
    VkImageCreateInfo info;
    VkMemoryRequirements needs;
    if (image->format == format && image->extent.width >= extent.width && image->extent.height >= extent.height)
        return NULL;
    webpxi_vk_release_image(device, image);
    WEBPXI_VK_CLEAR(info, IMAGE_CREATE_INFO);
    info.imageType = VK_IMAGE_TYPE_2D;
    info.format = format;
    info.extent.width = extent.width;
    info.extent.height = extent.height;
    info.extent.depth = info.mipLevels = info.arrayLayers = 1;
    info.samples = VK_SAMPLE_COUNT_1_BIT;
    info.usage = VK_IMAGE_USAGE_SAMPLED_BIT | writing;
    WEBPXI_VK_MAKE(image->handle, call->CreateImage(device->handle, &info, device->callbacks, &image->handle));
    call->GetImageMemoryRequirements(device->handle, image->handle, &needs);
    WEBPXI_TRY(webpxi_vk_allocate(device, &image->memory, &needs, WEBPXI_VK_ON_DEVICE));
    WEBPXI_VK_TRY(call->BindImageMemory(device->handle, image->handle, image->memory.handle, 0));
    image->format = format;
    image->extent = extent;
    return NULL;
}

static inline const webpx_error *webpxi_vk_create_view(const webpxi_vk_device *device, VkImage image, VkFormat format,
                                                       VkImageSubresourceRange range, const void *next,
                                                       VkImageView *out) {
    VkImageViewCreateInfo info;
    WEBPXI_VK_CLEAR(info, IMAGE_VIEW_CREATE_INFO);
    info.pNext = next;
    info.image = image;
    info.viewType = VK_IMAGE_VIEW_TYPE_2D;
    info.format = format;
    info.subresourceRange = range;
    WEBPXI_VK_MAKE(*out, device->call.CreateImageView(device->handle, &info, device->callbacks, out));
    return NULL;
}

static inline const webpx_error *webpxi_vk_view_image(const webpxi_vk_device *device, const webpxi_vk_image *image,
                                                      VkImageView *out) {
    const VkImageSubresourceRange whole = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
    return webpxi_vk_create_view(device, image->handle, image->format, whole, NULL, out);
}

#endif

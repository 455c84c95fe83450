#include <stdlib.h>
#include <string.h>

#if HAVE_VULKAN

#define VK_NO_PROTOTYPES
#include "gpu.h"

#include <dlfcn.h>

#ifdef __APPLE__
#define LOADER "libvulkan.1.dylib"
#else
#define LOADER "libvulkan.so.1"
#endif

/* Vulkan's headers have not always had these. */
#define PORTABILITY_ENUMERATION "VK_KHR_portability_enumeration"
#define PORTABILITY_SUBSET "VK_KHR_portability_subset"
#define PROPERTIES_2 "VK_KHR_get_physical_device_properties2"
enum { ENUMERATE_PORTABILITY = 1 };

/* clang-format off */
#define EACH_FUNCTION(X) \
    X(DestroyInstance) X(EnumeratePhysicalDevices) X(GetPhysicalDeviceProperties) \
    X(GetPhysicalDeviceQueueFamilyProperties) X(GetPhysicalDeviceMemoryProperties) \
    X(EnumerateDeviceExtensionProperties) \
    X(CreateDevice) X(DestroyDevice) X(GetDeviceQueue) X(QueueSubmit) X(QueueWaitIdle) \
    X(CreateCommandPool) X(DestroyCommandPool) X(AllocateCommandBuffers) X(BeginCommandBuffer) X(EndCommandBuffer) \
    X(AllocateMemory) X(FreeMemory) X(MapMemory) \
    X(CreateImage) X(DestroyImage) X(GetImageMemoryRequirements) X(BindImageMemory) \
    X(CreateBuffer) X(DestroyBuffer) X(GetBufferMemoryRequirements) X(BindBufferMemory) \
    X(CmdPipelineBarrier) X(CmdCopyBufferToImage)
/* clang-format on */

/* Those of the last instance, so one is open at a time. */
#define DECLARE(name) static PFN_vk##name vk##name;
EACH_FUNCTION(DECLARE)

static const char no_driver[] = "no Vulkan driver was found: install your GPU's, or Mesa's lavapipe, which needs no "
                                "GPU (Debian: mesa-vulkan-drivers)";

/* Of the device once one has been chosen, and before that of the loader. */
static VkResult list_extensions(const gpu_device *gpu, uint32_t *count, VkExtensionProperties *list) {
    if (gpu->physical) return vkEnumerateDeviceExtensionProperties(gpu->physical, NULL, count, list);
    const PFN_vkVoidFunction enumerate = gpu->get_instance_proc_addr(NULL, "vkEnumerateInstanceExtensionProperties");
    return ((PFN_vkEnumerateInstanceExtensionProperties)enumerate)(NULL, count, list);
}

static int has_extension(const gpu_device *gpu, const char *name) {
    uint32_t count = 0;
    int is_found = 0;
    if (list_extensions(gpu, &count, NULL) < 0 || !count) return 0;
    VkExtensionProperties *const list = calloc(count, sizeof *list);
    if (!list || list_extensions(gpu, &count, list) < 0) count = 0;
    while (count) is_found |= !strcmp(list[--count].extensionName, name);
    free(list);
    return is_found;
}

static const char *create_instance(gpu_device *gpu, const gpu_request *request) {
    void *const loader = dlopen(LOADER, RTLD_NOW);
    void *const entry = loader ? dlsym(loader, "vkGetInstanceProcAddr") : NULL;
    if (!entry)
        return "Vulkan's loader, " LOADER ", was not found: install it and a driver (Debian: mesa-vulkan-drivers)";
    memcpy(&gpu->get_instance_proc_addr, &entry, sizeof entry);

    const VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "webpx",
                                           .apiVersion = request->api_version};
    const char *extensions[GPU_MOST_EXTENSIONS + 2];
    VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, request->instance_next,
                                 .pApplicationInfo = &application,       .enabledLayerCount = request->layer != NULL,
                                 .ppEnabledLayerNames = &request->layer, .ppEnabledExtensionNames = extensions};
    for (int i = 0; i < GPU_MOST_EXTENSIONS && request->instance_extensions[i]; i++)
        extensions[info.enabledExtensionCount++] = request->instance_extensions[i];
    /* MoltenVK is listed only to those who ask, and its device's extension depends on the second of these. */
    if (has_extension(gpu, PORTABILITY_ENUMERATION)) {
        extensions[info.enabledExtensionCount++] = PORTABILITY_ENUMERATION;
        info.flags = ENUMERATE_PORTABILITY;
    }
    if (has_extension(gpu, PROPERTIES_2)) extensions[info.enabledExtensionCount++] = PROPERTIES_2;
    const PFN_vkCreateInstance create = (PFN_vkCreateInstance)gpu->get_instance_proc_addr(NULL, "vkCreateInstance");
    VkInstance instance;
    const VkResult result = create(&info, NULL, &instance);
    if (result == VK_ERROR_LAYER_NOT_PRESENT) return "a Vulkan layer that was asked for is not installed";
    if (result != VK_SUCCESS) return no_driver;
    gpu->instance = instance;
#define LOAD(name) vk##name = (PFN_vk##name)gpu->get_instance_proc_addr(instance, "vk" #name);
    EACH_FUNCTION(LOAD)
    return NULL;
}

static int find_compute_family(VkPhysicalDevice physical, uint32_t *family) {
    VkQueueFamilyProperties families[16] = {{0}}; /* SwiftShader does not lower the count */
    uint32_t count = 16;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
    for (*family = 0; *family < count; ++*family) {
        if (families[*family].queueFlags & VK_QUEUE_COMPUTE_BIT) return 1;
    }
    return 0;
}

static int merit(VkPhysicalDeviceType type) {
    return type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 2 : type != VK_PHYSICAL_DEVICE_TYPE_CPU;
}

static const char *choose_device(gpu_device *gpu) {
    VkPhysicalDevice devices[16];
    uint32_t count = 16, family;
    if (vkEnumeratePhysicalDevices(gpu->instance, &count, devices) < 0) return no_driver;
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(devices[i], &properties);
        if (gpu->physical && merit(properties.deviceType) <= merit(gpu->properties.deviceType)) continue;
        if (!find_compute_family(devices[i], &family)) continue;
        gpu->physical = devices[i];
        gpu->properties = properties;
        gpu->queue_family = family;
    }
    return gpu->physical ? NULL : no_driver;
}

static VkResult create_device(gpu_device *gpu, const gpu_request *request) {
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                           .queueFamilyIndex = gpu->queue_family, .queueCount = 1,
                                           .pQueuePriorities = &priority};
    const char *extensions[2];
    VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, request->device_next, .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue, .ppEnabledExtensionNames = extensions};
    if (request->device_extension) extensions[info.enabledExtensionCount++] = request->device_extension;
    if (has_extension(gpu, PORTABILITY_SUBSET)) extensions[info.enabledExtensionCount++] = PORTABILITY_SUBSET;
    VkDevice device;
    VkResult result = vkCreateDevice(gpu->physical, &info, NULL, &device);
    if (result) return result;
    gpu->handle = device;
    vkGetDeviceQueue(device, gpu->queue_family, 0, &gpu->queue);
    if (request->only_compiles) return VK_SUCCESS;

    const VkCommandPoolCreateInfo pool_info = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, NULL,
                                               VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, gpu->queue_family};
    VkCommandPool pool;
    result = vkCreateCommandPool(device, &pool_info, NULL, &pool);
    if (result) return result;
    gpu->pool = pool;
    const VkCommandBufferAllocateInfo commands = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool,
                                                  .commandBufferCount = 1};
    return vkAllocateCommandBuffers(device, &commands, &gpu->commands);
}

const char *gpu_open(gpu_device *gpu, const gpu_request *request) {
    memset(gpu, 0, sizeof *gpu);
    const char *reason = create_instance(gpu, request);
    if (!reason) reason = choose_device(gpu);
    if (!reason && create_device(gpu, request)) reason = "the Vulkan device could not be opened";
    if (reason) gpu_close(gpu);
    return reason;
}

void gpu_close(gpu_device *gpu) {
    if (gpu->pool) vkDestroyCommandPool(gpu->handle, gpu->pool, NULL);
    if (gpu->handle) vkDestroyDevice(gpu->handle, NULL);
    if (gpu->instance) vkDestroyInstance(gpu->instance, NULL);
    memset(gpu, 0, sizeof *gpu);
}

webpx_vk_desc gpu_describe(const gpu_device *gpu) {
    return (webpx_vk_desc){.get_instance_proc_addr = gpu->get_instance_proc_addr,
                           .instance = gpu->instance,
                           .physical_device = gpu->physical,
                           .device = gpu->handle,
                           .queue_family = gpu->queue_family,
                           .queue = gpu->queue};
}

static VkResult allocate(const gpu_device *gpu, VkMemoryRequirements needs, VkMemoryPropertyFlags wanted,
                         VkDeviceMemory *out) {
    VkPhysicalDeviceMemoryProperties memory;
    VkResult result = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    vkGetPhysicalDeviceMemoryProperties(gpu->physical, &memory);
    for (uint32_t type = 0; result && type < memory.memoryTypeCount; type++) {
        const VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, NULL, needs.size, type};
        if ((needs.memoryTypeBits >> type & 1) && (memory.memoryTypes[type].propertyFlags & wanted) == wanted)
            result = vkAllocateMemory(gpu->handle, &info, NULL, out);
    }
    if (result) *out = VK_NULL_HANDLE;
    return result;
}

VkImageCreateInfo gpu_image_info(VkFormat format, int width, int height, VkImageUsageFlags usage) {
    return (VkImageCreateInfo){VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = format,
                               .extent = {(uint32_t)width, (uint32_t)height, 1},
                               .mipLevels = 1,
                               .arrayLayers = 1,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage = usage};
}

VkResult gpu_create_image(const gpu_device *gpu, const VkImageCreateInfo *info, gpu_image *out) {
    gpu_image image = {0};
    VkMemoryRequirements needs;
    *out = image;
    VkResult result = vkCreateImage(gpu->handle, info, NULL, &image.handle);
    if (result) return result;
    vkGetImageMemoryRequirements(gpu->handle, image.handle, &needs);
    result = allocate(gpu, needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, &image.memory);
    if (!result) result = vkBindImageMemory(gpu->handle, image.handle, image.memory, 0);
    if (result) gpu_destroy_image(gpu, &image);
    *out = image;
    return result;
}

VkResult gpu_create_buffer(const gpu_device *gpu, VkDeviceSize size, gpu_buffer *out) {
    const VkMemoryPropertyFlags coherent = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    const VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size,
                                     .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    gpu_buffer buffer = {0};
    VkMemoryRequirements needs;
    *out = buffer;
    VkResult result = vkCreateBuffer(gpu->handle, &info, NULL, &buffer.handle);
    if (result) return result;
    vkGetBufferMemoryRequirements(gpu->handle, buffer.handle, &needs);
    result = allocate(gpu, needs, coherent | VK_MEMORY_PROPERTY_HOST_CACHED_BIT, &buffer.memory);
    if (result) result = allocate(gpu, needs, coherent, &buffer.memory);
    if (!result) result = vkBindBufferMemory(gpu->handle, buffer.handle, buffer.memory, 0);
    if (!result) result = vkMapMemory(gpu->handle, buffer.memory, 0, VK_WHOLE_SIZE, 0, &buffer.bytes);
    if (result) gpu_destroy_buffer(gpu, &buffer);
    *out = buffer;
    return result;
}

void gpu_destroy_image(const gpu_device *gpu, gpu_image *image) {
    vkDestroyImage(gpu->handle, image->handle, NULL);
    vkFreeMemory(gpu->handle, image->memory, NULL);
    memset(image, 0, sizeof *image);
}

void gpu_destroy_buffer(const gpu_device *gpu, gpu_buffer *buffer) {
    vkDestroyBuffer(gpu->handle, buffer->handle, NULL);
    vkFreeMemory(gpu->handle, buffer->memory, NULL);
    memset(buffer, 0, sizeof *buffer);
}

VkResult gpu_begin(const gpu_device *gpu) {
    const VkCommandBufferBeginInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                           .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    return vkBeginCommandBuffer(gpu->commands, &info);
}

VkResult gpu_finish(const gpu_device *gpu) {
    const VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1,
                               .pCommandBuffers = &gpu->commands};
    VkResult result = vkEndCommandBuffer(gpu->commands);
    if (!result) result = vkQueueSubmit(gpu->queue, 1, &info, VK_NULL_HANDLE);
    return result ? result : vkQueueWaitIdle(gpu->queue);
}

void gpu_transition(const gpu_device *gpu, VkImage image, VkImageLayout from, VkImageLayout to) {
    const VkImageMemoryBarrier barrier = {
        VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .oldLayout = from,
        .newLayout = to,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = image,
        .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS}};
    vkCmdPipelineBarrier(gpu->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                         NULL, 0, NULL, 1, &barrier);
}

VkResult gpu_upload(const gpu_device *gpu, VkImage image, VkImageSubresourceLayers part, VkExtent2D extent,
                    const void *rows, size_t size, VkImageLayout from, VkImageLayout to) {
    const VkBufferImageCopy region = {.imageSubresource = part, .imageExtent = {extent.width, extent.height, 1}};
    gpu_buffer buffer;
    VkResult result = gpu_create_buffer(gpu, size, &buffer);
    if (!result) result = gpu_begin(gpu);
    if (!result) {
        memcpy(buffer.bytes, rows, size);
        gpu_transition(gpu, image, from, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        vkCmdCopyBufferToImage(gpu->commands, buffer.handle, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region);
        gpu_transition(gpu, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, to);
        result = gpu_finish(gpu);
    }
    gpu_destroy_buffer(gpu, &buffer);
    return result;
}

VkResult gpu_create_rgba_source(const gpu_device *gpu, const uint8_t *rgba, int width, int height, gpu_image *image,
                                webpx_vk_source *source) {
    const VkImageLayout layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    const VkImageCreateInfo info =
        gpu_image_info(VK_FORMAT_R8G8B8A8_UNORM, width, height,
                       VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    VkResult result = gpu_create_image(gpu, &info, image);
    if (result) return result;
    result = gpu_upload(gpu, image->handle, (VkImageSubresourceLayers){VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                        (VkExtent2D){info.extent.width, info.extent.height}, rgba, (size_t)width * (size_t)height * 4,
                        VK_IMAGE_LAYOUT_UNDEFINED, layout);
    if (result) gpu_destroy_image(gpu, image);
    *source = (webpx_vk_source){image->handle, info.format, info.usage, layout, .width = width, .height = height};
    return result;
}

#endif

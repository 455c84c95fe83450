/* A headless Vulkan device, and getting pixels onto it. The tests and the benchmark use it too. */
#ifndef CLI_GPU_H
#define CLI_GPU_H

#include "../../webpx_vk.h"

enum { GPU_MOST_EXTENSIONS = 4 };

/* Zeroed, this is Vulkan 1.0 with no layer or feature, and only the extensions that a portability driver needs. */
typedef struct gpu_request {
    uint32_t api_version;
    const char *layer;
    const char *instance_extensions[GPU_MOST_EXTENSIONS], *device_extension;
    const void *instance_next, *device_next;
    int only_compiles; /* no command buffer is made, which a null device could not do */
} gpu_request;

typedef struct gpu_device {
    PFN_vkGetInstanceProcAddr get_instance_proc_addr;
    VkInstance instance;
    VkPhysicalDevice physical;
    VkPhysicalDeviceProperties properties;
    VkDevice handle;
    uint32_t queue_family;
    VkQueue queue;
    VkCommandPool pool;
    VkCommandBuffer commands;
} gpu_device;

typedef struct gpu_image {
    VkImage handle;
    VkDeviceMemory memory;
} gpu_image;

/* In coherent host memory, for transfers. */
typedef struct gpu_buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    void *bytes;
} gpu_buffer;

/* Loads Vulkan and takes its best device. Returns NULL, or a constant message after which nothing is open. */
const char *gpu_open(gpu_device *gpu, const gpu_request *request);
void gpu_close(gpu_device *gpu);

webpx_vk_desc gpu_describe(const gpu_device *gpu);

/* One 2D level and layer, optimally tiled. */
VkImageCreateInfo gpu_image_info(VkFormat format, int width, int height, VkImageUsageFlags usage);

/* These leave nothing to destroy when they fail. */
VkResult gpu_create_image(const gpu_device *gpu, const VkImageCreateInfo *info, gpu_image *out);
VkResult gpu_create_buffer(const gpu_device *gpu, VkDeviceSize size, gpu_buffer *out);
void gpu_destroy_image(const gpu_device *gpu, gpu_image *image);
void gpu_destroy_buffer(const gpu_device *gpu, gpu_buffer *buffer);

/* Starts gpu->commands afresh; and ends, submits and waits for it. */
VkResult gpu_begin(const gpu_device *gpu);
VkResult gpu_finish(const gpu_device *gpu);

/* Records a full barrier that moves every level and layer to another layout. */
void gpu_transition(const gpu_device *gpu, VkImage image, VkImageLayout from, VkImageLayout to);

/* Fills one plane, level and layer with packed rows, moves the whole image to another layout, and waits. */
VkResult gpu_upload(const gpu_device *gpu, VkImage image, VkImageSubresourceLayers part, VkExtent2D extent,
                    const void *rows, size_t size, VkImageLayout from, VkImageLayout to);

/* An image of packed RGBA pixels that can be sampled or copied, and its description. A failure leaves no image. */
VkResult gpu_create_rgba_source(const gpu_device *gpu, const uint8_t *rgba, int width, int height, gpu_image *image,
                                webpx_vk_source *source);

#endif

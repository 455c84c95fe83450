/* webpx_vk.h - a VkImage to JPEG, in Vulkan compute. C99 or C++11; needs webpx.h and Vulkan's headers, 1.2 or later.
   SPDX-License-Identifier: MIT (the text is at the end)

   In one source file (add WEBPX_NO_DECODER and WEBPX_NO_ENCODER if JPEG is all you want):

       #define WEBPX_IMPLEMENTATION
       #define WEBPX_VK_IMPLEMENTATION
       #include "webpx_vk.h"

   It runs on your device, which needs only Vulkan 1.0 and no features, and calls Vulkan only through your
   vkGetInstanceProcAddr. The pixels stay on the device, and only the JPEG comes back.

       webpx_vk_desc desc = {vkGetInstanceProcAddr, instance, physical_device, device, queue_family, queue};
       webpx_vk *encoder;
       const webpx_error *error = webpx_vk_create(&desc, &encoder);
       if (error) return fprintf(stderr, "%s\n", error->message);

       webpx_vk_source source = {image, format, usage, layout, width, height};
       webpx_buffer jpeg;
       error = webpx_vk_jpeg(encoder, &source, NULL, &jpeg);
       if (!error) fwrite(jpeg.data, 1, jpeg.size, stdout);

       webpx_buffer_free(&jpeg);
       webpx_vk_destroy(encoder);

   The file is baseline JFIF. From 8-bit RGB or grey it is libjpeg's with the integer DCT, byte for byte, on any device.

   The rules at the top of webpx.h hold here too, and these:
   - One thread at a time uses a webpx_vk and its jobs.
   - The image belongs to the queue family in webpx_vk_desc, or is shared with it.
   - We record the barriers: from any earlier write on that queue, and back to the layout that you state.
   - Buffers and pipelines are made on first use and kept, so a later picture that fits allocates no device memory. */

#include "webpx.h"

/* ======== src/vk/api.h ======== */

#ifndef WEBPX_VK_H
#define WEBPX_VK_H

#ifndef VK_VERSION_1_0
#include <vulkan/vulkan_core.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct webpx_vk webpx_vk;
typedef struct webpx_vk_job webpx_vk_job;

/* This is copied. What it names must outlive the webpx_vk. */
typedef struct webpx_vk_desc {
    PFN_vkGetInstanceProcAddr get_instance_proc_addr;
    VkInstance instance;
    VkPhysicalDevice physical_device;
    VkDevice device;
    uint32_t queue_family; /* one that can compute */
    VkQueue queue;         /* only webpx_vk_jpeg needs it */

    VkPipelineCache pipeline_cache;            /* optional */
    const VkAllocationCallbacks *vk_allocator; /* optional; for the Vulkan objects that we create */
    webpx_allocator allocator;                 /* for our own host memory, and the files */
} webpx_vk_desc;

/* What the values in a UNORM or floating-point image mean. _SRGB formats say so themselves, and NV12 is encoded. */
typedef enum webpx_vk_transfer {
    WEBPX_VK_TRANSFER_AUTO,    /* floating point is linear, and the rest is encoded */
    WEBPX_VK_TRANSFER_ENCODED, /* ready for display, so written as they are */
    WEBPX_VK_TRANSFER_LINEAR   /* linear light, so the sRGB curve is applied */
} webpx_vk_transfer;

typedef enum webpx_vk_matrix { WEBPX_VK_BT709, WEBPX_VK_BT601 } webpx_vk_matrix;

/* A 2D image, in one of these formats. Alpha is ignored, values are clamped to 0..1, and NaN is black.
       R8G8B8A8 and B8G8R8A8, _UNORM or _SRGB
       A2B10G10R10_UNORM_PACK32, A2R10G10B10_UNORM_PACK32, R16G16B16A16_SFLOAT
       R8_UNORM                     grey, which always gives a grey file; or NV12's luma, with chroma_image
       G8_B8R8_2PLANE_420_UNORM     NV12; to be read in place, it needs VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT */
typedef struct webpx_vk_source {
    VkImage image;
    VkFormat format;
    VkImageUsageFlags usage; /* with SAMPLED it is read in place; with TRANSFER_SRC alone, copied on the device first */
    VkImageLayout layout;    /* the image is in this layout before and after */
    int width, height;       /* of the whole image at mip level 0, whatever the crop */

    VkImageCreateFlags flags;      /* as it was created; needed only for MUTABLE_FORMAT and EXTENDED_USAGE */
    VkSampleCountFlagBits samples; /* 0: 1. A multisampled image is refused */
    uint32_t mip_level, array_layer;
    VkRect2D crop; /* within the mip level; a width or height of 0 reaches to its edge */
    webpx_vk_transfer transfer;

    /* For NV12, which is converted to JFIF's full-range BT.601. */
    VkImage chroma_image; /* NV12 as two images: R8G8_UNORM, half the size rounded up, the same usage and layout */
    webpx_vk_matrix matrix;
    int full_range; /* 0: luma is 16..235 and chroma 16..240 */

    /* Optional, for webpx_vk_jpeg only. It waits for one before it reads the image, and signals the other when it has
       done. That holds even if it fails, unless it refuses its arguments or the queue itself fails. */
    VkSemaphore wait_semaphore, signal_semaphore;
    uint64_t wait_value, signal_value; /* of timeline semaphores; 0 for binary ones */
} webpx_vk_source;

typedef enum webpx_subsampling { WEBPX_JPEG_420, WEBPX_JPEG_422, WEBPX_JPEG_444, WEBPX_JPEG_GRAY } webpx_subsampling;
#define WEBPX_JPEG_NO_RESTARTS (-1)

typedef struct webpx_jpeg_options {
    int quality; /* 1..100; 0: 85 */
    webpx_subsampling subsampling;
    int restart_interval; /* in MCUs, up to 65535; 0: one row of MCUs; or WEBPX_JPEG_NO_RESTARTS */
    size_t max_bytes;     /* a larger file is WEBPX_BUFFER_TOO_SMALL; 0: no limit */
    void *dst;            /* write here instead of allocating */
    size_t dst_size;
} webpx_jpeg_options;

WEBPX_API const webpx_error *webpx_vk_create(const webpx_vk_desc *desc, webpx_vk **out);

/* Also discards the jobs that are still open, none of which may be running. NULL is ignored. */
WEBPX_API void webpx_vk_destroy(webpx_vk *vk);

/* Encodes a picture of up to 65500 pixels a side: submits to the queue, and waits on a fence of its own. Keep other
   threads off the queue meanwhile. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_vk_jpeg(webpx_vk *vk, const webpx_vk_source *source,
                                           const webpx_jpeg_options *options, webpx_buffer *out);

/* Records the same work into your command buffer, outside a render pass, and never submits or waits. It disturbs the
   compute bindings and the push constants. After a failure nothing has been recorded. Any number of jobs may be open.
   A job cannot try again with more room, so without max_bytes or dst it reserves the worst case, 9 bytes a pixel at
   4:2:0. dst is written by webpx_vk_collect. */
WEBPX_API const webpx_error *webpx_vk_record(webpx_vk *vk, VkCommandBuffer commands, const webpx_vk_source *source,
                                             const webpx_jpeg_options *options, webpx_vk_job **out);

/* Gives the file, once the command buffer has finished; the image is not needed by then. This ends the job, unless
   the error is WEBPX_BAD_ARGUMENT. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_vk_collect(webpx_vk_job *job, webpx_buffer *out);

/* Ends a job whose command buffer has finished or will never be submitted. NULL is ignored. */
WEBPX_API void webpx_vk_discard(webpx_vk_job *job);

#ifdef __cplusplus
}
#endif

#endif

#if defined(WEBPX_VK_IMPLEMENTATION) && !defined(WEBPXI_VK_IMPLEMENTED)
#define WEBPXI_VK_IMPLEMENTED

#ifndef WEBPX_IMPLEMENTATION
#error "define WEBPX_VK_IMPLEMENTATION in the file that defines WEBPX_IMPLEMENTATION"
#endif

/* ======== src/vk/context.h ======== */

/* A webpx_vk, and the jobs that it owns. */
#ifndef WEBPXI_VK_CONTEXT_H
#define WEBPXI_VK_CONTEXT_H

/* ======== src/vk/record/workspace.h ======== */

/* The memory, views and descriptors that one picture in flight needs. It only grows, and serves one after another. */
#ifndef WEBPXI_VK_WORKSPACE_H
#define WEBPXI_VK_WORKSPACE_H

/* ======== src/vk/record/pipelines.h ======== */

/* The five passes as pipelines, each compiled when it is first needed. They share one layout. */
#ifndef WEBPXI_VK_PIPELINES_H
#define WEBPXI_VK_PIPELINES_H

/* ======== src/vk/device/memory.h ======== */

/* The caller's device, and the buffers and images that we keep on it.
   Whatever a failure leaves half made is zeroed or valid, so the function that releases it is always safe. */
#ifndef WEBPXI_VK_MEMORY_H
#define WEBPXI_VK_MEMORY_H

/* ======== src/vk/device/calls.h ======== */

/* Calling Vulkan: its functions, which come from the caller's loader, and its results as our errors. */
#ifndef WEBPXI_VK_CALLS_H
#define WEBPXI_VK_CALLS_H

/* clang-format off */
#define WEBPXI_VK_INSTANCE_FUNCTIONS(X) \
    X(GetDeviceProcAddr) X(GetPhysicalDeviceProperties) X(GetPhysicalDeviceMemoryProperties) \
    X(GetPhysicalDeviceQueueFamilyProperties)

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
    X(CmdPipelineBarrier) X(CmdUpdateBuffer) X(CmdCopyImage) X(CmdBindPipeline) X(CmdBindDescriptorSets) \
    X(CmdPushConstants) X(CmdDispatch)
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

typedef struct webpxi_vk_device {
    webpxi_vk_functions call;
    VkDevice handle;
    const VkAllocationCallbacks *callbacks;
    webpx_allocator allocator;
    VkPhysicalDeviceMemoryProperties memory;
    VkDeviceSize atom; /* of memory that is not coherent */
    uint32_t largest_buffer;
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
    uint32_t count = sizeof families / sizeof *families;
    call->GetPhysicalDeviceQueueFamilyProperties(desc->physical_device, &count, families);
    if (desc->queue_family >= count || !(families[desc->queue_family].queueFlags & VK_QUEUE_COMPUTE_BIT))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "queue_family is not a family of this device that can compute");
    return NULL;
}

static inline const webpx_error *webpxi_vk_open_device(webpxi_vk_device *device, const webpx_vk_desc *desc) {
    VkPhysicalDeviceProperties properties;
    /* The shaders put the first of four bytes lowest in a word. */
    if (WEBPXI_BIG_ENDIAN) WEBPXI_FAIL(WEBPX_UNSUPPORTED, "JPEG encoding needs a little-endian device");
    WEBPXI_TRY(webpxi_vk_load_functions(&device->call, desc));
    WEBPXI_TRY(webpxi_vk_check_family(&device->call, desc));
    device->call.GetPhysicalDeviceProperties(desc->physical_device, &properties);
    device->call.GetPhysicalDeviceMemoryProperties(desc->physical_device, &device->memory);
    device->handle = desc->device;
    device->callbacks = desc->vk_allocator;
    device->allocator = desc->allocator;
    device->atom = WEBPXI_MAX(properties.limits.nonCoherentAtomSize, 1);
    device->largest_buffer = WEBPXI_MIN(properties.limits.maxStorageBufferRange, 128u << 20) & ~3u;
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
    info.usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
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

/* An image to copy into and sample. Keeps it if it has this format and is large enough. */
static inline const webpx_error *webpxi_vk_reserve_image(const webpxi_vk_device *device, webpxi_vk_image *image,
                                                         VkFormat format, VkExtent2D extent) {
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
    info.usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    WEBPXI_VK_MAKE(image->handle, call->CreateImage(device->handle, &info, device->callbacks, &image->handle));
    call->GetImageMemoryRequirements(device->handle, image->handle, &needs);
    WEBPXI_TRY(webpxi_vk_allocate(device, &image->memory, &needs, WEBPXI_VK_ON_DEVICE));
    WEBPXI_VK_TRY(call->BindImageMemory(device->handle, image->handle, image->memory.handle, 0));
    image->format = format;
    image->extent = extent;
    return NULL;
}

#endif

/* ======== src/vk/plan/plan.h ======== */

/* Everything about one picture that follows from the arguments: its header, its tiles and bands, and its bounds. */
#ifndef WEBPXI_VK_PLAN_H
#define WEBPXI_VK_PLAN_H

/* ======== src/vk/jfif/header.h ======== */

/* The segments that stand before the scan. */
#ifndef WEBPXI_VK_HEADER_H
#define WEBPXI_VK_HEADER_H

/* ======== src/vk/jfif/tables.h ======== */

/* The tables of ITU-T T.81, Annex K, for luma and then chroma, and the form in which the shaders take them. */
#ifndef WEBPXI_VK_TABLES_H
#define WEBPXI_VK_TABLES_H

/* ======== src/vk/interface.h ======== */

/* What the host and the passes share. shaders/interface.glsl is the other side, and explains the terms. */
#ifndef WEBPXI_VK_INTERFACE_H
#define WEBPXI_VK_INTERFACE_H

#include <stdint.h>

enum {
    WEBPXI_VK_TILE = 96,
    WEBPXI_VK_MAX_GROUPS = 24,
    WEBPXI_VK_AC_SIZES = 11,
    WEBPXI_VK_TILE_STATE_BYTES = 32,
    WEBPXI_VK_TILE_BLOCK_BYTES = 54 * WEBPXI_VK_TILE * 4
};

enum {
    WEBPXI_VK_BINDING_SOURCE,
    WEBPXI_VK_BINDING_CHROMA,
    WEBPXI_VK_BINDING_STATE,
    WEBPXI_VK_BINDING_BLOCKS,
    WEBPXI_VK_BINDING_STAGING,
    WEBPXI_VK_BINDING_PAGE,
    WEBPXI_VK_BINDINGS
};

enum { WEBPXI_VK_TRANSFORM, WEBPXI_VK_LINK, WEBPXI_VK_MEASURE, WEBPXI_VK_PACK, WEBPXI_VK_DELIVER, WEBPXI_VK_PASSES };

/* UNORM and FLOAT values are ready for display, but only the first are sure to lie in 0..1. */
enum { WEBPXI_VK_READ_UNORM, WEBPXI_VK_READ_FLOAT, WEBPXI_VK_READ_LINEAR, WEBPXI_VK_READ_NV12, WEBPXI_VK_READINGS };

/* The first pass's specialisation constants. */
typedef struct webpxi_vk_variant {
    uint32_t luma_across, luma_down, chroma_blocks, reading;
} webpxi_vk_variant;

/* The push constants. */
typedef struct webpxi_vk_parameters {
    int32_t to_ycbcr[3][4];
    uint32_t origin[2], size[2];
    uint32_t mcus_per_row, mcu_count, interval;
    uint32_t blocks_per_mcu, mcus_per_tile;
    uint32_t first_tile, tile_count, parity;
    uint32_t staging_words;
    uint32_t page_bytes, page, page_words;
} webpxi_vk_parameters;

typedef struct webpxi_vk_carry {
    uint32_t predictors[2], span, page, offset, unused;
} webpxi_vk_carry;

/* The state buffer, up to its tiles. */
typedef struct webpxi_vk_state {
    uint32_t ac_codes[2][16 * WEBPXI_VK_AC_SIZES], dc_codes[2][12];
    uint32_t quantizers[2][64], natural_order[64];
    webpxi_vk_carry carries[2];
    uint32_t group_spans[WEBPXI_VK_MAX_GROUPS], group_bytes[WEBPXI_VK_MAX_GROUPS];
} webpxi_vk_state;

/* Stands before the scan, in the first page. The end is right even if the scan did not fit. */
typedef struct webpxi_vk_receipt {
    uint32_t end_page, end_offset, delivered, unused;
} webpxi_vk_receipt;

#endif

/* As a DHT segment holds it. */
typedef struct webpxi_jpeg_huffman {
    uint8_t counts[16]; /* of the codes of each length */
    uint8_t symbols[162];
} webpxi_jpeg_huffman;

/* The longest that these tables can make a block, if every byte is stuffed: 1658 and 1408 bits, twice over. */
enum { WEBPXI_JPEG_WORST_LUMA_BYTES = 415, WEBPXI_JPEG_WORST_CHROMA_BYTES = 352 };

/* clang-format off */
static const uint8_t webpxi_jpeg_natural_order[64] = {
     0,  1,  8, 16,  9,  2,  3, 10, 17, 24, 32, 25, 18, 11,  4,  5, 12, 19, 26, 33, 40, 48,
    41, 34, 27, 20, 13,  6,  7, 14, 21, 28, 35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23,
    30, 37, 44, 51, 58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55, 62, 63};

static const uint8_t webpxi_jpeg_base_quantizers[2][64] = {
    {16, 11, 10, 16,  24,  40,  51,  61,
     12, 12, 14, 19,  26,  58,  60,  55,
     14, 13, 16, 24,  40,  57,  69,  56,
     14, 17, 22, 29,  51,  87,  80,  62,
     18, 22, 37, 56,  68, 109, 103,  77,
     24, 35, 55, 64,  81, 104, 113,  92,
     49, 64, 78, 87, 103, 121, 120, 101,
     72, 92, 95, 98, 112, 100, 103,  99},
    {17, 18, 24, 47,  99,  99,  99,  99,
     18, 21, 26, 66,  99,  99,  99,  99,
     24, 26, 56, 99,  99,  99,  99,  99,
     47, 66, 99, 99,  99,  99,  99,  99,
     99, 99, 99, 99,  99,  99,  99,  99,
     99, 99, 99, 99,  99,  99,  99,  99,
     99, 99, 99, 99,  99,  99,  99,  99,
     99, 99, 99, 99,  99,  99,  99,  99}};

static const webpxi_jpeg_huffman webpxi_jpeg_dc_huffman[2] = {
    {{0, 1, 5, 1, 1, 1, 1, 1, 1}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
    {{0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}}};

static const webpxi_jpeg_huffman webpxi_jpeg_ac_huffman[2] = {
    {{0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125},
     {0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41, 0x06, 0x13, 0x51, 0x61, 0x07, 0x22, 0x71,
      0x14, 0x32, 0x81, 0x91, 0xa1, 0x08, 0x23, 0x42, 0xb1, 0xc1, 0x15, 0x52, 0xd1, 0xf0, 0x24, 0x33, 0x62, 0x72,
      0x82, 0x09, 0x0a, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x34, 0x35, 0x36, 0x37,
      0x38, 0x39, 0x3a, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4a, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59,
      0x5a, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6a, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7a, 0x83,
      0x84, 0x85, 0x86, 0x87, 0x88, 0x89, 0x8a, 0x92, 0x93, 0x94, 0x95, 0x96, 0x97, 0x98, 0x99, 0x9a, 0xa2, 0xa3,
      0xa4, 0xa5, 0xa6, 0xa7, 0xa8, 0xa9, 0xaa, 0xb2, 0xb3, 0xb4, 0xb5, 0xb6, 0xb7, 0xb8, 0xb9, 0xba, 0xc2, 0xc3,
      0xc4, 0xc5, 0xc6, 0xc7, 0xc8, 0xc9, 0xca, 0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xd7, 0xd8, 0xd9, 0xda, 0xe1, 0xe2,
      0xe3, 0xe4, 0xe5, 0xe6, 0xe7, 0xe8, 0xe9, 0xea, 0xf1, 0xf2, 0xf3, 0xf4, 0xf5, 0xf6, 0xf7, 0xf8, 0xf9, 0xfa}},
    {{0, 2, 1, 2, 4, 4, 3, 4, 7, 5, 4, 4, 0, 1, 2, 119},
     {0x00, 0x01, 0x02, 0x03, 0x11, 0x04, 0x05, 0x21, 0x31, 0x06, 0x12, 0x41, 0x51, 0x07, 0x61, 0x71, 0x13, 0x22,
      0x32, 0x81, 0x08, 0x14, 0x42, 0x91, 0xa1, 0xb1, 0xc1, 0x09, 0x23, 0x33, 0x52, 0xf0, 0x15, 0x62, 0x72, 0xd1,
      0x0a, 0x16, 0x24, 0x34, 0xe1, 0x25, 0xf1, 0x17, 0x18, 0x19, 0x1a, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x35, 0x36,
      0x37, 0x38, 0x39, 0x3a, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4a, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58,
      0x59, 0x5a, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6a, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7a,
      0x82, 0x83, 0x84, 0x85, 0x86, 0x87, 0x88, 0x89, 0x8a, 0x92, 0x93, 0x94, 0x95, 0x96, 0x97, 0x98, 0x99, 0x9a,
      0xa2, 0xa3, 0xa4, 0xa5, 0xa6, 0xa7, 0xa8, 0xa9, 0xaa, 0xb2, 0xb3, 0xb4, 0xb5, 0xb6, 0xb7, 0xb8, 0xb9, 0xba,
      0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7, 0xc8, 0xc9, 0xca, 0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xd7, 0xd8, 0xd9, 0xda,
      0xe2, 0xe3, 0xe4, 0xe5, 0xe6, 0xe7, 0xe8, 0xe9, 0xea, 0xf2, 0xf3, 0xf4, 0xf5, 0xf6, 0xf7, 0xf8, 0xf9, 0xfa}}};
/* clang-format on */

/* Quality scales the tables as it does in libjpeg. */
static inline uint32_t webpxi_jpeg_quantizer(int quality, int table, int zigzag) {
    const int percent = quality < 50 ? 5000 / quality : 200 - 2 * quality;
    const int base = webpxi_jpeg_base_quantizers[table][webpxi_jpeg_natural_order[zigzag]];
    return (uint32_t)webpxi_clamp((base * percent + 50) / 100, 1, 255);
}

/* A symbol is run << 4 | size, and a DC symbol has no run. */
static inline void webpxi_vk_assign_codes(const webpxi_jpeg_huffman *huffman, uint32_t *codes) {
    const uint8_t *symbol = huffman->symbols;
    uint32_t code = 0;
    for (uint32_t length = 1; length <= 16; length++, code <<= 1) {
        for (int i = 0; i < huffman->counts[length - 1]; i++, symbol++, code++) {
            codes[(*symbol >> 4) * WEBPXI_VK_AC_SIZES + (*symbol & 15)] = code << 8 | length;
        }
    }
}

static inline void webpxi_vk_initial_state(webpxi_vk_state *state, int quality) {
    memset(state, 0, sizeof *state);
    for (int table = 0; table < 2; table++) {
        webpxi_vk_assign_codes(&webpxi_jpeg_ac_huffman[table], state->ac_codes[table]);
        webpxi_vk_assign_codes(&webpxi_jpeg_dc_huffman[table], state->dc_codes[table]);
        for (int zigzag = 0; zigzag < 64; zigzag++) {
            const uint32_t quantizer = webpxi_jpeg_quantizer(quality, table, zigzag);
            const uint32_t reciprocal = ((1u << 20) + quantizer - 1) / quantizer;
            state->quantizers[table][webpxi_jpeg_natural_order[zigzag]] = (uint32_t)zigzag << 24 | reciprocal;
        }
    }
    for (int zigzag = 0; zigzag < 64; zigzag++) state->natural_order[zigzag] = webpxi_jpeg_natural_order[zigzag];
    state->carries[0].offset = sizeof(webpxi_vk_receipt);
}

#endif

enum { WEBPXI_JPEG_EOI_BYTES = 2 };

typedef struct webpxi_jpeg_frame {
    uint32_t width, height;
    uint32_t components, luma_across, luma_down;
    uint32_t restart_interval; /* 0: none */
    int quality;
} webpxi_jpeg_frame;

typedef struct webpxi_jpeg_header {
    uint8_t bytes[629]; /* with three components and restarts */
    uint32_t size;
} webpxi_jpeg_header;

static inline void webpxi_jpeg_put8(webpxi_jpeg_header *header, uint32_t value) {
    header->bytes[header->size++] = (uint8_t)value;
}

static inline void webpxi_jpeg_put16(webpxi_jpeg_header *header, uint32_t value) {
    webpxi_jpeg_put8(header, value >> 8);
    webpxi_jpeg_put8(header, value);
}

static inline void webpxi_jpeg_put_bytes(webpxi_jpeg_header *header, const uint8_t *bytes, uint32_t size) {
    memcpy(header->bytes + header->size, bytes, size);
    header->size += size;
}

static inline void webpxi_jpeg_start_segment(webpxi_jpeg_header *header, uint32_t marker, uint32_t payload) {
    webpxi_jpeg_put16(header, marker);
    webpxi_jpeg_put16(header, 2 + payload);
}

static inline void webpxi_jpeg_put_dqt(webpxi_jpeg_header *header, int quality, int table) {
    webpxi_jpeg_start_segment(header, 0xffdb, 1 + 64);
    webpxi_jpeg_put8(header, (uint32_t)table);
    for (int zigzag = 0; zigzag < 64; zigzag++) webpxi_jpeg_put8(header, webpxi_jpeg_quantizer(quality, table, zigzag));
}

static inline void webpxi_jpeg_put_sof0(webpxi_jpeg_header *header, const webpxi_jpeg_frame *frame) {
    webpxi_jpeg_start_segment(header, 0xffc0, 6 + 3 * frame->components);
    webpxi_jpeg_put8(header, 8); /* bits a sample */
    webpxi_jpeg_put16(header, frame->height);
    webpxi_jpeg_put16(header, frame->width);
    webpxi_jpeg_put8(header, frame->components);
    for (uint32_t id = 1; id <= frame->components; id++) {
        webpxi_jpeg_put8(header, id);
        webpxi_jpeg_put8(header, id == 1 ? frame->luma_across << 4 | frame->luma_down : 0x11);
        webpxi_jpeg_put8(header, id == 1 ? 0 : 1); /* its quantisers */
    }
}

static inline void webpxi_jpeg_put_dht(webpxi_jpeg_header *header, int class_and_table,
                                       const webpxi_jpeg_huffman *huffman) {
    uint32_t symbols = 0;
    for (int i = 0; i < 16; i++) symbols += huffman->counts[i];
    webpxi_jpeg_start_segment(header, 0xffc4, 1 + 16 + symbols);
    webpxi_jpeg_put8(header, (uint32_t)class_and_table);
    webpxi_jpeg_put_bytes(header, huffman->counts, 16);
    webpxi_jpeg_put_bytes(header, huffman->symbols, symbols);
}

static inline void webpxi_jpeg_put_sos(webpxi_jpeg_header *header, uint32_t components) {
    static const uint8_t every_coefficient[] = {0, 63, 0};
    webpxi_jpeg_start_segment(header, 0xffda, 4 + 2 * components);
    webpxi_jpeg_put8(header, components);
    for (uint32_t id = 1; id <= components; id++) {
        webpxi_jpeg_put8(header, id);
        webpxi_jpeg_put8(header, id == 1 ? 0x00 : 0x11); /* its DC and AC codes */
    }
    webpxi_jpeg_put_bytes(header, every_coefficient, sizeof every_coefficient);
}

static inline void webpxi_jpeg_write_header(webpxi_jpeg_header *header, const webpxi_jpeg_frame *frame) {
    /* SOI, then APP0: version 1.01, square pixels, no thumbnail. */
    static const uint8_t start[] = {0xff, 0xd8, 0xff, 0xe0, 0, 16, 'J', 'F', 'I', 'F', 0, 1, 1, 0, 0, 1, 0, 1, 0, 0};
    const int tables = frame->components == 1 ? 1 : 2;
    header->size = 0;
    webpxi_jpeg_put_bytes(header, start, sizeof start);
    for (int table = 0; table < tables; table++) webpxi_jpeg_put_dqt(header, frame->quality, table);
    webpxi_jpeg_put_sof0(header, frame);
    for (int table = 0; table < tables; table++) {
        webpxi_jpeg_put_dht(header, table, &webpxi_jpeg_dc_huffman[table]);
        webpxi_jpeg_put_dht(header, 0x10 | table, &webpxi_jpeg_ac_huffman[table]);
    }
    if (frame->restart_interval) {
        webpxi_jpeg_start_segment(header, 0xffdd, 2); /* DRI */
        webpxi_jpeg_put16(header, frame->restart_interval);
    }
    webpxi_jpeg_put_sos(header, frame->components);
}

static inline void webpxi_jpeg_write_eoi(uint8_t *to) {
    to[0] = 0xff;
    to[1] = 0xd9;
}

#endif

/* ======== src/vk/plan/source.h ======== */

/* Checks the caller's image, and decides how the first pass will reach its pixels. */
#ifndef WEBPXI_VK_SOURCE_H
#define WEBPXI_VK_SOURCE_H

/* ======== src/vk/plan/color.h ======== */

/* From a texel's three bytes to JFIF's Y, Cb and Cr: rows of a 16.16 matrix, each with its offset. */
#ifndef WEBPXI_VK_COLOR_H
#define WEBPXI_VK_COLOR_H

/* Rounded as libjpeg rounds. */
static const int32_t webpxi_vk_rgb_matrix[3][4] = {{19595, 38470, 7471, 32768},
                                                   {-11059, -21709, 32768, (128 << 16) + 32767},
                                                   {32768, -27439, -5329, (128 << 16) + 32767}};

static inline void webpxi_vk_nv12_matrix(int32_t rows[3][4], webpx_vk_matrix matrix, int full_range) {
    /* What Cb and Cr add to each output. For BT.709 this is its matrix to RGB, followed by BT.601's from RGB. */
    static const int32_t chroma_weights[2][3][2] = {{{6657, 12850}, {64871, -7252}, {-4748, 64448}},
                                                    {{0, 0}, {65536, 0}, {0, 65536}}};
    const int32_t black = full_range ? 0 : 16, luma_span = full_range ? 255 : 219, chroma_span = full_range ? 255 : 224;
    for (int i = 0; i < 3; i++) {
        int32_t *const row = rows[i];
        row[0] = i == 0 ? 65536 * 255 / luma_span : 0;
        row[1] = chroma_weights[matrix][i][0] * 255 / chroma_span;
        row[2] = chroma_weights[matrix][i][1] * 255 / chroma_span;
        row[3] = (i == 0 ? 0 : 128 << 16) + 32768 - row[0] * black - (row[1] + row[2]) * 128;
    }
}

#endif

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

enum { WEBPXI_VK_SUBSAMPLINGS = WEBPX_JPEG_GRAY + 1 };

typedef struct webpxi_vk_plan {
    webpxi_vk_input input;
    webpx_jpeg_options options; /* quality and subsampling are the ones in effect */
    webpxi_vk_variant variant;
    webpxi_vk_parameters parameters; /* but for those of a band or a page */
    webpxi_jpeg_header header;
    uint32_t tile_count, band_tiles;
    uint32_t worst_tile_bytes;
    uint64_t max_file; /* that the caller accepts */
    uint64_t max_scan; /* that can both occur and be accepted */
} webpxi_vk_plan;

static inline uint32_t webpxi_vk_divide_up(uint32_t size, uint32_t unit) {
    return (size + unit - 1) / unit;
}

static inline const webpx_error *webpxi_vk_take_options(webpxi_vk_plan *plan, const webpx_jpeg_options *given) {
    webpx_jpeg_options *const options = &plan->options;
    if (given) *options = *given;
    if (options->quality < 0 || options->quality > 100)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "quality is from 1 to 100, or 0 for the default");
    if ((unsigned)options->subsampling > WEBPX_JPEG_GRAY)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "subsampling is not a webpx_subsampling");
    if (options->restart_interval < WEBPX_JPEG_NO_RESTARTS || options->restart_interval > 65535)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "restart_interval is from 0 to 65535, or WEBPX_JPEG_NO_RESTARTS");
    if (options->dst_size && !options->dst) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_size is set, but dst is NULL");
    if (!options->quality) options->quality = 85;
    if (plan->input.is_gray) options->subsampling = WEBPX_JPEG_GRAY;
    return NULL;
}

static inline void webpxi_vk_plan_scan(webpxi_vk_plan *plan) {
    const webpx_subsampling subsampling = plan->options.subsampling;
    const VkRect2D crop = plan->input.crop;
    webpxi_vk_variant *const variant = &plan->variant;
    webpxi_vk_parameters *const scan = &plan->parameters;
    variant->luma_across = subsampling == WEBPX_JPEG_420 || subsampling == WEBPX_JPEG_422 ? 2 : 1;
    variant->luma_down = subsampling == WEBPX_JPEG_420 ? 2 : 1;
    variant->chroma_blocks = subsampling == WEBPX_JPEG_GRAY ? 0 : 2;
    variant->reading = plan->input.reading;

    memcpy(scan->to_ycbcr, plan->input.to_ycbcr, sizeof scan->to_ycbcr);
    scan->origin[0] = (uint32_t)crop.offset.x;
    scan->origin[1] = (uint32_t)crop.offset.y;
    scan->size[0] = crop.extent.width;
    scan->size[1] = crop.extent.height;
    scan->mcus_per_row = webpxi_vk_divide_up(crop.extent.width, 8 * variant->luma_across);
    scan->mcu_count = scan->mcus_per_row * webpxi_vk_divide_up(crop.extent.height, 8 * variant->luma_down);
    scan->blocks_per_mcu = variant->luma_across * variant->luma_down + variant->chroma_blocks;
    scan->mcus_per_tile = WEBPXI_VK_TILE / scan->blocks_per_mcu;
    scan->interval = plan->options.restart_interval ? (uint32_t)plan->options.restart_interval : scan->mcus_per_row;
    if (plan->options.restart_interval == WEBPX_JPEG_NO_RESTARTS) scan->interval = scan->mcu_count;
    plan->tile_count = webpxi_vk_divide_up(scan->mcu_count, scan->mcus_per_tile);
}

static inline void webpxi_vk_plan_header(webpxi_vk_plan *plan) {
    webpxi_jpeg_frame frame;
    frame.width = plan->input.crop.extent.width;
    frame.height = plan->input.crop.extent.height;
    frame.components = 1 + plan->variant.chroma_blocks;
    frame.luma_across = plan->variant.luma_across;
    frame.luma_down = plan->variant.luma_down;
    frame.restart_interval = plan->options.restart_interval == WEBPX_JPEG_NO_RESTARTS ? 0 : plan->parameters.interval;
    frame.quality = plan->options.quality;
    webpxi_jpeg_write_header(&plan->header, &frame);
}

static inline void webpxi_vk_plan_bounds(webpxi_vk_plan *plan, uint32_t largest_buffer) {
    const uint32_t restart_bytes = 4; /* padding, its stuffing and a marker */
    const uint32_t worst_mcu = plan->variant.luma_across * plan->variant.luma_down * WEBPXI_JPEG_WORST_LUMA_BYTES +
                               plan->variant.chroma_blocks * WEBPXI_JPEG_WORST_CHROMA_BYTES + restart_bytes;
    const uint32_t framing = plan->header.size + WEBPXI_JPEG_EOI_BYTES;
    plan->worst_tile_bytes = worst_mcu * plan->parameters.mcus_per_tile;
    plan->band_tiles = WEBPXI_MIN(plan->tile_count, (uint32_t)WEBPXI_VK_MAX_GROUPS * WEBPXI_VK_TILE);
    plan->band_tiles = WEBPXI_MIN(plan->band_tiles, (largest_buffer - 8) / plan->worst_tile_bytes);
    plan->parameters.page_bytes = largest_buffer;

    plan->max_file = plan->options.max_bytes ? plan->options.max_bytes : UINT64_MAX;
    if (plan->options.dst) plan->max_file = WEBPXI_MIN(plan->max_file, plan->options.dst_size);
    plan->max_scan = plan->max_file > framing ? plan->max_file - framing : 0;
    plan->max_scan = WEBPXI_MIN(plan->max_scan, (uint64_t)worst_mcu * plan->parameters.mcu_count);
}

static inline const webpx_error *webpxi_vk_make_plan(webpxi_vk_plan *plan, const webpx_vk_source *source,
                                                     const webpx_jpeg_options *options, uint32_t largest_buffer) {
    memset(plan, 0, sizeof *plan);
    WEBPXI_TRY(webpxi_vk_describe_input(&plan->input, source));
    WEBPXI_TRY(webpxi_vk_take_options(plan, options));
    webpxi_vk_plan_scan(plan);
    webpxi_vk_plan_header(plan);
    webpxi_vk_plan_bounds(plan, largest_buffer);
    return NULL;
}

#endif

/* ======== src/vk/spirv.h ======== */

/* Generated from shaders/ by tools/embed_shaders.py. Digest: 0f5d92e3b4012252fe2d97020c8b0e88 */
#ifndef WEBPXI_VK_SPIRV_H
#define WEBPXI_VK_SPIRV_H

#include <stdint.h>

/* clang-format off */
static const uint32_t webpxi_vk_deliver_spirv[] = {
0x7230203,0x10000,0x8000b,275,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,108,259,0x60010,4,17,96,1,
1,0x40047,12,6,4,0x40047,14,6,4,0x40047,16,6,4,0x40047,
18,6,4,0x50048,19,0,35,0,0x50048,19,1,35,8,0x50048,
19,2,35,12,0x50048,19,3,35,16,0x50048,19,4,35,20,
0x40047,21,6,24,0x40047,22,6,4,0x40047,23,6,4,0x50048,24,
0,35,0,0x50048,24,1,35,8,0x50048,24,2,35,16,0x50048,
24,3,35,20,0x50048,24,4,35,24,0x50048,24,5,35,28,
0x40047,25,6,32,0x40048,26,0,19,0x50048,26,0,35,0,0x40048,
26,1,19,0x50048,26,1,35,1408,0x40048,26,2,19,0x50048,26,
2,35,1504,0x40048,26,3,19,0x50048,26,3,35,2016,0x40048,26,
4,19,0x50048,26,4,35,2272,0x40048,26,5,19,0x50048,26,5,
35,2320,0x40048,26,6,19,0x50048,26,6,35,2416,0x40048,26,7,
19,0x50048,26,7,35,2512,0x30047,26,3,0x40047,28,34,0,0x40047,
28,33,2,0x40047,33,6,16,0x50048,35,0,35,0,0x50048,35,
1,35,48,0x50048,35,2,35,56,0x50048,35,3,35,64,0x50048,
35,4,35,68,0x50048,35,5,35,72,0x50048,35,6,35,76,
0x50048,35,7,35,80,0x50048,35,8,35,84,0x50048,35,9,35,
88,0x50048,35,10,35,92,0x50048,35,11,35,96,0x50048,35,12,
35,100,0x50048,35,13,35,104,0x50048,35,14,35,108,0x30047,35,
2,0x40047,108,11,28,0x40047,116,6,4,0x40048,117,0,19,0x50048,
117,0,35,0,0x30047,117,3,0x40047,119,34,0,0x40047,119,33,
5,0x40047,232,6,4,0x40048,233,0,19,0x50048,233,0,35,0,
0x30047,233,3,0x40047,235,34,0,0x40047,235,33,4,0x40047,259,11,
24,0x40047,266,11,25,0x40047,271,6,4,0x40048,272,0,19,0x50048,
272,0,35,0,0x30047,272,3,0x40047,274,34,0,0x40047,274,33,
3,0x20013,2,0x30021,3,2,0x40015,6,32,0,0x40017,7,6,2,
0x7001e,8,7,6,6,6,6,0x40020,9,7,8,0x4002b,6,11,
352,0x4001c,12,6,11,0x4002b,6,13,24,0x4001c,14,6,13,0x4002b,
6,15,128,0x4001c,16,6,15,0x4002b,6,17,64,0x4001c,18,6,
17,0x7001e,19,7,6,6,6,6,0x4002b,6,20,2,0x4001c,21,
19,20,0x4001c,22,6,13,0x4001c,23,6,13,0x8001e,24,7,7,
6,6,6,6,0x3001d,25,24,0xa001e,26,12,14,16,18,21,
22,23,25,0x40020,27,2,26,0x4003b,27,28,2,0x40015,29,32,
1,0x4002b,29,30,4,0x40017,31,29,4,0x4002b,6,32,3,0x4001c,
33,31,32,0x40017,34,29,2,0x11001e,35,33,34,34,6,6,
6,6,6,6,6,6,6,6,6,6,0x40020,36,9,35,
0x4003b,36,37,9,0x4002b,29,38,10,0x40020,39,9,6,0x40020,42,
2,19,0x4002b,29,46,0,0x40020,47,7,7,0x4002b,29,50,1,
0x40020,51,7,6,0x4002b,29,54,2,0x4002b,29,57,3,0x4002b,6,
64,1,0x20014,78,0x40020,79,7,78,0x4002b,29,81,8,0x4002b,29,
84,9,0x4002b,29,88,7,0x4002b,29,98,13,0x4002b,6,101,0,
0x40017,106,6,3,0x40020,107,1,106,0x4003b,107,108,1,0x40020,109,
1,6,0x3001d,116,6,0x3001e,117,116,0x40020,118,2,117,0x4003b,118,
119,2,0x40020,122,2,6,0x4002b,29,170,12,0x4002b,6,182,4,
0x4002b,29,193,14,0x4002b,6,200,0xffffffe0,0x4002b,29,223,11,0x3001d,232,
6,0x3001e,233,232,0x40020,234,2,233,0x4003b,234,235,2,0x4003b,107,
259,1,0x4002b,6,262,96,0x6002c,106,266,262,64,64,0x4002b,6,
267,11,0x4002b,6,268,176,0x4002b,6,269,12,0x4002b,6,270,54,
0x3001d,271,6,0x3001e,272,271,0x40020,273,2,272,0x4003b,273,274,2,
0x50036,2,4,0,3,0x200f8,5,0x4003b,9,10,7,0x4003b,9,61,
7,0x4003b,79,80,7,0x4003b,51,145,7,0x4003b,51,151,7,0x4003b,
51,158,7,0x4003b,51,164,7,0x4003b,51,174,7,0x4003b,51,189,
7,0x4003b,51,197,7,0x4003b,51,231,7,0x50041,39,40,37,38,
0x4003d,6,41,40,0x60041,42,43,28,30,41,0x4003d,19,44,43,
0x50051,7,45,44,0,0x50041,47,48,10,46,0x3003e,48,45,0x50051,
6,49,44,1,0x50041,51,52,10,50,0x3003e,52,49,0x50051,6,
53,44,2,0x50041,51,55,10,54,0x3003e,55,53,0x50051,6,56,
44,3,0x50041,51,58,10,57,0x3003e,58,56,0x50051,6,59,44,
4,0x50041,51,60,10,30,0x3003e,60,59,0x50041,39,62,37,38,
0x4003d,6,63,62,0x500c6,6,65,63,64,0x60041,42,66,28,30,
65,0x4003d,19,67,66,0x50051,7,68,67,0,0x50041,47,69,61,
46,0x3003e,69,68,0x50051,6,70,67,1,0x50041,51,71,61,50,
0x3003e,71,70,0x50051,6,72,67,2,0x50041,51,73,61,54,0x3003e,
73,72,0x50051,6,74,67,3,0x50041,51,75,61,57,0x3003e,75,
74,0x50051,6,76,67,4,0x50041,51,77,61,30,0x3003e,77,76,
0x50041,39,82,37,81,0x4003d,6,83,82,0x50041,39,85,37,84,
0x4003d,6,86,85,0x50080,6,87,83,86,0x50041,39,89,37,88,
0x4003d,6,90,89,0x50084,6,91,87,90,0x50041,39,92,37,30,
0x4003d,6,93,92,0x500ae,78,94,91,93,0x3003e,80,94,0x4003d,78,
95,80,0x300f7,97,0,0x400fa,95,96,97,0x200f8,96,0x50041,39,99,
37,98,0x4003d,6,100,99,0x500aa,78,102,100,101,0x200f9,97,0x200f8,
97,0x700f5,78,103,95,5,102,96,0x300f7,105,0,0x400fa,103,104,
105,0x200f8,104,0x50041,109,110,108,101,0x4003d,6,111,110,0x500aa,78,
112,111,101,0x200f9,105,0x200f8,105,0x700f5,78,113,103,97,112,104,
0x300f7,115,0,0x400fa,113,114,115,0x200f8,114,0x50041,51,120,61,54,
0x4003d,6,121,120,0x60041,122,123,119,46,46,0x3003e,123,121,0x50041,
51,124,61,57,0x4003d,6,125,124,0x60041,122,126,119,46,50,
0x3003e,126,125,0x60041,122,127,119,46,54,0x3003e,127,64,0x200f9,115,
0x200f8,115,0x50041,39,128,37,98,0x4003d,6,129,128,0x50041,51,130,
10,54,0x4003d,6,131,130,0x500b0,78,132,129,131,0x400a8,78,133,
132,0x300f7,135,0,0x400fa,133,134,135,0x200f8,134,0x50041,39,136,37,
98,0x4003d,6,137,136,0x50041,51,138,61,54,0x4003d,6,139,138,
0x500ac,78,140,137,139,0x200f9,135,0x200f8,135,0x700f5,78,141,132,115,
140,134,0x300f7,143,0,0x400fa,141,142,143,0x200f8,142,0x100fd,0x200f8,143,
0x50041,39,146,37,98,0x4003d,6,147,146,0x50041,51,148,10,54,
0x4003d,6,149,148,0x500aa,78,150,147,149,0x300f7,153,0,0x400fa,150,
152,156,0x200f8,152,0x50041,51,154,10,57,0x4003d,6,155,154,0x3003e,
151,155,0x200f9,153,0x200f8,156,0x3003e,151,101,0x200f9,153,0x200f8,153,0x4003d,
6,157,151,0x3003e,145,157,0x50041,39,159,37,98,0x4003d,6,160,
159,0x50041,51,161,61,54,0x4003d,6,162,161,0x500aa,78,163,160,
162,0x300f7,166,0,0x400fa,163,165,169,0x200f8,165,0x50041,51,167,61,
57,0x4003d,6,168,167,0x3003e,164,168,0x200f9,166,0x200f8,169,0x50041,39,
171,37,170,0x4003d,6,172,171,0x3003e,164,172,0x200f9,166,0x200f8,166,
0x4003d,6,173,164,0x3003e,158,173,0x50041,39,175,37,98,0x4003d,6,
176,175,0x50041,51,177,10,54,0x4003d,6,178,177,0x50082,6,179,
176,178,0x50041,39,180,37,170,0x4003d,6,181,180,0x50086,6,183,
181,182,0x50084,6,184,179,183,0x50041,51,185,10,57,0x4003d,6,
186,185,0x50086,6,187,186,182,0x50082,6,188,184,187,0x3003e,174,
188,0x4003d,6,190,158,0x50080,6,191,190,32,0x50086,6,192,191,
182,0x50041,39,194,37,193,0x4003d,6,195,194,0x7000c,6,196,1,
38,192,195,0x3003e,189,196,0x4003d,6,198,145,0x50086,6,199,198,
182,0x500c7,6,201,199,200,0x50041,109,202,108,101,0x4003d,6,203,
202,0x50080,6,204,201,203,0x3003e,197,204,0x200f9,205,0x200f8,205,0x400f6,
207,208,0,0x200f9,209,0x200f8,209,0x4003d,6,210,197,0x4003d,6,211,
189,0x500b0,78,212,210,211,0x400fa,212,206,207,0x200f8,206,0x4003d,6,
213,197,0x4003d,6,214,145,0x50086,6,215,214,182,0x500b0,78,216,
213,215,0x400a8,78,217,216,0x300f7,219,0,0x400fa,217,218,219,0x200f8,
218,0x4003d,6,220,197,0x4003d,6,221,174,0x50080,6,222,220,221,
0x50041,39,224,37,223,0x4003d,6,225,224,0x500ae,78,226,222,225,
0x200f9,219,0x200f8,219,0x700f5,78,227,216,206,226,218,0x300f7,229,0,
0x400fa,227,228,229,0x200f8,228,0x200f9,208,0x200f8,229,0x4003d,6,236,197,
0x4003d,6,237,174,0x50080,6,238,236,237,0x60041,122,239,235,46,
238,0x4003d,6,240,239,0x3003e,231,240,0x4003d,6,241,197,0x50084,6,
242,241,182,0x4003d,6,243,145,0x500b0,78,244,242,243,0x300f7,246,
0,0x400fa,244,245,246,0x200f8,245,0x4003d,6,247,231,0x4003d,6,248,
197,0x60041,122,249,119,46,248,0x4003d,6,250,249,0x4003d,6,251,
145,0x500c7,6,252,251,32,0x4007c,29,253,252,0x50084,29,254,253,
81,0x700c9,6,255,247,250,46,254,0x3003e,231,255,0x200f9,246,0x200f8,
246,0x4003d,6,256,197,0x4003d,6,257,231,0x60041,122,258,119,46,
256,0x3003e,258,257,0x200f9,208,0x200f8,208,0x50041,109,260,259,101,0x4003d,
6,261,260,0x50084,6,263,261,262,0x4003d,6,264,197,0x50080,6,
265,264,263,0x3003e,197,265,0x200f9,205,0x200f8,207,0x100fd,0x10038,
};

static const uint32_t webpxi_vk_link_spirv[] = {
0x7230203,0x10000,0x8000b,436,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x8000f,5,4,0x6e69616d,0,369,374,415,0x60010,4,17,96,
1,1,0x40047,244,6,4,0x40047,246,6,4,0x40047,248,6,4,
0x40047,250,6,4,0x50048,251,0,35,0,0x50048,251,1,35,8,
0x50048,251,2,35,12,0x50048,251,3,35,16,0x50048,251,4,35,
20,0x40047,252,6,24,0x40047,253,6,4,0x40047,254,6,4,0x50048,
255,0,35,0,0x50048,255,1,35,8,0x50048,255,2,35,16,
0x50048,255,3,35,20,0x50048,255,4,35,24,0x50048,255,5,35,
28,0x40047,256,6,32,0x40048,257,0,19,0x50048,257,0,35,0,
0x40048,257,1,19,0x50048,257,1,35,1408,0x40048,257,2,19,0x50048,
257,2,35,1504,0x40048,257,3,19,0x50048,257,3,35,2016,0x40048,
257,4,19,0x50048,257,4,35,2272,0x40048,257,5,19,0x50048,257,
5,35,2320,0x40048,257,6,19,0x50048,257,6,35,2416,0x40048,257,
7,19,0x50048,257,7,35,2512,0x30047,257,3,0x40047,259,34,0,
0x40047,259,33,2,0x40047,285,6,16,0x50048,287,0,35,0,0x50048,
287,1,35,48,0x50048,287,2,35,56,0x50048,287,3,35,64,
0x50048,287,4,35,68,0x50048,287,5,35,72,0x50048,287,6,35,
76,0x50048,287,7,35,80,0x50048,287,8,35,84,0x50048,287,9,
35,88,0x50048,287,10,35,92,0x50048,287,11,35,96,0x50048,287,
12,35,100,0x50048,287,13,35,104,0x50048,287,14,35,108,0x30047,
287,2,0x40047,369,11,29,0x40047,374,11,28,0x40047,415,11,26,
0x40047,424,11,25,0x40047,428,6,4,0x40048,429,0,19,0x50048,429,
0,35,0,0x30047,429,3,0x40047,431,34,0,0x40047,431,33,3,
0x40047,432,6,4,0x40048,433,0,19,0x50048,433,0,35,0,0x30047,
433,3,0x40047,435,34,0,0x40047,435,33,4,0x20013,2,0x30021,3,
2,0x40015,6,32,0,0x40020,7,7,6,0x50021,8,6,7,7,
0x40021,13,6,7,0x20014,21,0x40020,22,7,21,0x70021,23,6,7,
7,22,7,0x40017,30,6,2,0x40020,31,7,30,0x40015,32,32,
1,0x40017,33,32,3,0x40021,34,33,31,0x40020,38,7,32,0x40021,
39,6,38,0x60021,43,30,7,38,7,0x50021,49,30,38,7,
0x40021,54,30,7,0x4002b,6,62,8,0x4002b,6,64,7,0x4002b,32,
68,8,0x4002b,6,71,255,0x4002b,6,78,15,0x4002b,6,101,4096,
0x4002b,6,103,0,0x4002b,6,118,96,0x4001c,119,6,118,0x4002b,6,
120,2,0x4001c,121,119,120,0x40020,122,4,121,0x4003b,122,123,4,
0x4002b,32,124,0,0x40020,127,4,6,0x4002b,6,129,264,0x4002b,6,
131,1,0x4002b,32,177,95,0x4002b,32,197,16,0x4002b,32,212,1,
0x4002b,32,223,31,0x4002b,6,243,352,0x4001c,244,6,243,0x4002b,6,
245,24,0x4001c,246,6,245,0x4002b,6,247,128,0x4001c,248,6,247,
0x4002b,6,249,64,0x4001c,250,6,249,0x7001e,251,30,6,6,6,
6,0x4001c,252,251,120,0x4001c,253,6,245,0x4001c,254,6,245,0x8001e,
255,30,30,6,6,6,6,0x3001d,256,255,0xa001e,257,244,246,
248,250,252,253,254,256,0x40020,258,2,257,0x4003b,258,259,2,
0x4002b,6,262,12,0x40020,267,2,6,0x4002b,32,282,4,0x40017,283,
32,4,0x4002b,6,284,3,0x4001c,285,283,284,0x40017,286,32,2,
0x11001e,287,285,286,286,6,6,6,6,6,6,6,6,6,
6,6,6,0x40020,288,9,287,0x4003b,288,289,9,0x4002b,32,290,
10,0x40020,291,9,6,0x40020,294,2,30,0x4002b,32,298,7,0x40020,
306,7,33,0x4002b,32,359,2,0x40020,368,1,6,0x4003b,368,369,
1,0x40017,372,6,3,0x40020,373,1,372,0x4003b,373,374,1,0x4002b,
32,379,9,0x30029,21,390,0x4002b,32,407,3,0x4002b,32,414,5,
0x4003b,373,415,1,0x4002b,32,420,6,0x6002c,372,424,118,131,131,
0x4002b,6,425,11,0x4002b,6,426,176,0x4002b,6,427,54,0x3001d,428,
6,0x3001e,429,428,0x40020,430,2,429,0x4003b,430,431,2,0x3001d,432,
6,0x3001e,433,432,0x40020,434,2,433,0x4003b,434,435,2,0x50036,2,
4,0,3,0x200f8,5,0x4003b,7,367,7,0x4003b,7,371,7,0x4003b,
7,377,7,0x4003b,7,383,7,0x4003b,7,386,7,0x4003b,7,391,
7,0x4003b,7,392,7,0x4003b,7,394,7,0x4003b,22,396,7,0x4003b,
7,397,7,0x4003d,6,370,369,0x3003e,367,370,0x50041,368,375,374,
103,0x4003d,6,376,375,0x3003e,371,376,0x4003d,6,378,371,0x50041,291,
380,289,379,0x4003d,6,381,380,0x500b0,21,382,378,381,0x300f7,385,
0,0x400fa,382,384,389,0x200f8,384,0x4003d,6,387,371,0x3003e,386,387,
0x50039,6,388,59,386,0x3003e,383,388,0x200f9,385,0x200f8,389,0x3003e,383,
103,0x200f9,385,0x200f8,385,0x4003d,6,393,367,0x3003e,392,393,0x4003d,6,
395,383,0x3003e,394,395,0x3003e,396,390,0x80039,6,398,28,392,394,
396,397,0x4003d,6,399,397,0x3003e,391,399,0x3003e,377,398,0x4003d,6,
400,371,0x50041,291,401,289,379,0x4003d,6,402,401,0x500b0,21,403,
400,402,0x300f7,405,0,0x400fa,403,404,405,0x200f8,404,0x4003d,6,406,
371,0x4003d,6,408,377,0x70041,267,409,259,298,406,407,0x3003e,409,
408,0x200f9,405,0x200f8,405,0x4003d,6,410,367,0x500aa,21,411,410,103,
0x300f7,413,0,0x400fa,411,412,413,0x200f8,412,0x50041,368,416,415,103,
0x4003d,6,417,416,0x4003d,6,418,391,0x60041,267,419,259,414,417,
0x3003e,419,418,0x50041,368,421,415,103,0x4003d,6,422,421,0x60041,267,
423,259,420,422,0x3003e,423,103,0x200f9,413,0x200f8,413,0x100fd,0x10038,0x50036,
6,11,0,8,0x30037,7,9,0x30037,7,10,0x200f8,12,0x4003d,6,
61,10,0x4003d,6,63,10,0x500c7,6,65,63,64,0x500c5,6,66,
62,65,0x7000c,6,67,1,38,61,66,0x500c4,6,69,67,68,
0x4003d,6,70,9,0x500c7,6,72,70,71,0x500c5,6,73,69,72,
0x200fe,73,0x10038,0x50036,6,15,0,13,0x30037,7,14,0x200f8,16,0x4003d,
6,76,14,0x500c2,6,77,76,68,0x500c7,6,79,77,78,0x200fe,
79,0x10038,0x50036,6,19,0,8,0x30037,7,17,0x30037,7,18,0x200f8,
20,0x4003b,7,82,7,0x4003b,7,84,7,0x4003b,7,90,7,0x4003b,
7,93,7,0x4003b,7,97,7,0x4003b,7,98,7,0x4003b,7,105,
7,0x4003d,6,83,17,0x4003d,6,85,18,0x3003e,84,85,0x50039,6,
86,15,84,0x500c4,6,87,83,86,0x4003d,6,88,18,0x500c5,6,
89,87,88,0x4003d,6,91,17,0x3003e,90,91,0x50039,6,92,15,
90,0x4003d,6,94,18,0x3003e,93,94,0x50039,6,95,15,93,0x50080,
6,96,92,95,0x3003e,97,89,0x3003e,98,96,0x60039,6,99,11,
97,98,0x3003e,82,99,0x4003d,6,100,18,0x500c7,6,102,100,101,
0x500ab,21,104,102,103,0x300f7,107,0,0x400fa,104,106,109,0x200f8,106,
0x4003d,6,108,18,0x3003e,105,108,0x200f9,107,0x200f8,109,0x4003d,6,110,
82,0x4003d,6,111,17,0x500c7,6,112,111,101,0x500c5,6,113,110,
112,0x3003e,105,113,0x200f9,107,0x200f8,107,0x4003d,6,114,105,0x200fe,114,
0x10038,0x50036,6,28,0,23,0x30037,7,24,0x30037,7,25,0x30037,22,
26,0x30037,7,27,0x200f8,29,0x4003b,7,117,7,0x4003b,7,130,7,
0x4003b,7,139,7,0x4003b,7,143,7,0x4003b,7,155,7,0x4003b,7,
158,7,0x4003b,7,160,7,0x4003b,7,182,7,0x3003e,117,103,0x4003d,
6,125,24,0x4003d,6,126,25,0x60041,127,128,123,124,125,0x3003e,
128,126,0x400e0,120,120,129,0x3003e,130,131,0x200f9,132,0x200f8,132,0x400f6,
134,135,1,0x200f9,136,0x200f8,136,0x4003d,6,137,130,0x500b0,21,138,
137,118,0x400fa,138,133,134,0x200f8,133,0x4003d,6,140,24,0x4003d,6,
141,130,0x500ae,21,142,140,141,0x300f7,145,0,0x400fa,142,144,152,
0x200f8,144,0x4003d,6,146,117,0x4003d,6,147,24,0x4003d,6,148,130,
0x50082,6,149,147,148,0x60041,127,150,123,146,149,0x4003d,6,151,
150,0x3003e,143,151,0x200f9,145,0x200f8,152,0x3003e,143,103,0x200f9,145,0x200f8,
145,0x4003d,6,153,143,0x3003e,139,153,0x4003d,21,154,26,0x300f7,157,
0,0x400fa,154,156,163,0x200f8,156,0x4003d,6,159,139,0x3003e,158,159,
0x4003d,6,161,25,0x3003e,160,161,0x60039,6,162,19,158,160,0x3003e,
155,162,0x200f9,157,0x200f8,163,0x4003d,6,164,139,0x4003d,6,165,25,
0x50080,6,166,164,165,0x3003e,155,166,0x200f9,157,0x200f8,157,0x4003d,6,
167,155,0x3003e,25,167,0x4003d,6,168,117,0x500c6,6,169,168,131,
0x3003e,117,169,0x4003d,6,170,117,0x4003d,6,171,24,0x4003d,6,172,
25,0x60041,127,173,123,170,171,0x3003e,173,172,0x400e0,120,120,129,
0x200f9,135,0x200f8,135,0x4003d,6,174,130,0x50084,6,175,174,120,0x3003e,
130,175,0x200f9,132,0x200f8,134,0x4003d,6,176,117,0x60041,127,178,123,
176,177,0x4003d,6,179,178,0x3003e,27,179,0x4003d,6,180,24,0x500ac,
21,181,180,103,0x300f7,184,0,0x400fa,181,183,190,0x200f8,183,0x4003d,
6,185,117,0x4003d,6,186,24,0x50082,6,187,186,131,0x60041,127,
188,123,185,187,0x4003d,6,189,188,0x3003e,182,189,0x200f9,184,0x200f8,
190,0x3003e,182,103,0x200f9,184,0x200f8,184,0x4003d,6,191,182,0x200fe,191,
0x10038,0x50036,33,36,0,34,0x30037,31,35,0x200f8,37,0x50041,7,194,
35,103,0x4003d,6,195,194,0x4007c,32,196,195,0x500c3,32,198,196,
197,0x50041,7,199,35,103,0x4003d,6,200,199,0x4007c,32,201,200,
0x600ca,32,202,201,124,197,0x50041,7,203,35,131,0x4003d,6,204,
203,0x4007c,32,205,204,0x60050,33,206,198,202,205,0x200fe,206,0x10038,
0x50036,6,41,0,39,0x30037,38,40,0x200f8,42,0x4003d,32,209,40,
0x6000c,32,210,1,5,209,0x6000c,32,211,1,74,210,0x50080,32,
213,211,212,0x4007c,6,214,213,0x200fe,214,0x10038,0x50036,30,47,0,
43,0x30037,7,44,0x30037,38,45,0x30037,7,46,0x200f8,48,0x4003d,6,
217,44,0x500c2,6,218,217,68,0x4003d,6,219,46,0x500c4,6,220,
218,219,0x4003d,32,221,45,0x4003d,32,222,45,0x500c3,32,224,222,
223,0x50080,32,225,221,224,0x4007c,6,226,225,0x4003d,6,227,46,
0x500c4,6,228,131,227,0x50082,6,229,228,131,0x500c7,6,230,226,
229,0x500c5,6,231,220,230,0x4003d,6,232,44,0x500c7,6,233,232,
71,0x4003d,6,234,46,0x50080,6,235,233,234,0x50050,30,236,231,
235,0x200fe,236,0x10038,0x50036,30,52,0,49,0x30037,38,50,0x30037,7,
51,0x200f8,53,0x4003b,7,239,7,0x4003b,38,240,7,0x4003b,7,266,
7,0x4003b,38,270,7,0x4003b,7,272,7,0x4003d,32,241,50,0x3003e,
240,241,0x50039,6,242,41,240,0x3003e,239,242,0x4003d,6,260,51,
0x7000c,6,261,1,38,260,131,0x50084,6,263,261,262,0x4003d,6,
264,239,0x50080,6,265,263,264,0x60041,267,268,259,212,265,0x4003d,
6,269,268,0x3003e,266,269,0x4003d,32,271,50,0x3003e,270,271,0x4003d,
6,273,239,0x3003e,272,273,0x70039,30,274,47,266,270,272,0x200fe,
274,0x10038,0x50036,30,56,0,54,0x30037,7,55,0x200f8,57,0x4003b,31,
279,7,0x4003d,6,277,55,0x500aa,21,278,277,103,0x300f7,281,0,
0x400fa,278,280,297,0x200f8,280,0x50041,291,292,289,290,0x4003d,6,293,
292,0x70041,294,295,259,282,293,124,0x4003d,30,296,295,0x3003e,279,
296,0x200f9,281,0x200f8,297,0x4003d,6,299,55,0x50082,6,300,299,131,
0x70041,294,301,259,298,300,212,0x4003d,30,302,301,0x3003e,279,302,
0x200f9,281,0x200f8,281,0x4003d,30,303,279,0x200fe,303,0x10038,0x50036,6,59,
0,13,0x30037,7,58,0x200f8,60,0x4003b,306,307,7,0x4003b,31,309,
7,0x4003b,306,313,7,0x4003b,7,314,7,0x4003b,31,317,7,0x4003b,
7,319,7,0x4003b,7,320,7,0x4003b,38,335,7,0x4003b,7,336,
7,0x4003b,38,341,7,0x4003b,7,344,7,0x4003b,7,355,7,0x4003b,
7,356,7,0x4003b,7,360,7,0x4003b,7,361,7,0x4003d,6,308,
58,0x70041,294,310,259,298,308,124,0x4003d,30,311,310,0x3003e,309,
311,0x50039,33,312,36,309,0x3003e,307,312,0x4003d,6,315,58,0x3003e,
314,315,0x50039,30,316,56,314,0x3003e,317,316,0x50039,33,318,36,
317,0x3003e,313,318,0x3003e,319,103,0x3003e,320,103,0x200f9,321,0x200f8,321,
0x400f6,323,324,1,0x200f9,325,0x200f8,325,0x4003d,6,326,320,0x500b0,21,
327,326,284,0x400fa,327,322,323,0x200f8,322,0x4003d,6,328,320,0x50041,
38,329,307,328,0x4003d,32,330,329,0x4003d,6,331,320,0x50041,38,
332,313,331,0x4003d,32,333,332,0x50082,32,334,330,333,0x3003e,335,
334,0x4003d,6,337,320,0x3003e,336,337,0x60039,30,338,52,335,336,
0x50051,6,339,338,1,0x4003d,6,340,320,0x50041,38,342,307,340,
0x4003d,32,343,342,0x3003e,341,343,0x4003d,6,345,320,0x3003e,344,345,
0x60039,30,346,52,341,344,0x50051,6,347,346,1,0x50082,6,348,
339,347,0x4003d,6,349,319,0x50080,6,350,349,348,0x3003e,319,350,
0x200f9,324,0x200f8,324,0x4003d,6,351,320,0x50080,6,352,351,212,0x3003e,
320,352,0x200f9,321,0x200f8,323,0x4003d,6,353,319,0x500c7,6,354,353,
64,0x3003e,355,103,0x3003e,356,354,0x60039,6,357,11,355,356,0x4003d,
6,358,58,0x3003e,360,357,0x70041,267,362,259,298,358,359,0x4003d,
6,363,362,0x3003e,361,363,0x60039,6,364,19,360,361,0x200fe,364,
0x10038,
};

static const uint32_t webpxi_vk_measure_spirv[] = {
0x7230203,0x10000,0x8000b,965,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,120,789,0x60010,4,17,96,1,
1,0x40047,120,11,26,0x40047,327,6,4,0x40047,329,6,4,0x40047,
331,6,4,0x40047,333,6,4,0x50048,334,0,35,0,0x50048,334,
1,35,8,0x50048,334,2,35,12,0x50048,334,3,35,16,0x50048,
334,4,35,20,0x40047,335,6,24,0x40047,336,6,4,0x40047,337,
6,4,0x50048,338,0,35,0,0x50048,338,1,35,8,0x50048,338,
2,35,16,0x50048,338,3,35,20,0x50048,338,4,35,24,0x50048,
338,5,35,28,0x40047,339,6,32,0x40048,340,0,19,0x50048,340,
0,35,0,0x40048,340,1,19,0x50048,340,1,35,1408,0x40048,340,
2,19,0x50048,340,2,35,1504,0x40048,340,3,19,0x50048,340,3,
35,2016,0x40048,340,4,19,0x50048,340,4,35,2272,0x40048,340,5,
19,0x50048,340,5,35,2320,0x40048,340,6,19,0x50048,340,6,35,
2416,0x40048,340,7,19,0x50048,340,7,35,2512,0x30047,340,3,0x40047,
342,34,0,0x40047,342,33,2,0x40047,368,6,16,0x50048,370,0,
35,0,0x50048,370,1,35,48,0x50048,370,2,35,56,0x50048,370,
3,35,64,0x50048,370,4,35,68,0x50048,370,5,35,72,0x50048,
370,6,35,76,0x50048,370,7,35,80,0x50048,370,8,35,84,
0x50048,370,9,35,88,0x50048,370,10,35,92,0x50048,370,11,35,
96,0x50048,370,12,35,100,0x50048,370,13,35,104,0x50048,370,14,
35,108,0x30047,370,2,0x40047,660,6,4,0x40048,661,0,19,0x50048,
661,0,35,0,0x30047,661,3,0x40047,663,34,0,0x40047,663,33,
3,0x40047,789,11,29,0x40047,958,11,25,0x40047,961,6,4,0x40048,
962,0,19,0x50048,962,0,35,0,0x30047,962,3,0x40047,964,34,
0,0x40047,964,33,4,0x20013,2,0x30021,3,2,0x40015,6,32,0,
0x40020,7,7,6,0x50021,8,6,7,7,0x40021,17,6,7,0x20014,
25,0x40020,26,7,25,0x70021,27,6,7,7,26,7,0x40015,34,
32,1,0x40021,35,34,7,0x40017,42,6,2,0x40020,43,7,42,
0x40017,44,34,3,0x40021,45,44,43,0x40020,49,7,34,0x40021,50,
6,49,0x60021,54,42,7,49,7,0x50021,60,42,49,7,0x40021,
65,42,7,0x30021,69,6,0x8001e,74,6,6,6,6,25,25,
0x40021,75,74,7,0x40020,79,7,74,0x40020,80,7,44,0x50021,81,
42,79,80,0x60021,86,6,79,43,7,0x4001e,92,6,6,0x40020,
93,7,92,0x60021,94,2,93,7,7,0x70021,100,2,79,7,
43,7,0x40021,111,2,7,0x40020,115,6,6,0x4003b,115,116,6,
0x4002b,6,117,0,0x40017,118,6,3,0x40020,119,1,118,0x4003b,119,
120,1,0x40020,121,1,6,0x4002b,6,124,54,0x4002b,6,128,96,
0x4002b,6,135,8,0x4002b,6,137,7,0x4002b,34,141,8,0x4002b,6,
144,255,0x4002b,6,151,15,0x4002b,6,174,4096,0x4001c,190,6,128,
0x4002b,6,191,2,0x4001c,192,190,191,0x40020,193,4,192,0x4003b,193,
194,4,0x4002b,34,195,0,0x40020,198,4,6,0x4002b,6,200,264,
0x4002b,6,202,1,0x4002b,34,248,95,0x4002b,34,267,20,0x4002b,6,
273,4095,0x4002b,34,280,16,0x4002b,34,295,1,0x4002b,34,306,31,
0x4002b,6,326,352,0x4001c,327,6,326,0x4002b,6,328,24,0x4001c,329,
6,328,0x4002b,6,330,128,0x4001c,331,6,330,0x4002b,6,332,64,
0x4001c,333,6,332,0x7001e,334,42,6,6,6,6,0x4001c,335,334,
191,0x4001c,336,6,328,0x4001c,337,6,328,0x8001e,338,42,42,6,
6,6,6,0x3001d,339,338,0xa001e,340,327,329,331,333,335,336,
337,339,0x40020,341,2,340,0x4003b,341,342,2,0x4002b,6,345,12,
0x40020,350,2,6,0x4002b,34,365,4,0x40017,366,34,4,0x4002b,6,
367,3,0x4001c,368,366,367,0x40017,369,34,2,0x11001e,370,368,369,
369,6,6,6,6,6,6,6,6,6,6,6,6,0x40020,
371,9,370,0x4003b,371,372,9,0x4002b,34,373,10,0x40020,374,9,
6,0x40020,377,2,42,0x4002b,34,381,7,0x4002b,34,389,6,0x4002b,
34,423,2,0x4002b,34,429,3,0x4002b,34,451,5,0x40020,543,4,
190,0x4003b,543,544,4,0x3001d,660,6,0x3001e,661,660,0x40020,662,2,
661,0x4003b,662,663,2,0x4002b,34,703,32,0x4002b,6,711,32,0x4002b,
6,723,65535,0x4002b,6,725,16,0x4002b,6,770,208,0x4003b,121,789,
1,0x40020,827,4,329,0x4003b,827,828,4,0x30029,25,875,0x3002a,25,
902,0x4002b,34,935,9,0x6002c,118,958,128,202,202,0x4002b,6,959,
11,0x4002b,6,960,176,0x3001d,961,6,0x3001e,962,961,0x40020,963,2,
962,0x4003b,963,964,2,0x50036,2,4,0,3,0x200f8,5,0x4003b,7,
788,7,0x4003b,7,791,7,0x4003b,7,794,7,0x4003b,7,797,7,
0x4003b,7,798,7,0x4003b,7,799,7,0x4003b,80,804,7,0x4003b,7,
805,7,0x4003b,43,808,7,0x4003b,7,810,7,0x4003b,7,815,7,
0x4003b,7,834,7,0x4003b,7,844,7,0x4003b,7,846,7,0x4003b,7,
852,7,0x4003b,7,854,7,0x4003b,79,857,7,0x4003b,7,858,7,
0x4003b,43,861,7,0x4003b,79,862,7,0x4003b,80,864,7,0x4003b,7,
867,7,0x4003b,79,868,7,0x4003b,43,870,7,0x4003b,7,872,7,
0x4003b,7,876,7,0x4003b,7,877,7,0x4003b,7,879,7,0x4003b,26,
880,7,0x4003b,7,881,7,0x4003b,7,884,7,0x4003b,7,886,7,
0x4003b,79,892,7,0x4003b,7,894,7,0x4003b,43,896,7,0x4003b,7,
898,7,0x4003b,7,901,7,0x4003b,7,903,7,0x4003b,7,904,7,
0x4003b,7,906,7,0x4003b,26,908,7,0x4003b,7,909,7,0x4003b,7,
912,7,0x4003b,7,913,7,0x4003b,7,916,7,0x4003b,7,918,7,
0x4003b,7,945,7,0x4003b,7,947,7,0x3003e,116,117,0x4003d,6,790,
789,0x3003e,788,790,0x50041,121,792,120,117,0x4003d,6,793,792,0x3003e,
791,793,0x4003d,6,795,791,0x50086,6,796,795,128,0x3003e,794,796,
0x3003e,798,117,0x4003d,6,800,788,0x3003e,799,800,0x60039,6,801,11,
798,799,0x60041,350,802,663,195,801,0x4003d,6,803,802,0x3003e,797,
803,0x4003d,6,806,791,0x3003e,805,806,0x50039,42,807,67,805,0x3003e,
808,807,0x50039,44,809,47,808,0x3003e,804,809,0x50041,374,811,372,
373,0x4003d,6,812,811,0x70041,350,813,342,365,812,295,0x4003d,6,
814,813,0x3003e,810,814,0x4003d,6,816,791,0x70041,350,817,342,381,
816,429,0x4003d,6,818,817,0x3003e,815,818,0x4003d,6,819,788,0x4003d,
6,820,797,0x50041,198,821,544,819,0x3003e,821,820,0x4003d,6,822,
788,0x4003d,6,823,794,0x500b0,25,824,822,823,0x300f7,826,0,0x400fa,
824,825,826,0x200f8,825,0x4003d,6,829,788,0x4003d,6,830,788,0x60041,
350,831,342,451,830,0x4003d,6,832,831,0x50041,198,833,828,829,
0x3003e,833,832,0x200f9,826,0x200f8,826,0x400e0,191,191,200,0x3003e,834,117,
0x200f9,835,0x200f8,835,0x400f6,837,838,0,0x200f9,839,0x200f8,839,0x4003d,6,
840,834,0x4003d,6,841,794,0x500b0,25,842,840,841,0x400fa,842,836,
837,0x200f8,836,0x4003d,6,843,834,0x4003d,6,845,810,0x3003e,844,845,
0x50041,198,847,828,843,0x4003d,6,848,847,0x3003e,846,848,0x60039,6,
849,23,844,846,0x3003e,810,849,0x200f9,838,0x200f8,838,0x4003d,6,850,
834,0x50080,6,851,850,295,0x3003e,834,851,0x200f9,835,0x200f8,837,0x4003d,
6,853,810,0x3003e,852,853,0x4003d,6,855,815,0x3003e,854,855,0x60039,
6,856,23,852,854,0x3003e,810,856,0x4003d,6,859,788,0x3003e,858,
859,0x50039,74,860,77,858,0x3003e,857,860,0x4003d,74,863,857,0x3003e,
862,863,0x4003d,44,865,804,0x3003e,864,865,0x60039,42,866,84,862,
864,0x3003e,861,866,0x4003d,74,869,857,0x3003e,868,869,0x4003d,42,871,
861,0x3003e,870,871,0x4003d,6,873,797,0x3003e,872,873,0x70039,6,874,
90,868,870,872,0x4003d,6,878,788,0x3003e,877,878,0x3003e,879,874,
0x3003e,880,875,0x80039,6,882,32,877,879,880,881,0x4003d,6,883,
881,0x3003e,876,883,0x4003d,6,885,810,0x3003e,884,885,0x3003e,886,882,
0x60039,6,887,23,884,886,0x3003e,867,887,0x50041,26,888,857,365,
0x4003d,25,889,888,0x300f7,891,0,0x400fa,889,890,891,0x200f8,890,0x4003d,
74,893,857,0x3003e,892,893,0x4003d,6,895,867,0x3003e,894,895,0x4003d,
42,897,861,0x3003e,896,897,0x4003d,6,899,797,0x3003e,898,899,0x80039,
2,900,105,892,894,896,898,0x200f9,891,0x200f8,891,0x400e0,191,191,
200,0x4003d,6,905,788,0x3003e,904,905,0x4003d,6,907,116,0x3003e,906,
907,0x3003e,908,902,0x80039,6,910,32,904,906,908,909,0x4003d,6,
911,909,0x3003e,903,911,0x3003e,901,910,0x3003e,912,202,0x4003d,6,914,
788,0x3003e,913,914,0x60039,6,915,11,912,913,0x4003d,6,917,901,
0x3003e,916,917,0x4003d,6,919,867,0x3003e,918,919,0x60039,6,920,109,
916,918,0x60041,350,921,663,195,915,0x3003e,921,920,0x4003d,6,922,
788,0x500ab,25,923,922,117,0x300f7,925,0,0x400fa,923,924,925,0x200f8,
924,0x100fd,0x200f8,925,0x4003d,6,927,791,0x4003d,6,928,903,0x70041,350,
929,342,381,927,365,0x3003e,929,928,0x4003d,6,930,794,0x60041,350,
931,342,389,930,0x4003d,6,932,903,0x700ea,6,933,931,202,117,
932,0x4003d,6,934,791,0x50041,374,936,372,935,0x4003d,6,937,936,
0x50082,6,938,937,202,0x500aa,25,939,934,938,0x300f7,941,0,0x400fa,
939,940,941,0x200f8,940,0x50041,374,942,372,373,0x4003d,6,943,942,
0x500c6,6,944,943,202,0x4003d,6,946,810,0x3003e,945,946,0x4003d,6,
948,876,0x3003e,947,948,0x60039,6,949,23,945,947,0x70041,350,950,
342,365,944,295,0x3003e,950,949,0x50041,374,951,372,373,0x4003d,6,
952,951,0x500c6,6,953,952,202,0x4003d,6,954,791,0x70041,377,955,
342,381,954,295,0x4003d,42,956,955,0x70041,377,957,342,365,953,
195,0x3003e,957,956,0x200f9,941,0x200f8,941,0x100fd,0x10038,0x50036,6,11,0,
8,0x30037,7,9,0x30037,7,10,0x200f8,12,0x50041,121,122,120,117,
0x4003d,6,123,122,0x50084,6,125,123,124,0x4003d,6,126,9,0x50080,
6,127,125,126,0x50084,6,129,127,128,0x4003d,6,130,10,0x50080,
6,131,129,130,0x200fe,131,0x10038,0x50036,6,15,0,8,0x30037,7,
13,0x30037,7,14,0x200f8,16,0x4003d,6,134,14,0x4003d,6,136,14,
0x500c7,6,138,136,137,0x500c5,6,139,135,138,0x7000c,6,140,1,
38,134,139,0x500c4,6,142,140,141,0x4003d,6,143,13,0x500c7,6,
145,143,144,0x500c5,6,146,142,145,0x200fe,146,0x10038,0x50036,6,19,
0,17,0x30037,7,18,0x200f8,20,0x4003d,6,149,18,0x500c2,6,150,
149,141,0x500c7,6,152,150,151,0x200fe,152,0x10038,0x50036,6,23,0,
8,0x30037,7,21,0x30037,7,22,0x200f8,24,0x4003b,7,155,7,0x4003b,
7,157,7,0x4003b,7,163,7,0x4003b,7,166,7,0x4003b,7,170,
7,0x4003b,7,171,7,0x4003b,7,177,7,0x4003d,6,156,21,0x4003d,
6,158,22,0x3003e,157,158,0x50039,6,159,19,157,0x500c4,6,160,
156,159,0x4003d,6,161,22,0x500c5,6,162,160,161,0x4003d,6,164,
21,0x3003e,163,164,0x50039,6,165,19,163,0x4003d,6,167,22,0x3003e,
166,167,0x50039,6,168,19,166,0x50080,6,169,165,168,0x3003e,170,
162,0x3003e,171,169,0x60039,6,172,15,170,171,0x3003e,155,172,0x4003d,
6,173,22,0x500c7,6,175,173,174,0x500ab,25,176,175,117,0x300f7,
179,0,0x400fa,176,178,181,0x200f8,178,0x4003d,6,180,22,0x3003e,177,
180,0x200f9,179,0x200f8,181,0x4003d,6,182,155,0x4003d,6,183,21,0x500c7,
6,184,183,174,0x500c5,6,185,182,184,0x3003e,177,185,0x200f9,179,
0x200f8,179,0x4003d,6,186,177,0x200fe,186,0x10038,0x50036,6,32,0,27,
0x30037,7,28,0x30037,7,29,0x30037,26,30,0x30037,7,31,0x200f8,33,
0x4003b,7,189,7,0x4003b,7,201,7,0x4003b,7,210,7,0x4003b,7,
214,7,0x4003b,7,226,7,0x4003b,7,229,7,0x4003b,7,231,7,
0x4003b,7,253,7,0x3003e,189,117,0x4003d,6,196,28,0x4003d,6,197,
29,0x60041,198,199,194,195,196,0x3003e,199,197,0x400e0,191,191,200,
0x3003e,201,202,0x200f9,203,0x200f8,203,0x400f6,205,206,1,0x200f9,207,0x200f8,
207,0x4003d,6,208,201,0x500b0,25,209,208,128,0x400fa,209,204,205,
0x200f8,204,0x4003d,6,211,28,0x4003d,6,212,201,0x500ae,25,213,211,
212,0x300f7,216,0,0x400fa,213,215,223,0x200f8,215,0x4003d,6,217,189,
0x4003d,6,218,28,0x4003d,6,219,201,0x50082,6,220,218,219,0x60041,
198,221,194,217,220,0x4003d,6,222,221,0x3003e,214,222,0x200f9,216,
0x200f8,223,0x3003e,214,117,0x200f9,216,0x200f8,216,0x4003d,6,224,214,0x3003e,
210,224,0x4003d,25,225,30,0x300f7,228,0,0x400fa,225,227,234,0x200f8,
227,0x4003d,6,230,210,0x3003e,229,230,0x4003d,6,232,29,0x3003e,231,
232,0x60039,6,233,23,229,231,0x3003e,226,233,0x200f9,228,0x200f8,234,
0x4003d,6,235,210,0x4003d,6,236,29,0x50080,6,237,235,236,0x3003e,
226,237,0x200f9,228,0x200f8,228,0x4003d,6,238,226,0x3003e,29,238,0x4003d,
6,239,189,0x500c6,6,240,239,202,0x3003e,189,240,0x4003d,6,241,
189,0x4003d,6,242,28,0x4003d,6,243,29,0x60041,198,244,194,241,
242,0x3003e,244,243,0x400e0,191,191,200,0x200f9,206,0x200f8,206,0x4003d,6,
245,201,0x50084,6,246,245,191,0x3003e,201,246,0x200f9,203,0x200f8,205,
0x4003d,6,247,189,0x60041,198,249,194,247,248,0x4003d,6,250,249,
0x3003e,31,250,0x4003d,6,251,28,0x500ac,25,252,251,117,0x300f7,255,
0,0x400fa,252,254,261,0x200f8,254,0x4003d,6,256,189,0x4003d,6,257,
28,0x50082,6,258,257,202,0x60041,198,259,194,256,258,0x4003d,6,
260,259,0x3003e,253,260,0x200f9,255,0x200f8,261,0x3003e,253,117,0x200f9,255,
0x200f8,255,0x4003d,6,262,253,0x200fe,262,0x10038,0x50036,34,37,0,35,
0x30037,7,36,0x200f8,38,0x4003d,6,265,36,0x4007c,34,266,265,0x500c3,
34,268,266,267,0x200fe,268,0x10038,0x50036,6,40,0,17,0x30037,7,
39,0x200f8,41,0x4003d,6,271,39,0x500c2,6,272,271,141,0x500c7,6,
274,272,273,0x200fe,274,0x10038,0x50036,44,47,0,45,0x30037,43,46,
0x200f8,48,0x50041,7,277,46,117,0x4003d,6,278,277,0x4007c,34,279,
278,0x500c3,34,281,279,280,0x50041,7,282,46,117,0x4003d,6,283,
282,0x4007c,34,284,283,0x600ca,34,285,284,195,280,0x50041,7,286,
46,202,0x4003d,6,287,286,0x4007c,34,288,287,0x60050,44,289,281,
285,288,0x200fe,289,0x10038,0x50036,6,52,0,50,0x30037,49,51,0x200f8,
53,0x4003d,34,292,51,0x6000c,34,293,1,5,292,0x6000c,34,294,
1,74,293,0x50080,34,296,294,295,0x4007c,6,297,296,0x200fe,297,
0x10038,0x50036,42,58,0,54,0x30037,7,55,0x30037,49,56,0x30037,7,
57,0x200f8,59,0x4003d,6,300,55,0x500c2,6,301,300,141,0x4003d,6,
302,57,0x500c4,6,303,301,302,0x4003d,34,304,56,0x4003d,34,305,
56,0x500c3,34,307,305,306,0x50080,34,308,304,307,0x4007c,6,309,
308,0x4003d,6,310,57,0x500c4,6,311,202,310,0x50082,6,312,311,
202,0x500c7,6,313,309,312,0x500c5,6,314,303,313,0x4003d,6,315,
55,0x500c7,6,316,315,144,0x4003d,6,317,57,0x50080,6,318,316,
317,0x50050,42,319,314,318,0x200fe,319,0x10038,0x50036,42,63,0,60,
0x30037,49,61,0x30037,7,62,0x200f8,64,0x4003b,7,322,7,0x4003b,49,
323,7,0x4003b,7,349,7,0x4003b,49,353,7,0x4003b,7,355,7,
0x4003d,34,324,61,0x3003e,323,324,0x50039,6,325,52,323,0x3003e,322,
325,0x4003d,6,343,62,0x7000c,6,344,1,38,343,202,0x50084,6,
346,344,345,0x4003d,6,347,322,0x50080,6,348,346,347,0x60041,350,
351,342,295,348,0x4003d,6,352,351,0x3003e,349,352,0x4003d,34,354,
61,0x3003e,353,354,0x4003d,6,356,322,0x3003e,355,356,0x70039,42,357,
58,349,353,355,0x200fe,357,0x10038,0x50036,42,67,0,65,0x30037,7,
66,0x200f8,68,0x4003b,43,362,7,0x4003d,6,360,66,0x500aa,25,361,
360,117,0x300f7,364,0,0x400fa,361,363,380,0x200f8,363,0x50041,374,375,
372,373,0x4003d,6,376,375,0x70041,377,378,342,365,376,195,0x4003d,
42,379,378,0x3003e,362,379,0x200f9,364,0x200f8,380,0x4003d,6,382,66,
0x50082,6,383,382,202,0x70041,377,384,342,381,383,295,0x4003d,42,
385,384,0x3003e,362,385,0x200f9,364,0x200f8,364,0x4003d,42,386,362,0x200fe,
386,0x10038,0x50036,6,70,0,69,0x200f8,71,0x4003b,7,393,7,0x50041,
374,390,372,389,0x4003d,6,391,390,0x500aa,25,392,391,202,0x300f7,
395,0,0x400fa,392,394,396,0x200f8,394,0x3003e,393,202,0x200f9,395,0x200f8,
396,0x50041,374,397,372,389,0x4003d,6,398,397,0x50082,6,399,398,
191,0x3003e,393,399,0x200f9,395,0x200f8,395,0x4003d,6,400,393,0x200fe,400,
0x10038,0x50036,6,72,0,69,0x200f8,73,0x50041,374,403,372,141,0x4003d,
6,404,403,0x50041,121,405,120,117,0x4003d,6,406,405,0x50080,6,
407,404,406,0x50041,374,408,372,381,0x4003d,6,409,408,0x50084,6,
410,407,409,0x200fe,410,0x10038,0x50036,74,77,0,75,0x30037,7,76,
0x200f8,78,0x4003b,79,413,7,0x4003b,7,434,7,0x4003d,6,414,76,
0x50041,7,415,413,195,0x3003e,415,414,0x40039,6,416,72,0x4003d,6,
417,76,0x50041,374,418,372,389,0x4003d,6,419,418,0x50086,6,420,
417,419,0x50080,6,421,416,420,0x50041,7,422,413,295,0x3003e,422,
421,0x4003d,6,424,76,0x50041,374,425,372,389,0x4003d,6,426,425,
0x50089,6,427,424,426,0x50041,7,428,413,423,0x3003e,428,427,0x50041,
7,430,413,423,0x4003d,6,431,430,0x40039,6,432,70,0x500b0,25,
433,431,432,0x300f7,436,0,0x400fa,433,435,437,0x200f8,435,0x3003e,434,
117,0x200f9,436,0x200f8,437,0x50041,7,438,413,423,0x4003d,6,439,438,
0x40039,6,440,70,0x50082,6,441,439,440,0x50080,6,442,441,202,
0x3003e,434,442,0x200f9,436,0x200f8,436,0x4003d,6,443,434,0x50041,7,444,
413,429,0x3003e,444,443,0x50041,7,445,413,295,0x4003d,6,446,445,
0x50041,374,447,372,365,0x4003d,6,448,447,0x500b0,25,449,446,448,
0x50041,26,450,413,365,0x3003e,450,449,0x50041,7,452,413,423,0x4003d,
6,453,452,0x50041,374,454,372,389,0x4003d,6,455,454,0x50082,6,
456,455,202,0x500aa,25,457,453,456,0x300f7,459,0,0x400fa,457,458,
459,0x200f8,458,0x50041,7,460,413,295,0x4003d,6,461,460,0x50080,6,
462,461,202,0x50041,374,463,372,451,0x4003d,6,464,463,0x50089,6,
465,462,464,0x500aa,25,466,465,117,0x400a8,25,467,466,0x300f7,469,
0,0x400fa,467,468,469,0x200f8,468,0x50041,7,470,413,295,0x4003d,6,
471,470,0x50080,6,472,471,202,0x50041,374,473,372,365,0x4003d,6,
474,473,0x500aa,25,475,472,474,0x200f9,469,0x200f8,469,0x700f5,25,476,
466,458,475,468,0x200f9,459,0x200f8,459,0x700f5,25,477,457,436,476,
469,0x50041,26,478,413,451,0x3003e,478,477,0x4003d,74,479,413,0x200fe,
479,0x10038,0x50036,42,84,0,81,0x30037,79,82,0x30037,80,83,0x200f8,
85,0x4003b,26,482,7,0x4003b,7,492,7,0x4003b,7,494,7,0x4003b,
7,501,7,0x4003b,49,514,7,0x4003b,49,518,7,0x4003b,49,527,
7,0x4003b,7,549,7,0x4003b,7,568,7,0x4003b,49,574,7,0x4003b,
7,575,7,0x50041,7,483,82,429,0x4003d,6,484,483,0x500aa,25,
485,484,117,0x300f7,487,0,0x400fa,485,486,487,0x200f8,486,0x50041,7,
488,82,423,0x4003d,6,489,488,0x500ac,25,490,489,117,0x200f9,487,
0x200f8,487,0x700f5,25,491,485,85,490,486,0x3003e,482,491,0x4003d,25,
493,482,0x300f7,496,0,0x400fa,493,495,497,0x200f8,495,0x3003e,494,202,
0x200f9,496,0x200f8,497,0x50041,7,498,82,429,0x4003d,6,499,498,0x500aa,
25,500,499,117,0x300f7,503,0,0x400fa,500,502,509,0x200f8,502,0x50041,
374,504,372,389,0x4003d,6,505,504,0x40039,6,506,70,0x50082,6,
507,505,506,0x50080,6,508,507,202,0x3003e,501,508,0x200f9,503,0x200f8,
509,0x50041,374,510,372,389,0x4003d,6,511,510,0x3003e,501,511,0x200f9,
503,0x200f8,503,0x4003d,6,512,501,0x3003e,494,512,0x200f9,496,0x200f8,496,
0x4003d,6,513,494,0x3003e,492,513,0x50041,7,515,82,429,0x4003d,6,
516,515,0x500aa,25,517,516,117,0x300f7,520,0,0x400fa,517,519,523,
0x200f8,519,0x50041,49,521,83,117,0x4003d,34,522,521,0x3003e,518,522,
0x200f9,520,0x200f8,523,0x50041,7,524,82,429,0x4003d,6,525,524,0x500aa,
25,526,525,202,0x300f7,529,0,0x400fa,526,528,532,0x200f8,528,0x50041,
49,530,83,202,0x4003d,34,531,530,0x3003e,527,531,0x200f9,529,0x200f8,
532,0x50041,49,533,83,191,0x4003d,34,534,533,0x3003e,527,534,0x200f9,
529,0x200f8,529,0x4003d,34,535,527,0x3003e,518,535,0x200f9,520,0x200f8,520,
0x4003d,34,536,518,0x3003e,514,536,0x50041,7,537,82,195,0x4003d,6,
538,537,0x4003d,6,539,492,0x500ae,25,540,538,539,0x300f7,542,0,
0x400fa,540,541,542,0x200f8,541,0x50041,7,545,82,195,0x4003d,6,546,
545,0x4003d,6,547,492,0x50082,6,548,546,547,0x50041,198,550,544,
548,0x4003d,6,551,550,0x3003e,549,551,0x50039,34,552,37,549,0x3003e,
514,552,0x200f9,542,0x200f8,542,0x4003d,25,553,482,0x400a8,25,554,553,
0x300f7,556,0,0x400fa,554,555,556,0x200f8,555,0x50041,7,557,82,295,
0x4003d,6,558,557,0x50041,374,559,372,451,0x4003d,6,560,559,0x50089,
6,561,558,560,0x500aa,25,562,561,117,0x200f9,556,0x200f8,556,0x700f5,
25,563,554,542,562,555,0x300f7,565,0,0x400fa,563,564,565,0x200f8,
564,0x3003e,514,195,0x200f9,565,0x200f8,565,0x50041,7,566,82,195,0x4003d,
6,567,566,0x50041,198,569,544,567,0x4003d,6,570,569,0x3003e,568,
570,0x50039,34,571,37,568,0x4003d,34,572,514,0x50082,34,573,571,
572,0x3003e,574,573,0x50041,7,576,82,429,0x4003d,6,577,576,0x3003e,
575,577,0x60039,42,578,63,574,575,0x200fe,578,0x10038,0x50036,6,90,
0,86,0x30037,79,87,0x30037,43,88,0x30037,7,89,0x200f8,91,0x4003b,
7,586,7,0x4003b,7,589,7,0x4003b,7,593,7,0x4003b,7,596,
7,0x4003b,7,598,7,0x4003b,7,600,7,0x4003b,7,601,7,0x50041,
26,581,87,451,0x4003d,25,582,581,0x300f7,584,0,0x400fa,582,583,
584,0x200f8,583,0x200fe,174,0x200f8,584,0x50041,7,587,88,117,0x4003d,6,
588,587,0x3003e,586,588,0x50041,7,590,88,202,0x4003d,6,591,590,
0x3003e,589,591,0x60039,6,592,15,586,589,0x4003d,6,594,89,0x3003e,
593,594,0x50039,6,595,40,593,0x4003d,6,597,89,0x3003e,596,597,
0x3003e,598,595,0x60039,6,599,15,596,598,0x3003e,600,592,0x3003e,601,
599,0x60039,6,602,23,600,601,0x200fe,602,0x10038,0x50036,2,98,0,
94,0x30037,93,95,0x30037,7,96,0x30037,7,97,0x200f8,99,0x4003b,7,
629,7,0x4003b,7,636,7,0x4003b,7,643,7,0x50041,7,605,95,
195,0x4003d,6,606,605,0x4003d,6,607,97,0x500c4,6,608,606,607,
0x4003d,6,609,96,0x500c5,6,610,608,609,0x50041,7,611,95,195,
0x3003e,611,610,0x4003d,6,612,97,0x50041,7,613,95,295,0x4003d,6,
614,613,0x50080,6,615,614,612,0x50041,7,616,95,295,0x3003e,616,
615,0x200f9,617,0x200f8,617,0x400f6,619,620,0,0x200f9,621,0x200f8,621,0x50041,
7,622,95,295,0x4003d,6,623,622,0x500ae,25,624,623,135,0x400fa,
624,618,619,0x200f8,618,0x50041,7,625,95,295,0x4003d,6,626,625,
0x50082,6,627,626,135,0x50041,7,628,95,295,0x3003e,628,627,0x50041,
7,630,95,195,0x4003d,6,631,630,0x50041,7,632,95,295,0x4003d,
6,633,632,0x500c2,6,634,631,633,0x500c7,6,635,634,144,0x3003e,
629,635,0x4003d,6,637,629,0x3003e,636,637,0x50039,2,638,113,636,
0x4003d,6,639,629,0x500aa,25,640,639,144,0x300f7,642,0,0x400fa,640,
641,642,0x200f8,641,0x3003e,643,117,0x50039,2,644,113,643,0x200f9,642,
0x200f8,642,0x200f9,620,0x200f8,620,0x200f9,617,0x200f8,619,0x100fd,0x10038,0x50036,2,
105,0,100,0x30037,79,101,0x30037,7,102,0x30037,43,103,0x30037,7,
104,0x200f8,106,0x4003b,93,645,7,0x4003b,7,648,7,0x4003b,7,653,
7,0x4003b,7,654,7,0x4003b,7,655,7,0x4003b,7,659,7,0x4003b,
93,667,7,0x4003b,7,669,7,0x4003b,7,672,7,0x4003b,49,677,
7,0x4003b,7,678,7,0x4003b,7,689,7,0x4003b,7,691,7,0x4003b,
7,695,7,0x4003b,93,715,7,0x4003b,7,717,7,0x4003b,7,718,
7,0x4003b,93,729,7,0x4003b,7,731,7,0x4003b,7,732,7,0x4003b,
7,744,7,0x4003b,93,752,7,0x4003b,7,754,7,0x4003b,7,755,
7,0x4003b,7,768,7,0x4003b,7,778,7,0x4003d,6,646,102,0x500c7,
6,647,646,144,0x4003d,6,649,102,0x3003e,648,649,0x50039,6,650,
19,648,0x500c7,6,651,650,137,0x50050,92,652,647,651,0x3003e,645,
652,0x3003e,654,191,0x50041,7,656,101,195,0x4003d,6,657,656,0x3003e,
655,657,0x60039,6,658,11,654,655,0x3003e,653,658,0x4003d,6,664,
653,0x60041,350,665,663,195,664,0x4003d,6,666,665,0x3003e,659,666,
0x4003d,92,668,645,0x3003e,667,668,0x50041,7,670,103,117,0x4003d,6,
671,670,0x3003e,669,671,0x50041,7,673,103,202,0x4003d,6,674,673,
0x3003e,672,674,0x70039,2,675,98,667,669,672,0x4003d,92,676,667,
0x3003e,645,676,0x4003d,6,679,104,0x3003e,678,679,0x50039,6,680,40,
678,0x4007c,34,681,680,0x3003e,677,681,0x200f9,682,0x200f8,682,0x400f6,684,
685,0,0x200f9,686,0x200f8,686,0x4003d,34,687,677,0x500ad,25,688,687,
195,0x400fa,688,683,684,0x200f8,683,0x4003d,6,690,659,0x3003e,689,690,
0x4003d,34,692,677,0x7000c,34,693,1,39,692,280,0x4007c,6,694,
693,0x3003e,691,694,0x4003d,34,696,677,0x50082,34,697,696,280,0x8000c,
34,698,1,45,697,195,280,0x4007c,6,699,698,0x3003e,695,699,
0x4003d,6,700,653,0x50080,6,701,700,128,0x3003e,653,701,0x4003d,34,
702,677,0x500ad,25,704,702,703,0x300f7,706,0,0x400fa,704,705,706,
0x200f8,705,0x4003d,6,707,653,0x60041,350,708,663,195,707,0x4003d,6,
709,708,0x3003e,659,709,0x200f9,706,0x200f8,706,0x4003d,6,710,689,0x4003d,
6,712,691,0x50082,6,713,711,712,0x500c2,6,714,710,713,0x4003d,
92,716,645,0x3003e,715,716,0x3003e,717,714,0x4003d,6,719,691,0x3003e,
718,719,0x70039,2,720,98,715,717,718,0x4003d,92,721,715,0x3003e,
645,721,0x4003d,6,722,689,0x500c7,6,724,722,723,0x4003d,6,726,
695,0x50082,6,727,725,726,0x500c2,6,728,724,727,0x4003d,92,730,
645,0x3003e,729,730,0x3003e,731,728,0x4003d,6,733,695,0x3003e,732,733,
0x70039,2,734,98,729,731,732,0x4003d,92,735,729,0x3003e,645,735,
0x200f9,685,0x200f8,685,0x4003d,34,736,677,0x50082,34,737,736,703,0x3003e,
677,737,0x200f9,682,0x200f8,684,0x50041,26,738,101,451,0x4003d,25,739,
738,0x400a8,25,740,739,0x300f7,742,0,0x400fa,740,741,742,0x200f8,741,
0x100fd,0x200f8,742,0x50041,7,745,645,295,0x4003d,6,746,745,0x4007e,6,
747,746,0x500c7,6,748,747,137,0x3003e,744,748,0x4003d,6,749,744,
0x500c4,6,750,202,749,0x50082,6,751,750,202,0x4003d,92,753,645,
0x3003e,752,753,0x3003e,754,751,0x4003d,6,756,744,0x3003e,755,756,0x70039,
2,757,98,752,754,755,0x4003d,92,758,752,0x3003e,645,758,0x50041,
7,759,101,295,0x4003d,6,760,759,0x50080,6,761,760,202,0x50041,
374,762,372,365,0x4003d,6,763,762,0x500aa,25,764,761,763,0x300f7,
766,0,0x400fa,764,765,766,0x200f8,765,0x100fd,0x200f8,766,0x3003e,768,144,
0x50039,2,769,113,768,0x50041,7,771,101,295,0x4003d,6,772,771,
0x50041,374,773,372,451,0x4003d,6,774,773,0x50086,6,775,772,774,
0x500c7,6,776,775,137,0x50080,6,777,770,776,0x3003e,778,777,0x50039,
2,779,113,778,0x100fd,0x10038,0x50036,6,109,0,8,0x30037,7,107,
0x30037,7,108,0x200f8,110,0x4003d,6,780,107,0x500c4,6,781,780,280,
0x4003d,6,782,108,0x500c5,6,783,781,782,0x200fe,783,0x10038,0x50036,2,
113,0,111,0x30037,7,112,0x200f8,114,0x4003d,6,786,116,0x50080,6,
787,786,295,0x3003e,116,787,0x100fd,0x10038,
};

static const uint32_t webpxi_vk_pack_spirv[] = {
0x7230203,0x10000,0x8000b,929,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,98,700,0x60010,4,17,96,1,
1,0x40047,98,11,26,0x40047,185,6,4,0x40047,187,6,4,0x40047,
189,6,4,0x40047,191,6,4,0x50048,192,0,35,0,0x50048,192,
1,35,8,0x50048,192,2,35,12,0x50048,192,3,35,16,0x50048,
192,4,35,20,0x40047,194,6,24,0x40047,195,6,4,0x40047,196,
6,4,0x50048,197,0,35,0,0x50048,197,1,35,8,0x50048,197,
2,35,16,0x50048,197,3,35,20,0x50048,197,4,35,24,0x50048,
197,5,35,28,0x40047,198,6,32,0x40048,199,0,19,0x50048,199,
0,35,0,0x40048,199,1,19,0x50048,199,1,35,1408,0x40048,199,
2,19,0x50048,199,2,35,1504,0x40048,199,3,19,0x50048,199,3,
35,2016,0x40048,199,4,19,0x50048,199,4,35,2272,0x40048,199,5,
19,0x50048,199,5,35,2320,0x40048,199,6,19,0x50048,199,6,35,
2416,0x40048,199,7,19,0x50048,199,7,35,2512,0x30047,199,3,0x40047,
201,34,0,0x40047,201,33,2,0x40047,227,6,16,0x50048,229,0,
35,0,0x50048,229,1,35,48,0x50048,229,2,35,56,0x50048,229,
3,35,64,0x50048,229,4,35,68,0x50048,229,5,35,72,0x50048,
229,6,35,76,0x50048,229,7,35,80,0x50048,229,8,35,84,
0x50048,229,9,35,88,0x50048,229,10,35,92,0x50048,229,11,35,
96,0x50048,229,12,35,100,0x50048,229,13,35,104,0x50048,229,14,
35,108,0x30047,229,2,0x40047,500,6,4,0x40048,501,0,19,0x50048,
501,0,35,0,0x30047,501,3,0x40047,503,34,0,0x40047,503,33,
3,0x40047,682,6,4,0x40048,683,0,19,0x50048,683,0,35,0,
0x30047,683,3,0x40047,685,34,0,0x40047,685,33,4,0x40047,700,11,
29,0x40047,922,11,25,0x20013,2,0x30021,3,2,0x40015,6,32,0,
0x40020,7,7,6,0x50021,8,6,7,7,0x40021,13,6,7,0x40015,
17,32,1,0x40021,18,17,7,0x40017,25,6,2,0x40020,26,7,
25,0x40017,27,17,3,0x40021,28,27,26,0x40020,32,7,17,0x40021,
33,6,32,0x60021,37,25,7,32,7,0x50021,43,25,32,7,
0x40021,48,25,7,0x30021,52,6,0x20014,57,0x8001e,58,6,6,6,
6,57,57,0x40021,59,58,7,0x40020,63,7,58,0x40020,64,7,
27,0x50021,65,25,63,64,0x4001e,70,6,6,0x40020,71,7,70,
0x60021,72,2,71,7,7,0x70021,78,2,63,7,26,7,0x40021,
85,2,7,0x70021,89,2,7,7,7,7,0x40017,96,6,3,
0x40020,97,1,96,0x4003b,97,98,1,0x4002b,6,99,0,0x40020,100,
1,6,0x4002b,6,103,54,0x4002b,6,107,96,0x4002b,17,114,8,
0x4002b,6,116,15,0x4002b,17,122,20,0x4002b,6,128,4095,0x4002b,17,
135,16,0x4002b,17,140,0,0x4002b,6,142,1,0x4002b,17,152,1,
0x4002b,17,163,31,0x4002b,6,173,255,0x4002b,6,184,352,0x4001c,185,
6,184,0x4002b,6,186,24,0x4001c,187,6,186,0x4002b,6,188,128,
0x4001c,189,6,188,0x4002b,6,190,64,0x4001c,191,6,190,0x7001e,192,
25,6,6,6,6,0x4002b,6,193,2,0x4001c,194,192,193,0x4001c,
195,6,186,0x4001c,196,6,186,0x8001e,197,25,25,6,6,6,
6,0x3001d,198,197,0xa001e,199,185,187,189,191,194,195,196,198,
0x40020,200,2,199,0x4003b,200,201,2,0x4002b,6,204,12,0x40020,209,
2,6,0x4002b,17,224,4,0x40017,225,17,4,0x4002b,6,226,3,
0x4001c,227,225,226,0x40017,228,17,2,0x11001e,229,227,228,228,6,
6,6,6,6,6,6,6,6,6,6,6,0x40020,230,9,
229,0x4003b,230,231,9,0x4002b,17,232,10,0x40020,233,9,6,0x40020,
236,2,25,0x4002b,17,240,7,0x4002b,17,248,6,0x4002b,17,282,
2,0x4002b,17,288,3,0x40020,309,7,57,0x4002b,17,311,5,0x4001c,
403,6,107,0x40020,404,4,403,0x4003b,404,405,4,0x40020,411,4,
6,0x4002b,6,462,8,0x4002b,6,490,7,0x3001d,500,6,0x3001e,501,
500,0x40020,502,2,501,0x4003b,502,503,2,0x4002b,17,543,32,0x4002b,
6,551,32,0x4002b,6,563,65535,0x4002b,6,565,16,0x4002b,6,610,
208,0x40020,620,6,6,0x4003b,620,621,6,0x4002b,6,623,6144,0x4002b,
6,627,1536,0x4001c,628,6,627,0x40020,629,4,628,0x4003b,629,630,
4,0x4002b,17,643,11,0x4002b,6,651,0xffffffff,0x4002b,6,653,4,0x3001d,
682,6,0x3001e,683,682,0x40020,684,2,683,0x4003b,684,685,2,0x4003b,
100,700,1,0x4003b,411,770,4,0x4002b,6,771,264,0x4002b,17,839,
6144,0x4002b,17,886,9,0x4002b,17,908,12,0x6002c,96,922,107,142,
142,0x4002b,6,923,11,0x4002b,6,924,176,0x4002b,6,925,4096,0x4001c,
926,403,193,0x40020,927,4,926,0x4003b,927,928,4,0x50036,2,4,
0,3,0x200f8,5,0x4003b,7,699,7,0x4003b,7,702,7,0x4003b,7,
705,7,0x4003b,7,708,7,0x4003b,7,709,7,0x4003b,7,710,7,
0x4003b,7,715,7,0x4003b,7,716,7,0x4003b,7,717,7,0x4003b,64,
722,7,0x4003b,7,723,7,0x4003b,26,726,7,0x4003b,7,728,7,
0x4003b,7,733,7,0x4003b,7,737,7,0x4003b,7,741,7,0x4003b,63,
774,7,0x4003b,7,775,7,0x4003b,26,778,7,0x4003b,63,779,7,
0x4003b,64,781,7,0x4003b,7,784,7,0x4003b,7,789,7,0x4003b,7,
793,7,0x4003b,7,805,7,0x4003b,7,812,7,0x4003b,63,846,7,
0x4003b,7,848,7,0x4003b,26,849,7,0x4003b,7,851,7,0x4003b,7,
854,7,0x4003b,7,868,7,0x4003b,7,869,7,0x4003b,7,872,7,
0x4003b,7,874,7,0x4003b,7,894,7,0x4003d,6,701,700,0x3003e,699,
701,0x50041,100,703,98,99,0x4003d,6,704,703,0x3003e,702,704,0x4003d,
6,706,702,0x50086,6,707,706,107,0x3003e,705,707,0x3003e,709,99,
0x4003d,6,711,699,0x3003e,710,711,0x60039,6,712,11,709,710,0x60041,
209,713,503,140,712,0x4003d,6,714,713,0x3003e,708,714,0x3003e,716,
142,0x4003d,6,718,699,0x3003e,717,718,0x60039,6,719,11,716,717,
0x60041,209,720,503,140,719,0x4003d,6,721,720,0x3003e,715,721,0x4003d,
6,724,702,0x3003e,723,724,0x50039,25,725,50,723,0x3003e,726,725,
0x50039,27,727,30,726,0x3003e,722,727,0x50041,233,729,231,232,0x4003d,
6,730,729,0x70041,209,731,201,224,730,288,0x4003d,6,732,731,
0x3003e,728,732,0x4003d,6,734,702,0x70041,209,735,201,240,734,224,
0x4003d,6,736,735,0x3003e,733,736,0x4003d,6,738,699,0x4003d,6,739,
705,0x500b0,57,740,738,739,0x300f7,743,0,0x400fa,740,742,747,0x200f8,
742,0x4003d,6,744,699,0x60041,209,745,201,248,744,0x4003d,6,746,
745,0x3003e,741,746,0x200f9,743,0x200f8,747,0x3003e,741,99,0x200f9,743,0x200f8,
743,0x4003d,6,748,741,0x3003e,737,748,0x4003d,6,749,699,0x4003d,6,
750,702,0x50089,6,751,750,107,0x500b0,57,752,749,751,0x300f7,754,
0,0x400fa,752,753,754,0x200f8,753,0x4003d,6,755,705,0x50084,6,756,
755,107,0x4003d,6,757,699,0x50080,6,758,756,757,0x70041,209,759,
201,240,758,224,0x4003d,6,760,759,0x4003d,6,761,737,0x50080,6,
762,761,760,0x3003e,737,762,0x200f9,754,0x200f8,754,0x4003d,6,763,699,
0x4003d,6,764,708,0x50041,411,765,405,763,0x3003e,765,764,0x4003d,6,
766,699,0x500aa,57,767,766,99,0x300f7,769,0,0x400fa,767,768,769,
0x200f8,768,0x3003e,770,99,0x200f9,769,0x200f8,769,0x400e0,193,193,771,0x4003d,
6,772,737,0x700ea,6,773,770,142,99,772,0x400e0,193,193,771,
0x4003d,6,776,699,0x3003e,775,776,0x50039,58,777,61,775,0x3003e,774,
777,0x4003d,58,780,774,0x3003e,779,780,0x4003d,27,782,722,0x3003e,781,
782,0x60039,25,783,68,779,781,0x3003e,778,783,0x4003d,6,785,728,
0x500c7,6,786,785,226,0x4003d,6,787,770,0x50080,6,788,786,787,
0x3003e,784,788,0x4003d,6,790,784,0x4003d,6,791,733,0x50080,6,792,
790,791,0x3003e,789,792,0x4003d,6,794,784,0x50086,6,795,794,653,
0x3003e,793,795,0x200f9,796,0x200f8,796,0x400f6,798,799,0,0x200f9,800,0x200f8,
800,0x4003d,6,801,793,0x50084,6,802,801,653,0x4003d,6,803,789,
0x500b0,57,804,802,803,0x400fa,804,797,798,0x200f8,797,0x4003d,6,806,
789,0x50080,6,807,806,226,0x50086,6,808,807,653,0x4003d,6,809,
793,0x50082,6,810,808,809,0x7000c,6,811,1,38,810,627,0x3003e,
805,811,0x4003d,6,813,699,0x3003e,812,813,0x200f9,814,0x200f8,814,0x400f6,
816,817,0,0x200f9,818,0x200f8,818,0x4003d,6,819,812,0x4003d,6,820,
805,0x500b0,57,821,819,820,0x400fa,821,815,816,0x200f8,815,0x4003d,6,
822,812,0x50041,411,823,630,822,0x3003e,823,99,0x200f9,817,0x200f8,817,
0x4003d,6,824,812,0x50080,6,825,824,107,0x3003e,812,825,0x200f9,814,
0x200f8,816,0x400e0,193,193,771,0x4003d,6,826,784,0x4003d,6,827,715,
0x500c2,6,828,827,135,0x50080,6,829,826,828,0x4003d,6,830,793,
0x50084,6,831,830,653,0x50082,6,832,829,831,0x3003e,621,832,0x50041,
309,833,774,224,0x4003d,57,834,833,0x300f7,836,0,0x400fa,834,835,
836,0x200f8,835,0x4003d,6,837,621,0x4007c,17,838,837,0x500b1,57,840,
838,839,0x200f9,836,0x200f8,836,0x700f5,57,841,834,816,840,835,0x300f7,
843,0,0x400fa,841,842,843,0x200f8,842,0x4003d,6,844,715,0x500c7,6,
845,844,563,0x4003d,58,847,774,0x3003e,846,847,0x3003e,848,845,0x4003d,
25,850,778,0x3003e,849,850,0x4003d,6,852,708,0x3003e,851,852,0x80039,
2,853,83,846,848,849,851,0x200f9,843,0x200f8,843,0x400e0,193,193,
771,0x4003d,6,855,699,0x3003e,854,855,0x200f9,856,0x200f8,856,0x400f6,858,
859,0,0x200f9,860,0x200f8,860,0x4003d,6,861,854,0x4003d,6,862,805,
0x500b0,57,863,861,862,0x400fa,863,857,858,0x200f8,857,0x4003d,6,864,
793,0x4003d,6,865,854,0x50080,6,866,864,865,0x4003d,6,867,854,
0x3003e,868,866,0x50041,411,870,630,867,0x4003d,6,871,870,0x3003e,869,
871,0x4003d,6,873,784,0x3003e,872,873,0x4003d,6,875,789,0x3003e,874,
875,0x80039,2,876,94,868,869,872,874,0x200f9,859,0x200f8,859,0x4003d,
6,877,854,0x50080,6,878,877,107,0x3003e,854,878,0x200f9,856,0x200f8,
858,0x200f9,799,0x200f8,799,0x4003d,6,879,793,0x50080,6,880,879,627,
0x3003e,793,880,0x200f9,796,0x200f8,798,0x4003d,6,881,699,0x500aa,57,882,
881,99,0x300f7,884,0,0x400fa,882,883,884,0x200f8,883,0x4003d,6,885,
702,0x50041,233,887,231,886,0x4003d,6,888,887,0x50082,6,889,888,
142,0x500aa,57,890,885,889,0x200f9,884,0x200f8,884,0x700f5,57,891,882,
798,890,883,0x300f7,893,0,0x400fa,891,892,893,0x200f8,892,0x4003d,6,
895,728,0x4003d,6,896,770,0x50080,6,897,895,896,0x4003d,6,898,
733,0x50080,6,899,897,898,0x3003e,894,899,0x50041,233,900,231,232,
0x4003d,6,901,900,0x500c6,6,902,901,142,0x50041,233,903,231,232,
0x4003d,6,904,903,0x70041,209,905,201,224,904,282,0x4003d,6,906,
905,0x4003d,6,907,894,0x50041,233,909,231,908,0x4003d,6,910,909,
0x50086,6,911,907,910,0x50080,6,912,906,911,0x70041,209,913,201,
224,902,282,0x3003e,913,912,0x50041,233,914,231,232,0x4003d,6,915,
914,0x500c6,6,916,915,142,0x4003d,6,917,894,0x50041,233,918,231,
908,0x4003d,6,919,918,0x50089,6,920,917,919,0x70041,209,921,201,
224,916,288,0x3003e,921,920,0x200f9,893,0x200f8,893,0x100fd,0x10038,0x50036,6,
11,0,8,0x30037,7,9,0x30037,7,10,0x200f8,12,0x50041,100,101,
98,99,0x4003d,6,102,101,0x50084,6,104,102,103,0x4003d,6,105,
9,0x50080,6,106,104,105,0x50084,6,108,106,107,0x4003d,6,109,
10,0x50080,6,110,108,109,0x200fe,110,0x10038,0x50036,6,15,0,13,
0x30037,7,14,0x200f8,16,0x4003d,6,113,14,0x500c2,6,115,113,114,
0x500c7,6,117,115,116,0x200fe,117,0x10038,0x50036,17,20,0,18,0x30037,
7,19,0x200f8,21,0x4003d,6,120,19,0x4007c,17,121,120,0x500c3,17,
123,121,122,0x200fe,123,0x10038,0x50036,6,23,0,13,0x30037,7,22,
0x200f8,24,0x4003d,6,126,22,0x500c2,6,127,126,114,0x500c7,6,129,
127,128,0x200fe,129,0x10038,0x50036,27,30,0,28,0x30037,26,29,0x200f8,
31,0x50041,7,132,29,99,0x4003d,6,133,132,0x4007c,17,134,133,
0x500c3,17,136,134,135,0x50041,7,137,29,99,0x4003d,6,138,137,
0x4007c,17,139,138,0x600ca,17,141,139,140,135,0x50041,7,143,29,
142,0x4003d,6,144,143,0x4007c,17,145,144,0x60050,27,146,136,141,
145,0x200fe,146,0x10038,0x50036,6,35,0,33,0x30037,32,34,0x200f8,36,
0x4003d,17,149,34,0x6000c,17,150,1,5,149,0x6000c,17,151,1,
74,150,0x50080,17,153,151,152,0x4007c,6,154,153,0x200fe,154,0x10038,
0x50036,25,41,0,37,0x30037,7,38,0x30037,32,39,0x30037,7,40,
0x200f8,42,0x4003d,6,157,38,0x500c2,6,158,157,114,0x4003d,6,159,
40,0x500c4,6,160,158,159,0x4003d,17,161,39,0x4003d,17,162,39,
0x500c3,17,164,162,163,0x50080,17,165,161,164,0x4007c,6,166,165,
0x4003d,6,167,40,0x500c4,6,168,142,167,0x50082,6,169,168,142,
0x500c7,6,170,166,169,0x500c5,6,171,160,170,0x4003d,6,172,38,
0x500c7,6,174,172,173,0x4003d,6,175,40,0x50080,6,176,174,175,
0x50050,25,177,171,176,0x200fe,177,0x10038,0x50036,25,46,0,43,0x30037,
32,44,0x30037,7,45,0x200f8,47,0x4003b,7,180,7,0x4003b,32,181,
7,0x4003b,7,208,7,0x4003b,32,212,7,0x4003b,7,214,7,0x4003d,
17,182,44,0x3003e,181,182,0x50039,6,183,35,181,0x3003e,180,183,
0x4003d,6,202,45,0x7000c,6,203,1,38,202,142,0x50084,6,205,
203,204,0x4003d,6,206,180,0x50080,6,207,205,206,0x60041,209,210,
201,152,207,0x4003d,6,211,210,0x3003e,208,211,0x4003d,17,213,44,
0x3003e,212,213,0x4003d,6,215,180,0x3003e,214,215,0x70039,25,216,41,
208,212,214,0x200fe,216,0x10038,0x50036,25,50,0,48,0x30037,7,49,
0x200f8,51,0x4003b,26,221,7,0x4003d,6,219,49,0x500aa,57,220,219,
99,0x300f7,223,0,0x400fa,220,222,239,0x200f8,222,0x50041,233,234,231,
232,0x4003d,6,235,234,0x70041,236,237,201,224,235,140,0x4003d,25,
238,237,0x3003e,221,238,0x200f9,223,0x200f8,239,0x4003d,6,241,49,0x50082,
6,242,241,142,0x70041,236,243,201,240,242,152,0x4003d,25,244,
243,0x3003e,221,244,0x200f9,223,0x200f8,223,0x4003d,25,245,221,0x200fe,245,
0x10038,0x50036,6,53,0,52,0x200f8,54,0x4003b,7,252,7,0x50041,233,
249,231,248,0x4003d,6,250,249,0x500aa,57,251,250,142,0x300f7,254,
0,0x400fa,251,253,255,0x200f8,253,0x3003e,252,142,0x200f9,254,0x200f8,255,
0x50041,233,256,231,248,0x4003d,6,257,256,0x50082,6,258,257,193,
0x3003e,252,258,0x200f9,254,0x200f8,254,0x4003d,6,259,252,0x200fe,259,0x10038,
0x50036,6,55,0,52,0x200f8,56,0x50041,233,262,231,114,0x4003d,6,
263,262,0x50041,100,264,98,99,0x4003d,6,265,264,0x50080,6,266,
263,265,0x50041,233,267,231,240,0x4003d,6,268,267,0x50084,6,269,
266,268,0x200fe,269,0x10038,0x50036,58,61,0,59,0x30037,7,60,0x200f8,
62,0x4003b,63,272,7,0x4003b,7,293,7,0x4003d,6,273,60,0x50041,
7,274,272,140,0x3003e,274,273,0x40039,6,275,55,0x4003d,6,276,
60,0x50041,233,277,231,248,0x4003d,6,278,277,0x50086,6,279,276,
278,0x50080,6,280,275,279,0x50041,7,281,272,152,0x3003e,281,280,
0x4003d,6,283,60,0x50041,233,284,231,248,0x4003d,6,285,284,0x50089,
6,286,283,285,0x50041,7,287,272,282,0x3003e,287,286,0x50041,7,
289,272,282,0x4003d,6,290,289,0x40039,6,291,53,0x500b0,57,292,
290,291,0x300f7,295,0,0x400fa,292,294,296,0x200f8,294,0x3003e,293,99,
0x200f9,295,0x200f8,296,0x50041,7,297,272,282,0x4003d,6,298,297,0x40039,
6,299,53,0x50082,6,300,298,299,0x50080,6,301,300,142,0x3003e,
293,301,0x200f9,295,0x200f8,295,0x4003d,6,302,293,0x50041,7,303,272,
288,0x3003e,303,302,0x50041,7,304,272,152,0x4003d,6,305,304,0x50041,
233,306,231,224,0x4003d,6,307,306,0x500b0,57,308,305,307,0x50041,
309,310,272,224,0x3003e,310,308,0x50041,7,312,272,282,0x4003d,6,
313,312,0x50041,233,314,231,248,0x4003d,6,315,314,0x50082,6,316,
315,142,0x500aa,57,317,313,316,0x300f7,319,0,0x400fa,317,318,319,
0x200f8,318,0x50041,7,320,272,152,0x4003d,6,321,320,0x50080,6,322,
321,142,0x50041,233,323,231,311,0x4003d,6,324,323,0x50089,6,325,
322,324,0x500aa,57,326,325,99,0x400a8,57,327,326,0x300f7,329,0,
0x400fa,327,328,329,0x200f8,328,0x50041,7,330,272,152,0x4003d,6,331,
330,0x50080,6,332,331,142,0x50041,233,333,231,224,0x4003d,6,334,
333,0x500aa,57,335,332,334,0x200f9,329,0x200f8,329,0x700f5,57,336,326,
318,335,328,0x200f9,319,0x200f8,319,0x700f5,57,337,317,295,336,329,
0x50041,309,338,272,311,0x3003e,338,337,0x4003d,58,339,272,0x200fe,339,
0x10038,0x50036,25,68,0,65,0x30037,63,66,0x30037,64,67,0x200f8,69,
0x4003b,309,342,7,0x4003b,7,352,7,0x4003b,7,354,7,0x4003b,7,
361,7,0x4003b,32,374,7,0x4003b,32,378,7,0x4003b,32,387,7,
0x4003b,7,410,7,0x4003b,7,430,7,0x4003b,32,436,7,0x4003b,7,
437,7,0x50041,7,343,66,288,0x4003d,6,344,343,0x500aa,57,345,
344,99,0x300f7,347,0,0x400fa,345,346,347,0x200f8,346,0x50041,7,348,
66,282,0x4003d,6,349,348,0x500ac,57,350,349,99,0x200f9,347,0x200f8,
347,0x700f5,57,351,345,69,350,346,0x3003e,342,351,0x4003d,57,353,
342,0x300f7,356,0,0x400fa,353,355,357,0x200f8,355,0x3003e,354,142,0x200f9,
356,0x200f8,357,0x50041,7,358,66,288,0x4003d,6,359,358,0x500aa,57,
360,359,99,0x300f7,363,0,0x400fa,360,362,369,0x200f8,362,0x50041,233,
364,231,248,0x4003d,6,365,364,0x40039,6,366,53,0x50082,6,367,
365,366,0x50080,6,368,367,142,0x3003e,361,368,0x200f9,363,0x200f8,369,
0x50041,233,370,231,248,0x4003d,6,371,370,0x3003e,361,371,0x200f9,363,
0x200f8,363,0x4003d,6,372,361,0x3003e,354,372,0x200f9,356,0x200f8,356,0x4003d,
6,373,354,0x3003e,352,373,0x50041,7,375,66,288,0x4003d,6,376,
375,0x500aa,57,377,376,99,0x300f7,380,0,0x400fa,377,379,383,0x200f8,
379,0x50041,32,381,67,99,0x4003d,17,382,381,0x3003e,378,382,0x200f9,
380,0x200f8,383,0x50041,7,384,66,288,0x4003d,6,385,384,0x500aa,57,
386,385,142,0x300f7,389,0,0x400fa,386,388,392,0x200f8,388,0x50041,32,
390,67,142,0x4003d,17,391,390,0x3003e,387,391,0x200f9,389,0x200f8,392,
0x50041,32,393,67,193,0x4003d,17,394,393,0x3003e,387,394,0x200f9,389,
0x200f8,389,0x4003d,17,395,387,0x3003e,378,395,0x200f9,380,0x200f8,380,0x4003d,
17,396,378,0x3003e,374,396,0x50041,7,397,66,140,0x4003d,6,398,
397,0x4003d,6,399,352,0x500ae,57,400,398,399,0x300f7,402,0,0x400fa,
400,401,402,0x200f8,401,0x50041,7,406,66,140,0x4003d,6,407,406,
0x4003d,6,408,352,0x50082,6,409,407,408,0x50041,411,412,405,409,
0x4003d,6,413,412,0x3003e,410,413,0x50039,17,414,20,410,0x3003e,374,
414,0x200f9,402,0x200f8,402,0x4003d,57,415,342,0x400a8,57,416,415,0x300f7,
418,0,0x400fa,416,417,418,0x200f8,417,0x50041,7,419,66,152,0x4003d,
6,420,419,0x50041,233,421,231,311,0x4003d,6,422,421,0x50089,6,
423,420,422,0x500aa,57,424,423,99,0x200f9,418,0x200f8,418,0x700f5,57,
425,416,402,424,417,0x300f7,427,0,0x400fa,425,426,427,0x200f8,426,
0x3003e,374,140,0x200f9,427,0x200f8,427,0x50041,7,428,66,140,0x4003d,6,
429,428,0x50041,411,431,405,429,0x4003d,6,432,431,0x3003e,430,432,
0x50039,17,433,20,430,0x4003d,17,434,374,0x50082,17,435,433,434,
0x3003e,436,435,0x50041,7,438,66,288,0x4003d,6,439,438,0x3003e,437,
439,0x60039,25,440,46,436,437,0x200fe,440,0x10038,0x50036,2,76,0,
72,0x30037,71,73,0x30037,7,74,0x30037,7,75,0x200f8,77,0x4003b,7,
468,7,0x4003b,7,475,7,0x4003b,7,482,7,0x50041,7,443,73,
140,0x4003d,6,444,443,0x4003d,6,445,75,0x500c4,6,446,444,445,
0x4003d,6,447,74,0x500c5,6,448,446,447,0x50041,7,449,73,140,
0x3003e,449,448,0x4003d,6,450,75,0x50041,7,451,73,152,0x4003d,6,
452,451,0x50080,6,453,452,450,0x50041,7,454,73,152,0x3003e,454,
453,0x200f9,455,0x200f8,455,0x400f6,457,458,0,0x200f9,459,0x200f8,459,0x50041,
7,460,73,152,0x4003d,6,461,460,0x500ae,57,463,461,462,0x400fa,
463,456,457,0x200f8,456,0x50041,7,464,73,152,0x4003d,6,465,464,
0x50082,6,466,465,462,0x50041,7,467,73,152,0x3003e,467,466,0x50041,
7,469,73,140,0x4003d,6,470,469,0x50041,7,471,73,152,0x4003d,
6,472,471,0x500c2,6,473,470,472,0x500c7,6,474,473,173,0x3003e,
468,474,0x4003d,6,476,468,0x3003e,475,476,0x50039,2,477,87,475,
0x4003d,6,478,468,0x500aa,57,479,478,173,0x300f7,481,0,0x400fa,479,
480,481,0x200f8,480,0x3003e,482,99,0x50039,2,483,87,482,0x200f9,481,
0x200f8,481,0x200f9,458,0x200f8,458,0x200f9,455,0x200f8,457,0x100fd,0x10038,0x50036,2,
83,0,78,0x30037,63,79,0x30037,7,80,0x30037,26,81,0x30037,7,
82,0x200f8,84,0x4003b,71,484,7,0x4003b,7,487,7,0x4003b,7,493,
7,0x4003b,7,494,7,0x4003b,7,495,7,0x4003b,7,499,7,0x4003b,
71,507,7,0x4003b,7,509,7,0x4003b,7,512,7,0x4003b,32,517,
7,0x4003b,7,518,7,0x4003b,7,529,7,0x4003b,7,531,7,0x4003b,
7,535,7,0x4003b,71,555,7,0x4003b,7,557,7,0x4003b,7,558,
7,0x4003b,71,569,7,0x4003b,7,571,7,0x4003b,7,572,7,0x4003b,
7,584,7,0x4003b,71,592,7,0x4003b,7,594,7,0x4003b,7,595,
7,0x4003b,7,608,7,0x4003b,7,618,7,0x4003d,6,485,80,0x500c7,
6,486,485,173,0x4003d,6,488,80,0x3003e,487,488,0x50039,6,489,
15,487,0x500c7,6,491,489,490,0x50050,70,492,486,491,0x3003e,484,
492,0x3003e,494,193,0x50041,7,496,79,140,0x4003d,6,497,496,0x3003e,
495,497,0x60039,6,498,11,494,495,0x3003e,493,498,0x4003d,6,504,
493,0x60041,209,505,503,140,504,0x4003d,6,506,505,0x3003e,499,506,
0x4003d,70,508,484,0x3003e,507,508,0x50041,7,510,81,99,0x4003d,6,
511,510,0x3003e,509,511,0x50041,7,513,81,142,0x4003d,6,514,513,
0x3003e,512,514,0x70039,2,515,76,507,509,512,0x4003d,70,516,507,
0x3003e,484,516,0x4003d,6,519,82,0x3003e,518,519,0x50039,6,520,23,
518,0x4007c,17,521,520,0x3003e,517,521,0x200f9,522,0x200f8,522,0x400f6,524,
525,0,0x200f9,526,0x200f8,526,0x4003d,17,527,517,0x500ad,57,528,527,
140,0x400fa,528,523,524,0x200f8,523,0x4003d,6,530,499,0x3003e,529,530,
0x4003d,17,532,517,0x7000c,17,533,1,39,532,135,0x4007c,6,534,
533,0x3003e,531,534,0x4003d,17,536,517,0x50082,17,537,536,135,0x8000c,
17,538,1,45,537,140,135,0x4007c,6,539,538,0x3003e,535,539,
0x4003d,6,540,493,0x50080,6,541,540,107,0x3003e,493,541,0x4003d,17,
542,517,0x500ad,57,544,542,543,0x300f7,546,0,0x400fa,544,545,546,
0x200f8,545,0x4003d,6,547,493,0x60041,209,548,503,140,547,0x4003d,6,
549,548,0x3003e,499,549,0x200f9,546,0x200f8,546,0x4003d,6,550,529,0x4003d,
6,552,531,0x50082,6,553,551,552,0x500c2,6,554,550,553,0x4003d,
70,556,484,0x3003e,555,556,0x3003e,557,554,0x4003d,6,559,531,0x3003e,
558,559,0x70039,2,560,76,555,557,558,0x4003d,70,561,555,0x3003e,
484,561,0x4003d,6,562,529,0x500c7,6,564,562,563,0x4003d,6,566,
535,0x50082,6,567,565,566,0x500c2,6,568,564,567,0x4003d,70,570,
484,0x3003e,569,570,0x3003e,571,568,0x4003d,6,573,535,0x3003e,572,573,
0x70039,2,574,76,569,571,572,0x4003d,70,575,569,0x3003e,484,575,
0x200f9,525,0x200f8,525,0x4003d,17,576,517,0x50082,17,577,576,543,0x3003e,
517,577,0x200f9,522,0x200f8,524,0x50041,309,578,79,311,0x4003d,57,579,
578,0x400a8,57,580,579,0x300f7,582,0,0x400fa,580,581,582,0x200f8,581,
0x100fd,0x200f8,582,0x50041,7,585,484,152,0x4003d,6,586,585,0x4007e,6,
587,586,0x500c7,6,588,587,490,0x3003e,584,588,0x4003d,6,589,584,
0x500c4,6,590,142,589,0x50082,6,591,590,142,0x4003d,70,593,484,
0x3003e,592,593,0x3003e,594,591,0x4003d,6,596,584,0x3003e,595,596,0x70039,
2,597,76,592,594,595,0x4003d,70,598,592,0x3003e,484,598,0x50041,
7,599,79,152,0x4003d,6,600,599,0x50080,6,601,600,142,0x50041,
233,602,231,224,0x4003d,6,603,602,0x500aa,57,604,601,603,0x300f7,
606,0,0x400fa,604,605,606,0x200f8,605,0x100fd,0x200f8,606,0x3003e,608,173,
0x50039,2,609,87,608,0x50041,7,611,79,152,0x4003d,6,612,611,
0x50041,233,613,231,311,0x4003d,6,614,613,0x50086,6,615,612,614,
0x500c7,6,616,615,490,0x50080,6,617,610,616,0x3003e,618,617,0x50039,
2,619,87,618,0x100fd,0x10038,0x50036,2,87,0,85,0x30037,7,86,
0x200f8,88,0x4003d,6,622,621,0x500b0,57,624,622,623,0x300f7,626,0,
0x400fa,624,625,626,0x200f8,625,0x4003d,6,631,621,0x500c2,6,632,631,
282,0x50041,411,633,630,632,0x4003d,6,634,86,0x4003d,6,635,621,
0x500c7,6,636,635,226,0x50084,6,637,636,462,0x500c4,6,638,634,
637,0x700f1,6,639,633,142,99,638,0x200f9,626,0x200f8,626,0x4003d,6,
640,621,0x50080,6,641,640,152,0x3003e,621,641,0x100fd,0x10038,0x50036,2,
94,0,89,0x30037,7,90,0x30037,7,91,0x30037,7,92,0x30037,7,
93,0x200f8,95,0x4003b,7,650,7,0x4003d,6,642,90,0x50041,233,644,
231,643,0x4003d,6,645,644,0x500ae,57,646,642,645,0x300f7,648,0,
0x400fa,646,647,648,0x200f8,647,0x100fd,0x200f8,648,0x3003e,650,651,0x4003d,6,
652,90,0x50084,6,654,652,653,0x4003d,6,655,92,0x500b0,57,656,
654,655,0x300f7,658,0,0x400fa,656,657,658,0x200f8,657,0x4003d,6,659,
92,0x500c7,6,660,659,226,0x50084,6,661,660,462,0x4003d,6,662,
650,0x500c4,6,663,662,661,0x3003e,650,663,0x200f9,658,0x200f8,658,0x4003d,
6,664,90,0x50084,6,665,664,653,0x50080,6,666,665,653,0x4003d,
6,667,93,0x500ac,57,668,666,667,0x300f7,670,0,0x400fa,668,669,
670,0x200f8,669,0x4003d,6,671,93,0x500c7,6,672,671,226,0x50084,6,
673,672,462,0x500c4,6,674,142,673,0x50082,6,675,674,142,0x4003d,
6,676,650,0x500c7,6,677,676,675,0x3003e,650,677,0x200f9,670,0x200f8,
670,0x4003d,6,678,650,0x500aa,57,679,678,651,0x300f7,681,0,0x400fa,
679,680,689,0x200f8,680,0x4003d,6,686,90,0x4003d,6,687,91,0x60041,
209,688,685,140,686,0x3003e,688,687,0x200f9,681,0x200f8,689,0x4003d,6,
690,90,0x60041,209,691,685,140,690,0x4003d,6,692,650,0x400c8,6,
693,692,0x700f0,6,694,691,142,99,693,0x4003d,6,695,90,0x60041,
209,696,685,140,695,0x4003d,6,697,91,0x700f1,6,698,696,142,
99,697,0x200f9,681,0x200f8,681,0x100fd,0x10038,
};

static const uint32_t webpxi_vk_transform_spirv[] = {
0x7230203,0x10000,0x8000b,2117,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,173,1100,0x60010,4,17,96,1,
1,0x40047,173,11,26,0x40047,392,6,4,0x40047,394,6,4,0x40047,
396,6,4,0x40047,398,6,4,0x50048,399,0,35,0,0x50048,399,
1,35,8,0x50048,399,2,35,12,0x50048,399,3,35,16,0x50048,
399,4,35,20,0x40047,400,6,24,0x40047,401,6,4,0x40047,402,
6,4,0x50048,403,0,35,0,0x50048,403,1,35,8,0x50048,403,
2,35,16,0x50048,403,3,35,20,0x50048,403,4,35,24,0x50048,
403,5,35,28,0x40047,404,6,32,0x40048,405,0,19,0x50048,405,
0,35,0,0x40048,405,1,19,0x50048,405,1,35,1408,0x40048,405,
2,19,0x50048,405,2,35,1504,0x40048,405,3,19,0x50048,405,3,
35,2016,0x40048,405,4,19,0x50048,405,4,35,2272,0x40048,405,5,
19,0x50048,405,5,35,2320,0x40048,405,6,19,0x50048,405,6,35,
2416,0x40048,405,7,19,0x50048,405,7,35,2512,0x30047,405,3,0x40047,
407,34,0,0x40047,407,33,2,0x40047,427,6,16,0x50048,428,0,
35,0,0x50048,428,1,35,48,0x50048,428,2,35,56,0x50048,428,
3,35,64,0x50048,428,4,35,68,0x50048,428,5,35,72,0x50048,
428,6,35,76,0x50048,428,7,35,80,0x50048,428,8,35,84,
0x50048,428,9,35,88,0x50048,428,10,35,92,0x50048,428,11,35,
96,0x50048,428,12,35,100,0x50048,428,13,35,104,0x50048,428,14,
35,108,0x30047,428,2,0x40047,684,34,0,0x40047,684,33,0,0x40047,
690,1,3,0x40047,694,34,0,0x40047,694,33,1,0x40047,815,1,
0,0x40047,816,1,1,0x40047,818,1,2,0x40047,1100,11,29,0x40047,
1703,6,4,0x40048,1704,0,19,0x50048,1704,0,35,0,0x30047,1704,
3,0x40047,1706,34,0,0x40047,1706,33,3,0x40047,2112,11,25,0x40047,
2113,6,4,0x40048,2114,0,19,0x50048,2114,0,35,0,0x30047,2114,
3,0x40047,2116,34,0,0x40047,2116,33,4,0x20013,2,0x30021,3,2,
0x40015,6,32,0,0x40020,7,7,6,0x50021,8,6,7,7,0x40021,
17,6,7,0x20014,25,0x40020,26,7,25,0x70021,27,6,7,7,
26,7,0x40015,34,32,1,0x40020,35,7,34,0x60021,36,6,35,
7,7,0x40021,42,34,7,0x40017,49,34,3,0x40020,50,7,49,
0x40017,51,6,2,0x40021,52,51,50,0x40021,56,6,35,0x60021,60,
51,7,35,7,0x50021,66,51,35,7,0x30021,71,6,0x8001e,76,
6,6,6,6,25,25,0x40021,77,76,7,0x40020,81,7,76,
0x50021,82,51,81,50,0x40020,87,7,51,0x60021,88,6,81,87,
7,0x40017,94,34,2,0x40020,95,7,94,0x40021,96,6,95,0x40021,
100,94,7,0x30016,104,32,0x40017,105,104,3,0x50021,106,105,35,
35,0x40020,111,7,105,0x40021,112,49,111,0x50021,116,2,35,95,
0x4002b,6,125,8,0x4001c,126,94,125,0x40020,127,7,126,0x50021,128,
2,127,35,0x40021,133,2,7,0x60021,137,34,35,7,87,0x50021,
143,51,7,7,0x5001e,148,6,6,6,0x40020,149,7,148,0x50021,
150,2,149,87,0x70021,155,6,7,7,7,87,0x50021,162,25,
7,7,0x40017,171,6,3,0x40020,172,1,171,0x4003b,172,173,1,
0x4002b,6,174,0,0x40020,175,1,6,0x4002b,6,178,54,0x4002b,6,
182,96,0x4002b,6,190,7,0x4002b,34,194,8,0x4002b,6,197,255,
0x4002b,6,204,15,0x4002b,6,227,4096,0x4001c,243,6,182,0x4002b,6,
244,2,0x4001c,245,243,244,0x40020,246,4,245,0x4003b,246,247,4,
0x4002b,34,248,0,0x40020,251,4,6,0x4002b,6,253,264,0x4002b,6,
255,1,0x4002b,34,301,95,0x4002b,34,320,20,0x4002b,6,337,4095,
0x4002b,34,343,16,0x4002b,34,347,65535,0x4002b,34,360,1,0x4002b,34,
371,31,0x4002b,6,391,352,0x4001c,392,6,391,0x4002b,6,393,24,
0x4001c,394,6,393,0x4002b,6,395,128,0x4001c,396,6,395,0x4002b,6,
397,64,0x4001c,398,6,397,0x7001e,399,51,6,6,6,6,0x4001c,
400,399,244,0x4001c,401,6,393,0x4001c,402,6,393,0x8001e,403,51,
51,6,6,6,6,0x3001d,404,403,0xa001e,405,392,394,396,398,
400,401,402,404,0x40020,406,2,405,0x4003b,406,407,2,0x4002b,6,
410,12,0x40020,415,2,6,0x40017,425,34,4,0x4002b,6,426,3,
0x4001c,427,425,426,0x11001e,428,427,94,94,6,6,6,6,6,
6,6,6,6,6,6,6,0x40020,429,9,428,0x4003b,429,430,
9,0x4002b,34,431,6,0x40020,432,9,6,0x4002b,34,451,7,0x4002b,
34,467,2,0x4002b,34,473,3,0x4002b,34,489,4,0x4002b,34,496,
5,0x40020,588,4,243,0x4003b,588,589,4,0x40020,669,9,94,0x40020,
673,9,34,0x90019,682,104,1,0,0,0,1,0,0x40020,683,
0,682,0x4003b,683,684,0,0x40017,687,104,4,0x40032,34,690,0,
0x60034,25,691,170,690,473,0x4003b,683,694,0,0x40017,700,104,2,
0x40020,702,7,104,0x60034,25,710,170,690,360,0x60034,25,711,170,
690,467,0x60034,25,712,166,710,711,0x4002b,104,716,0x3f800000,0x4002b,104,
719,0,0x6002c,105,720,719,719,719,0x4002b,6,723,0x7f800000,0x6002c,171,
724,723,723,723,0x40017,725,25,3,0x60034,25,728,170,690,467,
0x4002b,104,731,0x3f870a3d,0x4002b,104,733,0x3ed55555,0x6002c,105,734,733,733,733,
0x4002b,104,737,0x3d6147ae,0x4002b,104,740,0x414eb852,0x4002b,104,744,0x3b4d2e1c,0x6002c,105,
745,744,744,744,0x4002b,104,750,0x437f0000,0x4002b,104,752,0x3f000000,0x40020,764,
7,425,0x40020,767,9,425,0x4002b,34,791,0x800000,0x60034,25,798,170,
690,473,0x4002b,34,803,0xffffff80,0x4002b,34,804,127,0x4002b,34,814,96,
0x40032,34,815,2,0x40032,34,816,2,0x60034,34,817,132,815,816,
0x40032,34,818,2,0x60034,34,819,128,817,818,0x60034,34,820,135,
814,819,0x4001c,821,94,820,0x40020,822,4,821,0x4003b,822,823,4,
0x40020,825,4,94,0x50034,34,838,126,816,0x4002b,6,855,4,0x4001c,
856,105,855,0x40020,857,7,856,0x60034,25,869,170,816,467,0x60034,
25,900,170,816,467,0x6002c,49,910,248,248,248,0x60034,25,914,
170,816,467,0x4002b,6,977,32,0x4001c,978,243,977,0x40020,979,4,
978,0x4003b,979,980,4,0x60034,25,996,170,816,467,0x60034,25,1015,
170,818,248,0x60034,34,1020,132,817,820,0x60034,25,1026,170,815,
467,0x60034,34,1030,130,816,360,0x50033,94,1031,1030,816,0x4003b,175,
1100,1,0x60034,6,1103,128,820,174,0x60034,34,1127,132,194,815,
0x60034,34,1128,132,194,816,0x50033,94,1129,1127,1128,0x60034,34,1140,
132,467,815,0x60034,6,1141,128,1140,174,0x60034,6,1142,128,820,
174,0x60034,6,1143,132,1141,1142,0x60034,6,1144,132,125,1143,0x60034,
6,1156,128,816,174,0x40020,1183,4,392,0x4003b,1183,1184,4,0x40020,
1194,4,396,0x4003b,1194,1195,4,0x40020,1205,4,398,0x4003b,1205,1206,
4,0x4002b,34,1267,8192,0x4002b,34,1300,10703,0x4002b,34,1308,4433,0x4002b,
34,1327,10704,0x4002b,34,1339,11363,0x4002b,34,1345,9633,0x4002b,34,1350,
6437,0x4002b,34,1355,2260,0x4002b,34,1370,2259,0x4002b,34,1375,11362,0x4002b,
34,1380,6436,0x4002b,34,1399,2261,0x4002b,34,1489,11,0x4002b,6,1548,
0xffffff,0x4002b,34,1556,24,0x4002b,6,1562,31,0x5002c,51,1593,174,174,
0x4002b,34,1624,15,0x3001d,1703,6,0x3001e,1704,1703,0x40020,1705,2,1704,
0x4003b,1705,1706,2,0x4002b,6,1749,176,0x4002b,6,1752,0xfffffffe,0x4002b,34,
1779,32,0x4002b,6,1821,0xffffffff,0x4002b,6,1841,11,0x4002b,6,1860,63,
0x60034,6,1909,128,817,174,0x60034,6,1917,128,815,174,0x60034,6,
1921,128,815,174,0x40017,1930,25,2,0x60034,34,1938,128,817,818,
0x60034,6,1939,128,1938,174,0x60034,25,1950,171,818,248,0x60034,6,
1954,128,817,174,0x60034,6,1961,128,817,174,0x60034,6,1982,128,
820,174,0x60034,6,1986,128,820,174,0x60034,34,1990,128,817,818,
0x60034,6,1991,128,1990,174,0x60034,6,1997,128,817,174,0x60034,6,
2028,128,820,174,0x30029,25,2070,0x4002b,6,2080,95,0x40020,2089,2,
51,0x60034,34,2099,130,820,360,0x60034,6,2100,128,2099,174,0x60034,
34,2101,130,817,360,0x60034,6,2102,128,2101,174,0x6002c,171,2112,
182,255,255,0x3001d,2113,6,0x3001e,2114,2113,0x40020,2115,2,2114,0x4003b,
2115,2116,2,0x50036,2,4,0,3,0x200f8,5,0x4003b,7,1978,7,
0x4003b,7,1980,7,0x4003b,7,1984,7,0x4003b,7,1988,7,0x4003b,7,
1995,7,0x4003b,7,2003,7,0x4003b,87,2006,7,0x4003b,7,2007,7,
0x4003b,7,2009,7,0x4003b,7,2012,7,0x4003b,7,2019,7,0x4003b,7,
2021,7,0x4003b,7,2038,7,0x4003b,7,2039,7,0x4003b,7,2041,7,
0x4003b,87,2043,7,0x4003b,81,2046,7,0x4003b,7,2047,7,0x4003b,7,
2050,7,0x4003b,7,2054,7,0x4003b,7,2055,7,0x4003b,81,2060,7,
0x4003b,50,2062,7,0x4003b,81,2064,7,0x4003b,87,2066,7,0x4003b,7,
2067,7,0x4003b,7,2071,7,0x4003b,7,2072,7,0x4003b,7,2074,7,
0x4003b,26,2075,7,0x4003b,7,2076,7,0x4003b,7,2086,7,0x4003b,7,
2087,7,0x4003b,87,2095,7,0x4003b,7,2103,7,0x4003b,7,2104,7,
0x4003d,6,1979,1100,0x3003e,1978,1979,0x4003d,6,1981,1978,0x50089,6,1983,
1981,1982,0x3003e,1980,1983,0x4003d,6,1985,1978,0x50086,6,1987,1985,1986,
0x3003e,1984,1987,0x4003d,6,1989,1980,0x50084,6,1992,1989,1991,0x4003d,6,
1993,1984,0x50080,6,1994,1992,1993,0x3003e,1988,1994,0x4003d,6,1996,1984,
0x500b0,25,1998,1996,1997,0x600a9,34,1999,1998,248,360,0x4007c,6,2000,
1999,0x3003e,1995,2000,0x40039,2,2001,123,0x40039,2,2002,121,0x400e0,244,
244,253,0x4003d,6,2004,1978,0x3003e,2003,2004,0x50039,2,2005,135,2003,
0x4003d,6,2008,1978,0x3003e,2007,2008,0x4003d,6,2010,1995,0x3003e,2009,2010,
0x60039,51,2011,146,2007,2009,0x3003e,2006,2011,0x400e0,244,244,253,0x4003d,
6,2013,1984,0x3003e,2012,2013,0x200f9,2014,0x200f8,2014,0x400f6,2016,2017,0,
0x200f9,2018,0x200f8,2018,0x4003d,6,2020,1980,0x3003e,2019,2020,0x4003d,6,2022,
2012,0x3003e,2021,2022,0x60039,25,2023,165,2019,2021,0x400fa,2023,2015,2016,
0x200f8,2015,0x4003d,6,2024,2012,0x50082,6,2025,2024,360,0x3003e,2012,2025,
0x200f9,2017,0x200f8,2017,0x200f9,2014,0x200f8,2016,0x4003d,6,2026,1988,0x4003d,6,
2027,2012,0x50084,6,2029,2027,2028,0x4003d,6,2030,1980,0x50080,6,2031,
2029,2030,0x4003d,6,2032,2012,0x4003d,6,2033,1984,0x500aa,25,2034,2032,
2033,0x4003d,51,2035,2006,0x50050,1930,2036,2034,2034,0x600a9,51,2037,2036,
2035,1593,0x3003e,2038,2031,0x4003d,6,2040,1988,0x3003e,2039,2040,0x4003d,6,
2042,1995,0x3003e,2041,2042,0x3003e,2043,2037,0x80039,6,2044,160,2038,2039,
2041,2043,0x50041,251,2045,589,2026,0x3003e,2045,2044,0x400e0,244,244,253,
0x4003d,6,2048,1978,0x3003e,2047,2048,0x50039,76,2049,79,2047,0x3003e,2046,
2049,0x4003d,6,2051,1978,0x50041,251,2052,589,2051,0x4003d,6,2053,2052,
0x3003e,2050,2053,0x3003e,2054,174,0x4003d,6,2056,1978,0x3003e,2055,2056,0x60039,
6,2057,11,2054,2055,0x4003d,6,2058,2050,0x60041,415,2059,1706,248,
2057,0x3003e,2059,2058,0x4003d,76,2061,2046,0x3003e,2060,2061,0x3003e,2062,910,
0x60039,51,2063,85,2060,2062,0x4003d,76,2065,2046,0x3003e,2064,2065,0x3003e,
2066,2063,0x4003d,6,2068,2050,0x3003e,2067,2068,0x70039,6,2069,92,2064,
2066,2067,0x4003d,6,2073,1978,0x3003e,2072,2073,0x3003e,2074,2069,0x3003e,2075,
2070,0x80039,6,2077,32,2072,2074,2075,2076,0x4003d,6,2078,2076,0x3003e,
2071,2078,0x4003d,6,2079,1978,0x500aa,25,2081,2079,2080,0x300f7,2083,0,
0x400fa,2081,2082,2083,0x200f8,2082,0x50041,175,2084,173,174,0x4003d,6,2085,
2084,0x3003e,2086,174,0x3003e,2087,174,0x60039,51,2088,169,2086,2087,0x70041,
2089,2090,407,451,2085,248,0x3003e,2090,2088,0x50041,175,2091,173,174,
0x4003d,6,2092,2091,0x50041,26,2093,2046,496,0x4003d,25,2094,2093,0x300f7,
2097,0,0x400fa,2094,2096,2098,0x200f8,2096,0x3003e,2095,1593,0x200f9,2097,0x200f8,
2098,0x3003e,2103,2100,0x3003e,2104,2102,0x60039,51,2105,169,2103,2104,0x3003e,
2095,2105,0x200f9,2097,0x200f8,2097,0x4003d,51,2106,2095,0x70041,2089,2107,407,
451,2092,360,0x3003e,2107,2106,0x50041,175,2108,173,174,0x4003d,6,2109,
2108,0x4003d,6,2110,2071,0x70041,415,2111,407,451,2109,467,0x3003e,2111,
2110,0x200f9,2083,0x200f8,2083,0x100fd,0x10038,0x50036,6,11,0,8,0x30037,7,
9,0x30037,7,10,0x200f8,12,0x50041,175,176,173,174,0x4003d,6,177,
176,0x50084,6,179,177,178,0x4003d,6,180,9,0x50080,6,181,179,
180,0x50084,6,183,181,182,0x4003d,6,184,10,0x50080,6,185,183,
184,0x200fe,185,0x10038,0x50036,6,15,0,8,0x30037,7,13,0x30037,7,
14,0x200f8,16,0x4003d,6,188,14,0x4003d,6,189,14,0x500c7,6,191,
189,190,0x500c5,6,192,125,191,0x7000c,6,193,1,38,188,192,
0x500c4,6,195,193,194,0x4003d,6,196,13,0x500c7,6,198,196,197,
0x500c5,6,199,195,198,0x200fe,199,0x10038,0x50036,6,19,0,17,0x30037,
7,18,0x200f8,20,0x4003d,6,202,18,0x500c2,6,203,202,194,0x500c7,
6,205,203,204,0x200fe,205,0x10038,0x50036,6,23,0,8,0x30037,7,
21,0x30037,7,22,0x200f8,24,0x4003b,7,208,7,0x4003b,7,210,7,
0x4003b,7,216,7,0x4003b,7,219,7,0x4003b,7,223,7,0x4003b,7,
224,7,0x4003b,7,230,7,0x4003d,6,209,21,0x4003d,6,211,22,
0x3003e,210,211,0x50039,6,212,19,210,0x500c4,6,213,209,212,0x4003d,
6,214,22,0x500c5,6,215,213,214,0x4003d,6,217,21,0x3003e,216,
217,0x50039,6,218,19,216,0x4003d,6,220,22,0x3003e,219,220,0x50039,
6,221,19,219,0x50080,6,222,218,221,0x3003e,223,215,0x3003e,224,
222,0x60039,6,225,15,223,224,0x3003e,208,225,0x4003d,6,226,22,
0x500c7,6,228,226,227,0x500ab,25,229,228,174,0x300f7,232,0,0x400fa,
229,231,234,0x200f8,231,0x4003d,6,233,22,0x3003e,230,233,0x200f9,232,
0x200f8,234,0x4003d,6,235,208,0x4003d,6,236,21,0x500c7,6,237,236,
227,0x500c5,6,238,235,237,0x3003e,230,238,0x200f9,232,0x200f8,232,0x4003d,
6,239,230,0x200fe,239,0x10038,0x50036,6,32,0,27,0x30037,7,28,
0x30037,7,29,0x30037,26,30,0x30037,7,31,0x200f8,33,0x4003b,7,242,
7,0x4003b,7,254,7,0x4003b,7,263,7,0x4003b,7,267,7,0x4003b,
7,279,7,0x4003b,7,282,7,0x4003b,7,284,7,0x4003b,7,306,
7,0x3003e,242,174,0x4003d,6,249,28,0x4003d,6,250,29,0x60041,251,
252,247,248,249,0x3003e,252,250,0x400e0,244,244,253,0x3003e,254,255,
0x200f9,256,0x200f8,256,0x400f6,258,259,1,0x200f9,260,0x200f8,260,0x4003d,6,
261,254,0x500b0,25,262,261,182,0x400fa,262,257,258,0x200f8,257,0x4003d,
6,264,28,0x4003d,6,265,254,0x500ae,25,266,264,265,0x300f7,269,
0,0x400fa,266,268,276,0x200f8,268,0x4003d,6,270,242,0x4003d,6,271,
28,0x4003d,6,272,254,0x50082,6,273,271,272,0x60041,251,274,247,
270,273,0x4003d,6,275,274,0x3003e,267,275,0x200f9,269,0x200f8,276,0x3003e,
267,174,0x200f9,269,0x200f8,269,0x4003d,6,277,267,0x3003e,263,277,0x4003d,
25,278,30,0x300f7,281,0,0x400fa,278,280,287,0x200f8,280,0x4003d,6,
283,263,0x3003e,282,283,0x4003d,6,285,29,0x3003e,284,285,0x60039,6,
286,23,282,284,0x3003e,279,286,0x200f9,281,0x200f8,287,0x4003d,6,288,
263,0x4003d,6,289,29,0x50080,6,290,288,289,0x3003e,279,290,0x200f9,
281,0x200f8,281,0x4003d,6,291,279,0x3003e,29,291,0x4003d,6,292,242,
0x500c6,6,293,292,255,0x3003e,242,293,0x4003d,6,294,242,0x4003d,6,
295,28,0x4003d,6,296,29,0x60041,251,297,247,294,295,0x3003e,297,
296,0x400e0,244,244,253,0x200f9,259,0x200f8,259,0x4003d,6,298,254,0x50084,
6,299,298,244,0x3003e,254,299,0x200f9,256,0x200f8,258,0x4003d,6,300,
242,0x60041,251,302,247,300,301,0x4003d,6,303,302,0x3003e,31,303,
0x4003d,6,304,28,0x500ac,25,305,304,174,0x300f7,308,0,0x400fa,305,
307,314,0x200f8,307,0x4003d,6,309,242,0x4003d,6,310,28,0x50082,6,
311,310,255,0x60041,251,312,247,309,311,0x4003d,6,313,312,0x3003e,
306,313,0x200f9,308,0x200f8,314,0x3003e,306,174,0x200f9,308,0x200f8,308,0x4003d,
6,315,306,0x200fe,315,0x10038,0x50036,6,40,0,36,0x30037,35,37,
0x30037,7,38,0x30037,7,39,0x200f8,41,0x4003d,34,318,37,0x4007c,6,
319,318,0x500c4,6,321,319,320,0x4003d,6,322,38,0x500c4,6,323,
322,194,0x500c5,6,324,321,323,0x4003d,6,325,39,0x500c7,6,326,
325,197,0x500c5,6,327,324,326,0x200fe,327,0x10038,0x50036,34,44,0,
42,0x30037,7,43,0x200f8,45,0x4003d,6,330,43,0x4007c,34,331,330,
0x500c3,34,332,331,320,0x200fe,332,0x10038,0x50036,6,47,0,17,0x30037,
7,46,0x200f8,48,0x4003d,6,335,46,0x500c2,6,336,335,194,0x500c7,
6,338,336,337,0x200fe,338,0x10038,0x50036,51,54,0,52,0x30037,50,
53,0x200f8,55,0x50041,35,341,53,174,0x4003d,34,342,341,0x500c4,34,
344,342,343,0x50041,35,345,53,255,0x4003d,34,346,345,0x500c7,34,
348,346,347,0x500c5,34,349,344,348,0x4007c,6,350,349,0x50041,35,
351,53,244,0x4003d,34,352,351,0x4007c,6,353,352,0x50050,51,354,
350,353,0x200fe,354,0x10038,0x50036,6,58,0,56,0x30037,35,57,0x200f8,
59,0x4003d,34,357,57,0x6000c,34,358,1,5,357,0x6000c,34,359,
1,74,358,0x50080,34,361,359,360,0x4007c,6,362,361,0x200fe,362,
0x10038,0x50036,51,64,0,60,0x30037,7,61,0x30037,35,62,0x30037,7,
63,0x200f8,65,0x4003d,6,365,61,0x500c2,6,366,365,194,0x4003d,6,
367,63,0x500c4,6,368,366,367,0x4003d,34,369,62,0x4003d,34,370,
62,0x500c3,34,372,370,371,0x50080,34,373,369,372,0x4007c,6,374,
373,0x4003d,6,375,63,0x500c4,6,376,255,375,0x50082,6,377,376,
255,0x500c7,6,378,374,377,0x500c5,6,379,368,378,0x4003d,6,380,
61,0x500c7,6,381,380,197,0x4003d,6,382,63,0x50080,6,383,381,
382,0x50050,51,384,379,383,0x200fe,384,0x10038,0x50036,51,69,0,66,
0x30037,35,67,0x30037,7,68,0x200f8,70,0x4003b,7,387,7,0x4003b,35,
388,7,0x4003b,7,414,7,0x4003b,35,418,7,0x4003b,7,420,7,
0x4003d,34,389,67,0x3003e,388,389,0x50039,6,390,58,388,0x3003e,387,
390,0x4003d,6,408,68,0x7000c,6,409,1,38,408,255,0x50084,6,
411,409,410,0x4003d,6,412,387,0x50080,6,413,411,412,0x60041,415,
416,407,360,413,0x4003d,6,417,416,0x3003e,414,417,0x4003d,34,419,
67,0x3003e,418,419,0x4003d,6,421,387,0x3003e,420,421,0x70039,51,422,
64,414,418,420,0x200fe,422,0x10038,0x50036,6,72,0,71,0x200f8,73,
0x4003b,7,436,7,0x50041,432,433,430,431,0x4003d,6,434,433,0x500aa,
25,435,434,255,0x300f7,438,0,0x400fa,435,437,439,0x200f8,437,0x3003e,
436,255,0x200f9,438,0x200f8,439,0x50041,432,440,430,431,0x4003d,6,441,
440,0x50082,6,442,441,244,0x3003e,436,442,0x200f9,438,0x200f8,438,0x4003d,
6,443,436,0x200fe,443,0x10038,0x50036,6,74,0,71,0x200f8,75,0x50041,
432,446,430,194,0x4003d,6,447,446,0x50041,175,448,173,174,0x4003d,
6,449,448,0x50080,6,450,447,449,0x50041,432,452,430,451,0x4003d,
6,453,452,0x50084,6,454,450,453,0x200fe,454,0x10038,0x50036,76,79,
0,77,0x30037,7,78,0x200f8,80,0x4003b,81,457,7,0x4003b,7,478,
7,0x4003d,6,458,78,0x50041,7,459,457,248,0x3003e,459,458,0x40039,
6,460,74,0x4003d,6,461,78,0x50041,432,462,430,431,0x4003d,6,
463,462,0x50086,6,464,461,463,0x50080,6,465,460,464,0x50041,7,
466,457,360,0x3003e,466,465,0x4003d,6,468,78,0x50041,432,469,430,
431,0x4003d,6,470,469,0x50089,6,471,468,470,0x50041,7,472,457,
467,0x3003e,472,471,0x50041,7,474,457,467,0x4003d,6,475,474,0x40039,
6,476,72,0x500b0,25,477,475,476,0x300f7,480,0,0x400fa,477,479,
481,0x200f8,479,0x3003e,478,174,0x200f9,480,0x200f8,481,0x50041,7,482,457,
467,0x4003d,6,483,482,0x40039,6,484,72,0x50082,6,485,483,484,
0x50080,6,486,485,255,0x3003e,478,486,0x200f9,480,0x200f8,480,0x4003d,6,
487,478,0x50041,7,488,457,473,0x3003e,488,487,0x50041,7,490,457,
360,0x4003d,6,491,490,0x50041,432,492,430,489,0x4003d,6,493,492,
0x500b0,25,494,491,493,0x50041,26,495,457,489,0x3003e,495,494,0x50041,
7,497,457,467,0x4003d,6,498,497,0x50041,432,499,430,431,0x4003d,
6,500,499,0x50082,6,501,500,255,0x500aa,25,502,498,501,0x300f7,
504,0,0x400fa,502,503,504,0x200f8,503,0x50041,7,505,457,360,0x4003d,
6,506,505,0x50080,6,507,506,255,0x50041,432,508,430,496,0x4003d,
6,509,508,0x50089,6,510,507,509,0x500aa,25,511,510,174,0x400a8,
25,512,511,0x300f7,514,0,0x400fa,512,513,514,0x200f8,513,0x50041,7,
515,457,360,0x4003d,6,516,515,0x50080,6,517,516,255,0x50041,432,
518,430,489,0x4003d,6,519,518,0x500aa,25,520,517,519,0x200f9,514,
0x200f8,514,0x700f5,25,521,511,503,520,513,0x200f9,504,0x200f8,504,0x700f5,
25,522,502,480,521,514,0x50041,26,523,457,496,0x3003e,523,522,
0x4003d,76,524,457,0x200fe,524,0x10038,0x50036,51,85,0,82,0x30037,81,
83,0x30037,50,84,0x200f8,86,0x4003b,26,527,7,0x4003b,7,537,7,
0x4003b,7,539,7,0x4003b,7,546,7,0x4003b,35,559,7,0x4003b,35,
563,7,0x4003b,35,572,7,0x4003b,7,594,7,0x4003b,7,613,7,
0x4003b,35,619,7,0x4003b,7,620,7,0x50041,7,528,83,473,0x4003d,
6,529,528,0x500aa,25,530,529,174,0x300f7,532,0,0x400fa,530,531,
532,0x200f8,531,0x50041,7,533,83,467,0x4003d,6,534,533,0x500ac,25,
535,534,174,0x200f9,532,0x200f8,532,0x700f5,25,536,530,86,535,531,
0x3003e,527,536,0x4003d,25,538,527,0x300f7,541,0,0x400fa,538,540,542,
0x200f8,540,0x3003e,539,255,0x200f9,541,0x200f8,542,0x50041,7,543,83,473,
0x4003d,6,544,543,0x500aa,25,545,544,174,0x300f7,548,0,0x400fa,545,
547,554,0x200f8,547,0x50041,432,549,430,431,0x4003d,6,550,549,0x40039,
6,551,72,0x50082,6,552,550,551,0x50080,6,553,552,255,0x3003e,
546,553,0x200f9,548,0x200f8,554,0x50041,432,555,430,431,0x4003d,6,556,
555,0x3003e,546,556,0x200f9,548,0x200f8,548,0x4003d,6,557,546,0x3003e,539,
557,0x200f9,541,0x200f8,541,0x4003d,6,558,539,0x3003e,537,558,0x50041,7,
560,83,473,0x4003d,6,561,560,0x500aa,25,562,561,174,0x300f7,565,
0,0x400fa,562,564,568,0x200f8,564,0x50041,35,566,84,174,0x4003d,34,
567,566,0x3003e,563,567,0x200f9,565,0x200f8,568,0x50041,7,569,83,473,
0x4003d,6,570,569,0x500aa,25,571,570,255,0x300f7,574,0,0x400fa,571,
573,577,0x200f8,573,0x50041,35,575,84,255,0x4003d,34,576,575,0x3003e,
572,576,0x200f9,574,0x200f8,577,0x50041,35,578,84,244,0x4003d,34,579,
578,0x3003e,572,579,0x200f9,574,0x200f8,574,0x4003d,34,580,572,0x3003e,563,
580,0x200f9,565,0x200f8,565,0x4003d,34,581,563,0x3003e,559,581,0x50041,7,
582,83,248,0x4003d,6,583,582,0x4003d,6,584,537,0x500ae,25,585,
583,584,0x300f7,587,0,0x400fa,585,586,587,0x200f8,586,0x50041,7,590,
83,248,0x4003d,6,591,590,0x4003d,6,592,537,0x50082,6,593,591,
592,0x50041,251,595,589,593,0x4003d,6,596,595,0x3003e,594,596,0x50039,
34,597,44,594,0x3003e,559,597,0x200f9,587,0x200f8,587,0x4003d,25,598,
527,0x400a8,25,599,598,0x300f7,601,0,0x400fa,599,600,601,0x200f8,600,
0x50041,7,602,83,360,0x4003d,6,603,602,0x50041,432,604,430,496,
0x4003d,6,605,604,0x50089,6,606,603,605,0x500aa,25,607,606,174,
0x200f9,601,0x200f8,601,0x700f5,25,608,599,587,607,600,0x300f7,610,0,
0x400fa,608,609,610,0x200f8,609,0x3003e,559,248,0x200f9,610,0x200f8,610,0x50041,
7,611,83,248,0x4003d,6,612,611,0x50041,251,614,589,612,0x4003d,
6,615,614,0x3003e,613,615,0x50039,34,616,44,613,0x4003d,34,617,
559,0x50082,34,618,616,617,0x3003e,619,618,0x50041,7,621,83,473,
0x4003d,6,622,621,0x3003e,620,622,0x60039,51,623,69,619,620,0x200fe,
623,0x10038,0x50036,6,92,0,88,0x30037,81,89,0x30037,87,90,0x30037,
7,91,0x200f8,93,0x4003b,7,631,7,0x4003b,7,634,7,0x4003b,7,
638,7,0x4003b,7,641,7,0x4003b,7,643,7,0x4003b,7,645,7,
0x4003b,7,646,7,0x50041,26,626,89,496,0x4003d,25,627,626,0x300f7,
629,0,0x400fa,627,628,629,0x200f8,628,0x200fe,227,0x200f8,629,0x50041,7,
632,90,174,0x4003d,6,633,632,0x3003e,631,633,0x50041,7,635,90,
255,0x4003d,6,636,635,0x3003e,634,636,0x60039,6,637,15,631,634,
0x4003d,6,639,91,0x3003e,638,639,0x50039,6,640,47,638,0x4003d,6,
642,91,0x3003e,641,642,0x3003e,643,640,0x60039,6,644,15,641,643,
0x3003e,645,637,0x3003e,646,644,0x60039,6,647,23,645,646,0x200fe,647,
0x10038,0x50036,6,98,0,96,0x30037,95,97,0x200f8,99,0x50041,35,650,
97,174,0x4003d,34,651,650,0x4007c,6,652,651,0x50041,35,653,97,
255,0x4003d,34,654,653,0x4007c,6,655,654,0x700c9,6,656,652,655,
343,343,0x200fe,656,0x10038,0x50036,94,102,0,100,0x30037,7,101,0x200f8,
103,0x4003d,6,659,101,0x4007c,34,660,659,0x600ca,34,661,660,248,
343,0x4003d,6,662,101,0x4007c,34,663,662,0x500c3,34,664,663,343,
0x50050,94,665,661,664,0x200fe,665,0x10038,0x50036,105,109,0,106,0x30037,
35,107,0x30037,35,108,0x200f8,110,0x4003b,95,668,7,0x4003b,111,681,
7,0x50041,669,670,430,360,0x4003d,94,671,670,0x4003d,34,672,107,
0x60041,673,674,430,467,174,0x4003d,34,675,674,0x50082,34,676,675,
360,0x7000c,34,677,1,39,672,676,0x4003d,34,678,108,0x50050,94,
679,677,678,0x50080,94,680,671,679,0x3003e,668,680,0x4003d,682,685,
684,0x4003d,94,686,668,0x7005f,687,688,685,686,2,248,0x8004f,105,
689,688,688,0,1,2,0x3003e,681,689,0x300f7,693,0,0x400fa,691,
692,693,0x200f8,692,0x4003d,682,695,694,0x4003d,94,696,668,0x50050,94,
697,360,360,0x500c3,94,698,696,697,0x7005f,687,699,695,698,2,
248,0x7004f,700,701,699,699,0,1,0x50041,702,703,681,255,0x50051,
104,704,701,0,0x3003e,703,704,0x50041,702,705,681,244,0x50051,104,
706,701,1,0x3003e,705,706,0x200f9,693,0x200f8,693,0x4003d,105,707,681,
0x200fe,707,0x10038,0x50036,49,114,0,112,0x30037,111,113,0x200f8,115,0x4003b,
50,748,7,0x4003b,35,756,7,0x4003b,764,765,7,0x4003b,50,770,
7,0x4003b,50,799,7,0x300f7,714,0,0x400fa,712,713,714,0x200f8,713,
0x4003d,105,715,113,0x60050,105,717,716,716,716,0x7000c,105,718,1,
37,715,717,0x4003d,105,721,113,0x4007c,171,722,721,0x500ac,725,726,
722,724,0x600a9,105,727,726,720,718,0x3003e,113,727,0x200f9,714,0x200f8,
714,0x300f7,730,0,0x400fa,728,729,730,0x200f8,729,0x4003d,105,732,113,
0x7000c,105,735,1,26,732,734,0x5008e,105,736,735,731,0x60050,105,
738,737,737,737,0x50083,105,739,736,738,0x4003d,105,741,113,0x5008e,
105,742,741,740,0x4003d,105,743,113,0x500bc,725,746,743,745,0x600a9,
105,747,746,742,739,0x3003e,113,747,0x200f9,730,0x200f8,730,0x4003d,105,
749,113,0x5008e,105,751,749,750,0x60050,105,753,752,752,752,0x50081,
105,754,751,753,0x4006e,49,755,754,0x3003e,748,755,0x3003e,756,248,
0x200f9,757,0x200f8,757,0x400f6,759,760,1,0x200f9,761,0x200f8,761,0x4003d,34,
762,756,0x500b1,25,763,762,473,0x400fa,763,758,759,0x200f8,758,0x4003d,
34,766,756,0x60041,767,768,430,248,766,0x4003d,425,769,768,0x3003e,
765,769,0x4003d,34,771,756,0x50041,35,772,765,174,0x4003d,34,773,
772,0x50041,35,774,748,174,0x4003d,34,775,774,0x50084,34,776,773,
775,0x50041,35,777,765,255,0x4003d,34,778,777,0x50041,35,779,748,
255,0x4003d,34,780,779,0x50084,34,781,778,780,0x50080,34,782,776,
781,0x50041,35,783,765,244,0x4003d,34,784,783,0x50041,35,785,748,
244,0x4003d,34,786,785,0x50084,34,787,784,786,0x50080,34,788,782,
787,0x50041,35,789,765,426,0x4003d,34,790,789,0x50082,34,792,790,
791,0x50080,34,793,788,792,0x500c3,34,794,793,343,0x50041,35,795,
770,771,0x3003e,795,794,0x200f9,760,0x200f8,760,0x4003d,34,796,756,0x50080,
34,797,796,360,0x3003e,756,797,0x200f9,757,0x200f8,759,0x300f7,801,0,
0x400fa,798,800,808,0x200f8,800,0x4003d,49,802,770,0x60050,49,805,803,
803,803,0x60050,49,806,804,804,804,0x8000c,49,807,1,45,802,
805,806,0x3003e,799,807,0x200f9,801,0x200f8,808,0x4003d,49,809,770,0x3003e,
799,809,0x200f9,801,0x200f8,801,0x4003d,49,810,799,0x200fe,810,0x10038,0x50036,
2,119,0,116,0x30037,35,117,0x30037,95,118,0x200f8,120,0x4003b,95,
813,7,0x4003b,35,830,7,0x4003b,35,834,7,0x4003b,35,841,7,
0x4003b,35,847,7,0x4003b,857,858,7,0x4003b,35,864,7,0x4003b,35,
865,7,0x4003b,857,872,7,0x4003b,35,878,7,0x4003b,35,879,7,
0x4003b,35,885,7,0x4003b,50,893,7,0x4003b,111,895,7,0x4003b,50,
899,7,0x4003b,50,901,7,0x4003b,111,905,7,0x4003b,764,912,7,
0x4003b,35,922,7,0x4003b,764,932,7,0x4003b,764,937,7,0x4003b,764,
945,7,0x4003b,35,955,7,0x4003b,35,967,7,0x4003b,95,983,7,
0x4003b,95,991,7,0x4003b,95,1002,7,0x4003b,95,1010,7,0x4003b,35,
1019,7,0x4003b,35,1023,7,0x4003b,95,1029,7,0x4003b,95,1051,7,
0x4003b,95,1065,7,0x4003b,95,1071,7,0x4003b,95,1079,7,0x4003b,95,
1086,7,0x4003b,95,1094,7,0x4003d,34,824,117,0x50041,825,826,823,
824,0x4003d,94,827,826,0x4003d,94,828,118,0x50080,94,829,827,828,
0x3003e,813,829,0x60041,673,831,430,467,255,0x4003d,34,832,831,0x50082,
34,833,832,360,0x3003e,830,833,0x50041,35,835,813,255,0x4003d,34,
836,835,0x4003d,34,837,830,0x500c7,34,839,837,838,0x7000c,34,840,
1,39,836,839,0x3003e,834,840,0x50041,35,842,813,255,0x4003d,34,
843,842,0x50080,34,844,843,360,0x4003d,34,845,830,0x7000c,34,846,
1,39,844,845,0x3003e,841,846,0x3003e,847,248,0x200f9,848,0x200f8,848,
0x400f6,850,851,1,0x200f9,852,0x200f8,852,0x4003d,34,853,847,0x500b1,25,
854,853,489,0x400fa,854,849,850,0x200f8,849,0x4003d,34,859,847,0x50041,
35,860,813,174,0x4003d,34,861,860,0x4003d,34,862,847,0x50080,34,
863,861,862,0x3003e,864,863,0x4003d,34,866,834,0x3003e,865,866,0x60039,
105,867,109,864,865,0x50041,111,868,858,859,0x3003e,868,867,0x300f7,
871,0,0x400fa,869,870,871,0x200f8,870,0x4003d,34,873,847,0x50041,35,
874,813,174,0x4003d,34,875,874,0x4003d,34,876,847,0x50080,34,877,
875,876,0x3003e,878,877,0x4003d,34,880,841,0x3003e,879,880,0x60039,105,
881,109,878,879,0x50041,111,882,872,873,0x3003e,882,881,0x200f9,871,
0x200f8,871,0x200f9,851,0x200f8,851,0x4003d,34,883,847,0x50080,34,884,883,
360,0x3003e,847,884,0x200f9,848,0x200f8,850,0x3003e,885,248,0x200f9,886,0x200f8,
886,0x400f6,888,889,1,0x200f9,890,0x200f8,890,0x4003d,34,891,885,0x500b1,
25,892,891,489,0x400fa,892,887,888,0x200f8,887,0x4003d,34,894,885,
0x50041,111,896,858,894,0x4003d,105,897,896,0x3003e,895,897,0x50039,49,
898,114,895,0x3003e,893,898,0x300f7,903,0,0x400fa,900,902,909,0x200f8,
902,0x4003d,34,904,885,0x50041,111,906,872,904,0x4003d,105,907,906,
0x3003e,905,907,0x50039,49,908,114,905,0x3003e,901,908,0x200f9,903,0x200f8,
909,0x3003e,901,910,0x200f9,903,0x200f8,903,0x4003d,49,911,901,0x3003e,899,
911,0x4003d,34,913,885,0x300f7,916,0,0x400fa,914,915,916,0x200f8,915,
0x50041,35,917,813,255,0x4003d,34,918,917,0x4003d,34,919,830,0x500ad,
25,920,918,919,0x200f9,916,0x200f8,916,0x700f5,25,921,914,903,920,
915,0x300f7,924,0,0x400fa,921,923,927,0x200f8,923,0x50041,35,925,899,
174,0x4003d,34,926,925,0x3003e,922,926,0x200f9,924,0x200f8,927,0x50041,35,
928,893,174,0x4003d,34,929,928,0x3003e,922,929,0x200f9,924,0x200f8,924,
0x4003d,34,930,922,0x50041,35,931,912,913,0x3003e,931,930,0x4003d,34,
933,885,0x50041,35,934,899,174,0x4003d,34,935,934,0x50041,35,936,
932,933,0x3003e,936,935,0x4003d,34,938,885,0x50041,35,939,893,255,
0x4003d,34,940,939,0x50041,35,941,899,255,0x4003d,34,942,941,0x50080,
34,943,940,942,0x50041,35,944,937,938,0x3003e,944,943,0x4003d,34,
946,885,0x50041,35,947,893,244,0x4003d,34,948,947,0x50041,35,949,
899,244,0x4003d,34,950,949,0x50080,34,951,948,950,0x50041,35,952,
945,946,0x3003e,952,951,0x200f9,889,0x200f8,889,0x4003d,34,953,885,0x50080,
34,954,953,360,0x3003e,885,954,0x200f9,886,0x200f8,888,0x50041,35,956,
118,255,0x4003d,34,957,956,0x500c3,34,958,957,473,0x50084,34,959,
958,815,0x50041,35,960,118,174,0x4003d,34,961,960,0x500c3,34,962,
961,473,0x50080,34,963,959,962,0x50084,34,964,963,820,0x4003d,34,
965,117,0x50080,34,966,964,965,0x3003e,955,966,0x50041,35,968,118,
255,0x4003d,34,969,968,0x500c7,34,970,969,451,0x50084,34,971,970,
489,0x50041,35,972,118,174,0x4003d,34,973,972,0x500c7,34,974,973,
451,0x50087,34,975,974,467,0x50080,34,976,971,975,0x3003e,967,976,
0x4003d,34,981,967,0x4003d,34,982,955,0x4003d,425,984,912,0x7004f,94,
985,984,984,0,1,0x3003e,983,985,0x50039,6,986,98,983,0x60041,
251,987,980,981,982,0x3003e,987,986,0x4003d,34,988,967,0x50080,34,
989,988,360,0x4003d,34,990,955,0x4003d,425,992,912,0x7004f,94,993,
992,992,2,3,0x3003e,991,993,0x50039,6,994,98,991,0x60041,251,
995,980,989,990,0x3003e,995,994,0x300f7,998,0,0x400fa,996,997,998,
0x200f8,997,0x4003d,34,999,967,0x50080,34,1000,999,489,0x4003d,34,1001,
955,0x4003d,425,1003,932,0x7004f,94,1004,1003,1003,0,1,0x3003e,1002,
1004,0x50039,6,1005,98,1002,0x60041,251,1006,980,1000,1001,0x3003e,1006,
1005,0x4003d,34,1007,967,0x50080,34,1008,1007,496,0x4003d,34,1009,955,
0x4003d,425,1011,932,0x7004f,94,1012,1011,1011,2,3,0x3003e,1010,1012,
0x50039,6,1013,98,1010,0x60041,251,1014,980,1008,1009,0x3003e,1014,1013,
0x200f9,998,0x200f8,998,0x300f7,1017,0,0x400fa,1015,1016,1017,0x200f8,1016,0x100fd,
0x200f8,1017,0x4003d,34,1021,117,0x50080,34,1022,1020,1021,0x3003e,1019,1022,
0x4003d,34,1024,1019,0x50080,34,1025,1024,820,0x3003e,1023,1025,0x300f7,1028,
0,0x400fa,1026,1027,1068,0x200f8,1027,0x3003e,1029,1031,0x50041,35,1032,118,
255,0x4003d,34,1033,1032,0x50087,34,1034,1033,816,0x50084,34,1035,1034,
489,0x50041,35,1036,118,174,0x4003d,34,1037,1036,0x50087,34,1038,1037,
489,0x50080,34,1039,1035,1038,0x3003e,967,1039,0x4003d,34,1040,967,0x4003d,
34,1041,1019,0x4003d,425,1042,937,0x7004f,94,1043,1042,1042,0,2,
0x4003d,425,1044,937,0x7004f,94,1045,1044,1044,1,3,0x50080,94,1046,
1043,1045,0x4003d,94,1047,1029,0x50080,94,1048,1046,1047,0x50050,94,1049,
816,816,0x500c3,94,1050,1048,1049,0x3003e,1051,1050,0x50039,6,1052,98,
1051,0x60041,251,1053,980,1040,1041,0x3003e,1053,1052,0x4003d,34,1054,967,
0x4003d,34,1055,1023,0x4003d,425,1056,945,0x7004f,94,1057,1056,1056,0,
2,0x4003d,425,1058,945,0x7004f,94,1059,1058,1058,1,3,0x50080,94,
1060,1057,1059,0x4003d,94,1061,1029,0x50080,94,1062,1060,1061,0x50050,94,
1063,816,816,0x500c3,94,1064,1062,1063,0x3003e,1065,1064,0x50039,6,1066,
98,1065,0x60041,251,1067,980,1054,1055,0x3003e,1067,1066,0x200f9,1028,0x200f8,
1068,0x4003d,34,1069,967,0x4003d,34,1070,1019,0x4003d,425,1072,937,0x7004f,
94,1073,1072,1072,0,1,0x3003e,1071,1073,0x50039,6,1074,98,1071,
0x60041,251,1075,980,1069,1070,0x3003e,1075,1074,0x4003d,34,1076,967,0x50080,
34,1077,1076,360,0x4003d,34,1078,1019,0x4003d,425,1080,937,0x7004f,94,
1081,1080,1080,2,3,0x3003e,1079,1081,0x50039,6,1082,98,1079,0x60041,
251,1083,980,1077,1078,0x3003e,1083,1082,0x4003d,34,1084,967,0x4003d,34,
1085,1023,0x4003d,425,1087,945,0x7004f,94,1088,1087,1087,0,1,0x3003e,
1086,1088,0x50039,6,1089,98,1086,0x60041,251,1090,980,1084,1085,0x3003e,
1090,1089,0x4003d,34,1091,967,0x50080,34,1092,1091,360,0x4003d,34,1093,
1023,0x4003d,425,1095,945,0x7004f,94,1096,1095,1095,2,3,0x3003e,1094,
1096,0x50039,6,1097,98,1094,0x60041,251,1098,980,1092,1093,0x3003e,1098,
1097,0x200f9,1028,0x200f8,1028,0x100fd,0x10038,0x50036,2,121,0,3,0x200f8,122,
0x4003b,7,1099,7,0x4003b,7,1107,7,0x4003b,7,1132,7,0x4003b,35,
1160,7,0x4003b,95,1161,7,0x4003d,6,1101,1100,0x3003e,1099,1101,0x4003d,
6,1102,1099,0x500b0,25,1104,1102,1103,0x300f7,1106,0,0x400fa,1104,1105,
1106,0x200f8,1105,0x40039,6,1108,74,0x4003d,6,1109,1099,0x50080,6,1110,
1108,1109,0x50041,432,1111,430,489,0x4003d,6,1112,1111,0x50082,6,1113,
1112,255,0x7000c,6,1114,1,38,1110,1113,0x3003e,1107,1114,0x4003d,6,
1115,1099,0x4003d,6,1116,1107,0x50041,432,1117,430,473,0x4003d,6,1118,
1117,0x50089,6,1119,1116,1118,0x4007c,34,1120,1119,0x4003d,6,1121,1107,
0x50041,432,1122,430,473,0x4003d,6,1123,1122,0x50086,6,1124,1121,1123,
0x4007c,34,1125,1124,0x50050,94,1126,1120,1125,0x50084,94,1130,1126,1129,
0x50041,825,1131,823,1115,0x3003e,1131,1130,0x200f9,1106,0x200f8,1106,0x400e0,244,
244,253,0x4003d,6,1133,1099,0x3003e,1132,1133,0x200f9,1134,0x200f8,1134,0x400f6,
1136,1137,0,0x200f9,1138,0x200f8,1138,0x4003d,6,1139,1132,0x500b0,25,1145,
1139,1144,0x400fa,1145,1135,1136,0x200f8,1135,0x4003d,6,1146,1132,0x50089,6,
1147,1146,1143,0x50086,6,1148,1147,1141,0x4007c,34,1149,1148,0x4003d,6,
1150,1132,0x50089,6,1151,1150,1141,0x50084,6,1152,1151,855,0x4007c,34,
1153,1152,0x4003d,6,1154,1132,0x50086,6,1155,1154,1143,0x50084,6,1157,
1155,1156,0x4007c,34,1158,1157,0x50050,94,1159,1153,1158,0x3003e,1160,1149,
0x3003e,1161,1159,0x60039,2,1162,119,1160,1161,0x200f9,1137,0x200f8,1137,0x4003d,
6,1163,1132,0x50080,6,1164,1163,182,0x3003e,1132,1164,0x200f9,1134,0x200f8,
1136,0x100fd,0x10038,0x50036,2,123,0,3,0x200f8,124,0x4003b,7,1165,7,
0x4003b,7,1167,7,0x4003b,7,1175,7,0x4003d,6,1166,1100,0x3003e,1165,
1166,0x3003e,1167,174,0x200f9,1168,0x200f8,1168,0x400f6,1170,1171,1,0x200f9,1172,
0x200f8,1172,0x4003d,6,1173,1167,0x500b0,25,1174,1173,391,0x400fa,1174,1169,
1170,0x200f8,1169,0x4003d,6,1176,1167,0x4003d,6,1177,1165,0x50080,6,1178,
1176,1177,0x3003e,1175,1178,0x4003d,6,1179,1175,0x500b0,25,1180,1179,391,
0x300f7,1182,0,0x400fa,1180,1181,1182,0x200f8,1181,0x4003d,6,1185,1175,0x4003d,
6,1186,1175,0x60041,415,1187,407,248,1186,0x4003d,6,1188,1187,0x50041,
251,1189,1184,1185,0x3003e,1189,1188,0x200f9,1182,0x200f8,1182,0x4003d,6,1190,
1175,0x500b0,25,1191,1190,395,0x300f7,1193,0,0x400fa,1191,1192,1193,0x200f8,
1192,0x4003d,6,1196,1175,0x4003d,6,1197,1175,0x60041,415,1198,407,467,
1197,0x4003d,6,1199,1198,0x50041,251,1200,1195,1196,0x3003e,1200,1199,0x200f9,
1193,0x200f8,1193,0x4003d,6,1201,1175,0x500b0,25,1202,1201,397,0x300f7,1204,
0,0x400fa,1202,1203,1204,0x200f8,1203,0x4003d,6,1207,1175,0x4003d,6,1208,
1175,0x60041,415,1209,407,473,1208,0x4003d,6,1210,1209,0x50041,251,1211,
1206,1207,0x3003e,1211,1210,0x200f9,1204,0x200f8,1204,0x200f9,1171,0x200f8,1171,0x4003d,
6,1212,1167,0x50080,6,1213,1212,182,0x3003e,1167,1213,0x200f9,1168,0x200f8,
1170,0x100fd,0x10038,0x50036,2,131,0,128,0x30037,127,129,0x30037,35,130,
0x200f8,132,0x4003b,95,1214,7,0x4003b,95,1220,7,0x4003b,95,1226,7,
0x4003b,95,1232,7,0x4003b,95,1238,7,0x4003b,95,1244,7,0x4003b,95,
1250,7,0x4003b,95,1256,7,0x4003b,35,1262,7,0x50041,95,1215,129,
248,0x4003d,94,1216,1215,0x50041,95,1217,129,451,0x4003d,94,1218,1217,
0x50080,94,1219,1216,1218,0x3003e,1214,1219,0x50041,95,1221,129,360,0x4003d,
94,1222,1221,0x50041,95,1223,129,431,0x4003d,94,1224,1223,0x50080,94,
1225,1222,1224,0x3003e,1220,1225,0x50041,95,1227,129,467,0x4003d,94,1228,
1227,0x50041,95,1229,129,496,0x4003d,94,1230,1229,0x50080,94,1231,1228,
1230,0x3003e,1226,1231,0x50041,95,1233,129,473,0x4003d,94,1234,1233,0x50041,
95,1235,129,489,0x4003d,94,1236,1235,0x50080,94,1237,1234,1236,0x3003e,
1232,1237,0x50041,95,1239,129,248,0x4003d,94,1240,1239,0x50041,95,1241,
129,451,0x4003d,94,1242,1241,0x50082,94,1243,1240,1242,0x3003e,1238,1243,
0x50041,95,1245,129,360,0x4003d,94,1246,1245,0x50041,95,1247,129,431,
0x4003d,94,1248,1247,0x50082,94,1249,1246,1248,0x3003e,1244,1249,0x50041,95,
1251,129,467,0x4003d,94,1252,1251,0x50041,95,1253,129,496,0x4003d,94,
1254,1253,0x50082,94,1255,1252,1254,0x3003e,1250,1255,0x50041,95,1257,129,
473,0x4003d,94,1258,1257,0x50041,95,1259,129,489,0x4003d,94,1260,1259,
0x50082,94,1261,1258,1260,0x3003e,1256,1261,0x4003d,34,1263,130,0x50082,34,
1264,1263,360,0x500c4,34,1265,360,1264,0x3003e,1262,1265,0x4003d,34,1266,
1262,0x4003d,94,1268,1214,0x4003d,94,1269,1232,0x50080,94,1270,1268,1269,
0x4003d,94,1271,1220,0x4003d,94,1272,1226,0x50080,94,1273,1271,1272,0x50080,
94,1274,1270,1273,0x50050,94,1275,1267,1267,0x50084,94,1276,1275,1274,
0x50050,94,1277,1266,1266,0x50080,94,1278,1277,1276,0x4003d,34,1279,130,
0x50050,94,1280,1279,1279,0x500c3,94,1281,1278,1280,0x50041,95,1282,129,
248,0x3003e,1282,1281,0x4003d,34,1283,1262,0x4003d,94,1284,1214,0x4003d,94,
1285,1232,0x50080,94,1286,1284,1285,0x4003d,94,1287,1220,0x4003d,94,1288,
1226,0x50080,94,1289,1287,1288,0x50082,94,1290,1286,1289,0x50050,94,1291,
1267,1267,0x50084,94,1292,1291,1290,0x50050,94,1293,1283,1283,0x50080,94,
1294,1293,1292,0x4003d,34,1295,130,0x50050,94,1296,1295,1295,0x500c3,94,
1297,1294,1296,0x50041,95,1298,129,489,0x3003e,1298,1297,0x4003d,34,1299,
1262,0x4003d,94,1301,1214,0x4003d,94,1302,1232,0x50082,94,1303,1301,1302,
0x50050,94,1304,1300,1300,0x50084,94,1305,1304,1303,0x50050,94,1306,1299,
1299,0x50080,94,1307,1306,1305,0x4003d,94,1309,1220,0x4003d,94,1310,1226,
0x50082,94,1311,1309,1310,0x50050,94,1312,1308,1308,0x50084,94,1313,1312,
1311,0x50080,94,1314,1307,1313,0x4003d,34,1315,130,0x50050,94,1316,1315,
1315,0x500c3,94,1317,1314,1316,0x50041,95,1318,129,467,0x3003e,1318,1317,
0x4003d,34,1319,1262,0x4003d,94,1320,1214,0x4003d,94,1321,1232,0x50082,94,
1322,1320,1321,0x50050,94,1323,1308,1308,0x50084,94,1324,1323,1322,0x50050,
94,1325,1319,1319,0x50080,94,1326,1325,1324,0x4003d,94,1328,1220,0x4003d,
94,1329,1226,0x50082,94,1330,1328,1329,0x50050,94,1331,1327,1327,0x50084,
94,1332,1331,1330,0x50082,94,1333,1326,1332,0x4003d,34,1334,130,0x50050,
94,1335,1334,1334,0x500c3,94,1336,1333,1335,0x50041,95,1337,129,431,
0x3003e,1337,1336,0x4003d,34,1338,1262,0x4003d,94,1340,1238,0x50050,94,1341,
1339,1339,0x50084,94,1342,1341,1340,0x50050,94,1343,1338,1338,0x50080,94,
1344,1343,1342,0x4003d,94,1346,1244,0x50050,94,1347,1345,1345,0x50084,94,
1348,1347,1346,0x50080,94,1349,1344,1348,0x4003d,94,1351,1250,0x50050,94,
1352,1350,1350,0x50084,94,1353,1352,1351,0x50080,94,1354,1349,1353,0x4003d,
94,1356,1256,0x50050,94,1357,1355,1355,0x50084,94,1358,1357,1356,0x50080,
94,1359,1354,1358,0x4003d,34,1360,130,0x50050,94,1361,1360,1360,0x500c3,
94,1362,1359,1361,0x50041,95,1363,129,360,0x3003e,1363,1362,0x4003d,34,
1364,1262,0x4003d,94,1365,1238,0x50050,94,1366,1345,1345,0x50084,94,1367,
1366,1365,0x50050,94,1368,1364,1364,0x50080,94,1369,1368,1367,0x4003d,94,
1371,1244,0x50050,94,1372,1370,1370,0x50084,94,1373,1372,1371,0x50082,94,
1374,1369,1373,0x4003d,94,1376,1250,0x50050,94,1377,1375,1375,0x50084,94,
1378,1377,1376,0x50082,94,1379,1374,1378,0x4003d,94,1381,1256,0x50050,94,
1382,1380,1380,0x50084,94,1383,1382,1381,0x50082,94,1384,1379,1383,0x4003d,
34,1385,130,0x50050,94,1386,1385,1385,0x500c3,94,1387,1384,1386,0x50041,
95,1388,129,473,0x3003e,1388,1387,0x4003d,34,1389,1262,0x4003d,94,1390,
1238,0x50050,94,1391,1350,1350,0x50084,94,1392,1391,1390,0x50050,94,1393,
1389,1389,0x50080,94,1394,1393,1392,0x4003d,94,1395,1244,0x50050,94,1396,
1375,1375,0x50084,94,1397,1396,1395,0x50082,94,1398,1394,1397,0x4003d,94,
1400,1250,0x50050,94,1401,1399,1399,0x50084,94,1402,1401,1400,0x50080,94,
1403,1398,1402,0x4003d,94,1404,1256,0x50050,94,1405,1345,1345,0x50084,94,
1406,1405,1404,0x50080,94,1407,1403,1406,0x4003d,34,1408,130,0x50050,94,
1409,1408,1408,0x500c3,94,1410,1407,1409,0x50041,95,1411,129,496,0x3003e,
1411,1410,0x4003d,34,1412,1262,0x4003d,94,1413,1238,0x50050,94,1414,1355,
1355,0x50084,94,1415,1414,1413,0x50050,94,1416,1412,1412,0x50080,94,1417,
1416,1415,0x4003d,94,1418,1244,0x50050,94,1419,1380,1380,0x50084,94,1420,
1419,1418,0x50082,94,1421,1417,1420,0x4003d,94,1422,1250,0x50050,94,1423,
1345,1345,0x50084,94,1424,1423,1422,0x50080,94,1425,1421,1424,0x4003d,94,
1426,1256,0x50050,94,1427,1339,1339,0x50084,94,1428,1427,1426,0x50082,94,
1429,1425,1428,0x4003d,34,1430,130,0x50050,94,1431,1430,1430,0x500c3,94,
1432,1429,1431,0x50041,95,1433,129,451,0x3003e,1433,1432,0x100fd,0x10038,0x50036,
2,135,0,133,0x30037,7,134,0x200f8,136,0x4003b,7,1434,7,0x4003b,
7,1442,7,0x4003b,95,1450,7,0x4003b,7,1455,7,0x4003b,95,1459,
7,0x4003b,7,1465,7,0x4003b,127,1469,7,0x4003b,127,1490,7,0x4003b,
35,1492,7,0x4003b,7,1495,7,0x4003b,95,1517,7,0x4003b,95,1535,
7,0x3003e,1434,174,0x200f9,1435,0x200f8,1435,0x400f6,1437,1438,0,0x200f9,1439,
0x200f8,1439,0x4003d,6,1440,1434,0x500b0,25,1441,1440,977,0x400fa,1441,1436,
1437,0x200f8,1436,0x3003e,1442,174,0x200f9,1443,0x200f8,1443,0x400f6,1445,1446,1,
0x200f9,1447,0x200f8,1447,0x4003d,6,1448,1442,0x500b0,25,1449,1448,855,0x400fa,
1449,1444,1445,0x200f8,1444,0x4003d,6,1451,1434,0x4003d,6,1452,1442,0x50080,
6,1453,1451,1452,0x4003d,6,1454,134,0x60041,251,1456,980,1453,1454,
0x4003d,6,1457,1456,0x3003e,1455,1457,0x50039,94,1458,102,1455,0x3003e,1450,
1458,0x4003d,6,1460,1434,0x50080,6,1461,1460,855,0x4003d,6,1462,1442,
0x50080,6,1463,1461,1462,0x4003d,6,1464,134,0x60041,251,1466,980,1463,
1464,0x4003d,6,1467,1466,0x3003e,1465,1467,0x50039,94,1468,102,1465,0x3003e,
1459,1468,0x4003d,6,1470,1442,0x50084,6,1471,244,1470,0x50041,35,1472,
1450,174,0x4003d,34,1473,1472,0x50041,35,1474,1459,174,0x4003d,34,1475,
1474,0x50050,94,1476,1473,1475,0x50041,95,1477,1469,1471,0x3003e,1477,1476,
0x4003d,6,1478,1442,0x50084,6,1479,244,1478,0x50080,6,1480,1479,255,
0x50041,35,1481,1450,255,0x4003d,34,1482,1481,0x50041,35,1483,1459,255,
0x4003d,34,1484,1483,0x50050,94,1485,1482,1484,0x50041,95,1486,1469,1480,
0x3003e,1486,1485,0x200f9,1446,0x200f8,1446,0x4003d,6,1487,1442,0x50080,6,1488,
1487,360,0x3003e,1442,1488,0x200f9,1443,0x200f8,1445,0x4003d,126,1491,1469,0x3003e,
1490,1491,0x3003e,1492,1489,0x60039,2,1493,131,1490,1492,0x4003d,126,1494,
1490,0x3003e,1469,1494,0x3003e,1495,174,0x200f9,1496,0x200f8,1496,0x400f6,1498,1499,
1,0x200f9,1500,0x200f8,1500,0x4003d,6,1501,1495,0x500b0,25,1502,1501,855,
0x400fa,1502,1497,1498,0x200f8,1497,0x4003d,6,1503,1434,0x4003d,6,1504,1495,
0x50080,6,1505,1503,1504,0x4003d,6,1506,134,0x4003d,6,1507,1495,0x50084,
6,1508,244,1507,0x60041,35,1509,1469,1508,174,0x4003d,34,1510,1509,
0x4003d,6,1511,1495,0x50084,6,1512,244,1511,0x50080,6,1513,1512,255,
0x60041,35,1514,1469,1513,174,0x4003d,34,1515,1514,0x50050,94,1516,1510,
1515,0x3003e,1517,1516,0x50039,6,1518,98,1517,0x60041,251,1519,980,1505,
1506,0x3003e,1519,1518,0x4003d,6,1520,1434,0x50080,6,1521,1520,855,0x4003d,
6,1522,1495,0x50080,6,1523,1521,1522,0x4003d,6,1524,134,0x4003d,6,
1525,1495,0x50084,6,1526,244,1525,0x60041,35,1527,1469,1526,255,0x4003d,
34,1528,1527,0x4003d,6,1529,1495,0x50084,6,1530,244,1529,0x50080,6,
1531,1530,255,0x60041,35,1532,1469,1531,255,0x4003d,34,1533,1532,0x50050,
94,1534,1528,1533,0x3003e,1535,1534,0x50039,6,1536,98,1535,0x60041,251,
1537,980,1523,1524,0x3003e,1537,1536,0x200f9,1499,0x200f8,1499,0x4003d,6,1538,
1495,0x50080,6,1539,1538,360,0x3003e,1495,1539,0x200f9,1496,0x200f8,1498,0x200f9,
1438,0x200f8,1438,0x4003d,6,1540,1434,0x50080,6,1541,1540,125,0x3003e,1434,
1541,0x200f9,1435,0x200f8,1437,0x100fd,0x10038,0x50036,34,141,0,137,0x30037,35,
138,0x30037,7,139,0x30037,87,140,0x200f8,142,0x4003b,7,1542,7,0x4003b,
7,1554,7,0x4003b,7,1558,7,0x4003b,87,1567,7,0x4003b,35,1580,
7,0x4003d,34,1543,138,0x6000c,34,1544,1,5,1543,0x4007c,6,1545,
1544,0x500c2,6,1546,1545,467,0x4003d,6,1547,139,0x500c7,6,1549,1547,
1548,0x50084,6,1550,1546,1549,0x500c2,6,1551,1550,320,0x50080,6,1552,
1551,255,0x500c2,6,1553,1552,360,0x3003e,1542,1553,0x4003d,6,1555,139,
0x500c2,6,1557,1555,1556,0x3003e,1554,1557,0x4003d,6,1559,1542,0x7000c,6,
1560,1,38,1559,255,0x4003d,6,1561,1554,0x500c7,6,1563,1561,1562,
0x500c4,6,1564,1560,1563,0x3003e,1558,1564,0x4003d,6,1565,1554,0x500b0,25,
1566,1565,977,0x300f7,1569,0,0x400fa,1566,1568,1572,0x200f8,1568,0x4003d,6,
1570,1558,0x50050,51,1571,1570,174,0x3003e,1567,1571,0x200f9,1569,0x200f8,1572,
0x4003d,6,1573,1558,0x50050,51,1574,174,1573,0x3003e,1567,1574,0x200f9,1569,
0x200f8,1569,0x4003d,51,1575,1567,0x4003d,51,1576,140,0x500c5,51,1577,1576,
1575,0x3003e,140,1577,0x4003d,34,1578,138,0x500b1,25,1579,1578,248,0x300f7,
1582,0,0x400fa,1579,1581,1586,0x200f8,1581,0x4003d,6,1583,1542,0x4007c,34,
1584,1583,0x4007e,34,1585,1584,0x3003e,1580,1585,0x200f9,1582,0x200f8,1586,0x4003d,
6,1587,1542,0x4007c,34,1588,1587,0x3003e,1580,1588,0x200f9,1582,0x200f8,1582,
0x4003d,34,1589,1580,0x200fe,1589,0x10038,0x50036,51,146,0,143,0x30037,7,
144,0x30037,7,145,0x200f8,147,0x4003b,87,1592,7,0x4003b,7,1594,7,
0x4003b,7,1602,7,0x4003b,127,1610,7,0x4003b,7,1617,7,0x4003b,127,
1625,7,0x4003b,35,1627,7,0x4003b,7,1630,7,0x4003b,7,1638,7,
0x4003b,35,1647,7,0x4003b,35,1650,7,0x4003b,7,1653,7,0x4003b,87,
1656,7,0x4003b,35,1660,7,0x4003b,35,1664,7,0x4003b,7,1667,7,
0x4003b,87,1670,7,0x4003b,95,1682,7,0x3003e,1592,1593,0x3003e,1594,174,
0x200f9,1595,0x200f8,1595,0x400f6,1597,1598,0,0x200f9,1599,0x200f8,1599,0x4003d,6,
1600,1594,0x500b0,25,1601,1600,855,0x400fa,1601,1596,1597,0x200f8,1596,0x3003e,
1602,174,0x200f9,1603,0x200f8,1603,0x400f6,1605,1606,1,0x200f9,1607,0x200f8,1607,
0x4003d,6,1608,1602,0x500b0,25,1609,1608,125,0x400fa,1609,1604,1605,0x200f8,
1604,0x4003d,6,1611,1602,0x4003d,6,1612,1602,0x50084,6,1613,1612,855,
0x4003d,6,1614,1594,0x50080,6,1615,1613,1614,0x4003d,6,1616,144,0x60041,
251,1618,980,1615,1616,0x4003d,6,1619,1618,0x3003e,1617,1619,0x50039,94,
1620,102,1617,0x50041,95,1621,1610,1611,0x3003e,1621,1620,0x200f9,1606,0x200f8,
1606,0x4003d,6,1622,1602,0x50080,6,1623,1622,360,0x3003e,1602,1623,0x200f9,
1603,0x200f8,1605,0x4003d,126,1626,1610,0x3003e,1625,1626,0x3003e,1627,1624,0x60039,
2,1628,131,1625,1627,0x4003d,126,1629,1625,0x3003e,1610,1629,0x3003e,1630,
174,0x200f9,1631,0x200f8,1631,0x400f6,1633,1634,1,0x200f9,1635,0x200f8,1635,0x4003d,
6,1636,1630,0x500b0,25,1637,1636,125,0x400fa,1637,1632,1633,0x200f8,1632,
0x4003d,6,1639,145,0x50084,6,1640,1639,397,0x4003d,6,1641,1630,0x50084,
6,1642,1641,125,0x50080,6,1643,1640,1642,0x4003d,6,1644,1594,0x50084,
6,1645,1644,244,0x50080,6,1646,1643,1645,0x3003e,1638,1646,0x4003d,6,
1648,1630,0x4003d,6,1649,1638,0x60041,35,1651,1610,1648,174,0x4003d,34,
1652,1651,0x3003e,1650,1652,0x50041,251,1654,1195,1649,0x4003d,6,1655,1654,
0x3003e,1653,1655,0x4003d,51,1657,1592,0x3003e,1656,1657,0x70039,34,1658,141,
1650,1653,1656,0x4003d,51,1659,1656,0x3003e,1592,1659,0x3003e,1647,1658,0x4003d,
6,1661,1630,0x4003d,6,1662,1638,0x50080,6,1663,1662,255,0x60041,35,
1665,1610,1661,255,0x4003d,34,1666,1665,0x3003e,1664,1666,0x50041,251,1668,
1195,1663,0x4003d,6,1669,1668,0x3003e,1667,1669,0x4003d,51,1671,1592,0x3003e,
1670,1671,0x70039,34,1672,141,1664,1667,1670,0x4003d,51,1673,1670,0x3003e,
1592,1673,0x3003e,1660,1672,0x4003d,6,1674,1630,0x50084,6,1675,1674,855,
0x4003d,6,1676,1594,0x50080,6,1677,1675,1676,0x4003d,6,1678,144,0x4003d,
34,1679,1647,0x4003d,34,1680,1660,0x50050,94,1681,1679,1680,0x3003e,1682,
1681,0x50039,6,1683,98,1682,0x60041,251,1684,980,1677,1678,0x3003e,1684,
1683,0x200f9,1634,0x200f8,1634,0x4003d,6,1685,1630,0x50080,6,1686,1685,360,
0x3003e,1630,1686,0x200f9,1631,0x200f8,1633,0x200f9,1598,0x200f8,1598,0x4003d,6,1687,
1594,0x50080,6,1688,1687,360,0x3003e,1594,1688,0x200f9,1595,0x200f8,1597,0x4003d,
51,1689,1592,0x200fe,1689,0x10038,0x50036,2,153,0,150,0x30037,149,151,
0x30037,87,152,0x200f8,154,0x4003b,7,1692,7,0x50041,7,1693,151,360,
0x4003d,6,1694,1693,0x500c7,6,1695,1694,1562,0x50082,6,1696,977,1695,
0x3003e,1692,1696,0x50041,7,1697,152,255,0x4003d,6,1698,1697,0x4003d,6,
1699,1692,0x500ae,25,1700,1698,1699,0x300f7,1702,0,0x400fa,1700,1701,1702,
0x200f8,1701,0x50041,7,1707,151,248,0x4003d,6,1708,1707,0x50041,7,1709,
151,467,0x4003d,6,1710,1709,0x4003d,6,1711,1692,0x500c4,6,1712,1710,
1711,0x50041,7,1713,152,174,0x4003d,6,1714,1713,0x50041,7,1715,152,
255,0x4003d,6,1716,1715,0x4003d,6,1717,1692,0x50082,6,1718,1716,1717,
0x500c2,6,1719,1714,1718,0x500c5,6,1720,1712,1719,0x60041,415,1721,1706,
248,1708,0x3003e,1721,1720,0x50041,7,1722,151,248,0x4003d,6,1723,1722,
0x50080,6,1724,1723,182,0x50041,7,1725,151,248,0x3003e,1725,1724,0x200f9,
1702,0x200f8,1702,0x50041,7,1726,151,467,0x4003d,6,1727,1726,0x50041,7,
1728,152,255,0x4003d,6,1729,1728,0x500c4,6,1730,1727,1729,0x50041,7,
1731,152,174,0x4003d,6,1732,1731,0x500c5,6,1733,1730,1732,0x50041,7,
1734,151,467,0x3003e,1734,1733,0x50041,7,1735,152,255,0x4003d,6,1736,
1735,0x50041,7,1737,151,360,0x4003d,6,1738,1737,0x50080,6,1739,1738,
1736,0x50041,7,1740,151,360,0x3003e,1740,1739,0x100fd,0x10038,0x50036,6,160,
0,155,0x30037,7,156,0x30037,7,157,0x30037,7,158,0x30037,87,159,
0x200f8,161,0x4003b,149,1741,7,0x4003b,7,1742,7,0x4003b,7,1743,7,
0x4003b,7,1747,7,0x4003b,7,1751,7,0x4003b,7,1768,7,0x4003b,35,
1772,7,0x4003b,7,1786,7,0x4003b,35,1791,7,0x4003b,7,1797,7,
0x4003b,87,1815,7,0x4003b,7,1835,7,0x4003b,35,1836,7,0x4003b,7,
1846,7,0x4003b,35,1849,7,0x4003b,7,1851,7,0x4003b,149,1854,7,
0x4003b,87,1856,7,0x4003b,7,1865,7,0x4003b,35,1868,7,0x4003b,7,
1869,7,0x4003b,149,1871,7,0x4003b,87,1873,7,0x4003b,7,1893,7,
0x4003b,35,1897,7,0x4003b,7,1899,7,0x4003b,7,1902,7,0x3003e,1742,
244,0x4003d,6,1744,157,0x3003e,1743,1744,0x60039,6,1745,11,1742,1743,
0x60050,148,1746,1745,174,174,0x3003e,1741,1746,0x4003d,6,1748,158,0x50084,
6,1750,1748,1749,0x3003e,1747,1750,0x3003e,1751,174,0x50041,7,1753,159,
174,0x4003d,6,1754,1753,0x500c7,6,1755,1754,1752,0x50041,7,1756,159,
174,0x3003e,1756,1755,0x200f9,1757,0x200f8,1757,0x400f6,1759,1760,0,0x200f9,1761,
0x200f8,1761,0x50041,7,1762,159,174,0x4003d,6,1763,1762,0x50041,7,1764,
159,255,0x4003d,6,1765,1764,0x500c5,6,1766,1763,1765,0x500ab,25,1767,
1766,174,0x400fa,1767,1758,1759,0x200f8,1758,0x50041,7,1769,159,174,0x4003d,
6,1770,1769,0x500ab,25,1771,1770,174,0x300f7,1774,0,0x400fa,1771,1773,
1778,0x200f8,1773,0x50041,7,1775,159,174,0x4003d,6,1776,1775,0x6000c,34,
1777,1,73,1776,0x3003e,1772,1777,0x200f9,1774,0x200f8,1778,0x50041,7,1780,
159,255,0x4003d,6,1781,1780,0x6000c,34,1782,1,73,1781,0x50080,34,
1783,1779,1782,0x3003e,1772,1783,0x200f9,1774,0x200f8,1774,0x4003d,34,1784,1772,
0x4007c,6,1785,1784,0x3003e,1768,1785,0x4003d,6,1787,1768,0x4003d,6,1788,
1751,0x50082,6,1789,1787,1788,0x50082,6,1790,1789,255,0x3003e,1786,1790,
0x3003e,1791,248,0x4003d,6,1792,1786,0x500ac,25,1793,1792,204,0x300f7,1795,
0,0x400fa,1793,1794,1796,0x200f8,1794,0x3003e,1786,204,0x200f9,1795,0x200f8,1796,
0x4003d,6,1798,1768,0x50041,251,1799,1206,1798,0x4003d,6,1800,1799,0x3003e,
1797,1800,0x4003d,6,1801,1797,0x500c2,6,1802,1801,360,0x4003d,6,1803,
156,0x60041,251,1804,980,1802,1803,0x4003d,6,1805,1804,0x4007c,34,1806,
1805,0x4003d,6,1807,1797,0x500c7,6,1808,1807,255,0x4007c,34,1809,1808,
0x50084,34,1810,1809,343,0x600ca,34,1811,1806,1810,343,0x3003e,1791,1811,
0x50041,7,1812,159,174,0x4003d,6,1813,1812,0x500ab,25,1814,1813,174,
0x300f7,1817,0,0x400fa,1814,1816,1823,0x200f8,1816,0x50041,7,1818,159,174,
0x4003d,6,1819,1818,0x50082,6,1820,1819,255,0x50050,51,1822,1820,1821,
0x3003e,1815,1822,0x200f9,1817,0x200f8,1823,0x50041,7,1824,159,255,0x4003d,6,
1825,1824,0x50082,6,1826,1825,255,0x50050,51,1827,174,1826,0x3003e,1815,
1827,0x200f9,1817,0x200f8,1817,0x4003d,51,1828,1815,0x4003d,51,1829,159,0x500c7,
51,1830,1829,1828,0x3003e,159,1830,0x200f9,1795,0x200f8,1795,0x4003d,6,1831,
1786,0x50080,6,1832,1831,255,0x4003d,6,1833,1751,0x50080,6,1834,1833,
1832,0x3003e,1751,1834,0x4003d,34,1837,1791,0x3003e,1836,1837,0x50039,6,1838,
58,1836,0x3003e,1835,1838,0x4003d,6,1839,1747,0x4003d,6,1840,1786,0x50084,
6,1842,1840,1841,0x50080,6,1843,1839,1842,0x4003d,6,1844,1835,0x50080,
6,1845,1843,1844,0x50041,251,1847,1184,1845,0x4003d,6,1848,1847,0x3003e,
1846,1848,0x4003d,34,1850,1791,0x3003e,1849,1850,0x4003d,6,1852,1835,0x3003e,
1851,1852,0x70039,51,1853,64,1846,1849,1851,0x4003d,148,1855,1741,0x3003e,
1854,1855,0x3003e,1856,1853,0x60039,2,1857,153,1854,1856,0x4003d,148,1858,
1854,0x3003e,1741,1858,0x200f9,1760,0x200f8,1760,0x200f9,1757,0x200f8,1759,0x4003d,6,
1859,1751,0x500ab,25,1861,1859,1860,0x300f7,1863,0,0x400fa,1861,1862,1863,
0x200f8,1862,0x4003d,6,1864,1747,0x50041,251,1866,1184,1864,0x4003d,6,1867,
1866,0x3003e,1865,1867,0x3003e,1868,248,0x3003e,1869,174,0x70039,51,1870,64,
1865,1868,1869,0x4003d,148,1872,1741,0x3003e,1871,1872,0x3003e,1873,1870,0x60039,
2,1874,153,1871,1873,0x4003d,148,1875,1871,0x3003e,1741,1875,0x200f9,1863,
0x200f8,1863,0x50041,7,1876,1741,360,0x4003d,6,1877,1876,0x500c7,6,1878,
1877,1562,0x500ab,25,1879,1878,174,0x300f7,1881,0,0x400fa,1879,1880,1881,
0x200f8,1880,0x50041,7,1882,1741,248,0x4003d,6,1883,1882,0x50041,7,1884,
1741,467,0x4003d,6,1885,1884,0x50041,7,1886,1741,360,0x4003d,6,1887,
1886,0x500c7,6,1888,1887,1562,0x50082,6,1889,977,1888,0x500c4,6,1890,
1885,1889,0x60041,415,1891,1706,248,1883,0x3003e,1891,1890,0x200f9,1881,0x200f8,
1881,0x4003d,6,1892,156,0x60041,251,1894,980,248,1892,0x4003d,6,1895,
1894,0x3003e,1893,1895,0x50039,94,1896,102,1893,0x50051,34,1898,1896,0,
0x3003e,1897,1898,0x50041,7,1900,1741,360,0x4003d,6,1901,1900,0x3003e,1899,
1901,0x50041,7,1903,1741,467,0x4003d,6,1904,1903,0x3003e,1902,1904,0x70039,
6,1905,40,1897,1899,1902,0x200fe,1905,0x10038,0x50036,25,165,0,162,
0x30037,7,163,0x30037,7,164,0x200f8,166,0x4003d,6,1908,164,0x500b0,25,
1910,1908,1909,0x300f7,1912,0,0x400fa,1910,1911,1912,0x200f8,1911,0x4003d,6,
1913,163,0x50041,825,1914,823,1913,0x4003d,94,1915,1914,0x4003d,6,1916,
164,0x50089,6,1918,1916,1917,0x4007c,34,1919,1918,0x4003d,6,1920,164,
0x50086,6,1922,1920,1921,0x4007c,34,1923,1922,0x50050,94,1924,1919,1923,
0x50050,94,1925,194,194,0x50084,94,1926,1925,1924,0x50080,94,1927,1915,
1926,0x50041,669,1928,430,467,0x4003d,94,1929,1928,0x500af,1930,1931,1927,
1929,0x4009a,25,1932,1931,0x200f9,1912,0x200f8,1912,0x700f5,25,1933,1910,166,
1932,1911,0x200fe,1933,0x10038,0x50036,51,169,0,143,0x30037,7,167,0x30037,
7,168,0x200f8,170,0x4003b,7,1936,7,0x4003b,50,1941,7,0x4003b,7,
1945,7,0x4003b,7,1956,7,0x4003b,7,1964,7,0x4003b,50,1973,7,
0x4003d,6,1937,167,0x50084,6,1940,1937,1939,0x3003e,1936,1940,0x4003d,6,
1942,1936,0x4003d,6,1943,168,0x50080,6,1944,1942,1943,0x50041,251,1946,
589,1944,0x4003d,6,1947,1946,0x3003e,1945,1947,0x50039,34,1948,44,1945,
0x60050,49,1949,1948,248,248,0x3003e,1941,1949,0x300f7,1952,0,0x400fa,1950,
1951,1952,0x200f8,1951,0x4003d,6,1953,1936,0x50080,6,1955,1953,1954,0x50041,
251,1957,589,1955,0x4003d,6,1958,1957,0x3003e,1956,1958,0x50039,34,1959,
44,1956,0x4003d,6,1960,1936,0x50080,6,1962,1960,1961,0x50080,6,1963,
1962,255,0x50041,251,1965,589,1963,0x4003d,6,1966,1965,0x3003e,1964,1966,
0x50039,34,1967,44,1964,0x50050,94,1968,1959,1967,0x50041,35,1969,1941,
255,0x50051,34,1970,1968,0,0x3003e,1969,1970,0x50041,35,1971,1941,244,
0x50051,34,1972,1968,1,0x3003e,1971,1972,0x200f9,1952,0x200f8,1952,0x4003d,49,
1974,1941,0x3003e,1973,1974,0x50039,51,1975,54,1973,0x200fe,1975,0x10038,
};
/* clang-format on */

#endif

enum { WEBPXI_VK_VARIANTS = WEBPXI_VK_READINGS * WEBPXI_VK_SUBSAMPLINGS };

typedef struct webpxi_vk_pipelines {
    VkPipelineCache cache;
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    VkPipeline compiled[WEBPXI_VK_VARIANTS + WEBPXI_VK_PASSES - 1]; /* the first pass's variants, then the others */
} webpxi_vk_pipelines;

static inline VkDescriptorType webpxi_vk_binding_type(uint32_t binding) {
    return binding < WEBPXI_VK_BINDING_STATE ? VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static inline const webpx_error *webpxi_vk_create_layouts(const webpxi_vk_device *device,
                                                          webpxi_vk_pipelines *pipelines) {
    const VkPushConstantRange constants = {VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(webpxi_vk_parameters)};
    VkDescriptorSetLayoutBinding bindings[WEBPXI_VK_BINDINGS];
    VkDescriptorSetLayoutCreateInfo set;
    VkPipelineLayoutCreateInfo layout;
    for (uint32_t i = 0; i < WEBPXI_VK_BINDINGS; i++) {
        const VkDescriptorSetLayoutBinding one = {i, webpxi_vk_binding_type(i), 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL};
        bindings[i] = one;
    }
    WEBPXI_VK_CLEAR(set, DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
    set.bindingCount = WEBPXI_VK_BINDINGS;
    set.pBindings = bindings;
    WEBPXI_VK_MAKE(pipelines->set_layout, device->call.CreateDescriptorSetLayout(
                                              device->handle, &set, device->callbacks, &pipelines->set_layout));
    WEBPXI_VK_CLEAR(layout, PIPELINE_LAYOUT_CREATE_INFO);
    layout.setLayoutCount = layout.pushConstantRangeCount = 1;
    layout.pSetLayouts = &pipelines->set_layout;
    layout.pPushConstantRanges = &constants;
    WEBPXI_VK_MAKE(pipelines->layout,
                   device->call.CreatePipelineLayout(device->handle, &layout, device->callbacks, &pipelines->layout));
    return NULL;
}

static inline void webpxi_vk_release_pipelines(const webpxi_vk_device *device, const webpxi_vk_pipelines *pipelines) {
    for (size_t i = 0; i < sizeof pipelines->compiled / sizeof(VkPipeline); i++) {
        if (pipelines->compiled[i])
            device->call.DestroyPipeline(device->handle, pipelines->compiled[i], device->callbacks);
    }
    if (pipelines->layout) device->call.DestroyPipelineLayout(device->handle, pipelines->layout, device->callbacks);
    if (pipelines->set_layout)
        device->call.DestroyDescriptorSetLayout(device->handle, pipelines->set_layout, device->callbacks);
}

static inline uint32_t webpxi_vk_pipeline_index(const webpxi_vk_plan *plan, uint32_t pass) {
    if (pass != WEBPXI_VK_TRANSFORM) return WEBPXI_VK_VARIANTS + pass - 1;
    return plan->variant.reading * WEBPXI_VK_SUBSAMPLINGS + (uint32_t)plan->options.subsampling;
}

static inline VkResult webpxi_vk_create_module(const webpxi_vk_device *device, uint32_t pass, VkShaderModule *out) {
    const struct {
        const uint32_t *words;
        size_t size;
    } code[WEBPXI_VK_PASSES] = {{webpxi_vk_transform_spirv, sizeof webpxi_vk_transform_spirv},
                                {webpxi_vk_link_spirv, sizeof webpxi_vk_link_spirv},
                                {webpxi_vk_measure_spirv, sizeof webpxi_vk_measure_spirv},
                                {webpxi_vk_pack_spirv, sizeof webpxi_vk_pack_spirv},
                                {webpxi_vk_deliver_spirv, sizeof webpxi_vk_deliver_spirv}};
    VkShaderModuleCreateInfo info;
    WEBPXI_VK_CLEAR(info, SHADER_MODULE_CREATE_INFO);
    info.codeSize = code[pass].size;
    info.pCode = code[pass].words;
    return device->call.CreateShaderModule(device->handle, &info, device->callbacks, out);
}

static inline const webpx_error *webpxi_vk_compile(const webpxi_vk_device *device, const webpxi_vk_pipelines *pipelines,
                                                   uint32_t pass, const webpxi_vk_variant *variant, VkPipeline *out) {
    static const VkSpecializationMapEntry entries[] = {{0, 0, 4}, {1, 4, 4}, {2, 8, 4}, {3, 12, 4}};
    const VkSpecializationInfo constants = {sizeof entries / sizeof *entries, entries, sizeof *variant, variant};
    VkComputePipelineCreateInfo info;
    VkResult result;
    WEBPXI_VK_CLEAR(info, COMPUTE_PIPELINE_CREATE_INFO);
    WEBPXI_VK_CLEAR(info.stage, PIPELINE_SHADER_STAGE_CREATE_INFO);
    info.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
    info.stage.pName = "main";
    info.stage.pSpecializationInfo = pass == WEBPXI_VK_TRANSFORM ? &constants : NULL;
    info.layout = pipelines->layout;
    WEBPXI_VK_TRY(webpxi_vk_create_module(device, pass, &info.stage.module));
    result = device->call.CreateComputePipelines(device->handle, pipelines->cache, 1, &info, device->callbacks, out);
    device->call.DestroyShaderModule(device->handle, info.stage.module, device->callbacks);
    WEBPXI_VK_MAKE(*out, result);
    return NULL;
}

static inline const webpx_error *webpxi_vk_reserve_pipelines(const webpxi_vk_device *device,
                                                             webpxi_vk_pipelines *pipelines,
                                                             const webpxi_vk_plan *plan) {
    for (uint32_t pass = 0; pass < WEBPXI_VK_PASSES; pass++) {
        VkPipeline *const pipeline = &pipelines->compiled[webpxi_vk_pipeline_index(plan, pass)];
        if (!*pipeline) WEBPXI_TRY(webpxi_vk_compile(device, pipelines, pass, &plan->variant, pipeline));
    }
    return NULL;
}

#endif

/* The receipt and the scan lie in host memory, in as many pages as the limit on a buffer's size demands. */
typedef struct webpxi_vk_page {
    struct webpxi_vk_page *next;
    webpxi_vk_buffer buffer;
    VkDescriptorPool pool;
    VkDescriptorSet set; /* every binding, with this page as the last */
} webpxi_vk_page;

typedef struct webpxi_vk_workspace {
    webpxi_vk_buffer state, blocks, staging;
    webpxi_vk_image copies[2];
    VkImageView views[2];
    webpxi_vk_page *pages;
    uint64_t room; /* for the current picture's scan */
} webpxi_vk_workspace;

/* How much of a page, counted from 0, lies before the end of a scan of this size. */
static inline uint32_t webpxi_vk_page_share(const webpxi_vk_device *device, uint32_t page, uint64_t scan_size) {
    const uint64_t start = (uint64_t)page * device->largest_buffer, end = sizeof(webpxi_vk_receipt) + scan_size;
    return end > start ? (uint32_t)WEBPXI_MIN(end - start, device->largest_buffer) : 0;
}

/* A band's bytes start up to three bytes into the first word. */
static inline uint32_t webpxi_vk_staging_words(const webpxi_vk_plan *plan, uint64_t room) {
    const uint32_t worst_band = plan->band_tiles * plan->worst_tile_bytes;
    return webpxi_vk_divide_up(3 + (uint32_t)WEBPXI_MIN(room, worst_band), 4);
}

/* Views are never kept for the next picture: the caller's handle may by then name another image. */
static inline void webpxi_vk_release_views(const webpxi_vk_device *device, webpxi_vk_workspace *work) {
    for (int i = 0; i < 2; i++) {
        if (work->views[i]) device->call.DestroyImageView(device->handle, work->views[i], device->callbacks);
        work->views[i] = VK_NULL_HANDLE;
    }
}

static inline void webpxi_vk_release_workspace(const webpxi_vk_device *device, webpxi_vk_workspace *work) {
    webpxi_vk_release_views(device, work);
    webpxi_vk_release_image(device, &work->copies[0]);
    webpxi_vk_release_image(device, &work->copies[1]);
    webpxi_vk_release_buffer(device, &work->state);
    webpxi_vk_release_buffer(device, &work->blocks);
    webpxi_vk_release_buffer(device, &work->staging);
    while (work->pages) {
        webpxi_vk_page *const page = work->pages;
        work->pages = page->next;
        webpxi_vk_release_buffer(device, &page->buffer);
        if (page->pool) device->call.DestroyDescriptorPool(device->handle, page->pool, device->callbacks);
        webpxi_allocator_free(&device->allocator, page);
    }
}

static inline const webpx_error *webpxi_vk_create_view(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                       const webpxi_vk_input *input, uint32_t index) {
    const webpxi_vk_plane *const plane = &input->planes[index];
    VkImageViewUsageCreateInfo usage;
    VkImageViewCreateInfo info;
    WEBPXI_VK_CLEAR(usage, IMAGE_VIEW_USAGE_CREATE_INFO);
    usage.usage = VK_IMAGE_USAGE_SAMPLED_BIT;
    WEBPXI_VK_CLEAR(info, IMAGE_VIEW_CREATE_INFO);
    info.viewType = VK_IMAGE_VIEW_TYPE_2D;
    info.format = plane->format;
    info.components = plane->swizzle;
    info.subresourceRange.levelCount = info.subresourceRange.layerCount = 1;
    if (input->is_copied) {
        WEBPXI_TRY(webpxi_vk_reserve_image(device, &work->copies[index], plane->format, plane->area.extent));
        info.image = work->copies[index].handle;
        info.subresourceRange.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT;
    } else {
        info.pNext = input->narrows_usage ? &usage : NULL;
        info.image = plane->image;
        info.subresourceRange.aspectMask = plane->aspect;
        info.subresourceRange.baseMipLevel = input->mip_level;
        info.subresourceRange.baseArrayLayer = input->array_layer;
    }
    WEBPXI_VK_MAKE(work->views[index],
                   device->call.CreateImageView(device->handle, &info, device->callbacks, &work->views[index]));
    return NULL;
}

static inline const webpx_error *webpxi_vk_reserve_set(const webpxi_vk_device *device, webpxi_vk_page *page,
                                                       VkDescriptorSetLayout layout) {
    static const VkDescriptorPoolSize sizes[] = {
        {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, WEBPXI_VK_BINDING_STATE},
        {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, WEBPXI_VK_BINDINGS - WEBPXI_VK_BINDING_STATE}};
    const webpxi_vk_functions *const call = &device->call;
    VkDescriptorPoolCreateInfo pool;
    VkDescriptorSetAllocateInfo set;
    if (page->set) return NULL;
    WEBPXI_VK_CLEAR(pool, DESCRIPTOR_POOL_CREATE_INFO);
    pool.maxSets = 1;
    pool.poolSizeCount = sizeof sizes / sizeof *sizes;
    pool.pPoolSizes = sizes;
    if (!page->pool)
        WEBPXI_VK_MAKE(page->pool, call->CreateDescriptorPool(device->handle, &pool, device->callbacks, &page->pool));
    WEBPXI_VK_CLEAR(set, DESCRIPTOR_SET_ALLOCATE_INFO);
    set.descriptorPool = page->pool;
    set.descriptorSetCount = 1;
    set.pSetLayouts = &layout;
    WEBPXI_VK_MAKE(page->set, call->AllocateDescriptorSets(device->handle, &set, &page->set));
    return NULL;
}

static inline void webpxi_vk_write_set(const webpxi_vk_device *device, const webpxi_vk_workspace *work,
                                       const webpxi_vk_input *input, const webpxi_vk_page *page) {
    const VkImageLayout layout = input->is_copied ? VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL : input->reading_layout;
    /* The chroma binding has to be valid even where it is not read. */
    const VkDescriptorImageInfo images[] = {{VK_NULL_HANDLE, work->views[0], layout},
                                            {VK_NULL_HANDLE, work->views[input->plane_count - 1], layout}};
    const VkDescriptorBufferInfo buffers[] = {{work->state.handle, 0, VK_WHOLE_SIZE},
                                              {work->blocks.handle, 0, VK_WHOLE_SIZE},
                                              {work->staging.handle, 0, VK_WHOLE_SIZE},
                                              {page->buffer.handle, 0, VK_WHOLE_SIZE}};
    VkWriteDescriptorSet writes[WEBPXI_VK_BINDINGS];
    for (uint32_t i = 0; i < WEBPXI_VK_BINDINGS; i++) {
        WEBPXI_VK_CLEAR(writes[i], WRITE_DESCRIPTOR_SET);
        writes[i].dstSet = page->set;
        writes[i].dstBinding = i;
        writes[i].descriptorCount = 1;
        writes[i].descriptorType = webpxi_vk_binding_type(i);
        if (i < WEBPXI_VK_BINDING_STATE) {
            writes[i].pImageInfo = &images[i];
        } else {
            writes[i].pBufferInfo = &buffers[i - WEBPXI_VK_BINDING_STATE];
        }
    }
    device->call.UpdateDescriptorSets(device->handle, WEBPXI_VK_BINDINGS, writes, 0, NULL);
}

static inline const webpx_error *webpxi_vk_reserve_pages(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                         VkDescriptorSetLayout layout, const webpxi_vk_input *input) {
    webpxi_vk_page **link = &work->pages;
    uint32_t share;
    for (uint32_t i = 0; (share = webpxi_vk_page_share(device, i, work->room)) != 0; i++, link = &(*link)->next) {
        if (!*link) {
            void *block;
            WEBPXI_TRY(webpxi_vk_host_alloc(&device->allocator, sizeof **link, &block));
            *link = (webpxi_vk_page *)block;
        }
        WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &(*link)->buffer, webpxi_vk_round_up(share, 4), WEBPXI_VK_ON_HOST));
        WEBPXI_TRY(webpxi_vk_reserve_set(device, *link, layout));
        webpxi_vk_write_set(device, work, input, *link);
    }
    return NULL;
}

/* Does all that can fail, so that recording cannot. */
static inline const webpx_error *webpxi_vk_prepare_workspace(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                             VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                             uint64_t room) {
    const VkDeviceSize state = sizeof(webpxi_vk_state) + (VkDeviceSize)plan->band_tiles * WEBPXI_VK_TILE_STATE_BYTES;
    const VkDeviceSize blocks = (VkDeviceSize)plan->band_tiles * WEBPXI_VK_TILE_BLOCK_BYTES;
    const VkDeviceSize staging = (VkDeviceSize)webpxi_vk_staging_words(plan, room) * 4;
    work->room = room;
    webpxi_vk_release_views(device, work);
    for (uint32_t i = 0; i < plan->input.plane_count; i++)
        WEBPXI_TRY(webpxi_vk_create_view(device, work, &plan->input, i));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->state, state, WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->blocks, blocks, WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->staging, staging, WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_pages(device, work, layout, &plan->input));
    /* Otherwise a job that never ran would pass for the picture before it. */
    memset(work->pages->buffer.mapped, 0, sizeof(webpxi_vk_receipt));
    return webpxi_vk_sync_mapped(device, &work->pages->buffer, sizeof(webpxi_vk_receipt),
                                 device->call.FlushMappedMemoryRanges);
}

#endif

/* ======== src/vk/device/queue.h ======== */

/* The blocking call's own command buffer and fence, on the caller's queue. */
#ifndef WEBPXI_VK_QUEUE_H
#define WEBPXI_VK_QUEUE_H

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
    if (owed->wait_value || owed->signal_value) info.pNext = &timeline;

    WEBPXI_VK_TRY(device->call.ResetFences(device->handle, 1, &queue->fence));
    WEBPXI_VK_TRY(device->call.QueueSubmit(queue->handle, 1, &info, queue->fence));
    owed->wait = VK_NULL_HANDLE;
    result = device->call.WaitForFences(device->handle, 1, &queue->fence, VK_TRUE, UINT64_MAX);
    /* A wait can fail with the work still running, on memory that is about to be reused. */
    if (result != VK_SUCCESS) device->call.QueueWaitIdle(queue->handle);
    return webpxi_vk_error(result);
}

#endif

/* An ended job stays in the list, to lend its workspace to a later one. */
struct webpx_vk_job {
    webpx_vk *owner;
    webpx_vk_job *next;
    int is_open;
    webpxi_vk_plan plan;
    webpxi_vk_workspace work;
};

struct webpx_vk {
    webpxi_vk_device device;
    webpxi_vk_pipelines pipelines;
    webpxi_vk_queue queue;
    webpx_vk_job *jobs;
    uint64_t learned_room; /* what the blocking call's scans have needed, with some to spare */
};

WEBPX_API void webpx_vk_destroy(webpx_vk *vk) {
    webpx_allocator allocator;
    if (!vk) return;
    allocator = vk->device.allocator;
    webpxi_vk_close_queue(&vk->device, &vk->queue);
    while (vk->jobs) {
        webpx_vk_job *const job = vk->jobs;
        vk->jobs = job->next;
        webpxi_vk_release_workspace(&vk->device, &job->work);
        webpxi_allocator_free(&allocator, job);
    }
    webpxi_vk_release_pipelines(&vk->device, &vk->pipelines);
    webpxi_allocator_free(&allocator, vk);
}

WEBPX_API const webpx_error *webpx_vk_create(const webpx_vk_desc *desc, webpx_vk **out) {
    webpxi_vk_device device;
    const webpx_error *error;
    void *block;
    webpx_vk *vk;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    if (!desc || !desc->get_instance_proc_addr || !desc->instance || !desc->physical_device || !desc->device)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "desc needs get_instance_proc_addr, instance, physical_device and device");
    WEBPXI_TRY(webpxi_vk_open_device(&device, desc));
    WEBPXI_TRY(webpxi_vk_host_alloc(&desc->allocator, sizeof *vk, &block));
    vk = (webpx_vk *)block;
    vk->device = device;
    vk->pipelines.cache = desc->pipeline_cache;
    vk->queue.handle = desc->queue;
    vk->queue.family = desc->queue_family;
    error = webpxi_vk_create_layouts(&vk->device, &vk->pipelines);
    if (!error && desc->queue) error = webpxi_vk_open_queue(&vk->device, &vk->queue);
    if (error) {
        webpx_vk_destroy(vk);
        return error;
    }
    *out = vk;
    return NULL;
}

#endif

/* ======== src/vk/jobs.h ======== */

/* Encoding in the caller's command buffer. */
#ifndef WEBPXI_VK_JOBS_H
#define WEBPXI_VK_JOBS_H

/* ======== src/vk/record/commands.h ======== */

/* Records one picture: the way to its pixels and back, and the passes over each band. */
#ifndef WEBPXI_VK_COMMANDS_H
#define WEBPXI_VK_COMMANDS_H

/* Enough invocations to keep the bus full. */
enum { WEBPXI_VK_DELIVERY_GROUPS = 256 };

typedef struct webpxi_vk_recorder {
    const webpxi_vk_device *device;
    const webpxi_vk_pipelines *pipelines;
    const webpxi_vk_plan *plan;
    const webpxi_vk_workspace *work;
    VkCommandBuffer commands;
} webpxi_vk_recorder;

/* One side of a barrier. */
typedef struct webpxi_vk_use {
    VkPipelineStageFlags stage;
    VkAccessFlags access;
    VkImageLayout layout;
} webpxi_vk_use;

static inline void webpxi_vk_image_barrier(const webpxi_vk_recorder *recorder, VkImage image, uint32_t mip_level,
                                           uint32_t array_layer, webpxi_vk_use from, webpxi_vk_use to) {
    const VkImageSubresourceRange range = {VK_IMAGE_ASPECT_COLOR_BIT, mip_level, 1, array_layer, 1};
    VkImageMemoryBarrier barrier;
    WEBPXI_VK_CLEAR(barrier, IMAGE_MEMORY_BARRIER);
    barrier.srcAccessMask = from.access;
    barrier.dstAccessMask = to.access;
    barrier.oldLayout = from.layout;
    barrier.newLayout = to.layout;
    barrier.srcQueueFamilyIndex = barrier.dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED;
    barrier.image = image;
    barrier.subresourceRange = range;
    recorder->device->call.CmdPipelineBarrier(recorder->commands, from.stage, to.stage, 0, 0, NULL, 0, NULL, 1,
                                              &barrier);
}

static inline void webpxi_vk_memory_barrier(const webpxi_vk_recorder *recorder, VkPipelineStageFlags from,
                                            VkAccessFlags written, VkPipelineStageFlags to, VkAccessFlags access) {
    VkMemoryBarrier barrier;
    WEBPXI_VK_CLEAR(barrier, MEMORY_BARRIER);
    barrier.srcAccessMask = written;
    barrier.dstAccessMask = access;
    recorder->device->call.CmdPipelineBarrier(recorder->commands, from, to, 0, 1, &barrier, 0, NULL, 0, NULL);
}

static inline void webpxi_vk_barrier_to_pass(const webpxi_vk_recorder *recorder, VkPipelineStageFlags from,
                                             VkAccessFlags written) {
    webpxi_vk_memory_barrier(recorder, from, written, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                             VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT);
}

static inline void webpxi_vk_barrier_between_passes(const webpxi_vk_recorder *recorder) {
    webpxi_vk_barrier_to_pass(recorder, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT);
}

typedef enum webpxi_vk_handover { WEBPXI_VK_BORROW, WEBPXI_VK_RETURN } webpxi_vk_handover;

/* We know nothing of what the caller did with the image before, or will do next. */
static inline void webpxi_vk_hand_over_source(const webpxi_vk_recorder *recorder, webpxi_vk_handover handover) {
    const webpxi_vk_input *const input = &recorder->plan->input;
    const webpxi_vk_use theirs = {VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT, input->layout};
    const webpxi_vk_use copied = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT, input->reading_layout};
    const webpxi_vk_use sampled = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT,
                                   input->reading_layout};
    const webpxi_vk_use ours = input->is_copied ? copied : sampled;
    for (uint32_t i = 0; i < input->image_count; i++) {
        webpxi_vk_image_barrier(recorder, input->planes[i].image, input->mip_level, input->array_layer,
                                handover == WEBPXI_VK_BORROW ? theirs : ours,
                                handover == WEBPXI_VK_BORROW ? ours : theirs);
    }
}

static inline void webpxi_vk_copy_plane(const webpxi_vk_recorder *recorder, uint32_t index) {
    const webpxi_vk_use stale = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, 0, VK_IMAGE_LAYOUT_UNDEFINED};
    const webpxi_vk_use written = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT,
                                   VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
    const webpxi_vk_use sampled = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT,
                                   VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    const webpxi_vk_input *const input = &recorder->plan->input;
    const webpxi_vk_plane *const plane = &input->planes[index];
    const VkImageCopy region = {{plane->aspect, input->mip_level, input->array_layer, 1},
                                {plane->area.offset.x, plane->area.offset.y, 0},
                                {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                {0, 0, 0},
                                {plane->area.extent.width, plane->area.extent.height, 1}};
    VkImage copy = recorder->work->copies[index].handle;
    webpxi_vk_image_barrier(recorder, copy, 0, 0, stale, written);
    recorder->device->call.CmdCopyImage(recorder->commands, plane->image, input->reading_layout, copy, written.layout,
                                        1, &region);
    webpxi_vk_image_barrier(recorder, copy, 0, 0, written, sampled);
}

static inline void webpxi_vk_upload_state(const webpxi_vk_recorder *recorder) {
    webpxi_vk_state state;
    webpxi_vk_initial_state(&state, recorder->plan->options.quality);
    recorder->device->call.CmdUpdateBuffer(recorder->commands, recorder->work->state.handle, 0, sizeof state, &state);
    webpxi_vk_barrier_to_pass(recorder, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT);
}

static inline void webpxi_vk_bind_page(const webpxi_vk_recorder *recorder, const webpxi_vk_page *page,
                                       const webpxi_vk_parameters *parameters) {
    const webpxi_vk_functions *const call = &recorder->device->call;
    call->CmdBindDescriptorSets(recorder->commands, VK_PIPELINE_BIND_POINT_COMPUTE, recorder->pipelines->layout, 0, 1,
                                &page->set, 0, NULL);
    call->CmdPushConstants(recorder->commands, recorder->pipelines->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                           sizeof *parameters, parameters);
}

static inline void webpxi_vk_dispatch(const webpxi_vk_recorder *recorder, uint32_t pass, uint32_t workgroups) {
    recorder->device->call.CmdBindPipeline(
        recorder->commands, VK_PIPELINE_BIND_POINT_COMPUTE,
        recorder->pipelines->compiled[webpxi_vk_pipeline_index(recorder->plan, pass)]);
    recorder->device->call.CmdDispatch(recorder->commands, workgroups, 1, 1);
}

/* Only the device knows which pages a band falls in, so it is offered each one that it could reach. */
static inline void webpxi_vk_record_delivery(const webpxi_vk_recorder *recorder, webpxi_vk_parameters band) {
    const uint64_t worst_end = (uint64_t)(band.first_tile + band.tile_count) * recorder->plan->worst_tile_bytes;
    const uint64_t reach = WEBPXI_MIN(worst_end, recorder->work->room);
    const webpxi_vk_page *page = recorder->work->pages;
    for (band.page = 0; page && webpxi_vk_page_share(recorder->device, band.page, reach); band.page++) {
        band.page_words =
            webpxi_vk_divide_up(webpxi_vk_page_share(recorder->device, band.page, recorder->work->room), 4);
        webpxi_vk_bind_page(recorder, page, &band);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_DELIVER,
                           WEBPXI_MIN(band.tile_count, (uint32_t)WEBPXI_VK_DELIVERY_GROUPS));
        page = page->next;
    }
}

static inline void webpxi_vk_record_band(const webpxi_vk_recorder *recorder, const webpxi_vk_parameters *band) {
    const int is_last = band->first_tile + band->tile_count == recorder->plan->tile_count;
    if (band->first_tile) webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_bind_page(recorder, recorder->work->pages, band);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_TRANSFORM, band->tile_count);
    /* As early as can be, so that the caller's next drawing need not wait for the other passes. */
    if (is_last && !recorder->plan->input.is_copied) webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
    webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_LINK, webpxi_vk_divide_up(band->tile_count, WEBPXI_VK_TILE));
    webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_MEASURE, band->tile_count);
    webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_PACK, band->tile_count);
    webpxi_vk_barrier_between_passes(recorder);
    webpxi_vk_record_delivery(recorder, *band);
}

static inline void webpxi_vk_record_picture(const webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_parameters band = plan->parameters;
    webpxi_vk_upload_state(recorder);
    webpxi_vk_hand_over_source(recorder, WEBPXI_VK_BORROW);
    if (plan->input.is_copied) {
        for (uint32_t i = 0; i < plan->input.plane_count; i++) webpxi_vk_copy_plane(recorder, i);
        webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
    }
    band.staging_words = webpxi_vk_staging_words(plan, recorder->work->room);
    for (; band.first_tile < plan->tile_count; band.first_tile += band.tile_count, band.parity ^= 1) {
        band.tile_count = WEBPXI_MIN(plan->tile_count - band.first_tile, plan->band_tiles);
        webpxi_vk_record_band(recorder, &band);
    }
    webpxi_vk_memory_barrier(recorder, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT,
                             VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
}

#endif

/* ======== src/vk/file.h ======== */

/* Reads back a finished scan, and only that, and makes a file of it. */
#ifndef WEBPXI_VK_FILE_H
#define WEBPXI_VK_FILE_H

static inline const webpx_error *webpxi_vk_read_scan_size(const webpxi_vk_device *device,
                                                          const webpxi_vk_workspace *work, uint64_t *size) {
    const webpxi_vk_buffer *const first = &work->pages->buffer;
    webpxi_vk_receipt receipt;
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, first, sizeof receipt, device->call.InvalidateMappedMemoryRanges));
    memcpy(&receipt, first->mapped, sizeof receipt);
    if (!receipt.delivered)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the command buffer has not finished: submit it and wait before collecting");
    *size = (uint64_t)receipt.end_page * device->largest_buffer + receipt.end_offset - sizeof receipt;
    return NULL;
}

static inline const webpx_error *webpxi_vk_copy_scan(const webpxi_vk_device *device, const webpxi_vk_workspace *work,
                                                     uint64_t size, uint8_t *to) {
    const webpxi_vk_page *page = work->pages;
    uint32_t share;
    for (uint32_t i = 0; page && (share = webpxi_vk_page_share(device, i, size)) != 0; i++, page = page->next) {
        const size_t skipped = i == 0 ? sizeof(webpxi_vk_receipt) : 0;
        WEBPXI_TRY(webpxi_vk_sync_mapped(device, &page->buffer, share, device->call.InvalidateMappedMemoryRanges));
        memcpy(to, (const uint8_t *)page->buffer.mapped + skipped, share - skipped);
        to += share - skipped;
    }
    return NULL;
}

/* out starts zeroed. */
static inline const webpx_error *webpxi_vk_write_file(const webpxi_vk_device *device, const webpxi_vk_workspace *work,
                                                      const webpxi_vk_plan *plan, uint64_t scan_size,
                                                      webpx_buffer *out) {
    const uint64_t size = plan->header.size + scan_size + WEBPXI_JPEG_EOI_BYTES;
    uint8_t *file = (uint8_t *)plan->options.dst;
    const webpx_error *error;
    if (size > plan->max_file) {
        out->size = (size_t)WEBPXI_MIN(size, SIZE_MAX);
        if (file && size > plan->options.dst_size) WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the JPEG exceeds dst_size");
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the JPEG exceeds max_bytes");
    }
    /* There was room for any size that passes the test above, so only a faulty device gets here. */
    if (scan_size > work->room) return webpxi_vk_error(VK_ERROR_UNKNOWN);
    if (!file) {
        if (size <= (uint64_t)PTRDIFF_MAX) file = (uint8_t *)webpxi_allocator_alloc(&device->allocator, (size_t)size);
        if (!file) WEBPXI_FAIL(WEBPX_OUT_OF_MEMORY, "out of memory");
        out->private_block = file;
        out->private_allocator = device->allocator;
    }
    error = webpxi_vk_copy_scan(device, work, scan_size, file + plan->header.size);
    if (error) {
        webpx_buffer_free(out);
        return error;
    }
    memcpy(file, plan->header.bytes, plan->header.size);
    webpxi_jpeg_write_eoi(file + (size_t)size - WEBPXI_JPEG_EOI_BYTES);
    out->data = file;
    out->size = (size_t)size;
    return NULL;
}

#endif

WEBPX_API void webpx_vk_discard(webpx_vk_job *job) {
    if (!job) return;
    webpxi_vk_release_views(&job->owner->device, &job->work);
    job->is_open = 0;
}

static inline const webpx_error *webpxi_vk_find_idle_job(webpx_vk *vk, webpx_vk_job **out) {
    webpx_vk_job **link = &vk->jobs;
    while (*link && (*link)->is_open) link = &(*link)->next;
    if (!*link) {
        void *block;
        WEBPXI_TRY(webpxi_vk_host_alloc(&vk->device.allocator, sizeof **link, &block));
        *link = (webpx_vk_job *)block;
        (*link)->owner = vk;
    }
    *out = *link;
    return NULL;
}

/* Records nothing if it fails. Either way the job is open afterwards. */
static inline const webpx_error *webpxi_vk_record_job(webpx_vk_job *job, VkCommandBuffer commands,
                                                      const webpxi_vk_plan *plan, uint64_t room) {
    webpx_vk *const vk = job->owner;
    const webpxi_vk_recorder recorder = {&vk->device, &vk->pipelines, plan, &job->work, commands};
    job->is_open = 1;
    job->plan = *plan;
    WEBPXI_TRY(webpxi_vk_reserve_pipelines(&vk->device, &vk->pipelines, plan));
    WEBPXI_TRY(webpxi_vk_prepare_workspace(&vk->device, &job->work, vk->pipelines.set_layout, plan, room));
    webpxi_vk_record_picture(&recorder);
    return NULL;
}

WEBPX_API const webpx_error *webpx_vk_record(webpx_vk *vk, VkCommandBuffer commands, const webpx_vk_source *source,
                                             const webpx_jpeg_options *options, webpx_vk_job **out) {
    webpxi_vk_plan plan;
    webpx_vk_job *job;
    const webpx_error *error;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    if (!vk || !commands) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the webpx_vk or the command buffer is NULL");
    WEBPXI_TRY(webpxi_vk_make_plan(&plan, source, options, vk->device.largest_buffer));
    if (source->wait_semaphore || source->signal_semaphore)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "webpx_vk_record does not submit: give the semaphores to your own submission");
    WEBPXI_TRY(webpxi_vk_find_idle_job(vk, &job));
    error = webpxi_vk_record_job(job, commands, &plan, plan.max_scan);
    if (error) {
        webpx_vk_discard(job);
        return error;
    }
    *out = job;
    return NULL;
}

WEBPX_API const webpx_error *webpx_vk_collect(webpx_vk_job *job, webpx_buffer *out) {
    const webpx_error *error;
    uint64_t scan_size = 0;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!job || !job->is_open) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the job is NULL, or has already ended");
    error = webpxi_vk_read_scan_size(&job->owner->device, &job->work, &scan_size);
    if (error && error->code == WEBPX_BAD_ARGUMENT) return error; /* the device may yet use its memory */
    if (!error) error = webpxi_vk_write_file(&job->owner->device, &job->work, &job->plan, scan_size, out);
    webpx_vk_discard(job);
    return error;
}

#endif

/* ======== src/vk/blocking.h ======== */

/* Encoding on the caller's queue. It starts with room for a likely scan, and runs again if that was too little. */
#ifndef WEBPXI_VK_BLOCKING_H
#define WEBPXI_VK_BLOCKING_H

/* A busy photograph takes about 25 bytes a block at quality 90, and 60 at 100. */
static inline uint64_t webpxi_vk_likely_scan(const webpxi_vk_plan *plan) {
    const uint64_t blocks = (uint64_t)plan->parameters.mcu_count * plan->parameters.blocks_per_mcu;
    return WEBPXI_MIN(blocks * (plan->options.quality > 92 ? 64 : 32), plan->parameters.page_bytes / 2);
}

static inline const webpx_error *webpxi_vk_run_job(webpx_vk_job *job, const webpxi_vk_plan *plan,
                                                   webpxi_vk_semaphores *owed, uint64_t *scan_size) {
    const webpx_vk *const vk = job->owner;
    const uint64_t room = WEBPXI_MAX(webpxi_vk_likely_scan(plan), vk->learned_room);
    WEBPXI_TRY(webpxi_vk_begin_commands(&vk->device, &vk->queue));
    WEBPXI_TRY(webpxi_vk_record_job(job, vk->queue.commands, plan, WEBPXI_MIN(room, plan->max_scan)));
    WEBPXI_VK_TRY(vk->device.call.EndCommandBuffer(vk->queue.commands));
    WEBPXI_TRY(webpxi_vk_submit_and_wait(&vk->device, &vk->queue, &vk->queue.commands, owed));
    return webpxi_vk_read_scan_size(&vk->device, &job->work, scan_size);
}

static inline const webpx_error *webpxi_vk_encode(webpx_vk_job *job, const webpxi_vk_plan *plan,
                                                  webpxi_vk_semaphores *owed, webpx_buffer *out) {
    webpx_vk *const vk = job->owner;
    uint64_t scan_size = 0;
    WEBPXI_TRY(webpxi_vk_run_job(job, plan, owed, &scan_size));
    if (scan_size > job->work.room && scan_size <= plan->max_scan) {
        const uint64_t learned_before = vk->learned_room;
        const webpx_error *error;
        vk->learned_room = scan_size + scan_size / 4;
        error = webpxi_vk_run_job(job, plan, owed, &scan_size);
        /* If there was no memory for so much, later pictures must not ask for it too. */
        if (error) vk->learned_room = learned_before;
        WEBPXI_TRY(error);
    }
    return webpxi_vk_write_file(&vk->device, &job->work, plan, scan_size, out);
}

WEBPX_API const webpx_error *webpx_vk_jpeg(webpx_vk *vk, const webpx_vk_source *source,
                                           const webpx_jpeg_options *options, webpx_buffer *out) {
    webpxi_vk_plan plan;
    webpxi_vk_semaphores owed;
    webpx_vk_job *job = NULL;
    const webpx_error *error;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!vk) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the webpx_vk is NULL");
    if (!vk->queue.handle) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "webpx_vk_jpeg needs a queue in webpx_vk_desc");
    WEBPXI_TRY(webpxi_vk_make_plan(&plan, source, options, vk->device.largest_buffer));
    owed.wait = source->wait_semaphore;
    owed.signal = source->signal_semaphore;
    owed.wait_value = source->wait_value;
    owed.signal_value = source->signal_value;

    error = webpxi_vk_find_idle_job(vk, &job);
    if (!error) error = webpxi_vk_encode(job, &plan, &owed, out);
    webpx_vk_discard(job);
    if (owed.wait || owed.signal) {
        const webpx_error *const unpaid = webpxi_vk_submit_and_wait(&vk->device, &vk->queue, NULL, &owed);
        if (unpaid) {
            webpx_buffer_free(out);
            return unpaid;
        }
    }
    return error;
}

#endif

#endif

/*
MIT License

Copyright (c) 2026 The webpx authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

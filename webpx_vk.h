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
   - Buffers and pipelines are made on first use and kept, so a later picture that fits allocates no device memory.
     Each job in flight has buffers of its own. */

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
       R8G8B8A8, B8G8R8A8 and A8B8G8R8, _UNORM or _SRGB
       A2B10G10R10_UNORM_PACK32, A2R10G10B10_UNORM_PACK32, R16G16B16A16_UNORM
       B10G11R11_UFLOAT_PACK32, R16G16B16A16_SFLOAT, R32G32B32A32_SFLOAT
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
    int timeline; /* a semaphore is a timeline one although both values are 0; any other value implies this */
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

    /* After the crop, as when decoding: one of 0 keeps the shape, and both 0 do not scale. */
    int scaled_width, scaled_height;
    int optimize; /* Huffman tables fitted to this picture: the same pixels in fewer bytes, for a second pass */

    /* Copied during the call, and not checked. exif is a TIFF structure, with or without "Exif\0\0" before it. More
       than 16707345 bytes of icc, or 65527 of exif, is WEBPX_LIMIT. */
    webpx_bytes icc, exif;
} webpx_jpeg_options;

WEBPX_API const webpx_error *webpx_vk_create(const webpx_vk_desc *desc, webpx_vk **out);

/* Also discards the jobs that are still open, none of which may be running. NULL is ignored. */
WEBPX_API void webpx_vk_destroy(webpx_vk *vk);

/* Frees the device memory that no open job holds. The next picture allocates again. NULL is ignored. */
WEBPX_API void webpx_vk_trim(webpx_vk *vk);

/* Encodes a picture of up to 65500 pixels a side: submits to the queue, and waits on a fence of its own. Keep other
   threads off the queue meanwhile. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_vk_jpeg(webpx_vk *vk, const webpx_vk_source *source,
                                           const webpx_jpeg_options *options, webpx_buffer *out);

/* Records the same work into your command buffer, outside a render pass, and never submits or waits. It disturbs the
   compute bindings and the push constants. After a failure nothing has been recorded. Any number of jobs may be open.
   A job cannot try again with more room, so without max_bytes or dst it reserves the worst case, up to 10 bytes a pixel
   at 4:2:0. dst is written by webpx_vk_collect. */
WEBPX_API const webpx_error *webpx_vk_record(webpx_vk *vk, VkCommandBuffer commands, const webpx_vk_source *source,
                                             const webpx_jpeg_options *options, webpx_vk_job **out);

/* Gives the file, once you have waited for the command buffer; the image is not needed by then. This ends the job,
   unless the error is WEBPX_BAD_ARGUMENT. Release the result with webpx_buffer_free.
   A call before the bytes are there gives that error, and never a wrong file. But do not poll in place of waiting: the
   bytes come before the commands have finished, and a job must not end while they are pending. */
WEBPX_API const webpx_error *webpx_vk_collect(webpx_vk_job *job, webpx_buffer *out);

/* Like webpx_vk_collect, but lends the whole file where the device left it, until the job ends; dst is not written.
   Whatever the result, the job stays open for webpx_vk_discard. Only a file of over 128 MiB is copied. */
WEBPX_API const webpx_error *webpx_vk_peek(webpx_vk_job *job, webpx_bytes *out);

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

/* ======== src/vk/record/pipelines.h ======== */

/* The passes as pipelines, each compiled when it is first needed. They share one layout. */
#ifndef WEBPXI_VK_PIPELINES_H
#define WEBPXI_VK_PIPELINES_H

/* ======== src/vk/device/descriptors.h ======== */

/* The one descriptor set layout that every pass has, and sets of it. */
#ifndef WEBPXI_VK_DESCRIPTORS_H
#define WEBPXI_VK_DESCRIPTORS_H

/* ======== src/vk/interface.h ======== */

/* What the host and the passes share. shaders/interface.glsl is the other side, and explains the terms. */
#ifndef WEBPXI_VK_INTERFACE_H
#define WEBPXI_VK_INTERFACE_H

#include <stdint.h>

enum {
    WEBPXI_VK_TILE = 96,
    WEBPXI_VK_MAX_GROUPS = 24,
    WEBPXI_VK_AC_SIZES = 11,
    WEBPXI_VK_TILE_STATE_BYTES = 12,
    WEBPXI_VK_TILE_BLOCK_BYTES = 54 * WEBPXI_VK_TILE * 4,
    WEBPXI_VK_LINE_BYTES = 128
};

enum {
    WEBPXI_VK_BINDING_SOURCE,
    WEBPXI_VK_BINDING_CHROMA,
    WEBPXI_VK_BINDING_SCALED,
    WEBPXI_VK_BINDING_STATE,
    WEBPXI_VK_BINDING_BLOCKS,
    WEBPXI_VK_BINDING_PAGE,
    WEBPXI_VK_BINDINGS
};

/* UNORM and FLOAT values are ready for display, but only the first are sure to lie in 0..1. */
enum { WEBPXI_VK_READ_UNORM, WEBPXI_VK_READ_FLOAT, WEBPXI_VK_READ_LINEAR, WEBPXI_VK_READ_NV12, WEBPXI_VK_READINGS };

/* The specialisation constants. */
typedef struct webpxi_vk_variant {
    uint32_t luma_across, luma_down, chroma_blocks, reading, counts;
} webpxi_vk_variant;

/* The push constants. */
typedef struct webpxi_vk_parameters {
    int32_t to_ycbcr[3][4];
    uint32_t origin[2], size[2], scaled_size[2];
    uint32_t mcus_per_row, mcu_count, interval;
    uint32_t blocks_per_mcu, mcus_per_tile;
    uint32_t first_tile, tile_count, parity;
    uint32_t page_bytes, page, page_words;
} webpxi_vk_parameters;

/* A word for each symbol of luma, or of chroma. */
typedef struct webpxi_vk_symbols {
    uint32_t ac[16 * WEBPXI_VK_AC_SIZES], dc[12];
} webpxi_vk_symbols;

typedef struct webpxi_vk_carry {
    uint32_t span, last_bytes, page, offset;
} webpxi_vk_carry;

/* The state buffer, up to its tiles. */
typedef struct webpxi_vk_state {
    uint32_t quantizers[2][64], natural_order[64];
    webpxi_vk_symbols codes[2], frequencies[2];
    webpxi_vk_carry carries[2];
    uint32_t groups[WEBPXI_VK_MAX_GROUPS][2];
} webpxi_vk_state;

/* As a DHT segment holds it, in whole words. */
typedef struct webpxi_jpeg_huffman {
    uint8_t counts[16]; /* of the codes of each length */
    uint8_t symbols[164];
} webpxi_jpeg_huffman;

/* Of luma, or of chroma. */
typedef struct webpxi_jpeg_tables {
    webpxi_jpeg_huffman dc, ac;
} webpxi_jpeg_tables;

/* Starts the first page. */
typedef struct webpxi_vk_receipt {
    uint32_t end_page, end_offset; /* right even if the scan did not fit */
    uint32_t delivered;            /* set last, after a barrier */
    webpxi_jpeg_tables fitted[2];
} webpxi_vk_receipt;

#endif

/* ======== src/vk/device/memory.h ======== */

/* The caller's device, and the buffers and images that we keep on it.
   Whatever a failure leaves half made is zeroed or valid, so the function that releases it is always safe. */
#ifndef WEBPXI_VK_MEMORY_H
#define WEBPXI_VK_MEMORY_H

/* ======== src/vk/plan/limits.h ======== */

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

/* ======== src/vk/device/calls.h ======== */

/* Calling Vulkan: its functions, which come from the caller's loader, and its results as our errors. */
#ifndef WEBPXI_VK_CALLS_H
#define WEBPXI_VK_CALLS_H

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
    X(CmdBindPipeline) X(CmdBindDescriptorSets) X(CmdPushConstants) X(CmdDispatch)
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

typedef struct webpxi_vk_descriptors {
    VkDescriptorPool pool;
    VkDescriptorSet set;
} webpxi_vk_descriptors;

/* Those that are null are left as they were, for passes that do not use them. */
typedef struct webpxi_vk_bindings {
    VkDescriptorImageInfo images[WEBPXI_VK_BINDING_STATE];
    VkBuffer buffers[WEBPXI_VK_BINDINGS - WEBPXI_VK_BINDING_STATE];
} webpxi_vk_bindings;

static inline VkDescriptorType webpxi_vk_binding_type(uint32_t binding) {
    if (binding == WEBPXI_VK_BINDING_SCALED) return VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    return binding < WEBPXI_VK_BINDING_STATE ? VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static inline const webpx_error *webpxi_vk_create_set_layout(const webpxi_vk_device *device,
                                                             VkDescriptorSetLayout *out) {
    VkDescriptorSetLayoutBinding bindings[WEBPXI_VK_BINDINGS];
    VkDescriptorSetLayoutCreateInfo info;
    for (uint32_t i = 0; i < WEBPXI_VK_BINDINGS; i++) {
        const VkDescriptorSetLayoutBinding one = {i, webpxi_vk_binding_type(i), 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL};
        bindings[i] = one;
    }
    WEBPXI_VK_CLEAR(info, DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
    info.bindingCount = WEBPXI_VK_BINDINGS;
    info.pBindings = bindings;
    WEBPXI_VK_MAKE(*out, device->call.CreateDescriptorSetLayout(device->handle, &info, device->callbacks, out));
    return NULL;
}

static inline void webpxi_vk_release_descriptors(const webpxi_vk_device *device, webpxi_vk_descriptors *descriptors) {
    if (descriptors->pool) device->call.DestroyDescriptorPool(device->handle, descriptors->pool, device->callbacks);
    memset(descriptors, 0, sizeof *descriptors);
}

static inline const webpx_error *webpxi_vk_reserve_descriptors(const webpxi_vk_device *device,
                                                               webpxi_vk_descriptors *descriptors,
                                                               VkDescriptorSetLayout layout) {
    static const VkDescriptorPoolSize sizes[] = {
        {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, WEBPXI_VK_BINDING_SCALED},
        {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 1},
        {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, WEBPXI_VK_BINDINGS - WEBPXI_VK_BINDING_STATE}};
    const webpxi_vk_functions *const call = &device->call;
    VkDescriptorPoolCreateInfo pool;
    VkDescriptorSetAllocateInfo set;
    if (descriptors->set) return NULL;
    WEBPXI_VK_CLEAR(pool, DESCRIPTOR_POOL_CREATE_INFO);
    pool.maxSets = 1;
    pool.poolSizeCount = sizeof sizes / sizeof *sizes;
    pool.pPoolSizes = sizes;
    if (!descriptors->pool)
        WEBPXI_VK_MAKE(descriptors->pool,
                       call->CreateDescriptorPool(device->handle, &pool, device->callbacks, &descriptors->pool));
    WEBPXI_VK_CLEAR(set, DESCRIPTOR_SET_ALLOCATE_INFO);
    set.descriptorPool = descriptors->pool;
    set.descriptorSetCount = 1;
    set.pSetLayouts = &layout;
    WEBPXI_VK_MAKE(descriptors->set, call->AllocateDescriptorSets(device->handle, &set, &descriptors->set));
    return NULL;
}

static inline void webpxi_vk_write_descriptors(const webpxi_vk_device *device, const webpxi_vk_descriptors *descriptors,
                                               const webpxi_vk_bindings *bindings) {
    VkDescriptorBufferInfo buffers[WEBPXI_VK_BINDINGS];
    VkWriteDescriptorSet writes[WEBPXI_VK_BINDINGS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < WEBPXI_VK_BINDINGS; i++) {
        VkWriteDescriptorSet *const write = &writes[count];
        WEBPXI_VK_CLEAR(*write, WRITE_DESCRIPTOR_SET);
        write->dstSet = descriptors->set;
        write->dstBinding = i;
        write->descriptorCount = 1;
        write->descriptorType = webpxi_vk_binding_type(i);
        if (i < WEBPXI_VK_BINDING_STATE) {
            write->pImageInfo = &bindings->images[i];
            if (write->pImageInfo->imageView) count++;
        } else {
            const VkDescriptorBufferInfo whole = {bindings->buffers[i - WEBPXI_VK_BINDING_STATE], 0, VK_WHOLE_SIZE};
            buffers[i] = whole;
            write->pBufferInfo = &buffers[i];
            if (whole.buffer) count++;
        }
    }
    device->call.UpdateDescriptorSets(device->handle, count, writes, 0, NULL);
}

#endif

/* ======== src/vk/plan/plan.h ======== */

/* Everything about one picture that follows from the arguments: its frame, its tiles and bands, and its bounds. */
#ifndef WEBPXI_VK_PLAN_H
#define WEBPXI_VK_PLAN_H

/* ======== src/vk/jfif/header.h ======== */

/* The segments that stand before the scan. */
#ifndef WEBPXI_VK_HEADER_H
#define WEBPXI_VK_HEADER_H

/* ======== src/vk/jfif/segments.h ======== */

/* Writes marker segments into memory that is known to hold them. */
#ifndef WEBPXI_VK_SEGMENTS_H
#define WEBPXI_VK_SEGMENTS_H

/* The marker and the length come before the payload, and the length counts itself. */
enum { WEBPXI_JPEG_SEGMENT_START = 4, WEBPXI_JPEG_MAX_PAYLOAD = 65535 - 2 };

typedef struct webpxi_jpeg_writer {
    uint8_t *bytes;
    uint32_t size;
} webpxi_jpeg_writer;

static inline void webpxi_jpeg_put8(webpxi_jpeg_writer *writer, uint32_t value) {
    writer->bytes[writer->size++] = (uint8_t)value;
}

static inline void webpxi_jpeg_put16(webpxi_jpeg_writer *writer, uint32_t value) {
    webpxi_jpeg_put8(writer, value >> 8);
    webpxi_jpeg_put8(writer, value);
}

static inline void webpxi_jpeg_put_bytes(webpxi_jpeg_writer *writer, const void *bytes, uint32_t size) {
    memcpy(writer->bytes + writer->size, bytes, size);
    writer->size += size;
}

static inline void webpxi_jpeg_start_segment(webpxi_jpeg_writer *writer, uint32_t marker, uint32_t payload) {
    webpxi_jpeg_put16(writer, marker);
    webpxi_jpeg_put16(writer, 2 + payload);
}

#endif

/* ======== src/vk/jfif/tables.h ======== */

/* The tables of ITU-T T.81, Annex K, for luma and then chroma, and the form in which the shaders take them. */
#ifndef WEBPXI_VK_TABLES_H
#define WEBPXI_VK_TABLES_H

/* The longest that these tables can make a block, if every byte is stuffed: 1658 and 1408 bits, twice over. */
enum { WEBPXI_JPEG_WORST_LUMA_BYTES = 415, WEBPXI_JPEG_WORST_CHROMA_BYTES = 352 };

/* With any tables: 23 bits for the DC value, and 26 for each of the others. */
enum { WEBPXI_JPEG_WORST_FITTED_BYTES = 416 };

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

static const webpxi_jpeg_tables webpxi_jpeg_standard_tables[2] = {
    {{{0, 1, 5, 1, 1, 1, 1, 1, 1}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
     {{0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125},
      {0x01, 0x02, 0x03, 0x00, 0x04, 0x11, 0x05, 0x12, 0x21, 0x31, 0x41, 0x06, 0x13, 0x51, 0x61, 0x07, 0x22, 0x71,
       0x14, 0x32, 0x81, 0x91, 0xa1, 0x08, 0x23, 0x42, 0xb1, 0xc1, 0x15, 0x52, 0xd1, 0xf0, 0x24, 0x33, 0x62, 0x72,
       0x82, 0x09, 0x0a, 0x16, 0x17, 0x18, 0x19, 0x1a, 0x25, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x34, 0x35, 0x36, 0x37,
       0x38, 0x39, 0x3a, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4a, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59,
       0x5a, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6a, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7a, 0x83,
       0x84, 0x85, 0x86, 0x87, 0x88, 0x89, 0x8a, 0x92, 0x93, 0x94, 0x95, 0x96, 0x97, 0x98, 0x99, 0x9a, 0xa2, 0xa3,
       0xa4, 0xa5, 0xa6, 0xa7, 0xa8, 0xa9, 0xaa, 0xb2, 0xb3, 0xb4, 0xb5, 0xb6, 0xb7, 0xb8, 0xb9, 0xba, 0xc2, 0xc3,
       0xc4, 0xc5, 0xc6, 0xc7, 0xc8, 0xc9, 0xca, 0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xd7, 0xd8, 0xd9, 0xda, 0xe1, 0xe2,
       0xe3, 0xe4, 0xe5, 0xe6, 0xe7, 0xe8, 0xe9, 0xea, 0xf1, 0xf2, 0xf3, 0xf4, 0xf5, 0xf6, 0xf7, 0xf8, 0xf9, 0xfa}}},
    {{{0, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
     {{0, 2, 1, 2, 4, 4, 3, 4, 7, 5, 4, 4, 0, 1, 2, 119},
      {0x00, 0x01, 0x02, 0x03, 0x11, 0x04, 0x05, 0x21, 0x31, 0x06, 0x12, 0x41, 0x51, 0x07, 0x61, 0x71, 0x13, 0x22,
       0x32, 0x81, 0x08, 0x14, 0x42, 0x91, 0xa1, 0xb1, 0xc1, 0x09, 0x23, 0x33, 0x52, 0xf0, 0x15, 0x62, 0x72, 0xd1,
       0x0a, 0x16, 0x24, 0x34, 0xe1, 0x25, 0xf1, 0x17, 0x18, 0x19, 0x1a, 0x26, 0x27, 0x28, 0x29, 0x2a, 0x35, 0x36,
       0x37, 0x38, 0x39, 0x3a, 0x43, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49, 0x4a, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58,
       0x59, 0x5a, 0x63, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6a, 0x73, 0x74, 0x75, 0x76, 0x77, 0x78, 0x79, 0x7a,
       0x82, 0x83, 0x84, 0x85, 0x86, 0x87, 0x88, 0x89, 0x8a, 0x92, 0x93, 0x94, 0x95, 0x96, 0x97, 0x98, 0x99, 0x9a,
       0xa2, 0xa3, 0xa4, 0xa5, 0xa6, 0xa7, 0xa8, 0xa9, 0xaa, 0xb2, 0xb3, 0xb4, 0xb5, 0xb6, 0xb7, 0xb8, 0xb9, 0xba,
       0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7, 0xc8, 0xc9, 0xca, 0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xd7, 0xd8, 0xd9, 0xda,
       0xe2, 0xe3, 0xe4, 0xe5, 0xe6, 0xe7, 0xe8, 0xe9, 0xea, 0xf2, 0xf3, 0xf4, 0xf5, 0xf6, 0xf7, 0xf8, 0xf9, 0xfa}}}};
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
        webpxi_vk_assign_codes(&webpxi_jpeg_standard_tables[table].ac, state->codes[table].ac);
        webpxi_vk_assign_codes(&webpxi_jpeg_standard_tables[table].dc, state->codes[table].dc);
        for (int zigzag = 0; zigzag < 64; zigzag++) {
            const uint32_t quantizer = webpxi_jpeg_quantizer(quality, table, zigzag);
            const uint32_t reciprocal = ((1u << 20) + quantizer - 1) / quantizer;
            state->quantizers[table][webpxi_jpeg_natural_order[zigzag]] = (uint32_t)zigzag << 24 | reciprocal;
        }
    }
    for (int zigzag = 0; zigzag < 64; zigzag++) state->natural_order[zigzag] = webpxi_jpeg_natural_order[zigzag];
}

#endif

/* SOI, then APP0: version 1.01, square pixels, no thumbnail. Any metadata follows. */
static const uint8_t webpxi_jpeg_opening[] = {0xff, 0xd8, 0xff, 0xe0, 0, 16, 'J', 'F', 'I', 'F',
                                              0,    1,    1,    0,    0, 1,  0,   1,   0,   0};

/* With three components, every symbol and restarts, and without metadata. */
enum { WEBPXI_JPEG_LONGEST_HEADER = 629 };
enum { WEBPXI_JPEG_DC_SYMBOLS = 12, WEBPXI_JPEG_AC_SYMBOLS = 162 };

typedef struct webpxi_jpeg_frame {
    uint32_t width, height;
    uint32_t components, luma_across, luma_down;
    uint32_t restart_interval; /* 0: none */
    int quality;
} webpxi_jpeg_frame;

typedef struct webpxi_jpeg_header {
    uint8_t bytes[WEBPXI_JPEG_LONGEST_HEADER];
    uint32_t size;
} webpxi_jpeg_header;

static inline uint32_t webpxi_jpeg_table_count(const webpxi_jpeg_frame *frame) {
    return frame->components == 1 ? 1 : 2;
}

static inline void webpxi_jpeg_put_dqt(webpxi_jpeg_writer *writer, int quality, int table) {
    webpxi_jpeg_start_segment(writer, 0xffdb, 1 + 64);
    webpxi_jpeg_put8(writer, (uint32_t)table);
    for (int zigzag = 0; zigzag < 64; zigzag++) webpxi_jpeg_put8(writer, webpxi_jpeg_quantizer(quality, table, zigzag));
}

static inline void webpxi_jpeg_put_sof0(webpxi_jpeg_writer *writer, const webpxi_jpeg_frame *frame) {
    webpxi_jpeg_start_segment(writer, 0xffc0, 6 + 3 * frame->components);
    webpxi_jpeg_put8(writer, 8); /* bits a sample */
    webpxi_jpeg_put16(writer, frame->height);
    webpxi_jpeg_put16(writer, frame->width);
    webpxi_jpeg_put8(writer, frame->components);
    for (uint32_t id = 1; id <= frame->components; id++) {
        webpxi_jpeg_put8(writer, id);
        webpxi_jpeg_put8(writer, id == 1 ? frame->luma_across << 4 | frame->luma_down : 0x11);
        webpxi_jpeg_put8(writer, id == 1 ? 0 : 1); /* its quantisers */
    }
}

static inline void webpxi_jpeg_put_dht(webpxi_jpeg_writer *writer, int class_and_table,
                                       const webpxi_jpeg_huffman *huffman, uint32_t most_symbols) {
    uint32_t symbols = 0;
    for (int i = 0; i < 16; i++) symbols += huffman->counts[i];
    symbols = WEBPXI_MIN(symbols, most_symbols); /* a faulty device must not make us write past the header */
    webpxi_jpeg_start_segment(writer, 0xffc4, 1 + 16 + symbols);
    webpxi_jpeg_put8(writer, (uint32_t)class_and_table);
    webpxi_jpeg_put_bytes(writer, huffman->counts, 16);
    webpxi_jpeg_put_bytes(writer, huffman->symbols, symbols);
}

static inline void webpxi_jpeg_put_sos(webpxi_jpeg_writer *writer, uint32_t components) {
    static const uint8_t every_coefficient[] = {0, 63, 0};
    webpxi_jpeg_start_segment(writer, 0xffda, 4 + 2 * components);
    webpxi_jpeg_put8(writer, components);
    for (uint32_t id = 1; id <= components; id++) {
        webpxi_jpeg_put8(writer, id);
        webpxi_jpeg_put8(writer, id == 1 ? 0x00 : 0x11); /* its DC and AC codes */
    }
    webpxi_jpeg_put_bytes(writer, every_coefficient, sizeof every_coefficient);
}

static inline void webpxi_jpeg_make_header(webpxi_jpeg_header *header, const webpxi_jpeg_frame *frame,
                                           const webpxi_jpeg_tables tables[2]) {
    const int table_count = (int)webpxi_jpeg_table_count(frame);
    webpxi_jpeg_writer writer = {header->bytes, 0};
    webpxi_jpeg_put_bytes(&writer, webpxi_jpeg_opening, sizeof webpxi_jpeg_opening);
    for (int table = 0; table < table_count; table++) webpxi_jpeg_put_dqt(&writer, frame->quality, table);
    webpxi_jpeg_put_sof0(&writer, frame);
    for (int table = 0; table < table_count; table++) {
        webpxi_jpeg_put_dht(&writer, table, &tables[table].dc, WEBPXI_JPEG_DC_SYMBOLS);
        webpxi_jpeg_put_dht(&writer, 0x10 | table, &tables[table].ac, WEBPXI_JPEG_AC_SYMBOLS);
    }
    if (frame->restart_interval) {
        webpxi_jpeg_start_segment(&writer, 0xffdd, 2); /* DRI */
        webpxi_jpeg_put16(&writer, frame->restart_interval);
    }
    webpxi_jpeg_put_sos(&writer, frame->components);
    header->size = writer.size;
}

static inline void webpxi_jpeg_write_header(uint8_t *to, const webpxi_jpeg_header *header, const uint8_t *metadata,
                                            uint32_t metadata_size) {
    const size_t opening = sizeof webpxi_jpeg_opening;
    memcpy(to, header->bytes, opening);
    if (metadata_size) memcpy(to + opening, metadata, metadata_size);
    memcpy(to + opening + metadata_size, header->bytes + opening, header->size - opening);
}

#endif

/* ======== src/vk/jfif/metadata.h ======== */

/* EXIF, in an APP1 segment, and an ICC profile, in as many APP2 segments as it needs. */
#ifndef WEBPXI_VK_METADATA_H
#define WEBPXI_VK_METADATA_H

/* With their closing zeros. */
static const char webpxi_jpeg_exif_name[] = "Exif\0", webpxi_jpeg_icc_name[] = "ICC_PROFILE";

/* After its name, a part of a profile has its number and the count of parts, in a byte each. */
#define WEBPXI_JPEG_ICC_LABEL ((uint32_t)sizeof webpxi_jpeg_icc_name + 2)
#define WEBPXI_JPEG_ICC_PART (WEBPXI_JPEG_MAX_PAYLOAD - WEBPXI_JPEG_ICC_LABEL)

/* The bytes are the caller's, so they last only as long as the call. */
typedef struct webpxi_jpeg_metadata {
    webpx_bytes icc, exif;
    uint32_t icc_parts;
    uint32_t size; /* of the segments */
} webpxi_jpeg_metadata;

static inline const webpx_error *webpxi_jpeg_plan_metadata(webpxi_jpeg_metadata *metadata, webpx_bytes icc,
                                                           webpx_bytes exif) {
    const uint32_t exif_label = sizeof webpxi_jpeg_exif_name;
    if (icc.size && !icc.data) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "icc has a size, but its data is NULL");
    if (exif.size && !exif.data) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "exif has a size, but its data is NULL");
    /* EXIF that was taken from a JPEG often still has its name. */
    if (exif.size >= exif_label && !memcmp(exif.data, webpxi_jpeg_exif_name, exif_label)) {
        exif.data += exif_label;
        exif.size -= exif_label;
    }
    if (icc.size > (size_t)255 * WEBPXI_JPEG_ICC_PART)
        WEBPXI_FAIL(WEBPX_LIMIT, "the ICC profile is too large: a JPEG holds at most 16707345 bytes of one");
    if (exif.size > WEBPXI_JPEG_MAX_PAYLOAD - exif_label)
        WEBPXI_FAIL(WEBPX_LIMIT, "the EXIF data is too large: a JPEG holds at most 65527 bytes of it");
    metadata->icc = icc;
    metadata->exif = exif;
    metadata->icc_parts = ((uint32_t)icc.size + WEBPXI_JPEG_ICC_PART - 1) / WEBPXI_JPEG_ICC_PART;
    metadata->size = metadata->icc_parts * (WEBPXI_JPEG_SEGMENT_START + WEBPXI_JPEG_ICC_LABEL) + (uint32_t)icc.size;
    if (exif.size) metadata->size += WEBPXI_JPEG_SEGMENT_START + exif_label + (uint32_t)exif.size;
    return NULL;
}

static inline void webpxi_jpeg_put_metadata(webpxi_jpeg_writer *writer, const webpxi_jpeg_metadata *metadata) {
    if (metadata->exif.size) {
        webpxi_jpeg_start_segment(writer, 0xffe1, (uint32_t)(sizeof webpxi_jpeg_exif_name + metadata->exif.size));
        webpxi_jpeg_put_bytes(writer, webpxi_jpeg_exif_name, sizeof webpxi_jpeg_exif_name);
        webpxi_jpeg_put_bytes(writer, metadata->exif.data, (uint32_t)metadata->exif.size);
    }
    for (uint32_t part = 0; part < metadata->icc_parts; part++) {
        const uint32_t start = part * WEBPXI_JPEG_ICC_PART;
        const uint32_t size = WEBPXI_MIN((uint32_t)metadata->icc.size - start, WEBPXI_JPEG_ICC_PART);
        webpxi_jpeg_start_segment(writer, 0xffe2, WEBPXI_JPEG_ICC_LABEL + size);
        webpxi_jpeg_put_bytes(writer, webpxi_jpeg_icc_name, sizeof webpxi_jpeg_icc_name);
        webpxi_jpeg_put8(writer, part + 1);
        webpxi_jpeg_put8(writer, metadata->icc_parts);
        webpxi_jpeg_put_bytes(writer, metadata->icc.data + start, size);
    }
}

#endif

/* ======== src/vk/plan/scaling.h ======== */

/* The steps from the crop to the scaled picture. Each writes an image of bytes for the next pass to read. */
#ifndef WEBPXI_VK_SCALING_H
#define WEBPXI_VK_SCALING_H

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

/* For bytes that are those already. */
static const int32_t webpxi_vk_ycbcr_matrix[3][4] = {{65536, 0, 0, 0}, {0, 65536, 0, 0}, {0, 0, 65536, 0}};

/* A view could do this by a swizzle, but not on a device with only the portability subset. */
static inline void webpxi_vk_swap_red_and_blue(int32_t rows[3][4]) {
    for (int i = 0; i < 3; i++) {
        const int32_t red = rows[i][0];
        rows[i][0] = rows[i][2];
        rows[i][2] = red;
    }
}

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

/* ======== src/vk/plan/formats.h ======== */

/* The formats that a source may have. */
#ifndef WEBPXI_VK_FORMATS_H
#define WEBPXI_VK_FORMATS_H

typedef enum webpxi_vk_values { WEBPXI_VK_UNORM, WEBPXI_VK_SRGB, WEBPXI_VK_FLOAT } webpxi_vk_values;

typedef struct webpxi_vk_format {
    VkFormat name;
    webpxi_vk_values values;
    VkFormat copied_as; /* has the same bits, decodes no sRGB, and if possible is one that every device can sample */
    int copy_swaps_red_and_blue;
} webpxi_vk_format;

static const webpxi_vk_format webpxi_vk_formats[] = {
    {VK_FORMAT_R8G8B8A8_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_R8G8B8A8_UNORM, 0},
    {VK_FORMAT_R8G8B8A8_SRGB, WEBPXI_VK_SRGB, VK_FORMAT_R8G8B8A8_UNORM, 0},
    {VK_FORMAT_B8G8R8A8_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_B8G8R8A8_UNORM, 0},
    {VK_FORMAT_B8G8R8A8_SRGB, WEBPXI_VK_SRGB, VK_FORMAT_B8G8R8A8_UNORM, 0},
    {VK_FORMAT_A8B8G8R8_UNORM_PACK32, WEBPXI_VK_UNORM, VK_FORMAT_A8B8G8R8_UNORM_PACK32, 0},
    {VK_FORMAT_A8B8G8R8_SRGB_PACK32, WEBPXI_VK_SRGB, VK_FORMAT_A8B8G8R8_UNORM_PACK32, 0},
    {VK_FORMAT_A2B10G10R10_UNORM_PACK32, WEBPXI_VK_UNORM, VK_FORMAT_A2B10G10R10_UNORM_PACK32, 0},
    {VK_FORMAT_A2R10G10B10_UNORM_PACK32, WEBPXI_VK_UNORM, VK_FORMAT_A2B10G10R10_UNORM_PACK32, 1},
    {VK_FORMAT_R16G16B16A16_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_R16G16B16A16_UNORM, 0},
    {VK_FORMAT_B10G11R11_UFLOAT_PACK32, WEBPXI_VK_FLOAT, VK_FORMAT_B10G11R11_UFLOAT_PACK32, 0},
    {VK_FORMAT_R16G16B16A16_SFLOAT, WEBPXI_VK_FLOAT, VK_FORMAT_R16G16B16A16_SFLOAT, 0},
    {VK_FORMAT_R32G32B32A32_SFLOAT, WEBPXI_VK_FLOAT, VK_FORMAT_R32G32B32A32_SFLOAT, 0},
    {VK_FORMAT_R8_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_R8_UNORM, 0},
    {VK_FORMAT_G8_B8R8_2PLANE_420_UNORM, WEBPXI_VK_UNORM, VK_FORMAT_UNDEFINED, 0} /* copied plane by plane */
};

static inline const webpx_error *webpxi_vk_find_format(VkFormat name, const webpxi_vk_format **out) {
    for (size_t i = 0; i < sizeof webpxi_vk_formats / sizeof *webpxi_vk_formats; i++) {
        *out = &webpxi_vk_formats[i];
        if ((*out)->name == name) return NULL;
    }
    if (name == VK_FORMAT_UNDEFINED) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the source's format is not set");
    if (name >= VK_FORMAT_D16_UNORM && name <= VK_FORMAT_D32_SFLOAT_S8_UINT)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a depth or stencil image cannot be encoded: draw it into a colour image");
    if (name >= VK_FORMAT_BC1_RGB_UNORM_BLOCK && name <= VK_FORMAT_ASTC_12x12_SRGB_BLOCK)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a compressed image cannot be encoded: blit it to an RGBA8 image");
    WEBPXI_FAIL(WEBPX_UNSUPPORTED, "the source's format is not RGBA8, BGRA8, ABGR8, R8, 10-bit RGB, RGBA16, "
                                   "B10G11R11, RGBA16F, RGBA32F or NV12");
}

#endif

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

enum { WEBPXI_VK_SUBSAMPLINGS = WEBPX_JPEG_GRAY + 1 };

typedef struct webpxi_vk_plan {
    webpxi_vk_input input;
    webpx_jpeg_options options; /* quality and subsampling are the ones in effect */
    webpxi_vk_scaling scaling;
    webpxi_jpeg_frame frame;
    webpxi_jpeg_metadata metadata;
    webpxi_vk_parameters parameters; /* but for those of a band or a page */
    uint32_t tile_count, band_tiles;
    uint32_t worst_tile_bytes;
    uint32_t scan_start; /* in the pages */
    uint64_t max_file;   /* that the caller accepts */
    uint64_t max_scan;   /* that can both occur and be accepted, with the marker that ends the file */
} webpxi_vk_plan;

static inline uint32_t webpxi_vk_divide_up(uint32_t size, uint32_t unit) {
    return (size + unit - 1) / unit;
}

static inline const webpxi_vk_reading *webpxi_vk_transformed(const webpxi_vk_plan *plan) {
    return &plan->scaling.readings[plan->scaling.step_count];
}

static inline void webpxi_vk_pass_reading(webpxi_vk_parameters *parameters, const webpxi_vk_reading *reading) {
    memcpy(parameters->to_ycbcr, reading->to_ycbcr, sizeof parameters->to_ycbcr);
    parameters->origin[0] = (uint32_t)reading->area.offset.x;
    parameters->origin[1] = (uint32_t)reading->area.offset.y;
    parameters->size[0] = reading->area.extent.width;
    parameters->size[1] = reading->area.extent.height;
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
    webpxi_jpeg_frame *const frame = &plan->frame;
    webpxi_vk_parameters *const scan = &plan->parameters;
    webpxi_vk_pass_reading(scan, webpxi_vk_transformed(plan));
    frame->width = scan->size[0];
    frame->height = scan->size[1];
    frame->components = subsampling == WEBPX_JPEG_GRAY ? 1 : 3;
    frame->luma_across = subsampling == WEBPX_JPEG_420 || subsampling == WEBPX_JPEG_422 ? 2 : 1;
    frame->luma_down = subsampling == WEBPX_JPEG_420 ? 2 : 1;
    frame->quality = plan->options.quality;

    scan->mcus_per_row = webpxi_vk_divide_up(frame->width, 8 * frame->luma_across);
    scan->mcu_count = scan->mcus_per_row * webpxi_vk_divide_up(frame->height, 8 * frame->luma_down);
    scan->blocks_per_mcu = frame->luma_across * frame->luma_down + frame->components - 1;
    scan->mcus_per_tile = WEBPXI_VK_TILE / scan->blocks_per_mcu;
    frame->restart_interval = (uint32_t)WEBPXI_MAX(plan->options.restart_interval, 0);
    if (!plan->options.restart_interval) frame->restart_interval = scan->mcus_per_row;
    scan->interval = frame->restart_interval ? frame->restart_interval : scan->mcu_count;
    plan->tile_count = webpxi_vk_divide_up(scan->mcu_count, scan->mcus_per_tile);
}

static inline uint32_t webpxi_vk_worst_mcu_bytes(const webpxi_vk_plan *plan) {
    const uint32_t restart_bytes = 4; /* padding, its stuffing and a marker */
    if (plan->options.optimize) return plan->parameters.blocks_per_mcu * WEBPXI_JPEG_WORST_FITTED_BYTES + restart_bytes;
    return plan->frame.luma_across * plan->frame.luma_down * WEBPXI_JPEG_WORST_LUMA_BYTES +
           (plan->frame.components - 1) * WEBPXI_JPEG_WORST_CHROMA_BYTES + restart_bytes;
}

static inline void webpxi_vk_plan_bounds(webpxi_vk_plan *plan, uint32_t largest_buffer) {
    const uint32_t worst_mcu = webpxi_vk_worst_mcu_bytes(plan);
    const uint32_t before_scan = (uint32_t)sizeof(webpxi_vk_receipt) + WEBPXI_JPEG_LONGEST_HEADER + plan->metadata.size;
    plan->worst_tile_bytes = worst_mcu * plan->parameters.mcus_per_tile;
    plan->band_tiles = WEBPXI_MIN(plan->tile_count, (uint32_t)WEBPXI_VK_MAX_GROUPS * WEBPXI_VK_TILE);
    plan->band_tiles = WEBPXI_MIN(plan->band_tiles, (largest_buffer - 8) / plan->worst_tile_bytes);
    plan->parameters.page_bytes = largest_buffer;
    plan->scan_start = webpxi_vk_divide_up(before_scan, WEBPXI_VK_LINE_BYTES) * WEBPXI_VK_LINE_BYTES;

    plan->max_file = plan->options.max_bytes ? plan->options.max_bytes : UINT64_MAX;
    if (plan->options.dst) plan->max_file = WEBPXI_MIN(plan->max_file, plan->options.dst_size);
    /* The size of the rest of the header may depend on the picture. */
    plan->max_scan = plan->max_file - WEBPXI_MIN(plan->max_file, plan->metadata.size);
    plan->max_scan = WEBPXI_MIN(plan->max_scan, (uint64_t)worst_mcu * plan->parameters.mcu_count);
}

static inline const webpx_error *webpxi_vk_make_plan(webpxi_vk_plan *plan, const webpx_vk_source *source,
                                                     const webpx_jpeg_options *options,
                                                     const webpxi_vk_limits *limits) {
    memset(plan, 0, sizeof *plan);
    WEBPXI_TRY(webpxi_vk_describe_input(&plan->input, source, limits));
    WEBPXI_TRY(webpxi_vk_take_options(plan, options));
    WEBPXI_TRY(webpxi_vk_plan_scaling(&plan->scaling, &plan->input, &plan->options, limits));
    WEBPXI_TRY(webpxi_jpeg_plan_metadata(&plan->metadata, plan->options.icc, plan->options.exif));
    webpxi_vk_plan_scan(plan);
    webpxi_vk_plan_bounds(plan, limits->largest_buffer);
    return NULL;
}

#endif

/* ======== src/vk/spirv.h ======== */

/* Generated from shaders/ by tools/embed_shaders.py. Digest: cb45e57e190eee5cf0833f77319c2950 */
#ifndef WEBPXI_VK_SPIRV_H
#define WEBPXI_VK_SPIRV_H

#include <stdint.h>

/* clang-format off */
static const uint32_t webpxi_vk_fit_spirv[] = {
0x7230203,0x10000,0x8000b,652,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,417,422,0x60010,4,17,96,1,
1,0x40047,417,11,29,0x40047,422,11,26,0x40047,470,6,8,0x40047,
471,6,4,0x40047,473,6,4,0x40047,474,6,4,0x50048,475,0,
35,0,0x50048,475,1,35,4,0x50048,475,2,35,8,0x50048,475,
3,35,12,0x40047,476,6,16,0x50048,477,0,35,0,0x50048,477,
1,35,4,0x40047,479,6,8,0x50048,480,0,35,0,0x50048,480,
1,35,4,0x50048,480,2,35,8,0x40047,481,6,12,0x40048,482,
0,19,0x50048,482,0,35,0,0x40048,482,1,19,0x50048,482,1,
35,512,0x40048,482,2,19,0x50048,482,2,35,768,0x40048,482,3,
19,0x50048,482,3,35,2272,0x40048,482,4,19,0x50048,482,4,35,
3776,0x40048,482,5,19,0x50048,482,5,35,3808,0x40048,482,6,19,
0x50048,482,6,35,4000,0x30047,482,3,0x40047,484,34,0,0x40047,484,
33,3,0x40047,626,6,4,0x40048,627,0,19,0x40048,627,0,25,
0x50048,627,0,35,0,0x30047,627,3,0x40047,629,34,0,0x40047,629,
33,5,0x40047,640,11,25,0x40047,642,6,16,0x50048,644,0,35,
0,0x50048,644,1,35,48,0x50048,644,2,35,56,0x50048,644,3,
35,64,0x50048,644,4,35,72,0x50048,644,5,35,76,0x50048,644,
6,35,80,0x50048,644,7,35,84,0x50048,644,8,35,88,0x50048,
644,9,35,92,0x50048,644,10,35,96,0x50048,644,11,35,100,
0x50048,644,12,35,104,0x50048,644,13,35,108,0x50048,644,14,35,
112,0x30047,644,2,0x40047,648,6,4,0x40048,649,0,19,0x50048,649,
0,35,0,0x30047,649,3,0x40047,651,34,0,0x40047,651,33,4,
0x20013,2,0x30021,3,2,0x40015,6,32,0,0x40017,7,6,2,0x40020,
8,7,7,0x20014,9,0x40020,10,7,9,0x40020,11,7,6,0x70021,
12,7,8,8,10,11,0x50021,19,9,8,8,0x60021,24,7,
11,11,8,0x50021,30,7,8,8,0x50021,37,2,11,11,0x40021,
42,6,11,0x4002b,6,47,0,0x5002c,7,48,47,47,0x4002b,6,
49,192,0x4001c,50,6,49,0x40020,51,4,50,0x4003b,51,52,4,
0x40020,57,4,6,0x4002b,6,59,1,0x4002b,6,65,2,0x4002b,6,
66,264,0x40017,80,9,2,0x40020,81,7,80,0x5002c,7,102,59,
59,0x4002b,6,108,0xffffffff,0x40015,114,32,1,0x4002b,114,115,1,0x4001c,
139,7,49,0x4001c,140,139,65,0x40020,141,4,140,0x4003b,141,142,
4,0x4002b,6,146,191,0x40020,148,4,7,0x5002c,7,185,108,108,
0x30029,9,190,0x4002b,114,203,0,0x4002b,6,293,48,0x4002b,6,300,
16,0x4002b,6,303,49,0x4001c,304,6,303,0x40020,305,4,304,0x4003b,
305,306,4,0x4002b,6,366,45,0x4001c,367,6,366,0x40020,368,4,
367,0x4003b,368,369,4,0x4002b,6,371,4,0x4002b,6,377,8,0x4002b,
114,409,8,0x40020,416,1,6,0x4003b,416,417,1,0x40017,420,6,
3,0x40020,421,1,420,0x4003b,421,422,1,0x4002b,6,432,188,0x4002b,
6,434,176,0x4002b,6,439,12,0x4002b,6,445,96,0x5002c,7,450,
146,146,0x4002b,6,469,64,0x4001c,470,7,469,0x4001c,471,6,469,
0x4002b,6,472,376,0x4001c,473,6,472,0x4001c,474,6,472,0x6001e,475,
6,6,6,6,0x4001c,476,475,65,0x4001e,477,6,6,0x4002b,6,
478,24,0x4001c,479,477,478,0x5001e,480,6,6,6,0x3001d,481,480,
0x9001e,482,470,471,473,474,476,479,481,0x40020,483,2,482,0x4003b,
483,484,2,0x4002b,114,485,3,0x40020,491,2,6,0x3002a,9,545,
0x4002b,114,592,2,0x4002b,6,608,11,0x4002b,114,610,4,0x3001d,626,
6,0x3001e,627,626,0x40020,628,2,627,0x4003b,628,629,2,0x4002b,6,
630,3,0x6002c,420,640,445,59,59,0x40017,641,114,4,0x4001c,642,
641,630,0x40017,643,114,2,0x11001e,644,642,643,643,643,6,6,
6,6,6,6,6,6,6,6,6,0x40020,645,9,644,0x4003b,
645,646,9,0x4002b,6,647,54,0x3001d,648,6,0x3001e,649,648,0x40020,
650,2,649,0x4003b,650,651,2,0x50036,2,4,0,3,0x200f8,5,
0x4003b,11,415,7,0x4003b,11,419,7,0x4003b,10,425,7,0x4003b,11,
429,7,0x4003b,11,438,7,0x4003b,8,442,7,0x4003b,8,448,7,
0x4003b,11,453,7,0x4003b,8,509,7,0x4003b,8,510,7,0x4003b,8,
512,7,0x4003b,11,515,7,0x4003b,8,544,7,0x4003b,11,546,7,
0x4003b,8,547,7,0x4003b,8,549,7,0x4003b,10,551,7,0x4003b,11,
552,7,0x4003b,11,566,7,0x4003b,11,568,7,0x4003b,11,572,7,
0x4003b,11,588,7,0x4003b,11,597,7,0x4003b,11,617,7,0x4003b,11,
618,7,0x4003d,6,418,417,0x3003e,415,418,0x50041,416,423,422,47,
0x4003d,6,424,423,0x3003e,419,424,0x4003d,6,426,419,0x50089,6,427,
426,65,0x500aa,9,428,427,59,0x3003e,425,428,0x4003d,6,430,419,
0x50086,6,431,430,65,0x50084,6,433,431,432,0x4003d,9,435,425,
0x600a9,6,436,435,47,434,0x50080,6,437,433,436,0x3003e,429,437,
0x4003d,9,440,425,0x600a9,6,441,440,434,439,0x3003e,438,441,0x4003d,
6,443,415,0x4003d,6,444,415,0x50080,6,446,444,445,0x50050,7,
447,443,446,0x3003e,442,447,0x4003d,7,449,442,0x500aa,80,451,449,
450,0x600a9,7,452,451,102,48,0x3003e,448,452,0x3003e,453,47,0x200f9,
454,0x200f8,454,0x400f6,456,457,0,0x200f9,458,0x200f8,458,0x4003d,6,459,
453,0x500b0,9,460,459,65,0x400fa,460,455,456,0x200f8,455,0x4003d,6,
461,453,0x50041,11,462,442,461,0x4003d,6,463,462,0x4003d,6,464,
438,0x500b0,9,465,463,464,0x300f7,467,0,0x400fa,465,466,467,0x200f8,
466,0x4003d,6,468,453,0x4003d,6,486,429,0x4003d,6,487,453,0x50041,
11,488,442,487,0x4003d,6,489,488,0x50080,6,490,486,489,0x60041,
491,492,484,485,490,0x4003d,6,493,492,0x50041,11,494,448,468,
0x3003e,494,493,0x200f9,467,0x200f8,467,0x200f9,457,0x200f8,457,0x4003d,6,495,
453,0x50080,6,496,495,115,0x3003e,453,496,0x200f9,454,0x200f8,456,0x4003d,
6,497,415,0x500b2,9,498,497,293,0x300f7,500,0,0x400fa,498,499,
500,0x200f8,499,0x4003d,6,501,415,0x50041,57,502,306,501,0x3003e,502,
47,0x200f9,500,0x200f8,500,0x4003d,6,503,415,0x500b0,9,504,503,366,
0x300f7,506,0,0x400fa,504,505,506,0x200f8,505,0x4003d,6,507,415,0x50041,
57,508,369,507,0x3003e,508,47,0x200f9,506,0x200f8,506,0x4003d,7,511,
442,0x3003e,510,511,0x4003d,7,513,448,0x3003e,512,513,0x60039,7,514,
33,510,512,0x3003e,509,514,0x3003e,515,47,0x200f9,516,0x200f8,516,0x400f6,
518,519,0,0x200f9,520,0x200f8,520,0x4003d,6,521,515,0x500b0,9,522,
521,65,0x400fa,522,517,518,0x200f8,517,0x4003d,6,523,515,0x50041,11,
524,509,523,0x4003d,6,525,524,0x500ab,9,526,525,47,0x300f7,528,
0,0x400fa,526,527,528,0x200f8,527,0x4003d,6,529,515,0x50041,11,530,
509,529,0x4003d,6,531,530,0x50041,57,532,306,531,0x700ea,6,533,
532,59,47,59,0x200f9,528,0x200f8,528,0x200f9,519,0x200f8,519,0x4003d,6,
534,515,0x50080,6,535,534,115,0x3003e,515,535,0x200f9,516,0x200f8,518,
0x4003d,7,536,509,0x4003d,7,537,509,0x4003d,7,538,442,0x50050,7,
539,146,146,0x50082,7,540,539,538,0x50084,7,541,537,540,0x500aa,
80,542,541,48,0x600a9,7,543,542,185,536,0x3003e,509,543,0x4003d,
7,548,442,0x3003e,547,548,0x4003d,7,550,509,0x3003e,549,550,0x3003e,
551,545,0x80039,7,553,17,547,549,551,552,0x4003d,6,554,552,
0x3003e,546,554,0x3003e,544,553,0x4003d,6,555,415,0x500aa,9,556,555,
47,0x300f7,558,0,0x400fa,556,557,558,0x200f8,557,0x40039,2,559,35,
0x200f9,558,0x200f8,558,0x400e0,65,65,66,0x4003d,6,560,415,0x500b0,9,
561,560,300,0x300f7,563,0,0x400fa,561,562,563,0x200f8,562,0x4003d,6,
564,415,0x50080,6,565,564,59,0x4003d,6,567,415,0x3003e,566,567,
0x50041,57,569,306,565,0x4003d,6,570,569,0x3003e,568,570,0x60039,2,
571,40,566,568,0x200f9,563,0x200f8,563,0x3003e,572,47,0x200f9,573,0x200f8,
573,0x400f6,575,576,0,0x200f9,577,0x200f8,577,0x4003d,6,578,572,0x500b0,
9,579,578,65,0x400fa,579,574,575,0x200f8,574,0x4003d,6,580,572,
0x50041,11,581,544,580,0x4003d,6,582,581,0x4003d,6,583,546,0x500ae,
9,584,582,583,0x300f7,586,0,0x400fa,584,585,586,0x200f8,585,0x200f9,
576,0x200f8,586,0x4003d,6,589,572,0x50041,11,590,442,589,0x4003d,6,
591,590,0x3003e,588,591,0x4003d,6,593,429,0x4003d,6,594,588,0x50080,
6,595,593,594,0x4003d,6,596,572,0x50041,11,598,544,596,0x4003d,
6,599,598,0x3003e,597,599,0x50039,6,600,44,597,0x60041,491,601,
484,592,595,0x3003e,601,600,0x4003d,6,602,572,0x50041,11,603,544,
602,0x4003d,6,604,603,0x50080,6,605,300,604,0x4003d,6,606,588,
0x4003d,6,607,588,0x50086,6,609,607,608,0x500c4,6,611,609,610,
0x4003d,6,612,588,0x50089,6,613,612,608,0x500c5,6,614,611,613,
0x4003d,9,615,425,0x600a9,6,616,615,614,606,0x3003e,617,605,0x3003e,
618,616,0x60039,2,619,40,617,618,0x200f9,576,0x200f8,576,0x4003d,6,
620,572,0x50080,6,621,620,115,0x3003e,572,621,0x200f9,573,0x200f8,575,
0x400e0,65,65,66,0x4003d,6,622,415,0x500b0,9,623,622,366,0x300f7,
625,0,0x400fa,623,624,625,0x200f8,624,0x4003d,6,631,419,0x50084,6,
632,631,366,0x50080,6,633,630,632,0x4003d,6,634,415,0x50080,6,
635,633,634,0x4003d,6,636,415,0x50041,57,637,369,636,0x4003d,6,
638,637,0x60041,491,639,629,203,635,0x3003e,639,638,0x200f9,625,0x200f8,
625,0x100fd,0x10038,0x50036,7,17,0,12,0x30037,8,13,0x30037,8,14,
0x30037,10,15,0x30037,11,16,0x200f8,18,0x4003b,8,46,7,0x4003b,11,
67,7,0x4003b,8,75,7,0x4003b,81,82,7,0x3003e,46,48,0x3003e,
16,47,0x50041,11,53,13,47,0x4003d,6,54,53,0x50041,11,55,
14,47,0x4003d,6,56,55,0x50041,57,58,52,54,0x3003e,58,56,
0x50041,11,60,13,59,0x4003d,6,61,60,0x50041,11,62,14,59,
0x4003d,6,63,62,0x50041,57,64,52,61,0x3003e,64,63,0x400e0,65,
65,66,0x3003e,67,47,0x200f9,68,0x200f8,68,0x400f6,70,71,0,0x200f9,
72,0x200f8,72,0x4003d,6,73,67,0x500b0,9,74,73,49,0x400fa,74,
69,70,0x200f8,69,0x4003d,6,76,67,0x50041,57,77,52,76,0x4003d,
6,78,77,0x50050,7,79,78,78,0x3003e,75,79,0x4003d,6,83,
67,0x50050,7,84,83,83,0x4003d,7,85,13,0x500b0,80,86,84,
85,0x4003d,6,87,67,0x50050,7,88,87,87,0x4003d,7,89,13,
0x500ac,80,90,88,89,0x4003d,9,91,15,0x50050,80,92,91,91,
0x600a9,80,93,92,90,86,0x3003e,82,93,0x4003d,7,94,75,0x4003d,
7,95,14,0x500b0,80,96,94,95,0x4003d,80,97,82,0x4003d,7,
98,75,0x4003d,7,99,14,0x500aa,80,100,98,99,0x600a9,80,101,
100,97,96,0x600a9,7,103,101,102,48,0x4003d,7,104,46,0x50080,
7,105,104,103,0x3003e,46,105,0x50041,11,106,75,47,0x4003d,6,
107,106,0x500ab,9,109,107,108,0x600a9,6,110,109,59,47,0x4003d,
6,111,16,0x50080,6,112,111,110,0x3003e,16,112,0x200f9,71,0x200f8,
71,0x4003d,6,113,67,0x50080,6,116,113,115,0x3003e,67,116,0x200f9,
68,0x200f8,70,0x4003d,7,117,46,0x200fe,117,0x10038,0x50036,9,22,0,
19,0x30037,8,20,0x30037,8,21,0x200f8,23,0x50041,11,120,20,47,
0x4003d,6,121,120,0x50041,11,122,21,47,0x4003d,6,123,122,0x500b0,
9,124,121,123,0x50041,11,125,20,59,0x4003d,6,126,125,0x50041,
11,127,21,59,0x4003d,6,128,127,0x500ac,9,129,126,128,0x50041,
11,130,20,47,0x4003d,6,131,130,0x50041,11,132,21,47,0x4003d,
6,133,132,0x500aa,9,134,131,133,0x600a9,9,135,134,129,124,
0x200fe,135,0x10038,0x50036,7,28,0,24,0x30037,11,25,0x30037,11,26,
0x30037,8,27,0x200f8,29,0x4003b,8,138,7,0x4003b,8,151,7,0x4003b,
8,158,7,0x4003b,8,163,7,0x4003b,8,165,7,0x4003b,8,174,
7,0x4003b,8,176,7,0x4003d,6,143,25,0x4003d,6,144,26,0x50080,
6,145,144,59,0x7000c,6,147,1,38,145,146,0x60041,148,149,
142,143,147,0x4003d,7,150,149,0x3003e,138,150,0x4003d,6,152,25,
0x4003d,6,153,26,0x50080,6,154,153,65,0x7000c,6,155,1,38,
154,146,0x60041,148,156,142,152,155,0x4003d,7,157,156,0x3003e,151,
157,0x4003d,7,159,138,0x4003d,7,160,27,0x4003d,6,161,26,0x500aa,
9,162,161,47,0x4003d,7,164,138,0x3003e,163,164,0x4003d,7,166,
27,0x3003e,165,166,0x60039,9,167,22,163,165,0x50050,80,168,162,
167,0x4009a,9,169,168,0x50050,80,170,169,169,0x600a9,7,171,170,
160,159,0x3003e,158,171,0x4003d,7,172,158,0x4003d,7,173,151,0x4003d,
7,175,151,0x3003e,174,175,0x4003d,7,177,27,0x3003e,176,177,0x60039,
9,178,22,174,176,0x50050,80,179,178,178,0x600a9,7,180,179,
173,172,0x200fe,180,0x10038,0x50036,7,33,0,30,0x30037,8,31,0x30037,
8,32,0x200f8,34,0x4003b,11,183,7,0x4003b,8,189,7,0x4003b,11,
191,7,0x4003b,8,192,7,0x4003b,8,194,7,0x4003b,10,196,7,
0x4003b,11,197,7,0x4003b,8,200,7,0x4003b,8,202,7,0x4003b,8,
227,7,0x4003b,8,231,7,0x4003b,8,235,7,0x4003b,11,263,7,
0x4003b,11,265,7,0x4003b,8,268,7,0x4003b,11,276,7,0x4003b,11,
278,7,0x4003b,8,281,7,0x3003e,183,47,0x4003d,7,184,32,0x4003d,
7,186,32,0x500aa,80,187,186,48,0x600a9,7,188,187,185,184,
0x3003e,32,188,0x4003d,7,193,31,0x3003e,192,193,0x4003d,7,195,32,
0x3003e,194,195,0x3003e,196,190,0x80039,7,198,17,192,194,196,197,
0x4003d,6,199,197,0x3003e,191,199,0x3003e,189,198,0x4003d,7,201,31,
0x3003e,200,201,0x3003e,202,48,0x50041,11,204,189,47,0x4003d,6,205,
204,0x50041,11,206,32,47,0x4003d,6,207,206,0x50041,11,208,31,
47,0x4003d,6,209,208,0x50050,7,210,207,209,0x60041,148,211,142,
203,205,0x3003e,211,210,0x50041,11,212,189,59,0x4003d,6,213,212,
0x50041,11,214,32,59,0x4003d,6,215,214,0x50041,11,216,31,59,
0x4003d,6,217,216,0x50050,7,218,215,217,0x60041,148,219,142,203,
213,0x3003e,219,218,0x200f9,220,0x200f8,220,0x400f6,222,223,0,0x200f9,224,
0x200f8,224,0x4003d,6,225,191,0x500ac,9,226,225,59,0x400fa,226,221,
222,0x200f8,221,0x400e0,65,65,66,0x4003d,6,228,183,0x60041,148,229,
142,228,203,0x4003d,7,230,229,0x3003e,227,230,0x4003d,6,232,183,
0x60041,148,233,142,232,115,0x4003d,7,234,233,0x3003e,231,234,0x50041,
11,236,227,47,0x4003d,6,237,236,0x50041,11,238,231,47,0x4003d,
6,239,238,0x50080,6,240,237,239,0x50041,11,241,227,59,0x4003d,
6,242,241,0x50050,7,243,240,242,0x3003e,235,243,0x4003d,7,244,
200,0x4003d,7,245,227,0x7004f,7,246,245,245,1,1,0x4003d,7,
247,200,0x4003d,7,248,231,0x7004f,7,249,248,248,1,1,0x500aa,
80,250,247,249,0x600a9,7,251,250,246,244,0x3003e,200,251,0x4003d,
7,252,200,0x4003d,7,253,227,0x7004f,7,254,253,253,1,1,
0x500aa,80,255,252,254,0x600a9,7,256,255,102,48,0x4003d,7,257,
202,0x50080,7,258,257,256,0x3003e,202,258,0x4003d,6,259,183,0x500c6,
6,260,259,59,0x50041,11,261,31,47,0x4003d,6,262,261,0x4003d,
6,264,183,0x3003e,263,264,0x50041,11,266,31,47,0x4003d,6,267,
266,0x3003e,265,267,0x4003d,7,269,235,0x3003e,268,269,0x70039,7,270,
28,263,265,268,0x60041,148,271,142,260,262,0x3003e,271,270,0x4003d,
6,272,183,0x500c6,6,273,272,59,0x50041,11,274,31,59,0x4003d,
6,275,274,0x4003d,6,277,183,0x3003e,276,277,0x50041,11,279,31,
59,0x4003d,6,280,279,0x3003e,278,280,0x4003d,7,282,235,0x3003e,281,
282,0x70039,7,283,28,276,278,281,0x60041,148,284,142,273,275,
0x3003e,284,283,0x200f9,223,0x200f8,223,0x4003d,6,285,191,0x50082,6,286,
285,115,0x3003e,191,286,0x4003d,6,287,183,0x500c6,6,288,287,59,
0x3003e,183,288,0x200f9,220,0x200f8,222,0x4003d,7,289,202,0x200fe,289,0x10038,
0x50036,2,35,0,3,0x200f8,36,0x4003b,11,292,7,0x4003b,11,302,
7,0x4003b,11,317,7,0x4003b,11,350,7,0x3003e,292,293,0x200f9,294,
0x200f8,294,0x400f6,296,297,0,0x200f9,298,0x200f8,298,0x4003d,6,299,292,
0x500ac,9,301,299,300,0x400fa,301,295,296,0x200f8,295,0x4003d,6,307,
292,0x50041,57,308,306,307,0x4003d,6,309,308,0x3003e,302,309,0x200f9,
310,0x200f8,310,0x400f6,312,313,0,0x200f9,314,0x200f8,314,0x4003d,6,315,
302,0x500ac,9,316,315,47,0x400fa,316,311,312,0x200f8,311,0x4003d,6,
318,292,0x50082,6,319,318,65,0x3003e,317,319,0x200f9,320,0x200f8,320,
0x400f6,322,323,0,0x200f9,324,0x200f8,324,0x4003d,6,325,317,0x50041,57,
326,306,325,0x4003d,6,327,326,0x500aa,9,328,327,47,0x400fa,328,
321,322,0x200f8,321,0x4003d,6,329,317,0x50082,6,330,329,115,0x3003e,
317,330,0x200f9,323,0x200f8,323,0x200f9,320,0x200f8,322,0x4003d,6,331,292,
0x50082,6,332,331,59,0x50041,57,333,306,332,0x4003d,6,334,333,
0x50080,6,335,334,115,0x3003e,333,335,0x4003d,6,336,317,0x50080,6,
337,336,59,0x50041,57,338,306,337,0x4003d,6,339,338,0x50080,6,
340,339,65,0x50041,57,341,306,337,0x3003e,341,340,0x4003d,6,342,
317,0x50041,57,343,306,342,0x4003d,6,344,343,0x50082,6,345,344,
115,0x3003e,343,345,0x200f9,313,0x200f8,313,0x4003d,6,346,302,0x50082,6,
347,346,65,0x3003e,302,347,0x200f9,310,0x200f8,312,0x200f9,297,0x200f8,297,
0x4003d,6,348,292,0x50082,6,349,348,115,0x3003e,292,349,0x200f9,294,
0x200f8,296,0x3003e,350,300,0x200f9,351,0x200f8,351,0x400f6,353,354,0,0x200f9,
355,0x200f8,355,0x4003d,6,356,350,0x50041,57,357,306,356,0x4003d,6,
358,357,0x500aa,9,359,358,47,0x400fa,359,352,353,0x200f8,352,0x4003d,
6,360,350,0x50082,6,361,360,115,0x3003e,350,361,0x200f9,354,0x200f8,
354,0x200f9,351,0x200f8,353,0x4003d,6,362,350,0x50041,57,363,306,362,
0x4003d,6,364,363,0x50082,6,365,364,115,0x3003e,363,365,0x100fd,0x10038,
0x50036,2,40,0,37,0x30037,11,38,0x30037,11,39,0x200f8,41,0x4003d,
6,370,38,0x50086,6,372,370,371,0x50041,57,373,369,372,0x4003d,
6,374,39,0x4003d,6,375,38,0x50089,6,376,375,371,0x50084,6,
378,376,377,0x500c4,6,379,374,378,0x700f1,6,380,373,59,47,
379,0x100fd,0x10038,0x50036,6,44,0,42,0x30037,11,43,0x200f8,45,0x4003b,
11,381,7,0x4003b,11,382,7,0x3003e,381,47,0x3003e,382,59,0x200f9,
383,0x200f8,383,0x400f6,385,386,0,0x200f9,387,0x200f8,387,0x4003d,6,388,
43,0x4003d,6,389,382,0x50041,57,390,306,389,0x4003d,6,391,390,
0x500ae,9,392,388,391,0x400fa,392,384,385,0x200f8,384,0x4003d,6,393,
382,0x50041,57,394,306,393,0x4003d,6,395,394,0x4003d,6,396,43,
0x50082,6,397,396,395,0x3003e,43,397,0x4003d,6,398,381,0x4003d,6,
399,382,0x50041,57,400,306,399,0x4003d,6,401,400,0x50080,6,402,
398,401,0x500c4,6,403,402,115,0x3003e,381,403,0x200f9,386,0x200f8,386,
0x4003d,6,404,382,0x50080,6,405,404,115,0x3003e,382,405,0x200f9,383,
0x200f8,385,0x4003d,6,406,381,0x4003d,6,407,43,0x50080,6,408,406,
407,0x500c4,6,410,408,409,0x4003d,6,411,382,0x500c5,6,412,410,
411,0x200fe,412,0x10038,
};

static const uint32_t webpxi_vk_measure_spirv[] = {
0x7230203,0x10000,0x8000b,723,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,79,89,0x60010,4,17,96,1,
1,0x40047,79,11,26,0x40047,89,11,29,0x40047,242,6,16,0x50048,
244,0,35,0,0x50048,244,1,35,48,0x50048,244,2,35,56,
0x50048,244,3,35,64,0x50048,244,4,35,72,0x50048,244,5,35,
76,0x50048,244,6,35,80,0x50048,244,7,35,84,0x50048,244,8,
35,88,0x50048,244,9,35,92,0x50048,244,10,35,96,0x50048,244,
11,35,100,0x50048,244,12,35,104,0x50048,244,13,35,108,0x50048,
244,14,35,112,0x30047,244,2,0x40047,379,6,4,0x40048,380,0,
19,0x50048,380,0,35,0,0x30047,380,3,0x40047,382,34,0,0x40047,
382,33,4,0x40047,507,6,8,0x40047,508,6,4,0x40047,510,6,
4,0x40047,511,6,4,0x50048,512,0,35,0,0x50048,512,1,35,
4,0x50048,512,2,35,8,0x50048,512,3,35,12,0x40047,513,6,
16,0x50048,514,0,35,0,0x50048,514,1,35,4,0x40047,516,6,
8,0x50048,517,0,35,0,0x50048,517,1,35,4,0x50048,517,2,
35,8,0x40047,518,6,12,0x40048,519,0,19,0x50048,519,0,35,
0,0x40048,519,1,19,0x50048,519,1,35,512,0x40048,519,2,19,
0x50048,519,2,35,768,0x40048,519,3,19,0x50048,519,3,35,2272,
0x40048,519,4,19,0x50048,519,4,35,3776,0x40048,519,5,19,0x50048,
519,5,35,3808,0x40048,519,6,19,0x50048,519,6,35,4000,0x30047,
519,3,0x40047,521,34,0,0x40047,521,33,3,0x40047,713,11,25,
0x40047,719,6,4,0x40048,720,0,19,0x40048,720,0,25,0x50048,720,
0,35,0,0x30047,720,3,0x40047,722,34,0,0x40047,722,33,5,
0x20013,2,0x30021,3,2,0x40015,6,32,0,0x40020,7,7,6,0x40021,
8,6,7,0x50021,12,6,7,7,0x20014,24,0x40020,25,7,24,
0x60021,26,6,7,7,25,0x30021,35,6,0x6001e,38,6,6,24,
24,0x50021,39,38,7,7,0x40015,48,32,1,0x40020,49,7,48,
0x50021,50,2,7,49,0x40020,55,7,38,0x60021,56,2,55,7,
7,0x50021,62,2,7,7,0x40020,73,6,6,0x4003b,73,74,6,
0x4002b,6,75,0,0x4003b,73,76,6,0x40017,77,6,3,0x40020,78,
1,77,0x4003b,78,79,1,0x40020,80,1,6,0x4002b,6,83,54,
0x4002b,6,87,96,0x4003b,80,89,1,0x4002b,6,95,8,0x4002b,6,
97,7,0x4002b,48,101,8,0x4002b,6,104,255,0x4002b,6,111,15,
0x4002b,6,135,4096,0x4002b,6,147,1,0x4002b,6,155,192,0x4001c,156,
6,155,0x40020,157,4,156,0x4003b,157,158,4,0x40020,163,4,6,
0x4002b,6,165,2,0x4002b,6,166,264,0x4002b,6,169,4,0x4002b,6,
188,95,0x4002b,6,220,5,0x4003b,163,230,4,0x40017,240,48,4,
0x4002b,6,241,3,0x4001c,242,240,241,0x40017,243,48,2,0x11001e,244,
242,243,243,243,6,6,6,6,6,6,6,6,6,6,
6,0x40020,245,9,244,0x4003b,245,246,9,0x4002b,48,247,9,0x40020,
248,9,6,0x4002b,48,268,0,0x4002b,48,275,1,0x4002b,48,280,
2,0x4002b,48,283,5,0x4002b,48,292,6,0x40017,303,24,2,0x4002b,
48,306,3,0x4002b,48,319,16,0x40017,325,6,2,0x40020,326,7,
325,0x5002c,325,328,75,75,0x5002c,243,337,268,275,0x3001d,379,6,
0x3001e,380,379,0x40020,381,2,380,0x4003b,381,382,2,0x40020,384,2,
6,0x4002b,6,411,31,0x4002b,6,420,0xffffffff,0x4002b,48,423,32,0x4002b,
48,445,4,0x4002b,6,449,208,0x4002b,6,457,217,0x4002b,6,484,
16,0x4002b,6,506,64,0x4001c,507,325,506,0x4001c,508,6,506,0x4002b,
6,509,376,0x4001c,510,6,509,0x4001c,511,6,509,0x6001e,512,6,
6,6,6,0x4001c,513,512,165,0x4001e,514,6,6,0x4002b,6,515,
24,0x4001c,516,514,515,0x5001e,517,6,6,6,0x3001d,518,517,0x9001e,
519,507,508,510,511,513,516,518,0x40020,520,2,519,0x4003b,520,
521,2,0x4002b,48,547,11,0x4002b,6,620,65535,0x4002b,48,627,7,
0x3002a,24,651,0x4002b,48,695,10,0x6002c,77,713,87,147,147,0x4002b,
6,714,11,0x4002b,6,715,176,0x4002b,6,716,12,0x4002b,6,717,
188,0x4002b,6,718,45,0x3001d,719,6,0x3001e,720,719,0x40020,721,2,
720,0x4003b,721,722,2,0x50036,2,4,0,3,0x200f8,5,0x4003b,7,
606,7,0x4003b,7,609,7,0x4003b,7,610,7,0x4003b,7,614,7,
0x4003b,7,615,7,0x4003b,7,618,7,0x4003b,7,622,7,0x4003b,7,
624,7,0x4003b,55,626,7,0x4003b,7,628,7,0x4003b,7,631,7,
0x4003b,55,641,7,0x4003b,7,643,7,0x4003b,7,645,7,0x4003b,7,
647,7,0x4003b,7,652,7,0x4003b,7,653,7,0x4003b,25,655,7,
0x4003b,7,657,7,0x4003b,7,661,7,0x4003b,7,663,7,0x4003b,7,
665,7,0x4003b,7,706,7,0x4003b,7,708,7,0x3003e,74,75,0x3003e,
76,75,0x50041,80,607,79,75,0x4003d,6,608,607,0x3003e,606,608,
0x3003e,610,75,0x50039,6,611,10,610,0x60041,384,612,382,268,611,
0x4003d,6,613,612,0x3003e,609,613,0x4003d,6,616,606,0x3003e,615,616,
0x50039,6,617,71,615,0x3003e,614,617,0x4003d,6,619,609,0x500c7,6,
621,619,620,0x4003d,6,623,614,0x3003e,622,623,0x3003e,624,621,0x60039,
6,625,22,622,624,0x3003e,618,625,0x50041,248,629,246,101,0x4003d,
6,630,629,0x3003e,628,630,0x50041,248,632,246,627,0x4003d,6,633,
632,0x3003e,631,633,0x60039,38,634,42,628,631,0x3003e,626,634,0x50041,
25,635,626,280,0x4003d,24,636,635,0x300f7,638,0,0x400fa,636,637,
638,0x200f8,637,0x4003d,6,639,609,0x500c2,6,640,639,319,0x4003d,38,
642,626,0x3003e,641,642,0x4003d,6,644,618,0x3003e,643,644,0x3003e,645,
640,0x70039,2,646,60,641,643,645,0x200f9,638,0x200f8,638,0x50041,7,
648,626,268,0x4003d,6,649,648,0x50082,6,650,188,649,0x3003e,652,
650,0x4003d,6,654,74,0x3003e,653,654,0x3003e,655,651,0x70039,6,656,
30,652,653,655,0x3003e,647,656,0x4003d,6,658,74,0x4003d,6,659,
647,0x50080,6,660,658,659,0x3003e,657,660,0x3003e,661,147,0x50039,6,
662,10,661,0x4003d,6,664,657,0x3003e,663,664,0x4003d,6,666,618,
0x3003e,665,666,0x60039,6,667,46,663,665,0x60041,384,668,382,268,
662,0x3003e,668,667,0x4003d,6,669,647,0x500b0,24,670,669,241,0x300f7,
672,0,0x400fa,670,671,672,0x200f8,671,0x4003d,6,673,606,0x70041,384,
674,521,292,673,280,0x4003d,6,675,76,0x4003d,6,676,647,0x50084,
6,677,95,676,0x500c2,6,678,675,677,0x700f1,6,679,674,147,
75,678,0x200f9,672,0x200f8,672,0x50041,7,680,626,268,0x4003d,6,681,
680,0x500ab,24,682,681,75,0x300f7,684,0,0x400fa,682,683,684,0x200f8,
683,0x100fd,0x200f8,684,0x4003d,6,686,606,0x4003d,6,687,657,0x70041,384,
688,521,292,686,275,0x3003e,688,687,0x4003d,6,689,606,0x50086,6,
690,689,87,0x70041,384,691,521,283,690,275,0x4003d,6,692,657,
0x700ea,6,693,691,147,75,692,0x4003d,6,694,606,0x50041,248,696,
246,695,0x4003d,6,697,696,0x50082,6,698,697,147,0x500aa,24,699,
694,698,0x300f7,701,0,0x400fa,699,700,701,0x200f8,700,0x50041,248,702,
246,547,0x4003d,6,703,702,0x500c6,6,704,703,147,0x4003d,6,705,
606,0x4003d,6,707,614,0x3003e,706,707,0x70041,384,709,521,292,705,
268,0x4003d,6,710,709,0x3003e,708,710,0x60039,6,711,22,706,708,
0x70041,384,712,521,445,704,268,0x3003e,712,711,0x200f9,701,0x200f8,701,
0x100fd,0x10038,0x50036,6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,80,
81,79,75,0x4003d,6,82,81,0x50084,6,84,82,83,0x4003d,6,
85,9,0x50080,6,86,84,85,0x50084,6,88,86,87,0x4003d,6,
90,89,0x50080,6,91,88,90,0x200fe,91,0x10038,0x50036,6,15,0,
12,0x30037,7,13,0x30037,7,14,0x200f8,16,0x4003d,6,94,14,0x4003d,
6,96,14,0x500c7,6,98,96,97,0x500c5,6,99,95,98,0x7000c,
6,100,1,38,94,99,0x500c4,6,102,100,101,0x4003d,6,103,
13,0x500c7,6,105,103,104,0x500c5,6,106,102,105,0x200fe,106,0x10038,
0x50036,6,18,0,8,0x30037,7,17,0x200f8,19,0x4003d,6,109,17,
0x500c2,6,110,109,101,0x500c7,6,112,110,111,0x200fe,112,0x10038,0x50036,
6,22,0,12,0x30037,7,20,0x30037,7,21,0x200f8,23,0x4003b,7,
115,7,0x4003b,7,117,7,0x4003b,7,123,7,0x4003b,7,126,7,
0x4003b,7,130,7,0x4003b,7,131,7,0x4003d,6,116,20,0x4003d,6,
118,21,0x3003e,117,118,0x50039,6,119,18,117,0x500c4,6,120,116,
119,0x4003d,6,121,21,0x500c5,6,122,120,121,0x4003d,6,124,20,
0x3003e,123,124,0x50039,6,125,18,123,0x4003d,6,127,21,0x3003e,126,
127,0x50039,6,128,18,126,0x50080,6,129,125,128,0x3003e,130,122,
0x3003e,131,129,0x60039,6,132,15,130,131,0x3003e,115,132,0x4003d,6,
133,115,0x4003d,6,134,20,0x500c7,6,136,134,135,0x500c5,6,137,
133,136,0x4003d,6,138,21,0x4003d,6,139,21,0x500c7,6,140,139,
135,0x500ab,24,141,140,75,0x600a9,6,142,141,138,137,0x200fe,142,
0x10038,0x50036,6,30,0,26,0x30037,7,27,0x30037,7,28,0x30037,25,
29,0x200f8,31,0x4003b,7,145,7,0x4003b,7,146,7,0x4003b,7,167,
7,0x4003b,7,179,7,0x4003b,7,191,7,0x4003b,7,208,7,0x4003b,
7,210,7,0x3003e,145,75,0x3003e,146,147,0x200f9,148,0x200f8,148,0x400f6,
150,151,1,0x200f9,152,0x200f8,152,0x4003d,6,153,146,0x500b0,24,154,
153,87,0x400fa,154,149,150,0x200f8,149,0x4003d,6,159,145,0x4003d,6,
160,27,0x50080,6,161,159,160,0x4003d,6,162,28,0x50041,163,164,
158,161,0x3003e,164,162,0x400e0,165,165,166,0x4003d,6,168,146,0x50084,
6,170,168,169,0x4003d,6,171,146,0x500aa,24,172,171,147,0x600a9,
6,173,172,147,75,0x50080,6,174,170,173,0x3003e,167,174,0x4003d,
6,175,28,0x4003d,6,176,146,0x500aa,24,177,176,147,0x600a9,6,
178,177,75,175,0x3003e,28,178,0x4003d,6,180,146,0x3003e,179,180,
0x200f9,181,0x200f8,181,0x400f6,183,184,0,0x200f9,185,0x200f8,185,0x4003d,6,
186,179,0x4003d,6,187,167,0x7000c,6,189,1,38,187,188,0x500b2,
24,190,186,189,0x400fa,190,182,183,0x200f8,182,0x4003d,6,192,145,
0x4003d,6,193,27,0x4003d,6,194,179,0x7000c,6,195,1,41,193,
194,0x50080,6,196,192,195,0x4003d,6,197,179,0x50082,6,198,196,
197,0x50041,163,199,158,198,0x4003d,6,200,199,0x4003d,6,201,27,
0x4003d,6,202,179,0x500ae,24,203,201,202,0x600a9,6,204,203,200,
75,0x3003e,191,204,0x4003d,6,205,191,0x4003d,6,206,28,0x50080,6,
207,205,206,0x4003d,6,209,191,0x3003e,208,209,0x4003d,6,211,28,
0x3003e,210,211,0x60039,6,212,22,208,210,0x4003d,24,213,29,0x600a9,
6,214,213,212,207,0x3003e,28,214,0x200f9,184,0x200f8,184,0x4003d,6,
215,146,0x4003d,6,216,179,0x50080,6,217,216,215,0x3003e,179,217,
0x200f9,181,0x200f8,183,0x4003d,6,218,145,0x500c6,6,219,218,87,0x3003e,
145,219,0x200f9,151,0x200f8,151,0x4003d,6,221,146,0x50084,6,222,221,
220,0x3003e,146,222,0x200f9,148,0x200f8,150,0x4003d,6,223,28,0x200fe,223,
0x10038,0x50036,6,33,0,8,0x30037,7,32,0x200f8,34,0x4003d,6,226,
89,0x500aa,24,227,226,75,0x300f7,229,0,0x400fa,227,228,229,0x200f8,
228,0x3003e,230,75,0x200f9,229,0x200f8,229,0x400e0,165,165,166,0x4003d,6,
231,32,0x500ab,24,232,231,75,0x300f7,234,0,0x400fa,232,233,234,
0x200f8,233,0x4003d,6,235,32,0x700ea,6,236,230,147,75,235,0x200f9,
234,0x200f8,234,0x400e0,165,165,166,0x4003d,6,237,230,0x200fe,237,0x10038,
0x50036,6,36,0,35,0x200f8,37,0x50041,248,249,246,247,0x4003d,6,
250,249,0x50041,80,251,79,75,0x4003d,6,252,251,0x50080,6,253,
250,252,0x50041,248,254,246,101,0x4003d,6,255,254,0x50084,6,256,
253,255,0x200fe,256,0x10038,0x50036,38,42,0,39,0x30037,7,40,0x30037,
7,41,0x200f8,43,0x4003b,7,259,7,0x4003b,7,263,7,0x4003b,55,
267,7,0x4003b,25,288,7,0x4003d,6,260,89,0x4003d,6,261,40,
0x50089,6,262,260,261,0x3003e,259,262,0x4003d,6,264,89,0x4003d,6,
265,40,0x50086,6,266,264,265,0x3003e,263,266,0x4003d,6,269,259,
0x4003d,6,270,41,0x50084,6,271,269,270,0x4003d,6,272,263,0x50080,
6,273,271,272,0x50041,7,274,267,268,0x3003e,274,273,0x40039,6,
276,36,0x4003d,6,277,259,0x50080,6,278,276,277,0x50041,7,279,
267,275,0x3003e,279,278,0x50041,7,281,267,275,0x4003d,6,282,281,
0x50041,248,284,246,283,0x4003d,6,285,284,0x500b0,24,286,282,285,
0x50041,25,287,267,280,0x3003e,287,286,0x50041,7,289,267,275,0x4003d,
6,290,289,0x50080,6,291,290,147,0x50041,248,293,246,292,0x4003d,
6,294,293,0x50089,6,295,291,294,0x500aa,24,296,295,75,0x50041,
7,297,267,275,0x4003d,6,298,297,0x50080,6,299,298,147,0x50041,
248,300,246,283,0x4003d,6,301,300,0x500aa,24,302,299,301,0x50050,
303,304,296,302,0x4009a,24,305,304,0x3003e,288,305,0x4003d,6,307,
263,0x4003d,6,308,41,0x50082,6,309,308,147,0x500aa,24,310,307,
309,0x4003d,24,311,288,0x50050,303,312,310,311,0x4009b,24,313,312,
0x50041,25,314,267,306,0x3003e,314,313,0x4003d,38,315,267,0x200fe,315,
0x10038,0x50036,6,46,0,12,0x30037,7,44,0x30037,7,45,0x200f8,47,
0x4003d,6,318,44,0x500c4,6,320,318,319,0x4003d,6,321,45,0x500c5,
6,322,320,321,0x200fe,322,0x10038,0x50036,2,53,0,50,0x30037,7,
51,0x30037,49,52,0x200f8,54,0x4003b,326,327,7,0x4003b,326,340,7,
0x4003b,7,365,7,0x4003b,7,366,7,0x4003d,6,329,51,0x500c2,6,
330,329,101,0x4003d,6,331,51,0x50050,325,332,330,331,0x50050,325,
333,104,104,0x500c7,325,334,332,333,0x4003d,48,335,52,0x50050,243,
336,335,335,0x500ad,303,338,336,337,0x600a9,325,339,338,334,328,
0x3003e,327,339,0x4003d,325,341,327,0x50050,325,342,147,147,0x50080,325,
343,341,342,0x50050,243,344,101,101,0x500c2,325,345,343,344,0x3003e,
340,345,0x50041,7,346,327,75,0x4003d,6,347,346,0x50041,7,348,
327,147,0x4003d,6,349,348,0x50041,7,350,340,75,0x4003d,6,351,
350,0x50084,6,352,95,351,0x50080,6,353,95,352,0x500c4,6,354,
349,353,0x500c5,6,355,347,354,0x4003d,48,356,52,0x8000c,48,357,
1,45,356,268,280,0x4007c,6,358,357,0x50041,7,359,340,75,
0x4003d,6,360,359,0x50080,6,361,358,360,0x50041,7,362,340,147,
0x4003d,6,363,362,0x50080,6,364,361,363,0x3003e,365,355,0x3003e,366,
364,0x60039,2,367,65,365,366,0x100fd,0x10038,0x50036,2,60,0,56,
0x30037,55,57,0x30037,7,58,0x30037,7,59,0x200f8,61,0x4003b,7,368,
7,0x4003b,7,369,7,0x4003b,7,373,7,0x4003b,7,375,7,0x4003b,
7,376,7,0x4003b,7,378,7,0x4003b,49,387,7,0x4003b,49,390,
7,0x4003b,7,408,7,0x4003b,7,435,7,0x4003b,49,436,7,0x4003b,
7,441,7,0x4003b,49,443,7,0x4003b,7,448,7,0x4003b,7,472,
7,0x4003b,7,473,7,0x4003d,6,370,58,0x3003e,369,370,0x50039,6,
371,18,369,0x500c7,6,372,371,97,0x3003e,368,372,0x4003d,6,374,
58,0x3003e,373,374,0x3003e,376,165,0x50039,6,377,10,376,0x3003e,375,
377,0x4003d,6,383,375,0x60041,384,385,382,268,383,0x4003d,6,386,
385,0x3003e,378,386,0x4003d,6,388,59,0x4007c,48,389,388,0x3003e,387,
389,0x4003d,6,391,368,0x4003d,6,392,59,0x50080,6,393,391,392,
0x50041,25,394,57,306,0x4003d,24,395,394,0x600a9,6,396,395,147,
75,0x50084,6,397,97,396,0x50080,6,398,393,397,0x4007c,48,399,
398,0x500c3,48,400,399,306,0x3003e,390,400,0x200f9,401,0x200f8,401,0x400f6,
403,404,0,0x200f9,405,0x200f8,405,0x4003d,48,406,390,0x500ad,24,407,
406,268,0x400fa,407,402,403,0x200f8,402,0x4003d,6,409,373,0x500c4,6,
410,409,275,0x4003d,6,412,368,0x50082,6,413,411,412,0x500c4,6,
414,410,413,0x4003d,6,415,378,0x4003d,6,416,368,0x500c2,6,417,
415,416,0x500c5,6,418,414,417,0x3003e,408,418,0x4003d,6,419,378,
0x3003e,373,419,0x3003e,378,420,0x4003d,6,421,375,0x50080,6,422,421,
87,0x3003e,375,422,0x4003d,48,424,387,0x50082,48,425,424,423,0x3003e,
387,425,0x4003d,48,426,387,0x500ad,24,427,426,268,0x300f7,429,0,
0x400fa,427,428,429,0x200f8,428,0x4003d,6,430,375,0x60041,384,431,382,
268,430,0x4003d,6,432,431,0x3003e,378,432,0x200f9,429,0x200f8,429,0x4003d,
6,433,408,0x500c2,6,434,433,319,0x3003e,435,434,0x4003d,48,437,
390,0x3003e,436,437,0x60039,2,438,53,435,436,0x4003d,48,439,390,
0x50082,48,440,439,280,0x4003d,6,442,408,0x3003e,441,442,0x3003e,443,
440,0x60039,2,444,53,441,443,0x200f9,404,0x200f8,404,0x4003d,48,446,
390,0x50082,48,447,446,445,0x3003e,390,447,0x200f9,401,0x200f8,403,0x50041,
7,450,57,275,0x4003d,6,451,450,0x50041,248,452,246,292,0x4003d,
6,453,452,0x50086,6,454,451,453,0x500c7,6,455,454,97,0x50080,
6,456,449,455,0x50041,7,458,57,275,0x4003d,6,459,458,0x50080,
6,460,459,147,0x50041,248,461,246,283,0x4003d,6,462,461,0x500aa,
24,463,460,462,0x600a9,6,464,463,457,456,0x3003e,448,464,0x50041,
25,465,57,306,0x4003d,24,466,465,0x300f7,468,0,0x400fa,466,467,
468,0x200f8,467,0x4003d,6,469,448,0x500c4,6,470,469,101,0x500c5,6,
471,470,104,0x3003e,472,471,0x3003e,473,165,0x60039,2,474,65,472,
473,0x200f9,468,0x200f8,468,0x100fd,0x10038,0x50036,2,65,0,62,0x30037,7,
63,0x30037,7,64,0x200f8,66,0x4003b,7,475,7,0x4003d,6,476,64,
0x50084,6,477,169,476,0x3003e,475,477,0x4003d,6,478,76,0x4003d,6,
479,475,0x500c2,6,480,478,479,0x4003d,6,481,475,0x500c2,6,482,
480,481,0x4003d,6,483,63,0x4003d,6,485,475,0x50082,6,486,484,
485,0x500c4,6,487,483,486,0x4003d,6,488,475,0x50082,6,489,484,
488,0x500c4,6,490,487,489,0x500c5,6,491,482,490,0x3003e,76,491,
0x4003d,6,492,64,0x4003d,6,493,74,0x50080,6,494,493,492,0x3003e,
74,494,0x100fd,0x10038,0x50036,6,68,0,8,0x30037,7,67,0x200f8,69,
0x4003b,7,495,7,0x4003b,7,497,7,0x4003b,7,500,7,0x4003b,7,
535,7,0x4003d,6,496,89,0x3003e,495,496,0x4003d,6,498,67,0x50086,
6,499,498,87,0x3003e,497,499,0x3003e,500,75,0x4003d,6,501,495,
0x4003d,6,502,497,0x500b0,24,503,501,502,0x300f7,505,0,0x400fa,503,
504,505,0x200f8,504,0x4003d,6,522,495,0x70041,384,523,521,283,522,
268,0x4003d,6,524,523,0x3003e,500,524,0x200f9,505,0x200f8,505,0x4003d,6,
525,495,0x4003d,6,526,67,0x50089,6,527,526,87,0x500b0,24,528,
525,527,0x300f7,530,0,0x400fa,528,529,530,0x200f8,529,0x4003d,6,531,
497,0x50084,6,532,531,87,0x4003d,6,533,495,0x50080,6,534,532,
533,0x70041,384,536,521,292,534,268,0x4003d,6,537,536,0x3003e,535,
537,0x50039,6,538,18,535,0x4003d,6,539,500,0x50080,6,540,539,
538,0x3003e,500,540,0x200f9,530,0x200f8,530,0x4003d,6,541,500,0x200fe,541,
0x10038,0x50036,6,71,0,8,0x30037,7,70,0x200f8,72,0x4003b,7,544,
7,0x4003b,7,546,7,0x4003b,7,552,7,0x4003b,7,562,7,0x4003b,
7,563,7,0x4003b,7,579,7,0x4003b,7,580,7,0x4003b,7,590,
7,0x4003b,7,596,7,0x4003b,7,600,7,0x4003b,7,602,7,0x40039,
6,545,36,0x3003e,544,545,0x50041,248,548,246,547,0x4003d,6,549,
548,0x70041,384,550,521,445,549,268,0x4003d,6,551,550,0x3003e,546,
551,0x4003d,6,553,544,0x4003d,6,554,544,0x50041,248,555,246,292,
0x4003d,6,556,555,0x50089,6,557,554,556,0x50082,6,558,553,557,
0x50041,248,559,246,101,0x4003d,6,560,559,0x50086,6,561,558,560,
0x3003e,552,561,0x4003d,6,564,546,0x3003e,563,564,0x50039,6,565,18,
563,0x4003d,6,566,552,0x50041,248,567,246,247,0x4003d,6,568,567,
0x500b0,24,569,566,568,0x600a9,6,570,569,565,75,0x3003e,562,570,
0x4003d,6,571,70,0x500ac,24,572,571,75,0x300f7,574,0,0x400fa,572,
573,574,0x200f8,573,0x4003d,6,575,70,0x50082,6,576,575,147,0x70041,
384,577,521,292,576,268,0x4003d,6,578,577,0x3003e,546,578,0x200f9,
574,0x200f8,574,0x4003d,6,581,70,0x3003e,580,581,0x50039,6,582,68,
580,0x4003d,6,583,552,0x50041,248,584,246,247,0x4003d,6,585,584,
0x7000c,6,586,1,41,583,585,0x50041,248,587,246,247,0x4003d,6,
588,587,0x50082,6,589,586,588,0x3003e,590,589,0x50039,6,591,68,
590,0x50082,6,592,582,591,0x3003e,579,592,0x4003d,6,593,562,0x4003d,
6,594,579,0x500c7,6,595,594,97,0x3003e,596,595,0x50039,6,597,
33,596,0x50080,6,598,593,597,0x500c7,6,599,598,97,0x4003d,6,
601,546,0x3003e,600,601,0x3003e,602,599,0x60039,6,603,15,600,602,
0x200fe,603,0x10038,
};

static const uint32_t webpxi_vk_pack_spirv[] = {
0x7230203,0x10000,0x8000b,727,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,56,67,0x60010,4,17,96,1,
1,0x40047,56,11,26,0x40047,67,11,29,0x40047,99,6,16,0x50048,
101,0,35,0,0x50048,101,1,35,48,0x50048,101,2,35,56,
0x50048,101,3,35,64,0x50048,101,4,35,72,0x50048,101,5,35,
76,0x50048,101,6,35,80,0x50048,101,7,35,84,0x50048,101,8,
35,88,0x50048,101,9,35,92,0x50048,101,10,35,96,0x50048,101,
11,35,100,0x50048,101,12,35,104,0x50048,101,13,35,108,0x50048,
101,14,35,112,0x30047,101,2,0x40047,233,6,4,0x40048,234,0,
19,0x50048,234,0,35,0,0x30047,234,3,0x40047,236,34,0,0x40047,
236,33,4,0x40047,399,6,8,0x40047,400,6,4,0x40047,402,6,
4,0x40047,403,6,4,0x50048,404,0,35,0,0x50048,404,1,35,
4,0x50048,404,2,35,8,0x50048,404,3,35,12,0x40047,405,6,
16,0x50048,406,0,35,0,0x50048,406,1,35,4,0x40047,408,6,
8,0x50048,409,0,35,0,0x50048,409,1,35,4,0x50048,409,2,
35,8,0x40047,410,6,12,0x40048,411,0,19,0x50048,411,0,35,
0,0x40048,411,1,19,0x50048,411,1,35,512,0x40048,411,2,19,
0x50048,411,2,35,768,0x40048,411,3,19,0x50048,411,3,35,2272,
0x40048,411,4,19,0x50048,411,4,35,3776,0x40048,411,5,19,0x50048,
411,5,35,3808,0x40048,411,6,19,0x50048,411,6,35,4000,0x30047,
411,3,0x40047,413,34,0,0x40047,413,33,3,0x40047,463,6,4,
0x40048,464,0,19,0x40048,464,0,25,0x50048,464,0,35,0,0x30047,
464,3,0x40047,466,34,0,0x40047,466,33,5,0x40047,715,11,25,
0x20013,2,0x30021,3,2,0x40015,6,32,0,0x40020,7,7,6,0x40021,
8,6,7,0x30021,18,6,0x20014,21,0x6001e,22,6,6,21,21,
0x50021,23,22,7,7,0x40015,28,32,1,0x40020,29,7,28,0x50021,
30,2,7,29,0x40020,35,7,22,0x60021,36,2,35,7,7,
0x50021,42,2,7,7,0x40021,50,2,7,0x40017,54,6,3,0x40020,
55,1,54,0x4003b,55,56,1,0x4002b,6,57,0,0x40020,58,1,
6,0x4002b,6,61,54,0x4002b,6,65,96,0x4003b,58,67,1,0x4002b,
28,73,8,0x4002b,6,75,15,0x40020,83,4,6,0x4003b,83,84,
4,0x4002b,6,85,2,0x4002b,6,86,264,0x4002b,6,92,1,0x40017,
97,28,4,0x4002b,6,98,3,0x4001c,99,97,98,0x40017,100,28,
2,0x11001e,101,99,100,100,100,6,6,6,6,6,6,6,
6,6,6,6,0x40020,102,9,101,0x4003b,102,103,9,0x4002b,28,
104,9,0x40020,105,9,6,0x4002b,28,125,0,0x4002b,28,132,1,
0x4002b,28,137,2,0x4002b,28,140,5,0x40020,144,7,21,0x4002b,28,
150,6,0x40017,161,21,2,0x4002b,28,164,3,0x40017,176,6,2,
0x40020,177,7,176,0x5002c,176,179,57,57,0x4002b,6,184,255,0x5002c,
100,189,125,132,0x4002b,6,202,8,0x4002b,6,225,7,0x3001d,233,
6,0x3001e,234,233,0x40020,235,2,234,0x4003b,235,236,2,0x40020,238,
2,6,0x4002b,6,265,31,0x4002b,6,274,0xffffffff,0x4002b,28,277,32,
0x4002b,28,288,16,0x4002b,28,300,4,0x4002b,6,304,208,0x4002b,6,
312,217,0x40020,331,6,28,0x4003b,331,332,6,0x4002b,6,355,1024,
0x5002c,176,356,355,355,0x4001c,364,6,355,0x40020,365,4,364,0x4003b,
365,366,4,0x4002b,6,398,64,0x4001c,399,176,398,0x4001c,400,6,
398,0x4002b,6,401,376,0x4001c,402,6,401,0x4001c,403,6,401,0x6001e,
404,6,6,6,6,0x4001c,405,404,85,0x4001e,406,6,6,0x4002b,
6,407,24,0x4001c,408,406,407,0x5001e,409,6,6,6,0x3001d,410,
409,0x9001e,411,399,400,402,403,405,408,410,0x40020,412,2,411,
0x4003b,412,413,2,0x4002b,28,437,11,0x4002b,28,443,12,0x4002b,28,
456,10,0x3001d,463,6,0x3001e,464,463,0x40020,465,2,464,0x4003b,465,
466,2,0x6001e,494,6,6,6,6,0x40020,495,7,494,0x40020,499,
2,404,0x4002b,28,536,13,0x4002b,6,572,4,0x4002b,28,596,14,
0x4002b,28,602,7,0x4002b,6,613,32,0x4002b,28,670,4096,0x4002b,6,
676,65535,0x6002c,54,715,65,92,92,0x4002b,6,716,11,0x4002b,6,
717,176,0x4002b,6,718,12,0x4002b,6,719,188,0x4002b,6,720,45,
0x4002b,6,721,4096,0x4002b,6,722,5,0x4002b,6,723,192,0x4001c,724,
6,723,0x40020,725,4,724,0x4003b,725,726,4,0x50036,2,4,0,
3,0x200f8,5,0x4003b,7,479,7,0x4003b,7,481,7,0x4003b,7,484,
7,0x4003b,7,485,7,0x4003b,7,489,7,0x4003b,7,490,7,0x4003b,
495,496,7,0x4003b,7,510,7,0x4003b,7,513,7,0x4003b,7,525,
7,0x4003b,7,528,7,0x4003b,7,532,7,0x4003b,7,554,7,0x4003b,
7,563,7,0x4003b,144,575,7,0x4003b,7,583,7,0x4003b,7,588,
7,0x4003b,35,601,7,0x4003b,7,603,7,0x4003b,7,606,7,0x4003b,
7,610,7,0x4003b,7,626,7,0x4003b,7,631,7,0x4003b,7,655,
7,0x4003b,7,657,7,0x4003b,35,680,7,0x4003b,7,682,7,0x4003b,
7,683,7,0x4003b,7,685,7,0x4003d,6,480,67,0x3003e,479,480,
0x50041,58,482,56,57,0x4003d,6,483,482,0x3003e,481,483,0x3003e,485,
57,0x50039,6,486,10,485,0x60041,238,487,236,125,486,0x4003d,6,
488,487,0x3003e,484,488,0x3003e,490,92,0x50039,6,491,10,490,0x60041,
238,492,236,125,491,0x4003d,6,493,492,0x3003e,489,493,0x50041,105,
497,103,437,0x4003d,6,498,497,0x60041,499,500,413,300,498,0x4003d,
404,501,500,0x50051,6,502,501,0,0x50041,7,503,496,125,0x3003e,
503,502,0x50051,6,504,501,1,0x50041,7,505,496,132,0x3003e,505,
504,0x50051,6,506,501,2,0x50041,7,507,496,137,0x3003e,507,506,
0x50051,6,508,501,3,0x50041,7,509,496,164,0x3003e,509,508,0x50041,
7,511,496,132,0x4003d,6,512,511,0x3003e,510,512,0x4003d,6,514,
481,0x70041,238,515,413,150,514,132,0x4003d,6,516,515,0x3003e,513,
516,0x4003d,6,517,481,0x500ac,21,518,517,57,0x300f7,520,0,0x400fa,
518,519,520,0x200f8,519,0x4003d,6,521,481,0x50082,6,522,521,92,
0x70041,238,523,413,150,522,137,0x4003d,6,524,523,0x3003e,510,524,
0x200f9,520,0x200f8,520,0x50041,7,526,496,164,0x4003d,6,527,526,0x4003d,
6,529,481,0x3003e,528,529,0x50039,6,530,48,528,0x50080,6,531,
527,530,0x3003e,525,531,0x4003d,6,533,525,0x4003d,6,534,513,0x50080,
6,535,533,534,0x3003e,532,535,0x50041,105,537,103,536,0x4003d,6,
538,537,0x500aa,21,539,538,57,0x300f7,541,0,0x400fa,539,540,541,
0x200f8,540,0x4003d,6,542,481,0x50041,105,543,103,456,0x4003d,6,544,
543,0x50082,6,545,544,92,0x500aa,21,546,542,545,0x200f9,541,0x200f8,
541,0x700f5,21,547,539,520,546,540,0x300f7,549,0,0x400fa,547,548,
549,0x200f8,548,0x4003d,6,550,479,0x500aa,21,551,550,57,0x300f7,553,
0,0x400fa,551,552,553,0x200f8,552,0x4003d,6,555,532,0x3003e,554,555,
0x50039,2,556,52,554,0x200f9,553,0x200f8,553,0x4003d,6,557,479,0x500b0,
21,558,557,407,0x300f7,560,0,0x400fa,558,559,560,0x200f8,559,0x4003d,
6,561,479,0x70041,238,562,413,140,561,125,0x3003e,562,57,0x200f9,
560,0x200f8,560,0x200f9,549,0x200f8,549,0x50041,105,564,103,536,0x4003d,6,
565,564,0x50041,7,566,496,137,0x4003d,6,567,566,0x50082,6,568,
565,567,0x7000c,6,569,1,38,568,85,0x50041,105,570,103,443,
0x4003d,6,571,570,0x50086,6,573,571,572,0x50084,6,574,569,573,
0x3003e,563,574,0x40039,6,576,19,0x50041,105,577,103,73,0x4003d,6,
578,577,0x50080,6,579,576,578,0x50041,105,580,103,140,0x4003d,6,
581,580,0x500ae,21,582,579,581,0x3003e,575,582,0x4003d,6,584,525,
0x50086,6,585,584,572,0x4003d,6,586,563,0x7000c,6,587,1,41,
585,586,0x3003e,583,587,0x4003d,6,589,532,0x4003d,21,590,575,0x600a9,
6,591,590,92,57,0x50084,6,592,98,591,0x50080,6,593,589,
592,0x50086,6,594,593,572,0x4003d,6,595,563,0x50041,105,597,103,
596,0x4003d,6,598,597,0x50080,6,599,595,598,0x7000c,6,600,1,
38,594,599,0x3003e,588,600,0x50041,105,604,103,73,0x4003d,6,605,
604,0x3003e,603,605,0x50041,105,607,103,602,0x4003d,6,608,607,0x3003e,
606,608,0x60039,22,609,26,603,606,0x3003e,601,609,0x4003d,6,611,
583,0x4003d,6,612,583,0x50089,6,614,612,613,0x50082,6,615,611,
614,0x3003e,610,615,0x200f9,616,0x200f8,616,0x400f6,618,619,0,0x200f9,620,
0x200f8,620,0x4003d,6,621,610,0x4003d,6,622,583,0x7000c,6,623,1,
41,621,622,0x4003d,6,624,588,0x500b0,21,625,623,624,0x400fa,625,
617,618,0x200f8,617,0x4003d,6,627,588,0x4003d,6,628,610,0x50082,6,
629,627,628,0x7000c,6,630,1,38,629,355,0x3003e,626,630,0x4003d,
6,632,479,0x3003e,631,632,0x200f9,633,0x200f8,633,0x400f6,635,636,0,
0x200f9,637,0x200f8,637,0x4003d,6,638,631,0x4003d,6,639,626,0x500b0,21,
640,638,639,0x400fa,640,634,635,0x200f8,634,0x4003d,6,641,631,0x50041,
83,642,366,641,0x3003e,642,57,0x200f9,636,0x200f8,636,0x4003d,6,643,
631,0x50080,6,644,643,65,0x3003e,631,644,0x200f9,633,0x200f8,635,0x400e0,
85,85,86,0x4003d,6,645,525,0x4003d,6,646,610,0x50084,6,647,
646,572,0x50082,6,648,645,647,0x4007c,28,649,648,0x50082,28,650,
649,300,0x3003e,332,650,0x4003d,6,651,479,0x500aa,21,652,651,57,
0x300f7,654,0,0x400fa,652,653,654,0x200f8,653,0x4003d,6,656,510,0x3003e,
655,656,0x3003e,657,572,0x60039,2,658,45,655,657,0x200f9,654,0x200f8,
654,0x4003d,6,659,532,0x4003d,6,660,489,0x500c2,6,661,660,288,
0x50082,6,662,659,661,0x4003d,6,663,610,0x50084,6,664,663,572,
0x50082,6,665,662,664,0x4007c,28,666,665,0x3003e,332,666,0x50041,144,
667,601,137,0x4003d,21,668,667,0x4003d,28,669,332,0x500b1,21,671,
669,670,0x500a7,21,672,668,671,0x300f7,674,0,0x400fa,672,673,674,
0x200f8,673,0x4003d,6,675,489,0x500c7,6,677,675,676,0x4003d,6,678,
484,0x500c2,6,679,678,288,0x4003d,22,681,601,0x3003e,680,681,0x3003e,
682,677,0x3003e,683,679,0x70039,2,684,40,680,682,683,0x200f9,674,
0x200f8,674,0x400e0,85,85,86,0x4003d,6,686,479,0x3003e,685,686,0x200f9,
687,0x200f8,687,0x400f6,689,690,0,0x200f9,691,0x200f8,691,0x4003d,6,692,
685,0x4003d,6,693,626,0x500b0,21,694,692,693,0x400fa,694,688,689,
0x200f8,688,0x4003d,6,695,610,0x4003d,6,696,685,0x50080,6,697,695,
696,0x4003d,6,698,583,0x500ae,21,699,697,698,0x300f7,701,0,0x400fa,
699,700,701,0x200f8,700,0x4003d,6,702,610,0x4003d,6,703,685,0x50080,
6,704,702,703,0x4003d,6,705,563,0x50082,6,706,704,705,0x4003d,
6,707,685,0x50041,83,708,366,707,0x4003d,6,709,708,0x60041,238,
710,466,125,706,0x3003e,710,709,0x200f9,701,0x200f8,701,0x200f9,690,0x200f8,
690,0x4003d,6,711,685,0x50080,6,712,711,65,0x3003e,685,712,0x200f9,
687,0x200f8,689,0x200f9,619,0x200f8,619,0x4003d,6,713,610,0x50080,6,714,
713,355,0x3003e,610,714,0x200f9,616,0x200f8,618,0x100fd,0x10038,0x50036,6,10,
0,8,0x30037,7,9,0x200f8,11,0x50041,58,59,56,57,0x4003d,6,
60,59,0x50084,6,62,60,61,0x4003d,6,63,9,0x50080,6,64,
62,63,0x50084,6,66,64,65,0x4003d,6,68,67,0x50080,6,69,
66,68,0x200fe,69,0x10038,0x50036,6,13,0,8,0x30037,7,12,0x200f8,
14,0x4003d,6,72,12,0x500c2,6,74,72,73,0x500c7,6,76,74,
75,0x200fe,76,0x10038,0x50036,6,16,0,8,0x30037,7,15,0x200f8,17,
0x4003d,6,79,67,0x500aa,21,80,79,57,0x300f7,82,0,0x400fa,80,
81,82,0x200f8,81,0x3003e,84,57,0x200f9,82,0x200f8,82,0x400e0,85,85,
86,0x4003d,6,87,15,0x500ab,21,88,87,57,0x300f7,90,0,0x400fa,
88,89,90,0x200f8,89,0x4003d,6,91,15,0x700ea,6,93,84,92,
57,91,0x200f9,90,0x200f8,90,0x400e0,85,85,86,0x4003d,6,94,84,
0x200fe,94,0x10038,0x50036,6,19,0,18,0x200f8,20,0x50041,105,106,103,
104,0x4003d,6,107,106,0x50041,58,108,56,57,0x4003d,6,109,108,
0x50080,6,110,107,109,0x50041,105,111,103,73,0x4003d,6,112,111,
0x50084,6,113,110,112,0x200fe,113,0x10038,0x50036,22,26,0,23,0x30037,
7,24,0x30037,7,25,0x200f8,27,0x4003b,7,116,7,0x4003b,7,120,
7,0x4003b,35,124,7,0x4003b,144,146,7,0x4003d,6,117,67,0x4003d,
6,118,24,0x50089,6,119,117,118,0x3003e,116,119,0x4003d,6,121,
67,0x4003d,6,122,24,0x50086,6,123,121,122,0x3003e,120,123,0x4003d,
6,126,116,0x4003d,6,127,25,0x50084,6,128,126,127,0x4003d,6,
129,120,0x50080,6,130,128,129,0x50041,7,131,124,125,0x3003e,131,
130,0x40039,6,133,19,0x4003d,6,134,116,0x50080,6,135,133,134,
0x50041,7,136,124,132,0x3003e,136,135,0x50041,7,138,124,132,0x4003d,
6,139,138,0x50041,105,141,103,140,0x4003d,6,142,141,0x500b0,21,
143,139,142,0x50041,144,145,124,137,0x3003e,145,143,0x50041,7,147,
124,132,0x4003d,6,148,147,0x50080,6,149,148,92,0x50041,105,151,
103,150,0x4003d,6,152,151,0x50089,6,153,149,152,0x500aa,21,154,
153,57,0x50041,7,155,124,132,0x4003d,6,156,155,0x50080,6,157,
156,92,0x50041,105,158,103,140,0x4003d,6,159,158,0x500aa,21,160,
157,159,0x50050,161,162,154,160,0x4009a,21,163,162,0x3003e,146,163,
0x4003d,6,165,120,0x4003d,6,166,25,0x50082,6,167,166,92,0x500aa,
21,168,165,167,0x4003d,21,169,146,0x50050,161,170,168,169,0x4009b,
21,171,170,0x50041,144,172,124,164,0x3003e,172,171,0x4003d,22,173,
124,0x200fe,173,0x10038,0x50036,2,33,0,30,0x30037,7,31,0x30037,29,
32,0x200f8,34,0x4003b,177,178,7,0x4003b,177,192,7,0x4003b,7,218,
7,0x4003b,7,219,7,0x4003d,6,180,31,0x500c2,6,181,180,73,
0x4003d,6,182,31,0x50050,176,183,181,182,0x50050,176,185,184,184,
0x500c7,176,186,183,185,0x4003d,28,187,32,0x50050,100,188,187,187,
0x500ad,161,190,188,189,0x600a9,176,191,190,186,179,0x3003e,178,191,
0x4003d,176,193,178,0x50050,176,194,92,92,0x50080,176,195,193,194,
0x50050,100,196,73,73,0x500c2,176,197,195,196,0x3003e,192,197,0x50041,
7,198,178,57,0x4003d,6,199,198,0x50041,7,200,178,92,0x4003d,
6,201,200,0x50041,7,203,192,57,0x4003d,6,204,203,0x50084,6,
205,202,204,0x50080,6,206,202,205,0x500c4,6,207,201,206,0x500c5,
6,208,199,207,0x4003d,28,209,32,0x8000c,28,210,1,45,209,
125,137,0x4007c,6,211,210,0x50041,7,212,192,57,0x4003d,6,213,
212,0x50080,6,214,211,213,0x50041,7,215,192,92,0x4003d,6,216,
215,0x50080,6,217,214,216,0x3003e,218,208,0x3003e,219,217,0x60039,2,
220,45,218,219,0x100fd,0x10038,0x50036,2,40,0,36,0x30037,35,37,
0x30037,7,38,0x30037,7,39,0x200f8,41,0x4003b,7,221,7,0x4003b,7,
222,7,0x4003b,7,227,7,0x4003b,7,229,7,0x4003b,7,230,7,
0x4003b,7,232,7,0x4003b,29,241,7,0x4003b,29,244,7,0x4003b,7,
262,7,0x4003b,7,290,7,0x4003b,29,291,7,0x4003b,7,296,7,
0x4003b,29,298,7,0x4003b,7,303,7,0x4003b,7,327,7,0x4003b,7,
328,7,0x4003d,6,223,38,0x3003e,222,223,0x50039,6,224,13,222,
0x500c7,6,226,224,225,0x3003e,221,226,0x4003d,6,228,38,0x3003e,227,
228,0x3003e,230,85,0x50039,6,231,10,230,0x3003e,229,231,0x4003d,6,
237,229,0x60041,238,239,236,125,237,0x4003d,6,240,239,0x3003e,232,
240,0x4003d,6,242,39,0x4007c,28,243,242,0x3003e,241,243,0x4003d,6,
245,221,0x4003d,6,246,39,0x50080,6,247,245,246,0x50041,144,248,
37,164,0x4003d,21,249,248,0x600a9,6,250,249,92,57,0x50084,6,
251,225,250,0x50080,6,252,247,251,0x4007c,28,253,252,0x500c3,28,
254,253,164,0x3003e,244,254,0x200f9,255,0x200f8,255,0x400f6,257,258,0,
0x200f9,259,0x200f8,259,0x4003d,28,260,244,0x500ad,21,261,260,125,0x400fa,
261,256,257,0x200f8,256,0x4003d,6,263,227,0x500c4,6,264,263,132,
0x4003d,6,266,221,0x50082,6,267,265,266,0x500c4,6,268,264,267,
0x4003d,6,269,232,0x4003d,6,270,221,0x500c2,6,271,269,270,0x500c5,
6,272,268,271,0x3003e,262,272,0x4003d,6,273,232,0x3003e,227,273,
0x3003e,232,274,0x4003d,6,275,229,0x50080,6,276,275,65,0x3003e,229,
276,0x4003d,28,278,241,0x50082,28,279,278,277,0x3003e,241,279,0x4003d,
28,280,241,0x500ad,21,281,280,125,0x300f7,283,0,0x400fa,281,282,
283,0x200f8,282,0x4003d,6,284,229,0x60041,238,285,236,125,284,0x4003d,
6,286,285,0x3003e,232,286,0x200f9,283,0x200f8,283,0x4003d,6,287,262,
0x500c2,6,289,287,288,0x3003e,290,289,0x4003d,28,292,244,0x3003e,291,
292,0x60039,2,293,33,290,291,0x4003d,28,294,244,0x50082,28,295,
294,137,0x4003d,6,297,262,0x3003e,296,297,0x3003e,298,295,0x60039,2,
299,33,296,298,0x200f9,258,0x200f8,258,0x4003d,28,301,244,0x50082,28,
302,301,300,0x3003e,244,302,0x200f9,255,0x200f8,257,0x50041,7,305,37,
132,0x4003d,6,306,305,0x50041,105,307,103,150,0x4003d,6,308,307,
0x50086,6,309,306,308,0x500c7,6,310,309,225,0x50080,6,311,304,
310,0x50041,7,313,37,132,0x4003d,6,314,313,0x50080,6,315,314,
92,0x50041,105,316,103,140,0x4003d,6,317,316,0x500aa,21,318,315,
317,0x600a9,6,319,318,312,311,0x3003e,303,319,0x50041,144,320,37,
164,0x4003d,21,321,320,0x300f7,323,0,0x400fa,321,322,323,0x200f8,322,
0x4003d,6,324,303,0x500c4,6,325,324,73,0x500c5,6,326,325,184,
0x3003e,327,326,0x3003e,328,85,0x60039,2,329,45,327,328,0x200f9,323,
0x200f8,323,0x100fd,0x10038,0x50036,2,45,0,42,0x30037,7,43,0x30037,7,
44,0x200f8,46,0x4003b,7,330,7,0x4003b,7,336,7,0x4003b,177,341,
7,0x4003d,28,333,332,0x500c3,28,334,333,137,0x4007c,6,335,334,
0x3003e,330,335,0x4003d,28,337,332,0x500c7,28,338,337,164,0x4007c,6,
339,338,0x50084,6,340,339,202,0x3003e,336,340,0x4003d,6,342,43,
0x4003d,6,343,336,0x500c4,6,344,342,343,0x4003d,6,345,43,0x500c2,
6,346,345,132,0x4003d,6,347,336,0x50082,6,348,265,347,0x500c2,
6,349,346,348,0x50050,176,350,344,349,0x4003d,6,351,330,0x4003d,
6,352,330,0x50080,6,353,352,92,0x50050,176,354,351,353,0x500b0,
161,357,354,356,0x600a9,176,358,357,350,179,0x3003e,341,358,0x50041,
7,359,341,57,0x4003d,6,360,359,0x500ab,21,361,360,57,0x300f7,
363,0,0x400fa,361,362,363,0x200f8,362,0x4003d,6,367,330,0x50041,83,
368,366,367,0x50041,7,369,341,57,0x4003d,6,370,369,0x700f1,6,
371,368,92,57,370,0x200f9,363,0x200f8,363,0x50041,7,372,341,92,
0x4003d,6,373,372,0x500ab,21,374,373,57,0x300f7,376,0,0x400fa,374,
375,376,0x200f8,375,0x4003d,6,377,330,0x50080,6,378,377,92,0x50041,
83,379,366,378,0x50041,7,380,341,92,0x4003d,6,381,380,0x700f1,
6,382,379,92,57,381,0x200f9,376,0x200f8,376,0x4003d,6,383,44,
0x4007c,28,384,383,0x4003d,28,385,332,0x50080,28,386,385,384,0x3003e,
332,386,0x100fd,0x10038,0x50036,6,48,0,8,0x30037,7,47,0x200f8,49,
0x4003b,7,387,7,0x4003b,7,389,7,0x4003b,7,392,7,0x4003b,7,
431,7,0x4003d,6,388,67,0x3003e,387,388,0x4003d,6,390,47,0x50086,
6,391,390,65,0x3003e,389,391,0x3003e,392,57,0x4003d,6,393,387,
0x4003d,6,394,389,0x500b0,21,395,393,394,0x300f7,397,0,0x400fa,395,
396,397,0x200f8,396,0x4003d,6,414,387,0x70041,238,415,413,140,414,
132,0x4003d,6,416,415,0x3003e,392,416,0x200f9,397,0x200f8,397,0x4003d,6,
417,387,0x4003d,6,418,47,0x50089,6,419,418,65,0x500b0,21,420,
417,419,0x300f7,422,0,0x400fa,420,421,422,0x200f8,421,0x4003d,6,423,
389,0x50084,6,424,423,65,0x4003d,6,425,387,0x50080,6,426,424,
425,0x70041,238,427,413,150,426,132,0x4003d,6,428,427,0x4003d,6,
429,392,0x50080,6,430,429,428,0x3003e,392,430,0x200f9,422,0x200f8,422,
0x4003d,6,432,392,0x3003e,431,432,0x50039,6,433,16,431,0x200fe,433,
0x10038,0x50036,2,52,0,50,0x30037,7,51,0x200f8,53,0x4003b,7,436,
7,0x4003b,7,448,7,0x50041,105,438,103,437,0x4003d,6,439,438,
0x70041,238,440,413,300,439,137,0x4003d,6,441,440,0x4003d,6,442,
51,0x50041,105,444,103,443,0x4003d,6,445,444,0x50086,6,446,442,
445,0x50080,6,447,441,446,0x3003e,436,447,0x4003d,6,449,51,0x50041,
105,450,103,443,0x4003d,6,451,450,0x50089,6,452,449,451,0x3003e,
448,452,0x50041,105,453,103,437,0x4003d,6,454,453,0x500c6,6,455,
454,92,0x50041,105,457,103,456,0x4003d,6,458,457,0x50082,6,459,
458,92,0x70041,238,460,413,150,459,137,0x4003d,6,461,460,0x70041,
238,462,413,300,455,132,0x3003e,462,461,0x50041,105,467,103,437,
0x4003d,6,468,467,0x500c6,6,469,468,92,0x4003d,6,470,436,0x70041,
238,471,413,300,469,137,0x3003e,471,470,0x60041,238,472,466,125,
125,0x3003e,472,470,0x50041,105,473,103,437,0x4003d,6,474,473,0x500c6,
6,475,474,92,0x4003d,6,476,448,0x70041,238,477,413,300,475,
164,0x3003e,477,476,0x60041,238,478,466,125,132,0x3003e,478,476,0x100fd,
0x10038,
};

static const uint32_t webpxi_vk_scale_spirv[] = {
0x7230203,0x10000,0x8000b,537,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x6000f,5,4,0x6e69616d,0,373,0x60010,4,17,96,1,1,
0x40047,60,6,16,0x50048,61,0,35,0,0x50048,61,1,35,48,
0x50048,61,2,35,56,0x50048,61,3,35,64,0x50048,61,4,35,
72,0x50048,61,5,35,76,0x50048,61,6,35,80,0x50048,61,7,
35,84,0x50048,61,8,35,88,0x50048,61,9,35,92,0x50048,61,
10,35,96,0x50048,61,11,35,100,0x50048,61,12,35,104,0x50048,
61,13,35,108,0x50048,61,14,35,112,0x30047,61,2,0x40047,82,
34,0,0x40047,82,33,0,0x40047,89,1,3,0x40047,95,34,0,
0x40047,95,33,1,0x40047,373,11,28,0x40047,485,34,0,0x40047,485,
33,2,0x30047,485,19,0x30047,485,25,0x40047,507,11,25,0x40047,513,
6,8,0x40047,514,6,4,0x40047,516,6,4,0x40047,517,6,4,
0x50048,518,0,35,0,0x50048,518,1,35,4,0x50048,518,2,35,
8,0x50048,518,3,35,12,0x40047,519,6,16,0x50048,520,0,35,
0,0x50048,520,1,35,4,0x40047,521,6,8,0x50048,522,0,35,
0,0x50048,522,1,35,4,0x50048,522,2,35,8,0x40047,523,6,
12,0x40048,524,0,19,0x50048,524,0,35,0,0x40048,524,1,19,
0x50048,524,1,35,512,0x40048,524,2,19,0x50048,524,2,35,768,
0x40048,524,3,19,0x50048,524,3,35,2272,0x40048,524,4,19,0x50048,
524,4,35,3776,0x40048,524,5,19,0x50048,524,5,35,3808,0x40048,
524,6,19,0x50048,524,6,35,4000,0x30047,524,3,0x40047,526,34,
0,0x40047,526,33,3,0x40047,528,6,4,0x40048,529,0,19,0x50048,
529,0,35,0,0x30047,529,3,0x40047,531,34,0,0x40047,531,33,
4,0x40047,533,6,4,0x40048,534,0,19,0x40048,534,0,25,0x50048,
534,0,35,0,0x30047,534,3,0x40047,536,34,0,0x40047,536,33,
5,0x20013,2,0x30021,3,2,0x40015,6,32,1,0x40020,7,7,6,
0x30016,8,32,0x40017,9,8,3,0x50021,10,9,7,7,0x40020,15,
7,9,0x40017,16,6,3,0x40021,17,16,15,0x40015,24,32,0,
0x40020,25,7,24,0x8001e,26,6,6,24,24,24,24,0x60021,27,
26,25,25,25,0x40020,43,7,26,0x50021,44,24,43,7,0x40017,
49,24,3,0x50021,50,49,7,7,0x40017,55,6,2,0x40020,56,
7,55,0x40017,58,6,4,0x4002b,24,59,3,0x4001c,60,58,59,
0x11001e,61,60,55,55,55,24,24,24,24,24,24,24,24,
24,24,24,0x40020,62,9,61,0x4003b,62,63,9,0x4002b,6,64,
1,0x40020,65,9,55,0x4002b,6,69,2,0x4002b,24,70,0,0x40020,
71,9,6,0x90019,80,8,1,0,0,0,1,0,0x40020,81,
0,80,0x4003b,81,82,0,0x4002b,6,85,0,0x40017,86,8,4,
0x40032,6,89,0,0x4002b,6,90,3,0x20014,91,0x60034,91,92,170,
89,90,0x4003b,81,95,0,0x40017,101,8,2,0x4002b,24,103,1,
0x40020,104,7,8,0x4002b,24,107,2,0x60034,91,113,170,89,64,
0x60034,91,114,170,89,69,0x60034,91,115,166,113,114,0x4002b,8,
119,0x3f800000,0x4002b,8,122,0,0x6002c,9,123,122,122,122,0x4002b,24,
126,0x7f800000,0x6002c,49,127,126,126,126,0x40017,128,91,3,0x60034,91,
131,170,89,69,0x4002b,8,134,0x3f870a3d,0x4002b,8,136,0x3ed55555,0x6002c,9,
137,136,136,136,0x4002b,8,140,0x3d6147ae,0x4002b,8,143,0x414eb852,0x4002b,8,
147,0x3b4d2e1c,0x6002c,9,148,147,147,147,0x4002b,8,152,0x437f0000,0x4002b,8,
154,0x3f000000,0x40020,160,7,16,0x40020,173,7,58,0x40020,176,9,58,
0x4002b,6,200,0x800000,0x4002b,6,203,16,0x60034,91,208,170,89,90,
0x4002b,6,212,0xffffff80,0x4002b,6,213,127,0x4002b,24,286,16384,0x4002b,6,
326,4,0x60034,91,354,170,89,90,0x4002b,6,360,128,0x40020,372,
1,49,0x4003b,372,373,1,0x40017,374,24,2,0x40020,414,7,49,
0x6002c,49,416,70,70,70,0x4002b,6,464,8,0x4002b,6,467,5,
0x90019,483,8,1,0,0,0,2,4,0x40020,484,0,483,0x4003b,
484,485,0,0x4002b,24,493,128,0x4002b,24,505,96,0x4002b,24,506,
24,0x6002c,49,507,505,103,103,0x4002b,24,508,11,0x4002b,24,509,
176,0x4002b,24,510,12,0x4002b,24,511,188,0x4002b,24,512,64,0x4001c,
513,374,512,0x4001c,514,24,512,0x4002b,24,515,376,0x4001c,516,24,
515,0x4001c,517,24,515,0x6001e,518,24,24,24,24,0x4001c,519,518,
107,0x4001e,520,24,24,0x4001c,521,520,506,0x5001e,522,24,24,24,
0x3001d,523,522,0x9001e,524,513,514,516,517,519,521,523,0x40020,525,
2,524,0x4003b,525,526,2,0x4002b,24,527,54,0x3001d,528,24,0x3001e,
529,528,0x40020,530,2,529,0x4003b,530,531,2,0x4002b,24,532,45,
0x3001d,533,24,0x3001e,534,533,0x40020,535,2,534,0x4003b,535,536,2,
0x50036,2,4,0,3,0x200f8,5,0x4003b,56,371,7,0x4003b,43,386,
7,0x4003b,25,396,7,0x4003b,25,397,7,0x4003b,25,398,7,0x4003b,
43,400,7,0x4003b,25,410,7,0x4003b,25,411,7,0x4003b,25,412,
7,0x4003b,414,415,7,0x4003b,7,417,7,0x4003b,414,429,7,0x4003b,
7,430,7,0x4003b,43,442,7,0x4003b,7,444,7,0x4003b,7,447,
7,0x4003b,7,449,7,0x4003b,43,458,7,0x4003b,7,460,7,0x4003d,
49,375,373,0x7004f,374,376,375,375,0,1,0x4007c,55,377,376,
0x3003e,371,377,0x50041,7,378,371,70,0x4003d,6,379,378,0x60041,71,
380,63,90,70,0x4003d,6,381,380,0x500af,91,382,379,381,0x300f7,
384,0,0x400fa,382,383,384,0x200f8,383,0x100fd,0x200f8,384,0x50041,7,387,
371,70,0x4003d,6,388,387,0x4007c,24,389,388,0x60041,71,390,63,
69,70,0x4003d,6,391,390,0x4007c,24,392,391,0x60041,71,393,63,
90,70,0x4003d,6,394,393,0x4007c,24,395,394,0x3003e,396,389,0x3003e,
397,392,0x3003e,398,395,0x70039,26,399,41,396,397,398,0x3003e,386,
399,0x50041,7,401,371,103,0x4003d,6,402,401,0x4007c,24,403,402,
0x60041,71,404,63,69,103,0x4003d,6,405,404,0x4007c,24,406,405,
0x60041,71,407,63,90,103,0x4003d,6,408,407,0x4007c,24,409,408,
0x3003e,410,403,0x3003e,411,406,0x3003e,412,409,0x70039,26,413,41,410,
411,412,0x3003e,400,413,0x3003e,415,416,0x50041,7,418,400,85,0x4003d,
6,419,418,0x3003e,417,419,0x200f9,420,0x200f8,420,0x400f6,422,423,0,
0x200f9,424,0x200f8,424,0x4003d,6,425,417,0x50041,7,426,400,64,0x4003d,
6,427,426,0x500b3,91,428,425,427,0x400fa,428,421,422,0x200f8,421,
0x3003e,429,416,0x50041,7,431,386,85,0x4003d,6,432,431,0x3003e,430,
432,0x200f9,433,0x200f8,433,0x400f6,435,436,0,0x200f9,437,0x200f8,437,0x4003d,
6,438,430,0x50041,7,439,386,64,0x4003d,6,440,439,0x500b3,91,
441,438,440,0x400fa,441,434,435,0x200f8,434,0x4003d,26,443,386,0x3003e,
442,443,0x4003d,6,445,430,0x3003e,444,445,0x60039,24,446,47,442,
444,0x4003d,6,448,430,0x3003e,447,448,0x4003d,6,450,417,0x3003e,449,
450,0x60039,49,451,53,447,449,0x60050,49,452,446,446,446,0x50084,
49,453,452,451,0x4003d,49,454,429,0x50080,49,455,454,453,0x3003e,
429,455,0x200f9,436,0x200f8,436,0x4003d,6,456,430,0x50080,6,457,456,
64,0x3003e,430,457,0x200f9,433,0x200f8,435,0x4003d,26,459,400,0x3003e,458,
459,0x4003d,6,461,417,0x3003e,460,461,0x60039,24,462,47,458,460,
0x4003d,49,463,429,0x60050,16,465,464,464,464,0x500c4,49,466,463,
465,0x50041,25,468,386,467,0x4003d,24,469,468,0x50086,24,470,469,
107,0x60050,49,471,470,470,470,0x50080,49,472,466,471,0x50041,25,
473,386,467,0x4003d,24,474,473,0x60050,49,475,474,474,474,0x50086,
49,476,472,475,0x60050,49,477,462,462,462,0x50084,49,478,477,
476,0x4003d,49,479,415,0x50080,49,480,479,478,0x3003e,415,480,0x200f9,
423,0x200f8,423,0x4003d,6,481,417,0x50080,6,482,481,64,0x3003e,417,
482,0x200f9,420,0x200f8,422,0x4003d,483,486,485,0x4003d,55,487,371,0x4003d,
49,488,415,0x50041,25,489,400,467,0x4003d,24,490,489,0x60050,49,
491,490,490,490,0x50086,49,492,488,491,0x60050,49,494,493,493,
493,0x50080,49,495,492,494,0x60050,16,496,464,464,464,0x500c2,49,
497,495,496,0x40070,9,498,497,0x60050,9,499,152,152,152,0x50088,
9,500,498,499,0x50051,8,501,500,0,0x50051,8,502,500,1,
0x50051,8,503,500,2,0x70050,86,504,501,502,503,119,0x40063,486,
487,504,0x100fd,0x10038,0x50036,9,13,0,10,0x30037,7,11,0x30037,7,
12,0x200f8,14,0x4003b,56,57,7,0x4003b,15,79,7,0x50041,65,66,
63,64,0x4003d,55,67,66,0x4003d,6,68,11,0x60041,71,72,63,
69,70,0x4003d,6,73,72,0x50082,6,74,73,64,0x7000c,6,75,
1,39,68,74,0x4003d,6,76,12,0x50050,55,77,75,76,0x50080,
55,78,67,77,0x3003e,57,78,0x4003d,80,83,82,0x4003d,55,84,
57,0x7005f,86,87,83,84,2,85,0x8004f,9,88,87,87,0,
1,2,0x3003e,79,88,0x300f7,94,0,0x400fa,92,93,94,0x200f8,93,
0x4003d,80,96,95,0x4003d,55,97,57,0x50050,55,98,64,64,0x500c3,
55,99,97,98,0x7005f,86,100,96,99,2,85,0x7004f,101,102,
100,100,0,1,0x50041,104,105,79,103,0x50051,8,106,102,0,
0x3003e,105,106,0x50041,104,108,79,107,0x50051,8,109,102,1,0x3003e,
108,109,0x200f9,94,0x200f8,94,0x4003d,9,110,79,0x200fe,110,0x10038,0x50036,
16,19,0,17,0x30037,15,18,0x200f8,20,0x300f7,117,0,0x400fa,115,
116,117,0x200f8,116,0x4003d,9,118,18,0x60050,9,120,119,119,119,
0x7000c,9,121,1,37,118,120,0x4003d,9,124,18,0x4007c,49,125,
124,0x500ac,128,129,125,127,0x600a9,9,130,129,123,121,0x3003e,18,
130,0x200f9,117,0x200f8,117,0x300f7,133,0,0x400fa,131,132,133,0x200f8,132,
0x4003d,9,135,18,0x7000c,9,138,1,26,135,137,0x5008e,9,139,
138,134,0x60050,9,141,140,140,140,0x50083,9,142,139,141,0x4003d,
9,144,18,0x5008e,9,145,144,143,0x4003d,9,146,18,0x500bc,128,
149,146,148,0x600a9,9,150,149,145,142,0x3003e,18,150,0x200f9,133,
0x200f8,133,0x4003d,9,151,18,0x5008e,9,153,151,152,0x60050,9,155,
154,154,154,0x50081,9,156,153,155,0x4006e,16,157,156,0x200fe,157,
0x10038,0x50036,16,22,0,17,0x30037,15,21,0x200f8,23,0x4003b,160,161,
7,0x4003b,15,162,7,0x4003b,7,165,7,0x4003b,173,174,7,0x4003b,
160,179,7,0x4003d,9,163,21,0x3003e,162,163,0x50039,16,164,19,
162,0x3003e,161,164,0x3003e,165,85,0x200f9,166,0x200f8,166,0x400f6,168,169,
1,0x200f9,170,0x200f8,170,0x4003d,6,171,165,0x500b1,91,172,171,90,
0x400fa,172,167,168,0x200f8,167,0x4003d,6,175,165,0x60041,176,177,63,
85,175,0x4003d,58,178,177,0x3003e,174,178,0x4003d,6,180,165,0x50041,
7,181,174,70,0x4003d,6,182,181,0x50041,7,183,161,70,0x4003d,
6,184,183,0x50084,6,185,182,184,0x50041,7,186,174,103,0x4003d,
6,187,186,0x50041,7,188,161,103,0x4003d,6,189,188,0x50084,6,
190,187,189,0x50080,6,191,185,190,0x50041,7,192,174,107,0x4003d,
6,193,192,0x50041,7,194,161,107,0x4003d,6,195,194,0x50084,6,
196,193,195,0x50080,6,197,191,196,0x50041,7,198,174,59,0x4003d,
6,199,198,0x50082,6,201,199,200,0x50080,6,202,197,201,0x500c3,
6,204,202,203,0x50041,7,205,179,180,0x3003e,205,204,0x200f9,169,
0x200f8,169,0x4003d,6,206,165,0x50080,6,207,206,64,0x3003e,165,207,
0x200f9,166,0x200f8,168,0x300f7,210,0,0x400fa,208,209,210,0x200f8,209,0x4003d,
16,211,179,0x60050,16,214,212,212,212,0x60050,16,215,213,213,
213,0x8000c,16,216,1,45,211,214,215,0x3003e,179,216,0x200f9,210,
0x200f8,210,0x4003d,16,217,179,0x200fe,217,0x10038,0x50036,26,31,0,27,
0x30037,25,28,0x30037,25,29,0x30037,25,30,0x200f8,32,0x4003b,25,220,
7,0x4003b,25,224,7,0x4003b,25,228,7,0x4003b,25,232,7,0x4003d,
24,221,28,0x4003d,24,222,29,0x50084,24,223,221,222,0x3003e,220,
223,0x4003d,24,225,220,0x4003d,24,226,29,0x50080,24,227,225,226,
0x3003e,224,227,0x4003d,24,229,220,0x4003d,24,230,30,0x50086,24,231,
229,230,0x3003e,228,231,0x4003d,24,233,224,0x50082,24,234,233,103,
0x4003d,24,235,30,0x50086,24,236,234,235,0x3003e,232,236,0x4003d,24,
237,228,0x4007c,6,238,237,0x4003d,24,239,232,0x4007c,6,240,239,
0x4003d,24,241,228,0x50080,24,242,241,103,0x4003d,24,243,30,0x50084,
24,244,242,243,0x4003d,24,245,220,0x50082,24,246,244,245,0x4003d,
24,247,30,0x4003d,24,248,224,0x4003d,24,249,232,0x4003d,24,250,
30,0x50084,24,251,249,250,0x50082,24,252,248,251,0x4003d,24,253,
29,0x90050,26,254,238,240,246,247,252,253,0x200fe,254,0x10038,0x50036,
26,36,0,27,0x30037,25,33,0x30037,25,34,0x30037,25,35,0x200f8,
37,0x4003b,25,257,7,0x4003b,7,268,7,0x4003b,25,281,7,0x4003d,
24,258,33,0x4003d,24,259,34,0x50084,24,260,258,259,0x4003d,24,
261,35,0x50089,24,262,260,261,0x50084,24,263,107,262,0x4003d,24,
264,34,0x50080,24,265,263,264,0x4003d,24,266,35,0x50080,24,267,
265,266,0x3003e,257,267,0x4003d,24,269,33,0x4003d,24,270,34,0x50084,
24,271,269,270,0x4003d,24,272,35,0x50086,24,273,271,272,0x4003d,
24,274,257,0x4003d,24,275,35,0x50084,24,276,107,275,0x50086,24,
277,274,276,0x50080,24,278,273,277,0x4007c,6,279,278,0x50082,6,
280,279,64,0x3003e,268,280,0x4003d,24,282,257,0x4003d,24,283,35,
0x50084,24,284,107,283,0x50089,24,285,282,284,0x50084,24,287,285,
286,0x4003d,24,288,35,0x50080,24,289,287,288,0x4003d,24,290,35,
0x50084,24,291,107,290,0x50086,24,292,289,291,0x3003e,281,292,0x4003d,
6,293,268,0x4003d,6,294,268,0x50080,6,295,294,64,0x4003d,24,
296,281,0x50082,24,297,286,296,0x4003d,24,298,281,0x90050,26,299,
293,295,297,70,298,286,0x200fe,299,0x10038,0x50036,26,41,0,27,
0x30037,25,38,0x30037,25,39,0x30037,25,40,0x200f8,42,0x4003b,25,307,
7,0x4003b,25,309,7,0x4003b,25,311,7,0x4003b,25,315,7,0x4003b,
25,317,7,0x4003b,25,319,7,0x4003d,24,302,40,0x4003d,24,303,
39,0x500ac,91,304,302,303,0x300f7,306,0,0x400fa,304,305,306,0x200f8,
305,0x4003d,24,308,38,0x3003e,307,308,0x4003d,24,310,39,0x3003e,309,
310,0x4003d,24,312,40,0x3003e,311,312,0x70039,26,313,36,307,309,
311,0x200fe,313,0x200f8,306,0x4003d,24,316,38,0x3003e,315,316,0x4003d,24,
318,39,0x3003e,317,318,0x4003d,24,320,40,0x3003e,319,320,0x70039,26,
321,31,315,317,319,0x200fe,321,0x10038,0x50036,24,47,0,44,0x30037,
43,45,0x30037,7,46,0x200f8,48,0x50041,25,324,45,90,0x4003d,24,
325,324,0x50041,25,327,45,326,0x4003d,24,328,327,0x4003d,6,329,
46,0x50041,7,330,45,64,0x4003d,6,331,330,0x500aa,91,332,329,
331,0x600a9,24,333,332,328,325,0x50041,25,334,45,69,0x4003d,24,
335,334,0x4003d,6,336,46,0x50041,7,337,45,85,0x4003d,6,338,
337,0x500aa,91,339,336,338,0x600a9,24,340,339,335,333,0x200fe,340,
0x10038,0x50036,49,53,0,50,0x30037,7,51,0x30037,7,52,0x200f8,54,
0x4003b,15,343,7,0x4003b,7,351,7,0x4003b,7,352,7,0x4003b,15,
357,7,0x4003b,15,365,7,0x4003d,6,344,51,0x7000c,6,345,1,
42,344,85,0x4003d,6,346,52,0x60041,71,347,63,69,103,0x4003d,
6,348,347,0x50082,6,349,348,64,0x8000c,6,350,1,45,346,
85,349,0x3003e,351,345,0x3003e,352,350,0x60039,9,353,13,351,352,
0x3003e,343,353,0x300f7,356,0,0x400fa,354,355,356,0x200f8,355,0x4003d,9,
358,343,0x3003e,357,358,0x50039,16,359,22,357,0x60050,16,361,360,
360,360,0x50080,16,362,359,361,0x4007c,49,363,362,0x200fe,363,0x200f8,
356,0x4003d,9,366,343,0x3003e,365,366,0x50039,16,367,19,365,0x4007c,
49,368,367,0x200fe,368,0x10038,
};

static const uint32_t webpxi_vk_transform_spirv[] = {
0x7230203,0x10000,0x8000b,2075,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,184,194,0x60010,4,17,96,1,
1,0x40047,184,11,26,0x40047,194,11,29,0x40047,331,6,16,0x50048,
332,0,35,0,0x50048,332,1,35,48,0x50048,332,2,35,56,
0x50048,332,3,35,64,0x50048,332,4,35,72,0x50048,332,5,35,
76,0x50048,332,6,35,80,0x50048,332,7,35,84,0x50048,332,8,
35,88,0x50048,332,9,35,92,0x50048,332,10,35,96,0x50048,332,
11,35,100,0x50048,332,12,35,104,0x50048,332,13,35,108,0x50048,
332,14,35,112,0x30047,332,2,0x40047,429,34,0,0x40047,429,33,
0,0x40047,435,1,3,0x40047,439,34,0,0x40047,439,33,1,0x40047,
587,1,0,0x40047,589,1,1,0x40047,760,1,2,0x40047,1450,6,
8,0x40047,1451,6,4,0x40047,1453,6,4,0x40047,1454,6,4,0x50048,
1455,0,35,0,0x50048,1455,1,35,4,0x50048,1455,2,35,8,
0x50048,1455,3,35,12,0x40047,1456,6,16,0x50048,1457,0,35,0,
0x50048,1457,1,35,4,0x40047,1459,6,8,0x50048,1460,0,35,0,
0x50048,1460,1,35,4,0x50048,1460,2,35,8,0x40047,1461,6,12,
0x40048,1462,0,19,0x50048,1462,0,35,0,0x40048,1462,1,19,0x50048,
1462,1,35,512,0x40048,1462,2,19,0x50048,1462,2,35,768,0x40048,
1462,3,19,0x50048,1462,3,35,2272,0x40048,1462,4,19,0x50048,1462,
4,35,3776,0x40048,1462,5,19,0x50048,1462,5,35,3808,0x40048,1462,
6,19,0x50048,1462,6,35,4000,0x30047,1462,3,0x40047,1464,34,0,
0x40047,1464,33,3,0x40047,1549,6,4,0x40048,1550,0,19,0x50048,1550,
0,35,0,0x30047,1550,3,0x40047,1552,34,0,0x40047,1552,33,4,
0x40047,1582,1,4,0x40047,2067,11,25,0x40047,2070,6,4,0x40048,2071,
0,19,0x40048,2071,0,25,0x50048,2071,0,35,0,0x30047,2071,3,
0x40047,2073,34,0,0x40047,2073,33,5,0x20013,2,0x30021,3,2,0x40015,
6,32,0,0x40020,7,7,6,0x40021,8,6,7,0x50021,12,6,
7,7,0x20014,24,0x40020,25,7,24,0x60021,26,6,7,7,25,
0x30021,32,6,0x6001e,35,6,6,24,24,0x50021,36,35,7,7,
0x40015,45,32,1,0x40020,46,7,45,0x30016,47,32,0x40017,48,47,
3,0x50021,49,48,46,46,0x40020,54,7,48,0x40017,55,45,3,
0x40021,56,55,54,0x40017,63,45,2,0x40020,64,7,63,0x40021,65,
6,64,0x40021,69,63,7,0x40017,76,45,4,0x40020,77,7,76,
0x40021,78,76,77,0x6001e,82,76,76,76,76,0x40021,83,82,64,
0x40021,87,45,64,0x40020,91,7,82,0x60021,92,2,91,46,64,
0x50021,98,2,46,77,0x50021,103,2,91,64,0x50021,108,2,7,
7,0x4002b,6,115,8,0x4001c,116,63,115,0x40020,117,7,116,0x50021,
118,2,117,46,0x40021,123,2,7,0x40017,127,6,2,0x40020,128,
7,127,0x50021,129,63,64,128,0x50021,134,127,7,7,0x50021,143,
2,7,46,0x60021,148,2,7,7,128,0x60021,158,45,7,7,
7,0x40020,164,7,35,0x70021,165,45,164,7,7,7,0x40021,174,
2,164,0x40020,178,6,6,0x4003b,178,179,6,0x4002b,6,180,0,
0x4003b,178,181,6,0x40017,182,6,3,0x40020,183,1,182,0x4003b,183,
184,1,0x40020,185,1,6,0x4002b,6,188,54,0x4002b,6,192,96,
0x4003b,185,194,1,0x4002b,6,201,7,0x4002b,45,205,8,0x4002b,6,
208,255,0x4002b,6,215,15,0x4002b,6,239,4096,0x4002b,6,251,1,
0x4002b,6,259,192,0x4001c,260,6,259,0x40020,261,4,260,0x4003b,261,
262,4,0x40020,267,4,6,0x4002b,6,269,2,0x4002b,6,270,264,
0x4002b,6,273,4,0x4002b,6,292,95,0x4002b,6,324,5,0x4002b,6,
330,3,0x4001c,331,76,330,0x11001e,332,331,63,63,63,6,6,
6,6,6,6,6,6,6,6,6,0x40020,333,9,332,0x4003b,
333,334,9,0x4002b,45,335,9,0x40020,336,9,6,0x4002b,45,356,
0,0x4002b,45,363,1,0x4002b,45,368,2,0x4002b,45,371,5,0x4002b,
45,380,6,0x40017,391,24,2,0x4002b,45,394,3,0x4002b,45,407,
16,0x40020,414,9,63,0x40020,418,9,45,0x90019,427,47,1,0,
0,0,1,0,0x40020,428,0,427,0x4003b,428,429,0,0x40017,432,
47,4,0x40032,45,435,0,0x60034,24,436,170,435,394,0x4003b,428,
439,0,0x40017,445,47,2,0x40020,447,7,47,0x60034,24,455,170,
435,363,0x60034,24,456,170,435,368,0x60034,24,457,166,455,456,
0x4002b,47,461,0x3f800000,0x4002b,47,464,0,0x6002c,48,465,464,464,464,
0x4002b,6,468,0x7f800000,0x6002c,182,469,468,468,468,0x40017,470,24,3,
0x60034,24,473,170,435,368,0x4002b,47,476,0x3f870a3d,0x4002b,47,478,0x3ed55555,
0x6002c,48,479,478,478,478,0x4002b,47,482,0x3d6147ae,0x4002b,47,485,0x414eb852,
0x4002b,47,489,0x3b4d2e1c,0x6002c,48,490,489,489,489,0x4002b,47,494,0x437f0000,
0x4002b,47,496,0x3f000000,0x40020,502,7,55,0x40020,517,9,76,0x4002b,45,
541,0x800000,0x60034,24,548,170,435,394,0x4002b,45,552,0xffffff80,0x4002b,45,
553,127,0x4002b,6,578,97,0x4001c,579,6,578,0x40020,580,4,579,
0x4003b,580,581,4,0x40032,45,587,2,0x60034,45,588,132,205,587,
0x40032,45,589,2,0x60034,45,590,132,205,589,0x50033,63,591,588,
590,0x60034,24,595,170,587,368,0x60034,45,603,130,589,363,0x50033,
63,604,603,589,0x50034,45,622,126,589,0x4002b,45,638,4,0x4001c,
640,48,273,0x40020,641,7,640,0x60034,24,653,170,589,368,0x6002c,
55,684,356,356,356,0x60034,24,685,170,589,368,0x60034,24,721,
170,589,368,0x40017,730,24,4,0x4002b,45,758,96,0x60034,45,759,
132,587,589,0x40032,45,760,2,0x60034,45,761,128,759,760,0x60034,
45,762,135,758,761,0x4002b,45,769,7,0x4001c,777,6,192,0x4002b,
6,778,32,0x4001c,779,777,778,0x40020,780,4,779,0x4003b,780,781,
4,0x60034,24,799,170,589,368,0x60034,24,820,170,760,356,0x60034,
45,825,132,759,762,0x60034,45,837,132,368,587,0x60034,24,856,
170,587,363,0x4002b,6,877,6,0x4001c,878,45,877,0x40020,879,4,
878,0x4003b,879,880,4,0x40020,882,4,45,0x60034,24,907,170,760,
356,0x60034,45,916,128,759,363,0x60034,6,945,128,762,180,0x60034,
6,960,128,762,180,0x60034,45,981,132,368,587,0x60034,6,982,
128,981,180,0x60034,6,983,128,762,180,0x60034,6,984,132,982,
983,0x60034,6,985,132,115,984,0x60034,6,986,132,115,982,0x60034,
6,987,128,985,986,0x60034,6,990,128,762,180,0x60034,6,1012,
128,589,180,0x4002b,45,1099,8192,0x4002b,45,1132,10703,0x4002b,45,1140,
4433,0x4002b,45,1159,10704,0x4002b,45,1171,11363,0x4002b,45,1177,9633,0x4002b,
45,1182,6437,0x4002b,45,1187,2260,0x4002b,45,1202,2259,0x4002b,45,1207,
11362,0x4002b,45,1212,6436,0x4002b,45,1231,2261,0x4002b,45,1321,11,0x4002b,
6,1381,0xffffff,0x4002b,6,1385,0x100000,0x4002b,45,1388,21,0x5002c,63,1396,
356,356,0x5002c,127,1402,180,180,0x4002b,45,1434,15,0x4002b,6,1449,
64,0x4001c,1450,127,1449,0x4001c,1451,6,1449,0x4002b,6,1452,376,0x4001c,
1453,6,1452,0x4001c,1454,6,1452,0x6001e,1455,6,6,6,6,0x4001c,
1456,1455,269,0x4001e,1457,6,6,0x4002b,6,1458,24,0x4001c,1459,1457,
1458,0x5001e,1460,6,6,6,0x3001d,1461,1460,0x9001e,1462,1450,1451,1453,
1454,1456,1459,1461,0x40020,1463,2,1462,0x4003b,1463,1464,2,0x40020,1472,
2,127,0x4002b,45,1477,24,0x4002b,6,1503,31,0x3001d,1549,6,0x3001e,
1550,1549,0x40020,1551,2,1550,0x4003b,1551,1552,2,0x4003b,178,1553,6,
0x40020,1564,2,6,0x30031,24,1582,0x4002b,6,1587,188,0x4002b,6,1597,
16,0x4002b,45,1615,31,0x4002b,6,1632,0xfffffffe,0x4002b,6,1707,11,0x4002b,
6,1715,63,0x40020,1723,7,391,0x60034,45,1736,130,587,363,0x60034,
6,1737,128,1736,180,0x60034,6,1745,128,587,180,0x60034,6,1754,
128,759,180,0x60034,6,1765,128,762,180,0x60034,6,1783,128,762,
180,0x60034,45,1797,130,759,363,0x60034,6,1798,128,1797,180,0x60034,
6,1803,128,762,180,0x60034,45,1808,130,759,363,0x60034,6,1809,
128,1808,180,0x4002b,6,1847,0x800000,0x4002b,6,1869,65535,0x30029,24,1912,
0x5001e,1941,6,6,6,0x40020,1943,2,1460,0x60034,6,1970,128,762,
180,0x60034,6,1974,128,762,180,0x60034,6,1978,128,759,180,0x60034,
6,2007,128,762,180,0x60034,45,2008,128,759,760,0x60034,6,2009,
128,2008,180,0x4002b,6,2021,176,0x6002c,182,2067,192,251,251,0x4002b,
6,2068,12,0x4002b,6,2069,45,0x3001d,2070,6,0x3001e,2071,2070,0x40020,
2072,2,2071,0x4003b,2072,2073,2,0x4003b,267,2074,4,0x50036,2,4,
0,3,0x200f8,5,0x4003b,7,1966,7,0x4003b,7,1968,7,0x4003b,7,
1972,7,0x4003b,7,1976,7,0x4003b,7,1983,7,0x4003b,7,1997,7,
0x4003b,128,2000,7,0x4003b,7,2001,7,0x4003b,7,2003,7,0x4003b,164,
2006,7,0x4003b,7,2010,7,0x4003b,7,2011,7,0x4003b,7,2013,7,
0x4003b,7,2023,7,0x4003b,7,2025,7,0x4003b,7,2027,7,0x4003b,164,
2030,7,0x4003b,7,2032,7,0x4003b,7,2034,7,0x4003b,7,2036,7,
0x4003b,7,2040,7,0x4003b,46,2041,7,0x4003b,7,2046,7,0x4003b,7,
2048,7,0x4003b,7,2055,7,0x4003b,7,2057,7,0x4003b,128,2058,7,
0x4003b,164,2064,7,0x3003e,179,180,0x3003e,181,180,0x4003d,6,1967,194,
0x3003e,1966,1967,0x4003d,6,1969,1966,0x50089,6,1971,1969,1970,0x3003e,1968,
1971,0x4003d,6,1973,1966,0x50086,6,1975,1973,1974,0x3003e,1972,1975,0x4003d,
6,1977,1972,0x500ae,24,1979,1977,1978,0x600a9,6,1980,1979,251,180,
0x3003e,1976,1980,0x300f7,1982,0,0x400fa,1582,1981,1982,0x200f8,1981,0x4003d,6,
1984,1966,0x3003e,1983,1984,0x200f9,1985,0x200f8,1985,0x400f6,1987,1988,0,0x200f9,
1989,0x200f8,1989,0x4003d,6,1990,1983,0x500b0,24,1991,1990,1587,0x400fa,1991,
1986,1987,0x200f8,1986,0x4003d,6,1992,1983,0x50041,267,1993,262,1992,0x3003e,
1993,180,0x200f9,1988,0x200f8,1988,0x4003d,6,1994,1983,0x50080,6,1995,1994,
192,0x3003e,1983,1995,0x200f9,1985,0x200f8,1987,0x200f9,1982,0x200f8,1982,0x40039,2,
1996,113,0x400e0,269,269,270,0x4003d,6,1998,1966,0x3003e,1997,1998,0x50039,
2,1999,125,1997,0x4003d,6,2002,1966,0x3003e,2001,2002,0x4003d,6,2004,
1976,0x3003e,2003,2004,0x60039,127,2005,137,2001,2003,0x3003e,2000,2005,0x400e0,
269,269,270,0x3003e,2010,2007,0x3003e,2011,2009,0x60039,35,2012,39,2010,
2011,0x3003e,2006,2012,0x3003e,2013,269,0x50039,6,2014,10,2013,0x3003e,1553,
2014,0x50041,25,2015,2006,368,0x4003d,24,2016,2015,0x300f7,2018,0,0x400fa,
2016,2017,2018,0x200f8,2017,0x4003d,6,2019,1976,0x50084,6,2020,2019,1587,
0x50080,6,2022,2020,2021,0x4003d,6,2024,1968,0x3003e,2023,2024,0x4003d,6,
2026,1972,0x3003e,2025,2026,0x4003d,6,2028,1976,0x3003e,2027,2028,0x70039,45,
2029,162,2023,2025,2027,0x4003d,35,2031,2006,0x3003e,2030,2031,0x4003d,6,
2033,1968,0x3003e,2032,2033,0x4003d,6,2035,1972,0x3003e,2034,2035,0x4003d,6,
2037,1976,0x3003e,2036,2037,0x80039,45,2038,170,2030,2032,2034,2036,0x50082,
45,2039,2029,2038,0x3003e,2040,2022,0x3003e,2041,2039,0x60039,2,2042,146,
2040,2041,0x4003d,6,2043,1976,0x50084,6,2044,2043,1587,0x4003d,127,2045,
2000,0x4003d,6,2047,1968,0x3003e,2046,2047,0x4003d,6,2049,1972,0x3003e,2048,
2049,0x60039,6,2050,156,2046,2048,0x4003d,6,2051,1972,0x500aa,24,2052,
2050,2051,0x50050,391,2053,2052,2052,0x600a9,127,2054,2053,2045,1402,0x4003d,
6,2056,1966,0x3003e,2055,2056,0x3003e,2057,2044,0x3003e,2058,2054,0x70039,2,
2059,152,2055,2057,2058,0x200f9,2018,0x200f8,2018,0x300f7,2061,0,0x400fa,1582,
2060,2063,0x200f8,2060,0x40039,2,2062,172,0x200f9,2061,0x200f8,2063,0x4003d,35,
2065,2006,0x3003e,2064,2065,0x50039,2,2066,176,2064,0x200f9,2061,0x200f8,2061,
0x100fd,0x10038,0x50036,6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,185,
186,184,180,0x4003d,6,187,186,0x50084,6,189,187,188,0x4003d,6,
190,9,0x50080,6,191,189,190,0x50084,6,193,191,192,0x4003d,6,
195,194,0x50080,6,196,193,195,0x200fe,196,0x10038,0x50036,6,15,0,
12,0x30037,7,13,0x30037,7,14,0x200f8,16,0x4003d,6,199,14,0x4003d,
6,200,14,0x500c7,6,202,200,201,0x500c5,6,203,115,202,0x7000c,
6,204,1,38,199,203,0x500c4,6,206,204,205,0x4003d,6,207,
13,0x500c7,6,209,207,208,0x500c5,6,210,206,209,0x200fe,210,0x10038,
0x50036,6,18,0,8,0x30037,7,17,0x200f8,19,0x4003d,6,213,17,
0x500c2,6,214,213,205,0x500c7,6,216,214,215,0x200fe,216,0x10038,0x50036,
6,22,0,12,0x30037,7,20,0x30037,7,21,0x200f8,23,0x4003b,7,
219,7,0x4003b,7,221,7,0x4003b,7,227,7,0x4003b,7,230,7,
0x4003b,7,234,7,0x4003b,7,235,7,0x4003d,6,220,20,0x4003d,6,
222,21,0x3003e,221,222,0x50039,6,223,18,221,0x500c4,6,224,220,
223,0x4003d,6,225,21,0x500c5,6,226,224,225,0x4003d,6,228,20,
0x3003e,227,228,0x50039,6,229,18,227,0x4003d,6,231,21,0x3003e,230,
231,0x50039,6,232,18,230,0x50080,6,233,229,232,0x3003e,234,226,
0x3003e,235,233,0x60039,6,236,15,234,235,0x3003e,219,236,0x4003d,6,
237,219,0x4003d,6,238,20,0x500c7,6,240,238,239,0x500c5,6,241,
237,240,0x4003d,6,242,21,0x4003d,6,243,21,0x500c7,6,244,243,
239,0x500ab,24,245,244,180,0x600a9,6,246,245,242,241,0x200fe,246,
0x10038,0x50036,6,30,0,26,0x30037,7,27,0x30037,7,28,0x30037,25,
29,0x200f8,31,0x4003b,7,249,7,0x4003b,7,250,7,0x4003b,7,271,
7,0x4003b,7,283,7,0x4003b,7,295,7,0x4003b,7,312,7,0x4003b,
7,314,7,0x3003e,249,180,0x3003e,250,251,0x200f9,252,0x200f8,252,0x400f6,
254,255,1,0x200f9,256,0x200f8,256,0x4003d,6,257,250,0x500b0,24,258,
257,192,0x400fa,258,253,254,0x200f8,253,0x4003d,6,263,249,0x4003d,6,
264,27,0x50080,6,265,263,264,0x4003d,6,266,28,0x50041,267,268,
262,265,0x3003e,268,266,0x400e0,269,269,270,0x4003d,6,272,250,0x50084,
6,274,272,273,0x4003d,6,275,250,0x500aa,24,276,275,251,0x600a9,
6,277,276,251,180,0x50080,6,278,274,277,0x3003e,271,278,0x4003d,
6,279,28,0x4003d,6,280,250,0x500aa,24,281,280,251,0x600a9,6,
282,281,180,279,0x3003e,28,282,0x4003d,6,284,250,0x3003e,283,284,
0x200f9,285,0x200f8,285,0x400f6,287,288,0,0x200f9,289,0x200f8,289,0x4003d,6,
290,283,0x4003d,6,291,271,0x7000c,6,293,1,38,291,292,0x500b2,
24,294,290,293,0x400fa,294,286,287,0x200f8,286,0x4003d,6,296,249,
0x4003d,6,297,27,0x4003d,6,298,283,0x7000c,6,299,1,41,297,
298,0x50080,6,300,296,299,0x4003d,6,301,283,0x50082,6,302,300,
301,0x50041,267,303,262,302,0x4003d,6,304,303,0x4003d,6,305,27,
0x4003d,6,306,283,0x500ae,24,307,305,306,0x600a9,6,308,307,304,
180,0x3003e,295,308,0x4003d,6,309,295,0x4003d,6,310,28,0x50080,6,
311,309,310,0x4003d,6,313,295,0x3003e,312,313,0x4003d,6,315,28,
0x3003e,314,315,0x60039,6,316,22,312,314,0x4003d,24,317,29,0x600a9,
6,318,317,316,311,0x3003e,28,318,0x200f9,288,0x200f8,288,0x4003d,6,
319,250,0x4003d,6,320,283,0x50080,6,321,320,319,0x3003e,283,321,
0x200f9,285,0x200f8,287,0x4003d,6,322,249,0x500c6,6,323,322,192,0x3003e,
249,323,0x200f9,255,0x200f8,255,0x4003d,6,325,250,0x50084,6,326,325,
324,0x3003e,250,326,0x200f9,252,0x200f8,254,0x4003d,6,327,28,0x200fe,327,
0x10038,0x50036,6,33,0,32,0x200f8,34,0x50041,336,337,334,335,0x4003d,
6,338,337,0x50041,185,339,184,180,0x4003d,6,340,339,0x50080,6,
341,338,340,0x50041,336,342,334,205,0x4003d,6,343,342,0x50084,6,
344,341,343,0x200fe,344,0x10038,0x50036,35,39,0,36,0x30037,7,37,
0x30037,7,38,0x200f8,40,0x4003b,7,347,7,0x4003b,7,351,7,0x4003b,
164,355,7,0x4003b,25,376,7,0x4003d,6,348,194,0x4003d,6,349,
37,0x50089,6,350,348,349,0x3003e,347,350,0x4003d,6,352,194,0x4003d,
6,353,37,0x50086,6,354,352,353,0x3003e,351,354,0x4003d,6,357,
347,0x4003d,6,358,38,0x50084,6,359,357,358,0x4003d,6,360,351,
0x50080,6,361,359,360,0x50041,7,362,355,356,0x3003e,362,361,0x40039,
6,364,33,0x4003d,6,365,347,0x50080,6,366,364,365,0x50041,7,
367,355,363,0x3003e,367,366,0x50041,7,369,355,363,0x4003d,6,370,
369,0x50041,336,372,334,371,0x4003d,6,373,372,0x500b0,24,374,370,
373,0x50041,25,375,355,368,0x3003e,375,374,0x50041,7,377,355,363,
0x4003d,6,378,377,0x50080,6,379,378,251,0x50041,336,381,334,380,
0x4003d,6,382,381,0x50089,6,383,379,382,0x500aa,24,384,383,180,
0x50041,7,385,355,363,0x4003d,6,386,385,0x50080,6,387,386,251,
0x50041,336,388,334,371,0x4003d,6,389,388,0x500aa,24,390,387,389,
0x50050,391,392,384,390,0x4009a,24,393,392,0x3003e,376,393,0x4003d,6,
395,351,0x4003d,6,396,38,0x50082,6,397,396,251,0x500aa,24,398,
395,397,0x4003d,24,399,376,0x50050,391,400,398,399,0x4009b,24,401,
400,0x50041,25,402,355,394,0x3003e,402,401,0x4003d,35,403,355,0x200fe,
403,0x10038,0x50036,6,43,0,12,0x30037,7,41,0x30037,7,42,0x200f8,
44,0x4003d,6,406,41,0x500c4,6,408,406,407,0x4003d,6,409,42,
0x500c5,6,410,408,409,0x200fe,410,0x10038,0x50036,48,52,0,49,0x30037,
46,50,0x30037,46,51,0x200f8,53,0x4003b,64,413,7,0x4003b,54,426,
7,0x50041,414,415,334,363,0x4003d,63,416,415,0x4003d,45,417,50,
0x60041,418,419,334,368,180,0x4003d,45,420,419,0x50082,45,421,420,
363,0x7000c,45,422,1,39,417,421,0x4003d,45,423,51,0x50050,63,
424,422,423,0x50080,63,425,416,424,0x3003e,413,425,0x4003d,427,430,
429,0x4003d,63,431,413,0x7005f,432,433,430,431,2,356,0x8004f,48,
434,433,433,0,1,2,0x3003e,426,434,0x300f7,438,0,0x400fa,436,
437,438,0x200f8,437,0x4003d,427,440,439,0x4003d,63,441,413,0x50050,63,
442,363,363,0x500c3,63,443,441,442,0x7005f,432,444,440,443,2,
356,0x7004f,445,446,444,444,0,1,0x50041,447,448,426,251,0x50051,
47,449,446,0,0x3003e,448,449,0x50041,447,450,426,269,0x50051,47,
451,446,1,0x3003e,450,451,0x200f9,438,0x200f8,438,0x4003d,48,452,426,
0x200fe,452,0x10038,0x50036,55,58,0,56,0x30037,54,57,0x200f8,59,0x300f7,
459,0,0x400fa,457,458,459,0x200f8,458,0x4003d,48,460,57,0x60050,48,
462,461,461,461,0x7000c,48,463,1,37,460,462,0x4003d,48,466,
57,0x4007c,182,467,466,0x500ac,470,471,467,469,0x600a9,48,472,471,
465,463,0x3003e,57,472,0x200f9,459,0x200f8,459,0x300f7,475,0,0x400fa,473,
474,475,0x200f8,474,0x4003d,48,477,57,0x7000c,48,480,1,26,477,
479,0x5008e,48,481,480,476,0x60050,48,483,482,482,482,0x50083,48,
484,481,483,0x4003d,48,486,57,0x5008e,48,487,486,485,0x4003d,48,
488,57,0x500bc,470,491,488,490,0x600a9,48,492,491,487,484,0x3003e,
57,492,0x200f9,475,0x200f8,475,0x4003d,48,493,57,0x5008e,48,495,493,
494,0x60050,48,497,496,496,496,0x50081,48,498,495,497,0x4006e,55,
499,498,0x200fe,499,0x10038,0x50036,55,61,0,56,0x30037,54,60,0x200f8,
62,0x4003b,502,503,7,0x4003b,54,504,7,0x4003b,46,507,7,0x4003b,
77,515,7,0x4003b,502,520,7,0x4003d,48,505,60,0x3003e,504,505,
0x50039,55,506,58,504,0x3003e,503,506,0x3003e,507,356,0x200f9,508,0x200f8,
508,0x400f6,510,511,1,0x200f9,512,0x200f8,512,0x4003d,45,513,507,0x500b1,
24,514,513,394,0x400fa,514,509,510,0x200f8,509,0x4003d,45,516,507,
0x60041,517,518,334,356,516,0x4003d,76,519,518,0x3003e,515,519,0x4003d,
45,521,507,0x50041,46,522,515,180,0x4003d,45,523,522,0x50041,46,
524,503,180,0x4003d,45,525,524,0x50084,45,526,523,525,0x50041,46,
527,515,251,0x4003d,45,528,527,0x50041,46,529,503,251,0x4003d,45,
530,529,0x50084,45,531,528,530,0x50080,45,532,526,531,0x50041,46,
533,515,269,0x4003d,45,534,533,0x50041,46,535,503,269,0x4003d,45,
536,535,0x50084,45,537,534,536,0x50080,45,538,532,537,0x50041,46,
539,515,330,0x4003d,45,540,539,0x50082,45,542,540,541,0x50080,45,
543,538,542,0x500c3,45,544,543,407,0x50041,46,545,520,521,0x3003e,
545,544,0x200f9,511,0x200f8,511,0x4003d,45,546,507,0x50080,45,547,546,
363,0x3003e,507,547,0x200f9,508,0x200f8,510,0x300f7,550,0,0x400fa,548,549,
550,0x200f8,549,0x4003d,55,551,520,0x60050,55,554,552,552,552,0x60050,
55,555,553,553,553,0x8000c,55,556,1,45,551,554,555,0x3003e,
520,556,0x200f9,550,0x200f8,550,0x4003d,55,557,520,0x200fe,557,0x10038,0x50036,
6,67,0,65,0x30037,64,66,0x200f8,68,0x50041,46,560,66,180,
0x4003d,45,561,560,0x4007c,6,562,561,0x50041,46,563,66,251,0x4003d,
45,564,563,0x4007c,6,565,564,0x700c9,6,566,562,565,407,407,
0x200fe,566,0x10038,0x50036,63,71,0,69,0x30037,7,70,0x200f8,72,0x4003d,
6,569,70,0x4007c,45,570,569,0x600ca,45,571,570,356,407,0x4003d,
6,572,70,0x4007c,45,573,572,0x500c3,45,574,573,407,0x50050,63,
575,571,574,0x200fe,575,0x10038,0x50036,63,74,0,69,0x30037,7,73,
0x200f8,75,0x4003b,7,583,7,0x4003d,6,582,73,0x50041,267,584,581,
582,0x4003d,6,585,584,0x3003e,583,585,0x50039,63,586,71,583,0x50084,
63,592,586,591,0x200fe,592,0x10038,0x50036,76,80,0,78,0x30037,77,
79,0x200f8,81,0x300f7,597,0,0x400fa,595,596,597,0x200f8,596,0x4003d,76,
598,79,0x7004f,63,599,598,598,0,2,0x4003d,76,600,79,0x7004f,
63,601,600,600,1,3,0x50080,63,602,599,601,0x50080,63,605,
602,604,0x50050,63,606,589,589,0x500c3,63,607,605,606,0x50051,45,
608,607,0,0x50051,45,609,607,1,0x70050,76,610,608,609,356,
356,0x3003e,79,610,0x200f9,597,0x200f8,597,0x4003d,76,611,79,0x200fe,611,
0x10038,0x50036,82,85,0,83,0x30037,64,84,0x200f8,86,0x4003b,46,614,
7,0x4003b,46,618,7,0x4003b,46,625,7,0x4003b,46,631,7,0x4003b,
641,642,7,0x4003b,46,648,7,0x4003b,46,649,7,0x4003b,641,656,
7,0x4003b,46,662,7,0x4003b,46,663,7,0x4003b,46,669,7,0x4003b,
502,677,7,0x4003b,54,679,7,0x4003b,502,683,7,0x4003b,54,689,
7,0x4003b,77,693,7,0x4003b,77,698,7,0x4003b,77,703,7,0x4003b,
77,711,7,0x4003b,77,735,7,0x4003b,77,738,7,0x60041,418,615,
334,368,251,0x4003d,45,616,615,0x50082,45,617,616,363,0x3003e,614,
617,0x50041,46,619,84,251,0x4003d,45,620,619,0x4003d,45,621,614,
0x500c7,45,623,621,622,0x7000c,45,624,1,39,620,623,0x3003e,618,
624,0x50041,46,626,84,251,0x4003d,45,627,626,0x50080,45,628,627,
363,0x4003d,45,629,614,0x7000c,45,630,1,39,628,629,0x3003e,625,
630,0x3003e,631,356,0x200f9,632,0x200f8,632,0x400f6,634,635,1,0x200f9,636,
0x200f8,636,0x4003d,45,637,631,0x500b1,24,639,637,638,0x400fa,639,633,
634,0x200f8,633,0x4003d,45,643,631,0x50041,46,644,84,180,0x4003d,45,
645,644,0x4003d,45,646,631,0x50080,45,647,645,646,0x3003e,648,647,
0x4003d,45,650,618,0x3003e,649,650,0x60039,48,651,52,648,649,0x50041,
54,652,642,643,0x3003e,652,651,0x300f7,655,0,0x400fa,653,654,655,
0x200f8,654,0x4003d,45,657,631,0x50041,46,658,84,180,0x4003d,45,659,
658,0x4003d,45,660,631,0x50080,45,661,659,660,0x3003e,662,661,0x4003d,
45,664,625,0x3003e,663,664,0x60039,48,665,52,662,663,0x50041,54,
666,656,657,0x3003e,666,665,0x200f9,655,0x200f8,655,0x200f9,635,0x200f8,635,
0x4003d,45,667,631,0x50080,45,668,667,363,0x3003e,631,668,0x200f9,632,
0x200f8,634,0x3003e,669,356,0x200f9,670,0x200f8,670,0x400f6,672,673,1,0x200f9,
674,0x200f8,674,0x4003d,45,675,669,0x500b1,24,676,675,638,0x400fa,676,
671,672,0x200f8,671,0x4003d,45,678,669,0x50041,54,680,642,678,0x4003d,
48,681,680,0x3003e,679,681,0x50039,55,682,61,679,0x3003e,677,682,
0x3003e,683,684,0x300f7,687,0,0x400fa,685,686,687,0x200f8,686,0x4003d,45,
688,669,0x50041,54,690,656,688,0x4003d,48,691,690,0x3003e,689,691,
0x50039,55,692,61,689,0x3003e,683,692,0x200f9,687,0x200f8,687,0x4003d,45,
694,669,0x50041,46,695,677,180,0x4003d,45,696,695,0x50041,46,697,
693,694,0x3003e,697,696,0x4003d,45,699,669,0x50041,46,700,683,180,
0x4003d,45,701,700,0x50041,46,702,698,699,0x3003e,702,701,0x4003d,45,
704,669,0x50041,46,705,677,251,0x4003d,45,706,705,0x50041,46,707,
683,251,0x4003d,45,708,707,0x50080,45,709,706,708,0x50041,46,710,
703,704,0x3003e,710,709,0x4003d,45,712,669,0x50041,46,713,677,269,
0x4003d,45,714,713,0x50041,46,715,683,269,0x4003d,45,716,715,0x50080,
45,717,714,716,0x50041,46,718,711,712,0x3003e,718,717,0x200f9,673,
0x200f8,673,0x4003d,45,719,669,0x50080,45,720,719,363,0x3003e,669,720,
0x200f9,670,0x200f8,672,0x300f7,723,0,0x400fa,721,722,723,0x200f8,722,0x4003d,
76,724,693,0x4003d,76,725,698,0x50041,46,726,84,251,0x4003d,45,
727,726,0x4003d,45,728,614,0x500ad,24,729,727,728,0x70050,730,731,
729,729,729,729,0x600a9,76,732,731,725,724,0x3003e,693,732,0x200f9,
723,0x200f8,723,0x4003d,76,733,693,0x4003d,76,734,698,0x4003d,76,736,
703,0x3003e,735,736,0x50039,76,737,80,735,0x4003d,76,739,711,0x3003e,
738,739,0x50039,76,740,80,738,0x70050,82,741,733,734,737,740,
0x200fe,741,0x10038,0x50036,45,89,0,87,0x30037,64,88,0x200f8,90,0x50041,
46,744,88,251,0x4003d,45,745,744,0x500c3,45,746,745,394,0x50084,
45,747,746,587,0x50041,46,748,88,180,0x4003d,45,749,748,0x500c3,
45,750,749,394,0x50080,45,751,747,750,0x200fe,751,0x10038,0x50036,2,
96,0,92,0x30037,91,93,0x30037,46,94,0x30037,64,95,0x200f8,97,
0x4003b,46,754,7,0x4003b,64,755,7,0x4003b,46,766,7,0x4003b,64,
784,7,0x4003b,64,793,7,0x4003b,64,805,7,0x4003b,64,814,7,
0x4003b,46,824,7,0x4003b,46,828,7,0x4003b,64,842,7,0x4003b,64,
850,7,0x4003b,64,862,7,0x4003b,64,871,7,0x4003d,63,756,95,
0x3003e,755,756,0x50039,45,757,89,755,0x50084,45,763,757,762,0x4003d,
45,764,94,0x50080,45,765,763,764,0x3003e,754,765,0x50041,46,767,
95,251,0x4003d,45,768,767,0x500c7,45,770,768,769,0x50084,45,771,
770,638,0x50041,46,772,95,180,0x4003d,45,773,772,0x500c7,45,774,
773,769,0x50087,45,775,774,368,0x50080,45,776,771,775,0x3003e,766,
776,0x4003d,45,782,766,0x4003d,45,783,754,0x50041,77,785,93,356,
0x4003d,76,786,785,0x7004f,63,787,786,786,0,1,0x3003e,784,787,
0x50039,6,788,67,784,0x60041,267,789,781,782,783,0x3003e,789,788,
0x4003d,45,790,766,0x50080,45,791,790,363,0x4003d,45,792,754,0x50041,
77,794,93,356,0x4003d,76,795,794,0x7004f,63,796,795,795,2,
3,0x3003e,793,796,0x50039,6,797,67,793,0x60041,267,798,781,791,
792,0x3003e,798,797,0x300f7,801,0,0x400fa,799,800,801,0x200f8,800,0x4003d,
45,802,766,0x50080,45,803,802,638,0x4003d,45,804,754,0x50041,77,
806,93,363,0x4003d,76,807,806,0x7004f,63,808,807,807,0,1,
0x3003e,805,808,0x50039,6,809,67,805,0x60041,267,810,781,803,804,
0x3003e,810,809,0x4003d,45,811,766,0x50080,45,812,811,371,0x4003d,45,
813,754,0x50041,77,815,93,363,0x4003d,76,816,815,0x7004f,63,817,
816,816,2,3,0x3003e,814,817,0x50039,6,818,67,814,0x60041,267,
819,781,812,813,0x3003e,819,818,0x200f9,801,0x200f8,801,0x300f7,822,0,
0x400fa,820,821,822,0x200f8,821,0x100fd,0x200f8,822,0x4003d,45,826,94,0x50080,
45,827,825,826,0x3003e,824,827,0x4003d,45,829,824,0x50080,45,830,
829,762,0x3003e,828,830,0x50041,46,831,95,251,0x4003d,45,832,831,
0x50087,45,833,832,589,0x50084,45,834,833,638,0x50041,46,835,95,
180,0x4003d,45,836,835,0x50087,45,838,836,837,0x50080,45,839,834,
838,0x3003e,766,839,0x4003d,45,840,766,0x4003d,45,841,824,0x50041,77,
843,93,368,0x4003d,76,844,843,0x7004f,63,845,844,844,0,1,
0x3003e,842,845,0x50039,6,846,67,842,0x60041,267,847,781,840,841,
0x3003e,847,846,0x4003d,45,848,766,0x4003d,45,849,828,0x50041,77,851,
93,394,0x4003d,76,852,851,0x7004f,63,853,852,852,0,1,0x3003e,
850,853,0x50039,6,854,67,850,0x60041,267,855,781,848,849,0x3003e,
855,854,0x300f7,858,0,0x400fa,856,857,858,0x200f8,857,0x4003d,45,859,
766,0x50080,45,860,859,363,0x4003d,45,861,824,0x50041,77,863,93,
368,0x4003d,76,864,863,0x7004f,63,865,864,864,2,3,0x3003e,862,
865,0x50039,6,866,67,862,0x60041,267,867,781,860,861,0x3003e,867,
866,0x4003d,45,868,766,0x50080,45,869,868,363,0x4003d,45,870,828,
0x50041,77,872,93,394,0x4003d,76,873,872,0x7004f,63,874,873,873,
2,3,0x3003e,871,874,0x50039,6,875,67,871,0x60041,267,876,781,
869,870,0x3003e,876,875,0x200f9,858,0x200f8,858,0x100fd,0x10038,0x50036,2,101,
0,98,0x30037,46,99,0x30037,77,100,0x200f8,102,0x4003d,45,881,99,
0x50041,882,883,880,881,0x50041,46,884,100,180,0x4003d,45,885,884,
0x50041,46,886,100,251,0x4003d,45,887,886,0x50080,45,888,885,887,
0x50041,46,889,100,269,0x4003d,45,890,889,0x50080,45,891,888,890,
0x50041,46,892,100,330,0x4003d,45,893,892,0x50080,45,894,891,893,
0x700ea,45,895,883,251,180,894,0x100fd,0x10038,0x50036,2,106,0,103,
0x30037,91,104,0x30037,64,105,0x200f8,107,0x4003b,64,896,7,0x4003b,46,
904,7,0x4003b,77,905,7,0x4003b,46,911,7,0x4003b,77,912,7,
0x4003b,46,917,7,0x4003b,77,918,7,0x4003d,63,897,105,0x3003e,896,
897,0x50039,45,898,89,896,0x50041,77,899,104,356,0x4003d,76,900,
899,0x50041,77,901,104,363,0x4003d,76,902,901,0x50080,76,903,900,
902,0x3003e,904,898,0x3003e,905,903,0x60039,2,906,101,904,905,0x300f7,
909,0,0x400fa,907,908,909,0x200f8,908,0x100fd,0x200f8,909,0x3003e,911,759,
0x50041,77,913,104,368,0x4003d,76,914,913,0x3003e,912,914,0x60039,2,
915,101,911,912,0x3003e,917,916,0x50041,77,919,104,394,0x4003d,76,
920,919,0x3003e,918,920,0x60039,2,921,101,917,918,0x100fd,0x10038,0x50036,
2,111,0,108,0x30037,7,109,0x30037,7,110,0x200f8,112,0x4003b,64,
939,7,0x4003d,6,922,110,0x50041,336,923,334,371,0x4003d,6,924,
923,0x50082,6,925,924,251,0x7000c,6,926,1,38,922,925,0x3003e,
110,926,0x4003d,6,927,109,0x4003d,6,928,110,0x50041,336,929,334,
638,0x4003d,6,930,929,0x50089,6,931,928,930,0x4007c,45,932,931,
0x4003d,6,933,110,0x50041,336,934,334,638,0x4003d,6,935,934,0x50086,
6,936,933,935,0x4007c,45,937,936,0x50050,63,938,932,937,0x3003e,
939,938,0x50039,6,940,67,939,0x50041,267,941,581,927,0x3003e,941,
940,0x100fd,0x10038,0x50036,2,113,0,3,0x200f8,114,0x4003b,7,942,7,
0x4003b,7,952,7,0x4003b,7,954,7,0x4003b,7,964,7,0x4003b,7,
965,7,0x4003b,7,973,7,0x4003b,128,989,7,0x4003b,64,1005,7,
0x4003b,91,1016,7,0x4003b,7,1017,7,0x4003b,64,1023,7,0x4003b,91,
1032,7,0x4003b,46,1034,7,0x4003b,64,1035,7,0x4003b,91,1039,7,
0x4003b,64,1041,7,0x4003d,6,943,194,0x3003e,942,943,0x4003d,6,944,
942,0x500b0,24,946,944,945,0x300f7,948,0,0x400fa,946,947,948,0x200f8,
947,0x40039,6,949,33,0x4003d,6,950,942,0x50080,6,951,949,950,
0x4003d,6,953,942,0x3003e,952,953,0x3003e,954,951,0x60039,2,955,111,
952,954,0x200f9,948,0x200f8,948,0x4003d,6,956,942,0x500aa,24,957,956,
292,0x300f7,959,0,0x400fa,957,958,959,0x200f8,958,0x40039,6,961,33,
0x7000c,6,962,1,41,961,251,0x50082,6,963,962,251,0x3003e,964,
960,0x3003e,965,963,0x60039,2,966,111,964,965,0x200f9,959,0x200f8,959,
0x4003d,6,967,942,0x500b0,24,968,967,877,0x300f7,970,0,0x400fa,968,
969,970,0x200f8,969,0x4003d,6,971,942,0x50041,882,972,880,971,0x3003e,
972,356,0x200f9,970,0x200f8,970,0x400e0,269,269,270,0x4003d,6,974,942,
0x3003e,973,974,0x200f9,975,0x200f8,975,0x400f6,977,978,0,0x200f9,979,0x200f8,
979,0x4003d,6,980,973,0x500b0,24,988,980,987,0x400fa,988,976,977,
0x200f8,976,0x4003d,6,991,973,0x50082,6,992,991,985,0x50086,6,993,
992,982,0x50050,127,994,990,993,0x4003d,6,995,973,0x50089,6,996,
995,984,0x50086,6,997,996,982,0x4003d,6,998,973,0x50086,6,999,
998,984,0x50050,127,1000,997,999,0x4003d,6,1001,973,0x500b0,24,1002,
1001,985,0x50050,391,1003,1002,1002,0x600a9,127,1004,1003,1000,994,0x3003e,
989,1004,0x4003d,6,1006,973,0x50089,6,1007,1006,982,0x50084,6,1008,
1007,273,0x4007c,45,1009,1008,0x50041,7,1010,989,251,0x4003d,6,1011,
1010,0x50084,6,1013,1011,1012,0x4007c,45,1014,1013,0x50050,63,1015,1009,
1014,0x3003e,1005,1015,0x50041,7,1018,989,180,0x4003d,6,1019,1018,0x3003e,
1017,1019,0x50039,63,1020,74,1017,0x4003d,63,1021,1005,0x50080,63,1022,
1020,1021,0x3003e,1023,1022,0x50039,82,1024,85,1023,0x3003e,1016,1024,0x4003d,
6,1025,973,0x500b0,24,1026,1025,985,0x300f7,1028,0,0x400fa,1026,1027,
1038,0x200f8,1027,0x50041,7,1029,989,180,0x4003d,6,1030,1029,0x4007c,45,
1031,1030,0x4003d,82,1033,1016,0x3003e,1032,1033,0x3003e,1034,1031,0x4003d,63,
1036,1005,0x3003e,1035,1036,0x70039,2,1037,96,1032,1034,1035,0x200f9,1028,
0x200f8,1038,0x4003d,82,1040,1016,0x3003e,1039,1040,0x4003d,63,1042,1005,0x3003e,
1041,1042,0x60039,2,1043,106,1039,1041,0x200f9,1028,0x200f8,1028,0x200f9,978,
0x200f8,978,0x4003d,6,1044,973,0x50080,6,1045,1044,192,0x3003e,973,1045,
0x200f9,975,0x200f8,977,0x100fd,0x10038,0x50036,2,121,0,118,0x30037,117,119,
0x30037,46,120,0x200f8,122,0x4003b,64,1046,7,0x4003b,64,1052,7,0x4003b,
64,1058,7,0x4003b,64,1064,7,0x4003b,64,1070,7,0x4003b,64,1076,
7,0x4003b,64,1082,7,0x4003b,64,1088,7,0x4003b,46,1094,7,0x50041,
64,1047,119,356,0x4003d,63,1048,1047,0x50041,64,1049,119,769,0x4003d,
63,1050,1049,0x50080,63,1051,1048,1050,0x3003e,1046,1051,0x50041,64,1053,
119,363,0x4003d,63,1054,1053,0x50041,64,1055,119,380,0x4003d,63,1056,
1055,0x50080,63,1057,1054,1056,0x3003e,1052,1057,0x50041,64,1059,119,368,
0x4003d,63,1060,1059,0x50041,64,1061,119,371,0x4003d,63,1062,1061,0x50080,
63,1063,1060,1062,0x3003e,1058,1063,0x50041,64,1065,119,394,0x4003d,63,
1066,1065,0x50041,64,1067,119,638,0x4003d,63,1068,1067,0x50080,63,1069,
1066,1068,0x3003e,1064,1069,0x50041,64,1071,119,356,0x4003d,63,1072,1071,
0x50041,64,1073,119,769,0x4003d,63,1074,1073,0x50082,63,1075,1072,1074,
0x3003e,1070,1075,0x50041,64,1077,119,363,0x4003d,63,1078,1077,0x50041,64,
1079,119,380,0x4003d,63,1080,1079,0x50082,63,1081,1078,1080,0x3003e,1076,
1081,0x50041,64,1083,119,368,0x4003d,63,1084,1083,0x50041,64,1085,119,
371,0x4003d,63,1086,1085,0x50082,63,1087,1084,1086,0x3003e,1082,1087,0x50041,
64,1089,119,394,0x4003d,63,1090,1089,0x50041,64,1091,119,638,0x4003d,
63,1092,1091,0x50082,63,1093,1090,1092,0x3003e,1088,1093,0x4003d,45,1095,
120,0x50082,45,1096,1095,363,0x500c4,45,1097,363,1096,0x3003e,1094,1097,
0x4003d,45,1098,1094,0x4003d,63,1100,1046,0x4003d,63,1101,1064,0x50080,63,
1102,1100,1101,0x4003d,63,1103,1052,0x4003d,63,1104,1058,0x50080,63,1105,
1103,1104,0x50080,63,1106,1102,1105,0x50050,63,1107,1099,1099,0x50084,63,
1108,1107,1106,0x50050,63,1109,1098,1098,0x50080,63,1110,1109,1108,0x4003d,
45,1111,120,0x50050,63,1112,1111,1111,0x500c3,63,1113,1110,1112,0x50041,
64,1114,119,356,0x3003e,1114,1113,0x4003d,45,1115,1094,0x4003d,63,1116,
1046,0x4003d,63,1117,1064,0x50080,63,1118,1116,1117,0x4003d,63,1119,1052,
0x4003d,63,1120,1058,0x50080,63,1121,1119,1120,0x50082,63,1122,1118,1121,
0x50050,63,1123,1099,1099,0x50084,63,1124,1123,1122,0x50050,63,1125,1115,
1115,0x50080,63,1126,1125,1124,0x4003d,45,1127,120,0x50050,63,1128,1127,
1127,0x500c3,63,1129,1126,1128,0x50041,64,1130,119,638,0x3003e,1130,1129,
0x4003d,45,1131,1094,0x4003d,63,1133,1046,0x4003d,63,1134,1064,0x50082,63,
1135,1133,1134,0x50050,63,1136,1132,1132,0x50084,63,1137,1136,1135,0x50050,
63,1138,1131,1131,0x50080,63,1139,1138,1137,0x4003d,63,1141,1052,0x4003d,
63,1142,1058,0x50082,63,1143,1141,1142,0x50050,63,1144,1140,1140,0x50084,
63,1145,1144,1143,0x50080,63,1146,1139,1145,0x4003d,45,1147,120,0x50050,
63,1148,1147,1147,0x500c3,63,1149,1146,1148,0x50041,64,1150,119,368,
0x3003e,1150,1149,0x4003d,45,1151,1094,0x4003d,63,1152,1046,0x4003d,63,1153,
1064,0x50082,63,1154,1152,1153,0x50050,63,1155,1140,1140,0x50084,63,1156,
1155,1154,0x50050,63,1157,1151,1151,0x50080,63,1158,1157,1156,0x4003d,63,
1160,1052,0x4003d,63,1161,1058,0x50082,63,1162,1160,1161,0x50050,63,1163,
1159,1159,0x50084,63,1164,1163,1162,0x50082,63,1165,1158,1164,0x4003d,45,
1166,120,0x50050,63,1167,1166,1166,0x500c3,63,1168,1165,1167,0x50041,64,
1169,119,380,0x3003e,1169,1168,0x4003d,45,1170,1094,0x4003d,63,1172,1070,
0x50050,63,1173,1171,1171,0x50084,63,1174,1173,1172,0x50050,63,1175,1170,
1170,0x50080,63,1176,1175,1174,0x4003d,63,1178,1076,0x50050,63,1179,1177,
1177,0x50084,63,1180,1179,1178,0x50080,63,1181,1176,1180,0x4003d,63,1183,
1082,0x50050,63,1184,1182,1182,0x50084,63,1185,1184,1183,0x50080,63,1186,
1181,1185,0x4003d,63,1188,1088,0x50050,63,1189,1187,1187,0x50084,63,1190,
1189,1188,0x50080,63,1191,1186,1190,0x4003d,45,1192,120,0x50050,63,1193,
1192,1192,0x500c3,63,1194,1191,1193,0x50041,64,1195,119,363,0x3003e,1195,
1194,0x4003d,45,1196,1094,0x4003d,63,1197,1070,0x50050,63,1198,1177,1177,
0x50084,63,1199,1198,1197,0x50050,63,1200,1196,1196,0x50080,63,1201,1200,
1199,0x4003d,63,1203,1076,0x50050,63,1204,1202,1202,0x50084,63,1205,1204,
1203,0x50082,63,1206,1201,1205,0x4003d,63,1208,1082,0x50050,63,1209,1207,
1207,0x50084,63,1210,1209,1208,0x50082,63,1211,1206,1210,0x4003d,63,1213,
1088,0x50050,63,1214,1212,1212,0x50084,63,1215,1214,1213,0x50082,63,1216,
1211,1215,0x4003d,45,1217,120,0x50050,63,1218,1217,1217,0x500c3,63,1219,
1216,1218,0x50041,64,1220,119,394,0x3003e,1220,1219,0x4003d,45,1221,1094,
0x4003d,63,1222,1070,0x50050,63,1223,1182,1182,0x50084,63,1224,1223,1222,
0x50050,63,1225,1221,1221,0x50080,63,1226,1225,1224,0x4003d,63,1227,1076,
0x50050,63,1228,1207,1207,0x50084,63,1229,1228,1227,0x50082,63,1230,1226,
1229,0x4003d,63,1232,1082,0x50050,63,1233,1231,1231,0x50084,63,1234,1233,
1232,0x50080,63,1235,1230,1234,0x4003d,63,1236,1088,0x50050,63,1237,1177,
1177,0x50084,63,1238,1237,1236,0x50080,63,1239,1235,1238,0x4003d,45,1240,
120,0x50050,63,1241,1240,1240,0x500c3,63,1242,1239,1241,0x50041,64,1243,
119,371,0x3003e,1243,1242,0x4003d,45,1244,1094,0x4003d,63,1245,1070,0x50050,
63,1246,1187,1187,0x50084,63,1247,1246,1245,0x50050,63,1248,1244,1244,
0x50080,63,1249,1248,1247,0x4003d,63,1250,1076,0x50050,63,1251,1212,1212,
0x50084,63,1252,1251,1250,0x50082,63,1253,1249,1252,0x4003d,63,1254,1082,
0x50050,63,1255,1177,1177,0x50084,63,1256,1255,1254,0x50080,63,1257,1253,
1256,0x4003d,63,1258,1088,0x50050,63,1259,1171,1171,0x50084,63,1260,1259,
1258,0x50082,63,1261,1257,1260,0x4003d,45,1262,120,0x50050,63,1263,1262,
1262,0x500c3,63,1264,1261,1263,0x50041,64,1265,119,769,0x3003e,1265,1264,
0x100fd,0x10038,0x50036,2,125,0,123,0x30037,7,124,0x200f8,126,0x4003b,7,
1266,7,0x4003b,7,1274,7,0x4003b,64,1282,7,0x4003b,7,1287,7,
0x4003b,64,1291,7,0x4003b,7,1297,7,0x4003b,117,1301,7,0x4003b,117,
1322,7,0x4003b,46,1324,7,0x4003b,7,1327,7,0x4003b,64,1349,7,
0x4003b,64,1367,7,0x3003e,1266,180,0x200f9,1267,0x200f8,1267,0x400f6,1269,1270,
0,0x200f9,1271,0x200f8,1271,0x4003d,6,1272,1266,0x500b0,24,1273,1272,778,
0x400fa,1273,1268,1269,0x200f8,1268,0x3003e,1274,180,0x200f9,1275,0x200f8,1275,0x400f6,
1277,1278,1,0x200f9,1279,0x200f8,1279,0x4003d,6,1280,1274,0x500b0,24,1281,
1280,273,0x400fa,1281,1276,1277,0x200f8,1276,0x4003d,6,1283,1266,0x4003d,6,
1284,1274,0x50080,6,1285,1283,1284,0x4003d,6,1286,124,0x60041,267,1288,
781,1285,1286,0x4003d,6,1289,1288,0x3003e,1287,1289,0x50039,63,1290,71,
1287,0x3003e,1282,1290,0x4003d,6,1292,1266,0x50080,6,1293,1292,273,0x4003d,
6,1294,1274,0x50080,6,1295,1293,1294,0x4003d,6,1296,124,0x60041,267,
1298,781,1295,1296,0x4003d,6,1299,1298,0x3003e,1297,1299,0x50039,63,1300,
71,1297,0x3003e,1291,1300,0x4003d,6,1302,1274,0x50084,6,1303,269,1302,
0x50041,46,1304,1282,180,0x4003d,45,1305,1304,0x50041,46,1306,1291,180,
0x4003d,45,1307,1306,0x50050,63,1308,1305,1307,0x50041,64,1309,1301,1303,
0x3003e,1309,1308,0x4003d,6,1310,1274,0x50084,6,1311,269,1310,0x50080,6,
1312,1311,251,0x50041,46,1313,1282,251,0x4003d,45,1314,1313,0x50041,46,
1315,1291,251,0x4003d,45,1316,1315,0x50050,63,1317,1314,1316,0x50041,64,
1318,1301,1312,0x3003e,1318,1317,0x200f9,1278,0x200f8,1278,0x4003d,6,1319,1274,
0x50080,6,1320,1319,363,0x3003e,1274,1320,0x200f9,1275,0x200f8,1277,0x4003d,116,
1323,1301,0x3003e,1322,1323,0x3003e,1324,1321,0x60039,2,1325,121,1322,1324,
0x4003d,116,1326,1322,0x3003e,1301,1326,0x3003e,1327,180,0x200f9,1328,0x200f8,1328,
0x400f6,1330,1331,1,0x200f9,1332,0x200f8,1332,0x4003d,6,1333,1327,0x500b0,24,
1334,1333,273,0x400fa,1334,1329,1330,0x200f8,1329,0x4003d,6,1335,1266,0x4003d,
6,1336,1327,0x50080,6,1337,1335,1336,0x4003d,6,1338,124,0x4003d,6,
1339,1327,0x50084,6,1340,269,1339,0x60041,46,1341,1301,1340,180,0x4003d,
45,1342,1341,0x4003d,6,1343,1327,0x50084,6,1344,269,1343,0x50080,6,
1345,1344,251,0x60041,46,1346,1301,1345,180,0x4003d,45,1347,1346,0x50050,
63,1348,1342,1347,0x3003e,1349,1348,0x50039,6,1350,67,1349,0x60041,267,
1351,781,1337,1338,0x3003e,1351,1350,0x4003d,6,1352,1266,0x50080,6,1353,
1352,273,0x4003d,6,1354,1327,0x50080,6,1355,1353,1354,0x4003d,6,1356,
124,0x4003d,6,1357,1327,0x50084,6,1358,269,1357,0x60041,46,1359,1301,
1358,251,0x4003d,45,1360,1359,0x4003d,6,1361,1327,0x50084,6,1362,269,
1361,0x50080,6,1363,1362,251,0x60041,46,1364,1301,1363,251,0x4003d,45,
1365,1364,0x50050,63,1366,1360,1365,0x3003e,1367,1366,0x50039,6,1368,67,
1367,0x60041,267,1369,781,1355,1356,0x3003e,1369,1368,0x200f9,1331,0x200f8,1331,
0x4003d,6,1370,1327,0x50080,6,1371,1370,363,0x3003e,1327,1371,0x200f9,1328,
0x200f8,1330,0x200f9,1270,0x200f8,1270,0x4003d,6,1372,1266,0x50080,6,1373,1372,
115,0x3003e,1266,1373,0x200f9,1267,0x200f8,1269,0x100fd,0x10038,0x50036,63,132,0,
129,0x30037,64,130,0x30037,128,131,0x200f8,133,0x4003b,64,1374,7,0x4003d,
63,1375,130,0x6000c,63,1376,1,5,1375,0x4007c,127,1377,1376,0x50050,
63,1378,368,368,0x500c2,127,1379,1377,1378,0x4003d,127,1380,131,0x50050,
127,1382,1381,1381,0x500c7,127,1383,1380,1382,0x50084,127,1384,1379,1383,
0x50050,127,1386,1385,1385,0x50080,127,1387,1384,1386,0x50050,63,1389,1388,
1388,0x500c2,127,1390,1387,1389,0x4007c,63,1391,1390,0x3003e,1374,1391,0x4003d,
63,1392,1374,0x4003d,63,1393,1374,0x4007e,63,1394,1393,0x4003d,63,1395,
130,0x500b1,391,1397,1395,1396,0x600a9,63,1398,1397,1394,1392,0x200fe,1398,
0x10038,0x50036,127,137,0,134,0x30037,7,135,0x30037,7,136,0x200f8,138,
0x4003b,128,1401,7,0x4003b,128,1403,7,0x4003b,7,1404,7,0x4003b,7,
1412,7,0x4003b,117,1420,7,0x4003b,7,1427,7,0x4003b,117,1435,7,
0x4003b,46,1437,7,0x4003b,7,1440,7,0x4003b,128,1448,7,0x4003b,128,
1475,7,0x4003b,64,1480,7,0x4003b,64,1482,7,0x4003b,128,1485,7,
0x4003b,64,1493,7,0x4003b,128,1497,7,0x4003b,128,1507,7,0x3003e,1401,
1402,0x3003e,1403,1402,0x3003e,1404,180,0x200f9,1405,0x200f8,1405,0x400f6,1407,1408,
0,0x200f9,1409,0x200f8,1409,0x4003d,6,1410,1404,0x500b0,24,1411,1410,273,
0x400fa,1411,1406,1407,0x200f8,1406,0x3003e,1412,180,0x200f9,1413,0x200f8,1413,0x400f6,
1415,1416,1,0x200f9,1417,0x200f8,1417,0x4003d,6,1418,1412,0x500b0,24,1419,
1418,115,0x400fa,1419,1414,1415,0x200f8,1414,0x4003d,6,1421,1412,0x4003d,6,
1422,1412,0x50084,6,1423,1422,273,0x4003d,6,1424,1404,0x50080,6,1425,
1423,1424,0x4003d,6,1426,135,0x60041,267,1428,781,1425,1426,0x4003d,6,
1429,1428,0x3003e,1427,1429,0x50039,63,1430,71,1427,0x50041,64,1431,1420,
1421,0x3003e,1431,1430,0x200f9,1416,0x200f8,1416,0x4003d,6,1432,1412,0x50080,6,
1433,1432,363,0x3003e,1412,1433,0x200f9,1413,0x200f8,1415,0x4003d,116,1436,1420,
0x3003e,1435,1436,0x3003e,1437,1434,0x60039,2,1438,121,1435,1437,0x4003d,116,
1439,1435,0x3003e,1420,1439,0x3003e,1440,180,0x200f9,1441,0x200f8,1441,0x400f6,1443,
1444,1,0x200f9,1445,0x200f8,1445,0x4003d,6,1446,1440,0x500b0,24,1447,1446,
115,0x400fa,1447,1442,1443,0x200f8,1442,0x4003d,6,1465,136,0x50084,6,1466,
1465,778,0x4003d,6,1467,1440,0x50084,6,1468,1467,273,0x50080,6,1469,
1466,1468,0x4003d,6,1470,1404,0x50080,6,1471,1469,1470,0x60041,1472,1473,
1464,356,1471,0x4003d,127,1474,1473,0x3003e,1448,1474,0x4003d,127,1476,1448,
0x50050,63,1478,1477,1477,0x500c2,127,1479,1476,1478,0x3003e,1475,1479,0x4003d,
6,1481,1440,0x50041,64,1483,1420,1481,0x4003d,63,1484,1483,0x3003e,1482,
1484,0x4003d,127,1486,1448,0x3003e,1485,1486,0x60039,63,1487,132,1482,1485,
0x3003e,1480,1487,0x4003d,6,1488,1440,0x50084,6,1489,1488,273,0x4003d,6,
1490,1404,0x50080,6,1491,1489,1490,0x4003d,6,1492,135,0x4003d,63,1494,
1480,0x3003e,1493,1494,0x50039,6,1495,67,1493,0x60041,267,1496,781,1491,
1492,0x3003e,1496,1495,0x4003d,63,1498,1480,0x4007c,127,1499,1498,0x50050,127,
1500,251,251,0x7000c,127,1501,1,38,1499,1500,0x4003d,127,1502,1475,
0x50050,127,1504,1503,1503,0x500c7,127,1505,1502,1504,0x500c4,127,1506,1501,
1505,0x3003e,1497,1506,0x4003d,127,1508,1475,0x50050,63,1509,371,371,0x500c2,
127,1510,1508,1509,0x4007e,127,1511,1510,0x3003e,1507,1511,0x4003d,127,1512,
1497,0x4003d,127,1513,1507,0x400c8,127,1514,1513,0x500c7,127,1515,1512,1514,
0x4003d,127,1516,1401,0x500c5,127,1517,1516,1515,0x3003e,1401,1517,0x4003d,127,
1518,1497,0x4003d,127,1519,1507,0x500c7,127,1520,1518,1519,0x4003d,127,1521,
1403,0x500c5,127,1522,1521,1520,0x3003e,1403,1522,0x200f9,1444,0x200f8,1444,0x4003d,
6,1523,1440,0x50080,6,1524,1523,363,0x3003e,1440,1524,0x200f9,1441,0x200f8,
1443,0x200f9,1408,0x200f8,1408,0x4003d,6,1525,1404,0x50080,6,1526,1525,363,
0x3003e,1404,1526,0x200f9,1405,0x200f8,1407,0x50041,7,1527,1401,180,0x4003d,6,
1528,1527,0x50041,7,1529,1401,251,0x4003d,6,1530,1529,0x500c5,6,1531,
1528,1530,0x50041,7,1532,1403,180,0x4003d,6,1533,1532,0x50041,7,1534,
1403,251,0x4003d,6,1535,1534,0x500c5,6,1536,1533,1535,0x50050,127,1537,
1531,1536,0x200fe,1537,0x10038,0x50036,2,141,0,108,0x30037,7,139,0x30037,
7,140,0x200f8,142,0x4003b,7,1540,7,0x4003d,6,1541,179,0x500c7,6,
1542,1541,1503,0x50082,6,1543,778,1542,0x3003e,1540,1543,0x4003d,6,1544,
140,0x4003d,6,1545,1540,0x500ae,24,1546,1544,1545,0x300f7,1548,0,0x400fa,
1546,1547,1548,0x200f8,1547,0x4003d,6,1554,1553,0x4003d,6,1555,181,0x4003d,
6,1556,1540,0x500c4,6,1557,1555,1556,0x4003d,6,1558,139,0x4003d,6,
1559,140,0x4003d,6,1560,1540,0x50082,6,1561,1559,1560,0x500c2,6,1562,
1558,1561,0x500c5,6,1563,1557,1562,0x60041,1564,1565,1552,356,1554,0x3003e,
1565,1563,0x4003d,6,1566,1553,0x50080,6,1567,1566,192,0x3003e,1553,1567,
0x200f9,1548,0x200f8,1548,0x4003d,6,1568,181,0x4003d,6,1569,140,0x500c4,6,
1570,1568,1569,0x4003d,6,1571,139,0x500c5,6,1572,1570,1571,0x3003e,181,
1572,0x4003d,6,1573,140,0x4003d,6,1574,179,0x50080,6,1575,1574,1573,
0x3003e,179,1575,0x100fd,0x10038,0x50036,2,146,0,143,0x30037,7,144,0x30037,
46,145,0x200f8,147,0x4003b,7,1576,7,0x4003b,7,1585,7,0x4003b,7,
1603,7,0x4003b,7,1628,7,0x4003b,7,1629,7,0x4003d,45,1577,145,
0x6000c,45,1578,1,5,1577,0x6000c,45,1579,1,74,1578,0x50080,45,
1580,1579,363,0x4007c,6,1581,1580,0x3003e,1576,1581,0x300f7,1584,0,0x400fa,
1582,1583,1602,0x200f8,1583,0x4003d,6,1586,144,0x500ae,24,1588,1586,1587,
0x600a9,6,1589,1588,251,180,0x3003e,1585,1589,0x4003d,6,1590,144,0x4003d,
6,1591,1585,0x50084,6,1592,1591,1587,0x50082,6,1593,1590,1592,0x4003d,
6,1594,1576,0x50080,6,1595,1593,1594,0x50041,267,1596,262,1595,0x4003d,
6,1598,1585,0x50084,6,1599,1597,1598,0x500c4,6,1600,251,1599,0x700ea,
6,1601,1596,251,180,1600,0x200f9,1584,0x200f8,1602,0x4003d,6,1604,144,
0x4003d,6,1605,1576,0x50080,6,1606,1604,1605,0x60041,1564,1607,1464,368,
1606,0x4003d,6,1608,1607,0x3003e,1603,1608,0x4003d,6,1609,1603,0x500c2,6,
1610,1609,205,0x4003d,6,1611,1576,0x500c4,6,1612,1610,1611,0x4003d,45,
1613,145,0x4003d,45,1614,145,0x500c3,45,1616,1614,1615,0x50080,45,1617,
1613,1616,0x4007c,6,1618,1617,0x4003d,6,1619,1576,0x500c4,6,1620,251,
1619,0x50082,6,1621,1620,251,0x500c7,6,1622,1618,1621,0x500c5,6,1623,
1612,1622,0x4003d,6,1624,1603,0x500c7,6,1625,1624,208,0x4003d,6,1626,
1576,0x50080,6,1627,1625,1626,0x3003e,1628,1623,0x3003e,1629,1627,0x60039,2,
1630,141,1628,1629,0x200f9,1584,0x200f8,1584,0x100fd,0x10038,0x50036,2,152,0,
148,0x30037,7,149,0x30037,7,150,0x30037,128,151,0x200f8,153,0x4003b,7,
1631,7,0x4003b,25,1648,7,0x4003b,7,1652,7,0x4003b,7,1666,7,
0x4003b,46,1671,7,0x4003b,7,1676,7,0x4003b,7,1710,7,0x4003b,46,
1711,7,0x4003b,7,1719,7,0x4003b,46,1721,7,0x3003e,1631,180,0x50041,
7,1633,151,180,0x4003d,6,1634,1633,0x500c7,6,1635,1634,1632,0x50041,
7,1636,151,180,0x3003e,1636,1635,0x200f9,1637,0x200f8,1637,0x400f6,1639,1640,
0,0x200f9,1641,0x200f8,1641,0x50041,7,1642,151,180,0x4003d,6,1643,1642,
0x50041,7,1644,151,251,0x4003d,6,1645,1644,0x500c5,6,1646,1643,1645,
0x500ab,24,1647,1646,180,0x400fa,1647,1638,1639,0x200f8,1638,0x50041,7,1649,
151,180,0x4003d,6,1650,1649,0x500ab,24,1651,1650,180,0x3003e,1648,1651,
0x50041,7,1653,151,251,0x4003d,6,1654,1653,0x50041,7,1655,151,180,
0x4003d,6,1656,1655,0x4003d,24,1657,1648,0x600a9,6,1658,1657,1656,1654,
0x6000c,45,1659,1,73,1658,0x4007c,6,1660,1659,0x4003d,24,1661,1648,
0x400a8,24,1662,1661,0x600a9,6,1663,1662,251,180,0x50084,6,1664,778,
1663,0x50080,6,1665,1660,1664,0x3003e,1652,1665,0x4003d,6,1667,1652,0x4003d,
6,1668,1631,0x50082,6,1669,1667,1668,0x50082,6,1670,1669,251,0x3003e,
1666,1670,0x3003e,1671,356,0x4003d,6,1672,1666,0x500b2,24,1673,1672,215,
0x300f7,1675,0,0x400fa,1673,1674,1675,0x200f8,1674,0x4003d,6,1677,1652,0x60041,
1564,1678,1464,363,1677,0x4003d,6,1679,1678,0x3003e,1676,1679,0x4003d,6,
1680,1676,0x500c2,6,1681,1680,363,0x4003d,6,1682,149,0x60041,267,1683,
781,1681,1682,0x4003d,6,1684,1683,0x4007c,45,1685,1684,0x4003d,6,1686,
1676,0x500c7,6,1687,1686,251,0x4007c,45,1688,1687,0x50084,45,1689,1688,
407,0x600ca,45,1690,1685,1689,407,0x3003e,1671,1690,0x4003d,127,1691,151,
0x4003d,24,1692,1648,0x400a8,24,1693,1692,0x600a9,6,1694,1693,251,180,
0x50050,127,1695,251,1694,0x50082,127,1696,1691,1695,0x4003d,127,1697,151,
0x500c7,127,1698,1697,1696,0x3003e,151,1698,0x200f9,1675,0x200f8,1675,0x4003d,6,
1699,1666,0x7000c,6,1700,1,38,1699,215,0x3003e,1666,1700,0x4003d,6,
1701,1666,0x50080,6,1702,1701,251,0x4003d,6,1703,1631,0x50080,6,1704,
1703,1702,0x3003e,1631,1704,0x4003d,6,1705,150,0x4003d,6,1706,1666,0x50084,
6,1708,1706,1707,0x50080,6,1709,1705,1708,0x3003e,1710,1709,0x4003d,45,
1712,1671,0x3003e,1711,1712,0x60039,2,1713,146,1710,1711,0x200f9,1640,0x200f8,
1640,0x200f9,1637,0x200f8,1639,0x4003d,6,1714,1631,0x500ab,24,1716,1714,1715,
0x300f7,1718,0,0x400fa,1716,1717,1718,0x200f8,1717,0x4003d,6,1720,150,0x3003e,
1719,1720,0x3003e,1721,356,0x60039,2,1722,146,1719,1721,0x200f9,1718,0x200f8,
1718,0x100fd,0x10038,0x50036,6,156,0,12,0x30037,7,154,0x30037,7,155,
0x200f8,157,0x4003b,1723,1724,7,0x4003b,7,1725,7,0x4003b,7,1733,7,
0x4003d,6,1726,154,0x3003e,1725,1726,0x50039,63,1727,74,1725,0x50050,63,
1728,205,205,0x50080,63,1729,1727,1728,0x50041,414,1730,334,368,0x4003d,
63,1731,1730,0x500af,391,1732,1729,1731,0x3003e,1724,1732,0x4003d,6,1734,
155,0x4003d,6,1735,155,0x7000c,6,1738,1,38,1735,1737,0x50041,25,
1739,1724,251,0x4003d,24,1740,1739,0x600a9,6,1741,1740,1738,1734,0x3003e,
1733,1741,0x4003d,6,1742,1733,0x4003d,6,1743,1733,0x4003d,6,1744,1733,
0x50089,6,1746,1744,1745,0x50082,6,1747,1743,1746,0x50041,25,1748,1724,
180,0x4003d,24,1749,1748,0x600a9,6,1750,1749,1747,1742,0x3003e,1733,1750,
0x4003d,6,1751,155,0x4003d,6,1752,1733,0x4003d,6,1753,155,0x500b0,24,
1755,1753,1754,0x600a9,6,1756,1755,1752,1751,0x200fe,1756,0x10038,0x50036,45,
162,0,158,0x30037,7,159,0x30037,7,160,0x30037,7,161,0x200f8,163,
0x4003b,7,1759,7,0x4003b,7,1761,7,0x4003b,64,1775,7,0x4003b,128,
1776,7,0x4003b,7,1787,7,0x4003d,6,1760,159,0x3003e,1759,1760,0x4003d,
6,1762,160,0x3003e,1761,1762,0x60039,6,1763,156,1759,1761,0x3003e,160,
1763,0x4003d,6,1764,159,0x500aa,24,1766,1764,1765,0x300f7,1768,0,0x400fa,
1766,1767,1768,0x200f8,1767,0x4003d,6,1769,160,0x50041,882,1770,880,1769,
0x4003d,45,1771,1770,0x50050,63,1772,1771,1771,0x4003d,6,1773,161,0x50084,
6,1774,1773,778,0x3003e,1775,1772,0x60041,1472,1777,1464,356,1774,0x4003d,
127,1778,1777,0x3003e,1776,1778,0x60039,63,1779,132,1775,1776,0x50051,45,
1780,1779,0,0x200fe,1780,0x200f8,1768,0x4003d,6,1782,160,0x50084,6,1784,
1782,1783,0x4003d,6,1785,159,0x50080,6,1786,1784,1785,0x60041,267,1788,
781,356,1786,0x4003d,6,1789,1788,0x3003e,1787,1789,0x50039,63,1790,71,
1787,0x50051,45,1791,1790,0,0x200fe,1791,0x10038,0x50036,45,170,0,165,
0x30037,164,166,0x30037,7,167,0x30037,7,168,0x30037,7,169,0x200f8,171,
0x4003b,25,1794,7,0x4003b,128,1800,7,0x4003b,128,1812,7,0x4003b,25,
1821,7,0x4003b,7,1831,7,0x4003b,7,1834,7,0x4003b,7,1837,7,
0x4003d,6,1795,168,0x50082,6,1796,1795,251,0x500b0,24,1799,1796,1798,
0x3003e,1794,1799,0x4003d,6,1801,167,0x50082,6,1802,1801,251,0x4003d,6,
1804,167,0x500aa,24,1805,1804,180,0x600a9,6,1806,1805,1803,1802,0x4003d,
6,1807,168,0x7000c,6,1810,1,41,1807,1809,0x50050,127,1811,1806,
1810,0x3003e,1800,1811,0x4003d,127,1813,1800,0x4003d,6,1814,167,0x4003d,6,
1815,168,0x50082,6,1816,1815,251,0x50050,127,1817,1814,1816,0x4003d,24,
1818,1794,0x50050,391,1819,1818,1818,0x600a9,127,1820,1819,1817,1813,0x3003e,
1812,1820,0x4003d,24,1822,1794,0x50041,7,1823,166,363,0x4003d,6,1824,
1823,0x50041,336,1825,334,380,0x4003d,6,1826,1825,0x50089,6,1827,1824,
1826,0x500ab,24,1828,1827,180,0x50050,391,1829,1822,1828,0x4009a,24,1830,
1829,0x3003e,1821,1830,0x50041,7,1832,1812,180,0x4003d,6,1833,1832,0x3003e,
1831,1833,0x50041,7,1835,1812,251,0x4003d,6,1836,1835,0x3003e,1834,1836,
0x4003d,6,1838,169,0x3003e,1837,1838,0x70039,45,1839,162,1831,1834,1837,
0x4003d,24,1840,1821,0x600a9,45,1841,1840,1839,356,0x200fe,1841,0x10038,0x50036,
2,172,0,3,0x200f8,173,0x4003b,7,1844,7,0x4003b,7,1851,7,
0x4003b,7,1860,7,0x50041,336,1845,334,371,0x4003d,6,1846,1845,0x500ae,
24,1848,1846,1847,0x600a9,6,1849,1848,251,180,0x50084,6,1850,269,
1849,0x3003e,1844,1850,0x400e0,269,269,270,0x4003d,6,1852,194,0x3003e,1851,
1852,0x200f9,1853,0x200f8,1853,0x400f6,1855,1856,0,0x200f9,1857,0x200f8,1857,0x4003d,
6,1858,1851,0x500b0,24,1859,1858,1452,0x400fa,1859,1854,1855,0x200f8,1854,
0x4003d,6,1861,1851,0x50089,6,1862,1861,1587,0x50041,267,1863,262,1862,
0x4003d,6,1864,1863,0x4003d,6,1865,1851,0x50086,6,1866,1865,1587,0x50084,
6,1867,1866,1597,0x500c2,6,1868,1864,1867,0x500c7,6,1870,1868,1869,
0x3003e,1860,1870,0x4003d,6,1871,1860,0x500ab,24,1872,1871,180,0x300f7,1874,
0,0x400fa,1872,1873,1874,0x200f8,1873,0x4003d,6,1875,1851,0x60041,1564,1876,
1464,394,1875,0x4003d,6,1877,1860,0x50082,6,1878,1877,251,0x4003d,6,
1879,1844,0x500c2,6,1880,1878,1879,0x50080,6,1881,1880,251,0x700ea,6,
1882,1876,251,180,1881,0x200f9,1874,0x200f8,1874,0x200f9,1856,0x200f8,1856,0x4003d,
6,1883,1851,0x50080,6,1884,1883,192,0x3003e,1851,1884,0x200f9,1853,0x200f8,
1855,0x100fd,0x10038,0x50036,2,176,0,174,0x30037,164,175,0x200f8,177,0x4003b,
7,1885,7,0x4003b,7,1888,7,0x4003b,7,1889,7,0x4003b,7,1891,
7,0x4003b,7,1911,7,0x4003b,7,1913,7,0x4003b,7,1916,7,0x4003b,
25,1918,7,0x4003b,7,1920,7,0x4003b,7,1922,7,0x4003b,7,1924,
7,0x4003b,7,1934,7,0x4003b,7,1936,7,0x4003b,7,1954,7,0x50041,
185,1886,184,180,0x4003d,6,1887,1886,0x3003e,1885,1887,0x4003d,6,1890,
181,0x3003e,1889,1890,0x4003d,6,1892,179,0x3003e,1891,1892,0x60039,6,1893,
15,1889,1891,0x50041,25,1894,175,394,0x4003d,24,1895,1894,0x600a9,6,
1896,1895,239,1893,0x3003e,1888,1896,0x4003d,6,1897,179,0x500c7,6,1898,
1897,1503,0x500ab,24,1899,1898,180,0x300f7,1901,0,0x400fa,1899,1900,1901,
0x200f8,1900,0x4003d,6,1902,1553,0x4003d,6,1903,181,0x400c8,6,1904,1903,
0x4003d,6,1905,179,0x500c7,6,1906,1905,1503,0x50082,6,1907,778,1906,
0x500c4,6,1908,1904,1907,0x400c8,6,1909,1908,0x60041,1564,1910,1552,356,
1902,0x3003e,1910,1909,0x200f9,1901,0x200f8,1901,0x50041,7,1914,175,356,0x4003d,
6,1915,1914,0x3003e,1913,1915,0x4003d,6,1917,1888,0x3003e,1916,1917,0x3003e,
1918,1912,0x70039,6,1919,30,1913,1916,1918,0x3003e,1911,1919,0x3003e,1920,
180,0x50039,6,1921,10,1920,0x4003d,6,1923,179,0x3003e,1922,1923,0x4003d,
6,1925,1911,0x3003e,1924,1925,0x60039,6,1926,43,1922,1924,0x60041,1564,
1927,1552,356,1921,0x3003e,1927,1926,0x50041,7,1928,175,356,0x4003d,6,
1929,1928,0x500ab,24,1930,1929,292,0x300f7,1932,0,0x400fa,1930,1931,1932,
0x200f8,1931,0x100fd,0x200f8,1932,0x4003d,6,1935,1911,0x3003e,1934,1935,0x4003d,6,
1937,1888,0x3003e,1936,1937,0x60039,6,1938,22,1934,1936,0x3003e,1888,1938,
0x4003d,6,1939,1885,0x4003d,6,1940,1888,0x60050,1941,1942,1940,180,180,
0x60041,1943,1944,1464,380,1939,0x50051,6,1945,1942,0,0x50041,1564,1946,
1944,356,0x3003e,1946,1945,0x50051,6,1947,1942,1,0x50041,1564,1948,1944,
363,0x3003e,1948,1947,0x50051,6,1949,1942,2,0x50041,1564,1950,1944,368,
0x3003e,1950,1949,0x4003d,6,1951,1885,0x50086,6,1952,1951,192,0x70041,1564,
1953,1464,371,1952,356,0x4003d,6,1955,1888,0x3003e,1954,1955,0x50039,6,
1956,18,1954,0x700ea,6,1957,1953,251,180,1956,0x4003d,6,1958,1885,
0x50089,6,1959,1958,192,0x500aa,24,1960,1959,180,0x300f7,1962,0,0x400fa,
1960,1961,1962,0x200f8,1961,0x4003d,6,1963,1885,0x50086,6,1964,1963,192,
0x70041,1564,1965,1464,371,1964,363,0x3003e,1965,180,0x200f9,1962,0x200f8,1962,
0x100fd,0x10038,
};
/* clang-format on */

#endif

/* In their order. Every picture has the last three. */
typedef enum webpxi_vk_pass {
    WEBPXI_VK_SCALE,
    WEBPXI_VK_SCALE_AGAIN,
    WEBPXI_VK_COUNT,
    WEBPXI_VK_FIT,
    WEBPXI_VK_TRANSFORM,
    WEBPXI_VK_MEASURE,
    WEBPXI_VK_PACK,
    WEBPXI_VK_PASSES
} webpxi_vk_pass;

typedef struct webpxi_vk_pipelines {
    VkPipelineCache cache;
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    VkPipeline compiled[WEBPXI_VK_PASSES][(int)WEBPXI_VK_READINGS * WEBPXI_VK_SUBSAMPLINGS];
} webpxi_vk_pipelines;

static inline const webpx_error *webpxi_vk_create_layouts(const webpxi_vk_device *device,
                                                          webpxi_vk_pipelines *pipelines) {
    const VkPushConstantRange constants = {VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(webpxi_vk_parameters)};
    VkPipelineLayoutCreateInfo layout;
    WEBPXI_TRY(webpxi_vk_create_set_layout(device, &pipelines->set_layout));
    WEBPXI_VK_CLEAR(layout, PIPELINE_LAYOUT_CREATE_INFO);
    layout.setLayoutCount = layout.pushConstantRangeCount = 1;
    layout.pSetLayouts = &pipelines->set_layout;
    layout.pPushConstantRanges = &constants;
    WEBPXI_VK_MAKE(pipelines->layout,
                   device->call.CreatePipelineLayout(device->handle, &layout, device->callbacks, &pipelines->layout));
    return NULL;
}

static inline void webpxi_vk_release_pipelines(const webpxi_vk_device *device, const webpxi_vk_pipelines *pipelines) {
    for (int pass = 0; pass < WEBPXI_VK_PASSES; pass++) {
        for (size_t i = 0; i < sizeof pipelines->compiled[pass] / sizeof(VkPipeline); i++) {
            if (pipelines->compiled[pass][i])
                device->call.DestroyPipeline(device->handle, pipelines->compiled[pass][i], device->callbacks);
        }
    }
    if (pipelines->layout) device->call.DestroyPipelineLayout(device->handle, pipelines->layout, device->callbacks);
    if (pipelines->set_layout)
        device->call.DestroyDescriptorSetLayout(device->handle, pipelines->set_layout, device->callbacks);
}

static inline int webpxi_vk_needs_pass(const webpxi_vk_plan *plan, webpxi_vk_pass pass) {
    if (pass <= WEBPXI_VK_SCALE_AGAIN) return (uint32_t)pass < plan->scaling.step_count;
    return pass >= WEBPXI_VK_TRANSFORM || plan->options.optimize;
}

/* Returns which of the pass's pipelines the picture takes, and gives the constants that make it so. */
static inline uint32_t webpxi_vk_choose_variant(const webpxi_vk_plan *plan, webpxi_vk_pass pass,
                                                webpxi_vk_variant *variant) {
    memset(variant, 0, sizeof *variant);
    if (pass <= WEBPXI_VK_SCALE_AGAIN) return variant->reading = plan->scaling.readings[pass].kind;
    if (pass != WEBPXI_VK_COUNT && pass != WEBPXI_VK_TRANSFORM) return 0;
    variant->luma_across = plan->frame.luma_across;
    variant->luma_down = plan->frame.luma_down;
    variant->chroma_blocks = plan->frame.components - 1;
    variant->reading = webpxi_vk_transformed(plan)->kind;
    variant->counts = pass == WEBPXI_VK_COUNT;
    return variant->reading * WEBPXI_VK_SUBSAMPLINGS + (uint32_t)plan->options.subsampling;
}

static inline VkResult webpxi_vk_create_module(const webpxi_vk_device *device, webpxi_vk_pass pass,
                                               VkShaderModule *out) {
#define WEBPXI_VK_SHADER(name)                                                                                         \
    { webpxi_vk_##name##_spirv, sizeof webpxi_vk_##name##_spirv }
    const struct {
        const uint32_t *words;
        size_t size;
    } code[WEBPXI_VK_PASSES] = {WEBPXI_VK_SHADER(scale), WEBPXI_VK_SHADER(scale),     WEBPXI_VK_SHADER(transform),
                                WEBPXI_VK_SHADER(fit),   WEBPXI_VK_SHADER(transform), WEBPXI_VK_SHADER(measure),
                                WEBPXI_VK_SHADER(pack)};
#undef WEBPXI_VK_SHADER
    VkShaderModuleCreateInfo info;
    WEBPXI_VK_CLEAR(info, SHADER_MODULE_CREATE_INFO);
    info.codeSize = code[pass].size;
    info.pCode = code[pass].words;
    return device->call.CreateShaderModule(device->handle, &info, device->callbacks, out);
}

/* Vulkan ignores the constants that a shader does not have. */
static inline const webpx_error *webpxi_vk_compile(const webpxi_vk_device *device, const webpxi_vk_pipelines *pipelines,
                                                   webpxi_vk_pass pass, const webpxi_vk_variant *variant,
                                                   VkPipeline *out) {
    static const VkSpecializationMapEntry entries[] = {{0, 0, 4}, {1, 4, 4}, {2, 8, 4}, {3, 12, 4}, {4, 16, 4}};
    const VkSpecializationInfo constants = {sizeof entries / sizeof *entries, entries, sizeof *variant, variant};
    VkComputePipelineCreateInfo info;
    VkResult result;
    WEBPXI_VK_CLEAR(info, COMPUTE_PIPELINE_CREATE_INFO);
    WEBPXI_VK_CLEAR(info.stage, PIPELINE_SHADER_STAGE_CREATE_INFO);
    info.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
    info.stage.pName = "main";
    info.stage.pSpecializationInfo = &constants;
    info.layout = pipelines->layout;
    WEBPXI_VK_TRY(webpxi_vk_create_module(device, pass, &info.stage.module));
    result = device->call.CreateComputePipelines(device->handle, pipelines->cache, 1, &info, device->callbacks, out);
    device->call.DestroyShaderModule(device->handle, info.stage.module, device->callbacks);
    WEBPXI_VK_MAKE(*out, result);
    return NULL;
}

/* Gives the pipeline of each pass that the picture needs. */
static inline const webpx_error *webpxi_vk_reserve_pipelines(const webpxi_vk_device *device,
                                                             webpxi_vk_pipelines *pipelines, const webpxi_vk_plan *plan,
                                                             VkPipeline chosen[WEBPXI_VK_PASSES]) {
    for (int i = 0; i < WEBPXI_VK_PASSES; i++) {
        const webpxi_vk_pass pass = (webpxi_vk_pass)i;
        webpxi_vk_variant variant;
        VkPipeline *pipeline;
        if (!webpxi_vk_needs_pass(plan, pass)) continue;
        pipeline = &pipelines->compiled[pass][webpxi_vk_choose_variant(plan, pass, &variant)];
        if (!*pipeline) WEBPXI_TRY(webpxi_vk_compile(device, pipelines, pass, &variant, pipeline));
        chosen[pass] = *pipeline;
    }
    return NULL;
}

#endif

/* ======== src/vk/record/workspace.h ======== */

/* The memory, views and descriptors that one picture in flight needs. It only grows, and serves one after another. */
#ifndef WEBPXI_VK_WORKSPACE_H
#define WEBPXI_VK_WORKSPACE_H

/* The receipt, room for the header, and the scan lie in host memory, in as many pages as the limit on a buffer's size
   demands. */
typedef struct webpxi_vk_page {
    struct webpxi_vk_page *next;
    webpxi_vk_buffer buffer;
    webpxi_vk_descriptors descriptors; /* for every pass after the scaling */
} webpxi_vk_page;

typedef struct webpxi_vk_scaling_step {
    webpxi_vk_image image;
    VkImageView view;
    webpxi_vk_descriptors descriptors;
} webpxi_vk_scaling_step;

typedef struct webpxi_vk_workspace {
    webpxi_vk_buffer state, blocks;
    webpxi_vk_image copies[2];
    VkImageView views[2];
    webpxi_vk_scaling_step steps[2];
    webpxi_vk_page *pages;
    uint8_t *metadata; /* as segments */
    uint32_t metadata_room;
    uint64_t room; /* for the current picture's scan */
} webpxi_vk_workspace;

/* How much of a page, counted from 0, lies before the end of a scan of this size. */
static inline uint32_t webpxi_vk_page_share(const webpxi_vk_plan *plan, uint32_t page, uint64_t scan_size) {
    const uint64_t start = (uint64_t)page * plan->parameters.page_bytes, end = plan->scan_start + scan_size;
    return end > start ? (uint32_t)WEBPXI_MIN(end - start, plan->parameters.page_bytes) : 0;
}

/* Views are never kept for the next picture: the caller's handle may by then name another image. */
static inline void webpxi_vk_release_views(const webpxi_vk_device *device, webpxi_vk_workspace *work) {
    VkImageView *const views[] = {&work->views[0], &work->views[1], &work->steps[0].view, &work->steps[1].view};
    for (size_t i = 0; i < sizeof views / sizeof *views; i++) {
        if (*views[i]) device->call.DestroyImageView(device->handle, *views[i], device->callbacks);
        *views[i] = VK_NULL_HANDLE;
    }
}

/* Leaves it as a new one. */
static inline void webpxi_vk_release_workspace(const webpxi_vk_device *device, webpxi_vk_workspace *work) {
    webpxi_vk_release_views(device, work);
    for (int i = 0; i < 2; i++) {
        webpxi_vk_release_image(device, &work->copies[i]);
        webpxi_vk_release_image(device, &work->steps[i].image);
        webpxi_vk_release_descriptors(device, &work->steps[i].descriptors);
    }
    webpxi_vk_release_buffer(device, &work->state);
    webpxi_vk_release_buffer(device, &work->blocks);
    while (work->pages) {
        webpxi_vk_page *const page = work->pages;
        work->pages = page->next;
        webpxi_vk_release_buffer(device, &page->buffer);
        webpxi_vk_release_descriptors(device, &page->descriptors);
        webpxi_allocator_free(&device->allocator, page);
    }
    webpxi_allocator_free(&device->allocator, work->metadata);
    memset(work, 0, sizeof *work);
}

static inline const webpx_error *webpxi_vk_view_plane(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                      const webpxi_vk_input *input, uint32_t index) {
    const webpxi_vk_plane *const plane = &input->planes[index];
    const VkImageSubresourceRange range = {plane->aspect, input->mip_level, 1, input->array_layer, 1};
    VkImageViewUsageCreateInfo usage;
    if (input->is_copied) {
        WEBPXI_TRY(webpxi_vk_reserve_image(device, &work->copies[index], plane->format, plane->area.extent,
                                           VK_IMAGE_USAGE_TRANSFER_DST_BIT));
        return webpxi_vk_view_image(device, &work->copies[index], &work->views[index]);
    }
    WEBPXI_VK_CLEAR(usage, IMAGE_VIEW_USAGE_CREATE_INFO);
    usage.usage = VK_IMAGE_USAGE_SAMPLED_BIT;
    return webpxi_vk_create_view(device, plane->image, plane->format, range, input->narrows_usage ? &usage : NULL,
                                 &work->views[index]);
}

/* The chroma binding has to be valid even where it is not read. */
static inline void webpxi_vk_bind_source(webpxi_vk_bindings *bindings, VkImageView first, VkImageView last,
                                         VkImageLayout layout) {
    memset(bindings, 0, sizeof *bindings);
    bindings->images[WEBPXI_VK_BINDING_SOURCE].imageView = first;
    bindings->images[WEBPXI_VK_BINDING_CHROMA].imageView = last;
    bindings->images[WEBPXI_VK_BINDING_SOURCE].imageLayout = layout;
    bindings->images[WEBPXI_VK_BINDING_CHROMA].imageLayout = layout;
}

/* Each step reads what the one before has made. Gives the bindings by which the transform reads the last. */
static inline const webpx_error *webpxi_vk_prepare_images(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                          VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                          webpxi_vk_bindings *bindings) {
    const webpxi_vk_input *const input = &plan->input;
    webpxi_vk_release_views(device, work);
    for (uint32_t i = 0; i < input->plane_count; i++) WEBPXI_TRY(webpxi_vk_view_plane(device, work, input, i));
    webpxi_vk_bind_source(bindings, work->views[0], work->views[input->plane_count - 1],
                          input->is_copied ? VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL : input->reading_layout);
    for (uint32_t i = 0; i < plan->scaling.step_count; i++) {
        webpxi_vk_scaling_step *const step = &work->steps[i];
        WEBPXI_TRY(webpxi_vk_reserve_image(device, &step->image, VK_FORMAT_R8G8B8A8_UNORM,
                                           plan->scaling.readings[i + 1].area.extent, VK_IMAGE_USAGE_STORAGE_BIT));
        WEBPXI_TRY(webpxi_vk_view_image(device, &step->image, &step->view));
        WEBPXI_TRY(webpxi_vk_reserve_descriptors(device, &step->descriptors, layout));
        bindings->images[WEBPXI_VK_BINDING_SCALED].imageView = step->view;
        bindings->images[WEBPXI_VK_BINDING_SCALED].imageLayout = VK_IMAGE_LAYOUT_GENERAL;
        webpxi_vk_write_descriptors(device, &step->descriptors, bindings);
        webpxi_vk_bind_source(bindings, step->view, step->view, VK_IMAGE_LAYOUT_GENERAL);
    }
    return NULL;
}

static inline const webpx_error *webpxi_vk_prepare_pages(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                         VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                         webpxi_vk_bindings *bindings) {
    webpxi_vk_page **link = &work->pages;
    uint32_t share;
    for (uint32_t i = 0; (share = webpxi_vk_page_share(plan, i, work->room)) != 0; i++, link = &(*link)->next) {
        if (!*link) {
            void *block;
            WEBPXI_TRY(webpxi_vk_host_alloc(&device->allocator, sizeof **link, &block));
            *link = (webpxi_vk_page *)block;
        }
        WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &(*link)->buffer, webpxi_vk_round_up(share, 4), WEBPXI_VK_ON_HOST));
        WEBPXI_TRY(webpxi_vk_reserve_descriptors(device, &(*link)->descriptors, layout));
        bindings->buffers[0] = work->state.handle;
        bindings->buffers[1] = work->blocks.handle;
        bindings->buffers[2] = (*link)->buffer.handle;
        webpxi_vk_write_descriptors(device, &(*link)->descriptors, bindings);
    }
    /* Otherwise a job that never ran would pass for the picture before it. */
    memset(work->pages->buffer.mapped, 0, sizeof(webpxi_vk_receipt));
    return webpxi_vk_sync_mapped(device, &work->pages->buffer, sizeof(webpxi_vk_receipt),
                                 device->call.FlushMappedMemoryRanges);
}

static inline const webpx_error *webpxi_vk_keep_metadata(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                         const webpxi_jpeg_metadata *metadata) {
    webpxi_jpeg_writer writer = {NULL, 0};
    if (metadata->size > work->metadata_room) {
        void *block;
        WEBPXI_TRY(webpxi_vk_host_alloc(&device->allocator, metadata->size, &block));
        webpxi_allocator_free(&device->allocator, work->metadata);
        work->metadata = (uint8_t *)block;
        work->metadata_room = metadata->size;
    }
    writer.bytes = work->metadata;
    webpxi_jpeg_put_metadata(&writer, metadata);
    return NULL;
}

/* Does all that can fail, so that recording cannot. */
static inline const webpx_error *webpxi_vk_prepare_workspace(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                             VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                             uint64_t room) {
    const VkDeviceSize state = sizeof(webpxi_vk_state) + (VkDeviceSize)plan->band_tiles * WEBPXI_VK_TILE_STATE_BYTES;
    const VkDeviceSize blocks = (VkDeviceSize)plan->band_tiles * WEBPXI_VK_TILE_BLOCK_BYTES;
    webpxi_vk_bindings bindings;
    work->room = room;
    WEBPXI_TRY(webpxi_vk_keep_metadata(device, work, &plan->metadata));
    WEBPXI_TRY(webpxi_vk_prepare_images(device, work, layout, plan, &bindings));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->state, state, WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &work->blocks, blocks, WEBPXI_VK_ON_DEVICE));
    return webpxi_vk_prepare_pages(device, work, layout, plan, &bindings);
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

/* An ended job stays in the list, to lend its workspace to a later one. */
struct webpx_vk_job {
    webpx_vk *owner;
    webpx_vk_job *next;
    int is_open;
    webpxi_vk_plan plan;
    webpxi_vk_workspace work;
    webpx_buffer lent; /* by webpx_vk_peek */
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
        webpx_buffer_free(&job->lent);
        webpxi_vk_release_workspace(&vk->device, &job->work);
        webpxi_allocator_free(&allocator, job);
    }
    webpxi_vk_release_pipelines(&vk->device, &vk->pipelines);
    webpxi_allocator_free(&allocator, vk);
}

WEBPX_API void webpx_vk_trim(webpx_vk *vk) {
    if (!vk) return;
    for (webpx_vk_job *job = vk->jobs; job; job = job->next) {
        if (!job->is_open) webpxi_vk_release_workspace(&vk->device, &job->work);
    }
    vk->learned_room = 0;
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

/* Records one picture: the way to its pixels and back, and the passes over it. */
#ifndef WEBPXI_VK_COMMANDS_H
#define WEBPXI_VK_COMMANDS_H

/* ======== src/vk/device/barriers.h ======== */

/* Gathers all that must come between two commands into one pipeline barrier, since each may drain the device. */
#ifndef WEBPXI_VK_BARRIERS_H
#define WEBPXI_VK_BARRIERS_H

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

typedef struct webpxi_vk_recorder {
    const webpxi_vk_functions *call;
    const webpxi_vk_plan *plan;
    const webpxi_vk_workspace *work;
    VkCommandBuffer commands;
    VkPipelineLayout layout;
    VkPipeline pipelines[WEBPXI_VK_PASSES];
    webpxi_vk_barrier barrier; /* for before the next command */
} webpxi_vk_recorder;

static const webpxi_vk_use webpxi_vk_stale = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, 0, VK_IMAGE_LAYOUT_UNDEFINED};
static const webpxi_vk_use webpxi_vk_transferred = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT,
                                                    VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
static const webpxi_vk_use webpxi_vk_computed = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT,
                                                 VK_IMAGE_LAYOUT_GENERAL};
static const webpxi_vk_use webpxi_vk_computing = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                                                  VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT,
                                                  VK_IMAGE_LAYOUT_GENERAL};

typedef enum webpxi_vk_handover { WEBPXI_VK_BORROW, WEBPXI_VK_RETURN } webpxi_vk_handover;

/* We know nothing of what the caller did with the image before, or will do next. It is returned as early as can be, so
   that the caller's next drawing need not wait for the other passes. */
static inline void webpxi_vk_hand_over_source(webpxi_vk_recorder *recorder, webpxi_vk_handover handover) {
    const webpxi_vk_input *const input = &recorder->plan->input;
    const webpxi_vk_use theirs = {VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT, input->layout};
    const webpxi_vk_use copied = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT, input->reading_layout};
    const webpxi_vk_use sampled = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT,
                                   input->reading_layout};
    const webpxi_vk_use ours = input->is_copied ? copied : sampled;
    for (uint32_t i = 0; i < input->image_count; i++) {
        webpxi_vk_order_image(&recorder->barrier, input->planes[i].image, input->mip_level, input->array_layer,
                              handover == WEBPXI_VK_BORROW ? theirs : ours,
                              handover == WEBPXI_VK_BORROW ? ours : theirs);
    }
}

static inline void webpxi_vk_upload_state(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_state state;
    webpxi_vk_initial_state(&state, plan->options.quality);
    state.carries[0].page = plan->scan_start / plan->parameters.page_bytes;
    state.carries[0].offset = plan->scan_start % plan->parameters.page_bytes;
    recorder->call->CmdUpdateBuffer(recorder->commands, recorder->work->state.handle, 0, sizeof state, &state);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_transferred, webpxi_vk_computing);
}

static inline void webpxi_vk_copy_source(webpxi_vk_recorder *recorder) {
    const webpxi_vk_use sampled = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT,
                                   VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    const webpxi_vk_input *const input = &recorder->plan->input;
    const webpxi_vk_image *const copies = recorder->work->copies;
    for (uint32_t i = 0; i < input->plane_count; i++)
        webpxi_vk_order_image(&recorder->barrier, copies[i].handle, 0, 0, webpxi_vk_stale, webpxi_vk_transferred);
    webpxi_vk_record_barrier(recorder->call, recorder->commands, &recorder->barrier);
    for (uint32_t i = 0; i < input->plane_count; i++) {
        const webpxi_vk_plane *const plane = &input->planes[i];
        const VkImageCopy region = {{plane->aspect, input->mip_level, input->array_layer, 1},
                                    {plane->area.offset.x, plane->area.offset.y, 0},
                                    {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                    {0, 0, 0},
                                    {plane->area.extent.width, plane->area.extent.height, 1}};
        recorder->call->CmdCopyImage(recorder->commands, plane->image, input->reading_layout, copies[i].handle,
                                     webpxi_vk_transferred.layout, 1, &region);
        webpxi_vk_order_image(&recorder->barrier, copies[i].handle, 0, 0, webpxi_vk_transferred, sampled);
    }
    webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
}

/* Every pass waits for the one before. */
static inline void webpxi_vk_dispatch(webpxi_vk_recorder *recorder, webpxi_vk_pass pass,
                                      const webpxi_vk_descriptors *descriptors, const webpxi_vk_parameters *parameters,
                                      uint32_t across, uint32_t down) {
    const webpxi_vk_functions *const call = recorder->call;
    VkCommandBuffer commands = recorder->commands;
    webpxi_vk_record_barrier(call, commands, &recorder->barrier);
    call->CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, recorder->pipelines[pass]);
    call->CmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, recorder->layout, 0, 1, &descriptors->set, 0,
                                NULL);
    call->CmdPushConstants(commands, recorder->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof *parameters, parameters);
    call->CmdDispatch(commands, across, down, 1);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, webpxi_vk_computing);
}

static inline void webpxi_vk_scale(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_parameters parameters = plan->parameters;
    for (uint32_t i = 0; i < plan->scaling.step_count; i++) {
        const webpxi_vk_scaling_step *const step = &recorder->work->steps[i];
        const VkExtent2D scaled = plan->scaling.readings[i + 1].area.extent;
        webpxi_vk_pass_reading(&parameters, &plan->scaling.readings[i]);
        parameters.scaled_size[0] = scaled.width;
        parameters.scaled_size[1] = scaled.height;
        webpxi_vk_order_image(&recorder->barrier, step->image.handle, 0, 0, webpxi_vk_stale, webpxi_vk_computed);
        webpxi_vk_dispatch(recorder, i == 0 ? WEBPXI_VK_SCALE : WEBPXI_VK_SCALE_AGAIN, &step->descriptors, &parameters,
                           webpxi_vk_divide_up(scaled.width, WEBPXI_VK_TILE), scaled.height);
        if (i == 0 && !plan->input.is_copied) webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
    }
}

/* Starts from the plan's parameters. Returns 0 after the last band. */
static inline int webpxi_vk_next_band(const webpxi_vk_plan *plan, webpxi_vk_parameters *band) {
    if (band->tile_count) band->parity ^= 1;
    band->first_tile += band->tile_count;
    band->tile_count = WEBPXI_MIN(plan->tile_count - band->first_tile, plan->band_tiles);
    return band->tile_count != 0;
}

static inline void webpxi_vk_fit_tables(webpxi_vk_recorder *recorder) {
    const webpxi_vk_descriptors *const descriptors = &recorder->work->pages->descriptors;
    webpxi_vk_parameters band = recorder->plan->parameters;
    while (webpxi_vk_next_band(recorder->plan, &band))
        webpxi_vk_dispatch(recorder, WEBPXI_VK_COUNT, descriptors, &band, band.tile_count, 1);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_FIT, descriptors, &band, 2 * webpxi_jpeg_table_count(&recorder->plan->frame),
                       1);
}

/* Only the device knows which pages a band falls in, so it is offered each one that it could reach. */
static inline void webpxi_vk_pack(webpxi_vk_recorder *recorder, webpxi_vk_parameters band) {
    const webpxi_vk_plan *const plan = recorder->plan;
    const uint64_t worst_end = (uint64_t)(band.first_tile + band.tile_count) * plan->worst_tile_bytes;
    const uint64_t reach = WEBPXI_MIN(worst_end, recorder->work->room);
    const webpxi_vk_page *page = recorder->work->pages;
    for (; page && webpxi_vk_page_share(plan, band.page, reach); band.page++, page = page->next) {
        band.page_words = webpxi_vk_divide_up(webpxi_vk_page_share(plan, band.page, recorder->work->room), 4);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_PACK, &page->descriptors, &band, band.tile_count, 1);
    }
}

static inline void webpxi_vk_code_bands(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    const webpxi_vk_descriptors *const descriptors = &recorder->work->pages->descriptors;
    const int reads_source = !plan->input.is_copied && !plan->scaling.step_count;
    webpxi_vk_parameters band = plan->parameters;
    while (webpxi_vk_next_band(plan, &band)) {
        webpxi_vk_dispatch(recorder, WEBPXI_VK_TRANSFORM, descriptors, &band, band.tile_count, 1);
        if (reads_source && band.first_tile + band.tile_count == plan->tile_count)
            webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_MEASURE, descriptors, &band, band.tile_count, 1);
        webpxi_vk_pack(recorder, band);
    }
}

/* The flag is set only when every byte is there for the host to read. */
static inline void webpxi_vk_sign_receipt(webpxi_vk_recorder *recorder) {
    const webpxi_vk_use read_by_host = {VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT, VK_IMAGE_LAYOUT_GENERAL};
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, read_by_host);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, webpxi_vk_transferred);
    webpxi_vk_record_barrier(recorder->call, recorder->commands, &recorder->barrier);
    recorder->call->CmdFillBuffer(recorder->commands, recorder->work->pages->buffer.handle,
                                  offsetof(webpxi_vk_receipt, delivered), sizeof(uint32_t), 1);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_transferred, read_by_host);
    webpxi_vk_record_barrier(recorder->call, recorder->commands, &recorder->barrier);
}

static inline void webpxi_vk_record_picture(webpxi_vk_recorder *recorder) {
    webpxi_vk_upload_state(recorder);
    webpxi_vk_hand_over_source(recorder, WEBPXI_VK_BORROW);
    if (recorder->plan->input.is_copied) webpxi_vk_copy_source(recorder);
    webpxi_vk_scale(recorder);
    if (recorder->plan->options.optimize) webpxi_vk_fit_tables(recorder);
    webpxi_vk_code_bands(recorder);
    webpxi_vk_sign_receipt(recorder);
}

#endif

/* ======== src/vk/file.h ======== */

/* Reads back a finished scan, and only that, and makes a file of it: a copy, or in the page where it lies. */
#ifndef WEBPXI_VK_FILE_H
#define WEBPXI_VK_FILE_H

/* A file that the device has finished, in its parts. */
typedef struct webpxi_vk_file {
    const webpxi_vk_device *device;
    const webpxi_vk_workspace *work;
    const webpxi_vk_plan *plan;
    webpxi_jpeg_header header;
    uint64_t scan_size, size;
} webpxi_vk_file;

/* A caller who comes too early races with the device, so nothing may be read ahead of the flag. */
static inline int webpxi_vk_is_delivered(const webpxi_vk_receipt *receipt) {
#if WEBPXI_GNU
    return __atomic_load_n(&receipt->delivered, __ATOMIC_ACQUIRE) != 0;
#else
    return *(const volatile uint32_t *)&receipt->delivered != 0;
#endif
}

static inline const webpx_error *webpxi_vk_read_receipt(webpxi_vk_file *file, const webpxi_vk_device *device,
                                                        const webpxi_vk_workspace *work, const webpxi_vk_plan *plan) {
    const webpxi_vk_buffer *const first = &work->pages->buffer;
    const webpxi_vk_receipt *const receipt = (const webpxi_vk_receipt *)first->mapped;
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, first, sizeof *receipt, device->call.InvalidateMappedMemoryRanges));
    if (!webpxi_vk_is_delivered(receipt))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the command buffer has not finished: submit it and wait for it. Polling is "
                                        "no substitute, since a job must not end while its commands are pending");
    /* The rest of the receipt may have been fetched a moment before the flag. */
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, first, sizeof *receipt, device->call.InvalidateMappedMemoryRanges));
    file->device = device;
    file->work = work;
    file->plan = plan;
    webpxi_jpeg_make_header(&file->header, &plan->frame,
                            plan->options.optimize ? receipt->fitted : webpxi_jpeg_standard_tables);
    file->scan_size =
        (uint64_t)receipt->end_page * plan->parameters.page_bytes + receipt->end_offset - plan->scan_start;
    file->size = file->header.size + plan->metadata.size + file->scan_size;
    return NULL;
}

/* Says what was needed only if that was too much. */
static inline const webpx_error *webpxi_vk_check_size(const webpxi_vk_file *file, size_t *needed) {
    const webpx_jpeg_options *const options = &file->plan->options;
    if (file->size > file->plan->max_file) {
        *needed = (size_t)WEBPXI_MIN(file->size, SIZE_MAX);
        if (options->dst && file->size > options->dst_size)
            WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the JPEG exceeds dst_size");
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "the JPEG exceeds max_bytes");
    }
    /* There was room for any size that passes the test above, so only a faulty device fails this one. */
    return file->scan_size > file->work->room ? webpxi_vk_error(VK_ERROR_UNKNOWN) : NULL;
}

static inline const webpx_error *webpxi_vk_copy_scan(const webpxi_vk_file *file, uint8_t *to) {
    const webpxi_vk_device *const device = file->device;
    const webpxi_vk_page *page = file->work->pages;
    uint32_t before_scan = file->plan->scan_start, share;
    for (uint32_t i = 0; page && (share = webpxi_vk_page_share(file->plan, i, file->scan_size)) != 0; i++) {
        const uint32_t skipped = WEBPXI_MIN(before_scan, share);
        WEBPXI_TRY(webpxi_vk_sync_mapped(device, &page->buffer, share, device->call.InvalidateMappedMemoryRanges));
        memcpy(to, (const uint8_t *)page->buffer.mapped + skipped, share - skipped);
        to += share - skipped;
        before_scan -= skipped;
        page = page->next;
    }
    return NULL;
}

/* Into dst, or with none into new memory. out starts zeroed. */
static inline const webpx_error *webpxi_vk_copy_file(const webpxi_vk_file *file, uint8_t *dst, webpx_buffer *out) {
    const webpx_allocator *const allocator = &file->device->allocator;
    const webpx_error *error;
    WEBPXI_TRY(webpxi_vk_check_size(file, &out->size));
    if (!dst) {
        if (file->size <= (uint64_t)PTRDIFF_MAX) dst = (uint8_t *)webpxi_allocator_alloc(allocator, (size_t)file->size);
        if (!dst) WEBPXI_FAIL(WEBPX_OUT_OF_MEMORY, "out of memory");
        out->private_block = dst;
        out->private_allocator = *allocator;
    }
    error = webpxi_vk_copy_scan(file, dst + (size_t)(file->size - file->scan_size));
    if (error) {
        webpx_buffer_free(out);
        return error;
    }
    webpxi_jpeg_write_header(dst, &file->header, file->work->metadata, file->plan->metadata.size);
    out->data = dst;
    out->size = (size_t)file->size;
    return NULL;
}

/* Puts the header just before the scan. Only a file of several pages has to be copied. out starts zeroed. */
static inline const webpx_error *webpxi_vk_lend_file(const webpxi_vk_file *file, webpx_buffer *out) {
    const webpxi_vk_device *const device = file->device;
    const webpxi_vk_buffer *const page = &file->work->pages->buffer;
    const uint64_t end = file->plan->scan_start + file->scan_size;
    uint8_t *start;
    if (end > file->plan->parameters.page_bytes) return webpxi_vk_copy_file(file, NULL, out);
    WEBPXI_TRY(webpxi_vk_check_size(file, &out->size));
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, page, end, device->call.InvalidateMappedMemoryRanges));
    start = (uint8_t *)page->mapped + (size_t)(end - file->size);
    webpxi_jpeg_write_header(start, &file->header, file->work->metadata, file->plan->metadata.size);
    /* Left in the cache, the header could be written back at any time, over a later picture's scan. */
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, page, file->plan->scan_start, device->call.FlushMappedMemoryRanges));
    out->data = start;
    out->size = (size_t)file->size;
    return NULL;
}

#endif

WEBPX_API void webpx_vk_discard(webpx_vk_job *job) {
    if (!job) return;
    webpxi_vk_release_views(&job->owner->device, &job->work);
    webpx_buffer_free(&job->lent);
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
    webpxi_vk_recorder recorder;
    memset(&recorder, 0, sizeof recorder);
    recorder.call = &vk->device.call;
    recorder.plan = plan;
    recorder.work = &job->work;
    recorder.commands = commands;
    recorder.layout = vk->pipelines.layout;
    job->is_open = 1;
    job->plan = *plan;
    WEBPXI_TRY(webpxi_vk_reserve_pipelines(&vk->device, &vk->pipelines, plan, recorder.pipelines));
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
    WEBPXI_TRY(webpxi_vk_make_plan(&plan, source, options, &vk->device.limits));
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

static inline const webpx_error *webpxi_vk_find_file(const webpx_vk_job *job, webpxi_vk_file *file) {
    if (!job || !job->is_open) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the job is NULL, or has already ended");
    return webpxi_vk_read_receipt(file, &job->owner->device, &job->work, &job->plan);
}

WEBPX_API const webpx_error *webpx_vk_collect(webpx_vk_job *job, webpx_buffer *out) {
    const webpx_error *error;
    webpxi_vk_file file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    error = webpxi_vk_find_file(job, &file);
    if (error && error->code == WEBPX_BAD_ARGUMENT) return error; /* the device may yet use its memory */
    if (!error) error = webpxi_vk_copy_file(&file, (uint8_t *)job->plan.options.dst, out);
    webpx_vk_discard(job);
    return error;
}

WEBPX_API const webpx_error *webpx_vk_peek(webpx_vk_job *job, webpx_bytes *out) {
    const webpx_error *error = NULL;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!job || !job->lent.data) {
        webpxi_vk_file file;
        WEBPXI_TRY(webpxi_vk_find_file(job, &file));
        webpx_buffer_free(&job->lent);
        error = webpxi_vk_lend_file(&file, &job->lent);
    }
    out->data = job->lent.data;
    out->size = job->lent.size;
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
                                                   webpxi_vk_semaphores *owed, webpxi_vk_file *file) {
    const webpx_vk *const vk = job->owner;
    const uint64_t room = WEBPXI_MAX(webpxi_vk_likely_scan(plan), vk->learned_room);
    WEBPXI_TRY(webpxi_vk_begin_commands(&vk->device, &vk->queue));
    WEBPXI_TRY(webpxi_vk_record_job(job, vk->queue.commands, plan, WEBPXI_MIN(room, plan->max_scan)));
    WEBPXI_VK_TRY(vk->device.call.EndCommandBuffer(vk->queue.commands));
    WEBPXI_TRY(webpxi_vk_submit_and_wait(&vk->device, &vk->queue, &vk->queue.commands, owed));
    return webpxi_vk_find_file(job, file);
}

static inline const webpx_error *webpxi_vk_encode(webpx_vk_job *job, const webpxi_vk_plan *plan,
                                                  webpxi_vk_semaphores *owed, webpx_buffer *out) {
    webpx_vk *const vk = job->owner;
    webpxi_vk_file file;
    WEBPXI_TRY(webpxi_vk_run_job(job, plan, owed, &file));
    if (file.scan_size > job->work.room && file.size <= plan->max_file) {
        const uint64_t learned_before = vk->learned_room;
        const webpx_error *error;
        vk->learned_room = file.scan_size + file.scan_size / 4;
        error = webpxi_vk_run_job(job, plan, owed, &file);
        /* If there was no memory for so much, later pictures must not ask for it too. */
        if (error) vk->learned_room = learned_before;
        WEBPXI_TRY(error);
    }
    return webpxi_vk_copy_file(&file, (uint8_t *)plan->options.dst, out);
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
    WEBPXI_TRY(webpxi_vk_make_plan(&plan, source, options, &vk->device.limits));
    owed.wait = source->wait_semaphore;
    owed.signal = source->signal_semaphore;
    owed.wait_value = source->wait_value;
    owed.signal_value = source->signal_value;
    owed.has_timeline = source->timeline || source->wait_value || source->signal_value;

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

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
   A job cannot try again with more room, so without max_bytes or dst it reserves the worst case, 9 bytes a pixel at
   4:2:0. dst is written by webpx_vk_collect. */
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
    memcpy(after->to_ycbcr, before->kind == WEBPXI_VK_READ_NV12 ? webpxi_vk_ycbcr_matrix : before->to_ycbcr,
           sizeof after->to_ycbcr);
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
    if (height < from.height && (uint64_t)from.width * from.height > (uint64_t)width * height * WEBPXI_VK_ONE_STEP_AREA)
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

/* Generated from shaders/ by tools/embed_shaders.py. Digest: 0946497d0a4d42a8bb8dbb15764583a4 */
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
0x7230203,0x10000,0x8000b,721,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,79,89,0x60010,4,17,96,1,
1,0x40047,79,11,26,0x40047,89,11,29,0x40047,240,6,16,0x50048,
242,0,35,0,0x50048,242,1,35,48,0x50048,242,2,35,56,
0x50048,242,3,35,64,0x50048,242,4,35,72,0x50048,242,5,35,
76,0x50048,242,6,35,80,0x50048,242,7,35,84,0x50048,242,8,
35,88,0x50048,242,9,35,92,0x50048,242,10,35,96,0x50048,242,
11,35,100,0x50048,242,12,35,104,0x50048,242,13,35,108,0x50048,
242,14,35,112,0x30047,242,2,0x40047,377,6,4,0x40048,378,0,
19,0x50048,378,0,35,0,0x30047,378,3,0x40047,380,34,0,0x40047,
380,33,4,0x40047,505,6,8,0x40047,506,6,4,0x40047,508,6,
4,0x40047,509,6,4,0x50048,510,0,35,0,0x50048,510,1,35,
4,0x50048,510,2,35,8,0x50048,510,3,35,12,0x40047,511,6,
16,0x50048,512,0,35,0,0x50048,512,1,35,4,0x40047,514,6,
8,0x50048,515,0,35,0,0x50048,515,1,35,4,0x50048,515,2,
35,8,0x40047,516,6,12,0x40048,517,0,19,0x50048,517,0,35,
0,0x40048,517,1,19,0x50048,517,1,35,512,0x40048,517,2,19,
0x50048,517,2,35,768,0x40048,517,3,19,0x50048,517,3,35,2272,
0x40048,517,4,19,0x50048,517,4,35,3776,0x40048,517,5,19,0x50048,
517,5,35,3808,0x40048,517,6,19,0x50048,517,6,35,4000,0x30047,
517,3,0x40047,519,34,0,0x40047,519,33,3,0x40047,711,11,25,
0x40047,717,6,4,0x40048,718,0,19,0x40048,718,0,25,0x50048,718,
0,35,0,0x30047,718,3,0x40047,720,34,0,0x40047,720,33,5,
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
0x4002b,6,135,4096,0x4002b,6,147,1,0x4001c,155,6,87,0x4002b,6,
156,2,0x4001c,157,155,156,0x40020,158,4,157,0x4003b,158,159,4,
0x40020,163,4,6,0x4002b,6,165,264,0x4002b,6,168,4,0x4002b,6,
187,95,0x4002b,6,218,5,0x4003b,163,228,4,0x40017,238,48,4,
0x4002b,6,239,3,0x4001c,240,238,239,0x40017,241,48,2,0x11001e,242,
240,241,241,241,6,6,6,6,6,6,6,6,6,6,
6,0x40020,243,9,242,0x4003b,243,244,9,0x4002b,48,245,9,0x40020,
246,9,6,0x4002b,48,266,0,0x4002b,48,273,1,0x4002b,48,278,
2,0x4002b,48,281,5,0x4002b,48,290,6,0x40017,301,24,2,0x4002b,
48,304,3,0x4002b,48,317,16,0x40017,323,6,2,0x40020,324,7,
323,0x5002c,323,326,75,75,0x5002c,241,335,266,273,0x3001d,377,6,
0x3001e,378,377,0x40020,379,2,378,0x4003b,379,380,2,0x40020,382,2,
6,0x4002b,6,409,31,0x4002b,6,418,0xffffffff,0x4002b,48,421,32,0x4002b,
48,443,4,0x4002b,6,447,208,0x4002b,6,455,217,0x4002b,6,482,
16,0x4002b,6,504,64,0x4001c,505,323,504,0x4001c,506,6,504,0x4002b,
6,507,376,0x4001c,508,6,507,0x4001c,509,6,507,0x6001e,510,6,
6,6,6,0x4001c,511,510,156,0x4001e,512,6,6,0x4002b,6,513,
24,0x4001c,514,512,513,0x5001e,515,6,6,6,0x3001d,516,515,0x9001e,
517,505,506,508,509,511,514,516,0x40020,518,2,517,0x4003b,518,
519,2,0x4002b,48,545,11,0x4002b,6,618,65535,0x4002b,48,625,7,
0x3002a,24,649,0x4002b,48,693,10,0x6002c,77,711,87,147,147,0x4002b,
6,712,11,0x4002b,6,713,176,0x4002b,6,714,12,0x4002b,6,715,
188,0x4002b,6,716,45,0x3001d,717,6,0x3001e,718,717,0x40020,719,2,
718,0x4003b,719,720,2,0x50036,2,4,0,3,0x200f8,5,0x4003b,7,
604,7,0x4003b,7,607,7,0x4003b,7,608,7,0x4003b,7,612,7,
0x4003b,7,613,7,0x4003b,7,616,7,0x4003b,7,620,7,0x4003b,7,
622,7,0x4003b,55,624,7,0x4003b,7,626,7,0x4003b,7,629,7,
0x4003b,55,639,7,0x4003b,7,641,7,0x4003b,7,643,7,0x4003b,7,
645,7,0x4003b,7,650,7,0x4003b,7,651,7,0x4003b,25,653,7,
0x4003b,7,655,7,0x4003b,7,659,7,0x4003b,7,661,7,0x4003b,7,
663,7,0x4003b,7,704,7,0x4003b,7,706,7,0x3003e,74,75,0x3003e,
76,75,0x50041,80,605,79,75,0x4003d,6,606,605,0x3003e,604,606,
0x3003e,608,75,0x50039,6,609,10,608,0x60041,382,610,380,266,609,
0x4003d,6,611,610,0x3003e,607,611,0x4003d,6,614,604,0x3003e,613,614,
0x50039,6,615,71,613,0x3003e,612,615,0x4003d,6,617,607,0x500c7,6,
619,617,618,0x4003d,6,621,612,0x3003e,620,621,0x3003e,622,619,0x60039,
6,623,22,620,622,0x3003e,616,623,0x50041,246,627,244,101,0x4003d,
6,628,627,0x3003e,626,628,0x50041,246,630,244,625,0x4003d,6,631,
630,0x3003e,629,631,0x60039,38,632,42,626,629,0x3003e,624,632,0x50041,
25,633,624,278,0x4003d,24,634,633,0x300f7,636,0,0x400fa,634,635,
636,0x200f8,635,0x4003d,6,637,607,0x500c2,6,638,637,317,0x4003d,38,
640,624,0x3003e,639,640,0x4003d,6,642,616,0x3003e,641,642,0x3003e,643,
638,0x70039,2,644,60,639,641,643,0x200f9,636,0x200f8,636,0x50041,7,
646,624,266,0x4003d,6,647,646,0x50082,6,648,187,647,0x3003e,650,
648,0x4003d,6,652,74,0x3003e,651,652,0x3003e,653,649,0x70039,6,654,
30,650,651,653,0x3003e,645,654,0x4003d,6,656,74,0x4003d,6,657,
645,0x50080,6,658,656,657,0x3003e,655,658,0x3003e,659,147,0x50039,6,
660,10,659,0x4003d,6,662,655,0x3003e,661,662,0x4003d,6,664,616,
0x3003e,663,664,0x60039,6,665,46,661,663,0x60041,382,666,380,266,
660,0x3003e,666,665,0x4003d,6,667,645,0x500b0,24,668,667,239,0x300f7,
670,0,0x400fa,668,669,670,0x200f8,669,0x4003d,6,671,604,0x70041,382,
672,519,290,671,278,0x4003d,6,673,76,0x4003d,6,674,645,0x50084,
6,675,95,674,0x500c2,6,676,673,675,0x700f1,6,677,672,147,
75,676,0x200f9,670,0x200f8,670,0x50041,7,678,624,266,0x4003d,6,679,
678,0x500ab,24,680,679,75,0x300f7,682,0,0x400fa,680,681,682,0x200f8,
681,0x100fd,0x200f8,682,0x4003d,6,684,604,0x4003d,6,685,655,0x70041,382,
686,519,290,684,273,0x3003e,686,685,0x4003d,6,687,604,0x50086,6,
688,687,87,0x70041,382,689,519,281,688,273,0x4003d,6,690,655,
0x700ea,6,691,689,147,75,690,0x4003d,6,692,604,0x50041,246,694,
244,693,0x4003d,6,695,694,0x50082,6,696,695,147,0x500aa,24,697,
692,696,0x300f7,699,0,0x400fa,697,698,699,0x200f8,698,0x50041,246,700,
244,545,0x4003d,6,701,700,0x500c6,6,702,701,147,0x4003d,6,703,
604,0x4003d,6,705,612,0x3003e,704,705,0x70041,382,707,519,290,703,
266,0x4003d,6,708,707,0x3003e,706,708,0x60039,6,709,22,704,706,
0x70041,382,710,519,443,702,266,0x3003e,710,709,0x200f9,699,0x200f8,699,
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
29,0x200f8,31,0x4003b,7,145,7,0x4003b,7,146,7,0x4003b,7,166,
7,0x4003b,7,178,7,0x4003b,7,190,7,0x4003b,7,206,7,0x4003b,
7,208,7,0x3003e,145,75,0x3003e,146,147,0x200f9,148,0x200f8,148,0x400f6,
150,151,1,0x200f9,152,0x200f8,152,0x4003d,6,153,146,0x500b0,24,154,
153,87,0x400fa,154,149,150,0x200f8,149,0x4003d,6,160,145,0x4003d,6,
161,27,0x4003d,6,162,28,0x60041,163,164,159,160,161,0x3003e,164,
162,0x400e0,156,156,165,0x4003d,6,167,146,0x50084,6,169,167,168,
0x4003d,6,170,146,0x500aa,24,171,170,147,0x600a9,6,172,171,147,
75,0x50080,6,173,169,172,0x3003e,166,173,0x4003d,6,174,28,0x4003d,
6,175,146,0x500aa,24,176,175,147,0x600a9,6,177,176,75,174,
0x3003e,28,177,0x4003d,6,179,146,0x3003e,178,179,0x200f9,180,0x200f8,180,
0x400f6,182,183,0,0x200f9,184,0x200f8,184,0x4003d,6,185,178,0x4003d,6,
186,166,0x7000c,6,188,1,38,186,187,0x500b2,24,189,185,188,
0x400fa,189,181,182,0x200f8,181,0x4003d,6,191,145,0x4003d,6,192,27,
0x4003d,6,193,178,0x7000c,6,194,1,41,192,193,0x4003d,6,195,
178,0x50082,6,196,194,195,0x60041,163,197,159,191,196,0x4003d,6,
198,197,0x4003d,6,199,27,0x4003d,6,200,178,0x500ae,24,201,199,
200,0x600a9,6,202,201,198,75,0x3003e,190,202,0x4003d,6,203,190,
0x4003d,6,204,28,0x50080,6,205,203,204,0x4003d,6,207,190,0x3003e,
206,207,0x4003d,6,209,28,0x3003e,208,209,0x60039,6,210,22,206,
208,0x4003d,24,211,29,0x600a9,6,212,211,210,205,0x3003e,28,212,
0x200f9,183,0x200f8,183,0x4003d,6,213,146,0x4003d,6,214,178,0x50080,6,
215,214,213,0x3003e,178,215,0x200f9,180,0x200f8,182,0x4003d,6,216,145,
0x500c6,6,217,216,147,0x3003e,145,217,0x200f9,151,0x200f8,151,0x4003d,6,
219,146,0x50084,6,220,219,218,0x3003e,146,220,0x200f9,148,0x200f8,150,
0x4003d,6,221,28,0x200fe,221,0x10038,0x50036,6,33,0,8,0x30037,7,
32,0x200f8,34,0x4003d,6,224,89,0x500aa,24,225,224,75,0x300f7,227,
0,0x400fa,225,226,227,0x200f8,226,0x3003e,228,75,0x200f9,227,0x200f8,227,
0x400e0,156,156,165,0x4003d,6,229,32,0x500ab,24,230,229,75,0x300f7,
232,0,0x400fa,230,231,232,0x200f8,231,0x4003d,6,233,32,0x700ea,6,
234,228,147,75,233,0x200f9,232,0x200f8,232,0x400e0,156,156,165,0x4003d,
6,235,228,0x200fe,235,0x10038,0x50036,6,36,0,35,0x200f8,37,0x50041,
246,247,244,245,0x4003d,6,248,247,0x50041,80,249,79,75,0x4003d,
6,250,249,0x50080,6,251,248,250,0x50041,246,252,244,101,0x4003d,
6,253,252,0x50084,6,254,251,253,0x200fe,254,0x10038,0x50036,38,42,
0,39,0x30037,7,40,0x30037,7,41,0x200f8,43,0x4003b,7,257,7,
0x4003b,7,261,7,0x4003b,55,265,7,0x4003b,25,286,7,0x4003d,6,
258,89,0x4003d,6,259,40,0x50089,6,260,258,259,0x3003e,257,260,
0x4003d,6,262,89,0x4003d,6,263,40,0x50086,6,264,262,263,0x3003e,
261,264,0x4003d,6,267,257,0x4003d,6,268,41,0x50084,6,269,267,
268,0x4003d,6,270,261,0x50080,6,271,269,270,0x50041,7,272,265,
266,0x3003e,272,271,0x40039,6,274,36,0x4003d,6,275,257,0x50080,6,
276,274,275,0x50041,7,277,265,273,0x3003e,277,276,0x50041,7,279,
265,273,0x4003d,6,280,279,0x50041,246,282,244,281,0x4003d,6,283,
282,0x500b0,24,284,280,283,0x50041,25,285,265,278,0x3003e,285,284,
0x50041,7,287,265,273,0x4003d,6,288,287,0x50080,6,289,288,147,
0x50041,246,291,244,290,0x4003d,6,292,291,0x50089,6,293,289,292,
0x500aa,24,294,293,75,0x50041,7,295,265,273,0x4003d,6,296,295,
0x50080,6,297,296,147,0x50041,246,298,244,281,0x4003d,6,299,298,
0x500aa,24,300,297,299,0x50050,301,302,294,300,0x4009a,24,303,302,
0x3003e,286,303,0x4003d,6,305,261,0x4003d,6,306,41,0x50082,6,307,
306,147,0x500aa,24,308,305,307,0x4003d,24,309,286,0x50050,301,310,
308,309,0x4009b,24,311,310,0x50041,25,312,265,304,0x3003e,312,311,
0x4003d,38,313,265,0x200fe,313,0x10038,0x50036,6,46,0,12,0x30037,7,
44,0x30037,7,45,0x200f8,47,0x4003d,6,316,44,0x500c4,6,318,316,
317,0x4003d,6,319,45,0x500c5,6,320,318,319,0x200fe,320,0x10038,0x50036,
2,53,0,50,0x30037,7,51,0x30037,49,52,0x200f8,54,0x4003b,324,
325,7,0x4003b,324,338,7,0x4003b,7,363,7,0x4003b,7,364,7,
0x4003d,6,327,51,0x500c2,6,328,327,101,0x4003d,6,329,51,0x50050,
323,330,328,329,0x50050,323,331,104,104,0x500c7,323,332,330,331,
0x4003d,48,333,52,0x50050,241,334,333,333,0x500ad,301,336,334,335,
0x600a9,323,337,336,332,326,0x3003e,325,337,0x4003d,323,339,325,0x50050,
323,340,147,147,0x50080,323,341,339,340,0x50050,241,342,101,101,
0x500c2,323,343,341,342,0x3003e,338,343,0x50041,7,344,325,75,0x4003d,
6,345,344,0x50041,7,346,325,147,0x4003d,6,347,346,0x50041,7,
348,338,75,0x4003d,6,349,348,0x50084,6,350,95,349,0x50080,6,
351,95,350,0x500c4,6,352,347,351,0x500c5,6,353,345,352,0x4003d,
48,354,52,0x8000c,48,355,1,45,354,266,278,0x4007c,6,356,
355,0x50041,7,357,338,75,0x4003d,6,358,357,0x50080,6,359,356,
358,0x50041,7,360,338,147,0x4003d,6,361,360,0x50080,6,362,359,
361,0x3003e,363,353,0x3003e,364,362,0x60039,2,365,65,363,364,0x100fd,
0x10038,0x50036,2,60,0,56,0x30037,55,57,0x30037,7,58,0x30037,7,
59,0x200f8,61,0x4003b,7,366,7,0x4003b,7,367,7,0x4003b,7,371,
7,0x4003b,7,373,7,0x4003b,7,374,7,0x4003b,7,376,7,0x4003b,
49,385,7,0x4003b,49,388,7,0x4003b,7,406,7,0x4003b,7,433,
7,0x4003b,49,434,7,0x4003b,7,439,7,0x4003b,49,441,7,0x4003b,
7,446,7,0x4003b,7,470,7,0x4003b,7,471,7,0x4003d,6,368,
58,0x3003e,367,368,0x50039,6,369,18,367,0x500c7,6,370,369,97,
0x3003e,366,370,0x4003d,6,372,58,0x3003e,371,372,0x3003e,374,156,0x50039,
6,375,10,374,0x3003e,373,375,0x4003d,6,381,373,0x60041,382,383,
380,266,381,0x4003d,6,384,383,0x3003e,376,384,0x4003d,6,386,59,
0x4007c,48,387,386,0x3003e,385,387,0x4003d,6,389,366,0x4003d,6,390,
59,0x50080,6,391,389,390,0x50041,25,392,57,304,0x4003d,24,393,
392,0x600a9,6,394,393,147,75,0x50084,6,395,97,394,0x50080,6,
396,391,395,0x4007c,48,397,396,0x500c3,48,398,397,304,0x3003e,388,
398,0x200f9,399,0x200f8,399,0x400f6,401,402,0,0x200f9,403,0x200f8,403,0x4003d,
48,404,388,0x500ad,24,405,404,266,0x400fa,405,400,401,0x200f8,400,
0x4003d,6,407,371,0x500c4,6,408,407,273,0x4003d,6,410,366,0x50082,
6,411,409,410,0x500c4,6,412,408,411,0x4003d,6,413,376,0x4003d,
6,414,366,0x500c2,6,415,413,414,0x500c5,6,416,412,415,0x3003e,
406,416,0x4003d,6,417,376,0x3003e,371,417,0x3003e,376,418,0x4003d,6,
419,373,0x50080,6,420,419,87,0x3003e,373,420,0x4003d,48,422,385,
0x50082,48,423,422,421,0x3003e,385,423,0x4003d,48,424,385,0x500ad,24,
425,424,266,0x300f7,427,0,0x400fa,425,426,427,0x200f8,426,0x4003d,6,
428,373,0x60041,382,429,380,266,428,0x4003d,6,430,429,0x3003e,376,
430,0x200f9,427,0x200f8,427,0x4003d,6,431,406,0x500c2,6,432,431,317,
0x3003e,433,432,0x4003d,48,435,388,0x3003e,434,435,0x60039,2,436,53,
433,434,0x4003d,48,437,388,0x50082,48,438,437,278,0x4003d,6,440,
406,0x3003e,439,440,0x3003e,441,438,0x60039,2,442,53,439,441,0x200f9,
402,0x200f8,402,0x4003d,48,444,388,0x50082,48,445,444,443,0x3003e,388,
445,0x200f9,399,0x200f8,401,0x50041,7,448,57,273,0x4003d,6,449,448,
0x50041,246,450,244,290,0x4003d,6,451,450,0x50086,6,452,449,451,
0x500c7,6,453,452,97,0x50080,6,454,447,453,0x50041,7,456,57,
273,0x4003d,6,457,456,0x50080,6,458,457,147,0x50041,246,459,244,
281,0x4003d,6,460,459,0x500aa,24,461,458,460,0x600a9,6,462,461,
455,454,0x3003e,446,462,0x50041,25,463,57,304,0x4003d,24,464,463,
0x300f7,466,0,0x400fa,464,465,466,0x200f8,465,0x4003d,6,467,446,0x500c4,
6,468,467,101,0x500c5,6,469,468,104,0x3003e,470,469,0x3003e,471,
156,0x60039,2,472,65,470,471,0x200f9,466,0x200f8,466,0x100fd,0x10038,0x50036,
2,65,0,62,0x30037,7,63,0x30037,7,64,0x200f8,66,0x4003b,7,
473,7,0x4003d,6,474,64,0x50084,6,475,168,474,0x3003e,473,475,
0x4003d,6,476,76,0x4003d,6,477,473,0x500c2,6,478,476,477,0x4003d,
6,479,473,0x500c2,6,480,478,479,0x4003d,6,481,63,0x4003d,6,
483,473,0x50082,6,484,482,483,0x500c4,6,485,481,484,0x4003d,6,
486,473,0x50082,6,487,482,486,0x500c4,6,488,485,487,0x500c5,6,
489,480,488,0x3003e,76,489,0x4003d,6,490,64,0x4003d,6,491,74,
0x50080,6,492,491,490,0x3003e,74,492,0x100fd,0x10038,0x50036,6,68,0,
8,0x30037,7,67,0x200f8,69,0x4003b,7,493,7,0x4003b,7,495,7,
0x4003b,7,498,7,0x4003b,7,533,7,0x4003d,6,494,89,0x3003e,493,
494,0x4003d,6,496,67,0x50086,6,497,496,87,0x3003e,495,497,0x3003e,
498,75,0x4003d,6,499,493,0x4003d,6,500,495,0x500b0,24,501,499,
500,0x300f7,503,0,0x400fa,501,502,503,0x200f8,502,0x4003d,6,520,493,
0x70041,382,521,519,281,520,266,0x4003d,6,522,521,0x3003e,498,522,
0x200f9,503,0x200f8,503,0x4003d,6,523,493,0x4003d,6,524,67,0x50089,6,
525,524,87,0x500b0,24,526,523,525,0x300f7,528,0,0x400fa,526,527,
528,0x200f8,527,0x4003d,6,529,495,0x50084,6,530,529,87,0x4003d,6,
531,493,0x50080,6,532,530,531,0x70041,382,534,519,290,532,266,
0x4003d,6,535,534,0x3003e,533,535,0x50039,6,536,18,533,0x4003d,6,
537,498,0x50080,6,538,537,536,0x3003e,498,538,0x200f9,528,0x200f8,528,
0x4003d,6,539,498,0x200fe,539,0x10038,0x50036,6,71,0,8,0x30037,7,
70,0x200f8,72,0x4003b,7,542,7,0x4003b,7,544,7,0x4003b,7,550,
7,0x4003b,7,560,7,0x4003b,7,561,7,0x4003b,7,577,7,0x4003b,
7,578,7,0x4003b,7,588,7,0x4003b,7,594,7,0x4003b,7,598,
7,0x4003b,7,600,7,0x40039,6,543,36,0x3003e,542,543,0x50041,246,
546,244,545,0x4003d,6,547,546,0x70041,382,548,519,443,547,266,
0x4003d,6,549,548,0x3003e,544,549,0x4003d,6,551,542,0x4003d,6,552,
542,0x50041,246,553,244,290,0x4003d,6,554,553,0x50089,6,555,552,
554,0x50082,6,556,551,555,0x50041,246,557,244,101,0x4003d,6,558,
557,0x50086,6,559,556,558,0x3003e,550,559,0x4003d,6,562,544,0x3003e,
561,562,0x50039,6,563,18,561,0x4003d,6,564,550,0x50041,246,565,
244,245,0x4003d,6,566,565,0x500b0,24,567,564,566,0x600a9,6,568,
567,563,75,0x3003e,560,568,0x4003d,6,569,70,0x500ac,24,570,569,
75,0x300f7,572,0,0x400fa,570,571,572,0x200f8,571,0x4003d,6,573,70,
0x50082,6,574,573,147,0x70041,382,575,519,290,574,266,0x4003d,6,
576,575,0x3003e,544,576,0x200f9,572,0x200f8,572,0x4003d,6,579,70,0x3003e,
578,579,0x50039,6,580,68,578,0x4003d,6,581,550,0x50041,246,582,
244,245,0x4003d,6,583,582,0x7000c,6,584,1,41,581,583,0x50041,
246,585,244,245,0x4003d,6,586,585,0x50082,6,587,584,586,0x3003e,
588,587,0x50039,6,589,68,588,0x50082,6,590,580,589,0x3003e,577,
590,0x4003d,6,591,560,0x4003d,6,592,577,0x500c7,6,593,592,97,
0x3003e,594,593,0x50039,6,595,33,594,0x50080,6,596,591,595,0x500c7,
6,597,596,97,0x4003d,6,599,544,0x3003e,598,599,0x3003e,600,597,
0x60039,6,601,15,598,600,0x200fe,601,0x10038,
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
0x4002b,6,721,4096,0x4002b,6,722,5,0x4001c,723,6,65,0x4001c,724,
723,85,0x40020,725,4,724,0x4003b,725,726,4,0x50036,2,4,0,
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
0x7230203,0x10000,0x8000b,2056,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,184,194,0x60010,4,17,96,1,
1,0x40047,184,11,26,0x40047,194,11,29,0x40047,329,6,16,0x50048,
330,0,35,0,0x50048,330,1,35,48,0x50048,330,2,35,56,
0x50048,330,3,35,64,0x50048,330,4,35,72,0x50048,330,5,35,
76,0x50048,330,6,35,80,0x50048,330,7,35,84,0x50048,330,8,
35,88,0x50048,330,9,35,92,0x50048,330,10,35,96,0x50048,330,
11,35,100,0x50048,330,12,35,104,0x50048,330,13,35,108,0x50048,
330,14,35,112,0x30047,330,2,0x40047,427,34,0,0x40047,427,33,
0,0x40047,433,1,3,0x40047,437,34,0,0x40047,437,33,1,0x40047,
585,1,0,0x40047,587,1,1,0x40047,758,1,2,0x40047,1447,6,
8,0x40047,1448,6,4,0x40047,1450,6,4,0x40047,1451,6,4,0x50048,
1452,0,35,0,0x50048,1452,1,35,4,0x50048,1452,2,35,8,
0x50048,1452,3,35,12,0x40047,1453,6,16,0x50048,1454,0,35,0,
0x50048,1454,1,35,4,0x40047,1456,6,8,0x50048,1457,0,35,0,
0x50048,1457,1,35,4,0x50048,1457,2,35,8,0x40047,1458,6,12,
0x40048,1459,0,19,0x50048,1459,0,35,0,0x40048,1459,1,19,0x50048,
1459,1,35,512,0x40048,1459,2,19,0x50048,1459,2,35,768,0x40048,
1459,3,19,0x50048,1459,3,35,2272,0x40048,1459,4,19,0x50048,1459,
4,35,3776,0x40048,1459,5,19,0x50048,1459,5,35,3808,0x40048,1459,
6,19,0x50048,1459,6,35,4000,0x30047,1459,3,0x40047,1461,34,0,
0x40047,1461,33,3,0x40047,1546,6,4,0x40048,1547,0,19,0x50048,1547,
0,35,0,0x30047,1547,3,0x40047,1549,34,0,0x40047,1549,33,4,
0x40047,1579,1,4,0x40047,2048,11,25,0x40047,2051,6,4,0x40048,2052,
0,19,0x40048,2052,0,25,0x50048,2052,0,35,0,0x30047,2052,3,
0x40047,2054,34,0,0x40047,2054,33,5,0x20013,2,0x30021,3,2,0x40015,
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
0x4001c,259,6,192,0x4002b,6,260,2,0x4001c,261,259,260,0x40020,262,
4,261,0x4003b,262,263,4,0x40020,267,4,6,0x4002b,6,269,264,
0x4002b,6,272,4,0x4002b,6,291,95,0x4002b,6,322,5,0x4002b,6,
328,3,0x4001c,329,76,328,0x11001e,330,329,63,63,63,6,6,
6,6,6,6,6,6,6,6,6,0x40020,331,9,330,0x4003b,
331,332,9,0x4002b,45,333,9,0x40020,334,9,6,0x4002b,45,354,
0,0x4002b,45,361,1,0x4002b,45,366,2,0x4002b,45,369,5,0x4002b,
45,378,6,0x40017,389,24,2,0x4002b,45,392,3,0x4002b,45,405,
16,0x40020,412,9,63,0x40020,416,9,45,0x90019,425,47,1,0,
0,0,1,0,0x40020,426,0,425,0x4003b,426,427,0,0x40017,430,
47,4,0x40032,45,433,0,0x60034,24,434,170,433,392,0x4003b,426,
437,0,0x40017,443,47,2,0x40020,445,7,47,0x60034,24,453,170,
433,361,0x60034,24,454,170,433,366,0x60034,24,455,166,453,454,
0x4002b,47,459,0x3f800000,0x4002b,47,462,0,0x6002c,48,463,462,462,462,
0x4002b,6,466,0x7f800000,0x6002c,182,467,466,466,466,0x40017,468,24,3,
0x60034,24,471,170,433,366,0x4002b,47,474,0x3f870a3d,0x4002b,47,476,0x3ed55555,
0x6002c,48,477,476,476,476,0x4002b,47,480,0x3d6147ae,0x4002b,47,483,0x414eb852,
0x4002b,47,487,0x3b4d2e1c,0x6002c,48,488,487,487,487,0x4002b,47,492,0x437f0000,
0x4002b,47,494,0x3f000000,0x40020,500,7,55,0x40020,515,9,76,0x4002b,45,
539,0x800000,0x60034,24,546,170,433,392,0x4002b,45,550,0xffffff80,0x4002b,45,
551,127,0x4002b,6,576,97,0x4001c,577,6,576,0x40020,578,4,577,
0x4003b,578,579,4,0x40032,45,585,2,0x60034,45,586,132,205,585,
0x40032,45,587,2,0x60034,45,588,132,205,587,0x50033,63,589,586,
588,0x60034,24,593,170,585,366,0x60034,45,601,130,587,361,0x50033,
63,602,601,587,0x50034,45,620,126,587,0x4002b,45,636,4,0x4001c,
638,48,272,0x40020,639,7,638,0x60034,24,651,170,587,366,0x6002c,
55,682,354,354,354,0x60034,24,683,170,587,366,0x60034,24,719,
170,587,366,0x40017,728,24,4,0x4002b,45,756,96,0x60034,45,757,
132,585,587,0x40032,45,758,2,0x60034,45,759,128,757,758,0x60034,
45,760,135,756,759,0x4002b,45,767,7,0x4002b,6,775,32,0x4001c,
776,259,775,0x40020,777,4,776,0x4003b,777,778,4,0x60034,24,796,
170,587,366,0x60034,24,817,170,758,354,0x60034,45,822,132,757,
760,0x60034,45,834,132,366,585,0x60034,24,853,170,585,361,0x4002b,
6,874,6,0x4001c,875,45,874,0x40020,876,4,875,0x4003b,876,877,
4,0x40020,879,4,45,0x60034,24,904,170,758,354,0x60034,45,913,
128,757,361,0x60034,6,942,128,760,180,0x60034,6,957,128,760,
180,0x60034,45,978,132,366,585,0x60034,6,979,128,978,180,0x60034,
6,980,128,760,180,0x60034,6,981,132,979,980,0x60034,6,982,
132,115,981,0x60034,6,983,132,115,979,0x60034,6,984,128,982,
983,0x60034,6,987,128,760,180,0x60034,6,1009,128,587,180,0x4002b,
45,1096,8192,0x4002b,45,1129,10703,0x4002b,45,1137,4433,0x4002b,45,1156,
10704,0x4002b,45,1168,11363,0x4002b,45,1174,9633,0x4002b,45,1179,6437,0x4002b,
45,1184,2260,0x4002b,45,1199,2259,0x4002b,45,1204,11362,0x4002b,45,1209,
6436,0x4002b,45,1228,2261,0x4002b,45,1318,11,0x4002b,6,1378,0xffffff,0x4002b,
6,1382,0x100000,0x4002b,45,1385,21,0x5002c,63,1393,354,354,0x5002c,127,
1399,180,180,0x4002b,45,1431,15,0x4002b,6,1446,64,0x4001c,1447,127,
1446,0x4001c,1448,6,1446,0x4002b,6,1449,376,0x4001c,1450,6,1449,0x4001c,
1451,6,1449,0x6001e,1452,6,6,6,6,0x4001c,1453,1452,260,0x4001e,
1454,6,6,0x4002b,6,1455,24,0x4001c,1456,1454,1455,0x5001e,1457,6,
6,6,0x3001d,1458,1457,0x9001e,1459,1447,1448,1450,1451,1453,1456,1458,
0x40020,1460,2,1459,0x4003b,1460,1461,2,0x40020,1469,2,127,0x4002b,45,
1474,24,0x4002b,6,1500,31,0x3001d,1546,6,0x3001e,1547,1546,0x40020,1548,
2,1547,0x4003b,1548,1549,2,0x4003b,178,1550,6,0x40020,1561,2,6,
0x30031,24,1579,0x40020,1582,4,1450,0x4003b,1582,1583,4,0x4002b,45,1602,
31,0x4002b,6,1619,0xfffffffe,0x4002b,6,1694,11,0x4002b,6,1702,63,0x40020,
1710,7,389,0x60034,45,1723,130,585,361,0x60034,6,1724,128,1723,
180,0x60034,6,1732,128,585,180,0x60034,6,1741,128,757,180,0x60034,
6,1752,128,760,180,0x60034,6,1770,128,760,180,0x60034,45,1784,
130,757,361,0x60034,6,1785,128,1784,180,0x60034,6,1790,128,760,
180,0x60034,45,1795,130,757,361,0x60034,6,1796,128,1795,180,0x4002b,
6,1834,0x800000,0x30029,24,1892,0x5001e,1921,6,6,6,0x40020,1923,2,
1457,0x60034,6,1950,128,760,180,0x60034,6,1954,128,760,180,0x60034,
6,1958,128,757,180,0x60034,6,1987,128,760,180,0x60034,45,1988,
128,757,758,0x60034,6,1989,128,1988,180,0x4002b,6,2000,188,0x4002b,
6,2002,176,0x6002c,182,2048,192,251,251,0x4002b,6,2049,12,0x4002b,
6,2050,45,0x3001d,2051,6,0x3001e,2052,2051,0x40020,2053,2,2052,0x4003b,
2053,2054,2,0x4003b,267,2055,4,0x50036,2,4,0,3,0x200f8,5,
0x4003b,7,1946,7,0x4003b,7,1948,7,0x4003b,7,1952,7,0x4003b,7,
1956,7,0x4003b,7,1963,7,0x4003b,7,1977,7,0x4003b,128,1980,7,
0x4003b,7,1981,7,0x4003b,7,1983,7,0x4003b,164,1986,7,0x4003b,7,
1990,7,0x4003b,7,1991,7,0x4003b,7,1993,7,0x4003b,7,2004,7,
0x4003b,7,2006,7,0x4003b,7,2008,7,0x4003b,164,2011,7,0x4003b,7,
2013,7,0x4003b,7,2015,7,0x4003b,7,2017,7,0x4003b,7,2021,7,
0x4003b,46,2022,7,0x4003b,7,2027,7,0x4003b,7,2029,7,0x4003b,7,
2036,7,0x4003b,7,2038,7,0x4003b,128,2039,7,0x4003b,164,2045,7,
0x3003e,179,180,0x3003e,181,180,0x4003d,6,1947,194,0x3003e,1946,1947,0x4003d,
6,1949,1946,0x50089,6,1951,1949,1950,0x3003e,1948,1951,0x4003d,6,1953,
1946,0x50086,6,1955,1953,1954,0x3003e,1952,1955,0x4003d,6,1957,1952,0x500ae,
24,1959,1957,1958,0x600a9,6,1960,1959,251,180,0x3003e,1956,1960,0x300f7,
1962,0,0x400fa,1579,1961,1962,0x200f8,1961,0x4003d,6,1964,1946,0x3003e,1963,
1964,0x200f9,1965,0x200f8,1965,0x400f6,1967,1968,0,0x200f9,1969,0x200f8,1969,0x4003d,
6,1970,1963,0x500b0,24,1971,1970,1449,0x400fa,1971,1966,1967,0x200f8,1966,
0x4003d,6,1972,1963,0x50041,267,1973,1583,1972,0x3003e,1973,180,0x200f9,1968,
0x200f8,1968,0x4003d,6,1974,1963,0x50080,6,1975,1974,192,0x3003e,1963,1975,
0x200f9,1965,0x200f8,1967,0x200f9,1962,0x200f8,1962,0x40039,2,1976,113,0x400e0,260,
260,269,0x4003d,6,1978,1946,0x3003e,1977,1978,0x50039,2,1979,125,1977,
0x4003d,6,1982,1946,0x3003e,1981,1982,0x4003d,6,1984,1956,0x3003e,1983,1984,
0x60039,127,1985,137,1981,1983,0x3003e,1980,1985,0x400e0,260,260,269,0x3003e,
1990,1987,0x3003e,1991,1989,0x60039,35,1992,39,1990,1991,0x3003e,1986,1992,
0x3003e,1993,260,0x50039,6,1994,10,1993,0x3003e,1550,1994,0x50041,25,1995,
1986,366,0x4003d,24,1996,1995,0x300f7,1998,0,0x400fa,1996,1997,1998,0x200f8,
1997,0x4003d,6,1999,1956,0x50084,6,2001,1999,2000,0x50080,6,2003,2001,
2002,0x4003d,6,2005,1948,0x3003e,2004,2005,0x4003d,6,2007,1952,0x3003e,2006,
2007,0x4003d,6,2009,1956,0x3003e,2008,2009,0x70039,45,2010,162,2004,2006,
2008,0x4003d,35,2012,1986,0x3003e,2011,2012,0x4003d,6,2014,1948,0x3003e,2013,
2014,0x4003d,6,2016,1952,0x3003e,2015,2016,0x4003d,6,2018,1956,0x3003e,2017,
2018,0x80039,45,2019,170,2011,2013,2015,2017,0x50082,45,2020,2010,2019,
0x3003e,2021,2003,0x3003e,2022,2020,0x60039,2,2023,146,2021,2022,0x4003d,6,
2024,1956,0x50084,6,2025,2024,2000,0x4003d,127,2026,1980,0x4003d,6,2028,
1948,0x3003e,2027,2028,0x4003d,6,2030,1952,0x3003e,2029,2030,0x60039,6,2031,
156,2027,2029,0x4003d,6,2032,1952,0x500aa,24,2033,2031,2032,0x50050,389,
2034,2033,2033,0x600a9,127,2035,2034,2026,1399,0x4003d,6,2037,1946,0x3003e,
2036,2037,0x3003e,2038,2025,0x3003e,2039,2035,0x70039,2,2040,152,2036,2038,
2039,0x200f9,1998,0x200f8,1998,0x300f7,2042,0,0x400fa,1579,2041,2044,0x200f8,2041,
0x40039,2,2043,172,0x200f9,2042,0x200f8,2044,0x4003d,35,2046,1986,0x3003e,2045,
2046,0x50039,2,2047,176,2045,0x200f9,2042,0x200f8,2042,0x100fd,0x10038,0x50036,6,
10,0,8,0x30037,7,9,0x200f8,11,0x50041,185,186,184,180,0x4003d,
6,187,186,0x50084,6,189,187,188,0x4003d,6,190,9,0x50080,6,
191,189,190,0x50084,6,193,191,192,0x4003d,6,195,194,0x50080,6,
196,193,195,0x200fe,196,0x10038,0x50036,6,15,0,12,0x30037,7,13,
0x30037,7,14,0x200f8,16,0x4003d,6,199,14,0x4003d,6,200,14,0x500c7,
6,202,200,201,0x500c5,6,203,115,202,0x7000c,6,204,1,38,
199,203,0x500c4,6,206,204,205,0x4003d,6,207,13,0x500c7,6,209,
207,208,0x500c5,6,210,206,209,0x200fe,210,0x10038,0x50036,6,18,0,
8,0x30037,7,17,0x200f8,19,0x4003d,6,213,17,0x500c2,6,214,213,
205,0x500c7,6,216,214,215,0x200fe,216,0x10038,0x50036,6,22,0,12,
0x30037,7,20,0x30037,7,21,0x200f8,23,0x4003b,7,219,7,0x4003b,7,
221,7,0x4003b,7,227,7,0x4003b,7,230,7,0x4003b,7,234,7,
0x4003b,7,235,7,0x4003d,6,220,20,0x4003d,6,222,21,0x3003e,221,
222,0x50039,6,223,18,221,0x500c4,6,224,220,223,0x4003d,6,225,
21,0x500c5,6,226,224,225,0x4003d,6,228,20,0x3003e,227,228,0x50039,
6,229,18,227,0x4003d,6,231,21,0x3003e,230,231,0x50039,6,232,
18,230,0x50080,6,233,229,232,0x3003e,234,226,0x3003e,235,233,0x60039,
6,236,15,234,235,0x3003e,219,236,0x4003d,6,237,219,0x4003d,6,
238,20,0x500c7,6,240,238,239,0x500c5,6,241,237,240,0x4003d,6,
242,21,0x4003d,6,243,21,0x500c7,6,244,243,239,0x500ab,24,245,
244,180,0x600a9,6,246,245,242,241,0x200fe,246,0x10038,0x50036,6,30,
0,26,0x30037,7,27,0x30037,7,28,0x30037,25,29,0x200f8,31,0x4003b,
7,249,7,0x4003b,7,250,7,0x4003b,7,270,7,0x4003b,7,282,
7,0x4003b,7,294,7,0x4003b,7,310,7,0x4003b,7,312,7,0x3003e,
249,180,0x3003e,250,251,0x200f9,252,0x200f8,252,0x400f6,254,255,1,0x200f9,
256,0x200f8,256,0x4003d,6,257,250,0x500b0,24,258,257,192,0x400fa,258,
253,254,0x200f8,253,0x4003d,6,264,249,0x4003d,6,265,27,0x4003d,6,
266,28,0x60041,267,268,263,264,265,0x3003e,268,266,0x400e0,260,260,
269,0x4003d,6,271,250,0x50084,6,273,271,272,0x4003d,6,274,250,
0x500aa,24,275,274,251,0x600a9,6,276,275,251,180,0x50080,6,277,
273,276,0x3003e,270,277,0x4003d,6,278,28,0x4003d,6,279,250,0x500aa,
24,280,279,251,0x600a9,6,281,280,180,278,0x3003e,28,281,0x4003d,
6,283,250,0x3003e,282,283,0x200f9,284,0x200f8,284,0x400f6,286,287,0,
0x200f9,288,0x200f8,288,0x4003d,6,289,282,0x4003d,6,290,270,0x7000c,6,
292,1,38,290,291,0x500b2,24,293,289,292,0x400fa,293,285,286,
0x200f8,285,0x4003d,6,295,249,0x4003d,6,296,27,0x4003d,6,297,282,
0x7000c,6,298,1,41,296,297,0x4003d,6,299,282,0x50082,6,300,
298,299,0x60041,267,301,263,295,300,0x4003d,6,302,301,0x4003d,6,
303,27,0x4003d,6,304,282,0x500ae,24,305,303,304,0x600a9,6,306,
305,302,180,0x3003e,294,306,0x4003d,6,307,294,0x4003d,6,308,28,
0x50080,6,309,307,308,0x4003d,6,311,294,0x3003e,310,311,0x4003d,6,
313,28,0x3003e,312,313,0x60039,6,314,22,310,312,0x4003d,24,315,
29,0x600a9,6,316,315,314,309,0x3003e,28,316,0x200f9,287,0x200f8,287,
0x4003d,6,317,250,0x4003d,6,318,282,0x50080,6,319,318,317,0x3003e,
282,319,0x200f9,284,0x200f8,286,0x4003d,6,320,249,0x500c6,6,321,320,
251,0x3003e,249,321,0x200f9,255,0x200f8,255,0x4003d,6,323,250,0x50084,6,
324,323,322,0x3003e,250,324,0x200f9,252,0x200f8,254,0x4003d,6,325,28,
0x200fe,325,0x10038,0x50036,6,33,0,32,0x200f8,34,0x50041,334,335,332,
333,0x4003d,6,336,335,0x50041,185,337,184,180,0x4003d,6,338,337,
0x50080,6,339,336,338,0x50041,334,340,332,205,0x4003d,6,341,340,
0x50084,6,342,339,341,0x200fe,342,0x10038,0x50036,35,39,0,36,0x30037,
7,37,0x30037,7,38,0x200f8,40,0x4003b,7,345,7,0x4003b,7,349,
7,0x4003b,164,353,7,0x4003b,25,374,7,0x4003d,6,346,194,0x4003d,
6,347,37,0x50089,6,348,346,347,0x3003e,345,348,0x4003d,6,350,
194,0x4003d,6,351,37,0x50086,6,352,350,351,0x3003e,349,352,0x4003d,
6,355,345,0x4003d,6,356,38,0x50084,6,357,355,356,0x4003d,6,
358,349,0x50080,6,359,357,358,0x50041,7,360,353,354,0x3003e,360,
359,0x40039,6,362,33,0x4003d,6,363,345,0x50080,6,364,362,363,
0x50041,7,365,353,361,0x3003e,365,364,0x50041,7,367,353,361,0x4003d,
6,368,367,0x50041,334,370,332,369,0x4003d,6,371,370,0x500b0,24,
372,368,371,0x50041,25,373,353,366,0x3003e,373,372,0x50041,7,375,
353,361,0x4003d,6,376,375,0x50080,6,377,376,251,0x50041,334,379,
332,378,0x4003d,6,380,379,0x50089,6,381,377,380,0x500aa,24,382,
381,180,0x50041,7,383,353,361,0x4003d,6,384,383,0x50080,6,385,
384,251,0x50041,334,386,332,369,0x4003d,6,387,386,0x500aa,24,388,
385,387,0x50050,389,390,382,388,0x4009a,24,391,390,0x3003e,374,391,
0x4003d,6,393,349,0x4003d,6,394,38,0x50082,6,395,394,251,0x500aa,
24,396,393,395,0x4003d,24,397,374,0x50050,389,398,396,397,0x4009b,
24,399,398,0x50041,25,400,353,392,0x3003e,400,399,0x4003d,35,401,
353,0x200fe,401,0x10038,0x50036,6,43,0,12,0x30037,7,41,0x30037,7,
42,0x200f8,44,0x4003d,6,404,41,0x500c4,6,406,404,405,0x4003d,6,
407,42,0x500c5,6,408,406,407,0x200fe,408,0x10038,0x50036,48,52,0,
49,0x30037,46,50,0x30037,46,51,0x200f8,53,0x4003b,64,411,7,0x4003b,
54,424,7,0x50041,412,413,332,361,0x4003d,63,414,413,0x4003d,45,
415,50,0x60041,416,417,332,366,180,0x4003d,45,418,417,0x50082,45,
419,418,361,0x7000c,45,420,1,39,415,419,0x4003d,45,421,51,
0x50050,63,422,420,421,0x50080,63,423,414,422,0x3003e,411,423,0x4003d,
425,428,427,0x4003d,63,429,411,0x7005f,430,431,428,429,2,354,
0x8004f,48,432,431,431,0,1,2,0x3003e,424,432,0x300f7,436,0,
0x400fa,434,435,436,0x200f8,435,0x4003d,425,438,437,0x4003d,63,439,411,
0x50050,63,440,361,361,0x500c3,63,441,439,440,0x7005f,430,442,438,
441,2,354,0x7004f,443,444,442,442,0,1,0x50041,445,446,424,
251,0x50051,47,447,444,0,0x3003e,446,447,0x50041,445,448,424,260,
0x50051,47,449,444,1,0x3003e,448,449,0x200f9,436,0x200f8,436,0x4003d,48,
450,424,0x200fe,450,0x10038,0x50036,55,58,0,56,0x30037,54,57,0x200f8,
59,0x300f7,457,0,0x400fa,455,456,457,0x200f8,456,0x4003d,48,458,57,
0x60050,48,460,459,459,459,0x7000c,48,461,1,37,458,460,0x4003d,
48,464,57,0x4007c,182,465,464,0x500ac,468,469,465,467,0x600a9,48,
470,469,463,461,0x3003e,57,470,0x200f9,457,0x200f8,457,0x300f7,473,0,
0x400fa,471,472,473,0x200f8,472,0x4003d,48,475,57,0x7000c,48,478,1,
26,475,477,0x5008e,48,479,478,474,0x60050,48,481,480,480,480,
0x50083,48,482,479,481,0x4003d,48,484,57,0x5008e,48,485,484,483,
0x4003d,48,486,57,0x500bc,468,489,486,488,0x600a9,48,490,489,485,
482,0x3003e,57,490,0x200f9,473,0x200f8,473,0x4003d,48,491,57,0x5008e,48,
493,491,492,0x60050,48,495,494,494,494,0x50081,48,496,493,495,
0x4006e,55,497,496,0x200fe,497,0x10038,0x50036,55,61,0,56,0x30037,54,
60,0x200f8,62,0x4003b,500,501,7,0x4003b,54,502,7,0x4003b,46,505,
7,0x4003b,77,513,7,0x4003b,500,518,7,0x4003d,48,503,60,0x3003e,
502,503,0x50039,55,504,58,502,0x3003e,501,504,0x3003e,505,354,0x200f9,
506,0x200f8,506,0x400f6,508,509,1,0x200f9,510,0x200f8,510,0x4003d,45,511,
505,0x500b1,24,512,511,392,0x400fa,512,507,508,0x200f8,507,0x4003d,45,
514,505,0x60041,515,516,332,354,514,0x4003d,76,517,516,0x3003e,513,
517,0x4003d,45,519,505,0x50041,46,520,513,180,0x4003d,45,521,520,
0x50041,46,522,501,180,0x4003d,45,523,522,0x50084,45,524,521,523,
0x50041,46,525,513,251,0x4003d,45,526,525,0x50041,46,527,501,251,
0x4003d,45,528,527,0x50084,45,529,526,528,0x50080,45,530,524,529,
0x50041,46,531,513,260,0x4003d,45,532,531,0x50041,46,533,501,260,
0x4003d,45,534,533,0x50084,45,535,532,534,0x50080,45,536,530,535,
0x50041,46,537,513,328,0x4003d,45,538,537,0x50082,45,540,538,539,
0x50080,45,541,536,540,0x500c3,45,542,541,405,0x50041,46,543,518,
519,0x3003e,543,542,0x200f9,509,0x200f8,509,0x4003d,45,544,505,0x50080,45,
545,544,361,0x3003e,505,545,0x200f9,506,0x200f8,508,0x300f7,548,0,0x400fa,
546,547,548,0x200f8,547,0x4003d,55,549,518,0x60050,55,552,550,550,
550,0x60050,55,553,551,551,551,0x8000c,55,554,1,45,549,552,
553,0x3003e,518,554,0x200f9,548,0x200f8,548,0x4003d,55,555,518,0x200fe,555,
0x10038,0x50036,6,67,0,65,0x30037,64,66,0x200f8,68,0x50041,46,558,
66,180,0x4003d,45,559,558,0x4007c,6,560,559,0x50041,46,561,66,
251,0x4003d,45,562,561,0x4007c,6,563,562,0x700c9,6,564,560,563,
405,405,0x200fe,564,0x10038,0x50036,63,71,0,69,0x30037,7,70,0x200f8,
72,0x4003d,6,567,70,0x4007c,45,568,567,0x600ca,45,569,568,354,
405,0x4003d,6,570,70,0x4007c,45,571,570,0x500c3,45,572,571,405,
0x50050,63,573,569,572,0x200fe,573,0x10038,0x50036,63,74,0,69,0x30037,
7,73,0x200f8,75,0x4003b,7,581,7,0x4003d,6,580,73,0x50041,267,
582,579,580,0x4003d,6,583,582,0x3003e,581,583,0x50039,63,584,71,
581,0x50084,63,590,584,589,0x200fe,590,0x10038,0x50036,76,80,0,78,
0x30037,77,79,0x200f8,81,0x300f7,595,0,0x400fa,593,594,595,0x200f8,594,
0x4003d,76,596,79,0x7004f,63,597,596,596,0,2,0x4003d,76,598,
79,0x7004f,63,599,598,598,1,3,0x50080,63,600,597,599,0x50080,
63,603,600,602,0x50050,63,604,587,587,0x500c3,63,605,603,604,
0x50051,45,606,605,0,0x50051,45,607,605,1,0x70050,76,608,606,
607,354,354,0x3003e,79,608,0x200f9,595,0x200f8,595,0x4003d,76,609,79,
0x200fe,609,0x10038,0x50036,82,85,0,83,0x30037,64,84,0x200f8,86,0x4003b,
46,612,7,0x4003b,46,616,7,0x4003b,46,623,7,0x4003b,46,629,
7,0x4003b,639,640,7,0x4003b,46,646,7,0x4003b,46,647,7,0x4003b,
639,654,7,0x4003b,46,660,7,0x4003b,46,661,7,0x4003b,46,667,
7,0x4003b,500,675,7,0x4003b,54,677,7,0x4003b,500,681,7,0x4003b,
54,687,7,0x4003b,77,691,7,0x4003b,77,696,7,0x4003b,77,701,
7,0x4003b,77,709,7,0x4003b,77,733,7,0x4003b,77,736,7,0x60041,
416,613,332,366,251,0x4003d,45,614,613,0x50082,45,615,614,361,
0x3003e,612,615,0x50041,46,617,84,251,0x4003d,45,618,617,0x4003d,45,
619,612,0x500c7,45,621,619,620,0x7000c,45,622,1,39,618,621,
0x3003e,616,622,0x50041,46,624,84,251,0x4003d,45,625,624,0x50080,45,
626,625,361,0x4003d,45,627,612,0x7000c,45,628,1,39,626,627,
0x3003e,623,628,0x3003e,629,354,0x200f9,630,0x200f8,630,0x400f6,632,633,1,
0x200f9,634,0x200f8,634,0x4003d,45,635,629,0x500b1,24,637,635,636,0x400fa,
637,631,632,0x200f8,631,0x4003d,45,641,629,0x50041,46,642,84,180,
0x4003d,45,643,642,0x4003d,45,644,629,0x50080,45,645,643,644,0x3003e,
646,645,0x4003d,45,648,616,0x3003e,647,648,0x60039,48,649,52,646,
647,0x50041,54,650,640,641,0x3003e,650,649,0x300f7,653,0,0x400fa,651,
652,653,0x200f8,652,0x4003d,45,655,629,0x50041,46,656,84,180,0x4003d,
45,657,656,0x4003d,45,658,629,0x50080,45,659,657,658,0x3003e,660,
659,0x4003d,45,662,623,0x3003e,661,662,0x60039,48,663,52,660,661,
0x50041,54,664,654,655,0x3003e,664,663,0x200f9,653,0x200f8,653,0x200f9,633,
0x200f8,633,0x4003d,45,665,629,0x50080,45,666,665,361,0x3003e,629,666,
0x200f9,630,0x200f8,632,0x3003e,667,354,0x200f9,668,0x200f8,668,0x400f6,670,671,
1,0x200f9,672,0x200f8,672,0x4003d,45,673,667,0x500b1,24,674,673,636,
0x400fa,674,669,670,0x200f8,669,0x4003d,45,676,667,0x50041,54,678,640,
676,0x4003d,48,679,678,0x3003e,677,679,0x50039,55,680,61,677,0x3003e,
675,680,0x3003e,681,682,0x300f7,685,0,0x400fa,683,684,685,0x200f8,684,
0x4003d,45,686,667,0x50041,54,688,654,686,0x4003d,48,689,688,0x3003e,
687,689,0x50039,55,690,61,687,0x3003e,681,690,0x200f9,685,0x200f8,685,
0x4003d,45,692,667,0x50041,46,693,675,180,0x4003d,45,694,693,0x50041,
46,695,691,692,0x3003e,695,694,0x4003d,45,697,667,0x50041,46,698,
681,180,0x4003d,45,699,698,0x50041,46,700,696,697,0x3003e,700,699,
0x4003d,45,702,667,0x50041,46,703,675,251,0x4003d,45,704,703,0x50041,
46,705,681,251,0x4003d,45,706,705,0x50080,45,707,704,706,0x50041,
46,708,701,702,0x3003e,708,707,0x4003d,45,710,667,0x50041,46,711,
675,260,0x4003d,45,712,711,0x50041,46,713,681,260,0x4003d,45,714,
713,0x50080,45,715,712,714,0x50041,46,716,709,710,0x3003e,716,715,
0x200f9,671,0x200f8,671,0x4003d,45,717,667,0x50080,45,718,717,361,0x3003e,
667,718,0x200f9,668,0x200f8,670,0x300f7,721,0,0x400fa,719,720,721,0x200f8,
720,0x4003d,76,722,691,0x4003d,76,723,696,0x50041,46,724,84,251,
0x4003d,45,725,724,0x4003d,45,726,612,0x500ad,24,727,725,726,0x70050,
728,729,727,727,727,727,0x600a9,76,730,729,723,722,0x3003e,691,
730,0x200f9,721,0x200f8,721,0x4003d,76,731,691,0x4003d,76,732,696,0x4003d,
76,734,701,0x3003e,733,734,0x50039,76,735,80,733,0x4003d,76,737,
709,0x3003e,736,737,0x50039,76,738,80,736,0x70050,82,739,731,732,
735,738,0x200fe,739,0x10038,0x50036,45,89,0,87,0x30037,64,88,0x200f8,
90,0x50041,46,742,88,251,0x4003d,45,743,742,0x500c3,45,744,743,
392,0x50084,45,745,744,585,0x50041,46,746,88,180,0x4003d,45,747,
746,0x500c3,45,748,747,392,0x50080,45,749,745,748,0x200fe,749,0x10038,
0x50036,2,96,0,92,0x30037,91,93,0x30037,46,94,0x30037,64,95,
0x200f8,97,0x4003b,46,752,7,0x4003b,64,753,7,0x4003b,46,764,7,
0x4003b,64,781,7,0x4003b,64,790,7,0x4003b,64,802,7,0x4003b,64,
811,7,0x4003b,46,821,7,0x4003b,46,825,7,0x4003b,64,839,7,
0x4003b,64,847,7,0x4003b,64,859,7,0x4003b,64,868,7,0x4003d,63,
754,95,0x3003e,753,754,0x50039,45,755,89,753,0x50084,45,761,755,
760,0x4003d,45,762,94,0x50080,45,763,761,762,0x3003e,752,763,0x50041,
46,765,95,251,0x4003d,45,766,765,0x500c7,45,768,766,767,0x50084,
45,769,768,636,0x50041,46,770,95,180,0x4003d,45,771,770,0x500c7,
45,772,771,767,0x50087,45,773,772,366,0x50080,45,774,769,773,
0x3003e,764,774,0x4003d,45,779,764,0x4003d,45,780,752,0x50041,77,782,
93,354,0x4003d,76,783,782,0x7004f,63,784,783,783,0,1,0x3003e,
781,784,0x50039,6,785,67,781,0x60041,267,786,778,779,780,0x3003e,
786,785,0x4003d,45,787,764,0x50080,45,788,787,361,0x4003d,45,789,
752,0x50041,77,791,93,354,0x4003d,76,792,791,0x7004f,63,793,792,
792,2,3,0x3003e,790,793,0x50039,6,794,67,790,0x60041,267,795,
778,788,789,0x3003e,795,794,0x300f7,798,0,0x400fa,796,797,798,0x200f8,
797,0x4003d,45,799,764,0x50080,45,800,799,636,0x4003d,45,801,752,
0x50041,77,803,93,361,0x4003d,76,804,803,0x7004f,63,805,804,804,
0,1,0x3003e,802,805,0x50039,6,806,67,802,0x60041,267,807,778,
800,801,0x3003e,807,806,0x4003d,45,808,764,0x50080,45,809,808,369,
0x4003d,45,810,752,0x50041,77,812,93,361,0x4003d,76,813,812,0x7004f,
63,814,813,813,2,3,0x3003e,811,814,0x50039,6,815,67,811,
0x60041,267,816,778,809,810,0x3003e,816,815,0x200f9,798,0x200f8,798,0x300f7,
819,0,0x400fa,817,818,819,0x200f8,818,0x100fd,0x200f8,819,0x4003d,45,823,
94,0x50080,45,824,822,823,0x3003e,821,824,0x4003d,45,826,821,0x50080,
45,827,826,760,0x3003e,825,827,0x50041,46,828,95,251,0x4003d,45,
829,828,0x50087,45,830,829,587,0x50084,45,831,830,636,0x50041,46,
832,95,180,0x4003d,45,833,832,0x50087,45,835,833,834,0x50080,45,
836,831,835,0x3003e,764,836,0x4003d,45,837,764,0x4003d,45,838,821,
0x50041,77,840,93,366,0x4003d,76,841,840,0x7004f,63,842,841,841,
0,1,0x3003e,839,842,0x50039,6,843,67,839,0x60041,267,844,778,
837,838,0x3003e,844,843,0x4003d,45,845,764,0x4003d,45,846,825,0x50041,
77,848,93,392,0x4003d,76,849,848,0x7004f,63,850,849,849,0,
1,0x3003e,847,850,0x50039,6,851,67,847,0x60041,267,852,778,845,
846,0x3003e,852,851,0x300f7,855,0,0x400fa,853,854,855,0x200f8,854,0x4003d,
45,856,764,0x50080,45,857,856,361,0x4003d,45,858,821,0x50041,77,
860,93,366,0x4003d,76,861,860,0x7004f,63,862,861,861,2,3,
0x3003e,859,862,0x50039,6,863,67,859,0x60041,267,864,778,857,858,
0x3003e,864,863,0x4003d,45,865,764,0x50080,45,866,865,361,0x4003d,45,
867,825,0x50041,77,869,93,392,0x4003d,76,870,869,0x7004f,63,871,
870,870,2,3,0x3003e,868,871,0x50039,6,872,67,868,0x60041,267,
873,778,866,867,0x3003e,873,872,0x200f9,855,0x200f8,855,0x100fd,0x10038,0x50036,
2,101,0,98,0x30037,46,99,0x30037,77,100,0x200f8,102,0x4003d,45,
878,99,0x50041,879,880,877,878,0x50041,46,881,100,180,0x4003d,45,
882,881,0x50041,46,883,100,251,0x4003d,45,884,883,0x50080,45,885,
882,884,0x50041,46,886,100,260,0x4003d,45,887,886,0x50080,45,888,
885,887,0x50041,46,889,100,328,0x4003d,45,890,889,0x50080,45,891,
888,890,0x700ea,45,892,880,251,180,891,0x100fd,0x10038,0x50036,2,106,
0,103,0x30037,91,104,0x30037,64,105,0x200f8,107,0x4003b,64,893,7,
0x4003b,46,901,7,0x4003b,77,902,7,0x4003b,46,908,7,0x4003b,77,
909,7,0x4003b,46,914,7,0x4003b,77,915,7,0x4003d,63,894,105,
0x3003e,893,894,0x50039,45,895,89,893,0x50041,77,896,104,354,0x4003d,
76,897,896,0x50041,77,898,104,361,0x4003d,76,899,898,0x50080,76,
900,897,899,0x3003e,901,895,0x3003e,902,900,0x60039,2,903,101,901,
902,0x300f7,906,0,0x400fa,904,905,906,0x200f8,905,0x100fd,0x200f8,906,0x3003e,
908,757,0x50041,77,910,104,366,0x4003d,76,911,910,0x3003e,909,911,
0x60039,2,912,101,908,909,0x3003e,914,913,0x50041,77,916,104,392,
0x4003d,76,917,916,0x3003e,915,917,0x60039,2,918,101,914,915,0x100fd,
0x10038,0x50036,2,111,0,108,0x30037,7,109,0x30037,7,110,0x200f8,112,
0x4003b,64,936,7,0x4003d,6,919,110,0x50041,334,920,332,369,0x4003d,
6,921,920,0x50082,6,922,921,251,0x7000c,6,923,1,38,919,
922,0x3003e,110,923,0x4003d,6,924,109,0x4003d,6,925,110,0x50041,334,
926,332,636,0x4003d,6,927,926,0x50089,6,928,925,927,0x4007c,45,
929,928,0x4003d,6,930,110,0x50041,334,931,332,636,0x4003d,6,932,
931,0x50086,6,933,930,932,0x4007c,45,934,933,0x50050,63,935,929,
934,0x3003e,936,935,0x50039,6,937,67,936,0x50041,267,938,579,924,
0x3003e,938,937,0x100fd,0x10038,0x50036,2,113,0,3,0x200f8,114,0x4003b,7,
939,7,0x4003b,7,949,7,0x4003b,7,951,7,0x4003b,7,961,7,
0x4003b,7,962,7,0x4003b,7,970,7,0x4003b,128,986,7,0x4003b,64,
1002,7,0x4003b,91,1013,7,0x4003b,7,1014,7,0x4003b,64,1020,7,
0x4003b,91,1029,7,0x4003b,46,1031,7,0x4003b,64,1032,7,0x4003b,91,
1036,7,0x4003b,64,1038,7,0x4003d,6,940,194,0x3003e,939,940,0x4003d,
6,941,939,0x500b0,24,943,941,942,0x300f7,945,0,0x400fa,943,944,
945,0x200f8,944,0x40039,6,946,33,0x4003d,6,947,939,0x50080,6,948,
946,947,0x4003d,6,950,939,0x3003e,949,950,0x3003e,951,948,0x60039,2,
952,111,949,951,0x200f9,945,0x200f8,945,0x4003d,6,953,939,0x500aa,24,
954,953,291,0x300f7,956,0,0x400fa,954,955,956,0x200f8,955,0x40039,6,
958,33,0x7000c,6,959,1,41,958,251,0x50082,6,960,959,251,
0x3003e,961,957,0x3003e,962,960,0x60039,2,963,111,961,962,0x200f9,956,
0x200f8,956,0x4003d,6,964,939,0x500b0,24,965,964,874,0x300f7,967,0,
0x400fa,965,966,967,0x200f8,966,0x4003d,6,968,939,0x50041,879,969,877,
968,0x3003e,969,354,0x200f9,967,0x200f8,967,0x400e0,260,260,269,0x4003d,6,
971,939,0x3003e,970,971,0x200f9,972,0x200f8,972,0x400f6,974,975,0,0x200f9,
976,0x200f8,976,0x4003d,6,977,970,0x500b0,24,985,977,984,0x400fa,985,
973,974,0x200f8,973,0x4003d,6,988,970,0x50082,6,989,988,982,0x50086,
6,990,989,979,0x50050,127,991,987,990,0x4003d,6,992,970,0x50089,
6,993,992,981,0x50086,6,994,993,979,0x4003d,6,995,970,0x50086,
6,996,995,981,0x50050,127,997,994,996,0x4003d,6,998,970,0x500b0,
24,999,998,982,0x50050,389,1000,999,999,0x600a9,127,1001,1000,997,
991,0x3003e,986,1001,0x4003d,6,1003,970,0x50089,6,1004,1003,979,0x50084,
6,1005,1004,272,0x4007c,45,1006,1005,0x50041,7,1007,986,251,0x4003d,
6,1008,1007,0x50084,6,1010,1008,1009,0x4007c,45,1011,1010,0x50050,63,
1012,1006,1011,0x3003e,1002,1012,0x50041,7,1015,986,180,0x4003d,6,1016,
1015,0x3003e,1014,1016,0x50039,63,1017,74,1014,0x4003d,63,1018,1002,0x50080,
63,1019,1017,1018,0x3003e,1020,1019,0x50039,82,1021,85,1020,0x3003e,1013,
1021,0x4003d,6,1022,970,0x500b0,24,1023,1022,982,0x300f7,1025,0,0x400fa,
1023,1024,1035,0x200f8,1024,0x50041,7,1026,986,180,0x4003d,6,1027,1026,
0x4007c,45,1028,1027,0x4003d,82,1030,1013,0x3003e,1029,1030,0x3003e,1031,1028,
0x4003d,63,1033,1002,0x3003e,1032,1033,0x70039,2,1034,96,1029,1031,1032,
0x200f9,1025,0x200f8,1035,0x4003d,82,1037,1013,0x3003e,1036,1037,0x4003d,63,1039,
1002,0x3003e,1038,1039,0x60039,2,1040,106,1036,1038,0x200f9,1025,0x200f8,1025,
0x200f9,975,0x200f8,975,0x4003d,6,1041,970,0x50080,6,1042,1041,192,0x3003e,
970,1042,0x200f9,972,0x200f8,974,0x100fd,0x10038,0x50036,2,121,0,118,0x30037,
117,119,0x30037,46,120,0x200f8,122,0x4003b,64,1043,7,0x4003b,64,1049,
7,0x4003b,64,1055,7,0x4003b,64,1061,7,0x4003b,64,1067,7,0x4003b,
64,1073,7,0x4003b,64,1079,7,0x4003b,64,1085,7,0x4003b,46,1091,
7,0x50041,64,1044,119,354,0x4003d,63,1045,1044,0x50041,64,1046,119,
767,0x4003d,63,1047,1046,0x50080,63,1048,1045,1047,0x3003e,1043,1048,0x50041,
64,1050,119,361,0x4003d,63,1051,1050,0x50041,64,1052,119,378,0x4003d,
63,1053,1052,0x50080,63,1054,1051,1053,0x3003e,1049,1054,0x50041,64,1056,
119,366,0x4003d,63,1057,1056,0x50041,64,1058,119,369,0x4003d,63,1059,
1058,0x50080,63,1060,1057,1059,0x3003e,1055,1060,0x50041,64,1062,119,392,
0x4003d,63,1063,1062,0x50041,64,1064,119,636,0x4003d,63,1065,1064,0x50080,
63,1066,1063,1065,0x3003e,1061,1066,0x50041,64,1068,119,354,0x4003d,63,
1069,1068,0x50041,64,1070,119,767,0x4003d,63,1071,1070,0x50082,63,1072,
1069,1071,0x3003e,1067,1072,0x50041,64,1074,119,361,0x4003d,63,1075,1074,
0x50041,64,1076,119,378,0x4003d,63,1077,1076,0x50082,63,1078,1075,1077,
0x3003e,1073,1078,0x50041,64,1080,119,366,0x4003d,63,1081,1080,0x50041,64,
1082,119,369,0x4003d,63,1083,1082,0x50082,63,1084,1081,1083,0x3003e,1079,
1084,0x50041,64,1086,119,392,0x4003d,63,1087,1086,0x50041,64,1088,119,
636,0x4003d,63,1089,1088,0x50082,63,1090,1087,1089,0x3003e,1085,1090,0x4003d,
45,1092,120,0x50082,45,1093,1092,361,0x500c4,45,1094,361,1093,0x3003e,
1091,1094,0x4003d,45,1095,1091,0x4003d,63,1097,1043,0x4003d,63,1098,1061,
0x50080,63,1099,1097,1098,0x4003d,63,1100,1049,0x4003d,63,1101,1055,0x50080,
63,1102,1100,1101,0x50080,63,1103,1099,1102,0x50050,63,1104,1096,1096,
0x50084,63,1105,1104,1103,0x50050,63,1106,1095,1095,0x50080,63,1107,1106,
1105,0x4003d,45,1108,120,0x50050,63,1109,1108,1108,0x500c3,63,1110,1107,
1109,0x50041,64,1111,119,354,0x3003e,1111,1110,0x4003d,45,1112,1091,0x4003d,
63,1113,1043,0x4003d,63,1114,1061,0x50080,63,1115,1113,1114,0x4003d,63,
1116,1049,0x4003d,63,1117,1055,0x50080,63,1118,1116,1117,0x50082,63,1119,
1115,1118,0x50050,63,1120,1096,1096,0x50084,63,1121,1120,1119,0x50050,63,
1122,1112,1112,0x50080,63,1123,1122,1121,0x4003d,45,1124,120,0x50050,63,
1125,1124,1124,0x500c3,63,1126,1123,1125,0x50041,64,1127,119,636,0x3003e,
1127,1126,0x4003d,45,1128,1091,0x4003d,63,1130,1043,0x4003d,63,1131,1061,
0x50082,63,1132,1130,1131,0x50050,63,1133,1129,1129,0x50084,63,1134,1133,
1132,0x50050,63,1135,1128,1128,0x50080,63,1136,1135,1134,0x4003d,63,1138,
1049,0x4003d,63,1139,1055,0x50082,63,1140,1138,1139,0x50050,63,1141,1137,
1137,0x50084,63,1142,1141,1140,0x50080,63,1143,1136,1142,0x4003d,45,1144,
120,0x50050,63,1145,1144,1144,0x500c3,63,1146,1143,1145,0x50041,64,1147,
119,366,0x3003e,1147,1146,0x4003d,45,1148,1091,0x4003d,63,1149,1043,0x4003d,
63,1150,1061,0x50082,63,1151,1149,1150,0x50050,63,1152,1137,1137,0x50084,
63,1153,1152,1151,0x50050,63,1154,1148,1148,0x50080,63,1155,1154,1153,
0x4003d,63,1157,1049,0x4003d,63,1158,1055,0x50082,63,1159,1157,1158,0x50050,
63,1160,1156,1156,0x50084,63,1161,1160,1159,0x50082,63,1162,1155,1161,
0x4003d,45,1163,120,0x50050,63,1164,1163,1163,0x500c3,63,1165,1162,1164,
0x50041,64,1166,119,378,0x3003e,1166,1165,0x4003d,45,1167,1091,0x4003d,63,
1169,1067,0x50050,63,1170,1168,1168,0x50084,63,1171,1170,1169,0x50050,63,
1172,1167,1167,0x50080,63,1173,1172,1171,0x4003d,63,1175,1073,0x50050,63,
1176,1174,1174,0x50084,63,1177,1176,1175,0x50080,63,1178,1173,1177,0x4003d,
63,1180,1079,0x50050,63,1181,1179,1179,0x50084,63,1182,1181,1180,0x50080,
63,1183,1178,1182,0x4003d,63,1185,1085,0x50050,63,1186,1184,1184,0x50084,
63,1187,1186,1185,0x50080,63,1188,1183,1187,0x4003d,45,1189,120,0x50050,
63,1190,1189,1189,0x500c3,63,1191,1188,1190,0x50041,64,1192,119,361,
0x3003e,1192,1191,0x4003d,45,1193,1091,0x4003d,63,1194,1067,0x50050,63,1195,
1174,1174,0x50084,63,1196,1195,1194,0x50050,63,1197,1193,1193,0x50080,63,
1198,1197,1196,0x4003d,63,1200,1073,0x50050,63,1201,1199,1199,0x50084,63,
1202,1201,1200,0x50082,63,1203,1198,1202,0x4003d,63,1205,1079,0x50050,63,
1206,1204,1204,0x50084,63,1207,1206,1205,0x50082,63,1208,1203,1207,0x4003d,
63,1210,1085,0x50050,63,1211,1209,1209,0x50084,63,1212,1211,1210,0x50082,
63,1213,1208,1212,0x4003d,45,1214,120,0x50050,63,1215,1214,1214,0x500c3,
63,1216,1213,1215,0x50041,64,1217,119,392,0x3003e,1217,1216,0x4003d,45,
1218,1091,0x4003d,63,1219,1067,0x50050,63,1220,1179,1179,0x50084,63,1221,
1220,1219,0x50050,63,1222,1218,1218,0x50080,63,1223,1222,1221,0x4003d,63,
1224,1073,0x50050,63,1225,1204,1204,0x50084,63,1226,1225,1224,0x50082,63,
1227,1223,1226,0x4003d,63,1229,1079,0x50050,63,1230,1228,1228,0x50084,63,
1231,1230,1229,0x50080,63,1232,1227,1231,0x4003d,63,1233,1085,0x50050,63,
1234,1174,1174,0x50084,63,1235,1234,1233,0x50080,63,1236,1232,1235,0x4003d,
45,1237,120,0x50050,63,1238,1237,1237,0x500c3,63,1239,1236,1238,0x50041,
64,1240,119,369,0x3003e,1240,1239,0x4003d,45,1241,1091,0x4003d,63,1242,
1067,0x50050,63,1243,1184,1184,0x50084,63,1244,1243,1242,0x50050,63,1245,
1241,1241,0x50080,63,1246,1245,1244,0x4003d,63,1247,1073,0x50050,63,1248,
1209,1209,0x50084,63,1249,1248,1247,0x50082,63,1250,1246,1249,0x4003d,63,
1251,1079,0x50050,63,1252,1174,1174,0x50084,63,1253,1252,1251,0x50080,63,
1254,1250,1253,0x4003d,63,1255,1085,0x50050,63,1256,1168,1168,0x50084,63,
1257,1256,1255,0x50082,63,1258,1254,1257,0x4003d,45,1259,120,0x50050,63,
1260,1259,1259,0x500c3,63,1261,1258,1260,0x50041,64,1262,119,767,0x3003e,
1262,1261,0x100fd,0x10038,0x50036,2,125,0,123,0x30037,7,124,0x200f8,126,
0x4003b,7,1263,7,0x4003b,7,1271,7,0x4003b,64,1279,7,0x4003b,7,
1284,7,0x4003b,64,1288,7,0x4003b,7,1294,7,0x4003b,117,1298,7,
0x4003b,117,1319,7,0x4003b,46,1321,7,0x4003b,7,1324,7,0x4003b,64,
1346,7,0x4003b,64,1364,7,0x3003e,1263,180,0x200f9,1264,0x200f8,1264,0x400f6,
1266,1267,0,0x200f9,1268,0x200f8,1268,0x4003d,6,1269,1263,0x500b0,24,1270,
1269,775,0x400fa,1270,1265,1266,0x200f8,1265,0x3003e,1271,180,0x200f9,1272,0x200f8,
1272,0x400f6,1274,1275,1,0x200f9,1276,0x200f8,1276,0x4003d,6,1277,1271,0x500b0,
24,1278,1277,272,0x400fa,1278,1273,1274,0x200f8,1273,0x4003d,6,1280,1263,
0x4003d,6,1281,1271,0x50080,6,1282,1280,1281,0x4003d,6,1283,124,0x60041,
267,1285,778,1282,1283,0x4003d,6,1286,1285,0x3003e,1284,1286,0x50039,63,
1287,71,1284,0x3003e,1279,1287,0x4003d,6,1289,1263,0x50080,6,1290,1289,
272,0x4003d,6,1291,1271,0x50080,6,1292,1290,1291,0x4003d,6,1293,124,
0x60041,267,1295,778,1292,1293,0x4003d,6,1296,1295,0x3003e,1294,1296,0x50039,
63,1297,71,1294,0x3003e,1288,1297,0x4003d,6,1299,1271,0x50084,6,1300,
260,1299,0x50041,46,1301,1279,180,0x4003d,45,1302,1301,0x50041,46,1303,
1288,180,0x4003d,45,1304,1303,0x50050,63,1305,1302,1304,0x50041,64,1306,
1298,1300,0x3003e,1306,1305,0x4003d,6,1307,1271,0x50084,6,1308,260,1307,
0x50080,6,1309,1308,251,0x50041,46,1310,1279,251,0x4003d,45,1311,1310,
0x50041,46,1312,1288,251,0x4003d,45,1313,1312,0x50050,63,1314,1311,1313,
0x50041,64,1315,1298,1309,0x3003e,1315,1314,0x200f9,1275,0x200f8,1275,0x4003d,6,
1316,1271,0x50080,6,1317,1316,361,0x3003e,1271,1317,0x200f9,1272,0x200f8,1274,
0x4003d,116,1320,1298,0x3003e,1319,1320,0x3003e,1321,1318,0x60039,2,1322,121,
1319,1321,0x4003d,116,1323,1319,0x3003e,1298,1323,0x3003e,1324,180,0x200f9,1325,
0x200f8,1325,0x400f6,1327,1328,1,0x200f9,1329,0x200f8,1329,0x4003d,6,1330,1324,
0x500b0,24,1331,1330,272,0x400fa,1331,1326,1327,0x200f8,1326,0x4003d,6,1332,
1263,0x4003d,6,1333,1324,0x50080,6,1334,1332,1333,0x4003d,6,1335,124,
0x4003d,6,1336,1324,0x50084,6,1337,260,1336,0x60041,46,1338,1298,1337,
180,0x4003d,45,1339,1338,0x4003d,6,1340,1324,0x50084,6,1341,260,1340,
0x50080,6,1342,1341,251,0x60041,46,1343,1298,1342,180,0x4003d,45,1344,
1343,0x50050,63,1345,1339,1344,0x3003e,1346,1345,0x50039,6,1347,67,1346,
0x60041,267,1348,778,1334,1335,0x3003e,1348,1347,0x4003d,6,1349,1263,0x50080,
6,1350,1349,272,0x4003d,6,1351,1324,0x50080,6,1352,1350,1351,0x4003d,
6,1353,124,0x4003d,6,1354,1324,0x50084,6,1355,260,1354,0x60041,46,
1356,1298,1355,251,0x4003d,45,1357,1356,0x4003d,6,1358,1324,0x50084,6,
1359,260,1358,0x50080,6,1360,1359,251,0x60041,46,1361,1298,1360,251,
0x4003d,45,1362,1361,0x50050,63,1363,1357,1362,0x3003e,1364,1363,0x50039,6,
1365,67,1364,0x60041,267,1366,778,1352,1353,0x3003e,1366,1365,0x200f9,1328,
0x200f8,1328,0x4003d,6,1367,1324,0x50080,6,1368,1367,361,0x3003e,1324,1368,
0x200f9,1325,0x200f8,1327,0x200f9,1267,0x200f8,1267,0x4003d,6,1369,1263,0x50080,6,
1370,1369,115,0x3003e,1263,1370,0x200f9,1264,0x200f8,1266,0x100fd,0x10038,0x50036,63,
132,0,129,0x30037,64,130,0x30037,128,131,0x200f8,133,0x4003b,64,1371,
7,0x4003d,63,1372,130,0x6000c,63,1373,1,5,1372,0x4007c,127,1374,
1373,0x50050,63,1375,366,366,0x500c2,127,1376,1374,1375,0x4003d,127,1377,
131,0x50050,127,1379,1378,1378,0x500c7,127,1380,1377,1379,0x50084,127,1381,
1376,1380,0x50050,127,1383,1382,1382,0x50080,127,1384,1381,1383,0x50050,63,
1386,1385,1385,0x500c2,127,1387,1384,1386,0x4007c,63,1388,1387,0x3003e,1371,
1388,0x4003d,63,1389,1371,0x4003d,63,1390,1371,0x4007e,63,1391,1390,0x4003d,
63,1392,130,0x500b1,389,1394,1392,1393,0x600a9,63,1395,1394,1391,1389,
0x200fe,1395,0x10038,0x50036,127,137,0,134,0x30037,7,135,0x30037,7,136,
0x200f8,138,0x4003b,128,1398,7,0x4003b,128,1400,7,0x4003b,7,1401,7,
0x4003b,7,1409,7,0x4003b,117,1417,7,0x4003b,7,1424,7,0x4003b,117,
1432,7,0x4003b,46,1434,7,0x4003b,7,1437,7,0x4003b,128,1445,7,
0x4003b,128,1472,7,0x4003b,64,1477,7,0x4003b,64,1479,7,0x4003b,128,
1482,7,0x4003b,64,1490,7,0x4003b,128,1494,7,0x4003b,128,1504,7,
0x3003e,1398,1399,0x3003e,1400,1399,0x3003e,1401,180,0x200f9,1402,0x200f8,1402,0x400f6,
1404,1405,0,0x200f9,1406,0x200f8,1406,0x4003d,6,1407,1401,0x500b0,24,1408,
1407,272,0x400fa,1408,1403,1404,0x200f8,1403,0x3003e,1409,180,0x200f9,1410,0x200f8,
1410,0x400f6,1412,1413,1,0x200f9,1414,0x200f8,1414,0x4003d,6,1415,1409,0x500b0,
24,1416,1415,115,0x400fa,1416,1411,1412,0x200f8,1411,0x4003d,6,1418,1409,
0x4003d,6,1419,1409,0x50084,6,1420,1419,272,0x4003d,6,1421,1401,0x50080,
6,1422,1420,1421,0x4003d,6,1423,135,0x60041,267,1425,778,1422,1423,
0x4003d,6,1426,1425,0x3003e,1424,1426,0x50039,63,1427,71,1424,0x50041,64,
1428,1417,1418,0x3003e,1428,1427,0x200f9,1413,0x200f8,1413,0x4003d,6,1429,1409,
0x50080,6,1430,1429,361,0x3003e,1409,1430,0x200f9,1410,0x200f8,1412,0x4003d,116,
1433,1417,0x3003e,1432,1433,0x3003e,1434,1431,0x60039,2,1435,121,1432,1434,
0x4003d,116,1436,1432,0x3003e,1417,1436,0x3003e,1437,180,0x200f9,1438,0x200f8,1438,
0x400f6,1440,1441,1,0x200f9,1442,0x200f8,1442,0x4003d,6,1443,1437,0x500b0,24,
1444,1443,115,0x400fa,1444,1439,1440,0x200f8,1439,0x4003d,6,1462,136,0x50084,
6,1463,1462,775,0x4003d,6,1464,1437,0x50084,6,1465,1464,272,0x50080,
6,1466,1463,1465,0x4003d,6,1467,1401,0x50080,6,1468,1466,1467,0x60041,
1469,1470,1461,354,1468,0x4003d,127,1471,1470,0x3003e,1445,1471,0x4003d,127,
1473,1445,0x50050,63,1475,1474,1474,0x500c2,127,1476,1473,1475,0x3003e,1472,
1476,0x4003d,6,1478,1437,0x50041,64,1480,1417,1478,0x4003d,63,1481,1480,
0x3003e,1479,1481,0x4003d,127,1483,1445,0x3003e,1482,1483,0x60039,63,1484,132,
1479,1482,0x3003e,1477,1484,0x4003d,6,1485,1437,0x50084,6,1486,1485,272,
0x4003d,6,1487,1401,0x50080,6,1488,1486,1487,0x4003d,6,1489,135,0x4003d,
63,1491,1477,0x3003e,1490,1491,0x50039,6,1492,67,1490,0x60041,267,1493,
778,1488,1489,0x3003e,1493,1492,0x4003d,63,1495,1477,0x4007c,127,1496,1495,
0x50050,127,1497,251,251,0x7000c,127,1498,1,38,1496,1497,0x4003d,127,
1499,1472,0x50050,127,1501,1500,1500,0x500c7,127,1502,1499,1501,0x500c4,127,
1503,1498,1502,0x3003e,1494,1503,0x4003d,127,1505,1472,0x50050,63,1506,369,
369,0x500c2,127,1507,1505,1506,0x4007e,127,1508,1507,0x3003e,1504,1508,0x4003d,
127,1509,1494,0x4003d,127,1510,1504,0x400c8,127,1511,1510,0x500c7,127,1512,
1509,1511,0x4003d,127,1513,1398,0x500c5,127,1514,1513,1512,0x3003e,1398,1514,
0x4003d,127,1515,1494,0x4003d,127,1516,1504,0x500c7,127,1517,1515,1516,0x4003d,
127,1518,1400,0x500c5,127,1519,1518,1517,0x3003e,1400,1519,0x200f9,1441,0x200f8,
1441,0x4003d,6,1520,1437,0x50080,6,1521,1520,361,0x3003e,1437,1521,0x200f9,
1438,0x200f8,1440,0x200f9,1405,0x200f8,1405,0x4003d,6,1522,1401,0x50080,6,1523,
1522,361,0x3003e,1401,1523,0x200f9,1402,0x200f8,1404,0x50041,7,1524,1398,180,
0x4003d,6,1525,1524,0x50041,7,1526,1398,251,0x4003d,6,1527,1526,0x500c5,
6,1528,1525,1527,0x50041,7,1529,1400,180,0x4003d,6,1530,1529,0x50041,
7,1531,1400,251,0x4003d,6,1532,1531,0x500c5,6,1533,1530,1532,0x50050,
127,1534,1528,1533,0x200fe,1534,0x10038,0x50036,2,141,0,108,0x30037,7,
139,0x30037,7,140,0x200f8,142,0x4003b,7,1537,7,0x4003d,6,1538,179,
0x500c7,6,1539,1538,1500,0x50082,6,1540,775,1539,0x3003e,1537,1540,0x4003d,
6,1541,140,0x4003d,6,1542,1537,0x500ae,24,1543,1541,1542,0x300f7,1545,
0,0x400fa,1543,1544,1545,0x200f8,1544,0x4003d,6,1551,1550,0x4003d,6,1552,
181,0x4003d,6,1553,1537,0x500c4,6,1554,1552,1553,0x4003d,6,1555,139,
0x4003d,6,1556,140,0x4003d,6,1557,1537,0x50082,6,1558,1556,1557,0x500c2,
6,1559,1555,1558,0x500c5,6,1560,1554,1559,0x60041,1561,1562,1549,354,
1551,0x3003e,1562,1560,0x4003d,6,1563,1550,0x50080,6,1564,1563,192,0x3003e,
1550,1564,0x200f9,1545,0x200f8,1545,0x4003d,6,1565,181,0x4003d,6,1566,140,
0x500c4,6,1567,1565,1566,0x4003d,6,1568,139,0x500c5,6,1569,1567,1568,
0x3003e,181,1569,0x4003d,6,1570,140,0x4003d,6,1571,179,0x50080,6,1572,
1571,1570,0x3003e,179,1572,0x100fd,0x10038,0x50036,2,146,0,143,0x30037,7,
144,0x30037,46,145,0x200f8,147,0x4003b,7,1573,7,0x4003b,7,1590,7,
0x4003b,7,1615,7,0x4003b,7,1616,7,0x4003d,45,1574,145,0x6000c,45,
1575,1,5,1574,0x6000c,45,1576,1,74,1575,0x50080,45,1577,1576,
361,0x4007c,6,1578,1577,0x3003e,1573,1578,0x300f7,1581,0,0x400fa,1579,1580,
1589,0x200f8,1580,0x4003d,6,1584,144,0x4003d,6,1585,1573,0x50080,6,1586,
1584,1585,0x50041,267,1587,1583,1586,0x700ea,6,1588,1587,251,180,251,
0x200f9,1581,0x200f8,1589,0x4003d,6,1591,144,0x4003d,6,1592,1573,0x50080,6,
1593,1591,1592,0x60041,1561,1594,1461,366,1593,0x4003d,6,1595,1594,0x3003e,
1590,1595,0x4003d,6,1596,1590,0x500c2,6,1597,1596,205,0x4003d,6,1598,
1573,0x500c4,6,1599,1597,1598,0x4003d,45,1600,145,0x4003d,45,1601,145,
0x500c3,45,1603,1601,1602,0x50080,45,1604,1600,1603,0x4007c,6,1605,1604,
0x4003d,6,1606,1573,0x500c4,6,1607,251,1606,0x50082,6,1608,1607,251,
0x500c7,6,1609,1605,1608,0x500c5,6,1610,1599,1609,0x4003d,6,1611,1590,
0x500c7,6,1612,1611,208,0x4003d,6,1613,1573,0x50080,6,1614,1612,1613,
0x3003e,1615,1610,0x3003e,1616,1614,0x60039,2,1617,141,1615,1616,0x200f9,1581,
0x200f8,1581,0x100fd,0x10038,0x50036,2,152,0,148,0x30037,7,149,0x30037,7,
150,0x30037,128,151,0x200f8,153,0x4003b,7,1618,7,0x4003b,25,1635,7,
0x4003b,7,1639,7,0x4003b,7,1653,7,0x4003b,46,1658,7,0x4003b,7,
1663,7,0x4003b,7,1697,7,0x4003b,46,1698,7,0x4003b,7,1706,7,
0x4003b,46,1708,7,0x3003e,1618,180,0x50041,7,1620,151,180,0x4003d,6,
1621,1620,0x500c7,6,1622,1621,1619,0x50041,7,1623,151,180,0x3003e,1623,
1622,0x200f9,1624,0x200f8,1624,0x400f6,1626,1627,0,0x200f9,1628,0x200f8,1628,0x50041,
7,1629,151,180,0x4003d,6,1630,1629,0x50041,7,1631,151,251,0x4003d,
6,1632,1631,0x500c5,6,1633,1630,1632,0x500ab,24,1634,1633,180,0x400fa,
1634,1625,1626,0x200f8,1625,0x50041,7,1636,151,180,0x4003d,6,1637,1636,
0x500ab,24,1638,1637,180,0x3003e,1635,1638,0x50041,7,1640,151,251,0x4003d,
6,1641,1640,0x50041,7,1642,151,180,0x4003d,6,1643,1642,0x4003d,24,
1644,1635,0x600a9,6,1645,1644,1643,1641,0x6000c,45,1646,1,73,1645,
0x4007c,6,1647,1646,0x4003d,24,1648,1635,0x400a8,24,1649,1648,0x600a9,6,
1650,1649,251,180,0x50084,6,1651,775,1650,0x50080,6,1652,1647,1651,
0x3003e,1639,1652,0x4003d,6,1654,1639,0x4003d,6,1655,1618,0x50082,6,1656,
1654,1655,0x50082,6,1657,1656,251,0x3003e,1653,1657,0x3003e,1658,354,0x4003d,
6,1659,1653,0x500b2,24,1660,1659,215,0x300f7,1662,0,0x400fa,1660,1661,
1662,0x200f8,1661,0x4003d,6,1664,1639,0x60041,1561,1665,1461,361,1664,0x4003d,
6,1666,1665,0x3003e,1663,1666,0x4003d,6,1667,1663,0x500c2,6,1668,1667,
361,0x4003d,6,1669,149,0x60041,267,1670,778,1668,1669,0x4003d,6,1671,
1670,0x4007c,45,1672,1671,0x4003d,6,1673,1663,0x500c7,6,1674,1673,251,
0x4007c,45,1675,1674,0x50084,45,1676,1675,405,0x600ca,45,1677,1672,1676,
405,0x3003e,1658,1677,0x4003d,127,1678,151,0x4003d,24,1679,1635,0x400a8,24,
1680,1679,0x600a9,6,1681,1680,251,180,0x50050,127,1682,251,1681,0x50082,
127,1683,1678,1682,0x4003d,127,1684,151,0x500c7,127,1685,1684,1683,0x3003e,
151,1685,0x200f9,1662,0x200f8,1662,0x4003d,6,1686,1653,0x7000c,6,1687,1,
38,1686,215,0x3003e,1653,1687,0x4003d,6,1688,1653,0x50080,6,1689,1688,
251,0x4003d,6,1690,1618,0x50080,6,1691,1690,1689,0x3003e,1618,1691,0x4003d,
6,1692,150,0x4003d,6,1693,1653,0x50084,6,1695,1693,1694,0x50080,6,
1696,1692,1695,0x3003e,1697,1696,0x4003d,45,1699,1658,0x3003e,1698,1699,0x60039,
2,1700,146,1697,1698,0x200f9,1627,0x200f8,1627,0x200f9,1624,0x200f8,1626,0x4003d,
6,1701,1618,0x500ab,24,1703,1701,1702,0x300f7,1705,0,0x400fa,1703,1704,
1705,0x200f8,1704,0x4003d,6,1707,150,0x3003e,1706,1707,0x3003e,1708,354,0x60039,
2,1709,146,1706,1708,0x200f9,1705,0x200f8,1705,0x100fd,0x10038,0x50036,6,156,
0,12,0x30037,7,154,0x30037,7,155,0x200f8,157,0x4003b,1710,1711,7,
0x4003b,7,1712,7,0x4003b,7,1720,7,0x4003d,6,1713,154,0x3003e,1712,
1713,0x50039,63,1714,74,1712,0x50050,63,1715,205,205,0x50080,63,1716,
1714,1715,0x50041,412,1717,332,366,0x4003d,63,1718,1717,0x500af,389,1719,
1716,1718,0x3003e,1711,1719,0x4003d,6,1721,155,0x4003d,6,1722,155,0x7000c,
6,1725,1,38,1722,1724,0x50041,25,1726,1711,251,0x4003d,24,1727,
1726,0x600a9,6,1728,1727,1725,1721,0x3003e,1720,1728,0x4003d,6,1729,1720,
0x4003d,6,1730,1720,0x4003d,6,1731,1720,0x50089,6,1733,1731,1732,0x50082,
6,1734,1730,1733,0x50041,25,1735,1711,180,0x4003d,24,1736,1735,0x600a9,
6,1737,1736,1734,1729,0x3003e,1720,1737,0x4003d,6,1738,155,0x4003d,6,
1739,1720,0x4003d,6,1740,155,0x500b0,24,1742,1740,1741,0x600a9,6,1743,
1742,1739,1738,0x200fe,1743,0x10038,0x50036,45,162,0,158,0x30037,7,159,
0x30037,7,160,0x30037,7,161,0x200f8,163,0x4003b,7,1746,7,0x4003b,7,
1748,7,0x4003b,64,1762,7,0x4003b,128,1763,7,0x4003b,7,1774,7,
0x4003d,6,1747,159,0x3003e,1746,1747,0x4003d,6,1749,160,0x3003e,1748,1749,
0x60039,6,1750,156,1746,1748,0x3003e,160,1750,0x4003d,6,1751,159,0x500aa,
24,1753,1751,1752,0x300f7,1755,0,0x400fa,1753,1754,1755,0x200f8,1754,0x4003d,
6,1756,160,0x50041,879,1757,877,1756,0x4003d,45,1758,1757,0x50050,63,
1759,1758,1758,0x4003d,6,1760,161,0x50084,6,1761,1760,775,0x3003e,1762,
1759,0x60041,1469,1764,1461,354,1761,0x4003d,127,1765,1764,0x3003e,1763,1765,
0x60039,63,1766,132,1762,1763,0x50051,45,1767,1766,0,0x200fe,1767,0x200f8,
1755,0x4003d,6,1769,160,0x50084,6,1771,1769,1770,0x4003d,6,1772,159,
0x50080,6,1773,1771,1772,0x60041,267,1775,778,354,1773,0x4003d,6,1776,
1775,0x3003e,1774,1776,0x50039,63,1777,71,1774,0x50051,45,1778,1777,0,
0x200fe,1778,0x10038,0x50036,45,170,0,165,0x30037,164,166,0x30037,7,167,
0x30037,7,168,0x30037,7,169,0x200f8,171,0x4003b,25,1781,7,0x4003b,128,
1787,7,0x4003b,128,1799,7,0x4003b,25,1808,7,0x4003b,7,1818,7,
0x4003b,7,1821,7,0x4003b,7,1824,7,0x4003d,6,1782,168,0x50082,6,
1783,1782,251,0x500b0,24,1786,1783,1785,0x3003e,1781,1786,0x4003d,6,1788,
167,0x50082,6,1789,1788,251,0x4003d,6,1791,167,0x500aa,24,1792,1791,
180,0x600a9,6,1793,1792,1790,1789,0x4003d,6,1794,168,0x7000c,6,1797,
1,41,1794,1796,0x50050,127,1798,1793,1797,0x3003e,1787,1798,0x4003d,127,
1800,1787,0x4003d,6,1801,167,0x4003d,6,1802,168,0x50082,6,1803,1802,
251,0x50050,127,1804,1801,1803,0x4003d,24,1805,1781,0x50050,389,1806,1805,
1805,0x600a9,127,1807,1806,1804,1800,0x3003e,1799,1807,0x4003d,24,1809,1781,
0x50041,7,1810,166,361,0x4003d,6,1811,1810,0x50041,334,1812,332,378,
0x4003d,6,1813,1812,0x50089,6,1814,1811,1813,0x500ab,24,1815,1814,180,
0x50050,389,1816,1809,1815,0x4009a,24,1817,1816,0x3003e,1808,1817,0x50041,7,
1819,1799,180,0x4003d,6,1820,1819,0x3003e,1818,1820,0x50041,7,1822,1799,
251,0x4003d,6,1823,1822,0x3003e,1821,1823,0x4003d,6,1825,169,0x3003e,1824,
1825,0x70039,45,1826,162,1818,1821,1824,0x4003d,24,1827,1808,0x600a9,45,
1828,1827,1826,354,0x200fe,1828,0x10038,0x50036,2,172,0,3,0x200f8,173,
0x4003b,7,1831,7,0x4003b,7,1838,7,0x50041,334,1832,332,369,0x4003d,
6,1833,1832,0x500ae,24,1835,1833,1834,0x600a9,6,1836,1835,251,180,
0x50084,6,1837,260,1836,0x3003e,1831,1837,0x400e0,260,260,269,0x4003d,6,
1839,194,0x3003e,1838,1839,0x200f9,1840,0x200f8,1840,0x400f6,1842,1843,0,0x200f9,
1844,0x200f8,1844,0x4003d,6,1845,1838,0x500b0,24,1846,1845,1449,0x400fa,1846,
1841,1842,0x200f8,1841,0x4003d,6,1847,1838,0x50041,267,1848,1583,1847,0x4003d,
6,1849,1848,0x500ab,24,1850,1849,180,0x300f7,1852,0,0x400fa,1850,1851,
1852,0x200f8,1851,0x4003d,6,1853,1838,0x60041,1561,1854,1461,392,1853,0x4003d,
6,1855,1838,0x50041,267,1856,1583,1855,0x4003d,6,1857,1856,0x50082,6,
1858,1857,251,0x4003d,6,1859,1831,0x500c2,6,1860,1858,1859,0x50080,6,
1861,1860,251,0x700ea,6,1862,1854,251,180,1861,0x200f9,1852,0x200f8,1852,
0x200f9,1843,0x200f8,1843,0x4003d,6,1863,1838,0x50080,6,1864,1863,192,0x3003e,
1838,1864,0x200f9,1840,0x200f8,1842,0x100fd,0x10038,0x50036,2,176,0,174,0x30037,
164,175,0x200f8,177,0x4003b,7,1865,7,0x4003b,7,1868,7,0x4003b,7,
1869,7,0x4003b,7,1871,7,0x4003b,7,1891,7,0x4003b,7,1893,7,
0x4003b,7,1896,7,0x4003b,25,1898,7,0x4003b,7,1900,7,0x4003b,7,
1902,7,0x4003b,7,1904,7,0x4003b,7,1914,7,0x4003b,7,1916,7,
0x4003b,7,1934,7,0x50041,185,1866,184,180,0x4003d,6,1867,1866,0x3003e,
1865,1867,0x4003d,6,1870,181,0x3003e,1869,1870,0x4003d,6,1872,179,0x3003e,
1871,1872,0x60039,6,1873,15,1869,1871,0x50041,25,1874,175,392,0x4003d,
24,1875,1874,0x600a9,6,1876,1875,239,1873,0x3003e,1868,1876,0x4003d,6,
1877,179,0x500c7,6,1878,1877,1500,0x500ab,24,1879,1878,180,0x300f7,1881,
0,0x400fa,1879,1880,1881,0x200f8,1880,0x4003d,6,1882,1550,0x4003d,6,1883,
181,0x400c8,6,1884,1883,0x4003d,6,1885,179,0x500c7,6,1886,1885,1500,
0x50082,6,1887,775,1886,0x500c4,6,1888,1884,1887,0x400c8,6,1889,1888,
0x60041,1561,1890,1549,354,1882,0x3003e,1890,1889,0x200f9,1881,0x200f8,1881,0x50041,
7,1894,175,354,0x4003d,6,1895,1894,0x3003e,1893,1895,0x4003d,6,1897,
1868,0x3003e,1896,1897,0x3003e,1898,1892,0x70039,6,1899,30,1893,1896,1898,
0x3003e,1891,1899,0x3003e,1900,180,0x50039,6,1901,10,1900,0x4003d,6,1903,
179,0x3003e,1902,1903,0x4003d,6,1905,1891,0x3003e,1904,1905,0x60039,6,1906,
43,1902,1904,0x60041,1561,1907,1549,354,1901,0x3003e,1907,1906,0x50041,7,
1908,175,354,0x4003d,6,1909,1908,0x500ab,24,1910,1909,291,0x300f7,1912,
0,0x400fa,1910,1911,1912,0x200f8,1911,0x100fd,0x200f8,1912,0x4003d,6,1915,1891,
0x3003e,1914,1915,0x4003d,6,1917,1868,0x3003e,1916,1917,0x60039,6,1918,22,
1914,1916,0x3003e,1868,1918,0x4003d,6,1919,1865,0x4003d,6,1920,1868,0x60050,
1921,1922,1920,180,180,0x60041,1923,1924,1461,378,1919,0x50051,6,1925,
1922,0,0x50041,1561,1926,1924,354,0x3003e,1926,1925,0x50051,6,1927,1922,
1,0x50041,1561,1928,1924,361,0x3003e,1928,1927,0x50051,6,1929,1922,2,
0x50041,1561,1930,1924,366,0x3003e,1930,1929,0x4003d,6,1931,1865,0x50086,6,
1932,1931,192,0x70041,1561,1933,1461,369,1932,354,0x4003d,6,1935,1868,
0x3003e,1934,1935,0x50039,6,1936,18,1934,0x700ea,6,1937,1933,251,180,
1936,0x4003d,6,1938,1865,0x50089,6,1939,1938,192,0x500aa,24,1940,1939,
180,0x300f7,1942,0,0x400fa,1940,1941,1942,0x200f8,1941,0x4003d,6,1943,1865,
0x50086,6,1944,1943,192,0x70041,1561,1945,1461,369,1944,361,0x3003e,1945,
180,0x200f9,1942,0x200f8,1942,0x100fd,0x10038,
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
    VkPipeline compiled[WEBPXI_VK_PASSES][WEBPXI_VK_READINGS * WEBPXI_VK_SUBSAMPLINGS];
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

/* Puts the header just before the scan. Only a file that outgrows its first page has to be copied. out starts zeroed.
 */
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

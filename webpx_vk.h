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
    WEBPXI_VK_LANES = 128,
    WEBPXI_VK_TILE_SLOTS = 126,
    WEBPXI_VK_GROUP = WEBPXI_VK_LANES,
    WEBPXI_VK_MAX_GROUPS = 15,
    WEBPXI_VK_AC_SIZES = 11,
    WEBPXI_VK_TILE_STATE_BYTES = 12,
    WEBPXI_VK_TILE_BLOCK_BYTES = 55 * WEBPXI_VK_LANES * 4,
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
    uint32_t row_reciprocal, interval_reciprocal;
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
    uint32_t reciprocals[2][64], margins[2][32];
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
            const uint32_t size = *symbol & 15;
            codes[(*symbol >> 4) * WEBPXI_VK_AC_SIZES + size] = code << size << 5 | (length + size);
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
            state->reciprocals[table][zigzag] = ((1u << 20) + quantizer - 1) / quantizer;
            state->margins[table][zigzag / 2] |= (0x8000 - 4 * quantizer) << zigzag % 2 * 16;
        }
    }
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
    scan->mcus_per_tile = WEBPXI_VK_TILE_SLOTS / scan->blocks_per_mcu - 1;
    frame->restart_interval = (uint32_t)WEBPXI_MAX(plan->options.restart_interval, 0);
    if (!plan->options.restart_interval) frame->restart_interval = scan->mcus_per_row;
    scan->interval = frame->restart_interval ? frame->restart_interval : scan->mcu_count;
    scan->row_reciprocal = webpxi_vk_divide_up(1 << 16, scan->mcus_per_row);
    scan->interval_reciprocal = webpxi_vk_divide_up(1 << 16, scan->interval);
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
    plan->band_tiles = WEBPXI_MIN(plan->tile_count, (uint32_t)WEBPXI_VK_MAX_GROUPS * WEBPXI_VK_GROUP);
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

/* Generated from shaders/ by tools/embed_shaders.py. Digest: d41bae79b0dbea685ee2d07ca2879ef3 */
#ifndef WEBPXI_VK_SPIRV_H
#define WEBPXI_VK_SPIRV_H

#include <stdint.h>

/* clang-format off */
static const uint32_t webpxi_vk_fit_spirv[] = {
0x7230203,0x10000,0x8000b,664,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,422,427,0x60010,4,17,128,1,
1,0x40047,422,11,29,0x40047,427,11,26,0x40047,474,6,4,0x40047,
476,6,4,0x40047,478,6,4,0x40047,479,6,4,0x50048,480,0,
35,0,0x50048,480,1,35,4,0x50048,480,2,35,8,0x50048,480,
3,35,12,0x40047,481,6,16,0x50048,482,0,35,0,0x50048,482,
1,35,4,0x40047,484,6,8,0x50048,485,0,35,0,0x50048,485,
1,35,4,0x50048,485,2,35,8,0x40047,486,6,12,0x40048,487,
0,19,0x50048,487,0,35,0,0x40048,487,1,19,0x50048,487,1,
35,512,0x40048,487,2,19,0x50048,487,2,35,768,0x40048,487,3,
19,0x50048,487,3,35,2272,0x40048,487,4,19,0x50048,487,4,35,
3776,0x40048,487,5,19,0x50048,487,5,35,3808,0x40048,487,6,19,
0x50048,487,6,35,3928,0x30047,487,3,0x40047,489,34,0,0x40047,489,
33,3,0x40047,637,6,4,0x40048,638,0,19,0x40048,638,0,25,
0x50048,638,0,35,0,0x30047,638,3,0x40047,640,34,0,0x40047,640,
33,5,0x40047,652,11,25,0x40047,654,6,16,0x50048,656,0,35,
0,0x50048,656,1,35,48,0x50048,656,2,35,56,0x50048,656,3,
35,64,0x50048,656,4,35,72,0x50048,656,5,35,76,0x50048,656,
6,35,80,0x50048,656,7,35,84,0x50048,656,8,35,88,0x50048,
656,9,35,92,0x50048,656,10,35,96,0x50048,656,11,35,100,
0x50048,656,12,35,104,0x50048,656,13,35,108,0x50048,656,14,35,
112,0x50048,656,15,35,116,0x50048,656,16,35,120,0x30047,656,2,
0x40047,660,6,4,0x40048,661,0,19,0x50048,661,0,35,0,0x30047,
661,3,0x40047,663,34,0,0x40047,663,33,4,0x20013,2,0x30021,3,
2,0x40015,6,32,0,0x40017,7,6,2,0x40020,8,7,7,0x20014,
9,0x40020,10,7,9,0x40020,11,7,6,0x70021,12,7,8,8,
10,11,0x50021,19,9,8,8,0x60021,24,7,11,11,8,0x50021,
30,7,8,8,0x50021,37,2,11,11,0x50021,42,6,11,11,
0x4002b,6,48,0,0x5002c,7,49,48,48,0x4002b,6,50,256,0x4001c,
51,6,50,0x40020,52,4,51,0x4003b,52,53,4,0x40020,58,4,
6,0x4002b,6,60,1,0x4002b,6,66,2,0x4002b,6,67,264,0x40017,
81,9,2,0x40020,82,7,81,0x5002c,7,103,60,60,0x4002b,6,
109,0xffffffff,0x40015,115,32,1,0x4002b,115,116,1,0x4001c,140,7,50,
0x4001c,141,140,66,0x40020,142,4,141,0x4003b,142,143,4,0x4002b,6,
147,255,0x40020,149,4,7,0x5002c,7,186,109,109,0x30029,9,191,
0x4002b,115,204,0,0x4002b,6,294,48,0x4002b,6,301,16,0x4002b,6,
304,49,0x4001c,305,6,304,0x40020,306,4,305,0x4003b,306,307,4,
0x4002b,6,367,45,0x4001c,368,6,367,0x40020,369,4,368,0x4003b,369,
370,4,0x4002b,6,372,4,0x4002b,6,378,8,0x4002b,115,412,5,
0x40020,421,1,6,0x4003b,421,422,1,0x40017,425,6,3,0x40020,426,
1,425,0x4003b,426,427,1,0x4002b,6,437,188,0x4002b,6,439,176,
0x4002b,6,444,12,0x4002b,6,450,128,0x5002c,7,455,147,147,0x4001c,
474,6,450,0x4002b,6,475,64,0x4001c,476,6,475,0x4002b,6,477,
376,0x4001c,478,6,477,0x4001c,479,6,477,0x6001e,480,6,6,6,
6,0x4001c,481,480,66,0x4001e,482,6,6,0x4002b,6,483,15,0x4001c,
484,482,483,0x5001e,485,6,6,6,0x3001d,486,485,0x9001e,487,474,
476,478,479,481,484,486,0x40020,488,2,487,0x4003b,488,489,2,
0x4002b,115,490,3,0x40020,496,2,6,0x3002a,9,550,0x4002b,115,597,
2,0x4002b,6,604,11,0x4002b,115,621,4,0x3001d,637,6,0x3001e,638,
637,0x40020,639,2,638,0x4003b,639,640,2,0x4002b,6,641,3,0x4002b,
6,651,126,0x6002c,425,652,450,60,60,0x40017,653,115,4,0x4001c,
654,653,641,0x40017,655,115,2,0x13001e,656,654,655,655,655,6,
6,6,6,6,6,6,6,6,6,6,6,6,0x40020,657,
9,656,0x4003b,657,658,9,0x4002b,6,659,55,0x3001d,660,6,0x3001e,
661,660,0x40020,662,2,661,0x4003b,662,663,2,0x50036,2,4,0,
3,0x200f8,5,0x4003b,11,420,7,0x4003b,11,424,7,0x4003b,10,430,
7,0x4003b,11,434,7,0x4003b,11,443,7,0x4003b,8,447,7,0x4003b,
8,453,7,0x4003b,11,458,7,0x4003b,8,514,7,0x4003b,8,515,
7,0x4003b,8,517,7,0x4003b,11,520,7,0x4003b,8,549,7,0x4003b,
11,551,7,0x4003b,8,552,7,0x4003b,8,554,7,0x4003b,10,556,
7,0x4003b,11,557,7,0x4003b,11,571,7,0x4003b,11,573,7,0x4003b,
11,577,7,0x4003b,11,593,7,0x4003b,11,608,7,0x4003b,11,611,
7,0x4003b,11,628,7,0x4003b,11,629,7,0x4003d,6,423,422,0x3003e,
420,423,0x50041,421,428,427,48,0x4003d,6,429,428,0x3003e,424,429,
0x4003d,6,431,424,0x50089,6,432,431,66,0x500aa,9,433,432,60,
0x3003e,430,433,0x4003d,6,435,424,0x50086,6,436,435,66,0x50084,6,
438,436,437,0x4003d,9,440,430,0x600a9,6,441,440,48,439,0x50080,
6,442,438,441,0x3003e,434,442,0x4003d,9,445,430,0x600a9,6,446,
445,439,444,0x3003e,443,446,0x4003d,6,448,420,0x4003d,6,449,420,
0x50080,6,451,449,450,0x50050,7,452,448,451,0x3003e,447,452,0x4003d,
7,454,447,0x500aa,81,456,454,455,0x600a9,7,457,456,103,49,
0x3003e,453,457,0x3003e,458,48,0x200f9,459,0x200f8,459,0x400f6,461,462,0,
0x200f9,463,0x200f8,463,0x4003d,6,464,458,0x500b0,9,465,464,66,0x400fa,
465,460,461,0x200f8,460,0x4003d,6,466,458,0x50041,11,467,447,466,
0x4003d,6,468,467,0x4003d,6,469,443,0x500b0,9,470,468,469,0x300f7,
472,0,0x400fa,470,471,472,0x200f8,471,0x4003d,6,473,458,0x4003d,6,
491,434,0x4003d,6,492,458,0x50041,11,493,447,492,0x4003d,6,494,
493,0x50080,6,495,491,494,0x60041,496,497,489,490,495,0x4003d,6,
498,497,0x50041,11,499,453,473,0x3003e,499,498,0x200f9,472,0x200f8,472,
0x200f9,462,0x200f8,462,0x4003d,6,500,458,0x50080,6,501,500,116,0x3003e,
458,501,0x200f9,459,0x200f8,461,0x4003d,6,502,420,0x500b2,9,503,502,
294,0x300f7,505,0,0x400fa,503,504,505,0x200f8,504,0x4003d,6,506,420,
0x50041,58,507,307,506,0x3003e,507,48,0x200f9,505,0x200f8,505,0x4003d,6,
508,420,0x500b0,9,509,508,367,0x300f7,511,0,0x400fa,509,510,511,
0x200f8,510,0x4003d,6,512,420,0x50041,58,513,370,512,0x3003e,513,48,
0x200f9,511,0x200f8,511,0x4003d,7,516,447,0x3003e,515,516,0x4003d,7,518,
453,0x3003e,517,518,0x60039,7,519,33,515,517,0x3003e,514,519,0x3003e,
520,48,0x200f9,521,0x200f8,521,0x400f6,523,524,0,0x200f9,525,0x200f8,525,
0x4003d,6,526,520,0x500b0,9,527,526,66,0x400fa,527,522,523,0x200f8,
522,0x4003d,6,528,520,0x50041,11,529,514,528,0x4003d,6,530,529,
0x500ab,9,531,530,48,0x300f7,533,0,0x400fa,531,532,533,0x200f8,532,
0x4003d,6,534,520,0x50041,11,535,514,534,0x4003d,6,536,535,0x50041,
58,537,307,536,0x700ea,6,538,537,60,48,60,0x200f9,533,0x200f8,
533,0x200f9,524,0x200f8,524,0x4003d,6,539,520,0x50080,6,540,539,116,
0x3003e,520,540,0x200f9,521,0x200f8,523,0x4003d,7,541,514,0x4003d,7,542,
514,0x4003d,7,543,447,0x50050,7,544,147,147,0x50082,7,545,544,
543,0x50084,7,546,542,545,0x500aa,81,547,546,49,0x600a9,7,548,
547,186,541,0x3003e,514,548,0x4003d,7,553,447,0x3003e,552,553,0x4003d,
7,555,514,0x3003e,554,555,0x3003e,556,550,0x80039,7,558,17,552,
554,556,557,0x4003d,6,559,557,0x3003e,551,559,0x3003e,549,558,0x4003d,
6,560,420,0x500aa,9,561,560,48,0x300f7,563,0,0x400fa,561,562,
563,0x200f8,562,0x40039,2,564,35,0x200f9,563,0x200f8,563,0x400e0,66,66,
67,0x4003d,6,565,420,0x500b0,9,566,565,301,0x300f7,568,0,0x400fa,
566,567,568,0x200f8,567,0x4003d,6,569,420,0x50080,6,570,569,60,
0x4003d,6,572,420,0x3003e,571,572,0x50041,58,574,307,570,0x4003d,6,
575,574,0x3003e,573,575,0x60039,2,576,40,571,573,0x200f9,568,0x200f8,
568,0x3003e,577,48,0x200f9,578,0x200f8,578,0x400f6,580,581,0,0x200f9,582,
0x200f8,582,0x4003d,6,583,577,0x500b0,9,584,583,66,0x400fa,584,579,
580,0x200f8,579,0x4003d,6,585,577,0x50041,11,586,549,585,0x4003d,6,
587,586,0x4003d,6,588,551,0x500ae,9,589,587,588,0x300f7,591,0,
0x400fa,589,590,591,0x200f8,590,0x200f9,581,0x200f8,591,0x4003d,6,594,577,
0x50041,11,595,447,594,0x4003d,6,596,595,0x3003e,593,596,0x4003d,6,
598,434,0x4003d,6,599,593,0x50080,6,600,598,599,0x4003d,6,601,
577,0x4003d,6,602,593,0x4003d,6,603,593,0x50089,6,605,603,604,
0x4003d,9,606,430,0x600a9,6,607,606,605,602,0x50041,11,609,549,
601,0x4003d,6,610,609,0x3003e,608,610,0x3003e,611,607,0x60039,6,612,
45,608,611,0x60041,496,613,489,597,600,0x3003e,613,612,0x4003d,6,
614,577,0x50041,11,615,549,614,0x4003d,6,616,615,0x50080,6,617,
301,616,0x4003d,6,618,593,0x4003d,6,619,593,0x50086,6,620,619,
604,0x500c4,6,622,620,621,0x4003d,6,623,593,0x50089,6,624,623,
604,0x500c5,6,625,622,624,0x4003d,9,626,430,0x600a9,6,627,626,
625,618,0x3003e,628,617,0x3003e,629,627,0x60039,2,630,40,628,629,
0x200f9,581,0x200f8,581,0x4003d,6,631,577,0x50080,6,632,631,116,0x3003e,
577,632,0x200f9,578,0x200f8,580,0x400e0,66,66,67,0x4003d,6,633,420,
0x500b0,9,634,633,367,0x300f7,636,0,0x400fa,634,635,636,0x200f8,635,
0x4003d,6,642,424,0x50084,6,643,642,367,0x50080,6,644,641,643,
0x4003d,6,645,420,0x50080,6,646,644,645,0x4003d,6,647,420,0x50041,
58,648,370,647,0x4003d,6,649,648,0x60041,496,650,640,204,646,
0x3003e,650,649,0x200f9,636,0x200f8,636,0x100fd,0x10038,0x50036,7,17,0,12,
0x30037,8,13,0x30037,8,14,0x30037,10,15,0x30037,11,16,0x200f8,18,
0x4003b,8,47,7,0x4003b,11,68,7,0x4003b,8,76,7,0x4003b,82,
83,7,0x3003e,47,49,0x3003e,16,48,0x50041,11,54,13,48,0x4003d,
6,55,54,0x50041,11,56,14,48,0x4003d,6,57,56,0x50041,58,
59,53,55,0x3003e,59,57,0x50041,11,61,13,60,0x4003d,6,62,
61,0x50041,11,63,14,60,0x4003d,6,64,63,0x50041,58,65,53,
62,0x3003e,65,64,0x400e0,66,66,67,0x3003e,68,48,0x200f9,69,0x200f8,
69,0x400f6,71,72,0,0x200f9,73,0x200f8,73,0x4003d,6,74,68,0x500b0,
9,75,74,50,0x400fa,75,70,71,0x200f8,70,0x4003d,6,77,68,
0x50041,58,78,53,77,0x4003d,6,79,78,0x50050,7,80,79,79,
0x3003e,76,80,0x4003d,6,84,68,0x50050,7,85,84,84,0x4003d,7,
86,13,0x500b0,81,87,85,86,0x4003d,6,88,68,0x50050,7,89,
88,88,0x4003d,7,90,13,0x500ac,81,91,89,90,0x4003d,9,92,
15,0x50050,81,93,92,92,0x600a9,81,94,93,91,87,0x3003e,83,
94,0x4003d,7,95,76,0x4003d,7,96,14,0x500b0,81,97,95,96,
0x4003d,81,98,83,0x4003d,7,99,76,0x4003d,7,100,14,0x500aa,81,
101,99,100,0x600a9,81,102,101,98,97,0x600a9,7,104,102,103,
49,0x4003d,7,105,47,0x50080,7,106,105,104,0x3003e,47,106,0x50041,
11,107,76,48,0x4003d,6,108,107,0x500ab,9,110,108,109,0x600a9,
6,111,110,60,48,0x4003d,6,112,16,0x50080,6,113,112,111,
0x3003e,16,113,0x200f9,72,0x200f8,72,0x4003d,6,114,68,0x50080,6,117,
114,116,0x3003e,68,117,0x200f9,69,0x200f8,71,0x4003d,7,118,47,0x200fe,
118,0x10038,0x50036,9,22,0,19,0x30037,8,20,0x30037,8,21,0x200f8,
23,0x50041,11,121,20,48,0x4003d,6,122,121,0x50041,11,123,21,
48,0x4003d,6,124,123,0x500b0,9,125,122,124,0x50041,11,126,20,
60,0x4003d,6,127,126,0x50041,11,128,21,60,0x4003d,6,129,128,
0x500ac,9,130,127,129,0x50041,11,131,20,48,0x4003d,6,132,131,
0x50041,11,133,21,48,0x4003d,6,134,133,0x500aa,9,135,132,134,
0x600a9,9,136,135,130,125,0x200fe,136,0x10038,0x50036,7,28,0,24,
0x30037,11,25,0x30037,11,26,0x30037,8,27,0x200f8,29,0x4003b,8,139,
7,0x4003b,8,152,7,0x4003b,8,159,7,0x4003b,8,164,7,0x4003b,
8,166,7,0x4003b,8,175,7,0x4003b,8,177,7,0x4003d,6,144,
25,0x4003d,6,145,26,0x50080,6,146,145,60,0x7000c,6,148,1,
38,146,147,0x60041,149,150,143,144,148,0x4003d,7,151,150,0x3003e,
139,151,0x4003d,6,153,25,0x4003d,6,154,26,0x50080,6,155,154,
66,0x7000c,6,156,1,38,155,147,0x60041,149,157,143,153,156,
0x4003d,7,158,157,0x3003e,152,158,0x4003d,7,160,139,0x4003d,7,161,
27,0x4003d,6,162,26,0x500aa,9,163,162,48,0x4003d,7,165,139,
0x3003e,164,165,0x4003d,7,167,27,0x3003e,166,167,0x60039,9,168,22,
164,166,0x50050,81,169,163,168,0x4009a,9,170,169,0x50050,81,171,
170,170,0x600a9,7,172,171,161,160,0x3003e,159,172,0x4003d,7,173,
159,0x4003d,7,174,152,0x4003d,7,176,152,0x3003e,175,176,0x4003d,7,
178,27,0x3003e,177,178,0x60039,9,179,22,175,177,0x50050,81,180,
179,179,0x600a9,7,181,180,174,173,0x200fe,181,0x10038,0x50036,7,33,
0,30,0x30037,8,31,0x30037,8,32,0x200f8,34,0x4003b,11,184,7,
0x4003b,8,190,7,0x4003b,11,192,7,0x4003b,8,193,7,0x4003b,8,
195,7,0x4003b,10,197,7,0x4003b,11,198,7,0x4003b,8,201,7,
0x4003b,8,203,7,0x4003b,8,228,7,0x4003b,8,232,7,0x4003b,8,
236,7,0x4003b,11,264,7,0x4003b,11,266,7,0x4003b,8,269,7,
0x4003b,11,277,7,0x4003b,11,279,7,0x4003b,8,282,7,0x3003e,184,
48,0x4003d,7,185,32,0x4003d,7,187,32,0x500aa,81,188,187,49,
0x600a9,7,189,188,186,185,0x3003e,32,189,0x4003d,7,194,31,0x3003e,
193,194,0x4003d,7,196,32,0x3003e,195,196,0x3003e,197,191,0x80039,7,
199,17,193,195,197,198,0x4003d,6,200,198,0x3003e,192,200,0x3003e,
190,199,0x4003d,7,202,31,0x3003e,201,202,0x3003e,203,49,0x50041,11,
205,190,48,0x4003d,6,206,205,0x50041,11,207,32,48,0x4003d,6,
208,207,0x50041,11,209,31,48,0x4003d,6,210,209,0x50050,7,211,
208,210,0x60041,149,212,143,204,206,0x3003e,212,211,0x50041,11,213,
190,60,0x4003d,6,214,213,0x50041,11,215,32,60,0x4003d,6,216,
215,0x50041,11,217,31,60,0x4003d,6,218,217,0x50050,7,219,216,
218,0x60041,149,220,143,204,214,0x3003e,220,219,0x200f9,221,0x200f8,221,
0x400f6,223,224,0,0x200f9,225,0x200f8,225,0x4003d,6,226,192,0x500ac,9,
227,226,60,0x400fa,227,222,223,0x200f8,222,0x400e0,66,66,67,0x4003d,
6,229,184,0x60041,149,230,143,229,204,0x4003d,7,231,230,0x3003e,
228,231,0x4003d,6,233,184,0x60041,149,234,143,233,116,0x4003d,7,
235,234,0x3003e,232,235,0x50041,11,237,228,48,0x4003d,6,238,237,
0x50041,11,239,232,48,0x4003d,6,240,239,0x50080,6,241,238,240,
0x50041,11,242,228,60,0x4003d,6,243,242,0x50050,7,244,241,243,
0x3003e,236,244,0x4003d,7,245,201,0x4003d,7,246,228,0x7004f,7,247,
246,246,1,1,0x4003d,7,248,201,0x4003d,7,249,232,0x7004f,7,
250,249,249,1,1,0x500aa,81,251,248,250,0x600a9,7,252,251,
247,245,0x3003e,201,252,0x4003d,7,253,201,0x4003d,7,254,228,0x7004f,
7,255,254,254,1,1,0x500aa,81,256,253,255,0x600a9,7,257,
256,103,49,0x4003d,7,258,203,0x50080,7,259,258,257,0x3003e,203,
259,0x4003d,6,260,184,0x500c6,6,261,260,60,0x50041,11,262,31,
48,0x4003d,6,263,262,0x4003d,6,265,184,0x3003e,264,265,0x50041,11,
267,31,48,0x4003d,6,268,267,0x3003e,266,268,0x4003d,7,270,236,
0x3003e,269,270,0x70039,7,271,28,264,266,269,0x60041,149,272,143,
261,263,0x3003e,272,271,0x4003d,6,273,184,0x500c6,6,274,273,60,
0x50041,11,275,31,60,0x4003d,6,276,275,0x4003d,6,278,184,0x3003e,
277,278,0x50041,11,280,31,60,0x4003d,6,281,280,0x3003e,279,281,
0x4003d,7,283,236,0x3003e,282,283,0x70039,7,284,28,277,279,282,
0x60041,149,285,143,274,276,0x3003e,285,284,0x200f9,224,0x200f8,224,0x4003d,
6,286,192,0x50082,6,287,286,116,0x3003e,192,287,0x4003d,6,288,
184,0x500c6,6,289,288,60,0x3003e,184,289,0x200f9,221,0x200f8,223,0x4003d,
7,290,203,0x200fe,290,0x10038,0x50036,2,35,0,3,0x200f8,36,0x4003b,
11,293,7,0x4003b,11,303,7,0x4003b,11,318,7,0x4003b,11,351,
7,0x3003e,293,294,0x200f9,295,0x200f8,295,0x400f6,297,298,0,0x200f9,299,
0x200f8,299,0x4003d,6,300,293,0x500ac,9,302,300,301,0x400fa,302,296,
297,0x200f8,296,0x4003d,6,308,293,0x50041,58,309,307,308,0x4003d,6,
310,309,0x3003e,303,310,0x200f9,311,0x200f8,311,0x400f6,313,314,0,0x200f9,
315,0x200f8,315,0x4003d,6,316,303,0x500ac,9,317,316,48,0x400fa,317,
312,313,0x200f8,312,0x4003d,6,319,293,0x50082,6,320,319,66,0x3003e,
318,320,0x200f9,321,0x200f8,321,0x400f6,323,324,0,0x200f9,325,0x200f8,325,
0x4003d,6,326,318,0x50041,58,327,307,326,0x4003d,6,328,327,0x500aa,
9,329,328,48,0x400fa,329,322,323,0x200f8,322,0x4003d,6,330,318,
0x50082,6,331,330,116,0x3003e,318,331,0x200f9,324,0x200f8,324,0x200f9,321,
0x200f8,323,0x4003d,6,332,293,0x50082,6,333,332,60,0x50041,58,334,
307,333,0x4003d,6,335,334,0x50080,6,336,335,116,0x3003e,334,336,
0x4003d,6,337,318,0x50080,6,338,337,60,0x50041,58,339,307,338,
0x4003d,6,340,339,0x50080,6,341,340,66,0x50041,58,342,307,338,
0x3003e,342,341,0x4003d,6,343,318,0x50041,58,344,307,343,0x4003d,6,
345,344,0x50082,6,346,345,116,0x3003e,344,346,0x200f9,314,0x200f8,314,
0x4003d,6,347,303,0x50082,6,348,347,66,0x3003e,303,348,0x200f9,311,
0x200f8,313,0x200f9,298,0x200f8,298,0x4003d,6,349,293,0x50082,6,350,349,
116,0x3003e,293,350,0x200f9,295,0x200f8,297,0x3003e,351,301,0x200f9,352,0x200f8,
352,0x400f6,354,355,0,0x200f9,356,0x200f8,356,0x4003d,6,357,351,0x50041,
58,358,307,357,0x4003d,6,359,358,0x500aa,9,360,359,48,0x400fa,
360,353,354,0x200f8,353,0x4003d,6,361,351,0x50082,6,362,361,116,
0x3003e,351,362,0x200f9,355,0x200f8,355,0x200f9,352,0x200f8,354,0x4003d,6,363,
351,0x50041,58,364,307,363,0x4003d,6,365,364,0x50082,6,366,365,
116,0x3003e,364,366,0x100fd,0x10038,0x50036,2,40,0,37,0x30037,11,38,
0x30037,11,39,0x200f8,41,0x4003d,6,371,38,0x50086,6,373,371,372,
0x50041,58,374,370,373,0x4003d,6,375,39,0x4003d,6,376,38,0x50089,
6,377,376,372,0x50084,6,379,377,378,0x500c4,6,380,375,379,
0x700f1,6,381,374,60,48,380,0x100fd,0x10038,0x50036,6,45,0,42,
0x30037,11,43,0x30037,11,44,0x200f8,46,0x4003b,11,382,7,0x4003b,11,
383,7,0x3003e,382,48,0x3003e,383,60,0x200f9,384,0x200f8,384,0x400f6,386,
387,0,0x200f9,388,0x200f8,388,0x4003d,6,389,43,0x4003d,6,390,383,
0x50041,58,391,307,390,0x4003d,6,392,391,0x500ae,9,393,389,392,
0x400fa,393,385,386,0x200f8,385,0x4003d,6,394,383,0x50041,58,395,307,
394,0x4003d,6,396,395,0x4003d,6,397,43,0x50082,6,398,397,396,
0x3003e,43,398,0x4003d,6,399,382,0x4003d,6,400,383,0x50041,58,401,
307,400,0x4003d,6,402,401,0x50080,6,403,399,402,0x500c4,6,404,
403,116,0x3003e,382,404,0x200f9,387,0x200f8,387,0x4003d,6,405,383,0x50080,
6,406,405,116,0x3003e,383,406,0x200f9,384,0x200f8,386,0x4003d,6,407,
382,0x4003d,6,408,43,0x50080,6,409,407,408,0x4003d,6,410,44,
0x500c4,6,411,409,410,0x500c4,6,413,411,412,0x4003d,6,414,383,
0x4003d,6,415,44,0x50080,6,416,414,415,0x500c5,6,417,413,416,
0x200fe,417,0x10038,
};

static const uint32_t webpxi_vk_measure_spirv[] = {
0x7230203,0x10000,0x8000b,679,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,82,92,0x60010,4,17,128,1,
1,0x40047,82,11,26,0x40047,92,11,29,0x40047,99,6,16,0x50048,
101,0,35,0,0x50048,101,1,35,48,0x50048,101,2,35,56,
0x50048,101,3,35,64,0x50048,101,4,35,72,0x50048,101,5,35,
76,0x50048,101,6,35,80,0x50048,101,7,35,84,0x50048,101,8,
35,88,0x50048,101,9,35,92,0x50048,101,10,35,96,0x50048,101,
11,35,100,0x50048,101,12,35,104,0x50048,101,13,35,108,0x50048,
101,14,35,112,0x50048,101,15,35,116,0x50048,101,16,35,120,
0x30047,101,2,0x40047,169,6,4,0x40048,170,0,19,0x50048,170,0,
35,0,0x30047,170,3,0x40047,172,34,0,0x40047,172,33,4,0x40047,
474,6,4,0x40047,476,6,4,0x40047,478,6,4,0x40047,479,6,
4,0x50048,480,0,35,0,0x50048,480,1,35,4,0x50048,480,2,
35,8,0x50048,480,3,35,12,0x40047,481,6,16,0x50048,482,0,
35,0,0x50048,482,1,35,4,0x40047,483,6,8,0x50048,484,0,
35,0,0x50048,484,1,35,4,0x50048,484,2,35,8,0x40047,485,
6,12,0x40048,486,0,19,0x50048,486,0,35,0,0x40048,486,1,
19,0x50048,486,1,35,512,0x40048,486,2,19,0x50048,486,2,35,
768,0x40048,486,3,19,0x50048,486,3,35,2272,0x40048,486,4,19,
0x50048,486,4,35,3776,0x40048,486,5,19,0x50048,486,5,35,3808,
0x40048,486,6,19,0x50048,486,6,35,3928,0x30047,486,3,0x40047,488,
34,0,0x40047,488,33,3,0x40047,669,11,25,0x40047,675,6,4,
0x40048,676,0,19,0x40048,676,0,25,0x50048,676,0,35,0,0x30047,
676,3,0x40047,678,34,0,0x40047,678,33,5,0x20013,2,0x30021,3,
2,0x40015,6,32,0,0x40020,7,7,6,0x40021,8,6,7,0x30021,
12,6,0x50021,15,6,7,7,0x20014,27,0x6001e,28,6,6,27,
6,0x30021,29,28,0x40020,32,7,27,0xa0021,33,6,7,7,7,
7,7,7,32,0x60021,43,6,7,7,32,0x40015,49,32,1,
0x40020,50,7,49,0x50021,51,2,7,50,0x40020,56,7,28,0x50021,
57,2,56,7,0x50021,65,2,7,7,0x40020,76,6,6,0x4003b,
76,77,6,0x4002b,6,78,0,0x4003b,76,79,6,0x40017,80,6,
3,0x40020,81,1,80,0x4003b,81,82,1,0x40020,83,1,6,0x4002b,
6,86,55,0x4002b,6,90,128,0x4003b,83,92,1,0x40017,97,49,
4,0x4002b,6,98,3,0x4001c,99,97,98,0x40017,100,49,2,0x13001e,
101,99,100,100,100,6,6,6,6,6,6,6,6,6,
6,6,6,6,0x40020,102,9,101,0x4003b,102,103,9,0x4002b,49,
104,11,0x40020,105,9,6,0x4002b,49,111,10,0x4002b,6,118,8,
0x4002b,6,120,7,0x4002b,49,124,8,0x4002b,6,127,255,0x4002b,6,
134,15,0x4002b,6,158,4096,0x3001d,169,6,0x3001e,170,169,0x40020,171,
2,170,0x4003b,171,172,2,0x4002b,49,173,0,0x40020,176,2,6,
0x4002b,49,180,21,0x4002b,49,183,14,0x4002b,6,185,127,0x4002b,6,
188,8192,0x4002b,6,192,8191,0x4002b,6,197,256,0x4001c,198,6,197,
0x40020,199,4,198,0x4003b,199,200,4,0x40020,205,4,6,0x4002b,6,
207,2,0x4002b,6,208,264,0x4002b,6,210,1,0x4002b,49,247,1,
0x4002b,6,252,5,0x4002b,6,264,4,0x4002b,6,277,25,0x40017,292,
6,2,0x40020,293,7,292,0x5002c,292,295,78,78,0x5002c,100,304,
173,247,0x40017,305,27,2,0x4002b,49,325,2,0x4002b,49,366,3,
0x4002b,6,378,31,0x4002b,6,387,0xffffffff,0x4002b,49,390,32,0x4002b,49,
401,16,0x4002b,49,413,4,0x4003b,205,433,4,0x4002b,6,452,16,
0x4001c,474,6,90,0x4002b,6,475,64,0x4001c,476,6,475,0x4002b,6,
477,376,0x4001c,478,6,477,0x4001c,479,6,477,0x6001e,480,6,6,
6,6,0x4001c,481,480,207,0x4001e,482,6,6,0x4001c,483,482,134,
0x5001e,484,6,6,6,0x3001d,485,484,0x9001e,486,474,476,478,479,
481,483,485,0x40020,487,2,486,0x4003b,487,488,2,0x4002b,49,489,
5,0x4002b,49,499,6,0x4002b,49,516,13,0x4002b,6,602,125,0x3002a,
27,607,0x4002b,49,650,12,0x4002b,6,668,126,0x6002c,80,669,90,
210,210,0x4002b,6,670,11,0x4002b,6,671,176,0x4002b,6,672,12,
0x4002b,6,673,188,0x4002b,6,674,45,0x3001d,675,6,0x3001e,676,675,
0x40020,677,2,676,0x4003b,677,678,2,0x50036,2,4,0,3,0x200f8,
5,0x4003b,56,575,7,0x4003b,7,577,7,0x4003b,7,580,7,0x4003b,
7,581,7,0x4003b,7,584,7,0x4003b,7,585,7,0x4003b,7,587,
7,0x4003b,56,596,7,0x4003b,7,598,7,0x4003b,7,601,7,0x4003b,
7,608,7,0x4003b,7,609,7,0x4003b,32,611,7,0x4003b,7,613,
7,0x4003b,7,617,7,0x4003b,7,661,7,0x4003b,7,663,7,0x3003e,
77,78,0x3003e,79,78,0x40039,28,576,30,0x3003e,575,576,0x50041,83,
578,82,78,0x4003d,6,579,578,0x3003e,577,579,0x4003d,6,582,577,
0x3003e,581,582,0x50039,6,583,74,581,0x3003e,580,583,0x4003d,6,586,
580,0x3003e,585,586,0x50041,7,588,575,366,0x4003d,6,589,588,0x3003e,
587,589,0x60039,6,590,25,585,587,0x3003e,584,590,0x50041,7,591,
575,173,0x4003d,6,592,591,0x500ab,27,593,592,78,0x300f7,595,0,
0x400fa,593,594,595,0x200f8,594,0x4003d,28,597,575,0x3003e,596,597,0x4003d,
6,599,584,0x3003e,598,599,0x60039,2,600,60,596,598,0x200f9,595,
0x200f8,595,0x50041,7,603,575,247,0x4003d,6,604,603,0x50082,6,605,
602,604,0x50089,6,606,605,90,0x3003e,608,606,0x4003d,6,610,77,
0x3003e,609,610,0x3003e,611,607,0x70039,6,612,47,608,609,611,0x3003e,
601,612,0x4003d,6,614,77,0x4003d,6,615,601,0x50080,6,616,614,
615,0x3003e,613,616,0x3003e,617,210,0x50039,6,618,10,617,0x4003d,6,
619,613,0x500c4,6,620,619,401,0x4003d,6,621,584,0x500c5,6,622,
620,621,0x60041,176,623,172,173,618,0x3003e,623,622,0x4003d,6,624,
601,0x500b0,27,625,624,98,0x300f7,627,0,0x400fa,625,626,627,0x200f8,
626,0x4003d,6,628,577,0x70041,176,629,488,499,628,325,0x4003d,6,
630,79,0x4003d,6,631,601,0x50084,6,632,118,631,0x500c2,6,633,
630,632,0x700f1,6,634,629,210,78,633,0x200f9,627,0x200f8,627,0x50041,
7,635,575,247,0x4003d,6,636,635,0x500ab,27,637,636,78,0x300f7,
639,0,0x400fa,637,638,639,0x200f8,638,0x100fd,0x200f8,639,0x4003d,6,641,
577,0x4003d,6,642,613,0x70041,176,643,488,499,641,247,0x3003e,643,
642,0x4003d,6,644,577,0x50086,6,645,644,90,0x70041,176,646,488,
489,645,247,0x4003d,6,647,613,0x700ea,6,648,646,210,78,647,
0x4003d,6,649,577,0x50041,105,651,103,650,0x4003d,6,652,651,0x50082,
6,653,652,210,0x500aa,27,654,649,653,0x300f7,656,0,0x400fa,654,
655,656,0x200f8,655,0x50041,105,657,103,516,0x4003d,6,658,657,0x500c6,
6,659,658,210,0x4003d,6,660,577,0x4003d,6,662,580,0x3003e,661,
662,0x70041,176,664,488,499,660,173,0x4003d,6,665,664,0x3003e,663,
665,0x60039,6,666,25,661,663,0x70041,176,667,488,413,659,173,
0x3003e,667,666,0x200f9,656,0x200f8,656,0x100fd,0x10038,0x50036,6,10,0,8,
0x30037,7,9,0x200f8,11,0x50041,83,84,82,78,0x4003d,6,85,84,
0x50084,6,87,85,86,0x4003d,6,88,9,0x50080,6,89,87,88,
0x50084,6,91,89,90,0x4003d,6,93,92,0x50080,6,94,91,93,
0x200fe,94,0x10038,0x50036,6,13,0,12,0x200f8,14,0x50041,105,106,103,
104,0x4003d,6,107,106,0x50041,83,108,82,78,0x4003d,6,109,108,
0x50080,6,110,107,109,0x50041,105,112,103,111,0x4003d,6,113,112,
0x50084,6,114,110,113,0x200fe,114,0x10038,0x50036,6,18,0,15,0x30037,
7,16,0x30037,7,17,0x200f8,19,0x4003d,6,117,17,0x4003d,6,119,
17,0x500c7,6,121,119,120,0x500c5,6,122,118,121,0x7000c,6,123,
1,38,117,122,0x500c4,6,125,123,124,0x4003d,6,126,16,0x500c7,
6,128,126,127,0x500c5,6,129,125,128,0x200fe,129,0x10038,0x50036,6,
21,0,8,0x30037,7,20,0x200f8,22,0x4003d,6,132,20,0x500c2,6,
133,132,124,0x500c7,6,135,133,134,0x200fe,135,0x10038,0x50036,6,25,
0,15,0x30037,7,23,0x30037,7,24,0x200f8,26,0x4003b,7,138,7,
0x4003b,7,140,7,0x4003b,7,146,7,0x4003b,7,149,7,0x4003b,7,
153,7,0x4003b,7,154,7,0x4003d,6,139,23,0x4003d,6,141,24,
0x3003e,140,141,0x50039,6,142,21,140,0x500c4,6,143,139,142,0x4003d,
6,144,24,0x500c5,6,145,143,144,0x4003d,6,147,23,0x3003e,146,
147,0x50039,6,148,21,146,0x4003d,6,150,24,0x3003e,149,150,0x50039,
6,151,21,149,0x50080,6,152,148,151,0x3003e,153,145,0x3003e,154,
152,0x60039,6,155,18,153,154,0x3003e,138,155,0x4003d,6,156,138,
0x4003d,6,157,23,0x500c7,6,159,157,158,0x500c5,6,160,156,159,
0x4003d,6,161,24,0x4003d,6,162,24,0x500c7,6,163,162,158,0x500ab,
27,164,163,78,0x600a9,6,165,164,161,160,0x200fe,165,0x10038,0x50036,
28,30,0,29,0x200f8,31,0x4003b,7,168,7,0x4003b,7,174,7,
0x3003e,174,78,0x50039,6,175,10,174,0x60041,176,177,172,173,175,
0x4003d,6,178,177,0x3003e,168,178,0x4003d,6,179,168,0x500c2,6,181,
179,180,0x4003d,6,182,168,0x500c2,6,184,182,183,0x500c7,6,186,
184,185,0x4003d,6,187,168,0x500c7,6,189,187,188,0x500ab,27,190,
189,78,0x4003d,6,191,168,0x500c7,6,193,191,192,0x70050,28,194,
181,186,190,193,0x200fe,194,0x10038,0x50036,6,41,0,33,0x30037,7,
34,0x30037,7,35,0x30037,7,36,0x30037,7,37,0x30037,7,38,0x30037,
7,39,0x30037,32,40,0x200f8,42,0x4003b,7,209,7,0x4003b,7,219,
7,0x4003b,7,223,7,0x4003b,7,239,7,0x4003b,7,241,7,0x4003d,
6,201,34,0x4003d,6,202,35,0x50080,6,203,201,202,0x4003d,6,
204,36,0x50041,205,206,200,203,0x3003e,206,204,0x400e0,207,207,208,
0x3003e,209,210,0x200f9,211,0x200f8,211,0x400f6,213,214,1,0x200f9,215,0x200f8,
215,0x4003d,6,216,209,0x4003d,6,217,39,0x500b2,27,218,216,217,
0x400fa,218,212,213,0x200f8,212,0x4003d,6,220,209,0x4003d,6,221,38,
0x50084,6,222,220,221,0x3003e,219,222,0x4003d,6,224,34,0x4003d,6,
225,35,0x4003d,6,226,219,0x50082,6,227,225,226,0x50089,6,228,
227,90,0x50080,6,229,224,228,0x50041,205,230,200,229,0x4003d,6,
231,230,0x4003d,6,232,35,0x4003d,6,233,219,0x500ae,27,234,232,
233,0x600a9,6,235,234,231,78,0x3003e,223,235,0x4003d,6,236,223,
0x4003d,6,237,37,0x50080,6,238,236,237,0x4003d,6,240,223,0x3003e,
239,240,0x4003d,6,242,37,0x3003e,241,242,0x60039,6,243,25,239,
241,0x4003d,27,244,40,0x600a9,6,245,244,243,238,0x3003e,37,245,
0x200f9,214,0x200f8,214,0x4003d,6,246,209,0x50080,6,248,246,247,0x3003e,
209,248,0x200f9,211,0x200f8,213,0x4003d,6,249,37,0x200fe,249,0x10038,0x50036,
6,47,0,43,0x30037,7,44,0x30037,7,45,0x30037,32,46,0x200f8,
48,0x4003b,7,253,7,0x4003b,7,254,7,0x4003b,7,256,7,0x4003b,
7,258,7,0x4003b,7,259,7,0x4003b,7,260,7,0x4003b,32,261,
7,0x4003b,7,265,7,0x4003b,7,266,7,0x4003b,7,268,7,0x4003b,
7,270,7,0x4003b,7,272,7,0x4003b,7,273,7,0x4003b,32,274,
7,0x4003b,7,278,7,0x4003b,7,279,7,0x4003b,7,281,7,0x4003b,
7,283,7,0x4003b,7,285,7,0x4003b,7,286,7,0x4003b,32,287,
7,0x3003e,253,78,0x4003d,6,255,44,0x3003e,254,255,0x4003d,6,257,
45,0x3003e,256,257,0x3003e,258,78,0x3003e,259,210,0x3003e,260,252,0x4003d,
27,262,46,0x3003e,261,262,0xb0039,6,263,41,253,254,256,258,
259,260,261,0x3003e,45,263,0x3003e,265,90,0x4003d,6,267,44,0x3003e,
266,267,0x4003d,6,269,45,0x3003e,268,269,0x4003d,6,271,45,0x3003e,
270,271,0x3003e,272,252,0x3003e,273,264,0x4003d,27,275,46,0x3003e,274,
275,0xb0039,6,276,41,265,266,268,270,272,273,274,0x3003e,45,
276,0x3003e,278,78,0x4003d,6,280,44,0x3003e,279,280,0x4003d,6,282,
45,0x3003e,281,282,0x4003d,6,284,45,0x3003e,283,284,0x3003e,285,277,
0x3003e,286,264,0x4003d,27,288,46,0x3003e,287,288,0xb0039,6,289,41,
278,279,281,283,285,286,287,0x200fe,289,0x10038,0x50036,2,54,0,
51,0x30037,7,52,0x30037,50,53,0x200f8,55,0x4003b,293,294,7,0x4003b,
293,308,7,0x4003b,7,334,7,0x4003b,7,335,7,0x4003d,6,296,
52,0x500c2,6,297,296,124,0x4003d,6,298,52,0x50050,292,299,297,
298,0x50050,292,300,127,127,0x500c7,292,301,299,300,0x4003d,49,302,
53,0x50050,100,303,302,302,0x500ad,305,306,303,304,0x600a9,292,307,
306,301,295,0x3003e,294,307,0x4003d,292,309,294,0x50050,292,310,210,
210,0x50080,292,311,309,310,0x50050,100,312,124,124,0x500c2,292,313,
311,312,0x3003e,308,313,0x50041,7,314,294,78,0x4003d,6,315,314,
0x50041,7,316,294,210,0x4003d,6,317,316,0x50041,7,318,308,78,
0x4003d,6,319,318,0x50084,6,320,118,319,0x50080,6,321,118,320,
0x500c4,6,322,317,321,0x500c5,6,323,315,322,0x4003d,49,324,53,
0x8000c,49,326,1,45,324,173,325,0x4007c,6,327,326,0x50041,7,
328,308,78,0x4003d,6,329,328,0x50080,6,330,327,329,0x50041,7,
331,308,210,0x4003d,6,332,331,0x50080,6,333,330,332,0x3003e,334,
323,0x3003e,335,333,0x60039,2,336,68,334,335,0x100fd,0x10038,0x50036,2,
60,0,57,0x30037,56,58,0x30037,7,59,0x200f8,61,0x4003b,7,337,
7,0x4003b,7,338,7,0x4003b,7,342,7,0x4003b,7,344,7,0x4003b,
7,345,7,0x4003b,7,347,7,0x4003b,50,351,7,0x4003b,50,355,
7,0x4003b,7,375,7,0x4003b,7,403,7,0x4003b,50,404,7,0x4003b,
7,409,7,0x4003b,50,411,7,0x4003b,7,420,7,0x4003b,7,426,
7,0x4003b,7,427,7,0x4003d,6,339,59,0x3003e,338,339,0x50039,6,
340,21,338,0x500c7,6,341,340,120,0x3003e,337,341,0x4003d,6,343,
59,0x3003e,342,343,0x3003e,345,98,0x50039,6,346,10,345,0x3003e,344,
346,0x4003d,6,348,344,0x60041,176,349,172,173,348,0x4003d,6,350,
349,0x3003e,347,350,0x50041,7,352,58,173,0x4003d,6,353,352,0x4007c,
49,354,353,0x3003e,351,354,0x4003d,6,356,337,0x50041,7,357,58,
173,0x4003d,6,358,357,0x50080,6,359,356,358,0x50041,32,360,58,
325,0x4003d,27,361,360,0x600a9,6,362,361,210,78,0x50084,6,363,
120,362,0x50080,6,364,359,363,0x4007c,49,365,364,0x500c3,49,367,
365,366,0x3003e,355,367,0x200f9,368,0x200f8,368,0x400f6,370,371,0,0x200f9,
372,0x200f8,372,0x4003d,49,373,355,0x500ad,27,374,373,173,0x400fa,374,
369,370,0x200f8,369,0x4003d,6,376,342,0x500c4,6,377,376,247,0x4003d,
6,379,337,0x50082,6,380,378,379,0x500c4,6,381,377,380,0x4003d,
6,382,347,0x4003d,6,383,337,0x500c2,6,384,382,383,0x500c5,6,
385,381,384,0x3003e,375,385,0x4003d,6,386,347,0x3003e,342,386,0x3003e,
347,387,0x4003d,6,388,344,0x50080,6,389,388,90,0x3003e,344,389,
0x4003d,49,391,351,0x50082,49,392,391,390,0x3003e,351,392,0x4003d,49,
393,351,0x500ad,27,394,393,173,0x300f7,396,0,0x400fa,394,395,396,
0x200f8,395,0x4003d,6,397,344,0x60041,176,398,172,173,397,0x4003d,6,
399,398,0x3003e,347,399,0x200f9,396,0x200f8,396,0x4003d,6,400,375,0x500c2,
6,402,400,401,0x3003e,403,402,0x4003d,49,405,355,0x3003e,404,405,
0x60039,2,406,54,403,404,0x4003d,49,407,355,0x50082,49,408,407,
325,0x4003d,6,410,375,0x3003e,409,410,0x3003e,411,408,0x60039,2,412,
54,409,411,0x200f9,371,0x200f8,371,0x4003d,49,414,355,0x50082,49,415,
414,413,0x3003e,355,415,0x200f9,368,0x200f8,370,0x50041,32,416,58,325,
0x4003d,27,417,416,0x300f7,419,0,0x400fa,417,418,419,0x200f8,418,0x3003e,
420,207,0x50039,6,421,10,420,0x60041,176,422,172,173,421,0x4003d,
6,423,422,0x500c4,6,424,423,124,0x500c5,6,425,424,127,0x3003e,
426,425,0x3003e,427,207,0x60039,2,428,68,426,427,0x200f9,419,0x200f8,
419,0x100fd,0x10038,0x50036,6,63,0,8,0x30037,7,62,0x200f8,64,0x4003d,
6,429,92,0x500aa,27,430,429,78,0x300f7,432,0,0x400fa,430,431,
432,0x200f8,431,0x3003e,433,78,0x200f9,432,0x200f8,432,0x400e0,207,207,208,
0x4003d,6,434,62,0x500ab,27,435,434,78,0x300f7,437,0,0x400fa,435,
436,437,0x200f8,436,0x4003d,6,438,62,0x700ea,6,439,433,210,78,
438,0x200f9,437,0x200f8,437,0x400e0,207,207,208,0x4003d,6,440,433,0x200fe,
440,0x10038,0x50036,2,68,0,65,0x30037,7,66,0x30037,7,67,0x200f8,
69,0x4003b,7,443,7,0x4003d,6,444,67,0x50084,6,445,264,444,
0x3003e,443,445,0x4003d,6,446,79,0x4003d,6,447,443,0x500c2,6,448,
446,447,0x4003d,6,449,443,0x500c2,6,450,448,449,0x4003d,6,451,
66,0x4003d,6,453,443,0x50082,6,454,452,453,0x500c4,6,455,451,
454,0x4003d,6,456,443,0x50082,6,457,452,456,0x500c4,6,458,455,
457,0x500c5,6,459,450,458,0x3003e,79,459,0x4003d,6,460,67,0x4003d,
6,461,77,0x50080,6,462,461,460,0x3003e,77,462,0x100fd,0x10038,0x50036,
6,71,0,8,0x30037,7,70,0x200f8,72,0x4003b,7,463,7,0x4003b,
7,465,7,0x4003b,7,468,7,0x4003b,7,504,7,0x4003d,6,464,
92,0x3003e,463,464,0x4003d,6,466,70,0x50086,6,467,466,90,0x3003e,
465,467,0x3003e,468,78,0x4003d,6,469,463,0x4003d,6,470,465,0x500b0,
27,471,469,470,0x300f7,473,0,0x400fa,471,472,473,0x200f8,472,0x4003d,
6,490,463,0x70041,176,491,488,489,490,173,0x4003d,6,492,491,
0x3003e,468,492,0x200f9,473,0x200f8,473,0x4003d,6,493,463,0x4003d,6,494,
70,0x50089,6,495,494,90,0x500b0,27,496,493,495,0x300f7,498,0,
0x400fa,496,497,498,0x200f8,497,0x4003d,6,500,465,0x50084,6,501,500,
90,0x4003d,6,502,463,0x50080,6,503,501,502,0x70041,176,505,488,
499,503,173,0x4003d,6,506,505,0x3003e,504,506,0x50039,6,507,21,
504,0x4003d,6,508,468,0x50080,6,509,508,507,0x3003e,468,509,0x200f9,
498,0x200f8,498,0x4003d,6,510,468,0x200fe,510,0x10038,0x50036,6,74,0,
8,0x30037,7,73,0x200f8,75,0x4003b,7,513,7,0x4003b,7,515,7,
0x4003b,7,521,7,0x4003b,7,531,7,0x4003b,7,532,7,0x4003b,7,
548,7,0x4003b,7,549,7,0x4003b,7,559,7,0x4003b,7,565,7,
0x4003b,7,569,7,0x4003b,7,571,7,0x40039,6,514,13,0x3003e,513,
514,0x50041,105,517,103,516,0x4003d,6,518,517,0x70041,176,519,488,
413,518,173,0x4003d,6,520,519,0x3003e,515,520,0x4003d,6,522,513,
0x4003d,6,523,513,0x50041,105,524,103,499,0x4003d,6,525,524,0x50089,
6,526,523,525,0x50082,6,527,522,526,0x50041,105,528,103,111,
0x4003d,6,529,528,0x50086,6,530,527,529,0x3003e,521,530,0x4003d,6,
533,515,0x3003e,532,533,0x50039,6,534,21,532,0x4003d,6,535,521,
0x50041,105,536,103,104,0x4003d,6,537,536,0x500b0,27,538,535,537,
0x600a9,6,539,538,534,78,0x3003e,531,539,0x4003d,6,540,73,0x500ac,
27,541,540,78,0x300f7,543,0,0x400fa,541,542,543,0x200f8,542,0x4003d,
6,544,73,0x50082,6,545,544,210,0x70041,176,546,488,499,545,
173,0x4003d,6,547,546,0x3003e,515,547,0x200f9,543,0x200f8,543,0x4003d,6,
550,73,0x3003e,549,550,0x50039,6,551,71,549,0x4003d,6,552,521,
0x50041,105,553,103,104,0x4003d,6,554,553,0x7000c,6,555,1,41,
552,554,0x50041,105,556,103,104,0x4003d,6,557,556,0x50082,6,558,
555,557,0x3003e,559,558,0x50039,6,560,71,559,0x50082,6,561,551,
560,0x3003e,548,561,0x4003d,6,562,531,0x4003d,6,563,548,0x500c7,6,
564,563,120,0x3003e,565,564,0x50039,6,566,63,565,0x50080,6,567,
562,566,0x500c7,6,568,567,120,0x4003d,6,570,515,0x3003e,569,570,
0x3003e,571,568,0x60039,6,572,18,569,571,0x200fe,572,0x10038,
};

static const uint32_t webpxi_vk_pack_spirv[] = {
0x7230203,0x10000,0x8000b,663,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,53,64,0x60010,4,17,128,1,
1,0x40047,53,11,26,0x40047,64,11,29,0x40047,71,6,16,0x50048,
73,0,35,0,0x50048,73,1,35,48,0x50048,73,2,35,56,
0x50048,73,3,35,64,0x50048,73,4,35,72,0x50048,73,5,35,
76,0x50048,73,6,35,80,0x50048,73,7,35,84,0x50048,73,8,
35,88,0x50048,73,9,35,92,0x50048,73,10,35,96,0x50048,73,
11,35,100,0x50048,73,12,35,104,0x50048,73,13,35,108,0x50048,
73,14,35,112,0x50048,73,15,35,116,0x50048,73,16,35,120,
0x30047,73,2,0x40047,97,6,4,0x40048,98,0,19,0x50048,98,0,
35,0,0x30047,98,3,0x40047,100,34,0,0x40047,100,33,4,0x40047,
353,6,4,0x40047,355,6,4,0x40047,357,6,4,0x40047,358,6,
4,0x50048,359,0,35,0,0x50048,359,1,35,4,0x50048,359,2,
35,8,0x50048,359,3,35,12,0x40047,360,6,16,0x50048,361,0,
35,0,0x50048,361,1,35,4,0x40047,362,6,8,0x50048,363,0,
35,0,0x50048,363,1,35,4,0x50048,363,2,35,8,0x40047,364,
6,12,0x40048,365,0,19,0x50048,365,0,35,0,0x40048,365,1,
19,0x50048,365,1,35,512,0x40048,365,2,19,0x50048,365,2,35,
768,0x40048,365,3,19,0x50048,365,3,35,2272,0x40048,365,4,19,
0x50048,365,4,35,3776,0x40048,365,5,19,0x50048,365,5,35,3808,
0x40048,365,6,19,0x50048,365,6,35,3928,0x30047,365,3,0x40047,367,
34,0,0x40047,367,33,3,0x40047,418,6,4,0x40048,419,0,19,
0x40048,419,0,25,0x50048,419,0,35,0,0x30047,419,3,0x40047,421,
34,0,0x40047,421,33,5,0x40047,656,11,25,0x20013,2,0x30021,3,
2,0x40015,6,32,0,0x40020,7,7,6,0x40021,8,6,7,0x30021,
12,6,0x20014,18,0x6001e,19,6,6,18,6,0x30021,20,19,0x40015,
23,32,1,0x40020,24,7,23,0x50021,25,2,7,24,0x40020,30,
7,19,0x50021,31,2,30,7,0x50021,39,2,7,7,0x40021,47,
2,7,0x40017,51,6,3,0x40020,52,1,51,0x4003b,52,53,1,
0x4002b,6,54,0,0x40020,55,1,6,0x4002b,6,58,55,0x4002b,6,
62,128,0x4003b,55,64,1,0x40017,69,23,4,0x4002b,6,70,3,
0x4001c,71,69,70,0x40017,72,23,2,0x13001e,73,71,72,72,72,
6,6,6,6,6,6,6,6,6,6,6,6,6,0x40020,
74,9,73,0x4003b,74,75,9,0x4002b,23,76,11,0x40020,77,9,
6,0x4002b,23,83,10,0x4002b,23,90,8,0x4002b,6,92,15,0x3001d,
97,6,0x3001e,98,97,0x40020,99,2,98,0x4003b,99,100,2,0x4002b,
23,101,0,0x40020,104,2,6,0x4002b,23,108,21,0x4002b,23,111,
14,0x4002b,6,113,127,0x4002b,6,116,8192,0x4002b,6,120,8191,0x40017,
125,6,2,0x40020,126,7,125,0x5002c,125,128,54,54,0x4002b,6,
133,255,0x4002b,23,138,1,0x5002c,72,139,101,138,0x40017,140,18,
2,0x4002b,6,145,1,0x4002b,6,154,8,0x4002b,23,162,2,0x4002b,
6,178,7,0x40020,198,7,18,0x4002b,23,205,3,0x4002b,6,217,
31,0x4002b,6,226,0xffffffff,0x4002b,23,229,32,0x4002b,23,240,16,0x4002b,
23,252,4,0x4002b,6,259,2,0x40020,273,4,6,0x4003b,273,274,
4,0x4002b,6,275,264,0x40020,286,6,23,0x4003b,286,287,6,0x4002b,
6,310,1024,0x5002c,125,311,310,310,0x4001c,319,6,310,0x40020,320,
4,319,0x4003b,320,321,4,0x4001c,353,6,62,0x4002b,6,354,64,
0x4001c,355,6,354,0x4002b,6,356,376,0x4001c,357,6,356,0x4001c,358,
6,356,0x6001e,359,6,6,6,6,0x4001c,360,359,259,0x4001e,361,
6,6,0x4001c,362,361,92,0x5001e,363,6,6,6,0x3001d,364,363,
0x9001e,365,353,355,357,358,360,362,364,0x40020,366,2,365,0x4003b,
366,367,2,0x4002b,23,368,5,0x4002b,23,378,6,0x4002b,23,393,
13,0x4002b,23,411,12,0x3001d,418,6,0x3001e,419,418,0x40020,420,2,
419,0x4003b,420,421,2,0x6001e,446,6,6,6,6,0x40020,447,7,
446,0x40020,451,2,359,0x4002b,23,488,15,0x4002b,6,524,4,0x4002b,
6,555,32,0x4002b,23,613,4096,0x4002b,6,619,65535,0x4002b,6,655,
126,0x6002c,51,656,62,145,145,0x4002b,6,657,11,0x4002b,6,658,
176,0x4002b,6,659,12,0x4002b,6,660,188,0x4002b,6,661,45,0x4002b,
6,662,4096,0x50036,2,4,0,3,0x200f8,5,0x4003b,7,434,7,
0x4003b,7,436,7,0x4003b,30,439,7,0x4003b,7,441,7,0x4003b,7,
442,7,0x4003b,447,448,7,0x4003b,7,462,7,0x4003b,7,465,7,
0x4003b,7,477,7,0x4003b,7,480,7,0x4003b,7,484,7,0x4003b,7,
506,7,0x4003b,7,515,7,0x4003b,198,527,7,0x4003b,7,535,7,
0x4003b,7,540,7,0x4003b,7,552,7,0x4003b,7,568,7,0x4003b,7,
573,7,0x4003b,7,597,7,0x4003b,7,599,7,0x4003b,30,621,7,
0x4003b,7,623,7,0x4003b,7,625,7,0x4003d,6,435,64,0x3003e,434,
435,0x50041,55,437,53,54,0x4003d,6,438,437,0x3003e,436,438,0x40039,
19,440,21,0x3003e,439,440,0x3003e,442,145,0x50039,6,443,10,442,
0x60041,104,444,100,101,443,0x4003d,6,445,444,0x3003e,441,445,0x50041,
77,449,75,393,0x4003d,6,450,449,0x60041,451,452,367,252,450,
0x4003d,359,453,452,0x50051,6,454,453,0,0x50041,7,455,448,101,
0x3003e,455,454,0x50051,6,456,453,1,0x50041,7,457,448,138,0x3003e,
457,456,0x50051,6,458,453,2,0x50041,7,459,448,162,0x3003e,459,
458,0x50051,6,460,453,3,0x50041,7,461,448,205,0x3003e,461,460,
0x50041,7,463,448,138,0x4003d,6,464,463,0x3003e,462,464,0x4003d,6,
466,436,0x70041,104,467,367,378,466,138,0x4003d,6,468,467,0x3003e,
465,468,0x4003d,6,469,436,0x500ac,18,470,469,54,0x300f7,472,0,
0x400fa,470,471,472,0x200f8,471,0x4003d,6,473,436,0x50082,6,474,473,
145,0x70041,104,475,367,378,474,162,0x4003d,6,476,475,0x3003e,462,
476,0x200f9,472,0x200f8,472,0x50041,7,478,448,205,0x4003d,6,479,478,
0x4003d,6,481,436,0x3003e,480,481,0x50039,6,482,45,480,0x50080,6,
483,479,482,0x3003e,477,483,0x4003d,6,485,477,0x4003d,6,486,465,
0x50080,6,487,485,486,0x3003e,484,487,0x50041,77,489,75,488,0x4003d,
6,490,489,0x500aa,18,491,490,54,0x300f7,493,0,0x400fa,491,492,
493,0x200f8,492,0x4003d,6,494,436,0x50041,77,495,75,411,0x4003d,6,
496,495,0x50082,6,497,496,145,0x500aa,18,498,494,497,0x200f9,493,
0x200f8,493,0x700f5,18,499,491,472,498,492,0x300f7,501,0,0x400fa,499,
500,501,0x200f8,500,0x4003d,6,502,434,0x500aa,18,503,502,54,0x300f7,
505,0,0x400fa,503,504,505,0x200f8,504,0x4003d,6,507,484,0x3003e,506,
507,0x50039,2,508,49,506,0x200f9,505,0x200f8,505,0x4003d,6,509,434,
0x500b0,18,510,509,92,0x300f7,512,0,0x400fa,510,511,512,0x200f8,511,
0x4003d,6,513,434,0x70041,104,514,367,368,513,101,0x3003e,514,54,
0x200f9,512,0x200f8,512,0x200f9,501,0x200f8,501,0x50041,77,516,75,488,0x4003d,
6,517,516,0x50041,7,518,448,162,0x4003d,6,519,518,0x50082,6,
520,517,519,0x7000c,6,521,1,38,520,259,0x50041,77,522,75,
111,0x4003d,6,523,522,0x50086,6,525,523,524,0x50084,6,526,521,
525,0x3003e,515,526,0x40039,6,528,13,0x50041,77,529,75,83,0x4003d,
6,530,529,0x50080,6,531,528,530,0x50041,77,532,75,368,0x4003d,
6,533,532,0x500ae,18,534,531,533,0x3003e,527,534,0x4003d,6,536,
477,0x50086,6,537,536,524,0x4003d,6,538,515,0x7000c,6,539,1,
41,537,538,0x3003e,535,539,0x4003d,6,541,484,0x4003d,18,542,527,
0x600a9,6,543,542,145,54,0x50084,6,544,70,543,0x50080,6,545,
541,544,0x50086,6,546,545,524,0x4003d,6,547,515,0x50041,77,548,
75,240,0x4003d,6,549,548,0x50080,6,550,547,549,0x7000c,6,551,
1,38,546,550,0x3003e,540,551,0x4003d,6,553,535,0x4003d,6,554,
535,0x50089,6,556,554,555,0x50082,6,557,553,556,0x3003e,552,557,
0x200f9,558,0x200f8,558,0x400f6,560,561,0,0x200f9,562,0x200f8,562,0x4003d,6,
563,552,0x4003d,6,564,535,0x7000c,6,565,1,41,563,564,0x4003d,
6,566,540,0x500b0,18,567,565,566,0x400fa,567,559,560,0x200f8,559,
0x4003d,6,569,540,0x4003d,6,570,552,0x50082,6,571,569,570,0x7000c,
6,572,1,38,571,310,0x3003e,568,572,0x4003d,6,574,434,0x3003e,
573,574,0x200f9,575,0x200f8,575,0x400f6,577,578,0,0x200f9,579,0x200f8,579,
0x4003d,6,580,573,0x4003d,6,581,568,0x500b0,18,582,580,581,0x400fa,
582,576,577,0x200f8,576,0x4003d,6,583,573,0x50041,273,584,321,583,
0x3003e,584,54,0x200f9,578,0x200f8,578,0x4003d,6,585,573,0x50080,6,586,
585,62,0x3003e,573,586,0x200f9,575,0x200f8,577,0x400e0,259,259,275,0x4003d,
6,587,477,0x4003d,6,588,552,0x50084,6,589,588,524,0x50082,6,
590,587,589,0x4007c,23,591,590,0x50082,23,592,591,252,0x3003e,287,
592,0x4003d,6,593,434,0x500aa,18,594,593,54,0x300f7,596,0,0x400fa,
594,595,596,0x200f8,595,0x4003d,6,598,462,0x3003e,597,598,0x3003e,599,
524,0x60039,2,600,42,597,599,0x200f9,596,0x200f8,596,0x4003d,6,601,
484,0x4003d,6,602,441,0x500c2,6,603,602,240,0x50082,6,604,601,
603,0x4003d,6,605,552,0x50084,6,606,605,524,0x50082,6,607,604,
606,0x4007c,23,608,607,0x3003e,287,608,0x50041,7,609,439,101,0x4003d,
6,610,609,0x500ab,18,611,610,54,0x4003d,23,612,287,0x500b1,18,
614,612,613,0x500a7,18,615,611,614,0x300f7,617,0,0x400fa,615,616,
617,0x200f8,616,0x4003d,6,618,441,0x500c7,6,620,618,619,0x4003d,19,
622,439,0x3003e,621,622,0x3003e,623,620,0x60039,2,624,34,621,623,
0x200f9,617,0x200f8,617,0x400e0,259,259,275,0x4003d,6,626,434,0x3003e,625,
626,0x200f9,627,0x200f8,627,0x400f6,629,630,0,0x200f9,631,0x200f8,631,0x4003d,
6,632,625,0x4003d,6,633,568,0x500b0,18,634,632,633,0x400fa,634,
628,629,0x200f8,628,0x4003d,6,635,552,0x4003d,6,636,625,0x50080,6,
637,635,636,0x4003d,6,638,535,0x500ae,18,639,637,638,0x300f7,641,
0,0x400fa,639,640,641,0x200f8,640,0x4003d,6,642,552,0x4003d,6,643,
625,0x50080,6,644,642,643,0x4003d,6,645,515,0x50082,6,646,644,
645,0x4003d,6,647,625,0x50041,273,648,321,647,0x4003d,6,649,648,
0x60041,104,650,421,101,646,0x3003e,650,649,0x200f9,641,0x200f8,641,0x200f9,
630,0x200f8,630,0x4003d,6,651,625,0x50080,6,652,651,62,0x3003e,625,
652,0x200f9,627,0x200f8,629,0x200f9,561,0x200f8,561,0x4003d,6,653,552,0x50080,
6,654,653,310,0x3003e,552,654,0x200f9,558,0x200f8,560,0x100fd,0x10038,0x50036,
6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,55,56,53,54,
0x4003d,6,57,56,0x50084,6,59,57,58,0x4003d,6,60,9,0x50080,
6,61,59,60,0x50084,6,63,61,62,0x4003d,6,65,64,0x50080,
6,66,63,65,0x200fe,66,0x10038,0x50036,6,13,0,12,0x200f8,14,
0x50041,77,78,75,76,0x4003d,6,79,78,0x50041,55,80,53,54,
0x4003d,6,81,80,0x50080,6,82,79,81,0x50041,77,84,75,83,
0x4003d,6,85,84,0x50084,6,86,82,85,0x200fe,86,0x10038,0x50036,6,
16,0,8,0x30037,7,15,0x200f8,17,0x4003d,6,89,15,0x500c2,6,
91,89,90,0x500c7,6,93,91,92,0x200fe,93,0x10038,0x50036,19,21,
0,20,0x200f8,22,0x4003b,7,96,7,0x4003b,7,102,7,0x3003e,102,
54,0x50039,6,103,10,102,0x60041,104,105,100,101,103,0x4003d,6,
106,105,0x3003e,96,106,0x4003d,6,107,96,0x500c2,6,109,107,108,
0x4003d,6,110,96,0x500c2,6,112,110,111,0x500c7,6,114,112,113,
0x4003d,6,115,96,0x500c7,6,117,115,116,0x500ab,18,118,117,54,
0x4003d,6,119,96,0x500c7,6,121,119,120,0x70050,19,122,109,114,
118,121,0x200fe,122,0x10038,0x50036,2,28,0,25,0x30037,7,26,0x30037,
24,27,0x200f8,29,0x4003b,126,127,7,0x4003b,126,143,7,0x4003b,7,
171,7,0x4003b,7,172,7,0x4003d,6,129,26,0x500c2,6,130,129,
90,0x4003d,6,131,26,0x50050,125,132,130,131,0x50050,125,134,133,
133,0x500c7,125,135,132,134,0x4003d,23,136,27,0x50050,72,137,136,
136,0x500ad,140,141,137,139,0x600a9,125,142,141,135,128,0x3003e,127,
142,0x4003d,125,144,127,0x50050,125,146,145,145,0x50080,125,147,144,
146,0x50050,72,148,90,90,0x500c2,125,149,147,148,0x3003e,143,149,
0x50041,7,150,127,54,0x4003d,6,151,150,0x50041,7,152,127,145,
0x4003d,6,153,152,0x50041,7,155,143,54,0x4003d,6,156,155,0x50084,
6,157,154,156,0x50080,6,158,154,157,0x500c4,6,159,153,158,
0x500c5,6,160,151,159,0x4003d,23,161,27,0x8000c,23,163,1,45,
161,101,162,0x4007c,6,164,163,0x50041,7,165,143,54,0x4003d,6,
166,165,0x50080,6,167,164,166,0x50041,7,168,143,145,0x4003d,6,
169,168,0x50080,6,170,167,169,0x3003e,171,160,0x3003e,172,170,0x60039,
2,173,42,171,172,0x100fd,0x10038,0x50036,2,34,0,31,0x30037,30,
32,0x30037,7,33,0x200f8,35,0x4003b,7,174,7,0x4003b,7,175,7,
0x4003b,7,180,7,0x4003b,7,182,7,0x4003b,7,183,7,0x4003b,7,
185,7,0x4003b,24,189,7,0x4003b,24,193,7,0x4003b,7,214,7,
0x4003b,7,242,7,0x4003b,24,243,7,0x4003b,7,248,7,0x4003b,24,
250,7,0x4003b,7,260,7,0x4003b,7,266,7,0x4003b,7,267,7,
0x4003d,6,176,33,0x3003e,175,176,0x50039,6,177,16,175,0x500c7,6,
179,177,178,0x3003e,174,179,0x4003d,6,181,33,0x3003e,180,181,0x3003e,
183,70,0x50039,6,184,10,183,0x3003e,182,184,0x4003d,6,186,182,
0x60041,104,187,100,101,186,0x4003d,6,188,187,0x3003e,185,188,0x50041,
7,190,32,101,0x4003d,6,191,190,0x4007c,23,192,191,0x3003e,189,
192,0x4003d,6,194,174,0x50041,7,195,32,101,0x4003d,6,196,195,
0x50080,6,197,194,196,0x50041,198,199,32,162,0x4003d,18,200,199,
0x600a9,6,201,200,145,54,0x50084,6,202,178,201,0x50080,6,203,
197,202,0x4007c,23,204,203,0x500c3,23,206,204,205,0x3003e,193,206,
0x200f9,207,0x200f8,207,0x400f6,209,210,0,0x200f9,211,0x200f8,211,0x4003d,23,
212,193,0x500ad,18,213,212,101,0x400fa,213,208,209,0x200f8,208,0x4003d,
6,215,180,0x500c4,6,216,215,138,0x4003d,6,218,174,0x50082,6,
219,217,218,0x500c4,6,220,216,219,0x4003d,6,221,185,0x4003d,6,
222,174,0x500c2,6,223,221,222,0x500c5,6,224,220,223,0x3003e,214,
224,0x4003d,6,225,185,0x3003e,180,225,0x3003e,185,226,0x4003d,6,227,
182,0x50080,6,228,227,62,0x3003e,182,228,0x4003d,23,230,189,0x50082,
23,231,230,229,0x3003e,189,231,0x4003d,23,232,189,0x500ad,18,233,
232,101,0x300f7,235,0,0x400fa,233,234,235,0x200f8,234,0x4003d,6,236,
182,0x60041,104,237,100,101,236,0x4003d,6,238,237,0x3003e,185,238,
0x200f9,235,0x200f8,235,0x4003d,6,239,214,0x500c2,6,241,239,240,0x3003e,
242,241,0x4003d,23,244,193,0x3003e,243,244,0x60039,2,245,28,242,
243,0x4003d,23,246,193,0x50082,23,247,246,162,0x4003d,6,249,214,
0x3003e,248,249,0x3003e,250,247,0x60039,2,251,28,248,250,0x200f9,210,
0x200f8,210,0x4003d,23,253,193,0x50082,23,254,253,252,0x3003e,193,254,
0x200f9,207,0x200f8,209,0x50041,198,255,32,162,0x4003d,18,256,255,0x300f7,
258,0,0x400fa,256,257,258,0x200f8,257,0x3003e,260,259,0x50039,6,261,
10,260,0x60041,104,262,100,101,261,0x4003d,6,263,262,0x500c4,6,
264,263,90,0x500c5,6,265,264,133,0x3003e,266,265,0x3003e,267,259,
0x60039,2,268,42,266,267,0x200f9,258,0x200f8,258,0x100fd,0x10038,0x50036,6,
37,0,8,0x30037,7,36,0x200f8,38,0x4003d,6,269,64,0x500aa,18,
270,269,54,0x300f7,272,0,0x400fa,270,271,272,0x200f8,271,0x3003e,274,
54,0x200f9,272,0x200f8,272,0x400e0,259,259,275,0x4003d,6,276,36,0x500ab,
18,277,276,54,0x300f7,279,0,0x400fa,277,278,279,0x200f8,278,0x4003d,
6,280,36,0x700ea,6,281,274,145,54,280,0x200f9,279,0x200f8,279,
0x400e0,259,259,275,0x4003d,6,282,274,0x200fe,282,0x10038,0x50036,2,42,
0,39,0x30037,7,40,0x30037,7,41,0x200f8,43,0x4003b,7,285,7,
0x4003b,7,291,7,0x4003b,126,296,7,0x4003d,23,288,287,0x500c3,23,
289,288,162,0x4007c,6,290,289,0x3003e,285,290,0x4003d,23,292,287,
0x500c7,23,293,292,205,0x4007c,6,294,293,0x50084,6,295,294,154,
0x3003e,291,295,0x4003d,6,297,40,0x4003d,6,298,291,0x500c4,6,299,
297,298,0x4003d,6,300,40,0x500c2,6,301,300,138,0x4003d,6,302,
291,0x50082,6,303,217,302,0x500c2,6,304,301,303,0x50050,125,305,
299,304,0x4003d,6,306,285,0x4003d,6,307,285,0x50080,6,308,307,
145,0x50050,125,309,306,308,0x500b0,140,312,309,311,0x600a9,125,313,
312,305,128,0x3003e,296,313,0x50041,7,314,296,54,0x4003d,6,315,
314,0x500ab,18,316,315,54,0x300f7,318,0,0x400fa,316,317,318,0x200f8,
317,0x4003d,6,322,285,0x50041,273,323,321,322,0x50041,7,324,296,
54,0x4003d,6,325,324,0x700f1,6,326,323,145,54,325,0x200f9,318,
0x200f8,318,0x50041,7,327,296,145,0x4003d,6,328,327,0x500ab,18,329,
328,54,0x300f7,331,0,0x400fa,329,330,331,0x200f8,330,0x4003d,6,332,
285,0x50080,6,333,332,145,0x50041,273,334,321,333,0x50041,7,335,
296,145,0x4003d,6,336,335,0x700f1,6,337,334,145,54,336,0x200f9,
331,0x200f8,331,0x4003d,6,338,41,0x4007c,23,339,338,0x4003d,23,340,
287,0x50080,23,341,340,339,0x3003e,287,341,0x100fd,0x10038,0x50036,6,45,
0,8,0x30037,7,44,0x200f8,46,0x4003b,7,342,7,0x4003b,7,344,
7,0x4003b,7,347,7,0x4003b,7,387,7,0x4003d,6,343,64,0x3003e,
342,343,0x4003d,6,345,44,0x50086,6,346,345,62,0x3003e,344,346,
0x3003e,347,54,0x4003d,6,348,342,0x4003d,6,349,344,0x500b0,18,350,
348,349,0x300f7,352,0,0x400fa,350,351,352,0x200f8,351,0x4003d,6,369,
342,0x70041,104,370,367,368,369,138,0x4003d,6,371,370,0x3003e,347,
371,0x200f9,352,0x200f8,352,0x4003d,6,372,342,0x4003d,6,373,44,0x50089,
6,374,373,62,0x500b0,18,375,372,374,0x300f7,377,0,0x400fa,375,
376,377,0x200f8,376,0x4003d,6,379,344,0x50084,6,380,379,62,0x4003d,
6,381,342,0x50080,6,382,380,381,0x70041,104,383,367,378,382,
138,0x4003d,6,384,383,0x4003d,6,385,347,0x50080,6,386,385,384,
0x3003e,347,386,0x200f9,377,0x200f8,377,0x4003d,6,388,347,0x3003e,387,388,
0x50039,6,389,37,387,0x200fe,389,0x10038,0x50036,2,49,0,47,0x30037,
7,48,0x200f8,50,0x4003b,7,392,7,0x4003b,7,403,7,0x50041,77,
394,75,393,0x4003d,6,395,394,0x70041,104,396,367,252,395,162,
0x4003d,6,397,396,0x4003d,6,398,48,0x50041,77,399,75,111,0x4003d,
6,400,399,0x50086,6,401,398,400,0x50080,6,402,397,401,0x3003e,
392,402,0x4003d,6,404,48,0x50041,77,405,75,111,0x4003d,6,406,
405,0x50089,6,407,404,406,0x3003e,403,407,0x50041,77,408,75,393,
0x4003d,6,409,408,0x500c6,6,410,409,145,0x50041,77,412,75,411,
0x4003d,6,413,412,0x50082,6,414,413,145,0x70041,104,415,367,378,
414,162,0x4003d,6,416,415,0x70041,104,417,367,252,410,138,0x3003e,
417,416,0x50041,77,422,75,393,0x4003d,6,423,422,0x500c6,6,424,
423,145,0x4003d,6,425,392,0x70041,104,426,367,252,424,162,0x3003e,
426,425,0x60041,104,427,421,101,101,0x3003e,427,425,0x50041,77,428,
75,393,0x4003d,6,429,428,0x500c6,6,430,429,145,0x4003d,6,431,
403,0x70041,104,432,367,252,430,205,0x3003e,432,431,0x60041,104,433,
421,101,138,0x3003e,433,431,0x100fd,0x10038,
};

static const uint32_t webpxi_vk_scale_spirv[] = {
0x7230203,0x10000,0x8000b,576,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x6000f,5,4,0x6e69616d,0,412,0x60010,4,17,128,1,1,
0x40047,58,34,0,0x40047,58,33,0,0x40047,65,1,3,0x40047,71,
34,0,0x40047,71,33,1,0x40047,171,6,16,0x50048,172,0,35,
0,0x50048,172,1,35,48,0x50048,172,2,35,56,0x50048,172,3,
35,64,0x50048,172,4,35,72,0x50048,172,5,35,76,0x50048,172,
6,35,80,0x50048,172,7,35,84,0x50048,172,8,35,88,0x50048,
172,9,35,92,0x50048,172,10,35,96,0x50048,172,11,35,100,
0x50048,172,12,35,104,0x50048,172,13,35,108,0x50048,172,14,35,
112,0x50048,172,15,35,116,0x50048,172,16,35,120,0x30047,172,2,
0x40047,412,11,28,0x40047,524,34,0,0x40047,524,33,2,0x30047,524,
19,0x30047,524,25,0x40047,546,11,25,0x40047,551,6,4,0x40047,553,
6,4,0x40047,555,6,4,0x40047,556,6,4,0x50048,557,0,35,
0,0x50048,557,1,35,4,0x50048,557,2,35,8,0x50048,557,3,
35,12,0x40047,558,6,16,0x50048,559,0,35,0,0x50048,559,1,
35,4,0x40047,560,6,8,0x50048,561,0,35,0,0x50048,561,1,
35,4,0x50048,561,2,35,8,0x40047,562,6,12,0x40048,563,0,
19,0x50048,563,0,35,0,0x40048,563,1,19,0x50048,563,1,35,
512,0x40048,563,2,19,0x50048,563,2,35,768,0x40048,563,3,19,
0x50048,563,3,35,2272,0x40048,563,4,19,0x50048,563,4,35,3776,
0x40048,563,5,19,0x50048,563,5,35,3808,0x40048,563,6,19,0x50048,
563,6,35,3928,0x30047,563,3,0x40047,565,34,0,0x40047,565,33,
3,0x40047,567,6,4,0x40048,568,0,19,0x50048,568,0,35,0,
0x30047,568,3,0x40047,570,34,0,0x40047,570,33,4,0x40047,572,6,
4,0x40048,573,0,19,0x40048,573,0,25,0x50048,573,0,35,0,
0x30047,573,3,0x40047,575,34,0,0x40047,575,33,5,0x20013,2,0x30021,
3,2,0x40015,6,32,1,0x40017,7,6,2,0x40020,8,7,7,
0x30016,9,32,0x40017,10,9,3,0x40021,11,10,8,0x40020,15,7,
10,0x40015,16,32,0,0x40017,17,16,3,0x40021,18,17,15,0x40020,
25,7,16,0x8001e,26,6,6,16,16,16,16,0x60021,27,26,
25,25,25,0x40020,43,7,26,0x40020,44,7,6,0x50021,45,16,
43,44,0x50021,50,17,44,44,0x90019,56,9,1,0,0,0,
1,0,0x40020,57,0,56,0x4003b,57,58,0,0x4002b,6,61,0,
0x40017,62,9,4,0x40032,6,65,0,0x4002b,6,66,3,0x20014,67,
0x60034,67,68,170,65,66,0x4003b,57,71,0,0x4002b,6,74,1,
0x40017,78,9,2,0x4002b,16,80,1,0x40020,81,7,9,0x4002b,16,
84,2,0x60034,67,90,170,65,61,0x60034,67,91,170,65,66,
0x60034,67,92,166,90,91,0x4002b,9,96,0x437f0000,0x4002b,9,98,0x43804000,
0x4002b,6,102,15,0x40017,103,6,3,0x4002b,16,106,255,0x4002b,9,
111,0x3f800000,0x4002b,9,114,0,0x6002c,10,115,114,114,114,0x4002b,16,
118,0x7f800000,0x6002c,17,119,118,118,118,0x40017,120,67,3,0x4002b,6,
123,2,0x60034,67,124,170,65,123,0x4002b,9,127,0x3f870a3d,0x4002b,9,
129,0x3ed55555,0x6002c,10,130,129,129,129,0x4002b,9,133,0x3d6147ae,0x4002b,9,
136,0x414eb852,0x4002b,9,140,0x3b4d2e1c,0x6002c,10,141,140,140,140,0x4002b,9,
146,0x3f000000,0x40020,154,7,17,0x40017,167,6,4,0x40020,168,7,167,
0x4002b,16,170,3,0x4001c,171,167,170,0x13001e,172,171,7,7,7,
16,16,16,16,16,16,16,16,16,16,16,16,16,0x40020,
173,9,172,0x4003b,173,174,9,0x40020,176,9,167,0x60034,67,179,
170,65,66,0x40020,182,7,103,0x6002c,103,184,74,74,74,0x4002b,
6,202,0xffffff,0x4002b,16,214,0,0x4002b,6,226,16,0x4002b,16,325,
16384,0x4002b,6,365,4,0x40020,383,9,7,0x5002c,7,389,61,61,
0x60034,67,398,170,65,66,0x40020,411,1,17,0x4003b,411,412,1,
0x40017,413,16,2,0x40020,419,9,6,0x6002c,17,455,214,214,214,
0x4002b,6,503,8,0x4002b,6,506,5,0x90019,522,9,1,0,0,
0,2,4,0x40020,523,0,522,0x4003b,523,524,0,0x4002b,16,532,
128,0x4002b,16,544,126,0x4002b,16,545,15,0x6002c,17,546,532,80,
80,0x4002b,16,547,11,0x4002b,16,548,176,0x4002b,16,549,12,0x4002b,
16,550,188,0x4001c,551,16,532,0x4002b,16,552,64,0x4001c,553,16,
552,0x4002b,16,554,376,0x4001c,555,16,554,0x4001c,556,16,554,0x6001e,
557,16,16,16,16,0x4001c,558,557,84,0x4001e,559,16,16,0x4001c,
560,559,545,0x5001e,561,16,16,16,0x3001d,562,561,0x9001e,563,551,
553,555,556,558,560,562,0x40020,564,2,563,0x4003b,564,565,2,
0x4002b,16,566,55,0x3001d,567,16,0x3001e,568,567,0x40020,569,2,568,
0x4003b,569,570,2,0x4002b,16,571,45,0x3001d,572,16,0x3001e,573,572,
0x40020,574,2,573,0x4003b,574,575,2,0x50036,2,4,0,3,0x200f8,
5,0x4003b,8,410,7,0x4003b,43,426,7,0x4003b,25,436,7,0x4003b,
25,437,7,0x4003b,25,438,7,0x4003b,43,440,7,0x4003b,25,450,
7,0x4003b,25,451,7,0x4003b,25,452,7,0x4003b,154,454,7,0x4003b,
44,456,7,0x4003b,154,468,7,0x4003b,44,469,7,0x4003b,43,481,
7,0x4003b,44,483,7,0x4003b,44,486,7,0x4003b,44,488,7,0x4003b,
43,497,7,0x4003b,44,499,7,0x4003d,17,414,412,0x7004f,413,415,
414,414,0,1,0x4007c,7,416,415,0x3003e,410,416,0x50041,44,417,
410,214,0x4003d,6,418,417,0x60041,419,420,174,66,214,0x4003d,6,
421,420,0x500af,67,422,418,421,0x300f7,424,0,0x400fa,422,423,424,
0x200f8,423,0x100fd,0x200f8,424,0x50041,44,427,410,214,0x4003d,6,428,427,
0x4007c,16,429,428,0x60041,419,430,174,123,214,0x4003d,6,431,430,
0x4007c,16,432,431,0x60041,419,433,174,66,214,0x4003d,6,434,433,
0x4007c,16,435,434,0x3003e,436,429,0x3003e,437,432,0x3003e,438,435,0x70039,
26,439,41,436,437,438,0x3003e,426,439,0x50041,44,441,410,80,
0x4003d,6,442,441,0x4007c,16,443,442,0x60041,419,444,174,123,80,
0x4003d,6,445,444,0x4007c,16,446,445,0x60041,419,447,174,66,80,
0x4003d,6,448,447,0x4007c,16,449,448,0x3003e,450,443,0x3003e,451,446,
0x3003e,452,449,0x70039,26,453,41,450,451,452,0x3003e,440,453,0x3003e,
454,455,0x50041,44,457,440,61,0x4003d,6,458,457,0x3003e,456,458,
0x200f9,459,0x200f8,459,0x400f6,461,462,0,0x200f9,463,0x200f8,463,0x4003d,6,
464,456,0x50041,44,465,440,74,0x4003d,6,466,465,0x500b3,67,467,
464,466,0x400fa,467,460,461,0x200f8,460,0x3003e,468,455,0x50041,44,470,
426,61,0x4003d,6,471,470,0x3003e,469,471,0x200f9,472,0x200f8,472,0x400f6,
474,475,0,0x200f9,476,0x200f8,476,0x4003d,6,477,469,0x50041,44,478,
426,74,0x4003d,6,479,478,0x500b3,67,480,477,479,0x400fa,480,473,
474,0x200f8,473,0x4003d,26,482,426,0x3003e,481,482,0x4003d,6,484,469,
0x3003e,483,484,0x60039,16,485,48,481,483,0x4003d,6,487,469,0x3003e,
486,487,0x4003d,6,489,456,0x3003e,488,489,0x60039,17,490,53,486,
488,0x60050,17,491,485,485,485,0x50084,17,492,491,490,0x4003d,17,
493,468,0x50080,17,494,493,492,0x3003e,468,494,0x200f9,475,0x200f8,475,
0x4003d,6,495,469,0x50080,6,496,495,74,0x3003e,469,496,0x200f9,472,
0x200f8,474,0x4003d,26,498,440,0x3003e,497,498,0x4003d,6,500,456,0x3003e,
499,500,0x60039,16,501,48,497,499,0x4003d,17,502,468,0x60050,103,
504,503,503,503,0x500c4,17,505,502,504,0x50041,25,507,426,506,
0x4003d,16,508,507,0x50086,16,509,508,84,0x60050,17,510,509,509,
509,0x50080,17,511,505,510,0x50041,25,512,426,506,0x4003d,16,513,
512,0x60050,17,514,513,513,513,0x50086,17,515,511,514,0x60050,17,
516,501,501,501,0x50084,17,517,516,515,0x4003d,17,518,454,0x50080,
17,519,518,517,0x3003e,454,519,0x200f9,462,0x200f8,462,0x4003d,6,520,
456,0x50080,6,521,520,74,0x3003e,456,521,0x200f9,459,0x200f8,461,0x4003d,
522,525,524,0x4003d,7,526,410,0x4003d,17,527,454,0x50041,25,528,
440,506,0x4003d,16,529,528,0x60050,17,530,529,529,529,0x50086,17,
531,527,530,0x60050,17,533,532,532,532,0x50080,17,534,531,533,
0x60050,103,535,503,503,503,0x500c2,17,536,534,535,0x40070,10,537,
536,0x60050,10,538,96,96,96,0x50088,10,539,537,538,0x50051,9,
540,539,0,0x50051,9,541,539,1,0x50051,9,542,539,2,0x70050,
62,543,540,541,542,111,0x40063,525,526,543,0x100fd,0x10038,0x50036,10,
13,0,11,0x30037,8,12,0x200f8,14,0x4003b,15,55,7,0x4003d,56,
59,58,0x4003d,7,60,12,0x7005f,62,63,59,60,2,61,0x8004f,
10,64,63,63,0,1,2,0x3003e,55,64,0x300f7,70,0,0x400fa,
68,69,70,0x200f8,69,0x4003d,56,72,71,0x4003d,7,73,12,0x50050,
7,75,74,74,0x500c3,7,76,73,75,0x7005f,62,77,72,76,
2,61,0x7004f,78,79,77,77,0,1,0x50041,81,82,55,80,
0x50051,9,83,79,0,0x3003e,82,83,0x50041,81,85,55,84,0x50051,
9,86,79,1,0x3003e,85,86,0x200f9,70,0x200f8,70,0x4003d,10,87,
55,0x200fe,87,0x10038,0x50036,17,20,0,18,0x30037,15,19,0x200f8,21,
0x300f7,94,0,0x400fa,92,93,94,0x200f8,93,0x4003d,10,95,19,0x5008e,
10,97,95,96,0x60050,10,99,98,98,98,0x50081,10,100,97,
99,0x4007c,17,101,100,0x60050,103,104,102,102,102,0x500c2,17,105,
101,104,0x60050,17,107,106,106,106,0x500c7,17,108,105,107,0x200fe,
108,0x200f8,94,0x4003d,10,110,19,0x60050,10,112,111,111,111,0x7000c,
10,113,1,37,110,112,0x4003d,10,116,19,0x4007c,17,117,116,
0x500ac,120,121,117,119,0x600a9,10,122,121,115,113,0x3003e,19,122,
0x300f7,126,0,0x400fa,124,125,126,0x200f8,125,0x4003d,10,128,19,0x7000c,
10,131,1,26,128,130,0x5008e,10,132,131,127,0x60050,10,134,
133,133,133,0x50083,10,135,132,134,0x4003d,10,137,19,0x5008e,10,
138,137,136,0x4003d,10,139,19,0x500bc,120,142,139,141,0x600a9,10,
143,142,138,135,0x3003e,19,143,0x200f9,126,0x200f8,126,0x4003d,10,144,
19,0x5008e,10,145,144,96,0x60050,10,147,146,146,146,0x50081,10,
148,145,147,0x4006d,17,149,148,0x60050,17,150,106,106,106,0x500c7,
17,151,149,150,0x200fe,151,0x10038,0x50036,17,23,0,18,0x30037,15,
22,0x200f8,24,0x4003b,154,155,7,0x4003b,15,156,7,0x4003b,44,159,
7,0x4003b,168,169,7,0x4003b,182,183,7,0x4003b,182,196,7,0x4003b,
154,210,7,0x4003b,154,230,7,0x4003d,10,157,22,0x3003e,156,157,
0x50039,17,158,20,156,0x3003e,155,158,0x3003e,159,61,0x200f9,160,0x200f8,
160,0x400f6,162,163,1,0x200f9,164,0x200f8,164,0x4003d,6,165,159,0x500b1,
67,166,165,66,0x400fa,166,161,162,0x200f8,161,0x4003d,6,175,159,
0x60041,176,177,174,61,175,0x4003d,167,178,177,0x3003e,169,178,0x300f7,
181,0,0x400fa,179,180,229,0x200f8,180,0x4003d,6,185,159,0x50084,6,
186,123,185,0x50082,6,187,66,186,0x4003d,6,188,159,0x50084,6,
189,123,188,0x50082,6,190,189,66,0x60050,103,191,61,187,190,
0x4003d,6,192,159,0x500ab,67,193,192,61,0x60050,120,194,193,193,
193,0x600a9,103,195,194,191,184,0x3003e,183,195,0x4003d,103,197,183,
0x4003d,103,198,183,0x4003d,167,199,169,0x8004f,103,200,199,199,0,
1,2,0x50084,103,201,198,200,0x60050,103,203,202,202,202,0x500c7,
103,204,201,203,0x4007c,17,205,204,0x4003d,17,206,155,0x50084,17,
207,205,206,0x4007c,103,208,207,0x50084,103,209,197,208,0x3003e,196,
209,0x4003d,6,211,159,0x50041,44,212,169,170,0x4003d,6,213,212,
0x50041,44,215,196,214,0x4003d,6,216,215,0x50080,6,217,213,216,
0x50041,44,218,196,80,0x4003d,6,219,218,0x50080,6,220,217,219,
0x50041,44,221,196,84,0x4003d,6,222,221,0x50080,6,223,220,222,
0x8000c,6,224,1,45,223,61,202,0x4007c,16,225,224,0x500c2,16,
227,225,226,0x50041,25,228,210,211,0x3003e,228,227,0x200f9,181,0x200f8,
229,0x4003d,167,231,169,0x8004f,103,232,231,231,0,1,2,0x60050,
103,233,202,202,202,0x500c7,103,234,232,233,0x4007c,17,235,234,
0x4003d,17,236,155,0x50084,17,237,235,236,0x3003e,230,237,0x4003d,6,
238,159,0x50041,44,239,169,170,0x4003d,6,240,239,0x4007c,16,241,
240,0x50041,25,242,230,214,0x4003d,16,243,242,0x50080,16,244,241,
243,0x50041,25,245,230,80,0x4003d,16,246,245,0x50080,16,247,244,
246,0x50041,25,248,230,84,0x4003d,16,249,248,0x50080,16,250,247,
249,0x500c2,16,251,250,226,0x500c7,16,252,251,106,0x50041,25,253,
210,238,0x3003e,253,252,0x200f9,181,0x200f8,181,0x200f9,163,0x200f8,163,0x4003d,
6,254,159,0x50080,6,255,254,74,0x3003e,159,255,0x200f9,160,0x200f8,
162,0x4003d,17,256,210,0x200fe,256,0x10038,0x50036,26,31,0,27,0x30037,
25,28,0x30037,25,29,0x30037,25,30,0x200f8,32,0x4003b,25,259,7,
0x4003b,25,263,7,0x4003b,25,267,7,0x4003b,25,271,7,0x4003d,16,
260,28,0x4003d,16,261,29,0x50084,16,262,260,261,0x3003e,259,262,
0x4003d,16,264,259,0x4003d,16,265,29,0x50080,16,266,264,265,0x3003e,
263,266,0x4003d,16,268,259,0x4003d,16,269,30,0x50086,16,270,268,
269,0x3003e,267,270,0x4003d,16,272,263,0x50082,16,273,272,80,0x4003d,
16,274,30,0x50086,16,275,273,274,0x3003e,271,275,0x4003d,16,276,
267,0x4007c,6,277,276,0x4003d,16,278,271,0x4007c,6,279,278,0x4003d,
16,280,267,0x50080,16,281,280,80,0x4003d,16,282,30,0x50084,16,
283,281,282,0x4003d,16,284,259,0x50082,16,285,283,284,0x4003d,16,
286,30,0x4003d,16,287,263,0x4003d,16,288,271,0x4003d,16,289,30,
0x50084,16,290,288,289,0x50082,16,291,287,290,0x4003d,16,292,29,
0x90050,26,293,277,279,285,286,291,292,0x200fe,293,0x10038,0x50036,26,
36,0,27,0x30037,25,33,0x30037,25,34,0x30037,25,35,0x200f8,37,
0x4003b,25,296,7,0x4003b,44,307,7,0x4003b,25,320,7,0x4003d,16,
297,33,0x4003d,16,298,34,0x50084,16,299,297,298,0x4003d,16,300,
35,0x50089,16,301,299,300,0x50084,16,302,84,301,0x4003d,16,303,
34,0x50080,16,304,302,303,0x4003d,16,305,35,0x50080,16,306,304,
305,0x3003e,296,306,0x4003d,16,308,33,0x4003d,16,309,34,0x50084,16,
310,308,309,0x4003d,16,311,35,0x50086,16,312,310,311,0x4003d,16,
313,296,0x4003d,16,314,35,0x50084,16,315,84,314,0x50086,16,316,
313,315,0x50080,16,317,312,316,0x4007c,6,318,317,0x50082,6,319,
318,74,0x3003e,307,319,0x4003d,16,321,296,0x4003d,16,322,35,0x50084,
16,323,84,322,0x50089,16,324,321,323,0x50084,16,326,324,325,
0x4003d,16,327,35,0x50080,16,328,326,327,0x4003d,16,329,35,0x50084,
16,330,84,329,0x50086,16,331,328,330,0x3003e,320,331,0x4003d,6,
332,307,0x4003d,6,333,307,0x50080,6,334,333,74,0x4003d,16,335,
320,0x50082,16,336,325,335,0x4003d,16,337,320,0x90050,26,338,332,
334,336,214,337,325,0x200fe,338,0x10038,0x50036,26,41,0,27,0x30037,
25,38,0x30037,25,39,0x30037,25,40,0x200f8,42,0x4003b,25,346,7,
0x4003b,25,348,7,0x4003b,25,350,7,0x4003b,25,354,7,0x4003b,25,
356,7,0x4003b,25,358,7,0x4003d,16,341,40,0x4003d,16,342,39,
0x500ac,67,343,341,342,0x300f7,345,0,0x400fa,343,344,345,0x200f8,344,
0x4003d,16,347,38,0x3003e,346,347,0x4003d,16,349,39,0x3003e,348,349,
0x4003d,16,351,40,0x3003e,350,351,0x70039,26,352,36,346,348,350,
0x200fe,352,0x200f8,345,0x4003d,16,355,38,0x3003e,354,355,0x4003d,16,357,
39,0x3003e,356,357,0x4003d,16,359,40,0x3003e,358,359,0x70039,26,360,
31,354,356,358,0x200fe,360,0x10038,0x50036,16,48,0,45,0x30037,43,
46,0x30037,44,47,0x200f8,49,0x50041,25,363,46,66,0x4003d,16,364,
363,0x50041,25,366,46,365,0x4003d,16,367,366,0x4003d,6,368,47,
0x50041,44,369,46,74,0x4003d,6,370,369,0x500aa,67,371,368,370,
0x600a9,16,372,371,367,364,0x50041,25,373,46,123,0x4003d,16,374,
373,0x4003d,6,375,47,0x50041,44,376,46,61,0x4003d,6,377,376,
0x500aa,67,378,375,377,0x600a9,16,379,378,374,372,0x200fe,379,0x10038,
0x50036,17,53,0,50,0x30037,44,51,0x30037,44,52,0x200f8,54,0x4003b,
15,382,7,0x4003b,8,396,7,0x4003b,15,401,7,0x4003b,15,405,
7,0x50041,383,384,174,74,0x4003d,7,385,384,0x4003d,6,386,51,
0x4003d,6,387,52,0x50050,7,388,386,387,0x50041,383,390,174,123,
0x4003d,7,391,390,0x50050,7,392,74,74,0x50082,7,393,391,392,
0x8000c,7,394,1,45,388,389,393,0x50080,7,395,385,394,0x3003e,
396,395,0x50039,10,397,13,396,0x3003e,382,397,0x300f7,400,0,0x400fa,
398,399,400,0x200f8,399,0x4003d,10,402,382,0x3003e,401,402,0x50039,17,
403,23,401,0x200fe,403,0x200f8,400,0x4003d,10,406,382,0x3003e,405,406,
0x50039,17,407,20,405,0x200fe,407,0x10038,
};

static const uint32_t webpxi_vk_transform_spirv[] = {
0x7230203,0x10000,0x8000b,2363,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,232,242,0x60010,4,17,128,1,
1,0x40047,208,6,16,0x50048,209,0,35,0,0x50048,209,1,35,
48,0x50048,209,2,35,56,0x50048,209,3,35,64,0x50048,209,4,
35,72,0x50048,209,5,35,76,0x50048,209,6,35,80,0x50048,209,
7,35,84,0x50048,209,8,35,88,0x50048,209,9,35,92,0x50048,
209,10,35,96,0x50048,209,11,35,100,0x50048,209,12,35,104,
0x50048,209,13,35,108,0x50048,209,14,35,112,0x50048,209,15,35,
116,0x50048,209,16,35,120,0x30047,209,2,0x40047,232,11,26,0x40047,
242,11,29,0x40047,505,1,0,0x40047,507,1,1,0x40047,555,1,
2,0x40047,678,34,0,0x40047,678,33,0,0x40047,684,1,3,0x40047,
688,34,0,0x40047,688,33,1,0x40047,1760,6,4,0x40048,1761,0,
19,0x50048,1761,0,35,0,0x30047,1761,3,0x40047,1763,34,0,0x40047,
1763,33,4,0x40047,1792,1,4,0x40047,1869,6,4,0x40047,1870,6,
4,0x40047,1872,6,4,0x40047,1873,6,4,0x50048,1874,0,35,0,
0x50048,1874,1,35,4,0x50048,1874,2,35,8,0x50048,1874,3,35,
12,0x40047,1875,6,16,0x50048,1876,0,35,0,0x50048,1876,1,35,
4,0x40047,1877,6,8,0x50048,1878,0,35,0,0x50048,1878,1,35,
4,0x50048,1878,2,35,8,0x40047,1879,6,12,0x40048,1880,0,19,
0x50048,1880,0,35,0,0x40048,1880,1,19,0x50048,1880,1,35,512,
0x40048,1880,2,19,0x50048,1880,2,35,768,0x40048,1880,3,19,0x50048,
1880,3,35,2272,0x40048,1880,4,19,0x50048,1880,4,35,3776,0x40048,
1880,5,19,0x50048,1880,5,35,3808,0x40048,1880,6,19,0x50048,1880,
6,35,3928,0x30047,1880,3,0x40047,1882,34,0,0x40047,1882,33,3,
0x40047,2358,11,25,0x40047,2359,6,4,0x40048,2360,0,19,0x40048,2360,
0,25,0x50048,2360,0,35,0,0x30047,2360,3,0x40047,2362,34,0,
0x40047,2362,33,5,0x20013,2,0x30021,3,2,0x40015,6,32,0,0x40020,
7,7,6,0x40021,8,6,7,0x30021,12,6,0x50021,15,6,7,
7,0x20014,27,0x6001e,28,6,6,27,6,0x40020,29,7,28,0x40021,
30,6,29,0x40020,34,7,27,0xa0021,35,6,7,7,7,7,
7,7,34,0x60021,45,6,7,7,34,0x40017,51,6,2,0x50021,
52,51,7,7,0x40020,61,7,51,0x70021,62,51,61,7,7,
7,0x40015,69,32,1,0x40017,70,69,2,0x40021,71,70,7,0xa001e,
79,6,6,27,6,6,27,27,6,0x30021,80,79,0x40020,83,
7,70,0x30016,84,32,0x40017,85,84,3,0x40021,86,85,83,0x40020,
90,7,85,0x40017,91,6,3,0x40021,92,91,90,0x40017,103,6,
4,0x40020,104,7,103,0x40021,105,6,104,0x40020,112,7,69,0x6001e,
113,6,6,6,6,0x50021,114,113,112,83,0x50021,119,2,7,
7,0x40017,126,69,4,0x40020,127,7,126,0x90021,128,6,127,104,
104,112,112,7,0x4002b,6,137,8,0x4001c,138,6,137,0x40020,139,
7,138,0x70021,140,2,139,112,112,112,0x4002b,6,151,32,0x4001c,
152,6,151,0x40020,153,7,152,0x50021,154,2,7,153,0x50021,159,
2,153,153,0x60021,168,2,7,7,112,0x50021,174,6,112,7,
0x50021,179,6,153,7,0x40020,188,7,79,0x50021,189,2,188,112,
0x40021,194,69,7,0x40021,200,2,188,0x40020,204,6,51,0x4003b,204,
205,6,0x4002b,6,207,3,0x4001c,208,126,207,0x13001e,209,208,70,
70,70,6,6,6,6,6,6,6,6,6,6,6,6,
6,0x40020,210,9,209,0x4003b,210,211,9,0x4002b,69,212,4,0x40020,
213,9,6,0x4002b,6,217,1,0x4002b,6,224,0,0x5002c,51,225,
217,224,0x40020,227,6,6,0x4003b,227,228,6,0x4003b,227,229,6,
0x4003b,227,230,6,0x40020,231,1,91,0x4003b,231,232,1,0x40020,233,
1,6,0x4002b,6,236,55,0x4002b,6,240,128,0x4003b,233,242,1,
0x4002b,69,247,11,0x4002b,69,253,10,0x4002b,6,261,7,0x4002b,69,
265,8,0x4002b,6,268,255,0x4002b,6,275,15,0x4002b,6,299,4096,
0x4002b,69,309,0,0x4002b,69,312,21,0x4002b,69,314,1,0x4002b,69,
317,14,0x4002b,69,320,2,0x4002b,69,324,13,0x4002b,69,327,3,
0x4002b,6,333,2048,0x4001c,334,6,333,0x40020,335,4,334,0x4003b,335,
336,4,0x40020,341,4,6,0x4002b,6,343,2,0x4002b,6,344,264,
0x4002b,6,386,5,0x4002b,6,398,4,0x4002b,6,411,25,0x4002b,6,
429,65535,0x4002b,69,434,16,0x4002b,6,470,0x1ffff,0x4002b,6,473,0x10000,
0x4002b,69,493,7,0x40032,69,505,2,0x60034,69,506,132,265,505,
0x40032,69,507,2,0x60034,69,508,132,265,507,0x50033,70,509,506,
508,0x40017,513,27,2,0x40020,514,7,513,0x40020,521,9,70,0x60034,
69,528,130,505,314,0x60034,6,529,128,528,224,0x50034,69,536,
126,505,0x60034,6,537,128,536,224,0x60034,69,545,132,505,507,
0x60034,6,546,128,545,224,0x4002b,6,554,126,0x40032,69,555,2,
0x60034,6,556,128,555,224,0x60034,6,557,128,546,556,0x60034,6,
558,134,554,557,0x4002b,69,602,6,0x4002b,69,620,5,0x40017,631,
27,3,0x4002b,6,644,208,0x4002b,6,655,217,0x60034,6,666,130,
557,217,0x90019,676,84,1,0,0,0,1,0,0x40020,677,0,
676,0x4003b,677,678,0,0x40017,681,84,4,0x40032,69,684,0,0x60034,
27,685,170,684,327,0x4003b,677,688,0,0x40017,694,84,2,0x40020,
696,7,84,0x60034,27,704,170,684,309,0x60034,27,705,170,684,
327,0x60034,27,706,166,704,705,0x4002b,84,710,0x437f0000,0x4002b,84,712,
0x43804000,0x4002b,69,716,15,0x40017,717,69,3,0x4002b,84,724,0x3f800000,0x4002b,
84,727,0,0x6002c,85,728,727,727,727,0x4002b,6,731,0x7f800000,0x6002c,
91,732,731,731,731,0x60034,27,735,170,684,320,0x4002b,84,738,
0x3f870a3d,0x4002b,84,740,0x3ed55555,0x6002c,85,741,740,740,740,0x4002b,84,744,
0x3d6147ae,0x4002b,84,747,0x414eb852,0x4002b,84,751,0x3b4d2e1c,0x6002c,85,752,751,751,
751,0x4002b,84,757,0x3f000000,0x40020,765,7,91,0x40020,780,9,126,0x60034,
27,783,170,684,327,0x40020,786,7,717,0x6002c,717,788,314,314,
314,0x4002b,69,806,0xffffff,0x4002b,69,879,24,0x60034,27,884,170,505,
320,0x60034,69,892,130,507,314,0x60034,6,893,128,892,224,0x60034,
6,894,128,507,224,0x50033,51,895,893,894,0x40020,919,9,69,
0x4001c,927,85,398,0x40020,928,7,927,0x60034,27,938,170,507,320,
0x6002c,91,967,224,224,224,0x60034,27,968,170,507,320,0x60034,6,
1027,128,505,224,0x60034,6,1031,128,505,224,0x5002c,70,1060,309,
314,0x5002c,70,1063,309,309,0x50034,69,1065,126,507,0x40020,1080,7,
113,0x4001c,1082,113,343,0x40020,1083,7,1082,0x60034,27,1099,170,507,
320,0x60034,27,1139,170,555,309,0x60034,6,1146,128,507,224,0x60034,
6,1153,132,546,558,0x60034,69,1166,130,505,314,0x60034,6,1167,
128,1166,224,0x60034,69,1177,130,505,314,0x60034,6,1178,128,1177,
224,0x60034,27,1185,170,505,314,0x60034,69,1206,135,265,507,0x60034,
6,1207,128,1206,224,0x60034,6,1215,132,546,558,0x60034,6,1219,
128,507,224,0x60034,6,1225,134,240,1207,0x7002c,126,1238,309,309,
309,309,0x40017,1239,27,4,0x4002b,6,1297,32768,0x4002b,69,1377,8192,
0x4002b,69,1402,10703,0x4002b,69,1403,4433,0x7002c,126,1404,1402,1403,309,
309,0x4002b,69,1420,0xffffd630,0x7002c,126,1421,1403,1420,309,309,0x4002b,69,
1437,11363,0x4002b,69,1438,9633,0x4002b,69,1439,6437,0x4002b,69,1440,2260,
0x7002c,126,1441,1437,1438,1439,1440,0x4002b,69,1455,0xfffff72d,0x4002b,69,1456,
0xffffd39e,0x4002b,69,1457,0xffffe6dc,0x7002c,126,1458,1438,1455,1456,1457,0x4002b,69,
1472,2261,0x7002c,126,1473,1439,1456,1472,1438,0x4002b,69,1487,0xffffd39d,0x7002c,
126,1488,1440,1457,1438,1487,0x4002b,6,1505,0xffff0000,0x4002b,69,1563,128,
0x4002b,69,1564,4096,0x4002b,6,1666,64,0x4001c,1667,6,1666,0x4002b,6,
1668,9,0x4002b,6,1669,10,0x4002b,6,1670,20,0x4002b,6,1671,21,
0x4002b,6,1672,35,0x4002b,6,1673,11,0x4002b,6,1674,19,0x4002b,6,
1675,22,0x4002b,6,1676,34,0x4002b,6,1677,36,0x4002b,6,1678,12,
0x4002b,6,1679,18,0x4002b,6,1680,23,0x4002b,6,1681,33,0x4002b,6,
1682,37,0x4002b,6,1683,48,0x4002b,6,1684,6,0x4002b,6,1685,13,
0x4002b,6,1686,17,0x4002b,6,1687,24,0x4002b,6,1688,38,0x4002b,6,
1689,47,0x4002b,6,1690,49,0x4002b,6,1691,14,0x4002b,6,1692,16,
0x4002b,6,1693,31,0x4002b,6,1694,39,0x4002b,6,1695,46,0x4002b,6,
1696,50,0x4002b,6,1697,57,0x4002b,6,1698,26,0x4002b,6,1699,30,
0x4002b,6,1700,40,0x4002b,6,1701,45,0x4002b,6,1702,51,0x4002b,6,
1703,56,0x4002b,6,1704,58,0x4002b,6,1705,27,0x4002b,6,1706,29,
0x4002b,6,1707,41,0x4002b,6,1708,44,0x4002b,6,1709,52,0x4002b,6,
1710,59,0x4002b,6,1711,62,0x4002b,6,1712,28,0x4002b,6,1713,42,
0x4002b,6,1714,43,0x4002b,6,1715,53,0x4002b,6,1716,54,0x4002b,6,
1717,60,0x4002b,6,1718,61,0x4002b,6,1719,63,0x43002c,1667,1720,224,
343,207,1668,1669,1670,1671,1672,217,398,137,1673,1674,1675,1676,
1677,386,261,1678,1679,1680,1681,1682,1683,1684,1685,1686,1687,151,
1688,1689,1690,1691,1692,411,1693,1694,1695,1696,1697,275,1698,1699,
1700,1701,1702,1703,1704,1705,1706,1707,1708,1709,236,1710,1711,1712,
1713,1714,1715,1716,1717,1718,1719,0x40020,1725,7,1667,0x3001d,1760,6,
0x3001e,1761,1760,0x40020,1762,2,1761,0x4003b,1762,1763,2,0x4003b,227,1764,
6,0x40020,1775,2,6,0x30031,27,1792,0x4002b,6,1795,1664,0x4003b,227,
1796,6,0x4002b,69,1836,12,0x4002b,6,1839,0xffffff,0x4002b,6,1842,0x100000,
0x5002c,51,1848,224,224,0x4001c,1869,6,240,0x4001c,1870,6,1666,0x4002b,
6,1871,376,0x4001c,1872,6,1871,0x4001c,1873,6,1871,0x6001e,1874,6,
6,6,6,0x4001c,1875,1874,343,0x4001e,1876,6,6,0x4001c,1877,1876,
275,0x5001e,1878,6,6,6,0x3001d,1879,1878,0x9001e,1880,1869,1870,1872,
1873,1875,1877,1879,0x40020,1881,2,1880,0x4003b,1881,1882,2,0x4003b,227,
1883,6,0x4002b,6,1899,0x20002000,0x4002b,69,1916,0x10001,0x4002b,6,1982,1536,
0x4002b,69,2014,31,0x60034,6,2026,130,546,217,0x60034,6,2031,130,
546,217,0x60034,6,2032,132,2031,558,0x4002b,6,2039,1408,0x4002b,6,
2059,176,0x4002b,6,2116,375,0x4002b,6,2130,0x800000,0x30029,27,2200,0x4002b,
6,2223,125,0x5001e,2235,6,6,6,0x40020,2237,2,1878,0x4002b,69,
2263,64,0x4002b,6,2268,188,0x4002b,6,2320,0xfffffffe,0x6002c,91,2358,240,
217,217,0x3001d,2359,6,0x3001e,2360,2359,0x40020,2361,2,2360,0x4003b,2361,
2362,2,0x50036,2,4,0,3,0x200f8,5,0x4003b,7,219,7,0x4003b,
7,220,7,0x4003b,188,2261,7,0x4003b,153,2279,7,0x4003b,7,2280,
7,0x4003b,153,2281,7,0x4003b,153,2284,7,0x4003b,153,2285,7,0x4003b,
153,2287,7,0x4003b,112,2290,7,0x4003b,7,2291,7,0x4003b,7,2295,
7,0x4003b,188,2301,7,0x4003b,112,2303,7,0x4003b,7,2306,7,0x4003b,
153,2314,7,0x4003b,7,2316,7,0x4003b,7,2322,7,0x4003b,7,2323,
7,0x4003b,153,2325,7,0x4003b,7,2327,7,0x4003b,7,2331,7,0x4003b,
7,2332,7,0x4003b,153,2334,7,0x4003b,7,2336,7,0x4003b,7,2340,
7,0x4003b,7,2341,7,0x4003b,7,2347,7,0x4003b,7,2348,7,0x4003b,
112,2349,7,0x4003b,188,2355,7,0x40039,6,206,13,0x50041,213,214,
211,212,0x4003d,6,215,214,0x50080,6,216,206,215,0x50082,6,218,
216,217,0x3003e,219,218,0x50041,213,221,211,212,0x4003d,6,222,221,
0x3003e,220,222,0x60039,51,223,59,219,220,0x50082,51,226,223,225,
0x3003e,205,226,0x3003e,228,224,0x3003e,229,224,0x3003e,230,224,0x40039,2,
2260,124,0x40039,79,2262,81,0x3003e,2261,2262,0x50041,34,2264,2261,320,
0x4003d,27,2265,2264,0x600a9,69,2266,2265,2263,309,0x4007c,6,2267,2266,
0x3003e,1883,2267,0x50041,34,2269,2261,320,0x4003d,27,2270,2269,0x600a9,6,
2271,2270,2268,224,0x3003e,1796,2271,0x400e0,343,343,344,0x50041,7,2272,
2261,327,0x4003d,6,2273,2272,0x50084,6,2274,2273,558,0x50041,7,2275,
2261,309,0x4003d,6,2276,2275,0x50080,6,2277,2274,2276,0x7000c,6,2278,
1,38,2277,2223,0x3003e,2280,2278,0x60039,2,2282,157,2280,2281,0x4003d,
152,2283,2281,0x3003e,2279,2283,0x400e0,343,343,344,0x4003d,152,2286,2279,
0x3003e,2285,2286,0x60039,2,2288,162,2285,2287,0x4003d,152,2289,2287,0x3003e,
2284,2289,0x50041,7,2292,2284,309,0x4003d,6,2293,2292,0x3003e,2291,2293,
0x50039,69,2294,196,2291,0x3003e,2290,2294,0x400e0,343,343,344,0x3003e,2295,
207,0x50039,6,2296,10,2295,0x3003e,1764,2296,0x50041,34,2297,2261,620,
0x4003d,27,2298,2297,0x300f7,2300,0,0x400fa,2298,2299,2300,0x200f8,2299,0x4003d,
79,2302,2261,0x3003e,2301,2302,0x4003d,69,2304,2290,0x3003e,2303,2304,0x60039,
2,2305,192,2301,2303,0x50041,7,2307,2261,327,0x4003d,6,2308,2307,
0x50041,7,2309,2261,314,0x4003d,6,2310,2309,0x500aa,27,2311,2308,2310,
0x600a9,6,2312,2311,217,224,0x4007e,6,2313,2312,0x3003e,2306,2313,0x4003d,
152,2315,2284,0x3003e,2314,2315,0x3003e,2316,224,0x60039,6,2317,182,2314,
2316,0x4003d,6,2318,2306,0x500c7,6,2319,2317,2318,0x500c7,6,2321,2319,
2320,0x3003e,2322,224,0x3003e,2323,2321,0x60039,2,2324,186,2322,2323,0x4003d,
152,2326,2284,0x3003e,2325,2326,0x3003e,2327,217,0x60039,6,2328,182,2325,
2327,0x4003d,6,2329,2306,0x500c7,6,2330,2328,2329,0x3003e,2331,217,0x3003e,
2332,2330,0x60039,2,2333,186,2331,2332,0x4003d,152,2335,2284,0x3003e,2334,
2335,0x3003e,2336,343,0x60039,6,2337,182,2334,2336,0x4003d,6,2338,2306,
0x500c7,6,2339,2337,2338,0x3003e,2340,343,0x3003e,2341,2339,0x60039,2,2342,
186,2340,2341,0x4003d,6,2343,230,0x500ab,27,2344,2343,1719,0x300f7,2346,
0,0x400fa,2344,2345,2346,0x200f8,2345,0x3003e,2347,224,0x3003e,2348,224,0x3003e,
2349,309,0x70039,2,2350,172,2347,2348,2349,0x200f9,2346,0x200f8,2346,0x200f9,
2300,0x200f8,2300,0x400e0,343,343,344,0x300f7,2352,0,0x400fa,1792,2351,2354,
0x200f8,2351,0x40039,2,2353,198,0x200f9,2352,0x200f8,2354,0x4003d,79,2356,2261,
0x3003e,2355,2356,0x50039,2,2357,202,2355,0x200f9,2352,0x200f8,2352,0x100fd,0x10038,
0x50036,6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,233,234,232,
224,0x4003d,6,235,234,0x50084,6,237,235,236,0x4003d,6,238,9,
0x50080,6,239,237,238,0x50084,6,241,239,240,0x4003d,6,243,242,
0x50080,6,244,241,243,0x200fe,244,0x10038,0x50036,6,13,0,12,0x200f8,
14,0x50041,213,248,211,247,0x4003d,6,249,248,0x50041,233,250,232,
224,0x4003d,6,251,250,0x50080,6,252,249,251,0x50041,213,254,211,
253,0x4003d,6,255,254,0x50084,6,256,252,255,0x200fe,256,0x10038,0x50036,
6,18,0,15,0x30037,7,16,0x30037,7,17,0x200f8,19,0x4003d,6,
259,17,0x4003d,6,260,17,0x500c7,6,262,260,261,0x500c5,6,263,
137,262,0x7000c,6,264,1,38,259,263,0x500c4,6,266,264,265,
0x4003d,6,267,16,0x500c7,6,269,267,268,0x500c5,6,270,266,269,
0x200fe,270,0x10038,0x50036,6,21,0,8,0x30037,7,20,0x200f8,22,0x4003d,
6,273,20,0x500c2,6,274,273,265,0x500c7,6,276,274,275,0x200fe,
276,0x10038,0x50036,6,25,0,15,0x30037,7,23,0x30037,7,24,0x200f8,
26,0x4003b,7,279,7,0x4003b,7,281,7,0x4003b,7,287,7,0x4003b,
7,290,7,0x4003b,7,294,7,0x4003b,7,295,7,0x4003d,6,280,
23,0x4003d,6,282,24,0x3003e,281,282,0x50039,6,283,21,281,0x500c4,
6,284,280,283,0x4003d,6,285,24,0x500c5,6,286,284,285,0x4003d,
6,288,23,0x3003e,287,288,0x50039,6,289,21,287,0x4003d,6,291,
24,0x3003e,290,291,0x50039,6,292,21,290,0x50080,6,293,289,292,
0x3003e,294,286,0x3003e,295,293,0x60039,6,296,18,294,295,0x3003e,279,
296,0x4003d,6,297,279,0x4003d,6,298,23,0x500c7,6,300,298,299,
0x500c5,6,301,297,300,0x4003d,6,302,24,0x4003d,6,303,24,0x500c7,
6,304,303,299,0x500ab,27,305,304,224,0x600a9,6,306,305,302,
301,0x200fe,306,0x10038,0x50036,6,32,0,30,0x30037,29,31,0x200f8,33,
0x50041,7,310,31,309,0x4003d,6,311,310,0x500c4,6,313,311,312,
0x50041,7,315,31,314,0x4003d,6,316,315,0x500c4,6,318,316,317,
0x500c5,6,319,313,318,0x50041,34,321,31,320,0x4003d,27,322,321,
0x600a9,6,323,322,217,224,0x500c4,6,325,323,324,0x500c5,6,326,
319,325,0x50041,7,328,31,327,0x4003d,6,329,328,0x500c5,6,330,
326,329,0x200fe,330,0x10038,0x50036,6,43,0,35,0x30037,7,36,0x30037,
7,37,0x30037,7,38,0x30037,7,39,0x30037,7,40,0x30037,7,41,
0x30037,34,42,0x200f8,44,0x4003b,7,345,7,0x4003b,7,354,7,0x4003b,
7,358,7,0x4003b,7,374,7,0x4003b,7,376,7,0x4003d,6,337,
36,0x4003d,6,338,37,0x50080,6,339,337,338,0x4003d,6,340,38,
0x50041,341,342,336,339,0x3003e,342,340,0x400e0,343,343,344,0x3003e,345,
217,0x200f9,346,0x200f8,346,0x400f6,348,349,1,0x200f9,350,0x200f8,350,0x4003d,
6,351,345,0x4003d,6,352,41,0x500b2,27,353,351,352,0x400fa,353,
347,348,0x200f8,347,0x4003d,6,355,345,0x4003d,6,356,40,0x50084,6,
357,355,356,0x3003e,354,357,0x4003d,6,359,36,0x4003d,6,360,37,
0x4003d,6,361,354,0x50082,6,362,360,361,0x50089,6,363,362,240,
0x50080,6,364,359,363,0x50041,341,365,336,364,0x4003d,6,366,365,
0x4003d,6,367,37,0x4003d,6,368,354,0x500ae,27,369,367,368,0x600a9,
6,370,369,366,224,0x3003e,358,370,0x4003d,6,371,358,0x4003d,6,
372,39,0x50080,6,373,371,372,0x4003d,6,375,358,0x3003e,374,375,
0x4003d,6,377,39,0x3003e,376,377,0x60039,6,378,25,374,376,0x4003d,
27,379,42,0x600a9,6,380,379,378,373,0x3003e,39,380,0x200f9,349,
0x200f8,349,0x4003d,6,381,345,0x50080,6,382,381,314,0x3003e,345,382,
0x200f9,346,0x200f8,348,0x4003d,6,383,39,0x200fe,383,0x10038,0x50036,6,49,
0,45,0x30037,7,46,0x30037,7,47,0x30037,34,48,0x200f8,50,0x4003b,
7,387,7,0x4003b,7,388,7,0x4003b,7,390,7,0x4003b,7,392,
7,0x4003b,7,393,7,0x4003b,7,394,7,0x4003b,34,395,7,0x4003b,
7,399,7,0x4003b,7,400,7,0x4003b,7,402,7,0x4003b,7,404,
7,0x4003b,7,406,7,0x4003b,7,407,7,0x4003b,34,408,7,0x4003b,
7,412,7,0x4003b,7,413,7,0x4003b,7,415,7,0x4003b,7,417,
7,0x4003b,7,419,7,0x4003b,7,420,7,0x4003b,34,421,7,0x3003e,
387,224,0x4003d,6,389,46,0x3003e,388,389,0x4003d,6,391,47,0x3003e,
390,391,0x3003e,392,224,0x3003e,393,217,0x3003e,394,386,0x4003d,27,396,
48,0x3003e,395,396,0xb0039,6,397,43,387,388,390,392,393,394,
395,0x3003e,47,397,0x3003e,399,240,0x4003d,6,401,46,0x3003e,400,401,
0x4003d,6,403,47,0x3003e,402,403,0x4003d,6,405,47,0x3003e,404,405,
0x3003e,406,386,0x3003e,407,398,0x4003d,27,409,48,0x3003e,408,409,0xb0039,
6,410,43,399,400,402,404,406,407,408,0x3003e,47,410,0x3003e,
412,224,0x4003d,6,414,46,0x3003e,413,414,0x4003d,6,416,47,0x3003e,
415,416,0x4003d,6,418,47,0x3003e,417,418,0x3003e,419,411,0x3003e,420,
398,0x4003d,27,422,48,0x3003e,421,422,0xb0039,6,423,43,412,413,
415,417,419,420,421,0x200fe,423,0x10038,0x50036,51,55,0,52,0x30037,
7,53,0x30037,7,54,0x200f8,56,0x4003b,7,426,7,0x4003d,6,427,
53,0x500c7,6,428,427,268,0x4003d,6,430,54,0x50086,6,431,429,
430,0x50080,6,432,431,217,0x50084,6,433,428,432,0x500c2,6,435,
433,434,0x3003e,426,435,0x4003d,6,436,426,0x4003d,6,437,53,0x4003d,
6,438,426,0x4003d,6,439,54,0x50084,6,440,438,439,0x50082,6,
441,437,440,0x50050,51,442,436,441,0x200fe,442,0x10038,0x50036,51,59,
0,52,0x30037,7,57,0x30037,7,58,0x200f8,60,0x4003d,6,445,57,
0x4003d,6,446,58,0x50086,6,447,445,446,0x4003d,6,448,57,0x4003d,
6,449,58,0x50089,6,450,448,449,0x50050,51,451,447,450,0x200fe,
451,0x10038,0x50036,51,67,0,62,0x30037,61,63,0x30037,7,64,0x30037,
7,65,0x30037,7,66,0x200f8,68,0x4003b,7,454,7,0x4003b,7,459,
7,0x4003b,7,466,7,0x50041,7,455,63,217,0x4003d,6,456,455,
0x4003d,6,457,64,0x50080,6,458,456,457,0x3003e,454,458,0x4003d,6,
460,454,0x50080,6,461,460,217,0x4003d,6,462,65,0x7000c,6,463,
1,41,461,462,0x4003d,6,464,65,0x50082,6,465,463,464,0x3003e,
459,465,0x4003d,6,467,459,0x500c7,6,468,467,268,0x4003d,6,469,
66,0x500c7,6,471,469,470,0x50084,6,472,468,471,0x4003d,6,474,
66,0x50082,6,475,473,474,0x50080,6,476,472,475,0x500c2,6,477,
476,434,0x3003e,466,477,0x50041,7,478,63,224,0x4003d,6,479,478,
0x4003d,6,480,466,0x50080,6,481,479,480,0x4003d,6,482,454,0x4003d,
6,483,466,0x4003d,6,484,65,0x50084,6,485,483,484,0x50082,6,
486,482,485,0x50050,51,487,481,486,0x200fe,487,0x10038,0x50036,70,73,
0,71,0x30037,7,72,0x200f8,74,0x4003b,61,494,7,0x4003b,7,496,
7,0x4003b,7,498,7,0x4003b,7,499,7,0x50041,213,490,211,212,
0x4003d,6,491,490,0x500c7,6,492,491,429,0x4003d,51,495,205,0x3003e,
494,495,0x4003d,6,497,72,0x3003e,496,497,0x3003e,498,492,0x50041,213,
500,211,493,0x4003d,6,501,500,0x3003e,499,501,0x80039,51,502,67,
494,496,498,499,0x7004f,51,503,502,502,1,0,0x4007c,70,504,
503,0x50084,70,510,504,509,0x200fe,510,0x10038,0x50036,6,77,0,15,
0x30037,7,75,0x30037,7,76,0x200f8,78,0x4003b,514,515,7,0x4003b,7,
516,7,0x4003b,7,525,7,0x4003d,6,517,75,0x3003e,516,517,0x50039,
70,518,73,516,0x50050,70,519,265,265,0x50080,70,520,518,519,
0x50041,521,522,211,320,0x4003d,70,523,522,0x500af,513,524,520,523,
0x3003e,515,524,0x4003d,6,526,76,0x4003d,6,527,76,0x7000c,6,530,
1,38,527,529,0x50041,34,531,515,217,0x4003d,27,532,531,0x600a9,
6,533,532,530,526,0x3003e,525,533,0x4003d,6,534,525,0x4003d,6,
535,525,0x500c7,6,538,535,537,0x50041,34,539,515,224,0x4003d,27,
540,539,0x600a9,6,541,540,538,534,0x3003e,525,541,0x4003d,6,542,
76,0x4003d,6,543,525,0x4003d,6,544,76,0x500b0,27,547,544,546,
0x600a9,6,548,547,543,542,0x200fe,548,0x10038,0x50036,79,81,0,80,
0x200f8,82,0x4003b,7,551,7,0x4003b,61,553,7,0x4003b,7,559,7,
0x4003b,7,561,7,0x4003b,188,563,7,0x4003b,7,575,7,0x4003b,7,
578,7,0x4003b,7,595,7,0x4003b,61,600,7,0x4003b,7,603,7,
0x4003b,7,604,7,0x4003b,61,608,7,0x4003b,7,610,7,0x4003b,7,
613,7,0x4003b,7,616,7,0x4003b,7,643,7,0x4003d,6,552,242,
0x3003e,551,552,0x4003d,6,560,551,0x3003e,559,560,0x3003e,561,558,0x60039,
51,562,55,559,561,0x3003e,553,562,0x50041,7,564,553,224,0x4003d,
6,565,564,0x50041,7,566,563,314,0x3003e,566,565,0x50041,7,567,
553,217,0x4003d,6,568,567,0x500c7,6,569,568,268,0x50041,7,570,
563,309,0x3003e,570,569,0x50041,7,571,563,314,0x4003d,6,572,571,
0x500ae,27,573,572,546,0x50041,34,574,563,320,0x3003e,574,573,0x50041,
7,576,563,309,0x4003d,6,577,576,0x3003e,575,577,0x50041,7,579,
563,314,0x4003d,6,580,579,0x3003e,578,580,0x60039,6,581,77,575,
578,0x50041,7,582,563,327,0x3003e,582,581,0x4003d,6,583,551,0x50041,
7,584,563,309,0x4003d,6,585,584,0x50084,6,586,585,557,0x50041,
7,587,563,314,0x4003d,6,588,587,0x50080,6,589,586,588,0x50041,
7,590,563,314,0x4003d,6,591,590,0x500b0,27,592,591,557,0x600a9,
6,593,592,589,583,0x50041,7,594,563,212,0x3003e,594,593,0x40039,
6,596,13,0x50041,7,597,563,309,0x4003d,6,598,597,0x50080,6,
599,596,598,0x3003e,595,599,0x40039,6,601,13,0x3003e,603,601,0x50041,
213,605,211,602,0x4003d,6,606,605,0x3003e,604,606,0x60039,51,607,
59,603,604,0x3003e,600,607,0x4003d,51,609,600,0x3003e,608,609,0x50041,
7,611,563,309,0x4003d,6,612,611,0x3003e,610,612,0x50041,213,614,
211,602,0x4003d,6,615,614,0x3003e,613,615,0x50041,213,617,211,265,
0x4003d,6,618,617,0x3003e,616,618,0x80039,51,619,67,608,610,613,
616,0x3003e,600,619,0x50041,7,621,563,309,0x4003d,6,622,621,0x500ab,
27,623,622,224,0x50041,7,624,563,314,0x4003d,6,625,624,0x500b0,
27,626,625,557,0x4003d,6,627,595,0x50041,213,628,211,620,0x4003d,
6,629,628,0x500b2,27,630,627,629,0x60050,631,632,623,626,630,
0x4009b,27,633,632,0x50041,34,634,563,620,0x3003e,634,633,0x50041,7,
635,600,217,0x4003d,6,636,635,0x50041,213,637,211,602,0x4003d,6,
638,637,0x50082,6,639,638,217,0x7000c,6,640,1,38,639,217,
0x500aa,27,641,636,640,0x50041,34,642,563,602,0x3003e,642,641,0x50041,
7,645,600,224,0x4003d,6,646,645,0x50082,6,647,646,217,0x500c7,
6,648,647,261,0x50080,6,649,644,648,0x50041,7,650,600,217,
0x4003d,6,651,650,0x500aa,27,652,651,224,0x600a9,6,653,652,649,
224,0x3003e,643,653,0x4003d,6,654,643,0x4003d,6,656,595,0x50041,213,
657,211,620,0x4003d,6,658,657,0x500aa,27,659,656,658,0x600a9,6,
660,659,655,654,0x3003e,643,660,0x4003d,6,661,643,0x50041,34,662,
563,620,0x4003d,27,663,662,0x50041,7,664,563,314,0x4003d,6,665,
664,0x500aa,27,667,665,666,0x50050,513,668,663,667,0x4009b,27,669,
668,0x600a9,6,670,669,661,224,0x50041,7,671,563,493,0x3003e,671,
670,0x4003d,79,672,563,0x200fe,672,0x10038,0x50036,85,88,0,86,0x30037,
83,87,0x200f8,89,0x4003b,90,675,7,0x4003d,676,679,678,0x4003d,70,
680,87,0x7005f,681,682,679,680,2,309,0x8004f,85,683,682,682,
0,1,2,0x3003e,675,683,0x300f7,687,0,0x400fa,685,686,687,0x200f8,
686,0x4003d,676,689,688,0x4003d,70,690,87,0x50050,70,691,314,314,
0x500c3,70,692,690,691,0x7005f,681,693,689,692,2,309,0x7004f,694,
695,693,693,0,1,0x50041,696,697,675,217,0x50051,84,698,695,
0,0x3003e,697,698,0x50041,696,699,675,343,0x50051,84,700,695,1,
0x3003e,699,700,0x200f9,687,0x200f8,687,0x4003d,85,701,675,0x200fe,701,0x10038,
0x50036,91,94,0,92,0x30037,90,93,0x200f8,95,0x300f7,708,0,0x400fa,
706,707,708,0x200f8,707,0x4003d,85,709,93,0x5008e,85,711,709,710,
0x60050,85,713,712,712,712,0x50081,85,714,711,713,0x4007c,91,715,
714,0x60050,717,718,716,716,716,0x500c2,91,719,715,718,0x60050,91,
720,268,268,268,0x500c7,91,721,719,720,0x200fe,721,0x200f8,708,0x4003d,
85,723,93,0x60050,85,725,724,724,724,0x7000c,85,726,1,37,
723,725,0x4003d,85,729,93,0x4007c,91,730,729,0x500ac,631,733,730,
732,0x600a9,85,734,733,728,726,0x3003e,93,734,0x300f7,737,0,0x400fa,
735,736,737,0x200f8,736,0x4003d,85,739,93,0x7000c,85,742,1,26,
739,741,0x5008e,85,743,742,738,0x60050,85,745,744,744,744,0x50083,
85,746,743,745,0x4003d,85,748,93,0x5008e,85,749,748,747,0x4003d,
85,750,93,0x500bc,631,753,750,752,0x600a9,85,754,753,749,746,
0x3003e,93,754,0x200f9,737,0x200f8,737,0x4003d,85,755,93,0x5008e,85,756,
755,710,0x60050,85,758,757,757,757,0x50081,85,759,756,758,0x4006d,
91,760,759,0x60050,91,761,268,268,268,0x500c7,91,762,760,761,
0x200fe,762,0x10038,0x50036,91,97,0,92,0x30037,90,96,0x200f8,98,0x4003b,
765,766,7,0x4003b,90,767,7,0x4003b,112,770,7,0x4003b,127,778,
7,0x4003b,786,787,7,0x4003b,786,800,7,0x4003b,765,814,7,0x4003b,
765,832,7,0x4003d,85,768,96,0x3003e,767,768,0x50039,91,769,94,
767,0x3003e,766,769,0x3003e,770,309,0x200f9,771,0x200f8,771,0x400f6,773,774,
1,0x200f9,775,0x200f8,775,0x4003d,69,776,770,0x500b1,27,777,776,327,
0x400fa,777,772,773,0x200f8,772,0x4003d,69,779,770,0x60041,780,781,211,
309,779,0x4003d,126,782,781,0x3003e,778,782,0x300f7,785,0,0x400fa,783,
784,831,0x200f8,784,0x4003d,69,789,770,0x50084,69,790,320,789,0x50082,
69,791,327,790,0x4003d,69,792,770,0x50084,69,793,320,792,0x50082,
69,794,793,327,0x60050,717,795,309,791,794,0x4003d,69,796,770,
0x500ab,27,797,796,309,0x60050,631,798,797,797,797,0x600a9,717,799,
798,795,788,0x3003e,787,799,0x4003d,717,801,787,0x4003d,717,802,787,
0x4003d,126,803,778,0x8004f,717,804,803,803,0,1,2,0x50084,717,
805,802,804,0x60050,717,807,806,806,806,0x500c7,717,808,805,807,
0x4007c,91,809,808,0x4003d,91,810,766,0x50084,91,811,809,810,0x4007c,
717,812,811,0x50084,717,813,801,812,0x3003e,800,813,0x4003d,69,815,
770,0x50041,112,816,778,207,0x4003d,69,817,816,0x50041,112,818,800,
224,0x4003d,69,819,818,0x50080,69,820,817,819,0x50041,112,821,800,
217,0x4003d,69,822,821,0x50080,69,823,820,822,0x50041,112,824,800,
343,0x4003d,69,825,824,0x50080,69,826,823,825,0x8000c,69,827,1,
45,826,309,806,0x4007c,6,828,827,0x500c2,6,829,828,434,0x50041,
7,830,814,815,0x3003e,830,829,0x200f9,785,0x200f8,831,0x4003d,126,833,
778,0x8004f,717,834,833,833,0,1,2,0x60050,717,835,806,806,
806,0x500c7,717,836,834,835,0x4007c,91,837,836,0x4003d,91,838,766,
0x50084,91,839,837,838,0x3003e,832,839,0x4003d,69,840,770,0x50041,112,
841,778,207,0x4003d,69,842,841,0x4007c,6,843,842,0x50041,7,844,
832,224,0x4003d,6,845,844,0x50080,6,846,843,845,0x50041,7,847,
832,217,0x4003d,6,848,847,0x50080,6,849,846,848,0x50041,7,850,
832,343,0x4003d,6,851,850,0x50080,6,852,849,851,0x500c2,6,853,
852,434,0x500c7,6,854,853,268,0x50041,7,855,814,840,0x3003e,855,
854,0x200f9,785,0x200f8,785,0x200f9,774,0x200f8,774,0x4003d,69,856,770,0x50080,
69,857,856,314,0x3003e,770,857,0x200f9,771,0x200f8,773,0x4003d,91,858,
814,0x200fe,858,0x10038,0x50036,6,101,0,15,0x30037,7,99,0x30037,7,
100,0x200f8,102,0x4003d,6,861,99,0x50084,6,862,861,554,0x4003d,6,
863,100,0x50080,6,864,862,863,0x200fe,864,0x10038,0x50036,6,107,0,
105,0x30037,104,106,0x200f8,108,0x50041,7,867,106,224,0x4003d,6,868,
867,0x50041,7,869,106,217,0x4003d,6,870,869,0x500c4,6,871,870,
265,0x500c5,6,872,868,871,0x50041,7,873,106,343,0x4003d,6,874,
873,0x500c4,6,875,874,434,0x500c5,6,876,872,875,0x50041,7,877,
106,207,0x4003d,6,878,877,0x500c4,6,880,878,879,0x500c5,6,881,
876,880,0x200fe,881,0x10038,0x50036,6,110,0,105,0x30037,104,109,0x200f8,
111,0x4003b,104,902,7,0x300f7,886,0,0x400fa,884,885,886,0x200f8,885,
0x4003d,103,887,109,0x7004f,51,888,887,887,0,2,0x4003d,103,889,
109,0x7004f,51,890,889,889,1,3,0x50080,51,891,888,890,0x50080,
51,896,891,895,0x50050,70,897,507,507,0x500c2,51,898,896,897,
0x50051,6,899,898,0,0x50051,6,900,898,1,0x70050,103,901,899,
900,224,224,0x3003e,109,901,0x200f9,886,0x200f8,886,0x4003d,103,903,109,
0x3003e,902,903,0x50039,6,904,107,902,0x200fe,904,0x10038,0x50036,113,117,
0,114,0x30037,112,115,0x30037,83,116,0x200f8,118,0x4003b,112,907,7,
0x4003b,112,915,7,0x4003b,928,929,7,0x4003b,83,935,7,0x4003b,928,
941,7,0x4003b,83,947,7,0x4003b,112,952,7,0x4003b,765,960,7,
0x4003b,90,962,7,0x4003b,765,966,7,0x4003b,90,972,7,0x4003b,104,
976,7,0x4003b,104,981,7,0x4003b,104,986,7,0x4003b,104,994,7,
0x4003b,104,1004,7,0x4003b,104,1007,7,0x4003b,104,1010,7,0x4003b,104,
1013,7,0x3003e,907,309,0x200f9,908,0x200f8,908,0x400f6,910,911,1,0x200f9,
912,0x200f8,912,0x4003d,69,913,907,0x500b1,27,914,913,212,0x400fa,914,
909,910,0x200f8,909,0x4003d,69,916,115,0x4003d,69,917,907,0x50080,69,
918,916,917,0x60041,919,920,211,314,224,0x4003d,69,921,920,0x60041,
919,922,211,320,224,0x4003d,69,923,922,0x50080,69,924,921,923,
0x50082,69,925,924,314,0x7000c,69,926,1,39,918,925,0x3003e,915,
926,0x4003d,69,930,907,0x4003d,69,931,915,0x50041,112,932,116,224,
0x4003d,69,933,932,0x50050,70,934,931,933,0x3003e,935,934,0x50039,85,
936,88,935,0x50041,90,937,929,930,0x3003e,937,936,0x300f7,940,0,
0x400fa,938,939,940,0x200f8,939,0x4003d,69,942,907,0x4003d,69,943,915,
0x50041,112,944,116,217,0x4003d,69,945,944,0x50050,70,946,943,945,
0x3003e,947,946,0x50039,85,948,88,947,0x50041,90,949,941,942,0x3003e,
949,948,0x200f9,940,0x200f8,940,0x200f9,911,0x200f8,911,0x4003d,69,950,907,
0x50080,69,951,950,314,0x3003e,907,951,0x200f9,908,0x200f8,910,0x3003e,952,
309,0x200f9,953,0x200f8,953,0x400f6,955,956,1,0x200f9,957,0x200f8,957,0x4003d,
69,958,952,0x500b1,27,959,958,212,0x400fa,959,954,955,0x200f8,954,
0x4003d,69,961,952,0x50041,90,963,929,961,0x4003d,85,964,963,0x3003e,
962,964,0x50039,91,965,97,962,0x3003e,960,965,0x3003e,966,967,0x300f7,
970,0,0x400fa,968,969,970,0x200f8,969,0x4003d,69,971,952,0x50041,90,
973,941,971,0x4003d,85,974,973,0x3003e,972,974,0x50039,91,975,97,
972,0x3003e,966,975,0x200f9,970,0x200f8,970,0x4003d,69,977,952,0x50041,7,
978,960,224,0x4003d,6,979,978,0x50041,7,980,976,977,0x3003e,980,
979,0x4003d,69,982,952,0x50041,7,983,966,224,0x4003d,6,984,983,
0x50041,7,985,981,982,0x3003e,985,984,0x4003d,69,987,952,0x50041,7,
988,960,217,0x4003d,6,989,988,0x50041,7,990,966,217,0x4003d,6,
991,990,0x50080,6,992,989,991,0x50041,7,993,986,987,0x3003e,993,
992,0x4003d,69,995,952,0x50041,7,996,960,343,0x4003d,6,997,996,
0x50041,7,998,966,343,0x4003d,6,999,998,0x50080,6,1000,997,999,
0x50041,7,1001,994,995,0x3003e,1001,1000,0x200f9,956,0x200f8,956,0x4003d,69,
1002,952,0x50080,69,1003,1002,314,0x3003e,952,1003,0x200f9,953,0x200f8,955,
0x4003d,103,1005,976,0x3003e,1004,1005,0x50039,6,1006,107,1004,0x4003d,103,
1008,981,0x3003e,1007,1008,0x50039,6,1009,107,1007,0x4003d,103,1011,986,
0x3003e,1010,1011,0x50039,6,1012,110,1010,0x4003d,103,1014,994,0x3003e,1013,
1014,0x50039,6,1015,110,1013,0x70050,113,1016,1006,1009,1012,1015,0x200fe,
1016,0x10038,0x50036,2,122,0,119,0x30037,7,120,0x30037,7,121,0x200f8,
123,0x4003b,61,1019,7,0x4003b,7,1020,7,0x4003b,7,1022,7,0x4003b,
61,1024,7,0x4003b,83,1037,7,0x4003b,7,1038,7,0x4003b,112,1051,
7,0x4003b,83,1055,7,0x4003b,112,1072,7,0x4003b,1080,1081,7,0x4003b,
1083,1084,7,0x4003b,112,1094,7,0x4003b,83,1095,7,0x4003b,7,1118,
7,0x4003b,7,1119,7,0x4003b,7,1130,7,0x4003b,7,1131,7,0x4003b,
7,1143,7,0x4003b,7,1157,7,0x4003b,7,1158,7,0x4003b,7,1160,
7,0x4003b,7,1188,7,0x4003b,7,1189,7,0x4003b,7,1195,7,0x4003b,
7,1196,7,0x4003d,6,1021,120,0x3003e,1020,1021,0x3003e,1022,558,0x60039,
51,1023,55,1020,1022,0x3003e,1019,1023,0x50041,7,1025,1019,224,0x4003d,
6,1026,1025,0x50089,6,1028,1026,1027,0x50041,7,1029,1019,224,0x4003d,
6,1030,1029,0x50086,6,1032,1030,1031,0x50084,6,1033,1032,137,0x4003d,
6,1034,121,0x50080,6,1035,1033,1034,0x50050,51,1036,1028,1035,0x3003e,
1024,1036,0x50041,7,1039,1019,217,0x4003d,6,1040,1039,0x3003e,1038,1040,
0x50039,70,1041,73,1038,0x50041,7,1042,1024,224,0x4003d,6,1043,1042,
0x50084,6,1044,1043,137,0x4007c,69,1045,1044,0x50041,7,1046,1024,217,
0x4003d,6,1047,1046,0x4007c,69,1048,1047,0x50050,70,1049,1045,1048,0x50080,
70,1050,1041,1049,0x3003e,1037,1050,0x60041,919,1052,211,320,217,0x4003d,
69,1053,1052,0x50082,69,1054,1053,314,0x3003e,1051,1054,0x60041,919,1056,
211,314,217,0x4003d,69,1057,1056,0x50041,112,1058,1037,217,0x4003d,69,
1059,1058,0x50050,70,1061,1059,1059,0x50080,70,1062,1061,1060,0x4003d,69,
1064,1051,0x500c7,69,1066,1064,1065,0x4003d,69,1067,1051,0x50050,70,1068,
1066,1067,0x8000c,70,1069,1,45,1062,1063,1068,0x50050,70,1070,1057,
1057,0x50080,70,1071,1070,1069,0x3003e,1055,1071,0x3003e,1072,309,0x200f9,1073,
0x200f8,1073,0x400f6,1075,1076,1,0x200f9,1077,0x200f8,1077,0x4003d,69,1078,1072,
0x500b1,27,1079,1078,320,0x400fa,1079,1074,1075,0x200f8,1074,0x4003d,69,1085,
1072,0x60041,919,1086,211,314,224,0x4003d,69,1087,1086,0x50041,112,1088,
1037,224,0x4003d,69,1089,1088,0x50080,69,1090,1087,1089,0x4003d,69,1091,
1072,0x50084,69,1092,212,1091,0x50080,69,1093,1090,1092,0x3003e,1094,1093,
0x4003d,70,1096,1055,0x3003e,1095,1096,0x60039,113,1097,117,1094,1095,0x50041,
1080,1098,1084,1085,0x3003e,1098,1097,0x3003e,1081,1097,0x300f7,1101,0,0x400fa,
1099,1100,1101,0x200f8,1100,0x50041,7,1102,1081,309,0x4003d,6,1103,1102,
0x50041,7,1104,1081,314,0x4003d,6,1105,1104,0x50041,112,1106,1037,217,
0x4003d,69,1107,1106,0x4003d,69,1108,1051,0x500ad,27,1109,1107,1108,0x600a9,
6,1110,1109,1105,1103,0x50041,7,1111,1081,309,0x3003e,1111,1110,0x4003d,
6,1112,121,0x50084,6,1113,343,1112,0x50080,6,1114,1113,343,0x4003d,
69,1115,1072,0x4007c,6,1116,1115,0x50080,6,1117,1114,1116,0x3003e,1118,
1117,0x4003d,6,1120,120,0x3003e,1119,1120,0x60039,6,1121,101,1118,1119,
0x50041,7,1122,1081,314,0x4003d,6,1123,1122,0x50041,341,1124,336,1121,
0x3003e,1124,1123,0x200f9,1101,0x200f8,1101,0x4003d,6,1125,121,0x50084,6,1126,
343,1125,0x4003d,69,1127,1072,0x4007c,6,1128,1127,0x50080,6,1129,1126,
1128,0x3003e,1130,1129,0x4003d,6,1132,120,0x3003e,1131,1132,0x60039,6,1133,
101,1130,1131,0x50041,7,1134,1081,309,0x4003d,6,1135,1134,0x50041,341,
1136,336,1133,0x3003e,1136,1135,0x200f9,1076,0x200f8,1076,0x4003d,69,1137,1072,
0x50080,69,1138,1137,314,0x3003e,1072,1138,0x200f9,1073,0x200f8,1075,0x300f7,1141,
0,0x400fa,1139,1140,1141,0x200f8,1140,0x100fd,0x200f8,1141,0x50041,7,1144,1024,
217,0x4003d,6,1145,1144,0x50086,6,1147,1145,1146,0x50084,6,1148,1147,
343,0x50041,7,1149,1024,224,0x4003d,6,1150,1149,0x50080,6,1151,1148,
1150,0x500c7,6,1152,1151,275,0x50041,7,1154,1019,217,0x4003d,6,1155,
1154,0x50080,6,1156,1153,1155,0x3003e,1157,1152,0x3003e,1158,1156,0x60039,6,
1159,101,1157,1158,0x3003e,1143,1159,0x4003d,6,1161,1143,0x50080,6,1162,
1161,558,0x3003e,1160,1162,0x4003d,6,1163,1143,0x60041,7,1164,1084,309,
320,0x4003d,6,1165,1164,0x60041,7,1168,1084,314,320,0x4003d,6,1169,
1168,0x50084,6,1170,1167,1169,0x500c4,6,1171,1170,434,0x500c5,6,1172,
1165,1171,0x50041,341,1173,336,1163,0x3003e,1173,1172,0x4003d,6,1174,1160,
0x60041,7,1175,1084,309,327,0x4003d,6,1176,1175,0x60041,7,1179,1084,
314,327,0x4003d,6,1180,1179,0x50084,6,1181,1178,1180,0x500c4,6,1182,
1181,434,0x500c5,6,1183,1176,1182,0x50041,341,1184,336,1174,0x3003e,1184,
1183,0x300f7,1187,0,0x400fa,1185,1186,1187,0x200f8,1186,0x3003e,1188,217,0x4003d,
6,1190,1143,0x3003e,1189,1190,0x60039,6,1191,101,1188,1189,0x60041,7,
1192,1084,314,320,0x4003d,6,1193,1192,0x50041,341,1194,336,1191,0x3003e,
1194,1193,0x3003e,1195,217,0x4003d,6,1197,1160,0x3003e,1196,1197,0x60039,6,
1198,101,1195,1196,0x60041,7,1199,1084,314,327,0x4003d,6,1200,1199,
0x50041,341,1201,336,1198,0x3003e,1201,1200,0x200f9,1187,0x200f8,1187,0x100fd,0x10038,
0x50036,2,124,0,3,0x200f8,125,0x4003b,7,1202,7,0x4003b,7,1204,
7,0x4003b,7,1221,7,0x4003b,7,1223,7,0x4003d,6,1203,242,0x3003e,
1202,1203,0x4003d,6,1205,1202,0x50086,6,1208,1205,1207,0x3003e,1204,1208,
0x200f9,1209,0x200f8,1209,0x400f6,1211,1212,2,0x200f9,1213,0x200f8,1213,0x4003d,6,
1214,1204,0x500b0,27,1216,1214,1215,0x400fa,1216,1210,1211,0x200f8,1210,0x4003d,
6,1217,1202,0x50089,6,1218,1217,1207,0x50084,6,1220,1218,1219,0x4003d,
6,1222,1204,0x3003e,1221,1222,0x3003e,1223,1220,0x60039,2,1224,122,1221,
1223,0x200f9,1212,0x200f8,1212,0x4003d,6,1226,1204,0x50080,6,1227,1226,1225,
0x3003e,1204,1227,0x200f9,1209,0x200f8,1211,0x100fd,0x10038,0x50036,6,135,0,128,
0x30037,127,129,0x30037,104,130,0x30037,104,131,0x30037,112,132,0x30037,112,
133,0x30037,7,134,0x200f8,136,0x4003b,104,1228,7,0x4003b,127,1243,7,
0x4003d,126,1229,129,0x6000c,126,1230,1,5,1229,0x4003d,69,1231,133,
0x70050,126,1232,1231,1231,1231,1231,0x50084,126,1233,1230,1232,0x4007c,103,
1234,1233,0x4003d,103,1235,130,0x4003d,103,1236,131,0x4003d,126,1237,129,
0x500b1,1239,1240,1237,1238,0x600a9,103,1241,1240,1236,1235,0x50084,103,1242,
1234,1241,0x3003e,1228,1242,0x4003d,126,1244,129,0x6000c,126,1245,1,5,
1244,0x4003d,69,1246,132,0x70050,126,1247,1246,1246,1246,1246,0x50084,126,
1248,1245,1247,0x4003d,126,1249,129,0x4007e,126,1250,1249,0x70050,126,1251,
309,309,309,309,0x7000c,126,1252,1,42,1250,1251,0x50080,126,1253,
1248,1252,0x4003d,69,1254,133,0x70050,126,1255,1254,1254,1254,1254,0x50084,
126,1256,1253,1255,0x3003e,1243,1256,0x4003d,6,1257,134,0x50041,112,1258,
1243,224,0x4003d,69,1259,1258,0x50041,112,1260,1243,217,0x4003d,69,1261,
1260,0x50080,69,1262,1259,1261,0x50041,112,1263,1243,343,0x4003d,69,1264,
1263,0x50080,69,1265,1262,1264,0x50041,112,1266,1243,207,0x4003d,69,1267,
1266,0x50080,69,1268,1265,1267,0x4007c,6,1269,1268,0x50082,6,1270,1257,
1269,0x50041,7,1271,1228,224,0x4003d,6,1272,1271,0x50080,6,1273,1270,
1272,0x50041,7,1274,1228,217,0x4003d,6,1275,1274,0x50080,6,1276,1273,
1275,0x50041,7,1277,1228,343,0x4003d,6,1278,1277,0x50080,6,1279,1276,
1278,0x50041,7,1280,1228,207,0x4003d,6,1281,1280,0x50080,6,1282,1279,
1281,0x200fe,1282,0x10038,0x50036,2,145,0,140,0x30037,139,141,0x30037,112,
142,0x30037,112,143,0x30037,112,144,0x200f8,146,0x4003b,112,1285,7,0x4003b,
112,1289,7,0x4003b,7,1293,7,0x4003b,104,1299,7,0x4003b,104,1309,
7,0x4003b,104,1319,7,0x4003b,104,1323,7,0x4003b,104,1331,7,0x4003b,
104,1339,7,0x4003b,104,1354,7,0x4003b,7,1362,7,0x4003b,7,1368,
7,0x4003b,127,1408,7,0x4003b,104,1409,7,0x4003b,104,1411,7,0x4003b,
112,1413,7,0x4003b,112,1414,7,0x4003b,7,1416,7,0x4003b,127,1425,
7,0x4003b,104,1426,7,0x4003b,104,1428,7,0x4003b,112,1430,7,0x4003b,
112,1431,7,0x4003b,7,1433,7,0x4003b,127,1442,7,0x4003b,104,1443,
7,0x4003b,104,1445,7,0x4003b,112,1447,7,0x4003b,112,1449,7,0x4003b,
7,1451,7,0x4003b,127,1459,7,0x4003b,104,1460,7,0x4003b,104,1462,
7,0x4003b,112,1464,7,0x4003b,112,1466,7,0x4003b,7,1468,7,0x4003b,
127,1474,7,0x4003b,104,1475,7,0x4003b,104,1477,7,0x4003b,112,1479,
7,0x4003b,112,1481,7,0x4003b,7,1483,7,0x4003b,127,1489,7,0x4003b,
104,1490,7,0x4003b,104,1492,7,0x4003b,112,1494,7,0x4003b,112,1496,
7,0x4003b,7,1498,7,0x4003d,69,1286,142,0x50084,69,1287,320,1286,
0x50082,69,1288,1287,314,0x3003e,1285,1288,0x4003d,69,1290,143,0x50082,69,
1291,434,1290,0x500c4,69,1292,314,1291,0x3003e,1289,1292,0x4003d,69,1294,
144,0x4007c,6,1295,1294,0x500c4,6,1296,1295,434,0x500c5,6,1298,1296,
1297,0x3003e,1293,1298,0x50041,7,1300,141,309,0x4003d,6,1301,1300,0x50041,
7,1302,141,314,0x4003d,6,1303,1302,0x50041,7,1304,141,320,0x4003d,
6,1305,1304,0x50041,7,1306,141,327,0x4003d,6,1307,1306,0x70050,103,
1308,1301,1303,1305,1307,0x3003e,1299,1308,0x50041,7,1310,141,493,0x4003d,
6,1311,1310,0x50041,7,1312,141,602,0x4003d,6,1313,1312,0x50041,7,
1314,141,620,0x4003d,6,1315,1314,0x50041,7,1316,141,212,0x4003d,6,
1317,1316,0x70050,103,1318,1311,1313,1315,1317,0x3003e,1309,1318,0x4003d,103,
1320,1299,0x4003d,103,1321,1309,0x50080,103,1322,1320,1321,0x3003e,1319,1322,
0x4003d,103,1324,1299,0x4003d,103,1325,1309,0x4003d,69,1326,1285,0x4007c,6,
1327,1326,0x70050,103,1328,1327,1327,1327,1327,0x500c6,103,1329,1325,1328,
0x50080,103,1330,1324,1329,0x3003e,1323,1330,0x4003d,103,1332,1323,0x4003d,69,
1333,1285,0x50084,69,1334,320,1333,0x50080,69,1335,1334,314,0x4007c,6,
1336,1335,0x70050,103,1337,1336,1336,1336,1336,0x500c6,103,1338,1332,1337,
0x3003e,1331,1338,0x4003d,103,1340,1319,0x7004f,51,1341,1340,1340,0,1,
0x4003d,103,1342,1319,0x7004f,51,1343,1342,1342,3,2,0x4003d,69,1344,
1285,0x50084,69,1345,320,1344,0x50080,69,1346,1345,314,0x4007c,6,1347,
1346,0x50050,51,1348,1347,1347,0x500c6,51,1349,1343,1348,0x50080,51,1350,
1341,1349,0x50051,6,1351,1350,0,0x50051,6,1352,1350,1,0x70050,103,
1353,1351,1352,224,224,0x3003e,1339,1353,0x4003d,103,1355,1339,0x4003d,69,
1356,1285,0x50084,69,1357,212,1356,0x50080,69,1358,1357,327,0x4007c,6,
1359,1358,0x70050,103,1360,1359,1359,1359,1359,0x500c6,103,1361,1355,1360,
0x3003e,1354,1361,0x50041,7,1363,1319,224,0x4003d,6,1364,1363,0x50041,7,
1365,1319,207,0x4003d,6,1366,1365,0x50080,6,1367,1364,1366,0x3003e,1362,
1367,0x50041,7,1369,1319,217,0x4003d,6,1370,1369,0x50041,7,1371,1319,
343,0x4003d,6,1372,1371,0x50080,6,1373,1370,1372,0x3003e,1368,1373,0x4003d,
6,1374,1362,0x4003d,6,1375,1368,0x50080,6,1376,1374,1375,0x4003d,69,
1378,1289,0x50084,69,1379,1377,1378,0x4007c,6,1380,1379,0x50084,6,1381,
1376,1380,0x4003d,6,1382,1293,0x4003d,69,1383,142,0x50084,69,1384,265,
1383,0x50084,69,1385,1384,1377,0x4003d,69,1386,1289,0x50084,69,1387,1385,
1386,0x4007c,6,1388,1387,0x50082,6,1389,1382,1388,0x50080,6,1390,1381,
1389,0x50041,7,1391,141,309,0x3003e,1391,1390,0x4003d,6,1392,1362,0x4003d,
6,1393,1368,0x50082,6,1394,1392,1393,0x4003d,69,1395,1289,0x50084,69,
1396,1377,1395,0x4007c,6,1397,1396,0x50084,6,1398,1394,1397,0x4003d,6,
1399,1293,0x50080,6,1400,1398,1399,0x50041,7,1401,141,212,0x3003e,1401,
1400,0x4003d,69,1405,1285,0x50084,69,1406,320,1405,0x50080,69,1407,1406,
314,0x3003e,1408,1404,0x4003d,103,1410,1339,0x3003e,1409,1410,0x4003d,103,1412,
1354,0x3003e,1411,1412,0x3003e,1413,1407,0x4003d,69,1415,1289,0x3003e,1414,1415,
0x4003d,6,1417,1293,0x3003e,1416,1417,0xa0039,6,1418,135,1408,1409,1411,
1413,1414,1416,0x50041,7,1419,141,320,0x3003e,1419,1418,0x4003d,69,1422,
1285,0x50084,69,1423,320,1422,0x50080,69,1424,1423,314,0x3003e,1425,1421,
0x4003d,103,1427,1339,0x3003e,1426,1427,0x4003d,103,1429,1354,0x3003e,1428,1429,
0x3003e,1430,1424,0x4003d,69,1432,1289,0x3003e,1431,1432,0x4003d,6,1434,1293,
0x3003e,1433,1434,0xa0039,6,1435,135,1425,1426,1428,1430,1431,1433,0x50041,
7,1436,141,602,0x3003e,1436,1435,0x3003e,1442,1441,0x4003d,103,1444,1323,
0x3003e,1443,1444,0x4003d,103,1446,1331,0x3003e,1445,1446,0x4003d,69,1448,1285,
0x3003e,1447,1448,0x4003d,69,1450,1289,0x3003e,1449,1450,0x4003d,6,1452,1293,
0x3003e,1451,1452,0xa0039,6,1453,135,1442,1443,1445,1447,1449,1451,0x50041,
7,1454,141,314,0x3003e,1454,1453,0x3003e,1459,1458,0x4003d,103,1461,1323,
0x3003e,1460,1461,0x4003d,103,1463,1331,0x3003e,1462,1463,0x4003d,69,1465,1285,
0x3003e,1464,1465,0x4003d,69,1467,1289,0x3003e,1466,1467,0x4003d,6,1469,1293,
0x3003e,1468,1469,0xa0039,6,1470,135,1459,1460,1462,1464,1466,1468,0x50041,
7,1471,141,327,0x3003e,1471,1470,0x3003e,1474,1473,0x4003d,103,1476,1323,
0x3003e,1475,1476,0x4003d,103,1478,1331,0x3003e,1477,1478,0x4003d,69,1480,1285,
0x3003e,1479,1480,0x4003d,69,1482,1289,0x3003e,1481,1482,0x4003d,6,1484,1293,
0x3003e,1483,1484,0xa0039,6,1485,135,1474,1475,1477,1479,1481,1483,0x50041,
7,1486,141,620,0x3003e,1486,1485,0x3003e,1489,1488,0x4003d,103,1491,1323,
0x3003e,1490,1491,0x4003d,103,1493,1331,0x3003e,1492,1493,0x4003d,69,1495,1285,
0x3003e,1494,1495,0x4003d,69,1497,1289,0x3003e,1496,1497,0x4003d,6,1499,1293,
0x3003e,1498,1499,0xa0039,6,1500,135,1489,1490,1492,1494,1496,1498,0x50041,
7,1501,141,493,0x3003e,1501,1500,0x100fd,0x10038,0x50036,6,149,0,15,
0x30037,7,147,0x30037,7,148,0x200f8,150,0x4003d,6,1502,147,0x500c2,6,
1503,1502,434,0x4003d,6,1504,148,0x500c7,6,1506,1504,1505,0x500c5,6,
1507,1503,1506,0x200fe,1507,0x10038,0x50036,2,157,0,154,0x30037,7,155,
0x30037,153,156,0x200f8,158,0x4003b,7,1510,7,0x4003b,7,1518,7,0x4003b,
7,1521,7,0x4003b,7,1522,7,0x4003b,7,1527,7,0x4003b,7,1531,
7,0x4003b,7,1532,7,0x4003b,7,1537,7,0x4003b,139,1545,7,0x4003b,
139,1565,7,0x4003b,112,1567,7,0x4003b,112,1568,7,0x4003b,112,1569,
7,0x4003b,7,1572,7,0x4003b,7,1589,7,0x4003b,7,1592,7,0x3003e,
1510,224,0x200f9,1511,0x200f8,1511,0x400f6,1513,1514,1,0x200f9,1515,0x200f8,1515,
0x4003d,6,1516,1510,0x500b0,27,1517,1516,137,0x400fa,1517,1512,1513,0x200f8,
1512,0x4003d,6,1519,1510,0x50084,6,1520,343,1519,0x3003e,1521,1520,0x4003d,
6,1523,155,0x3003e,1522,1523,0x60039,6,1524,101,1521,1522,0x50041,341,
1525,336,1524,0x4003d,6,1526,1525,0x3003e,1518,1526,0x4003d,6,1528,1510,
0x50084,6,1529,343,1528,0x50080,6,1530,1529,217,0x3003e,1531,1530,0x4003d,
6,1533,155,0x3003e,1532,1533,0x60039,6,1534,101,1531,1532,0x50041,341,
1535,336,1534,0x4003d,6,1536,1535,0x3003e,1527,1536,0x3003e,1537,224,0x200f9,
1538,0x200f8,1538,0x400f6,1540,1541,1,0x200f9,1542,0x200f8,1542,0x4003d,6,1543,
1537,0x500b0,27,1544,1543,398,0x400fa,1544,1539,1540,0x200f8,1539,0x4003d,6,
1546,1537,0x4003d,6,1547,1518,0x4003d,6,1548,1537,0x50084,6,1549,137,
1548,0x500c2,6,1550,1547,1549,0x500c7,6,1551,1550,268,0x50041,7,1552,
1545,1546,0x3003e,1552,1551,0x4003d,6,1553,1537,0x50080,6,1554,398,1553,
0x4003d,6,1555,1527,0x4003d,6,1556,1537,0x50084,6,1557,137,1556,0x500c2,
6,1558,1555,1557,0x500c7,6,1559,1558,268,0x50041,7,1560,1545,1554,
0x3003e,1560,1559,0x200f9,1541,0x200f8,1541,0x4003d,6,1561,1537,0x50080,6,1562,
1561,314,0x3003e,1537,1562,0x200f9,1538,0x200f8,1540,0x4003d,138,1566,1545,0x3003e,
1565,1566,0x3003e,1567,1563,0x3003e,1568,247,0x3003e,1569,1564,0x80039,2,1570,
145,1565,1567,1568,1569,0x4003d,138,1571,1565,0x3003e,1545,1571,0x3003e,1572,
224,0x200f9,1573,0x200f8,1573,0x400f6,1575,1576,1,0x200f9,1577,0x200f8,1577,0x4003d,
6,1578,1572,0x500b0,27,1579,1578,398,0x400fa,1579,1574,1575,0x200f8,1574,
0x4003d,6,1580,1510,0x50084,6,1581,1580,398,0x4003d,6,1582,1572,0x50080,
6,1583,1581,1582,0x4003d,6,1584,1572,0x50084,6,1585,343,1584,0x4003d,
6,1586,1572,0x50084,6,1587,343,1586,0x50080,6,1588,1587,217,0x50041,
7,1590,1545,1585,0x4003d,6,1591,1590,0x3003e,1589,1591,0x50041,7,1593,
1545,1588,0x4003d,6,1594,1593,0x3003e,1592,1594,0x60039,6,1595,149,1589,
1592,0x50041,7,1596,156,1583,0x3003e,1596,1595,0x200f9,1576,0x200f8,1576,0x4003d,
6,1597,1572,0x50080,6,1598,1597,314,0x3003e,1572,1598,0x200f9,1573,0x200f8,
1575,0x200f9,1514,0x200f8,1514,0x4003d,6,1599,1510,0x50080,6,1600,1599,314,
0x3003e,1510,1600,0x200f9,1511,0x200f8,1513,0x100fd,0x10038,0x50036,2,162,0,159,
0x30037,153,160,0x30037,153,161,0x200f8,163,0x4003b,7,1601,7,0x4003b,7,
1613,7,0x4003b,7,1621,7,0x4003b,7,1629,7,0x4003b,139,1637,7,
0x4003b,139,1650,7,0x4003b,112,1652,7,0x4003b,112,1653,7,0x4003b,112,
1654,7,0x4003b,7,1657,7,0x4003b,7,1665,7,0x4003b,1725,1726,7,
0x3003e,1601,224,0x200f9,1602,0x200f8,1602,0x400f6,1604,1605,1,0x200f9,1606,0x200f8,
1606,0x4003d,6,1607,1601,0x500b0,27,1608,1607,151,0x400fa,1608,1603,1604,
0x200f8,1603,0x4003d,6,1609,1601,0x50041,7,1610,161,1609,0x3003e,1610,224,
0x200f9,1605,0x200f8,1605,0x4003d,6,1611,1601,0x50080,6,1612,1611,314,0x3003e,
1601,1612,0x200f9,1602,0x200f8,1604,0x3003e,1613,224,0x200f9,1614,0x200f8,1614,0x400f6,
1616,1617,1,0x200f9,1618,0x200f8,1618,0x4003d,6,1619,1613,0x500b0,27,1620,
1619,137,0x400fa,1620,1615,1616,0x200f8,1615,0x3003e,1621,224,0x200f9,1622,0x200f8,
1622,0x400f6,1624,1625,1,0x200f9,1626,0x200f8,1626,0x4003d,6,1627,1621,0x500b0,
27,1628,1627,137,0x400fa,1628,1623,1624,0x200f8,1623,0x4003d,6,1630,1621,
0x50084,6,1631,1630,398,0x4003d,6,1632,1613,0x50086,6,1633,1632,343,
0x50080,6,1634,1631,1633,0x50041,7,1635,160,1634,0x4003d,6,1636,1635,
0x3003e,1629,1636,0x4003d,6,1638,1621,0x4003d,6,1639,1629,0x500c7,6,1640,
1639,429,0x4003d,6,1641,1629,0x500c2,6,1642,1641,434,0x4003d,6,1643,
1613,0x50089,6,1644,1643,343,0x500aa,27,1645,1644,217,0x600a9,6,1646,
1645,1642,1640,0x50041,7,1647,1637,1638,0x3003e,1647,1646,0x200f9,1625,0x200f8,
1625,0x4003d,6,1648,1621,0x50080,6,1649,1648,314,0x3003e,1621,1649,0x200f9,
1622,0x200f8,1624,0x4003d,138,1651,1637,0x3003e,1650,1651,0x3003e,1652,1564,0x3003e,
1653,716,0x3003e,1654,1377,0x80039,2,1655,145,1650,1652,1653,1654,0x4003d,
138,1656,1650,0x3003e,1637,1656,0x3003e,1657,224,0x200f9,1658,0x200f8,1658,0x400f6,
1660,1661,1,0x200f9,1662,0x200f8,1662,0x4003d,6,1663,1657,0x500b0,27,1664,
1663,137,0x400fa,1664,1659,1660,0x200f8,1659,0x4003d,6,1721,1613,0x50084,6,
1722,1721,137,0x4003d,6,1723,1657,0x50080,6,1724,1722,1723,0x3003e,1726,
1720,0x50041,7,1727,1726,1724,0x4003d,6,1728,1727,0x3003e,1665,1728,0x4003d,
6,1729,1665,0x50086,6,1730,1729,343,0x4003d,6,1731,1657,0x50041,7,
1732,1637,1731,0x4003d,6,1733,1732,0x500c2,6,1734,1733,434,0x4003d,6,
1735,1657,0x50041,7,1736,1637,1735,0x4003d,6,1737,1736,0x500c7,6,1738,
1737,1505,0x4003d,6,1739,1665,0x50089,6,1740,1739,343,0x500aa,27,1741,
1740,217,0x600a9,6,1742,1741,1738,1734,0x50041,7,1743,161,1730,0x4003d,
6,1744,1743,0x500c5,6,1745,1744,1742,0x50041,7,1746,161,1730,0x3003e,
1746,1745,0x200f9,1661,0x200f8,1661,0x4003d,6,1747,1657,0x50080,6,1748,1747,
314,0x3003e,1657,1748,0x200f9,1658,0x200f8,1660,0x200f9,1617,0x200f8,1617,0x4003d,6,
1749,1613,0x50080,6,1750,1749,314,0x3003e,1613,1750,0x200f9,1614,0x200f8,1616,
0x100fd,0x10038,0x50036,2,166,0,119,0x30037,7,164,0x30037,7,165,0x200f8,
167,0x4003b,7,1751,7,0x4003d,6,1752,228,0x500c7,6,1753,1752,1693,
0x50082,6,1754,151,1753,0x3003e,1751,1754,0x4003d,6,1755,165,0x4003d,6,
1756,1751,0x500ae,27,1757,1755,1756,0x300f7,1759,0,0x400fa,1757,1758,1759,
0x200f8,1758,0x4003d,6,1765,1764,0x4003d,6,1766,229,0x4003d,6,1767,1751,
0x500c4,6,1768,1766,1767,0x4003d,6,1769,164,0x4003d,6,1770,165,0x4003d,
6,1771,1751,0x50082,6,1772,1770,1771,0x500c2,6,1773,1769,1772,0x500c5,
6,1774,1768,1773,0x60041,1775,1776,1763,309,1765,0x3003e,1776,1774,0x4003d,
6,1777,1764,0x50080,6,1778,1777,240,0x3003e,1764,1778,0x200f9,1759,0x200f8,
1759,0x4003d,6,1779,229,0x4003d,6,1780,165,0x500c4,6,1781,1779,1780,
0x4003d,6,1782,164,0x500c5,6,1783,1781,1782,0x3003e,229,1783,0x4003d,6,
1784,165,0x4003d,6,1785,228,0x50080,6,1786,1785,1784,0x3003e,228,1786,
0x100fd,0x10038,0x50036,2,172,0,168,0x30037,7,169,0x30037,7,170,0x30037,
112,171,0x200f8,173,0x4003b,112,1787,7,0x4003b,7,1807,7,0x4003b,7,
1830,7,0x4003b,7,1831,7,0x4003d,6,1788,170,0x500c4,6,1789,1788,
314,0x500c5,6,1790,1789,217,0x6000c,69,1791,1,75,1790,0x3003e,1787,
1791,0x300f7,1794,0,0x400fa,1792,1793,1806,0x200f8,1793,0x4003d,6,1797,1796,
0x50080,6,1798,1795,1797,0x4003d,6,1799,169,0x50080,6,1800,1798,1799,
0x4003d,69,1801,1787,0x4007c,6,1802,1801,0x50080,6,1803,1800,1802,0x50041,
341,1804,336,1803,0x700ea,6,1805,1804,217,224,217,0x200f9,1794,0x200f8,
1806,0x4003d,6,1808,1796,0x50080,6,1809,1795,1808,0x4003d,6,1810,169,
0x50080,6,1811,1809,1810,0x4003d,69,1812,1787,0x4007c,6,1813,1812,0x50080,
6,1814,1811,1813,0x50041,341,1815,336,1814,0x4003d,6,1816,1815,0x3003e,
1807,1816,0x4003d,6,1817,1807,0x500c2,6,1818,1817,620,0x4003d,6,1819,
170,0x4003d,69,1820,171,0x4007c,6,1821,1820,0x500c6,6,1822,1819,1821,
0x4003d,69,1823,1787,0x500c4,6,1824,217,1823,0x50082,6,1825,1824,217,
0x500c7,6,1826,1822,1825,0x500c5,6,1827,1818,1826,0x4003d,6,1828,1807,
0x500c7,6,1829,1828,1693,0x3003e,1830,1827,0x3003e,1831,1829,0x60039,2,1832,
166,1830,1831,0x200f9,1794,0x200f8,1794,0x100fd,0x10038,0x50036,6,177,0,174,
0x30037,112,175,0x30037,7,176,0x200f8,178,0x4003d,69,1833,175,0x6000c,69,
1834,1,5,1833,0x4007c,6,1835,1834,0x600cb,6,1837,1835,320,1836,
0x4003d,6,1838,176,0x500c7,6,1840,1838,1839,0x50084,6,1841,1837,1840,
0x50080,6,1843,1841,1842,0x500c2,6,1844,1843,312,0x200fe,1844,0x10038,0x50036,
6,182,0,179,0x30037,153,180,0x30037,7,181,0x200f8,183,0x4003b,61,
1847,7,0x4003b,7,1849,7,0x4003b,7,1861,7,0x4003b,7,1868,7,
0x3003e,1847,1848,0x3003e,1849,224,0x200f9,1850,0x200f8,1850,0x400f6,1852,1853,1,
0x200f9,1854,0x200f8,1854,0x4003d,6,1855,1849,0x4003d,6,1856,181,0x50084,6,
1857,1856,1673,0x50082,6,1858,151,1857,0x7000c,6,1859,1,38,1673,
1858,0x500b0,27,1860,1855,1859,0x400fa,1860,1851,1852,0x200f8,1851,0x4003d,6,
1862,181,0x50084,6,1863,1862,1673,0x4003d,6,1864,1849,0x50080,6,1865,
1863,1864,0x50041,7,1866,180,1865,0x4003d,6,1867,1866,0x3003e,1861,1867,
0x4003d,6,1884,1883,0x50086,6,1885,1884,343,0x4003d,6,1886,181,0x50084,
6,1887,1886,1673,0x50080,6,1888,1885,1887,0x4003d,6,1889,1849,0x50080,
6,1890,1888,1889,0x60041,1775,1891,1882,314,1890,0x4003d,6,1892,1891,
0x3003e,1868,1892,0x4003d,6,1893,1849,0x50084,6,1894,1893,240,0x4003d,6,
1895,242,0x50080,6,1896,1894,1895,0x4003d,6,1897,1861,0x50041,341,1898,
336,1896,0x3003e,1898,1897,0x4003d,6,1900,1861,0x50082,6,1901,1900,1899,
0x3003e,1861,1901,0x4003d,6,1902,1849,0x50086,6,1903,1902,137,0x4003d,6,
1904,1868,0x4003d,6,1905,1861,0x50080,6,1906,1904,1905,0x4003d,6,1907,
1868,0x4003d,6,1908,1861,0x50082,6,1909,1907,1908,0x500c5,6,1910,1906,
1909,0x4003d,6,1911,1849,0x50089,6,1912,1911,137,0x50084,6,1913,1912,
343,0x50082,6,1914,275,1913,0x500c2,6,1915,1910,1914,0x4003d,6,1917,
1849,0x50089,6,1918,1917,137,0x50084,6,1919,1918,343,0x500c4,69,1920,
1916,1919,0x4007c,6,1921,1920,0x500c7,6,1922,1915,1921,0x50041,7,1923,
1847,1903,0x4003d,6,1924,1923,0x500c5,6,1925,1924,1922,0x50041,7,1926,
1847,1903,0x3003e,1926,1925,0x200f9,1853,0x200f8,1853,0x4003d,6,1927,1849,0x50080,
6,1928,1927,314,0x3003e,1849,1928,0x200f9,1850,0x200f8,1852,0x4003d,51,1929,
1847,0x50050,70,1930,716,716,0x500c2,51,1931,1929,1930,0x4003d,51,1932,
1847,0x500c5,51,1933,1932,1931,0x3003e,1847,1933,0x50041,7,1934,1847,224,
0x4003d,6,1935,1934,0x500c7,6,1936,1935,429,0x50041,7,1937,1847,217,
0x4003d,6,1938,1937,0x500c4,6,1939,1938,434,0x500c5,6,1940,1936,1939,
0x200fe,1940,0x10038,0x50036,2,186,0,119,0x30037,7,184,0x30037,7,185,
0x200f8,187,0x4003b,7,1950,7,0x4003b,7,1954,7,0x4003b,7,1959,7,
0x4003b,7,1964,7,0x4003b,112,1972,7,0x4003b,7,1981,7,0x4003b,112,
1987,7,0x4003b,7,1989,7,0x4003b,34,1993,7,0x4003b,7,2016,7,
0x4003b,7,2017,7,0x4003b,112,2018,7,0x200f9,1943,0x200f8,1943,0x400f6,1945,
1946,0,0x200f9,1947,0x200f8,1947,0x4003d,6,1948,185,0x500ab,27,1949,1948,
224,0x400fa,1949,1944,1945,0x200f8,1944,0x4003d,6,1951,185,0x6000c,69,1952,
1,73,1951,0x4007c,6,1953,1952,0x3003e,1950,1953,0x4003d,6,1955,184,
0x50084,6,1956,1675,1955,0x4003d,6,1957,1950,0x50080,6,1958,1956,1957,
0x3003e,1954,1958,0x4003d,6,1960,1954,0x4003d,6,1961,230,0x50082,6,1962,
1960,1961,0x50082,6,1963,1962,217,0x3003e,1959,1963,0x4003d,6,1965,1950,
0x50086,6,1966,1965,343,0x50084,6,1967,1966,240,0x4003d,6,1968,242,
0x50080,6,1969,1967,1968,0x50041,341,1970,336,1969,0x4003d,6,1971,1970,
0x3003e,1964,1971,0x4003d,6,1973,1964,0x4003d,6,1974,1950,0x50089,6,1975,
1974,343,0x50084,6,1976,1975,1692,0x4007c,69,1977,1976,0x600cb,6,1978,
1973,1977,434,0x4007c,69,1979,1978,0x50082,69,1980,1979,1377,0x3003e,1972,
1980,0x4003d,6,1983,1883,0x50080,6,1984,1982,1983,0x4003d,6,1985,1954,
0x50080,6,1986,1984,1985,0x4003d,69,1988,1972,0x3003e,1987,1988,0x50041,341,
1990,336,1986,0x4003d,6,1991,1990,0x3003e,1989,1991,0x60039,6,1992,177,
1987,1989,0x3003e,1981,1992,0x4003d,6,1994,1959,0x500b2,27,1995,1994,275,
0x3003e,1993,1995,0x4003d,6,1996,185,0x4003d,27,1997,1993,0x600a9,6,1998,
1997,217,224,0x50082,6,1999,1996,1998,0x4003d,6,2000,185,0x500c7,6,
2001,2000,1999,0x3003e,185,2001,0x4003d,6,2002,1959,0x7000c,6,2003,1,
38,2002,275,0x3003e,1959,2003,0x4003d,6,2004,1959,0x50080,6,2005,2004,
217,0x4003d,6,2006,230,0x50080,6,2007,2006,2005,0x3003e,230,2007,0x4003d,
6,2008,1959,0x50084,6,2009,2008,1673,0x4003d,6,2010,1981,0x4003d,27,
2011,1993,0x600a9,6,2012,2011,2010,224,0x4003d,69,2013,1972,0x500c3,69,
2015,2013,2014,0x3003e,2016,2009,0x3003e,2017,2012,0x3003e,2018,2015,0x70039,2,
2019,172,2016,2017,2018,0x200f9,1946,0x200f8,1946,0x200f9,1943,0x200f8,1945,0x100fd,
0x10038,0x50036,2,192,0,189,0x30037,188,190,0x30037,112,191,0x200f8,193,
0x4003b,7,2020,7,0x4003b,34,2022,7,0x4003b,7,2028,7,0x4003b,112,
2038,7,0x4003b,7,2065,7,0x4003b,7,2066,7,0x4003b,112,2067,7,
0x4003d,6,2021,242,0x3003e,2020,2021,0x50041,7,2023,190,314,0x4003d,6,
2024,2023,0x50082,6,2025,2024,217,0x500b0,27,2027,2025,2026,0x3003e,2022,
2027,0x4003d,6,2029,2020,0x50082,6,2030,2029,217,0x50041,7,2033,190,
314,0x4003d,6,2034,2033,0x500aa,27,2035,2034,224,0x600a9,6,2036,2035,
2032,224,0x50080,6,2037,2030,2036,0x3003e,2028,2037,0x4003d,6,2040,2028,
0x4003d,6,2041,2020,0x50082,6,2042,2041,558,0x4003d,27,2043,2022,0x600a9,
6,2044,2043,2042,2040,0x50080,6,2045,2039,2044,0x50041,341,2046,336,
2045,0x4003d,6,2047,2046,0x4007c,69,2048,2047,0x3003e,2038,2048,0x4003d,69,
2049,2038,0x50041,34,2050,190,602,0x4003d,27,2051,2050,0x4003d,27,2052,
2022,0x400a8,27,2053,2052,0x50050,513,2054,2051,2053,0x4009b,27,2055,2054,
0x600a9,69,2056,2055,309,2049,0x4003d,69,2057,191,0x50082,69,2058,2057,
2056,0x3003e,191,2058,0x4003d,69,2060,191,0x6000c,69,2061,1,5,2060,
0x4007c,6,2062,2061,0x4003d,69,2063,191,0x500c3,69,2064,2063,2014,0x3003e,
2065,2059,0x3003e,2066,2062,0x3003e,2067,2064,0x70039,2,2068,172,2065,2066,
2067,0x100fd,0x10038,0x50036,69,196,0,194,0x30037,7,195,0x200f8,197,0x4003b,
7,2069,7,0x4003b,112,2071,7,0x4003b,112,2077,7,0x4003b,7,2079,
7,0x4003b,7,2101,7,0x4003d,6,2070,242,0x3003e,2069,2070,0x4003d,6,
2072,195,0x500c7,6,2073,2072,429,0x4007c,69,2074,2073,0x50082,69,2075,
2074,1377,0x3003e,2071,2075,0x4003d,6,2076,1883,0x4003d,69,2078,2071,0x3003e,
2077,2078,0x60041,1775,2080,1882,309,2076,0x4003d,6,2081,2080,0x3003e,2079,
2081,0x60039,6,2082,177,2077,2079,0x4007c,69,2083,2082,0x4003d,69,2084,
2071,0x500c3,69,2085,2084,2014,0x500c6,69,2086,2083,2085,0x4003d,69,2087,
2071,0x500c3,69,2088,2087,2014,0x50082,69,2089,2086,2088,0x3003e,2071,2089,
0x4003d,6,2090,2069,0x50080,6,2091,2039,2090,0x4003d,69,2092,2071,0x4007c,
6,2093,2092,0x50041,341,2094,336,2091,0x3003e,2094,2093,0x4003d,6,2095,
2069,0x50080,6,2096,1982,2095,0x4003d,6,2097,2069,0x60041,1775,2098,1882,
309,2097,0x4003d,6,2099,2098,0x50041,341,2100,336,2096,0x3003e,2100,2099,
0x3003e,2101,224,0x200f9,2102,0x200f8,2102,0x400f6,2104,2105,1,0x200f9,2106,0x200f8,
2106,0x4003d,6,2107,2101,0x500b0,27,2108,2107,1871,0x400fa,2108,2103,2104,
0x200f8,2103,0x4003d,6,2109,2101,0x50080,6,2110,1795,2109,0x4003d,6,2111,
2069,0x50080,6,2112,2110,2111,0x4003d,6,2113,2101,0x4003d,6,2114,2069,
0x50080,6,2115,2113,2114,0x7000c,6,2117,1,38,2115,2116,0x60041,1775,
2118,1882,320,2117,0x4003d,6,2119,2118,0x600a9,6,2120,1792,224,2119,
0x50041,341,2121,336,2112,0x3003e,2121,2120,0x200f9,2105,0x200f8,2105,0x4003d,6,
2122,2101,0x50080,6,2123,2122,240,0x3003e,2101,2123,0x200f9,2102,0x200f8,2104,
0x4003d,69,2124,2071,0x200fe,2124,0x10038,0x50036,2,198,0,3,0x200f8,199,
0x4003b,7,2127,7,0x4003b,7,2134,7,0x4003b,7,2143,7,0x50041,213,
2128,211,620,0x4003d,6,2129,2128,0x500ae,27,2131,2129,2130,0x600a9,6,
2132,2131,217,224,0x50084,6,2133,343,2132,0x3003e,2127,2133,0x4003d,6,
2135,242,0x3003e,2134,2135,0x200f9,2136,0x200f8,2136,0x400f6,2138,2139,0,0x200f9,
2140,0x200f8,2140,0x4003d,6,2141,2134,0x500b0,27,2142,2141,1871,0x400fa,2142,
2137,2138,0x200f8,2137,0x4003d,6,2144,2134,0x50080,6,2145,1795,2144,0x50041,
341,2146,336,2145,0x4003d,6,2147,2146,0x3003e,2143,2147,0x4003d,6,2148,
2143,0x500ab,27,2149,2148,224,0x300f7,2151,0,0x400fa,2149,2150,2151,0x200f8,
2150,0x4003d,6,2152,2134,0x60041,1775,2153,1882,327,2152,0x4003d,6,2154,
2143,0x50082,6,2155,2154,217,0x4003d,6,2156,2127,0x500c2,6,2157,2155,
2156,0x50080,6,2158,2157,217,0x700ea,6,2159,2153,217,224,2158,0x200f9,
2151,0x200f8,2151,0x200f9,2139,0x200f8,2139,0x4003d,6,2160,2134,0x50080,6,2161,
2160,240,0x3003e,2134,2161,0x200f9,2136,0x200f8,2138,0x100fd,0x10038,0x50036,2,202,
0,200,0x30037,188,201,0x200f8,203,0x4003b,7,2162,7,0x4003b,7,2165,
7,0x4003b,7,2166,7,0x4003b,7,2168,7,0x4003b,7,2194,7,0x4003b,
7,2199,7,0x4003b,7,2201,7,0x4003b,7,2204,7,0x4003b,34,2206,
7,0x4003b,7,2208,7,0x4003b,29,2218,7,0x4003b,7,2228,7,0x4003b,
7,2230,7,0x4003b,7,2248,7,0x50041,233,2163,232,224,0x4003d,6,
2164,2163,0x3003e,2162,2164,0x4003d,6,2167,229,0x3003e,2166,2167,0x4003d,6,
2169,228,0x3003e,2168,2169,0x60039,6,2170,18,2166,2168,0x50041,7,2171,
201,493,0x4003d,6,2172,2171,0x500ab,27,2173,2172,224,0x600a9,6,2174,
2173,299,2170,0x3003e,2165,2174,0x4003d,6,2175,228,0x500c7,6,2176,2175,
1693,0x500ab,27,2177,2176,224,0x300f7,2179,0,0x400fa,2177,2178,2179,0x200f8,
2178,0x4003d,6,2180,1764,0x4003d,6,2181,229,0x400c8,6,2182,2181,0x4003d,
6,2183,228,0x500c7,6,2184,2183,1693,0x50082,6,2185,151,2184,0x500c4,
6,2186,2182,2185,0x400c8,6,2187,2186,0x60041,1775,2188,1763,309,2180,
0x3003e,2188,2187,0x200f9,2179,0x200f8,2179,0x50041,7,2189,201,493,0x4003d,6,
2190,2189,0x500ab,27,2191,2190,224,0x300f7,2193,0,0x400fa,2191,2192,2193,
0x200f8,2192,0x3003e,2194,343,0x50039,6,2195,10,2194,0x50041,7,2196,201,
493,0x4003d,6,2197,2196,0x60041,1775,2198,1763,309,2195,0x3003e,2198,2197,
0x200f9,2193,0x200f8,2193,0x50041,7,2202,201,212,0x4003d,6,2203,2202,0x3003e,
2201,2203,0x4003d,6,2205,2165,0x3003e,2204,2205,0x3003e,2206,2200,0x70039,6,
2207,49,2201,2204,2206,0x3003e,2199,2207,0x3003e,2208,224,0x50039,6,2209,
10,2208,0x4003d,6,2210,228,0x50041,7,2211,201,212,0x4003d,6,2212,
2211,0x50041,7,2213,201,493,0x4003d,6,2214,2213,0x500ab,27,2215,2214,
224,0x4003d,6,2216,2199,0x70050,28,2217,2210,2212,2215,2216,0x3003e,2218,
2217,0x50039,6,2219,32,2218,0x60041,1775,2220,1763,309,2209,0x3003e,2220,
2219,0x50041,7,2221,201,212,0x4003d,6,2222,2221,0x500ab,27,2224,2222,
2223,0x300f7,2226,0,0x400fa,2224,2225,2226,0x200f8,2225,0x100fd,0x200f8,2226,0x4003d,
6,2229,2199,0x3003e,2228,2229,0x4003d,6,2231,2165,0x3003e,2230,2231,0x60039,
6,2232,25,2228,2230,0x3003e,2165,2232,0x4003d,6,2233,2162,0x4003d,6,
2234,2165,0x60050,2235,2236,2234,224,224,0x60041,2237,2238,1882,602,2233,
0x50051,6,2239,2236,0,0x50041,1775,2240,2238,309,0x3003e,2240,2239,0x50051,
6,2241,2236,1,0x50041,1775,2242,2238,314,0x3003e,2242,2241,0x50051,6,
2243,2236,2,0x50041,1775,2244,2238,320,0x3003e,2244,2243,0x4003d,6,2245,
2162,0x50086,6,2246,2245,240,0x70041,1775,2247,1882,620,2246,309,0x4003d,
6,2249,2165,0x3003e,2248,2249,0x50039,6,2250,21,2248,0x700ea,6,2251,
2247,217,224,2250,0x4003d,6,2252,2162,0x50089,6,2253,2252,240,0x500aa,
27,2254,2253,224,0x300f7,2256,0,0x400fa,2254,2255,2256,0x200f8,2255,0x4003d,
6,2257,2162,0x50086,6,2258,2257,240,0x70041,1775,2259,1882,620,2258,
314,0x3003e,2259,224,0x200f9,2256,0x200f8,2256,0x100fd,0x10038,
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
                           webpxi_vk_divide_up(scaled.width, WEBPXI_VK_LANES), scaled.height);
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

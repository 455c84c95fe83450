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

    /* The device lowers the quality until the file fits max_bytes and dst_size, and fills 90% of that if it can. It is
       WEBPX_BUFFER_TOO_SMALL only if quality 1 does not fit. With neither limit, this has no effect. */
    int fit_max_bytes;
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
    WEBPXI_VK_TILE_KEPT_BYTES = 32 * WEBPXI_VK_LANES * 4,
    WEBPXI_VK_MAX_ATTEMPTS = 10,
    WEBPXI_VK_LINE_BYTES = 128
};

enum {
    WEBPXI_VK_BINDING_SOURCE,
    WEBPXI_VK_BINDING_CHROMA,
    WEBPXI_VK_BINDING_SCALED,
    WEBPXI_VK_BINDING_STATE,
    WEBPXI_VK_BINDING_BLOCKS,
    WEBPXI_VK_BINDING_PAGE,
    WEBPXI_VK_BINDING_KEPT,
    WEBPXI_VK_BINDINGS
};

/* UNORM and FLOAT values are ready for display, but only the first are sure to lie in 0..1. */
enum { WEBPXI_VK_READ_UNORM, WEBPXI_VK_READ_FLOAT, WEBPXI_VK_READ_LINEAR, WEBPXI_VK_READ_NV12, WEBPXI_VK_READINGS };

/* The specialisation constants. */
typedef struct webpxi_vk_variant {
    uint32_t luma_across, luma_down, chroma_blocks, reading, counts;
} webpxi_vk_variant;

/* The push constants, which fill the 128 bytes that every device has. */
typedef struct webpxi_vk_parameters {
    int32_t to_ycbcr[3][4];
    uint32_t origin[2], size[2], scaled_size[2];
    uint32_t mcus_per_row, mcu_count, interval;
    uint32_t row_reciprocal, interval_reciprocal;
    uint32_t mcus_per_tile;
    uint32_t first_tile, tile_count, parity;
    uint32_t page_bytes, page, page_words;
    uint32_t keeps, is_attempt;
} webpxi_vk_parameters;

/* A word for each symbol of luma, or of chroma. */
typedef struct webpxi_vk_symbols {
    uint32_t ac[16 * WEBPXI_VK_AC_SIZES], dc[12];
} webpxi_vk_symbols;

typedef struct webpxi_vk_carry {
    uint32_t span, last_bytes, page, offset;
} webpxi_vk_carry;

typedef struct webpxi_vk_attempt {
    uint32_t quality, log_size;
} webpxi_vk_attempt;

typedef struct webpxi_vk_search {
    uint32_t allowance, is_one_band;
    uint32_t attempts;
    webpxi_vk_attempt fitting, too_large, former_too_large;
    uint32_t quality, size, has_overflowed;
} webpxi_vk_search;

typedef enum webpxi_vk_extent {
    WEBPXI_VK_WHOLE_BAND,
    WEBPXI_VK_LAST_BAND,
    WEBPXI_VK_EACH_TABLE,
    WEBPXI_VK_EXTENTS
} webpxi_vk_extent;

/* The state buffer, up to its tiles. */
typedef struct webpxi_vk_state {
    uint32_t reciprocals[2][64], margins[2][32];
    webpxi_vk_symbols codes[2], frequencies[2];
    uint32_t base_quantizers[2][64];
    webpxi_vk_search search;
    uint32_t dispatches[WEBPXI_VK_EXTENTS][3];
    webpxi_vk_carry carries[2];
    uint32_t groups[WEBPXI_VK_MAX_GROUPS][3];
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
    uint32_t quality;              /* only after a search */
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
            state->base_quantizers[table][zigzag] =
                webpxi_jpeg_base_quantizers[table][webpxi_jpeg_natural_order[zigzag]];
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
    uint32_t blocks_per_mcu, tile_count, band_tiles;
    uint32_t worst_tile_bytes;
    uint32_t scan_start; /* in the pages */
    uint64_t max_file;   /* that the caller accepts */
    uint64_t max_scan;   /* that can both occur and be accepted, with the marker that ends the file */
    int searches;        /* for a quality that fits */
    webpxi_vk_search search;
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
    plan->blocks_per_mcu = frame->luma_across * frame->luma_down + frame->components - 1;
    scan->mcus_per_tile = WEBPXI_VK_TILE_SLOTS / plan->blocks_per_mcu - 1;
    frame->restart_interval = (uint32_t)WEBPXI_MAX(plan->options.restart_interval, 0);
    if (!plan->options.restart_interval) frame->restart_interval = scan->mcus_per_row;
    scan->interval = frame->restart_interval ? frame->restart_interval : scan->mcu_count;
    scan->row_reciprocal = webpxi_vk_divide_up(1 << 16, scan->mcus_per_row);
    scan->interval_reciprocal = webpxi_vk_divide_up(1 << 16, scan->interval);
    plan->tile_count = webpxi_vk_divide_up(scan->mcu_count, scan->mcus_per_tile);
}

static inline uint32_t webpxi_vk_worst_mcu_bytes(const webpxi_vk_plan *plan) {
    const uint32_t restart_bytes = 4; /* padding, its stuffing and a marker */
    if (plan->options.optimize) return plan->blocks_per_mcu * WEBPXI_JPEG_WORST_FITTED_BYTES + restart_bytes;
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

/* With fitted tables, the device counts the symbols in the header. */
static inline uint64_t webpxi_vk_fixed_bytes(const webpxi_vk_plan *plan) {
    static const webpxi_jpeg_tables empty[2] = {{{{0}, {0}}, {{0}, {0}}}, {{{0}, {0}}, {{0}, {0}}}};
    webpxi_jpeg_header header;
    webpxi_jpeg_make_header(&header, &plan->frame, plan->options.optimize ? empty : webpxi_jpeg_standard_tables);
    return (uint64_t)header.size + plan->metadata.size;
}

static inline const webpx_error *webpxi_vk_plan_search(webpxi_vk_plan *plan) {
    const uint64_t worst_scan = (uint64_t)webpxi_vk_worst_mcu_bytes(plan) * plan->parameters.mcu_count;
    plan->searches = plan->options.fit_max_bytes && plan->options.quality > 1 &&
                     plan->max_file < worst_scan + WEBPXI_JPEG_LONGEST_HEADER + plan->metadata.size;
    if (!plan->searches) return NULL;
    if (plan->max_file >= UINT32_MAX) WEBPXI_FAIL(WEBPX_LIMIT, "fit_max_bytes needs a limit of less than 4 GiB");
    plan->search.allowance = (uint32_t)(plan->max_file - WEBPXI_MIN(plan->max_file, webpxi_vk_fixed_bytes(plan)));
    plan->search.is_one_band = plan->band_tiles == plan->tile_count;
    plan->search.quality = (uint32_t)plan->options.quality;
    return NULL;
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
    return webpxi_vk_plan_search(plan);
}

#endif

/* ======== src/vk/spirv.h ======== */

/* Generated from shaders/ by tools/embed_shaders.py. Digest: a86f7ee2b1126c83cb9bb6968424cbb2 */
#ifndef WEBPXI_VK_SPIRV_H
#define WEBPXI_VK_SPIRV_H

#include <stdint.h>

/* clang-format off */
static const uint32_t webpxi_vk_choose_spirv[] = {
0x7230203,0x10000,0x8000b,563,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x6000f,5,4,0x6e69616d,0,172,0x60010,4,17,128,1,1,
0x40047,172,11,29,0x40047,245,6,4,0x40047,247,6,4,0x40047,249,
6,4,0x40047,250,6,4,0x40047,251,6,4,0x50048,252,0,35,
0,0x50048,252,1,35,4,0x50048,253,0,35,0,0x50048,253,1,
35,4,0x50048,253,2,35,8,0x50048,253,3,35,12,0x50048,253,
4,35,20,0x50048,253,5,35,28,0x50048,253,6,35,36,0x50048,
253,7,35,40,0x50048,253,8,35,44,0x50048,254,0,35,0,
0x50048,254,1,35,4,0x50048,254,2,35,8,0x40047,255,6,12,
0x50048,256,0,35,0,0x50048,256,1,35,4,0x50048,256,2,35,
8,0x50048,256,3,35,12,0x40047,257,6,16,0x40047,258,6,4,
0x50048,259,0,35,0,0x50048,259,1,35,8,0x40047,261,6,12,
0x50048,262,0,35,0,0x50048,262,1,35,4,0x50048,262,2,35,
8,0x40047,263,6,12,0x40048,264,0,19,0x50048,264,0,35,0,
0x40048,264,1,19,0x50048,264,1,35,512,0x40048,264,2,19,0x50048,
264,2,35,768,0x40048,264,3,19,0x50048,264,3,35,2272,0x40048,
264,4,19,0x50048,264,4,35,3776,0x40048,264,5,19,0x50048,264,
5,35,4288,0x40048,264,6,19,0x50048,264,6,35,4336,0x40048,264,
7,19,0x50048,264,7,35,4372,0x40048,264,8,19,0x50048,264,8,
35,4404,0x40048,264,9,19,0x50048,264,9,35,4584,0x30047,264,3,
0x40047,266,34,0,0x40047,266,33,3,0x40047,534,6,4,0x40048,535,
0,19,0x40048,535,0,25,0x50048,535,0,35,0,0x30047,535,3,
0x40047,537,34,0,0x40047,537,33,5,0x40047,542,11,25,0x40047,544,
6,16,0x50048,545,0,35,0,0x50048,545,1,35,48,0x50048,545,
2,35,56,0x50048,545,3,35,64,0x50048,545,4,35,72,0x50048,
545,5,35,76,0x50048,545,6,35,80,0x50048,545,7,35,84,
0x50048,545,8,35,88,0x50048,545,9,35,92,0x50048,545,10,35,
96,0x50048,545,11,35,100,0x50048,545,12,35,104,0x50048,545,13,
35,108,0x50048,545,14,35,112,0x50048,545,15,35,116,0x50048,545,
16,35,120,0x50048,545,17,35,124,0x30047,545,2,0x40047,553,6,
4,0x40048,554,0,19,0x50048,554,0,35,0,0x30047,554,3,0x40047,
556,34,0,0x40047,556,33,4,0x40047,559,6,16,0x40048,560,0,
19,0x50048,560,0,35,0,0x30047,560,3,0x40047,562,34,0,0x40047,
562,33,6,0x20013,2,0x30021,3,2,0x40015,6,32,0,0x40020,7,
7,6,0x40015,8,32,1,0x40021,9,8,7,0x40021,13,6,7,
0x4001e,20,6,8,0xb001e,21,6,6,6,20,20,20,6,6,
6,0x40020,22,7,21,0x40021,23,8,22,0x40021,27,6,22,0x50021,
31,6,7,7,0x40021,36,2,7,0x40020,40,7,8,0x4002b,6,
43,1,0x4002b,8,47,8,0x4002b,8,50,31,0x4002b,8,54,23,
0x4002b,6,56,255,0x4002b,6,62,200,0x4002b,6,63,2,0x4002b,6,
67,5000,0x4002b,6,72,50,0x20014,73,0x4002b,6,81,6,0x40020,88,
7,20,0x4002b,8,90,3,0x4002b,8,93,0,0x4002b,6,96,0,
0x4002b,8,100,5,0x40017,103,8,2,0x40020,104,7,103,0x4002b,8,
106,4,0x4002b,8,116,1,0x4002b,8,125,256,0x4002b,8,126,150,
0x5002c,103,127,125,126,0x40017,131,73,2,0x4002b,6,141,20,0x40020,
171,1,6,0x4003b,171,172,1,0x4002b,8,181,2,0x4002b,6,184,
3,0x4002b,6,192,9,0x40020,221,4,6,0x4003b,221,222,4,0x4002b,
8,232,0xffffff,0x4002b,6,239,264,0x4002b,6,244,128,0x4001c,245,6,
244,0x4002b,6,246,64,0x4001c,247,6,246,0x4002b,6,248,376,0x4001c,
249,6,248,0x4001c,250,6,248,0x4001c,251,6,244,0x4001e,252,6,
8,0xb001e,253,6,6,6,252,252,252,6,6,6,0x5001e,254,
6,6,6,0x4001c,255,254,184,0x6001e,256,6,6,6,6,0x4001c,
257,256,63,0x4001c,258,6,63,0x4001e,259,258,6,0x4002b,6,260,
15,0x4001c,261,259,260,0x5001e,262,6,6,6,0x3001d,263,262,0xc001e,
264,245,247,249,250,251,253,255,257,261,263,0x40020,265,2,
264,0x4003b,265,266,2,0x40020,268,2,6,0x4002b,6,276,100,0x4002b,
6,290,0x100000,0x4002b,6,304,0x80008000,0x4002b,6,305,4,0x4002b,8,313,
16,0x4002b,6,333,30,0x4002b,8,346,7,0x40020,351,2,253,0x4002b,
8,379,6,0x40020,385,7,73,0x4002b,6,394,0xffffffff,0x4002b,6,438,
10,0x40020,509,2,252,0x40020,514,2,8,0x3001d,534,6,0x3001e,535,
534,0x40020,536,2,535,0x4003b,536,537,2,0x4002b,6,540,126,0x40017,
541,6,3,0x6002c,541,542,244,43,43,0x40017,543,8,4,0x4001c,
544,543,184,0x14001e,545,544,103,103,103,6,6,6,6,6,
6,6,6,6,6,6,6,6,6,0x40020,546,9,545,0x4003b,
546,547,9,0x4002b,6,548,11,0x4002b,6,549,176,0x4002b,6,550,
12,0x4002b,6,551,188,0x4002b,6,552,55,0x3001d,553,6,0x3001e,554,
553,0x40020,555,2,554,0x4003b,555,556,2,0x4002b,6,557,45,0x40017,
558,6,4,0x3001d,559,558,0x3001e,560,559,0x40020,561,2,560,0x4003b,
561,562,2,0x50036,2,4,0,3,0x200f8,5,0x4003b,7,348,7,
0x4003b,22,350,7,0x4003b,385,386,7,0x4003b,7,395,7,0x4003b,385,
402,7,0x4003b,7,412,7,0x4003b,7,423,7,0x4003b,385,431,7,
0x4003b,385,444,7,0x4003b,7,454,7,0x4003b,22,455,7,0x4003b,385,
467,7,0x4003b,7,480,7,0x4003d,6,349,172,0x3003e,348,349,0x50041,
351,352,266,100,0x4003d,253,353,352,0x50051,6,354,353,0,0x50041,
7,355,350,93,0x3003e,355,354,0x50051,6,356,353,1,0x50041,7,
357,350,116,0x3003e,357,356,0x50051,6,358,353,2,0x50041,7,359,
350,181,0x3003e,359,358,0x50051,252,360,353,3,0x50041,88,361,350,
90,0x50051,6,362,360,0,0x50041,7,363,361,93,0x3003e,363,362,
0x50051,8,364,360,1,0x50041,40,365,361,116,0x3003e,365,364,0x50051,
252,366,353,4,0x50041,88,367,350,106,0x50051,6,368,366,0,
0x50041,7,369,367,93,0x3003e,369,368,0x50051,8,370,366,1,0x50041,
40,371,367,116,0x3003e,371,370,0x50051,252,372,353,5,0x50041,88,
373,350,100,0x50051,6,374,372,0,0x50041,7,375,373,93,0x3003e,
375,374,0x50051,8,376,372,1,0x50041,40,377,373,116,0x3003e,377,
376,0x50051,6,378,353,6,0x50041,7,380,350,379,0x3003e,380,378,
0x50051,6,381,353,7,0x50041,7,382,350,346,0x3003e,382,381,0x50051,
6,383,353,8,0x50041,7,384,350,47,0x3003e,384,383,0x70041,268,
387,266,379,93,93,0x4003d,6,388,387,0x500aa,73,389,388,96,
0x3003e,386,389,0x4003d,6,390,348,0x500aa,73,391,390,96,0x300f7,393,
0,0x400fa,391,392,393,0x200f8,392,0x3003e,222,394,0x200f9,393,0x200f8,393,
0x400e0,63,63,239,0x50041,7,396,350,346,0x4003d,6,397,396,0x50041,
7,398,350,47,0x4003d,6,399,398,0x500ab,73,400,399,96,0x600a9,
6,401,400,394,397,0x3003e,395,401,0x4003d,6,403,395,0x50041,7,
404,350,93,0x4003d,6,405,404,0x500b2,73,406,403,405,0x3003e,402,
406,0x4003d,73,407,402,0x300f7,409,0,0x400fa,407,408,417,0x200f8,408,
0x50041,7,410,350,379,0x4003d,6,411,410,0x4003d,6,413,395,0x3003e,
412,413,0x50039,8,414,11,412,0x50050,20,415,411,414,0x50041,88,
416,350,90,0x3003e,416,415,0x200f9,409,0x200f8,417,0x50041,88,418,350,
106,0x4003d,20,419,418,0x50041,88,420,350,100,0x3003e,420,419,0x50041,
7,421,350,379,0x4003d,6,422,421,0x4003d,6,424,395,0x3003e,423,
424,0x50039,8,425,11,423,0x50050,20,426,422,425,0x50041,88,427,
350,106,0x3003e,427,426,0x200f9,409,0x200f8,409,0x50041,7,428,350,181,
0x4003d,6,429,428,0x50080,6,430,429,116,0x3003e,428,430,0x4003d,73,
432,402,0x4003d,6,433,395,0x50041,7,434,350,93,0x4003d,6,435,
434,0x50041,7,436,350,93,0x4003d,6,437,436,0x50086,6,439,437,
438,0x50082,6,440,435,439,0x500ae,73,441,433,440,0x50050,131,442,
432,441,0x4009b,73,443,442,0x3003e,431,443,0x4003d,73,445,431,0x60041,
7,446,350,106,93,0x4003d,6,447,446,0x60041,7,448,350,90,
93,0x4003d,6,449,448,0x50080,6,450,449,43,0x500b2,73,451,447,
450,0x50050,131,452,445,451,0x4009a,73,453,452,0x3003e,444,453,0x4003d,
21,456,350,0x3003e,455,456,0x50039,6,457,29,455,0x60041,7,458,
350,90,93,0x4003d,6,459,458,0x7000c,6,460,1,41,459,43,
0x4003d,73,461,444,0x600a9,6,462,461,460,457,0x3003e,454,462,0x4003d,
73,463,386,0x300f7,465,0,0x400fa,463,464,465,0x200f8,464,0x100fd,0x200f8,
465,0x4003d,73,468,444,0x4003d,6,469,454,0x50041,7,470,350,379,
0x4003d,6,471,470,0x500aa,73,472,469,471,0x50041,7,473,350,116,
0x4003d,6,474,473,0x500aa,73,475,474,96,0x50050,131,476,472,475,
0x4009a,73,477,476,0x50050,131,478,468,477,0x4009b,73,479,478,0x3003e,
467,479,0x4003d,6,481,454,0x3003e,480,481,0x50039,2,482,38,480,
0x4003d,6,483,348,0x500b0,73,484,483,184,0x4003d,73,485,467,0x500a7,
73,486,484,485,0x300f7,488,0,0x400fa,486,487,488,0x200f8,487,0x4003d,
6,489,348,0x70041,268,490,266,379,489,93,0x3003e,490,96,0x200f9,
488,0x200f8,488,0x4003d,6,491,348,0x500ab,73,492,491,96,0x300f7,494,
0,0x400fa,492,493,494,0x200f8,493,0x100fd,0x200f8,494,0x50041,7,496,350,
47,0x3003e,496,96,0x50041,7,497,350,346,0x3003e,497,96,0x4003d,6,
498,454,0x50041,7,499,350,379,0x3003e,499,498,0x4003d,21,500,350,
0x50041,351,501,266,100,0x50051,6,502,500,0,0x50041,268,503,501,
93,0x3003e,503,502,0x50051,6,504,500,1,0x50041,268,505,501,116,
0x3003e,505,504,0x50051,6,506,500,2,0x50041,268,507,501,181,0x3003e,
507,506,0x50051,20,508,500,3,0x50041,509,510,501,90,0x50051,6,
511,508,0,0x50041,268,512,510,93,0x3003e,512,511,0x50051,8,513,
508,1,0x50041,514,515,510,116,0x3003e,515,513,0x50051,20,516,500,
4,0x50041,509,517,501,106,0x50051,6,518,516,0,0x50041,268,519,
517,93,0x3003e,519,518,0x50051,8,520,516,1,0x50041,514,521,517,
116,0x3003e,521,520,0x50051,20,522,500,5,0x50041,509,523,501,100,
0x50051,6,524,522,0,0x50041,268,525,523,93,0x3003e,525,524,0x50051,
8,526,522,1,0x50041,514,527,523,116,0x3003e,527,526,0x50051,6,
528,500,6,0x50041,268,529,501,379,0x3003e,529,528,0x50051,6,530,
500,7,0x50041,268,531,501,346,0x3003e,531,530,0x50051,6,532,500,
8,0x50041,268,533,501,47,0x3003e,533,532,0x4003d,6,538,454,0x60041,
268,539,537,93,90,0x3003e,539,538,0x100fd,0x10038,0x50036,8,11,0,
9,0x30037,7,10,0x200f8,12,0x4003b,40,41,7,0x4003d,6,42,10,
0x7000c,6,44,1,41,42,43,0x6000c,8,45,1,75,44,0x3003e,
41,45,0x4003d,8,46,41,0x500c4,8,48,46,47,0x4003d,6,49,
10,0x4003d,8,51,41,0x50082,8,52,50,51,0x500c4,6,53,49,
52,0x500c2,6,55,53,54,0x500c7,6,57,55,56,0x4007c,8,58,
57,0x500c5,8,59,48,58,0x200fe,59,0x10038,0x50036,6,15,0,13,
0x30037,7,14,0x200f8,16,0x4003d,6,64,14,0x50084,6,65,63,64,
0x50082,6,66,62,65,0x4003d,6,68,14,0x7000c,6,69,1,41,
68,43,0x50086,6,70,67,69,0x4003d,6,71,14,0x500b0,73,74,
71,72,0x600a9,6,75,74,70,66,0x200fe,75,0x10038,0x50036,8,18,
0,9,0x30037,7,17,0x200f8,19,0x4003b,7,78,7,0x4003b,7,83,
7,0x4003d,6,79,17,0x3003e,78,79,0x50039,6,80,15,78,0x50080,
6,82,80,81,0x3003e,83,82,0x50039,8,84,11,83,0x4007e,8,
85,84,0x200fe,85,0x10038,0x50036,8,25,0,23,0x30037,22,24,0x200f8,
26,0x4003b,88,89,7,0x4003b,104,105,7,0x4003b,7,107,7,0x4003b,
7,111,7,0x4003b,40,134,7,0x4003b,7,144,7,0x4003b,7,147,
7,0x50041,88,91,24,90,0x4003d,20,92,91,0x3003e,89,92,0x50041,
7,94,89,93,0x4003d,6,95,94,0x500aa,73,97,95,96,0x300f7,
99,0,0x400fa,97,98,99,0x200f8,98,0x50041,88,101,24,100,0x4003d,
20,102,101,0x3003e,89,102,0x200f9,99,0x200f8,99,0x60041,7,108,24,
106,93,0x4003d,6,109,108,0x3003e,107,109,0x50039,8,110,18,107,
0x50041,7,112,89,93,0x4003d,6,113,112,0x3003e,111,113,0x50039,8,
114,18,111,0x50082,8,115,110,114,0x60041,40,117,24,106,116,
0x4003d,8,118,117,0x50041,40,119,89,116,0x4003d,8,120,119,0x50082,
8,121,118,120,0x50050,103,122,115,121,0x6000c,103,123,1,5,
122,0x3003e,105,123,0x4003d,103,124,105,0x50041,7,128,89,93,0x4003d,
6,129,128,0x500aa,73,130,129,96,0x50050,131,132,130,130,0x600a9,
103,133,132,127,124,0x3003e,105,133,0x60041,40,135,24,106,116,
0x4003d,8,136,135,0x50041,7,137,24,93,0x4003d,6,138,137,0x50041,
7,139,24,93,0x4003d,6,140,139,0x50086,6,142,140,141,0x50082,
6,143,138,142,0x3003e,144,143,0x50039,8,145,11,144,0x50082,8,
146,136,145,0x3003e,134,146,0x60041,7,148,24,106,93,0x4003d,6,
149,148,0x3003e,147,149,0x50039,8,150,18,147,0x4003d,8,151,134,
0x50041,40,152,105,96,0x4003d,8,153,152,0x50084,8,154,151,153,
0x50041,40,155,105,43,0x4003d,8,156,155,0x7000c,8,157,1,42,
156,116,0x50087,8,158,154,157,0x50082,8,159,150,158,0x200fe,159,
0x10038,0x50036,6,29,0,27,0x30037,22,28,0x200f8,30,0x4003b,40,162,
7,0x4003b,40,166,7,0x4003b,40,170,7,0x4003b,40,175,7,0x4003b,
40,191,7,0x4003b,7,225,7,0x4003b,22,227,7,0x60041,7,163,
28,90,93,0x4003d,6,164,163,0x4007c,8,165,164,0x3003e,162,165,
0x60041,7,167,28,106,93,0x4003d,6,168,167,0x4007c,8,169,168,
0x3003e,166,169,0x4003d,6,173,172,0x4007c,8,174,173,0x3003e,170,174,
0x4003d,8,176,166,0x4003d,8,177,162,0x50082,8,178,176,177,0x50087,
8,179,178,106,0x7000c,8,180,1,42,179,116,0x50041,7,182,
28,181,0x4003d,6,183,182,0x500ae,73,185,183,184,0x4003d,8,186,
162,0x500ab,73,187,186,93,0x50050,131,188,185,187,0x4009b,73,189,
188,0x600a9,8,190,189,180,116,0x3003e,175,190,0x50041,7,193,28,
181,0x4003d,6,194,193,0x7000c,6,195,1,38,194,192,0x50082,6,
196,192,195,0x500c4,8,197,116,196,0x3003e,191,197,0x4003d,8,198,
170,0x4003d,8,199,162,0x4003d,8,200,175,0x50080,8,201,199,200,
0x4003d,8,202,166,0x4003d,8,203,191,0x50082,8,204,202,203,0x7000c,
8,205,1,42,201,204,0x500af,73,206,198,205,0x300f7,208,0,
0x400fa,206,207,208,0x200f8,207,0x4003d,8,209,170,0x4003d,8,210,166,
0x4003d,8,211,175,0x50082,8,212,210,211,0x4003d,8,213,162,0x4003d,
8,214,191,0x50080,8,215,213,214,0x7000c,8,216,1,39,212,
215,0x500b3,73,217,209,216,0x200f9,208,0x200f8,208,0x700f5,73,218,206,
30,217,207,0x300f7,220,0,0x400fa,218,219,220,0x200f8,219,0x4003d,8,
223,170,0x4007c,6,224,223,0x3003e,225,224,0x50039,8,226,18,225,
0x4003d,21,228,28,0x3003e,227,228,0x50039,8,229,25,227,0x50082,8,
230,226,229,0x6000c,8,231,1,5,230,0x7000c,8,233,1,39,
231,232,0x500c4,8,234,233,47,0x4003d,8,235,170,0x500c5,8,236,
234,235,0x4007c,6,237,236,0x700ed,6,238,222,43,96,237,0x200f9,
220,0x200f8,220,0x400e0,63,63,239,0x4003d,6,240,222,0x500c7,6,241,
240,56,0x200fe,241,0x10038,0x50036,6,34,0,31,0x30037,7,32,0x30037,
7,33,0x200f8,35,0x4003b,7,271,7,0x4003d,6,267,33,0x60041,268,
269,266,106,267,0x4003d,6,270,269,0x4003d,6,272,32,0x3003e,271,
272,0x50039,6,273,15,271,0x50084,6,274,270,273,0x50080,6,275,
274,72,0x50086,6,277,275,276,0x8000c,6,278,1,44,277,43,
56,0x200fe,278,0x10038,0x50036,2,38,0,36,0x30037,7,37,0x200f8,39,
0x4003b,7,281,7,0x4003b,7,283,7,0x4003b,7,284,7,0x4003b,7,
286,7,0x4003b,7,309,7,0x4003b,7,311,7,0x4003b,7,319,7,
0x4003d,6,282,172,0x3003e,281,282,0x4003d,6,285,37,0x3003e,284,285,
0x4003d,6,287,281,0x3003e,286,287,0x60039,6,288,34,284,286,0x3003e,
283,288,0x4003d,6,289,281,0x4003d,6,291,283,0x50080,6,292,290,
291,0x50082,6,293,292,43,0x4003d,6,294,283,0x50086,6,295,293,
294,0x60041,268,296,266,93,289,0x3003e,296,295,0x4003d,6,297,281,
0x50089,6,298,297,63,0x500aa,73,299,298,96,0x300f7,301,0,0x400fa,
299,300,301,0x200f8,300,0x4003d,6,302,281,0x50086,6,303,302,63,
0x4003d,6,306,283,0x4003d,6,307,281,0x50080,6,308,307,43,0x4003d,
6,310,37,0x3003e,309,310,0x3003e,311,308,0x60039,6,312,34,309,
311,0x500c4,6,314,312,313,0x500c5,6,315,306,314,0x50084,6,316,
305,315,0x50082,6,317,304,316,0x60041,268,318,266,116,303,0x3003e,
318,317,0x200f9,301,0x200f8,301,0x4003d,6,320,281,0x3003e,319,320,0x200f9,
321,0x200f8,321,0x400f6,323,324,0,0x200f9,325,0x200f8,325,0x4003d,6,326,
319,0x500b0,73,327,326,248,0x400fa,327,322,323,0x200f8,322,0x4003d,6,
328,319,0x60041,268,329,266,90,328,0x3003e,329,96,0x200f9,324,0x200f8,
324,0x4003d,6,330,319,0x50080,6,331,330,244,0x3003e,319,331,0x200f9,
321,0x200f8,323,0x4003d,6,332,281,0x500b0,73,334,332,333,0x300f7,336,
0,0x400fa,334,335,336,0x200f8,335,0x4003d,6,337,281,0x50086,6,338,
337,63,0x4003d,6,339,281,0x50089,6,340,339,63,0x80041,268,341,
266,47,338,93,340,0x3003e,341,96,0x200f9,336,0x200f8,336,0x4003d,6,
342,281,0x500aa,73,343,342,96,0x300f7,345,0,0x400fa,343,344,345,
0x200f8,344,0x70041,268,347,266,346,93,93,0x3003e,347,96,0x200f9,345,
0x200f8,345,0x100fd,0x10038,
};

static const uint32_t webpxi_vk_fit_spirv[] = {
0x7230203,0x10000,0x8000b,680,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,422,427,0x60010,4,17,128,1,
1,0x40047,422,11,29,0x40047,427,11,26,0x40047,474,6,4,0x40047,
476,6,4,0x40047,478,6,4,0x40047,479,6,4,0x40047,480,6,
4,0x50048,481,0,35,0,0x50048,481,1,35,4,0x50048,482,0,
35,0,0x50048,482,1,35,4,0x50048,482,2,35,8,0x50048,482,
3,35,12,0x50048,482,4,35,20,0x50048,482,5,35,28,0x50048,
482,6,35,36,0x50048,482,7,35,40,0x50048,482,8,35,44,
0x50048,483,0,35,0,0x50048,483,1,35,4,0x50048,483,2,35,
8,0x40047,485,6,12,0x50048,486,0,35,0,0x50048,486,1,35,
4,0x50048,486,2,35,8,0x50048,486,3,35,12,0x40047,487,6,
16,0x40047,488,6,4,0x50048,489,0,35,0,0x50048,489,1,35,
8,0x40047,491,6,12,0x50048,492,0,35,0,0x50048,492,1,35,
4,0x50048,492,2,35,8,0x40047,493,6,12,0x40048,494,0,19,
0x50048,494,0,35,0,0x40048,494,1,19,0x50048,494,1,35,512,
0x40048,494,2,19,0x50048,494,2,35,768,0x40048,494,3,19,0x50048,
494,3,35,2272,0x40048,494,4,19,0x50048,494,4,35,3776,0x40048,
494,5,19,0x50048,494,5,35,4288,0x40048,494,6,19,0x50048,494,
6,35,4336,0x40048,494,7,19,0x50048,494,7,35,4372,0x40048,494,
8,19,0x50048,494,8,35,4404,0x40048,494,9,19,0x50048,494,9,
35,4584,0x30047,494,3,0x40047,496,34,0,0x40047,496,33,3,0x40047,
648,6,4,0x40048,649,0,19,0x40048,649,0,25,0x50048,649,0,
35,0,0x30047,649,3,0x40047,651,34,0,0x40047,651,33,5,0x40047,
662,11,25,0x40047,664,6,16,0x50048,666,0,35,0,0x50048,666,
1,35,48,0x50048,666,2,35,56,0x50048,666,3,35,64,0x50048,
666,4,35,72,0x50048,666,5,35,76,0x50048,666,6,35,80,
0x50048,666,7,35,84,0x50048,666,8,35,88,0x50048,666,9,35,
92,0x50048,666,10,35,96,0x50048,666,11,35,100,0x50048,666,12,
35,104,0x50048,666,13,35,108,0x50048,666,14,35,112,0x50048,666,
15,35,116,0x50048,666,16,35,120,0x50048,666,17,35,124,0x30047,
666,2,0x40047,671,6,4,0x40048,672,0,19,0x50048,672,0,35,
0,0x30047,672,3,0x40047,674,34,0,0x40047,674,33,4,0x40047,676,
6,16,0x40048,677,0,19,0x50048,677,0,35,0,0x30047,677,3,
0x40047,679,34,0,0x40047,679,33,6,0x20013,2,0x30021,3,2,0x40015,
6,32,0,0x40017,7,6,2,0x40020,8,7,7,0x20014,9,0x40020,
10,7,9,0x40020,11,7,6,0x70021,12,7,8,8,10,11,
0x50021,19,9,8,8,0x60021,24,7,11,11,8,0x50021,30,7,
8,8,0x50021,37,2,11,11,0x50021,42,6,11,11,0x4002b,6,
48,0,0x5002c,7,49,48,48,0x4002b,6,50,256,0x4001c,51,6,
50,0x40020,52,4,51,0x4003b,52,53,4,0x40020,58,4,6,0x4002b,
6,60,1,0x4002b,6,66,2,0x4002b,6,67,264,0x40017,81,9,
2,0x40020,82,7,81,0x5002c,7,103,60,60,0x4002b,6,109,0xffffffff,
0x40015,115,32,1,0x4002b,115,116,1,0x4001c,140,7,50,0x4001c,141,
140,66,0x40020,142,4,141,0x4003b,142,143,4,0x4002b,6,147,255,
0x40020,149,4,7,0x5002c,7,186,109,109,0x30029,9,191,0x4002b,115,
204,0,0x4002b,6,294,48,0x4002b,6,301,16,0x4002b,6,304,49,
0x4001c,305,6,304,0x40020,306,4,305,0x4003b,306,307,4,0x4002b,6,
367,45,0x4001c,368,6,367,0x40020,369,4,368,0x4003b,369,370,4,
0x4002b,6,372,4,0x4002b,6,378,8,0x4002b,115,412,5,0x40020,421,
1,6,0x4003b,421,422,1,0x40017,425,6,3,0x40020,426,1,425,
0x4003b,426,427,1,0x4002b,6,437,188,0x4002b,6,439,176,0x4002b,6,
444,12,0x4002b,6,450,128,0x5002c,7,455,147,147,0x4001c,474,6,
450,0x4002b,6,475,64,0x4001c,476,6,475,0x4002b,6,477,376,0x4001c,
478,6,477,0x4001c,479,6,477,0x4001c,480,6,450,0x4001e,481,6,
115,0xb001e,482,6,6,6,481,481,481,6,6,6,0x5001e,483,
6,6,6,0x4002b,6,484,3,0x4001c,485,483,484,0x6001e,486,6,
6,6,6,0x4001c,487,486,66,0x4001c,488,6,66,0x4001e,489,488,
6,0x4002b,6,490,15,0x4001c,491,489,490,0x5001e,492,6,6,6,
0x3001d,493,492,0xc001e,494,474,476,478,479,480,482,485,487,491,
493,0x40020,495,2,494,0x4003b,495,496,2,0x4002b,115,497,3,0x40020,
503,2,6,0x3002a,9,557,0x4002b,115,572,7,0x4002b,115,608,2,
0x4002b,6,615,11,0x4002b,115,632,4,0x3001d,648,6,0x3001e,649,648,
0x40020,650,2,649,0x4003b,650,651,2,0x4002b,6,661,126,0x6002c,425,
662,450,60,60,0x40017,663,115,4,0x4001c,664,663,484,0x40017,665,
115,2,0x14001e,666,664,665,665,665,6,6,6,6,6,6,
6,6,6,6,6,6,6,6,0x40020,667,9,666,0x4003b,667,
668,9,0x4002b,6,669,10,0x4002b,6,670,55,0x3001d,671,6,0x3001e,
672,671,0x40020,673,2,672,0x4003b,673,674,2,0x40017,675,6,4,
0x3001d,676,675,0x3001e,677,676,0x40020,678,2,677,0x4003b,678,679,2,
0x50036,2,4,0,3,0x200f8,5,0x4003b,11,420,7,0x4003b,11,424,
7,0x4003b,10,430,7,0x4003b,11,434,7,0x4003b,11,443,7,0x4003b,
8,447,7,0x4003b,8,453,7,0x4003b,11,458,7,0x4003b,8,521,
7,0x4003b,8,522,7,0x4003b,8,524,7,0x4003b,11,527,7,0x4003b,
8,556,7,0x4003b,11,558,7,0x4003b,8,559,7,0x4003b,8,561,
7,0x4003b,10,563,7,0x4003b,11,564,7,0x4003b,11,582,7,0x4003b,
11,584,7,0x4003b,11,588,7,0x4003b,11,604,7,0x4003b,11,619,
7,0x4003b,11,622,7,0x4003b,11,639,7,0x4003b,11,640,7,0x4003d,
6,423,422,0x3003e,420,423,0x50041,421,428,427,48,0x4003d,6,429,
428,0x3003e,424,429,0x4003d,6,431,424,0x50089,6,432,431,66,0x500aa,
9,433,432,60,0x3003e,430,433,0x4003d,6,435,424,0x50086,6,436,
435,66,0x50084,6,438,436,437,0x4003d,9,440,430,0x600a9,6,441,
440,48,439,0x50080,6,442,438,441,0x3003e,434,442,0x4003d,9,445,
430,0x600a9,6,446,445,439,444,0x3003e,443,446,0x4003d,6,448,420,
0x4003d,6,449,420,0x50080,6,451,449,450,0x50050,7,452,448,451,
0x3003e,447,452,0x4003d,7,454,447,0x500aa,81,456,454,455,0x600a9,7,
457,456,103,49,0x3003e,453,457,0x3003e,458,48,0x200f9,459,0x200f8,459,
0x400f6,461,462,0,0x200f9,463,0x200f8,463,0x4003d,6,464,458,0x500b0,9,
465,464,66,0x400fa,465,460,461,0x200f8,460,0x4003d,6,466,458,0x50041,
11,467,447,466,0x4003d,6,468,467,0x4003d,6,469,443,0x500b0,9,
470,468,469,0x300f7,472,0,0x400fa,470,471,472,0x200f8,471,0x4003d,6,
473,458,0x4003d,6,498,434,0x4003d,6,499,458,0x50041,11,500,447,
499,0x4003d,6,501,500,0x50080,6,502,498,501,0x60041,503,504,496,
497,502,0x4003d,6,505,504,0x50041,11,506,453,473,0x3003e,506,505,
0x200f9,472,0x200f8,472,0x200f9,462,0x200f8,462,0x4003d,6,507,458,0x50080,6,
508,507,116,0x3003e,458,508,0x200f9,459,0x200f8,461,0x4003d,6,509,420,
0x500b2,9,510,509,294,0x300f7,512,0,0x400fa,510,511,512,0x200f8,511,
0x4003d,6,513,420,0x50041,58,514,307,513,0x3003e,514,48,0x200f9,512,
0x200f8,512,0x4003d,6,515,420,0x500b0,9,516,515,367,0x300f7,518,0,
0x400fa,516,517,518,0x200f8,517,0x4003d,6,519,420,0x50041,58,520,370,
519,0x3003e,520,48,0x200f9,518,0x200f8,518,0x4003d,7,523,447,0x3003e,522,
523,0x4003d,7,525,453,0x3003e,524,525,0x60039,7,526,33,522,524,
0x3003e,521,526,0x3003e,527,48,0x200f9,528,0x200f8,528,0x400f6,530,531,0,
0x200f9,532,0x200f8,532,0x4003d,6,533,527,0x500b0,9,534,533,66,0x400fa,
534,529,530,0x200f8,529,0x4003d,6,535,527,0x50041,11,536,521,535,
0x4003d,6,537,536,0x500ab,9,538,537,48,0x300f7,540,0,0x400fa,538,
539,540,0x200f8,539,0x4003d,6,541,527,0x50041,11,542,521,541,0x4003d,
6,543,542,0x50041,58,544,307,543,0x700ea,6,545,544,60,48,
60,0x200f9,540,0x200f8,540,0x200f9,531,0x200f8,531,0x4003d,6,546,527,0x50080,
6,547,546,116,0x3003e,527,547,0x200f9,528,0x200f8,530,0x4003d,7,548,
521,0x4003d,7,549,521,0x4003d,7,550,447,0x50050,7,551,147,147,
0x50082,7,552,551,550,0x50084,7,553,549,552,0x500aa,81,554,553,
49,0x600a9,7,555,554,186,548,0x3003e,521,555,0x4003d,7,560,447,
0x3003e,559,560,0x4003d,7,562,521,0x3003e,561,562,0x3003e,563,557,0x80039,
7,565,17,559,561,563,564,0x4003d,6,566,564,0x3003e,558,566,
0x3003e,556,565,0x4003d,6,567,420,0x500aa,9,568,567,48,0x300f7,570,
0,0x400fa,568,569,570,0x200f8,569,0x40039,2,571,35,0x60041,503,573,
496,412,572,0x4003d,6,574,558,0x700ea,6,575,573,60,48,574,
0x200f9,570,0x200f8,570,0x400e0,66,66,67,0x4003d,6,576,420,0x500b0,9,
577,576,301,0x300f7,579,0,0x400fa,577,578,579,0x200f8,578,0x4003d,6,
580,420,0x50080,6,581,580,60,0x4003d,6,583,420,0x3003e,582,583,
0x50041,58,585,307,581,0x4003d,6,586,585,0x3003e,584,586,0x60039,2,
587,40,582,584,0x200f9,579,0x200f8,579,0x3003e,588,48,0x200f9,589,0x200f8,
589,0x400f6,591,592,0,0x200f9,593,0x200f8,593,0x4003d,6,594,588,0x500b0,
9,595,594,66,0x400fa,595,590,591,0x200f8,590,0x4003d,6,596,588,
0x50041,11,597,556,596,0x4003d,6,598,597,0x4003d,6,599,558,0x500ae,
9,600,598,599,0x300f7,602,0,0x400fa,600,601,602,0x200f8,601,0x200f9,
592,0x200f8,602,0x4003d,6,605,588,0x50041,11,606,447,605,0x4003d,6,
607,606,0x3003e,604,607,0x4003d,6,609,434,0x4003d,6,610,604,0x50080,
6,611,609,610,0x4003d,6,612,588,0x4003d,6,613,604,0x4003d,6,
614,604,0x50089,6,616,614,615,0x4003d,9,617,430,0x600a9,6,618,
617,616,613,0x50041,11,620,556,612,0x4003d,6,621,620,0x3003e,619,
621,0x3003e,622,618,0x60039,6,623,45,619,622,0x60041,503,624,496,
608,611,0x3003e,624,623,0x4003d,6,625,588,0x50041,11,626,556,625,
0x4003d,6,627,626,0x50080,6,628,301,627,0x4003d,6,629,604,0x4003d,
6,630,604,0x50086,6,631,630,615,0x500c4,6,633,631,632,0x4003d,
6,634,604,0x50089,6,635,634,615,0x500c5,6,636,633,635,0x4003d,
9,637,430,0x600a9,6,638,637,636,629,0x3003e,639,628,0x3003e,640,
638,0x60039,2,641,40,639,640,0x200f9,592,0x200f8,592,0x4003d,6,642,
588,0x50080,6,643,642,116,0x3003e,588,643,0x200f9,589,0x200f8,591,0x400e0,
66,66,67,0x4003d,6,644,420,0x500b0,9,645,644,367,0x300f7,647,
0,0x400fa,645,646,647,0x200f8,646,0x4003d,6,652,424,0x50084,6,653,
652,367,0x50080,6,654,372,653,0x4003d,6,655,420,0x50080,6,656,
654,655,0x4003d,6,657,420,0x50041,58,658,370,657,0x4003d,6,659,
658,0x60041,503,660,651,204,656,0x3003e,660,659,0x200f9,647,0x200f8,647,
0x100fd,0x10038,0x50036,7,17,0,12,0x30037,8,13,0x30037,8,14,0x30037,
10,15,0x30037,11,16,0x200f8,18,0x4003b,8,47,7,0x4003b,11,68,
7,0x4003b,8,76,7,0x4003b,82,83,7,0x3003e,47,49,0x3003e,16,
48,0x50041,11,54,13,48,0x4003d,6,55,54,0x50041,11,56,14,
48,0x4003d,6,57,56,0x50041,58,59,53,55,0x3003e,59,57,0x50041,
11,61,13,60,0x4003d,6,62,61,0x50041,11,63,14,60,0x4003d,
6,64,63,0x50041,58,65,53,62,0x3003e,65,64,0x400e0,66,66,
67,0x3003e,68,48,0x200f9,69,0x200f8,69,0x400f6,71,72,0,0x200f9,73,
0x200f8,73,0x4003d,6,74,68,0x500b0,9,75,74,50,0x400fa,75,70,
71,0x200f8,70,0x4003d,6,77,68,0x50041,58,78,53,77,0x4003d,6,
79,78,0x50050,7,80,79,79,0x3003e,76,80,0x4003d,6,84,68,
0x50050,7,85,84,84,0x4003d,7,86,13,0x500b0,81,87,85,86,
0x4003d,6,88,68,0x50050,7,89,88,88,0x4003d,7,90,13,0x500ac,
81,91,89,90,0x4003d,9,92,15,0x50050,81,93,92,92,0x600a9,
81,94,93,91,87,0x3003e,83,94,0x4003d,7,95,76,0x4003d,7,
96,14,0x500b0,81,97,95,96,0x4003d,81,98,83,0x4003d,7,99,
76,0x4003d,7,100,14,0x500aa,81,101,99,100,0x600a9,81,102,101,
98,97,0x600a9,7,104,102,103,49,0x4003d,7,105,47,0x50080,7,
106,105,104,0x3003e,47,106,0x50041,11,107,76,48,0x4003d,6,108,
107,0x500ab,9,110,108,109,0x600a9,6,111,110,60,48,0x4003d,6,
112,16,0x50080,6,113,112,111,0x3003e,16,113,0x200f9,72,0x200f8,72,
0x4003d,6,114,68,0x50080,6,117,114,116,0x3003e,68,117,0x200f9,69,
0x200f8,71,0x4003d,7,118,47,0x200fe,118,0x10038,0x50036,9,22,0,19,
0x30037,8,20,0x30037,8,21,0x200f8,23,0x50041,11,121,20,48,0x4003d,
6,122,121,0x50041,11,123,21,48,0x4003d,6,124,123,0x500b0,9,
125,122,124,0x50041,11,126,20,60,0x4003d,6,127,126,0x50041,11,
128,21,60,0x4003d,6,129,128,0x500ac,9,130,127,129,0x50041,11,
131,20,48,0x4003d,6,132,131,0x50041,11,133,21,48,0x4003d,6,
134,133,0x500aa,9,135,132,134,0x600a9,9,136,135,130,125,0x200fe,
136,0x10038,0x50036,7,28,0,24,0x30037,11,25,0x30037,11,26,0x30037,
8,27,0x200f8,29,0x4003b,8,139,7,0x4003b,8,152,7,0x4003b,8,
159,7,0x4003b,8,164,7,0x4003b,8,166,7,0x4003b,8,175,7,
0x4003b,8,177,7,0x4003d,6,144,25,0x4003d,6,145,26,0x50080,6,
146,145,60,0x7000c,6,148,1,38,146,147,0x60041,149,150,143,
144,148,0x4003d,7,151,150,0x3003e,139,151,0x4003d,6,153,25,0x4003d,
6,154,26,0x50080,6,155,154,66,0x7000c,6,156,1,38,155,
147,0x60041,149,157,143,153,156,0x4003d,7,158,157,0x3003e,152,158,
0x4003d,7,160,139,0x4003d,7,161,27,0x4003d,6,162,26,0x500aa,9,
163,162,48,0x4003d,7,165,139,0x3003e,164,165,0x4003d,7,167,27,
0x3003e,166,167,0x60039,9,168,22,164,166,0x50050,81,169,163,168,
0x4009a,9,170,169,0x50050,81,171,170,170,0x600a9,7,172,171,161,
160,0x3003e,159,172,0x4003d,7,173,159,0x4003d,7,174,152,0x4003d,7,
176,152,0x3003e,175,176,0x4003d,7,178,27,0x3003e,177,178,0x60039,9,
179,22,175,177,0x50050,81,180,179,179,0x600a9,7,181,180,174,
173,0x200fe,181,0x10038,0x50036,7,33,0,30,0x30037,8,31,0x30037,8,
32,0x200f8,34,0x4003b,11,184,7,0x4003b,8,190,7,0x4003b,11,192,
7,0x4003b,8,193,7,0x4003b,8,195,7,0x4003b,10,197,7,0x4003b,
11,198,7,0x4003b,8,201,7,0x4003b,8,203,7,0x4003b,8,228,
7,0x4003b,8,232,7,0x4003b,8,236,7,0x4003b,11,264,7,0x4003b,
11,266,7,0x4003b,8,269,7,0x4003b,11,277,7,0x4003b,11,279,
7,0x4003b,8,282,7,0x3003e,184,48,0x4003d,7,185,32,0x4003d,7,
187,32,0x500aa,81,188,187,49,0x600a9,7,189,188,186,185,0x3003e,
32,189,0x4003d,7,194,31,0x3003e,193,194,0x4003d,7,196,32,0x3003e,
195,196,0x3003e,197,191,0x80039,7,199,17,193,195,197,198,0x4003d,
6,200,198,0x3003e,192,200,0x3003e,190,199,0x4003d,7,202,31,0x3003e,
201,202,0x3003e,203,49,0x50041,11,205,190,48,0x4003d,6,206,205,
0x50041,11,207,32,48,0x4003d,6,208,207,0x50041,11,209,31,48,
0x4003d,6,210,209,0x50050,7,211,208,210,0x60041,149,212,143,204,
206,0x3003e,212,211,0x50041,11,213,190,60,0x4003d,6,214,213,0x50041,
11,215,32,60,0x4003d,6,216,215,0x50041,11,217,31,60,0x4003d,
6,218,217,0x50050,7,219,216,218,0x60041,149,220,143,204,214,
0x3003e,220,219,0x200f9,221,0x200f8,221,0x400f6,223,224,0,0x200f9,225,0x200f8,
225,0x4003d,6,226,192,0x500ac,9,227,226,60,0x400fa,227,222,223,
0x200f8,222,0x400e0,66,66,67,0x4003d,6,229,184,0x60041,149,230,143,
229,204,0x4003d,7,231,230,0x3003e,228,231,0x4003d,6,233,184,0x60041,
149,234,143,233,116,0x4003d,7,235,234,0x3003e,232,235,0x50041,11,
237,228,48,0x4003d,6,238,237,0x50041,11,239,232,48,0x4003d,6,
240,239,0x50080,6,241,238,240,0x50041,11,242,228,60,0x4003d,6,
243,242,0x50050,7,244,241,243,0x3003e,236,244,0x4003d,7,245,201,
0x4003d,7,246,228,0x7004f,7,247,246,246,1,1,0x4003d,7,248,
201,0x4003d,7,249,232,0x7004f,7,250,249,249,1,1,0x500aa,81,
251,248,250,0x600a9,7,252,251,247,245,0x3003e,201,252,0x4003d,7,
253,201,0x4003d,7,254,228,0x7004f,7,255,254,254,1,1,0x500aa,
81,256,253,255,0x600a9,7,257,256,103,49,0x4003d,7,258,203,
0x50080,7,259,258,257,0x3003e,203,259,0x4003d,6,260,184,0x500c6,6,
261,260,60,0x50041,11,262,31,48,0x4003d,6,263,262,0x4003d,6,
265,184,0x3003e,264,265,0x50041,11,267,31,48,0x4003d,6,268,267,
0x3003e,266,268,0x4003d,7,270,236,0x3003e,269,270,0x70039,7,271,28,
264,266,269,0x60041,149,272,143,261,263,0x3003e,272,271,0x4003d,6,
273,184,0x500c6,6,274,273,60,0x50041,11,275,31,60,0x4003d,6,
276,275,0x4003d,6,278,184,0x3003e,277,278,0x50041,11,280,31,60,
0x4003d,6,281,280,0x3003e,279,281,0x4003d,7,283,236,0x3003e,282,283,
0x70039,7,284,28,277,279,282,0x60041,149,285,143,274,276,0x3003e,
285,284,0x200f9,224,0x200f8,224,0x4003d,6,286,192,0x50082,6,287,286,
116,0x3003e,192,287,0x4003d,6,288,184,0x500c6,6,289,288,60,0x3003e,
184,289,0x200f9,221,0x200f8,223,0x4003d,7,290,203,0x200fe,290,0x10038,0x50036,
2,35,0,3,0x200f8,36,0x4003b,11,293,7,0x4003b,11,303,7,
0x4003b,11,318,7,0x4003b,11,351,7,0x3003e,293,294,0x200f9,295,0x200f8,
295,0x400f6,297,298,0,0x200f9,299,0x200f8,299,0x4003d,6,300,293,0x500ac,
9,302,300,301,0x400fa,302,296,297,0x200f8,296,0x4003d,6,308,293,
0x50041,58,309,307,308,0x4003d,6,310,309,0x3003e,303,310,0x200f9,311,
0x200f8,311,0x400f6,313,314,0,0x200f9,315,0x200f8,315,0x4003d,6,316,303,
0x500ac,9,317,316,48,0x400fa,317,312,313,0x200f8,312,0x4003d,6,319,
293,0x50082,6,320,319,66,0x3003e,318,320,0x200f9,321,0x200f8,321,0x400f6,
323,324,0,0x200f9,325,0x200f8,325,0x4003d,6,326,318,0x50041,58,327,
307,326,0x4003d,6,328,327,0x500aa,9,329,328,48,0x400fa,329,322,
323,0x200f8,322,0x4003d,6,330,318,0x50082,6,331,330,116,0x3003e,318,
331,0x200f9,324,0x200f8,324,0x200f9,321,0x200f8,323,0x4003d,6,332,293,0x50082,
6,333,332,60,0x50041,58,334,307,333,0x4003d,6,335,334,0x50080,
6,336,335,116,0x3003e,334,336,0x4003d,6,337,318,0x50080,6,338,
337,60,0x50041,58,339,307,338,0x4003d,6,340,339,0x50080,6,341,
340,66,0x50041,58,342,307,338,0x3003e,342,341,0x4003d,6,343,318,
0x50041,58,344,307,343,0x4003d,6,345,344,0x50082,6,346,345,116,
0x3003e,344,346,0x200f9,314,0x200f8,314,0x4003d,6,347,303,0x50082,6,348,
347,66,0x3003e,303,348,0x200f9,311,0x200f8,313,0x200f9,298,0x200f8,298,0x4003d,
6,349,293,0x50082,6,350,349,116,0x3003e,293,350,0x200f9,295,0x200f8,
297,0x3003e,351,301,0x200f9,352,0x200f8,352,0x400f6,354,355,0,0x200f9,356,
0x200f8,356,0x4003d,6,357,351,0x50041,58,358,307,357,0x4003d,6,359,
358,0x500aa,9,360,359,48,0x400fa,360,353,354,0x200f8,353,0x4003d,6,
361,351,0x50082,6,362,361,116,0x3003e,351,362,0x200f9,355,0x200f8,355,
0x200f9,352,0x200f8,354,0x4003d,6,363,351,0x50041,58,364,307,363,0x4003d,
6,365,364,0x50082,6,366,365,116,0x3003e,364,366,0x100fd,0x10038,0x50036,
2,40,0,37,0x30037,11,38,0x30037,11,39,0x200f8,41,0x4003d,6,
371,38,0x50086,6,373,371,372,0x50041,58,374,370,373,0x4003d,6,
375,39,0x4003d,6,376,38,0x50089,6,377,376,372,0x50084,6,379,
377,378,0x500c4,6,380,375,379,0x700f1,6,381,374,60,48,380,
0x100fd,0x10038,0x50036,6,45,0,42,0x30037,11,43,0x30037,11,44,0x200f8,
46,0x4003b,11,382,7,0x4003b,11,383,7,0x3003e,382,48,0x3003e,383,
60,0x200f9,384,0x200f8,384,0x400f6,386,387,0,0x200f9,388,0x200f8,388,0x4003d,
6,389,43,0x4003d,6,390,383,0x50041,58,391,307,390,0x4003d,6,
392,391,0x500ae,9,393,389,392,0x400fa,393,385,386,0x200f8,385,0x4003d,
6,394,383,0x50041,58,395,307,394,0x4003d,6,396,395,0x4003d,6,
397,43,0x50082,6,398,397,396,0x3003e,43,398,0x4003d,6,399,382,
0x4003d,6,400,383,0x50041,58,401,307,400,0x4003d,6,402,401,0x50080,
6,403,399,402,0x500c4,6,404,403,116,0x3003e,382,404,0x200f9,387,
0x200f8,387,0x4003d,6,405,383,0x50080,6,406,405,116,0x3003e,383,406,
0x200f9,384,0x200f8,386,0x4003d,6,407,382,0x4003d,6,408,43,0x50080,6,
409,407,408,0x4003d,6,410,44,0x500c4,6,411,409,410,0x500c4,6,
413,411,412,0x4003d,6,414,383,0x4003d,6,415,44,0x50080,6,416,
414,415,0x500c5,6,417,413,416,0x200fe,417,0x10038,
};

static const uint32_t webpxi_vk_measure_spirv[] = {
0x7230203,0x10000,0x8000b,726,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,82,92,0x60010,4,17,128,1,
1,0x40047,82,11,26,0x40047,92,11,29,0x40047,99,6,16,0x50048,
101,0,35,0,0x50048,101,1,35,48,0x50048,101,2,35,56,
0x50048,101,3,35,64,0x50048,101,4,35,72,0x50048,101,5,35,
76,0x50048,101,6,35,80,0x50048,101,7,35,84,0x50048,101,8,
35,88,0x50048,101,9,35,92,0x50048,101,10,35,96,0x50048,101,
11,35,100,0x50048,101,12,35,104,0x50048,101,13,35,108,0x50048,
101,14,35,112,0x50048,101,15,35,116,0x50048,101,16,35,120,
0x50048,101,17,35,124,0x30047,101,2,0x40047,169,6,4,0x40048,170,
0,19,0x50048,170,0,35,0,0x30047,170,3,0x40047,172,34,0,
0x40047,172,33,4,0x40047,474,6,4,0x40047,476,6,4,0x40047,478,
6,4,0x40047,479,6,4,0x40047,480,6,4,0x50048,481,0,35,
0,0x50048,481,1,35,4,0x50048,482,0,35,0,0x50048,482,1,
35,4,0x50048,482,2,35,8,0x50048,482,3,35,12,0x50048,482,
4,35,20,0x50048,482,5,35,28,0x50048,482,6,35,36,0x50048,
482,7,35,40,0x50048,482,8,35,44,0x50048,483,0,35,0,
0x50048,483,1,35,4,0x50048,483,2,35,8,0x40047,484,6,12,
0x50048,485,0,35,0,0x50048,485,1,35,4,0x50048,485,2,35,
8,0x50048,485,3,35,12,0x40047,486,6,16,0x40047,487,6,4,
0x50048,488,0,35,0,0x50048,488,1,35,8,0x40047,489,6,12,
0x50048,490,0,35,0,0x50048,490,1,35,4,0x50048,490,2,35,
8,0x40047,491,6,12,0x40048,492,0,19,0x50048,492,0,35,0,
0x40048,492,1,19,0x50048,492,1,35,512,0x40048,492,2,19,0x50048,
492,2,35,768,0x40048,492,3,19,0x50048,492,3,35,2272,0x40048,
492,4,19,0x50048,492,4,35,3776,0x40048,492,5,19,0x50048,492,
5,35,4288,0x40048,492,6,19,0x50048,492,6,35,4336,0x40048,492,
7,19,0x50048,492,7,35,4372,0x40048,492,8,19,0x50048,492,8,
35,4404,0x40048,492,9,19,0x50048,492,9,35,4584,0x30047,492,3,
0x40047,494,34,0,0x40047,494,33,3,0x40047,710,11,25,0x40047,717,
6,4,0x40048,718,0,19,0x40048,718,0,25,0x50048,718,0,35,
0,0x30047,718,3,0x40047,720,34,0,0x40047,720,33,5,0x40047,722,
6,16,0x40048,723,0,19,0x50048,723,0,35,0,0x30047,723,3,
0x40047,725,34,0,0x40047,725,33,6,0x20013,2,0x30021,3,2,0x40015,
6,32,0,0x40020,7,7,6,0x40021,8,6,7,0x30021,12,6,
0x50021,15,6,7,7,0x20014,27,0x6001e,28,6,6,27,6,0x30021,
29,28,0x40020,32,7,27,0xa0021,33,6,7,7,7,7,7,
7,32,0x60021,43,6,7,7,32,0x40015,49,32,1,0x40020,50,
7,49,0x50021,51,2,7,50,0x40020,56,7,28,0x50021,57,2,
56,7,0x50021,65,2,7,7,0x40020,76,6,6,0x4003b,76,77,
6,0x4002b,6,78,0,0x4003b,76,79,6,0x40017,80,6,3,0x40020,
81,1,80,0x4003b,81,82,1,0x40020,83,1,6,0x4002b,6,86,
55,0x4002b,6,90,128,0x4003b,83,92,1,0x40017,97,49,4,0x4002b,
6,98,3,0x4001c,99,97,98,0x40017,100,49,2,0x14001e,101,99,
100,100,100,6,6,6,6,6,6,6,6,6,6,6,
6,6,6,0x40020,102,9,101,0x4003b,102,103,9,0x4002b,49,104,
10,0x40020,105,9,6,0x4002b,49,111,9,0x4002b,6,118,8,0x4002b,
6,120,7,0x4002b,49,124,8,0x4002b,6,127,255,0x4002b,6,134,
15,0x4002b,6,158,4096,0x3001d,169,6,0x3001e,170,169,0x40020,171,2,
170,0x4003b,171,172,2,0x4002b,49,173,0,0x40020,176,2,6,0x4002b,
49,180,21,0x4002b,49,183,14,0x4002b,6,185,127,0x4002b,6,188,
8192,0x4002b,6,192,8191,0x4002b,6,197,256,0x4001c,198,6,197,0x40020,
199,4,198,0x4003b,199,200,4,0x40020,205,4,6,0x4002b,6,207,
2,0x4002b,6,208,264,0x4002b,6,210,1,0x4002b,49,247,1,0x4002b,
6,252,5,0x4002b,6,264,4,0x4002b,6,277,25,0x40017,292,6,
2,0x40020,293,7,292,0x5002c,292,295,78,78,0x5002c,100,304,173,
247,0x40017,305,27,2,0x4002b,49,325,2,0x4002b,49,366,3,0x4002b,
6,378,31,0x4002b,6,387,0xffffffff,0x4002b,49,390,32,0x4002b,49,401,
16,0x4002b,49,413,4,0x4003b,205,433,4,0x4002b,6,452,16,0x4001c,
474,6,90,0x4002b,6,475,64,0x4001c,476,6,475,0x4002b,6,477,
376,0x4001c,478,6,477,0x4001c,479,6,477,0x4001c,480,6,90,0x4001e,
481,6,49,0xb001e,482,6,6,6,481,481,481,6,6,6,
0x5001e,483,6,6,6,0x4001c,484,483,98,0x6001e,485,6,6,6,
6,0x4001c,486,485,207,0x4001c,487,6,207,0x4001e,488,487,6,0x4001c,
489,488,134,0x5001e,490,6,6,6,0x3001d,491,490,0xc001e,492,474,
476,478,479,480,482,484,486,489,491,0x40020,493,2,492,0x4003b,
493,494,2,0x4002b,49,496,12,0x4002b,49,523,7,0x4002b,49,531,
6,0x4002b,6,610,125,0x3002a,27,615,0x4002b,49,673,17,0x4002b,49,
679,5,0x4002b,49,691,11,0x4002b,6,709,126,0x6002c,80,710,90,
210,210,0x4002b,6,711,11,0x4002b,6,712,176,0x4002b,6,713,12,
0x4002b,6,714,188,0x4002b,6,715,10,0x4002b,6,716,45,0x3001d,717,
6,0x3001e,718,717,0x40020,719,2,718,0x4003b,719,720,2,0x40017,721,
6,4,0x3001d,722,721,0x3001e,723,722,0x40020,724,2,723,0x4003b,724,
725,2,0x50036,2,4,0,3,0x200f8,5,0x4003b,56,583,7,0x4003b,
7,585,7,0x4003b,7,588,7,0x4003b,7,589,7,0x4003b,7,592,
7,0x4003b,7,593,7,0x4003b,7,595,7,0x4003b,56,604,7,0x4003b,
7,606,7,0x4003b,7,609,7,0x4003b,7,616,7,0x4003b,7,617,
7,0x4003b,32,619,7,0x4003b,7,621,7,0x4003b,7,625,7,0x4003b,
7,702,7,0x4003b,7,704,7,0x3003e,77,78,0x3003e,79,78,0x40039,
28,584,30,0x3003e,583,584,0x50041,83,586,82,78,0x4003d,6,587,
586,0x3003e,585,587,0x4003d,6,590,585,0x3003e,589,590,0x50039,6,591,
74,589,0x3003e,588,591,0x4003d,6,594,588,0x3003e,593,594,0x50041,7,
596,583,366,0x4003d,6,597,596,0x3003e,595,597,0x60039,6,598,25,
593,595,0x3003e,592,598,0x50041,7,599,583,173,0x4003d,6,600,599,
0x500ab,27,601,600,78,0x300f7,603,0,0x400fa,601,602,603,0x200f8,602,
0x4003d,28,605,583,0x3003e,604,605,0x4003d,6,607,592,0x3003e,606,607,
0x60039,2,608,60,604,606,0x200f9,603,0x200f8,603,0x50041,7,611,583,
247,0x4003d,6,612,611,0x50082,6,613,610,612,0x50089,6,614,613,
90,0x3003e,616,614,0x4003d,6,618,77,0x3003e,617,618,0x3003e,619,615,
0x70039,6,620,47,616,617,619,0x3003e,609,620,0x4003d,6,622,77,
0x4003d,6,623,609,0x50080,6,624,622,623,0x3003e,621,624,0x3003e,625,
210,0x50039,6,626,10,625,0x4003d,6,627,621,0x500c4,6,628,627,
401,0x4003d,6,629,592,0x500c5,6,630,628,629,0x60041,176,631,172,
173,626,0x3003e,631,630,0x4003d,6,632,609,0x500b0,27,633,632,98,
0x300f7,635,0,0x400fa,633,634,635,0x200f8,634,0x4003d,6,636,585,0x70041,
176,637,494,111,636,325,0x4003d,6,638,79,0x4003d,6,639,609,
0x50084,6,640,118,639,0x500c2,6,641,638,640,0x700f1,6,642,637,
210,78,641,0x200f9,635,0x200f8,635,0x4003d,6,643,585,0x500aa,27,644,
643,78,0x300f7,646,0,0x400fa,644,645,646,0x200f8,645,0x50041,7,647,
583,247,0x4003d,6,648,647,0x500b0,27,649,648,134,0x200f9,646,0x200f8,
646,0x700f5,27,650,644,635,649,645,0x300f7,652,0,0x400fa,650,651,
652,0x200f8,651,0x50041,7,653,583,247,0x4003d,6,654,653,0x50041,105,
655,103,496,0x4003d,6,656,655,0x500c6,6,657,656,210,0x80041,176,
658,494,124,654,173,657,0x3003e,658,78,0x200f9,652,0x200f8,652,0x50041,
7,659,583,247,0x4003d,6,660,659,0x500ab,27,661,660,78,0x300f7,
663,0,0x400fa,661,662,663,0x200f8,662,0x100fd,0x200f8,663,0x4003d,6,665,
585,0x4003d,6,666,621,0x70041,176,667,494,111,665,247,0x3003e,667,
666,0x4003d,6,668,585,0x50086,6,669,668,90,0x70041,176,670,494,
124,669,247,0x4003d,6,671,621,0x700ea,6,672,670,210,78,671,
0x50041,105,674,103,673,0x4003d,6,675,674,0x500ab,27,676,675,78,
0x300f7,678,0,0x400fa,676,677,678,0x200f8,677,0x60041,176,680,494,679,
523,0x4003d,6,681,621,0x700ea,6,682,680,210,78,681,0x4003d,6,
683,621,0x400c8,6,684,683,0x500ac,27,685,682,684,0x200f9,678,0x200f8,
678,0x700f5,27,686,676,663,685,677,0x300f7,688,0,0x400fa,686,687,
688,0x200f8,687,0x60041,176,689,494,679,124,0x3003e,689,210,0x200f9,688,
0x200f8,688,0x4003d,6,690,585,0x50041,105,692,103,691,0x4003d,6,693,
692,0x50082,6,694,693,210,0x500aa,27,695,690,694,0x300f7,697,0,
0x400fa,695,696,697,0x200f8,696,0x50041,105,698,103,496,0x4003d,6,699,
698,0x500c6,6,700,699,210,0x4003d,6,701,585,0x4003d,6,703,588,
0x3003e,702,703,0x70041,176,705,494,111,701,173,0x4003d,6,706,705,
0x3003e,704,706,0x60039,6,707,25,702,704,0x70041,176,708,494,523,
700,173,0x3003e,708,707,0x200f9,697,0x200f8,697,0x100fd,0x10038,0x50036,6,10,
0,8,0x30037,7,9,0x200f8,11,0x50041,83,84,82,78,0x4003d,6,
85,84,0x50084,6,87,85,86,0x4003d,6,88,9,0x50080,6,89,
87,88,0x50084,6,91,89,90,0x4003d,6,93,92,0x50080,6,94,
91,93,0x200fe,94,0x10038,0x50036,6,13,0,12,0x200f8,14,0x50041,105,
106,103,104,0x4003d,6,107,106,0x50041,83,108,82,78,0x4003d,6,
109,108,0x50080,6,110,107,109,0x50041,105,112,103,111,0x4003d,6,
113,112,0x50084,6,114,110,113,0x200fe,114,0x10038,0x50036,6,18,0,
15,0x30037,7,16,0x30037,7,17,0x200f8,19,0x4003d,6,117,17,0x4003d,
6,119,17,0x500c7,6,121,119,120,0x500c5,6,122,118,121,0x7000c,
6,123,1,38,117,122,0x500c4,6,125,123,124,0x4003d,6,126,
16,0x500c7,6,128,126,127,0x500c5,6,129,125,128,0x200fe,129,0x10038,
0x50036,6,21,0,8,0x30037,7,20,0x200f8,22,0x4003d,6,132,20,
0x500c2,6,133,132,124,0x500c7,6,135,133,134,0x200fe,135,0x10038,0x50036,
6,25,0,15,0x30037,7,23,0x30037,7,24,0x200f8,26,0x4003b,7,
138,7,0x4003b,7,140,7,0x4003b,7,146,7,0x4003b,7,149,7,
0x4003b,7,153,7,0x4003b,7,154,7,0x4003d,6,139,23,0x4003d,6,
141,24,0x3003e,140,141,0x50039,6,142,21,140,0x500c4,6,143,139,
142,0x4003d,6,144,24,0x500c5,6,145,143,144,0x4003d,6,147,23,
0x3003e,146,147,0x50039,6,148,21,146,0x4003d,6,150,24,0x3003e,149,
150,0x50039,6,151,21,149,0x50080,6,152,148,151,0x3003e,153,145,
0x3003e,154,152,0x60039,6,155,18,153,154,0x3003e,138,155,0x4003d,6,
156,138,0x4003d,6,157,23,0x500c7,6,159,157,158,0x500c5,6,160,
156,159,0x4003d,6,161,24,0x4003d,6,162,24,0x500c7,6,163,162,
158,0x500ab,27,164,163,78,0x600a9,6,165,164,161,160,0x200fe,165,
0x10038,0x50036,28,30,0,29,0x200f8,31,0x4003b,7,168,7,0x4003b,7,
174,7,0x3003e,174,78,0x50039,6,175,10,174,0x60041,176,177,172,
173,175,0x4003d,6,178,177,0x3003e,168,178,0x4003d,6,179,168,0x500c2,
6,181,179,180,0x4003d,6,182,168,0x500c2,6,184,182,183,0x500c7,
6,186,184,185,0x4003d,6,187,168,0x500c7,6,189,187,188,0x500ab,
27,190,189,78,0x4003d,6,191,168,0x500c7,6,193,191,192,0x70050,
28,194,181,186,190,193,0x200fe,194,0x10038,0x50036,6,41,0,33,
0x30037,7,34,0x30037,7,35,0x30037,7,36,0x30037,7,37,0x30037,7,
38,0x30037,7,39,0x30037,32,40,0x200f8,42,0x4003b,7,209,7,0x4003b,
7,219,7,0x4003b,7,223,7,0x4003b,7,239,7,0x4003b,7,241,
7,0x4003d,6,201,34,0x4003d,6,202,35,0x50080,6,203,201,202,
0x4003d,6,204,36,0x50041,205,206,200,203,0x3003e,206,204,0x400e0,207,
207,208,0x3003e,209,210,0x200f9,211,0x200f8,211,0x400f6,213,214,1,0x200f9,
215,0x200f8,215,0x4003d,6,216,209,0x4003d,6,217,39,0x500b2,27,218,
216,217,0x400fa,218,212,213,0x200f8,212,0x4003d,6,220,209,0x4003d,6,
221,38,0x50084,6,222,220,221,0x3003e,219,222,0x4003d,6,224,34,
0x4003d,6,225,35,0x4003d,6,226,219,0x50082,6,227,225,226,0x50089,
6,228,227,90,0x50080,6,229,224,228,0x50041,205,230,200,229,
0x4003d,6,231,230,0x4003d,6,232,35,0x4003d,6,233,219,0x500ae,27,
234,232,233,0x600a9,6,235,234,231,78,0x3003e,223,235,0x4003d,6,
236,223,0x4003d,6,237,37,0x50080,6,238,236,237,0x4003d,6,240,
223,0x3003e,239,240,0x4003d,6,242,37,0x3003e,241,242,0x60039,6,243,
25,239,241,0x4003d,27,244,40,0x600a9,6,245,244,243,238,0x3003e,
37,245,0x200f9,214,0x200f8,214,0x4003d,6,246,209,0x50080,6,248,246,
247,0x3003e,209,248,0x200f9,211,0x200f8,213,0x4003d,6,249,37,0x200fe,249,
0x10038,0x50036,6,47,0,43,0x30037,7,44,0x30037,7,45,0x30037,32,
46,0x200f8,48,0x4003b,7,253,7,0x4003b,7,254,7,0x4003b,7,256,
7,0x4003b,7,258,7,0x4003b,7,259,7,0x4003b,7,260,7,0x4003b,
32,261,7,0x4003b,7,265,7,0x4003b,7,266,7,0x4003b,7,268,
7,0x4003b,7,270,7,0x4003b,7,272,7,0x4003b,7,273,7,0x4003b,
32,274,7,0x4003b,7,278,7,0x4003b,7,279,7,0x4003b,7,281,
7,0x4003b,7,283,7,0x4003b,7,285,7,0x4003b,7,286,7,0x4003b,
32,287,7,0x3003e,253,78,0x4003d,6,255,44,0x3003e,254,255,0x4003d,
6,257,45,0x3003e,256,257,0x3003e,258,78,0x3003e,259,210,0x3003e,260,
252,0x4003d,27,262,46,0x3003e,261,262,0xb0039,6,263,41,253,254,
256,258,259,260,261,0x3003e,45,263,0x3003e,265,90,0x4003d,6,267,
44,0x3003e,266,267,0x4003d,6,269,45,0x3003e,268,269,0x4003d,6,271,
45,0x3003e,270,271,0x3003e,272,252,0x3003e,273,264,0x4003d,27,275,46,
0x3003e,274,275,0xb0039,6,276,41,265,266,268,270,272,273,274,
0x3003e,45,276,0x3003e,278,78,0x4003d,6,280,44,0x3003e,279,280,0x4003d,
6,282,45,0x3003e,281,282,0x4003d,6,284,45,0x3003e,283,284,0x3003e,
285,277,0x3003e,286,264,0x4003d,27,288,46,0x3003e,287,288,0xb0039,6,
289,41,278,279,281,283,285,286,287,0x200fe,289,0x10038,0x50036,2,
54,0,51,0x30037,7,52,0x30037,50,53,0x200f8,55,0x4003b,293,294,
7,0x4003b,293,308,7,0x4003b,7,334,7,0x4003b,7,335,7,0x4003d,
6,296,52,0x500c2,6,297,296,124,0x4003d,6,298,52,0x50050,292,
299,297,298,0x50050,292,300,127,127,0x500c7,292,301,299,300,0x4003d,
49,302,53,0x50050,100,303,302,302,0x500ad,305,306,303,304,0x600a9,
292,307,306,301,295,0x3003e,294,307,0x4003d,292,309,294,0x50050,292,
310,210,210,0x50080,292,311,309,310,0x50050,100,312,124,124,0x500c2,
292,313,311,312,0x3003e,308,313,0x50041,7,314,294,78,0x4003d,6,
315,314,0x50041,7,316,294,210,0x4003d,6,317,316,0x50041,7,318,
308,78,0x4003d,6,319,318,0x50084,6,320,118,319,0x50080,6,321,
118,320,0x500c4,6,322,317,321,0x500c5,6,323,315,322,0x4003d,49,
324,53,0x8000c,49,326,1,45,324,173,325,0x4007c,6,327,326,
0x50041,7,328,308,78,0x4003d,6,329,328,0x50080,6,330,327,329,
0x50041,7,331,308,210,0x4003d,6,332,331,0x50080,6,333,330,332,
0x3003e,334,323,0x3003e,335,333,0x60039,2,336,68,334,335,0x100fd,0x10038,
0x50036,2,60,0,57,0x30037,56,58,0x30037,7,59,0x200f8,61,0x4003b,
7,337,7,0x4003b,7,338,7,0x4003b,7,342,7,0x4003b,7,344,
7,0x4003b,7,345,7,0x4003b,7,347,7,0x4003b,50,351,7,0x4003b,
50,355,7,0x4003b,7,375,7,0x4003b,7,403,7,0x4003b,50,404,
7,0x4003b,7,409,7,0x4003b,50,411,7,0x4003b,7,420,7,0x4003b,
7,426,7,0x4003b,7,427,7,0x4003d,6,339,59,0x3003e,338,339,
0x50039,6,340,21,338,0x500c7,6,341,340,120,0x3003e,337,341,0x4003d,
6,343,59,0x3003e,342,343,0x3003e,345,98,0x50039,6,346,10,345,
0x3003e,344,346,0x4003d,6,348,344,0x60041,176,349,172,173,348,0x4003d,
6,350,349,0x3003e,347,350,0x50041,7,352,58,173,0x4003d,6,353,
352,0x4007c,49,354,353,0x3003e,351,354,0x4003d,6,356,337,0x50041,7,
357,58,173,0x4003d,6,358,357,0x50080,6,359,356,358,0x50041,32,
360,58,325,0x4003d,27,361,360,0x600a9,6,362,361,210,78,0x50084,
6,363,120,362,0x50080,6,364,359,363,0x4007c,49,365,364,0x500c3,
49,367,365,366,0x3003e,355,367,0x200f9,368,0x200f8,368,0x400f6,370,371,
0,0x200f9,372,0x200f8,372,0x4003d,49,373,355,0x500ad,27,374,373,173,
0x400fa,374,369,370,0x200f8,369,0x4003d,6,376,342,0x500c4,6,377,376,
247,0x4003d,6,379,337,0x50082,6,380,378,379,0x500c4,6,381,377,
380,0x4003d,6,382,347,0x4003d,6,383,337,0x500c2,6,384,382,383,
0x500c5,6,385,381,384,0x3003e,375,385,0x4003d,6,386,347,0x3003e,342,
386,0x3003e,347,387,0x4003d,6,388,344,0x50080,6,389,388,90,0x3003e,
344,389,0x4003d,49,391,351,0x50082,49,392,391,390,0x3003e,351,392,
0x4003d,49,393,351,0x500ad,27,394,393,173,0x300f7,396,0,0x400fa,394,
395,396,0x200f8,395,0x4003d,6,397,344,0x60041,176,398,172,173,397,
0x4003d,6,399,398,0x3003e,347,399,0x200f9,396,0x200f8,396,0x4003d,6,400,
375,0x500c2,6,402,400,401,0x3003e,403,402,0x4003d,49,405,355,0x3003e,
404,405,0x60039,2,406,54,403,404,0x4003d,49,407,355,0x50082,49,
408,407,325,0x4003d,6,410,375,0x3003e,409,410,0x3003e,411,408,0x60039,
2,412,54,409,411,0x200f9,371,0x200f8,371,0x4003d,49,414,355,0x50082,
49,415,414,413,0x3003e,355,415,0x200f9,368,0x200f8,370,0x50041,32,416,
58,325,0x4003d,27,417,416,0x300f7,419,0,0x400fa,417,418,419,0x200f8,
418,0x3003e,420,207,0x50039,6,421,10,420,0x60041,176,422,172,173,
421,0x4003d,6,423,422,0x500c4,6,424,423,124,0x500c5,6,425,424,
127,0x3003e,426,425,0x3003e,427,207,0x60039,2,428,68,426,427,0x200f9,
419,0x200f8,419,0x100fd,0x10038,0x50036,6,63,0,8,0x30037,7,62,0x200f8,
64,0x4003d,6,429,92,0x500aa,27,430,429,78,0x300f7,432,0,0x400fa,
430,431,432,0x200f8,431,0x3003e,433,78,0x200f9,432,0x200f8,432,0x400e0,207,
207,208,0x4003d,6,434,62,0x500ab,27,435,434,78,0x300f7,437,0,
0x400fa,435,436,437,0x200f8,436,0x4003d,6,438,62,0x700ea,6,439,433,
210,78,438,0x200f9,437,0x200f8,437,0x400e0,207,207,208,0x4003d,6,440,
433,0x200fe,440,0x10038,0x50036,2,68,0,65,0x30037,7,66,0x30037,7,
67,0x200f8,69,0x4003b,7,443,7,0x4003d,6,444,67,0x50084,6,445,
264,444,0x3003e,443,445,0x4003d,6,446,79,0x4003d,6,447,443,0x500c2,
6,448,446,447,0x4003d,6,449,443,0x500c2,6,450,448,449,0x4003d,
6,451,66,0x4003d,6,453,443,0x50082,6,454,452,453,0x500c4,6,
455,451,454,0x4003d,6,456,443,0x50082,6,457,452,456,0x500c4,6,
458,455,457,0x500c5,6,459,450,458,0x3003e,79,459,0x4003d,6,460,
67,0x4003d,6,461,77,0x50080,6,462,461,460,0x3003e,77,462,0x100fd,
0x10038,0x50036,6,71,0,8,0x30037,7,70,0x200f8,72,0x4003b,7,463,
7,0x4003b,7,465,7,0x4003b,7,468,7,0x4003b,7,511,7,0x4003d,
6,464,92,0x3003e,463,464,0x4003d,6,466,70,0x50086,6,467,466,
90,0x3003e,465,467,0x3003e,468,78,0x4003d,6,469,463,0x4003d,6,470,
465,0x500b0,27,471,469,470,0x300f7,473,0,0x400fa,471,472,473,0x200f8,
472,0x4003d,6,495,463,0x50041,105,497,103,496,0x4003d,6,498,497,
0x80041,176,499,494,124,495,173,498,0x4003d,6,500,499,0x3003e,468,
500,0x200f9,473,0x200f8,473,0x4003d,6,501,463,0x4003d,6,502,70,0x50089,
6,503,502,90,0x500b0,27,504,501,503,0x300f7,506,0,0x400fa,504,
505,506,0x200f8,505,0x4003d,6,507,465,0x50084,6,508,507,90,0x4003d,
6,509,463,0x50080,6,510,508,509,0x70041,176,512,494,111,510,
173,0x4003d,6,513,512,0x3003e,511,513,0x50039,6,514,21,511,0x4003d,
6,515,468,0x50080,6,516,515,514,0x3003e,468,516,0x200f9,506,0x200f8,
506,0x4003d,6,517,468,0x200fe,517,0x10038,0x50036,6,74,0,8,0x30037,
7,73,0x200f8,75,0x4003b,7,520,7,0x4003b,7,522,7,0x4003b,7,
528,7,0x4003b,7,539,7,0x4003b,7,540,7,0x4003b,7,556,7,
0x4003b,7,557,7,0x4003b,7,567,7,0x4003b,7,573,7,0x4003b,7,
577,7,0x4003b,7,579,7,0x40039,6,521,13,0x3003e,520,521,0x50041,
105,524,103,496,0x4003d,6,525,524,0x70041,176,526,494,523,525,
173,0x4003d,6,527,526,0x3003e,522,527,0x4003d,6,529,520,0x4003d,6,
530,520,0x50041,105,532,103,531,0x4003d,6,533,532,0x50089,6,534,
530,533,0x50082,6,535,529,534,0x50041,105,536,103,111,0x4003d,6,
537,536,0x50086,6,538,535,537,0x3003e,528,538,0x4003d,6,541,522,
0x3003e,540,541,0x50039,6,542,21,540,0x4003d,6,543,528,0x50041,105,
544,103,104,0x4003d,6,545,544,0x500b0,27,546,543,545,0x600a9,6,
547,546,542,78,0x3003e,539,547,0x4003d,6,548,73,0x500ac,27,549,
548,78,0x300f7,551,0,0x400fa,549,550,551,0x200f8,550,0x4003d,6,552,
73,0x50082,6,553,552,210,0x70041,176,554,494,111,553,173,0x4003d,
6,555,554,0x3003e,522,555,0x200f9,551,0x200f8,551,0x4003d,6,558,73,
0x3003e,557,558,0x50039,6,559,71,557,0x4003d,6,560,528,0x50041,105,
561,103,104,0x4003d,6,562,561,0x7000c,6,563,1,41,560,562,
0x50041,105,564,103,104,0x4003d,6,565,564,0x50082,6,566,563,565,
0x3003e,567,566,0x50039,6,568,71,567,0x50082,6,569,559,568,0x3003e,
556,569,0x4003d,6,570,539,0x4003d,6,571,556,0x500c7,6,572,571,
120,0x3003e,573,572,0x50039,6,574,63,573,0x50080,6,575,570,574,
0x500c7,6,576,575,120,0x4003d,6,578,522,0x3003e,577,578,0x3003e,579,
576,0x60039,6,580,18,577,579,0x200fe,580,0x10038,
};

static const uint32_t webpxi_vk_pack_spirv[] = {
0x7230203,0x10000,0x8000b,669,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,53,64,0x60010,4,17,128,1,
1,0x40047,53,11,26,0x40047,64,11,29,0x40047,71,6,16,0x50048,
73,0,35,0,0x50048,73,1,35,48,0x50048,73,2,35,56,
0x50048,73,3,35,64,0x50048,73,4,35,72,0x50048,73,5,35,
76,0x50048,73,6,35,80,0x50048,73,7,35,84,0x50048,73,8,
35,88,0x50048,73,9,35,92,0x50048,73,10,35,96,0x50048,73,
11,35,100,0x50048,73,12,35,104,0x50048,73,13,35,108,0x50048,
73,14,35,112,0x50048,73,15,35,116,0x50048,73,16,35,120,
0x50048,73,17,35,124,0x30047,73,2,0x40047,97,6,4,0x40048,98,
0,19,0x50048,98,0,35,0,0x30047,98,3,0x40047,100,34,0,
0x40047,100,33,4,0x40047,353,6,4,0x40047,355,6,4,0x40047,357,
6,4,0x40047,358,6,4,0x40047,359,6,4,0x50048,360,0,35,
0,0x50048,360,1,35,4,0x50048,361,0,35,0,0x50048,361,1,
35,4,0x50048,361,2,35,8,0x50048,361,3,35,12,0x50048,361,
4,35,20,0x50048,361,5,35,28,0x50048,361,6,35,36,0x50048,
361,7,35,40,0x50048,361,8,35,44,0x50048,362,0,35,0,
0x50048,362,1,35,4,0x50048,362,2,35,8,0x40047,363,6,12,
0x50048,364,0,35,0,0x50048,364,1,35,4,0x50048,364,2,35,
8,0x50048,364,3,35,12,0x40047,365,6,16,0x40047,366,6,4,
0x50048,367,0,35,0,0x50048,367,1,35,8,0x40047,368,6,12,
0x50048,369,0,35,0,0x50048,369,1,35,4,0x50048,369,2,35,
8,0x40047,370,6,12,0x40048,371,0,19,0x50048,371,0,35,0,
0x40048,371,1,19,0x50048,371,1,35,512,0x40048,371,2,19,0x50048,
371,2,35,768,0x40048,371,3,19,0x50048,371,3,35,2272,0x40048,
371,4,19,0x50048,371,4,35,3776,0x40048,371,5,19,0x50048,371,
5,35,4288,0x40048,371,6,19,0x50048,371,6,35,4336,0x40048,371,
7,19,0x50048,371,7,35,4372,0x40048,371,8,19,0x50048,371,8,
35,4404,0x40048,371,9,19,0x50048,371,9,35,4584,0x30047,371,3,
0x40047,373,34,0,0x40047,373,33,3,0x40047,424,6,4,0x40048,425,
0,19,0x40048,425,0,25,0x50048,425,0,35,0,0x30047,425,3,
0x40047,427,34,0,0x40047,427,33,5,0x40047,656,11,25,0x40047,664,
6,16,0x40048,665,0,19,0x50048,665,0,35,0,0x30047,665,3,
0x40047,667,34,0,0x40047,667,33,6,0x20013,2,0x30021,3,2,0x40015,
6,32,0,0x40020,7,7,6,0x40021,8,6,7,0x30021,12,6,
0x20014,18,0x6001e,19,6,6,18,6,0x30021,20,19,0x40015,23,32,
1,0x40020,24,7,23,0x50021,25,2,7,24,0x40020,30,7,19,
0x50021,31,2,30,7,0x50021,39,2,7,7,0x40021,47,2,7,
0x40017,51,6,3,0x40020,52,1,51,0x4003b,52,53,1,0x4002b,6,
54,0,0x40020,55,1,6,0x4002b,6,58,55,0x4002b,6,62,128,
0x4003b,55,64,1,0x40017,69,23,4,0x4002b,6,70,3,0x4001c,71,
69,70,0x40017,72,23,2,0x14001e,73,71,72,72,72,6,6,
6,6,6,6,6,6,6,6,6,6,6,6,0x40020,74,
9,73,0x4003b,74,75,9,0x4002b,23,76,10,0x40020,77,9,6,
0x4002b,23,83,9,0x4002b,23,90,8,0x4002b,6,92,15,0x3001d,97,
6,0x3001e,98,97,0x40020,99,2,98,0x4003b,99,100,2,0x4002b,23,
101,0,0x40020,104,2,6,0x4002b,23,108,21,0x4002b,23,111,14,
0x4002b,6,113,127,0x4002b,6,116,8192,0x4002b,6,120,8191,0x40017,125,
6,2,0x40020,126,7,125,0x5002c,125,128,54,54,0x4002b,6,133,
255,0x4002b,23,138,1,0x5002c,72,139,101,138,0x40017,140,18,2,
0x4002b,6,145,1,0x4002b,6,154,8,0x4002b,23,162,2,0x4002b,6,
178,7,0x40020,198,7,18,0x4002b,23,205,3,0x4002b,6,217,31,
0x4002b,6,226,0xffffffff,0x4002b,23,229,32,0x4002b,23,240,16,0x4002b,23,
252,4,0x4002b,6,259,2,0x40020,273,4,6,0x4003b,273,274,4,
0x4002b,6,275,264,0x40020,286,6,23,0x4003b,286,287,6,0x4002b,6,
310,1024,0x5002c,125,311,310,310,0x4001c,319,6,310,0x40020,320,4,
319,0x4003b,320,321,4,0x4001c,353,6,62,0x4002b,6,354,64,0x4001c,
355,6,354,0x4002b,6,356,376,0x4001c,357,6,356,0x4001c,358,6,
356,0x4001c,359,6,62,0x4001e,360,6,23,0xb001e,361,6,6,6,
360,360,360,6,6,6,0x5001e,362,6,6,6,0x4001c,363,362,
70,0x6001e,364,6,6,6,6,0x4001c,365,364,259,0x4001c,366,6,
259,0x4001e,367,366,6,0x4001c,368,367,92,0x5001e,369,6,6,6,
0x3001d,370,369,0xc001e,371,353,355,357,358,359,361,363,365,368,
370,0x40020,372,2,371,0x4003b,372,373,2,0x4002b,23,397,7,0x4002b,
23,398,12,0x4002b,23,404,13,0x4002b,23,417,11,0x3001d,424,6,
0x3001e,425,424,0x40020,426,2,425,0x4003b,426,427,2,0x6001e,452,6,
6,6,6,0x40020,453,7,452,0x40020,457,2,364,0x4002b,6,522,
4,0x4002b,23,530,5,0x4002b,23,547,15,0x4002b,6,555,32,0x4002b,
23,613,4096,0x4002b,6,619,65535,0x4002b,6,655,126,0x6002c,51,656,
62,145,145,0x4002b,6,657,11,0x4002b,6,658,176,0x4002b,6,659,
12,0x4002b,6,660,188,0x4002b,6,661,10,0x4002b,6,662,45,0x40017,
663,6,4,0x3001d,664,663,0x3001e,665,664,0x40020,666,2,665,0x4003b,
666,667,2,0x4002b,6,668,4096,0x50036,2,4,0,3,0x200f8,5,
0x4003b,7,440,7,0x4003b,7,442,7,0x4003b,30,445,7,0x4003b,7,
447,7,0x4003b,7,448,7,0x4003b,453,454,7,0x4003b,7,468,7,
0x4003b,7,471,7,0x4003b,7,483,7,0x4003b,7,486,7,0x4003b,7,
490,7,0x4003b,7,510,7,0x4003b,7,513,7,0x4003b,198,525,7,
0x4003b,7,534,7,0x4003b,7,539,7,0x4003b,7,552,7,0x4003b,7,
568,7,0x4003b,7,573,7,0x4003b,7,597,7,0x4003b,7,599,7,
0x4003b,30,621,7,0x4003b,7,623,7,0x4003b,7,625,7,0x4003d,6,
441,64,0x3003e,440,441,0x50041,55,443,53,54,0x4003d,6,444,443,
0x3003e,442,444,0x40039,19,446,21,0x3003e,445,446,0x3003e,448,145,0x50039,
6,449,10,448,0x60041,104,450,100,101,449,0x4003d,6,451,450,
0x3003e,447,451,0x50041,77,455,75,398,0x4003d,6,456,455,0x60041,457,
458,373,397,456,0x4003d,364,459,458,0x50051,6,460,459,0,0x50041,
7,461,454,101,0x3003e,461,460,0x50051,6,462,459,1,0x50041,7,
463,454,138,0x3003e,463,462,0x50051,6,464,459,2,0x50041,7,465,
454,162,0x3003e,465,464,0x50051,6,466,459,3,0x50041,7,467,454,
205,0x3003e,467,466,0x50041,7,469,454,138,0x4003d,6,470,469,0x3003e,
468,470,0x4003d,6,472,442,0x70041,104,473,373,83,472,138,0x4003d,
6,474,473,0x3003e,471,474,0x4003d,6,475,442,0x500ac,18,476,475,
54,0x300f7,478,0,0x400fa,476,477,478,0x200f8,477,0x4003d,6,479,442,
0x50082,6,480,479,145,0x70041,104,481,373,83,480,162,0x4003d,6,
482,481,0x3003e,468,482,0x200f9,478,0x200f8,478,0x50041,7,484,454,205,
0x4003d,6,485,484,0x4003d,6,487,442,0x3003e,486,487,0x50039,6,488,
45,486,0x50080,6,489,485,488,0x3003e,483,489,0x4003d,6,491,483,
0x4003d,6,492,471,0x50080,6,493,491,492,0x3003e,490,493,0x50041,77,
494,75,111,0x4003d,6,495,494,0x500aa,18,496,495,54,0x300f7,498,
0,0x400fa,496,497,498,0x200f8,497,0x4003d,6,499,442,0x50041,77,500,
75,417,0x4003d,6,501,500,0x50082,6,502,501,145,0x500aa,18,503,
499,502,0x200f9,498,0x200f8,498,0x700f5,18,504,496,478,503,497,0x4003d,
6,505,440,0x500aa,18,506,505,54,0x500a7,18,507,504,506,0x300f7,
509,0,0x400fa,507,508,509,0x200f8,508,0x4003d,6,511,490,0x3003e,510,
511,0x50039,2,512,49,510,0x200f9,509,0x200f8,509,0x50041,77,514,75,
111,0x4003d,6,515,514,0x50041,7,516,454,162,0x4003d,6,517,516,
0x50082,6,518,515,517,0x7000c,6,519,1,38,518,259,0x50041,77,
520,75,404,0x4003d,6,521,520,0x50086,6,523,521,522,0x50084,6,
524,519,523,0x3003e,513,524,0x40039,6,526,13,0x50041,77,527,75,
83,0x4003d,6,528,527,0x50080,6,529,526,528,0x50041,77,531,75,
530,0x4003d,6,532,531,0x500ae,18,533,529,532,0x3003e,525,533,0x4003d,
6,535,483,0x50086,6,536,535,522,0x4003d,6,537,513,0x7000c,6,
538,1,41,536,537,0x3003e,534,538,0x4003d,6,540,490,0x4003d,18,
541,525,0x600a9,6,542,541,145,54,0x50084,6,543,70,542,0x50080,
6,544,540,543,0x50086,6,545,544,522,0x4003d,6,546,513,0x50041,
77,548,75,547,0x4003d,6,549,548,0x50080,6,550,546,549,0x7000c,
6,551,1,38,545,550,0x3003e,539,551,0x4003d,6,553,534,0x4003d,
6,554,534,0x50089,6,556,554,555,0x50082,6,557,553,556,0x3003e,
552,557,0x200f9,558,0x200f8,558,0x400f6,560,561,0,0x200f9,562,0x200f8,562,
0x4003d,6,563,552,0x4003d,6,564,534,0x7000c,6,565,1,41,563,
564,0x4003d,6,566,539,0x500b0,18,567,565,566,0x400fa,567,559,560,
0x200f8,559,0x4003d,6,569,539,0x4003d,6,570,552,0x50082,6,571,569,
570,0x7000c,6,572,1,38,571,310,0x3003e,568,572,0x4003d,6,574,
440,0x3003e,573,574,0x200f9,575,0x200f8,575,0x400f6,577,578,0,0x200f9,579,
0x200f8,579,0x4003d,6,580,573,0x4003d,6,581,568,0x500b0,18,582,580,
581,0x400fa,582,576,577,0x200f8,576,0x4003d,6,583,573,0x50041,273,584,
321,583,0x3003e,584,54,0x200f9,578,0x200f8,578,0x4003d,6,585,573,0x50080,
6,586,585,62,0x3003e,573,586,0x200f9,575,0x200f8,577,0x400e0,259,259,
275,0x4003d,6,587,483,0x4003d,6,588,552,0x50084,6,589,588,522,
0x50082,6,590,587,589,0x4007c,23,591,590,0x50082,23,592,591,252,
0x3003e,287,592,0x4003d,6,593,440,0x500aa,18,594,593,54,0x300f7,596,
0,0x400fa,594,595,596,0x200f8,595,0x4003d,6,598,468,0x3003e,597,598,
0x3003e,599,522,0x60039,2,600,42,597,599,0x200f9,596,0x200f8,596,0x4003d,
6,601,490,0x4003d,6,602,447,0x500c2,6,603,602,240,0x50082,6,
604,601,603,0x4003d,6,605,552,0x50084,6,606,605,522,0x50082,6,
607,604,606,0x4007c,23,608,607,0x3003e,287,608,0x50041,7,609,445,
101,0x4003d,6,610,609,0x500ab,18,611,610,54,0x4003d,23,612,287,
0x500b1,18,614,612,613,0x500a7,18,615,611,614,0x300f7,617,0,0x400fa,
615,616,617,0x200f8,616,0x4003d,6,618,447,0x500c7,6,620,618,619,
0x4003d,19,622,445,0x3003e,621,622,0x3003e,623,620,0x60039,2,624,34,
621,623,0x200f9,617,0x200f8,617,0x400e0,259,259,275,0x4003d,6,626,440,
0x3003e,625,626,0x200f9,627,0x200f8,627,0x400f6,629,630,0,0x200f9,631,0x200f8,
631,0x4003d,6,632,625,0x4003d,6,633,568,0x500b0,18,634,632,633,
0x400fa,634,628,629,0x200f8,628,0x4003d,6,635,552,0x4003d,6,636,625,
0x50080,6,637,635,636,0x4003d,6,638,534,0x500ae,18,639,637,638,
0x300f7,641,0,0x400fa,639,640,641,0x200f8,640,0x4003d,6,642,552,0x4003d,
6,643,625,0x50080,6,644,642,643,0x4003d,6,645,513,0x50082,6,
646,644,645,0x4003d,6,647,625,0x50041,273,648,321,647,0x4003d,6,
649,648,0x60041,104,650,427,101,646,0x3003e,650,649,0x200f9,641,0x200f8,
641,0x200f9,630,0x200f8,630,0x4003d,6,651,625,0x50080,6,652,651,62,
0x3003e,625,652,0x200f9,627,0x200f8,629,0x200f9,561,0x200f8,561,0x4003d,6,653,
552,0x50080,6,654,653,310,0x3003e,552,654,0x200f9,558,0x200f8,560,0x100fd,
0x10038,0x50036,6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,55,56,
53,54,0x4003d,6,57,56,0x50084,6,59,57,58,0x4003d,6,60,
9,0x50080,6,61,59,60,0x50084,6,63,61,62,0x4003d,6,65,
64,0x50080,6,66,63,65,0x200fe,66,0x10038,0x50036,6,13,0,12,
0x200f8,14,0x50041,77,78,75,76,0x4003d,6,79,78,0x50041,55,80,
53,54,0x4003d,6,81,80,0x50080,6,82,79,81,0x50041,77,84,
75,83,0x4003d,6,85,84,0x50084,6,86,82,85,0x200fe,86,0x10038,
0x50036,6,16,0,8,0x30037,7,15,0x200f8,17,0x4003d,6,89,15,
0x500c2,6,91,89,90,0x500c7,6,93,91,92,0x200fe,93,0x10038,0x50036,
19,21,0,20,0x200f8,22,0x4003b,7,96,7,0x4003b,7,102,7,
0x3003e,102,54,0x50039,6,103,10,102,0x60041,104,105,100,101,103,
0x4003d,6,106,105,0x3003e,96,106,0x4003d,6,107,96,0x500c2,6,109,
107,108,0x4003d,6,110,96,0x500c2,6,112,110,111,0x500c7,6,114,
112,113,0x4003d,6,115,96,0x500c7,6,117,115,116,0x500ab,18,118,
117,54,0x4003d,6,119,96,0x500c7,6,121,119,120,0x70050,19,122,
109,114,118,121,0x200fe,122,0x10038,0x50036,2,28,0,25,0x30037,7,
26,0x30037,24,27,0x200f8,29,0x4003b,126,127,7,0x4003b,126,143,7,
0x4003b,7,171,7,0x4003b,7,172,7,0x4003d,6,129,26,0x500c2,6,
130,129,90,0x4003d,6,131,26,0x50050,125,132,130,131,0x50050,125,
134,133,133,0x500c7,125,135,132,134,0x4003d,23,136,27,0x50050,72,
137,136,136,0x500ad,140,141,137,139,0x600a9,125,142,141,135,128,
0x3003e,127,142,0x4003d,125,144,127,0x50050,125,146,145,145,0x50080,125,
147,144,146,0x50050,72,148,90,90,0x500c2,125,149,147,148,0x3003e,
143,149,0x50041,7,150,127,54,0x4003d,6,151,150,0x50041,7,152,
127,145,0x4003d,6,153,152,0x50041,7,155,143,54,0x4003d,6,156,
155,0x50084,6,157,154,156,0x50080,6,158,154,157,0x500c4,6,159,
153,158,0x500c5,6,160,151,159,0x4003d,23,161,27,0x8000c,23,163,
1,45,161,101,162,0x4007c,6,164,163,0x50041,7,165,143,54,
0x4003d,6,166,165,0x50080,6,167,164,166,0x50041,7,168,143,145,
0x4003d,6,169,168,0x50080,6,170,167,169,0x3003e,171,160,0x3003e,172,
170,0x60039,2,173,42,171,172,0x100fd,0x10038,0x50036,2,34,0,31,
0x30037,30,32,0x30037,7,33,0x200f8,35,0x4003b,7,174,7,0x4003b,7,
175,7,0x4003b,7,180,7,0x4003b,7,182,7,0x4003b,7,183,7,
0x4003b,7,185,7,0x4003b,24,189,7,0x4003b,24,193,7,0x4003b,7,
214,7,0x4003b,7,242,7,0x4003b,24,243,7,0x4003b,7,248,7,
0x4003b,24,250,7,0x4003b,7,260,7,0x4003b,7,266,7,0x4003b,7,
267,7,0x4003d,6,176,33,0x3003e,175,176,0x50039,6,177,16,175,
0x500c7,6,179,177,178,0x3003e,174,179,0x4003d,6,181,33,0x3003e,180,
181,0x3003e,183,70,0x50039,6,184,10,183,0x3003e,182,184,0x4003d,6,
186,182,0x60041,104,187,100,101,186,0x4003d,6,188,187,0x3003e,185,
188,0x50041,7,190,32,101,0x4003d,6,191,190,0x4007c,23,192,191,
0x3003e,189,192,0x4003d,6,194,174,0x50041,7,195,32,101,0x4003d,6,
196,195,0x50080,6,197,194,196,0x50041,198,199,32,162,0x4003d,18,
200,199,0x600a9,6,201,200,145,54,0x50084,6,202,178,201,0x50080,
6,203,197,202,0x4007c,23,204,203,0x500c3,23,206,204,205,0x3003e,
193,206,0x200f9,207,0x200f8,207,0x400f6,209,210,0,0x200f9,211,0x200f8,211,
0x4003d,23,212,193,0x500ad,18,213,212,101,0x400fa,213,208,209,0x200f8,
208,0x4003d,6,215,180,0x500c4,6,216,215,138,0x4003d,6,218,174,
0x50082,6,219,217,218,0x500c4,6,220,216,219,0x4003d,6,221,185,
0x4003d,6,222,174,0x500c2,6,223,221,222,0x500c5,6,224,220,223,
0x3003e,214,224,0x4003d,6,225,185,0x3003e,180,225,0x3003e,185,226,0x4003d,
6,227,182,0x50080,6,228,227,62,0x3003e,182,228,0x4003d,23,230,
189,0x50082,23,231,230,229,0x3003e,189,231,0x4003d,23,232,189,0x500ad,
18,233,232,101,0x300f7,235,0,0x400fa,233,234,235,0x200f8,234,0x4003d,
6,236,182,0x60041,104,237,100,101,236,0x4003d,6,238,237,0x3003e,
185,238,0x200f9,235,0x200f8,235,0x4003d,6,239,214,0x500c2,6,241,239,
240,0x3003e,242,241,0x4003d,23,244,193,0x3003e,243,244,0x60039,2,245,
28,242,243,0x4003d,23,246,193,0x50082,23,247,246,162,0x4003d,6,
249,214,0x3003e,248,249,0x3003e,250,247,0x60039,2,251,28,248,250,
0x200f9,210,0x200f8,210,0x4003d,23,253,193,0x50082,23,254,253,252,0x3003e,
193,254,0x200f9,207,0x200f8,209,0x50041,198,255,32,162,0x4003d,18,256,
255,0x300f7,258,0,0x400fa,256,257,258,0x200f8,257,0x3003e,260,259,0x50039,
6,261,10,260,0x60041,104,262,100,101,261,0x4003d,6,263,262,
0x500c4,6,264,263,90,0x500c5,6,265,264,133,0x3003e,266,265,0x3003e,
267,259,0x60039,2,268,42,266,267,0x200f9,258,0x200f8,258,0x100fd,0x10038,
0x50036,6,37,0,8,0x30037,7,36,0x200f8,38,0x4003d,6,269,64,
0x500aa,18,270,269,54,0x300f7,272,0,0x400fa,270,271,272,0x200f8,271,
0x3003e,274,54,0x200f9,272,0x200f8,272,0x400e0,259,259,275,0x4003d,6,276,
36,0x500ab,18,277,276,54,0x300f7,279,0,0x400fa,277,278,279,0x200f8,
278,0x4003d,6,280,36,0x700ea,6,281,274,145,54,280,0x200f9,279,
0x200f8,279,0x400e0,259,259,275,0x4003d,6,282,274,0x200fe,282,0x10038,0x50036,
2,42,0,39,0x30037,7,40,0x30037,7,41,0x200f8,43,0x4003b,7,
285,7,0x4003b,7,291,7,0x4003b,126,296,7,0x4003d,23,288,287,
0x500c3,23,289,288,162,0x4007c,6,290,289,0x3003e,285,290,0x4003d,23,
292,287,0x500c7,23,293,292,205,0x4007c,6,294,293,0x50084,6,295,
294,154,0x3003e,291,295,0x4003d,6,297,40,0x4003d,6,298,291,0x500c4,
6,299,297,298,0x4003d,6,300,40,0x500c2,6,301,300,138,0x4003d,
6,302,291,0x50082,6,303,217,302,0x500c2,6,304,301,303,0x50050,
125,305,299,304,0x4003d,6,306,285,0x4003d,6,307,285,0x50080,6,
308,307,145,0x50050,125,309,306,308,0x500b0,140,312,309,311,0x600a9,
125,313,312,305,128,0x3003e,296,313,0x50041,7,314,296,54,0x4003d,
6,315,314,0x500ab,18,316,315,54,0x300f7,318,0,0x400fa,316,317,
318,0x200f8,317,0x4003d,6,322,285,0x50041,273,323,321,322,0x50041,7,
324,296,54,0x4003d,6,325,324,0x700f1,6,326,323,145,54,325,
0x200f9,318,0x200f8,318,0x50041,7,327,296,145,0x4003d,6,328,327,0x500ab,
18,329,328,54,0x300f7,331,0,0x400fa,329,330,331,0x200f8,330,0x4003d,
6,332,285,0x50080,6,333,332,145,0x50041,273,334,321,333,0x50041,
7,335,296,145,0x4003d,6,336,335,0x700f1,6,337,334,145,54,
336,0x200f9,331,0x200f8,331,0x4003d,6,338,41,0x4007c,23,339,338,0x4003d,
23,340,287,0x50080,23,341,340,339,0x3003e,287,341,0x100fd,0x10038,0x50036,
6,45,0,8,0x30037,7,44,0x200f8,46,0x4003b,7,342,7,0x4003b,
7,344,7,0x4003b,7,347,7,0x4003b,7,391,7,0x4003d,6,343,
64,0x3003e,342,343,0x4003d,6,345,44,0x50086,6,346,345,62,0x3003e,
344,346,0x3003e,347,54,0x4003d,6,348,342,0x4003d,6,349,344,0x500b0,
18,350,348,349,0x300f7,352,0,0x400fa,350,351,352,0x200f8,351,0x4003d,
6,374,342,0x70041,104,375,373,90,374,138,0x4003d,6,376,375,
0x3003e,347,376,0x200f9,352,0x200f8,352,0x4003d,6,377,342,0x4003d,6,378,
44,0x50089,6,379,378,62,0x500b0,18,380,377,379,0x300f7,382,0,
0x400fa,380,381,382,0x200f8,381,0x4003d,6,383,344,0x50084,6,384,383,
62,0x4003d,6,385,342,0x50080,6,386,384,385,0x70041,104,387,373,
83,386,138,0x4003d,6,388,387,0x4003d,6,389,347,0x50080,6,390,
389,388,0x3003e,347,390,0x200f9,382,0x200f8,382,0x4003d,6,392,347,0x3003e,
391,392,0x50039,6,393,37,391,0x200fe,393,0x10038,0x50036,2,49,0,
47,0x30037,7,48,0x200f8,50,0x4003b,7,396,7,0x4003b,7,409,7,
0x50041,77,399,75,398,0x4003d,6,400,399,0x70041,104,401,373,397,
400,162,0x4003d,6,402,401,0x4003d,6,403,48,0x50041,77,405,75,
404,0x4003d,6,406,405,0x50086,6,407,403,406,0x50080,6,408,402,
407,0x3003e,396,408,0x4003d,6,410,48,0x50041,77,411,75,404,0x4003d,
6,412,411,0x50089,6,413,410,412,0x3003e,409,413,0x50041,77,414,
75,398,0x4003d,6,415,414,0x500c6,6,416,415,145,0x50041,77,418,
75,417,0x4003d,6,419,418,0x50082,6,420,419,145,0x70041,104,421,
373,83,420,162,0x4003d,6,422,421,0x70041,104,423,373,397,416,
138,0x3003e,423,422,0x50041,77,428,75,398,0x4003d,6,429,428,0x500c6,
6,430,429,145,0x4003d,6,431,396,0x70041,104,432,373,397,430,
162,0x3003e,432,431,0x60041,104,433,427,101,101,0x3003e,433,431,0x50041,
77,434,75,398,0x4003d,6,435,434,0x500c6,6,436,435,145,0x4003d,
6,437,409,0x70041,104,438,373,397,436,205,0x3003e,438,437,0x60041,
104,439,427,101,138,0x3003e,439,437,0x100fd,0x10038,
};

static const uint32_t webpxi_vk_recode_spirv[] = {
0x7230203,0x10000,0x8000b,1249,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,165,174,0x60010,4,17,128,1,
1,0x40047,133,6,16,0x50048,134,0,35,0,0x50048,134,1,35,
48,0x50048,134,2,35,56,0x50048,134,3,35,64,0x50048,134,4,
35,72,0x50048,134,5,35,76,0x50048,134,6,35,80,0x50048,134,
7,35,84,0x50048,134,8,35,88,0x50048,134,9,35,92,0x50048,
134,10,35,96,0x50048,134,11,35,100,0x50048,134,12,35,104,
0x50048,134,13,35,108,0x50048,134,14,35,112,0x50048,134,15,35,
116,0x50048,134,16,35,120,0x50048,134,17,35,124,0x30047,134,2,
0x40047,165,11,26,0x40047,174,11,29,0x40047,448,1,0,0x40047,450,
1,1,0x40047,498,1,2,0x40047,629,6,4,0x40048,630,0,19,
0x50048,630,0,35,0,0x30047,630,3,0x40047,632,34,0,0x40047,632,
33,4,0x40047,661,1,4,0x40047,744,6,4,0x40047,746,6,4,
0x40047,748,6,4,0x40047,749,6,4,0x40047,750,6,4,0x50048,751,
0,35,0,0x50048,751,1,35,4,0x50048,752,0,35,0,0x50048,
752,1,35,4,0x50048,752,2,35,8,0x50048,752,3,35,12,
0x50048,752,4,35,20,0x50048,752,5,35,28,0x50048,752,6,35,
36,0x50048,752,7,35,40,0x50048,752,8,35,44,0x50048,753,0,
35,0,0x50048,753,1,35,4,0x50048,753,2,35,8,0x40047,754,
6,12,0x50048,755,0,35,0,0x50048,755,1,35,4,0x50048,755,
2,35,8,0x50048,755,3,35,12,0x40047,756,6,16,0x40047,757,
6,4,0x50048,758,0,35,0,0x50048,758,1,35,8,0x40047,759,
6,12,0x50048,760,0,35,0,0x50048,760,1,35,4,0x50048,760,
2,35,8,0x40047,761,6,12,0x40048,762,0,19,0x50048,762,0,
35,0,0x40048,762,1,19,0x50048,762,1,35,512,0x40048,762,2,
19,0x50048,762,2,35,768,0x40048,762,3,19,0x50048,762,3,35,
2272,0x40048,762,4,19,0x50048,762,4,35,3776,0x40048,762,5,19,
0x50048,762,5,35,4288,0x40048,762,6,19,0x50048,762,6,35,4336,
0x40048,762,7,19,0x50048,762,7,35,4372,0x40048,762,8,19,0x50048,
762,8,35,4404,0x40048,762,9,19,0x50048,762,9,35,4584,0x30047,
762,3,0x40047,764,34,0,0x40047,764,33,3,0x40047,1224,6,16,
0x40048,1225,0,19,0x50048,1225,0,35,0,0x30047,1225,3,0x40047,1227,
34,0,0x40047,1227,33,6,0x40047,1241,11,25,0x40047,1245,6,4,
0x40048,1246,0,19,0x40048,1246,0,25,0x50048,1246,0,35,0,0x30047,
1246,3,0x40047,1248,34,0,0x40047,1248,33,5,0x20013,2,0x30021,3,
2,0x40015,6,32,0,0x40020,7,7,6,0x40021,8,6,7,0x30021,
15,6,0x50021,18,6,7,7,0x20014,30,0x6001e,31,6,6,30,
6,0x40020,32,7,31,0x40021,33,6,32,0x40020,37,7,30,0xa0021,
38,6,7,7,7,7,7,7,37,0x60021,48,6,7,7,
37,0x40017,54,6,2,0x50021,55,54,7,7,0x40020,64,7,54,
0x70021,65,54,64,7,7,7,0x40015,72,32,1,0x40017,73,72,
2,0x40021,74,73,7,0xa001e,82,6,6,30,6,6,30,30,
6,0x30021,83,82,0x50021,86,2,7,7,0x40020,91,7,72,0x60021,
92,2,7,7,91,0x50021,98,6,91,7,0x40020,110,7,82,
0x50021,111,2,110,91,0x30021,116,72,0x40021,121,2,110,0x40020,128,
6,54,0x4003b,128,129,6,0x40017,131,72,4,0x4002b,6,132,3,
0x4001c,133,131,132,0x14001e,134,133,73,73,73,6,6,6,6,
6,6,6,6,6,6,6,6,6,6,0x40020,135,9,134,
0x4003b,135,136,9,0x4002b,72,137,4,0x40020,138,9,6,0x4002b,6,
142,1,0x4002b,6,149,0,0x5002c,54,150,142,149,0x40017,152,6,
4,0x4002b,6,153,8,0x4001c,154,152,153,0x40020,155,6,154,0x4003b,
155,156,6,0x7002c,152,157,149,149,149,149,0xb002c,154,158,157,
157,157,157,157,157,157,157,0x40020,159,6,6,0x4003b,159,160,
6,0x4003b,159,161,6,0x4003b,159,162,6,0x40017,163,6,3,0x40020,
164,1,163,0x4003b,164,165,1,0x40020,166,1,6,0x4002b,6,172,
128,0x4003b,166,174,1,0x4002b,6,181,55,0x4002b,72,190,10,0x4002b,
72,196,9,0x4002b,6,204,7,0x4002b,72,208,8,0x4002b,6,211,
255,0x4002b,6,218,15,0x4002b,6,242,4096,0x4002b,72,252,0,0x4002b,
72,255,21,0x4002b,72,257,1,0x4002b,72,260,14,0x4002b,72,263,
2,0x4002b,72,267,13,0x4002b,72,270,3,0x4002b,6,276,2048,0x4001c,
277,6,276,0x40020,278,4,277,0x4003b,278,279,4,0x40020,284,4,
6,0x4002b,6,286,2,0x4002b,6,287,264,0x4002b,6,329,5,0x4002b,
6,341,4,0x4002b,6,354,25,0x4002b,6,372,65535,0x4002b,72,377,
16,0x4002b,6,413,0x1ffff,0x4002b,6,416,0x10000,0x4002b,72,436,7,0x40032,
72,448,2,0x60034,72,449,132,208,448,0x40032,72,450,2,0x60034,
72,451,132,208,450,0x50033,73,452,449,451,0x40017,456,30,2,
0x40020,457,7,456,0x40020,464,9,73,0x60034,72,471,130,448,257,
0x60034,6,472,128,471,149,0x50034,72,479,126,448,0x60034,6,480,
128,479,149,0x60034,72,488,132,448,450,0x60034,6,489,128,488,
149,0x4002b,6,497,126,0x40032,72,498,2,0x60034,6,499,128,498,
149,0x60034,6,500,128,489,499,0x60034,6,501,134,497,500,0x4002b,
72,545,6,0x4002b,72,563,5,0x40017,574,30,3,0x4002b,6,587,
208,0x4002b,6,598,217,0x60034,6,609,130,500,142,0x4002b,6,619,
32,0x4002b,6,621,31,0x3001d,629,6,0x3001e,630,629,0x40020,631,2,
630,0x4003b,631,632,2,0x4003b,159,633,6,0x40020,644,2,6,0x30031,
30,661,0x4002b,6,664,1664,0x4003b,159,665,6,0x4002b,72,705,12,
0x4002b,6,708,0xffffff,0x4002b,6,711,0x100000,0x5002c,54,717,149,149,0x4002b,
6,725,11,0x4001c,744,6,172,0x4002b,6,745,64,0x4001c,746,6,
745,0x4002b,6,747,376,0x4001c,748,6,747,0x4001c,749,6,747,0x4001c,
750,6,172,0x4001e,751,6,72,0xb001e,752,6,6,6,751,751,
751,6,6,6,0x5001e,753,6,6,6,0x4001c,754,753,132,0x6001e,
755,6,6,6,6,0x4001c,756,755,286,0x4001c,757,6,286,0x4001e,
758,757,6,0x4001c,759,758,218,0x5001e,760,6,6,6,0x3001d,761,
760,0xc001e,762,744,746,748,749,750,752,754,756,759,761,0x40020,
763,2,762,0x4003b,763,764,2,0x4003b,159,765,6,0x4002b,6,778,
0x20002000,0x4002b,72,795,0x10001,0x4002b,72,809,15,0x4002b,6,835,22,0x4002b,
6,857,16,0x4002b,72,862,8192,0x4002b,6,865,1536,0x4002b,72,897,
31,0x60034,6,909,130,489,142,0x60034,6,914,130,489,142,0x60034,
6,915,132,914,501,0x4002b,6,922,1408,0x4002b,6,942,176,0x4002b,
6,1000,375,0x4002b,6,1014,0x800000,0x30029,30,1084,0x4002b,6,1107,125,
0x5001e,1119,6,6,6,0x40020,1121,2,760,0x4002b,72,1146,64,0x4002b,
6,1151,188,0x4002b,6,1180,0xfffffffe,0x4002b,6,1200,63,0x3001d,1224,152,
0x3001e,1225,1224,0x40020,1226,2,1225,0x4003b,1226,1227,2,0x40020,1231,2,
152,0x40020,1234,6,152,0x6002c,163,1241,172,142,142,0x4002b,6,1242,
12,0x4002b,6,1243,10,0x4002b,6,1244,45,0x3001d,1245,6,0x3001e,1246,
1245,0x40020,1247,2,1246,0x4003b,1247,1248,2,0x50036,2,4,0,3,
0x200f8,5,0x4003b,7,144,7,0x4003b,7,145,7,0x4003b,7,1215,7,
0x4003b,7,1228,7,0x4003b,110,1239,7,0x40039,6,130,16,0x50041,138,
139,136,137,0x4003d,6,140,139,0x50080,6,141,130,140,0x50082,6,
143,141,142,0x3003e,144,143,0x50041,138,146,136,137,0x4003d,6,147,
146,0x3003e,145,147,0x60039,54,148,62,144,145,0x50082,54,151,148,
150,0x3003e,129,151,0x3003e,156,158,0x3003e,160,149,0x3003e,161,149,0x3003e,
162,149,0x3003e,1215,149,0x200f9,1216,0x200f8,1216,0x400f6,1218,1219,1,0x200f9,
1220,0x200f8,1220,0x4003d,6,1221,1215,0x500b0,30,1222,1221,153,0x400fa,1222,
1217,1218,0x200f8,1217,0x4003d,6,1223,1215,0x4003d,6,1229,1215,0x3003e,1228,
1229,0x50039,6,1230,10,1228,0x60041,1231,1232,1227,252,1230,0x4003d,152,
1233,1232,0x50041,1234,1235,156,1223,0x3003e,1235,1233,0x200f9,1219,0x200f8,1219,
0x4003d,6,1236,1215,0x50080,6,1237,1236,257,0x3003e,1215,1237,0x200f9,1216,
0x200f8,1218,0x40039,82,1238,84,0x3003e,1239,1238,0x50039,2,1240,126,1239,
0x100fd,0x10038,0x50036,6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,166,
167,165,149,0x4003d,6,168,167,0x50084,6,169,168,153,0x4003d,6,
170,9,0x50080,6,171,169,170,0x50084,6,173,171,172,0x4003d,6,
175,174,0x50080,6,176,173,175,0x200fe,176,0x10038,0x50036,6,13,0,
8,0x30037,7,12,0x200f8,14,0x50041,166,179,165,149,0x4003d,6,180,
179,0x50084,6,182,180,181,0x4003d,6,183,12,0x50080,6,184,182,
183,0x50084,6,185,184,172,0x4003d,6,186,174,0x50080,6,187,185,
186,0x200fe,187,0x10038,0x50036,6,16,0,15,0x200f8,17,0x50041,138,191,
136,190,0x4003d,6,192,191,0x50041,166,193,165,149,0x4003d,6,194,
193,0x50080,6,195,192,194,0x50041,138,197,136,196,0x4003d,6,198,
197,0x50084,6,199,195,198,0x200fe,199,0x10038,0x50036,6,21,0,18,
0x30037,7,19,0x30037,7,20,0x200f8,22,0x4003d,6,202,20,0x4003d,6,
203,20,0x500c7,6,205,203,204,0x500c5,6,206,153,205,0x7000c,6,
207,1,38,202,206,0x500c4,6,209,207,208,0x4003d,6,210,19,
0x500c7,6,212,210,211,0x500c5,6,213,209,212,0x200fe,213,0x10038,0x50036,
6,24,0,8,0x30037,7,23,0x200f8,25,0x4003d,6,216,23,0x500c2,
6,217,216,208,0x500c7,6,219,217,218,0x200fe,219,0x10038,0x50036,6,
28,0,18,0x30037,7,26,0x30037,7,27,0x200f8,29,0x4003b,7,222,
7,0x4003b,7,224,7,0x4003b,7,230,7,0x4003b,7,233,7,0x4003b,
7,237,7,0x4003b,7,238,7,0x4003d,6,223,26,0x4003d,6,225,
27,0x3003e,224,225,0x50039,6,226,24,224,0x500c4,6,227,223,226,
0x4003d,6,228,27,0x500c5,6,229,227,228,0x4003d,6,231,26,0x3003e,
230,231,0x50039,6,232,24,230,0x4003d,6,234,27,0x3003e,233,234,
0x50039,6,235,24,233,0x50080,6,236,232,235,0x3003e,237,229,0x3003e,
238,236,0x60039,6,239,21,237,238,0x3003e,222,239,0x4003d,6,240,
222,0x4003d,6,241,26,0x500c7,6,243,241,242,0x500c5,6,244,240,
243,0x4003d,6,245,27,0x4003d,6,246,27,0x500c7,6,247,246,242,
0x500ab,30,248,247,149,0x600a9,6,249,248,245,244,0x200fe,249,0x10038,
0x50036,6,35,0,33,0x30037,32,34,0x200f8,36,0x50041,7,253,34,
252,0x4003d,6,254,253,0x500c4,6,256,254,255,0x50041,7,258,34,
257,0x4003d,6,259,258,0x500c4,6,261,259,260,0x500c5,6,262,256,
261,0x50041,37,264,34,263,0x4003d,30,265,264,0x600a9,6,266,265,
142,149,0x500c4,6,268,266,267,0x500c5,6,269,262,268,0x50041,7,
271,34,270,0x4003d,6,272,271,0x500c5,6,273,269,272,0x200fe,273,
0x10038,0x50036,6,46,0,38,0x30037,7,39,0x30037,7,40,0x30037,7,
41,0x30037,7,42,0x30037,7,43,0x30037,7,44,0x30037,37,45,0x200f8,
47,0x4003b,7,288,7,0x4003b,7,297,7,0x4003b,7,301,7,0x4003b,
7,317,7,0x4003b,7,319,7,0x4003d,6,280,39,0x4003d,6,281,
40,0x50080,6,282,280,281,0x4003d,6,283,41,0x50041,284,285,279,
282,0x3003e,285,283,0x400e0,286,286,287,0x3003e,288,142,0x200f9,289,0x200f8,
289,0x400f6,291,292,1,0x200f9,293,0x200f8,293,0x4003d,6,294,288,0x4003d,
6,295,44,0x500b2,30,296,294,295,0x400fa,296,290,291,0x200f8,290,
0x4003d,6,298,288,0x4003d,6,299,43,0x50084,6,300,298,299,0x3003e,
297,300,0x4003d,6,302,39,0x4003d,6,303,40,0x4003d,6,304,297,
0x50082,6,305,303,304,0x50089,6,306,305,172,0x50080,6,307,302,
306,0x50041,284,308,279,307,0x4003d,6,309,308,0x4003d,6,310,40,
0x4003d,6,311,297,0x500ae,30,312,310,311,0x600a9,6,313,312,309,
149,0x3003e,301,313,0x4003d,6,314,301,0x4003d,6,315,42,0x50080,6,
316,314,315,0x4003d,6,318,301,0x3003e,317,318,0x4003d,6,320,42,
0x3003e,319,320,0x60039,6,321,28,317,319,0x4003d,30,322,45,0x600a9,
6,323,322,321,316,0x3003e,42,323,0x200f9,292,0x200f8,292,0x4003d,6,
324,288,0x50080,6,325,324,257,0x3003e,288,325,0x200f9,289,0x200f8,291,
0x4003d,6,326,42,0x200fe,326,0x10038,0x50036,6,52,0,48,0x30037,7,
49,0x30037,7,50,0x30037,37,51,0x200f8,53,0x4003b,7,330,7,0x4003b,
7,331,7,0x4003b,7,333,7,0x4003b,7,335,7,0x4003b,7,336,
7,0x4003b,7,337,7,0x4003b,37,338,7,0x4003b,7,342,7,0x4003b,
7,343,7,0x4003b,7,345,7,0x4003b,7,347,7,0x4003b,7,349,
7,0x4003b,7,350,7,0x4003b,37,351,7,0x4003b,7,355,7,0x4003b,
7,356,7,0x4003b,7,358,7,0x4003b,7,360,7,0x4003b,7,362,
7,0x4003b,7,363,7,0x4003b,37,364,7,0x3003e,330,149,0x4003d,6,
332,49,0x3003e,331,332,0x4003d,6,334,50,0x3003e,333,334,0x3003e,335,
149,0x3003e,336,142,0x3003e,337,329,0x4003d,30,339,51,0x3003e,338,339,
0xb0039,6,340,46,330,331,333,335,336,337,338,0x3003e,50,340,
0x3003e,342,172,0x4003d,6,344,49,0x3003e,343,344,0x4003d,6,346,50,
0x3003e,345,346,0x4003d,6,348,50,0x3003e,347,348,0x3003e,349,329,0x3003e,
350,341,0x4003d,30,352,51,0x3003e,351,352,0xb0039,6,353,46,342,
343,345,347,349,350,351,0x3003e,50,353,0x3003e,355,149,0x4003d,6,
357,49,0x3003e,356,357,0x4003d,6,359,50,0x3003e,358,359,0x4003d,6,
361,50,0x3003e,360,361,0x3003e,362,354,0x3003e,363,341,0x4003d,30,365,
51,0x3003e,364,365,0xb0039,6,366,46,355,356,358,360,362,363,
364,0x200fe,366,0x10038,0x50036,54,58,0,55,0x30037,7,56,0x30037,7,
57,0x200f8,59,0x4003b,7,369,7,0x4003d,6,370,56,0x500c7,6,371,
370,211,0x4003d,6,373,57,0x50086,6,374,372,373,0x50080,6,375,
374,142,0x50084,6,376,371,375,0x500c2,6,378,376,377,0x3003e,369,
378,0x4003d,6,379,369,0x4003d,6,380,56,0x4003d,6,381,369,0x4003d,
6,382,57,0x50084,6,383,381,382,0x50082,6,384,380,383,0x50050,
54,385,379,384,0x200fe,385,0x10038,0x50036,54,62,0,55,0x30037,7,
60,0x30037,7,61,0x200f8,63,0x4003d,6,388,60,0x4003d,6,389,61,
0x50086,6,390,388,389,0x4003d,6,391,60,0x4003d,6,392,61,0x50089,
6,393,391,392,0x50050,54,394,390,393,0x200fe,394,0x10038,0x50036,54,
70,0,65,0x30037,64,66,0x30037,7,67,0x30037,7,68,0x30037,7,
69,0x200f8,71,0x4003b,7,397,7,0x4003b,7,402,7,0x4003b,7,409,
7,0x50041,7,398,66,142,0x4003d,6,399,398,0x4003d,6,400,67,
0x50080,6,401,399,400,0x3003e,397,401,0x4003d,6,403,397,0x50080,6,
404,403,142,0x4003d,6,405,68,0x7000c,6,406,1,41,404,405,
0x4003d,6,407,68,0x50082,6,408,406,407,0x3003e,402,408,0x4003d,6,
410,402,0x500c7,6,411,410,211,0x4003d,6,412,69,0x500c7,6,414,
412,413,0x50084,6,415,411,414,0x4003d,6,417,69,0x50082,6,418,
416,417,0x50080,6,419,415,418,0x500c2,6,420,419,377,0x3003e,409,
420,0x50041,7,421,66,149,0x4003d,6,422,421,0x4003d,6,423,409,
0x50080,6,424,422,423,0x4003d,6,425,397,0x4003d,6,426,409,0x4003d,
6,427,68,0x50084,6,428,426,427,0x50082,6,429,425,428,0x50050,
54,430,424,429,0x200fe,430,0x10038,0x50036,73,76,0,74,0x30037,7,
75,0x200f8,77,0x4003b,64,437,7,0x4003b,7,439,7,0x4003b,7,441,
7,0x4003b,7,442,7,0x50041,138,433,136,137,0x4003d,6,434,433,
0x500c7,6,435,434,372,0x4003d,54,438,129,0x3003e,437,438,0x4003d,6,
440,75,0x3003e,439,440,0x3003e,441,435,0x50041,138,443,136,436,0x4003d,
6,444,443,0x3003e,442,444,0x80039,54,445,70,437,439,441,442,
0x7004f,54,446,445,445,1,0,0x4007c,73,447,446,0x50084,73,453,
447,452,0x200fe,453,0x10038,0x50036,6,80,0,18,0x30037,7,78,0x30037,
7,79,0x200f8,81,0x4003b,457,458,7,0x4003b,7,459,7,0x4003b,7,
468,7,0x4003d,6,460,78,0x3003e,459,460,0x50039,73,461,76,459,
0x50050,73,462,208,208,0x50080,73,463,461,462,0x50041,464,465,136,
263,0x4003d,73,466,465,0x500af,456,467,463,466,0x3003e,458,467,0x4003d,
6,469,79,0x4003d,6,470,79,0x7000c,6,473,1,38,470,472,
0x50041,37,474,458,142,0x4003d,30,475,474,0x600a9,6,476,475,473,
469,0x3003e,468,476,0x4003d,6,477,468,0x4003d,6,478,468,0x500c7,6,
481,478,480,0x50041,37,482,458,149,0x4003d,30,483,482,0x600a9,6,
484,483,481,477,0x3003e,468,484,0x4003d,6,485,79,0x4003d,6,486,
468,0x4003d,6,487,79,0x500b0,30,490,487,489,0x600a9,6,491,490,
486,485,0x200fe,491,0x10038,0x50036,82,84,0,83,0x200f8,85,0x4003b,7,
494,7,0x4003b,64,496,7,0x4003b,7,502,7,0x4003b,7,504,7,
0x4003b,110,506,7,0x4003b,7,518,7,0x4003b,7,521,7,0x4003b,7,
538,7,0x4003b,64,543,7,0x4003b,7,546,7,0x4003b,7,547,7,
0x4003b,64,551,7,0x4003b,7,553,7,0x4003b,7,556,7,0x4003b,7,
559,7,0x4003b,7,586,7,0x4003d,6,495,174,0x3003e,494,495,0x4003d,
6,503,494,0x3003e,502,503,0x3003e,504,501,0x60039,54,505,58,502,
504,0x3003e,496,505,0x50041,7,507,496,149,0x4003d,6,508,507,0x50041,
7,509,506,257,0x3003e,509,508,0x50041,7,510,496,142,0x4003d,6,
511,510,0x500c7,6,512,511,211,0x50041,7,513,506,252,0x3003e,513,
512,0x50041,7,514,506,257,0x4003d,6,515,514,0x500ae,30,516,515,
489,0x50041,37,517,506,263,0x3003e,517,516,0x50041,7,519,506,252,
0x4003d,6,520,519,0x3003e,518,520,0x50041,7,522,506,257,0x4003d,6,
523,522,0x3003e,521,523,0x60039,6,524,80,518,521,0x50041,7,525,
506,270,0x3003e,525,524,0x4003d,6,526,494,0x50041,7,527,506,252,
0x4003d,6,528,527,0x50084,6,529,528,500,0x50041,7,530,506,257,
0x4003d,6,531,530,0x50080,6,532,529,531,0x50041,7,533,506,257,
0x4003d,6,534,533,0x500b0,30,535,534,500,0x600a9,6,536,535,532,
526,0x50041,7,537,506,137,0x3003e,537,536,0x40039,6,539,16,0x50041,
7,540,506,252,0x4003d,6,541,540,0x50080,6,542,539,541,0x3003e,
538,542,0x40039,6,544,16,0x3003e,546,544,0x50041,138,548,136,545,
0x4003d,6,549,548,0x3003e,547,549,0x60039,54,550,62,546,547,0x3003e,
543,550,0x4003d,54,552,543,0x3003e,551,552,0x50041,7,554,506,252,
0x4003d,6,555,554,0x3003e,553,555,0x50041,138,557,136,545,0x4003d,6,
558,557,0x3003e,556,558,0x50041,138,560,136,208,0x4003d,6,561,560,
0x3003e,559,561,0x80039,54,562,70,551,553,556,559,0x3003e,543,562,
0x50041,7,564,506,252,0x4003d,6,565,564,0x500ab,30,566,565,149,
0x50041,7,567,506,257,0x4003d,6,568,567,0x500b0,30,569,568,500,
0x4003d,6,570,538,0x50041,138,571,136,563,0x4003d,6,572,571,0x500b2,
30,573,570,572,0x60050,574,575,566,569,573,0x4009b,30,576,575,
0x50041,37,577,506,563,0x3003e,577,576,0x50041,7,578,543,142,0x4003d,
6,579,578,0x50041,138,580,136,545,0x4003d,6,581,580,0x50082,6,
582,581,142,0x7000c,6,583,1,38,582,142,0x500aa,30,584,579,
583,0x50041,37,585,506,545,0x3003e,585,584,0x50041,7,588,543,149,
0x4003d,6,589,588,0x50082,6,590,589,142,0x500c7,6,591,590,204,
0x50080,6,592,587,591,0x50041,7,593,543,142,0x4003d,6,594,593,
0x500aa,30,595,594,149,0x600a9,6,596,595,592,149,0x3003e,586,596,
0x4003d,6,597,586,0x4003d,6,599,538,0x50041,138,600,136,563,0x4003d,
6,601,600,0x500aa,30,602,599,601,0x600a9,6,603,602,598,597,
0x3003e,586,603,0x4003d,6,604,586,0x50041,37,605,506,563,0x4003d,30,
606,605,0x50041,7,607,506,257,0x4003d,6,608,607,0x500aa,30,610,
608,609,0x50050,456,611,606,610,0x4009b,30,612,611,0x600a9,6,613,
612,604,149,0x50041,7,614,506,436,0x3003e,614,613,0x4003d,82,615,
506,0x200fe,615,0x10038,0x50036,2,89,0,86,0x30037,7,87,0x30037,7,
88,0x200f8,90,0x4003b,7,618,7,0x4003d,6,620,160,0x500c7,6,622,
620,621,0x50082,6,623,619,622,0x3003e,618,623,0x4003d,6,624,88,
0x4003d,6,625,618,0x500ae,30,626,624,625,0x300f7,628,0,0x400fa,626,
627,628,0x200f8,627,0x4003d,6,634,633,0x4003d,6,635,161,0x4003d,6,
636,618,0x500c4,6,637,635,636,0x4003d,6,638,87,0x4003d,6,639,
88,0x4003d,6,640,618,0x50082,6,641,639,640,0x500c2,6,642,638,
641,0x500c5,6,643,637,642,0x60041,644,645,632,252,634,0x3003e,645,
643,0x4003d,6,646,633,0x50080,6,647,646,172,0x3003e,633,647,0x200f9,
628,0x200f8,628,0x4003d,6,648,161,0x4003d,6,649,88,0x500c4,6,650,
648,649,0x4003d,6,651,87,0x500c5,6,652,650,651,0x3003e,161,652,
0x4003d,6,653,88,0x4003d,6,654,160,0x50080,6,655,654,653,0x3003e,
160,655,0x100fd,0x10038,0x50036,2,96,0,92,0x30037,7,93,0x30037,7,
94,0x30037,91,95,0x200f8,97,0x4003b,91,656,7,0x4003b,7,676,7,
0x4003b,7,699,7,0x4003b,7,700,7,0x4003d,6,657,94,0x500c4,6,
658,657,257,0x500c5,6,659,658,142,0x6000c,72,660,1,75,659,
0x3003e,656,660,0x300f7,663,0,0x400fa,661,662,675,0x200f8,662,0x4003d,6,
666,665,0x50080,6,667,664,666,0x4003d,6,668,93,0x50080,6,669,
667,668,0x4003d,72,670,656,0x4007c,6,671,670,0x50080,6,672,669,
671,0x50041,284,673,279,672,0x700ea,6,674,673,142,149,142,0x200f9,
663,0x200f8,675,0x4003d,6,677,665,0x50080,6,678,664,677,0x4003d,6,
679,93,0x50080,6,680,678,679,0x4003d,72,681,656,0x4007c,6,682,
681,0x50080,6,683,680,682,0x50041,284,684,279,683,0x4003d,6,685,
684,0x3003e,676,685,0x4003d,6,686,676,0x500c2,6,687,686,563,0x4003d,
6,688,94,0x4003d,72,689,95,0x4007c,6,690,689,0x500c6,6,691,
688,690,0x4003d,72,692,656,0x500c4,6,693,142,692,0x50082,6,694,
693,142,0x500c7,6,695,691,694,0x500c5,6,696,687,695,0x4003d,6,
697,676,0x500c7,6,698,697,621,0x3003e,699,696,0x3003e,700,698,0x60039,
2,701,89,699,700,0x200f9,663,0x200f8,663,0x100fd,0x10038,0x50036,6,101,
0,98,0x30037,91,99,0x30037,7,100,0x200f8,102,0x4003d,72,702,99,
0x6000c,72,703,1,5,702,0x4007c,6,704,703,0x600cb,6,706,704,
263,705,0x4003d,6,707,100,0x500c7,6,709,707,708,0x50084,6,710,
706,709,0x50080,6,712,710,711,0x500c2,6,713,712,255,0x200fe,713,
0x10038,0x50036,6,104,0,8,0x30037,7,103,0x200f8,105,0x4003b,64,716,
7,0x4003b,7,718,7,0x4003b,7,731,7,0x4003b,7,736,7,0x4003b,
7,743,7,0x3003e,716,717,0x3003e,718,149,0x200f9,719,0x200f8,719,0x400f6,
721,722,1,0x200f9,723,0x200f8,723,0x4003d,6,724,718,0x4003d,6,726,
103,0x50084,6,727,726,725,0x50082,6,728,619,727,0x7000c,6,729,
1,38,725,728,0x500b0,30,730,724,729,0x400fa,730,720,721,0x200f8,
720,0x4003d,6,732,103,0x50084,6,733,732,725,0x4003d,6,734,718,
0x50080,6,735,733,734,0x3003e,731,735,0x4003d,6,737,731,0x50086,6,
738,737,341,0x4003d,6,739,731,0x50089,6,740,739,341,0x60041,159,
741,156,738,740,0x4003d,6,742,741,0x3003e,736,742,0x4003d,6,766,
765,0x50086,6,767,766,286,0x4003d,6,768,731,0x50080,6,769,767,
768,0x60041,644,770,764,257,769,0x4003d,6,771,770,0x3003e,743,771,
0x4003d,6,772,718,0x50084,6,773,772,172,0x4003d,6,774,174,0x50080,
6,775,773,774,0x4003d,6,776,736,0x50041,284,777,279,775,0x3003e,
777,776,0x4003d,6,779,736,0x50082,6,780,779,778,0x3003e,736,780,
0x4003d,6,781,718,0x50086,6,782,781,153,0x4003d,6,783,743,0x4003d,
6,784,736,0x50080,6,785,783,784,0x4003d,6,786,743,0x4003d,6,
787,736,0x50082,6,788,786,787,0x500c5,6,789,785,788,0x4003d,6,
790,718,0x50089,6,791,790,153,0x50084,6,792,791,286,0x50082,6,
793,218,792,0x500c2,6,794,789,793,0x4003d,6,796,718,0x50089,6,
797,796,153,0x50084,6,798,797,286,0x500c4,72,799,795,798,0x4007c,
6,800,799,0x500c7,6,801,794,800,0x50041,7,802,716,782,0x4003d,
6,803,802,0x500c5,6,804,803,801,0x50041,7,805,716,782,0x3003e,
805,804,0x200f9,722,0x200f8,722,0x4003d,6,806,718,0x50080,6,807,806,
257,0x3003e,718,807,0x200f9,719,0x200f8,721,0x4003d,54,808,716,0x50050,73,
810,809,809,0x500c2,54,811,808,810,0x4003d,54,812,716,0x500c5,54,
813,812,811,0x3003e,716,813,0x50041,7,814,716,149,0x4003d,6,815,
814,0x500c7,6,816,815,372,0x50041,7,817,716,142,0x4003d,6,818,
817,0x500c4,6,819,818,377,0x500c5,6,820,816,819,0x200fe,820,0x10038,
0x50036,2,108,0,86,0x30037,7,106,0x30037,7,107,0x200f8,109,0x4003b,
7,830,7,0x4003b,7,834,7,0x4003b,7,840,7,0x4003b,7,845,
7,0x4003b,91,853,7,0x4003b,7,864,7,0x4003b,91,870,7,0x4003b,
7,872,7,0x4003b,37,876,7,0x4003b,7,899,7,0x4003b,7,900,
7,0x4003b,91,901,7,0x200f9,823,0x200f8,823,0x400f6,825,826,0,0x200f9,
827,0x200f8,827,0x4003d,6,828,107,0x500ab,30,829,828,149,0x400fa,829,
824,825,0x200f8,824,0x4003d,6,831,107,0x6000c,72,832,1,73,831,
0x4007c,6,833,832,0x3003e,830,833,0x4003d,6,836,106,0x50084,6,837,
835,836,0x4003d,6,838,830,0x50080,6,839,837,838,0x3003e,834,839,
0x4003d,6,841,834,0x4003d,6,842,162,0x50082,6,843,841,842,0x50082,
6,844,843,142,0x3003e,840,844,0x4003d,6,846,830,0x50086,6,847,
846,286,0x50084,6,848,847,172,0x4003d,6,849,174,0x50080,6,850,
848,849,0x50041,284,851,279,850,0x4003d,6,852,851,0x3003e,845,852,
0x4003d,6,854,845,0x4003d,6,855,830,0x50089,6,856,855,286,0x50084,
6,858,856,857,0x4007c,72,859,858,0x600cb,6,860,854,859,377,
0x4007c,72,861,860,0x50082,72,863,861,862,0x3003e,853,863,0x4003d,6,
866,765,0x50080,6,867,865,866,0x4003d,6,868,834,0x50080,6,869,
867,868,0x4003d,72,871,853,0x3003e,870,871,0x50041,284,873,279,869,
0x4003d,6,874,873,0x3003e,872,874,0x60039,6,875,101,870,872,0x3003e,
864,875,0x4003d,6,877,840,0x500b2,30,878,877,218,0x3003e,876,878,
0x4003d,6,879,107,0x4003d,30,880,876,0x600a9,6,881,880,142,149,
0x50082,6,882,879,881,0x4003d,6,883,107,0x500c7,6,884,883,882,
0x3003e,107,884,0x4003d,6,885,840,0x7000c,6,886,1,38,885,218,
0x3003e,840,886,0x4003d,6,887,840,0x50080,6,888,887,142,0x4003d,6,
889,162,0x50080,6,890,889,888,0x3003e,162,890,0x4003d,6,891,840,
0x50084,6,892,891,725,0x4003d,6,893,864,0x4003d,30,894,876,0x600a9,
6,895,894,893,149,0x4003d,72,896,853,0x500c3,72,898,896,897,
0x3003e,899,892,0x3003e,900,895,0x3003e,901,898,0x70039,2,902,96,899,
900,901,0x200f9,826,0x200f8,826,0x200f9,823,0x200f8,825,0x100fd,0x10038,0x50036,2,
114,0,111,0x30037,110,112,0x30037,91,113,0x200f8,115,0x4003b,7,903,
7,0x4003b,37,905,7,0x4003b,7,911,7,0x4003b,91,921,7,0x4003b,
7,948,7,0x4003b,7,949,7,0x4003b,91,950,7,0x4003d,6,904,
174,0x3003e,903,904,0x50041,7,906,112,257,0x4003d,6,907,906,0x50082,
6,908,907,142,0x500b0,30,910,908,909,0x3003e,905,910,0x4003d,6,
912,903,0x50082,6,913,912,142,0x50041,7,916,112,257,0x4003d,6,
917,916,0x500aa,30,918,917,149,0x600a9,6,919,918,915,149,0x50080,
6,920,913,919,0x3003e,911,920,0x4003d,6,923,911,0x4003d,6,924,
903,0x50082,6,925,924,501,0x4003d,30,926,905,0x600a9,6,927,926,
925,923,0x50080,6,928,922,927,0x50041,284,929,279,928,0x4003d,6,
930,929,0x4007c,72,931,930,0x3003e,921,931,0x4003d,72,932,921,0x50041,
37,933,112,545,0x4003d,30,934,933,0x4003d,30,935,905,0x400a8,30,
936,935,0x50050,456,937,934,936,0x4009b,30,938,937,0x600a9,72,939,
938,252,932,0x4003d,72,940,113,0x50082,72,941,940,939,0x3003e,113,
941,0x4003d,72,943,113,0x6000c,72,944,1,5,943,0x4007c,6,945,
944,0x4003d,72,946,113,0x500c3,72,947,946,897,0x3003e,948,942,0x3003e,
949,945,0x3003e,950,947,0x70039,2,951,96,948,949,950,0x100fd,0x10038,
0x50036,72,117,0,116,0x200f8,118,0x4003b,7,952,7,0x4003b,91,954,
7,0x4003b,91,961,7,0x4003b,7,963,7,0x4003b,7,985,7,0x4003d,
6,953,174,0x3003e,952,953,0x60041,159,955,156,252,149,0x4003d,6,
956,955,0x500c7,6,957,956,372,0x4007c,72,958,957,0x50082,72,959,
958,862,0x3003e,954,959,0x4003d,6,960,765,0x4003d,72,962,954,0x3003e,
961,962,0x60041,644,964,764,252,960,0x4003d,6,965,964,0x3003e,963,
965,0x60039,6,966,101,961,963,0x4007c,72,967,966,0x4003d,72,968,
954,0x500c3,72,969,968,897,0x500c6,72,970,967,969,0x4003d,72,971,
954,0x500c3,72,972,971,897,0x50082,72,973,970,972,0x3003e,954,973,
0x4003d,6,974,952,0x50080,6,975,922,974,0x4003d,72,976,954,0x4007c,
6,977,976,0x50041,284,978,279,975,0x3003e,978,977,0x4003d,6,979,
952,0x50080,6,980,865,979,0x4003d,6,981,952,0x60041,644,982,764,
252,981,0x4003d,6,983,982,0x50041,284,984,279,980,0x3003e,984,983,
0x3003e,985,149,0x200f9,986,0x200f8,986,0x400f6,988,989,1,0x200f9,990,0x200f8,
990,0x4003d,6,991,985,0x500b0,30,992,991,747,0x400fa,992,987,988,
0x200f8,987,0x4003d,6,993,985,0x50080,6,994,664,993,0x4003d,6,995,
952,0x50080,6,996,994,995,0x4003d,6,997,985,0x4003d,6,998,952,
0x50080,6,999,997,998,0x7000c,6,1001,1,38,999,1000,0x60041,644,
1002,764,263,1001,0x4003d,6,1003,1002,0x600a9,6,1004,661,149,1003,
0x50041,284,1005,279,996,0x3003e,1005,1004,0x200f9,989,0x200f8,989,0x4003d,6,
1006,985,0x50080,6,1007,1006,172,0x3003e,985,1007,0x200f9,986,0x200f8,988,
0x4003d,72,1008,954,0x200fe,1008,0x10038,0x50036,2,119,0,3,0x200f8,120,
0x4003b,7,1011,7,0x4003b,7,1018,7,0x4003b,7,1027,7,0x50041,138,
1012,136,563,0x4003d,6,1013,1012,0x500ae,30,1015,1013,1014,0x600a9,6,
1016,1015,142,149,0x50084,6,1017,286,1016,0x3003e,1011,1017,0x4003d,6,
1019,174,0x3003e,1018,1019,0x200f9,1020,0x200f8,1020,0x400f6,1022,1023,0,0x200f9,
1024,0x200f8,1024,0x4003d,6,1025,1018,0x500b0,30,1026,1025,747,0x400fa,1026,
1021,1022,0x200f8,1021,0x4003d,6,1028,1018,0x50080,6,1029,664,1028,0x50041,
284,1030,279,1029,0x4003d,6,1031,1030,0x3003e,1027,1031,0x4003d,6,1032,
1027,0x500ab,30,1033,1032,149,0x300f7,1035,0,0x400fa,1033,1034,1035,0x200f8,
1034,0x4003d,6,1036,1018,0x60041,644,1037,764,270,1036,0x4003d,6,1038,
1027,0x50082,6,1039,1038,142,0x4003d,6,1040,1011,0x500c2,6,1041,1039,
1040,0x50080,6,1042,1041,142,0x700ea,6,1043,1037,142,149,1042,0x200f9,
1035,0x200f8,1035,0x200f9,1023,0x200f8,1023,0x4003d,6,1044,1018,0x50080,6,1045,
1044,172,0x3003e,1018,1045,0x200f9,1020,0x200f8,1022,0x100fd,0x10038,0x50036,2,123,
0,121,0x30037,110,122,0x200f8,124,0x4003b,7,1046,7,0x4003b,7,1049,
7,0x4003b,7,1050,7,0x4003b,7,1052,7,0x4003b,7,1078,7,0x4003b,
7,1083,7,0x4003b,7,1085,7,0x4003b,7,1088,7,0x4003b,37,1090,
7,0x4003b,7,1092,7,0x4003b,32,1102,7,0x4003b,7,1112,7,0x4003b,
7,1114,7,0x4003b,7,1134,7,0x50041,166,1047,165,149,0x4003d,6,
1048,1047,0x3003e,1046,1048,0x4003d,6,1051,161,0x3003e,1050,1051,0x4003d,6,
1053,160,0x3003e,1052,1053,0x60039,6,1054,21,1050,1052,0x50041,7,1055,
122,436,0x4003d,6,1056,1055,0x500ab,30,1057,1056,149,0x600a9,6,1058,
1057,242,1054,0x3003e,1049,1058,0x4003d,6,1059,160,0x500c7,6,1060,1059,
621,0x500ab,30,1061,1060,149,0x300f7,1063,0,0x400fa,1061,1062,1063,0x200f8,
1062,0x4003d,6,1064,633,0x4003d,6,1065,161,0x400c8,6,1066,1065,0x4003d,
6,1067,160,0x500c7,6,1068,1067,621,0x50082,6,1069,619,1068,0x500c4,
6,1070,1066,1069,0x400c8,6,1071,1070,0x60041,644,1072,632,252,1064,
0x3003e,1072,1071,0x200f9,1063,0x200f8,1063,0x50041,7,1073,122,436,0x4003d,6,
1074,1073,0x500ab,30,1075,1074,149,0x300f7,1077,0,0x400fa,1075,1076,1077,
0x200f8,1076,0x3003e,1078,286,0x50039,6,1079,13,1078,0x50041,7,1080,122,
436,0x4003d,6,1081,1080,0x60041,644,1082,632,252,1079,0x3003e,1082,1081,
0x200f9,1077,0x200f8,1077,0x50041,7,1086,122,137,0x4003d,6,1087,1086,0x3003e,
1085,1087,0x4003d,6,1089,1049,0x3003e,1088,1089,0x3003e,1090,1084,0x70039,6,
1091,52,1085,1088,1090,0x3003e,1083,1091,0x3003e,1092,149,0x50039,6,1093,
13,1092,0x4003d,6,1094,160,0x50041,7,1095,122,137,0x4003d,6,1096,
1095,0x50041,7,1097,122,436,0x4003d,6,1098,1097,0x500ab,30,1099,1098,
149,0x4003d,6,1100,1083,0x70050,31,1101,1094,1096,1099,1100,0x3003e,1102,
1101,0x50039,6,1103,35,1102,0x60041,644,1104,632,252,1093,0x3003e,1104,
1103,0x50041,7,1105,122,137,0x4003d,6,1106,1105,0x500ab,30,1108,1106,
1107,0x300f7,1110,0,0x400fa,1108,1109,1110,0x200f8,1109,0x100fd,0x200f8,1110,0x4003d,
6,1113,1083,0x3003e,1112,1113,0x4003d,6,1115,1049,0x3003e,1114,1115,0x60039,
6,1116,28,1112,1114,0x3003e,1049,1116,0x4003d,6,1117,1046,0x4003d,6,
1118,1049,0x60050,1119,1120,1118,149,149,0x60041,1121,1122,764,196,1117,
0x50051,6,1123,1120,0,0x50041,644,1124,1122,252,0x3003e,1124,1123,0x50051,
6,1125,1120,1,0x50041,644,1126,1122,257,0x3003e,1126,1125,0x50051,6,
1127,1120,2,0x50041,644,1128,1122,263,0x3003e,1128,1127,0x4003d,6,1129,
1046,0x50086,6,1130,1129,172,0x50041,138,1131,136,705,0x4003d,6,1132,
1131,0x80041,644,1133,764,208,1130,252,1132,0x4003d,6,1135,1049,0x3003e,
1134,1135,0x50039,6,1136,24,1134,0x700ea,6,1137,1133,142,149,1136,
0x4003d,6,1138,1046,0x50089,6,1139,1138,172,0x500aa,30,1140,1139,149,
0x300f7,1142,0,0x400fa,1140,1141,1142,0x200f8,1141,0x4003d,6,1143,1046,0x50086,
6,1144,1143,172,0x70041,644,1145,764,208,1144,257,0x3003e,1145,149,
0x200f9,1142,0x200f8,1142,0x100fd,0x10038,0x50036,2,126,0,121,0x30037,110,125,
0x200f8,127,0x4003b,91,1155,7,0x4003b,7,1157,7,0x4003b,110,1163,7,
0x4003b,91,1165,7,0x4003b,7,1168,7,0x4003b,7,1176,7,0x4003b,7,
1182,7,0x4003b,7,1183,7,0x4003b,7,1185,7,0x4003b,7,1189,7,
0x4003b,7,1190,7,0x4003b,7,1192,7,0x4003b,7,1196,7,0x4003b,7,
1197,7,0x4003b,7,1204,7,0x4003b,7,1205,7,0x4003b,91,1206,7,
0x4003b,110,1212,7,0x50041,37,1147,125,263,0x4003d,30,1148,1147,0x600a9,
72,1149,1148,1146,252,0x4007c,6,1150,1149,0x3003e,765,1150,0x50041,37,
1152,125,263,0x4003d,30,1153,1152,0x600a9,6,1154,1153,1151,149,0x3003e,
665,1154,0x40039,72,1156,117,0x3003e,1155,1156,0x400e0,286,286,287,0x3003e,
1157,132,0x50039,6,1158,13,1157,0x3003e,633,1158,0x50041,37,1159,125,
563,0x4003d,30,1160,1159,0x300f7,1162,0,0x400fa,1160,1161,1162,0x200f8,1161,
0x4003d,82,1164,125,0x3003e,1163,1164,0x4003d,72,1166,1155,0x3003e,1165,1166,
0x60039,2,1167,114,1163,1165,0x50041,7,1169,125,270,0x4003d,6,1170,
1169,0x50041,7,1171,125,257,0x4003d,6,1172,1171,0x500aa,30,1173,1170,
1172,0x600a9,6,1174,1173,142,149,0x4007e,6,1175,1174,0x3003e,1168,1175,
0x3003e,1176,149,0x50039,6,1177,104,1176,0x4003d,6,1178,1168,0x500c7,6,
1179,1177,1178,0x500c7,6,1181,1179,1180,0x3003e,1182,149,0x3003e,1183,1181,
0x60039,2,1184,108,1182,1183,0x3003e,1185,142,0x50039,6,1186,104,1185,
0x4003d,6,1187,1168,0x500c7,6,1188,1186,1187,0x3003e,1189,142,0x3003e,1190,
1188,0x60039,2,1191,108,1189,1190,0x3003e,1192,286,0x50039,6,1193,104,
1192,0x4003d,6,1194,1168,0x500c7,6,1195,1193,1194,0x3003e,1196,286,0x3003e,
1197,1195,0x60039,2,1198,108,1196,1197,0x4003d,6,1199,162,0x500ab,30,
1201,1199,1200,0x300f7,1203,0,0x400fa,1201,1202,1203,0x200f8,1202,0x3003e,1204,
149,0x3003e,1205,149,0x3003e,1206,252,0x70039,2,1207,96,1204,1205,1206,
0x200f9,1203,0x200f8,1203,0x200f9,1162,0x200f8,1162,0x400e0,286,286,287,0x300f7,1209,
0,0x400fa,661,1208,1211,0x200f8,1208,0x40039,2,1210,119,0x200f9,1209,0x200f8,
1211,0x4003d,82,1213,125,0x3003e,1212,1213,0x50039,2,1214,123,1212,0x200f9,
1209,0x200f8,1209,0x100fd,0x10038,
};

static const uint32_t webpxi_vk_scale_spirv[] = {
0x7230203,0x10000,0x8000b,589,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x6000f,5,4,0x6e69616d,0,412,0x60010,4,17,128,1,1,
0x40047,58,34,0,0x40047,58,33,0,0x40047,65,1,3,0x40047,71,
34,0,0x40047,71,33,1,0x40047,171,6,16,0x50048,172,0,35,
0,0x50048,172,1,35,48,0x50048,172,2,35,56,0x50048,172,3,
35,64,0x50048,172,4,35,72,0x50048,172,5,35,76,0x50048,172,
6,35,80,0x50048,172,7,35,84,0x50048,172,8,35,88,0x50048,
172,9,35,92,0x50048,172,10,35,96,0x50048,172,11,35,100,
0x50048,172,12,35,104,0x50048,172,13,35,108,0x50048,172,14,35,
112,0x50048,172,15,35,116,0x50048,172,16,35,120,0x50048,172,17,
35,124,0x30047,172,2,0x40047,412,11,28,0x40047,524,34,0,0x40047,
524,33,2,0x30047,524,19,0x30047,524,25,0x40047,546,11,25,0x40047,
552,6,4,0x40047,554,6,4,0x40047,556,6,4,0x40047,557,6,
4,0x40047,558,6,4,0x50048,559,0,35,0,0x50048,559,1,35,
4,0x50048,560,0,35,0,0x50048,560,1,35,4,0x50048,560,2,
35,8,0x50048,560,3,35,12,0x50048,560,4,35,20,0x50048,560,
5,35,28,0x50048,560,6,35,36,0x50048,560,7,35,40,0x50048,
560,8,35,44,0x50048,561,0,35,0,0x50048,561,1,35,4,
0x50048,561,2,35,8,0x40047,562,6,12,0x50048,563,0,35,0,
0x50048,563,1,35,4,0x50048,563,2,35,8,0x50048,563,3,35,
12,0x40047,564,6,16,0x40047,565,6,4,0x50048,566,0,35,0,
0x50048,566,1,35,8,0x40047,567,6,12,0x50048,568,0,35,0,
0x50048,568,1,35,4,0x50048,568,2,35,8,0x40047,569,6,12,
0x40048,570,0,19,0x50048,570,0,35,0,0x40048,570,1,19,0x50048,
570,1,35,512,0x40048,570,2,19,0x50048,570,2,35,768,0x40048,
570,3,19,0x50048,570,3,35,2272,0x40048,570,4,19,0x50048,570,
4,35,3776,0x40048,570,5,19,0x50048,570,5,35,4288,0x40048,570,
6,19,0x50048,570,6,35,4336,0x40048,570,7,19,0x50048,570,7,
35,4372,0x40048,570,8,19,0x50048,570,8,35,4404,0x40048,570,9,
19,0x50048,570,9,35,4584,0x30047,570,3,0x40047,572,34,0,0x40047,
572,33,3,0x40047,574,6,4,0x40048,575,0,19,0x50048,575,0,
35,0,0x30047,575,3,0x40047,577,34,0,0x40047,577,33,4,0x40047,
580,6,4,0x40048,581,0,19,0x40048,581,0,25,0x50048,581,0,
35,0,0x30047,581,3,0x40047,583,34,0,0x40047,583,33,5,0x40047,
585,6,16,0x40048,586,0,19,0x50048,586,0,35,0,0x30047,586,
3,0x40047,588,34,0,0x40047,588,33,6,0x20013,2,0x30021,3,2,
0x40015,6,32,1,0x40017,7,6,2,0x40020,8,7,7,0x30016,9,
32,0x40017,10,9,3,0x40021,11,10,8,0x40020,15,7,10,0x40015,
16,32,0,0x40017,17,16,3,0x40021,18,17,15,0x40020,25,7,
16,0x8001e,26,6,6,16,16,16,16,0x60021,27,26,25,25,
25,0x40020,43,7,26,0x40020,44,7,6,0x50021,45,16,43,44,
0x50021,50,17,44,44,0x90019,56,9,1,0,0,0,1,0,
0x40020,57,0,56,0x4003b,57,58,0,0x4002b,6,61,0,0x40017,62,
9,4,0x40032,6,65,0,0x4002b,6,66,3,0x20014,67,0x60034,67,
68,170,65,66,0x4003b,57,71,0,0x4002b,6,74,1,0x40017,78,
9,2,0x4002b,16,80,1,0x40020,81,7,9,0x4002b,16,84,2,
0x60034,67,90,170,65,61,0x60034,67,91,170,65,66,0x60034,67,
92,166,90,91,0x4002b,9,96,0x437f0000,0x4002b,9,98,0x43804000,0x4002b,6,
102,15,0x40017,103,6,3,0x4002b,16,106,255,0x4002b,9,111,0x3f800000,
0x4002b,9,114,0,0x6002c,10,115,114,114,114,0x4002b,16,118,0x7f800000,
0x6002c,17,119,118,118,118,0x40017,120,67,3,0x4002b,6,123,2,
0x60034,67,124,170,65,123,0x4002b,9,127,0x3f870a3d,0x4002b,9,129,0x3ed55555,
0x6002c,10,130,129,129,129,0x4002b,9,133,0x3d6147ae,0x4002b,9,136,0x414eb852,
0x4002b,9,140,0x3b4d2e1c,0x6002c,10,141,140,140,140,0x4002b,9,146,0x3f000000,
0x40020,154,7,17,0x40017,167,6,4,0x40020,168,7,167,0x4002b,16,
170,3,0x4001c,171,167,170,0x14001e,172,171,7,7,7,16,16,
16,16,16,16,16,16,16,16,16,16,16,16,0x40020,173,
9,172,0x4003b,173,174,9,0x40020,176,9,167,0x60034,67,179,170,
65,66,0x40020,182,7,103,0x6002c,103,184,74,74,74,0x4002b,6,
202,0xffffff,0x4002b,16,214,0,0x4002b,6,226,16,0x4002b,16,325,16384,
0x4002b,6,365,4,0x40020,383,9,7,0x5002c,7,389,61,61,0x60034,
67,398,170,65,66,0x40020,411,1,17,0x4003b,411,412,1,0x40017,
413,16,2,0x40020,419,9,6,0x6002c,17,455,214,214,214,0x4002b,
6,503,8,0x4002b,6,506,5,0x90019,522,9,1,0,0,0,
2,4,0x40020,523,0,522,0x4003b,523,524,0,0x4002b,16,532,128,
0x4002b,16,544,126,0x4002b,16,545,15,0x6002c,17,546,532,80,80,
0x4002b,16,547,11,0x4002b,16,548,176,0x4002b,16,549,12,0x4002b,16,
550,188,0x4002b,16,551,10,0x4001c,552,16,532,0x4002b,16,553,64,
0x4001c,554,16,553,0x4002b,16,555,376,0x4001c,556,16,555,0x4001c,557,
16,555,0x4001c,558,16,532,0x4001e,559,16,6,0xb001e,560,16,16,
16,559,559,559,16,16,16,0x5001e,561,16,16,16,0x4001c,562,
561,170,0x6001e,563,16,16,16,16,0x4001c,564,563,84,0x4001c,565,
16,84,0x4001e,566,565,16,0x4001c,567,566,545,0x5001e,568,16,16,
16,0x3001d,569,568,0xc001e,570,552,554,556,557,558,560,562,564,
567,569,0x40020,571,2,570,0x4003b,571,572,2,0x4002b,16,573,55,
0x3001d,574,16,0x3001e,575,574,0x40020,576,2,575,0x4003b,576,577,2,
0x4002b,16,578,4,0x4002b,16,579,45,0x3001d,580,16,0x3001e,581,580,
0x40020,582,2,581,0x4003b,582,583,2,0x40017,584,16,4,0x3001d,585,
584,0x3001e,586,585,0x40020,587,2,586,0x4003b,587,588,2,0x50036,2,
4,0,3,0x200f8,5,0x4003b,8,410,7,0x4003b,43,426,7,0x4003b,
25,436,7,0x4003b,25,437,7,0x4003b,25,438,7,0x4003b,43,440,
7,0x4003b,25,450,7,0x4003b,25,451,7,0x4003b,25,452,7,0x4003b,
154,454,7,0x4003b,44,456,7,0x4003b,154,468,7,0x4003b,44,469,
7,0x4003b,43,481,7,0x4003b,44,483,7,0x4003b,44,486,7,0x4003b,
44,488,7,0x4003b,43,497,7,0x4003b,44,499,7,0x4003d,17,414,
412,0x7004f,413,415,414,414,0,1,0x4007c,7,416,415,0x3003e,410,
416,0x50041,44,417,410,214,0x4003d,6,418,417,0x60041,419,420,174,
66,214,0x4003d,6,421,420,0x500af,67,422,418,421,0x300f7,424,0,
0x400fa,422,423,424,0x200f8,423,0x100fd,0x200f8,424,0x50041,44,427,410,214,
0x4003d,6,428,427,0x4007c,16,429,428,0x60041,419,430,174,123,214,
0x4003d,6,431,430,0x4007c,16,432,431,0x60041,419,433,174,66,214,
0x4003d,6,434,433,0x4007c,16,435,434,0x3003e,436,429,0x3003e,437,432,
0x3003e,438,435,0x70039,26,439,41,436,437,438,0x3003e,426,439,0x50041,
44,441,410,80,0x4003d,6,442,441,0x4007c,16,443,442,0x60041,419,
444,174,123,80,0x4003d,6,445,444,0x4007c,16,446,445,0x60041,419,
447,174,66,80,0x4003d,6,448,447,0x4007c,16,449,448,0x3003e,450,
443,0x3003e,451,446,0x3003e,452,449,0x70039,26,453,41,450,451,452,
0x3003e,440,453,0x3003e,454,455,0x50041,44,457,440,61,0x4003d,6,458,
457,0x3003e,456,458,0x200f9,459,0x200f8,459,0x400f6,461,462,0,0x200f9,463,
0x200f8,463,0x4003d,6,464,456,0x50041,44,465,440,74,0x4003d,6,466,
465,0x500b3,67,467,464,466,0x400fa,467,460,461,0x200f8,460,0x3003e,468,
455,0x50041,44,470,426,61,0x4003d,6,471,470,0x3003e,469,471,0x200f9,
472,0x200f8,472,0x400f6,474,475,0,0x200f9,476,0x200f8,476,0x4003d,6,477,
469,0x50041,44,478,426,74,0x4003d,6,479,478,0x500b3,67,480,477,
479,0x400fa,480,473,474,0x200f8,473,0x4003d,26,482,426,0x3003e,481,482,
0x4003d,6,484,469,0x3003e,483,484,0x60039,16,485,48,481,483,0x4003d,
6,487,469,0x3003e,486,487,0x4003d,6,489,456,0x3003e,488,489,0x60039,
17,490,53,486,488,0x60050,17,491,485,485,485,0x50084,17,492,
491,490,0x4003d,17,493,468,0x50080,17,494,493,492,0x3003e,468,494,
0x200f9,475,0x200f8,475,0x4003d,6,495,469,0x50080,6,496,495,74,0x3003e,
469,496,0x200f9,472,0x200f8,474,0x4003d,26,498,440,0x3003e,497,498,0x4003d,
6,500,456,0x3003e,499,500,0x60039,16,501,48,497,499,0x4003d,17,
502,468,0x60050,103,504,503,503,503,0x500c4,17,505,502,504,0x50041,
25,507,426,506,0x4003d,16,508,507,0x50086,16,509,508,84,0x60050,
17,510,509,509,509,0x50080,17,511,505,510,0x50041,25,512,426,
506,0x4003d,16,513,512,0x60050,17,514,513,513,513,0x50086,17,515,
511,514,0x60050,17,516,501,501,501,0x50084,17,517,516,515,0x4003d,
17,518,454,0x50080,17,519,518,517,0x3003e,454,519,0x200f9,462,0x200f8,
462,0x4003d,6,520,456,0x50080,6,521,520,74,0x3003e,456,521,0x200f9,
459,0x200f8,461,0x4003d,522,525,524,0x4003d,7,526,410,0x4003d,17,527,
454,0x50041,25,528,440,506,0x4003d,16,529,528,0x60050,17,530,529,
529,529,0x50086,17,531,527,530,0x60050,17,533,532,532,532,0x50080,
17,534,531,533,0x60050,103,535,503,503,503,0x500c2,17,536,534,
535,0x40070,10,537,536,0x60050,10,538,96,96,96,0x50088,10,539,
537,538,0x50051,9,540,539,0,0x50051,9,541,539,1,0x50051,9,
542,539,2,0x70050,62,543,540,541,542,111,0x40063,525,526,543,
0x100fd,0x10038,0x50036,10,13,0,11,0x30037,8,12,0x200f8,14,0x4003b,15,
55,7,0x4003d,56,59,58,0x4003d,7,60,12,0x7005f,62,63,59,
60,2,61,0x8004f,10,64,63,63,0,1,2,0x3003e,55,64,
0x300f7,70,0,0x400fa,68,69,70,0x200f8,69,0x4003d,56,72,71,0x4003d,
7,73,12,0x50050,7,75,74,74,0x500c3,7,76,73,75,0x7005f,
62,77,72,76,2,61,0x7004f,78,79,77,77,0,1,0x50041,
81,82,55,80,0x50051,9,83,79,0,0x3003e,82,83,0x50041,81,
85,55,84,0x50051,9,86,79,1,0x3003e,85,86,0x200f9,70,0x200f8,
70,0x4003d,10,87,55,0x200fe,87,0x10038,0x50036,17,20,0,18,0x30037,
15,19,0x200f8,21,0x300f7,94,0,0x400fa,92,93,94,0x200f8,93,0x4003d,
10,95,19,0x5008e,10,97,95,96,0x60050,10,99,98,98,98,
0x50081,10,100,97,99,0x4007c,17,101,100,0x60050,103,104,102,102,
102,0x500c2,17,105,101,104,0x60050,17,107,106,106,106,0x500c7,17,
108,105,107,0x200fe,108,0x200f8,94,0x4003d,10,110,19,0x60050,10,112,
111,111,111,0x7000c,10,113,1,37,110,112,0x4003d,10,116,19,
0x4007c,17,117,116,0x500ac,120,121,117,119,0x600a9,10,122,121,115,
113,0x3003e,19,122,0x300f7,126,0,0x400fa,124,125,126,0x200f8,125,0x4003d,
10,128,19,0x7000c,10,131,1,26,128,130,0x5008e,10,132,131,
127,0x60050,10,134,133,133,133,0x50083,10,135,132,134,0x4003d,10,
137,19,0x5008e,10,138,137,136,0x4003d,10,139,19,0x500bc,120,142,
139,141,0x600a9,10,143,142,138,135,0x3003e,19,143,0x200f9,126,0x200f8,
126,0x4003d,10,144,19,0x5008e,10,145,144,96,0x60050,10,147,146,
146,146,0x50081,10,148,145,147,0x4006d,17,149,148,0x60050,17,150,
106,106,106,0x500c7,17,151,149,150,0x200fe,151,0x10038,0x50036,17,23,
0,18,0x30037,15,22,0x200f8,24,0x4003b,154,155,7,0x4003b,15,156,
7,0x4003b,44,159,7,0x4003b,168,169,7,0x4003b,182,183,7,0x4003b,
182,196,7,0x4003b,154,210,7,0x4003b,154,230,7,0x4003d,10,157,
22,0x3003e,156,157,0x50039,17,158,20,156,0x3003e,155,158,0x3003e,159,
61,0x200f9,160,0x200f8,160,0x400f6,162,163,1,0x200f9,164,0x200f8,164,0x4003d,
6,165,159,0x500b1,67,166,165,66,0x400fa,166,161,162,0x200f8,161,
0x4003d,6,175,159,0x60041,176,177,174,61,175,0x4003d,167,178,177,
0x3003e,169,178,0x300f7,181,0,0x400fa,179,180,229,0x200f8,180,0x4003d,6,
185,159,0x50084,6,186,123,185,0x50082,6,187,66,186,0x4003d,6,
188,159,0x50084,6,189,123,188,0x50082,6,190,189,66,0x60050,103,
191,61,187,190,0x4003d,6,192,159,0x500ab,67,193,192,61,0x60050,
120,194,193,193,193,0x600a9,103,195,194,191,184,0x3003e,183,195,
0x4003d,103,197,183,0x4003d,103,198,183,0x4003d,167,199,169,0x8004f,103,
200,199,199,0,1,2,0x50084,103,201,198,200,0x60050,103,203,
202,202,202,0x500c7,103,204,201,203,0x4007c,17,205,204,0x4003d,17,
206,155,0x50084,17,207,205,206,0x4007c,103,208,207,0x50084,103,209,
197,208,0x3003e,196,209,0x4003d,6,211,159,0x50041,44,212,169,170,
0x4003d,6,213,212,0x50041,44,215,196,214,0x4003d,6,216,215,0x50080,
6,217,213,216,0x50041,44,218,196,80,0x4003d,6,219,218,0x50080,
6,220,217,219,0x50041,44,221,196,84,0x4003d,6,222,221,0x50080,
6,223,220,222,0x8000c,6,224,1,45,223,61,202,0x4007c,16,
225,224,0x500c2,16,227,225,226,0x50041,25,228,210,211,0x3003e,228,
227,0x200f9,181,0x200f8,229,0x4003d,167,231,169,0x8004f,103,232,231,231,
0,1,2,0x60050,103,233,202,202,202,0x500c7,103,234,232,233,
0x4007c,17,235,234,0x4003d,17,236,155,0x50084,17,237,235,236,0x3003e,
230,237,0x4003d,6,238,159,0x50041,44,239,169,170,0x4003d,6,240,
239,0x4007c,16,241,240,0x50041,25,242,230,214,0x4003d,16,243,242,
0x50080,16,244,241,243,0x50041,25,245,230,80,0x4003d,16,246,245,
0x50080,16,247,244,246,0x50041,25,248,230,84,0x4003d,16,249,248,
0x50080,16,250,247,249,0x500c2,16,251,250,226,0x500c7,16,252,251,
106,0x50041,25,253,210,238,0x3003e,253,252,0x200f9,181,0x200f8,181,0x200f9,
163,0x200f8,163,0x4003d,6,254,159,0x50080,6,255,254,74,0x3003e,159,
255,0x200f9,160,0x200f8,162,0x4003d,17,256,210,0x200fe,256,0x10038,0x50036,26,
31,0,27,0x30037,25,28,0x30037,25,29,0x30037,25,30,0x200f8,32,
0x4003b,25,259,7,0x4003b,25,263,7,0x4003b,25,267,7,0x4003b,25,
271,7,0x4003d,16,260,28,0x4003d,16,261,29,0x50084,16,262,260,
261,0x3003e,259,262,0x4003d,16,264,259,0x4003d,16,265,29,0x50080,16,
266,264,265,0x3003e,263,266,0x4003d,16,268,259,0x4003d,16,269,30,
0x50086,16,270,268,269,0x3003e,267,270,0x4003d,16,272,263,0x50082,16,
273,272,80,0x4003d,16,274,30,0x50086,16,275,273,274,0x3003e,271,
275,0x4003d,16,276,267,0x4007c,6,277,276,0x4003d,16,278,271,0x4007c,
6,279,278,0x4003d,16,280,267,0x50080,16,281,280,80,0x4003d,16,
282,30,0x50084,16,283,281,282,0x4003d,16,284,259,0x50082,16,285,
283,284,0x4003d,16,286,30,0x4003d,16,287,263,0x4003d,16,288,271,
0x4003d,16,289,30,0x50084,16,290,288,289,0x50082,16,291,287,290,
0x4003d,16,292,29,0x90050,26,293,277,279,285,286,291,292,0x200fe,
293,0x10038,0x50036,26,36,0,27,0x30037,25,33,0x30037,25,34,0x30037,
25,35,0x200f8,37,0x4003b,25,296,7,0x4003b,44,307,7,0x4003b,25,
320,7,0x4003d,16,297,33,0x4003d,16,298,34,0x50084,16,299,297,
298,0x4003d,16,300,35,0x50089,16,301,299,300,0x50084,16,302,84,
301,0x4003d,16,303,34,0x50080,16,304,302,303,0x4003d,16,305,35,
0x50080,16,306,304,305,0x3003e,296,306,0x4003d,16,308,33,0x4003d,16,
309,34,0x50084,16,310,308,309,0x4003d,16,311,35,0x50086,16,312,
310,311,0x4003d,16,313,296,0x4003d,16,314,35,0x50084,16,315,84,
314,0x50086,16,316,313,315,0x50080,16,317,312,316,0x4007c,6,318,
317,0x50082,6,319,318,74,0x3003e,307,319,0x4003d,16,321,296,0x4003d,
16,322,35,0x50084,16,323,84,322,0x50089,16,324,321,323,0x50084,
16,326,324,325,0x4003d,16,327,35,0x50080,16,328,326,327,0x4003d,
16,329,35,0x50084,16,330,84,329,0x50086,16,331,328,330,0x3003e,
320,331,0x4003d,6,332,307,0x4003d,6,333,307,0x50080,6,334,333,
74,0x4003d,16,335,320,0x50082,16,336,325,335,0x4003d,16,337,320,
0x90050,26,338,332,334,336,214,337,325,0x200fe,338,0x10038,0x50036,26,
41,0,27,0x30037,25,38,0x30037,25,39,0x30037,25,40,0x200f8,42,
0x4003b,25,346,7,0x4003b,25,348,7,0x4003b,25,350,7,0x4003b,25,
354,7,0x4003b,25,356,7,0x4003b,25,358,7,0x4003d,16,341,40,
0x4003d,16,342,39,0x500ac,67,343,341,342,0x300f7,345,0,0x400fa,343,
344,345,0x200f8,344,0x4003d,16,347,38,0x3003e,346,347,0x4003d,16,349,
39,0x3003e,348,349,0x4003d,16,351,40,0x3003e,350,351,0x70039,26,352,
36,346,348,350,0x200fe,352,0x200f8,345,0x4003d,16,355,38,0x3003e,354,
355,0x4003d,16,357,39,0x3003e,356,357,0x4003d,16,359,40,0x3003e,358,
359,0x70039,26,360,31,354,356,358,0x200fe,360,0x10038,0x50036,16,48,
0,45,0x30037,43,46,0x30037,44,47,0x200f8,49,0x50041,25,363,46,
66,0x4003d,16,364,363,0x50041,25,366,46,365,0x4003d,16,367,366,
0x4003d,6,368,47,0x50041,44,369,46,74,0x4003d,6,370,369,0x500aa,
67,371,368,370,0x600a9,16,372,371,367,364,0x50041,25,373,46,
123,0x4003d,16,374,373,0x4003d,6,375,47,0x50041,44,376,46,61,
0x4003d,6,377,376,0x500aa,67,378,375,377,0x600a9,16,379,378,374,
372,0x200fe,379,0x10038,0x50036,17,53,0,50,0x30037,44,51,0x30037,44,
52,0x200f8,54,0x4003b,15,382,7,0x4003b,8,396,7,0x4003b,15,401,
7,0x4003b,15,405,7,0x50041,383,384,174,74,0x4003d,7,385,384,
0x4003d,6,386,51,0x4003d,6,387,52,0x50050,7,388,386,387,0x50041,
383,390,174,123,0x4003d,7,391,390,0x50050,7,392,74,74,0x50082,
7,393,391,392,0x8000c,7,394,1,45,388,389,393,0x50080,7,
395,385,394,0x3003e,396,395,0x50039,10,397,13,396,0x3003e,382,397,
0x300f7,400,0,0x400fa,398,399,400,0x200f8,399,0x4003d,10,402,382,0x3003e,
401,402,0x50039,17,403,23,401,0x200fe,403,0x200f8,400,0x4003d,10,406,
382,0x3003e,405,406,0x50039,17,407,20,405,0x200fe,407,0x10038,
};

static const uint32_t webpxi_vk_transform_spirv[] = {
0x7230203,0x10000,0x8000b,2423,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,243,252,0x60010,4,17,128,1,
1,0x40047,215,6,16,0x50048,216,0,35,0,0x50048,216,1,35,
48,0x50048,216,2,35,56,0x50048,216,3,35,64,0x50048,216,4,
35,72,0x50048,216,5,35,76,0x50048,216,6,35,80,0x50048,216,
7,35,84,0x50048,216,8,35,88,0x50048,216,9,35,92,0x50048,
216,10,35,96,0x50048,216,11,35,100,0x50048,216,12,35,104,
0x50048,216,13,35,108,0x50048,216,14,35,112,0x50048,216,15,35,
116,0x50048,216,16,35,120,0x50048,216,17,35,124,0x30047,216,2,
0x40047,243,11,26,0x40047,252,11,29,0x40047,526,1,0,0x40047,528,
1,1,0x40047,576,1,2,0x40047,707,6,4,0x40048,708,0,19,
0x50048,708,0,35,0,0x30047,708,3,0x40047,710,34,0,0x40047,710,
33,4,0x40047,739,1,4,0x40047,822,6,4,0x40047,824,6,4,
0x40047,826,6,4,0x40047,827,6,4,0x40047,828,6,4,0x50048,829,
0,35,0,0x50048,829,1,35,4,0x50048,830,0,35,0,0x50048,
830,1,35,4,0x50048,830,2,35,8,0x50048,830,3,35,12,
0x50048,830,4,35,20,0x50048,830,5,35,28,0x50048,830,6,35,
36,0x50048,830,7,35,40,0x50048,830,8,35,44,0x50048,831,0,
35,0,0x50048,831,1,35,4,0x50048,831,2,35,8,0x40047,832,
6,12,0x50048,833,0,35,0,0x50048,833,1,35,4,0x50048,833,
2,35,8,0x50048,833,3,35,12,0x40047,834,6,16,0x40047,835,
6,4,0x50048,836,0,35,0,0x50048,836,1,35,8,0x40047,837,
6,12,0x50048,838,0,35,0,0x50048,838,1,35,4,0x50048,838,
2,35,8,0x40047,839,6,12,0x40048,840,0,19,0x50048,840,0,
35,0,0x40048,840,1,19,0x50048,840,1,35,512,0x40048,840,2,
19,0x50048,840,2,35,768,0x40048,840,3,19,0x50048,840,3,35,
2272,0x40048,840,4,19,0x50048,840,4,35,3776,0x40048,840,5,19,
0x50048,840,5,35,4288,0x40048,840,6,19,0x50048,840,6,35,4336,
0x40048,840,7,19,0x50048,840,7,35,4372,0x40048,840,8,19,0x50048,
840,8,35,4404,0x40048,840,9,19,0x50048,840,9,35,4584,0x30047,
840,3,0x40047,842,34,0,0x40047,842,33,3,0x40047,1296,34,0,
0x40047,1296,33,0,0x40047,1302,1,3,0x40047,1306,34,0,0x40047,1306,
33,1,0x40047,2400,6,16,0x40048,2401,0,19,0x50048,2401,0,35,
0,0x30047,2401,3,0x40047,2403,34,0,0x40047,2403,33,6,0x40047,2418,
11,25,0x40047,2419,6,4,0x40048,2420,0,19,0x40048,2420,0,25,
0x50048,2420,0,35,0,0x30047,2420,3,0x40047,2422,34,0,0x40047,2422,
33,5,0x20013,2,0x30021,3,2,0x40015,6,32,0,0x40020,7,7,
6,0x40021,8,6,7,0x30021,15,6,0x50021,18,6,7,7,0x20014,
30,0x6001e,31,6,6,30,6,0x40020,32,7,31,0x40021,33,6,
32,0x40020,37,7,30,0xa0021,38,6,7,7,7,7,7,7,
37,0x60021,48,6,7,7,37,0x40017,54,6,2,0x50021,55,54,
7,7,0x40020,64,7,54,0x70021,65,54,64,7,7,7,0x40015,
72,32,1,0x40017,73,72,2,0x40021,74,73,7,0xa001e,82,6,
6,30,6,6,30,30,6,0x30021,83,82,0x50021,86,2,7,
7,0x40020,91,7,72,0x60021,92,2,7,7,91,0x50021,98,6,
91,7,0x40020,110,7,82,0x50021,111,2,110,91,0x30021,116,72,
0x40021,121,2,110,0x40020,128,7,73,0x30016,129,32,0x40017,130,129,
3,0x40021,131,130,128,0x40020,135,7,130,0x40017,136,6,3,0x40021,
137,136,135,0x40017,148,6,4,0x40020,149,7,148,0x40021,150,6,
149,0x6001e,157,6,6,6,6,0x50021,158,157,91,128,0x40017,169,
72,4,0x40020,170,7,169,0x90021,171,6,170,149,149,91,91,
7,0xa0021,180,2,149,149,91,91,91,149,149,0x4002b,6,190,
8,0x4001c,191,148,190,0x40020,192,7,191,0x50021,193,2,7,192,
0x50021,202,148,149,7,0x40021,207,2,192,0x40020,211,6,54,0x4003b,
211,212,6,0x4002b,6,214,3,0x4001c,215,169,214,0x14001e,216,215,
73,73,73,6,6,6,6,6,6,6,6,6,6,6,
6,6,6,0x40020,217,9,216,0x4003b,217,218,9,0x4002b,72,219,
4,0x40020,220,9,6,0x4002b,6,224,1,0x4002b,6,231,0,0x5002c,
54,232,224,231,0x40020,234,6,191,0x4003b,234,235,6,0x7002c,148,
236,231,231,231,231,0xb002c,191,237,236,236,236,236,236,236,
236,236,0x40020,238,6,6,0x4003b,238,239,6,0x4003b,238,240,6,
0x4003b,238,241,6,0x40020,242,1,136,0x4003b,242,243,1,0x40020,244,
1,6,0x4002b,6,250,128,0x4003b,244,252,1,0x4002b,6,259,55,
0x4002b,72,268,10,0x4002b,72,274,9,0x4002b,6,282,7,0x4002b,72,
286,8,0x4002b,6,289,255,0x4002b,6,296,15,0x4002b,6,320,4096,
0x4002b,72,330,0,0x4002b,72,333,21,0x4002b,72,335,1,0x4002b,72,
338,14,0x4002b,72,341,2,0x4002b,72,345,13,0x4002b,72,348,3,
0x4002b,6,354,2048,0x4001c,355,6,354,0x40020,356,4,355,0x4003b,356,
357,4,0x40020,362,4,6,0x4002b,6,364,2,0x4002b,6,365,264,
0x4002b,6,407,5,0x4002b,6,419,4,0x4002b,6,432,25,0x4002b,6,
450,65535,0x4002b,72,455,16,0x4002b,6,491,0x1ffff,0x4002b,6,494,0x10000,
0x4002b,72,514,7,0x40032,72,526,2,0x60034,72,527,132,286,526,
0x40032,72,528,2,0x60034,72,529,132,286,528,0x50033,73,530,527,
529,0x40017,534,30,2,0x40020,535,7,534,0x40020,542,9,73,0x60034,
72,549,130,526,335,0x60034,6,550,128,549,231,0x50034,72,557,
126,526,0x60034,6,558,128,557,231,0x60034,72,566,132,526,528,
0x60034,6,567,128,566,231,0x4002b,6,575,126,0x40032,72,576,2,
0x60034,6,577,128,576,231,0x60034,6,578,128,567,577,0x60034,6,
579,134,575,578,0x4002b,72,623,6,0x4002b,72,641,5,0x40017,652,
30,3,0x4002b,6,665,208,0x4002b,6,676,217,0x60034,6,687,130,
578,224,0x4002b,6,697,32,0x4002b,6,699,31,0x3001d,707,6,0x3001e,
708,707,0x40020,709,2,708,0x4003b,709,710,2,0x4003b,238,711,6,
0x40020,722,2,6,0x30031,30,739,0x4002b,6,742,1664,0x4003b,238,743,
6,0x4002b,72,783,12,0x4002b,6,786,0xffffff,0x4002b,6,789,0x100000,0x5002c,
54,795,231,231,0x4002b,6,803,11,0x4001c,822,6,250,0x4002b,6,
823,64,0x4001c,824,6,823,0x4002b,6,825,376,0x4001c,826,6,825,
0x4001c,827,6,825,0x4001c,828,6,250,0x4001e,829,6,72,0xb001e,830,
6,6,6,829,829,829,6,6,6,0x5001e,831,6,6,6,
0x4001c,832,831,214,0x6001e,833,6,6,6,6,0x4001c,834,833,364,
0x4001c,835,6,364,0x4001e,836,835,6,0x4001c,837,836,296,0x5001e,838,
6,6,6,0x3001d,839,838,0xc001e,840,822,824,826,827,828,830,
832,834,837,839,0x40020,841,2,840,0x4003b,841,842,2,0x4003b,238,
843,6,0x4002b,6,856,0x20002000,0x4002b,72,873,0x10001,0x4002b,72,887,15,
0x4002b,6,913,22,0x4002b,6,935,16,0x4002b,72,940,8192,0x4002b,6,
943,1536,0x4002b,72,975,31,0x60034,6,987,130,567,224,0x60034,6,
992,130,567,224,0x60034,6,993,132,992,579,0x4002b,6,1000,1408,
0x4002b,6,1020,176,0x4002b,6,1078,375,0x4002b,6,1092,0x800000,0x30029,30,
1162,0x4002b,6,1185,125,0x5001e,1197,6,6,6,0x40020,1199,2,838,
0x4002b,72,1224,64,0x4002b,6,1229,188,0x4002b,6,1258,0xfffffffe,0x4002b,6,
1278,63,0x90019,1294,129,1,0,0,0,1,0,0x40020,1295,0,
1294,0x4003b,1295,1296,0,0x40017,1299,129,4,0x40032,72,1302,0,0x60034,
30,1303,170,1302,348,0x4003b,1295,1306,0,0x40017,1312,129,2,0x40020,
1314,7,129,0x60034,30,1322,170,1302,330,0x60034,30,1323,170,1302,
348,0x60034,30,1324,166,1322,1323,0x4002b,129,1328,0x437f0000,0x4002b,129,1330,
0x43804000,0x40017,1334,72,3,0x4002b,129,1341,0x3f800000,0x4002b,129,1344,0,0x6002c,
130,1345,1344,1344,1344,0x4002b,6,1348,0x7f800000,0x6002c,136,1349,1348,1348,
1348,0x60034,30,1352,170,1302,341,0x4002b,129,1355,0x3f870a3d,0x4002b,129,1357,
0x3ed55555,0x6002c,130,1358,1357,1357,1357,0x4002b,129,1361,0x3d6147ae,0x4002b,129,1364,
0x414eb852,0x4002b,129,1368,0x3b4d2e1c,0x6002c,130,1369,1368,1368,1368,0x4002b,129,1374,
0x3f000000,0x40020,1382,7,136,0x40020,1397,9,169,0x60034,30,1400,170,1302,
348,0x40020,1403,7,1334,0x6002c,1334,1405,335,335,335,0x4002b,72,1423,
0xffffff,0x4002b,72,1496,24,0x60034,30,1501,170,526,341,0x60034,72,1509,
130,528,335,0x60034,6,1510,128,1509,231,0x60034,6,1511,128,528,
231,0x50033,54,1512,1510,1511,0x40020,1536,9,72,0x4001c,1544,130,419,
0x40020,1545,7,1544,0x60034,30,1555,170,528,341,0x6002c,136,1584,231,
231,231,0x60034,30,1585,170,528,341,0x60034,6,1644,128,526,231,
0x60034,6,1648,128,526,231,0x5002c,73,1677,330,335,0x5002c,73,1680,
330,330,0x50034,72,1682,126,528,0x40020,1697,7,157,0x4001c,1699,157,
364,0x40020,1700,7,1699,0x60034,30,1716,170,528,341,0x60034,30,1756,
170,576,330,0x60034,6,1763,128,528,231,0x60034,6,1770,132,567,
579,0x60034,72,1783,130,526,335,0x60034,6,1784,128,1783,231,0x60034,
72,1794,130,526,335,0x60034,6,1795,128,1794,231,0x60034,30,1802,
170,526,335,0x60034,72,1823,135,286,528,0x60034,6,1824,128,1823,
231,0x60034,6,1832,132,567,579,0x60034,6,1836,128,528,231,0x60034,
6,1842,134,250,1824,0x7002c,169,1855,330,330,330,330,0x40017,1856,
30,4,0x4002b,6,1914,32768,0x4002b,72,1998,10703,0x4002b,72,1999,4433,
0x7002c,169,2000,1998,1999,330,330,0x4002b,72,2016,0xffffd630,0x7002c,169,2017,
1999,2016,330,330,0x4002b,72,2033,11363,0x4002b,72,2034,9633,0x4002b,72,
2035,6437,0x4002b,72,2036,2260,0x7002c,169,2037,2033,2034,2035,2036,0x4002b,
72,2051,0xfffff72d,0x4002b,72,2052,0xffffd39e,0x4002b,72,2053,0xffffe6dc,0x7002c,169,2054,
2034,2051,2052,2053,0x4002b,72,2068,2261,0x7002c,169,2069,2035,2052,2068,
2034,0x4002b,72,2083,0xffffd39d,0x7002c,169,2084,2036,2053,2034,2083,0x4002b,6,
2116,24,0x7002c,148,2117,231,190,935,2116,0x7002c,148,2132,2116,935,
190,231,0x4002b,72,2136,128,0x4002b,72,2137,11,0x4002b,72,2138,4096,
0x4002b,6,2158,0xffff0000,0x4002b,6,2166,9,0x4002b,6,2167,10,0x4002b,6,
2168,20,0x4002b,6,2169,21,0x4002b,6,2170,35,0x4002b,6,2171,19,
0x4002b,6,2172,34,0x4002b,6,2173,36,0x4002b,6,2174,12,0x4002b,6,
2175,18,0x4002b,6,2176,23,0x4002b,6,2177,33,0x4002b,6,2178,37,
0x4002b,6,2179,48,0x4002b,6,2180,6,0x4002b,6,2181,13,0x4002b,6,
2182,17,0x4002b,6,2183,38,0x4002b,6,2184,47,0x4002b,6,2185,49,
0x4002b,6,2186,14,0x4002b,6,2187,39,0x4002b,6,2188,46,0x4002b,6,
2189,50,0x4002b,6,2190,57,0x4002b,6,2191,26,0x4002b,6,2192,30,
0x4002b,6,2193,40,0x4002b,6,2194,45,0x4002b,6,2195,51,0x4002b,6,
2196,56,0x4002b,6,2197,58,0x4002b,6,2198,27,0x4002b,6,2199,29,
0x4002b,6,2200,41,0x4002b,6,2201,44,0x4002b,6,2202,52,0x4002b,6,
2203,59,0x4002b,6,2204,62,0x4002b,6,2205,28,0x4002b,6,2206,42,
0x4002b,6,2207,43,0x4002b,6,2208,53,0x4002b,6,2209,54,0x4002b,6,
2210,60,0x4002b,6,2211,61,0x43002c,824,2212,231,364,214,2166,2167,
2168,2169,2170,224,419,190,803,2171,913,2172,2173,407,282,2174,
2175,2176,2177,2178,2179,2180,2181,2182,2116,697,2183,2184,2185,2186,
935,432,699,2187,2188,2189,2190,296,2191,2192,2193,2194,2195,2196,
2197,2198,2199,2200,2201,2202,259,2203,2204,2205,2206,2207,2208,2209,
2210,2211,1278,0x40020,2214,7,824,0x3001d,2400,148,0x3001e,2401,2400,0x40020,
2402,2,2401,0x4003b,2402,2403,2,0x40020,2408,6,148,0x40020,2411,2,
148,0x6002c,136,2418,250,224,224,0x3001d,2419,6,0x3001e,2420,2419,0x40020,
2421,2,2420,0x4003b,2421,2422,2,0x50036,2,4,0,3,0x200f8,5,
0x4003b,7,226,7,0x4003b,7,227,7,0x4003b,110,2370,7,0x4003b,192,
2379,7,0x4003b,7,2380,7,0x4003b,192,2381,7,0x4003b,192,2384,7,
0x4003b,7,2392,7,0x4003b,7,2404,7,0x4003b,110,2415,7,0x40039,6,
213,16,0x50041,220,221,218,219,0x4003d,6,222,221,0x50080,6,223,
213,222,0x50082,6,225,223,224,0x3003e,226,225,0x50041,220,228,218,
219,0x4003d,6,229,228,0x3003e,227,229,0x60039,54,230,62,226,227,
0x50082,54,233,230,232,0x3003e,212,233,0x3003e,235,237,0x3003e,239,231,
0x3003e,240,231,0x3003e,241,231,0x40039,2,2369,167,0x40039,82,2371,84,
0x3003e,2370,2371,0x400e0,364,364,365,0x50041,7,2372,2370,348,0x4003d,6,
2373,2372,0x50084,6,2374,2373,579,0x50041,7,2375,2370,330,0x4003d,6,
2376,2375,0x50080,6,2377,2374,2376,0x7000c,6,2378,1,38,2377,1185,
0x3003e,2380,2378,0x60039,2,2382,196,2380,2381,0x4003d,191,2383,2381,0x3003e,
2379,2383,0x400e0,364,364,365,0x4003d,191,2385,2379,0x3003e,2384,2385,0x50039,
2,2386,209,2384,0x50041,220,2387,218,455,0x4003d,6,2388,2387,0x500ab,
30,2389,2388,231,0x300f7,2391,0,0x400fa,2389,2390,2391,0x200f8,2390,0x3003e,
2392,231,0x200f9,2393,0x200f8,2393,0x400f6,2395,2396,1,0x200f9,2397,0x200f8,2397,
0x4003d,6,2398,2392,0x500b0,30,2399,2398,190,0x400fa,2399,2394,2395,0x200f8,
2394,0x4003d,6,2405,2392,0x3003e,2404,2405,0x50039,6,2406,10,2404,0x4003d,
6,2407,2392,0x50041,2408,2409,235,2407,0x4003d,148,2410,2409,0x60041,2411,
2412,2403,330,2406,0x3003e,2412,2410,0x200f9,2396,0x200f8,2396,0x4003d,6,2413,
2392,0x50080,6,2414,2413,335,0x3003e,2392,2414,0x200f9,2393,0x200f8,2395,0x200f9,
2391,0x200f8,2391,0x4003d,82,2416,2370,0x3003e,2415,2416,0x50039,2,2417,126,
2415,0x100fd,0x10038,0x50036,6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,
244,245,243,231,0x4003d,6,246,245,0x50084,6,247,246,190,0x4003d,
6,248,9,0x50080,6,249,247,248,0x50084,6,251,249,250,0x4003d,
6,253,252,0x50080,6,254,251,253,0x200fe,254,0x10038,0x50036,6,13,
0,8,0x30037,7,12,0x200f8,14,0x50041,244,257,243,231,0x4003d,6,
258,257,0x50084,6,260,258,259,0x4003d,6,261,12,0x50080,6,262,
260,261,0x50084,6,263,262,250,0x4003d,6,264,252,0x50080,6,265,
263,264,0x200fe,265,0x10038,0x50036,6,16,0,15,0x200f8,17,0x50041,220,
269,218,268,0x4003d,6,270,269,0x50041,244,271,243,231,0x4003d,6,
272,271,0x50080,6,273,270,272,0x50041,220,275,218,274,0x4003d,6,
276,275,0x50084,6,277,273,276,0x200fe,277,0x10038,0x50036,6,21,0,
18,0x30037,7,19,0x30037,7,20,0x200f8,22,0x4003d,6,280,20,0x4003d,
6,281,20,0x500c7,6,283,281,282,0x500c5,6,284,190,283,0x7000c,
6,285,1,38,280,284,0x500c4,6,287,285,286,0x4003d,6,288,
19,0x500c7,6,290,288,289,0x500c5,6,291,287,290,0x200fe,291,0x10038,
0x50036,6,24,0,8,0x30037,7,23,0x200f8,25,0x4003d,6,294,23,
0x500c2,6,295,294,286,0x500c7,6,297,295,296,0x200fe,297,0x10038,0x50036,
6,28,0,18,0x30037,7,26,0x30037,7,27,0x200f8,29,0x4003b,7,
300,7,0x4003b,7,302,7,0x4003b,7,308,7,0x4003b,7,311,7,
0x4003b,7,315,7,0x4003b,7,316,7,0x4003d,6,301,26,0x4003d,6,
303,27,0x3003e,302,303,0x50039,6,304,24,302,0x500c4,6,305,301,
304,0x4003d,6,306,27,0x500c5,6,307,305,306,0x4003d,6,309,26,
0x3003e,308,309,0x50039,6,310,24,308,0x4003d,6,312,27,0x3003e,311,
312,0x50039,6,313,24,311,0x50080,6,314,310,313,0x3003e,315,307,
0x3003e,316,314,0x60039,6,317,21,315,316,0x3003e,300,317,0x4003d,6,
318,300,0x4003d,6,319,26,0x500c7,6,321,319,320,0x500c5,6,322,
318,321,0x4003d,6,323,27,0x4003d,6,324,27,0x500c7,6,325,324,
320,0x500ab,30,326,325,231,0x600a9,6,327,326,323,322,0x200fe,327,
0x10038,0x50036,6,35,0,33,0x30037,32,34,0x200f8,36,0x50041,7,331,
34,330,0x4003d,6,332,331,0x500c4,6,334,332,333,0x50041,7,336,
34,335,0x4003d,6,337,336,0x500c4,6,339,337,338,0x500c5,6,340,
334,339,0x50041,37,342,34,341,0x4003d,30,343,342,0x600a9,6,344,
343,224,231,0x500c4,6,346,344,345,0x500c5,6,347,340,346,0x50041,
7,349,34,348,0x4003d,6,350,349,0x500c5,6,351,347,350,0x200fe,
351,0x10038,0x50036,6,46,0,38,0x30037,7,39,0x30037,7,40,0x30037,
7,41,0x30037,7,42,0x30037,7,43,0x30037,7,44,0x30037,37,45,
0x200f8,47,0x4003b,7,366,7,0x4003b,7,375,7,0x4003b,7,379,7,
0x4003b,7,395,7,0x4003b,7,397,7,0x4003d,6,358,39,0x4003d,6,
359,40,0x50080,6,360,358,359,0x4003d,6,361,41,0x50041,362,363,
357,360,0x3003e,363,361,0x400e0,364,364,365,0x3003e,366,224,0x200f9,367,
0x200f8,367,0x400f6,369,370,1,0x200f9,371,0x200f8,371,0x4003d,6,372,366,
0x4003d,6,373,44,0x500b2,30,374,372,373,0x400fa,374,368,369,0x200f8,
368,0x4003d,6,376,366,0x4003d,6,377,43,0x50084,6,378,376,377,
0x3003e,375,378,0x4003d,6,380,39,0x4003d,6,381,40,0x4003d,6,382,
375,0x50082,6,383,381,382,0x50089,6,384,383,250,0x50080,6,385,
380,384,0x50041,362,386,357,385,0x4003d,6,387,386,0x4003d,6,388,
40,0x4003d,6,389,375,0x500ae,30,390,388,389,0x600a9,6,391,390,
387,231,0x3003e,379,391,0x4003d,6,392,379,0x4003d,6,393,42,0x50080,
6,394,392,393,0x4003d,6,396,379,0x3003e,395,396,0x4003d,6,398,
42,0x3003e,397,398,0x60039,6,399,28,395,397,0x4003d,30,400,45,
0x600a9,6,401,400,399,394,0x3003e,42,401,0x200f9,370,0x200f8,370,0x4003d,
6,402,366,0x50080,6,403,402,335,0x3003e,366,403,0x200f9,367,0x200f8,
369,0x4003d,6,404,42,0x200fe,404,0x10038,0x50036,6,52,0,48,0x30037,
7,49,0x30037,7,50,0x30037,37,51,0x200f8,53,0x4003b,7,408,7,
0x4003b,7,409,7,0x4003b,7,411,7,0x4003b,7,413,7,0x4003b,7,
414,7,0x4003b,7,415,7,0x4003b,37,416,7,0x4003b,7,420,7,
0x4003b,7,421,7,0x4003b,7,423,7,0x4003b,7,425,7,0x4003b,7,
427,7,0x4003b,7,428,7,0x4003b,37,429,7,0x4003b,7,433,7,
0x4003b,7,434,7,0x4003b,7,436,7,0x4003b,7,438,7,0x4003b,7,
440,7,0x4003b,7,441,7,0x4003b,37,442,7,0x3003e,408,231,0x4003d,
6,410,49,0x3003e,409,410,0x4003d,6,412,50,0x3003e,411,412,0x3003e,
413,231,0x3003e,414,224,0x3003e,415,407,0x4003d,30,417,51,0x3003e,416,
417,0xb0039,6,418,46,408,409,411,413,414,415,416,0x3003e,50,
418,0x3003e,420,250,0x4003d,6,422,49,0x3003e,421,422,0x4003d,6,424,
50,0x3003e,423,424,0x4003d,6,426,50,0x3003e,425,426,0x3003e,427,407,
0x3003e,428,419,0x4003d,30,430,51,0x3003e,429,430,0xb0039,6,431,46,
420,421,423,425,427,428,429,0x3003e,50,431,0x3003e,433,231,0x4003d,
6,435,49,0x3003e,434,435,0x4003d,6,437,50,0x3003e,436,437,0x4003d,
6,439,50,0x3003e,438,439,0x3003e,440,432,0x3003e,441,419,0x4003d,30,
443,51,0x3003e,442,443,0xb0039,6,444,46,433,434,436,438,440,
441,442,0x200fe,444,0x10038,0x50036,54,58,0,55,0x30037,7,56,0x30037,
7,57,0x200f8,59,0x4003b,7,447,7,0x4003d,6,448,56,0x500c7,6,
449,448,289,0x4003d,6,451,57,0x50086,6,452,450,451,0x50080,6,
453,452,224,0x50084,6,454,449,453,0x500c2,6,456,454,455,0x3003e,
447,456,0x4003d,6,457,447,0x4003d,6,458,56,0x4003d,6,459,447,
0x4003d,6,460,57,0x50084,6,461,459,460,0x50082,6,462,458,461,
0x50050,54,463,457,462,0x200fe,463,0x10038,0x50036,54,62,0,55,0x30037,
7,60,0x30037,7,61,0x200f8,63,0x4003d,6,466,60,0x4003d,6,467,
61,0x50086,6,468,466,467,0x4003d,6,469,60,0x4003d,6,470,61,
0x50089,6,471,469,470,0x50050,54,472,468,471,0x200fe,472,0x10038,0x50036,
54,70,0,65,0x30037,64,66,0x30037,7,67,0x30037,7,68,0x30037,
7,69,0x200f8,71,0x4003b,7,475,7,0x4003b,7,480,7,0x4003b,7,
487,7,0x50041,7,476,66,224,0x4003d,6,477,476,0x4003d,6,478,
67,0x50080,6,479,477,478,0x3003e,475,479,0x4003d,6,481,475,0x50080,
6,482,481,224,0x4003d,6,483,68,0x7000c,6,484,1,41,482,
483,0x4003d,6,485,68,0x50082,6,486,484,485,0x3003e,480,486,0x4003d,
6,488,480,0x500c7,6,489,488,289,0x4003d,6,490,69,0x500c7,6,
492,490,491,0x50084,6,493,489,492,0x4003d,6,495,69,0x50082,6,
496,494,495,0x50080,6,497,493,496,0x500c2,6,498,497,455,0x3003e,
487,498,0x50041,7,499,66,231,0x4003d,6,500,499,0x4003d,6,501,
487,0x50080,6,502,500,501,0x4003d,6,503,475,0x4003d,6,504,487,
0x4003d,6,505,68,0x50084,6,506,504,505,0x50082,6,507,503,506,
0x50050,54,508,502,507,0x200fe,508,0x10038,0x50036,73,76,0,74,0x30037,
7,75,0x200f8,77,0x4003b,64,515,7,0x4003b,7,517,7,0x4003b,7,
519,7,0x4003b,7,520,7,0x50041,220,511,218,219,0x4003d,6,512,
511,0x500c7,6,513,512,450,0x4003d,54,516,212,0x3003e,515,516,0x4003d,
6,518,75,0x3003e,517,518,0x3003e,519,513,0x50041,220,521,218,514,
0x4003d,6,522,521,0x3003e,520,522,0x80039,54,523,70,515,517,519,
520,0x7004f,54,524,523,523,1,0,0x4007c,73,525,524,0x50084,73,
531,525,530,0x200fe,531,0x10038,0x50036,6,80,0,18,0x30037,7,78,
0x30037,7,79,0x200f8,81,0x4003b,535,536,7,0x4003b,7,537,7,0x4003b,
7,546,7,0x4003d,6,538,78,0x3003e,537,538,0x50039,73,539,76,
537,0x50050,73,540,286,286,0x50080,73,541,539,540,0x50041,542,543,
218,341,0x4003d,73,544,543,0x500af,534,545,541,544,0x3003e,536,545,
0x4003d,6,547,79,0x4003d,6,548,79,0x7000c,6,551,1,38,548,
550,0x50041,37,552,536,224,0x4003d,30,553,552,0x600a9,6,554,553,
551,547,0x3003e,546,554,0x4003d,6,555,546,0x4003d,6,556,546,0x500c7,
6,559,556,558,0x50041,37,560,536,231,0x4003d,30,561,560,0x600a9,
6,562,561,559,555,0x3003e,546,562,0x4003d,6,563,79,0x4003d,6,
564,546,0x4003d,6,565,79,0x500b0,30,568,565,567,0x600a9,6,569,
568,564,563,0x200fe,569,0x10038,0x50036,82,84,0,83,0x200f8,85,0x4003b,
7,572,7,0x4003b,64,574,7,0x4003b,7,580,7,0x4003b,7,582,
7,0x4003b,110,584,7,0x4003b,7,596,7,0x4003b,7,599,7,0x4003b,
7,616,7,0x4003b,64,621,7,0x4003b,7,624,7,0x4003b,7,625,
7,0x4003b,64,629,7,0x4003b,7,631,7,0x4003b,7,634,7,0x4003b,
7,637,7,0x4003b,7,664,7,0x4003d,6,573,252,0x3003e,572,573,
0x4003d,6,581,572,0x3003e,580,581,0x3003e,582,579,0x60039,54,583,58,
580,582,0x3003e,574,583,0x50041,7,585,574,231,0x4003d,6,586,585,
0x50041,7,587,584,335,0x3003e,587,586,0x50041,7,588,574,224,0x4003d,
6,589,588,0x500c7,6,590,589,289,0x50041,7,591,584,330,0x3003e,
591,590,0x50041,7,592,584,335,0x4003d,6,593,592,0x500ae,30,594,
593,567,0x50041,37,595,584,341,0x3003e,595,594,0x50041,7,597,584,
330,0x4003d,6,598,597,0x3003e,596,598,0x50041,7,600,584,335,0x4003d,
6,601,600,0x3003e,599,601,0x60039,6,602,80,596,599,0x50041,7,
603,584,348,0x3003e,603,602,0x4003d,6,604,572,0x50041,7,605,584,
330,0x4003d,6,606,605,0x50084,6,607,606,578,0x50041,7,608,584,
335,0x4003d,6,609,608,0x50080,6,610,607,609,0x50041,7,611,584,
335,0x4003d,6,612,611,0x500b0,30,613,612,578,0x600a9,6,614,613,
610,604,0x50041,7,615,584,219,0x3003e,615,614,0x40039,6,617,16,
0x50041,7,618,584,330,0x4003d,6,619,618,0x50080,6,620,617,619,
0x3003e,616,620,0x40039,6,622,16,0x3003e,624,622,0x50041,220,626,218,
623,0x4003d,6,627,626,0x3003e,625,627,0x60039,54,628,62,624,625,
0x3003e,621,628,0x4003d,54,630,621,0x3003e,629,630,0x50041,7,632,584,
330,0x4003d,6,633,632,0x3003e,631,633,0x50041,220,635,218,623,0x4003d,
6,636,635,0x3003e,634,636,0x50041,220,638,218,286,0x4003d,6,639,
638,0x3003e,637,639,0x80039,54,640,70,629,631,634,637,0x3003e,621,
640,0x50041,7,642,584,330,0x4003d,6,643,642,0x500ab,30,644,643,
231,0x50041,7,645,584,335,0x4003d,6,646,645,0x500b0,30,647,646,
578,0x4003d,6,648,616,0x50041,220,649,218,641,0x4003d,6,650,649,
0x500b2,30,651,648,650,0x60050,652,653,644,647,651,0x4009b,30,654,
653,0x50041,37,655,584,641,0x3003e,655,654,0x50041,7,656,621,224,
0x4003d,6,657,656,0x50041,220,658,218,623,0x4003d,6,659,658,0x50082,
6,660,659,224,0x7000c,6,661,1,38,660,224,0x500aa,30,662,
657,661,0x50041,37,663,584,623,0x3003e,663,662,0x50041,7,666,621,
231,0x4003d,6,667,666,0x50082,6,668,667,224,0x500c7,6,669,668,
282,0x50080,6,670,665,669,0x50041,7,671,621,224,0x4003d,6,672,
671,0x500aa,30,673,672,231,0x600a9,6,674,673,670,231,0x3003e,664,
674,0x4003d,6,675,664,0x4003d,6,677,616,0x50041,220,678,218,641,
0x4003d,6,679,678,0x500aa,30,680,677,679,0x600a9,6,681,680,676,
675,0x3003e,664,681,0x4003d,6,682,664,0x50041,37,683,584,641,0x4003d,
30,684,683,0x50041,7,685,584,335,0x4003d,6,686,685,0x500aa,30,
688,686,687,0x50050,534,689,684,688,0x4009b,30,690,689,0x600a9,6,
691,690,682,231,0x50041,7,692,584,514,0x3003e,692,691,0x4003d,82,
693,584,0x200fe,693,0x10038,0x50036,2,89,0,86,0x30037,7,87,0x30037,
7,88,0x200f8,90,0x4003b,7,696,7,0x4003d,6,698,239,0x500c7,6,
700,698,699,0x50082,6,701,697,700,0x3003e,696,701,0x4003d,6,702,
88,0x4003d,6,703,696,0x500ae,30,704,702,703,0x300f7,706,0,0x400fa,
704,705,706,0x200f8,705,0x4003d,6,712,711,0x4003d,6,713,240,0x4003d,
6,714,696,0x500c4,6,715,713,714,0x4003d,6,716,87,0x4003d,6,
717,88,0x4003d,6,718,696,0x50082,6,719,717,718,0x500c2,6,720,
716,719,0x500c5,6,721,715,720,0x60041,722,723,710,330,712,0x3003e,
723,721,0x4003d,6,724,711,0x50080,6,725,724,250,0x3003e,711,725,
0x200f9,706,0x200f8,706,0x4003d,6,726,240,0x4003d,6,727,88,0x500c4,6,
728,726,727,0x4003d,6,729,87,0x500c5,6,730,728,729,0x3003e,240,
730,0x4003d,6,731,88,0x4003d,6,732,239,0x50080,6,733,732,731,
0x3003e,239,733,0x100fd,0x10038,0x50036,2,96,0,92,0x30037,7,93,0x30037,
7,94,0x30037,91,95,0x200f8,97,0x4003b,91,734,7,0x4003b,7,754,
7,0x4003b,7,777,7,0x4003b,7,778,7,0x4003d,6,735,94,0x500c4,
6,736,735,335,0x500c5,6,737,736,224,0x6000c,72,738,1,75,
737,0x3003e,734,738,0x300f7,741,0,0x400fa,739,740,753,0x200f8,740,0x4003d,
6,744,743,0x50080,6,745,742,744,0x4003d,6,746,93,0x50080,6,
747,745,746,0x4003d,72,748,734,0x4007c,6,749,748,0x50080,6,750,
747,749,0x50041,362,751,357,750,0x700ea,6,752,751,224,231,224,
0x200f9,741,0x200f8,753,0x4003d,6,755,743,0x50080,6,756,742,755,0x4003d,
6,757,93,0x50080,6,758,756,757,0x4003d,72,759,734,0x4007c,6,
760,759,0x50080,6,761,758,760,0x50041,362,762,357,761,0x4003d,6,
763,762,0x3003e,754,763,0x4003d,6,764,754,0x500c2,6,765,764,641,
0x4003d,6,766,94,0x4003d,72,767,95,0x4007c,6,768,767,0x500c6,6,
769,766,768,0x4003d,72,770,734,0x500c4,6,771,224,770,0x50082,6,
772,771,224,0x500c7,6,773,769,772,0x500c5,6,774,765,773,0x4003d,
6,775,754,0x500c7,6,776,775,699,0x3003e,777,774,0x3003e,778,776,
0x60039,2,779,89,777,778,0x200f9,741,0x200f8,741,0x100fd,0x10038,0x50036,6,
101,0,98,0x30037,91,99,0x30037,7,100,0x200f8,102,0x4003d,72,780,
99,0x6000c,72,781,1,5,780,0x4007c,6,782,781,0x600cb,6,784,
782,341,783,0x4003d,6,785,100,0x500c7,6,787,785,786,0x50084,6,
788,784,787,0x50080,6,790,788,789,0x500c2,6,791,790,333,0x200fe,
791,0x10038,0x50036,6,104,0,8,0x30037,7,103,0x200f8,105,0x4003b,64,
794,7,0x4003b,7,796,7,0x4003b,7,809,7,0x4003b,7,814,7,
0x4003b,7,821,7,0x3003e,794,795,0x3003e,796,231,0x200f9,797,0x200f8,797,
0x400f6,799,800,1,0x200f9,801,0x200f8,801,0x4003d,6,802,796,0x4003d,6,
804,103,0x50084,6,805,804,803,0x50082,6,806,697,805,0x7000c,6,
807,1,38,803,806,0x500b0,30,808,802,807,0x400fa,808,798,799,
0x200f8,798,0x4003d,6,810,103,0x50084,6,811,810,803,0x4003d,6,812,
796,0x50080,6,813,811,812,0x3003e,809,813,0x4003d,6,815,809,0x50086,
6,816,815,419,0x4003d,6,817,809,0x50089,6,818,817,419,0x60041,
238,819,235,816,818,0x4003d,6,820,819,0x3003e,814,820,0x4003d,6,
844,843,0x50086,6,845,844,364,0x4003d,6,846,809,0x50080,6,847,
845,846,0x60041,722,848,842,335,847,0x4003d,6,849,848,0x3003e,821,
849,0x4003d,6,850,796,0x50084,6,851,850,250,0x4003d,6,852,252,
0x50080,6,853,851,852,0x4003d,6,854,814,0x50041,362,855,357,853,
0x3003e,855,854,0x4003d,6,857,814,0x50082,6,858,857,856,0x3003e,814,
858,0x4003d,6,859,796,0x50086,6,860,859,190,0x4003d,6,861,821,
0x4003d,6,862,814,0x50080,6,863,861,862,0x4003d,6,864,821,0x4003d,
6,865,814,0x50082,6,866,864,865,0x500c5,6,867,863,866,0x4003d,
6,868,796,0x50089,6,869,868,190,0x50084,6,870,869,364,0x50082,
6,871,296,870,0x500c2,6,872,867,871,0x4003d,6,874,796,0x50089,
6,875,874,190,0x50084,6,876,875,364,0x500c4,72,877,873,876,
0x4007c,6,878,877,0x500c7,6,879,872,878,0x50041,7,880,794,860,
0x4003d,6,881,880,0x500c5,6,882,881,879,0x50041,7,883,794,860,
0x3003e,883,882,0x200f9,800,0x200f8,800,0x4003d,6,884,796,0x50080,6,885,
884,335,0x3003e,796,885,0x200f9,797,0x200f8,799,0x4003d,54,886,794,0x50050,
73,888,887,887,0x500c2,54,889,886,888,0x4003d,54,890,794,0x500c5,
54,891,890,889,0x3003e,794,891,0x50041,7,892,794,231,0x4003d,6,
893,892,0x500c7,6,894,893,450,0x50041,7,895,794,224,0x4003d,6,
896,895,0x500c4,6,897,896,455,0x500c5,6,898,894,897,0x200fe,898,
0x10038,0x50036,2,108,0,86,0x30037,7,106,0x30037,7,107,0x200f8,109,
0x4003b,7,908,7,0x4003b,7,912,7,0x4003b,7,918,7,0x4003b,7,
923,7,0x4003b,91,931,7,0x4003b,7,942,7,0x4003b,91,948,7,
0x4003b,7,950,7,0x4003b,37,954,7,0x4003b,7,977,7,0x4003b,7,
978,7,0x4003b,91,979,7,0x200f9,901,0x200f8,901,0x400f6,903,904,0,
0x200f9,905,0x200f8,905,0x4003d,6,906,107,0x500ab,30,907,906,231,0x400fa,
907,902,903,0x200f8,902,0x4003d,6,909,107,0x6000c,72,910,1,73,
909,0x4007c,6,911,910,0x3003e,908,911,0x4003d,6,914,106,0x50084,6,
915,913,914,0x4003d,6,916,908,0x50080,6,917,915,916,0x3003e,912,
917,0x4003d,6,919,912,0x4003d,6,920,241,0x50082,6,921,919,920,
0x50082,6,922,921,224,0x3003e,918,922,0x4003d,6,924,908,0x50086,6,
925,924,364,0x50084,6,926,925,250,0x4003d,6,927,252,0x50080,6,
928,926,927,0x50041,362,929,357,928,0x4003d,6,930,929,0x3003e,923,
930,0x4003d,6,932,923,0x4003d,6,933,908,0x50089,6,934,933,364,
0x50084,6,936,934,935,0x4007c,72,937,936,0x600cb,6,938,932,937,
455,0x4007c,72,939,938,0x50082,72,941,939,940,0x3003e,931,941,0x4003d,
6,944,843,0x50080,6,945,943,944,0x4003d,6,946,912,0x50080,6,
947,945,946,0x4003d,72,949,931,0x3003e,948,949,0x50041,362,951,357,
947,0x4003d,6,952,951,0x3003e,950,952,0x60039,6,953,101,948,950,
0x3003e,942,953,0x4003d,6,955,918,0x500b2,30,956,955,296,0x3003e,954,
956,0x4003d,6,957,107,0x4003d,30,958,954,0x600a9,6,959,958,224,
231,0x50082,6,960,957,959,0x4003d,6,961,107,0x500c7,6,962,961,
960,0x3003e,107,962,0x4003d,6,963,918,0x7000c,6,964,1,38,963,
296,0x3003e,918,964,0x4003d,6,965,918,0x50080,6,966,965,224,0x4003d,
6,967,241,0x50080,6,968,967,966,0x3003e,241,968,0x4003d,6,969,
918,0x50084,6,970,969,803,0x4003d,6,971,942,0x4003d,30,972,954,
0x600a9,6,973,972,971,231,0x4003d,72,974,931,0x500c3,72,976,974,
975,0x3003e,977,970,0x3003e,978,973,0x3003e,979,976,0x70039,2,980,96,
977,978,979,0x200f9,904,0x200f8,904,0x200f9,901,0x200f8,903,0x100fd,0x10038,0x50036,
2,114,0,111,0x30037,110,112,0x30037,91,113,0x200f8,115,0x4003b,7,
981,7,0x4003b,37,983,7,0x4003b,7,989,7,0x4003b,91,999,7,
0x4003b,7,1026,7,0x4003b,7,1027,7,0x4003b,91,1028,7,0x4003d,6,
982,252,0x3003e,981,982,0x50041,7,984,112,335,0x4003d,6,985,984,
0x50082,6,986,985,224,0x500b0,30,988,986,987,0x3003e,983,988,0x4003d,
6,990,981,0x50082,6,991,990,224,0x50041,7,994,112,335,0x4003d,
6,995,994,0x500aa,30,996,995,231,0x600a9,6,997,996,993,231,
0x50080,6,998,991,997,0x3003e,989,998,0x4003d,6,1001,989,0x4003d,6,
1002,981,0x50082,6,1003,1002,579,0x4003d,30,1004,983,0x600a9,6,1005,
1004,1003,1001,0x50080,6,1006,1000,1005,0x50041,362,1007,357,1006,0x4003d,
6,1008,1007,0x4007c,72,1009,1008,0x3003e,999,1009,0x4003d,72,1010,999,
0x50041,37,1011,112,623,0x4003d,30,1012,1011,0x4003d,30,1013,983,0x400a8,
30,1014,1013,0x50050,534,1015,1012,1014,0x4009b,30,1016,1015,0x600a9,72,
1017,1016,330,1010,0x4003d,72,1018,113,0x50082,72,1019,1018,1017,0x3003e,
113,1019,0x4003d,72,1021,113,0x6000c,72,1022,1,5,1021,0x4007c,6,
1023,1022,0x4003d,72,1024,113,0x500c3,72,1025,1024,975,0x3003e,1026,1020,
0x3003e,1027,1023,0x3003e,1028,1025,0x70039,2,1029,96,1026,1027,1028,0x100fd,
0x10038,0x50036,72,117,0,116,0x200f8,118,0x4003b,7,1030,7,0x4003b,91,
1032,7,0x4003b,91,1039,7,0x4003b,7,1041,7,0x4003b,7,1063,7,
0x4003d,6,1031,252,0x3003e,1030,1031,0x60041,238,1033,235,330,231,0x4003d,
6,1034,1033,0x500c7,6,1035,1034,450,0x4007c,72,1036,1035,0x50082,72,
1037,1036,940,0x3003e,1032,1037,0x4003d,6,1038,843,0x4003d,72,1040,1032,
0x3003e,1039,1040,0x60041,722,1042,842,330,1038,0x4003d,6,1043,1042,0x3003e,
1041,1043,0x60039,6,1044,101,1039,1041,0x4007c,72,1045,1044,0x4003d,72,
1046,1032,0x500c3,72,1047,1046,975,0x500c6,72,1048,1045,1047,0x4003d,72,
1049,1032,0x500c3,72,1050,1049,975,0x50082,72,1051,1048,1050,0x3003e,1032,
1051,0x4003d,6,1052,1030,0x50080,6,1053,1000,1052,0x4003d,72,1054,1032,
0x4007c,6,1055,1054,0x50041,362,1056,357,1053,0x3003e,1056,1055,0x4003d,6,
1057,1030,0x50080,6,1058,943,1057,0x4003d,6,1059,1030,0x60041,722,1060,
842,330,1059,0x4003d,6,1061,1060,0x50041,362,1062,357,1058,0x3003e,1062,
1061,0x3003e,1063,231,0x200f9,1064,0x200f8,1064,0x400f6,1066,1067,1,0x200f9,1068,
0x200f8,1068,0x4003d,6,1069,1063,0x500b0,30,1070,1069,825,0x400fa,1070,1065,
1066,0x200f8,1065,0x4003d,6,1071,1063,0x50080,6,1072,742,1071,0x4003d,6,
1073,1030,0x50080,6,1074,1072,1073,0x4003d,6,1075,1063,0x4003d,6,1076,
1030,0x50080,6,1077,1075,1076,0x7000c,6,1079,1,38,1077,1078,0x60041,
722,1080,842,341,1079,0x4003d,6,1081,1080,0x600a9,6,1082,739,231,
1081,0x50041,362,1083,357,1074,0x3003e,1083,1082,0x200f9,1067,0x200f8,1067,0x4003d,
6,1084,1063,0x50080,6,1085,1084,250,0x3003e,1063,1085,0x200f9,1064,0x200f8,
1066,0x4003d,72,1086,1032,0x200fe,1086,0x10038,0x50036,2,119,0,3,0x200f8,
120,0x4003b,7,1089,7,0x4003b,7,1096,7,0x4003b,7,1105,7,0x50041,
220,1090,218,641,0x4003d,6,1091,1090,0x500ae,30,1093,1091,1092,0x600a9,
6,1094,1093,224,231,0x50084,6,1095,364,1094,0x3003e,1089,1095,0x4003d,
6,1097,252,0x3003e,1096,1097,0x200f9,1098,0x200f8,1098,0x400f6,1100,1101,0,
0x200f9,1102,0x200f8,1102,0x4003d,6,1103,1096,0x500b0,30,1104,1103,825,0x400fa,
1104,1099,1100,0x200f8,1099,0x4003d,6,1106,1096,0x50080,6,1107,742,1106,
0x50041,362,1108,357,1107,0x4003d,6,1109,1108,0x3003e,1105,1109,0x4003d,6,
1110,1105,0x500ab,30,1111,1110,231,0x300f7,1113,0,0x400fa,1111,1112,1113,
0x200f8,1112,0x4003d,6,1114,1096,0x60041,722,1115,842,348,1114,0x4003d,6,
1116,1105,0x50082,6,1117,1116,224,0x4003d,6,1118,1089,0x500c2,6,1119,
1117,1118,0x50080,6,1120,1119,224,0x700ea,6,1121,1115,224,231,1120,
0x200f9,1113,0x200f8,1113,0x200f9,1101,0x200f8,1101,0x4003d,6,1122,1096,0x50080,6,
1123,1122,250,0x3003e,1096,1123,0x200f9,1098,0x200f8,1100,0x100fd,0x10038,0x50036,2,
123,0,121,0x30037,110,122,0x200f8,124,0x4003b,7,1124,7,0x4003b,7,
1127,7,0x4003b,7,1128,7,0x4003b,7,1130,7,0x4003b,7,1156,7,
0x4003b,7,1161,7,0x4003b,7,1163,7,0x4003b,7,1166,7,0x4003b,37,
1168,7,0x4003b,7,1170,7,0x4003b,32,1180,7,0x4003b,7,1190,7,
0x4003b,7,1192,7,0x4003b,7,1212,7,0x50041,244,1125,243,231,0x4003d,
6,1126,1125,0x3003e,1124,1126,0x4003d,6,1129,240,0x3003e,1128,1129,0x4003d,
6,1131,239,0x3003e,1130,1131,0x60039,6,1132,21,1128,1130,0x50041,7,
1133,122,514,0x4003d,6,1134,1133,0x500ab,30,1135,1134,231,0x600a9,6,
1136,1135,320,1132,0x3003e,1127,1136,0x4003d,6,1137,239,0x500c7,6,1138,
1137,699,0x500ab,30,1139,1138,231,0x300f7,1141,0,0x400fa,1139,1140,1141,
0x200f8,1140,0x4003d,6,1142,711,0x4003d,6,1143,240,0x400c8,6,1144,1143,
0x4003d,6,1145,239,0x500c7,6,1146,1145,699,0x50082,6,1147,697,1146,
0x500c4,6,1148,1144,1147,0x400c8,6,1149,1148,0x60041,722,1150,710,330,
1142,0x3003e,1150,1149,0x200f9,1141,0x200f8,1141,0x50041,7,1151,122,514,0x4003d,
6,1152,1151,0x500ab,30,1153,1152,231,0x300f7,1155,0,0x400fa,1153,1154,
1155,0x200f8,1154,0x3003e,1156,364,0x50039,6,1157,13,1156,0x50041,7,1158,
122,514,0x4003d,6,1159,1158,0x60041,722,1160,710,330,1157,0x3003e,1160,
1159,0x200f9,1155,0x200f8,1155,0x50041,7,1164,122,219,0x4003d,6,1165,1164,
0x3003e,1163,1165,0x4003d,6,1167,1127,0x3003e,1166,1167,0x3003e,1168,1162,0x70039,
6,1169,52,1163,1166,1168,0x3003e,1161,1169,0x3003e,1170,231,0x50039,6,
1171,13,1170,0x4003d,6,1172,239,0x50041,7,1173,122,219,0x4003d,6,
1174,1173,0x50041,7,1175,122,514,0x4003d,6,1176,1175,0x500ab,30,1177,
1176,231,0x4003d,6,1178,1161,0x70050,31,1179,1172,1174,1177,1178,0x3003e,
1180,1179,0x50039,6,1181,35,1180,0x60041,722,1182,710,330,1171,0x3003e,
1182,1181,0x50041,7,1183,122,219,0x4003d,6,1184,1183,0x500ab,30,1186,
1184,1185,0x300f7,1188,0,0x400fa,1186,1187,1188,0x200f8,1187,0x100fd,0x200f8,1188,
0x4003d,6,1191,1161,0x3003e,1190,1191,0x4003d,6,1193,1127,0x3003e,1192,1193,
0x60039,6,1194,28,1190,1192,0x3003e,1127,1194,0x4003d,6,1195,1124,0x4003d,
6,1196,1127,0x60050,1197,1198,1196,231,231,0x60041,1199,1200,842,274,
1195,0x50051,6,1201,1198,0,0x50041,722,1202,1200,330,0x3003e,1202,1201,
0x50051,6,1203,1198,1,0x50041,722,1204,1200,335,0x3003e,1204,1203,0x50051,
6,1205,1198,2,0x50041,722,1206,1200,341,0x3003e,1206,1205,0x4003d,6,
1207,1124,0x50086,6,1208,1207,250,0x50041,220,1209,218,783,0x4003d,6,
1210,1209,0x80041,722,1211,842,286,1208,330,1210,0x4003d,6,1213,1127,
0x3003e,1212,1213,0x50039,6,1214,24,1212,0x700ea,6,1215,1211,224,231,
1214,0x4003d,6,1216,1124,0x50089,6,1217,1216,250,0x500aa,30,1218,1217,
231,0x300f7,1220,0,0x400fa,1218,1219,1220,0x200f8,1219,0x4003d,6,1221,1124,
0x50086,6,1222,1221,250,0x70041,722,1223,842,286,1222,335,0x3003e,1223,
231,0x200f9,1220,0x200f8,1220,0x100fd,0x10038,0x50036,2,126,0,121,0x30037,110,
125,0x200f8,127,0x4003b,91,1233,7,0x4003b,7,1235,7,0x4003b,110,1241,
7,0x4003b,91,1243,7,0x4003b,7,1246,7,0x4003b,7,1254,7,0x4003b,
7,1260,7,0x4003b,7,1261,7,0x4003b,7,1263,7,0x4003b,7,1267,
7,0x4003b,7,1268,7,0x4003b,7,1270,7,0x4003b,7,1274,7,0x4003b,
7,1275,7,0x4003b,7,1282,7,0x4003b,7,1283,7,0x4003b,91,1284,
7,0x4003b,110,1290,7,0x50041,37,1225,125,341,0x4003d,30,1226,1225,
0x600a9,72,1227,1226,1224,330,0x4007c,6,1228,1227,0x3003e,843,1228,0x50041,
37,1230,125,341,0x4003d,30,1231,1230,0x600a9,6,1232,1231,1229,231,
0x3003e,743,1232,0x40039,72,1234,117,0x3003e,1233,1234,0x400e0,364,364,365,
0x3003e,1235,214,0x50039,6,1236,13,1235,0x3003e,711,1236,0x50041,37,1237,
125,641,0x4003d,30,1238,1237,0x300f7,1240,0,0x400fa,1238,1239,1240,0x200f8,
1239,0x4003d,82,1242,125,0x3003e,1241,1242,0x4003d,72,1244,1233,0x3003e,1243,
1244,0x60039,2,1245,114,1241,1243,0x50041,7,1247,125,348,0x4003d,6,
1248,1247,0x50041,7,1249,125,335,0x4003d,6,1250,1249,0x500aa,30,1251,
1248,1250,0x600a9,6,1252,1251,224,231,0x4007e,6,1253,1252,0x3003e,1246,
1253,0x3003e,1254,231,0x50039,6,1255,104,1254,0x4003d,6,1256,1246,0x500c7,
6,1257,1255,1256,0x500c7,6,1259,1257,1258,0x3003e,1260,231,0x3003e,1261,
1259,0x60039,2,1262,108,1260,1261,0x3003e,1263,224,0x50039,6,1264,104,
1263,0x4003d,6,1265,1246,0x500c7,6,1266,1264,1265,0x3003e,1267,224,0x3003e,
1268,1266,0x60039,2,1269,108,1267,1268,0x3003e,1270,364,0x50039,6,1271,
104,1270,0x4003d,6,1272,1246,0x500c7,6,1273,1271,1272,0x3003e,1274,364,
0x3003e,1275,1273,0x60039,2,1276,108,1274,1275,0x4003d,6,1277,241,0x500ab,
30,1279,1277,1278,0x300f7,1281,0,0x400fa,1279,1280,1281,0x200f8,1280,0x3003e,
1282,231,0x3003e,1283,231,0x3003e,1284,330,0x70039,2,1285,96,1282,1283,
1284,0x200f9,1281,0x200f8,1281,0x200f9,1240,0x200f8,1240,0x400e0,364,364,365,0x300f7,
1287,0,0x400fa,739,1286,1289,0x200f8,1286,0x40039,2,1288,119,0x200f9,1287,
0x200f8,1289,0x4003d,82,1291,125,0x3003e,1290,1291,0x50039,2,1292,123,1290,
0x200f9,1287,0x200f8,1287,0x100fd,0x10038,0x50036,130,133,0,131,0x30037,128,132,
0x200f8,134,0x4003b,135,1293,7,0x4003d,1294,1297,1296,0x4003d,73,1298,132,
0x7005f,1299,1300,1297,1298,2,330,0x8004f,130,1301,1300,1300,0,1,
2,0x3003e,1293,1301,0x300f7,1305,0,0x400fa,1303,1304,1305,0x200f8,1304,0x4003d,
1294,1307,1306,0x4003d,73,1308,132,0x50050,73,1309,335,335,0x500c3,73,
1310,1308,1309,0x7005f,1299,1311,1307,1310,2,330,0x7004f,1312,1313,1311,
1311,0,1,0x50041,1314,1315,1293,224,0x50051,129,1316,1313,0,0x3003e,
1315,1316,0x50041,1314,1317,1293,364,0x50051,129,1318,1313,1,0x3003e,1317,
1318,0x200f9,1305,0x200f8,1305,0x4003d,130,1319,1293,0x200fe,1319,0x10038,0x50036,136,
139,0,137,0x30037,135,138,0x200f8,140,0x300f7,1326,0,0x400fa,1324,1325,
1326,0x200f8,1325,0x4003d,130,1327,138,0x5008e,130,1329,1327,1328,0x60050,130,
1331,1330,1330,1330,0x50081,130,1332,1329,1331,0x4007c,136,1333,1332,0x60050,
1334,1335,887,887,887,0x500c2,136,1336,1333,1335,0x60050,136,1337,289,
289,289,0x500c7,136,1338,1336,1337,0x200fe,1338,0x200f8,1326,0x4003d,130,1340,
138,0x60050,130,1342,1341,1341,1341,0x7000c,130,1343,1,37,1340,1342,
0x4003d,130,1346,138,0x4007c,136,1347,1346,0x500ac,652,1350,1347,1349,0x600a9,
130,1351,1350,1345,1343,0x3003e,138,1351,0x300f7,1354,0,0x400fa,1352,1353,
1354,0x200f8,1353,0x4003d,130,1356,138,0x7000c,130,1359,1,26,1356,1358,
0x5008e,130,1360,1359,1355,0x60050,130,1362,1361,1361,1361,0x50083,130,1363,
1360,1362,0x4003d,130,1365,138,0x5008e,130,1366,1365,1364,0x4003d,130,1367,
138,0x500bc,652,1370,1367,1369,0x600a9,130,1371,1370,1366,1363,0x3003e,138,
1371,0x200f9,1354,0x200f8,1354,0x4003d,130,1372,138,0x5008e,130,1373,1372,1328,
0x60050,130,1375,1374,1374,1374,0x50081,130,1376,1373,1375,0x4006d,136,1377,
1376,0x60050,136,1378,289,289,289,0x500c7,136,1379,1377,1378,0x200fe,1379,
0x10038,0x50036,136,142,0,137,0x30037,135,141,0x200f8,143,0x4003b,1382,1383,
7,0x4003b,135,1384,7,0x4003b,91,1387,7,0x4003b,170,1395,7,0x4003b,
1403,1404,7,0x4003b,1403,1417,7,0x4003b,1382,1431,7,0x4003b,1382,1449,
7,0x4003d,130,1385,141,0x3003e,1384,1385,0x50039,136,1386,139,1384,0x3003e,
1383,1386,0x3003e,1387,330,0x200f9,1388,0x200f8,1388,0x400f6,1390,1391,1,0x200f9,
1392,0x200f8,1392,0x4003d,72,1393,1387,0x500b1,30,1394,1393,348,0x400fa,1394,
1389,1390,0x200f8,1389,0x4003d,72,1396,1387,0x60041,1397,1398,218,330,1396,
0x4003d,169,1399,1398,0x3003e,1395,1399,0x300f7,1402,0,0x400fa,1400,1401,1448,
0x200f8,1401,0x4003d,72,1406,1387,0x50084,72,1407,341,1406,0x50082,72,1408,
348,1407,0x4003d,72,1409,1387,0x50084,72,1410,341,1409,0x50082,72,1411,
1410,348,0x60050,1334,1412,330,1408,1411,0x4003d,72,1413,1387,0x500ab,30,
1414,1413,330,0x60050,652,1415,1414,1414,1414,0x600a9,1334,1416,1415,1412,
1405,0x3003e,1404,1416,0x4003d,1334,1418,1404,0x4003d,1334,1419,1404,0x4003d,169,
1420,1395,0x8004f,1334,1421,1420,1420,0,1,2,0x50084,1334,1422,1419,
1421,0x60050,1334,1424,1423,1423,1423,0x500c7,1334,1425,1422,1424,0x4007c,136,
1426,1425,0x4003d,136,1427,1383,0x50084,136,1428,1426,1427,0x4007c,1334,1429,
1428,0x50084,1334,1430,1418,1429,0x3003e,1417,1430,0x4003d,72,1432,1387,0x50041,
91,1433,1395,214,0x4003d,72,1434,1433,0x50041,91,1435,1417,231,0x4003d,
72,1436,1435,0x50080,72,1437,1434,1436,0x50041,91,1438,1417,224,0x4003d,
72,1439,1438,0x50080,72,1440,1437,1439,0x50041,91,1441,1417,364,0x4003d,
72,1442,1441,0x50080,72,1443,1440,1442,0x8000c,72,1444,1,45,1443,
330,1423,0x4007c,6,1445,1444,0x500c2,6,1446,1445,455,0x50041,7,1447,
1431,1432,0x3003e,1447,1446,0x200f9,1402,0x200f8,1448,0x4003d,169,1450,1395,0x8004f,
1334,1451,1450,1450,0,1,2,0x60050,1334,1452,1423,1423,1423,0x500c7,
1334,1453,1451,1452,0x4007c,136,1454,1453,0x4003d,136,1455,1383,0x50084,136,
1456,1454,1455,0x3003e,1449,1456,0x4003d,72,1457,1387,0x50041,91,1458,1395,
214,0x4003d,72,1459,1458,0x4007c,6,1460,1459,0x50041,7,1461,1449,231,
0x4003d,6,1462,1461,0x50080,6,1463,1460,1462,0x50041,7,1464,1449,224,
0x4003d,6,1465,1464,0x50080,6,1466,1463,1465,0x50041,7,1467,1449,364,
0x4003d,6,1468,1467,0x50080,6,1469,1466,1468,0x500c2,6,1470,1469,455,
0x500c7,6,1471,1470,289,0x50041,7,1472,1431,1457,0x3003e,1472,1471,0x200f9,
1402,0x200f8,1402,0x200f9,1391,0x200f8,1391,0x4003d,72,1473,1387,0x50080,72,1474,
1473,335,0x3003e,1387,1474,0x200f9,1388,0x200f8,1390,0x4003d,136,1475,1431,0x200fe,
1475,0x10038,0x50036,6,146,0,18,0x30037,7,144,0x30037,7,145,0x200f8,
147,0x4003d,6,1478,144,0x50084,6,1479,1478,575,0x4003d,6,1480,145,
0x50080,6,1481,1479,1480,0x200fe,1481,0x10038,0x50036,6,152,0,150,0x30037,
149,151,0x200f8,153,0x50041,7,1484,151,231,0x4003d,6,1485,1484,0x50041,
7,1486,151,224,0x4003d,6,1487,1486,0x500c4,6,1488,1487,286,0x500c5,
6,1489,1485,1488,0x50041,7,1490,151,364,0x4003d,6,1491,1490,0x500c4,
6,1492,1491,455,0x500c5,6,1493,1489,1492,0x50041,7,1494,151,214,
0x4003d,6,1495,1494,0x500c4,6,1497,1495,1496,0x500c5,6,1498,1493,1497,
0x200fe,1498,0x10038,0x50036,6,155,0,150,0x30037,149,154,0x200f8,156,0x4003b,
149,1519,7,0x300f7,1503,0,0x400fa,1501,1502,1503,0x200f8,1502,0x4003d,148,
1504,154,0x7004f,54,1505,1504,1504,0,2,0x4003d,148,1506,154,0x7004f,
54,1507,1506,1506,1,3,0x50080,54,1508,1505,1507,0x50080,54,1513,
1508,1512,0x50050,73,1514,528,528,0x500c2,54,1515,1513,1514,0x50051,6,
1516,1515,0,0x50051,6,1517,1515,1,0x70050,148,1518,1516,1517,231,
231,0x3003e,154,1518,0x200f9,1503,0x200f8,1503,0x4003d,148,1520,154,0x3003e,1519,
1520,0x50039,6,1521,152,1519,0x200fe,1521,0x10038,0x50036,157,161,0,158,
0x30037,91,159,0x30037,128,160,0x200f8,162,0x4003b,91,1524,7,0x4003b,91,
1532,7,0x4003b,1545,1546,7,0x4003b,128,1552,7,0x4003b,1545,1558,7,
0x4003b,128,1564,7,0x4003b,91,1569,7,0x4003b,1382,1577,7,0x4003b,135,
1579,7,0x4003b,1382,1583,7,0x4003b,135,1589,7,0x4003b,149,1593,7,
0x4003b,149,1598,7,0x4003b,149,1603,7,0x4003b,149,1611,7,0x4003b,149,
1621,7,0x4003b,149,1624,7,0x4003b,149,1627,7,0x4003b,149,1630,7,
0x3003e,1524,330,0x200f9,1525,0x200f8,1525,0x400f6,1527,1528,1,0x200f9,1529,0x200f8,
1529,0x4003d,72,1530,1524,0x500b1,30,1531,1530,219,0x400fa,1531,1526,1527,
0x200f8,1526,0x4003d,72,1533,159,0x4003d,72,1534,1524,0x50080,72,1535,1533,
1534,0x60041,1536,1537,218,335,231,0x4003d,72,1538,1537,0x60041,1536,1539,
218,341,231,0x4003d,72,1540,1539,0x50080,72,1541,1538,1540,0x50082,72,
1542,1541,335,0x7000c,72,1543,1,39,1535,1542,0x3003e,1532,1543,0x4003d,
72,1547,1524,0x4003d,72,1548,1532,0x50041,91,1549,160,231,0x4003d,72,
1550,1549,0x50050,73,1551,1548,1550,0x3003e,1552,1551,0x50039,130,1553,133,
1552,0x50041,135,1554,1546,1547,0x3003e,1554,1553,0x300f7,1557,0,0x400fa,1555,
1556,1557,0x200f8,1556,0x4003d,72,1559,1524,0x4003d,72,1560,1532,0x50041,91,
1561,160,224,0x4003d,72,1562,1561,0x50050,73,1563,1560,1562,0x3003e,1564,
1563,0x50039,130,1565,133,1564,0x50041,135,1566,1558,1559,0x3003e,1566,1565,
0x200f9,1557,0x200f8,1557,0x200f9,1528,0x200f8,1528,0x4003d,72,1567,1524,0x50080,72,
1568,1567,335,0x3003e,1524,1568,0x200f9,1525,0x200f8,1527,0x3003e,1569,330,0x200f9,
1570,0x200f8,1570,0x400f6,1572,1573,1,0x200f9,1574,0x200f8,1574,0x4003d,72,1575,
1569,0x500b1,30,1576,1575,219,0x400fa,1576,1571,1572,0x200f8,1571,0x4003d,72,
1578,1569,0x50041,135,1580,1546,1578,0x4003d,130,1581,1580,0x3003e,1579,1581,
0x50039,136,1582,142,1579,0x3003e,1577,1582,0x3003e,1583,1584,0x300f7,1587,0,
0x400fa,1585,1586,1587,0x200f8,1586,0x4003d,72,1588,1569,0x50041,135,1590,1558,
1588,0x4003d,130,1591,1590,0x3003e,1589,1591,0x50039,136,1592,142,1589,0x3003e,
1583,1592,0x200f9,1587,0x200f8,1587,0x4003d,72,1594,1569,0x50041,7,1595,1577,
231,0x4003d,6,1596,1595,0x50041,7,1597,1593,1594,0x3003e,1597,1596,0x4003d,
72,1599,1569,0x50041,7,1600,1583,231,0x4003d,6,1601,1600,0x50041,7,
1602,1598,1599,0x3003e,1602,1601,0x4003d,72,1604,1569,0x50041,7,1605,1577,
224,0x4003d,6,1606,1605,0x50041,7,1607,1583,224,0x4003d,6,1608,1607,
0x50080,6,1609,1606,1608,0x50041,7,1610,1603,1604,0x3003e,1610,1609,0x4003d,
72,1612,1569,0x50041,7,1613,1577,364,0x4003d,6,1614,1613,0x50041,7,
1615,1583,364,0x4003d,6,1616,1615,0x50080,6,1617,1614,1616,0x50041,7,
1618,1611,1612,0x3003e,1618,1617,0x200f9,1573,0x200f8,1573,0x4003d,72,1619,1569,
0x50080,72,1620,1619,335,0x3003e,1569,1620,0x200f9,1570,0x200f8,1572,0x4003d,148,
1622,1593,0x3003e,1621,1622,0x50039,6,1623,152,1621,0x4003d,148,1625,1598,
0x3003e,1624,1625,0x50039,6,1626,152,1624,0x4003d,148,1628,1603,0x3003e,1627,
1628,0x50039,6,1629,155,1627,0x4003d,148,1631,1611,0x3003e,1630,1631,0x50039,
6,1632,155,1630,0x70050,157,1633,1623,1626,1629,1632,0x200fe,1633,0x10038,
0x50036,2,165,0,86,0x30037,7,163,0x30037,7,164,0x200f8,166,0x4003b,
64,1636,7,0x4003b,7,1637,7,0x4003b,7,1639,7,0x4003b,64,1641,
7,0x4003b,128,1654,7,0x4003b,7,1655,7,0x4003b,91,1668,7,0x4003b,
128,1672,7,0x4003b,91,1689,7,0x4003b,1697,1698,7,0x4003b,1700,1701,
7,0x4003b,91,1711,7,0x4003b,128,1712,7,0x4003b,7,1735,7,0x4003b,
7,1736,7,0x4003b,7,1747,7,0x4003b,7,1748,7,0x4003b,7,1760,
7,0x4003b,7,1774,7,0x4003b,7,1775,7,0x4003b,7,1777,7,0x4003b,
7,1805,7,0x4003b,7,1806,7,0x4003b,7,1812,7,0x4003b,7,1813,
7,0x4003d,6,1638,163,0x3003e,1637,1638,0x3003e,1639,579,0x60039,54,1640,
58,1637,1639,0x3003e,1636,1640,0x50041,7,1642,1636,231,0x4003d,6,1643,
1642,0x50089,6,1645,1643,1644,0x50041,7,1646,1636,231,0x4003d,6,1647,
1646,0x50086,6,1649,1647,1648,0x50084,6,1650,1649,190,0x4003d,6,1651,
164,0x50080,6,1652,1650,1651,0x50050,54,1653,1645,1652,0x3003e,1641,1653,
0x50041,7,1656,1636,224,0x4003d,6,1657,1656,0x3003e,1655,1657,0x50039,73,
1658,76,1655,0x50041,7,1659,1641,231,0x4003d,6,1660,1659,0x50084,6,
1661,1660,190,0x4007c,72,1662,1661,0x50041,7,1663,1641,224,0x4003d,6,
1664,1663,0x4007c,72,1665,1664,0x50050,73,1666,1662,1665,0x50080,73,1667,
1658,1666,0x3003e,1654,1667,0x60041,1536,1669,218,341,224,0x4003d,72,1670,
1669,0x50082,72,1671,1670,335,0x3003e,1668,1671,0x60041,1536,1673,218,335,
224,0x4003d,72,1674,1673,0x50041,91,1675,1654,224,0x4003d,72,1676,1675,
0x50050,73,1678,1676,1676,0x50080,73,1679,1678,1677,0x4003d,72,1681,1668,
0x500c7,72,1683,1681,1682,0x4003d,72,1684,1668,0x50050,73,1685,1683,1684,
0x8000c,73,1686,1,45,1679,1680,1685,0x50050,73,1687,1674,1674,0x50080,
73,1688,1687,1686,0x3003e,1672,1688,0x3003e,1689,330,0x200f9,1690,0x200f8,1690,
0x400f6,1692,1693,1,0x200f9,1694,0x200f8,1694,0x4003d,72,1695,1689,0x500b1,30,
1696,1695,341,0x400fa,1696,1691,1692,0x200f8,1691,0x4003d,72,1702,1689,0x60041,
1536,1703,218,335,231,0x4003d,72,1704,1703,0x50041,91,1705,1654,231,
0x4003d,72,1706,1705,0x50080,72,1707,1704,1706,0x4003d,72,1708,1689,0x50084,
72,1709,219,1708,0x50080,72,1710,1707,1709,0x3003e,1711,1710,0x4003d,73,
1713,1672,0x3003e,1712,1713,0x60039,157,1714,161,1711,1712,0x50041,1697,1715,
1701,1702,0x3003e,1715,1714,0x3003e,1698,1714,0x300f7,1718,0,0x400fa,1716,1717,
1718,0x200f8,1717,0x50041,7,1719,1698,330,0x4003d,6,1720,1719,0x50041,7,
1721,1698,335,0x4003d,6,1722,1721,0x50041,91,1723,1654,224,0x4003d,72,
1724,1723,0x4003d,72,1725,1668,0x500ad,30,1726,1724,1725,0x600a9,6,1727,
1726,1722,1720,0x50041,7,1728,1698,330,0x3003e,1728,1727,0x4003d,6,1729,
164,0x50084,6,1730,364,1729,0x50080,6,1731,1730,364,0x4003d,72,1732,
1689,0x4007c,6,1733,1732,0x50080,6,1734,1731,1733,0x3003e,1735,1734,0x4003d,
6,1737,163,0x3003e,1736,1737,0x60039,6,1738,146,1735,1736,0x50041,7,
1739,1698,335,0x4003d,6,1740,1739,0x50041,362,1741,357,1738,0x3003e,1741,
1740,0x200f9,1718,0x200f8,1718,0x4003d,6,1742,164,0x50084,6,1743,364,1742,
0x4003d,72,1744,1689,0x4007c,6,1745,1744,0x50080,6,1746,1743,1745,0x3003e,
1747,1746,0x4003d,6,1749,163,0x3003e,1748,1749,0x60039,6,1750,146,1747,
1748,0x50041,7,1751,1698,330,0x4003d,6,1752,1751,0x50041,362,1753,357,
1750,0x3003e,1753,1752,0x200f9,1693,0x200f8,1693,0x4003d,72,1754,1689,0x50080,72,
1755,1754,335,0x3003e,1689,1755,0x200f9,1690,0x200f8,1692,0x300f7,1758,0,0x400fa,
1756,1757,1758,0x200f8,1757,0x100fd,0x200f8,1758,0x50041,7,1761,1641,224,0x4003d,
6,1762,1761,0x50086,6,1764,1762,1763,0x50084,6,1765,1764,364,0x50041,
7,1766,1641,231,0x4003d,6,1767,1766,0x50080,6,1768,1765,1767,0x500c7,
6,1769,1768,296,0x50041,7,1771,1636,224,0x4003d,6,1772,1771,0x50080,
6,1773,1770,1772,0x3003e,1774,1769,0x3003e,1775,1773,0x60039,6,1776,146,
1774,1775,0x3003e,1760,1776,0x4003d,6,1778,1760,0x50080,6,1779,1778,579,
0x3003e,1777,1779,0x4003d,6,1780,1760,0x60041,7,1781,1701,330,341,0x4003d,
6,1782,1781,0x60041,7,1785,1701,335,341,0x4003d,6,1786,1785,0x50084,
6,1787,1784,1786,0x500c4,6,1788,1787,455,0x500c5,6,1789,1782,1788,
0x50041,362,1790,357,1780,0x3003e,1790,1789,0x4003d,6,1791,1777,0x60041,7,
1792,1701,330,348,0x4003d,6,1793,1792,0x60041,7,1796,1701,335,348,
0x4003d,6,1797,1796,0x50084,6,1798,1795,1797,0x500c4,6,1799,1798,455,
0x500c5,6,1800,1793,1799,0x50041,362,1801,357,1791,0x3003e,1801,1800,0x300f7,
1804,0,0x400fa,1802,1803,1804,0x200f8,1803,0x3003e,1805,224,0x4003d,6,1807,
1760,0x3003e,1806,1807,0x60039,6,1808,146,1805,1806,0x60041,7,1809,1701,
335,341,0x4003d,6,1810,1809,0x50041,362,1811,357,1808,0x3003e,1811,1810,
0x3003e,1812,224,0x4003d,6,1814,1777,0x3003e,1813,1814,0x60039,6,1815,146,
1812,1813,0x60041,7,1816,1701,335,348,0x4003d,6,1817,1816,0x50041,362,
1818,357,1815,0x3003e,1818,1817,0x200f9,1804,0x200f8,1804,0x100fd,0x10038,0x50036,2,
167,0,3,0x200f8,168,0x4003b,7,1819,7,0x4003b,7,1821,7,0x4003b,
7,1838,7,0x4003b,7,1840,7,0x4003d,6,1820,252,0x3003e,1819,1820,
0x4003d,6,1822,1819,0x50086,6,1825,1822,1824,0x3003e,1821,1825,0x200f9,1826,
0x200f8,1826,0x400f6,1828,1829,2,0x200f9,1830,0x200f8,1830,0x4003d,6,1831,1821,
0x500b0,30,1833,1831,1832,0x400fa,1833,1827,1828,0x200f8,1827,0x4003d,6,1834,
1819,0x50089,6,1835,1834,1824,0x50084,6,1837,1835,1836,0x4003d,6,1839,
1821,0x3003e,1838,1839,0x3003e,1840,1837,0x60039,2,1841,165,1838,1840,0x200f9,
1829,0x200f8,1829,0x4003d,6,1843,1821,0x50080,6,1844,1843,1842,0x3003e,1821,
1844,0x200f9,1826,0x200f8,1828,0x100fd,0x10038,0x50036,6,178,0,171,0x30037,170,
172,0x30037,149,173,0x30037,149,174,0x30037,91,175,0x30037,91,176,0x30037,
7,177,0x200f8,179,0x4003b,149,1845,7,0x4003b,170,1860,7,0x4003d,169,
1846,172,0x6000c,169,1847,1,5,1846,0x4003d,72,1848,176,0x70050,169,
1849,1848,1848,1848,1848,0x50084,169,1850,1847,1849,0x4007c,148,1851,1850,
0x4003d,148,1852,173,0x4003d,148,1853,174,0x4003d,169,1854,172,0x500b1,1856,
1857,1854,1855,0x600a9,148,1858,1857,1853,1852,0x50084,148,1859,1851,1858,
0x3003e,1845,1859,0x4003d,169,1861,172,0x6000c,169,1862,1,5,1861,0x4003d,
72,1863,175,0x70050,169,1864,1863,1863,1863,1863,0x50084,169,1865,1862,
1864,0x4003d,169,1866,172,0x4007e,169,1867,1866,0x70050,169,1868,330,330,
330,330,0x7000c,169,1869,1,42,1867,1868,0x50080,169,1870,1865,1869,
0x4003d,72,1871,176,0x70050,169,1872,1871,1871,1871,1871,0x50084,169,1873,
1870,1872,0x3003e,1860,1873,0x4003d,6,1874,177,0x50041,91,1875,1860,231,
0x4003d,72,1876,1875,0x50041,91,1877,1860,224,0x4003d,72,1878,1877,0x50080,
72,1879,1876,1878,0x50041,91,1880,1860,364,0x4003d,72,1881,1880,0x50080,
72,1882,1879,1881,0x50041,91,1883,1860,214,0x4003d,72,1884,1883,0x50080,
72,1885,1882,1884,0x4007c,6,1886,1885,0x50082,6,1887,1874,1886,0x50041,
7,1888,1845,231,0x4003d,6,1889,1888,0x50080,6,1890,1887,1889,0x50041,
7,1891,1845,224,0x4003d,6,1892,1891,0x50080,6,1893,1890,1892,0x50041,
7,1894,1845,364,0x4003d,6,1895,1894,0x50080,6,1896,1893,1895,0x50041,
7,1897,1845,214,0x4003d,6,1898,1897,0x50080,6,1899,1896,1898,0x200fe,
1899,0x10038,0x50036,2,188,0,180,0x30037,149,181,0x30037,149,182,0x30037,
91,183,0x30037,91,184,0x30037,91,185,0x30037,149,186,0x30037,149,187,
0x200f8,189,0x4003b,91,1902,7,0x4003b,91,1906,7,0x4003b,7,1910,7,
0x4003b,149,1916,7,0x4003b,149,1920,7,0x4003b,149,1928,7,0x4003b,149,
1936,7,0x4003b,149,1951,7,0x4003b,7,1959,7,0x4003b,7,1965,7,
0x4003b,170,2004,7,0x4003b,149,2005,7,0x4003b,149,2007,7,0x4003b,91,
2009,7,0x4003b,91,2010,7,0x4003b,7,2012,7,0x4003b,170,2021,7,
0x4003b,149,2022,7,0x4003b,149,2024,7,0x4003b,91,2026,7,0x4003b,91,
2027,7,0x4003b,7,2029,7,0x4003b,170,2038,7,0x4003b,149,2039,7,
0x4003b,149,2041,7,0x4003b,91,2043,7,0x4003b,91,2045,7,0x4003b,7,
2047,7,0x4003b,170,2055,7,0x4003b,149,2056,7,0x4003b,149,2058,7,
0x4003b,91,2060,7,0x4003b,91,2062,7,0x4003b,7,2064,7,0x4003b,170,
2070,7,0x4003b,149,2071,7,0x4003b,149,2073,7,0x4003b,91,2075,7,
0x4003b,91,2077,7,0x4003b,7,2079,7,0x4003b,170,2085,7,0x4003b,149,
2086,7,0x4003b,149,2088,7,0x4003b,91,2090,7,0x4003b,91,2092,7,
0x4003b,7,2094,7,0x4003d,72,1903,183,0x50084,72,1904,341,1903,0x50082,
72,1905,1904,335,0x3003e,1902,1905,0x4003d,72,1907,184,0x50082,72,1908,
455,1907,0x500c4,72,1909,335,1908,0x3003e,1906,1909,0x4003d,72,1911,185,
0x4007c,6,1912,1911,0x500c4,6,1913,1912,455,0x500c5,6,1915,1913,1914,
0x3003e,1910,1915,0x4003d,148,1917,181,0x4003d,148,1918,182,0x50080,148,1919,
1917,1918,0x3003e,1916,1919,0x4003d,148,1921,181,0x4003d,148,1922,182,0x4003d,
72,1923,1902,0x4007c,6,1924,1923,0x70050,148,1925,1924,1924,1924,1924,
0x500c6,148,1926,1922,1925,0x50080,148,1927,1921,1926,0x3003e,1920,1927,0x4003d,
148,1929,1920,0x4003d,72,1930,1902,0x50084,72,1931,341,1930,0x50080,72,
1932,1931,335,0x4007c,6,1933,1932,0x70050,148,1934,1933,1933,1933,1933,
0x500c6,148,1935,1929,1934,0x3003e,1928,1935,0x4003d,148,1937,1916,0x7004f,54,
1938,1937,1937,0,1,0x4003d,148,1939,1916,0x7004f,54,1940,1939,1939,
3,2,0x4003d,72,1941,1902,0x50084,72,1942,341,1941,0x50080,72,1943,
1942,335,0x4007c,6,1944,1943,0x50050,54,1945,1944,1944,0x500c6,54,1946,
1940,1945,0x50080,54,1947,1938,1946,0x50051,6,1948,1947,0,0x50051,6,
1949,1947,1,0x70050,148,1950,1948,1949,231,231,0x3003e,1936,1950,0x4003d,
148,1952,1936,0x4003d,72,1953,1902,0x50084,72,1954,219,1953,0x50080,72,
1955,1954,348,0x4007c,6,1956,1955,0x70050,148,1957,1956,1956,1956,1956,
0x500c6,148,1958,1952,1957,0x3003e,1951,1958,0x50041,7,1960,1916,231,0x4003d,
6,1961,1960,0x50041,7,1962,1916,214,0x4003d,6,1963,1962,0x50080,6,
1964,1961,1963,0x3003e,1959,1964,0x50041,7,1966,1916,224,0x4003d,6,1967,
1966,0x50041,7,1968,1916,364,0x4003d,6,1969,1968,0x50080,6,1970,1967,
1969,0x3003e,1965,1970,0x4003d,6,1971,1959,0x4003d,6,1972,1965,0x50080,6,
1973,1971,1972,0x4003d,72,1974,1906,0x50084,72,1975,940,1974,0x4007c,6,
1976,1975,0x50084,6,1977,1973,1976,0x4003d,6,1978,1910,0x4003d,72,1979,
183,0x50084,72,1980,286,1979,0x50084,72,1981,1980,940,0x4003d,72,1982,
1906,0x50084,72,1983,1981,1982,0x4007c,6,1984,1983,0x50082,6,1985,1978,
1984,0x50080,6,1986,1977,1985,0x50041,7,1987,186,231,0x3003e,1987,1986,
0x4003d,6,1988,1959,0x4003d,6,1989,1965,0x50082,6,1990,1988,1989,0x4003d,
72,1991,1906,0x50084,72,1992,940,1991,0x4007c,6,1993,1992,0x50084,6,
1994,1990,1993,0x4003d,6,1995,1910,0x50080,6,1996,1994,1995,0x50041,7,
1997,186,364,0x3003e,1997,1996,0x4003d,72,2001,1902,0x50084,72,2002,341,
2001,0x50080,72,2003,2002,335,0x3003e,2004,2000,0x4003d,148,2006,1936,0x3003e,
2005,2006,0x4003d,148,2008,1951,0x3003e,2007,2008,0x3003e,2009,2003,0x4003d,72,
2011,1906,0x3003e,2010,2011,0x4003d,6,2013,1910,0x3003e,2012,2013,0xa0039,6,
2014,178,2004,2005,2007,2009,2010,2012,0x50041,7,2015,186,224,0x3003e,
2015,2014,0x4003d,72,2018,1902,0x50084,72,2019,341,2018,0x50080,72,2020,
2019,335,0x3003e,2021,2017,0x4003d,148,2023,1936,0x3003e,2022,2023,0x4003d,148,
2025,1951,0x3003e,2024,2025,0x3003e,2026,2020,0x4003d,72,2028,1906,0x3003e,2027,
2028,0x4003d,6,2030,1910,0x3003e,2029,2030,0xa0039,6,2031,178,2021,2022,
2024,2026,2027,2029,0x50041,7,2032,186,214,0x3003e,2032,2031,0x3003e,2038,
2037,0x4003d,148,2040,1920,0x3003e,2039,2040,0x4003d,148,2042,1928,0x3003e,2041,
2042,0x4003d,72,2044,1902,0x3003e,2043,2044,0x4003d,72,2046,1906,0x3003e,2045,
2046,0x4003d,6,2048,1910,0x3003e,2047,2048,0xa0039,6,2049,178,2038,2039,
2041,2043,2045,2047,0x50041,7,2050,187,231,0x3003e,2050,2049,0x3003e,2055,
2054,0x4003d,148,2057,1920,0x3003e,2056,2057,0x4003d,148,2059,1928,0x3003e,2058,
2059,0x4003d,72,2061,1902,0x3003e,2060,2061,0x4003d,72,2063,1906,0x3003e,2062,
2063,0x4003d,6,2065,1910,0x3003e,2064,2065,0xa0039,6,2066,178,2055,2056,
2058,2060,2062,2064,0x50041,7,2067,187,224,0x3003e,2067,2066,0x3003e,2070,
2069,0x4003d,148,2072,1920,0x3003e,2071,2072,0x4003d,148,2074,1928,0x3003e,2073,
2074,0x4003d,72,2076,1902,0x3003e,2075,2076,0x4003d,72,2078,1906,0x3003e,2077,
2078,0x4003d,6,2080,1910,0x3003e,2079,2080,0xa0039,6,2081,178,2070,2071,
2073,2075,2077,2079,0x50041,7,2082,187,364,0x3003e,2082,2081,0x3003e,2085,
2084,0x4003d,148,2087,1920,0x3003e,2086,2087,0x4003d,148,2089,1928,0x3003e,2088,
2089,0x4003d,72,2091,1902,0x3003e,2090,2091,0x4003d,72,2093,1906,0x3003e,2092,
2093,0x4003d,6,2095,1910,0x3003e,2094,2095,0xa0039,6,2096,178,2085,2086,
2088,2090,2092,2094,0x50041,7,2097,187,214,0x3003e,2097,2096,0x100fd,0x10038,
0x50036,2,196,0,193,0x30037,7,194,0x30037,192,195,0x200f8,197,0x4003b,
7,2098,7,0x4003b,149,2106,7,0x4003b,7,2109,7,0x4003b,7,2110,
7,0x4003b,149,2121,7,0x4003b,7,2125,7,0x4003b,7,2126,7,0x4003b,
149,2139,7,0x4003b,149,2140,7,0x4003b,149,2141,7,0x4003b,149,2143,
7,0x4003b,91,2145,7,0x4003b,91,2146,7,0x4003b,91,2147,7,0x4003b,
149,2148,7,0x4003b,149,2149,7,0x3003e,2098,231,0x200f9,2099,0x200f8,2099,
0x400f6,2101,2102,1,0x200f9,2103,0x200f8,2103,0x4003d,6,2104,2098,0x500b0,30,
2105,2104,190,0x400fa,2105,2100,2101,0x200f8,2100,0x4003d,6,2107,2098,0x50084,
6,2108,364,2107,0x3003e,2109,2108,0x4003d,6,2111,194,0x3003e,2110,2111,
0x60039,6,2112,146,2109,2110,0x50041,362,2113,357,2112,0x4003d,6,2114,
2113,0x70050,148,2115,2114,2114,2114,2114,0x500c2,148,2118,2115,2117,0x70050,
148,2119,289,289,289,289,0x500c7,148,2120,2118,2119,0x3003e,2106,2120,
0x4003d,6,2122,2098,0x50084,6,2123,364,2122,0x50080,6,2124,2123,224,
0x3003e,2125,2124,0x4003d,6,2127,194,0x3003e,2126,2127,0x60039,6,2128,146,
2125,2126,0x50041,362,2129,357,2128,0x4003d,6,2130,2129,0x70050,148,2131,
2130,2130,2130,2130,0x500c2,148,2133,2131,2132,0x70050,148,2134,289,289,
289,289,0x500c7,148,2135,2133,2134,0x3003e,2121,2135,0x4003d,148,2142,2106,
0x3003e,2141,2142,0x4003d,148,2144,2121,0x3003e,2143,2144,0x3003e,2145,2136,0x3003e,
2146,2137,0x3003e,2147,2138,0xb0039,2,2150,188,2141,2143,2145,2146,2147,
2148,2149,0x4003d,148,2151,2148,0x3003e,2139,2151,0x4003d,148,2152,2149,0x3003e,
2140,2152,0x4003d,6,2153,2098,0x4003d,148,2154,2139,0x70050,169,2155,455,
455,455,455,0x500c2,148,2156,2154,2155,0x4003d,148,2157,2140,0x70050,148,
2159,2158,2158,2158,2158,0x500c7,148,2160,2157,2159,0x500c5,148,2161,2156,
2160,0x50041,149,2162,195,2153,0x3003e,2162,2161,0x200f9,2102,0x200f8,2102,0x4003d,
6,2163,2098,0x50080,6,2164,2163,335,0x3003e,2098,2164,0x200f9,2099,0x200f8,
2101,0x100fd,0x10038,0x50036,2,200,0,86,0x30037,7,198,0x30037,7,199,
0x200f8,201,0x4003b,7,2165,7,0x4003b,2214,2215,7,0x4003d,6,2213,198,
0x3003e,2215,2212,0x50041,7,2216,2215,2213,0x4003d,6,2217,2216,0x3003e,2165,
2217,0x4003d,6,2218,2165,0x50086,6,2219,2218,190,0x4003d,6,2220,2165,
0x50086,6,2221,2220,364,0x50089,6,2222,2221,419,0x4003d,6,2223,199,
0x500c2,6,2224,2223,455,0x4003d,6,2225,199,0x500c7,6,2226,2225,2158,
0x4003d,6,2227,2165,0x50089,6,2228,2227,364,0x500aa,30,2229,2228,224,
0x600a9,6,2230,2229,2226,2224,0x60041,238,2231,235,2219,2222,0x4003d,6,
2232,2231,0x500c5,6,2233,2232,2230,0x60041,238,2234,235,2219,2222,0x3003e,
2234,2233,0x100fd,0x10038,0x50036,148,205,0,202,0x30037,149,203,0x30037,7,
204,0x200f8,206,0x4003d,148,2235,203,0x70050,148,2236,450,450,450,450,
0x500c7,148,2237,2235,2236,0x4003d,148,2238,203,0x70050,169,2239,455,455,
455,455,0x500c2,148,2240,2238,2239,0x4003d,6,2241,204,0x50089,6,2242,
2241,364,0x500aa,30,2243,2242,224,0x70050,1856,2244,2243,2243,2243,2243,
0x600a9,148,2245,2244,2240,2237,0x200fe,2245,0x10038,0x50036,2,209,0,207,
0x30037,192,208,0x200f8,210,0x4003b,7,2248,7,0x4003b,7,2256,7,0x4003b,
7,2259,7,0x4003b,149,2262,7,0x4003b,149,2276,7,0x4003b,7,2277,
7,0x4003b,149,2280,7,0x4003b,149,2294,7,0x4003b,7,2295,7,0x4003b,
149,2298,7,0x4003b,149,2299,7,0x4003b,149,2300,7,0x4003b,149,2302,
7,0x4003b,91,2304,7,0x4003b,91,2305,7,0x4003b,91,2306,7,0x4003b,
149,2307,7,0x4003b,149,2308,7,0x4003b,7,2312,7,0x4003b,7,2314,
7,0x4003b,7,2320,7,0x4003b,7,2321,7,0x4003b,7,2327,7,0x4003b,
7,2328,7,0x4003b,7,2334,7,0x4003b,7,2335,7,0x4003b,7,2341,
7,0x4003b,7,2342,7,0x4003b,7,2348,7,0x4003b,7,2349,7,0x4003b,
7,2355,7,0x4003b,7,2356,7,0x4003b,7,2362,7,0x4003b,7,2363,
7,0x3003e,2248,231,0x200f9,2249,0x200f8,2249,0x400f6,2251,2252,1,0x200f9,2253,
0x200f8,2253,0x4003d,6,2254,2248,0x500b0,30,2255,2254,190,0x400fa,2255,2250,
2251,0x200f8,2250,0x4003d,6,2257,2248,0x50086,6,2258,2257,364,0x3003e,2256,
2258,0x4003d,6,2260,2248,0x50084,6,2261,2260,190,0x3003e,2259,2261,0x4003d,
6,2263,2256,0x60041,7,2264,208,330,2263,0x4003d,6,2265,2264,0x4003d,
6,2266,2256,0x60041,7,2267,208,335,2266,0x4003d,6,2268,2267,0x4003d,
6,2269,2256,0x60041,7,2270,208,341,2269,0x4003d,6,2271,2270,0x4003d,
6,2272,2256,0x60041,7,2273,208,348,2272,0x4003d,6,2274,2273,0x70050,
148,2275,2265,2268,2271,2274,0x3003e,2276,2275,0x4003d,6,2278,2248,0x3003e,
2277,2278,0x60039,148,2279,205,2276,2277,0x3003e,2262,2279,0x4003d,6,2281,
2256,0x60041,7,2282,208,514,2281,0x4003d,6,2283,2282,0x4003d,6,2284,
2256,0x60041,7,2285,208,623,2284,0x4003d,6,2286,2285,0x4003d,6,2287,
2256,0x60041,7,2288,208,641,2287,0x4003d,6,2289,2288,0x4003d,6,2290,
2256,0x60041,7,2291,208,219,2290,0x4003d,6,2292,2291,0x70050,148,2293,
2283,2286,2289,2292,0x3003e,2294,2293,0x4003d,6,2296,2248,0x3003e,2295,2296,
0x60039,148,2297,205,2294,2295,0x3003e,2280,2297,0x4003d,148,2301,2262,0x3003e,
2300,2301,0x4003d,148,2303,2280,0x3003e,2302,2303,0x3003e,2304,2138,0x3003e,2305,
887,0x3003e,2306,940,0xb0039,2,2309,188,2300,2302,2304,2305,2306,2307,
2308,0x4003d,148,2310,2307,0x3003e,2298,2310,0x4003d,148,2311,2308,0x3003e,2299,
2311,0x4003d,6,2313,2259,0x3003e,2312,2313,0x50041,7,2315,2298,231,0x4003d,
6,2316,2315,0x3003e,2314,2316,0x60039,2,2317,200,2312,2314,0x4003d,6,
2318,2259,0x50080,6,2319,2318,224,0x3003e,2320,2319,0x50041,7,2322,2299,
231,0x4003d,6,2323,2322,0x3003e,2321,2323,0x60039,2,2324,200,2320,2321,
0x4003d,6,2325,2259,0x50080,6,2326,2325,364,0x3003e,2327,2326,0x50041,7,
2329,2298,224,0x4003d,6,2330,2329,0x3003e,2328,2330,0x60039,2,2331,200,
2327,2328,0x4003d,6,2332,2259,0x50080,6,2333,2332,214,0x3003e,2334,2333,
0x50041,7,2336,2299,224,0x4003d,6,2337,2336,0x3003e,2335,2337,0x60039,2,
2338,200,2334,2335,0x4003d,6,2339,2259,0x50080,6,2340,2339,419,0x3003e,
2341,2340,0x50041,7,2343,2298,364,0x4003d,6,2344,2343,0x3003e,2342,2344,
0x60039,2,2345,200,2341,2342,0x4003d,6,2346,2259,0x50080,6,2347,2346,
407,0x3003e,2348,2347,0x50041,7,2350,2299,364,0x4003d,6,2351,2350,0x3003e,
2349,2351,0x60039,2,2352,200,2348,2349,0x4003d,6,2353,2259,0x50080,6,
2354,2353,2180,0x3003e,2355,2354,0x50041,7,2357,2298,214,0x4003d,6,2358,
2357,0x3003e,2356,2358,0x60039,2,2359,200,2355,2356,0x4003d,6,2360,2259,
0x50080,6,2361,2360,282,0x3003e,2362,2361,0x50041,7,2364,2299,214,0x4003d,
6,2365,2364,0x3003e,2363,2365,0x60039,2,2366,200,2362,2363,0x200f9,2252,
0x200f8,2252,0x4003d,6,2367,2248,0x50080,6,2368,2367,335,0x3003e,2248,2368,
0x200f9,2249,0x200f8,2251,0x100fd,0x10038,
};
/* clang-format on */

#endif

/* A plain picture has only the transform, measure and pack passes. */
typedef enum webpxi_vk_pass {
    WEBPXI_VK_SCALE,
    WEBPXI_VK_SCALE_AGAIN,
    WEBPXI_VK_COUNT,
    WEBPXI_VK_RECOUNT,
    WEBPXI_VK_FIT,
    WEBPXI_VK_TRANSFORM,
    WEBPXI_VK_RECODE,
    WEBPXI_VK_MEASURE,
    WEBPXI_VK_CHOOSE,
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
    switch (pass) {
    case WEBPXI_VK_SCALE:
    case WEBPXI_VK_SCALE_AGAIN: return (uint32_t)pass < plan->scaling.step_count;
    case WEBPXI_VK_COUNT:
    case WEBPXI_VK_FIT: return plan->options.optimize;
    case WEBPXI_VK_RECOUNT: return plan->options.optimize && plan->searches;
    case WEBPXI_VK_TRANSFORM: return !plan->options.optimize || !plan->searches;
    case WEBPXI_VK_RECODE:
    case WEBPXI_VK_CHOOSE: return plan->searches;
    default: return 1;
    }
}

/* Returns which of the pass's pipelines the picture takes, and gives the constants that make it so. */
static inline uint32_t webpxi_vk_choose_variant(const webpxi_vk_plan *plan, webpxi_vk_pass pass,
                                                webpxi_vk_variant *variant) {
    const int reads_pixels = pass == WEBPXI_VK_COUNT || pass == WEBPXI_VK_TRANSFORM;
    memset(variant, 0, sizeof *variant);
    if (pass <= WEBPXI_VK_SCALE_AGAIN) return variant->reading = plan->scaling.readings[pass].kind;
    if (!reads_pixels && pass != WEBPXI_VK_RECOUNT && pass != WEBPXI_VK_RECODE) return 0;
    variant->luma_across = plan->frame.luma_across;
    variant->luma_down = plan->frame.luma_down;
    variant->chroma_blocks = plan->frame.components - 1;
    if (reads_pixels) variant->reading = webpxi_vk_transformed(plan)->kind;
    variant->counts = pass == WEBPXI_VK_COUNT || pass == WEBPXI_VK_RECOUNT;
    return variant->reading * WEBPXI_VK_SUBSAMPLINGS + (uint32_t)plan->options.subsampling;
}

static inline VkResult webpxi_vk_create_module(const webpxi_vk_device *device, webpxi_vk_pass pass,
                                               VkShaderModule *out) {
#define WEBPXI_VK_SHADER(name)                                                                                         \
    { webpxi_vk_##name##_spirv, sizeof webpxi_vk_##name##_spirv }
    const struct {
        const uint32_t *words;
        size_t size;
    } code[WEBPXI_VK_PASSES] = {WEBPXI_VK_SHADER(scale),  WEBPXI_VK_SHADER(scale),   WEBPXI_VK_SHADER(transform),
                                WEBPXI_VK_SHADER(recode), WEBPXI_VK_SHADER(fit),     WEBPXI_VK_SHADER(transform),
                                WEBPXI_VK_SHADER(recode), WEBPXI_VK_SHADER(measure), WEBPXI_VK_SHADER(choose),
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

/* One of as many buffers as the limit on their size demands, with descriptors for the passes after the scaling. */
typedef struct webpxi_vk_page {
    struct webpxi_vk_page *next;
    webpxi_vk_buffer buffer;
    webpxi_vk_descriptors descriptors;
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
    webpxi_vk_page *pages; /* in host memory: the receipt, room for the header, and the scan */
    webpxi_vk_page *kept;  /* for a search, each band's coefficients */
    uint8_t *metadata;     /* as segments */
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

static inline void webpxi_vk_release_pages(const webpxi_vk_device *device, webpxi_vk_page *page) {
    while (page) {
        webpxi_vk_page *const next = page->next;
        webpxi_vk_release_buffer(device, &page->buffer);
        webpxi_vk_release_descriptors(device, &page->descriptors);
        webpxi_allocator_free(&device->allocator, page);
        page = next;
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
    webpxi_vk_release_pages(device, work->pages);
    webpxi_vk_release_pages(device, work->kept);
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

/* Adds the page to its list if it is not there yet. The bindings are left with its buffer. */
static inline const webpx_error *webpxi_vk_prepare_page(const webpxi_vk_device *device, webpxi_vk_page **link,
                                                        VkDescriptorSetLayout layout, webpxi_vk_bindings *bindings,
                                                        uint32_t binding, VkDeviceSize size) {
    if (!*link) {
        void *block;
        WEBPXI_TRY(webpxi_vk_host_alloc(&device->allocator, sizeof **link, &block));
        *link = (webpxi_vk_page *)block;
    }
    WEBPXI_TRY(webpxi_vk_reserve_buffer(device, &(*link)->buffer, size,
                                        binding == WEBPXI_VK_BINDING_PAGE ? WEBPXI_VK_ON_HOST : WEBPXI_VK_ON_DEVICE));
    WEBPXI_TRY(webpxi_vk_reserve_descriptors(device, &(*link)->descriptors, layout));
    bindings->buffers[binding - WEBPXI_VK_BINDING_STATE] = (*link)->buffer.handle;
    webpxi_vk_write_descriptors(device, &(*link)->descriptors, bindings);
    return NULL;
}

static inline const webpx_error *webpxi_vk_prepare_pages(const webpxi_vk_device *device, webpxi_vk_workspace *work,
                                                         VkDescriptorSetLayout layout, const webpxi_vk_plan *plan,
                                                         webpxi_vk_bindings *bindings) {
    webpxi_vk_page **link = &work->pages;
    uint32_t share;
    bindings->buffers[0] = work->state.handle;
    bindings->buffers[1] = bindings->buffers[3] =
        work->blocks.handle; /* Kept has to be valid even where it is not used */
    for (uint32_t i = 0; (share = webpxi_vk_page_share(plan, i, work->room)) != 0; i++, link = &(*link)->next)
        WEBPXI_TRY(webpxi_vk_prepare_page(device, link, layout, bindings, WEBPXI_VK_BINDING_PAGE,
                                          webpxi_vk_round_up(share, 4)));
    link = &work->kept;
    for (uint32_t tile = 0; plan->searches && tile < plan->tile_count;
         tile += plan->band_tiles, link = &(*link)->next) {
        const VkDeviceSize tiles = WEBPXI_MIN(plan->band_tiles, plan->tile_count - tile);
        WEBPXI_TRY(webpxi_vk_prepare_page(device, link, layout, bindings, WEBPXI_VK_BINDING_KEPT,
                                          tiles * WEBPXI_VK_TILE_KEPT_BYTES));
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

/* ======== src/vk/record/scan.h ======== */

/* Records the passes from pixels to the scan, and before them any search for a quality that fits. */
#ifndef WEBPXI_VK_SCAN_H
#define WEBPXI_VK_SCAN_H

/* ======== src/vk/record/recorder.h ======== */

/* What recording a picture has at hand, and the steps that all its parts take. */
#ifndef WEBPXI_VK_RECORDER_H
#define WEBPXI_VK_RECORDER_H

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
    int has_kept;              /* a search's first sweep has been recorded */
} webpxi_vk_recorder;

static const webpxi_vk_use webpxi_vk_stale = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, 0, VK_IMAGE_LAYOUT_UNDEFINED};
static const webpxi_vk_use webpxi_vk_transferred = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT,
                                                    VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
static const webpxi_vk_use webpxi_vk_computed = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT,
                                                 VK_IMAGE_LAYOUT_GENERAL};
static const webpxi_vk_use webpxi_vk_computing = {VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                                                  VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT,
                                                  VK_IMAGE_LAYOUT_GENERAL};
static const webpxi_vk_use webpxi_vk_launching = {VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT,
                                                  VK_ACCESS_INDIRECT_COMMAND_READ_BIT, VK_IMAGE_LAYOUT_GENERAL};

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

/* Comes before each dispatch. Every pass waits for the one before. */
static inline void webpxi_vk_start_pass(webpxi_vk_recorder *recorder, webpxi_vk_pass pass,
                                        const webpxi_vk_descriptors *descriptors,
                                        const webpxi_vk_parameters *parameters) {
    const webpxi_vk_functions *const call = recorder->call;
    VkCommandBuffer commands = recorder->commands;
    webpxi_vk_record_barrier(call, commands, &recorder->barrier);
    call->CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, recorder->pipelines[pass]);
    call->CmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, recorder->layout, 0, 1, &descriptors->set, 0,
                                NULL);
    call->CmdPushConstants(commands, recorder->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof *parameters, parameters);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, webpxi_vk_computing);
}

#endif

static inline uint32_t webpxi_vk_workgroups(const webpxi_vk_plan *plan, webpxi_vk_extent extent) {
    if (extent == WEBPXI_VK_EACH_TABLE) return 2 * webpxi_jpeg_table_count(&plan->frame);
    return extent == WEBPXI_VK_WHOLE_BAND ? plan->band_tiles : (plan->tile_count - 1) % plan->band_tiles + 1;
}

/* Starts from the plan's parameters. Returns 0 after the last band. */
static inline int webpxi_vk_next_band(const webpxi_vk_plan *plan, webpxi_vk_parameters *band) {
    if (band->tile_count) band->parity ^= 1;
    band->first_tile += band->tile_count;
    band->tile_count = WEBPXI_MIN(plan->tile_count - band->first_tile, plan->band_tiles);
    return band->tile_count != 0;
}

static inline webpxi_vk_extent webpxi_vk_band_extent(const webpxi_vk_plan *plan, const webpxi_vk_parameters *band) {
    return band->first_tile + band->tile_count == plan->tile_count ? WEBPXI_VK_LAST_BAND : WEBPXI_VK_WHOLE_BAND;
}

/* Every attempt that could be needed is recorded. The device gives no workgroups to those that are not. */
static inline void webpxi_vk_dispatch(webpxi_vk_recorder *recorder, webpxi_vk_pass pass, const webpxi_vk_page *page,
                                      const webpxi_vk_parameters *parameters, webpxi_vk_extent extent) {
    if (parameters->is_attempt) webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_computed, webpxi_vk_launching);
    webpxi_vk_start_pass(recorder, pass, &page->descriptors, parameters);
    if (parameters->is_attempt) {
        recorder->call->CmdDispatchIndirect(recorder->commands, recorder->work->state.handle,
                                            offsetof(webpxi_vk_state, dispatches) +
                                                extent * sizeof(VkDispatchIndirectCommand));
    } else {
        recorder->call->CmdDispatch(recorder->commands, webpxi_vk_workgroups(recorder->plan, extent), 1, 1);
    }
}

/* A search reads the pixels only once, and from then on the coefficients that it kept. */
static inline void webpxi_vk_transform(webpxi_vk_recorder *recorder, webpxi_vk_parameters band,
                                       webpxi_vk_pass from_pixels, webpxi_vk_pass from_kept) {
    const webpxi_vk_plan *const plan = recorder->plan;
    const webpxi_vk_extent extent = webpxi_vk_band_extent(plan, &band);
    const webpxi_vk_page *page = plan->searches ? recorder->work->kept : recorder->work->pages;
    for (uint32_t tile = 0; plan->searches && tile < band.first_tile; tile += plan->band_tiles) page = page->next;
    band.keeps = plan->searches && !recorder->has_kept;
    webpxi_vk_dispatch(recorder, recorder->has_kept ? from_kept : from_pixels, page, &band, extent);
    if (extent != WEBPXI_VK_LAST_BAND || recorder->has_kept) return;
    recorder->has_kept = plan->searches;
    if ((plan->searches || from_pixels == WEBPXI_VK_TRANSFORM) && !plan->input.is_copied && !plan->scaling.step_count)
        webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
}

static inline void webpxi_vk_fit_tables(webpxi_vk_recorder *recorder, webpxi_vk_parameters band) {
    while (webpxi_vk_next_band(recorder->plan, &band))
        webpxi_vk_transform(recorder, band, WEBPXI_VK_COUNT, WEBPXI_VK_RECOUNT);
    webpxi_vk_dispatch(recorder, WEBPXI_VK_FIT, recorder->work->pages, &band, WEBPXI_VK_EACH_TABLE);
}

/* Only the device knows which pages a band falls in, so it is offered each one that it could reach. */
static inline void webpxi_vk_pack(webpxi_vk_recorder *recorder, webpxi_vk_parameters band) {
    const webpxi_vk_plan *const plan = recorder->plan;
    const uint64_t worst_end = (uint64_t)(band.first_tile + band.tile_count) * plan->worst_tile_bytes;
    const uint64_t reach = WEBPXI_MIN(worst_end, recorder->work->room);
    const webpxi_vk_page *page = recorder->work->pages;
    for (; page && webpxi_vk_page_share(plan, band.page, reach); band.page++, page = page->next) {
        band.page_words = webpxi_vk_divide_up(webpxi_vk_page_share(plan, band.page, recorder->work->room), 4);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_PACK, page, &band, webpxi_vk_band_extent(plan, &band));
    }
}

/* Goes through the whole picture. An attempt only measures it. */
static inline void webpxi_vk_code_bands(webpxi_vk_recorder *recorder, uint32_t is_attempt) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_parameters band = plan->parameters;
    band.is_attempt = is_attempt;
    if (plan->options.optimize) webpxi_vk_fit_tables(recorder, band);
    while (webpxi_vk_next_band(plan, &band)) {
        webpxi_vk_transform(recorder, band, WEBPXI_VK_TRANSFORM, WEBPXI_VK_RECODE);
        webpxi_vk_dispatch(recorder, WEBPXI_VK_MEASURE, recorder->work->pages, &band,
                           webpxi_vk_band_extent(plan, &band));
        if (!is_attempt) webpxi_vk_pack(recorder, band);
    }
}

static inline void webpxi_vk_record_scan(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_parameters band = plan->parameters;
    for (int attempt = 0; plan->searches && attempt < WEBPXI_VK_MAX_ATTEMPTS; attempt++) {
        webpxi_vk_code_bands(recorder, 1);
        webpxi_vk_start_pass(recorder, WEBPXI_VK_CHOOSE, &recorder->work->pages->descriptors, &band);
        recorder->call->CmdDispatch(recorder->commands, 1, 1, 1);
    }
    /* One band is still there to be packed, unless the last attempt was too large. Several have to be coded again. */
    webpxi_vk_code_bands(recorder, plan->search.is_one_band);
    if (plan->search.is_one_band && webpxi_vk_next_band(plan, &band)) webpxi_vk_pack(recorder, band);
}

#endif

static inline void webpxi_vk_upload_state(webpxi_vk_recorder *recorder) {
    const webpxi_vk_plan *const plan = recorder->plan;
    webpxi_vk_state state;
    webpxi_vk_initial_state(&state, plan->options.quality);
    state.carries[0].page = plan->scan_start / plan->parameters.page_bytes;
    state.carries[0].offset = plan->scan_start % plan->parameters.page_bytes;
    state.search = plan->search;
    for (int i = 0; i < WEBPXI_VK_EXTENTS; i++) {
        state.dispatches[i][0] = webpxi_vk_workgroups(plan, (webpxi_vk_extent)i);
        state.dispatches[i][1] = state.dispatches[i][2] = 1;
    }
    recorder->call->CmdUpdateBuffer(recorder->commands, recorder->work->state.handle, 0, sizeof state, &state);
    webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_transferred, webpxi_vk_computing);
    if (plan->searches) webpxi_vk_order_memory(&recorder->barrier, webpxi_vk_transferred, webpxi_vk_launching);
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
        webpxi_vk_start_pass(recorder, i == 0 ? WEBPXI_VK_SCALE : WEBPXI_VK_SCALE_AGAIN, &step->descriptors,
                             &parameters);
        recorder->call->CmdDispatch(recorder->commands, webpxi_vk_divide_up(scaled.width, WEBPXI_VK_LANES),
                                    scaled.height, 1);
        if (i == 0 && !plan->input.is_copied) webpxi_vk_hand_over_source(recorder, WEBPXI_VK_RETURN);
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
    webpxi_vk_record_scan(recorder);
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
    webpxi_jpeg_frame frame = plan->frame;
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, first, sizeof *receipt, device->call.InvalidateMappedMemoryRanges));
    if (!webpxi_vk_is_delivered(receipt))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the command buffer has not finished: submit it and wait for it. Polling is "
                                        "no substitute, since a job must not end while its commands are pending");
    /* The rest of the receipt may have been fetched a moment before the flag. */
    WEBPXI_TRY(webpxi_vk_sync_mapped(device, first, sizeof *receipt, device->call.InvalidateMappedMemoryRanges));
    file->device = device;
    file->work = work;
    file->plan = plan;
    if (plan->searches) frame.quality = webpxi_clamp((int)receipt->quality, 1, frame.quality);
    webpxi_jpeg_make_header(&file->header, &frame,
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
    const uint64_t blocks = (uint64_t)plan->parameters.mcu_count * plan->blocks_per_mcu;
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

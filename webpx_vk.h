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

/* Generated from shaders/ by tools/embed_shaders.py. Digest: 6cbcbc04931c47fdac0e84667e1078cc */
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
0x7230203,0x10000,0x8000b,1277,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,166,178,0x60010,4,17,128,1,
1,0x40047,141,6,16,0x50048,142,0,35,0,0x50048,142,1,35,
48,0x50048,142,2,35,56,0x50048,142,3,35,64,0x50048,142,4,
35,72,0x50048,142,5,35,76,0x50048,142,6,35,80,0x50048,142,
7,35,84,0x50048,142,8,35,88,0x50048,142,9,35,92,0x50048,
142,10,35,96,0x50048,142,11,35,100,0x50048,142,12,35,104,
0x50048,142,13,35,108,0x50048,142,14,35,112,0x50048,142,15,35,
116,0x50048,142,16,35,120,0x50048,142,17,35,124,0x30047,142,2,
0x40047,166,11,26,0x40047,178,11,29,0x40047,451,1,0,0x40047,453,
1,1,0x40047,501,1,2,0x40047,631,6,4,0x40048,632,0,19,
0x50048,632,0,35,0,0x30047,632,3,0x40047,634,34,0,0x40047,634,
33,4,0x40047,663,1,4,0x40047,741,6,4,0x40047,743,6,4,
0x40047,745,6,4,0x40047,746,6,4,0x40047,747,6,4,0x50048,748,
0,35,0,0x50048,748,1,35,4,0x50048,749,0,35,0,0x50048,
749,1,35,4,0x50048,749,2,35,8,0x50048,749,3,35,12,
0x50048,749,4,35,20,0x50048,749,5,35,28,0x50048,749,6,35,
36,0x50048,749,7,35,40,0x50048,749,8,35,44,0x50048,750,0,
35,0,0x50048,750,1,35,4,0x50048,750,2,35,8,0x40047,751,
6,12,0x50048,752,0,35,0,0x50048,752,1,35,4,0x50048,752,
2,35,8,0x50048,752,3,35,12,0x40047,753,6,16,0x40047,754,
6,4,0x50048,755,0,35,0,0x50048,755,1,35,8,0x40047,756,
6,12,0x50048,757,0,35,0,0x50048,757,1,35,4,0x50048,757,
2,35,8,0x40047,758,6,12,0x40048,759,0,19,0x50048,759,0,
35,0,0x40048,759,1,19,0x50048,759,1,35,512,0x40048,759,2,
19,0x50048,759,2,35,768,0x40048,759,3,19,0x50048,759,3,35,
2272,0x40048,759,4,19,0x50048,759,4,35,3776,0x40048,759,5,19,
0x50048,759,5,35,4288,0x40048,759,6,19,0x50048,759,6,35,4336,
0x40048,759,7,19,0x50048,759,7,35,4372,0x40048,759,8,19,0x50048,
759,8,35,4404,0x40048,759,9,19,0x50048,759,9,35,4584,0x30047,
759,3,0x40047,761,34,0,0x40047,761,33,3,0x40047,1234,6,16,
0x40048,1235,0,19,0x50048,1235,0,35,0,0x30047,1235,3,0x40047,1237,
34,0,0x40047,1237,33,6,0x40047,1269,11,25,0x40047,1273,6,4,
0x40048,1274,0,19,0x40048,1274,0,25,0x50048,1274,0,35,0,0x30047,
1274,3,0x40047,1276,34,0,0x40047,1276,33,5,0x20013,2,0x30021,3,
2,0x40015,6,32,0,0x40020,7,7,6,0x40021,8,6,7,0x30021,
15,6,0x50021,18,6,7,7,0x20014,30,0x6001e,31,6,6,30,
6,0x40020,32,7,31,0x40021,33,6,32,0x40020,37,7,30,0xa0021,
38,6,7,7,7,7,7,7,37,0x60021,48,6,7,7,
37,0x40017,54,6,2,0x50021,55,54,7,7,0x40020,64,7,54,
0x70021,65,54,64,7,7,7,0x40015,72,32,1,0x40017,73,72,
2,0x40021,74,73,7,0xa001e,82,6,6,30,6,6,30,30,
6,0x30021,83,82,0x50021,86,2,7,7,0x40020,91,7,72,0x60021,
92,2,7,7,91,0x50021,98,6,91,7,0x4002b,6,103,32,
0x4001c,104,6,103,0x40020,105,7,104,0x50021,106,6,105,7,0x40020,
115,7,82,0x50021,116,2,115,91,0x40021,121,72,7,0x40021,127,
2,115,0x50021,131,2,115,105,0x40020,136,6,54,0x4003b,136,137,
6,0x40017,139,72,4,0x4002b,6,140,3,0x4001c,141,139,140,0x14001e,
142,141,73,73,73,6,6,6,6,6,6,6,6,6,
6,6,6,6,6,0x40020,143,9,142,0x4003b,143,144,9,0x4002b,
72,145,4,0x40020,146,9,6,0x4002b,6,150,1,0x4002b,6,157,
0,0x5002c,54,158,150,157,0x40020,160,6,6,0x4003b,160,161,6,
0x4003b,160,162,6,0x4003b,160,163,6,0x40017,164,6,3,0x40020,165,
1,164,0x4003b,165,166,1,0x40020,167,1,6,0x4002b,6,170,8,
0x4002b,6,173,4,0x4002b,6,176,128,0x4003b,167,178,1,0x4002b,6,
185,55,0x4002b,72,194,10,0x4002b,72,200,9,0x4002b,6,208,7,
0x4002b,72,212,8,0x4002b,6,215,255,0x4002b,6,222,15,0x4002b,6,
246,4096,0x4002b,72,256,0,0x4002b,72,259,21,0x4002b,72,261,1,
0x4002b,72,264,14,0x4002b,72,267,2,0x4002b,72,271,13,0x4002b,72,
274,3,0x4002b,6,280,2048,0x4001c,281,6,280,0x40020,282,4,281,
0x4003b,282,283,4,0x40020,288,4,6,0x4002b,6,290,2,0x4002b,6,
291,264,0x4002b,6,333,5,0x4002b,6,357,25,0x4002b,6,375,65535,
0x4002b,72,380,16,0x4002b,6,416,0x1ffff,0x4002b,6,419,0x10000,0x4002b,72,
439,7,0x40032,72,451,2,0x60034,72,452,132,212,451,0x40032,72,
453,2,0x60034,72,454,132,212,453,0x50033,73,455,452,454,0x40017,
459,30,2,0x40020,460,7,459,0x40020,467,9,73,0x60034,72,474,
130,451,261,0x60034,6,475,128,474,157,0x50034,72,482,126,451,
0x60034,6,483,128,482,157,0x60034,72,491,132,451,453,0x60034,6,
492,128,491,157,0x4002b,6,500,126,0x40032,72,501,2,0x60034,6,
502,128,501,157,0x60034,6,503,128,492,502,0x60034,6,504,134,
500,503,0x4002b,72,548,6,0x4002b,72,566,5,0x40017,577,30,3,
0x4002b,6,590,208,0x4002b,6,601,217,0x60034,6,612,130,503,150,
0x4002b,6,623,31,0x3001d,631,6,0x3001e,632,631,0x40020,633,2,632,
0x4003b,633,634,2,0x4003b,160,635,6,0x40020,646,2,6,0x30031,30,
663,0x4002b,6,666,1664,0x4003b,160,667,6,0x4002b,72,707,12,0x4002b,
6,710,0xffffff,0x4002b,6,713,0x100000,0x5002c,54,719,157,157,0x4002b,6,
727,11,0x4001c,741,6,176,0x4002b,6,742,64,0x4001c,743,6,742,
0x4002b,6,744,376,0x4001c,745,6,744,0x4001c,746,6,744,0x4001c,747,
6,176,0x4001e,748,6,72,0xb001e,749,6,6,6,748,748,748,
6,6,6,0x5001e,750,6,6,6,0x4001c,751,750,140,0x6001e,752,
6,6,6,6,0x4001c,753,752,290,0x4001c,754,6,290,0x4001e,755,
754,6,0x4001c,756,755,222,0x5001e,757,6,6,6,0x3001d,758,757,
0xc001e,759,741,743,745,746,747,749,751,753,756,758,0x40020,760,
2,759,0x4003b,760,761,2,0x4003b,160,762,6,0x4002b,6,778,0x20002000,
0x4002b,72,795,0x10001,0x4002b,72,809,15,0x4002b,6,835,22,0x4002b,6,
857,16,0x4002b,72,862,8192,0x4002b,6,865,1536,0x4002b,72,897,31,
0x60034,6,909,130,492,150,0x60034,6,914,130,492,150,0x60034,6,
915,132,914,504,0x4002b,6,922,1408,0x4002b,6,942,176,0x4002b,6,
999,375,0x4002b,6,1013,0x800000,0x30029,30,1083,0x4002b,6,1106,125,0x5001e,
1118,6,6,6,0x40020,1120,2,757,0x4002b,72,1145,64,0x4002b,6,
1150,188,0x4002b,6,1184,0xfffffffe,0x4002b,6,1208,63,0x40017,1231,6,4,
0x40020,1232,7,1231,0x3001d,1234,1231,0x3001e,1235,1234,0x40020,1236,2,1235,
0x4003b,1236,1237,2,0x40020,1241,2,1231,0x6002c,164,1269,176,150,150,
0x4002b,6,1270,12,0x4002b,6,1271,10,0x4002b,6,1272,45,0x3001d,1273,
6,0x3001e,1274,1273,0x40020,1275,2,1274,0x4003b,1275,1276,2,0x50036,2,
4,0,3,0x200f8,5,0x4003b,7,152,7,0x4003b,7,153,7,0x4003b,
7,1223,7,0x4003b,1232,1233,7,0x4003b,7,1238,7,0x4003b,7,1244,
7,0x4003b,105,1252,7,0x4003b,115,1265,7,0x4003b,105,1266,7,0x40039,
6,138,16,0x50041,146,147,144,145,0x4003d,6,148,147,0x50080,6,
149,138,148,0x50082,6,151,149,150,0x3003e,152,151,0x50041,146,154,
144,145,0x4003d,6,155,154,0x3003e,153,155,0x60039,54,156,62,152,
153,0x50082,54,159,156,158,0x3003e,137,159,0x3003e,161,157,0x3003e,162,
157,0x3003e,163,157,0x3003e,1223,157,0x200f9,1224,0x200f8,1224,0x400f6,1226,1227,
1,0x200f9,1228,0x200f8,1228,0x4003d,6,1229,1223,0x500b0,30,1230,1229,103,
0x400fa,1230,1225,1226,0x200f8,1225,0x4003d,6,1239,1223,0x3003e,1238,1239,0x50039,
6,1240,10,1238,0x60041,1241,1242,1237,256,1240,0x4003d,1231,1243,1242,
0x3003e,1233,1243,0x3003e,1244,157,0x200f9,1245,0x200f8,1245,0x400f6,1247,1248,1,
0x200f9,1249,0x200f8,1249,0x4003d,6,1250,1244,0x500b0,30,1251,1250,173,0x400fa,
1251,1246,1247,0x200f8,1246,0x4003d,6,1253,1223,0x4003d,6,1254,1244,0x50080,
6,1255,1253,1254,0x4003d,6,1256,1244,0x50041,7,1257,1233,1256,0x4003d,
6,1258,1257,0x50041,7,1259,1252,1255,0x3003e,1259,1258,0x200f9,1248,0x200f8,
1248,0x4003d,6,1260,1244,0x50080,6,1261,1260,261,0x3003e,1244,1261,0x200f9,
1245,0x200f8,1247,0x200f9,1227,0x200f8,1227,0x4003d,6,1262,1223,0x50080,6,1263,
1262,173,0x3003e,1223,1263,0x200f9,1224,0x200f8,1226,0x40039,82,1264,84,0x3003e,
1265,1264,0x4003d,104,1267,1252,0x3003e,1266,1267,0x60039,2,1268,134,1265,
1266,0x100fd,0x10038,0x50036,6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,
167,168,166,157,0x4003d,6,169,168,0x50084,6,171,169,170,0x4003d,
6,172,9,0x50086,6,174,172,173,0x50080,6,175,171,174,0x50084,
6,177,175,176,0x4003d,6,179,178,0x50080,6,180,177,179,0x200fe,
180,0x10038,0x50036,6,13,0,8,0x30037,7,12,0x200f8,14,0x50041,167,
183,166,157,0x4003d,6,184,183,0x50084,6,186,184,185,0x4003d,6,
187,12,0x50080,6,188,186,187,0x50084,6,189,188,176,0x4003d,6,
190,178,0x50080,6,191,189,190,0x200fe,191,0x10038,0x50036,6,16,0,
15,0x200f8,17,0x50041,146,195,144,194,0x4003d,6,196,195,0x50041,167,
197,166,157,0x4003d,6,198,197,0x50080,6,199,196,198,0x50041,146,
201,144,200,0x4003d,6,202,201,0x50084,6,203,199,202,0x200fe,203,
0x10038,0x50036,6,21,0,18,0x30037,7,19,0x30037,7,20,0x200f8,22,
0x4003d,6,206,20,0x4003d,6,207,20,0x500c7,6,209,207,208,0x500c5,
6,210,170,209,0x7000c,6,211,1,38,206,210,0x500c4,6,213,
211,212,0x4003d,6,214,19,0x500c7,6,216,214,215,0x500c5,6,217,
213,216,0x200fe,217,0x10038,0x50036,6,24,0,8,0x30037,7,23,0x200f8,
25,0x4003d,6,220,23,0x500c2,6,221,220,212,0x500c7,6,223,221,
222,0x200fe,223,0x10038,0x50036,6,28,0,18,0x30037,7,26,0x30037,7,
27,0x200f8,29,0x4003b,7,226,7,0x4003b,7,228,7,0x4003b,7,234,
7,0x4003b,7,237,7,0x4003b,7,241,7,0x4003b,7,242,7,0x4003d,
6,227,26,0x4003d,6,229,27,0x3003e,228,229,0x50039,6,230,24,
228,0x500c4,6,231,227,230,0x4003d,6,232,27,0x500c5,6,233,231,
232,0x4003d,6,235,26,0x3003e,234,235,0x50039,6,236,24,234,0x4003d,
6,238,27,0x3003e,237,238,0x50039,6,239,24,237,0x50080,6,240,
236,239,0x3003e,241,233,0x3003e,242,240,0x60039,6,243,21,241,242,
0x3003e,226,243,0x4003d,6,244,226,0x4003d,6,245,26,0x500c7,6,247,
245,246,0x500c5,6,248,244,247,0x4003d,6,249,27,0x4003d,6,250,
27,0x500c7,6,251,250,246,0x500ab,30,252,251,157,0x600a9,6,253,
252,249,248,0x200fe,253,0x10038,0x50036,6,35,0,33,0x30037,32,34,
0x200f8,36,0x50041,7,257,34,256,0x4003d,6,258,257,0x500c4,6,260,
258,259,0x50041,7,262,34,261,0x4003d,6,263,262,0x500c4,6,265,
263,264,0x500c5,6,266,260,265,0x50041,37,268,34,267,0x4003d,30,
269,268,0x600a9,6,270,269,150,157,0x500c4,6,272,270,271,0x500c5,
6,273,266,272,0x50041,7,275,34,274,0x4003d,6,276,275,0x500c5,
6,277,273,276,0x200fe,277,0x10038,0x50036,6,46,0,38,0x30037,7,
39,0x30037,7,40,0x30037,7,41,0x30037,7,42,0x30037,7,43,0x30037,
7,44,0x30037,37,45,0x200f8,47,0x4003b,7,292,7,0x4003b,7,301,
7,0x4003b,7,305,7,0x4003b,7,321,7,0x4003b,7,323,7,0x4003d,
6,284,39,0x4003d,6,285,40,0x50080,6,286,284,285,0x4003d,6,
287,41,0x50041,288,289,283,286,0x3003e,289,287,0x400e0,290,290,291,
0x3003e,292,150,0x200f9,293,0x200f8,293,0x400f6,295,296,1,0x200f9,297,0x200f8,
297,0x4003d,6,298,292,0x4003d,6,299,44,0x500b2,30,300,298,299,
0x400fa,300,294,295,0x200f8,294,0x4003d,6,302,292,0x4003d,6,303,43,
0x50084,6,304,302,303,0x3003e,301,304,0x4003d,6,306,39,0x4003d,6,
307,40,0x4003d,6,308,301,0x50082,6,309,307,308,0x50089,6,310,
309,176,0x50080,6,311,306,310,0x50041,288,312,283,311,0x4003d,6,
313,312,0x4003d,6,314,40,0x4003d,6,315,301,0x500ae,30,316,314,
315,0x600a9,6,317,316,313,157,0x3003e,305,317,0x4003d,6,318,305,
0x4003d,6,319,42,0x50080,6,320,318,319,0x4003d,6,322,305,0x3003e,
321,322,0x4003d,6,324,42,0x3003e,323,324,0x60039,6,325,28,321,
323,0x4003d,30,326,45,0x600a9,6,327,326,325,320,0x3003e,42,327,
0x200f9,296,0x200f8,296,0x4003d,6,328,292,0x50080,6,329,328,261,0x3003e,
292,329,0x200f9,293,0x200f8,295,0x4003d,6,330,42,0x200fe,330,0x10038,0x50036,
6,52,0,48,0x30037,7,49,0x30037,7,50,0x30037,37,51,0x200f8,
53,0x4003b,7,334,7,0x4003b,7,335,7,0x4003b,7,337,7,0x4003b,
7,339,7,0x4003b,7,340,7,0x4003b,7,341,7,0x4003b,37,342,
7,0x4003b,7,345,7,0x4003b,7,346,7,0x4003b,7,348,7,0x4003b,
7,350,7,0x4003b,7,352,7,0x4003b,7,353,7,0x4003b,37,354,
7,0x4003b,7,358,7,0x4003b,7,359,7,0x4003b,7,361,7,0x4003b,
7,363,7,0x4003b,7,365,7,0x4003b,7,366,7,0x4003b,37,367,
7,0x3003e,334,157,0x4003d,6,336,49,0x3003e,335,336,0x4003d,6,338,
50,0x3003e,337,338,0x3003e,339,157,0x3003e,340,150,0x3003e,341,333,0x4003d,
30,343,51,0x3003e,342,343,0xb0039,6,344,46,334,335,337,339,
340,341,342,0x3003e,50,344,0x3003e,345,176,0x4003d,6,347,49,0x3003e,
346,347,0x4003d,6,349,50,0x3003e,348,349,0x4003d,6,351,50,0x3003e,
350,351,0x3003e,352,333,0x3003e,353,173,0x4003d,30,355,51,0x3003e,354,
355,0xb0039,6,356,46,345,346,348,350,352,353,354,0x3003e,50,
356,0x3003e,358,157,0x4003d,6,360,49,0x3003e,359,360,0x4003d,6,362,
50,0x3003e,361,362,0x4003d,6,364,50,0x3003e,363,364,0x3003e,365,357,
0x3003e,366,173,0x4003d,30,368,51,0x3003e,367,368,0xb0039,6,369,46,
358,359,361,363,365,366,367,0x200fe,369,0x10038,0x50036,54,58,0,
55,0x30037,7,56,0x30037,7,57,0x200f8,59,0x4003b,7,372,7,0x4003d,
6,373,56,0x500c7,6,374,373,215,0x4003d,6,376,57,0x50086,6,
377,375,376,0x50080,6,378,377,150,0x50084,6,379,374,378,0x500c2,
6,381,379,380,0x3003e,372,381,0x4003d,6,382,372,0x4003d,6,383,
56,0x4003d,6,384,372,0x4003d,6,385,57,0x50084,6,386,384,385,
0x50082,6,387,383,386,0x50050,54,388,382,387,0x200fe,388,0x10038,0x50036,
54,62,0,55,0x30037,7,60,0x30037,7,61,0x200f8,63,0x4003d,6,
391,60,0x4003d,6,392,61,0x50086,6,393,391,392,0x4003d,6,394,
60,0x4003d,6,395,61,0x50089,6,396,394,395,0x50050,54,397,393,
396,0x200fe,397,0x10038,0x50036,54,70,0,65,0x30037,64,66,0x30037,7,
67,0x30037,7,68,0x30037,7,69,0x200f8,71,0x4003b,7,400,7,0x4003b,
7,405,7,0x4003b,7,412,7,0x50041,7,401,66,150,0x4003d,6,
402,401,0x4003d,6,403,67,0x50080,6,404,402,403,0x3003e,400,404,
0x4003d,6,406,400,0x50080,6,407,406,150,0x4003d,6,408,68,0x7000c,
6,409,1,41,407,408,0x4003d,6,410,68,0x50082,6,411,409,
410,0x3003e,405,411,0x4003d,6,413,405,0x500c7,6,414,413,215,0x4003d,
6,415,69,0x500c7,6,417,415,416,0x50084,6,418,414,417,0x4003d,
6,420,69,0x50082,6,421,419,420,0x50080,6,422,418,421,0x500c2,
6,423,422,380,0x3003e,412,423,0x50041,7,424,66,157,0x4003d,6,
425,424,0x4003d,6,426,412,0x50080,6,427,425,426,0x4003d,6,428,
400,0x4003d,6,429,412,0x4003d,6,430,68,0x50084,6,431,429,430,
0x50082,6,432,428,431,0x50050,54,433,427,432,0x200fe,433,0x10038,0x50036,
73,76,0,74,0x30037,7,75,0x200f8,77,0x4003b,64,440,7,0x4003b,
7,442,7,0x4003b,7,444,7,0x4003b,7,445,7,0x50041,146,436,
144,145,0x4003d,6,437,436,0x500c7,6,438,437,375,0x4003d,54,441,
137,0x3003e,440,441,0x4003d,6,443,75,0x3003e,442,443,0x3003e,444,438,
0x50041,146,446,144,439,0x4003d,6,447,446,0x3003e,445,447,0x80039,54,
448,70,440,442,444,445,0x7004f,54,449,448,448,1,0,0x4007c,
73,450,449,0x50084,73,456,450,455,0x200fe,456,0x10038,0x50036,6,80,
0,18,0x30037,7,78,0x30037,7,79,0x200f8,81,0x4003b,460,461,7,
0x4003b,7,462,7,0x4003b,7,471,7,0x4003d,6,463,78,0x3003e,462,
463,0x50039,73,464,76,462,0x50050,73,465,212,212,0x50080,73,466,
464,465,0x50041,467,468,144,267,0x4003d,73,469,468,0x500af,459,470,
466,469,0x3003e,461,470,0x4003d,6,472,79,0x4003d,6,473,79,0x7000c,
6,476,1,38,473,475,0x50041,37,477,461,150,0x4003d,30,478,
477,0x600a9,6,479,478,476,472,0x3003e,471,479,0x4003d,6,480,471,
0x4003d,6,481,471,0x500c7,6,484,481,483,0x50041,37,485,461,157,
0x4003d,30,486,485,0x600a9,6,487,486,484,480,0x3003e,471,487,0x4003d,
6,488,79,0x4003d,6,489,471,0x4003d,6,490,79,0x500b0,30,493,
490,492,0x600a9,6,494,493,489,488,0x200fe,494,0x10038,0x50036,82,84,
0,83,0x200f8,85,0x4003b,7,497,7,0x4003b,64,499,7,0x4003b,7,
505,7,0x4003b,7,507,7,0x4003b,115,509,7,0x4003b,7,521,7,
0x4003b,7,524,7,0x4003b,7,541,7,0x4003b,64,546,7,0x4003b,7,
549,7,0x4003b,7,550,7,0x4003b,64,554,7,0x4003b,7,556,7,
0x4003b,7,559,7,0x4003b,7,562,7,0x4003b,7,589,7,0x4003d,6,
498,178,0x3003e,497,498,0x4003d,6,506,497,0x3003e,505,506,0x3003e,507,
504,0x60039,54,508,58,505,507,0x3003e,499,508,0x50041,7,510,499,
157,0x4003d,6,511,510,0x50041,7,512,509,261,0x3003e,512,511,0x50041,
7,513,499,150,0x4003d,6,514,513,0x500c7,6,515,514,215,0x50041,
7,516,509,256,0x3003e,516,515,0x50041,7,517,509,261,0x4003d,6,
518,517,0x500ae,30,519,518,492,0x50041,37,520,509,267,0x3003e,520,
519,0x50041,7,522,509,256,0x4003d,6,523,522,0x3003e,521,523,0x50041,
7,525,509,261,0x4003d,6,526,525,0x3003e,524,526,0x60039,6,527,
80,521,524,0x50041,7,528,509,274,0x3003e,528,527,0x4003d,6,529,
497,0x50041,7,530,509,256,0x4003d,6,531,530,0x50084,6,532,531,
503,0x50041,7,533,509,261,0x4003d,6,534,533,0x50080,6,535,532,
534,0x50041,7,536,509,261,0x4003d,6,537,536,0x500b0,30,538,537,
503,0x600a9,6,539,538,535,529,0x50041,7,540,509,145,0x3003e,540,
539,0x40039,6,542,16,0x50041,7,543,509,256,0x4003d,6,544,543,
0x50080,6,545,542,544,0x3003e,541,545,0x40039,6,547,16,0x3003e,549,
547,0x50041,146,551,144,548,0x4003d,6,552,551,0x3003e,550,552,0x60039,
54,553,62,549,550,0x3003e,546,553,0x4003d,54,555,546,0x3003e,554,
555,0x50041,7,557,509,256,0x4003d,6,558,557,0x3003e,556,558,0x50041,
146,560,144,548,0x4003d,6,561,560,0x3003e,559,561,0x50041,146,563,
144,212,0x4003d,6,564,563,0x3003e,562,564,0x80039,54,565,70,554,
556,559,562,0x3003e,546,565,0x50041,7,567,509,256,0x4003d,6,568,
567,0x500ab,30,569,568,157,0x50041,7,570,509,261,0x4003d,6,571,
570,0x500b0,30,572,571,503,0x4003d,6,573,541,0x50041,146,574,144,
566,0x4003d,6,575,574,0x500b2,30,576,573,575,0x60050,577,578,569,
572,576,0x4009b,30,579,578,0x50041,37,580,509,566,0x3003e,580,579,
0x50041,7,581,546,150,0x4003d,6,582,581,0x50041,146,583,144,548,
0x4003d,6,584,583,0x50082,6,585,584,150,0x7000c,6,586,1,38,
585,150,0x500aa,30,587,582,586,0x50041,37,588,509,548,0x3003e,588,
587,0x50041,7,591,546,157,0x4003d,6,592,591,0x50082,6,593,592,
150,0x500c7,6,594,593,208,0x50080,6,595,590,594,0x50041,7,596,
546,150,0x4003d,6,597,596,0x500aa,30,598,597,157,0x600a9,6,599,
598,595,157,0x3003e,589,599,0x4003d,6,600,589,0x4003d,6,602,541,
0x50041,146,603,144,566,0x4003d,6,604,603,0x500aa,30,605,602,604,
0x600a9,6,606,605,601,600,0x3003e,589,606,0x4003d,6,607,589,0x50041,
37,608,509,566,0x4003d,30,609,608,0x50041,7,610,509,261,0x4003d,
6,611,610,0x500aa,30,613,611,612,0x50050,459,614,609,613,0x4009b,
30,615,614,0x600a9,6,616,615,607,157,0x50041,7,617,509,439,
0x3003e,617,616,0x4003d,82,618,509,0x200fe,618,0x10038,0x50036,2,89,0,
86,0x30037,7,87,0x30037,7,88,0x200f8,90,0x4003b,7,621,7,0x4003d,
6,622,161,0x500c7,6,624,622,623,0x50082,6,625,103,624,0x3003e,
621,625,0x4003d,6,626,88,0x4003d,6,627,621,0x500ae,30,628,626,
627,0x300f7,630,0,0x400fa,628,629,630,0x200f8,629,0x4003d,6,636,635,
0x4003d,6,637,162,0x4003d,6,638,621,0x500c4,6,639,637,638,0x4003d,
6,640,87,0x4003d,6,641,88,0x4003d,6,642,621,0x50082,6,643,
641,642,0x500c2,6,644,640,643,0x500c5,6,645,639,644,0x60041,646,
647,634,256,636,0x3003e,647,645,0x4003d,6,648,635,0x50080,6,649,
648,176,0x3003e,635,649,0x200f9,630,0x200f8,630,0x4003d,6,650,162,0x4003d,
6,651,88,0x500c4,6,652,650,651,0x4003d,6,653,87,0x500c5,6,
654,652,653,0x3003e,162,654,0x4003d,6,655,88,0x4003d,6,656,161,
0x50080,6,657,656,655,0x3003e,161,657,0x100fd,0x10038,0x50036,2,96,0,
92,0x30037,7,93,0x30037,7,94,0x30037,91,95,0x200f8,97,0x4003b,91,
658,7,0x4003b,7,678,7,0x4003b,7,701,7,0x4003b,7,702,7,
0x4003d,6,659,94,0x500c4,6,660,659,261,0x500c5,6,661,660,150,
0x6000c,72,662,1,75,661,0x3003e,658,662,0x300f7,665,0,0x400fa,663,
664,677,0x200f8,664,0x4003d,6,668,667,0x50080,6,669,666,668,0x4003d,
6,670,93,0x50080,6,671,669,670,0x4003d,72,672,658,0x4007c,6,
673,672,0x50080,6,674,671,673,0x50041,288,675,283,674,0x700ea,6,
676,675,150,157,150,0x200f9,665,0x200f8,677,0x4003d,6,679,667,0x50080,
6,680,666,679,0x4003d,6,681,93,0x50080,6,682,680,681,0x4003d,
72,683,658,0x4007c,6,684,683,0x50080,6,685,682,684,0x50041,288,
686,283,685,0x4003d,6,687,686,0x3003e,678,687,0x4003d,6,688,678,
0x500c2,6,689,688,566,0x4003d,6,690,94,0x4003d,72,691,95,0x4007c,
6,692,691,0x500c6,6,693,690,692,0x4003d,72,694,658,0x500c4,6,
695,150,694,0x50082,6,696,695,150,0x500c7,6,697,693,696,0x500c5,
6,698,689,697,0x4003d,6,699,678,0x500c7,6,700,699,623,0x3003e,
701,698,0x3003e,702,700,0x60039,2,703,89,701,702,0x200f9,665,0x200f8,
665,0x100fd,0x10038,0x50036,6,101,0,98,0x30037,91,99,0x30037,7,100,
0x200f8,102,0x4003d,72,704,99,0x6000c,72,705,1,5,704,0x4007c,6,
706,705,0x600cb,6,708,706,267,707,0x4003d,6,709,100,0x500c7,6,
711,709,710,0x50084,6,712,708,711,0x50080,6,714,712,713,0x500c2,
6,715,714,259,0x200fe,715,0x10038,0x50036,6,109,0,106,0x30037,105,
107,0x30037,7,108,0x200f8,110,0x4003b,64,718,7,0x4003b,7,720,7,
0x4003b,7,733,7,0x4003b,7,740,7,0x3003e,718,719,0x3003e,720,157,
0x200f9,721,0x200f8,721,0x400f6,723,724,1,0x200f9,725,0x200f8,725,0x4003d,6,
726,720,0x4003d,6,728,108,0x50084,6,729,728,727,0x50082,6,730,
103,729,0x7000c,6,731,1,38,727,730,0x500b0,30,732,726,731,
0x400fa,732,722,723,0x200f8,722,0x4003d,6,734,108,0x50084,6,735,734,
727,0x4003d,6,736,720,0x50080,6,737,735,736,0x50041,7,738,107,
737,0x4003d,6,739,738,0x3003e,733,739,0x4003d,6,763,762,0x50086,6,
764,763,290,0x4003d,6,765,108,0x50084,6,766,765,727,0x50080,6,
767,764,766,0x4003d,6,768,720,0x50080,6,769,767,768,0x60041,646,
770,761,261,769,0x4003d,6,771,770,0x3003e,740,771,0x4003d,6,772,
720,0x50084,6,773,772,176,0x4003d,6,774,178,0x50080,6,775,773,
774,0x4003d,6,776,733,0x50041,288,777,283,775,0x3003e,777,776,0x4003d,
6,779,733,0x50082,6,780,779,778,0x3003e,733,780,0x4003d,6,781,
720,0x50086,6,782,781,170,0x4003d,6,783,740,0x4003d,6,784,733,
0x50080,6,785,783,784,0x4003d,6,786,740,0x4003d,6,787,733,0x50082,
6,788,786,787,0x500c5,6,789,785,788,0x4003d,6,790,720,0x50089,
6,791,790,170,0x50084,6,792,791,290,0x50082,6,793,222,792,
0x500c2,6,794,789,793,0x4003d,6,796,720,0x50089,6,797,796,170,
0x50084,6,798,797,290,0x500c4,72,799,795,798,0x4007c,6,800,799,
0x500c7,6,801,794,800,0x50041,7,802,718,782,0x4003d,6,803,802,
0x500c5,6,804,803,801,0x50041,7,805,718,782,0x3003e,805,804,0x200f9,
724,0x200f8,724,0x4003d,6,806,720,0x50080,6,807,806,261,0x3003e,720,
807,0x200f9,721,0x200f8,723,0x4003d,54,808,718,0x50050,73,810,809,809,
0x500c2,54,811,808,810,0x4003d,54,812,718,0x500c5,54,813,812,811,
0x3003e,718,813,0x50041,7,814,718,157,0x4003d,6,815,814,0x500c7,6,
816,815,375,0x50041,7,817,718,150,0x4003d,6,818,817,0x500c4,6,
819,818,380,0x500c5,6,820,816,819,0x200fe,820,0x10038,0x50036,2,113,
0,86,0x30037,7,111,0x30037,7,112,0x200f8,114,0x4003b,7,830,7,
0x4003b,7,834,7,0x4003b,7,840,7,0x4003b,7,845,7,0x4003b,91,
853,7,0x4003b,7,864,7,0x4003b,91,870,7,0x4003b,7,872,7,
0x4003b,37,876,7,0x4003b,7,899,7,0x4003b,7,900,7,0x4003b,91,
901,7,0x200f9,823,0x200f8,823,0x400f6,825,826,0,0x200f9,827,0x200f8,827,
0x4003d,6,828,112,0x500ab,30,829,828,157,0x400fa,829,824,825,0x200f8,
824,0x4003d,6,831,112,0x6000c,72,832,1,73,831,0x4007c,6,833,
832,0x3003e,830,833,0x4003d,6,836,111,0x50084,6,837,835,836,0x4003d,
6,838,830,0x50080,6,839,837,838,0x3003e,834,839,0x4003d,6,841,
834,0x4003d,6,842,163,0x50082,6,843,841,842,0x50082,6,844,843,
150,0x3003e,840,844,0x4003d,6,846,830,0x50086,6,847,846,290,0x50084,
6,848,847,176,0x4003d,6,849,178,0x50080,6,850,848,849,0x50041,
288,851,283,850,0x4003d,6,852,851,0x3003e,845,852,0x4003d,6,854,
845,0x4003d,6,855,830,0x50089,6,856,855,290,0x50084,6,858,856,
857,0x4007c,72,859,858,0x600cb,6,860,854,859,380,0x4007c,72,861,
860,0x50082,72,863,861,862,0x3003e,853,863,0x4003d,6,866,762,0x50080,
6,867,865,866,0x4003d,6,868,834,0x50080,6,869,867,868,0x4003d,
72,871,853,0x3003e,870,871,0x50041,288,873,283,869,0x4003d,6,874,
873,0x3003e,872,874,0x60039,6,875,101,870,872,0x3003e,864,875,0x4003d,
6,877,840,0x500b2,30,878,877,222,0x3003e,876,878,0x4003d,6,879,
112,0x4003d,30,880,876,0x600a9,6,881,880,150,157,0x50082,6,882,
879,881,0x4003d,6,883,112,0x500c7,6,884,883,882,0x3003e,112,884,
0x4003d,6,885,840,0x7000c,6,886,1,38,885,222,0x3003e,840,886,
0x4003d,6,887,840,0x50080,6,888,887,150,0x4003d,6,889,163,0x50080,
6,890,889,888,0x3003e,163,890,0x4003d,6,891,840,0x50084,6,892,
891,727,0x4003d,6,893,864,0x4003d,30,894,876,0x600a9,6,895,894,
893,157,0x4003d,72,896,853,0x500c3,72,898,896,897,0x3003e,899,892,
0x3003e,900,895,0x3003e,901,898,0x70039,2,902,96,899,900,901,0x200f9,
826,0x200f8,826,0x200f9,823,0x200f8,825,0x100fd,0x10038,0x50036,2,119,0,116,
0x30037,115,117,0x30037,91,118,0x200f8,120,0x4003b,7,903,7,0x4003b,37,
905,7,0x4003b,7,911,7,0x4003b,91,921,7,0x4003b,7,948,7,
0x4003b,7,949,7,0x4003b,91,950,7,0x4003d,6,904,178,0x3003e,903,
904,0x50041,7,906,117,261,0x4003d,6,907,906,0x50082,6,908,907,
150,0x500b0,30,910,908,909,0x3003e,905,910,0x4003d,6,912,903,0x50082,
6,913,912,150,0x50041,7,916,117,261,0x4003d,6,917,916,0x500aa,
30,918,917,157,0x600a9,6,919,918,915,157,0x50080,6,920,913,
919,0x3003e,911,920,0x4003d,6,923,911,0x4003d,6,924,903,0x50082,6,
925,924,504,0x4003d,30,926,905,0x600a9,6,927,926,925,923,0x50080,
6,928,922,927,0x50041,288,929,283,928,0x4003d,6,930,929,0x4007c,
72,931,930,0x3003e,921,931,0x4003d,72,932,921,0x50041,37,933,117,
548,0x4003d,30,934,933,0x4003d,30,935,905,0x400a8,30,936,935,0x50050,
459,937,934,936,0x4009b,30,938,937,0x600a9,72,939,938,256,932,
0x4003d,72,940,118,0x50082,72,941,940,939,0x3003e,118,941,0x4003d,72,
943,118,0x6000c,72,944,1,5,943,0x4007c,6,945,944,0x4003d,72,
946,118,0x500c3,72,947,946,897,0x3003e,948,942,0x3003e,949,945,0x3003e,
950,947,0x70039,2,951,96,948,949,950,0x100fd,0x10038,0x50036,72,123,
0,121,0x30037,7,122,0x200f8,124,0x4003b,7,952,7,0x4003b,91,954,
7,0x4003b,91,960,7,0x4003b,7,962,7,0x4003b,7,984,7,0x4003d,
6,953,178,0x3003e,952,953,0x4003d,6,955,122,0x500c7,6,956,955,
375,0x4007c,72,957,956,0x50082,72,958,957,862,0x3003e,954,958,0x4003d,
6,959,762,0x4003d,72,961,954,0x3003e,960,961,0x60041,646,963,761,
256,959,0x4003d,6,964,963,0x3003e,962,964,0x60039,6,965,101,960,
962,0x4007c,72,966,965,0x4003d,72,967,954,0x500c3,72,968,967,897,
0x500c6,72,969,966,968,0x4003d,72,970,954,0x500c3,72,971,970,897,
0x50082,72,972,969,971,0x3003e,954,972,0x4003d,6,973,952,0x50080,6,
974,922,973,0x4003d,72,975,954,0x4007c,6,976,975,0x50041,288,977,
283,974,0x3003e,977,976,0x4003d,6,978,952,0x50080,6,979,865,978,
0x4003d,6,980,952,0x60041,646,981,761,256,980,0x4003d,6,982,981,
0x50041,288,983,283,979,0x3003e,983,982,0x3003e,984,157,0x200f9,985,0x200f8,
985,0x400f6,987,988,1,0x200f9,989,0x200f8,989,0x4003d,6,990,984,0x500b0,
30,991,990,744,0x400fa,991,986,987,0x200f8,986,0x4003d,6,992,984,
0x50080,6,993,666,992,0x4003d,6,994,952,0x50080,6,995,993,994,
0x4003d,6,996,984,0x4003d,6,997,952,0x50080,6,998,996,997,0x7000c,
6,1000,1,38,998,999,0x60041,646,1001,761,267,1000,0x4003d,6,
1002,1001,0x600a9,6,1003,663,157,1002,0x50041,288,1004,283,995,0x3003e,
1004,1003,0x200f9,988,0x200f8,988,0x4003d,6,1005,984,0x50080,6,1006,1005,
176,0x3003e,984,1006,0x200f9,985,0x200f8,987,0x4003d,72,1007,954,0x200fe,1007,
0x10038,0x50036,2,125,0,3,0x200f8,126,0x4003b,7,1010,7,0x4003b,7,
1017,7,0x4003b,7,1026,7,0x50041,146,1011,144,566,0x4003d,6,1012,
1011,0x500ae,30,1014,1012,1013,0x600a9,6,1015,1014,150,157,0x50084,6,
1016,290,1015,0x3003e,1010,1016,0x4003d,6,1018,178,0x3003e,1017,1018,0x200f9,
1019,0x200f8,1019,0x400f6,1021,1022,0,0x200f9,1023,0x200f8,1023,0x4003d,6,1024,
1017,0x500b0,30,1025,1024,744,0x400fa,1025,1020,1021,0x200f8,1020,0x4003d,6,
1027,1017,0x50080,6,1028,666,1027,0x50041,288,1029,283,1028,0x4003d,6,
1030,1029,0x3003e,1026,1030,0x4003d,6,1031,1026,0x500ab,30,1032,1031,157,
0x300f7,1034,0,0x400fa,1032,1033,1034,0x200f8,1033,0x4003d,6,1035,1017,0x60041,
646,1036,761,274,1035,0x4003d,6,1037,1026,0x50082,6,1038,1037,150,
0x4003d,6,1039,1010,0x500c2,6,1040,1038,1039,0x50080,6,1041,1040,150,
0x700ea,6,1042,1036,150,157,1041,0x200f9,1034,0x200f8,1034,0x200f9,1022,0x200f8,
1022,0x4003d,6,1043,1017,0x50080,6,1044,1043,176,0x3003e,1017,1044,0x200f9,
1019,0x200f8,1021,0x100fd,0x10038,0x50036,2,129,0,127,0x30037,115,128,0x200f8,
130,0x4003b,7,1045,7,0x4003b,7,1048,7,0x4003b,7,1049,7,0x4003b,
7,1051,7,0x4003b,7,1077,7,0x4003b,7,1082,7,0x4003b,7,1084,
7,0x4003b,7,1087,7,0x4003b,37,1089,7,0x4003b,7,1091,7,0x4003b,
32,1101,7,0x4003b,7,1111,7,0x4003b,7,1113,7,0x4003b,7,1133,
7,0x50041,167,1046,166,157,0x4003d,6,1047,1046,0x3003e,1045,1047,0x4003d,
6,1050,162,0x3003e,1049,1050,0x4003d,6,1052,161,0x3003e,1051,1052,0x60039,
6,1053,21,1049,1051,0x50041,7,1054,128,439,0x4003d,6,1055,1054,
0x500ab,30,1056,1055,157,0x600a9,6,1057,1056,246,1053,0x3003e,1048,1057,
0x4003d,6,1058,161,0x500c7,6,1059,1058,623,0x500ab,30,1060,1059,157,
0x300f7,1062,0,0x400fa,1060,1061,1062,0x200f8,1061,0x4003d,6,1063,635,0x4003d,
6,1064,162,0x400c8,6,1065,1064,0x4003d,6,1066,161,0x500c7,6,1067,
1066,623,0x50082,6,1068,103,1067,0x500c4,6,1069,1065,1068,0x400c8,6,
1070,1069,0x60041,646,1071,634,256,1063,0x3003e,1071,1070,0x200f9,1062,0x200f8,
1062,0x50041,7,1072,128,439,0x4003d,6,1073,1072,0x500ab,30,1074,1073,
157,0x300f7,1076,0,0x400fa,1074,1075,1076,0x200f8,1075,0x3003e,1077,290,0x50039,
6,1078,13,1077,0x50041,7,1079,128,439,0x4003d,6,1080,1079,0x60041,
646,1081,634,256,1078,0x3003e,1081,1080,0x200f9,1076,0x200f8,1076,0x50041,7,
1085,128,145,0x4003d,6,1086,1085,0x3003e,1084,1086,0x4003d,6,1088,1048,
0x3003e,1087,1088,0x3003e,1089,1083,0x70039,6,1090,52,1084,1087,1089,0x3003e,
1082,1090,0x3003e,1091,157,0x50039,6,1092,13,1091,0x4003d,6,1093,161,
0x50041,7,1094,128,145,0x4003d,6,1095,1094,0x50041,7,1096,128,439,
0x4003d,6,1097,1096,0x500ab,30,1098,1097,157,0x4003d,6,1099,1082,0x70050,
31,1100,1093,1095,1098,1099,0x3003e,1101,1100,0x50039,6,1102,35,1101,
0x60041,646,1103,634,256,1092,0x3003e,1103,1102,0x50041,7,1104,128,145,
0x4003d,6,1105,1104,0x500ab,30,1107,1105,1106,0x300f7,1109,0,0x400fa,1107,
1108,1109,0x200f8,1108,0x100fd,0x200f8,1109,0x4003d,6,1112,1082,0x3003e,1111,1112,
0x4003d,6,1114,1048,0x3003e,1113,1114,0x60039,6,1115,28,1111,1113,0x3003e,
1048,1115,0x4003d,6,1116,1045,0x4003d,6,1117,1048,0x60050,1118,1119,1117,
157,157,0x60041,1120,1121,761,200,1116,0x50051,6,1122,1119,0,0x50041,
646,1123,1121,256,0x3003e,1123,1122,0x50051,6,1124,1119,1,0x50041,646,
1125,1121,261,0x3003e,1125,1124,0x50051,6,1126,1119,2,0x50041,646,1127,
1121,267,0x3003e,1127,1126,0x4003d,6,1128,1045,0x50086,6,1129,1128,176,
0x50041,146,1130,144,707,0x4003d,6,1131,1130,0x80041,646,1132,761,212,
1129,256,1131,0x4003d,6,1134,1048,0x3003e,1133,1134,0x50039,6,1135,24,
1133,0x700ea,6,1136,1132,150,157,1135,0x4003d,6,1137,1045,0x50089,6,
1138,1137,176,0x500aa,30,1139,1138,157,0x300f7,1141,0,0x400fa,1139,1140,
1141,0x200f8,1140,0x4003d,6,1142,1045,0x50086,6,1143,1142,176,0x70041,646,
1144,761,212,1143,261,0x3003e,1144,157,0x200f9,1141,0x200f8,1141,0x100fd,0x10038,
0x50036,2,134,0,131,0x30037,115,132,0x30037,105,133,0x200f8,135,0x4003b,
91,1154,7,0x4003b,7,1155,7,0x4003b,7,1159,7,0x4003b,115,1165,
7,0x4003b,91,1167,7,0x4003b,7,1170,7,0x4003b,105,1178,7,0x4003b,
7,1180,7,0x4003b,7,1186,7,0x4003b,7,1187,7,0x4003b,105,1189,
7,0x4003b,7,1191,7,0x4003b,7,1195,7,0x4003b,7,1196,7,0x4003b,
105,1198,7,0x4003b,7,1200,7,0x4003b,7,1204,7,0x4003b,7,1205,
7,0x4003b,7,1212,7,0x4003b,7,1213,7,0x4003b,91,1214,7,0x4003b,
115,1220,7,0x50041,37,1146,132,267,0x4003d,30,1147,1146,0x600a9,72,
1148,1147,1145,256,0x4007c,6,1149,1148,0x3003e,762,1149,0x50041,37,1151,
132,267,0x4003d,30,1152,1151,0x600a9,6,1153,1152,1150,157,0x3003e,667,
1153,0x50041,7,1156,133,256,0x4003d,6,1157,1156,0x3003e,1155,1157,0x50039,
72,1158,123,1155,0x3003e,1154,1158,0x400e0,290,290,291,0x3003e,1159,140,
0x50039,6,1160,13,1159,0x3003e,635,1160,0x50041,37,1161,132,566,0x4003d,
30,1162,1161,0x300f7,1164,0,0x400fa,1162,1163,1164,0x200f8,1163,0x4003d,82,
1166,132,0x3003e,1165,1166,0x4003d,72,1168,1154,0x3003e,1167,1168,0x60039,2,
1169,119,1165,1167,0x50041,7,1171,132,274,0x4003d,6,1172,1171,0x50041,
7,1173,132,261,0x4003d,6,1174,1173,0x500aa,30,1175,1172,1174,0x600a9,
6,1176,1175,150,157,0x4007e,6,1177,1176,0x3003e,1170,1177,0x4003d,104,
1179,133,0x3003e,1178,1179,0x3003e,1180,157,0x60039,6,1181,109,1178,1180,
0x4003d,6,1182,1170,0x500c7,6,1183,1181,1182,0x500c7,6,1185,1183,1184,
0x3003e,1186,157,0x3003e,1187,1185,0x60039,2,1188,113,1186,1187,0x4003d,104,
1190,133,0x3003e,1189,1190,0x3003e,1191,150,0x60039,6,1192,109,1189,1191,
0x4003d,6,1193,1170,0x500c7,6,1194,1192,1193,0x3003e,1195,150,0x3003e,1196,
1194,0x60039,2,1197,113,1195,1196,0x4003d,104,1199,133,0x3003e,1198,1199,
0x3003e,1200,290,0x60039,6,1201,109,1198,1200,0x4003d,6,1202,1170,0x500c7,
6,1203,1201,1202,0x3003e,1204,290,0x3003e,1205,1203,0x60039,2,1206,113,
1204,1205,0x4003d,6,1207,163,0x500ab,30,1209,1207,1208,0x300f7,1211,0,
0x400fa,1209,1210,1211,0x200f8,1210,0x3003e,1212,157,0x3003e,1213,157,0x3003e,1214,
256,0x70039,2,1215,96,1212,1213,1214,0x200f9,1211,0x200f8,1211,0x200f9,1164,
0x200f8,1164,0x400e0,290,290,291,0x300f7,1217,0,0x400fa,663,1216,1219,0x200f8,
1216,0x40039,2,1218,125,0x200f9,1217,0x200f8,1219,0x4003d,82,1221,132,0x3003e,
1220,1221,0x50039,2,1222,129,1220,0x200f9,1217,0x200f8,1217,0x100fd,0x10038,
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
0x7230203,0x10000,0x8000b,2435,0,0x20011,1,0x6000b,1,0x4c534c47,0x6474732e,0x3035342e,0,0x3000e,
0,1,0x7000f,5,4,0x6e69616d,0,240,251,0x60010,4,17,128,1,
1,0x40047,216,6,16,0x50048,217,0,35,0,0x50048,217,1,35,
48,0x50048,217,2,35,56,0x50048,217,3,35,64,0x50048,217,4,
35,72,0x50048,217,5,35,76,0x50048,217,6,35,80,0x50048,217,
7,35,84,0x50048,217,8,35,88,0x50048,217,9,35,92,0x50048,
217,10,35,96,0x50048,217,11,35,100,0x50048,217,12,35,104,
0x50048,217,13,35,108,0x50048,217,14,35,112,0x50048,217,15,35,
116,0x50048,217,16,35,120,0x50048,217,17,35,124,0x30047,217,2,
0x40047,240,11,26,0x40047,251,11,29,0x40047,524,1,0,0x40047,526,
1,1,0x40047,574,1,2,0x40047,704,6,4,0x40048,705,0,19,
0x50048,705,0,35,0,0x30047,705,3,0x40047,707,34,0,0x40047,707,
33,4,0x40047,736,1,4,0x40047,814,6,4,0x40047,816,6,4,
0x40047,818,6,4,0x40047,819,6,4,0x40047,820,6,4,0x50048,821,
0,35,0,0x50048,821,1,35,4,0x50048,822,0,35,0,0x50048,
822,1,35,4,0x50048,822,2,35,8,0x50048,822,3,35,12,
0x50048,822,4,35,20,0x50048,822,5,35,28,0x50048,822,6,35,
36,0x50048,822,7,35,40,0x50048,822,8,35,44,0x50048,823,0,
35,0,0x50048,823,1,35,4,0x50048,823,2,35,8,0x40047,824,
6,12,0x50048,825,0,35,0,0x50048,825,1,35,4,0x50048,825,
2,35,8,0x50048,825,3,35,12,0x40047,826,6,16,0x40047,827,
6,4,0x50048,828,0,35,0,0x50048,828,1,35,8,0x40047,829,
6,12,0x50048,830,0,35,0,0x50048,830,1,35,4,0x50048,830,
2,35,8,0x40047,831,6,12,0x40048,832,0,19,0x50048,832,0,
35,0,0x40048,832,1,19,0x50048,832,1,35,512,0x40048,832,2,
19,0x50048,832,2,35,768,0x40048,832,3,19,0x50048,832,3,35,
2272,0x40048,832,4,19,0x50048,832,4,35,3776,0x40048,832,5,19,
0x50048,832,5,35,4288,0x40048,832,6,19,0x50048,832,6,35,4336,
0x40048,832,7,19,0x50048,832,7,35,4372,0x40048,832,8,19,0x50048,
832,8,35,4404,0x40048,832,9,19,0x50048,832,9,35,4584,0x30047,
832,3,0x40047,834,34,0,0x40047,834,33,3,0x40047,1299,34,0,
0x40047,1299,33,0,0x40047,1305,1,3,0x40047,1309,34,0,0x40047,1309,
33,1,0x40047,2398,6,16,0x40048,2399,0,19,0x50048,2399,0,35,
0,0x30047,2399,3,0x40047,2401,34,0,0x40047,2401,33,6,0x40047,2430,
11,25,0x40047,2431,6,4,0x40048,2432,0,19,0x40048,2432,0,25,
0x50048,2432,0,35,0,0x30047,2432,3,0x40047,2434,34,0,0x40047,2434,
33,5,0x20013,2,0x30021,3,2,0x40015,6,32,0,0x40020,7,7,
6,0x40021,8,6,7,0x30021,15,6,0x50021,18,6,7,7,0x20014,
30,0x6001e,31,6,6,30,6,0x40020,32,7,31,0x40021,33,6,
32,0x40020,37,7,30,0xa0021,38,6,7,7,7,7,7,7,
37,0x60021,48,6,7,7,37,0x40017,54,6,2,0x50021,55,54,
7,7,0x40020,64,7,54,0x70021,65,54,64,7,7,7,0x40015,
72,32,1,0x40017,73,72,2,0x40021,74,73,7,0xa001e,82,6,
6,30,6,6,30,30,6,0x30021,83,82,0x50021,86,2,7,
7,0x40020,91,7,72,0x60021,92,2,7,7,91,0x50021,98,6,
91,7,0x4002b,6,103,32,0x4001c,104,6,103,0x40020,105,7,104,
0x50021,106,6,105,7,0x40020,115,7,82,0x50021,116,2,115,91,
0x40021,121,72,7,0x40021,127,2,115,0x50021,131,2,115,105,0x40020,
136,7,73,0x30016,137,32,0x40017,138,137,3,0x40021,139,138,136,
0x40020,143,7,138,0x40017,144,6,3,0x40021,145,144,143,0x40017,156,
6,4,0x40020,157,7,156,0x40021,158,6,157,0x6001e,165,6,6,
6,6,0x50021,166,165,91,136,0x40017,177,72,4,0x40020,178,7,
177,0x90021,179,6,178,157,157,91,91,7,0x4002b,6,188,8,
0x4001c,189,6,188,0x40020,190,7,189,0x70021,191,2,190,91,91,
91,0x50021,202,2,7,105,0x50021,207,2,105,105,0x40020,212,6,
54,0x4003b,212,213,6,0x4002b,6,215,3,0x4001c,216,177,215,0x14001e,
217,216,73,73,73,6,6,6,6,6,6,6,6,6,
6,6,6,6,6,0x40020,218,9,217,0x4003b,218,219,9,0x4002b,
72,220,4,0x40020,221,9,6,0x4002b,6,225,1,0x4002b,6,232,
0,0x5002c,54,233,225,232,0x40020,235,6,6,0x4003b,235,236,6,
0x4003b,235,237,6,0x4003b,235,238,6,0x40020,239,1,144,0x4003b,239,
240,1,0x40020,241,1,6,0x4002b,6,246,4,0x4002b,6,249,128,
0x4003b,241,251,1,0x4002b,6,258,55,0x4002b,72,267,10,0x4002b,72,
273,9,0x4002b,6,281,7,0x4002b,72,285,8,0x4002b,6,288,255,
0x4002b,6,295,15,0x4002b,6,319,4096,0x4002b,72,329,0,0x4002b,72,
332,21,0x4002b,72,334,1,0x4002b,72,337,14,0x4002b,72,340,2,
0x4002b,72,344,13,0x4002b,72,347,3,0x4002b,6,353,2048,0x4001c,354,
6,353,0x40020,355,4,354,0x4003b,355,356,4,0x40020,361,4,6,
0x4002b,6,363,2,0x4002b,6,364,264,0x4002b,6,406,5,0x4002b,6,
430,25,0x4002b,6,448,65535,0x4002b,72,453,16,0x4002b,6,489,0x1ffff,
0x4002b,6,492,0x10000,0x4002b,72,512,7,0x40032,72,524,2,0x60034,72,
525,132,285,524,0x40032,72,526,2,0x60034,72,527,132,285,526,
0x50033,73,528,525,527,0x40017,532,30,2,0x40020,533,7,532,0x40020,
540,9,73,0x60034,72,547,130,524,334,0x60034,6,548,128,547,
232,0x50034,72,555,126,524,0x60034,6,556,128,555,232,0x60034,72,
564,132,524,526,0x60034,6,565,128,564,232,0x4002b,6,573,126,
0x40032,72,574,2,0x60034,6,575,128,574,232,0x60034,6,576,128,
565,575,0x60034,6,577,134,573,576,0x4002b,72,621,6,0x4002b,72,
639,5,0x40017,650,30,3,0x4002b,6,663,208,0x4002b,6,674,217,
0x60034,6,685,130,576,225,0x4002b,6,696,31,0x3001d,704,6,0x3001e,
705,704,0x40020,706,2,705,0x4003b,706,707,2,0x4003b,235,708,6,
0x40020,719,2,6,0x30031,30,736,0x4002b,6,739,1664,0x4003b,235,740,
6,0x4002b,72,780,12,0x4002b,6,783,0xffffff,0x4002b,6,786,0x100000,0x5002c,
54,792,232,232,0x4002b,6,800,11,0x4001c,814,6,249,0x4002b,6,
815,64,0x4001c,816,6,815,0x4002b,6,817,376,0x4001c,818,6,817,
0x4001c,819,6,817,0x4001c,820,6,249,0x4001e,821,6,72,0xb001e,822,
6,6,6,821,821,821,6,6,6,0x5001e,823,6,6,6,
0x4001c,824,823,215,0x6001e,825,6,6,6,6,0x4001c,826,825,363,
0x4001c,827,6,363,0x4001e,828,827,6,0x4001c,829,828,295,0x5001e,830,
6,6,6,0x3001d,831,830,0xc001e,832,814,816,818,819,820,822,
824,826,829,831,0x40020,833,2,832,0x4003b,833,834,2,0x4003b,235,
835,6,0x4002b,6,851,0x20002000,0x4002b,72,868,0x10001,0x4002b,72,882,15,
0x4002b,6,908,22,0x4002b,6,930,16,0x4002b,72,935,8192,0x4002b,6,
938,1536,0x4002b,72,970,31,0x60034,6,982,130,565,225,0x60034,6,
987,130,565,225,0x60034,6,988,132,987,577,0x4002b,6,995,1408,
0x4002b,6,1015,176,0x4002b,6,1072,375,0x4002b,6,1086,0x800000,0x30029,30,
1156,0x4002b,6,1179,125,0x5001e,1191,6,6,6,0x40020,1193,2,830,
0x4002b,72,1218,64,0x4002b,6,1223,188,0x4002b,6,1257,0xfffffffe,0x4002b,6,
1281,63,0x90019,1297,137,1,0,0,0,1,0,0x40020,1298,0,
1297,0x4003b,1298,1299,0,0x40017,1302,137,4,0x40032,72,1305,0,0x60034,
30,1306,170,1305,347,0x4003b,1298,1309,0,0x40017,1315,137,2,0x40020,
1317,7,137,0x60034,30,1325,170,1305,329,0x60034,30,1326,170,1305,
347,0x60034,30,1327,166,1325,1326,0x4002b,137,1331,0x437f0000,0x4002b,137,1333,
0x43804000,0x40017,1337,72,3,0x4002b,137,1344,0x3f800000,0x4002b,137,1347,0,0x6002c,
138,1348,1347,1347,1347,0x4002b,6,1351,0x7f800000,0x6002c,144,1352,1351,1351,
1351,0x60034,30,1355,170,1305,340,0x4002b,137,1358,0x3f870a3d,0x4002b,137,1360,
0x3ed55555,0x6002c,138,1361,1360,1360,1360,0x4002b,137,1364,0x3d6147ae,0x4002b,137,1367,
0x414eb852,0x4002b,137,1371,0x3b4d2e1c,0x6002c,138,1372,1371,1371,1371,0x4002b,137,1377,
0x3f000000,0x40020,1385,7,144,0x40020,1400,9,177,0x60034,30,1403,170,1305,
347,0x40020,1406,7,1337,0x6002c,1337,1408,334,334,334,0x4002b,72,1426,
0xffffff,0x4002b,72,1499,24,0x60034,30,1504,170,524,340,0x60034,72,1512,
130,526,334,0x60034,6,1513,128,1512,232,0x60034,6,1514,128,526,
232,0x50033,54,1515,1513,1514,0x40020,1539,9,72,0x4001c,1547,138,246,
0x40020,1548,7,1547,0x60034,30,1558,170,526,340,0x6002c,144,1587,232,
232,232,0x60034,30,1588,170,526,340,0x60034,6,1647,128,524,232,
0x60034,6,1651,128,524,232,0x5002c,73,1680,329,334,0x5002c,73,1683,
329,329,0x50034,72,1685,126,526,0x40020,1700,7,165,0x4001c,1702,165,
363,0x40020,1703,7,1702,0x60034,30,1719,170,526,340,0x60034,30,1759,
170,574,329,0x60034,6,1766,128,526,232,0x60034,6,1773,132,565,
577,0x60034,72,1786,130,524,334,0x60034,6,1787,128,1786,232,0x60034,
72,1797,130,524,334,0x60034,6,1798,128,1797,232,0x60034,30,1805,
170,524,334,0x60034,72,1826,135,285,526,0x60034,6,1827,128,1826,
232,0x60034,6,1835,132,565,577,0x60034,6,1839,128,526,232,0x60034,
6,1845,134,249,1827,0x7002c,177,1858,329,329,329,329,0x40017,1859,
30,4,0x4002b,6,1917,32768,0x4002b,72,2021,10703,0x4002b,72,2022,4433,
0x7002c,177,2023,2021,2022,329,329,0x4002b,72,2039,0xffffd630,0x7002c,177,2040,
2022,2039,329,329,0x4002b,72,2056,11363,0x4002b,72,2057,9633,0x4002b,72,
2058,6437,0x4002b,72,2059,2260,0x7002c,177,2060,2056,2057,2058,2059,0x4002b,
72,2074,0xfffff72d,0x4002b,72,2075,0xffffd39e,0x4002b,72,2076,0xffffe6dc,0x7002c,177,2077,
2057,2074,2075,2076,0x4002b,72,2091,2261,0x7002c,177,2092,2058,2075,2091,
2057,0x4002b,72,2106,0xffffd39d,0x7002c,177,2107,2059,2076,2057,2106,0x4002b,6,
2124,0xffff0000,0x4002b,72,2182,128,0x4002b,72,2183,11,0x4002b,72,2184,4096,
0x4002b,6,2286,9,0x4002b,6,2287,10,0x4002b,6,2288,20,0x4002b,6,
2289,21,0x4002b,6,2290,35,0x4002b,6,2291,19,0x4002b,6,2292,34,
0x4002b,6,2293,36,0x4002b,6,2294,12,0x4002b,6,2295,18,0x4002b,6,
2296,23,0x4002b,6,2297,33,0x4002b,6,2298,37,0x4002b,6,2299,48,
0x4002b,6,2300,6,0x4002b,6,2301,13,0x4002b,6,2302,17,0x4002b,6,
2303,24,0x4002b,6,2304,38,0x4002b,6,2305,47,0x4002b,6,2306,49,
0x4002b,6,2307,14,0x4002b,6,2308,39,0x4002b,6,2309,46,0x4002b,6,
2310,50,0x4002b,6,2311,57,0x4002b,6,2312,26,0x4002b,6,2313,30,
0x4002b,6,2314,40,0x4002b,6,2315,45,0x4002b,6,2316,51,0x4002b,6,
2317,56,0x4002b,6,2318,58,0x4002b,6,2319,27,0x4002b,6,2320,29,
0x4002b,6,2321,41,0x4002b,6,2322,44,0x4002b,6,2323,52,0x4002b,6,
2324,59,0x4002b,6,2325,62,0x4002b,6,2326,28,0x4002b,6,2327,42,
0x4002b,6,2328,43,0x4002b,6,2329,53,0x4002b,6,2330,54,0x4002b,6,
2331,60,0x4002b,6,2332,61,0x43002c,816,2333,232,363,215,2286,2287,
2288,2289,2290,225,246,188,800,2291,908,2292,2293,406,281,2294,
2295,2296,2297,2298,2299,2300,2301,2302,2303,103,2304,2305,2306,2307,
930,430,696,2308,2309,2310,2311,295,2312,2313,2314,2315,2316,2317,
2318,2319,2320,2321,2322,2323,258,2324,2325,2326,2327,2328,2329,2330,
2331,2332,1281,0x40020,2338,7,816,0x3001d,2398,156,0x3001e,2399,2398,0x40020,
2400,2,2399,0x4003b,2400,2401,2,0x40020,2421,2,156,0x6002c,144,2430,
249,225,225,0x3001d,2431,6,0x3001e,2432,2431,0x40020,2433,2,2432,0x4003b,
2433,2434,2,0x50036,2,4,0,3,0x200f8,5,0x4003b,7,227,7,
0x4003b,7,228,7,0x4003b,115,2365,7,0x4003b,105,2374,7,0x4003b,7,
2375,7,0x4003b,105,2376,7,0x4003b,105,2379,7,0x4003b,105,2380,7,
0x4003b,105,2382,7,0x4003b,7,2390,7,0x4003b,7,2402,7,0x4003b,115,
2425,7,0x4003b,105,2427,7,0x40039,6,214,16,0x50041,221,222,219,
220,0x4003d,6,223,222,0x50080,6,224,214,223,0x50082,6,226,224,
225,0x3003e,227,226,0x50041,221,229,219,220,0x4003d,6,230,229,0x3003e,
228,230,0x60039,54,231,62,227,228,0x50082,54,234,231,233,0x3003e,
213,234,0x3003e,236,232,0x3003e,237,232,0x3003e,238,232,0x40039,2,2364,
175,0x40039,82,2366,84,0x3003e,2365,2366,0x400e0,363,363,364,0x50041,7,
2367,2365,347,0x4003d,6,2368,2367,0x50084,6,2369,2368,577,0x50041,7,
2370,2365,329,0x4003d,6,2371,2370,0x50080,6,2372,2369,2371,0x7000c,6,
2373,1,38,2372,1179,0x3003e,2375,2373,0x60039,2,2377,205,2375,2376,
0x4003d,104,2378,2376,0x3003e,2374,2378,0x400e0,363,363,364,0x4003d,104,2381,
2374,0x3003e,2380,2381,0x60039,2,2383,210,2380,2382,0x4003d,104,2384,2382,
0x3003e,2379,2384,0x50041,221,2385,219,453,0x4003d,6,2386,2385,0x500ab,30,
2387,2386,232,0x300f7,2389,0,0x400fa,2387,2388,2389,0x200f8,2388,0x3003e,2390,
232,0x200f9,2391,0x200f8,2391,0x400f6,2393,2394,1,0x200f9,2395,0x200f8,2395,0x4003d,
6,2396,2390,0x500b0,30,2397,2396,103,0x400fa,2397,2392,2393,0x200f8,2392,
0x4003d,6,2403,2390,0x3003e,2402,2403,0x50039,6,2404,10,2402,0x4003d,6,
2405,2390,0x50041,7,2406,2379,2405,0x4003d,6,2407,2406,0x4003d,6,2408,
2390,0x50080,6,2409,2408,225,0x50041,7,2410,2379,2409,0x4003d,6,2411,
2410,0x4003d,6,2412,2390,0x50080,6,2413,2412,363,0x50041,7,2414,2379,
2413,0x4003d,6,2415,2414,0x4003d,6,2416,2390,0x50080,6,2417,2416,215,
0x50041,7,2418,2379,2417,0x4003d,6,2419,2418,0x70050,156,2420,2407,2411,
2415,2419,0x60041,2421,2422,2401,329,2404,0x3003e,2422,2420,0x200f9,2394,0x200f8,
2394,0x4003d,6,2423,2390,0x50080,6,2424,2423,246,0x3003e,2390,2424,0x200f9,
2391,0x200f8,2393,0x200f9,2389,0x200f8,2389,0x4003d,82,2426,2365,0x3003e,2425,2426,
0x4003d,104,2428,2379,0x3003e,2427,2428,0x60039,2,2429,134,2425,2427,0x100fd,
0x10038,0x50036,6,10,0,8,0x30037,7,9,0x200f8,11,0x50041,241,242,
240,232,0x4003d,6,243,242,0x50084,6,244,243,188,0x4003d,6,245,
9,0x50086,6,247,245,246,0x50080,6,248,244,247,0x50084,6,250,
248,249,0x4003d,6,252,251,0x50080,6,253,250,252,0x200fe,253,0x10038,
0x50036,6,13,0,8,0x30037,7,12,0x200f8,14,0x50041,241,256,240,
232,0x4003d,6,257,256,0x50084,6,259,257,258,0x4003d,6,260,12,
0x50080,6,261,259,260,0x50084,6,262,261,249,0x4003d,6,263,251,
0x50080,6,264,262,263,0x200fe,264,0x10038,0x50036,6,16,0,15,0x200f8,
17,0x50041,221,268,219,267,0x4003d,6,269,268,0x50041,241,270,240,
232,0x4003d,6,271,270,0x50080,6,272,269,271,0x50041,221,274,219,
273,0x4003d,6,275,274,0x50084,6,276,272,275,0x200fe,276,0x10038,0x50036,
6,21,0,18,0x30037,7,19,0x30037,7,20,0x200f8,22,0x4003d,6,
279,20,0x4003d,6,280,20,0x500c7,6,282,280,281,0x500c5,6,283,
188,282,0x7000c,6,284,1,38,279,283,0x500c4,6,286,284,285,
0x4003d,6,287,19,0x500c7,6,289,287,288,0x500c5,6,290,286,289,
0x200fe,290,0x10038,0x50036,6,24,0,8,0x30037,7,23,0x200f8,25,0x4003d,
6,293,23,0x500c2,6,294,293,285,0x500c7,6,296,294,295,0x200fe,
296,0x10038,0x50036,6,28,0,18,0x30037,7,26,0x30037,7,27,0x200f8,
29,0x4003b,7,299,7,0x4003b,7,301,7,0x4003b,7,307,7,0x4003b,
7,310,7,0x4003b,7,314,7,0x4003b,7,315,7,0x4003d,6,300,
26,0x4003d,6,302,27,0x3003e,301,302,0x50039,6,303,24,301,0x500c4,
6,304,300,303,0x4003d,6,305,27,0x500c5,6,306,304,305,0x4003d,
6,308,26,0x3003e,307,308,0x50039,6,309,24,307,0x4003d,6,311,
27,0x3003e,310,311,0x50039,6,312,24,310,0x50080,6,313,309,312,
0x3003e,314,306,0x3003e,315,313,0x60039,6,316,21,314,315,0x3003e,299,
316,0x4003d,6,317,299,0x4003d,6,318,26,0x500c7,6,320,318,319,
0x500c5,6,321,317,320,0x4003d,6,322,27,0x4003d,6,323,27,0x500c7,
6,324,323,319,0x500ab,30,325,324,232,0x600a9,6,326,325,322,
321,0x200fe,326,0x10038,0x50036,6,35,0,33,0x30037,32,34,0x200f8,36,
0x50041,7,330,34,329,0x4003d,6,331,330,0x500c4,6,333,331,332,
0x50041,7,335,34,334,0x4003d,6,336,335,0x500c4,6,338,336,337,
0x500c5,6,339,333,338,0x50041,37,341,34,340,0x4003d,30,342,341,
0x600a9,6,343,342,225,232,0x500c4,6,345,343,344,0x500c5,6,346,
339,345,0x50041,7,348,34,347,0x4003d,6,349,348,0x500c5,6,350,
346,349,0x200fe,350,0x10038,0x50036,6,46,0,38,0x30037,7,39,0x30037,
7,40,0x30037,7,41,0x30037,7,42,0x30037,7,43,0x30037,7,44,
0x30037,37,45,0x200f8,47,0x4003b,7,365,7,0x4003b,7,374,7,0x4003b,
7,378,7,0x4003b,7,394,7,0x4003b,7,396,7,0x4003d,6,357,
39,0x4003d,6,358,40,0x50080,6,359,357,358,0x4003d,6,360,41,
0x50041,361,362,356,359,0x3003e,362,360,0x400e0,363,363,364,0x3003e,365,
225,0x200f9,366,0x200f8,366,0x400f6,368,369,1,0x200f9,370,0x200f8,370,0x4003d,
6,371,365,0x4003d,6,372,44,0x500b2,30,373,371,372,0x400fa,373,
367,368,0x200f8,367,0x4003d,6,375,365,0x4003d,6,376,43,0x50084,6,
377,375,376,0x3003e,374,377,0x4003d,6,379,39,0x4003d,6,380,40,
0x4003d,6,381,374,0x50082,6,382,380,381,0x50089,6,383,382,249,
0x50080,6,384,379,383,0x50041,361,385,356,384,0x4003d,6,386,385,
0x4003d,6,387,40,0x4003d,6,388,374,0x500ae,30,389,387,388,0x600a9,
6,390,389,386,232,0x3003e,378,390,0x4003d,6,391,378,0x4003d,6,
392,42,0x50080,6,393,391,392,0x4003d,6,395,378,0x3003e,394,395,
0x4003d,6,397,42,0x3003e,396,397,0x60039,6,398,28,394,396,0x4003d,
30,399,45,0x600a9,6,400,399,398,393,0x3003e,42,400,0x200f9,369,
0x200f8,369,0x4003d,6,401,365,0x50080,6,402,401,334,0x3003e,365,402,
0x200f9,366,0x200f8,368,0x4003d,6,403,42,0x200fe,403,0x10038,0x50036,6,52,
0,48,0x30037,7,49,0x30037,7,50,0x30037,37,51,0x200f8,53,0x4003b,
7,407,7,0x4003b,7,408,7,0x4003b,7,410,7,0x4003b,7,412,
7,0x4003b,7,413,7,0x4003b,7,414,7,0x4003b,37,415,7,0x4003b,
7,418,7,0x4003b,7,419,7,0x4003b,7,421,7,0x4003b,7,423,
7,0x4003b,7,425,7,0x4003b,7,426,7,0x4003b,37,427,7,0x4003b,
7,431,7,0x4003b,7,432,7,0x4003b,7,434,7,0x4003b,7,436,
7,0x4003b,7,438,7,0x4003b,7,439,7,0x4003b,37,440,7,0x3003e,
407,232,0x4003d,6,409,49,0x3003e,408,409,0x4003d,6,411,50,0x3003e,
410,411,0x3003e,412,232,0x3003e,413,225,0x3003e,414,406,0x4003d,30,416,
51,0x3003e,415,416,0xb0039,6,417,46,407,408,410,412,413,414,
415,0x3003e,50,417,0x3003e,418,249,0x4003d,6,420,49,0x3003e,419,420,
0x4003d,6,422,50,0x3003e,421,422,0x4003d,6,424,50,0x3003e,423,424,
0x3003e,425,406,0x3003e,426,246,0x4003d,30,428,51,0x3003e,427,428,0xb0039,
6,429,46,418,419,421,423,425,426,427,0x3003e,50,429,0x3003e,
431,232,0x4003d,6,433,49,0x3003e,432,433,0x4003d,6,435,50,0x3003e,
434,435,0x4003d,6,437,50,0x3003e,436,437,0x3003e,438,430,0x3003e,439,
246,0x4003d,30,441,51,0x3003e,440,441,0xb0039,6,442,46,431,432,
434,436,438,439,440,0x200fe,442,0x10038,0x50036,54,58,0,55,0x30037,
7,56,0x30037,7,57,0x200f8,59,0x4003b,7,445,7,0x4003d,6,446,
56,0x500c7,6,447,446,288,0x4003d,6,449,57,0x50086,6,450,448,
449,0x50080,6,451,450,225,0x50084,6,452,447,451,0x500c2,6,454,
452,453,0x3003e,445,454,0x4003d,6,455,445,0x4003d,6,456,56,0x4003d,
6,457,445,0x4003d,6,458,57,0x50084,6,459,457,458,0x50082,6,
460,456,459,0x50050,54,461,455,460,0x200fe,461,0x10038,0x50036,54,62,
0,55,0x30037,7,60,0x30037,7,61,0x200f8,63,0x4003d,6,464,60,
0x4003d,6,465,61,0x50086,6,466,464,465,0x4003d,6,467,60,0x4003d,
6,468,61,0x50089,6,469,467,468,0x50050,54,470,466,469,0x200fe,
470,0x10038,0x50036,54,70,0,65,0x30037,64,66,0x30037,7,67,0x30037,
7,68,0x30037,7,69,0x200f8,71,0x4003b,7,473,7,0x4003b,7,478,
7,0x4003b,7,485,7,0x50041,7,474,66,225,0x4003d,6,475,474,
0x4003d,6,476,67,0x50080,6,477,475,476,0x3003e,473,477,0x4003d,6,
479,473,0x50080,6,480,479,225,0x4003d,6,481,68,0x7000c,6,482,
1,41,480,481,0x4003d,6,483,68,0x50082,6,484,482,483,0x3003e,
478,484,0x4003d,6,486,478,0x500c7,6,487,486,288,0x4003d,6,488,
69,0x500c7,6,490,488,489,0x50084,6,491,487,490,0x4003d,6,493,
69,0x50082,6,494,492,493,0x50080,6,495,491,494,0x500c2,6,496,
495,453,0x3003e,485,496,0x50041,7,497,66,232,0x4003d,6,498,497,
0x4003d,6,499,485,0x50080,6,500,498,499,0x4003d,6,501,473,0x4003d,
6,502,485,0x4003d,6,503,68,0x50084,6,504,502,503,0x50082,6,
505,501,504,0x50050,54,506,500,505,0x200fe,506,0x10038,0x50036,73,76,
0,74,0x30037,7,75,0x200f8,77,0x4003b,64,513,7,0x4003b,7,515,
7,0x4003b,7,517,7,0x4003b,7,518,7,0x50041,221,509,219,220,
0x4003d,6,510,509,0x500c7,6,511,510,448,0x4003d,54,514,213,0x3003e,
513,514,0x4003d,6,516,75,0x3003e,515,516,0x3003e,517,511,0x50041,221,
519,219,512,0x4003d,6,520,519,0x3003e,518,520,0x80039,54,521,70,
513,515,517,518,0x7004f,54,522,521,521,1,0,0x4007c,73,523,
522,0x50084,73,529,523,528,0x200fe,529,0x10038,0x50036,6,80,0,18,
0x30037,7,78,0x30037,7,79,0x200f8,81,0x4003b,533,534,7,0x4003b,7,
535,7,0x4003b,7,544,7,0x4003d,6,536,78,0x3003e,535,536,0x50039,
73,537,76,535,0x50050,73,538,285,285,0x50080,73,539,537,538,
0x50041,540,541,219,340,0x4003d,73,542,541,0x500af,532,543,539,542,
0x3003e,534,543,0x4003d,6,545,79,0x4003d,6,546,79,0x7000c,6,549,
1,38,546,548,0x50041,37,550,534,225,0x4003d,30,551,550,0x600a9,
6,552,551,549,545,0x3003e,544,552,0x4003d,6,553,544,0x4003d,6,
554,544,0x500c7,6,557,554,556,0x50041,37,558,534,232,0x4003d,30,
559,558,0x600a9,6,560,559,557,553,0x3003e,544,560,0x4003d,6,561,
79,0x4003d,6,562,544,0x4003d,6,563,79,0x500b0,30,566,563,565,
0x600a9,6,567,566,562,561,0x200fe,567,0x10038,0x50036,82,84,0,83,
0x200f8,85,0x4003b,7,570,7,0x4003b,64,572,7,0x4003b,7,578,7,
0x4003b,7,580,7,0x4003b,115,582,7,0x4003b,7,594,7,0x4003b,7,
597,7,0x4003b,7,614,7,0x4003b,64,619,7,0x4003b,7,622,7,
0x4003b,7,623,7,0x4003b,64,627,7,0x4003b,7,629,7,0x4003b,7,
632,7,0x4003b,7,635,7,0x4003b,7,662,7,0x4003d,6,571,251,
0x3003e,570,571,0x4003d,6,579,570,0x3003e,578,579,0x3003e,580,577,0x60039,
54,581,58,578,580,0x3003e,572,581,0x50041,7,583,572,232,0x4003d,
6,584,583,0x50041,7,585,582,334,0x3003e,585,584,0x50041,7,586,
572,225,0x4003d,6,587,586,0x500c7,6,588,587,288,0x50041,7,589,
582,329,0x3003e,589,588,0x50041,7,590,582,334,0x4003d,6,591,590,
0x500ae,30,592,591,565,0x50041,37,593,582,340,0x3003e,593,592,0x50041,
7,595,582,329,0x4003d,6,596,595,0x3003e,594,596,0x50041,7,598,
582,334,0x4003d,6,599,598,0x3003e,597,599,0x60039,6,600,80,594,
597,0x50041,7,601,582,347,0x3003e,601,600,0x4003d,6,602,570,0x50041,
7,603,582,329,0x4003d,6,604,603,0x50084,6,605,604,576,0x50041,
7,606,582,334,0x4003d,6,607,606,0x50080,6,608,605,607,0x50041,
7,609,582,334,0x4003d,6,610,609,0x500b0,30,611,610,576,0x600a9,
6,612,611,608,602,0x50041,7,613,582,220,0x3003e,613,612,0x40039,
6,615,16,0x50041,7,616,582,329,0x4003d,6,617,616,0x50080,6,
618,615,617,0x3003e,614,618,0x40039,6,620,16,0x3003e,622,620,0x50041,
221,624,219,621,0x4003d,6,625,624,0x3003e,623,625,0x60039,54,626,
62,622,623,0x3003e,619,626,0x4003d,54,628,619,0x3003e,627,628,0x50041,
7,630,582,329,0x4003d,6,631,630,0x3003e,629,631,0x50041,221,633,
219,621,0x4003d,6,634,633,0x3003e,632,634,0x50041,221,636,219,285,
0x4003d,6,637,636,0x3003e,635,637,0x80039,54,638,70,627,629,632,
635,0x3003e,619,638,0x50041,7,640,582,329,0x4003d,6,641,640,0x500ab,
30,642,641,232,0x50041,7,643,582,334,0x4003d,6,644,643,0x500b0,
30,645,644,576,0x4003d,6,646,614,0x50041,221,647,219,639,0x4003d,
6,648,647,0x500b2,30,649,646,648,0x60050,650,651,642,645,649,
0x4009b,30,652,651,0x50041,37,653,582,639,0x3003e,653,652,0x50041,7,
654,619,225,0x4003d,6,655,654,0x50041,221,656,219,621,0x4003d,6,
657,656,0x50082,6,658,657,225,0x7000c,6,659,1,38,658,225,
0x500aa,30,660,655,659,0x50041,37,661,582,621,0x3003e,661,660,0x50041,
7,664,619,232,0x4003d,6,665,664,0x50082,6,666,665,225,0x500c7,
6,667,666,281,0x50080,6,668,663,667,0x50041,7,669,619,225,
0x4003d,6,670,669,0x500aa,30,671,670,232,0x600a9,6,672,671,668,
232,0x3003e,662,672,0x4003d,6,673,662,0x4003d,6,675,614,0x50041,221,
676,219,639,0x4003d,6,677,676,0x500aa,30,678,675,677,0x600a9,6,
679,678,674,673,0x3003e,662,679,0x4003d,6,680,662,0x50041,37,681,
582,639,0x4003d,30,682,681,0x50041,7,683,582,334,0x4003d,6,684,
683,0x500aa,30,686,684,685,0x50050,532,687,682,686,0x4009b,30,688,
687,0x600a9,6,689,688,680,232,0x50041,7,690,582,512,0x3003e,690,
689,0x4003d,82,691,582,0x200fe,691,0x10038,0x50036,2,89,0,86,0x30037,
7,87,0x30037,7,88,0x200f8,90,0x4003b,7,694,7,0x4003d,6,695,
236,0x500c7,6,697,695,696,0x50082,6,698,103,697,0x3003e,694,698,
0x4003d,6,699,88,0x4003d,6,700,694,0x500ae,30,701,699,700,0x300f7,
703,0,0x400fa,701,702,703,0x200f8,702,0x4003d,6,709,708,0x4003d,6,
710,237,0x4003d,6,711,694,0x500c4,6,712,710,711,0x4003d,6,713,
87,0x4003d,6,714,88,0x4003d,6,715,694,0x50082,6,716,714,715,
0x500c2,6,717,713,716,0x500c5,6,718,712,717,0x60041,719,720,707,
329,709,0x3003e,720,718,0x4003d,6,721,708,0x50080,6,722,721,249,
0x3003e,708,722,0x200f9,703,0x200f8,703,0x4003d,6,723,237,0x4003d,6,724,
88,0x500c4,6,725,723,724,0x4003d,6,726,87,0x500c5,6,727,725,
726,0x3003e,237,727,0x4003d,6,728,88,0x4003d,6,729,236,0x50080,6,
730,729,728,0x3003e,236,730,0x100fd,0x10038,0x50036,2,96,0,92,0x30037,
7,93,0x30037,7,94,0x30037,91,95,0x200f8,97,0x4003b,91,731,7,
0x4003b,7,751,7,0x4003b,7,774,7,0x4003b,7,775,7,0x4003d,6,
732,94,0x500c4,6,733,732,334,0x500c5,6,734,733,225,0x6000c,72,
735,1,75,734,0x3003e,731,735,0x300f7,738,0,0x400fa,736,737,750,
0x200f8,737,0x4003d,6,741,740,0x50080,6,742,739,741,0x4003d,6,743,
93,0x50080,6,744,742,743,0x4003d,72,745,731,0x4007c,6,746,745,
0x50080,6,747,744,746,0x50041,361,748,356,747,0x700ea,6,749,748,
225,232,225,0x200f9,738,0x200f8,750,0x4003d,6,752,740,0x50080,6,753,
739,752,0x4003d,6,754,93,0x50080,6,755,753,754,0x4003d,72,756,
731,0x4007c,6,757,756,0x50080,6,758,755,757,0x50041,361,759,356,
758,0x4003d,6,760,759,0x3003e,751,760,0x4003d,6,761,751,0x500c2,6,
762,761,639,0x4003d,6,763,94,0x4003d,72,764,95,0x4007c,6,765,
764,0x500c6,6,766,763,765,0x4003d,72,767,731,0x500c4,6,768,225,
767,0x50082,6,769,768,225,0x500c7,6,770,766,769,0x500c5,6,771,
762,770,0x4003d,6,772,751,0x500c7,6,773,772,696,0x3003e,774,771,
0x3003e,775,773,0x60039,2,776,89,774,775,0x200f9,738,0x200f8,738,0x100fd,
0x10038,0x50036,6,101,0,98,0x30037,91,99,0x30037,7,100,0x200f8,102,
0x4003d,72,777,99,0x6000c,72,778,1,5,777,0x4007c,6,779,778,
0x600cb,6,781,779,340,780,0x4003d,6,782,100,0x500c7,6,784,782,
783,0x50084,6,785,781,784,0x50080,6,787,785,786,0x500c2,6,788,
787,332,0x200fe,788,0x10038,0x50036,6,109,0,106,0x30037,105,107,0x30037,
7,108,0x200f8,110,0x4003b,64,791,7,0x4003b,7,793,7,0x4003b,7,
806,7,0x4003b,7,813,7,0x3003e,791,792,0x3003e,793,232,0x200f9,794,
0x200f8,794,0x400f6,796,797,1,0x200f9,798,0x200f8,798,0x4003d,6,799,793,
0x4003d,6,801,108,0x50084,6,802,801,800,0x50082,6,803,103,802,
0x7000c,6,804,1,38,800,803,0x500b0,30,805,799,804,0x400fa,805,
795,796,0x200f8,795,0x4003d,6,807,108,0x50084,6,808,807,800,0x4003d,
6,809,793,0x50080,6,810,808,809,0x50041,7,811,107,810,0x4003d,
6,812,811,0x3003e,806,812,0x4003d,6,836,835,0x50086,6,837,836,
363,0x4003d,6,838,108,0x50084,6,839,838,800,0x50080,6,840,837,
839,0x4003d,6,841,793,0x50080,6,842,840,841,0x60041,719,843,834,
334,842,0x4003d,6,844,843,0x3003e,813,844,0x4003d,6,845,793,0x50084,
6,846,845,249,0x4003d,6,847,251,0x50080,6,848,846,847,0x4003d,
6,849,806,0x50041,361,850,356,848,0x3003e,850,849,0x4003d,6,852,
806,0x50082,6,853,852,851,0x3003e,806,853,0x4003d,6,854,793,0x50086,
6,855,854,188,0x4003d,6,856,813,0x4003d,6,857,806,0x50080,6,
858,856,857,0x4003d,6,859,813,0x4003d,6,860,806,0x50082,6,861,
859,860,0x500c5,6,862,858,861,0x4003d,6,863,793,0x50089,6,864,
863,188,0x50084,6,865,864,363,0x50082,6,866,295,865,0x500c2,6,
867,862,866,0x4003d,6,869,793,0x50089,6,870,869,188,0x50084,6,
871,870,363,0x500c4,72,872,868,871,0x4007c,6,873,872,0x500c7,6,
874,867,873,0x50041,7,875,791,855,0x4003d,6,876,875,0x500c5,6,
877,876,874,0x50041,7,878,791,855,0x3003e,878,877,0x200f9,797,0x200f8,
797,0x4003d,6,879,793,0x50080,6,880,879,334,0x3003e,793,880,0x200f9,
794,0x200f8,796,0x4003d,54,881,791,0x50050,73,883,882,882,0x500c2,54,
884,881,883,0x4003d,54,885,791,0x500c5,54,886,885,884,0x3003e,791,
886,0x50041,7,887,791,232,0x4003d,6,888,887,0x500c7,6,889,888,
448,0x50041,7,890,791,225,0x4003d,6,891,890,0x500c4,6,892,891,
453,0x500c5,6,893,889,892,0x200fe,893,0x10038,0x50036,2,113,0,86,
0x30037,7,111,0x30037,7,112,0x200f8,114,0x4003b,7,903,7,0x4003b,7,
907,7,0x4003b,7,913,7,0x4003b,7,918,7,0x4003b,91,926,7,
0x4003b,7,937,7,0x4003b,91,943,7,0x4003b,7,945,7,0x4003b,37,
949,7,0x4003b,7,972,7,0x4003b,7,973,7,0x4003b,91,974,7,
0x200f9,896,0x200f8,896,0x400f6,898,899,0,0x200f9,900,0x200f8,900,0x4003d,6,
901,112,0x500ab,30,902,901,232,0x400fa,902,897,898,0x200f8,897,0x4003d,
6,904,112,0x6000c,72,905,1,73,904,0x4007c,6,906,905,0x3003e,
903,906,0x4003d,6,909,111,0x50084,6,910,908,909,0x4003d,6,911,
903,0x50080,6,912,910,911,0x3003e,907,912,0x4003d,6,914,907,0x4003d,
6,915,238,0x50082,6,916,914,915,0x50082,6,917,916,225,0x3003e,
913,917,0x4003d,6,919,903,0x50086,6,920,919,363,0x50084,6,921,
920,249,0x4003d,6,922,251,0x50080,6,923,921,922,0x50041,361,924,
356,923,0x4003d,6,925,924,0x3003e,918,925,0x4003d,6,927,918,0x4003d,
6,928,903,0x50089,6,929,928,363,0x50084,6,931,929,930,0x4007c,
72,932,931,0x600cb,6,933,927,932,453,0x4007c,72,934,933,0x50082,
72,936,934,935,0x3003e,926,936,0x4003d,6,939,835,0x50080,6,940,
938,939,0x4003d,6,941,907,0x50080,6,942,940,941,0x4003d,72,944,
926,0x3003e,943,944,0x50041,361,946,356,942,0x4003d,6,947,946,0x3003e,
945,947,0x60039,6,948,101,943,945,0x3003e,937,948,0x4003d,6,950,
913,0x500b2,30,951,950,295,0x3003e,949,951,0x4003d,6,952,112,0x4003d,
30,953,949,0x600a9,6,954,953,225,232,0x50082,6,955,952,954,
0x4003d,6,956,112,0x500c7,6,957,956,955,0x3003e,112,957,0x4003d,6,
958,913,0x7000c,6,959,1,38,958,295,0x3003e,913,959,0x4003d,6,
960,913,0x50080,6,961,960,225,0x4003d,6,962,238,0x50080,6,963,
962,961,0x3003e,238,963,0x4003d,6,964,913,0x50084,6,965,964,800,
0x4003d,6,966,937,0x4003d,30,967,949,0x600a9,6,968,967,966,232,
0x4003d,72,969,926,0x500c3,72,971,969,970,0x3003e,972,965,0x3003e,973,
968,0x3003e,974,971,0x70039,2,975,96,972,973,974,0x200f9,899,0x200f8,
899,0x200f9,896,0x200f8,898,0x100fd,0x10038,0x50036,2,119,0,116,0x30037,115,
117,0x30037,91,118,0x200f8,120,0x4003b,7,976,7,0x4003b,37,978,7,
0x4003b,7,984,7,0x4003b,91,994,7,0x4003b,7,1021,7,0x4003b,7,
1022,7,0x4003b,91,1023,7,0x4003d,6,977,251,0x3003e,976,977,0x50041,
7,979,117,334,0x4003d,6,980,979,0x50082,6,981,980,225,0x500b0,
30,983,981,982,0x3003e,978,983,0x4003d,6,985,976,0x50082,6,986,
985,225,0x50041,7,989,117,334,0x4003d,6,990,989,0x500aa,30,991,
990,232,0x600a9,6,992,991,988,232,0x50080,6,993,986,992,0x3003e,
984,993,0x4003d,6,996,984,0x4003d,6,997,976,0x50082,6,998,997,
577,0x4003d,30,999,978,0x600a9,6,1000,999,998,996,0x50080,6,1001,
995,1000,0x50041,361,1002,356,1001,0x4003d,6,1003,1002,0x4007c,72,1004,
1003,0x3003e,994,1004,0x4003d,72,1005,994,0x50041,37,1006,117,621,0x4003d,
30,1007,1006,0x4003d,30,1008,978,0x400a8,30,1009,1008,0x50050,532,1010,
1007,1009,0x4009b,30,1011,1010,0x600a9,72,1012,1011,329,1005,0x4003d,72,
1013,118,0x50082,72,1014,1013,1012,0x3003e,118,1014,0x4003d,72,1016,118,
0x6000c,72,1017,1,5,1016,0x4007c,6,1018,1017,0x4003d,72,1019,118,
0x500c3,72,1020,1019,970,0x3003e,1021,1015,0x3003e,1022,1018,0x3003e,1023,1020,
0x70039,2,1024,96,1021,1022,1023,0x100fd,0x10038,0x50036,72,123,0,121,
0x30037,7,122,0x200f8,124,0x4003b,7,1025,7,0x4003b,91,1027,7,0x4003b,
91,1033,7,0x4003b,7,1035,7,0x4003b,7,1057,7,0x4003d,6,1026,
251,0x3003e,1025,1026,0x4003d,6,1028,122,0x500c7,6,1029,1028,448,0x4007c,
72,1030,1029,0x50082,72,1031,1030,935,0x3003e,1027,1031,0x4003d,6,1032,
835,0x4003d,72,1034,1027,0x3003e,1033,1034,0x60041,719,1036,834,329,1032,
0x4003d,6,1037,1036,0x3003e,1035,1037,0x60039,6,1038,101,1033,1035,0x4007c,
72,1039,1038,0x4003d,72,1040,1027,0x500c3,72,1041,1040,970,0x500c6,72,
1042,1039,1041,0x4003d,72,1043,1027,0x500c3,72,1044,1043,970,0x50082,72,
1045,1042,1044,0x3003e,1027,1045,0x4003d,6,1046,1025,0x50080,6,1047,995,
1046,0x4003d,72,1048,1027,0x4007c,6,1049,1048,0x50041,361,1050,356,1047,
0x3003e,1050,1049,0x4003d,6,1051,1025,0x50080,6,1052,938,1051,0x4003d,6,
1053,1025,0x60041,719,1054,834,329,1053,0x4003d,6,1055,1054,0x50041,361,
1056,356,1052,0x3003e,1056,1055,0x3003e,1057,232,0x200f9,1058,0x200f8,1058,0x400f6,
1060,1061,1,0x200f9,1062,0x200f8,1062,0x4003d,6,1063,1057,0x500b0,30,1064,
1063,817,0x400fa,1064,1059,1060,0x200f8,1059,0x4003d,6,1065,1057,0x50080,6,
1066,739,1065,0x4003d,6,1067,1025,0x50080,6,1068,1066,1067,0x4003d,6,
1069,1057,0x4003d,6,1070,1025,0x50080,6,1071,1069,1070,0x7000c,6,1073,
1,38,1071,1072,0x60041,719,1074,834,340,1073,0x4003d,6,1075,1074,
0x600a9,6,1076,736,232,1075,0x50041,361,1077,356,1068,0x3003e,1077,1076,
0x200f9,1061,0x200f8,1061,0x4003d,6,1078,1057,0x50080,6,1079,1078,249,0x3003e,
1057,1079,0x200f9,1058,0x200f8,1060,0x4003d,72,1080,1027,0x200fe,1080,0x10038,0x50036,
2,125,0,3,0x200f8,126,0x4003b,7,1083,7,0x4003b,7,1090,7,
0x4003b,7,1099,7,0x50041,221,1084,219,639,0x4003d,6,1085,1084,0x500ae,
30,1087,1085,1086,0x600a9,6,1088,1087,225,232,0x50084,6,1089,363,
1088,0x3003e,1083,1089,0x4003d,6,1091,251,0x3003e,1090,1091,0x200f9,1092,0x200f8,
1092,0x400f6,1094,1095,0,0x200f9,1096,0x200f8,1096,0x4003d,6,1097,1090,0x500b0,
30,1098,1097,817,0x400fa,1098,1093,1094,0x200f8,1093,0x4003d,6,1100,1090,
0x50080,6,1101,739,1100,0x50041,361,1102,356,1101,0x4003d,6,1103,1102,
0x3003e,1099,1103,0x4003d,6,1104,1099,0x500ab,30,1105,1104,232,0x300f7,1107,
0,0x400fa,1105,1106,1107,0x200f8,1106,0x4003d,6,1108,1090,0x60041,719,1109,
834,347,1108,0x4003d,6,1110,1099,0x50082,6,1111,1110,225,0x4003d,6,
1112,1083,0x500c2,6,1113,1111,1112,0x50080,6,1114,1113,225,0x700ea,6,
1115,1109,225,232,1114,0x200f9,1107,0x200f8,1107,0x200f9,1095,0x200f8,1095,0x4003d,
6,1116,1090,0x50080,6,1117,1116,249,0x3003e,1090,1117,0x200f9,1092,0x200f8,
1094,0x100fd,0x10038,0x50036,2,129,0,127,0x30037,115,128,0x200f8,130,0x4003b,
7,1118,7,0x4003b,7,1121,7,0x4003b,7,1122,7,0x4003b,7,1124,
7,0x4003b,7,1150,7,0x4003b,7,1155,7,0x4003b,7,1157,7,0x4003b,
7,1160,7,0x4003b,37,1162,7,0x4003b,7,1164,7,0x4003b,32,1174,
7,0x4003b,7,1184,7,0x4003b,7,1186,7,0x4003b,7,1206,7,0x50041,
241,1119,240,232,0x4003d,6,1120,1119,0x3003e,1118,1120,0x4003d,6,1123,
237,0x3003e,1122,1123,0x4003d,6,1125,236,0x3003e,1124,1125,0x60039,6,1126,
21,1122,1124,0x50041,7,1127,128,512,0x4003d,6,1128,1127,0x500ab,30,
1129,1128,232,0x600a9,6,1130,1129,319,1126,0x3003e,1121,1130,0x4003d,6,
1131,236,0x500c7,6,1132,1131,696,0x500ab,30,1133,1132,232,0x300f7,1135,
0,0x400fa,1133,1134,1135,0x200f8,1134,0x4003d,6,1136,708,0x4003d,6,1137,
237,0x400c8,6,1138,1137,0x4003d,6,1139,236,0x500c7,6,1140,1139,696,
0x50082,6,1141,103,1140,0x500c4,6,1142,1138,1141,0x400c8,6,1143,1142,
0x60041,719,1144,707,329,1136,0x3003e,1144,1143,0x200f9,1135,0x200f8,1135,0x50041,
7,1145,128,512,0x4003d,6,1146,1145,0x500ab,30,1147,1146,232,0x300f7,
1149,0,0x400fa,1147,1148,1149,0x200f8,1148,0x3003e,1150,363,0x50039,6,1151,
13,1150,0x50041,7,1152,128,512,0x4003d,6,1153,1152,0x60041,719,1154,
707,329,1151,0x3003e,1154,1153,0x200f9,1149,0x200f8,1149,0x50041,7,1158,128,
220,0x4003d,6,1159,1158,0x3003e,1157,1159,0x4003d,6,1161,1121,0x3003e,1160,
1161,0x3003e,1162,1156,0x70039,6,1163,52,1157,1160,1162,0x3003e,1155,1163,
0x3003e,1164,232,0x50039,6,1165,13,1164,0x4003d,6,1166,236,0x50041,7,
1167,128,220,0x4003d,6,1168,1167,0x50041,7,1169,128,512,0x4003d,6,
1170,1169,0x500ab,30,1171,1170,232,0x4003d,6,1172,1155,0x70050,31,1173,
1166,1168,1171,1172,0x3003e,1174,1173,0x50039,6,1175,35,1174,0x60041,719,
1176,707,329,1165,0x3003e,1176,1175,0x50041,7,1177,128,220,0x4003d,6,
1178,1177,0x500ab,30,1180,1178,1179,0x300f7,1182,0,0x400fa,1180,1181,1182,
0x200f8,1181,0x100fd,0x200f8,1182,0x4003d,6,1185,1155,0x3003e,1184,1185,0x4003d,6,
1187,1121,0x3003e,1186,1187,0x60039,6,1188,28,1184,1186,0x3003e,1121,1188,
0x4003d,6,1189,1118,0x4003d,6,1190,1121,0x60050,1191,1192,1190,232,232,
0x60041,1193,1194,834,273,1189,0x50051,6,1195,1192,0,0x50041,719,1196,
1194,329,0x3003e,1196,1195,0x50051,6,1197,1192,1,0x50041,719,1198,1194,
334,0x3003e,1198,1197,0x50051,6,1199,1192,2,0x50041,719,1200,1194,340,
0x3003e,1200,1199,0x4003d,6,1201,1118,0x50086,6,1202,1201,249,0x50041,221,
1203,219,780,0x4003d,6,1204,1203,0x80041,719,1205,834,285,1202,329,
1204,0x4003d,6,1207,1121,0x3003e,1206,1207,0x50039,6,1208,24,1206,0x700ea,
6,1209,1205,225,232,1208,0x4003d,6,1210,1118,0x50089,6,1211,1210,
249,0x500aa,30,1212,1211,232,0x300f7,1214,0,0x400fa,1212,1213,1214,0x200f8,
1213,0x4003d,6,1215,1118,0x50086,6,1216,1215,249,0x70041,719,1217,834,
285,1216,334,0x3003e,1217,232,0x200f9,1214,0x200f8,1214,0x100fd,0x10038,0x50036,2,
134,0,131,0x30037,115,132,0x30037,105,133,0x200f8,135,0x4003b,91,1227,
7,0x4003b,7,1228,7,0x4003b,7,1232,7,0x4003b,115,1238,7,0x4003b,
91,1240,7,0x4003b,7,1243,7,0x4003b,105,1251,7,0x4003b,7,1253,
7,0x4003b,7,1259,7,0x4003b,7,1260,7,0x4003b,105,1262,7,0x4003b,
7,1264,7,0x4003b,7,1268,7,0x4003b,7,1269,7,0x4003b,105,1271,
7,0x4003b,7,1273,7,0x4003b,7,1277,7,0x4003b,7,1278,7,0x4003b,
7,1285,7,0x4003b,7,1286,7,0x4003b,91,1287,7,0x4003b,115,1293,
7,0x50041,37,1219,132,340,0x4003d,30,1220,1219,0x600a9,72,1221,1220,
1218,329,0x4007c,6,1222,1221,0x3003e,835,1222,0x50041,37,1224,132,340,
0x4003d,30,1225,1224,0x600a9,6,1226,1225,1223,232,0x3003e,740,1226,0x50041,
7,1229,133,329,0x4003d,6,1230,1229,0x3003e,1228,1230,0x50039,72,1231,
123,1228,0x3003e,1227,1231,0x400e0,363,363,364,0x3003e,1232,215,0x50039,6,
1233,13,1232,0x3003e,708,1233,0x50041,37,1234,132,639,0x4003d,30,1235,
1234,0x300f7,1237,0,0x400fa,1235,1236,1237,0x200f8,1236,0x4003d,82,1239,132,
0x3003e,1238,1239,0x4003d,72,1241,1227,0x3003e,1240,1241,0x60039,2,1242,119,
1238,1240,0x50041,7,1244,132,347,0x4003d,6,1245,1244,0x50041,7,1246,
132,334,0x4003d,6,1247,1246,0x500aa,30,1248,1245,1247,0x600a9,6,1249,
1248,225,232,0x4007e,6,1250,1249,0x3003e,1243,1250,0x4003d,104,1252,133,
0x3003e,1251,1252,0x3003e,1253,232,0x60039,6,1254,109,1251,1253,0x4003d,6,
1255,1243,0x500c7,6,1256,1254,1255,0x500c7,6,1258,1256,1257,0x3003e,1259,
232,0x3003e,1260,1258,0x60039,2,1261,113,1259,1260,0x4003d,104,1263,133,
0x3003e,1262,1263,0x3003e,1264,225,0x60039,6,1265,109,1262,1264,0x4003d,6,
1266,1243,0x500c7,6,1267,1265,1266,0x3003e,1268,225,0x3003e,1269,1267,0x60039,
2,1270,113,1268,1269,0x4003d,104,1272,133,0x3003e,1271,1272,0x3003e,1273,
363,0x60039,6,1274,109,1271,1273,0x4003d,6,1275,1243,0x500c7,6,1276,
1274,1275,0x3003e,1277,363,0x3003e,1278,1276,0x60039,2,1279,113,1277,1278,
0x4003d,6,1280,238,0x500ab,30,1282,1280,1281,0x300f7,1284,0,0x400fa,1282,
1283,1284,0x200f8,1283,0x3003e,1285,232,0x3003e,1286,232,0x3003e,1287,329,0x70039,
2,1288,96,1285,1286,1287,0x200f9,1284,0x200f8,1284,0x200f9,1237,0x200f8,1237,
0x400e0,363,363,364,0x300f7,1290,0,0x400fa,736,1289,1292,0x200f8,1289,0x40039,
2,1291,125,0x200f9,1290,0x200f8,1292,0x4003d,82,1294,132,0x3003e,1293,1294,
0x50039,2,1295,129,1293,0x200f9,1290,0x200f8,1290,0x100fd,0x10038,0x50036,138,141,
0,139,0x30037,136,140,0x200f8,142,0x4003b,143,1296,7,0x4003d,1297,1300,
1299,0x4003d,73,1301,140,0x7005f,1302,1303,1300,1301,2,329,0x8004f,138,
1304,1303,1303,0,1,2,0x3003e,1296,1304,0x300f7,1308,0,0x400fa,1306,
1307,1308,0x200f8,1307,0x4003d,1297,1310,1309,0x4003d,73,1311,140,0x50050,73,
1312,334,334,0x500c3,73,1313,1311,1312,0x7005f,1302,1314,1310,1313,2,
329,0x7004f,1315,1316,1314,1314,0,1,0x50041,1317,1318,1296,225,0x50051,
137,1319,1316,0,0x3003e,1318,1319,0x50041,1317,1320,1296,363,0x50051,137,
1321,1316,1,0x3003e,1320,1321,0x200f9,1308,0x200f8,1308,0x4003d,138,1322,1296,
0x200fe,1322,0x10038,0x50036,144,147,0,145,0x30037,143,146,0x200f8,148,0x300f7,
1329,0,0x400fa,1327,1328,1329,0x200f8,1328,0x4003d,138,1330,146,0x5008e,138,
1332,1330,1331,0x60050,138,1334,1333,1333,1333,0x50081,138,1335,1332,1334,
0x4007c,144,1336,1335,0x60050,1337,1338,882,882,882,0x500c2,144,1339,1336,
1338,0x60050,144,1340,288,288,288,0x500c7,144,1341,1339,1340,0x200fe,1341,
0x200f8,1329,0x4003d,138,1343,146,0x60050,138,1345,1344,1344,1344,0x7000c,138,
1346,1,37,1343,1345,0x4003d,138,1349,146,0x4007c,144,1350,1349,0x500ac,
650,1353,1350,1352,0x600a9,138,1354,1353,1348,1346,0x3003e,146,1354,0x300f7,
1357,0,0x400fa,1355,1356,1357,0x200f8,1356,0x4003d,138,1359,146,0x7000c,138,
1362,1,26,1359,1361,0x5008e,138,1363,1362,1358,0x60050,138,1365,1364,
1364,1364,0x50083,138,1366,1363,1365,0x4003d,138,1368,146,0x5008e,138,1369,
1368,1367,0x4003d,138,1370,146,0x500bc,650,1373,1370,1372,0x600a9,138,1374,
1373,1369,1366,0x3003e,146,1374,0x200f9,1357,0x200f8,1357,0x4003d,138,1375,146,
0x5008e,138,1376,1375,1331,0x60050,138,1378,1377,1377,1377,0x50081,138,1379,
1376,1378,0x4006d,144,1380,1379,0x60050,144,1381,288,288,288,0x500c7,144,
1382,1380,1381,0x200fe,1382,0x10038,0x50036,144,150,0,145,0x30037,143,149,
0x200f8,151,0x4003b,1385,1386,7,0x4003b,143,1387,7,0x4003b,91,1390,7,
0x4003b,178,1398,7,0x4003b,1406,1407,7,0x4003b,1406,1420,7,0x4003b,1385,
1434,7,0x4003b,1385,1452,7,0x4003d,138,1388,149,0x3003e,1387,1388,0x50039,
144,1389,147,1387,0x3003e,1386,1389,0x3003e,1390,329,0x200f9,1391,0x200f8,1391,
0x400f6,1393,1394,1,0x200f9,1395,0x200f8,1395,0x4003d,72,1396,1390,0x500b1,30,
1397,1396,347,0x400fa,1397,1392,1393,0x200f8,1392,0x4003d,72,1399,1390,0x60041,
1400,1401,219,329,1399,0x4003d,177,1402,1401,0x3003e,1398,1402,0x300f7,1405,
0,0x400fa,1403,1404,1451,0x200f8,1404,0x4003d,72,1409,1390,0x50084,72,1410,
340,1409,0x50082,72,1411,347,1410,0x4003d,72,1412,1390,0x50084,72,1413,
340,1412,0x50082,72,1414,1413,347,0x60050,1337,1415,329,1411,1414,0x4003d,
72,1416,1390,0x500ab,30,1417,1416,329,0x60050,650,1418,1417,1417,1417,
0x600a9,1337,1419,1418,1415,1408,0x3003e,1407,1419,0x4003d,1337,1421,1407,0x4003d,
1337,1422,1407,0x4003d,177,1423,1398,0x8004f,1337,1424,1423,1423,0,1,
2,0x50084,1337,1425,1422,1424,0x60050,1337,1427,1426,1426,1426,0x500c7,1337,
1428,1425,1427,0x4007c,144,1429,1428,0x4003d,144,1430,1386,0x50084,144,1431,
1429,1430,0x4007c,1337,1432,1431,0x50084,1337,1433,1421,1432,0x3003e,1420,1433,
0x4003d,72,1435,1390,0x50041,91,1436,1398,215,0x4003d,72,1437,1436,0x50041,
91,1438,1420,232,0x4003d,72,1439,1438,0x50080,72,1440,1437,1439,0x50041,
91,1441,1420,225,0x4003d,72,1442,1441,0x50080,72,1443,1440,1442,0x50041,
91,1444,1420,363,0x4003d,72,1445,1444,0x50080,72,1446,1443,1445,0x8000c,
72,1447,1,45,1446,329,1426,0x4007c,6,1448,1447,0x500c2,6,1449,
1448,453,0x50041,7,1450,1434,1435,0x3003e,1450,1449,0x200f9,1405,0x200f8,1451,
0x4003d,177,1453,1398,0x8004f,1337,1454,1453,1453,0,1,2,0x60050,1337,
1455,1426,1426,1426,0x500c7,1337,1456,1454,1455,0x4007c,144,1457,1456,0x4003d,
144,1458,1386,0x50084,144,1459,1457,1458,0x3003e,1452,1459,0x4003d,72,1460,
1390,0x50041,91,1461,1398,215,0x4003d,72,1462,1461,0x4007c,6,1463,1462,
0x50041,7,1464,1452,232,0x4003d,6,1465,1464,0x50080,6,1466,1463,1465,
0x50041,7,1467,1452,225,0x4003d,6,1468,1467,0x50080,6,1469,1466,1468,
0x50041,7,1470,1452,363,0x4003d,6,1471,1470,0x50080,6,1472,1469,1471,
0x500c2,6,1473,1472,453,0x500c7,6,1474,1473,288,0x50041,7,1475,1434,
1460,0x3003e,1475,1474,0x200f9,1405,0x200f8,1405,0x200f9,1394,0x200f8,1394,0x4003d,72,
1476,1390,0x50080,72,1477,1476,334,0x3003e,1390,1477,0x200f9,1391,0x200f8,1393,
0x4003d,144,1478,1434,0x200fe,1478,0x10038,0x50036,6,154,0,18,0x30037,7,
152,0x30037,7,153,0x200f8,155,0x4003d,6,1481,152,0x50084,6,1482,1481,
573,0x4003d,6,1483,153,0x50080,6,1484,1482,1483,0x200fe,1484,0x10038,0x50036,
6,160,0,158,0x30037,157,159,0x200f8,161,0x50041,7,1487,159,232,
0x4003d,6,1488,1487,0x50041,7,1489,159,225,0x4003d,6,1490,1489,0x500c4,
6,1491,1490,285,0x500c5,6,1492,1488,1491,0x50041,7,1493,159,363,
0x4003d,6,1494,1493,0x500c4,6,1495,1494,453,0x500c5,6,1496,1492,1495,
0x50041,7,1497,159,215,0x4003d,6,1498,1497,0x500c4,6,1500,1498,1499,
0x500c5,6,1501,1496,1500,0x200fe,1501,0x10038,0x50036,6,163,0,158,0x30037,
157,162,0x200f8,164,0x4003b,157,1522,7,0x300f7,1506,0,0x400fa,1504,1505,
1506,0x200f8,1505,0x4003d,156,1507,162,0x7004f,54,1508,1507,1507,0,2,
0x4003d,156,1509,162,0x7004f,54,1510,1509,1509,1,3,0x50080,54,1511,
1508,1510,0x50080,54,1516,1511,1515,0x50050,73,1517,526,526,0x500c2,54,
1518,1516,1517,0x50051,6,1519,1518,0,0x50051,6,1520,1518,1,0x70050,
156,1521,1519,1520,232,232,0x3003e,162,1521,0x200f9,1506,0x200f8,1506,0x4003d,
156,1523,162,0x3003e,1522,1523,0x50039,6,1524,160,1522,0x200fe,1524,0x10038,
0x50036,165,169,0,166,0x30037,91,167,0x30037,136,168,0x200f8,170,0x4003b,
91,1527,7,0x4003b,91,1535,7,0x4003b,1548,1549,7,0x4003b,136,1555,
7,0x4003b,1548,1561,7,0x4003b,136,1567,7,0x4003b,91,1572,7,0x4003b,
1385,1580,7,0x4003b,143,1582,7,0x4003b,1385,1586,7,0x4003b,143,1592,
7,0x4003b,157,1596,7,0x4003b,157,1601,7,0x4003b,157,1606,7,0x4003b,
157,1614,7,0x4003b,157,1624,7,0x4003b,157,1627,7,0x4003b,157,1630,
7,0x4003b,157,1633,7,0x3003e,1527,329,0x200f9,1528,0x200f8,1528,0x400f6,1530,
1531,1,0x200f9,1532,0x200f8,1532,0x4003d,72,1533,1527,0x500b1,30,1534,1533,
220,0x400fa,1534,1529,1530,0x200f8,1529,0x4003d,72,1536,167,0x4003d,72,1537,
1527,0x50080,72,1538,1536,1537,0x60041,1539,1540,219,334,232,0x4003d,72,
1541,1540,0x60041,1539,1542,219,340,232,0x4003d,72,1543,1542,0x50080,72,
1544,1541,1543,0x50082,72,1545,1544,334,0x7000c,72,1546,1,39,1538,
1545,0x3003e,1535,1546,0x4003d,72,1550,1527,0x4003d,72,1551,1535,0x50041,91,
1552,168,232,0x4003d,72,1553,1552,0x50050,73,1554,1551,1553,0x3003e,1555,
1554,0x50039,138,1556,141,1555,0x50041,143,1557,1549,1550,0x3003e,1557,1556,
0x300f7,1560,0,0x400fa,1558,1559,1560,0x200f8,1559,0x4003d,72,1562,1527,0x4003d,
72,1563,1535,0x50041,91,1564,168,225,0x4003d,72,1565,1564,0x50050,73,
1566,1563,1565,0x3003e,1567,1566,0x50039,138,1568,141,1567,0x50041,143,1569,
1561,1562,0x3003e,1569,1568,0x200f9,1560,0x200f8,1560,0x200f9,1531,0x200f8,1531,0x4003d,
72,1570,1527,0x50080,72,1571,1570,334,0x3003e,1527,1571,0x200f9,1528,0x200f8,
1530,0x3003e,1572,329,0x200f9,1573,0x200f8,1573,0x400f6,1575,1576,1,0x200f9,1577,
0x200f8,1577,0x4003d,72,1578,1572,0x500b1,30,1579,1578,220,0x400fa,1579,1574,
1575,0x200f8,1574,0x4003d,72,1581,1572,0x50041,143,1583,1549,1581,0x4003d,138,
1584,1583,0x3003e,1582,1584,0x50039,144,1585,150,1582,0x3003e,1580,1585,0x3003e,
1586,1587,0x300f7,1590,0,0x400fa,1588,1589,1590,0x200f8,1589,0x4003d,72,1591,
1572,0x50041,143,1593,1561,1591,0x4003d,138,1594,1593,0x3003e,1592,1594,0x50039,
144,1595,150,1592,0x3003e,1586,1595,0x200f9,1590,0x200f8,1590,0x4003d,72,1597,
1572,0x50041,7,1598,1580,232,0x4003d,6,1599,1598,0x50041,7,1600,1596,
1597,0x3003e,1600,1599,0x4003d,72,1602,1572,0x50041,7,1603,1586,232,0x4003d,
6,1604,1603,0x50041,7,1605,1601,1602,0x3003e,1605,1604,0x4003d,72,1607,
1572,0x50041,7,1608,1580,225,0x4003d,6,1609,1608,0x50041,7,1610,1586,
225,0x4003d,6,1611,1610,0x50080,6,1612,1609,1611,0x50041,7,1613,1606,
1607,0x3003e,1613,1612,0x4003d,72,1615,1572,0x50041,7,1616,1580,363,0x4003d,
6,1617,1616,0x50041,7,1618,1586,363,0x4003d,6,1619,1618,0x50080,6,
1620,1617,1619,0x50041,7,1621,1614,1615,0x3003e,1621,1620,0x200f9,1576,0x200f8,
1576,0x4003d,72,1622,1572,0x50080,72,1623,1622,334,0x3003e,1572,1623,0x200f9,
1573,0x200f8,1575,0x4003d,156,1625,1596,0x3003e,1624,1625,0x50039,6,1626,160,
1624,0x4003d,156,1628,1601,0x3003e,1627,1628,0x50039,6,1629,160,1627,0x4003d,
156,1631,1606,0x3003e,1630,1631,0x50039,6,1632,163,1630,0x4003d,156,1634,
1614,0x3003e,1633,1634,0x50039,6,1635,163,1633,0x70050,165,1636,1626,1629,
1632,1635,0x200fe,1636,0x10038,0x50036,2,173,0,86,0x30037,7,171,0x30037,
7,172,0x200f8,174,0x4003b,64,1639,7,0x4003b,7,1640,7,0x4003b,7,
1642,7,0x4003b,64,1644,7,0x4003b,136,1657,7,0x4003b,7,1658,7,
0x4003b,91,1671,7,0x4003b,136,1675,7,0x4003b,91,1692,7,0x4003b,1700,
1701,7,0x4003b,1703,1704,7,0x4003b,91,1714,7,0x4003b,136,1715,7,
0x4003b,7,1738,7,0x4003b,7,1739,7,0x4003b,7,1750,7,0x4003b,7,
1751,7,0x4003b,7,1763,7,0x4003b,7,1777,7,0x4003b,7,1778,7,
0x4003b,7,1780,7,0x4003b,7,1808,7,0x4003b,7,1809,7,0x4003b,7,
1815,7,0x4003b,7,1816,7,0x4003d,6,1641,171,0x3003e,1640,1641,0x3003e,
1642,577,0x60039,54,1643,58,1640,1642,0x3003e,1639,1643,0x50041,7,1645,
1639,232,0x4003d,6,1646,1645,0x50089,6,1648,1646,1647,0x50041,7,1649,
1639,232,0x4003d,6,1650,1649,0x50086,6,1652,1650,1651,0x50084,6,1653,
1652,188,0x4003d,6,1654,172,0x50080,6,1655,1653,1654,0x50050,54,1656,
1648,1655,0x3003e,1644,1656,0x50041,7,1659,1639,225,0x4003d,6,1660,1659,
0x3003e,1658,1660,0x50039,73,1661,76,1658,0x50041,7,1662,1644,232,0x4003d,
6,1663,1662,0x50084,6,1664,1663,188,0x4007c,72,1665,1664,0x50041,7,
1666,1644,225,0x4003d,6,1667,1666,0x4007c,72,1668,1667,0x50050,73,1669,
1665,1668,0x50080,73,1670,1661,1669,0x3003e,1657,1670,0x60041,1539,1672,219,
340,225,0x4003d,72,1673,1672,0x50082,72,1674,1673,334,0x3003e,1671,1674,
0x60041,1539,1676,219,334,225,0x4003d,72,1677,1676,0x50041,91,1678,1657,
225,0x4003d,72,1679,1678,0x50050,73,1681,1679,1679,0x50080,73,1682,1681,
1680,0x4003d,72,1684,1671,0x500c7,72,1686,1684,1685,0x4003d,72,1687,1671,
0x50050,73,1688,1686,1687,0x8000c,73,1689,1,45,1682,1683,1688,0x50050,
73,1690,1677,1677,0x50080,73,1691,1690,1689,0x3003e,1675,1691,0x3003e,1692,
329,0x200f9,1693,0x200f8,1693,0x400f6,1695,1696,1,0x200f9,1697,0x200f8,1697,0x4003d,
72,1698,1692,0x500b1,30,1699,1698,340,0x400fa,1699,1694,1695,0x200f8,1694,
0x4003d,72,1705,1692,0x60041,1539,1706,219,334,232,0x4003d,72,1707,1706,
0x50041,91,1708,1657,232,0x4003d,72,1709,1708,0x50080,72,1710,1707,1709,
0x4003d,72,1711,1692,0x50084,72,1712,220,1711,0x50080,72,1713,1710,1712,
0x3003e,1714,1713,0x4003d,73,1716,1675,0x3003e,1715,1716,0x60039,165,1717,169,
1714,1715,0x50041,1700,1718,1704,1705,0x3003e,1718,1717,0x3003e,1701,1717,0x300f7,
1721,0,0x400fa,1719,1720,1721,0x200f8,1720,0x50041,7,1722,1701,329,0x4003d,
6,1723,1722,0x50041,7,1724,1701,334,0x4003d,6,1725,1724,0x50041,91,
1726,1657,225,0x4003d,72,1727,1726,0x4003d,72,1728,1671,0x500ad,30,1729,
1727,1728,0x600a9,6,1730,1729,1725,1723,0x50041,7,1731,1701,329,0x3003e,
1731,1730,0x4003d,6,1732,172,0x50084,6,1733,363,1732,0x50080,6,1734,
1733,363,0x4003d,72,1735,1692,0x4007c,6,1736,1735,0x50080,6,1737,1734,
1736,0x3003e,1738,1737,0x4003d,6,1740,171,0x3003e,1739,1740,0x60039,6,1741,
154,1738,1739,0x50041,7,1742,1701,334,0x4003d,6,1743,1742,0x50041,361,
1744,356,1741,0x3003e,1744,1743,0x200f9,1721,0x200f8,1721,0x4003d,6,1745,172,
0x50084,6,1746,363,1745,0x4003d,72,1747,1692,0x4007c,6,1748,1747,0x50080,
6,1749,1746,1748,0x3003e,1750,1749,0x4003d,6,1752,171,0x3003e,1751,1752,
0x60039,6,1753,154,1750,1751,0x50041,7,1754,1701,329,0x4003d,6,1755,
1754,0x50041,361,1756,356,1753,0x3003e,1756,1755,0x200f9,1696,0x200f8,1696,0x4003d,
72,1757,1692,0x50080,72,1758,1757,334,0x3003e,1692,1758,0x200f9,1693,0x200f8,
1695,0x300f7,1761,0,0x400fa,1759,1760,1761,0x200f8,1760,0x100fd,0x200f8,1761,0x50041,
7,1764,1644,225,0x4003d,6,1765,1764,0x50086,6,1767,1765,1766,0x50084,
6,1768,1767,363,0x50041,7,1769,1644,232,0x4003d,6,1770,1769,0x50080,
6,1771,1768,1770,0x500c7,6,1772,1771,295,0x50041,7,1774,1639,225,
0x4003d,6,1775,1774,0x50080,6,1776,1773,1775,0x3003e,1777,1772,0x3003e,1778,
1776,0x60039,6,1779,154,1777,1778,0x3003e,1763,1779,0x4003d,6,1781,1763,
0x50080,6,1782,1781,577,0x3003e,1780,1782,0x4003d,6,1783,1763,0x60041,7,
1784,1704,329,340,0x4003d,6,1785,1784,0x60041,7,1788,1704,334,340,
0x4003d,6,1789,1788,0x50084,6,1790,1787,1789,0x500c4,6,1791,1790,453,
0x500c5,6,1792,1785,1791,0x50041,361,1793,356,1783,0x3003e,1793,1792,0x4003d,
6,1794,1780,0x60041,7,1795,1704,329,347,0x4003d,6,1796,1795,0x60041,
7,1799,1704,334,347,0x4003d,6,1800,1799,0x50084,6,1801,1798,1800,
0x500c4,6,1802,1801,453,0x500c5,6,1803,1796,1802,0x50041,361,1804,356,
1794,0x3003e,1804,1803,0x300f7,1807,0,0x400fa,1805,1806,1807,0x200f8,1806,0x3003e,
1808,225,0x4003d,6,1810,1763,0x3003e,1809,1810,0x60039,6,1811,154,1808,
1809,0x60041,7,1812,1704,334,340,0x4003d,6,1813,1812,0x50041,361,1814,
356,1811,0x3003e,1814,1813,0x3003e,1815,225,0x4003d,6,1817,1780,0x3003e,1816,
1817,0x60039,6,1818,154,1815,1816,0x60041,7,1819,1704,334,347,0x4003d,
6,1820,1819,0x50041,361,1821,356,1818,0x3003e,1821,1820,0x200f9,1807,0x200f8,
1807,0x100fd,0x10038,0x50036,2,175,0,3,0x200f8,176,0x4003b,7,1822,7,
0x4003b,7,1824,7,0x4003b,7,1841,7,0x4003b,7,1843,7,0x4003d,6,
1823,251,0x3003e,1822,1823,0x4003d,6,1825,1822,0x50086,6,1828,1825,1827,
0x3003e,1824,1828,0x200f9,1829,0x200f8,1829,0x400f6,1831,1832,2,0x200f9,1833,0x200f8,
1833,0x4003d,6,1834,1824,0x500b0,30,1836,1834,1835,0x400fa,1836,1830,1831,
0x200f8,1830,0x4003d,6,1837,1822,0x50089,6,1838,1837,1827,0x50084,6,1840,
1838,1839,0x4003d,6,1842,1824,0x3003e,1841,1842,0x3003e,1843,1840,0x60039,2,
1844,173,1841,1843,0x200f9,1832,0x200f8,1832,0x4003d,6,1846,1824,0x50080,6,
1847,1846,1845,0x3003e,1824,1847,0x200f9,1829,0x200f8,1831,0x100fd,0x10038,0x50036,6,
186,0,179,0x30037,178,180,0x30037,157,181,0x30037,157,182,0x30037,91,
183,0x30037,91,184,0x30037,7,185,0x200f8,187,0x4003b,157,1848,7,0x4003b,
178,1863,7,0x4003d,177,1849,180,0x6000c,177,1850,1,5,1849,0x4003d,
72,1851,184,0x70050,177,1852,1851,1851,1851,1851,0x50084,177,1853,1850,
1852,0x4007c,156,1854,1853,0x4003d,156,1855,181,0x4003d,156,1856,182,0x4003d,
177,1857,180,0x500b1,1859,1860,1857,1858,0x600a9,156,1861,1860,1856,1855,
0x50084,156,1862,1854,1861,0x3003e,1848,1862,0x4003d,177,1864,180,0x6000c,177,
1865,1,5,1864,0x4003d,72,1866,183,0x70050,177,1867,1866,1866,1866,
1866,0x50084,177,1868,1865,1867,0x4003d,177,1869,180,0x4007e,177,1870,1869,
0x70050,177,1871,329,329,329,329,0x7000c,177,1872,1,42,1870,1871,
0x50080,177,1873,1868,1872,0x4003d,72,1874,184,0x70050,177,1875,1874,1874,
1874,1874,0x50084,177,1876,1873,1875,0x3003e,1863,1876,0x4003d,6,1877,185,
0x50041,91,1878,1863,232,0x4003d,72,1879,1878,0x50041,91,1880,1863,225,
0x4003d,72,1881,1880,0x50080,72,1882,1879,1881,0x50041,91,1883,1863,363,
0x4003d,72,1884,1883,0x50080,72,1885,1882,1884,0x50041,91,1886,1863,215,
0x4003d,72,1887,1886,0x50080,72,1888,1885,1887,0x4007c,6,1889,1888,0x50082,
6,1890,1877,1889,0x50041,7,1891,1848,232,0x4003d,6,1892,1891,0x50080,
6,1893,1890,1892,0x50041,7,1894,1848,225,0x4003d,6,1895,1894,0x50080,
6,1896,1893,1895,0x50041,7,1897,1848,363,0x4003d,6,1898,1897,0x50080,
6,1899,1896,1898,0x50041,7,1900,1848,215,0x4003d,6,1901,1900,0x50080,
6,1902,1899,1901,0x200fe,1902,0x10038,0x50036,2,196,0,191,0x30037,190,
192,0x30037,91,193,0x30037,91,194,0x30037,91,195,0x200f8,197,0x4003b,91,
1905,7,0x4003b,91,1909,7,0x4003b,7,1913,7,0x4003b,157,1919,7,
0x4003b,157,1929,7,0x4003b,157,1939,7,0x4003b,157,1943,7,0x4003b,157,
1951,7,0x4003b,157,1959,7,0x4003b,157,1974,7,0x4003b,7,1982,7,
0x4003b,7,1988,7,0x4003b,178,2027,7,0x4003b,157,2028,7,0x4003b,157,
2030,7,0x4003b,91,2032,7,0x4003b,91,2033,7,0x4003b,7,2035,7,
0x4003b,178,2044,7,0x4003b,157,2045,7,0x4003b,157,2047,7,0x4003b,91,
2049,7,0x4003b,91,2050,7,0x4003b,7,2052,7,0x4003b,178,2061,7,
0x4003b,157,2062,7,0x4003b,157,2064,7,0x4003b,91,2066,7,0x4003b,91,
2068,7,0x4003b,7,2070,7,0x4003b,178,2078,7,0x4003b,157,2079,7,
0x4003b,157,2081,7,0x4003b,91,2083,7,0x4003b,91,2085,7,0x4003b,7,
2087,7,0x4003b,178,2093,7,0x4003b,157,2094,7,0x4003b,157,2096,7,
0x4003b,91,2098,7,0x4003b,91,2100,7,0x4003b,7,2102,7,0x4003b,178,
2108,7,0x4003b,157,2109,7,0x4003b,157,2111,7,0x4003b,91,2113,7,
0x4003b,91,2115,7,0x4003b,7,2117,7,0x4003d,72,1906,193,0x50084,72,
1907,340,1906,0x50082,72,1908,1907,334,0x3003e,1905,1908,0x4003d,72,1910,
194,0x50082,72,1911,453,1910,0x500c4,72,1912,334,1911,0x3003e,1909,1912,
0x4003d,72,1914,195,0x4007c,6,1915,1914,0x500c4,6,1916,1915,453,0x500c5,
6,1918,1916,1917,0x3003e,1913,1918,0x50041,7,1920,192,329,0x4003d,6,
1921,1920,0x50041,7,1922,192,334,0x4003d,6,1923,1922,0x50041,7,1924,
192,340,0x4003d,6,1925,1924,0x50041,7,1926,192,347,0x4003d,6,1927,
1926,0x70050,156,1928,1921,1923,1925,1927,0x3003e,1919,1928,0x50041,7,1930,
192,512,0x4003d,6,1931,1930,0x50041,7,1932,192,621,0x4003d,6,1933,
1932,0x50041,7,1934,192,639,0x4003d,6,1935,1934,0x50041,7,1936,192,
220,0x4003d,6,1937,1936,0x70050,156,1938,1931,1933,1935,1937,0x3003e,1929,
1938,0x4003d,156,1940,1919,0x4003d,156,1941,1929,0x50080,156,1942,1940,1941,
0x3003e,1939,1942,0x4003d,156,1944,1919,0x4003d,156,1945,1929,0x4003d,72,1946,
1905,0x4007c,6,1947,1946,0x70050,156,1948,1947,1947,1947,1947,0x500c6,156,
1949,1945,1948,0x50080,156,1950,1944,1949,0x3003e,1943,1950,0x4003d,156,1952,
1943,0x4003d,72,1953,1905,0x50084,72,1954,340,1953,0x50080,72,1955,1954,
334,0x4007c,6,1956,1955,0x70050,156,1957,1956,1956,1956,1956,0x500c6,156,
1958,1952,1957,0x3003e,1951,1958,0x4003d,156,1960,1939,0x7004f,54,1961,1960,
1960,0,1,0x4003d,156,1962,1939,0x7004f,54,1963,1962,1962,3,2,
0x4003d,72,1964,1905,0x50084,72,1965,340,1964,0x50080,72,1966,1965,334,
0x4007c,6,1967,1966,0x50050,54,1968,1967,1967,0x500c6,54,1969,1963,1968,
0x50080,54,1970,1961,1969,0x50051,6,1971,1970,0,0x50051,6,1972,1970,
1,0x70050,156,1973,1971,1972,232,232,0x3003e,1959,1973,0x4003d,156,1975,
1959,0x4003d,72,1976,1905,0x50084,72,1977,220,1976,0x50080,72,1978,1977,
347,0x4007c,6,1979,1978,0x70050,156,1980,1979,1979,1979,1979,0x500c6,156,
1981,1975,1980,0x3003e,1974,1981,0x50041,7,1983,1939,232,0x4003d,6,1984,
1983,0x50041,7,1985,1939,215,0x4003d,6,1986,1985,0x50080,6,1987,1984,
1986,0x3003e,1982,1987,0x50041,7,1989,1939,225,0x4003d,6,1990,1989,0x50041,
7,1991,1939,363,0x4003d,6,1992,1991,0x50080,6,1993,1990,1992,0x3003e,
1988,1993,0x4003d,6,1994,1982,0x4003d,6,1995,1988,0x50080,6,1996,1994,
1995,0x4003d,72,1997,1909,0x50084,72,1998,935,1997,0x4007c,6,1999,1998,
0x50084,6,2000,1996,1999,0x4003d,6,2001,1913,0x4003d,72,2002,193,0x50084,
72,2003,285,2002,0x50084,72,2004,2003,935,0x4003d,72,2005,1909,0x50084,
72,2006,2004,2005,0x4007c,6,2007,2006,0x50082,6,2008,2001,2007,0x50080,
6,2009,2000,2008,0x50041,7,2010,192,329,0x3003e,2010,2009,0x4003d,6,
2011,1982,0x4003d,6,2012,1988,0x50082,6,2013,2011,2012,0x4003d,72,2014,
1909,0x50084,72,2015,935,2014,0x4007c,6,2016,2015,0x50084,6,2017,2013,
2016,0x4003d,6,2018,1913,0x50080,6,2019,2017,2018,0x50041,7,2020,192,
220,0x3003e,2020,2019,0x4003d,72,2024,1905,0x50084,72,2025,340,2024,0x50080,
72,2026,2025,334,0x3003e,2027,2023,0x4003d,156,2029,1959,0x3003e,2028,2029,
0x4003d,156,2031,1974,0x3003e,2030,2031,0x3003e,2032,2026,0x4003d,72,2034,1909,
0x3003e,2033,2034,0x4003d,6,2036,1913,0x3003e,2035,2036,0xa0039,6,2037,186,
2027,2028,2030,2032,2033,2035,0x50041,7,2038,192,340,0x3003e,2038,2037,
0x4003d,72,2041,1905,0x50084,72,2042,340,2041,0x50080,72,2043,2042,334,
0x3003e,2044,2040,0x4003d,156,2046,1959,0x3003e,2045,2046,0x4003d,156,2048,1974,
0x3003e,2047,2048,0x3003e,2049,2043,0x4003d,72,2051,1909,0x3003e,2050,2051,0x4003d,
6,2053,1913,0x3003e,2052,2053,0xa0039,6,2054,186,2044,2045,2047,2049,
2050,2052,0x50041,7,2055,192,621,0x3003e,2055,2054,0x3003e,2061,2060,0x4003d,
156,2063,1943,0x3003e,2062,2063,0x4003d,156,2065,1951,0x3003e,2064,2065,0x4003d,
72,2067,1905,0x3003e,2066,2067,0x4003d,72,2069,1909,0x3003e,2068,2069,0x4003d,
6,2071,1913,0x3003e,2070,2071,0xa0039,6,2072,186,2061,2062,2064,2066,
2068,2070,0x50041,7,2073,192,334,0x3003e,2073,2072,0x3003e,2078,2077,0x4003d,
156,2080,1943,0x3003e,2079,2080,0x4003d,156,2082,1951,0x3003e,2081,2082,0x4003d,
72,2084,1905,0x3003e,2083,2084,0x4003d,72,2086,1909,0x3003e,2085,2086,0x4003d,
6,2088,1913,0x3003e,2087,2088,0xa0039,6,2089,186,2078,2079,2081,2083,
2085,2087,0x50041,7,2090,192,347,0x3003e,2090,2089,0x3003e,2093,2092,0x4003d,
156,2095,1943,0x3003e,2094,2095,0x4003d,156,2097,1951,0x3003e,2096,2097,0x4003d,
72,2099,1905,0x3003e,2098,2099,0x4003d,72,2101,1909,0x3003e,2100,2101,0x4003d,
6,2103,1913,0x3003e,2102,2103,0xa0039,6,2104,186,2093,2094,2096,2098,
2100,2102,0x50041,7,2105,192,639,0x3003e,2105,2104,0x3003e,2108,2107,0x4003d,
156,2110,1943,0x3003e,2109,2110,0x4003d,156,2112,1951,0x3003e,2111,2112,0x4003d,
72,2114,1905,0x3003e,2113,2114,0x4003d,72,2116,1909,0x3003e,2115,2116,0x4003d,
6,2118,1913,0x3003e,2117,2118,0xa0039,6,2119,186,2108,2109,2111,2113,
2115,2117,0x50041,7,2120,192,512,0x3003e,2120,2119,0x100fd,0x10038,0x50036,6,
200,0,18,0x30037,7,198,0x30037,7,199,0x200f8,201,0x4003d,6,2121,
198,0x500c2,6,2122,2121,453,0x4003d,6,2123,199,0x500c7,6,2125,2123,
2124,0x500c5,6,2126,2122,2125,0x200fe,2126,0x10038,0x50036,2,205,0,202,
0x30037,7,203,0x30037,105,204,0x200f8,206,0x4003b,7,2129,7,0x4003b,7,
2137,7,0x4003b,7,2140,7,0x4003b,7,2141,7,0x4003b,7,2146,7,
0x4003b,7,2150,7,0x4003b,7,2151,7,0x4003b,7,2156,7,0x4003b,190,
2164,7,0x4003b,190,2185,7,0x4003b,91,2187,7,0x4003b,91,2188,7,
0x4003b,91,2189,7,0x4003b,7,2192,7,0x4003b,7,2209,7,0x4003b,7,
2212,7,0x3003e,2129,232,0x200f9,2130,0x200f8,2130,0x400f6,2132,2133,1,0x200f9,
2134,0x200f8,2134,0x4003d,6,2135,2129,0x500b0,30,2136,2135,188,0x400fa,2136,
2131,2132,0x200f8,2131,0x4003d,6,2138,2129,0x50084,6,2139,363,2138,0x3003e,
2140,2139,0x4003d,6,2142,203,0x3003e,2141,2142,0x60039,6,2143,154,2140,
2141,0x50041,361,2144,356,2143,0x4003d,6,2145,2144,0x3003e,2137,2145,0x4003d,
6,2147,2129,0x50084,6,2148,363,2147,0x50080,6,2149,2148,225,0x3003e,
2150,2149,0x4003d,6,2152,203,0x3003e,2151,2152,0x60039,6,2153,154,2150,
2151,0x50041,361,2154,356,2153,0x4003d,6,2155,2154,0x3003e,2146,2155,0x3003e,
2156,232,0x200f9,2157,0x200f8,2157,0x400f6,2159,2160,1,0x200f9,2161,0x200f8,2161,
0x4003d,6,2162,2156,0x500b0,30,2163,2162,246,0x400fa,2163,2158,2159,0x200f8,
2158,0x4003d,6,2165,2156,0x4003d,6,2166,2137,0x4003d,6,2167,2156,0x50084,
6,2168,188,2167,0x500c2,6,2169,2166,2168,0x500c7,6,2170,2169,288,
0x50041,7,2171,2164,2165,0x3003e,2171,2170,0x4003d,6,2172,2156,0x50080,6,
2173,246,2172,0x4003d,6,2174,2146,0x4003d,6,2175,2156,0x50084,6,2176,
188,2175,0x500c2,6,2177,2174,2176,0x500c7,6,2178,2177,288,0x50041,7,
2179,2164,2173,0x3003e,2179,2178,0x200f9,2160,0x200f8,2160,0x4003d,6,2180,2156,
0x50080,6,2181,2180,334,0x3003e,2156,2181,0x200f9,2157,0x200f8,2159,0x4003d,189,
2186,2164,0x3003e,2185,2186,0x3003e,2187,2182,0x3003e,2188,2183,0x3003e,2189,2184,
0x80039,2,2190,196,2185,2187,2188,2189,0x4003d,189,2191,2185,0x3003e,2164,
2191,0x3003e,2192,232,0x200f9,2193,0x200f8,2193,0x400f6,2195,2196,1,0x200f9,2197,
0x200f8,2197,0x4003d,6,2198,2192,0x500b0,30,2199,2198,246,0x400fa,2199,2194,
2195,0x200f8,2194,0x4003d,6,2200,2129,0x50084,6,2201,2200,246,0x4003d,6,
2202,2192,0x50080,6,2203,2201,2202,0x4003d,6,2204,2192,0x50084,6,2205,
363,2204,0x4003d,6,2206,2192,0x50084,6,2207,363,2206,0x50080,6,2208,
2207,225,0x50041,7,2210,2164,2205,0x4003d,6,2211,2210,0x3003e,2209,2211,
0x50041,7,2213,2164,2208,0x4003d,6,2214,2213,0x3003e,2212,2214,0x60039,6,
2215,200,2209,2212,0x50041,7,2216,204,2203,0x3003e,2216,2215,0x200f9,2196,
0x200f8,2196,0x4003d,6,2217,2192,0x50080,6,2218,2217,334,0x3003e,2192,2218,
0x200f9,2193,0x200f8,2195,0x200f9,2133,0x200f8,2133,0x4003d,6,2219,2129,0x50080,6,
2220,2219,334,0x3003e,2129,2220,0x200f9,2130,0x200f8,2132,0x100fd,0x10038,0x50036,2,
210,0,207,0x30037,105,208,0x30037,105,209,0x200f8,211,0x4003b,7,2221,
7,0x4003b,7,2233,7,0x4003b,7,2241,7,0x4003b,7,2249,7,0x4003b,
190,2257,7,0x4003b,190,2270,7,0x4003b,91,2272,7,0x4003b,91,2273,
7,0x4003b,91,2274,7,0x4003b,7,2277,7,0x4003b,7,2285,7,0x4003b,
2338,2339,7,0x3003e,2221,232,0x200f9,2222,0x200f8,2222,0x400f6,2224,2225,1,
0x200f9,2226,0x200f8,2226,0x4003d,6,2227,2221,0x500b0,30,2228,2227,103,0x400fa,
2228,2223,2224,0x200f8,2223,0x4003d,6,2229,2221,0x50041,7,2230,209,2229,
0x3003e,2230,232,0x200f9,2225,0x200f8,2225,0x4003d,6,2231,2221,0x50080,6,2232,
2231,334,0x3003e,2221,2232,0x200f9,2222,0x200f8,2224,0x3003e,2233,232,0x200f9,2234,
0x200f8,2234,0x400f6,2236,2237,1,0x200f9,2238,0x200f8,2238,0x4003d,6,2239,2233,
0x500b0,30,2240,2239,188,0x400fa,2240,2235,2236,0x200f8,2235,0x3003e,2241,232,
0x200f9,2242,0x200f8,2242,0x400f6,2244,2245,1,0x200f9,2246,0x200f8,2246,0x4003d,6,
2247,2241,0x500b0,30,2248,2247,188,0x400fa,2248,2243,2244,0x200f8,2243,0x4003d,
6,2250,2241,0x50084,6,2251,2250,246,0x4003d,6,2252,2233,0x50086,6,
2253,2252,363,0x50080,6,2254,2251,2253,0x50041,7,2255,208,2254,0x4003d,
6,2256,2255,0x3003e,2249,2256,0x4003d,6,2258,2241,0x4003d,6,2259,2249,
0x500c7,6,2260,2259,448,0x4003d,6,2261,2249,0x500c2,6,2262,2261,453,
0x4003d,6,2263,2233,0x50089,6,2264,2263,363,0x500aa,30,2265,2264,225,
0x600a9,6,2266,2265,2262,2260,0x50041,7,2267,2257,2258,0x3003e,2267,2266,
0x200f9,2245,0x200f8,2245,0x4003d,6,2268,2241,0x50080,6,2269,2268,334,0x3003e,
2241,2269,0x200f9,2242,0x200f8,2244,0x4003d,189,2271,2257,0x3003e,2270,2271,0x3003e,
2272,2184,0x3003e,2273,882,0x3003e,2274,935,0x80039,2,2275,196,2270,2272,
2273,2274,0x4003d,189,2276,2270,0x3003e,2257,2276,0x3003e,2277,232,0x200f9,2278,
0x200f8,2278,0x400f6,2280,2281,1,0x200f9,2282,0x200f8,2282,0x4003d,6,2283,2277,
0x500b0,30,2284,2283,188,0x400fa,2284,2279,2280,0x200f8,2279,0x4003d,6,2334,
2233,0x50084,6,2335,2334,188,0x4003d,6,2336,2277,0x50080,6,2337,2335,
2336,0x3003e,2339,2333,0x50041,7,2340,2339,2337,0x4003d,6,2341,2340,0x3003e,
2285,2341,0x4003d,6,2342,2285,0x50086,6,2343,2342,363,0x4003d,6,2344,
2277,0x50041,7,2345,2257,2344,0x4003d,6,2346,2345,0x500c2,6,2347,2346,
453,0x4003d,6,2348,2277,0x50041,7,2349,2257,2348,0x4003d,6,2350,2349,
0x500c7,6,2351,2350,2124,0x4003d,6,2352,2285,0x50089,6,2353,2352,363,
0x500aa,30,2354,2353,225,0x600a9,6,2355,2354,2351,2347,0x50041,7,2356,
209,2343,0x4003d,6,2357,2356,0x500c5,6,2358,2357,2355,0x50041,7,2359,
209,2343,0x3003e,2359,2358,0x200f9,2281,0x200f8,2281,0x4003d,6,2360,2277,0x50080,
6,2361,2360,334,0x3003e,2277,2361,0x200f9,2278,0x200f8,2280,0x200f9,2237,0x200f8,
2237,0x4003d,6,2362,2233,0x50080,6,2363,2362,334,0x3003e,2233,2363,0x200f9,
2234,0x200f8,2236,0x100fd,0x10038,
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

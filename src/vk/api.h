#ifndef WEBPX_VK_H
#define WEBPX_VK_H

#include "../api.h"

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

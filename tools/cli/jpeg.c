/* This file has a private copy of webpx_vk.h, so that the rest of the tool builds without Vulkan's headers. */
#if HAVE_VULKAN
#define VK_NO_PROTOTYPES
#define WEBPX_STATIC
#define WEBPX_NO_DECODER
#define WEBPX_NO_ENCODER
#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#include "../../webpx_vk.h"
#include "gpu.h"
#endif

#include "jpeg.h"

#include <string.h>

#if HAVE_VULKAN

static gpu_device gpu;
static webpx_vk *encoder;

static const char *open_encoder(void) {
    const char *failure = gpu_open(&gpu, &(gpu_request){.api_version = VK_API_VERSION_1_0});
    if (failure) return failure;
    const webpx_vk_desc desc = {gpu.get_instance_proc_addr,       gpu.instance,      gpu.physical, gpu.handle,
                                .queue_family = gpu.queue_family, .queue = gpu.queue};
    const webpx_error *error = webpx_vk_create(&desc, &encoder);
    if (!error) return NULL;
    gpu_close(&gpu);
    return error->message;
}

static VkResult upload(const uint8_t *rgba, const webpx_vk_source *source, gpu_image *image) {
    const VkImageCreateInfo info = gpu_image_info(source->format, source->width, source->height, source->usage);
    const VkResult result = gpu_create_image(&gpu, &info, image);
    if (result) return result;
    return gpu_upload(&gpu, image->handle, (VkImageSubresourceLayers){VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                      (VkExtent2D){info.extent.width, info.extent.height}, rgba,
                      (size_t)source->width * (size_t)source->height * 4, VK_IMAGE_LAYOUT_UNDEFINED, source->layout);
}

const char *jpeg_encode(const uint8_t *rgba, int width, int height, const jpeg_settings *settings, webpx_buffer *out) {
    static const webpx_subsampling subsamplings[] = {[JPEG_420] = WEBPX_JPEG_420,
                                                     [JPEG_422] = WEBPX_JPEG_422,
                                                     [JPEG_444] = WEBPX_JPEG_444,
                                                     [JPEG_GRAY] = WEBPX_JPEG_GRAY};
    const webpx_jpeg_options options = {.quality = settings->quality,
                                        .subsampling = subsamplings[settings->subsampling],
                                        .restart_interval = settings->restart_interval == JPEG_NO_RESTARTS
                                                                ? WEBPX_JPEG_NO_RESTARTS
                                                                : settings->restart_interval};
    webpx_vk_source source = {.format = VK_FORMAT_R8G8B8A8_UNORM,
                              .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                              .layout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
                              .width = width,
                              .height = height};
    const int longer_side = width > height ? width : height;
    memset(out, 0, sizeof *out);
    if (longer_side > 65500) return "a JPEG is at most 65500 pixels wide and high";
    const char *failure = encoder ? NULL : open_encoder();
    if (failure) return failure;
    if ((uint32_t)longer_side > gpu.properties.limits.maxImageDimension2D)
        return "the picture is wider or higher than the Vulkan device's largest image";

    gpu_image image;
    const VkResult uploaded = upload(rgba, &source, &image);
    source.image = image.handle;
    const webpx_error *error = uploaded ? NULL : webpx_vk_jpeg(encoder, &source, &options, out);
    gpu_destroy_image(&gpu, &image);
    if (uploaded == VK_ERROR_OUT_OF_DEVICE_MEMORY || uploaded == VK_ERROR_OUT_OF_HOST_MEMORY)
        return "the Vulkan device has no memory for the picture";
    if (uploaded) return "the picture could not be sent to the Vulkan device";
    return error ? error->message : NULL;
}

void jpeg_close(void) {
    webpx_vk_destroy(encoder);
    encoder = NULL;
    gpu_close(&gpu);
}

#else

const char *jpeg_encode(const uint8_t *rgba, int width, int height, const jpeg_settings *settings, webpx_buffer *out) {
    (void)rgba, (void)width, (void)height, (void)settings;
    memset(out, 0, sizeof *out);
    return "JPEG is encoded with Vulkan, and this program was built without its headers: run `make deps`, then `make`";
}

void jpeg_close(void) {
}

#endif

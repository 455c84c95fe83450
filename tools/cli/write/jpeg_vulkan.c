/* JPEG through webpx_vk.h on a headless device, which is opened for the first picture and kept for the rest.
   This file has a private copy of the library, so that the rest of the tool builds without Vulkan's headers. */
#if HAVE_VULKAN
#define VK_NO_PROTOTYPES
#define WEBPX_STATIC
#define WEBPX_NO_DECODER
#define WEBPX_NO_ENCODER
#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#include "../../../webpx_vk.h"
#include "../gpu.h"
#endif

#include "../base/report.h"
#include "jpeg.h"

#if HAVE_VULKAN

#include <pthread.h>

/* A batch's threads take turns at the one queue. */
static pthread_mutex_t device_in_use = PTHREAD_MUTEX_INITIALIZER;
static gpu_device gpu;
static webpx_vk *encoder;

static const char *open_encoder(void) {
    const char *reason = gpu_open(&gpu, &(gpu_request){.api_version = VK_API_VERSION_1_0});
    if (reason) return reason;
    const webpx_vk_desc desc = gpu_describe(&gpu);
    const webpx_error *error = webpx_vk_create(&desc, &encoder);
    if (!error) return NULL;
    gpu_close(&gpu);
    return error->message;
}

static const char *upload(const picture *image, gpu_image *uploaded, webpx_vk_source *source) {
    const uint32_t largest = gpu.properties.limits.maxImageDimension2D;
    if ((uint32_t)image->width > largest || (uint32_t)image->height > largest)
        return failure("the largest image on %s is %u pixels wide and high", gpu.properties.deviceName, largest);
    const VkResult result = gpu_create_rgba_source(&gpu, image->pixels, image->width, image->height, uploaded, source);
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY)
        return "the Vulkan device has no memory for the picture";
    return result ? failure("the picture could not be sent to the Vulkan device (VkResult %d)", result) : NULL;
}

static const char *encode(const picture *image, const webpx_jpeg_options *jpeg, owned_bytes *out) {
    gpu_image uploaded;
    webpx_vk_source source = {0};
    if (!encoder) TRY(open_encoder());
    TRY(upload(image, &uploaded, &source));
    webpx_buffer file;
    const webpx_error *error = webpx_vk_jpeg(encoder, &source, jpeg, &file);
    gpu_destroy_image(&gpu, &uploaded);
    const char *reason = error ? error->message : bytes_append(out, file.data, file.size);
    webpx_buffer_free(&file);
    return error && error->code == WEBPX_BUFFER_TOO_SMALL ? NO_QUALITY_FITS : reason;
}

const char *encode_with_vulkan(const picture *image, const encoding *how, size_t max_bytes, owned_bytes *out) {
    const webpx_jpeg_options jpeg = {.quality = how->quality,
                                     .subsampling = (webpx_subsampling)how->settings->subsampling,
                                     .restart_interval = how->settings->restart,
                                     .max_bytes = max_bytes,
                                     .fit_max_bytes = 1,
                                     .optimize = how->settings->optimize,
                                     .icc = bytes_view(how->kept->icc),
                                     .exif = bytes_view(how->kept->exif)};
    pthread_mutex_lock(&device_in_use);
    const char *reason = encode(image, &jpeg, out);
    pthread_mutex_unlock(&device_in_use);
    return reason;
}

void close_jpeg_device(void) {
    webpx_vk_destroy(encoder);
    encoder = NULL;
    gpu_close(&gpu);
}

#else

const char *encode_with_vulkan(const picture *image, const encoding *how, size_t max_bytes, owned_bytes *out) {
    (void)image, (void)how, (void)max_bytes, (void)out;
    return BUILT_WITHOUT("--vulkan", "Vulkan's headers");
}

void close_jpeg_device(void) {
}

#endif

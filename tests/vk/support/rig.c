#include "rig.h"

#include "recycler.h"

enum { MOST_KEPT = 64 };

rig_state rig;

static struct {
    void *blocks[MOST_KEPT];
    gpu_image images[MOST_KEPT];
    VkSemaphore semaphores[MOST_KEPT];
    int block_count, image_count, semaphore_count;
} kept;

void must(VkResult result) {
    if (result == VK_SUCCESS) return;
    printf("  a test's own Vulkan call gave %d\n", result);
    exit(EXIT_FAILURE);
}

int rig_rounds(int few, int many) {
    return getenv("WEBPX_TEST_ALL") ? many : few;
}

static VkBool32 count_message(VkDebugUtilsMessageSeverityFlagBitsEXT severity, VkDebugUtilsMessageTypeFlagsEXT type,
                              const VkDebugUtilsMessengerCallbackDataEXT *message, void *user) {
    (void)severity, (void)type, (void)user;
    if (rig.messages++ < 3 && !rig.expects_messages) printf("  %s\n", message->pMessage);
    return VK_FALSE;
}

/* General messages are the loader's, about the machine's other drivers. */
static const VkDebugUtilsMessengerCreateInfoEXT messenger_info = {
    VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
    .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
    .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
    .pfnUserCallback = count_message};

static const char *open_device(rig_device device) {
    static const VkValidationFeatureEnableEXT synchronization =
        VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT validation = {VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT, &messenger_info,
                                                .enabledValidationFeatureCount = 1,
                                                .pEnabledValidationFeatures = &synchronization};
    VkPhysicalDeviceTimelineSemaphoreFeatures timelines = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_FEATURES, NULL, VK_TRUE};
    VkPhysicalDeviceImageRobustnessFeaturesEXT robustness = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_IMAGE_ROBUSTNESS_FEATURES_EXT, NULL, VK_TRUE};
    gpu_request request = {VK_API_VERSION_1_0, "VK_LAYER_KHRONOS_validation",
                           .instance_extensions = {"VK_EXT_debug_utils", "VK_EXT_validation_features"},
                           .instance_next = &validation};
    if (device == RIG_MODERN) {
        request.api_version = VK_API_VERSION_1_2;
        request.device_next = &timelines;
    } else if (device == RIG_ROBUST) {
        request.api_version = VK_API_VERSION_1_2;
        request.device_extension = "VK_EXT_image_robustness";
        request.device_next = &robustness;
    } else if (device == RIG_SWAPCHAIN) {
        request.instance_extensions[2] = "VK_KHR_surface";
        request.instance_extensions[3] = "VK_KHR_xcb_surface";
        request.device_extension = "VK_KHR_swapchain";
    }
    return gpu_open(&rig.gpu, &request);
}

#define INSTANCE_FUNCTION(name) ((PFN_##name)vkGetInstanceProcAddr(rig.gpu.instance, #name))

enum greatest_test_res rig_run(rig_device device, enum greatest_test_res (*steps)(void)) {
    memset(&rig, 0, sizeof rig);
    memset(&spy, 0, sizeof spy);
    const char *missing = open_device(device);
    NEED(!missing, missing);
    VkDebugUtilsMessengerEXT messenger;
    must(INSTANCE_FUNCTION(vkCreateDebugUtilsMessengerEXT)(rig.gpu.instance, &messenger_info, NULL, &messenger));
    rig.desc = gpu_describe(&rig.gpu);
    spy_on(&rig.desc);

    const webpx_error *error = rig_new_encoder();
    const enum greatest_test_res result = error ? GREATEST_TEST_RES_PASS : steps();

    must(vkDeviceWaitIdle(rig.gpu.handle));
    webpx_vk_destroy(rig.encoder);
    recycler_empty(rig.gpu.handle);
    rig_tidy();
    INSTANCE_FUNCTION(vkDestroyDebugUtilsMessengerEXT)(rig.gpu.instance, messenger, NULL);
    gpu_close(&rig.gpu);
    if (result != GREATEST_TEST_RES_PASS) return result;
    ASSERT_OK(error);
    ASSERT_EQ_FMT(rig.expects_messages, rig.messages != 0, "%d");
    ASSERT_EQ_FMT(0, spy.misuses, "%d");
    ASSERT_EQ_FMT(0, spy.live_objects, "%d");
    ASSERT_EQ_FMT(0, spy.live_allocations, "%d");
    PASS();
}

const webpx_error *rig_new_encoder(void) {
    webpx_vk_destroy(rig.encoder);
    return webpx_vk_create(&rig.desc, &rig.encoder);
}

void rig_recycle_pipelines(void) {
    webpx_vk_destroy(rig.encoder);
    rig.encoder = NULL;
    spy.recycles_pipelines = 1;
}

static int next_slot(int *count) {
    if (*count == MOST_KEPT) must(VK_ERROR_TOO_MANY_OBJECTS);
    return (*count)++;
}

void *rig_keep(void *block) {
    return kept.blocks[next_slot(&kept.block_count)] = block;
}

picture rig_pattern(pattern kind, int width, int height) {
    const picture drawn = draw_pattern(&rig.random, kind, width, height);
    rig_keep(drawn.pixels);
    return drawn;
}

VkSemaphore rig_semaphore(const void *next) {
    const VkSemaphoreCreateInfo info = {VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO, next, 0};
    VkSemaphore *semaphore = &kept.semaphores[next_slot(&kept.semaphore_count)];
    must(vkCreateSemaphore(rig.gpu.handle, &info, NULL, semaphore));
    return *semaphore;
}

webpx_vk_source rig_blank_image(const VkImageCreateInfo *info) {
    gpu_image *image = &kept.images[next_slot(&kept.image_count)];
    must(gpu_create_image(&rig.gpu, info, image));
    return (webpx_vk_source){image->handle,
                             info->format,
                             info->usage,
                             VK_IMAGE_LAYOUT_UNDEFINED,
                             .width = (int)info->extent.width,
                             .height = (int)info->extent.height,
                             .flags = info->flags};
}

void rig_upload(webpx_vk_source *image, VkImageSubresourceLayers part, int width, int height, const void *texels,
                size_t texel_size, VkImageLayout layout) {
    must(gpu_upload(&rig.gpu, image->image, part, (VkExtent2D){(uint32_t)width, (uint32_t)height}, texels,
                    (size_t)width * (size_t)height * texel_size, image->layout, layout));
    image->layout = layout;
}

webpx_vk_source rig_image(VkFormat format, VkImageUsageFlags usage, int width, int height, const void *texels,
                          size_t texel_size) {
    const VkImageCreateInfo info = gpu_image_info(format, width, height, usage | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    webpx_vk_source image = rig_blank_image(&info);
    rig_upload(&image, (VkImageSubresourceLayers){VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1}, width, height, texels,
               texel_size, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    return image;
}

webpx_vk_source rig_rgba_image(picture pixels) {
    return rig_image(VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_USAGE_SAMPLED_BIT, pixels.width, pixels.height, pixels.pixels,
                     4);
}

void rig_forget_semaphores(void) {
    while (kept.semaphore_count) vkDestroySemaphore(rig.gpu.handle, kept.semaphores[--kept.semaphore_count], NULL);
}

void rig_tidy(void) {
    while (kept.block_count) free(kept.blocks[--kept.block_count]);
    while (kept.image_count) gpu_destroy_image(&rig.gpu, &kept.images[--kept.image_count]);
    rig_forget_semaphores();
}

enum greatest_test_res check_file(webpx_buffer *file, picture pixels, pixel_kind kind,
                                  const webpx_jpeg_options *options) {
    const blob expected = libjpeg_encode(pixels, kind, options);
    const picture decoded = libjpeg_decode(file->data, file->size);
    size_t same = 0;
    while (same < expected.size && same < file->size && expected.data[same] == file->data[same]) same++;
    const int is_equal = same == expected.size && same == file->size, opens = decoded.pixels != NULL;
    if (!is_equal)
        printf("  %dx%d, quality %d, subsampling %d, interval %d, optimize %d: %zu bytes against %zu, the same up to "
               "%zu\n",
               pixels.width, pixels.height, options->quality, options->subsampling, options->restart_interval,
               options->optimize, file->size, expected.size, same);
    free(expected.data);
    free(decoded.pixels);
    webpx_buffer_free(file);
    ASSERTm("the file is not libjpeg's", is_equal);
    ASSERTm("libjpeg does not open the file cleanly", opens);
    PASS();
}

enum greatest_test_res check_encoding(const webpx_vk_source *source, picture pixels, pixel_kind kind,
                                      const webpx_jpeg_options *options) {
    webpx_buffer file;
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, source, options, &file));
    return check_file(&file, pixels, kind, options);
}

const webpx_error *record_and_finish(const webpx_vk_source *source, const webpx_jpeg_options *options,
                                     webpx_vk_job **out) {
    must(gpu_begin(&rig.gpu));
    const webpx_error *error = webpx_vk_record(rig.encoder, rig.gpu.commands, source, options, out);
    must(gpu_finish(&rig.gpu));
    return error;
}

const webpx_error *record_and_collect(const webpx_vk_source *source, const webpx_jpeg_options *options,
                                      webpx_buffer *out) {
    webpx_vk_job *job;
    memset(out, 0, sizeof *out);
    const webpx_error *error = record_and_finish(source, options, &job);
    return error ? error : webpx_vk_collect(job, out);
}

const webpx_error *encode_either_way(int is_recorded, const webpx_vk_source *source, const webpx_jpeg_options *options,
                                     webpx_buffer *out) {
    return is_recorded ? record_and_collect(source, options, out) : webpx_vk_jpeg(rig.encoder, source, options, out);
}

webpx_jpeg_options random_options(void) {
    const int intervals[] = {0, WEBPX_JPEG_NO_RESTARTS, 1, rng_between(&rig.random, 2, 40), 20, 125, 65535};
    webpx_jpeg_options options = {0};
    options.quality = rng_next(&rig.random) % 4 ? rng_between(&rig.random, 1, 100) : 100;
    options.subsampling = (webpx_subsampling)rng_between(&rig.random, WEBPX_JPEG_420, WEBPX_JPEG_GRAY);
    options.restart_interval = intervals[rng_between(&rig.random, 0, COUNT_OF(intervals) - 1)];
    options.optimize = rng_next(&rig.random) % 3 == 0;
    return options;
}

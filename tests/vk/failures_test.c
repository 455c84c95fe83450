/* Wrong arguments, and a failure at each Vulkan call and each allocation. */
#include "support/rig.h"

#define ASSERT_REFUSED(code, words, change)                                                                            \
    do {                                                                                                               \
        webpx_vk_source source = good;                                                                                 \
        webpx_jpeg_options options = {0};                                                                              \
        webpx_buffer file;                                                                                             \
        change;                                                                                                        \
        memset(&file, 0xff, sizeof file);                                                                              \
        ASSERT_ERROR(code, words, webpx_vk_jpeg(rig.encoder, &source, &options, &file));                               \
        ASSERT(!file.data && !file.size && !file.private_block);                                                       \
        ASSERT_ERROR(code, words, record_and_collect(&source, &options, &file));                                       \
        ASSERT_EQ(0, spy.commands + spy.submissions);                                                                  \
    } while (0)

VK_TEST(a_wrong_source_is_refused_by_name) {
    const webpx_vk_source good = rig_rgba_image(rig_pattern(PATTERN_FLAT, 40, 30));
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "image is NULL", source.image = VK_NULL_HANDLE);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "format is not set", source.format = VK_FORMAT_UNDEFINED);
    ASSERT_REFUSED(WEBPX_UNSUPPORTED, "depth", source.format = VK_FORMAT_D32_SFLOAT);
    ASSERT_REFUSED(WEBPX_UNSUPPORTED, "compressed", source.format = VK_FORMAT_BC7_SRGB_BLOCK);
    ASSERT_REFUSED(WEBPX_UNSUPPORTED, "is not RGBA8", source.format = VK_FORMAT_R8G8B8A8_UINT);
    ASSERT_REFUSED(WEBPX_UNSUPPORTED, "multisampled", source.samples = VK_SAMPLE_COUNT_4_BIT);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "at least 1", source.width = 0);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "at least 1", source.height = -30);
    ASSERT_REFUSED(WEBPX_LIMIT, "65500", source.width = 65501);
    ASSERT_REFUSED(WEBPX_LIMIT, "65500", source.height = INT32_MAX);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "UNDEFINED", source.layout = VK_IMAGE_LAYOUT_UNDEFINED);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "PREINITIALIZED", source.layout = VK_IMAGE_LAYOUT_PREINITIALIZED);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "USAGE_TRANSFER_SRC_BIT", source.usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "MUTABLE_FORMAT", source.format = VK_FORMAT_G8_B8R8_2PLANE_420_UNORM);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "R8_UNORM", source.chroma_image = source.image);
    ASSERT_REFUSED(WEBPX_UNSUPPORTED, "mip_level 0",
                   (source.chroma_image = source.image, source.format = VK_FORMAT_R8_UNORM, source.mip_level = 1));
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "transfer", source.transfer = (webpx_vk_transfer)3);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "matrix", source.matrix = (webpx_vk_matrix)-1);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "mip_level", source.mip_level = 6);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "crop", source.crop.offset.x = -1);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "crop", source.crop.offset.y = 30);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "crop", (source.crop.offset.x = 1, source.crop.extent.width = 40));
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "crop", (source.crop.offset.y = 2, source.crop.extent.height = UINT32_MAX));
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "crop", (source.mip_level = 1, source.crop.extent.width = 21));
    PASS();
}

VK_TEST(wrong_options_are_refused_by_name) {
    const webpx_vk_source good = rig_rgba_image(rig_pattern(PATTERN_FLAT, 40, 30));
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "quality", options.quality = -1);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "quality", options.quality = 101);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "subsampling", options.subsampling = (webpx_subsampling)4);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "restart_interval", options.restart_interval = -2);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "restart_interval", options.restart_interval = 65536);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "dst is NULL", options.dst_size = 1000);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "negative", options.scaled_width = -1);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "negative", (options.scaled_width = 5, options.scaled_height = INT32_MIN));
    ASSERT_REFUSED(WEBPX_LIMIT, "65500", options.scaled_width = 65501);
    ASSERT_REFUSED(WEBPX_LIMIT, "65500", options.scaled_height = 60000);
    ASSERT_REFUSED(WEBPX_LIMIT, "too long", options.scaled_height = INT32_MAX);
    if (rig.gpu.properties.limits.maxImageDimension2D < 65500)
        ASSERT_REFUSED(WEBPX_LIMIT, "largest image", options.scaled_width = 65500);
    PASS();
}

VK_TEST(metadata_that_no_jpeg_can_hold_is_refused) {
    static const uint8_t bytes[8];
    const webpx_vk_source good = rig_rgba_image(rig_pattern(PATTERN_FLAT, 40, 30));
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "icc has a size", options.icc.size = 1);
    ASSERT_REFUSED(WEBPX_BAD_ARGUMENT, "exif has a size", options.exif.size = 10);
    ASSERT_REFUSED(WEBPX_LIMIT, "profile is too large", (options.icc = (webpx_bytes){bytes, 255 * 65519 + 1}));
    ASSERT_REFUSED(WEBPX_LIMIT, "profile is too large", (options.icc = (webpx_bytes){bytes, SIZE_MAX}));
    ASSERT_REFUSED(WEBPX_LIMIT, "EXIF data is too large", (options.exif = (webpx_bytes){bytes, 65528}));
    PASS();
}

VK_TEST(a_format_that_the_device_cannot_sample_is_refused) {
    const webpx_vk_source good = rig_rgba_image(rig_pattern(PATTERN_FLAT, 40, 30));
    spy.lacks_rgba16 = 1;
    ASSERT_OK(rig_new_encoder());
    ASSERT_REFUSED(WEBPX_UNSUPPORTED, "cannot sample", source.format = VK_FORMAT_R16G16B16A16_UNORM);
    PASS();
}

VK_TEST(null_and_misplaced_arguments_are_refused) {
    webpx_vk_source source = rig_rgba_image(rig_pattern(PATTERN_FLAT, 8, 8));
    webpx_buffer file;
    webpx_vk_job *job;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "webpx_vk is NULL", webpx_vk_jpeg(NULL, &source, NULL, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "source", webpx_vk_jpeg(rig.encoder, NULL, NULL, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out is NULL", webpx_vk_jpeg(rig.encoder, &source, NULL, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "command buffer", webpx_vk_record(rig.encoder, NULL, &source, NULL, &job));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out is NULL",
                 webpx_vk_record(rig.encoder, rig.gpu.commands, &source, NULL, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "job is NULL", webpx_vk_collect(job, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out is NULL", webpx_vk_collect(job, NULL));
    webpx_vk_discard(NULL);
    source.signal_semaphore = rig_semaphore(NULL);
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "semaphores", record_and_collect(&source, NULL, &file));
    rig.desc.queue = VK_NULL_HANDLE;
    ASSERT_OK(rig_new_encoder());
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "needs a queue", webpx_vk_jpeg(rig.encoder, &source, NULL, &file));
    PASS();
}

VK_TEST(a_wrong_description_is_refused) {
    webpx_vk *encoder = rig.encoder;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out is NULL", webpx_vk_create(&rig.desc, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "desc needs", webpx_vk_create(NULL, &encoder));
    ASSERT_EQ(NULL, encoder);
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "desc needs", webpx_vk_create(&(webpx_vk_desc){0}, &encoder));
    spy.missing_function = "vkGetDeviceProcAddr";
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "for the instance", rig_new_encoder());
    spy.missing_function = "vkCmdDispatch";
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "for the device", rig_new_encoder());
    spy.missing_function = NULL;
    rig.desc.queue_family = 63;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "queue_family", rig_new_encoder());
    PASS();
}

VK_TEST(a_device_with_no_host_memory_is_an_error) {
    const webpx_vk_source source = rig_rgba_image(rig_pattern(PATTERN_FLAT, 8, 8));
    webpx_buffer file;
    spy.memory = SPY_UNMAPPABLE;
    ASSERT_OK(rig_new_encoder());
    ASSERT_ERROR(WEBPX_DEVICE, "FEATURE_NOT_PRESENT", webpx_vk_jpeg(rig.encoder, &source, NULL, &file));
    PASS();
}

VK_TEST(a_result_that_we_do_not_know_is_reported_as_unknown) {
    spy.failing_call = spy.calls + 1;
    spy.failure = (VkResult)-1000999000;
    const webpx_error *error = rig_new_encoder();
    ASSERT_ERROR(WEBPX_DEVICE, "VK_ERROR_UNKNOWN", error);
    ASSERT_EQ(VK_ERROR_UNKNOWN, error->detail);
    PASS();
}

/* Between them, these make every call that the library can. */
typedef enum ordeal_kind { ORDEAL_BLOCKING, ORDEAL_COLLECTED, ORDEAL_LENT, ORDEALS } ordeal_kind;

typedef struct ordeal {
    picture pixels;
    webpx_vk_source source;
    webpx_jpeg_options options;
    ordeal_kind kind;
} ordeal;

/* A thumbnail in two steps, with fitted tables and metadata. */
static ordeal prepare_thumbnail(void) {
    static const uint8_t metadata[] = {1, 2, 3};
    ordeal made = {rig_pattern(PATTERN_FLAT, 40, 40), .kind = ORDEAL_LENT,
                   .options = {.scaled_width = 2,
                               .optimize = 1,
                               .icc = {metadata, 3},
                               .exif = {metadata, 2},
                               .max_bytes = 999,
                               .fit_max_bytes = 1}};
    made.source = rig_rgba_image(made.pixels);
    made.pixels.width = made.pixels.height = 2;
    return made;
}

/* Otherwise a copied source whose scan takes two pages, and two tries when blocking. */
static ordeal prepare_ordeal(ordeal_kind kind) {
    if (kind == ORDEAL_LENT) return prepare_thumbnail();
    ordeal made = {rig_pattern(PATTERN_EXTREMES, 112, 96),
                   .options = {.quality = 100, .subsampling = WEBPX_JPEG_444, .max_bytes = 80000}, .kind = kind};
    made.source = rig_image(VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_USAGE_TRANSFER_SRC_BIT, 112, 96, made.pixels.pixels, 4);
    spy.largest_buffer = 52000;
    return made;
}

/* The file lasts until the next call. */
static const webpx_error *record_and_peek(const ordeal *trial, webpx_buffer *file) {
    static uint8_t copy[1000];
    webpx_vk_job *job;
    webpx_bytes lent;
    const webpx_error *error = record_and_finish(&trial->source, &trial->options, &job);
    if (!error) error = webpx_vk_peek(job, &lent);
    if (!error && lent.size <= sizeof copy)
        *file = (webpx_buffer){.data = memcpy(copy, lent.data, lent.size), .size = lent.size};
    webpx_vk_discard(job);
    return error;
}

static const webpx_error *attempt(const ordeal *trial, webpx_buffer *file) {
    webpx_vk_source source = trial->source;
    memset(file, 0, sizeof *file);
    const webpx_error *error = rig.encoder ? NULL : webpx_vk_create(&rig.desc, &rig.encoder);
    if (error) return error;
    if (trial->kind == ORDEAL_LENT) return record_and_peek(trial, file);
    if (trial->kind == ORDEAL_COLLECTED) return record_and_collect(&source, &trial->options, file);
    source.signal_semaphore = rig_semaphore(NULL);
    error = webpx_vk_jpeg(rig.encoder, &source, &trial->options, file);
    rig_forget_semaphores();
    return error;
}

/* Fails each of a counter's events in turn, from a cold start. The same encoder must then work, and leave nothing. */
TEST fail_each(const ordeal *trial, int *counter, int *failing, webpx_code code, int at_least) {
    static const VkResult results[] = {VK_ERROR_OUT_OF_HOST_MEMORY, VK_ERROR_OUT_OF_DEVICE_MEMORY, VK_ERROR_DEVICE_LOST,
                                       VK_ERROR_MEMORY_MAP_FAILED, VK_ERROR_OUT_OF_POOL_MEMORY};
    rig_recycle_pipelines();
    for (int turn = 1;; turn++) {
        webpx_buffer file;
        webpx_vk_destroy(rig.encoder);
        rig.encoder = NULL;
        ASSERT_EQ_FMT(0, spy.live_objects + spy.live_allocations, "%d");
        *counter = 0;
        *failing = turn;
        spy.failure = results[turn % COUNT_OF(results)];
        const webpx_error *error = attempt(trial, &file);
        *failing = 0;
        if (*counter < turn) {
            ASSERT_OK(error);
            CHECK_CALL(check_file(&file, trial->pixels, PIXELS_RGB, &trial->options));
            ASSERT(turn > at_least);
            PASS();
        }
        ASSERTm(spy.failed_function, error && error->code == code);
        ASSERT_EQ_FMT(code == WEBPX_DEVICE ? spy.failure : 0, error->detail, "%d");
        ASSERT(!file.data && !file.size);
        ASSERT_OK(attempt(trial, &file));
        CHECK_CALL(check_file(&file, trial->pixels, PIXELS_RGB, &trial->options));
    }
}

VK_TEST(each_vulkan_call_of_a_blocking_encode_may_fail) {
    const ordeal trial = prepare_ordeal(ORDEAL_BLOCKING);
    return fail_each(&trial, &spy.calls, &spy.failing_call, WEBPX_DEVICE, 50);
}

VK_TEST(each_vulkan_call_of_a_recorded_encode_may_fail) {
    const ordeal trial = prepare_ordeal(ORDEAL_COLLECTED);
    return fail_each(&trial, &spy.calls, &spy.failing_call, WEBPX_DEVICE, 30);
}

VK_TEST(each_vulkan_call_of_a_lent_thumbnail_may_fail) {
    const ordeal trial = prepare_ordeal(ORDEAL_LENT);
    return fail_each(&trial, &spy.calls, &spy.failing_call, WEBPX_DEVICE, 45);
}

VK_TEST(each_host_allocation_may_fail) {
    for (int kind = 0; kind < ORDEALS; kind++) {
        const ordeal trial = prepare_ordeal((ordeal_kind)kind);
        CHECK_CALL(fail_each(&trial, &spy.allocations, &spy.failing_allocation, WEBPX_OUT_OF_MEMORY, 4));
    }
    PASS();
}

VK_TEST(a_failed_recording_records_nothing) {
    const ordeal trial = prepare_ordeal(ORDEAL_COLLECTED);
    webpx_vk_job *job = NULL;
    ASSERT_OK(rig_new_encoder());
    must(gpu_begin(&rig.gpu));
    spy.failure = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    for (int turn = 1; !job; turn++) {
        spy.failing_call = spy.calls + turn;
        const webpx_error *error = webpx_vk_record(rig.encoder, rig.gpu.commands, &trial.source, &trial.options, &job);
        ASSERT_EQ(error != NULL, job == NULL);
        ASSERT_EQ(error != NULL, spy.commands == 0);
    }
    must(gpu_finish(&rig.gpu));
    PASS();
}

SUITE(failures) {
    RUN_TEST(a_wrong_source_is_refused_by_name);
    RUN_TEST(wrong_options_are_refused_by_name);
    RUN_TEST(metadata_that_no_jpeg_can_hold_is_refused);
    RUN_TEST(a_format_that_the_device_cannot_sample_is_refused);
    RUN_TEST(null_and_misplaced_arguments_are_refused);
    RUN_TEST(a_wrong_description_is_refused);
    RUN_TEST(a_device_with_no_host_memory_is_an_error);
    RUN_TEST(a_result_that_we_do_not_know_is_reported_as_unknown);
    RUN_TEST(each_vulkan_call_of_a_blocking_encode_may_fail);
    RUN_TEST(each_vulkan_call_of_a_recorded_encode_may_fail);
    RUN_TEST(each_vulkan_call_of_a_lent_thumbnail_may_fail);
    RUN_TEST(each_host_allocation_may_fail);
    RUN_TEST(a_failed_recording_records_nothing);
}

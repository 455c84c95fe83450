/* Recording into the caller's command buffer, semaphores, and what an encoder keeps between pictures. */
#include "support/rig.h"

static const webpx_jpeg_options defaults;

static void clear(const webpx_vk_source *image, const uint8_t *color) {
    const VkClearColorValue value = {{(float)color[0] / 255, (float)color[1] / 255, (float)color[2] / 255, 1}};
    const VkImageSubresourceRange whole = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
    vkCmdClearColorImage(rig.gpu.commands, image->image, image->layout, &value, 1, &whole);
}

VK_TEST(the_layer_sees_a_missing_barrier) {
    const picture pixels = rig_pattern(PATTERN_FLAT, 8, 8);
    const webpx_vk_source source = rig_rgba_image(pixels);
    rig.expects_messages = 1;
    must(gpu_begin(&rig.gpu));
    clear(&source, pixels.pixels);
    clear(&source, pixels.pixels);
    must(gpu_finish(&rig.gpu));
    PASS();
}

/* The test records no barrier of its own. */
VK_TEST(each_job_sees_the_image_as_it_was_at_its_place_in_the_commands) {
    enum { FRAMES = 4 };
    for (int variant = 0; variant < 4; variant++) {
        const VkImageUsageFlags usage = variant % 2 ? VK_IMAGE_USAGE_TRANSFER_SRC_BIT : VK_IMAGE_USAGE_SAMPLED_BIT;
        webpx_vk_source source =
            rig_image(VK_FORMAT_R8G8B8A8_UNORM, usage, 50, 40, rig_pattern(PATTERN_NOISE, 50, 40).pixels, 4);
        picture frames[FRAMES];
        webpx_vk_job *jobs[FRAMES];
        must(gpu_begin(&rig.gpu));
        if (variant / 2) gpu_transition(&rig.gpu, source.image, source.layout, VK_IMAGE_LAYOUT_GENERAL);
        if (variant / 2) source.layout = VK_IMAGE_LAYOUT_GENERAL;
        for (int i = 0; i < FRAMES; i++) {
            frames[i] = rig_pattern(PATTERN_FLAT, 50, 40);
            clear(&source, frames[i].pixels);
            ASSERT_OK(webpx_vk_record(rig.encoder, rig.gpu.commands, &source, NULL, &jobs[i]));
        }
        must(gpu_finish(&rig.gpu));
        for (int i = FRAMES - 1; i >= 0; i--) {
            webpx_buffer file;
            ASSERT_OK(webpx_vk_collect(jobs[i], &file));
            CHECK_CALL(check_file(&file, frames[i], PIXELS_RGB, &defaults));
        }
    }
    ASSERT_EQ(0, spy.submissions);
    PASS();
}

typedef struct frame_slot {
    VkCommandBuffer commands;
    VkFence fence;
    webpx_vk_source source;
    picture pixels;
    webpx_jpeg_options options;
    webpx_vk_job *job;
} frame_slot;

TEST start_frame(frame_slot *slot) {
    const VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    const VkSubmitInfo submit = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1,
                                 .pCommandBuffers = &slot->commands};
    slot->options = (webpx_jpeg_options){.quality = rng_between(&rig.random, 1, 100)};
    must(vkBeginCommandBuffer(slot->commands, &begin));
    ASSERT_OK(webpx_vk_record(rig.encoder, slot->commands, &slot->source, &slot->options, &slot->job));
    must(vkEndCommandBuffer(slot->commands));
    must(vkQueueSubmit(rig.gpu.queue, 1, &submit, slot->fence));
    PASS();
}

TEST finish_frame(frame_slot *slot) {
    webpx_buffer file;
    must(vkWaitForFences(rig.gpu.handle, 1, &slot->fence, VK_TRUE, UINT64_MAX));
    must(vkResetFences(rig.gpu.handle, 1, &slot->fence));
    ASSERT_OK(webpx_vk_collect(slot->job, &file));
    return check_file(&file, slot->pixels, PIXELS_RGB, &slot->options);
}

VK_TEST(frames_in_flight_need_no_queue_and_allocate_nothing_once_warm) {
    enum { IN_FLIGHT = 3, FRAMES = 21 };
    const VkCommandBufferAllocateInfo commands = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                                  .commandPool = rig.gpu.pool, .commandBufferCount = 1};
    const VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    frame_slot slots[IN_FLIGHT];
    spy_state warm = spy;
    rig.desc.queue = VK_NULL_HANDLE;
    ASSERT_OK(rig_new_encoder());
    for (frame_slot *slot = slots; slot < slots + IN_FLIGHT; slot++) {
        must(vkAllocateCommandBuffers(rig.gpu.handle, &commands, &slot->commands));
        must(vkCreateFence(rig.gpu.handle, &fence, NULL, &slot->fence));
        slot->pixels = rig_pattern(PATTERN_NOISE, 320, 180);
        slot->source = rig_rgba_image(slot->pixels);
    }
    for (int frame = 0; frame < FRAMES + IN_FLIGHT; frame++) {
        if (frame == IN_FLIGHT) warm = spy;
        if (frame >= IN_FLIGHT) CHECK_CALL(finish_frame(&slots[frame % IN_FLIGHT]));
        if (frame < FRAMES) CHECK_CALL(start_frame(&slots[frame % IN_FLIGHT]));
    }
    for (int i = 0; i < IN_FLIGHT; i++) vkDestroyFence(rig.gpu.handle, slots[i].fence, NULL);
    ASSERT_EQ(warm.memory_allocations, spy.memory_allocations);
    ASSERT_EQ(warm.pipelines, spy.pipelines);
    ASSERT_EQ(warm.allocations + FRAMES, spy.allocations); /* the files */
    PASS();
}

VK_TEST(a_blocking_call_leaves_an_open_job_alone_and_the_image_may_go_before_collecting) {
    const picture first = draw_pattern(&rig.random, PATTERN_SCENE, 90, 70), second = rig_pattern(PATTERN_NOISE, 99, 77);
    const webpx_vk_source recorded = rig_rgba_image(first), blocking = rig_rgba_image(second);
    webpx_vk_job *job;
    webpx_buffer file;
    must(gpu_begin(&rig.gpu));
    ASSERT_OK(webpx_vk_record(rig.encoder, rig.gpu.commands, &recorded, NULL, &job));
    CHECK_CALL(check_encoding(&blocking, second, PIXELS_RGB, &defaults));
    must(gpu_finish(&rig.gpu));
    CHECK_CALL(check_encoding(&blocking, second, PIXELS_RGB, &defaults));
    rig_tidy();
    rig_keep(first.pixels);
    ASSERT_OK(webpx_vk_collect(job, &file));
    return check_file(&file, first, PIXELS_RGB, &defaults);
}

VK_TEST(a_job_that_has_not_run_does_not_give_the_picture_before) {
    const picture pixels = rig_pattern(PATTERN_SCENE, 40, 40);
    const webpx_vk_source source = rig_rgba_image(pixels);
    webpx_vk_job *job;
    webpx_buffer file;
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &defaults));
    must(gpu_begin(&rig.gpu));
    ASSERT_OK(webpx_vk_record(rig.encoder, rig.gpu.commands, &source, &(webpx_jpeg_options){.max_bytes = 1500}, &job));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "has not finished", webpx_vk_collect(job, &file));
    ASSERT_EQ(NULL, file.data);
    must(gpu_finish(&rig.gpu));
    ASSERT_OK(webpx_vk_collect(job, &file));
    CHECK_CALL(check_file(&file, pixels, PIXELS_RGB, &defaults));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "already ended", webpx_vk_collect(job, &file));
    PASS();
}

VK_TEST(a_discarded_job_is_reused_and_an_open_one_goes_with_its_encoder) {
    const webpx_vk_source source = rig_rgba_image(rig_pattern(PATTERN_SCENE, 40, 40));
    webpx_vk_job *job;
    must(gpu_begin(&rig.gpu));
    ASSERT_OK(webpx_vk_record(rig.encoder, rig.gpu.commands, &source, NULL, &job));
    must(vkResetCommandBuffer(rig.gpu.commands, 0));
    webpx_vk_discard(job);
    const int allocations = spy.memory_allocations;
    must(gpu_begin(&rig.gpu));
    ASSERT_OK(webpx_vk_record(rig.encoder, rig.gpu.commands, &source, NULL, &job));
    must(gpu_finish(&rig.gpu));
    ASSERT_EQ(allocations, spy.memory_allocations);
    PASS();
}

/* The layer objects to waiting for a semaphore that nothing signals, and to signalling one twice. */
static void pass_semaphore(VkSemaphore wait, VkSemaphore signal) {
    const VkPipelineStageFlags stage = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    const VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .waitSemaphoreCount = wait != VK_NULL_HANDLE,
                               .pWaitSemaphores = &wait,      .pWaitDstStageMask = &stage,
                               .signalSemaphoreCount = 1,     .pSignalSemaphores = &signal};
    must(vkQueueSubmit(rig.gpu.queue, 1, &info, VK_NULL_HANDLE));
}

VK_TEST(semaphores_are_used_once_on_success_on_a_second_try_and_on_failure) {
    const picture pixels = rig_pattern(PATTERN_EXTREMES, 64, 64);
    webpx_vk_source source = rig_rgba_image(pixels);
    webpx_buffer file;
    source.wait_semaphore = rig_semaphore(NULL);
    source.signal_semaphore = rig_semaphore(NULL);
    pass_semaphore(VK_NULL_HANDLE, source.wait_semaphore);
    spy.failing_allocation = spy.allocations + 1;
    ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", webpx_vk_jpeg(rig.encoder, &source, NULL, &file));
    pass_semaphore(source.signal_semaphore, source.wait_semaphore);
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &(webpx_jpeg_options){.quality = 10}));
    pass_semaphore(source.signal_semaphore, source.wait_semaphore);
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &(webpx_jpeg_options){.quality = 100}));
    pass_semaphore(source.signal_semaphore, source.wait_semaphore);
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes",
                 webpx_vk_jpeg(rig.encoder, &source, &(webpx_jpeg_options){.max_bytes = 700}, &file));
    pass_semaphore(source.signal_semaphore, source.wait_semaphore);
    ASSERT_EQ_FMT(1 + 2 + 3 + 2, spy.submissions, "%d");
    PASS();
}

/* The wait is met from the start: one that the host signals later can deadlock Debian 12's validation layer. */
VK_TEST_ON(RIG_MODERN, timeline_semaphores_take_their_values) {
    const VkSemaphoreTypeCreateInfo timeline = {VK_STRUCTURE_TYPE_SEMAPHORE_TYPE_CREATE_INFO, NULL,
                                                VK_SEMAPHORE_TYPE_TIMELINE, 7};
    const picture pixels = rig_pattern(PATTERN_SCENE, 30, 30);
    webpx_vk_source source = rig_rgba_image(pixels);
    uint64_t signalled;
    source.wait_semaphore = rig_semaphore(&timeline);
    source.signal_semaphore = rig_semaphore(&timeline);
    source.wait_value = 7;
    source.signal_value = 9;
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &defaults));
    must(vkQueueWaitIdle(rig.gpu.queue)); /* lavapipe raises a timeline a moment after the fence */
    must(vkGetSemaphoreCounterValue(rig.gpu.handle, source.signal_semaphore, &signalled));
    ASSERT_EQ(7, spy.awaited_value);
    ASSERT_EQ(9, signalled);
    PASS();
}

/* The layer objects to a timeline semaphore that is given no value. */
VK_TEST_ON(RIG_MODERN, a_timeline_may_be_awaited_at_0) {
    const VkSemaphoreTypeCreateInfo timeline = {VK_STRUCTURE_TYPE_SEMAPHORE_TYPE_CREATE_INFO, NULL,
                                                VK_SEMAPHORE_TYPE_TIMELINE, 0};
    const picture pixels = rig_pattern(PATTERN_SCENE, 30, 30);
    webpx_vk_source source = rig_rgba_image(pixels);
    source.wait_semaphore = rig_semaphore(&timeline);
    source.signal_semaphore = rig_semaphore(NULL);
    source.timeline = 1;
    spy.awaited_value = UINT64_MAX;
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &defaults));
    ASSERT_EQ(0, spy.awaited_value);
    PASS();
}

static void *driver_allocate(void *user, size_t size, size_t alignment, VkSystemAllocationScope scope) {
    void *block;
    (void)user, (void)scope;
    return posix_memalign(&block, alignment < sizeof block ? sizeof block : alignment, size) ? NULL : block;
}

static void *driver_reallocate(void *user, void *block, size_t size, size_t alignment, VkSystemAllocationScope scope) {
    (void)user, (void)alignment, (void)scope;
    return realloc(block, size);
}

static void driver_free(void *user, void *block) {
    (void)user;
    free(block);
}

/* The spy objects to any call that lacks them. */
VK_TEST(the_callers_pipeline_cache_and_callbacks_are_used) {
    static const VkAllocationCallbacks callbacks = {NULL, driver_allocate, driver_reallocate, driver_free, NULL, NULL};
    const VkPipelineCacheCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO};
    const picture pixels = rig_pattern(PATTERN_SCENE, 30, 30);
    const webpx_vk_source source =
        rig_image(VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_USAGE_TRANSFER_SRC_BIT, 30, 30, pixels.pixels, 4);
    webpx_vk_destroy(rig.encoder);
    must(vkCreatePipelineCache(rig.gpu.handle, &info, NULL, &spy.cache));
    rig.desc.pipeline_cache = spy.cache;
    rig.desc.vk_allocator = spy.callbacks = &callbacks;
    ASSERT_OK(webpx_vk_create(&rig.desc, &rig.encoder));
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &defaults));
    vkDestroyPipelineCache(rig.gpu.handle, spy.cache, NULL);
    PASS();
}

VK_TEST(a_device_with_no_cached_memory_uses_coherent_memory) {
    const picture pixels = rig_pattern(PATTERN_SCENE, 30, 30);
    const webpx_vk_source source = rig_rgba_image(pixels);
    spy.memory = SPY_UNCACHED;
    ASSERT_OK(rig_new_encoder());
    return check_encoding(&source, pixels, PIXELS_RGB, &defaults);
}

SUITE(jobs) {
    RUN_TEST(the_layer_sees_a_missing_barrier);
    RUN_TEST(each_job_sees_the_image_as_it_was_at_its_place_in_the_commands);
    RUN_TEST(frames_in_flight_need_no_queue_and_allocate_nothing_once_warm);
    RUN_TEST(a_blocking_call_leaves_an_open_job_alone_and_the_image_may_go_before_collecting);
    RUN_TEST(a_job_that_has_not_run_does_not_give_the_picture_before);
    RUN_TEST(a_discarded_job_is_reused_and_an_open_one_goes_with_its_encoder);
    RUN_TEST(semaphores_are_used_once_on_success_on_a_second_try_and_on_failure);
    RUN_TEST(timeline_semaphores_take_their_values);
    RUN_TEST(a_timeline_may_be_awaited_at_0);
    RUN_TEST(the_callers_pipeline_cache_and_callbacks_are_used);
    RUN_TEST(a_device_with_no_cached_memory_uses_coherent_memory);
}

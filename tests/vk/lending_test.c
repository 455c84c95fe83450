/* Files that are lent where they lie, callers who come too early, and memory that is given back. */
#include <sched.h>

#include "support/rig.h"

static const webpx_jpeg_options defaults;

static webpx_vk_job *finished_job(const webpx_vk_source *source, const webpx_jpeg_options *options) {
    webpx_vk_job *job;
    return record_and_finish(source, options, &job) ? NULL : job;
}

TEST check_lent(webpx_bytes lent, picture pixels, const webpx_jpeg_options *options) {
    return check_file(&(webpx_buffer){.data = (uint8_t *)lent.data, .size = lent.size}, pixels, PIXELS_RGB, options);
}

VK_TEST(a_file_is_lent_where_the_device_left_it) {
    static const uint8_t profile[70000] = {1, 2, 3};
    const picture pixels = rig_pattern(PATTERN_SCENE, 120, 90);
    const webpx_vk_source source = rig_rgba_image(pixels);
    for (int i = 0; i < 4; i++) {
        const webpx_jpeg_options options = {.optimize = i % 2, .icc = {profile, i < 2 ? sizeof profile : 0}};
        webpx_vk_job *const job = finished_job(&source, &options);
        const int allocations = spy.allocations;
        webpx_bytes lent, again;
        webpx_buffer file;
        ASSERT_OK(webpx_vk_peek(job, &lent));
        ASSERT_OK(webpx_vk_peek(job, &again));
        ASSERT(lent.data == again.data && lent.size == again.size);
        ASSERT_EQ(allocations, spy.allocations);
        ASSERT(spy_is_mapped_and_flushed(lent));
        CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &(webpx_jpeg_options){.quality = 20}));
        CHECK_CALL(check_lent(lent, pixels, &options));
        ASSERT_OK(webpx_vk_collect(job, &file));
        CHECK_CALL(check_file(&file, pixels, PIXELS_RGB, &options));
        ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "already ended", webpx_vk_peek(job, &lent));
        ASSERT(!lent.data && !lent.size);
    }
    PASS();
}

/* The second job is left for webpx_vk_destroy. */
VK_TEST(a_file_of_several_pages_is_lent_whole) {
    const picture pixels = rig_pattern(PATTERN_NOISE, 250, 250);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_jpeg_options options = {.quality = 100};
    spy.largest_buffer = 56000;
    ASSERT_OK(rig_new_encoder());
    for (int i = 0; i < 2; i++) {
        webpx_vk_job *const job = finished_job(&source, &options);
        webpx_bytes lent;
        spy.failing_allocation = spy.allocations + 1;
        ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", webpx_vk_peek(job, &lent));
        ASSERT_OK(webpx_vk_peek(job, &lent));
        ASSERT(lent.size > 2 * 56000);
        CHECK_CALL(check_lent(lent, pixels, &options));
        if (i == 0) webpx_vk_discard(job);
    }
    PASS();
}

VK_TEST(a_refused_peek_leaves_the_job_open) {
    const picture pixels = rig_pattern(PATTERN_NOISE, 50, 50);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const blob expected = libjpeg_encode(pixels, PIXELS_RGB, &defaults);
    webpx_vk_job *const job = finished_job(&source, &(webpx_jpeg_options){.max_bytes = expected.size - 1});
    webpx_bytes lent;
    free(expected.data);
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "job is NULL", webpx_vk_peek(NULL, &lent));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out is NULL", webpx_vk_peek(job, NULL));
    for (int i = 0; i < 2; i++) {
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes", webpx_vk_peek(job, &lent));
        ASSERT(!lent.data && lent.size == expected.size);
    }
    PASS();
}

/* The bytes are compared the moment that they are lent, while the device may still be at work. */
TEST poll_once(const webpx_vk_source *source, picture pixels, webpx_jpeg_options options, int *refusals) {
    const VkSubmitInfo submit = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1,
                                 .pCommandBuffers = &rig.gpu.commands};
    const blob expected = libjpeg_encode(pixels, PIXELS_RGB, &options);
    const webpx_error *error;
    webpx_vk_job *job;
    webpx_bytes lent;
    must(gpu_begin(&rig.gpu));
    ASSERT_OK(webpx_vk_record(rig.encoder, rig.gpu.commands, source, &options, &job));
    must(vkEndCommandBuffer(rig.gpu.commands));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "Polling is no substitute", webpx_vk_peek(job, &lent));
    must(vkQueueSubmit(rig.gpu.queue, 1, &submit, VK_NULL_HANDLE));
    while ((error = webpx_vk_peek(job, &lent)) && error->code == WEBPX_BAD_ARGUMENT) {
        ++*refusals;
        sched_yield();
    }
    const int is_right = !error && lent.size == expected.size && !memcmp(lent.data, expected.data, lent.size);
    free(expected.data);
    must(vkQueueWaitIdle(rig.gpu.queue));
    webpx_vk_discard(job);
    ASSERT(is_right);
    PASS();
}

/* Each file differs from the one that its memory held before. */
VK_TEST(peeking_from_the_moment_of_submission_gives_the_refusal_or_the_file) {
    const picture pixels = rig_pattern(PATTERN_NOISE, 160, 96);
    const webpx_vk_source source = rig_rgba_image(pixels);
    int refusals = 0;
    for (int is_coherent = 0; is_coherent < 2; is_coherent++) {
        spy.memory = is_coherent ? SPY_UNCACHED : SPY_DISCRETE;
        ASSERT_OK(rig_new_encoder());
        for (int round = 0; round < rig_rounds(150, 2000); round++) {
            const webpx_jpeg_options options = {.quality = 80 + round % 20, .optimize = round % 8 == 0};
            CHECK_CALL(poll_once(&source, pixels, options, &refusals));
        }
    }
    ASSERT(refusals > 0);
    PASS();
}

VK_TEST(trimming_frees_all_that_no_open_job_holds) {
    const picture pixels = rig_pattern(PATTERN_SCENE, 100, 100);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_vk_source copied =
        rig_image(VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_USAGE_TRANSFER_SRC_BIT, 100, 100, pixels.pixels, 4);
    webpx_vk_job *const job = finished_job(&source, NULL);
    const uint64_t held = spy.memory_bytes;
    webpx_buffer file;
    webpx_bytes lent;
    ASSERT_OK(webpx_vk_peek(job, &lent));
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, &copied, &(webpx_jpeg_options){.scaled_width = 2}, &file));
    webpx_buffer_free(&file);
    ASSERT(spy.memory_bytes > held);
    webpx_vk_trim(rig.encoder);
    ASSERT_EQ(held, spy.memory_bytes);
    CHECK_CALL(check_lent(lent, pixels, &defaults));

    const int pipelines = spy.pipelines;
    webpx_vk_discard(job);
    webpx_vk_trim(rig.encoder);
    webpx_vk_trim(NULL);
    ASSERT_EQ(0, spy.memory_bytes);
    CHECK_CALL(check_encoding(&copied, pixels, PIXELS_RGB, &defaults));
    ASSERT_EQ(pipelines, spy.pipelines);
    PASS();
}

SUITE(lending) {
    RUN_TEST(a_file_is_lent_where_the_device_left_it);
    RUN_TEST(a_file_of_several_pages_is_lent_whole);
    RUN_TEST(a_refused_peek_leaves_the_job_open);
    RUN_TEST(peeking_from_the_moment_of_submission_gives_the_refusal_or_the_file);
    RUN_TEST(trimming_frees_all_that_no_open_job_holds);
}

/* Times each pass, by giving the library a loader whose vkCmdDispatch also writes a timestamp. */
#include "bench.h"

#include <string.h>

enum { MOST_STAMPS = 256 };

static struct {
    VkQueryPool pool;
    uint32_t count;
    int pass_ended[MOST_STAMPS];
    int pass;
    VkPipeline pipeline;
} stamps;

static void stamp(VkCommandBuffer commands) {
    if (stamps.count == MOST_STAMPS) must(VK_ERROR_TOO_MANY_OBJECTS);
    stamps.pass_ended[stamps.count] = stamps.pass;
    vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, stamps.pool, stamps.count++);
}

/* Each band goes through the passes in order. */
static void bind_pipeline(VkCommandBuffer commands, VkPipelineBindPoint point, VkPipeline pipeline) {
    if (pipeline != stamps.pipeline) stamps.pass = (stamps.pass + 1) % PASSES;
    stamps.pipeline = pipeline;
    vkCmdBindPipeline(commands, point, pipeline);
}

static void dispatch(VkCommandBuffer commands, uint32_t x, uint32_t y, uint32_t z) {
    vkCmdDispatch(commands, x, y, z);
    stamp(commands);
}

static PFN_vkVoidFunction get_device_proc_addr(VkDevice device, const char *name) {
    if (!strcmp(name, "vkCmdBindPipeline")) return (PFN_vkVoidFunction)bind_pipeline;
    if (!strcmp(name, "vkCmdDispatch")) return (PFN_vkVoidFunction)dispatch;
    return vkGetDeviceProcAddr(device, name);
}

static PFN_vkVoidFunction get_instance_proc_addr(VkInstance instance, const char *name) {
    if (!strcmp(name, "vkGetDeviceProcAddr")) return (PFN_vkVoidFunction)get_device_proc_addr;
    return vkGetInstanceProcAddr(instance, name);
}

static uint32_t timestamp_bits(const gpu_device *gpu) {
    VkQueueFamilyProperties families[16];
    uint32_t count = 16;
    vkGetPhysicalDeviceQueueFamilyProperties(gpu->physical, &count, families);
    return families[gpu->queue_family].timestampValidBits;
}

/* The tables' upload and the first barriers count towards the first pass. Returns the sum. */
static double run_once(const subject *test, webpx_vk *encoder, uint64_t tick_mask, double passes[PASSES]) {
    const gpu_device *const gpu = test->gpu;
    const webpx_jpeg_options options = {.quality = QUALITY, .max_bytes = 2 * test->expected.size};
    uint64_t ticks[MOST_STAMPS];
    webpx_vk_job *job;
    webpx_buffer file;
    stamps.count = 0;
    stamps.pass = PASSES - 1;
    must(gpu_begin(gpu));
    vkCmdResetQueryPool(gpu->commands, stamps.pool, 0, MOST_STAMPS);
    stamp(gpu->commands);
    must_succeed(webpx_vk_record(encoder, gpu->commands, &test->source, &options, &job));
    must(gpu_finish(gpu));
    must_succeed(webpx_vk_collect(job, &file));
    must_match(test, &file);
    must(vkGetQueryPoolResults(gpu->handle, stamps.pool, 0, stamps.count, sizeof ticks, ticks, sizeof *ticks,
                               VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT));
    double sum = 0;
    for (uint32_t i = 1; i < stamps.count; i++) {
        const double taken = (double)((ticks[i] - ticks[i - 1]) & tick_mask) * gpu->properties.limits.timestampPeriod;
        passes[stamps.pass_ended[i]] += taken * 1e-6;
        sum += taken;
    }
    return sum;
}

int time_passes(const subject *test, double passes[PASSES]) {
    const uint32_t bits = timestamp_bits(test->gpu);
    const VkQueryPoolCreateInfo info = {VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                        .queryCount = MOST_STAMPS};
    webpx_vk_desc desc = test->desc;
    webpx_vk *encoder;
    double best = 0;
    if (!bits) return 0;
    memset(&stamps, 0, sizeof stamps);
    desc.get_instance_proc_addr = get_instance_proc_addr;
    must_succeed(webpx_vk_create(&desc, &encoder));
    must(vkCreateQueryPool(test->gpu->handle, &info, NULL, &stamps.pool));
    for (int run = 0; run <= test->runs; run++) {
        double taken[PASSES] = {0};
        const double sum = run_once(test, encoder, UINT64_MAX >> (64 - bits), taken);
        if (run && sum >= best) continue;
        best = sum;
        memcpy(passes, taken, sizeof taken);
    }
    vkDestroyQueryPool(test->gpu->handle, stamps.pool, NULL);
    webpx_vk_destroy(encoder);
    return 1;
}

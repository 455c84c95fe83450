/* Times and counts a job's commands, by giving the library a loader whose functions watch them. */
#include "bench.h"

#include <math.h>
#include <string.h>

enum { MOST_STAMPS = 256 };

static struct {
    VkQueryPool pool; /* null: nothing is timed */
    int stamps_passes;
    uint32_t stamp_count;
    int pass, pass_ended[MOST_STAMPS];
    VkPipeline pipeline;
    command_counts counts;
} watch;

static void stamp(VkCommandBuffer commands) {
    if (watch.stamp_count == MOST_STAMPS) must(VK_ERROR_TOO_MANY_OBJECTS);
    watch.pass_ended[watch.stamp_count] = watch.pass;
    vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, watch.pool, watch.stamp_count++);
}

/* Each band goes through the passes in their order. */
static void bind_pipeline(VkCommandBuffer commands, VkPipelineBindPoint point, VkPipeline pipeline) {
    if (pipeline != watch.pipeline) watch.pass = (watch.pass + 1) % PASSES;
    watch.pipeline = pipeline;
    vkCmdBindPipeline(commands, point, pipeline);
}

static void dispatch(VkCommandBuffer commands, uint32_t x, uint32_t y, uint32_t z) {
    watch.counts.dispatches++;
    watch.counts.workgroups[watch.pass] += x * y * z;
    vkCmdDispatch(commands, x, y, z);
    if (watch.stamps_passes) stamp(commands);
}

static void barrier(VkCommandBuffer commands, VkPipelineStageFlags from, VkPipelineStageFlags to,
                    VkDependencyFlags flags, uint32_t count, const VkMemoryBarrier *memory, uint32_t buffer_count,
                    const VkBufferMemoryBarrier *buffers, uint32_t image_count, const VkImageMemoryBarrier *images) {
    watch.counts.barriers++;
    vkCmdPipelineBarrier(commands, from, to, flags, count, memory, buffer_count, buffers, image_count, images);
}

static PFN_vkVoidFunction get_device_proc_addr(VkDevice device, const char *name) {
    if (!strcmp(name, "vkCmdBindPipeline")) return (PFN_vkVoidFunction)bind_pipeline;
    if (!strcmp(name, "vkCmdDispatch")) return (PFN_vkVoidFunction)dispatch;
    if (!strcmp(name, "vkCmdPipelineBarrier")) return (PFN_vkVoidFunction)barrier;
    return vkGetDeviceProcAddr(device, name);
}

static PFN_vkVoidFunction get_instance_proc_addr(VkInstance instance, const char *name) {
    if (!strcmp(name, "vkGetDeviceProcAddr")) return (PFN_vkVoidFunction)get_device_proc_addr;
    return vkGetInstanceProcAddr(instance, name);
}

static webpx_vk *watched_encoder(const subject *test) {
    webpx_vk_desc desc = gpu_describe(test->gpu);
    webpx_vk *encoder;
    memset(&watch, 0, sizeof watch);
    desc.get_instance_proc_addr = get_instance_proc_addr;
    must_succeed(webpx_vk_create(&desc, &encoder));
    return encoder;
}

static void run_job(const subject *test, webpx_vk *encoder) {
    const gpu_device *const gpu = test->gpu;
    webpx_jpeg_options options = test->options;
    webpx_vk_job *job;
    webpx_buffer file;
    if (!options.max_bytes) options.max_bytes = (size_t)test->pixels.width * (size_t)test->pixels.height;
    watch.stamp_count = 0;
    watch.pass = PASSES - 1;
    must(gpu_begin(gpu));
    if (watch.pool) vkCmdResetQueryPool(gpu->commands, watch.pool, 0, MOST_STAMPS);
    if (watch.pool) stamp(gpu->commands);
    must_succeed(webpx_vk_record(encoder, gpu->commands, &test->source, &options, &job));
    if (watch.pool) stamp(gpu->commands);
    must(gpu_finish(gpu));
    must_succeed(webpx_vk_collect(job, &file));
    must_match(test, &file);
}

command_counts count_commands(const subject *test) {
    webpx_vk *const encoder = watched_encoder(test);
    run_job(test, encoder);
    webpx_vk_destroy(encoder);
    return watch.counts;
}

static uint32_t timestamp_bits(const gpu_device *gpu) {
    VkQueueFamilyProperties families[16];
    uint32_t count = 16;
    vkGetPhysicalDeviceQueueFamilyProperties(gpu->physical, &count, families);
    return families[gpu->queue_family].timestampValidBits;
}

/* What comes before the first pass or after the last counts towards it. Returns the sum. */
static double read_stamps(const gpu_device *gpu, double passes[PASSES]) {
    const uint64_t mask = UINT64_MAX >> (64 - timestamp_bits(gpu));
    uint64_t ticks[MOST_STAMPS];
    double sum = 0;
    must(vkGetQueryPoolResults(gpu->handle, watch.pool, 0, watch.stamp_count, sizeof ticks, ticks, sizeof *ticks,
                               VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT));
    for (uint32_t i = 1; i < watch.stamp_count; i++) {
        const double taken = (double)((ticks[i] - ticks[i - 1]) & mask) * gpu->properties.limits.timestampPeriod * 1e-6;
        passes[watch.pass_ended[i]] += taken;
        sum += taken;
    }
    return sum;
}

/* A timestamp between passes may itself take time, so there are none unless `passes` asks. */
static double time_job(const subject *test, double passes[PASSES]) {
    const VkQueryPoolCreateInfo info = {VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                        .queryCount = MOST_STAMPS};
    double best = INFINITY;
    if (!timestamp_bits(test->gpu)) return NAN;
    webpx_vk *const encoder = watched_encoder(test);
    watch.stamps_passes = passes != NULL;
    must(vkCreateQueryPool(test->gpu->handle, &info, NULL, &watch.pool));
    for (int run = 0; run < test->runs; run++) {
        double taken[PASSES] = {0};
        run_job(test, encoder);
        const double sum = read_stamps(test->gpu, taken);
        if (passes && sum < best) memcpy(passes, taken, sizeof taken);
        best = fmin(best, sum);
    }
    vkDestroyQueryPool(test->gpu->handle, watch.pool, NULL);
    webpx_vk_destroy(encoder);
    return best;
}

double time_device(const subject *test) {
    return time_job(test, NULL);
}

void time_passes(const subject *test, double passes[PASSES]) {
    for (int pass = 0; pass < PASSES; pass++) passes[pass] = NAN;
    time_job(test, passes);
}

#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "../../../tests/vk/support/pictures.h"
#include "table.h"

enum { THUMBNAIL_WIDTH = 320 };

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec * 1e-6;
}

static void exit_because(const char *cause) {
    fprintf(stderr, "%s\n", cause);
    exit(EXIT_FAILURE);
}

void must(VkResult result) {
    if (result == VK_SUCCESS) return;
    fprintf(stderr, "a Vulkan call gave %d\n", result);
    exit(EXIT_FAILURE);
}

void must_succeed(const webpx_error *error) {
    if (error) exit_because(error->message);
}

void must_match(const subject *test, webpx_buffer *file) {
    if (test->options.scaled_width || test->options.fit_max_bytes) {
        const picture shown = libjpeg_decode(file->data, file->size);
        if (!shown.pixels) exit_because("the file does not open");
        free(shown.pixels);
    } else if (file->size != test->expected.size || memcmp(file->data, test->expected.data, file->size) != 0) {
        exit_because("the file is not libjpeg's");
    }
    webpx_buffer_free(file);
}

static double time_webpx(const subject *test, webpx_vk *encoder) {
    webpx_buffer file;
    const double start = now();
    must_succeed(webpx_vk_jpeg(encoder, &test->source, &test->options, &file));
    const double taken = now() - start;
    must_match(test, &file);
    return taken;
}

static double time_readback(const subject *test, const gpu_buffer *buffer) {
    const webpx_vk_source *const source = &test->source;
    const VkImageLayout copying = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    const VkBufferImageCopy region = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                      .imageExtent = {(uint32_t)source->width, (uint32_t)source->height, 1}};
    const VkMemoryBarrier to_host = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_TRANSFER_WRITE_BIT,
                                     VK_ACCESS_HOST_READ_BIT};
    const double start = now();
    must(gpu_begin(test->gpu));
    gpu_transition(test->gpu, source->image, source->layout, copying);
    vkCmdCopyImageToBuffer(test->gpu->commands, source->image, copying, buffer->handle, 1, &region);
    gpu_transition(test->gpu, source->image, copying, source->layout);
    vkCmdPipelineBarrier(test->gpu->commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                         &to_host, 0, NULL, 0, NULL);
    must(gpu_finish(test->gpu));
    return now() - start;
}

static double time_libjpeg(const subject *test, const gpu_buffer *buffer) {
    const double start = now();
    const blob file =
        libjpeg_encode((picture){buffer->bytes, test->pixels.width, test->pixels.height}, PIXELS_RGB, &test->options);
    const double taken = now() - start;
    must_match(test, &(webpx_buffer){.data = file.data, .size = file.size});
    free(file.data);
    return taken;
}

/* The two ways take turns. Returns webpx's time. */
static double add_whole_calls(table *times, const subject *test) {
    const webpx_vk_desc desc = gpu_describe(test->gpu);
    double webpx = INFINITY, readback = INFINITY, libjpeg = INFINITY;
    webpx_vk *encoder;
    gpu_buffer buffer;
    must_succeed(webpx_vk_create(&desc, &encoder));
    must(gpu_create_buffer(test->gpu, (VkDeviceSize)test->pixels.width * (VkDeviceSize)test->pixels.height * 4,
                           &buffer));
    for (int run = 0; run < test->runs; run++) {
        webpx = fmin(webpx, time_webpx(test, encoder));
        readback = fmin(readback, time_readback(test, &buffer));
        libjpeg = fmin(libjpeg, time_libjpeg(test, &buffer));
    }
    gpu_destroy_buffer(test->gpu, &buffer);
    webpx_vk_destroy(encoder);
    table_add(times, "whole call", 3, webpx);
    table_add(times, "readback and libjpeg-turbo", 3, readback + libjpeg);
    return webpx;
}

static void add_variants(table *times, const subject *test) {
    subject fitted = *test, thumbnail = *test;
    fitted.options.optimize = 1;
    const blob fitted_file = libjpeg_encode(test->pixels, PIXELS_RGB, &fitted.options);
    fitted.expected = fitted_file;
    thumbnail.options.scaled_width = THUMBNAIL_WIDTH;
    table_add(times, "device time with `optimize`", 3, time_device(&fitted));
    table_add(times, "device time, scaled to 320 across", 3, time_device(&thumbnail));
    free(fitted_file.data);
    subject limited = *test;
    limited.options.fit_max_bytes = 1;
    limited.options.max_bytes = test->expected.size;
    table_add(times, "device time with `fit_max_bytes`, if it fits", 3, time_device(&limited));
    limited.options.max_bytes /= 4;
    table_add(times, "device time, fitted to a quarter of its size", 3, time_device(&limited));
}

/* Returns NULL, or why nvJPEG did not run. */
static const char *add_times(table *times, const subject *test) {
    double passes[PASSES], peer_device, peer_whole;
    time_passes(test, passes);
    const double device = time_device(test);
    table_start_column(times, test->pixels.width, test->pixels.height);
    table_add(times, "transform", 3, passes[TRANSFORM]);
    table_add(times, "measure", 3, passes[MEASURE]);
    table_add(times, "pack, into host memory", 3, passes[PACK]);
    table_add(times, "device time", 3, device);
    add_variants(times, test);
    const double whole = add_whole_calls(times, test);
    const char *const absence = time_nvjpeg(test, &peer_device, &peer_whole);
    if (absence) return absence;
    table_add(times, "nvJPEG, device time without the file's transfer", 3, peer_device);
    table_add(times, "nvJPEG, whole call", 3, peer_whole);
    table_add(times, "nvJPEG's device time over webpx's", 2, peer_device / device);
    table_add(times, "nvJPEG's whole call over webpx's", 2, peer_whole / whole);
    return NULL;
}

static void add_counts(table *counts, const subject *test) {
    const command_counts commands = count_commands(test);
    const work_counts work = count_work(test->expected);
    const double pixels = (double)test->pixels.width * test->pixels.height;
    table_start_column(counts, test->pixels.width, test->pixels.height);
    table_add(counts, "dispatches", 0, commands.dispatches);
    table_add(counts, "pipeline barriers", 0, commands.barriers);
    table_add(counts, "workgroups in each pass", 0, commands.workgroups[TRANSFORM]);
    table_add(counts, "bytes a pixel: texels fetched", 2, work.source_bytes / pixels);
    table_add(counts, "bytes a pixel: written by transform", 2, work.device_bytes[TRANSFORM] / pixels);
    table_add(counts, "bytes a pixel: read and written by measure", 2, work.device_bytes[MEASURE] / pixels);
    table_add(counts, "bytes a pixel: read by pack", 2, work.device_bytes[PACK] / pixels);
    table_add(counts, "bytes a pixel: sent to the host", 2, (double)test->expected.size / pixels);
    table_add(counts, "% of lanes at work: coding a block's symbols", 0, 100 * work.busy_coding);
    table_add(counts, "% of lanes at work: stuffing a block's words", 0, 100 * work.busy_emitting);
}

int main(int argc, char **argv) {
    static table times = {.title = "milliseconds"}, counts = {.title = "count"};
    gpu_device gpu;
    const char *failure = gpu_open(&gpu, &(gpu_request){.api_version = VK_API_VERSION_1_0}), *absence = NULL;
    if (failure) exit_because(failure);
    const int is_cpu = gpu.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
    /* A GPU needs many runs to reach its full clock. */
    const int runs = argc > 1 ? (int)strtol(argv[1], NULL, 10) : is_cpu ? 3 : 200;
    if (argc > 2 || runs < 1) exit_because("usage: vk [RUNS]");
    printf("%s: RGBA8, quality %d, 4:2:0; best of %d\n", gpu.properties.deviceName, QUALITY, runs);
    if (!HAVE_LIBPNG || access(SHARED_DIR "/corpus/photo", F_OK))
        printf("The picture is a drawn scene, for want of libpng or of the photos in SHARED.\n");
    if (is_cpu) printf("This device is a CPU: its times say nothing about a GPU's.\n");
    fflush(stdout);
    for (int scale = 1; scale <= 4 && 1920u * (uint32_t)scale <= gpu.properties.limits.maxImageDimension2D;
         scale *= 2) {
        const picture pixels = draw_photo(1920 * scale, 1080 * scale);
        subject test = {&gpu, .pixels = pixels, .options = {.quality = QUALITY}, .runs = runs};
        gpu_image image;
        must(gpu_create_rgba_source(&gpu, pixels.pixels, pixels.width, pixels.height, &image, &test.source));
        test.expected = libjpeg_encode(pixels, PIXELS_RGB, &test.options);
        absence = add_times(&times, &test);
        add_counts(&counts, &test);
        gpu_destroy_image(&gpu, &image);
        free(pixels.pixels);
        free(test.expected.data);
    }
    gpu_close(&gpu);
    table_print(&times);
    if (absence) printf("\nnvJPEG did not run: %s.\n", absence);
    table_print(&counts);
    return EXIT_SUCCESS;
}

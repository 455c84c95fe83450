#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../../../tests/vk/support/pictures.h"

static const webpx_jpeg_options options = {.quality = QUALITY};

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
    if (file->size != test->expected.size || memcmp(file->data, test->expected.data, file->size) != 0)
        exit_because("the file is not libjpeg's");
    webpx_buffer_free(file);
}

static double time_webpx(const subject *test, webpx_vk *encoder) {
    webpx_buffer file;
    const double start = now();
    must_succeed(webpx_vk_jpeg(encoder, &test->source, &options, &file));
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
        libjpeg_encode((picture){buffer->bytes, test->pixels.width, test->pixels.height}, PIXELS_RGB, &options);
    const double taken = now() - start;
    must_match(test, &(webpx_buffer){.data = file.data, .size = file.size});
    free(file.data);
    return taken;
}

static void print_row(const char *name, double milliseconds) {
    printf("  %-36s %9.3f\n", name, milliseconds);
}

static void report_passes(const subject *test) {
    static const char *const names[PASSES] = {"pass 1, transform", "pass 2, link", "pass 3, measure", "pass 4, pack",
                                              "pass 5, deliver (the transfer)"};
    double passes[PASSES], device_time = 0;
    if (!time_passes(test, passes)) {
        printf("  the queue has no timestamps\n");
        return;
    }
    for (int pass = 0; pass < PASSES; pass++) {
        print_row(names[pass], passes[pass]);
        if (pass != TRANSFER_PASS) device_time += passes[pass];
    }
    print_row("webpx, device time without transfer", device_time);
}

/* The two ways take turns, and each has one more run to warm up. */
static void report_whole_calls(const subject *test) {
    double webpx = INFINITY, readback = INFINITY, libjpeg = INFINITY;
    webpx_vk *encoder;
    gpu_buffer buffer;
    must_succeed(webpx_vk_create(&test->desc, &encoder));
    must(gpu_create_buffer(test->gpu, (VkDeviceSize)test->pixels.width * (VkDeviceSize)test->pixels.height * 4,
                           &buffer));
    for (int run = 0; run <= test->runs; run++) {
        webpx = fmin(webpx, time_webpx(test, encoder));
        readback = fmin(readback, time_readback(test, &buffer));
        libjpeg = fmin(libjpeg, time_libjpeg(test, &buffer));
    }
    gpu_destroy_buffer(test->gpu, &buffer);
    webpx_vk_destroy(encoder);
    print_row("webpx, whole call", webpx);
    printf("  %-36s %9.3f = %.3f + %.3f\n", "readback + libjpeg-turbo", readback + libjpeg, readback, libjpeg);
}

static void report_nvjpeg(const subject *test) {
    double device_time, whole_time;
    const char *absence = time_nvjpeg(test, &device_time, &whole_time);
    if (absence) {
        printf("  nvJPEG: %s\n", absence);
        return;
    }
    print_row("nvJPEG, device time without transfer", device_time);
    print_row("nvJPEG, whole call", whole_time);
}

static void report_size(const gpu_device *gpu, int width, int height, int runs) {
    subject test = {gpu, gpu_describe(gpu), .pixels = draw_photo(width, height), .runs = runs};
    gpu_image image;
    must(gpu_create_rgba_source(gpu, test.pixels.pixels, width, height, &image, &test.source));
    test.expected = libjpeg_encode(test.pixels, PIXELS_RGB, &options);
    printf("\n%dx%d, %zu bytes\n", width, height, test.expected.size);
    report_passes(&test);
    report_whole_calls(&test);
    report_nvjpeg(&test);
    gpu_destroy_image(gpu, &image);
    free(test.pixels.pixels);
    free(test.expected.data);
}

int main(int argc, char **argv) {
    gpu_device gpu;
    const char *failure = gpu_open(&gpu, &(gpu_request){.api_version = VK_API_VERSION_1_0});
    if (failure) exit_because(failure);
    const int is_cpu = gpu.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
    /* A GPU needs many runs to reach its full clock. */
    const int runs = argc > 1 ? (int)strtol(argv[1], NULL, 10) : is_cpu ? 2 : 200;
    if (argc > 2 || runs < 1) exit_because("usage: vk [RUNS]");
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%s\nRGBA8, quality %d, 4:2:0; milliseconds, best of %d\n", gpu.properties.deviceName, QUALITY, runs + 1);
    if (is_cpu) printf("This device is a CPU: its times say nothing about a GPU's.\n");
    report_size(&gpu, 1920, 1080, runs);
    report_size(&gpu, 3840, 2160, runs);
    if (gpu.properties.limits.maxImageDimension2D >= 7680) report_size(&gpu, 7680, 4320, runs);
    gpu_close(&gpu);
    return EXIT_SUCCESS;
}

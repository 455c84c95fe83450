/* Writes an MJPEG stream to standard output, with three frames in flight: the device draws and encodes the next ones
   while the host writes this one.
   cc -I. examples/vk_mjpeg.c -lvulkan -o vk_mjpeg && ./vk_mjpeg | ffplay -f mjpeg - */
#include "vk_renderer.h"

#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#define WEBPX_NO_DECODER
#define WEBPX_NO_ENCODER
#include "webpx_vk.h"

enum { FRAMES = 60, IN_FLIGHT = 3 };

typedef struct slot {
    VkCommandBuffer commands;
    VkFence fence;
    webpx_vk_job *job;
} slot;

static void exit_on(const webpx_error *error) {
    if (!error) return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static void start_frame(const renderer *app, webpx_vk *encoder, slot *next, int frame) {
    /* Each job reads the image at its own place in the queue, so one image serves them all. */
    const webpx_vk_source source = {app->target,   TARGET_FORMAT,  TARGET_USAGE,
                                    TARGET_LAYOUT, .width = WIDTH, .height = HEIGHT};
    /* Without max_bytes, each job would reserve room for the worst case. */
    const webpx_jpeg_options options = {.quality = 80, .max_bytes = (size_t)WIDTH * HEIGHT};
    draw_frame(app, next->commands, frame);
    exit_on(webpx_vk_record(encoder, next->commands, &source, &options, &next->job));
    submit(app, next->commands, next->fence);
}

static void finish_frame(const renderer *app, const slot *oldest) {
    webpx_bytes jpeg;
    CHECK(vkWaitForFences(app->device, 1, &oldest->fence, VK_TRUE, UINT64_MAX));
    CHECK(vkResetFences(app->device, 1, &oldest->fence));
    /* The bytes go straight on, so they need no copy. To keep them, use webpx_vk_collect. */
    const webpx_error *error = webpx_vk_peek(oldest->job, &jpeg);
    if (error && error->code == WEBPX_BUFFER_TOO_SMALL) {
        fprintf(stderr, "dropped a frame of %zu bytes\n", jpeg.size);
    } else {
        exit_on(error);
        fwrite(jpeg.data, 1, jpeg.size, stdout);
    }
    webpx_vk_discard(oldest->job);
}

int main(void) {
    const renderer app = open_renderer();
    const webpx_vk_desc desc = {.get_instance_proc_addr = vkGetInstanceProcAddr,
                                .instance = app.instance,
                                .physical_device = app.physical_device,
                                .device = app.device,
                                .queue_family = app.queue_family};
    const VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    webpx_vk *encoder;
    slot slots[IN_FLIGHT];
    exit_on(webpx_vk_create(&desc, &encoder));
    for (int i = 0; i < IN_FLIGHT; i++) {
        slots[i].commands = allocate_commands(&app);
        CHECK(vkCreateFence(app.device, &fence, NULL, &slots[i].fence));
    }

    for (int frame = 0; frame < FRAMES + IN_FLIGHT; frame++) {
        if (frame >= IN_FLIGHT) finish_frame(&app, &slots[frame % IN_FLIGHT]);
        if (frame < FRAMES) start_frame(&app, encoder, &slots[frame % IN_FLIGHT], frame);
    }

    for (int i = 0; i < IN_FLIGHT; i++) vkDestroyFence(app.device, slots[i].fence, NULL);
    webpx_vk_destroy(encoder);
    close_renderer(&app);
    return fflush(stdout) || ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* Draws into an image, with no window, and saves it as a JPEG.
   cc -I. examples/vk_screenshot.c -lvulkan -o vk_screenshot && ./vk_screenshot screenshot.jpg */
#include "vk_renderer.h"

#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#define WEBPX_NO_DECODER
#define WEBPX_NO_ENCODER
#include "webpx_vk.h"

static int save(const char *path, const webpx_buffer *jpeg) {
    FILE *file = fopen(path, "wb");
    const int written = file && fwrite(jpeg->data, 1, jpeg->size, file) == jpeg->size;
    if (file && !fclose(file) && written) return 1;
    perror(path);
    return 0;
}

int main(int argc, char **argv) {
    if (argc != 2) return fprintf(stderr, "usage: %s OUT.jpg\n", argv[0]), 2;
    const renderer app = open_renderer();
    VkCommandBuffer commands = allocate_commands(&app);
    draw_frame(&app, commands, 30);
    submit(&app, commands, VK_NULL_HANDLE); /* no need to wait: the encoder follows on the same queue */

    const webpx_vk_desc desc = {.get_instance_proc_addr = vkGetInstanceProcAddr,
                                .instance = app.instance,
                                .physical_device = app.physical_device,
                                .device = app.device,
                                .queue_family = app.queue_family,
                                .queue = app.queue};
    const webpx_vk_source source = {app.target,    TARGET_FORMAT,  TARGET_USAGE,
                                    TARGET_LAYOUT, .width = WIDTH, .height = HEIGHT};
    const webpx_jpeg_options options = {.quality = 90, .subsampling = WEBPX_JPEG_444};
    webpx_vk *encoder;
    webpx_buffer jpeg = {0};
    const webpx_error *error = webpx_vk_create(&desc, &encoder);
    if (!error) error = webpx_vk_jpeg(encoder, &source, &options, &jpeg);
    if (error) fprintf(stderr, "%s\n", error->message);
    const int saved = !error && save(argv[1], &jpeg);

    webpx_buffer_free(&jpeg);
    webpx_vk_destroy(encoder);
    vkDeviceWaitIdle(app.device);
    close_renderer(&app);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

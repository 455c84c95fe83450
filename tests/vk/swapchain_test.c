/* A screenshot of a real swapchain image between drawing and presenting, on an X server that the test starts. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <xcb/xcb.h>

#include "support/rig.h"

#include <vulkan/vulkan_xcb.h>

enum { WIDTH = 200, HEIGHT = 150, MOST_IMAGES = 8 };

static xcb_connection_t *connection;

/* Xvfb writes its display's number once it is listening. */
static pid_t start_server(char *display, size_t size) {
    int ends[2];
    if (pipe(ends)) return -1;
    const pid_t server = fork();
    if (server == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execlp("Xvfb", "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-terminate", "-screen", "0", "320x240x24",
               (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    FILE *const output = fdopen(ends[0], "r");
    display[0] = ':';
    if (output && fgets(display + 1, (int)size - 1, output)) display[strcspn(display, "\n")] = 0;
    if (output) fclose(output);
    return server;
}

static VkSurfaceKHR open_window(void) {
    const xcb_screen_t *screen = xcb_setup_roots_iterator(xcb_get_setup(connection)).data;
    const VkXcbSurfaceCreateInfoKHR info = {VK_STRUCTURE_TYPE_XCB_SURFACE_CREATE_INFO_KHR, .connection = connection,
                                            .window = xcb_generate_id(connection)};
    VkSurfaceKHR surface;
    xcb_create_window(connection, XCB_COPY_FROM_PARENT, info.window, screen->root, 0, 0, WIDTH, HEIGHT, 0,
                      XCB_WINDOW_CLASS_INPUT_OUTPUT, screen->root_visual, 0, NULL);
    xcb_map_window(connection, info.window);
    xcb_flush(connection);
    must(vkCreateXcbSurfaceKHR(rig.gpu.instance, &info, NULL, &surface));
    return surface;
}

static VkSwapchainKHR create_swapchain(VkSurfaceKHR surface, VkFormat format, VkImageUsageFlags usage) {
    VkSurfaceCapabilitiesKHR capabilities;
    VkSwapchainKHR swapchain;
    must(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(rig.gpu.physical, surface, &capabilities));
    const VkSwapchainCreateInfoKHR info = {VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                           .surface = surface,
                                           .minImageCount = capabilities.minImageCount,
                                           .imageFormat = format,
                                           .imageExtent = {WIDTH, HEIGHT},
                                           .imageArrayLayers = 1,
                                           .imageUsage = usage,
                                           .preTransform = capabilities.currentTransform,
                                           .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                                           .presentMode = VK_PRESENT_MODE_FIFO_KHR};
    must(vkCreateSwapchainKHR(rig.gpu.handle, &info, NULL, &swapchain));
    return swapchain;
}

/* Submits and does not wait. */
static void draw(VkImage image, picture pixels, const gpu_buffer *upload, VkSemaphore acquired, VkSemaphore drawn) {
    const VkBufferImageCopy region = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                      .imageExtent = {WIDTH, HEIGHT, 1}};
    const VkPipelineStageFlags stage = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    const VkSubmitInfo submit = {
        VK_STRUCTURE_TYPE_SUBMIT_INFO, NULL, 1, &acquired, &stage, 1, &rig.gpu.commands, 1, &drawn};
    for (int i = 0; i < WIDTH * HEIGHT * 4; i++) ((uint8_t *)upload->bytes)[i] = pixels.pixels[i % 2 ? i : i ^ 2];
    must(gpu_begin(&rig.gpu));
    gpu_transition(&rig.gpu, image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    vkCmdCopyBufferToImage(rig.gpu.commands, upload->handle, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region);
    gpu_transition(&rig.gpu, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    must(vkEndCommandBuffer(rig.gpu.commands));
    must(vkQueueSubmit(rig.gpu.queue, 1, &submit, VK_NULL_HANDLE));
}

TEST check_frame(VkSwapchainKHR swapchain, VkFormat format, VkImageUsageFlags usage, const gpu_buffer *upload) {
    const picture pixels = rig_pattern(PATTERN_SCENE, WIDTH, HEIGHT);
    VkSemaphore acquired = rig_semaphore(NULL);
    VkImage images[MOST_IMAGES];
    uint32_t count = MOST_IMAGES, index;
    must(vkGetSwapchainImagesKHR(rig.gpu.handle, swapchain, &count, NULL));
    ASSERT(count <= MOST_IMAGES);
    must(vkGetSwapchainImagesKHR(rig.gpu.handle, swapchain, &count, images));
    must(vkAcquireNextImageKHR(rig.gpu.handle, swapchain, UINT64_MAX, acquired, VK_NULL_HANDLE, &index));
    const webpx_vk_source source = {images[index],
                                    format,
                                    usage,
                                    VK_IMAGE_LAYOUT_PRESENT_SRC_KHR,
                                    WIDTH,
                                    HEIGHT,
                                    .wait_semaphore = rig_semaphore(NULL),
                                    .signal_semaphore = rig_semaphore(NULL)};
    draw(source.image, pixels, upload, acquired, source.wait_semaphore);
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &(webpx_jpeg_options){0}));
    const VkPresentInfoKHR present = {
        VK_STRUCTURE_TYPE_PRESENT_INFO_KHR, NULL, 1, &source.signal_semaphore, 1, &swapchain, &index, NULL};
    must(vkQueuePresentKHR(rig.gpu.queue, &present));
    must(vkQueueWaitIdle(rig.gpu.queue));
    PASS();
}

TEST check_swapchains(void) {
    VkSurfaceKHR surface = open_window();
    VkBool32 can_present;
    gpu_buffer upload;
    enum greatest_test_res result = GREATEST_TEST_RES_PASS;
    must(vkGetPhysicalDeviceSurfaceSupportKHR(rig.gpu.physical, rig.gpu.queue_family, surface, &can_present));
    must(gpu_create_buffer(&rig.gpu, WIDTH * HEIGHT * 4, &upload));
    for (int i = 0; can_present && i < 4; i++) {
        const VkFormat format = i % 2 ? VK_FORMAT_B8G8R8A8_UNORM : VK_FORMAT_B8G8R8A8_SRGB;
        const VkImageUsageFlags usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT |
                                        (i / 2 ? VK_IMAGE_USAGE_SAMPLED_BIT : VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
        VkSwapchainKHR swapchain = create_swapchain(surface, format, usage);
        for (int frame = 0; frame < 4 && result == GREATEST_TEST_RES_PASS; frame++)
            result = check_frame(swapchain, format, usage, &upload);
        vkDestroySwapchainKHR(rig.gpu.handle, swapchain, NULL);
    }
    gpu_destroy_buffer(&rig.gpu, &upload);
    vkDestroySurfaceKHR(rig.gpu.instance, surface, NULL);
    NEED(can_present, "needs a driver that can present to Xvfb");
    return result;
}

TEST a_swapchain_image_is_encoded_and_then_presented(void) {
    char display[16] = {0};
    const pid_t server = start_server(display, sizeof display);
    enum greatest_test_res result = GREATEST_TEST_RES_FAIL;
    ASSERT(server > 0);
    if (display[1]) {
        connection = xcb_connect(display, NULL);
        if (!xcb_connection_has_error(connection)) result = rig_run(RIG_SWAPCHAIN, check_swapchains);
        xcb_disconnect(connection);
    }
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    NEED(display[1], "needs Xvfb");
    return result;
}

SUITE(swapchain) {
    RUN_TEST(a_swapchain_image_is_encoded_and_then_presented);
}

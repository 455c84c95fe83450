/* Stands in for your renderer: a headless device that draws moving bars into an image. Nothing here uses webpx. */
#ifndef VK_RENDERER_H
#define VK_RENDERER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <vulkan/vulkan.h>

enum { WIDTH = 640, HEIGHT = 360 };
#define TARGET_FORMAT VK_FORMAT_B8G8R8A8_SRGB
#define TARGET_USAGE (VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT)
#define TARGET_LAYOUT VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL

typedef struct renderer {
    VkInstance instance;
    VkPhysicalDevice physical_device;
    VkDevice device;
    uint32_t queue_family;
    VkQueue queue;
    VkCommandPool pool;
    VkImage target;
    VkDeviceMemory memory;
    VkImageView view;
    VkRenderPass pass;
    VkFramebuffer framebuffer;
} renderer;

#define CHECK(call) check(call, #call)
static void check(VkResult result, const char *call) {
    if (result >= 0) return;
    fprintf(stderr, "%s gave VkResult %d\n", call, result);
    exit(EXIT_FAILURE);
}

/* Of the device; with none, of the loader. */
static int has_extension(VkPhysicalDevice device, const char *name) {
    static VkExtensionProperties list[512];
    uint32_t count = 512;
    CHECK(device ? vkEnumerateDeviceExtensionProperties(device, NULL, &count, list)
                 : vkEnumerateInstanceExtensionProperties(NULL, &count, list));
    for (uint32_t i = 0; i < count; i++) {
        if (!strcmp(list[i].extensionName, name)) return 1;
    }
    return 0;
}

static void open_device(renderer *app) {
    /* A portability driver, such as MoltenVK, is listed only to those who ask, and has an extension to enable. */
    const char *const listing[] = {"VK_KHR_portability_enumeration", "VK_KHR_get_physical_device_properties2"};
    const char *const subset = "VK_KHR_portability_subset";
    VkInstanceCreateInfo instance = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .ppEnabledExtensionNames = listing};
    if (has_extension(NULL, listing[0]) && has_extension(NULL, listing[1])) {
        instance.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
        instance.enabledExtensionCount = 2;
    }
    uint32_t device_count = 1, family_count = 16;
    if (vkCreateInstance(&instance, NULL, &app->instance) < 0 ||
        vkEnumeratePhysicalDevices(app->instance, &device_count, &app->physical_device) < 0 || !device_count) {
        fprintf(stderr, "no Vulkan driver was found\n");
        exit(EXIT_FAILURE);
    }

    VkQueueFamilyProperties families[16] = {{0}};
    const VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    vkGetPhysicalDeviceQueueFamilyProperties(app->physical_device, &family_count, families);
    while (app->queue_family + 1 < family_count && (families[app->queue_family].queueFlags & wanted) != wanted)
        app->queue_family++;

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue = {
        VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, NULL, 0, app->queue_family, 1, &priority};
    const VkDeviceCreateInfo device = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1,
                                       .pQueueCreateInfos = &queue,
                                       .enabledExtensionCount = has_extension(app->physical_device, subset) ? 1 : 0,
                                       .ppEnabledExtensionNames = &subset};
    const VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, NULL,
                                          VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, app->queue_family};
    CHECK(vkCreateDevice(app->physical_device, &device, NULL, &app->device));
    vkGetDeviceQueue(app->device, app->queue_family, 0, &app->queue);
    CHECK(vkCreateCommandPool(app->device, &pool, NULL, &app->pool));
}

static void create_target(renderer *app) {
    const VkImageCreateInfo image = {VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                     .imageType = VK_IMAGE_TYPE_2D,
                                     .format = TARGET_FORMAT,
                                     .extent = {WIDTH, HEIGHT, 1},
                                     .mipLevels = 1,
                                     .arrayLayers = 1,
                                     .samples = VK_SAMPLE_COUNT_1_BIT,
                                     .usage = TARGET_USAGE};
    VkMemoryRequirements needs;
    CHECK(vkCreateImage(app->device, &image, NULL, &app->target));
    vkGetImageMemoryRequirements(app->device, app->target, &needs);

    VkMemoryAllocateInfo memory = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size};
    while (!(needs.memoryTypeBits >> memory.memoryTypeIndex & 1)) memory.memoryTypeIndex++;
    CHECK(vkAllocateMemory(app->device, &memory, NULL, &app->memory));
    CHECK(vkBindImageMemory(app->device, app->target, app->memory, 0));

    const VkImageViewCreateInfo view = {VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, .image = app->target,
                                        .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = TARGET_FORMAT,
                                        .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
    CHECK(vkCreateImageView(app->device, &view, NULL, &app->view));
}

static void create_pass(renderer *app) {
    const VkAttachmentDescription attachment = {.format = TARGET_FORMAT,
                                                .samples = VK_SAMPLE_COUNT_1_BIT,
                                                .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                                .finalLayout = TARGET_LAYOUT};
    const VkAttachmentReference color = {0, TARGET_LAYOUT};
    const VkSubpassDescription subpass = {.colorAttachmentCount = 1, .pColorAttachments = &color};
    const VkSubpassDependency after_last_frame = {.srcSubpass = VK_SUBPASS_EXTERNAL,
                                                  .srcStageMask = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                                                  .dstStageMask = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                                                  .srcAccessMask = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                                                  .dstAccessMask = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT};
    const VkRenderPassCreateInfo pass = {
        VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO, NULL, 0, 1, &attachment, 1, &subpass, 1, &after_last_frame};
    CHECK(vkCreateRenderPass(app->device, &pass, NULL, &app->pass));

    const VkFramebufferCreateInfo framebuffer = {
        VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO, NULL, 0, app->pass, 1, &app->view, WIDTH, HEIGHT, 1};
    CHECK(vkCreateFramebuffer(app->device, &framebuffer, NULL, &app->framebuffer));
}

static renderer open_renderer(void) {
    renderer app = {0};
    open_device(&app);
    create_target(&app);
    create_pass(&app);
    return app;
}

static void close_renderer(const renderer *app) {
    vkDestroyFramebuffer(app->device, app->framebuffer, NULL);
    vkDestroyRenderPass(app->device, app->pass, NULL);
    vkDestroyImageView(app->device, app->view, NULL);
    vkDestroyImage(app->device, app->target, NULL);
    vkFreeMemory(app->device, app->memory, NULL);
    vkDestroyCommandPool(app->device, app->pool, NULL);
    vkDestroyDevice(app->device, NULL);
    vkDestroyInstance(app->instance, NULL);
}

static VkCommandBuffer allocate_commands(const renderer *app) {
    const VkCommandBufferAllocateInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = app->pool,
                                              .commandBufferCount = 1};
    VkCommandBuffer commands;
    CHECK(vkAllocateCommandBuffers(app->device, &info, &commands));
    return commands;
}

/* Begins the commands and draws a red, a green and a blue bar on white, 8 pixels further right each frame. */
static void draw_frame(const renderer *app, VkCommandBuffer commands, int frame) {
    const VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    const VkClearValue white = {{{1, 1, 1, 1}}};
    const VkRenderPassBeginInfo pass = {VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                        NULL,
                                        app->pass,
                                        app->framebuffer,
                                        {{0, 0}, {WIDTH, HEIGHT}},
                                        1,
                                        &white};
    CHECK(vkBeginCommandBuffer(commands, &begin));
    vkCmdBeginRenderPass(commands, &pass, VK_SUBPASS_CONTENTS_INLINE);
    for (int bar = 0; bar < 3; bar++) {
        VkClearAttachment paint = {VK_IMAGE_ASPECT_COLOR_BIT, 0, {{{0, 0, 0, 1}}}};
        const VkClearRect area = {{{frame * 8 % (WIDTH - 160), 32 + 104 * bar}, {160, 88}}, 0, 1};
        paint.clearValue.color.float32[bar] = 1;
        vkCmdClearAttachments(commands, 1, &paint, 1, &area);
    }
    vkCmdEndRenderPass(commands);
}

static void submit(const renderer *app, VkCommandBuffer commands, VkFence fence) {
    const VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    CHECK(vkEndCommandBuffer(commands));
    CHECK(vkQueueSubmit(app->queue, 1, &info, fence));
}

#endif

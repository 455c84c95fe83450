/* What the Vulkan suites run on: a device of each test's own, under the validation layer and behind the spy. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "../../support/check.h"

#include "../../../tools/cli/gpu.h"
#include "libjpeg.h"
#include "pictures.h"
#include "spy.h"

typedef struct rig_state {
    gpu_device gpu;
    webpx_vk_desc desc;
    webpx_vk *encoder;
    int messages; /* from the validation layer */
    int expects_messages;
    rng random;
} rig_state;

extern rig_state rig;

typedef enum rig_device {
    RIG_PLAIN,    /* Vulkan 1.0, with no feature or extension */
    RIG_MODERN,   /* Vulkan 1.2, with timeline semaphores */
    RIG_ROBUST,   /* Vulkan 1.2, with robust image access */
    RIG_SWAPCHAIN /* Vulkan 1.0, with XCB surfaces */
} rig_device;

/* A test that also fails on any message from the layer, any misuse that the spy sees, and any leak. */
#define VK_TEST_ON(device, name)                                                                                       \
    TEST name##_steps(void);                                                                                           \
    TEST name(void) {                                                                                                  \
        return rig_run(device, name##_steps);                                                                          \
    }                                                                                                                  \
    TEST name##_steps(void)
#define VK_TEST(name) VK_TEST_ON(RIG_PLAIN, name)

enum greatest_test_res rig_run(rig_device device, enum greatest_test_res (*steps)(void));

#define NEED(condition, message)                                                                                       \
    if (!(condition)) SKIPm(message)

/* For the tests' own Vulkan calls. Exits on failure. */
void must(VkResult result);

/* `few` normally, and `many` under WEBPX_TEST_ALL. */
int rig_rounds(int few, int many);

/* Replaces the encoder, after a change to rig.desc or to what the spy pretends. */
const webpx_error *rig_new_encoder(void);

/* From here on, a new encoder gets the pipelines that earlier ones compiled. Leaves no encoder. */
void rig_recycle_pipelines(void);

/* What these return lasts until rig_tidy, or the end of the test. */
void *rig_keep(void *block);
picture rig_pattern(pattern kind, int width, int height);
VkSemaphore rig_semaphore(const void *next);
webpx_vk_source rig_blank_image(const VkImageCreateInfo *info);
webpx_vk_source rig_image(VkFormat format, VkImageUsageFlags usage, int width, int height, const void *texels,
                          size_t texel_size);
webpx_vk_source rig_rgba_image(picture pixels);
void rig_forget_semaphores(void);
void rig_tidy(void);

/* Fills a part of an image, and leaves the whole of it in the layout. */
void rig_upload(webpx_vk_source *image, VkImageSubresourceLayers part, int width, int height, const void *texels,
                size_t texel_size, VkImageLayout layout);

/* The file must be libjpeg's of these pixels, byte for byte, and open with no warning. Frees it. */
enum greatest_test_res check_file(webpx_buffer *file, picture pixels, pixel_kind kind,
                                  const webpx_jpeg_options *options);

/* So must what webpx_vk_jpeg makes of the source. */
enum greatest_test_res check_encoding(const webpx_vk_source *source, picture pixels, pixel_kind kind,
                                      const webpx_jpeg_options *options);

/* Records, submits and waits; the second also collects. */
const webpx_error *record_and_finish(const webpx_vk_source *source, const webpx_jpeg_options *options,
                                     webpx_vk_job **out);
const webpx_error *record_and_collect(const webpx_vk_source *source, const webpx_jpeg_options *options,
                                      webpx_buffer *out);

/* By record_and_collect, or else by webpx_vk_jpeg. */
const webpx_error *encode_either_way(int is_recorded, const webpx_vk_source *source, const webpx_jpeg_options *options,
                                     webpx_buffer *out);

webpx_jpeg_options random_options(void);

#endif

/* Random NV12 frames, and what they are in JFIF's YCbCr by the definitions of BT.601 and BT.709. */
#ifndef TESTS_NV12_H
#define TESTS_NV12_H

#include "rig.h"

/* Lasts until rig_tidy. */
typedef struct nv12_frame {
    uint8_t *luma, *chroma;
    picture expected;
} nv12_frame;

nv12_frame random_nv12(int width, int height, webpx_vk_matrix matrix, int full_range);

/* As two images. */
webpx_vk_source nv12_images(VkImageUsageFlags usage, int width, int height, const uint8_t *luma, const uint8_t *chroma);

/* Checks the whole of the source, and crops that start and end at even and odd pixels. */
enum greatest_test_res check_nv12(webpx_vk_source source, nv12_frame frame);

#endif

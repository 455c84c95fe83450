#include "nv12.h"

#include <math.h>

/* Goes by way of RGB. Returns whether the results are far enough from a half for their rounding to be beyond doubt. */
static int convert(uint8_t luma, const uint8_t *chroma, webpx_vk_matrix matrix, int full_range, uint8_t *out) {
    const double kr = matrix == WEBPX_VK_BT709 ? 0.2126 : 0.299, kb = matrix == WEBPX_VK_BT709 ? 0.0722 : 0.114;
    const double y = full_range ? luma : (luma - 16) * 255.0 / 219, stretch = full_range ? 1 : 255.0 / 224;
    const double blue = y + 2 * (1 - kb) * (chroma[0] - 128) * stretch;
    const double red = y + 2 * (1 - kr) * (chroma[1] - 128) * stretch;
    const double green = (y - kr * red - kb * blue) / (1 - kr - kb);
    const double jfif_y = 0.299 * red + 0.587 * green + 0.114 * blue;
    const double exact[3] = {jfif_y, 128 + (blue - jfif_y) / 1.772, 128 + (red - jfif_y) / 1.402};
    int is_clear = 1;
    for (int i = 0; i < 3; i++) {
        out[i] = (uint8_t)lround(fmin(fmax(exact[i], 0), 255));
        is_clear &= fabs(exact[i] - round(exact[i])) < 0.49;
    }
    return is_clear;
}

nv12_frame random_nv12(int width, int height, webpx_vk_matrix matrix, int full_range) {
    const int chroma_width = (width + 1) / 2;
    const nv12_frame frame = {rig_keep(must_alloc((size_t)width * (size_t)height)),
                              rig_keep(must_alloc((size_t)chroma_width * ((size_t)height + 1))),
                              rig_pattern(PATTERN_FLAT, width, height)};
    for (int i = 0; i < width * height; i++) {
        const int x = i % width, y = i / width;
        uint8_t *const chroma = frame.chroma + (y / 2 * chroma_width + x / 2) * 2;
        do {
            if (x % 2 == 0 && y % 2 == 0) rng_fill(&rig.random, chroma, 2);
            rng_fill(&rig.random, frame.luma + i, 1);
        } while (!convert(frame.luma[i], chroma, matrix, full_range, frame.expected.pixels + i * 4));
    }
    return frame;
}

webpx_vk_source nv12_images(VkImageUsageFlags usage, int width, int height, const uint8_t *luma,
                            const uint8_t *chroma) {
    webpx_vk_source source = rig_image(VK_FORMAT_R8_UNORM, usage, width, height, luma, 1);
    source.chroma_image = rig_image(VK_FORMAT_R8G8_UNORM, usage, (width + 1) / 2, (height + 1) / 2, chroma, 2).image;
    return source;
}

enum greatest_test_res check_nv12(webpx_vk_source source, nv12_frame frame) {
    static const int margins[][4] = {{0, 0, 0, 0}, {0, 0, 0, 8}, {3, 5, 0, 0}, {2, 1, 7, 4}, {1, 2, 1, 1}};
    for (int i = 0; i < COUNT_OF(margins); i++) {
        const int x = margins[i][0], y = margins[i][1];
        const int width = source.width - x - margins[i][2], height = source.height - y - margins[i][3];
        const webpx_jpeg_options options = {.quality = 100, .subsampling = (webpx_subsampling)(i % 4)};
        const picture expected = crop_picture(frame.expected, x, y, width, height);
        rig_keep(expected.pixels);
        source.crop = (VkRect2D){{x, y}, {(uint32_t)width, (uint32_t)height}};
        CHECK_CALL(check_encoding(&source, expected, PIXELS_YCBCR, &options));
    }
    PASS();
}

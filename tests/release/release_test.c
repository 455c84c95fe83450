/* What release 0.1.0 promised: its structs, its enums, and its files. `make test-release` builds its examples. */
#include "../support/check.h"
#include "pictures.h"

#include <stddef.h>

#if HAVE_VULKAN_HEADERS
#include "../../src/vk/api.h"
#endif

/* Each struct as it was released, so that the compiler works out the offsets for this platform. */
typedef int (*progress_callback)(void *, float);
typedef void *(*alloc_callback)(void *, size_t);
typedef void (*free_callback)(void *, void *);

/* clang-format off */
#define ERROR_FIELDS(F) F(webpx_code, code) F(const char *, message) F(int, detail)
#define ALLOCATOR_FIELDS(F) F(alloc_callback, alloc) F(free_callback, free) F(void *, user)
#define BYTES_FIELDS(F) F(const uint8_t *, data) F(size_t, size)
#define DECODE_OPTIONS_FIELDS(F) F(webpx_format, format) F(int, plain_upsampling) F(int, skip_loop_filter) \
    F(int, premultiply) F(int, flip) F(int, allow_truncated) F(int, threads) F(uint64_t, max_pixels) \
    F(size_t, max_memory) F(int, max_frames) F(void *, dst) F(size_t, dst_size) F(ptrdiff_t, dst_stride) \
    F(progress_callback, progress) F(void *, progress_user) F(webpx_allocator, allocator)
#define IMAGE_FIELDS(F) F(uint8_t *, pixels) F(int, width) F(int, height) F(ptrdiff_t, stride) \
    F(webpx_format, format) F(uint8_t *, u) F(uint8_t *, v) F(uint8_t *, a) F(ptrdiff_t, uv_stride) \
    F(int, has_alpha) F(int, valid_rows) F(void *, private_block) F(webpx_allocator, private_allocator)
#define INFO_FIELDS(F) F(int, width) F(int, height) F(int, has_alpha) F(int, is_animated) F(int, is_lossless) \
    F(int, is_complete) F(int, frame_count) F(int, loop_count) F(uint32_t, background) F(webpx_bytes, icc) \
    F(webpx_bytes, exif) F(webpx_bytes, xmp)
#define VP8_HEADER_FIELDS(F) F(int, width) F(int, height) F(int, x_scale) F(int, y_scale) F(int, version) \
    F(int, show_frame) F(uint32_t, first_partition_size)
#define FRAME_FIELDS(F) F(const uint8_t *, pixels) F(int, width) F(int, height) F(ptrdiff_t, stride) \
    F(int, duration_ms) F(int, valid_rows)
#define ENCODE_OPTIONS_FIELDS(F) F(webpx_format, format) F(ptrdiff_t, stride) F(int, effort) \
    F(int, discard_hidden_color) F(int, premultiplied) F(int, threads) F(webpx_bytes, icc) F(webpx_bytes, exif) \
    F(webpx_bytes, xmp) F(void *, dst) F(size_t, dst_size) F(progress_callback, progress) F(void *, progress_user) \
    F(webpx_allocator, allocator)
#define BUFFER_FIELDS(F) F(uint8_t *, data) F(size_t, size) F(void *, private_block) \
    F(webpx_allocator, private_allocator)
#define VK_DESC_FIELDS(F) F(PFN_vkGetInstanceProcAddr, get_instance_proc_addr) F(VkInstance, instance) \
    F(VkPhysicalDevice, physical_device) F(VkDevice, device) F(uint32_t, queue_family) F(VkQueue, queue) \
    F(VkPipelineCache, pipeline_cache) F(const VkAllocationCallbacks *, vk_allocator) F(webpx_allocator, allocator)
#define VK_SOURCE_FIELDS(F) F(VkImage, image) F(VkFormat, format) F(VkImageUsageFlags, usage) \
    F(VkImageLayout, layout) F(int, width) F(int, height) F(VkImageCreateFlags, flags) \
    F(VkSampleCountFlagBits, samples) F(uint32_t, mip_level) F(uint32_t, array_layer) F(VkRect2D, crop) \
    F(webpx_vk_transfer, transfer) F(VkImage, chroma_image) F(webpx_vk_matrix, matrix) F(int, full_range) \
    F(VkSemaphore, wait_semaphore) F(VkSemaphore, signal_semaphore) F(uint64_t, wait_value) \
    F(uint64_t, signal_value)
#define JPEG_OPTIONS_FIELDS(F) F(int, quality) F(webpx_subsampling, subsampling) F(int, restart_interval) \
    F(size_t, max_bytes) F(void *, dst) F(size_t, dst_size)
/* clang-format on */

#define DECLARE(type, name) type name;

/* The pointers' difference compiles only while the field keeps its type. */
#define COMPARE(type, name)                                                                                            \
    ASSERT_EQm(#name, offsetof(released, name), offsetof(current, name));                                              \
    (void)sizeof(&((released *)0)->name - &((current *)0)->name);

#define ASSERT_STARTS_WITH(type, fields)                                                                               \
    do {                                                                                                               \
        typedef struct {                                                                                               \
            fields(DECLARE)                                                                                            \
        } released;                                                                                                    \
        typedef type current;                                                                                          \
        fields(COMPARE)                                                                                                \
    } while (0)

#define ASSERT_COUNTS_FROM(first, ...)                                                                                 \
    do {                                                                                                               \
        const int values[] = {__VA_ARGS__};                                                                            \
        for (int i = 0; i < COUNT_OF(values); i++) ASSERT_EQm(#__VA_ARGS__, (first) + i, values[i]);                   \
    } while (0)

TEST structs_have_grown_only_at_the_end(void) {
    ASSERT_STARTS_WITH(webpx_error, ERROR_FIELDS);
    ASSERT_STARTS_WITH(webpx_allocator, ALLOCATOR_FIELDS);
    ASSERT_STARTS_WITH(webpx_bytes, BYTES_FIELDS);
    ASSERT_STARTS_WITH(webpx_decode_options, DECODE_OPTIONS_FIELDS);
    ASSERT_STARTS_WITH(webpx_image, IMAGE_FIELDS);
    ASSERT_STARTS_WITH(webpx_info, INFO_FIELDS);
    ASSERT_STARTS_WITH(webpx_vp8_header, VP8_HEADER_FIELDS);
    ASSERT_STARTS_WITH(webpx_frame, FRAME_FIELDS);
    ASSERT_STARTS_WITH(webpx_encode_options, ENCODE_OPTIONS_FIELDS);
    ASSERT_STARTS_WITH(webpx_buffer, BUFFER_FIELDS);
    /* Other structs hold these two, so they cannot grow at all. */
    ASSERT_EQ(sizeof(struct {ALLOCATOR_FIELDS(DECLARE)}), sizeof(webpx_allocator));
    ASSERT_EQ(sizeof(struct {BYTES_FIELDS(DECLARE)}), sizeof(webpx_bytes));
#if HAVE_VULKAN_HEADERS
    ASSERT_STARTS_WITH(webpx_vk_desc, VK_DESC_FIELDS);
    ASSERT_STARTS_WITH(webpx_vk_source, VK_SOURCE_FIELDS);
    ASSERT_STARTS_WITH(webpx_jpeg_options, JPEG_OPTIONS_FIELDS);
#endif
    PASS();
}

TEST enums_keep_their_values(void) {
    ASSERT_COUNTS_FROM(1, WEBPX_BAD_ARGUMENT, WEBPX_INVALID_DATA, WEBPX_TRUNCATED, WEBPX_UNSUPPORTED, WEBPX_LIMIT,
                       WEBPX_OUT_OF_MEMORY, WEBPX_BUFFER_TOO_SMALL, WEBPX_CANCELLED, WEBPX_END, WEBPX_DEVICE);
    ASSERT_COUNTS_FROM(0, WEBPX_RGBA, WEBPX_BGRA, WEBPX_RGBX, WEBPX_BGRX, WEBPX_RGB, WEBPX_BGR, WEBPX_GRAY,
                       WEBPX_GRAY_ALPHA, WEBPX_YUV420);
#if HAVE_VULKAN_HEADERS
    ASSERT_COUNTS_FROM(0, WEBPX_VK_TRANSFER_AUTO, WEBPX_VK_TRANSFER_ENCODED, WEBPX_VK_TRANSFER_LINEAR);
    ASSERT_COUNTS_FROM(0, WEBPX_VK_BT709, WEBPX_VK_BT601);
    ASSERT_COUNTS_FROM(-1, WEBPX_JPEG_NO_RESTARTS, WEBPX_JPEG_420, WEBPX_JPEG_422, WEBPX_JPEG_444, WEBPX_JPEG_GRAY);
#endif
    PASS();
}

TEST the_files_that_it_wrote_open_whole(void) {
    for (int i = 0; i < 3 * RELEASE_KINDS; i++) {
        const int kind = i / 3, effort = 1 + i % 3 * 4;
        uint8_t expected[RELEASE_SIZE];
        char path[64];
        webpx_image image;
        webpx_info info;
        snprintf(path, sizeof path, "tests/release/0.1.0/files/kind%d-effort%d.webp", kind, effort);
        const blob file = read_file(path);
        draw_release_picture(expected, kind);
        ASSERT_OK(webpx_decode(file.data, file.size, NULL, &image));
        ASSERT(image.width == RELEASE_WIDTH && image.height == RELEASE_HEIGHT);
        ASSERT_MEM_EQ(expected, image.pixels, sizeof expected);
        ASSERT_OK(webpx_read_info(file.data, file.size, &info));
        ASSERT_EQ(effort == 9 ? strlen("<x/>") : 0, info.xmp.size);
        webpx_image_free(&image);
        free(file.data);
    }
    PASS();
}

SUITE(release) {
    RUN_TEST(structs_have_grown_only_at_the_end);
    RUN_TEST(enums_keep_their_values);
    RUN_TEST(the_files_that_it_wrote_open_whole);
}

/* What the releases promised: their structs, enums and files. `make test-release` has their examples and flags. */
#include "../support/check.h"
#include "../support/clips.h"
#include "../support/oracle.h"
#include "pictures.h"

#include <stddef.h>

#if HAVE_VULKAN_HEADERS
#include "../../src/vk/api.h"
#endif

/* Each struct as it was last released, so that the compiler works out the offsets for this platform. */
typedef int (*progress_callback)(void *, float);
typedef void *(*alloc_callback)(void *, size_t);
typedef void (*free_callback)(void *, void *);
typedef int (*rows_callback)(void *, const webpx_rows *);

/* clang-format off */
#define ERROR_FIELDS(F) F(webpx_code, code) F(const char *, message) F(int, detail)
#define ALLOCATOR_FIELDS(F) F(alloc_callback, alloc) F(free_callback, free) F(void *, user)
#define BYTES_FIELDS(F) F(const uint8_t *, data) F(size_t, size)
#define RECT_FIELDS(F) F(int, x) F(int, y) F(int, width) F(int, height)
#define ROWS_FIELDS(F) F(const uint8_t *, pixels) F(ptrdiff_t, stride) F(int, width) F(int, height) F(int, y) \
    F(int, count)
#define DECODE_OPTIONS_FIELDS(F) F(webpx_format, format) F(int, plain_upsampling) F(int, skip_loop_filter) \
    F(int, premultiply) F(int, flip) F(int, allow_truncated) F(int, threads) F(uint64_t, max_pixels) \
    F(size_t, max_memory) F(int, max_frames) F(void *, dst) F(size_t, dst_size) F(ptrdiff_t, dst_stride) \
    F(progress_callback, progress) F(void *, progress_user) F(webpx_allocator, allocator) \
    F(webpx_rect, crop) F(int, scaled_width) F(int, scaled_height) F(rows_callback, rows) F(void *, rows_user)
#define IMAGE_FIELDS(F) F(uint8_t *, pixels) F(int, width) F(int, height) F(ptrdiff_t, stride) \
    F(webpx_format, format) F(uint8_t *, u) F(uint8_t *, v) F(uint8_t *, a) F(ptrdiff_t, uv_stride) \
    F(int, has_alpha) F(int, valid_rows) F(void *, private_block) F(webpx_allocator, private_allocator)
#define INFO_FIELDS(F) F(int, width) F(int, height) F(int, has_alpha) F(int, is_animated) F(int, is_lossless) \
    F(int, is_complete) F(int, frame_count) F(int, loop_count) F(uint32_t, background) F(webpx_bytes, icc) \
    F(webpx_bytes, exif) F(webpx_bytes, xmp) F(int, orientation)
#define VP8_HEADER_FIELDS(F) F(int, width) F(int, height) F(int, x_scale) F(int, y_scale) F(int, version) \
    F(int, show_frame) F(uint32_t, first_partition_size)
#define FRAME_FIELDS(F) F(const uint8_t *, pixels) F(int, width) F(int, height) F(ptrdiff_t, stride) \
    F(int, duration_ms) F(int, valid_rows) F(int, index) F(int64_t, timestamp_ms) F(webpx_rect, changed)
#define ENCODE_OPTIONS_FIELDS(F) F(webpx_format, format) F(ptrdiff_t, stride) F(int, effort) \
    F(int, discard_hidden_color) F(int, premultiplied) F(int, threads) F(webpx_bytes, icc) F(webpx_bytes, exif) \
    F(webpx_bytes, xmp) F(void *, dst) F(size_t, dst_size) F(progress_callback, progress) F(void *, progress_user) \
    F(webpx_allocator, allocator) F(int, quality) F(int, alpha_quality) F(size_t, max_bytes) \
    F(int, keep_hidden_color) F(int, max_error) F(size_t, max_memory) F(const uint8_t *, u) F(const uint8_t *, v) \
    F(const uint8_t *, a) F(ptrdiff_t, uv_stride)
#define ANIM_OPTIONS_FIELDS(F) F(webpx_anim_coding, coding) F(int, loop_count) F(uint32_t, background) \
    F(int, key_interval) F(int, keep_duplicates)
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
    F(uint64_t, signal_value) F(int, timeline)
#define JPEG_OPTIONS_FIELDS(F) F(int, quality) F(webpx_subsampling, subsampling) F(int, restart_interval) \
    F(size_t, max_bytes) F(void *, dst) F(size_t, dst_size) F(int, scaled_width) F(int, scaled_height) \
    F(int, optimize) F(webpx_bytes, icc) F(webpx_bytes, exif)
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
    ASSERT_STARTS_WITH(webpx_rect, RECT_FIELDS);
    ASSERT_STARTS_WITH(webpx_rows, ROWS_FIELDS);
    ASSERT_STARTS_WITH(webpx_anim_options, ANIM_OPTIONS_FIELDS);
    /* Other structs hold these, so they cannot grow at all. */
    ASSERT_EQ(sizeof(struct {RECT_FIELDS(DECLARE)}), sizeof(webpx_rect));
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
                       WEBPX_GRAY_ALPHA, WEBPX_YUV420, WEBPX_ARGB, WEBPX_RGB565, WEBPX_RGBA4444);
    ASSERT_COUNTS_FROM(0, WEBPX_ANIM_LOSSLESS, WEBPX_ANIM_LOSSY, WEBPX_ANIM_MIXED);
#if HAVE_VULKAN_HEADERS
    ASSERT_COUNTS_FROM(0, WEBPX_VK_TRANSFER_AUTO, WEBPX_VK_TRANSFER_ENCODED, WEBPX_VK_TRANSFER_LINEAR);
    ASSERT_COUNTS_FROM(0, WEBPX_VK_BT709, WEBPX_VK_BT601);
    ASSERT_COUNTS_FROM(-1, WEBPX_JPEG_NO_RESTARTS, WEBPX_JPEG_420, WEBPX_JPEG_422, WEBPX_JPEG_444, WEBPX_JPEG_GRAY);
#endif
    PASS();
}

TEST the_files_of_0_1_0_open_whole(void) {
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

static blob file_of_0_2_0(const char *name, int number) {
    char path[64];
    snprintf(path, sizeof path, "tests/release/0.2.0/files/%s%d.webp", name, number);
    return read_file(path);
}

TEST the_lossless_files_of_0_2_0_open_whole(void) {
    for (int kind = 0; kind < RELEASE_KINDS; kind++) {
        uint8_t expected[RELEASE_SIZE];
        webpx_image image;
        const blob file = file_of_0_2_0("lossless-kind", kind);
        draw_release_picture(expected, kind);
        ASSERT_OK(webpx_decode(file.data, file.size, NULL, &image));
        ASSERT(image.width == RELEASE_WIDTH && image.height == RELEASE_HEIGHT);
        ASSERT_MEM_EQ(expected, image.pixels, RELEASE_SIZE);
        webpx_image_free(&image);
        free(file.data);
    }
    PASS();
}

TEST the_lossy_files_of_0_2_0_open_as_in_libwebp(void) {
    NEED_LIBWEBP();
    for (int kind = 0; kind < RELEASE_KINDS; kind++) {
        webpx_image image;
        const blob file = file_of_0_2_0("lossy-kind", kind),
                   expected = oracle_decode(file.data, file.size, &(webpx_decode_options){0});
        ASSERT_OK(webpx_decode(file.data, file.size, NULL, &image));
        ASSERT_EQ(RELEASE_SIZE, expected.size);
        ASSERT_MEM_EQ(expected.data, image.pixels, RELEASE_SIZE);
        webpx_image_free(&image);
        free(expected.data);
        free(file.data);
    }
    PASS();
}

/* The opaque ones lack the alpha flag that their frames need. */
TEST the_animations_of_0_2_0_play_as_in_libwebp(void) {
    NEED_LIBWEBP();
    for (int i = 0; i < 6; i++) {
        const int kind = i % 2, coding = i / 2;
        const blob file = file_of_0_2_0(kind ? "opaque-coding" : "clear-coding", coding);
        clip expected = play_with_libwebp(file.data, file.size);
        webpx_anim *player;
        webpx_frame frame;
        ASSERT_EQ(RELEASE_FRAMES, expected.count);
        ASSERT_OK(webpx_anim_open(file.data, file.size, NULL, &player));
        for (int n = 0; n < RELEASE_FRAMES; n++) {
            uint8_t drawn[RELEASE_SIZE];
            draw_release_frame(drawn, kind, n);
            ASSERT_OK(webpx_anim_next(player, &frame));
            ASSERT_EQ(20 + n, frame.duration_ms);
            ASSERT_MEM_EQ(expected.canvases[n], frame.pixels, RELEASE_SIZE);
            if (kind && coding == WEBPX_ANIM_LOSSLESS) ASSERT_MEM_EQ(drawn, frame.pixels, RELEASE_SIZE);
        }
        webpx_anim_close(player);
        clip_free(&expected);
        free(file.data);
    }
    PASS();
}

SUITE(release) {
    RUN_TEST(structs_have_grown_only_at_the_end);
    RUN_TEST(enums_keep_their_values);
    RUN_TEST(the_files_of_0_1_0_open_whole);
    RUN_TEST(the_lossless_files_of_0_2_0_open_whole);
    RUN_TEST(the_lossy_files_of_0_2_0_open_as_in_libwebp);
    RUN_TEST(the_animations_of_0_2_0_play_as_in_libwebp);
}

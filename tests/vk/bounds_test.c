/* Full buffers, growing ones, and large pictures. */
#include "support/rig.h"

#include "../../src/vk/jfif/tables.h"

static size_t size_of(blob file) {
    free(file.data);
    return file.size;
}

TEST check_limit(int is_recorded, const webpx_vk_source *source, picture pixels, webpx_jpeg_options options,
                 size_t limit, size_t size) {
    uint8_t *const dst = must_alloc(limit + 1);
    webpx_buffer capped, placed;
    memset(dst, 0x55, limit + 1);
    options.max_bytes = limit;
    const webpx_error *capped_error = encode_either_way(is_recorded, source, &options, &capped);
    options.max_bytes = 0;
    options.dst = rig_keep(dst);
    options.dst_size = limit;
    const webpx_error *placed_error = encode_either_way(is_recorded, source, &options, &placed);
    ASSERT_EQ(0x55, dst[limit < size ? 0 : size]);
    ASSERT(capped.size == size && placed.size == size);
    if (limit < size) {
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes", capped_error);
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst_size", placed_error);
        ASSERT(!capped.data && !placed.data);
        PASS();
    }
    ASSERT_OK(capped_error);
    ASSERT_OK(placed_error);
    ASSERT_EQ(dst, placed.data);
    CHECK_CALL(check_file(&capped, pixels, PIXELS_RGB, &options));
    return check_file(&placed, pixels, PIXELS_RGB, &options);
}

/* The limits rise, so that each buffer is exactly as large as its limit. */
VK_TEST(a_file_is_whole_or_its_size_is_reported) {
    rig_recycle_pipelines();
    for (int round = 0; round < rig_rounds(4, 40); round++) {
        const picture pixels = rig_pattern(PATTERN_NOISE, rng_between(&rig.random, 150, 200), 150);
        const webpx_vk_source source = rig_rgba_image(pixels);
        const webpx_jpeg_options options = {.quality = 100, .subsampling = WEBPX_JPEG_444};
        const size_t size = size_of(libjpeg_encode(pixels, PIXELS_RGB, &options));
        const size_t limits[] = {1, 631, 632, size / 2, size - 4, size - 1, size, size + 1, size + 2};
        spy.largest_buffer = round / 2 % 2 ? 56000 : 0;
        ASSERT_OK(rig_new_encoder());
        for (int i = 0; i < COUNT_OF(limits); i++)
            CHECK_CALL(check_limit(round % 2, &source, pixels, options, limits[i], size));
        rig_tidy();
    }
    PASS();
}

VK_TEST(a_blocking_call_grows_once_and_then_allocates_nothing) {
    const picture calm = rig_pattern(PATTERN_SCENE, 200, 200), wild = rig_pattern(PATTERN_EXTREMES, 200, 200);
    const webpx_vk_source calm_source = rig_rgba_image(calm), wild_source = rig_rgba_image(wild);
    const webpx_jpeg_options options = {.quality = 92, .subsampling = WEBPX_JPEG_444};
    CHECK_CALL(check_encoding(&calm_source, calm, PIXELS_RGB, &options));
    ASSERT_EQ(1, spy.submissions);
    CHECK_CALL(check_encoding(&wild_source, wild, PIXELS_RGB, &options));
    ASSERT_EQ(3, spy.submissions);
    const spy_state warm = spy;
    CHECK_CALL(check_encoding(&calm_source, calm, PIXELS_RGB, &options));
    CHECK_CALL(check_encoding(&wild_source, wild, PIXELS_RGB, &options));
    ASSERT_EQ(5, spy.submissions);
    ASSERT_EQ(warm.memory_allocations, spy.memory_allocations);
    ASSERT_EQ(warm.pipelines, spy.pipelines);
    PASS();
}

/* The longest way to code a block's AC values, over all runs and sizes. */
static uint32_t longest_ac_bits(const uint32_t *codes) {
    uint32_t up_to[64] = {0}, longest = 0;
    for (uint32_t last = 1; last < 64; last++) {
        for (uint32_t choice = 0; choice < last * 10; choice++) {
            const uint32_t run = choice / 10, size = 1 + choice % 10;
            const uint32_t bits = up_to[last - run - 1] + run / 16 * (codes[15 * WEBPXI_VK_AC_SIZES] & 31) +
                                  (codes[run % 16 * WEBPXI_VK_AC_SIZES + size] & 31);
            if (bits > up_to[last]) up_to[last] = bits;
        }
        longest = WEBPXI_MAX(longest, up_to[last] + (last < 63 ? codes[0] & 31 : 0));
    }
    return longest;
}

TEST no_block_is_longer_than_the_room_reserved_for_it(void) {
    const uint32_t reserved[] = {WEBPXI_JPEG_WORST_LUMA_BYTES, WEBPXI_JPEG_WORST_CHROMA_BYTES};
    webpxi_vk_state state;
    webpxi_vk_initial_state(&state, 100);
    for (int table = 0; table < 2; table++) {
        const uint32_t ac_bits = longest_ac_bits(state.codes[table].ac), dc_bits = state.codes[table].dc[11] & 31;
        ASSERT_EQ_FMT((2 * (ac_bits + dc_bits) + 7) / 8, reserved[table], "%u");
    }
    /* A tree of the 12 DC symbols and the reserved one is at most 12 deep. */
    const uint32_t fitted_bits = 12 + 11 + 63 * (16 + 10);
    ASSERT_EQ_FMT((2 * fitted_bits + 7) / 8, WEBPXI_JPEG_WORST_FITTED_BYTES, "%u");
    ASSERT(3 * 32 + fitted_bits <= WEBPXI_VK_TILE_BLOCK_BYTES / WEBPXI_VK_LANES * 8);
    PASS();
}

VK_TEST(a_4k_photo_takes_64_mib_and_only_the_file_comes_back) {
    const picture pixels = draw_photo(3840, 2160);
    rig_keep(pixels.pixels);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_jpeg_options options = {.quality = 90};
    webpx_buffer file;
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, &options, &file));
    const int64_t size = (int64_t)file.size, sent = (int64_t)spy_bytes_sent_to_host();
    CHECK_CALL(check_file(&file, pixels, PIXELS_RGB, &options));
    printf("  4K: %.1f MiB of device memory; %lld bytes read back for a file of %lld\n",
           (double)spy.peak_memory_bytes / (1 << 20), (long long)spy.invalidated_bytes, (long long)size);
    ASSERT(spy.peak_memory_bytes <= 64 << 20);
    ASSERT_IN_RANGE(size, (int64_t)spy.invalidated_bytes, 65536);
    ASSERT_IN_RANGE(size, sent, 65536);
    ASSERT_EQ(1, spy.submissions);
    ASSERT_EQ_FMT(3, spy.dispatches, "%d");
    ASSERT_EQ_FMT(5, spy.barriers, "%d");
    PASS();
}

VK_TEST(an_8k_photo_is_libjpegs) {
    NEED(rig.gpu.properties.limits.maxImageDimension2D >= 7680, "needs a device with 8K images");
    const picture pixels = draw_photo(7680, 4320);
    rig_keep(pixels.pixels);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_jpeg_options options = {.quality = 90, .restart_interval = WEBPX_JPEG_NO_RESTARTS};
    return check_encoding(&source, pixels, PIXELS_RGB, &options);
}

/* More than one page of the real size. */
VK_TEST(noise_at_8k_fills_two_buffers) {
    NEED(rig.gpu.properties.limits.maxImageDimension2D >= 7680, "needs a device with 8K images");
    const picture pixels = rig_pattern(PATTERN_EXTREMES, 7680, 4320);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_jpeg_options options = {.quality = 100, .subsampling = WEBPX_JPEG_444};
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &options));
    ASSERT(spy.invalidated_bytes > 128 << 20);
    PASS();
}

/* No device at hand has so large an image, but with robust access a small one reads as black beyond its edge. */
VK_TEST_ON(RIG_ROBUST, sides_of_65500_pixels) {
    for (int is_high = 0; is_high < 2; is_high++) {
        const picture corner = rig_pattern(PATTERN_NOISE, 17, 17);
        const picture pixels = rig_pattern(PATTERN_FLAT, is_high ? 17 : 65500, is_high ? 65500 : 17);
        webpx_vk_source source = rig_rgba_image(corner);
        source.width = pixels.width;
        source.height = pixels.height;
        memset(pixels.pixels, 0, 65500 * 17 * 4);
        for (int y = 0; y < 17; y++) memcpy(pixels.pixels + y * pixels.width * 4, corner.pixels + y * 17 * 4, 17 * 4);
        CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &(webpx_jpeg_options){0}));
    }
    PASS();
}

SUITE(bounds) {
    RUN_TEST(a_file_is_whole_or_its_size_is_reported);
    RUN_TEST(a_blocking_call_grows_once_and_then_allocates_nothing);
    RUN_TEST(no_block_is_longer_than_the_room_reserved_for_it);
    RUN_TEST(a_4k_photo_takes_64_mib_and_only_the_file_comes_back);
    RUN_TEST(an_8k_photo_is_libjpegs);
    if (rig_rounds(0, 1)) RUN_TEST(noise_at_8k_fills_two_buffers);
    RUN_TEST(sides_of_65500_pixels);
}

/* fit_max_bytes. libjpeg's file at each quality says which ones the device may choose. */
#include "../../src/vk/interface.h"
#include "support/fitting.h"
#include "support/nv12.h"

/* From just under the smallest file to just over the largest, and then at random between them. */
TEST check_limits(const webpx_vk_source *source, picture pixels, pixel_kind kind, webpx_jpeg_options options,
                  int count) {
    const size_ladder sizes = measure_ladder(pixels, kind, options);
    const size_t least = sizes.at[1], most = sizes.at[sizes.top];
    const size_t edges[] = {least - 1, least, most - 1, most};
    options.fit_max_bytes = 1;
    for (int i = 0; i < count; i++) {
        webpx_buffer file;
        options.max_bytes =
            i < COUNT_OF(edges) ? edges[i] : sizes.at[rng_between(&rig.random, 1, sizes.top)] + (size_t)(i % 2 * 40);
        const webpx_error *error = encode_either_way((int)(rng_next(&rig.random) % 2), source, &options, &file);
        if (error && options.max_bytes < least) {
            ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes", error);
            ASSERT(!file.data && file.size == least);
            continue;
        }
        ASSERT_OK(error);
        CHECK_CALL(check_fitted(&file, &sizes, pixels, kind, options));
    }
    PASS();
}

TEST check_random_pictures(int count, int longest_side) {
    for (int i = 0; i < count; i++) {
        const int width = rng_between(&rig.random, 1, longest_side), height = rng_between(&rig.random, 1, longest_side);
        const picture pixels = rig_pattern((pattern)(i % PATTERNS), width, height);
        const webpx_vk_source source = rig_rgba_image(pixels);
        webpx_jpeg_options options = random_options();
        /* Each subsampling costs four pipelines. */
        if (!rig_rounds(0, 1)) options.subsampling = i % 5 ? WEBPX_JPEG_420 : WEBPX_JPEG_GRAY;
        CHECK_CALL(check_limits(&source, pixels, PIXELS_RGB, options, 7));
        rig_tidy();
    }
    PASS();
}

VK_TEST(random_pictures_options_and_limits_in_one_band_and_in_many) {
    rig_recycle_pipelines();
    ASSERT_OK(rig_new_encoder());
    CHECK_CALL(check_random_pictures(rig_rounds(18, 600), 150));
    spy.largest_buffer = 110000;
    ASSERT_OK(rig_new_encoder());
    return check_random_pictures(rig_rounds(8, 200), 330);
}

/* All the frames are recorded before any has run, so the host can have had no say. */
VK_TEST(a_stream_keeps_to_its_limit_as_the_scene_turns_from_flat_to_noise) {
    enum { FRAMES = 6, WIDTH = 256, HEIGHT = 144 };
    static const pattern scenes[FRAMES] = {PATTERN_FLAT,  PATTERN_NOISE,    PATTERN_FLAT,
                                           PATTERN_SCENE, PATTERN_EXTREMES, PATTERN_FLAT};
    const webpx_jpeg_options options = {.quality = 95, .max_bytes = 8000, .fit_max_bytes = 1};
    picture frames[FRAMES];
    webpx_vk_source sources[FRAMES];
    webpx_vk_job *jobs[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        frames[i] = rig_pattern(scenes[i], WIDTH, HEIGHT);
        sources[i] = rig_rgba_image(frames[i]);
    }
    /* The second round hands each workspace to another kind of scene. */
    for (int round = 0; round < 2; round++) {
        must(gpu_begin(&rig.gpu));
        for (int i = 0; i < FRAMES; i++)
            ASSERT_OK(
                webpx_vk_record(rig.encoder, rig.gpu.commands, &sources[(i + round) % FRAMES], &options, &jobs[i]));
        must(gpu_finish(&rig.gpu));
        for (int i = 0; i < FRAMES; i++) {
            const picture pixels = frames[(i + round) % FRAMES];
            const size_ladder sizes = measure_ladder(pixels, PIXELS_RGB, options);
            webpx_bytes lent;
            ASSERT_EQ(scenes[(i + round) % FRAMES] == PATTERN_FLAT, sizes.at[95] <= options.max_bytes);
            ASSERT_OK(webpx_vk_peek(jobs[i], &lent));
            CHECK_CALL(check_fitted(&(webpx_buffer){.data = (uint8_t *)lent.data, .size = lent.size}, &sizes, pixels,
                                    PIXELS_RGB, options));
            webpx_vk_discard(jobs[i]);
        }
    }
    ASSERT_EQ(0, spy.submissions);
    PASS();
}

VK_TEST(it_works_with_scaling_and_every_way_of_reading) {
    enum { WIDTH = 96, HEIGHT = 50, AREA = WIDTH * HEIGHT };
    const picture pixels = rig_pattern(PATTERN_SCENE, WIDTH, HEIGHT),
                  twice = rig_pattern(PATTERN_FLAT, 2 * WIDTH, HEIGHT);
    float *const floats = rig_keep(must_alloc(AREA * 16));
    uint8_t *const grays = rig_keep(must_alloc(AREA));
    for (int i = 0; i < AREA * 4; i++) {
        floats[i] = (float)pixels.pixels[i] / 255;
        grays[i / 4] = pixels.pixels[i / 4 * 4];
        twice.pixels[i / 4 * 8 + i % 4] = twice.pixels[i / 4 * 8 + 4 + i % 4] = pixels.pixels[i];
    }
    webpx_vk_source source = rig_rgba_image(twice);
    const webpx_jpeg_options halved = {.scaled_width = WIDTH, .scaled_height = HEIGHT, .optimize = 1};
    CHECK_CALL(check_limits(&source, pixels, PIXELS_RGB, halved, 6));

    source = rig_image(VK_FORMAT_R32G32B32A32_SFLOAT, VK_IMAGE_USAGE_TRANSFER_SRC_BIT, WIDTH, HEIGHT, floats, 16);
    source.transfer = WEBPX_VK_TRANSFER_ENCODED;
    CHECK_CALL(check_limits(&source, pixels, PIXELS_RGB, (webpx_jpeg_options){0}, 6));

    source = rig_image(VK_FORMAT_R8_UNORM, VK_IMAGE_USAGE_SAMPLED_BIT, WIDTH, HEIGHT, grays, 1);
    CHECK_CALL(check_limits(&source, pixels, PIXELS_GRAY, (webpx_jpeg_options){0}, 6));

    const nv12_frame frame = random_nv12(WIDTH, HEIGHT, WEBPX_VK_BT709, 0);
    source = nv12_images(VK_IMAGE_USAGE_SAMPLED_BIT, WIDTH, HEIGHT, frame.luma, frame.chroma);
    return check_limits(&source, frame.expected, PIXELS_YCBCR, (webpx_jpeg_options){.subsampling = WEBPX_JPEG_422}, 6);
}

VK_TEST(metadata_and_dst_size_count_and_no_limit_means_no_search) {
    static uint8_t dst[9000];
    const picture pixels = rig_pattern(PATTERN_NOISE, 120, 80);
    const webpx_vk_source source = rig_rgba_image(pixels);
    webpx_jpeg_options options = {.icc = {pixels.pixels, 5000}, .exif = {pixels.pixels, 100}, .fit_max_bytes = 1};
    const size_ladder sizes = measure_ladder(pixels, PIXELS_RGB, options);
    webpx_buffer file;
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &options));
    options.max_bytes = SIZE_MAX;
    CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &options));
    ASSERT_EQ_FMT(6, spy.dispatches, "%d");

    options.dst = dst;
    options.dst_size = sizeof dst;
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, &options, &file));
    ASSERT_EQ(dst, file.data);
    options.max_bytes = sizeof dst;
    CHECK_CALL(check_fitted(&file, &sizes, pixels, PIXELS_RGB, options));
    options.max_bytes = 1;
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes", webpx_vk_jpeg(rig.encoder, &source, &options, &file));
    ASSERT_EQ(sizes.at[1], file.size);
    PASS();
}

VK_TEST(a_limit_past_the_devices_counter_is_refused) {
    webpx_vk_source source = rig_rgba_image(rig_pattern(PATTERN_FLAT, 1, 1));
    webpx_buffer file;
    NEED(SIZE_MAX > UINT32_MAX, "needs a size_t of 64 bits");
    source.width = source.height = 60000;
    ASSERT_ERROR(
        WEBPX_LIMIT, "4 GiB",
        webpx_vk_jpeg(rig.encoder, &source, &(webpx_jpeg_options){.max_bytes = UINT32_MAX, .fit_max_bytes = 1}, &file));
    PASS();
}

/* The pixels are read and transformed only in the first attempt, so each further one is less than half a frame. */
VK_TEST(a_photo_takes_few_attempts_and_one_if_it_fits) {
    const picture pixels = draw_photo(400, 300);
    rig_keep(pixels.pixels);
    const webpx_vk_source source = rig_rgba_image(pixels);
    webpx_jpeg_options options = {.quality = 90, .fit_max_bytes = 1};
    const size_ladder sizes = measure_ladder(pixels, PIXELS_RGB, options);
    for (int quality = 90; quality > 0; quality -= 12) {
        webpx_buffer file;
        options.max_bytes = sizes.at[quality];
        ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, &options, &file));
        CHECK_CALL(check_fitted(&file, &sizes, pixels, PIXELS_RGB, options));
        const webpxi_vk_state *const state = spy_indirect_buffer();
        NEED(state, "needs a device whose memory the host can read");
        ASSERT(state->search.attempts >= 1 && state->search.attempts <= (quality == 90 ? 1u : 5u));
    }
    PASS();
}

SUITE(fitting) {
    RUN_TEST(random_pictures_options_and_limits_in_one_band_and_in_many);
    RUN_TEST(a_stream_keeps_to_its_limit_as_the_scene_turns_from_flat_to_noise);
    RUN_TEST(it_works_with_scaling_and_every_way_of_reading);
    RUN_TEST(metadata_and_dst_size_count_and_no_limit_means_no_search);
    RUN_TEST(a_limit_past_the_devices_counter_is_refused);
    RUN_TEST(a_photo_takes_few_attempts_and_one_if_it_fits);
}

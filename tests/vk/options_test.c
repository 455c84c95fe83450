/* Fitted Huffman tables and metadata. The scan suite's random options include fitted tables too. */
#include "support/rig.h"

enum { ICC_PART = 65519, MOST_EXIF = 65527 };

TEST check_both_ways(const webpx_vk_source *source, picture pixels, const webpx_jpeg_options *options) {
    webpx_buffer file;
    CHECK_CALL(check_encoding(source, pixels, PIXELS_RGB, options));
    ASSERT_OK(record_and_collect(source, options, &file));
    return check_file(&file, pixels, PIXELS_RGB, options);
}

VK_TEST(fitted_tables_take_one_submission_and_keep_the_pixels) {
    const picture pixels = draw_photo(640, 480);
    rig_keep(pixels.pixels);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_jpeg_options fitted = {.optimize = 1};
    webpx_buffer files[2];
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, &fitted, &files[0]));
    ASSERT_EQ(1, spy.submissions);
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, NULL, &files[1]));
    ASSERT(files[0].size < files[1].size);
    const void *shown[2];
    for (int i = 0; i < 2; i++) {
        shown[i] = rig_keep(libjpeg_decode(files[i].data, files[i].size).pixels);
        webpx_buffer_free(&files[i]);
    }
    ASSERT(shown[0] && shown[1]);
    ASSERT_MEM_EQ(shown[0], shown[1], 640 * 480 * 4);
    return check_both_ways(&source, pixels, &fitted);
}

/* A flat picture has one AC symbol, and blocks of two bits. */
VK_TEST(fitted_tables_of_one_symbol) {
    const picture pixels = rig_pattern(PATTERN_FLAT, 300, 100);
    memset(pixels.pixels, 128, 300 * 100 * 4);
    const webpx_vk_source source = rig_rgba_image(pixels);
    for (int i = 0; i < 6; i++) {
        const webpx_jpeg_options options = {
            .subsampling = i % 2 ? WEBPX_JPEG_GRAY : WEBPX_JPEG_420, .restart_interval = i / 2 - 1, .optimize = 1};
        CHECK_CALL(check_encoding(&source, pixels, PIXELS_RGB, &options));
    }
    PASS();
}

static int count_16_bit_codes(const webpx_buffer *file) {
    int count = 0;
    for (const uint8_t *segment = file->data + 2; segment[1] != 0xda; segment += 2 + segment[2] * 256 + segment[3]) {
        if (segment[1] == 0xc4) count += segment[4 + 16];
    }
    return count;
}

/* Among a million common symbols, the few from a row of waves would have codes of some 20 bits. */
VK_TEST(fitted_codes_are_cut_down_to_16_bits) {
    const picture pixels = rig_pattern(PATTERN_SCENE, 1000, 1000);
    const webpx_jpeg_options options = {.quality = 100, .subsampling = WEBPX_JPEG_GRAY, .optimize = 1};
    memcpy(pixels.pixels, rig_pattern(PATTERN_WAVES, 1000, 8).pixels, 1000 * 8 * 4);
    const webpx_vk_source source = rig_rgba_image(pixels);
    webpx_buffer file;
    ASSERT_OK(webpx_vk_jpeg(rig.encoder, &source, &options, &file));
    ASSERT(count_16_bit_codes(&file) > 20);
    return check_file(&file, pixels, PIXELS_RGB, &options);
}

static webpx_bytes random_bytes(size_t size) {
    uint8_t *const data = size ? rig_keep(must_alloc(size)) : NULL;
    rng_fill(&rig.random, data, size);
    return (webpx_bytes){data, size};
}

VK_TEST(metadata_of_every_size_is_written_as_libjpeg_writes_it) {
    static const size_t sizes[][2] = {
        {1, 0},  {0, 1}, {3144, 26}, {ICC_PART, MOST_EXIF}, {ICC_PART + 1, 5}, {2 * ICC_PART, 0}, {255 * ICC_PART, 100},
        {500, 0}};
    const picture pixels = rig_pattern(PATTERN_SCENE, 40, 30);
    const webpx_vk_source source = rig_rgba_image(pixels);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const webpx_jpeg_options options = {
            .optimize = i == 2, .icc = random_bytes(sizes[i][0]), .exif = random_bytes(sizes[i][1])};
        CHECK_CALL(check_both_ways(&source, pixels, &options));
    }
    return check_both_ways(&source, pixels, &(webpx_jpeg_options){0});
}

VK_TEST(metadata_may_fill_pages_and_counts_towards_max_bytes) {
    const picture pixels = rig_pattern(PATTERN_NOISE, 200, 200);
    const webpx_vk_source source = rig_rgba_image(pixels);
    webpx_jpeg_options options = {.quality = 98, .icc = random_bytes(100000)};
    const blob expected = libjpeg_encode(pixels, PIXELS_RGB, &options);
    webpx_buffer file;
    free(expected.data);
    spy.largest_buffer = 56000;
    ASSERT_OK(rig_new_encoder());
    options.max_bytes = expected.size;
    CHECK_CALL(check_both_ways(&source, pixels, &options));
    for (int i = 0; i < 2; i++) {
        options.max_bytes = i ? expected.size - 1 : 1000;
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes", record_and_collect(&source, &options, &file));
        ASSERT_EQ(expected.size, file.size);
    }
    PASS();
}

VK_TEST(exif_may_have_its_name_and_is_copied_when_it_is_recorded) {
    const picture pixels = rig_pattern(PATTERN_SCENE, 40, 30);
    const webpx_vk_source source = rig_rgba_image(pixels);
    const webpx_bytes exif = random_bytes(MOST_EXIF);
    uint8_t *const named = rig_keep(must_alloc(6 + MOST_EXIF));
    webpx_vk_job *job;
    webpx_buffer file;
    memcpy(named, "Exif\0", 6);
    memcpy(named + 6, exif.data, MOST_EXIF);
    must(gpu_begin(&rig.gpu));
    ASSERT_OK(webpx_vk_record(rig.encoder, rig.gpu.commands, &source,
                              &(webpx_jpeg_options){.exif = {named, 6 + MOST_EXIF}}, &job));
    memset(named, 0, 6 + MOST_EXIF);
    must(gpu_finish(&rig.gpu));
    ASSERT_OK(webpx_vk_collect(job, &file));
    return check_file(&file, pixels, PIXELS_RGB, &(webpx_jpeg_options){.exif = exif});
}

SUITE(options) {
    RUN_TEST(fitted_tables_take_one_submission_and_keep_the_pixels);
    RUN_TEST(fitted_tables_of_one_symbol);
    RUN_TEST(fitted_codes_are_cut_down_to_16_bits);
    RUN_TEST(metadata_of_every_size_is_written_as_libjpeg_writes_it);
    RUN_TEST(metadata_may_fill_pages_and_counts_towards_max_bytes);
    RUN_TEST(exif_may_have_its_name_and_is_copied_when_it_is_recorded);
}

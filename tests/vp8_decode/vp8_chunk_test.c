/* webpx_vp8_read_header and webpx_vp8_decode as a caller meets them: headers, options, errors and threads. */
#include "../support/check.h"
#include "../support/vp8_writer.h"

#include "../../src/vp8/decode/header.h"

enum { CHUNK = 12, PAYLOAD = 20 };

static blob random_file(int seed, int width, int height) {
    rng random = {(uint64_t)seed};
    return vp8_random_file(&random, width, height);
}

static const webpx_error *decode(blob file, const webpx_decode_options *options, webpx_image *image) {
    return webpx_vp8_decode(file.data + PAYLOAD, file.size - PAYLOAD, options, image);
}

static int setting(const char *name, const char *label) {
    return (int)strtol(strstr(name, label) + strlen(label), NULL, 10);
}

/* A fixture's name holds the flags that it was written with. */
TEST header_fields_are_the_encoders_flags(void) {
    file_list files = list_files("fixtures/vp8/*.webp");
    ASSERT(files.count);
    for (int i = 0; i < files.count; i++) {
        const char *name = files.paths[i], *size = strchr(name, '-');
        const blob file = read_file(name);
        webpx_vp8_header tag;
        webpxi_vp8_frame_header header;
        webpxi_bool_reader reader;
        ASSERT_OK(webpx_vp8_read_header(file.data + PAYLOAD, WEBPXI_VP8_TAG_SIZE, &tag));
        webpxi_bool_init(&reader, file.data + PAYLOAD + WEBPXI_VP8_TAG_SIZE, tag.first_partition_size);
        webpxi_vp8_read_frame_header(&reader, &header);
        free(file.data);
        ASSERT(tag.width == setting(size, "-") && tag.height == setting(size, "x") && tag.show_frame);
        if (strstr(name, "vpxenc")) {
            ASSERT_EQ(setting(name, "version"), tag.version);
            ASSERT_EQ(setting(name, "partitions"), header.partition_count);
            continue;
        }
        if (setting(name, "-q") < 100)
            ASSERT_EQ(setting(name, "segments") > 1, header.has_segments); /* else all alike */
        ASSERT_EQ(setting(name, "sharpness"), header.sharpness);
        ASSERT_EQ(strstr(name, "simple") != NULL, header.has_simple_filter);
        ASSERT_EQ(1, header.partition_count);
    }
    file_list_free(&files);
    PASS();
}

TEST ten_bytes_give_the_header_with_or_without_the_chunk_header(void) {
    static const uint8_t chunk[18] = {'V',  'P',  '8',  ' ', 0,    0,    9,    0, 0xf4,
                                      0xff, 0xff, 0x9d, 1,   0x2a, 0xff, 0x7f, 2, 0xc1};
    webpx_vp8_header header;
    for (size_t start = 0; start <= 8; start += 8) {
        ASSERT_OK(webpx_vp8_read_header(chunk + start, sizeof chunk - start, &header));
        ASSERT(header.width == 16383 && header.x_scale == 1 && header.height == 258 && header.y_scale == 3);
        ASSERT(header.version == 2 && header.show_frame == 1 && header.first_partition_size == 0x7ffff);
        for (size_t size = 0; size < sizeof chunk - start; size++)
            ASSERT_ERROR(WEBPX_TRUNCATED, "cut short", webpx_vp8_read_header(chunk + start, size, &header));
    }
    PASS();
}

TEST what_is_not_a_key_frame_is_named(void) {
    static const struct {
        uint8_t bytes[16];
        webpx_code code;
        const char *words;
    } cases[] = {{"\x51\0\0\x11\x22", WEBPX_UNSUPPORTED, "interframe"},
                 {"\x89PNG\r\n\x1a\n", WEBPX_INVALID_DATA, "not VP8"},
                 {"\xff\xd8\xff\xe0", WEBPX_INVALID_DATA, "not VP8"},
                 {"\x50\0\0\x9d\1\x2b\1\0\1", WEBPX_INVALID_DATA, "signature"},
                 {"RIFF\4\0\0\0WEBP", WEBPX_INVALID_DATA, "webpx_decode"},
                 {"\x58\0\0\x9d\1\x2a\1\0\1", WEBPX_INVALID_DATA, "version"},
                 {"\x40\0\0\x9d\1\x2a\1\0\1", WEBPX_UNSUPPORTED, "hidden"},
                 {"\x50\0\0\x9d\1\x2a\0\x40\1", WEBPX_INVALID_DATA, "is 0"},
                 {"\x50\1\0\x9d\1\x2a\1\0\1", WEBPX_TRUNCATED, "first partition"},
                 {"\x50\0\0\x9d\1\x2a\1\0\1\0\xff", WEBPX_INVALID_DATA, "arithmetic coder"},
                 {"VP8 \4\0\0\0\x50\0\0\x9d", WEBPX_INVALID_DATA, "is whole"}};
    webpx_image image;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        memset(&image, 1, sizeof image);
        ASSERT_ERROR(cases[i].code, cases[i].words, webpx_vp8_decode(cases[i].bytes, 16, NULL, &image));
        ASSERT_EQ(NULL, image.pixels);
        webpx_image_free(&image);
    }
    PASS();
}

static int cancel(void *user, float done) {
    return done >= *(const float *)user;
}

TEST bad_options_and_limits_are_named(void) {
    static uint8_t pixels[40 * 40 * 4];
    static float at_once;
    static const struct {
        webpx_decode_options options;
        webpx_code code;
        const char *words;
    } cases[] = {
        {{.format = (webpx_format)99}, WEBPX_BAD_ARGUMENT, "format"},
        {{.dst_stride = -160}, WEBPX_BAD_ARGUMENT, "negative"},
        {{.dst_stride = 159}, WEBPX_BAD_ARGUMENT, "shorter than a row"},
        {{.dst = pixels, .dst_size = sizeof pixels - 1}, WEBPX_BUFFER_TOO_SMALL, "dst_size"},
        {{.dst = pixels, .dst_size = sizeof pixels, .dst_stride = PTRDIFF_MAX}, WEBPX_BUFFER_TOO_SMALL, "dst_size"},
        {{.max_pixels = 40 * 40 - 1}, WEBPX_LIMIT, "max_pixels"},
        {{.max_memory = sizeof pixels}, WEBPX_LIMIT, "max_memory"},
        {{.progress = cancel, .progress_user = &at_once}, WEBPX_CANCELLED, "progress"}};
    const blob file = random_file(1, 40, 40);
    webpx_image image;
    for (int i = 0; i < COUNT_OF(cases); i++)
        ASSERT_ERROR(cases[i].code, cases[i].words, decode(file, &cases[i].options, &image));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out is NULL", decode(file, NULL, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out is NULL", webpx_vp8_read_header(file.data, file.size, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "chunk is NULL", webpx_vp8_decode(NULL, 10, NULL, &image));
    ASSERT_EQ(0, webpx_decode_size(40, 40, &cases[0].options));
    ASSERT_EQ(0, webpx_decode_size(40, 40, &cases[4].options));
    ASSERT_EQ(0, webpx_decode_size(0, 40, NULL));
    free(file.data);
    PASS();
}

TEST padded_rows_hold_the_same_pixels_and_padding_is_left_alone(void) {
    enum { WIDTH = 37, HEIGHT = 35, STRIDE = 4 * WIDTH + 3 };
    static uint8_t dst[STRIDE * HEIGHT];
    const blob file = random_file(2, WIDTH, HEIGHT);
    for (int round = 0; round < 2 * WEBPX_YUV420; round++) {
        webpx_decode_options options = {.format = (webpx_format)(round / 2), .flip = round % 2};
        webpx_image packed, ours, theirs;
        ASSERT_OK(decode(file, &options, &packed));
        options.dst_stride = STRIDE;
        ASSERT_OK(decode(file, &options, &ours));
        options.dst = memset(dst, 0x5a, sizeof dst);
        options.dst_size = webpx_decode_size(WIDTH, HEIGHT, &options);
        ASSERT_EQ(STRIDE * (HEIGHT - 1) + packed.stride, (ptrdiff_t)options.dst_size);
        ASSERT_OK(decode(file, &options, &theirs));
        ASSERT(theirs.pixels == dst && theirs.stride == STRIDE && ours.stride == STRIDE);
        for (size_t i = 0; i < sizeof dst; i++) {
            const ptrdiff_t x = (ptrdiff_t)i % STRIDE, y = (ptrdiff_t)i / STRIDE;
            ASSERT_EQ(x < packed.stride ? packed.pixels[y * packed.stride + x] : 0x5a, dst[i]);
            if (i < options.dst_size) ASSERT_EQ(x < packed.stride ? dst[i] : 0, ours.pixels[i]);
        }
        webpx_image_free(&packed);
        webpx_image_free(&ours);
        webpx_image_free(&theirs);
    }
    free(file.data);
    PASS();
}

TEST a_cut_chunk_gives_true_rows_and_then_zeros(void) {
    const webpx_decode_options lenient = {.allow_truncated = 1};
    int most_rows = 0;
    for (int seed = 0; seed < 8; seed++) {
        const blob file = random_file(seed, 20, 8 * 16);
        webpx_image whole, part;
        int rows = 8 * 16 - 1;
        ASSERT_OK(decode(file, NULL, &whole));
        for (size_t missing = 2; missing <= file.size - PAYLOAD - WEBPXI_VP8_TAG_SIZE; missing += 1 + missing / 30) {
            const size_t size = file.size - missing;
            ASSERT_ERROR(WEBPX_TRUNCATED, "ends", webpx_vp8_decode(file.data + CHUNK, size - CHUNK, NULL, &part));
            ASSERT_OK(webpx_vp8_decode(file.data + CHUNK, size - CHUNK, &lenient, &part));
            ASSERT(part.valid_rows <= rows);
            rows = part.valid_rows;
            most_rows = WEBPXI_MAX(most_rows, rows);
            for (ptrdiff_t i = 0; i < part.stride * part.height; i++)
                ASSERT_EQ(i < rows * part.stride ? whole.pixels[i] : 0, part.pixels[i]);
            webpx_image_free(&part);
        }
        ASSERT_EQ(0, rows);
        webpx_image_free(&whole);
        free(file.data);
    }
    /* Losing the last row of macroblocks costs less than one more, through the loop filter and upsampling. */
    ASSERT(most_rows > 6 * 16);
    PASS();
}

TEST a_tiny_chunk_that_claims_a_huge_picture_is_refused_before_allocating(void) {
    const webpx_decode_options no_memory = {.max_memory = 1};
    const blob file = random_file(1, 16, 16);
    webpx_image image;
    memset(file.data + PAYLOAD + 6, 0xff, 4);
    ASSERT_ERROR(WEBPX_TRUNCATED, "too short", decode(file, &no_memory, &image));
    ASSERT_ERROR(WEBPX_INVALID_DATA, "is whole",
                 webpx_vp8_decode(file.data + CHUNK, file.size - CHUNK, &no_memory, &image));
    free(file.data);
    PASS();
}

TEST working_memory_at_4096_wide_is_under_a_megabyte(void) {
    enum { WIDTH = 4096, HEIGHT = 300 };
    const blob file = random_file(3, WIDTH, HEIGHT);
    for (int threads = 1; threads <= 2; threads++) {
        const webpx_decode_options options = {.max_memory = 4 * WIDTH * HEIGHT + 1000000, .threads = threads};
        webpx_image image;
        ASSERT_OK(decode(file, &options, &image));
        webpx_image_free(&image);
    }
    free(file.data);
    PASS();
}

TEST threads_change_nothing_in_whole_damaged_or_cut_frames(void) {
    enum { WIDTH = 700, HEIGHT = 650 };
    for (int seed = 0; seed < 12; seed++) {
        blob file = random_file(seed, WIDTH, HEIGHT);
        webpx_decode_options options = {.allow_truncated = 1};
        webpx_image alone, together;
        if (seed % 3 == 1) file.data[file.size / 2] ^= 0x10;
        if (seed % 3 == 2) file.size -= file.size / 20;
        ASSERT_OK(decode(file, &options, &alone));
        for (options.threads = 2; options.threads <= 8; options.threads *= 4) {
            ASSERT_OK(decode(file, &options, &together));
            ASSERT_EQ(alone.valid_rows, together.valid_rows);
            ASSERT_MEM_EQ(alone.pixels, together.pixels, (size_t)4 * WIDTH * HEIGHT);
            webpx_image_free(&together);
        }
        webpx_image_free(&alone);
        free(file.data);
    }
    PASS();
}

SUITE(vp8_chunk) {
    RUN_TEST(header_fields_are_the_encoders_flags);
    RUN_TEST(ten_bytes_give_the_header_with_or_without_the_chunk_header);
    RUN_TEST(what_is_not_a_key_frame_is_named);
    RUN_TEST(bad_options_and_limits_are_named);
    RUN_TEST(padded_rows_hold_the_same_pixels_and_padding_is_left_alone);
    RUN_TEST(a_cut_chunk_gives_true_rows_and_then_zeros);
    RUN_TEST(a_tiny_chunk_that_claims_a_huge_picture_is_refused_before_allocating);
    RUN_TEST(working_memory_at_4096_wide_is_under_a_megabyte);
    RUN_TEST(threads_change_nothing_in_whole_damaged_or_cut_frames);
}

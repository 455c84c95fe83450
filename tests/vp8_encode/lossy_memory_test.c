/* The memory that the lossy encoder promises, and max_memory. */
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/oracle.h"
#include "../support/paintings.h"

#include <math.h>

/* Black beside white, in each channel, gives the most and the largest levels. */
static picture paint_harsh_noise(rng *random, int width, int height) {
    const picture source = paint_picture(random, PAINT_NOISE, width, height);
    for (size_t i = 0; i < 4 * (size_t)width * (size_t)height; i++) source.pixels[i] = source.pixels[i] & 128 ? 255 : 0;
    return source;
}

/* Frees the picture. The output goes to dst, so it is not counted. */
TEST works_within(size_t bytes_a_pixel, picture source, webpx_encode_options options) {
    const size_t pixels = (size_t)source.width * (size_t)source.height;
    ledger accounts = {.filler = 0};
    webpx_buffer file;
    options.allocator = ledger_allocator(&accounts);
    options.dst = must_alloc(options.dst_size = 16 * pixels + 999);
    const webpx_error *error = webpx_vp8_encode(source.pixels, source.width, source.height, &options, &file);
    free(options.dst);
    free(source.pixels);
    ASSERT_OK(error);
    ASSERT(accounts.peak <= bytes_a_pixel * pixels + 4000000);
    PASS();
}

TEST an_opaque_picture_takes_4_bytes_a_pixel(void) {
    static const int sides[][2] = {{1, 1}, {16383, 1}, {16383, 17}, {1, 16383}, {2000, 1600}, {5000, 4000}};
    const int is_thorough = getenv("WEBPX_TEST_ALL") != NULL;
    rng random = {7};
    for (int i = 0; i < COUNT_OF(sides) - !is_thorough; i++) {
        const int width = sides[i][0], height = sides[i][1];
        webpx_encode_options options = {.format = WEBPX_RGBX};
        if (is_thorough) CHECK_CALL(works_within(4, paint_picture(&random, PAINT_PHOTO, width, height), options));
        options.effort = is_thorough ? 0 : 1;
        CHECK_CALL(works_within(4, paint_picture(&random, PAINT_NOISE, width, height), options));
        options.quality = 100;
        CHECK_CALL(works_within(4, paint_harsh_noise(&random, width, height), options));
    }
    PASS();
}

TEST a_picture_with_alpha_takes_under_12_bytes_a_pixel(void) {
    rng random = {8};
    for (int turn = 0; turn < (getenv("WEBPX_TEST_ALL") ? 18 : 1); turn++) {
        const webpx_encode_options options = {.effort = turn / 2, .quality = turn % 2 * 100};
        CHECK_CALL(works_within(12, paint_picture(&random, turn % 2 ? PAINT_NOISE : PAINT_CUTOUT, 1200, 800), options));
    }
    PASS();
}

static size_t alpha_chunk_size(const uint8_t *file) {
    return memcmp(file + 30, "ALPH", 4) != 0 ? 0 : (size_t)(file[34] | file[35] << 8 | file[36] << 16);
}

/* The first lossless effort would make it twice as large as libwebp's. */
TEST a_large_plane_of_alpha_is_still_small(void) {
    enum { WIDTH = 1500, HEIGHT = 1000 };
    rng random = {10};
    webpx_buffer ours;
    NEED_LIBWEBP();
    const picture source = paint_picture(&random, PAINT_FLAT, WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            source.pixels[4 * (y * WIDTH + x) + 3] = (uint8_t)(128 + 120 * sin(x * y / 40000.0) * cos(x / 70.0));
    const blob theirs = oracle_encode_lossy(source, 75);
    ASSERT_OK(webpx_vp8_encode(source.pixels, WIDTH, HEIGHT, NULL, &ours));
    ASSERT(alpha_chunk_size(ours.data) && alpha_chunk_size(ours.data) <= alpha_chunk_size(theirs.data) * 120 / 100);
    webpx_buffer_free(&ours);
    free(theirs.data);
    free(source.pixels);
    PASS();
}

/* Such a stream takes the place of the picture's planes, which each further try must then make again. */
TEST a_long_stream_can_be_coded_again(void) {
    NEED_LIBWEBP();
    enum { SIDE = 1280 };
    const webpx_decode_options as_planes = {.format = WEBPX_YUV420};
    rng random = {9};
    const picture noise = paint_picture(&random, PAINT_NOISE, SIDE, SIDE);
    webpx_encode_options options = {.format = WEBPX_YUV420, .effort = 1, .quality = 100};
    webpx_buffer file;
    options.u = options.v = noise.pixels + SIDE * SIDE;
    ASSERT_OK(webpx_vp8_encode(noise.pixels, SIDE, SIDE, &options, &file));
    options.max_bytes = file.size / 10 * 9;
    webpx_buffer_free(&file);
    ASSERT_OK(webpx_vp8_encode(noise.pixels, SIDE, SIDE, &options, &file));
    const blob decoded = oracle_decode(file.data, file.size, &as_planes);
    ASSERT(decoded.data && file.size <= options.max_bytes);
    for (int i = 0; i < SIDE * SIDE; i++) ASSERT(abs(noise.pixels[i] - decoded.data[i]) <= 24);
    free(decoded.data);
    free(noise.pixels);
    webpx_buffer_free(&file);
    PASS();
}

/* The file is empty if the limit is too low. */
TEST encodes_under_its_limit(picture source, webpx_encode_options options, webpx_buffer *file) {
    static ledger accounts;
    const size_t earlier_files = accounts.peak = accounts.held;
    options.allocator = ledger_allocator(&accounts);
    const webpx_error *error = webpx_vp8_encode(source.pixels, source.width, source.height, &options, file);
    if (error) ASSERT_ERROR(WEBPX_LIMIT, "max_memory", error);
    ASSERT(accounts.peak - earlier_files <= options.max_memory);
    PASS();
}

TEST max_memory_gives_one_result_for_any_threads(void) {
    static const painting kinds[] = {PAINT_PHOTO, PAINT_CUTOUT};
    const int is_thorough = getenv("WEBPX_TEST_ALL") != NULL;
    rng random = {10};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const picture source = paint_picture(&random, kinds[i], 900, is_thorough ? 700 : 350);
        const size_t pixels = (size_t)source.width * (size_t)source.height;
        webpx_encode_options options = {.effort = is_thorough ? 0 : 3, .max_memory = 3 * pixels};
        int successes = 0, failures = 0;
        for (; options.max_memory < (i ? 32 : 10) * pixels;
             options.max_memory += options.max_memory / (is_thorough ? 50 : 6)) {
            webpx_buffer alone, shared;
            options.threads = 1;
            CHECK_CALL(encodes_under_its_limit(source, options, &alone));
            options.threads = 8;
            CHECK_CALL(encodes_under_its_limit(source, options, &shared));
            ASSERT_EQ(alone.size, shared.size);
            if (alone.size) ASSERT_MEM_EQ(alone.data, shared.data, alone.size);
            ASSERTm("a higher limit failed", alone.size || !successes);
            *(alone.size ? &successes : &failures) += 1;
            webpx_buffer_free(&alone);
            webpx_buffer_free(&shared);
        }
        ASSERT(successes && failures);
        free(source.pixels);
    }
    PASS();
}

TEST every_cpu_path_needs_the_same_memory(void) {
    rng random = {11};
    const picture source = paint_picture(&random, PAINT_PHOTO, 100, 80);
    size_t needed = 0;
    for (int path = 0; path < cpu_path_count(); path++) {
        ledger accounts = {.filler = 0};
        const webpx_encode_options options = {.allocator = ledger_allocator(&accounts)};
        webpx_buffer file;
        cpu_path_use(path);
        ASSERT_OK(webpx_vp8_encode(source.pixels, source.width, source.height, &options, &file));
        webpx_buffer_free(&file);
        ASSERT(!path || accounts.peak == needed);
        needed = accounts.peak;
    }
    free(source.pixels);
    PASS();
}

SUITE(lossy_memory) {
    RUN_TEST(an_opaque_picture_takes_4_bytes_a_pixel);
    RUN_TEST(a_picture_with_alpha_takes_under_12_bytes_a_pixel);
    RUN_TEST(a_large_plane_of_alpha_is_still_small);
    RUN_TEST(a_long_stream_can_be_coded_again);
    RUN_TEST(max_memory_gives_one_result_for_any_threads);
    RUN_TEST(every_cpu_path_needs_the_same_memory);
}

/* Crops, the formats and the rows callback on every kind of file, against libwebp's whole picture. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/oracle.h"
#include "../support/paintings.h"
#include "../support/random_files.h"
#include "../support/reference.h"
#include "../support/riff_writer.h"
#include "../support/streaming.h"

#include <pthread.h>

enum { MIB = 1 << 20 };

TEST random_crops_are_those_pixels_of_the_whole_picture(void) {
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(240); seed++) {
        rng random = {(uint64_t)seed};
        const file_kind kind = (file_kind)(seed % FILE_KINDS);
        const int width = rng_between(&random, 1, 90), height = rng_between(&random, 1, 110);
        const blob file = random_file_of_kind(&random, kind, width, height);
        for (int turn = 0; turn < 3; turn++) {
            webpx_decode_options options = random_view(&random, width, height);
            if (kind == ANIMATED || !turn) ASSERT_EQ(BOTH_OPEN, judge_animation(file, &options));
            if (kind == ANIMATED) continue;
            options.plain_upsampling = !rng_between(&random, 0, 3);
            if (kind != LOSSLESS && !turn) options.format = WEBPX_YUV420;
            ASSERT_EQ(BOTH_OPEN, judge_still(file, &options));
        }
        free(file.data);
    }
    PASS();
}

TEST crops_are_the_same_with_threads(void) {
    NEED_LIBWEBP();
    rng random = {5};
    for (file_kind kind = LOSSY; kind < ANIMATED; kind++) {
        const blob file = random_file_of_kind(&random, kind, 640, 520);
        ASSERT_EQ(BOTH_OPEN, judge_still(file, &(webpx_decode_options){.crop = {33, 101, 500, 333}}));
        free(file.data);
    }
    PASS();
}

/* webpx_decode pads the frame as it goes, and an animation draws it on a canvas. */
TEST a_first_frame_is_the_same_from_webpx_decode(void) {
    for (int seed = 0; seed < test_rounds(150); seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 60), height = rng_between(&random, 1, 60);
        const blob file = random_animation(&random, width, height, 1);
        webpx_decode_options options = random_scaled_view(&random, width, height);
        const webpx_error *error;
        webpx_anim *anim;
        webpx_frame frame;
        /* A premultiplied canvas is rounded before it is scaled. */
        if (options.scaled_width) options.premultiply = 0;
        const blob alone = decoded_pixels(file, &options, &error);
        ASSERT_OK(error);
        ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &anim));
        ASSERT_OK(webpx_anim_next(anim, &frame));
        ASSERT(blobs_equal(alone, (blob){(uint8_t *)frame.pixels, (size_t)(frame.stride * frame.height)}));
        webpx_anim_close(anim);
        free(alone.data);
        free(file.data);
    }
    PASS();
}

/* So damage below it goes unnoticed. */
TEST decoding_stops_after_the_last_row_of_a_crop(void) {
    NEED_LIBWEBP();
    rng random = {1};
    const picture source = paint_picture(&random, PAINT_PHOTO, 200, 600);
    const blob files[] = {oracle_encode_lossy(source, 90), oracle_encode_lossless(source, 1)};
    const webpx_decode_options top = {.crop = {1, 1, 0, 100}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const blob expected = oracle_decode(files[i].data, files[i].size, &top);
        const blob half = {files[i].data, files[i].size / 4 * 2};
        const webpx_error *error;
        put_little_endian(half.data + 4, half.size - CHUNK_HEADER_SIZE, 4);
        put_little_endian(half.data + 16, half.size - RIFF_HEADER_SIZE - CHUNK_HEADER_SIZE, 4);
        ASSERT_ERROR(WEBPX_INVALID_DATA, "data ends", decoding_error(half, NULL));
        const blob pixels = decoded_pixels(half, &top, &error);
        ASSERT(blobs_equal(expected, pixels));
        free(pixels.data);
        free(expected.data);
        free(files[i].data);
    }
    free(source.pixels);
    PASS();
}

TEST chunks_take_the_same_options(void) {
    for (int seed = 0; seed < 40; seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_file_of_kind(&random, LOSSY, 50, 70), chunk = chunk_find(file, "VP8 ");
        const webpx_decode_options options = random_scaled_view(&random, 50, 70);
        const webpx_error *error;
        const blob expected = decoded_pixels(file, &options, &error);
        webpx_image image;
        ASSERT_OK(webpx_vp8_decode(chunk.data, chunk.size, &options, &image));
        ASSERT(blobs_equal(expected, (blob){image.pixels, (size_t)(image.stride * image.height)}));
        ASSERT_EQ(expected.size, webpx_decode_size(50, 70, &options));
        webpx_image_free(&image);
        free(expected.data);
        free(file.data);
    }
    PASS();
}

typedef struct receiver {
    screen viewer;
    pthread_t caller;
    int calls, cancelling_call, strays;
} receiver;

static int receive(void *user, const webpx_rows *rows) {
    receiver *seen = user;
    seen->strays += !pthread_equal(seen->caller, pthread_self());
    return screen_take_rows(&seen->viewer, rows) || ++seen->calls == seen->cancelling_call;
}

TEST check_rows(blob file, webpx_decode_options options) {
    receiver seen = {{.format = options.format}, pthread_self(), 0, 0, 0};
    const webpx_error *error;
    webpx_image image;
    options.flip = 0;
    const blob expected = decoded_pixels(file, &options, &error);
    options.rows = receive;
    options.rows_user = &seen;
    ASSERT_OK(webpx_decode(file.data, file.size, &options, &image));
    ASSERT(!image.pixels && image.valid_rows == image.height && seen.viewer.next_row == image.height);
    ASSERT(blobs_equal(expected, seen.viewer.pixels) && !seen.strays);
    seen.cancelling_call = (seen.calls + 1) / 2;
    seen.calls = 0;
    ASSERT_ERROR(WEBPX_CANCELLED, "rows callback", decoding_error(file, &options));
    ASSERT_EQ(seen.cancelling_call, seen.calls);
    free(seen.viewer.pixels.data);
    free(expected.data);
    PASS();
}

TEST the_rows_callback_gets_the_picture_on_the_calling_thread(void) {
    for (int seed = 0; seed < test_rounds(100); seed++) {
        rng random = {(uint64_t)seed};
        const int side = seed < FILE_KINDS ? 600 : rng_between(&random, 1, 80);
        const blob file = random_file_of_kind(&random, (file_kind)(seed % FILE_KINDS), side, side);
        if (seed < FILE_KINDS) CHECK_CALL(check_rows(file, (webpx_decode_options){.threads = 4}));
        CHECK_CALL(check_rows(file, random_scaled_view(&random, side, side)));
        free(file.data);
    }
    PASS();
}

TEST a_cut_file_gives_the_callback_only_its_valid_rows(void) {
    rng random = {3};
    for (file_kind kind = LOSSY; kind < ANIMATED; kind++) {
        blob file = random_file_of_kind(&random, kind, 21, 70);
        for (int rows = 70; file.size > 30; file.size--) {
            screen viewer = {0};
            webpx_decode_options options = {.allow_truncated = 1, .crop = {1, 3, 0, 0}, .scaled_height = 40};
            webpx_image image, described;
            ASSERT_OK(webpx_decode(file.data, file.size, &options, &image));
            options.rows = screen_take_rows;
            options.rows_user = &viewer;
            ASSERT_OK(webpx_decode(file.data, file.size, &options, &described));
            ASSERT(described.valid_rows == image.valid_rows && viewer.next_row == image.valid_rows);
            ASSERT(image.valid_rows <= rows);
            rows = image.valid_rows;
            if (rows) ASSERT(!memcmp(image.pixels, viewer.pixels.data, (size_t)(rows * image.stride)));
            for (ptrdiff_t i = rows * image.stride; i < image.height * image.stride; i++) ASSERT_EQ(0, image.pixels[i]);
            webpx_image_free(&image);
            free(viewer.pixels.data);
        }
        free(file.data);
    }
    PASS();
}

static int count_rows(void *user, const webpx_rows *rows) {
    *(int *)user += rows->count;
    return 0;
}

/* Nothing held grows with the height but the maps of tiles, so the usual run has a part of it, and less room. */
TEST rows_and_thumbnails_of_a_large_picture_fit_12_mib_with_threads(void) {
    NEED_LIBWEBP();
    const int height = getenv("WEBPX_TEST_ALL") ? 4096 : 640;
    rng random = {0};
    const picture source = paint_picture(&random, PAINT_CUTOUT, 4096, height);
    const blob files[] = {oracle_encode_lossy(source, 75), oracle_encode_lossless(source, height < 4096 ? 0 : 6)};
    for (int i = 0; i < 2 * COUNT_OF(files); i++) {
        int rows = 0;
        ledger accounts = {0};
        webpx_decode_options options = {.threads = i % 2 + 1, .max_memory = (height < 4096 ? 7 : 12) * MIB};
        options.allocator = ledger_allocator(&accounts);
        options.scaled_width = 256;
        ASSERT_OK(decoding_error(files[i / 2], &options));
        options.scaled_width = 0;
        options.rows = count_rows;
        options.rows_user = &rows;
        ASSERT_OK(decoding_error(files[i / 2], &options));
        ASSERT(rows == height && accounts.peak <= options.max_memory);
    }
    for (int i = 0; i < COUNT_OF(files); i++) free(files[i].data);
    free(source.pixels);
    PASS();
}

TEST options_that_cannot_apply_are_refused_with_the_reason(void) {
    static uint8_t dst[4 * 20 * 10];
    static const struct {
        webpx_decode_options options;
        webpx_code code;
        const char *words;
    } cases[] = {{{.crop = {-1, 0, 5, 5}}, WEBPX_BAD_ARGUMENT, "negative"},
                 {{.crop = {0, 0, 5, -5}}, WEBPX_BAD_ARGUMENT, "negative"},
                 {{.crop = {20, 0, 0, 0}}, WEBPX_BAD_ARGUMENT, "outside"},
                 {{.crop = {0, 10, 0, 0}}, WEBPX_BAD_ARGUMENT, "outside"},
                 {{.crop = {1, 0, 20, 0}}, WEBPX_BAD_ARGUMENT, "outside"},
                 {{.crop = {INT32_MAX, 0, INT32_MAX, 1}}, WEBPX_BAD_ARGUMENT, "outside"},
                 {{.scaled_width = -1}, WEBPX_BAD_ARGUMENT, "negative"},
                 {{.scaled_height = INT32_MAX}, WEBPX_LIMIT, "too long"},
                 {{.scaled_width = INT32_MAX, .scaled_height = INT32_MAX}, WEBPX_LIMIT, "max_pixels"},
                 {{.scaled_width = 21, .max_pixels = 200}, WEBPX_LIMIT, "scaled picture has more pixels"},
                 {{.scaled_width = 2, .max_pixels = 199}, WEBPX_LIMIT, "max_pixels"},
                 {{.scaled_width = 21, .dst = dst, .dst_size = sizeof dst}, WEBPX_BUFFER_TOO_SMALL, "dst_size"},
                 {{.rows = count_rows, .flip = 1}, WEBPX_BAD_ARGUMENT, "top down"},
                 {{.rows = count_rows, .dst = dst, .dst_size = sizeof dst}, WEBPX_BAD_ARGUMENT, "dst and rows"}};
    rng random = {0};
    const blob file = random_file_of_kind(&random, LOSSY, 20, 10), chunk = chunk_find(file, "VP8 ");
    const webpx_image pixels = {.pixels = must_alloc(sizeof dst), .width = 20, .height = 10};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const webpx_decode_options *options = &cases[i].options;
        const webpx_error *error;
        webpx_image image;
        webpx_anim *anim;
        webpx_stream *stream;
        ASSERT_ERROR(cases[i].code, cases[i].words, decoding_error(file, options));
        ASSERT_ERROR(cases[i].code, cases[i].words, webpx_vp8_decode(chunk.data, chunk.size, options, &image));
        ASSERT_ERROR(cases[i].code, cases[i].words, webpx_convert(&pixels, options, &image));
        ASSERT_ERROR(cases[i].code, cases[i].words, webpx_anim_open(file.data, file.size, options, &anim));
        error = webpx_stream_open(options, &stream);
        if (!error) ASSERT_OK(webpx_stream_append(stream, file.data, file.size));
        if (!error) error = webpx_stream_next(stream, &(webpx_frame){0});
        webpx_stream_close(stream);
        ASSERT_ERROR(cases[i].code, cases[i].words, error);
    }
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "planes",
                 decoding_error(file, &(webpx_decode_options){.format = WEBPX_YUV420, .rows = count_rows}));
    const webpx_decode_options too_wide = {
        .max_pixels = UINT64_MAX, .scaled_width = (1 << 28) + 1, .scaled_height = 1, .rows = count_rows};
    ASSERT_ERROR(WEBPX_LIMIT, "2^28", decoding_error(file, &too_wide));
    ASSERT_EQ(0, webpx_decode_size(20, 10, &cases[2].options));
    free(pixels.pixels);
    free(file.data);
    PASS();
}

SUITE(crop) {
    RUN_TEST(random_crops_are_those_pixels_of_the_whole_picture);
    RUN_TEST(crops_are_the_same_with_threads);
    RUN_TEST(a_first_frame_is_the_same_from_webpx_decode);
    RUN_TEST(decoding_stops_after_the_last_row_of_a_crop);
    RUN_TEST(chunks_take_the_same_options);
    RUN_TEST(the_rows_callback_gets_the_picture_on_the_calling_thread);
    RUN_TEST(a_cut_file_gives_the_callback_only_its_valid_rows);
    RUN_TEST(rows_and_thumbnails_of_a_large_picture_fit_12_mib_with_threads);
    RUN_TEST(options_that_cannot_apply_are_refused_with_the_reason);
}

/* The lossy encoder's options, errors and limits. */
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/oracle.h"
#include "../support/paintings.h"
#include "../support/reference.h"

#include <stdlib.h>

static const uint8_t some_pixels[64] = {1, 2, 3, 4, 5, 6, 7, 8, 9};

static const webpx_error *encode(picture source, webpx_encode_options options, webpx_buffer *file) {
    return webpx_vp8_encode(source.pixels, source.width, source.height, &options, file);
}

static const webpx_error *refusal(int width, int height, webpx_encode_options options) {
    webpx_buffer file;
    const webpx_error *error = webpx_vp8_encode(some_pixels, width, height, &options, &file);
    return file.data ? NULL : error;
}

TEST wrong_lossy_arguments_are_named(void) {
    const webpx_encode_options none = {.effort = 0};
    webpx_encode_options planes = {.format = WEBPX_YUV420, .u = some_pixels};
    webpx_buffer file;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "width", refusal(0, 1, none));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "height", refusal(1, 0, none));
    ASSERT_ERROR(WEBPX_LIMIT, "16383 pixels wide", refusal(16384, 1, none));
    ASSERT_ERROR(WEBPX_LIMIT, "16383 pixels high", refusal(1, 16384, none));
    for (int value = -1; value <= 101; value += 102) {
        ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "the quality", refusal(2, 2, (webpx_encode_options){.quality = value}));
        ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "alpha_quality",
                     refusal(2, 2, (webpx_encode_options){.alpha_quality = value}));
        ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "effort", refusal(2, 2, (webpx_encode_options){.effort = value}));
    }
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "stride is shorter", refusal(2, 2, (webpx_encode_options){.stride = 7}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "dst", refusal(2, 2, (webpx_encode_options){.dst_size = 100}));
    ASSERT_ERROR(WEBPX_LIMIT, "4 GiB", refusal(2, 2, (webpx_encode_options){.icc = {some_pixels, SIZE_MAX}}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "planes u and v", refusal(4, 4, planes));
    planes.v = some_pixels;
    planes.uv_stride = 1;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "uv_stride is shorter", refusal(4, 4, planes));
    planes.uv_stride = PTRDIFF_MIN;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "uv_stride is too long", refusal(4, 4, planes));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "pixels", webpx_vp8_encode(NULL, 2, 2, NULL, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_vp8_encode(some_pixels, 2, 2, NULL, NULL));
    PASS();
}

/* Frees both. */
TEST are_one_file(webpx_buffer expected, webpx_buffer got) {
    ASSERT_EQ(expected.size, got.size);
    ASSERT_MEM_EQ(expected.data, got.data, got.size);
    webpx_buffer_free(&expected);
    webpx_buffer_free(&got);
    PASS();
}

/* Channels of 0 or 255 survive every format, and so does their grey if they are equal. */
TEST every_format_and_stride_gives_the_file_of_rgba(void) {
    rng random = {1};
    for (int format = WEBPX_RGBA; format <= WEBPX_RGBA4444; format++) {
        if (format == WEBPX_YUV420) continue;
        const picture source = paint_picture(&random, PAINT_NOISE, 37, 21);
        const webpx_decode_options view = {.format = (webpx_format)format, .flip = 1};
        const int is_gray = format == WEBPX_GRAY || format == WEBPX_GRAY_ALPHA;
        const ptrdiff_t row_size = (ptrdiff_t)source.width * pixel_size_of(view.format);
        webpx_buffer expected, got;
        for (int i = 0; i < 4 * source.width * source.height; i++)
            source.pixels[i] = i % 4 == 3 && !keeps_alpha(view.format)                  ? 255
                               : source.pixels[is_gray && i % 4 < 3 ? i & ~3 : i] & 128 ? 255
                                                                                        : 0;
        const blob flipped = reference_pixels(source, &view);
        const picture bottom_up = {flipped.data + flipped.size - row_size, source.width, source.height};
        ASSERT_OK(encode(source, (webpx_encode_options){.effort = 0}, &expected));
        ASSERT_OK(encode(bottom_up, (webpx_encode_options){.format = view.format, .stride = -row_size}, &got));
        CHECK_CALL(are_one_file(expected, got));
        free(flipped.data);
        free(source.pixels);
    }
    PASS();
}

/* The finest step is 4, in a transform whose coefficients are twice an orthonormal one's. */
TEST planes_are_coded_as_they_are(void) {
    NEED_LIBWEBP();
    enum { WIDTH = 45, HEIGHT = 27, LUMA = WIDTH * HEIGHT, CHROMA = 23 * 14 };
    const webpx_decode_options as_planes = {.format = WEBPX_YUV420};
    uint8_t planes[2 * LUMA + 2 * CHROMA], *const alpha = planes + LUMA + 2 * CHROMA;
    webpx_encode_options options = {.format = WEBPX_YUV420, .quality = 100, .keep_hidden_color = 1};
    rng random = {2};
    webpx_buffer file;
    rng_fill(&random, planes, sizeof planes);
    options.u = planes + LUMA;
    options.v = planes + LUMA + CHROMA;
    options.a = alpha;
    ASSERT_OK(webpx_vp8_encode(planes, WIDTH, HEIGHT, &options, &file));
    const blob decoded = oracle_decode(file.data, file.size, &as_planes);
    ASSERT_EQ(sizeof planes, decoded.size);
    for (int i = 0; i < LUMA + 2 * CHROMA; i++) ASSERT(abs(planes[i] - decoded.data[i]) <= 6);
    ASSERT_MEM_EQ(alpha, decoded.data + (alpha - planes), LUMA);
    free(decoded.data);
    webpx_buffer_free(&file);
    PASS();
}

TEST metadata_and_alpha_are_in_the_file(void) {
    NEED_LIBWEBP();
    for (int present = 0; present < 16; present++) {
        webpx_encode_options options = {.format = present & 8 ? WEBPX_RGBA : WEBPX_RGB};
        webpx_bytes *fields[] = {&options.icc, &options.exif, &options.xmp};
        webpx_buffer file;
        webpx_info info;
        for (int i = 0; i < 3; i++)
            if (present >> i & 1) *fields[i] = (webpx_bytes){some_pixels + i, (size_t)i + 4};
        ASSERT_OK(webpx_vp8_encode(some_pixels, 5, 3, &options, &file));
        ASSERT_OK(webpx_read_info(file.data, file.size, &info));
        const webpx_bytes found[] = {info.icc, info.exif, info.xmp};
        const blob rgba = oracle_decode(file.data, file.size, NULL);
        ASSERT_MEM_EQ(present ? "VP8X" : "VP8 ", file.data + 12, 4);
        ASSERT(rgba.data && info.has_alpha == present >> 3 && rgba.data[3] == (present & 8 ? some_pixels[3] : 255));
        for (int i = 0; i < 3; i++) {
            ASSERT_EQ(fields[i]->size, found[i].size);
            if (found[i].size) ASSERT_MEM_EQ(fields[i]->data, found[i].data, found[i].size);
        }
        free(rgba.data);
        webpx_buffer_free(&file);
    }
    PASS();
}

TEST size_rises_with_quality(void) {
    rng random = {3};
    const picture source = paint_picture(&random, PAINT_PHOTO, 200, 160);
    for (int effort = 1; effort <= 5; effort += 4) {
        size_t last = 0, before_last = 0;
        for (int quality = 1; quality <= 100; quality += 3) {
            webpx_buffer file;
            ASSERT_OK(encode(source, (webpx_encode_options){.effort = effort, .quality = quality}, &file));
            /* Quantisers are whole numbers, so the next quality can come out a few bytes shorter. */
            ASSERT(100 * file.size >= 99 * last && file.size > before_last);
            before_last = last;
            last = file.size;
            webpx_buffer_free(&file);
        }
    }
    free(source.pixels);
    PASS();
}

TEST max_bytes_is_met_closely_and_never_passed(void) {
    static const painting kinds[] = {PAINT_PHOTO, PAINT_CUTOUT, PAINT_TEXT, PAINT_NOISE};
    rng random = {4};
    for (int i = 0; i < (getenv("WEBPX_TEST_ALL") ? 200 : 12); i++) {
        const picture source = paint_picture(&random, kinds[i % 4], 240, 176);
        webpx_encode_options options = {.effort = 1 + i % 5, .quality = 1, .exif = {some_pixels, (size_t)i % 3}};
        webpx_buffer least, most, file;
        ASSERT_OK(encode(source, options, &least));
        options.quality = 90;
        ASSERT_OK(encode(source, options, &most));
        options.max_bytes = least.size + rng_next(&random) % (most.size - least.size);
        ASSERT_OK(encode(source, options, &file));
        ASSERT(file.size <= options.max_bytes && 100 * file.size >= 93 * options.max_bytes);
        webpx_buffer_free(&file);
        options.max_bytes = i % 2 ? least.size * 8 / 10 : 1;
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes", encode(source, options, &file));
        options.max_bytes = most.size;
        ASSERT_OK(encode(source, options, &file));
        CHECK_CALL(are_one_file(most, file));
        webpx_buffer_free(&least);
        free(source.pixels);
    }
    PASS();
}

TEST max_bytes_binds_files_that_have_no_quality_to_lower(void) {
    rng random = {10};
    const picture source = paint_picture(&random, PAINT_PHOTO, 60, 40);
    for (webpx_encode_options options = {.effort = 1}; options.effort <= 9; options.effort += 4) {
        webpx_buffer free_file, file;
        options.max_bytes = 0;
        ASSERT_OK(webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &free_file));
        options.max_bytes = free_file.size - 1;
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes",
                     webpx_set_metadata(free_file.data, free_file.size, &options, &file));
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes",
                     webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file));
        ASSERT(!file.data && file.size == free_file.size);
        options.max_bytes = file.size;
        ASSERT_OK(webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file));
        CHECK_CALL(are_one_file(free_file, file));
    }
    free(source.pixels);
    PASS();
}

TEST a_short_dst_learns_the_size(void) {
    rng random = {5};
    const picture source = paint_picture(&random, PAINT_CUTOUT, 70, 50);
    webpx_encode_options options = {.effort = 0};
    webpx_buffer expected, got;
    ASSERT_OK(encode(source, options, &expected));
    options.dst = must_alloc(expected.size);
    options.dst_size = expected.size - 1;
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst_size", encode(source, options, &got));
    options.dst_size = got.size;
    ASSERT_OK(encode(source, options, &got));
    ASSERT(got.data == options.dst);
    CHECK_CALL(are_one_file(expected, got));
    free(options.dst);
    free(source.pixels);
    PASS();
}

TEST every_lossy_allocation_may_fail(void) {
    rng random = {6};
    const picture source = paint_picture(&random, PAINT_CUTOUT, 90, 70);
    for (int turn = 0; turn < 4; turn++) {
        for (int call = 1, refused = 1; refused; call++) {
            ledger accounts = {.failing_call = call, .filler = 0xa5};
            const webpx_encode_options options = {.format = turn ? WEBPX_RGBA : WEBPX_RGBX,
                                                  .effort = turn == 3 ? 8 : 3,
                                                  .max_bytes = turn == 2 ? 6000 : 0,
                                                  .quality = 99,
                                                  .allocator = ledger_allocator(&accounts)};
            webpx_buffer file;
            const webpx_error *error = encode(source, options, &file);
            refused = accounts.refusals;
            ASSERT(refused ? error && error->code == WEBPX_OUT_OF_MEMORY && !file.data : !error && call > 3);
            webpx_buffer_free(&file);
            ASSERT_EQ(0, accounts.held);
        }
    }
    free(source.pixels);
    PASS();
}

typedef struct progress_record {
    int calls, cancelling_call, fell;
    float last, longest_step;
} progress_record;

static int record_progress(void *user, float done) {
    progress_record *record = user;
    record->fell |= done < record->last;
    if (done - record->last > record->longest_step) record->longest_step = done - record->last;
    record->last = done;
    return ++record->calls == record->cancelling_call;
}

TEST lossy_progress_rises_to_one_and_cancels_with_threads_too(void) {
    rng random = {8};
    for (int turn = 0; turn < 3; turn++) {
        const picture source = paint_picture(&random, turn == 1 ? PAINT_CUTOUT : PAINT_PHOTO, 700, 400);
        progress_record whole = {0, 0, 0, 0, 0};
        ledger accounts = {.filler = 0};
        webpx_encode_options options = {.effort = 1 + turn % 2 * 2,
                                        .max_bytes = turn == 2 ? 30000 : 0,
                                        .progress = record_progress,
                                        .progress_user = &whole,
                                        .allocator = ledger_allocator(&accounts)};
        webpx_buffer file;
        ASSERT_OK(encode(source, options, &file));
        webpx_buffer_free(&file);
        ASSERT(!whole.fell && whole.last == 1 && whole.longest_step < 0.7);
        for (int i = 0; i < 6; i++) {
            progress_record cut = {0, i % 2 ? 1 + i / 2 : whole.calls * (i + 2) / 6, 0, 0, 0};
            options.progress_user = &cut;
            options.threads = 1 + i % 2;
            ASSERT_ERROR(WEBPX_CANCELLED, "cancelled", encode(source, options, &file));
            ASSERT(cut.calls == cut.cancelling_call && !file.data && !accounts.held);
        }
        free(source.pixels);
    }
    PASS();
}

/* libwebp refuses a file whose partitions pass their size fields. */
TEST noise_opens(int width, int height, int effort) {
    const webpx_decode_options as_planes = {.format = WEBPX_YUV420};
    const size_t count = (size_t)width * (size_t)height, half = ((size_t)width + 1) / 2;
    uint8_t *noise = must_alloc(count + 2 * half);
    webpx_encode_options options = {.format = WEBPX_YUV420, .quality = 100, .effort = effort, .threads = 2};
    rng random = {9};
    webpx_buffer file;
    rng_fill(&random, noise, count + 2 * half);
    options.u = noise + 1;
    options.v = noise + count / 2;
    ASSERT_OK(webpx_vp8_encode(noise, width, height, &options, &file));
    const blob decoded = oracle_decode(file.data, file.size, &as_planes);
    ASSERT(decoded.data);
    for (size_t i = 0; i < count; i++)
        if (abs(noise[i] - decoded.data[i]) > 12) FAILm("a sample is far from its source");
    free(decoded.data);
    webpx_buffer_free(&file);
    free(noise);
    PASS();
}

/* At 5120 a side, the modes that the search wants overflow the first partition. At the most, tokens overflow eight. */
TEST the_largest_noise_fits_its_partitions(void) {
    NEED_LIBWEBP();
    CHECK_CALL(noise_opens(16383, 17, 1));
    CHECK_CALL(noise_opens(17, 16383, 2));
    CHECK_CALL(noise_opens(5120, 5120, 3));
    if (!getenv("WEBPX_TEST_ALL")) PASS();
    return noise_opens(16383, 16383, 5);
}

SUITE(lossy_options) {
    RUN_TEST(wrong_lossy_arguments_are_named);
    RUN_TEST(every_format_and_stride_gives_the_file_of_rgba);
    RUN_TEST(planes_are_coded_as_they_are);
    RUN_TEST(metadata_and_alpha_are_in_the_file);
    RUN_TEST(size_rises_with_quality);
    RUN_TEST(max_bytes_is_met_closely_and_never_passed);
    RUN_TEST(max_bytes_binds_files_that_have_no_quality_to_lower);
    RUN_TEST(a_short_dst_learns_the_size);
    RUN_TEST(every_lossy_allocation_may_fail);
    RUN_TEST(lossy_progress_rises_to_one_and_cancels_with_threads_too);
    RUN_TEST(the_largest_noise_fits_its_partitions);
}

/* The encoder's options, errors and bounds. */
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/oracle.h"
#include "../support/paintings.h"

#include <stdlib.h>

#if HAVE_LIBWEBP
#include <webp/demux.h>
#endif

static const uint8_t some_pixels[64];

static const webpx_error *refusal(int width, int height, webpx_encode_options options) {
    webpx_buffer file;
    const webpx_error *error = webpx_vp8l_encode(some_pixels, width, height, &options, &file);
    return file.data || webpx_vp8l_bound(width, height, &options) ? NULL : error;
}

TEST wrong_arguments_are_named(void) {
    const webpx_encode_options none = {.effort = 0}, no_dst = {.dst_size = 100};
    webpx_buffer file;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "width", refusal(0, 1, none));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "height", refusal(1, -1, none));
    ASSERT_ERROR(WEBPX_LIMIT, "16384 pixels wide", refusal(16385, 1, none));
    ASSERT_ERROR(WEBPX_LIMIT, "16384 pixels high", refusal(1, 16385, none));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "stride is shorter", refusal(2, 2, (webpx_encode_options){.stride = 7}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "stride is shorter", refusal(2, 2, (webpx_encode_options){.stride = -7}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "stride is too long",
                 refusal(2, 2, (webpx_encode_options){.stride = PTRDIFF_MIN}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "YUV420", refusal(2, 2, (webpx_encode_options){.format = WEBPX_YUV420}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "format", refusal(2, 2, (webpx_encode_options){.format = (webpx_format)15}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "effort", refusal(2, 2, (webpx_encode_options){.effort = 10}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "threads", refusal(2, 2, (webpx_encode_options){.threads = -1}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "metadata", refusal(2, 2, (webpx_encode_options){.xmp = {NULL, 1}}));
    ASSERT_ERROR(WEBPX_LIMIT, "4 GiB", refusal(2, 2, (webpx_encode_options){.icc = {some_pixels, SIZE_MAX}}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "pixels", webpx_vp8l_encode(NULL, 2, 2, NULL, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "dst", webpx_vp8l_encode(some_pixels, 2, 2, &no_dst, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_vp8l_encode(some_pixels, 2, 2, NULL, NULL));
    PASS();
}

/* Frees the file. */
static blob opened_by_libwebp(webpx_buffer file) {
    const blob rgba = oracle_decode(file.data, file.size, NULL);
    webpx_buffer_free(&file);
    return rgba;
}

TEST every_format_and_stride_is_read(void) {
    enum { WIDTH = 37, HEIGHT = 9, ROOM = WIDTH * 4 + 3 };
    /* The bytes of a pixel, then where red, green, blue and alpha are; -1: opaque. */
    static const int layouts[][5] = {{4, 0, 1, 2, 3},  {4, 2, 1, 0, 3},  {4, 0, 1, 2, -1}, {4, 2, 1, 0, -1},
                                     {3, 0, 1, 2, -1}, {3, 2, 1, 0, -1}, {1, 0, 0, 0, -1}, {2, 0, 0, 0, 1}};
    static const int strides[] = {0, ROOM, -ROOM};
    uint8_t bytes[ROOM * HEIGHT];
    rng random = {1};
    NEED_LIBWEBP();
    for (int turn = 0; turn < 8 * 3 * 2; turn++) {
        const int *layout = layouts[turn % 8];
        const webpx_encode_options options = {
            .format = (webpx_format)(turn % 8), .stride = strides[turn % 3], .effort = turn < 24};
        const ptrdiff_t stride = options.stride ? options.stride : WIDTH * layout[0];
        const uint8_t *top = stride < 0 ? bytes + ROOM * (HEIGHT - 1) : bytes;
        webpx_buffer file;
        rng_fill(&random, bytes, sizeof bytes);
        ASSERT_OK(webpx_vp8l_encode(top, WIDTH, HEIGHT, &options, &file));
        const blob rgba = opened_by_libwebp(file);
        ASSERT(rgba.data);
        for (int i = 0; i < WIDTH * HEIGHT * 4; i++) {
            const uint8_t *given = top + i / 4 / WIDTH * stride + i / 4 % WIDTH * layout[0];
            ASSERT_EQ(layout[1 + i % 4] < 0 ? 255 : given[layout[1 + i % 4]], rgba.data[i]);
        }
        free(rgba.data);
    }
    PASS();
}

TEST premultiplied_colors_are_divided_to_the_nearest(void) {
    const webpx_encode_options options = {.format = WEBPX_GRAY_ALPHA, .premultiplied = 1, .effort = 1};
    static uint8_t pairs[256 * 256][2];
    webpx_buffer file;
    NEED_LIBWEBP();
    for (int i = 0; i < 256 * 256; i++) pairs[i][0] = (uint8_t)i, pairs[i][1] = (uint8_t)(i >> 8);
    ASSERT_OK(webpx_vp8l_encode(pairs, 256, 256, &options, &file));
    const blob rgba = opened_by_libwebp(file);
    ASSERT(rgba.data);
    for (int i = 256; i < 256 * 256; i++) {
        const double exact = 255.0 * pairs[i][0] / pairs[i][1];
        ASSERT_IN_RANGE(exact > 255 ? 255 : exact, (double)rgba.data[4 * i], 0.5);
        ASSERT_EQ(pairs[i][1], rgba.data[4 * i + 3]);
    }
    free(rgba.data);
    PASS();
}

TEST discarding_hidden_color_keeps_all_that_shows(void) {
    rng random = {2};
    NEED_LIBWEBP();
    const picture source = paint_picture(&random, PAINT_CUTOUT, 90, 70);
    for (int effort = 1; effort <= 9; effort++) {
        webpx_encode_options options = {.effort = effort};
        webpx_buffer exact, file;
        ASSERT_OK(webpx_vp8l_encode(source.pixels, 90, 70, &options, &exact));
        options.discard_hidden_color = 1;
        ASSERT_OK(webpx_vp8l_encode(source.pixels, 90, 70, &options, &file));
        ASSERT(file.size < exact.size);
        webpx_buffer_free(&exact);
        const blob rgba = opened_by_libwebp(file);
        ASSERT(rgba.data);
        for (int i = 0; i < 90 * 70 * 4; i++)
            if (i % 4 == 3 || source.pixels[i | 3]) ASSERT_EQ(source.pixels[i], rgba.data[i]);
        free(rgba.data);
    }
    free(source.pixels);
    PASS();
}

TEST libwebp_finds_the_metadata_and_the_alpha(void) {
    NEED_LIBWEBP();
#if HAVE_LIBWEBP
    static const char *const tags[] = {"ICCP", "EXIF", "XMP "};
    static const uint32_t flags[] = {ICCP_FLAG, EXIF_FLAG, XMP_FLAG, ALPHA_FLAG};
    uint8_t bytes[64];
    rng random = {3};
    for (int present = 0; present < 16; present++) {
        webpx_encode_options options = {.format = present & 8 ? WEBPX_RGBA : WEBPX_RGB};
        webpx_bytes *fields[] = {&options.icc, &options.exif, &options.xmp};
        webpx_buffer file;
        rng_fill(&random, bytes, sizeof bytes);
        for (int i = 0; i < 3; i++)
            if (present >> i & 1) *fields[i] = (webpx_bytes){bytes + i, (size_t)rng_between(&random, 1, 40)};
        ASSERT_OK(webpx_vp8l_encode(bytes, 5, 3, &options, &file));
        const WebPData data = {file.data, file.size};
        WebPDemuxer *demuxer = WebPDemux(&data);
        ASSERT(demuxer && file.size % 2 == 0);
        ASSERT(WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_WIDTH) == 5 && WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_HEIGHT) == 3);
        for (int i = 0; i < 4; i++) {
            WebPChunkIterator chunk;
            ASSERT_EQ(present >> i & 1, (WebPDemuxGetI(demuxer, WEBP_FF_FORMAT_FLAGS) & flags[i]) != 0);
            if (i == 3 || !fields[i]->size) continue;
            ASSERT(WebPDemuxGetChunk(demuxer, tags[i], 1, &chunk) && chunk.chunk.size == fields[i]->size);
            ASSERT_MEM_EQ(fields[i]->data, chunk.chunk.bytes, fields[i]->size);
        }
        WebPDemuxDelete(demuxer);
        webpx_buffer_free(&file);
    }
#endif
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

TEST progress_rises_to_one_and_cancels_with_threads_too(void) {
    rng random = {4};
    const picture source = paint_picture(&random, PAINT_STRIPES, 1024, 260);
    for (int effort = 1; effort <= (getenv("WEBPX_TEST_ALL") ? 9 : 7); effort++) {
        progress_record whole = {0, 0, 0, 0, 0};
        ledger accounts = {.filler = 0};
        webpx_encode_options options = {.effort = effort,
                                        .progress = record_progress,
                                        .progress_user = &whole,
                                        .allocator = ledger_allocator(&accounts)};
        webpx_buffer file;
        ASSERT_OK(webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file));
        webpx_buffer_free(&file);
        ASSERT(!whole.fell && whole.last == 1 && whole.longest_step < 0.7);
        for (int threads = 1; threads <= 2; threads++) {
            progress_record cut = {0, rng_between(&random, 1, threads == 1 ? whole.calls : 3), 0, 0, 0};
            options.progress_user = &cut;
            options.threads = threads;
            ASSERT_ERROR(WEBPX_CANCELLED, "cancelled",
                         webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file));
            ASSERT(cut.calls == cut.cancelling_call && !file.data && !accounts.held);
        }
    }
    free(source.pixels);
    PASS();
}

/* An image that is not the picture has its own bands, and they must be cancellable too. */
TEST every_call_of_progress_can_cancel(void) {
    rng random = {6};
    const picture source = paint_picture(&random, PAINT_CUTOUT, 40, 30);
    for (int effort = 1; effort <= 5; effort += 4) {
        progress_record record = {0, 0, 0, 0, 0};
        const webpx_encode_options options = {.effort = effort, .progress = record_progress, .progress_user = &record};
        webpx_buffer file;
        ASSERT_OK(webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file));
        webpx_buffer_free(&file);
        for (int call = record.calls; call > 0; call--) {
            record = (progress_record){0, call, 0, 0, 0};
            ASSERT_ERROR(WEBPX_CANCELLED, "cancelled",
                         webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file));
            ASSERT_EQ(call, record.calls);
        }
    }
    free(source.pixels);
    PASS();
}

static int calls_of_progress(picture source, int effort) {
    progress_record record = {0, 0, 0, 0, 0};
    const webpx_encode_options options = {.effort = effort, .progress = record_progress, .progress_user = &record};
    webpx_buffer file;
    webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file);
    webpx_buffer_free(&file);
    free(source.pixels);
    return record.calls;
}

/* Every stage over a picture reports after each band of 65,536 pixels, or of four times that at the first effort. */
TEST progress_is_called_more_often_for_a_larger_picture(void) {
    rng random = {7};
    for (int effort = 1, stages = 2; effort <= 5; effort += 4, stages = 24) {
        const int few = calls_of_progress(paint_picture(&random, PAINT_TEXT, 1024, 256), effort);
        const int many = calls_of_progress(paint_picture(&random, PAINT_TEXT, 1024, 5 * 256), effort);
        ASSERT(many >= few + 4 * stages);
    }
    PASS();
}

/* The most that the encoder holds, with dst. */
static size_t peak_memory(picture source, webpx_encode_options options, const webpx_error **error) {
    ledger accounts = {.filler = 0};
    webpx_buffer file;
    options.allocator = ledger_allocator(&accounts);
    options.dst = must_alloc(options.dst_size = webpx_vp8l_bound(source.width, source.height, NULL));
    *error = webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file);
    free(options.dst);
    return accounts.peak;
}

static int cancel_at_once(void *user, float done) {
    (void)user, (void)done;
    return 1;
}

/* All of it is allocated before progress is first called, so even a large picture is quick to check. */
TEST working_memory_is_within_its_bound(void) {
    static const size_t bytes_for_a_pixel[] = {2, 16, 16, 16, 16, 48, 48, 48, 48};
    static const int sides[][2] = {{1, 1},     {120, 90},   {16384, 1},  {1, 16384},
                                   {400, 400}, {16384, 65}, {65, 16384}, {1400, 1400}};
    rng random = {5};
    const picture whole = paint_picture(&random, PAINT_FLAT, 1400, 1400);
    for (int i = 0; i < 9 * COUNT_OF(sides); i++) {
        const picture source = {whole.pixels, sides[i / 9][0], sides[i / 9][1]};
        const webpx_encode_options options = {.effort = 1 + i % 9,
                                              .progress = i / 9 < 4 || i % 9 == 4 ? NULL : cancel_at_once};
        const webpx_error *error;
        const size_t peak = peak_memory(source, options, &error);
        ASSERT(peak && !error == !options.progress);
        ASSERT(peak <= bytes_for_a_pixel[i % 9] * (size_t)(source.width * source.height) + 4000000);
    }
    free(whole.pixels);
    PASS();
}

TEST max_memory_lowers_the_effort_and_then_refuses(void) {
    rng random = {8};
    const picture source = paint_picture(&random, PAINT_TEXT, 1030, 70);
    const webpx_error *error;
    NEED_LIBWEBP();
    const size_t least = peak_memory(source, (webpx_encode_options){.effort = 1}, &error);
    const size_t most = peak_memory(source, (webpx_encode_options){.effort = 6}, &error);
    const size_t output = webpx_vp8l_bound(source.width, source.height, NULL);
    ASSERT(!peak_memory(source, (webpx_encode_options){.effort = 6, .max_memory = least - 1}, &error));
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory", error);
    for (size_t cap = least + output + 8192; cap < most + output; cap += (most - least) / 3) {
        webpx_buffer files[2];
        ledger accounts = {.filler = 0};
        for (int threads = 1; threads <= 2; threads++) {
            const webpx_encode_options options = {
                .effort = 6, .threads = threads, .max_memory = cap, .allocator = ledger_allocator(&accounts)};
            accounts.peak = 0;
            const size_t held = accounts.held;
            ASSERT_OK(webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &files[threads - 1]));
            ASSERT(accounts.peak - held <= cap);
        }
        ASSERT(files[0].size == files[1].size && !memcmp(files[0].data, files[1].data, files[0].size));
        webpx_buffer_free(&files[1]);
        const blob rgba = opened_by_libwebp(files[0]);
        ASSERT(rgba.data && !memcmp(rgba.data, source.pixels, rgba.size));
        free(rgba.data);
    }
    free(source.pixels);
    PASS();
}

SUITE(encode_options) {
    RUN_TEST(wrong_arguments_are_named);
    RUN_TEST(every_format_and_stride_is_read);
    RUN_TEST(premultiplied_colors_are_divided_to_the_nearest);
    RUN_TEST(discarding_hidden_color_keeps_all_that_shows);
    RUN_TEST(libwebp_finds_the_metadata_and_the_alpha);
    RUN_TEST(progress_rises_to_one_and_cancels_with_threads_too);
    RUN_TEST(every_call_of_progress_can_cancel);
    RUN_TEST(progress_is_called_more_often_for_a_larger_picture);
    RUN_TEST(working_memory_is_within_its_bound);
    RUN_TEST(max_memory_lowers_the_effort_and_then_refuses);
}

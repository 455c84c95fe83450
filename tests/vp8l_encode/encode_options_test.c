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
    for (int effort = 1; effort <= 9; effort++) {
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

TEST working_memory_is_within_its_bound(void) {
    static const int efforts[][2] = {{1, 8}, {5, 16}, {9, 48}};
    static const int sides[][2] = {{1, 1},     {120, 90},   {16384, 1},  {1, 16384},
                                   {400, 400}, {16384, 65}, {65, 16384}, {2000, 2000}};
    rng random = {5};
    for (int i = 0; i < COUNT_OF(efforts) * (getenv("WEBPX_TEST_ALL") ? COUNT_OF(sides) : 4); i++) {
        const int *effort = efforts[i % 3], width = sides[i / 3][0], height = sides[i / 3][1];
        const picture source = paint_picture(&random, i < 15 ? PAINT_PHOTO : PAINT_TEXT, width, height);
        ledger accounts = {.filler = 0};
        webpx_encode_options options = {.effort = effort[0], .allocator = ledger_allocator(&accounts)};
        webpx_buffer file;
        options.dst = must_alloc(options.dst_size = webpx_vp8l_bound(width, height, NULL));
        ASSERT_OK(webpx_vp8l_encode(source.pixels, width, height, &options, &file));
        free(options.dst);
        free(source.pixels);
        ASSERT(accounts.peak <= (size_t)(effort[1] * width * height + 4000000));
    }
    PASS();
}

SUITE(encode_options) {
    RUN_TEST(wrong_arguments_are_named);
    RUN_TEST(every_format_and_stride_is_read);
    RUN_TEST(premultiplied_colors_are_divided_to_the_nearest);
    RUN_TEST(discarding_hidden_color_keeps_all_that_shows);
    RUN_TEST(libwebp_finds_the_metadata_and_the_alpha);
    RUN_TEST(progress_rises_to_one_and_cancels_with_threads_too);
    RUN_TEST(working_memory_is_within_its_bound);
}

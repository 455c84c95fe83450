/* The lossy encoder's own reconstruction against libwebp's and FFmpeg's decoding, on every CPU path and thread count.
 */
#include "../support/check.h"
#include "../support/programs.h"
#include "../support/oracle.h"
#include "../support/paintings.h"

#include "../../src/encode/file.h"
#include "../../src/encode/lossy_picture.h"

#include <stdlib.h>

static const webpx_format formats[] = {WEBPX_RGBA,   WEBPX_RGBA,     WEBPX_BGRA,  WEBPX_RGBX, WEBPX_BGRX,
                                       WEBPX_RGB,    WEBPX_BGR,      WEBPX_GRAY,  WEBPX_ARGB, WEBPX_GRAY_ALPHA,
                                       WEBPX_RGB565, WEBPX_RGBA4444, WEBPX_YUV420};

/* A painting's bytes, read as whatever format was drawn. */
typedef struct drawn_case {
    picture source;
    webpx_encode_options options;
} drawn_case;

static drawn_case draw_case(rng *random, int longest) {
    const int width = rng_between(random, 1, rng_between(random, 1, longest));
    const int height = rng_between(random, 1, rng_between(random, 1, longest));
    drawn_case drawn = {paint_picture(random, (painting)rng_between(random, 0, PAINTINGS - 1), width, height), {0}};
    webpx_encode_options *options = &drawn.options;
    /* Black beside white gives the largest coefficients. */
    for (int i = rng_between(random, 0, 4) ? 0 : 4 * width * height; i--;)
        drawn.source.pixels[i] = drawn.source.pixels[i] & 128 ? 255 : 0;
    options->format = formats[rng_between(random, 0, COUNT_OF(formats) - 1)];
    options->stride = options->uv_stride = 4 * width;
    options->effort = rng_between(random, 1, 9);
    options->quality = webpxi_clamp(rng_between(random, -10, 115), 1, 100);
    options->alpha_quality = 100;
    options->keep_hidden_color = !rng_between(random, 0, 3);
    options->u = drawn.source.pixels + width;
    options->v = drawn.source.pixels + 2 * width;
    options->a = rng_between(random, 0, 1) ? drawn.source.pixels + 3 * width : NULL;
    return drawn;
}

static const webpx_error *encode_case(const drawn_case *drawn, webpx_buffer *file) {
    return webpx_vp8_encode(drawn->source.pixels, drawn->source.width, drawn->source.height, &drawn->options, file);
}

/* One encoder serves every picture, as in an animation. */
TEST the_reconstruction_is_what_libwebp_decodes(void) {
    NEED_LIBWEBP();
    const webpx_allocator allocator = {0};
    const webpx_decode_options as_rgba = {0};
    rng random = {16};
    webpxi_memory memory;
    webpxi_thread_pool pool;
    webpxi_vp8l_encoder for_alpha;
    webpxi_lossy_encoder encoder;
    webpxi_memory_init(&memory, &allocator, 0);
    webpxi_pool_open(&pool, 1, (webpx_jobs){NULL, NULL});
    webpxi_vp8l_encoder_init(&for_alpha, &memory, &pool);
    webpxi_lossy_encoder_init(&encoder, &memory, &pool, &for_alpha);
    for (int round = 0; round < (getenv("WEBPX_TEST_ALL") ? 6000 : 300); round++) {
        const drawn_case drawn = draw_case(&random, round % 10 ? 50 : 200);
        const webpx_encode_options *options = &drawn.options;
        const int width = drawn.source.width, height = drawn.source.height;
        const webpxi_planes planes = {options->u, options->v, options->a, options->uv_stride};
        webpxi_lossy_request request = {0};
        webpxi_lossy_result result;
        webpxi_input input;
        uint32_t row[200];
        request.effort = options->effort;
        request.quality = options->quality;
        request.alpha_quality = 100;
        request.hidden_color = (webpxi_hidden_color)rng_between(&random, 0, 2);
        request.keeps_reconstruction = 1;
        if (options->format == WEBPX_YUV420) request.planes = planes;
        ASSERT_OK(webpxi_input_open(&input, drawn.source.pixels, width, height, options->stride, options->format, 0));
        ASSERT_OK(webpxi_lossy_encode_picture(&encoder, &input, &request, &result));
        webpxi_new_chunk chunk = webpxi_new_chunk_of("VP8 ", NULL, result.vp8_size);
        const size_t size = (size_t)webpxi_riff_size(&chunk, 1);
        uint8_t *file = must_alloc(size);
        webpxi_write_riff(&chunk, 1, file);
        webpxi_lossy_write_vp8(&encoder, chunk.place);
        const blob decoded = oracle_decode(file, size, &as_rgba);
        const uint8_t *rgba = decoded.data;
        ASSERT(rgba);
        for (int y = 0; y < height; y++) {
            webpxi_lossy_shown_row(&encoder, y, row);
            for (int x = 0; x < width; x++, rgba += 4)
                ASSERT_EQ((uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]), row[x] & 0xffffff);
        }
        free(decoded.data);
        free(file);
        free(drawn.source.pixels);
    }
    webpxi_memory_release(&memory);
    ASSERT_EQ(webpxi_cpu_detect() == WEBPXI_CPU_AVX2 ? 16 : WEBPXI_V128 ? 8 : 1, encoder.vp8.frame.kernels.lanes);
    PASS();
}

TEST every_cpu_path_writes_the_same_bytes(void) {
    rng random = {17};
    for (int round = 0; round < (getenv("WEBPX_TEST_ALL") ? 2000 : 100); round++) {
        const drawn_case drawn = draw_case(&random, round % 10 ? 60 : 300);
        webpx_buffer expected, got;
        cpu_path_use(0);
        ASSERT_OK(encode_case(&drawn, &expected));
        for (int path = 1; path < cpu_path_count(); path++) {
            cpu_path_use(path);
            ASSERT_OK(encode_case(&drawn, &got));
            ASSERT_EQ(expected.size, got.size);
            ASSERT_MEM_EQ(expected.data, got.data, got.size);
            webpx_buffer_free(&got);
        }
        webpx_buffer_free(&expected);
        free(drawn.source.pixels);
    }
    PASS();
}

/* Large enough for several threads, partitions and packed macroblocks. */
TEST every_thread_count_writes_the_same_bytes(void) {
    static const struct {
        painting kind;
        int width, height, effort, quality;
    } cases[] = {{PAINT_NOISE, 650, 620, 1, 95}, {PAINT_CUTOUT, 1100, 500, 3, 75}, {PAINT_PHOTO, 17, 9000, 2, 60}};
    rng random = {18};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        drawn_case drawn = {paint_picture(&random, cases[i].kind, cases[i].width, cases[i].height), {0}};
        webpx_buffer expected, got;
        drawn.options.format = cases[i].kind == PAINT_CUTOUT ? WEBPX_RGBA : WEBPX_RGBX;
        drawn.options.effort = cases[i].effort;
        drawn.options.quality = cases[i].quality;
        ASSERT_OK(encode_case(&drawn, &expected));
        for (drawn.options.threads = 2; drawn.options.threads < 8; drawn.options.threads += 5) {
            ASSERT_OK(encode_case(&drawn, &got));
            ASSERT_EQ(expected.size, got.size);
            ASSERT_MEM_EQ(expected.data, got.data, got.size);
            webpx_buffer_free(&got);
        }
        webpx_buffer_free(&expected);
        free(drawn.source.pixels);
    }
    PASS();
}

/* Frees the files. FFmpeg takes one pixel format at a time, so all of them have alpha or none. */
TEST open_everywhere(webpx_buffer *files, int count, int has_alpha) {
    const webpx_decode_options as_planes = {.format = WEBPX_YUV420};
    blob *blobs = must_alloc((size_t)count * sizeof *blobs);
    size_t at = 0;
    for (int i = 0; i < count; i++) blobs[i] = (blob){files[i].data, files[i].size};
    const int are_accepted = inspectors_accept(blobs, count);
    const blob all = ffmpeg_decode(blobs, count, has_alpha ? "yuva420p" : "yuv420p");
    free(blobs);
    ASSERT(are_accepted && all.data);
    for (int i = 0; i < count; i++) {
        const blob expected = oracle_decode(files[i].data, files[i].size, &as_planes);
        ASSERT(expected.data && at + expected.size <= all.size);
        ASSERT_MEM_EQ(expected.data, all.data + at, expected.size);
        at += expected.size;
        free(expected.data);
        webpx_buffer_free(files + i);
    }
    ASSERT_EQ(all.size, at);
    free(all.data);
    PASS();
}

TEST ffmpeg_and_the_inspectors_take_every_kind_of_file(void) {
    NEED_LIBWEBP();
    NEED_FFMPEG();
    NEED_INSPECTORS();
    enum { COUNT = 24 };
    rng random = {19};
    for (int has_alpha = 0; has_alpha < 2; has_alpha++) {
        webpx_buffer files[COUNT];
        for (int i = 0; i < COUNT; i++) {
            drawn_case drawn = draw_case(&random, 120);
            drawn.options.format = has_alpha ? WEBPX_RGBA : WEBPX_RGBX;
            drawn.options.alpha_quality = i % 3 ? 100 : 50;
            drawn.options.icc = (webpx_bytes){drawn.source.pixels, (size_t)i % 4};
            drawn.options.xmp = (webpx_bytes){drawn.source.pixels, (size_t)i % 5};
            drawn.source.pixels[3] = 7;
            ASSERT_OK(encode_case(&drawn, files + i));
            free(drawn.source.pixels);
        }
        CHECK_CALL(open_everywhere(files, COUNT, has_alpha));
    }
    PASS();
}

/* FFmpeg 5.1 gives up on a picture, silently, if a partition runs out before a run of macroblocks without tokens. */
TEST ffmpeg_shows_a_flat_bottom(void) {
    NEED_LIBWEBP();
    NEED_FFMPEG();
    NEED_INSPECTORS();
    enum { COUNT = 100, WIDTH = 128, HEIGHT = 176 };
    rng random = {20};
    for (int round = 0; round < (getenv("WEBPX_TEST_ALL") ? 20 : 1); round++) {
        webpx_buffer files[COUNT];
        for (int i = 0; i < COUNT; i++) {
            const picture source = paint_picture(&random, i % 3 ? PAINT_PHOTO : PAINT_NOISE, WIDTH, HEIGHT);
            const webpx_encode_options options = {.format = WEBPX_RGBX, .effort = i % 6, .quality = i % 2 ? i : 0};
            const size_t flat = (size_t)4 * WIDTH * (size_t)rng_between(&random, 64, HEIGHT);
            memset(source.pixels + 4 * WIDTH * HEIGHT - flat, rng_between(&random, 0, 255), flat);
            ASSERT_OK(webpx_vp8_encode(source.pixels, WIDTH, HEIGHT, &options, files + i));
            free(source.pixels);
        }
        CHECK_CALL(open_everywhere(files, COUNT, 0));
    }
    PASS();
}

SUITE(lossy_exact) {
    RUN_TEST(the_reconstruction_is_what_libwebp_decodes);
    RUN_TEST(every_cpu_path_writes_the_same_bytes);
    RUN_TEST(every_thread_count_writes_the_same_bytes);
    RUN_TEST(ffmpeg_and_the_inspectors_take_every_kind_of_file);
    RUN_TEST(ffmpeg_shows_a_flat_bottom);
}

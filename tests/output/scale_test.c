/* Scaling and webpx_convert, against the exact area average, bilinear interpolation and Lanczos. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/oracle.h"
#include "../support/paintings.h"
#include "../support/random_files.h"
#include "../support/reference.h"
#include "../support/riff_writer.h"

#include <math.h>

/* Rounding to a byte is half a level, and the integer weights may add this little. It is over 52 dB. */
static const double tolerance = 0.6;

static webpx_image image_of(picture source) {
    return (webpx_image){.pixels = source.pixels, .width = source.width, .height = source.height};
}

/* Packed pixels, if every CPU path gives the same. */
static blob converted(webpx_image in, webpx_decode_options options) {
    blob first = {NULL, 0};
    for (int path = 0; path < cpu_path_count(); path++) {
        webpx_image out;
        cpu_path_use(path);
        if (webpx_convert(&in, &options, &out)) return first;
        const blob pixels = {out.pixels, (size_t)(out.stride * out.height)};
        if (!path) first = blob_copy(pixels.data, pixels.size);
        if (!blobs_equal(first, pixels)) first.size = 0;
        webpx_image_free(&out);
    }
    return first;
}

/* The largest error of premultiplied RGBA, which is infinite if the size is wrong. */
static double worst_error(blob ours, picture source, int is_premultiplied, const webpx_decode_options *options) {
    const int width = options->scaled_width, height = options->scaled_height;
    if (ours.size != 4 * (size_t)width * (size_t)height) return INFINITY;
    double *exact = reference_scale(source, is_premultiplied, crop_of(options, source.width, source.height), width,
                                    height, options->filter);
    double worst = 0;
    for (size_t i = 0; i < ours.size; i++) {
        const double value =
            options->premultiply || i % 4 == 3 ? ours.data[i] : ours.data[i] * ours.data[i | 3] / 255.0;
        worst = fmax(worst, fabs(value - exact[i]));
    }
    free(exact);
    return worst;
}

/* Straight alpha is rounded twice: the colour, and the alpha that it is multiplied by. */
TEST check_accuracy(picture source, webpx_decode_options options) {
    for (options.premultiply = 0; options.premultiply < 2; options.premultiply++) {
        const blob ours = converted(image_of(source), options);
        const double worst = worst_error(ours, source, 0, &options);
        free(ours.data);
        ASSERT(worst <= (options.premultiply ? tolerance : 2 * tolerance));
    }
    PASS();
}

static webpx_decode_options random_scale(rng *random, int width, int height) {
    webpx_decode_options options = {.crop = random_view(random, width, height).crop};
    const webpx_rect crop = crop_of(&options, width, height);
    options.filter = rng_between(random, 0, 1) ? WEBPX_FILTER_LANCZOS : WEBPX_FILTER_AREA;
    do {
        options.scaled_width = rng_between(random, 1, crop.width * 3 / 2 + 2);
        options.scaled_height = rng_between(random, 1, crop.height * 3 / 2 + 2);
    } while (options.scaled_width == crop.width && options.scaled_height == crop.height);
    return options;
}

TEST every_pixel_is_within_rounding_of_the_exact_value(void) {
    for (int seed = 0; seed < test_rounds(200); seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 70), height = rng_between(&random, 1, 70);
        const picture source = paint_picture(&random, (painting)(seed % PAINTINGS), width, height);
        if (seed % 5 == 0) rng_fill(&random, source.pixels, 4 * (size_t)(width * height));
        CHECK_CALL(check_accuracy(source, random_scale(&random, width, height)));
        free(source.pixels);
    }
    PASS();
}

/* Weights that were rounded one by one would beat against the stripes. Past 32767 to 1, pixels are sampled. */
TEST stripes_survive_extreme_ratios(void) {
    static const int lengths[] = {257, 13107, 16384, 21845, 32767, 100003}, scaled[] = {1, 2, 7};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        uint8_t *pixels = must_alloc(4 * (size_t)lengths[i]);
        for (int at = 0; at < 4 * lengths[i]; at++)
            pixels[at] = at % 4 == 3 || at / (lengths[i] < 1 << 15 ? 4 : 4000) % (2 + at % 4) == 0 ? 255 : 0;
        for (int j = 0; j < COUNT_OF(scaled); j++) {
            const webpx_decode_options across = {.scaled_width = scaled[j], .scaled_height = 1};
            const webpx_decode_options down = {.scaled_width = 1, .scaled_height = scaled[j]};
            CHECK_CALL(check_accuracy((picture){pixels, lengths[i], 1}, across));
            CHECK_CALL(check_accuracy((picture){pixels, 1, lengths[i]}, down));
        }
        free(pixels);
    }
    PASS();
}

TEST lanczos_is_within_a_level_at_large_ratios(void) {
    rng random = {1};
    for (int length = 40; length <= 16383; length = length * 5 / 2 + 3) {
        const picture noise = paint_picture(&random, PAINT_NOISE, length, 3);
        for (int i = 0; i < 3 * length; i++) {
            memset(noise.pixels + 4 * i, i % (2 + length % 3) ? 255 : 0, 2);
            noise.pixels[4 * i + 3] = 255;
        }
        for (int turn = 0; turn < 4; turn++) {
            const int is_tall = turn % 2, scaled = turn < 2 ? 1 + length % 3 : 5 + length / 200;
            const picture source = {noise.pixels, is_tall ? 3 : length, is_tall ? length : 3};
            const webpx_decode_options options = {.scaled_width = is_tall ? 9 : scaled,
                                                  .scaled_height = is_tall ? scaled : 9,
                                                  .filter = WEBPX_FILTER_LANCZOS};
            const blob ours = converted(image_of(source), options);
            ASSERT(worst_error(ours, source, 0, &options) <= 1);
            free(ours.data);
        }
        free(noise.pixels);
    }
    PASS();
}

TEST fine_lines_shrink_to_grey_without_moire(void) {
    enum { WIDTH = 640, HEIGHT = 8 };
    uint8_t lines[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) lines[i] = i % 2 ? 255 : 0;
    const webpx_image in = {.pixels = lines, .width = WIDTH, .height = HEIGHT, .format = WEBPX_GRAY};
    for (int width = 97; width < 300; width += 29) {
        const blob ours = converted(
            in, (webpx_decode_options){.format = WEBPX_GRAY, .scaled_width = width, .filter = WEBPX_FILTER_LANCZOS});
        ASSERT(ours.size);
        for (int x = 3; x < width - 3; x++) ASSERT(ours.data[x] >= 126 && ours.data[x] <= 129);
        free(ours.data);
    }
    PASS();
}

/* Work that followed one side of the source times the other of the result would hold this test up for many minutes. */
TEST a_wide_picture_becomes_a_tall_one_and_back(void) {
    enum { LONG = 2000000 };
    uint8_t *gray = memset(must_alloc(2 * LONG), 77, 2 * LONG);
    for (int turn = 0; turn < 4; turn++) {
        const webpx_image in = {
            .pixels = gray, .width = turn % 2 ? 2 : LONG, .height = turn % 2 ? LONG : 2, .format = WEBPX_GRAY};
        const webpx_decode_options options = {.format = WEBPX_GRAY,
                                              .scaled_width = turn % 2 ? LONG / 4 : 1,
                                              .scaled_height = turn % 2 ? 1 : LONG / 4,
                                              .filter = (webpx_filter)(turn / 2)};
        webpx_image out;
        ASSERT_OK(webpx_convert(&in, &options, &out));
        ASSERT_MEM_EQ(gray, out.pixels, LONG / 4);
        webpx_image_free(&out);
    }
    free(gray);
    PASS();
}

TEST the_corpus_shrinks_within_rounding(void) {
    NEED_SHARED();
    NEED_LIBPNG();
    file_list files =
        list_files(getenv("WEBPX_TEST_ALL") ? SHARED_DIR "/corpus/*/*.png" : SHARED_DIR "/corpus/icon/*.png");
    ASSERT(files.count);
    for (int i = 0; i < files.count; i++) {
        const picture source = read_png(files.paths[i]);
        const webpx_decode_options options = {.filter = (webpx_filter)(i % 2),
                                              .scaled_width = source.width * 2 / 7 + 1,
                                              .scaled_height = source.height / 4 + 1};
        CHECK_CALL(check_accuracy(source, options));
        free(source.pixels);
    }
    file_list_free(&files);
    PASS();
}

TEST transparent_pixels_never_tint_their_neighbours(void) {
    for (int seed = 0; seed < 60; seed++) {
        rng random = {(uint64_t)seed};
        uint8_t pixels[4 * 40 * 30];
        rng_fill(&random, pixels, sizeof pixels);
        for (uint8_t *pixel = pixels; pixel < pixels + sizeof pixels; pixel += 4) {
            pixel[3] = pixel[3] % 2 ? 255 : 0;
            if (pixel[3]) memcpy(pixel, (uint8_t[]){255, 100, 0}, 3);
        }
        const blob ours = converted(image_of((picture){pixels, 40, 30}), random_scale(&random, 40, 30));
        ASSERT(ours.size);
        for (const uint8_t *pixel = ours.data; pixel < ours.data + ours.size; pixel += 4)
            ASSERT(!pixel[3] || (pixel[0] == 255 && abs(pixel[1] - 100) <= (pixel[3] < 16 ? 4 : 0) && pixel[2] == 0));
        free(ours.data);
    }
    PASS();
}

/* A tall box is added up in several strips, whose roundings must not add up. */
TEST tall_boxes_of_translucent_noise_keep_their_accuracy(void) {
    rng random = {0};
    for (int height = 7; height < 3000; height += height / 3) {
        const picture source = {must_alloc(4 * 19 * (size_t)height), 19, height};
        rng_fill(&random, source.pixels, 4 * 19 * (size_t)height);
        CHECK_CALL(check_accuracy(source, (webpx_decode_options){.scaled_width = 11, .scaled_height = 2}));
        memset(source.pixels, 255, 4 * 19 * (size_t)height);
        CHECK_CALL(check_accuracy(source, (webpx_decode_options){.scaled_width = 5, .scaled_height = 1}));
        free(source.pixels);
    }
    PASS();
}

TEST a_flat_opaque_colour_stays_exact(void) {
    rng random = {0};
    for (int level = 0; level < 256; level++) {
        const uint8_t color[4] = {(uint8_t)level, (uint8_t)(255 - level), 255, 255};
        uint8_t pixels[4 * 23 * 19];
        for (size_t i = 0; i < sizeof pixels; i++) pixels[i] = color[i % 4];
        const blob ours = converted(image_of((picture){pixels, 23, 19}), random_scale(&random, 23, 19));
        ASSERT(ours.size);
        for (size_t i = 0; i < ours.size; i++) ASSERT_EQ(color[i % 4], ours.data[i]);
        free(ours.data);
    }
    PASS();
}

TEST a_scaled_file_is_libwebps_picture_scaled(void) {
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(150); seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 90), height = rng_between(&random, 1, 90);
        const blob file = random_file_of_kind(&random, (file_kind)(seed % ANIMATED), width, height);
        const webpx_error *error;
        const blob whole = decoded_pixels(file, NULL, &error);
        const webpx_decode_options options = random_scaled_view(&random, width, height);
        const blob expected = converted(image_of((picture){whole.data, width, height}), options);
        const blob ours = decoded_pixels(file, &options, &error);
        ASSERT_EQ(BOTH_OPEN, judge_still(file, NULL));
        ASSERT(blobs_equal(expected, ours));
        free(ours.data);
        free(expected.data);
        free(whole.data);
        free(file.data);
    }
    PASS();
}

static int count_report(void *user, float done) {
    (void)done;
    return ++*(int *)user, 0;
}

TEST scaling_is_the_same_with_threads(void) {
    rng random = {8};
    for (file_kind kind = LOSSY; kind < ANIMATED; kind++) {
        const blob file = random_file_of_kind(&random, kind, 640, 520);
        for (int width = 150; width < 800; width += 600) {
            int reports = 0;
            webpx_decode_options options = {.scaled_width = width, .progress = count_report, .progress_user = &reports};
            const webpx_error *error;
            const blob alone = decoded_pixels(file, &options, &error);
            options.threads = 4;
            const blob shared = decoded_pixels(file, &options, &error);
            ASSERT(blobs_equal(alone, shared));
            free(alone.data);
            free(shared.data);
        }
        free(file.data);
    }
    PASS();
}

/* Only the part that changed is scaled again. */
TEST a_scaled_animation_is_each_canvas_scaled(void) {
    for (int seed = 0; seed < test_rounds(80); seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 60), height = rng_between(&random, 1, 60);
        const blob file = random_animation(&random, width, height, 6);
        webpx_decode_options options = random_scale(&random, width, height);
        webpx_anim *whole, *scaled;
        webpx_frame canvas, frame;
        options.premultiply = seed % 2;
        ASSERT_OK(webpx_anim_open(file.data, file.size, &(webpx_decode_options){.premultiply = seed % 2}, &whole));
        ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &scaled));
        while (!webpx_anim_next(whole, &canvas)) {
            ASSERT_OK(webpx_anim_next(scaled, &frame));
            const blob ours = {(uint8_t *)frame.pixels, (size_t)(frame.stride * frame.height)};
            const double worst =
                worst_error(ours, (picture){(uint8_t *)canvas.pixels, width, height}, seed % 2, &options);
            ASSERT(worst <= (options.premultiply ? tolerance : 2 * tolerance));
        }
        webpx_anim_close(whole);
        webpx_anim_close(scaled);
        free(file.data);
    }
    PASS();
}

TEST one_call_scales_a_first_frame_as_the_player_does(void) {
    for (int seed = 0; seed < test_rounds(80); seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 60), height = rng_between(&random, 1, 60);
        const blob file = random_animation(&random, width, height, 2);
        webpx_decode_options options = random_scale(&random, width, height);
        const webpx_error *error;
        webpx_anim *anim;
        webpx_frame frame;
        options.premultiply = seed % 4 != 0;
        const blob alone = decoded_pixels(file, &options, &error);
        ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &anim));
        ASSERT_OK(webpx_anim_next(anim, &frame));
        ASSERT(blobs_equal(alone, (blob){(uint8_t *)frame.pixels, (size_t)(frame.stride * frame.height)}));
        webpx_anim_close(anim);
        free(alone.data);
        free(file.data);
    }
    PASS();
}

/* A plane, as the colour of RGBA pixels. Chroma takes the average alpha of the pixels that it covers. */
static picture weighted_plane(const webpx_image *planes, const uint8_t *samples, int step) {
    const int width = (planes->width + step - 1) / step, height = (planes->height + step - 1) / step;
    const picture plane = {must_alloc(4 * (size_t)(width * height)), width, height};
    for (int i = 0; i < width * height; i++) {
        int sum = 0, count = 0;
        for (int y = i / width * step; y < (i / width + 1) * step && y < planes->height; y++)
            for (int x = i % width * step; x < (i % width + 1) * step && x < planes->width; x++, count++)
                sum += planes->a ? planes->a[y * planes->width + x] : 255;
        memset(plane.pixels + 4 * i, samples[i], 3);
        plane.pixels[4 * i + 3] = (uint8_t)(count ? (sum + count - 1) / count : 0);
    }
    return plane;
}

/* A sample's error counts as far as it can be seen. */
TEST check_plane(const webpx_image *source, const uint8_t *samples, const webpx_image *scaled, const uint8_t *ours,
                 int step, webpx_filter filter) {
    const picture plane = weighted_plane(source, samples, step);
    const int width = (scaled->width + step - 1) / step, height = (scaled->height + step - 1) / step;
    double *exact = reference_scale(plane, 0, (webpx_rect){0, 0, plane.width, plane.height}, width, height, filter);
    for (int i = 0; i < width * height; i++) {
        ASSERT(fabs(ours[i] * exact[4 * i + 3] / 255 - exact[4 * i]) <= (source->a ? 3 : 1) * tolerance);
        if (step == 1 && scaled->a) ASSERT(fabs(scaled->a[i] - exact[4 * i + 3]) <= tolerance);
        if (step == 2 && exact[4 * i + 3] == 0) ASSERT_EQ(128, ours[i]);
    }
    free(exact);
    free(plane.pixels);
    PASS();
}

TEST planes_scale_too(void) {
    for (int seed = 0; seed < test_rounds(100); seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 70), height = rng_between(&random, 1, 70);
        const blob file = random_file_of_kind(&random, seed % 2 ? LOSSY : LOSSY_WITH_ALPHA, width, height);
        webpx_decode_options options = random_scale(&random, width, height);
        webpx_image source, scaled;
        options.format = WEBPX_YUV420;
        options.premultiply = seed % 3 == 0;
        ASSERT_OK(webpx_decode(file.data, file.size,
                               &(webpx_decode_options){.format = WEBPX_YUV420, .crop = options.crop}, &source));
        ASSERT_OK(webpx_decode(file.data, file.size, &options, &scaled));
        ASSERT(scaled.width == options.scaled_width && scaled.valid_rows == options.scaled_height);
        CHECK_CALL(check_plane(&source, source.pixels, &scaled, scaled.pixels, 1, options.filter));
        CHECK_CALL(check_plane(&source, source.u, &scaled, scaled.u, 2, options.filter));
        CHECK_CALL(check_plane(&source, source.v, &scaled, scaled.v, 2, options.filter));
        for (int path = 0; path < cpu_path_count(); path++) {
            const webpx_error *error;
            cpu_path_use(path);
            const blob planes = decoded_pixels(file, &options, &error);
            ASSERT(!error && !memcmp(planes.data, scaled.pixels, planes.size));
            free(planes.data);
        }
        webpx_image_free(&source);
        webpx_image_free(&scaled);
        free(file.data);
    }
    PASS();
}

TEST one_side_of_0_keeps_the_shape(void) {
    static const int cases[][6] = {{300, 200, 100, 0, 100, 67}, {300, 200, 0, 50, 75, 50}, {300, 1, 10, 0, 10, 1},
                                   {1, 300, 0, 10, 1, 10},      {3, 2, 0, 0, 3, 2},        {2, 3, 5, 0, 5, 8}};
    static uint8_t gray[301 * 301];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int *c = cases[i];
        const webpx_image in = {.pixels = gray, .width = 301, .height = 301, .format = WEBPX_GRAY};
        const webpx_decode_options options = {.crop = {1, 1, c[0], c[1]}, .scaled_width = c[2], .scaled_height = c[3]};
        webpx_image out;
        ASSERT_OK(webpx_convert(&in, &options, &out));
        ASSERT(out.width == c[4] && out.height == c[5] && out.valid_rows == c[5] && !out.has_alpha);
        ASSERT_EQ(4 * (size_t)(c[4] * c[5]), webpx_decode_size(301, 301, &options));
        webpx_image_free(&out);
    }
    PASS();
}

TEST convert_writes_and_reads_every_format(void) {
    for (int seed = 0; seed < 300; seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 70), height = rng_between(&random, 1, 4);
        const picture source = {must_alloc(4 * (size_t)(width * height)), width, height};
        webpx_decode_options options = random_view(&random, width, height);
        const webpx_rect crop = crop_of(&options, width, height);
        rng_fill(&random, source.pixels, 4 * (size_t)(width * height));
        const blob ours = converted(image_of(source), options);
        for (int i = 0; options.premultiply && keeps_alpha(options.format) && i < 4 * width * height; i++)
            if (i % 4 < 3) source.pixels[i] = (uint8_t)(source.pixels[i] * source.pixels[i | 3] / 255);
        const blob expected = reference_pixels(source, &options);
        ASSERT(blobs_equal(expected, ours));

        /* Read from the last row up and flipped, they come back as they were. */
        const ptrdiff_t stride = (ptrdiff_t)ours.size / crop.height;
        const webpx_image upward = {.pixels = ours.data + stride * (crop.height - 1),
                                    .width = crop.width,
                                    .height = crop.height,
                                    .stride = -stride,
                                    .format = options.format};
        const blob again = converted(upward, (webpx_decode_options){.format = options.format, .flip = 1});
        ASSERT(blobs_equal(expected, again));
        free(again.data);
        free(expected.data);
        free(ours.data);
        free(source.pixels);
    }
    PASS();
}

TEST convert_refuses_bad_images_and_survives_every_failed_allocation(void) {
    uint8_t pixels[4 * 6 * 5] = {0};
    webpx_image in = image_of((picture){pixels, 6, 5}), out;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_convert(NULL, NULL, &out));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_convert(&in, NULL, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "same image", webpx_convert(&in, NULL, &in));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "less than 1",
                 webpx_convert(&(webpx_image){.pixels = pixels, .width = 1}, NULL, &out));
    ASSERT_ERROR(WEBPX_UNSUPPORTED, "planes",
                 webpx_convert(&in, &(webpx_decode_options){.format = WEBPX_YUV420}, &out));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "filter",
                 webpx_convert(&in, &(webpx_decode_options){.filter = (webpx_filter)2}, &out));
    in.stride = 23;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "stride", webpx_convert(&in, NULL, &out));
    in.stride = 24;
    for (int call = 1;; call++) {
        ledger accounts = {.failing_call = call};
        const webpx_decode_options options = {.scaled_width = 9, .allocator = ledger_allocator(&accounts)};
        const webpx_error *error = webpx_convert(&in, &options, &out);
        ASSERT(!error == !accounts.refusals && !error == !!out.pixels);
        webpx_image_free(&out);
        ASSERT_EQ(0, accounts.held);
        if (!error) break;
        ASSERT_EQ(WEBPX_OUT_OF_MEMORY, error->code);
    }
    PASS();
}

SUITE(scale) {
    RUN_TEST(every_pixel_is_within_rounding_of_the_exact_value);
    RUN_TEST(stripes_survive_extreme_ratios);
    RUN_TEST(lanczos_is_within_a_level_at_large_ratios);
    RUN_TEST(fine_lines_shrink_to_grey_without_moire);
    RUN_TEST(a_wide_picture_becomes_a_tall_one_and_back);
    RUN_TEST(the_corpus_shrinks_within_rounding);
    RUN_TEST(transparent_pixels_never_tint_their_neighbours);
    RUN_TEST(tall_boxes_of_translucent_noise_keep_their_accuracy);
    RUN_TEST(a_flat_opaque_colour_stays_exact);
    RUN_TEST(a_scaled_file_is_libwebps_picture_scaled);
    RUN_TEST(scaling_is_the_same_with_threads);
    RUN_TEST(a_scaled_animation_is_each_canvas_scaled);
    RUN_TEST(one_call_scales_a_first_frame_as_the_player_does);
    RUN_TEST(planes_scale_too);
    RUN_TEST(one_side_of_0_keeps_the_shape);
    RUN_TEST(convert_writes_and_reads_every_format);
    RUN_TEST(convert_refuses_bad_images_and_survives_every_failed_allocation);
}

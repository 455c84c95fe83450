/* The sizes of seeded pictures: against libwebp's, against lower efforts', and with the options that give up pixels. */
#include "../support/check.h"
#include "../support/oracle.h"
#include "../support/paintings.h"
#include "drawings.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 256, HEIGHT = 136, SLACK = 32 };

static int is_thorough(void) {
    return getenv("WEBPX_TEST_ALL") != NULL;
}

/* SIZE_MAX if the encoder fails. */
static size_t our_size(picture source, webpx_encode_options options) {
    webpx_buffer file;
    if (webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file)) return SIZE_MAX;
    const size_t size = file.size;
    webpx_buffer_free(&file);
    return size;
}

static size_t size_of_peer(blob file) {
    free(file.data);
    return file.size;
}

TEST is_within(size_t size, size_t other, size_t percent, const char *subject, int effort) {
    static char message[128];
    snprintf(message, sizeof message, "%s at effort %d: %zu bytes, over %zu%% of %zu", subject, effort, size, percent,
             other);
    ASSERTm(message, size <= other * percent / 100 + SLACK);
    PASS();
}

TEST every_kind_of_drawing_is_as_small_as_libwebps(void) {
    static const struct {
        int effort, peer_level;
        size_t percent;
    } rows[] = {{1, 0, 125}, {5, 6, 105}, {9, 9, 102}};
    rng random = {1};
    NEED_LIBWEBP();
    for (int round = 0; round < DRAWINGS * (is_thorough() ? 2 : 1); round++) {
        const drawing kind = (drawing)(round % DRAWINGS);
        const picture source = draw_picture(&random, kind, WIDTH, HEIGHT);
        for (int i = 0; i < COUNT_OF(rows) - !is_thorough(); i++)
            CHECK_CALL(is_within(our_size(source, (webpx_encode_options){.effort = rows[i].effort}),
                                 size_of_peer(oracle_encode_lossless(source, rows[i].peer_level)), rows[i].percent,
                                 drawing_name(kind), rows[i].effort));
        free(source.pixels);
    }
    PASS();
}

TEST the_first_effort_finds_a_small_pictures_palette(void) {
    rng random = {8};
    NEED_LIBWEBP();
    const picture source = draw_picture(&random, DRAW_TILE_MAP, 96, 80);
    CHECK_CALL(is_within(our_size(source, (webpx_encode_options){.effort = 1}),
                         size_of_peer(oracle_encode_lossless(source, 0)), 110, "a small tile map", 1));
    free(source.pixels);
    PASS();
}

/* Its greys fit a palette, and prediction saves only a tenth. */
TEST a_grainy_grey_photograph_is_predicted(void) {
    rng random = {9};
    NEED_LIBWEBP();
    const picture source = paint_picture(&random, PAINT_PHOTO, 320, 256);
    for (int i = 0; i < source.width * source.height; i++) {
        const int x = i % source.width, y = i / source.width, shade = 120 + (int)(70 * sin(x / 5.0) * sin(y / 7.0));
        memset(source.pixels + 4 * i, shade + rng_between(&random, -24, 24) + rng_between(&random, -24, 24), 3);
    }
    CHECK_CALL(is_within(our_size(source, (webpx_encode_options){.effort = 5}),
                         size_of_peer(oracle_encode_lossless(source, 6)), 102, "a grey photograph", 5));
    free(source.pixels);
    PASS();
}

/* White, fading out from a point. Its 8-bit steps are blurred by a faint grain. */
static picture draw_glow(rng *random, int width, int height, int middle_y) {
    const picture glow = {must_alloc(4 * (size_t)width * (size_t)height), width, height};
    for (int i = 0; i < width * height; i++) {
        const int x = i % width, y = i / width;
        const double distance = hypot(x - width / 2.0, 6 * (y - middle_y)) / 288;
        memset(glow.pixels + 4 * i, 255, 3);
        glow.pixels[4 * i + 3] = distance < 1 ? (uint8_t)(200 * (1 - distance) + rng_between(random, 0, 99) / 70.0) : 0;
    }
    return glow;
}

/* A large picture is estimated on slices, which a low subject can lie between. The ground alone leads to a file that is
   nearly twice as large. */
TEST a_glow_is_small_wherever_it_lies(void) {
    rng random = {10};
    NEED_LIBWEBP();
    for (int y = 50; y < 640; y += 90) {
        const picture source = draw_glow(&random, 640, 640, y);
        CHECK_CALL(is_within(our_size(source, (webpx_encode_options){0}),
                             size_of_peer(oracle_encode_lossless(source, 6)), 125, "a glow", 5));
        free(source.pixels);
    }
    PASS();
}

TEST no_effort_loses_to_a_lower_one(void) {
    rng random = {2};
    for (int round = 0; round < DRAWINGS * (is_thorough() ? 2 : 1); round++) {
        const drawing kind = (drawing)(round % DRAWINGS);
        const picture source = draw_picture(&random, kind, WIDTH, HEIGHT);
        size_t least = our_size(source, (webpx_encode_options){.effort = 1});
        for (int effort = 2; effort <= (is_thorough() ? 9 : 6); effort++) {
            const size_t size = our_size(source, (webpx_encode_options){.effort = effort});
            CHECK_CALL(is_within(size, least, 102, drawing_name(kind), effort));
            least = size < least ? size : least;
        }
        free(source.pixels);
    }
    PASS();
}

/* Sixteen bits over two channels. The low one is noise to every predictor, which small tiles would fit by chance. */
TEST a_depth_map_does_not_grow_with_effort(void) {
    const picture source = {must_alloc(4 * (size_t)WIDTH * HEIGHT), WIDTH, HEIGHT};
    uint8_t *next = source.pixels;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++, next += 4) {
            const int depth = (int)(32768 + 3000 * (sin(x / 11.0 + y / 29.0) + sin(x * y / 1900.0 - y / 7.0)));
            memcpy(next, (uint8_t[]){(uint8_t)(depth >> 8), (uint8_t)depth, 0, 255}, 4);
        }
    }
    const size_t before = our_size(source, (webpx_encode_options){.effort = 2});
    for (int effort = 3; effort <= 5; effort++)
        CHECK_CALL(is_within(our_size(source, (webpx_encode_options){.effort = effort}), before, 102, "depth", effort));
    free(source.pixels);
    PASS();
}

/* Efforts 8 and 9 differ from 7 only in their rounds of refining. */
TEST more_effort_gains(void) {
    static const int efforts[] = {1, 2, 3, 5, 6, 7, 9};
    rng random = {3};
    const picture source = paint_picture(&random, PAINT_CUTOUT, 130, 100);
    size_t before = SIZE_MAX;
    for (int i = 0; i < COUNT_OF(efforts); i++) {
        const size_t size = our_size(source, (webpx_encode_options){.effort = efforts[i]});
        ASSERT(size < before);
        before = size;
    }
    free(source.pixels);
    PASS();
}

TEST discarding_hidden_color_never_loses(void) {
    static const drawing kinds[] = {DRAW_GRADIENT, DRAW_TILING, DRAW_STRIPES, DRAW_POSTER, DRAW_RADIAL};
    rng random = {4};
    for (int round = 0; round < (is_thorough() ? 45 : 6); round++) {
        const picture source = draw_picture(&random, kinds[round % COUNT_OF(kinds)], WIDTH, HEIGHT);
        const int square = 1 << round % 4, effort = 1 + round % 9;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            source.pixels[4 * i + 3] = (i % WIDTH / square + i / WIDTH / square) % 2 ? 255 : 0;
        ASSERT(our_size(source, (webpx_encode_options){.effort = effort, .discard_hidden_color = 1}) <=
               our_size(source, (webpx_encode_options){.effort = effort}));
        free(source.pixels);
    }
    PASS();
}

/* Frees the picture. */
TEST stays_within_the_error(picture source, webpx_encode_options options) {
    webpx_buffer file;
    ASSERT_OK(webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file));
    const blob rgba = oracle_decode(file.data, file.size, NULL);
    ASSERT(rgba.data);
    for (int i = 0; i < source.width * source.height * 4; i++) {
        const int is_free = options.discard_hidden_color && !source.pixels[i | 3];
        ASSERT(abs(rgba.data[i] - source.pixels[i]) <= (i % 4 == 3 ? 0 : is_free ? 255 : options.max_error));
    }
    options.max_error = 0;
    ASSERT(file.size <= our_size(source, options));
    webpx_buffer_free(&file);
    free(rgba.data);
    free(source.pixels);
    PASS();
}

TEST max_error_is_kept_and_never_costs(void) {
    static const int errors[] = {1, 2, 3, 4, 7, 20, 127, 255, 1, 2, 5};
    rng random = {5};
    NEED_LIBWEBP();
    for (int round = 0; round < (is_thorough() ? 800 : 72); round++) {
        const webpx_encode_options options = {.effort = 1 + round % 9,
                                              .max_error = errors[round % COUNT_OF(errors)],
                                              .discard_hidden_color = round % 5 == 0};
        const int width = rng_between(&random, 1, 48), height = rng_between(&random, 1, 48);
        CHECK_CALL(
            stays_within_the_error(paint_picture(&random, (painting)(round % PAINTINGS), width, height), options));
    }
    for (int effort = 1; effort <= 5; effort += 4) /* several bands, and threads */
        CHECK_CALL(stays_within_the_error(paint_picture(&random, PAINT_CUTOUT, 1030, 70),
                                          (webpx_encode_options){.effort = effort, .max_error = 2, .threads = 2}));
    PASS();
}

/* Threads quantise slanting strips, which flat runs and hidden pixels cross. */
TEST max_error_gives_the_same_file_on_threads(void) {
    static const painting kinds[] = {PAINT_PHOTO, PAINT_CUTOUT, PAINT_TEXT};
    rng random = {11};
    for (int round = 0; round < COUNT_OF(kinds) * (is_thorough() ? 6 : 1); round++) {
        const int width = round % 6 == 4 ? rng_between(&random, 20, 70) : rng_between(&random, 300, 700);
        const picture source = paint_picture(&random, kinds[round % COUNT_OF(kinds)], width, 100000 / width);
        webpx_encode_options options = {.effort = 3, .max_error = 3, .discard_hidden_color = round % 2};
        webpx_buffer alone, shared;
        for (int y = 0; y < source.height; y += 3)
            memset(source.pixels + 4 * (y * width + rng_between(&random, 0, width / 2)), 200, (size_t)(width / 2) * 4);
        ASSERT_OK(webpx_vp8l_encode(source.pixels, width, source.height, &options, &alone));
        options.threads = 3;
        ASSERT_OK(webpx_vp8l_encode(source.pixels, width, source.height, &options, &shared));
        ASSERT_EQ(alone.size, shared.size);
        ASSERT_MEM_EQ(alone.data, shared.data, alone.size);
        webpx_buffer_free(&alone);
        webpx_buffer_free(&shared);
        free(source.pixels);
    }
    PASS();
}

/* A code of one symbol takes no bits. */
TEST one_color_takes_the_same_bytes_at_any_size(void) {
    rng random = {12};
    const picture source = paint_colors(&random, 1, 700, 300), corner = {source.pixels, 2, 2};
    for (int effort = 1; effort <= 9; effort++)
        ASSERT_EQ(our_size(corner, (webpx_encode_options){.effort = effort}),
                  our_size(source, (webpx_encode_options){.effort = effort}));
    free(source.pixels);
    PASS();
}

TEST max_error_leaves_flat_areas_flat(void) {
    const webpx_encode_options options = {.max_error = 4};
    rng random = {6};
    webpx_buffer file;
    NEED_LIBWEBP();
    const picture source = paint_picture(&random, PAINT_PHOTO, 120, 90);
    for (int y = 20; y < 70; y++)
        for (int x = 33; x < 90; x++) memcpy(source.pixels + 4 * (y * 120 + x), "\x41\x87\xc3\xff", 4);
    ASSERT_OK(webpx_vp8l_encode(source.pixels, 120, 90, &options, &file));
    const blob rgba = oracle_decode(file.data, file.size, NULL);
    ASSERT(rgba.data && memcmp(rgba.data, source.pixels, rgba.size) != 0);
    for (int y = 20; y < 70; y++)
        ASSERT_MEM_EQ(source.pixels + 4 * (y * 120 + 33), rgba.data + 4 * (y * 120 + 33), 4 * (size_t)(90 - 33));
    webpx_buffer_free(&file);
    free(rgba.data);
    free(source.pixels);
    PASS();
}

TEST max_error_beats_libwebps_near_lossless(void) {
    rng random = {7};
    NEED_LIBWEBP();
    const picture source = paint_picture(&random, PAINT_PHOTO, WIDTH, HEIGHT);
    for (int error = 1, level = 80; error <= 4; error *= 2, level -= 20)
        CHECK_CALL(is_within(our_size(source, (webpx_encode_options){.max_error = error}),
                             size_of_peer(oracle_encode_near_lossless(source, level)), 88, "a photograph", 5));
    free(source.pixels);
    PASS();
}

SUITE(encode_sizes) {
    RUN_TEST(every_kind_of_drawing_is_as_small_as_libwebps);
    RUN_TEST(the_first_effort_finds_a_small_pictures_palette);
    RUN_TEST(a_grainy_grey_photograph_is_predicted);
    RUN_TEST(a_glow_is_small_wherever_it_lies);
    RUN_TEST(no_effort_loses_to_a_lower_one);
    RUN_TEST(a_depth_map_does_not_grow_with_effort);
    RUN_TEST(more_effort_gains);
    RUN_TEST(discarding_hidden_color_never_loses);
    RUN_TEST(max_error_is_kept_and_never_costs);
    RUN_TEST(max_error_gives_the_same_file_on_threads);
    RUN_TEST(one_color_takes_the_same_bytes_at_any_size);
    RUN_TEST(max_error_leaves_flat_areas_flat);
    RUN_TEST(max_error_beats_libwebps_near_lossless);
}

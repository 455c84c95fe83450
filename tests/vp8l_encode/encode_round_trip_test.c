/* Seeded pictures through the encoder at every effort, and back through libwebp's decoder, FFmpeg's and ours. */
#include "../support/check.h"
#include "../support/programs.h"
#include "../support/ledger.h"
#include "../support/oracle.h"
#include "../support/paintings.h"
#include "drawings.h"

#include <stdlib.h>

static int is_thorough(void) {
    return getenv("WEBPX_TEST_ALL") != NULL;
}

static size_t size_of(picture source) {
    return (size_t)source.width * (size_t)source.height * 4;
}

static int shows(const uint8_t *rgba, picture source, int hidden_color_is_free) {
    for (size_t i = 0; hidden_color_is_free && i < size_of(source); i++)
        if (rgba[i] != source.pixels[i] && (i % 4 == 3 || source.pixels[i | 3])) return 0;
    return hidden_color_is_free || !memcmp(rgba, source.pixels, size_of(source));
}

TEST opens_as(webpx_buffer file, picture source, int hidden_color_is_free) {
    webpx_image image;
    NEED_LIBWEBP();
    ASSERT(file.size <= webpx_vp8l_bound(source.width, source.height, NULL));
    ASSERT_OK(webpx_decode(file.data, file.size, NULL, &image));
    ASSERT(image.width == source.width && image.height == source.height);
    ASSERT(shows(image.pixels, source, hidden_color_is_free));
    webpx_image_free(&image);
    const blob peer = oracle_decode(file.data, file.size, NULL);
    ASSERT(peer.data && shows(peer.data, source, hidden_color_is_free));
    free(peer.data);
    PASS();
}

/* Frees the picture. */
TEST survives_efforts(picture source, int first, int last) {
    for (int effort = first; effort <= last; effort++) {
        const webpx_encode_options options = {.effort = effort};
        webpx_buffer file;
        ASSERT_OK(webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file));
        CHECK_CALL(opens_as(file, source, 0));
        webpx_buffer_free(&file);
    }
    free(source.pixels);
    PASS();
}

TEST every_kind_of_picture_survives(void) {
    rng random = {1};
    for (int round = 0; round < (is_thorough() ? 40 : 3) * PAINTINGS; round++) {
        const int most = round / PAINTINGS % 3 == 2 ? 90 : 24;
        const int width = rng_between(&random, 1, most), height = rng_between(&random, 1, most);
        CHECK_CALL(survives_efforts(paint_picture(&random, (painting)(round % PAINTINGS), width, height), 1, 9));
    }
    PASS();
}

TEST every_size_of_palette_survives(void) {
    static const int counts[] = {1, 2, 3, 4, 5, 16, 17, 256, 257};
    rng random = {2};
    for (int round = 0; round < (is_thorough() ? 20 : 2) * COUNT_OF(counts); round++) {
        const int width = rng_between(&random, 17, 70), height = rng_between(&random, 16, 50);
        CHECK_CALL(survives_efforts(paint_colors(&random, counts[round % COUNT_OF(counts)], width, height), 1, 9));
    }
    PASS();
}

TEST the_extreme_sides_survive(void) {
    static const int sides[][2] = {{1, 1}, {2, 1}, {1, 2}, {16384, 1}, {1, 16384}, {16384, 3}, {5, 16384}};
    rng random = {3};
    for (int i = 0; i < COUNT_OF(sides) - (is_thorough() ? 0 : 2); i++) {
        CHECK_CALL(survives_efforts(paint_picture(&random, PAINT_PHOTO, sides[i][0], sides[i][1]), 1, 9));
        CHECK_CALL(survives_efforts(paint_colors(&random, 3, sides[i][0], sides[i][1]), 1, 9));
    }
    if (is_thorough()) CHECK_CALL(survives_efforts(paint_picture(&random, PAINT_STRIPES, 16384, 16384), 1, 1));
    PASS();
}

/* Huffman's code for 2^17 such pixels is deeper than 15 bits. */
TEST skewed_histograms_survive(void) {
    rng random = {4};
    CHECK_CALL(survives_efforts(paint_picture(&random, PAINT_SKEWED, 512, 300), 1, is_thorough() ? 9 : 5));
    PASS();
}

/* The first row comes again just past the farthest distance that the format has. */
TEST copies_stay_within_reach(void) {
    enum { WIDTH = 1024, HEIGHT = 1026 };
    rng random = {5};
    for (int effort = 1; effort <= (is_thorough() ? 9 : 3); effort += 2) {
        const picture source = paint_picture(&random, PAINT_FLAT, WIDTH, HEIGHT);
        rng_fill(&random, source.pixels, WIDTH * 4);
        memcpy(source.pixels + ((1 << 20) - 119) * 4, source.pixels, WIDTH * 4);
        CHECK_CALL(survives_efforts(source, effort, effort));
    }
    PASS();
}

/* Indices along lines that rise to the right, which the predictors that read the top-right pixel suit best. */
static picture paint_rising_lines(rng *random, int colors, int width, int height) {
    const picture source = paint_picture(random, PAINT_FLAT, width, height);
    const int bundle = colors <= 2 ? 8 : colors <= 4 ? 4 : 2;
    uint8_t shades[1024];
    rng_fill(random, shades, sizeof shades);
    for (int i = 0; i < width * height; i++) {
        const int shade = shades[i % width + i / width * bundle] + (rng_next(random) % 8 == 0);
        memset(source.pixels + 4 * i, shade % colors * 17, 3);
    }
    return source;
}

TEST ffmpeg_reads_every_kind_of_picture(void) {
    enum { FILES = 3 * (PAINTINGS + (int)DRAWINGS + 8) };
    picture sources[FILES];
    blob files[FILES];
    rng random = {8};
    NEED_FFMPEG();
    NEED_INSPECTORS();
    for (int i = 0; i < FILES; i++) {
        const int kind = i / 3, width = rng_between(&random, 20, 70), height = rng_between(&random, 20, 60);
        const webpx_encode_options options = {.effort = i % 3 == 0 ? 1 + kind % 2 : i % 3 == 1 ? 5 : 6 + kind % 2};
        webpx_buffer file;
        sources[i] = kind < PAINTINGS ? paint_picture(&random, (painting)kind, width, height)
                     : kind < PAINTINGS + (int)DRAWINGS
                         ? draw_picture(&random, (drawing)(kind - PAINTINGS), width, height)
                         : paint_rising_lines(&random, 16 >> kind % 4, width / 8 * 8, height);
        ASSERT_OK(webpx_vp8l_encode(sources[i].pixels, sources[i].width, height, &options, &file));
        files[i] = (blob){file.data, file.size};
    }
    ASSERT(inspectors_accept(files, FILES));
    const blob pictures = ffmpeg_decode(files, FILES, "rgba");
    size_t place = 0;
    for (int i = 0; i < FILES; place += size_of(sources[i++])) {
        ASSERT(place + size_of(sources[i]) <= pictures.size && shows(pictures.data + place, sources[i], 0));
        free(files[i].data);
        free(sources[i].pixels);
    }
    free(pictures.data);
    PASS();
}

TEST every_kind_of_drawing_survives(void) {
    rng random = {9};
    for (int round = 0; round < (is_thorough() ? 5 : 1) * DRAWINGS; round++) {
        const int width = rng_between(&random, 190, 260), height = rng_between(&random, 180, 200);
        CHECK_CALL(survives_efforts(draw_picture(&random, (drawing)(round % DRAWINGS), width, height), 1,
                                    is_thorough() ? 9 : 3));
    }
    PASS();
}

TEST the_corpus_survives(void) {
    NEED_LIBPNG();
    NEED_SHARED();
    file_list files = list_files(is_thorough() ? SHARED_DIR "/corpus/*/*.png" : SHARED_DIR "/corpus/icon/*-64.png");
    ASSERT(files.count);
    for (int i = 0; i < files.count; i++) CHECK_CALL(survives_efforts(read_png(files.paths[i]), 1, 5));
    file_list_free(&files);
    PASS();
}

TEST encodes_alike(picture source, webpx_encode_options options, int paths, int most_threads) {
    webpx_buffer first, other;
    ASSERT_OK(webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &first));
    CHECK_CALL(opens_as(first, source, options.discard_hidden_color));
    for (int turn = 1; turn < paths + most_threads - 1; turn++) {
        ledger accounts = {.filler = (uint8_t)(turn * 0x55)};
        options.allocator = ledger_allocator(&accounts);
        options.threads = turn < paths ? 1 : turn - paths + 2;
        cpu_path_use(turn < paths ? turn - 1 : cpu_path_count() - 1);
        const webpx_error *error = webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &other);
        cpu_path_use(cpu_path_count() - 1);
        ASSERT_OK(error);
        ASSERT_EQ(first.size, other.size);
        ASSERT_MEM_EQ(first.data, other.data, first.size);
        webpx_buffer_free(&other);
    }
    webpx_buffer_free(&first);
    free(source.pixels);
    PASS();
}

/* The first effort takes a photograph's codes from a few rows, and keeps under two bytes a pixel between its passes. */
TEST the_first_effort_survives_what_its_sample_misses_with_threads_too(void) {
    enum { WIDTH = 700, HEIGHT = 660 };
    const webpx_encode_options options = {.effort = 1};
    rng random = {10};
    for (int round = 0; round < 4; round++) {
        const picture source = paint_picture(&random, round < 2 ? PAINT_PHOTO : PAINT_FLAT, WIDTH, HEIGHT);
        uint8_t *const last = source.pixels + size_of(source) - 4;
        for (int i = 0; round == 1 && i < WIDTH * HEIGHT; i++) source.pixels[4 * i + 2] = source.pixels[4 * i + 1];
        if (round < 2) last[round ? 2 : 3] ^= 0x55; /* one pixel with alpha, or with a blue of its own */
        if (round == 2) rng_fill(&random, source.pixels, size_of(source) / 8 * 7); /* too many bits */
        for (int y = 0; round == 3 && y < HEIGHT; y++)
            rng_fill(&random, source.pixels + 4 * y * WIDTH, y < HEIGHT / 4 ? 4 * WIDTH : 0); /* too many literals */
        CHECK_CALL(encodes_alike(source, options, 1, 3));
    }
    PASS();
}

/* Each thread meets colours that the others do not. */
TEST a_palette_is_the_same_on_any_threads(void) {
    rng random = {11};
    for (int round = 0; round < 4; round++) {
        const picture source = paint_colors(&random, round % 2 ? 3 : 200, 1024, 260);
        for (int i = 0; i < 12; i++) rng_fill(&random, source.pixels + 4 * (1024 * (1 + 22 * i) + i), 4);
        CHECK_CALL(encodes_alike(source, (webpx_encode_options){.effort = round < 2 ? 1 : 3}, 1, 4));
    }
    PASS();
}

TEST every_cpu_path_gives_the_same_bytes(void) {
    static const painting kinds[] = {PAINT_PHOTO, PAINT_CUTOUT, PAINT_TEXT};
    rng random = {6};
    for (int round = 0; round < (is_thorough() ? 90 : 9); round++) {
        const webpx_encode_options options = {.effort = 1 + round % 9};
        const int side = options.effort <= 2 ? 200 : 50;
        const picture source = paint_picture(&random, kinds[(round + round / 9) % 3], side + round, side + 7);
        CHECK_CALL(encodes_alike(source, options, cpu_path_count(), 1));
    }
    PASS();
}

TEST any_number_of_threads_gives_the_same_bytes(void) {
    static const painting kinds[] = {PAINT_PHOTO, PAINT_TEXT, PAINT_CUTOUT};
    rng random = {7};
    for (int round = 0; round < (is_thorough() ? 27 : 8); round++) {
        /* The slow efforts get two short bands, and the kind that is quickest to code. Effort 9 repeats the rounds
         * of 8. */
        const int effort = 1 + round % 9, is_slow = effort > 5 && !is_thorough();
        const webpx_encode_options options = {.effort = effort, .discard_hidden_color = round % 2 == 0};
        const picture source =
            paint_picture(&random, is_slow ? PAINT_TEXT : kinds[(round + round / 9 + 2) % 3], 1030, is_slow ? 70 : 140);
        CHECK_CALL(encodes_alike(source, options, 1, is_slow ? 2 : 3));
    }
    for (int effort = 1; effort <= 5; effort += 4)
        CHECK_CALL(encodes_alike(paint_picture(&random, PAINT_CUTOUT, 1030, effort == 1 ? 300 : 70),
                                 (webpx_encode_options){.effort = effort, .discard_hidden_color = 1}, 1, 2));
    PASS();
}

SUITE(encode_round_trip) {
    RUN_TEST(every_kind_of_picture_survives);
    RUN_TEST(every_size_of_palette_survives);
    RUN_TEST(the_extreme_sides_survive);
    RUN_TEST(skewed_histograms_survive);
    RUN_TEST(copies_stay_within_reach);
    RUN_TEST(ffmpeg_reads_every_kind_of_picture);
    RUN_TEST(every_kind_of_drawing_survives);
    RUN_TEST(the_corpus_survives);
    RUN_TEST(the_first_effort_survives_what_its_sample_misses_with_threads_too);
    RUN_TEST(a_palette_is_the_same_on_any_threads);
    RUN_TEST(every_cpu_path_gives_the_same_bytes);
    RUN_TEST(any_number_of_threads_gives_the_same_bytes);
}

/* What lossy pictures look like once libwebp has decoded them, beside their sources and libwebp's own files. */
#include "../support/check.h"
#include "../support/oracle.h"
#include "../support/paintings.h"

#include "../../tools/metrics/ssimulacra2.h"

#include <math.h>

typedef struct coded {
    uint8_t *rgba; /* NULL on failure */
    size_t size;
} coded;

static coded by_webpx(picture source, webpx_encode_options options) {
    webpx_buffer file;
    if (webpx_vp8_encode(source.pixels, source.width, source.height, &options, &file)) return (coded){NULL, 0};
    const coded result = {oracle_decode(file.data, file.size, NULL).data, file.size};
    webpx_buffer_free(&file);
    return result;
}

static coded by_libwebp(picture source, int quality) {
    const blob file = oracle_encode_lossy(source, quality);
    const coded result = {oracle_decode(file.data, file.size, NULL).data, file.size};
    free(file.data);
    return result;
}

static picture filled(int width, int height, uint32_t rgba) {
    const picture made = {must_alloc(4 * (size_t)width * (size_t)height), width, height};
    for (int i = 0; i < 4 * width * height; i++) made.pixels[i] = (uint8_t)(rgba >> (24 - i % 4 * 8));
    return made;
}

static double linear_light(double srgb) {
    return srgb <= .04045 ? srgb / 12.92 : pow((srgb + .055) / 1.055, 2.4);
}

static double mean_luminance(const uint8_t *rgba, int count) {
    static const double shares[4] = {.2126, .7152, .0722, 0};
    double sum = 0;
    for (int i = 0; i < 4 * count; i++) sum += shares[i % 4] * linear_light(rgba[i] / 255.);
    return sum / count;
}

/* Plain subsampling leaves such lines with about half of their light. */
TEST thin_colored_lines_keep_their_light(void) {
    NEED_LIBWEBP();
    for (int turn = 0; turn < 4; turn++) {
        const picture source = filled(64, 64, 0x000000ff);
        for (int i = 0; i < 64 * 64; i++)
            if ((turn & 1 ? i % 64 : i / 64) % 7 == 3) source.pixels[4 * i + (turn & 2)] = 255;
        const coded ours = by_webpx(source, (webpx_encode_options){.effort = 0}), peer = by_libwebp(source, 75);
        ASSERT(ours.rgba && peer.rgba);
        const double wanted = mean_luminance(source.pixels, 64 * 64);
        ASSERT(fabs(mean_luminance(ours.rgba, 64 * 64) / wanted - 1) < .2);
        ASSERT(mean_luminance(peer.rgba, 64 * 64) / wanted < .7);
        free(ours.rgba);
        free(peer.rgba);
        free(source.pixels);
    }
    PASS();
}

TEST flat_colors_come_back(void) {
    NEED_LIBWEBP();
    rng random = {1};
    for (int turn = 0; turn < 60; turn++) {
        const uint32_t corner = (turn & 1 ? 0xff00u : 0) | (turn & 2 ? 0xff0000u : 0) | (turn & 4 ? 0xff000000u : 0);
        const picture source = filled(35, 19, (turn < 8 ? corner : rng_next(&random)) | 255);
        const coded ours = by_webpx(source, (webpx_encode_options){.quality = 100, .effort = 1 + turn % 9});
        ASSERT(ours.rgba);
        for (int i = 0; i < 4 * 35 * 19; i++) ASSERT(abs(ours.rgba[i] - source.pixels[i]) <= 3);
        free(ours.rgba);
        free(source.pixels);
    }
    PASS();
}

/* A green disc with a soft edge, over magenta noise that cannot be seen. */
static picture disc_over_noise(rng *random) {
    const picture source = filled(96, 96, 0x20c040ff);
    for (int i = 0; i < 96 * 96; i++) {
        uint8_t *pixel = source.pixels + 4 * (size_t)i;
        pixel[3] = (uint8_t)fmin(fmax(200 * (30 - hypot(i % 96 - 45, floor(i / 96.) - 50)), 0), 255);
        for (int c = 0; c < 3 && !pixel[3]; c++) pixel[c] = (uint8_t)(rng_between(random, 0, 60) + (c == 1 ? 0 : 190));
    }
    return source;
}

TEST hidden_color_costs_nothing_and_leaves_no_fringe(void) {
    NEED_LIBWEBP();
    rng random = {2};
    const picture source = disc_over_noise(&random), twin = disc_over_noise(&random);
    for (int effort = 1; effort <= 9; effort += 4) {
        const coded ours = by_webpx(source, (webpx_encode_options){.effort = effort});
        const coded same = by_webpx(twin, (webpx_encode_options){.effort = effort});
        const coded kept = by_webpx(source, (webpx_encode_options){.effort = effort, .keep_hidden_color = 1});
        ASSERT(ours.rgba && same.rgba && kept.rgba && 2 * ours.size < kept.size);
        ASSERT_MEM_EQ(ours.rgba, same.rgba, (size_t)4 * 96 * 96);
        for (int i = 0; i < 4 * 96 * 96; i++)
            ASSERT(!source.pixels[i | 3] || abs(ours.rgba[i] - source.pixels[i]) <= (i % 4 == 3 ? 0 : 8));
        ASSERT(kept.rgba[0] > 150 && kept.rgba[1] < 100 && kept.rgba[2] > 150 && !kept.rgba[3]);
        free(ours.rgba);
        free(same.rgba);
        free(kept.rgba);
    }
    free(source.pixels);
    free(twin.pixels);
    PASS();
}

TEST alpha_quality_trades_size_for_error(void) {
    NEED_LIBWEBP();
    static const struct { int quality, most_error; } steps[] = {{1, 127}, {28, 19}, {56, 5}, {84, 1}, {100, 0}};
    rng random = {3};
    const picture source = filled(128, 64, 0x808080ff);
    size_t last = 0;
    for (int i = 0; i < 128 * 64; i++)
        source.pixels[4 * i + 3] = (uint8_t)fmin(fmax(i % 128 * 3 - rng_between(&random, 40, 60), 0), 255);
    for (int step = 0; step < COUNT_OF(steps); step++) {
        const coded ours = by_webpx(source, (webpx_encode_options){.alpha_quality = steps[step].quality});
        ASSERT(ours.rgba && ours.size > last);
        for (int i = 3; i < 4 * 128 * 64; i += 4)
            ASSERT(abs(ours.rgba[i] - source.pixels[i]) <= (source.pixels[i] % 255 ? steps[step].most_error : 0));
        last = ours.size;
        free(ours.rgba);
    }
    free(source.pixels);
    PASS();
}

/* The root mean square of green's second differences along the rows, which steps and bands raise. */
static double roughness(const uint8_t *rgba, int width, int height) {
    double sum = 0;
    for (const uint8_t *row = rgba + 1; row < rgba + 4 * (size_t)width * (size_t)height; row += 4 * (size_t)width)
        for (int x = 4; x < 4 * width - 4; x += 4) sum += pow(row[x - 4] - 2 * row[x] + row[x + 4], 2);
    return sqrt(sum / width / height);
}

TEST slopes_are_as_smooth_as_in_libwebp_at_the_same_size(void) {
    NEED_LIBWEBP();
    for (int height = 15; height <= 100; height += 85) {
        const picture source = filled(256, 256, 0xff);
        for (int y = 0, i = 0; y < 256; y++)
            for (int x = 0; x < 256; x++, i += 4)
                for (int c = 0; c < 3; c++)
                    source.pixels[i + c] = (uint8_t)(height * (1.1 + sin(x / 23. + y / 51.) * cos(y / 31.)) + 12 * c);
        const coded peer = by_libwebp(source, 75);
        const coded ours = by_webpx(source, (webpx_encode_options){.quality = 100, .max_bytes = peer.size});
        ASSERT(ours.rgba && peer.rgba);
        ASSERT(roughness(ours.rgba, 256, 256) < 1.1 * roughness(peer.rgba, 256, 256));
        free(ours.rgba);
        free(peer.rgba);
        free(source.pixels);
    }
    PASS();
}

/* Stars, and a wrinkled face. */
TEST fine_texture_is_as_rough_as_in_libwebp_at_the_same_size(void) {
    NEED_SHARED();
    NEED_LIBWEBP();
    NEED_LIBPNG();
    for (int i = 0; i < 2; i++) {
        const picture source =
            read_png(i ? SHARED_DIR "/corpus/mixed/pexels-photo-1933873.png" : SHARED_DIR "/corpus/mixed/262780.png");
        const coded peer = by_libwebp(source, 50);
        const coded ours = by_webpx(source, (webpx_encode_options){.quality = 60, .max_bytes = peer.size});
        ASSERT(ours.rgba && peer.rgba);
        ASSERT(roughness(ours.rgba, source.width, source.height) >
               .9 * roughness(peer.rgba, source.width, source.height));
        free(ours.rgba);
        free(peer.rgba);
        free(source.pixels);
    }
    PASS();
}

TEST photographs_score_higher_than_in_libwebp_with_fewer_bytes(void) {
    NEED_SHARED();
    NEED_LIBWEBP();
    NEED_LIBPNG();
    file_list files = list_files(SHARED_DIR "/corpus/photo/kodak-*.png");
    ASSERT(files.count);
    for (int i = 0; i < (getenv("WEBPX_TEST_ALL") ? files.count : 1); i++) {
        const picture source = read_png(files.paths[i]);
        ssimulacra2_original *original = ssimulacra2_prepare(source.pixels, source.width, source.height);
        const coded peer = by_libwebp(source, 75);
        const coded ours = by_webpx(source, (webpx_encode_options){.max_bytes = peer.size * 9 / 10, .quality = 85});
        ASSERT(original && ours.rgba && peer.rgba);
        ASSERT(ssimulacra2_score(original, ours.rgba) > ssimulacra2_score(original, peer.rgba));
        free(original);
        free(ours.rgba);
        free(peer.rgba);
        free(source.pixels);
    }
    file_list_free(&files);
    PASS();
}

/* The top left of a picture, at a quarter of its size. */
static picture thumbnail_of(picture source) {
    const picture small = filled(128, 128, 0);
    for (int i = 0; i < 4 * 128 * 128; i++) {
        int sum = 8;
        for (int k = 0; k < 16; k++)
            sum += source.pixels[4 * ((i / 512 * 4 + k / 4) * source.width + i / 4 % 128 * 4 + k % 4) + i % 4];
        small.pixels[i] = (uint8_t)(sum / 16);
    }
    return small;
}

TEST thumbnails_score_as_in_libwebp_at_the_same_quality(void) {
    NEED_SHARED();
    NEED_LIBWEBP();
    NEED_LIBPNG();
    file_list files = list_files(SHARED_DIR "/corpus/mixed/[12]*.png");
    double lead = 0;
    ASSERT(files.count);
    for (int i = 0; i < files.count; i++) {
        const picture whole = read_png(files.paths[i]), source = thumbnail_of(whole);
        ssimulacra2_original *original = ssimulacra2_prepare(source.pixels, source.width, source.height);
        const coded ours = by_webpx(source, (webpx_encode_options){.quality = 75}), peer = by_libwebp(source, 75);
        ASSERT(original && ours.rgba && peer.rgba);
        lead += (ssimulacra2_score(original, ours.rgba) - ssimulacra2_score(original, peer.rgba)) / files.count;
        free(original);
        free(ours.rgba);
        free(peer.rgba);
        free(source.pixels);
        free(whole.pixels);
    }
    file_list_free(&files);
    ASSERT(fabs(lead) < 1.5);
    PASS();
}

/* Effort 6 has no beam. */
TEST a_beam_scores_higher_for_its_bytes(void) {
    NEED_SHARED();
    NEED_LIBWEBP();
    NEED_LIBPNG();
    const picture whole = read_png(SHARED_DIR "/corpus/photo/kodak-05.png"), source = thumbnail_of(whole);
    ssimulacra2_original *original = ssimulacra2_prepare(source.pixels, source.width, source.height);
    double gain = 0;
    for (int quality = 40; quality <= 70; quality += 10) {
        const coded plain = by_webpx(source, (webpx_encode_options){.effort = 6, .quality = quality});
        const coded beam = by_webpx(source, (webpx_encode_options){.effort = 8, .quality = quality});
        ASSERT(original && plain.rgba && beam.rgba);
        /* A point takes about 2.5% of size. */
        gain += ssimulacra2_score(original, beam.rgba) - ssimulacra2_score(original, plain.rgba) -
                40 * log((double)beam.size / (double)plain.size);
        free(plain.rgba);
        free(beam.rgba);
    }
    free(original);
    free(source.pixels);
    free(whole.pixels);
    ASSERT(gain > 1);
    PASS();
}

SUITE(lossy_looks) {
    RUN_TEST(thin_colored_lines_keep_their_light);
    RUN_TEST(flat_colors_come_back);
    RUN_TEST(hidden_color_costs_nothing_and_leaves_no_fringe);
    RUN_TEST(alpha_quality_trades_size_for_error);
    RUN_TEST(slopes_are_as_smooth_as_in_libwebp_at_the_same_size);
    RUN_TEST(fine_texture_is_as_rough_as_in_libwebp_at_the_same_size);
    RUN_TEST(photographs_score_higher_than_in_libwebp_with_fewer_bytes);
    RUN_TEST(thumbnails_score_as_in_libwebp_at_the_same_quality);
    RUN_TEST(a_beam_scores_higher_for_its_bytes);
}

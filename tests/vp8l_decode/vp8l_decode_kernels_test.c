/* Each vector kernel of the lossless decoder against the scalar one. Rows have exactly the size that a kernel may
 * touch. */
#include "../support/check.h"

#include "../../src/dsp/vp8l_decode/kernels.h"

enum { ROUNDS = 4000, WIDEST = 150 };

static webpxi_vp8l_inverse_kernels scalar, vector;

/* Noise, values near the ends of the range, or mostly zeroes: what wraps, what clamps and ties, and what is skipped. */
static void *random_bytes(rng *random, size_t size) {
    static const uint8_t extremes[] = {0, 1, 2, 127, 128, 253, 254, 255};
    const uint32_t style = rng_next(random) % 3;
    uint8_t *bytes = must_alloc(size);
    for (size_t i = 0; i < size; i++) {
        const uint32_t draw = rng_next(random);
        bytes[i] = style == 0 ? (uint8_t)draw : style == 1 ? extremes[draw % 8] : draw % 100 ? 0 : (uint8_t)(draw >> 8);
    }
    return bytes;
}

static uint32_t *random_pixels(rng *random, int count) {
    return random_bytes(random, (size_t)count * sizeof(uint32_t));
}

static void *copy_of(const void *bytes, size_t size) {
    return memcpy(must_alloc(size), bytes, size);
}

static int predictors_agree(rng *random, int width) {
    const int bits = rng_between(random, 2, 6), padded = 1 + width + WEBPXI_PREDICTOR_MARGIN;
    uint32_t *top = random_pixels(random, padded), *expected = random_pixels(random, padded), tiles[WIDEST];
    rng_fill(random, tiles, sizeof tiles);
    const int start = rng_between(random, 0, width - 1) / 4 * 4 * (int)(rng_next(random) % 2);
    if (rng_next(random) % 2) expected[start] = top[start];
    uint32_t *got = copy_of(expected, (size_t)padded * sizeof *got);
    scalar.predict(expected + 1, top + 1, start, width, tiles, bits);
    vector.predict(got + 1, top + 1, start, width, tiles, bits);
    const int agree = !memcmp(expected, got, (size_t)(1 + width) * sizeof *got);
    free(top);
    free(expected);
    free(got);
    return agree;
}

/* Tiles of any mode, or of the few that a picture keeps to, with the end of each run of one mode in their high halves.
 */
static void random_modes(rng *random, uint32_t *tiles, int count) {
    static const uint8_t common[] = {1, 2, 7, 11, 12, 13};
    const uint32_t kinds = 1 + rng_next(random) % 8;
    uint32_t run_end = (uint32_t)count;
    for (int i = count - 1; i >= 0; i--) {
        const uint32_t mode = kinds > sizeof common ? rng_next(random) % 16 : common[rng_next(random) % kinds];
        if (i + 1 < count && mode != (tiles[i + 1] >> 8 & 15)) run_end = (uint32_t)i + 1;
        tiles[i] = run_end << 16 | mode << 8;
    }
}

static int sparse_predictor_agrees(rng *random, int blocks) {
    const int width = 8 + 4 * (blocks % (WIDEST / 4 - 1)), bits = rng_between(random, 2, 5),
              factor_bits = rng_between(random, 2, 5);
    uint32_t *coded = random_pixels(random, width), *top = random_pixels(random, width + 2), tiles[WIDEST];
    uint32_t *factors = random_pixels(random, 1 + ((width - 1) >> factor_bits)),
             *got = random_pixels(random, 1 + width);
    uint32_t expected[1 + WIDEST];
    const webpxi_row_work work = {coded, got + 1, top + 1, tiles, factors, bits, factor_bits};
    random_modes(random, tiles, 1 + ((width - 1) >> bits));
    expected[0] = got[0] = top[0];
    scalar.cross_color(coded, expected + 1, width, factors, factor_bits);
    scalar.predict(expected + 1, top + 1, 0, width, tiles, bits);
    vector.predict_sparse(&work, 0, width - 4);
    const int agree = !memcmp(expected, got, (size_t)(1 + width - 4) * sizeof *got);
    free(coded);
    free(top);
    free(factors);
    free(got);
    return agree;
}

/* The pixels before where each lane starts count as restored. */
static int wavefront_agrees(rng *random, int blocks) {
    const int start = WEBPXI_WAVEFRONT_ROWS * WEBPXI_WAVEFRONT_SKEW, end = start + 4 * (blocks % 25);
    const int stride = 1 + end + WEBPXI_WAVEFRONT_SKEW, count = (1 + WEBPXI_WAVEFRONT_ROWS) * stride;
    const int bits = rng_between(random, 2, 5);
    uint32_t *expected = random_pixels(random, count), upper[WIDEST], lower[WIDEST];
    const uint32_t *const tiles[2] = {upper, lower};
    uint32_t *got = copy_of(expected, (size_t)count * sizeof *got);
    random_modes(random, upper, 1 + (end >> bits));
    random_modes(random, lower, 1 + (end >> bits));
    for (int i = 0; i < WEBPXI_WAVEFRONT_ROWS; i++) {
        uint32_t *row = expected + (1 + i) * stride + 1;
        const int lag = i * WEBPXI_WAVEFRONT_SKEW;
        scalar.predict(row, row - stride, start - lag, end - lag, tiles[i / 4], bits);
    }
    vector.predict_wavefront(got + stride + 1, stride, start, end, tiles, bits);
    const int agree = !memcmp(expected, got, (size_t)count * sizeof *got);
    free(expected);
    free(got);
    return agree;
}

static int all_predictors_agree(rng *random, int width) {
    return predictors_agree(random, width) && (!vector.predict_sparse || sparse_predictor_agrees(random, width)) &&
           (!vector.predict_wavefront || wavefront_agrees(random, width));
}

static int transforms_agree(rng *random, int width) {
    const int bits = rng_between(random, 2, 6), bundle_bits = rng_between(random, 0, 3);
    const size_t size = (size_t)width * sizeof(uint32_t);
    uint32_t *from = random_pixels(random, width), *tiles = random_pixels(random, 1 + ((width - 1) >> bits));
    uint32_t *bundles = random_pixels(random, 1 + ((width - 1) >> bundle_bits)), *palette = random_pixels(random, 256);
    uint32_t *got = must_alloc(size), expected[WIDEST];
    scalar.cross_color(from, expected, width, tiles, bits);
    vector.cross_color(from, got, width, tiles, bits);
    int agree = !memcmp(expected, got, size);
    const uint32_t choices = rng_next(random);
    const webpxi_quad_recipe recipe = {choices & 1, choices >> 1 & 1, choices & 4 ? WEBPXI_ARGB_BLACK : 0};
    scalar.write_quads(from, (uint8_t *)expected, width, &recipe);
    vector.write_quads(from, (uint8_t *)got, width, &recipe);
    agree &= !memcmp(expected, got, size);
    scalar.apply_palette(bundles, expected, width, palette, bundle_bits);
    vector.apply_palette(bundles, got, width, palette, bundle_bits);
    agree &= !memcmp(expected, got, size);
    free(from);
    free(tiles);
    free(bundles);
    free(palette);
    free(got);
    return agree;
}

static int alpha_kernels_agree(rng *random, int width) {
    uint32_t *from = random_pixels(random, width);
    uint8_t *top = random_bytes(random, (size_t)width), *got = must_alloc((size_t)width), expected[WIDEST];
    scalar.extract_green(from, expected, width);
    vector.extract_green(from, got, width);
    int agree = !memcmp(expected, got, (size_t)width);
    scalar.unfilter_horizontal(expected, width, top[0]);
    vector.unfilter_horizontal(got, width, top[0]);
    agree &= !memcmp(expected, got, (size_t)width);
    scalar.unfilter_vertical(expected, top, width);
    vector.unfilter_vertical(got, top, width);
    agree &= !memcmp(expected, got, (size_t)width);
    free(from);
    free(top);
    free(got);
    return agree;
}

TEST on_every_path(int (*kernels_agree)(rng *, int)) {
    if (cpu_path_count() == 1) SKIPm("this build has no vector kernels");
    webpxi_vp8l_inverse_kernels_init(&scalar, WEBPXI_CPU_SCALAR);
    for (int path = 1; path < cpu_path_count(); path++) {
        rng random = {1};
        webpxi_vp8l_inverse_kernels_init(&vector, (webpxi_cpu)cpu_path_level(path));
        for (int round = 0; round < ROUNDS; round++)
            ASSERTm(cpu_path_name(path), kernels_agree(&random, 1 + round % WIDEST));
    }
    PASS();
}

TEST predictors_match_scalar(void) {
    return on_every_path(all_predictors_agree);
}

TEST other_transforms_match_scalar(void) {
    return on_every_path(transforms_agree);
}

TEST alpha_kernels_match_scalar(void) {
    return on_every_path(alpha_kernels_agree);
}

SUITE(vp8l_decode_kernels) {
    RUN_TEST(predictors_match_scalar);
    RUN_TEST(other_transforms_match_scalar);
    RUN_TEST(alpha_kernels_match_scalar);
}

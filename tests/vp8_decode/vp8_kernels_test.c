/* The VP8 kernels: scalar against the mathematics, and every vector kernel against scalar. */
#include "../support/check.h"

#include "../../src/dsp/vp8/kernels.h"

#include <math.h>

enum { STRIDE = 192, MARGIN = 32, COLUMNS = 7, LINES = 8 + 32 + 4 + 16, LUMA_SIZE = 4 * WEBPXI_VP8_STRIP };

/* Laid out as the decoder's window: luma, then chroma, each under carried lines. */
typedef struct canvas {
    uint8_t bytes[LINES * STRIDE];
    uint8_t above[STRIDE];
    int16_t strips[LUMA_SIZE];
} canvas;

static uint8_t *luma_of(canvas *surface) {
    return surface->bytes + 8 * STRIDE + MARGIN;
}

static webpxi_vp8_block block_of(canvas *surface, int edges) {
    const webpxi_vp8_block block = {luma_of(surface), surface->above + MARGIN, STRIDE, edges & 1, edges >> 1 & 1};
    return block;
}

static webpxi_vp8_kernels kernels_of(int path) {
    webpxi_vp8_kernels kernels;
    webpxi_vp8_kernels_init(&kernels, (webpxi_cpu)cpu_path_level(path));
    return kernels;
}

enum { DC_FACTOR = 4, AC_FACTOR = 5 };

static const webpxi_vp8_dequantiser *dequantiser(void) {
    static webpxi_vp8_dequantiser made;
    webpxi_vp8_dequantiser_init(&made, DC_FACTOR, AC_FACTOR);
    return &made;
}

static void fill_flat(canvas *surface, int level) {
    memset(surface, level, sizeof *surface);
    memset(surface->strips, 0, sizeof surface->strips);
}

/* From flat with a few specks, where most edges are passed over, through what the loop filter smooths, to noise that
   saturates. */
static void fill_random(rng *random, canvas *surface) {
    const int spread = 1 << rng_between(random, 0, 8), base = rng_between(random, -10, 265);
    const int is_specked = !rng_between(random, 0, 3);
    int steps[LINES / 4][STRIDE / 4];
    fill_flat(surface, 0);
    for (int i = 0; i < LINES / 4 * (STRIDE / 4); i++)
        steps[i / (STRIDE / 4)][i % (STRIDE / 4)] = rng_next(random) % 2 ? 0 : rng_between(random, -50, 50);
    for (int i = 0; i < LINES * STRIDE; i++) {
        const int noise = is_specked && rng_between(random, 0, 200) ? 0 : rng_between(random, -spread, spread);
        surface->bytes[i] = webpxi_clamp_byte(base + (is_specked ? 0 : steps[i / STRIDE / 4][i % STRIDE / 4]) + noise);
    }
    rng_fill(random, surface->above, sizeof surface->above);
}

/* Empty, DC only, sparse, dense, or all at the limit of the vector kernels. */
static void fill_coefficients(rng *random, int16_t *strips, int count) {
    const int kind = rng_between(random, 0, 4);
    const int limit =
        kind == 4 ? WEBPXI_VP8_MAX_16_BIT_COEFFICIENT : WEBPXI_VP8_MAX_16_BIT_COEFFICIENT >> rng_between(random, 0, 6);
    for (int i = 0; i < count; i++) {
        const int is_dc = i % WEBPXI_VP8_STRIP < 16 && i % 4 == 0;
        const int is_used = kind > 2 || (kind == 1 && is_dc) || (kind == 2 && !rng_between(random, 0, 40));
        if (is_used)
            strips[i] = (int16_t)((kind == 4 ? limit * (rng_between(random, 0, 1) * 2 - 1)
                                             : rng_between(random, -limit, limit)) /
                                  (is_dc ? DC_FACTOR : AC_FACTOR));
    }
}

static double dct_basis(int frequency, int position) {
    return frequency ? sqrt(2) * cos(acos(-1) * frequency * (2 * position + 1) / 8) : 1;
}

TEST the_inverse_dct_is_within_one_of_its_definition(void) {
    static canvas surface;
    rng random = {1};
    for (int round = 0; round < 200 * cpu_path_count(); round++) {
        int16_t strips[LUMA_SIZE];
        for (int i = 0; i < LUMA_SIZE; i++) strips[i] = (int16_t)rng_between(&random, -30, 30);
        fill_flat(&surface, 128);
        memcpy(surface.strips, strips, sizeof strips);
        kernels_of(round / 200).add_luma(luma_of(&surface), STRIDE, surface.strips, dequantiser());
        for (int pixel = 0; pixel < 256; pixel++) {
            const int x = pixel % 16, y = pixel / 16;
            const int16_t *block = strips + y / 4 * WEBPXI_VP8_STRIP + x / 4 * 4;
            double exact = 128;
            for (int i = 0; i < 16; i++)
                exact += block[(i >> 2) * 16 + i % 4] * (i ? AC_FACTOR : DC_FACTOR) * dct_basis(i >> 2, y % 4) *
                         dct_basis(i % 4, x % 4) / 8;
            ASSERT_IN_RANGE(webpxi_clamp_byte((int)lround(exact)), luma_of(&surface)[y * STRIDE + x], 1);
        }
    }
    PASS();
}

/* Walsh functions in sequency order have the signs of the cosines. */
TEST the_inverse_wht_rounds_its_definition(void) {
    rng random = {2};
    for (int round = 0; round < 1000; round++) {
        int16_t y2[16], input[16], strips[LUMA_SIZE] = {0};
        int peak = 0;
        for (int i = 0; i < 16; i++) input[i] = y2[i] = (int16_t)rng_between(&random, -3200, 3200);
        const int reported_peak = webpxi_vp8_inverse_wht(y2, dequantiser(), strips);
        for (int block = 0; block < 16; block++) {
            const int dc = strips[block / 4 * WEBPXI_VP8_STRIP + block % 4 * 4];
            double exact = 0;
            for (int i = 0; i < 16; i++)
                exact += input[i] * (i ? AC_FACTOR : DC_FACTOR) *
                         copysign(0.125, dct_basis(i >> 2, block >> 2) * dct_basis(i % 4, block % 4));
            ASSERT_EQ((int)ceil(exact - 0.5), dc);
            ASSERT_EQ(0, y2[block]);
            peak = WEBPXI_MAX(peak, abs(dc));
        }
        ASSERT_EQ(peak, reported_peak);
    }
    PASS();
}

static int square_is_flat(const uint8_t *pixels, int lines, int level) {
    for (int i = 0; i < 16 * lines; i++)
        if (pixels[i / 16 * STRIDE + i % 16] != level) return 0;
    return 1;
}

TEST flat_edges_predict_a_flat_block(void) {
    static canvas surface;
    for (int round = 0; round < 256 * cpu_path_count(); round++) {
        const webpxi_vp8_kernels kernels = kernels_of(round / 256);
        const int level = round % 256;
        for (int mode = 0; mode < WEBPXI_VP8_MODE_COUNT + 8; mode++) {
            const int whole_mode = mode - WEBPXI_VP8_MODE_COUNT, edges = whole_mode % 4 ? 3 : round % 4;
            const webpxi_vp8_block block = block_of(&surface, whole_mode < 0 ? 3 : edges);
            uint8_t modes[16];
            memset(modes, mode, sizeof modes);
            fill_flat(&surface, level);
            for (int y = 0; y < 16; y++) memset(block.pixels + y * STRIDE, ~level, 16);
            if (whole_mode < 0) kernels.reconstruct_subblocks(&block, modes, surface.strips, dequantiser());
            if (whole_mode >= 0)
                (whole_mode < 4 ? kernels.predict_luma : kernels.predict_chroma)(&block, whole_mode % 4);
            ASSERT(
                square_is_flat(block.pixels, whole_mode < 4 ? 16 : 8, block.has_above | block.has_left ? level : 128));
        }
    }
    PASS();
}

TEST directional_modes_are_constant_along_their_direction(void) {
    static const struct {
        uint8_t mode;
        int dx, dy;
    } slopes[] = {{WEBPXI_VP8_VERTICAL, 0, 1},        {WEBPXI_VP8_HORIZONTAL, 1, 0},
                  {WEBPXI_VP8_LEFT_DOWN, -1, 1},      {WEBPXI_VP8_RIGHT_DOWN, 1, 1},
                  {WEBPXI_VP8_VERTICAL_RIGHT, 1, 2},  {WEBPXI_VP8_VERTICAL_LEFT, -1, 2},
                  {WEBPXI_VP8_HORIZONTAL_DOWN, 2, 1}, {WEBPXI_VP8_HORIZONTAL_UP, -2, 1}};
    static canvas surface;
    rng random = {3};
    for (int round = 0; round < 20 * COUNT_OF(slopes) * cpu_path_count(); round++) {
        const int dx = slopes[round % 8].dx, dy = slopes[round % 8].dy;
        const webpxi_vp8_block block = block_of(&surface, 3);
        uint8_t modes[16];
        memset(modes, slopes[round % 8].mode, sizeof modes);
        fill_random(&random, &surface);
        kernels_of(round / 8 % cpu_path_count()).reconstruct_subblocks(&block, modes, surface.strips, dequantiser());
        for (int i = 0; i < 256; i++) {
            const int x = i % 16, y = i / 16;
            if (x % 4 + dx < 0 || x % 4 + dx > 3 || y % 4 + dy > 3) continue;
            ASSERT_EQ(block.pixels[y * STRIDE + x], block.pixels[(y + dy) * STRIDE + x + dx]);
        }
    }
    PASS();
}

static webpxi_vp8_limits random_limits(rng *random) {
    const int level = rng_between(random, 1, 63), interior = rng_between(random, 1, level);
    const uint8_t inner = (uint8_t)(2 * level + interior + 1), outer = (uint8_t)(inner + 4);
    webpxi_vp8_limits limits = {outer, outer, inner, (uint8_t)interior, (uint8_t)rng_between(random, 0, 2), {0}};
    if (!rng_between(random, 0, 3)) limits.inner_bound = 0;
    if (!rng_between(random, 0, 7)) limits.top_bound = 0;
    if (!rng_between(random, 0, 7)) memset(&limits, 0, sizeof limits);
    return limits;
}

static void run_filter(void (*filter)(const webpxi_vp8_filter_rows *), canvas *surface, rng *random) {
    webpxi_vp8_limits limits[2][COLUMNS + 2];
    const webpxi_vp8_filter_rows rows = {luma_of(surface),
                                         luma_of(surface) + (32 + 4) * STRIDE,
                                         STRIDE,
                                         {limits[0] + 1, limits[1] + 1},
                                         rng_between(random, 1, COLUMNS)};
    memset(limits, 0, sizeof limits);
    for (int i = 0; i < 2 * rows.columns; i++) limits[i % 2][1 + i / 2] = random_limits(random);
    limits[0][1].left_bound = limits[1][1].left_bound = 0;
    filter(&rows);
}

enum { KERNEL_COUNT = 7 };

static void run_kernel(int path, int kernel, canvas *surface, rng random) {
    const webpxi_vp8_kernels kernels = kernels_of(path);
    const webpxi_vp8_block block = block_of(surface, rng_between(&random, 0, 3));
    uint8_t modes[16];
    for (int i = 0; i < 16; i++) modes[i] = (uint8_t)rng_between(&random, 0, WEBPXI_VP8_MODE_COUNT - 1);
    if (kernel >= 2 && kernel <= 4)
        fill_coefficients(&random, surface->strips, kernel == 3 ? LUMA_SIZE / 2 : LUMA_SIZE);
    switch (kernel) {
    case 0: kernels.predict_luma(&block, modes[0] % 4); break;
    case 1: kernels.predict_chroma(&block, modes[0] % 4); break;
    case 2: kernels.add_luma(block.pixels, STRIDE, surface->strips, dequantiser()); break;
    case 3: kernels.add_chroma(block.pixels, STRIDE, surface->strips, dequantiser()); break;
    case 4: kernels.reconstruct_subblocks(&block, modes, surface->strips, dequantiser()); break;
    default: run_filter(kernel == 5 ? kernels.normal_filter : kernels.simple_filter, surface, &random);
    }
}

TEST vector_kernels_equal_scalar_and_leave_coefficients_zero(void) {
    static const int16_t zeros[LUMA_SIZE];
    static canvas before, expected, got;
    rng random = {4};
    for (int round = 0; round < 1500; round++) {
        fill_random(&random, &before);
        for (int kernel = 0; kernel < KERNEL_COUNT; kernel++) {
            const rng choices = {rng_next(&random)};
            expected = before;
            run_kernel(0, kernel, &expected, choices);
            ASSERT_MEM_EQ(zeros, expected.strips, sizeof zeros);
            for (int path = 1; path < cpu_path_count(); path++) {
                got = before;
                run_kernel(path, kernel, &got, choices);
                const int is_equal = !memcmp(&expected, &got, sizeof got);
                if (!is_equal) printf("  kernel %d differs on %s\n", kernel, cpu_path_name(path));
                ASSERT(is_equal);
            }
        }
    }
    PASS();
}

SUITE(vp8_kernels) {
    RUN_TEST(the_inverse_dct_is_within_one_of_its_definition);
    RUN_TEST(the_inverse_wht_rounds_its_definition);
    RUN_TEST(flat_edges_predict_a_flat_block);
    RUN_TEST(directional_modes_are_constant_along_their_direction);
    RUN_TEST(vector_kernels_equal_scalar_and_leave_coefficients_zero);
}

/* Reading the caller's rows, on every CPU path, against the formats' definitions. */
#include "../support/check.h"

#include "../../src/input/input.h"

static uint32_t argb(int alpha, int red, int green, int blue) {
    return (uint32_t)alpha << 24 | (uint32_t)(red & 255) << 16 | (uint32_t)green << 8 | (uint32_t)(blue & 255);
}

static uint32_t defined_pixel(webpx_format format, const uint8_t *row, int x) {
    const uint8_t *quad = row + 4 * x, *triple = row + 3 * x;
    uint16_t word = 0;
    if (format == WEBPX_RGB565 || format == WEBPX_RGBA4444) memcpy(&word, row + 2 * x, sizeof word);
    switch (format) {
    case WEBPX_RGBA: return argb(quad[3], quad[0], quad[1], quad[2]);
    case WEBPX_BGRA: return argb(quad[3], quad[2], quad[1], quad[0]);
    case WEBPX_RGBX: return argb(255, quad[0], quad[1], quad[2]);
    case WEBPX_BGRX: return argb(255, quad[2], quad[1], quad[0]);
    case WEBPX_ARGB: return argb(quad[0], quad[1], quad[2], quad[3]);
    case WEBPX_RGB: return argb(255, triple[0], triple[1], triple[2]);
    case WEBPX_BGR: return argb(255, triple[2], triple[1], triple[0]);
    case WEBPX_GRAY: return argb(255, row[x], row[x], row[x]);
    case WEBPX_GRAY_ALPHA: return argb(row[2 * x + 1], row[2 * x], row[2 * x], row[2 * x]);
    case WEBPX_RGB565: return argb(255, (word >> 11) * 33 / 4, (word >> 5 & 63) * 65 / 16, (word & 31) * 33 / 4);
    default: return argb((word & 15) * 17, (word >> 12) * 17, (word >> 8 & 15) * 17, (word >> 4 & 15) * 17);
    }
}

static uint32_t after_steps(uint32_t pixel, int is_premultiplied, int steps) {
    const int alpha = (int)(pixel >> 24);
    int colors[3];
    for (int c = 0; c < 3; c++) {
        colors[c] = (int)(pixel >> (16 - 8 * c) & 255);
        if (is_premultiplied && alpha) colors[c] = colors[c] > alpha ? 255 : (colors[c] * 255 + alpha / 2) / alpha;
        if (!alpha && (is_premultiplied || steps & WEBPXI_INPUT_CLEAR_HIDDEN)) colors[c] = 0;
    }
    const int green = steps & WEBPXI_INPUT_SUBTRACT_GREEN ? colors[1] : 0;
    return argb(alpha, colors[0] - green, colors[1], colors[2] - green);
}

TEST reads_as_defined(const uint8_t *row, int width, webpx_format format, int is_premultiplied, int steps) {
    uint32_t got[256];
    webpxi_input input;
    ASSERT_OK(webpxi_input_open(&input, row, width, 1, 0, format, is_premultiplied));
    for (int path = 0; path < cpu_path_count(); path++) {
        int is_opaque = 1;
        webpxi_import_kernels_init(&input.kernels, (webpxi_cpu)cpu_path_level(path));
        const int said_opaque = webpxi_input_row(&input, 0, got, steps);
        for (int x = 0; x < width; x++) {
            ASSERT_EQm(cpu_path_name(path), after_steps(defined_pixel(format, row, x), is_premultiplied, steps),
                       got[x]);
            is_opaque &= got[x] >> 24 == 255;
        }
        ASSERT_EQm(cpu_path_name(path), is_opaque, said_opaque);
    }
    PASS();
}

TEST every_format_is_read_as_defined(void) {
    rng random = {1};
    for (int round = 0; round < 6000; round++) {
        const webpx_format format = (webpx_format)(round % (WEBPX_RGBA4444 + 1));
        const int width = rng_between(&random, 1, 50), size = width * webpxi_bytes_per_pixel(format);
        if (format == WEBPX_YUV420) continue;
        uint8_t *row = must_alloc((size_t)size);
        rng_fill(&random, row, (size_t)size);
        if (rng_next(&random) % 2) memset(row, 255, (size_t)size);
        row[rng_between(&random, 0, size - 1)] = 0;
        const enum greatest_test_res result =
            reads_as_defined(row, width, format, rng_between(&random, 0, 1), rng_between(&random, 0, 3));
        free(row);
        CHECK_CALL(result);
    }
    PASS();
}

TEST every_colour_and_alpha_is_divided_exactly(void) {
    uint8_t row[256][2];
    for (int alpha = 0; alpha < 256; alpha++) {
        for (int color = 0; color < 256; color++) row[color][0] = (uint8_t)color, row[color][1] = (uint8_t)alpha;
        CHECK_CALL(reads_as_defined((const uint8_t *)row, 256, WEBPX_GRAY_ALPHA, 1, 0));
    }
    PASS();
}

SUITE(input) {
    RUN_TEST(every_format_is_read_as_defined);
    RUN_TEST(every_colour_and_alpha_is_divided_exactly);
}

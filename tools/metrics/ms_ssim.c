/* The loops are written for the compiler to vectorise: build with -O3 -march=native -ffast-math. */
#include "ms_ssim.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

enum { MS_SSIM_SCALES = 5, WINDOW = 11, MOMENTS = 4 };

/* A Gaussian of deviation 1.5. */
static const float window[WINDOW] = {.00102838f, .00759876f, .03600077f, .10936069f, .21300554f, .26601172f,
                                     .21300554f, .10936069f, .03600077f, .00759876f, .00102838f};

/* BT.601, about 0, which keeps the variances precise. */
static void to_luma(const uint8_t *rgba, size_t count, float *restrict luma) {
    for (size_t i = 0; i < count; i++, rgba += 4)
        luma[i] =
            (.299f * (float)rgba[0] + .587f * (float)rgba[1] + .114f * (float)rgba[2] - 128) * (float)rgba[3] / 255;
}

static void halve_luma(float *luma, ptrdiff_t width, ptrdiff_t height) {
    for (ptrdiff_t y = 0; y < height / 2; y++)
        for (ptrdiff_t x = 0; x < width / 2; x++) {
            const float *at = luma + 2 * (y * width + x);
            /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): to_luma has set them all */
            luma[y * (width / 2) + x] = (at[0] + at[1] + at[width] + at[width + 1]) / 4;
        }
}

__attribute__((noinline)) static void sum_columns(const float *a, const float *b, ptrdiff_t width,
                                                  float *restrict firsts, float *restrict seconds,
                                                  float *restrict squares, float *restrict errors) {
    for (ptrdiff_t x = 0; x < width; x++) {
        firsts[x] = seconds[x] = squares[x] = errors[x] = 0;
        for (int k = 0; k < WINDOW; k++) {
            const float first = a[k * width + x], second = b[k * width + x];
            firsts[x] += window[k] * first;
            seconds[x] += window[k] * second;
            squares[x] += window[k] * (first * first + second * second);
            errors[x] += window[k] * (first - second) * (first - second);
        }
    }
}

/* The mean over every whole window of contrast times structure, and at the last scale times luminance. With the error
   e = a - b, the first two make 1 - var(e) / (var(a) + var(b) + C2). */
static double mean_similarity(const float *a, const float *b, ptrdiff_t width, ptrdiff_t height, int is_last,
                              float *lines) {
    const float c1 = 2.55f * 2.55f, c2 = 7.65f * 7.65f;
    double sum = 0;
    for (ptrdiff_t y = 0; y <= height - WINDOW; y++, a += width, b += width) {
        float row = 0;
        sum_columns(a, b, width, lines, lines + width, lines + 2 * width, lines + 3 * width);
        for (ptrdiff_t x = 0; x <= width - WINDOW; x++) {
            float means[MOMENTS] = {0};
            for (int i = 0; i < MOMENTS; i++)
                for (int k = 0; k < WINDOW; k++) means[i] += window[k] * lines[i * width + x + k];
            const float shift = (means[0] - means[1]) * (means[0] - means[1]), first = means[0] + 128,
                        second = means[1] + 128;
            const float variances = means[2] - means[0] * means[0] - means[1] * means[1];
            const float unlike = (means[3] - shift) / (variances + c2);
            row += unlike + (1 - unlike) * (float)is_last * shift / (first * first + second * second + c1);
        }
        sum += row;
    }
    return 1 - sum / (double)((width - WINDOW + 1) * (height - WINDOW + 1));
}

double ms_ssim(const uint8_t *original, const uint8_t *coded, int width, int height) {
    static const double exponents[MS_SSIM_SCALES] = {.0448, .2856, .3001, .2363, .1333};
    const size_t count = (size_t)width * (size_t)height;
    float *const a = malloc((2 * count + MOMENTS * (size_t)width) * sizeof *a);
    double product = 1;
    if (!a) return -1;
    float *const b = a + count;
    to_luma(original, count, a);
    to_luma(coded, count, b);
    for (int scale = 0; scale < MS_SSIM_SCALES && width >= WINDOW && height >= WINDOW;
         scale++, width /= 2, height /= 2) {
        const double mean = mean_similarity(a, b, width, height, scale == MS_SSIM_SCALES - 1, b + count);
        product *= pow(fmax(mean, 0), exponents[scale]);
        halve_luma(a, width, height);
        halve_luma(b, width, height);
    }
    free(a);
    return product;
}

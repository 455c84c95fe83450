#include "distortion.h"

#include <math.h>

enum { METRIC_PSNR, METRIC_SSIM, METRIC_LSIM };

typedef struct samples {
    const uint8_t *first;
    ptrdiff_t stride, step;
} samples;

static int sample_at(const samples *plane, int x, int y) {
    return plane->first[y * plane->stride + x * plane->step];
}

/* The least squared difference between a sample and those of the other plane within `reach`. */
static double nearest_error(const samples *source, const samples *reference, webpx_rect at, int reach) {
    int least = 255 * 255;
    for (int y = MAX(at.y - reach, 0); y <= MIN(at.y + reach, at.height - 1); y++) {
        for (int x = MAX(at.x - reach, 0); x <= MIN(at.x + reach, at.width - 1); x++) {
            const int difference = sample_at(source, x, y) - sample_at(reference, at.x, at.y);
            least = MIN(least, difference * difference);
        }
    }
    return least;
}

/* Wang, Bovik, Sheikh and Simoncelli's index, in a tent of 7 by 7. libwebp's answers on small planes show three
   changes: its first constant, that a dark window is perfect, and that a negative covariance counts as none. */
static double similarity(const samples *source, const samples *reference, webpx_rect at) {
    enum { REACH = 3, DARK_SQUARES = 64 };
    const double c1 = 20, c2 = 0.03 * 255 * 0.03 * 255;
    int64_t total = 0, a = 0, b = 0, squares = 0, products = 0;
    for (int y = MAX(at.y - REACH, 0); y <= MIN(at.y + REACH, at.height - 1); y++) {
        for (int x = MAX(at.x - REACH, 0); x <= MIN(at.x + REACH, at.width - 1); x++) {
            const int weight = (REACH + 1 - abs(x - at.x)) * (REACH + 1 - abs(y - at.y));
            const int one = sample_at(source, x, y), other = sample_at(reference, x, y);
            total += weight;
            a += weight * one;
            b += weight * other;
            squares += weight * (one * one + other * other);
            products += weight * one * other;
        }
    }
    if (a * a + b * b < DARK_SQUARES * total * total) return 1;
    const double scale = (double)(total * total);
    return ((double)(2 * a * b) + c1 * scale) / ((double)(a * a + b * b) + c1 * scale) *
           ((double)(2 * MAX(total * products - a * b, 0)) + c2 * scale) /
           ((double)(total * squares - a * a - b * b) + c2 * scale);
}

static float decibels(int metric, double sum, double count) {
    const double loss = metric == METRIC_SSIM ? 1 - sum / count : sum / (count * 255 * 255);
    return loss > 0 ? (float)(-10 * log10(loss)) : PERFECT_SCORE;
}

int WebPPlaneDistortion(const uint8_t *source, size_t source_stride, const uint8_t *reference, size_t reference_stride,
                        int width, int height, size_t step, int metric, float *distortion, float *result) {
    if (!source || !reference || !distortion || !result || width < 0 || height < 0) return 0;
    if (source_stride < step * (size_t)width || reference_stride < step * (size_t)width) return 0;
    const samples one = {source, (ptrdiff_t)source_stride, (ptrdiff_t)step};
    const samples other = {reference, (ptrdiff_t)reference_stride, (ptrdiff_t)step};
    double sum = 0;
    for (webpx_rect at = {0, 0, width, height}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++)
            sum += metric == METRIC_SSIM ? similarity(&one, &other, at)
                                         : nearest_error(&one, &other, at, metric == METRIC_PSNR ? 0 : 2);
    *distortion = (float)sum;
    *result = decibels(metric, sum, (double)width * height);
    return 1;
}

int WebPPictureDistortion(const WebPPicture *source, const WebPPicture *reference, int metric, float result[5]) {
    WebPPicture one, other = {0};
    double total = 0;
    if (!source || !reference || !result || source->width != reference->width || source->height != reference->height)
        return 0;
    int is_measured = view_as_argb(source, &one) && view_as_argb(reference, &other);
    for (int channel = 0; channel < 4 && is_measured; channel++) {
        const int byte = NATIVE_ARGB == WEBPX_ARGB ? 3 - channel : channel;
        float sum = 0;
        is_measured = WebPPlaneDistortion((uint8_t *)one.argb + byte, 4 * (size_t)one.argb_stride,
                                          (uint8_t *)other.argb + byte, 4 * (size_t)other.argb_stride, one.width,
                                          one.height, 4, metric, &sum, result + channel);
        total += sum;
    }
    if (is_measured) result[4] = decibels(metric, total, 4.0 * one.width * one.height);
    WebPPictureFree(&one);
    WebPPictureFree(&other);
    return is_measured;
}

/* A row of a lossy picture is short enough for 32 bits. */
static uint32_t squared_error(const uint8_t *one, const uint8_t *other, int width, const uint8_t *alphas,
                              ptrdiff_t alpha_step) {
    uint32_t sum = 0;
    for (int x = 0; x < width && !alphas; x++) sum += (uint32_t)((one[x] - other[x]) * (one[x] - other[x]));
    for (int x = 0; x < width && alphas; x++)
        if (alphas[x * alpha_step]) sum += (uint32_t)((one[x] - other[x]) * (one[x] - other[x]));
    return sum;
}

void measure_psnr(const WebPPicture *source, const WebPPicture *coded, float psnr[PSNR_COUNT]) {
    const planes one = planes_of(source), other = planes_of(coded);
    const int chroma_width = chroma_size(one.width);
    const double luma_count = (double)one.width * one.height,
                 chroma_count = (double)chroma_width * chroma_size(one.height);
    double errors[PSNR_COUNT] = {0};
    for (int y = 0; y < one.height; y++) {
        const uint8_t *alphas = one.a ? one.a + y * one.a_stride : NULL;
        const ptrdiff_t at = y / 2 * one.uv_stride, other_at = y / 2 * other.uv_stride;
        errors[PSNR_Y] += squared_error(one.y + y * one.y_stride, other.y + y * other.y_stride, one.width, alphas, 1);
        if (alphas && other.a)
            errors[PSNR_ALPHA] += squared_error(alphas, other.a + y * other.a_stride, one.width, NULL, 0);
        if (y % 2) continue;
        errors[PSNR_U] += squared_error(one.u + at, other.u + other_at, chroma_width, alphas, 2);
        errors[PSNR_V] += squared_error(one.v + at, other.v + other_at, chroma_width, alphas, 2);
    }
    errors[PSNR_ALL] = errors[PSNR_Y] + errors[PSNR_U] + errors[PSNR_V];
    const double counts[PSNR_COUNT] = {luma_count, chroma_count, chroma_count, luma_count + 2 * chroma_count,
                                       luma_count};
    for (int i = 0; i < PSNR_COUNT; i++) psnr[i] = decibels(METRIC_PSNR, errors[i], counts[i]);
}

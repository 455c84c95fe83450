/* The loops are written for the compiler to vectorise: build with -O3 -fno-trapping-math. With -ffp-contract=off too,
   vectors of any width give the same score. */
#include "ssimulacra2.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { SCALES = 6, REACH = 4, TAPS = 2 * REACH + 1 };
enum { CHANNEL_X, CHANNEL_Y, CHANNEL_B };

const double ssimulacra2_weights[3][SCALES][6] = {{{0, 0.0007376607, 0, 0, 0.0007793482, 0},
                                                   {0, 0.0004371156, 0, 1.104173, 0.0006628483, 0.0001523163},
                                                   {0, 0.001640644, 0, 1.842246, 11.44117, 0},
                                                   {0.0007989109, 0.0001768164, 0, 1.878759, 10.94907, 0},
                                                   {0.0007289347, 0.9677937, 0, 0.0001400342, 0.9981767, 0.0003194976},
                                                   {0.0004550992, 0, 0, 0.001364877, 0, 0}},
                                                  {{0, 0, 0, 7.46689, 0, 17.44583},
                                                   {0.0006235602, 0, 0, 6.683678, 0.0003772441, 1.02789},
                                                   {225.2052, 0, 0, 19.21324, 0.001140152, 0.001237756},
                                                   {176.3932, 0, 0, 24.43301, 0.285208, 0.0004485437},
                                                   {0, 0, 0, 34.77906, 44.83563, 0},
                                                   {0, 0, 0, 0, 0, 0}},
                                                  {{0, 0.0008680557, 0, 0, 0, 0},
                                                   {0, 0.0005313192, 0, 0.0001653381, 0, 0},
                                                   {0, 0, 0, 0.0004179172, 0.001729083, 0},
                                                   {0.002082701, 0, 0, 8.826983, 23.19243, 0},
                                                   {95.10805, 0.9863978, 0.9834383, 0.001228641, 171.2667, 0.9807859},
                                                   {0, 0, 0, 0.0005130065, 0, 0.0001085406}}};

/* The three largest chroma planes are half of the work, and together move a score by under 0.001. */
static int is_left_out(int channel, int scale) {
    return (channel == CHANNEL_X && scale == 0) || (channel == CHANNEL_B && scale < 2);
}

static const float backdrops[2] = {.1f, .9f};

typedef struct plane {
    float *values, *means, *variances;
} plane;

struct ssimulacra2_original {
    int width, height, backdrop_count;
    plane planes[2][SCALES][3];
    float curve[256];                 /* linear light */
    float *rgb, *xyb, *strip, *lines; /* scratch: the scale at hand, but the first; two rows of the first */
    float storage[];
};

static float linear_light(float value) {
    return value <= .04045f ? value / 12.92f : powf((value + .055f) / 1.055f, 2.4f);
}

/* Three planes, `count` floats apart. */
static void linearize(const uint8_t *rgba, size_t count, const float *curve, float backdrop, float *restrict rgb) {
    const float bare = linear_light(backdrop);
    uint32_t all = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        for (size_t c = 0; c < 3; c++) rgb[c * count + i] = curve[rgba[4 * i + c]];
        all &= rgba[4 * i + 3];
    }
    for (size_t i = 0; all != 255 && i < count; i++) {
        const float alpha = (float)rgba[4 * i + 3] / 255;
        for (size_t c = 0; rgba[4 * i + 3] < 255 && c < 3; c++)
            rgb[c * count + i] =
                !rgba[4 * i + 3] ? bare : linear_light(alpha * (float)rgba[4 * i + c] / 255 + (1 - alpha) * backdrop);
    }
}

/* Newton's method for the inverse root, from a guess made of the exponent. */
static inline float cube_root(float value) {
    int32_t bits;
    float inverse;
    memcpy(&bits, &value, sizeof bits);
    bits = 0x54a21d2a - (int32_t)((float)bits * (1.f / 3));
    memcpy(&inverse, &bits, sizeof inverse);
    for (int i = 0; i < 3; i++) inverse *= 4.f / 3 - value * (1.f / 3) * inverse * inverse * inverse;
    return value * inverse * inverse;
}

/* The response of a cone with these weights to the pixel at `rgb`, whose planes are `count` floats apart. */
static inline float cone(const float *rgb, size_t count, float red, float green, float blue) {
    const float bias = .0037930733f, root_of_bias = .15595420f;
    return cube_root(red * rgb[0] + green * rgb[count] + blue * rgb[2 * count] + bias) - root_of_bias;
}

#define LONG_CONE .30f, .622f, .078f
#define MEDIUM_CONE .23f, .692f, .078f
#define SHORT_CONE .24342269f, .20476744f, .55180987f

static void to_luma(const float *rgb, size_t count, float *restrict y) {
    for (size_t i = 0; i < count; i++)
        y[i] = (cone(rgb + i, count, LONG_CONE) + cone(rgb + i, count, MEDIUM_CONE)) / 2 + .01f;
}

static void to_opponent(const float *rgb, size_t count, float *restrict x, float *restrict y, float *restrict blue) {
    for (size_t i = 0; i < count; i++) {
        const float l = cone(rgb + i, count, LONG_CONE), m = cone(rgb + i, count, MEDIUM_CONE);
        x[i] = 7 * (l - m) + .42f;
        y[i] = (l + m) / 2 + .01f;
        blue[i] = cone(rgb + i, count, SHORT_CONE) - (l + m) / 2 + .55f;
    }
}

/* In place, by way of a line. */
static void halve(float *planes, size_t width, size_t height, float *restrict line) {
    float *out = planes;
    for (size_t c = 0; c < 3; c++)
        for (size_t y = 0; y < height; y += 2, out += (width + 1) / 2) {
            const float *top = planes + (c * height + y) * width, *bottom = y + 1 < height ? top + width : top;
            for (size_t x = 0; x < width; x++) line[x] = top[x] + bottom[x];
            line[width] = line[width - 1];
            for (size_t x = 0; x < (width + 1) / 2; x++) out[x] = (line[2 * x] + line[2 * x + 1]) / 4;
        }
}

/* A row's local means of b, b * b and a * b: a Gaussian of deviation 1.5, with zeroes outside the picture. */
static void local_means(const float *a, const float *b, int width, int height, int y, float *restrict lines,
                        float *restrict means) {
    static const float taps[TAPS] = {.009414368f, .036011115f, .109335373f, .212928592f, .264621105f,
                                     .212928592f, .109335373f, .036011115f, .009414368f};
    const ptrdiff_t line = width + 2 * REACH;
    ptrdiff_t rows[TAPS];
    float shares[TAPS];
    for (int k = 0; k < TAPS; k++) {
        const int is_inside = y + k >= REACH && y + k - REACH < height;
        rows[k] = is_inside ? (ptrdiff_t)(y + k - REACH) * width : 0;
        shares[k] = is_inside ? taps[k] : 0;
    }
    for (ptrdiff_t x = 0; x < width; x++) {
        float sums[3] = {0};
        for (int k = 0; k < TAPS; k++) {
            const float share = shares[k] * b[rows[k] + x];
            sums[0] += share;
            sums[1] += share * b[rows[k] + x];
            sums[2] += share * a[rows[k] + x];
        }
        for (int i = 0; i < 3; i++) lines[i * line + REACH + x] = sums[i];
    }
    for (int i = 0; i < 3; i++, lines += line, means += width) {
        for (int k = 0; k < REACH; k++) lines[k] = lines[REACH + width + k] = 0;
        for (ptrdiff_t x = 0; x < width; x++) {
            float sum = 0;
            for (int k = 0; k < TAPS; k++) sum += taps[k] * lines[x + k];
            means[x] = sum;
        }
    }
}

static void keep_plane(const plane *kept, const float *values, int width, int height, float *lines) {
    float *means = lines + 3 * (ptrdiff_t)(width + 2 * REACH);
    memcpy(kept->values, values, (size_t)width * (size_t)height * sizeof *values);
    for (int y = 0; y < height; y++) {
        local_means(values, values, width, height, y, lines, means);
        for (ptrdiff_t x = 0, at = (ptrdiff_t)y * width; x < width; x++) {
            kept->means[at + x] = means[x];
            kept->variances[at + x] = means[width + x] - means[x] * means[x];
        }
    }
}

/* For each pixel of a row: its dissimilarity, added edges and lost edges, in three lines. */
static void map_errors(plane a, const float *b, const float *means, ptrdiff_t width, float *restrict unlikes,
                       float *restrict added, float *restrict lost) {
    const float *squares = means + width, *products = squares + width;
    for (ptrdiff_t x = 0; x < width; x++) {
        const float mean = a.means[x], shift = mean - means[x], covariance = products[x] - mean * means[x];
        const float variances = a.variances[x] + (squares[x] - means[x] * means[x]);
        const float unlike = 1 - (1 - shift * shift) * (2 * covariance + .0009f) / (variances + .0009f);
        const float edges = (1 + fabsf(b[x] - means[x])) / (1 + fabsf(a.values[x] - mean)) - 1;
        unlikes[x] = unlike > 0 ? unlike : 0;
        added[x] = edges > 0 ? edges : 0;
        lost[x] = edges < 0 ? -edges : 0;
    }
}

/* Each column has its own sums, since a compiler may not reorder one sum of floats. */
static void add_powers(const float *maps, ptrdiff_t count, float *restrict firsts, float *restrict fourths) {
    for (ptrdiff_t x = 0; x < count; x++) {
        firsts[x] += maps[x];
        fourths[x] += maps[x] * maps[x] * (maps[x] * maps[x]);
    }
}

static double plane_error(const plane *a, const float *b, int width, int height, const double shares[6], float *lines) {
    const ptrdiff_t three_rows = 3 * (ptrdiff_t)width;
    float *means = lines + 3 * (ptrdiff_t)(width + 2 * REACH), *columns = means + three_rows;
    const double count = (double)width * height;
    double sums[6] = {0}, error = 0;
    memset(columns, 0, 2 * (size_t)three_rows * sizeof *columns);
    for (int y = 0; y < height; y++) {
        local_means(a->values, b, width, height, y, lines, means);
        const ptrdiff_t at = (ptrdiff_t)y * width;
        map_errors((plane){a->values + at, a->means + at, a->variances + at}, b + at, means, width, lines,
                   lines + width, lines + 2 * (ptrdiff_t)width);
        add_powers(lines, three_rows, columns, columns + three_rows);
    }
    for (int k = 0; k < 6; k++)
        for (int x = 0; x < width; x++) sums[k] += *columns++;
    for (int k = 0; k < 3; k++) error += shares[k] * sums[k] / count + shares[3 + k] * pow(sums[3 + k] / count, .25);
    return error;
}

/* Leaves the first scale's luma, which is all that counts of it, in `xyb`, and the second scale in `rgb`. It goes by
   two rows, since whole planes of this size would be most of the memory. */
static void take_first_scale(const ssimulacra2_original *original, const uint8_t *rgba, float backdrop) {
    const size_t width = (size_t)original->width, height = (size_t)original->height;
    const size_t half_width = (width + 1) / 2, half_height = (height + 1) / 2;
    for (size_t y = 0; y < height; y += 2) {
        const size_t rows = y + 1 < height ? 2 : 1;
        linearize(rgba + 4 * y * width, rows * width, original->curve, backdrop, original->strip);
        to_luma(original->strip, rows * width, original->xyb + y * width);
        halve(original->strip, width, rows, original->lines);
        for (size_t c = 0; c < 3; c++)
            memcpy(original->rgb + (c * half_height + y / 2) * half_width, original->strip + c * half_width,
                   half_width * sizeof(float));
    }
}

/* Goes down the scales, and either keeps each plane as the original's or adds up its error. */
static double visit_scales(ssimulacra2_original *original, const uint8_t *rgba, int backdrop, int is_original) {
    int width = original->width, height = original->height;
    double error = 0;
    take_first_scale(original, rgba, backdrops[backdrop]);
    for (int scale = 0; scale < SCALES; scale++, width = (width + 1) / 2, height = (height + 1) / 2) {
        const size_t step = scale ? (size_t)width * (size_t)height : 0;
        float *values = original->xyb;
        if (scale) {
            to_opponent(original->rgb, step, values, values + step, values + 2 * step);
            halve(original->rgb, (size_t)width, (size_t)height, original->lines);
        }
        for (int c = 0; c < 3; c++, values += step) {
            const plane *kept = &original->planes[backdrop][scale][c];
            if (is_left_out(c, scale)) continue;
            if (is_original) {
                keep_plane(kept, values, width, height, original->lines);
            } else {
                error += plane_error(kept, values, width, height, ssimulacra2_weights[c][scale], original->lines);
            }
        }
    }
    return error;
}

#if defined(__x86_64__) && defined(__GNUC__)
__attribute__((target("avx2"), flatten)) static double
visit_with_avx2(ssimulacra2_original *original, const uint8_t *rgba, int backdrop, int is_original) {
    return visit_scales(original, rgba, backdrop, is_original);
}
#define VISIT_SCALES (__builtin_cpu_supports("avx2") ? visit_with_avx2 : visit_scales)
#else
#define VISIT_SCALES visit_scales
#endif

/* Gives the count of floats that follow the struct, and sets its pointers unless `storage` is NULL. */
static size_t lay_out(ssimulacra2_original *original, float *storage) {
    const size_t width = (size_t)original->width, quarter = (width + 1) / 2 * (((size_t)original->height + 1) / 2);
    size_t used = 7 * quarter + 6 * width + 12 * (width + 2 * (size_t)REACH);
    if (storage) {
        original->rgb = storage;
        original->xyb = storage + 3 * quarter;
        original->strip = storage + 7 * quarter;
        original->lines = original->strip + 6 * width;
    }
    for (int i = 0; i < original->backdrop_count * SCALES * 3; i++) {
        const int scale = i / 3 % SCALES;
        const size_t count =
            (size_t)(((original->width - 1) >> scale) + 1) * (size_t)(((original->height - 1) >> scale) + 1);
        if (is_left_out(i % 3, scale)) continue;
        if (storage)
            original->planes[i / 3 / SCALES][scale][i % 3] =
                (plane){storage + used, storage + used + count, storage + used + 2 * count};
        used += 3 * count;
    }
    return used;
}

static ssimulacra2_original shape_of(const uint8_t *rgba, int width, int height) {
    unsigned all = 255;
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) all &= rgba[4 * i + 3];
    return (ssimulacra2_original){.width = width, .height = height, .backdrop_count = all == 255 ? 1 : 2};
}

size_t ssimulacra2_size(const uint8_t *rgba, int width, int height) {
    ssimulacra2_original shape = shape_of(rgba, width, height);
    return sizeof shape + lay_out(&shape, NULL) * sizeof(float);
}

ssimulacra2_original *ssimulacra2_prepare_in(void *room, const uint8_t *rgba, int width, int height) {
    ssimulacra2_original *original = room;
    *original = shape_of(rgba, width, height);
    lay_out(original, original->storage);
    for (int value = 0; value < 256; value++) original->curve[value] = linear_light((float)value / 255);
    for (int backdrop = 0; backdrop < original->backdrop_count; backdrop++) VISIT_SCALES(original, rgba, backdrop, 1);
    return original;
}

ssimulacra2_original *ssimulacra2_prepare(const uint8_t *rgba, int width, int height) {
    void *room = malloc(ssimulacra2_size(rgba, width, height));
    return room ? ssimulacra2_prepare_in(room, rgba, width, height) : NULL;
}

double ssimulacra2_score(ssimulacra2_original *original, const uint8_t *rgba) {
    double error = 0;
    for (int backdrop = 0; backdrop < original->backdrop_count; backdrop++)
        error = fmax(error, VISIT_SCALES(original, rgba, backdrop, 0));
    error *= .95623826;
    error *= 2.32676564 + error * (-.02088452 + error * 6.2484966e-5);
    return error > 0 ? 100 - 10 * pow(error, .62763365) : 100;
}

/* The three metrics again, in a form that can be differentiated. Each gives the logarithm of its error, to within a
   constant. They differ from the real ones at the borders, and in butteraugli's directions. */
#include "gradient.h"

#include "tape.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* Of the original, and then of what is shown. */
typedef plane pair[2][3];

static plane sum(plane a, plane b) {
    return a ? mix(1, a, 1, b) : b;
}

static plane difference(plane a, plane b) {
    return mix(1, a, -1, b);
}

static plane square(plane a) {
    return product(a, a);
}

static plane magnitude(plane a) {
    return product(a, sign(a));
}

static plane positive(plane a) {
    return clamp(a, 0, FLT_MAX);
}

static plane norm(plane a, float order) {
    return power(mean(power(a, order)), 1 / order);
}

static plane combine(const plane rgb[3], const float terms[4]) {
    return mix(1, mix(terms[0], rgb[0], terms[1], rgb[1]), 1, affine(terms[2], rgb[2], terms[3]));
}

static void halve_pair(pair both) {
    for (int i = 0; i < 6; i++) both[i / 3][i % 3] = halve(both[i / 3][i % 3]);
}

static void to_light(pair both, float white) {
    for (int i = 0; i < 6; i++) {
        plane value = both[i / 3][i % 3];
        plane curve = power(affine(1 / (255 * 1.055f), clamp(value, 10.31f, 256), .055f / 1.055f), 2.4f);
        both[i / 3][i % 3] = mix(white, curve, white / (255 * 12.92f), affine(1, clamp(value, -1, 10.31f), -10.31f));
    }
}

/* One less SSIM's contrast and structure. */
static plane unlikeness(plane a, plane b, const plane means[2], float floor) {
    plane variances = difference(blur(sum(square(a), square(b)), 1.5f), sum(square(means[0]), square(means[1])));
    plane error = difference(blur(square(difference(a, b)), 1.5f), square(difference(means[0], means[1])));
    return quotient(error, affine(1, variances, floor));
}

static plane by_ms_ssim(pair both) {
    static const float luma[4] = {.299f, .587f, .114f, -128}, exponents[5] = {.0448f, .2856f, .3001f, .2363f, .1333f};
    plane a = combine(both[0], luma), b = combine(both[1], luma), error = NULL;
    for (int scale = 0; scale < 5; scale++, a = halve(a), b = halve(b)) {
        const plane means[2] = {blur(a, 1.5f), blur(b, 1.5f)};
        error = sum(error, affine(exponents[scale], mean(unlikeness(a, b, means, 7.65f * 7.65f)), 0));
    }
    return logarithm(error);
}

static plane ssimulacra2_plane(plane a, plane b, const double shares[6]) {
    const plane means[2] = {blur(a, 1.5f), blur(b, 1.5f)};
    plane edges = affine(
        1, quotient(affine(1, magnitude(difference(b, means[1])), 1), affine(1, magnitude(difference(a, means[0])), 1)),
        -1);
    const plane maps[3] = {positive(sum(unlikeness(a, b, means, .0009f), square(difference(means[0], means[1])))),
                           positive(edges), positive(affine(-1, edges, 0))};
    plane error = NULL;
    for (int k = 0; k < 6; k++)
        if (shares[k] > .1) error = sum(error, affine((float)shares[k], norm(maps[k % 3], k < 3 ? 1 : 4), 0));
    return error;
}

static plane by_ssimulacra2(pair both) {
    static const float cones[3][4] = {{.30f, .622f, .078f, .0037930733f},
                                      {.23f, .692f, .078f, .0037930733f},
                                      {.24342269f, .20476744f, .55180987f, .0037930733f}};
    plane error = NULL;
    to_light(both, 1);
    for (int scale = 0; scale < 5; scale++, halve_pair(both)) {
        pair opponent;
        for (int side = 0; side < 2; side++) {
            plane roots[3];
            for (int c = 0; c < 3; c++) roots[c] = power(combine(both[side], cones[c]), 1.f / 3);
            opponent[side][0] = mix(7, roots[0], -7, roots[1]);
            opponent[side][1] = mix(.5f, roots[0], .5f, roots[1]);
            opponent[side][2] = difference(roots[2], opponent[side][1]);
        }
        for (int c = 0; c < 3; c++)
            if (c == 1 || scale > c)
                error = sum(error, ssimulacra2_plane(opponent[0][c], opponent[1][c], ssimulacra2_weights[c][scale]));
    }
    return affine(.62763365f, logarithm(error), 0);
}

/* Butteraugli's bands of X, Y and B, from the lowest frequencies up, and the activity that masks errors. */
typedef struct bands {
    plane low[3], middle[3], high[2], highest[2], activity;
} bands;

/* Adds a share of what lies within `range` of 0. */
static plane bend(plane a, float range, float share) {
    return mix(1, a, share, clamp(a, -range, range));
}

static plane compress(plane a, float range) {
    return mix(.7242f, a, 1 - .7242f, clamp(a, -range, range));
}

static bands split_bands(const plane rgb[3]) {
    static const float cones[3][4] = {
        {.29957f, .63373f, .07771f, 1.7557f}, {.22159f, .69391f, .09873f, 1.7557f}, {.02f, .02f, .2048f, 12.226f}};
    plane seen[3], rest[3];
    bands out;
    for (int c = 0; c < 3; c++) {
        plane light = combine(rgb, cones[c]), adapted = blur(light, 1.2f);
        seen[c] = product(light, quotient(affine(19.245f, logarithm(affine(1, adapted, 9.971f)), -23.16f), adapted));
    }
    const plane opponent[3] = {difference(seen[0], seen[1]), sum(seen[0], seen[1]), seen[2]};
    for (int c = 0; c < 3; c++) {
        out.low[c] = blur(opponent[c], 7.156f);
        rest[c] = difference(opponent[c], out.low[c]);
        out.middle[c] = blur(rest[c], 3.225f);
        rest[c] = difference(rest[c], out.middle[c]);
    }
    rest[0] = mix(.653f, rest[0], 46 * (1 - .653f), quotient(rest[0], affine(1, square(rest[1]), 46)));
    plane x = blur(rest[0], 1.564f), y = compress(blur(rest[1], 1.564f), 28.47f);
    out.low[2] = mix(1, out.low[2], -.3623f, out.low[1]);
    out.middle[0] = bend(out.middle[0], .29f, -1);
    out.middle[1] = bend(out.middle[1], .1f, 1);
    out.high[0] = bend(x, 1.5f, -1);
    out.high[1] = bend(affine(2.155f, y, 0), .132f, 1);
    out.highest[0] = bend(difference(rest[0], x), .04f, -1);
    out.highest[1] = affine(2.693f, compress(difference(rest[1], y), 5.192f), 0);
    plane energy = mix(6.25f, square(sum(out.high[0], out.highest[0])), .16f, square(sum(out.high[1], out.highest[1])));
    out.activity = blur(affine(2.4888f, power(affine(1, power(energy, .5f), 12.61f), .5f), -8.838f), 2.7f);
    return out;
}

/* The difference, and more of it where what is shown is much weaker than the original, or stronger. */
static plane lined_up_error(plane a, plane b, float weight, float floor, int spacing) {
    plane direction = sign(a), size = magnitude(a), along = product(b, direction);
    plane astray = difference(positive(mix(.55f, size, -1, along)), positive(mix(1, along, -1.05f, size)));
    const float scale = (spacing > 1 ? .6116f : .3991f) / 8.5f * sqrtf(weight);
    plane error = mix(.7071f * scale, difference(a, b), .5745f * scale, product(astray, direction));
    return line_energy(floor ? quotient(error, affine(.5f / floor, sum(size, magnitude(b)), 1)) : error, spacing);
}

static plane add_error(plane errors, float weight, plane a, plane b) {
    return mix(1, errors, weight, square(difference(a, b)));
}

static plane masked(plane errors, plane activity, float slope, float floor) {
    return product(errors, square(affine(1, power(affine(slope, activity, floor), -1), 1)));
}

static plane butteraugli_map(pair both) {
    static const float line_weights[2][3] = {{8246.8f, 6924, 173.5f}, {37.08f, 18.72f, 1.1f}}, floors[2] = {5, 71.78f};
    static const float low[3] = {33464, 176.6f, 1751}, middle[3] = {2150, 10.62f, 16.22f}, high[2] = {400, 1.508f};
    const bands a = split_bands(both[0]), b = split_bands(both[1]);
    plane ac = affine(10, square(difference(a.activity, b.activity)), 0), dc = affine(0, a.activity, 0);
    for (int c = 0; c < 3; c++) {
        ac = add_error(ac, middle[c], a.middle[c], b.middle[c]);
        dc = add_error(dc, low[c], a.low[c], b.low[c]);
        if (c == 2) break;
        ac = add_error(ac, high[c], a.high[c], b.high[c]);
        ac = sum(ac, lined_up_error(a.middle[c], b.middle[c], line_weights[c][0], 0, 2));
        ac = sum(ac, lined_up_error(a.high[c], b.high[c], line_weights[c][1], 0, 2));
        ac = sum(ac, lined_up_error(a.highest[c], b.highest[c], line_weights[c][2], floors[c], 1));
    }
    plane activity = erode(a.activity);
    return affine(1 / 17.83f,
                  power(sum(masked(ac, activity, .1773f, .3255f), masked(dc, activity, 7.671f, .3965f)), .5f), 0);
}

/* Its 3-norm is the mean of the norms of orders 3, 6 and 12. */
static plane by_butteraugli(pair both) {
    to_light(both, 255);
    plane map = butteraugli_map(both);
    halve_pair(both);
    map = mix(.85f, map, .5f, enlarge(butteraugli_map(both)));
    return logarithm(sum(sum(norm(map, 3), norm(map, 6)), norm(map, 12)));
}

static plane by_psnr(pair both) {
    plane error = NULL;
    for (int c = 0; c < 3; c++) error = sum(error, square(difference(both[0][c], both[1][c])));
    return logarithm(mean(error));
}

float *panel_gradient(const tuning_case *one) {
    static plane (*const judges[JUDGES])(pair) = {by_ssimulacra2, by_butteraugli, by_ms_ssim, by_psnr};
    const size_t count = (size_t)one->source.width * (size_t)one->source.height;
    float *const gradient = memset(must_alloc(3 * count * sizeof(float)), 0, 3 * count * sizeof(float));
    for (int judge = 0; judge < JUDGES; judge++) {
        pair both;
        for (size_t i = 0; i < 6; i++) {
            const uint8_t *channel = (i < 3 ? one->source.pixels : one->shown) + i % 3;
            both[i / 3][i % 3] =
                tape_input(one->source.width, one->source.height, i < 3 ? NULL : gradient + i % 3 * count);
            float *const values = tape_values(both[i / 3][i % 3]);
            for (size_t k = 0; k < count; k++) values[k] = channel[4 * k];
        }
        tape_run_back(affine((float)(shares[judge] * one->line.slopes[judge]), judges[judge](both), 0));
    }
    return gradient;
}

/* The loops are written for the compiler to vectorise: build with -O3 -march=native -ffast-math. */
#include "tape.h"

#include "../../tests/support/files.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum operation {
    INPUT,
    MIX,
    AFFINE,
    PRODUCT,
    QUOTIENT,
    POWER,
    LOGARITHM,
    CLAMP,
    MEAN,
    BLUR,
    HALVE,
    ENLARGE,
    LINES
} operation;

struct node {
    operation kind;
    plane a, b;
    float p, q;
    ptrdiff_t width, height, count;
    int is_variable;
    float *values, *gradient;
};

enum { MOST_NODES = 2048, DIRECTIONS = 16, MOST_REACH = 24 };

static struct node nodes[MOST_NODES];
static int used;

static float *zeroes(ptrdiff_t count) {
    return memset(must_alloc((size_t)count * sizeof(float)), 0, (size_t)count * sizeof(float));
}

static plane record(struct node fresh) {
    if (used == MOST_NODES) abort();
    if (fresh.a && !fresh.width) fresh.width = fresh.a->width;
    if (fresh.a && !fresh.height) fresh.height = fresh.a->height;
    fresh.count = fresh.width * fresh.height;
    fresh.is_variable = fresh.gradient || (fresh.a && fresh.a->is_variable) || (fresh.b && fresh.b->is_variable);
    fresh.values = must_alloc((size_t)fresh.count * sizeof(float));
    nodes[used] = fresh;
    return nodes + used++;
}

#define EACH(node) for (ptrdiff_t i = 0; i < (node)->count; i++)

plane tape_input(int width, int height, float *gradient) {
    return record((struct node){.kind = INPUT, .width = width, .height = height, .gradient = gradient});
}

float *tape_values(plane a) {
    return a->values;
}

plane mix(float p, plane a, float q, plane b) {
    plane out = record((struct node){.kind = MIX, .a = a, .b = b, .p = p, .q = q});
    EACH(out) out->values[i] = p * a->values[i] + q * b->values[i];
    return out;
}

plane affine(float p, plane a, float r) {
    plane out = record((struct node){.kind = AFFINE, .a = a, .p = p});
    EACH(out) out->values[i] = p * a->values[i] + r;
    return out;
}

plane product(plane a, plane b) {
    plane out = record((struct node){.kind = PRODUCT, .a = a, .b = b});
    EACH(out) out->values[i] = a->values[i] * b->values[i];
    return out;
}

plane quotient(plane a, plane b) {
    plane out = record((struct node){.kind = QUOTIENT, .a = a, .b = b});
    EACH(out) out->values[i] = a->values[i] / b->values[i];
    return out;
}

static const float least_base = 1e-20f;

plane power(plane a, float exponent) {
    plane out = record((struct node){.kind = POWER, .a = a, .p = exponent});
    EACH(out) out->values[i] = expf(fmaxf(exponent * logf(fmaxf(a->values[i], least_base)), -70));
    return out;
}

plane logarithm(plane a) {
    plane out = record((struct node){.kind = LOGARITHM, .a = a});
    EACH(out) out->values[i] = logf(a->values[i]);
    return out;
}

plane clamp(plane a, float low, float high) {
    plane out = record((struct node){.kind = CLAMP, .a = a});
    EACH(out) out->values[i] = fminf(fmaxf(a->values[i], low), high);
    return out;
}

plane sign(plane a) {
    plane out = tape_input((int)a->width, (int)a->height, NULL);
    EACH(out) out->values[i] = copysignf(1, a->values[i]);
    return out;
}

plane mean(plane a) {
    plane out = record((struct node){.kind = MEAN, .a = a, .width = 1, .height = 1});
    double sum = 0;
    EACH(a) sum += a->values[i];
    out->values[0] = (float)(sum / (double)a->count);
    return out;
}

static void add_scaled(float *restrict to, float factor, const float *restrict from, ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; i++) to[i] += factor * from[i];
}

static ptrdiff_t mirror(ptrdiff_t place, ptrdiff_t size) {
    const ptrdiff_t folded = (place + 2 * size * MOST_REACH) % (2 * size);
    return folded < size ? folded : 2 * size - 1 - folded;
}

/* The edges are mirrors, which makes it its own transpose. */
static void add_blurred(const struct node *shape, const float *from, float *to) {
    const ptrdiff_t reach = (ptrdiff_t)(shape->p < 1.55f && shape->p > 1.45f ? 5 : 2.25f * shape->p),
                    width = shape->width;
    float taps[2 * MOST_REACH + 1] = {0}, sum = 0, *const room = zeroes(width + 2 * reach), *const line = room + reach;
    for (ptrdiff_t k = -reach; k <= reach; k++)
        sum += taps[k + reach] = expf((float)(-k * k) / (2 * shape->p * shape->p));
    for (ptrdiff_t y = 0; y < shape->height; y++, to += width) {
        memset(line, 0, (size_t)width * sizeof *line);
        for (ptrdiff_t k = -reach; k <= reach; k++)
            add_scaled(line, taps[k + reach] / sum, from + mirror(y + k, shape->height) * width, width);
        for (ptrdiff_t k = 0; k < reach; k++) {
            line[-1 - k] = line[mirror(k, width)];
            line[width + k] = line[mirror(width + k, width)];
        }
        for (ptrdiff_t k = -reach; k <= reach; k++) add_scaled(to, taps[k + reach] / sum, line + k, width);
    }
    free(room);
}

static plane cleared(plane out) {
    memset(out->values, 0, (size_t)out->count * sizeof(float));
    return out;
}

plane blur(plane a, float deviation) {
    plane out = cleared(record((struct node){.kind = BLUR, .a = a, .p = deviation}));
    add_blurred(out, a->values, out->values);
    return out;
}

static void add_halved(const struct node *half, float factor, const float *restrict from, float *restrict to) {
    for (ptrdiff_t y = 0; y < 2 * half->height; y++, from += 2 * half->width)
        for (ptrdiff_t x = 0; x < half->width; x++)
            to[y / 2 * half->width + x] += factor * (from[2 * x] + from[2 * x + 1]);
}

static void add_enlarged(const struct node *half, float factor, const float *restrict from, float *restrict to) {
    for (ptrdiff_t y = 0; y < 2 * half->height; y++, to += 2 * half->width)
        for (ptrdiff_t x = 0; x < half->width; x++)
            for (int k = 0; k < 2; k++) to[2 * x + k] += factor * from[y / 2 * half->width + x];
}

plane halve(plane a) {
    plane out = cleared(record((struct node){.kind = HALVE, .a = a, .width = a->width / 2, .height = a->height / 2}));
    add_halved(out, .25f, a->values, out->values);
    return out;
}

plane enlarge(plane a) {
    plane out = cleared(record((struct node){.kind = ENLARGE, .a = a, .width = 2 * a->width, .height = 2 * a->height}));
    add_enlarged(a, 1, a->values, out->values);
    return out;
}

/* Adds the energy along one direction to the node, or with `gradient` its derivatives there. It leaves out the border.
 */
static void follow_lines(const struct node *out, int direction, float *gradient) {
    const float angle = (float)direction * 3.14159265f / DIRECTIONS, across = cosf(angle), down = sinf(angle);
    const float longer = fmaxf(fabsf(across), fabsf(down));
    const int reach = longer < .86f ? 3 : 4;
    const ptrdiff_t length = out->width - 8;
    float *const sums = zeroes(length);
    ptrdiff_t offsets[9];
    int count = 0;
    for (int k = -4; k <= 4; k += (int)out->p) {
        const float along = fminf(fmaxf((float)k, (float)-reach), (float)reach) / longer;
        if (abs(k) <= reach || out->p > 1)
            offsets[count++] = lroundf(along * down) * out->width + lroundf(along * across);
    }
    for (ptrdiff_t y = 4, at = y * out->width + 4; y < out->height - 4; y++, at += out->width) {
        memset(sums, 0, (size_t)length * sizeof *sums);
        for (int k = 0; k < count; k++) add_scaled(sums, 1, out->a->values + at + offsets[k], length);
        for (ptrdiff_t x = 0; !gradient && x < length; x++) out->values[at + x] += sums[x] * sums[x];
        for (ptrdiff_t x = 0; gradient && x < length; x++) sums[x] *= out->gradient[at + x];
        for (int k = 0; gradient && k < count; k++) add_scaled(gradient + at + offsets[k], 2, sums, length);
    }
    free(sums);
}

plane line_energy(plane a, int spacing) {
    plane out = cleared(record((struct node){.kind = LINES, .a = a, .p = (float)spacing}));
    for (int direction = 0; direction < DIRECTIONS; direction++) follow_lines(out, direction, NULL);
    return out;
}

plane erode(plane a) {
    plane out = tape_input((int)a->width, (int)a->height, NULL);
    EACH(out) {
        float first = a->values[i], second = 2 * first, third = second;
        for (int k = 0; k < 9; k++) {
            const ptrdiff_t at = i + (k / 3 - 1) * 3 * a->width + (ptrdiff_t)(k % 3 - 1) * 3;
            const float value = k == 4 || at < 0 || at >= a->count ? FLT_MAX : a->values[at];
            third = fminf(third, fmaxf(second, value));
            second = fminf(second, fmaxf(first, value));
            first = fminf(first, value);
        }
        out->values[i] = .45f * first + .3f * second + .25f * third;
    }
    return out;
}

static void pass_back(const struct node *out, int is_second) {
    plane in = is_second ? out->b : out->a, other = is_second ? out->a : out->b;
    if (!in || !in->is_variable) return;
    if (!in->gradient) in->gradient = zeroes(in->count);
    float *restrict const to = in->gradient;
    const float *const from = out->gradient, *const own = in->values, *const result = out->values;
    switch (out->kind) {
    case MIX:
    case AFFINE: add_scaled(to, is_second ? out->q : out->p, from, in->count); break;
    case PRODUCT: EACH(in) to[i] += from[i] * other->values[i]; break;
    case QUOTIENT: EACH(in) to[i] += from[i] * (is_second ? -result[i] : 1) / out->b->values[i]; break;
    case POWER: EACH(in) to[i] += own[i] > least_base ? from[i] * out->p * (result[i] / own[i]) : 0; break;
    case LOGARITHM: EACH(in) to[i] += from[i] / own[i]; break;
    case CLAMP: EACH(in) to[i] += result[i] == own[i] ? from[i] : 0; break;
    case MEAN: EACH(in) to[i] += from[0] / (float)in->count; break;
    case BLUR: add_blurred(out, from, to); break;
    case HALVE: add_enlarged(out, .25f, from, to); break;
    case ENLARGE: add_halved(in, 1, from, to); break;
    case LINES:
        for (int direction = 0; direction < DIRECTIONS; direction++) follow_lines(out, direction, to);
        break;
    case INPUT: break;
    }
}

void tape_run_back(plane result) {
    result->gradient = zeroes(1);
    result->gradient[0] = 1;
    while (used) {
        const struct node *out = nodes + --used;
        for (int is_second = 0; out->gradient && is_second < 2; is_second++) pass_back(out, is_second);
        if (out->kind != INPUT) free(out->gradient);
        free(out->values);
    }
}

/* The search takes a block's distortion to be its weight squared times its squared error. That is right if scaling the
   error changes it as much as it changes the panel's cost, which the gradient tells. The likelihood of that, as in a
   Poisson regression, is raised by Adam. A picture's weights may all be off by one factor: only lambda would notice. */
#include "network.h"

#include "gradient.h"
#include "numbers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UNITS = HIDDEN_UNITS + OUTPUTS, TERMS = FEATURES + 1, BATCH = 256, ROUNDS_KEPT = 6, EPOCHS = 3 };

/* A block of luma, with a quarter of the chroma blocks that it lies in. */
typedef struct sample {
    int16_t features[FEATURES];
    float energies[OUTPUTS], effects[OUTPUTS];
    int coding;
} sample;

/* The effects of a coding's samples are divided by its scale. */
typedef struct coding {
    sample *samples;
    int count;
    double scale, effect, predicted;
} coding;

static float terms[UNITS][TERMS], momenta[UNITS][TERMS], variances[UNITS][TERMS];

static void transform(float block[16]) {
    static const float basis[4][4] = {{.5f, .5f, .5f, .5f},
                                      {.6533f, .2706f, -.2706f, -.6533f},
                                      {.5f, -.5f, -.5f, .5f},
                                      {.2706f, -.6533f, .6533f, -.2706f}};
    for (int turn = 0; turn < 2; turn++) {
        float out[16] = {0};
        for (int i = 0; i < 64; i++) out[i / 4] += basis[i / 16][i % 4] * block[i % 16];
        memcpy(block, out, sizeof out);
    }
}

/* Turns the gradient by red, green and blue into that by Y, U and V. */
static void to_yuv(float *gradient, size_t count) {
    for (float *red = gradient, *green = red + count, *blue = green + count; red < gradient + count;
         red++, green++, blue++) {
        const float y = 1.164f * (*red + *green + *blue), u = 2.018f * *blue - .391f * *green;
        *blue = 1.596f * *red - .813f * *green;
        *green = u;
        *red = y;
    }
}

/* By a chroma sample, from the pixels that it is upsampled to. */
static float gather(const float *gradient, picture shape, int x, int y) {
    static const float taps[4] = {.25f, .75f, .75f, .25f};
    float sum = 0;
    for (int i = 0; i < 16; i++) {
        const int across = 2 * x + i % 4 - 1, down = 2 * y + i / 4 - 1;
        if (across >= 0 && down >= 0 && across < shape.width && down < shape.height)
            sum += taps[i % 4] * taps[i / 4] * gradient[down * shape.width + across];
    }
    return sum;
}

static void measure_block(const float *gradient, picture shape, int plane_index, int x, int y, sample *samples) {
    uint8_t source[16], unfiltered[16], shown[16];
    float errors[16], dc = 0, slope = 0, effect = 0, energy = 0;
    read_block(plane_index, x, y, source, unfiltered, shown);
    for (int i = 0; i < 16; i++) {
        const int across = 4 * x + i % 4, down = 4 * y + i / 4;
        const float own = plane_index ? gather(gradient, shape, across, down) : gradient[down * shape.width + across];
        errors[i] = (float)(unfiltered[i] - source[i]);
        effect += own * (float)(shown[i] - source[i]);
        dc += (float)(shown[i] - source[i]) / 16;
        slope += own;
    }
    transform(errors);
    for (int i = 1; i < 16; i++) energy += frequency_weight(plane_index, i) * errors[i] * errors[i];
    for (int side = plane_index ? 2 : 1, i = 0; i < side * side; i++) {
        sample *to = samples + (side * y + i / 2) * (shape.width / 4) + side * x + i % 2;
        const float share = 1 / (float)(side * side);
        const size_t kind = 2 * (size_t)plane_index;
        to->energies[kind] = share * frequency_weight(plane_index, 0) * errors[0] * errors[0];
        to->energies[kind + 1] = share * energy;
        to->effects[kind] = share * slope * dc;
        to->effects[kind + 1] = share * (effect - slope * dc);
    }
}

/* A few dozen pictures hold too few colours and tones, so each is given a gamma, and half of them other channels. */
static picture vary(picture source, rng *random) {
    const size_t size = 4 * (size_t)source.width * (size_t)source.height;
    const picture varied = {must_alloc(size), source.width, source.height};
    const size_t first = (size_t)rng_between(random, 0, 2), step = (size_t)rng_between(random, 1, 2);
    const int is_swapped = rng_between(random, 0, 1);
    const double gamma = exp(rng_between(random, -40, 50) / 100.);
    uint8_t curve[256];
    for (int value = 0; value < 256; value++) curve[value] = (uint8_t)lround(255 * pow(value / 255., gamma));
    for (size_t i = 0; i < size; i++)
        varied.pixels[i] = curve[source.pixels[is_swapped && i % 4 < 3 ? i - i % 4 + (first + i % 4 * step) % 3 : i]];
    return varied;
}

static void take_samples(tuning_case varied, coding *taken, int number, rng *random) {
    tuning_case *const one = &varied;
    one->source = vary(one->source, random);
    one->shift = 0;
    const picture shape = one->source;
    const size_t count = (size_t)shape.width * (size_t)shape.height;
    code_case(one);
    float *const gradient = panel_gradient(one);
    to_yuv(gradient, count);
    free(taken->samples);
    *taken = (coding){.samples = must_alloc(count / 16 * sizeof(sample)), .count = (int)count / 16, .scale = 1};
    for (int i = 0; i < taken->count; i++) {
        const int x = i % (shape.width / 4), y = i / (shape.width / 4);
        read_features(x, y, taken->samples[i].features);
        taken->samples[i].coding = number;
        measure_block(gradient, shape, 0, x, y, taken->samples);
        for (int k = 1; k < 3 && x % 2 == 0 && y % 2 == 0; k++)
            measure_block(gradient + (size_t)k * count, shape, k, x / 2, y / 2, taken->samples);
    }
    free(gradient);
    free(shape.pixels);
}

/* A batch, by unit and then by sample. Each layer ends with a constant 1. */
static float inputs[TERMS][BATCH], hidden[TERMS][BATCH], outputs[OUTPUTS][BATCH], blames[UNITS][BATCH];

static void run_forward(const sample *const *batch) {
    for (int k = 0; k < BATCH; k++) {
        for (int i = 0; i < FEATURES; i++) inputs[i][k] = (float)batch[k]->features[i] / 256;
        inputs[FEATURES][k] = hidden[FEATURES][k] = 1;
    }
    for (int unit = 0; unit < UNITS; unit++) {
        float(*from)[BATCH] = unit < HIDDEN_UNITS ? inputs : hidden, sums[BATCH] = {0};
        for (int i = 0; i < TERMS; i++)
            for (int k = 0; k < BATCH; k++) sums[k] += terms[unit][i] * from[i][k];
        for (int k = 0; unit < HIDDEN_UNITS && k < BATCH; k++) hidden[unit][k] = fmaxf(sums[k], 0);
        for (int k = 0; unit >= HIDDEN_UNITS && k < BATCH; k++)
            outputs[unit - HIDDEN_UNITS][k] = exp2f(2 * (fminf(fmaxf(sums[k], 2), 9) - 6));
    }
}

static void run_back(const sample *const *batch, const coding *codings, float rate) {
    for (int k = 0; k < BATCH; k++) {
        const coding *own = codings + batch[k]->coding;
        const float share = (float)(own->count / own->effect), scale = (float)own->scale;
        for (int i = 0; i < OUTPUTS; i++)
            blames[HIDDEN_UNITS + i][k] =
                share * (scale * outputs[i][k] * batch[k]->energies[i] - batch[k]->effects[i]);
    }
    for (int unit = 0; unit < HIDDEN_UNITS; unit++)
        for (int k = 0; k < BATCH; k++) {
            float sum = 0;
            for (int i = HIDDEN_UNITS; i < UNITS; i++) sum += terms[i][unit] * blames[i][k];
            blames[unit][k] = hidden[unit][k] > 0 ? sum : 0;
        }
    for (int unit = 0; unit < UNITS; unit++)
        for (int i = 0; i < TERMS; i++) {
            const float *from = unit < HIDDEN_UNITS ? inputs[i] : hidden[i], decay = i < FEATURES ? .0003f * BATCH : 0;
            float slope = decay * terms[unit][i];
            for (int k = 0; k < BATCH; k++) slope += blames[unit][k] * from[k];
            momenta[unit][i] += .05f * (slope - momenta[unit][i]);
            variances[unit][i] += .001f * (slope * slope - variances[unit][i]);
            terms[unit][i] -= rate * momenta[unit][i] / sqrtf(variances[unit][i] + 1e-6f);
        }
}

/* Sets the scale, and gives the loss: 0 for weights that are all alike, and less as they do better. */
static double rescale(coding *own) {
    double energy = 0, likelihood = 0;
    own->effect = own->predicted = 0;
    for (int first = 0; first + BATCH <= own->count; first += BATCH) {
        const sample *batch[BATCH];
        float sums[4] = {0};
        for (int k = 0; k < BATCH; k++) batch[k] = own->samples + first + k;
        run_forward(batch);
        for (int i = 0; i < OUTPUTS; i++)
            for (int k = 0; k < BATCH; k++) {
                const sample *at = own->samples + first + k;
                sums[0] += at->effects[i];
                sums[1] += at->energies[i] * outputs[i][k];
                sums[2] += at->energies[i];
                sums[3] += at->effects[i] * logf(outputs[i][k]);
            }
        own->effect += sums[0];
        own->predicted += sums[1];
        energy += sums[2];
        likelihood += sums[3];
    }
    own->scale = own->effect / own->predicted;
    return log(own->predicted / energy) - likelihood / own->effect;
}

static double rescale_all(coding *codings, int count) {
    double loss = 0;
    for (int i = 0; i < count; i++) loss += rescale(codings + i) / count;
    return loss;
}

/* Batches are drawn one ahead, so that their samples are in the cache in time. */
static void train(coding *codings, int count, int steps, float rate, rng *random) {
    const sample *batches[2][BATCH];
    for (int step = -1; step < steps; step++) {
        for (int k = 0; k < BATCH; k++) {
            const coding *own = codings + rng_next(random) % (uint32_t)count;
            __builtin_prefetch(batches[(step + 1) % 2][k] = own->samples + rng_next(random) % (uint32_t)own->count);
        }
        if (step < 0) continue;
        run_forward(batches[step % 2]);
        run_back(batches[step % 2], codings, rate * (1 - (float)step / (float)steps));
    }
}

static int16_t *stored_terms(int unit) {
    const tuned *layer = find_numbers(unit < HIDDEN_UNITS ? "webpxi_vp8_hidden_layer" : "webpxi_vp8_output_layer");
    return layer->values + (ptrdiff_t)(unit % HIDDEN_UNITS) * TERMS;
}

static void start_network(int is_fresh, rng *random) {
    for (int unit = 0; unit < UNITS; unit++)
        for (int i = 0; i < TERMS; i++) {
            const int is_output = unit >= HIDDEN_UNITS, range = is_output ? 8 : 48;
            const int fresh = rng_between(random, -range, range) + (i < FEATURES ? 0 : is_output ? 6 * 256 : 64);
            terms[unit][i] = (float)(is_fresh ? fresh : stored_terms(unit)[i]) / 256;
            variances[unit][i] = BATCH;
        }
}

static void store_network(void) {
    for (int unit = 0; unit < UNITS; unit++)
        for (int i = 0; i < TERMS; i++) {
            const float value = roundf(256 * terms[unit][i]), most = i < FEATURES ? 1023 : 4095;
            stored_terms(unit)[i] = (int16_t)fminf(fmaxf(value, -most), most);
        }
}

/* Takes the cases' mean shift of log step into the weights. */
static void absorb_shifts(const case_list *list) {
    double mean_shift = 0;
    for (int i = 0; i < list->count; i++) {
        hold_size(list->cases + i, code_case(list->cases + i));
        mean_shift += list->cases[i].shift / list->count;
    }
    for (int i = 0; i < list->count; i++) list->cases[i].shift -= mean_shift;
    for (int unit = HIDDEN_UNITS; unit < UNITS; unit++) terms[unit][FEATURES] -= (float)mean_shift / 256;
}

void fit_network(const case_list *list, int rounds, int is_fresh, rng *random) {
    const int pictures = list->count / QUALITIES;
    const size_t size = (size_t)pictures * ROUNDS_KEPT * sizeof(coding);
    coding *const codings = memset(must_alloc(size), 0, size);
    start_network(is_fresh, random);
    for (int round = 0; round < rounds; round++) {
        const int count = pictures * (round < ROUNDS_KEPT ? round + 1 : ROUNDS_KEPT),
                  first = round % ROUNDS_KEPT * pictures;
        for (int i = 0; i < pictures; i++)
            take_samples(list->cases[i * QUALITIES + (i + round) % QUALITIES], codings + first + i, first + i, random);
        printf("round %d: the loss is %.4f on new samples, ", round + 1, rescale_all(codings + first, pictures));
        if (!is_fresh && round + 1 < QUALITIES) continue;
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            rescale_all(codings, count);
            train(codings, count, 8000, .002f, random);
        }
        printf("and %.4f after fitting\n", rescale_all(codings + first, pictures));
        fflush(stdout);
        store_network();
        absorb_shifts(list);
        store_network();
    }
    for (int i = 0; i < pictures * ROUNDS_KEPT; i++) free(codings[i].samples);
    free(codings);
}

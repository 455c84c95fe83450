#include "cases.h"

#include "../metrics/guards.h"
#include "../metrics/ms_ssim.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int qualities[QUALITIES] = {50, 75, 90};

double shares[JUDGES] = {.31, .31, .31, .07};

static picture read_middle(const char *path) {
    const picture whole = read_png(path);
    if (!whole.pixels || whole.width < 192 || whole.height < 192) {
        fprintf(stderr, "%s: not a PNG file of at least 192 pixels a side\n", path);
        exit(EXIT_FAILURE);
    }
    const size_t width = whole.width < 512 ? (size_t)whole.width / 32 * 32 : 512,
                 height = whole.height < 512 ? (size_t)whole.height / 32 * 32 : 512;
    const size_t left = ((size_t)whole.width - width) / 2, top = ((size_t)whole.height - height) / 2;
    const picture middle = {must_alloc(4 * width * height), (int)width, (int)height};
    for (size_t y = 0; y < height; y++)
        memcpy(middle.pixels + 4 * y * width, whole.pixels + 4 * ((top + y) * (size_t)whole.width + left), 4 * width);
    for (size_t i = 0; i < width * height; i++) middle.pixels[4 * i + 3] = 255;
    free(whole.pixels);
    return middle;
}

static void measure_errors(const tuning_case *one, double errors[JUDGES]) {
    const picture source = one->source;
    errors[BY_SSIMULACRA2] = log(100 - ssimulacra2_score(one->original, one->shown));
    errors[BY_BUTTERAUGLI] = log(butteraugli_norm(source.pixels, one->shown, source.width, source.height));
    errors[BY_MS_SSIM] = log(1 - ms_ssim(source.pixels, one->shown, source.width, source.height));
    errors[BY_PSNR] = -rgb_psnr(source.pixels, one->shown, source.width, source.height) * log(10) / 10;
}

double code_case(tuning_case *one) {
    const int log_step = log_step_of(one->quality, one->effort) + (int)lround(one->shift);
    return log((double)code_picture(one->source, one->effort, log_step, one->shown)) - one->line.size;
}

void hold_size(tuning_case *one, double excess) {
    one->shift = fmin(fmax(one->shift + 400 * excess, -400), 400);
}

double code_near_anchor(tuning_case *one) {
    double excess = code_case(one);
    for (int tries = 0; tries < 2 && fabs(excess) > .035; tries++) {
        hold_size(one, excess);
        excess = code_case(one);
    }
    return excess;
}

/* From half an octave either way. Where an error hardly falls with size, the slope is capped. */
static void measure_anchor(tuning_case *one) {
    double sizes[3], errors[3][JUDGES];
    for (int i = 0; i < 3; i++) {
        one->shift = 128 * (i - 1);
        sizes[i] = code_case(one);
        measure_errors(one, errors[i]);
    }
    one->shift = 0;
    one->line.size = sizes[1];
    for (int judge = 0; judge < JUDGES; judge++) {
        one->line.errors[judge] = errors[1][judge];
        one->line.slopes[judge] = 1 / fmax((errors[2][judge] - errors[0][judge]) / (sizes[0] - sizes[2]), .3);
    }
}

case_list load_cases(char **paths, int count, int effort, const char *anchors) {
    const case_list list = {must_alloc((size_t)count * QUALITIES * sizeof(tuning_case)), count * QUALITIES};
    FILE *kept = anchors ? fopen(anchors, "a+b") : tmpfile();
    for (int i = 0; kept && i < list.count; i++) {
        tuning_case *one = list.cases + i;
        if (i % QUALITIES) {
            *one = one[-1];
        } else {
            const picture source = read_middle(paths[i / QUALITIES]);
            *one = (tuning_case){.source = source,
                                 .original = ssimulacra2_prepare(source.pixels, source.width, source.height),
                                 .shown = must_alloc(4 * (size_t)source.width * (size_t)source.height),
                                 .effort = effort};
            if (!one->original) exit(EXIT_FAILURE);
        }
        one->quality = qualities[i % QUALITIES];
        if (fread(&one->line, sizeof one->line, 1, kept) == 1) continue;
        one->line.size = 0;
        measure_anchor(one);
        if (fwrite(&one->line, sizeof one->line, 1, kept) != 1 || fflush(kept)) exit(EXIT_FAILURE);
    }
    if (!kept || fclose(kept)) {
        perror(anchors);
        exit(EXIT_FAILURE);
    }
    return list;
}

double judge_case(const tuning_case *one, double excess, double costs[JUDGES]) {
    double errors[JUDGES], panel = 0;
    measure_errors(one, errors);
    for (int judge = 0; judge < JUDGES; judge++) {
        const double cost = excess + one->line.slopes[judge] * (errors[judge] - one->line.errors[judge]);
        costs[judge] += cost;
        panel += shares[judge] * cost;
    }
    return panel;
}

void print_sizes(const case_list *list) {
    const int pictures = list->count / QUALITIES;
    double costs[JUDGES] = {0}, panels[QUALITIES] = {0}, shifts[QUALITIES] = {0}, panel = 0;
    for (int i = 0; i < list->count; i++) {
        tuning_case *one = list->cases + i;
        if (!one->shift && i >= QUALITIES) one->shift = shifts[i % QUALITIES] / floor((double)i / QUALITIES);
        const double excess = code_near_anchor(one);
        for (int judge = 0; judge < PANEL; judge++) panels[i % QUALITIES] -= costs[judge] / PANEL;
        judge_case(one, excess, costs);
        for (int judge = 0; judge < PANEL; judge++) panels[i % QUALITIES] += costs[judge] / PANEL;
        shifts[i % QUALITIES] += one->shift + 400 * excess;
    }
    for (int i = 0; i < QUALITIES; i++) {
        printf("q%d %.4f (shift %+.0f), ", qualities[i], exp(panels[i] / pictures), shifts[i] / pictures);
        panel += panels[i];
    }
    printf("panel %.4f: SSIMULACRA 2 %.4f, butteraugli %.4f, MS-SSIM %.4f; PSNR %.4f\n", exp(panel / list->count),
           exp(costs[BY_SSIMULACRA2] / list->count), exp(costs[BY_BUTTERAUGLI] / list->count),
           exp(costs[BY_MS_SSIM] / list->count), exp(costs[BY_PSNR] / list->count));
    fflush(stdout);
}

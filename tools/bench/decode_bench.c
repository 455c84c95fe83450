/* Decoding to RGBA, webpx against libwebp. Every ratio is to libwebp on one thread. */
#include "../../tests/support/oracle.h"
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <webp/decode.h>

typedef struct row {
    const char *name, *classes;
    int lossless, setting; /* cwebp's -z or -q */
    int threaded;
    int min_pixels;
} row;

static const row rows[] = {
    {"q50", "photo,screen", 0, 50, 0, 0},
    {"q75", "photo,screen", 0, 75, 0, 0},
    {"q90", "photo,screen", 0, 90, 0, 0},
    {"alpha", "alpha,icon", 0, 75, 0, 0},
    {"lossless", "photo,screen,alpha,icon", 1, 6, 0, 0},
    {"threads-q50", "photo,screen", 0, 50, 1, 2000000},
    {"threads-q75", "photo,screen", 0, 75, 1, 2000000},
    {"threads-q90", "photo,screen", 0, 90, 1, 2000000},
    {"threads-small", "alpha,icon", 0, 75, 1, 0},
    {"threads-lossless", "photo,screen,alpha,icon", 1, 6, 1, 0},
};

enum { LIBWEBP, WEBPX, LIBWEBP_THREADED, WEBPX_THREADED, SIDES };

typedef struct input {
    const bench_picture *picture;
    blob file, expected;
    uint8_t *dst; /* NULL: the decoder allocates */
} input;

typedef struct job {
    const input *input;
    int threads;
    int failed;
    webpx_image image;
    WebPDecoderConfig config;
} job;

static void run_libwebp(void *argument) {
    job *work = argument;
    WebPDecoderConfig *config = &work->config;
    work->failed = !WebPInitDecoderConfig(config);
    config->options.use_threads = work->threads > 1;
    config->output.colorspace = MODE_RGBA;
    config->output.is_external_memory = work->input->dst != NULL;
    config->output.u.RGBA =
        (WebPRGBABuffer){work->input->dst, work->input->picture->source.width * 4, work->input->expected.size};
    work->failed |= WebPDecode(work->input->file.data, work->input->file.size, config) != VP8_STATUS_OK;
}

static void run_webpx(void *argument) {
    job *work = argument;
    const input *in = work->input;
    const webpx_decode_options options = {
        .threads = work->threads, .dst = in->dst, .dst_size = in->dst ? in->expected.size : 0};
    work->failed = webpx_decode(in->file.data, in->file.size, &options, &work->image) != NULL;
}

/* Wipes the shared buffer, or the next side could pass by writing nothing. */
static int pixels_are_right(const job *work, const uint8_t *pixels) {
    const input *in = work->input;
    const int right = !work->failed && !memcmp(pixels, in->expected.data, in->expected.size);
    if (in->dst) memset(in->dst, 0x5a, in->expected.size);
    return right;
}

static int check_libwebp(void *argument) {
    job *work = argument;
    const int right = pixels_are_right(work, work->config.output.u.RGBA.rgba);
    WebPFreeDecBuffer(&work->config.output);
    return right;
}

static int check_webpx(void *argument) {
    job *work = argument;
    const int right = pixels_are_right(work, work->image.pixels);
    webpx_image_free(&work->image);
    return right;
}

static input prepare(const bench_options *options, const row *current, const bench_picture *from) {
    input in = {from, {NULL, 0}, {NULL, 0}, NULL};
    in.file = current->lossless ? bench_cached("z", oracle_encode_lossless, from->source, current->setting)
                                : bench_cached("q", oracle_encode_lossy, from->source, current->setting);
    in.expected = oracle_decode(in.file.data, in.file.size, NULL);
    if (!options->allocate) in.dst = must_alloc(in.expected.size);
    return in;
}

static void print_line(const row *current, const char *subject, double pixels, const double *times) {
    printf("%-16s %-22s %8.1f %8.1f %6.2fx", current->name, subject, pixels / times[LIBWEBP] / 1e6,
           pixels / times[WEBPX] / 1e6, times[LIBWEBP] / times[WEBPX]);
    if (current->threaded)
        printf(" %10.2fx %8.2fx", times[LIBWEBP] / times[LIBWEBP_THREADED], times[LIBWEBP] / times[WEBPX_THREADED]);
    printf("\n");
}

static void race(const bench_options *options, const row *current, const char *class_name, const input *inputs,
                 int count) {
    const int sides = current->threaded ? SIDES : LIBWEBP_THREADED;
    job *jobs = must_alloc((size_t)count * SIDES * sizeof *jobs);
    bench_entry *entries = must_alloc((size_t)count * SIDES * sizeof *entries);
    for (int file = 0, i = 0; file < count; file++) {
        for (int side = 0; side < sides; side++, i++) {
            const int ours = side == WEBPX || side == WEBPX_THREADED;
            jobs[i] = (job){.input = &inputs[file], .threads = side < LIBWEBP_THREADED ? 1 : 2};
            entries[i] = (bench_entry){inputs[file].picture->name, ours ? run_webpx : run_libwebp,
                                       ours ? check_webpx : check_libwebp, &jobs[i], 0};
        }
    }
    bench_race(entries, count * sides, options->runs, current->threaded ? BENCH_WALL_TIME : BENCH_THREAD_TIME);

    double total_pixels = 0, totals[SIDES] = {0};
    for (int file = 0; file < count; file++) {
        const double pixels = (double)inputs[file].expected.size / 4;
        double times[SIDES] = {0};
        for (int side = 0; side < sides; side++) totals[side] += times[side] = entries[file * sides + side].best;
        total_pixels += pixels;
        if (options->per_file) print_line(current, inputs[file].picture->name, pixels, times);
    }
    print_line(current, class_name, total_pixels, totals);
    free(entries);
    free(jobs);
}

static void measure(const bench_options *options, const row *current, const char *name, const bench_class *loaded) {
    input *inputs = must_alloc((size_t)loaded->count * sizeof *inputs);
    int count = 0;
    for (const bench_picture *next = loaded->pictures; next < loaded->pictures + loaded->count; next++)
        if (next->source.width * next->source.height >= current->min_pixels)
            inputs[count++] = prepare(options, current, next);
    if (count) race(options, current, name, inputs, count);
    for (int i = 0; i < count; i++) {
        free(inputs[i].file.data);
        free(inputs[i].expected.data);
        free(inputs[i].dst);
    }
    free(inputs);
}

int main(int argc, char **argv) {
    static const char *const classes[] = {"photo", "screen", "alpha", "icon"};
    enum { CLASSES = sizeof classes / sizeof *classes };
    const bench_options options = bench_start(
        argc, argv, "q50,q75,q90,alpha,lossless,threads-q50,threads-q75,threads-q90,threads-small,threads-lossless", 7);
    bench_class loaded[CLASSES] = {{NULL, 0}};
    printf("%-39s %17s %7s %21s\n", "", "Mpx/s, 1 thread", "", "ratio, 2 threads");
    printf("%-16s %-22s %8s %8s %7s %11s %9s\n", "row", "class", "libwebp", "webpx", "ratio", "libwebp", "webpx");
    for (const row *current = rows; current < rows + sizeof rows / sizeof *rows; current++) {
        for (int i = 0; i < CLASSES && bench_selected(options.rows, current->name); i++) {
            if (!bench_selected(current->classes, classes[i]) || !bench_selected(options.classes, classes[i])) continue;
            if (!loaded[i].count) loaded[i] = bench_class_load(&options, classes[i]);
            measure(&options, current, classes[i], &loaded[i]);
        }
    }
    for (int i = 0; i < CLASSES; i++) bench_class_free(&loaded[i]);
    return 0;
}

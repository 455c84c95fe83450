/* Decoding to RGBA, webpx against libwebp. Every ratio is to libwebp on one thread. */
#include "../../tests/support/oracle.h"
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <webp/decode.h>

typedef enum writer { CWEBP_LOSSY, CWEBP_LOSSLESS, WEBPX_LOSSY, WEBPX_LOSSLESS } writer;

typedef struct row {
    const char *name, *classes;
    writer writer;
    int setting; /* cwebp's -q or -z, or our quality or effort */
    int threaded;
    int min_pixels;
} row;

/* In the rows "own-...", webpx decodes both sides: cwebp's file, and its own of the same picture. */
static const row rows[] = {
    {"q50", "photo,screen", CWEBP_LOSSY, 50, 0, 0},
    {"q75", "photo,screen", CWEBP_LOSSY, 75, 0, 0},
    {"q90", "photo,screen", CWEBP_LOSSY, 90, 0, 0},
    {"alpha", "alpha,icon", CWEBP_LOSSY, 75, 0, 0},
    {"own-q75", "photo,screen,alpha,icon", WEBPX_LOSSY, 75, 0, 0},
    {"lossless", "photo,screen,alpha,icon,drawn", CWEBP_LOSSLESS, 6, 0, 0},
    {"own-lossless", "photo,screen,alpha,icon,drawn", WEBPX_LOSSLESS, 5, 0, 0},
    {"threads-q50", "photo,screen", CWEBP_LOSSY, 50, 1, 2000000},
    {"threads-q75", "photo,screen", CWEBP_LOSSY, 75, 1, 2000000},
    {"threads-q90", "photo,screen", CWEBP_LOSSY, 90, 1, 2000000},
    {"threads-small", "alpha,icon", CWEBP_LOSSY, 75, 1, 0},
    {"threads-lossless", "photo,screen", CWEBP_LOSSLESS, 6, 1, 2000000},
};

enum { PEER_LEVEL = 6 }; /* cwebp's -z, beside our own files */

enum { LIBWEBP, WEBPX, LIBWEBP_THREADED, WEBPX_THREADED, SIDES };

typedef struct input {
    const bench_picture *picture;
    blob file, expected, own_file, own_expected;
    uint8_t *dst; /* NULL: the decoder allocates */
} input;

typedef struct job {
    const input *input;
    blob file, expected;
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
    work->failed |= WebPDecode(work->file.data, work->file.size, config) != VP8_STATUS_OK;
}

static void run_webpx(void *argument) {
    job *work = argument;
    const input *in = work->input;
    const webpx_decode_options options = {
        .threads = work->threads, .dst = in->dst, .dst_size = in->dst ? in->expected.size : 0};
    work->failed = webpx_decode(work->file.data, work->file.size, &options, &work->image) != NULL;
}

/* Wipes the shared buffer, or the next side could pass by writing nothing. */
static int pixels_are_right(const job *work, const uint8_t *pixels) {
    const input *in = work->input;
    const int right = !work->failed && !memcmp(pixels, work->expected.data, in->expected.size);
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

/* Not cached, since the encoder may have changed. */
static blob encode_with_webpx(picture source, const row *current) {
    webpx_encode_options options = {0};
    webpx_buffer file;
    *(current->writer == WEBPX_LOSSY ? &options.quality : &options.effort) = current->setting;
    const webpx_error *error = (current->writer == WEBPX_LOSSY ? webpx_vp8_encode : webpx_vp8l_encode)(
        source.pixels, source.width, source.height, &options, &file);
    if (error) {
        fprintf(stderr, "%s\n", error->message);
        exit(1);
    }
    const blob copy = {memcpy(must_alloc(file.size), file.data, file.size), file.size};
    webpx_buffer_free(&file);
    return copy;
}

static int is_own(const row *current) {
    return current->writer == WEBPX_LOSSY || current->writer == WEBPX_LOSSLESS;
}

static input prepare(const bench_options *options, const row *current, const bench_picture *from) {
    input in = {.picture = from};
    in.file =
        current->writer == CWEBP_LOSSY || current->writer == WEBPX_LOSSY
            ? bench_cached("q", oracle_encode_lossy, from->source, current->setting)
            : bench_cached("z", oracle_encode_lossless, from->source, is_own(current) ? PEER_LEVEL : current->setting);
    if (is_own(current)) {
        in.own_file = encode_with_webpx(from->source, current);
        in.own_expected = oracle_decode(in.own_file.data, in.own_file.size, NULL);
    }
    in.expected = oracle_decode(in.file.data, in.file.size, NULL);
    if (!options->allocate) in.dst = must_alloc(in.expected.size);
    return in;
}

/* Of one file or several. The last side is the one that the mean and the worst file are about. */
typedef struct tally {
    double pixels, times[SIDES];
    int files;
    double log_ratios, worst_ratio;
    const char *worst_file;
} tally;

static void add_up(tally *sum, const tally *part) {
    sum->pixels += part->pixels;
    for (int side = 0; side < SIDES; side++) sum->times[side] += part->times[side];
    sum->log_ratios += part->log_ratios;
    if (part->files && (!sum->files || part->worst_ratio < sum->worst_ratio)) {
        sum->worst_ratio = part->worst_ratio;
        sum->worst_file = part->worst_file;
    }
    sum->files += part->files;
}

static void print_line(const row *current, const char *subject, const tally *sum) {
    const double *times = sum->times;
    printf("%-16s %-24s %8.1f %8.1f %6.2fx", current->name, subject, sum->pixels / times[LIBWEBP] / 1e6,
           sum->pixels / times[WEBPX] / 1e6, times[LIBWEBP] / times[WEBPX]);
    if (current->threaded) {
        printf(" %10.2fx %8.2fx", times[LIBWEBP] / times[LIBWEBP_THREADED], times[LIBWEBP] / times[WEBPX_THREADED]);
    } else if (sum->files > 1) {
        printf("%22s", "");
    }
    if (sum->files > 1)
        printf(" %7.2fx %6.2fx %s", exp(sum->log_ratios / sum->files), sum->worst_ratio, sum->worst_file);
    printf("\n");
}

static tally race(const bench_options *options, const row *current, const input *inputs, int count) {
    const int sides = current->threaded ? SIDES : LIBWEBP_THREADED;
    job *jobs = must_alloc((size_t)count * SIDES * sizeof *jobs);
    bench_entry *entries = must_alloc((size_t)count * SIDES * sizeof *entries);
    for (int file = 0, i = 0; file < count; file++) {
        for (int side = 0; side < sides; side++, i++) {
            const int ours = side == WEBPX || side == WEBPX_THREADED || is_own(current);
            const int takes_own_file = side == WEBPX && is_own(current);
            jobs[i] = (job){.input = &inputs[file],
                            .file = takes_own_file ? inputs[file].own_file : inputs[file].file,
                            .expected = takes_own_file ? inputs[file].own_expected : inputs[file].expected,
                            .threads = side < LIBWEBP_THREADED ? 1 : 2};
            entries[i] = (bench_entry){inputs[file].picture->name, ours ? run_webpx : run_libwebp,
                                       ours ? check_webpx : check_libwebp, &jobs[i], 0};
        }
    }
    bench_race(entries, count * sides, options->runs, current->threaded ? BENCH_WALL_TIME : BENCH_THREAD_TIME);

    tally sum = {0};
    for (int file = 0; file < count; file++) {
        tally one = {
            .pixels = (double)inputs[file].expected.size / 4, .files = 1, .worst_file = inputs[file].picture->name};
        for (int side = 0; side < sides; side++) one.times[side] = entries[file * sides + side].best;
        one.worst_ratio = one.times[LIBWEBP] / one.times[sides - 1];
        one.log_ratios = log(one.worst_ratio);
        if (options->per_file) print_line(current, one.worst_file, &one);
        add_up(&sum, &one);
    }
    free(entries);
    free(jobs);
    return sum;
}

static tally measure(const bench_options *options, const row *current, const bench_class *loaded) {
    input *inputs = must_alloc((size_t)loaded->count * sizeof *inputs);
    int count = 0;
    for (const bench_picture *next = loaded->pictures; next < loaded->pictures + loaded->count; next++)
        if (next->source.width * next->source.height >= current->min_pixels)
            inputs[count++] = prepare(options, current, next);
    const tally sum = count ? race(options, current, inputs, count) : (tally){0};
    for (int i = 0; i < count; i++) {
        free(inputs[i].file.data);
        free(inputs[i].own_file.data);
        free(inputs[i].own_expected.data);
        free(inputs[i].expected.data);
        free(inputs[i].dst);
    }
    free(inputs);
    return sum;
}

int main(int argc, char **argv) {
    static const char *const classes[] = {"photo", "screen", "alpha", "icon", "drawn"};
    enum { PHOTO, SCREEN, CLASSES = sizeof classes / sizeof *classes };
    const bench_options options = bench_start(argc, argv,
                                              "q50,q75,q90,alpha,own-q75,lossless,own-lossless,threads-q50,threads-q75,"
                                              "threads-q90,threads-small,threads-lossless",
                                              7);
    bench_class loaded[CLASSES] = {{NULL, 0}};
    printf("%-41s %17s %7s %21s\n", "", "Mpx/s, 1 thread", "", "ratio, 2 threads");
    printf("%-16s %-24s %8s %8s %7s %11s %9s %9s %7s\n", "row", "class", "libwebp", "webpx", "ratio", "libwebp",
           "webpx", "geomean", "worst");
    for (const row *current = rows; current < rows + sizeof rows / sizeof *rows; current++) {
        tally sums[CLASSES] = {{0}};
        for (int i = 0; i < CLASSES && bench_selected(options.rows, current->name); i++) {
            if (!bench_selected(current->classes, classes[i]) || !bench_selected(options.classes, classes[i])) continue;
            if (!loaded[i].count) loaded[i] = bench_class_load(&options, classes[i]);
            sums[i] = measure(&options, current, &loaded[i]);
            if (sums[i].files) print_line(current, classes[i], &sums[i]);
            if (i != SCREEN || !sums[PHOTO].files || !sums[SCREEN].files) continue;
            add_up(&sums[PHOTO], &sums[SCREEN]);
            print_line(current, "photo and screen", &sums[PHOTO]);
        }
    }
    for (int i = 0; i < CLASSES; i++) bench_class_free(&loaded[i]);
    return 0;
}

/* What a large picture holds in memory, and the longest that a caller waits for a chance to cancel. */
#include "../../tests/support/ledger.h"
#include "../../tests/support/oracle.h"
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SIDE = 4096, TILE = 512, PIECE = 4096, THUMBNAIL = 256, MIB = 1 << 20 };

typedef const webpx_error *decoder(blob file, const webpx_decode_options *options);

static const webpx_error *decode(blob file, const webpx_decode_options *options) {
    webpx_image image;
    const webpx_error *error = webpx_decode(file.data, file.size, options, &image);
    webpx_image_free(&image);
    return error;
}

static const webpx_error *play(blob file, const webpx_decode_options *options) {
    webpx_anim *anim;
    const webpx_error *error = webpx_anim_open(file.data, file.size, options, &anim);
    while (!error) error = webpx_anim_next(anim, &(webpx_frame){0});
    webpx_anim_close(anim);
    return error->code == WEBPX_END ? NULL : error;
}

static const webpx_error *download(blob file, const webpx_decode_options *options) {
    webpx_stream *stream;
    const webpx_error *error = webpx_stream_open(options, &stream);
    for (size_t at = 0; at < file.size && (!error || error->code == WEBPX_TRUNCATED); at += PIECE) {
        error = webpx_stream_append(stream, file.data + at, file.size - at < PIECE ? file.size - at : PIECE);
        if (!error) error = webpx_stream_next(stream, &(webpx_frame){0});
    }
    webpx_stream_close(stream);
    return error;
}

typedef struct stopwatch {
    double latest, longest; /* milliseconds */
} stopwatch;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec * 1e-6;
}

static int time_call(void *user, float done) {
    stopwatch *watch = user;
    const double time = now();
    (void)done;
    watch->longest = fmax(watch->longest, time - watch->latest);
    watch->latest = time;
    return 0;
}

static int ignore_rows(void *user, const webpx_rows *rows) {
    (void)user, (void)rows;
    return 0;
}

static void require(const char *name, const webpx_error *error) {
    if (!error) return;
    fprintf(stderr, "%s: %s\n", name, error->message);
    exit(EXIT_FAILURE);
}

static void measure_pace(const bench_options *bench, const char *name, decoder *run, blob file,
                         webpx_decode_options options) {
    double best = INFINITY;
    for (int i = 0; i < bench->runs; i++) {
        stopwatch watch = {now(), 0};
        options.progress = time_call;
        options.progress_user = &watch;
        require(name, run(file, &options));
        best = fmin(best, watch.longest);
    }
    printf("pace    %-36s %6.1f ms at most between progress calls\n", name, best);
}

static double peak_mib(const char *name, decoder *run, blob file, webpx_decode_options options) {
    ledger accounts = {0};
    options.allocator = ledger_allocator(&accounts);
    options.max_memory = (size_t)12 * MIB;
    require(name, run(file, &options));
    return (double)accounts.peak / MIB;
}

static void measure_memory(const char *name, blob file) {
    for (int threads = 1; threads <= 2; threads++) {
        const webpx_decode_options rows = {.threads = threads, .rows = ignore_rows};
        const webpx_decode_options thumbnail = {.threads = threads, .scaled_width = THUMBNAIL};
        printf("memory  %-24s threads %d: %4.1f MiB for rows, %4.1f for a thumbnail, %4.1f for a stream's rows\n", name,
               threads, peak_mib(name, decode, file, rows), peak_mib(name, decode, file, thumbnail),
               peak_mib(name, download, file, rows));
    }
}

/* From the class's pictures in turn, a tile each. */
static const uint8_t *pixel_of_tile(const bench_class *loaded, int x, int y) {
    const picture *source = &loaded->pictures[(y / TILE * (SIDE / TILE) + x / TILE) % loaded->count].source;
    return source->pixels + 4 * ((size_t)(y % source->height) * (size_t)source->width + (size_t)(x % source->width));
}

static picture make_mosaic(const bench_options *bench, int has_alpha) {
    bench_class photos = bench_class_load(bench, "photo"), alphas = bench_class_load(bench, "alpha");
    const picture mosaic = {must_alloc((size_t)4 * SIDE * SIDE), SIDE, SIDE};
    uint8_t *to = mosaic.pixels;
    for (int i = 0; i < SIDE * SIDE; i++, to += 4) {
        memcpy(to, pixel_of_tile(&photos, i % SIDE, i / SIDE), 3);
        to[3] = has_alpha ? pixel_of_tile(&alphas, i % SIDE, i / SIDE)[3] : 255;
    }
    bench_class_free(&photos);
    bench_class_free(&alphas);
    return mosaic;
}

static void measure_mosaics(const bench_options *bench) {
    static const char *const names[] = {"lossy", "lossy with alpha", "lossless with alpha"};
    for (int i = 0; i < 3; i++) {
        const picture mosaic = make_mosaic(bench, i > 0);
        const blob file = i < 2 ? bench_cached("q", oracle_encode_lossy, mosaic, 75)
                                : bench_cached("z", oracle_encode_lossless, mosaic, 6);
        if (bench_selected(bench->rows, "memory")) measure_memory(names[i], file);
        if (bench_selected(bench->rows, "pace")) measure_pace(bench, names[i], decode, file, (webpx_decode_options){0});
        free(file.data);
        free(mosaic.pixels);
    }
}

static void measure_huge_canvas(const bench_options *bench) {
    char path[4096];
    snprintf(path, sizeof path, "%s/../cases/huge-canvas.webp", bench->corpus);
    const blob file = read_file(path), start = {file.data, 30};
    if (!file.data) return;
    measure_pace(bench, "huge-canvas.webp", play, file, (webpx_decode_options){0});
    measure_pace(bench, "its first 30 bytes, allow_truncated", decode, start,
                 (webpx_decode_options){.allow_truncated = 1});
    free(file.data);
}

int main(int argc, char **argv) {
    const bench_options bench = bench_start(argc, argv, "memory,pace", 3);
    if (bench_selected(bench.rows, "memory") || bench_selected(bench.rows, "pace")) measure_mosaics(&bench);
    if (bench_selected(bench.rows, "pace")) measure_huge_canvas(&bench);
    return 0;
}

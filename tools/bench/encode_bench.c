/* Lossless encoding from RGBA and RGB: webpx against libwebp with `exact`, libpng and stb_image_write. */
#include "../../tests/support/ledger.h"
#include "../../tests/support/oracle.h"
#include "../../tests/support/paintings.h"
#include "../../tests/vp8l_encode/drawings.h"
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <png.h>
#include <stb/stb_image_write.h>

typedef enum codec { WEBPX, LIBWEBP, LIBPNG, STB } codec;

static const char *const codec_names[] = {"webpx", "libwebp", "libpng", "stb_image_write"};

typedef struct side {
    codec codec;
    int level, threads;
    int max_error;
    int takes_rgb; /* of the pictures that are opaque */
} side;

typedef struct job {
    side side;
    picture source;
    blob opaque; /* the picture as RGB, if the side takes that and it has no alpha */
    blob file;
    size_t size;
} job;

typedef struct totals {
    double pixels, size, seconds;
    double files, log_size, log_seconds; /* for geometric means */
    double worst;                        /* one file's size, less the slack, over the first side's */
    const char *worst_name;
} totals;

enum { SLACK = 32 /* bytes */, EFFORTS = 9 };

static void keep_png(void *file, void *data, int size) {
    *(blob *)file = (blob){memcpy(must_alloc((size_t)size), data, (size_t)size), (size_t)size};
}

static void run(void *argument) {
    job *work = argument;
    const picture source = work->source;
    const uint8_t *pixels = work->opaque.data ? work->opaque.data : source.pixels;
    if (work->side.codec == WEBPX) {
        const webpx_encode_options options = {.format = work->opaque.data ? WEBPX_RGB : WEBPX_RGBA,
                                              .effort = work->side.level,
                                              .threads = work->side.threads,
                                              .max_error = work->side.max_error};
        webpx_buffer file;
        webpx_vp8l_encode(pixels, source.width, source.height, &options, &file);
        work->file = (blob){file.data, file.size};
    } else if (work->side.max_error) {
        work->file = oracle_encode_near_lossless(source, 80 - 20 * (work->side.max_error / 2));
    } else if (work->side.codec == LIBWEBP) {
        work->file = oracle_encode_lossless(source, work->side.level);
    } else if (work->side.codec == LIBPNG) {
        png_image image = {.version = PNG_IMAGE_VERSION,
                           .width = (png_uint_32)source.width,
                           .height = (png_uint_32)source.height,
                           .format = work->opaque.data ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA};
        work->file.data = must_alloc(work->file.size = PNG_IMAGE_PNG_SIZE_MAX(image));
        png_image_write_to_memory(&image, work->file.data, &work->file.size, 0, pixels, 0, NULL);
    } else {
        stbi_write_png_to_func(keep_png, &work->file, source.width, source.height, work->opaque.data ? 3 : 4, pixels,
                               0);
    }
}

static blob decode_png(blob file) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, file.data, file.size)) return (blob){NULL, 0};
    image.format = PNG_FORMAT_RGBA;
    blob rgba = {must_alloc(PNG_IMAGE_SIZE(image)), PNG_IMAGE_SIZE(image)};
    if (!png_image_finish_read(&image, NULL, rgba.data, 0, NULL)) rgba.size = 0;
    return rgba;
}

static int check(void *argument) {
    job *work = argument;
    const blob rgba =
        work->side.codec >= LIBPNG ? decode_png(work->file) : oracle_decode(work->file.data, work->file.size, NULL);
    const size_t size = (size_t)work->source.width * (size_t)work->source.height * 4;
    int right = rgba.data && rgba.size == size;
    for (size_t i = 0; right && i < size; i++)
        right = abs(rgba.data[i] - work->source.pixels[i]) <= work->side.max_error;
    work->size = work->file.size;
    free(work->file.data);
    free(rgba.data);
    return right;
}

static blob without_alpha(picture source) {
    const size_t count = (size_t)source.width * (size_t)source.height;
    for (size_t i = 0; i < count; i++)
        if (source.pixels[4 * i + 3] != 255) return (blob){NULL, 0};
    const blob rgb = {must_alloc(3 * count), 3 * count};
    for (size_t i = 0; i < count; i++) memcpy(rgb.data + 3 * i, source.pixels + 4 * i, 3);
    return rgb;
}

/* Drawn pictures differ in size a thousandfold, so they are judged by geometric means. */
static int is_drawn(const char *name) {
    return !strcmp(name, "drawn") || !strcmp(name, "seeded") || !strcmp(name, "tiny");
}

static void print_pair(const char *row, const char *subject, const totals *pair) {
    const int by_means = is_drawn(subject);
    printf("%-10s %-26s %8.2f %8.2f %6.2fx %8.4f %7.3f %s\n", row, subject, pair[0].pixels / pair[0].seconds / 1e6,
           pair[1].pixels / pair[1].seconds / 1e6,
           by_means ? exp((pair[0].log_seconds - pair[1].log_seconds) / pair[0].files)
                    : pair[0].seconds / pair[1].seconds,
           by_means ? exp((pair[1].log_size - pair[0].log_size) / pair[0].files) : pair[1].size / pair[0].size,
           pair[1].worst, pair[1].files > 1 ? pair[1].worst_name : "");
}

static void add_file(totals *sum, const bench_entry *entry, size_t size_to_beat) {
    const job *work = entry->job;
    const double ratio = ((double)work->size - SLACK) / (double)size_to_beat;
    sum->pixels += (double)work->source.width * work->source.height;
    sum->size += (double)work->size;
    sum->seconds += entry->best;
    sum->log_size += log((double)work->size);
    sum->log_seconds += log(entry->best);
    if (!sum->files++ || ratio > sum->worst) sum->worst = ratio, sum->worst_name = entry->name;
}

/* Adds up each side over the pictures of at least min_pixels. Unless row is NULL, the first two are printed by file. */
static void race(const bench_class *loaded, int min_pixels, const side *sides, int count, int runs, const char *row,
                 totals *sums) {
    job *jobs = must_alloc((size_t)(loaded->count * count) * sizeof *jobs);
    bench_entry *entries = must_alloc((size_t)(loaded->count * count) * sizeof *entries);
    int used = 0;
    for (const bench_picture *next = loaded->pictures; next < loaded->pictures + loaded->count; next++) {
        for (int i = 0; i < count && next->source.width * next->source.height >= min_pixels; i++, used++) {
            jobs[used] = (job){.side = sides[i], .source = next->source};
            if (sides[i].takes_rgb) jobs[used].opaque = without_alpha(next->source);
            entries[used] = (bench_entry){next->name, run, check, &jobs[used], 0};
        }
    }
    bench_race(entries, used, runs, sides[count - 1].threads > 1 ? BENCH_WALL_TIME : BENCH_THREAD_TIME);
    memset(sums, 0, (size_t)count * sizeof *sums);
    for (int first = 0; first < used; first += count) {
        totals pair[2] = {{0}};
        for (int i = 0; i < count; i++) {
            add_file(&sums[i], &entries[first + i], jobs[first].size);
            if (i < 2) add_file(&pair[i], &entries[first + i], jobs[first].size);
            free(jobs[first + i].opaque.data);
        }
        if (row) print_pair(row, entries[first].name, pair);
    }
    free(entries);
    free(jobs);
}

static void measure_pairs(const bench_options *options, const char *name, const bench_class *loaded) {
    static const struct {
        const char *name;
        side sides[2];
        int min_pixels;
    } rows[] = {{"effort1", {{LIBWEBP, 0, 1, 0, 0}, {WEBPX, 1, 1, 0, 0}}, 0},
                {"effort5", {{LIBWEBP, 6, 1, 0, 0}, {WEBPX, 5, 1, 0, 0}}, 0},
                {"effort9", {{LIBWEBP, 9, 1, 0, 0}, {WEBPX, 9, 1, 0, 0}}, 0},
                {"rgb1", {{LIBWEBP, 0, 1, 0, 0}, {WEBPX, 1, 1, 0, 1}}, 0},
                {"rgb5", {{LIBWEBP, 6, 1, 0, 0}, {WEBPX, 5, 1, 0, 1}}, 0},
                {"error1", {{LIBWEBP, 6, 1, 1, 0}, {WEBPX, 5, 1, 1, 0}}, 0},
                {"error2", {{LIBWEBP, 6, 1, 2, 0}, {WEBPX, 5, 1, 2, 0}}, 0},
                {"error4", {{LIBWEBP, 6, 1, 4, 0}, {WEBPX, 5, 1, 4, 0}}, 0},
                {"threads5", {{WEBPX, 5, 1, 0, 0}, {WEBPX, 5, 2, 0, 0}}, 2000000},
                {"threads9", {{WEBPX, 9, 1, 0, 0}, {WEBPX, 9, 2, 0, 0}}, 2000000}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const int max_error = rows[i].sides[0].max_error;
        const int runs = rows[i].sides[0].level == 9 || max_error ? 1 : options->runs;
        totals pair[2];
        if (!bench_selected(options->rows, rows[i].name) || (max_error && strcmp(name, "photo") != 0)) continue;
        race(loaded, rows[i].min_pixels, rows[i].sides, 2, runs, options->per_file ? rows[i].name : NULL, pair);
        if (pair[0].pixels > 0) print_pair(rows[i].name, name, pair);
    }
}

/* The file on which an effort loses most to a lower one. */
static void measure_order(const bench_options *options, const char *name, const bench_class *loaded) {
    side sides[EFFORTS];
    double worst = 0;
    char where[192] = "";
    for (int i = 0; i < EFFORTS; i++) sides[i] = (side){WEBPX, i + 1, 1, 0, 0};
    for (bench_picture *next = loaded->pictures; next < loaded->pictures + loaded->count; next++) {
        totals sums[EFFORTS];
        race(&(bench_class){next, 1}, 0, sides, EFFORTS, 1, NULL, sums);
        if (options->per_file) printf("order      %-26s", next->name);
        for (int i = 0; options->per_file && i < EFFORTS; i++)
            printf(" %8.0f%s", sums[i].size, i + 1 < EFFORTS ? "" : "\n");
        for (int high = 1; high < EFFORTS; high++)
            for (int low = 0; low < high; low++) {
                const double ratio = (sums[high].size - SLACK) / sums[low].size;
                if (ratio <= worst) continue;
                worst = ratio;
                snprintf(where, sizeof where, "%s, effort %d over %d", next->name, high + 1, low + 1);
            }
    }
    printf("%-10s %-61s %7.3f %s\n", "order", name, worst, where);
}

/* Every level of every codec, once. Sizes are over libwebp's at -z 6. The plot is drawn from `table`. */
static void measure_ladder(const char *name, const bench_class *loaded, FILE *table) {
    enum { SIDES = 21, REFERENCE = 6 };
    side sides[SIDES] = {{LIBPNG, 0, 1, 0, 1}, {STB, 0, 1, 0, 1}};
    totals sums[SIDES];
    for (int i = 2; i < SIDES; i++)
        sides[i] = i < 12 ? (side){LIBWEBP, i - 2, 1, 0, 0} : (side){WEBPX, i - 11, 1, 0, 0};
    race(loaded, 0, sides, SIDES, 1, NULL, sums);
    for (int i = 0; i < SIDES; i++) {
        const double speed = sums[i].pixels / sums[i].seconds / 1e6, size = sums[i].size / sums[2 + REFERENCE].size;
        printf("ladder     %-6s %-15s %d %8.3f Mpx/s, size %.4f\n", name, codec_names[sides[i].codec], sides[i].level,
               speed, size);
        fprintf(table, "%s %s %d %f %f\n", name, codec_names[sides[i].codec], sides[i].level, speed, size);
    }
}

static double working_bytes(picture source, int effort) {
    ledger accounts = {.filler = 0};
    webpx_encode_options options = {.effort = effort, .allocator = ledger_allocator(&accounts)};
    webpx_buffer file;
    options.dst = must_alloc(options.dst_size = webpx_vp8l_bound(source.width, source.height, NULL));
    if (webpx_vp8l_encode(source.pixels, source.width, source.height, &options, &file)) exit(EXIT_FAILURE);
    free(options.dst);
    return (double)accounts.peak;
}

/* Time and memory for each pixel, of painted pictures at two sizes. It is slow, so it runs only when named. */
static void measure_scaling(void) {
    static const painting kinds[] = {PAINT_PHOTO, PAINT_FLAT, PAINT_NOISE, PAINT_PATTERN};
    static const char *const names[] = {"photo", "flat", "noise", "pattern"};
    for (int turn = 0; turn < 8; turn++) {
        rng random = {1};
        bench_picture painted = {
            "painted", paint_picture(&random, kinds[turn / 2], turn % 2 ? 5000 : 1600, turn % 2 ? 4000 : 1250)};
        for (int effort = 1; effort <= 9; effort += 4) {
            totals sum;
            race(&(bench_class){&painted, 1}, 0, &(side){WEBPX, effort, 1, 0, 0}, 1, 1, NULL, &sum);
            printf("scaling    %-8s %2.0f Mpx, effort %d: %7.1f ns and %4.1f bytes a pixel\n", names[turn / 2],
                   sum.pixels / 1e6, effort, sum.seconds / sum.pixels * 1e9,
                   working_bytes(painted.source, effort) / sum.pixels);
        }
        free(painted.source.pixels);
    }
}

/* Two classes are generated: four pictures of each kind of drawing, at middling sizes or as icons of 16 to 32 pixels.
 */
static bench_class load_class(const bench_options *options, const char *name) {
    enum { COUNT = 4 * DRAWINGS };
    const int is_tiny = !strcmp(name, "tiny");
    rng random = {23};
    if (!is_tiny && strcmp(name, "seeded") != 0) return bench_class_load(options, name);
    const bench_class made = {must_alloc(COUNT * sizeof(bench_picture)), COUNT};
    for (int i = 0; i < COUNT; i++) {
        const int width = is_tiny ? 8 * rng_between(&random, 2, 4) : rng_between(&random, 200, 700);
        made.pictures[i].source = draw_picture(&random, (drawing)(i / 4), width, is_tiny ? width : width * 2 / 3);
        snprintf(made.pictures[i].name, sizeof made.pictures[i].name, "%s %d", drawing_name((drawing)(i / 4)), i % 4);
    }
    return made;
}

int main(int argc, char **argv) {
    static const char *const classes[] = {"photo", "screen", "alpha", "icon", "drawn", "seeded", "tiny"};
    const bench_options options = bench_start(
        argc, argv, "effort1,effort5,effort9,rgb1,rgb5,error1,error2,error4,threads5,threads9,order,ladder,scaling", 5);
    FILE *table = bench_selected(options.rows, "ladder") && !options.classes ? fopen(BENCH_LADDER, "w") : tmpfile();
    if (!table) return EXIT_FAILURE;
    printf("Effort 9, errors, order and the ladder run once. The peer of two threads is one thread.\n");
    printf("%-10s %-26s %17s %7s %8s %7s\n", "row", "class", "Mpx/s: peer, ours", "speed", "size", "worst");
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
        if (!bench_selected(options.classes, classes[i])) continue;
        bench_class loaded = load_class(&options, classes[i]);
        measure_pairs(&options, classes[i], &loaded);
        if (bench_selected(options.rows, "order")) measure_order(&options, classes[i], &loaded);
        if (bench_selected(options.rows, "ladder") && !is_drawn(classes[i])) measure_ladder(classes[i], &loaded, table);
        bench_class_free(&loaded);
    }
    if (options.rows && bench_selected(options.rows, "scaling")) measure_scaling();
    return fclose(table) ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* Lossy encoding from RGBA: webpx against libwebp and libjpeg-turbo. docs/lossy.md has the method. */
#include "../../tests/support/ledger.h"
#include "lossy_curves.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TIMED_QUALITY = 75, LARGE_PICTURE = 2000000 };

static const int judged_qualities[3] = {50, 75, 90};

typedef struct job {
    lossy_side side;
    picture source;
    blob file;
} job;

static void run(void *argument) {
    job *work = argument;
    work->file = lossy_encode(work->side, work->source, TIMED_QUALITY);
}

static int check(void *argument) {
    job *work = argument;
    const blob rgba = lossy_decode(work->side, work->source, work->file);
    const int right = rgba.data && rgba.size == (size_t)work->source.width * (size_t)work->source.height * 4;
    free(work->file.data);
    free(rgba.data);
    return right;
}

static void print_speeds(const char *row, const char *subject, double pixels, const double seconds[2]) {
    printf("%-9s %-28.28s %6.1f against %6.1f Mpx/s, %.2fx\n", row, subject, pixels / seconds[1] / 1e6,
           pixels / seconds[0] / 1e6, seconds[0] / seconds[1]);
}

static void measure_speed(const bench_options *options, const char *row, const char *name, const bench_class *loaded,
                          const lossy_side sides[2]) {
    const int is_threaded = sides[1].threads > 1;
    job *jobs = must_alloc(2 * (size_t)loaded->count * sizeof *jobs);
    bench_entry *entries = must_alloc(2 * (size_t)loaded->count * sizeof *entries);
    double all_pixels = 0, sums[2] = {0};
    int used = 0;
    for (const bench_picture *next = loaded->pictures; next < loaded->pictures + loaded->count; next++) {
        if (is_threaded && next->source.width * next->source.height < LARGE_PICTURE) continue;
        for (int i = 0; i < 2; i++, used++) {
            jobs[used] = (job){.side = sides[i], .source = next->source};
            entries[used] = (bench_entry){next->name, run, check, &jobs[used], 0};
        }
    }
    bench_race(entries, used, options->runs, is_threaded ? BENCH_WALL_TIME : BENCH_THREAD_TIME);
    for (int i = 0; i < used; i += 2) {
        const double pixels = (double)jobs[i].source.width * jobs[i].source.height;
        const double seconds[2] = {entries[i].best, entries[i + 1].best};
        if (options->per_file) print_speeds(row, entries[i].name, pixels, seconds);
        all_pixels += pixels;
        sums[0] += seconds[0];
        sums[1] += seconds[1];
    }
    if (used) print_speeds(row, name, all_pixels, sums);
    free(entries);
    free(jobs);
}

static ssimulacra2_original *must_prepare(picture source) {
    ssimulacra2_original *original = ssimulacra2_prepare(source.pixels, source.width, source.height);
    if (!original) exit(EXIT_FAILURE);
    return original;
}

/* Adds the mean logarithm of our size over the peer's at equal scores, by each metric. */
static void compare_sizes(picture source, const lossy_side sides[2], double ratios[METRICS], int *unreached) {
    ssimulacra2_original *original = must_prepare(source);
    curve peer = {.source = source, .original = original, .side = sides[0]}, ours = peer;
    ours.side = sides[1];
    for (metric kind = SSIMULACRA2; kind < METRICS; kind++)
        for (int i = 0; i < 3; i++) {
            const int quality = judged_qualities[i];
            const double size = curve_log_size_at(&ours, quality, kind, curve_score(&peer, quality, kind), unreached);
            ratios[kind] += (size - curve_log_size(&peer, quality)) / 3;
        }
    curve_free(&peer);
    curve_free(&ours);
    free(original);
}

static double panel_of(const double ratios[METRICS]) {
    return (ratios[SSIMULACRA2] + ratios[BUTTERAUGLI] + ratios[MS_SSIM]) / PANEL;
}

static void print_sizes(const char *row, const char *subject, const double sums[METRICS], int count) {
    printf("%-9s %-28.28s %.3f by the panel: SSIMULACRA 2 %.3f, butteraugli %.3f, MS-SSIM %.3f; PSNR %.3f", row,
           subject, exp(panel_of(sums) / count), exp(sums[SSIMULACRA2] / count), exp(sums[BUTTERAUGLI] / count),
           exp(sums[MS_SSIM] / count), exp(sums[PSNR] / count));
}

static void measure_size(const bench_options *options, const char *row, const char *name, const bench_class *loaded,
                         const lossy_side sides[2]) {
    const bench_picture *worst = loaded->pictures;
    double sums[METRICS] = {0}, worst_ratio = -HUGE_VAL;
    int unreached = 0;
    for (const bench_picture *next = loaded->pictures; next < loaded->pictures + loaded->count; next++) {
        double ratios[METRICS] = {0};
        compare_sizes(next->source, sides, ratios, &unreached);
        for (int kind = 0; kind < METRICS; kind++) sums[kind] += ratios[kind];
        if (panel_of(ratios) > worst_ratio) {
            worst_ratio = panel_of(ratios);
            worst = next;
        }
        if (!options->per_file) continue;
        print_sizes(row, next->name, ratios, 1);
        printf("\n");
    }
    print_sizes(row, name, sums, loaded->count);
    printf("; worst %.3f, %s", exp(worst_ratio), worst->name);
    printf(unreached ? "; %d scores are out of reach, and count as quality 100\n" : "\n", unreached);
}

/* Mean score and geometric mean size by quality. The plot is drawn from `table`. */
static void measure_curves(const char *name, const bench_class *loaded, FILE *table) {
    enum { SIDES = 3, POINTS = 12 };
    static const lossy_side sides[SIDES] = {{LOSSY_WEBPX, 5, 1, 0}, {LOSSY_LIBWEBP, 4, 1, 0}, {LOSSY_LIBJPEG, 0, 1, 0}};
    static const int qualities[POINTS] = {1, 5, 10, 20, 35, 50, 65, 75, 85, 90, 95, 100};
    double scores[POINTS][SIDES] = {{0}}, log_bits[POINTS][SIDES] = {{0}};
    for (const bench_picture *next = loaded->pictures; next < loaded->pictures + loaded->count; next++) {
        const double log_pixels = log((double)next->source.width * next->source.height);
        ssimulacra2_original *original = must_prepare(next->source);
        for (int side = 0; side < SIDES; side++) {
            curve measured = {.source = next->source, .original = original, .side = sides[side]};
            for (int i = 0; i < POINTS; i++) {
                scores[i][side] += curve_ssimulacra2(&measured, qualities[i]) / loaded->count;
                log_bits[i][side] += (curve_log_size(&measured, qualities[i]) + log(8) - log_pixels) / loaded->count;
            }
            curve_free(&measured);
        }
        free(original);
    }
    printf("curves    %s: quality, then score and bits a pixel of webpx, libwebp and libjpeg-turbo\n", name);
    for (int i = 0; i < POINTS; i++) {
        char line[128];
        snprintf(line, sizeof line, "%-9s %3d %7.2f %6.3f %7.2f %6.3f %7.2f %6.3f\n", name, qualities[i], scores[i][0],
                 exp(log_bits[i][0]), scores[i][1], exp(log_bits[i][1]), scores[i][2], exp(log_bits[i][2]));
        fputs(line, stdout);
        fputs(line, table);
    }
}

/* Time and working memory, of the class's first picture repeated to 2 and to 20 Mpx. */
static void measure_scaling(const bench_options *options, picture tile) {
    for (int is_large = 0; is_large < 2; is_large++) {
        const int width = is_large ? 5000 : 1600, height = is_large ? 4000 : 1250;
        const size_t pixels = (size_t)width * (size_t)height;
        job work = {.side = {LOSSY_WEBPX, 5, 1, 0}, .source = {must_alloc(4 * pixels), width, height}};
        bench_entry entry = {"repeated", run, check, &work, 0};
        ledger accounts = {.filler = 0};
        const webpx_encode_options counted = {
            .allocator = ledger_allocator(&accounts), .dst = must_alloc(pixels), .dst_size = pixels};
        webpx_buffer file;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                memcpy(work.source.pixels + 4 * (size_t)(y * width + x),
                       tile.pixels + 4 * (size_t)(y % tile.height * tile.width + x % tile.width), 4);
        bench_race(&entry, 1, options->runs, BENCH_THREAD_TIME);
        if (webpx_vp8_encode(work.source.pixels, width, height, &counted, &file)) exit(EXIT_FAILURE);
        printf("scaling   %2.0f Mpx: %.1f ns and %.2f bytes a pixel\n", (double)pixels / 1e6,
               entry.best / (double)pixels * 1e9, (double)accounts.peak / (double)pixels);
        free(counted.dst);
        free(work.source.pixels);
    }
}

/* Efforts 1, 5 and 9 meet -m 0, 4 and 6. The others meet -m 4, and run only when named. */
static void measure_efforts(const bench_options *options, const char *name, const bench_class *loaded) {
    for (int effort = 1; effort <= 9; effort++) {
        const int method = effort == 1 ? 0 : effort == 9 ? 6 : 4;
        const lossy_side sides[2] = {{LOSSY_LIBWEBP, method, 1, 0}, {LOSSY_WEBPX, effort, 1, 0}};
        char row[16];
        if (!options->rows && effort % 4 != 1) continue;
        snprintf(row, sizeof row, "speed%d", effort);
        if (bench_selected(options->rows, row)) measure_speed(options, row, name, loaded, sides);
        snprintf(row, sizeof row, "size%d", effort);
        if (bench_selected(options->rows, row)) measure_size(options, row, name, loaded, sides);
    }
}

/* The class's first pictures, each averaged down to a square of this side. */
static picture make_sheet(const bench_class *loaded, int side) {
    enum { COLUMNS = 8, ROWS = 6 };
    const picture sheet = {must_alloc((size_t)4 * COLUMNS * ROWS * (size_t)side * (size_t)side), COLUMNS * side,
                           ROWS * side};
    for (int i = 0; i < 4 * sheet.width * sheet.height; i++) {
        const int x = i / 4 % sheet.width, y = i / 4 / sheet.width;
        const picture from = loaded->pictures[(y / side * COLUMNS + x / side) % loaded->count].source;
        const int factor = (from.width < from.height ? from.width : from.height) / side;
        int sum = factor * factor / 2;
        if (!factor) exit(EXIT_FAILURE);
        for (int k = 0; k < factor * factor; k++)
            sum += from.pixels[4 * ((y % side * factor + k / factor) * from.width + x % side * factor + k % factor) +
                               i % 4];
        sheet.pixels[i] = (uint8_t)(sum / (factor * factor));
    }
    return sheet;
}

/* Thumbnails are too small for the metrics, so they are coded one by one and scored side by side. */
static void measure_thumbnails(const bench_options *options, const bench_class *loaded) {
    for (int side = 32; side <= 128; side *= 2) {
        const lossy_side sides[2] = {{LOSSY_LIBWEBP, 4, 1, side}, {LOSSY_WEBPX, 5, 1, side}};
        bench_picture sheet = {"", make_sheet(loaded, side)};
        const bench_class alone = {&sheet, 1};
        ssimulacra2_original *original = must_prepare(sheet.source);
        snprintf(sheet.name, sizeof sheet.name, "%d pixels a side", side);
        measure_speed(options, "small", sheet.name, &alone, sides);
        measure_size(options, "small", sheet.name, &alone, sides);
        curve peer = {.source = sheet.source, .original = original, .side = sides[0]}, ours = peer;
        ours.side = sides[1];
        for (int i = 0; i < 3; i++)
            printf("small     %-28s quality %d scores %.1f against %.1f\n", sheet.name, judged_qualities[i],
                   curve_ssimulacra2(&ours, judged_qualities[i]), curve_ssimulacra2(&peer, judged_qualities[i]));
        curve_free(&peer);
        curve_free(&ours);
        free(original);
        free(sheet.source.pixels);
    }
}

int main(int argc, char **argv) {
    static const char *const classes[] = {"mixed", "photo", "screen", "alpha"};
    static const lossy_side by_threads[2] = {{LOSSY_WEBPX, 5, 1, 0}, {LOSSY_WEBPX, 5, 2, 0}};
    const bench_options options =
        bench_start(argc, argv, "size1 to size9,speed1 to speed9,small,threads,curves,scaling", 5);
    FILE *table = bench_selected(options.rows, "curves") && !options.classes ? fopen(BENCH_CURVES, "w") : tmpfile();
    if (!table) return EXIT_FAILURE;
    for (int i = 0; i < 4; i++) {
        if (!bench_selected(options.classes, classes[i])) continue;
        bench_class loaded = bench_class_load(&options, classes[i]);
        measure_efforts(&options, classes[i], &loaded);
        if (bench_selected(options.rows, "threads"))
            measure_speed(&options, "threads", classes[i], &loaded, by_threads);
        if (i == 0 && bench_selected(options.rows, "small")) measure_thumbnails(&options, &loaded);
        if (i < 2 && bench_selected(options.rows, "curves")) measure_curves(classes[i], &loaded, table);
        if (i == 1 && bench_selected(options.rows, "scaling")) measure_scaling(&options, loaded.pictures[0].source);
        bench_class_free(&loaded);
    }
    return fclose(table) ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* The committed tables of sizes and scores, so that any change to compression shows as a diff. They guard against
   regressions only: libwebp says what is right. `make sizes` rewrites them. */
#include "../support/check.h"
#include "../support/paintings.h"
#include "../support/playback.h"
#include "../support/posters.h"
#include "../vp8l_encode/drawings.h"

#include "../../tools/metrics/ssimulacra2.h"

#include <math.h>

enum { EFFORTS = 9, DEFAULT_EFFORT = 5, LEAST_SCORED_SIDE = 128 };

/* A line of a table. The highest efforts are slow, so they get only small pictures. */
typedef struct subject {
    const char *name;
    picture source;
    int last_effort;
} subject;

/* Frees the picture. */
typedef void row_writer(FILE *table, subject row);

static void start_row(FILE *table, subject row, const char *setting) {
    char label[128];
    snprintf(label, sizeof label, "%s %dx%d %s", row.name, row.source.width, row.source.height, setting);
    fprintf(table, "%-48s", label);
}

/* Of the file's last canvas. A picture too small for the metric gets none. */
static void write_score(FILE *table, ssimulacra2_original *original, const webpx_buffer *file) {
    clip shown = play_with_webpx(file);
    if (original && shown.count) fprintf(table, " %5.2f", ssimulacra2_score(original, shown.canvases[shown.count - 1]));
    clip_free(&shown);
}

static ssimulacra2_original *prepare_score(const uint8_t *rgba, int width, int height) {
    return width < LEAST_SCORED_SIDE || height < LEAST_SCORED_SIDE ? NULL : ssimulacra2_prepare(rgba, width, height);
}

static void write_lossless_row(FILE *table, subject row) {
    start_row(table, row, "");
    for (webpx_encode_options options = {.effort = 1}; options.effort <= row.last_effort; options.effort++) {
        webpx_buffer file;
        if (webpx_vp8l_encode(row.source.pixels, row.source.width, row.source.height, &options, &file)) abort();
        fprintf(table, " %7zu", file.size);
        webpx_buffer_free(&file);
    }
    fputc('\n', table);
    free(row.source.pixels);
}

static void write_lossy_rows(FILE *table, subject row) {
    static const int qualities[] = {30, 75, 95};
    ssimulacra2_original *original = prepare_score(row.source.pixels, row.source.width, row.source.height);
    for (int i = 0; i < COUNT_OF(qualities); i++) {
        const int is_default = qualities[i] == 75;
        char setting[16];
        snprintf(setting, sizeof setting, is_default ? "q%d" : "q%d effort-5", qualities[i]);
        start_row(table, row, setting);
        for (int effort = 1; effort <= row.last_effort; effort++) {
            const webpx_encode_options options = {.effort = effort, .quality = qualities[i]};
            webpx_buffer file;
            if (!is_default && effort != DEFAULT_EFFORT) continue;
            if (webpx_vp8_encode(row.source.pixels, row.source.width, row.source.height, &options, &file)) abort();
            fprintf(table, " %6zu", file.size);
            write_score(table, original, &file);
            webpx_buffer_free(&file);
        }
        fputc('\n', table);
    }
    free(original);
    free(row.source.pixels);
}

static void write_animation_rows(FILE *table, subject row, const clip *frames) {
    static const char *const codings[] = {"lossless", "lossy", "mixed"};
    ssimulacra2_original *original = prepare_score(frames->canvases[frames->count - 1], frames->width, frames->height);
    for (int coding = 0; coding < COUNT_OF(codings); coding++) {
        const webpx_anim_options anim_options = {.coding = (webpx_anim_coding)coding};
        start_row(table, row, codings[coding]);
        for (webpx_encode_options options = {.effort = 1}; options.effort <= row.last_effort; options.effort += 2) {
            webpx_buffer file;
            if (record_with_webpx(frames, &options, &anim_options, &file)) abort();
            fprintf(table, " %7zu", file.size);
            if (coding != WEBPX_ANIM_LOSSLESS) write_score(table, original, &file);
            webpx_buffer_free(&file);
        }
        fputc('\n', table);
    }
    free(original);
}

static void write_generated(FILE *table, row_writer *write_row) {
    static const char *const names[PAINTINGS] = {"noise", "flat",   "bars", "pattern",
                                                 "photo", "cutout", "text", "skewed"};
    for (int kind = 0; kind < PAINTINGS; kind++) {
        rng random = {(uint64_t)kind};
        write_row(table, (subject){names[kind], paint_picture(&random, (painting)kind, 144, 128), EFFORTS});
        write_row(table, (subject){names[kind], paint_picture(&random, (painting)kind, 24, 24), EFFORTS});
    }
    for (int kind = 0; kind < DRAWINGS; kind++) {
        rng random = {(uint64_t)kind};
        const picture source = draw_picture(&random, (drawing)kind, 160, 128);
        write_row(table, (subject){drawing_name((drawing)kind), source, EFFORTS});
    }
}

static picture middle_of(picture whole, int most_side) {
    picture part = {NULL, whole.width < most_side ? whole.width : most_side,
                    whole.height < most_side ? whole.height : most_side};
    const size_t row_size = 4 * (size_t)part.width, stride = 4 * (size_t)whole.width;
    const uint8_t *from = whole.pixels + (size_t)((whole.height - part.height) / 2) * stride +
                          4 * (size_t)((whole.width - part.width) / 2);
    part.pixels = must_alloc(row_size * (size_t)part.height);
    for (size_t y = 0; y < (size_t)part.height; y++) memcpy(part.pixels + y * row_size, from + y * stride, row_size);
    return part;
}

/* The middles of some pictures of each class, and the first one whole. */
static void write_corpus(FILE *table, row_writer *write_row) {
    enum { PER_CLASS = 4, SIDE = 192 };
    static const char *const classes[] = {"photo", "mixed", "screen", "alpha", "icon", "drawn"};
    for (int i = 0; i < COUNT_OF(classes); i++) {
        char pattern[256];
        snprintf(pattern, sizeof pattern, SHARED_DIR "/corpus/%s/*.png", classes[i]);
        file_list files = list_files(pattern);
        for (int turn = 0; turn < PER_CLASS && files.count; turn++) {
            const char *path = files.paths[(2 * turn + 1) * files.count / (2 * PER_CLASS)];
            const char *name = path + strlen(SHARED_DIR "/corpus/");
            const picture whole = read_png(path);
            write_row(table, (subject){name, middle_of(whole, SIDE), EFFORTS});
            if (!turn && whole.width > SIDE)
                write_row(table, (subject){name, whole, DEFAULT_EFFORT});
            else
                free(whole.pixels);
        }
        file_list_free(&files);
    }
}

/* Scores come from floating point, whose last digit may differ between compilers. Sizes must be equal. */
static int lines_agree(const char *expected, const char *got) {
    for (;;) {
        expected += strspn(expected, " ");
        got += strspn(got, " ");
        const size_t expected_length = strcspn(expected, " \n"), got_length = strcspn(got, " \n");
        char *expected_end, *got_end;
        const double difference = strtod(expected, &expected_end) - strtod(got, &got_end);
        if (!expected_length || !got_length) return expected_length == got_length;
        if (expected_end == expected + expected_length && got_end == got + got_length
                ? fabs(difference) > .025
                : expected_length != got_length || memcmp(expected, got, got_length) != 0)
            return 0;
        expected += expected_length;
        got += got_length;
    }
}

static FILE *open_table(const char *heading) {
    FILE *table = tmpfile();
    if (!table) abort();
    fprintf(table, "# %s. `make sizes` rewrites this.\n", heading);
    return table;
}

/* Closes the table. */
TEST is_as_committed(FILE *table, const char *path) {
    const int rewrites = getenv("WEBPX_WRITE_SIZES") != NULL;
    FILE *committed = fopen(path, rewrites ? "w" : "r");
    char expected[512], got[512];
    int differences = 0;
    ASSERTm(path, committed);
    for (rewind(table); fgets(got, sizeof got, table);) {
        if (rewrites) {
            fputs(got, committed);
            continue;
        }
        if (!fgets(expected, sizeof expected, committed)) memcpy(expected, "\n", 2);
        if (!lines_agree(expected, got) && differences++ < 5) printf("  -%s  +%s", expected, got);
    }
    differences += !rewrites && fgets(expected, sizeof expected, committed);
    fclose(table);
    ASSERT(!fclose(committed));
    ASSERTm("compression has changed: if that is meant, run `make sizes` and read the diff", !differences);
    PASS();
}

#define LOSSLESS_HEADING "Bytes at each effort from 1"
#define LOSSY_HEADING "Bytes and SSIMULACRA 2 at each effort from 1"

TEST lossless_sizes_of_generated_pictures(void) {
    FILE *table = open_table(LOSSLESS_HEADING);
    write_generated(table, write_lossless_row);
    return is_as_committed(table, "tests/sizes/lossless.txt");
}

TEST lossless_sizes_of_the_corpus(void) {
    NEED_SHARED();
    NEED_LIBPNG();
    FILE *table = open_table(LOSSLESS_HEADING);
    write_corpus(table, write_lossless_row);
    return is_as_committed(table, "tests/sizes/lossless-corpus.txt");
}

TEST lossy_sizes_of_generated_pictures(void) {
    FILE *table = open_table(LOSSY_HEADING);
    write_generated(table, write_lossy_rows);
    return is_as_committed(table, "tests/sizes/lossy.txt");
}

TEST lossy_sizes_of_the_corpus(void) {
    NEED_SHARED();
    NEED_LIBPNG();
    FILE *table = open_table(LOSSY_HEADING);
    write_corpus(table, write_lossy_rows);
    return is_as_committed(table, "tests/sizes/lossy-corpus.txt");
}

TEST animation_sizes(void) {
    FILE *table = open_table("Bytes, and unless lossless the last canvas's SSIMULACRA 2, at efforts 1, 3, 5 and 7");
    for (int kind = 0; kind < CLIP_KINDS; kind++) {
        rng random = {(uint64_t)kind};
        const subject row = {clip_name((clip_kind)kind), paint_picture(&random, PAINT_PHOTO, 128, 128), 7};
        clip frames = draw_clip(&random, (clip_kind)kind, row.source, 5);
        write_animation_rows(table, row, &frames);
        clip_free(&frames);
        free(row.source.pixels);
    }
    for (poster_kind poster = 0; poster < POSTER_KINDS; poster++) {
        rng random = {(uint64_t)poster};
        const subject row = {poster_name(poster), paint_picture(&random, PAINT_PHOTO, 96, 96), 5};
        clip frames = draw_clip(&random, poster % 2 ? CLIP_SPRITES : CLIP_CAMERA, row.source, 4);
        posterize_clip(&frames, poster);
        write_animation_rows(table, row, &frames);
        clip_free(&frames);
        free(row.source.pixels);
    }
    return is_as_committed(table, "tests/sizes/animation.txt");
}

SUITE(sizes) {
    RUN_TEST(lossless_sizes_of_generated_pictures);
    RUN_TEST(lossless_sizes_of_the_corpus);
    RUN_TEST(lossy_sizes_of_generated_pictures);
    RUN_TEST(lossy_sizes_of_the_corpus);
    RUN_TEST(animation_sizes);
}

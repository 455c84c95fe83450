/* What threads gain over one: measured for each number of this machine's cores, and modelled for more. The pictures are
   the largest photograph of the corpus, mirrored to 12 Mpx for the model, and 720p and small parts of it. */
#include "../../src/api.h"
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "threads_work.inc.h"

enum { MOST_THREADS = 64, CLIP_FRAMES = 64 };

static const struct {
    const char *name;
    work_kind kind;
    int effort, max_error, is_lossy;
} rows[] = {{"lossless-1", ENCODE_LOSSLESS, 1, 0, 0},
            {"lossless-5", ENCODE_LOSSLESS, 5, 0, 0},
            {"near-lossless", ENCODE_LOSSLESS, 5, 2, 0},
            {"lossy", ENCODE_LOSSY, 5, 0, 1},
            {"read-lossy", DECODE, 5, 0, 1},
            {"read-lossless", DECODE, 5, 0, 0},
            {"play-lossy", PLAY, 5, 0, 1},
            {"play-lossless", PLAY, 5, 0, 0}};

typedef struct timed_work {
    const thread_work *work;
    int threads;
    work_result result;
    uint64_t expected;
} timed_work;

static void run(void *job) {
    timed_work *timed = job;
    timed->result = do_work(timed->work, timed->threads);
}

static int check(void *job) {
    timed_work *timed = job;
    return digest_and_release(&timed->result) == timed->expected && timed->expected;
}

static int mirrored(int place, int size) {
    return place / size % 2 ? size - 1 - place % size : place % size;
}

static picture part_of(picture source, int left, int width, int height) {
    const picture part = {must_alloc(4 * (size_t)width * (size_t)height), width, height};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            memcpy(part.pixels + 4 * (y * width + x),
                   source.pixels + 4 * (mirrored(y, source.height) * source.width + mirrored(left + x, source.width)),
                   4);
    return part;
}

static blob take_file(const webpx_error *error, webpx_buffer *file) {
    if (error) abort();
    const blob copy = {memcpy(must_alloc(file->size), file->data, file->size), file->size};
    webpx_buffer_free(file);
    return copy;
}

static blob encode_still(picture source, int is_lossy) {
    webpx_buffer file;
    return take_file(
        (is_lossy ? webpx_vp8_encode : webpx_vp8l_encode)(source.pixels, source.width, source.height, NULL, &file),
        &file);
}

/* A pan of 16 canvases, played to and fro. */
static blob encode_clip(picture source, int is_lossy) {
    enum { CANVASES = 16 };
    webpx_coded_frame frames[CLIP_FRAMES];
    blob stills[CANVASES];
    webpx_buffer file;
    for (int i = 0; i < CANVASES; i++) {
        const picture canvas = part_of(source, source.width / 20 * i, source.width, source.height);
        stills[i] = encode_still(canvas, is_lossy);
        free(canvas.pixels);
    }
    for (int i = 0; i < CLIP_FRAMES; i++) {
        const blob still = stills[mirrored(i, CANVASES)];
        if (webpx_read_frames(still.data, still.size, frames + i, 1)) abort();
        frames[i].duration_ms = 40;
    }
    const blob clip_file =
        take_file(webpx_write_frames(frames, CLIP_FRAMES, source.width, source.height, NULL, NULL, &file), &file);
    for (int i = 0; i < CANVASES; i++) free(stills[i].data);
    return clip_file;
}

static thread_work prepare(int row, picture photo, int width, int height) {
    thread_work work = {
        rows[row].kind, rows[row].effort, rows[row].max_error, part_of(photo, 0, width, height), {NULL, 0}};
    if (work.kind == DECODE) work.file = bench_cached("own", encode_still, work.source, rows[row].is_lossy);
    if (work.kind == PLAY) work.file = bench_cached("clip", encode_clip, work.source, rows[row].is_lossy);
    printf("%-14s %5d x %-5d", rows[row].name, width, height);
    return work;
}

static void finish(thread_work *work) {
    free(work->source.pixels);
    free(work->file.data);
    printf("\n");
}

static uint64_t expected_digest(const thread_work *work) {
    work_result result = do_work(work, 1);
    return digest_and_release(&result);
}

static void measure(const thread_work *work, int cores, int runs) {
    const uint64_t expected = expected_digest(work);
    timed_work timed[MOST_THREADS];
    bench_entry entries[MOST_THREADS];
    for (int i = 0; i < cores; i++) {
        timed[i] = (timed_work){.work = work, .threads = i + 1, .expected = expected};
        entries[i] = (bench_entry){"threads", run, check, timed + i, 0};
    }
    bench_race(entries, cores, runs, BENCH_WALL_TIME);
    printf(" %9.3f ms  measured", entries->best * 1e3);
    for (int i = 1; i < cores; i++) printf("  %d: %.2fx", i + 1, entries->best / entries[i].best);
}

static void model(const thread_work *work, const int *counts, int runs) {
    const uint64_t expected = expected_digest(work);
    double alone = 0;
    for (int threads = 1; threads; threads = *counts++) {
        double best = INFINITY;
        for (int i = 0; i < runs; i++) {
            uint64_t digest;
            best = fmin(best, modelled_seconds(work, threads, &digest));
            if (digest != expected) abort();
        }
        if (threads == 1) alone = best;
        printf(threads == 1 ? "  modelled" : "  %d: %.2fx", threads, alone / best);
    }
}

int main(int argc, char **argv) {
    const bench_options options = bench_start(argc, argv,
                                              "lossless-1,lossless-5,near-lossless,lossy,read-lossy,read-lossless,play-"
                                              "lossy,play-lossless; the classes are large, huge and small",
                                              5);
    const int cores = (int)fmin((double)sysconf(_SC_NPROCESSORS_ONLN), MOST_THREADS),
              model_runs = (options.runs + 1) / 2;
    bench_class photos = bench_class_load(&options, "photo");
    picture photo = photos.pictures->source;
    for (int i = 0; i < photos.count; i++)
        if (photos.pictures[i].source.width > photo.width) photo = photos.pictures[i].source;
    printf("The time on one thread, and the gain from more. The model is no measurement: compare the two at 2.\n");
    for (int row = 0; row < (int)(sizeof rows / sizeof *rows); row++) {
        const int is_clip = rows[row].kind == PLAY;
        if (!bench_selected(options.rows, rows[row].name)) continue;
        if (bench_selected(options.classes, "large")) {
            thread_work work = prepare(row, photo, is_clip ? 1280 : 2000, is_clip ? 720 : 1500);
            measure(&work, cores, options.runs);
            model(&work, (const int[]){2, 0}, model_runs);
            finish(&work);
        }
        if (bench_selected(options.classes, "huge")) {
            thread_work work = prepare(row, photo, is_clip ? 1280 : 4000, is_clip ? 720 : 3000);
            model(&work, (const int[]){4, 16, 64, 0}, model_runs);
            finish(&work);
        }
        for (int side = 32; side <= (is_clip ? 256 : 1024) && bench_selected(options.classes, "small"); side *= 2) {
            thread_work work = prepare(row, photo, side, side);
            measure(&work, cores, options.runs * (side < 256 ? 8 : 2));
            finish(&work);
        }
    }
    bench_class_free(&photos);
    return 0;
}

/* The animation encoder against WebPAnimEncoder, each with its defaults, on one thread. The classes are the corpus's
   animations, and clips that are drawn over its photographs. */
#include "../../tests/support/oracle.h"
#include "../../tests/support/playback.h"
#include "../metrics/ssimulacra2.h"
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CLIPS = 64, DRAWN_WIDTH = 400, DRAWN_HEIGHT = 304, DRAWN_FRAMES = 24, SCORED_MOMENTS = 8 };

typedef struct named_clip {
    char name[64];
    clip frames;
} named_clip;

typedef struct job {
    const clip *frames;
    webpx_anim_coding coding;
    webpx_buffer ours;
    blob theirs;
    size_t size;
    double score;
} job;

static void record_theirs(void *argument) {
    job *work = argument;
    work->theirs = record_with_libwebp(work->frames, work->coding == WEBPX_ANIM_LOSSLESS);
}

static void record_ours(void *argument) {
    job *work = argument;
    record_with_webpx(work->frames, NULL, &(webpx_anim_options){.coding = work->coding}, &work->ours);
}

/* SSIMULACRA 2 of evenly spaced canvases, the last among them. */
static double mean_score(const clip *given, blob file) {
    clip played = play_with_libwebp(file.data, file.size);
    double sum = 0;
    for (int moment = 1; moment <= SCORED_MOMENTS; moment++) {
        const int index = (moment * given->count - 1) / SCORED_MOMENTS;
        int64_t time = 0;
        for (int i = 0; i < index; i++) time += given->durations[i];
        const uint8_t *shown = canvas_at(&played, time);
        ssimulacra2_original *original = ssimulacra2_prepare(canvas_at(given, time), given->width, given->height);
        sum += shown && original ? ssimulacra2_score(original, shown) : NAN;
        free(original);
    }
    clip_free(&played);
    return sum / SCORED_MOMENTS;
}

static int check(void *argument) {
    job *work = argument;
    const int is_lossless = work->coding == WEBPX_ANIM_LOSSLESS;
    const blob file = work->theirs.data ? work->theirs : (blob){work->ours.data, work->ours.size};
    int is_right = file.data != NULL;
    if (is_right && !work->size) {
        is_right =
            work->theirs.data || !playback_fault(work->frames, &work->ours, (playback_rules){is_lossless ? 0 : 255, 0});
        work->score = is_lossless ? 100 : mean_score(work->frames, file);
        work->size = file.size;
    }
    is_right &= file.size == work->size;
    free(work->theirs.data);
    webpx_buffer_free(&work->ours);
    return is_right;
}

static void race(const char *row, webpx_anim_coding coding, const named_clip *clips, int count,
                 const bench_options *options) {
    job jobs[2 * MOST_CLIPS];
    bench_entry entries[2 * MOST_CLIPS];
    double size = 0, speed = 0, score = 0, largest = 0, slowest = INFINITY, lowest = INFINITY;
    for (int i = 0; i < 2 * count; i++) {
        jobs[i] = (job){.frames = &clips[i / 2].frames, .coding = coding};
        entries[i] = (bench_entry){clips[i / 2].name, i % 2 ? record_ours : record_theirs, check, jobs + i, 0};
    }
    bench_race(entries, 2 * count, options->runs, BENCH_THREAD_TIME);
    for (int i = 0; i < 2 * count; i += 2) {
        const double ratio = (double)jobs[i + 1].size / (double)jobs[i].size,
                     gain = entries[i].best / entries[i + 1].best;
        const double difference = jobs[i + 1].score - jobs[i].score;
        if (options->per_file)
            printf("  %-32s %8zu bytes, size %.3f, speed %5.1fx, score %.1f (%+.1f)\n", entries[i].name,
                   jobs[i + 1].size, ratio, gain, jobs[i + 1].score, difference);
        size += log(ratio) / count;
        speed += log(gain) / count;
        score += difference / count;
        largest = fmax(largest, ratio);
        slowest = fmin(slowest, gain);
        lowest = fmin(lowest, difference);
    }
    printf("%-8s %2d clips: size %.3f (worst %.3f), speed %.1fx (worst %.1fx)", row, count, exp(size), largest,
           exp(speed), slowest);
    if (coding != WEBPX_ANIM_LOSSLESS) printf(", SSIMULACRA 2 %+.1f (worst %+.1f)", score, lowest);
    printf("\n");
}

/* A GIF is read through gif2webp, which is lossless. */
static clip read_clip(const char *path) {
    char command[4200];
    const int is_gif = !strcmp(strrchr(path, '.'), ".gif");
    snprintf(command, sizeof command, "gif2webp -quiet -m 0 -q 0 '%s' -o " BENCH_CACHE "/gif.webp", path);
    if (is_gif && system(command)) exit(EXIT_FAILURE); /* NOLINT(cert-env33-c) */
    const blob file = read_file(is_gif ? BENCH_CACHE "/gif.webp" : path);
    const clip frames = play_with_libwebp(file.data, file.size);
    free(file.data);
    return frames;
}

static int read_clips(const bench_options *options, named_clip *clips) {
    char pattern[4096];
    int count = 0;
    snprintf(pattern, sizeof pattern, "%s/animation/*.*", options->corpus);
    file_list files = list_files(pattern);
    for (int i = 0; i < files.count && count < MOST_CLIPS; i++) {
        snprintf(clips[count].name, sizeof clips->name, "%s", strrchr(files.paths[i], '/') + 1);
        clips[count].frames = read_clip(files.paths[i]);
        count += clips[count].frames.count > 0;
    }
    file_list_free(&files);
    return count;
}

static int draw_clips(const bench_options *options, named_clip *clips) {
    bench_class photos = bench_class_load(options, "photo");
    for (int kind = 0; kind < CLIP_KINDS; kind++) {
        rng random = {(uint64_t)kind};
        picture scene = photos.pictures[kind * photos.count / CLIP_KINDS].source;
        const size_t stride = 4 * (size_t)scene.width;
        scene.width = scene.width < DRAWN_WIDTH ? scene.width : DRAWN_WIDTH;
        scene.height = scene.height < DRAWN_HEIGHT ? scene.height : DRAWN_HEIGHT;
        const uint8_t *const whole = scene.pixels;
        const size_t row_size = 4 * (size_t)scene.width;
        scene.pixels = must_alloc(row_size * (size_t)scene.height);
        for (size_t y = 0; y < (size_t)scene.height; y++)
            memcpy(scene.pixels + y * row_size, whole + y * stride, row_size);
        snprintf(clips[kind].name, sizeof clips->name, "%s", clip_name((clip_kind)kind));
        clips[kind].frames = draw_clip(&random, (clip_kind)kind, scene, DRAWN_FRAMES);
        free(scene.pixels);
    }
    bench_class_free(&photos);
    return CLIP_KINDS;
}

int main(int argc, char **argv) {
    const bench_options options = bench_start(argc, argv, "record,record-lossy", 2);
    for (int is_drawn = 0; is_drawn < 2; is_drawn++) {
        named_clip clips[MOST_CLIPS];
        const char *const name = is_drawn ? "clips" : "animation";
        if (!bench_selected(options.classes, name)) continue;
        const int count = (is_drawn ? draw_clips : read_clips)(&options, clips);
        printf("%s\n", name);
        if (count && bench_selected(options.rows, "record"))
            race("lossless", WEBPX_ANIM_LOSSLESS, clips, count, &options);
        if (count && bench_selected(options.rows, "record-lossy"))
            race("lossy", WEBPX_ANIM_LOSSY, clips, count, &options);
        for (int i = 0; i < count; i++) clip_free(&clips[i].frames);
    }
    return 0;
}

/* The animation encoder against WebPAnimEncoder, each with its defaults, on one thread. The classes are the corpus's
   animations, and clips that are drawn over its photographs: one of each kind, stickers, and posters, which have the
   palettes and dithering of GIFs. */
#include "../../tests/support/oracle.h"
#include "../../tests/support/playback.h"
#include "../../tests/support/posters.h"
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

typedef enum clip_class { CLASS_CORPUS, CLASS_CLIPS, CLASS_STICKERS, CLASS_POSTERS, CLASSES } clip_class;

static int draw_clips(const bench_options *options, clip_class family, named_clip *clips) {
    const int count = family == CLASS_POSTERS ? 2 * POSTER_KINDS : CLIP_KINDS;
    bench_class photos = bench_class_load(options, "photo");
    for (int i = 0; i < count; i++) {
        const clip_kind kind =
            family == CLASS_STICKERS ? CLIP_STICKER : (clip_kind)((i + i / CLIP_KINDS * 4) % CLIP_KINDS);
        const poster_kind poster = (poster_kind)(i % POSTER_KINDS);
        const int shrink = family == CLASS_POSTERS ? 2 : 1;
        rng random = {(uint64_t)i};
        picture scene = photos.pictures[i * photos.count / count].source;
        const size_t stride = 4 * (size_t)scene.width;
        scene.width = (scene.width < DRAWN_WIDTH ? scene.width : DRAWN_WIDTH) / shrink;
        scene.height = (scene.height < DRAWN_HEIGHT ? scene.height : DRAWN_HEIGHT) / shrink;
        const uint8_t *const whole = scene.pixels;
        const size_t row_size = 4 * (size_t)scene.width;
        scene.pixels = must_alloc(row_size * (size_t)scene.height);
        for (size_t y = 0; y < (size_t)scene.height; y++)
            memcpy(scene.pixels + y * row_size, whole + y * stride, row_size);
        snprintf(clips[i].name, sizeof clips->name, "%s %s", clip_name(kind),
                 family == CLASS_POSTERS ? poster_name(poster) : "");
        clips[i].frames = draw_clip(&random, kind, scene, DRAWN_FRAMES);
        if (family == CLASS_POSTERS) posterize_clip(&clips[i].frames, poster);
        free(scene.pixels);
    }
    bench_class_free(&photos);
    return count;
}

int main(int argc, char **argv) {
    const bench_options options = bench_start(argc, argv, "record,record-lossy", 2);
    static const char *const names[CLASSES] = {"animation", "clips", "stickers", "posters"};
    for (clip_class family = CLASS_CORPUS; family < CLASSES; family++) {
        named_clip clips[MOST_CLIPS];
        if (!bench_selected(options.classes, names[family])) continue;
        const int count = family == CLASS_CORPUS ? read_clips(&options, clips) : draw_clips(&options, family, clips);
        printf("%s\n", names[family]);
        if (count && bench_selected(options.rows, "record"))
            race("lossless", WEBPX_ANIM_LOSSLESS, clips, count, &options);
        if (count && family != CLASS_POSTERS && bench_selected(options.rows, "record-lossy"))
            race("lossy", WEBPX_ANIM_LOSSY, clips, count, &options);
        for (int i = 0; i < count; i++) clip_free(&clips[i].frames);
    }
    return 0;
}

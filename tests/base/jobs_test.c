/* Every call gives one result with no threads, with ours, and with the caller's job systems; and on each it can be
   cancelled, and any allocation may fail. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/clips.h"
#include "../support/job_systems.h"
#include "../support/ledger.h"
#include "../support/paintings.h"
#include "../support/random_files.h"
#include "../support/reference.h"
#include "../support/riff_writer.h"

#include <pthread.h>

typedef enum call {
    WRITE_QUICKLY,
    WRITE_LOSSLESS,
    WRITE_LOSSY,
    RECORD,
    READ_LOSSY,
    READ_LOSSLESS,
    READ_ROWS,
    STREAM,
    PLAY,
    CALLS
} call;

/* Enough work for several threads. */
typedef struct material {
    picture source;
    clip frames;
    webpx_buffer lossy, lossless, animation;
} material;

typedef struct attempt {
    int threads, system;
    float cancels_at;    /* a share of the work, since the number of reports depends on the threads' timing; or 0 */
    int cancels, strays; /* callbacks that cancelled, and those on other threads */
    pthread_t caller;
    ledger accounts;
    blob result;
} attempt;

static void note_call(attempt *run) {
    run->strays += !pthread_equal(run->caller, pthread_self());
}

static int note_progress(void *user, float done) {
    attempt *run = user;
    note_call(run);
    return run->cancels += run->cancels_at > 0 && done >= run->cancels_at;
}

static int keep_rows(void *user, const webpx_rows *rows) {
    attempt *run = user;
    note_call(run);
    blob_append(&run->result, rows->pixels, (size_t)(rows->stride * rows->count));
    return 0;
}

static const webpx_error *write_file(call kind, const material *from, attempt *run) {
    const webpx_encode_options options = {.effort = kind == WRITE_LOSSLESS ? 3
                                                    : kind == WRITE_LOSSY  ? 2
                                                                           : 1,
                                          .threads = run->threads,
                                          .progress = note_progress,
                                          .progress_user = run,
                                          .allocator = ledger_allocator(&run->accounts),
                                          .jobs = job_system_of(run->system)};
    const picture source = from->source;
    webpx_buffer file;
    const webpx_error *error =
        kind == RECORD
            ? record_with_webpx(&from->frames, &options, &(webpx_anim_options){.coding = WEBPX_ANIM_MIXED}, &file)
            : (kind == WRITE_LOSSY ? webpx_vp8_encode : webpx_vp8l_encode)(source.pixels, source.width, source.height,
                                                                           &options, &file);
    if (!error) run->result = blob_copy(file.data, file.size);
    webpx_buffer_free(&file);
    return error;
}

static const webpx_error *read_frames(call kind, const material *from, const webpx_decode_options *options,
                                      attempt *run) {
    webpx_anim *anim = NULL;
    webpx_stream *stream = NULL;
    const webpx_error *error = kind == PLAY
                                   ? webpx_anim_open(from->animation.data, from->animation.size, options, &anim)
                                   : webpx_stream_open(options, &stream);
    if (!error && stream) error = webpx_stream_append(stream, from->lossy.data, from->lossy.size);
    for (webpx_frame frame;
         !error && !(error = anim ? webpx_anim_next(anim, &frame) : webpx_stream_next(stream, &frame));)
        blob_append(&run->result, frame.pixels, (size_t)(frame.stride * frame.height));
    webpx_anim_close(anim);
    webpx_stream_close(stream);
    return error->code == WEBPX_END ? NULL : error;
}

static const webpx_error *perform(call kind, const material *from, attempt *run) {
    const webpx_decode_options options = {.threads = run->threads,
                                          .progress = note_progress,
                                          .progress_user = run,
                                          .allocator = ledger_allocator(&run->accounts),
                                          .rows = kind == READ_ROWS ? keep_rows : NULL,
                                          .rows_user = run,
                                          .jobs = job_system_of(run->system)};
    const webpx_buffer *file = kind == READ_LOSSLESS ? &from->lossless : &from->lossy;
    webpx_image image;
    run->caller = pthread_self();
    if (kind <= RECORD) return write_file(kind, from, run);
    if (kind >= STREAM) return read_frames(kind, from, &options, run);
    const webpx_error *error = webpx_decode(file->data, file->size, &options, &image);
    if (image.pixels) run->result = blob_copy(image.pixels, (size_t)(image.stride * image.height));
    webpx_image_free(&image);
    return error;
}

TEST is_alike_however_it_is_shared(call kind, const material *from) {
    attempt alone = {.threads = 1};
    ASSERT_OK(perform(kind, from, &alone));
    for (int system = 0; system < JOB_SYSTEMS; system++) {
        const int runs_before = job_system_runs, threads = system == OWN_THREADS ? 64 : 6;
        attempt whole = {.threads = threads, .system = system};
        ASSERT_OK(perform(kind, from, &whole));
        ASSERT(blobs_equal(alone.result, whole.result) && !whole.strays && !whole.accounts.held);
        ASSERT((job_system_runs > runs_before) == (system != OWN_THREADS));
        free(whole.result.data);
        for (int turn = 0; turn < test_rounds(2); turn++) {
            attempt cut = {
                .threads = threads, .system = system, .cancels_at = (float)(1 + (turn * 7 + system) % 16) / 20};
            attempt starved = {.threads = threads, .system = system};
            starved.accounts.failing_call = whole.accounts.calls - (turn * 3 + system) % whole.accounts.calls;
            ASSERT_ERROR(WEBPX_CANCELLED, "cancelled", perform(kind, from, &cut));
            ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", perform(kind, from, &starved));
            ASSERT(cut.cancels == 1 && !cut.accounts.held && !starved.accounts.held);
            free(cut.result.data);
            free(starved.result.data);
        }
    }
    free(alone.result.data);
    PASS();
}

TEST every_call_is_alike_with_threads_and_job_systems(void) {
    rng random = {1};
    material made = {.source = paint_picture(&random, PAINT_CUTOUT, 1000, 300)};
    const picture scene = paint_picture(&random, PAINT_PHOTO, 200, 150);
    clip small = draw_clip(&random, CLIP_CAMERA, scene, 9);
    made.frames = draw_clip(&random, CLIP_SPRITES, made.source, 2);
    ASSERT_OK(webpx_vp8_encode(made.source.pixels, 1000, 300,
                               &(webpx_encode_options){.effort = 1, .quality = 100, .keep_hidden_color = 1},
                               &made.lossy));
    ASSERT_OK(webpx_vp8l_encode(made.source.pixels, 1000, 300, &(webpx_encode_options){.effort = 1}, &made.lossless));
    ASSERT_OK(record_with_webpx(&small, &(webpx_encode_options){.effort = 1}, NULL, &made.animation));
    for (int kind = 0; kind < CALLS; kind++) CHECK_CALL(is_alike_however_it_is_shared((call)kind, &made));
    webpx_buffer_free(&made.lossy);
    webpx_buffer_free(&made.lossless);
    webpx_buffer_free(&made.animation);
    clip_free(&made.frames);
    clip_free(&small);
    free(made.source.pixels);
    free(scene.pixels);
    PASS();
}

/* The tokens are read in slices, and a cut or damaged row must leave the rows above it as one thread does. */
TEST threads_read_several_partitions_alike_whole_or_not(void) {
    enum { WIDTH = 1600, HEIGHT = 176 };
    rng random = {2};
    const picture source = paint_picture(&random, PAINT_NOISE, WIDTH, HEIGHT);
    webpx_buffer whole;
    ASSERT_OK(webpx_vp8_encode(source.pixels, WIDTH, HEIGHT,
                               &(webpx_encode_options){.format = WEBPX_RGBX, .effort = 1, .quality = 50}, &whole));
    for (int turn = 0; turn < test_rounds(8); turn++) {
        const size_t size = whole.size - (turn % 4 ? rng_next(&random) % (whole.size / 3) : 0);
        const blob file = blob_copy(whole.data, size);
        webpx_decode_options options =
            turn % 2 ? random_view(&random, WIDTH, HEIGHT) : (webpx_decode_options){.flip = 0};
        options.allow_truncated = turn % 8 != 1;
        if (turn % 8 == 4) rng_fill(&random, file.data + size / 2, 9);
        ASSERT(judge_still(file, &options) != DISAGREE);
        free(file.data);
    }
    webpx_buffer_free(&whole);
    free(source.pixels);
    PASS();
}

TEST threads_play_ahead_as_libwebp_plays_in_turn(void) {
    for (int seed = 0; seed < test_rounds(12); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_animation(&random, 150, 110, 30);
        const webpx_decode_options options = random_view(&random, 150, 110);
        const int runs_before = job_system_runs;
        if (seed % 3 == 2) rng_fill(&random, file.data + file.size / 2, 200);
        const verdict result = judge_animation(file, &options);
        free(file.data);
        ASSERT(seed % 3 == 2 ? result != DISAGREE : result == VERDICT_ON_VALID_FILE && job_system_runs > runs_before);
    }
    PASS();
}

/* Seeks at random, with and without threads. Returns how many frames both gave, or -1 if they differ. */
static int frames_played_alike(blob file, webpx_decode_options options, rng *random, int frame_count) {
    webpx_anim *anims[2] = {NULL, NULL};
    int played = 0;
    for (int i = 0; i < 2; i++, options.threads = 4) webpx_anim_open(file.data, file.size, &options, anims + i);
    for (int step = 0; step < frame_count && anims[0] && anims[1] && played == step; step++) {
        const int index = rng_between(random, 0, 5 * frame_count);
        const webpx_error *errors[2];
        webpx_frame frames[2];
        for (int i = 0; i < 2; i++) {
            if (index < frame_count) webpx_anim_seek(anims[i], index);
            if ((errors[i] = webpx_anim_next(anims[i], frames + i)) && errors[i]->code == WEBPX_END) {
                webpx_anim_rewind(anims[i]);
                errors[i] = webpx_anim_next(anims[i], frames + i);
            }
        }
        const int are_alike =
            errors[0] == errors[1] && !memcmp(&frames[0].changed, &frames[1].changed, sizeof(webpx_rect)) &&
            (errors[0] || !memcmp(frames[0].pixels, frames[1].pixels, (size_t)(frames->stride * frames->height)));
        played = are_alike ? played + !errors[0] : -1;
    }
    if (!anims[0] != !anims[1]) played = -1;
    webpx_anim_close(anims[0]);
    webpx_anim_close(anims[1]);
    return played;
}

TEST threads_change_nothing_in_seeking_or_under_max_memory(void) {
    enum { FRAMES = 20 };
    int whole_plays = 0, refusals = 0;
    for (int seed = 0; seed < test_rounds(16); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_animation(&random, 150, 110, FRAMES);
        webpx_decode_options options = random_scaled_view(&random, 150, 110);
        options.max_memory = (size_t)100000 << seed % 8;
        const int played = frames_played_alike(file, options, &random, FRAMES);
        free(file.data);
        ASSERT(played >= 0);
        *(played == FRAMES ? &whole_plays : &refusals) += 1;
    }
    ASSERT(whole_plays && refusals);
    PASS();
}

/* The frames ahead take half of the limit, and enlarging then needs more than the rest. */
TEST a_player_gives_up_its_threads_before_it_passes_max_memory(void) {
    rng random = {3};
    const blob file = random_animation(&random, 150, 110, 12);
    webpx_decode_options options = {.scaled_width = 60000, .scaled_height = 2, .max_memory = 3000000};
    int whole_plays = 0;
    for (; options.max_memory < 9000000; options.max_memory += 1000000) {
        const int played = frames_played_alike(file, options, &random, 2);
        ASSERT(played >= 0);
        whole_plays += played == 2;
    }
    free(file.data);
    ASSERT(whole_plays);
    PASS();
}

SUITE(jobs) {
    RUN_TEST(every_call_is_alike_with_threads_and_job_systems);
    RUN_TEST(threads_read_several_partitions_alike_whole_or_not);
    RUN_TEST(threads_play_ahead_as_libwebp_plays_in_turn);
    RUN_TEST(threads_change_nothing_in_seeking_or_under_max_memory);
    RUN_TEST(a_player_gives_up_its_threads_before_it_passes_max_memory);
}

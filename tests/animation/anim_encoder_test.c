/* The animation encoder as an object: its options, errors, memory, progress and threads, with every coding. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/paintings.h"
#include "../support/playback.h"
#include "../support/posters.h"
#include "../support/programs.h"
#include "../fuzz/targets.h"

#if HAVE_LIBWEBP
#include <webp/demux.h>
#endif

static const uint8_t one_pixel[4] = {1, 2, 3, 255};

static playback_rules rules_of(webpx_anim_coding coding) {
    return (playback_rules){coding == WEBPX_ANIM_LOSSLESS ? 0 : 255, 0};
}

static clip photo_clip(clip_kind kind, int width, int height, int count) {
    rng random = {7};
    const picture scene = paint_picture(&random, PAINT_PHOTO, width, height);
    const clip frames = draw_clip(&random, kind, scene, count);
    free(scene.pixels);
    return frames;
}

static const webpx_error *opening_error(int width, int height, webpx_encode_options options, webpx_anim_options anim) {
    webpx_anim_encoder *encoder;
    const webpx_error *error = webpx_anim_encoder_open(width, height, &options, &anim, &encoder);
    webpx_anim_encoder_close(encoder);
    return error;
}

TEST bad_arguments_are_named(void) {
    const webpx_encode_options plain = {0};
    const webpx_anim_options lossless = {0}, lossy = {.coding = WEBPX_ANIM_LOSSY};
    webpx_anim_encoder *encoder;
    webpx_buffer file;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "width", opening_error(0, 1, plain, lossless));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "height", opening_error(1, -1, plain, lossless));
    ASSERT_ERROR(WEBPX_LIMIT, "16384", opening_error(1, 16385, plain, lossless));
    ASSERT_ERROR(WEBPX_LIMIT, "16383", opening_error(16384, 1, plain, lossy));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "65535", opening_error(1, 1, plain, (webpx_anim_options){.loop_count = 65536}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "loop_count", opening_error(1, 1, plain, (webpx_anim_options){.loop_count = -1}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "key_interval",
                 opening_error(1, 1, plain, (webpx_anim_options){.key_interval = -1}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "coding", opening_error(1, 1, plain, (webpx_anim_options){.coding = 3}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "quality", opening_error(1, 1, (webpx_encode_options){.quality = 101}, lossy));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "max_bytes", opening_error(1, 1, (webpx_encode_options){.max_bytes = 99}, lossy));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "YUV", opening_error(1, 1, (webpx_encode_options){.format = WEBPX_YUV420}, lossy));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "stride", opening_error(2, 2, (webpx_encode_options){.stride = 7}, lossless));
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory",
                 opening_error(999, 999, (webpx_encode_options){.max_memory = 1 << 20}, lossless));
    ASSERT_ERROR(WEBPX_LIMIT, "4 GiB",
                 opening_error(1, 1, (webpx_encode_options){.xmp = {one_pixel, UINT32_MAX - 40}}, lossless));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_anim_encoder_open(1, 1, NULL, NULL, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_anim_encoder_add(NULL, one_pixel, 1));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_anim_encoder_finish(NULL, &file));
    ASSERT_OK(webpx_anim_encoder_open(1, 1, NULL, NULL, &encoder));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "no frames", webpx_anim_encoder_finish(encoder, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "negative", webpx_anim_encoder_add(encoder, one_pixel, -1));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "pixels", webpx_anim_encoder_add(encoder, NULL, 1));
    ASSERT_OK(webpx_anim_encoder_add(encoder, one_pixel, 0));
    webpx_anim_encoder_close(encoder);
    PASS();
}

TEST loop_count_background_and_metadata_are_written(void) {
    NEED_LIBWEBP();
    uint8_t profile[] = "a profile";
    const webpx_encode_options options = {.icc = {profile, 9}, .exif = {one_pixel, 3}, .xmp = {one_pixel, 4}};
    const webpx_anim_options anim_options = {.loop_count = 65535, .background = 0x11223344};
    webpx_anim_encoder *encoder;
    webpx_buffer file;
    ASSERT_OK(webpx_anim_encoder_open(1, 1, &options, &anim_options, &encoder));
    profile[0] = 0; /* it has been copied */
    for (int i = 0; i < 2; i++) ASSERT_OK(webpx_anim_encoder_add(encoder, one_pixel, 20));
    ASSERT_OK(webpx_anim_encoder_finish(encoder, &file));
    webpx_anim_encoder_close(encoder);
#if HAVE_LIBWEBP
    WebPDemuxer *demuxer = WebPDemux(&(WebPData){file.data, file.size});
    ASSERT_EQ(65535, WebPDemuxGetI(demuxer, WEBP_FF_LOOP_COUNT));
    ASSERT_EQ(0x11223344, WebPDemuxGetI(demuxer, WEBP_FF_BACKGROUND_COLOR));
    ASSERT_EQ(FLAG_ANIMATION | FLAG_ICC | FLAG_EXIF | FLAG_XMP, WebPDemuxGetI(demuxer, WEBP_FF_FORMAT_FLAGS));
    WebPDemuxDelete(demuxer);
#endif
    ASSERT(blobs_equal((blob){(uint8_t *)"a profile", 9}, chunk_find((blob){file.data, file.size}, "ICCP")));
    ASSERT(blobs_equal((blob){(uint8_t *)one_pixel, 3}, chunk_find((blob){file.data, file.size}, "EXIF")));
    ASSERT(blobs_equal((blob){(uint8_t *)one_pixel, 4}, chunk_find((blob){file.data, file.size}, "XMP ")));
    webpx_buffer_free(&file);
    PASS();
}

TEST one_canvas_opens_in_both_of_libwebps_decoders(webpx_anim_coding coding) {
    NEED_LIBWEBP();
    for (int turn = 0; turn < 4; turn++) {
        clip frames = photo_clip(turn % 2 ? CLIP_STICKER : CLIP_SPRITES, 33, 31, 1);
        const webpx_encode_options options = {.xmp = {one_pixel, turn < 2 ? 0 : 3}};
        webpx_buffer file;
        ASSERT_OK(record_with_webpx(&frames, &options, &(webpx_anim_options){.coding = coding}, &file));
        ASSERT_EQ(BOTH_OPEN, judge_still((blob){file.data, file.size}, NULL));
        ASSERT_EQ(NULL, playback_fault(&frames, &file, rules_of(coding)));
        webpx_buffer_free(&file);
        clip_free(&frames);
    }
    PASS();
}

/* Without the flag, Chromium adds the colour of the pixels that a frame leaves out to the canvas. */
TEST frames_that_leave_pixels_out_set_the_alpha_flag(webpx_anim_coding coding) {
    clip frames = photo_clip(CLIP_SPRITES, 200, 150, 3);
    webpx_buffer file, mended;
    ASSERT_OK(record_with_webpx(&frames, NULL, &(webpx_anim_options){.coding = coding}, &file));
    const blob written = {file.data, file.size}, unflagged = blob_copy(file.data, file.size);
    ASSERT(frame_at(&file, 1).blends && *chunk_find(written, "VP8X").data & FLAG_ALPHA);
    *chunk_find(unflagged, "VP8X").data ^= FLAG_ALPHA; /* as release 0.2.0 wrote it */
    ASSERT_OK(webpx_set_metadata(unflagged.data, unflagged.size, NULL, &mended));
    ASSERT(blobs_equal(written, (blob){mended.data, mended.size}));
    free(unflagged.data);
    webpx_buffer_free(&mended);
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

/* Each canvas is added twice, so a lossless one also follows a lossy one that is equal to it. */
TEST the_coding_may_change_between_canvases(void) {
    for (int seed = 0; seed < test_rounds(28); seed++) {
        rng random = {(uint64_t)seed};
        clip frames = draw_small_clip(&random, (clip_kind)(seed % CLIP_KINDS));
        int most_errors[20];
        webpx_anim_encoder *encoder;
        webpx_buffer file;
        ASSERT_OK(webpx_anim_encoder_open(frames.width, frames.height, NULL, NULL, &encoder));
        for (int i = 0; i < 2 * frames.count; i++) {
            const webpx_anim_coding coding = i ? (webpx_anim_coding)(rng_between(&random, 0, 3) % 3) : 0;
            webpx_encode_options options = {.effort = 1, .max_error = 4 * rng_between(&random, 0, 1)};
            options.alpha_quality = rng_between(&random, 0, 1);
            most_errors[i] = coding == WEBPX_ANIM_LOSSLESS ? options.max_error : options.alpha_quality ? -1 : 255;
            ASSERT_OK(webpx_anim_encoder_set(encoder, coding, &options));
            ASSERT_OK(webpx_anim_encoder_add(encoder, frames.canvases[i / 2], 20));
        }
        ASSERT_OK(webpx_anim_encoder_finish(encoder, &file));
        webpx_anim_encoder_close(encoder);
        clip played = play_with_webpx(&file);
        for (int i = 0; i < 2 * frames.count; i++)
            ASSERT(most_errors[i] < 0 || canvas_is_close(frames.canvases[i / 2], canvas_at(&played, 20 * i),
                                                         canvas_size(&frames), (playback_rules){most_errors[i], 0}));
        clip_free(&played);
        webpx_buffer_free(&file);
        clip_free(&frames);
    }
    PASS();
}

TEST setting_at_the_start_is_as_opening_so_and_an_error_changes_nothing(webpx_anim_coding coding) {
    clip frames = photo_clip(CLIP_STICKER, 40, 30, 3);
    const webpx_encode_options options = {.effort = 2, .quality = 30, .alpha_quality = 20, .max_error = 3};
    ledger accounts = {0};
    webpx_anim_encoder *encoder;
    webpx_buffer expected, file;
    ASSERT_OK(record_with_webpx(&frames, &options, &(webpx_anim_options){.coding = coding}, &expected));
    ASSERT_OK(webpx_anim_encoder_open(40, 30, &(webpx_encode_options){.allocator = ledger_allocator(&accounts)}, NULL,
                                      &encoder));
    accounts.failing_call = accounts.calls + 1;
    ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", webpx_anim_encoder_set(encoder, WEBPX_ANIM_LOSSY, NULL));
    for (int i = 0; i < frames.count; i++) {
        ASSERT_OK(webpx_anim_encoder_set(encoder, coding, &options));
        ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "coding", webpx_anim_encoder_set(encoder, 3, NULL));
        ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "effort",
                     webpx_anim_encoder_set(encoder, WEBPX_ANIM_LOSSLESS, &(webpx_encode_options){.effort = 10}));
        ASSERT_OK(webpx_anim_encoder_add(encoder, frames.canvases[i], frames.durations[i]));
    }
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_anim_encoder_set(NULL, coding, NULL));
    ASSERT_OK(webpx_anim_encoder_finish(encoder, &file));
    webpx_anim_encoder_close(encoder);
    ASSERT(blobs_equal((blob){expected.data, expected.size}, (blob){file.data, file.size}));
    webpx_buffer_free(&expected);
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

TEST dst_takes_the_file_or_says_what_is_enough(void) {
    clip frames = photo_clip(CLIP_TYPING, 9, 9, 3);
    uint8_t dst[2000];
    webpx_encode_options options = {.dst = dst, .dst_size = 50};
    webpx_buffer file;
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst_size", record_with_webpx(&frames, &options, NULL, &file));
    ASSERT(!file.data && file.size <= sizeof dst);
    options.dst_size = file.size;
    ASSERT_OK(record_with_webpx(&frames, &options, NULL, &file));
    ASSERT(file.data == dst && !playback_fault(&frames, &file, rules_of(WEBPX_ANIM_LOSSLESS)));
    clip_free(&frames);
    PASS();
}

/* Goes on after a failed add, and checks that the file holds just the canvases that were taken. */
TEST survives(const clip *frames, const webpx_encode_options *options, webpx_anim_coding coding, webpx_code code,
              int *failures) {
    clip taken = {frames->width, frames->height, 0, NULL, NULL};
    webpx_anim_encoder *encoder;
    webpx_buffer file;
    const webpx_error *error = webpx_anim_encoder_open(frames->width, frames->height, options,
                                                       &(webpx_anim_options){.coding = coding}, &encoder);
    *failures = error != NULL;
    ASSERT(!error || (error->code == code && !encoder));
    if (error) PASS();
    for (int i = 0; i < frames->count; i++) {
        error = webpx_anim_encoder_add(encoder, frames->canvases[i], frames->durations[i]);
        ASSERT(!error || error->code == code);
        *failures += error != NULL;
        if (!error) clip_add(&taken, frames->canvases[i], frames->durations[i]);
    }
    *failures += webpx_anim_encoder_finish(encoder, &file) != NULL;
    if (!file.data) ASSERT_OK(webpx_anim_encoder_finish(encoder, &file));
    webpx_anim_encoder_close(encoder);
    const char *fault = playback_fault(&taken, &file, rules_of(coding));
    ASSERTm(fault, !fault);
    webpx_buffer_free(&file);
    clip_free(&taken);
    PASS();
}

TEST every_allocation_may_fail(webpx_anim_coding coding) {
    clip frames = photo_clip(CLIP_CURTAIN, 24, 20, 4);
    int failures = 1, call = 0;
    while (failures) {
        ledger accounts = {.failing_call = ++call};
        const webpx_encode_options options = {.effort = 1, .allocator = ledger_allocator(&accounts)};
        CHECK_CALL(survives(&frames, &options, coding, WEBPX_OUT_OF_MEMORY, &failures));
        ASSERT(!accounts.held && failures == accounts.refusals);
    }
    ASSERT(call > 4);
    clip_free(&frames);
    PASS();
}

static int cancel_once(void *user, float done) {
    progress_log *log = user;
    if (log->last == 1) log->last = 0; /* the next frame starts again */
    const int cancels = log_progress(log, done);
    if (cancels) log->last = 0;
    return cancels;
}

TEST any_progress_call_may_cancel(webpx_anim_coding coding) {
    clip frames = photo_clip(CLIP_STICKER, 24, 20, 3);
    int failures = 1, call = 0;
    while (failures) {
        progress_log log = {.cancelling_call = ++call};
        const webpx_encode_options options = {.effort = 1, .progress = cancel_once, .progress_user = &log};
        CHECK_CALL(survives(&frames, &options, coding, WEBPX_CANCELLED, &failures));
        ASSERT(!log.misbehaved && failures == was_cancelled(&log) && (failures || log.last == 1));
    }
    ASSERT(call > frames.count);
    clip_free(&frames);
    PASS();
}

TEST an_unchanged_canvas_reports_progress_as_it_is_read(void) {
    enum { SIDE = 2048 };
    progress_log log = {0};
    const webpx_encode_options options = {
        .format = WEBPX_GRAY, .effort = 1, .progress = log_progress, .progress_user = &log};
    uint8_t *canvas = memset(must_alloc(SIDE * SIDE), 0, SIDE * SIDE);
    webpx_anim_encoder *encoder;
    ASSERT_OK(webpx_anim_encoder_open(SIDE, SIDE, &options, NULL, &encoder));
    ASSERT_OK(webpx_anim_encoder_add(encoder, canvas, 20));
    log = (progress_log){0};
    ASSERT_OK(webpx_anim_encoder_add(encoder, canvas, 20));
    ASSERT(log.calls >= SIDE * SIDE >> 18 && !log.misbehaved && log.last == 1);
    webpx_anim_encoder_close(encoder);
    free(canvas);
    PASS();
}

/* What is held beside the frames so far, after 100 canvases and after 1,000. */
TEST memory_does_not_grow_with_the_frames(webpx_anim_coding coding) {
    clip frames = photo_clip(CLIP_TYPING, 32, 24, 10);
    ledger accounts = {0};
    const webpx_encode_options options = {.effort = 1, .allocator = ledger_allocator(&accounts)};
    webpx_anim_encoder *encoder;
    webpx_buffer file;
    size_t early_peak = 0;
    ASSERT_OK(webpx_anim_encoder_open(32, 24, &options, &(webpx_anim_options){.coding = coding}, &encoder));
    for (int i = 1; i <= 1000; i++) {
        ASSERT_OK(webpx_anim_encoder_add(encoder, frames.canvases[i % 10], 20));
        if (i == 100) early_peak = accounts.peak;
    }
    const size_t peak = accounts.peak;
    ASSERT_OK(webpx_anim_encoder_finish(encoder, &file));
    ASSERT(peak - early_peak <= file.size * 5 / 4 + 4096);
    webpx_buffer_free(&file);
    webpx_anim_encoder_close(encoder);
    clip_free(&frames);
    PASS();
}

TEST threads_and_cpu_paths_change_no_byte(webpx_anim_coding coding) {
    clip frames = photo_clip(CLIP_SPRITES, 520, 300, 2);
    const webpx_anim_options anim_options = {.coding = coding};
    webpx_buffer expected, file;
    ASSERT_OK(record_with_webpx(&frames, &(webpx_encode_options){.effort = 3}, &anim_options, &expected));
    for (int path = 0; path < cpu_path_count(); path++) {
        cpu_path_use(path);
        ASSERT_OK(record_with_webpx(&frames, &(webpx_encode_options){.effort = 3, .threads = 2 + path}, &anim_options,
                                    &file));
        ASSERT(blobs_equal((blob){expected.data, expected.size}, (blob){file.data, file.size}));
        webpx_buffer_free(&file);
    }
    webpx_buffer_free(&expected);
    clip_free(&frames);
    PASS();
}

/* The limits run from too little for the canvases to enough for every thread, most finely near the least that will do.
 */
TEST under_max_memory_threads_change_nothing_and_more_never_fails(webpx_anim_coding coding) {
    clip frames = photo_clip(CLIP_SPRITES, 400, 340, 3);
    const webpx_anim_options anim_options = {.coding = coding};
    clip last = {frames.width, frames.height, 1, frames.canvases + 2, frames.durations};
    posterize_clip(&last, POSTER_PLAIN);
    int successes = 0, failures = 0;
    for (size_t limit = 3 * canvas_size(&frames); successes < 9; limit += limit / (successes < 4 ? 24 : 3)) {
        webpx_buffer files[2];
        const webpx_error *errors[2];
        ledger accounts = {0};
        for (int i = 0; i < 2; i++) {
            const webpx_encode_options options = {
                .effort = 3, .threads = i ? 8 : 1, .max_memory = limit, .allocator = ledger_allocator(&accounts)};
            errors[i] = record_with_webpx(&frames, &options, &anim_options, files + i);
            ASSERT(errors[i] ? errors[i]->code == WEBPX_LIMIT && !successes
                             : accounts.peak <= limit + (i ? files[0].size : 0));
        }
        ASSERT(errors[0] ? errors[1] != NULL
                         : blobs_equal((blob){files[0].data, files[0].size}, (blob){files[1].data, files[1].size}));
        *(errors[0] ? &failures : &successes) += 1;
        for (int i = 0; i < 2; i++) webpx_buffer_free(files + i);
    }
    ASSERT(failures);
    clip_free(&frames);
    PASS();
}

TEST every_kind_of_file_passes_webpinfo_and_webpmux(void) {
    enum { COUNT = 6 * CLIP_KINDS };
    blob files[2 * COUNT];
    NEED_INSPECTORS();
    for (int seed = 0; seed < COUNT; seed++) {
        rng random = {(uint64_t)seed};
        clip frames = draw_small_clip(&random, (clip_kind)(seed % CLIP_KINDS)), taken = frames;
        const webpx_bytes text = {one_pixel, seed % 4 ? 0 : 3};
        const webpx_encode_options options = {
            .effort = 1 + seed % 5, .keep_hidden_color = seed % 4 == 1, .icc = text, .xmp = text};
        const webpx_anim_options anim_options = {
            .coding = (webpx_anim_coding)(seed % 3), .key_interval = seed % 5, .keep_duplicates = seed / 2 % 2};
        webpx_coded_frame parts[9];
        webpx_buffer file, cut;
        if (seed % 2) posterize_clip(&frames, (poster_kind)(seed / 2 % POSTER_KINDS));
        if (seed % 11 == 10) taken.count = 1;
        ASSERT_OK(record_with_webpx(&taken, &options, &anim_options, &file));
        ASSERT_OK(webpx_read_frames(file.data, file.size, parts, COUNT_OF(parts)));
        parts[0].duration_ms *= seed % 2;
        ASSERT_OK(webpx_write_frames(parts, parts[1].data.data && seed % 4 ? 2 : 1, frames.width, frames.height,
                                     &options, NULL, &cut));
        files[seed] = blob_copy(file.data, file.size);
        files[COUNT + seed] = blob_copy(cut.data, cut.size);
        webpx_buffer_free(&cut);
        webpx_buffer_free(&file);
        clip_free(&frames);
    }
    const int are_accepted = inspectors_accept(files, COUNT_OF(files));
    for (int i = 0; i < COUNT_OF(files); i++) free(files[i].data);
    ASSERT(are_accepted);
    PASS();
}

SUITE(anim_encoder) {
    RUN_TEST(bad_arguments_are_named);
    RUN_TEST(loop_count_background_and_metadata_are_written);
    RUN_TEST(the_coding_may_change_between_canvases);
    RUN_TEST(every_kind_of_file_passes_webpinfo_and_webpmux);
    RUN_TEST(dst_takes_the_file_or_says_what_is_enough);
    RUN_TEST(an_unchanged_canvas_reports_progress_as_it_is_read);
    for (webpx_anim_coding coding = WEBPX_ANIM_LOSSLESS; coding <= WEBPX_ANIM_MIXED; coding++) {
        RUN_TEST1(one_canvas_opens_in_both_of_libwebps_decoders, coding);
        RUN_TEST1(frames_that_leave_pixels_out_set_the_alpha_flag, coding);
        RUN_TEST1(setting_at_the_start_is_as_opening_so_and_an_error_changes_nothing, coding);
        RUN_TEST1(under_max_memory_threads_change_nothing_and_more_never_fails, coding);
        RUN_TEST1(every_allocation_may_fail, coding);
        RUN_TEST1(any_progress_call_may_cancel, coding);
        RUN_TEST1(memory_does_not_grow_with_the_frames, coding);
        RUN_TEST1(threads_and_cpu_paths_change_no_byte, coding);
    }
}

/* Animations taken apart, retimed, cut and joined with no re-encoding, against WebPAnimDecoder and libwebp's demuxer.
 */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/playback.h"
#include "../support/random_files.h"

#if HAVE_LIBWEBP
#include <webp/demux.h>
#endif

enum { MOST_FRAMES = 20 };

typedef struct parts {
    webpx_info info;
    webpx_coded_frame frames[MOST_FRAMES];
} parts;

static const playback_rules exact = {0, 1};

TEST take_apart(const uint8_t *file, size_t size, parts *out) {
    ASSERT_OK(webpx_read_info(file, size, &out->info));
    ASSERT_OK(webpx_read_frames(file, size, out->frames, MOST_FRAMES));
    ASSERT_FALSE(out->frames[out->info.frame_count].data.data);
    PASS();
}

TEST frames_play_as(const webpx_coded_frame *frames, const clip *expected) {
    webpx_buffer file;
    ASSERT_OK(webpx_write_frames(frames, expected->count, expected->width, expected->height, NULL, NULL, &file));
    const char *fault = playback_fault(expected, &file, exact);
    webpx_buffer_free(&file);
    ASSERTm(fault, !fault);
    PASS();
}

TEST frames_are_those_of_libwebps_demuxer(void) {
    NEED_LIBWEBP();
#if HAVE_LIBWEBP
    for (int seed = 0; seed < test_rounds(60); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_file_of_kind(&random, (file_kind)(seed % FILE_KINDS), 19, 14);
        WebPDemuxer *demuxer = WebPDemux(&(WebPData){file.data, file.size});
        WebPIterator theirs;
        parts ours;
        CHECK_CALL(take_apart(file.data, file.size, &ours));
        for (int i = 0; i < ours.info.frame_count; i++) {
            const webpx_coded_frame *frame = ours.frames + i;
            ASSERT(WebPDemuxGetFrame(demuxer, i + 1, &theirs));
            const webpx_rect area = {theirs.x_offset, theirs.y_offset, theirs.width, theirs.height};
            ASSERT(frame->data.data == theirs.fragment.bytes && frame->data.size == theirs.fragment.size);
            ASSERT_MEM_EQ(&area, &frame->area, sizeof area);
            ASSERT(frame->duration_ms == theirs.duration && frame->has_alpha == theirs.has_alpha);
            ASSERT_EQ(theirs.dispose_method == WEBP_MUX_DISPOSE_BACKGROUND, frame->disposes);
            ASSERT_EQ(ours.info.is_animated && theirs.blend_method == WEBP_MUX_BLEND, frame->blends);
            ASSERT_EQ(!memcmp(frame->data.data, "VP8L", 4), frame->is_lossless);
        }
        WebPDemuxDelete(demuxer);
        free(file.data);
    }
#endif
    PASS();
}

static webpx_buffer seeded_animation(int seed, const webpx_encode_options *options, webpx_anim_options anim_options) {
    rng random = {(uint64_t)seed};
    clip frames = draw_small_clip(&random, (clip_kind)(seed % CLIP_KINDS));
    webpx_buffer file;
    anim_options.coding = (webpx_anim_coding)(seed % 3);
    anim_options.key_interval = seed % 4;
    clip taken = frames;
    if (seed % 5 == 4) taken.count = 1;
    if (record_with_webpx(&taken, options, &anim_options, &file)) abort();
    clip_free(&frames);
    return file;
}

TEST an_encoders_file_comes_back_byte_for_byte(void) {
    for (int seed = 0; seed < test_rounds(42); seed++) {
        const webpx_bytes text = {(const uint8_t *)"odd", seed % 2 ? 3 : 0};
        const webpx_encode_options options = {.effort = 1, .icc = text, .exif = text, .xmp = text};
        const webpx_anim_options anim_options = {.loop_count = seed * 999 % 65536, .background = 0x01020304};
        webpx_buffer file = seeded_animation(seed, &options, anim_options), again;
        parts old;
        CHECK_CALL(take_apart(file.data, file.size, &old));
        ASSERT_OK(webpx_write_frames(old.frames, old.info.frame_count, old.info.width, old.info.height, &options,
                                     &anim_options, &again));
        ASSERT(blobs_equal((blob){file.data, file.size}, (blob){again.data, again.size}));
        webpx_buffer_free(&again);
        webpx_buffer_free(&file);
    }
    PASS();
}

/* The file is retimed, cut at each key frame, and followed by itself. */
TEST edits_play_as_expected(rng *random, const uint8_t *file, size_t size) {
    clip played = play_with_libwebp(file, size);
    const int count = played.count;
    parts old;
    CHECK_CALL(take_apart(file, size, &old));
    ASSERT(count == old.info.frame_count && old.frames[0].is_key);
    for (int i = 0; i < count; i++) old.frames[i].duration_ms = played.durations[i] = rng_between(random, 1, 0xffffff);
    for (int first = 0; first < count; first++) {
        const clip rest = {played.width, played.height, rng_between(random, 1, count - first), played.canvases + first,
                           played.durations + first};
        if (old.frames[first].is_key) CHECK_CALL(frames_play_as(old.frames + first, &rest));
    }
    if (old.frames[0].area.width == played.width && old.frames[0].area.height == played.height) {
        memcpy(old.frames + count, old.frames, (size_t)count * sizeof *old.frames);
        old.frames[count].blends = 0;
        for (int i = 0; i < count; i++) clip_add(&played, played.canvases[i], played.durations[i]);
        CHECK_CALL(frames_play_as(old.frames, &played));
    }
    clip_free(&played);
    PASS();
}

TEST seeded_animations_are_retimed_cut_and_joined(void) {
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(30); seed++) {
        rng random = {(uint64_t)seed};
        webpx_buffer ours = seeded_animation(seed, &(webpx_encode_options){.effort = 1}, (webpx_anim_options){0});
        const blob any = random_animation(&random, 9 + seed, 8, 8);
        CHECK_CALL(edits_play_as_expected(&random, ours.data, ours.size));
        CHECK_CALL(edits_play_as_expected(&random, any.data, any.size));
        webpx_buffer_free(&ours);
        free(any.data);
    }
    PASS();
}

static webpx_coded_frame frame_of(blob chunks, int x, int y, int duration_ms) {
    return (webpx_coded_frame){.data = {chunks.data, chunks.size}, .area = {x, y, 6, 4}, .duration_ms = duration_ms};
}

TEST is_written_as(const webpx_coded_frame *frames, int count, int width, int is_animated, int has_alpha) {
    webpx_buffer file;
    webpx_info info;
    ASSERT_OK(webpx_write_frames(frames, count, width, 4, NULL, NULL, &file));
    ASSERT_OK(webpx_read_info(file.data, file.size, &info));
    ASSERT(info.is_animated == is_animated && info.has_alpha == has_alpha);
    webpx_buffer_free(&file);
    PASS();
}

TEST only_a_full_frame_with_no_duration_is_a_still(void) {
    rng random = {1};
    const blob opaque = random_picture_chunks(&random, LOSSY, 6, 4);
    webpx_coded_frame frames[] = {frame_of(opaque, 0, 0, 0), frame_of(opaque, 0, 0, 1)};
    CHECK_CALL(is_written_as(frames, 1, 6, 0, 0));
    CHECK_CALL(is_written_as(frames + 1, 1, 6, 1, 0));
    CHECK_CALL(is_written_as(frames, 1, 7, 1, 1)); /* the last column shows through */
    frames[0].disposes = 1;
    CHECK_CALL(is_written_as(frames, 2, 6, 1, 0));
    free(opaque.data);
    PASS();
}

static const webpx_error *writing_error(webpx_coded_frame frame, int width, int height,
                                        const webpx_encode_options *options) {
    webpx_buffer file;
    const webpx_error *error = webpx_write_frames(&frame, 1, width, height, options, NULL, &file);
    webpx_buffer_free(&file);
    return error;
}

/* For the reader and the writer alike. */
TEST a_frame_may_touch_each_edge_and_not_pass_it(void) {
    rng random = {2};
    const blob chunks = random_picture_chunks(&random, LOSSLESS, 6, 4);
    for (int shortfall = 0; shortfall < 3; shortfall++) {
        const int width = 8 - (shortfall == 1), height = 6 - (shortfall == 2);
        blob file = riff_start_extended(FLAG_ANIMATION, width, height);
        webpx_coded_frame frame;
        webpx_image image;
        riff_add_animation_header(&file, 0, 0);
        riff_add_frame(&file, (frame_fields){2, 2, 6, 4, 20, 0, 0}, chunks);
        const webpx_error *errors[3] = {webpx_decode(file.data, file.size, NULL, &image),
                                        webpx_read_frames(file.data, file.size, &frame, 1),
                                        writing_error(frame_of(chunks, 2, 2, 20), width, height, NULL)};
        webpx_image_free(&image);
        free(file.data);
        for (int i = 0; i < 3; i++)
            ASSERT(shortfall ? errors[i] && strstr(errors[i]->message, "outside the canvas") : !errors[i]);
    }
    free(chunks.data);
    PASS();
}

TEST bad_frames_are_named(void) {
    rng random = {3};
    const blob chunks = random_picture_chunks(&random, LOSSY_WITH_ALPHA, 6, 4);
    const webpx_coded_frame good = frame_of(chunks, 0, 0, 20);
    webpx_coded_frame frame = good;
    webpx_buffer file;
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "outside", writing_error(frame_of(chunks, -2, 0, 0), 9, 9, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "outside", writing_error(frame_of(chunks, 0, INT32_MAX - 1, 0), 9, 9, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "odd", writing_error(frame_of(chunks, 1, 0, 0), 9, 9, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "odd", writing_error(frame_of(chunks, 0, 1, 0), 9, 9, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "duration", writing_error(frame_of(chunks, 0, 0, -1), 9, 9, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "duration", writing_error(frame_of(chunks, 0, 0, 1 << 24), 9, 9, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", writing_error(frame_of((blob){NULL, 9}, 0, 0, 0), 9, 9, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "width", writing_error(good, 0, 9, NULL));
    ASSERT_ERROR(WEBPX_LIMIT, "canvas", writing_error(good, (1 << 24) + 1, 9, NULL));
    ASSERT_ERROR(WEBPX_LIMIT, "canvas", writing_error(good, 65536, 65536, NULL));
    frame.area.height++;
    ASSERT_ERROR(WEBPX_INVALID_DATA, "another size", writing_error(frame, 9, 9, NULL));
    for (size_t size = 1; size < chunks.size - 1; size++) {
        const blob part = blob_copy(chunks.data, size);
        ASSERT_ERROR(WEBPX_INVALID_DATA, "no picture", writing_error(frame_of(part, 0, 0, 0), 9, 9, NULL));
        free(part.data);
    }
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "no frames", webpx_write_frames(&good, 0, 9, 9, NULL, NULL, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_write_frames(NULL, 1, 9, 9, NULL, NULL, &file));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "out", webpx_write_frames(&good, 1, 9, 9, NULL, NULL, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "loop_count",
                 webpx_write_frames(&good, 1, 9, 9, NULL, &(webpx_anim_options){.loop_count = 65536}, &file));
    free(chunks.data);
    PASS();
}

TEST dst_and_the_limits_apply(void) {
    rng random = {4};
    const blob chunks = random_picture_chunks(&random, LOSSY, 6, 4);
    const webpx_coded_frame frame = frame_of(chunks, 0, 0, 20);
    const size_t size = 12 + 18 + 14 + 24 + chunks.size;
    ledger accounts = {.failing_call = 1};
    webpx_encode_options options = {.allocator = ledger_allocator(&accounts)};
    webpx_buffer file;
    ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", writing_error(frame, 6, 4, &options));
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory",
                 writing_error(frame, 6, 4, &(webpx_encode_options){.max_memory = size - 1}));
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "max_bytes",
                 writing_error(frame, 6, 4, &(webpx_encode_options){.max_bytes = size - 1}));
    ASSERT_OK(writing_error(frame, 6, 4, &(webpx_encode_options){.max_memory = size, .max_bytes = size}));
    options = (webpx_encode_options){.dst = chunks.data + 9, .dst_size = 1};
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "overlaps", writing_error(frame, 6, 4, &options));
    options = (webpx_encode_options){.dst = must_alloc(size), .dst_size = size - 1};
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst_size", webpx_write_frames(&frame, 1, 6, 4, &options, NULL, &file));
    options.dst_size = file.size;
    ASSERT_OK(webpx_write_frames(&frame, 1, 6, 4, &options, NULL, &file));
    ASSERT(file.data == options.dst && file.size == size);
    free(options.dst);
    free(chunks.data);
    PASS();
}

TEST a_short_list_or_file_gives_the_frames_that_fit(void) {
    rng random = {5};
    const blob file = random_animation(&random, 12, 12, 3);
    webpx_coded_frame all[3], some[3];
    ASSERT_OK(webpx_read_frames(file.data, file.size, all, 3));
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "capacity", webpx_read_frames(file.data, file.size, some, 2));
    ASSERT_MEM_EQ(all, some, 2 * sizeof *some);
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "capacity", webpx_read_frames(file.data, file.size, NULL, 0));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_read_frames(file.data, file.size, NULL, 1));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "negative", webpx_read_frames(file.data, file.size, some, -1));
    for (size_t size = 0; size < (size_t)(all[2].data.data - file.data) + all[2].data.size - 1; size++) {
        ASSERT_ERROR(WEBPX_TRUNCATED, "cut short", webpx_read_frames(file.data, size, some, 3));
        for (int i = 0; i < 3; i++) {
            const uint8_t *const payload_end = all[i].data.data + all[i].data.size - 1; /* or the pad byte */
            if (payload_end != file.data + size) ASSERT_EQ(payload_end < file.data + size, some[i].data.data != NULL);
        }
    }
    free(file.data);
    PASS();
}

SUITE(frames) {
    RUN_TEST(frames_are_those_of_libwebps_demuxer);
    RUN_TEST(an_encoders_file_comes_back_byte_for_byte);
    RUN_TEST(seeded_animations_are_retimed_cut_and_joined);
    RUN_TEST(only_a_full_frame_with_no_duration_is_a_still);
    RUN_TEST(a_frame_may_touch_each_edge_and_not_pass_it);
    RUN_TEST(bad_frames_are_named);
    RUN_TEST(dst_and_the_limits_apply);
    RUN_TEST(a_short_list_or_file_gives_the_frames_that_fit);
}

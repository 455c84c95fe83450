/* Lossless animations play back as they were given, and are planned well. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/paintings.h"
#include "../support/riff_writer.h"
#include "../support/playback.h"

static const playback_rules exact = {0, 0}, exact_with_hidden_color = {0, 1};

TEST plays_as_given(const clip *frames, const webpx_encode_options *options, const webpx_anim_options *anim_options) {
    playback_rules rules = options->keep_hidden_color ? exact_with_hidden_color : exact;
    webpx_buffer file;
    rules.most_error = options->max_error;
    ASSERT_OK(record_with_webpx(frames, options, anim_options, &file));
    const char *fault = playback_fault(frames, &file, rules);
    webpx_buffer_free(&file);
    ASSERTm(fault, !fault);
    PASS();
}

TEST seeded_animations_play_as_given_at_every_timestamp(void) {
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(84); seed++) {
        rng random = {(uint64_t)seed};
        clip frames = draw_small_clip(&random, (clip_kind)(seed % CLIP_KINDS));
        webpx_encode_options options = {.effort = rng_between(&random, 1, 6)};
        const webpx_anim_options anim_options = {.key_interval =
                                                     rng_between(&random, 0, 1) * rng_between(&random, 1, 5),
                                                 .keep_duplicates = rng_between(&random, 0, 1)};
        options.keep_hidden_color = seed % 3 == 1;
        options.max_error = seed % 12 == 5 ? 3 : 0;
        CHECK_CALL(plays_as_given(&frames, &options, &anim_options));
        clip_free(&frames);
    }
    PASS();
}

TEST is_smaller_than_libwebps(clip_kind kind, int percent) {
    rng random = {(uint64_t)kind};
    const picture scene = paint_picture(&random, PAINT_PHOTO, 120, 90);
    clip frames = draw_clip(&random, kind, scene, 8);
    const blob theirs = record_with_libwebp(&frames, 1);
    webpx_buffer ours;
    ASSERT_OK(record_with_webpx(&frames, NULL, NULL, &ours));
    ASSERTm(clip_name(kind), ours.size * 100 <= theirs.size * (size_t)percent);
    webpx_buffer_free(&ours);
    free(theirs.data);
    free(scene.pixels);
    clip_free(&frames);
    PASS();
}

TEST no_kind_of_clip_is_larger_than_libwebps(void) {
    NEED_LIBWEBP();
    for (int kind = 0; kind < CLIP_KINDS; kind++) CHECK_CALL(is_smaller_than_libwebps((clip_kind)kind, 105));
    PASS();
}

static clip blank_clip(int width, int height, int count, int value) {
    clip frames = {width, height, 0, NULL, NULL};
    uint8_t *canvas = memset(must_alloc(canvas_size(&frames)), value, canvas_size(&frames));
    for (int i = 0; i < count; i++) clip_add(&frames, canvas, 50);
    free(canvas);
    return frames;
}

static void put_noise(rng *random, clip *frames, int index, webpx_rect area) {
    for (int y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = frames->canvases[index] + 4 * (y * frames->width + area.x);
        rng_fill(random, row, 4 * (size_t)area.width);
        for (int x = 0; x < area.width; x++) row[4 * x + 3] = 255;
    }
}

TEST a_frame_is_the_changed_rectangle_from_an_even_origin(void) {
    rng random = {1};
    clip frames = blank_clip(40, 30, 2, 255);
    webpx_buffer file;
    put_noise(&random, &frames, 1, (webpx_rect){7, 13, 10, 4});
    ASSERT_OK(record_with_webpx(&frames, NULL, NULL, &file));
    const frame_fields second = frame_at(&file, 1);
    ASSERT(second.x == 6 && second.y == 12 && second.width == 11 && second.height == 5);
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

TEST a_sprite_that_jumps_is_disposed_of(void) {
    rng random = {2};
    clip frames = blank_clip(200, 200, 3, 0);
    webpx_buffer file;
    for (int i = 0; i < 3; i++) put_noise(&random, &frames, i, (webpx_rect){i % 2 * 180, i * 90, 8, 8});
    ASSERT_OK(record_with_webpx(&frames, NULL, NULL, &file));
    ASSERT(frame_at(&file, 1).is_disposed && frame_at(&file, 2).width == 8 && frame_at(&file, 2).height == 8);
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

/* Noise cannot be compressed, so a second frame that drew it again would double the file. */
TEST unchanged_pixels_cost_nothing(void) {
    rng random = {3};
    clip frames = blank_clip(64, 64, 2, 255);
    webpx_buffer file;
    put_noise(&random, &frames, 0, (webpx_rect){0, 0, 64, 64});
    memcpy(frames.canvases[1], frames.canvases[0], canvas_size(&frames));
    frames.canvases[1][0]++;
    frames.canvases[1][canvas_size(&frames) - 2]++;
    ASSERT_OK(record_with_webpx(&frames, NULL, NULL, &file));
    ASSERT(file.size < 64 * 64 * 3 + 400 && frame_at(&file, 1).blends);
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

TEST key_frames_come_at_their_interval(void) {
    rng random = {4};
    clip frames = blank_clip(32, 32, 10, 255);
    const webpx_anim_options anim_options = {.key_interval = 3};
    webpx_buffer file;
    for (int i = 0; i < frames.count; i++) put_noise(&random, &frames, i, (webpx_rect){4, 4, 2, 2});
    ASSERT_OK(record_with_webpx(&frames, NULL, &anim_options, &file));
    for (int i = 0; i < frames.count; i++) {
        const frame_fields frame = frame_at(&file, i);
        ASSERT_EQ(i % 3 == 0, frame.width == 32 && frame.height == 32 && !frame.blends);
    }
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

TEST has_durations(const clip *frames, int keep_duplicates, const int *durations, int count) {
    const webpx_anim_options anim_options = {.keep_duplicates = keep_duplicates};
    webpx_buffer file;
    ASSERT_OK(record_with_webpx(frames, NULL, &anim_options, &file));
    clip played = play_with_libwebp(file.data, file.size);
    ASSERT_EQ(count, played.count);
    ASSERT_MEM_EQ(durations, played.durations, (size_t)count * sizeof(int));
    ASSERT_EQ(NULL, playback_fault(frames, &file, exact));
    clip_free(&played);
    webpx_buffer_free(&file);
    PASS();
}

TEST equal_neighbours_merge_and_long_durations_split(void) {
    enum { LONGEST = (1 << 24) - 1 };
    NEED_LIBWEBP();
    clip frames = blank_clip(3, 2, 4, 255);
    CHECK_CALL(has_durations(&frames, 0, (int[]){200}, 1));
    frames.canvases[3][5] = 0;
    CHECK_CALL(has_durations(&frames, 0, (int[]){150, 50}, 2));
    CHECK_CALL(has_durations(&frames, 1, (int[]){50, 50, 50, 50}, 4));
    frames.durations[1] = LONGEST;
    frames.durations[3] = 2 * LONGEST + 1;
    CHECK_CALL(has_durations(&frames, 0, (int[]){LONGEST, 100, LONGEST, LONGEST - 10, 11}, 5));
    clip_free(&frames);
    PASS();
}

/* Browsers show a frame of 10 ms or less for 100 ms, so its time must not be added to another's. */
TEST short_frames_never_merge(void) {
    NEED_LIBWEBP();
    clip frames = blank_clip(3, 2, 8, 255);
    memcpy(frames.durations, (int[]){10, 10, 0, 11, 11, 1, 50, 50}, 8 * sizeof(int));
    CHECK_CALL(has_durations(&frames, 0, (int[]){10, 10, 0, 22, 1, 100}, 6));
    clip_free(&frames);
    PASS();
}

TEST other_formats_and_strides_give_the_same_file(void) {
    rng random = {5};
    const picture scene = paint_picture(&random, PAINT_PHOTO, 37, 21);
    clip frames = draw_clip(&random, CLIP_SPRITES, scene, 4);
    const webpx_encode_options options = {.format = WEBPX_BGR, .stride = -120};
    uint8_t rows[21][120];
    webpx_anim_encoder *encoder;
    webpx_buffer expected, file;
    ASSERT_OK(record_with_webpx(&frames, NULL, NULL, &expected));
    ASSERT_OK(webpx_anim_encoder_open(37, 21, &options, NULL, &encoder));
    for (int i = 0; i < frames.count; i++) {
        for (int n = 0; n < 37 * 21 * 3; n++) rows[20 - n / 111][n % 111] = frames.canvases[i][n / 3 * 4 + 2 - n % 3];
        ASSERT_OK(webpx_anim_encoder_add(encoder, rows[20], frames.durations[i]));
    }
    ASSERT_OK(webpx_anim_encoder_finish(encoder, &file));
    webpx_anim_encoder_close(encoder);
    ASSERT(blobs_equal((blob){expected.data, expected.size}, (blob){file.data, file.size}));
    webpx_buffer_free(&expected);
    webpx_buffer_free(&file);
    free(scene.pixels);
    clip_free(&frames);
    PASS();
}

SUITE(anim_lossless) {
    RUN_TEST(seeded_animations_play_as_given_at_every_timestamp);
    RUN_TEST(no_kind_of_clip_is_larger_than_libwebps);
    RUN_TEST(a_frame_is_the_changed_rectangle_from_an_even_origin);
    RUN_TEST(a_sprite_that_jumps_is_disposed_of);
    RUN_TEST(unchanged_pixels_cost_nothing);
    RUN_TEST(key_frames_come_at_their_interval);
    RUN_TEST(equal_neighbours_merge_and_long_durations_split);
    RUN_TEST(short_frames_never_merge);
    RUN_TEST(other_formats_and_strides_give_the_same_file);
}

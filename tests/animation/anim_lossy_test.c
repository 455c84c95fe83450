/* Lossy and mixed animations stay as close to their canvases as still pictures do, and leave still parts alone. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/paintings.h"
#include "../support/playback.h"

static const webpx_anim_options lossy = {.coding = WEBPX_ANIM_LOSSY, .keep_duplicates = 1};

/* Of the colours, weighted by alpha. */
static double mean_squared_error(const clip *given, int index, const uint8_t *shown) {
    const uint8_t *const wanted = given->canvases[index];
    double sum = 0;
    for (size_t i = 0; i < canvas_size(given); i++)
        if (i % 4 != 3) sum += (wanted[i] - shown[i]) * (wanted[i] - shown[i]) * wanted[i | 3] / 255.0;
    return sum / (3.0 * given->width * given->height);
}

/* If every canvas were coded by itself. */
static double worst_error_as_stills(const clip *given, const webpx_encode_options *options) {
    double worst = 0;
    for (int i = 0; i < given->count; i++) {
        webpx_buffer file;
        webpx_image still;
        if (webpx_vp8_encode(given->canvases[i], given->width, given->height, options, &file) ||
            webpx_decode(file.data, file.size, NULL, &still))
            abort();
        const double error = mean_squared_error(given, i, still.pixels);
        worst = error > worst ? error : worst;
        webpx_image_free(&still);
        webpx_buffer_free(&file);
    }
    return worst;
}

TEST seeded_animations_play_like_their_stills(webpx_anim_coding coding) {
    NEED_LIBWEBP();
    for (int seed = 0; seed < test_rounds(56); seed++) {
        rng random = {(uint64_t)seed};
        clip frames = draw_small_clip(&random, (clip_kind)(seed % CLIP_KINDS));
        webpx_encode_options options = {.effort = rng_between(&random, 1, 5), .keep_hidden_color = seed % 3 == 1};
        const webpx_anim_options anim_options = {.coding = coding, .key_interval = seed % 5, .keep_duplicates = 1};
        webpx_buffer file;
        options.quality = rng_between(&random, 60, 100);
        ASSERT_OK(record_with_webpx(&frames, &options, &anim_options, &file));
        const char *fault = playback_fault(&frames, &file, (playback_rules){255, 0});
        ASSERTm(fault, !fault);
        clip played = play_with_libwebp(file.data, file.size);
        /* A few pixels are too few for a mean. The margin is for chroma, whose grid moves with the frame's origin. */
        const double allowed =
            frames.width * frames.height < 256 ? 65536 : 2 * worst_error_as_stills(&frames, &options) + 16;
        for (int i = 0; i < frames.count; i++) ASSERT(mean_squared_error(&frames, i, played.canvases[i]) <= allowed);
        clip_free(&played);
        webpx_buffer_free(&file);
        clip_free(&frames);
    }
    PASS();
}

static clip photo_clip(clip_kind kind, int width, int height, int count) {
    rng random = {11};
    const picture scene = paint_picture(&random, PAINT_PHOTO, width, height);
    const clip frames = draw_clip(&random, kind, scene, count);
    free(scene.pixels);
    return frames;
}

/* No frame differs from the one before by more than a level. */
TEST after_500_frames_of_a_slow_fade_the_last_is_as_good_as_the_first(void) {
    NEED_LIBWEBP();
    clip frames = photo_clip(CLIP_FADE, 64, 48, 500);
    webpx_buffer file;
    ASSERT_OK(record_with_webpx(&frames, NULL, &lossy, &file));
    clip played = play_with_libwebp(file.data, file.size);
    ASSERT_EQ(500, played.count);
    const double first = mean_squared_error(&frames, 0, played.canvases[0]);
    for (int i = 1; i < 500; i++) ASSERT(mean_squared_error(&frames, i, played.canvases[i]) <= 1.5 * first);
    ASSERT(mean_squared_error(&frames, 499, played.canvases[499]) <= 1.1 * first);
    clip_free(&played);
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

static int pixels_that_change(const clip *played, int index, webpx_rect area) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const int at = 4 * (y * played->width + x);
            count += memcmp(played->canvases[index - 1] + at, played->canvases[index] + at, 4) != 0;
        }
    }
    return count;
}

/* Two corners flash, so the changed rectangle is the whole canvas. Between them a level of noise comes and goes. */
TEST what_has_not_visibly_changed_costs_nothing_and_does_not_shimmer(void) {
    NEED_LIBWEBP();
    enum { SIDE = 160, FRAMES = 6 };
    rng random = {1};
    const picture scene = paint_picture(&random, PAINT_PHOTO, SIDE, SIDE);
    clip frames = {SIDE, SIDE, 0, NULL, NULL};
    webpx_buffer file, first;
    for (int i = 0; i < FRAMES; i++) {
        clip_add(&frames, scene.pixels, 40);
        uint8_t *const canvas = frames.canvases[i];
        for (size_t at = 0; i && at < canvas_size(&frames); at += 4) canvas[at + 1] ^= !rng_between(&random, 0, 3);
        memset(canvas, i % 2 * 255, 3);
        memset(canvas + canvas_size(&frames) - 4, i % 2 * 255, 3);
    }
    ASSERT_OK(record_with_webpx(&frames, NULL, &lossy, &file));
    ASSERT_OK(webpx_vp8_encode(frames.canvases[0], SIDE, SIDE, NULL, &first));
    ASSERT(file.size < first.size + 250 * (FRAMES - 1));
    clip played = play_with_libwebp(file.data, file.size);
    for (int i = 1; i < FRAMES; i++) {
        ASSERT_EQ(0, pixels_that_change(&played, i, (webpx_rect){16, 0, SIDE - 32, SIDE}));
        ASSERT_EQ(1, pixels_that_change(&played, i, (webpx_rect){0, 0, 1, 1}));
    }
    clip_free(&played);
    webpx_buffer_free(&first);
    webpx_buffer_free(&file);
    free(scene.pixels);
    clip_free(&frames);
    PASS();
}

/* A faint disc crosses a flat ground, on which anything left behind would show. */
TEST a_moving_shape_leaves_no_trail(void) {
    NEED_LIBWEBP();
    enum { WIDTH = 128, HEIGHT = 32, GROUND = 100, CONTRAST = 12 };
    uint8_t canvas[HEIGHT][WIDTH][4];
    clip frames = {WIDTH, HEIGHT, 0, NULL, NULL};
    webpx_buffer file;
    for (int middle = 10; middle < WIDTH + 20; middle += 3) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                memset(canvas[y][x], GROUND + CONTRAST * ((x - middle) * (x - middle) + (y - 15) * (y - 15) < 80), 3);
                canvas[y][x][3] = 255;
            }
        }
        clip_add(&frames, canvas[0][0], 40);
    }
    ASSERT_OK(record_with_webpx(&frames, NULL, &lossy, &file));
    clip played = play_with_libwebp(file.data, file.size);
    for (size_t i = 1; i < canvas_size(&frames); i += 4)
        ASSERT(abs(played.canvases[played.count - 1][i] - GROUND) <= CONTRAST / 2);
    clip_free(&played);
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

enum { FIELD_WIDTH = 112, FIELD_HEIGHT = 64, DISC_RADIUS = 11 };

typedef struct passage {
    uint8_t ground[3], disc[3];
    int step_x, step_y; /* in quarter pixels; with neither, the disc fades away where it is */
} passage;

static int distance_squared(const passage *how, int index, int x, int y) {
    const int dx = x - 21 - how->step_x * index / 4, dy = y - 19 - how->step_y * index / 4;
    return dx * dx + dy * dy;
}

static int disc_strength(const passage *how, int index) {
    return how->step_x || how->step_y ? 32 : index < 32 ? 32 - index : 0;
}

/* Grain on the disc makes it dear for a lossless frame, so that a mixed animation has both kinds. */
static clip passage_clip(const passage *how, int grain, int alpha) {
    rng random = {1};
    uint8_t canvas[FIELD_HEIGHT][FIELD_WIDTH][4];
    clip frames = {FIELD_WIDTH, FIELD_HEIGHT, 0, NULL, NULL};
    for (int index = 0, is_seen = 1; is_seen && index < 40; index++) {
        is_seen = 0;
        for (int y = 0; y < FIELD_HEIGHT; y++) {
            for (int x = 0; x < FIELD_WIDTH; x++) {
                const int part =
                    distance_squared(how, index, x, y) < DISC_RADIUS * DISC_RADIUS ? disc_strength(how, index) : 0;
                for (int c = 0; c < 3; c++)
                    canvas[y][x][c] = (uint8_t)(((how->disc[c] ^ rng_between(&random, 0, grain)) * part +
                                                 how->ground[c] * (32 - part)) /
                                                32);
                canvas[y][x][3] = (uint8_t)(part ? 255 : alpha);
                is_seen |= part;
            }
        }
        clip_add(&frames, canvas[0][0], 40);
    }
    return frames;
}

/* Beyond the reach of the blocks that the disc now lies in. */
static int worst_error_on_the_ground(const passage *how, const clip *played) {
    enum { REACH = DISC_RADIUS + 12 };
    int worst = 0;
    for (int index = 1; index < played->count; index++) {
        for (int at = 0; at < FIELD_WIDTH * FIELD_HEIGHT; at++) {
            if (disc_strength(how, index) &&
                distance_squared(how, index, at % FIELD_WIDTH, at / FIELD_WIDTH) < REACH * REACH)
                continue;
            for (int c = 0; c < 3; c++) {
                const int error = abs(played->canvases[index][4 * at + c] - how->ground[c]);
                worst = error > worst ? error : worst;
            }
        }
    }
    return worst;
}

/* Colour bleeds past an edge, into pixels whose source never changes again. */
TEST flat_ground_is_clean_once_a_thing_has_passed(webpx_anim_coding coding) {
    static const passage passages[] = {{{255, 255, 0}, {0, 0, 255}, 12, 0},    {{255, 255, 0}, {0, 0, 255}, 29, 13},
                                       {{0, 160, 0}, {255, 0, 0}, 32, 0},      {{0, 160, 0}, {255, 0, 255}, 5, 3},
                                       {{255, 255, 255}, {200, 0, 0}, 130, 7}, {{0, 0, 0}, {255, 255, 255}, 17, 0},
                                       {{90, 120, 200}, {250, 130, 0}, 0, 22}, {{255, 255, 0}, {0, 0, 255}, 0, 0}};
    static const int qualities[] = {0, 100, 30, 0};
    for (int turn = 0; turn < COUNT_OF(qualities) * COUNT_OF(passages); turn++) {
        const passage *how = passages + turn / COUNT_OF(qualities);
        const int alpha = turn % COUNT_OF(qualities) == 3 ? 230 : 255;
        const webpx_encode_options options = {.quality = qualities[turn % COUNT_OF(qualities)]};
        clip frames = passage_clip(how, coding == WEBPX_ANIM_MIXED ? 7 : 0, alpha);
        webpx_buffer file;
        ASSERT_OK(
            record_with_webpx(&frames, &options, &(webpx_anim_options){.coding = coding, .keep_duplicates = 1}, &file));
        clip played = play_with_webpx(&file);
        const char *fault = playback_fault(&frames, &file, (playback_rules){255, 0});
        ASSERTm(fault, !fault);
        ASSERT(worst_error_on_the_ground(how, &played) <= 12);
        clip_free(&played);
        webpx_buffer_free(&file);
        clip_free(&frames);
    }
    PASS();
}

static size_t size_as(const clip *frames, webpx_anim_coding coding) {
    webpx_buffer file;
    record_with_webpx(frames, NULL, &(webpx_anim_options){.coding = coding}, &file);
    const size_t size = file.size;
    webpx_buffer_free(&file);
    return size;
}

TEST mixed_takes_the_smaller_for_each_frame(void) {
    clip frames = photo_clip(CLIP_PAN, 96, 64, 4);
    for (int i = 1; i < frames.count; i += 2)
        for (size_t at = 0; at < canvas_size(&frames); at += 4)
            memset(frames.canvases[i] + at, (at / 4 % 96 / 3 + at / 4 / 96 / 3) % 2 ? 255 : 0, 3);
    const size_t mixed = size_as(&frames, WEBPX_ANIM_MIXED);
    ASSERT(mixed && mixed < size_as(&frames, WEBPX_ANIM_LOSSY) / 2 &&
           mixed < size_as(&frames, WEBPX_ANIM_LOSSLESS) / 2);
    clip_free(&frames);
    PASS();
}

TEST seeking_to_a_key_frame_needs_nothing_before_it(webpx_anim_coding coding) {
    clip frames = photo_clip(CLIP_TYPING, 48, 48, 9);
    webpx_buffer file;
    ASSERT_OK(record_with_webpx(
        &frames, NULL, &(webpx_anim_options){.coding = coding, .key_interval = 4, .keep_duplicates = 1}, &file));
    for (int i = 0; i < frames.count; i += 4) {
        const frame_fields frame = frame_at(&file, i);
        ASSERT(frame.width == 48 && frame.height == 48 && !frame.blends);
    }
    webpx_buffer_free(&file);
    clip_free(&frames);
    PASS();
}

SUITE(anim_lossy) {
    for (webpx_anim_coding coding = WEBPX_ANIM_LOSSY; coding <= WEBPX_ANIM_MIXED; coding++) {
        RUN_TEST1(seeded_animations_play_like_their_stills, coding);
        RUN_TEST1(flat_ground_is_clean_once_a_thing_has_passed, coding);
        RUN_TEST1(seeking_to_a_key_frame_needs_nothing_before_it, coding);
    }
    RUN_TEST(after_500_frames_of_a_slow_fade_the_last_is_as_good_as_the_first);
    RUN_TEST(what_has_not_visibly_changed_costs_nothing_and_does_not_shimmer);
    RUN_TEST(a_moving_shape_leaves_no_trail);
    RUN_TEST(mixed_takes_the_smaller_for_each_frame);
}

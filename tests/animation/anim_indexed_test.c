/* Animations of few colours, as GIFs are, play back as they were given, and are small. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/paintings.h"
#include "../support/playback.h"
#include "../support/posters.h"

static clip poster_clip(rng *random, clip_kind kind, poster_kind poster, painting scene_kind, int width, int height,
                        int count) {
    const picture scene = paint_picture(random, scene_kind, width, height);
    clip frames = draw_clip(random, kind, scene, count);
    posterize_clip(&frames, poster);
    free(scene.pixels);
    return frames;
}

/* Twice, over different garbage in fresh memory. */
TEST plays_as_given(const clip *frames, webpx_encode_options options, int key_interval) {
    const webpx_anim_options anim_options = {.key_interval = key_interval};
    ledger accounts[2] = {{.filler = 0}, {.filler = 0x5b}};
    webpx_buffer files[2];
    for (int i = 0; i < 2; i++) {
        options.allocator = ledger_allocator(accounts + i);
        ASSERT_OK(record_with_webpx(frames, &options, &anim_options, files + i));
    }
    const char *fault = playback_fault(frames, files, (playback_rules){0, options.keep_hidden_color});
    ASSERT(blobs_equal((blob){files[0].data, files[0].size}, (blob){files[1].data, files[1].size}));
    for (int i = 0; i < 2; i++) webpx_buffer_free(files + i);
    ASSERTm(fault, !fault);
    PASS();
}

TEST seeded_posters_play_as_given(void) {
    static const painting scenes[] = {PAINT_PHOTO, PAINT_PHOTO, PAINT_CUTOUT, PAINT_TEXT};
    for (int seed = 0; seed < test_rounds(3 * CLIP_KINDS * POSTER_KINDS); seed++) {
        rng random = {(uint64_t)seed};
        const int most = seed % 3 == 0 ? 20 : 140;
        const int width = rng_between(&random, 1, most), height = rng_between(&random, 1, most);
        clip frames =
            poster_clip(&random, (clip_kind)(seed % CLIP_KINDS), (poster_kind)(seed / CLIP_KINDS % POSTER_KINDS),
                        scenes[rng_between(&random, 0, 3)], width, height, 4);
        CHECK_CALL(
            plays_as_given(&frames, (webpx_encode_options){.keep_hidden_color = seed % 4 == 1}, seed % 5 / 3 * 2));
        clip_free(&frames);
    }
    PASS();
}

/* Each canvas changes all but the corners, to `colors` new ones, and the corners have others of their own. */
TEST palettes_that_are_nearly_or_just_too_full_play_as_given(void) {
    enum { SIDE = 40 };
    static const int counts[] = {1, 2, 3, 4, 15, 16, 17, 251, 252, 254, 255, 256, 257};
    uint8_t canvas[SIDE * SIDE][4];
    for (int turn = 0; turn < 2 * COUNT_OF(counts); turn++) {
        rng random = {(uint64_t)turn};
        clip frames = {SIDE, SIDE, 0, NULL, NULL};
        for (int i = 0; i < 3; i++) {
            for (int at = 0; at < SIDE * SIDE; at++) {
                const int color = (at < 300 ? at : (int)(rng_next(&random) >> 8)) % counts[turn / 2];
                const int stays = turn % 2 && at % 401 == 400;
                const uint8_t pixel[4] = {(uint8_t)(stays ? at : color), (uint8_t)(stays ? 0 : color >> 8),
                                          (uint8_t)(stays ? 99 : i), 255};
                memcpy(canvas[at], pixel, 4);
            }
            clip_add(&frames, canvas[0], 20);
        }
        CHECK_CALL(plays_as_given(&frames, (webpx_encode_options){0}, 0));
        clip_free(&frames);
    }
    PASS();
}

/* More tiles than can be numbered at the finest size, and a twin that lies further back than a copy can reach. */
TEST a_large_dithered_frame_plays_as_given(void) {
    enum { WIDTH = 1100, HEIGHT = 1000, TWIN = 20 * WIDTH };
    rng random = {1};
    clip frames = poster_clip(&random, CLIP_PAN, POSTER_DIFFUSED, PAINT_PHOTO, WIDTH, HEIGHT, 1);
    memcpy(frames.canvases[0] + canvas_size(&frames) - 4 * TWIN, frames.canvases[0], 4 * TWIN);
    CHECK_CALL(plays_as_given(&frames, (webpx_encode_options){0}, 0));
    clip_free(&frames);
    PASS();
}

static size_t size_at(const clip *frames, int effort) {
    webpx_buffer file;
    if (record_with_webpx(frames, &(webpx_encode_options){.effort = effort}, NULL, &file)) abort();
    const size_t size = file.size;
    webpx_buffer_free(&file);
    return size;
}

/* Small ordered patterns favour libwebp's optimal parse. */
TEST is_near_or_under_libwebps_size(poster_kind poster) {
    static const clip_kind kinds[] = {CLIP_SPRITES, CLIP_STICKER, CLIP_CAMERA};
    const int is_ordered = poster == POSTER_ORDERED || poster >= POSTER_EIGHT;
    size_t ours = 0, theirs = 0;
    NEED_LIBWEBP();
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        rng random = {(uint64_t)i};
        clip frames = poster_clip(&random, kinds[i], poster, PAINT_PHOTO, 120, 90, 5);
        const blob file = record_with_libwebp(&frames, 1);
        ours += size_at(&frames, 0);
        theirs += file.size;
        free(file.data);
        clip_free(&frames);
    }
    ASSERTm(poster_name(poster), ours * 100 <= theirs * (is_ordered ? 110 : 100));
    PASS();
}

/* Above the default effort, the picture encoder gets a try too. */
TEST a_higher_effort_is_no_larger(void) {
    rng random = {2};
    clip frames = poster_clip(&random, CLIP_CAMERA, POSTER_PLAIN, PAINT_PHOTO, 60, 50, 3);
    ASSERT(size_at(&frames, 6) <= size_at(&frames, 5));
    clip_free(&frames);
    PASS();
}

SUITE(anim_indexed) {
    RUN_TEST(seeded_posters_play_as_given);
    RUN_TEST(palettes_that_are_nearly_or_just_too_full_play_as_given);
    RUN_TEST(a_large_dithered_frame_plays_as_given);
    for (poster_kind poster = 0; poster < POSTER_KINDS; poster++) RUN_TEST1(is_near_or_under_libwebps_size, poster);
    RUN_TEST(a_higher_effort_is_no_larger);
}

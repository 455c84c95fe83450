/* Seeking, and what each frame says of itself. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/random_files.h"
#include "../support/reference.h"
#include "../support/riff_writer.h"
#include "../support/streaming.h"

enum { FRAMES = 9 };

typedef struct hindrance {
    rng random;
    int is_on;
} hindrance;

static int cancel_at_random(void *user, float done) {
    hindrance *chance = user;
    (void)done;
    return chance->is_on && !rng_between(&chance->random, 0, 5);
}

/* Calls are cancelled now and then, and repeated or given up for another frame. */
TEST seeks_as_it_steps(blob file, webpx_decode_options options, rng *random) {
    hindrance chance = {*random, 0};
    screen viewer = {.format = options.format};
    webpx_frame stepped[FRAMES + 1], frame;
    blob pixels[FRAMES];
    webpx_anim *anim;
    int count = 0;
    options.progress = cancel_at_random;
    options.progress_user = &chance;
    ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &anim));
    for (int64_t time = 0; !webpx_anim_next(anim, &stepped[count]); time += stepped[count++].duration_ms) {
        ASSERT(stepped[count].index == count && stepped[count].timestamp_ms == time);
        screen_update(&viewer, &stepped[count]);
        pixels[count] = blob_copy(viewer.pixels.data, viewer.pixels.size);
    }
    chance.is_on = 1;
    for (int turn = 0, index = count; count && turn < 4 * FRAMES; turn++) {
        if (index == count || rng_between(random, 0, 2))
            ASSERT_OK(
                webpx_anim_seek(anim, index = turn < count ? count - 1 - turn : rng_between(random, 0, count - 1)));
        if (!rng_between(random, 0, 7)) continue;
        const webpx_error *error = webpx_anim_next(anim, &frame);
        if (error && error->code == WEBPX_CANCELLED) continue;
        ASSERT_OK(error);
        screen_update(&viewer, &frame);
        ASSERTm(viewer.broken, !viewer.broken);
        ASSERT(frame.index == index && frame.timestamp_ms == stepped[index].timestamp_ms);
        ASSERT(frame.valid_rows == stepped[index].valid_rows && blobs_equal(pixels[index], viewer.pixels));
        index++;
    }
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "no frame", webpx_anim_seek(anim, count));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "no frame", webpx_anim_seek(anim, -1));
    webpx_anim_close(anim);
    while (count--) free(pixels[count].data);
    free(viewer.pixels.data);
    PASS();
}

TEST seeking_in_any_order_equals_stepping(void) {
    for (int seed = 0; seed < test_rounds(150); seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 40), height = rng_between(&random, 1, seed % 4 ? 30 : 120);
        blob file = seed % 10 ? random_animation(&random, width, height, FRAMES)
                              : random_file_of_kind(&random, (file_kind)(seed / 10 % ANIMATED), width, height);
        webpx_decode_options options =
            seed % 3 ? random_scaled_view(&random, width, height) : (webpx_decode_options){0};
        ledger accounts = {.filler = 0xa5};
        options.allocator = ledger_allocator(&accounts);
        options.allow_truncated = seed % 5 == 1;
        if (options.allow_truncated) file.size -= rng_next(&random) % (file.size / 2);
        options.dst_size = webpx_decode_size(width, height, &options);
        options.dst = seed % 7 ? NULL : must_alloc(options.dst_size);
        CHECK_CALL(seeks_as_it_steps(file, options, &random));
        free(options.dst);
        free(file.data);
    }
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_anim_seek(NULL, 0));
    PASS();
}

/* Frames large enough to be cancelled half drawn, and too large to skip by chance. */
TEST a_cancelled_frame_is_not_blended_twice(void) {
    rng random = {1};
    blob file = riff_start_extended(FLAG_ANIMATION | FLAG_ALPHA, 300, 260);
    riff_add_animation_header(&file, 0, 0);
    for (int i = 0; i < 4; i++) {
        const blob chunks = random_picture_chunks(&random, i % 2 ? LOSSLESS : LOSSY_WITH_ALPHA, 300, 250);
        riff_add_frame(&file, (frame_fields){0, 2 * i, 300, 250, 1, 1, 0}, chunks);
        free(chunks.data);
    }
    CHECK_CALL(seeks_as_it_steps(file, (webpx_decode_options){0}, &random));
    free(file.data);
    PASS();
}

TEST a_seek_goes_on_after_any_failed_allocation(void) {
    for (int seed = 0; seed < test_rounds(12); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_animation(&random, 30, 40, FRAMES);
        webpx_decode_options options = random_scaled_view(&random, 30, 40);
        webpx_anim *stepped, *anim;
        webpx_frame expected, frame;
        ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &stepped));
        for (int i = 0; i < FRAMES; i++) ASSERT_OK(webpx_anim_next(stepped, &expected));
        for (int call = 1, refusals = 1; refusals; call++) {
            ledger accounts = {.filler = 0xa5};
            options.allocator = ledger_allocator(&accounts);
            ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &anim));
            accounts.failing_call = accounts.calls + call;
            ASSERT_OK(webpx_anim_seek(anim, FRAMES - 1));
            const webpx_error *error = webpx_anim_next(anim, &frame);
            refusals = accounts.refusals;
            if (refusals) ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", error);
            ASSERT_OK(refusals ? webpx_anim_next(anim, &frame) : error);
            ASSERT_MEM_EQ(expected.pixels, frame.pixels, (size_t)(frame.stride * frame.height));
            webpx_anim_close(anim);
            ASSERT_EQ(0, accounts.held);
        }
        webpx_anim_close(stepped);
        free(file.data);
    }
    PASS();
}

static blob animation_of(const frame_fields *frames, int count) {
    rng random = {0};
    blob file = riff_start_extended(FLAG_ANIMATION | FLAG_ALPHA, 40, 40);
    riff_add_animation_header(&file, 0, 0);
    for (int i = 0; i < count; i++) {
        const blob chunks = random_picture_chunks(&random, LOSSY_WITH_ALPHA, frames[i].width, frames[i].height);
        riff_add_frame(&file, frames[i], chunks);
        free(chunks.data);
    }
    return file;
}

static int count_frames(void *user, float done) {
    *(int *)user += done == 1;
    return 0;
}

TEST a_seek_decodes_only_from_the_nearest_key_frame(void) {
    /* The key frames are 0, 3, which does not blend, and 6, which follows a cleared canvas. */
    static const frame_fields frames[] = {{0, 0, 8, 8, 0, 1, 0},   {2, 2, 8, 8, 0, 1, 0}, {0, 0, 40, 40, 0, 1, 0},
                                          {0, 0, 40, 40, 0, 0, 0}, {4, 4, 8, 8, 0, 1, 0}, {0, 0, 40, 40, 0, 1, 1},
                                          {6, 6, 8, 8, 0, 1, 0},   {8, 8, 8, 8, 0, 1, 0}};
    static const int seeks[][2] = {{7, 2}, {2, 3}, {5, 3}, {4, 2}, {5, 1}, {0, 1}, {2, 2}, {6, 1}};
    const blob file = animation_of(frames, COUNT_OF(frames));
    int decoded;
    webpx_anim *anim;
    ASSERT_OK(webpx_anim_open(file.data, file.size,
                              &(webpx_decode_options){.progress = count_frames, .progress_user = &decoded}, &anim));
    for (int i = 0; i < COUNT_OF(seeks); i++) {
        decoded = 0;
        ASSERT_OK(webpx_anim_seek(anim, seeks[i][0]));
        ASSERT_OK(webpx_anim_next(anim, &(webpx_frame){0}));
        ASSERT_EQ(seeks[i][1], decoded);
    }
    webpx_anim_close(anim);
    free(file.data);
    PASS();
}

TEST the_changed_rectangle_allows_for_disposal_crop_scale_and_flip(void) {
    static const frame_fields frames[] = {{0, 0, 4, 4, 0, 1, 0}, {10, 20, 5, 7, 0, 1, 1}, {2, 4, 3, 3, 0, 1, 0}};
    static const struct {
        webpx_decode_options options;
        webpx_rect changed[3];
    } cases[] = {{{.format = WEBPX_RGBA}, {{0, 0, 40, 40}, {10, 20, 5, 7}, {2, 4, 13, 23}}},
                 {{.format = WEBPX_RGB, .flip = 1}, {{0, 0, 40, 40}, {10, 13, 5, 7}, {2, 13, 13, 23}}},
                 {{.crop = {11, 1, 20, 21}}, {{0, 0, 20, 21}, {0, 19, 4, 2}, {0, 19, 4, 2}}},
                 {{.crop = {20, 0, 0, 0}}, {{0, 0, 20, 40}, {0, 0, 0, 0}, {0, 0, 0, 0}}},
                 {{.scaled_width = 10}, {{0, 0, 10, 10}, {2, 5, 2, 2}, {0, 1, 4, 6}}},
                 {{.scaled_width = 80}, {{0, 0, 80, 80}, {19, 39, 12, 16}, {3, 7, 28, 48}}}};
    const blob file = animation_of(frames, COUNT_OF(frames));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        webpx_anim *anim;
        webpx_frame frame;
        ASSERT_OK(webpx_anim_open(file.data, file.size, &cases[i].options, &anim));
        for (int index = 0; index < COUNT_OF(frames); index++) {
            ASSERT_OK(webpx_anim_next(anim, &frame));
            ASSERT(!memcmp(&frame.changed, &cases[i].changed[index], sizeof frame.changed));
        }
        webpx_anim_close(anim);
    }
    free(file.data);
    PASS();
}

TEST memory_is_kept_between_frames(void) {
    rng random = {2};
    const blob file = random_animation(&random, 50, 50, 20);
    ledger accounts = {0};
    webpx_anim *anim;
    ASSERT_OK(webpx_anim_open(file.data, file.size, &(webpx_decode_options){.allocator = ledger_allocator(&accounts)},
                              &anim));
    for (int pass = 0; pass < 3; pass++) {
        accounts.calls = 0;
        webpx_anim_rewind(anim);
        for (int i = 0; i < 20; i++) ASSERT_OK(webpx_anim_next(anim, &(webpx_frame){0}));
    }
    webpx_anim_close(anim);
    free(file.data);
#ifdef LIBRARY_HEADER /* the sanitizers' builds give each array a new block */
    ASSERT_EQ(0, accounts.calls);
#endif
    ASSERT_EQ(0, accounts.held);
    PASS();
}

SUITE(seek) {
    RUN_TEST(seeking_in_any_order_equals_stepping);
    RUN_TEST(a_cancelled_frame_is_not_blended_twice);
    RUN_TEST(a_seek_goes_on_after_any_failed_allocation);
    RUN_TEST(a_seek_decodes_only_from_the_nearest_key_frame);
    RUN_TEST(the_changed_rectangle_allows_for_disposal_crop_scale_and_flip);
    RUN_TEST(memory_is_kept_between_frames);
}

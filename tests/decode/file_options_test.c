/* What libwebp has no counterpart for: dst and allow_truncated on every kind of file, and stepping through frames.
   Each is held against the plain decode, which other suites hold against libwebp. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/random_files.h"
#include "../support/reference.h"
#include "../support/riff_writer.h"

enum { WIDTH = 37, HEIGHT = 70, UNTOUCHED = 0xa5 };

static webpx_decode_options random_options(rng *random) {
    webpx_decode_options options = {.format = WEBPX_RGBA};
    if (rng_between(random, 0, 2)) options.format = random_view(random, 1, 1).format;
    options.flip = rng_between(random, 0, 2) == 0;
    options.premultiply = rng_between(random, 0, 1);
    options.plain_upsampling = rng_between(random, 0, 1);
    options.skip_loop_filter = rng_between(random, 0, 1);
    return options;
}

static size_t row_size_of(const webpx_decode_options *options) {
    return WIDTH * (size_t)pixel_size_of(options->format);
}

static int all_are(uint8_t value, const uint8_t *bytes, size_t size) {
    while (size && bytes[size - 1] == value) size--;
    return size == 0;
}

/* The packed rows are in dst, with the padding between them left alone. Wipes dst for the next frame. */
static int dst_holds(const uint8_t *packed, const webpx_decode_options *options) {
    const size_t row_size = row_size_of(options), stride = (size_t)options->dst_stride;
    int holds = 1;
    for (size_t y = 0; y < HEIGHT; y++) {
        const uint8_t *row = (const uint8_t *)options->dst + y * stride;
        holds &= !memcmp(row, packed + y * row_size, row_size);
        if (y < HEIGHT - 1) holds &= all_are(UNTOUCHED, row + row_size, stride - row_size);
    }
    memset(options->dst, UNTOUCHED, options->dst_size);
    return holds;
}

TEST frames_land_in_dst(blob file, const webpx_decode_options *plain, const webpx_decode_options *options) {
    webpx_anim *reference, *anim;
    webpx_frame expected, frame;
    webpx_image image;
    ASSERT_OK(webpx_anim_open(file.data, file.size, plain, &reference));
    ASSERT_OK(webpx_anim_open(file.data, file.size, options, &anim));
    for (int index = 0; !webpx_anim_next(reference, &expected); index++) {
        if (index == 0) {
            ASSERT_OK(webpx_decode(file.data, file.size, options, &image));
            ASSERT(image.pixels == options->dst && image.valid_rows == HEIGHT && dst_holds(expected.pixels, options));
            webpx_image_free(&image);
        }
        ASSERT_OK(webpx_anim_next(anim, &frame));
        ASSERT(frame.pixels == options->dst && frame.stride == options->dst_stride && frame.valid_rows == HEIGHT);
        ASSERT(dst_holds(expected.pixels, options));
    }
    ASSERT_ERROR(WEBPX_END, "no more", webpx_anim_next(anim, &frame));
    webpx_anim_close(reference);
    webpx_anim_close(anim);
    PASS();
}

TEST dst_works_at_any_alignment_and_stride(void) {
    for (int seed = 0; seed < test_rounds(200); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_file_of_kind(&random, (file_kind)(seed % FILE_KINDS), WIDTH, HEIGHT);
        const webpx_decode_options plain = random_options(&random);
        const size_t offset = rng_next(&random) % 2 ? 0 : rng_next(&random) % 4;
        webpx_decode_options options = plain;
        webpx_anim *anim;
        options.dst_stride = (ptrdiff_t)row_size_of(&plain) + (rng_next(&random) % 2 ? 0 : rng_between(&random, 1, 9));
        options.dst_size = webpx_decode_size(WIDTH, HEIGHT, &options);
        uint8_t *block = must_alloc(offset + options.dst_size);
        options.dst = memset(block + offset, UNTOUCHED, options.dst_size);
        CHECK_CALL(frames_land_in_dst(file, &plain, &options));
        options.dst_size--;
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst_size", decoding_error(file, &options));
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst_size", webpx_anim_open(file.data, file.size, &options, &anim));
        free(block);
        free(file.data);
    }
    PASS();
}

TEST planes_are_refused_with_the_reason(void) {
    static const webpx_decode_options planes = {.format = WEBPX_YUV420};
    rng random = {0};
    for (file_kind kind = LOSSY; kind < FILE_KINDS; kind++) {
        const blob file = random_file_of_kind(&random, kind, 5, 5);
        const webpx_error *error = decoding_error(file, &planes);
        webpx_anim *anim;
        ASSERT_ERROR(WEBPX_UNSUPPORTED, "no YUV planes", webpx_anim_open(file.data, file.size, &planes, &anim));
        free(file.data);
        if (kind == LOSSY || kind == LOSSY_WITH_ALPHA) {
            ASSERT_OK(error);
        } else {
            ASSERT_ERROR(WEBPX_UNSUPPORTED, kind == LOSSLESS ? "lossless" : "animation", error);
        }
    }
    PASS();
}

/* A full frame of an animation must be what the same chunks give as a still picture. */
TEST lossy_options_reach_an_animations_frames(void) {
    for (int seed = 0; seed < 20; seed++) {
        rng random = {(uint64_t)seed};
        const blob chunks = random_picture_chunks(&random, LOSSY_WITH_ALPHA, WIDTH, HEIGHT);
        const webpx_decode_options options = random_options(&random);
        blob still = riff_start_extended(FLAG_ALPHA, WIDTH, HEIGHT);
        blob animation = riff_start_extended(FLAG_ANIMATION, WIDTH, HEIGHT);
        const webpx_error *error;
        webpx_anim *anim;
        webpx_frame frame;
        riff_add_chunks(&still, chunks);
        riff_add_frame(&animation, (frame_fields){0, 0, WIDTH, HEIGHT, 0, 1, 0}, chunks);
        const blob expected = decoded_pixels(still, &options, &error);
        ASSERT_OK(error);
        ASSERT_OK(webpx_anim_open(animation.data, animation.size, &options, &anim));
        ASSERT_OK(webpx_anim_next(anim, &frame));
        ASSERT_MEM_EQ(expected.data, frame.pixels, expected.size);
        webpx_anim_close(anim);
        free(chunks.data);
        free(still.data);
        free(animation.data);
        free(expected.data);
    }
    PASS();
}

/* Rows from the picture's top are the whole file's. Past them, `rest` is expected, unless it is negative. */
static int top_rows_match(const uint8_t *whole, const uint8_t *part, int rows, int rest,
                          const webpx_decode_options *options) {
    const size_t row_size = row_size_of(options);
    int match = 1;
    for (int y = 0; y < HEIGHT; y++) {
        const size_t offset = (size_t)(options->flip ? HEIGHT - 1 - y : y) * row_size;
        if (y < rows) match &= !memcmp(whole + offset, part + offset, row_size);
        if (y >= rows && rest >= 0) match &= all_are((uint8_t)rest, part + offset, row_size);
    }
    return match;
}

/* Every frame but the last is whole. Returns the rows of all frames together, or -1 for wrong pixels. */
static int rows_played(blob file, blob start, const webpx_decode_options *options) {
    webpx_anim *reference, *anim;
    webpx_frame expected, frame;
    int rows = 0;
    webpx_anim_open(file.data, file.size, options, &reference);
    const webpx_error *error = webpx_anim_open(start.data, start.size, options, &anim);
    while (!error && !(error = webpx_anim_next(anim, &frame)) && !(error = webpx_anim_next(reference, &expected))) {
        if (rows % HEIGHT || !top_rows_match(expected.pixels, frame.pixels, frame.valid_rows, -1, options)) break;
        rows += frame.valid_rows;
    }
    webpx_anim_close(reference);
    webpx_anim_close(anim);
    return error && error->code == WEBPX_END ? rows : -1;
}

TEST a_cut_file_gives_the_rows_that_have_arrived(void) {
    int partial_pictures[FILE_KINDS] = {0};
    for (int seed = 0; seed < test_rounds(60); seed++) {
        const file_kind kind = (file_kind)(seed % FILE_KINDS);
        rng random = {(uint64_t)seed};
        const blob file = random_file_of_kind(&random, kind, WIDTH, HEIGHT);
        webpx_decode_options options = random_options(&random);
        ledger accounts = {.filler = UNTOUCHED};
        webpx_image whole, part;
        int rows_before = 0;
        options.allow_truncated = 1;
        options.allocator = ledger_allocator(&accounts);
        ASSERT_OK(webpx_decode(file.data, file.size, &options, &whole));
        for (size_t size = 30; size < file.size; size += 1 + file.size / 25) {
            const blob start = blob_copy(file.data, size);
            const int rows = rows_played(file, start, &options);
            ASSERT_OK(webpx_decode(start.data, start.size, &options, &part));
            free(start.data);
            ASSERT(top_rows_match(whole.pixels, part.pixels, part.valid_rows, 0, &options));
            ASSERT(rows >= rows_before && part.valid_rows == (rows < HEIGHT ? rows : HEIGHT));
            partial_pictures[kind] += rows % HEIGHT != 0;
            rows_before = rows;
            webpx_image_free(&part);
        }
        webpx_image_free(&whole);
        free(file.data);
    }
    for (int kind = 0; kind < FILE_KINDS; kind++) ASSERT(partial_pictures[kind] > 0);
    PASS();
}

static blob all_frames(webpx_anim *anim, int most) {
    blob frames = {NULL, 0};
    webpx_frame frame;
    while (most-- && !webpx_anim_next(anim, &frame)) blob_append(&frames, frame.pixels, (size_t)frame.stride * HEIGHT);
    return frames;
}

TEST rewinding_from_anywhere_replays_the_same_frames(void) {
    for (int seed = 0; seed < test_rounds(40); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_animation(&random, WIDTH, HEIGHT, 5);
        const webpx_decode_options options = random_options(&random);
        webpx_anim *anim;
        ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &anim));
        const blob first = all_frames(anim, 99);
        webpx_anim_rewind(anim);
        free(all_frames(anim, seed % 6).data);
        webpx_anim_rewind(anim);
        const blob again = all_frames(anim, 99);
        const int is_same = blobs_equal(first, again) && first.size == 5 * row_size_of(&options) * HEIGHT;
        webpx_anim_close(anim);
        free(file.data);
        free(first.data);
        free(again.data);
        ASSERT(is_same);
    }
    PASS();
}

static int cancel_at_zero(void *calls, float done) {
    (void)done;
    return *(int *)calls > 0 && --*(int *)calls == 0;
}

TEST a_cancelled_frame_can_be_asked_for_again(void) {
    for (int seed = 0; seed < test_rounds(40); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_animation(&random, WIDTH, HEIGHT, 6);
        webpx_decode_options options = random_options(&random);
        webpx_anim *reference, *anim;
        webpx_frame expected, frame;
        int calls_left = 0;
        ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &reference));
        options.progress = cancel_at_zero;
        options.progress_user = &calls_left;
        ASSERT_OK(webpx_anim_open(file.data, file.size, &options, &anim));
        while (!webpx_anim_next(reference, &expected)) {
            calls_left = 1;
            ASSERT_ERROR(WEBPX_CANCELLED, "cancelled", webpx_anim_next(anim, &frame));
            ASSERT_OK(webpx_anim_next(anim, &frame));
            ASSERT_MEM_EQ(expected.pixels, frame.pixels, row_size_of(&options) * HEIGHT);
        }
        webpx_anim_close(reference);
        webpx_anim_close(anim);
        free(file.data);
    }
    PASS();
}

typedef struct arena {
    uint8_t *block;
    size_t used, size;
} arena;

static void *arena_alloc(void *user, size_t size) {
    arena *space = user;
    const size_t start = (space->used + 15) / 16 * 16;
    if (size > space->size - start) return NULL;
    space->used = start + size;
    return space->block + start;
}

TEST memory_does_not_grow_with_the_number_of_frames(void) {
    enum { ARENA_SIZE = 4 << 20, FRAMES = 40 };
    rng random = {0};
    const blob file = random_animation(&random, WIDTH, HEIGHT, FRAMES);
    arena space = {must_alloc(ARENA_SIZE), 0, ARENA_SIZE};
    ledger accounts = {0};
    const webpx_allocator allocators[] = {ledger_allocator(&accounts), {arena_alloc, NULL, &space}};
    for (int i = 0; i < COUNT_OF(allocators); i++) {
        const size_t *cost = i ? &space.used : &accounts.peak;
        size_t after_two_loops = 0;
        webpx_anim *anim;
        webpx_frame frame;
        ASSERT_OK(webpx_anim_open(file.data, file.size, &(webpx_decode_options){.allocator = allocators[i]}, &anim));
        for (int loop = 1; loop <= 10; loop++) {
            for (int index = 0; index < FRAMES; index++) ASSERT_OK(webpx_anim_next(anim, &frame));
            if (loop == 2) after_two_loops = *cost;
            webpx_anim_rewind(anim);
        }
        webpx_anim_close(anim);
        ASSERT_EQ(after_two_loops, *cost);
    }
    free(space.block);
    free(file.data);
    PASS();
}

SUITE(file_options) {
    RUN_TEST(dst_works_at_any_alignment_and_stride);
    RUN_TEST(planes_are_refused_with_the_reason);
    RUN_TEST(lossy_options_reach_an_animations_frames);
    RUN_TEST(a_cut_file_gives_the_rows_that_have_arrived);
    RUN_TEST(rewinding_from_anywhere_replays_the_same_frames);
    RUN_TEST(a_cancelled_frame_can_be_asked_for_again);
    RUN_TEST(memory_does_not_grow_with_the_number_of_frames);
}

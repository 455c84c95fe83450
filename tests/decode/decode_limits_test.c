/* The limits and the progress callback on every kind of file, and what small files that claim much may cost. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/random_files.h"
#include "../support/riff_writer.h"
#include "../support/vp8l_writer.h"

enum { KIB = 1024, MIB = 1024 * KIB };

typedef const webpx_error *(*decoder)(blob file, const webpx_decode_options *options);

/* The error from stepping through every frame. */
static const webpx_error *playing_error(blob file, const webpx_decode_options *options) {
    webpx_anim *anim;
    webpx_frame frame;
    const webpx_error *error = webpx_anim_open(file.data, file.size, options, &anim);
    while (!error) error = webpx_anim_next(anim, &frame);
    webpx_anim_close(anim);
    return error->code == WEBPX_END ? NULL : error;
}

static const webpx_error *counted(decoder decode, blob file, webpx_decode_options options, ledger *accounts) {
    *accounts = (ledger){0};
    options.allocator = ledger_allocator(accounts);
    return decode(file, &options);
}

TEST on_every_kind(enum greatest_test_res (*check)(decoder, blob, int threads), int width, int height) {
    rng random = {2};
    for (file_kind kind = LOSSY; kind < FILE_KINDS; kind++) {
        const blob file = kind == ANIMATED ? random_animation(&random, width, height, 3)
                                           : random_file_of_kind(&random, kind, width, height);
        for (int threads = 1; threads <= 2; threads++) {
            CHECK_CALL(check(decoding_error, file, threads));
            CHECK_CALL(check(playing_error, file, threads));
        }
        free(file.data);
    }
    PASS();
}

TEST check_max_pixels(decoder decode, blob file, int threads) {
    ledger accounts;
    ASSERT_OK(counted(decode, file, (webpx_decode_options){.threads = threads, .max_pixels = 30 * 20}, &accounts));
    ASSERT_ERROR(WEBPX_LIMIT, "max_pixels",
                 counted(decode, file, (webpx_decode_options){.threads = threads, .max_pixels = 599}, &accounts));
    ASSERT_EQ(0, accounts.calls);
    PASS();
}

TEST max_pixels_is_checked_before_allocating(void) {
    return on_every_kind(check_max_pixels, 30, 20);
}

static blob dots_on_a_canvas(int width, int height, int frame_count) {
    rng random = {0};
    const blob dot = random_picture_chunks(&random, LOSSLESS, 1, 1);
    blob file = riff_start_extended(FLAG_ANIMATION, width, height);
    riff_add_animation_header(&file, 0, 0);
    for (int i = 0; i < frame_count; i++) riff_add_frame(&file, (frame_fields){0, 0, 1, 1, 0, 1, i % 2}, dot);
    free(dot.data);
    return file;
}

/* A dst that is too small is the next thing to be found, so nothing large is ever written. */
TEST max_pixels_is_2_to_the_28_by_default(void) {
    const blob largest = dots_on_a_canvas(16384, 16384, 1), dot = dots_on_a_canvas(1, 1, 1);
    const blob larger = dots_on_a_canvas(17, 15790321, 1); /* by one pixel */
    uint8_t dst[1];
    webpx_decode_options options = {.dst = dst, .dst_size = sizeof dst, .scaled_width = 16384, .scaled_height = 16384};
    ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst_size", decoding_error(largest, &options));
    ASSERT_ERROR(WEBPX_LIMIT, "max_pixels", decoding_error(larger, &options));
    ASSERT_ERROR(WEBPX_LIMIT, "max_pixels", playing_error(larger, &options));
    options.scaled_width = 17;
    options.scaled_height = 15790321;
    ASSERT_ERROR(WEBPX_LIMIT, "max_pixels", decoding_error(dot, &options));
    free(largest.data);
    free(larger.data);
    free(dot.data);
    PASS();
}

/* What one thread needs is always enough, whatever the threads asked for. */
TEST check_max_memory(decoder decode, blob file, int threads) {
    ledger accounts;
    ASSERT_OK(counted(decode, file, (webpx_decode_options){0}, &accounts));
    const size_t need = accounts.peak;
    const size_t caps[] = {1, need / 8, need / 3, need / 2, need - need / 8, need - 20 * KIB, need - 1, need};
    for (int i = 0; i < COUNT_OF(caps); i++) {
        const webpx_error *error =
            counted(decode, file, (webpx_decode_options){.threads = threads, .max_memory = caps[i]}, &accounts);
        ASSERT(accounts.peak <= caps[i] && accounts.held == 0);
        if (caps[i] == need) ASSERT_OK(error);
        if (error || caps[i] <= need / 8) ASSERT_ERROR(WEBPX_LIMIT, "max_memory", error);
    }
    PASS();
}

TEST max_memory_is_never_passed(void) {
    return on_every_kind(check_max_memory, 600, 450);
}

typedef struct watcher {
    int calls, cancelling_call, strays;
    float latest;
} watcher;

/* Each frame rises from 0 to 1 by itself. */
static int watch(void *user, float done) {
    watcher *seen = user;
    seen->strays += done < 0 || done > 1 || (done < seen->latest && seen->latest < 1);
    seen->latest = done;
    return ++seen->calls == seen->cancelling_call;
}

TEST check_cancelling(decoder decode, blob file, int threads) {
    watcher seen = {0};
    const webpx_decode_options options = {.threads = threads, .progress = watch, .progress_user = &seen};
    ledger accounts;
    ASSERT_OK(counted(decode, file, options, &accounts));
    ASSERT(seen.calls >= (threads == 1 ? 3 : 1) && !seen.strays && seen.latest == 1);
    /* With threads, the number of calls varies from run to run. */
    const int cancelling_calls[] = {1, threads == 1 ? seen.calls / 2 : 1, threads == 1 ? seen.calls : 1};
    for (int i = 0; i < COUNT_OF(cancelling_calls); i++) {
        seen = (watcher){.cancelling_call = cancelling_calls[i]};
        ASSERT_ERROR(WEBPX_CANCELLED, "cancelled", counted(decode, file, options, &accounts));
        ASSERT(seen.calls == cancelling_calls[i] && accounts.held == 0);
    }
    PASS();
}

TEST the_callback_sees_progress_and_cancels(void) {
    return on_every_kind(check_cancelling, 600, 450);
}

TEST max_frames_is_checked_before_allocating(void) {
    static const decoder decoders[] = {decoding_error, playing_error};
    rng random = {0};
    ledger accounts;
    const blob file = random_animation(&random, 9, 9, 5), still = random_file_of_kind(&random, LOSSLESS, 9, 9);
    for (int i = 0; i < COUNT_OF(decoders); i++) {
        ASSERT_OK(counted(decoders[i], still, (webpx_decode_options){.max_frames = 1}, &accounts));
        ASSERT_OK(counted(decoders[i], file, (webpx_decode_options){.max_frames = 5}, &accounts));
        ASSERT_ERROR(WEBPX_LIMIT, "max_frames",
                     counted(decoders[i], file, (webpx_decode_options){.max_frames = 4}, &accounts));
        ASSERT_EQ(0, accounts.calls);
        ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "max_frames",
                     counted(decoders[i], file, (webpx_decode_options){.max_frames = -1}, &accounts));
    }
    free(file.data);
    free(still.data);
    PASS();
}

/* Tables are the codes, and a pixel for each tile of the three sub-images. */
TEST lossless_working_memory_is_at_most_4_bytes_a_pixel_plus_tables(void) {
    enum { WIDTH = 800, HEIGHT = 600, PIXELS = WIDTH * HEIGHT, TABLES = 3 * 4 * PIXELS / 16 + 256 * KIB };
    void *dst = must_alloc(4 * PIXELS);
    size_t least = SIZE_MAX, most = 0;
    for (int seed = 0; seed < test_rounds(12); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_file_of_kind(&random, LOSSLESS, WIDTH, HEIGHT);
        for (int mode = 0; mode < 3; mode++) {
            const webpx_decode_options options = {
                .flip = mode == 1, .threads = mode, .dst = dst, .dst_size = 4 * PIXELS};
            ledger accounts;
            ASSERT_OK(counted(decoding_error, file, options, &accounts));
            if (accounts.peak < least) least = accounts.peak;
            if (accounts.peak > most) most = accounts.peak;
        }
        free(file.data);
    }
    free(dst);
    ASSERT(most <= 4 * PIXELS + TABLES);
    ASSERT(least < 64 * KIB);
    PASS();
}

/* A second thread shows in the memory that it needs. Frees the file. */
TEST gets_a_thread(int expected, blob file) {
    ledger alone, offered;
    ASSERT_OK(counted(decoding_error, file, (webpx_decode_options){0}, &alone));
    ASSERT_OK(counted(decoding_error, file, (webpx_decode_options){.threads = 2}, &offered));
    free(file.data);
    ASSERT_EQ(expected, offered.peak != alone.peak);
    PASS();
}

static blob random_file_of_size(file_kind kind, int side, size_t least, size_t most) {
    for (rng random = {0};;) {
        const blob file = random_file_of_kind(&random, kind, side, side);
        if (file.size >= least && file.size <= most) return file;
        free(file.data);
    }
}

TEST a_thread_starts_only_for_enough_work(void) {
    CHECK_CALL(gets_a_thread(0, random_file_of_size(LOSSY, 128, 0, MIB)));
    CHECK_CALL(gets_a_thread(0, random_file_of_size(LOSSY, 512, 0, 12 * KIB)));
    CHECK_CALL(gets_a_thread(1, random_file_of_size(LOSSY, 512, 24 * KIB, MIB)));
    CHECK_CALL(gets_a_thread(0, random_file_of_size(LOSSLESS, 128, 0, MIB)));
    CHECK_CALL(gets_a_thread(0, random_file_of_size(LOSSLESS, 600, 0, 64 * KIB)));
    return gets_a_thread(1, random_file_of_size(LOSSLESS, 600, 256 * KIB, MIB));
}

/* A picture whose map puts every tile of 4 by 4 in group 65535, followed by this many groups. */
static blob file_with_65536_groups(int side, int groups_present) {
    bit_writer writer = {0};
    vp8l_put_header(&writer, side, side, 0);
    bits_put(&writer, 1 << 2, 3 + 3 + 1);
    vp8l_put_constant_group(&writer, 0xffff00);
    for (int i = 0; i < groups_present; i++) vp8l_put_constant_group(&writer, 0);
    return bits_finish_file(&writer);
}

/* The output is the caller's, and so small that a write would show. */
static const webpx_error *counted_without_output(blob file, ledger *accounts) {
    static uint32_t dst[4];
    return counted(decoding_error, file, (webpx_decode_options){.dst = dst, .dst_size = (size_t)1 << 30}, accounts);
}

TEST groups_that_are_only_claimed_cost_nothing(void) {
    const blob file = file_with_65536_groups(16384, 3);
    ledger accounts;
    const webpx_error *error = counted_without_output(file, &accounts);
    free(file.data);
    ASSERT_ERROR(WEBPX_INVALID_DATA, "data ends", error);
    ASSERT(accounts.peak < 2 * 4 * 16384 + 32 * KIB); /* two rows, and less than a byte for each group */
    PASS();
}

TEST groups_that_no_tile_uses_get_no_tables_and_can_be_cancelled(void) {
    const blob file = file_with_65536_groups(8, 65536);
    watcher seen = {.cancelling_call = 2};
    ledger accounts;
    ASSERT_OK(counted(decoding_error, file, (webpx_decode_options){0}, &accounts));
    ASSERT(accounts.peak < 2 * file.size);
    ASSERT_EQ(VERDICT_ON_VALID_FILE, judge_still(file, NULL));
    ASSERT_ERROR(WEBPX_CANCELLED, "cancelled",
                 decoding_error(file, &(webpx_decode_options){.progress = watch, .progress_user = &seen}));
    ASSERT(seen.latest == 0);
    free(file.data);
    PASS();
}

/* The stream is invalid straight after the sub-image, so only calls from within that can cancel. */
TEST a_large_sub_image_can_be_cancelled(void) {
    bit_writer writer = {0};
    vp8l_put_header(&writer, 8192, 8192, 0);
    bits_put(&writer, 1, 3 + 3 + 1);
    for (int code = 0; code < 5; code++) vp8l_put_simple_code(&writer, 0, code ? -1 : 1);
    for (int tile = 0; tile < 2048 * 2048; tile += 16) bits_put(&writer, 0, 16);
    bits_put(&writer, 1, 16); /* a second predictor */
    const blob file = bits_finish_file(&writer);
    watcher seen = {.cancelling_call = 8};
    ASSERT_ERROR(WEBPX_INVALID_DATA, "transform", decoding_error(file, NULL));
    ASSERT_ERROR(WEBPX_CANCELLED, "cancelled",
                 decoding_error(file, &(webpx_decode_options){.progress = watch, .progress_user = &seen}));
    free(file.data);
    PASS();
}

/* Its transforms take no bits, and its pixels one bit each. */
TEST a_huge_lossless_picture_without_its_data_fails_in_the_first_row(void) {
    bit_writer writer = {0};
    vp8l_put_header(&writer, 16384, 16384, 0);
    for (uint32_t type = 0; type < 2; type++) {
        bits_put(&writer, 1 | type << 1, 3 + 3 + 1);
        vp8l_put_constant_group(&writer, 0x0b00);
    }
    bits_put(&writer, 0, 3);
    for (int code = 0; code < 5; code++) vp8l_put_simple_code(&writer, 0, code ? -1 : 1);
    const blob file = bits_finish_file(&writer);
    static uint32_t dst[4];
    ledger accounts;
    const webpx_decode_options options = {.format = WEBPX_RGB, .dst = dst, .dst_size = (size_t)1 << 30};
    ASSERT_ERROR(WEBPX_INVALID_DATA, "data ends", counted(decoding_error, file, options, &accounts));
    ASSERT(accounts.peak < 2 * MIB);
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory",
                 counted(decoding_error, file, (webpx_decode_options){.max_memory = 256 * MIB}, &accounts));
    ASSERT_EQ(0, accounts.calls);
    free(file.data);
    PASS();
}

TEST a_huge_lossy_picture_without_its_data_is_refused_before_allocating(void) {
    rng random = {0};
    ledger accounts;
    for (file_kind kind = LOSSY; kind <= LOSSY_WITH_ALPHA; kind += 2) {
        const blob file = random_file_of_kind(&random, kind, 8, 8);
        put_little_endian(chunk_find(file, "VP8 ").data + 6, 16383 | 16383 << 16, 4);
        for (int i = 0; i < 2 && kind == LOSSY_WITH_ALPHA; i++) put_little_endian(file.data + 24 + 3 * i, 16382, 3);
        ASSERT_ERROR(WEBPX_INVALID_DATA, "data ends",
                     counted(decoding_error, file, (webpx_decode_options){0}, &accounts));
        ASSERT_EQ(0, accounts.calls);
        free(file.data);
    }
    PASS();
}

TEST a_huge_canvas_is_refused_before_allocating(void) {
    const blob file = dots_on_a_canvas(1 << 24, 255, 1);
    const webpx_decode_options capped = {.max_pixels = UINT64_MAX, .max_memory = 256 * MIB};
    ledger accounts;
    ASSERT_ERROR(WEBPX_LIMIT, "max_pixels", counted(playing_error, file, (webpx_decode_options){0}, &accounts));
    ASSERT_EQ(0, accounts.calls);
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory", counted(decoding_error, file, capped, &accounts));
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory", counted(playing_error, file, capped, &accounts));
    ASSERT(accounts.peak < 32 * KIB);
    free(file.data);
    PASS();
}

/* A mark in the far corner would be wiped by any pass over the whole canvas. */
TEST small_frames_leave_the_rest_of_a_large_canvas_untouched(void) {
    const blob file = dots_on_a_canvas(500, 500, 1000);
    for (webpx_format format = WEBPX_RGBA; format <= WEBPX_RGB; format += WEBPX_RGB) {
        webpx_anim *anim;
        webpx_frame frame;
        int frames = 1;
        ASSERT_OK(webpx_anim_open(file.data, file.size, &(webpx_decode_options){.format = format}, &anim));
        ASSERT_OK(webpx_anim_next(anim, &frame));
        uint8_t *corner = (uint8_t *)frame.pixels + frame.stride * frame.height - 1;
        *corner = 77;
        while (!webpx_anim_next(anim, &frame)) frames++;
        const uint8_t mark = *corner;
        webpx_anim_close(anim);
        ASSERT(frames == 1000 && mark == 77);
    }
    free(file.data);
    PASS();
}

SUITE(decode_limits) {
    RUN_TEST(max_pixels_is_checked_before_allocating);
    RUN_TEST(max_pixels_is_2_to_the_28_by_default);
    RUN_TEST(max_memory_is_never_passed);
    RUN_TEST(the_callback_sees_progress_and_cancels);
    RUN_TEST(max_frames_is_checked_before_allocating);
    RUN_TEST(lossless_working_memory_is_at_most_4_bytes_a_pixel_plus_tables);
    RUN_TEST(a_thread_starts_only_for_enough_work);
    RUN_TEST(groups_that_are_only_claimed_cost_nothing);
    RUN_TEST(groups_that_no_tile_uses_get_no_tables_and_can_be_cancelled);
    RUN_TEST(a_large_sub_image_can_be_cancelled);
    RUN_TEST(a_huge_lossless_picture_without_its_data_fails_in_the_first_row);
    RUN_TEST(a_huge_lossy_picture_without_its_data_is_refused_before_allocating);
    RUN_TEST(a_huge_canvas_is_refused_before_allocating);
    RUN_TEST(small_frames_leave_the_rest_of_a_large_canvas_untouched);
}

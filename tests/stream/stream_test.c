/* Files that arrive in pieces. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/ledger.h"
#include "../support/oracle.h"
#include "../support/paintings.h"
#include "../support/random_files.h"
#include "../support/reference.h"
#include "../support/riff_writer.h"
#include "../support/streaming.h"

enum { KIB = 1024 };

static const webpx_decode_options defaults;

TEST streams_whole(blob file, webpx_decode_options options, rng *random, int longest) {
    const webpx_error *last;
    const char *broken = stream_agrees(file, options, random, longest, &last);
    ASSERTm(broken, !broken);
    ASSERT_ERROR(WEBPX_END, "no more frames", last);
    PASS();
}

TEST pieces_of_any_size_give_libwebps_frames(void) {
    static const int longest[] = {1, 7, 60, 900};
    for (int seed = 0; seed < test_rounds(160); seed++) {
        rng random = {(uint64_t)seed};
        const int width = rng_between(&random, 1, 50), height = rng_between(&random, 1, seed % 8 < 4 ? 100 : 40);
        const blob file = random_file_of_kind(&random, (file_kind)(seed % FILE_KINDS), width, height);
        webpx_decode_options options = random_scaled_view(&random, width, height);
        ledger accounts = {.filler = 0xa5, .is_tight = 1};
        ASSERT_EQ(VERDICT_ON_VALID_FILE, judge_animation(file, NULL));
        CHECK_CALL(streams_whole(file, (webpx_decode_options){.allocator = ledger_allocator(&accounts)}, &random,
                                 longest[seed / 4 % 4]));
        options.allocator = ledger_allocator(&accounts);
        options.rows = seed % 3 == 1 ? screen_take_rows : NULL;
        options.dst_size = webpx_decode_size(width, height, &options);
        options.dst = seed % 3 == 2 ? must_alloc(options.dst_size) : NULL;
        CHECK_CALL(streams_whole(file, options, &random, longest[rng_between(&random, 1, 3)]));
        ASSERT_EQ(0, accounts.held);
        free(options.dst);
        free(file.data);
    }
    PASS();
}

TEST files_stream(const char *pattern, int longest) {
    file_list files = list_files(pattern);
    rng random = {0};
    ASSERT(files.count);
    for (int i = 0; i < files.count; i++) {
        const blob file = read_file(files.paths[i]);
        CHECK_CALL(streams_whole(file, defaults, &random, longest ? longest : (int)file.size / 8 + 1));
        free(file.data);
    }
    file_list_free(&files);
    PASS();
}

TEST the_fixtures_stream_a_byte_at_a_time(void) {
    return files_stream("fixtures/*/*.webp", 1);
}

TEST the_conformance_files_stream(void) {
    NEED_SHARED();
    return files_stream(SHARED_DIR "/conformance/*.webp", 0);
}

TEST large_pieces_are_decoded_with_threads(void) {
    rng random = {4};
    for (file_kind kind = LOSSY; kind < ANIMATED; kind++) {
        const blob file = random_file_of_kind(&random, kind, 640, 520);
        for (int pieces = 2; pieces < 30; pieces *= 3) {
            const webpx_decode_options options = {.threads = 4, .rows = pieces == 6 ? screen_take_rows : NULL};
            CHECK_CALL(streams_whole(file, options, &random, (int)file.size / pieces + 1));
        }
        free(file.data);
    }
    PASS();
}

static const webpx_error *ending_of_one_call(blob file, const webpx_decode_options *options) {
    webpx_anim *anim;
    const webpx_error *error = webpx_anim_open(file.data, file.size, options, &anim);
    while (!error) error = webpx_anim_next(anim, &(webpx_frame){0});
    webpx_anim_close(anim);
    return error;
}

/* With one fault in a file, even an animation that one call refuses to open must end with the same code. */
TEST damaged_files_give_the_error_of_one_call(void) {
    int errors = 0;
    for (int seed = 0; seed < test_rounds(60); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_file_of_kind(&random, (file_kind)(seed % FILE_KINDS), 24, 40);
        for (int turn = 0; turn < 25; turn++) {
            const size_t place = rng_next(&random) % (turn % 2 && file.size > 80 ? 80 : file.size);
            const uint8_t flipped = (uint8_t)(1 << rng_between(&random, 0, 7));
            const webpx_error *last;
            file.data[place] ^= flipped;
            const webpx_decode_options options = {.max_pixels = 1 << 14};
            const char *broken = stream_agrees(file, options, &random, turn % 5 ? 90 : 2, &last);
            ASSERTm(broken, !broken);
            ASSERT_EQ(ending_of_one_call(file, &options)->code, last->code);
            errors += last->code == WEBPX_INVALID_DATA;
            file.data[place] ^= flipped;
        }
        free(file.data);
    }
    ASSERT(errors > 200);
    PASS();
}

TEST a_file_cut_at_any_byte_waits_for_more(void) {
    rng random = {6};
    for (file_kind kind = LOSSY; kind < FILE_KINDS; kind++) {
        blob file = kind == ANIMATED ? random_animation(&random, 9, 20, 3) : random_file_of_kind(&random, kind, 9, 50);
        /* The last byte may be only padding. */
        for (file.size--; file.size--;) {
            const webpx_error *last;
            const char *broken = stream_agrees(file, random_scaled_view(&random, 9, 20), &random, 4000, &last);
            ASSERTm(broken, !broken);
            ASSERT_ERROR(WEBPX_TRUNCATED, "", last);
        }
        free(file.data);
    }
    PASS();
}

static blob with_metadata(rng *random, file_kind kind) {
    static const uint8_t exif[] = "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0";
    static uint8_t filler[9001];
    const blob chunks = random_picture_chunks(random, kind == ANIMATED ? LOSSY_WITH_ALPHA : kind, 30, 40);
    blob file = riff_start_extended(FLAG_ICC | FLAG_EXIF | FLAG_XMP | (kind == ANIMATED ? FLAG_ANIMATION : 0), 30, 40);
    rng_fill(random, filler, sizeof filler);
    riff_add(&file, "ICCP", filler, 5001);
    riff_add(&file, "junk", filler, sizeof filler);
    if (kind == ANIMATED) riff_add_animation_header(&file, 0x11223344, 7);
    for (int i = 0; i < 2 && kind == ANIMATED; i++)
        riff_add_frame(&file, (frame_fields){0, 0, 30, 40, 9, 1, 0}, chunks);
    if (kind != ANIMATED) riff_add_chunks(&file, chunks);
    riff_add(&file, "EXIF", exif, sizeof exif - 1);
    riff_add(&file, "XMP ", filler + 1, 7000);
    free(chunks.data);
    return file;
}

TEST metadata_outlives_its_bytes_and_every_allocation_may_fail(void) {
    rng random = {7};
    for (file_kind kind = LOSSY; kind < FILE_KINDS; kind++) {
        const blob file = with_metadata(&random, kind);
        for (int call = 1;; call++) {
            ledger accounts = {.failing_call = call, .is_tight = 1};
            const webpx_decode_options options = {.scaled_width = 17, .allocator = ledger_allocator(&accounts)};
            const webpx_error *last;
            const char *broken = stream_agrees(file, options, &(rng){1}, 300, &last);
            ASSERTm(broken, !broken);
            ASSERT_EQ(0, accounts.held);
            ASSERT(last->code == WEBPX_END || (accounts.refusals && last->code == WEBPX_OUT_OF_MEMORY));
            if (!accounts.refusals) break;
        }
        free(file.data);
    }
    PASS();
}

TEST an_append_that_failed_can_be_repeated(void) {
    rng random = {9};
    const blob file = with_metadata(&random, LOSSLESS);
    for (int call = 2, refusals = 1; refusals; call++) {
        ledger accounts = {.failing_call = call};
        webpx_stream *stream;
        webpx_info info;
        ASSERT_OK(webpx_stream_open(&(webpx_decode_options){.allocator = ledger_allocator(&accounts)}, &stream));
        for (size_t at = 0, size; at < file.size; at += size) {
            size = file.size - at < 6000 ? file.size - at : 6000;
            if (webpx_stream_append(stream, file.data + at, size))
                ASSERT_OK(webpx_stream_append(stream, file.data + at, size));
        }
        refusals = accounts.refusals;
        accounts.failing_call = 0;
        ASSERT_OK(webpx_stream_info(stream, &info));
        ASSERT(info.is_complete && info.orientation == 6 && info.icc.size == 5001 && info.xmp.size == 7000);
        ASSERT(!memcmp(info.icc.data, chunk_find(file, "ICCP").data, info.icc.size));
        ASSERT_OK(webpx_stream_next(stream, &(webpx_frame){0}));
        webpx_stream_close(stream);
    }
    free(file.data);
    PASS();
}

static int ignore_rows(void *user, const webpx_rows *rows) {
    (void)user, (void)rows;
    return 0;
}

/* Frees the file. Half way through, about half of the rows or frames must be out. */
TEST holds_less_than(size_t cap, blob file, int rows_in_all) {
    const webpx_decode_options options = {.max_memory = cap, .rows = ignore_rows};
    const webpx_error *error = NULL;
    webpx_stream *stream;
    webpx_frame frame;
    int rows = 0;
    ASSERT(file.size > 2 * cap);
    ASSERT_OK(webpx_stream_open(&options, &stream));
    for (size_t at = 0; at < file.size; at += KIB) {
        ASSERT_OK(webpx_stream_append(stream, file.data + at, file.size - at < KIB ? file.size - at : KIB));
        while (!(error = webpx_stream_next(stream, &frame))) rows += frame.height;
        if (at / KIB == file.size / KIB / 2) ASSERT(rows + frame.valid_rows > rows_in_all * 2 / 5);
    }
    webpx_stream_close(stream);
    free(file.data);
    ASSERT_ERROR(WEBPX_END, "", error);
    PASS();
}

TEST bytes_that_are_done_with_are_let_go(void) {
    NEED_LIBWEBP();
    rng random = {0};
    const picture noise = paint_picture(&random, PAINT_NOISE, 128, 6000);
    for (int i = 0; i < noise.width * noise.height; i++) noise.pixels[4 * i + 3] = 255;
    CHECK_CALL(holds_less_than(300 * KIB, oracle_encode_lossy(noise, 100), noise.height));
    CHECK_CALL(holds_less_than(600 * KIB, oracle_encode_lossless(noise, 0), noise.height));

    const blob still = oracle_encode_lossless((picture){noise.pixels, 32, 32}, 0);
    blob file = riff_start_extended(FLAG_ANIMATION, 32, 32);
    riff_add_animation_header(&file, 0, 0);
    for (int i = 0; i < 200; i++)
        riff_add_frame(&file, (frame_fields){0, 0, 32, 32, 0, 0, 0},
                       (blob){still.data + RIFF_HEADER_SIZE, still.size - RIFF_HEADER_SIZE});
    free(still.data);
    free(noise.pixels);
    return holds_less_than(200 * KIB, file, 200 * 32);
}

TEST what_is_not_webp_is_refused_at_its_first_wrong_byte(void) {
    static const char *const starts[] = {"\x89", "RIFX", "RIFF\x40\x01\x01\x01WA"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        const size_t last = strlen(starts[i]) - 1;
        webpx_stream *stream;
        webpx_frame frame;
        webpx_info info;
        ASSERT_OK(webpx_stream_open(NULL, &stream));
        ASSERT_OK(webpx_stream_append(stream, starts[i], last));
        ASSERT_ERROR(WEBPX_TRUNCATED, "cut short", webpx_stream_next(stream, &frame));
        ASSERT_ERROR(WEBPX_TRUNCATED, "cut short", webpx_stream_info(stream, &info));
        ASSERT_ERROR(WEBPX_INVALID_DATA, "not WebP", webpx_stream_append(stream, starts[i] + last, 1));
        ASSERT_ERROR(WEBPX_INVALID_DATA, "not WebP", webpx_stream_append(stream, "more", 4));
        ASSERT_ERROR(WEBPX_INVALID_DATA, "not WebP", webpx_stream_next(stream, &frame));
        ASSERT_ERROR(WEBPX_INVALID_DATA, "not WebP", webpx_stream_info(stream, &info));
        webpx_stream_close(stream);
    }
    PASS();
}

TEST the_limits_hold_and_bad_arguments_are_refused(void) {
    rng random = {0};
    const blob file = random_animation(&random, 30, 20, 5);
    const webpx_error *last;
    webpx_stream *stream;
    ASSERT(!stream_agrees(file, (webpx_decode_options){.max_frames = 4}, &random, 50, &last));
    ASSERT_ERROR(WEBPX_LIMIT, "max_frames", last);
    ASSERT(!stream_agrees(file, (webpx_decode_options){.max_pixels = 599}, &random, 50, &last));
    ASSERT_ERROR(WEBPX_LIMIT, "max_pixels", last);
    CHECK_CALL(streams_whole(file, (webpx_decode_options){.max_frames = 5, .max_pixels = 600}, &random, 50));
    ASSERT_ERROR(WEBPX_UNSUPPORTED, "planes",
                 webpx_stream_open(&(webpx_decode_options){.format = WEBPX_YUV420}, &stream));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_stream_open(NULL, NULL));
    ASSERT_OK(webpx_stream_open(&(webpx_decode_options){.max_memory = 20 * KIB}, &stream));
    ASSERT_OK(webpx_stream_append(stream, NULL, 0));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_stream_append(stream, NULL, 1));
    ASSERT_ERROR(WEBPX_LIMIT, "max_memory", webpx_stream_append(stream, file.data, SIZE_MAX));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_stream_next(stream, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_stream_info(stream, NULL));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_stream_append(NULL, "", 0));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_stream_next(NULL, &(webpx_frame){0}));
    ASSERT_ERROR(WEBPX_BAD_ARGUMENT, "NULL", webpx_stream_info(NULL, &(webpx_info){0}));
    webpx_stream_close(stream);
    webpx_stream_close(NULL);
    free(file.data);
    PASS();
}

SUITE(stream) {
    RUN_TEST(pieces_of_any_size_give_libwebps_frames);
    RUN_TEST(the_fixtures_stream_a_byte_at_a_time);
    RUN_TEST(the_conformance_files_stream);
    RUN_TEST(large_pieces_are_decoded_with_threads);
    RUN_TEST(damaged_files_give_the_error_of_one_call);
    RUN_TEST(a_file_cut_at_any_byte_waits_for_more);
    RUN_TEST(metadata_outlives_its_bytes_and_every_allocation_may_fail);
    RUN_TEST(an_append_that_failed_can_be_repeated);
    RUN_TEST(bytes_that_are_done_with_are_let_go);
    RUN_TEST(what_is_not_webp_is_refused_at_its_first_wrong_byte);
    RUN_TEST(the_limits_hold_and_bad_arguments_are_refused);
}

/* webpx_vp8_decode against libwebp: conformance files, and random frames whole, damaged and cut. */
#include "../support/check.h"
#include "../support/oracle.h"
#include "../support/vp8_writer.h"

enum { CHUNK_OFFSET = 12, PAST_PARTITION_COUNT = 30 + 24 };

static const webpx_decode_options modes[] = {{.format = WEBPX_RGBA},
                                             {.plain_upsampling = 1},
                                             {.format = WEBPX_YUV420},
                                             {.format = WEBPX_YUV420, .skip_loop_filter = 1}};

static int rounds(int usual) {
    return getenv("WEBPX_TEST_ALL") ? 10 * usual : usual;
}

static void put_size(uint8_t *field, size_t size) {
    for (int i = 0; i < 4; i++) field[i] = (uint8_t)(size >> 8 * i);
}

/* The file's VP8 chunk alone in a simple file; NULL if it has none. */
static blob as_simple_lossy_file(blob file) {
    blob simple = {NULL, 0};
    for (size_t at = CHUNK_OFFSET, size; at + 8 <= file.size && !simple.data; at += 8 + size + size % 2) {
        const uint8_t *chunk = file.data + at;
        size = chunk[4] | (size_t)chunk[5] << 8 | (size_t)chunk[6] << 16;
        if (memcmp(chunk, "VP8 ", 4) != 0) continue;
        simple.size = CHUNK_OFFSET + 8 + size;
        simple.data = memcpy(must_alloc(simple.size), file.data, CHUNK_OFFSET);
        memcpy(simple.data + CHUNK_OFFSET, chunk, 8 + size);
        put_size(simple.data + 4, simple.size - 8);
    }
    return simple;
}

/* On every CPU path we give libwebp's pixels, or refuse as it does. Counts the files that open. */
TEST agrees_with_libwebp(blob file, const webpx_decode_options *options, int *opened) {
    const blob expected = oracle_decode(file.data, file.size, options);
    int disagreements = 0;
    for (int path = 0; path < cpu_path_count(); path++) {
        webpx_image image;
        cpu_path_use(path);
        const webpx_error *error =
            webpx_vp8_decode(file.data + CHUNK_OFFSET, file.size - CHUNK_OFFSET, options, &image);
        const int agrees = error ? !expected.data || strstr(error->message, "arithmetic coder's range")
                                 : expected.data && !memcmp(expected.data, image.pixels, expected.size);
        if (!agrees)
            printf("  %s: %s; libwebp %s\n", cpu_path_name(path), error ? error->message : "opens",
                   expected.data ? "opens" : "refuses");
        disagreements += !agrees;
        webpx_image_free(&image);
    }
    *opened += expected.data != NULL;
    free(expected.data);
    ASSERT_EQ(0, disagreements);
    PASS();
}

TEST conformance_chunks_match_in_four_modes(void) {
    NEED_LIBWEBP();
    NEED_SHARED();
    file_list files = list_files(SHARED_DIR "/conformance/*.webp");
    int opened = 0;
    for (int i = 0; i < files.count; i++) {
        const blob file = read_file(files.paths[i]), simple = as_simple_lossy_file(file);
        for (int mode = 0; simple.data && mode < COUNT_OF(modes); mode++)
            CHECK_CALL(agrees_with_libwebp(simple, &modes[mode], &opened));
        free(simple.data);
        free(file.data);
    }
    file_list_free(&files);
    ASSERT_EQ_FMT(87 * COUNT_OF(modes), opened, "%d");
    PASS();
}

/* This tall, a frame reads every partition. libwebp also refuses one whose last is empty but unused; we open it. */
enum { USES_EIGHT_PARTITIONS = 7 * 16 + 1 };

static blob random_file(rng *random, int least_height) {
    const int width = rng_between(random, 1, 110);
    return vp8_random_file(random, width, rng_between(random, least_height, 150));
}

TEST random_frames_match(void) {
    NEED_LIBWEBP();
    int opened = 0;
    for (int seed = 0; seed < rounds(1500); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_file(&random, 1);
        CHECK_CALL(agrees_with_libwebp(file, &modes[seed % 8 < 4 ? seed % 8 : 2], &opened));
        free(file.data);
    }
    ASSERT_EQ_FMT(rounds(1500), opened, "%d");
    PASS();
}

TEST every_format_matches_flipped_or_not(void) {
    NEED_LIBWEBP();
    rng random = {1};
    int opened = 0;
    for (int round = 0; round < 8 * (WEBPX_YUV420 + 1); round++) {
        const webpx_decode_options options = {.format = (webpx_format)(round / 8),
                                              .flip = round & 1,
                                              .plain_upsampling = round & 2,
                                              .premultiply = round & 4};
        const blob file = vp8_random_file(&random, 500 + 9 * round, 1 + round % 7 * 6);
        CHECK_CALL(agrees_with_libwebp(file, &options, &opened));
        free(file.data);
    }
    ASSERT_EQ(8 * (WEBPX_YUV420 + 1), opened);
    PASS();
}

TEST damaged_frames_match_or_are_refused_alike(void) {
    NEED_LIBWEBP();
    int opened = 0;
    for (int seed = 0; seed < rounds(1000); seed++) {
        rng random = {(uint64_t)seed};
        const blob file = random_file(&random, USES_EIGHT_PARTITIONS);
        const int at = rng_between(&random, PAST_PARTITION_COUNT, (int)file.size - 1);
        file.data[at] ^= (uint8_t)rng_between(&random, 1, 255);
        CHECK_CALL(agrees_with_libwebp(file, &modes[2], &opened));
        free(file.data);
    }
    ASSERT(opened > rounds(1000) / 10 && opened < rounds(1000));
    PASS();
}

/* The writer leaves no spare byte but the pad, so libwebp's verdict turns within the last two. */
TEST the_data_runs_out_at_the_same_byte(void) {
    NEED_LIBWEBP();
    int opened = 0;
    for (int seed = 0; seed < rounds(300); seed++) {
        rng random = {(uint64_t)seed};
        blob file = random_file(&random, USES_EIGHT_PARTITIONS);
        file.size -= (size_t)(1 + seed % 2);
        put_size(file.data + 4, file.size - 8);
        put_size(file.data + 16, file.size - 20);
        CHECK_CALL(agrees_with_libwebp(file, &modes[2], &opened));
        free(file.data);
    }
    ASSERT(opened > 0 && opened < rounds(300) / 2);
    PASS();
}

SUITE(vp8_oracle) {
    RUN_TEST(conformance_chunks_match_in_four_modes);
    RUN_TEST(random_frames_match);
    RUN_TEST(every_format_matches_flipped_or_not);
    RUN_TEST(damaged_frames_match_or_are_refused_alike);
    RUN_TEST(the_data_runs_out_at_the_same_byte);
}

/* Every fixture in hostile surroundings: cut short, starved of memory, between guard pages, lying about its size. */
#include "../support/check.h"
#include "../support/ledger.h"

#include <sys/mman.h>
#include <unistd.h>

static const int pixel_sizes[] = {4, 4, 4, 4, 3, 3, 1, 2, 1};

typedef enum greatest_test_res file_test(blob file);

TEST on_every_fixture(file_test *test) {
    file_list files = list_files("fixtures/*/*.webp");
    enum greatest_test_res result = files.count ? GREATEST_TEST_RES_PASS : GREATEST_TEST_RES_FAIL;
    for (int i = 0; i < files.count && result == GREATEST_TEST_RES_PASS; i++) {
        const blob file = read_file(files.paths[i]);
        result = test(file);
        if (result != GREATEST_TEST_RES_PASS) printf("  in %s\n", files.paths[i]);
        free(file.data);
    }
    file_list_free(&files);
    return result;
}

/* Steps to the end. Returns NULL if that is reached. */
static const webpx_error *play(const void *file, size_t size, const webpx_decode_options *options) {
    webpx_anim *anim;
    webpx_frame frame;
    const webpx_error *error = webpx_anim_open(file, size, options, &anim);
    while (!error) error = webpx_anim_next(anim, &frame);
    webpx_anim_close(anim);
    return error->code == WEBPX_END ? NULL : error;
}

static const webpx_error *decode_and_free(const void *file, size_t size, const webpx_decode_options *options) {
    webpx_image image;
    const webpx_error *error = webpx_decode(file, size, options, &image);
    webpx_image_free(&image);
    return error;
}

static size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* Whole pages, with one on either side that faults. */
static blob guarded_pages(size_t least_size) {
    const size_t page = page_size(), size = (least_size + page - 1) / page * page;
    uint8_t *all = mmap(NULL, size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (all == MAP_FAILED || mprotect(all + page, size, PROT_READ | PROT_WRITE)) abort();
    return (blob){all + page, size};
}

static void release_pages(blob pages) {
    munmap(pages.data - page_size(), pages.size + 2 * page_size());
}

static uint8_t *against_guard(blob pages, size_t size, int at_end) {
    return at_end ? pages.data + pages.size - size : pages.data;
}

TEST a_cut_gives_true_rows_or_says_it_is_cut(const uint8_t *cut, size_t size, const webpx_image *whole, int *rows) {
    static const webpx_decode_options lenient = {.allow_truncated = 1};
    webpx_image image;
    webpx_info info;
    const webpx_error *error = webpx_read_info(cut, size, &info);
    ASSERT(error ? error->code == WEBPX_TRUNCATED && size < 30 : info.width == whole->width);
    const webpx_error *strict = decode_and_free(cut, size, NULL);
    ASSERT(!strict || strict->code == WEBPX_TRUNCATED);
    error = play(cut, size, &lenient);
    if (error && error->code == WEBPX_TRUNCATED && size < 30) PASS();
    ASSERT_OK(error);
    ASSERT_OK(webpx_decode(cut, size, &lenient, &image));
    const int valid_rows = image.valid_rows;
    const int same = !memcmp(image.pixels, whole->pixels, (size_t)(valid_rows * whole->stride));
    webpx_image_free(&image);
    ASSERT(same && valid_rows >= *rows && (strict || valid_rows == whole->height));
    *rows = valid_rows;
    PASS();
}

/* The work grows with the square of the size, so larger files are cut at every byte only under `make test-all`. */
TEST is_cut_at_every_byte(blob file) {
    const size_t step = getenv("WEBPX_TEST_ALL") ? 1 : 1 + file.size / 2048 * (file.size / 512);
    const blob pages = guarded_pages(file.size);
    webpx_image whole;
    int rows = 0;
    ASSERT_OK(webpx_decode(file.data, file.size, NULL, &whole));
    for (size_t size = 0; size < file.size; size += size < 128 ? 1 : step) {
        const uint8_t *cut = memcpy(against_guard(pages, size, 1), file.data, size);
        CHECK_CALL(a_cut_gives_true_rows_or_says_it_is_cut(cut, size, &whole, &rows));
    }
    webpx_image_free(&whole);
    release_pages(pages);
    PASS();
}

static int ignore_rows(void *user, const webpx_rows *rows) {
    (void)user, (void)rows;
    return 0;
}

TEST has_every_allocation_fail(blob file) {
    static const webpx_decode_options ways[] = {{.format = WEBPX_RGBA},
                                                {.format = WEBPX_RGB},
                                                {.crop = {0, 0, 1, 0}, .scaled_width = 5, .scaled_height = 3},
                                                {.scaled_width = 2, .rows = ignore_rows}};
    for (int way = 0; way < 2 * COUNT_OF(ways); way++) {
        ledger accounts = {.refusals = 1};
        for (int call = 1; accounts.refusals; call++) {
            accounts = (ledger){.failing_call = call};
            webpx_decode_options options = ways[way / 2];
            options.allocator = ledger_allocator(&accounts);
            const webpx_error *error = (way % 2 ? play : decode_and_free)(file.data, file.size, &options);
            ASSERT_EQ(0, accounts.held);
            if (accounts.refusals) ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", error);
            ASSERT(accounts.refusals || (!error && call > 1));
        }
    }
    PASS();
}

TEST stays_between_guards_in(webpx_format format, blob file, const webpx_image *expected) {
    const size_t size =
        expected->u
            ? (size_t)(2 * (expected->v - expected->u) + expected->stride * expected->height * (expected->a ? 2 : 1))
            : (size_t)(expected->stride * expected->height);
    const blob input = guarded_pages(file.size), output = guarded_pages(size);
    for (int turn = 0; turn < 2 * cpu_path_count(); turn++) {
        const uint8_t *data = memcpy(against_guard(input, file.size, turn % 2), file.data, file.size);
        const webpx_decode_options options = {
            .format = format, .flip = (int)format % 2, .dst = against_guard(output, size, turn % 2), .dst_size = size};
        memset(output.data, turn, output.size);
        cpu_path_use(turn / 2);
        ASSERT_OK(decode_and_free(data, file.size, &options));
        ASSERT_MEM_EQ(expected->pixels, options.dst, size);
        if (format != WEBPX_YUV420) ASSERT_OK(play(data, file.size, &options));
    }
    release_pages(input);
    release_pages(output);
    PASS();
}

TEST stays_between_guard_pages(blob file) {
    for (webpx_format format = WEBPX_RGBA; format <= WEBPX_RGBA4444; format++) {
        const webpx_decode_options options = {.format = format, .flip = (int)format % 2};
        webpx_image expected;
        const webpx_error *error = webpx_decode(file.data, file.size, &options, &expected);
        if (error && error->code == WEBPX_UNSUPPORTED && format == WEBPX_YUV420) continue;
        ASSERT_OK(error);
        CHECK_CALL(stays_between_guards_in(format, file, &expected));
        webpx_image_free(&expected);
    }
    PASS();
}

/* Blocks are mapped afresh, so that the pages which the library touched can be counted as they come back. */
static void *map_block(void *touched, size_t size) {
    const blob pages = guarded_pages(size + 16);
    (void)touched;
#ifdef MADV_NOHUGEPAGE
    madvise(pages.data, pages.size, MADV_NOHUGEPAGE);
#endif
    memcpy(pages.data, &pages.size, sizeof pages.size);
    return pages.data + 16;
}

static void count_and_unmap(void *touched, void *block) {
    blob pages = {(uint8_t *)block - 16, 0};
    memcpy(&pages.size, pages.data, sizeof pages.size);
    const size_t count = pages.size / page_size();
    uint8_t *resident = must_alloc(count);
    if (mincore(pages.data, pages.size, (void *)resident)) abort();
    for (size_t i = 0; i < count; i++) *(size_t *)touched += (resident[i] & 1) * page_size();
    free(resident);
    release_pages(pages);
}

/* Makes a still picture's canvas and bitstream claim 16383 by 16383. */
static void inflate(blob file) {
    for (uint8_t *chunk = file.data + 12; chunk + 18 <= file.data + file.size;) {
        if (!memcmp(chunk, "VP8X", 4)) memcpy(chunk + 12, (uint8_t[]){0xfe, 0x3f, 0, 0xfe, 0x3f, 0}, 6);
        if (!memcmp(chunk, "VP8 ", 4)) memcpy(chunk + 14, (uint8_t[]){0xff, 0x3f, 0xff, 0x3f}, 4);
        if (!memcmp(chunk, "VP8L", 4)) memcpy(chunk + 9, (uint8_t[]){0xfe, 0xbf, 0xff, 0x1f}, 4);
        chunk += 8 + ((chunk[4] | chunk[5] << 8 | chunk[6] << 16) + 1) / 2 * 2;
    }
}

static int stop_at_a_hundredth(void *user, float done) {
    (void)user;
    return done > 0.01f;
}

/* The claim is a gigabyte. Codes of no bits can really fill it, so such a file is stopped on the way. */
TEST cannot_spend_what_it_only_claims(blob file) {
    size_t touched = 0;
    webpx_info info;
    webpx_decode_options options = {.allocator = {map_block, count_and_unmap, &touched}, .max_memory = 64 << 20};
    inflate(file);
    ASSERT_OK(webpx_read_info(file.data, file.size, &info));
    ASSERT_EQ(16383, info.height);
    /* A lossy picture is seen to be too short even before the limit matters. */
    const int is_lossy_still = !info.is_lossless && !info.is_animated;
    ASSERT_ERROR(is_lossy_still ? WEBPX_INVALID_DATA : WEBPX_LIMIT, is_lossy_still ? "data ends" : "max_memory",
                 decode_and_free(file.data, file.size, &options));
    ASSERT_EQ(0, touched);
    if (info.is_animated) PASS(); /* its canvas is real output */
    options.max_memory = 0;
    options.progress = stop_at_a_hundredth;
    const webpx_error *error = decode_and_free(file.data, file.size, &options);
    ASSERT(error && (error->code == WEBPX_INVALID_DATA || error->code == WEBPX_CANCELLED));
    /* The two transforms and the map of groups may each have one pixel for every 16 of the picture. */
    ASSERT(touched < (info.is_lossless || info.has_alpha ? 220u : 16u) << 20);
    PASS();
}

/* Smooth, with noise in the low bits; or of a few colours. */
static void draw(uint8_t *bytes, size_t size, int few_colors) {
    rng random = {size};
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(few_colors ? i / 60 % 5 * 50 : i / 9 % 150 + (size_t)rng_between(&random, 0, 3));
}

TEST the_encoder_survives_every_allocation_failing(void) {
    static uint8_t pixels[61 * 43 * 4];
    for (int turn = 0; turn < 18; turn++) {
        ledger accounts = {.refusals = 1};
        draw(pixels, sizeof pixels, turn % 2);
        for (int call = 1; accounts.refusals; call++) {
            accounts = (ledger){.failing_call = call};
            const webpx_encode_options options = {.effort = 1 + turn / 2, .allocator = ledger_allocator(&accounts)};
            webpx_buffer file;
            const webpx_error *error = webpx_vp8l_encode(pixels, 61, 43, &options, &file);
            if (accounts.refusals) ASSERT_ERROR(WEBPX_OUT_OF_MEMORY, "memory", error);
            ASSERT(accounts.refusals ? !file.data && !accounts.held : !error && call > 1);
            webpx_buffer_free(&file);
            ASSERT_EQ(0, accounts.held);
        }
    }
    PASS();
}

TEST encodes_between_guards(int width, int height, webpx_encode_options options) {
    const size_t size = (size_t)(width * height) * (size_t)pixel_sizes[options.format];
    const blob input = guarded_pages(size), output = guarded_pages(webpx_vp8l_bound(width, height, &options));
    webpx_buffer expected, file;
    draw(input.data, size, width % 2);
    ASSERT_OK(webpx_vp8l_encode(input.data, width, height, &options, &expected));
    for (int turn = 0; turn < 2 * cpu_path_count(); turn++) {
        uint8_t *pixels = against_guard(input, size, turn % 2);
        draw(pixels, size, width % 2);
        cpu_path_use(turn / 2);
        options.dst = against_guard(output, options.dst_size = expected.size - 1, turn % 2);
        ASSERT_ERROR(WEBPX_BUFFER_TOO_SMALL, "dst", webpx_vp8l_encode(pixels, width, height, &options, &file));
        options.dst = against_guard(output, options.dst_size = expected.size, turn % 2);
        ASSERT_OK(webpx_vp8l_encode(pixels, width, height, &options, &file));
        ASSERT(file.size == expected.size && !memcmp(file.data, expected.data, file.size));
    }
    webpx_buffer_free(&expected);
    release_pages(input);
    release_pages(output);
    PASS();
}

TEST the_encoder_stays_between_guard_pages(void) {
    for (int width = 1; width <= 72; width++) {
        const webpx_encode_options options = {.format = (webpx_format)(width / 2 % 8), .effort = 1 + width % 9};
        CHECK_CALL(encodes_between_guards(width, 1 + width % 7, options));
    }
    PASS();
}

#define ON_EVERY_FIXTURE(test)                                                                                         \
    TEST every_fixture_##test(void) {                                                                                  \
        return on_every_fixture(test);                                                                                 \
    }
ON_EVERY_FIXTURE(is_cut_at_every_byte)
ON_EVERY_FIXTURE(has_every_allocation_fail)
ON_EVERY_FIXTURE(stays_between_guard_pages)
ON_EVERY_FIXTURE(cannot_spend_what_it_only_claims)

SUITE(hostile) {
    RUN_TEST(every_fixture_is_cut_at_every_byte);
    RUN_TEST(every_fixture_has_every_allocation_fail);
    RUN_TEST(every_fixture_stays_between_guard_pages);
    RUN_TEST(every_fixture_cannot_spend_what_it_only_claims);
    RUN_TEST(the_encoder_survives_every_allocation_failing);
    RUN_TEST(the_encoder_stays_between_guard_pages);
}

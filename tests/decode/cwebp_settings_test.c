/* Corpus pictures, as libwebp writes them at a spread of settings, against WebPDecode in each format. */
#include "../support/agreement.h"
#include "../support/check.h"
#include "../support/riff_writer.h"

typedef struct setting {
    int lossless, quality, method, near_lossless;
    int alpha_quality, alpha_filtering, alpha_compression;
    int color_mask; /* leaves few enough colours for a palette */
} setting;

static const setting settings[] = {
    {1, 0, 0, 100, 100, 1, 1, 0xff},  {1, 30, 2, 100, 100, 1, 1, 0xff}, {1, 75, 4, 100, 100, 1, 1, 0xff},
    {1, 90, 5, 100, 100, 1, 1, 0xff}, {1, 75, 4, 60, 100, 1, 1, 0xff},  {1, 50, 3, 0, 100, 1, 1, 0xff},
    {1, 75, 4, 100, 100, 1, 1, 0xc0}, {1, 90, 6, 100, 100, 1, 1, 0x80}, {0, 75, 4, 100, 100, 1, 1, 0xff},
    {0, 10, 0, 100, 100, 0, 0, 0xff}, {0, 95, 5, 100, 100, 2, 1, 0xff}, {0, 50, 2, 100, 30, 0, 1, 0xff},
    {0, 60, 3, 100, 0, 2, 1, 0xff},   {0, 85, 4, 100, 70, 2, 0, 0xff}};

#if HAVE_LIBWEBP
#include <webp/encode.h>

/* Of at most `side` pixels each way, from the picture's middle. */
static blob encoded(picture source, int side, const setting *how) {
    WebPConfig config;
    WebPPicture input;
    WebPMemoryWriter writer;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&input)) return (blob){NULL, 0};
    config.lossless = how->lossless;
    config.quality = (float)how->quality;
    config.method = how->method;
    config.near_lossless = how->near_lossless;
    config.alpha_quality = how->alpha_quality;
    config.alpha_filtering = how->alpha_filtering;
    config.alpha_compression = how->alpha_compression;
    WebPMemoryWriterInit(&writer);
    input.use_argb = 1;
    input.width = source.width < side ? source.width : side;
    input.height = source.height < side ? source.height : side;
    input.writer = WebPMemoryWrite;
    input.custom_ptr = &writer;
    const int corner = (source.height - input.height) / 2 * source.width + (source.width - input.width) / 2;
    int is_sound = WebPPictureImportRGBA(&input, source.pixels + 4 * corner, 4 * source.width);
    for (int y = 0; is_sound && y < input.height; y++)
        for (int x = 0; x < input.width; x++)
            input.argb[y * input.argb_stride + x] &= (uint32_t)how->color_mask * 0x01010101u;
    is_sound = is_sound && WebPEncode(&config, &input);
    const blob file = blob_copy(writer.mem, is_sound ? writer.size : 0);
    WebPMemoryWriterClear(&writer);
    WebPPictureFree(&input);
    return file;
}

#else

static blob encoded(picture source, int side, const setting *how) {
    (void)source, (void)side, (void)how;
    return (blob){NULL, 0};
}

#endif

/* `turn` picks the format, premultiplication and flip. */
static int matches(blob file, int is_lossless, int turn) {
    const int formats = is_lossless ? WEBPX_YUV420 : WEBPX_YUV420 + 1;
    const webpx_decode_options options = {
        .format = (webpx_format)(turn / 4 % formats), .premultiply = turn & 1, .flip = turn & 2};
    return judge_still(file, &options) == BOTH_OPEN;
}

TEST pictures_match(const char *pattern, int side, int settings_each, int turns_each) {
    NEED_LIBWEBP();
    NEED_LIBPNG();
    NEED_SHARED();
    file_list files = list_files(pattern);
    int turn = 0, failures = 0;
    ASSERT(files.count);
    for (int i = 0; i < files.count; i++) {
        const picture source = read_png(files.paths[i]);
        for (int j = i * settings_each; j < (i + 1) * settings_each; j++) {
            const setting *how = &settings[j % COUNT_OF(settings)];
            const blob file = encoded(source, side, how);
            int all_match = matches(file, how->lossless, 0);
            for (int k = 0; k < turns_each; k++) all_match &= matches(file, how->lossless, ++turn);
            if (!all_match) printf("  %s at setting %d\n", files.paths[i], j % COUNT_OF(settings));
            failures += !all_match;
            free(file.data);
        }
        free(source.pixels);
    }
    file_list_free(&files);
    ASSERT_EQ(0, failures);
    PASS();
}

TEST icons_match_at_every_setting_in_every_format(void) {
    return pictures_match(SHARED_DIR "/corpus/icon/*-64.png", 61, COUNT_OF(settings), 4 * (WEBPX_YUV420 + 1));
}

TEST all_classes_match_at_settings_in_turn(void) {
    return getenv("WEBPX_TEST_ALL") ? pictures_match(SHARED_DIR "/corpus/*/*.png", 1001, 5, 3)
                                    : pictures_match(SHARED_DIR "/corpus/*/*[15h].png", 203, 3, 3);
}

/* libwebp's own alpha is mostly a bare palette, which it reads by a path of its own. */
TEST alpha_that_lacks_its_last_bytes_opens_if_it_does_in_libwebp(void) {
    NEED_LIBWEBP();
    uint8_t rgba[4 * 24 * 24];
    int refused = 0;
    for (int seed = 0; seed < test_rounds(300); seed++) {
        rng random = {(uint64_t)seed};
        const picture source = {rgba, rng_between(&random, 6, 24), rng_between(&random, 6, 24)};
        const int highest_level = 1 << rng_between(&random, 0, 4), run = rng_between(&random, 1, 20);
        for (int i = 0, level = 0; i < (int)sizeof rgba; i += 4) {
            if (rng_between(&random, 1, run) == 1) level = 15 * rng_between(&random, 0, highest_level);
            memset(rgba + i, level, 4);
        }
        const blob whole = encoded(source, 24, &settings[8]);
        const blob alpha = chunk_find(whole, "ALPH"), lossy = chunk_find(whole, "VP8 ");
        for (size_t cut = 1; cut <= 3; cut++) {
            blob file = riff_start_extended(FLAG_ALPHA, source.width, source.height);
            riff_add(&file, "ALPH", alpha.data, alpha.size - cut);
            riff_add(&file, "VP8 ", lossy.data, lossy.size);
            const verdict result = judge_still(file, NULL);
            free(file.data);
            ASSERT(result == BOTH_OPEN || result == BOTH_REFUSE);
            refused += result == BOTH_REFUSE;
        }
        free(whole.data);
    }
    ASSERT(refused > test_rounds(300) && refused < 3 * test_rounds(300));
    PASS();
}

SUITE(cwebp_settings) {
    RUN_TEST(icons_match_at_every_setting_in_every_format);
    RUN_TEST(all_classes_match_at_settings_in_turn);
    RUN_TEST(alpha_that_lacks_its_last_bytes_opens_if_it_does_in_libwebp);
}

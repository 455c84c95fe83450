/* What the drop-in promises beyond equal answers: settings do what they say, and inexact pixels are near libwebp's. */
#include "libraries.h"

#include "../../support/check.h"
#include "../../support/paintings.h"

#include <math.h>

enum { WIDTH = 128, HEIGHT = 96, PIXELS = WIDTH * HEIGHT };

static picture paint(painting kind) {
    return paint_picture(&(rng){7}, kind, WIDTH, HEIGHT);
}

static WebPConfig defaults(void) {
    WebPConfig config = {0};
    (void)WebPConfigInit(&config);
    return config;
}

static WebPPicture import(const library *webp, picture source, int use_argb) {
    WebPPicture imported = {.use_argb = use_argb, .width = source.width, .height = source.height};
    if (!webp->WebPPictureImportRGBA(&imported, source.pixels, 4 * source.width)) abort();
    return imported;
}

static blob encode_picture(const WebPConfig *config, WebPPicture *source) {
    WebPMemoryWriter file = {0};
    source->writer = WebPMemoryWrite;
    source->custom_ptr = &file;
    if (!WebPEncode(config, source)) abort();
    source->custom_ptr = NULL;
    return (blob){file.mem, file.size};
}

/* What libwebp reads in the file, which is freed. Valid until the next call. */
static const uint8_t *shown(blob file) {
    static uint8_t rgba[4 * PIXELS];
    if (!real_libwebp()->WebPDecodeRGBAInto(file.data, file.size, rgba, sizeof rgba, 4 * WIDTH)) abort();
    free(file.data);
    return rgba;
}

static blob encode(const WebPConfig *config, painting kind, WebPAuxStats *stats) {
    const picture source = paint(kind);
    WebPPicture imported = import(&drop_in, source, config->lossless);
    imported.stats = stats;
    const blob file = encode_picture(config, &imported);
    WebPPictureFree(&imported);
    free(source.pixels);
    return file;
}

static size_t size_with(const WebPConfig *config, painting kind) {
    const blob file = encode(config, kind, NULL);
    free(file.data);
    return file.size;
}

static int largest_difference(const uint8_t *one, const uint8_t *other, int count) {
    int largest = 0;
    for (int i = 0; i < count; i++) largest = MAX(largest, abs(one[i] - other[i]));
    return largest;
}

static double mean_difference(const uint8_t *one, const uint8_t *other, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += abs(one[i] - other[i]);
    return sum / count;
}

TEST a_target_size_is_met_from_either_side(void) {
    WebPConfig config = defaults();
    const int usual = (int)size_with(&config, PAINT_PHOTO);
    for (config.target_size = usual / 2; config.target_size < 2 * usual; config.target_size += usual / 3)
        ASSERT(abs((int)size_with(&config, PAINT_PHOTO) - config.target_size) <= config.target_size / 50);
    PASS();
}

TEST qmin_and_qmax_bound_the_quality_and_the_targets(void) {
    WebPConfig config = defaults(), bounded = defaults();
    bounded.qmin = 40, bounded.qmax = 60;
    config.quality = 60;
    const size_t largest = size_with(&config, PAINT_PHOTO);
    ASSERT_EQ(largest, size_with(&bounded, PAINT_PHOTO));
    bounded.target_size = 1 << 20;
    ASSERT_EQ(largest, size_with(&bounded, PAINT_PHOTO));
    bounded.target_size = 10;
    config.quality = 40;
    ASSERT_EQ(size_with(&config, PAINT_PHOTO), size_with(&bounded, PAINT_PHOTO));
    bounded.qmin = 0;
    config.quality = 0;
    ASSERT_EQ(size_with(&config, PAINT_PHOTO), size_with(&bounded, PAINT_PHOTO));
    PASS();
}

/* libwebp measures the picture that show_compressed gives back. */
TEST a_target_psnr_is_reached_and_reported(void) {
    NEED_LIBWEBP_1_6();
    const picture source = paint(PAINT_PHOTO);
    WebPPicture before = import(&drop_in, source, 0);
    WebPConfig config = defaults();
    config.show_compressed = 1;
    for (int target = 41; target <= 44; target += 3) {
        WebPPicture after = import(&drop_in, source, 1);
        WebPAuxStats stats;
        float error, psnr;
        config.target_PSNR = (float)target;
        after.stats = &stats;
        free(encode_picture(&config, &after).data);
        ASSERT(stats.PSNR[3] >= config.target_PSNR && stats.PSNR[3] < config.target_PSNR + 1);
        ASSERT(
            real_libwebp()->WebPPlaneDistortion(before.y, WIDTH, after.y, WIDTH, WIDTH, HEIGHT, 1, 0, &error, &psnr));
        ASSERT(fabsf(psnr - stats.PSNR[0]) < 0.001f);
        WebPPictureFree(&after);
    }
    WebPPictureFree(&before);
    free(source.pixels);
    PASS();
}

TEST near_lossless_bounds_the_error(void) {
    NEED_LIBWEBP_1_6();
    const picture source = paint(PAINT_PHOTO);
    WebPConfig config = defaults();
    config.lossless = 1;
    for (int bound = 0; bound <= 16; bound = MAX(2 * bound, 1), config.near_lossless -= 20) {
        const int error = largest_difference(source.pixels, shown(encode(&config, PAINT_PHOTO, NULL)), 4 * PIXELS);
        ASSERT(error <= bound && error >= bound / 2);
    }
    free(source.pixels);
    PASS();
}

/* Noise that is hidden costs much to keep; stripes cost nothing, and must go all the same. */
TEST hidden_colour_survives_only_if_exact(void) {
    NEED_LIBWEBP_1_6();
    for (int turn = 0; turn < 4; turn++) {
        const picture source = paint(turn / 2 ? PAINT_NOISE : PAINT_STRIPES);
        WebPConfig config = defaults();
        int kept = 0;
        config.lossless = 1;
        config.exact = turn % 2;
        for (int i = 0; i < PIXELS; i++) source.pixels[4 * i + 3] = i < PIXELS / 2 ? 255 : 0;
        WebPPicture imported = import(&drop_in, source, 1);
        const uint8_t *rgba = shown(encode_picture(&config, &imported));
        for (int i = PIXELS / 2; i < PIXELS; i++) kept += !memcmp(rgba + 4 * i, source.pixels + 4 * i, 4);
        ASSERT(config.exact ? kept == PIXELS / 2 : kept < PIXELS / 4);
        WebPPictureFree(&imported);
        free(source.pixels);
    }
    PASS();
}

TEST alpha_quality_keeps_fewer_levels(void) {
    NEED_LIBWEBP_1_6();
    WebPConfig config = defaults();
    int levels[2] = {0};
    for (int i = 0; i < 2; i++, config.alpha_quality = 0) {
        const uint8_t *rgba = shown(encode(&config, PAINT_CUTOUT, NULL));
        uint8_t is_seen[256] = {0};
        for (int at = 3; at < 4 * PIXELS; at += 4) levels[i] += !is_seen[rgba[at]], is_seen[rgba[at]] = 1;
    }
    ASSERT(levels[1] >= 2 && levels[1] < levels[0] / 4);
    PASS();
}

TEST each_method_differs_and_threads_do_not(void) {
    WebPConfig config = defaults();
    blob last = {NULL, 0};
    for (config.method = 0; config.method <= 6; config.method++) {
        config.thread_level = 1;
        const blob file = encode(&config, PAINT_PHOTO, NULL);
        config.thread_level = 0;
        ASSERT_EQ(file.size, size_with(&config, PAINT_PHOTO));
        ASSERT(!last.data || file.size != last.size || memcmp(file.data, last.data, file.size) != 0);
        free(last.data);
        last = file;
    }
    free(last.data);
    PASS();
}

static int log_percent(int percent, const WebPPicture *source) {
    int *last = source->user_data;
    *last = percent > *last ? percent : 1000;
    return 1;
}

TEST progress_rises_to_100(void) {
    const picture source = paint(PAINT_PHOTO);
    WebPPicture imported = import(&drop_in, source, 1);
    for (int turn = 0; turn < 3; turn++) {
        WebPConfig config = defaults();
        int last = 0;
        config.lossless = turn == 0;
        config.target_PSNR = turn == 1 ? 35 : 0;
        imported.progress_hook = log_percent;
        imported.user_data = &last;
        free(encode_picture(&config, &imported).data);
        imported.user_data = NULL;
        ASSERT_EQ(100, last);
    }
    WebPPictureFree(&imported);
    free(source.pixels);
    PASS();
}

TEST imported_planes_are_coded_as_their_rgb_until_they_change(void) {
    NEED_LIBWEBP_1_6();
    const picture source = paint(PAINT_PHOTO);
    const WebPConfig config = defaults();
    WebPPicture imported = import(&drop_in, source, 0);
    blob direct, file = encode_picture(&config, &imported);
    direct.size = WebPEncodeRGBA(source.pixels, WIDTH, HEIGHT, 4 * WIDTH, 75, &direct.data);
    ASSERT(file.size == direct.size && !memcmp(file.data, direct.data, file.size));
    free(file.data);
    for (int y = HEIGHT - 8; y < HEIGHT; y++) memset(imported.y + y * imported.y_stride + WIDTH - 8, 255, 8);
    memset(imported.u + (HEIGHT / 2 - 2) * imported.uv_stride, 128, WIDTH);
    memset(imported.v + (HEIGHT / 2 - 2) * imported.uv_stride, 128, WIDTH);
    ASSERT(shown(encode_picture(&config, &imported))[4 * PIXELS - 3] > 235);
    WebPPictureFree(&imported);
    free(direct.data);
    free(source.pixels);
    PASS();
}

TEST the_simple_encoders_take_their_orders(void) {
    NEED_LIBWEBP_1_6();
    __typeof__(WebPEncodeRGB) *const lossy[] = {WebPEncodeRGB, WebPEncodeRGBA, WebPEncodeBGR, WebPEncodeBGRA};
    __typeof__(WebPEncodeLosslessRGB) *const lossless[] = {WebPEncodeLosslessRGB, WebPEncodeLosslessRGBA,
                                                           WebPEncodeLosslessBGR, WebPEncodeLosslessBGRA};
    static uint8_t pixels[4 * PIXELS];
    for (int order = 0; order < 4; order++) {
        const int step = 3 + order % 2;
        const uint8_t color[4] = {200, 120, 40, 77};
        const uint8_t expected[4] = {color[order & 2], 120, color[2 - (order & 2)], order % 2 ? 77 : 255};
        blob file;
        for (int i = 0; i < PIXELS; i++) memcpy(pixels + step * i, color, (size_t)step);
        file.size = lossy[order](pixels, WIDTH, HEIGHT, step * WIDTH, 90, &file.data);
        ASSERT(largest_difference(shown(file) + 4 * (PIXELS - 1), expected, 4) <= 3);
        file.size = lossless[order](pixels + step * (PIXELS - WIDTH), WIDTH, HEIGHT, -step * WIDTH, &file.data);
        ASSERT_MEM_EQ(expected, shown(file), 4);
        ASSERT_EQ(0, lossy[order](pixels, WIDTH, HEIGHT, step * WIDTH, 101, &file.data));
        ASSERT_EQ(0, lossy[order](NULL, WIDTH, HEIGHT, step * WIDTH, 50, &file.data));
        ASSERT_EQ(0, lossless[order](pixels, 16384, 1, step * 16384, &file.data));
        ASSERT_EQ(0, lossless[order](pixels, WIDTH, HEIGHT, step * WIDTH - 1, &file.data));
    }
    PASS();
}

/* Converts, scales or blends one picture with a library. */
static WebPPicture edited(const library *webp, int edit) {
    const picture source = paint(edit % 2 ? PAINT_CUTOUT : PAINT_PHOTO);
    WebPPicture result = import(webp, source, edit < 8);
    int is_done = 1;
    if (edit / 2 == 0) is_done = webp->WebPPictureARGBToYUVA(&result, WEBP_YUV420);
    if (edit / 2 == 1) is_done = webp->WebPPictureARGBToYUVADithered(&result, WEBP_YUV420, 1);
    if (edit / 2 == 2) is_done = webp->WebPPictureSharpARGBToYUVA(&result);
    if (edit / 2 == 3 || edit / 2 == 4) is_done = webp->WebPPictureRescale(&result, 50, 0);
    webp->WebPBlendAlpha(&result, 0x2080e0);
    if (!is_done || (!result.use_argb && !webp->WebPPictureYUVAToARGB(&result))) abort();
    free(source.pixels);
    return result;
}

TEST converted_scaled_and_blended_pictures_are_near_libwebps(void) {
    NEED_LIBWEBP_1_6();
    for (int edit = 0; edit < 12; edit++) {
        WebPPicture ours = edited(&drop_in, edit), theirs = edited(real_libwebp(), edit);
        ASSERT(mean_difference((uint8_t *)ours.argb, (uint8_t *)theirs.argb, 4 * ours.width * ours.height) < 1.5);
        WebPPictureFree(&ours);
        real_libwebp()->WebPPictureFree(&theirs);
    }
    PASS();
}

/* With plain conversion, a thin red line on blue gets the chroma of both, and goes dark. */
TEST sharp_conversion_keeps_the_light_of_thin_lines(void) {
    double errors[2];
    for (int is_sharp = 0; is_sharp < 2; is_sharp++) {
        uint32_t stripes[64];
        for (int i = 0; i < 64; i++) stripes[i] = i % 2 ? 0xffff0000 : 0xff0000ff;
        WebPPicture lines = {.use_argb = 1, .width = 8, .height = 8, .argb = stripes, .argb_stride = 8};
        ASSERT(is_sharp ? WebPPictureSharpARGBToYUVA(&lines) : WebPPictureARGBToYUVA(&lines, WEBP_YUV420));
        ASSERT(WebPPictureYUVAToARGB(&lines));
        const uint32_t red = lines.argb[27];
        errors[is_sharp] =
            fabs(0.2126 * pow((red >> 16 & 255) / 255.0, 2.2) + 0.7152 * pow((red >> 8 & 255) / 255.0, 2.2) +
                 0.0722 * pow((red & 255) / 255.0, 2.2) - 0.2126);
        WebPPictureFree(&lines);
    }
    ASSERT(errors[1] < errors[0] / 3);
    PASS();
}

static WebPDecoderConfig scaled_by(const library *webp, blob file, WEBP_CSP_MODE mode) {
    WebPDecoderConfig config = {.output.colorspace = mode, .options = {.use_scaling = 1, .scaled_width = 40}};
    if (webp->WebPDecode(file.data, file.size, &config) != VP8_STATUS_OK) abort();
    return config;
}

TEST scaled_decoding_is_near_libwebps(void) {
    NEED_LIBWEBP_1_6();
    for (int turn = 0; turn < 4; turn++) {
        WebPConfig config = defaults();
        config.lossless = turn % 2;
        const WEBP_CSP_MODE mode = turn / 2 ? MODE_YUV : MODE_rgbA;
        const blob file = encode(&config, turn / 2 ? PAINT_PHOTO : PAINT_CUTOUT, NULL);
        WebPDecoderConfig ours = scaled_by(&drop_in, file, mode), theirs = scaled_by(real_libwebp(), file, mode);
        const int size = 40 * 30 * (mode == MODE_YUV ? 3 : 8) / 2;
        ASSERT(mean_difference(ours.output.u.RGBA.rgba, theirs.output.u.RGBA.rgba, size) < 1.5);
        WebPFreeDecBuffer(&ours.output);
        real_libwebp()->WebPFreeDecBuffer(&theirs.output);
        free(file.data);
    }
    PASS();
}

/* The sessions' pictures are too small for threads and for huge pages. */
TEST large_pictures_on_threads_are_libwebps(void) {
    NEED_LIBWEBP_1_6();
    const picture source = paint_picture(&(rng){7}, PAINT_CUTOUT, 1200, 900);
    blob file;
    file.size = WebPEncodeRGBA(source.pixels, source.width, source.height, 4 * source.width, 75, &file.data);
    for (int turn = 0; turn < 3; turn++) {
        WebPDecoderConfig ours = {
            .output.colorspace = turn == 0   ? MODE_rgbA_4444
                                 : turn == 1 ? MODE_YUV
                                             : MODE_Argb,
            .options = {
                .use_threads = 1, .use_cropping = turn == 2, .crop_left = 6, .crop_width = 1190, .crop_height = 897}};
        WebPDecoderConfig theirs = ours;
        const int sizes[] = {1200 * 900 * 2, 1200 * 900 * 3 / 2, 1190 * 897 * 4};
        ASSERT_EQ(VP8_STATUS_OK, WebPDecode(file.data, file.size, &ours));
        ASSERT_EQ(VP8_STATUS_OK, real_libwebp()->WebPDecode(file.data, file.size, &theirs));
        ASSERT_EQ(0, largest_difference(ours.output.u.RGBA.rgba, theirs.output.u.RGBA.rgba, sizes[turn]));
        WebPFreeDecBuffer(&ours.output);
        real_libwebp()->WebPFreeDecBuffer(&theirs.output);
    }
    free(file.data);
    free(source.pixels);
    PASS();
}

TEST every_library_says_1_6(void) {
    const int versions[] = {WebPGetDecoderVersion(), WebPGetEncoderVersion(), WebPGetDemuxVersion(),
                            WebPGetMuxVersion()};
    NEED_LIBWEBP_1_6();
    for (int i = 0; i < COUNT_OF(versions); i++) ASSERT_EQ(real_libwebp()->WebPGetMuxVersion() & ~255, versions[i]);
    PASS();
}

/* The caller may move its memory between calls. */
TEST rows_of_a_download_are_final_once_they_are_reported(void) {
    NEED_LIBWEBP_1_6();
    for (int turn = 0; turn < 3; turn++) {
        static uint8_t rooms[2][4 * PIXELS];
        WebPConfig config = defaults();
        config.lossless = turn == 0;
        const blob file = encode(&config, PAINT_PHOTO, NULL);
        WebPDecoderConfig expected = {
            .output.colorspace = MODE_RGBA,
            .options = {.use_cropping = turn == 2, .crop_top = 2, .crop_width = WIDTH, .crop_height = HEIGHT - 4}};
        WebPDecoderConfig growing = expected;
        int rows = 0, advances = 0;
        ASSERT_EQ(VP8_STATUS_OK, real_libwebp()->WebPDecode(file.data, file.size, &expected));
        growing.output.is_external_memory = 1;
        WebPIDecoder *decoder = WebPIDecode(NULL, 0, &growing);
        for (size_t at = 0; at < file.size; at++) {
            const int before = rows;
            growing.output.u.RGBA = (WebPRGBABuffer){rooms[at % 2], 4 * WIDTH, sizeof *rooms};
            const VP8StatusCode status = WebPIAppend(decoder, file.data + at, 1);
            const uint8_t *rgba = WebPIDecGetRGB(decoder, &rows, NULL, NULL, NULL);
            ASSERT_EQ(rows == expected.output.height ? VP8_STATUS_OK : VP8_STATUS_SUSPENDED, status);
            if (rows == before) continue;
            advances++;
            ASSERT_MEM_EQ(expected.output.u.RGBA.rgba + 4 * WIDTH * before, rgba + 4 * WIDTH * before,
                          (size_t)(4 * WIDTH * (rows - before)));
        }
        ASSERT(rows == expected.output.height && advances >= 3);
        WebPIDelete(decoder);
        real_libwebp()->WebPFreeDecBuffer(&expected.output);
        free(file.data);
    }
    PASS();
}

/* A letter for each frame: L if lossless and y if lossy, or K and Y for key frames. */
static void record(const WebPAnimEncoderOptions *options, const char *codings, char *kinds) {
    const picture source = paint(PAINT_TEXT);
    WebPPicture canvas = import(&drop_in, source, 1);
    WebPAnimEncoder *encoder = WebPAnimEncoderNew(WIDTH, HEIGHT, options);
    WebPConfig config = defaults();
    WebPData file = {NULL, 0};
    webpx_coded_frame frames[8];
    int count = 0;
    for (; codings[count]; count++) {
        config.lossless = codings[count] == 'L';
        for (int i = 0; i < 256; i++) canvas.argb[(16 + i / 16) * WIDTH + 16 * count + i % 16] ^= 0x808080;
        if (!WebPAnimEncoderAdd(encoder, &canvas, 40 * count, &config)) abort();
    }
    if (!WebPAnimEncoderAssemble(encoder, &file) || webpx_read_frames(file.bytes, file.size, frames, count)) abort();
    for (int i = 0; i < count; i++) kinds[i] = "yLYK"[frames[i].is_lossless + 2 * frames[i].is_key];
    kinds[count] = 0;
    WebPDataClear(&file);
    WebPAnimEncoderDelete(encoder);
    WebPPictureFree(&canvas);
    free(source.pixels);
}

TEST each_frame_gets_its_coding_and_key_frames_their_distance(void) {
    WebPAnimEncoderOptions options;
    char kinds[9];
    ASSERT(WebPAnimEncoderOptionsInit(&options));
    record(&options, "LLyy", kinds);
    ASSERT_STR_EQ("KLyy", kinds);
    options.kmax = 3;
    record(&options, "yyyyyyy", kinds);
    ASSERT_STR_EQ("YyyYyyY", kinds);
    options.minimize_size = options.allow_mixed = 1;
    record(&options, "yyyy", kinds);
    ASSERT(kinds[0] == 'K' && !strpbrk(kinds + 1, "KY"));
    PASS();
}

SUITE(settings) {
    RUN_TEST(a_target_size_is_met_from_either_side);
    RUN_TEST(qmin_and_qmax_bound_the_quality_and_the_targets);
    RUN_TEST(a_target_psnr_is_reached_and_reported);
    RUN_TEST(near_lossless_bounds_the_error);
    RUN_TEST(hidden_colour_survives_only_if_exact);
    RUN_TEST(alpha_quality_keeps_fewer_levels);
    RUN_TEST(each_method_differs_and_threads_do_not);
    RUN_TEST(progress_rises_to_100);
    RUN_TEST(imported_planes_are_coded_as_their_rgb_until_they_change);
    RUN_TEST(the_simple_encoders_take_their_orders);
    RUN_TEST(converted_scaled_and_blended_pictures_are_near_libwebps);
    RUN_TEST(sharp_conversion_keeps_the_light_of_thin_lines);
    RUN_TEST(scaled_decoding_is_near_libwebps);
    RUN_TEST(large_pictures_on_threads_are_libwebps);
    RUN_TEST(every_library_says_1_6);
    RUN_TEST(rows_of_a_download_are_final_once_they_are_reported);
    RUN_TEST(each_frame_gets_its_coding_and_key_frames_their_distance);
}

/* The tool's PNG: every kind of file, and metadata to and from WebP. */
#include "samples.h"

#if HAVE_LIBPNG
#include <png.h>

enum { WIDTH = 19, HEIGHT = 11, AREA = WIDTH * HEIGHT };

typedef struct png_kind {
    int color, depth, interlaced, keyed;
    void (*add_chunks)(png_structp png, png_infop info);
} png_kind;

static uint8_t to_byte(int sample, int depth) {
    const int highest = (1 << depth) - 1;
    return (uint8_t)((sample * 255 + highest / 2) / highest);
}

static int channels_of(png_kind kind) {
    if (kind.color == PNG_COLOR_TYPE_PALETTE) return 1;
    return (kind.color & PNG_COLOR_MASK_COLOR ? 3 : 1) + (kind.color & PNG_COLOR_MASK_ALPHA ? 1 : 0);
}

static void expect_pixel(png_kind kind, const int *samples, const int *key, uint8_t *pixel) {
    const int channels = channels_of(kind);
    if (kind.color == PNG_COLOR_TYPE_PALETTE) {
        for (int i = 0; i < 4; i++) pixel[i] = (uint8_t)(samples[0] * 7 + i * 50);
        if (!kind.keyed) pixel[3] = 255;
        return;
    }
    for (int i = 0; i < 3; i++) pixel[i] = to_byte(samples[channels < 3 ? 0 : i], kind.depth);
    pixel[3] = channels % 2 ? 255 : to_byte(samples[channels - 1], kind.depth);
    if (kind.keyed && !memcmp(samples, key, (size_t)channels * sizeof *key)) pixel[3] = 0;
}

static void set_palette_and_key(png_structp png, png_infop info, png_kind kind, const int *key) {
    png_color colors[256];
    png_byte alphas[256];
    png_color_16 keyed = {0, (png_uint_16)key[0], (png_uint_16)key[1], (png_uint_16)key[2], (png_uint_16)key[0]};
    const int count = kind.color == PNG_COLOR_TYPE_PALETTE ? 1 << kind.depth : 0;
    for (int i = 0; i < count; i++) {
        colors[i] = (png_color){(png_byte)(i * 7), (png_byte)(i * 7 + 50), (png_byte)(i * 7 + 100)};
        alphas[i] = (png_byte)(i * 7 + 150);
    }
    if (count) png_set_PLTE(png, info, colors, count);
    if (kind.keyed) png_set_tRNS(png, info, count ? alphas : NULL, count, count ? NULL : &keyed);
}

/* Writes in.png, of random samples under a gamma that must not be applied. The first pixel's colour is the key. */
static void write_sample(png_kind kind, uint8_t expected[AREA * 4]) {
    static int samples[AREA][4];
    static uint8_t stored[AREA * 8];
    png_bytep rows[HEIGHT], to = stored;
    rng random = {(uint64_t)kind.depth};
    for (int i = 0; i < AREA; i++) {
        if (i % WIDTH == 0) rows[i / WIDTH] = to;
        for (int channel = 0; channel < channels_of(kind); channel++) {
            samples[i][channel] = rng_between(&random, 0, (1 << kind.depth) - 1);
            if (kind.depth == 16) *to++ = (uint8_t)(samples[i][channel] >> 8);
            *to++ = (uint8_t)samples[i][channel];
        }
        expect_pixel(kind, samples[i], samples[0], expected + i * 4);
    }
    FILE *file = fopen(scratch_path("in.png"), "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.depth, kind.color, kind.interlaced, 0, 0);
    png_set_gAMA(png, info, 1.0);
    set_palette_and_key(png, info, kind, samples[0]);
    if (kind.add_chunks) kind.add_chunks(png, info);
    png_write_info(png, info);
    png_set_packing(png);
    png_write_image(png, rows);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

TEST is_read_and_written_exactly(png_kind kind) {
    uint8_t expected[AREA * 4];
    write_sample(kind, expected);
    ASSERT_SHELL(0, kind.depth == 16 ? "16-bit samples were reduced" : NULL,
                 "webpx in.png -o out.png 2>&1 >/dev/null | sed '/Little CMS/d'");
    const picture written = read_png(scratch_path("out.png"));
    const int same = written.width == WIDTH && !memcmp(written.pixels, expected, sizeof expected);
    free(written.pixels);
    ASSERT(same);
    PASS();
}

TEST every_color_type_and_depth_gives_its_stored_values(void) {
    static const int kinds[][3] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                                   {PNG_COLOR_TYPE_PALETTE, 1, 8},
                                   {PNG_COLOR_TYPE_RGB, 8, 16},
                                   {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
                                   {PNG_COLOR_TYPE_RGB_ALPHA, 8, 16}};
    scratch_reset();
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int depth = kinds[i][1]; depth <= kinds[i][2]; depth *= 2)
            for (int variant = 0; variant < (kinds[i][0] & PNG_COLOR_MASK_ALPHA ? 2 : 4); variant++)
                CHECK_CALL(is_read_and_written_exactly((png_kind){kinds[i][0], depth, variant & 1, variant / 2, NULL}));
    PASS();
}

static uint8_t icc[600], exif[] = "II*\0\10\0\0\0\0";
static char xmp[] = "<x:xmpmeta>\xc3\xa9</x:xmpmeta>";

/* The least that libpng accepts: a header with its size, class, spaces, signature and white point, and no tags. */
static void fill_profile(void) {
    rng random = {3};
    rng_fill(&random, icc + 132, sizeof icc - 132);
    png_save_uint_32(icc, sizeof icc);
    memcpy(icc + 12, "mntrRGB XYZ ", 13);
    memcpy(icc + 36, "acsp", 5);
    memcpy(icc + 68, "\0\0\xf6\xd6\0\1\0\0\0\0\xd3\x2d", 13);
}

static void add_profile(png_structp png, png_infop info) {
    fill_profile();
    png_set_iCCP(png, info, "test", 0, icc, sizeof icc);
}

static void add_standard_metadata(png_structp png, png_infop info) {
    const png_text text = {.compression = PNG_ITXT_COMPRESSION_zTXt, .key = "XML:com.adobe.xmp", .text = xmp};
    add_profile(png, info);
    png_set_eXIf_1(png, info, sizeof exif, exif);
    png_set_text(png, info, &text, 1);
}

static void add_hexadecimal_metadata(png_structp png, png_infop info) {
    const png_text texts[] = {
        {.key = "Raw profile type exif", .text = "\nexif\n      16\n457869660000\n49492A00080000000000\n"},
        {.key = "Raw profile type xmp", .text = "\nxmp\n25\n3c783a786d706d6574613ec3a93c2f783a786d706d6574613e\n"}};
    add_profile(png, info);
    png_set_text(png, info, texts, 2);
}

/* Text that ImageMagick would write for these bytes, after a JPEG segment's marker if there is one. */
static png_text raw_profile(char *key, char *text, const char *marker, size_t marker_size, const void *data,
                            size_t size) {
    char *end = text + sprintf(text, "\nprofile\n%8zu", marker_size + size);
    for (size_t i = 0; i < marker_size + size; i++)
        end += sprintf(end, "%s%02x", i % 36 ? "" : "\n",
                       i < marker_size ? (uint8_t)marker[i] : ((const uint8_t *)data)[i - marker_size]);
    return (png_text){.compression = PNG_TEXT_COMPRESSION_zTXt, .key = key, .text = text};
}

static void add_app1_metadata(png_structp png, png_infop info) {
    static const char xmp_marker[] = "http://ns.adobe.com/xap/1.0/";
    char texts[3][1400];
    fill_profile();
    const png_text chunks[] = {
        raw_profile("Raw profile type APP1", texts[0], xmp_marker, sizeof xmp_marker, xmp, strlen(xmp)),
        raw_profile("Raw profile type app1", texts[1], "Exif\0", 6, exif, sizeof exif),
        raw_profile("Raw profile type icc", texts[2], "", 0, icc, sizeof icc)};
    png_set_text(png, info, chunks, COUNT_OF(chunks));
}

TEST carries_metadata_there_and_back(void (*add_chunks)(png_structp, png_infop)) {
    uint8_t expected[AREA * 4];
    scratch_reset();
    write_sample((png_kind){PNG_COLOR_TYPE_RGB, 8, 0, 0, add_chunks}, expected);
    ASSERT_SILENT("K=--keep-private; webpx $K --quiet in.png -o a.webp && webpx $K a.webp -o b.png >/dev/null &&\n"
                  "webpx $K --quiet b.png -o c.webp");
    const webpx_info info = info_of("c.webp");
    ASSERT(holds(info.icc, icc, sizeof icc) && holds(info.exif, exif, sizeof exif) &&
           holds(info.xmp, xmp, strlen(xmp)));
    ASSERT_SHELL(0, "ICC 600 bytes, EXIF 10 bytes, XMP 25 bytes", "webpx info b.png");
    ASSERT_SHELL(0, "carried over only to .png, .webp and .jpg", "webpx a.webp -o d.ppm");
    PASS();
}

TEST odd_metadata_in_a_webp_does_not_stop_the_picture(void) {
    static const uint8_t gray[] = {9, 9, 9, 255}, prefixed[] = "Exif\0\0II*\0\10\0\0\0\0";
    const webpx_encode_options options = {.icc = {gray, sizeof gray}, .exif = {prefixed, sizeof prefixed}};
    webpx_buffer file;
    ASSERT_OK(webpx_vp8l_encode(gray, 1, 1, &options, &file));
    scratch_reset();
    scratch_write("a.webp", file.data, file.size);
    webpx_buffer_free(&file);
    ASSERT_SHELL(0, "warning: PNG: ", "webpx a.webp -o b.png --keep-private");
    ASSERT_SHELL(0, "bytes, EXIF 10 bytes\n", "webpx info b.png && webpx b.png -o c.pam");
    ASSERT(scratch_is_pam("c.pam", gray, 1, 1));
    ASSERT_SILENT("webpx --quiet a.webp -o d.webp --keep-private --effort 1");
    ASSERT(holds(info_of("d.webp").exif, exif, sizeof exif));
    PASS();
}

static void add_animation(png_structp png, png_infop info) {
    static png_byte two_frames[8] = {0, 0, 0, 2};
    const png_unknown_chunk chunk = {"acTL", two_frames, sizeof two_frames, PNG_HAVE_IHDR};
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, NULL, 0);
    png_set_unknown_chunks(png, info, &chunk, 1);
}

TEST damaged_files_are_reported(void) {
    uint8_t expected[AREA * 4];
    scratch_reset();
    write_sample((png_kind){PNG_COLOR_TYPE_RGB, 8, 0, 0, add_animation}, expected);
    ASSERT_SHELL(0, "the animation was left out", "webpx in.png -o out.pam");
    ASSERT_SHELL(1, "there is no frame 2", "webpx in.png -o out.pam --frame 2");
    ASSERT_SHELL(1, "not replaced, since the animation was left out", "webpx --quiet in.png -o in.png");
    ASSERT_SHELL(1, "cut short", "head -c 300 in.png | webpx - -o out.pam");
    ASSERT_SHELL(1, "PNG: ", "tr D E <in.png | webpx - -o out.pam");
    PASS();
}

TEST a_whole_picture_needs_no_end_marker(void) {
    static const char *const endings[] = {"head -c -12 in.png", "head -c -5 in.png",
                                          "head -c -12 in.png; yes | head -c 99", "cat in.png in.png"};
    uint8_t expected[AREA * 4];
    scratch_reset();
    write_sample((png_kind){PNG_COLOR_TYPE_RGB, 8, 0, 0, NULL}, expected);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        ASSERT_SHELL(0, i < 3 ? "no end marker" : "bytes after the picture",
                     command("{ %s; } | webpx - -o out.pam", endings[i]));
        ASSERT(scratch_is_pam("out.pam", expected, WIDTH, HEIGHT));
    }
    PASS();
}

TEST sixteen_bits_are_not_lost_in_place_unasked(void) {
    uint8_t expected[AREA * 4];
    scratch_reset();
    write_sample((png_kind){PNG_COLOR_TYPE_RGB, 16, 0, 0, NULL}, expected);
    ASSERT_SHELL(1, "8 bits; --force replaces it", "cp in.png before; webpx --quiet in.png -o . --to png");
    ASSERT_SILENT("cmp in.png before && webpx --quiet --force in.png -o in.png && ! cmp -s in.png before");
    PASS();
}

TEST a_side_may_be_over_a_million(void) {
    scratch_reset();
    ASSERT_SILENT("{ printf 'P5\\n1000001 1\\n255\\n'; yes | head -c 1000001; } >a.pgm");
    ASSERT_SILENT("webpx --quiet a.pgm -o a.png && webpx --quiet a.png -o b.pgm && cmp a.pgm b.pgm");
    PASS();
}

/* zlib's header says how hard it looked for matches. dwebp writes with libpng's defaults. */
TEST only_grain_is_written_the_quick_way(void) {
    static const painting kinds[] = {PAINT_NOISE, PAINT_TEXT, PAINT_PATTERN};
    enum { FIRST_DATA = 41, FASTEST = 0 };
    NEED_LIBWEBP();
    NEED_PROGRAM("dwebp");
    scratch_reset();
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        write_webp("a.webp", sample_picture(kinds[i], 701, 403), &(webpx_encode_options){.effort = 1});
        ASSERT_SILENT("webpx --quiet a.webp -o a.png && dwebp -quiet a.webp -o b.png && cwebp -quiet -z 0 -exact a.png "
                      "-o b.webp");
        ASSERT_EQ(0, largest_difference(pixels_by_libwebp("a.webp"), pixels_by_libwebp("b.webp")));
        ASSERT(bytes_of("a.png").size <= bytes_of("b.png").size * 105 / 100);
        ASSERT_EQ(kinds[i] == PAINT_NOISE, bytes_of("a.png").data[FIRST_DATA + 1] >> 6 == FASTEST);
    }
    PASS();
}

/* Nobody else's check stands behind these in libpng 1.6.45 and later, so the words are the tool's. */
TEST an_unsound_profile_never_reaches_a_png(void) {
    static const struct {
        size_t offset;
        const char *bytes, *cause;
    } faults[] = {{3, "\1", "its size is wrong"},
                  {12, "link", "does not describe a picture"},
                  {20, "RGB ", "does not describe a picture"},
                  {36, "none", "no ICC header"},
                  {130, "\1", "tags lie outside"},
                  {131, "\1", "tags lie outside"}};
    scratch_reset();
    for (int i = 0; i < COUNT_OF(faults); i++) {
        uint8_t damaged[sizeof icc];
        fill_profile();
        memcpy(damaged, icc, sizeof icc);
        memcpy(damaged + faults[i].offset, faults[i].bytes, strlen(faults[i].bytes));
        write_webp("a.webp", sample_picture(PAINT_PHOTO, 5, 5), &(webpx_encode_options){.icc = {damaged, sizeof icc}});
        ASSERT_SHELL(0, faults[i].cause, "webpx a.webp -o b.png");
        ASSERT_SILENT("! grep -q iCCP b.png");
    }
    PASS();
}

static void add_rejected_profile(png_structp png, png_infop info) {
    static png_byte not_deflate[100] = "name\0\0 this does not inflate";
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, NULL, 0);
    png_set_unknown_chunks(png, info, &(png_unknown_chunk){"iCCP", not_deflate, sizeof not_deflate, PNG_HAVE_IHDR}, 1);
}

TEST a_profile_that_libpng_rejects_is_only_a_warning(void) {
    uint8_t expected[AREA * 4];
    scratch_reset();
    write_sample((png_kind){PNG_COLOR_TYPE_RGB, 8, 0, 0, add_rejected_profile}, expected);
    ASSERT_SHELL(0, "warning: PNG: iCCP", "webpx in.png -o out.pam");
    ASSERT(scratch_is_pam("out.pam", expected, WIDTH, HEIGHT));
    PASS();
}

SUITE(tool_png) {
    RUN_TEST(every_color_type_and_depth_gives_its_stored_values);
    RUN_TEST1(carries_metadata_there_and_back, add_standard_metadata);
    RUN_TEST1(carries_metadata_there_and_back, add_hexadecimal_metadata);
    RUN_TEST1(carries_metadata_there_and_back, add_app1_metadata);
    RUN_TEST(a_whole_picture_needs_no_end_marker);
    RUN_TEST(sixteen_bits_are_not_lost_in_place_unasked);
    RUN_TEST(a_side_may_be_over_a_million);
    RUN_TEST(only_grain_is_written_the_quick_way);
    RUN_TEST(an_unsound_profile_never_reaches_a_png);
    RUN_TEST(a_profile_that_libpng_rejects_is_only_a_warning);
    RUN_TEST(odd_metadata_in_a_webp_does_not_stop_the_picture);
    RUN_TEST(damaged_files_are_reported);
}

#else

TEST without_libpng_the_tool_says_so(void) {
    scratch_reset();
    ASSERT_SHELL(1, "PNG needs libpng", "echo P2 1 1 255 9 | webpx - -o out.png");
    ASSERT_SHELL(1, "PNG needs libpng", "printf '\\211PNG\\r\\n' | webpx - -o out.pam");
    PASS();
}

TEST png_files_are_read_and_written(void) {
    SKIPm("needs libpng");
}

SUITE(tool_png) {
    RUN_TEST(without_libpng_the_tool_says_so);
    RUN_TEST(png_files_are_read_and_written);
}

#endif

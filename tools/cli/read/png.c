/* PNG, through libpng. Stored values are kept: no gamma is applied. */
#include "source.h"
#include "../base/report.h"

#if HAVE_LIBPNG

#include <ctype.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

static char xmp_keyword[] = "XML:com.adobe.xmp";

static void on_error(png_structp png, png_const_charp message) {
    *(const char **)png_get_error_ptr(png) = failure("PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    report_warning("PNG: %s", message);
}

static void check(png_structp png, const char *reason) {
    if (!reason) return;
    *(const char **)png_get_error_ptr(png) = reason;
    png_longjmp(png, 1);
}

/* Damaged metadata is then a warning, and a profile is carried over even if libpng knows it as a faulty sRGB. */
static void be_lenient(png_structp png) {
    png_set_benign_errors(png, 1);
    png_set_option(png, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
}

/* JPEG's marker for EXIF, which some programs keep, and which PNG forbids. */
static size_t exif_prefix_size(const uint8_t *exif, size_t size) {
    return size >= 6 && !memcmp(exif, "Exif\0", 6) ? 6 : 0;
}

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    owned_bytes *rest = png_get_io_ptr(png);
    if (size > rest->size) png_error(png, "the file is cut short");
    memcpy(to, rest->data, size);
    rest->data += size;
    rest->size -= size;
}

/* ImageMagick and GIMP keep metadata as text: a name, a size, then lines of hexadecimal. It is decoded in place. */
static const char *copy_raw_profile(owned_bytes *to, char *text) {
    uint8_t *bytes = (uint8_t *)text;
    char *digits = strchr(text + strspn(text, "\n"), '\n');
    if (!digits) return NULL;
    const size_t size = strtoul(digits, &digits, 10);
    for (size_t i = 0; i < size; i++, digits += 2) {
        digits += strspn(digits, " \r\n");
        if (!isxdigit((uint8_t)digits[0]) || !isxdigit((uint8_t)digits[1])) {
            report_warning("damaged metadata was left out");
            return NULL;
        }
        const char pair[] = {digits[0], digits[1], 0};
        bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    const size_t prefix = exif_prefix_size(bytes, size);
    return copy_metadata(to, bytes + prefix, size - prefix);
}

static void read_metadata(png_structp png, png_infop info, picture *out) {
    png_charp name;
    png_bytep data;
    png_uint_32 size;
    png_textp texts;
    int compression;
    if (png_get_iCCP(png, info, &name, &compression, &data, &size)) check(png, copy_metadata(&out->icc, data, size));
    if (png_get_eXIf_1(png, info, &size, &data)) check(png, copy_metadata(&out->exif, data, size));
    for (int i = 0, count = png_get_text(png, info, &texts, NULL); i < count; i++) {
        const char *key = texts[i].key;
        if (!strcmp(key, xmp_keyword)) check(png, copy_metadata(&out->xmp, texts[i].text, strlen(texts[i].text)));
        if (!strcmp(key, "Raw profile type xmp")) check(png, copy_raw_profile(&out->xmp, texts[i].text));
        if (!strcmp(key, "Raw profile type exif") || !strcmp(key, "Raw profile type APP1"))
            check(png, copy_raw_profile(&out->exif, texts[i].text));
    }
}

static void read_picture(png_structp png, png_infop info, picture *out) {
    png_unknown_chunkp animation;
    be_lenient(png);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "acTL", 1);
    png_read_info(png, info);
    check(png, picture_allocate(out, png_get_image_width(png, info), png_get_image_height(png, info)));
    const int depth = png_get_bit_depth(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < out->height; y++) {
            png_read_row(png, out->pixels + (size_t)y * (size_t)out->width * 4, NULL);
            progress_show("decoding", ((float)pass + (float)y / (float)out->height) / (float)passes);
        }
    }
    png_read_end(png, info);
    read_metadata(png, info, out);
    if (depth == 16) report_warning("16-bit samples were reduced to 8 bits");
    if (png_get_unknown_chunks(png, info, &animation))
        report_warning("only the first frame of the animated PNG was taken");
}

/* Apart from its caller, whose locals would be undefined after the jump. */
static void try_reading(png_structp png, png_infop info, picture *out) {
    if (!setjmp(png_jmpbuf(png))) read_picture(png, info, out);
}

const char *read_png(owned_bytes file, const options *settings, picture *out) {
    const char *reason = NULL;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reason, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    (void)settings;
    png_set_read_fn(png, &file, read_bytes);
    if (info) try_reading(png, info, out);
    if (!info) reason = "out of memory";
    png_destroy_read_struct(&png, &info, NULL);
    return reason;
}

static void write_metadata(png_structp png, png_infop info, const picture *image) {
    if (image->icc.size) png_set_iCCP(png, info, "ICC profile", 0, image->icc.data, (png_uint_32)image->icc.size);
    const size_t prefix = exif_prefix_size(image->exif.data, image->exif.size);
    if (image->exif.size > prefix)
        png_set_eXIf_1(png, info, (png_uint_32)(image->exif.size - prefix), image->exif.data + prefix);
    const png_text xmp = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = xmp_keyword, .text = (char *)image->xmp.data};
    if (image->xmp.size) png_set_text(png, info, &xmp, 1);
}

/* PNG wants the profile's colour space to be the picture's. */
static int profile_allows_gray(owned_bytes icc) {
    return !icc.size || (icc.size >= 20 && !memcmp(icc.data + 16, "GRAY", 4));
}

/* Leaves out the channels that hold nothing. */
static void write_picture(png_structp png, png_infop info, const picture *image, uint8_t *row) {
    const int has_color = !profile_allows_gray(image->icc) || !picture_is_gray(image);
    const int has_alpha = !picture_is_opaque(image);
    be_lenient(png);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 (has_color ? PNG_COLOR_MASK_COLOR : 0) | (has_alpha ? PNG_COLOR_MASK_ALPHA : 0), PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    write_metadata(png, info, image);
    png_write_info(png, info);
    const uint8_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        uint8_t *to = row;
        for (int x = 0; x < image->width; x++, pixel += 4) {
            for (int i = 0; i < (has_color ? 3 : 1); i++) *to++ = pixel[i];
            if (has_alpha) *to++ = pixel[3];
        }
        png_write_row(png, row);
        progress_show("encoding", (float)y / (float)image->height);
    }
    png_write_end(png, NULL);
}

static void try_writing(png_structp png, png_infop info, const picture *image, uint8_t *row) {
    if (!setjmp(png_jmpbuf(png))) write_picture(png, info, image, row);
}

const char *write_png(const picture *image, const options *settings, FILE *out) {
    const char *reason = NULL;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &reason, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    uint8_t *row = malloc((size_t)image->width * 4);
    (void)settings;
    png_init_io(png, out);
    if (info && row) try_writing(png, info, image, row);
    if (!info || !row) reason = "out of memory";
    png_destroy_write_struct(&png, &info);
    free(row);
    return reason;
}

#else

static const char *const needs_libpng = "PNG needs libpng, which this webpx was built without: run `make deps all`";

const char *read_png(owned_bytes file, const options *settings, picture *out) {
    (void)file, (void)settings, (void)out;
    return needs_libpng;
}

const char *write_png(const picture *image, const options *settings, FILE *out) {
    (void)image, (void)settings, (void)out;
    return needs_libpng;
}

#endif

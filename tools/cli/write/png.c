/* PNG, through libpng. Channels that hold nothing are left out. */
#include "../base/libpng.h"
#include "../base/progress.h"
#include "../base/report.h"
#include "../edit/profile.h"
#include "writers.h"

#if HAVE_LIBPNG

#include <string.h>

typedef struct png_job {
    const picture *image;
    const metadata *kept;
    uint8_t *row;
    owned_bytes *out;
} png_job;

static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    check_in_png(png, bytes_append(png_get_io_ptr(png), bytes, size));
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void write_exif_and_xmp(png_structp png, png_infop info, const metadata *kept) {
    const webpx_bytes exif = bytes_view(kept->exif);
    const int is_tiff = exif.size >= 4 && (!memcmp(exif.data, "II*", 4) || !memcmp(exif.data, "MM\0*", 4));
    if (is_tiff) png_set_eXIf_1(png, info, (png_uint_32)exif.size, kept->exif.data);
    if (exif.size && !is_tiff) report_loss("PNG: EXIF was left out, since it is damaged");
    const png_text xmp = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = PNG_XMP_KEYWORD, .text = (char *)kept->xmp.data};
    if (kept->xmp.size) png_set_text(png, info, &xmp, 1);
}

/* tEXt is Latin-1, and every reader knows it. */
static void write_texts(png_structp png, png_infop info, const metadata *kept) {
    enum { LONGEST_PLAIN = 1000 };
    for (keyed_text at = {0}; next_text(kept, &at);) {
        int is_ascii = 1;
        for (const char *letter = at.text; *letter; letter++) is_ascii &= !(*letter & 0x80);
        const int is_long = strlen(at.text) > LONGEST_PLAIN;
        const png_text text = {.compression =
                                   (is_ascii ? PNG_TEXT_COMPRESSION_NONE : PNG_ITXT_COMPRESSION_NONE) + is_long,
                               .key = (char *)at.keyword,
                               .text = (char *)at.text};
        png_set_text(png, info, &text, 1);
    }
    const uint8_t *size = kept->physical_size;
    if (big_endian(size, 4)) png_set_pHYs(png, info, big_endian(size, 4), big_endian(size + 4, 4), size[8]);
}

static void write_picture(png_structp png, png_infop info, void *user) {
    const png_job *job = user;
    const picture *image = job->image;
    const webpx_bytes icc = bytes_view(job->kept->icc);
    const profile_kind profile = check_profile(icc) ? kind_of_profile(icc) : PROFILE_NONE;
    /* PNG wants the profile's colour space to be the picture's. */
    const int has_color = profile == PROFILE_RGB || !picture_is_gray(image), has_alpha = !picture_is_opaque(image);
    png_set_write_fn(png, job->out, write_bytes, flush_nothing);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 (has_color ? PNG_COLOR_MASK_COLOR : 0) | (has_alpha ? PNG_COLOR_MASK_ALPHA : 0), PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (profile == (has_color ? PROFILE_RGB : PROFILE_GRAY))
        png_set_iCCP(png, info, "ICC profile", 0, icc.data, (png_uint_32)icc.size);
    write_exif_and_xmp(png, info, job->kept);
    write_texts(png, info, job->kept);
    png_write_info(png, info);
    const uint8_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        uint8_t *to = job->row;
        for (int x = 0; x < image->width; x++, pixel += 4) {
            for (int i = 0; i < (has_color ? 3 : 1); i++) *to++ = pixel[i];
            if (has_alpha) *to++ = pixel[3];
        }
        png_write_row(png, job->row);
        progress_show("encoding", (float)y / (float)image->height);
    }
    png_write_end(png, NULL);
}

const char *write_png(const picture *image, const encoding *how, owned_bytes *out) {
    png_job job = {image, how->kept, memory_alloc((uint64_t)image->width * 4), out};
    const char *reason = job.row ? with_libpng(WRITING_PNG, write_picture, &job) : out_of_memory();
    memory_free(job.row);
    return reason;
}

#else

const char *write_png(const picture *image, const encoding *how, owned_bytes *out) {
    (void)image, (void)how, (void)out;
    return BUILT_WITHOUT("PNG", "libpng");
}

#endif

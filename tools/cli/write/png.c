/* PNG, through libpng. Channels that hold nothing are left out. */
#include "../base/libpng.h"
#include "../base/progress.h"
#include "../base/report.h"
#include "../edit/profile.h"
#include "writers.h"

#if HAVE_LIBPNG

#include <string.h>
#include <zlib.h>

typedef struct png_job {
    const picture *image;
    const metadata *kept;
    profile_kind profile;
    int has_color, has_alpha;
    int bands, band_height; /* the rows that are written: all in one band, or a sample */
    int seeks_only_runs;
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

static void write_row(png_structp png, const png_job *job, int y) {
    const uint8_t *pixel = picture_row(job->image, y), *end = picture_row(job->image, y + 1);
    const int has_color = job->has_color, has_alpha = job->has_alpha;
    for (uint8_t *to = job->row; pixel < end; pixel += 4) {
        *to++ = pixel[0];
        if (has_color) *to++ = pixel[1], *to++ = pixel[2];
        if (has_alpha) *to++ = pixel[3];
    }
    png_write_row(png, job->row);
}

static void write_picture(png_structp png, png_infop info, void *user) {
    const png_job *job = user;
    const int height = job->image->height, spacing = height / job->bands;
    png_set_write_fn(png, job->out, write_bytes, flush_nothing);
    png_set_IHDR(png, info, (png_uint_32)job->image->width, (png_uint_32)(job->bands * job->band_height), 8,
                 (job->has_color ? PNG_COLOR_MASK_COLOR : 0) | (job->has_alpha ? PNG_COLOR_MASK_ALPHA : 0),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (job->seeks_only_runs) {
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_PAETH);
        png_set_compression_strategy(png, Z_RLE);
    }
    if (job->profile == (job->has_color ? PROFILE_RGB : PROFILE_GRAY))
        png_set_iCCP(png, info, "ICC profile", 0, job->kept->icc.data, (png_uint_32)job->kept->icc.size);
    write_exif_and_xmp(png, info, job->kept);
    write_texts(png, info, job->kept);
    png_write_info(png, info);
    for (int i = 0; i < job->bands * job->band_height; i++) {
        const int y = i / job->band_height * spacing + (spacing - job->band_height) / 2 + i % job->band_height;
        write_row(png, job, y);
        if (job->bands == 1) progress_show("encoding", (float)y / (float)height);
    }
    png_write_end(png, NULL);
}

/* In a photograph, zlib's search for matches is most of the time, and finds little but runs. A sample tells. */
static int are_runs_enough(png_job sample) {
    enum { WINDOW_SIZE = 32768, LEAST_BAND_HEIGHT = 16, LEAST_BANDS = 4, MOST_GROWTH_PERCENT = 4 };
    const int height = sample.image->height;
    const metadata none = {0};
    size_t sizes[2];
    sample.band_height = MAX(WINDOW_SIZE / (sample.has_color ? 3 : 1) / sample.image->width, LEAST_BAND_HEIGHT);
    sample.bands = MAX(height / sample.band_height / 20, LEAST_BANDS);
    if (sample.bands * sample.band_height > height / 6) return 0;
    sample.kept = &none;
    sample.profile = PROFILE_NONE;
    for (int i = 0; i < 2; i++) {
        owned_bytes file = {0};
        sample.seeks_only_runs = i;
        sample.out = &file;
        sizes[i] = with_libpng(WRITING_PNG, write_picture, &sample) ? 0 : file.size;
        bytes_free(&file);
    }
    return sizes[1] && sizes[1] <= sizes[0] + sizes[0] * MOST_GROWTH_PERCENT / 100;
}

const char *write_png(const picture *image, const encoding *how, owned_bytes *out) {
    const webpx_bytes icc = bytes_view(how->kept->icc);
    png_job job = {image,
                   how->kept,
                   check_profile(icc) ? kind_of_profile(icc) : PROFILE_NONE,
                   .bands = 1,
                   .band_height = image->height,
                   .row = memory_alloc((uint64_t)image->width * 4),
                   .out = out};
    if (!job.row) return out_of_memory();
    /* PNG wants the profile's colour space to be the picture's. */
    job.has_color = job.profile == PROFILE_RGB || !picture_is_gray(image);
    job.has_alpha = !picture_is_opaque(image);
    job.seeks_only_runs = are_runs_enough(job);
    const char *reason = with_libpng(WRITING_PNG, write_picture, &job);
    memory_free(job.row);
    return reason;
}

#else

const char *write_png(const picture *image, const encoding *how, owned_bytes *out) {
    (void)image, (void)how, (void)out;
    return BUILT_WITHOUT("PNG", "libpng");
}

#endif

/* What the tool's suites share: inputs in the scratch folder, and looking at what the tool made of them. The pictures
   and bytes that these return need no freeing, and last for many further calls. */
#ifndef TESTS_TOOL_SAMPLES_H
#define TESTS_TOOL_SAMPLES_H

#include "../support/check.h"
#include "../support/clips.h"
#include "../support/paintings.h"
#include "../support/shell.h"

#define BYTES(literal) literal, sizeof(literal) - 1

#define NEED_PROGRAM(name)                                                                                             \
    if (!has_program(name)) SKIPm("needs " name)
int has_program(const char *name);

#define NEED_METADATA()                                                                                                \
    if (!HAVE_LIBEXIF || !HAVE_EXEMPI || !HAVE_LIBIPTCDATA) SKIPm("needs libexif, exempi and libiptcdata")

#define NEED_METADATA_ORACLES()                                                                                        \
    NEED_METADATA();                                                                                                   \
    if (!HAVE_LIBJPEG) SKIPm("needs libjpeg");                                                                         \
    NEED_LIBPNG();                                                                                                     \
    NEED_LIBWEBP();                                                                                                    \
    NEED_PROGRAM("convert");                                                                                           \
    NEED_PROGRAM("exiftool")

/* Drivers leak, and are not built for the sanitizers. */
#define WITH_DRIVER "LSAN_OPTIONS=detect_leaks=0 ASAN_OPTIONS=detect_leaks=0:exitcode=99 "

/* Formats a command line, valid until the next. */
__attribute__((format(printf, 1, 2))) const char *command(const char *format, ...);

/* Frees the block much later. */
void *keep(void *block);

picture sample_picture(painting kind, int width, int height);
void write_pam(const char *name, picture image);
void write_webp(const char *name, picture image, const webpx_encode_options *options);

/* Leaves only a.pam in the scratch folder, and gives its pixels. */
enum { NOISE_WIDTH = 61, NOISE_HEIGHT = 37 };
picture start_with_noise(void);

/* These give nothing, with a size or count of 0, for a file that they cannot read. */
webpx_bytes bytes_of(const char *name);
webpx_info info_of(const char *webp_name);
clip frames_by_libwebp(const char *webp_name);
picture pixels_by_libwebp(const char *webp_name);
picture pixels_by_imagemagick(const char *name_and_operations);

int holds(webpx_bytes got, const void *expected, size_t size);

/* Whether there are as many frames, with the same times, and the same pixels but under alpha 0. */
int clips_are_alike(clip a, clip b);

/* Of a channel; 256 if the sizes differ. */
int largest_difference(picture a, picture b);
double mean_difference(picture a, picture b);

/* Appends a chunk to a PNG that is being made, and gives its end. */
uint8_t *put_chunk(uint8_t *to, const char *name, const void *data, size_t size);

/* Replaces the file with one that has these bytes at this offset, or so far from its end if that is negative. */
void insert_bytes(const char *name, long offset, const void *bytes, size_t size);
void insert_chunk(const char *png_name, int is_after_pixels, const char *name, const void *data, size_t size);

/* Straight after the first marker. */
void insert_segment(const char *jpeg_name, int marker, const char *label, size_t label_size, webpx_bytes payload);

/* Four bytes, the highest first. Gives their end. */
uint8_t *put_number(uint8_t *to, size_t number);

/* A packet whose one description has these attributes and elements. It has the usual prefixes, and `maker`. */
webpx_bytes xmp_with(const char *attributes, const char *elements);

/* With a camera's make before the orientation. */
webpx_bytes exif_with_orientation(int orientation, int is_big_endian);

/* Grey is proportional to light. */
webpx_bytes linear_gray_profile(void);

/* Cyan ink alone decides, and gives greys from an L* of 100 to 0. It has the size given, from 2,100 bytes. */
webpx_bytes cyan_only_profile(size_t size);

/* The sRGB byte for an amount of light from 0 to 1. */
uint8_t srgb_of_light(double light);

#endif

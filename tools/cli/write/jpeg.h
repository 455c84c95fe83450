/* The parts of the JPEG writer. Each returns NULL or the reason for failing. */
#ifndef CLI_JPEG_H
#define CLI_JPEG_H

#include "writers.h"

/* A segment's length, of 16 bits, counts itself. */
enum { JPEG_APP1 = 0xe1, JPEG_MOST_PAYLOAD = 65535 - 2 };

/* These write the same bytes, with the profile and EXIF but without XMP. */
picture_writer encode_with_libjpeg;

/* The device also lowers the quality until the file fits max_bytes, unless that is 0. */
const char *encode_with_vulkan(const picture *image, const encoding *how, size_t max_bytes, owned_bytes *out);

/* Appends the segments that hold a packet of any size. */
const char *make_xmp_segments(webpx_bytes packet, owned_bytes *out);

#endif

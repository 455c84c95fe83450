/* The parts of the JPEG writer. Each returns NULL or the reason for failing. */
#ifndef CLI_JPEG_H
#define CLI_JPEG_H

#include "writers.h"

/* A segment's length, of 16 bits, counts itself. */
enum { JPEG_APP1 = 0xe1, JPEG_MOST_PAYLOAD = 65535 - 2 };

/* These write the same bytes, with the profile and EXIF but without XMP. */
picture_writer encode_with_libjpeg, encode_with_vulkan;

/* Appends the segments that hold a packet of any size. */
const char *make_xmp_segments(webpx_bytes packet, owned_bytes *out);

#endif

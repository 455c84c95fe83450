#include "formats.h"

#include <strings.h>

/* A segment's 65535 bytes, less its size and the marker for EXIF. */
enum { MOST_EXIF_IN_JPEG = 65535 - 2 - 6 };

const output_format *output_format_named(const char *extension) {
    static const output_format known[] = {
        {"webp", OUTPUT_WEBP, write_webp, .keeps_alpha = 1, .keeps_icc = 1, .keeps_xmp = 1, .most_exif = SIZE_MAX,
         .most_side = 16384},
        {"png", OUTPUT_PNG, write_png, .keeps_alpha = 1, .keeps_icc = 1, .keeps_xmp = 1, .most_exif = SIZE_MAX},
        {"jpg", OUTPUT_JPEG, write_jpeg, .keeps_icc = 1, .keeps_xmp = 1, .most_exif = MOST_EXIF_IN_JPEG,
         .most_side = 65500},
        {"jpeg", OUTPUT_JPEG, write_jpeg, .keeps_icc = 1, .keeps_xmp = 1, .most_exif = MOST_EXIF_IN_JPEG,
         .most_side = 65500},
        {"pam", OUTPUT_PNM, write_pam, .keeps_alpha = 1},
        {"ppm", OUTPUT_PNM, write_ppm, .keeps_alpha = 0},
        {"pgm", OUTPUT_PNM, write_pgm, .keeps_alpha = 0},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (!strcasecmp(extension + (*extension == '.'), known[i].extension)) return &known[i];
    return NULL;
}

/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "../../../webpx.h"

enum { NOT_GIVEN = -1, ALL_FRAMES = -1, SUBSAMPLING_GRAY = 3, DEFAULT_MAX_PIXELS = 16384 * 16384 };

/* A side of 0 is free. */
typedef struct resize_box {
    int width, height, is_exact;
} resize_box;

/* An option that was not given is zero, unless its line says otherwise. */
typedef struct options {
    char **inputs; /* within argv */
    int input_count, info;
    const char *output, *to;
    int recursive, update, force;

    int lossy, lossless, mixed, copy, cwebp_quality; /* the last is NOT_GIVEN, and also sets quality and lossy */
    int quality, alpha_quality, max_error, effort;
    uint64_t max_bytes;
    int subsampling, restart, optimize; /* as in webpx_jpeg_options */
    int vulkan;

    webpx_rect crop;
    resize_box resize;
    int strip;
    int background; /* 0xRRGGBB, or NOT_GIVEN */

    int animate, frame;
    int delay, loop; /* or NOT_GIVEN */

    int nofancy, nofilter, threads;
    uint64_t max_pixels, max_memory; /* the first is DEFAULT_MAX_PIXELS */
    int json, quiet, help, version, man_page, bash_completion;

    uint64_t given; /* a bit for each row of option_table */
} options;

/* Returns NULL or what is wrong with the arguments, and reorders them. */
const char *parse_options(int argc, char **argv, options *out);

/* Whether an option was given that --copy cannot go with. */
int rules_out_copying(const options *settings);

/* The kinds of output that an option can apply to. */
enum { FOR_ANY = 0, FOR_WEBP = 1, FOR_JPEG = 2 };

/* Warns of each option that was given and does nothing to this kind of output. */
void warn_of_idle_options(const options *settings, int output_kind, const char *extension);

#endif

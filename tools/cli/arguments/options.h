/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "../../../webpx.h"

enum { NOT_GIVEN = -1, ALL_FRAMES = -1, SUBSAMPLING_GRAY = 3, DEFAULT_MAX_PIXELS = 16384 * 16384 };
enum { MOST_OPTIONS = 64 };
#define DEFAULT_MAX_TOTAL_PIXELS ((uint64_t)1 << 34)

/* A side of 0 is free. */
typedef struct resize_box {
    int width, height, is_exact;
} resize_box;

/* Counting from 1, with both ends. A last of 0 is the end. */
typedef struct frame_range {
    int first, last;
} frame_range;

/* An option that was not given is zero, unless its line says otherwise. */
typedef struct options {
    char **inputs; /* within argv */
    int input_count, info;
    const char *output, *to;
    int recursive, update, force, if_smaller;

    int lossy, lossless, mixed, copy, cwebp_quality; /* the last is NOT_GIVEN, and also sets quality and lossy */
    int quality, alpha_quality, max_error, effort;
    uint64_t max_bytes;
    double score;
    int subsampling, restart, optimize; /* as in webpx_jpeg_options */
    int vulkan;

    webpx_rect crop;
    resize_box resize, cover;
    const char *widths; /* see take_listed */
    int filter;         /* a webpx_filter; Lanczos if it was not given */
    int srgb, strip, keep_private, discard_hidden;
    int background; /* 0xRRGGBB, or NOT_GIVEN */

    int animate, frame;
    frame_range frames; /* --frame N sets it too */
    const char *delays; /* see take_listed */
    double speed;
    int loop; /* or NOT_GIVEN */

    int nofancy, nofilter, threads;
    uint64_t max_pixels, max_total_pixels, max_memory; /* the first two have defaults */
    int json, quiet, help, version, man_page, bash_completion;

    const char *typed[MOST_OPTIONS]; /* for each row of option_table: its value, "" for a flag, or NULL */
} options;

/* Returns NULL or what is wrong with the arguments, and reorders them. */
const char *parse_options(int argc, char **argv, options *out);

/* Gives the next number of a list that was parsed, and steps past it. After the last, the list is NULL. */
int take_listed(const char **list);

/* Whether an option was given that says how a WebP is to be coded. */
int names_coding(const options *settings);

/* Whether one was given that changes which frames play, or when. */
int names_timing(const options *settings);

/* The options that decide what an output holds, in one order. Release the text with free. */
char *describe_options(const options *settings);

/* The kinds of output that an option can apply to. */
enum { FOR_ANY = 0, FOR_WEBP = 1, FOR_JPEG = 2 };

/* Warns of each option that was given and does nothing to this kind of output. */
void warn_of_idle_options(const options *settings, int output_kind, const char *extension);

#endif

#include "option_table.h"

#include "options.h"

#include <limits.h>

#define FLAG(member) NULL, offsetof(options, member), OPTION_FLAG
#define VALUE(placeholder, member, kind) placeholder, offsetof(options, member), kind
#define NUMBER(member) VALUE("N", member, OPTION_NUMBER)
#define SIZE(member) VALUE("N", member, OPTION_SIZE)
#define FROM_TO(low, high) .takes = "a number from " #low " to " #high, .lowest = (low), .highest = (high)
#define NEUTRAL .is_neutral = 1

const option option_table[] = {
    {"--output", VALUE("OUT", output, OPTION_PATH), .help = "a file, a folder, or - for standard output",
     .takes = "a file or folder", .short_name = "-o", .heading = "Files", NEUTRAL},
    {"--to", VALUE("EXT", to, OPTION_FORMAT), .help = "webp, png, pam, ppm, pgm or jpg (OUT's extension)",
     .takes = "a format, such as png", .words = "webp png pam ppm pgm jpg", NEUTRAL},
    {"--recursive", FLAG(recursive), .help = "convert the pictures under each folder, and keep its tree",
     .short_name = "-r", NEUTRAL},
    {"--update", FLAG(update), .help = "skip outputs whose sources and options have not changed", NEUTRAL},
    {"--if-smaller", FLAG(if_smaller), .help = "write nothing unless the output is smaller than the input"},
    {"--force", FLAG(force), .help = "replace originals, and take what is whole of a damaged file", NEUTRAL},

    {"--lossless", FLAG(lossless), .help = "keep every pixel (the default, unless the input is lossy)",
     .heading = "WebP output", .applies_to = FOR_WEBP},
    {"--lossy", FLAG(lossy), .help = "far smaller for photographs (the default if the input is lossy)",
     .applies_to = FOR_WEBP | FOR_JPEG},
    {"--mixed", FLAG(mixed), .help = "the smaller of the two, for each frame", .applies_to = FOR_WEBP},
    {"--copy", FLAG(copy), .help = "take a WebP as it is, with what is private or hidden in it",
     .applies_to = FOR_WEBP},
    {"-q", NUMBER(cwebp_quality), .help = "as cwebp's: --lossy --quality N", FROM_TO(0, 100),
     .applies_to = FOR_WEBP | FOR_JPEG},
    {"--quality", NUMBER(quality), .help = "lossy WebP (75) and JPEG (85): 1 to 100", FROM_TO(1, 100),
     .applies_to = FOR_WEBP | FOR_JPEG},
    {"--alpha-quality", NUMBER(alpha_quality), .help = "lossy: 1 to 100 (100, which is exact)", FROM_TO(1, 100),
     .applies_to = FOR_WEBP},
    {"--max-bytes", SIZE(max_bytes), .help = "lossy and JPEG: lower the quality until the file fits",
     .takes = "a number of bytes, such as 20k", .applies_to = FOR_WEBP | FOR_JPEG},
    {"--score", VALUE("N", score, OPTION_REAL), .help = "lossy: the lowest quality at which SSIMULACRA 2 reaches N",
     .takes = "a score of up to 100, such as 75", .highest = 100, .applies_to = FOR_WEBP},
    {"--max-error", NUMBER(max_error), .help = "lossless, but a colour channel may be off by N (0)", FROM_TO(0, 255),
     .applies_to = FOR_WEBP},
    {"--effort", NUMBER(effort), .help = "1 fastest to 9 smallest (5)", FROM_TO(1, 9), .applies_to = FOR_WEBP},

    {"--subsampling", VALUE("S", subsampling, OPTION_NUMBER), .help = "420, 422, 444 or gray (420)",
     .takes = "420, 422, 444 or gray", .heading = "JPEG output", .lowest = 1, .words = "420 422 444 gray",
     .applies_to = FOR_JPEG},
    {"--restart", VALUE("N|none", restart, OPTION_NUMBER), .help = "MCUs between restart markers (one row)",
     .takes = "a number from 1 to 65535, or none", .lowest = 1, .highest = 65535, .words = "none",
     .first_word_value = -1, .applies_to = FOR_JPEG},
    {"--optimize", FLAG(optimize), .help = "fit the Huffman tables to the picture", .applies_to = FOR_JPEG},
    {"--vulkan", FLAG(vulkan), .help = "encode on a Vulkan device, and not with libjpeg-turbo", .applies_to = FOR_JPEG,
     NEUTRAL},

    {"--crop", VALUE("WxH+X+Y", crop, OPTION_RECT), .help = "keep this part of the upright picture; before resizing",
     .takes = "WxH+X+Y, such as 640x480+0+100", .heading = "Editing"},
    {"--resize", VALUE("WxH", resize, OPTION_BOX), .help = "shrink to fit; Wx or xH bound one side; WxH! is exact",
     .takes = "WxH, Wx, xH or WxH!, such as 800x600"},
    {"--cover", VALUE("WxH", cover, OPTION_SIDES), .help = "scale to fill this size, and keep the middle",
     .takes = "WxH, such as 400x400"},
    {"--widths", VALUE("W,W,...", widths, OPTION_LIST), .help = "NAME-W.webp for each width, never enlarging",
     .takes = "widths with commas between, such as 320,640", .lowest = 1},
    {"--filter", VALUE("F", filter, OPTION_NUMBER), .help = "for resizing: lanczos or area (lanczos)",
     .takes = "lanczos or area", .lowest = 1, .words = "area lanczos"},
    {"--srgb", FLAG(srgb), .help = "convert through the profile, and write none"},
    {"--background", VALUE("RRGGBB", background, OPTION_COLOR),
     .help = "flatten transparency over this (white for JPEG)", .takes = "six hexadecimal digits, such as ffffff"},

    {"--strip", FLAG(strip), .help = "leave only the visible picture, upright, and its profile", .heading = "Privacy"},
    {"--keep-private", FLAG(keep_private), .help = "keep the location, serial numbers and maker notes"},
    {"--discard-hidden", FLAG(discard_hidden), .help = "drop the colour under fully transparent pixels"},

    {"--animate", FLAG(animate), .help = "the inputs are the frames of one animation", .heading = "Animation"},
    {"--delay", VALUE("MS,...", delays, OPTION_LIST), .help = "each frame's time; the last repeats (its own, or 100)",
     .takes = "milliseconds, with commas between", .applies_to = FOR_WEBP},
    {"--speed", VALUE("X", speed, OPTION_REAL), .help = "play X times as fast", .takes = "a number from 0.001 to 1000",
     .highest = 1000, .applies_to = FOR_WEBP},
    {"--loop", NUMBER(loop), .help = "times played; 0 is for ever (as the input, or 0)", FROM_TO(0, 65535),
     .applies_to = FOR_WEBP},
    {"--frame", VALUE("N|all", frame, OPTION_NUMBER), .help = "one frame, counting from 1, or all as numbered files",
     .takes = "a frame's number, counting from 1, or all", .lowest = 1, .highest = INT_MAX, .words = "all",
     .first_word_value = ALL_FRAMES},
    {"--frames", VALUE("A-B", frames, OPTION_RANGE), .help = "only these frames, counting from 1; A- is to the end",
     .takes = "A-B, counting from 1, such as 5-20"},

    {"--max-pixels", SIZE(max_pixels), .help = "refuse a picture of more pixels (268435456)",
     .takes = "a number of pixels, such as 50M", .heading = "Input", NEUTRAL},
    {"--max-total-pixels", SIZE(max_total_pixels), .help = "the same of the canvas times the frames (17179869184)",
     .takes = "a number of pixels, such as 2G", NEUTRAL},
    {"--max-memory", SIZE(max_memory), .help = "refuse a picture that needs more bytes (no limit)",
     .takes = "a number of bytes, such as 500M", NEUTRAL},
    {"--nofancy", FLAG(nofancy), .help = "lossy WebP: repeat chroma samples instead of smoothing"},
    {"--nofilter", FLAG(nofilter), .help = "lossy WebP: skip the loop filter"},

    {"--threads", NUMBER(threads), .help = "at most this many (one a core); never changes the output",
     .takes = "a number from 1 up", .heading = "General", .lowest = 1, .highest = INT_MAX, NEUTRAL},
    {"--json", FLAG(json), .help = "one JSON object a file, each on a line", NEUTRAL},
    {"--quiet", FLAG(quiet), .help = "print only errors", NEUTRAL},
    {"--help", FLAG(help), .help = "list the options", .short_name = "-h"},
    {"--version", FLAG(version), .help = "print the version"},
    {"--man-page", FLAG(man_page), .help = "print the manual page, for man"},
    {"--bash-completion", FLAG(bash_completion), .help = "print the script that completes these in bash"},
    {.name = NULL},
};

typedef char options_have_room[sizeof option_table / sizeof *option_table <= MOST_OPTIONS ? 1 : -1];

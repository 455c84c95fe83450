#include "option_table.h"

#include "options.h"

#include <limits.h>

#define FLAG(member) NULL, offsetof(options, member), OPTION_FLAG
#define VALUE(placeholder, member, kind) placeholder, offsetof(options, member), kind
#define NUMBER(member) VALUE("N", member, OPTION_NUMBER)
#define SIZE(member) VALUE("N", member, OPTION_SIZE)
#define FROM_TO(low, high) .takes = "a number from " #low " to " #high, .lowest = (low), .highest = (high)

const option option_table[] = {
    {"--output", VALUE("OUT", output, OPTION_PATH), .help = "a file, a folder, or - for standard output",
     .takes = "a file or folder", .short_name = "-o", .heading = "Files"},
    {"--to", VALUE("EXT", to, OPTION_FORMAT), .help = "webp, png, pam, ppm, pgm or jpg (OUT's extension)",
     .takes = "a format, such as png", .words = "webp png pam ppm pgm jpg"},
    {"--recursive", FLAG(recursive), .help = "convert the pictures under each folder, and keep its tree",
     .short_name = "-r"},
    {"--update", FLAG(update), .help = "skip outputs that are newer than their inputs"},
    {"--force", FLAG(force), .help = "replace the input even though frames or bit depth are lost"},

    {"--lossless", FLAG(lossless), .help = "keep every pixel (the default, except from a JPEG)",
     .heading = "WebP output", .applies_to = FOR_WEBP},
    {"--lossy", FLAG(lossy), .help = "far smaller for photographs (the default from a JPEG)",
     .applies_to = FOR_WEBP | FOR_JPEG},
    {"--mixed", FLAG(mixed), .help = "the smaller of the two, for each frame", .applies_to = FOR_WEBP},
    {"--copy", FLAG(copy), .help = "do not encode a WebP again; for use with --strip", .applies_to = FOR_WEBP},
    {"-q", NUMBER(cwebp_quality), .help = "as cwebp's: --lossy --quality N", FROM_TO(0, 100),
     .applies_to = FOR_WEBP | FOR_JPEG},
    {"--quality", NUMBER(quality), .help = "lossy WebP (75) and JPEG (85): 1 to 100", FROM_TO(1, 100),
     .applies_to = FOR_WEBP | FOR_JPEG},
    {"--alpha-quality", NUMBER(alpha_quality), .help = "lossy: 1 to 100 (100, which is exact)", FROM_TO(1, 100),
     .applies_to = FOR_WEBP},
    {"--max-bytes", SIZE(max_bytes), .help = "lossy and JPEG: lower the quality until the file fits",
     .takes = "a number of bytes, such as 20k", .applies_to = FOR_WEBP | FOR_JPEG},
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
    {"--vulkan", FLAG(vulkan), .help = "encode on a Vulkan device, and not with libjpeg-turbo", .applies_to = FOR_JPEG},

    {"--crop", VALUE("WxH+X+Y", crop, OPTION_RECT), .help = "keep this part of the upright picture; before resizing",
     .takes = "WxH+X+Y, such as 640x480+0+100", .heading = "Editing"},
    {"--resize", VALUE("WxH", resize, OPTION_BOX), .help = "shrink to fit; Wx or xH bound one side; WxH! is exact",
     .takes = "WxH, Wx, xH or WxH!, such as 800x600"},
    {"--strip", FLAG(strip), .help = "drop EXIF and XMP, and turn the picture upright"},
    {"--background", VALUE("RRGGBB", background, OPTION_COLOR),
     .help = "flatten transparency over this (white for JPEG)", .takes = "six hexadecimal digits, such as ffffff"},

    {"--animate", FLAG(animate), .help = "the inputs are the frames of one animation", .heading = "Animation"},
    {"--delay", VALUE("MS", delay, OPTION_NUMBER), .help = "how long each frame lasts (its own time, or 100)",
     .takes = "a number of milliseconds", .highest = INT_MAX, .applies_to = FOR_WEBP},
    {"--loop", NUMBER(loop), .help = "times played; 0 is for ever (as the input, or 0)", FROM_TO(0, 65535),
     .applies_to = FOR_WEBP},
    {"--frame", VALUE("N|all", frame, OPTION_NUMBER), .help = "one frame, counting from 1, or all as numbered files",
     .takes = "a frame's number, counting from 1, or all", .lowest = 1, .highest = INT_MAX, .words = "all",
     .first_word_value = ALL_FRAMES},

    {"--max-pixels", SIZE(max_pixels), .help = "refuse a picture of more pixels (268435456)",
     .takes = "a number of pixels, such as 50M", .heading = "Input"},
    {"--max-memory", SIZE(max_memory), .help = "refuse a picture that needs more bytes (no limit)",
     .takes = "a number of bytes, such as 500M"},
    {"--nofancy", FLAG(nofancy), .help = "lossy WebP: repeat chroma samples instead of smoothing"},
    {"--nofilter", FLAG(nofilter), .help = "lossy WebP: skip the loop filter"},

    {"--threads", NUMBER(threads), .help = "at most this many (one a core); never changes the output",
     .takes = "a number from 1 up", .heading = "General", .lowest = 1, .highest = INT_MAX},
    {"--json", FLAG(json), .help = "info: one JSON object a file, each on a line"},
    {"--quiet", FLAG(quiet), .help = "print only errors"},
    {"--help", FLAG(help), .help = "list the options", .short_name = "-h"},
    {"--version", FLAG(version), .help = "print the version"},
    {"--man-page", FLAG(man_page), .help = "print the manual page, for man"},
    {"--bash-completion", FLAG(bash_completion), .help = "print the script that completes these in bash"},
    {.name = NULL},
};

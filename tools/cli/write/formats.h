/* The formats that can be written, and what each can hold. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "writers.h"

#define OUTPUT_EXTENSIONS "webp, png, pam, ppm, pgm or jpg"

typedef enum output_kind { OUTPUT_WEBP, OUTPUT_PNG, OUTPUT_JPEG, OUTPUT_PNM } output_kind;

typedef struct output_format {
    const char *extension;
    output_kind kind;
    picture_writer *write;
    int keeps_alpha, keeps_icc, keeps_xmp;
    size_t most_exif;
    int most_side; /* 0: no limit */
} output_format;

/* In either case, with or without the dot; NULL if there is none such. */
const output_format *output_format_named(const char *extension);

#endif

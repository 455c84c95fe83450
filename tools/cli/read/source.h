/* The file formats. A reader or writer returns NULL or the reason for failing. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "../arguments/options.h"
#include "../base/picture.h"

#include <stdio.h>

/* The picture starts zeroed, and the caller frees it even after a failure. */
typedef const char *picture_reader(owned_bytes file, const options *settings, picture *out);
typedef const char *picture_writer(const picture *image, const options *settings, FILE *out);

picture_reader read_webp, read_png, read_pnm;
picture_writer write_webp, write_png, write_pam, write_ppm, write_pgm, write_jpeg;

/* Closes the Vulkan device, if write_jpeg opened one. */
void close_jpeg_device(void);

typedef struct input_format {
    const char *name;
    picture_reader *read;
} input_format;

typedef struct output_format {
    const char *extension;
    picture_writer *write;
    int keeps_alpha, keeps_metadata;
} output_format;

/* Goes by the contents, whatever the file is called. */
const char *identify_input(owned_bytes file, input_format *out);

/* In either case, with or without the dot; NULL if there is none such. */
const output_format *output_format_named(const char *extension);

#endif

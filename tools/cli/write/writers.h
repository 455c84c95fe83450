/* The writer of each format. Each appends to `out`, and returns NULL or the reason for failing. */
#ifndef CLI_WRITERS_H
#define CLI_WRITERS_H

#include "../arguments/options.h"
#include "../base/metadata.h"
#include "../base/picture.h"

/* How one file is written. */
typedef struct encoding {
    const options *settings;
    const metadata *kept;
    webpx_anim_coding coding; /* of any WebP */
    int quality, threads;
} encoding;

typedef const char *picture_writer(const picture *image, const encoding *how, owned_bytes *out);
picture_writer write_webp, write_png, write_pam, write_ppm, write_pgm, write_jpeg;

/* The reason when --max-bytes cannot be met. */
#define NO_QUALITY_FITS "no quality fits in --max-bytes"

/* Closes the Vulkan device, if write_jpeg opened one. */
void close_jpeg_device(void);

#endif

/* The writer of each format. Each appends to `out`, and returns NULL or the reason for failing. */
#ifndef CLI_WRITERS_H
#define CLI_WRITERS_H

#include "../arguments/options.h"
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
#define NO_QUALITY_FITS "no quality fits in --max-bytes; --resize or --strip may help"

/* Between these two, add the frames with the library's call; after them, close the encoder. */
const char *open_animation(int width, int height, const encoding *how, int loop_count, uint32_t background,
                           webpx_anim_encoder **out);
const char *finish_animation(webpx_anim_encoder *encoder, owned_bytes *out);

/* The same coded picture. With `strips`, all that is left of EXIF and XMP is the orientation. */
const char *copy_webp(webpx_bytes file, int strips, owned_bytes *out);

/* Closes the Vulkan device, if write_jpeg opened one. */
void close_jpeg_device(void);

#endif

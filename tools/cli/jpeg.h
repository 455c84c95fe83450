/* JPEG output, through webpx_vk.h on a headless device. Vulkan is loaded only when the first JPEG is asked for. */
#ifndef CLI_JPEG_H
#define CLI_JPEG_H

#include "../../webpx.h"

typedef enum jpeg_subsampling { JPEG_420, JPEG_422, JPEG_444, JPEG_GRAY } jpeg_subsampling;
#define JPEG_NO_RESTARTS (-1)

typedef struct jpeg_settings {
    int quality; /* 1..100; 0: 85 */
    jpeg_subsampling subsampling;
    int restart_interval; /* in MCUs, up to 65535; 0: one row of MCUs; or JPEG_NO_RESTARTS */
} jpeg_settings;

/* rgba is packed, and its alpha is ignored. Returns NULL, or a constant message that says what failed.
   Release the result with webpx_buffer_free. The device stays open for the next call. */
const char *jpeg_encode(const uint8_t *rgba, int width, int height, const jpeg_settings *settings, webpx_buffer *out);

/* Closes the device, if one was opened. */
void jpeg_close(void);

#endif

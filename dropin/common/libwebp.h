/* libwebp's installed headers, of version 1.2 or later, and what every part of the layer needs beside them. */
#ifndef DROPIN_LIBWEBP_H
#define DROPIN_LIBWEBP_H

#include "../codec.h"

#include <stdlib.h>
#include <string.h>
#include <webp/decode.h>
#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>

/* The version whose interface this is. */
enum { LIBWEBP_VERSION = 0x010600 };

/* Newer than 1.2's headers. */
WEBP_EXTERN int WebPValidateDecoderConfig(const WebPDecoderConfig *config);
WEBP_EXTERN WebPMuxError WebPAnimEncoderSetChunk(WebPAnimEncoder *encoder, const char tag[4], const WebPData *payload,
                                                 int copies);
WEBP_EXTERN WebPMuxError WebPAnimEncoderGetChunk(const WebPAnimEncoder *encoder, const char tag[4], WebPData *payload);
WEBP_EXTERN WebPMuxError WebPAnimEncoderDeleteChunk(WebPAnimEncoder *encoder, const char tag[4]);

/* In no header, but libwebp's own programs link them. */
WEBP_EXTERN int (*VP8GetCPUInfo)(int feature);
WEBP_EXTERN void WebPCopyPlane(const uint8_t *from, int from_stride, uint8_t *to, int to_stride, int width, int height);
WEBP_EXTERN void WebPCopyPixels(const WebPPicture *from, WebPPicture *to);

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* The format of WebPPicture's words. */
#define NATIVE_ARGB (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? WEBPX_ARGB : WEBPX_BGRA)

static inline int is_same_abi(int version, int own_version) {
    return version >> 8 == own_version >> 8;
}

static inline int is_within(int value, int lowest, int highest) {
    return value >= lowest && value <= highest;
}

static inline int chroma_size(int luma_size) {
    return luma_size - luma_size / 2;
}

static inline int is_inside(webpx_rect part, int width, int height) {
    return part.x >= 0 && part.y >= 0 && part.width > 0 && part.height > 0 && part.width <= width - part.x &&
           part.height <= height - part.y;
}

/* A scaled side of 0 becomes the one that keeps the shape, rounded up. */
static inline int complete_scaled_size(int width, int height, int *scaled_width, int *scaled_height) {
    int64_t across = *scaled_width, down = *scaled_height;
    if (across < 0 || down < 0 || width < 1 || height < 1) return 0;
    if (!across) across = (down * width + height - 1) / height;
    if (!down) down = (across * height + width - 1) / width;
    if (!across || !down || across > INT32_MAX / 2 || down > INT32_MAX / 2) return 0;
    *scaled_width = (int)across;
    *scaled_height = (int)down;
    return 1;
}

#endif

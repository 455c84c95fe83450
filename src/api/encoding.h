#ifndef WEBPXI_API_ENCODING_H
#define WEBPXI_API_ENCODING_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Encoding ---- */

typedef struct webpx_encode_options {
    webpx_format format;
    ptrdiff_t stride;         /* 0: packed. Negative: pixels is the top row, and later rows lie at lower addresses */
    int effort;               /* 1 fastest .. 9 smallest; 0: 5 */
    int discard_hidden_color; /* may change RGB where alpha is 0; by default every byte survives */
    int premultiplied;        /* the input is; it is divided out */
    int threads;              /* at most this many; never changes the output */
    webpx_bytes icc, exif, xmp;
    void *dst; /* write here instead of allocating */
    size_t dst_size;
    int (*progress)(void *user, float done); /* done rises from 0 to 1; non-zero cancels */
    void *progress_user;
    webpx_allocator allocator;
    int quality;              /* lossy, 1..100; 0: 75. A number looks as good as the same number of cwebp -q */
    int alpha_quality;        /* lossy, 1..100; 0: 100, which is exact */
    size_t max_bytes;         /* lossy: lower the quality until the file fits; WEBPX_BUFFER_TOO_SMALL if none does */
    int keep_hidden_color;    /* lossy pictures and animations: code the colour under alpha 0, else free to change */
    int max_error;            /* lossless: a colour channel may be off by at most this; alpha stays exact */
    size_t max_memory;        /* bytes that we hold at once, output included; 0: no cap */
    const uint8_t *u, *v, *a; /* lossy, with WEBPX_YUV420: limited-range BT.601 planes, laid out as in webpx_image */
    ptrdiff_t uv_stride;
} webpx_encode_options;

/* After WEBPX_BUFFER_TOO_SMALL, size is a size that is enough. */
typedef struct webpx_buffer {
    uint8_t *data;
    size_t size;

    void *private_block;
    webpx_allocator private_allocator;
} webpx_buffer;

#ifndef WEBPX_NO_ENCODER

/* Writes a complete lossless .webp file, of 1 to 16384 pixels a side. The bytes are the same on every machine.
   Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_vp8l_encode(const void *pixels, int width, int height,
                                               const webpx_encode_options *options, webpx_buffer *out);

/* A dst_size that is enough for any picture of this size with these options; 0 if it cannot be encoded. */
WEBPX_API size_t webpx_vp8l_bound(int width, int height, const webpx_encode_options *options);

#ifndef WEBPX_NO_LOSSY_ENCODER

/* Writes a complete lossy .webp file, of 1 to 16383 pixels a side, with alpha if any pixel has it. The bytes are the
   same on every machine. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_vp8_encode(const void *pixels, int width, int height,
                                              const webpx_encode_options *options, webpx_buffer *out);

#endif
#endif

/* Releases the bytes, unless they are in the caller's dst, and zeroes the struct. NULL is ignored. */
WEBPX_API void webpx_buffer_free(webpx_buffer *buffer);

#ifdef __cplusplus
}
#endif

#endif

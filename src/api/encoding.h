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
    size_t max_bytes;         /* a longer file is WEBPX_BUFFER_TOO_SMALL; lossy first lowers the quality to fit */
    int keep_hidden_color;    /* lossy pictures and animations: code the colour under alpha 0, else free to change */
    int max_error;            /* lossless: a colour channel may be off by at most this; alpha stays exact */
    size_t max_memory;        /* bytes that we hold at once, output included; 0: no cap */
    const uint8_t *u, *v, *a; /* lossy, with WEBPX_YUV420: limited-range BT.601 planes, laid out as in webpx_image */
    ptrdiff_t uv_stride;
    webpx_jobs jobs; /* if run is set, no thread is started, and `threads` says how many workers there are */
} webpx_encode_options;

/* After WEBPX_BUFFER_TOO_SMALL, size is a size that is enough. */
typedef struct webpx_buffer {
    uint8_t *data;
    size_t size;

    void *private_block;
    webpx_allocator private_allocator;
} webpx_buffer;

/* WEBPX_ANIM_MIXED takes the smaller for each frame. */
typedef enum webpx_anim_coding { WEBPX_ANIM_LOSSLESS, WEBPX_ANIM_LOSSY, WEBPX_ANIM_MIXED } webpx_anim_coding;

typedef struct webpx_anim_options {
    webpx_anim_coding coding;
    int loop_count;      /* times played, up to 65535; 0: for ever */
    uint32_t background; /* 0xAARRGGBB; a hint, which browsers and libwebp never paint */
    int key_interval;    /* a key frame, where seeking can start, at least this often; 0: only the first */
    int keep_duplicates; /* by default, equal neighbours of over 10 ms each become one longer frame */
} webpx_anim_options;

typedef struct webpx_anim_encoder webpx_anim_encoder;

#ifndef WEBPX_NO_ENCODER

/* Writes a complete lossless .webp file, of 1 to 16384 pixels a side. The bytes are the same on every machine.
   Beyond input and output, one thread works in up to 2 bytes a pixel at effort 1, 16 at effort 5 and 48 at effort 9,
   plus 4 MB; max_memory lowers the effort to fit. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_vp8l_encode(const void *pixels, int width, int height,
                                               const webpx_encode_options *options, webpx_buffer *out);

/* A dst_size that is enough for any picture of this size with these options; 0 if it cannot be encoded. */
WEBPX_API size_t webpx_vp8l_bound(int width, int height, const webpx_encode_options *options);

#ifndef WEBPX_NO_LOSSY_ENCODER

/* Writes a complete lossy .webp file, of 1 to 16383 pixels a side, with alpha if any pixel has it. The bytes are the
   same on every machine. Beyond input and output, one thread works in up to 4 bytes a pixel, or under 12 with alpha,
   plus 4 MB. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_vp8_encode(const void *pixels, int width, int height,
                                              const webpx_encode_options *options, webpx_buffer *out);

#endif

/* Starts an animation of canvases of this size. Both options, and the metadata, are copied. It holds three canvases
   (four unless lossless), one picture's working memory, and the frames so far. max_bytes and planes are refused. */
WEBPX_API const webpx_error *webpx_anim_encoder_open(int width, int height, const webpx_encode_options *options,
                                                     const webpx_anim_options *anim_options, webpx_anim_encoder **out);

/* Adds a whole canvas, which is borrowed only during the call; progress runs from 0 to 1 for each. Browsers show a
   duration of 10 ms or less for 100 ms. After an error the canvas has not been added, and the encoder can still add,
   finish or close. (A duration over 16,777,215 ms takes several frames, and those before the error stay.) */
WEBPX_API const webpx_error *webpx_anim_encoder_add(webpx_anim_encoder *encoder, const void *pixels, int duration_ms);

/* Codes the canvases that follow in this way. Of the options it takes effort, quality, alpha_quality and max_error.
   If the frames so far may be less exact than these ask, the next is a key frame. An error changes nothing. */
WEBPX_API const webpx_error *webpx_anim_encoder_set(webpx_anim_encoder *encoder, webpx_anim_coding coding,
                                                    const webpx_encode_options *options);

/* Writes the file of the canvases so far; a single canvas gives a still picture. Release the result with
   webpx_buffer_free. The encoder still needs closing. */
WEBPX_API const webpx_error *webpx_anim_encoder_finish(webpx_anim_encoder *encoder, webpx_buffer *out);

/* NULL is ignored. */
WEBPX_API void webpx_anim_encoder_close(webpx_anim_encoder *encoder);

/* Writes a file of these frames, with no re-encoding; one that fills the canvas and has no duration gives a still
   picture. Of the options it takes the metadata, dst, the limits and the allocator, and the loop count and background.
   dst must lie apart from the frames and the metadata. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_write_frames(const webpx_coded_frame *frames, int count, int width, int height,
                                                const webpx_encode_options *options,
                                                const webpx_anim_options *anim_options, webpx_buffer *out);

/* The same file with the options' icc, exif and xmp in place of its own; an empty one is removed. Nothing is
   re-encoded, other chunks stay byte for byte, and a missing alpha flag is set. dst, the limits and the allocator
   apply too; dst must lie apart from the file and the metadata. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_set_metadata(const void *file, size_t size, const webpx_encode_options *options,
                                                webpx_buffer *out);

#endif

/* Releases the bytes, unless they are in the caller's dst, and zeroes the struct. NULL is ignored. */
WEBPX_API void webpx_buffer_free(webpx_buffer *buffer);

#ifdef __cplusplus
}
#endif

#endif

#ifndef WEBPXI_API_DECODING_H
#define WEBPXI_API_DECODING_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Decoding ---- */

/* Rows y to y + count - 1 of a picture of width by height. They are valid only during the callback. */
typedef struct webpx_rows {
    const uint8_t *pixels; /* of row y */
    ptrdiff_t stride;
    int width, height, y, count;
} webpx_rows;

/* How a picture is scaled. Both weigh colours by alpha. */
typedef enum webpx_filter {
    WEBPX_FILTER_AREA,   /* the area average when shrinking, and bilinear when enlarging */
    WEBPX_FILTER_LANCZOS /* three lobes: sharper, and without moire on fine patterns */
} webpx_filter;

/* The defaults open every picture, and a valid file of 30 bytes can hold 1 GiB of pixels. For strangers' files, set
   max_pixels, max_memory and max_frames, and keep a deadline through progress. */
typedef struct webpx_decode_options {
    webpx_format format;
    int plain_upsampling; /* repeat chroma samples, as dwebp -nofancy; no effect on lossless pictures */
    int skip_loop_filter; /* as dwebp -nofilter; no effect on lossless pictures */
    int premultiply;      /* else alpha is straight; no effect on formats without alpha */
    int flip;             /* bottom row first */
    int allow_truncated;  /* succeed with what there is; see valid_rows. No effect on a stream */
    int threads;          /* at most this many; 0 and 1: the calling thread only */
    uint64_t max_pixels;  /* of the source picture or canvas, and of the scaled one; 0: 16384 * 16384 */
    size_t max_memory;    /* bytes that we hold at once, output included; 0: no cap */
    int max_frames;       /* 0: no cap */
    void *dst;            /* decode here instead of allocating; may be read back as well as written */
    size_t dst_size;      /* the last row needs no padding */
    ptrdiff_t dst_stride; /* 0: rows are packed; never negative. Planes are always packed: Y, U, V, then A if any */
    int (*progress)(void *user, float done); /* done rises from 0 to 1, anew for each frame; non-zero cancels */
    void *progress_user;
    webpx_allocator allocator;

    webpx_rect crop; /* in source pixels, at any origin; a width or height of 0 reaches to the edge */
    /* The size after the crop; one of 0 keeps the shape, and both do not scale. */
    int scaled_width, scaled_height;
    /* Takes the rows, top down, and no picture is allocated; non-zero cancels. Not with dst, flip or WEBPX_YUV420. */
    int (*rows)(void *user, const webpx_rows *rows);
    void *rows_user;
    webpx_jobs jobs; /* if run is set, no thread is started, and `threads` says how many workers there are */
    webpx_filter filter;
} webpx_decode_options;

typedef struct webpx_image {
    uint8_t *pixels; /* the Y plane for WEBPX_YUV420; NULL with a rows callback */
    int width, height;
    ptrdiff_t stride; /* packed unless dst_stride says otherwise */
    webpx_format format;
    uint8_t *u, *v, *a; /* WEBPX_YUV420 only; a is NULL without alpha and has Y's stride */
    ptrdiff_t uv_stride;
    int has_alpha;  /* what the file declares, as libwebp reports it */
    int valid_rows; /* rows, from the picture's top, that came from the file; the others are zero */

    void *private_block;
    webpx_allocator private_allocator;
} webpx_image;

/* The first 30 bytes of a file give width, height, has_alpha and is_animated. */
typedef struct webpx_info {
    int width, height, has_alpha, is_animated;
    int is_lossless; /* every frame is */
    int is_complete; /* else is_lossless, the counts and the metadata cover only what has arrived */
    int frame_count;
    int loop_count;             /* times that an animation is played; 0: for ever */
    uint32_t background;        /* 0xAARRGGBB; a hint, never painted */
    webpx_bytes icc, exif, xmp; /* point into the file. The colour profile is never applied */
    int orientation;            /* EXIF's 1 to 8; 1 when it is absent or unreadable. Reported, never applied */
} webpx_info;

typedef struct webpx_vp8_header {
    int width, height, x_scale, y_scale; /* the scales are reported, not applied */
    int version, show_frame;
    uint32_t first_partition_size;
} webpx_vp8_header;

typedef struct webpx_anim webpx_anim;
typedef struct webpx_stream webpx_stream;

typedef struct webpx_frame {
    const uint8_t *pixels; /* NULL with a rows callback */
    int width, height;
    ptrdiff_t stride;
    int duration_ms;      /* as stored. The format leaves 0 to the player; browsers show 10 or less for 100 ms */
    int valid_rows;       /* rows, from the picture's top, that are as this frame leaves them */
    int index;            /* from 0 */
    int64_t timestamp_ms; /* when it starts */
    webpx_rect changed;   /* in `pixels`; outside it they are as the call before left them. It may be empty */
} webpx_frame;

#ifndef WEBPX_NO_DECODER

/* Decodes a whole .webp file of any kind; of an animation, the first frame. The pixels are libwebp's, bit for bit.
   Release the result with webpx_image_free. */
WEBPX_API const webpx_error *webpx_decode(const void *file, size_t size, const webpx_decode_options *options,
                                          webpx_image *out);

/* Describes a file without decoding or allocating. It also answers from the first bytes of a download. */
WEBPX_API const webpx_error *webpx_read_info(const void *file, size_t size, webpx_info *out);

/* Lists the frames without decoding or allocating; webpx_read_info counts them. Too small a capacity is
   WEBPX_BUFFER_TOO_SMALL. After any error, the whole frames before it are listed; entries past those are zeroed. */
WEBPX_API const webpx_error *webpx_read_frames(const void *file, size_t size, webpx_coded_frame *frames, int capacity);

/* Decodes one VP8 key frame: the payload of a "VP8 " chunk, with or without its 8-byte chunk header.
   Release the result with webpx_image_free. */
WEBPX_API const webpx_error *webpx_vp8_decode(const void *chunk, size_t size, const webpx_decode_options *options,
                                              webpx_image *out);

/* Reads the header of such a chunk, for which ten payload bytes are enough. */
WEBPX_API const webpx_error *webpx_vp8_read_header(const void *chunk, size_t size, webpx_vp8_header *out);

/* Crops, scales and reformats pixels that the caller already has, as decoding does. Of `in`, it reads pixels, width,
   height, format and stride, which may be 0 for packed rows or negative. Its alpha is straight, it must not overlap
   dst, and neither format may be WEBPX_YUV420. Release the result with webpx_image_free. */
WEBPX_API const webpx_error *webpx_convert(const webpx_image *in, const webpx_decode_options *options,
                                           webpx_image *out);

/* A dst_size that is enough for any source picture of this size, after the options' crop and scale; 0 on overflow, or
   if the size or options make no sense. */
WEBPX_API size_t webpx_decode_size(int width, int height, const webpx_decode_options *options);

/* Releases the pixels, unless they are in the caller's dst, and zeroes the struct. NULL is ignored. */
WEBPX_API void webpx_image_free(webpx_image *image);

/* Starts stepping through an animation; a still picture has one frame. The file is borrowed until webpx_anim_close,
   and the options are copied. */
WEBPX_API const webpx_error *webpx_anim_open(const void *file, size_t size, const webpx_decode_options *options,
                                             webpx_anim **out);

/* Gives the next whole composited canvas, valid until the next call. After the last, the error is WEBPX_END. */
WEBPX_API const webpx_error *webpx_anim_next(webpx_anim *anim, webpx_frame *out);

/* Makes the next webpx_anim_next give this frame, counting from 0. That call decodes from the nearest key frame. */
WEBPX_API const webpx_error *webpx_anim_seek(webpx_anim *anim, int index);

/* Goes back to before the first frame. */
WEBPX_API void webpx_anim_rewind(webpx_anim *anim);

/* NULL is ignored. */
WEBPX_API void webpx_anim_close(webpx_anim *anim);

/* Starts on a file of any kind that arrives in pieces of any size. The options are copied. */
WEBPX_API const webpx_error *webpx_stream_open(const webpx_decode_options *options, webpx_stream **out);

/* Copies the next bytes, and keeps them until they are decoded. It fails as soon as they show that the file is not
   WebP. If it fails for want of memory, nothing was appended. */
WEBPX_API const webpx_error *webpx_stream_append(webpx_stream *stream, const void *bytes, size_t size);

/* As webpx_read_info on all that was appended. The metadata is the stream's own copy, valid until it is closed. */
WEBPX_API const webpx_error *webpx_stream_info(const webpx_stream *stream, webpx_info *out);

/* Decodes what it can. NULL: the frame is complete. WEBPX_TRUNCATED: append more; out->valid_rows, which may be 0, says
   what can be shown already. WEBPX_END: there are no more frames; a still picture has one. Any other error is final.
   The pixels are valid until the next webpx_stream_next. */
WEBPX_API const webpx_error *webpx_stream_next(webpx_stream *stream, webpx_frame *out);

/* NULL is ignored. */
WEBPX_API void webpx_stream_close(webpx_stream *stream);

#endif

#ifdef __cplusplus
}
#endif

#endif

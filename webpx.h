/* webpx.h - opens every WebP and writes lossless WebP. One file, C99 or C++11, no dependencies.
   SPDX-License-Identifier: MIT (the text is at the end)

   In one source file:

       #define WEBPX_IMPLEMENTATION
       #include "webpx.h"

   `cc -O2 app.c` is the whole build (add -pthread before glibc 2.34). Vector code is chosen at run time.

       webpx_image image;
       const webpx_error *error = webpx_decode(file, size, NULL, &image);     // RGBA
       if (error) return fprintf(stderr, "%s\n", error->message);

       webpx_buffer lossless;
       error = webpx_vp8l_encode(image.pixels, image.width, image.height, NULL, &lossless);
       if (!error) fwrite(lossless.data, 1, lossless.size, stdout);

       webpx_buffer_free(&lossless);
       webpx_image_free(&image);

   For every call:
   - Options may be NULL. Zero an options struct, then set what you need: zero always means the default.
   - Result structs need no initialising. After a failure they own nothing and are safe to free.
   - There is no set-up call and no global setting. Any calls may run at once on different objects.
   - Callbacks, the allocator's included, run on the calling thread only.
   - The library never prints, aborts or reads the environment, and runs on a 64 KiB stack.

   Switches, defined before the include:
       WEBPX_IMPLEMENTATION   compile the library in this file
       WEBPX_STATIC           keep its functions private to this file
       WEBPX_API              what stands before each function, such as __declspec(dllexport)
       WEBPX_MALLOC(size), WEBPX_FREE(block)    the default allocator; define both
       WEBPX_NO_SIMD          portable C only
       WEBPX_NO_AVX2          nothing past SSE2
       WEBPX_NO_THREADS       never start a thread, whatever the options say
       WEBPX_NO_DECODER, WEBPX_NO_ENCODER       leave that half out */

/* ======== src/api.h ======== */

#ifndef WEBPX_H
#define WEBPX_H

/* ======== src/api/common.h ======== */

#ifndef WEBPXI_API_COMMON_H
#define WEBPXI_API_COMMON_H

#include <stddef.h>
#include <stdint.h>

#define WEBPX_VERSION_MAJOR 0
#define WEBPX_VERSION_MINOR 1
#define WEBPX_VERSION_PATCH 0

#ifndef WEBPX_API
#if defined(WEBPX_STATIC) && defined(__GNUC__)
#define WEBPX_API static __attribute__((unused))
#elif defined(WEBPX_STATIC)
#define WEBPX_API static
#else
#define WEBPX_API extern
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors, formats and memory ---- */

typedef enum webpx_code {
    WEBPX_BAD_ARGUMENT = 1,
    WEBPX_INVALID_DATA, /* not this format, or damaged */
    WEBPX_TRUNCATED,    /* more bytes would help; a file that is all there and still short is invalid */
    WEBPX_UNSUPPORTED,  /* valid but not handled, such as a VP8 interframe */
    WEBPX_LIMIT,        /* past a max_ option or a limit of the format */
    WEBPX_OUT_OF_MEMORY,
    WEBPX_BUFFER_TOO_SMALL,
    WEBPX_CANCELLED,
    WEBPX_END,   /* an animation has no more frames */
    WEBPX_DEVICE /* a Vulkan call failed */
} webpx_code;

/* A call that can fail returns NULL, or a pointer to one of these. It is constant and is never freed. */
typedef struct webpx_error {
    webpx_code code;
    const char *message; /* names the particular cause, in English */
    int detail;          /* the VkResult behind WEBPX_DEVICE, else 0 */
} webpx_error;

/* Byte order in memory, 8 bits a channel. X is ignored when read and written as 255.
   Grey is (19595 R + 38470 G + 7471 B + 32768) >> 16. WEBPX_YUV420 is for lossy pictures only. */
typedef enum webpx_format {
    WEBPX_RGBA,
    WEBPX_BGRA,
    WEBPX_RGBX,
    WEBPX_BGRX,
    WEBPX_RGB,
    WEBPX_BGR,
    WEBPX_GRAY,
    WEBPX_GRAY_ALPHA,
    WEBPX_YUV420,
    WEBPX_ARGB,
    WEBPX_RGB565,  /* a native 16-bit word, with red in the high bits */
    WEBPX_RGBA4444 /* likewise */
} webpx_format;

/* Zeroed, this means WEBPX_MALLOC and WEBPX_FREE. Blocks need only malloc's alignment. free may be NULL, for an
   arena: a call makes few allocations and reuses them. Results keep a copy of this struct. */
typedef struct webpx_allocator {
    void *(*alloc)(void *user, size_t size);
    void (*free)(void *user, void *block);
    void *user;
} webpx_allocator;

typedef struct webpx_bytes {
    const uint8_t *data;
    size_t size;
} webpx_bytes;

typedef struct webpx_rect {
    int x, y, width, height;
} webpx_rect;

#ifdef __cplusplus
}
#endif

#endif

/* ======== src/api/decoding.h ======== */

#ifndef WEBPXI_API_DECODING_H
#define WEBPXI_API_DECODING_H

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
    /* The size after the crop; one of 0 keeps the shape, and both do not scale. Shrinking is the area average and
       enlarging is bilinear, both weighted by alpha. */
    int scaled_width, scaled_height;
    /* Takes the rows, top down, and no picture is allocated; non-zero cancels. Not with dst, flip or WEBPX_YUV420. */
    int (*rows)(void *user, const webpx_rows *rows);
    void *rows_user;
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

/* ======== src/api/encoding.h ======== */

#ifndef WEBPXI_API_ENCODING_H
#define WEBPXI_API_ENCODING_H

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

/* WEBPX_ANIM_MIXED takes the smaller for each frame. */
typedef enum webpx_anim_coding { WEBPX_ANIM_LOSSLESS, WEBPX_ANIM_LOSSY, WEBPX_ANIM_MIXED } webpx_anim_coding;

typedef struct webpx_anim_options {
    webpx_anim_coding coding;
    int loop_count;      /* times played, up to 65535; 0: for ever */
    uint32_t background; /* 0xAARRGGBB; a hint, which browsers and libwebp never paint */
    int key_interval;    /* a key frame, where seeking can start, at least this often; 0: only the first */
    int keep_duplicates; /* by default, equal neighbours become one longer frame */
} webpx_anim_options;

typedef struct webpx_anim_encoder webpx_anim_encoder;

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

/* Starts an animation of canvases of this size. Both options, and the metadata, are copied. It holds three canvases
   (five unless lossless), one picture's working memory, and the frames so far. max_bytes and planes are refused. */
WEBPX_API const webpx_error *webpx_anim_encoder_open(int width, int height, const webpx_encode_options *options,
                                                     const webpx_anim_options *anim_options, webpx_anim_encoder **out);

/* Adds a whole canvas, which is borrowed only during the call; progress runs from 0 to 1 for each. Browsers show a
   duration of 10 ms or less for 100 ms. After an error the canvas has not been added, and the encoder can still add,
   finish or close. (A duration over 16,777,215 ms takes several frames, and those before the error stay.) */
WEBPX_API const webpx_error *webpx_anim_encoder_add(webpx_anim_encoder *encoder, const void *pixels, int duration_ms);

/* Writes the file of the canvases so far; a single canvas gives a still picture. Release the result with
   webpx_buffer_free. The encoder still needs closing. */
WEBPX_API const webpx_error *webpx_anim_encoder_finish(webpx_anim_encoder *encoder, webpx_buffer *out);

/* NULL is ignored. */
WEBPX_API void webpx_anim_encoder_close(webpx_anim_encoder *encoder);

/* The same file with the options' icc, exif and xmp in place of its own; an empty one is removed. Nothing is
   re-encoded, and other chunks stay byte for byte. dst, max_memory and the allocator apply too; dst must lie apart
   from the file and the metadata. Release the result with webpx_buffer_free. */
WEBPX_API const webpx_error *webpx_set_metadata(const void *file, size_t size, const webpx_encode_options *options,
                                                webpx_buffer *out);

#endif

/* Releases the bytes, unless they are in the caller's dst, and zeroes the struct. NULL is ignored. */
WEBPX_API void webpx_buffer_free(webpx_buffer *buffer);

#ifdef __cplusplus
}
#endif

#endif

#endif

#if defined(WEBPX_IMPLEMENTATION) && !defined(WEBPXI_IMPLEMENTED)
#define WEBPXI_IMPLEMENTED

/* ======== src/base/platform.h ======== */

/* What differs between compilers and processors, and small integer helpers. */
#ifndef WEBPXI_PLATFORM_H
#define WEBPXI_PLATFORM_H

#include <string.h>

/* tcc poses as gcc on some systems, without its builtins. */
#if (defined(__GNUC__) || defined(__clang__)) && !defined(__TINYC__)
#define WEBPXI_GNU 1
#else
#define WEBPXI_GNU 0
#endif

#if defined(_MSC_VER)
#include <intrin.h>
#endif

/* WEBPXI_INLINE is for hot helpers. It forces nothing at -O0, where every inlined copy would keep its own stack. */
#if WEBPXI_GNU && defined(__OPTIMIZE__)
#define WEBPXI_INLINE static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define WEBPXI_INLINE static __forceinline
#else
#define WEBPXI_INLINE static inline
#endif

#if WEBPXI_GNU
#define WEBPXI_NOINLINE static __attribute__((noinline))
#define WEBPXI_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define WEBPXI_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define WEBPXI_NOINLINE static
#define WEBPXI_LIKELY(condition) (condition)
#define WEBPXI_UNLIKELY(condition) (condition)
#endif

/* Keeps the computation of an integer ahead of a branch that follows, so that a misprediction does not undo it. */
#if WEBPXI_GNU && !defined(__wasm__) && UINTPTR_MAX > 0xffffffffu
#define WEBPXI_COMPUTE_NOW(value) __asm__ volatile("" : "+r"(value))
#else
#define WEBPXI_COMPUTE_NOW(value) ((void)0)
#endif

#if WEBPXI_GNU || defined(_MSC_VER)
#define WEBPXI_RESTRICT __restrict
#else
#define WEBPXI_RESTRICT
#endif

/* Before a loop of a few fixed turns over an array that must end up in registers; gcc -O2 does not unroll unasked. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#define WEBPXI_UNROLL _Pragma("unroll 16")
#elif WEBPXI_GNU && !defined(__clang__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define WEBPXI_UNROLL _Pragma("GCC unroll 16")
#else
#define WEBPXI_UNROLL
#endif

#if defined(__BYTE_ORDER__) && defined(__ORDER_BIG_ENDIAN__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define WEBPXI_BIG_ENDIAN 1
#else
#define WEBPXI_BIG_ENDIAN 0
#endif

/* Which vector kernels are compiled; each is 0 or 1. */
#if !defined(WEBPX_NO_SIMD) && ((WEBPXI_GNU && defined(__SSE2__)) || (defined(_M_X64) && !defined(_M_ARM64EC)) ||      \
                                (defined(_M_IX86_FP) && _M_IX86_FP >= 2))
#define WEBPXI_SSE2 1
#else
#define WEBPXI_SSE2 0
#endif

/* gcc for Windows spills 32-byte registers to a stack that it aligns only to 16. */
#if WEBPXI_SSE2 && !defined(WEBPX_NO_AVX2) && !(defined(_WIN32) && WEBPXI_GNU && !defined(__clang__))
#define WEBPXI_AVX2 1
#else
#define WEBPXI_AVX2 0
#endif

#if !defined(WEBPX_NO_SIMD) && !WEBPXI_BIG_ENDIAN && WEBPXI_GNU && defined(__aarch64__) && defined(__ARM_NEON)
#define WEBPXI_NEON 1
#else
#define WEBPXI_NEON 0
#endif

#if !defined(WEBPX_NO_SIMD) && defined(__wasm_simd128__)
#define WEBPXI_WASM_SIMD 1
#else
#define WEBPXI_WASM_SIMD 0
#endif

/* Marks a function, and each vector helper of it, that runs only at WEBPXI_CPU_AVX2. */
#if WEBPXI_AVX2 && WEBPXI_GNU
#define WEBPXI_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#else
#define WEBPXI_TARGET_AVX2
#endif

#define WEBPXI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define WEBPXI_MAX(a, b) ((a) > (b) ? (a) : (b))

WEBPXI_INLINE int webpxi_clamp(int value, int lowest, int highest) {
    return value < lowest ? lowest : value > highest ? highest : value;
}

WEBPXI_INLINE uint8_t webpxi_clamp_byte(int value) {
    return (uint8_t)webpxi_clamp(value, 0, 255);
}

WEBPXI_INLINE int webpxi_abs(int value) {
    return value < 0 ? -value : value;
}

WEBPXI_INLINE int webpxi_round_up(int value, int step) {
    return (value + step - 1) / step * step;
}

WEBPXI_INLINE uint32_t webpxi_count_ones(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56);
}

/* The three bit scans need a value that is not 0. */
WEBPXI_INLINE int webpxi_leading_zeros64(uint64_t value) {
#if WEBPXI_GNU
    return __builtin_clzll(value);
#elif defined(_MSC_VER) && defined(_WIN64)
    unsigned long index;
    _BitScanReverse64(&index, value);
    return 63 - (int)index;
#else
    int count = 0;
    for (; !(value >> 63); value <<= 1) count++;
    return count;
#endif
}

WEBPXI_INLINE int webpxi_floor_log2(uint32_t value) {
#if WEBPXI_GNU
    return 31 ^ __builtin_clz(value);
#else
    return 63 - webpxi_leading_zeros64(value);
#endif
}

WEBPXI_INLINE int webpxi_trailing_zeros(uint32_t value) {
#if WEBPXI_GNU
    return __builtin_ctz(value);
#else
    return webpxi_floor_log2(value & (0u - value));
#endif
}

WEBPXI_INLINE uint32_t webpxi_swap32(uint32_t value) {
    return value >> 24 | (value >> 8 & 0xff00u) | (value << 8 & 0xff0000u) | value << 24;
}

WEBPXI_INLINE uint64_t webpxi_swap64(uint64_t value) {
#if WEBPXI_GNU
    return __builtin_bswap64(value);
#else
    return (uint64_t)webpxi_swap32((uint32_t)value) << 32 | webpxi_swap32((uint32_t)(value >> 32));
#endif
}

WEBPXI_INLINE uint32_t webpxi_load_le16(const uint8_t *from) {
    return (uint32_t)from[0] | (uint32_t)from[1] << 8;
}

WEBPXI_INLINE uint32_t webpxi_load_le24(const uint8_t *from) {
    return webpxi_load_le16(from) | (uint32_t)from[2] << 16;
}

WEBPXI_INLINE uint32_t webpxi_load_le32(const void *from) {
    uint32_t value;
    memcpy(&value, from, sizeof value);
    return WEBPXI_BIG_ENDIAN ? webpxi_swap32(value) : value;
}

WEBPXI_INLINE uint64_t webpxi_load_le64(const void *from) {
    uint64_t value;
    memcpy(&value, from, sizeof value);
    return WEBPXI_BIG_ENDIAN ? webpxi_swap64(value) : value;
}

WEBPXI_INLINE void webpxi_store_le32(void *to, uint32_t value) {
    if (WEBPXI_BIG_ENDIAN) value = webpxi_swap32(value);
    memcpy(to, &value, sizeof value);
}

WEBPXI_INLINE void webpxi_store_le64(void *to, uint64_t value) {
    if (WEBPXI_BIG_ENDIAN) value = webpxi_swap64(value);
    memcpy(to, &value, sizeof value);
}

#endif

/* ======== src/base/errors.h ======== */

/* Errors are constants, each written where it arises. */
#ifndef WEBPXI_ERRORS_H
#define WEBPXI_ERRORS_H

#define WEBPXI_FAIL(code, message)                                                                                     \
    do {                                                                                                               \
        static const webpx_error webpxi_failure = {code, message, 0};                                                  \
        return &webpxi_failure;                                                                                        \
    } while (0)

#define WEBPXI_TRY(call)                                                                                               \
    do {                                                                                                               \
        const webpx_error *webpxi_tried = (call);                                                                      \
        if (webpxi_tried) return webpxi_tried;                                                                         \
    } while (0)

#endif

/* ======== src/base/memory.h ======== */

/* Allocation. A call's working memory is tracked, so that it stays under max_memory and no error path can leak it. */
#ifndef WEBPXI_MEMORY_H
#define WEBPXI_MEMORY_H

#if defined(WEBPX_MALLOC) != defined(WEBPX_FREE)
#error "define both WEBPX_MALLOC and WEBPX_FREE, or neither"
#endif

#ifndef WEBPX_MALLOC
#include <stdlib.h>
#define WEBPX_MALLOC(size) malloc(size)
#define WEBPX_FREE(block) free(block)
#endif

enum { WEBPXI_ALIGNMENT = 64 };

/* Stands just before each working block. */
typedef struct webpxi_block {
    struct webpxi_block *older;
    void *start;
    const void *keeper; /* the workspace that it belongs to, or NULL */
    size_t size;
} webpxi_block;

/* For the calling thread only. */
typedef struct webpxi_memory {
    webpx_allocator allocator;
    size_t room; /* bytes left under the cap */
    int capped;
    int over_cap; /* the last failure was the cap's */
    webpxi_block *newest;
} webpxi_memory;

static inline void *webpxi_allocator_alloc(const webpx_allocator *allocator, size_t size) {
    return allocator->alloc ? allocator->alloc(allocator->user, size) : WEBPX_MALLOC(size);
}

static inline void webpxi_allocator_free(const webpx_allocator *allocator, void *block) {
    if (!block) return;
    if (!allocator->alloc) {
        WEBPX_FREE(block);
    } else if (allocator->free) {
        allocator->free(allocator->user, block);
    }
}

/* cap: the most bytes to hold at once; 0 for no cap. */
static inline void webpxi_memory_init(webpxi_memory *memory, const webpx_allocator *allocator, size_t cap) {
    memory->allocator = *allocator;
    memory->room = cap ? cap : SIZE_MAX;
    memory->capped = cap != 0;
    memory->over_cap = 0;
    memory->newest = NULL;
}

/* Why the last allocation gave NULL. */
static inline const webpx_error *webpxi_memory_error(const webpxi_memory *memory) {
    if (memory->over_cap) WEBPXI_FAIL(WEBPX_LIMIT, "the picture needs more memory than max_memory allows");
    WEBPXI_FAIL(WEBPX_OUT_OF_MEMORY, "out of memory");
}

/* A block that outlives the call: it counts against the cap, and webpxi_allocator_free releases it.
   Sizes are 64 bits wide so that a product of dimensions cannot wrap on its way here. */
static inline void *webpxi_alloc_result(webpxi_memory *memory, uint64_t size) {
    void *block;
    memory->over_cap = memory->capped && size > memory->room;
    if (size > memory->room || size > (uint64_t)PTRDIFF_MAX) return NULL;
    block = webpxi_allocator_alloc(&memory->allocator, (size_t)size);
    if (block) memory->room -= (size_t)size;
    return block;
}

/* Working memory, aligned to a cache line and not zeroed. */
static inline void *webpxi_alloc(webpxi_memory *memory, uint64_t size) {
    const uint64_t total = WEBPXI_MIN(size, UINT64_MAX / 2) + sizeof(webpxi_block) + WEBPXI_ALIGNMENT - 1;
    uint8_t *const start = (uint8_t *)webpxi_alloc_result(memory, total);
    uint8_t *data;
    webpxi_block *block;
    if (!start) return NULL;
    data = start + sizeof(webpxi_block);
    data += (0 - (uintptr_t)data) & (WEBPXI_ALIGNMENT - 1);
    block = (webpxi_block *)(void *)data - 1;
    block->older = memory->newest;
    block->start = start;
    block->keeper = NULL;
    block->size = (size_t)total;
    memory->newest = block;
    return data;
}

static inline void *webpxi_alloc_zeroed(webpxi_memory *memory, uint64_t size) {
    void *data = webpxi_alloc(memory, size);
    if (data) memset(data, 0, (size_t)size);
    return data;
}

static inline void webpxi_unlink_block(webpxi_memory *memory, webpxi_block **link) {
    const webpxi_block block = **link;
    *link = block.older;
    memory->room += block.size;
    webpxi_allocator_free(&memory->allocator, block.start);
}

/* Releases one working block early. NULL is ignored. */
static inline void webpxi_free(webpxi_memory *memory, void *data) {
    webpxi_block **link = &memory->newest;
    while (*link && (void *)(*link + 1) != data) link = &(*link)->older;
    if (*link) webpxi_unlink_block(memory, link);
}

/* Releases the working blocks that came after `mark`, an earlier value of memory->newest. */
static inline void webpxi_memory_release_since(webpxi_memory *memory, const webpxi_block *mark) {
    while (memory->newest != mark) webpxi_unlink_block(memory, &memory->newest);
}

/* Releases all working memory. */
static inline void webpxi_memory_release(webpxi_memory *memory) {
    webpxi_memory_release_since(memory, NULL);
}

/* Points `pointer` at `count` working items of `type`, or returns the error from the function it stands in. */
#define WEBPXI_ALLOC(memory, pointer, type, count)                                                                     \
    do {                                                                                                               \
        (pointer) = (type *)webpxi_alloc(memory, (uint64_t)(count) * sizeof(type));                                    \
        if (!(pointer)) return webpxi_memory_error(memory);                                                            \
    } while (0)

#endif

/* ======== src/base/progress.h ======== */

/* The caller's progress callback. */
#ifndef WEBPXI_PROGRESS_H
#define WEBPXI_PROGRESS_H

/* Few enough for a float to hold each step exactly. */
enum { WEBPXI_PROGRESS_STEPS = 1 << 24 };

/* Light work on pixels, such as copying or comparing, reports after about this many: well under a millisecond. */
enum { WEBPXI_PIXELS_PER_REPORT = 1 << 17 };

/* A piece of work, and the stretch of the whole call that it stands for. */
typedef struct webpxi_progress {
    int (*callback)(void *user, float done);
    void *user;
    int start, end; /* of WEBPXI_PROGRESS_STEPS */
} webpxi_progress;

static inline webpxi_progress webpxi_progress_of(int (*callback)(void *user, float done), void *user) {
    const webpxi_progress whole = {callback, user, 0, WEBPXI_PROGRESS_STEPS};
    return whole;
}

static inline int webpxi_progress_step(const webpxi_progress *progress, int done, int total) {
    return progress->start + (int)((int64_t)(progress->end - progress->start) * done / total);
}

/* The stretch from `from` to `to`, both out of `total`. An empty one reports no advance, but can still cancel. */
static inline webpxi_progress webpxi_progress_part(const webpxi_progress *progress, int from, int to, int total) {
    const webpxi_progress part = {progress->callback, progress->user, webpxi_progress_step(progress, from, total),
                                  webpxi_progress_step(progress, to, total)};
    return part;
}

/* For the calling thread only. */
static inline const webpx_error *webpxi_progress_report(const webpxi_progress *progress, int done, int total) {
    if (!progress->callback) return NULL;
    const float share = (float)webpxi_progress_step(progress, done, total) / (float)WEBPXI_PROGRESS_STEPS;
    if (progress->callback(progress->user, share)) WEBPXI_FAIL(WEBPX_CANCELLED, "cancelled by the progress callback");
    return NULL;
}

#endif

/* ======== src/base/cpu.h ======== */

/* Which kernels this processor can run. */
#ifndef WEBPXI_CPU_H
#define WEBPXI_CPU_H

typedef enum webpxi_cpu {
    WEBPXI_CPU_SCALAR = 1,
    WEBPXI_CPU_SSE2,
    WEBPXI_CPU_AVX2, /* with BMI1, BMI2, LZCNT and POPCNT */
    WEBPXI_CPU_NEON,
    WEBPXI_CPU_WASM_SIMD
} webpxi_cpu;

/* Whether its vectors can look bytes up in a table, as webpxi_v128_lookup does. */
static inline int webpxi_cpu_has_lookup(webpxi_cpu cpu) {
    return cpu > WEBPXI_CPU_SSE2;
}

#if WEBPXI_AVX2

/* Not <cpuid.h>, which defines hundreds of unprefixed macros. */
static inline void webpxi_cpuid(uint32_t leaf, uint32_t abcd[4]) {
#if WEBPXI_GNU
    __asm__("cpuid" : "=a"(abcd[0]), "=b"(abcd[1]), "=c"(abcd[2]), "=d"(abcd[3]) : "a"(leaf), "c"(0));
#else
    __cpuidex((int *)abcd, (int)leaf, 0);
#endif
}

static inline int webpxi_system_saves_avx_registers(void) {
    uint32_t low;
#if WEBPXI_GNU
    __asm__ volatile("xgetbv" : "=a"(low) : "c"(0) : "edx");
#else
    low = (uint32_t)_xgetbv(0);
#endif
    return (low & 6) == 6;
}

static inline webpxi_cpu webpxi_cpu_detect(void) {
    const uint32_t popcnt_osxsave_avx = 1u << 23 | 1u << 27 | 1u << 28;
    const uint32_t bmi1_avx2_bmi2 = 1u << 3 | 1u << 5 | 1u << 8;
    const uint32_t lzcnt = 1u << 5;
    uint32_t abcd[4];
    webpxi_cpuid(0, abcd);
    if (abcd[0] < 7) return WEBPXI_CPU_SSE2;
    webpxi_cpuid(1, abcd);
    if ((abcd[2] & popcnt_osxsave_avx) != popcnt_osxsave_avx) return WEBPXI_CPU_SSE2;
    if (!webpxi_system_saves_avx_registers()) return WEBPXI_CPU_SSE2;
    webpxi_cpuid(7, abcd);
    if ((abcd[1] & bmi1_avx2_bmi2) != bmi1_avx2_bmi2) return WEBPXI_CPU_SSE2;
    webpxi_cpuid(0x80000001u, abcd);
    return abcd[2] & lzcnt ? WEBPXI_CPU_AVX2 : WEBPXI_CPU_SSE2;
}

#else

static inline webpxi_cpu webpxi_cpu_detect(void) {
    if (WEBPXI_WASM_SIMD) return WEBPXI_CPU_WASM_SIMD;
    return WEBPXI_SSE2 ? WEBPXI_CPU_SSE2 : WEBPXI_NEON ? WEBPXI_CPU_NEON : WEBPXI_CPU_SCALAR;
}

#endif

/* The library's only writable global, since CPUID takes microseconds in a virtual machine. 0: not yet known. */
static inline volatile int *webpxi_cpu_cache(void) {
    static volatile int cache;
    return &cache;
}

static inline webpxi_cpu webpxi_cpu_level(void) {
#if WEBPXI_GNU
    int level = __atomic_load_n(webpxi_cpu_cache(), __ATOMIC_RELAXED);
    if (!level) __atomic_store_n(webpxi_cpu_cache(), level = (int)webpxi_cpu_detect(), __ATOMIC_RELAXED);
#else
    int level = *webpxi_cpu_cache();
    if (!level) *webpxi_cpu_cache() = level = (int)webpxi_cpu_detect();
#endif
    return (webpxi_cpu)level;
}

#endif

/* ======== src/base/scaled_size.h ======== */

/* The size that a pair of scaled_width and scaled_height options asks for. */
#ifndef WEBPXI_SCALED_SIZE_H
#define WEBPXI_SCALED_SIZE_H

/* width and height are at least 1. A scaled side of 0 becomes the one that keeps the shape, to the nearest pixel. */
static inline const webpx_error *webpxi_scaled_size(int width, int height, int *scaled_width, int *scaled_height) {
    int64_t across = *scaled_width, down = *scaled_height;
    if (across < 0 || down < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "scaled_width or scaled_height is negative");
    if (!across) across = down ? (down * width + height / 2) / height : width;
    if (!down) down = (across * height + width / 2) / width;
    if (across > INT32_MAX || down > INT32_MAX) WEBPXI_FAIL(WEBPX_LIMIT, "a side of the scaled picture is too long");
    *scaled_width = across ? (int)across : 1;
    *scaled_height = down ? (int)down : 1;
    return NULL;
}

#endif

/* ======== src/encode/buffer.h ======== */

/* The release of what the encoders return. */
#ifndef WEBPXI_ENCODE_BUFFER_H
#define WEBPXI_ENCODE_BUFFER_H

WEBPX_API void webpx_buffer_free(webpx_buffer *buffer) {
    if (!buffer) return;
    webpxi_allocator_free(&buffer->private_allocator, buffer->private_block);
    memset(buffer, 0, sizeof *buffer);
}

#endif

/* What both halves use. */
#if !defined(WEBPX_NO_DECODER) || !defined(WEBPX_NO_ENCODER)

/* ======== src/base/formats.h ======== */

/* The one table that describes the public pixel formats. */
#ifndef WEBPXI_FORMATS_H
#define WEBPXI_FORMATS_H

typedef enum webpxi_format_family {
    WEBPXI_NO_FORMAT,
    WEBPXI_COLOR_BYTES, /* a byte for each channel */
    WEBPXI_GRAY_BYTES,  /* one byte is red, green and blue */
    WEBPXI_COLOR_WORDS, /* the channels are fields of a native 16-bit word */
    WEBPXI_YUV_PLANES
} webpxi_format_family;

/* The channels, in the order of an ARGB word's bytes from the lowest. */
enum { WEBPXI_BLUE, WEBPXI_GREEN, WEBPXI_RED, WEBPXI_ALPHA, WEBPXI_CHANNELS };

typedef struct webpxi_format {
    webpxi_format_family family;
    uint8_t bytes;                   /* of a pixel; for planes, of Y */
    uint8_t bits[WEBPXI_CHANNELS];   /* 0: the channel is absent, or is X */
    uint8_t places[WEBPXI_CHANNELS]; /* a byte's offset, or a field's lowest bit */
} webpxi_format;

/* A value that is no format gives WEBPXI_NO_FORMAT and 0 bytes. */
static inline const webpxi_format *webpxi_format_of(webpx_format format) {
    static const webpxi_format formats[] = {{WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 8}, {2, 1, 0, 3}},  /* WEBPX_RGBA */
                                            {WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 8}, {0, 1, 2, 3}},  /* WEBPX_BGRA */
                                            {WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 0}, {2, 1, 0, 3}},  /* WEBPX_RGBX */
                                            {WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 0}, {0, 1, 2, 3}},  /* WEBPX_BGRX */
                                            {WEBPXI_COLOR_BYTES, 3, {8, 8, 8, 0}, {2, 1, 0, 0}},  /* WEBPX_RGB */
                                            {WEBPXI_COLOR_BYTES, 3, {8, 8, 8, 0}, {0, 1, 2, 0}},  /* WEBPX_BGR */
                                            {WEBPXI_GRAY_BYTES, 1, {8, 8, 8, 0}, {0, 0, 0, 0}},   /* WEBPX_GRAY */
                                            {WEBPXI_GRAY_BYTES, 2, {8, 8, 8, 8}, {0, 0, 0, 1}},   /* WEBPX_GRAY_ALPHA */
                                            {WEBPXI_YUV_PLANES, 1, {0, 0, 0, 0}, {0, 0, 0, 0}},   /* WEBPX_YUV420 */
                                            {WEBPXI_COLOR_BYTES, 4, {8, 8, 8, 8}, {3, 2, 1, 0}},  /* WEBPX_ARGB */
                                            {WEBPXI_COLOR_WORDS, 2, {5, 6, 5, 0}, {0, 5, 11, 0}}, /* WEBPX_RGB565 */
                                            {WEBPXI_COLOR_WORDS, 2, {4, 4, 4, 4}, {4, 8, 12, 0}}, /* WEBPX_RGBA4444 */
                                            {WEBPXI_NO_FORMAT, 0, {0, 0, 0, 0}, {0, 0, 0, 0}}};
    const unsigned last = sizeof formats / sizeof *formats - 1;
    return &formats[(unsigned)format < last ? (unsigned)format : last];
}

static inline int webpxi_bytes_per_pixel(webpx_format format) {
    return webpxi_format_of(format)->bytes;
}

static inline int webpxi_format_has_alpha(webpx_format format) {
    return webpxi_format_of(format)->bits[WEBPXI_ALPHA] != 0;
}

static inline int webpxi_format_is_red_first(webpx_format format) {
    return webpxi_format_of(format)->places[WEBPXI_RED] < webpxi_format_of(format)->places[WEBPXI_BLUE];
}

#endif

/* ======== src/base/layout.h ======== */

/* Many working arrays in one block. malloc is apt to hand several blocks back to the system after every call, and fresh
   pages can cost more than the work on them. */
#ifndef WEBPXI_LAYOUT_H
#define WEBPXI_LAYOUT_H

typedef struct webpxi_layout {
    webpxi_memory *memory; /* NULL while only the size is sought */
    int zeroed, failed;
    uint8_t *block;
    uint64_t size;
    const void *keeper;
} webpxi_layout;

/* A block that an object keeps from picture to picture. Zero it first. */
typedef struct webpxi_workspace {
    uint8_t *block;
    uint64_t size;
} webpxi_workspace;

/* Calls WEBPXI_LAY_OUT for each of the owner's arrays. It runs first to learn their size, and then gets only NULL. */
typedef void webpxi_layout_plan(webpxi_layout *layout, void *owner);

static inline uint8_t *webpxi_layout_alloc(webpxi_layout *layout, uint64_t size) {
    void *const block = layout->zeroed ? webpxi_alloc_zeroed(layout->memory, size) : webpxi_alloc(layout->memory, size);
    layout->failed |= !block;
    if (block) layout->memory->newest->keeper = layout->keeper;
    return (uint8_t *)block;
}

WEBPXI_NOINLINE void *webpxi_lay_out(webpxi_layout *layout, uint64_t size) {
#ifdef WEBPXI_SEPARATE_BLOCKS /* for the tests, so that a sanitizer sees where each array ends */
    void *const place = layout->memory && !layout->failed ? webpxi_layout_alloc(layout, size) : NULL;
#else
    void *const place = layout->block ? layout->block + layout->size : NULL;
#endif
    layout->size += (size + WEBPXI_ALIGNMENT - 1) / WEBPXI_ALIGNMENT * WEBPXI_ALIGNMENT;
    return place;
}

#define WEBPXI_LAY_OUT(layout, type, count) ((type *)webpxi_lay_out(layout, (uint64_t)(count) * sizeof(type)))

WEBPXI_NOINLINE void *webpxi_lay_out_zeroed(webpxi_layout *layout, uint64_t size) {
    void *const place = webpxi_lay_out(layout, size);
    return place ? memset(place, 0, (size_t)size) : NULL;
}

#define WEBPXI_LAY_OUT_ZEROED(layout, type, count)                                                                     \
    ((type *)webpxi_lay_out_zeroed(layout, (uint64_t)(count) * sizeof(type)))

static inline uint64_t webpxi_planned_size(webpxi_layout_plan *plan, void *owner) {
    webpxi_layout layout = {NULL, 0, 0, NULL, 0, NULL};
    plan(&layout, owner);
    return layout.size;
}

static inline const webpx_error *webpxi_alloc_planned(webpxi_memory *memory, webpxi_layout_plan *plan, void *owner,
                                                      int zeroed) {
    webpxi_layout layout = {memory, zeroed, 0, NULL, 0, NULL};
#ifndef WEBPXI_SEPARATE_BLOCKS
    layout.block = webpxi_layout_alloc(&layout, webpxi_planned_size(plan, owner));
#endif
    plan(&layout, owner);
    return layout.failed ? webpxi_memory_error(memory) : NULL;
}

WEBPXI_NOINLINE void webpxi_workspace_release(webpxi_memory *memory, webpxi_workspace *workspace) {
    for (webpxi_block **link = &memory->newest; *link;) {
        if ((*link)->keeper == workspace)
            webpxi_unlink_block(memory, link);
        else
            link = &(*link)->older;
    }
    workspace->block = NULL;
    workspace->size = 0;
}

/* Lays the plan out in the workspace, which is replaced only if it is too small. The arrays are not zeroed. */
WEBPXI_NOINLINE const webpx_error *webpxi_workspace_plan(webpxi_memory *memory, webpxi_workspace *workspace,
                                                         webpxi_layout_plan *plan, void *owner) {
    webpxi_layout layout = {memory, 0, 0, NULL, 0, workspace};
#ifdef WEBPXI_SEPARATE_BLOCKS
    webpxi_workspace_release(memory, workspace);
#else
    uint64_t size = webpxi_planned_size(plan, owner);
    if (size > workspace->size) {
        /* An arena takes nothing back, so there the blocks must double if their sum is to stay in proportion. */
        const int is_arena = memory->allocator.alloc && !memory->allocator.free;
        if (is_arena && size < 2 * workspace->size && workspace->size <= memory->room) size = 2 * workspace->size;
        webpxi_workspace_release(memory, workspace);
        workspace->block = webpxi_layout_alloc(&layout, size);
        if (workspace->block) workspace->size = size;
    }
    layout.block = workspace->block;
#endif
    plan(&layout, owner);
    return layout.failed ? webpxi_memory_error(memory) : NULL;
}

#endif

/* ======== src/base/rectangle.h ======== */

/* Arithmetic on rectangles. An empty one has a width of 0, and these give it as all zeroes. */
#ifndef WEBPXI_RECTANGLE_H
#define WEBPXI_RECTANGLE_H

static inline webpx_rect webpxi_rect_of(int x, int y, int width, int height) {
    const webpx_rect rect = {x, y, width, height};
    return rect;
}

static inline webpx_rect webpxi_rect_union(webpx_rect a, webpx_rect b) {
    if (!a.width || !b.width) return a.width ? a : b;
    const int x = WEBPXI_MIN(a.x, b.x), y = WEBPXI_MIN(a.y, b.y);
    return webpxi_rect_of(x, y, WEBPXI_MAX(a.x + a.width, b.x + b.width) - x,
                          WEBPXI_MAX(a.y + a.height, b.y + b.height) - y);
}

static inline webpx_rect webpxi_rect_intersection(webpx_rect a, webpx_rect b) {
    const int x = WEBPXI_MAX(a.x, b.x), width = WEBPXI_MIN(a.x + a.width, b.x + b.width) - x;
    const int y = WEBPXI_MAX(a.y, b.y), height = WEBPXI_MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? webpxi_rect_of(x, y, width, height) : webpxi_rect_of(0, 0, 0, 0);
}

#endif

/* ======== src/base/thread_pool.h ======== */

/* The thread pool. A task takes units of work, such as bands of rows, through a chain of stages. One parallel stage
   makes it a parallel loop, and several ordered ones a pipeline. The calling thread works too, and can finish alone. */
#ifndef WEBPXI_THREAD_POOL_H
#define WEBPXI_THREAD_POOL_H

/* ======== src/base/threads.h ======== */

/* The system's threads behind one small interface. Without them no thread ever starts and locks do nothing, so
   callers need only the path that they have anyway for a thread that cannot start. */
#ifndef WEBPXI_THREADS_H
#define WEBPXI_THREADS_H

#if defined(WEBPX_NO_THREADS) || (defined(__wasm__) && !defined(_REENTRANT))

#define WEBPXI_THREADS 0
typedef int webpxi_thread_handle;
typedef int webpxi_monitor;

#elif defined(_WIN32)

#define WEBPXI_THREADS 1
#include <process.h>

/* Declared exactly as windows.h does, so that a program may include both. */
#ifdef __cplusplus
extern "C" {
#endif
struct _RTL_SRWLOCK;
struct _RTL_CONDITION_VARIABLE;
__declspec(dllimport) void __stdcall AcquireSRWLockExclusive(struct _RTL_SRWLOCK *);
__declspec(dllimport) void __stdcall ReleaseSRWLockExclusive(struct _RTL_SRWLOCK *);
__declspec(dllimport) void __stdcall WakeAllConditionVariable(struct _RTL_CONDITION_VARIABLE *);
__declspec(dllimport) int __stdcall SleepConditionVariableSRW(struct _RTL_CONDITION_VARIABLE *, struct _RTL_SRWLOCK *,
                                                              unsigned long, unsigned long);
__declspec(dllimport) unsigned long __stdcall WaitForSingleObject(void *, unsigned long);
__declspec(dllimport) int __stdcall CloseHandle(void *);
#ifdef __cplusplus
}
#endif

typedef void *webpxi_thread_handle;
typedef struct webpxi_monitor {
    void *lock, *changed;
} webpxi_monitor;

#else

#define WEBPXI_THREADS 1

/* ======== src/base/signal_mask.h ======== */

/* The signal mask under which POSIX threads are started. */
#ifndef WEBPXI_SIGNAL_MASK_H
#define WEBPXI_SIGNAL_MASK_H

#if defined(__wasm__)

typedef int webpxi_signal_set;
#define webpxi_block_signals(former) ((void)(former))
#define webpxi_restore_signals(former) ((void)(former))

#else

#include <signal.h>

#if defined(__linux__) && !defined(__ANDROID__)

/* Under -std=c99 Linux's C libraries hide these, and a header comes too late to ask for them. */
typedef struct webpxi_signal_set {
    unsigned long bits[128 / sizeof(unsigned long)];
} webpxi_signal_set;

extern int webpxi_sigfillset(webpxi_signal_set *) __asm__("sigfillset");
extern int webpxi_sigdelset(webpxi_signal_set *, int) __asm__("sigdelset");
extern int webpxi_pthread_sigmask(int, const webpxi_signal_set *, webpxi_signal_set *) __asm__("pthread_sigmask");

#if defined(__mips__) || defined(__alpha__)
#define WEBPXI_SIG_SETMASK 3
#elif defined(__sparc__)
#define WEBPXI_SIG_SETMASK 4
#else
#define WEBPXI_SIG_SETMASK 2
#endif

#else

typedef sigset_t webpxi_signal_set;
#define webpxi_sigfillset sigfillset
#define webpxi_sigdelset sigdelset
#define webpxi_pthread_sigmask pthread_sigmask
#define WEBPXI_SIG_SETMASK SIG_SETMASK

#endif

/* All but a thread's own faults: blocked, those would end the process without the host's crash handler. */
static inline void webpxi_block_signals(webpxi_signal_set *former) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGSYS};
    webpxi_signal_set blocked;
    webpxi_sigfillset(&blocked);
    for (unsigned i = 0; i < sizeof faults / sizeof *faults; i++) webpxi_sigdelset(&blocked, faults[i]);
    webpxi_pthread_sigmask(WEBPXI_SIG_SETMASK, &blocked, former);
}

static inline void webpxi_restore_signals(const webpxi_signal_set *former) {
    webpxi_pthread_sigmask(WEBPXI_SIG_SETMASK, former, NULL);
}

#endif
#endif

#include <pthread.h>

typedef pthread_t webpxi_thread_handle;
typedef struct webpxi_monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
} webpxi_monitor;

#endif

typedef struct webpxi_thread {
    void (*work)(void *argument);
    void *argument;
    webpxi_thread_handle handle;
} webpxi_thread;

/* A monitor is a lock with one condition. Starting a thread and initialising a monitor return 0 on failure. */
#if !WEBPXI_THREADS

static inline int webpxi_thread_create(webpxi_thread *thread) {
    (void)thread;
    return 0;
}

#define webpxi_thread_join(thread) ((void)(thread))
#define webpxi_monitor_init(monitor) (*(monitor) = 1)
#define webpxi_monitor_destroy(monitor) ((void)(monitor))
#define webpxi_monitor_enter(monitor) ((void)(monitor))
#define webpxi_monitor_leave(monitor) ((void)(monitor))
#define webpxi_monitor_wait(monitor) ((void)(monitor))
#define webpxi_monitor_wake_all(monitor) ((void)(monitor))

#elif defined(_WIN32)

static inline unsigned __stdcall webpxi_thread_main(void *argument) {
    const webpxi_thread *thread = (const webpxi_thread *)argument;
    thread->work(thread->argument);
    return 0;
}

static inline int webpxi_thread_create(webpxi_thread *thread) {
    thread->handle = (void *)_beginthreadex(NULL, 0, webpxi_thread_main, thread, 0, NULL);
    return thread->handle != NULL;
}

static inline void webpxi_thread_join(webpxi_thread *thread) {
    WaitForSingleObject(thread->handle, 0xffffffffu);
    CloseHandle(thread->handle);
}

static inline int webpxi_monitor_init(webpxi_monitor *monitor) {
    monitor->lock = monitor->changed = NULL;
    return 1;
}

static inline void webpxi_monitor_destroy(webpxi_monitor *monitor) {
    (void)monitor;
}

static inline void webpxi_monitor_enter(webpxi_monitor *monitor) {
    AcquireSRWLockExclusive((struct _RTL_SRWLOCK *)(void *)&monitor->lock);
}

static inline void webpxi_monitor_leave(webpxi_monitor *monitor) {
    ReleaseSRWLockExclusive((struct _RTL_SRWLOCK *)(void *)&monitor->lock);
}

static inline void webpxi_monitor_wait(webpxi_monitor *monitor) {
    SleepConditionVariableSRW((struct _RTL_CONDITION_VARIABLE *)(void *)&monitor->changed,
                              (struct _RTL_SRWLOCK *)(void *)&monitor->lock, 0xffffffffu, 0);
}

static inline void webpxi_monitor_wake_all(webpxi_monitor *monitor) {
    WakeAllConditionVariable((struct _RTL_CONDITION_VARIABLE *)(void *)&monitor->changed);
}

#else

static inline void *webpxi_thread_main(void *argument) {
    const webpxi_thread *thread = (const webpxi_thread *)argument;
    thread->work(thread->argument);
    return NULL;
}

/* A thread inherits its creator's signal mask, and the host's handlers must not run on ours. */
static inline int webpxi_thread_create(webpxi_thread *thread) {
    webpxi_signal_set callers;
    webpxi_block_signals(&callers);
    const int refusal = pthread_create(&thread->handle, NULL, webpxi_thread_main, thread);
    webpxi_restore_signals(&callers);
    return !refusal;
}

static inline void webpxi_thread_join(webpxi_thread *thread) {
    pthread_join(thread->handle, NULL);
}

static inline int webpxi_monitor_init(webpxi_monitor *monitor) {
    if (pthread_mutex_init(&monitor->lock, NULL)) return 0;
    if (!pthread_cond_init(&monitor->changed, NULL)) return 1;
    pthread_mutex_destroy(&monitor->lock);
    return 0;
}

static inline void webpxi_monitor_destroy(webpxi_monitor *monitor) {
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
}

static inline void webpxi_monitor_enter(webpxi_monitor *monitor) {
    pthread_mutex_lock(&monitor->lock);
}

static inline void webpxi_monitor_leave(webpxi_monitor *monitor) {
    pthread_mutex_unlock(&monitor->lock);
}

static inline void webpxi_monitor_wait(webpxi_monitor *monitor) {
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

static inline void webpxi_monitor_wake_all(webpxi_monitor *monitor) {
    pthread_cond_broadcast(&monitor->changed);
}

#endif

static inline int webpxi_thread_start(webpxi_thread *thread, void (*work)(void *argument), void *argument) {
    thread->work = work;
    thread->argument = argument;
    return webpxi_thread_create(thread);
}

#endif

enum { WEBPXI_MAX_THREADS = 16, WEBPXI_MAX_STAGES = 6 };

/* `worker` is 0 on the calling thread, and always below the task's threads, so it can name a scratch area. On any
   other thread a job must neither allocate nor call back. */
typedef const webpx_error *webpxi_job(void *state, int unit, int worker);

/* Every stage starts its units in order. */
typedef enum webpxi_stage_kind {
    WEBPXI_ORDERED,  /* one unit at a time, so it needs no lock */
    WEBPXI_PARALLEL, /* any number at once */
    WEBPXI_ON_CALLER /* one at a time, on the calling thread */
} webpxi_stage_kind;

typedef struct webpxi_task {
    webpxi_job *jobs[WEBPXI_MAX_STAGES];
    webpxi_stage_kind kinds[WEBPXI_MAX_STAGES];
    int stage_count;
    void *state;
    int first_unit, end_unit;
    int depth;                /* units under way at most, so that unit % depth can name a buffer */
    int threads;              /* at most */
    webpxi_progress progress; /* after each unit, as a share of end_unit */
} webpxi_task;

typedef struct webpxi_worker {
    webpxi_thread thread;
    struct webpxi_thread_pool *pool;
    int stage, unit; /* of the job in hand; the stage is -1 between jobs */
} webpxi_worker;

/* Threads start when a task first wants them, and wait between tasks. It must not move while it is open. */
typedef struct webpxi_thread_pool {
    int threads; /* at most, with the calling one */
    int started; /* likewise; the monitor exists once this passes 1 */
    int is_closing;
    webpxi_monitor monitor;
    webpxi_worker workers[WEBPXI_MAX_THREADS];

    const webpxi_task *task;
    int next[WEBPXI_MAX_STAGES];
    int end; /* the first unit that is not to be run */
    const webpx_error *error;
} webpxi_thread_pool;

/* One unit under way at a time, until the caller sets depth and threads. */
static inline webpxi_task webpxi_task_of(void *state, int units, const webpxi_progress *progress) {
    webpxi_task task;
    memset(&task, 0, sizeof task);
    task.state = state;
    task.end_unit = units;
    task.depth = task.threads = 1;
    task.progress = *progress;
    return task;
}

static inline void webpxi_task_add_stage(webpxi_task *task, webpxi_job *job, webpxi_stage_kind kind) {
    task->jobs[task->stage_count] = job;
    task->kinds[task->stage_count++] = kind;
}

/* `threads` is the caller's option. */
static inline void webpxi_pool_open(webpxi_thread_pool *pool, int threads) {
    pool->threads = WEBPXI_THREADS ? webpxi_clamp(threads, 1, WEBPXI_MAX_THREADS) : 1;
    pool->started = 1;
    pool->is_closing = 0;
    pool->task = NULL;
    pool->workers[0].stage = -1;
}

/* A zeroed pool may be closed too. */
WEBPXI_NOINLINE void webpxi_pool_close(webpxi_thread_pool *pool) {
    if (pool->started < 2) return;
    webpxi_monitor_enter(&pool->monitor);
    pool->is_closing = 1;
    webpxi_monitor_wake_all(&pool->monitor);
    webpxi_monitor_leave(&pool->monitor);
    for (int i = 1; i < pool->started; i++) webpxi_thread_join(&pool->workers[i].thread);
    webpxi_monitor_destroy(&pool->monitor);
    pool->started = 1;
}

/* The units before this one have all been through the stage. */
static inline int webpxi_pool_finished(const webpxi_thread_pool *pool, int stage) {
    int unit = pool->next[stage];
    for (int i = 0; i < pool->started; i++)
        if (pool->workers[i].stage == stage) unit = WEBPXI_MIN(unit, pool->workers[i].unit);
    return unit;
}

/* A worker stays with its stage while it can, which keeps the slowest stage always running. -1: none is ready. */
WEBPXI_NOINLINE int webpxi_pool_pick(const webpxi_thread_pool *pool, int worker, int preferred) {
    const webpxi_task *task = pool->task;
    for (int i = 0; task && worker < task->threads && i < task->stage_count; i++) {
        const int stage = (preferred + i) % task->stage_count, unit = pool->next[stage];
        const int supply = stage ? webpxi_pool_finished(pool, stage - 1)
                                 : webpxi_pool_finished(pool, task->stage_count - 1) + task->depth;
        if (unit >= WEBPXI_MIN(supply, pool->end) || (worker && task->kinds[stage] == WEBPXI_ON_CALLER)) continue;
        if (task->kinds[stage] == WEBPXI_PARALLEL || webpxi_pool_finished(pool, stage) == unit) return stage;
    }
    return -1;
}

/* The earliest unit's error wins, and earlier units still finish, exactly as on one thread. */
static inline void webpxi_pool_stop_at(webpxi_thread_pool *pool, int unit, const webpx_error *error) {
    if (unit >= pool->end) return;
    pool->end = unit;
    pool->error = error;
}

/* Leaves the monitor while the job runs. */
WEBPXI_NOINLINE void webpxi_pool_take(webpxi_thread_pool *pool, int worker, int stage) {
    const webpxi_task *task = pool->task;
    const int unit = pool->workers[worker].unit = pool->next[stage]++;
    pool->workers[worker].stage = stage;
    if (webpxi_pool_pick(pool, 0, 0) >= 0) webpxi_monitor_wake_all(&pool->monitor);
    webpxi_monitor_leave(&pool->monitor);
    const webpx_error *error = task->jobs[stage](task->state, unit, worker);
    webpxi_monitor_enter(&pool->monitor);
    pool->workers[worker].stage = -1;
    if (error) webpxi_pool_stop_at(pool, unit, error);
    if (stage == task->stage_count - 1 && task->progress.callback) webpxi_monitor_wake_all(&pool->monitor);
}

static void webpxi_pool_serve(void *argument) {
    webpxi_thread_pool *pool = ((webpxi_worker *)argument)->pool;
    const int worker = (int)((webpxi_worker *)argument - pool->workers);
    webpxi_monitor_enter(&pool->monitor);
    for (int last = -1; !pool->is_closing;) {
        const int stage = webpxi_pool_pick(pool, worker, WEBPXI_MAX(last, 0));
        if (stage >= 0) {
            webpxi_pool_take(pool, worker, stage);
        } else {
            /* The last job may have ended the task, or made work that only the caller can do. */
            if (last >= 0) webpxi_monitor_wake_all(&pool->monitor);
            webpxi_monitor_wait(&pool->monitor);
        }
        last = stage;
    }
    webpxi_monitor_leave(&pool->monitor);
}

/* Gives 0 if the caller is on its own. A system that refuses a thread is not an error. */
static inline int webpxi_pool_grow(webpxi_thread_pool *pool, int threads) {
    if (pool->started == 1 && !webpxi_monitor_init(&pool->monitor)) return 0;
    webpxi_monitor_enter(&pool->monitor);
    for (; pool->started < threads; pool->started++) {
        webpxi_worker *worker = &pool->workers[pool->started];
        worker->pool = pool;
        worker->stage = -1;
        if (!webpxi_thread_start(&worker->thread, webpxi_pool_serve, worker)) break;
    }
    webpxi_monitor_leave(&pool->monitor);
    if (pool->started == 1) webpxi_monitor_destroy(&pool->monitor);
    return pool->started > 1;
}

static inline int webpxi_pool_is_idle(const webpxi_thread_pool *pool) {
    int idle = 1;
    for (int i = 0; i < pool->started; i++) idle &= pool->workers[i].stage < 0;
    return idle;
}

static inline const webpx_error *webpxi_pool_share(webpxi_thread_pool *pool, const webpxi_task *task) {
    int reported = task->first_unit, preferred = 0;
    webpxi_monitor_enter(&pool->monitor);
    pool->task = task;
    pool->end = task->end_unit;
    pool->error = NULL;
    for (int stage = 0; stage < task->stage_count; stage++) pool->next[stage] = task->first_unit;
    for (;;) {
        const int done = WEBPXI_MIN(webpxi_pool_finished(pool, task->stage_count - 1), pool->end);
        const int stage = webpxi_pool_pick(pool, 0, preferred);
        if (reported < done && task->progress.callback) {
            reported = done;
            webpxi_monitor_leave(&pool->monitor);
            const webpx_error *error = webpxi_progress_report(&task->progress, done, task->end_unit);
            webpxi_monitor_enter(&pool->monitor);
            if (error) webpxi_pool_stop_at(pool, -1, error);
        } else if (stage >= 0) {
            webpxi_pool_take(pool, 0, preferred = stage);
        } else if (webpxi_pool_is_idle(pool)) {
            break;
        } else {
            webpxi_monitor_wait(&pool->monitor);
        }
    }
    pool->task = NULL;
    webpxi_monitor_leave(&pool->monitor);
    return pool->error;
}

/* Returns when no job is running. Tasks do not nest. */
WEBPXI_NOINLINE const webpx_error *webpxi_pool_run(webpxi_thread_pool *pool, const webpxi_task *task) {
    const int most_at_once = WEBPXI_MIN(task->depth, task->end_unit - task->first_unit);
    const int threads = WEBPXI_MIN(WEBPXI_MIN(task->threads, pool->threads), most_at_once);
    if (WEBPXI_THREADS && threads > 1 && webpxi_pool_grow(pool, threads)) return webpxi_pool_share(pool, task);
    for (int unit = task->first_unit; unit < task->end_unit; unit++) {
        for (int stage = 0; stage < task->stage_count; stage++) WEBPXI_TRY(task->jobs[stage](task->state, unit, 0));
        WEBPXI_TRY(webpxi_progress_report(&task->progress, unit + 1, task->end_unit));
    }
    return NULL;
}

/* Runs job(state, 0) to job(state, count - 1) on at most `threads` threads. */
WEBPXI_NOINLINE const webpx_error *webpxi_parallel_for(webpxi_thread_pool *pool, int threads, int count,
                                                       webpxi_job *job, void *state, const webpxi_progress *progress) {
    webpxi_task task = webpxi_task_of(state, count, progress);
    webpxi_task_add_stage(&task, job, WEBPXI_PARALLEL);
    task.depth = count;
    task.threads = threads;
    return webpxi_pool_run(pool, &task);
}

#endif

/* ======== src/container/format.h ======== */

/* What the container's reader and writer agree on. */
#ifndef WEBPXI_CONTAINER_FORMAT_H
#define WEBPXI_CONTAINER_FORMAT_H

/* The first byte of a VP8X chunk. */
enum {
    WEBPXI_ANIMATION_FLAG = 0x02,
    WEBPXI_XMP_FLAG = 0x04,
    WEBPXI_EXIF_FLAG = 0x08,
    WEBPXI_ALPHA_FLAG = 0x10,
    WEBPXI_ICC_FLAG = 0x20
};

#endif

/* ======== src/container/read.h ======== */

/* Reads a WebP file's RIFF header and steps through its chunks. It can go on when more of the file has arrived. */
#ifndef WEBPXI_CONTAINER_READ_H
#define WEBPXI_CONTAINER_READ_H

/* ======== src/base/feed.h ======== */

/* The part of a file that is in memory: all of it for one call, and a moving stretch for a stream. Decoders keep
   places in the file, never pointers, so the bytes may move between their calls. */
#ifndef WEBPXI_FEED_H
#define WEBPXI_FEED_H

typedef struct webpxi_feed {
    const uint8_t *data; /* the byte at `start` */
    uint64_t start, end;
} webpxi_feed;

static inline webpxi_feed webpxi_feed_of(const void *file, size_t size) {
    const webpxi_feed whole = {(const uint8_t *)file, 0, size};
    return whole;
}

/* As much of the stretch as has arrived. None of it may have been let go. */
static inline webpx_bytes webpxi_feed_bytes(const webpxi_feed *feed, uint64_t from, uint64_t to) {
    to = WEBPXI_MIN(to, feed->end);
    from = WEBPXI_MIN(from, to);
    const webpx_bytes bytes = {feed->data + (size_t)(from - feed->start), (size_t)(to - from)};
    return bytes;
}

#endif

typedef struct webpxi_riff {
    webpxi_feed file; /* may be replaced by any later stretch that starts at `place` or before */
    uint64_t end;     /* as declared; past the file's when a download was cut short */
    uint64_t place;   /* of the next chunk */
    uint64_t passed;  /* the end of the chunk before, without its pad byte */
} webpxi_riff;

typedef struct webpxi_chunk {
    const uint8_t *tag;
    webpx_bytes payload; /* the part that is in the file and inside the RIFF */
    uint32_t size;       /* as declared */
    int overruns;        /* the RIFF's declared end */
} webpxi_chunk;

static inline const webpx_error *webpxi_file_is_cut_short(void) {
    WEBPXI_FAIL(WEBPX_TRUNCATED, "the file is cut short");
}

static inline const webpx_error *webpxi_riff_open(const void *file, size_t size, webpxi_riff *riff) {
    const uint8_t *data = (const uint8_t *)file;
    if (!data && size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "file is NULL");
    if (size && memcmp(data, "RIFF", WEBPXI_MIN(size, 4)) != 0)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "not WebP: the file does not start with RIFF");
    if (size > 8 && memcmp(data + 8, "WEBP", WEBPXI_MIN(size - 8, 4)) != 0)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "not WebP: this is a RIFF file of another kind, such as WAV or AVI");
    if (size < 12) return webpxi_file_is_cut_short();
    riff->file = webpxi_feed_of(file, size);
    riff->end = 8 + (uint64_t)webpxi_load_le32(data + 4);
    riff->place = riff->passed = 12;
    if (riff->end < 20) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the RIFF size is too small for any chunk");
    return NULL;
}

/* Whether bytes that the RIFF header promises, from the last chunk on, are not in the file. */
static inline int webpxi_riff_is_cut_short(const webpxi_riff *riff) {
    return riff->file.end < riff->end && (riff->place < riff->end || riff->file.end < riff->passed);
}

/* 0 when no chunk header is left. */
static inline int webpxi_riff_next(webpxi_riff *riff, webpxi_chunk *chunk) {
    const uint64_t limit = WEBPXI_MIN(riff->end, riff->file.end), start = riff->place + 8;
    if (start > limit) return 0;
    chunk->tag = riff->file.data + (size_t)(riff->place - riff->file.start);
    chunk->size = webpxi_load_le32(chunk->tag + 4);
    chunk->payload.data = chunk->tag + 8;
    chunk->payload.size = (size_t)WEBPXI_MIN((uint64_t)chunk->size, limit - start);
    chunk->overruns = start + chunk->size > riff->end;
    riff->passed = start + chunk->size;
    riff->place = riff->passed + chunk->size % 2;
    return 1;
}

static inline int webpxi_chunk_is(const webpxi_chunk *chunk, const char *tag) {
    return memcmp(chunk->tag, tag, 4) == 0;
}

static inline int webpxi_chunk_is_whole(const webpxi_chunk *chunk) {
    return chunk->payload.size == chunk->size;
}

#endif

/* ======== src/dsp/vectors.h ======== */

/* The intrinsics headers, and the loads, stores and small helpers that families of kernels share. */
#ifndef WEBPXI_VECTORS_H
#define WEBPXI_VECTORS_H

#if WEBPXI_SSE2
#include <emmintrin.h>

WEBPXI_INLINE __m128i webpxi_load32(const void *from) {
    return _mm_cvtsi32_si128((int)webpxi_load_le32(from));
}

WEBPXI_INLINE __m128i webpxi_load64(const void *from) {
    return _mm_loadl_epi64((const __m128i *)from);
}

WEBPXI_INLINE __m128i webpxi_load128(const void *from) {
    return _mm_loadu_si128((const __m128i *)from);
}

WEBPXI_INLINE void webpxi_store32(void *to, __m128i value) {
    webpxi_store_le32(to, (uint32_t)_mm_cvtsi128_si32(value));
}

WEBPXI_INLINE void webpxi_store64(void *to, __m128i value) {
    memcpy(to, &value, 8);
}

WEBPXI_INLINE void webpxi_store_halves(void *low, void *high, __m128i value) {
    memcpy(low, &value, 8);
    memcpy(high, (const uint8_t *)&value + 8, 8);
}

WEBPXI_INLINE void webpxi_store128(void *to, __m128i value) {
    _mm_storeu_si128((__m128i *)to, value);
}

/* Each pixel's low 16 bits in both of its halves. */
WEBPXI_INLINE __m128i webpxi_repeat_low_halves_sse2(__m128i pixels) {
    return _mm_shufflehi_epi16(_mm_shufflelo_epi16(pixels, 0xa0), 0xa0);
}

WEBPXI_INLINE int webpxi_sum_bytes_sse2(__m128i bytes) {
    const __m128i halves = _mm_sad_epu8(bytes, _mm_setzero_si128());
    return _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_srli_si128(halves, 8)));
}
#endif

#if WEBPXI_AVX2
#include <immintrin.h>

/* Older releases of clang-cl declare these only if the whole program is built for them. */
#if defined(__clang__) && defined(_MSC_VER)
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <bmi2intrin.h>
#include <lzcntintrin.h>
#include <popcntintrin.h>
#endif

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_load256(const void *from) {
    return _mm256_loadu_si256((const __m256i *)from);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_store256(void *to, __m256i value) {
    _mm256_storeu_si256((__m256i *)to, value);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_join_lanes(__m128i low, __m128i high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(low), high, 1);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_load_lanes(const void *low, const void *high) {
    return webpxi_join_lanes(webpxi_load128(low), webpxi_load128(high));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_store_lanes(void *low, void *high, __m256i value) {
    webpxi_store128(low, _mm256_castsi256_si128(value));
    webpxi_store128(high, _mm256_extracti128_si256(value, 1));
}

/* A shuffle that takes the bytes at `offsets` from each pixel, where a lane holds four pixels of `step` bytes. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_pixel_shuffle_avx2(uint32_t offsets, uint32_t step) {
    const int apart = (int)(step * 0x01010101u);
    return _mm256_add_epi8(_mm256_set1_epi32((int)offsets),
                           _mm256_setr_epi32(0, apart, 2 * apart, 3 * apart, 0, apart, 2 * apart, 3 * apart));
}
#endif

#if WEBPXI_NEON
#include <arm_neon.h>
#endif

#if WEBPXI_WASM_SIMD
#include <wasm_simd128.h>
#endif

#endif

/* ======== src/dsp/v128.h ======== */

/* One 128-bit vector type and its operations, for SSE2, NEON and WebAssembly's simd128, so that a kernel is written
   once for all three. Each name below starts with webpxi_v128_, and may be a macro that uses each argument once.

   A name without a suffix works on unsigned bytes. Else the suffix gives the lanes: _16 where the sign does not matter,
   _u16 or _s16 where it does. "First" is the lowest 32 bits, "half" the lowest 64, and a comparison gives all ones.

   memory       load, store; load_half, load_first (the rest is zero); store_half, store_high_half, store_first
   integers     zero(); of_8, of_16, of (32 bits) in every lane; of_first; of_lanes(a, b, c, d); first; lane_u16(v,
   LANE) bits         and, or, xor, and_not (a & ~b), pick(mask, if_set, if_clear) sums         add, subtract, and each
   with _16 and _32 add_clamped, subtract_clamped, and each with _s8, _u16 and _s16 average_up, average_up_u16,
   average_down, distance (|a - b|), abs_s16 min, max, min_s16, max_s16 products     multiply_16, multiply_32 (the low
   halves); multiply_high_s16, multiply_high_u16 (slow in WebAssembly) dot_s16: each 32-bit lane is the sum of two
   products shifts       shift_left_16, _32, _64; shift_right_u8, _s8, _u16, _s16, _u32, _s32, _u64 shift_up(v, BYTES),
   shift_down(v, BYTES), window(low, high, BYTES): 16 bytes from BYTES into the pair comparisons  equal, equal_16,
   equal_32, at_most, greater_s8, greater_s16, greater_s32 is_zero, top_bits (one from each byte) give an int
                is_nearer(a, b, goal), by the sum of the bytes' distances; only the first lanes count, the rest are zero
   widths       widen_low, widen_high, and each with _s8, _u16 and _s16
                pack_u8(a, b), pack_s8 from signed 16 bits; pack_s16 from signed 32; all clamp
                even_bytes(a, b), odd_bytes
   orders       interleave_low(a, b), interleave_high, and each with _16, _32 and _64
                repeat_first, repeat_last, repeat_last_byte; shuffle_32(v, A, B, C, D)
                repeat_low_16, repeat_high_16, swap_16 within each 32 bits; swap_red_blue (their bytes 0 and 2)
   totals       sum_quads (each 32-bit lane's bytes), sum_halves (each 64-bit lane's); sum_bytes, sum_32 give an integer

   Arguments in capitals must be literals, and BYTES is 1 to 15.

   lookup(table, indices) takes indices of 0 to 15, or from 128 for zero. SSE2 has no such thing, so a function that
   uses it stands under WEBPXI_V128_LOOKUP, is marked WEBPXI_TARGET_AVX2, and runs where webpxi_cpu_has_lookup says. */
#ifndef WEBPXI_V128_H
#define WEBPXI_V128_H

/* ======== src/dsp/v128/sse2.h ======== */

/* The operations of v128.h in SSE2. */
#ifndef WEBPXI_V128_SSE2_H
#define WEBPXI_V128_SSE2_H

#if WEBPXI_SSE2

typedef __m128i webpxi_v128;

#define webpxi_v128_load webpxi_load128
#define webpxi_v128_store webpxi_store128
#define webpxi_v128_load_half webpxi_load64
#define webpxi_v128_store_half(to, vector) _mm_storel_epi64((__m128i *)(void *)(to), vector)

#define webpxi_v128_zero() _mm_setzero_si128()
#define webpxi_v128_of_8(value) _mm_set1_epi8((char)(value))
#define webpxi_v128_of_16(value) _mm_set1_epi16((short)(value))
#define webpxi_v128_of(value) _mm_set1_epi32((int)(value))
#define webpxi_v128_of_first(value) _mm_cvtsi32_si128((int)(value))
#define webpxi_v128_of_lanes(a, b, c, d) _mm_setr_epi32((int)(a), (int)(b), (int)(c), (int)(d))
#define webpxi_v128_first(vector) ((uint32_t)_mm_cvtsi128_si32(vector))
#define webpxi_v128_lane_u16(vector, lane) _mm_extract_epi16(vector, lane)

#define webpxi_v128_and _mm_and_si128
#define webpxi_v128_or _mm_or_si128
#define webpxi_v128_xor _mm_xor_si128
#define webpxi_v128_and_not(a, b) _mm_andnot_si128(b, a)

#define webpxi_v128_add _mm_add_epi8
#define webpxi_v128_add_16 _mm_add_epi16
#define webpxi_v128_add_32 _mm_add_epi32
#define webpxi_v128_add_clamped _mm_adds_epu8
#define webpxi_v128_add_clamped_s8 _mm_adds_epi8
#define webpxi_v128_add_clamped_u16 _mm_adds_epu16
#define webpxi_v128_add_clamped_s16 _mm_adds_epi16
#define webpxi_v128_subtract _mm_sub_epi8
#define webpxi_v128_subtract_16 _mm_sub_epi16
#define webpxi_v128_subtract_32 _mm_sub_epi32
#define webpxi_v128_subtract_clamped _mm_subs_epu8
#define webpxi_v128_subtract_clamped_s8 _mm_subs_epi8
#define webpxi_v128_subtract_clamped_u16 _mm_subs_epu16
#define webpxi_v128_subtract_clamped_s16 _mm_subs_epi16
#define webpxi_v128_average_up _mm_avg_epu8
#define webpxi_v128_average_up_u16 _mm_avg_epu16
#define webpxi_v128_min _mm_min_epu8
#define webpxi_v128_min_s16 _mm_min_epi16
#define webpxi_v128_max _mm_max_epu8
#define webpxi_v128_max_s16 _mm_max_epi16

#define webpxi_v128_multiply_16 _mm_mullo_epi16
#define webpxi_v128_multiply_high_s16 _mm_mulhi_epi16
#define webpxi_v128_multiply_high_u16 _mm_mulhi_epu16
#define webpxi_v128_dot_s16 _mm_madd_epi16

#define webpxi_v128_shift_left_16 _mm_slli_epi16
#define webpxi_v128_shift_left_32 _mm_slli_epi32
#define webpxi_v128_shift_left_64 _mm_slli_epi64
#define webpxi_v128_shift_right_u16 _mm_srli_epi16
#define webpxi_v128_shift_right_s16 _mm_srai_epi16
#define webpxi_v128_shift_right_u32 _mm_srli_epi32
#define webpxi_v128_shift_right_s32 _mm_srai_epi32
#define webpxi_v128_shift_right_u64 _mm_srli_epi64
#define webpxi_v128_shift_up(vector, bytes) _mm_slli_si128(vector, bytes)
#define webpxi_v128_shift_down(vector, bytes) _mm_srli_si128(vector, bytes)
#define webpxi_v128_window(low, high, n) _mm_or_si128(_mm_srli_si128(low, n), _mm_slli_si128(high, 16 - (n)))

#define webpxi_v128_equal _mm_cmpeq_epi8
#define webpxi_v128_equal_16 _mm_cmpeq_epi16
#define webpxi_v128_equal_32 _mm_cmpeq_epi32
#define webpxi_v128_greater_s8 _mm_cmpgt_epi8
#define webpxi_v128_greater_s16 _mm_cmpgt_epi16
#define webpxi_v128_greater_s32 _mm_cmpgt_epi32
#define webpxi_v128_is_zero(vector) (_mm_movemask_epi8(_mm_cmpeq_epi8(vector, _mm_setzero_si128())) == 0xffff)
#define webpxi_v128_top_bits _mm_movemask_epi8

#define webpxi_v128_widen_low(vector) _mm_unpacklo_epi8(vector, _mm_setzero_si128())
#define webpxi_v128_widen_high(vector) _mm_unpackhi_epi8(vector, _mm_setzero_si128())
#define webpxi_v128_widen_low_s8(vector) _mm_srai_epi16(_mm_unpacklo_epi8(_mm_setzero_si128(), vector), 8)
#define webpxi_v128_widen_high_s8(vector) _mm_srai_epi16(_mm_unpackhi_epi8(_mm_setzero_si128(), vector), 8)
#define webpxi_v128_widen_low_u16(vector) _mm_unpacklo_epi16(vector, _mm_setzero_si128())
#define webpxi_v128_widen_high_u16(vector) _mm_unpackhi_epi16(vector, _mm_setzero_si128())
#define webpxi_v128_widen_low_s16(vector) _mm_srai_epi32(_mm_unpacklo_epi16(_mm_setzero_si128(), vector), 16)
#define webpxi_v128_widen_high_s16(vector) _mm_srai_epi32(_mm_unpackhi_epi16(_mm_setzero_si128(), vector), 16)
#define webpxi_v128_pack_u8 _mm_packus_epi16
#define webpxi_v128_pack_s8 _mm_packs_epi16
#define webpxi_v128_pack_s16 _mm_packs_epi32

#define webpxi_v128_interleave_low _mm_unpacklo_epi8
#define webpxi_v128_interleave_high _mm_unpackhi_epi8
#define webpxi_v128_interleave_low_16 _mm_unpacklo_epi16
#define webpxi_v128_interleave_high_16 _mm_unpackhi_epi16
#define webpxi_v128_interleave_low_32 _mm_unpacklo_epi32
#define webpxi_v128_interleave_high_32 _mm_unpackhi_epi32
#define webpxi_v128_interleave_low_64 _mm_unpacklo_epi64
#define webpxi_v128_interleave_high_64 _mm_unpackhi_epi64
#define webpxi_v128_repeat_first(vector) _mm_shuffle_epi32(vector, 0)
#define webpxi_v128_repeat_last(vector) _mm_shuffle_epi32(vector, 0xff)
#define webpxi_v128_shuffle_32(vector, a, b, c, d) _mm_shuffle_epi32(vector, (a) | (b) << 2 | (c) << 4 | (d) << 6)
#define webpxi_v128_repeat_low_16(vector) _mm_shufflehi_epi16(_mm_shufflelo_epi16(vector, 0xa0), 0xa0)
#define webpxi_v128_repeat_high_16(vector) _mm_shufflehi_epi16(_mm_shufflelo_epi16(vector, 0xf5), 0xf5)
#define webpxi_v128_swap_16(vector) _mm_shufflehi_epi16(_mm_shufflelo_epi16(vector, 0xb1), 0xb1)
#define webpxi_v128_lookup _mm_shuffle_epi8

#define webpxi_v128_sum_halves(vector) _mm_sad_epu8(vector, _mm_setzero_si128())
#define webpxi_v128_sum_bytes webpxi_sum_bytes_sse2

WEBPXI_INLINE void webpxi_v128_store_high_half(void *to, webpxi_v128 vector) {
    memcpy(to, (const uint8_t *)&vector + 8, 8);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_pick(webpxi_v128 mask, webpxi_v128 if_set, webpxi_v128 if_clear) {
    return _mm_or_si128(_mm_and_si128(mask, if_set), _mm_andnot_si128(mask, if_clear));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_abs_s16(webpxi_v128 vector) {
    return _mm_max_epi16(vector, _mm_sub_epi16(_mm_setzero_si128(), vector));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_32(webpxi_v128 a, webpxi_v128 b) {
    const __m128i even = _mm_mul_epu32(a, b), odd = _mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32));
    return _mm_unpacklo_epi32(_mm_shuffle_epi32(even, 8), _mm_shuffle_epi32(odd, 8));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_shift_right_u8(webpxi_v128 vector, int bits) {
    return _mm_and_si128(_mm_srli_epi16(vector, bits), webpxi_v128_of_8(255 >> bits));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_shift_right_s8(webpxi_v128 vector, int bits) {
    const __m128i biased = webpxi_v128_shift_right_u8(_mm_xor_si128(vector, _mm_set1_epi8(-128)), bits);
    return _mm_sub_epi8(biased, webpxi_v128_of_8(128 >> bits));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_at_most(webpxi_v128 a, webpxi_v128 b) {
    return _mm_cmpeq_epi8(_mm_min_epu8(a, b), a);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_is_nearer(webpxi_v128 a, webpxi_v128 b, webpxi_v128 goal) {
    return _mm_cmpgt_epi32(_mm_sad_epu8(b, goal), _mm_sad_epu8(a, goal));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_repeat_last_byte(webpxi_v128 vector) {
    return webpxi_v128_repeat_last(_mm_shufflehi_epi16(_mm_unpackhi_epi8(vector, vector), 0xff));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_swap_red_blue(webpxi_v128 pixels) {
    return webpxi_v128_pick(_mm_set1_epi16(255), webpxi_v128_swap_16(pixels), pixels);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_sum_quads(webpxi_v128 vector) {
    const __m128i pairs = _mm_add_epi16(_mm_and_si128(vector, _mm_set1_epi16(255)), _mm_srli_epi16(vector, 8));
    return _mm_madd_epi16(pairs, _mm_set1_epi16(1));
}

#endif
#endif

/* ======== src/dsp/v128/neon.h ======== */

/* The operations of v128.h in NEON. */
#ifndef WEBPXI_V128_NEON_H
#define WEBPXI_V128_NEON_H

#if WEBPXI_NEON

typedef uint8x16_t webpxi_v128;

#define WEBPXI_NEON_PAIR(operation, type, a, b) ((webpxi_v128)operation((type)(a), (type)(b)))

#define webpxi_v128_load(from) vld1q_u8((const uint8_t *)(from))
#define webpxi_v128_store(to, vector) vst1q_u8((uint8_t *)(to), vector)
#define webpxi_v128_load_half(from) vcombine_u8(vld1_u8((const uint8_t *)(from)), vdup_n_u8(0))
#define webpxi_v128_store_half(to, vector) vst1_u8((uint8_t *)(to), vget_low_u8(vector))
#define webpxi_v128_store_high_half(to, vector) vst1_u8((uint8_t *)(to), vget_high_u8(vector))

#define webpxi_v128_zero() vdupq_n_u8(0)
#define webpxi_v128_of_8(value) vdupq_n_u8((uint8_t)(value))
#define webpxi_v128_of_16(value) ((webpxi_v128)vdupq_n_u16((uint16_t)(value)))
#define webpxi_v128_of(value) ((webpxi_v128)vdupq_n_u32((uint32_t)(value)))
#define webpxi_v128_of_first(value) ((webpxi_v128)vsetq_lane_u32((uint32_t)(value), vdupq_n_u32(0), 0))
#define webpxi_v128_of_lanes(a, b, c, d)                                                                               \
    webpxi_neon_of_lanes((uint32_t)(a), (uint32_t)(b), (uint32_t)(c), (uint32_t)(d))
#define webpxi_v128_first(vector) vgetq_lane_u32((uint32x4_t)(vector), 0)
#define webpxi_v128_lane_u16(vector, lane) ((int)vgetq_lane_u16((uint16x8_t)(vector), lane))

#define webpxi_v128_and vandq_u8
#define webpxi_v128_or vorrq_u8
#define webpxi_v128_xor veorq_u8
#define webpxi_v128_and_not vbicq_u8
#define webpxi_v128_pick vbslq_u8

#define webpxi_v128_add vaddq_u8
#define webpxi_v128_add_16(a, b) WEBPXI_NEON_PAIR(vaddq_u16, uint16x8_t, a, b)
#define webpxi_v128_add_32(a, b) WEBPXI_NEON_PAIR(vaddq_u32, uint32x4_t, a, b)
#define webpxi_v128_add_clamped vqaddq_u8
#define webpxi_v128_add_clamped_s8(a, b) WEBPXI_NEON_PAIR(vqaddq_s8, int8x16_t, a, b)
#define webpxi_v128_add_clamped_u16(a, b) WEBPXI_NEON_PAIR(vqaddq_u16, uint16x8_t, a, b)
#define webpxi_v128_add_clamped_s16(a, b) WEBPXI_NEON_PAIR(vqaddq_s16, int16x8_t, a, b)
#define webpxi_v128_subtract vsubq_u8
#define webpxi_v128_subtract_16(a, b) WEBPXI_NEON_PAIR(vsubq_u16, uint16x8_t, a, b)
#define webpxi_v128_subtract_32(a, b) WEBPXI_NEON_PAIR(vsubq_u32, uint32x4_t, a, b)
#define webpxi_v128_subtract_clamped vqsubq_u8
#define webpxi_v128_subtract_clamped_s8(a, b) WEBPXI_NEON_PAIR(vqsubq_s8, int8x16_t, a, b)
#define webpxi_v128_subtract_clamped_u16(a, b) WEBPXI_NEON_PAIR(vqsubq_u16, uint16x8_t, a, b)
#define webpxi_v128_subtract_clamped_s16(a, b) WEBPXI_NEON_PAIR(vqsubq_s16, int16x8_t, a, b)
#define webpxi_v128_average_up vrhaddq_u8
#define webpxi_v128_average_up_u16(a, b) WEBPXI_NEON_PAIR(vrhaddq_u16, uint16x8_t, a, b)
#define webpxi_v128_average_down vhaddq_u8
#define webpxi_v128_distance vabdq_u8
#define webpxi_v128_abs_s16(vector) ((webpxi_v128)vabsq_s16((int16x8_t)(vector)))
#define webpxi_v128_min vminq_u8
#define webpxi_v128_min_s16(a, b) WEBPXI_NEON_PAIR(vminq_s16, int16x8_t, a, b)
#define webpxi_v128_max vmaxq_u8
#define webpxi_v128_max_s16(a, b) WEBPXI_NEON_PAIR(vmaxq_s16, int16x8_t, a, b)

#define webpxi_v128_multiply_16(a, b) WEBPXI_NEON_PAIR(vmulq_u16, uint16x8_t, a, b)
#define webpxi_v128_multiply_32(a, b) WEBPXI_NEON_PAIR(vmulq_u32, uint32x4_t, a, b)

#define webpxi_v128_shift_left_16(vector, bits) ((webpxi_v128)((uint16x8_t)(vector) << (bits)))
#define webpxi_v128_shift_left_32(vector, bits) ((webpxi_v128)((uint32x4_t)(vector) << (bits)))
#define webpxi_v128_shift_left_64(vector, bits) ((webpxi_v128)((uint64x2_t)(vector) << (bits)))
#define webpxi_v128_shift_right_u8(vector, bits) ((webpxi_v128)((uint8x16_t)(vector) >> (uint8_t)(bits)))
#define webpxi_v128_shift_right_s8(vector, bits) ((webpxi_v128)((int8x16_t)(vector) >> (int8_t)(bits)))
#define webpxi_v128_shift_right_u16(vector, bits) ((webpxi_v128)((uint16x8_t)(vector) >> (uint16_t)(bits)))
#define webpxi_v128_shift_right_s16(vector, bits) ((webpxi_v128)((int16x8_t)(vector) >> (int16_t)(bits)))
#define webpxi_v128_shift_right_u32(vector, bits) ((webpxi_v128)((uint32x4_t)(vector) >> (uint32_t)(bits)))
#define webpxi_v128_shift_right_s32(vector, bits) ((webpxi_v128)((int32x4_t)(vector) >> (int32_t)(bits)))
#define webpxi_v128_shift_right_u64(vector, bits) ((webpxi_v128)((uint64x2_t)(vector) >> (uint64_t)(bits)))
#define webpxi_v128_shift_up(vector, bytes) vextq_u8(vdupq_n_u8(0), vector, 16 - (bytes))
#define webpxi_v128_shift_down(vector, bytes) vextq_u8(vector, vdupq_n_u8(0), bytes)
#define webpxi_v128_window(low, high, n) vextq_u8(low, high, n)

#define webpxi_v128_equal vceqq_u8
#define webpxi_v128_equal_16(a, b) WEBPXI_NEON_PAIR(vceqq_u16, uint16x8_t, a, b)
#define webpxi_v128_equal_32(a, b) WEBPXI_NEON_PAIR(vceqq_u32, uint32x4_t, a, b)
#define webpxi_v128_at_most vcleq_u8
#define webpxi_v128_greater_s8(a, b) WEBPXI_NEON_PAIR(vcgtq_s8, int8x16_t, a, b)
#define webpxi_v128_greater_s16(a, b) WEBPXI_NEON_PAIR(vcgtq_s16, int16x8_t, a, b)
#define webpxi_v128_greater_s32(a, b) WEBPXI_NEON_PAIR(vcgtq_s32, int32x4_t, a, b)
#define webpxi_v128_is_zero(vector) (vmaxvq_u32((uint32x4_t)(vector)) == 0)

#define webpxi_v128_widen_low(vector) ((webpxi_v128)vmovl_u8(vget_low_u8((uint8x16_t)(vector))))
#define webpxi_v128_widen_high(vector) ((webpxi_v128)vmovl_high_u8((uint8x16_t)(vector)))
#define webpxi_v128_widen_low_s8(vector) ((webpxi_v128)vmovl_s8(vget_low_s8((int8x16_t)(vector))))
#define webpxi_v128_widen_high_s8(vector) ((webpxi_v128)vmovl_high_s8((int8x16_t)(vector)))
#define webpxi_v128_widen_low_u16(vector) ((webpxi_v128)vmovl_u16(vget_low_u16((uint16x8_t)(vector))))
#define webpxi_v128_widen_high_u16(vector) ((webpxi_v128)vmovl_high_u16((uint16x8_t)(vector)))
#define webpxi_v128_widen_low_s16(vector) ((webpxi_v128)vmovl_s16(vget_low_s16((int16x8_t)(vector))))
#define webpxi_v128_widen_high_s16(vector) ((webpxi_v128)vmovl_high_s16((int16x8_t)(vector)))
#define webpxi_v128_pack_u8(a, b) vqmovun_high_s16(vqmovun_s16((int16x8_t)(a)), (int16x8_t)(b))
#define webpxi_v128_pack_s8(a, b) ((webpxi_v128)vqmovn_high_s16(vqmovn_s16((int16x8_t)(a)), (int16x8_t)(b)))
#define webpxi_v128_pack_s16(a, b) ((webpxi_v128)vqmovn_high_s32(vqmovn_s32((int32x4_t)(a)), (int32x4_t)(b)))
#define webpxi_v128_even_bytes vuzp1q_u8
#define webpxi_v128_odd_bytes vuzp2q_u8

#define webpxi_v128_interleave_low vzip1q_u8
#define webpxi_v128_interleave_high vzip2q_u8
#define webpxi_v128_interleave_low_16(a, b) WEBPXI_NEON_PAIR(vzip1q_u16, uint16x8_t, a, b)
#define webpxi_v128_interleave_high_16(a, b) WEBPXI_NEON_PAIR(vzip2q_u16, uint16x8_t, a, b)
#define webpxi_v128_interleave_low_32(a, b) WEBPXI_NEON_PAIR(vzip1q_u32, uint32x4_t, a, b)
#define webpxi_v128_interleave_high_32(a, b) WEBPXI_NEON_PAIR(vzip2q_u32, uint32x4_t, a, b)
#define webpxi_v128_interleave_low_64(a, b) WEBPXI_NEON_PAIR(vzip1q_u64, uint64x2_t, a, b)
#define webpxi_v128_interleave_high_64(a, b) WEBPXI_NEON_PAIR(vzip2q_u64, uint64x2_t, a, b)
#define webpxi_v128_repeat_first(vector) ((webpxi_v128)vdupq_laneq_u32((uint32x4_t)(vector), 0))
#define webpxi_v128_repeat_last(vector) ((webpxi_v128)vdupq_laneq_u32((uint32x4_t)(vector), 3))
#define webpxi_v128_repeat_last_byte(vector) vdupq_laneq_u8(vector, 15)
#define webpxi_v128_shuffle_32(vector, a, b, c, d) webpxi_neon_shuffle_32(vector, a, b, c, d)
#define webpxi_v128_swap_16(vector) ((webpxi_v128)vrev32q_u16((uint16x8_t)(vector)))
#define webpxi_v128_lookup vqtbl1q_u8

#define webpxi_v128_sum_quads(vector) ((webpxi_v128)vpaddlq_u16(vpaddlq_u8(vector)))
#define webpxi_v128_sum_halves(vector) ((webpxi_v128)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vector))))
#define webpxi_v128_sum_bytes(vector) ((int)vaddlvq_u8(vector))
#define webpxi_v128_sum_32(vector) vaddvq_u32((uint32x4_t)(vector))

WEBPXI_INLINE webpxi_v128 webpxi_neon_of_lanes(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    const uint32x4_t lanes = {a, b, c, d};
    return (webpxi_v128)lanes;
}

WEBPXI_INLINE webpxi_v128 webpxi_neon_shuffle_32(webpxi_v128 vector, int a, int b, int c, int d) {
    const uint32x4_t lanes = (uint32x4_t)vector;
    return webpxi_neon_of_lanes(lanes[a], lanes[b], lanes[c], lanes[d]);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_high_s16(webpxi_v128 a, webpxi_v128 b) {
    const int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return WEBPXI_NEON_PAIR(vuzp2q_u16, uint16x8_t, low, vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_high_u16(webpxi_v128 a, webpxi_v128 b) {
    const uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    return WEBPXI_NEON_PAIR(vuzp2q_u16, uint16x8_t, low, vmull_high_u16((uint16x8_t)a, (uint16x8_t)b));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_dot_s16(webpxi_v128 a, webpxi_v128 b) {
    const int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return (webpxi_v128)vpaddq_s32(low, vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}

WEBPXI_INLINE int webpxi_v128_top_bits(webpxi_v128 vector) {
    const uint8x16_t bits = vandq_u8(vcltzq_s8((int8x16_t)vector), (uint8x16_t)vdupq_n_u64(0x8040201008040201u));
    return vaddvq_u16((uint16x8_t)vzip1q_u8(bits, vextq_u8(bits, bits, 8)));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_repeat_low_16(webpxi_v128 vector) {
    return WEBPXI_NEON_PAIR(vtrn1q_u16, uint16x8_t, vector, vector);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_repeat_high_16(webpxi_v128 vector) {
    return WEBPXI_NEON_PAIR(vtrn2q_u16, uint16x8_t, vector, vector);
}

#endif
#endif

/* ======== src/dsp/v128/wasm.h ======== */

/* The operations of v128.h in WebAssembly's simd128. */
#ifndef WEBPXI_V128_WASM_H
#define WEBPXI_V128_WASM_H

#if WEBPXI_WASM_SIMD

typedef v128_t webpxi_v128;

#define webpxi_v128_load wasm_v128_load
#define webpxi_v128_store wasm_v128_store
#define webpxi_v128_load_half wasm_v128_load64_zero
#define webpxi_v128_store_half(to, vector) wasm_v128_store64_lane(to, vector, 0)
#define webpxi_v128_store_high_half(to, vector) wasm_v128_store64_lane(to, vector, 1)

#define webpxi_v128_zero() wasm_i32x4_splat(0)
#define webpxi_v128_of_8(value) wasm_i8x16_splat((int8_t)(value))
#define webpxi_v128_of_16(value) wasm_i16x8_splat((int16_t)(value))
#define webpxi_v128_of(value) wasm_i32x4_splat((int32_t)(value))
#define webpxi_v128_of_first(value) wasm_i32x4_make((int32_t)(value), 0, 0, 0)
#define webpxi_v128_of_lanes(a, b, c, d) wasm_i32x4_make((int32_t)(a), (int32_t)(b), (int32_t)(c), (int32_t)(d))
#define webpxi_v128_first(vector) ((uint32_t)wasm_i32x4_extract_lane(vector, 0))
#define webpxi_v128_lane_u16(vector, lane) ((int)wasm_u16x8_extract_lane(vector, lane))

#define webpxi_v128_and wasm_v128_and
#define webpxi_v128_or wasm_v128_or
#define webpxi_v128_xor wasm_v128_xor
#define webpxi_v128_and_not wasm_v128_andnot
#define webpxi_v128_pick(mask, if_set, if_clear) wasm_v128_bitselect(if_set, if_clear, mask)

#define webpxi_v128_add wasm_i8x16_add
#define webpxi_v128_add_16 wasm_i16x8_add
#define webpxi_v128_add_32 wasm_i32x4_add
#define webpxi_v128_add_clamped wasm_u8x16_add_sat
#define webpxi_v128_add_clamped_s8 wasm_i8x16_add_sat
#define webpxi_v128_add_clamped_u16 wasm_u16x8_add_sat
#define webpxi_v128_add_clamped_s16 wasm_i16x8_add_sat
#define webpxi_v128_subtract wasm_i8x16_sub
#define webpxi_v128_subtract_16 wasm_i16x8_sub
#define webpxi_v128_subtract_32 wasm_i32x4_sub
#define webpxi_v128_subtract_clamped wasm_u8x16_sub_sat
#define webpxi_v128_subtract_clamped_s8 wasm_i8x16_sub_sat
#define webpxi_v128_subtract_clamped_u16 wasm_u16x8_sub_sat
#define webpxi_v128_subtract_clamped_s16 wasm_i16x8_sub_sat
#define webpxi_v128_average_up wasm_u8x16_avgr
#define webpxi_v128_average_up_u16 wasm_u16x8_avgr
#define webpxi_v128_abs_s16 wasm_i16x8_abs
#define webpxi_v128_min wasm_u8x16_min
#define webpxi_v128_min_s16 wasm_i16x8_min
#define webpxi_v128_max wasm_u8x16_max
#define webpxi_v128_max_s16 wasm_i16x8_max

#define webpxi_v128_multiply_16 wasm_i16x8_mul
#define webpxi_v128_multiply_32 wasm_i32x4_mul
#define webpxi_v128_dot_s16 wasm_i32x4_dot_i16x8

#define webpxi_v128_shift_left_16(vector, bits) wasm_i16x8_shl(vector, (uint32_t)(bits))
#define webpxi_v128_shift_left_32(vector, bits) wasm_i32x4_shl(vector, (uint32_t)(bits))
#define webpxi_v128_shift_left_64(vector, bits) wasm_i64x2_shl(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_u8(vector, bits) wasm_u8x16_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_s8(vector, bits) wasm_i8x16_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_u16(vector, bits) wasm_u16x8_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_s16(vector, bits) wasm_i16x8_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_u32(vector, bits) wasm_u32x4_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_s32(vector, bits) wasm_i32x4_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_right_u64(vector, bits) wasm_u64x2_shr(vector, (uint32_t)(bits))
#define webpxi_v128_shift_up(vector, bytes) webpxi_v128_window(webpxi_v128_zero(), vector, 16 - (bytes))
#define webpxi_v128_shift_down(vector, bytes) webpxi_v128_window(vector, webpxi_v128_zero(), bytes)
#define webpxi_v128_window(low, high, n)                                                                               \
    wasm_i8x16_shuffle(low, high, n, (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7, (n) + 8, (n) + 9,  \
                       (n) + 10, (n) + 11, (n) + 12, (n) + 13, (n) + 14, (n) + 15)

#define webpxi_v128_equal wasm_i8x16_eq
#define webpxi_v128_equal_16 wasm_i16x8_eq
#define webpxi_v128_equal_32 wasm_i32x4_eq
#define webpxi_v128_at_most wasm_u8x16_le
#define webpxi_v128_greater_s8 wasm_i8x16_gt
#define webpxi_v128_greater_s16 wasm_i16x8_gt
#define webpxi_v128_greater_s32 wasm_i32x4_gt
#define webpxi_v128_is_zero(vector) (!wasm_v128_any_true(vector))
#define webpxi_v128_top_bits(vector) ((int)wasm_i8x16_bitmask(vector))

#define webpxi_v128_widen_low wasm_u16x8_extend_low_u8x16
#define webpxi_v128_widen_high wasm_u16x8_extend_high_u8x16
#define webpxi_v128_widen_low_s8 wasm_i16x8_extend_low_i8x16
#define webpxi_v128_widen_high_s8 wasm_i16x8_extend_high_i8x16
#define webpxi_v128_widen_low_u16 wasm_u32x4_extend_low_u16x8
#define webpxi_v128_widen_high_u16 wasm_u32x4_extend_high_u16x8
#define webpxi_v128_widen_low_s16 wasm_i32x4_extend_low_i16x8
#define webpxi_v128_widen_high_s16 wasm_i32x4_extend_high_i16x8
#define webpxi_v128_pack_u8 wasm_u8x16_narrow_i16x8
#define webpxi_v128_pack_s8 wasm_i8x16_narrow_i16x8
#define webpxi_v128_pack_s16 wasm_i16x8_narrow_i32x4

#define webpxi_v128_interleave_low(a, b)                                                                               \
    wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
#define webpxi_v128_interleave_high(a, b)                                                                              \
    wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
#define webpxi_v128_interleave_low_16(a, b) wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11)
#define webpxi_v128_interleave_high_16(a, b) wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15)
#define webpxi_v128_interleave_low_32(a, b) wasm_i32x4_shuffle(a, b, 0, 4, 1, 5)
#define webpxi_v128_interleave_high_32(a, b) wasm_i32x4_shuffle(a, b, 2, 6, 3, 7)
#define webpxi_v128_interleave_low_64(a, b) wasm_i64x2_shuffle(a, b, 0, 2)
#define webpxi_v128_interleave_high_64(a, b) wasm_i64x2_shuffle(a, b, 1, 3)
#define webpxi_v128_repeat_first(vector) wasm_i32x4_shuffle(vector, webpxi_v128_zero(), 0, 0, 0, 0)
#define webpxi_v128_repeat_last(vector) wasm_i32x4_shuffle(vector, webpxi_v128_zero(), 3, 3, 3, 3)
#define webpxi_v128_repeat_last_byte(vector)                                                                           \
    wasm_i8x16_shuffle(vector, webpxi_v128_zero(), 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15)
#define webpxi_v128_shuffle_32(vector, a, b, c, d) wasm_i32x4_shuffle(vector, webpxi_v128_zero(), a, b, c, d)
#define webpxi_v128_repeat_low_16(vector) wasm_i16x8_shuffle(vector, webpxi_v128_zero(), 0, 0, 2, 2, 4, 4, 6, 6)
#define webpxi_v128_repeat_high_16(vector) wasm_i16x8_shuffle(vector, webpxi_v128_zero(), 1, 1, 3, 3, 5, 5, 7, 7)
#define webpxi_v128_swap_16(vector) wasm_i16x8_shuffle(vector, webpxi_v128_zero(), 1, 0, 3, 2, 5, 4, 7, 6)
#define webpxi_v128_lookup wasm_i8x16_swizzle

#define webpxi_v128_sum_quads(vector) wasm_i32x4_extadd_pairwise_i16x8(wasm_u16x8_extadd_pairwise_u8x16(vector))
#define webpxi_v128_sum_bytes(vector) ((int)webpxi_v128_sum_32(webpxi_v128_sum_quads(vector)))

/* Dot products against a factor with every other lane cleared, since engines make three instructions of a widening one.
 */
WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_high_s16(webpxi_v128 a, webpxi_v128 b) {
    const v128_t high = wasm_i32x4_splat(-65536);
    const v128_t even = wasm_i32x4_dot_i16x8(a, wasm_v128_andnot(b, high)),
                 odd = wasm_i32x4_dot_i16x8(a, wasm_v128_and(b, high));
    return wasm_v128_or(wasm_u32x4_shr(even, 16), wasm_v128_and(odd, high));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_multiply_high_u16(webpxi_v128 a, webpxi_v128 b) {
    const v128_t excess =
        wasm_i16x8_add(wasm_v128_and(wasm_i16x8_shr(a, 15), b), wasm_v128_and(wasm_i16x8_shr(b, 15), a));
    return wasm_i16x8_add(webpxi_v128_multiply_high_s16(a, b), excess);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_sum_halves(webpxi_v128 vector) {
    const v128_t quads = webpxi_v128_sum_quads(vector);
    return wasm_u64x2_shr(wasm_i32x4_add(quads, wasm_i64x2_shl(quads, 32)), 32);
}

#endif
#endif

#if WEBPXI_SSE2 || WEBPXI_NEON || WEBPXI_WASM_SIMD
#define WEBPXI_V128 1
#else
#define WEBPXI_V128 0
#endif

#if WEBPXI_AVX2 || WEBPXI_NEON || WEBPXI_WASM_SIMD
#define WEBPXI_V128_LOOKUP 1
#else
#define WEBPXI_V128_LOOKUP 0
#endif

#if WEBPXI_V128

#define webpxi_v128_load_first(from) webpxi_v128_of_first(webpxi_load_le32(from))
#define webpxi_v128_store_first(to, vector) webpxi_store_le32(to, webpxi_v128_first(vector))

#if !WEBPXI_NEON
WEBPXI_INLINE webpxi_v128 webpxi_v128_distance(webpxi_v128 a, webpxi_v128 b) {
    return webpxi_v128_or(webpxi_v128_subtract_clamped(a, b), webpxi_v128_subtract_clamped(b, a));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_average_down(webpxi_v128 a, webpxi_v128 b) {
    const webpxi_v128 odd = webpxi_v128_and(webpxi_v128_xor(a, b), webpxi_v128_of_8(1));
    return webpxi_v128_subtract(webpxi_v128_average_up(a, b), odd);
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_even_bytes(webpxi_v128 a, webpxi_v128 b) {
    return webpxi_v128_pack_u8(webpxi_v128_and(a, webpxi_v128_of_16(255)), webpxi_v128_and(b, webpxi_v128_of_16(255)));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_odd_bytes(webpxi_v128 a, webpxi_v128 b) {
    return webpxi_v128_pack_u8(webpxi_v128_shift_right_u16(a, 8), webpxi_v128_shift_right_u16(b, 8));
}

WEBPXI_INLINE uint32_t webpxi_v128_sum_32(webpxi_v128 vector) {
    vector = webpxi_v128_add_32(vector, webpxi_v128_shuffle_32(vector, 2, 3, 0, 1));
    return webpxi_v128_first(webpxi_v128_add_32(vector, webpxi_v128_shuffle_32(vector, 1, 0, 3, 2)));
}
#endif

#if !WEBPXI_SSE2
WEBPXI_INLINE webpxi_v128 webpxi_v128_is_nearer(webpxi_v128 a, webpxi_v128 b, webpxi_v128 goal) {
    return webpxi_v128_greater_s32(webpxi_v128_sum_quads(webpxi_v128_distance(b, goal)),
                                   webpxi_v128_sum_quads(webpxi_v128_distance(a, goal)));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_swap_red_blue(webpxi_v128 pixels) {
    return webpxi_v128_lookup(pixels, webpxi_v128_of_lanes(0x03000102, 0x07040506, 0x0b08090a, 0x0f0c0d0e));
}
#endif

#endif
#endif

/* ======== src/dsp/argb.h ======== */

/* The lossless format's arithmetic on one 0xAARRGGBB pixel: what its kernels must equal, in both directions. */
#ifndef WEBPXI_ARGB_H
#define WEBPXI_ARGB_H

#define WEBPXI_ARGB_BLACK 0xff000000u

enum { WEBPXI_ARGB_PREDICTORS = 14 };

/* Each channel wraps by itself. */
WEBPXI_INLINE uint32_t webpxi_argb_add(uint32_t a, uint32_t b) {
    return ((a & 0x7f7f7f7fu) + (b & 0x7f7f7f7fu)) ^ ((a ^ b) & 0x80808080u);
}

WEBPXI_INLINE uint32_t webpxi_argb_subtract(uint32_t a, uint32_t b) {
    return ((a | 0x80808080u) - (b & 0x7f7f7f7fu)) ^ (~(a ^ b) & 0x80808080u);
}

/* Rounds down. */
WEBPXI_INLINE uint32_t webpxi_argb_average(uint32_t a, uint32_t b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7fu);
}

WEBPXI_INLINE int webpxi_argb_channel(uint32_t pixel, int shift) {
    return (int)(pixel >> shift & 255);
}

WEBPXI_INLINE int webpxi_argb_distance(uint32_t a, uint32_t b) {
    int sum = 0;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 32; shift += 8)
        sum += webpxi_abs(webpxi_argb_channel(a, shift) - webpxi_argb_channel(b, shift));
    return sum;
}

WEBPXI_INLINE uint32_t webpxi_argb_select(uint32_t left, uint32_t top, uint32_t top_left) {
    return webpxi_argb_distance(top, top_left) < webpxi_argb_distance(left, top_left) ? left : top;
}

WEBPXI_INLINE uint32_t webpxi_argb_gradient(uint32_t left, uint32_t top, uint32_t top_left) {
    uint32_t result = 0;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 32; shift += 8) {
        const int sum = webpxi_argb_channel(left, shift) + webpxi_argb_channel(top, shift);
        result |= (uint32_t)webpxi_clamp_byte(sum - webpxi_argb_channel(top_left, shift)) << shift;
    }
    return result;
}

WEBPXI_INLINE uint32_t webpxi_argb_half_gradient(uint32_t left, uint32_t top, uint32_t top_left) {
    const uint32_t average = webpxi_argb_average(left, top);
    uint32_t result = 0;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 32; shift += 8) {
        const int middle = webpxi_argb_channel(average, shift);
        result |= (uint32_t)webpxi_clamp_byte(middle + (middle - webpxi_argb_channel(top_left, shift)) / 2) << shift;
    }
    return result;
}

/* A tile's pixel holds its mode in green. */
WEBPXI_INLINE int webpxi_predictor_mode(uint32_t tile) {
    return (int)(tile >> 8 & 15);
}

/* top points at the pixel above; top[-1] and top[1] are read too. Modes 14 and 15 act as 0. */
WEBPXI_INLINE uint32_t webpxi_argb_predict(int mode, uint32_t left, const uint32_t *top) {
    switch (mode) {
    case 1: return left;
    case 2: return top[0];
    case 3: return top[1];
    case 4: return top[-1];
    case 5: return webpxi_argb_average(webpxi_argb_average(left, top[1]), top[0]);
    case 6: return webpxi_argb_average(left, top[-1]);
    case 7: return webpxi_argb_average(left, top[0]);
    case 8: return webpxi_argb_average(top[-1], top[0]);
    case 9: return webpxi_argb_average(top[0], top[1]);
    case 10: return webpxi_argb_average(webpxi_argb_average(left, top[-1]), webpxi_argb_average(top[0], top[1]));
    case 11: return webpxi_argb_select(left, top[0], top[-1]);
    case 12: return webpxi_argb_gradient(left, top[0], top[-1]);
    case 13: return webpxi_argb_half_gradient(left, top[0], top[-1]);
    default: return WEBPXI_ARGB_BLACK;
    }
}

/* The cross-colour transform's term. The low bytes of both arguments count, as signed; so does the result's.
   A tile's pixel holds its factors: green to red in blue, green to blue in green, red to blue in red. */
WEBPXI_INLINE uint32_t webpxi_argb_color_delta(uint32_t factor, uint32_t channel) {
    return (uint32_t)(((int)((factor & 255) ^ 128) - 128) * ((int)((channel & 255) ^ 128) - 128)) >> 5;
}

/* Green in the places of red and blue, to add or subtract. */
WEBPXI_INLINE uint32_t webpxi_argb_green_as_red_and_blue(uint32_t pixel) {
    return (pixel >> 8 & 255) * 0x10001u;
}

#endif

/* ======== src/dsp/pixels/kernels.h ======== */

/* Picks the pixel format kernels. ARGB is a native 0xAARRGGBB; quads are RGBA or BGRA bytes, triples RGB or BGR. */
#ifndef WEBPXI_PIXELS_KERNELS_H
#define WEBPXI_PIXELS_KERNELS_H

/* ======== src/dsp/pixels/scalar.h ======== */

/* Rows of pixels from one format to another, in portable C. This file defines what the vector kernels must give. */
#ifndef WEBPXI_PIXELS_SCALAR_H
#define WEBPXI_PIXELS_SCALAR_H

/* YUV kernels convert whole runs of this many pixels, and may read this many bytes either side of a chroma row. */
enum { WEBPXI_YUV_RUN = 32 };

/* R = (Y * GAIN >> 8) + (V * V_TO_R >> 8) - R_BIAS and so on, with six fraction bits. */
enum {
    WEBPXI_Y_GAIN = 19077,
    WEBPXI_V_TO_R = 26149,
    WEBPXI_U_TO_G = 6419,
    WEBPXI_V_TO_G = 13320,
    WEBPXI_U_TO_B = 33050,
    WEBPXI_R_BIAS = 14234,
    WEBPXI_G_BIAS = 8708,
    WEBPXI_B_BIAS = 17685
};

/* BT.601's weights, with 16 fraction bits. */
enum { WEBPXI_R_TO_GRAY = 19595, WEBPXI_G_TO_GRAY = 38470, WEBPXI_B_TO_GRAY = 7471 };

/* colour * alpha * this >> 23 is colour * alpha / 255, rounded down. */
enum { WEBPXI_RECIPROCAL_255 = 32897 };

/* Chroma rows hold U and V in turn, and repeat their end samples once past each end. */
typedef struct webpxi_yuv_row {
    const uint8_t *luma;
    const uint8_t *own_chroma;   /* the row that these pixels sit on */
    const uint8_t *other_chroma; /* its neighbour on their side, or NULL to repeat samples instead of smoothing */
    const uint8_t *alpha;        /* NULL: opaque */
} webpxi_yuv_row;

WEBPXI_INLINE int webpxi_chroma_at(const webpxi_yuv_row *row, int x, int plane) {
    const int own = (x & ~1) + plane, side = x & 1 ? own + 2 : own - 2;
    if (!row->other_chroma) return row->own_chroma[own];
    return (9 * row->own_chroma[own] + 3 * (row->own_chroma[side] + row->other_chroma[own]) + row->other_chroma[side] +
            8) >>
           4;
}

static void webpxi_yuv_to_quads_scalar(const webpxi_yuv_row *source, uint8_t *to, int count, int red_first) {
    const webpxi_yuv_row row = *source;
    const int red = red_first ? 0 : 2;
    for (int x = 0; x < count; x++, to += 4) {
        const int y = row.luma[x] * WEBPXI_Y_GAIN >> 8;
        const int u = webpxi_chroma_at(&row, x, 0), v = webpxi_chroma_at(&row, x, 1);
        to[red] = webpxi_clamp_byte((y + (v * WEBPXI_V_TO_R >> 8) - WEBPXI_R_BIAS) >> 6);
        to[1] = webpxi_clamp_byte((y - (u * WEBPXI_U_TO_G >> 8) - (v * WEBPXI_V_TO_G >> 8) + WEBPXI_G_BIAS) >> 6);
        to[2 - red] = webpxi_clamp_byte((y + (u * WEBPXI_U_TO_B >> 8) - WEBPXI_B_BIAS) >> 6);
        to[3] = row.alpha ? row.alpha[x] : 255;
    }
}

/* forced_bits is or-ed into each pixel. */
static void webpxi_argb_to_quads_scalar(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                        uint32_t forced_bits) {
    for (int x = 0; x < count; x++) {
        uint32_t pixel = argb[x] | forced_bits;
        if (red_first) pixel = (pixel & 0xff00ff00u) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
        webpxi_store_le32(to + 4 * x, pixel);
    }
}

static void webpxi_argb_to_triples_scalar(const uint32_t *argb, uint8_t *to, int count, int red_first) {
    const int red = red_first ? 0 : 2;
    for (int x = 0; x < count; x++, to += 3) {
        const uint32_t pixel = argb[x];
        to[red] = (uint8_t)(pixel >> 16);
        to[1] = (uint8_t)(pixel >> 8);
        to[2 - red] = (uint8_t)pixel;
    }
}

static void webpxi_argb_to_gray_scalar(const uint32_t *argb, uint8_t *to, int count, int keeps_alpha) {
    for (int x = 0; x < count; x++) {
        const uint32_t red = argb[x] >> 16 & 255, green = argb[x] >> 8 & 255, blue = argb[x] & 255;
        *to++ = (uint8_t)((WEBPXI_R_TO_GRAY * red + WEBPXI_G_TO_GRAY * green + WEBPXI_B_TO_GRAY * blue + 32768) >> 16);
        if (keeps_alpha) *to++ = (uint8_t)(argb[x] >> 24);
    }
}

static void webpxi_premultiply_scalar(uint8_t *quads, int count) {
    for (int x = 0; x < count; x++, quads += 4) {
        const uint32_t factor = (uint32_t)quads[3] * WEBPXI_RECIPROCAL_255;
        for (int channel = 0; channel < 3; channel++) quads[channel] = (uint8_t)(quads[channel] * factor >> 23);
    }
}

static void webpxi_split_chroma_scalar(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count) {
    for (int x = 0; x < count; x++) {
        u[x] = pairs[2 * x];
        v[x] = pairs[2 * x + 1];
    }
}

#endif

/* ======== src/dsp/pixels/v128.h ======== */

/* Rows of pixels from one format to another, in 128-bit vectors. NEON has its own form of some, since its loads and
   stores can interleave. */
#ifndef WEBPXI_PIXELS_V128_H
#define WEBPXI_PIXELS_V128_H

#if WEBPXI_V128

/* In the low byte of each 32-bit lane, under alpha. */
WEBPXI_INLINE webpxi_v128 webpxi_gray_alpha_v128(const uint32_t *argb, int keeps_alpha) {
    const webpxi_v128 pixels = webpxi_v128_load(argb);
    const webpxi_v128 red_blue = webpxi_v128_dot_s16(webpxi_v128_and(pixels, webpxi_v128_of_16(255)),
                                                     webpxi_v128_of(WEBPXI_R_TO_GRAY << 16 | WEBPXI_B_TO_GRAY));
    const webpxi_v128 half_green =
        webpxi_v128_dot_s16(webpxi_v128_shift_right_u16(pixels, 8), webpxi_v128_of(WEBPXI_G_TO_GRAY / 2));
    webpxi_v128 sum = webpxi_v128_add_32(webpxi_v128_add_32(red_blue, webpxi_v128_of(32768)),
                                         webpxi_v128_add_32(half_green, half_green));
    if (keeps_alpha) sum = webpxi_v128_or(sum, webpxi_v128_and(pixels, webpxi_v128_of(0xff000000u)));
    return webpxi_v128_shift_right_s32(sum, 16);
}

static void webpxi_argb_to_gray_v128(const uint32_t *argb, uint8_t *to, int count, int keeps_alpha) {
    for (; count >= 8; count -= 8, argb += 8, to += keeps_alpha ? 16 : 8) {
        const webpxi_v128 pairs = webpxi_v128_pack_s16(webpxi_gray_alpha_v128(argb, keeps_alpha),
                                                       webpxi_gray_alpha_v128(argb + 4, keeps_alpha));
        if (keeps_alpha) {
            webpxi_v128_store(to, pairs);
        } else {
            webpxi_v128_store_half(to, webpxi_v128_pack_u8(pairs, pairs));
        }
    }
    webpxi_argb_to_gray_scalar(argb, to, count, keeps_alpha);
}

static void webpxi_argb_to_quads_v128(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                      uint32_t forced_bits) {
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const webpxi_v128 pixels = webpxi_v128_or(webpxi_v128_load(argb + x), webpxi_v128_of(forced_bits));
        webpxi_v128_store(to + 4 * x, red_first ? webpxi_v128_swap_red_blue(pixels) : pixels);
    }
    webpxi_argb_to_quads_scalar(argb + x, to + 4 * x, count - x, red_first, forced_bits);
}

static void webpxi_split_chroma_v128(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count) {
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        const webpxi_v128 left = webpxi_v128_load(pairs + 2 * x), right = webpxi_v128_load(pairs + 2 * x + 16);
        webpxi_v128_store(u + x, webpxi_v128_even_bytes(left, right));
        webpxi_v128_store(v + x, webpxi_v128_odd_bytes(left, right));
    }
    webpxi_split_chroma_scalar(pairs + 2 * x, u + x, v + x, count - x);
}

#if !WEBPXI_NEON

/* 3 * own + other, for the eight U and the eight V at `at`. */
WEBPXI_INLINE void webpxi_chroma_columns_v128(const webpxi_yuv_row *row, int at, webpxi_v128 uv[2]) {
    const webpxi_v128 own = webpxi_v128_load(row->own_chroma + at), other = webpxi_v128_load(row->other_chroma + at);
    const webpxi_v128 low_bytes = webpxi_v128_of_16(255), three = webpxi_v128_of_16(3);
    uv[0] = webpxi_v128_add_16(webpxi_v128_multiply_16(webpxi_v128_and(own, low_bytes), three),
                               webpxi_v128_and(other, low_bytes));
    uv[1] = webpxi_v128_add_16(webpxi_v128_multiply_16(webpxi_v128_shift_right_u16(own, 8), three),
                               webpxi_v128_shift_right_u16(other, 8));
}

/* The U and V of sixteen pixels, for the even ones and for the odd ones. */
WEBPXI_INLINE void webpxi_upsample_v128(const webpxi_yuv_row *row, int x, webpxi_v128 even[2], webpxi_v128 odd[2]) {
    webpxi_v128 middle[2];
    if (!row->other_chroma) {
        const webpxi_v128 own = webpxi_v128_load(row->own_chroma + x);
        even[0] = odd[0] = webpxi_v128_and(own, webpxi_v128_of_16(255));
        even[1] = odd[1] = webpxi_v128_shift_right_u16(own, 8);
        return;
    }
    webpxi_chroma_columns_v128(row, x - 2, even);
    webpxi_chroma_columns_v128(row, x, middle);
    webpxi_chroma_columns_v128(row, x + 2, odd);
    WEBPXI_UNROLL
    for (int plane = 0; plane < 2; plane++) {
        const webpxi_v128 base =
            webpxi_v128_add_16(webpxi_v128_multiply_16(middle[plane], webpxi_v128_of_16(3)), webpxi_v128_of_16(8));
        even[plane] = webpxi_v128_shift_right_u16(webpxi_v128_add_16(base, even[plane]), 4);
        odd[plane] = webpxi_v128_shift_right_u16(webpxi_v128_add_16(base, odd[plane]), 4);
    }
}

/* bytes * factor >> 8, in 16-bit lanes. */
WEBPXI_INLINE webpxi_v128 webpxi_scale_v128(webpxi_v128 bytes, int factor) {
#if WEBPXI_WASM_SIMD
    const webpxi_v128 fraction = webpxi_v128_multiply_16(bytes, webpxi_v128_of_16(factor & 255));
    return webpxi_v128_add_16(webpxi_v128_multiply_16(bytes, webpxi_v128_of_16(factor >> 8)),
                              webpxi_v128_shift_right_u16(fraction, 8));
#else
    return webpxi_v128_multiply_high_u16(webpxi_v128_shift_left_16(bytes, 8), webpxi_v128_of_16(factor));
#endif
}

/* Not yet clamped to 255. */
WEBPXI_INLINE void webpxi_yuv_to_rgb_v128(webpxi_v128 luma, const webpxi_v128 uv[2], webpxi_v128 rgb[3]) {
    const webpxi_v128 y = webpxi_scale_v128(luma, WEBPXI_Y_GAIN);
    const webpxi_v128 less_green =
        webpxi_v128_add_16(webpxi_scale_v128(uv[0], WEBPXI_U_TO_G), webpxi_scale_v128(uv[1], WEBPXI_V_TO_G));
    const webpxi_v128 r = webpxi_v128_add_16(y, webpxi_scale_v128(uv[1], WEBPXI_V_TO_R));
    const webpxi_v128 g = webpxi_v128_add_16(y, webpxi_v128_of_16(WEBPXI_G_BIAS));
    const webpxi_v128 b = webpxi_v128_add_16(y, webpxi_scale_v128(uv[0], WEBPXI_U_TO_B));
    rgb[0] = webpxi_v128_shift_right_u16(webpxi_v128_subtract_clamped_u16(r, webpxi_v128_of_16(WEBPXI_R_BIAS)), 6);
    rgb[1] = webpxi_v128_shift_right_u16(webpxi_v128_subtract_clamped_u16(g, less_green), 6);
    rgb[2] = webpxi_v128_shift_right_u16(webpxi_v128_subtract_clamped_u16(b, webpxi_v128_of_16(WEBPXI_B_BIAS)), 6);
}

/* Eight pixels, from channels in 16-bit lanes. */
WEBPXI_INLINE void webpxi_join_channels_v128(const webpxi_v128 rgb[3], webpxi_v128 alpha, int red_first,
                                             webpxi_v128 quads[2]) {
    const webpxi_v128 first_third =
        red_first ? webpxi_v128_pack_u8(rgb[0], rgb[2]) : webpxi_v128_pack_u8(rgb[2], rgb[0]);
    const webpxi_v128 second_fourth = webpxi_v128_pack_u8(rgb[1], alpha);
    const webpxi_v128 front = webpxi_v128_interleave_low(first_third, second_fourth);
    const webpxi_v128 back = webpxi_v128_interleave_high(first_third, second_fourth);
    quads[0] = webpxi_v128_interleave_low_16(front, back);
    quads[1] = webpxi_v128_interleave_high_16(front, back);
}

static void webpxi_yuv_to_quads_v128(const webpxi_yuv_row *source, uint8_t *to, int count, int red_first) {
    const webpxi_yuv_row row = *source;
    const webpxi_v128 low_bytes = webpxi_v128_of_16(255);
    for (int x = 0; x < count; x += 16, to += 64) {
        const webpxi_v128 luma = webpxi_v128_load(row.luma + x);
        const webpxi_v128 alpha = row.alpha ? webpxi_v128_load(row.alpha + x) : webpxi_v128_of_8(255);
        webpxi_v128 even[2], odd[2], rgb[3];
        webpxi_upsample_v128(&row, x, even, odd);
        webpxi_yuv_to_rgb_v128(webpxi_v128_and(luma, low_bytes), even, rgb);
        webpxi_join_channels_v128(rgb, webpxi_v128_and(alpha, low_bytes), red_first, even);
        webpxi_yuv_to_rgb_v128(webpxi_v128_shift_right_u16(luma, 8), odd, rgb);
        webpxi_join_channels_v128(rgb, webpxi_v128_shift_right_u16(alpha, 8), red_first, odd);
        WEBPXI_UNROLL
        for (int half = 0; half < 2; half++) {
            webpxi_v128_store(to + 32 * half, webpxi_v128_interleave_low_32(even[half], odd[half]));
            webpxi_v128_store(to + 32 * half + 16, webpxi_v128_interleave_high_32(even[half], odd[half]));
        }
    }
}

static void webpxi_argb_to_triples_v128(const uint32_t *argb, uint8_t *to, int count, int red_first) {
    const webpxi_v128 first_triples = webpxi_v128_of_lanes(0xffffff, 0, 0xffffff, 0);
    int x = 0;
    /* Each store runs two bytes into the pixel that follows. */
    for (; x + 5 <= count; x += 4) {
        const webpxi_v128 pixels = webpxi_v128_load(argb + x),
                          quads = red_first ? webpxi_v128_swap_red_blue(pixels) : pixels;
        const webpxi_v128 sixes = webpxi_v128_pick(first_triples, quads, webpxi_v128_shift_right_u64(quads, 8));
        webpxi_v128_store_half(to + 3 * x, sixes);
        webpxi_v128_store_high_half(to + 3 * x + 6, sixes);
    }
    webpxi_argb_to_triples_scalar(argb + x, to + 3 * x, count - x, red_first);
}

/* (n + (n >> 8) + 1) >> 8 is n / 255 for every product of two bytes. This leaves out the last shift. */
WEBPXI_INLINE webpxi_v128 webpxi_times_alpha_v128(webpxi_v128 channels, webpxi_v128 alpha) {
    const webpxi_v128 product = webpxi_v128_multiply_16(channels, alpha);
    return webpxi_v128_add_16(webpxi_v128_add_16(product, webpxi_v128_of_16(1)),
                              webpxi_v128_shift_right_u16(product, 8));
}

static void webpxi_premultiply_v128(uint8_t *quads, int count) {
    const webpxi_v128 low_bytes = webpxi_v128_of_16(255);
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const webpxi_v128 pixels = webpxi_v128_load(quads + 4 * x),
                          green_alpha = webpxi_v128_shift_right_u16(pixels, 8);
        const webpxi_v128 alpha = webpxi_v128_repeat_high_16(green_alpha);
        const webpxi_v128 even = webpxi_times_alpha_v128(webpxi_v128_and(pixels, low_bytes), alpha);
        const webpxi_v128 odd = webpxi_times_alpha_v128(webpxi_v128_or(green_alpha, webpxi_v128_of(0xff0000)), alpha);
        webpxi_v128_store(quads + 4 * x,
                          webpxi_v128_or(webpxi_v128_shift_right_u16(even, 8), webpxi_v128_and_not(odd, low_bytes)));
    }
    webpxi_premultiply_scalar(quads + 4 * x, count - x);
}

#endif
#endif
#endif

/* ======== src/dsp/pixels/avx2.h ======== */

/* Rows of pixels from one format to another, in AVX2. */
#ifndef WEBPXI_PIXELS_AVX2_H
#define WEBPXI_PIXELS_AVX2_H

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_scale_avx2(__m256i values, int factor) {
    return _mm256_mulhi_epu16(values, _mm256_set1_epi16((short)factor));
}

/* `taps` pairs each pixel's own sample with its horizontal neighbour. The weights are 9, 3, 3 and 1 times 8, so a mask
   does the rounding and leaves the result times 128, ready for a high multiply. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_upsample_avx2(__m256i own, __m256i other, __m256i taps) {
    const __m256i most = _mm256_maddubs_epi16(_mm256_shuffle_epi8(own, taps), _mm256_set1_epi16(72 | 24 << 8));
    const __m256i rest = _mm256_maddubs_epi16(_mm256_shuffle_epi8(other, taps), _mm256_set1_epi16(24 | 8 << 8));
    const __m256i sum = _mm256_add_epi16(_mm256_add_epi16(most, rest), _mm256_set1_epi16(64));
    return _mm256_and_si256(sum, _mm256_set1_epi16(0x7f80));
}

/* Eight pixels a lane, with luma in the high bytes and chroma starting one pair early. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_yuv_to_rgb_avx2(__m256i luma, const uint8_t *own_chroma,
                                                             const uint8_t *other_chroma, __m256i taps,
                                                             __m256i rgb[3]) {
    const __m256i own = webpxi_load256(own_chroma), other = webpxi_load256(other_chroma);
    const __m256i u = webpxi_upsample_avx2(own, other, taps);
    const __m256i v = webpxi_upsample_avx2(own, other, _mm256_or_si256(taps, _mm256_set1_epi8(1)));
    const __m256i y = webpxi_scale_avx2(luma, WEBPXI_Y_GAIN);
    const __m256i less_green =
        _mm256_add_epi16(webpxi_scale_avx2(u, 2 * WEBPXI_U_TO_G), webpxi_scale_avx2(v, 2 * WEBPXI_V_TO_G));
    const __m256i r = _mm256_add_epi16(y, webpxi_scale_avx2(v, 2 * WEBPXI_V_TO_R));
    const __m256i g = _mm256_add_epi16(y, _mm256_set1_epi16(WEBPXI_G_BIAS));
    const __m256i b = _mm256_add_epi16(_mm256_add_epi16(y, u), webpxi_scale_avx2(u, 2 * WEBPXI_U_TO_B - 65536));
    rgb[0] = _mm256_srli_epi16(_mm256_subs_epu16(r, _mm256_set1_epi16(WEBPXI_R_BIAS)), 6);
    rgb[1] = _mm256_srli_epi16(_mm256_subs_epu16(g, less_green), 6);
    rgb[2] = _mm256_srli_epi16(_mm256_subs_epu16(b, _mm256_set1_epi16(WEBPXI_B_BIAS)), 6);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_store_quads_avx2(uint8_t *to, __m256i front, __m256i back) {
    const __m256i low = _mm256_unpacklo_epi16(front, back), high = _mm256_unpackhi_epi16(front, back);
    webpxi_store_lanes(to, to + 64, low);
    webpxi_store_lanes(to + 16, to + 80, high);
}

WEBPXI_TARGET_AVX2 static void webpxi_yuv_to_quads_avx2(const webpxi_yuv_row *source, uint8_t *to, int count,
                                                        int red_first) {
    static const uint8_t u_taps[2][16] = {{2, 0, 2, 4, 4, 2, 4, 6, 6, 4, 6, 8, 8, 6, 8, 10},
                                          {2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8}};
    const webpxi_yuv_row row = *source;
    const uint8_t *own = row.own_chroma - 2, *other = row.other_chroma ? row.other_chroma - 2 : own;
    const __m256i taps = _mm256_broadcastsi128_si256(webpxi_load128(u_taps[!row.other_chroma]));
    const __m256i zero = _mm256_setzero_si256();
    for (int x = 0; x < count; x += 32, to += 128) {
        const __m256i luma = webpxi_load256(row.luma + x);
        __m256i low[3], high[3];
        webpxi_yuv_to_rgb_avx2(_mm256_unpacklo_epi8(zero, luma), own + x, other + x, taps, low);
        webpxi_yuv_to_rgb_avx2(_mm256_unpackhi_epi8(zero, luma), own + x + 8, other + x + 8, taps, high);
        const __m256i r = _mm256_packus_epi16(low[0], high[0]);
        const __m256i g = _mm256_packus_epi16(low[1], high[1]);
        const __m256i b = _mm256_packus_epi16(low[2], high[2]);
        const __m256i a = row.alpha ? webpxi_load256(row.alpha + x) : _mm256_set1_epi8(-1);
        const __m256i first = red_first ? r : b, third = red_first ? b : r;
        webpxi_store_quads_avx2(to, _mm256_unpacklo_epi8(first, g), _mm256_unpacklo_epi8(third, a));
        webpxi_store_quads_avx2(to + 32, _mm256_unpackhi_epi8(first, g), _mm256_unpackhi_epi8(third, a));
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_argb_to_quads_avx2(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                                         uint32_t forced_bits) {
    static const uint8_t orders[2][16] = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
                                          {2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15}};
    const __m256i order = _mm256_broadcastsi128_si256(webpxi_load128(orders[red_first]));
    const __m256i forced = _mm256_set1_epi32((int)forced_bits);
    int x = 0;
    for (; x + 8 <= count; x += 8)
        webpxi_store256(to + 4 * x, _mm256_shuffle_epi8(_mm256_or_si256(webpxi_load256(argb + x), forced), order));
    _mm256_zeroupper();
    webpxi_argb_to_quads_scalar(argb + x, to + 4 * x, count - x, red_first, forced_bits);
}

WEBPXI_TARGET_AVX2 static void webpxi_argb_to_triples_avx2(const uint32_t *argb, uint8_t *to, int count,
                                                           int red_first) {
    static const uint8_t orders[2][16] = {{0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14},
                                          {2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12}};
    const __m256i order = _mm256_broadcastsi128_si256(webpxi_load128(orders[red_first]));
    int x = 0;
    /* Each store runs four bytes into the pixels that follow. */
    for (; x + 10 <= count; x += 8)
        webpxi_store_lanes(to + 3 * x, to + 3 * x + 12, _mm256_shuffle_epi8(webpxi_load256(argb + x), order));
    _mm256_zeroupper();
    webpxi_argb_to_triples_scalar(argb + x, to + 3 * x, count - x, red_first);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_times_alpha_avx2(__m256i channels, __m256i alpha) {
    return _mm256_srli_epi16(webpxi_scale_avx2(_mm256_mullo_epi16(channels, alpha), WEBPXI_RECIPROCAL_255), 7);
}

WEBPXI_TARGET_AVX2 static void webpxi_premultiply_avx2(uint8_t *quads, int count) {
    int x = 0;
    for (; x + 8 <= count; x += 8) {
        const __m256i pixels = webpxi_load256(quads + 4 * x);
        const __m256i green_alpha = _mm256_srli_epi16(pixels, 8);
        const __m256i alpha = _mm256_shufflehi_epi16(_mm256_shufflelo_epi16(green_alpha, 0xf5), 0xf5);
        const __m256i even = webpxi_times_alpha_avx2(_mm256_and_si256(pixels, _mm256_set1_epi16(0xff)), alpha);
        const __m256i odd = webpxi_times_alpha_avx2(_mm256_or_si256(green_alpha, _mm256_set1_epi32(0xff0000)), alpha);
        webpxi_store256(quads + 4 * x, _mm256_or_si256(even, _mm256_slli_epi16(odd, 8)));
    }
    _mm256_zeroupper();
    webpxi_premultiply_scalar(quads + 4 * x, count - x);
}

#endif
#endif

/* ======== src/dsp/pixels/neon.h ======== */

/* Rows of pixels from one format to another, in NEON. */
#ifndef WEBPXI_PIXELS_NEON_H
#define WEBPXI_PIXELS_NEON_H

#if WEBPXI_NEON

/* 3 * own + other, for the eight U, V pairs at `at`. */
WEBPXI_INLINE uint16x8x2_t webpxi_chroma_column_neon(const webpxi_yuv_row *row, int at) {
    const uint8x8x2_t own = vld2_u8(row->own_chroma + at), other = vld2_u8(row->other_chroma + at);
    uint16x8x2_t sums;
    sums.val[0] = vmlal_u8(vmovl_u8(other.val[0]), own.val[0], vdup_n_u8(3));
    sums.val[1] = vmlal_u8(vmovl_u8(other.val[1]), own.val[1], vdup_n_u8(3));
    return sums;
}

WEBPXI_INLINE uint8x8x2_t webpxi_chroma_between_neon(uint16x8x2_t own, uint16x8x2_t side) {
    uint8x8x2_t chroma;
    chroma.val[0] = vrshrn_n_u16(vmlaq_n_u16(side.val[0], own.val[0], 3), 4);
    chroma.val[1] = vrshrn_n_u16(vmlaq_n_u16(side.val[1], own.val[1], 3), 4);
    return chroma;
}

/* value * factor >> 8, from value * 128. */
WEBPXI_INLINE uint16x8_t webpxi_scale_neon(uint16x8_t values, int factor) {
    return vreinterpretq_u16_s16(vqdmulhq_n_s16(vreinterpretq_s16_u16(values), (int16_t)factor));
}

WEBPXI_INLINE uint8x8x3_t webpxi_yuv_to_rgb_neon(uint8x8_t luma, uint8x8x2_t chroma) {
    const uint16x8_t y = webpxi_scale_neon(vshll_n_u8(luma, 7), WEBPXI_Y_GAIN);
    const uint16x8_t u = vshll_n_u8(chroma.val[0], 7), v = vshll_n_u8(chroma.val[1], 7);
    const uint16x8_t less_green = vaddq_u16(webpxi_scale_neon(u, WEBPXI_U_TO_G), webpxi_scale_neon(v, WEBPXI_V_TO_G));
    const uint16x8_t r = vaddq_u16(y, webpxi_scale_neon(v, WEBPXI_V_TO_R));
    const uint16x8_t g = vaddq_u16(y, vdupq_n_u16(WEBPXI_G_BIAS));
    const uint16x8_t b = vaddq_u16(vaddq_u16(y, u), webpxi_scale_neon(u, WEBPXI_U_TO_B - 32768));
    uint8x8x3_t rgb;
    rgb.val[0] = vqshrn_n_u16(vqsubq_u16(r, vdupq_n_u16(WEBPXI_R_BIAS)), 6);
    rgb.val[1] = vqshrn_n_u16(vqsubq_u16(g, less_green), 6);
    rgb.val[2] = vqshrn_n_u16(vqsubq_u16(b, vdupq_n_u16(WEBPXI_B_BIAS)), 6);
    return rgb;
}

WEBPXI_INLINE uint8x16_t webpxi_alternate_neon(uint8x8_t even, uint8x8_t odd) {
    return vcombine_u8(vzip1_u8(even, odd), vzip2_u8(even, odd));
}

static void webpxi_yuv_to_quads_neon(const webpxi_yuv_row *source, uint8_t *to, int count, int red_first) {
    const webpxi_yuv_row row = *source;
    for (int x = 0; x < count; x += 16, to += 64) {
        uint8x8x2_t even_chroma, odd_chroma;
        if (row.other_chroma) {
            const uint16x8x2_t middle = webpxi_chroma_column_neon(&row, x);
            even_chroma = webpxi_chroma_between_neon(middle, webpxi_chroma_column_neon(&row, x - 2));
            odd_chroma = webpxi_chroma_between_neon(middle, webpxi_chroma_column_neon(&row, x + 2));
        } else {
            even_chroma = odd_chroma = vld2_u8(row.own_chroma + x);
        }
        const uint8x8x2_t luma = vld2_u8(row.luma + x);
        const uint8x8x3_t even = webpxi_yuv_to_rgb_neon(luma.val[0], even_chroma);
        const uint8x8x3_t odd = webpxi_yuv_to_rgb_neon(luma.val[1], odd_chroma);
        const uint8x16_t r = webpxi_alternate_neon(even.val[0], odd.val[0]);
        const uint8x16_t b = webpxi_alternate_neon(even.val[2], odd.val[2]);
        uint8x16x4_t quads;
        quads.val[0] = red_first ? r : b;
        quads.val[1] = webpxi_alternate_neon(even.val[1], odd.val[1]);
        quads.val[2] = red_first ? b : r;
        quads.val[3] = row.alpha ? vld1q_u8(row.alpha + x) : vdupq_n_u8(255);
        vst4q_u8(to, quads);
    }
}

static void webpxi_argb_to_triples_neon(const uint32_t *argb, uint8_t *to, int count, int red_first) {
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        const uint8x16x4_t quads = vld4q_u8((const uint8_t *)(argb + x));
        uint8x16x3_t triples;
        triples.val[0] = red_first ? quads.val[2] : quads.val[0];
        triples.val[1] = quads.val[1];
        triples.val[2] = red_first ? quads.val[0] : quads.val[2];
        vst3q_u8(to + 3 * x, triples);
    }
    webpxi_argb_to_triples_scalar(argb + x, to + 3 * x, count - x, red_first);
}

static void webpxi_premultiply_neon(uint8_t *quads, int count) {
    int x = 0;
    for (; x + 8 <= count; x += 8) {
        uint8x8x4_t pixels = vld4_u8(quads + 4 * x);
        WEBPXI_UNROLL
        for (int channel = 0; channel < 3; channel++) {
            /* (n + (n >> 8) + 1) >> 8 is n / 255 for every product of two bytes. */
            const uint16x8_t product = vmull_u8(pixels.val[channel], pixels.val[3]);
            pixels.val[channel] = vaddhn_u16(vsraq_n_u16(product, product, 8), vdupq_n_u16(1));
        }
        vst4_u8(quads + 4 * x, pixels);
    }
    webpxi_premultiply_scalar(quads + 4 * x, count - x);
}

#endif
#endif

typedef struct webpxi_pixel_kernels {
    void (*yuv_to_quads)(const webpxi_yuv_row *row, uint8_t *to, int count, int red_first);
    void (*argb_to_quads)(const uint32_t *argb, uint8_t *to, int count, int red_first, uint32_t forced_bits);
    void (*argb_to_triples)(const uint32_t *argb, uint8_t *to, int count, int red_first);
    void (*argb_to_gray)(const uint32_t *argb, uint8_t *to, int count, int keeps_alpha);
    void (*premultiply)(uint8_t *quads, int count);
    void (*split_chroma)(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count);
} webpxi_pixel_kernels;

static inline void webpxi_pixel_kernels_init(webpxi_pixel_kernels *kernels, webpxi_cpu cpu) {
    kernels->yuv_to_quads = webpxi_yuv_to_quads_scalar;
    kernels->argb_to_quads = webpxi_argb_to_quads_scalar;
    kernels->argb_to_triples = webpxi_argb_to_triples_scalar;
    kernels->argb_to_gray = webpxi_argb_to_gray_scalar;
    kernels->premultiply = webpxi_premultiply_scalar;
    kernels->split_chroma = webpxi_split_chroma_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_V128
    kernels->argb_to_quads = webpxi_argb_to_quads_v128;
    kernels->argb_to_gray = webpxi_argb_to_gray_v128;
    kernels->split_chroma = webpxi_split_chroma_v128;
#endif
#if WEBPXI_NEON
    kernels->yuv_to_quads = webpxi_yuv_to_quads_neon;
    kernels->argb_to_triples = webpxi_argb_to_triples_neon;
    kernels->premultiply = webpxi_premultiply_neon;
#elif WEBPXI_V128
    kernels->yuv_to_quads = webpxi_yuv_to_quads_v128;
    kernels->argb_to_triples = webpxi_argb_to_triples_v128;
    kernels->premultiply = webpxi_premultiply_v128;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->yuv_to_quads = webpxi_yuv_to_quads_avx2;
    kernels->argb_to_quads = webpxi_argb_to_quads_avx2;
    kernels->argb_to_triples = webpxi_argb_to_triples_avx2;
    kernels->premultiply = webpxi_premultiply_avx2;
#endif
}

#endif

/* ======== src/input/input.h ======== */

/* The caller's picture, read a row at a time as ARGB with straight alpha. */
#ifndef WEBPXI_INPUT_H
#define WEBPXI_INPUT_H

/* ======== src/dsp/import/kernels.h ======== */

/* Picks the kernels that read the caller's pixels. Their scalar forms say what each does. */
#ifndef WEBPXI_IMPORT_KERNELS_H
#define WEBPXI_IMPORT_KERNELS_H

/* ======== src/dsp/import/scalar.h ======== */

/* A row of the caller's pixels to ARGB, in portable C. These define the vector forms. */
#ifndef WEBPXI_IMPORT_SCALAR_H
#define WEBPXI_IMPORT_SCALAR_H

/* A green_mask of this takes green from red and blue, as the subtract-green transform does; 0 does not. */
#define WEBPXI_RED_AND_BLUE 0x00ff00ffu

/* What an absent alpha becomes. */
WEBPXI_INLINE uint32_t webpxi_implied_alpha(const webpxi_format *format) {
    return format->bits[WEBPXI_ALPHA] ? 0 : WEBPXI_ARGB_BLACK;
}

/* Each channel's offset in its own byte, for a byte shuffle; the top bit marks an absent alpha. */
WEBPXI_INLINE uint32_t webpxi_channel_order(const webpxi_format *format) {
    return webpxi_load_le32(format->places) | (webpxi_implied_alpha(format) & 0x80000000u);
}

WEBPXI_INLINE uint32_t webpxi_subtract_green(uint32_t pixel, uint32_t green_mask) {
    return webpxi_argb_subtract(pixel, webpxi_argb_green_as_red_and_blue(pixel) & green_mask);
}

/* Like every importer, it reads no byte past the row and returns whether all the pixels are opaque. */
WEBPXI_NOINLINE int webpxi_import_bytes_scalar(const uint8_t *from, const webpxi_format *format, uint32_t *to,
                                               int count, uint32_t green_mask) {
    const webpxi_format layout = *format;
    const uint32_t implied = webpxi_implied_alpha(format);
    uint32_t common = WEBPXI_ARGB_BLACK;
    for (int i = 0; i < count; i++, from += layout.bytes) {
        uint32_t pixel = implied;
        WEBPXI_UNROLL
        for (int channel = 0; channel < WEBPXI_CHANNELS; channel++)
            pixel |= (uint32_t)from[layout.places[channel]] << 8 * channel;
        to[i] = webpxi_subtract_green(pixel, green_mask);
        common &= pixel;
    }
    return common == WEBPXI_ARGB_BLACK;
}

/* A field of 4 to 8 bits is widened by repeating its top bits, so that cutting it again gives it back. */
WEBPXI_NOINLINE int webpxi_import_words_scalar(const uint8_t *from, const webpxi_format *format, uint32_t *to,
                                               int count, uint32_t green_mask) {
    const webpxi_format layout = *format;
    uint32_t common = WEBPXI_ARGB_BLACK;
    for (int i = 0; i < count; i++) {
        uint32_t pixel = webpxi_implied_alpha(&layout);
        uint16_t word;
        memcpy(&word, from + 2 * i, sizeof word);
        for (int channel = 0; channel < WEBPXI_CHANNELS; channel++) {
            const uint32_t top = (uint32_t)word >> layout.places[channel] << (8 - layout.bits[channel]) & 255;
            pixel |= (top | top >> layout.bits[channel]) << 8 * channel;
        }
        to[i] = webpxi_subtract_green(pixel, green_mask);
        common &= pixel;
    }
    return common == WEBPXI_ARGB_BLACK;
}

/* In place, to the nearest value. A colour above its alpha gives 255, and alpha 0 gives black. */
WEBPXI_NOINLINE void webpxi_unpremultiply_scalar(uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) {
        const uint32_t pixel = pixels[i], alpha = pixel >> 24;
        if (alpha == 255) continue;
        pixels[i] = alpha << 24;
        for (int shift = 0; alpha && shift < 24; shift += 8)
            pixels[i] |= WEBPXI_MIN(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
    }
}

/* In place: pixels of alpha 0 become black. */
WEBPXI_NOINLINE void webpxi_clear_hidden_scalar(uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) pixels[i] = pixels[i] >> 24 ? pixels[i] : 0;
}

#endif

/* ======== src/dsp/import/sse2.h ======== */

/* A row of the caller's pixels to ARGB, with SSE2. */
#ifndef WEBPXI_IMPORT_SSE2_H
#define WEBPXI_IMPORT_SSE2_H

#if WEBPXI_SSE2

/* Four pixels, each at the bottom of a 32-bit lane. Up to 16 bytes are read. */
WEBPXI_INLINE __m128i webpxi_spread_pixels_sse2(const uint8_t *from, int step) {
    const __m128i bytes = webpxi_load128(from);
    if (step == 4) return bytes;
    if (step == 3)
        return _mm_unpacklo_epi64(_mm_unpacklo_epi32(bytes, _mm_srli_si128(bytes, 3)),
                                  _mm_unpacklo_epi32(_mm_srli_si128(bytes, 6), _mm_srli_si128(bytes, 9)));
    const __m128i pairs = step == 2 ? bytes : _mm_unpacklo_epi8(bytes, bytes);
    return _mm_unpacklo_epi16(pairs, pairs);
}

WEBPXI_INLINE __m128i webpxi_byte_at_sse2(__m128i lanes, __m128i shift) {
    return _mm_and_si128(_mm_srl_epi32(lanes, shift), _mm_set1_epi32(255));
}

static int webpxi_import_bytes_sse2(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                                    uint32_t green_mask) {
    const int step = format->bytes;
    const __m128i implied = _mm_set1_epi32((int)webpxi_implied_alpha(format)), mask = _mm_set1_epi32((int)green_mask);
    __m128i shifts[WEBPXI_CHANNELS], common = _mm_set1_epi32(-1);
    int i = 0;
    WEBPXI_UNROLL
    for (int c = 0; c < WEBPXI_CHANNELS; c++) shifts[c] = _mm_cvtsi32_si128(8 * format->places[c]);
    for (; (count - i) * step >= 16; i += 4, from += 4 * step) {
        const __m128i lanes = webpxi_spread_pixels_sse2(from, step);
        const __m128i green = webpxi_byte_at_sse2(lanes, shifts[WEBPXI_GREEN]);
        const __m128i alpha = _mm_or_si128(_mm_slli_epi32(_mm_srl_epi32(lanes, shifts[WEBPXI_ALPHA]), 24), implied);
        const __m128i red_and_blue = _mm_or_si128(_mm_slli_epi32(webpxi_byte_at_sse2(lanes, shifts[WEBPXI_RED]), 16),
                                                  webpxi_byte_at_sse2(lanes, shifts[WEBPXI_BLUE]));
        const __m128i rest = _mm_sub_epi8(red_and_blue, _mm_and_si128(webpxi_repeat_low_halves_sse2(green), mask));
        webpxi_store128(to + i, _mm_or_si128(_mm_or_si128(alpha, _mm_slli_epi32(green, 8)), rest));
        common = _mm_and_si128(common, alpha);
    }
    const int is_opaque = (_mm_movemask_epi8(_mm_cmpeq_epi8(common, _mm_set1_epi8(-1))) & 0x8888) == 0x8888;
    return webpxi_import_bytes_scalar(from, format, to + i, count - i, green_mask) & is_opaque;
}

static int webpxi_import_words_sse2(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                                    uint32_t green_mask) {
    const webpxi_format layout = *format;
    const __m128i implied = _mm_set1_epi16(layout.bits[WEBPXI_ALPHA] ? 0 : 255), bytes = _mm_set1_epi16(255);
    const __m128i mask = _mm_set1_epi32((int)green_mask);
    __m128i common = bytes;
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        const __m128i words = webpxi_load128(from + 2 * i);
        __m128i wide[WEBPXI_CHANNELS];
        WEBPXI_UNROLL
        for (int c = 0; c < WEBPXI_CHANNELS; c++) {
            const __m128i field = _mm_srl_epi16(words, _mm_cvtsi32_si128(layout.places[c]));
            const __m128i top = _mm_and_si128(_mm_sll_epi16(field, _mm_cvtsi32_si128(8 - layout.bits[c])), bytes);
            wide[c] = _mm_or_si128(top, _mm_srl_epi16(top, _mm_cvtsi32_si128(layout.bits[c])));
        }
        const __m128i alpha = _mm_or_si128(wide[WEBPXI_ALPHA], implied);
        const __m128i green = _mm_and_si128(wide[WEBPXI_GREEN], mask);
        const __m128i low = _mm_or_si128(_mm_sub_epi8(wide[WEBPXI_BLUE], green), _mm_slli_epi16(wide[WEBPXI_GREEN], 8));
        const __m128i high = _mm_or_si128(_mm_sub_epi8(wide[WEBPXI_RED], green), _mm_slli_epi16(alpha, 8));
        webpxi_store128(to + i, _mm_unpacklo_epi16(low, high));
        webpxi_store128(to + i + 4, _mm_unpackhi_epi16(low, high));
        common = _mm_and_si128(common, alpha);
    }
    const int is_opaque = _mm_movemask_epi8(_mm_cmpeq_epi16(common, bytes)) == 0xffff;
    return webpxi_import_words_scalar(from + 2 * i, format, to + i, count - i, green_mask) & is_opaque;
}

WEBPXI_INLINE __m128i webpxi_without_hidden_sse2(__m128i pixels) {
    return _mm_andnot_si128(_mm_cmpeq_epi32(_mm_srli_epi32(pixels, 24), _mm_setzero_si128()), pixels);
}

/* A quotient of integers this small is never within a float's error of the next integer, so it truncates exactly. */
static void webpxi_unpremultiply_sse2(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const __m128i four = webpxi_load128(pixels + i), alpha = _mm_srli_epi32(four, 24);
        if (_mm_movemask_epi8(_mm_cmpeq_epi32(alpha, _mm_set1_epi32(255))) == 0xffff) continue;
        const __m128 divisor = _mm_cvtepi32_ps(_mm_max_epi16(alpha, _mm_set1_epi32(1)));
        __m128i result = _mm_slli_epi32(alpha, 24);
        WEBPXI_UNROLL
        for (int shift = 0; shift < 24; shift += 8) {
            const __m128i color = _mm_min_epi16(webpxi_byte_at_sse2(four, _mm_cvtsi32_si128(shift)), alpha);
            const __m128i sum = _mm_add_epi32(_mm_mullo_epi16(color, _mm_set1_epi32(255)), _mm_srli_epi32(alpha, 1));
            const __m128i quotient = _mm_cvttps_epi32(_mm_div_ps(_mm_cvtepi32_ps(sum), divisor));
            result = _mm_or_si128(result, _mm_sll_epi32(quotient, _mm_cvtsi32_si128(shift)));
        }
        webpxi_store128(pixels + i, result);
    }
    webpxi_unpremultiply_scalar(pixels + i, count - i);
}

static void webpxi_clear_hidden_sse2(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) webpxi_store128(pixels + i, webpxi_without_hidden_sse2(webpxi_load128(pixels + i)));
    webpxi_clear_hidden_scalar(pixels + i, count - i);
}

#endif
#endif

/* ======== src/dsp/import/avx2.h ======== */

/* A row of the caller's pixels to ARGB, with AVX2. */
#ifndef WEBPXI_IMPORT_AVX2_H
#define WEBPXI_IMPORT_AVX2_H

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 static int webpxi_import_bytes_avx2(const uint8_t *from, const webpxi_format *format, uint32_t *to,
                                                       int count, uint32_t green_mask) {
    const int step = format->bytes, reach = (16 + step - 1) / step + 4;
    const __m256i order = webpxi_pixel_shuffle_avx2(webpxi_channel_order(format), (uint32_t)step);
    const __m256i green = webpxi_pixel_shuffle_avx2(green_mask ? 0x80018001u : 0x80808080u, 4);
    const __m256i implied = _mm256_set1_epi32((int)webpxi_implied_alpha(format));
    __m256i common = _mm256_set1_epi32(-1);
    int i = 0;
    for (; i + reach <= count; i += 8, from += 8 * step) {
        const __m256i bytes = webpxi_load_lanes(from, from + 4 * step);
        const __m256i pixels = _mm256_or_si256(_mm256_shuffle_epi8(bytes, order), implied);
        webpxi_store256(to + i, _mm256_sub_epi8(pixels, _mm256_shuffle_epi8(pixels, green)));
        common = _mm256_and_si256(common, pixels);
    }
    const int is_opaque = _mm256_testc_si256(common, _mm256_set1_epi32((int)WEBPXI_ARGB_BLACK));
    _mm256_zeroupper();
    return webpxi_import_bytes_scalar(from, format, to + i, count - i, green_mask) & is_opaque;
}

#endif
#endif

/* ======== src/dsp/import/neon.h ======== */

/* A row of the caller's pixels to ARGB, with NEON. */
#ifndef WEBPXI_IMPORT_NEON_H
#define WEBPXI_IMPORT_NEON_H

#if WEBPXI_NEON

/* One pixel's byte shuffle, repeated for four that lie `step` bytes apart. */
WEBPXI_INLINE uint8x16_t webpxi_pixel_shuffle_neon(uint32_t first, uint32_t step) {
    static const uint32_t pixels[4] = {0, 0x01010101, 0x02020202, 0x03030303};
    return vreinterpretq_u8_u32(vmlaq_n_u32(vdupq_n_u32(first), vld1q_u32(pixels), step));
}

static int webpxi_import_bytes_neon(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                                    uint32_t green_mask) {
    const int step = format->bytes;
    const uint8x16_t order = webpxi_pixel_shuffle_neon(webpxi_channel_order(format), (uint32_t)step);
    const uint8x16_t green = webpxi_pixel_shuffle_neon(green_mask ? 0x80018001u : 0x80808080u, 4);
    const uint8x16_t implied = vreinterpretq_u8_u32(vdupq_n_u32(webpxi_implied_alpha(format)));
    uint8x16_t common = vdupq_n_u8(255);
    int i = 0;
    for (; (count - i) * step >= 16; i += 4, from += 4 * step) {
        const uint8x16_t pixels = vorrq_u8(vqtbl1q_u8(vld1q_u8(from), order), implied);
        vst1q_u8((uint8_t *)(to + i), vsubq_u8(pixels, vqtbl1q_u8(pixels, green)));
        common = vandq_u8(common, pixels);
    }
    const int is_opaque = vminvq_u32(vreinterpretq_u32_u8(common)) >= WEBPXI_ARGB_BLACK;
    return webpxi_import_bytes_scalar(from, format, to + i, count - i, green_mask) & is_opaque;
}

/* Exact, for the reason given beside the SSE2 form. */
static void webpxi_unpremultiply_neon(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const uint32x4_t four = vld1q_u32(pixels + i), alpha = vshrq_n_u32(four, 24);
        if (vminvq_u32(alpha) == 255) continue;
        const float32x4_t divisor = vcvtq_f32_u32(vmaxq_u32(alpha, vdupq_n_u32(1)));
        uint32x4_t result = vshlq_n_u32(alpha, 24);
        WEBPXI_UNROLL
        for (int shift = 0; shift < 24; shift += 8) {
            const uint32x4_t color = vandq_u32(vshlq_u32(four, vdupq_n_s32(-shift)), vdupq_n_u32(255));
            const uint32x4_t sum = vmlaq_n_u32(vshrq_n_u32(alpha, 1), vminq_u32(color, alpha), 255);
            const uint32x4_t quotient = vcvtq_u32_f32(vdivq_f32(vcvtq_f32_u32(sum), divisor));
            result = vorrq_u32(result, vshlq_u32(quotient, vdupq_n_s32(shift)));
        }
        vst1q_u32(pixels + i, result);
    }
    webpxi_unpremultiply_scalar(pixels + i, count - i);
}

static void webpxi_clear_hidden_neon(uint32_t *pixels, int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const uint32x4_t four = vld1q_u32(pixels + i);
        vst1q_u32(pixels + i, vandq_u32(four, vtstq_u32(four, vdupq_n_u32(WEBPXI_ARGB_BLACK))));
    }
    webpxi_clear_hidden_scalar(pixels + i, count - i);
}

#endif
#endif

typedef int webpxi_importer(const uint8_t *from, const webpxi_format *format, uint32_t *to, int count,
                            uint32_t green_mask);

typedef struct webpxi_import_kernels {
    webpxi_importer *import_bytes, *import_words;
    void (*unpremultiply)(uint32_t *pixels, int count);
    void (*clear_hidden)(uint32_t *pixels, int count);
} webpxi_import_kernels;

static inline void webpxi_import_kernels_init(webpxi_import_kernels *kernels, webpxi_cpu cpu) {
    kernels->import_bytes = webpxi_import_bytes_scalar;
    kernels->import_words = webpxi_import_words_scalar;
    kernels->unpremultiply = webpxi_unpremultiply_scalar;
    kernels->clear_hidden = webpxi_clear_hidden_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_SSE2
    kernels->import_bytes = webpxi_import_bytes_sse2;
    kernels->import_words = webpxi_import_words_sse2;
    kernels->unpremultiply = webpxi_unpremultiply_sse2;
    kernels->clear_hidden = webpxi_clear_hidden_sse2;
#endif
#if WEBPXI_AVX2
    if (cpu == WEBPXI_CPU_AVX2) kernels->import_bytes = webpxi_import_bytes_avx2;
#endif
#if WEBPXI_NEON
    kernels->import_bytes = webpxi_import_bytes_neon;
    kernels->unpremultiply = webpxi_unpremultiply_neon;
    kernels->clear_hidden = webpxi_clear_hidden_neon;
#endif
}

#endif

/* What to do to a row on its way in. */
enum { WEBPXI_INPUT_SUBTRACT_GREEN = 1, WEBPXI_INPUT_CLEAR_HIDDEN = 2 };

typedef struct webpxi_input {
    const uint8_t *pixels;
    ptrdiff_t stride; /* never 0 */
    int width, height;
    const webpxi_format *format;
    int is_premultiplied;
    webpxi_import_kernels kernels;
} webpxi_input;

/* The format whose bytes are native 0xAARRGGBB words, for pictures that the library makes itself. */
static inline webpx_format webpxi_native_argb(void) {
    return WEBPXI_BIG_ENDIAN ? WEBPX_ARGB : WEBPX_BGRA;
}

/* The sides are at least 1, and a stride of 0 means packed rows. Of planes, this describes Y, and no row is read. */
WEBPXI_NOINLINE const webpx_error *webpxi_input_open(webpxi_input *input, const void *pixels, int width, int height,
                                                     ptrdiff_t stride, webpx_format format, int is_premultiplied) {
    const int64_t row_size = (int64_t)width * webpxi_bytes_per_pixel(format), longest = PTRDIFF_MAX / height;
    const int64_t step = stride ? stride : row_size;
    if (!row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the format is not a webpx_format");
    if (step < row_size && step > -row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the stride is shorter than a row");
    if (step > longest || step < -longest)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the stride is too long for the picture to be in memory");
    input->pixels = (const uint8_t *)pixels;
    input->stride = (ptrdiff_t)step;
    input->width = width;
    input->height = height;
    input->format = webpxi_format_of(format);
    input->is_premultiplied = is_premultiplied && webpxi_format_has_alpha(format);
    webpxi_import_kernels_init(&input->kernels, webpxi_cpu_level());
    return NULL;
}

/* A picture that the library made itself. */
static inline webpxi_input webpxi_input_of_argb(const uint32_t *pixels, int width, int height, ptrdiff_t stride) {
    webpxi_input input;
    memset(&input, 0, sizeof input);
    webpxi_input_open(&input, pixels, width, height, stride, webpxi_native_argb(), 0);
    return input;
}

static inline int webpxi_input_has_alpha(const webpxi_input *input) {
    return input->format->bits[WEBPXI_ALPHA] != 0;
}

/* The part must lie inside the picture. */
static inline webpxi_input webpxi_input_crop(const webpxi_input *input, webpx_rect part) {
    webpxi_input cropped = *input;
    cropped.pixels += part.y * input->stride + (ptrdiff_t)part.x * input->format->bytes;
    cropped.width = part.width;
    cropped.height = part.height;
    return cropped;
}

/* Returns whether the whole row is opaque. It may run on any thread. */
WEBPXI_NOINLINE int webpxi_input_row(const webpxi_input *input, int y, uint32_t *to, int steps) {
    const webpxi_import_kernels *kernels = &input->kernels;
    webpxi_importer *const import_row =
        input->format->family == WEBPXI_COLOR_WORDS ? kernels->import_words : kernels->import_bytes;
    const uint32_t green_mask = steps & WEBPXI_INPUT_SUBTRACT_GREEN ? WEBPXI_RED_AND_BLUE : 0;
    const int is_opaque = import_row(input->pixels + y * input->stride, input->format, to, input->width,
                                     input->is_premultiplied ? 0 : green_mask);
    if (!input->is_premultiplied) {
        if (!is_opaque && (steps & WEBPXI_INPUT_CLEAR_HIDDEN)) kernels->clear_hidden(to, input->width);
        return is_opaque;
    }
    if (!is_opaque) kernels->unpremultiply(to, input->width);
    if (green_mask)
        kernels->import_bytes((uint8_t *)to, webpxi_format_of(webpxi_native_argb()), to, input->width, green_mask);
    return is_opaque;
}

#endif

/* ======== src/vp8l/format.h ======== */

/* The rules of the lossless format (RFC 9649) that its decoder and encoder share. A pixel is 0xAARRGGBB. */
#ifndef WEBPXI_VP8L_FORMAT_H
#define WEBPXI_VP8L_FORMAT_H

enum {
    WEBPXI_VP8L_SIGNATURE = 0x2f,
    WEBPXI_VP8L_HEADER_SIZE = 5,
    WEBPXI_VP8L_SIZE_BITS = 14,
    WEBPXI_VP8L_MAX_SIDE = 1 << WEBPXI_VP8L_SIZE_BITS,

    /* Transforms and meta prefix codes apply to square tiles, 1 << bits pixels a side. */
    WEBPXI_VP8L_MIN_TILE_BITS = 2,
    WEBPXI_VP8L_MAX_TILE_BITS = 9,
    WEBPXI_VP8L_MAX_PALETTE = 256,
    WEBPXI_VP8L_MAX_GROUPS = 65536,

    /* The green alphabet is the literals, then the length symbols, then the colour cache's slots. */
    WEBPXI_VP8L_LITERALS = 256,
    WEBPXI_VP8L_LENGTH_SYMBOLS = 24,
    WEBPXI_VP8L_FIRST_CACHE_SYMBOL = WEBPXI_VP8L_LITERALS + WEBPXI_VP8L_LENGTH_SYMBOLS,
    WEBPXI_VP8L_MAX_CACHE_BITS = 11,
    WEBPXI_VP8L_MAX_ALPHABET = WEBPXI_VP8L_FIRST_CACHE_SYMBOL + (1 << WEBPXI_VP8L_MAX_CACHE_BITS),
    WEBPXI_VP8L_DISTANCE_SYMBOLS = 40,

    WEBPXI_VP8L_MAX_LENGTH = 4096,
    WEBPXI_VP8L_NEAR_CODES = 120, /* distance codes 1..120 name a neighbour; the rest are the distance plus 120 */
    WEBPXI_VP8L_MAX_DISTANCE = (1 << 20) - WEBPXI_VP8L_NEAR_CODES,

    /* Code lengths are themselves coded, with symbols 0..15 and three that repeat. */
    WEBPXI_VP8L_MAX_CODE_BITS = 15,
    WEBPXI_VP8L_CODE_LENGTH_SYMBOLS = 19,
    WEBPXI_VP8L_MAX_CODE_LENGTH_BITS = 7,
    WEBPXI_VP8L_REPEAT_LAST = 16,       /* the last length that was not 0; 3 + 2 bits times */
    WEBPXI_VP8L_REPEAT_ZERO = 17,       /* 3 + 3 bits times */
    WEBPXI_VP8L_REPEAT_MANY_ZEROS = 18, /* 11 + 7 bits times */
    WEBPXI_VP8L_INITIAL_REPEATED_LENGTH = 8
};

typedef enum webpxi_vp8l_transform_type {
    WEBPXI_VP8L_PREDICTOR,
    WEBPXI_VP8L_CROSS_COLOR,
    WEBPXI_VP8L_SUBTRACT_GREEN,
    WEBPXI_VP8L_PALETTE,
    WEBPXI_VP8L_TRANSFORM_TYPES
} webpxi_vp8l_transform_type;

/* The prefix codes of a group, in the stream's order. */
enum {
    WEBPXI_VP8L_GREEN,
    WEBPXI_VP8L_RED,
    WEBPXI_VP8L_BLUE,
    WEBPXI_VP8L_ALPHA,
    WEBPXI_VP8L_DISTANCE,
    WEBPXI_VP8L_CODES
};

/* cache_bits is 0 without a colour cache. */
WEBPXI_INLINE int webpxi_vp8l_alphabet_size(int code, int cache_bits) {
    if (code == WEBPXI_VP8L_GREEN) return WEBPXI_VP8L_FIRST_CACHE_SYMBOL + (cache_bits ? 1 << cache_bits : 0);
    return code == WEBPXI_VP8L_DISTANCE ? WEBPXI_VP8L_DISTANCE_SYMBOLS : WEBPXI_VP8L_LITERALS;
}

/* The code-length symbol whose own length is stored in this place. */
WEBPXI_INLINE int webpxi_vp8l_code_length_order(int place) {
    static const uint8_t order[WEBPXI_VP8L_CODE_LENGTH_SYMBOLS] = {17, 18, 0, 1,  2,  3,  4,  5,  16, 6,
                                                                   7,  8,  9, 10, 11, 12, 13, 14, 15};
    return order[place];
}

/* How many tiles, or bundles of palette indices, cover `size` pixels. */
WEBPXI_INLINE int webpxi_vp8l_tile_count(int size, int bits) {
    return (size + (1 << bits) - 1) >> bits;
}

/* A small palette's indices are bundled, 1 << bits to a green value, the leftmost lowest. */
WEBPXI_INLINE int webpxi_vp8l_bundle_bits(int palette_size) {
    return palette_size <= 2 ? 3 : palette_size <= 4 ? 2 : palette_size <= 16 ? 1 : 0;
}

/* A length or a distance code, from 1 up, is its symbol's base plus the symbol's extra bits. */
WEBPXI_INLINE int webpxi_vp8l_extra_bits(int symbol) {
    return symbol < 4 ? 0 : (symbol >> 1) - 1;
}

WEBPXI_INLINE uint32_t webpxi_vp8l_symbol_base(int symbol) {
    return 1 + (symbol < 4 ? (uint32_t)symbol : (uint32_t)(2 + (symbol & 1)) << webpxi_vp8l_extra_bits(symbol));
}

WEBPXI_INLINE int webpxi_vp8l_symbol_of(uint32_t value) {
    if (value <= 4) return (int)value - 1;
    const int top_bit = webpxi_floor_log2(value - 1);
    return 2 * top_bit + (int)((value - 1) >> (top_bit - 1) & 1);
}

typedef struct webpxi_vp8l_neighbor {
    int8_t left, up;
} webpxi_vp8l_neighbor;

/* Entry i is what distance code i + 1 names. */
static inline const webpxi_vp8l_neighbor *webpxi_vp8l_neighbors(void) {
    static const webpxi_vp8l_neighbor neighbors[WEBPXI_VP8L_NEAR_CODES] = {
        {0, 1},  {1, 0},  {1, 1},  {-1, 1}, {0, 2},  {2, 0},  {1, 2},  {-1, 2}, {2, 1},  {-2, 1}, {2, 2}, {-2, 2},
        {0, 3},  {3, 0},  {1, 3},  {-1, 3}, {3, 1},  {-3, 1}, {2, 3},  {-2, 3}, {3, 2},  {-3, 2}, {0, 4}, {4, 0},
        {1, 4},  {-1, 4}, {4, 1},  {-4, 1}, {3, 3},  {-3, 3}, {2, 4},  {-2, 4}, {4, 2},  {-4, 2}, {0, 5}, {3, 4},
        {-3, 4}, {4, 3},  {-4, 3}, {5, 0},  {1, 5},  {-1, 5}, {5, 1},  {-5, 1}, {2, 5},  {-2, 5}, {5, 2}, {-5, 2},
        {4, 4},  {-4, 4}, {3, 5},  {-3, 5}, {5, 3},  {-5, 3}, {0, 6},  {6, 0},  {1, 6},  {-1, 6}, {6, 1}, {-6, 1},
        {2, 6},  {-2, 6}, {6, 2},  {-6, 2}, {4, 5},  {-4, 5}, {5, 4},  {-5, 4}, {3, 6},  {-3, 6}, {6, 3}, {-6, 3},
        {0, 7},  {7, 0},  {1, 7},  {-1, 7}, {5, 5},  {-5, 5}, {7, 1},  {-7, 1}, {4, 6},  {-4, 6}, {6, 4}, {-6, 4},
        {2, 7},  {-2, 7}, {7, 2},  {-7, 2}, {3, 7},  {-3, 7}, {7, 3},  {-7, 3}, {5, 6},  {-5, 6}, {6, 5}, {-6, 5},
        {8, 0},  {4, 7},  {-4, 7}, {7, 4},  {-7, 4}, {8, 1},  {8, 2},  {6, 6},  {-6, 6}, {8, 3},  {5, 7}, {-5, 7},
        {7, 5},  {-7, 5}, {8, 4},  {6, 7},  {-6, 7}, {7, 6},  {-7, 6}, {8, 5},  {7, 7},  {-7, 7}, {8, 6}, {8, 7}};
    return neighbors;
}

/* How many pixels back a distance code points, in a picture of this width. */
WEBPXI_INLINE uint32_t webpxi_vp8l_distance(uint32_t code, int width) {
    if (code > WEBPXI_VP8L_NEAR_CODES) return code - WEBPXI_VP8L_NEAR_CODES;
    const webpxi_vp8l_neighbor neighbor = webpxi_vp8l_neighbors()[code - 1];
    return (uint32_t)WEBPXI_MAX(neighbor.left + neighbor.up * width, 1);
}

#define WEBPXI_VP8L_CACHE_MULTIPLIER 0x1e35a7bdu

/* cache_bits is 1..11. */
WEBPXI_INLINE uint32_t webpxi_vp8l_cache_slot(uint32_t pixel, int cache_bits) {
    return pixel * WEBPXI_VP8L_CACHE_MULTIPLIER >> (32 - cache_bits);
}

#endif

/* ======== src/dsp/vp8/kernels.h ======== */

/* Picks the VP8 kernels; layout.h describes their data. */
#ifndef WEBPXI_VP8_KERNELS_H
#define WEBPXI_VP8_KERNELS_H

/* ======== src/dsp/vp8/predict_scalar.h ======== */

/* VP8's intra prediction (section 12) in portable C. */
#ifndef WEBPXI_VP8_PREDICT_SCALAR_H
#define WEBPXI_VP8_PREDICT_SCALAR_H

/* ======== src/dsp/vp8/transform_scalar.h ======== */

/* VP8's IDCT and inverse WHT in portable C. They take any coefficients, and wrap as libwebp's do. */
#ifndef WEBPXI_VP8_TRANSFORM_SCALAR_H
#define WEBPXI_VP8_TRANSFORM_SCALAR_H

/* ======== src/dsp/vp8/layout.h ======== */

/* The data that VP8 kernels work on. Sections are those of RFC 6386.

   Chroma is one plane of U, V pairs with luma's stride, so that a macroblock is 16 bytes wide in both planes.

   Coefficients are dequantised and come in strips of four blocks side by side: 4 rows of 16. A macroblock has four
   luma strips, and two chroma strips with their blocks in the order U, V, U, V. Kernels leave them zeroed. */
#ifndef WEBPXI_VP8_LAYOUT_H
#define WEBPXI_VP8_LAYOUT_H

enum { WEBPXI_VP8_STRIP = 64 };

/* Two passes of the IDCT multiply by at most 14.81, so up to this magnitude its sums fit 16 bits.
   Only the scalar kernels take larger coefficients. */
enum { WEBPXI_VP8_MAX_16_BIT_COEFFICIENT = 2200 };

/* sqrt(2) cos(pi / 8) - 1 and sqrt(2) sin(pi / 8), with 16 fraction bits. */
enum { WEBPXI_VP8_COSINE = 20091, WEBPXI_VP8_SINE = 35468 };

/* Section 11.2: the subblock modes of B_PRED, from B_DC_PRED to B_HU_PRED. The first four also predict whole blocks. */
enum {
    WEBPXI_VP8_DC,
    WEBPXI_VP8_TRUE_MOTION,
    WEBPXI_VP8_VERTICAL,
    WEBPXI_VP8_HORIZONTAL,
    WEBPXI_VP8_LEFT_DOWN,
    WEBPXI_VP8_RIGHT_DOWN,
    WEBPXI_VP8_VERTICAL_RIGHT,
    WEBPXI_VP8_VERTICAL_LEFT,
    WEBPXI_VP8_HORIZONTAL_DOWN,
    WEBPXI_VP8_HORIZONTAL_UP,
    WEBPXI_VP8_MODE_COUNT
};

/* A macroblock of one plane. The column to its left is at pixels[-1]. The row above is apart, since it must be
   unfiltered; it has the corner before it and, for luma, four more pixels after it. */
typedef struct webpxi_vp8_block {
    uint8_t *pixels;
    const uint8_t *above;
    ptrdiff_t stride;
    int has_above, has_left; /* else that edge is outside the frame */
} webpxi_vp8_block;

/* A subblock's edge runs up its left side, through the corner and along the top, with both ends doubled:
   L3 L3 L2 L1 L0 corner A0 .. A7 A7. */
enum { WEBPXI_VP8_EDGE_CORNER = 5 };

/* Each pixel of a directional mode is the 1-2-1 average around an edge position or, with the top bit set, the average
   of that position and the next. */
static const uint8_t webpxi_vp8_directions[WEBPXI_VP8_MODE_COUNT][16] = {
    {0},
    {0},
    {6, 7, 8, 9, 6, 7, 8, 9, 6, 7, 8, 9, 6, 7, 8, 9},
    {4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1},
    {7, 8, 9, 10, 8, 9, 10, 11, 9, 10, 11, 12, 10, 11, 12, 13},
    {5, 6, 7, 8, 4, 5, 6, 7, 3, 4, 5, 6, 2, 3, 4, 5},
    {0x85, 0x86, 0x87, 0x88, 5, 6, 7, 8, 4, 0x85, 0x86, 0x87, 3, 5, 6, 7},
    {0x86, 0x87, 0x88, 0x89, 7, 8, 9, 10, 0x87, 0x88, 0x89, 11, 8, 9, 10, 12},
    {0x84, 5, 6, 7, 0x83, 4, 0x84, 5, 0x82, 3, 0x83, 4, 0x81, 2, 0x82, 3},
    {0x83, 3, 0x82, 2, 0x82, 2, 0x81, 1, 0x81, 1, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80}};

/* A macroblock's loop filter. A step across an edge is smoothed if it is under that edge's bound, so 0 is off. */
typedef struct webpxi_vp8_limits {
    uint8_t left_bound, top_bound, inner_bound;
    uint8_t interior_limit, hev_threshold;
    uint8_t padding[3];
} webpxi_vp8_limits;

/* Two rows of macroblocks to filter. Each row of limits has an entry that is off before and after it, and the planes
   have room for those macroblocks too, and four rows above. */
typedef struct webpxi_vp8_filter_rows {
    uint8_t *luma, *chroma;
    ptrdiff_t stride;
    const webpxi_vp8_limits *limits[2];
    int columns;
} webpxi_vp8_filter_rows;

WEBPXI_INLINE void webpxi_vp8_filter_each(const webpxi_vp8_filter_rows *rows,
                                          void (*filter)(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                                         const webpxi_vp8_limits *limits)) {
    const ptrdiff_t stride = rows->stride;
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < rows->columns; x++)
            filter(rows->luma + 16 * (y * stride + x), rows->chroma + 8 * y * stride + 16 * x, stride,
                   &rows->limits[y][x]);
}

#endif

WEBPXI_INLINE int32_t webpxi_vp8_times_fraction(int32_t value, uint32_t fraction) {
    return (int32_t)((uint32_t)value * fraction) >> 16;
}

WEBPXI_INLINE void webpxi_vp8_idct_pass(int32_t in0, int32_t in1, int32_t in2, int32_t in3, int32_t out[4]) {
    const int32_t outer_even = in0 + in2, inner_even = in0 - in2;
    const int32_t outer_odd =
        in1 + webpxi_vp8_times_fraction(in1, WEBPXI_VP8_COSINE) + webpxi_vp8_times_fraction(in3, WEBPXI_VP8_SINE);
    const int32_t inner_odd =
        webpxi_vp8_times_fraction(in1, WEBPXI_VP8_SINE) - in3 - webpxi_vp8_times_fraction(in3, WEBPXI_VP8_COSINE);
    out[0] = outer_even + outer_odd;
    out[1] = inner_even + inner_odd;
    out[2] = inner_even - inner_odd;
    out[3] = outer_even - outer_odd;
}

/* Section 14.4: adds the IDCT of one block of a strip to pixels that are `step` bytes apart. */
static void webpxi_vp8_add_block(uint8_t *pixels, ptrdiff_t stride, int step, int16_t *block) {
    int32_t columns[4][4], row[4];
    if (!(webpxi_load_le64(block) | webpxi_load_le64(block + 16) | webpxi_load_le64(block + 32) |
          webpxi_load_le64(block + 48)))
        return;
    for (int x = 0; x < 4; x++) webpxi_vp8_idct_pass(block[x], block[16 + x], block[32 + x], block[48 + x], columns[x]);
    for (int y = 0; y < 4; y++, pixels += stride) {
        webpxi_vp8_idct_pass(columns[0][y] + 4, columns[1][y], columns[2][y], columns[3][y], row);
        for (int x = 0; x < 4; x++) pixels[x * step] = webpxi_clamp_byte(pixels[x * step] + (row[x] >> 3));
        memset(block + 16 * y, 0, 4 * sizeof *block);
    }
}

static void webpxi_vp8_add_luma_scalar(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            webpxi_vp8_add_block(pixels + 4 * (y * stride + x), stride, 1, strips + y * WEBPXI_VP8_STRIP + 4 * x);
}

static void webpxi_vp8_add_chroma_scalar(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 4; x++)
            webpxi_vp8_add_block(pixels + 4 * y * stride + x / 2 * 8 + x % 2, stride, 2,
                                 strips + y * WEBPXI_VP8_STRIP + 4 * x);
}

WEBPXI_INLINE void webpxi_vp8_inverse_wht_pass(int32_t in0, int32_t in1, int32_t in2, int32_t in3, int32_t out[4]) {
    out[0] = (in0 + in3) + (in1 + in2);
    out[1] = (in0 - in3) + (in1 - in2);
    out[2] = (in0 + in3) - (in1 + in2);
    out[3] = (in0 - in3) - (in1 - in2);
}

/* Section 14.3: the inverse WHT turns the Y2 block, 16 coefficients in raster order, into the DC of every luma block.
   Zeroes it, and returns the largest magnitude among them. */
WEBPXI_INLINE int webpxi_vp8_inverse_wht(int16_t *y2, int16_t *strips) {
    int32_t columns[4][4], row[4];
    int peak = 0;
    WEBPXI_UNROLL
    for (int x = 0; x < 4; x++) webpxi_vp8_inverse_wht_pass(y2[x], y2[4 + x], y2[8 + x], y2[12 + x], columns[x]);
    WEBPXI_UNROLL
    for (int y = 0; y < 4; y++) {
        webpxi_vp8_inverse_wht_pass(columns[0][y] + 3, columns[1][y], columns[2][y], columns[3][y], row);
        WEBPXI_UNROLL
        for (int x = 0; x < 4; x++) {
            const int16_t dc = (int16_t)(row[x] >> 3);
            strips[y * WEBPXI_VP8_STRIP + 4 * x] = dc;
            peak = WEBPXI_MAX(peak, webpxi_abs(dc));
        }
    }
    memset(y2, 0, 16 * sizeof *y2);
    return peak;
}

#endif

/* The mean of the edges that exist, given their sums; `step` is 1 for luma and 2 for chroma. */
WEBPXI_INLINE int webpxi_vp8_edge_mean(const webpxi_vp8_block *block, int step, int above_sum, int left_sum) {
    const int shift = 4 - step + block->has_above + block->has_left;
    const int sum = (block->has_above ? above_sum : 0) + (block->has_left ? left_sum : 0);
    return block->has_above | block->has_left ? (sum + (1 << shift >> 1)) >> shift : 128;
}

WEBPXI_INLINE int webpxi_vp8_sum_line(const uint8_t *first, ptrdiff_t step, int count) {
    int sum = 0;
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++) sum += first[i * step];
    return sum;
}

/* Sections 12.2 and 12.3: DC_PRED, TM_PRED, V_PRED and H_PRED. */
static void webpxi_vp8_predict_plane(const webpxi_vp8_block *block, int step, int plane, int mode) {
    const int size = 16 / step;
    const uint8_t *above = block->above + plane;
    uint8_t *row = block->pixels + plane;
    const int corner = above[-step];
    int mean = 0;
    if (mode == WEBPXI_VP8_DC)
        mean = webpxi_vp8_edge_mean(block, step, webpxi_vp8_sum_line(above, step, size),
                                    webpxi_vp8_sum_line(row - step, block->stride, size));
    for (int y = 0; y < size; y++, row += block->stride) {
        const int left = row[-step];
        if (mode == WEBPXI_VP8_TRUE_MOTION) {
            for (int x = 0; x < 16; x += step) row[x] = webpxi_clamp_byte(left + above[x] - corner);
        } else if (mode == WEBPXI_VP8_VERTICAL) {
            for (int x = 0; x < 16; x += step) row[x] = above[x];
        } else {
            for (int x = 0; x < 16; x += step) row[x] = (uint8_t)(mode == WEBPXI_VP8_DC ? mean : left);
        }
    }
}

static void webpxi_vp8_predict_luma_scalar(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_plane(block, 1, 0, mode);
}

static void webpxi_vp8_predict_chroma_scalar(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_plane(block, 2, 0, mode);
    webpxi_vp8_predict_plane(block, 2, 1, mode);
}

WEBPXI_INLINE uint8_t webpxi_vp8_along_direction(const uint8_t edge[16], int direction) {
    const uint8_t *at = edge + (direction & 15);
    return (uint8_t)((at[direction & 0x80 ? 1 : -1] + 2 * at[0] + at[1] + 2) >> 2);
}

/* Section 12.3: one subblock of a B_PRED macroblock. */
static void webpxi_vp8_predict_subblock(uint8_t *pixels, ptrdiff_t stride, const uint8_t edge[16], int mode) {
    const uint8_t *corner = edge + WEBPXI_VP8_EDGE_CORNER;
    const int mean = (webpxi_vp8_sum_line(corner - 4, 1, 4) + webpxi_vp8_sum_line(corner + 1, 1, 4) + 4) >> 3;
    for (int y = 0; y < 4; y++, pixels += stride) {
        if (mode == WEBPXI_VP8_DC) {
            memset(pixels, mean, 4);
        } else if (mode == WEBPXI_VP8_TRUE_MOTION) {
            for (int x = 0; x < 4; x++) pixels[x] = webpxi_clamp_byte(corner[-1 - y] + corner[1 + x] - *corner);
        } else {
            for (int x = 0; x < 4; x++)
                pixels[x] = webpxi_vp8_along_direction(edge, webpxi_vp8_directions[mode][4 * y + x]);
        }
    }
}

static void webpxi_vp8_reconstruct_subblocks_scalar(const webpxi_vp8_block *block, const uint8_t modes[16],
                                                    int16_t *strips) {
    const ptrdiff_t stride = block->stride;
    for (int i = 0; i < 16; i++) {
        const int x = i % 4, y = i / 4;
        uint8_t *pixels = block->pixels + 4 * (y * stride + x);
        const uint8_t *above = y ? pixels - stride : block->above + 4 * x;
        uint8_t edge[16];
        for (int row = 0; row < 4; row++) edge[WEBPXI_VP8_EDGE_CORNER - 1 - row] = pixels[row * stride - 1];
        memcpy(edge + WEBPXI_VP8_EDGE_CORNER, above - 1, 5);
        /* The macroblock to the right is not there yet, so the last column looks above this one instead. */
        memcpy(edge + WEBPXI_VP8_EDGE_CORNER + 5, x == 3 ? block->above + 16 : above + 4, 4);
        edge[0] = edge[1];
        edge[14] = edge[13];
        webpxi_vp8_predict_subblock(pixels, stride, edge, modes[i]);
        webpxi_vp8_add_block(pixels, stride, 1, strips + y * WEBPXI_VP8_STRIP + 4 * x);
    }
}

#endif

/* ======== src/dsp/vp8/filter_scalar.h ======== */

/* VP8's loop filters (section 15) in portable C. `at` is the first pixel after an edge, and `across` the step away
   from it. */
#ifndef WEBPXI_VP8_FILTER_SCALAR_H
#define WEBPXI_VP8_FILTER_SCALAR_H

typedef enum webpxi_vp8_edge {
    WEBPXI_VP8_SIMPLE_EDGE,
    WEBPXI_VP8_INNER_EDGE,
    WEBPXI_VP8_MACROBLOCK_EDGE
} webpxi_vp8_edge;

WEBPXI_INLINE int webpxi_vp8_clamp_signed(int value) {
    return webpxi_clamp(value, -128, 127);
}

/* Moves the pair of pixels at this distance from the edge towards each other. */
WEBPXI_INLINE void webpxi_vp8_pull_together(uint8_t *at, ptrdiff_t across, int distance, int before, int after) {
    at[-(distance + 1) * across] = webpxi_clamp_byte(at[-(distance + 1) * across] + before);
    at[distance * across] = webpxi_clamp_byte(at[distance * across] - after);
}

WEBPXI_INLINE int webpxi_vp8_roughness(const uint8_t *at, ptrdiff_t across, int distance) {
    const int before = webpxi_abs(at[-(distance + 1) * across] - at[-(distance + 2) * across]);
    const int after = webpxi_abs(at[distance * across] - at[(distance + 1) * across]);
    return WEBPXI_MAX(before, after);
}

/* Sections 15.2 (simple) and 15.3 (normal). `hev` is high edge variance. */
WEBPXI_INLINE void webpxi_vp8_filter_segment(uint8_t *at, ptrdiff_t across, webpxi_vp8_edge kind, int bound,
                                             int interior_limit, int hev_threshold) {
    const int near_step = at[0] - at[-across], far_step = at[-2 * across] - at[across];
    int hev = 1;
    if (2 * webpxi_abs(near_step) + webpxi_abs(far_step) / 2 >= bound) return;
    if (kind != WEBPXI_VP8_SIMPLE_EDGE) {
        const int roughness = webpxi_vp8_roughness(at, across, 0);
        if (roughness > interior_limit || webpxi_vp8_roughness(at, across, 1) > interior_limit ||
            webpxi_vp8_roughness(at, across, 2) > interior_limit)
            return;
        hev = roughness > hev_threshold;
    }
    const int outer_taps = hev || kind == WEBPXI_VP8_MACROBLOCK_EDGE ? webpxi_vp8_clamp_signed(far_step) : 0;
    const int step = webpxi_vp8_clamp_signed(outer_taps + 3 * near_step);
    if (kind == WEBPXI_VP8_MACROBLOCK_EDGE && !hev) {
        for (int distance = 0; distance < 3; distance++) {
            const int amount = (9 * (3 - distance) * step + 63) >> 7;
            webpxi_vp8_pull_together(at, across, distance, amount, amount);
        }
    } else {
        const int amount = WEBPXI_MIN(step + 4, 127) >> 3;
        webpxi_vp8_pull_together(at, across, 0, WEBPXI_MIN(step + 3, 127) >> 3, amount);
        if (!hev) webpxi_vp8_pull_together(at, across, 1, (amount + 1) >> 1, (amount + 1) >> 1);
    }
}

/* All the edges of one direction in a square of `size` pixels. */
static void webpxi_vp8_filter_edges(uint8_t *pixels, ptrdiff_t across, ptrdiff_t along, int size, int is_simple,
                                    int outer_bound, const webpxi_vp8_limits *limits) {
    const int interior_limit = limits->interior_limit, hev_threshold = limits->hev_threshold;
    for (int offset = 0; offset < size; offset += 4) {
        const webpxi_vp8_edge kind = is_simple ? WEBPXI_VP8_SIMPLE_EDGE
                                     : offset  ? WEBPXI_VP8_INNER_EDGE
                                               : WEBPXI_VP8_MACROBLOCK_EDGE;
        const int bound = offset ? limits->inner_bound : outer_bound;
        for (int i = 0; bound && i < size; i++)
            webpxi_vp8_filter_segment(pixels + offset * across + i * along, across, kind, bound, interior_limit,
                                      hev_threshold);
    }
}

static void webpxi_vp8_filter_square(uint8_t *pixels, ptrdiff_t stride, int step, int is_simple,
                                     const webpxi_vp8_limits *limits) {
    webpxi_vp8_filter_edges(pixels, step, stride, 16 / step, is_simple, limits->left_bound, limits);
    webpxi_vp8_filter_edges(pixels, stride, step, 16 / step, is_simple, limits->top_bound, limits);
}

static void webpxi_vp8_normal_macroblock_scalar(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                                const webpxi_vp8_limits *limits) {
    webpxi_vp8_filter_square(luma, stride, 1, 0, limits);
    webpxi_vp8_filter_square(chroma, stride, 2, 0, limits);
    webpxi_vp8_filter_square(chroma + 1, stride, 2, 0, limits);
}

static void webpxi_vp8_simple_macroblock_scalar(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                                const webpxi_vp8_limits *limits) {
    (void)chroma;
    webpxi_vp8_filter_square(luma, stride, 1, 1, limits);
}

static void webpxi_vp8_normal_filter_scalar(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_normal_macroblock_scalar);
}

static void webpxi_vp8_simple_filter_scalar(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_simple_macroblock_scalar);
}

#endif

/* ======== src/dsp/vp8/predict_v128.h ======== */

/* VP8's intra prediction in 128-bit vectors. */
#ifndef WEBPXI_VP8_PREDICT_V128_H
#define WEBPXI_VP8_PREDICT_V128_H

/* ======== src/dsp/vp8/transform_v128.h ======== */

/* VP8's IDCT in 128-bit vectors, two blocks at a time. */
#ifndef WEBPXI_VP8_TRANSFORM_V128_H
#define WEBPXI_VP8_TRANSFORM_V128_H

#if WEBPXI_V128

#if WEBPXI_NEON
/* NEON's own high multiply doubles, so the odd constant needs a shift after it and the even one is halved. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_times_cosine_v128(webpxi_v128 value) {
    return (webpxi_v128)vsraq_n_s16((int16x8_t)value, vqdmulhq_n_s16((int16x8_t)value, WEBPXI_VP8_COSINE), 1);
}

#define webpxi_vp8_times_sine_v128(value) ((webpxi_v128)vqdmulhq_n_s16((int16x8_t)(value), WEBPXI_VP8_SINE / 2))
#else
#define webpxi_vp8_times_cosine_v128(value)                                                                            \
    webpxi_v128_add_16(value, webpxi_v128_multiply_high_s16(value, webpxi_v128_of_16(WEBPXI_VP8_COSINE)))
#define webpxi_vp8_times_sine_v128(value)                                                                              \
    webpxi_v128_add_16(value, webpxi_v128_multiply_high_s16(value, webpxi_v128_of_16(WEBPXI_VP8_SINE - 65536)))
#endif

WEBPXI_INLINE void webpxi_vp8_idct_pass_v128(webpxi_v128 v[4]) {
    const webpxi_v128 outer_even = webpxi_v128_add_16(v[0], v[2]), inner_even = webpxi_v128_subtract_16(v[0], v[2]);
    const webpxi_v128 outer_odd =
        webpxi_v128_add_16(webpxi_vp8_times_cosine_v128(v[1]), webpxi_vp8_times_sine_v128(v[3]));
    const webpxi_v128 inner_odd =
        webpxi_v128_subtract_16(webpxi_vp8_times_sine_v128(v[1]), webpxi_vp8_times_cosine_v128(v[3]));
    v[0] = webpxi_v128_add_16(outer_even, outer_odd);
    v[1] = webpxi_v128_add_16(inner_even, inner_odd);
    v[2] = webpxi_v128_subtract_16(inner_even, inner_odd);
    v[3] = webpxi_v128_subtract_16(outer_even, outer_odd);
}

/* Transposes both blocks, leaving the first in v[0] and v[1] and the second in v[2] and v[3]. */
WEBPXI_INLINE void webpxi_vp8_transpose_blocks_v128(webpxi_v128 v[4]) {
    const webpxi_v128 first_front = webpxi_v128_interleave_low_16(v[0], v[1]);
    const webpxi_v128 first_back = webpxi_v128_interleave_low_16(v[2], v[3]);
    const webpxi_v128 second_front = webpxi_v128_interleave_high_16(v[0], v[1]);
    const webpxi_v128 second_back = webpxi_v128_interleave_high_16(v[2], v[3]);
    v[0] = webpxi_v128_interleave_low_32(first_front, first_back);
    v[1] = webpxi_v128_interleave_high_32(first_front, first_back);
    v[2] = webpxi_v128_interleave_low_32(second_front, second_back);
    v[3] = webpxi_v128_interleave_high_32(second_front, second_back);
}

/* Row y of both blocks: side by side, or in turn as chroma has them. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_row_of_blocks_v128(const webpxi_v128 blocks[4], int y, int is_chroma) {
    const webpxi_v128 first = blocks[y / 2], second = blocks[2 + y / 2];
    if (is_chroma)
        return y % 2 ? webpxi_v128_interleave_high_16(first, second) : webpxi_v128_interleave_low_16(first, second);
    return y % 2 ? webpxi_v128_interleave_high_64(first, second) : webpxi_v128_interleave_low_64(first, second);
}

/* The residuals of a strip, one block after the other. */
static void webpxi_vp8_idct_v128(int16_t *strip, webpxi_v128 blocks[8]) {
    for (int half = 0; half < 2; half++, strip += 8, blocks += 4) {
        webpxi_v128 rows[4], columns[4];
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            rows[i] = webpxi_v128_load(strip + 16 * i);
            webpxi_v128_store(strip + 16 * i, webpxi_v128_zero());
        }
        webpxi_vp8_idct_pass_v128(rows);
        webpxi_vp8_transpose_blocks_v128(rows);
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) columns[i] = webpxi_vp8_row_of_blocks_v128(rows, i, 0);
        columns[0] = webpxi_v128_add_16(columns[0], webpxi_v128_of_16(4));
        webpxi_vp8_idct_pass_v128(columns);
        webpxi_vp8_transpose_blocks_v128(columns);
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) blocks[i] = webpxi_v128_shift_right_s16(columns[i], 3);
    }
}

WEBPXI_INLINE webpxi_v128 webpxi_vp8_add_residuals_v128(webpxi_v128 pixels, webpxi_v128 first, webpxi_v128 second) {
    return webpxi_v128_pack_u8(webpxi_v128_add_16(webpxi_v128_widen_low(pixels), first),
                               webpxi_v128_add_16(webpxi_v128_widen_high(pixels), second));
}

WEBPXI_INLINE void webpxi_vp8_add_strips_v128(uint8_t *pixels, ptrdiff_t stride, int16_t *strips, int is_chroma) {
    for (int strip = 0; strip < (is_chroma ? 2 : 4); strip++) {
        webpxi_v128 blocks[8];
        webpxi_vp8_idct_v128(strips + strip * WEBPXI_VP8_STRIP, blocks);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++, pixels += stride) {
            const webpxi_v128 left = webpxi_vp8_row_of_blocks_v128(blocks, y, is_chroma);
            const webpxi_v128 right = webpxi_vp8_row_of_blocks_v128(blocks + 4, y, is_chroma);
            webpxi_v128_store(pixels, webpxi_vp8_add_residuals_v128(webpxi_v128_load(pixels), left, right));
        }
    }
}

static void webpxi_vp8_add_luma_v128(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    webpxi_vp8_add_strips_v128(pixels, stride, strips, 0);
}

static void webpxi_vp8_add_chroma_v128(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    webpxi_vp8_add_strips_v128(pixels, stride, strips, 1);
}

#endif
#endif

#if WEBPXI_V128

/* One luma pixel or one chroma pair, across a row. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_repeat_v128(const uint8_t *pixel, int step) {
    uint16_t pair;
    if (step == 1) return webpxi_v128_of_8(*pixel);
    memcpy(&pair, pixel, sizeof pair);
    return webpxi_v128_of_16(pair);
}

WEBPXI_INLINE int webpxi_vp8_mean_v128(const webpxi_vp8_block *block, int step, int plane, webpxi_v128 above) {
    return webpxi_vp8_edge_mean(block, step, webpxi_v128_sum_bytes(above),
                                webpxi_vp8_sum_line(block->pixels - step + plane, block->stride, 16 / step));
}

/* left + above - corner, clamped: at most one of the two differences is not zero. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_true_motion_v128(webpxi_v128 left, webpxi_v128 above, webpxi_v128 corner) {
    return webpxi_v128_subtract_clamped(webpxi_v128_add_clamped(left, webpxi_v128_subtract_clamped(above, corner)),
                                        webpxi_v128_subtract_clamped(corner, above));
}

WEBPXI_INLINE void webpxi_vp8_predict_whole_v128(const webpxi_vp8_block *block, int step, int mode) {
    const int lines = 16 / step;
    const ptrdiff_t stride = block->stride;
    uint8_t *row = block->pixels;
    webpxi_v128 above = webpxi_v128_load(block->above);
    if (mode == WEBPXI_VP8_TRUE_MOTION || mode == WEBPXI_VP8_HORIZONTAL) {
        const webpxi_v128 corner =
            mode == WEBPXI_VP8_HORIZONTAL ? above : webpxi_vp8_repeat_v128(block->above - step, step);
        WEBPXI_UNROLL
        for (int y = 0; y < lines; y++, row += stride)
            webpxi_v128_store(row,
                              webpxi_vp8_true_motion_v128(webpxi_vp8_repeat_v128(row - step, step), above, corner));
        return;
    }
    if (mode == WEBPXI_VP8_DC && step == 1) above = webpxi_v128_of_8(webpxi_vp8_mean_v128(block, 1, 0, above));
    if (mode == WEBPXI_VP8_DC && step == 2) {
        const int u = webpxi_vp8_mean_v128(block, 2, 0, webpxi_v128_shift_left_16(above, 8));
        const int v = webpxi_vp8_mean_v128(block, 2, 1, webpxi_v128_shift_right_u16(above, 8));
        above = webpxi_v128_of_16(u | v << 8);
    }
    WEBPXI_UNROLL
    for (int y = 0; y < lines; y++, row += stride) webpxi_v128_store(row, above);
}

static void webpxi_vp8_predict_luma_v128(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_v128(block, 1, mode);
}

static void webpxi_vp8_predict_chroma_v128(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_v128(block, 2, mode);
}

/* (before + 2 * middle + after + 2) >> 2 around each byte. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_average3_v128(webpxi_v128 edge) {
    return webpxi_v128_average_up(
        webpxi_v128_average_down(webpxi_v128_shift_up(edge, 1), webpxi_v128_shift_down(edge, 1)), edge);
}

#if WEBPXI_V128_LOOKUP

/* B_PRED's modes are too random to branch on, so all are computed and one is kept. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE webpxi_v128 webpxi_vp8_predict_subblock_v128(webpxi_v128 edge, int mode) {
    static const int32_t keeps[WEBPXI_VP8_MODE_COUNT][2] = {{-1, 0}, {0, -1}};
    const webpxi_v128 zero = webpxi_v128_zero(), direction = webpxi_v128_load(webpxi_vp8_directions[mode]);
    const webpxi_v128 average2 = webpxi_v128_average_up(edge, webpxi_v128_shift_down(edge, 1));
    const webpxi_v128 directional =
        webpxi_v128_or(webpxi_v128_lookup(webpxi_vp8_average3_v128(edge), direction),
                       webpxi_v128_lookup(average2, webpxi_v128_xor(direction, webpxi_v128_of_8(0x80))));
    const webpxi_v128 true_motion = webpxi_vp8_true_motion_v128(
        webpxi_v128_lookup(edge, webpxi_v128_of_lanes(0x04040404, 0x03030303, 0x02020202, 0x01010101)),
        webpxi_v128_lookup(edge, webpxi_v128_of(0x09080706)),
        webpxi_v128_lookup(edge, webpxi_v128_of_8(WEBPXI_VP8_EDGE_CORNER)));
    const webpxi_v128 sum =
        webpxi_v128_sum_halves(webpxi_v128_lookup(edge, webpxi_v128_of_lanes(0x04030201, 0x09080706, 0, 0)));
    const webpxi_v128 mean =
        webpxi_v128_lookup(webpxi_v128_average_up_u16(webpxi_v128_shift_right_u16(sum, 2), zero), zero);
    const webpxi_v128 is_mean = webpxi_v128_of(keeps[mode][0]), is_true_motion = webpxi_v128_of(keeps[mode][1]);
    return webpxi_v128_or(webpxi_v128_or(webpxi_v128_and_not(directional, webpxi_v128_or(is_mean, is_true_motion)),
                                         webpxi_v128_and(true_motion, is_true_motion)),
                          webpxi_v128_and(mean, is_mean));
}

/* `left` has the left part of the edge in place, and `above` starts with the corner. The residual is split by sign. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE webpxi_v128 webpxi_vp8_reconstruct_subblock_v128(webpxi_v128 left, webpxi_v128 above,
                                                                                  int mode, webpxi_v128 raise,
                                                                                  webpxi_v128 lower) {
    const webpxi_v128 above_order = webpxi_v128_of_lanes(0x80808080, 0x02010080, 0x06050403, 0x80080807);
    const webpxi_v128 edge = webpxi_v128_or(left, webpxi_v128_lookup(above, above_order));
    return webpxi_v128_subtract_clamped(webpxi_v128_add_clamped(webpxi_vp8_predict_subblock_v128(edge, mode), raise),
                                        lower);
}

/* Four subblocks side by side. Takes the line above them and its corner, and leaves those of the next four. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void
webpxi_vp8_reconstruct_strip_v128(uint8_t *pixels, ptrdiff_t stride, const uint8_t modes[4], const webpxi_v128 raise[4],
                                  const webpxi_v128 lower[4], webpxi_v128 above_right, webpxi_v128 *above,
                                  uint64_t *corner) {
    const webpxi_v128 right_column = webpxi_v128_of_lanes(0x070b0f0f, 0x80808003, 0x80808080, 0x80808080);
    const webpxi_v128 aboves[4] = {webpxi_v128_shift_up(*above, 1), webpxi_v128_shift_down(*above, 3),
                                   webpxi_v128_shift_down(*above, 7), webpxi_v128_window(*above, above_right, 11)};
    webpxi_v128 done[4];
    uint64_t column = *corner;
    WEBPXI_UNROLL
    for (int y = 0; y < 4; y++) column = column << 8 | (*corner = pixels[y * stride - 1]);
    column = column << 8 | *corner;
    WEBPXI_UNROLL
    for (int x = 0; x < 4; x++) {
        const webpxi_v128 left = x ? webpxi_v128_lookup(done[x - 1], right_column) : webpxi_v128_load_half(&column);
        done[x] = webpxi_vp8_reconstruct_subblock_v128(left, aboves[x], modes[x], raise[x], lower[x]);
    }
    const webpxi_v128 halves[4] = {
        webpxi_v128_interleave_low_32(done[0], done[1]), webpxi_v128_interleave_high_32(done[0], done[1]),
        webpxi_v128_interleave_low_32(done[2], done[3]), webpxi_v128_interleave_high_32(done[2], done[3])};
    WEBPXI_UNROLL
    for (int y = 0; y < 4; y++) {
        *above = webpxi_vp8_row_of_blocks_v128(halves, y, 0);
        webpxi_v128_store(pixels + y * stride, *above);
    }
}

#if !WEBPXI_SSE2
static void webpxi_vp8_reconstruct_subblocks_v128(const webpxi_vp8_block *block, const uint8_t modes[16],
                                                  int16_t *strips) {
    const webpxi_v128 above_right = webpxi_v128_load_first(block->above + 16), zero = webpxi_v128_zero();
    webpxi_v128 above = webpxi_v128_load(block->above), residuals[32];
    uint64_t corner = block->above[-1];
    for (int y = 0; y < 4; y++) webpxi_vp8_idct_v128(strips + y * WEBPXI_VP8_STRIP, residuals + 8 * y);
    for (int y = 0; y < 4; y++) {
        webpxi_v128 raise[4], lower[4];
        WEBPXI_UNROLL
        for (int x = 0; x < 4; x++) {
            const webpxi_v128 top = residuals[8 * y + 2 * x], bottom = residuals[8 * y + 2 * x + 1];
            raise[x] = webpxi_v128_pack_u8(top, bottom);
            lower[x] = webpxi_v128_pack_u8(webpxi_v128_subtract_16(zero, top), webpxi_v128_subtract_16(zero, bottom));
        }
        webpxi_vp8_reconstruct_strip_v128(block->pixels + 4 * y * block->stride, block->stride, modes + 4 * y, raise,
                                          lower, above_right, &above, &corner);
    }
}
#endif

#endif
#endif
#endif

/* ======== src/dsp/vp8/filter_v128.h ======== */

/* VP8's loop filters in 128-bit vectors. An edge is eight lines, v[0] to v[7], and lies between v[3] and v[4]. Columns
   are transposed into lines, so that one routine filters both directions. */
#ifndef WEBPXI_VP8_FILTER_V128_H
#define WEBPXI_VP8_FILTER_V128_H

#if WEBPXI_V128

/* Pixels to signed values and back. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_flip_v128(webpxi_v128 value) {
    return webpxi_v128_xor(value, webpxi_v128_of_8(0x80));
}

WEBPXI_INLINE webpxi_v128 webpxi_vp8_too_steep_v128(const webpxi_v128 *v, webpxi_v128 bound) {
    const webpxi_v128 near_step = webpxi_v128_distance(v[3], v[4]);
    const webpxi_v128 far_step = webpxi_v128_shift_right_u8(webpxi_v128_distance(v[2], v[5]), 1);
    return webpxi_v128_at_most(bound, webpxi_v128_add_clamped(webpxi_v128_add_clamped(near_step, near_step), far_step));
}

/* The larger of the two steps at this distance from the edge. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_roughness_v128(const webpxi_v128 *v, int distance) {
    return webpxi_v128_max(webpxi_v128_distance(v[3 - distance], v[2 - distance]),
                           webpxi_v128_distance(v[4 + distance], v[5 + distance]));
}

/* Where the normal filter applies. `not_hev` is where there is no high edge variance. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_filter_mask_v128(const webpxi_v128 *v, webpxi_v128 bound,
                                                      webpxi_v128 interior_limit, webpxi_v128 hev_threshold,
                                                      webpxi_v128 *not_hev) {
    const webpxi_v128 nearest = webpxi_vp8_roughness_v128(v, 0);
    const webpxi_v128 further = webpxi_v128_max(webpxi_vp8_roughness_v128(v, 1), webpxi_vp8_roughness_v128(v, 2));
    *not_hev = webpxi_v128_at_most(nearest, hev_threshold);
    return webpxi_v128_and_not(webpxi_v128_at_most(webpxi_v128_max(nearest, further), interior_limit),
                               webpxi_vp8_too_steep_v128(v, bound));
}

WEBPXI_INLINE webpxi_v128 webpxi_vp8_outer_taps_v128(const webpxi_v128 *v) {
    return webpxi_v128_subtract_clamped_s8(webpxi_vp8_flip_v128(v[2]), webpxi_vp8_flip_v128(v[5]));
}

WEBPXI_INLINE webpxi_v128 webpxi_vp8_step_v128(const webpxi_v128 *v, webpxi_v128 outer_taps) {
    const webpxi_v128 near_step =
        webpxi_v128_subtract_clamped_s8(webpxi_vp8_flip_v128(v[4]), webpxi_vp8_flip_v128(v[3]));
    const webpxi_v128 once = webpxi_v128_add_clamped_s8(outer_taps, near_step);
    return webpxi_v128_add_clamped_s8(webpxi_v128_add_clamped_s8(once, near_step), near_step);
}

WEBPXI_INLINE void webpxi_vp8_pull_together_v128(webpxi_v128 *v, int distance, webpxi_v128 before, webpxi_v128 after) {
    v[3 - distance] = webpxi_vp8_flip_v128(webpxi_v128_add_clamped_s8(webpxi_vp8_flip_v128(v[3 - distance]), before));
    v[4 + distance] =
        webpxi_vp8_flip_v128(webpxi_v128_subtract_clamped_s8(webpxi_vp8_flip_v128(v[4 + distance]), after));
}

/* Returns how far the pixel after the edge moved. */
WEBPXI_INLINE webpxi_v128 webpxi_vp8_adjust_nearest_v128(webpxi_v128 *v, webpxi_v128 step) {
    const webpxi_v128 before = webpxi_v128_shift_right_s8(webpxi_v128_add_clamped_s8(step, webpxi_v128_of_8(3)), 3);
    const webpxi_v128 after = webpxi_v128_shift_right_s8(webpxi_v128_add_clamped_s8(step, webpxi_v128_of_8(4)), 3);
    webpxi_vp8_pull_together_v128(v, 0, before, after);
    return after;
}

WEBPXI_INLINE void webpxi_vp8_inner_edge_v128(webpxi_v128 *v, webpxi_v128 mask, webpxi_v128 not_hev) {
    const webpxi_v128 step = webpxi_vp8_step_v128(v, webpxi_v128_and_not(webpxi_vp8_outer_taps_v128(v), not_hev));
    const webpxi_v128 moved = webpxi_vp8_adjust_nearest_v128(v, webpxi_v128_and(mask, step));
    const webpxi_v128 biased_half = webpxi_v128_average_up(webpxi_vp8_flip_v128(moved), webpxi_v128_of_8(0x80));
    const webpxi_v128 half = webpxi_v128_and(not_hev, webpxi_vp8_flip_v128(biased_half));
    webpxi_vp8_pull_together_v128(v, 1, half, half);
}

WEBPXI_INLINE void webpxi_vp8_macroblock_edge_v128(webpxi_v128 *v, webpxi_v128 mask, webpxi_v128 not_hev) {
    const webpxi_v128 step = webpxi_v128_and(mask, webpxi_vp8_step_v128(v, webpxi_vp8_outer_taps_v128(v)));
    const webpxi_v128 wide_step = webpxi_v128_and(not_hev, step), nine = webpxi_v128_of_16(9);
    const webpxi_v128 low_ninefold = webpxi_v128_multiply_16(webpxi_v128_widen_low_s8(wide_step), nine);
    const webpxi_v128 high_ninefold = webpxi_v128_multiply_16(webpxi_v128_widen_high_s8(wide_step), nine);
    webpxi_v128 low = webpxi_v128_of_16(63), high = low;
    webpxi_vp8_adjust_nearest_v128(v, webpxi_v128_and_not(step, not_hev));
    WEBPXI_UNROLL
    for (int distance = 2; distance >= 0; distance--) {
        low = webpxi_v128_add_16(low, low_ninefold);
        high = webpxi_v128_add_16(high, high_ninefold);
        const webpxi_v128 amount =
            webpxi_v128_pack_s8(webpxi_v128_shift_right_s16(low, 7), webpxi_v128_shift_right_s16(high, 7));
        webpxi_vp8_pull_together_v128(v, distance, amount, amount);
    }
}

WEBPXI_INLINE void webpxi_vp8_load_rows_v128(const uint8_t *first, ptrdiff_t stride, webpxi_v128 *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++) v[i] = webpxi_v128_load(first + i * stride);
}

WEBPXI_INLINE void webpxi_vp8_store_rows_v128(uint8_t *first, ptrdiff_t stride, const webpxi_v128 *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++) webpxi_v128_store(first + i * stride, v[i]);
}

/* The edges between `size` lines, of which `above` is the fourth before the first. */
static void webpxi_vp8_normal_lines_v128(uint8_t *above, ptrdiff_t stride, int size, int outer_bound,
                                         const webpxi_vp8_limits *limits) {
    const webpxi_v128 interior_limit = webpxi_v128_of_8(limits->interior_limit);
    const webpxi_v128 hev_threshold = webpxi_v128_of_8(limits->hev_threshold);
    webpxi_v128 v[8], mask, not_hev;
    if (outer_bound) {
        webpxi_vp8_load_rows_v128(above, stride, v, 8);
        mask = webpxi_vp8_filter_mask_v128(v, webpxi_v128_of_8(outer_bound), interior_limit, hev_threshold, &not_hev);
        webpxi_vp8_macroblock_edge_v128(v, mask, not_hev);
        webpxi_vp8_store_rows_v128(above + stride, stride, v + 1, 6);
    }
    if (!limits->inner_bound) return;
    const webpxi_v128 inner_bound = webpxi_v128_of_8(limits->inner_bound);
    while (size -= 4) {
        above += 4 * stride;
        webpxi_vp8_load_rows_v128(above, stride, v, 8);
        mask = webpxi_vp8_filter_mask_v128(v, inner_bound, interior_limit, hev_threshold, &not_hev);
        webpxi_vp8_inner_edge_v128(v, mask, not_hev);
        webpxi_vp8_store_rows_v128(above + 2 * stride, stride, v + 2, 4);
    }
}

static void webpxi_vp8_simple_lines_v128(uint8_t *above, ptrdiff_t stride, int outer_bound, int inner_bound) {
    for (int y = 0; y < (inner_bound ? 16 : 4); y += 4, above += 4 * stride) {
        webpxi_v128 v[6];
        webpxi_vp8_load_rows_v128(above + 2 * stride, stride, v + 2, 4);
        const webpxi_v128 too_steep = webpxi_vp8_too_steep_v128(v, webpxi_v128_of_8(y ? inner_bound : outer_bound));
        webpxi_vp8_adjust_nearest_v128(
            v, webpxi_v128_and_not(webpxi_vp8_step_v128(v, webpxi_vp8_outer_taps_v128(v)), too_steep));
        webpxi_vp8_store_rows_v128(above + 3 * stride, stride, v + 3, 2);
    }
}

/* Each round interleaves the first four vectors with the last four, in bytes or in pairs of bytes. That moves one bit
   of the row number into the column number, so three of them transpose. */
WEBPXI_INLINE void webpxi_vp8_transpose_v128(webpxi_v128 *v, int step) {
    WEBPXI_UNROLL
    for (int round = 0; round < 3; round++) {
        const webpxi_v128 in[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            v[2 * i] = step == 1 ? webpxi_v128_interleave_low(in[i], in[i + 4])
                                 : webpxi_v128_interleave_low_16(in[i], in[i + 4]);
            v[2 * i + 1] = step == 1 ? webpxi_v128_interleave_high(in[i], in[i + 4])
                                     : webpxi_v128_interleave_high_16(in[i], in[i + 4]);
        }
    }
}

/* Eight columns of luma at a time become eight lines, and back. */
static void webpxi_vp8_luma_to_lines_v128(const uint8_t *first, ptrdiff_t stride, uint8_t *lines, int count) {
    for (; count; count -= 8, first += 8, lines += 8 * 16) {
        const uint8_t *row = first;
        webpxi_v128 v[8];
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++, row += stride)
            v[i] = webpxi_v128_interleave_low(webpxi_v128_load(row), webpxi_v128_load(row + 8 * stride));
        webpxi_vp8_transpose_v128(v, 1);
        webpxi_vp8_store_rows_v128(lines, 16, v, 8);
    }
}

static void webpxi_vp8_lines_to_luma_v128(const uint8_t *lines, uint8_t *first, ptrdiff_t stride, int count) {
    for (; count; count -= 8, first += 8, lines += 8 * 16) {
        uint8_t *row = first;
        webpxi_v128 v[8];
        webpxi_vp8_load_rows_v128(lines, 16, v, 8);
        webpxi_vp8_transpose_v128(v, 1);
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++, row += 2 * stride) {
            webpxi_v128_store_half(row, v[i]);
            webpxi_v128_store_high_half(row + stride, v[i]);
        }
    }
}

/* Eight rows of eight U, V pairs. */
static void webpxi_vp8_transpose_chroma_v128(const uint8_t *from, ptrdiff_t from_stride, uint8_t *to,
                                             ptrdiff_t to_stride) {
    webpxi_v128 v[8];
    webpxi_vp8_load_rows_v128(from, from_stride, v, 8);
    webpxi_vp8_transpose_v128(v, 2);
    webpxi_vp8_store_rows_v128(to, to_stride, v, 8);
}

static void webpxi_vp8_normal_macroblock_v128(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                              const webpxi_vp8_limits *limits) {
    const int has_inner_edges = limits->inner_bound != 0;
    uint8_t luma_lines[24 * 16], chroma_lines[16 * 16];
    if (limits->left_bound | has_inner_edges) {
        webpxi_vp8_luma_to_lines_v128(luma - 4, stride, luma_lines, has_inner_edges ? 24 : 8);
        webpxi_vp8_transpose_chroma_v128(chroma - 8, stride, chroma_lines, 16);
        if (has_inner_edges) webpxi_vp8_transpose_chroma_v128(chroma + 8, stride, chroma_lines + 8 * 16, 16);
        webpxi_vp8_normal_lines_v128(luma_lines, 16, 16, limits->left_bound, limits);
        webpxi_vp8_normal_lines_v128(chroma_lines, 16, 8, limits->left_bound, limits);
        webpxi_vp8_lines_to_luma_v128(luma_lines, luma - 4, stride, has_inner_edges ? 24 : 8);
        webpxi_vp8_transpose_chroma_v128(chroma_lines, 16, chroma - 8, stride);
        if (has_inner_edges) webpxi_vp8_transpose_chroma_v128(chroma_lines + 8 * 16, 16, chroma + 8, stride);
    }
    webpxi_vp8_normal_lines_v128(luma - 4 * stride, stride, 16, limits->top_bound, limits);
    webpxi_vp8_normal_lines_v128(chroma - 4 * stride, stride, 8, limits->top_bound, limits);
}

static void webpxi_vp8_simple_macroblock_v128(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                              const webpxi_vp8_limits *limits) {
    /* The simple filter looks only two pixels from an edge, so sixteen columns hold all four. */
    const int count = limits->inner_bound ? 16 : 8;
    uint8_t lines[(2 + 16) * 16];
    (void)chroma;
    if (!(limits->left_bound | limits->top_bound | limits->inner_bound)) return;
    webpxi_vp8_luma_to_lines_v128(luma - 2, stride, lines + 2 * 16, count);
    webpxi_vp8_simple_lines_v128(lines, 16, limits->left_bound, limits->inner_bound);
    webpxi_vp8_lines_to_luma_v128(lines + 2 * 16, luma - 2, stride, count);
    webpxi_vp8_simple_lines_v128(luma - 4 * stride, stride, limits->top_bound, limits->inner_bound);
}

static void webpxi_vp8_normal_filter_v128(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_normal_macroblock_v128);
}

static void webpxi_vp8_simple_filter_v128(const webpxi_vp8_filter_rows *rows) {
    webpxi_vp8_filter_each(rows, webpxi_vp8_simple_macroblock_v128);
}

#endif
#endif

/* ======== src/dsp/vp8/predict_sse2.h ======== */

/* B_PRED in SSE2, which cannot look bytes up in a vector. */
#ifndef WEBPXI_VP8_PREDICT_SSE2_H
#define WEBPXI_VP8_PREDICT_SSE2_H

#if WEBPXI_SSE2

/* `left` has the top pixel in its highest byte, as the edge has them. */
WEBPXI_INLINE __m128i webpxi_vp8_predict_subblock_sse2(uint32_t left, uint32_t corner, uint32_t above,
                                                       uint32_t above_right, int mode) {
    if (mode == WEBPXI_VP8_DC) {
        const __m128i sum = _mm_sad_epu8(_mm_set_epi32(0, 0, (int)left, (int)above), _mm_setzero_si128());
        return _mm_set1_epi8((char)((_mm_cvtsi128_si32(sum) + 4) >> 3));
    }
    if (mode == WEBPXI_VP8_TRUE_MOTION) {
        __m128i lefts = _mm_cvtsi32_si128((int)webpxi_swap32(left));
        lefts = _mm_unpacklo_epi8(lefts, lefts);
        return webpxi_vp8_true_motion_v128(_mm_unpacklo_epi16(lefts, lefts), _mm_set1_epi32((int)above),
                                           _mm_set1_epi8((char)corner));
    }
    const __m128i edge =
        _mm_set_epi32((int)(above_right >> 16 | above_right >> 24 << 16), (int)(above >> 16 | above_right << 16),
                      (int)(left >> 24 | corner << 8 | above << 16), (int)((left & 0xff) | left << 8));
    uint8_t averages[0x80 + 16];
    uint32_t rows[4] = {0, 0, 0, 0};
    webpxi_store128(averages, webpxi_vp8_average3_v128(edge));
    webpxi_store128(averages + 0x80, _mm_avg_epu8(edge, _mm_srli_si128(edge, 1)));
    WEBPXI_UNROLL
    for (int i = 0; i < 16; i++) rows[i / 4] |= (uint32_t)averages[webpxi_vp8_directions[mode][i]] << i % 4 * 8;
    return _mm_set_epi32((int)rows[3], (int)rows[2], (int)rows[1], (int)rows[0]);
}

static void webpxi_vp8_reconstruct_subblocks_sse2(const webpxi_vp8_block *block, const uint8_t modes[16],
                                                  int16_t *strips) {
    const ptrdiff_t stride = block->stride;
    __m128i residuals[32];
    for (int y = 0; y < 4; y++) webpxi_vp8_idct_v128(strips + y * WEBPXI_VP8_STRIP, residuals + 8 * y);
    for (int i = 0; i < 16; i++) {
        uint8_t *pixels = block->pixels + 4 * (i / 4 * stride + i % 4);
        const uint8_t *above = i < 4 ? block->above + 4 * i : pixels - stride;
        const uint32_t above_right = webpxi_load_le32(i % 4 == 3 ? block->above + 16 : above + 4);
        uint32_t left = 0;
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++) left = left << 8 | pixels[y * stride - 1];
        __m128i result =
            webpxi_vp8_predict_subblock_sse2(left, above[-1], webpxi_load_le32(above), above_right, modes[i]);
        result = webpxi_vp8_add_residuals_v128(result, residuals[2 * i], residuals[2 * i + 1]);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++, result = _mm_srli_si128(result, 4)) webpxi_store32(pixels + y * stride, result);
    }
}

#endif
#endif

/* ======== src/dsp/vp8/predict_avx2.h ======== */

/* VP8's intra prediction in AVX2. */
#ifndef WEBPXI_VP8_PREDICT_AVX2_H
#define WEBPXI_VP8_PREDICT_AVX2_H

/* ======== src/dsp/vp8/transform_avx2.h ======== */

/* VP8's IDCT in AVX2, a strip at a time: two blocks in each lane. */
#ifndef WEBPXI_VP8_TRANSFORM_AVX2_H
#define WEBPXI_VP8_TRANSFORM_AVX2_H

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_idct_pass_avx2(__m256i v[4]) {
    const __m256i cosine = _mm256_set1_epi16(WEBPXI_VP8_COSINE), sine = _mm256_set1_epi16(WEBPXI_VP8_SINE - 65536);
    const __m256i outer_even = _mm256_add_epi16(v[0], v[2]), inner_even = _mm256_sub_epi16(v[0], v[2]);
    const __m256i outer_odd =
        _mm256_add_epi16(_mm256_add_epi16(v[1], v[3]),
                         _mm256_add_epi16(_mm256_mulhi_epi16(v[1], cosine), _mm256_mulhi_epi16(v[3], sine)));
    const __m256i inner_odd =
        _mm256_add_epi16(_mm256_sub_epi16(v[1], v[3]),
                         _mm256_sub_epi16(_mm256_mulhi_epi16(v[1], sine), _mm256_mulhi_epi16(v[3], cosine)));
    v[0] = _mm256_add_epi16(outer_even, outer_odd);
    v[1] = _mm256_add_epi16(inner_even, inner_odd);
    v[2] = _mm256_sub_epi16(inner_even, inner_odd);
    v[3] = _mm256_sub_epi16(outer_even, outer_odd);
}

/* Transposes both blocks, leaving the first in v[0] and v[1] and the second in v[2] and v[3]. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_transpose_blocks_avx2(__m256i v[4]) {
    const __m256i first_front = _mm256_unpacklo_epi16(v[0], v[1]), first_back = _mm256_unpacklo_epi16(v[2], v[3]);
    const __m256i second_front = _mm256_unpackhi_epi16(v[0], v[1]), second_back = _mm256_unpackhi_epi16(v[2], v[3]);
    v[0] = _mm256_unpacklo_epi32(first_front, first_back);
    v[1] = _mm256_unpackhi_epi32(first_front, first_back);
    v[2] = _mm256_unpacklo_epi32(second_front, second_back);
    v[3] = _mm256_unpackhi_epi32(second_front, second_back);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_side_by_side_avx2(const __m256i blocks[4], __m256i rows[4]) {
    rows[0] = _mm256_unpacklo_epi64(blocks[0], blocks[2]);
    rows[1] = _mm256_unpackhi_epi64(blocks[0], blocks[2]);
    rows[2] = _mm256_unpacklo_epi64(blocks[1], blocks[3]);
    rows[3] = _mm256_unpackhi_epi64(blocks[1], blocks[3]);
}

/* The residuals of a strip, one block after the other in each lane. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_idct_avx2(int16_t *strip, __m256i blocks[4]) {
    __m256i v[4];
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) {
        v[i] = webpxi_load256(strip + 16 * i);
        webpxi_store256(strip + 16 * i, _mm256_setzero_si256());
    }
    webpxi_vp8_idct_pass_avx2(v);
    webpxi_vp8_transpose_blocks_avx2(v);
    webpxi_vp8_side_by_side_avx2(v, blocks);
    blocks[0] = _mm256_add_epi16(blocks[0], _mm256_set1_epi16(4));
    webpxi_vp8_idct_pass_avx2(blocks);
    WEBPXI_UNROLL
    for (int i = 0; i < 4; i++) blocks[i] = _mm256_srai_epi16(blocks[i], 3);
    webpxi_vp8_transpose_blocks_avx2(blocks);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_alternate_avx2(const __m256i blocks[4], __m256i rows[4]) {
    rows[0] = _mm256_unpacklo_epi16(blocks[0], blocks[2]);
    rows[1] = _mm256_unpackhi_epi16(blocks[0], blocks[2]);
    rows[2] = _mm256_unpacklo_epi16(blocks[1], blocks[3]);
    rows[3] = _mm256_unpackhi_epi16(blocks[1], blocks[3]);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_add_strips_avx2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips,
                                                                 int is_chroma) {
    for (int strip = 0; strip < (is_chroma ? 2 : 4); strip++) {
        __m256i blocks[4], rows[4];
        webpxi_vp8_idct_avx2(strips + strip * WEBPXI_VP8_STRIP, blocks);
        if (is_chroma) {
            webpxi_vp8_alternate_avx2(blocks, rows);
        } else {
            webpxi_vp8_side_by_side_avx2(blocks, rows);
        }
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y += 2, pixels += 2 * stride) {
            const __m256i upper = _mm256_add_epi16(_mm256_cvtepu8_epi16(webpxi_load128(pixels)), rows[y]);
            const __m256i lower = _mm256_add_epi16(_mm256_cvtepu8_epi16(webpxi_load128(pixels + stride)), rows[y + 1]);
            webpxi_store_lanes(pixels, pixels + stride,
                               _mm256_permute4x64_epi64(_mm256_packus_epi16(upper, lower), 0xd8));
        }
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_add_luma_avx2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    webpxi_vp8_add_strips_avx2(pixels, stride, strips, 0);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_add_chroma_avx2(uint8_t *pixels, ptrdiff_t stride, int16_t *strips) {
    webpxi_vp8_add_strips_avx2(pixels, stride, strips, 1);
}

#endif
#endif

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 static void webpxi_vp8_predict_luma_avx2(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_v128(block, 1, mode);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_predict_chroma_avx2(const webpxi_vp8_block *block, int mode) {
    webpxi_vp8_predict_whole_v128(block, 2, mode);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_reconstruct_subblocks_avx2(const webpxi_vp8_block *block,
                                                                     const uint8_t modes[16], int16_t *strips) {
    const ptrdiff_t stride = block->stride;
    const __m128i above_right = webpxi_load32(block->above + 16);
    __m128i above = webpxi_load128(block->above);
    uint8_t *pixels = block->pixels;
    uint64_t corner = block->above[-1];
    for (int y = 0; y < 4; y++, modes += 4, pixels += 4 * stride) {
        __m256i residuals[4];
        __m128i raise[4], lower[4];
        webpxi_vp8_idct_avx2(strips + y * WEBPXI_VP8_STRIP, residuals);
        WEBPXI_UNROLL
        for (int x = 0; x < 2; x++) {
            const __m256i zero = _mm256_setzero_si256(), top = residuals[2 * x], bottom = residuals[2 * x + 1];
            webpxi_store_lanes(raise + x, raise + x + 2, _mm256_packus_epi16(top, bottom));
            webpxi_store_lanes(lower + x, lower + x + 2,
                               _mm256_packus_epi16(_mm256_sub_epi16(zero, top), _mm256_sub_epi16(zero, bottom)));
        }
        webpxi_vp8_reconstruct_strip_v128(pixels, stride, modes, raise, lower, above_right, &above, &corner);
    }
}

#endif
#endif

/* ======== src/dsp/vp8/filter_avx2.h ======== */

/* VP8's normal loop filter in AVX2. A macroblock must wait for its left and upper neighbours, but not for the one above
   and to the right, so each lane takes one of such a diagonal pair. An edge lies between v[3] and v[4]. */
#ifndef WEBPXI_VP8_FILTER_AVX2_H
#define WEBPXI_VP8_FILTER_AVX2_H

#if WEBPXI_AVX2

typedef struct webpxi_vp8_limits_avx2 {
    __m256i left_bound, top_bound, inner_bound, interior_limit, hev_threshold;
} webpxi_vp8_limits_avx2;

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_distance_avx2(__m256i a, __m256i b) {
    return _mm256_or_si256(_mm256_subs_epu8(a, b), _mm256_subs_epu8(b, a));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_at_most_avx2(__m256i value, __m256i limit) {
    return _mm256_cmpeq_epi8(_mm256_min_epu8(value, limit), value);
}

/* Pixels to signed values and back. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_flip_avx2(__m256i value) {
    return _mm256_xor_si256(value, _mm256_set1_epi8(-128));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_too_steep_avx2(const __m256i *v, __m256i bound) {
    const __m256i near_step = webpxi_vp8_distance_avx2(v[3], v[4]);
    const __m256i far_step = _mm256_and_si256(webpxi_vp8_distance_avx2(v[2], v[5]), _mm256_set1_epi8(-2));
    return webpxi_vp8_at_most_avx2(
        bound, _mm256_adds_epu8(_mm256_adds_epu8(near_step, near_step), _mm256_srli_epi16(far_step, 1)));
}

/* Where the normal filter applies. `not_hev` is where there is no high edge variance. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_filter_mask_avx2(const __m256i *v, __m256i bound,
                                                                     const webpxi_vp8_limits_avx2 *limits,
                                                                     __m256i *not_hev) {
    const __m256i nearest = _mm256_max_epu8(webpxi_vp8_distance_avx2(v[2], v[3]), webpxi_vp8_distance_avx2(v[4], v[5]));
    const __m256i before = _mm256_max_epu8(webpxi_vp8_distance_avx2(v[0], v[1]), webpxi_vp8_distance_avx2(v[1], v[2]));
    const __m256i after = _mm256_max_epu8(webpxi_vp8_distance_avx2(v[5], v[6]), webpxi_vp8_distance_avx2(v[6], v[7]));
    const __m256i roughest = _mm256_max_epu8(_mm256_max_epu8(nearest, after), before);
    *not_hev = webpxi_vp8_at_most_avx2(nearest, limits->hev_threshold);
    return _mm256_andnot_si256(webpxi_vp8_too_steep_avx2(v, bound),
                               webpxi_vp8_at_most_avx2(roughest, limits->interior_limit));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_outer_taps_avx2(const __m256i *v) {
    return _mm256_subs_epi8(webpxi_vp8_flip_avx2(v[2]), webpxi_vp8_flip_avx2(v[5]));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_step_avx2(const __m256i *v, __m256i outer_taps) {
    const __m256i near_step = _mm256_subs_epi8(webpxi_vp8_flip_avx2(v[4]), webpxi_vp8_flip_avx2(v[3]));
    return _mm256_adds_epi8(_mm256_adds_epi8(_mm256_adds_epi8(outer_taps, near_step), near_step), near_step);
}

/* (step + rounding) >> 3, plus 16: there is no signed shift of bytes. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_biased_eighth_avx2(__m256i step, char rounding) {
    const __m256i sum = _mm256_adds_epu8(webpxi_vp8_flip_avx2(step), _mm256_set1_epi8(rounding));
    return _mm256_and_si256(_mm256_srli_epi16(sum, 3), _mm256_set1_epi8(31));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_pull_together_avx2(__m256i *v, int distance, __m256i before,
                                                                    __m256i after) {
    v[3 - distance] = webpxi_vp8_flip_avx2(_mm256_adds_epi8(webpxi_vp8_flip_avx2(v[3 - distance]), before));
    v[4 + distance] = webpxi_vp8_flip_avx2(_mm256_subs_epi8(webpxi_vp8_flip_avx2(v[4 + distance]), after));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_adjust_nearest_avx2(__m256i *v, __m256i step) {
    const __m256i bias = _mm256_set1_epi8(16);
    webpxi_vp8_pull_together_avx2(v, 0, _mm256_sub_epi8(webpxi_vp8_biased_eighth_avx2(step, 3), bias),
                                  _mm256_sub_epi8(webpxi_vp8_biased_eighth_avx2(step, 4), bias));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_inner_edge_avx2(__m256i *v, const webpxi_vp8_limits_avx2 *limits) {
    __m256i not_hev;
    const __m256i mask = webpxi_vp8_filter_mask_avx2(v, limits->inner_bound, limits, &not_hev);
    const __m256i step =
        _mm256_and_si256(mask, webpxi_vp8_step_avx2(v, _mm256_andnot_si256(not_hev, webpxi_vp8_outer_taps_avx2(v))));
    const __m256i biased_half = _mm256_avg_epu8(webpxi_vp8_biased_eighth_avx2(step, 4), _mm256_setzero_si256());
    const __m256i half = _mm256_and_si256(not_hev, _mm256_sub_epi8(biased_half, _mm256_set1_epi8(8)));
    webpxi_vp8_adjust_nearest_avx2(v, step);
    webpxi_vp8_pull_together_avx2(v, 1, half, half);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_macroblock_edge_avx2(__m256i *v, __m256i bound,
                                                                      const webpxi_vp8_limits_avx2 *limits) {
    __m256i not_hev;
    const __m256i mask = webpxi_vp8_filter_mask_avx2(v, bound, limits, &not_hev);
    const __m256i step = _mm256_and_si256(mask, webpxi_vp8_step_avx2(v, webpxi_vp8_outer_taps_avx2(v)));
    const __m256i wide_step = _mm256_and_si256(not_hev, step), zero = _mm256_setzero_si256(),
                  nine = _mm256_set1_epi16(9 << 8);
    const __m256i low_ninefold = _mm256_mulhi_epi16(_mm256_unpacklo_epi8(zero, wide_step), nine);
    const __m256i high_ninefold = _mm256_mulhi_epi16(_mm256_unpackhi_epi8(zero, wide_step), nine);
    __m256i low = _mm256_set1_epi16(63), high = low;
    webpxi_vp8_adjust_nearest_avx2(v, _mm256_andnot_si256(not_hev, step));
    WEBPXI_UNROLL
    for (int distance = 2; distance >= 0; distance--) {
        low = _mm256_add_epi16(low, low_ninefold);
        high = _mm256_add_epi16(high, high_ninefold);
        const __m256i amount = _mm256_packs_epi16(_mm256_srai_epi16(low, 7), _mm256_srai_epi16(high, 7));
        webpxi_vp8_pull_together_avx2(v, distance, amount, amount);
    }
}

/* Each round interleaves the first four vectors with the last four, in bytes or in pairs of bytes. That
   moves one bit of the row number into the column number, so three of them transpose. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_transpose_avx2(__m256i *v, int step) {
    WEBPXI_UNROLL
    for (int round = 0; round < 3; round++) {
        const __m256i in[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) {
            v[2 * i] = step == 1 ? _mm256_unpacklo_epi8(in[i], in[i + 4]) : _mm256_unpacklo_epi16(in[i], in[i + 4]);
            v[2 * i + 1] = step == 1 ? _mm256_unpackhi_epi8(in[i], in[i + 4]) : _mm256_unpackhi_epi16(in[i], in[i + 4]);
        }
    }
}

/* `lower` is the distance from the low lane's macroblock to the high lane's. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_load_rows_avx2(const uint8_t *first, ptrdiff_t lower, ptrdiff_t stride,
                                                                __m256i *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++, first += stride) v[i] = webpxi_load_lanes(first, first + lower);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_store_rows_avx2(uint8_t *first, ptrdiff_t lower, ptrdiff_t stride,
                                                                 const __m256i *v, int count) {
    WEBPXI_UNROLL
    for (int i = 0; i < count; i++, first += stride) webpxi_store_lanes(first, first + lower, v[i]);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_vp8_transpose_luma_avx2(__m256i v[16]) {
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++) {
        const __m256i left = _mm256_unpacklo_epi8(v[i], v[i + 8]);
        v[i + 8] = _mm256_unpackhi_epi8(v[i], v[i + 8]);
        v[i] = left;
    }
    webpxi_vp8_transpose_avx2(v, 1);
    webpxi_vp8_transpose_avx2(v + 8, 1);
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_luma_left_edge_avx2(uint8_t *pixels, ptrdiff_t stride,
                                                                       const webpxi_vp8_limits_avx2 *limits) {
    const ptrdiff_t lower = 16 * stride - 16;
    uint8_t *row = pixels - 4;
    __m256i v[8];
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++, row += stride)
        v[i] = _mm256_unpacklo_epi8(webpxi_load_lanes(row, row + lower),
                                    webpxi_load_lanes(row + 8 * stride, row + 8 * stride + lower));
    webpxi_vp8_transpose_avx2(v, 1);
    webpxi_vp8_macroblock_edge_avx2(v, limits->left_bound, limits);
    webpxi_vp8_transpose_avx2(v, 1);
    row = pixels - 4;
    WEBPXI_UNROLL
    for (int i = 0; i < 8; i++, row += 2 * stride) {
        webpxi_store_halves(row, row + stride, _mm256_castsi256_si128(v[i]));
        webpxi_store_halves(row + lower, row + lower + stride, _mm256_extracti128_si256(v[i], 1));
    }
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_chroma_left_edge_avx2(uint8_t *pixels, ptrdiff_t stride,
                                                                         const webpxi_vp8_limits_avx2 *limits) {
    __m256i v[8];
    webpxi_vp8_load_rows_avx2(pixels - 8, 8 * stride - 16, stride, v, 8);
    webpxi_vp8_transpose_avx2(v, 2);
    webpxi_vp8_macroblock_edge_avx2(v, limits->left_bound, limits);
    webpxi_vp8_transpose_avx2(v, 2);
    webpxi_vp8_store_rows_avx2(pixels - 8, 8 * stride - 16, stride, v, 8);
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_top_edge_avx2(uint8_t *pixels, ptrdiff_t lower, ptrdiff_t stride,
                                                                 const webpxi_vp8_limits_avx2 *limits) {
    __m256i v[8];
    webpxi_vp8_load_rows_avx2(pixels - 4 * stride, lower, stride, v, 8);
    webpxi_vp8_macroblock_edge_avx2(v, limits->top_bound, limits);
    webpxi_vp8_store_rows_avx2(pixels - 3 * stride, lower, stride, v + 1, 6);
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_inner_columns_avx2(uint8_t *luma, uint8_t *chroma, ptrdiff_t stride,
                                                                      const webpxi_vp8_limits_avx2 *limits) {
    __m256i v[16];
    webpxi_vp8_load_rows_avx2(luma, 16 * stride - 16, stride, v, 16);
    webpxi_vp8_transpose_luma_avx2(v);
    WEBPXI_UNROLL
    for (int x = 0; x < 12; x += 4) webpxi_vp8_inner_edge_avx2(v + x, limits);
    webpxi_vp8_transpose_luma_avx2(v);
    webpxi_vp8_store_rows_avx2(luma, 16 * stride - 16, stride, v, 16);
    webpxi_vp8_load_rows_avx2(chroma, 8 * stride - 16, stride, v, 8);
    webpxi_vp8_transpose_avx2(v, 2);
    webpxi_vp8_inner_edge_avx2(v, limits);
    webpxi_vp8_transpose_avx2(v, 2);
    webpxi_vp8_store_rows_avx2(chroma, 8 * stride - 16, stride, v, 8);
}

WEBPXI_TARGET_AVX2 WEBPXI_NOINLINE void webpxi_vp8_inner_rows_avx2(uint8_t *pixels, int size, ptrdiff_t stride,
                                                                   const webpxi_vp8_limits_avx2 *limits) {
    const ptrdiff_t lower = size * stride - 16;
    __m256i v[8];
    webpxi_vp8_load_rows_avx2(pixels, lower, stride, v + 4, 4);
    for (int y = 4; y < size; y += 4) {
        WEBPXI_UNROLL
        for (int i = 0; i < 4; i++) v[i] = v[i + 4];
        webpxi_vp8_load_rows_avx2(pixels + y * stride, lower, stride, v + 4, 4);
        webpxi_vp8_inner_edge_avx2(v, limits);
        webpxi_vp8_store_rows_avx2(pixels + (y - 2) * stride, lower, stride, v + 2, 4);
    }
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_vp8_spread_limit_avx2(__m256i both, size_t offset) {
    return _mm256_shuffle_epi8(both, _mm256_set1_epi8((char)offset));
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_normal_filter_avx2(const webpxi_vp8_filter_rows *rows) {
    const ptrdiff_t stride = rows->stride;
    for (int x = 0; x <= rows->columns; x++) {
        const webpxi_vp8_limits *upper = rows->limits[0] + x, *lower = rows->limits[1] + x - 1;
        const __m256i both = webpxi_join_lanes(webpxi_load64(upper), webpxi_load64(lower));
        const webpxi_vp8_limits_avx2 limits = {
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, left_bound)),
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, top_bound)),
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, inner_bound)),
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, interior_limit)),
            webpxi_vp8_spread_limit_avx2(both, offsetof(webpxi_vp8_limits, hev_threshold))};
        const int has_inner_edges = upper->inner_bound | lower->inner_bound;
        uint8_t *luma = rows->luma + 16 * x, *chroma = rows->chroma + 16 * x;
        if (upper->left_bound | lower->left_bound) {
            webpxi_vp8_luma_left_edge_avx2(luma, stride, &limits);
            webpxi_vp8_chroma_left_edge_avx2(chroma, stride, &limits);
        }
        if (has_inner_edges) webpxi_vp8_inner_columns_avx2(luma, chroma, stride, &limits);
        if (upper->top_bound | lower->top_bound) {
            webpxi_vp8_top_edge_avx2(luma, 16 * stride - 16, stride, &limits);
            webpxi_vp8_top_edge_avx2(chroma, 8 * stride - 16, stride, &limits);
        }
        if (has_inner_edges) {
            webpxi_vp8_inner_rows_avx2(luma, 16, stride, &limits);
            webpxi_vp8_inner_rows_avx2(chroma, 8, stride, &limits);
        }
    }
}

#endif
#endif

typedef struct webpxi_vp8_kernels {
    void (*predict_luma)(const webpxi_vp8_block *block, int mode);
    void (*predict_chroma)(const webpxi_vp8_block *block, int mode);
    void (*add_luma)(uint8_t *pixels, ptrdiff_t stride, int16_t *strips);
    void (*add_chroma)(uint8_t *pixels, ptrdiff_t stride, int16_t *strips);
    /* B_PRED. Predicts and adds in one, since each subblock is predicted from the finished ones before it. */
    void (*reconstruct_subblocks)(const webpxi_vp8_block *block, const uint8_t modes[16], int16_t *strips);
    void (*normal_filter)(const webpxi_vp8_filter_rows *rows);
    void (*simple_filter)(const webpxi_vp8_filter_rows *rows);
} webpxi_vp8_kernels;

static inline void webpxi_vp8_kernels_init(webpxi_vp8_kernels *kernels, webpxi_cpu cpu) {
    kernels->predict_luma = webpxi_vp8_predict_luma_scalar;
    kernels->predict_chroma = webpxi_vp8_predict_chroma_scalar;
    kernels->add_luma = webpxi_vp8_add_luma_scalar;
    kernels->add_chroma = webpxi_vp8_add_chroma_scalar;
    kernels->reconstruct_subblocks = webpxi_vp8_reconstruct_subblocks_scalar;
    kernels->normal_filter = webpxi_vp8_normal_filter_scalar;
    kernels->simple_filter = webpxi_vp8_simple_filter_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_V128
    kernels->predict_luma = webpxi_vp8_predict_luma_v128;
    kernels->predict_chroma = webpxi_vp8_predict_chroma_v128;
    kernels->add_luma = webpxi_vp8_add_luma_v128;
    kernels->add_chroma = webpxi_vp8_add_chroma_v128;
    kernels->normal_filter = webpxi_vp8_normal_filter_v128;
    kernels->simple_filter = webpxi_vp8_simple_filter_v128;
#endif
#if WEBPXI_SSE2
    kernels->reconstruct_subblocks = webpxi_vp8_reconstruct_subblocks_sse2;
#elif WEBPXI_V128
    kernels->reconstruct_subblocks = webpxi_vp8_reconstruct_subblocks_v128;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->predict_luma = webpxi_vp8_predict_luma_avx2;
    kernels->predict_chroma = webpxi_vp8_predict_chroma_avx2;
    kernels->add_luma = webpxi_vp8_add_luma_avx2;
    kernels->add_chroma = webpxi_vp8_add_chroma_avx2;
    kernels->reconstruct_subblocks = webpxi_vp8_reconstruct_subblocks_avx2;
    kernels->normal_filter = webpxi_vp8_normal_filter_avx2;
#endif
}

#endif

/* ======== src/vp8/format.h ======== */

/* The rules of RFC 6386 that reading and writing a key frame share. */
#ifndef WEBPXI_VP8_FORMAT_H
#define WEBPXI_VP8_FORMAT_H

/* ======== src/vp8/tables.h ======== */

/* The constant tables of RFC 6386. */
#ifndef WEBPXI_VP8_TABLES_H
#define WEBPXI_VP8_TABLES_H

/* Section 11.5: by the modes above and to the left, and the tree node. */
static const uint8_t webpxi_vp8_subblock_mode_probabilities[10][10][9] = {{{231, 120, 48, 89, 115, 113, 120, 152, 112},
                                                                           {152, 179, 64, 126, 170, 118, 46, 70, 95},
                                                                           {175, 69, 143, 80, 85, 82, 72, 155, 103},
                                                                           {56, 58, 10, 171, 218, 189, 17, 13, 152},
                                                                           {144, 71, 10, 38, 171, 213, 144, 34, 26},
                                                                           {114, 26, 17, 163, 44, 195, 21, 10, 173},
                                                                           {121, 24, 80, 195, 26, 62, 44, 64, 85},
                                                                           {170, 46, 55, 19, 136, 160, 33, 206, 71},
                                                                           {63, 20, 8, 114, 114, 208, 12, 9, 226},
                                                                           {81, 40, 11, 96, 182, 84, 29, 16, 36}},
                                                                          {{134, 183, 89, 137, 98, 101, 106, 165, 148},
                                                                           {72, 187, 100, 130, 157, 111, 32, 75, 80},
                                                                           {66, 102, 167, 99, 74, 62, 40, 234, 128},
                                                                           {41, 53, 9, 178, 241, 141, 26, 8, 107},
                                                                           {104, 79, 12, 27, 217, 255, 87, 17, 7},
                                                                           {74, 43, 26, 146, 73, 166, 49, 23, 157},
                                                                           {65, 38, 105, 160, 51, 52, 31, 115, 128},
                                                                           {87, 68, 71, 44, 114, 51, 15, 186, 23},
                                                                           {47, 41, 14, 110, 182, 183, 21, 17, 194},
                                                                           {66, 45, 25, 102, 197, 189, 23, 18, 22}},
                                                                          {{88, 88, 147, 150, 42, 46, 45, 196, 205},
                                                                           {43, 97, 183, 117, 85, 38, 35, 179, 61},
                                                                           {39, 53, 200, 87, 26, 21, 43, 232, 171},
                                                                           {56, 34, 51, 104, 114, 102, 29, 93, 77},
                                                                           {107, 54, 32, 26, 51, 1, 81, 43, 31},
                                                                           {39, 28, 85, 171, 58, 165, 90, 98, 64},
                                                                           {34, 22, 116, 206, 23, 34, 43, 166, 73},
                                                                           {68, 25, 106, 22, 64, 171, 36, 225, 114},
                                                                           {34, 19, 21, 102, 132, 188, 16, 76, 124},
                                                                           {62, 18, 78, 95, 85, 57, 50, 48, 51}},
                                                                          {{193, 101, 35, 159, 215, 111, 89, 46, 111},
                                                                           {60, 148, 31, 172, 219, 228, 21, 18, 111},
                                                                           {112, 113, 77, 85, 179, 255, 38, 120, 114},
                                                                           {40, 42, 1, 196, 245, 209, 10, 25, 109},
                                                                           {100, 80, 8, 43, 154, 1, 51, 26, 71},
                                                                           {88, 43, 29, 140, 166, 213, 37, 43, 154},
                                                                           {61, 63, 30, 155, 67, 45, 68, 1, 209},
                                                                           {142, 78, 78, 16, 255, 128, 34, 197, 171},
                                                                           {41, 40, 5, 102, 211, 183, 4, 1, 221},
                                                                           {51, 50, 17, 168, 209, 192, 23, 25, 82}},
                                                                          {{125, 98, 42, 88, 104, 85, 117, 175, 82},
                                                                           {95, 84, 53, 89, 128, 100, 113, 101, 45},
                                                                           {75, 79, 123, 47, 51, 128, 81, 171, 1},
                                                                           {57, 17, 5, 71, 102, 57, 53, 41, 49},
                                                                           {115, 21, 2, 10, 102, 255, 166, 23, 6},
                                                                           {38, 33, 13, 121, 57, 73, 26, 1, 85},
                                                                           {41, 10, 67, 138, 77, 110, 90, 47, 114},
                                                                           {101, 29, 16, 10, 85, 128, 101, 196, 26},
                                                                           {57, 18, 10, 102, 102, 213, 34, 20, 43},
                                                                           {117, 20, 15, 36, 163, 128, 68, 1, 26}},
                                                                          {{138, 31, 36, 171, 27, 166, 38, 44, 229},
                                                                           {67, 87, 58, 169, 82, 115, 26, 59, 179},
                                                                           {63, 59, 90, 180, 59, 166, 93, 73, 154},
                                                                           {40, 40, 21, 116, 143, 209, 34, 39, 175},
                                                                           {57, 46, 22, 24, 128, 1, 54, 17, 37},
                                                                           {47, 15, 16, 183, 34, 223, 49, 45, 183},
                                                                           {46, 17, 33, 183, 6, 98, 15, 32, 183},
                                                                           {65, 32, 73, 115, 28, 128, 23, 128, 205},
                                                                           {40, 3, 9, 115, 51, 192, 18, 6, 223},
                                                                           {87, 37, 9, 115, 59, 77, 64, 21, 47}},
                                                                          {{104, 55, 44, 218, 9, 54, 53, 130, 226},
                                                                           {64, 90, 70, 205, 40, 41, 23, 26, 57},
                                                                           {54, 57, 112, 184, 5, 41, 38, 166, 213},
                                                                           {30, 34, 26, 133, 152, 116, 10, 32, 134},
                                                                           {75, 32, 12, 51, 192, 255, 160, 43, 51},
                                                                           {39, 19, 53, 221, 26, 114, 32, 73, 255},
                                                                           {31, 9, 65, 234, 2, 15, 1, 118, 73},
                                                                           {88, 31, 35, 67, 102, 85, 55, 186, 85},
                                                                           {56, 21, 23, 111, 59, 205, 45, 37, 192},
                                                                           {55, 38, 70, 124, 73, 102, 1, 34, 98}},
                                                                          {{102, 61, 71, 37, 34, 53, 31, 243, 192},
                                                                           {69, 60, 71, 38, 73, 119, 28, 222, 37},
                                                                           {68, 45, 128, 34, 1, 47, 11, 245, 171},
                                                                           {62, 17, 19, 70, 146, 85, 55, 62, 70},
                                                                           {75, 15, 9, 9, 64, 255, 184, 119, 16},
                                                                           {37, 43, 37, 154, 100, 163, 85, 160, 1},
                                                                           {63, 9, 92, 136, 28, 64, 32, 201, 85},
                                                                           {86, 6, 28, 5, 64, 255, 25, 248, 1},
                                                                           {56, 8, 17, 132, 137, 255, 55, 116, 128},
                                                                           {58, 15, 20, 82, 135, 57, 26, 121, 40}},
                                                                          {{164, 50, 31, 137, 154, 133, 25, 35, 218},
                                                                           {51, 103, 44, 131, 131, 123, 31, 6, 158},
                                                                           {86, 40, 64, 135, 148, 224, 45, 183, 128},
                                                                           {22, 26, 17, 131, 240, 154, 14, 1, 209},
                                                                           {83, 12, 13, 54, 192, 255, 68, 47, 28},
                                                                           {45, 16, 21, 91, 64, 222, 7, 1, 197},
                                                                           {56, 21, 39, 155, 60, 138, 23, 102, 213},
                                                                           {85, 26, 85, 85, 128, 128, 32, 146, 171},
                                                                           {18, 11, 7, 63, 144, 171, 4, 4, 246},
                                                                           {35, 27, 10, 146, 174, 171, 12, 26, 128}},
                                                                          {{190, 80, 35, 99, 180, 80, 126, 54, 45},
                                                                           {85, 126, 47, 87, 176, 51, 41, 20, 32},
                                                                           {101, 75, 128, 139, 118, 146, 116, 128, 85},
                                                                           {56, 41, 15, 176, 236, 85, 37, 9, 62},
                                                                           {146, 36, 19, 30, 171, 255, 97, 27, 20},
                                                                           {71, 30, 17, 119, 118, 255, 17, 18, 138},
                                                                           {101, 38, 60, 138, 55, 70, 43, 26, 142},
                                                                           {138, 45, 61, 62, 219, 1, 81, 188, 64},
                                                                           {32, 41, 20, 117, 151, 142, 20, 21, 163},
                                                                           {112, 19, 12, 61, 195, 128, 48, 4, 24}}};

/* Section 13.4: by plane type, band, context and tree node. */
static const uint8_t webpxi_vp8_token_update_probabilities[4][8][3][11] = {
    {{{255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{176, 246, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {223, 241, 252, 255, 255, 255, 255, 255, 255, 255, 255},
      {249, 253, 253, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 244, 252, 255, 255, 255, 255, 255, 255, 255, 255},
      {234, 254, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {253, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 246, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {239, 253, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {254, 255, 254, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 248, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {251, 255, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 253, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {251, 254, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {254, 255, 254, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 254, 253, 255, 254, 255, 255, 255, 255, 255, 255},
      {250, 255, 254, 255, 254, 255, 255, 255, 255, 255, 255},
      {254, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}}},
    {{{217, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {225, 252, 241, 253, 255, 255, 254, 255, 255, 255, 255},
      {234, 250, 241, 250, 253, 255, 253, 254, 255, 255, 255}},
     {{255, 254, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {223, 254, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {238, 253, 254, 254, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 248, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {249, 254, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 253, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {247, 254, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 253, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {252, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 254, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {253, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 254, 253, 255, 255, 255, 255, 255, 255, 255, 255},
      {250, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {254, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}}},
    {{{186, 251, 250, 255, 255, 255, 255, 255, 255, 255, 255},
      {234, 251, 244, 254, 255, 255, 255, 255, 255, 255, 255},
      {251, 251, 243, 253, 254, 255, 254, 255, 255, 255, 255}},
     {{255, 253, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {236, 253, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {251, 253, 253, 254, 254, 255, 255, 255, 255, 255, 255}},
     {{255, 254, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {254, 254, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 254, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {254, 254, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {254, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {254, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}}},
    {{{248, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {250, 254, 252, 254, 255, 255, 255, 255, 255, 255, 255},
      {248, 254, 249, 253, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 253, 253, 255, 255, 255, 255, 255, 255, 255, 255},
      {246, 253, 253, 255, 255, 255, 255, 255, 255, 255, 255},
      {252, 254, 251, 254, 254, 255, 255, 255, 255, 255, 255}},
     {{255, 254, 252, 255, 255, 255, 255, 255, 255, 255, 255},
      {248, 254, 253, 255, 255, 255, 255, 255, 255, 255, 255},
      {253, 255, 254, 254, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 251, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {245, 251, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {253, 253, 254, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 251, 253, 255, 255, 255, 255, 255, 255, 255, 255},
      {252, 253, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 254, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 252, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {249, 255, 254, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 254, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 255, 253, 255, 255, 255, 255, 255, 255, 255, 255},
      {250, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}},
     {{255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {254, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255},
      {255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255}}}};

/* Section 13.5. */
static const uint8_t webpxi_vp8_default_token_probabilities[4][8][3][11] = {
    {{{128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128},
      {128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128},
      {128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128}},
     {{253, 136, 254, 255, 228, 219, 128, 128, 128, 128, 128},
      {189, 129, 242, 255, 227, 213, 255, 219, 128, 128, 128},
      {106, 126, 227, 252, 214, 209, 255, 255, 128, 128, 128}},
     {{1, 98, 248, 255, 236, 226, 255, 255, 128, 128, 128},
      {181, 133, 238, 254, 221, 234, 255, 154, 128, 128, 128},
      {78, 134, 202, 247, 198, 180, 255, 219, 128, 128, 128}},
     {{1, 185, 249, 255, 243, 255, 128, 128, 128, 128, 128},
      {184, 150, 247, 255, 236, 224, 128, 128, 128, 128, 128},
      {77, 110, 216, 255, 236, 230, 128, 128, 128, 128, 128}},
     {{1, 101, 251, 255, 241, 255, 128, 128, 128, 128, 128},
      {170, 139, 241, 252, 236, 209, 255, 255, 128, 128, 128},
      {37, 116, 196, 243, 228, 255, 255, 255, 128, 128, 128}},
     {{1, 204, 254, 255, 245, 255, 128, 128, 128, 128, 128},
      {207, 160, 250, 255, 238, 128, 128, 128, 128, 128, 128},
      {102, 103, 231, 255, 211, 171, 128, 128, 128, 128, 128}},
     {{1, 152, 252, 255, 240, 255, 128, 128, 128, 128, 128},
      {177, 135, 243, 255, 234, 225, 128, 128, 128, 128, 128},
      {80, 129, 211, 255, 194, 224, 128, 128, 128, 128, 128}},
     {{1, 1, 255, 128, 128, 128, 128, 128, 128, 128, 128},
      {246, 1, 255, 128, 128, 128, 128, 128, 128, 128, 128},
      {255, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128}}},
    {{{198, 35, 237, 223, 193, 187, 162, 160, 145, 155, 62},
      {131, 45, 198, 221, 172, 176, 220, 157, 252, 221, 1},
      {68, 47, 146, 208, 149, 167, 221, 162, 255, 223, 128}},
     {{1, 149, 241, 255, 221, 224, 255, 255, 128, 128, 128},
      {184, 141, 234, 253, 222, 220, 255, 199, 128, 128, 128},
      {81, 99, 181, 242, 176, 190, 249, 202, 255, 255, 128}},
     {{1, 129, 232, 253, 214, 197, 242, 196, 255, 255, 128},
      {99, 121, 210, 250, 201, 198, 255, 202, 128, 128, 128},
      {23, 91, 163, 242, 170, 187, 247, 210, 255, 255, 128}},
     {{1, 200, 246, 255, 234, 255, 128, 128, 128, 128, 128},
      {109, 178, 241, 255, 231, 245, 255, 255, 128, 128, 128},
      {44, 130, 201, 253, 205, 192, 255, 255, 128, 128, 128}},
     {{1, 132, 239, 251, 219, 209, 255, 165, 128, 128, 128},
      {94, 136, 225, 251, 218, 190, 255, 255, 128, 128, 128},
      {22, 100, 174, 245, 186, 161, 255, 199, 128, 128, 128}},
     {{1, 182, 249, 255, 232, 235, 128, 128, 128, 128, 128},
      {124, 143, 241, 255, 227, 234, 128, 128, 128, 128, 128},
      {35, 77, 181, 251, 193, 211, 255, 205, 128, 128, 128}},
     {{1, 157, 247, 255, 236, 231, 255, 255, 128, 128, 128},
      {121, 141, 235, 255, 225, 227, 255, 255, 128, 128, 128},
      {45, 99, 188, 251, 195, 217, 255, 224, 128, 128, 128}},
     {{1, 1, 251, 255, 213, 255, 128, 128, 128, 128, 128},
      {203, 1, 248, 255, 255, 128, 128, 128, 128, 128, 128},
      {137, 1, 177, 255, 224, 255, 128, 128, 128, 128, 128}}},
    {{{253, 9, 248, 251, 207, 208, 255, 192, 128, 128, 128},
      {175, 13, 224, 243, 193, 185, 249, 198, 255, 255, 128},
      {73, 17, 171, 221, 161, 179, 236, 167, 255, 234, 128}},
     {{1, 95, 247, 253, 212, 183, 255, 255, 128, 128, 128},
      {239, 90, 244, 250, 211, 209, 255, 255, 128, 128, 128},
      {155, 77, 195, 248, 188, 195, 255, 255, 128, 128, 128}},
     {{1, 24, 239, 251, 218, 219, 255, 205, 128, 128, 128},
      {201, 51, 219, 255, 196, 186, 128, 128, 128, 128, 128},
      {69, 46, 190, 239, 201, 218, 255, 228, 128, 128, 128}},
     {{1, 191, 251, 255, 255, 128, 128, 128, 128, 128, 128},
      {223, 165, 249, 255, 213, 255, 128, 128, 128, 128, 128},
      {141, 124, 248, 255, 255, 128, 128, 128, 128, 128, 128}},
     {{1, 16, 248, 255, 255, 128, 128, 128, 128, 128, 128},
      {190, 36, 230, 255, 236, 255, 128, 128, 128, 128, 128},
      {149, 1, 255, 128, 128, 128, 128, 128, 128, 128, 128}},
     {{1, 226, 255, 128, 128, 128, 128, 128, 128, 128, 128},
      {247, 192, 255, 128, 128, 128, 128, 128, 128, 128, 128},
      {240, 128, 255, 128, 128, 128, 128, 128, 128, 128, 128}},
     {{1, 134, 252, 255, 255, 128, 128, 128, 128, 128, 128},
      {213, 62, 250, 255, 255, 128, 128, 128, 128, 128, 128},
      {55, 93, 255, 128, 128, 128, 128, 128, 128, 128, 128}},
     {{128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128},
      {128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128},
      {128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128}}},
    {{{202, 24, 213, 235, 186, 191, 220, 160, 240, 175, 255},
      {126, 38, 182, 232, 169, 184, 228, 174, 255, 187, 128},
      {61, 46, 138, 219, 151, 178, 240, 170, 255, 216, 128}},
     {{1, 112, 230, 250, 199, 191, 247, 159, 255, 255, 128},
      {166, 109, 228, 252, 211, 215, 255, 174, 128, 128, 128},
      {39, 77, 162, 232, 172, 180, 245, 178, 255, 255, 128}},
     {{1, 52, 220, 246, 198, 199, 249, 220, 255, 255, 128},
      {124, 74, 191, 243, 183, 193, 250, 221, 255, 255, 128},
      {24, 71, 130, 219, 154, 170, 243, 182, 255, 255, 128}},
     {{1, 182, 225, 249, 219, 240, 255, 224, 128, 128, 128},
      {149, 150, 226, 252, 216, 205, 255, 171, 128, 128, 128},
      {28, 108, 170, 242, 183, 194, 254, 223, 255, 255, 128}},
     {{1, 81, 230, 252, 204, 203, 255, 192, 128, 128, 128},
      {123, 102, 209, 247, 188, 196, 255, 233, 128, 128, 128},
      {20, 95, 153, 243, 164, 173, 255, 203, 128, 128, 128}},
     {{1, 222, 248, 255, 216, 213, 128, 128, 128, 128, 128},
      {168, 175, 246, 252, 235, 205, 255, 255, 128, 128, 128},
      {47, 116, 215, 255, 211, 212, 255, 255, 128, 128, 128}},
     {{1, 121, 236, 253, 212, 214, 255, 255, 128, 128, 128},
      {141, 84, 213, 252, 201, 202, 255, 219, 128, 128, 128},
      {42, 80, 160, 240, 162, 185, 255, 205, 128, 128, 128}},
     {{1, 1, 255, 128, 128, 128, 128, 128, 128, 128, 128},
      {244, 1, 255, 128, 128, 128, 128, 128, 128, 128, 128},
      {238, 1, 255, 128, 128, 128, 128, 128, 128, 128, 128}}}};

/* Section 14.1: by quantiser index. */
static const uint8_t webpxi_vp8_dc_factors[128] = {
    4,   5,   6,   7,   8,   9,   10,  10,  11,  12,  13,  14,  15,  16,  17,  17,  18,  19,  20,  20,  21,  21,
    22,  22,  23,  23,  24,  25,  25,  26,  27,  28,  29,  30,  31,  32,  33,  34,  35,  36,  37,  37,  38,  39,
    40,  41,  42,  43,  44,  45,  46,  46,  47,  48,  49,  50,  51,  52,  53,  54,  55,  56,  57,  58,  59,  60,
    61,  62,  63,  64,  65,  66,  67,  68,  69,  70,  71,  72,  73,  74,  75,  76,  76,  77,  78,  79,  80,  81,
    82,  83,  84,  85,  86,  87,  88,  89,  91,  93,  95,  96,  98,  100, 101, 102, 104, 106, 108, 110, 112, 114,
    116, 118, 122, 124, 126, 128, 130, 132, 134, 136, 138, 140, 143, 145, 148, 151, 154, 157};

static const uint16_t webpxi_vp8_ac_factors[128] = {
    4,   5,   6,   7,   8,   9,   10,  11,  12,  13,  14,  15,  16,  17,  18,  19,  20,  21,  22,  23,  24,  25,
    26,  27,  28,  29,  30,  31,  32,  33,  34,  35,  36,  37,  38,  39,  40,  41,  42,  43,  44,  45,  46,  47,
    48,  49,  50,  51,  52,  53,  54,  55,  56,  57,  58,  60,  62,  64,  66,  68,  70,  72,  74,  76,  78,  80,
    82,  84,  86,  88,  90,  92,  94,  96,  98,  100, 102, 104, 106, 108, 110, 112, 114, 116, 119, 122, 125, 128,
    131, 134, 137, 140, 143, 146, 149, 152, 155, 158, 161, 164, 167, 170, 173, 177, 181, 185, 189, 193, 197, 201,
    205, 209, 213, 217, 221, 225, 229, 234, 239, 245, 249, 254, 259, 264, 269, 274, 279, 284};

#endif

enum { WEBPXI_VP8_MAX_SIDE = 16383 };

/* Section 9.1. */
static const uint8_t webpxi_vp8_signature[3] = {0x9d, 0x01, 0x2a};

/* Section 13.3: the plane types, which index the token probabilities. */
enum { WEBPXI_VP8_LUMA_AFTER_Y2, WEBPXI_VP8_Y2, WEBPXI_VP8_CHROMA, WEBPXI_VP8_LUMA_WITH_DC };

/* Section 13.3: each token position's probability band, and its place in the block's raster. */
static const uint8_t webpxi_vp8_bands[16] = {0, 1, 2, 3, 6, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7};
static const uint8_t webpxi_vp8_zigzag[16] = {0, 1, 4, 8, 5, 2, 3, 6, 9, 12, 13, 10, 7, 11, 14, 15};

/* Section 13.2: the extra bits of categories 1 to 6, highest first and ended by 0. */
static const uint8_t webpxi_vp8_extra_bit_probabilities[6][12] = {
    {159},
    {165, 145},
    {173, 148, 140},
    {176, 155, 140, 135},
    {180, 157, 141, 134, 130},
    {254, 254, 243, 230, 196, 177, 153, 140, 133, 130, 129}};

/* Section 11.2: a key frame's mode trees, by node. Luma asks: not B_PRED; horizontal or true motion; then vertical, or
   true motion. Chroma asks: not DC; not vertical; true motion. */
static const uint8_t webpxi_vp8_luma_mode_probabilities[4] = {145, 156, 163, 128};
static const uint8_t webpxi_vp8_chroma_mode_probabilities[3] = {142, 114, 183};

enum { WEBPXI_VP8_TAG_SIZE = 10, WEBPXI_VP8_SEGMENTS = 4, WEBPXI_VP8_MAX_PARTITIONS = 8 };

/* Dequantisation factors: DC, then AC. */
typedef struct webpxi_vp8_factors {
    int luma[2], y2[2], chroma[2];
} webpxi_vp8_factors;

typedef struct webpxi_vp8_frame_header {
    int has_segments, has_segment_map, segments_are_absolute;
    int segment_quantisers[WEBPXI_VP8_SEGMENTS], segment_filter_levels[WEBPXI_VP8_SEGMENTS];
    uint8_t segment_probabilities[3];

    int has_simple_filter, filter_level, sharpness;
    int intra_filter_delta, subblock_filter_delta;

    int partition_count;
    int quantiser, luma_dc_delta, y2_dc_delta, y2_ac_delta, chroma_dc_delta, chroma_ac_delta;
    uint8_t token_probabilities[4][8][3][11];
    int has_skip_flags;
    uint8_t skip_probability;
} webpxi_vp8_frame_header;

static inline int webpxi_vp8_segment_value(const webpxi_vp8_frame_header *header, int of_frame, int of_segment) {
    return header->segments_are_absolute ? of_segment : of_frame + of_segment;
}

/* Sections 9.6 and 14.1. */
static inline webpxi_vp8_factors webpxi_vp8_segment_factors(const webpxi_vp8_frame_header *header, int segment) {
    const int index = webpxi_vp8_segment_value(header, header->quantiser, header->segment_quantisers[segment]);
    webpxi_vp8_factors factors;
    factors.luma[0] = webpxi_vp8_dc_factors[webpxi_clamp(index + header->luma_dc_delta, 0, 127)];
    factors.luma[1] = webpxi_vp8_ac_factors[webpxi_clamp(index, 0, 127)];
    factors.y2[0] = webpxi_vp8_dc_factors[webpxi_clamp(index + header->y2_dc_delta, 0, 127)] * 2;
    factors.y2[1] = webpxi_vp8_ac_factors[webpxi_clamp(index + header->y2_ac_delta, 0, 127)] * 155 / 100;
    factors.chroma[0] = webpxi_vp8_dc_factors[webpxi_clamp(index + header->chroma_dc_delta, 0, 127)];
    factors.chroma[1] = webpxi_vp8_ac_factors[webpxi_clamp(index + header->chroma_ac_delta, 0, 127)];
    factors.y2[1] = WEBPXI_MAX(factors.y2[1], 8);
    factors.chroma[0] = WEBPXI_MIN(factors.chroma[0], 132);
    return factors;
}

/* The loop filter's strength: sections 9.3, 9.4 and 15. */
static inline webpxi_vp8_limits webpxi_vp8_segment_limits(const webpxi_vp8_frame_header *header, int segment,
                                                          int has_subblocks) {
    const int base = webpxi_vp8_segment_value(header, header->filter_level, header->segment_filter_levels[segment]);
    const int delta = header->intra_filter_delta + (has_subblocks ? header->subblock_filter_delta : 0);
    const int level = webpxi_clamp(base + delta, 0, 63);
    webpxi_vp8_limits limits = {0, 0, 0, 0, 0, {0, 0, 0}};
    int interior = level;
    if (!level) return limits;
    if (header->sharpness) interior = webpxi_clamp(level >> (header->sharpness > 4 ? 2 : 1), 1, 9 - header->sharpness);
    limits.inner_bound = (uint8_t)(2 * level + interior + 1);
    limits.left_bound = limits.top_bound = (uint8_t)(limits.inner_bound + 4);
    limits.interior_limit = (uint8_t)interior;
    limits.hev_threshold = (uint8_t)((level >= 15) + (level >= 40));
    return limits;
}

#endif

#ifndef WEBPX_NO_DECODER

/* ======== src/decode/decode.h ======== */

/* Every decoding entry point. */
#ifndef WEBPXI_DECODE_H
#define WEBPXI_DECODE_H

/* ======== src/decode/image.h ======== */

/* The size and the release of what the decoders return. */
#ifndef WEBPXI_DECODE_IMAGE_H
#define WEBPXI_DECODE_IMAGE_H

/* ======== src/output/output.h ======== */

/* Where a picture goes: its layout, and its memory, the caller's or none. */
#ifndef WEBPXI_OUTPUT_H
#define WEBPXI_OUTPUT_H

/* ======== src/output/options.h ======== */

/* The decode options that mean the same to every decoder. */
#ifndef WEBPXI_OUTPUT_OPTIONS_H
#define WEBPXI_OUTPUT_OPTIONS_H

static inline const webpx_decode_options *webpxi_decode_options_or_defaults(const webpx_decode_options *options) {
    static const webpx_decode_options defaults = {
        WEBPX_RGBA,   0, 0, 0,    0,   0, 0, 0, 0, 0, NULL, 0, 0, NULL, NULL, {NULL, NULL, NULL},
        {0, 0, 0, 0}, 0, 0, NULL, NULL};
    return options ? options : &defaults;
}

static inline int webpxi_is_past_max_pixels(int width, int height, const webpx_decode_options *options) {
    return (uint64_t)width * (uint64_t)height > (options->max_pixels ? options->max_pixels : 16384 * 16384);
}

static inline const webpx_error *webpxi_check_pixel_limit(int width, int height, const webpx_decode_options *options) {
    if (webpxi_is_past_max_pixels(width, height, options))
        WEBPXI_FAIL(WEBPX_LIMIT, "the picture has more pixels than max_pixels allows");
    return NULL;
}

static inline int webpxi_is_truncation(const webpx_error *error) {
    return error && error->code == WEBPX_TRUNCATED;
}

static inline const webpx_error *webpxi_forgive_truncation(const webpx_error *error,
                                                           const webpx_decode_options *options) {
    return webpxi_is_truncation(error) && options->allow_truncated ? NULL : error;
}

#endif

/* ======== src/output/view.h ======== */

/* The geometry of a crop and a scale: which source pixels make each output pixel, and with what weights. */
#ifndef WEBPXI_OUTPUT_VIEW_H
#define WEBPXI_OUTPUT_VIEW_H

/* Each output pixel is the average of a box of source pixels. When shrinking, the boxes tile the source. When
   enlarging, each is one source pixel wide and centred on its output pixel, which is bilinear interpolation.
   A box of 2^15 pixels or more, longer than any still picture, has weight for only every so many of them. */
typedef struct webpxi_axis {
    int source, scaled; /* lengths in pixels */
    uint64_t unit;      /* the weight of a whole source pixel, a power of two with 16 fraction bits */
    int total;          /* the weight of a box, from 2^14 to below 2^15 */
} webpxi_axis;

typedef struct webpxi_box {
    int first, end; /* the source pixels that it touches */
    int64_t start;  /* the weight of the source before it */
} webpxi_box;

static inline webpxi_axis webpxi_axis_of(int source, int scaled) {
    const uint64_t length = (uint64_t)WEBPXI_MAX(source, scaled);
    const uint64_t unit = 1u << (30 - webpxi_floor_log2((uint32_t)(length / (uint64_t)scaled)));
    const webpxi_axis axis = {source, scaled, unit, (int)(length * unit / (uint64_t)scaled >> 16)};
    return axis;
}

/* Positions are counted in source pixels times `step`, which makes them whole numbers. */
WEBPXI_NOINLINE webpxi_box webpxi_box_at(const webpxi_axis *axis, int pixel) {
    const int64_t source = axis->source, step = 2 * (int64_t)axis->scaled, length = WEBPXI_MAX(2 * source, step);
    int64_t start = 2 * source * pixel;
    if (source < axis->scaled) start = WEBPXI_MIN(WEBPXI_MAX(start + source - axis->scaled, 0), step * (source - 1));
    const int64_t first = start / step, unit = (int64_t)axis->unit;
    const webpxi_box box = {(int)first, (int)((start + length - 1) / step + 1),
                            (first * unit + start % step * unit / step) >> 16};
    return box;
}

static inline int webpxi_box_weight(const webpxi_axis *axis, const webpxi_box *box, int source_pixel) {
    const uint64_t before = (uint64_t)source_pixel * axis->unit;
    const int64_t from = WEBPXI_MAX((int64_t)(before >> 16), box->start);
    const int64_t to = WEBPXI_MIN((int64_t)((before + axis->unit) >> 16), box->start + axis->total);
    return to > from ? (int)(to - from) : 0;
}

/* How many output pixels are made only from, or else at all from, the first `count` source pixels. */
WEBPXI_NOINLINE int webpxi_axis_count(const webpxi_axis *axis, int count, int only) {
    int low = 0, high = axis->scaled;
    if (axis->source == axis->scaled) return count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        const webpxi_box box = webpxi_box_at(axis, middle);
        if (only ? box.end <= count : box.first < count) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

typedef struct webpxi_view {
    webpx_rect crop;
    webpxi_axis across, down;
} webpxi_view;

WEBPXI_NOINLINE webpxi_view webpxi_view_of(webpx_rect crop, int scaled_width, int scaled_height) {
    const webpxi_view view = {crop, webpxi_axis_of(crop.width, scaled_width),
                              webpxi_axis_of(crop.height, scaled_height)};
    return view;
}

/* The view that the options ask for, of a picture of at least one pixel. */
WEBPXI_NOINLINE const webpx_error *webpxi_view_open(webpxi_view *view, int width, int height,
                                                    const webpx_decode_options *options) {
    webpx_rect crop = options->crop;
    int scaled_width = options->scaled_width, scaled_height = options->scaled_height;
    if ((crop.x | crop.y | crop.width | crop.height) < 0)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "a field of crop is negative");
    if (!crop.width) crop.width = WEBPXI_MAX(width - crop.x, 1);
    if (!crop.height) crop.height = WEBPXI_MAX(height - crop.y, 1);
    if (crop.width > width - crop.x || crop.height > height - crop.y)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the crop reaches outside the picture");
    WEBPXI_TRY(webpxi_scaled_size(crop.width, crop.height, &scaled_width, &scaled_height));
    *view = webpxi_view_of(crop, scaled_width, scaled_height);
    return NULL;
}

static inline int webpxi_view_is_scaled(const webpxi_view *view) {
    return view->across.source != view->across.scaled || view->down.source != view->down.scaled;
}

static inline webpx_rect webpxi_view_whole(const webpxi_view *view) {
    return webpxi_rect_of(0, 0, view->across.scaled, view->down.scaled);
}

/* The part of the output that depends on this part of the source. */
WEBPXI_NOINLINE webpx_rect webpxi_view_image_of(const webpxi_view *view, webpx_rect source) {
    source = webpxi_rect_intersection(source, view->crop);
    if (!source.width) return source;
    const int left = source.x - view->crop.x, top = source.y - view->crop.y;
    const int x = webpxi_axis_count(&view->across, left, 1), y = webpxi_axis_count(&view->down, top, 1);
    return webpxi_rect_of(x, y, webpxi_axis_count(&view->across, left + source.width, 0) - x,
                          webpxi_axis_count(&view->down, top + source.height, 0) - y);
}

/* The part of the source that this part of the output, which is not empty, depends on. */
static inline webpx_rect webpxi_view_source_of(const webpxi_view *view, webpx_rect part) {
    const int x = webpxi_box_at(&view->across, part.x).first, y = webpxi_box_at(&view->down, part.y).first;
    return webpxi_rect_of(view->crop.x + x, view->crop.y + y,
                          webpxi_box_at(&view->across, part.x + part.width - 1).end - x,
                          webpxi_box_at(&view->down, part.y + part.height - 1).end - y);
}

#endif

typedef struct webpxi_output {
    webpx_image image; /* its pixels are NULL if the rows go to the callback */
    int flip, premultiply;
    int (*rows)(void *user, const webpx_rows *rows);
    void *rows_user;
} webpxi_output;

/* For a loop that has just finished row y. */
WEBPXI_NOINLINE const webpx_error *webpxi_report_row(const webpxi_progress *progress, int y, int width, int height) {
    if (!progress->callback || (y + 1) % (WEBPXI_PIXELS_PER_REPORT / width + 1)) return NULL;
    return webpxi_progress_report(progress, y + 1, height);
}

static inline const webpx_error *webpxi_check_output_options(const webpx_decode_options *options) {
    if (!webpxi_bytes_per_pixel(options->format)) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "format is not a webpx_format");
    if (options->dst_stride < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_stride is negative; use flip instead");
    if (!options->rows) return NULL;
    if (options->dst) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst and rows are both set, and the pixels can go to only one");
    if (options->flip) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "rows come top down, so they cannot flip");
    if (options->format == WEBPX_YUV420) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "webpx_rows has no YUV planes");
    return NULL;
}

/* The stride, and the bytes from the first pixel to the last; UINT64_MAX if they cannot be counted. */
WEBPXI_NOINLINE const webpx_error *webpxi_output_measure(int width, int height, int has_alpha,
                                                         const webpx_decode_options *options, uint64_t *stride,
                                                         uint64_t *size) {
    const uint64_t row_size = (uint64_t)width * (uint64_t)webpxi_bytes_per_pixel(options->format);
    const uint64_t rows = (uint64_t)height;
    WEBPXI_TRY(webpxi_check_output_options(options));
    if (options->format == WEBPX_YUV420) {
        *stride = row_size;
        *size = row_size * rows * (has_alpha ? 2 : 1) + 2 * ((row_size + 1) / 2) * ((rows + 1) / 2);
        return NULL;
    }
    *stride = options->dst_stride && !options->rows ? (uint64_t)options->dst_stride : row_size;
    if (*stride < row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_stride is shorter than a row");
    *size = *stride > UINT64_MAX / rows ? UINT64_MAX : *stride * (rows - 1) + row_size;
    return NULL;
}

static inline int webpxi_chroma_size(int luma_size) {
    return luma_size - luma_size / 2;
}

static inline void webpxi_output_place_planes(webpx_image *image) {
    const size_t luma_size = (size_t)image->width * (size_t)image->height;
    image->uv_stride = webpxi_chroma_size(image->width);
    const size_t chroma_size = (size_t)image->uv_stride * (size_t)webpxi_chroma_size(image->height);
    image->u = image->pixels + luma_size;
    image->v = image->u + chroma_size;
    image->a = image->has_alpha ? image->v + chroma_size : NULL;
}

/* Padding of ours would otherwise show the caller old heap contents. */
static inline const webpx_error *webpxi_output_clear_padding(const webpx_image *image,
                                                             const webpx_decode_options *options) {
    const ptrdiff_t row_size = (ptrdiff_t)image->width * webpxi_bytes_per_pixel(image->format);
    webpxi_progress no_advance = webpxi_progress_of(options->progress, options->progress_user);
    no_advance.end = 0;
    for (int y = 0; image->stride > row_size && y < image->height - 1; y++) {
        memset(image->pixels + y * image->stride + row_size, 0, (size_t)(image->stride - row_size));
        WEBPXI_TRY(webpxi_report_row(&no_advance, y, (int)WEBPXI_MIN(image->stride, INT32_MAX), image->height));
    }
    return NULL;
}

/* The output must be zeroed, and whatever this returns, webpxi_output_release must follow. */
WEBPXI_NOINLINE const webpx_error *webpxi_output_open(webpxi_output *output, int width, int height, int has_alpha,
                                                      const webpx_decode_options *options, webpxi_memory *memory) {
    webpx_image *image = &output->image;
    uint64_t stride, size;
    WEBPXI_TRY(webpxi_output_measure(width, height, has_alpha, options, &stride, &size));
    if (webpxi_is_past_max_pixels(width, height, options))
        WEBPXI_FAIL(WEBPX_LIMIT, "the scaled picture has more pixels than max_pixels allows");
    if (options->dst) {
        if (size > options->dst_size)
            WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "dst_size is too small for the picture; see webpx_decode_size");
        image->pixels = (uint8_t *)options->dst;
    } else if (!options->rows) {
        image->private_block = webpxi_alloc_result(memory, size);
        if (!image->private_block) return webpxi_memory_error(memory);
        image->private_allocator = memory->allocator;
        image->pixels = (uint8_t *)image->private_block;
    }
    image->width = width;
    image->height = height;
    image->stride = image->pixels ? (ptrdiff_t)stride : 0;
    image->format = options->format;
    image->has_alpha = has_alpha;
    if (image->format == WEBPX_YUV420) webpxi_output_place_planes(image);
    output->flip = options->flip;
    output->premultiply = options->premultiply && webpxi_format_has_alpha(options->format);
    output->rows = options->rows;
    output->rows_user = options->rows_user;
    return image->private_block ? webpxi_output_clear_padding(image, options) : NULL;
}

static inline void webpxi_output_release(webpxi_output *output) {
    webpxi_allocator_free(&output->image.private_allocator, output->image.private_block);
}

/* The offset of the picture's row y in the pixels, or in the alpha plane. */
static inline ptrdiff_t webpxi_output_offset(const webpxi_output *output, int y) {
    return (output->flip ? output->image.height - 1 - y : y) * output->image.stride;
}

static inline ptrdiff_t webpxi_output_chroma_offset(const webpxi_output *output, int chroma_row) {
    return (output->flip ? (output->image.height - 1) / 2 - chroma_row : chroma_row) * output->image.uv_stride;
}

WEBPXI_NOINLINE uint8_t *webpxi_output_pixel(const webpxi_output *output, int x, int y) {
    const webpx_image *image = &output->image;
    return image->pixels + webpxi_output_offset(output, y) + (ptrdiff_t)x * webpxi_bytes_per_pixel(image->format);
}

/* Zeroes every byte of a part. Of planes, the part must be whole rows down to the last. */
WEBPXI_NOINLINE const webpx_error *webpxi_output_clear(const webpxi_output *output, webpx_rect part,
                                                       const webpxi_progress *progress) {
    const webpx_image *image = &output->image;
    const size_t row_size = (size_t)part.width * (size_t)webpxi_bytes_per_pixel(image->format);
    for (int y = part.y; image->pixels && y < part.y + part.height; y++) {
        memset(webpxi_output_pixel(output, part.x, y), 0, row_size);
        if (image->a) memset(image->a + webpxi_output_offset(output, y), 0, row_size);
        if (image->u && y % 2 == 0) {
            memset(image->u + webpxi_output_chroma_offset(output, y / 2), 0, (size_t)image->uv_stride);
            memset(image->v + webpxi_output_chroma_offset(output, y / 2), 0, (size_t)image->uv_stride);
        }
        WEBPXI_TRY(webpxi_report_row(progress, y - part.y, part.width, part.height));
    }
    return NULL;
}

#endif

WEBPX_API size_t webpx_decode_size(int width, int height, const webpx_decode_options *options) {
    uint64_t stride, size;
    webpxi_view view;
    options = webpxi_decode_options_or_defaults(options);
    if (width <= 0 || height <= 0 || webpxi_view_open(&view, width, height, options)) return 0;
    if (webpxi_output_measure(view.across.scaled, view.down.scaled, 1, options, &stride, &size)) return 0;
    return size > (uint64_t)PTRDIFF_MAX ? 0 : (size_t)size;
}

WEBPX_API void webpx_image_free(webpx_image *image) {
    if (!image) return;
    webpxi_allocator_free(&image->private_allocator, image->private_block);
    memset(image, 0, sizeof *image);
}

#endif

/* ======== src/decode/file.h ======== */

/* The entry points that describe a file and decode its first picture. */
#ifndef WEBPXI_DECODE_FILE_H
#define WEBPXI_DECODE_FILE_H

/* ======== src/decode/player.h ======== */

/* The one decoding object, behind every entry point. It takes a frame to the caller's pixels as far as the file goes,
   and can go on from there. A picture on its own goes straight to the output. An animation's frames go to the canvas,
   and where that is not the output itself, the part that changed is then shown through a second sink. */
#ifndef WEBPXI_DECODE_PLAYER_H
#define WEBPXI_DECODE_PLAYER_H

/* ======== src/decode/canvas.h ======== */

/* The rules by which an animation's frames are composited. Rectangles are in the file's coordinates, though the canvas
   holds only the crop. */
#ifndef WEBPXI_DECODE_CANVAS_H
#define WEBPXI_DECODE_CANVAS_H

/* ======== src/output/sink.h ======== */

/* The sink that every decoder pushes its rows into, top down. It crops, scales and formats them, and then stores them,
   blends them over what is there, or hands them to the rows callback. */
#ifndef WEBPXI_OUTPUT_SINK_H
#define WEBPXI_OUTPUT_SINK_H

/* ======== src/dsp/blend/kernels.h ======== */

/* Picks the kernel that blends an animation's frame onto its canvas. */
#ifndef WEBPXI_BLEND_KERNELS_H
#define WEBPXI_BLEND_KERNELS_H

/* ======== src/dsp/blend/scalar.h ======== */

/* Lays a frame's pixels over the canvas's, with libwebp's rounding, in portable C. Both are RGBA, or both BGRA. */
#ifndef WEBPXI_BLEND_SCALAR_H
#define WEBPXI_BLEND_SCALAR_H

#define WEBPXI_RECIPROCAL(n) ((1u << 24) / ((n) + !(n)))
#define WEBPXI_4_RECIPROCALS(n)                                                                                        \
    WEBPXI_RECIPROCAL(n), WEBPXI_RECIPROCAL((n) + 1), WEBPXI_RECIPROCAL((n) + 2), WEBPXI_RECIPROCAL((n) + 3)
#define WEBPXI_16_RECIPROCALS(n)                                                                                       \
    WEBPXI_4_RECIPROCALS(n), WEBPXI_4_RECIPROCALS((n) + 4), WEBPXI_4_RECIPROCALS((n) + 8),                             \
        WEBPXI_4_RECIPROCALS((n) + 12)
#define WEBPXI_64_RECIPROCALS(n)                                                                                       \
    WEBPXI_16_RECIPROCALS(n), WEBPXI_16_RECIPROCALS((n) + 16), WEBPXI_16_RECIPROCALS((n) + 32),                        \
        WEBPXI_16_RECIPROCALS((n) + 48)

/* 2^24 / alpha. */
static const uint32_t webpxi_alpha_reciprocals[256] = {WEBPXI_64_RECIPROCALS(0), WEBPXI_64_RECIPROCALS(64),
                                                       WEBPXI_64_RECIPROCALS(128), WEBPXI_64_RECIPROCALS(192)};

WEBPXI_INLINE uint32_t webpxi_blend_straight(uint32_t source, uint32_t canvas) {
    const uint32_t source_weight = source >> 24, canvas_weight = (canvas >> 24) * (256 - source_weight) >> 8;
    const uint32_t alpha = source_weight + canvas_weight, scale = webpxi_alpha_reciprocals[alpha];
    uint32_t result = alpha << 24;
    WEBPXI_UNROLL
    for (int shift = 0; shift < 24; shift += 8)
        result |=
            ((source >> shift & 255) * source_weight + (canvas >> shift & 255) * canvas_weight) * scale >> 24 << shift;
    return result;
}

WEBPXI_INLINE uint32_t webpxi_blend_premultiplied(uint32_t source, uint32_t canvas) {
    const uint32_t weight = 256 - (source >> 24);
    return source + ((canvas & 0xff00ff) * weight >> 8 & 0xff00ff) + ((canvas >> 8 & 0xff00ff) * weight & 0xff00ff00u);
}

WEBPXI_NOINLINE void webpxi_blend_scalar(const uint8_t *frame, uint8_t *canvas, int count, int is_premultiplied) {
    for (int x = 0; x < count; x++, frame += 4, canvas += 4) {
        uint32_t pixel = webpxi_load_le32(frame);
        if (pixel >> 24 == 0) continue;
        if (pixel >> 24 != 255) {
            const uint32_t under = webpxi_load_le32(canvas);
            pixel = is_premultiplied ? webpxi_blend_premultiplied(pixel, under) : webpxi_blend_straight(pixel, under);
        }
        webpxi_store_le32(canvas, pixel);
    }
}

#endif

/* ======== src/dsp/blend/v128.h ======== */

/* Blending on 128-bit vectors. A pixel's even and odd bytes are worked on apart, 16 bits to each. */
#ifndef WEBPXI_BLEND_V128_H
#define WEBPXI_BLEND_V128_H

#if WEBPXI_V128

/* (source * its weight + canvas * its weight) * scale >> 16, which fits 16 bits. */
WEBPXI_INLINE webpxi_v128 webpxi_mix_v128(webpxi_v128 source, webpxi_v128 source_weight, webpxi_v128 canvas,
                                          webpxi_v128 canvas_weight, webpxi_v128 scale) {
    const webpxi_v128 sum = webpxi_v128_add_16(webpxi_v128_multiply_16(source, source_weight),
                                               webpxi_v128_multiply_16(canvas, canvas_weight));
    return webpxi_v128_add_16(webpxi_v128_multiply_16(sum, webpxi_v128_repeat_high_16(scale)),
                              webpxi_v128_multiply_high_u16(sum, webpxi_v128_repeat_low_16(scale)));
}

/* Right for every source alpha but 0 and 255. */
WEBPXI_INLINE webpxi_v128 webpxi_blend_four_v128(webpxi_v128 source, webpxi_v128 canvas, int is_premultiplied) {
    const webpxi_v128 low_bytes = webpxi_v128_of_16(255);
    const webpxi_v128 source_odd = webpxi_v128_shift_right_u16(source, 8);
    const webpxi_v128 canvas_odd = webpxi_v128_shift_right_u16(canvas, 8),
                      canvas_even = webpxi_v128_and(canvas, low_bytes);
    const webpxi_v128 source_weight = webpxi_v128_repeat_high_16(source_odd);
    const webpxi_v128 rest = webpxi_v128_subtract_16(webpxi_v128_of_16(256), source_weight);
    const webpxi_v128 faded_odd = webpxi_v128_multiply_16(canvas_odd, rest);
    if (is_premultiplied) {
        const webpxi_v128 faded_even = webpxi_v128_shift_right_u16(webpxi_v128_multiply_16(canvas_even, rest), 8);
        return webpxi_v128_add_32(source, webpxi_v128_or(faded_even, webpxi_v128_and_not(faded_odd, low_bytes)));
    }
    const webpxi_v128 canvas_weight = webpxi_v128_repeat_high_16(webpxi_v128_shift_right_u16(faded_odd, 8));
    const webpxi_v128 alpha = webpxi_v128_add_16(source_weight, canvas_weight);
    const uint32_t *table = webpxi_alpha_reciprocals;
    const webpxi_v128 scale =
        webpxi_v128_of_lanes(table[webpxi_v128_lane_u16(alpha, 0)], table[webpxi_v128_lane_u16(alpha, 2)],
                             table[webpxi_v128_lane_u16(alpha, 4)], table[webpxi_v128_lane_u16(alpha, 6)]);
    const webpxi_v128 even =
        webpxi_mix_v128(webpxi_v128_and(source, low_bytes), source_weight, canvas_even, canvas_weight, scale);
    const webpxi_v128 odd = webpxi_mix_v128(source_odd, source_weight, canvas_odd, canvas_weight, scale);
    return webpxi_v128_or(
        webpxi_v128_or(webpxi_v128_shift_right_u16(even, 8), webpxi_v128_and(odd, webpxi_v128_of(0xff00))),
        webpxi_v128_shift_left_32(alpha, 24));
}

static void webpxi_blend_v128(const uint8_t *frame, uint8_t *canvas, int count, int is_premultiplied) {
    for (; count >= 4; count -= 4, frame += 16, canvas += 16) {
        const webpxi_v128 source = webpxi_v128_load(frame), under = webpxi_v128_load(canvas);
        const webpxi_v128 alpha = webpxi_v128_shift_right_u32(source, 24);
        const webpxi_v128 is_clear = webpxi_v128_equal_32(alpha, webpxi_v128_zero());
        const webpxi_v128 is_plain = webpxi_v128_or(is_clear, webpxi_v128_equal_32(alpha, webpxi_v128_of(255)));
        webpxi_v128 result = webpxi_v128_pick(is_clear, under, source);
        if (!webpxi_v128_is_zero(webpxi_v128_and_not(alpha, is_plain)))
            result = webpxi_v128_pick(is_plain, result, webpxi_blend_four_v128(source, under, is_premultiplied));
        webpxi_v128_store(canvas, result);
    }
    webpxi_blend_scalar(frame, canvas, count, is_premultiplied);
}

#endif
#endif

/* ======== src/dsp/blend/avx2.h ======== */

/* Blending on 256-bit vectors, step for step as on 128. */
#ifndef WEBPXI_BLEND_AVX2_H
#define WEBPXI_BLEND_AVX2_H

#if WEBPXI_AVX2

/* The byte at `offset` of each pixel, in both of its halves. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_spread_byte_avx2(__m256i pixels, uint32_t offset) {
    return _mm256_shuffle_epi8(pixels, webpxi_pixel_shuffle_avx2(0x80008000u + 0x10001 * offset, 4));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_mix_avx2(__m256i source, __m256i source_weight, __m256i canvas,
                                                         __m256i canvas_weight, __m256i scale) {
    const __m256i sum =
        _mm256_add_epi16(_mm256_mullo_epi16(source, source_weight), _mm256_mullo_epi16(canvas, canvas_weight));
    const __m256i high = _mm256_shuffle_epi8(scale, webpxi_pixel_shuffle_avx2(0x03020302, 4));
    const __m256i low = _mm256_shuffle_epi8(scale, webpxi_pixel_shuffle_avx2(0x01000100, 4));
    return _mm256_add_epi16(_mm256_mullo_epi16(sum, high), _mm256_mulhi_epu16(sum, low));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_blend_eight_avx2(__m256i source, __m256i canvas, int is_premultiplied) {
    const __m256i low_bytes = _mm256_set1_epi16(255);
    const __m256i canvas_odd = _mm256_srli_epi16(canvas, 8), canvas_even = _mm256_and_si256(canvas, low_bytes);
    const __m256i source_weight = webpxi_spread_byte_avx2(source, 3);
    const __m256i rest = _mm256_sub_epi16(_mm256_set1_epi16(256), source_weight);
    const __m256i faded_odd = _mm256_mullo_epi16(canvas_odd, rest);
    if (is_premultiplied) {
        const __m256i faded_even = _mm256_srli_epi16(_mm256_mullo_epi16(canvas_even, rest), 8);
        return _mm256_add_epi32(source, _mm256_or_si256(faded_even, _mm256_andnot_si256(low_bytes, faded_odd)));
    }
    const __m256i canvas_weight = webpxi_spread_byte_avx2(faded_odd, 3);
    const __m256i alpha = _mm256_srli_epi32(_mm256_add_epi16(source_weight, canvas_weight), 16);
    /* An opaque canvas stays opaque, and spares the gather. */
    __m256i scale = _mm256_set1_epi32((int)webpxi_alpha_reciprocals[255]);
    if (!_mm256_testc_si256(alpha, _mm256_set1_epi32(255)))
        scale = _mm256_i32gather_epi32((const int *)webpxi_alpha_reciprocals, alpha, 4);
    const __m256i even =
        webpxi_mix_avx2(_mm256_and_si256(source, low_bytes), source_weight, canvas_even, canvas_weight, scale);
    const __m256i odd = webpxi_mix_avx2(_mm256_srli_epi16(source, 8), source_weight, canvas_odd, canvas_weight, scale);
    return _mm256_or_si256(
        _mm256_or_si256(_mm256_srli_epi16(even, 8), _mm256_and_si256(odd, _mm256_set1_epi32(0xff00))),
        _mm256_slli_epi32(alpha, 24));
}

WEBPXI_TARGET_AVX2 static void webpxi_blend_avx2(const uint8_t *frame, uint8_t *canvas, int count,
                                                 int is_premultiplied) {
    for (; count >= 8; count -= 8, frame += 32, canvas += 32) {
        const __m256i source = webpxi_load256(frame), under = webpxi_load256(canvas);
        const __m256i alpha = _mm256_srli_epi32(source, 24);
        const __m256i is_clear = _mm256_cmpeq_epi32(alpha, _mm256_setzero_si256());
        const __m256i is_plain = _mm256_or_si256(is_clear, _mm256_cmpeq_epi32(alpha, _mm256_set1_epi32(255)));
        __m256i result = _mm256_blendv_epi8(source, under, is_clear);
        if (!_mm256_testc_si256(is_plain, alpha))
            result = _mm256_blendv_epi8(webpxi_blend_eight_avx2(source, under, is_premultiplied), result, is_plain);
        webpxi_store256(canvas, result);
    }
    webpxi_blend_scalar(frame, canvas, count, is_premultiplied);
}

#endif
#endif

typedef struct webpxi_blend_kernels {
    void (*blend)(const uint8_t *frame, uint8_t *canvas, int count, int is_premultiplied);
} webpxi_blend_kernels;

static inline void webpxi_blend_kernels_init(webpxi_blend_kernels *kernels, webpxi_cpu cpu) {
    kernels->blend = webpxi_blend_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_V128
    kernels->blend = webpxi_blend_v128;
#endif
#if WEBPXI_AVX2
    if (cpu == WEBPXI_CPU_AVX2) kernels->blend = webpxi_blend_avx2;
#endif
}

#endif

/* ======== src/output/formatter.h ======== */

/* Turns a row of ARGB or YUV into a format other than planes. */
#ifndef WEBPXI_OUTPUT_FORMATTER_H
#define WEBPXI_OUTPUT_FORMATTER_H

/* ======== src/dsp/pack/kernels.h ======== */

/* Picks the kernels for WEBPX_ARGB and the 16-bit formats. */
#ifndef WEBPXI_PACK_KERNELS_H
#define WEBPXI_PACK_KERNELS_H

/* ======== src/dsp/pack/scalar.h ======== */

/* A row of ARGB to the formats that only move or drop bits, in portable C. These define the vector forms. */
#ifndef WEBPXI_PACK_SCALAR_H
#define WEBPXI_PACK_SCALAR_H

WEBPXI_NOINLINE void webpxi_pack_alpha_first_scalar(const uint32_t *argb, uint8_t *to, int count) {
    for (int x = 0; x < count; x++, to += 4) webpxi_store_le32(to, webpxi_swap32(argb[x]));
}

/* Each field takes its channel's top bits. */
WEBPXI_NOINLINE void webpxi_pack_words_scalar(const uint32_t *argb, const webpxi_format *format, uint8_t *to,
                                              int count) {
    const webpxi_format layout = *format;
    for (int x = 0; x < count; x++, to += 2) {
        uint16_t word = 0;
        for (int channel = 0; channel < WEBPXI_CHANNELS; channel++)
            word |= (uint16_t)((argb[x] >> 8 * channel & 255) >> (8 - layout.bits[channel]) << layout.places[channel]);
        memcpy(to, &word, sizeof word);
    }
}

#endif

/* ======== src/dsp/pack/v128.h ======== */

/* The packing kernels on 128-bit vectors. */
#ifndef WEBPXI_PACK_V128_H
#define WEBPXI_PACK_V128_H

#if WEBPXI_V128

static void webpxi_pack_alpha_first_v128(const uint32_t *argb, uint8_t *to, int count) {
    for (; count >= 4; count -= 4, argb += 4, to += 16) {
        const webpxi_v128 halves = webpxi_v128_swap_16(webpxi_v128_load(argb));
        webpxi_v128_store(to,
                          webpxi_v128_or(webpxi_v128_shift_left_16(halves, 8), webpxi_v128_shift_right_u16(halves, 8)));
    }
    webpxi_pack_alpha_first_scalar(argb, to, count);
}

/* The word, sign-extended, in each pixel's lane. */
WEBPXI_INLINE webpxi_v128 webpxi_pack_four_words_v128(const uint32_t *argb, webpxi_v128 kept, webpxi_v128 even_factors,
                                                      webpxi_v128 odd_factors) {
    const webpxi_v128 fields = webpxi_v128_and(webpxi_v128_load(argb), kept);
    const webpxi_v128 moved =
        webpxi_v128_add_32(webpxi_v128_dot_s16(webpxi_v128_and(fields, webpxi_v128_of_16(255)), even_factors),
                           webpxi_v128_dot_s16(webpxi_v128_shift_right_u16(fields, 8), odd_factors));
    return webpxi_v128_shift_right_s32(webpxi_v128_shift_left_32(moved, 12), 16);
}

/* Multiplying moves each field to four bits above its place, so that none has to move down. */
static void webpxi_pack_words_v128(const uint32_t *argb, const webpxi_format *format, uint8_t *to, int count) {
    uint32_t kept = 0, factors[2] = {0, 0};
    for (int channel = 0; channel < WEBPXI_CHANNELS && format->bits[channel]; channel++) {
        kept |= (0xff00u >> format->bits[channel] & 255) << 8 * channel;
        factors[channel % 2] |= 1u << (format->places[channel] + format->bits[channel] - 4 + channel / 2 * 16);
    }
    const webpxi_v128 mask = webpxi_v128_of(kept), even = webpxi_v128_of(factors[0]), odd = webpxi_v128_of(factors[1]);
    for (; count >= 8; count -= 8, argb += 8, to += 16)
        webpxi_v128_store(to, webpxi_v128_pack_s16(webpxi_pack_four_words_v128(argb, mask, even, odd),
                                                   webpxi_pack_four_words_v128(argb + 4, mask, even, odd)));
    webpxi_pack_words_scalar(argb, format, to, count);
}

#endif
#endif

typedef struct webpxi_pack_kernels {
    void (*alpha_first)(const uint32_t *argb, uint8_t *to, int count);
    void (*words)(const uint32_t *argb, const webpxi_format *format, uint8_t *to, int count);
} webpxi_pack_kernels;

static inline void webpxi_pack_kernels_init(webpxi_pack_kernels *kernels, webpxi_cpu cpu) {
    kernels->alpha_first = webpxi_pack_alpha_first_scalar;
    kernels->words = webpxi_pack_words_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_V128
    kernels->alpha_first = webpxi_pack_alpha_first_v128;
    kernels->words = webpxi_pack_words_v128;
#endif
}

#endif

typedef struct webpxi_formatter {
    webpxi_pixel_kernels kernels;
    webpxi_pack_kernels pack;
    const webpxi_format *format;
    int is_quads; /* red, green and blue in either order, then alpha or X */
    int red_first, has_alpha;
    int premultiplies;
} webpxi_formatter;

static inline void webpxi_formatter_init(webpxi_formatter *formatter, webpx_format format, int premultiplies) {
    webpxi_pixel_kernels_init(&formatter->kernels, webpxi_cpu_level());
    webpxi_pack_kernels_init(&formatter->pack, webpxi_cpu_level());
    formatter->format = webpxi_format_of(format);
    formatter->is_quads =
        formatter->format->family == WEBPXI_COLOR_BYTES && formatter->format->places[WEBPXI_ALPHA] == 3;
    formatter->red_first = webpxi_format_is_red_first(format);
    formatter->has_alpha = webpxi_format_has_alpha(format);
    formatter->premultiplies = premultiplies;
}

/* What is ORed into an ARGB pixel on its way to quads. */
static inline uint32_t webpxi_formatter_fill(const webpxi_formatter *formatter) {
    return formatter->has_alpha ? 0 : 0xff000000u;
}

/* In place. */
static inline void webpxi_bgra_to_argb(uint32_t *pixels, int count) {
    for (int i = 0; WEBPXI_BIG_ENDIAN && i < count; i++) pixels[i] = webpxi_swap32(pixels[i]);
}

/* `spare` has room for the row. It is not used for quads. */
WEBPXI_NOINLINE void webpxi_format_argb(const webpxi_formatter *formatter, const uint32_t *argb, uint8_t *to, int count,
                                        uint32_t *spare) {
    const webpxi_pixel_kernels *kernels = &formatter->kernels;
    if (formatter->is_quads) {
        kernels->argb_to_quads(argb, to, count, formatter->red_first, webpxi_formatter_fill(formatter));
        if (formatter->premultiplies) kernels->premultiply(to, count);
        return;
    }
    if (formatter->premultiplies) {
        kernels->argb_to_quads(argb, (uint8_t *)spare, count, 0, 0);
        kernels->premultiply((uint8_t *)spare, count);
        webpxi_bgra_to_argb(spare, count);
        argb = spare;
    }
    if (formatter->format->family == WEBPXI_GRAY_BYTES) {
        kernels->argb_to_gray(argb, to, count, formatter->has_alpha);
    } else if (formatter->format->family == WEBPXI_COLOR_WORDS) {
        formatter->pack.words(argb, formatter->format, to, count);
    } else if (formatter->has_alpha) {
        formatter->pack.alpha_first(argb, to, count);
    } else {
        kernels->argb_to_triples(argb, to, count, formatter->red_first);
    }
}

/* By an even count. */
static inline void webpxi_yuv_row_advance(webpxi_yuv_row *row, int count) {
    row->luma += count;
    row->own_chroma += count;
    if (row->other_chroma) row->other_chroma += count;
    if (row->alpha) row->alpha += count;
}

/* The destination has no margin, so the last part of a run goes through the stack. */
static inline void webpxi_format_yuv_as_quads(const webpxi_formatter *formatter, webpxi_yuv_row row, uint8_t *to,
                                              int count) {
    const int rest = count % WEBPXI_YUV_RUN, whole = count - rest;
    if (!formatter->has_alpha) row.alpha = NULL;
    if (whole) formatter->kernels.yuv_to_quads(&row, to, whole, formatter->red_first);
    if (rest) {
        uint8_t quads[4 * WEBPXI_YUV_RUN];
        webpxi_yuv_row_advance(&row, whole);
        formatter->kernels.yuv_to_quads(&row, quads, WEBPXI_YUV_RUN, formatter->red_first);
        memcpy(to + 4 * whole, quads, 4 * (size_t)rest);
    }
    if (formatter->premultiplies && row.alpha) formatter->kernels.premultiply(to, count);
}

#endif

/* ======== src/output/planes.h ======== */

/* Crops and scales the rows of a lossy picture into WEBPX_YUV420. The chroma planes start at the sample that covers the
   crop's first pixel. To be scaled, samples travel as the blue and green of ARGB pixels, so alpha weights them. */
#ifndef WEBPXI_OUTPUT_PLANES_H
#define WEBPXI_OUTPUT_PLANES_H

/* ======== src/output/scaler.h ======== */

/* Scales ARGB as its rows arrive, weighted by alpha. It goes down the picture first, where vectors fit any ratio, so
   that the pass across sees only the rows that are left. */
#ifndef WEBPXI_OUTPUT_SCALER_H
#define WEBPXI_OUTPUT_SCALER_H

/* ======== src/dsp/scale/kernels.h ======== */

/* Picks the scaling kernels. Their scalar forms say what each does. */
#ifndef WEBPXI_SCALE_KERNELS_H
#define WEBPXI_SCALE_KERNELS_H

/* ======== src/dsp/scale/scalar.h ======== */

/* The steps of scaling a row, in portable C. These define the vector forms.

   A level is a channel times its pixel's alpha, halved: 0 to 32512, four to a pixel. A sum is twice some levels, each
   times its weight, and the weights of one sum add up to less than 2^15. */
#ifndef WEBPXI_SCALE_SCALAR_H
#define WEBPXI_SCALE_SCALAR_H

/* level * this >> 16 is level / 127.5. */
enum { WEBPXI_LEVEL_TO_BYTE = 514, WEBPXI_HALF_BYTE_IN_LEVELS = 64 };

/* Down the picture. A channel whose byte is set in `unweighted` counts as opaque: alpha, and premultiplied colour. */
WEBPXI_NOINLINE void webpxi_add_weighted_scalar(const uint32_t *argb, uint32_t *sums, int count, uint32_t weight,
                                                uint32_t unweighted) {
    for (int x = 0; x < count; x++)
        for (int shift = 0; shift < 32; shift += 8)
            *sums++ += (argb[x] >> shift & 255) * ((argb[x] >> 24 | unweighted >> shift) & 255) * weight;
}

/* Divides by the weights' total, whose reciprocal has 30 fraction bits, and zeroes the sums. It works on whole groups
   of four pixels. */
static void webpxi_sums_to_levels_scalar(uint32_t *sums, int16_t *levels, int count, uint32_t reciprocal) {
    for (size_t i = 0; i < ((size_t)count + 3) / 4 * 16; i++) {
        levels[i] = (int16_t)((((sums[i] + (1 << 14)) >> 15) * reciprocal + (1 << 15)) >> 16);
        sums[i] = 0;
    }
}

/* Across a row. Each pixel has `taps` weights, an even number, for the levels from its own first pixel on. */
static void webpxi_filter_levels_scalar(const int16_t *levels, const int *firsts, const int16_t *weights, int taps,
                                        uint32_t *sums, int count) {
    for (int x = 0; x < count; x++, sums += 4) {
        const int16_t *from = levels + 4 * (size_t)firsts[x];
        for (int tap = 0; tap < taps; tap++, weights++)
            for (int channel = 0; channel < 4; channel++) sums[channel] += (uint32_t)(2 * *from++ * *weights);
    }
}

/* Gives premultiplied pixels, and returns whether all are opaque. */
WEBPXI_NOINLINE int webpxi_levels_to_argb_scalar(const int16_t *levels, uint32_t *argb, int count) {
    uint32_t common = WEBPXI_ARGB_BLACK;
    for (int x = 0; x < count; x++) {
        uint32_t pixel = 0;
        for (int shift = 0; shift < 32; shift += 8)
            pixel |= (uint32_t)((*levels++ + WEBPXI_HALF_BYTE_IN_LEVELS) * WEBPXI_LEVEL_TO_BYTE >> 16) << shift;
        common &= argb[x] = pixel;
    }
    return common == WEBPXI_ARGB_BLACK;
}

/* Mends those pixels for straight alpha. It divides the levels, which keep the colour of a faint pixel. */
static inline void webpxi_unpremultiply_levels(const int16_t *levels, uint32_t *argb, int count) {
    for (int x = 0; x < count; x++, levels += 4) {
        uint32_t pixel = argb[x] & WEBPXI_ARGB_BLACK;
        if (!pixel || pixel == WEBPXI_ARGB_BLACK) continue;
        const uint32_t scale = (255u << 23) / (uint32_t)levels[3];
        WEBPXI_UNROLL
        for (int channel = 0; channel < 3; channel++)
            pixel |= ((uint32_t)levels[channel] * scale + (1 << 22)) >> 23 << 8 * channel;
        argb[x] = pixel;
    }
}

#endif

/* ======== src/dsp/scale/v128.h ======== */

/* The scaling kernels on 128-bit vectors. */
#ifndef WEBPXI_SCALE_V128_H
#define WEBPXI_SCALE_V128_H

#if WEBPXI_V128

/* For two pixels. */
WEBPXI_INLINE void webpxi_add_products_v128(uint32_t *sums, webpxi_v128 products, webpxi_v128 weight) {
    const webpxi_v128 low = webpxi_v128_multiply_16(products, weight);
    const webpxi_v128 high = webpxi_v128_multiply_high_u16(products, weight);
    webpxi_v128_store(sums, webpxi_v128_add_32(webpxi_v128_load(sums), webpxi_v128_interleave_low_16(low, high)));
    sums += 4;
    webpxi_v128_store(sums, webpxi_v128_add_32(webpxi_v128_load(sums), webpxi_v128_interleave_high_16(low, high)));
}

static void webpxi_add_weighted_v128(const uint32_t *argb, uint32_t *sums, int count, uint32_t weight,
                                     uint32_t unweighted) {
    const webpxi_v128 weights = webpxi_v128_of_16((uint16_t)weight), forced = webpxi_v128_of(unweighted);
    for (; count >= 4; count -= 4, argb += 4, sums += 16) {
        const webpxi_v128 pixels = webpxi_v128_load(argb);
        webpxi_v128 alphas = webpxi_v128_repeat_high_16(webpxi_v128_shift_right_u16(pixels, 8));
        alphas = webpxi_v128_or(webpxi_v128_or(alphas, webpxi_v128_shift_left_16(alphas, 8)), forced);
        webpxi_add_products_v128(
            sums, webpxi_v128_multiply_16(webpxi_v128_widen_low(pixels), webpxi_v128_widen_low(alphas)), weights);
        webpxi_add_products_v128(
            sums + 8, webpxi_v128_multiply_16(webpxi_v128_widen_high(pixels), webpxi_v128_widen_high(alphas)), weights);
    }
    webpxi_add_weighted_scalar(argb, sums, count, weight, unweighted);
}

WEBPXI_INLINE webpxi_v128 webpxi_take_sums_v128(uint32_t *sums, webpxi_v128 reciprocal) {
    const webpxi_v128 rounded = webpxi_v128_add_32(webpxi_v128_load(sums), webpxi_v128_of(1 << 14));
    const webpxi_v128 product = webpxi_v128_multiply_32(webpxi_v128_shift_right_u32(rounded, 15), reciprocal);
    webpxi_v128_store(sums, webpxi_v128_zero());
    return webpxi_v128_shift_right_u32(webpxi_v128_add_32(product, webpxi_v128_of(1 << 15)), 16);
}

static void webpxi_sums_to_levels_v128(uint32_t *sums, int16_t *levels, int count, uint32_t reciprocal) {
    const webpxi_v128 factor = webpxi_v128_of(reciprocal);
    for (size_t i = 0; i < ((size_t)count + 3) / 4 * 16; i += 8) {
        const webpxi_v128 first = webpxi_take_sums_v128(sums + i, factor);
        webpxi_v128_store(levels + i, webpxi_v128_pack_s16(first, webpxi_take_sums_v128(sums + i + 4, factor)));
    }
}

static void webpxi_filter_levels_v128(const int16_t *levels, const int *firsts, const int16_t *weights, int taps,
                                      uint32_t *sums, int count) {
    for (int x = 0; x < count; x++, sums += 4) {
        const int16_t *from = levels + 4 * (size_t)firsts[x];
        webpxi_v128 sum = webpxi_v128_zero();
        for (int tap = 0; tap < taps; tap += 2, from += 8, weights += 2) {
            const webpxi_v128 pairs =
                webpxi_v128_interleave_low_16(webpxi_v128_load_half(from), webpxi_v128_load_half(from + 4));
            sum = webpxi_v128_add_32(sum, webpxi_v128_dot_s16(pairs, webpxi_v128_of(webpxi_load_le32(weights))));
        }
        webpxi_v128_store(sums, webpxi_v128_add_32(sum, sum));
    }
}

WEBPXI_INLINE webpxi_v128 webpxi_levels_to_channels_v128(const int16_t *levels) {
    return webpxi_v128_multiply_high_s16(
        webpxi_v128_add_16(webpxi_v128_load(levels), webpxi_v128_of_16(WEBPXI_HALF_BYTE_IN_LEVELS)),
        webpxi_v128_of_16(WEBPXI_LEVEL_TO_BYTE));
}

static int webpxi_levels_to_argb_v128(const int16_t *levels, uint32_t *argb, int count) {
    webpxi_v128 missing = webpxi_v128_of(WEBPXI_ARGB_BLACK), common = missing;
    for (; count >= 4; count -= 4, levels += 16, argb += 4) {
        const webpxi_v128 pixels =
            webpxi_v128_pack_u8(webpxi_levels_to_channels_v128(levels), webpxi_levels_to_channels_v128(levels + 8));
        webpxi_v128_store(argb, pixels);
        common = webpxi_v128_and(common, pixels);
    }
    missing = webpxi_v128_xor(missing, common);
    return webpxi_levels_to_argb_scalar(levels, argb, count) && webpxi_v128_is_zero(missing);
}

#endif
#endif

/* ======== src/dsp/scale/avx2.h ======== */

/* The scaling kernels that see every source pixel, on 256-bit vectors. */
#ifndef WEBPXI_SCALE_AVX2_H
#define WEBPXI_SCALE_AVX2_H

#if WEBPXI_AVX2

/* For four pixels. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE void webpxi_add_products_avx2(uint32_t *sums, __m256i channels, __m256i forced,
                                                               __m256i weight) {
    const __m256i alpha_order = _mm256_setr_epi32(0x07060706, 0x07060706, 0x0f0e0f0e, 0x0f0e0f0e, 0x07060706,
                                                  0x07060706, 0x0f0e0f0e, 0x0f0e0f0e);
    const __m256i products =
        _mm256_mullo_epi16(channels, _mm256_or_si256(_mm256_shuffle_epi8(channels, alpha_order), forced));
    const __m256i low = _mm256_mullo_epi16(products, weight), high = _mm256_mulhi_epu16(products, weight);
    webpxi_store256(sums, _mm256_add_epi32(webpxi_load256(sums), _mm256_unpacklo_epi16(low, high)));
    webpxi_store256(sums + 8, _mm256_add_epi32(webpxi_load256(sums + 8), _mm256_unpackhi_epi16(low, high)));
}

WEBPXI_TARGET_AVX2 static void webpxi_add_weighted_avx2(const uint32_t *argb, uint32_t *sums, int count,
                                                        uint32_t weight, uint32_t unweighted) {
    const __m256i zero = _mm256_setzero_si256(), weights = _mm256_set1_epi16((short)weight);
    const __m256i forced = _mm256_unpacklo_epi8(_mm256_set1_epi32((int)unweighted), zero);
    const __m256i even_then_odd = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7); /* which unpacking puts back in order */
    for (; count >= 8; count -= 8, argb += 8, sums += 32) {
        const __m256i pixels = _mm256_permutevar8x32_epi32(webpxi_load256(argb), even_then_odd);
        webpxi_add_products_avx2(sums, _mm256_unpacklo_epi8(pixels, zero), forced, weights);
        webpxi_add_products_avx2(sums + 16, _mm256_unpackhi_epi8(pixels, zero), forced, weights);
    }
    webpxi_add_weighted_scalar(argb, sums, count, weight, unweighted);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_take_sums_avx2(uint32_t *sums, __m256i reciprocal) {
    const __m256i rounded = _mm256_add_epi32(webpxi_load256(sums), _mm256_set1_epi32(1 << 14));
    const __m256i product = _mm256_mullo_epi32(_mm256_srli_epi32(rounded, 15), reciprocal);
    webpxi_store256(sums, _mm256_setzero_si256());
    return _mm256_srli_epi32(_mm256_add_epi32(product, _mm256_set1_epi32(1 << 15)), 16);
}

WEBPXI_TARGET_AVX2 static void webpxi_sums_to_levels_avx2(uint32_t *sums, int16_t *levels, int count,
                                                          uint32_t reciprocal) {
    const __m256i factor = _mm256_set1_epi32((int)reciprocal);
    for (size_t i = 0; i < 4 * (size_t)count; i += 16) {
        const __m256i first = webpxi_take_sums_avx2(sums + i, factor);
        const __m256i packed = _mm256_packs_epi32(first, webpxi_take_sums_avx2(sums + i + 8, factor));
        webpxi_store256(levels + i, _mm256_permute4x64_epi64(packed, 0xd8));
    }
}

#endif
#endif

typedef struct webpxi_scale_kernels {
    void (*add_weighted)(const uint32_t *argb, uint32_t *sums, int count, uint32_t weight, uint32_t unweighted);
    void (*sums_to_levels)(uint32_t *sums, int16_t *levels, int count, uint32_t reciprocal);
    void (*filter_levels)(const int16_t *levels, const int *firsts, const int16_t *weights, int taps, uint32_t *sums,
                          int count);
    int (*levels_to_argb)(const int16_t *levels, uint32_t *argb, int count);
} webpxi_scale_kernels;

static inline void webpxi_scale_kernels_init(webpxi_scale_kernels *kernels, webpxi_cpu cpu) {
    kernels->add_weighted = webpxi_add_weighted_scalar;
    kernels->sums_to_levels = webpxi_sums_to_levels_scalar;
    kernels->filter_levels = webpxi_filter_levels_scalar;
    kernels->levels_to_argb = webpxi_levels_to_argb_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_V128
    kernels->add_weighted = webpxi_add_weighted_v128;
    kernels->sums_to_levels = webpxi_sums_to_levels_v128;
    kernels->filter_levels = webpxi_filter_levels_v128;
    kernels->levels_to_argb = webpxi_levels_to_argb_v128;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->add_weighted = webpxi_add_weighted_avx2;
    kernels->sums_to_levels = webpxi_sums_to_levels_avx2;
#endif
}

#endif

typedef struct webpxi_scaler {
    webpxi_scale_kernels kernels;
    webpxi_axis across, down;
    int source_width, width, taps;
    int takes_premultiplied, gives_premultiplied;
    int source_row;   /* the one in hand */
    int row, end_row; /* of the output */
    webpxi_box box;   /* of that row */
    int *firsts;
    int16_t *weights;
    uint32_t *sums; /* of the pass down, and of the pass across while that has none */
    int16_t *levels;
    uint32_t *previous; /* the source row before, when enlarging */
    uint32_t *scaled;
    webpxi_workspace workspace;
} webpxi_scaler;

static void webpxi_lay_out_scaler(webpxi_layout *layout, void *owner) {
    webpxi_scaler *scaler = (webpxi_scaler *)owner;
    /* The kernels work on groups of four pixels, and the last taps may lie past the row. */
    const uint64_t pixels = (uint64_t)WEBPXI_MAX(scaler->source_width, scaler->width) + 4;
    scaler->firsts = WEBPXI_LAY_OUT(layout, int, scaler->width);
    scaler->weights = WEBPXI_LAY_OUT(layout, int16_t, (uint64_t)scaler->width * (uint64_t)scaler->taps);
    scaler->sums = WEBPXI_LAY_OUT_ZEROED(layout, uint32_t, 4 * pixels);
    scaler->levels = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, 4 * (pixels + (uint64_t)scaler->taps));
    scaler->previous = WEBPXI_LAY_OUT(layout, uint32_t, scaler->source_width);
    scaler->scaled = WEBPXI_LAY_OUT(layout, uint32_t, scaler->width);
}

/* Prepares to make one part of the view's output, from the rows of webpxi_view_source_of that part. */
WEBPXI_NOINLINE const webpx_error *webpxi_scaler_start(webpxi_scaler *scaler, const webpxi_view *view, webpx_rect part,
                                                       webpxi_memory *memory) {
    const webpxi_axis *across = &view->across;
    const webpx_rect source = webpxi_view_source_of(view, part);
    const int64_t widest_box = (int64_t)across->source / across->scaled + (across->source % across->scaled ? 2 : 0);
    webpxi_scale_kernels_init(&scaler->kernels, webpxi_cpu_level());
    scaler->across = *across;
    scaler->down = view->down;
    scaler->source_width = source.width;
    scaler->width = part.width;
    scaler->taps = (int)WEBPXI_MIN((widest_box + 1) / 2 * 2, INT32_MAX - 1);
    scaler->row = part.y;
    scaler->end_row = part.y + part.height;
    scaler->box = webpxi_box_at(&view->down, part.y);
    scaler->source_row = scaler->box.first;
    WEBPXI_TRY(webpxi_workspace_plan(memory, &scaler->workspace, webpxi_lay_out_scaler, scaler));
    int16_t *weight = scaler->weights;
    for (int x = 0; x < part.width; x++) {
        const webpxi_box box = webpxi_box_at(across, part.x + x);
        scaler->firsts[x] = box.first - (source.x - view->crop.x);
        for (int tap = 0; tap < scaler->taps; tap++)
            *weight++ = (int16_t)(tap < box.end - box.first ? webpxi_box_weight(across, &box, box.first + tap) : 0);
    }
    return NULL;
}

WEBPXI_NOINLINE void webpxi_scaler_add(webpxi_scaler *scaler, const uint32_t *argb, int y) {
    const int weight = webpxi_box_weight(&scaler->down, &scaler->box, y);
    if (weight)
        scaler->kernels.add_weighted(argb, scaler->sums, scaler->source_width, (uint32_t)weight,
                                     scaler->takes_premultiplied ? 0xffffffffu : WEBPXI_ARGB_BLACK);
}

static inline uint32_t webpxi_axis_reciprocal(const webpxi_axis *axis) {
    return (uint32_t)(((1 << 30) + axis->total / 2) / axis->total);
}

/* Gives the next output row that this source row completes. Call it with the same row until it gives NULL. */
WEBPXI_NOINLINE const uint32_t *webpxi_scaler_next(webpxi_scaler *scaler, const uint32_t *argb) {
    const webpxi_scale_kernels *kernels = &scaler->kernels;
    const int y = scaler->source_row, enlarges = scaler->down.source < scaler->down.scaled;
    if (scaler->row == scaler->end_row) return NULL;
    if (y + 1 < scaler->box.end) {
        if (enlarges) {
            memcpy(scaler->previous, argb, (size_t)scaler->source_width * sizeof *argb);
        } else {
            webpxi_scaler_add(scaler, argb, y);
        }
        scaler->source_row++;
        return NULL;
    }
    if (enlarges && scaler->box.first < y) webpxi_scaler_add(scaler, scaler->previous, y - 1);
    webpxi_scaler_add(scaler, argb, y);
    kernels->sums_to_levels(scaler->sums, scaler->levels, scaler->source_width, webpxi_axis_reciprocal(&scaler->down));
    kernels->filter_levels(scaler->levels, scaler->firsts, scaler->weights, scaler->taps, scaler->sums, scaler->width);
    kernels->sums_to_levels(scaler->sums, scaler->levels, scaler->width, webpxi_axis_reciprocal(&scaler->across));
    if (!kernels->levels_to_argb(scaler->levels, scaler->scaled, scaler->width) && !scaler->gives_premultiplied)
        webpxi_unpremultiply_levels(scaler->levels, scaler->scaled, scaler->width);
    if (++scaler->row < scaler->end_row) scaler->box = webpxi_box_at(&scaler->down, scaler->row);
    return scaler->scaled;
}

#endif

/* `row` starts at the crop's first pixel, and y counts from the crop's first row. */
static inline void webpxi_copy_planes(const webpxi_output *output, const webpxi_pixel_kernels *kernels,
                                      const webpxi_yuv_row *row, int y) {
    const webpx_image *image = &output->image;
    const ptrdiff_t offset = webpxi_output_offset(output, y),
                    chroma_offset = webpxi_output_chroma_offset(output, y / 2);
    const size_t width = (size_t)image->width;
    memcpy(image->pixels + offset, row->luma, width);
    if (image->a && row->alpha) memcpy(image->a + offset, row->alpha, width);
    if (image->a && !row->alpha) memset(image->a + offset, 255, width);
    if (y % 2 == 0)
        kernels->split_chroma(row->own_chroma, image->u + chroma_offset, image->v + chroma_offset,
                              (int)image->uv_stride);
}

static inline webpxi_view webpxi_chroma_view(const webpxi_view *view) {
    return webpxi_view_of(
        webpxi_rect_of(0, 0, webpxi_chroma_size(view->crop.width), webpxi_chroma_size(view->crop.height)),
        webpxi_chroma_size(view->across.scaled), webpxi_chroma_size(view->down.scaled));
}

static inline void webpxi_pack_luma(const webpxi_yuv_row *row, uint32_t *to, int width) {
    for (int x = 0; x < width; x++)
        to[x] = (row->alpha ? (uint32_t)row->alpha[x] << 24 : WEBPXI_ARGB_BLACK) | row->luma[x];
}

/* A chroma sample's alpha is the average, rounded up, of the pixels in its two rows of luma. */
static inline void webpxi_pack_chroma(const webpxi_yuv_row *row, const uint32_t *luma, uint32_t *to, int width,
                                      int is_second_row) {
    for (int x = 0; x < width; x += 2, to++) {
        const uint32_t alpha = ((luma[x] >> 24) + (luma[x + (x + 1 < width)] >> 24) + 1) / 2;
        *to = is_second_row ? ((*to >> 24) + alpha + 1) / 2 << 24 | (*to & 0xffff)
                            : alpha << 24 | webpxi_load_le16(row->own_chroma + x);
    }
}

static inline const webpx_error *webpxi_scale_luma(const webpxi_output *output, webpxi_scaler *scaler,
                                                   const uint32_t *packed, const webpxi_progress *progress) {
    const webpx_image *image = &output->image;
    for (const uint32_t *scaled; (scaled = webpxi_scaler_next(scaler, packed)) != NULL;) {
        const ptrdiff_t offset = webpxi_output_offset(output, scaler->row - 1);
        uint8_t *luma = image->pixels + offset;
        for (int x = 0, width = image->width; x < width; x++) luma[x] = (uint8_t)scaled[x];
        for (int x = 0; image->a && x < image->width; x++) image->a[offset + x] = (uint8_t)(scaled[x] >> 24);
        WEBPXI_TRY(webpxi_report_row(progress, scaler->row - 1, image->width, image->height));
    }
    return NULL;
}

static inline const webpx_error *webpxi_scale_chroma(const webpxi_output *output, webpxi_scaler *scaler,
                                                     const uint32_t *packed, const webpxi_progress *progress) {
    for (const uint32_t *scaled; (scaled = webpxi_scaler_next(scaler, packed)) != NULL;) {
        const ptrdiff_t offset = webpxi_output_chroma_offset(output, scaler->row - 1);
        uint8_t *u = output->image.u + offset, *v = output->image.v + offset;
        for (int x = 0, width = scaler->width; x < width; x++) {
            const uint32_t samples = scaled[x] ? scaled[x] : 0x8080; /* what is hidden is grey, not green */
            u[x] = (uint8_t)samples;
            v[x] = (uint8_t)(samples >> 8);
        }
        WEBPXI_TRY(webpxi_report_row(progress, scaler->row - 1, scaler->width, scaler->end_row));
    }
    return NULL;
}

#endif

/* The rows callback gets about this much at a time, which stays in the cache. */
enum { WEBPXI_BAND_BYTES = 1 << 16 };

/* What one picture is to become. */
typedef struct webpxi_placement {
    const webpxi_output *output;
    const webpxi_view *view;
    webpx_rect area;   /* of the picture, in the view's source; what lies around it is transparent black */
    webpx_rect window; /* the part of the output to write, which is not empty */
    int is_premultiplied;
    int blends;           /* then the output is RGBA or BGRA, and is not scaled */
    webpx_rect unblended; /* the part of the output that is overwritten all the same */
} webpxi_placement;

static inline webpxi_placement webpxi_place_whole(const webpxi_output *output, const webpxi_view *view,
                                                  webpx_rect area) {
    const webpxi_placement placement = {output, view, area, webpxi_view_whole(view), 0, 0, {0, 0, 0, 0}};
    return placement;
}

/* Zero it once; it keeps its memory from picture to picture. */
typedef struct webpxi_sink {
    webpxi_placement placement;
    webpx_rect wanted; /* the part of the source that makes the window */
    webpx_rect taken;  /* the part of the picture that lies there; a decoder may leave out other rows */
    int is_scaled, is_padded;
    int needs_caller;         /* else rows may be put from any thread, one at a time */
    webpxi_progress progress; /* for enlarging, where one row can make any number */
    int next_row;             /* of the output */
    webpxi_formatter formatter;
    webpxi_blend_kernels blend_kernels;
    webpxi_scaler scaler, chroma_scaler;
    uint32_t *line;   /* a row of the picture, as ARGB */
    uint32_t *padded; /* a row of the source, when the picture does not cover it */
    uint32_t *spare;  /* a row between two steps */
    uint8_t *band;    /* rows that wait for the callback */
    size_t band_stride;
    int band_rows, band_room;
    webpxi_workspace workspace;
} webpxi_sink;

static void webpxi_lay_out_sink(webpxi_layout *layout, void *owner) {
    webpxi_sink *sink = (webpxi_sink *)owner;
    sink->line = WEBPXI_LAY_OUT(layout, uint32_t, (uint64_t)sink->taken.width + WEBPXI_YUV_RUN);
    sink->padded = WEBPXI_LAY_OUT_ZEROED(layout, uint32_t, sink->is_padded ? sink->wanted.width : 0);
    sink->spare = WEBPXI_LAY_OUT(layout, uint32_t, WEBPXI_MAX(sink->taken.width, sink->placement.window.width));
    sink->band = WEBPXI_LAY_OUT(layout, uint8_t, (uint64_t)sink->band_room * sink->band_stride);
}

static inline const webpx_error *webpxi_sink_start_scalers(webpxi_sink *sink, webpxi_memory *memory) {
    const webpxi_placement *placement = &sink->placement;
    sink->scaler.takes_premultiplied = placement->is_premultiplied;
    sink->scaler.gives_premultiplied = placement->output->premultiply;
    WEBPXI_TRY(webpxi_scaler_start(&sink->scaler, placement->view, placement->window, memory));
    if (placement->output->image.format != WEBPX_YUV420) return NULL;
    const webpxi_view chroma = webpxi_chroma_view(placement->view);
    return webpxi_scaler_start(&sink->chroma_scaler, &chroma, webpxi_view_whole(&chroma), memory);
}

WEBPXI_NOINLINE const webpx_error *webpxi_sink_start(webpxi_sink *sink, const webpxi_placement *placement,
                                                     webpxi_memory *memory, const webpxi_progress *progress) {
    const webpxi_output *output = placement->output;
    const webpxi_view *view = placement->view;
    const int enlarges = view->across.source < view->across.scaled || view->down.source < view->down.scaled;
    const uint64_t row_size =
        (uint64_t)placement->window.width * (uint64_t)webpxi_bytes_per_pixel(output->image.format);
    if (row_size > (uint64_t)PTRDIFF_MAX) WEBPXI_FAIL(WEBPX_LIMIT, "a row of the picture is too long to be in memory");
    sink->placement = *placement;
    sink->wanted = webpxi_view_source_of(view, placement->window);
    sink->taken = webpxi_rect_intersection(sink->wanted, placement->area);
    sink->is_padded = sink->taken.width < sink->wanted.width || sink->taken.height < sink->wanted.height;
    sink->taken.x -= placement->area.x;
    sink->taken.y -= placement->area.y;
    sink->is_scaled = webpxi_view_is_scaled(view);
    sink->progress = *progress;
    if (!enlarges) sink->progress.callback = NULL;
    sink->needs_caller = output->rows || sink->progress.callback;
    sink->next_row = placement->window.y;
    sink->band_stride = (size_t)row_size;
    sink->band_rows = 0;
    sink->band_room = output->rows ? WEBPXI_MIN((int)(WEBPXI_BAND_BYTES / row_size) + 1, placement->window.height) : 0;
    webpxi_formatter_init(&sink->formatter, output->image.format,
                          output->premultiply && !placement->is_premultiplied && !sink->is_scaled);
    webpxi_blend_kernels_init(&sink->blend_kernels, webpxi_cpu_level());
    if (sink->is_scaled) WEBPXI_TRY(webpxi_sink_start_scalers(sink, memory));
    return webpxi_workspace_plan(memory, &sink->workspace, webpxi_lay_out_sink, sink);
}

static inline int webpxi_sink_is_full(const webpxi_sink *sink) {
    return sink->next_row == sink->placement.window.y + sink->placement.window.height;
}

/* Hands the rows that wait to the callback. The window's last row does so by itself. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_flush(webpxi_sink *sink) {
    const webpxi_output *output = sink->placement.output;
    const webpx_rows rows = {sink->band,           (ptrdiff_t)sink->band_stride,     output->image.width,
                             output->image.height, sink->next_row - sink->band_rows, sink->band_rows};
    sink->band_rows = 0;
    if (rows.count && output->rows(output->rows_user, &rows))
        WEBPXI_FAIL(WEBPX_CANCELLED, "cancelled by the rows callback");
    return NULL;
}

/* Where to format the next row of the output. */
static inline uint8_t *webpxi_sink_open_row(const webpxi_sink *sink) {
    if (sink->band_room) return sink->band + (size_t)sink->band_rows * sink->band_stride;
    if (sink->placement.blends) return (uint8_t *)sink->spare;
    return webpxi_output_pixel(sink->placement.output, sink->placement.window.x, sink->next_row);
}

static inline void webpxi_sink_blend_row(const webpxi_sink *sink) {
    const webpxi_placement *placement = &sink->placement;
    const webpx_rect row = webpxi_rect_of(placement->window.x, sink->next_row, placement->window.width, 1);
    const webpx_rect copied = webpxi_rect_intersection(row, placement->unblended);
    const int first = copied.width ? copied.x - row.x : 0, end = first + copied.width;
    const int is_premultiplied = placement->output->premultiply;
    const uint8_t *from = (const uint8_t *)sink->spare;
    uint8_t *to = webpxi_output_pixel(placement->output, row.x, row.y);
    if (end) {
        sink->blend_kernels.blend(from, to, first, is_premultiplied);
        memcpy(to + 4 * first, from + 4 * first, 4 * (size_t)copied.width);
    }
    sink->blend_kernels.blend(from + 4 * end, to + 4 * end, row.width - end, is_premultiplied);
}

WEBPXI_NOINLINE const webpx_error *webpxi_sink_close_row(webpxi_sink *sink) {
    if (sink->placement.blends) webpxi_sink_blend_row(sink);
    sink->next_row++;
    if (!sink->band_room || (++sink->band_rows < sink->band_room && !webpxi_sink_is_full(sink))) return NULL;
    return webpxi_sink_flush(sink);
}

static inline const webpx_error *webpxi_sink_write(webpxi_sink *sink, const uint32_t *argb) {
    webpxi_format_argb(&sink->formatter, argb, webpxi_sink_open_row(sink), sink->placement.window.width, sink->spare);
    return webpxi_sink_close_row(sink);
}

/* Takes the next row of `wanted`. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_put_wanted(webpxi_sink *sink, const uint32_t *argb) {
    const webpx_rect *window = &sink->placement.window;
    if (!sink->is_scaled) return webpxi_sink_write(sink, argb);
    for (const uint32_t *scaled; (scaled = webpxi_scaler_next(&sink->scaler, argb)) != NULL;) {
        WEBPXI_TRY(webpxi_sink_write(sink, scaled));
        WEBPXI_TRY(webpxi_report_row(&sink->progress, sink->next_row - 1 - window->y, window->width, window->height));
    }
    return NULL;
}

/* Takes the next row of `taken`. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_put(webpxi_sink *sink, const uint32_t *argb) {
    if (!sink->is_padded) return webpxi_sink_put_wanted(sink, argb);
    const int left = sink->placement.area.x + sink->taken.x - sink->wanted.x;
    memcpy(sink->padded + left, argb, (size_t)sink->taken.width * sizeof *argb);
    return webpxi_sink_put_wanted(sink, sink->padded);
}

/* Puts the transparent rows above the picture, or those below it. For the calling thread. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_pad(webpxi_sink *sink, int is_below, const webpxi_progress *progress) {
    const webpx_rect *wanted = &sink->wanted;
    const int above = sink->taken.width ? sink->placement.area.y + sink->taken.y - wanted->y : 0;
    if (!sink->is_padded) return NULL;
    memset(sink->padded, 0, (size_t)wanted->width * sizeof *sink->padded);
    for (int y = is_below ? above + sink->taken.height : 0; y < (is_below ? wanted->height : above); y++) {
        WEBPXI_TRY(webpxi_sink_put_wanted(sink, sink->padded));
        WEBPXI_TRY(webpxi_report_row(progress, y, wanted->width, wanted->height));
    }
    return NULL;
}

/* Whether rows reach the output's own memory as quads, with nothing done to them but premultiplying. */
static inline int webpxi_sink_is_direct(const webpxi_sink *sink) {
    return sink->formatter.is_quads && !sink->is_scaled && !sink->is_padded && !sink->placement.blends &&
           !sink->band_room;
}

/* For a decoder that has written the next rows there itself. */
static inline void webpxi_sink_note_direct(webpxi_sink *sink, int count) {
    if (!sink->formatter.premultiplies) sink->next_row += count;
    for (; sink->formatter.premultiplies && count--; sink->next_row++)
        sink->formatter.kernels.premultiply(webpxi_sink_open_row(sink), sink->taken.width);
}

static inline const webpx_error *webpxi_sink_put_planes(webpxi_sink *sink, const webpxi_yuv_row *row, int y) {
    const webpxi_output *output = sink->placement.output;
    if (!sink->is_scaled) {
        webpxi_copy_planes(output, &sink->formatter.kernels, row, sink->next_row++);
        return NULL;
    }
    webpxi_pack_luma(row, sink->line, sink->taken.width);
    webpxi_pack_chroma(row, sink->line, sink->spare, sink->taken.width, y % 2);
    WEBPXI_TRY(webpxi_scale_luma(output, &sink->scaler, sink->line, &sink->progress));
    if (y % 2 || y + 1 == sink->taken.height)
        WEBPXI_TRY(webpxi_scale_chroma(output, &sink->chroma_scaler, sink->spare, &sink->progress));
    sink->next_row = (int)WEBPXI_MIN(sink->scaler.row, 2 * (int64_t)sink->chroma_scaler.row);
    return NULL;
}

/* Takes the whole of the picture's row y, which is a row of `taken`. It must be readable for two runs past its end. */
static inline const webpx_error *webpxi_sink_put_yuv(webpxi_sink *sink, webpxi_yuv_row row, int y) {
    const int odd = sink->taken.x % 2, count = sink->taken.width;
    webpxi_yuv_row_advance(&row, sink->taken.x - odd);
    if (sink->formatter.format->family == WEBPXI_YUV_PLANES) {
        row.luma += odd;
        if (row.alpha) row.alpha += odd;
        return webpxi_sink_put_planes(sink, &row, y - sink->taken.y);
    }
    if (sink->formatter.is_quads && !odd && !sink->is_scaled && !sink->is_padded) {
        webpxi_format_yuv_as_quads(&sink->formatter, row, webpxi_sink_open_row(sink), count);
        return webpxi_sink_close_row(sink);
    }
    sink->formatter.kernels.yuv_to_quads(&row, (uint8_t *)sink->line, webpxi_round_up(odd + count, WEBPXI_YUV_RUN), 0);
    webpxi_bgra_to_argb(sink->line + odd, count);
    return webpxi_sink_put(sink, sink->line + odd);
}

/* Takes rows `from` to `to` - 1 of pixels that are the whole picture, as far as they are needed. */
WEBPXI_NOINLINE const webpx_error *webpxi_sink_put_input(webpxi_sink *sink, const webpxi_input *picture, int from,
                                                         int to, const webpxi_progress *progress) {
    const webpx_rect taken = sink->taken;
    const webpxi_input part = webpxi_input_crop(picture, taken);
    for (int y = WEBPXI_MAX(from - taken.y, 0); y < WEBPXI_MIN(to - taken.y, taken.height); y++) {
        webpxi_input_row(&part, y, sink->line, 0);
        WEBPXI_TRY(webpxi_sink_put(sink, sink->line));
        WEBPXI_TRY(webpxi_report_row(progress, y, taken.width, taken.height));
    }
    return webpxi_sink_flush(sink);
}

#endif

/* ======== src/decode/frames.h ======== */

/* Finds a file's canvas, frames and metadata, without decoding any. A still picture is one frame. */
#ifndef WEBPXI_DECODE_FRAMES_H
#define WEBPXI_DECODE_FRAMES_H

/* ======== src/container/exif.h ======== */

/* Reads the orientation from an EXIF chunk: a TIFF header, then the first directory of fields. */
#ifndef WEBPXI_CONTAINER_EXIF_H
#define WEBPXI_CONTAINER_EXIF_H

WEBPXI_NOINLINE uint32_t webpxi_tiff_number(const uint8_t *tiff, size_t place, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) number = number << 8 | tiff[place + (tiff[0] == 'M' ? i : size - 1 - i)];
    return number;
}

/* 1 if there is none, or it cannot be read. */
static inline int webpxi_exif_orientation(webpx_bytes exif) {
    enum { WEBPXI_TIFF_FIELD_SIZE = 12, WEBPXI_TIFF_ORIENTATION = 0x112, WEBPXI_TIFF_SHORT = 3, WEBPXI_TIFF_LONG = 4 };
    const size_t prefix = exif.size >= 6 && !memcmp(exif.data, "Exif\0", 5) ? 6 : 0, size = exif.size - prefix;
    const uint8_t *tiff = exif.data + prefix;
    if (size < 8 || (memcmp(tiff, "II*\0", 4) != 0 && memcmp(tiff, "MM\0*", 4) != 0)) return 1;
    size_t place = webpxi_tiff_number(tiff, 4, 4);
    if (place > size - 2) return 1;
    uint32_t fields = webpxi_tiff_number(tiff, place, 2);
    for (place += 2; fields-- && size - place >= WEBPXI_TIFF_FIELD_SIZE; place += WEBPXI_TIFF_FIELD_SIZE) {
        if (webpxi_tiff_number(tiff, place, 2) != WEBPXI_TIFF_ORIENTATION) continue;
        /* The standard says SHORT, and some writers use LONG. */
        const uint32_t type = webpxi_tiff_number(tiff, place + 2, 2);
        const uint32_t value = webpxi_tiff_number(tiff, place + 8, type == WEBPXI_TIFF_LONG ? 4 : 2);
        const int is_one_number =
            (type == WEBPXI_TIFF_SHORT || type == WEBPXI_TIFF_LONG) && webpxi_tiff_number(tiff, place + 4, 4) == 1;
        return is_one_number && value >= 1 && value <= 8 ? (int)value : 1;
    }
    return 1;
}

#endif

/* ======== src/vp8/decode/header.h ======== */

/* A VP8 key frame's headers: the ten plain bytes, and the start of the first partition. */
#ifndef WEBPXI_VP8_HEADER_H
#define WEBPXI_VP8_HEADER_H

/* ======== src/vp8/decode/bool_reader.h ======== */

/* VP8's boolean entropy decoder: RFC 6386, section 7.

   The range is never shifted back to the top after a read. It sinks through a 64-bit window beside the value, and its
   leading zeros say where its eight bits are. That leaves no bit count to keep, and lets the multiply start at once. */
#ifndef WEBPXI_VP8_BOOL_READER_H
#define WEBPXI_VP8_BOOL_READER_H

/* Hot loops work on a local copy, so that it stays in registers. */
typedef struct webpxi_bool_reader {
    uint64_t value, range;
    uint64_t previous_range; /* as the last read began */
    const uint8_t *end;
    ptrdiff_t position; /* of the next byte, from the end; past the end, bytes are zero */
    int starts_outside_range;
} webpxi_bool_reader;

WEBPXI_NOINLINE uint64_t webpxi_bool_last_bytes(const uint8_t *end, ptrdiff_t position) {
    uint64_t bytes = 0;
    for (int shift = 56; position < 0; shift -= 8) bytes |= (uint64_t)end[position++] << shift;
    return bytes;
}

WEBPXI_INLINE uint64_t webpxi_bool_peek(const webpxi_bool_reader *reader) {
    if (WEBPXI_UNLIKELY(reader->position > -8)) return webpxi_bool_last_bytes(reader->end, reader->position);
    return webpxi_swap64(webpxi_load_le64(reader->end + reader->position));
}

static inline void webpxi_bool_init(webpxi_bool_reader *reader, const uint8_t *data, size_t size) {
    reader->end = data + size;
    reader->position = -(ptrdiff_t)size;
    reader->value = webpxi_bool_peek(reader);
    reader->position += 8;
    reader->range = (uint64_t)255 << 56;
    reader->previous_range = 0;
    reader->starts_outside_range = reader->value >= reader->range;
}

/* Moves a reader that has not run out to where its data now lies: just before `more`, which continues it. The zeroes
   that stood in for those bytes have decided nothing yet, so they can be replaced. */
static inline void webpxi_bool_extend(webpxi_bool_reader *reader, const uint8_t *more, size_t size) {
    const int zeroes = (int)WEBPXI_MIN(WEBPXI_MAX(reader->position, 0), 8);
    for (int i = 0; i < zeroes && (size_t)i < size; i++) reader->value |= (uint64_t)more[i] << 8 * (zeroes - 1 - i);
    reader->end = more + size;
    reader->position -= (ptrdiff_t)size;
}

/* Fills the window. A read must follow before webpxi_bool_has_run_out is asked. */
WEBPXI_INLINE void webpxi_bool_refill(webpxi_bool_reader *reader) {
    const int shift = webpxi_leading_zeros64(reader->range) & 56;
    reader->value = reader->value << shift | webpxi_bool_peek(reader) >> 1 >> (63 - shift);
    reader->range <<= shift;
    reader->position += shift >> 3;
}

/* Makes room for three reads and then a sign. */
WEBPXI_INLINE void webpxi_bool_prepare(webpxi_bool_reader *reader) {
    if (WEBPXI_UNLIKELY(reader->range < (uint64_t)1 << 29)) webpxi_bool_refill(reader);
}

/* 1 + ((range - 1) * probability >> 8), in the range's own position. */
WEBPXI_INLINE uint64_t webpxi_bool_split(uint64_t range, uint64_t probability) {
    const int sunk = webpxi_leading_zeros64(range);
    return ((range >> 8) * probability + ((256 - probability) << 48 >> sunk)) & (uint64_t)255 << 56 >> sunk;
}

/* For a result that the caller branches on, after webpxi_bool_prepare. */
WEBPXI_INLINE int webpxi_bool_decide(webpxi_bool_reader *reader, uint64_t probability) {
    const uint64_t split = webpxi_bool_split(reader->range, probability);
    reader->previous_range = reader->range;
    if (reader->value < split) {
        reader->range = split;
        return 0;
    }
    reader->value -= split;
    reader->range -= split;
    return 1;
}

/* All ones for a 0, without a branch. */
WEBPXI_INLINE uint64_t webpxi_bool_take(webpxi_bool_reader *reader, uint64_t split) {
    const uint64_t is_zero = 0 - (uint64_t)(reader->value < split), rest = reader->range - split;
    reader->previous_range = reader->range;
    reader->value -= split & ~is_zero;
    reader->range = rest ^ ((rest ^ split) & is_zero);
    return is_zero;
}

/* For a result that is only data, after webpxi_bool_prepare. */
WEBPXI_INLINE int webpxi_bool_bit(webpxi_bool_reader *reader, uint64_t probability) {
    return (int)(webpxi_bool_take(reader, webpxi_bool_split(reader->range, probability)) + 1);
}

/* Reads an even chance, and negates the magnitude for a 1. */
WEBPXI_INLINE int webpxi_bool_signed(webpxi_bool_reader *reader, int magnitude) {
    const uint64_t half_unit = (uint64_t)1 << 55 >> webpxi_leading_zeros64(reader->range);
    const uint64_t half = reader->range >> 1;
    const int is_positive = (int)(int64_t)webpxi_bool_take(reader, half + (half & half_unit));
    return is_positive - (magnitude ^ is_positive);
}

WEBPXI_INLINE int webpxi_bool_read(webpxi_bool_reader *reader, uint64_t probability) {
    webpxi_bool_prepare(reader);
    return webpxi_bool_decide(reader, probability);
}

/* What a run of zeros at one probability leaves of each range, in units of 2^-24; 0: not yet worked out. */
typedef struct webpxi_bool_run {
    uint32_t ranges[128];
} webpxi_bool_run;

/* 1 if the run takes too many bits to be skipped in one step. */
WEBPXI_NOINLINE uint32_t webpxi_bool_measure_run(uint64_t range, uint64_t probability, int count) {
    for (range <<= 56; count--;) {
        range = webpxi_bool_split(range, probability);
        if (range < (uint64_t)1 << 40) return 1;
    }
    return (uint32_t)(range >> 32);
}

/* Reads `count` zeros at once if that is what comes, and else nothing. A zero only narrows the range, so they all are
   zero exactly when the value lies within the last range. */
WEBPXI_INLINE int webpxi_bool_skip_zeros(webpxi_bool_reader *reader, webpxi_bool_run *run, uint64_t probability,
                                         int count) {
    if (reader->range < (uint64_t)1 << 39) webpxi_bool_refill(reader);
    const int sunk = webpxi_leading_zeros64(reader->range);
    const uint64_t range = reader->range << sunk >> 56;
    uint32_t *known = &run->ranges[range - 128];
    if (WEBPXI_UNLIKELY(!*known)) *known = webpxi_bool_measure_run(range, probability, count);
    const uint64_t last_range = (uint64_t)(*known & ~1u) << 32 >> sunk;
    /* Near the end of the data, where the last read began matters. */
    if (reader->value >= last_range || reader->position > 0) return 0;
    reader->range = last_range;
    return 1;
}

/* Highest bit first. */
WEBPXI_NOINLINE int webpxi_bool_literal(webpxi_bool_reader *reader, int bits) {
    int value = 0;
    while (bits--) {
        webpxi_bool_prepare(reader);
        value = 2 * value + webpxi_bool_bit(reader, 128);
    }
    return value;
}

/* No encoder can start with 0xFF, and what is read from there depends only on where a decoder's registers overflow. */
static inline const webpx_error *webpxi_bool_check_start(const webpxi_bool_reader *reader) {
    if (reader->starts_outside_range && reader->previous_range)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "a VP8 partition starts outside the arithmetic coder's range");
    return NULL;
}

/* Whether any read so far began with part of its eight bits past the end. */
static inline int webpxi_bool_has_run_out(const webpxi_bool_reader *reader) {
    if (!reader->previous_range || reader->position <= 0) return 0;
    return 8 * reader->position + webpxi_leading_zeros64(reader->previous_range) > 56;
}

#endif

/* whole_size is that of all the frame's data, of which these bytes may be only the start. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8_read_tag(webpx_bytes bytes, uint64_t whole_size, webpx_vp8_header *out) {
    const uint8_t *data = bytes.data;
    const size_t size = bytes.size;
    if (size < 3) WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 header is cut short");
    const uint32_t tag = webpxi_load_le24(data), version = tag >> 1 & 7, partition_size = tag >> 5;
    if (tag & 1) {
        /* An interframe has no signature, and PNG and JPEG set this bit too. */
        if (version <= 3 && partition_size && partition_size + 3 <= whole_size)
            WEBPXI_FAIL(WEBPX_UNSUPPORTED, "this is a VP8 interframe; only key frames can be decoded");
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "not VP8: it starts like neither a key frame nor an interframe");
    }
    if (memcmp(data + 3, webpxi_vp8_signature, WEBPXI_MIN(size - 3, sizeof webpxi_vp8_signature)) != 0)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "not VP8: the key frame signature is missing");
    if (size < WEBPXI_VP8_TAG_SIZE) WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 header is cut short");
    if (version > 3) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 version is above 3");
    const uint32_t width = webpxi_load_le16(data + 6), height = webpxi_load_le16(data + 8);
    if (!(width & 0x3fff) || !(height & 0x3fff)) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 width or height is 0");
    out->width = (int)(width & 0x3fff);
    out->height = (int)(height & 0x3fff);
    out->x_scale = (int)(width >> 14);
    out->y_scale = (int)(height >> 14);
    out->version = (int)version;
    out->show_frame = (int)(tag >> 4 & 1);
    out->first_partition_size = partition_size;
    return NULL;
}

/* Finds, before anything is allocated, a frame that cannot be whole: each macroblock's modes take over a bit. */
static inline const webpx_error *webpxi_vp8_check_length(const webpx_vp8_header *tag, size_t size) {
    const uint32_t macroblocks = (uint32_t)((tag->width + 15) / 16 * ((tag->height + 15) / 16));
    if (tag->first_partition_size > size - WEBPXI_VP8_TAG_SIZE)
        WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 data ends inside its first partition");
    if (macroblocks > 8 * tag->first_partition_size)
        WEBPXI_FAIL(WEBPX_TRUNCATED, "the first VP8 partition is too short for a picture of this size");
    return NULL;
}

static inline int webpxi_vp8_read_flag(webpxi_bool_reader *reader) {
    return webpxi_bool_literal(reader, 1);
}

/* A flag, and if it is set a magnitude and a sign. */
static int webpxi_vp8_read_adjustment(webpxi_bool_reader *reader, int bits) {
    if (!webpxi_vp8_read_flag(reader)) return 0;
    const int magnitude = webpxi_bool_literal(reader, bits);
    return webpxi_vp8_read_flag(reader) ? -magnitude : magnitude;
}

static inline void webpxi_vp8_read_segments(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header) {
    header->has_segments = webpxi_vp8_read_flag(reader);
    if (!header->has_segments) return;
    header->has_segment_map = webpxi_vp8_read_flag(reader);
    header->segments_are_absolute = 1;
    if (webpxi_vp8_read_flag(reader)) {
        header->segments_are_absolute = webpxi_vp8_read_flag(reader);
        for (int i = 0; i < WEBPXI_VP8_SEGMENTS; i++)
            header->segment_quantisers[i] = webpxi_vp8_read_adjustment(reader, 7);
        for (int i = 0; i < WEBPXI_VP8_SEGMENTS; i++)
            header->segment_filter_levels[i] = webpxi_vp8_read_adjustment(reader, 6);
    }
    for (int i = 0; header->has_segment_map && i < 3; i++)
        header->segment_probabilities[i] =
            (uint8_t)(webpxi_vp8_read_flag(reader) ? webpxi_bool_literal(reader, 8) : 255);
}

static inline void webpxi_vp8_read_filter(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header) {
    header->has_simple_filter = webpxi_vp8_read_flag(reader);
    header->filter_level = webpxi_bool_literal(reader, 6);
    header->sharpness = webpxi_bool_literal(reader, 3);
    const int uses_deltas = webpxi_vp8_read_flag(reader);
    if (!uses_deltas || !webpxi_vp8_read_flag(reader)) return;
    /* Four by reference frame and four by mode; a key frame uses only the first of each. */
    int deltas[8];
    for (int i = 0; i < 8; i++) deltas[i] = webpxi_vp8_read_adjustment(reader, 6);
    header->intra_filter_delta = deltas[0];
    header->subblock_filter_delta = deltas[4];
}

/* Over a thousand reads, which is much of an icon's time; so this is inlined into each CPU's build. */
WEBPXI_INLINE void webpxi_vp8_read_token_updates(webpxi_bool_reader *source, webpxi_vp8_frame_header *header) {
    const uint8_t *update_probabilities = (const uint8_t *)&webpxi_vp8_token_update_probabilities;
    uint8_t *probabilities = (uint8_t *)&header->token_probabilities;
    webpxi_bool_reader reader = *source;
    memcpy(probabilities, webpxi_vp8_default_token_probabilities, sizeof header->token_probabilities);
    for (size_t i = 0; i < sizeof header->token_probabilities; i++) {
        if (WEBPXI_LIKELY(!webpxi_bool_read(&reader, update_probabilities[i]))) continue;
        *source = reader;
        probabilities[i] = (uint8_t)webpxi_bool_literal(source, 8);
        reader = *source;
    }
    *source = reader;
}

WEBPXI_INLINE void webpxi_vp8_read_frame_header(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header) {
    memset(header, 0, sizeof *header);
    webpxi_bool_literal(reader, 2); /* colour space and clamping, which change nothing in libwebp */
    webpxi_vp8_read_segments(reader, header);
    webpxi_vp8_read_filter(reader, header);
    header->partition_count = 1 << webpxi_bool_literal(reader, 2);
    header->quantiser = webpxi_bool_literal(reader, 7);
    header->luma_dc_delta = webpxi_vp8_read_adjustment(reader, 4);
    header->y2_dc_delta = webpxi_vp8_read_adjustment(reader, 4);
    header->y2_ac_delta = webpxi_vp8_read_adjustment(reader, 4);
    header->chroma_dc_delta = webpxi_vp8_read_adjustment(reader, 4);
    header->chroma_ac_delta = webpxi_vp8_read_adjustment(reader, 4);
    webpxi_vp8_read_flag(reader); /* whether later frames keep these probabilities */
    webpxi_vp8_read_token_updates(reader, header);
    header->has_skip_flags = webpxi_vp8_read_flag(reader);
    if (header->has_skip_flags) header->skip_probability = (uint8_t)webpxi_bool_literal(reader, 8);
}

#endif

/* Its bytes are given as places in the file. */
typedef struct webpxi_coded_frame {
    uint64_t start;                  /* of the picture's data; 0 when there is no frame left */
    uint64_t chunk_end;              /* as declared */
    uint64_t limit;                  /* how far its decoder may read */
    uint64_t last_end;               /* once the file is this long, no more of it is expected to help */
    uint64_t alpha_start, alpha_end; /* 0 without an ALPH chunk */
    int may_be_cut;                  /* it has no container, so nothing says where it ends */
    int is_lossless, has_alpha;
    webpx_rect area;
    int index, duration_ms, blends, is_disposed;
    int64_t timestamp_ms;
} webpxi_coded_frame;

/* A copy goes on from the same place, and so does one that gave WEBPX_TRUNCATED, once its riff has more bytes. */
typedef struct webpxi_frame_finder {
    webpxi_riff riff;
    webpx_info info;            /* of all that has been passed; the width is 0 until it is known */
    webpxi_coded_frame pending; /* what the chunks so far say of the next frame */
    int is_in_frame;            /* a picture may come */
    int has_loop_count;
    int is_past_frames; /* metadata has followed a frame, so damage from here on may be the metadata's */
} webpxi_frame_finder;

static inline int webpxi_frame_is_whole(const webpxi_coded_frame *frame, const webpxi_feed *file) {
    return file->end >= frame->chunk_end;
}

static inline int webpxi_frame_has_all_bytes(const webpxi_coded_frame *frame, const webpxi_feed *file) {
    return file->end >= frame->last_end;
}

/* The first byte that the finder, or the frame that it is about to find, will read. */
static inline uint64_t webpxi_finder_first_needed(const webpxi_frame_finder *finder) {
    return finder->pending.alpha_start ? finder->pending.alpha_start : finder->riff.place;
}

/* For a chunk whose first `needed` bytes must be there. */
static inline const webpx_error *webpxi_check_chunk(const webpxi_chunk *chunk, size_t needed) {
    if (chunk->overruns) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a chunk runs past the end of the RIFF");
    if (chunk->size < needed) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a chunk is too short for its header");
    return chunk->payload.size < needed ? webpxi_file_is_cut_short() : NULL;
}

WEBPXI_NOINLINE const webpx_error *webpxi_find_canvas(const void *file, size_t size, webpxi_frame_finder *finder) {
    webpx_info *info = &finder->info;
    webpxi_chunk chunk;
    memset(finder, 0, sizeof *finder);
    WEBPXI_TRY(webpxi_riff_open(file, size, &finder->riff));
    webpxi_riff after = finder->riff;
    if (!webpxi_riff_next(&after, &chunk)) return webpxi_file_is_cut_short();
    finder->is_in_frame = 1;
    info->orientation = 1;
    if (!webpxi_chunk_is(&chunk, "VP8X")) return NULL;
    WEBPXI_TRY(webpxi_check_chunk(&chunk, 10));
    const uint8_t *fields = chunk.payload.data;
    const uint32_t width = webpxi_load_le24(fields + 4) + 1, height = webpxi_load_le24(fields + 7) + 1;
    if ((uint64_t)width * height > UINT32_MAX) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the canvas has 2^32 pixels or more");
    info->width = (int)width;
    info->height = (int)height;
    info->has_alpha = (fields[0] & WEBPXI_ALPHA_FLAG) != 0;
    info->is_animated = (fields[0] & WEBPXI_ANIMATION_FLAG) != 0;
    finder->is_in_frame = !info->is_animated;
    finder->riff = after;
    return NULL;
}

static inline const webpx_error *webpxi_read_lossless_header(webpxi_coded_frame *frame, webpx_bytes data) {
    if (data.size < WEBPXI_VP8L_HEADER_SIZE) WEBPXI_FAIL(WEBPX_TRUNCATED, "the lossless header is cut short");
    if (data.data[0] != WEBPXI_VP8L_SIGNATURE) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the lossless signature is missing");
    const uint32_t fields = webpxi_load_le32(data.data + 1);
    if (fields >> 29) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the lossless version is not 0");
    frame->area.width = (int)(fields % WEBPXI_VP8L_MAX_SIDE) + 1;
    frame->area.height = (int)(fields / WEBPXI_VP8L_MAX_SIDE % WEBPXI_VP8L_MAX_SIDE) + 1;
    frame->has_alpha = fields >> 28 || frame->alpha_start;
    return NULL;
}

static inline const webpx_error *webpxi_read_lossy_header(webpxi_coded_frame *frame, webpx_bytes data) {
    webpx_vp8_header header;
    WEBPXI_TRY(webpxi_vp8_read_tag(data, frame->chunk_end - frame->start, &header));
    frame->area.width = header.width;
    frame->area.height = header.height;
    frame->has_alpha = frame->alpha_start != 0;
    return NULL;
}

WEBPXI_NOINLINE const webpx_error *webpxi_judge_short_frame(const webpxi_coded_frame *frame, const webpxi_feed *file,
                                                            const webpx_error *error) {
    if (!webpxi_is_truncation(error) || !webpxi_frame_has_all_bytes(frame, file) || frame->may_be_cut) return error;
    WEBPXI_FAIL(WEBPX_INVALID_DATA, "the picture's chunk is whole, but its data ends before the picture does");
}

/* libwebp lets a frame's data run on into the pad byte, and a still picture's to the end of the file. */
WEBPXI_NOINLINE const webpx_error *webpxi_take_picture(webpxi_frame_finder *finder, uint64_t start, int is_lossless,
                                                       webpxi_coded_frame *frame) {
    const webpxi_riff *riff = &finder->riff;
    const webpx_rect *area = &frame->area;
    webpx_info *info = &finder->info;
    *frame = finder->pending;
    frame->start = start;
    frame->chunk_end = riff->passed;
    frame->limit = info->is_animated ? riff->place : UINT64_MAX;
    frame->last_end = WEBPXI_MIN(frame->limit, riff->end);
    frame->is_lossless = is_lossless;
    frame->index = info->frame_count;
    const webpx_bytes data = webpxi_feed_bytes(&riff->file, start, frame->limit);
    WEBPXI_TRY(webpxi_judge_short_frame(frame, &riff->file,
                                        is_lossless ? webpxi_read_lossless_header(frame, data)
                                                    : webpxi_read_lossy_header(frame, data)));
    if (!info->is_animated) {
        if (info->width && (info->width != area->width || info->height != area->height))
            WEBPXI_FAIL(WEBPX_INVALID_DATA, "the canvas size differs from the picture's");
        info->width = area->width;
        info->height = area->height;
        /* libwebp lets a lossless picture's own hint overrule the flag. */
        info->has_alpha = frame->has_alpha || (info->has_alpha && !is_lossless);
    } else if (area->x + area->width > info->width || area->y + area->height > info->height) {
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame reaches outside the canvas");
    }
    info->is_lossless = is_lossless && (info->is_lossless || !info->frame_count);
    info->frame_count++;
    memset(&finder->pending, 0, sizeof finder->pending);
    finder->pending.timestamp_ms = frame->timestamp_ms + frame->duration_ms;
    finder->is_in_frame = finder->is_past_frames = 0;
    return NULL;
}

/* libwebp also opens a picture that follows the RIFF header with no chunk header of its own. */
static inline int webpxi_is_bare_picture(const uint8_t *first_eight_bytes) {
    const uint8_t *data = first_eight_bytes;
    return data[0] == WEBPXI_VP8L_SIGNATURE ||
           (memcmp(data, "VP8", 3) != 0 && !memcmp(data + 3, webpxi_vp8_signature, sizeof webpxi_vp8_signature));
}

/* The frame's own chunks are then met like any others, and its bitstream gives its size: both as in libwebp. */
static inline const webpx_error *webpxi_enter_frame(webpxi_frame_finder *finder, const webpxi_chunk *chunk,
                                                    uint64_t start) {
    enum { WEBPXI_ANMF_HEADER_SIZE = 16, WEBPXI_DISPOSE_FLAG = 1, WEBPXI_NO_BLEND_FLAG = 2 };
    webpxi_coded_frame *frame = &finder->pending;
    const uint8_t *fields = chunk->payload.data;
    if (frame->alpha_start) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame has alpha but no picture");
    WEBPXI_TRY(webpxi_check_chunk(chunk, WEBPXI_ANMF_HEADER_SIZE));
    frame->area.x = 2 * (int)webpxi_load_le24(fields);
    frame->area.y = 2 * (int)webpxi_load_le24(fields + 3);
    frame->duration_ms = (int)webpxi_load_le24(fields + 12);
    frame->is_disposed = fields[15] & WEBPXI_DISPOSE_FLAG;
    frame->blends = !(fields[15] & WEBPXI_NO_BLEND_FLAG);
    finder->is_in_frame = 1;
    finder->riff.place = finder->riff.passed = start + WEBPXI_ANMF_HEADER_SIZE;
    return NULL;
}

/* Any chunk that is neither a frame nor its picture. It waits for the bytes only of one that it has a use for. */
static inline const webpx_error *webpxi_note_chunk(webpxi_frame_finder *finder, const webpxi_chunk *chunk,
                                                   uint64_t start) {
    const webpxi_riff *riff = &finder->riff;
    webpx_info *info = &finder->info;
    webpx_bytes *metadata = webpxi_chunk_is(chunk, "ICCP")   ? &info->icc
                            : webpxi_chunk_is(chunk, "EXIF") ? &info->exif
                            : webpxi_chunk_is(chunk, "XMP ") ? &info->xmp
                                                             : NULL;
    if (metadata && info->frame_count) finder->is_past_frames = 1;
    if (!finder->is_past_frames && (info->is_animated || !info->frame_count)) WEBPXI_TRY(webpxi_check_chunk(chunk, 0));
    if (chunk->overruns) return NULL;
    if (metadata && !metadata->size && chunk->size) {
        if (!webpxi_chunk_is_whole(chunk)) return webpxi_file_is_cut_short();
        *metadata = chunk->payload;
        if (metadata == &info->exif) info->orientation = webpxi_exif_orientation(chunk->payload);
    } else if (finder->is_in_frame && webpxi_chunk_is(chunk, "ALPH")) {
        finder->pending.alpha_start = start;
        finder->pending.alpha_end = riff->passed;
    } else if (info->is_animated && !finder->has_loop_count && webpxi_chunk_is(chunk, "ANIM") && chunk->size >= 5) {
        if (riff->file.end < start + 6) return riff->file.end < riff->end ? webpxi_file_is_cut_short() : NULL;
        info->background = webpxi_load_le32(chunk->payload.data);
        info->loop_count = (int)webpxi_load_le16(chunk->payload.data + 4);
        finder->has_loop_count = 1;
    }
    return NULL;
}

static inline const webpx_error *webpxi_take_chunk(webpxi_frame_finder *finder, const webpxi_chunk *chunk,
                                                   uint64_t place, webpxi_coded_frame *frame) {
    const int is_lossless = webpxi_chunk_is(chunk, "VP8L");
    if (place == 12 && webpxi_is_bare_picture(chunk->tag)) {
        finder->riff.place = finder->riff.passed = finder->riff.end;
        return webpxi_take_picture(finder, place, chunk->tag[0] == WEBPXI_VP8L_SIGNATURE, frame);
    }
    if (finder->info.is_animated && webpxi_chunk_is(chunk, "ANMF")) return webpxi_enter_frame(finder, chunk, place + 8);
    if (!finder->is_in_frame || !(is_lossless || webpxi_chunk_is(chunk, "VP8 ")))
        return webpxi_note_chunk(finder, chunk, place + 8);
    WEBPXI_TRY(webpxi_check_chunk(chunk, 0));
    return webpxi_take_picture(finder, place + 8, is_lossless, frame);
}

/* Goes past the next frame's header, or to the end of the file. After an error, it is before the chunk at fault. */
WEBPXI_NOINLINE const webpx_error *webpxi_find_frame(webpxi_frame_finder *finder, webpxi_coded_frame *frame) {
    webpxi_riff before = finder->riff;
    webpxi_chunk chunk;
    frame->start = 0;
    for (; webpxi_riff_next(&finder->riff, &chunk); before = finder->riff) {
        const webpx_error *error = webpxi_take_chunk(finder, &chunk, before.place, frame);
        if (error) {
            finder->riff = before;
            frame->start = 0;
        }
        if (error || frame->start) return error;
    }
    if (webpxi_riff_is_cut_short(&finder->riff)) return webpxi_file_is_cut_short();
    if (finder->pending.alpha_start) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a frame has alpha but no picture");
    if (!finder->info.frame_count) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the file holds no picture");
    return NULL;
}

/* Goes as far as the file does, so that finder->info covers all that is there. */
WEBPXI_NOINLINE const webpx_error *webpxi_survey(webpxi_frame_finder *finder) {
    webpxi_coded_frame frame;
    const webpx_error *error;
    do error = webpxi_find_frame(finder, &frame);
    while (frame.start);
    finder->info.is_complete = !error;
    return error;
}

/* What a caller learns of a survey. *out is zeroed beforehand. */
static inline const webpx_error *webpxi_give_info(const webpx_info *info, const webpx_error *error, webpx_info *out) {
    if (error && (error->code != WEBPX_TRUNCATED || !info->width)) return error;
    *out = *info;
    return NULL;
}

#endif

typedef struct webpxi_canvas {
    const webpxi_output *output; /* RGBA or BGRA */
    webpxi_view view;            /* crops, but does not scale */
    int width, height;           /* before the crop */
    webpx_rect painted;          /* outside this, it is transparent black */
    webpx_rect disposed;         /* the last frame's area if that is to be cleared, else empty */
    int starts_clear;            /* the next frame is drawn on a cleared canvas */
} webpxi_canvas;

static inline int webpxi_fills_canvas(const webpxi_canvas *canvas, const webpxi_coded_frame *frame) {
    return frame->area.width == canvas->width && frame->area.height == canvas->height;
}

/* A key frame owes nothing to those before it. */
static inline int webpxi_is_key_frame(const webpxi_canvas *canvas, const webpxi_coded_frame *frame, int starts_clear) {
    return starts_clear || (webpxi_fills_canvas(canvas, frame) && !(frame->has_alpha && frame->blends));
}

static inline int webpxi_leaves_canvas_clear(const webpxi_canvas *canvas, const webpxi_coded_frame *frame,
                                             int starts_clear) {
    return frame->is_disposed && (starts_clear || webpxi_fills_canvas(canvas, frame));
}

/* A lossless frame may hold alpha that it does not declare. */
static inline int webpxi_frame_is_blended(const webpxi_canvas *canvas, const webpxi_coded_frame *frame) {
    return frame->blends && (frame->has_alpha || frame->is_lossless) &&
           !webpxi_is_key_frame(canvas, frame, canvas->starts_clear);
}

/* What must be cleared before the frame is drawn: nothing, if it is sure to overwrite all that. */
static inline webpx_rect webpxi_canvas_to_clear(const webpxi_canvas *canvas, const webpxi_coded_frame *frame,
                                                int has_all_bytes) {
    const webpx_rect stale =
        webpxi_rect_intersection(canvas->starts_clear ? canvas->painted : canvas->disposed, canvas->view.crop);
    const webpx_rect covered = webpxi_rect_intersection(stale, frame->area);
    /* A blended frame, too, is copied where the last one was disposed. */
    return has_all_bytes && covered.width == stale.width && covered.height == stale.height ? webpxi_rect_of(0, 0, 0, 0)
                                                                                           : stale;
}

/* Blending is inexact even over cleared pixels, and libwebp copies where the last frame was disposed. */
static inline webpxi_placement webpxi_place_on_canvas(const webpxi_canvas *canvas, const webpxi_coded_frame *frame) {
    const webpxi_placement placement = {canvas->output,
                                        &canvas->view,
                                        frame->area,
                                        webpxi_view_image_of(&canvas->view, frame->area),
                                        0,
                                        webpxi_frame_is_blended(canvas, frame),
                                        webpxi_view_image_of(&canvas->view, canvas->disposed)};
    return placement;
}

static inline void webpxi_canvas_pass_frame(webpxi_canvas *canvas, const webpxi_coded_frame *frame) {
    if (canvas->starts_clear) canvas->painted = frame->area;
    canvas->disposed = frame->is_disposed ? frame->area : webpxi_rect_of(0, 0, 0, 0);
    canvas->starts_clear = webpxi_leaves_canvas_clear(canvas, frame, canvas->starts_clear);
}

#endif

/* ======== src/decode/picture.h ======== */

/* Decodes one frame of any kind into a sink, as far as its bytes go. */
#ifndef WEBPXI_DECODE_PICTURE_H
#define WEBPXI_DECODE_PICTURE_H

/* ======== src/vp8/decode/frame.h ======== */

/* The VP8 decoder as an object. It decodes a key frame band by band, stops when its bytes run out, and goes on when
   there are more. */
#ifndef WEBPXI_VP8_FRAME_H
#define WEBPXI_VP8_FRAME_H

/* ======== src/vp8/decode/stages.h ======== */

/* The stages that take a band of a VP8 key frame from bytes to the sink: modes, tokens, reconstruction, alpha, output.
   Only the tokens can starve, and they stop between two macroblocks. */
#ifndef WEBPXI_VP8_STAGES_H
#define WEBPXI_VP8_STAGES_H

/* ======== src/vp8/decode/entropy.h ======== */

/* The entropy decoders, built for each CPU: LZCNT and BMI2 shorten every read. */
#ifndef WEBPXI_VP8_ENTROPY_H
#define WEBPXI_VP8_ENTROPY_H

/* ======== src/vp8/decode/modes.h ======== */

/* Reads each macroblock's segment and prediction modes from the first partition: sections 10, 11 and 19.3. */
#ifndef WEBPXI_VP8_MODES_H
#define WEBPXI_VP8_MODES_H

/* ======== src/vp8/decode/macroblock.h ======== */

/* What entropy decoding tells reconstruction about a macroblock. */
#ifndef WEBPXI_VP8_MACROBLOCK_H
#define WEBPXI_VP8_MACROBLOCK_H

/* Coefficients lie in one run for a row, with only the parts that each macroblock has: Y2, luma, then chroma. */
enum {
    WEBPXI_VP8_Y2_SIZE = 16,
    WEBPXI_VP8_LUMA_SIZE = 4 * WEBPXI_VP8_STRIP,
    WEBPXI_VP8_CHROMA_SIZE = 2 * WEBPXI_VP8_STRIP,
    WEBPXI_VP8_MACROBLOCK_SIZE = WEBPXI_VP8_Y2_SIZE + WEBPXI_VP8_LUMA_SIZE + WEBPXI_VP8_CHROMA_SIZE
};

typedef struct webpxi_vp8_macroblock {
    uint8_t luma_modes[16]; /* all the same without subblocks */
    uint8_t has_subblocks;  /* its mode is B_PRED */
    uint8_t chroma_mode, segment, is_skipped;
    uint8_t has_y2, has_luma, has_chroma; /* has tokens there; Y2 brings the luma part too */
    uint8_t needs_32_bits;                /* a coefficient is past WEBPXI_VP8_MAX_16_BIT_COEFFICIENT */
} webpxi_vp8_macroblock;

#endif

/* Section 11.2: the tree of B_PRED's subblock modes. */
WEBPXI_INLINE int webpxi_vp8_read_subblock_mode(webpxi_bool_reader *reader, const uint8_t *probabilities) {
    if (!webpxi_bool_read(reader, probabilities[0])) return WEBPXI_VP8_DC;
    if (!webpxi_bool_decide(reader, probabilities[1])) return WEBPXI_VP8_TRUE_MOTION;
    if (!webpxi_bool_decide(reader, probabilities[2])) return WEBPXI_VP8_VERTICAL;
    if (!webpxi_bool_read(reader, probabilities[3])) {
        if (!webpxi_bool_decide(reader, probabilities[4])) return WEBPXI_VP8_HORIZONTAL;
        return WEBPXI_VP8_RIGHT_DOWN + webpxi_bool_bit(reader, probabilities[5]);
    }
    if (!webpxi_bool_decide(reader, probabilities[6])) return WEBPXI_VP8_LEFT_DOWN;
    if (!webpxi_bool_read(reader, probabilities[7])) return WEBPXI_VP8_VERTICAL_LEFT;
    return WEBPXI_VP8_HORIZONTAL_DOWN + webpxi_bool_bit(reader, probabilities[8]);
}

WEBPXI_INLINE int webpxi_vp8_read_whole_luma_mode(webpxi_bool_reader *reader) {
    const int uses_left_column = webpxi_bool_bit(reader, webpxi_vp8_luma_mode_probabilities[1]);
    const int second = webpxi_bool_bit(reader, webpxi_vp8_luma_mode_probabilities[2 + uses_left_column]);
    static const uint8_t modes[2][2] = {{WEBPXI_VP8_DC, WEBPXI_VP8_VERTICAL},
                                        {WEBPXI_VP8_HORIZONTAL, WEBPXI_VP8_TRUE_MOTION}};
    return modes[uses_left_column][second];
}

WEBPXI_INLINE int webpxi_vp8_read_chroma_mode(webpxi_bool_reader *reader) {
    if (!webpxi_bool_read(reader, webpxi_vp8_chroma_mode_probabilities[0])) return WEBPXI_VP8_DC;
    if (!webpxi_bool_decide(reader, webpxi_vp8_chroma_mode_probabilities[1])) return WEBPXI_VP8_VERTICAL;
    return webpxi_bool_bit(reader, webpxi_vp8_chroma_mode_probabilities[2]) ? WEBPXI_VP8_TRUE_MOTION
                                                                            : WEBPXI_VP8_HORIZONTAL;
}

/* `above` has four modes for each macroblock, and is updated for the next row. */
WEBPXI_INLINE void webpxi_vp8_read_mode_row(webpxi_bool_reader *source, const webpxi_vp8_frame_header *header,
                                            uint8_t *above, webpxi_vp8_macroblock *row, int columns) {
    webpxi_bool_reader reader = *source;
    uint8_t left[4] = {WEBPXI_VP8_DC, WEBPXI_VP8_DC, WEBPXI_VP8_DC, WEBPXI_VP8_DC};
    for (webpxi_vp8_macroblock *macroblock = row; macroblock < row + columns; macroblock++, above += 4) {
        int segment = 0;
        webpxi_bool_refill(&reader);
        if (header->has_segment_map) {
            segment = webpxi_bool_bit(&reader, header->segment_probabilities[0]);
            segment = 2 * segment + webpxi_bool_bit(&reader, header->segment_probabilities[1 + segment]);
        }
        macroblock->segment = (uint8_t)segment;
        macroblock->is_skipped =
            (uint8_t)(header->has_skip_flags ? webpxi_bool_bit(&reader, header->skip_probability) : 0);
        if (webpxi_bool_read(&reader, webpxi_vp8_luma_mode_probabilities[0])) {
            const int mode = webpxi_vp8_read_whole_luma_mode(&reader);
            macroblock->has_subblocks = 0;
            memset(macroblock->luma_modes, mode, 16);
            memset(above, mode, 4);
            memset(left, mode, 4);
        } else {
            macroblock->has_subblocks = 1;
            for (int y = 0; y < 4; y++) {
                int mode = left[y];
                webpxi_bool_refill(&reader);
                WEBPXI_UNROLL
                for (int x = 0; x < 4; x++) {
                    mode =
                        webpxi_vp8_read_subblock_mode(&reader, webpxi_vp8_subblock_mode_probabilities[above[x]][mode]);
                    macroblock->luma_modes[4 * y + x] = above[x] = (uint8_t)mode;
                }
                left[y] = (uint8_t)mode;
            }
        }
        macroblock->chroma_mode = (uint8_t)webpxi_vp8_read_chroma_mode(&reader);
    }
    *source = reader;
}

#endif

/* ======== src/vp8/decode/tokens.h ======== */

/* Reads and dequantises the coefficients of a row of macroblocks: sections 13 and 14.1. */
#ifndef WEBPXI_VP8_TOKENS_H
#define WEBPXI_VP8_TOKENS_H

/* All that the token loop needs at one position of the zigzag, so that a single pointer walks a block. */
typedef struct webpxi_vp8_position {
    uint8_t probabilities[3][16]; /* by context and tree node */
    uint8_t offset;               /* of the coefficient, from its block's first */
    uint8_t is_ac, is_last;
    uint8_t padding[13];
} webpxi_vp8_position;

typedef struct webpxi_vp8_token_tables {
    webpxi_vp8_position positions[4][17]; /* by plane type; the loop looks one position ahead */
    webpxi_bool_run empty_planes[4];
    webpxi_vp8_factors factors[WEBPXI_VP8_SEGMENTS];
} webpxi_vp8_token_tables;

/* Which blocks of a macroblock had tokens. Each word is a grid, five bits to a row, whose top row and left column are
   the neighbours'; V's grid follows U's. */
typedef struct webpxi_vp8_coded {
    uint32_t luma, chroma, y2;
} webpxi_vp8_coded;

enum {
    WEBPXI_VP8_LUMA_ABOVE = 0x1e,
    WEBPXI_VP8_LUMA_LEFT = 0x108420,
    WEBPXI_VP8_CHROMA_ABOVE = 0x6 | 0x6 << 15,
    WEBPXI_VP8_CHROMA_LEFT = 0x420 | 0x420 << 15
};

/* A block's bit in its grid, less the 5 to its upper neighbour's, and its first coefficient. The lists
   have a spare entry, since the loop looks one block ahead. */
typedef struct webpxi_vp8_place {
    uint8_t above_bit, offset;
} webpxi_vp8_place;

static const webpxi_vp8_place webpxi_vp8_luma_places[17] = {
    {1, 0},    {2, 4},    {3, 8},    {4, 12},   {6, 64},   {7, 68},   {8, 72},   {9, 76},
    {11, 128}, {12, 132}, {13, 136}, {14, 140}, {16, 192}, {17, 196}, {18, 200}, {19, 204}};
static const webpxi_vp8_place webpxi_vp8_chroma_places[9] = {{1, 0},  {2, 8},   {6, 64},  {7, 72},
                                                             {16, 4}, {17, 12}, {21, 68}, {22, 76}};

static inline void webpxi_vp8_build_token_tables(const webpxi_vp8_frame_header *header,
                                                 webpxi_vp8_token_tables *tables) {
    for (int type = 0; type < 4; type++) {
        for (int i = 0; i < 16; i++) {
            webpxi_vp8_position *position = &tables->positions[type][i];
            for (int context = 0; context < 3; context++)
                memcpy(position->probabilities[context],
                       header->token_probabilities[type][webpxi_vp8_bands[i]][context], 11);
            position->offset =
                (uint8_t)(type == WEBPXI_VP8_Y2 ? webpxi_vp8_zigzag[i]
                                                : webpxi_vp8_zigzag[i] / 4 * 16 + webpxi_vp8_zigzag[i] % 4);
            position->is_ac = i > 0;
            position->is_last = i == 15;
        }
    }
    for (int segment = 0; segment < WEBPXI_VP8_SEGMENTS; segment++)
        tables->factors[segment] = webpxi_vp8_segment_factors(header, segment);
}

/* Section 13.2, categories 3 to 6: magnitudes from 11 up. */
WEBPXI_INLINE int webpxi_vp8_read_large_magnitude(webpxi_bool_reader *reader, const uint8_t *probabilities) {
    webpxi_bool_refill(reader);
    const int upper = webpxi_bool_bit(reader, probabilities[8]);
    const int category = 2 * upper + webpxi_bool_bit(reader, probabilities[9 + upper]);
    int extra = 0;
    for (const uint8_t *probability = webpxi_vp8_extra_bit_probabilities[2 + category]; *probability; probability++) {
        webpxi_bool_prepare(reader);
        extra = 2 * extra + webpxi_bool_bit(reader, *probability);
    }
    return 3 + (8 << category) + extra;
}

/* Magnitudes from 2 up. */
WEBPXI_INLINE int webpxi_vp8_read_magnitude(webpxi_bool_reader *reader, const uint8_t *probabilities,
                                            uint64_t under_five, int factor, uint8_t *needs_32_bits) {
    if (!webpxi_bool_read(reader, under_five)) {
        if (!webpxi_bool_decide(reader, probabilities[4])) return 2;
        return 3 + webpxi_bool_bit(reader, probabilities[5]);
    }
    if (webpxi_bool_decide(reader, probabilities[6])) {
        const int magnitude = webpxi_vp8_read_large_magnitude(reader, probabilities);
        if (magnitude * factor > WEBPXI_VP8_MAX_16_BIT_COEFFICIENT) *needs_32_bits = 1;
        return magnitude;
    }
    if (!webpxi_bool_read(reader, probabilities[7])) return 5 + webpxi_bool_bit(reader, 159);
    const int high = webpxi_bool_bit(reader, 165);
    return 7 + 2 * high + webpxi_bool_bit(reader, 145);
}

/* The tokens of a block that is known not to be empty. Its branches are close to random, so the probabilities for both
   sides are loaded before each: the loads then finish while a misprediction is being undone. */
WEBPXI_INLINE void webpxi_vp8_read_block(webpxi_bool_reader *reader, const webpxi_vp8_position *position,
                                         const uint8_t *probabilities, const int factors[2], int16_t *block,
                                         uint8_t *needs_32_bits) {
    uint64_t zero = probabilities[1];
    webpxi_bool_refill(reader);
    for (;;) {
        uint64_t next_zero = position[1].probabilities[0][1], one = probabilities[2];
        WEBPXI_COMPUTE_NOW(next_zero);
        WEBPXI_COMPUTE_NOW(one);
        if (!webpxi_bool_decide(reader, zero)) {
            if (position++->is_last) return;
            probabilities = position->probabilities[0];
            zero = next_zero;
            webpxi_bool_prepare(reader);
            continue;
        }
        uint64_t under_five = probabilities[3];
        int magnitude = 1;
        WEBPXI_COMPUTE_NOW(under_five);
        if (!webpxi_bool_decide(reader, one)) {
            probabilities = position[1].probabilities[1];
        } else {
            magnitude =
                webpxi_vp8_read_magnitude(reader, probabilities, under_five, factors[position->is_ac], needs_32_bits);
            probabilities = position[1].probabilities[2];
        }
        block[position->offset] = (int16_t)(webpxi_bool_signed(reader, magnitude) * factors[position->is_ac]);
        zero = probabilities[1];
        WEBPXI_COMPUTE_NOW(zero);
        if (position++->is_last || !webpxi_bool_read(reader, probabilities[0])) return;
    }
}

WEBPXI_INLINE const uint8_t *webpxi_vp8_first_probabilities(const webpxi_vp8_position *first, uint32_t grid,
                                                            const webpxi_vp8_place *place) {
    const uint32_t neighbours = grid >> place->above_bit;
    return (const uint8_t *)first + (neighbours << 4 & 16) + (neighbours & 16);
}

/* Returns the grid with a bit added for each block that has tokens. */
WEBPXI_INLINE uint32_t webpxi_vp8_read_blocks(webpxi_bool_reader *reader, webpxi_bool_run *empty_plane,
                                              const webpxi_vp8_position *first, const webpxi_vp8_place *places,
                                              int count, uint32_t grid, const int factors[2], int16_t *coefficients,
                                              uint8_t *needs_32_bits) {
    if (count > 1 && !grid && webpxi_bool_skip_zeros(reader, empty_plane, first->probabilities[0][0], count)) return 0;
    const uint8_t *upcoming = webpxi_vp8_first_probabilities(first, grid, places);
    uint64_t empty = upcoming[0];
    for (const webpxi_vp8_place *place = places; place < places + count; place++) {
        if (!webpxi_bool_read(reader, empty)) {
            upcoming = webpxi_vp8_first_probabilities(first, grid, place + 1);
            empty = upcoming[0];
            continue;
        }
        const uint8_t *probabilities = upcoming;
        grid |= 32u << place->above_bit;
        upcoming = webpxi_vp8_first_probabilities(first, grid, place + 1);
        empty = upcoming[0];
        WEBPXI_COMPUTE_NOW(empty);
        webpxi_vp8_read_block(reader, first, probabilities, factors, coefficients + place->offset, needs_32_bits);
    }
    return grid;
}

/* Reads a row, or a run of its macroblocks. `above` is updated for the next row and `before`, which is zero at a row's
   start, for the next run. The coefficients must be zero; returns the end of those now in use. */
WEBPXI_INLINE int16_t *webpxi_vp8_read_token_row(webpxi_bool_reader *source, webpxi_vp8_token_tables *tables,
                                                 webpxi_vp8_coded *above, webpxi_vp8_coded *before,
                                                 webpxi_vp8_macroblock *row, int columns, int16_t *coefficients) {
    webpxi_bool_reader reader = *source;
    webpxi_vp8_coded left = *before;
    for (webpxi_vp8_macroblock *macroblock = row; macroblock < row + columns; macroblock++, above++) {
        const webpxi_vp8_factors *factors = &tables->factors[macroblock->segment];
        macroblock->has_y2 = macroblock->has_luma = macroblock->has_chroma = macroblock->needs_32_bits = 0;
        if (macroblock->is_skipped) {
            above->luma = above->chroma = left.luma = left.chroma = 0;
            if (!macroblock->has_subblocks) above->y2 = left.y2 = 0;
            continue;
        }
        const int type = macroblock->has_subblocks ? WEBPXI_VP8_LUMA_WITH_DC : WEBPXI_VP8_LUMA_AFTER_Y2;
        const webpxi_vp8_position *first = tables->positions[type] + !macroblock->has_subblocks;
        if (!macroblock->has_subblocks) {
            uint8_t y2_needs_32_bits; /* only what its transform gives matters */
            const uint32_t grid =
                webpxi_vp8_read_blocks(&reader, NULL, tables->positions[WEBPXI_VP8_Y2], webpxi_vp8_luma_places, 1,
                                       above->y2 << 1 | left.y2 << 5, factors->y2, coefficients, &y2_needs_32_bits);
            above->y2 = left.y2 = grid >> 6;
            macroblock->has_y2 = (uint8_t)left.y2;
            coefficients += left.y2 * WEBPXI_VP8_Y2_SIZE;
        }

        uint32_t edges = (above->luma >> 20 & WEBPXI_VP8_LUMA_ABOVE) | (left.luma >> 4 & WEBPXI_VP8_LUMA_LEFT);
        above->luma = left.luma =
            webpxi_vp8_read_blocks(&reader, &tables->empty_planes[type], first, webpxi_vp8_luma_places, 16, edges,
                                   factors->luma, coefficients, &macroblock->needs_32_bits);
        macroblock->has_luma = left.luma != edges;
        coefficients += (macroblock->has_luma | macroblock->has_y2) * WEBPXI_VP8_LUMA_SIZE;

        edges = (above->chroma >> 10 & WEBPXI_VP8_CHROMA_ABOVE) | (left.chroma >> 2 & WEBPXI_VP8_CHROMA_LEFT);
        above->chroma = left.chroma = webpxi_vp8_read_blocks(
            &reader, &tables->empty_planes[WEBPXI_VP8_CHROMA], tables->positions[WEBPXI_VP8_CHROMA],
            webpxi_vp8_chroma_places, 8, edges, factors->chroma, coefficients, &macroblock->needs_32_bits);
        macroblock->has_chroma = left.chroma != edges;
        coefficients += macroblock->has_chroma * WEBPXI_VP8_CHROMA_SIZE;
    }
    *source = reader;
    *before = left;
    return coefficients;
}

#endif

typedef struct webpxi_vp8_entropy {
    void (*read_frame_header)(webpxi_bool_reader *reader, webpxi_vp8_frame_header *header);
    void (*read_mode_row)(webpxi_bool_reader *reader, const webpxi_vp8_frame_header *header, uint8_t *above,
                          webpxi_vp8_macroblock *row, int columns);
    int16_t *(*read_token_row)(webpxi_bool_reader *reader, webpxi_vp8_token_tables *tables, webpxi_vp8_coded *above,
                               webpxi_vp8_coded *before, webpxi_vp8_macroblock *row, int columns,
                               int16_t *coefficients);
} webpxi_vp8_entropy;

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static void webpxi_vp8_read_frame_header_bmi2(webpxi_bool_reader *reader,
                                                                 webpxi_vp8_frame_header *header) {
    webpxi_vp8_read_frame_header(reader, header);
}

WEBPXI_TARGET_AVX2 static void webpxi_vp8_read_mode_row_bmi2(webpxi_bool_reader *reader,
                                                             const webpxi_vp8_frame_header *header, uint8_t *above,
                                                             webpxi_vp8_macroblock *row, int columns) {
    webpxi_vp8_read_mode_row(reader, header, above, row, columns);
}

WEBPXI_TARGET_AVX2 static int16_t *webpxi_vp8_read_token_row_bmi2(webpxi_bool_reader *reader,
                                                                  webpxi_vp8_token_tables *tables,
                                                                  webpxi_vp8_coded *above, webpxi_vp8_coded *before,
                                                                  webpxi_vp8_macroblock *row, int columns,
                                                                  int16_t *coefficients) {
    return webpxi_vp8_read_token_row(reader, tables, above, before, row, columns, coefficients);
}
#endif

static inline void webpxi_vp8_entropy_init(webpxi_vp8_entropy *entropy, webpxi_cpu cpu) {
    entropy->read_frame_header = webpxi_vp8_read_frame_header;
    entropy->read_mode_row = webpxi_vp8_read_mode_row;
    entropy->read_token_row = webpxi_vp8_read_token_row;
    if (cpu != WEBPXI_CPU_AVX2) return;
#if WEBPXI_AVX2
    entropy->read_frame_header = webpxi_vp8_read_frame_header_bmi2;
    entropy->read_mode_row = webpxi_vp8_read_mode_row_bmi2;
    entropy->read_token_row = webpxi_vp8_read_token_row_bmi2;
#endif
}

#endif

/* ======== src/vp8/decode/partitions.h ======== */

/* Keeps the readers of a frame's token partitions on their bytes, as those arrive and move. */
#ifndef WEBPXI_VP8_PARTITIONS_H
#define WEBPXI_VP8_PARTITIONS_H

/* Zero it, then set the first three fields. */
typedef struct webpxi_vp8_partitions {
    int count;
    uint64_t table; /* the place of their sizes, which follow the first partition */
    uint64_t limit; /* of the frame's data, all the rest of which is the last partition's */
    uint64_t starts[WEBPXI_VP8_MAX_PARTITIONS];
    uint64_t arrived[WEBPXI_VP8_MAX_PARTITIONS]; /* bytes of each */
    webpxi_bool_reader readers[WEBPXI_VP8_MAX_PARTITIONS];
} webpxi_vp8_partitions;

/* Each partition is cut to what is there, and is empty until the table is whole. */
static inline void webpxi_vp8_feed_partitions(webpxi_vp8_partitions *partitions, const webpxi_feed *file) {
    const uint64_t end = WEBPXI_MIN(file->end, partitions->limit);
    const uint64_t first = partitions->table + 3 * (uint64_t)(partitions->count - 1);
    if (!partitions->starts[0] && first <= end) {
        const uint8_t *size = webpxi_feed_bytes(file, partitions->table, first).data;
        partitions->starts[0] = first;
        for (int i = 1; i < partitions->count; i++, size += 3)
            partitions->starts[i] = partitions->starts[i - 1] + webpxi_load_le24(size);
    }
    for (int i = 0; i < partitions->count; i++) {
        const uint64_t start = partitions->starts[0] ? partitions->starts[i] : end;
        const uint64_t stop = i + 1 < partitions->count && partitions->starts[0] ? partitions->starts[i + 1] : end;
        const webpx_bytes fresh = webpxi_feed_bytes(file, start + partitions->arrived[i], WEBPXI_MIN(stop, end));
        if (partitions->arrived[i]) {
            webpxi_bool_extend(&partitions->readers[i], fresh.data, fresh.size);
        } else {
            webpxi_bool_init(&partitions->readers[i], fresh.data, fresh.size);
        }
        partitions->arrived[i] += fresh.size;
    }
}

/* No byte before this place will be read again. The first partition is the earliest, however far it has been read. */
static inline uint64_t webpxi_vp8_first_needed(const webpxi_vp8_partitions *partitions) {
    if (!partitions->starts[0]) return partitions->table;
    return partitions->starts[0] + partitions->arrived[0] - (uint64_t)WEBPXI_MAX(-partitions->readers[0].position, 0);
}

#endif

/* ======== src/vp8/decode/reconstruct.h ======== */

/* Turns a band, two rows of parsed macroblocks, into filtered pixels: sections 12, 14 and 15. */
#ifndef WEBPXI_VP8_RECONSTRUCT_H
#define WEBPXI_VP8_RECONSTRUCT_H

/* The next band's filter still changes a band's last three rows of chroma, and upsampling needs the one before them.
   So a window starts with that many rows of the band before, and luma to match. */
enum {
    WEBPXI_VP8_BAND_ROWS = 2,
    WEBPXI_VP8_CARRIED_LINES = 8,
    WEBPXI_VP8_LUMA_LINES = WEBPXI_VP8_CARRIED_LINES + 16 * WEBPXI_VP8_BAND_ROWS,
    WEBPXI_VP8_WINDOW_LINES = WEBPXI_VP8_LUMA_LINES * 3 / 2,
    WEBPXI_VP8_MARGIN = 32 /* bytes on each side of a line */
};

typedef struct webpxi_vp8_band {
    webpxi_vp8_macroblock *macroblocks;
    int16_t *coefficients;
    uint8_t *luma, *chroma; /* the band's own first lines, inside its window */
    int rows;               /* of macroblocks that came from the file */
} webpxi_vp8_band;

typedef struct webpxi_vp8_reconstructor {
    webpxi_vp8_kernels kernels, kernels_32_bit;
    void (*filter)(const webpxi_vp8_filter_rows *rows);       /* NULL: none */
    webpxi_vp8_limits segment_limits[WEBPXI_VP8_SEGMENTS][2]; /* without and with subblocks */
    webpxi_vp8_limits *limits[WEBPXI_VP8_BAND_ROWS];
    uint8_t *luma_above, *chroma_above; /* the last lines of the band before, unfiltered */
    int16_t *zeros;                     /* the luma of a macroblock without coefficients */
    ptrdiff_t stride;
    int columns;
} webpxi_vp8_reconstructor;

static inline void webpxi_vp8_reconstructor_set_filter(webpxi_vp8_reconstructor *reconstructor,
                                                       const webpxi_vp8_frame_header *header) {
    if (!header->filter_level) return;
    reconstructor->filter =
        header->has_simple_filter ? reconstructor->kernels.simple_filter : reconstructor->kernels.normal_filter;
    for (int i = 0; i < 2 * WEBPXI_VP8_SEGMENTS; i++)
        reconstructor->segment_limits[i / 2][i % 2] = webpxi_vp8_segment_limits(header, i / 2, i % 2);
}

/* Uses up the macroblock's coefficients, and returns whether its inner edges are to be filtered. */
WEBPXI_INLINE int webpxi_vp8_reconstruct_macroblock(const webpxi_vp8_reconstructor *reconstructor,
                                                    const webpxi_vp8_macroblock *macroblock,
                                                    const webpxi_vp8_block *luma, const webpxi_vp8_block *chroma,
                                                    int16_t **next) {
    const webpxi_vp8_kernels *kernels =
        macroblock->needs_32_bits ? &reconstructor->kernels_32_bit : &reconstructor->kernels;
    int16_t *strips = *next + macroblock->has_y2 * WEBPXI_VP8_Y2_SIZE;
    int dc_peak = 0;
    if (macroblock->has_subblocks) {
        kernels->reconstruct_subblocks(luma, macroblock->luma_modes,
                                       macroblock->has_luma ? strips : reconstructor->zeros);
    } else {
        if (macroblock->has_y2) dc_peak = webpxi_vp8_inverse_wht(*next, strips);
        if (dc_peak > WEBPXI_VP8_MAX_16_BIT_COEFFICIENT) kernels = &reconstructor->kernels_32_bit;
        kernels->predict_luma(luma, macroblock->luma_modes[0]);
        if (macroblock->has_luma | dc_peak) kernels->add_luma(luma->pixels, luma->stride, strips);
    }
    strips += (macroblock->has_luma | macroblock->has_y2) * WEBPXI_VP8_LUMA_SIZE;
    kernels->predict_chroma(chroma, macroblock->chroma_mode);
    if (macroblock->has_chroma) kernels->add_chroma(chroma->pixels, chroma->stride, strips);
    *next = strips + macroblock->has_chroma * WEBPXI_VP8_CHROMA_SIZE;
    return macroblock->has_subblocks | macroblock->has_luma | macroblock->has_chroma | dc_peak;
}

/* Section 12.2: sets what prediction sees outside the frame, to the left of a row and around the line above it. */
static inline void webpxi_vp8_set_borders(uint8_t *pixels, uint8_t *above, ptrdiff_t stride, int lines, int width,
                                          int is_top) {
    for (int y = 0; y < lines; y++) memset(pixels + y * stride - 2, 129, 2);
    if (is_top) memset(above, 127, (size_t)width);
    memset(above - 2, is_top ? 127 : 129, 2);
    memset(above + width, above[width - 1], 4);
}

static inline int16_t *webpxi_vp8_reconstruct_row(const webpxi_vp8_reconstructor *reconstructor,
                                                  const webpxi_vp8_band *band, int row, int is_top,
                                                  int16_t *coefficients) {
    const ptrdiff_t stride = reconstructor->stride;
    const int columns = reconstructor->columns;
    uint8_t *luma_row = band->luma + 16 * row * stride, *chroma_row = band->chroma + 8 * row * stride;
    uint8_t *luma_above = row ? luma_row - stride : reconstructor->luma_above;
    uint8_t *chroma_above = row ? chroma_row - stride : reconstructor->chroma_above;
    webpxi_vp8_block luma = {luma_row, luma_above, stride, !is_top, 0};
    webpxi_vp8_block chroma = {chroma_row, chroma_above, stride, !is_top, 0};
    webpxi_vp8_limits *limits = reconstructor->limits[row];
    webpxi_vp8_set_borders(luma_row, luma_above, stride, 16, 16 * columns, is_top);
    webpxi_vp8_set_borders(chroma_row, chroma_above, stride, 8, 16 * columns, is_top);
    for (int x = 0; x < columns; x++) {
        const webpxi_vp8_macroblock *macroblock = &band->macroblocks[row * columns + x];
        const int has_inner_edges =
            webpxi_vp8_reconstruct_macroblock(reconstructor, macroblock, &luma, &chroma, &coefficients);
        limits[x] = reconstructor->segment_limits[macroblock->segment][macroblock->has_subblocks];
        limits[x].inner_bound &= (uint8_t)(0 - (has_inner_edges != 0));
        if (is_top) limits[x].top_bound = 0;
        luma.pixels += 16;
        luma.above += 16;
        chroma.pixels += 16;
        chroma.above += 16;
        luma.has_left = chroma.has_left = 1;
    }
    limits[0].left_bound = 0;
    return coefficients;
}

/* Copies the lines that end `lines` into the window before to the top of this one; the two may be the same. */
static inline void webpxi_vp8_carry_lines(uint8_t *plane, const uint8_t *previous, ptrdiff_t stride, int lines,
                                          int carried) {
    memcpy(plane - carried * stride - WEBPXI_VP8_MARGIN, previous + (lines - carried) * stride - WEBPXI_VP8_MARGIN,
           (size_t)(carried * stride));
}

/* `previous` is NULL for the frame's first band. */
static inline void webpxi_vp8_reconstruct_band(const webpxi_vp8_reconstructor *reconstructor,
                                               const webpxi_vp8_band *band, const webpxi_vp8_band *previous) {
    const ptrdiff_t stride = reconstructor->stride;
    const int lines = 16 * WEBPXI_VP8_BAND_ROWS;
    int16_t *coefficients = band->coefficients;
    if (previous) {
        webpxi_vp8_carry_lines(band->luma, previous->luma, stride, lines, WEBPXI_VP8_CARRIED_LINES);
        webpxi_vp8_carry_lines(band->chroma, previous->chroma, stride, lines / 2, WEBPXI_VP8_CARRIED_LINES / 2);
    }
    for (int row = 0; row < WEBPXI_VP8_BAND_ROWS; row++) {
        if (row < band->rows) {
            coefficients = webpxi_vp8_reconstruct_row(reconstructor, band, row, !previous && !row, coefficients);
        } else {
            memset(reconstructor->limits[row], 0, (size_t)reconstructor->columns * sizeof(webpxi_vp8_limits));
        }
    }
    memcpy(reconstructor->luma_above, band->luma + (lines - 1) * stride, 16 * (size_t)reconstructor->columns);
    memcpy(reconstructor->chroma_above, band->chroma + (lines / 2 - 1) * stride, 16 * (size_t)reconstructor->columns);
    if (reconstructor->filter) {
        const webpxi_vp8_filter_rows rows = {band->luma,
                                             band->chroma,
                                             stride,
                                             {reconstructor->limits[0], reconstructor->limits[1]},
                                             reconstructor->columns};
        reconstructor->filter(&rows);
    }
}

#endif

enum {
    WEBPXI_VP8_THREADED_BANDS = 6, /* under way at once */
    /* While bytes are still to come, tokens are read in runs that can be undone. A run has a macroblock for each so
       many bytes in hand, which few macroblocks exceed, so that what is undone is mostly one macroblock. */
    WEBPXI_VP8_BYTES_PER_RUN_STEP = 256,
    WEBPXI_VP8_LONGEST_RUN = 32
};

typedef struct webpxi_alpha_source {
    const webpx_error *(*decode_row)(void *state, uint8_t *row); /* NULL: opaque. It may run on any thread */
    void *state;
} webpxi_alpha_source;

typedef struct webpxi_vp8_decoder {
    webpxi_vp8_token_tables token_tables;
    webpxi_vp8_frame_header header;
    webpxi_vp8_entropy entropy;
    webpxi_bool_reader mode_reader;
    webpxi_vp8_partitions partitions;
    uint8_t *first_partition; /* a copy, of copy_size bytes, if the file may move */
    size_t copy_size;
    int has_all_bytes;

    uint8_t *modes_above;
    int bands_with_modes;
    webpxi_vp8_coded *coded_above, coded_left;
    int row, column;       /* of the next macroblock that lacks its tokens */
    int16_t *coefficients; /* where they will go */

    webpxi_vp8_reconstructor reconstructor;
    webpxi_vp8_band bands[WEBPXI_VP8_THREADED_BANDS];
    uint8_t *band_alphas[WEBPXI_VP8_THREADED_BANDS]; /* packed, from the first line that the band makes final */
    int band_count;
    int width, height, columns, rows;
    int plain_upsampling;
    webpxi_alpha_source alpha;
    webpxi_sink *sink;
} webpxi_vp8_decoder;

static inline webpxi_vp8_band *webpxi_vp8_band_at(webpxi_vp8_decoder *decoder, int index) {
    return &decoder->bands[index % decoder->band_count];
}

static inline int webpxi_vp8_rows_expected(const webpxi_vp8_decoder *decoder, int index) {
    return WEBPXI_MIN(decoder->rows - index * WEBPXI_VP8_BAND_ROWS, (int)WEBPXI_VP8_BAND_ROWS);
}

/* How many of the picture's lines are final once this many rows of macroblocks are reconstructed. */
static inline int webpxi_vp8_final_lines(const webpxi_vp8_decoder *decoder, int rows) {
    return rows == decoder->rows ? decoder->height : WEBPXI_MAX(16 * rows - (WEBPXI_VP8_CARRIED_LINES - 1), 0);
}

/* A first partition that runs out only shortens the band. */
static const webpx_error *webpxi_vp8_mode_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    if (index < decoder->bands_with_modes) return NULL;
    decoder->bands_with_modes++;
    for (band->rows = 0; band->rows < webpxi_vp8_rows_expected(decoder, index); band->rows++) {
        decoder->entropy.read_mode_row(&decoder->mode_reader, &decoder->header, decoder->modes_above,
                                       band->macroblocks + band->rows * decoder->columns, decoder->columns);
        if (webpxi_bool_has_run_out(&decoder->mode_reader)) break;
    }
    return NULL;
}

static inline const webpx_error *webpxi_vp8_data_ran_out(void) {
    WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 data ends before the picture does");
}

/* Reads on in the current row. If the data runs out and more may come, nothing has changed. */
static inline const webpx_error *webpxi_vp8_read_token_run(webpxi_vp8_decoder *decoder, webpxi_vp8_macroblock *row) {
    webpxi_bool_reader *source = &decoder->partitions.readers[decoder->row % decoder->partitions.count];
    webpxi_bool_reader reader = *source;
    webpxi_vp8_coded *above = decoder->coded_above + decoder->column, left = decoder->coded_left;
    webpxi_vp8_coded old_above[WEBPXI_VP8_LONGEST_RUN];
    int count = decoder->columns - decoder->column;
    if (!decoder->has_all_bytes) {
        const ptrdiff_t steps = -reader.position / WEBPXI_VP8_BYTES_PER_RUN_STEP;
        count = WEBPXI_MIN(count, (int)WEBPXI_MIN(steps + 1, (ptrdiff_t)WEBPXI_VP8_LONGEST_RUN));
        memcpy(old_above, above, (size_t)count * sizeof *above);
    }
    int16_t *end = decoder->entropy.read_token_row(&reader, &decoder->token_tables, above, &left, row + decoder->column,
                                                   count, decoder->coefficients);
    WEBPXI_TRY(webpxi_bool_check_start(&reader));
    if (webpxi_bool_has_run_out(&reader)) {
        if (!decoder->has_all_bytes) memcpy(above, old_above, (size_t)count * sizeof *above);
        memset(decoder->coefficients, 0, (size_t)(end - decoder->coefficients) * sizeof *end);
        return webpxi_vp8_data_ran_out();
    }
    *source = reader;
    decoder->coded_left = left;
    decoder->coefficients = end;
    decoder->column += count;
    return NULL;
}

static const webpx_error *webpxi_vp8_token_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    int row = decoder->row - index * WEBPXI_VP8_BAND_ROWS;
    if (!row && !decoder->column) decoder->coefficients = band->coefficients;
    for (; row < band->rows; row++, decoder->row++) {
        while (decoder->column < decoder->columns)
            WEBPXI_TRY(webpxi_vp8_read_token_run(decoder, band->macroblocks + row * decoder->columns));
        decoder->column = 0;
        memset(&decoder->coded_left, 0, sizeof decoder->coded_left);
    }
    return row < webpxi_vp8_rows_expected(decoder, index) ? webpxi_vp8_data_ran_out() : NULL;
}

static const webpx_error *webpxi_vp8_reconstruct_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    const int chroma_size = (decoder->width + 1) / 2 * 2;
    webpxi_vp8_reconstruct_band(&decoder->reconstructor, band, index ? webpxi_vp8_band_at(decoder, index - 1) : NULL);
    /* Upsampling looks one pair past each end. A column past the picture affects no other from here on. */
    for (int y = -WEBPXI_VP8_CARRIED_LINES / 2; y < 8 * band->rows; y++) {
        uint8_t *line = band->chroma + y * decoder->reconstructor.stride;
        memcpy(line - 2, line, 2);
        memcpy(line + chroma_size, line + chroma_size - 2, 2);
    }
    return NULL;
}

/* The lines that a band makes final, as far as the sink takes them. */
static inline int webpxi_vp8_end_line(webpxi_vp8_decoder *decoder, int index) {
    const int rows = index * WEBPXI_VP8_BAND_ROWS + webpxi_vp8_band_at(decoder, index)->rows;
    return WEBPXI_MIN(webpxi_vp8_final_lines(decoder, rows), decoder->sink->taken.y + decoder->sink->taken.height);
}

static const webpx_error *webpxi_vp8_alpha_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    uint8_t *line = decoder->band_alphas[index % decoder->band_count];
    const int end = webpxi_vp8_end_line(decoder, index);
    for (int y = webpxi_vp8_final_lines(decoder, index * WEBPXI_VP8_BAND_ROWS); y < end; y++, line += decoder->width)
        WEBPXI_TRY(decoder->alpha.decode_row(decoder->alpha.state, line));
    return NULL;
}

static const webpx_error *webpxi_vp8_output_stage(void *state, int index, int worker) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)state;
    (void)worker;
    const webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    const uint8_t *alphas = decoder->band_alphas[index % decoder->band_count];
    const ptrdiff_t stride = decoder->reconstructor.stride;
    const int first_row = index * WEBPXI_VP8_BAND_ROWS;
    const int first = webpxi_vp8_final_lines(decoder, first_row), end = webpxi_vp8_end_line(decoder, index);
    for (int y = WEBPXI_MAX(first, decoder->sink->taken.y); y < end; y++) {
        const int other = webpxi_clamp(y / 2 + (y % 2 ? 1 : -1), 0, (decoder->height - 1) / 2);
        webpxi_yuv_row row;
        row.luma = band->luma + (y - 16 * first_row) * stride;
        row.own_chroma = band->chroma + (y / 2 - 8 * first_row) * stride;
        row.other_chroma = decoder->plain_upsampling ? NULL : band->chroma + (other - 8 * first_row) * stride;
        row.alpha = decoder->alpha.decode_row ? alphas + (y - first) * decoder->width : NULL;
        WEBPXI_TRY(webpxi_sink_put_yuv(decoder->sink, row, y));
    }
    return NULL;
}

#endif

/* Fewer new bytes are decoded sooner than other threads wake. */
enum { WEBPXI_VP8_BYTES_WORTH_WAKING = 1 << 14 };

/* One frame's bytes, and what is to become of it. */
typedef struct webpxi_vp8_request {
    uint64_t start, end; /* in the file, as declared */
    uint64_t limit;      /* how far it may be read */
    int has_all_bytes;   /* else the file may grow and move */
    webpxi_alpha_source alpha;
    webpxi_sink *sink;
} webpxi_vp8_request;

static void webpxi_vp8_lay_out_decoder(webpxi_layout *layout, void *owner) {
    webpxi_vp8_decoder *decoder = (webpxi_vp8_decoder *)owner;
    webpxi_vp8_reconstructor *reconstructor = &decoder->reconstructor;
    const size_t columns = (size_t)decoder->columns, stride = (size_t)reconstructor->stride;
    const size_t macroblocks = WEBPXI_VP8_BAND_ROWS * columns;
    const size_t alpha_size = WEBPXI_VP8_LUMA_LINES * (size_t)decoder->width + WEBPXI_YUV_RUN;
    decoder->first_partition = WEBPXI_LAY_OUT(layout, uint8_t, decoder->copy_size);
    decoder->modes_above = WEBPXI_LAY_OUT_ZEROED(layout, uint8_t, 4 * columns);
    decoder->coded_above = WEBPXI_LAY_OUT_ZEROED(layout, webpxi_vp8_coded, columns);
    reconstructor->zeros = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, WEBPXI_VP8_LUMA_SIZE);
    webpxi_vp8_limits *limits = WEBPXI_LAY_OUT_ZEROED(layout, webpxi_vp8_limits, macroblocks + 3);
    uint8_t *above = WEBPXI_LAY_OUT_ZEROED(layout, uint8_t, 2 * stride);
    for (webpxi_vp8_band *band = decoder->bands; band < decoder->bands + decoder->band_count; band++) {
        band->macroblocks = WEBPXI_LAY_OUT_ZEROED(layout, webpxi_vp8_macroblock, macroblocks);
        band->coefficients = WEBPXI_LAY_OUT_ZEROED(layout, int16_t, macroblocks * WEBPXI_VP8_MACROBLOCK_SIZE);
        decoder->band_alphas[band - decoder->bands] =
            WEBPXI_LAY_OUT_ZEROED(layout, uint8_t, decoder->alpha.decode_row ? alpha_size : 0);
        uint8_t *window = WEBPXI_LAY_OUT_ZEROED(layout, uint8_t, WEBPXI_VP8_WINDOW_LINES * stride);
        if (!window) continue;
        band->luma = window + WEBPXI_VP8_CARRIED_LINES * stride + WEBPXI_VP8_MARGIN;
        band->chroma = window + (WEBPXI_VP8_LUMA_LINES + WEBPXI_VP8_CARRIED_LINES / 2) * stride + WEBPXI_VP8_MARGIN;
    }
    if (!limits || !above) return;
    reconstructor->limits[0] = limits + 1;
    reconstructor->limits[1] = limits + columns + 2;
    reconstructor->luma_above = above + WEBPXI_VP8_MARGIN;
    reconstructor->chroma_above = reconstructor->luma_above + stride;
}

/* Starting a thread pays from about a millisecond of work. Sixteen bytes take as long as an empty macroblock. */
static inline int webpxi_vp8_is_worth_a_thread(const webpxi_vp8_decoder *decoder, uint64_t size) {
    const size_t macroblocks = (size_t)decoder->columns * (size_t)decoder->rows;
    return decoder->rows >= 4 * WEBPXI_VP8_BAND_ROWS && macroblocks >= 1024 && macroblocks + size / 16 >= 2048;
}

static inline int webpxi_vp8_bands_at_once(webpxi_vp8_decoder *decoder, uint64_t size, int threads, uint64_t room) {
    if (!WEBPXI_THREADS || threads < 2 || !webpxi_vp8_is_worth_a_thread(decoder, size)) return 1;
    /* Threads are a wish, and max_memory a rule. */
    decoder->band_count = WEBPXI_VP8_THREADED_BANDS;
    return webpxi_planned_size(webpxi_vp8_lay_out_decoder, decoder) < room ? WEBPXI_VP8_THREADED_BANDS : 1;
}

/* Begins a frame that has passed webpxi_vp8_check_length. The workspace serves frame after frame. */
static inline const webpx_error *webpxi_vp8_start(webpxi_vp8_decoder *decoder, const webpxi_vp8_request *request,
                                                  const webpx_vp8_header *tag, const webpxi_feed *file,
                                                  const webpx_decode_options *options, webpxi_memory *memory,
                                                  webpxi_workspace *workspace) {
    const webpxi_cpu cpu = webpxi_cpu_level();
    const uint64_t table = request->start + WEBPXI_VP8_TAG_SIZE + tag->first_partition_size;
    webpx_bytes first = webpxi_feed_bytes(file, request->start + WEBPXI_VP8_TAG_SIZE, table);
    if (!tag->show_frame) WEBPXI_FAIL(WEBPX_UNSUPPORTED, "the VP8 frame is marked as hidden");
    memset(decoder, 0, sizeof *decoder);
    decoder->alpha = request->alpha;
    decoder->sink = request->sink;
    decoder->plain_upsampling = options->plain_upsampling;
    decoder->copy_size = request->has_all_bytes ? 0 : first.size;
    decoder->width = tag->width;
    decoder->height = tag->height;
    decoder->columns = decoder->reconstructor.columns = (tag->width + 15) / 16;
    decoder->rows = (tag->height + 15) / 16;
    /* An odd number of cache lines, so that a column of pixels does not crowd into a few cache sets. */
    decoder->reconstructor.stride = (16 * decoder->columns + 2 * WEBPXI_VP8_MARGIN + 63) / 64 * 64 | 64;
    decoder->band_count = webpxi_vp8_bands_at_once(decoder, request->end - request->start, options->threads,
                                                   memory->room / 2 + workspace->size);
    WEBPXI_TRY(webpxi_workspace_plan(memory, workspace, webpxi_vp8_lay_out_decoder, decoder));
    if (decoder->copy_size) first.data = (const uint8_t *)memcpy(decoder->first_partition, first.data, first.size);

    webpxi_vp8_entropy_init(&decoder->entropy, cpu);
    webpxi_vp8_kernels_init(&decoder->reconstructor.kernels, cpu);
    webpxi_vp8_kernels_init(&decoder->reconstructor.kernels_32_bit, WEBPXI_CPU_SCALAR);
    webpxi_bool_init(&decoder->mode_reader, first.data, first.size);
    decoder->entropy.read_frame_header(&decoder->mode_reader, &decoder->header);
    WEBPXI_TRY(webpxi_bool_check_start(&decoder->mode_reader));
    decoder->partitions.count = decoder->header.partition_count;
    decoder->partitions.table = table;
    decoder->partitions.limit = request->limit;
    webpxi_vp8_build_token_tables(&decoder->header, &decoder->token_tables);
    if (!options->skip_loop_filter) webpxi_vp8_reconstructor_set_filter(&decoder->reconstructor, &decoder->header);
    return NULL;
}

/* Goes on until the sink has its last row. More bytes may follow WEBPX_TRUNCATED, unless the frame had them all. */
static inline const webpx_error *webpxi_vp8_resume(webpxi_vp8_decoder *decoder, const webpxi_feed *file,
                                                   int has_all_bytes, webpxi_thread_pool *pool,
                                                   const webpxi_progress *progress) {
    const webpxi_sink *sink = decoder->sink;
    const int lines = sink->taken.y + sink->taken.height + WEBPXI_VP8_CARRIED_LINES - 1;
    const int rows = WEBPXI_MIN((lines + 15) / 16, decoder->rows);
    webpxi_task task = webpxi_task_of(decoder, (rows + WEBPXI_VP8_BAND_ROWS - 1) / WEBPXI_VP8_BAND_ROWS, progress);
    decoder->has_all_bytes = has_all_bytes;
    webpxi_vp8_feed_partitions(&decoder->partitions, file);
    webpxi_task_add_stage(&task, webpxi_vp8_mode_stage, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_token_stage, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_reconstruct_stage, WEBPXI_ORDERED);
    if (decoder->alpha.decode_row) webpxi_task_add_stage(&task, webpxi_vp8_alpha_stage, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8_output_stage, sink->needs_caller ? WEBPXI_ON_CALLER : WEBPXI_ORDERED);
    task.first_unit = decoder->row / WEBPXI_VP8_BAND_ROWS;
    task.depth = decoder->band_count;
    if (has_all_bytes || file->end - webpxi_vp8_first_needed(&decoder->partitions) >= WEBPXI_VP8_BYTES_WORTH_WAKING)
        task.threads = task.stage_count;
    return webpxi_pool_run(pool, &task);
}

/* After WEBPX_TRUNCATED, gives the sink what there is of the band that was cut. The frame cannot go on afterwards. */
static inline const webpx_error *webpxi_vp8_give_up(webpxi_vp8_decoder *decoder) {
    const int index = decoder->row / WEBPXI_VP8_BAND_ROWS;
    webpxi_vp8_band *band = webpxi_vp8_band_at(decoder, index);
    band->rows = decoder->row % WEBPXI_VP8_BAND_ROWS;
    if (!band->rows) return NULL;
    WEBPXI_TRY(webpxi_vp8_reconstruct_stage(decoder, index, 0));
    if (decoder->alpha.decode_row) WEBPXI_TRY(webpxi_vp8_alpha_stage(decoder, index, 0));
    return webpxi_vp8_output_stage(decoder, index, 0);
}

#endif

/* ======== src/vp8l/decode/picture.h ======== */

/* Decodes a "VP8L" chunk, band by band, into rows for a target. */
#ifndef WEBPXI_VP8L_DECODE_PICTURE_H
#define WEBPXI_VP8L_DECODE_PICTURE_H

/* ======== src/vp8l/decode/headers.h ======== */

/* Reads all that comes before a lossless picture's pixels: the transforms with their sub-images, the entropy image, and
   the groups of prefix codes. A stage commits its bits before it changes anything that it could not do again. */
#ifndef WEBPXI_VP8L_DECODE_HEADERS_H
#define WEBPXI_VP8L_DECODE_HEADERS_H

/* ======== src/vp8l/decode/decoder.h ======== */

/* The lossless decoder as an object. It stops when its input runs out, and goes on when it is fed more. */
#ifndef WEBPXI_VP8L_DECODE_DECODER_H
#define WEBPXI_VP8L_DECODE_DECODER_H

/* ======== src/dsp/vp8l_decode/kernels.h ======== */

/* Picks the kernels that undo the lossless transforms and alpha filters. */
#ifndef WEBPXI_VP8L_DECODE_KERNELS_H
#define WEBPXI_VP8L_DECODE_KERNELS_H

/* ======== src/dsp/vp8l_decode/scalar.h ======== */

/* The inverse lossless transforms and alpha filters, in portable C. This file defines what the vector kernels give. */
#ifndef WEBPXI_VP8L_DECODE_SCALAR_H
#define WEBPXI_VP8L_DECODE_SCALAR_H

/* The predictor kernels may read and write this many pixels past a row's end. */
enum { WEBPXI_PREDICTOR_MARGIN = 4 };

WEBPXI_INLINE void webpxi_unpredict_span(int mode, uint32_t *row, const uint32_t *top, int count) {
    uint32_t left = row[-1];
    for (int x = 0; x < count; x++) row[x] = left = webpxi_argb_add(row[x], webpxi_argb_predict(mode, left, top + x));
}

/* Works in place and knows no edges: row[-1], top[-1] and top[width] are neighbours like any others.
   A constant mode gets a loop of its own, which the commonest are worth. */
static void webpxi_unpredict_scalar(uint32_t *row, const uint32_t *top, int width, const uint32_t *tiles, int bits) {
    for (int x = 0; x < width; x += 1 << bits) {
        const int mode = webpxi_predictor_mode(*tiles++), count = WEBPXI_MIN(width - x, 1 << bits);
        switch (mode) {
        case 1: webpxi_unpredict_span(1, row + x, top + x, count); break;
        case 2: webpxi_unpredict_span(2, row + x, top + x, count); break;
        default: webpxi_unpredict_span(mode, row + x, top + x, count);
        }
    }
}

WEBPXI_INLINE uint32_t webpxi_uncross_color(uint32_t pixel, uint32_t factors) {
    const uint32_t green = pixel >> 8;
    const uint32_t red = (pixel >> 16) + webpxi_argb_color_delta(factors, green);
    const uint32_t blue =
        pixel + webpxi_argb_color_delta(factors >> 8, green) + webpxi_argb_color_delta(factors >> 16, red);
    return (pixel & 0xff00ff00u) | (red & 255) << 16 | (blue & 255);
}

/* From pixel x on, so that a vector kernel can hand over its last few. */
WEBPXI_NOINLINE void webpxi_uncross_color_from(int x, const uint32_t *from, uint32_t *to, int width,
                                               const uint32_t *tiles, int bits) {
    while (x < width) {
        const uint32_t factors = tiles[x >> bits];
        const int end = WEBPXI_MIN(((x >> bits) + 1) << bits, width);
        for (; x < end; x++) to[x] = webpxi_uncross_color(from[x], factors);
    }
}

static void webpxi_uncross_color_scalar(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles,
                                        int bits) {
    webpxi_uncross_color_from(0, from, to, width, tiles, bits);
}

static void webpxi_add_green_scalar(const uint32_t *from, uint32_t *to, int width) {
    for (int x = 0; x < width; x++) to[x] = webpxi_argb_add(from[x], webpxi_argb_green_as_red_and_blue(from[x]));
}

/* How ARGB pixels become four bytes each, with the last inverse transform done on the way if it is subtract-green. */
typedef struct webpxi_quad_recipe {
    int adds_green, red_first;
    uint32_t fill; /* is ORed into alpha */
} webpxi_quad_recipe;

/* May work in place. */
WEBPXI_NOINLINE void webpxi_write_quads_scalar(const uint32_t *from, uint8_t *to, int width,
                                               const webpxi_quad_recipe *recipe) {
    const uint32_t greens = recipe->adds_green ? 0xffffffffu : 0, swapped = recipe->red_first ? 0x00ff00ffu : 0;
    const uint32_t fill = recipe->fill;
    for (int x = 0; x < width; x++) {
        const uint32_t pixel = webpxi_argb_add(from[x], webpxi_argb_green_as_red_and_blue(from[x]) & greens);
        webpxi_store_le32(to + 4 * x, (pixel & ~swapped) | ((pixel << 16 | pixel >> 16) & swapped) | fill);
    }
}

WEBPXI_INLINE void webpxi_unbundle(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette, int bits) {
    const int index_bits = 8 >> bits, per_bundle = 1 << bits;
    const uint32_t mask = (1u << index_bits) - 1;
    for (; width >= per_bundle; width -= per_bundle) {
        const uint32_t indices = *from++ >> 8;
        WEBPXI_UNROLL
        for (int i = 0; i < per_bundle; i++) *to++ = palette[indices >> i * index_bits & mask];
    }
    for (int i = 0; i < width; i++) to[i] = palette[*from >> (8 + i * index_bits) & mask];
}

/* Each green value of `from` bundles 1 << bits indices. The palette has all 256 entries. */
WEBPXI_NOINLINE void webpxi_apply_palette_scalar(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette,
                                                 int bits) {
    switch (bits) {
    case 0: webpxi_unbundle(from, to, width, palette, 0); break;
    case 1: webpxi_unbundle(from, to, width, palette, 1); break;
    case 2: webpxi_unbundle(from, to, width, palette, 2); break;
    default: webpxi_unbundle(from, to, width, palette, 3);
    }
}

static void webpxi_extract_green_scalar(const uint32_t *from, uint8_t *to, int width) {
    for (int x = 0; x < width; x++) to[x] = (uint8_t)(from[x] >> 8);
}

/* The alpha filters work in place. */
static void webpxi_unfilter_horizontal_scalar(uint8_t *row, int width, uint8_t left) {
    for (int x = 0; x < width; x++) row[x] = left = (uint8_t)(left + row[x]);
}

static void webpxi_unfilter_vertical_scalar(uint8_t *row, const uint8_t *top, int width) {
    for (int x = 0; x < width; x++) row[x] = (uint8_t)(row[x] + top[x]);
}

/* Each sample waits for the last, so vectors do not help. But where a row has matched the one above and nothing is
   added, it goes on matching, and most of an alpha plane is like that. */
static inline void webpxi_unfilter_gradient(uint8_t *row, const uint8_t *top, int width) {
    int left = top[0], top_left = top[0];
    for (int x = 0; x < width;) {
        const int end = WEBPXI_MIN(x + 8, width);
        if (left == top_left && end - x == 8 && !webpxi_load_le64(row + x)) {
            memcpy(row + x, top + x, 8);
            left = top_left = top[end - 1];
            x = end;
        }
        for (; x < end; top_left = top[x++]) {
            left = (webpxi_clamp_byte(left + top[x] - top_left) + row[x]) & 255;
            row[x] = (uint8_t)left;
        }
    }
}

#endif

/* ======== src/dsp/vp8l_decode/predict_v128.h ======== */

/* The inverse predictor transform and alpha filters, for SSE2 and NEON alike.

   A mode that reads the pixel to the left goes one pixel at a time, so its speed is the length of the chain of
   instructions from one pixel to the next. The format's average rounds down and the processors' rounds up; on inverted
   bytes the two agree, so the averaging modes keep `left` inverted and their chains short. */
#ifndef WEBPXI_VP8L_DECODE_PREDICT_V128_H
#define WEBPXI_VP8L_DECODE_PREDICT_V128_H

#if WEBPXI_SSE2 || WEBPXI_NEON

WEBPXI_INLINE webpxi_v128 webpxi_v128_invert(webpxi_v128 vector) {
    return webpxi_v128_xor(vector, webpxi_v128_of(0xffffffffu));
}

WEBPXI_INLINE webpxi_v128 webpxi_v128_load_inverted(const uint32_t *pixel) {
    return webpxi_v128_invert(webpxi_v128_load_first(pixel));
}

/* Each of these restores `count` pixels, a multiple of four, and returns the last in the first place, zeroes after. */

WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_black(uint32_t *row, int count) {
    webpxi_v128 pixels;
    int x = 0;
    do {
        pixels = webpxi_v128_add(webpxi_v128_load(row + x), webpxi_v128_of(WEBPXI_ARGB_BLACK));
        webpxi_v128_store(row + x, pixels);
    } while ((x += 4) < count);
    return webpxi_v128_shift_down(pixels, 12);
}

WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_left(uint32_t *row, int count, webpxi_v128 left) {
    int x = 0;
    left = webpxi_v128_repeat_first(left);
    do {
        webpxi_v128 sums = webpxi_v128_load(row + x);
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 4));
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 8));
        webpxi_v128_store(row + x, webpxi_v128_add(sums, left));
        left = webpxi_v128_add(left, webpxi_v128_repeat_last(sums));
    } while ((x += 4) < count);
    return webpxi_v128_shift_down(left, 12);
}

/* From one pixel of the row above, or from the average of it and the next. */
WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_above(uint32_t *row, const uint32_t *top, int count, int averages) {
    webpxi_v128 pixels;
    int x = 0;
    do {
        webpxi_v128 prediction = webpxi_v128_load(top + x);
        if (averages) {
            const webpxi_v128 next = webpxi_v128_invert(webpxi_v128_load(top + x + 1));
            prediction = webpxi_v128_invert(webpxi_v128_average_up(webpxi_v128_invert(prediction), next));
        }
        pixels = webpxi_v128_add(webpxi_v128_load(row + x), prediction);
        webpxi_v128_store(row + x, pixels);
    } while ((x += 4) < count);
    return webpxi_v128_shift_down(pixels, 12);
}

/* Half of a difference, rounded down, is half of one less, rounded up. */
WEBPXI_INLINE webpxi_v128 webpxi_v128_half_gradient(webpxi_v128 middle, webpxi_v128 corner) {
    const webpxi_v128 zero = webpxi_v128_of(0), one = webpxi_v128_of(0x01010101u);
    const webpxi_v128 rise = webpxi_v128_subtract_clamped(middle, webpxi_v128_add_clamped(corner, one));
    const webpxi_v128 fall = webpxi_v128_subtract_clamped(webpxi_v128_subtract_clamped(corner, one), middle);
    return webpxi_v128_subtract_clamped(webpxi_v128_add_clamped(middle, webpxi_v128_average_up(rise, zero)),
                                        webpxi_v128_average_up(fall, zero));
}

/* Modes 5, 6, 10 and 13; 7 is 6, a pixel further along the row above. */
WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_average(int mode, uint32_t *row, const uint32_t *top, int count,
                                                        webpxi_v128 left) {
    webpxi_v128 corner = webpxi_v128_load_inverted(top - 1);
    left = webpxi_v128_invert(left);
    for (int x = 0; x < count; x++) {
        const webpxi_v128 above = webpxi_v128_load_inverted(top + x);
        if (mode == 5) {
            left = webpxi_v128_average_up(webpxi_v128_average_up(left, webpxi_v128_load_inverted(top + x + 1)), above);
        } else if (mode == 6) {
            left = webpxi_v128_average_up(left, corner);
        } else if (mode == 10) {
            left = webpxi_v128_average_up(webpxi_v128_average_up(left, corner),
                                          webpxi_v128_average_up(above, webpxi_v128_load_inverted(top + x + 1)));
        } else {
            left = webpxi_v128_half_gradient(webpxi_v128_average_up(left, above), corner);
        }
        left = webpxi_v128_subtract(left, webpxi_v128_load_first(row + x));
        webpxi_v128_store_first(row + x, webpxi_v128_invert(left));
        corner = above;
    }
    return webpxi_v128_invert(left);
}

/* Modes 11 and 12. Both predict the pixel above when the one to the left equals the corner, so a row that has matched
   the one above goes on matching while nothing is added: most of a screenshot. */
WEBPXI_INLINE webpxi_v128 webpxi_unpredict_from_corner(int mode, uint32_t *row, const uint32_t *top, int count,
                                                       webpxi_v128 left) {
    webpxi_v128 corner = webpxi_v128_load_first(top - 1);
    webpxi_v128 changes = webpxi_v128_xor(left, corner);
    for (int x = 0; x < count; x += 4) changes = webpxi_v128_or(changes, webpxi_v128_load(row + x));
    if (webpxi_v128_is_zero(changes)) return webpxi_unpredict_from_above(row, top, count, 0);
    for (int x = 0; x < count; x++) {
        const webpxi_v128 above = webpxi_v128_load_first(top + x), residual = webpxi_v128_load_first(row + x);
        if (mode == 11) {
            left = webpxi_v128_pick(webpxi_v128_is_nearer(above, left, corner), webpxi_v128_add(left, residual),
                                    webpxi_v128_add(above, residual));
        } else {
            left = webpxi_v128_add_clamped(left, webpxi_v128_subtract_clamped(above, corner));
            left = webpxi_v128_subtract_clamped(left, webpxi_v128_subtract_clamped(corner, above));
            left = webpxi_v128_add(left, residual);
        }
        webpxi_v128_store_first(row + x, left);
        corner = above;
    }
    return left;
}

static void webpxi_unpredict_v128(uint32_t *row, const uint32_t *top, int width, const uint32_t *tiles, int bits) {
    webpxi_v128 left = webpxi_v128_load_first(row - 1);
    for (int rest = (width + 3) & ~3, count; rest; rest -= count, row += count, top += count) {
        const int mode = webpxi_predictor_mode(*tiles++);
        count = WEBPXI_MIN(rest, 1 << bits);
        switch (mode) {
        case 1: left = webpxi_unpredict_from_left(row, count, left); break;
        case 2:
        case 3:
        case 4: left = webpxi_unpredict_from_above(row, top + (mode == 3) - (mode == 4), count, 0); break;
        case 5: left = webpxi_unpredict_from_average(5, row, top, count, left); break;
        case 6:
        case 7: left = webpxi_unpredict_from_average(6, row, top + (mode == 7), count, left); break;
        case 8:
        case 9: left = webpxi_unpredict_from_above(row, top - (mode == 8), count, 1); break;
        case 10: left = webpxi_unpredict_from_average(10, row, top, count, left); break;
        case 11: left = webpxi_unpredict_from_corner(11, row, top, count, left); break;
        case 12: left = webpxi_unpredict_from_corner(12, row, top, count, left); break;
        case 13: left = webpxi_unpredict_from_average(13, row, top, count, left); break;
        default: left = webpxi_unpredict_from_black(row, count);
        }
    }
}

static void webpxi_unfilter_horizontal_v128(uint8_t *row, int width, uint8_t left) {
    webpxi_v128 carried = webpxi_v128_of(left * 0x01010101u);
    int x = 0;
    for (; x + 16 <= width; x += 16) {
        webpxi_v128 sums = webpxi_v128_load(row + x);
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 1));
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 2));
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 4));
        sums = webpxi_v128_add(sums, webpxi_v128_shift_up(sums, 8));
        webpxi_v128_store(row + x, webpxi_v128_add(sums, carried));
        carried = webpxi_v128_add(carried, webpxi_v128_repeat_last_byte(sums));
    }
    webpxi_unfilter_horizontal_scalar(row + x, width - x, x ? row[x - 1] : left);
}

static void webpxi_unfilter_vertical_v128(uint8_t *row, const uint8_t *top, int width) {
    int x = 0;
    for (; x + 16 <= width; x += 16)
        webpxi_v128_store(row + x, webpxi_v128_add(webpxi_v128_load(row + x), webpxi_v128_load(top + x)));
    webpxi_unfilter_vertical_scalar(row + x, top + x, width - x);
}

#endif
#endif

/* ======== src/dsp/vp8l_decode/sse2.h ======== */

/* The inverse lossless transforms that treat each pixel by itself, in SSE2. */
#ifndef WEBPXI_VP8L_DECODE_SSE2_H
#define WEBPXI_VP8L_DECODE_SSE2_H

#if WEBPXI_SSE2

/* A channel in a high byte, times a factor times 8, has the colour delta in the product's high half. */
static void webpxi_uncross_color_sse2(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits) {
    const __m128i high_bytes = _mm_set1_epi16(-256);
    const int whole = width & ~3;
    for (int x = 0; x < whole;) {
        const int end = WEBPXI_MIN(x + (1 << bits), whole);
        const __m128i tile = webpxi_load32(tiles + (x >> bits));
        const __m128i factors = _mm_srai_epi16(_mm_unpacklo_epi8(_mm_setzero_si128(), tile), 5);
        const __m128i of_green = _mm_shuffle_epi32(_mm_shufflelo_epi16(factors, 1), 0);
        const __m128i of_red = _mm_slli_epi32(_mm_shuffle_epi32(factors, 0x55), 16);
        for (; x < end; x += 4) {
            __m128i pixels = webpxi_load128(from + x);
            const __m128i green = webpxi_repeat_low_halves_sse2(_mm_and_si128(pixels, high_bytes));
            pixels = _mm_add_epi8(pixels, _mm_andnot_si128(high_bytes, _mm_mulhi_epi16(green, of_green)));
            const __m128i from_red = _mm_mulhi_epi16(_mm_slli_epi16(pixels, 8), of_red);
            webpxi_store128(to + x, _mm_add_epi8(pixels, _mm_srli_epi32(_mm_slli_epi32(from_red, 8), 24)));
        }
    }
    webpxi_uncross_color_from(whole, from, to, width, tiles, bits);
}

static void webpxi_add_green_sse2(const uint32_t *from, uint32_t *to, int width) {
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        const __m128i pixels = webpxi_load128(from + x);
        webpxi_store128(to + x, _mm_add_epi8(pixels, webpxi_repeat_low_halves_sse2(_mm_srli_epi16(pixels, 8))));
    }
    webpxi_add_green_scalar(from + x, to + x, width - x);
}

static void webpxi_write_quads_sse2(const uint32_t *from, uint8_t *to, int width, const webpxi_quad_recipe *recipe) {
    const __m128i greens = _mm_set1_epi32(-recipe->adds_green), fill = _mm_set1_epi32((int)recipe->fill);
    const __m128i swapped = _mm_set1_epi32(recipe->red_first ? 0x00ff00ff : 0);
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        __m128i pixels = webpxi_load128(from + x);
        pixels = _mm_add_epi8(pixels, _mm_and_si128(webpxi_repeat_low_halves_sse2(_mm_srli_epi16(pixels, 8)), greens));
        const __m128i turned = _mm_shufflehi_epi16(_mm_shufflelo_epi16(pixels, 0xb1), 0xb1);
        pixels = _mm_or_si128(_mm_andnot_si128(swapped, pixels), _mm_and_si128(swapped, turned));
        webpxi_store128(to + 4 * x, _mm_or_si128(pixels, fill));
    }
    webpxi_write_quads_scalar(from + x, to + 4 * x, width - x, recipe);
}

WEBPXI_INLINE __m128i webpxi_load_greens_sse2(const uint32_t *from) {
    return _mm_srli_epi32(_mm_slli_epi32(webpxi_load128(from), 16), 24);
}

static void webpxi_extract_green_sse2(const uint32_t *from, uint8_t *to, int width) {
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const __m128i greens =
            _mm_packs_epi32(webpxi_load_greens_sse2(from + x), webpxi_load_greens_sse2(from + x + 4));
        webpxi_store64(to + x, _mm_packus_epi16(greens, greens));
    }
    webpxi_extract_green_scalar(from + x, to + x, width - x);
}

#endif
#endif

/* ======== src/dsp/vp8l_decode/avx2.h ======== */

/* The inverse lossless transforms that treat each pixel by itself, in AVX2. */
#ifndef WEBPXI_VP8L_DECODE_AVX2_H
#define WEBPXI_VP8L_DECODE_AVX2_H

#if WEBPXI_AVX2

/* A byte shuffle that does the same within each pixel. Each byte of `order` is 0 to 3, or 0x80 for zero. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_channel_order_avx2(uint32_t order) {
    const __m256i starts =
        _mm256_setr_epi32(0, 0x04040404, 0x08080808, 0x0c0c0c0c, 0, 0x04040404, 0x08080808, 0x0c0c0c0c);
    return _mm256_or_si256(starts, _mm256_set1_epi32((int)order));
}

WEBPXI_TARGET_AVX2 static void webpxi_uncross_color_avx2(const uint32_t *from, uint32_t *to, int width,
                                                         const uint32_t *tiles, int bits) {
    const __m256i green_twice = webpxi_channel_order_avx2(0x01800180), red = webpxi_channel_order_avx2(0x80800280);
    const __m256i green_factors = webpxi_channel_order_avx2(0x00800180), low_bytes = _mm256_set1_epi16(255);
    const int whole = width & ~7;
    if (bits < 3) {
        webpxi_uncross_color_sse2(from, to, width, tiles, bits);
        return;
    }
    for (int x = 0; x < whole;) {
        const int end = WEBPXI_MIN(x + (1 << bits), whole);
        const __m256i tile = _mm256_set1_epi32((int)tiles[x >> bits]);
        const __m256i of_green = _mm256_srai_epi16(_mm256_shuffle_epi8(tile, green_factors), 5);
        const __m256i of_red = _mm256_srai_epi16(_mm256_shuffle_epi8(tile, red), 5);
        for (; x < end; x += 8) {
            __m256i pixels = webpxi_load256(from + x);
            const __m256i from_green = _mm256_mulhi_epi16(_mm256_shuffle_epi8(pixels, green_twice), of_green);
            pixels = _mm256_add_epi8(pixels, _mm256_and_si256(from_green, low_bytes));
            const __m256i from_red = _mm256_mulhi_epi16(_mm256_shuffle_epi8(pixels, red), of_red);
            webpxi_store256(to + x, _mm256_add_epi8(pixels, _mm256_and_si256(from_red, low_bytes)));
        }
    }
    _mm256_zeroupper();
    webpxi_uncross_color_from(whole, from, to, width, tiles, bits);
}

WEBPXI_TARGET_AVX2 static void webpxi_add_green_avx2(const uint32_t *from, uint32_t *to, int width) {
    const __m256i green_twice = webpxi_channel_order_avx2(0x80018001);
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const __m256i pixels = webpxi_load256(from + x);
        webpxi_store256(to + x, _mm256_add_epi8(pixels, _mm256_shuffle_epi8(pixels, green_twice)));
    }
    _mm256_zeroupper();
    webpxi_add_green_scalar(from + x, to + x, width - x);
}

WEBPXI_TARGET_AVX2 static void webpxi_write_quads_avx2(const uint32_t *from, uint8_t *to, int width,
                                                       const webpxi_quad_recipe *recipe) {
    const __m256i greens = webpxi_channel_order_avx2(recipe->adds_green ? 0x80018001u : 0x80808080u);
    const __m256i order = webpxi_channel_order_avx2(recipe->red_first ? 0x03000102 : 0x03020100);
    const __m256i fill = _mm256_set1_epi32((int)recipe->fill);
    int x = 0;
    for (; x + 8 <= width; x += 8) {
        const __m256i pixels = webpxi_load256(from + x);
        const __m256i sums = _mm256_add_epi8(_mm256_shuffle_epi8(pixels, order), _mm256_shuffle_epi8(pixels, greens));
        webpxi_store256(to + 4 * x, _mm256_or_si256(sums, fill));
    }
    _mm256_zeroupper();
    if (x < width) webpxi_write_quads_scalar(from + x, to + 4 * x, width - x, recipe);
}

/* A palette whose indices are bundled has at most 16 colours, which fit two registers. */
WEBPXI_TARGET_AVX2 static void webpxi_apply_palette_avx2(const uint32_t *from, uint32_t *to, int width,
                                                         const uint32_t *palette, int bits) {
    const __m256i places = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const __m256i bundles = _mm256_srli_epi32(places, bits);
    const __m256i offsets = _mm256_and_si256(_mm256_slli_epi32(places, 3 - bits), _mm256_set1_epi32(7));
    const __m256i shifts = _mm256_add_epi32(offsets, _mm256_set1_epi32(8));
    const __m256i mask = _mm256_set1_epi32((1 << (8 >> bits)) - 1);
    const __m256i low_colors = webpxi_load256(palette), high_colors = webpxi_load256(palette + 8);
    int x = 0;
    for (; bits && x + (4 << bits) <= width; x += 8) {
        const __m256i source = _mm256_broadcastsi128_si256(webpxi_load128(from + (x >> bits)));
        const __m256i spread = _mm256_castps_si256(_mm256_permutevar_ps(_mm256_castsi256_ps(source), bundles));
        const __m256i indices = _mm256_and_si256(_mm256_srlv_epi32(spread, shifts), mask);
        webpxi_store256(to + x, _mm256_blendv_epi8(_mm256_permutevar8x32_epi32(low_colors, indices),
                                                   _mm256_permutevar8x32_epi32(high_colors, indices),
                                                   _mm256_cmpgt_epi32(indices, _mm256_set1_epi32(7))));
    }
    _mm256_zeroupper();
    webpxi_apply_palette_scalar(from + (x >> bits), to + x, width - x, palette, bits);
}

#endif
#endif

/* ======== src/dsp/vp8l_decode/neon.h ======== */

/* The inverse lossless transforms that treat each pixel by itself, in NEON. */
#ifndef WEBPXI_VP8L_DECODE_NEON_H
#define WEBPXI_VP8L_DECODE_NEON_H

#if WEBPXI_NEON

/* Shuffles the bytes within each pixel. Each byte of `order` is 0 to 3, or 0x80 for zero. */
WEBPXI_INLINE uint8x16_t webpxi_order_channels_neon(uint8x16_t pixels, uint32_t order) {
    static const uint32_t starts[4] = {0, 0x04040404, 0x08080808, 0x0c0c0c0c};
    return vqtbl1q_u8(pixels, vorrq_u8(webpxi_v128_load(starts), webpxi_v128_of(order)));
}

/* A channel in a high byte, times a factor times 4, has the colour delta in the doubled product's high half. */
WEBPXI_INLINE uint8x16_t webpxi_add_color_deltas_neon(uint8x16_t pixels, uint32_t channel_order, int16x8_t factors) {
    const int16x8_t channels = vreinterpretq_s16_u8(webpxi_order_channels_neon(pixels, channel_order));
    return vaddq_u8(pixels, vreinterpretq_u8_s16(vandq_s16(vqdmulhq_s16(channels, factors), vdupq_n_s16(255))));
}

static void webpxi_uncross_color_neon(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits) {
    const int whole = width & ~3;
    for (int x = 0; x < whole;) {
        const int end = WEBPXI_MIN(x + (1 << bits), whole);
        const uint8x16_t tile = webpxi_v128_of(tiles[x >> bits]);
        const int16x8_t of_green = vshrq_n_s16(vreinterpretq_s16_u8(webpxi_order_channels_neon(tile, 0x00800180)), 6);
        const int16x8_t of_red = vshrq_n_s16(vreinterpretq_s16_u8(webpxi_order_channels_neon(tile, 0x80800280)), 6);
        for (; x < end; x += 4) {
            const uint8x16_t pixels = webpxi_add_color_deltas_neon(webpxi_v128_load(from + x), 0x01800180, of_green);
            webpxi_v128_store(to + x, webpxi_add_color_deltas_neon(pixels, 0x80800280, of_red));
        }
    }
    webpxi_uncross_color_from(whole, from, to, width, tiles, bits);
}

static void webpxi_add_green_neon(const uint32_t *from, uint32_t *to, int width) {
    int x = 0;
    for (; x + 4 <= width; x += 4) {
        const uint8x16_t pixels = webpxi_v128_load(from + x);
        webpxi_v128_store(to + x, vaddq_u8(pixels, webpxi_order_channels_neon(pixels, 0x80018001)));
    }
    webpxi_add_green_scalar(from + x, to + x, width - x);
}

static void webpxi_extract_green_neon(const uint32_t *from, uint8_t *to, int width) {
    int x = 0;
    for (; x + 16 <= width; x += 16) vst1q_u8(to + x, vld4q_u8((const uint8_t *)(from + x)).val[1]);
    webpxi_extract_green_scalar(from + x, to + x, width - x);
}

#endif
#endif

typedef struct webpxi_vp8l_inverse_kernels {
    void (*predict)(uint32_t *row, const uint32_t *top, int width, const uint32_t *tiles, int bits);
    void (*cross_color)(const uint32_t *from, uint32_t *to, int width, const uint32_t *tiles, int bits);
    void (*add_green)(const uint32_t *from, uint32_t *to, int width);
    void (*write_quads)(const uint32_t *from, uint8_t *to, int width, const webpxi_quad_recipe *recipe);
    void (*apply_palette)(const uint32_t *from, uint32_t *to, int width, const uint32_t *palette, int bits);
    void (*extract_green)(const uint32_t *from, uint8_t *to, int width);
    void (*unfilter_horizontal)(uint8_t *row, int width, uint8_t left);
    void (*unfilter_vertical)(uint8_t *row, const uint8_t *top, int width);
} webpxi_vp8l_inverse_kernels;

static inline void webpxi_vp8l_inverse_kernels_init(webpxi_vp8l_inverse_kernels *kernels, webpxi_cpu cpu) {
    kernels->predict = webpxi_unpredict_scalar;
    kernels->cross_color = webpxi_uncross_color_scalar;
    kernels->add_green = webpxi_add_green_scalar;
    kernels->write_quads = webpxi_write_quads_scalar;
    kernels->apply_palette = webpxi_apply_palette_scalar;
    kernels->extract_green = webpxi_extract_green_scalar;
    kernels->unfilter_horizontal = webpxi_unfilter_horizontal_scalar;
    kernels->unfilter_vertical = webpxi_unfilter_vertical_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_SSE2 || WEBPXI_NEON
    kernels->predict = webpxi_unpredict_v128;
    kernels->unfilter_horizontal = webpxi_unfilter_horizontal_v128;
    kernels->unfilter_vertical = webpxi_unfilter_vertical_v128;
#endif
#if WEBPXI_SSE2
    kernels->cross_color = webpxi_uncross_color_sse2;
    kernels->add_green = webpxi_add_green_sse2;
    kernels->write_quads = webpxi_write_quads_sse2;
    kernels->extract_green = webpxi_extract_green_sse2;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->cross_color = webpxi_uncross_color_avx2;
    kernels->add_green = webpxi_add_green_avx2;
    kernels->write_quads = webpxi_write_quads_avx2;
    kernels->apply_palette = webpxi_apply_palette_avx2;
#endif
#if WEBPXI_NEON
    kernels->cross_color = webpxi_uncross_color_neon;
    kernels->add_green = webpxi_add_green_neon;
    kernels->extract_green = webpxi_extract_green_neon;
#endif
}

#endif

/* ======== src/vp8l/decode/coded_image.h ======== */

/* The symbol loop: decodes an entropy-coded image (RFC 9649, 3.6), whose pixels are literals, LZ77 backward references
   and colour cache hits. It stops before the first step that is not wholly at hand, so nothing is ever undone. */
#ifndef WEBPXI_VP8L_DECODE_CODED_IMAGE_H
#define WEBPXI_VP8L_DECODE_CODED_IMAGE_H

/* ======== src/vp8l/decode/groups.h ======== */

/* Reads a group of five prefix codes into tables. */
#ifndef WEBPXI_VP8L_DECODE_GROUPS_H
#define WEBPXI_VP8L_DECODE_GROUPS_H

/* ======== src/vp8l/decode/code_lengths.h ======== */

/* Reads the description of one prefix code (RFC 9649, 3.7.2.1). It can stop after any code length. */
#ifndef WEBPXI_VP8L_DECODE_CODE_LENGTHS_H
#define WEBPXI_VP8L_DECODE_CODE_LENGTHS_H

/* ======== src/vp8l/decode/bits.h ======== */

/* Reads a lossless bitstream's bits, lowest first. The last bytes at hand are read from a copy with zeroes after it, so
   a refill never has to look for the end. What has been read counts only once it is committed: a decoder that runs out
   of input goes on from its last commit. */
#ifndef WEBPXI_VP8L_DECODE_BITS_H
#define WEBPXI_VP8L_DECODE_BITS_H

enum {
    WEBPXI_BITS_MARGIN = 24,    /* what three refills may touch */
    WEBPXI_BITS_LEAST_BYTES = 8 /* libwebp takes a shorter bitstream for this long */
};

/* All that lasts from one call to the next. */
typedef struct webpxi_bit_input {
    webpx_bytes bytes; /* those at hand */
    size_t start;      /* how many came before them */
    int is_last;       /* none come after them */
    int64_t position;  /* of the first bit that is not committed */
} webpxi_bit_input;

/* The part of a reader that a hot loop keeps in registers. */
typedef struct webpxi_bits {
    const uint8_t *next;
    uint64_t buffer;
    uint32_t count; /* only its low six bits mean anything, so that a whole table entry can be subtracted */
} webpxi_bits;

/* Points into itself: never copy one. */
typedef struct webpxi_bit_reader {
    webpxi_bits bits;
    const uint8_t *limit; /* up to here, `next` has its margin */
    const uint8_t *end;
    int in_tail;
    webpxi_bit_input *input;
    uint8_t tail[3 * WEBPXI_BITS_MARGIN];
} webpxi_bit_reader;

static inline const webpx_error *webpxi_bits_ran_out(void) {
    WEBPXI_FAIL(WEBPX_TRUNCATED, "the lossless data ends early");
}

WEBPXI_NOINLINE const uint8_t *webpxi_bits_enter_tail(webpxi_bit_reader *reader, const uint8_t *next) {
    /* Far past the end already: go round the same zeroes, where the overrun still shows. */
    if (reader->in_tail) return reader->limit;
    const size_t left = (size_t)(reader->end - next);
    memset(reader->tail, 0, sizeof reader->tail);
    memcpy(reader->tail, next, left);
    reader->in_tail = 1;
    reader->end = reader->tail + left;
    reader->limit = reader->tail + 2 * WEBPXI_BITS_MARGIN;
    return reader->tail;
}

/* Makes room for three refills. */
WEBPXI_INLINE void webpxi_bits_guard(webpxi_bit_reader *reader, webpxi_bits *bits) {
    if (WEBPXI_UNLIKELY(bits->next > reader->limit)) bits->next = webpxi_bits_enter_tail(reader, bits->next);
}

/* Leaves at least 56 bits to take. All 64 bits of the buffer are the stream's, and may be looked at. */
WEBPXI_INLINE void webpxi_bits_refill(webpxi_bits *bits) {
    bits->buffer |= webpxi_load_le64(bits->next) << (bits->count & 63);
    bits->next += ~bits->count >> 3 & 7;
    bits->count |= 56;
}

/* Drops as many bits as the low six bits of `count` say. */
WEBPXI_INLINE void webpxi_bits_drop(webpxi_bits *bits, uint32_t count) {
    bits->buffer >>= count & 63;
    bits->count -= count;
}

WEBPXI_INLINE uint32_t webpxi_bits_take(webpxi_bits *bits, uint32_t count) {
    const uint32_t value = (uint32_t)bits->buffer & ((1u << count) - 1);
    webpxi_bits_drop(bits, count);
    return value;
}

/* Negative once more bits have been taken than the stream has. */
WEBPXI_INLINE int64_t webpxi_bits_left(const webpxi_bit_reader *reader, const webpxi_bits *bits) {
    return 8 * (int64_t)(reader->end - bits->next) + (bits->count & 63);
}

WEBPXI_INLINE int webpxi_bits_overran(const webpxi_bit_reader *reader, const webpxi_bits *bits) {
    return webpxi_bits_left(reader, bits) < 0;
}

/* The position after the last bit at hand. */
WEBPXI_INLINE int64_t webpxi_bit_input_end(const webpxi_bit_input *input) {
    return 8 * (int64_t)WEBPXI_MAX(input->start + input->bytes.size, (size_t)WEBPXI_BITS_LEAST_BYTES);
}

/* Fails, and changes nothing, if more bits have been taken than are at hand. */
WEBPXI_NOINLINE const webpx_error *webpxi_bits_commit(webpxi_bit_reader *reader) {
    const int64_t left = webpxi_bits_left(reader, &reader->bits);
    if (left < 0) return webpxi_bits_ran_out();
    reader->input->position = webpxi_bit_input_end(reader->input) - left;
    return NULL;
}

/* For headers. At most 30 bits. */
WEBPXI_NOINLINE int webpxi_read_bits(webpxi_bit_reader *reader, int count) {
    webpxi_bits_guard(reader, &reader->bits);
    webpxi_bits_refill(&reader->bits);
    return (int)webpxi_bits_take(&reader->bits, (uint32_t)count);
}

/* Starts at the input's position. It has WEBPXI_BITS_LEAST_BYTES, or is all there. */
WEBPXI_NOINLINE void webpxi_bit_reader_open(webpxi_bit_reader *reader, webpxi_bit_input *input) {
    static const uint8_t no_bytes[1] = {0};
    const uint8_t *data = input->bytes.size ? input->bytes.data : no_bytes;
    const size_t first = (size_t)(input->position / 8), skipped = WEBPXI_MIN(first - input->start, input->bytes.size);
    reader->input = input;
    reader->bits.buffer = 0;
    reader->bits.count = 0;
    reader->in_tail = 0;
    reader->end = data + input->bytes.size;
    if (input->bytes.size - skipped >= WEBPXI_BITS_MARGIN) {
        reader->bits.next = data + skipped;
        reader->limit = reader->end - WEBPXI_BITS_MARGIN;
    } else {
        reader->bits.next = webpxi_bits_enter_tail(reader, data + skipped);
        reader->end = reader->tail + ((size_t)(webpxi_bit_input_end(input) / 8) - first);
    }
    webpxi_read_bits(reader, (int)(input->position % 8));
}

#endif

/* ======== src/vp8l/decode/lookup.h ======== */

/* Look-up tables for prefix codes: a root indexed by the next few bits, and second levels for longer codes.
   An entry's low byte is the bits that it takes; its symbol stands higher up, wherever its user wants it. */
#ifndef WEBPXI_VP8L_DECODE_LOOKUP_H
#define WEBPXI_VP8L_DECODE_LOOKUP_H

enum {
    /* Marks a root entry that holds its second level's offset << 16 and index bits << 8. */
    WEBPXI_LOOKUP_LINK = 0x80,
    WEBPXI_LOOKUP_MIN_ROOT_BITS = 6,
    WEBPXI_LOOKUP_MAX_ROOT_BITS = 11
};

typedef struct webpxi_code_listing {
    int count;
    uint32_t per_length[WEBPXI_VP8L_MAX_CODE_BITS + 1];
    uint16_t symbols[WEBPXI_VP8L_MAX_ALPHABET + 1]; /* symbol << 4 | length, rising */
    uint16_t sorted[WEBPXI_VP8L_MAX_ALPHABET];      /* the same, in the order of their codes */
} webpxi_code_listing;

typedef struct webpxi_lookup {
    const uint32_t *entries;
    size_t mask; /* 0: the code has one symbol, which takes no bits */
} webpxi_lookup;

static inline int webpxi_code_longest(const webpxi_code_listing *code) {
    int length = WEBPXI_VP8L_MAX_CODE_BITS;
    if (code->count == 1) return 0;
    while (!code->per_length[length]) length--;
    return length;
}

/* A code of n bits is met about once in 2^n reads. The root loses a bit while the mispredicted branches that this adds
   cost less than loading its upper half into the processor's cache. Every entry is as likely as any other and groups
   take turns, so however often a table is read, it is loaded again about every thousand reads. */
static inline int webpxi_lookup_root_bits(const webpxi_code_listing *code, uint32_t reads) {
    const uint32_t reads_per_load = 1024, misprediction_cost = 16, second_level_cost = 4;
    const uint32_t weight = WEBPXI_MIN(reads, reads_per_load) * misprediction_cost;
    int bits = WEBPXI_MIN(webpxi_code_longest(code), (int)WEBPXI_LOOKUP_MAX_ROOT_BITS);
    for (; bits > WEBPXI_LOOKUP_MIN_ROOT_BITS; bits--) {
        const uint32_t demoted = code->per_length[bits];
        if ((demoted * weight >> bits) + demoted * second_level_cost > 1u << bits) break;
    }
    return bits;
}

/* Entries that are enough. A second level whose codes have one length has an entry for each. Codes are in order of
   length, so of the other second levels at most one ends in each length. */
static inline size_t webpxi_lookup_bound(const webpxi_code_listing *code, int root_bits) {
    size_t size = (size_t)1 << root_bits;
    for (int length = root_bits + 1; length <= WEBPXI_VP8L_MAX_CODE_BITS && code->count > 1; length++)
        if (code->per_length[length]) size += code->per_length[length] + ((size_t)1 << (length - root_bits));
    return size;
}

/* Codes arrive top bit first, so an index is a code mirrored. These are the index bits that differ between `code` and
   the code before it, in a table of `size` entries. */
WEBPXI_INLINE uint32_t webpxi_mirrored_step(uint32_t code, uint32_t size) {
    return size - (size >> 1 >> webpxi_trailing_zeros(code));
}

static inline void webpxi_code_sort(webpxi_code_listing *code) {
    uint32_t place[WEBPXI_VP8L_MAX_CODE_BITS + 1];
    place[1] = 0;
    for (int length = 1; length < WEBPXI_VP8L_MAX_CODE_BITS; length++)
        place[length + 1] = place[length] + code->per_length[length];
    for (int i = 0; i < code->count; i++) code->sorted[place[code->symbols[i] & 15]++] = code->symbols[i];
}

/* Goes from the last code, which is all ones, downwards: the first code met in a second level is then its longest. */
static inline size_t webpxi_lookup_fill_second_levels(uint32_t *table, int root_bits, const webpxi_code_listing *code,
                                                      int shift) {
    const uint32_t root_size = 1u << root_bits;
    const uint16_t *symbol = code->sorted + code->count;
    uint32_t used = root_size, level = 0, level_size = 0, root_index = root_size;
    int length = webpxi_code_longest(code);
    uint32_t value = (1u << length) - 1, index = value;
    for (; length > root_bits; length--, value >>= 1, index &= (1u << length) - 1) {
        const uint32_t rest = (uint32_t)(length - root_bits);
        for (uint32_t left = code->per_length[length]; left; left--) {
            if ((index & (root_size - 1)) != root_index) {
                root_index = index & (root_size - 1);
                level = used;
                level_size = 1u << rest;
                used += level_size;
                table[root_index] = level << 16 | rest << 8 | WEBPXI_LOOKUP_LINK | (uint32_t)root_bits;
            }
            const uint32_t entry = (uint32_t)(*--symbol >> 4) << shift | rest;
            for (uint32_t i = index >> root_bits; i < level_size; i += 1u << rest) table[level + i] = entry;
            index ^= webpxi_mirrored_step(value-- | 1u << length, 1u << length);
        }
    }
    return used;
}

/* The code must have passed webpxi_code_check. Symbols are shifted left by `shift`. Returns the entries used. */
WEBPXI_NOINLINE size_t webpxi_lookup_fill(uint32_t *table, int root_bits, webpxi_code_listing *code, int shift) {
    const uint16_t *symbol = code->sorted;
    uint32_t value = 0, index = 0;
    table[0] = (uint32_t)(code->symbols[0] >> 4) << shift;
    if (code->count == 1) return 1;
    webpxi_code_sort(code);
    /* The table for the codes so far, twice over, is the table with one more index bit. */
    for (int length = 1; length <= root_bits; length++, value *= 2) {
        const uint32_t size = 1u << length;
        if (symbol != code->sorted) memcpy(table + size / 2, table, size / 2 * sizeof *table);
        for (uint32_t left = code->per_length[length]; left; left--) {
            table[index] = (uint32_t)(*symbol++ >> 4) << shift | (uint32_t)length;
            index ^= webpxi_mirrored_step(++value, size);
        }
    }
    if (symbol == code->sorted + code->count) return (size_t)1 << root_bits;
    return webpxi_lookup_fill_second_levels(table, root_bits, code, shift);
}

/* Takes the code whose root entry this is, and returns its final entry. */
WEBPXI_INLINE uint32_t webpxi_lookup_finish(const webpxi_lookup *lookup, uint32_t entry, webpxi_bits *bits) {
    if (WEBPXI_UNLIKELY(entry & WEBPXI_LOOKUP_LINK)) {
        webpxi_bits_drop(bits, entry);
        entry = lookup->entries[(entry >> 16) + ((uint32_t)bits->buffer & ((1u << (entry >> 8 & 31)) - 1))];
    }
    webpxi_bits_drop(bits, entry);
    return entry;
}

WEBPXI_INLINE uint32_t webpxi_lookup_peek(const webpxi_lookup *lookup, const webpxi_bits *bits) {
    return lookup->entries[(size_t)bits->buffer & lookup->mask];
}

WEBPXI_INLINE uint32_t webpxi_lookup_take(const webpxi_lookup *lookup, webpxi_bits *bits) {
    return webpxi_lookup_finish(lookup, webpxi_lookup_peek(lookup, bits), bits);
}

#endif

typedef struct webpxi_code_reader {
    webpxi_code_listing code;
    int is_under_way; /* a normal code's lengths have begun, and the fields below hold */
    int symbol, reads_left;
    uint32_t repeated, mask;
    uint32_t table[1 << WEBPXI_VP8L_MAX_CODE_LENGTH_BITS]; /* of the code that codes the lengths */
} webpxi_code_reader;

static inline void webpxi_code_clear(webpxi_code_listing *code) {
    memset(code->per_length, 0, sizeof code->per_length);
    code->count = 0;
}

/* Symbols come in rising order. A length of 0 is overwritten by the next symbol, which spares a branch. */
WEBPXI_INLINE int webpxi_code_append(webpxi_code_listing *code, int count, int symbol, uint32_t length) {
    code->symbols[count] = (uint16_t)((uint32_t)symbol << 4 | length);
    code->per_length[length]++;
    return count + (length != 0);
}

static inline const webpx_error *webpxi_code_check(const webpxi_code_listing *code) {
    uint32_t filled = 0;
    if (code->count == 0) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code has no symbols");
    if (code->count == 1) return NULL;
    for (int length = 1; length <= WEBPXI_VP8L_MAX_CODE_BITS; length++) filled = 2 * filled + code->per_length[length];
    if (filled < 1u << WEBPXI_VP8L_MAX_CODE_BITS) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code is incomplete");
    if (filled > 1u << WEBPXI_VP8L_MAX_CODE_BITS) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code is over-subscribed");
    return NULL;
}

/* As in libwebp, a symbol past the alphabet is left out. */
static inline void webpxi_read_simple_code(webpxi_bit_reader *reader, int alphabet, webpxi_code_listing *code) {
    const int flags = webpxi_read_bits(reader, 2);
    const int first = webpxi_read_bits(reader, flags & 2 ? 8 : 1);
    const int second = flags & 1 ? webpxi_read_bits(reader, 8) : first;
    const int low = WEBPXI_MIN(first, second), high = WEBPXI_MAX(first, second);
    webpxi_code_clear(code);
    if (low < alphabet) code->count = webpxi_code_append(code, 0, low, 1);
    if (high < alphabet && high != low) code->count = webpxi_code_append(code, 1, high, 1);
}

static inline const webpx_error *webpxi_read_code_of_lengths(webpxi_bit_reader *reader, webpxi_code_listing *code) {
    uint8_t lengths[WEBPXI_VP8L_CODE_LENGTH_SYMBOLS] = {0};
    const int stored = 4 + webpxi_read_bits(reader, 4);
    webpxi_bits bits = reader->bits;
    int count = 0;
    webpxi_bits_guard(reader, &bits);
    for (int place = 0; place < stored; place++) {
        if (place % 16 == 0) webpxi_bits_refill(&bits);
        lengths[webpxi_vp8l_code_length_order(place)] = (uint8_t)webpxi_bits_take(&bits, 3);
    }
    reader->bits = bits;
    webpxi_code_clear(code);
    for (int symbol = 0; symbol < WEBPXI_VP8L_CODE_LENGTH_SYMBOLS; symbol++)
        count = webpxi_code_append(code, count, symbol, lengths[symbol]);
    code->count = count;
    return webpxi_code_check(code);
}

static inline const webpx_error *webpxi_start_normal_code(webpxi_bit_reader *reader, int alphabet,
                                                          webpxi_code_reader *state) {
    WEBPXI_TRY(webpxi_read_code_of_lengths(reader, &state->code));
    const int root_bits = webpxi_code_longest(&state->code);
    state->mask = (1u << root_bits) - 1;
    webpxi_lookup_fill(state->table, root_bits, &state->code, 8);
    state->reads_left = alphabet;
    if (webpxi_read_bits(reader, 1))
        state->reads_left = 2 + webpxi_read_bits(reader, 2 + 2 * webpxi_read_bits(reader, 3));
    if (state->reads_left > alphabet) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code has more lengths than symbols");
    WEBPXI_TRY(webpxi_bits_commit(reader));
    webpxi_code_clear(&state->code);
    state->symbol = 0;
    state->repeated = WEBPXI_VP8L_INITIAL_REPEATED_LENGTH;
    state->is_under_way = 1;
    return NULL;
}

WEBPXI_INLINE uint32_t webpxi_repeat_bits(uint32_t length) {
    return length < WEBPXI_VP8L_REPEAT_LAST ? 0 : length == WEBPXI_VP8L_REPEAT_MANY_ZEROS ? 7 : length - 14;
}

static inline const webpx_error *webpxi_read_code_lengths(webpxi_bit_reader *reader, int alphabet,
                                                          webpxi_code_reader *state) {
    webpxi_code_listing *code = &state->code;
    webpxi_bits bits = reader->bits;
    const uint32_t mask = state->mask;
    uint32_t repeated = state->repeated;
    int symbol = state->symbol, count = code->count, reads_left = state->reads_left;
    webpxi_bits_guard(reader, &bits);
    webpxi_bits_refill(&bits);
    for (; symbol < alphabet && reads_left; reads_left--) {
        const uint32_t entry = state->table[bits.buffer & mask], length = entry >> 8;
        if (WEBPXI_UNLIKELY(reader->end - bits.next < WEBPXI_BITS_MARGIN)) {
            webpxi_bits_guard(reader, &bits);
            if (webpxi_bits_left(reader, &bits) < (entry & 255) + webpxi_repeat_bits(length)) break;
        }
        webpxi_bits_refill(&bits);
        webpxi_bits_drop(&bits, entry);
        if (length < WEBPXI_VP8L_REPEAT_LAST) {
            count = webpxi_code_append(code, count, symbol++, length);
            repeated = length ? length : repeated;
            continue;
        }
        const int least = length == WEBPXI_VP8L_REPEAT_MANY_ZEROS ? 11 : 3;
        const int end = symbol + least + (int)webpxi_bits_take(&bits, webpxi_repeat_bits(length));
        for (; length == WEBPXI_VP8L_REPEAT_LAST && symbol < WEBPXI_MIN(end, alphabet); symbol++)
            count = webpxi_code_append(code, count, symbol, repeated);
        symbol = end;
    }
    reader->bits = bits;
    code->count = count;
    state->symbol = symbol;
    state->reads_left = reads_left;
    state->repeated = repeated;
    state->is_under_way = symbol < alphabet && reads_left;
    if (symbol > alphabet) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a prefix code repeats a length past its last symbol");
    return NULL;
}

/* A code that comes back without an error is complete, or has one symbol. */
static inline const webpx_error *webpxi_read_code(webpxi_bit_reader *reader, int alphabet, webpxi_code_reader *state) {
    if (!state->is_under_way && webpxi_read_bits(reader, 1)) {
        webpxi_read_simple_code(reader, alphabet, &state->code);
    } else {
        if (!state->is_under_way) WEBPXI_TRY(webpxi_start_normal_code(reader, alphabet, state));
        WEBPXI_TRY(webpxi_read_code_lengths(reader, alphabet, state));
    }
    WEBPXI_TRY(webpxi_bits_commit(reader));
    return state->is_under_way ? webpxi_bits_ran_out() : webpxi_code_check(&state->code);
}

#endif

/* ======== src/vp8l/decode/storage.h ======== */

/* The lossless decoder's memory, which serves frame after frame. */
#ifndef WEBPXI_VP8L_DECODE_STORAGE_H
#define WEBPXI_VP8L_DECODE_STORAGE_H

typedef struct webpxi_kept_block {
    void *data;
    size_t size;
} webpxi_kept_block;

/* Replaces a block that is too small, contents and all. Where nothing can be freed, doubling keeps the total for ever
   larger frames in proportion to the largest. */
WEBPXI_NOINLINE const webpx_error *webpxi_keep_block(webpxi_memory *memory, webpxi_kept_block *block, size_t size) {
    if (size <= block->size) return NULL;
    if (memory->allocator.alloc && !memory->allocator.free) size = WEBPXI_MAX(size, 2 * block->size);
    webpxi_free(memory, block->data);
    block->data = webpxi_alloc(memory, size);
    block->size = block->data ? size : 0;
    return block->data ? NULL : webpxi_memory_error(memory);
}

/* Stands before its entries. */
typedef struct webpxi_table_block {
    struct webpxi_table_block *next;
    size_t size;
} webpxi_table_block;

/* Tables are cut from a chain of blocks that grows as codes really arrive, whatever number the file claims. */
typedef struct webpxi_table_store {
    webpxi_memory *memory;
    webpxi_table_block *first, *current;
    uint32_t *next, *end;
} webpxi_table_store;

/* Forgets the tables and keeps the blocks. */
static inline void webpxi_table_store_rewind(webpxi_table_store *store) {
    store->current = NULL;
    store->next = store->end = NULL;
}

/* Makes room for `count` entries at `next`. */
WEBPXI_NOINLINE const webpx_error *webpxi_table_store_reserve(webpxi_table_store *store, size_t count) {
    enum { WEBPXI_FIRST_BLOCK = 4096, WEBPXI_LARGEST_BLOCK = 1 << 16 };
    while (!store->current || (size_t)(store->end - store->next) < count) {
        webpxi_table_block **link = store->current ? &store->current->next : &store->first;
        if (!*link) {
            const size_t doubled = store->current ? 2 * store->current->size : (size_t)WEBPXI_FIRST_BLOCK;
            const size_t size = WEBPXI_MAX(WEBPXI_MIN(doubled, (size_t)WEBPXI_LARGEST_BLOCK), count);
            *link = (webpxi_table_block *)webpxi_alloc(store->memory, sizeof **link + size * sizeof *store->next);
            if (!*link) return webpxi_memory_error(store->memory);
            (*link)->next = NULL;
            (*link)->size = size;
        }
        store->current = *link;
        store->next = (uint32_t *)(void *)(store->current + 1);
        store->end = store->next + store->current->size;
    }
    return NULL;
}

static inline void webpxi_table_store_release(webpxi_table_store *store) {
    while (store->first) {
        webpxi_table_block *block = store->first;
        store->first = block->next;
        webpxi_free(store->memory, block);
    }
}

#endif

/* Red, blue and alpha entries add up to the pixel rotated right by 8 bits, with their lengths in green's place. */
enum { WEBPXI_SHIFT_OF_SYMBOL = 8, WEBPXI_SHIFT_OF_RED = 8, WEBPXI_SHIFT_OF_ALPHA = 16, WEBPXI_SHIFT_OF_BLUE = 24 };

typedef struct webpxi_code_group {
    webpxi_lookup codes[WEBPXI_VP8L_CODES];
    webpxi_lookup pair; /* a literal's last two coded channels at once, or a mask of 0 */
    int is_constant;    /* it gives one pixel over and over, for no bits */
} webpxi_code_group;

typedef struct webpxi_group_reader {
    webpxi_code_reader code_reader;
    int codes_done;
} webpxi_group_reader;

static inline int webpxi_group_is_constant(const webpxi_code_group *group) {
    const webpxi_lookup *codes = group->codes;
    if (codes[WEBPXI_VP8L_GREEN].mask) return 0;
    const uint32_t green = codes[WEBPXI_VP8L_GREEN].entries[0] >> WEBPXI_SHIFT_OF_SYMBOL;
    if (green >= WEBPXI_VP8L_LITERALS) return green >= WEBPXI_VP8L_FIRST_CACHE_SYMBOL;
    return !(codes[WEBPXI_VP8L_RED].mask | codes[WEBPXI_VP8L_BLUE].mask | codes[WEBPXI_VP8L_ALPHA].mask);
}

static inline const webpx_error *webpxi_store_lookup(webpxi_table_store *store, webpxi_code_listing *code, int shift,
                                                     uint32_t reads, webpxi_lookup *lookup) {
    const int root_bits = webpxi_lookup_root_bits(code, reads);
    WEBPXI_TRY(webpxi_table_store_reserve(store, webpxi_lookup_bound(code, root_bits)));
    uint32_t *table = store->next;
    store->next += webpxi_lookup_fill(table, root_bits, code, shift);
    lookup->entries = table;
    lookup->mask = ((size_t)1 << root_bits) - 1;
    return NULL;
}

/* Each look-up waits for the one before, so it pays to join two, if they nearly always fit one table. An entry where
   they do not is marked as a link. */
static inline const webpx_error *webpxi_pair_channels(webpxi_table_store *store, uint32_t pixels,
                                                      webpxi_code_group *group) {
    const uint32_t bits = 9, size = 1u << bits, most_misses = size / 5, least_pixels = 8 * size;
    const webpxi_lookup *first =
        &group->codes[group->codes[WEBPXI_VP8L_ALPHA].mask ? WEBPXI_VP8L_BLUE : WEBPXI_VP8L_RED];
    const webpxi_lookup *second = first + 1;
    uint32_t misses = 0;
    group->pair.mask = 0;
    if (pixels < least_pixels) return NULL;
    WEBPXI_TRY(webpxi_table_store_reserve(store, size));
    uint32_t *table = store->next;
    for (size_t i = 0; i < size; i++) {
        const uint32_t one = first->entries[i & first->mask], other = second->entries[i >> (one & 31) & second->mask];
        const uint32_t fits = (one & 255) + (other & 255) <= bits;
        table[i] = fits ? one + other : (uint32_t)WEBPXI_LOOKUP_LINK;
        misses += !fits;
        if (misses > most_misses) return NULL;
    }
    store->next += size;
    group->pair.entries = table;
    group->pair.mask = size - 1;
    return NULL;
}

/* `pixels` is about how many the group covers. Without `group`, the codes are only checked.
   Raises *last_distance_symbol to the highest that the group has. */
static inline const webpx_error *webpxi_read_group(webpxi_bit_reader *reader, webpxi_group_reader *state,
                                                   int cache_bits, uint32_t pixels, webpxi_table_store *store,
                                                   webpxi_code_group *group, int *last_distance_symbol) {
    static const uint8_t shifts[WEBPXI_VP8L_CODES] = {WEBPXI_SHIFT_OF_SYMBOL, WEBPXI_SHIFT_OF_RED, WEBPXI_SHIFT_OF_BLUE,
                                                      WEBPXI_SHIFT_OF_ALPHA, WEBPXI_SHIFT_OF_SYMBOL};
    webpxi_code_listing *code = &state->code_reader.code;
    for (int i = state->codes_done; i < WEBPXI_VP8L_CODES; state->codes_done = ++i) {
        WEBPXI_TRY(webpxi_read_code(reader, webpxi_vp8l_alphabet_size(i, cache_bits), &state->code_reader));
        if (group) WEBPXI_TRY(webpxi_store_lookup(store, code, shifts[i], pixels, &group->codes[i]));
    }
    state->codes_done = 0;
    if (!group) return NULL;
    *last_distance_symbol = WEBPXI_MAX(*last_distance_symbol, code->symbols[code->count - 1] >> 4);
    group->is_constant = webpxi_group_is_constant(group);
    return webpxi_pair_channels(store, pixels, group);
}

#endif

/* ======== src/vp8l/decode/window.h ======== */

/* The decoded pixels that backward references reach into, and the colour cache that follows them. */
#ifndef WEBPXI_VP8L_DECODE_WINDOW_H
#define WEBPXI_VP8L_DECODE_WINDOW_H

/* A wide copy moves this many pixels at a time, and may write as many past its end. */
enum { WEBPXI_COPY_STEP = 8 };

/* Whole rows, packed. When there are fewer than the picture has, they are used as a ring. */
typedef struct webpxi_window {
    uint32_t *start, *end;
    int rows;
} webpxi_window;

typedef struct webpxi_color_cache {
    uint32_t *slots; /* NULL: there is none */
    int bits;
} webpxi_color_cache;

WEBPXI_INLINE void webpxi_cache_insert(webpxi_color_cache cache, uint32_t pixel) {
    cache.slots[webpxi_vp8l_cache_slot(pixel, cache.bits)] = pixel;
}

/* A pixel from the cache goes back into it, which changes nothing unless it came from a slot not yet written: that is
   0, which belongs in slot 0. The test is for a pixel of 0 from any other slot. */
WEBPXI_INLINE uint32_t webpxi_cache_fetch(webpxi_color_cache cache, size_t slot) {
    const uint32_t pixel = cache.slots[slot];
    if (WEBPXI_UNLIKELY((uint64_t)pixel << WEBPXI_VP8L_MAX_CACHE_BITS < slot)) cache.slots[0] = 0;
    return pixel;
}

/* Whether a step's pixels and the one after them are all the same. */
WEBPXI_INLINE int webpxi_step_is_flat(const uint32_t *pixels) {
#if WEBPXI_SSE2 || WEBPXI_NEON
    const webpxi_v128 next = webpxi_v128_of(pixels[WEBPXI_COPY_STEP]);
    return webpxi_v128_is_zero(webpxi_v128_or(webpxi_v128_xor(webpxi_v128_load(pixels), next),
                                              webpxi_v128_xor(webpxi_v128_load(pixels + 4), next)));
#else
    return memcmp(pixels, pixels + 1, WEBPXI_COPY_STEP * sizeof *pixels) == 0;
#endif
}

/* Inserts the last `count` pixels before `end`, in whole steps: the pixels before them may go in again, since the
   latest of each slot still wins. */
WEBPXI_INLINE void webpxi_cache_insert_steps(webpxi_color_cache cache, const uint32_t *end, size_t count) {
    const uint32_t *last = end - WEBPXI_COPY_STEP;
    for (const uint32_t *step = last - (count - 1) / WEBPXI_COPY_STEP * WEBPXI_COPY_STEP;; step += WEBPXI_COPY_STEP) {
        while (step != last && webpxi_step_is_flat(step)) step += WEBPXI_COPY_STEP;
        WEBPXI_UNROLL
        for (int i = 0; i < WEBPXI_COPY_STEP; i++) webpxi_cache_insert(cache, step[i]);
        if (step == last) return;
    }
}

WEBPXI_INLINE int webpxi_can_copy_widely(const webpxi_window *window, const uint32_t *to, size_t length,
                                         size_t distance) {
    return distance + WEBPXI_COPY_STEP <= (size_t)(to - window->start) &&
           length + WEBPXI_COPY_STEP <= (size_t)(window->end - to);
}

/* gcc splits a memcpy of this size into halves, even with AVX2. */
WEBPXI_INLINE void webpxi_copy_step(uint32_t *to, const uint32_t *from) {
#if WEBPXI_GNU && WEBPXI_AVX2
    typedef uint32_t webpxi_step __attribute__((vector_size(4 * WEBPXI_COPY_STEP), aligned(4), may_alias));
    *(webpxi_step *)(void *)to = *(const webpxi_step *)(const void *)from;
#else
    memcpy(to, from, WEBPXI_COPY_STEP * sizeof *to);
#endif
}

/* A copy that overlaps itself repeats, so only its last period matters to the cache, and a run not at all. */
WEBPXI_INLINE void webpxi_copy_widely(uint32_t *to, size_t length, size_t distance, webpxi_color_cache cache) {
    const uint32_t *from = to - distance, *end = to + length;
    if (distance == 1) {
        const uint32_t pixel = *from;
        do {
            WEBPXI_UNROLL
            for (int i = 0; i < WEBPXI_COPY_STEP; i++) to[i] = pixel;
        } while ((to += WEBPXI_COPY_STEP) < end);
        return;
    }
    if (WEBPXI_UNLIKELY(distance < WEBPXI_COPY_STEP)) {
        /* After one step the pattern can be had from a whole number of periods back. */
        static const uint8_t periods[WEBPXI_COPY_STEP] = {0, 8, 8, 9, 8, 10, 12, 14};
        for (int i = 0; i < WEBPXI_COPY_STEP; i++) to[i] = from[i];
        to += WEBPXI_COPY_STEP;
        from = to - periods[distance];
    }
    for (; to < end; to += WEBPXI_COPY_STEP, from += WEBPXI_COPY_STEP) webpxi_copy_step(to, from);
    if (cache.slots) webpxi_cache_insert_steps(cache, end, WEBPXI_MIN(length, distance));
}

/* Writes nothing past the copy's end, and follows its source round the ring. */
WEBPXI_NOINLINE void webpxi_copy_exactly(const webpxi_window *window, uint32_t *to, size_t length, size_t distance,
                                         webpxi_color_cache cache) {
    const size_t place = (size_t)(to - window->start), period = WEBPXI_MIN(length, distance);
    const size_t wrapped = distance > place ? WEBPXI_MIN(period, distance - place) : 0;
    if (wrapped) memmove(to, window->end - (distance - place), wrapped * sizeof *to);
    if (wrapped < period) memcpy(to + wrapped, to + wrapped - distance, (period - wrapped) * sizeof *to);
    for (size_t done = period; done < length; done *= 2)
        memcpy(to + done, to, WEBPXI_MIN(done, length - done) * sizeof *to);
    for (size_t i = length - period; cache.slots && i < length; i++) webpxi_cache_insert(cache, to[i]);
}

#endif

typedef struct webpxi_coded_image {
    int width, height;
    const webpxi_code_group *groups;
    const uint32_t *group_of_tile;
    int tile_bits, tiles_per_row; /* 0 a row: one group serves all the image */
    int last_distance_symbol;
    webpxi_color_cache cache;
    webpxi_window window;
    int x, rows_done;                /* the place of the next pixel */
    size_t copy_left, copy_distance; /* of a backward reference that goes on past the rows asked for */
} webpxi_coded_image;

/* The symbol's base plus its extra bits, as format.h has them, without a branch. */
WEBPXI_INLINE uint32_t webpxi_take_length_or_distance(webpxi_bits *bits, uint32_t symbol) {
    const uint32_t extra_bits = (symbol >> 1) - (symbol > 1);
    return ((symbol - 2 * extra_bits) << extra_bits) + 1 + webpxi_bits_take(bits, extra_bits);
}

static inline const webpx_error *webpxi_bad_copy(int starts_too_early) {
    if (starts_too_early) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a backward reference starts before the first pixel");
    WEBPXI_FAIL(WEBPX_INVALID_DATA, "a backward reference runs past the last pixel");
}

/* The sum of the entries of channel `first` and the next. Alpha's is the fourth code since the last refill. */
WEBPXI_INLINE uint32_t webpxi_take_two_channels(const webpxi_code_group *group, int first, webpxi_bits *bits) {
    if (group->pair.mask) {
        const uint32_t both = webpxi_lookup_peek(&group->pair, bits);
        if (WEBPXI_LIKELY(!(both & WEBPXI_LOOKUP_LINK))) {
            webpxi_bits_drop(bits, both);
            return both;
        }
    }
    const uint32_t one = webpxi_lookup_take(&group->codes[first], bits);
    const uint32_t other = webpxi_lookup_peek(&group->codes[first + 1], bits);
    if (first + 1 == WEBPXI_VP8L_ALPHA) webpxi_bits_refill(bits);
    return one + webpxi_lookup_finish(&group->codes[first + 1], other, bits);
}

WEBPXI_INLINE uint32_t webpxi_take_literal(const webpxi_code_group *group, uint32_t green, webpxi_bits *bits) {
    const webpxi_lookup *alphas = &group->codes[WEBPXI_VP8L_ALPHA];
    uint32_t rest;
    if (alphas->mask) {
        rest = webpxi_lookup_take(&group->codes[WEBPXI_VP8L_RED], bits);
        rest += webpxi_take_two_channels(group, WEBPXI_VP8L_BLUE, bits);
    } else {
        rest = alphas->entries[0] + webpxi_take_two_channels(group, WEBPXI_VP8L_RED, bits);
    }
    rest = (rest & ~255u) | green >> WEBPXI_SHIFT_OF_SYMBOL;
    return rest << 8 | rest >> 24;
}

/* Decodes single pixels up to `end`, or up to a backward reference, whose entry is then left in *stop. */
WEBPXI_INLINE uint32_t *webpxi_take_pixels(const webpxi_code_group *group, webpxi_color_cache cache, int has_cache,
                                           webpxi_bits *bits, uint32_t *to, const uint32_t *end, uint32_t *stop) {
    const webpxi_lookup greens = group->codes[WEBPXI_VP8L_GREEN];
    do {
        uint32_t green = webpxi_lookup_peek(&greens, bits);
        webpxi_bits_refill(bits);
        green = webpxi_lookup_finish(&greens, green, bits);
        if (has_cache && green >= WEBPXI_VP8L_FIRST_CACHE_SYMBOL << WEBPXI_SHIFT_OF_SYMBOL) {
            *to = webpxi_cache_fetch(cache, (size_t)(green >> WEBPXI_SHIFT_OF_SYMBOL) - WEBPXI_VP8L_FIRST_CACHE_SYMBOL);
        } else if (WEBPXI_LIKELY(green < WEBPXI_VP8L_LITERALS << WEBPXI_SHIFT_OF_SYMBOL)) {
            const uint32_t pixel = *to = webpxi_take_literal(group, green, bits);
            if (has_cache) webpxi_cache_insert(cache, pixel);
        } else {
            *stop = green;
            break;
        }
    } while (++to < end);
    return to;
}

WEBPXI_NOINLINE int webpxi_skip_symbol(const webpxi_lookup *lookup, webpxi_bits *bits) {
    webpxi_bits_refill(bits);
    return (int)(webpxi_lookup_take(lookup, bits) >> WEBPXI_SHIFT_OF_SYMBOL);
}

/* Near the end of the input: whether all of the next pixel or backward reference is there. */
WEBPXI_NOINLINE int webpxi_step_is_at_hand(webpxi_bit_reader *reader, const webpxi_code_group *group) {
    webpxi_bits_guard(reader, &reader->bits);
    webpxi_bits bits = reader->bits;
    const int green = webpxi_skip_symbol(&group->codes[WEBPXI_VP8L_GREEN], &bits);
    if (green < WEBPXI_VP8L_LITERALS) {
        for (int i = WEBPXI_VP8L_RED; i <= WEBPXI_VP8L_ALPHA; i++) webpxi_skip_symbol(&group->codes[i], &bits);
    } else if (green < WEBPXI_VP8L_FIRST_CACHE_SYMBOL) {
        webpxi_bits_drop(&bits, (uint32_t)webpxi_vp8l_extra_bits(green - WEBPXI_VP8L_LITERALS));
        const int distance = webpxi_skip_symbol(&group->codes[WEBPXI_VP8L_DISTANCE], &bits);
        webpxi_bits_drop(&bits, (uint32_t)webpxi_vp8l_extra_bits(distance));
    }
    return !webpxi_bits_overran(reader, &bits);
}

static inline uint32_t *webpxi_coded_row(const webpxi_coded_image *image, int y) {
    return image->window.start + (size_t)(y < image->window.rows ? y : y % image->window.rows) * (size_t)image->width;
}

WEBPXI_INLINE const uint32_t *webpxi_groups_of_row(const webpxi_coded_image *image, int y) {
    return image->group_of_tile + (y >> image->tile_bits) * image->tiles_per_row;
}

/* Up to end_row, which the window reaches without wrapping. */
WEBPXI_INLINE const webpx_error *webpxi_decode_stretch_inline(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                              int end_row) {
    enum { WEBPXI_MOST_STEP_BYTES = 8 };
    const size_t width = (size_t)image->width;
    const webpxi_color_cache cache = image->cache;
    const webpx_error *error = NULL;
    uint32_t *row = webpxi_coded_row(image, image->rows_done), *to = row + image->x;
    const uint32_t *const end = row + (size_t)(end_row - image->rows_done) * width;
    const uint32_t *tiles = webpxi_groups_of_row(image, image->rows_done);
    size_t length = image->copy_left, distance = image->copy_distance;
    webpxi_bits bits = reader->bits;
    image->copy_left = 0;
    for (;;) {
        if (length) {
            if (WEBPXI_UNLIKELY(length > (size_t)(end - to))) {
                image->copy_left = length - (size_t)(end - to);
                image->copy_distance = distance;
                length = (size_t)(end - to);
            }
            if (WEBPXI_LIKELY(webpxi_can_copy_widely(&image->window, to, length, distance))) {
                webpxi_copy_widely(to, length, distance, cache);
            } else {
                webpxi_copy_exactly(&image->window, to, length, distance, cache);
            }
            to += length;
        }
        if (WEBPXI_UNLIKELY((size_t)(to - row) >= width)) {
            const uint32_t rows = (uint32_t)(to - row) / (uint32_t)width;
            image->rows_done += (int)rows;
            row += rows * width;
            if (to == end) break;
            tiles = webpxi_groups_of_row(image, image->rows_done);
        }
        const size_t tile = (size_t)(to - row) >> image->tile_bits;
        const webpxi_code_group *group = &image->groups[tiles[tile]];
        const uint32_t *tile_end = image->tiles_per_row ? row + WEBPXI_MIN((tile + 1) << image->tile_bits, width) : end;
        const uint32_t *stop = tile_end;
        const ptrdiff_t spare_bytes = reader->end - bits.next - WEBPXI_BITS_MARGIN;
        if (WEBPXI_UNLIKELY(spare_bytes < (stop - to) * WEBPXI_MOST_STEP_BYTES)) {
            stop = to + 1 + WEBPXI_MAX(spare_bytes, 0) / WEBPXI_MOST_STEP_BYTES;
            if (spare_bytes < 0) {
                reader->bits = bits;
                if (!webpxi_step_is_at_hand(reader, group)) error = webpxi_bits_ran_out();
                bits = reader->bits;
                if (error) break;
            }
        }
        if (WEBPXI_UNLIKELY(group->is_constant)) stop = to + 1;
        uint32_t green = 0;
        to = cache.slots ? webpxi_take_pixels(group, cache, 1, &bits, to, stop, &green)
                         : webpxi_take_pixels(group, cache, 0, &bits, to, stop, &green);
        if (!green) {
            length = group->is_constant ? (size_t)(tile_end - to) : 0;
            distance = 1;
            continue;
        }
        length = webpxi_take_length_or_distance(&bits, (green >> WEBPXI_SHIFT_OF_SYMBOL) - WEBPXI_VP8L_LITERALS);
        const uint32_t symbol =
            webpxi_lookup_take(&group->codes[WEBPXI_VP8L_DISTANCE], &bits) >> WEBPXI_SHIFT_OF_SYMBOL;
        webpxi_bits_refill(&bits);
        distance = webpxi_vp8l_distance(webpxi_take_length_or_distance(&bits, symbol), image->width);
        const size_t place = (size_t)image->rows_done * width + (size_t)(to - row);
        if (WEBPXI_UNLIKELY(distance > place || length > width * (size_t)image->height - place))
            return webpxi_bad_copy(distance > place);
    }
    image->x = (int)(to - row);
    reader->bits = bits;
    return error;
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static const webpx_error *webpxi_decode_stretch_avx2(webpxi_coded_image *image,
                                                                        webpxi_bit_reader *reader, int end_row) {
    return webpxi_decode_stretch_inline(image, reader, end_row);
}
#endif

WEBPXI_NOINLINE const webpx_error *webpxi_decode_stretch(webpxi_coded_image *image, webpxi_bit_reader *reader,
                                                         int end_row) {
#if WEBPXI_AVX2
    if (webpxi_cpu_level() == WEBPXI_CPU_AVX2) return webpxi_decode_stretch_avx2(image, reader, end_row);
#endif
    return webpxi_decode_stretch_inline(image, reader, end_row);
}

/* Commits what it decodes, also when the input runs out. */
WEBPXI_NOINLINE const webpx_error *webpxi_decode_coded_rows(webpxi_coded_image *image, webpxi_bit_input *input,
                                                            int end_row) {
    const webpx_error *error = NULL;
    webpxi_bit_reader reader;
    webpxi_bit_reader_open(&reader, input);
    while (image->rows_done < end_row && !error) {
        const int wrap_row = webpxi_round_up(image->rows_done + 1, image->window.rows);
        error = webpxi_decode_stretch(image, &reader, WEBPXI_MIN(end_row, wrap_row));
    }
    webpxi_bits_commit(&reader);
    return error;
}

#endif

typedef struct webpxi_inverse_transform {
    webpxi_vp8l_transform_type type;
    int width;      /* of the rows that it gives */
    int bits;       /* of a tile's side, or of a bundle of palette indices */
    uint32_t *data; /* a pixel for each tile, or all 256 entries of the palette */
} webpxi_inverse_transform;

/* What is to be read next. */
typedef enum webpxi_vp8l_stage {
    WEBPXI_AT_TRANSFORM,
    WEBPXI_AT_SUB_IMAGE_CODES,
    WEBPXI_AT_SUB_IMAGE_PIXELS,
    WEBPXI_AT_GROUP_COUNT,
    WEBPXI_AT_GROUPS,
    WEBPXI_AT_PIXELS
} webpxi_vp8l_stage;

/* The first blocks hold the sub-images: each transform's by its type, then the entropy image. */
enum {
    WEBPXI_ENTROPY_IMAGE_BLOCK = WEBPXI_VP8L_TRANSFORM_TYPES,
    WEBPXI_HEADER_READER_BLOCK,
    WEBPXI_GROUPS_BLOCK,
    WEBPXI_GROUP_USES_BLOCK,
    WEBPXI_ROWS_BLOCK,
    WEBPXI_VP8L_BLOCKS
};

/* Zero it once. It may be moved between calls. */
typedef struct webpxi_vp8l_decoder {
    webpxi_table_store tables;
    webpxi_kept_block blocks[WEBPXI_VP8L_BLOCKS];

    /* From here on, all is the frame's. */
    webpxi_bit_input input;
    size_t bytes_used; /* the input before this byte will not be read again */
    int width, is_alpha;
    webpxi_vp8l_stage stage;
    int transform_count;
    webpxi_inverse_transform transforms[WEBPXI_VP8L_TRANSFORM_TYPES];
    webpxi_coded_image image;

    webpxi_vp8l_inverse_kernels kernels;
    uint32_t *predicted[2]; /* the predictor's last two rows */
    uint32_t *scratch[2];
    int band_rows, bands_at_once;
    int lag; /* rows that stay as they were decoded, because the destination is also the window */
    int rows_put;
} webpxi_vp8l_decoder;

/* Begins a frame. The input of an alpha plane has no header; that of a picture has one, which is skipped. */
static inline void webpxi_vp8l_start(webpxi_vp8l_decoder *decoder, webpxi_memory *memory, int width, int height,
                                     int is_alpha) {
    const size_t kept = offsetof(webpxi_vp8l_decoder, input);
    memset((uint8_t *)decoder + kept, 0, sizeof *decoder - kept);
    decoder->tables.memory = memory;
    webpxi_table_store_rewind(&decoder->tables);
    decoder->input.position = is_alpha ? 0 : 8 * WEBPXI_VP8L_HEADER_SIZE;
    decoder->width = decoder->image.width = width;
    decoder->image.height = height;
    decoder->is_alpha = is_alpha;
}

/* `rest` is the input from byte bytes_used on, as far as it has come. It must stay in place until the next feed. */
static inline void webpxi_vp8l_feed(webpxi_vp8l_decoder *decoder, webpx_bytes rest, int is_last) {
    decoder->input.bytes = rest;
    decoder->input.start = decoder->bytes_used;
    decoder->input.is_last = is_last;
}

/* Holds back the 64 bits that overrun.h may read again. */
static inline void webpxi_vp8l_let_go(webpxi_vp8l_decoder *decoder) {
    decoder->bytes_used = (size_t)(WEBPXI_MAX(decoder->input.position - 64, 0) / 8);
}

static inline const webpx_error *webpxi_vp8l_reserve(webpxi_vp8l_decoder *decoder, int block, size_t size) {
    return webpxi_keep_block(decoder->tables.memory, &decoder->blocks[block], size);
}

/* Frees the decoder's blocks, and leaves it zeroed. */
static inline void webpxi_vp8l_release(webpxi_vp8l_decoder *decoder) {
    for (int i = 0; i < WEBPXI_VP8L_BLOCKS; i++)
        if (decoder->blocks[i].data) webpxi_free(decoder->tables.memory, decoder->blocks[i].data);
    webpxi_table_store_release(&decoder->tables);
    memset(decoder, 0, sizeof *decoder);
}

#endif

/* Headers can be long, so the caller may cancel after this many pixels of a sub-image, or groups of codes. */
enum { WEBPXI_SUB_PIXELS_PER_REPORT = 1 << 18, WEBPXI_GROUPS_PER_REPORT = 256 };

typedef struct webpxi_header_reader {
    webpxi_coded_image sub_image;
    webpxi_code_group sub_image_group;
    int sub_image_block;
    int group_count, groups_done, groups_kept;
    webpxi_group_reader group_reader;
} webpxi_header_reader;

/* What the stages work with, for the length of one call. */
typedef struct webpxi_header_call {
    webpxi_vp8l_decoder *decoder;
    webpxi_header_reader *state;
    const webpxi_progress *progress;
    webpxi_bit_reader reader;
} webpxi_header_call;

/* Leaves the image as one tile of group 0, with no cache slots yet. */
WEBPXI_NOINLINE const webpx_error *webpxi_start_coded_image(webpxi_bit_reader *reader, int width, int height,
                                                            webpxi_coded_image *image) {
    static const uint32_t only_group = 0;
    memset(image, 0, sizeof *image);
    image->width = width;
    image->height = height;
    image->group_of_tile = &only_group;
    image->tile_bits = WEBPXI_VP8L_SIZE_BITS;
    if (!webpxi_read_bits(reader, 1)) return NULL;
    image->cache.bits = webpxi_read_bits(reader, 4);
    if (image->cache.bits < 1 || image->cache.bits > WEBPXI_VP8L_MAX_CACHE_BITS)
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "the colour cache's size is not 1 to 11 bits");
    return NULL;
}

static inline const webpx_error *webpxi_make_color_cache(webpxi_table_store *store, webpxi_color_cache *cache) {
    const size_t size = (size_t)1 << cache->bits;
    if (!cache->bits) return NULL;
    WEBPXI_TRY(webpxi_table_store_reserve(store, size));
    cache->slots = (uint32_t *)memset(store->next, 0, size * sizeof *cache->slots);
    store->next += size;
    return NULL;
}

/* Reads a sub-image's size, into *bits, and its colour cache's. */
WEBPXI_NOINLINE const webpx_error *webpxi_start_sub_image(webpxi_header_call *call, int block, int *bits) {
    int width = call->decoder->image.width, height = call->decoder->image.height;
    if (block == WEBPXI_VP8L_PALETTE) {
        width = 1 + webpxi_read_bits(&call->reader, 8);
        height = 1;
        *bits = webpxi_vp8l_bundle_bits(width);
    } else {
        *bits = WEBPXI_VP8L_MIN_TILE_BITS + webpxi_read_bits(&call->reader, 3);
        width = webpxi_vp8l_tile_count(width, *bits);
        height = webpxi_vp8l_tile_count(height, *bits);
    }
    WEBPXI_TRY(webpxi_start_coded_image(&call->reader, width, height, &call->state->sub_image));
    WEBPXI_TRY(webpxi_bits_commit(&call->reader));
    call->state->sub_image_block = block;
    call->decoder->stage = WEBPXI_AT_SUB_IMAGE_CODES;
    return NULL;
}

/* After the last transform come the picture's colour cache and its entropy image, if it has them. */
static inline const webpx_error *webpxi_start_main_image(webpxi_header_call *call) {
    webpxi_coded_image *image = &call->decoder->image;
    WEBPXI_TRY(webpxi_start_coded_image(&call->reader, image->width, image->height, image));
    call->state->group_count = 1;
    if (webpxi_read_bits(&call->reader, 1))
        return webpxi_start_sub_image(call, WEBPXI_ENTROPY_IMAGE_BLOCK, &image->tile_bits);
    WEBPXI_TRY(webpxi_bits_commit(&call->reader));
    call->decoder->stage = WEBPXI_AT_GROUP_COUNT;
    return NULL;
}

static inline const webpx_error *webpxi_start_transform(webpxi_header_call *call) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    if (!webpxi_read_bits(&call->reader, 1)) return webpxi_start_main_image(call);
    const webpxi_vp8l_transform_type type = (webpxi_vp8l_transform_type)webpxi_read_bits(&call->reader, 2);
    for (int i = 0; i < decoder->transform_count; i++)
        if (decoder->transforms[i].type == type) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a lossless transform appears twice");
    webpxi_inverse_transform *transform = &decoder->transforms[decoder->transform_count];
    transform->type = type;
    transform->width = decoder->image.width;
    transform->bits = 0;
    WEBPXI_TRY(type == WEBPXI_VP8L_SUBTRACT_GREEN ? webpxi_bits_commit(&call->reader)
                                                  : webpxi_start_sub_image(call, (int)type, &transform->bits));
    decoder->transform_count++;
    return NULL;
}

static inline const webpx_error *webpxi_read_sub_image_codes(webpxi_header_call *call) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    webpxi_header_reader *state = call->state;
    webpxi_coded_image *image = &state->sub_image;
    const int block = state->sub_image_block;
    WEBPXI_TRY(webpxi_read_group(&call->reader, &state->group_reader, image->cache.bits,
                                 (uint32_t)(image->width * image->height), &decoder->tables, &state->sub_image_group,
                                 &image->last_distance_symbol));
    image->groups = &state->sub_image_group;
    /* Tiles that take no bits are all alike and become one, so a few bytes cannot claim millions of them. A lone length
       symbol would copy from before the first pixel, and fails there. */
    const webpxi_lookup *greens = &image->groups->codes[WEBPXI_VP8L_GREEN];
    const int is_doomed = !greens->mask && greens->entries[0] >> WEBPXI_SHIFT_OF_SYMBOL >= WEBPXI_VP8L_LITERALS;
    if (block != WEBPXI_VP8L_PALETTE && (image->groups->is_constant || is_doomed)) {
        int *bits = block == WEBPXI_ENTROPY_IMAGE_BLOCK ? &decoder->image.tile_bits
                                                        : &decoder->transforms[decoder->transform_count - 1].bits;
        *bits = WEBPXI_VP8L_SIZE_BITS;
        image->width = image->height = 1;
    }
    const int pixels = block == WEBPXI_VP8L_PALETTE ? (int)WEBPXI_VP8L_MAX_PALETTE : image->width * image->height;
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, block, (size_t)(pixels + WEBPXI_COPY_STEP) * sizeof(uint32_t)));
    image->window.start = (uint32_t *)decoder->blocks[block].data;
    image->window.end = image->window.start + pixels + WEBPXI_COPY_STEP;
    image->window.rows = image->height;
    decoder->stage = WEBPXI_AT_SUB_IMAGE_PIXELS;
    return webpxi_make_color_cache(&decoder->tables, &image->cache);
}

/* Each entry is coded as its difference from the one before. An index past the last gives 0. */
static inline void webpxi_finish_palette(uint32_t *palette, int size) {
    for (int i = 1; i < size; i++) palette[i] = webpxi_argb_add(palette[i - 1], palette[i]);
    memset(palette + size, 0, (size_t)(WEBPXI_VP8L_MAX_PALETTE - size) * sizeof *palette);
}

WEBPXI_INLINE uint32_t webpxi_group_number(uint32_t entropy_pixel) {
    return entropy_pixel >> 8 & 0xffff;
}

static inline const webpx_error *webpxi_read_sub_image_pixels(webpxi_header_call *call) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    webpxi_header_reader *state = call->state;
    webpxi_coded_image *image = &state->sub_image;
    const int is_entropy_image = state->sub_image_block == WEBPXI_ENTROPY_IMAGE_BLOCK;
    const int band_rows = WEBPXI_SUB_PIXELS_PER_REPORT / image->width;
    uint32_t *pixels = image->window.start;
    while (image->rows_done < image->height) {
        const int first_row = image->rows_done / band_rows * band_rows;
        const int end_row = WEBPXI_MIN(first_row + band_rows, image->height);
        WEBPXI_TRY(webpxi_decode_coded_rows(image, &decoder->input, end_row));
        int count = state->group_count;
        for (int i = first_row * image->width; is_entropy_image && i < end_row * image->width; i++)
            count = WEBPXI_MAX(count, (int)webpxi_group_number(pixels[i]) + 1);
        state->group_count = count;
        if (end_row < image->height) WEBPXI_TRY(webpxi_progress_report(call->progress, 0, 1));
    }
    webpxi_bit_reader_open(&call->reader, &decoder->input);
    webpxi_table_store_rewind(&decoder->tables);
    decoder->stage = is_entropy_image ? WEBPXI_AT_GROUP_COUNT : WEBPXI_AT_TRANSFORM;
    if (is_entropy_image) return NULL;
    webpxi_inverse_transform *transform = &decoder->transforms[decoder->transform_count - 1];
    transform->data = pixels;
    if (transform->type == WEBPXI_VP8L_PALETTE) {
        webpxi_finish_palette(pixels, image->width);
        decoder->image.width = webpxi_vp8l_tile_count(decoder->image.width, transform->bits);
    }
    return NULL;
}

/* Counts the tiles of each group in `uses`; or, once it holds the groups' places, puts those in the tiles. */
WEBPXI_NOINLINE const webpx_error *webpxi_visit_tiles(webpxi_header_call *call, uint32_t *uses, int is_counting) {
    const webpxi_coded_image *image = &call->state->sub_image;
    uint32_t *tiles = image->window.start;
    for (int i = 0, count = image->width * image->height; i < count; i++) {
        if ((i + 1) % WEBPXI_SUB_PIXELS_PER_REPORT == 0) WEBPXI_TRY(webpxi_progress_report(call->progress, 0, 1));
        uint32_t *use = &uses[webpxi_group_number(tiles[i])];
        if (is_counting) {
            ++*use;
        } else {
            tiles[i] = *use;
        }
    }
    return NULL;
}

/* Only the groups that some tile has are kept, and no memory is spent before the input could hold them all. */
static inline const webpx_error *webpxi_count_groups(webpxi_header_call *call) {
    enum { WEBPXI_LEAST_GROUP_BITS = 4 * WEBPXI_VP8L_CODES };
    webpxi_vp8l_decoder *decoder = call->decoder;
    const size_t count = (size_t)call->state->group_count;
    size_t kept = 0;
    if ((int64_t)(count - 1) * WEBPXI_LEAST_GROUP_BITS > webpxi_bits_left(&call->reader, &call->reader.bits))
        return webpxi_bits_ran_out();
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, WEBPXI_GROUP_USES_BLOCK, count * sizeof(uint32_t)));
    uint32_t *uses = (uint32_t *)memset(decoder->blocks[WEBPXI_GROUP_USES_BLOCK].data, 0, count * sizeof *uses);
    if (count == 1) {
        uses[0] = 1;
        decoder->image.tile_bits = WEBPXI_VP8L_SIZE_BITS;
    } else {
        WEBPXI_TRY(webpxi_visit_tiles(call, uses, 1));
    }
    for (size_t i = 0; i < count; i++) kept += uses[i] != 0;
    decoder->stage = WEBPXI_AT_GROUPS;
    return webpxi_vp8l_reserve(decoder, WEBPXI_GROUPS_BLOCK, kept * sizeof(webpxi_code_group));
}

static inline const webpx_error *webpxi_read_groups(webpxi_header_call *call) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    webpxi_header_reader *state = call->state;
    webpxi_coded_image *image = &decoder->image;
    webpxi_code_group *groups = (webpxi_code_group *)decoder->blocks[WEBPXI_GROUPS_BLOCK].data;
    uint32_t *uses = (uint32_t *)decoder->blocks[WEBPXI_GROUP_USES_BLOCK].data;
    const int tile_count = state->group_count > 1 ? state->sub_image.width * state->sub_image.height : 1;
    const uint32_t tile_pixels = (uint32_t)(image->width * image->height / tile_count);
    while (state->groups_done < state->group_count) {
        const uint32_t tiles = uses[state->groups_done];
        WEBPXI_TRY(webpxi_read_group(&call->reader, &state->group_reader, image->cache.bits, tiles * tile_pixels,
                                     &decoder->tables, tiles ? &groups[state->groups_kept] : NULL,
                                     &image->last_distance_symbol));
        uses[state->groups_done++] = (uint32_t)state->groups_kept;
        state->groups_kept += tiles != 0;
        if (state->groups_done % WEBPXI_GROUPS_PER_REPORT == 0)
            WEBPXI_TRY(webpxi_progress_report(call->progress, 0, 1));
    }
    image->groups = groups;
    if (state->group_count > 1) {
        WEBPXI_TRY(webpxi_visit_tiles(call, uses, 0));
        image->group_of_tile = state->sub_image.window.start;
        image->tiles_per_row = state->sub_image.width;
    }
    decoder->stage = WEBPXI_AT_PIXELS;
    return webpxi_make_color_cache(&decoder->tables, &image->cache);
}

static inline const webpx_error *webpxi_read_stage(webpxi_header_call *call) {
    switch (call->decoder->stage) {
    case WEBPXI_AT_TRANSFORM: return webpxi_start_transform(call);
    case WEBPXI_AT_SUB_IMAGE_CODES: return webpxi_read_sub_image_codes(call);
    case WEBPXI_AT_SUB_IMAGE_PIXELS: return webpxi_read_sub_image_pixels(call);
    case WEBPXI_AT_GROUP_COUNT: return webpxi_count_groups(call);
    default: return webpxi_read_groups(call);
    }
}

/* Goes on to the picture's first pixel, as far as the input reaches. */
WEBPXI_NOINLINE const webpx_error *webpxi_read_to_pixels(webpxi_vp8l_decoder *decoder,
                                                         const webpxi_progress *progress) {
    const int is_tiny = decoder->input.start + decoder->input.bytes.size < WEBPXI_BITS_LEAST_BYTES;
    const webpx_error *error = NULL;
    webpxi_header_call call;
    if (is_tiny && !decoder->input.is_last) return webpxi_bits_ran_out();
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, WEBPXI_HEADER_READER_BLOCK, sizeof *call.state));
    call.decoder = decoder;
    call.state = (webpxi_header_reader *)decoder->blocks[WEBPXI_HEADER_READER_BLOCK].data;
    call.progress = progress;
    if (decoder->stage == WEBPXI_AT_TRANSFORM) {
        call.state->group_count = call.state->groups_done = call.state->groups_kept = 0;
        call.state->group_reader.codes_done = call.state->group_reader.code_reader.is_under_way = 0;
    }
    webpxi_bit_reader_open(&call.reader, &decoder->input);
    while (!error && decoder->stage != WEBPXI_AT_PIXELS) error = webpxi_read_stage(&call);
    webpxi_vp8l_let_go(decoder);
    /* Whatever the zeroes past the end seemed to say, the fault is that the data ended. */
    const int overran = is_tiny || webpxi_bits_overran(&call.reader, &call.reader.bits);
    return error && error->code == WEBPX_INVALID_DATA && overran ? webpxi_bits_ran_out() : error;
}

#endif

/* ======== src/vp8l/decode/transforms.h ======== */

/* Undoes the transforms (RFC 9649, 3.5), a row at a time, and makes the buffers that rows pass through. */
#ifndef WEBPXI_VP8L_DECODE_TRANSFORMS_H
#define WEBPXI_VP8L_DECODE_TRANSFORMS_H

/* The rows, before the one being decoded, that this image's codes can reach into. */
static inline int webpxi_rows_in_reach(const webpxi_coded_image *image) {
    const int farthest_code = (int)webpxi_vp8l_symbol_base(image->last_distance_symbol + 1) - 1;
    const int distance = WEBPXI_MAX(farthest_code - WEBPXI_VP8L_NEAR_CODES, 7 * image->width + 8);
    return WEBPXI_MIN(distance / image->width + 1, image->height);
}

/* The rows of a window in which the last `rows_held` are always intact. */
static inline int webpxi_window_rows(const webpxi_coded_image *image, int rows_held) {
    const int overwritten = 2 + WEBPXI_COPY_STEP / image->width;
    return WEBPXI_MIN(WEBPXI_MAX(webpxi_rows_in_reach(image), rows_held) + overwritten, image->height);
}

/* Gives the transforms their rows, and the image a window: `borrowed`, if that is not NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_make_rows(webpxi_vp8l_decoder *decoder, int window_rows,
                                                         uint32_t *borrowed) {
    const int line = WEBPXI_ALIGNMENT / sizeof(uint32_t);
    const int stride = line + webpxi_round_up(decoder->width + WEBPXI_PREDICTOR_MARGIN + 1, line);
    webpxi_window *window = &decoder->image.window;
    const int window_size = window_rows * decoder->image.width, size = 4 * stride + (borrowed ? 0 : window_size);
    WEBPXI_TRY(webpxi_vp8l_reserve(decoder, WEBPXI_ROWS_BLOCK, (size_t)size * sizeof(uint32_t)));
    uint32_t *rows = (uint32_t *)memset(decoder->blocks[WEBPXI_ROWS_BLOCK].data, 0, 2 * (size_t)stride * sizeof *rows);
    webpxi_vp8l_inverse_kernels_init(&decoder->kernels, webpxi_cpu_level());
    for (int i = 0; i < 2; i++) {
        decoder->predicted[i] = rows + i * stride + line;
        decoder->scratch[i] = rows + (2 + i) * stride;
    }
    window->start = borrowed ? borrowed : rows + 4 * stride;
    window->end = window->start + window_size;
    window->rows = window_rows;
    return NULL;
}

/* The kernel knows no edges, so the first pixel's residual is changed to make up for what its tile's mode predicts. */
static inline void webpxi_unpredict_row(const webpxi_vp8l_decoder *decoder, int y, int width, const uint32_t *tiles,
                                        int bits) {
    static const uint32_t from_left = 1 << 8;
    uint32_t *row = decoder->predicted[y & 1], *top = decoder->predicted[~y & 1];
    if (y == 0) {
        row[-1] = WEBPXI_ARGB_BLACK;
        decoder->kernels.predict(row, top, width, &from_left, WEBPXI_VP8L_SIZE_BITS);
        return;
    }
    row[-1] = top[-1] = top[0];
    top[width] = webpxi_argb_add(top[0], row[0]);
    row[0] = webpxi_argb_subtract(top[width], webpxi_argb_predict(webpxi_predictor_mode(tiles[0]), top[0], top));
    decoder->kernels.predict(row, top, width, tiles, bits);
}

/* Undoes all but the first `left_out` transforms. Rows must come in order. The result lasts until the next call. */
WEBPXI_NOINLINE const uint32_t *webpxi_invert_row(const webpxi_vp8l_decoder *decoder, int y, int left_out) {
    const webpxi_vp8l_inverse_kernels *kernels = &decoder->kernels;
    const uint32_t *from = webpxi_coded_row(&decoder->image, y);
    for (int i = decoder->transform_count - 1; i >= left_out; i--) {
        const webpxi_inverse_transform *transform = &decoder->transforms[i];
        const int width = transform->width, bits = transform->bits;
        const int first_tile = (y >> bits) * webpxi_vp8l_tile_count(width, bits);
        const int is_for_predictor = i && decoder->transforms[i - 1].type == WEBPXI_VP8L_PREDICTOR;
        uint32_t *to = is_for_predictor ? decoder->predicted[y & 1] : decoder->scratch[from == decoder->scratch[0]];
        switch (transform->type) {
        case WEBPXI_VP8L_PREDICTOR:
            to = decoder->predicted[y & 1];
            if (from != to) memcpy(to, from, (size_t)width * sizeof *to);
            webpxi_unpredict_row(decoder, y, width, transform->data + first_tile, bits);
            break;
        case WEBPXI_VP8L_CROSS_COLOR: kernels->cross_color(from, to, width, transform->data + first_tile, bits); break;
        case WEBPXI_VP8L_SUBTRACT_GREEN: kernels->add_green(from, to, width); break;
        default: kernels->apply_palette(from, to, width, transform->data, bits);
        }
        from = to;
    }
    return from;
}

#endif

enum {
    WEBPXI_VP8L_BAND_PIXELS = 1 << 15,
    WEBPXI_VP8L_BANDS_IN_FLIGHT = 8,
    WEBPXI_VP8L_PIXELS_WORTH_A_THREAD = 1 << 18,
    /* Less input is mostly copies, which cost less than passing their pixels to another core. */
    WEBPXI_VP8L_BYTES_WORTH_A_THREAD = 1 << 17
};

/* Where a frame's rows go. It must say the same in every call for one frame. */
typedef struct webpxi_vp8l_target {
    /* Gets rows first_row to end_row - 1 at full width, top down, once each. argb is NULL if they are in `direct`. */
    const webpx_error *(*put_rows)(void *state, const uint32_t *argb, size_t stride_in_pixels, int y, int count);
    void *state;
    int first_row, end_row;
    int needs_caller; /* put_rows must not run on a worker thread */
    uint8_t *direct;  /* NULL, or row 0 of a destination that takes RGBA or BGRA bytes; first_row is then 0 */
    ptrdiff_t direct_stride;
    int direct_red_first;
    uint32_t direct_fill; /* is ORed into each ARGB pixel */
    int may_borrow;       /* the rows of `direct` that have not been put may hold anything meanwhile */
} webpxi_vp8l_target;

typedef struct webpxi_vp8l_call {
    webpxi_vp8l_decoder *decoder;
    const webpxi_vp8l_target *target;
} webpxi_vp8l_call;

static inline int webpxi_vp8l_ends_with(const webpxi_vp8l_decoder *decoder, webpxi_vp8l_transform_type type) {
    return decoder->transform_count && decoder->transforms[0].type == type;
}

static inline int webpxi_vp8l_direct_takes_words(const webpxi_vp8l_target *target) {
    return target->direct && ((uintptr_t)target->direct | (uintptr_t)target->direct_stride) % sizeof(uint32_t) == 0;
}

/* Then the palette is put in the destination's format, and its entries go straight there. */
static inline int webpxi_vp8l_palette_is_direct(const webpxi_vp8l_decoder *decoder, const webpxi_vp8l_target *target) {
    return webpxi_vp8l_ends_with(decoder, WEBPXI_VP8L_PALETTE) && webpxi_vp8l_direct_takes_words(target);
}

static inline void webpxi_vp8l_write_direct(const webpxi_vp8l_decoder *decoder, const webpxi_vp8l_target *target,
                                            int first_row, int end_row) {
    const webpxi_inverse_transform *last = &decoder->transforms[0];
    const int adds_green = webpxi_vp8l_ends_with(decoder, WEBPXI_VP8L_SUBTRACT_GREEN);
    const int is_palette = webpxi_vp8l_palette_is_direct(decoder, target);
    const webpxi_quad_recipe recipe = {adds_green, target->direct_red_first, target->direct_fill};
    for (int y = first_row; y < end_row; y++) {
        const uint32_t *from = webpxi_invert_row(decoder, y, adds_green | is_palette);
        uint8_t *to = target->direct + y * target->direct_stride;
        if (is_palette) {
            decoder->kernels.apply_palette(from, (uint32_t *)(void *)to, decoder->width, last->data, last->bits);
        } else {
            decoder->kernels.write_quads(from, to, decoder->width, &recipe);
        }
    }
}

/* Rows above a crop matter only to the predictor. */
static inline void webpxi_vp8l_skip_row(const webpxi_vp8l_decoder *decoder, int y) {
    for (int i = 0; i < decoder->transform_count; i++)
        if (decoder->transforms[i].type == WEBPXI_VP8L_PREDICTOR) webpxi_invert_row(decoder, y, i);
}

WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_put_rows(const webpxi_vp8l_call *call, int end_row) {
    webpxi_vp8l_decoder *decoder = call->decoder;
    const webpxi_vp8l_target *target = call->target;
    const int first_row = decoder->rows_put;
    if (end_row <= first_row) return NULL;
    decoder->rows_put = end_row;
    if (target->direct) {
        webpxi_vp8l_write_direct(decoder, target, first_row, end_row);
        return target->put_rows(target->state, NULL, 0, first_row, end_row - first_row);
    }
    for (int y = first_row; y < end_row; y++) {
        if (y < target->first_row) {
            webpxi_vp8l_skip_row(decoder, y);
        } else {
            WEBPXI_TRY(target->put_rows(target->state, webpxi_invert_row(decoder, y, 0), (size_t)decoder->width, y, 1));
        }
    }
    return NULL;
}

static inline const webpx_error *webpxi_vp8l_decode_band(void *state, int band, int worker) {
    const webpxi_vp8l_call *call = (const webpxi_vp8l_call *)state;
    webpxi_vp8l_decoder *decoder = call->decoder;
    const int end_row = WEBPXI_MIN((band + 1) * decoder->band_rows, call->target->end_row);
    (void)worker;
    return webpxi_decode_coded_rows(&decoder->image, &decoder->input, end_row);
}

static inline const webpx_error *webpxi_vp8l_put_band(void *state, int band, int worker) {
    const webpxi_vp8l_call *call = (const webpxi_vp8l_call *)state;
    const int end_row = (band + 1) * call->decoder->band_rows - call->decoder->lag;
    (void)worker;
    return webpxi_vp8l_put_rows(call, WEBPXI_MIN(end_row, call->target->end_row));
}

/* A second thread undoes the transforms. It needs a window of its own, and threads are a wish but max_memory a rule. */
static inline int webpxi_vp8l_bands_at_once(const webpxi_vp8l_decoder *decoder, int threads) {
    const webpxi_coded_image *image = &decoder->image;
    if (threads < 2 || image->width * image->height < WEBPXI_VP8L_PIXELS_WORTH_A_THREAD ||
        (decoder->input.is_last && decoder->input.bytes.size < WEBPXI_VP8L_BYTES_WORTH_A_THREAD))
        return 1;
    const int rows = webpxi_window_rows(image, WEBPXI_VP8L_BANDS_IN_FLIGHT * decoder->band_rows);
    const size_t window_size = (size_t)(rows * image->width) * sizeof(uint32_t);
    const size_t room = decoder->tables.memory->room / 2 + decoder->blocks[WEBPXI_ROWS_BLOCK].size;
    return window_size < room ? WEBPXI_VP8L_BANDS_IN_FLIGHT : 1;
}

/* A destination laid out like a window serves as one, which saves the memory and the time to fault it in. */
static inline const webpx_error *webpxi_vp8l_prepare_rows(webpxi_vp8l_decoder *decoder,
                                                          const webpxi_vp8l_target *target, int threads) {
    const webpxi_coded_image *image = &decoder->image;
    decoder->band_rows = WEBPXI_VP8L_BAND_PIXELS / decoder->width;
    decoder->bands_at_once = webpxi_vp8l_bands_at_once(decoder, threads);
    if (decoder->bands_at_once == 1 && target->may_borrow && decoder->input.is_last &&
        webpxi_vp8l_direct_takes_words(target) && target->direct_stride == (ptrdiff_t)4 * image->width) {
        decoder->lag = webpxi_rows_in_reach(image);
        WEBPXI_TRY(webpxi_vp8l_make_rows(decoder, target->end_row, (uint32_t *)(void *)target->direct));
    } else {
        const int rows = webpxi_window_rows(image, decoder->bands_at_once * decoder->band_rows);
        WEBPXI_TRY(webpxi_vp8l_make_rows(decoder, WEBPXI_MIN(rows, target->end_row), NULL));
    }
    if (webpxi_vp8l_palette_is_direct(decoder, target)) {
        const webpxi_quad_recipe recipe = {0, target->direct_red_first, target->direct_fill};
        uint32_t *palette = decoder->transforms[0].data;
        decoder->kernels.write_quads(palette, (uint8_t *)palette, WEBPXI_VP8L_MAX_PALETTE, &recipe);
    }
    return NULL;
}

/* Goes on until the target has its rows. After webpxi_bits_ran_out it has all that are complete, and more input may
   follow; any other error is the frame's end. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_decode_picture(webpxi_vp8l_decoder *decoder,
                                                              const webpxi_vp8l_target *target,
                                                              webpxi_thread_pool *pool,
                                                              const webpxi_progress *progress) {
    webpxi_vp8l_call call = {decoder, target};
    if (!decoder->image.window.start) {
        WEBPXI_TRY(webpxi_read_to_pixels(decoder, progress));
        WEBPXI_TRY(webpxi_vp8l_prepare_rows(decoder, target, pool->threads));
    }
    const int bands = (target->end_row + decoder->lag + decoder->band_rows - 1) / decoder->band_rows;
    webpxi_task task = webpxi_task_of(&call, bands, progress);
    webpxi_task_add_stage(&task, webpxi_vp8l_decode_band, WEBPXI_ORDERED);
    webpxi_task_add_stage(&task, webpxi_vp8l_put_band, target->needs_caller ? WEBPXI_ON_CALLER : WEBPXI_ORDERED);
    task.first_unit = decoder->rows_put / decoder->band_rows;
    if (decoder->input.bytes.size >= WEBPXI_VP8L_BYTES_WORTH_A_THREAD) task.depth = decoder->bands_at_once;
    task.threads = task.stage_count;
    const webpx_error *error = webpxi_pool_run(pool, &task);
    webpxi_vp8l_let_go(decoder);
    if (error != webpxi_bits_ran_out()) return error;
    /* The rows that lag behind are bounded by the farthest backward reference, not by the picture. */
    WEBPXI_TRY(webpxi_vp8l_put_rows(&call, decoder->image.rows_done));
    return error;
}

#endif

/* ======== src/decode/alpha.h ======== */

/* Decodes an ALPH chunk, as the lossy decoder asks for its rows. */
#ifndef WEBPXI_DECODE_ALPHA_H
#define WEBPXI_DECODE_ALPHA_H

/* ======== src/vp8l/decode/alpha_rows.h ======== */

/* Decodes the lossless bitstream of an ALPH chunk, whose greens are the plane, as its rows are asked for. */
#ifndef WEBPXI_VP8L_DECODE_ALPHA_ROWS_H
#define WEBPXI_VP8L_DECODE_ALPHA_ROWS_H

/* ======== src/vp8l/decode/overrun.h ======== */

/* libwebp opens an alpha plane of bare palette indices even when its last literal or copy runs past the end of the
   data. The bits that it then sees are not all zeroes, so that step is decoded here as it does. */
#ifndef WEBPXI_VP8L_DECODE_OVERRUN_H
#define WEBPXI_VP8L_DECODE_OVERRUN_H

/* Past the end, it goes round the last 64 bits again. */
typedef struct webpxi_circling_reader {
    webpx_bytes data;
    int64_t place, end; /* in bits, from the start of the data */
    int has_stopped;    /* an overrun has been noticed: extra bits are now 0 */
} webpxi_circling_reader;

static inline uint32_t webpxi_circling_peek(const webpxi_circling_reader *reader, int64_t place) {
    uint32_t bits = 0;
    if (place >= reader->end) place -= 64;
    for (size_t i = 0, first = (size_t)(place / 8); i < 4 && first + i < reader->data.size; i++)
        bits |= (uint32_t)reader->data.data[first + i] << 8 * i;
    return bits >> place % 8;
}

static inline void webpxi_circling_notice_overrun(webpxi_circling_reader *reader) {
    if (reader->place <= reader->end) return;
    reader->has_stopped = 1;
    reader->place = reader->end - 64;
}

/* A code is looked at in two parts: its first eight bits, and the rest. */
static inline int webpxi_circling_symbol(webpxi_circling_reader *reader, const webpxi_lookup *lookup) {
    const uint32_t first = webpxi_circling_peek(reader, reader->place) & 255;
    webpxi_bits bits = {NULL, first | webpxi_circling_peek(reader, reader->place + 8) << 8, 63};
    const uint32_t entry = webpxi_lookup_take(lookup, &bits);
    reader->place += 63 - (bits.count & 63);
    return (int)(entry >> WEBPXI_SHIFT_OF_SYMBOL);
}

static inline uint32_t webpxi_circling_value(webpxi_circling_reader *reader, int symbol) {
    const int count = reader->has_stopped ? 0 : webpxi_vp8l_extra_bits(symbol);
    const uint32_t extra = webpxi_circling_peek(reader, reader->place) & ((1u << count) - 1);
    reader->place += count;
    if (count) webpxi_circling_notice_overrun(reader);
    return webpxi_vp8l_symbol_base(symbol) + extra;
}

/* When all the input has run out: takes the step that is cut short and returns 1, if it ends the image. */
WEBPXI_NOINLINE int webpxi_forgive_last_step(webpxi_vp8l_decoder *decoder) {
    webpxi_coded_image *image = &decoder->image;
    const webpxi_bit_input *input = &decoder->input;
    const size_t place = (size_t)image->rows_done * (size_t)image->width + (size_t)image->x;
    const size_t left = (size_t)image->width * (size_t)image->height - place;
    const uint32_t group = webpxi_groups_of_row(image, image->rows_done)[image->x >> image->tile_bits];
    const webpxi_lookup *codes = image->groups[group].codes;
    const int64_t start = 8 * (int64_t)input->start;
    webpxi_circling_reader reader = {input->bytes, input->position - start, webpxi_bit_input_end(input) - start, 0};
    if (decoder->transform_count != 1 || decoder->transforms[0].type != WEBPXI_VP8L_PALETTE || image->cache.slots)
        return 0;
    const int green = webpxi_circling_symbol(&reader, &codes[WEBPXI_VP8L_GREEN]);
    if (green < WEBPXI_VP8L_LITERALS) {
        if (left > 1 || codes[WEBPXI_VP8L_RED].mask | codes[WEBPXI_VP8L_BLUE].mask | codes[WEBPXI_VP8L_ALPHA].mask)
            return 0;
        webpxi_coded_row(image, image->rows_done++)[image->x] = (uint32_t)green << 8;
        return 1;
    }
    const size_t length = webpxi_circling_value(&reader, green - WEBPXI_VP8L_LITERALS);
    const int symbol = webpxi_circling_symbol(&reader, &codes[WEBPXI_VP8L_DISTANCE]);
    webpxi_circling_notice_overrun(&reader);
    const size_t distance = webpxi_vp8l_distance(webpxi_circling_value(&reader, symbol), image->width);
    if (distance > place || length != left) return 0;
    image->copy_left = length;
    image->copy_distance = distance;
    return 1;
}

#endif

/* Rows are decoded in bands of about this many pixels, which are still in the cache when they are asked for. */
enum { WEBPXI_VP8L_ALPHA_BAND_PIXELS = 1 << 13 };

/* Makes every allocation, so that the rows may be decoded on another thread. Does nothing once it has succeeded. */
static inline const webpx_error *webpxi_vp8l_read_headers(webpxi_vp8l_decoder *decoder,
                                                          const webpxi_progress *progress) {
    if (decoder->image.window.start) return NULL;
    WEBPXI_TRY(webpxi_read_to_pixels(decoder, progress));
    decoder->band_rows = WEBPXI_VP8L_ALPHA_BAND_PIXELS / decoder->width + 1;
    return webpxi_vp8l_make_rows(decoder, webpxi_window_rows(&decoder->image, decoder->band_rows), NULL);
}

/* The next row, still filtered. */
static inline const webpx_error *webpxi_vp8l_alpha_row(webpxi_vp8l_decoder *decoder, uint8_t *row) {
    webpxi_coded_image *image = &decoder->image;
    const int y = decoder->rows_put, end_row = WEBPXI_MIN(y + decoder->band_rows, image->height);
    while (y == image->rows_done) {
        const webpx_error *error = webpxi_decode_coded_rows(image, &decoder->input, end_row);
        webpxi_vp8l_let_go(decoder);
        if (!error) break;
        if (error != webpxi_bits_ran_out()) return error;
        if (decoder->input.is_last ? !webpxi_forgive_last_step(decoder) : y == image->rows_done) return error;
    }
    decoder->kernels.extract_green(webpxi_invert_row(decoder, decoder->rows_put++, 0), row, decoder->width);
    return NULL;
}

#endif

enum { WEBPXI_FILTER_NONE, WEBPXI_FILTER_HORIZONTAL, WEBPXI_FILTER_VERTICAL, WEBPXI_FILTER_GRADIENT };

/* Zero it once. */
typedef struct webpxi_alpha_decoder {
    webpx_bytes data;              /* after the header byte; if it is not compressed, what is left of it */
    webpxi_vp8l_decoder *lossless; /* NULL if it is not */
    int width, filter;
    const uint8_t *above; /* NULL at the top */
    webpxi_vp8l_inverse_kernels kernels;
    uint8_t *copy;
    webpxi_workspace workspace;
} webpxi_alpha_decoder;

static inline const webpx_error *webpxi_judge_short_alpha(const webpx_error *error) {
    if (error == webpxi_bits_ran_out()) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the alpha data ends before the picture does");
    return error;
}

/* The next row. The one before must still be where it was put. It may run on any thread. */
static const webpx_error *webpxi_decode_alpha_row(void *state, uint8_t *row) {
    webpxi_alpha_decoder *alpha = (webpxi_alpha_decoder *)state;
    const uint8_t *above = alpha->above;
    const int width = alpha->width;
    if (alpha->lossless) {
        WEBPXI_TRY(webpxi_judge_short_alpha(webpxi_vp8l_alpha_row(alpha->lossless, row)));
    } else {
        memcpy(row, alpha->data.data, (size_t)width);
        alpha->data.data += width;
    }
    alpha->above = row;
    if (alpha->filter == WEBPXI_FILTER_NONE) return NULL;
    if (!above || alpha->filter == WEBPXI_FILTER_HORIZONTAL) {
        alpha->kernels.unfilter_horizontal(row, width, above ? above[0] : 0);
    } else if (alpha->filter == WEBPXI_FILTER_VERTICAL) {
        alpha->kernels.unfilter_vertical(row, above, width);
    } else {
        webpxi_unfilter_gradient(row, above, width);
    }
    return NULL;
}

static void webpxi_lay_out_alpha_copy(webpxi_layout *layout, void *owner) {
    webpxi_alpha_decoder *alpha = (webpxi_alpha_decoder *)owner;
    alpha->copy = WEBPXI_LAY_OUT(layout, uint8_t, alpha->data.size);
}

/* Makes every allocation, since rows may be decoded on another thread. A chunk that may move is copied. */
static inline const webpx_error *webpxi_alpha_start(webpxi_alpha_decoder *alpha, webpx_bytes chunk, int may_move,
                                                    webpx_rect area, webpxi_vp8l_decoder *lossless,
                                                    webpxi_memory *memory, const webpxi_progress *progress) {
    if (chunk.size < 2) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk has no data");
    const int header = chunk.data[0], method = header & 3;
    if (method > 1) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk names an unknown compression method");
    if (header >> 4 > 1) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the ALPH chunk has unknown preprocessing or reserved bits");
    alpha->data.data = chunk.data + 1;
    alpha->data.size = chunk.size - 1;
    alpha->lossless = method ? lossless : NULL;
    alpha->width = area.width;
    alpha->filter = header >> 2 & 3;
    alpha->above = NULL;
    webpxi_vp8l_inverse_kernels_init(&alpha->kernels, webpxi_cpu_level());
    if (!method && alpha->data.size / (size_t)area.width < (size_t)area.height)
        return webpxi_judge_short_alpha(webpxi_bits_ran_out());
    if (may_move) {
        WEBPXI_TRY(webpxi_workspace_plan(memory, &alpha->workspace, webpxi_lay_out_alpha_copy, alpha));
        alpha->data.data = (const uint8_t *)memcpy(alpha->copy, alpha->data.data, alpha->data.size);
    }
    if (!method) return NULL;
    webpxi_vp8l_start(lossless, memory, area.width, area.height, 1);
    webpxi_vp8l_feed(lossless, alpha->data, 1);
    return webpxi_judge_short_alpha(webpxi_vp8l_read_headers(lossless, progress));
}

#endif

/* What the frames of one call or object share. It must not move. */
typedef struct webpxi_decode_context {
    webpx_decode_options options;
    webpxi_memory memory;
    webpxi_thread_pool pool;
} webpxi_decode_context;

/* Zero it once; it keeps its memory from frame to frame. */
typedef struct webpxi_picture_decoder {
    webpxi_coded_frame frame;
    webpxi_sink sink;
    int is_started;
    webpxi_vp8l_decoder lossless; /* of the picture, or of its alpha */
    webpxi_vp8l_target target;
    webpxi_alpha_decoder alpha;
    webpxi_vp8_decoder *lossy;
    webpxi_workspace lossy_workspace;
} webpxi_picture_decoder;

/* Finds a lossy frame that is too short for its size, before memory is spent on it. */
WEBPXI_NOINLINE const webpx_error *webpxi_check_frame_length(const webpxi_coded_frame *frame, const webpxi_feed *file,
                                                             webpx_vp8_header *tag) {
    const webpx_bytes data = webpxi_feed_bytes(file, frame->start, frame->limit);
    if (frame->is_lossless) return NULL;
    WEBPXI_TRY(webpxi_vp8_read_tag(data, data.size, tag));
    return webpxi_judge_short_frame(frame, file, webpxi_vp8_check_length(tag, data.size));
}

static inline const webpx_error *webpxi_start_lossy(webpxi_picture_decoder *decoder, const webpxi_feed *file,
                                                    webpxi_decode_context *context, const webpxi_progress *progress) {
    const webpxi_coded_frame *frame = &decoder->frame;
    webpxi_vp8_request request = {
        frame->start,  frame->chunk_end, frame->limit, webpxi_frame_has_all_bytes(frame, file), {NULL, &decoder->alpha},
        &decoder->sink};
    webpx_vp8_header tag;
    WEBPXI_TRY(webpxi_check_frame_length(frame, file, &tag));
    if (frame->alpha_start) {
        request.alpha.decode_row = webpxi_decode_alpha_row;
        WEBPXI_TRY(webpxi_alpha_start(&decoder->alpha, webpxi_feed_bytes(file, frame->alpha_start, frame->alpha_end),
                                      !request.has_all_bytes, frame->area, &decoder->lossless, &context->memory,
                                      progress));
    }
    if (!decoder->lossy) WEBPXI_ALLOC(&context->memory, decoder->lossy, webpxi_vp8_decoder, 1);
    return webpxi_vp8_start(decoder->lossy, &request, &tag, file, &context->options, &context->memory,
                            &decoder->lossy_workspace);
}

static const webpx_error *webpxi_put_lossless_rows(void *state, const uint32_t *argb, size_t stride, int y, int count) {
    webpxi_sink *sink = (webpxi_sink *)state;
    (void)y;
    if (!argb) webpxi_sink_note_direct(sink, count);
    for (int i = 0; argb && i < count; i++)
        WEBPXI_TRY(webpxi_sink_put(sink, argb + (size_t)i * stride + sink->taken.x));
    return NULL;
}

static inline void webpxi_start_lossless(webpxi_picture_decoder *decoder, webpxi_memory *memory) {
    const webpx_rect area = decoder->frame.area;
    webpxi_sink *sink = &decoder->sink;
    const webpxi_output *output = sink->placement.output;
    webpxi_vp8l_target *target = &decoder->target;
    webpxi_vp8l_start(&decoder->lossless, memory, area.width, area.height, 0);
    memset(target, 0, sizeof *target);
    target->put_rows = webpxi_put_lossless_rows;
    target->state = sink;
    target->first_row = sink->taken.y;
    target->end_row = sink->taken.y + sink->taken.height;
    target->needs_caller = sink->needs_caller;
    if (!webpxi_sink_is_direct(sink) || sink->taken.y || sink->taken.width < area.width) return;
    target->direct = webpxi_sink_open_row(sink);
    target->direct_stride = output->flip ? -output->image.stride : output->image.stride;
    target->direct_red_first = sink->formatter.red_first;
    target->direct_fill = webpxi_formatter_fill(&sink->formatter);
    target->may_borrow = 1; /* which it does only with all its bytes, and so within one call */
}

/* Set `frame`, start the sink and clear is_started first. After WEBPX_TRUNCATED, it can be called again. */
WEBPXI_NOINLINE const webpx_error *webpxi_decode_picture(webpxi_picture_decoder *decoder, const webpxi_feed *file,
                                                         webpxi_decode_context *context,
                                                         const webpxi_progress *progress) {
    const webpxi_coded_frame *frame = &decoder->frame;
    const int has_all_bytes = webpxi_frame_has_all_bytes(frame, file);
    if (!decoder->is_started && frame->is_lossless) webpxi_start_lossless(decoder, &context->memory);
    if (!decoder->is_started && !frame->is_lossless) WEBPXI_TRY(webpxi_start_lossy(decoder, file, context, progress));
    decoder->is_started = 1;
    if (!frame->is_lossless) return webpxi_vp8_resume(decoder->lossy, file, has_all_bytes, &context->pool, progress);
    webpxi_vp8l_feed(&decoder->lossless,
                     webpxi_feed_bytes(file, frame->start + decoder->lossless.bytes_used, frame->limit), has_all_bytes);
    return webpxi_vp8l_decode_picture(&decoder->lossless, &decoder->target, &context->pool, progress);
}

/* After WEBPX_TRUNCATED when no more bytes will come: puts the rows that the decoder held back. */
static inline const webpx_error *webpxi_give_up_picture(webpxi_picture_decoder *decoder) {
    return decoder->is_started && !decoder->frame.is_lossless ? webpxi_vp8_give_up(decoder->lossy) : NULL;
}

/* No byte of the file before this place will be read again for this frame. */
static inline uint64_t webpxi_picture_first_needed(const webpxi_picture_decoder *decoder) {
    const webpxi_coded_frame *frame = &decoder->frame;
    if (!decoder->is_started) return frame->alpha_start ? frame->alpha_start : frame->start;
    return frame->is_lossless ? frame->start + decoder->lossless.bytes_used
                              : webpxi_vp8_first_needed(&decoder->lossy->partitions);
}

#endif

/* How far the frame in hand has come. */
typedef enum webpxi_frame_stage {
    WEBPXI_NO_FRAME,
    WEBPXI_TO_CLEAR,
    WEBPXI_TO_START,
    WEBPXI_DRAWING,
    WEBPXI_DRAWN
} webpxi_frame_stage;

/* Beside clearing a pixel, about how long it takes to decode one and to show one, for the sake of progress. */
enum { WEBPXI_DECODING_COST = 8, WEBPXI_SHOWING_COST = 2 };

/* It must not move once it is open. */
typedef struct webpxi_player {
    webpxi_decode_context context;
    webpxi_picture_decoder decoder;
    webpxi_frame_stage stage;
    int rows_drawn; /* of the output that the decoder's sink writes, kept through an error */

    webpxi_view view;
    webpxi_output output;
    webpxi_canvas canvas; /* its output is NULL if frames are not composited */
    webpxi_output own_canvas;
    webpxi_sink showing;
    int rows_shown;     /* of the canvas; -1 before `showing` is started */
    webpx_rect touched; /* in the source, since a frame was last handed out whole */
    int rows_reported;  /* of this frame, as valid; -1 before it is first handed out */
    int output_is_set;  /* it holds no old heap contents */

    webpxi_progress progress, drawing_progress;
    float done;
} webpxi_player;

/* The steps of a frame overlap in a stream and after a cut, and this keeps `done` from falling. */
static int webpxi_player_report(void *user, float done) {
    webpxi_player *player = (webpxi_player *)user;
    if (done > player->done) player->done = done;
    return player->context.options.progress(player->context.options.progress_user, player->done);
}

WEBPXI_NOINLINE void webpxi_player_open(webpxi_player *player, const webpx_decode_options *options) {
    memset(player, 0, sizeof *player);
    player->context.options = *options;
    webpxi_memory_init(&player->context.memory, &options->allocator, options->max_memory);
    webpxi_pool_open(&player->context.pool, options->threads);
    player->progress = webpxi_progress_of(options->progress ? webpxi_player_report : NULL, player);
}

/* For an object of `size` bytes that starts with its player, and is freed when that is closed. */
WEBPXI_NOINLINE const webpx_error *webpxi_player_create(const webpx_decode_options *options, size_t size,
                                                        webpxi_player **out) {
    webpxi_memory memory;
    webpxi_memory_init(&memory, &options->allocator, options->max_memory);
    *out = (webpxi_player *)webpxi_alloc_zeroed(&memory, size);
    if (!*out) return webpxi_memory_error(&memory);
    webpxi_player_open(*out, options);
    (*out)->context.memory = memory;
    return NULL;
}

WEBPXI_NOINLINE void webpxi_player_close(webpxi_player *player) {
    webpxi_memory memory = player->context.memory;
    webpxi_pool_close(&player->context.pool);
    webpxi_output_release(&player->own_canvas);
    webpxi_output_release(&player->output);
    webpxi_memory_release(&memory);
}

/* Closes the player, and unless there was an error, leaves its output to the caller. Returns the error. */
WEBPXI_NOINLINE const webpx_error *webpxi_player_give_image(webpxi_player *player, const webpx_error *error,
                                                            webpx_image *out) {
    if (!error) {
        *out = player->output.image;
        player->output.image.private_block = NULL;
    }
    webpxi_player_close(player);
    return error;
}

static inline const webpx_error *webpxi_player_report_end(const webpxi_player *player) {
    return player->done < 1 ? webpxi_progress_report(&player->progress, 1, 1) : NULL;
}

static inline const webpx_error *webpxi_no_more_frames(void) {
    WEBPXI_FAIL(WEBPX_END, "there are no more frames");
}

/* All that can be refused before anything is allocated. */
WEBPXI_NOINLINE const webpx_error *webpxi_check_file(const webpx_info *info, const webpx_decode_options *options) {
    if (options->max_frames < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "max_frames is negative");
    if (options->max_frames && info->frame_count > options->max_frames)
        WEBPXI_FAIL(WEBPX_LIMIT, "the animation has more frames than max_frames allows");
    if (options->format == WEBPX_YUV420 && info->is_animated)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "an animation is composited in RGB, so it has no YUV planes");
    if (options->format == WEBPX_YUV420 && info->is_lossless)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a lossless picture is stored as RGB, so it has no YUV planes");
    return webpxi_check_pixel_limit(info->width, info->height, options);
}

static inline const webpx_error *webpxi_check_frame_format(const webpx_decode_options *options) {
    if (options->format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "a webpx_frame has no YUV planes; use webpx_decode");
    return NULL;
}

/* A caller's dst is never the canvas, so the caller may draw on it between frames. */
static inline const webpx_error *webpxi_player_make_canvas(webpxi_player *player, const webpx_info *info) {
    const webpx_format format = player->output.image.format;
    const webpx_rect crop = player->view.crop;
    webpxi_canvas *canvas = &player->canvas;
    canvas->view = webpxi_view_of(crop, crop.width, crop.height);
    canvas->width = info->width;
    canvas->height = info->height;
    canvas->painted = crop;
    canvas->starts_clear = 1;
    canvas->output = &player->output;
    if (player->output.image.private_block && !webpxi_view_is_scaled(&player->view) &&
        (format == WEBPX_RGBA || format == WEBPX_BGRA))
        return NULL;
    webpx_decode_options own = *webpxi_decode_options_or_defaults(NULL);
    own.format = WEBPX_BGRA;
    own.premultiply = player->output.premultiply;
    own.max_pixels = player->context.options.max_pixels;
    canvas->output = &player->own_canvas;
    return webpxi_output_open(&player->own_canvas, crop.width, crop.height, 1, &own, &player->context.memory);
}

WEBPXI_NOINLINE const webpx_error *webpxi_player_make_output(webpxi_player *player, const webpx_info *info,
                                                             int composites) {
    webpxi_decode_context *context = &player->context;
    WEBPXI_TRY(webpxi_view_open(&player->view, info->width, info->height, &context->options));
    WEBPXI_TRY(webpxi_output_open(&player->output, player->view.across.scaled, player->view.down.scaled,
                                  info->has_alpha, &context->options, &context->memory));
    player->touched = player->view.crop;
    return composites ? webpxi_player_make_canvas(player, info) : NULL;
}

static inline int webpxi_player_has_own_canvas(const webpxi_player *player) {
    return player->canvas.output == &player->own_canvas;
}

static inline void webpxi_player_take_frame(webpxi_player *player, const webpxi_coded_frame *frame) {
    player->decoder.frame = *frame;
    player->decoder.is_started = 0;
    player->stage = WEBPXI_TO_CLEAR;
    player->rows_drawn = 0;
    player->rows_shown = player->rows_reported = -1;
    player->done = 0;
}

/* After an error, makes the same frame ready to be tried again. Rows that were blended must not be blended twice. */
static inline void webpxi_player_retry(webpxi_player *player) {
    if (player->stage == WEBPXI_DRAWING) player->stage = WEBPXI_TO_START;
    if (!player->canvas.output) player->stage = WEBPXI_TO_CLEAR;
    player->decoder.is_started = 0;
    player->rows_shown = -1;
    player->done = 0;
}

static inline uint64_t webpxi_rect_pixels(webpx_rect rect) {
    return (uint64_t)rect.width * (uint64_t)rect.height;
}

/* Also shares the frame's progress among clearing, drawing and showing. */
static inline const webpx_error *webpxi_player_clear(webpxi_player *player, const webpxi_feed *file) {
    enum { WEBPXI_SHARES = 1 << 16 };
    const webpxi_coded_frame *frame = &player->decoder.frame;
    webpxi_canvas *canvas = &player->canvas;
    const webpx_rect stale = webpxi_canvas_to_clear(canvas, frame, webpxi_frame_has_all_bytes(frame, file));
    player->touched = webpxi_rect_union(
        player->touched, webpxi_rect_union(stale, webpxi_rect_intersection(frame->area, canvas->view.crop)));
    canvas->painted = webpxi_rect_union(canvas->painted, frame->area);
    const uint64_t cleared = webpxi_rect_pixels(stale);
    const uint64_t drawn = cleared + WEBPXI_DECODING_COST * webpxi_rect_pixels(frame->area);
    const uint64_t shown =
        webpxi_player_has_own_canvas(player)
            ? webpxi_rect_pixels(player->output.image.private_block ? player->touched : player->view.crop)
            : 0;
    const uint64_t total = drawn + WEBPXI_SHOWING_COST * shown;
    const int cleared_share = (int)(cleared * WEBPXI_SHARES / total);
    const webpxi_progress clearing = webpxi_progress_part(&player->progress, 0, cleared_share, WEBPXI_SHARES);
    player->drawing_progress =
        webpxi_progress_part(&player->progress, cleared_share, (int)(drawn * WEBPXI_SHARES / total), WEBPXI_SHARES);
    return webpxi_output_clear(canvas->output, webpxi_view_image_of(&canvas->view, stale), &clearing);
}

/* A window of no rows leaves nothing to decode. */
static inline const webpx_error *webpxi_player_start_sink(webpxi_player *player, int *has_rows) {
    const webpxi_coded_frame *frame = &player->decoder.frame;
    webpxi_sink *sink = &player->decoder.sink;
    webpxi_placement placement = webpxi_place_whole(&player->output, &player->view, frame->area);
    if (player->canvas.output) {
        placement = webpxi_place_on_canvas(&player->canvas, frame);
        const int skipped = WEBPXI_MAX(player->rows_drawn - placement.window.y, 0);
        placement.window.y += skipped;
        placement.window.height -= skipped;
    }
    *has_rows = placement.window.height > 0;
    if (!*has_rows) return NULL;
    WEBPXI_TRY(webpxi_sink_start(sink, &placement, &player->context.memory, &player->progress));
    if (player->canvas.output) return NULL;
    /* An animation's first frame is never blended, so it needs no canvas even if it does not fill it. */
    const int top = WEBPXI_MAX(frame->area.y - sink->wanted.y, 0);
    player->drawing_progress =
        webpxi_progress_part(&player->progress, top, top + sink->taken.height, sink->wanted.height);
    *has_rows = sink->taken.height > 0;
    return webpxi_sink_pad(sink, !*has_rows, &player->progress);
}

/* Takes the frame as far as the file goes. */
WEBPXI_NOINLINE const webpx_error *webpxi_player_draw(webpxi_player *player, const webpxi_feed *file, int is_all) {
    webpxi_picture_decoder *decoder = &player->decoder;
    if (player->stage == WEBPXI_TO_CLEAR) {
        if (player->canvas.output) WEBPXI_TRY(webpxi_player_clear(player, file));
        player->stage = WEBPXI_TO_START;
    }
    if (player->stage == WEBPXI_TO_START) {
        int has_rows;
        WEBPXI_TRY(webpxi_player_start_sink(player, &has_rows));
        player->stage = has_rows ? WEBPXI_DRAWING : WEBPXI_DRAWN;
    }
    if (player->stage == WEBPXI_DRAWN) return NULL;
    const webpx_error *error = webpxi_decode_picture(decoder, file, &player->context, &player->drawing_progress);
    error = webpxi_judge_short_frame(&decoder->frame, file, error);
    player->rows_drawn = decoder->sink.next_row;
    if (error && !webpxi_is_truncation(error)) return error;
    if (error && is_all) WEBPXI_TRY(webpxi_give_up_picture(decoder));
    player->rows_drawn = decoder->sink.next_row;
    if (error && !webpxi_sink_is_full(&decoder->sink)) {
        WEBPXI_TRY(webpxi_sink_flush(&decoder->sink));
        return error;
    }
    player->stage = WEBPXI_DRAWN;
    return webpxi_sink_pad(&decoder->sink, 1, &player->progress);
}

/* Takes the canvas's rows before `end_row` to the output. */
static inline const webpx_error *webpxi_player_show(webpxi_player *player, int end_row) {
    const webpx_image *canvas = &player->own_canvas.image;
    const int first_row = player->rows_shown;
    webpxi_placement placement = webpxi_place_whole(&player->output, &player->view, player->view.crop);
    webpxi_progress progress = player->progress;
    webpxi_input input;
    if (player->output.image.private_block) placement.window = webpxi_view_image_of(&player->view, player->touched);
    placement.is_premultiplied = player->own_canvas.premultiply;
    if (!placement.window.width || end_row == first_row) return NULL;
    /* Showing a frame that is still arriving is no advance on its decoding. */
    progress.start = end_row < canvas->height ? 0 : player->drawing_progress.end;
    if (end_row < canvas->height) progress.end = 0;
    if (first_row < 0) WEBPXI_TRY(webpxi_sink_start(&player->showing, &placement, &player->context.memory, &progress));
    WEBPXI_TRY(webpxi_input_open(&input, canvas->pixels, canvas->width, canvas->height, 0, canvas->format, 0));
    player->rows_shown = end_row;
    return webpxi_sink_put_input(&player->showing, &input, first_row, end_row, &progress);
}

/* Draws the frame in hand, and leaves every pixel of the output set. It gives WEBPX_TRUNCATED, with valid_rows, until
   the frame's chunk is whole. If the file `is_all` that will come, what there is then counts as the frame. */
WEBPXI_NOINLINE const webpx_error *webpxi_player_advance(webpxi_player *player, const webpxi_feed *file, int is_all) {
    webpx_image *image = &player->output.image;
    const webpx_error *error = webpxi_player_draw(player, file, is_all);
    if (error && !webpxi_is_truncation(error)) return error;
    image->valid_rows = error ? player->rows_drawn : image->height;
    int rows_set = player->canvas.output ? image->height : image->valid_rows;
    if (webpxi_player_has_own_canvas(player)) {
        const int canvas_rows = error ? player->rows_drawn : player->view.crop.height;
        WEBPXI_TRY(webpxi_player_show(player, is_all ? player->view.crop.height : canvas_rows));
        image->valid_rows = webpxi_axis_count(&player->view.down, canvas_rows, 1);
        if (!is_all) rows_set = image->valid_rows;
    }
    if (!player->output_is_set) {
        const webpxi_progress rest =
            webpxi_progress_part(&player->progress, is_all ? rows_set : 0, is_all ? image->height : 0, image->height);
        WEBPXI_TRY(webpxi_output_clear(&player->output,
                                       webpxi_rect_of(0, rows_set, image->width, image->height - rows_set), &rest));
    }
    player->output_is_set = !is_all;
    if (!error && !webpxi_frame_is_whole(&player->decoder.frame, file)) error = webpxi_file_is_cut_short();
    if (is_all || !error) WEBPXI_TRY(webpxi_player_report_end(player));
    return error;
}

static inline void webpxi_player_pass_frame(webpxi_player *player) {
    if (player->canvas.output) webpxi_canvas_pass_frame(&player->canvas, &player->decoder.frame);
    player->stage = WEBPXI_NO_FRAME;
}

/* Describes the frame in hand as it stands, and moves past it if that is all. */
WEBPXI_NOINLINE void webpxi_player_hand_out(webpxi_player *player, int is_finished, webpx_frame *out) {
    const webpx_image *image = &player->output.image;
    const webpxi_coded_frame *frame = &player->decoder.frame;
    out->pixels = image->pixels;
    out->width = image->width;
    out->height = image->height;
    out->stride = image->stride;
    out->duration_ms = frame->duration_ms;
    out->valid_rows = image->valid_rows;
    out->index = frame->index;
    out->timestamp_ms = frame->timestamp_ms;
    out->changed = webpxi_view_image_of(&player->view, player->canvas.output ? player->touched : player->view.crop);
    if (player->rows_reported >= 0)
        out->changed =
            webpxi_rect_intersection(out->changed, webpxi_rect_of(0, player->rows_reported, image->width,
                                                                  image->valid_rows - player->rows_reported));
    if (player->output.flip && out->changed.width)
        out->changed.y = image->height - out->changed.y - out->changed.height;
    player->rows_reported = image->valid_rows;
    if (!is_finished) return;
    player->touched = webpxi_rect_of(0, 0, 0, 0);
    webpxi_player_pass_frame(player);
}

#endif

WEBPX_API const webpx_error *webpx_read_info(const void *file, size_t size, webpx_info *out) {
    webpxi_frame_finder finder;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    WEBPXI_TRY(webpxi_find_canvas(file, size, &finder));
    return webpxi_give_info(&finder.info, webpxi_survey(&finder), out);
}

/* Finds the canvas and checks the file against the options. *first is the first frame; its start is 0 if the file is
   cut short before it, and that is allowed. *finder is left before that frame. */
WEBPXI_NOINLINE const webpx_error *webpxi_open_file(const void *file, size_t size, const webpx_decode_options *options,
                                                    webpxi_frame_finder *finder, webpxi_coded_frame *first,
                                                    webpx_info *info) {
    webpx_vp8_header tag;
    WEBPXI_TRY(webpxi_find_canvas(file, size, finder));
    const webpxi_feed *bytes = &finder->riff.file;
    webpxi_frame_finder ahead = *finder;
    const webpx_error *error = webpxi_find_frame(&ahead, first);
    if (!error && ahead.info.is_animated) error = webpxi_survey(&ahead);
    if (!error && !webpxi_frame_is_whole(first, bytes)) error = webpxi_file_is_cut_short();
    *info = ahead.info;
    WEBPXI_TRY(info->width ? webpxi_forgive_truncation(error, options) : error);
    WEBPXI_TRY(webpxi_check_file(info, options));
    return first->start ? webpxi_forgive_truncation(webpxi_check_frame_length(first, bytes, &tag), options) : NULL;
}

/* Gives a player all the bytes of one frame, or none if there is no frame, and takes its output. */
WEBPXI_NOINLINE const webpx_error *webpxi_decode_alone(const webpxi_feed *file, const webpx_info *info,
                                                       const webpxi_coded_frame *frame,
                                                       const webpx_decode_options *options, webpx_image *out) {
    webpxi_player player;
    webpxi_player_open(&player, options);
    const webpx_error *error = webpxi_player_make_output(&player, info, 0);
    if (!error && frame) {
        webpxi_player_take_frame(&player, frame);
        error = webpxi_forgive_truncation(webpxi_player_advance(&player, file, 1), options);
    } else if (!error) {
        error = webpxi_output_clear(&player.output, webpxi_view_whole(&player.view), &player.progress);
    }
    return webpxi_player_give_image(&player, error, out);
}

WEBPX_API const webpx_error *webpx_decode(const void *file, size_t size, const webpx_decode_options *options,
                                          webpx_image *out) {
    webpxi_frame_finder finder;
    webpxi_coded_frame frame;
    webpx_info info;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    options = webpxi_decode_options_or_defaults(options);
    WEBPXI_TRY(webpxi_open_file(file, size, options, &finder, &frame, &info));
    return webpxi_decode_alone(&finder.riff.file, &info, frame.start ? &frame : NULL, options, out);
}

#endif

/* ======== src/decode/chunk.h ======== */

/* The entry points for a bare VP8 chunk. */
#ifndef WEBPXI_DECODE_CHUNK_H
#define WEBPXI_DECODE_CHUNK_H

/* Steps over the chunk header if there is one. No payload starts like it, since its fourth byte is the signature's. */
static inline const webpx_error *webpxi_find_vp8_payload(const void *chunk, size_t size, webpx_bytes *payload) {
    const uint8_t *data = (const uint8_t *)chunk;
    if (!data && size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "chunk is NULL");
    if (size < 4) WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 header is cut short");
    if (!memcmp(data, "RIFF", 4))
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "this is a whole RIFF file, not a VP8 chunk; use webpx_decode");
    payload->data = data;
    payload->size = size;
    if (memcmp(data, "VP8 ", 4) != 0) return NULL;
    if (size < 8) WEBPXI_FAIL(WEBPX_TRUNCATED, "the VP8 chunk header is cut short");
    /* libwebp lets the last partition run into the pad byte. */
    const uint64_t declared = webpxi_load_le32(data + 4);
    payload->data = data + 8;
    payload->size = (size_t)WEBPXI_MIN((uint64_t)size - 8, declared + declared % 2);
    return NULL;
}

/* More bytes cannot help a chunk that is as long as its own header says. */
static inline const webpx_error *webpxi_judge_short_chunk(const webpx_error *error, const void *chunk,
                                                          webpx_bytes payload) {
    if (error && error->code == WEBPX_TRUNCATED && payload.data != chunk &&
        payload.size >= webpxi_load_le32(payload.data - 4))
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 chunk is whole, but its data ends before the picture does");
    return error;
}

WEBPX_API const webpx_error *webpx_vp8_read_header(const void *chunk, size_t size, webpx_vp8_header *out) {
    webpx_bytes payload;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    WEBPXI_TRY(webpxi_find_vp8_payload(chunk, size, &payload));
    return webpxi_judge_short_chunk(webpxi_vp8_read_tag(payload, payload.size, out), chunk, payload);
}

WEBPX_API const webpx_error *webpx_vp8_decode(const void *chunk, size_t size, const webpx_decode_options *options,
                                              webpx_image *out) {
    webpx_vp8_header header;
    webpx_bytes payload;
    webpxi_coded_frame frame;
    webpx_info info;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    options = webpxi_decode_options_or_defaults(options);
    WEBPXI_TRY(webpxi_find_vp8_payload(chunk, size, &payload));
    WEBPXI_TRY(webpxi_judge_short_chunk(webpxi_vp8_read_tag(payload, payload.size, &header), chunk, payload));
    const webpx_error *error = webpxi_forgive_truncation(webpxi_vp8_check_length(&header, payload.size), options);
    WEBPXI_TRY(webpxi_judge_short_chunk(error, chunk, payload));
    WEBPXI_TRY(webpxi_check_pixel_limit(header.width, header.height, options));
    const webpxi_feed file = webpxi_feed_of(payload.data, payload.size);
    memset(&frame, 0, sizeof frame);
    memset(&info, 0, sizeof info);
    frame.area.width = info.width = header.width;
    frame.area.height = info.height = header.height;
    frame.chunk_end = frame.limit = frame.last_end = payload.size;
    frame.may_be_cut = 1;
    return webpxi_judge_short_chunk(webpxi_decode_alone(&file, &info, &frame, options, out), chunk, payload);
}

#endif

/* ======== src/decode/convert.h ======== */

/* The entry point that feeds the sink from the caller's pixels. */
#ifndef WEBPXI_DECODE_CONVERT_H
#define WEBPXI_DECODE_CONVERT_H

static inline const webpx_error *webpxi_convert(webpxi_player *player, const webpxi_input *input) {
    webpx_info info;
    memset(&info, 0, sizeof info);
    info.width = input->width;
    info.height = input->height;
    info.has_alpha = webpxi_input_has_alpha(input);
    WEBPXI_TRY(webpxi_check_file(&info, &player->context.options));
    WEBPXI_TRY(webpxi_player_make_output(player, &info, 0));
    const webpxi_placement placement =
        webpxi_place_whole(&player->output, &player->view, webpxi_rect_of(0, 0, info.width, info.height));
    WEBPXI_TRY(webpxi_sink_start(&player->showing, &placement, &player->context.memory, &player->progress));
    WEBPXI_TRY(webpxi_sink_put_input(&player->showing, input, 0, info.height, &player->progress));
    player->output.image.valid_rows = player->output.image.height;
    return webpxi_player_report_end(player);
}

WEBPX_API const webpx_error *webpx_convert(const webpx_image *in, const webpx_decode_options *options,
                                           webpx_image *out) {
    webpxi_player player;
    webpxi_input input;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    if (in == out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "in and out are the same image");
    memset(out, 0, sizeof *out);
    options = webpxi_decode_options_or_defaults(options);
    if (!in || !in->pixels) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "in or its pixels is NULL");
    if (in->width < 1 || in->height < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the width or height is less than 1");
    if (in->format == WEBPX_YUV420 || options->format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "webpx_convert neither reads nor writes YUV planes");
    WEBPXI_TRY(webpxi_input_open(&input, in->pixels, in->width, in->height, in->stride, in->format, 0));
    webpxi_player_open(&player, options);
    return webpxi_player_give_image(&player, webpxi_convert(&player, &input), out);
}

#endif

/* ======== src/decode/animation.h ======== */

/* The entry points that step and seek through an animation that is all in memory. */
#ifndef WEBPXI_DECODE_ANIMATION_H
#define WEBPXI_DECODE_ANIMATION_H

struct webpx_anim {
    webpxi_player player;
    webpxi_frame_finder start;
    webpxi_frame_finder finder; /* before the frame in hand, or else the next */
    webpxi_frame_finder ahead;  /* after the frame in hand */
    int frame_count;
    int wanted; /* the index that the next call gives */
};

WEBPX_API void webpx_anim_close(webpx_anim *anim) {
    if (anim) webpxi_player_close(&anim->player);
}

WEBPX_API const webpx_error *webpx_anim_open(const void *file, size_t size, const webpx_decode_options *options,
                                             webpx_anim **out) {
    webpxi_frame_finder finder;
    webpxi_coded_frame first;
    webpx_info info;
    webpxi_player *player;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    options = webpxi_decode_options_or_defaults(options);
    WEBPXI_TRY(webpxi_open_file(file, size, options, &finder, &first, &info));
    WEBPXI_TRY(webpxi_check_frame_format(options));
    WEBPXI_TRY(webpxi_player_create(options, sizeof **out, &player));
    const webpx_error *error = webpxi_player_make_output(player, &info, info.is_animated);
    if (error) {
        webpxi_player_close(player);
        return error;
    }
    *out = (webpx_anim *)player;
    (*out)->start = (*out)->finder = finder;
    (*out)->frame_count = info.frame_count;
    return NULL;
}

WEBPXI_NOINLINE void webpxi_anim_jump(webpx_anim *anim, const webpxi_frame_finder *before_key_frame) {
    anim->finder = *before_key_frame;
    anim->player.stage = WEBPXI_NO_FRAME;
    anim->player.canvas.starts_clear = 1;
}

WEBPX_API void webpx_anim_rewind(webpx_anim *anim) {
    if (!anim) return;
    webpxi_anim_jump(anim, &anim->start);
    anim->wanted = 0;
}

/* Goes on from the canvas as it is, unless the frame lies behind or a key frame lies between. */
WEBPX_API const webpx_error *webpx_anim_seek(webpx_anim *anim, int index) {
    webpxi_coded_frame frame;
    if (!anim) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "anim is NULL");
    if (index < 0 || index >= anim->frame_count)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the animation has no frame of that index");
    if (index < anim->finder.info.frame_count) webpx_anim_rewind(anim);
    const webpxi_canvas *canvas = &anim->player.canvas;
    webpxi_frame_finder ahead = anim->finder;
    for (int starts_clear = canvas->starts_clear; ahead.info.frame_count <= index;) {
        const webpxi_frame_finder before = ahead;
        WEBPXI_TRY(webpxi_find_frame(&ahead, &frame));
        /* The frame before shows through one that is cut short. */
        const int stands_alone = starts_clear || webpxi_frame_has_all_bytes(&frame, &ahead.riff.file);
        if (stands_alone && webpxi_is_key_frame(canvas, &frame, starts_clear)) webpxi_anim_jump(anim, &before);
        starts_clear = webpxi_leaves_canvas_clear(canvas, &frame, starts_clear);
    }
    anim->wanted = index;
    return NULL;
}

WEBPX_API const webpx_error *webpx_anim_next(webpx_anim *anim, webpx_frame *out) {
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!anim) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "anim is NULL");
    if (anim->wanted == anim->frame_count) return webpxi_no_more_frames();
    for (webpxi_player *player = &anim->player;; webpxi_player_pass_frame(player)) {
        const webpxi_feed *file = &anim->start.riff.file;
        if (player->stage == WEBPXI_NO_FRAME) {
            webpxi_coded_frame frame;
            anim->ahead = anim->finder;
            WEBPXI_TRY(webpxi_find_frame(&anim->ahead, &frame));
            webpxi_player_take_frame(player, &frame);
        }
        const int is_wanted = player->decoder.frame.index == anim->wanted;
        const webpx_error *error =
            is_wanted ? webpxi_player_advance(player, file, 1) : webpxi_player_draw(player, file, 1);
        error = webpxi_forgive_truncation(error, &player->context.options);
        if (!error) error = webpxi_player_report_end(player);
        if (error) {
            webpxi_player_retry(player);
            return error;
        }
        anim->finder = anim->ahead;
        if (is_wanted) break;
    }
    anim->wanted++;
    webpxi_player_hand_out(&anim->player, 1, out);
    return NULL;
}

#endif

/* ======== src/decode/stream.h ======== */

/* The entry points for a file that arrives in pieces. */
#ifndef WEBPXI_DECODE_STREAM_H
#define WEBPXI_DECODE_STREAM_H

/* The least buffer, so that small pieces do not each cost an allocation. */
enum { WEBPXI_STREAM_LEAST_ROOM = 1 << 12 };

struct webpx_stream {
    webpxi_player player;
    webpxi_feed file; /* what is still needed of it, and perhaps more, at the start of `buffer` */
    uint8_t *buffer;
    size_t room;
    int has_canvas;
    webpxi_frame_finder survey; /* as far as the bytes go. Its metadata is copied */
    const webpx_error *survey_error;
    webpxi_frame_finder finder; /* after the frame in hand */
    const webpx_error *error;   /* a final one, or WEBPX_END */
};

WEBPX_API const webpx_error *webpx_stream_open(const webpx_decode_options *options, webpx_stream **out) {
    webpxi_player *player;
    webpx_info nothing;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    options = webpxi_decode_options_or_defaults(options);
    memset(&nothing, 0, sizeof nothing);
    WEBPXI_TRY(webpxi_check_file(&nothing, options));
    WEBPXI_TRY(webpxi_check_frame_format(options));
    WEBPXI_TRY(webpxi_check_output_options(options));
    WEBPXI_TRY(webpxi_player_create(options, sizeof **out, &player));
    *out = (webpx_stream *)player;
    (*out)->survey_error = webpxi_file_is_cut_short();
    return NULL;
}

WEBPX_API void webpx_stream_close(webpx_stream *stream) {
    if (stream) webpxi_player_close(&stream->player);
}

static inline uint64_t webpxi_stream_first_needed(const webpx_stream *stream) {
    const webpxi_player *player = &stream->player;
    uint64_t first = stream->file.end;
    if (!stream->has_canvas) return 0;
    if (webpxi_is_truncation(stream->survey_error)) first = WEBPXI_MIN(first, stream->survey.riff.place);
    if (stream->error) return first;
    if (stream->finder.info.is_animated || !stream->finder.info.frame_count)
        first = WEBPXI_MIN(first, webpxi_finder_first_needed(&stream->finder));
    if (player->stage == WEBPXI_NO_FRAME || player->stage == WEBPXI_DRAWN) return first;
    return WEBPXI_MIN(first, webpxi_picture_first_needed(&player->decoder));
}

/* Lets go of what is done with. Half the buffer is then free, so no byte is moved more than a few times. */
static inline const webpx_error *webpxi_stream_make_room(webpx_stream *stream, size_t size) {
    webpxi_memory *memory = &stream->player.context.memory;
    const uint64_t first = webpxi_stream_first_needed(stream), kept = stream->file.end - first;
    const uint64_t needed = kept + WEBPXI_MIN((uint64_t)size, UINT64_MAX / 4);
    const uint8_t *from = stream->buffer ? stream->buffer + (size_t)(first - stream->file.start) : NULL;
    if (needed + kept > stream->room) {
        const uint64_t wished =
            WEBPXI_MAX(needed + WEBPXI_MAX(kept, (uint64_t)stream->room / 2), (uint64_t)WEBPXI_STREAM_LEAST_ROOM);
        /* Under a cap, leave the decoder its share. */
        const uint64_t room = wished < memory->room / 2 ? wished : needed + kept / 8;
        if (room > stream->room) {
            uint8_t *const old = stream->buffer, *larger;
            WEBPXI_ALLOC(memory, larger, uint8_t, room);
            if (from) memcpy(larger, from, (size_t)kept);
            webpxi_free(memory, old);
            stream->file.data = from = stream->buffer = larger;
            stream->room = (size_t)room;
        }
    }
    memmove(stream->buffer, from, (size_t)kept);
    stream->file.start = first;
    return NULL;
}

/* Metadata that the survey has just found must outlive the buffer. */
static inline const webpx_error *webpxi_stream_copy_metadata(webpx_stream *stream, webpx_info *info) {
    webpx_bytes *found[] = {&info->icc, &info->exif, &info->xmp};
    const webpx_info *known = &stream->survey.info;
    const size_t sizes[] = {known->icc.size ? 0 : info->icc.size, known->exif.size ? 0 : info->exif.size,
                            known->xmp.size ? 0 : info->xmp.size};
    uint8_t *copy;
    if (!(sizes[0] | sizes[1] | sizes[2])) return NULL;
    WEBPXI_ALLOC(&stream->player.context.memory, copy, uint8_t, sizes[0] + sizes[1] + sizes[2]);
    for (int i = 0; i < 3; copy += sizes[i++])
        if (sizes[i]) found[i]->data = (const uint8_t *)memcpy(copy, found[i]->data, sizes[i]);
    return NULL;
}

/* Reads the container as far as `file` goes. If it fails, the stream is as it was. */
static inline const webpx_error *webpxi_stream_survey(webpx_stream *stream, const webpxi_feed *file) {
    webpxi_frame_finder survey = stream->survey;
    if (!stream->has_canvas) {
        stream->survey_error = webpxi_find_canvas(file->data, (size_t)file->end, &survey);
        if (stream->survey_error) return NULL;
        stream->finder = survey;
        stream->survey_error = webpxi_file_is_cut_short();
    }
    survey.riff.file = *file;
    const webpx_error *error = webpxi_survey(&survey);
    WEBPXI_TRY(webpxi_stream_copy_metadata(stream, &survey.info));
    stream->has_canvas = 1;
    stream->survey = survey;
    stream->survey_error = error;
    return NULL;
}

WEBPX_API const webpx_error *webpx_stream_append(webpx_stream *stream, const void *bytes, size_t size) {
    if (!stream) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "stream is NULL");
    if (!bytes && size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "bytes is NULL");
    if (size && (stream->has_canvas || webpxi_is_truncation(stream->survey_error))) {
        if (size > stream->room - (stream->file.end - stream->file.start))
            WEBPXI_TRY(webpxi_stream_make_room(stream, size));
        webpxi_feed longer = stream->file;
        memcpy(stream->buffer + (size_t)(longer.end - longer.start), bytes, size);
        longer.end += size;
        if (webpxi_is_truncation(stream->survey_error)) WEBPXI_TRY(webpxi_stream_survey(stream, &longer));
        stream->file = longer;
    }
    return stream->has_canvas || webpxi_is_truncation(stream->survey_error) ? NULL : stream->survey_error;
}

WEBPX_API const webpx_error *webpx_stream_info(const webpx_stream *stream, webpx_info *out) {
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!stream) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "stream is NULL");
    return webpxi_give_info(&stream->survey.info, stream->survey_error, out);
}

static inline const webpx_error *webpxi_stream_take_frame(webpx_stream *stream) {
    webpxi_player *player = &stream->player;
    webpxi_frame_finder *finder = &stream->finder;
    webpxi_coded_frame frame;
    if (!finder->info.is_animated && finder->info.frame_count) return webpxi_no_more_frames();
    finder->riff.file = stream->file;
    WEBPXI_TRY(webpxi_find_frame(finder, &frame));
    if (!frame.start) return webpxi_no_more_frames();
    webpxi_player_take_frame(player, &frame);
    return NULL;
}

static inline const webpx_error *webpxi_stream_advance(webpx_stream *stream, webpx_frame *out) {
    webpxi_player *player = &stream->player;
    const webpx_info *info = &stream->survey.info;
    if (!stream->has_canvas) return stream->survey_error;
    const webpx_error *error = player->stage == WEBPXI_NO_FRAME ? webpxi_stream_take_frame(stream) : NULL;
    if (!error || webpxi_is_truncation(error)) WEBPXI_TRY(webpxi_check_file(info, &player->context.options));
    WEBPXI_TRY(error);
    if (!player->output.image.width) {
        /* No memory is spent on a first frame until it has shown itself long enough for its size. */
        webpx_vp8_header tag;
        WEBPXI_TRY(webpxi_check_frame_length(&player->decoder.frame, &stream->file, &tag));
        WEBPXI_TRY(webpxi_player_make_output(player, info, info->is_animated));
    }
    error = webpxi_player_advance(player, &stream->file, 0);
    if (!error || webpxi_is_truncation(error)) webpxi_player_hand_out(player, !error, out);
    return error;
}

WEBPX_API const webpx_error *webpx_stream_next(webpx_stream *stream, webpx_frame *out) {
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!stream) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "stream is NULL");
    const webpx_error *error = stream->error ? stream->error : webpxi_stream_advance(stream, out);
    if (!webpxi_is_truncation(error)) stream->error = error;
    return error;
}

#endif

#endif
#endif

#ifndef WEBPX_NO_ENCODER

/* ======== src/encode/lossless.h ======== */

/* The lossless encoder's entry points. */
#ifndef WEBPXI_ENCODE_LOSSLESS_H
#define WEBPXI_ENCODE_LOSSLESS_H

/* ======== src/vp8l/encode/picture.h ======== */

/* Encodes a picture: recipes are compared on a sample of it, and the best are coded. */
#ifndef WEBPXI_VP8L_ENCODE_PICTURE_H
#define WEBPXI_VP8L_ENCODE_PICTURE_H

/* ======== src/vp8l/encode/recipes.h ======== */

/* A recipe says which transforms to use. */
#ifndef WEBPXI_VP8L_ENCODE_RECIPES_H
#define WEBPXI_VP8L_ENCODE_RECIPES_H

/* ======== src/vp8l/encode/bitstream.h ======== */

/* Writes a whole stream from the encoder's state. */
#ifndef WEBPXI_VP8L_ENCODE_BITSTREAM_H
#define WEBPXI_VP8L_ENCODE_BITSTREAM_H

/* ======== src/vp8l/encode/encoder.h ======== */

/* The encoder's state and its working memory. */
#ifndef WEBPXI_VP8L_ENCODE_ENCODER_H
#define WEBPXI_VP8L_ENCODE_ENCODER_H

/* ======== src/vp8l/encode/transform/cross_color.h ======== */

/* Chooses each tile's cross-colour factors, by descent from the best of those that its neighbours have. */
#ifndef WEBPXI_VP8L_ENCODE_CROSS_COLOR_H
#define WEBPXI_VP8L_ENCODE_CROSS_COLOR_H

/* ======== src/vp8l/encode/transform/model.h ======== */

/* The transforms chosen for a picture, and their application, which gives the image that is coded. */
#ifndef WEBPXI_VP8L_ENCODE_MODEL_H
#define WEBPXI_VP8L_ENCODE_MODEL_H

/* ======== src/vp8l/encode/image.h ======== */

/* An entropy-coded image (RFC 9649, section 3.6) on its way into the stream: the picture after its transforms, or a
   subimage, which is a transform's map, the palette or the entropy image. The stages of its coding all work on this
   struct, a band of rows at a time. */
#ifndef WEBPXI_VP8L_ENCODE_IMAGE_H
#define WEBPXI_VP8L_ENCODE_IMAGE_H

/* ======== src/vp8l/encode/runner.h ======== */

/* Shares out a stage's jobs among threads, and reports progress between them. Jobs are cut by the picture alone and
   write to places of their own, so the number of threads never shows in the result. */
#ifndef WEBPXI_VP8L_ENCODE_RUNNER_H
#define WEBPXI_VP8L_ENCODE_RUNNER_H

/* ======== src/dsp/vp8l_encode/kernels.h ======== */

/* Picks the lossless encoder's kernels. Their scalar forms say what each does. */
#ifndef WEBPXI_VP8L_ENCODE_KERNELS_H
#define WEBPXI_VP8L_ENCODE_KERNELS_H

/* ======== src/dsp/vp8l_encode/counts.h ======== */

/* Kernels over a histogram's counts, eight at a time. The logarithm is made of integers, so that estimates and the
   choices that rest on them are the same on every machine. */
#ifndef WEBPXI_VP8L_ENCODE_COUNTS_H
#define WEBPXI_VP8L_ENCODE_COUNTS_H

enum {
    WEBPXI_COUNT_STEP = 8,
    WEBPXI_BIT = 32,         /* prices and costs are in these fractions of a bit */
    WEBPXI_PRICE_SHIFT = 11, /* from a logarithm to a price */

    /* log2(1 + m) is m + m (1 - m) (A - m (B - m C)) to about 0.0002, with 15 bits after the point. */
    WEBPXI_LOG_A = 14355,
    WEBPXI_LOG_B = 7756,
    WEBPXI_LOG_C = 2632
};

typedef struct webpxi_count_sums {
    uint64_t weighted; /* each count times its logarithm */
    uint32_t total, most;
} webpxi_count_sums;

/* Symbols are priced at `whole` less their logarithm, but no less than `least`. */
typedef struct webpxi_price_rule {
    int whole, least, unseen;
} webpxi_price_rule;

/* log2(value) times 65536, for a value that is not 0. */
WEBPXI_INLINE uint32_t webpxi_log2_fixed(uint32_t value) {
    const int whole = webpxi_floor_log2(value);
    const uint32_t m = value << (31 - whole) >> 16 & 32767;
    const uint32_t bulge = WEBPXI_LOG_A - ((WEBPXI_LOG_B - (WEBPXI_LOG_C * m >> 15)) * m >> 15);
    return ((uint32_t)whole << 16) + 2 * m + ((m * (32767 - m) >> 15) * bulge >> 14);
}

/* Of a[i] + b[i], where b may be NULL. `used` gets a bit for each that is not 0. */
static webpxi_count_sums webpxi_sum_counts_scalar(const uint32_t *a, const uint32_t *b, int size, uint8_t *used) {
    webpxi_count_sums sums = {0, 0, 0};
    memset(used, 0, (size_t)size / WEBPXI_COUNT_STEP);
    for (int i = 0; i < size; i++) {
        const uint32_t count = a[i] + (b ? b[i] : 0);
        if (!count) continue;
        used[i >> 3] |= (uint8_t)(1 << (i & 7));
        sums.weighted += (uint64_t)count * webpxi_log2_fixed(count);
        sums.total += count;
        sums.most = WEBPXI_MAX(sums.most, count);
    }
    return sums;
}

static void webpxi_price_counts_scalar(const uint32_t *counts, int size, webpxi_price_rule rule, uint16_t *prices) {
    for (int i = 0; i < size; i++) {
        const int price =
            counts[i] ? (rule.whole - (int)webpxi_log2_fixed(counts[i])) / (1 << WEBPXI_PRICE_SHIFT) : rule.unseen;
        prices[i] = (uint16_t)WEBPXI_MAX(price, rule.least);
    }
}

#if WEBPXI_AVX2

/* A float holds the whole part and m. Clearing the bit below m keeps any rounding out of them.
   Counts are under 2^31. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_log2_avx2(__m256i values) {
    const __m256i ones = _mm256_set1_epi32(32767);
    const __m256 floats = _mm256_cvtepi32_ps(_mm256_andnot_si256(_mm256_srli_epi32(values, 16), values));
    const __m256i line =
        _mm256_sub_epi32(_mm256_srli_epi32(_mm256_castps_si256(floats), 8), _mm256_set1_epi32(127 << 15));
    const __m256i m = _mm256_and_si256(line, ones), twice = _mm256_add_epi32(m, m);
    __m256i bulge =
        _mm256_sub_epi32(_mm256_set1_epi32(WEBPXI_LOG_B), _mm256_mulhi_epu16(twice, _mm256_set1_epi32(WEBPXI_LOG_C)));
    bulge = _mm256_sub_epi32(_mm256_set1_epi32(WEBPXI_LOG_A), _mm256_mulhi_epu16(twice, bulge));
    bulge = _mm256_mulhi_epu16(_mm256_mulhi_epu16(twice, _mm256_xor_si256(m, ones)), _mm256_slli_epi32(bulge, 2));
    return _mm256_add_epi32(_mm256_add_epi32(line, line), bulge);
}

WEBPXI_TARGET_AVX2 static webpxi_count_sums webpxi_sum_counts_avx2(const uint32_t *a, const uint32_t *b, int size,
                                                                   uint8_t *used) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i weighted = zero, total = zero, most = zero;
    for (int i = 0; i < size; i += 8) {
        const __m256i counts =
            b ? _mm256_add_epi32(webpxi_load256(a + i), webpxi_load256(b + i)) : webpxi_load256(a + i);
        const __m256i logs = webpxi_log2_avx2(counts);
        *used++ = (uint8_t)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(counts, zero)));
        weighted = _mm256_add_epi64(weighted, _mm256_mul_epu32(counts, logs));
        weighted =
            _mm256_add_epi64(weighted, _mm256_mul_epu32(_mm256_srli_epi64(counts, 32), _mm256_srli_epi64(logs, 32)));
        total = _mm256_add_epi32(total, counts);
        most = _mm256_max_epu32(most, counts);
    }
    uint64_t parts[4];
    uint32_t totals[8], mosts[8];
    webpxi_store256(parts, weighted);
    webpxi_store256(totals, total);
    webpxi_store256(mosts, most);
    webpxi_count_sums sums = {parts[0] + parts[1] + parts[2] + parts[3], 0, 0};
    for (int i = 0; i < 8; i++) sums.total += totals[i], sums.most = WEBPXI_MAX(sums.most, mosts[i]);
    return sums;
}

WEBPXI_TARGET_AVX2 static void webpxi_price_counts_avx2(const uint32_t *counts, int size, webpxi_price_rule rule,
                                                        uint16_t *prices) {
    for (int i = 0; i < size; i += 8) {
        const __m256i values = webpxi_load256(counts + i);
        const __m256i unseen = _mm256_cmpeq_epi32(values, _mm256_setzero_si256());
        __m256i wide = _mm256_srai_epi32(_mm256_sub_epi32(_mm256_set1_epi32(rule.whole), webpxi_log2_avx2(values)),
                                         WEBPXI_PRICE_SHIFT);
        wide = _mm256_max_epi32(_mm256_blendv_epi8(wide, _mm256_set1_epi32(rule.unseen), unseen),
                                _mm256_set1_epi32(rule.least));
        webpxi_store128(prices + i, _mm_packs_epi32(_mm256_castsi256_si128(wide), _mm256_extracti128_si256(wide, 1)));
    }
}

#endif

#if WEBPXI_NEON

WEBPXI_INLINE uint32x4_t webpxi_log2_neon(uint32x4_t values) {
    const uint32x4_t ones = vdupq_n_u32(32767), zeros = vclzq_u32(values);
    const uint32x4_t m = vandq_u32(vshrq_n_u32(vshlq_u32(values, vreinterpretq_s32_u32(zeros)), 16), ones);
    uint32x4_t bulge = vsubq_u32(vdupq_n_u32(WEBPXI_LOG_B), vshrq_n_u32(vmulq_n_u32(m, WEBPXI_LOG_C), 15));
    bulge = vsubq_u32(vdupq_n_u32(WEBPXI_LOG_A), vshrq_n_u32(vmulq_u32(m, bulge), 15));
    bulge = vmulq_u32(vshrq_n_u32(vmulq_u32(m, veorq_u32(m, ones)), 15), bulge);
    return vsraq_n_u32(vaddq_u32(vshlq_n_u32(vsubq_u32(vdupq_n_u32(31), zeros), 16), vaddq_u32(m, m)), bulge, 14);
}

static webpxi_count_sums webpxi_sum_counts_neon(const uint32_t *a, const uint32_t *b, int size, uint8_t *used) {
    static const uint32_t places[4] = {1, 2, 4, 8};
    uint64x2_t weighted = vdupq_n_u64(0);
    uint32x4_t total = vdupq_n_u32(0), most = total;
    uint32_t bits = 0;
    for (int i = 0; i < size; i += 4) {
        const uint32x4_t counts = b ? vaddq_u32(vld1q_u32(a + i), vld1q_u32(b + i)) : vld1q_u32(a + i);
        const uint32x4_t logs = webpxi_log2_neon(counts);
        bits = bits >> 4 | vaddvq_u32(vandq_u32(vtstq_u32(counts, counts), vld1q_u32(places))) << 4;
        used[i >> 3] = (uint8_t)bits;
        weighted = vmlal_high_u32(vmlal_u32(weighted, vget_low_u32(counts), vget_low_u32(logs)), counts, logs);
        total = vaddq_u32(total, counts);
        most = vmaxq_u32(most, counts);
    }
    const webpxi_count_sums sums = {vaddvq_u64(weighted), vaddvq_u32(total), vmaxvq_u32(most)};
    return sums;
}

static void webpxi_price_counts_neon(const uint32_t *counts, int size, webpxi_price_rule rule, uint16_t *prices) {
    for (int i = 0; i < size; i += 4) {
        const uint32x4_t values = vld1q_u32(counts + i);
        int32x4_t wide = vshrq_n_s32(
            vsubq_s32(vdupq_n_s32(rule.whole), vreinterpretq_s32_u32(webpxi_log2_neon(values))), WEBPXI_PRICE_SHIFT);
        wide = vmaxq_s32(vbslq_s32(vtstq_u32(values, values), wide, vdupq_n_s32(rule.unseen)), vdupq_n_s32(rule.least));
        vst1_u16(prices + i, vqmovun_s32(wide));
    }
}

#endif
#endif

/* ======== src/dsp/vp8l_encode/literals.h ======== */

/* Writes pixels as literals. The one body is compiled twice, since BMI2's shifts make it much faster. */
#ifndef WEBPXI_VP8L_ENCODE_LITERALS_H
#define WEBPXI_VP8L_ENCODE_LITERALS_H

/* A histogram holds a group's five alphabets end to end, and so does a table of prices or of code words. */
enum {
    WEBPXI_AT_RED = 0,
    WEBPXI_AT_BLUE = 256,
    WEBPXI_AT_ALPHA = 512,
    WEBPXI_AT_DISTANCE = 768,
    WEBPXI_AT_GREEN = 808
};

typedef struct webpxi_bit_cursor {
    uint8_t *next;
    uint64_t pending; /* under 8 bits between calls; they are in *next too */
    uint32_t pending_count;
} webpxi_bit_cursor;

/* count is at most 56. Eight bytes are written. */
WEBPXI_INLINE void webpxi_push_bits(webpxi_bit_cursor *cursor, uint64_t bits, uint32_t count) {
    cursor->pending |= bits << cursor->pending_count;
    cursor->pending_count += count;
    webpxi_store_le64(cursor->next, cursor->pending);
    cursor->next += cursor->pending_count >> 3;
    cursor->pending >>= cursor->pending_count & 56;
    cursor->pending_count &= 7;
}

WEBPXI_INLINE uint32_t webpxi_byte_of(const uint32_t *pixel, int index) {
    return ((const uint8_t *)pixel)[WEBPXI_BIG_ENDIAN ? 3 - index : index];
}

/* A word is a symbol's bits << 8 | how many they are. */
WEBPXI_INLINE void webpxi_push_literal(webpxi_bit_cursor *cursor, const uint32_t *words, const uint32_t *pixel,
                                       int with_alpha) {
    const uint64_t green = (words + WEBPXI_AT_GREEN)[webpxi_byte_of(pixel, 1)];
    const uint64_t red = (words + WEBPXI_AT_RED)[webpxi_byte_of(pixel, 2)];
    const uint64_t blue = (words + WEBPXI_AT_BLUE)[webpxi_byte_of(pixel, 0)];
    const uint64_t alpha = with_alpha ? (words + WEBPXI_AT_ALPHA)[webpxi_byte_of(pixel, 3)] : 0;
    const uint64_t colors = green >> 8 | (red >> 8) << (green & 63) | (blue >> 8) << ((green + red) & 63);
    const uint32_t color_count = (uint32_t)(green + red + blue), count = (color_count + (uint32_t)alpha) & 255;
    if (with_alpha && WEBPXI_UNLIKELY(count > 56)) {
        webpxi_push_bits(cursor, colors, color_count & 255);
        webpxi_push_bits(cursor, alpha >> 8, (uint32_t)alpha & 255);
    } else {
        webpxi_push_bits(cursor, colors | (alpha >> 8) << (color_count & 63), count);
    }
}

/* There must be room for eight bytes a pixel, and eight more. */
WEBPXI_INLINE void webpxi_push_literals(webpxi_bit_cursor *to, const uint32_t *words, const uint32_t *pixels,
                                        int count) {
    webpxi_bit_cursor cursor = *to;
    /* If one alpha takes no bits, it is the only one. */
    if (words[WEBPXI_AT_ALPHA + (*pixels >> 24)]) {
        for (int i = 0; i < count; i++) webpxi_push_literal(&cursor, words, pixels + i, 1);
    } else {
        for (int i = 0; i < count; i++) webpxi_push_literal(&cursor, words, pixels + i, 0);
    }
    *to = cursor;
}

static void webpxi_push_literals_scalar(webpxi_bit_cursor *to, const uint32_t *words, const uint32_t *pixels,
                                        int count) {
    webpxi_push_literals(to, words, pixels, count);
}

#if WEBPXI_AVX2
WEBPXI_TARGET_AVX2 static void webpxi_push_literals_avx2(webpxi_bit_cursor *to, const uint32_t *words,
                                                         const uint32_t *pixels, int count) {
    webpxi_push_literals(to, words, pixels, count);
}
#endif

#endif

/* ======== src/dsp/vp8l_encode/scalar.h ======== */

/* The lossless encoder's kernels in portable C, which define what the vector ones must give. */
#ifndef WEBPXI_VP8L_ENCODE_SCALAR_H
#define WEBPXI_VP8L_ENCODE_SCALAR_H

enum {
    WEBPXI_RESIDUAL_STEP = 8, /* pixels that the residual and rough-cost kernels take at a time */
    WEBPXI_GROUP_LANES = 16,  /* groups that the tile-pricing kernel takes at a time */
    WEBPXI_MODE_LANES = 16,
    WEBPXI_CELL_BITS = 2,
    WEBPXI_CELL = 1 << WEBPXI_CELL_BITS
};

/* What a square of WEBPXI_CELL pixels a side costs under each predictor. */
typedef struct webpxi_cell {
    uint16_t scores[WEBPXI_MODE_LANES];
} webpxi_cell;

/* Each pixel less its prediction. Vector kernels round count up to WEBPXI_RESIDUAL_STEP, reading and writing. */
WEBPXI_NOINLINE void webpxi_residuals_scalar(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to,
                                             int count) {
    for (int i = 0; i < count; i++)
        to[i] = webpxi_argb_subtract(row[i], webpxi_argb_predict(mode, row[i - 1], top + i));
}

/* The cross-colour transform; `to` may be `from`. */
WEBPXI_NOINLINE void webpxi_forward_cross_color_scalar(const uint32_t *from, uint32_t *to, int count,
                                                       uint32_t factors) {
    for (int i = 0; i < count; i++) {
        const uint32_t pixel = from[i], green = pixel >> 8, red = pixel >> 16;
        const uint32_t new_red = red - webpxi_argb_color_delta(factors, green);
        const uint32_t new_blue =
            pixel - webpxi_argb_color_delta(factors >> 8, green) - webpxi_argb_color_delta(factors >> 16, red);
        to[i] = (pixel & 0xff00ff00u) | (new_red & 255) << 16 | (new_blue & 255);
    }
}

/* Roughly the quarter bits that a residual costs more than a zero: a logarithm made of straight pieces. */
WEBPXI_INLINE uint32_t webpxi_rough_cost(uint32_t pixel) {
    /* 2 min(m, 1) + 2 min(m, 3) + min(m, 10) + min(m, 63) / 4, for a magnitude m */
    static const uint8_t costs[256] = {
        0,  5,  8,  11, 13, 14, 15, 16, 18, 19, 20, 20, 21, 21, 21, 21, 22, 22, 22, 22, 23, 23, 23, 23, 24, 24,
        24, 24, 25, 25, 25, 25, 26, 26, 26, 26, 27, 27, 27, 27, 28, 28, 28, 28, 29, 29, 29, 29, 30, 30, 30, 30,
        31, 31, 31, 31, 32, 32, 32, 32, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33,
        33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 32, 32, 32, 32, 31, 31, 31, 31, 30, 30, 30,
        30, 29, 29, 29, 29, 28, 28, 28, 28, 27, 27, 27, 27, 26, 26, 26, 26, 25, 25, 25, 25, 24, 24, 24, 24, 23,
        23, 23, 23, 22, 22, 22, 22, 21, 21, 21, 21, 20, 20, 19, 18, 16, 15, 14, 13, 11, 8,  5};
    return (uint32_t)(costs[pixel & 255] + costs[pixel >> 8 & 255] + costs[pixel >> 16 & 255] + costs[pixel >> 24]);
}

/* The rough cost of each cell of 4 by 4 in four rows. count is a multiple of WEBPXI_RESIDUAL_STEP. */
WEBPXI_NOINLINE void webpxi_rough_cells_scalar(const uint32_t *residuals, int stride, int count, uint32_t *cells) {
    for (int x = 0; x < count; x += 4) {
        uint32_t sum = 0;
        for (int i = 0; i < 16; i++) sum += webpxi_rough_cost(residuals[(i >> 2) * stride + x + (i & 3)]);
        cells[x / 4] = sum;
    }
}

/* The same for the cross-coloured residuals of each predictor that has its bit in `modes`. A row stands above the four.
 */
static void webpxi_score_modes_scalar(const uint32_t *rows, int stride, int count, int modes, uint32_t factors,
                                      webpxi_cell *cells) {
    for (int x = 0; x < count; x += 4) {
        for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
            uint32_t residuals[16], score;
            if (!(modes >> mode & 1)) continue;
            for (int y = 0; y < 4; y++)
                webpxi_residuals_scalar(mode, rows + y * stride + x, rows + (y - 1) * stride + x, residuals + 4 * y, 4);
            webpxi_forward_cross_color_scalar(residuals, residuals, 16, factors);
            webpxi_rough_cells_scalar(residuals, 4, 4, &score);
            cells[x / 4].scores[mode] = (uint16_t)score;
        }
    }
}

static int webpxi_match_length_scalar(const uint32_t *a, const uint32_t *b, int limit) {
    int length = 0;
    while (length < limit && a[length] == b[length]) length++;
    return length;
}

/* A tile's cost under each of `lanes` groups. An entry is symbol << 16 | count, and there is an even number of them.
   prices has a row of `lanes` for each symbol. Counts and prices are under 32768. */
static void webpxi_price_tile_scalar(const uint32_t *entries, int count, const uint16_t *prices, int lanes,
                                     uint32_t *totals) {
    for (int first = 0; first < lanes; first += WEBPXI_GROUP_LANES) {
        uint32_t sums[WEBPXI_GROUP_LANES] = {0};
        for (int i = 0; i < count; i++) {
            const uint16_t *row = prices + (entries[i] >> 16) * (uint32_t)lanes + first;
            for (int lane = 0; lane < WEBPXI_GROUP_LANES; lane++) sums[lane] += (entries[i] & 0xffff) * row[lane];
        }
        memcpy(totals + first, sums, sizeof sums);
    }
}

#endif

/* ======== src/dsp/vp8l_encode/sse2.h ======== */

/* The lossless encoder's kernels in SSE2. */
#ifndef WEBPXI_VP8L_ENCODE_SSE2_H
#define WEBPXI_VP8L_ENCODE_SSE2_H

#if WEBPXI_SSE2

WEBPXI_INLINE __m128i webpxi_mean_sse2(__m128i a, __m128i b) {
    return _mm_sub_epi8(_mm_avg_epu8(a, b), _mm_and_si128(_mm_xor_si128(a, b), _mm_set1_epi8(1)));
}

WEBPXI_INLINE __m128i webpxi_pixel_gap_sse2(__m128i a, __m128i b) {
    const __m128i gaps = _mm_or_si128(_mm_subs_epu8(a, b), _mm_subs_epu8(b, a));
    const __m128i pairs = _mm_add_epi16(_mm_and_si128(gaps, _mm_set1_epi16(255)), _mm_srli_epi16(gaps, 8));
    return _mm_madd_epi16(pairs, _mm_set1_epi16(1));
}

WEBPXI_INLINE __m128i webpxi_halve_bytes_sse2(__m128i bytes) {
    return _mm_and_si128(_mm_srli_epi16(bytes, 1), _mm_set1_epi8(127));
}

WEBPXI_INLINE __m128i webpxi_prediction_sse2(int mode, const uint32_t *row, const uint32_t *above) {
    const __m128i left = webpxi_load128(row - 1), top = webpxi_load128(above);
    const __m128i corner = webpxi_load128(above - 1), right = webpxi_load128(above + 1);
    switch (mode) {
    case 1: return left;
    case 2: return top;
    case 3: return right;
    case 4: return corner;
    case 5: return webpxi_mean_sse2(webpxi_mean_sse2(left, right), top);
    case 6: return webpxi_mean_sse2(left, corner);
    case 7: return webpxi_mean_sse2(left, top);
    case 8: return webpxi_mean_sse2(corner, top);
    case 9: return webpxi_mean_sse2(top, right);
    case 10: return webpxi_mean_sse2(webpxi_mean_sse2(left, corner), webpxi_mean_sse2(top, right));
    case 11: {
        const __m128i use_left =
            _mm_cmpgt_epi32(webpxi_pixel_gap_sse2(left, corner), webpxi_pixel_gap_sse2(top, corner));
        return _mm_or_si128(_mm_and_si128(use_left, left), _mm_andnot_si128(use_left, top));
    }
    /* One of the two saturated differences is zero, so two saturating steps clamp the sum. */
    case 12: return _mm_subs_epu8(_mm_adds_epu8(left, _mm_subs_epu8(top, corner)), _mm_subs_epu8(corner, top));
    case 13: {
        const __m128i mean = webpxi_mean_sse2(left, top);
        const __m128i raised = _mm_adds_epu8(mean, webpxi_halve_bytes_sse2(_mm_subs_epu8(mean, corner)));
        return _mm_subs_epu8(raised, webpxi_halve_bytes_sse2(_mm_subs_epu8(corner, mean)));
    }
    default: return _mm_set1_epi32((int)WEBPXI_ARGB_BLACK);
    }
}

static void webpxi_residuals_sse2(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to, int count) {
    for (int i = 0; i < count; i += 4)
        webpxi_store128(to + i, _mm_sub_epi8(webpxi_load128(row + i), webpxi_prediction_sse2(mode, row + i, top + i)));
}

/* A factor times 8, as 16 bits: the high half of its product with a channel times 256 is the transform's term. */
WEBPXI_INLINE uint32_t webpxi_scaled_factor(uint32_t factor) {
    return (((factor & 255) ^ 128) - 128) << 3 & 0xffff;
}

WEBPXI_INLINE __m128i webpxi_cross_colored_sse2(__m128i pixels, uint32_t factors) {
    const __m128i of_green =
        _mm_set1_epi32((int)(webpxi_scaled_factor(factors) << 16 | webpxi_scaled_factor(factors >> 8)));
    const __m128i of_red = _mm_set1_epi32((int)(webpxi_scaled_factor(factors >> 16) << 16));
    const __m128i low_bytes = _mm_set1_epi16(255);
    const __m128i by_green =
        _mm_mulhi_epi16(webpxi_repeat_low_halves_sse2(_mm_andnot_si128(low_bytes, pixels)), of_green);
    const __m128i by_red = _mm_srli_epi32(_mm_mulhi_epi16(_mm_slli_epi16(pixels, 8), of_red), 16);
    return _mm_sub_epi8(pixels, _mm_and_si128(_mm_add_epi16(by_green, by_red), low_bytes));
}

static void webpxi_forward_cross_color_sse2(const uint32_t *from, uint32_t *to, int count, uint32_t factors) {
    int i = 0;
    for (; i + 4 <= count; i += 4)
        webpxi_store128(to + i, webpxi_cross_colored_sse2(webpxi_load128(from + i), factors));
    if (i < count) webpxi_forward_cross_color_scalar(from + i, to + i, count - i, factors);
}

WEBPXI_INLINE __m128i webpxi_rough_cost_sse2(__m128i bytes) {
    const __m128i size = _mm_min_epu8(bytes, _mm_sub_epi8(_mm_setzero_si128(), bytes));
    const __m128i steep = _mm_add_epi8(_mm_min_epu8(size, _mm_set1_epi8(1)), _mm_min_epu8(size, _mm_set1_epi8(3)));
    const __m128i slow = _mm_and_si128(_mm_srli_epi16(_mm_min_epu8(size, _mm_set1_epi8(63)), 2), _mm_set1_epi8(15));
    return _mm_add_epi8(_mm_add_epi8(steep, steep), _mm_add_epi8(_mm_min_epu8(size, _mm_set1_epi8(10)), slow));
}

static void webpxi_rough_cells_sse2(const uint32_t *residuals, int stride, int count, uint32_t *cells) {
    for (int x = 0; x < count; x += 4) {
        __m128i sums = _mm_setzero_si128();
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++)
            sums = _mm_add_epi8(sums, webpxi_rough_cost_sse2(webpxi_load128(residuals + y * stride + x)));
        cells[x >> 2] = (uint32_t)webpxi_sum_bytes_sse2(sums);
    }
}

static void webpxi_score_modes_sse2(const uint32_t *rows, int stride, int count, int modes, uint32_t factors,
                                    webpxi_cell *cells) {
    for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
        for (int x = 0; modes >> mode & 1 && x < count; x += 4) {
            __m128i sums = _mm_setzero_si128();
            for (int y = 0; y < 4; y++) {
                const uint32_t *const row = rows + y * stride + x;
                const __m128i residuals =
                    _mm_sub_epi8(webpxi_load128(row), webpxi_prediction_sse2(mode, row, row - stride));
                sums = _mm_add_epi8(sums, webpxi_rough_cost_sse2(webpxi_cross_colored_sse2(residuals, factors)));
            }
            cells[x >> 2].scores[mode] = (uint16_t)webpxi_sum_bytes_sse2(sums);
        }
    }
}

static int webpxi_match_length_sse2(const uint32_t *a, const uint32_t *b, int limit) {
    int i = 0;
    for (; i + 4 <= limit; i += 4) {
        const int unequal = _mm_movemask_epi8(_mm_cmpeq_epi32(webpxi_load128(a + i), webpxi_load128(b + i))) ^ 0xffff;
        if (unequal) return i + (webpxi_trailing_zeros((uint32_t)unequal) >> 2);
    }
    return i + webpxi_match_length_scalar(a + i, b + i, limit - i);
}

static void webpxi_price_tile_sse2(const uint32_t *entries, int count, const uint16_t *prices, int lanes,
                                   uint32_t *totals) {
    for (int first = 0; first < lanes; first += 8) {
        __m128i low = _mm_setzero_si128(), high = low;
        for (int i = 0; i < count; i += 2) {
            const __m128i counts = _mm_set1_epi32((int)((entries[i] & 0xffff) | entries[i + 1] << 16));
            const __m128i a = webpxi_load128(prices + first + (entries[i] >> 16) * (uint32_t)lanes);
            const __m128i b = webpxi_load128(prices + first + (entries[i + 1] >> 16) * (uint32_t)lanes);
            low = _mm_add_epi32(low, _mm_madd_epi16(_mm_unpacklo_epi16(a, b), counts));
            high = _mm_add_epi32(high, _mm_madd_epi16(_mm_unpackhi_epi16(a, b), counts));
        }
        webpxi_store128(totals + first, low);
        webpxi_store128(totals + first + 4, high);
    }
}

#endif
#endif

/* ======== src/dsp/vp8l_encode/avx2.h ======== */

/* The lossless encoder's kernels in AVX2. */
#ifndef WEBPXI_VP8L_ENCODE_AVX2_H
#define WEBPXI_VP8L_ENCODE_AVX2_H

#if WEBPXI_AVX2

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_mean_avx2(__m256i a, __m256i b) {
    return _mm256_sub_epi8(_mm256_avg_epu8(a, b), _mm256_and_si256(_mm256_xor_si256(a, b), _mm256_set1_epi8(1)));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_pixel_gap_avx2(__m256i a, __m256i b) {
    const __m256i gaps = _mm256_or_si256(_mm256_subs_epu8(a, b), _mm256_subs_epu8(b, a));
    return _mm256_madd_epi16(_mm256_maddubs_epi16(gaps, _mm256_set1_epi8(1)), _mm256_set1_epi16(1));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_halve_bytes_avx2(__m256i bytes) {
    return _mm256_and_si256(_mm256_srli_epi16(bytes, 1), _mm256_set1_epi8(127));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_prediction_avx2(int mode, const uint32_t *row, const uint32_t *above) {
    const __m256i left = webpxi_load256(row - 1), top = webpxi_load256(above);
    const __m256i corner = webpxi_load256(above - 1), right = webpxi_load256(above + 1);
    switch (mode) {
    case 1: return left;
    case 2: return top;
    case 3: return right;
    case 4: return corner;
    case 5: return webpxi_mean_avx2(webpxi_mean_avx2(left, right), top);
    case 6: return webpxi_mean_avx2(left, corner);
    case 7: return webpxi_mean_avx2(left, top);
    case 8: return webpxi_mean_avx2(corner, top);
    case 9: return webpxi_mean_avx2(top, right);
    case 10: return webpxi_mean_avx2(webpxi_mean_avx2(left, corner), webpxi_mean_avx2(top, right));
    case 11: {
        const __m256i use_left =
            _mm256_cmpgt_epi32(webpxi_pixel_gap_avx2(left, corner), webpxi_pixel_gap_avx2(top, corner));
        return _mm256_or_si256(_mm256_and_si256(use_left, left), _mm256_andnot_si256(use_left, top));
    }
    case 12:
        return _mm256_subs_epu8(_mm256_adds_epu8(left, _mm256_subs_epu8(top, corner)), _mm256_subs_epu8(corner, top));
    case 13: {
        const __m256i mean = webpxi_mean_avx2(left, top);
        const __m256i raised = _mm256_adds_epu8(mean, webpxi_halve_bytes_avx2(_mm256_subs_epu8(mean, corner)));
        return _mm256_subs_epu8(raised, webpxi_halve_bytes_avx2(_mm256_subs_epu8(corner, mean)));
    }
    default: return _mm256_set1_epi32((int)WEBPXI_ARGB_BLACK);
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_residuals_avx2(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to,
                                                     int count) {
    /* Unrolled, this gives each mode a loop of its own. */
    WEBPXI_UNROLL
    for (int each = 0; each < WEBPXI_ARGB_PREDICTORS; each++)
        for (int i = 0; each == mode && i < count; i += 8)
            webpxi_store256(to + i,
                            _mm256_sub_epi8(webpxi_load256(row + i), webpxi_prediction_avx2(each, row + i, top + i)));
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_cross_colored_avx2(__m256i pixels, uint32_t factors) {
    const __m256i of_green =
        _mm256_set1_epi32((int)(webpxi_scaled_factor(factors) << 16 | webpxi_scaled_factor(factors >> 8)));
    const __m256i of_red = _mm256_set1_epi32((int)webpxi_scaled_factor(factors >> 16));
    const __m256i greens = webpxi_pixel_shuffle_avx2(0x01800180u, 4), reds = webpxi_pixel_shuffle_avx2(0x80800280u, 4);
    const __m256i terms = _mm256_add_epi16(_mm256_mulhi_epi16(_mm256_shuffle_epi8(pixels, greens), of_green),
                                           _mm256_mulhi_epi16(_mm256_shuffle_epi8(pixels, reds), of_red));
    return _mm256_sub_epi8(pixels, _mm256_and_si256(terms, _mm256_set1_epi16(255)));
}

WEBPXI_TARGET_AVX2 static void webpxi_forward_cross_color_avx2(const uint32_t *from, uint32_t *to, int count,
                                                               uint32_t factors) {
    int i = 0;
    for (; i + 8 <= count; i += 8)
        webpxi_store256(to + i, webpxi_cross_colored_avx2(webpxi_load256(from + i), factors));
    _mm256_zeroupper();
    if (i < count) webpxi_forward_cross_color_scalar(from + i, to + i, count - i, factors);
}

WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m256i webpxi_rough_cost_avx2(__m256i bytes) {
    const __m128i steep = _mm_setr_epi8(0, 5, 8, 11, 12, 13, 14, 15, 16, 17, 18, 0, 0, 0, 0, 0);
    const __m256i size = _mm256_abs_epi8(bytes);
    const __m256i slow = _mm256_srli_epi16(_mm256_min_epu8(size, _mm256_set1_epi8(63)), 2);
    return _mm256_add_epi8(
        _mm256_shuffle_epi8(webpxi_join_lanes(steep, steep), _mm256_min_epu8(size, _mm256_set1_epi8(10))),
        _mm256_and_si256(slow, _mm256_set1_epi8(15)));
}

/* The sums of each lane's bytes, in the first two of four 32-bit places. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE __m128i webpxi_sum_lanes_avx2(__m256i bytes) {
    __m256i sums = _mm256_sad_epu8(bytes, _mm256_setzero_si256());
    sums = _mm256_add_epi32(sums, _mm256_srli_si256(sums, 8));
    return _mm_unpacklo_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
}

WEBPXI_TARGET_AVX2 static void webpxi_rough_cells_avx2(const uint32_t *residuals, int stride, int count,
                                                       uint32_t *cells) {
    for (int x = 0; x < count; x += 8) {
        __m256i sums = _mm256_setzero_si256();
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++)
            sums = _mm256_add_epi8(sums, webpxi_rough_cost_avx2(webpxi_load256(residuals + y * stride + x)));
        webpxi_store64(cells + (x >> 2), webpxi_sum_lanes_avx2(sums));
    }
}

WEBPXI_TARGET_AVX2 static void webpxi_score_modes_avx2(const uint32_t *rows, int stride, int count, int modes,
                                                       uint32_t factors, webpxi_cell *cells) {
    for (int x = 0; x < count; x += 8, cells += 2) {
        __m256i sums[WEBPXI_ARGB_PREDICTORS];
        WEBPXI_UNROLL
        for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) sums[mode] = _mm256_setzero_si256();
        for (int y = 0; y < 4; y++) {
            const uint32_t *const row = rows + y * stride + x;
            WEBPXI_UNROLL
            for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
                if (!(modes >> mode & 1)) continue;
                const __m256i residuals =
                    _mm256_sub_epi8(webpxi_load256(row), webpxi_prediction_avx2(mode, row, row - stride));
                sums[mode] =
                    _mm256_add_epi8(sums[mode], webpxi_rough_cost_avx2(webpxi_cross_colored_avx2(residuals, factors)));
            }
        }
        for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
            const __m128i pair = webpxi_sum_lanes_avx2(sums[mode]);
            cells[0].scores[mode] = (uint16_t)_mm_cvtsi128_si32(pair);
            cells[1].scores[mode] = (uint16_t)_mm_extract_epi16(pair, 2);
        }
    }
}

/* A bit for each of eight. */
WEBPXI_TARGET_AVX2 WEBPXI_INLINE uint32_t webpxi_equal_pixels_avx2(const uint32_t *a, const uint32_t *b) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(webpxi_load256(a), webpxi_load256(b))));
}

WEBPXI_TARGET_AVX2 static int webpxi_match_length_avx2(const uint32_t *a, const uint32_t *b, int limit) {
    int i = 0;
    for (; i + 32 <= limit; i += 32) {
        uint32_t equal = 0;
        WEBPXI_UNROLL
        for (int k = 0; k < 32; k += 8) equal |= webpxi_equal_pixels_avx2(a + i + k, b + i + k) << k;
        if (~equal) return i + webpxi_trailing_zeros(~equal);
    }
    for (; i + 8 <= limit; i += 8) {
        const uint32_t equal = webpxi_equal_pixels_avx2(a + i, b + i);
        if (equal != 255) return i + webpxi_trailing_zeros(~equal);
    }
    while (i < limit && a[i] == b[i]) i++;
    return i;
}

WEBPXI_TARGET_AVX2 static void webpxi_price_tile_avx2(const uint32_t *entries, int count, const uint16_t *prices,
                                                      int lanes, uint32_t *totals) {
    for (int first = 0; first < lanes; first += 16) {
        __m256i low = _mm256_setzero_si256(), high = low;
        for (int i = 0; i < count; i += 2) {
            const __m256i counts = _mm256_set1_epi32((int)((entries[i] & 0xffff) | entries[i + 1] << 16));
            const __m256i a = webpxi_load256(prices + first + (entries[i] >> 16) * (uint32_t)lanes);
            const __m256i b = webpxi_load256(prices + first + (entries[i + 1] >> 16) * (uint32_t)lanes);
            low = _mm256_add_epi32(low, _mm256_madd_epi16(_mm256_unpacklo_epi16(a, b), counts));
            high = _mm256_add_epi32(high, _mm256_madd_epi16(_mm256_unpackhi_epi16(a, b), counts));
        }
        webpxi_store256(totals + first, _mm256_permute2x128_si256(low, high, 0x20));
        webpxi_store256(totals + first + 8, _mm256_permute2x128_si256(low, high, 0x31));
    }
}

#endif
#endif

/* ======== src/dsp/vp8l_encode/neon.h ======== */

/* The lossless encoder's kernels in NEON. */
#ifndef WEBPXI_VP8L_ENCODE_NEON_H
#define WEBPXI_VP8L_ENCODE_NEON_H

#if WEBPXI_NEON

WEBPXI_INLINE uint8x16_t webpxi_four_pixels_neon(const uint32_t *from) {
    return vreinterpretq_u8_u32(vld1q_u32(from));
}

WEBPXI_INLINE uint32x4_t webpxi_pixel_gap_neon(uint8x16_t a, uint8x16_t b) {
    return vpaddlq_u16(vpaddlq_u8(vabdq_u8(a, b)));
}

WEBPXI_INLINE uint8x16_t webpxi_prediction_neon(int mode, const uint32_t *row, const uint32_t *above) {
    const uint8x16_t left = webpxi_four_pixels_neon(row - 1), top = webpxi_four_pixels_neon(above);
    const uint8x16_t corner = webpxi_four_pixels_neon(above - 1), right = webpxi_four_pixels_neon(above + 1);
    switch (mode) {
    case 1: return left;
    case 2: return top;
    case 3: return right;
    case 4: return corner;
    case 5: return vhaddq_u8(vhaddq_u8(left, right), top);
    case 6: return vhaddq_u8(left, corner);
    case 7: return vhaddq_u8(left, top);
    case 8: return vhaddq_u8(corner, top);
    case 9: return vhaddq_u8(top, right);
    case 10: return vhaddq_u8(vhaddq_u8(left, corner), vhaddq_u8(top, right));
    case 11: {
        const uint32x4_t use_left = vcgtq_u32(webpxi_pixel_gap_neon(left, corner), webpxi_pixel_gap_neon(top, corner));
        return vbslq_u8(vreinterpretq_u8_u32(use_left), left, top);
    }
    case 12: return vqsubq_u8(vqaddq_u8(left, vqsubq_u8(top, corner)), vqsubq_u8(corner, top));
    case 13: {
        const uint8x16_t mean = vhaddq_u8(left, top);
        const uint8x16_t raised = vqaddq_u8(mean, vshrq_n_u8(vqsubq_u8(mean, corner), 1));
        return vqsubq_u8(raised, vshrq_n_u8(vqsubq_u8(corner, mean), 1));
    }
    default: return vreinterpretq_u8_u32(vdupq_n_u32(WEBPXI_ARGB_BLACK));
    }
}

static void webpxi_residuals_neon(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to, int count) {
    for (int i = 0; i < count; i += 4) {
        const uint8x16_t predicted = webpxi_prediction_neon(mode, row + i, top + i);
        vst1q_u32(to + i, vreinterpretq_u32_u8(vsubq_u8(webpxi_four_pixels_neon(row + i), predicted)));
    }
}

WEBPXI_INLINE uint8x8_t webpxi_color_term_neon(uint8x8_t channel, uint32_t factor) {
    const int8x8_t factors = vreinterpret_s8_u8(vdup_n_u8((uint8_t)factor));
    return vreinterpret_u8_s8(vshrn_n_s16(vmull_s8(vreinterpret_s8_u8(channel), factors), 5));
}

static void webpxi_forward_cross_color_neon(const uint32_t *from, uint32_t *to, int count, uint32_t factors) {
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        uint8x8x4_t pixels = vld4_u8((const uint8_t *)(from + i));
        pixels.val[0] = vsub_u8(pixels.val[0], webpxi_color_term_neon(pixels.val[1], factors >> 8));
        pixels.val[0] = vsub_u8(pixels.val[0], webpxi_color_term_neon(pixels.val[2], factors >> 16));
        pixels.val[2] = vsub_u8(pixels.val[2], webpxi_color_term_neon(pixels.val[1], factors));
        vst4_u8((uint8_t *)(to + i), pixels);
    }
    if (i < count) webpxi_forward_cross_color_scalar(from + i, to + i, count - i, factors);
}

WEBPXI_INLINE uint8x16_t webpxi_rough_cost_neon(uint8x16_t bytes) {
    static const uint8_t steep[16] = {0, 5, 8, 11, 12, 13, 14, 15, 16, 17, 18};
    const uint8x16_t size = vreinterpretq_u8_s8(vabsq_s8(vreinterpretq_s8_u8(bytes)));
    return vsraq_n_u8(vqtbl1q_u8(vld1q_u8(steep), vminq_u8(size, vdupq_n_u8(10))), vminq_u8(size, vdupq_n_u8(63)), 2);
}

static void webpxi_rough_cells_neon(const uint32_t *residuals, int stride, int count, uint32_t *cells) {
    for (int x = 0; x < count; x += 4) {
        uint8x16_t sums = vdupq_n_u8(0);
        WEBPXI_UNROLL
        for (int y = 0; y < 4; y++)
            sums = vaddq_u8(sums, webpxi_rough_cost_neon(webpxi_four_pixels_neon(residuals + y * stride + x)));
        cells[x >> 2] = vaddlvq_u8(sums);
    }
}

/* The cross-colour transform wants the channels apart, so each cell's residuals go through memory. */
static void webpxi_score_modes_neon(const uint32_t *rows, int stride, int count, int modes, uint32_t factors,
                                    webpxi_cell *cells) {
    for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
        for (int x = 0; modes >> mode & 1 && x < count; x += 8) {
            uint32_t residuals[4 * 8], scores[2];
            for (int y = 0; y < 4; y++)
                webpxi_residuals_neon(mode, rows + y * stride + x, rows + (y - 1) * stride + x, residuals + 8 * y, 8);
            if (factors & 0xffffff) webpxi_forward_cross_color_neon(residuals, residuals, 4 * 8, factors);
            webpxi_rough_cells_neon(residuals, 8, 8, scores);
            cells[x / 4].scores[mode] = (uint16_t)scores[0];
            cells[x / 4 + 1].scores[mode] = (uint16_t)scores[1];
        }
    }
}

static int webpxi_match_length_neon(const uint32_t *a, const uint32_t *b, int limit) {
    int i = 0;
    while (i + 4 <= limit && vminvq_u32(vceqq_u32(vld1q_u32(a + i), vld1q_u32(b + i)))) i += 4;
    return i + webpxi_match_length_scalar(a + i, b + i, limit - i);
}

static void webpxi_price_tile_neon(const uint32_t *entries, int count, const uint16_t *prices, int lanes,
                                   uint32_t *totals) {
    for (int first = 0; first < lanes; first += 16) {
        uint32x4_t sums[4] = {vdupq_n_u32(0), vdupq_n_u32(0), vdupq_n_u32(0), vdupq_n_u32(0)};
        for (int i = 0; i < count; i++) {
            const uint16_t *row = prices + first + (entries[i] >> 16) * (uint32_t)lanes;
            WEBPXI_UNROLL
            for (int k = 0; k < 4; k++) sums[k] = vmlal_n_u16(sums[k], vld1_u16(row + 4 * k), (uint16_t)entries[i]);
        }
        WEBPXI_UNROLL
        for (int k = 0; k < 4; k++) vst1q_u32(totals + first + 4 * k, sums[k]);
    }
}

#endif
#endif

typedef struct webpxi_encode_kernels {
    void (*residuals)(int mode, const uint32_t *row, const uint32_t *top, uint32_t *to, int count);
    void (*cross_color)(const uint32_t *from, uint32_t *to, int count, uint32_t factors);
    void (*rough_cells)(const uint32_t *residuals, int stride, int count, uint32_t *cells);
    void (*score_modes)(const uint32_t *rows, int stride, int count, int modes, uint32_t factors, webpxi_cell *cells);
    int (*match_length)(const uint32_t *a, const uint32_t *b, int limit);
    void (*price_tile)(const uint32_t *entries, int count, const uint16_t *prices, int lanes, uint32_t *totals);
    webpxi_count_sums (*sum_counts)(const uint32_t *a, const uint32_t *b, int size, uint8_t *used);
    void (*price_counts)(const uint32_t *counts, int size, webpxi_price_rule rule, uint16_t *prices);
    void (*push_literals)(webpxi_bit_cursor *to, const uint32_t *words, const uint32_t *pixels, int count);
} webpxi_encode_kernels;

static inline void webpxi_encode_kernels_init(webpxi_encode_kernels *kernels, webpxi_cpu cpu) {
    kernels->residuals = webpxi_residuals_scalar;
    kernels->cross_color = webpxi_forward_cross_color_scalar;
    kernels->rough_cells = webpxi_rough_cells_scalar;
    kernels->score_modes = webpxi_score_modes_scalar;
    kernels->match_length = webpxi_match_length_scalar;
    kernels->price_tile = webpxi_price_tile_scalar;
    kernels->sum_counts = webpxi_sum_counts_scalar;
    kernels->price_counts = webpxi_price_counts_scalar;
    kernels->push_literals = webpxi_push_literals_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_SSE2
    kernels->residuals = webpxi_residuals_sse2;
    kernels->cross_color = webpxi_forward_cross_color_sse2;
    kernels->rough_cells = webpxi_rough_cells_sse2;
    kernels->score_modes = webpxi_score_modes_sse2;
    kernels->match_length = webpxi_match_length_sse2;
    kernels->price_tile = webpxi_price_tile_sse2;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->residuals = webpxi_residuals_avx2;
    kernels->cross_color = webpxi_forward_cross_color_avx2;
    kernels->rough_cells = webpxi_rough_cells_avx2;
    kernels->score_modes = webpxi_score_modes_avx2;
    kernels->match_length = webpxi_match_length_avx2;
    kernels->price_tile = webpxi_price_tile_avx2;
    kernels->sum_counts = webpxi_sum_counts_avx2;
    kernels->price_counts = webpxi_price_counts_avx2;
    kernels->push_literals = webpxi_push_literals_avx2;
#endif
#if WEBPXI_NEON
    kernels->residuals = webpxi_residuals_neon;
    kernels->cross_color = webpxi_forward_cross_color_neon;
    kernels->rough_cells = webpxi_rough_cells_neon;
    kernels->score_modes = webpxi_score_modes_neon;
    kernels->match_length = webpxi_match_length_neon;
    kernels->price_tile = webpxi_price_tile_neon;
    kernels->sum_counts = webpxi_sum_counts_neon;
    kernels->price_counts = webpxi_price_counts_neon;
#endif
}

#endif

enum { WEBPXI_PROGRESS_UNITS = 1 << 20 };

/* scratch is the running thread's own. */
typedef void webpxi_stage_job(void *stage, int index, void *scratch);

typedef struct webpxi_runner {
    webpxi_encode_kernels kernels;
    webpxi_memory *memory;
    webpxi_thread_pool *pool;
    webpxi_progress progress;
    int done, goal; /* of WEBPXI_PROGRESS_UNITS; each stage goes part of the way to the goal */
    int stages_left, fewest_left;
    int threads;
    uint8_t *scratch;
    size_t scratch_size; /* for each thread */

    int stage_end;
    webpxi_stage_job *job;
    void *stage;
} webpxi_runner;

static inline void *webpxi_worker_scratch(const webpxi_runner *runner, int worker) {
    return runner->scratch + (size_t)worker * runner->scratch_size;
}

/* The caller provides the scratch. */
static inline void webpxi_runner_size(webpxi_runner *runner, int threads, size_t scratch_size) {
    runner->scratch_size = (scratch_size + WEBPXI_ALIGNMENT - 1) / WEBPXI_ALIGNMENT * WEBPXI_ALIGNMENT;
    runner->threads = WEBPXI_MIN(threads, runner->pool->threads);
}

/* Starts a phase that takes this many percent of what is left, in about this many stages. */
static inline void webpxi_begin_phase(webpxi_runner *runner, int percent, int stages) {
    runner->done = runner->stage_end = runner->goal;
    runner->goal += (WEBPXI_PROGRESS_UNITS - runner->goal) * percent / 100;
    runner->stages_left = stages;
    runner->fewest_left = 1 + stages / 5;
}

/* Makes the next run a stage. If there are more than were expected, they share ever less. */
static inline void webpxi_count_stage(webpxi_runner *runner) {
    runner->stage_end += (runner->goal - runner->stage_end) / WEBPXI_MAX(runner->stages_left, runner->fewest_left);
    runner->stages_left--;
}

static const webpx_error *webpxi_take_stage_job(void *state, int index, int worker) {
    const webpxi_runner *runner = (const webpxi_runner *)state;
    runner->job(runner->stage, index, webpxi_worker_scratch(runner, worker));
    return NULL;
}

/* Runs job(stage, 0) to job(stage, count - 1) on at most `threads` threads. It fails only when cancelled. */
WEBPXI_NOINLINE const webpx_error *webpxi_run_jobs(webpxi_runner *runner, int threads, int count, webpxi_stage_job *job,
                                                   void *stage) {
    const webpxi_progress part =
        webpxi_progress_part(&runner->progress, runner->done, runner->stage_end, WEBPXI_PROGRESS_UNITS);
    runner->job = job;
    runner->stage = stage;
    runner->done = runner->stage_end;
    return webpxi_parallel_for(runner->pool, threads, count, webpxi_take_stage_job, runner, &part);
}

#endif

/* ======== src/vp8l/encode/efforts.h ======== */

/* The efforts, as columns of one table that steers one pipeline. */
#ifndef WEBPXI_VP8L_ENCODE_EFFORTS_H
#define WEBPXI_VP8L_ENCODE_EFFORTS_H

/* How an image is parsed and given its codes. */
typedef struct webpxi_coding {
    int cache_bits;     /* at most */
    int cache_sizes;    /* weighed, from the largest down, beside none */
    int passes;         /* of the priced parse; 0 leaves the greedy one */
    int sparse_passes;  /* more of them, for a small image that is nearly all copies */
    int near_sources;   /* neighbours that the priced parse tries at every node */
    int chain_layers;   /* hash chains, each with keys of another length */
    int chain_depth;    /* places tried in a chain */
    int search_overlap; /* the search starts again this far before a copy's end */
    int patience;       /* searches in vain after which they grow rarer */
    int shortenings;    /* shorter forms tried of each copy */
    int groups;         /* at most */
    int reassignments;  /* of the tiles, after each change; 0: they are only ranked by activity */
    int tile_trials;    /* sizes of group tile tried after the first */
    int shapes;         /* tried for each prefix code, beside Huffman's */
} webpxi_coding;

/* How the transforms are chosen. */
typedef struct webpxi_modelling {
    int mode_set;    /* 1 to 4: few, some, most or all of the predictors */
    int modes;       /* a bit for each predictor that is tried */
    int strip_step;  /* predictors are scored on one in this many strips of four rows */
    int finest_bits; /* the range of predictor tiles tried */
    int coarsest_bits;
    int mode_turns;        /* of picking the predictors and pricing their map */
    int color_step;        /* the finest change tried in a tile's cross-colour factors; 0: one set for the picture */
    int finest_color_bits; /* no finer than finest_bits */
} webpxi_modelling;

typedef struct webpxi_effort {
    int sample_step; /* recipes are compared on one in this many slices; 0: only to weigh a large palette */
    int margin;      /* those within this many percent of the best are all coded */
    int rounds;      /* of choosing the transforms again under the codes found */
    webpxi_modelling modelling;
    webpxi_coding coding;
} webpxi_effort;

/* Sets one field from its row of the table. */
#define WEBPXI_BY_EFFORT(field, ...)                                                                                   \
    do {                                                                                                               \
        static const int16_t row[9] = {__VA_ARGS__};                                                                   \
        effort->field = row[level - 1];                                                                                \
    } while (0)

enum {
    WEBPXI_FEW_MODES = 1 << 7 | 1 << 11 | 1 << 12,
    WEBPXI_SOME_MODES = WEBPXI_FEW_MODES | 1 << 1 | 1 << 2 | 1 << 5 | 1 << 10 | 1 << 13,
    WEBPXI_MOST_MODES = 0x3ffe, /* all but black */
    WEBPXI_ALL_MODES = 0x3fff
};

/* Efforts 7 to 9 differ only in how long they go on, so each is at least as small as the one before. */
WEBPXI_NOINLINE void webpxi_set_effort(webpxi_effort *effort, int level) {
    static const int16_t mode_sets[] = {WEBPXI_FEW_MODES, WEBPXI_SOME_MODES, WEBPXI_MOST_MODES, WEBPXI_ALL_MODES};
    /* clang-format off */
    /*                                     effort   1    2    3    4    5    6    7    8    9 */
    WEBPXI_BY_EFFORT(sample_step,                   0,  24,  24,  24,  24,  16,   8,   8,   8);
    WEBPXI_BY_EFFORT(margin,                        0,   0,   0,   0,   0,   0,   5,   5,   5);
    WEBPXI_BY_EFFORT(rounds,                        0,   0,   0,   0,   0,   0,   1,   2,   4);
    WEBPXI_BY_EFFORT(modelling.mode_set,            1,   2,   3,   3,   3,   4,   4,   4,   4);
    WEBPXI_BY_EFFORT(modelling.strip_step,         16,   2,   1,   1,   1,   1,   1,   1,   1);
    WEBPXI_BY_EFFORT(modelling.finest_bits,         6,   4,   3,   3,   2,   2,   2,   2,   2);
    WEBPXI_BY_EFFORT(modelling.coarsest_bits,       6,   4,   4,   4,   4,   5,   6,   6,   6);
    WEBPXI_BY_EFFORT(modelling.mode_turns,          1,   1,   1,   1,   1,   2,   2,   2,   2);
    WEBPXI_BY_EFFORT(modelling.color_step,          0,   0,   0,   4,   2,   1,   1,   1,   1);
    WEBPXI_BY_EFFORT(modelling.finest_color_bits,   0,   0,   0,   4,   3,   2,   2,   2,   2);
    WEBPXI_BY_EFFORT(coding.cache_bits,             0,  10,  11,  11,  11,  11,  11,  11,  11);
    WEBPXI_BY_EFFORT(coding.cache_sizes,            0,   1,   1,   1,   1,   4,  11,  11,  11);
    WEBPXI_BY_EFFORT(coding.passes,                 0,   0,   1,   1,   1,   2,   2,   2,   2);
    WEBPXI_BY_EFFORT(coding.sparse_passes,          0,   0,   0,   0,   1,   1,   1,   1,   1);
    WEBPXI_BY_EFFORT(coding.near_sources,           0,   0,   2,   2,   2,   6,  16,  16,  16);
    WEBPXI_BY_EFFORT(coding.chain_layers,           0,   0,   1,   1,   1,   1,   2,   2,   2);
    WEBPXI_BY_EFFORT(coding.chain_depth,            0,   0,   2,   3,   6,  12,  24,  24,  24);
    WEBPXI_BY_EFFORT(coding.search_overlap,         0,   0,   0,   0,   2,   4,   8,   8,   8);
    WEBPXI_BY_EFFORT(coding.patience,               0,   0,   2,   4,   8,   8,  16,  16,  16);
    WEBPXI_BY_EFFORT(coding.shortenings,            0,   0,   0,   0,   0,   1,   1,   1,   1);
    WEBPXI_BY_EFFORT(coding.groups,                 6,   4,   6,  12,  32,  64, 192, 192, 192);
    WEBPXI_BY_EFFORT(coding.reassignments,          0,   1,   1,   1,   1,   2,   3,   3,   3);
    WEBPXI_BY_EFFORT(coding.tile_trials,            0,   0,   0,   0,   0,   1,   3,   3,   3);
    WEBPXI_BY_EFFORT(coding.shapes,                 0,   0,   0,   1,   2,   3,   8,   8,   8);
    /* clang-format on */
    effort->modelling.modes = mode_sets[effort->modelling.mode_set - 1];
}

#endif

/* ======== src/vp8l/encode/entropy/histogram.h ======== */

/* Histograms, and what their symbols are likely to cost. */
#ifndef WEBPXI_VP8L_ENCODE_HISTOGRAM_H
#define WEBPXI_VP8L_ENCODE_HISTOGRAM_H

/* Green is the last alphabet of a histogram because its size varies. */
enum {
    WEBPXI_AT_LENGTH = WEBPXI_AT_GREEN + WEBPXI_VP8L_LITERALS,
    WEBPXI_AT_CACHE = WEBPXI_AT_GREEN + WEBPXI_VP8L_FIRST_CACHE_SYMBOL,
    WEBPXI_MAX_HISTOGRAM = WEBPXI_AT_GREEN + WEBPXI_VP8L_MAX_ALPHABET
};

WEBPXI_INLINE int webpxi_alphabet_start(int code) {
    return code == WEBPXI_VP8L_GREEN ? WEBPXI_AT_GREEN : (code - WEBPXI_VP8L_RED) * 256;
}

/* It is padded with zeros to suit the kernels. */
WEBPXI_INLINE int webpxi_histogram_size(int cache_bits) {
    return webpxi_round_up(WEBPXI_AT_GREEN + webpxi_vp8l_alphabet_size(WEBPXI_VP8L_GREEN, cache_bits),
                           WEBPXI_COUNT_STEP);
}

WEBPXI_INLINE uint32_t webpxi_literal_price(const uint16_t *prices, uint32_t pixel) {
    return (uint32_t)(prices[WEBPXI_AT_GREEN + (pixel >> 8 & 255)] + prices[WEBPXI_AT_RED + (pixel >> 16 & 255)] +
                      prices[WEBPXI_AT_BLUE + (pixel & 255)] + prices[WEBPXI_AT_ALPHA + (pixel >> 24)]);
}

/* An estimate of one prefix code and of what is written with it, for the sum of two alphabets; b may be NULL. */
WEBPXI_NOINLINE uint64_t webpxi_alphabet_cost(const webpxi_encode_kernels *kernels, const uint32_t *a,
                                              const uint32_t *b, int size) {
    uint8_t used_bits[WEBPXI_VP8L_MAX_ALPHABET / 8 + 8];
    size = webpxi_round_up(size, WEBPXI_COUNT_STEP);
    memset(used_bits + size / 8, 0, 8);
    const webpxi_count_sums sums = kernels->sum_counts(a, b, size, used_bits);
    uint32_t used = 0, gaps = 0, long_gaps = 0;
    uint64_t before = 0;
    for (int i = 0; i < size; i += 64) {
        const uint64_t bits = webpxi_load_le64(used_bits + i / 8), after_gap = bits & ~(bits << 1 | before >> 63);
        used += webpxi_count_ones(bits);
        gaps += webpxi_count_ones(after_gap);
        long_gaps += webpxi_count_ones(after_gap & ~(bits << 2 | before >> 62) & ~(bits << 3 | before >> 61));
        before = bits;
    }
    if (used <= 2) return (used == 2 ? (uint64_t)sums.total + 19 : 8) * WEBPXI_BIT;
    uint64_t data = (uint64_t)sums.total * webpxi_log2_fixed(sums.total) - sums.weighted;
    if (sums.most > sums.total / 2) {
        /* The commonest symbol costs a whole bit, and the rest share the other half of the code. */
        const uint32_t rest = sums.total - sums.most;
        data = ((uint64_t)sums.total << 16) + (uint64_t)rest * webpxi_log2_fixed(rest) +
               (uint64_t)sums.most * webpxi_log2_fixed(sums.most) - sums.weighted;
    }
    return (data >> WEBPXI_PRICE_SHIFT) + (uint64_t)(44 + 3 * used + 5 * gaps / 2 + 6 * long_gaps) * WEBPXI_BIT;
}

/* The same for whole histograms, without the extra bits of copies. */
static inline uint64_t webpxi_histogram_cost(const webpxi_encode_kernels *kernels, const uint32_t *a, const uint32_t *b,
                                             int cache_bits) {
    uint64_t cost = 0;
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = webpxi_alphabet_start(code);
        cost +=
            webpxi_alphabet_cost(kernels, a + start, b ? b + start : NULL, webpxi_vp8l_alphabet_size(code, cache_bits));
    }
    return cost;
}

static inline uint64_t webpxi_extra_bits_in(const uint32_t *histogram) {
    uint64_t bits = 0;
    for (int symbol = 4; symbol < WEBPXI_VP8L_DISTANCE_SYMBOLS; symbol++) {
        uint64_t count = histogram[WEBPXI_AT_DISTANCE + symbol];
        if (symbol < WEBPXI_VP8L_LENGTH_SYMBOLS) count += histogram[WEBPXI_AT_LENGTH + symbol];
        bits += count * (uint32_t)webpxi_vp8l_extra_bits(symbol);
    }
    return bits;
}

/* What one more of each symbol would cost, under a prefix code that suits these counts. Both arrays are padded. */
WEBPXI_NOINLINE webpxi_count_sums webpxi_price_alphabet(const webpxi_encode_kernels *kernels, const uint32_t *counts,
                                                        int size, uint16_t *prices) {
    uint8_t used_bits[WEBPXI_VP8L_MAX_ALPHABET / 8];
    size = webpxi_round_up(size, WEBPXI_COUNT_STEP);
    const webpxi_count_sums sums = kernels->sum_counts(counts, NULL, size, used_bits);
    const uint32_t total = WEBPXI_MAX(sums.total, 1), rest = sums.total - sums.most;
    const int unseen =
        sums.total ? (int)(webpxi_log2_fixed(total) >> WEBPXI_PRICE_SHIFT) + 2 * WEBPXI_BIT : 6 * WEBPXI_BIT;
    const uint32_t whole = webpxi_log2_fixed(rest ? WEBPXI_MIN(2 * rest, total) : total);
    const webpxi_price_rule rule = {(int)whole + (1 << WEBPXI_PRICE_SHIFT) / 2, rest ? WEBPXI_BIT : 0, unseen};
    kernels->price_counts(counts, size, rule, prices);
    return sums;
}

#endif

enum {
    WEBPXI_BAND_STEP_BITS = 6, /* a band's height is a multiple of 64, so that no tile spans two */
    WEBPXI_BAND_PIXELS = 1 << 16,
    WEBPXI_SMALL_PICTURE = 1 << 15, /* below this, fixed costs show */
    WEBPXI_MAX_BANDS = WEBPXI_VP8L_MAX_SIDE >> WEBPXI_BAND_STEP_BITS,

    /* A token is (length - 1) << 20 | distance code. Code 0 means that many pixels coded one by one. */
    WEBPXI_TOKEN_CODE_BITS = 20,
    WEBPXI_FARTHEST = WEBPXI_VP8L_MAX_DISTANCE - 1,

    WEBPXI_NEVER_CACHED = 15,
    WEBPXI_CACHE_DECLINED = 16 /* added to a cache level where the literal is cheaper */
};

typedef struct webpxi_range {
    int start, end;
} webpxi_range;

typedef struct webpxi_new_image {
    webpxi_runner *runner;
    const webpxi_coding *coding;
    int is_picture;
    int is_listed; /* its tiles have lists of their symbols */
    const uint32_t *pixels;
    webpxi_range *packed_bands; /* if not NULL, only the literals are left of the pixels, and this says where */
    int width, height, size;
    int band_rows, band_count;
    uint8_t near_codes[8][16]; /* by rows up, and columns left + 7 */

    uint32_t *tokens;      /* a band's tokens start at the index of its first pixel and cover it exactly */
    uint32_t *chains;      /* layers of `size`: at the start of each run, the last start with the same key, or 0 */
    uint8_t *cache_levels; /* the fewest cache bits with which each pixel is in the colour cache */
    uint32_t *cache_ends;  /* for each band, where each slot was last written */
    int cache_bits;
    int fewest_cache_bits, most_cache_bits; /* the sizes that are weighed, beside none */

    /* Tiles share prefix codes by groups. With one group there are no tiles. */
    int group_count, max_groups, tile_bits, tiles_wide, tiles_high;
    uint8_t *tile_groups;
    uint32_t *histograms; /* these have a row of webpxi_group_stride for each group */
    uint16_t *prices;
    uint8_t *code_lengths;
    uint32_t *code_words; /* likewise, in the histograms' memory, so writing the image ends its counts */
} webpxi_new_image;

WEBPXI_INLINE uint32_t webpxi_token(int length, uint32_t code) {
    return (uint32_t)(length - 1) << WEBPXI_TOKEN_CODE_BITS | code;
}

WEBPXI_INLINE int webpxi_token_length(uint32_t token) {
    return (int)(token >> WEBPXI_TOKEN_CODE_BITS) + 1;
}

WEBPXI_INLINE uint32_t webpxi_token_code(uint32_t token) {
    return token & ((1u << WEBPXI_TOKEN_CODE_BITS) - 1);
}

WEBPXI_INLINE uint32_t *webpxi_put_literals(uint32_t *tokens, int count) {
    for (; count > 0; count -= WEBPXI_VP8L_MAX_LENGTH)
        *tokens++ = webpxi_token(WEBPXI_MIN(count, WEBPXI_VP8L_MAX_LENGTH), 0);
    return tokens;
}

WEBPXI_INLINE int webpxi_group_stride(const webpxi_new_image *image) {
    return webpxi_histogram_size(image->cache_bits);
}

/* The first row, and the first pixel, of a band; of the band after the last, the image's end. */
WEBPXI_INLINE int webpxi_band_top(const webpxi_new_image *image, int band) {
    return WEBPXI_MIN(band * image->band_rows, image->height);
}

WEBPXI_INLINE int webpxi_band_start(const webpxi_new_image *image, int band) {
    return webpxi_band_top(image, band) * image->width;
}

WEBPXI_INLINE int webpxi_group_at(const webpxi_new_image *image, int x, int y) {
    if (image->group_count == 1) return 0;
    return image->tile_groups[(y >> image->tile_bits) * image->tiles_wide + (x >> image->tile_bits)];
}

WEBPXI_INLINE uint32_t *webpxi_group_histogram(const webpxi_new_image *image, int group) {
    return image->histograms + group * webpxi_group_stride(image);
}

WEBPXI_INLINE uint32_t *webpxi_group_words(const webpxi_new_image *image, int group) {
    return image->code_words + group * webpxi_group_stride(image);
}

static inline void webpxi_size_tiles(webpxi_new_image *image, int bits) {
    image->tile_bits = bits;
    image->tiles_wide = webpxi_vp8l_tile_count(image->width, bits);
    image->tiles_high = webpxi_vp8l_tile_count(image->height, bits);
}

/* Follows a walk through the pixels. Zero it, and call webpxi_enter_span whenever the walk reaches `end`. */
typedef struct webpxi_span {
    int group, end; /* of a stretch of pixels that share a group */
    int y, row_start;
} webpxi_span;

WEBPXI_INLINE void webpxi_enter_span(const webpxi_new_image *image, webpxi_span *span, int at) {
    span->end = image->size;
    if (image->group_count == 1) return;
    if (at >= span->row_start + image->width) span->y = at / image->width, span->row_start = span->y * image->width;
    const uint8_t *const groups = image->tile_groups + (span->y >> image->tile_bits) * image->tiles_wide;
    int tile = (at - span->row_start) >> image->tile_bits;
    span->group = groups[tile++];
    for (int left = 4; left && tile < image->tiles_wide && groups[tile] == span->group; left--) tile++;
    span->end = span->row_start + WEBPXI_MIN(tile << image->tile_bits, image->width);
}

WEBPXI_INLINE uint32_t webpxi_distance_code(const webpxi_new_image *image, int distance) {
    if (distance <= 7 * image->width + 8) {
        const int up = distance / image->width, left = distance % image->width;
        if (left <= 8 && up < 8) return image->near_codes[up][left + 7];
        if (image->width - left <= 7 && up < 7) return image->near_codes[up + 1][left - image->width + 7];
    }
    return (uint32_t)distance + WEBPXI_VP8L_NEAR_CODES;
}

/* Stages over the picture's bands are what progress counts. */
WEBPXI_NOINLINE const webpx_error *webpxi_run_bands(const webpxi_new_image *image, int threads, webpxi_stage_job *job,
                                                    void *stage) {
    if (image->is_picture) webpxi_count_stage(image->runner);
    return webpxi_run_jobs(image->runner, threads, image->band_count, job, stage);
}

static inline const webpx_error *webpxi_each_band(const webpxi_new_image *image, webpxi_stage_job *job, void *stage) {
    return webpxi_run_bands(image, image->runner->threads, job, stage);
}

static inline int webpxi_band_rows(int width) {
    return webpxi_round_up((WEBPXI_BAND_PIXELS + width - 1) / width, 1 << WEBPXI_BAND_STEP_BITS);
}

static inline void webpxi_image_set_size(webpxi_new_image *image, int width, int height) {
    image->width = width;
    image->height = height;
    image->size = width * height;
    image->band_rows = webpxi_band_rows(width);
    image->band_count = (height + image->band_rows - 1) / image->band_rows;
    image->packed_bands = NULL;
    image->is_listed = 0;
    image->cache_bits = 0;
    /* A cache with more slots than this could not pay for its code. */
    image->most_cache_bits = webpxi_clamp(webpxi_floor_log2((uint32_t)image->size) - 3, 0, image->coding->cache_bits);
    image->fewest_cache_bits =
        WEBPXI_MAX(image->most_cache_bits + 1 - image->coding->cache_sizes, image->most_cache_bits > 0);
    image->group_count = 1;
}

/* Larger tables than these would be mostly empty. */
static inline int webpxi_hash_bits(int pixels, int most) {
    return webpxi_clamp(webpxi_floor_log2((uint32_t)pixels) + 1, 4, most);
}

#endif

/* ======== src/vp8l/encode/transform/source.h ======== */

/* Reads the caller's picture a row at a time, through the transforms that need no neighbours. It is never copied
   whole: reading it again is cheaper than the memory. */
#ifndef WEBPXI_VP8L_ENCODE_SOURCE_H
#define WEBPXI_VP8L_ENCODE_SOURCE_H

/* ======== src/vp8l/encode/transform/palette.h ======== */

/* A picture's few colours, and the orders in which they can be numbered. */
#ifndef WEBPXI_VP8L_ENCODE_PALETTE_H
#define WEBPXI_VP8L_ENCODE_PALETTE_H

enum { WEBPXI_PALETTE_HASH_BITS = 11, WEBPXI_PALETTE_SLOTS = 1 << WEBPXI_PALETTE_HASH_BITS };

typedef enum webpxi_palette_order {
    WEBPXI_NO_PALETTE,
    WEBPXI_BY_VALUE,      /* cheap to send */
    WEBPXI_BY_BRIGHTNESS, /* these two suit prediction */
    WEBPXI_BY_CONTACT
} webpxi_palette_order;

/* Colours keep the places in which they were found; only their indices change with the order. */
typedef struct webpxi_palette {
    int size; /* 0 if there are too many */
    uint32_t colors[WEBPXI_VP8L_MAX_PALETTE];
    uint8_t indices[WEBPXI_VP8L_MAX_PALETTE];
    uint16_t slots[WEBPXI_PALETTE_SLOTS]; /* 1 + a place, or 0 */
} webpxi_palette;

/* Where the colour is, or would go. */
WEBPXI_INLINE uint32_t webpxi_palette_slot(const webpxi_palette *palette, uint32_t color) {
    uint32_t slot = color * 0x9e3779b1u >> (32 - WEBPXI_PALETTE_HASH_BITS);
    while (palette->slots[slot] && palette->colors[palette->slots[slot] - 1] != color)
        slot = (slot + 1) % WEBPXI_PALETTE_SLOTS;
    return slot;
}

/* The mask keeps a colour in range even if the caller's pixels change under us. */
WEBPXI_INLINE int webpxi_palette_place(const webpxi_palette *palette, uint32_t color) {
    return (palette->slots[webpxi_palette_slot(palette, color)] - 1) & 255;
}

/* Returns 0 if the palette has no room within `most` colours. */
WEBPXI_INLINE int webpxi_palette_add(webpxi_palette *palette, uint32_t color, int most) {
    const uint32_t slot = webpxi_palette_slot(palette, color);
    if (palette->slots[slot]) return 1;
    if (palette->size == most) return 0;
    palette->colors[palette->size++] = color;
    palette->slots[slot] = (uint16_t)palette->size;
    return 1;
}

static inline void webpxi_sort_palette(webpxi_palette *palette, webpxi_palette_order order) {
    uint64_t keys[WEBPXI_VP8L_MAX_PALETTE];
    for (int i = 0; i < palette->size; i++) {
        const uint32_t color = palette->colors[i];
        const uint32_t luma = (color >> 16 & 255) * 77 + (color >> 8 & 255) * 150 + (color & 255) * 29;
        keys[i] = (uint64_t)(order == WEBPXI_BY_VALUE ? 0 : (luma + 4096) * (color >> 24)) << 32 | color;
    }
    for (int i = 0; i < palette->size; i++) {
        int rank = 0;
        for (int other = 0; other < palette->size; other++) rank += keys[other] < keys[i];
        palette->indices[i] = (uint8_t)rank;
    }
}

/* Grows a line of colours from the one with most contacts: each time the colour that touches the line most joins the
   end that its contacts lie nearer. contacts has a row of WEBPXI_VP8L_MAX_PALETTE for each place. */
static inline void webpxi_chain_palette(webpxi_palette *palette, const uint32_t *contacts) {
    uint8_t line[2 * WEBPXI_VP8L_MAX_PALETTE], taken[WEBPXI_VP8L_MAX_PALETTE] = {0};
    uint32_t affinity[WEBPXI_VP8L_MAX_PALETTE] = {0};
    int first = WEBPXI_VP8L_MAX_PALETTE, end = WEBPXI_VP8L_MAX_PALETTE;
    for (int i = 0; i < palette->size; i++)
        for (int other = 0; other < palette->size; other++)
            affinity[i] += contacts[i * WEBPXI_VP8L_MAX_PALETTE + other];
    while (end - first < palette->size) {
        int next = -1;
        int64_t side = 0;
        for (int i = 0; i < palette->size; i++)
            if (!taken[i] && (next < 0 || affinity[i] > affinity[next])) next = i;
        for (int at = first; at < end; at++)
            side += (int64_t)contacts[next * WEBPXI_VP8L_MAX_PALETTE + line[at]] * (2 * at + 1 - first - end);
        if (first == end) memset(affinity, 0, sizeof affinity);
        line[side < 0 ? --first : end++] = (uint8_t)next;
        taken[next] = 1;
        for (int i = 0; i < palette->size; i++) affinity[i] += contacts[next * WEBPXI_VP8L_MAX_PALETTE + i];
    }
    for (int at = first; at < end; at++) palette->indices[line[at]] = (uint8_t)(at - first);
}

/* The colours in their order, each less the one before, as the stream holds them. */
static inline void webpxi_palette_deltas(const webpxi_palette *palette, uint32_t *deltas) {
    for (int i = 0; i < palette->size; i++) deltas[palette->indices[i]] = palette->colors[i];
    for (int i = palette->size - 1; i > 0; i--) deltas[i] = webpxi_argb_subtract(deltas[i], deltas[i - 1]);
}

#endif

enum { WEBPXI_SAMPLE_ROWS = 32 };

typedef struct webpxi_source {
    const webpxi_encode_kernels *kernels;
    const webpxi_input *input;
    int width, height;
    int discard_hidden_color;

    int sample_step; /* only one in this many slices of WEBPXI_SAMPLE_ROWS is seen */
    int subtract_green;
    const webpxi_palette *palette; /* or NULL */
} webpxi_source;

static inline int webpxi_source_width(const webpxi_source *source) {
    if (!source->palette) return source->width;
    return webpxi_vp8l_tile_count(source->width, webpxi_vp8l_bundle_bits(source->palette->size));
}

static inline int webpxi_source_height(const webpxi_source *source) {
    if (source->sample_step == 1) return source->height;
    return source->height / (source->sample_step * WEBPXI_SAMPLE_ROWS) * WEBPXI_SAMPLE_ROWS;
}

/* Gives the row's colours, and returns whether all are opaque. */
WEBPXI_NOINLINE int webpxi_source_colors(const webpxi_source *source, int y, uint32_t *to) {
    const int slice = y / WEBPXI_SAMPLE_ROWS * source->sample_step + source->sample_step / 2;
    const int steps = (source->subtract_green ? WEBPXI_INPUT_SUBTRACT_GREEN : 0) |
                      (source->discard_hidden_color ? WEBPXI_INPUT_CLEAR_HIDDEN : 0);
    return webpxi_input_row(source->input, slice * WEBPXI_SAMPLE_ROWS + y % WEBPXI_SAMPLE_ROWS, to, steps);
}

/* The same, but with a palette the colours become bundles of indices. `to` has room for the colours. */
WEBPXI_NOINLINE int webpxi_source_row(const webpxi_source *source, int y, uint32_t *to) {
    const int opaque = webpxi_source_colors(source, y, to), width = source->width;
    const webpxi_palette *palette = source->palette;
    if (!palette) return opaque;
    for (int x = 0; x < width; x++) {
        const uint32_t color = to[x], index = palette->indices[webpxi_palette_place(palette, color)];
        const uint32_t pixel = WEBPXI_ARGB_BLACK | index << 8;
        for (;
             x + 4 < width && !((to[x + 1] ^ color) | (to[x + 2] ^ color) | (to[x + 3] ^ color) | (to[x + 4] ^ color));
             x += 4)
            to[x] = to[x + 1] = to[x + 2] = to[x + 3] = pixel;
        to[x] = pixel;
    }
    for (int bits = webpxi_vp8l_bundle_bits(palette->size), count = width; bits; bits--, count = (count + 1) / 2) {
        to[count] = 0;
        for (int x = 0; x < count; x += 2) to[x / 2] = to[x] | (to[x + 1] & 0xff00) << (8 >> bits);
    }
    return opaque;
}

/* Rows are visited far apart first, so that a picture with many colours shows it soon. */
static inline void webpxi_find_palette(const webpxi_source *source, uint32_t *row, int most, webpxi_palette *palette) {
    enum { WEBPXI_ROWS_APART = 16 };
    const int width = source->width;
    palette->size = 0;
    memset(palette->slots, 0, sizeof palette->slots);
    for (int phase = 0; phase < WEBPXI_ROWS_APART; phase++) {
        for (int y = phase * 7 % WEBPXI_ROWS_APART; y < source->height; y += WEBPXI_ROWS_APART) {
            webpxi_source_colors(source, y, row);
            for (int x = 0; x < width; x++) {
                if (!webpxi_palette_add(palette, row[x], most)) {
                    palette->size = 0;
                    return;
                }
                if (x + 4 < width && (row[x] == row[x + 1]) & (row[x] == row[x + 4]))
                    x += source->kernels->match_length(row + x + 1, row + x, width - x - 1);
            }
        }
    }
}

/* How often each two colours touch. `rows` has room for two. */
static inline void webpxi_count_contacts(const webpxi_source *source, const webpxi_palette *palette, uint32_t *rows,
                                         uint32_t *contacts) {
    uint32_t *const above = rows + source->width;
    memset(contacts, 0, sizeof *contacts * WEBPXI_VP8L_MAX_PALETTE * WEBPXI_VP8L_MAX_PALETTE);
    for (int y = 0; y < webpxi_source_height(source); y++) {
        webpxi_source_colors(source, y, rows);
        for (int x = 0; x < source->width; x++) {
            const uint32_t place = (uint32_t)webpxi_palette_place(palette, rows[x]);
            if (x) contacts[place * WEBPXI_VP8L_MAX_PALETTE + above[x - 1]]++;
            if (y) contacts[place * WEBPXI_VP8L_MAX_PALETTE + above[x]]++;
            above[x] = place;
        }
    }
    for (int a = 0; a < palette->size; a++) {
        contacts[a * WEBPXI_VP8L_MAX_PALETTE + a] = 0;
        for (int b = 0; b < a; b++)
            contacts[b * WEBPXI_VP8L_MAX_PALETTE + a] = contacts[a * WEBPXI_VP8L_MAX_PALETTE + b] +=
                contacts[b * WEBPXI_VP8L_MAX_PALETTE + a];
    }
}

#endif

enum {
    WEBPXI_ROW_MARGIN = 16, /* pixels that kernels may touch either side of a row */
    WEBPXI_ROUGH_UNIT = 6,  /* one of a rough cost, in the units of a price */
    WEBPXI_SELECT_MODE = 11 /* the predictor that does best alone */
};

/* A transform's own image, with a pixel for each tile. */
typedef struct webpxi_tile_map {
    uint32_t *pixels;
    int bits, wide, high;
} webpxi_tile_map;

typedef struct webpxi_model {
    webpxi_source source;
    webpxi_new_image *image;
    const webpxi_modelling *modelling;
    uint32_t *residuals; /* the image's pixels */
    int predicts, has_cross_color;
    int fixed_factors; /* the map is final, so prediction applies it */
    webpxi_tile_map modes, factors;
    uint32_t *spare_factors;
    webpxi_cell *cells;  /* the predictors' scores, in the tokens' memory */
    uint8_t *copy_marks; /* for each pixel, in the cache levels' memory */
    int is_photographic; /* opaque, and with few residuals of zero, as a photograph is */
    int priced;          /* the image has been coded, so its prices and copies can guide the choices */
    uint8_t opaque_bands[WEBPXI_MAX_BANDS]; /* with the row above, so that alpha has one residual there */
} webpxi_model;

static inline void webpxi_size_map(webpxi_tile_map *map, const webpxi_new_image *image, int bits) {
    map->bits = bits;
    map->wide = webpxi_vp8l_tile_count(image->width, bits);
    map->high = webpxi_vp8l_tile_count(image->height, bits);
}

static inline void webpxi_fill_map(webpxi_tile_map *map, const webpxi_new_image *image, int bits, uint32_t pixel) {
    webpxi_size_map(map, image, bits);
    for (int i = 0; i < map->wide * map->high; i++) map->pixels[i] = WEBPXI_ARGB_BLACK | pixel;
}

WEBPXI_INLINE uint32_t *webpxi_map_row(const webpxi_tile_map *map, int y) {
    return map->pixels + (y >> map->bits) * map->wide;
}

/* Where the stretch of equal tiles that holds x stops, or `end` if that is sooner. */
WEBPXI_INLINE int webpxi_map_run_end(const uint32_t *tiles, int bits, int x, int end) {
    int tile = (x >> bits) + 1;
    while (tile << bits < end && tiles[tile] == tiles[x >> bits]) tile++;
    return WEBPXI_MIN(tile << bits, end);
}

static inline int webpxi_row_room(int width) {
    return webpxi_round_up(width + 2 * WEBPXI_ROW_MARGIN, WEBPXI_ROW_MARGIN);
}

/* Row `index` of those in a thread's scratch. */
static inline uint32_t *webpxi_scratch_row(const webpxi_model *model, void *rows, int index) {
    return (uint32_t *)rows + index * webpxi_row_room(model->source.width) + WEBPXI_ROW_MARGIN;
}

static inline void webpxi_clear_scratch_rows(const webpxi_model *model, void *rows, int count) {
    memset(rows, 0, (size_t)(count * webpxi_row_room(model->source.width)) * sizeof(uint32_t));
}

/* Applies the cross-colour transform to pixels x to end of row y, which start at `pixels`. */
WEBPXI_NOINLINE void webpxi_cross_color_span(const webpxi_model *model, int x, int end, int y, uint32_t *pixels) {
    const uint32_t *const tiles = webpxi_map_row(&model->factors, y);
    for (int stop; x < end; pixels += stop - x, x = stop) {
        const uint32_t factors = tiles[x >> model->factors.bits];
        stop = webpxi_map_run_end(tiles, model->factors.bits, x, end);
        if (factors != WEBPXI_ARGB_BLACK) model->source.kernels->cross_color(pixels, pixels, stop - x, factors);
    }
}

/* Gives each invisible pixel the colour that is predicted for it. */
static inline void webpxi_hide_colors(const webpxi_model *model, int y, uint32_t *row, uint32_t *top) {
    const uint32_t *const tiles = webpxi_map_row(&model->modes, y);
    for (int x = 0; x < model->image->width; x++) {
        const int mode = !y ? x > 0 : !x ? 2 : webpxi_predictor_mode(tiles[x >> model->modes.bits]);
        if (!(row[x] >> 24)) row[x] = webpxi_argb_predict(mode, row[x - 1], top + x) & ~WEBPXI_ARGB_BLACK;
        if (!x) top[model->image->width] = row[0];
    }
}

static inline int webpxi_hides_colors(const webpxi_model *model) {
    return model->source.discard_hidden_color && model->predicts && !model->source.palette;
}

static inline void webpxi_predict_row(const webpxi_model *model, int y, const uint32_t *row, uint32_t *top,
                                      uint32_t *to) {
    const uint32_t *const tiles = webpxi_map_row(&model->modes, y);
    const int width = model->image->width, bits = model->modes.bits;
    top[width] = row[0];
    for (int x = 0, stop; x < width; x = stop) {
        stop = webpxi_map_run_end(tiles, bits, x, width);
        model->source.kernels->residuals(y ? webpxi_predictor_mode(tiles[x >> bits]) : 1, row + x, top + x, to + x,
                                         stop - x);
    }
    to[0] = webpxi_argb_subtract(row[0], y ? top[0] : WEBPXI_ARGB_BLACK);
}

/* Fills `residuals` with the band's. When colours are hidden, a band goes on from the rows that the
   one before left in the scratch. */
WEBPXI_NOINLINE void webpxi_predict_rows(webpxi_model *model, int band, void *scratch, uint32_t *residuals) {
    const webpxi_new_image *image = model->image;
    const int first = webpxi_band_top(image, band), end = webpxi_band_top(image, band + 1), width = image->width;
    const int hides = webpxi_hides_colors(model);
    int opaque = 1;
    if (!first || !hides) webpxi_clear_scratch_rows(model, scratch, 3);
    if (first && !hides)
        opaque = webpxi_source_row(&model->source, first - 1, webpxi_scratch_row(model, scratch, ~first & 1));
    if (first && hides) opaque = model->opaque_bands[band - 1];
    for (int y = first; y < end; y++) {
        /* Near its end, what is written past a row would fall in the next band. */
        uint32_t *const place = residuals + (y - first) * width;
        uint32_t *const to =
            (end - y) * width > model->source.width + WEBPXI_ROW_MARGIN ? place : webpxi_scratch_row(model, scratch, 2);
        uint32_t *const row = model->predicts ? webpxi_scratch_row(model, scratch, y & 1) : to;
        uint32_t *const top = webpxi_scratch_row(model, scratch, ~y & 1);
        opaque &= webpxi_source_row(&model->source, y, row);
        if (hides) webpxi_hide_colors(model, y, row, top);
        if (model->predicts) webpxi_predict_row(model, y, row, top, to);
        if (model->fixed_factors) webpxi_cross_color_span(model, 0, width, y, to);
        if (to != place) memcpy(place, to, (size_t)width * sizeof *to);
    }
    model->opaque_bands[band] = (uint8_t)opaque;
}

static void webpxi_predict_band(void *stage, int band, void *scratch) {
    webpxi_model *model = (webpxi_model *)stage;
    webpxi_predict_rows(model, band, scratch, model->residuals + webpxi_band_start(model->image, band));
}

static inline int webpxi_predicting_threads(const webpxi_model *model) {
    return webpxi_hides_colors(model) ? 1 : model->image->runner->threads;
}

static inline const webpx_error *webpxi_predict(webpxi_model *model) {
    return webpxi_run_bands(model->image, webpxi_predicting_threads(model), webpxi_predict_band, model);
}

/* Marks each pixel that a copy writes or reads, where a change would break it. Runs and copies of the row above are
   left out, since they come back wherever a predictor fits. */
enum { WEBPXI_COPIED = 1, WEBPXI_COPIED_FROM = 2, WEBPXI_IN_RUN = 4 };

static inline void webpxi_mark_copies(const webpxi_model *model) {
    const webpxi_new_image *image = model->image;
    uint8_t *const marks = model->copy_marks;
    memset(marks, 0, (size_t)image->size);
    for (int band = 0; band < image->band_count; band++) {
        const int start = webpxi_band_start(image, band), end = webpxi_band_start(image, band + 1);
        const uint32_t *token = image->tokens + start;
        for (int at = start; at < end; at += webpxi_token_length(*token++)) {
            const uint32_t code = webpxi_token_code(*token);
            const int length = webpxi_token_length(*token);
            if (!code || length < 3) continue;
            memset(marks + at, code <= 2 ? WEBPXI_IN_RUN : WEBPXI_COPIED, (size_t)length);
            uint8_t *const from = marks + at - webpxi_vp8l_distance(code, image->width);
            for (int i = 0; code > 2 && length >= 6 && i < length; i++) from[i] |= WEBPXI_COPIED_FROM;
        }
    }
}

#endif

/* ======== src/vp8l/encode/image_coder.h ======== */

/* Takes an image from pixels to a parse, groups and codes. Each depends on the others, so they are improved in turn. */
#ifndef WEBPXI_VP8L_ENCODE_IMAGE_CODER_H
#define WEBPXI_VP8L_ENCODE_IMAGE_CODER_H

/* ======== src/vp8l/encode/lz77/greedy_parse.h ======== */

/* The quick LZ77 parse: takes at once the longest of a run, a copy from above and one hashed guess. "Copy" is short
   for the format's backward reference. */
#ifndef WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H
#define WEBPXI_VP8L_ENCODE_GREEDY_PARSE_H

enum { WEBPXI_GREEDY_HASH_BITS = 12, WEBPXI_GREEDY_TAG_BITS = 11 };

typedef struct webpxi_greedy_space {
    /* A place in the band, above more bits of its hash, which spare most misses a look at the pixels. */
    uint32_t latest[1 << WEBPXI_GREEDY_HASH_BITS];
} webpxi_greedy_space;

WEBPXI_INLINE uint64_t webpxi_two_pixels(const uint32_t *pixels) {
    return WEBPXI_BIG_ENDIAN ? (uint64_t)pixels[1] << 32 | pixels[0] : webpxi_load_le64(pixels);
}

WEBPXI_INLINE int webpxi_four_match(const uint32_t *a, const uint32_t *b) {
    return !((webpxi_two_pixels(a) ^ webpxi_two_pixels(b)) | (webpxi_two_pixels(a + 2) ^ webpxi_two_pixels(b + 2)));
}

WEBPXI_INLINE uint32_t webpxi_greedy_hash(const uint32_t *pixels, int bits) {
    const uint64_t mixed = (webpxi_two_pixels(pixels) * 0x9e3779b97f4a7c15u + webpxi_two_pixels(pixels + 2));
    return (uint32_t)(mixed * 0xd6e8feb86659fd93u >> (64 - bits));
}

/* Whether a copy is likely to be cheaper than its pixels, taken as residuals. */
WEBPXI_INLINE int webpxi_copy_pays(const uint32_t *pixels, int length, uint32_t code) {
    if (length >= 12) return 1;
    int quarter_bits = 50 + (code <= 2 ? 0 : 4 * webpxi_floor_log2(code));
    for (int i = 0; i < length && quarter_bits > 0; i++) quarter_bits -= 12 + (int)webpxi_rough_cost(pixels[i]);
    return quarter_bits <= 0;
}

/* The longest copy through `at` that starts no earlier than `coded`, if it pays, and else 0. *from is its start. */
WEBPXI_NOINLINE uint32_t webpxi_greedy_copy(const webpxi_new_image *image, int coded, int at, int end, int guess,
                                            int *from) {
    const uint32_t *const pixels = image->pixels, *const here = pixels + at;
    const int limit = WEBPXI_MIN(end - at, WEBPXI_VP8L_MAX_LENGTH);
    const int distances[3] = {1, WEBPXI_MIN(image->width, at), guess};
    int length = 3, distance = 0;
    WEBPXI_UNROLL
    for (int i = 0; i < 3; i++) {
        const int other = distances[i];
        if (length == limit || !other || (here[0] ^ here[-other]) | (here[length] ^ here[length - other])) continue;
        const int reach = image->runner->kernels.match_length(here, here - other, limit);
        if (reach > length) length = reach, distance = other;
    }
    if (!distance) return 0;
    for (const int lowest = WEBPXI_MAX(WEBPXI_MAX(coded, distance), at + length - WEBPXI_VP8L_MAX_LENGTH);
         at > lowest && pixels[at - 1] == pixels[at - 1 - distance]; at--)
        length++;
    const uint32_t code = distance == image->width ? 1 : distance == 1 ? 2 : webpxi_distance_code(image, distance);
    *from = at;
    return webpxi_copy_pays(pixels + at, length, code) ? webpxi_token(length, code) : 0;
}

static void webpxi_greedy_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint32_t *const latest = ((webpxi_greedy_space *)scratch)->latest;
    const uint32_t tag_mask = (1u << WEBPXI_GREEDY_TAG_BITS) - 1;
    const uint32_t *const pixels = image->pixels;
    const int width = image->width, start = webpxi_band_start(image, band), end = webpxi_band_start(image, band + 1);
    const int hash_bits = webpxi_hash_bits((end - start) / 8 + 1, WEBPXI_GREEDY_HASH_BITS);
    uint32_t *tokens = image->tokens + start;
    const int skip_shift = end - start < WEBPXI_SMALL_PICTURE ? 2 : 1;
    int coded = start;
    memset(latest, 0, sizeof *latest << hash_bits);
    for (int at = WEBPXI_MAX(start, 1), from; at + 4 <= end;) {
        const uint32_t *const here = pixels + at;
        const uint32_t hash = webpxi_greedy_hash(here, hash_bits + WEBPXI_GREEDY_TAG_BITS);
        const uint32_t entry = latest[hash >> WEBPXI_GREEDY_TAG_BITS];
        const int recurs = !((entry ^ hash) & tag_mask);
        latest[hash >> WEBPXI_GREEDY_TAG_BITS] = (uint32_t)(at - start) << WEBPXI_GREEDY_TAG_BITS | (hash & tag_mask);
        if (recurs | webpxi_four_match(here, here - 1) | webpxi_four_match(here, here - WEBPXI_MIN(width, at))) {
            const int guess = at - start - (int)(entry >> WEBPXI_GREEDY_TAG_BITS);
            const uint32_t token =
                webpxi_greedy_copy(image, coded, at, end, recurs && guess <= WEBPXI_FARTHEST ? guess : 0, &from);
            if (token) {
                tokens = webpxi_put_literals(tokens, from - coded);
                *tokens++ = token;
                at = coded = from + webpxi_token_length(token);
                continue;
            }
        }
        /* Where nothing has matched for long, look less often. */
        at += 1 + WEBPXI_MIN((at - coded) >> skip_shift, 16);
    }
    webpxi_put_literals(tokens, end - coded);
}

static inline const webpx_error *webpxi_parse_greedily(webpxi_new_image *image) {
    return webpxi_each_band(image, webpxi_greedy_band, image);
}

#endif

/* ======== src/vp8l/encode/cluster/merging.h ======== */

/* Merges the groups that do not pay for their codes. */
#ifndef WEBPXI_VP8L_ENCODE_MERGING_H
#define WEBPXI_VP8L_ENCODE_MERGING_H

/* ======== src/vp8l/encode/cluster/groups.h ======== */

/* Groups of tiles that share prefix codes: their histograms, prices and costs. */
#ifndef WEBPXI_VP8L_ENCODE_GROUPS_H
#define WEBPXI_VP8L_ENCODE_GROUPS_H

/* ======== src/vp8l/encode/lz77/color_cache.h ======== */

/* Finds which pixels the colour cache would hold, and chooses its size. Every pixel enters the cache however it is
   coded, so hits do not depend on the parse; and a hit in one cache is a hit in every larger one. */
#ifndef WEBPXI_VP8L_ENCODE_COLOR_CACHE_H
#define WEBPXI_VP8L_ENCODE_COLOR_CACHE_H

/* ======== src/vp8l/encode/entropy/counting.h ======== */

/* Counts an image's symbols into histograms. */
#ifndef WEBPXI_VP8L_ENCODE_COUNTING_H
#define WEBPXI_VP8L_ENCODE_COUNTING_H

WEBPXI_INLINE void webpxi_count_color(uint32_t *histogram, uint32_t pixel) {
    (histogram + WEBPXI_AT_GREEN)[pixel >> 8 & 255]++;
    (histogram + WEBPXI_AT_RED)[pixel >> 16 & 255]++;
    (histogram + WEBPXI_AT_BLUE)[pixel & 255]++;
}

WEBPXI_INLINE void webpxi_count_literal(uint32_t *histogram, uint32_t pixel) {
    webpxi_count_color(histogram, pixel);
    (histogram + WEBPXI_AT_ALPHA)[pixel >> 24]++;
}

WEBPXI_INLINE void webpxi_count_copy(uint32_t *histogram, uint32_t token) {
    histogram[WEBPXI_AT_LENGTH + webpxi_vp8l_symbol_of((uint32_t)webpxi_token_length(token))]++;
    histogram[WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(webpxi_token_code(token))]++;
}

WEBPXI_INLINE void webpxi_add_counts(uint32_t *WEBPXI_RESTRICT to, const uint32_t *WEBPXI_RESTRICT from, int count) {
    for (int i = 0; i < count; i += 8) {
        WEBPXI_UNROLL
        for (int k = 0; k < 8; k++) to[i + k] += from[i + k];
    }
}

/* Runs a job that adds to `size` counts in its scratch, and leaves the sums in the calling thread's. */
WEBPXI_NOINLINE const webpx_error *webpxi_tally_bands(const webpxi_new_image *image, int threads, webpxi_stage_job *job,
                                                      void *stage, int size) {
    const webpxi_runner *runner = image->runner;
    const int workers = WEBPXI_MIN(threads, image->band_count);
    for (int i = 0; i < workers; i++) memset(webpxi_worker_scratch(runner, i), 0, (size_t)size * sizeof(uint32_t));
    WEBPXI_TRY(webpxi_run_bands(image, workers, job, stage));
    for (int i = 1; i < workers; i++)
        webpxi_add_counts((uint32_t *)webpxi_worker_scratch(runner, 0),
                          (const uint32_t *)webpxi_worker_scratch(runner, i), size);
    return NULL;
}

#endif

enum { WEBPXI_CACHE_SLOTS = 1 << WEBPXI_VP8L_MAX_CACHE_BITS };

typedef struct webpxi_cache_space {
    /* The caches of every size, as a binary tree: that of n bits starts at 1 << n. */
    uint32_t colors[2 * WEBPXI_CACHE_SLOTS], written[2 * WEBPXI_CACHE_SLOTS];
} webpxi_cache_space;

/* Literals by their cache level, from the fewest bits at row 1. Row 0 has the misses and the copies. */
typedef struct webpxi_cache_tally {
    uint32_t counts[(WEBPXI_VP8L_MAX_CACHE_BITS + 1) * WEBPXI_MAX_HISTOGRAM];
} webpxi_cache_tally;

static void webpxi_cache_end_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    const int bits = image->most_cache_bits, end = webpxi_band_start(image, band + 1);
    const uint32_t *const pixels = image->pixels;
    uint32_t *const written = image->cache_ends + (band << bits);
    (void)scratch;
    memset(written, 0, sizeof *written << bits);
    for (int at = webpxi_band_start(image, band); at < end; at++) {
        written[webpxi_vp8l_cache_slot(pixels[at], bits)] = (uint32_t)at + 1;
        if (at + 8 < end && (pixels[at] == pixels[at + 1]) & (pixels[at] == pixels[at + 8]))
            at += image->runner->kernels.match_length(pixels + at + 1, pixels + at, end - at - 1);
    }
}

/* A slot that was never written gets a colour that belongs in another, so that it never hits. */
static inline void webpxi_restore_caches(const webpxi_new_image *image, int band, int bits, webpxi_cache_space *space) {
    if (band) {
        memcpy(space->written + (1 << bits), image->cache_ends + ((band - 1) << bits), sizeof(uint32_t) << bits);
    } else {
        memset(space->written + (1 << bits), 0, sizeof(uint32_t) << bits);
    }
    for (int node = (2 << bits) - 1; node > 1; node--) {
        if (node < 1 << bits) space->written[node] = WEBPXI_MAX(space->written[2 * node], space->written[2 * node + 1]);
        const uint32_t never_hit = node & (node - 1) ? 0 : 0x80000000u;
        space->colors[node] = space->written[node] ? image->pixels[space->written[node] - 1] : never_hit;
    }
}

static void webpxi_cache_level_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint32_t *const colors = ((webpxi_cache_space *)scratch)->colors;
    const uint32_t *const pixels = image->pixels;
    uint8_t *const levels = image->cache_levels;
    const int bits = image->most_cache_bits, end = webpxi_band_start(image, band + 1);
    const int fewest = image->fewest_cache_bits;
    /* A lone thread still has the caches as the last band left them. */
    if (!band || image->runner->threads > 1) webpxi_restore_caches(image, band, bits, (webpxi_cache_space *)scratch);
    for (int at = webpxi_band_start(image, band); at < end; at++) {
        const uint32_t pixel = pixels[at];
        int level = fewest;
        for (uint32_t node = webpxi_vp8l_cache_slot(pixel, bits) + (1u << bits); node >> fewest; node >>= 1) {
            level += colors[node] != pixel;
            colors[node] = pixel;
        }
        levels[at] = (uint8_t)(level > bits ? WEBPXI_NEVER_CACHED : level);
        if (at + 4 < end && (pixel == pixels[at + 1]) & (pixel == pixels[at + 4])) {
            const int run = image->runner->kernels.match_length(pixels + at + 1, pixels + at, end - at - 1);
            memset(levels + at + 1, fewest, (size_t)run);
            at += run;
        }
    }
}

static inline const webpx_error *webpxi_find_cache_levels(webpxi_new_image *image) {
    const int bits = image->most_cache_bits;
    if (!bits) return NULL;
    const int ends = image->runner->threads > 1 ? image->band_count - 1 : 0;
    WEBPXI_TRY(webpxi_run_jobs(image->runner, image->runner->threads, ends, webpxi_cache_end_band, image));
    for (int i = 1 << bits; i < ends << bits; i++)
        if (!image->cache_ends[i]) image->cache_ends[i] = image->cache_ends[i - (1 << bits)];
    return webpxi_each_band(image, webpxi_cache_level_band, image);
}

/* Undoes the priced parse's choice of literals over hits. */
static inline void webpxi_take_all_cache_hits(const webpxi_new_image *image) {
    uint8_t *const levels = image->cache_levels;
    for (int band = 0; image->cache_bits && band < image->band_count; band++) {
        const int end = webpxi_band_start(image, band + 1);
        int at = webpxi_band_start(image, band);
        for (const uint32_t *token = image->tokens + at; at < end; at += webpxi_token_length(*token++))
            for (int i = webpxi_token_code(*token) ? 0 : webpxi_token_length(*token); i--;)
                levels[at + i] %= WEBPXI_CACHE_DECLINED;
    }
}

/* Adds to the thread's tally. */
static void webpxi_cache_tally_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint32_t *const counts = ((webpxi_cache_tally *)scratch)->counts;
    const uint32_t *const pixels = image->pixels;
    const int bits = image->most_cache_bits, stride = webpxi_histogram_size(bits);
    const int start = webpxi_band_start(image, band), end = webpxi_band_start(image, band + 1);
    const int skipped = image->fewest_cache_bits - 1;
    const uint32_t *tokens = image->tokens + start;
    for (int at = start; at < end; tokens++) {
        const int length = webpxi_token_length(*tokens), next = at + length;
        if (webpxi_token_code(*tokens)) {
            webpxi_count_copy(counts, *tokens);
        } else if (!bits) {
            for (; at < next; at++) webpxi_count_literal(counts, pixels[at]);
        } else {
            for (; at < next; at++) {
                const uint32_t pixel = pixels[at];
                const int level = image->cache_levels[at] % WEBPXI_CACHE_DECLINED;
                uint32_t *const row = counts + (level > bits ? 0 : level - skipped) * stride;
                webpxi_count_literal(row, pixel);
                row[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixel, bits)]++;
            }
        }
        at = next;
    }
}

/* Sets cache_bits, and the histogram of one group in which every hit is taken. If cost is not NULL, it gets an
   estimate of the image's. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_cache(webpxi_new_image *image, uint64_t *cost) {
    const webpxi_runner *runner = image->runner;
    const int most = image->most_cache_bits, stride = webpxi_histogram_size(most);
    const int rows = most ? most - image->fewest_cache_bits + 1 : 0, size = (rows + 1) * stride;
    uint32_t *const counts = (uint32_t *)webpxi_worker_scratch(runner, 0);
    WEBPXI_TRY(webpxi_tally_bands(image, runner->threads, webpxi_cache_tally_band, image, size));

    /* Row 0 goes from the largest cache down to none. Row n's slots hold the hits of levels 1 to n. */
    for (int level = 2; level <= rows; level++)
        for (int slot = level * stride + WEBPXI_AT_CACHE; slot < (level + 1) * stride; slot++)
            counts[slot] += counts[slot - stride];
    uint64_t best = UINT64_MAX;
    for (int level = rows; level >= 0; level--) {
        const int bits = level ? most - rows + level : 0;
        const uint32_t *const row = counts + level * stride;
        if (bits)
            memset(counts + WEBPXI_AT_CACHE, 0,
                   sizeof *counts * (size_t)(webpxi_histogram_size(bits) - WEBPXI_AT_CACHE));
        for (int slot = 0; bits && slot < 1 << most; slot++)
            counts[WEBPXI_AT_CACHE + (slot >> (most - bits))] += row[WEBPXI_AT_CACHE + slot];
        const uint64_t estimate = most || cost ? webpxi_histogram_cost(&runner->kernels, counts, NULL, bits) : 0;
        if (estimate <= best) {
            best = estimate;
            image->cache_bits = bits;
            memcpy(image->histograms, counts, (size_t)webpxi_histogram_size(bits) * sizeof *counts);
        }
        if (bits) webpxi_add_counts(counts, row, WEBPXI_AT_CACHE);
    }
    image->group_count = 1;
    if (cost) *cost = best + webpxi_extra_bits_in(counts) * WEBPXI_BIT;
    return NULL;
}

#endif

/* ======== src/vp8l/encode/cluster/tiles.h ======== */

/* Counts each tile's symbols into a short list, which is all that grouping needs to see of the tile. */
#ifndef WEBPXI_VP8L_ENCODE_TILES_H
#define WEBPXI_VP8L_ENCODE_TILES_H

typedef struct webpxi_tile_lists {
    webpxi_new_image *image;
    uint32_t *entries;      /* symbol << 16 | count; each band has a share, and each tile an even number */
    uint32_t *ends;         /* of each tile's entries */
    uint8_t *former_groups; /* before the last reassignment */
    uint16_t *lane_prices;  /* the prices by symbol, then group */
    uint16_t *split_scores; /* for each group and symbol, in the prices' memory */
    int32_t *merge_gains;   /* for each pair of groups */
    int overwrite_chains;   /* the entries and the hash chains take turns in one array */
    int finest_bits;
    uint32_t step_entries, all_entries; /* the room for each WEBPXI_BAND_STEP_BITS of rows, and for the image */
    uint8_t overflowed[WEBPXI_MAX_BANDS];
} webpxi_tile_lists;

/* A place in the tokens: `token` is the one that covers the pixel `at`. */
typedef struct webpxi_token_cursor {
    const uint32_t *token;
    int token_start;
} webpxi_token_cursor;

typedef struct webpxi_tile_space {
    webpxi_token_cursor rows[1 << WEBPXI_BAND_STEP_BITS];
    uint16_t counts[WEBPXI_MAX_HISTOGRAM], symbols[WEBPXI_MAX_HISTOGRAM + 1];
} webpxi_tile_space;

/* A band's room is by its rows, in whole steps but for the last. */
static inline uint32_t webpxi_band_entries_start(const webpxi_tile_lists *lists, int band) {
    const int steps = webpxi_vp8l_tile_count(webpxi_band_top(lists->image, band), WEBPXI_BAND_STEP_BITS);
    return WEBPXI_MIN((uint32_t)steps * lists->step_entries, lists->all_entries);
}

WEBPXI_INLINE int webpxi_band_first_tile(const webpxi_new_image *image, int band) {
    return webpxi_vp8l_tile_count(webpxi_band_top(image, band), image->tile_bits) * image->tiles_wide;
}

WEBPXI_INLINE int webpxi_note_symbol(webpxi_tile_space *space, int used, uint32_t symbol) {
    space->symbols[used] = (uint16_t)symbol;
    return used + !space->counts[symbol]++;
}

/* Counts the symbols that start in [at, end), and moves the cursor on. Returns how many kinds are now in use. */
WEBPXI_INLINE int webpxi_count_span(const webpxi_new_image *image, webpxi_tile_space *space,
                                    webpxi_token_cursor *cursor, int at, int end, int used) {
    while (at < end) {
        const uint32_t token = *cursor->token;
        const int length = webpxi_token_length(token), token_end = cursor->token_start + length;
        if (!webpxi_token_code(token)) {
            for (const int stop = WEBPXI_MIN(token_end, end); at < stop; at++) {
                const uint32_t pixel = image->pixels[at];
                if (image->cache_bits && image->cache_levels[at] <= image->cache_bits) {
                    used = webpxi_note_symbol(space, used,
                                              WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixel, image->cache_bits));
                    continue;
                }
                used = webpxi_note_symbol(space, used, WEBPXI_AT_GREEN + (pixel >> 8 & 255));
                used = webpxi_note_symbol(space, used, WEBPXI_AT_RED + (pixel >> 16 & 255));
                used = webpxi_note_symbol(space, used, WEBPXI_AT_BLUE + (pixel & 255));
                used = webpxi_note_symbol(space, used, WEBPXI_AT_ALPHA + (pixel >> 24));
            }
        } else if (at == cursor->token_start) {
            used =
                webpxi_note_symbol(space, used, (uint32_t)(WEBPXI_AT_LENGTH + webpxi_vp8l_symbol_of((uint32_t)length)));
            used = webpxi_note_symbol(space, used,
                                      (uint32_t)(WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(webpxi_token_code(token))));
        }
        if (token_end > end) break;
        cursor->token++;
        at = cursor->token_start = token_end;
    }
    return used;
}

static void webpxi_list_band(void *stage, int band, void *scratch) {
    webpxi_tile_lists *lists = (webpxi_tile_lists *)stage;
    webpxi_tile_space *space = (webpxi_tile_space *)scratch;
    const webpxi_new_image *image = lists->image;
    const int side = 1 << image->tile_bits, width = image->width, bottom = webpxi_band_top(image, band + 1);
    const uint32_t room_end = webpxi_band_entries_start(lists, band + 1);
    uint32_t next = webpxi_band_entries_start(lists, band);
    webpxi_token_cursor cursor = {image->tokens + webpxi_band_start(image, band), webpxi_band_start(image, band)};
    int tile = webpxi_band_first_tile(image, band);
    memset(space->counts, 0, (size_t)webpxi_group_stride(image) * sizeof *space->counts);
    lists->overflowed[band] = 1;
    for (int top = webpxi_band_top(image, band); top < bottom; top += side) {
        const int rows = WEBPXI_MIN(side, bottom - top);
        for (int row = 0; row < rows; row++) {
            while (cursor.token_start + webpxi_token_length(*cursor.token) <= (top + row) * width)
                cursor.token_start += webpxi_token_length(*cursor.token++);
            space->rows[row] = cursor;
        }
        for (int x = 0; x < width; x += side) {
            const int columns = WEBPXI_MIN(side, width - x);
            int used = 0;
            for (int row = 0, at = top * width + x; row < rows; row++, at += width)
                used = webpxi_count_span(image, space, &space->rows[row], at, at + columns, used);
            if (next + (uint32_t)used >= room_end) return;
            for (int i = 0; i < used; i++) {
                lists->entries[next++] = (uint32_t)space->symbols[i] << 16 | space->counts[space->symbols[i]];
                space->counts[space->symbols[i]] = 0;
            }
            if (used & 1) lists->entries[next++] = 0;
            lists->ends[tile++] = next;
        }
    }
    lists->overflowed[band] = 0;
}

/* *fits is 0 if the lists need more room than there is. */
static inline const webpx_error *webpxi_list_tiles(webpxi_tile_lists *lists, int *fits) {
    WEBPXI_TRY(webpxi_each_band(lists->image, webpxi_list_band, lists));
    *fits = lists->image->is_listed = !memchr(lists->overflowed, 1, (size_t)lists->image->band_count);
    return NULL;
}

/* Walks the tiles of some bands in order. */
typedef struct webpxi_tile_walk {
    int tile, band, band_end_tile, end_band;
    const uint32_t *entries, *end;
} webpxi_tile_walk;

static inline webpxi_tile_walk webpxi_walk_tiles(const webpxi_new_image *image, int first_band, int end_band) {
    const int first_tile = webpxi_band_first_tile(image, first_band);
    const webpxi_tile_walk walk = {first_tile - 1, first_band - 1, first_tile, end_band, NULL, NULL};
    return walk;
}

WEBPXI_INLINE int webpxi_next_tile(const webpxi_tile_lists *lists, webpxi_tile_walk *walk) {
    if (++walk->tile == walk->band_end_tile) {
        if (++walk->band == walk->end_band) return 0;
        walk->band_end_tile = webpxi_band_first_tile(lists->image, walk->band + 1);
        walk->end = lists->entries + webpxi_band_entries_start(lists, walk->band);
    }
    walk->entries = walk->end;
    walk->end = lists->entries + lists->ends[walk->tile];
    return 1;
}

#endif

enum { WEBPXI_MAX_GROUPS = 256 };

WEBPXI_INLINE int webpxi_can_be_pure(int code) {
    return code != WEBPXI_VP8L_GREEN && code != WEBPXI_VP8L_DISTANCE;
}

static void webpxi_price_group(void *stage, int group, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    uint16_t *const prices = image->prices + group * webpxi_group_stride(image);
    (void)scratch;
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = webpxi_alphabet_start(code), size = webpxi_vp8l_alphabet_size(code, image->cache_bits);
        const webpxi_count_sums sums = webpxi_price_alphabet(
            &image->runner->kernels, webpxi_group_histogram(image, group) + start, size, prices + start);
        /* A channel with one value is free, and a second value would cost every literal a bit. */
        if (!sums.total || sums.most < sums.total || !webpxi_can_be_pure(code) || image->group_count == 1) continue;
        for (int i = start; i < start + size; i++)
            prices[i] = (uint16_t)(prices[i] ? prices[i] + WEBPXI_MIN(sums.total, 200) * WEBPXI_BIT : 0);
    }
    for (int symbol = 4; symbol < WEBPXI_VP8L_DISTANCE_SYMBOLS; symbol++) {
        const int extra = webpxi_vp8l_extra_bits(symbol) * WEBPXI_BIT;
        prices[WEBPXI_AT_DISTANCE + symbol] = (uint16_t)(prices[WEBPXI_AT_DISTANCE + symbol] + extra);
        if (symbol < WEBPXI_VP8L_LENGTH_SYMBOLS)
            prices[WEBPXI_AT_LENGTH + symbol] = (uint16_t)(prices[WEBPXI_AT_LENGTH + symbol] + extra);
    }
}

static inline const webpx_error *webpxi_each_group(const webpxi_new_image *image, webpxi_stage_job *job, void *stage) {
    return webpxi_run_jobs(image->runner, image->group_count >= 8 ? image->runner->threads : 1, image->group_count, job,
                           stage);
}

/* Sets the prices from the histograms. A copy's include its extra bits. */
static inline const webpx_error *webpxi_price_groups(webpxi_new_image *image) {
    return webpxi_each_group(image, webpxi_price_group, image);
}

/* Jobs that change histograms each walk all the tiles, for the groups of one parity. */
static inline const webpx_error *webpxi_each_parity(const webpxi_tile_lists *lists, webpxi_stage_job *job) {
    webpxi_runner *runner = lists->image->runner;
    return webpxi_run_jobs(runner, runner->threads, WEBPXI_MIN(runner->threads, 2), job, &lists);
}

/* Adds the tile's symbols, times 1 or -1, if the group is this job's. */
WEBPXI_INLINE void webpxi_add_tile(const webpxi_new_image *image, int parity, int group, const webpxi_tile_walk *walk,
                                   int sign) {
    if (image->runner->threads > 1 && group % 2 != parity) return;
    uint32_t *const histogram = webpxi_group_histogram(image, group);
    for (const uint32_t *entry = walk->entries; entry < walk->end; entry++)
        histogram[*entry >> 16] += (*entry & 0xffff) * (uint32_t)sign;
}

static void webpxi_sum_parity(void *stage, int parity, void *scratch) {
    const webpxi_tile_lists *lists = *(const webpxi_tile_lists **)stage;
    const webpxi_new_image *image = lists->image;
    (void)scratch;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(image, 0, image->band_count); webpxi_next_tile(lists, &walk);)
        webpxi_add_tile(image, parity, image->tile_groups[walk.tile], &walk, 1);
}

/* Counts every group's symbols afresh. */
WEBPXI_NOINLINE const webpx_error *webpxi_sum_groups(const webpxi_tile_lists *lists) {
    const webpxi_new_image *image = lists->image;
    memset(image->histograms, 0, (size_t)(image->group_count * webpxi_group_stride(image)) * sizeof(uint32_t));
    return webpxi_each_parity(lists, webpxi_sum_parity);
}

/* Drops the groups that have no tiles, and closes the gaps in the numbering. */
WEBPXI_NOINLINE void webpxi_drop_empty_groups(webpxi_new_image *image) {
    const int tiles = image->tiles_wide * image->tiles_high;
    uint8_t numbers[WEBPXI_MAX_GROUPS] = {0};
    int count = 0;
    for (int tile = 0; tile < tiles; tile++) numbers[image->tile_groups[tile]] = 1;
    for (int group = 0; group < image->group_count; group++) {
        if (!numbers[group]) continue;
        if (count < group)
            memcpy(webpxi_group_histogram(image, count), webpxi_group_histogram(image, group),
                   (size_t)webpxi_group_stride(image) * sizeof(uint32_t));
        numbers[group] = (uint8_t)count++;
    }
    for (int tile = 0; count < image->group_count && tile < tiles; tile++)
        image->tile_groups[tile] = numbers[image->tile_groups[tile]];
    image->group_count = count;
}

/* How many tiles with symbols each group has. */
static inline void webpxi_count_members(const webpxi_tile_lists *lists, uint32_t *members) {
    const webpxi_new_image *image = lists->image;
    memset(members, 0, WEBPXI_MAX_GROUPS * sizeof *members);
    for (webpxi_tile_walk walk = webpxi_walk_tiles(image, 0, image->band_count); webpxi_next_tile(lists, &walk);)
        members[image->tile_groups[walk.tile]] += walk.entries < walk.end;
}

typedef struct webpxi_group_costs {
    const webpxi_new_image *image;
    uint64_t costs[WEBPXI_MAX_GROUPS];
} webpxi_group_costs;

static void webpxi_cost_group(void *stage, int group, void *scratch) {
    webpxi_group_costs *result = (webpxi_group_costs *)stage;
    const webpxi_new_image *image = result->image;
    (void)scratch;
    result->costs[group] =
        webpxi_histogram_cost(&image->runner->kernels, webpxi_group_histogram(image, group), NULL, image->cache_bits);
}

#endif

typedef struct webpxi_merging {
    webpxi_group_costs alone;
    uint32_t members[WEBPXI_MAX_GROUPS];
    int32_t *gains; /* of merging each pair; the higher number picks the row */
} webpxi_merging;

static inline uint64_t webpxi_count_log_count(uint32_t count) {
    return count ? (uint64_t)count * webpxi_log2_fixed(count) >> WEBPXI_PRICE_SHIFT : 0;
}

/* Merging also saves the map the bits that tell the two apart. */
static inline void webpxi_weigh_pair(webpxi_merging *merging, int a, int b) {
    const webpxi_new_image *image = merging->alone.image;
    const uint32_t *const members = merging->members;
    const uint64_t map = webpxi_count_log_count(members[a] + members[b]) - webpxi_count_log_count(members[a]) -
                         webpxi_count_log_count(members[b]);
    const uint64_t apart = merging->alone.costs[a] + merging->alone.costs[b] + map * 10 / 8;
    const uint64_t joined = webpxi_histogram_cost(&image->runner->kernels, webpxi_group_histogram(image, a),
                                                  webpxi_group_histogram(image, b), image->cache_bits);
    merging->gains[WEBPXI_MAX(a, b) * image->group_count + WEBPXI_MIN(a, b)] =
        apart > joined ? (int32_t)WEBPXI_MIN(apart - joined, INT32_MAX) : 0;
}

static void webpxi_weigh_pairs(void *stage, int index, void *scratch) {
    webpxi_merging *merging = (webpxi_merging *)stage;
    const int group = merging->alone.image->group_count - 1 - index;
    (void)scratch;
    for (int other = 0; other < group; other++) webpxi_weigh_pair(merging, group, other);
}

/* Merges pairs of groups, best first, while that saves bits. */
WEBPXI_NOINLINE const webpx_error *webpxi_merge_groups(const webpxi_tile_lists *lists) {
    webpxi_new_image *image = lists->image;
    const int count = image->group_count, stride = webpxi_group_stride(image);
    uint8_t merged_into[WEBPXI_MAX_GROUPS];
    webpxi_merging merging;
    if (count == 1) return NULL;
    merging.alone.image = image;
    merging.gains = lists->merge_gains;
    webpxi_count_members(lists, merging.members);
    WEBPXI_TRY(webpxi_each_group(image, webpxi_cost_group, &merging.alone));
    WEBPXI_TRY(webpxi_each_group(image, webpxi_weigh_pairs, &merging));
    for (int group = 0; group < count; group++) merged_into[group] = (uint8_t)group;
    for (;;) {
        int32_t best = 0;
        int kept = 0, gone = 0;
        for (int a = 1; a < count; a++)
            for (int b = 0; merged_into[a] == a && b < a; b++)
                if (merging.gains[a * count + b] > best && merged_into[b] == b)
                    best = merging.gains[a * count + b], gone = a, kept = b;
        if (!best) break;
        /* A gain only shrinks as its groups grow, as a rule, so it is checked again only when it is the best. */
        webpxi_weigh_pair(&merging, gone, kept);
        if (merging.gains[gone * count + kept] < best) continue;
        webpxi_add_counts(webpxi_group_histogram(image, kept), webpxi_group_histogram(image, gone), stride);
        merging.members[kept] += merging.members[gone];
        webpxi_cost_group(&merging.alone, kept, NULL);
        for (int group = 0; group < count; group++)
            if (merged_into[group] == gone) merged_into[group] = (uint8_t)kept;
    }
    for (int tile = 0; tile < image->tiles_wide * image->tiles_high; tile++)
        image->tile_groups[tile] = merged_into[image->tile_groups[tile]];
    webpxi_drop_empty_groups(image);
    return NULL;
}

#endif

/* ======== src/vp8l/encode/entropy/image_writer.h ======== */

/* Gives an image's groups their prefix codes, and writes the codes and the tokens. */
#ifndef WEBPXI_VP8L_ENCODE_IMAGE_WRITER_H
#define WEBPXI_VP8L_ENCODE_IMAGE_WRITER_H

/* ======== src/vp8l/encode/entropy/code_shaping.h ======== */

/* Bends a prefix code's lengths so that the code and its description together are smaller than Huffman's. */
#ifndef WEBPXI_VP8L_ENCODE_CODE_SHAPING_H
#define WEBPXI_VP8L_ENCODE_CODE_SHAPING_H

/* ======== src/vp8l/encode/entropy/code_description.h ======== */

/* Describes a prefix code as the format sends it: a simple code, or run-length coded lengths. */
#ifndef WEBPXI_VP8L_ENCODE_CODE_DESCRIPTION_H
#define WEBPXI_VP8L_ENCODE_CODE_DESCRIPTION_H

/* ======== src/vp8l/encode/entropy/bit_writer.h ======== */

/* Writes bits, lowest first, into room that is known to be enough. */
#ifndef WEBPXI_VP8L_ENCODE_BIT_WRITER_H
#define WEBPXI_VP8L_ENCODE_BIT_WRITER_H

typedef struct webpxi_bit_writer {
    uint8_t *start, *end;
    webpxi_bit_cursor cursor;
} webpxi_bit_writer;

static inline uint64_t webpxi_bits_written(const webpxi_bit_writer *writer) {
    return (uint64_t)(writer->cursor.next - writer->start) * 8 + writer->cursor.pending_count;
}

static inline void webpxi_bits_rewind(webpxi_bit_writer *writer) {
    writer->cursor.next = writer->start;
    writer->cursor.pending = writer->cursor.pending_count = 0;
}

/* Near the end of the room, where eight bytes do not fit. */
WEBPXI_NOINLINE webpxi_bit_cursor webpxi_push_last_bits(webpxi_bit_cursor cursor, const uint8_t *end, uint64_t bits,
                                                        uint32_t count) {
    uint8_t bytes[8], *const next = cursor.next;
    cursor.next = bytes;
    webpxi_push_bits(&cursor, bits, count);
    memcpy(next, bytes, (size_t)(end - next));
    cursor.next = next + (cursor.next - bytes);
    return cursor;
}

/* count is at most 56. */
WEBPXI_INLINE void webpxi_put_bits_inline(webpxi_bit_writer *writer, uint64_t bits, uint32_t count) {
    if (WEBPXI_LIKELY(writer->end - writer->cursor.next >= 8)) {
        webpxi_push_bits(&writer->cursor, bits, count);
    } else {
        writer->cursor = webpxi_push_last_bits(writer->cursor, writer->end, bits, count);
    }
}

WEBPXI_NOINLINE void webpxi_put_bits(webpxi_bit_writer *writer, int bits, int count) {
    webpxi_put_bits_inline(writer, (uint32_t)bits, (uint32_t)count);
}

/* Carries on in other memory, which must hold what is written so far. */
static inline void webpxi_bits_move(webpxi_bit_writer *writer, uint8_t *start, size_t size) {
    const size_t whole_bytes = writer->start ? (size_t)(writer->cursor.next - writer->start) : 0;
    if (whole_bytes) memcpy(start, writer->start, whole_bytes);
    writer->start = start;
    writer->cursor.next = start + whole_bytes;
    writer->end = start + size;
    webpxi_put_bits(writer, 0, 0);
}

/* Makes room for this many more bits in a writer that is zeroed or whose room is working memory. */
WEBPXI_NOINLINE const webpx_error *webpxi_bits_reserve(webpxi_bit_writer *writer, webpxi_memory *memory,
                                                       uint64_t bits) {
    uint8_t *const old = writer->start;
    const uint64_t needed = ((old ? webpxi_bits_written(writer) : 0) + bits + 7) / 8;
    if (old && needed <= (uint64_t)(writer->end - old)) return NULL;
    const uint64_t size = needed + needed / 2 + 2048;
    uint8_t *room;
    WEBPXI_ALLOC(memory, room, uint8_t, size);
    webpxi_bits_move(writer, room, (size_t)size);
    webpxi_free(memory, old);
    return NULL;
}

#endif

/* ======== src/vp8l/encode/entropy/prefix_code.h ======== */

/* Builds length-limited canonical prefix codes. Alphabets are padded with zeros to a multiple of eight. */
#ifndef WEBPXI_VP8L_ENCODE_PREFIX_CODE_H
#define WEBPXI_VP8L_ENCODE_PREFIX_CODE_H

/* Room for building one code. */
typedef struct webpxi_code_space {
    uint16_t symbols[2][WEBPXI_VP8L_MAX_ALPHABET + 1];
    uint32_t leaves[WEBPXI_VP8L_MAX_ALPHABET + 1], nodes[WEBPXI_VP8L_MAX_ALPHABET];
    uint16_t parents[WEBPXI_VP8L_MAX_ALPHABET + 1];
} webpxi_code_space;

enum { WEBPXI_DIGIT_BITS = 6, WEBPXI_TOP_DIGIT = (1 << WEBPXI_DIGIT_BITS) - 1 };

/* With shift -1 the digit is the count itself, as far as it fits. */
WEBPXI_INLINE uint32_t webpxi_digit(uint32_t count, int shift) {
    return shift < 0 ? WEBPXI_MIN(count, (uint32_t)WEBPXI_TOP_DIGIT) : count >> shift & WEBPXI_TOP_DIGIT;
}

/* A stable sort. Returns how many symbols are below the top digit. */
WEBPXI_INLINE int webpxi_sort_by_digit(const uint32_t *counts, int shift, const uint16_t *from, uint16_t *to,
                                       int count) {
    int starts[WEBPXI_TOP_DIGIT + 1] = {0};
    for (int i = 0; i < count; i++) starts[webpxi_digit(counts[from[i]], shift)]++;
    for (int digit = 0, sum = 0; digit <= WEBPXI_TOP_DIGIT; digit++)
        sum += starts[digit], starts[digit] = sum - starts[digit];
    for (int i = 0; i < count; i++) to[starts[webpxi_digit(counts[from[i]], shift)]++] = from[i];
    return starts[WEBPXI_TOP_DIGIT - 1];
}

/* Lists the symbols in use, rarest first, in space->symbols[0]. Returns how many they are. */
static inline int webpxi_sort_symbols(webpxi_code_space *space, const uint32_t *counts, int size) {
    enum { WEBPXI_FEW_SYMBOLS = 14 };
    uint16_t *sorted = space->symbols[0], *const spare = space->symbols[1];
    uint32_t all_bits = 0;
    int used = 0;
    for (const uint32_t *eight = counts; eight < counts + size; eight += 8) {
        uint32_t later = 0;
        WEBPXI_UNROLL
        for (int i = 1; i < 8; i++) later |= eight[i];
        all_bits |= eight[0] | later;
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++) {
            spare[used] = (uint16_t)(eight - counts + i);
            used += eight[i] != 0;
            if (!later) break;
        }
    }
    /* One pass settles the rare symbols, which are most of a small picture's. */
    int left = used;
    if (used > WEBPXI_FEW_SYMBOLS) {
        const int settled = webpxi_sort_by_digit(counts, -1, spare, sorted, used);
        sorted += settled;
        left -= settled;
        memcpy(spare, sorted, (size_t)left * sizeof *spare);
    }
    for (int i = 0; left <= WEBPXI_FEW_SYMBOLS && i < left; i++) {
        int rank = 0;
        for (int other = 0; other < left; other++) rank += counts[spare[other]] < counts[spare[i]] + (other < i);
        sorted[rank] = spare[i];
    }
    for (int shift = 0; left > WEBPXI_FEW_SYMBOLS && shift < 32 && all_bits >> shift; shift += WEBPXI_DIGIT_BITS) {
        webpxi_sort_by_digit(counts, shift, spare, sorted, left);
        memcpy(spare, sorted, (size_t)left * sizeof *spare);
    }
    return used;
}

/* Huffman's merging of sorted leaves. It leaves each inner node's depth in space->nodes, deepest first. */
static inline void webpxi_grow_tree(webpxi_code_space *space, int used) {
    uint32_t *const leaves = space->leaves, *const nodes = space->nodes;
    int leaf = 0, node = 0;
    leaves[used] = UINT32_MAX;
    for (int next = 0; next < used - 1; next++) {
        uint32_t sum = 0;
        nodes[next] = UINT32_MAX;
        WEBPXI_UNROLL
        for (int child = 0; child < 2; child++) {
            const int takes_node = nodes[node] < leaves[leaf];
            sum += WEBPXI_MIN(nodes[node], leaves[leaf]);
            space->parents[node] = (uint16_t)next;
            node += takes_node;
            leaf += !takes_node;
        }
        nodes[next] = sum;
    }
    nodes[used - 2] = 0;
    for (int i = used - 3; i >= 0; i--) nodes[i] = nodes[space->parents[i]] + 1;
}

/* A lone symbol gets length 1, as the format asks, though it takes no bits. Returns how many symbols are in use. */
WEBPXI_NOINLINE int webpxi_code_lengths(webpxi_code_space *space, const uint32_t *counts, int size, int limit,
                                        uint8_t *lengths) {
    const int used = webpxi_sort_symbols(space, counts, size);
    const uint16_t *const symbols = space->symbols[0];
    memset(lengths, 0, (size_t)(size + 7) / 8 * 8);
    if (used == 1) lengths[symbols[0]] = 1;
    if (used < 2) return used;
    /* Raising the rarest counts flattens the tree, and keeps the order. */
    uint32_t total = 0;
    for (int i = 0; i < used; i++) total += space->leaves[i] = counts[symbols[i]];
    for (uint32_t least = total >> limit;; least += least / 2 + 1) {
        for (int i = 0; i < used && space->leaves[i] < least; i++) space->leaves[i] = least;
        webpxi_grow_tree(space, used);
        if (space->nodes[0] < (uint32_t)limit) break;
    }
    int node = used - 3, leaf = used - 1;
    for (int depth = 1, places = 2; places; depth++) {
        int inner = 0;
        for (; node >= 0 && space->nodes[node] == (uint32_t)depth; node--) inner++;
        for (; places > inner; places--) lengths[symbols[leaf--]] = (uint8_t)depth;
        places = 2 * inner;
    }
    return used;
}

WEBPXI_INLINE uint32_t webpxi_reverse_code(uint32_t code, uint32_t length) {
    static const uint8_t reversed[32] = {0, 16, 8, 24, 4, 20, 12, 28, 2, 18, 10, 26, 6, 22, 14, 30,
                                         1, 17, 9, 25, 5, 21, 13, 29, 3, 19, 11, 27, 7, 23, 15, 31};
    return (uint32_t)(reversed[code & 31] << 10 | reversed[code >> 5 & 31] << 5 | reversed[code >> 10 & 31]) >>
           (WEBPXI_VP8L_MAX_CODE_BITS - length);
}

WEBPXI_INLINE int webpxi_eight_alike(const uint8_t *lengths) {
    return webpxi_load_le64(lengths) == lengths[0] * 0x0101010101010101u;
}

/* A word is a symbol's bits << 8 | how many they are. */
WEBPXI_NOINLINE void webpxi_code_words(const uint8_t *lengths, int size, uint32_t *words) {
    uint32_t next[WEBPXI_VP8L_MAX_CODE_BITS + 1] = {0}, code = 0, used = 0;
    for (int start = 0; start < size; start += 8) {
        if (webpxi_eight_alike(lengths + start)) {
            next[lengths[start]] += 8;
        } else {
            WEBPXI_UNROLL
            for (int i = 0; i < 8; i++) next[lengths[start + i]]++;
        }
    }
    for (int length = 1; length <= WEBPXI_VP8L_MAX_CODE_BITS; length++) {
        const uint32_t count = next[length];
        next[length] = code;
        code = (code + count) << 1;
        used += count;
    }
    for (int start = 0; start < size; start += 8) {
        if (used < 2 || !webpxi_load_le64(lengths + start)) {
            memset(words + start, 0, 8 * sizeof *words);
            continue;
        }
        for (int i = start; i < start + 8; i++)
            words[i] = webpxi_reverse_code(next[lengths[i]]++, lengths[i]) << 8 | lengths[i];
    }
}

#endif

enum { WEBPXI_PADDED_LENGTH_SYMBOLS = (WEBPXI_VP8L_CODE_LENGTH_SYMBOLS + 7) / 8 * 8 };

/* Code lengths as the format sends them. */
typedef struct webpxi_length_runs {
    uint16_t items[WEBPXI_VP8L_MAX_ALPHABET]; /* extra bits << 8 | symbol */
    int count;
    int ends_early; /* the count is sent in place of the last zeros */
    uint32_t counts[WEBPXI_PADDED_LENGTH_SYMBOLS];
    uint8_t lengths[WEBPXI_PADDED_LENGTH_SYMBOLS];
} webpxi_length_runs;

typedef struct webpxi_header_space {
    webpxi_code_space code;
    webpxi_length_runs runs;
} webpxi_header_space;

WEBPXI_INLINE int webpxi_run_extra_bits(int symbol) {
    return symbol < WEBPXI_VP8L_REPEAT_LAST ? 0 : symbol == WEBPXI_VP8L_REPEAT_MANY_ZEROS ? 7 : symbol - 14;
}

WEBPXI_INLINE void webpxi_add_run(webpxi_length_runs *runs, int symbol, int extra) {
    runs->items[runs->count++] = (uint16_t)(extra << 8 | symbol);
    runs->counts[symbol]++;
}

/* `last` is the last symbol in use. */
static inline void webpxi_list_runs(webpxi_length_runs *runs, const uint8_t *lengths, int size, int last) {
    int repeated = WEBPXI_VP8L_INITIAL_REPEATED_LENGTH;
    runs->count = 0;
    runs->ends_early = size - last > 139;
    memset(runs->counts, 0, sizeof runs->counts);
    if (runs->ends_early) size = last + 1;
    for (int i = 0; i < size;) {
        const int length = lengths[i];
        int run = 1;
        if (i + 2 < size && (lengths[i + 1] == length) & (lengths[i + 2] == length) & (!length | (length == repeated)))
            for (run = 3; i + run < size && run < (length ? 9 : 138) && lengths[i + run] == length;) run++;
        if (run < 3) {
            webpxi_add_run(runs, length, 0);
            repeated = length ? length : repeated;
        } else if (length) {
            run = run == 8 ? 5 : WEBPXI_MIN(run, 6);
            webpxi_add_run(runs, WEBPXI_VP8L_REPEAT_LAST, run - 3);
        } else if (run < 11) {
            webpxi_add_run(runs, WEBPXI_VP8L_REPEAT_ZERO, run - 3);
        } else {
            webpxi_add_run(runs, WEBPXI_VP8L_REPEAT_MANY_ZEROS, run - 11);
        }
        i += run;
    }
}

static inline int webpxi_describe_simple_code(webpxi_bit_writer *writer, int first, int last) {
    const int first_bits = first < 2 ? 1 : 8;
    if (writer) {
        webpxi_put_bits(writer, 1 | (first != last) << 1 | (first >= 2) << 2 | first << 3, 3 + first_bits);
        if (first != last) webpxi_put_bits(writer, last, 8);
    }
    return 3 + first_bits + (first != last ? 8 : 0);
}

/* Returns the bits that describe a code, and writes them unless writer is NULL. */
WEBPXI_NOINLINE int webpxi_describe_code(webpxi_header_space *space, const uint8_t *lengths, int size,
                                         webpxi_bit_writer *writer) {
    webpxi_length_runs *runs = &space->runs;
    int first = 0, last = size - 1;
    while (last >= 8 && !webpxi_load_le64(lengths + last - 7)) last -= 8;
    while (last > 0 && !lengths[last]) last--;
    while (first + 8 <= last && !webpxi_load_le64(lengths + first)) first += 8;
    while (first < last && !lengths[first]) first++;
    if (last < 256 && (first == last || (lengths[first] == 1 && lengths[last] == 1)))
        return webpxi_describe_simple_code(writer, first, last);

    webpxi_list_runs(runs, lengths, size, last);
    const int used = webpxi_code_lengths(&space->code, runs->counts, WEBPXI_VP8L_CODE_LENGTH_SYMBOLS,
                                         WEBPXI_VP8L_MAX_CODE_LENGTH_BITS, runs->lengths);
    int sent = WEBPXI_VP8L_CODE_LENGTH_SYMBOLS;
    while (sent > 4 && !runs->lengths[webpxi_vp8l_code_length_order(sent - 1)]) sent--;
    const int count_pairs = webpxi_floor_log2((uint32_t)(runs->count - 2) | 1) / 2;
    int bits = 6 + 3 * sent + (runs->ends_early ? 5 + 2 * count_pairs : 0);
    for (int symbol = 0; symbol < WEBPXI_VP8L_CODE_LENGTH_SYMBOLS; symbol++)
        bits += (int)runs->counts[symbol] * ((used > 1 ? runs->lengths[symbol] : 0) + webpxi_run_extra_bits(symbol));
    if (!writer) return bits;

    uint32_t words[WEBPXI_PADDED_LENGTH_SYMBOLS];
    webpxi_code_words(runs->lengths, WEBPXI_VP8L_CODE_LENGTH_SYMBOLS, words);
    webpxi_put_bits(writer, (sent - 4) << 1, 5);
    for (int place = 0; place < sent; place++)
        webpxi_put_bits(writer, runs->lengths[webpxi_vp8l_code_length_order(place)], 3);
    webpxi_put_bits(writer, runs->ends_early, 1);
    if (runs->ends_early) webpxi_put_bits(writer, count_pairs | (runs->count - 2) << 3, 5 + 2 * count_pairs);
    webpxi_bit_writer local = *writer;
    for (int i = 0; i < runs->count; i++) {
        const int symbol = runs->items[i] & 255;
        const uint32_t length = words[symbol] & 255;
        webpxi_put_bits_inline(&local, words[symbol] >> 8 | (uint32_t)(runs->items[i] >> 8) << length,
                               length + (uint32_t)webpxi_run_extra_bits(symbol));
    }
    *writer = local;
    return bits;
}

#endif

typedef struct webpxi_shaping_space {
    webpxi_header_space header;
    uint32_t smoothed[WEBPXI_VP8L_MAX_ALPHABET];
    uint8_t lengths[WEBPXI_VP8L_MAX_ALPHABET];
} webpxi_shaping_space;

static inline uint64_t webpxi_coded_bits(const uint32_t *counts, const uint8_t *lengths, int size) {
    uint64_t bits = 0;
    for (int i = 0; i < size; i += 2)
        bits += (uint64_t)counts[i] * lengths[i] + (uint64_t)counts[i + 1] * lengths[i + 1];
    return bits;
}

/* Cuts the alphabet into stretches and gives each symbol its stretch's mean count, so that their lengths repeat. A
   stretch ends where merging it would lose more than `tolerance` bits. Counts are scaled up to keep the fractions. */
static inline void webpxi_smooth_counts(const uint32_t *counts, int size, uint32_t tolerance, uint32_t scale,
                                        uint32_t *smoothed) {
    memset(smoothed + size, 0, (size_t)(webpxi_round_up(size, 8) - size) * sizeof *smoothed);
    for (int start = 0; start < size;) {
        uint64_t sum = counts[start], weighted = sum ? sum * webpxi_log2_fixed(counts[start]) : 0;
        int end = start + 1;
        for (int i = end, zeros = 0; sum && i < size && zeros < 5; i++) {
            zeros = counts[i] ? 0 : zeros + 1;
            if (zeros) continue;
            const uint32_t length = (uint32_t)(i + 1 - start);
            const uint64_t new_sum = sum + counts[i];
            weighted += (uint64_t)counts[i] * webpxi_log2_fixed(counts[i]);
            const uint64_t loss =
                weighted + new_sum * webpxi_log2_fixed(length) + 4096 - new_sum * webpxi_log2_fixed((uint32_t)new_sum);
            if (loss > (uint64_t)tolerance * (length + 2) * 16384) break;
            sum = new_sum;
            end = i + 1;
        }
        const uint32_t mean = (uint32_t)((sum * scale + (uint32_t)(end - start - 1)) / (uint32_t)(end - start));
        for (int i = start; i < end; i++) smoothed[i] = end - start < 4 ? counts[i] * scale : mean;
        start = end;
    }
}

/* The quickest shape, and quicker than Huffman's own: eight counts that differ by no more than chance are one leaf of
   the tree. Returns 0 where that does not suit. */
static inline int webpxi_bundle_lengths(webpxi_shaping_space *space, const uint32_t *counts, int size,
                                        uint8_t *lengths) {
    enum { WEBPXI_BUNDLE_BITS = 3, WEBPXI_MOST_IN_ALL = 1 << 15 };
    uint16_t bundles[WEBPXI_VP8L_MAX_ALPHABET / 8];
    uint32_t total = 0;
    int bundle_count = 0;
    for (int start = 0; start < size; start += 8) {
        uint32_t sum = 0, squares = 0;
        WEBPXI_UNROLL
        for (int i = 0; i < 8; i++) sum += counts[start + i], squares += counts[start + i] * counts[start + i];
        if ((total += sum) > WEBPXI_MOST_IN_ALL) return 0;
        const uint32_t joins = (sum >= 4) & (sum < 1000) & (8 * squares < sum * (sum + 28)) & (start + 8 <= size);
        for (int i = 0; i < 8; i++) space->smoothed[start + i] = counts[start + i] & (joins - 1);
        space->smoothed[start] |= sum * joins;
        bundles[bundle_count] = (uint16_t)start;
        bundle_count += (int)joins;
    }
    if (!bundle_count || webpxi_code_lengths(&space->header.code, space->smoothed, size,
                                             WEBPXI_VP8L_MAX_CODE_BITS - WEBPXI_BUNDLE_BITS, lengths) < 3)
        return 0;
    while (bundle_count--)
        memset(lengths + bundles[bundle_count], lengths[bundles[bundle_count]] + WEBPXI_BUNDLE_BITS, 8);
    return 1;
}

/* Chooses lengths, trying this many shapes beside Huffman's. Returns the bits of the symbols. */
WEBPXI_NOINLINE uint64_t webpxi_choose_lengths(webpxi_shaping_space *space, const uint32_t *counts, int size,
                                               int shapes, uint8_t *lengths) {
    static const uint8_t tolerances[] = {4, 2, 8, 3, 6, 1, 12, 20};
    if (!shapes && webpxi_bundle_lengths(space, counts, size, lengths)) return webpxi_coded_bits(counts, lengths, size);
    const int used = webpxi_code_lengths(&space->header.code, counts, size, WEBPXI_VP8L_MAX_CODE_BITS, lengths);
    if (used < 2) return 0;
    uint64_t best = webpxi_coded_bits(counts, lengths, size);
    if (used < 5 || !shapes) return best;
    best += (uint64_t)webpxi_describe_code(&space->header, lengths, size, NULL);
    for (int shape = 0; shape < shapes; shape++) {
        webpxi_smooth_counts(counts, size, tolerances[shape], best < 1 << 24 ? 16 : 1, space->smoothed);
        webpxi_code_lengths(&space->header.code, space->smoothed, size, WEBPXI_VP8L_MAX_CODE_BITS, space->lengths);
        const uint64_t bits = (uint64_t)webpxi_describe_code(&space->header, space->lengths, size, NULL) +
                              webpxi_coded_bits(counts, space->lengths, size);
        if (bits >= best) continue;
        best = bits;
        memcpy(lengths, space->lengths, (size_t)size);
    }
    return webpxi_coded_bits(counts, lengths, size);
}

#endif

typedef struct webpxi_code_building {
    const webpxi_new_image *image;
    int shapes;
    uint64_t bits[WEBPXI_MAX_GROUPS];
} webpxi_code_building;

static void webpxi_build_group_codes(void *stage, int group, void *scratch) {
    webpxi_code_building *building = (webpxi_code_building *)stage;
    const webpxi_new_image *image = building->image;
    building->bits[group] = webpxi_extra_bits_in(webpxi_group_histogram(image, group));
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
        building->bits[group] += webpxi_choose_lengths((webpxi_shaping_space *)scratch, image->histograms + start,
                                                       webpxi_vp8l_alphabet_size(code, image->cache_bits),
                                                       building->shapes, image->code_lengths + start);
    }
}

/* Builds the codes and writes them, unless writer is NULL. *bits is all that is left to write of the image. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_codes(const webpxi_new_image *image, int shapes,
                                                      webpxi_bit_writer *writer, uint64_t *bits) {
    webpxi_header_space *space = (webpxi_header_space *)webpxi_worker_scratch(image->runner, 0);
    webpxi_code_building building;
    building.image = image;
    building.shapes = shapes;
    WEBPXI_TRY(webpxi_each_group(image, webpxi_build_group_codes, &building));
    *bits = 0;
    for (int group = 0; group < image->group_count; group++) {
        *bits += building.bits[group];
        for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
            const uint8_t *lengths =
                image->code_lengths + group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
            const int size = webpxi_vp8l_alphabet_size(code, image->cache_bits);
            if (writer) WEBPXI_TRY(webpxi_bits_reserve(writer, image->runner->memory, 8 * (uint32_t)size + 128));
            const int described = webpxi_describe_code(space, lengths, size, writer);
            if (!writer) *bits += (uint64_t)described;
        }
    }
    return NULL;
}

WEBPXI_INLINE void webpxi_write_word(webpxi_bit_writer *writer, uint32_t word) {
    webpxi_put_bits_inline(writer, word >> 8, word & 255);
}

/* The kernel takes as many as are sure to fit. */
WEBPXI_NOINLINE void webpxi_write_literals(const webpxi_new_image *image, webpxi_bit_writer *writer,
                                           const uint32_t *words, const uint32_t *pixels, int count) {
    for (ptrdiff_t sure; count && (sure = (writer->end - writer->cursor.next) / 8 - 1) > 0;) {
        const int taken = (int)WEBPXI_MIN(sure, count);
        image->runner->kernels.push_literals(&writer->cursor, words, pixels, taken);
        pixels += taken;
        count -= taken;
    }
    for (int i = 0; i < 4 * count; i++) {
        static const uint8_t bytes[4] = {1, 2, 0, 3};
        webpxi_write_word(writer, (words + webpxi_alphabet_start(i % 4))[webpxi_byte_of(pixels + i / 4, bytes[i % 4])]);
    }
}

/* Each pixel is a literal or a slot of the cache. */
WEBPXI_NOINLINE void webpxi_write_cached(const webpxi_new_image *image, webpxi_bit_writer *writer,
                                         const uint32_t *words, int at, int end) {
    const uint32_t *const pixels = image->pixels;
    const uint8_t *const levels = image->cache_levels;
    const int bits = image->cache_bits;
    if ((writer->end - writer->cursor.next) / 8 <= end - at) {
        for (; at < end; at++) {
            if (levels[at] > bits) {
                webpxi_write_literals(image, writer, words, pixels + at, 1);
            } else {
                webpxi_write_word(writer, words[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixels[at], bits)]);
            }
        }
    }
    webpxi_bit_cursor cursor = writer->cursor;
    for (; at < end; at++) {
        if (levels[at] > bits) {
            webpxi_push_literal(&cursor, words, pixels + at, 1);
        } else {
            const uint32_t word = words[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixels[at], bits)];
            webpxi_push_bits(&cursor, word >> 8, word & 255);
        }
    }
    writer->cursor = cursor;
}

/* A length or a distance code: its symbol, then its extra bits. */
WEBPXI_INLINE void webpxi_write_number(webpxi_bit_writer *writer, const uint32_t *words, uint32_t value) {
    const int symbol = webpxi_vp8l_symbol_of(value), extra_bits = webpxi_vp8l_extra_bits(symbol);
    const uint64_t extra = (value - 1) & ((1u << extra_bits) - 1);
    const uint32_t length = words[symbol] & 255;
    webpxi_put_bits_inline(writer, words[symbol] >> 8 | extra << length, length + (uint32_t)extra_bits);
}

WEBPXI_NOINLINE void webpxi_write_band(const webpxi_new_image *image, int band, webpxi_bit_writer *writer) {
    const int end = webpxi_band_start(image, band + 1);
    int at = webpxi_band_start(image, band), packed = image->packed_bands ? image->packed_bands[band].start : 0;
    const uint32_t *words = image->code_words;
    webpxi_span span = {0, 0, 0, 0};
    for (const uint32_t *token = image->tokens + at; at < end; token++) {
        const int length = webpxi_token_length(*token), next = at + length;
        for (int stop; at < next; at = stop) {
            if (at >= span.end) {
                webpxi_enter_span(image, &span, at);
                words = webpxi_group_words(image, span.group);
            }
            stop = WEBPXI_MIN(next, span.end);
            if (webpxi_token_code(*token)) {
                webpxi_write_number(writer, words + WEBPXI_AT_LENGTH, (uint32_t)length);
                webpxi_write_number(writer, words + WEBPXI_AT_DISTANCE, webpxi_token_code(*token));
                stop = next;
            } else if (image->cache_bits) {
                webpxi_write_cached(image, writer, words, at, stop);
            } else {
                webpxi_write_literals(image, writer, words, image->pixels + (image->packed_bands ? packed : at),
                                      stop - at);
                packed += stop - at;
            }
        }
    }
}

typedef struct webpxi_image_writing {
    const webpxi_new_image *image;
    const webpxi_tile_lists *lists;
    webpxi_bit_writer *writer;
    uint64_t starts[WEBPXI_MAX_BANDS + 1]; /* each band's first bit */
    uint8_t last_bits[WEBPXI_MAX_BANDS];   /* what it leaves in the byte that it shares with the next */
} webpxi_image_writing;

static void webpxi_write_band_in_turn(void *stage, int band, void *scratch) {
    const webpxi_image_writing *writing = (const webpxi_image_writing *)stage;
    (void)scratch;
    webpxi_write_band(writing->image, band, writing->writer);
}

static void webpxi_measure_band(void *stage, int band, void *scratch) {
    webpxi_image_writing *writing = (webpxi_image_writing *)stage;
    const webpxi_new_image *image = writing->image;
    uint32_t *const counts = (uint32_t *)scratch;
    uint64_t bits = 0;
    memset(counts, 0, (size_t)webpxi_group_stride(image) * sizeof *counts);
    for (webpxi_tile_walk walk = webpxi_walk_tiles(image, band, band + 1); webpxi_next_tile(writing->lists, &walk);) {
        const uint32_t *const words = webpxi_group_words(image, image->tile_groups[walk.tile]);
        for (const uint32_t *entry = walk.entries; entry < walk.end; entry++) {
            bits += (*entry & 0xffff) * (words[*entry >> 16] & 255);
            counts[*entry >> 16] += *entry & 0xffff;
        }
    }
    writing->starts[band + 1] = bits + webpxi_extra_bits_in(counts);
}

static void webpxi_write_band_apart(void *stage, int band, void *scratch) {
    webpxi_image_writing *writing = (webpxi_image_writing *)stage;
    uint8_t *const stream = writing->writer->start;
    webpxi_bit_writer writer = {stream,
                                stream + writing->starts[band + 1] / 8,
                                {stream + writing->starts[band] / 8, 0, (uint32_t)writing->starts[band] % 8}};
    (void)scratch;
    webpxi_write_band(writing->image, band, &writer);
    writing->last_bits[band] = (uint8_t)writer.cursor.pending;
}

/* The tiles' lists tell where each band starts, so that threads can write them at once. This ends the stream. */
static inline const webpx_error *webpxi_write_bands_apart(webpxi_image_writing *writing) {
    const webpxi_new_image *image = writing->image;
    const webpxi_bit_writer *writer = writing->writer;
    uint8_t *const stream = writer->start;
    WEBPXI_TRY(webpxi_run_jobs(image->runner, image->runner->threads, image->band_count, webpxi_measure_band, writing));
    writing->starts[0] = webpxi_bits_written(writer);
    for (int band = 0; band < image->band_count; band++) writing->starts[band + 1] += writing->starts[band];
    /* No band writes a last byte that is not full. */
    if (writing->starts[image->band_count] % 8) writer->end[-1] = 0;
    WEBPXI_TRY(webpxi_each_band(image, webpxi_write_band_apart, writing));
    for (int band = 0; band <= image->band_count; band++)
        if (writing->starts[band] % 8)
            stream[writing->starts[band] / 8] |= band ? writing->last_bits[band - 1] : (uint8_t)writer->cursor.pending;
    return NULL;
}

/* The histograms must be counted again before any further use. lists may be NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_tokens(const webpxi_new_image *image, const webpxi_tile_lists *lists,
                                                       webpxi_bit_writer *writer) {
    webpxi_image_writing writing;
    writing.image = image;
    writing.lists = lists;
    writing.writer = writer;
    for (int group = 0; group < image->group_count; group++) {
        for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
            const int start = group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
            webpxi_code_words(image->code_lengths + start, webpxi_vp8l_alphabet_size(code, image->cache_bits),
                              image->code_words + start);
        }
    }
    if (lists && image->runner->threads > 1) return webpxi_write_bands_apart(&writing);
    return webpxi_run_bands(image, 1, webpxi_write_band_in_turn, &writing);
}

static inline void webpxi_write_cache_bits(const webpxi_new_image *image, webpxi_bit_writer *writer) {
    webpxi_put_bits(writer, image->cache_bits ? image->cache_bits << 1 | 1 : 0, image->cache_bits ? 5 : 1);
}

#endif

/* ======== src/vp8l/encode/lz77/priced_parse.h ======== */

/* The cheapest LZ77 parse under each group's prices, as a shortest path. Its nodes are only the places where a literal
   or a copy ends, and a node is dropped once one further on costs no more, so the inside of a long copy is never
   visited. */
#ifndef WEBPXI_VP8L_ENCODE_PRICED_PARSE_H
#define WEBPXI_VP8L_ENCODE_PRICED_PARSE_H

/* ======== src/vp8l/encode/lz77/hash_chains.h ======== */

/* Hash chains, through which the parse finds far copies. Only the first pixel of a run of one colour is linked, so
   flat areas cost nothing; the parse extends each copy leftwards from there. */
#ifndef WEBPXI_VP8L_ENCODE_HASH_CHAINS_H
#define WEBPXI_VP8L_ENCODE_HASH_CHAINS_H

enum { WEBPXI_CHAIN_HASH_BITS = 16, WEBPXI_MAX_CHAIN_LAYERS = 2 };

WEBPXI_INLINE uint32_t *webpxi_chain_layer(const webpxi_new_image *image, int layer) {
    return image->chains + (size_t)layer * (size_t)image->size;
}

/* Each thread links a share of the image by itself, and the shares' chains are then tied together. */
typedef struct webpxi_chain_space {
    uint32_t latest[1 << WEBPXI_CHAIN_HASH_BITS];
    uint32_t earliest[1 << WEBPXI_CHAIN_HASH_BITS]; /* set where `latest` is, in every share but the first */
} webpxi_chain_space;

typedef struct webpxi_linking {
    const webpxi_new_image *image;
    uint32_t *chain;
    uint32_t runs_in_key; /* a power of two */
    int shares, hash_bits;
} webpxi_linking;

/* A key is a run's colour, and the length and the next colour of that run and of those after it. */
static void webpxi_link_share(void *stage, int share, void *scratch) {
    enum { WEBPXI_RING = 16 };
    const webpxi_linking *linking = (const webpxi_linking *)stage;
    const webpxi_new_image *image = linking->image;
    webpxi_chain_space *const space = (webpxi_chain_space *)webpxi_worker_scratch(image->runner, share);
    const uint32_t *const pixels = image->pixels;
    uint32_t *const chain = linking->chain;
    const int size = image->size, shift = 64 - linking->hash_bits;
    const int end = share + 1 == linking->shares ? size : size / linking->shares * (share + 1);
    const uint32_t lag = linking->runs_in_key, half_shift = 32 / lag;
    uint64_t tail = 0; /* older runs are shifted out */
    uint32_t count = 0;
    int starts[WEBPXI_RING];
    (void)scratch;
    memset(space->latest, 0, sizeof *space->latest << linking->hash_bits);
    for (int at = WEBPXI_MAX(size / linking->shares * share, 1), start = at; at < size; at++) {
        if (pixels[at] == pixels[at - 1]) {
            if (at + 2 < size && pixels[at] == pixels[at + 2])
                at += image->runner->kernels.match_length(pixels + at, pixels + at - 1, size - at) - 1;
            continue;
        }
        const uint64_t change = (pixels[at] + ((uint64_t)(at - start) << 32)) * 0x9e3779b97f4a7c15u;
        tail = (tail << half_shift << half_shift) + (change ^ change >> 32);
        starts[count % WEBPXI_RING] = start = at;
        if (at < end) chain[at] = 0;
        if (count++ < lag) continue;
        const int place = starts[(count - 1 - lag) % WEBPXI_RING];
        if (place >= end) break;
        const uint64_t key = (pixels[place] * 0xd6e8feb86659fd93u + tail) * 0x9e3779b97f4a7c15u >> shift;
        chain[place] = space->latest[key];
        if (share && !space->latest[key]) space->earliest[key] = (uint32_t)place;
        space->latest[key] = (uint32_t)place;
    }
}

WEBPXI_NOINLINE const webpx_error *webpxi_link_chains(const webpxi_new_image *image) {
    static const uint8_t runs_in_key[WEBPXI_MAX_CHAIN_LAYERS] = {2, 8};
    webpxi_runner *runner = image->runner;
    const int shares = WEBPXI_MIN(runner->threads, image->band_count);
    uint32_t *const latest = ((webpxi_chain_space *)webpxi_worker_scratch(runner, 0))->latest;
    for (int layer = 0; layer < image->coding->chain_layers; layer++) {
        webpxi_linking linking = {image, webpxi_chain_layer(image, layer), runs_in_key[layer], shares,
                                  webpxi_hash_bits(image->size, WEBPXI_CHAIN_HASH_BITS)};
        WEBPXI_TRY(webpxi_run_jobs(runner, shares, shares, webpxi_link_share, &linking));
        for (int share = 1; share < shares; share++) {
            const webpxi_chain_space *later = (const webpxi_chain_space *)webpxi_worker_scratch(runner, share);
            for (int key = 0; key < 1 << linking.hash_bits; key++) {
                if (!later->latest[key]) continue;
                linking.chain[later->earliest[key]] = latest[key];
                latest[key] = later->latest[key];
            }
        }
    }
    return NULL;
}

#endif

enum { WEBPXI_MAX_NODES = 1 << 13, WEBPXI_MAX_AHEAD = 48 };

typedef struct webpxi_node {
    int at;
    int parent;
    uint32_t cost;
    uint32_t code; /* of the copy from the parent, or 0 for a literal */
} webpxi_node;

typedef struct webpxi_near_source {
    int distance;
    int end;    /* where the pixels were last found to stop matching */
    int symbol; /* the code's place in a histogram */
} webpxi_near_source;

typedef struct webpxi_parser {
    const webpxi_new_image *image;
    int end;
    webpxi_near_source near_sources[WEBPXI_VP8L_NEAR_CODES];
    int ahead_count;
    webpxi_node ahead[WEBPXI_MAX_AHEAD]; /* ends of copies not yet reached, the nearest last */
    webpxi_node nodes[WEBPXI_MAX_NODES + 1];
    uint16_t path[WEBPXI_MAX_NODES];          /* the nodes at which the cheapest path's copies end, the last first */
    const uint16_t *prices[WEBPXI_MAX_NODES]; /* those in force at each node */
} webpxi_parser;

WEBPXI_INLINE void webpxi_look_ahead(webpxi_parser *parser, webpxi_node node) {
    webpxi_node *const ahead = parser->ahead;
    const int count = parser->ahead_count;
    int nearer = count;
    while (nearer && ahead[nearer - 1].at < node.at) nearer--;
    if ((nearer && ahead[nearer - 1].cost <= node.cost) || count == WEBPXI_MAX_AHEAD) return;
    const uint32_t too_dear = node.cost;
    int kept = nearer - (nearer && ahead[nearer - 1].at == node.at);
    for (; nearer < count; nearer++) {
        const webpxi_node other = ahead[nearer];
        if (other.cost >= too_dear) continue;
        ahead[kept++] = node;
        node = other;
    }
    ahead[kept] = node;
    parser->ahead_count = kept + 1;
}

/* A shorter copy is often cheaper by more than its last pixels cost. Those that end by `reached` come too late. */
WEBPXI_NOINLINE void webpxi_offer_shorter(webpxi_parser *parser, webpxi_node whole, uint32_t base, int reached) {
    const uint16_t *const prices = parser->prices[whole.parent] + WEBPXI_AT_LENGTH;
    const int start = parser->nodes[whole.parent].at;
    for (int symbol = webpxi_vp8l_symbol_of((uint32_t)(whole.at - start)), left = parser->image->coding->shortenings;
         symbol && left; symbol--, left--) {
        const webpxi_node node = {start + (int)webpxi_vp8l_symbol_base(symbol) - 1, whole.parent,
                                  base + prices[symbol - 1], whole.code};
        if (node.at <= reached) return;
        if (node.cost < whole.cost) webpxi_look_ahead(parser, node);
    }
}

WEBPXI_INLINE void webpxi_offer_copy(webpxi_parser *parser, int parent, int end, uint32_t code, int symbol,
                                     int reached) {
    const uint16_t *const prices = parser->prices[parent];
    const uint32_t base = parser->nodes[parent].cost + prices[symbol];
    const int length_symbol = webpxi_vp8l_symbol_of((uint32_t)(end - parser->nodes[parent].at));
    const webpxi_node node = {end, parent, base + prices[WEBPXI_AT_LENGTH + length_symbol], code};
    webpxi_look_ahead(parser, node);
    if (parser->image->coding->shortenings) webpxi_offer_shorter(parser, node, base, reached);
}

/* The longest copy found through one node so far, and the earliest node that one starts from. */
typedef struct webpxi_far_search {
    int node, limit;
    int length, first_node;
} webpxi_far_search;

WEBPXI_NOINLINE void webpxi_measure_far_copy(webpxi_parser *parser, webpxi_far_search *search, int distance) {
    const webpxi_new_image *image = parser->image;
    int (*const match_length)(const uint32_t *, const uint32_t *, int) = image->runner->kernels.match_length;
    const webpxi_node *const nodes = parser->nodes;
    const int at = nodes[search->node].at;
    const int length = match_length(image->pixels + at, image->pixels + at - distance, search->limit);
    const int lowest = WEBPXI_MAX(distance, at + length - WEBPXI_VP8L_MAX_LENGTH);
    int first = search->node;
    if (length < 2) return;
    for (; first && nodes[first - 1].at >= lowest; first--) {
        const uint32_t *const from = image->pixels + nodes[first - 1].at;
        const int gap = nodes[first].at - nodes[first - 1].at;
        if (*from != from[-distance] || (gap > 1 && match_length(from, from - distance, gap) < gap)) break;
    }
    if (length <= search->length && first >= search->first_node) return;
    const uint32_t code = webpxi_distance_code(image, distance);
    const int symbol = WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(code);
    webpxi_offer_copy(parser, first, at + length, code, symbol, at);
    for (int other = first + 1; other <= WEBPXI_MIN(search->node, first + image->coding->shortenings); other++)
        webpxi_offer_copy(parser, other, at + length, code, symbol, at);
    search->length = WEBPXI_MAX(search->length, length);
    search->first_node = WEBPXI_MIN(search->first_node, first);
}

/* Two pixels tell whether a source can reach further, either way, than the best so far. */
WEBPXI_INLINE void webpxi_try_far_source(webpxi_parser *parser, webpxi_far_search *search, int at, int distance) {
    const uint32_t *const pixels = parser->image->pixels;
    const int after = at + WEBPXI_MIN(search->length, search->limit - 1);
    const int before = search->first_node ? parser->nodes[search->first_node - 1].at : 0;
    if (pixels[after] == pixels[after - distance] ||
        (before >= distance && pixels[before] == pixels[before - distance] &&
         pixels[at + 1] == pixels[at + 1 - distance]))
        webpxi_measure_far_copy(parser, search, distance);
}

/* The node is at the start of a run. */
WEBPXI_NOINLINE void webpxi_search_far(webpxi_parser *parser, int node, int depth) {
    const webpxi_new_image *image = parser->image;
    const int at = parser->nodes[node].at;
    webpxi_far_search search = {node, WEBPXI_MIN(parser->end - at, WEBPXI_VP8L_MAX_LENGTH), 1, node};
    if (search.limit < 2) return;
    for (int layer = 0; layer < image->coding->chain_layers; layer++) {
        const uint32_t *const chain = webpxi_chain_layer(image, layer);
        int from = (int)chain[at];
        for (int left = depth; left && from && at - from <= WEBPXI_FARTHEST; left--, from = (int)chain[from]) {
            webpxi_try_far_source(parser, &search, at, at - from);
            if (search.length >= search.limit) break;
        }
    }
}

WEBPXI_INLINE uint32_t webpxi_price_pixel(const webpxi_new_image *image, const uint16_t *prices, int at,
                                          int cache_bits) {
    const uint32_t pixel = image->pixels[at], price = webpxi_literal_price(prices, pixel);
    if (!cache_bits) return price;
    const int level = image->cache_levels[at] % WEBPXI_CACHE_DECLINED;
    const uint32_t cached = prices[WEBPXI_AT_CACHE + webpxi_vp8l_cache_slot(pixel, cache_bits)];
    const uint32_t least = WEBPXI_MIN(price, cached | (uint32_t)(cache_bits - level) >> 16);
    image->cache_levels[at] = (uint8_t)(level + (least == price) * WEBPXI_CACHE_DECLINED);
    return least;
}

/* Settles nodes from `start` until the band ends or they run out. Returns the last. */
static inline int webpxi_settle_nodes(webpxi_parser *parser, int start, int *misses) {
    const webpxi_new_image *image = parser->image;
    const webpxi_coding coding = *image->coding;
    const uint32_t *const pixels = image->pixels;
    const int end = parser->end, cache_bits = image->cache_bits;
    const uint16_t *prices = image->prices;
    webpxi_node node = {start, 0, 0, 0};
    int count = 0, next_search = 0;
    webpxi_span span = {0, 0, 0, 0};
    parser->ahead_count = 0;
    for (; node.at < end && count < WEBPXI_MAX_NODES; count++) {
        const int at = node.at;
        const uint32_t *const here = pixels + at;
        if (at >= span.end) {
            webpxi_enter_span(image, &span, at);
            prices = image->prices + span.group * webpxi_group_stride(image);
        }
        parser->nodes[count] = node;
        parser->prices[count] = prices;
        for (int i = 0; i < coding.near_sources; i++) {
            webpxi_near_source *const source = &parser->near_sources[i];
            if (source->distance > at || here[-source->distance] != *here) continue;
            if (source->end <= at)
                source->end = at + image->runner->kernels.match_length(here, here - source->distance,
                                                                       WEBPXI_MIN(end - at, WEBPXI_VP8L_MAX_LENGTH));
            webpxi_offer_copy(parser, count, source->end, (uint32_t)i + 1, source->symbol, at);
        }
        if (at >= next_search && at && *here != here[-1] &&
            (!parser->ahead_count || parser->ahead[0].at - at <= coding.search_overlap)) {
            /* Where far copies have not paid for long, look less often and less deep. */
            ++*misses;
            const int skip = WEBPXI_MIN(*misses / coding.patience, 24);
            webpxi_search_far(parser, count, WEBPXI_MAX(coding.chain_depth >> WEBPXI_MIN(skip, 8), 2));
            next_search = at + skip;
        }
        node.at++;
        node.parent = count;
        node.cost += webpxi_price_pixel(image, prices, at, cache_bits);
        node.code = 0;
        if (!parser->ahead_count) continue;
        const webpxi_node *const nearest = &parser->ahead[parser->ahead_count - 1];
        const int wins = nearest->cost <= node.cost;
        parser->ahead_count -= wins | (nearest->at == node.at);
        if (!wins) continue;
        node = *nearest;
        if (node.code > WEBPXI_VP8L_NEAR_CODES)
            *misses = WEBPXI_MIN(*misses, 32 * coding.patience) / 4, next_search = 0;
    }
    parser->nodes[count] = node;
    return count;
}

static void webpxi_priced_band(void *stage, int band, void *scratch) {
    const webpxi_new_image *image = (const webpxi_new_image *)stage;
    webpxi_parser *parser = (webpxi_parser *)scratch;
    webpxi_node *const nodes = parser->nodes;
    int at = webpxi_band_start(image, band), coded = at, misses = 0;
    uint32_t *tokens = image->tokens + at;
    parser->image = image;
    parser->end = webpxi_band_start(image, band + 1);
    for (uint32_t code = 1; code <= (uint32_t)image->coding->near_sources; code++) {
        const webpxi_near_source source = {(int)webpxi_vp8l_distance(code, image->width), 0,
                                           WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(code)};
        parser->near_sources[code - 1] = source;
    }
    while (at < parser->end) {
        const int last = webpxi_settle_nodes(parser, at, &misses);
        int copies = 0;
        for (int i = last; i; i = nodes[i].code ? nodes[i].parent : i - 1)
            if (nodes[i].code) parser->path[copies++] = (uint16_t)i;
        while (copies--) {
            const int copy = parser->path[copies];
            const int from = nodes[nodes[copy].parent].at;
            tokens = webpxi_put_literals(tokens, from - coded);
            coded = nodes[copy].at;
            *tokens++ = webpxi_token(coded - from, nodes[copy].code);
        }
        at = nodes[last].at;
    }
    webpxi_put_literals(tokens, parser->end - coded);
}

static inline const webpx_error *webpxi_parse_by_price(webpxi_new_image *image) {
    return webpxi_each_band(image, webpxi_priced_band, image);
}

#endif

/* ======== src/vp8l/encode/cluster/clustering.h ======== */

/* Histogram clustering, which gives the entropy image: split each group, move tiles to the group that codes them most
   cheaply, and repeat. */
#ifndef WEBPXI_VP8L_ENCODE_CLUSTERING_H
#define WEBPXI_VP8L_ENCODE_CLUSTERING_H

enum { WEBPXI_PURITY_TURN = -1, WEBPXI_SPLIT_SCORE_BIAS = 32768 };

static void webpxi_settle_parity(void *stage, int parity, void *scratch) {
    const webpxi_tile_lists *lists = *(const webpxi_tile_lists **)stage;
    const webpxi_new_image *image = lists->image;
    (void)scratch;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(image, 0, image->band_count); webpxi_next_tile(lists, &walk);) {
        if (image->tile_groups[walk.tile] == lists->former_groups[walk.tile]) continue;
        webpxi_add_tile(image, parity, lists->former_groups[walk.tile], &walk, -1);
        webpxi_add_tile(image, parity, image->tile_groups[walk.tile], &walk, 1);
    }
}

/* Brings the histograms up to date with the tiles that have left their former groups. */
WEBPXI_NOINLINE const webpx_error *webpxi_settle_moves(const webpxi_tile_lists *lists) {
    WEBPXI_TRY(webpxi_each_parity(lists, webpxi_settle_parity));
    webpxi_drop_empty_groups(lists->image);
    return NULL;
}

typedef struct webpxi_clustering {
    const webpxi_tile_lists *lists;
    int lanes;
    uint16_t map_prices[WEBPXI_MAX_GROUPS];   /* of naming each group in the map */
    uint8_t split_targets[WEBPXI_MAX_GROUPS]; /* where a split sends tiles */
} webpxi_clustering;

static void webpxi_reassign_band(void *stage, int band, void *scratch) {
    const webpxi_clustering *clustering = (const webpxi_clustering *)stage;
    const webpxi_tile_lists *lists = clustering->lists;
    const webpxi_new_image *image = lists->image;
    const int first_tile = webpxi_band_first_tile(image, band), group_count = image->group_count;
    uint32_t *const totals = (uint32_t *)scratch;
    int left = image->tile_groups[first_tile];
    for (webpxi_tile_walk walk = webpxi_walk_tiles(image, band, band + 1); webpxi_next_tile(lists, &walk);) {
        int best = left;
        if (walk.entries < walk.end) {
            const int above =
                walk.tile - image->tiles_wide >= first_tile ? image->tile_groups[walk.tile - image->tiles_wide] : left;
            image->runner->kernels.price_tile(walk.entries, (int)(walk.end - walk.entries), lists->lane_prices,
                                              clustering->lanes, totals);
            uint32_t least = totals[left] + clustering->map_prices[left] / 8u;
            const uint32_t as_above = totals[above] + clustering->map_prices[above] / 4u;
            if (as_above < least) least = as_above, best = above;
            uint64_t key = (uint64_t)least << 9 | (uint32_t)best;
            for (int group = 0; group < group_count; group++) {
                const uint64_t other =
                    (uint64_t)(totals[group] + clustering->map_prices[group]) << 9 | 256u | (uint32_t)group;
                key = WEBPXI_MIN(key, other);
            }
            best = (int)(key & 255);
        }
        lists->former_groups[walk.tile] = image->tile_groups[walk.tile];
        image->tile_groups[walk.tile] = (uint8_t)(left = best);
    }
}

/* Moves each tile to the group that codes it, and names it, most cheaply. */
WEBPXI_NOINLINE const webpx_error *webpxi_reassign_tiles(const webpxi_tile_lists *lists, int times) {
    webpxi_new_image *image = lists->image;
    const int stride = webpxi_group_stride(image);
    for (; times > 0 && image->group_count > 1; times--) {
        webpxi_clustering clustering;
        uint32_t members[WEBPXI_MAX_GROUPS];
        const int count = image->group_count;
        clustering.lists = lists;
        clustering.lanes = webpxi_round_up(count, WEBPXI_GROUP_LANES);
        webpxi_count_members(lists, members);
        webpxi_price_alphabet(&image->runner->kernels, members, count, clustering.map_prices);
        WEBPXI_TRY(webpxi_price_groups(image));
        memset(lists->lane_prices, 0, (size_t)(stride * clustering.lanes) * sizeof(uint16_t));
        for (int symbol = 0; symbol < stride; symbol++)
            for (int group = 0; group < count; group++)
                lists->lane_prices[symbol * clustering.lanes + group] = image->prices[group * stride + symbol];
        WEBPXI_TRY(webpxi_each_band(image, webpxi_reassign_band, &clustering));
        WEBPXI_TRY(webpxi_settle_moves(lists));
    }
    return NULL;
}

/* Turns a group's prices into split scores, offset by WEBPXI_SPLIT_SCORE_BIAS: how far each symbol speaks for the new
   group. They average zero over the group. Splits take turns in what they weigh. */
static inline void webpxi_score_split(const webpxi_tile_lists *lists, int group, int turn) {
    const webpxi_new_image *image = lists->image;
    static const int8_t weights[][WEBPXI_VP8L_CODES] = {
        {1, 1, 1, 1, 0}, {1, -1, -1, -1, 0}, {1, 1, 1, 1, 0}, {0, 1, -1, 1, 1}};
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++) {
        const int start = group * webpxi_group_stride(image) + webpxi_alphabet_start(code);
        const int size = webpxi_vp8l_alphabet_size(code, image->cache_bits);
        const uint16_t *const prices = image->prices + start;
        uint16_t *const scores = lists->split_scores + start;
        uint64_t sum = 0, total = 0;
        for (int i = 0; i < size; i++) {
            sum += (uint64_t)image->histograms[start + i] * prices[i];
            total += image->histograms[start + i];
        }
        const int mean = total ? (int)(sum * 8 / total) : 0;
        const int weight = weights[turn % 4][code] * 4 + (code == WEBPXI_VP8L_GREEN);
        for (int i = 0; i < size; i++)
            scores[i] = (uint16_t)(WEBPXI_SPLIT_SCORE_BIAS + (prices[i] * 8 - mean) * weight / 4);
    }
}

/* Split scores that send off every tile in which a channel has any but its commonest value, so that the rest pay
   nothing for that channel. Moving tiles one by one never finds this. Returns 0 if no channel is that lopsided. */
static inline int webpxi_score_purity_split(const webpxi_tile_lists *lists, int group) {
    const webpxi_new_image *image = lists->image;
    const uint32_t *const counts = webpxi_group_histogram(image, group);
    uint16_t *const scores = lists->split_scores + group * webpxi_group_stride(image);
    uint32_t totals[3] = {0, 0, 0}, best_rest = 0;
    int commonest[3] = {0, 256, 512}, best = -1;
    for (int i = 0; i < 3 * 256; i++) {
        totals[i / 256] += counts[i];
        if (counts[i] > counts[commonest[i / 256]]) commonest[i / 256] = i;
    }
    for (int channel = 0; channel < 3; channel++) {
        const uint32_t rest = totals[channel] - counts[commonest[channel]];
        if (rest && rest < totals[channel] / 3 && totals[channel] > 300 && (best < 0 || rest < best_rest))
            best = commonest[channel], best_rest = rest;
    }
    for (int i = 0; best >= 0 && i < webpxi_group_stride(image); i++)
        scores[i] = (uint16_t)(WEBPXI_SPLIT_SCORE_BIAS + (i / 256 == best / 256 && i != best));
    return best >= 0;
}

static void webpxi_split_band(void *stage, int band, void *scratch) {
    const webpxi_clustering *clustering = (const webpxi_clustering *)stage;
    const webpxi_tile_lists *lists = clustering->lists;
    const webpxi_new_image *image = lists->image;
    (void)scratch;
    for (webpxi_tile_walk walk = webpxi_walk_tiles(image, band, band + 1); webpxi_next_tile(lists, &walk);) {
        const uint8_t group = lists->former_groups[walk.tile] = image->tile_groups[walk.tile];
        const uint16_t *const scores = lists->split_scores + group * webpxi_group_stride(image);
        int score = 0;
        for (const uint32_t *entry = walk.entries; entry < walk.end; entry++)
            score += (scores[*entry >> 16] - WEBPXI_SPLIT_SCORE_BIAS) * (int)(*entry & 0xffff);
        if (score > 0) image->tile_groups[walk.tile] = clustering->split_targets[group];
    }
}

/* Splits the dearest groups, as far as there is room and they are large enough to pay for another code. */
WEBPXI_NOINLINE const webpx_error *webpxi_split_groups(const webpxi_tile_lists *lists, int turn) {
    webpxi_new_image *image = lists->image;
    const int count = image->group_count, most = WEBPXI_MIN(image->max_groups, image->coding->groups);
    webpxi_clustering clustering;
    webpxi_group_costs sizes;
    if (count >= most) return NULL;
    clustering.lists = lists;
    sizes.image = image;
    WEBPXI_TRY(webpxi_each_group(image, webpxi_cost_group, &sizes));
    WEBPXI_TRY(webpxi_price_groups(image));
    for (int group = 0; group < count; group++) {
        int rank = 0;
        for (int other = 0; other < count; other++)
            rank +=
                sizes.costs[other] > sizes.costs[group] || (sizes.costs[other] == sizes.costs[group] && other < group);
        clustering.split_targets[group] = (uint8_t)group;
        if (turn == WEBPXI_PURITY_TURN) {
            if (image->group_count == most || !webpxi_score_purity_split(lists, group)) continue;
        } else {
            if (count + rank >= most || sizes.costs[group] < 8000 * WEBPXI_BIT) continue;
            webpxi_score_split(lists, group, turn);
        }
        clustering.split_targets[group] = (uint8_t)image->group_count;
        memset(webpxi_group_histogram(image, image->group_count++), 0,
               (size_t)webpxi_group_stride(image) * sizeof(uint32_t));
    }
    if (image->group_count == count) return NULL;
    WEBPXI_TRY(webpxi_each_band(image, webpxi_split_band, &clustering));
    WEBPXI_TRY(webpxi_settle_moves(lists));
    return webpxi_reassign_tiles(lists, image->coding->reassignments);
}

#endif

/* The quickest complete coding, in one group. cost may be NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_sketch_image(webpxi_new_image *image, uint64_t *cost) {
    WEBPXI_TRY(webpxi_find_cache_levels(image));
    WEBPXI_TRY(webpxi_parse_greedily(image));
    return webpxi_choose_cache(image, cost);
}

WEBPXI_NOINLINE const webpx_error *webpxi_improve_sketch(webpxi_new_image *image, int passes, uint64_t *cost) {
    if (passes) WEBPXI_TRY(webpxi_link_chains(image));
    for (int pass = 0; pass < passes; pass++) {
        WEBPXI_TRY(webpxi_price_groups(image));
        WEBPXI_TRY(webpxi_parse_by_price(image));
        WEBPXI_TRY(webpxi_choose_cache(image, cost));
    }
    return NULL;
}

/* About what a map would cost to write. */
static inline const webpx_error *webpxi_estimate_map(webpxi_new_image *image, const uint32_t *pixels, int width,
                                                     int height, uint64_t *cost) {
    const webpxi_coding *coding = image->coding;
    static const webpxi_coding plainest = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    image->coding = &plainest;
    image->pixels = pixels;
    webpxi_image_set_size(image, width, height);
    const webpx_error *error = webpxi_sketch_image(image, cost);
    image->coding = coding;
    return error;
}

/* No cache, and five codes of one symbol, with which the pixels take no bits. */
static inline void webpxi_write_flat_map(uint32_t pixel, webpxi_bit_writer *writer) {
    const uint32_t symbols[WEBPXI_VP8L_CODES] = {pixel >> 8 & 255, pixel >> 16 & 255, pixel & 255, pixel >> 24, 0};
    webpxi_put_bits(writer, 0, 1);
    for (int code = 0; code < WEBPXI_VP8L_CODES; code++)
        webpxi_describe_simple_code(writer, (int)symbols[code], (int)symbols[code]);
}

/* Codes an image that cannot have groups, and writes it. */
WEBPXI_NOINLINE const webpx_error *webpxi_write_map(webpxi_new_image *image, const uint32_t *pixels, int width,
                                                    int height, webpxi_bit_writer *writer) {
    uint64_t bits;
    WEBPXI_TRY(webpxi_bits_reserve(writer, image->runner->memory, 128));
    if (image->runner->kernels.match_length(pixels + 1, pixels, width * height - 1) == width * height - 1) {
        webpxi_write_flat_map(pixels[0], writer);
        return NULL;
    }
    image->pixels = pixels;
    webpxi_image_set_size(image, width, height);
    WEBPXI_TRY(webpxi_sketch_image(image, NULL));
    WEBPXI_TRY(webpxi_improve_sketch(image, image->coding->passes, NULL));
    webpxi_take_all_cache_hits(image);
    webpxi_write_cache_bits(image, writer);
    WEBPXI_TRY(webpxi_write_codes(image, image->coding->shapes, writer, &bits));
    WEBPXI_TRY(webpxi_bits_reserve(writer, image->runner->memory, bits + 64));
    return webpxi_write_tokens(image, NULL, writer);
}

/* The picture's image, with what its groups need. */
typedef struct webpxi_coder {
    webpxi_new_image image, subimage;
    webpxi_tile_lists lists;
    uint32_t *group_map;
    uint8_t *kept_groups;
} webpxi_coder;

/* Each new tile starts in the group of its first pixel. */
static inline void webpxi_resize_tiles(const webpxi_tile_lists *lists, int bits) {
    webpxi_new_image *image = lists->image;
    uint8_t *next = lists->former_groups;
    for (int y = 0; y < image->height; y += 1 << bits)
        for (int x = 0; x < image->width; x += 1 << bits) *next++ = (uint8_t)webpxi_group_at(image, x, y);
    memcpy(image->tile_groups, lists->former_groups, (size_t)(next - lists->former_groups));
    webpxi_size_tiles(image, bits);
}

/* Counts the tiles' and the groups' symbols, in larger tiles if these need too much room. */
WEBPXI_NOINLINE const webpx_error *webpxi_recount(webpxi_tile_lists *lists) {
    for (int fits = 0;;) {
        WEBPXI_TRY(webpxi_list_tiles(lists, &fits));
        if (fits) break;
        webpxi_resize_tiles(lists, lists->image->tile_bits + 1);
    }
    WEBPXI_TRY(webpxi_sum_groups(lists));
    webpxi_drop_empty_groups(lists->image);
    return NULL;
}

static inline void webpxi_draw_group_map(const webpxi_coder *coder) {
    const webpxi_new_image *image = &coder->image;
    for (int i = 0; i < image->tiles_wide * image->tiles_high; i++)
        coder->group_map[i] = (uint32_t)image->tile_groups[i] << 8;
}

static inline const webpx_error *webpxi_estimate_groups(webpxi_coder *coder, uint64_t *cost) {
    const webpxi_new_image *image = &coder->image;
    uint64_t bits;
    *cost = 0;
    webpxi_draw_group_map(coder);
    if (image->group_count > 1)
        WEBPXI_TRY(webpxi_estimate_map(&coder->subimage, coder->group_map, image->tiles_wide, image->tiles_high, cost));
    WEBPXI_TRY(webpxi_write_codes(image, 0, NULL, &bits));
    *cost += bits * WEBPXI_BIT;
    return NULL;
}

/* Splits groups this many times over, then joins those that do not pay. */
WEBPXI_NOINLINE const webpx_error *webpxi_grow_groups(webpxi_tile_lists *lists, int first_turn, int turns) {
    WEBPXI_TRY(webpxi_split_groups(lists, WEBPXI_PURITY_TURN));
    for (int turn = first_turn; turn < first_turn + turns; turn++) WEBPXI_TRY(webpxi_split_groups(lists, turn));
    const int count = lists->image->group_count;
    WEBPXI_TRY(webpxi_merge_groups(lists));
    return webpxi_reassign_tiles(lists, count == lists->image->group_count ? 0 : lists->image->coding->reassignments);
}

/* Tries finer tiles, or failing that coarser ones, for as long as they pay. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_tile_size(webpxi_coder *coder) {
    webpxi_new_image *image = &coder->image;
    uint64_t best, cost;
    int direction = -1, may_turn = 1;
    WEBPXI_TRY(webpxi_estimate_groups(coder, &best));
    for (int trial = 0; trial < image->coding->tile_trials; trial++) {
        const int kept_bits = image->tile_bits, kept_count = image->group_count, bits = kept_bits + direction;
        const size_t kept_size = (size_t)image->tiles_wide * (size_t)image->tiles_high;
        if (bits >= coder->lists.finest_bits && bits <= WEBPXI_BAND_STEP_BITS) {
            memcpy(coder->kept_groups, image->tile_groups, kept_size);
            webpxi_resize_tiles(&coder->lists, bits);
            WEBPXI_TRY(webpxi_recount(&coder->lists));
            WEBPXI_TRY(webpxi_reassign_tiles(&coder->lists, image->coding->reassignments + 1));
            WEBPXI_TRY(webpxi_grow_groups(&coder->lists, trial, 1));
            WEBPXI_TRY(webpxi_estimate_groups(coder, &cost));
            if (cost < best) {
                best = cost;
                may_turn = 0;
                continue;
            }
            webpxi_size_tiles(image, kept_bits);
            image->group_count = kept_count;
            memcpy(image->tile_groups, coder->kept_groups, kept_size);
            WEBPXI_TRY(webpxi_recount(&coder->lists));
        }
        if (!may_turn) break;
        may_turn = 0;
        direction = 1;
    }
    return NULL;
}

/* The cache was chosen for one group. With many it has more codes to pay for and less to add, so it may shrink. */
WEBPXI_NOINLINE const webpx_error *webpxi_review_cache(webpxi_coder *coder) {
    webpxi_new_image *image = &coder->image;
    uint64_t best = UINT64_MAX, cost;
    int best_bits = 0;
    webpxi_take_all_cache_hits(image);
    for (int bits = image->most_cache_bits; bits >= 0; bits--) {
        if (bits && bits < image->fewest_cache_bits) continue;
        image->cache_bits = bits;
        WEBPXI_TRY(webpxi_recount(&coder->lists));
        WEBPXI_TRY(webpxi_write_codes(image, 0, NULL, &cost));
        if (cost <= best) best = cost, best_bits = bits;
    }
    image->cache_bits = best_bits;
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    return webpxi_reassign_tiles(&coder->lists, image->coding->reassignments);
}

/* Tiles of about the same number of bits suit every kind of picture. */
static inline int webpxi_first_tile_bits(const webpxi_coder *coder, uint64_t cost) {
    const webpxi_new_image *image = &coder->image;
    int bits = coder->lists.finest_bits;
    while (bits < 4 && (cost << 2 * bits) / (uint32_t)image->size < 300 * WEBPXI_BIT) bits++;
    return bits;
}

static inline const webpx_error *webpxi_reparse(webpxi_coder *coder) {
    if (coder->lists.overwrite_chains) WEBPXI_TRY(webpxi_link_chains(&coder->image));
    WEBPXI_TRY(webpxi_price_groups(&coder->image));
    WEBPXI_TRY(webpxi_parse_by_price(&coder->image));
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    return webpxi_reassign_tiles(&coder->lists, coder->image.coding->reassignments);
}

/* Codes an image of which nothing is known. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_image(webpxi_coder *coder) {
    webpxi_new_image *image = &coder->image;
    const webpxi_coding *coding = image->coding;
    uint64_t cost = 0;
    WEBPXI_TRY(webpxi_sketch_image(image, &cost));
    if (coding->passes) {
        WEBPXI_TRY(webpxi_link_chains(image));
        WEBPXI_TRY(webpxi_price_groups(image));
        WEBPXI_TRY(webpxi_parse_by_price(image));
        if (image->fewest_cache_bits < image->most_cache_bits) WEBPXI_TRY(webpxi_choose_cache(image, &cost));
        webpxi_take_all_cache_hits(image);
    }
    webpxi_resize_tiles(&coder->lists, webpxi_first_tile_bits(coder, cost));
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    WEBPXI_TRY(webpxi_grow_groups(&coder->lists, 0, webpxi_floor_log2((uint32_t)coding->groups)));
    if (coding->tile_trials) WEBPXI_TRY(webpxi_choose_tile_size(coder));
    if (coding->cache_sizes > 1) WEBPXI_TRY(webpxi_review_cache(coder));
    /* Where a small image is nearly all copies, their prices matter most and a pass takes little time. */
    const int is_sparse = image->size < 1 << 19 && cost < (uint64_t)image->size * WEBPXI_BIT / 4;
    for (int pass = 1; pass < coding->passes + is_sparse * coding->sparse_passes; pass++)
        WEBPXI_TRY(webpxi_reparse(coder));
    return NULL;
}

/* Codes an image that has changed a little, starting from the groups and prices that it had. */
WEBPXI_NOINLINE const webpx_error *webpxi_recode_image(webpxi_coder *coder, int round) {
    webpxi_new_image *image = &coder->image;
    WEBPXI_TRY(webpxi_find_cache_levels(image));
    WEBPXI_TRY(webpxi_link_chains(image));
    WEBPXI_TRY(webpxi_parse_by_price(image));
    WEBPXI_TRY(webpxi_recount(&coder->lists));
    WEBPXI_TRY(webpxi_reassign_tiles(&coder->lists, image->coding->reassignments));
    WEBPXI_TRY(webpxi_grow_groups(&coder->lists, round, 1));
    /* By the second round the image has done most of its changing. */
    if (round == 1) {
        WEBPXI_TRY(webpxi_choose_tile_size(coder));
        WEBPXI_TRY(webpxi_review_cache(coder));
    }
    return webpxi_reparse(coder);
}

#endif

enum {
    WEBPXI_COLOR_TILE_BITS = 5,   /* at first; tiles only get finer */
    WEBPXI_MAX_COLOR_TILE = 4096, /* pixels, of a tile or of the picture's sample */
    WEBPXI_COLOR_STEP = 4 * WEBPXI_RESIDUAL_STEP
};

typedef struct webpxi_color_search {
    const webpxi_model *model;
    uint16_t map_prices[3][256]; /* of each factor */
    uint64_t band_costs[WEBPXI_MAX_BANDS];
} webpxi_color_search;

/* The pixels of one tile that the factors can change. */
typedef struct webpxi_color_tile {
    uint32_t pixels[WEBPXI_MAX_COLOR_TILE], transformed[WEBPXI_MAX_COLOR_TILE];
    uint32_t price_rows[WEBPXI_MAX_COLOR_TILE]; /* where each pixel's group has its prices */
    uint32_t cell_costs[WEBPXI_MAX_COLOR_TILE / 16];
    int count;
    uint32_t former, left, above;
    uint32_t moving_cost; /* of the copies that other factors than the former would break */
    uint32_t best, best_cost, best_map_cost;
} webpxi_color_tile;

static inline void webpxi_gather_tile(const webpxi_model *model, int left, int top, webpxi_color_tile *tile) {
    const webpxi_new_image *image = model->image;
    const int side = 1 << model->factors.bits, right = WEBPXI_MIN(left + side, image->width);
    int count = 0;
    tile->moving_cost = 0;
    for (int y = top; y < WEBPXI_MIN(top + side, image->height); y++) {
        const uint32_t *const row = model->residuals + y * image->width;
        if (!(row[left] | row[right - 1]) &&
            model->source.kernels->match_length(row + left, row + left + 1, right - left - 1) == right - left - 1)
            continue;
        for (int x = left; !model->priced && x < right; x++) {
            tile->pixels[count] = row[x];
            count += (row[x] & 0xffff00) != 0;
        }
        for (int x = left; model->priced && x < right; x++) {
            if (!(row[x] & 0xffff00)) continue;
            const int mark = model->copy_marks[y * image->width + x];
            if (mark & ~WEBPXI_IN_RUN) tile->moving_cost += 3u * WEBPXI_BIT;
            if (mark & ~WEBPXI_COPIED_FROM) continue;
            tile->price_rows[count] = (uint32_t)(webpxi_group_at(image, x, y) * webpxi_group_stride(image));
            tile->pixels[count++] = row[x];
        }
    }
    tile->count = count;
}

/* Returns whether these factors are the best so far. */
WEBPXI_NOINLINE int webpxi_try_factors(const webpxi_color_search *search, webpxi_color_tile *tile, uint32_t factors) {
    const webpxi_model *model = search->model;
    const int quarter = (tile->count + WEBPXI_COLOR_STEP - 1) / WEBPXI_COLOR_STEP * WEBPXI_RESIDUAL_STEP;
    uint32_t cost = 0;
    model->source.kernels->cross_color(tile->pixels, tile->transformed, 4 * quarter, factors);
    if (model->priced) {
        for (int i = 0; i < tile->count; i++) {
            const uint16_t *const prices = model->image->prices + tile->price_rows[i];
            const uint32_t pixel = tile->transformed[i];
            cost += (uint32_t)(prices[WEBPXI_AT_RED + (pixel >> 16 & 255)] + prices[WEBPXI_AT_BLUE + (pixel & 255)]);
        }
    } else {
        model->source.kernels->rough_cells(tile->transformed, quarter, quarter, tile->cell_costs);
        for (int i = 0; i < quarter / 4; i++) cost += tile->cell_costs[i];
        cost *= WEBPXI_ROUGH_UNIT;
    }
    uint32_t map_cost = 0;
    for (int i = 0; i < 3; i++) map_cost += search->map_prices[i][factors >> 8 * i & 255];
    if (factors == tile->left || factors == tile->above)
        map_cost = WEBPXI_MIN(map_cost, 4 * WEBPXI_BIT - (factors == tile->left));
    cost += map_cost + (factors == tile->former ? 0 : tile->moving_cost);
    if (cost >= tile->best_cost) return 0;
    tile->best = factors;
    tile->best_cost = cost;
    tile->best_map_cost = map_cost;
    return 1;
}

WEBPXI_NOINLINE void webpxi_descend_factors(const webpxi_color_search *search, webpxi_color_tile *tile,
                                            uint32_t first_step, uint32_t last_step) {
    /* The last trades green's share in blue for red's, which often say the same. */
    static const uint32_t directions[] = {0x000001, 0x000100, 0x010000, 0xff0100};
    for (int i = tile->count; i % WEBPXI_COLOR_STEP; i++) tile->pixels[i] = 0;
    tile->best_cost = UINT32_MAX;
    webpxi_try_factors(search, tile, tile->left);
    if (tile->above != tile->left) webpxi_try_factors(search, tile, tile->above);
    if (tile->former != tile->left && tile->former != tile->above) webpxi_try_factors(search, tile, tile->former);
    if (tile->count < 8) return;
    uint32_t reference = tile->best;
    const uint32_t kept_cost = tile->best_cost, kept_map_cost = tile->best_map_cost;
    /* The descent runs without the neighbours' discount, which would hold it in place. */
    tile->left = tile->above = 0;
    tile->best_cost = UINT32_MAX;
    webpxi_try_factors(search, tile, reference);
    for (uint32_t step = first_step; step >= last_step; step /= 2) {
        for (int i = 0; i < 4; i++) {
            const uint32_t move = ((directions[i] & 0xff00ff) * step & 0xff00ff) | (directions[i] & 0xff00) * step;
            int moves = 0;
            while (moves < 4 && webpxi_try_factors(search, tile, webpxi_argb_add(tile->best, move))) moves++;
            if (moves) continue;
            while (moves < 4 && webpxi_try_factors(search, tile, webpxi_argb_subtract(tile->best, move))) moves++;
        }
    }
    if (tile->best_cost >= kept_cost)
        tile->best = reference, tile->best_cost = kept_cost, tile->best_map_cost = kept_map_cost;
}

static void webpxi_search_factors_band(void *stage, int band, void *scratch) {
    webpxi_color_search *search = (webpxi_color_search *)stage;
    const webpxi_model *model = search->model;
    const webpxi_tile_map *map = &model->factors;
    webpxi_color_tile *tile = (webpxi_color_tile *)scratch;
    const int first = webpxi_band_top(model->image, band), end = webpxi_band_top(model->image, band + 1);
    uint64_t total = 0;
    tile->best = webpxi_map_row(map, first)[0];
    for (int y = first; y < end; y += 1 << map->bits) {
        uint32_t *const tiles = webpxi_map_row(map, y);
        for (int column = 0; column < map->wide; column++) {
            tile->former = tiles[column];
            tile->left = tile->best;
            tile->above = y > first ? tiles[column - map->wide] : tile->left;
            webpxi_gather_tile(model, column << map->bits, y, tile);
            if (tile->count || tile->moving_cost) {
                webpxi_descend_factors(search, tile, 8, (uint32_t)model->modelling->color_step);
                total += tile->best_cost - tile->best_map_cost;
            }
            tiles[column] = tile->best;
        }
    }
    search->band_costs[band] = total;
}

static void webpxi_cross_color_band(void *stage, int band, void *scratch) {
    const webpxi_model *model = (const webpxi_model *)stage;
    const int width = model->image->width;
    (void)scratch;
    for (int y = webpxi_band_top(model->image, band); y < webpxi_band_top(model->image, band + 1); y++)
        webpxi_cross_color_span(model, 0, width, y, model->residuals + y * width);
}

/* One set of factors for the whole picture, from the residuals of a few rows. The descent starts where green is
   subtracted in full. */
WEBPXI_NOINLINE uint32_t webpxi_overall_factors(webpxi_model *model) {
    enum { WEBPXI_MOST_ROWS = 24 };
    const webpxi_new_image *image = model->image;
    webpxi_color_tile *tile = (webpxi_color_tile *)webpxi_worker_scratch(image->runner, 0);
    uint32_t *const top = webpxi_scratch_row(model, tile + 1, 0), *const row = webpxi_scratch_row(model, tile + 1, 1);
    uint32_t *const residuals = webpxi_scratch_row(model, tile + 1, 2);
    const int rows = WEBPXI_MIN((image->height + 8) / 10, WEBPXI_MOST_ROWS);
    const int step = rows * image->width / WEBPXI_MAX_COLOR_TILE + 1;
    webpxi_color_search search;
    memset(&search, 0, sizeof search);
    search.model = model;
    webpxi_clear_scratch_rows(model, tile + 1, 3);
    int opaque = 1;
    tile->count = 0;
    for (int i = 0; i < rows; i++) {
        const int y = (2 * i + 1) * image->height / (2 * rows);
        webpxi_source_row(&model->source, y - 1, top);
        opaque &= webpxi_source_row(&model->source, y, row);
        model->source.kernels->residuals(WEBPXI_SELECT_MODE, row, top, residuals, image->width);
        for (int x = step; x < image->width; x += step) {
            tile->pixels[tile->count] = residuals[x];
            tile->count += (residuals[x] & 0xffff00) != 0;
        }
    }
    model->is_photographic = opaque && tile->count * step > rows * image->width / 2;
    tile->moving_cost = 0;
    tile->former = tile->left = tile->above = WEBPXI_ARGB_BLACK | (model->source.subtract_green ? 0 : 0x2020);
    webpxi_descend_factors(
        &search, tile, 16,
        !model->modelling->color_step && model->source.width * model->source.height < WEBPXI_SMALL_PICTURE ? 16 : 4);
    return tile->best;
}

/* Improves the factors, and gives the cost of the channels that they change and of their map. */
WEBPXI_NOINLINE const webpx_error *webpxi_search_factors(const webpxi_model *model, webpxi_new_image *subimage,
                                                         uint64_t *cost) {
    const webpxi_tile_map *map = &model->factors;
    webpxi_color_search search;
    search.model = model;
    for (int i = 0; i < 3; i++) {
        uint32_t counts[256] = {0};
        for (int tile = 1; tile < map->wide * map->high; tile++)
            counts[map->pixels[tile] >> 8 * i & 255] += map->pixels[tile] != map->pixels[tile - 1];
        webpxi_price_alphabet(model->source.kernels, counts, 256, search.map_prices[i]);
    }
    WEBPXI_TRY(webpxi_each_band(model->image, webpxi_search_factors_band, &search));
    WEBPXI_TRY(webpxi_estimate_map(subimage, map->pixels, map->wide, map->high, cost));
    for (int band = 0; band < model->image->band_count; band++) *cost += search.band_costs[band];
    return NULL;
}

/* Improves the model's factors, in ever finer tiles for as long as that pays, and applies them to its residuals. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_cross_color(webpxi_model *model, webpxi_new_image *subimage) {
    webpxi_tile_map *map = &model->factors;
    uint64_t best, cost;
    WEBPXI_TRY(webpxi_search_factors(model, subimage, &best));
    for (; map->bits > model->modelling->finest_color_bits; best = cost) {
        const webpxi_tile_map coarse = *map;
        map->pixels = model->spare_factors;
        webpxi_size_map(map, model->image, coarse.bits - 1);
        for (int i = 0; i < map->wide * map->high; i++)
            map->pixels[i] = coarse.pixels[i / map->wide / 2 * coarse.wide + i % map->wide / 2];
        WEBPXI_TRY(webpxi_search_factors(model, subimage, &cost));
        if (cost >= best) {
            *map = coarse;
            break;
        }
        model->spare_factors = coarse.pixels;
    }
    return webpxi_each_band(model->image, webpxi_cross_color_band, model);
}

#endif

/* ======== src/vp8l/encode/transform/predictors.h ======== */

/* Chooses a predictor for each tile. Every predictor is first scored on cells of 4 by 4, roughly or at the image's
   prices; tiles of any size are then sums of cells. */
#ifndef WEBPXI_VP8L_ENCODE_PREDICTORS_H
#define WEBPXI_VP8L_ENCODE_PREDICTORS_H

enum {
    WEBPXI_SCORE_UNIT = 4, /* one of a priced score, in the units of a price */
    WEBPXI_CHUNK = 64      /* columns scored at a time */
};

typedef struct webpxi_mode_search {
    webpxi_model *model;
    int cells_wide, strip_step;
    uint32_t weight; /* turns a score into a price */
    uint16_t map_prices[WEBPXI_MODE_LANES];
    uint32_t usual_colors[WEBPXI_CACHE_SLOTS]; /* what each slot of the cache mostly holds */
    uint64_t band_scores[WEBPXI_MAX_BANDS];
} webpxi_mode_search;

static inline int webpxi_cell_count(int width, int height, int strip_step) {
    return webpxi_round_up(width, WEBPXI_RESIDUAL_STEP) / WEBPXI_CELL *
           ((webpxi_vp8l_tile_count(height, WEBPXI_CELL_BITS) + strip_step - 1) / strip_step);
}

/* A vote for the majority in each slot. */
static inline void webpxi_find_usual_colors(const webpxi_new_image *image, uint32_t *colors, uint32_t *votes) {
    const int step = 1 + 2 * (image->size >> 19);
    memset(colors, 0, sizeof *colors << image->cache_bits);
    memset(votes, 0, sizeof *votes << image->cache_bits);
    for (int at = 0; at < image->size; at += step) {
        const uint32_t pixel = image->pixels[at], slot = webpxi_vp8l_cache_slot(pixel, image->cache_bits);
        colors[slot] = votes[slot] ? colors[slot] : pixel;
        votes[slot] += colors[slot] == pixel ? 1 : UINT32_MAX;
    }
}

/* What a cell would cost with these residuals, which have rows of WEBPXI_CHUNK. A residual that a copy covers is cheap
   while it stays as it is, and one that a copy reads is dear to change. */
WEBPXI_INLINE uint32_t webpxi_price_cell(const webpxi_mode_search *search, const uint32_t *residuals, int x, int y) {
    const webpxi_new_image *image = search->model->image;
    const uint16_t *const prices = image->prices + webpxi_group_at(image, x, y) * webpxi_group_stride(image);
    const int columns = WEBPXI_MIN(WEBPXI_CELL, image->width - x), rows = WEBPXI_MIN(WEBPXI_CELL, image->height - y);
    const int cache_bits = image->cache_bits;
    uint32_t sum = 0;
    for (int row = 0, at = y * image->width + x; row < rows; row++, at += image->width, residuals += WEBPXI_CHUNK) {
        for (int i = 0; i < columns; i++) {
            const uint32_t pixel = residuals[i], mark = search->model->copy_marks[at + i];
            uint32_t price = webpxi_literal_price(prices, pixel);
            if (cache_bits) {
                const uint32_t slot = webpxi_vp8l_cache_slot(pixel, cache_bits);
                const uint32_t cached =
                    prices[WEBPXI_AT_CACHE + slot] | (search->usual_colors[slot] == pixel ? 0 : 0xffffu);
                price = WEBPXI_MIN(price, cached);
            }
            if (mark) {
                if (pixel != image->pixels[at + i]) {
                    price += mark & WEBPXI_COPIED_FROM ? 4 * WEBPXI_BIT : 0;
                } else if (mark != WEBPXI_COPIED_FROM) {
                    price /= 4;
                }
            }
            sum += price;
        }
    }
    return WEBPXI_MIN(sum / WEBPXI_SCORE_UNIT, 16383);
}

/* Whether the chunk and all that its predictors see is of one colour. */
static inline int webpxi_chunk_is_flat(const webpxi_model *model, const uint32_t *rows, int stride, int count) {
    for (int row = WEBPXI_CELL - 1; row >= -1; row--) {
        const uint32_t *const here = rows + row * stride - 1, *const other = row < 0 ? here + 1 : here - stride;
        if (model->source.kernels->match_length(here, other, count + 1) <= count) return 0;
    }
    return 1;
}

static inline void webpxi_price_chunk(const webpxi_mode_search *search, const uint32_t *rows, int stride, int x, int y,
                                      int count, webpxi_cell *cells) {
    const webpxi_model *model = search->model;
    uint32_t residuals[WEBPXI_CELL * WEBPXI_CHUNK];
    for (int mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++) {
        if (!(model->modelling->modes >> mode & 1)) continue;
        for (int row = 0; row < WEBPXI_CELL; row++) {
            const uint32_t *const here = rows + row * stride;
            uint32_t *const to = residuals + row * WEBPXI_CHUNK;
            model->source.kernels->residuals(y + row ? mode : 1, here, here - stride, to, count);
            if (!x) to[0] = webpxi_argb_subtract(here[0], here[-stride]);
            if (model->has_cross_color) webpxi_cross_color_span(model, x, x + count, y, to);
        }
        for (int i = 0; i < count; i += WEBPXI_CELL)
            cells[i / WEBPXI_CELL].scores[mode] = (uint16_t)webpxi_price_cell(search, residuals + i, x + i, y);
    }
}

/* Reads the strip at y and the row above. Past the picture's edges stand pixels that favour no predictor much. */
static inline void webpxi_read_strip(const webpxi_model *model, int y, uint32_t *rows, int stride) {
    const int width = model->image->width;
    for (int row = -1; row < WEBPXI_CELL; row++) {
        uint32_t *const here = rows + row * stride;
        webpxi_source_row(&model->source, webpxi_clamp(y + row, 0, model->image->height - 1), here);
        here[-1] = here[0];
        for (int i = 0; i <= WEBPXI_RESIDUAL_STEP; i++) here[width + i] = here[width - 1];
        if (row >= 0 && model->priced) here[width - stride] = here[0];
    }
}

static void webpxi_score_band(void *stage, int band, void *scratch) {
    const webpxi_mode_search *search = (const webpxi_mode_search *)stage;
    const webpxi_model *model = search->model;
    const int width = model->image->width, end = webpxi_band_top(model->image, band + 1);
    const int apart = search->strip_step * WEBPXI_CELL, stride = webpxi_row_room(model->source.width);
    const uint32_t factors = model->has_cross_color ? model->factors.pixels[0] : 0;
    uint32_t *const rows = webpxi_scratch_row(model, scratch, 1);
    for (int y = webpxi_band_top(model->image, band); y < end; y += apart) {
        webpxi_read_strip(model, y, rows, stride);
        for (int x = 0; x < width; x += WEBPXI_CHUNK) {
            const int count = WEBPXI_MIN(WEBPXI_CHUNK, width - x),
                      padded = webpxi_round_up(count, WEBPXI_RESIDUAL_STEP);
            webpxi_cell *const cells = search->model->cells + y / apart * search->cells_wide + x / WEBPXI_CELL;
            memset(cells, 0, (size_t)padded / WEBPXI_CELL * sizeof *cells);
            if (webpxi_chunk_is_flat(model, rows + x, stride, count)) {
                for (int i = 0; i < padded / WEBPXI_CELL; i++) cells[i].scores[0] = 8;
            } else if (model->priced) {
                webpxi_price_chunk(search, rows + x, stride, x, y, count, cells);
            } else {
                model->source.kernels->score_modes(rows + x, stride, padded, model->modelling->modes, factors, cells);
            }
        }
    }
}

/* The tile's score for each predictor. */
WEBPXI_INLINE void webpxi_sum_cells(const webpxi_mode_search *search, int column, int top, uint32_t *sums) {
    const int bits = search->model->modes.bits - WEBPXI_CELL_BITS, apart = search->strip_step * WEBPXI_CELL;
    const int bottom = WEBPXI_MIN(top + (WEBPXI_CELL << bits), search->model->image->height);
    const int end =
        WEBPXI_MIN((column + 1) << bits, webpxi_vp8l_tile_count(search->model->image->width, WEBPXI_CELL_BITS));
    const webpxi_cell *cells = search->model->cells + top / apart * search->cells_wide;
    memset(sums, 0, WEBPXI_MODE_LANES * sizeof *sums);
    for (int y = top; y < bottom; y += apart, cells += search->cells_wide)
        for (int i = column << bits; i < end; i++)
            for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++) sums[lane] += cells[i].scores[lane];
}

/* A tile that repeats a neighbour's is cheaper to send. */
static void webpxi_pick_modes_band(void *stage, int band, void *scratch) {
    webpxi_mode_search *search = (webpxi_mode_search *)stage;
    const webpxi_tile_map *map = &search->model->modes;
    const int first = webpxi_band_top(search->model->image, band),
              end = webpxi_band_top(search->model->image, band + 1);
    const uint32_t weight = search->weight, modes = (uint32_t)search->model->modelling->modes;
    uint64_t total = 0;
    uint32_t left = (uint32_t)webpxi_trailing_zeros(modes);
    (void)scratch;
    for (uint32_t mode = 0; mode < WEBPXI_ARGB_PREDICTORS; mode++)
        if (modes >> mode & 1 && search->map_prices[mode] <= search->map_prices[left]) left = mode;
    for (int y = first; y < end; y += 1 << map->bits) {
        uint32_t *const tiles = webpxi_map_row(map, y);
        for (int column = 0; column < map->wide; column++) {
            const uint32_t above = y > first ? (uint32_t)webpxi_predictor_mode(tiles[column - map->wide]) : left;
            uint32_t sums[WEBPXI_MODE_LANES];
            webpxi_sum_cells(search, column, y, sums);
            const uint32_t as_left = sums[left] * weight + search->map_prices[left] * 5u / 8;
            const uint32_t as_above = sums[above] * weight + search->map_prices[above] * 6u / 8;
            uint32_t best = WEBPXI_MIN(as_left << 4 | left, as_above << 4 | above);
            for (uint32_t others = sums[best & 15] ? modes : 0; others; others &= others - 1) {
                const uint32_t mode = (uint32_t)webpxi_trailing_zeros(others);
                const uint32_t other = (sums[mode] * weight + search->map_prices[mode] + 1) << 4 | mode;
                best = WEBPXI_MIN(best, other);
            }
            left = best & 15;
            tiles[column] = WEBPXI_ARGB_BLACK | left << 8;
            total += sums[left] * weight;
        }
    }
    search->band_scores[band] = total;
}

/* Prices the modes by how often the map changes to each. */
static inline void webpxi_price_modes(webpxi_mode_search *search) {
    const webpxi_tile_map *map = &search->model->modes;
    uint32_t counts[WEBPXI_MODE_LANES] = {0};
    for (int i = 1; i < map->wide * map->high; i++)
        if (i < 4 || map->pixels[i] != map->pixels[i - 1] || map->pixels[i] != map->pixels[i - 4])
            counts[webpxi_predictor_mode(map->pixels[i])]++;
    webpxi_price_alphabet(search->model->source.kernels, counts, WEBPXI_MODE_LANES, search->map_prices);
    for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++)
        search->map_prices[lane] =
            (uint16_t)(WEBPXI_MIN(search->map_prices[lane], 7 * WEBPXI_BIT) * (search->model->priced ? 9 : 10) / 8);
}

/* Fills the map at this tile size, and gives the score of the residuals. */
static inline const webpx_error *webpxi_pick_modes(webpxi_mode_search *search, int bits, int turns, uint64_t *score) {
    const webpxi_new_image *image = search->model->image;
    webpxi_size_map(&search->model->modes, image, bits);
    while (turns--) {
        WEBPXI_TRY(webpxi_each_band(image, webpxi_pick_modes_band, search));
        webpxi_price_modes(search);
    }
    *score = 0;
    for (int band = 0; band < image->band_count; band++) *score += search->band_scores[band];
    return NULL;
}

/* Sets the model's modes, from the coarsest tiles down for as long as finer ones pay. The image's parse is lost. */
WEBPXI_NOINLINE const webpx_error *webpxi_choose_modes(webpxi_model *model, webpxi_new_image *subimage) {
    const webpxi_modelling *modelling = model->modelling;
    const webpxi_new_image *image = model->image;
    const int turns = model->priced ? 4 : modelling->mode_turns;
    webpxi_mode_search search;
    search.model = model;
    search.cells_wide = webpxi_cell_count(image->width, 1, 1);
    search.strip_step = modelling->strip_step;
    search.weight =
        (uint32_t)modelling->strip_step * (model->priced ? (uint32_t)WEBPXI_SCORE_UNIT : (uint32_t)WEBPXI_ROUGH_UNIT);
    if (model->priced && image->cache_bits)
        webpxi_find_usual_colors(image, search.usual_colors, (uint32_t *)webpxi_worker_scratch(image->runner, 0));
    WEBPXI_TRY(webpxi_each_band(image, webpxi_score_band, &search));

    uint64_t best = UINT64_MAX, score, map_cost;
    for (int lane = 0; lane < WEBPXI_MODE_LANES; lane++) search.map_prices[lane] = 4 * WEBPXI_BIT;
    for (int bits = modelling->coarsest_bits;; bits--) {
        WEBPXI_TRY(webpxi_pick_modes(&search, bits, turns, &score));
        if (modelling->finest_bits == modelling->coarsest_bits) return NULL;
        WEBPXI_TRY(webpxi_estimate_map(subimage, model->modes.pixels, model->modes.wide, model->modes.high, &map_cost));
        /* The real map is coded better than that, and the groups then adapt to finer tiles. */
        map_cost = map_cost * 5 / 8;
        if (score + map_cost > best) return webpxi_pick_modes(&search, bits + 1, turns, &score);
        if (bits == modelling->finest_bits) return NULL;
        best = score + map_cost;
    }
}

#endif

/* ======== src/vp8l/encode/quick_coder.h ======== */

/* The first effort's coding. Each band is predicted, parsed and counted while it is in the cache, and only its
   literals are kept. Tiles are grouped by the size of their residuals, and there is no colour cache. */
#ifndef WEBPXI_VP8L_ENCODE_QUICK_CODER_H
#define WEBPXI_VP8L_ENCODE_QUICK_CODER_H

enum {
    WEBPXI_MAX_RANKS = 8, /* the first effort may ask for no more groups */
    WEBPXI_ACTIVITY_TILE_BITS = 5,
    WEBPXI_PIXELS_FOR_A_GROUP = 1 << 14
};

/* Looks at four rows of each tile. A tile too narrow for that joins its neighbour. */
static inline void webpxi_rank_tiles(webpxi_new_image *image) {
    const int ranks = image->group_count;
    enum { WEBPXI_RANKED_SIDE = 1 << WEBPXI_ACTIVITY_TILE_BITS, WEBPXI_RANKED_PIXELS = 4 * WEBPXI_RANKED_SIDE };
    uint8_t *groups = image->tile_groups;
    for (int y = 0, rank = 0; y < image->height; y += WEBPXI_RANKED_SIDE) {
        const int apart = WEBPXI_MIN(WEBPXI_RANKED_SIDE, image->height - y) / 4;
        const uint32_t *const rows = image->pixels + (y + apart / 2) * image->width;
        for (int x = 0; x < image->width; x += WEBPXI_RANKED_SIDE) {
            if (x + WEBPXI_RANKED_SIDE <= image->width) {
                uint32_t cells[WEBPXI_RANKED_SIDE / WEBPXI_CELL], quarter_bits = 0;
                image->runner->kernels.rough_cells(rows + x, apart * image->width, WEBPXI_RANKED_SIDE, cells);
                for (int i = 0; i < WEBPXI_RANKED_SIDE / WEBPXI_CELL; i++) quarter_bits += cells[i];
                rank = WEBPXI_MIN((int)quarter_bits * ranks / (WEBPXI_RANKED_PIXELS * 36), ranks - 1);
            }
            *groups++ = (uint8_t)rank;
        }
    }
}

/* Moves the literals together, and returns how many they are. */
static inline int webpxi_count_and_pack(const webpxi_new_image *image, uint32_t *pixels, uint32_t *histograms,
                                        int is_opaque) {
    webpxi_span span = {0, 0, 0, 0};
    int at = 0, packed = 0;
    for (const uint32_t *token = image->tokens; at < image->size; token++) {
        const int length = webpxi_token_length(*token), next = at + length;
        if (webpxi_token_code(*token)) {
            if (at >= span.end) webpxi_enter_span(image, &span, at);
            webpxi_count_copy(histograms + span.group * webpxi_histogram_size(0), *token);
            at = next;
            continue;
        }
        for (int stop; at < next; packed += stop - at, at = stop) {
            if (at >= span.end) webpxi_enter_span(image, &span, at);
            uint32_t *const histogram = histograms + span.group * webpxi_histogram_size(0);
            stop = WEBPXI_MIN(next, span.end);
            if (is_opaque) {
                /* Counting the one alpha up pixel by pixel would be the slowest part. */
                histogram[WEBPXI_AT_ALPHA + (pixels[at] >> 24)] += (uint32_t)(stop - at);
                for (int i = 0; i < stop - at; i++) webpxi_count_color(histogram, pixels[packed + i] = pixels[at + i]);
            } else {
                for (int i = 0; i < stop - at; i++)
                    webpxi_count_literal(histogram, pixels[packed + i] = pixels[at + i]);
            }
        }
    }
    return packed;
}

typedef struct webpxi_quick_space {
    uint32_t histograms[WEBPXI_MAX_RANKS * WEBPXI_AT_CACHE];
    webpxi_greedy_space greedy;
} webpxi_quick_space; /* and then rows */

static void webpxi_quick_band(void *stage, int index, void *scratch) {
    webpxi_model *model = (webpxi_model *)stage;
    webpxi_quick_space *space = (webpxi_quick_space *)scratch;
    webpxi_new_image *image = model->image, band = *image;
    const int start = webpxi_band_start(image, index), top = webpxi_band_top(image, index);
    /* A lone thread goes on where the last band's literals end, and so touches few pages. */
    const int place = index && image->runner->threads == 1 ? image->packed_bands[index - 1].end : start;
    webpxi_predict_rows(model, index, space + 1, model->residuals + place);
    webpxi_image_set_size(&band, image->width, webpxi_band_top(image, index + 1) - top);
    band.pixels = model->residuals + place;
    band.tokens += start;
    band.tile_groups += (top >> image->tile_bits) * image->tiles_wide;
    band.group_count = image->group_count;
    webpxi_greedy_band(&band, 0, &space->greedy);
    if (band.group_count > 1) webpxi_rank_tiles(&band);
    const int count =
        webpxi_count_and_pack(&band, model->residuals + place, space->histograms, model->opaque_bands[index]);
    image->packed_bands[index].start = place;
    image->packed_bands[index].end = place + count;
}

/* Fills the image, parses it, and sets its groups and their histograms. */
static inline const webpx_error *webpxi_code_quickly(webpxi_model *model, webpxi_range *packed_bands) {
    webpxi_new_image *image = model->image;
    image->packed_bands = packed_bands;
    image->group_count =
        model->is_photographic ? webpxi_clamp(image->size / WEBPXI_PIXELS_FOR_A_GROUP, 1, image->max_groups) : 1;
    webpxi_size_tiles(image, WEBPXI_ACTIVITY_TILE_BITS);
    const int size = image->group_count * webpxi_histogram_size(0);
    WEBPXI_TRY(webpxi_tally_bands(image, webpxi_predicting_threads(model), webpxi_quick_band, model, size));
    memcpy(image->histograms, webpxi_worker_scratch(image->runner, 0), (size_t)size * sizeof(uint32_t));
    if (image->group_count > 1) webpxi_drop_empty_groups(image);
    return NULL;
}

#endif

/* Takes each stream that is shorter than all before it. *room is where to write it, or NULL to skip that. */
typedef const webpx_error *webpxi_vp8l_sink(void *owner, size_t size, int has_alpha, uint8_t **room);

typedef struct webpxi_vp8l_request {
    int effort; /* 1 to 9 */
    int discard_hidden_color, max_error;
    int is_headerless; /* for ALPH: no signature, size or alpha hint */
    webpxi_progress progress;
    webpxi_vp8l_sink *sink;
    void *owner;
} webpxi_vp8l_request;

/* Its working memory serves picture after picture, and is released with the rest of `memory`. */
typedef struct webpxi_vp8l_encoder {
    webpxi_memory *memory;
    webpxi_thread_pool *pool;
    webpxi_workspace workspace;
} webpxi_vp8l_encoder;

static inline void webpxi_vp8l_encoder_init(webpxi_vp8l_encoder *encoder, webpxi_memory *memory,
                                            webpxi_thread_pool *pool) {
    memset(encoder, 0, sizeof *encoder);
    encoder->memory = memory;
    encoder->pool = pool;
}

typedef struct webpxi_encoder {
    webpxi_runner runner;
    webpxi_effort effort, estimating_effort;
    webpxi_model model;
    webpxi_coder coder;
    webpxi_palette *palette;
    uint32_t *contacts;
    webpxi_range packed_bands[WEBPXI_MAX_BANDS];
    webpxi_bit_writer head; /* all of the stream before the picture's tokens */
    const webpxi_vp8l_request *request;
    uint64_t best_size;
} webpxi_encoder;

/* What a job needs of its thread's scratch, but for rows: at every effort, and with the priced parse. */
typedef union webpxi_common_space {
    webpxi_cache_space cache;
    webpxi_cache_tally tally;
    webpxi_greedy_space greedy;
    webpxi_shaping_space shaping;
    webpxi_tile_space tile;
} webpxi_common_space;

typedef union webpxi_any_space {
    webpxi_common_space common;
    webpxi_chain_space chains;
    webpxi_parser parser;
} webpxi_any_space;

static inline int webpxi_tiles_in(const webpxi_source *source, int bits) {
    return webpxi_vp8l_tile_count(source->width, bits) * webpxi_vp8l_tile_count(source->height, bits);
}

/* For images of up to `size` pixels. */
static inline void webpxi_lay_out_image(webpxi_layout *layout, webpxi_new_image *image, int size) {
    const webpxi_coding *coding = image->coding;
    const int symbols = image->max_groups * webpxi_histogram_size(coding->cache_bits);
    const int bands = WEBPXI_MIN(size / WEBPXI_BAND_PIXELS + 1, WEBPXI_MAX_BANDS);
    image->histograms = image->code_words = WEBPXI_LAY_OUT(layout, uint32_t, symbols);
    image->code_lengths = WEBPXI_LAY_OUT(layout, uint8_t, symbols);
    if (!coding->reassignments) return;
    image->prices = WEBPXI_LAY_OUT(layout, uint16_t, symbols);
    image->cache_levels = WEBPXI_LAY_OUT(layout, uint8_t, size);
    image->cache_ends = WEBPXI_LAY_OUT(layout, uint32_t, bands << coding->cache_bits);
}

/* The lists of this many rows get a share of memory by their size, and always enough for the largest tiles. */
static inline int webpxi_list_room(const webpxi_coding *coding, int width, int rows) {
    const int symbols = webpxi_histogram_size(coding->cache_bits), side = 1 << WEBPXI_BAND_STEP_BITS;
    const int least =
        width / side * WEBPXI_MIN(symbols, 4 * side * rows) + WEBPXI_MIN(symbols, 4 * (width % side) * rows);
    return WEBPXI_MAX(least + 2, width * rows * (coding->tile_trials ? 3 : 1));
}

static inline void webpxi_lay_out_lists(webpxi_layout *layout, webpxi_tile_lists *lists, const webpxi_source *source) {
    webpxi_new_image *image = lists->image;
    const webpxi_coding *coding = image->coding;
    const int symbols = webpxi_histogram_size(coding->cache_bits), side = 1 << WEBPXI_BAND_STEP_BITS;
    const int tiles = webpxi_tiles_in(source, lists->finest_bits), whole_steps = source->height / side;
    const int bonus = (1 << 16) / (whole_steps + 1);
    lists->step_entries = (uint32_t)(webpxi_list_room(coding, source->width, side) + bonus);
    lists->all_entries = lists->step_entries * (uint32_t)whole_steps +
                         (uint32_t)(webpxi_list_room(coding, source->width, source->height % side) + bonus);
    lists->entries = WEBPXI_LAY_OUT(layout, uint32_t, lists->all_entries);
    /* A single chain shares the lists' memory, which keeps the default effort within its bound. */
    lists->overwrite_chains = coding->chain_layers <= 1;
    image->chains = lists->overwrite_chains
                        ? lists->entries
                        : WEBPXI_LAY_OUT(layout, uint32_t, source->width * source->height * coding->chain_layers);
    lists->ends = WEBPXI_LAY_OUT(layout, uint32_t, tiles);
    lists->former_groups = WEBPXI_LAY_OUT(layout, uint8_t, tiles);
    lists->split_scores = image->prices;
    lists->merge_gains = WEBPXI_LAY_OUT(layout, int32_t, image->max_groups * image->max_groups);
    lists->lane_prices =
        WEBPXI_LAY_OUT(layout, uint16_t, webpxi_round_up(image->max_groups, WEBPXI_GROUP_LANES) * symbols);
}

WEBPXI_NOINLINE void webpxi_lay_out_encoder(webpxi_layout *layout, void *owner) {
    webpxi_encoder *encoder = (webpxi_encoder *)owner;
    const webpxi_source *source = &encoder->model.source;
    const webpxi_modelling *modelling = &encoder->effort.modelling;
    webpxi_coder *coder = &encoder->coder;
    const int size = source->width * source->height, groups = webpxi_tiles_in(source, coder->lists.finest_bits);
    const int modes = webpxi_tiles_in(source, modelling->finest_bits);
    const int map_size = WEBPXI_MAX(WEBPXI_MAX(groups, modes), WEBPXI_VP8L_MAX_PALETTE);
    const int cells = webpxi_cell_count(source->width, source->height, modelling->strip_step);
    encoder->runner.scratch =
        WEBPXI_LAY_OUT(layout, uint8_t, encoder->runner.scratch_size * (size_t)encoder->runner.threads);
    encoder->palette = WEBPXI_LAY_OUT(layout, webpxi_palette, 1);
    encoder->model.modes.pixels = WEBPXI_LAY_OUT(layout, uint32_t, modes);
    encoder->model.factors.pixels = WEBPXI_LAY_OUT(layout, uint32_t, modes);
    encoder->model.spare_factors = WEBPXI_LAY_OUT(layout, uint32_t, modes);
    encoder->model.residuals = WEBPXI_LAY_OUT(layout, uint32_t, size);
    coder->group_map = WEBPXI_LAY_OUT(layout, uint32_t, groups);
    coder->kept_groups = WEBPXI_LAY_OUT(layout, uint8_t, groups);
    coder->image.tile_groups = WEBPXI_LAY_OUT(layout, uint8_t, groups);
    coder->subimage.tokens = WEBPXI_LAY_OUT(layout, uint32_t, map_size);
    void *const tokens_or_cells =
        WEBPXI_LAY_OUT(layout, uint32_t, WEBPXI_MAX(size, cells * (int)(sizeof(webpxi_cell) / 4)));
    coder->image.tokens = (uint32_t *)tokens_or_cells;
    encoder->model.cells = (webpxi_cell *)tokens_or_cells;
    webpxi_lay_out_image(layout, &coder->subimage, map_size);
    webpxi_lay_out_image(layout, &coder->image, size);
    encoder->model.copy_marks = coder->image.cache_levels;
    if (!coder->image.coding->reassignments) return;
    coder->subimage.chains = WEBPXI_LAY_OUT(layout, uint32_t, map_size * coder->image.coding->chain_layers);
    webpxi_lay_out_lists(layout, &coder->lists, source);
}

/* For the source and effort that are set. */
static inline const webpx_error *webpxi_encoder_init(webpxi_encoder *encoder, webpxi_workspace *workspace) {
    const webpxi_source *source = &encoder->model.source;
    const webpxi_coding *coding = &encoder->effort.coding;
    webpxi_coder *coder = &encoder->coder;
    const size_t rows = (size_t)webpxi_row_room(source->width) * (WEBPXI_CELL + 1) * sizeof(uint32_t);
    const size_t space = coding->passes ? sizeof(webpxi_any_space) : sizeof(webpxi_common_space);
    const int size = source->width * source->height, bands = (source->height - 1) / webpxi_band_rows(source->width) + 1;
    webpxi_runner_size(&encoder->runner, bands,
                       WEBPXI_MAX(rows + WEBPXI_MAX(sizeof(webpxi_color_tile), sizeof(webpxi_quick_space)), space));
    coder->image.runner = coder->subimage.runner = &encoder->runner;
    coder->image.coding = coder->subimage.coding = coding;
    coder->image.max_groups = WEBPXI_MIN(coding->groups, WEBPXI_MIN(size / 256 + 1, size / 4096 + 64));
    coder->image.is_picture = 1;
    coder->subimage.max_groups = 1;
    coder->lists.image = encoder->model.image = &coder->image;
    coder->lists.finest_bits = coding->tile_trials ? 2 : coding->reassignments ? 3 : WEBPXI_ACTIVITY_TILE_BITS;
    for (int i = 0; i < WEBPXI_VP8L_NEAR_CODES; i++) {
        const webpxi_vp8l_neighbor neighbor = webpxi_vp8l_neighbors()[i];
        coder->image.near_codes[neighbor.up][neighbor.left + 7] = (uint8_t)(i + 1);
    }
    memcpy(coder->subimage.near_codes, coder->image.near_codes, sizeof coder->image.near_codes);
    return webpxi_workspace_plan(encoder->runner.memory, workspace, webpxi_lay_out_encoder, encoder);
}

#endif

/* No stream is longer than its pixels verbatim, with their flat codes. */
static inline uint64_t webpxi_vp8l_size_bound(int width, int height) {
    return (uint64_t)width * (uint64_t)height * 4 + 128;
}

static inline const webpx_error *webpxi_write_transform(webpxi_encoder *encoder, webpxi_vp8l_transform_type type,
                                                        const webpxi_tile_map *map) {
    webpxi_put_bits(&encoder->head, 1 | (int)type << 1 | (map->bits - WEBPXI_VP8L_MIN_TILE_BITS) << 3, 6);
    return webpxi_write_map(&encoder->coder.subimage, map->pixels, map->wide, map->high, &encoder->head);
}

static inline int webpxi_has_alpha(const webpxi_model *model) {
    return memchr(model->opaque_bands, 0, (size_t)model->image->band_count) != NULL;
}

static inline int webpxi_changes_colors(const webpxi_model *model) {
    for (int i = 0; model->has_cross_color && i < model->factors.wide * model->factors.high; i++)
        if (model->factors.pixels[i] != WEBPXI_ARGB_BLACK) return 1;
    return 0;
}

WEBPXI_NOINLINE const webpx_error *webpxi_write_head(webpxi_encoder *encoder) {
    const webpxi_model *model = &encoder->model;
    const webpxi_new_image *image = model->image;
    const webpxi_palette *palette = model->source.palette;
    webpxi_bit_writer *head = &encoder->head;
    webpxi_bits_rewind(head);
    WEBPXI_TRY(webpxi_bits_reserve(head, encoder->runner.memory, 128));
    if (!encoder->request->is_headerless) {
        webpxi_put_bits(head, WEBPXI_VP8L_SIGNATURE, 8);
        webpxi_put_bits(head, model->source.width - 1, WEBPXI_VP8L_SIZE_BITS);
        webpxi_put_bits(head, model->source.height - 1, WEBPXI_VP8L_SIZE_BITS);
        webpxi_put_bits(head, webpxi_has_alpha(model), 4);
    }
    if (model->source.subtract_green) webpxi_put_bits(head, 1 | WEBPXI_VP8L_SUBTRACT_GREEN << 1, 3);
    if (palette) {
        uint32_t deltas[WEBPXI_VP8L_MAX_PALETTE] = {0};
        webpxi_palette_deltas(palette, deltas);
        webpxi_put_bits(head, 1 | WEBPXI_VP8L_PALETTE << 1 | (palette->size - 1) << 3, 11);
        WEBPXI_TRY(webpxi_write_map(&encoder->coder.subimage, deltas, palette->size, 1, head));
    }
    if (model->predicts) WEBPXI_TRY(webpxi_write_transform(encoder, WEBPXI_VP8L_PREDICTOR, &model->modes));
    if (webpxi_changes_colors(model))
        WEBPXI_TRY(webpxi_write_transform(encoder, WEBPXI_VP8L_CROSS_COLOR, &model->factors));
    webpxi_put_bits(head, 0, 1);
    webpxi_write_cache_bits(image, head);
    webpxi_put_bits(head, image->group_count > 1, 1);
    if (image->group_count == 1) return NULL;
    webpxi_put_bits(head, image->tile_bits - WEBPXI_VP8L_MIN_TILE_BITS, 3);
    webpxi_draw_group_map(&encoder->coder);
    return webpxi_write_map(&encoder->coder.subimage, encoder->coder.group_map, image->tiles_wide, image->tiles_high,
                            head);
}

/* Writes the stream if it is the shortest so far; the image's histograms are then lost. `uncounted` bits are not in
   them. */
WEBPXI_NOINLINE const webpx_error *webpxi_offer(webpxi_encoder *encoder, uint64_t uncounted, uint64_t *size) {
    const webpxi_new_image *image = &encoder->coder.image;
    uint64_t bits;
    uint8_t *room;
    WEBPXI_TRY(webpxi_write_head(encoder));
    WEBPXI_TRY(webpxi_write_codes(image, image->coding->shapes, &encoder->head, &bits));
    *size = (webpxi_bits_written(&encoder->head) + bits + uncounted + 7) / 8;
    if (*size >= encoder->best_size) return NULL;
    encoder->best_size = *size;
    WEBPXI_TRY(
        encoder->request->sink(encoder->request->owner, (size_t)*size, webpxi_has_alpha(&encoder->model), &room));
    if (!room) return NULL;
    webpxi_bit_writer writer = encoder->head;
    webpxi_bits_move(&writer, room, (size_t)*size);
    return webpxi_write_tokens(image, image->is_listed ? &encoder->coder.lists : NULL, &writer);
}

/* Eight bits a channel for an image with no transforms: what keeps noise within the bound. */
static inline const webpx_error *webpxi_offer_verbatim(webpxi_encoder *encoder) {
    webpxi_new_image *image = &encoder->coder.image;
    uint64_t size;
    for (int band = 0; band < image->band_count; band++) {
        const int start = webpxi_band_start(image, band);
        webpxi_put_literals(image->tokens + start, webpxi_band_start(image, band + 1) - start);
    }
    memset(image->histograms, 0, (size_t)webpxi_group_stride(image) * sizeof(uint32_t));
    for (uint32_t value = 0; value < WEBPXI_VP8L_LITERALS; value++)
        webpxi_count_literal(image->histograms, value * 0x01010101u);
    return webpxi_offer(encoder, ((uint64_t)image->size - WEBPXI_VP8L_LITERALS) * 32, &size);
}

#endif

typedef enum webpxi_prediction { WEBPXI_UNPREDICTED, WEBPXI_ONE_PREDICTOR, WEBPXI_BY_TILE } webpxi_prediction;

typedef struct webpxi_recipe {
    webpxi_palette_order order;
    int subtract_green;
    webpxi_prediction prediction;
} webpxi_recipe;

typedef enum webpxi_recipe_name {
    WEBPXI_PHOTO,
    WEBPXI_TEXT,
    WEBPXI_INDEXED,
    WEBPXI_PATTERN, /* one predictor keeps repeats alike, wherever the tiles fall */
    WEBPXI_UNTRANSFORMED,
    WEBPXI_INDEXED_PHOTO,
    WEBPXI_INDEXED_DRAWING,
    WEBPXI_GREEN_PHOTO,
    WEBPXI_RECIPES
} webpxi_recipe_name;

static inline const webpxi_recipe *webpxi_recipe_of(int name) {
    static const webpxi_recipe recipes[WEBPXI_RECIPES] = {
        {WEBPXI_NO_PALETTE, 0, WEBPXI_BY_TILE},     {WEBPXI_NO_PALETTE, 1, WEBPXI_UNPREDICTED},
        {WEBPXI_BY_VALUE, 0, WEBPXI_UNPREDICTED},   {WEBPXI_NO_PALETTE, 0, WEBPXI_ONE_PREDICTOR},
        {WEBPXI_NO_PALETTE, 0, WEBPXI_UNPREDICTED}, {WEBPXI_BY_BRIGHTNESS, 0, WEBPXI_BY_TILE},
        {WEBPXI_BY_CONTACT, 0, WEBPXI_BY_TILE},     {WEBPXI_NO_PALETTE, 1, WEBPXI_BY_TILE}};
    return &recipes[name];
}

static inline const webpx_error *webpxi_order_palette(webpxi_encoder *encoder, webpxi_palette_order order) {
    if (order != WEBPXI_BY_CONTACT) {
        webpxi_sort_palette(encoder->palette, order);
        return NULL;
    }
    if (!encoder->contacts) {
        WEBPXI_ALLOC(encoder->runner.memory, encoder->contacts, uint32_t,
                     WEBPXI_VP8L_MAX_PALETTE * WEBPXI_VP8L_MAX_PALETTE);
        webpxi_count_contacts(&encoder->model.source, encoder->palette,
                              (uint32_t *)webpxi_worker_scratch(&encoder->runner, 0), encoder->contacts);
    }
    webpxi_chain_palette(encoder->palette, encoder->contacts);
    return NULL;
}

/* Sets the model, and the image's size. */
WEBPXI_NOINLINE const webpx_error *webpxi_follow_recipe(webpxi_encoder *encoder, const webpxi_recipe *recipe,
                                                        const webpxi_modelling *modelling, int sample_step) {
    webpxi_model *model = &encoder->model;
    webpxi_new_image *image = model->image;
    model->source.sample_step = sample_step;
    model->source.subtract_green = recipe->subtract_green;
    model->source.palette = recipe->order == WEBPXI_NO_PALETTE ? NULL : encoder->palette;
    if (model->source.palette) WEBPXI_TRY(webpxi_order_palette(encoder, recipe->order));
    image->pixels = model->residuals;
    webpxi_image_set_size(image, webpxi_source_width(&model->source), webpxi_source_height(&model->source));
    model->modelling = modelling;
    model->priced = model->is_photographic = 0;
    model->predicts = recipe->prediction != WEBPXI_UNPREDICTED;
    model->has_cross_color = model->predicts && !model->source.palette;
    model->fixed_factors =
        model->has_cross_color && (!modelling->color_step || recipe->prediction == WEBPXI_ONE_PREDICTOR);
    if (model->has_cross_color)
        webpxi_fill_map(&model->factors, image,
                        modelling->color_step ? (int)WEBPXI_COLOR_TILE_BITS : (int)WEBPXI_VP8L_MAX_TILE_BITS,
                        webpxi_overall_factors(model));
    if (recipe->prediction == WEBPXI_BY_TILE) WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.subimage));
    if (recipe->prediction == WEBPXI_ONE_PREDICTOR)
        webpxi_fill_map(&model->modes, image, WEBPXI_VP8L_MAX_TILE_BITS, WEBPXI_SELECT_MODE << 8);
    return NULL;
}

/* Fills the image, choosing each tile's factors on the way. */
WEBPXI_NOINLINE const webpx_error *webpxi_transform(webpxi_encoder *encoder) {
    webpxi_model *model = &encoder->model;
    WEBPXI_TRY(webpxi_predict(model));
    return model->has_cross_color && !model->fixed_factors ? webpxi_choose_cross_color(model, &encoder->coder.subimage)
                                                           : NULL;
}

/* Chooses the maps again at the prices of the image as it is coded, and codes it again. */
static inline const webpx_error *webpxi_refine(webpxi_encoder *encoder, int round) {
    webpxi_model *model = &encoder->model;
    WEBPXI_TRY(webpxi_sum_groups(&encoder->coder.lists));
    WEBPXI_TRY(webpxi_price_groups(model->image));
    if (model->predicts) {
        model->priced = 1;
        model->fixed_factors = 0;
        webpxi_mark_copies(model);
        WEBPXI_TRY(webpxi_choose_modes(model, &encoder->coder.subimage));
        WEBPXI_TRY(webpxi_transform(encoder));
    }
    return webpxi_recode_image(&encoder->coder, round);
}

#endif

enum { WEBPXI_MOST_BUNDLED = 16 };

#define WEBPXI_NOT_ESTIMATED (UINT64_MAX >> 8)

static inline int webpxi_sample_step(const webpxi_source *source, int most) {
    const int slices = source->height / WEBPXI_SAMPLE_ROWS, size = source->width * source->height;
    return webpxi_clamp(WEBPXI_MIN(slices / 2, size / WEBPXI_SMALL_PICTURE), 1, most);
}

/* Estimates a recipe's cost on the sample, with quick choices throughout. */
WEBPXI_NOINLINE const webpx_error *webpxi_estimate_recipe(webpxi_encoder *encoder, int name, uint64_t *costs) {
    const webpxi_effort *effort = &encoder->effort;
    const webpxi_recipe *recipe = webpxi_recipe_of(name);
    const webpxi_modelling *modelling = &encoder->estimating_effort.modelling;
    const int step = webpxi_sample_step(&encoder->model.source, effort->sample_step ? effort->sample_step : 32);
    webpxi_new_image *image = &encoder->coder.image;
    WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, modelling, step));
    WEBPXI_TRY(webpxi_transform(encoder));
    image->fewest_cache_bits = image->most_cache_bits = WEBPXI_MAX(image->most_cache_bits - 2, 0);
    WEBPXI_TRY(webpxi_sketch_image(image, &costs[name]));
    if (recipe->order != WEBPXI_NO_PALETTE) {
        uint32_t deltas[WEBPXI_VP8L_MAX_PALETTE] = {0};
        uint64_t cost;
        webpxi_palette_deltas(encoder->palette, deltas);
        WEBPXI_TRY(webpxi_estimate_map(&encoder->coder.subimage, deltas, encoder->palette->size, 1, &cost));
        costs[name] += cost / (uint32_t)step;
    }
    /* The real effort does most for predictors by tile, and, given many groups, for few colours unpredicted. */
    if (recipe->prediction == WEBPXI_BY_TILE) costs[name] -= costs[name] / 32;
    if (recipe->prediction == WEBPXI_ONE_PREDICTOR) costs[name] += costs[name] / 64;
    if (recipe->prediction == WEBPXI_UNPREDICTED && encoder->palette->size && step > 1 && effort->sample_step)
        costs[name] -= costs[name] / 10;
    return NULL;
}

WEBPXI_INLINE int webpxi_is_within(uint64_t cost, uint64_t other, int percent) {
    return cost * 100 <= other * (uint32_t)(100 + percent);
}

/* At the first effort, any search would double a small picture's time. */
static inline int webpxi_skips_searches(const webpxi_encoder *encoder) {
    return !encoder->effort.sample_step &&
           encoder->model.source.width * encoder->model.source.height < WEBPXI_SMALL_PICTURE;
}

/* A recipe is estimated only if its relatives leave it a chance. */
static inline const webpx_error *webpxi_estimate_recipes(webpxi_encoder *encoder, uint64_t *costs) {
    const int colors = encoder->palette->size, thorough = encoder->effort.margin > 0;
    for (int name = 0; name < WEBPXI_RECIPES; name++) costs[name] = WEBPXI_NOT_ESTIMATED;
    if (!encoder->effort.sample_step && colors <= WEBPXI_MOST_BUNDLED) {
        costs[colors ? WEBPXI_INDEXED : webpxi_skips_searches(encoder) ? WEBPXI_PATTERN : WEBPXI_PHOTO] = 0;
        return NULL;
    }
    WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_PHOTO, costs));
    if (colors) WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_INDEXED, costs));
    if (!encoder->effort.sample_step) return NULL;
    WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_TEXT, costs));
    if (webpxi_is_within(costs[WEBPXI_TEXT], costs[WEBPXI_PHOTO], 20) &&
        (thorough || webpxi_is_within(costs[WEBPXI_PHOTO], costs[WEBPXI_TEXT], 20)))
        WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_PATTERN, costs));
    if (webpxi_is_within(costs[WEBPXI_TEXT], costs[WEBPXI_PHOTO], 5))
        WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_UNTRANSFORMED, costs));
    if (colors) WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_INDEXED_PHOTO, costs));
    if (colors && thorough) WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_INDEXED_DRAWING, costs));
    if (thorough) WEBPXI_TRY(webpxi_estimate_recipe(encoder, WEBPXI_GREEN_PHOTO, costs));
    return NULL;
}

static inline int webpxi_cheapest(const uint64_t *costs) {
    int best = 0;
    for (int name = 1; name < WEBPXI_RECIPES; name++) best = costs[name] < costs[best] ? name : best;
    return best;
}

/* Codes the picture with a recipe, and offers the stream. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_recipe(webpxi_encoder *encoder, int name, int percent, uint64_t *size) {
    const webpxi_effort *effort = &encoder->effort;
    const webpxi_recipe *recipe = webpxi_recipe_of(name);
    webpxi_begin_phase(&encoder->runner, percent,
                       (recipe->prediction == WEBPXI_BY_TILE ? 4 : 2) +
                           effort->coding.reassignments * (8 + 6 * effort->coding.tile_trials));
    WEBPXI_TRY(webpxi_follow_recipe(encoder, recipe, &effort->modelling, 1));
    if (effort->coding.reassignments) {
        WEBPXI_TRY(webpxi_transform(encoder));
        WEBPXI_TRY(webpxi_code_image(&encoder->coder));
    } else {
        WEBPXI_TRY(webpxi_code_quickly(&encoder->model, encoder->packed_bands));
    }
    return webpxi_offer(encoder, 0, size);
}

/* Codes the recipes whose estimates are near the best, and refines the one that wins. */
static inline const webpx_error *webpxi_code_finalists(webpxi_encoder *encoder, const uint64_t *costs) {
    const webpxi_effort *effort = &encoder->effort;
    const int favorite = webpxi_cheapest(costs);
    const int margin = effort->margin * (encoder->palette->size ? 3 : 1); /* estimates are poorest for few colours */
    int finalists[WEBPXI_RECIPES], count = 0, winner = favorite;
    uint64_t size;
    for (int name = 0; margin && name < WEBPXI_RECIPES; name++)
        if (name != favorite && webpxi_is_within(costs[name], costs[favorite], margin)) finalists[count++] = name;
    /* The favourite is last, so that it need not be coded again if it wins. */
    finalists[count++] = favorite;
    for (int i = 0; i < count; i++) {
        WEBPXI_TRY(webpxi_code_recipe(encoder, finalists[i], 100 / (count - i + effort->rounds), &size));
        if (size == encoder->best_size) winner = finalists[i];
    }
    if (effort->rounds && winner != favorite)
        WEBPXI_TRY(webpxi_code_recipe(encoder, winner, 100 / (1 + effort->rounds), &size));
    for (int round = 0; round < effort->rounds; round++) {
        webpxi_begin_phase(&encoder->runner, 100 / (effort->rounds - round), 40);
        const uint64_t before = encoder->best_size;
        WEBPXI_TRY(webpxi_refine(encoder, round));
        WEBPXI_TRY(webpxi_offer(encoder, 0, &size));
        if (round >= 2 && size > before - before / 2048) break;
    }
    return NULL;
}

static inline const webpx_error *webpxi_encode_picture(webpxi_encoder *encoder) {
    webpxi_source *source = &encoder->model.source;
    const webpxi_effort *effort = &encoder->effort;
    const uint64_t bound = webpxi_vp8l_size_bound(source->width, source->height);
    uint64_t costs[WEBPXI_RECIPES];
    encoder->best_size = bound + 1;
    source->sample_step = 1;
    webpxi_find_palette(source, (uint32_t *)webpxi_worker_scratch(&encoder->runner, 0),
                        webpxi_skips_searches(encoder) ? (int)WEBPXI_MOST_BUNDLED : (int)WEBPXI_VP8L_MAX_PALETTE,
                        encoder->palette);
    webpxi_begin_phase(&encoder->runner, 4, 16);
    WEBPXI_TRY(webpxi_estimate_recipes(encoder, costs));
    WEBPXI_TRY(webpxi_code_finalists(encoder, costs));
    if (encoder->best_size > bound) {
        WEBPXI_TRY(webpxi_follow_recipe(encoder, webpxi_recipe_of(WEBPXI_UNTRANSFORMED), &effort->modelling, 1));
        WEBPXI_TRY(webpxi_transform(encoder));
        WEBPXI_TRY(webpxi_offer_verbatim(encoder));
    }
    return webpxi_progress_report(&encoder->runner.progress, 1, 1);
}

WEBPXI_NOINLINE const webpx_error *webpxi_vp8l_encode_picture(webpxi_vp8l_encoder *kept, const webpxi_input *input,
                                                              const webpxi_vp8l_request *request) {
    webpxi_encoder encoder;
    webpxi_source *source = &encoder.model.source;
    memset(&encoder, 0, sizeof encoder);
    webpxi_encode_kernels_init(&encoder.runner.kernels, webpxi_cpu_level());
    encoder.runner.memory = kept->memory;
    encoder.runner.pool = kept->pool;
    encoder.runner.progress = request->progress;
    webpxi_set_effort(&encoder.effort, request->effort);
    webpxi_set_effort(&encoder.estimating_effort, WEBPXI_MIN(request->effort, 2));
    encoder.request = request;
    source->kernels = &encoder.runner.kernels;
    source->input = input;
    source->width = input->width;
    source->height = input->height;
    source->discard_hidden_color = request->discard_hidden_color && webpxi_input_has_alpha(input);
    WEBPXI_TRY(webpxi_encoder_init(&encoder, &kept->workspace));
    const webpxi_block *const mark = kept->memory->newest;
    const webpx_error *error = webpxi_encode_picture(&encoder);
    webpxi_memory_release_since(kept->memory, mark);
    return error;
}

#endif

/* ======== src/encode/file.h ======== */

/* What the encoders' entry points share: the options' checks, and the file around a picture's chunks. */
#ifndef WEBPXI_ENCODE_FILE_H
#define WEBPXI_ENCODE_FILE_H

/* ======== src/container/write.h ======== */

/* Writes a RIFF file from a list of chunks (RFC 9649, section 2). */
#ifndef WEBPXI_CONTAINER_WRITE_H
#define WEBPXI_CONTAINER_WRITE_H

/* The size of a whole file cannot pass this. */
#define WEBPXI_MAX_FILE_SIZE 0xfffffffeu

enum { WEBPXI_RIFF_START = 12, WEBPXI_CHUNK_START = 8, WEBPXI_VP8X_PAYLOAD = 10 };

typedef struct webpxi_new_chunk {
    const char *tag;        /* NULL: the payload is whole chunks already */
    const uint8_t *payload; /* NULL: the caller fills it in afterwards, at `place` */
    uint64_t size;          /* 0: the chunk is left out */
    uint8_t *place;
} webpxi_new_chunk;

static inline webpxi_new_chunk webpxi_new_chunk_of(const char *tag, const uint8_t *payload, uint64_t size) {
    const webpxi_new_chunk chunk = {tag, payload, size, NULL};
    return chunk;
}

/* With headers and padding. A size past any file's stays so, and cannot wrap the sum. */
WEBPXI_NOINLINE uint64_t webpxi_chunks_size(const webpxi_new_chunk *chunks, int count) {
    uint64_t size = 0;
    for (const webpxi_new_chunk *chunk = chunks; chunk < chunks + count; chunk++)
        if (chunk->size)
            size += (chunk->tag ? WEBPXI_CHUNK_START : 0) + (WEBPXI_MIN(chunk->size, WEBPXI_MAX_FILE_SIZE) + 1) / 2 * 2;
    return size;
}

/* Returns their end. */
WEBPXI_NOINLINE uint8_t *webpxi_write_chunks(webpxi_new_chunk *chunks, int count, uint8_t *to) {
    for (webpxi_new_chunk *chunk = chunks; chunk < chunks + count; chunk++) {
        const size_t size = (size_t)chunk->size;
        if (size && chunk->tag) {
            memcpy(to, chunk->tag, 4);
            webpxi_store_le32(to + 4, (uint32_t)size);
            to += WEBPXI_CHUNK_START;
        }
        chunk->place = to;
        if (size && chunk->payload) memcpy(to, chunk->payload, size);
        to += size;
        if (size % 2) *to++ = 0;
    }
    return to;
}

static inline uint64_t webpxi_riff_size(const webpxi_new_chunk *chunks, int count) {
    return WEBPXI_RIFF_START + webpxi_chunks_size(chunks, count);
}

/* The file has webpxi_riff_size bytes, which is at most WEBPXI_MAX_FILE_SIZE. */
static inline void webpxi_write_riff(webpxi_new_chunk *chunks, int count, uint8_t *file) {
    static const uint8_t start[WEBPXI_RIFF_START] = {'R', 'I', 'F', 'F', 0, 0, 0, 0, 'W', 'E', 'B', 'P'};
    const uint8_t *end = webpxi_write_chunks(chunks, count, file + sizeof start);
    memcpy(file, start, sizeof start);
    webpxi_store_le32(file + 4, (uint32_t)(end - file - WEBPXI_CHUNK_START));
}

static inline void webpxi_store_le24(uint8_t *to, int value) {
    for (int i = 0; i < 3; i++) to[i] = (uint8_t)(value >> 8 * i);
}

static inline void webpxi_fill_vp8x(uint8_t payload[WEBPXI_VP8X_PAYLOAD], int flags, int width, int height) {
    webpxi_store_le32(payload, (uint32_t)flags);
    webpxi_store_le24(payload + 4, width - 1);
    webpxi_store_le24(payload + 7, height - 1);
}

#endif

enum { WEBPXI_DEFAULT_EFFORT = 5, WEBPXI_MAX_EFFORT = 9, WEBPXI_DEFAULT_QUALITY = 75, WEBPXI_MAX_QUALITY = 100 };

/* The most chunks that stand between a file's ICCP and EXIF. */
enum { WEBPXI_MAX_BODY_CHUNKS = 2 };

/* A file in the making. It goes to the caller's dst, or to a block of its own. */
typedef struct webpxi_new_file {
    webpx_encode_options options; /* with the defaults filled in */
    webpxi_memory memory;
    int width, height;
    int is_extended; /* the body needs a VP8X chunk, whatever else does */
    uint8_t *block;
    uint64_t size;
} webpxi_new_file;

static inline const webpx_error *webpxi_check_encode_options(const webpx_encode_options *options) {
    if (options->effort < 1 || options->effort > WEBPXI_MAX_EFFORT)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the effort must be 1 to 9, or 0 for the default");
    if (options->quality < 1 || options->quality > WEBPXI_MAX_QUALITY)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the quality must be 1 to 100, or 0 for the default");
    if (options->alpha_quality < 1 || options->alpha_quality > WEBPXI_MAX_QUALITY)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "alpha_quality must be 1 to 100, or 0 for the default");
    if (options->max_error < 0 || options->max_error > 255)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "max_error must be 0 to 255");
    if (options->threads < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "threads must not be negative");
    if ((options->icc.size && !options->icc.data) || (options->exif.size && !options->exif.data) ||
        (options->xmp.size && !options->xmp.data))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "metadata has a size but its data is NULL");
    return NULL;
}

/* Whatever this returns, the file can be closed. options may be NULL. The largest sides are the codec's to check. */
WEBPXI_NOINLINE const webpx_error *webpxi_new_file_open(webpxi_new_file *file, int width, int height,
                                                        const webpx_encode_options *options) {
    memset(file, 0, sizeof *file);
    if (options) file->options = *options;
    if (!file->options.effort) file->options.effort = WEBPXI_DEFAULT_EFFORT;
    if (!file->options.quality) file->options.quality = WEBPXI_DEFAULT_QUALITY;
    if (!file->options.alpha_quality) file->options.alpha_quality = WEBPXI_MAX_QUALITY;
    file->width = width;
    file->height = height;
    webpxi_memory_init(&file->memory, &file->options.allocator, file->options.max_memory);
    if (width < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the width must be at least 1");
    if (height < 1) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the height must be at least 1");
    return webpxi_check_encode_options(&file->options);
}

static inline const webpx_error *webpxi_check_dst(const webpx_encode_options *options) {
    if (!options->dst && options->dst_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_size is set but dst is NULL");
    return NULL;
}

static inline int webpxi_metadata_flags(const webpx_encode_options *options) {
    return (options->icc.size ? WEBPXI_ICC_FLAG : 0) | (options->exif.size ? WEBPXI_EXIF_FLAG : 0) |
           (options->xmp.size ? WEBPXI_XMP_FLAG : 0);
}

/* VP8X, ICCP, the body, EXIF and XMP. A body of one chunk with no metadata makes a simple file. Gives the count. */
WEBPXI_NOINLINE int webpxi_list_chunks(const webpxi_new_file *file, const webpxi_new_chunk *body, int body_count,
                                       webpxi_new_chunk chunks[WEBPXI_MAX_BODY_CHUNKS + 4]) {
    const webpx_encode_options *options = &file->options;
    const int is_extended = webpxi_metadata_flags(options) || file->is_extended || (body_count > 1 && body->size);
    int count = 0;
    chunks[count++] = webpxi_new_chunk_of("VP8X", NULL, is_extended ? WEBPXI_VP8X_PAYLOAD : 0);
    chunks[count++] = webpxi_new_chunk_of("ICCP", options->icc.data, options->icc.size);
    for (int i = 0; i < body_count; i++) chunks[count++] = body[i];
    chunks[count++] = webpxi_new_chunk_of("EXIF", options->exif.data, options->exif.size);
    chunks[count++] = webpxi_new_chunk_of("XMP ", options->xmp.data, options->xmp.size);
    return count;
}

static inline uint64_t webpxi_new_file_measure(const webpxi_new_file *file, const webpxi_new_chunk *body,
                                               int body_count) {
    webpxi_new_chunk chunks[WEBPXI_MAX_BODY_CHUNKS + 4];
    return webpxi_riff_size(chunks, webpxi_list_chunks(file, body, body_count, chunks));
}

/* Writes the file, and sets each body chunk's place, or leaves it NULL if dst is too small. A later call replaces the
   file, and must not make it longer. `flags` are the VP8X flags that the body needs. */
WEBPXI_NOINLINE const webpx_error *webpxi_new_file_write(webpxi_new_file *file, int flags, webpxi_new_chunk *body,
                                                         int body_count) {
    webpxi_new_chunk chunks[WEBPXI_MAX_BODY_CHUNKS + 4];
    const int count = webpxi_list_chunks(file, body, body_count, chunks);
    uint8_t *const dst = (uint8_t *)file->options.dst;
    file->size = webpxi_riff_size(chunks, count);
    if (file->size > WEBPXI_MAX_FILE_SIZE) WEBPXI_FAIL(WEBPX_LIMIT, "the file would pass WebP's 4 GiB");
    if (dst && file->size > file->options.dst_size) return NULL;
    if (!dst && !file->block) {
        file->block = (uint8_t *)webpxi_alloc_result(&file->memory, file->size);
        if (!file->block) return webpxi_memory_error(&file->memory);
    }
    webpxi_write_riff(chunks, count, dst ? dst : file->block);
    if (chunks->size)
        webpxi_fill_vp8x(chunks->place, flags | webpxi_metadata_flags(&file->options), file->width, file->height);
    for (int i = 0; i < body_count; i++) body[i].place = chunks[2 + i].place;
    return NULL;
}

static inline const webpx_error *webpxi_check_fit(const webpxi_new_file *file) {
    if (file->options.dst && file->size > file->options.dst_size)
        WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "dst_size is too small for the file");
    return NULL;
}

/* Hands the file over, unless there is an error, and releases the working memory. */
WEBPXI_NOINLINE const webpx_error *webpxi_new_file_close(webpxi_new_file *file, const webpx_error *error,
                                                         webpx_buffer *out) {
    memset(out, 0, sizeof *out);
    webpxi_memory_release(&file->memory);
    if (!error) error = webpxi_check_fit(file);
    if (!error || error->code == WEBPX_BUFFER_TOO_SMALL) out->size = (size_t)file->size;
    if (error) {
        webpxi_allocator_free(&file->options.allocator, file->block);
        return error;
    }
    out->data = file->block ? file->block : (uint8_t *)file->options.dst;
    out->private_block = file->block;
    out->private_allocator = file->options.allocator;
    return NULL;
}

#endif

/* Checks all but the pixels and the destination, and gives the largest size that the file can have. */
static inline const webpx_error *webpxi_open_lossless(webpxi_new_file *file, webpxi_input *input, const void *pixels,
                                                      int width, int height, const webpx_encode_options *options,
                                                      uint64_t *bound) {
    WEBPXI_TRY(webpxi_new_file_open(file, width, height, options));
    options = &file->options;
    if (width > WEBPXI_VP8L_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "lossless WebP is at most 16384 pixels wide");
    if (height > WEBPXI_VP8L_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "lossless WebP is at most 16384 pixels high");
    if (options->format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the format WEBPX_YUV420 is for lossy pictures only");
    WEBPXI_TRY(
        webpxi_input_open(input, pixels, width, height, options->stride, options->format, options->premultiplied));
    const webpxi_new_chunk longest = webpxi_new_chunk_of("VP8L", NULL, webpxi_vp8l_size_bound(width, height));
    *bound = webpxi_new_file_measure(file, &longest, 1);
    if (*bound > WEBPXI_MAX_FILE_SIZE) WEBPXI_FAIL(WEBPX_LIMIT, "with this metadata the file could pass WebP's 4 GiB");
    return NULL;
}

static const webpx_error *webpxi_place_in_file(void *owner, size_t size, int has_alpha, uint8_t **room) {
    webpxi_new_chunk chunk = webpxi_new_chunk_of("VP8L", NULL, size);
    WEBPXI_TRY(webpxi_new_file_write((webpxi_new_file *)owner, has_alpha ? WEBPXI_ALPHA_FLAG : 0, &chunk, 1));
    *room = chunk.place;
    return NULL;
}

static inline const webpx_error *webpxi_encode_lossless(webpxi_new_file *file, const webpxi_input *input) {
    const webpx_encode_options *options = &file->options;
    webpxi_thread_pool pool;
    webpxi_vp8l_encoder encoder;
    webpxi_vp8l_request request;
    if (!input->pixels) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the pixels are NULL");
    WEBPXI_TRY(webpxi_check_dst(options));
    memset(&request, 0, sizeof request);
    request.effort = options->effort;
    request.discard_hidden_color = options->discard_hidden_color;
    request.max_error = options->max_error;
    request.progress = webpxi_progress_of(options->progress, options->progress_user);
    request.sink = webpxi_place_in_file;
    request.owner = file;
    webpxi_pool_open(&pool, options->threads);
    webpxi_vp8l_encoder_init(&encoder, &file->memory, &pool);
    const webpx_error *error = webpxi_vp8l_encode_picture(&encoder, input, &request);
    webpxi_pool_close(&pool);
    return error;
}

WEBPX_API const webpx_error *webpx_vp8l_encode(const void *pixels, int width, int height,
                                               const webpx_encode_options *options, webpx_buffer *out) {
    webpxi_new_file file;
    webpxi_input input;
    uint64_t bound;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    const webpx_error *error = webpxi_open_lossless(&file, &input, pixels, width, height, options, &bound);
    return webpxi_new_file_close(&file, error ? error : webpxi_encode_lossless(&file, &input), out);
}

WEBPX_API size_t webpx_vp8l_bound(int width, int height, const webpx_encode_options *options) {
    webpxi_new_file file;
    webpxi_input input;
    uint64_t bound;
    return webpxi_open_lossless(&file, &input, NULL, width, height, options, &bound) ? 0 : (size_t)bound;
}

#endif
#ifndef WEBPX_NO_LOSSY_ENCODER

/* ======== src/encode/lossy.h ======== */

/* The lossy encoder's entry point. */
#ifndef WEBPXI_ENCODE_LOSSY_H
#define WEBPXI_ENCODE_LOSSY_H

#endif
#endif

/* ======== src/encode/animation/encoder.h ======== */

/* The animation encoder's entry points. Each canvas is coded as it arrives; only its duration and disposal wait. */
#ifndef WEBPXI_ANIMATION_ENCODER_H
#define WEBPXI_ANIMATION_ENCODER_H

/* ======== src/encode/animation/frame_store.h ======== */

/* The ANMF chunks written so far (RFC 9649, section 2.7.1.1), in a list of segments that never move. */
#ifndef WEBPXI_ANIMATION_FRAME_STORE_H
#define WEBPXI_ANIMATION_FRAME_STORE_H

enum {
    WEBPXI_ANMF_FIELDS = 16,
    WEBPXI_ANMF_DURATION = WEBPXI_CHUNK_START + 12, /* offsets from the chunk's start */
    WEBPXI_ANMF_METHODS = WEBPXI_CHUNK_START + 15,
    WEBPXI_ANMF_DISPOSE = 1,
    WEBPXI_ANMF_DO_NOT_BLEND = 2,
    WEBPXI_MAX_DURATION = 0xffffff
};

/* Its bytes follow it. */
typedef struct webpxi_segment {
    struct webpxi_segment *older;
    size_t used, capacity;
} webpxi_segment;

typedef struct webpxi_frame_store {
    webpxi_segment *newest;
    uint64_t size, limit;
    int64_t count;
    uint8_t *last; /* the last frame's chunk, whose duration and disposal the next frame may change */
} webpxi_frame_store;

/* Segments are not working blocks, since the lossless encoder releases those that were made during its call. */
static inline const webpx_error *webpxi_store_reserve(webpxi_frame_store *store, webpxi_memory *memory, uint64_t size) {
    if (store->size + size > store->limit) WEBPXI_FAIL(WEBPX_LIMIT, "the animation would pass WebP's 4 GiB");
    if (store->newest && store->newest->capacity - store->newest->used >= size) return NULL;
    /* Growing by an eighth keeps both the waste and the number of allocations small. */
    const uint64_t capacity = size + store->size / 8 + 4096;
    webpxi_segment *segment = (webpxi_segment *)webpxi_alloc_result(memory, sizeof *segment + capacity);
    if (!segment) return webpxi_memory_error(memory);
    segment->older = store->newest;
    segment->used = 0;
    segment->capacity = (size_t)capacity;
    store->newest = segment;
    return NULL;
}

static inline uint8_t *webpxi_store_end(const webpxi_frame_store *store) {
    return (uint8_t *)(store->newest + 1) + store->newest->used;
}

/* Writes a frame of no duration after the last one. Until it is kept, another draft replaces it. */
WEBPXI_NOINLINE const webpx_error *webpxi_store_draft(webpxi_frame_store *store, webpxi_memory *memory, webpx_rect area,
                                                      int blends, webpxi_new_chunk *chunks, int count) {
    const int fields[] = {area.x / 2, area.y / 2, area.width - 1, area.height - 1, 0};
    webpxi_new_chunk frame = webpxi_new_chunk_of("ANMF", NULL, WEBPXI_ANMF_FIELDS + webpxi_chunks_size(chunks, count));
    WEBPXI_TRY(webpxi_store_reserve(store, memory, webpxi_chunks_size(&frame, 1)));
    webpxi_write_chunks(&frame, 1, webpxi_store_end(store));
    for (int i = 0; i < 5; i++) webpxi_store_le24(frame.place + 3 * i, fields[i]);
    webpxi_store_end(store)[WEBPXI_ANMF_METHODS] = blends ? 0 : WEBPXI_ANMF_DO_NOT_BLEND;
    webpxi_write_chunks(chunks, count, frame.place + WEBPXI_ANMF_FIELDS);
    return NULL;
}

static inline void webpxi_store_keep_draft(webpxi_frame_store *store, int disposes_of_last) {
    if (disposes_of_last) store->last[WEBPXI_ANMF_METHODS] |= WEBPXI_ANMF_DISPOSE;
    store->last = webpxi_store_end(store);
    const size_t size = WEBPXI_CHUNK_START + (size_t)webpxi_load_le32(store->last + 4);
    store->newest->used += size;
    store->size += size;
    store->count++;
}

/* Lengthens the last frame, and gives the time that did not fit in it. */
static inline int webpxi_store_prolong(webpxi_frame_store *store, int duration_ms) {
    const int before = (int)webpxi_load_le24(store->last + WEBPXI_ANMF_DURATION);
    const int added = WEBPXI_MIN(duration_ms, WEBPXI_MAX_DURATION - before);
    webpxi_store_le24(store->last + WEBPXI_ANMF_DURATION, before + added);
    return duration_ms - added;
}

/* Copies all the frames, so that they end at `end`. */
static inline void webpxi_store_copy(const webpxi_frame_store *store, uint8_t *end) {
    for (const webpxi_segment *segment = store->newest; segment; segment = segment->older)
        memcpy(end -= segment->used, segment + 1, segment->used);
}

static inline void webpxi_store_release(webpxi_frame_store *store, const webpx_allocator *allocator) {
    while (store->newest) {
        webpxi_segment *segment = store->newest;
        store->newest = segment->older;
        webpxi_allocator_free(allocator, segment);
    }
}

#endif

/* ======== src/encode/animation/lossless_frame.h ======== */

/* Plans a lossless frame: its disposal, and which unchanged pixels to make transparent. */
#ifndef WEBPXI_ANIMATION_LOSSLESS_FRAME_H
#define WEBPXI_ANIMATION_LOSSLESS_FRAME_H

/* ======== src/encode/animation/canvases.h ======== */

/* The canvases that an animation encoder keeps, and the rectangles in which they differ. */
#ifndef WEBPXI_ANIMATION_CANVASES_H
#define WEBPXI_ANIMATION_CANVASES_H

/* All are packed ARGB. Colour under alpha 0 is black, unless it is to be kept. */
typedef struct webpxi_canvases {
    int width, height, keeps_hidden_color;
    uint32_t *wanted;    /* the caller's latest */
    uint32_t *reference; /* each pixel as it was wanted when a frame last drew it */
    uint32_t *shown;     /* what a decoder made of that; NULL if no frame is lossy */
    uint32_t *frame;     /* the picture for the codec, packed at its own width */
    uint32_t *row;
    int is_opaque;        /* `wanted` is */
    webpx_rect pending;   /* outside this, `wanted` equals `reference` */
    webpx_rect last_area; /* of the last frame, which disposal would clear */
    webpxi_progress progress;
    int unreported;
} webpxi_canvases;

/* One way to get from `reference` to `wanted`. */
typedef struct webpxi_frame_plan {
    webpx_rect area;
    int disposes_of_last, blends;
    uint64_t cost; /* estimated, in bytes */
} webpxi_frame_plan;

/* Lets the caller cancel a pass over rows. */
WEBPXI_NOINLINE const webpx_error *webpxi_count_work(webpxi_canvases *canvases, int pixels) {
    canvases->unreported += pixels;
    if (canvases->unreported < WEBPXI_PIXELS_PER_REPORT) return NULL;
    canvases->unreported = 0;
    return webpxi_progress_report(&canvases->progress, 0, 1);
}

static inline size_t webpxi_canvas_place(const webpxi_canvases *canvases, int x, int y) {
    return (size_t)y * (size_t)canvases->width + (size_t)x;
}

static inline size_t webpxi_argb_size(int pixels) {
    return (size_t)pixels * sizeof(uint32_t);
}

/* Grows `bounds` to hold the pixels in which two rows differ, and says whether any does. `a` and `b` start at x. */
WEBPXI_NOINLINE int webpxi_bound_difference(webpx_rect *bounds, const uint32_t *a, const uint32_t *b, int x, int y,
                                            int count) {
    if (!memcmp(a, b, webpxi_argb_size(count))) return 0;
    /* Columns that are inside already need no look. */
    const int left = bounds->width ? WEBPXI_MIN(bounds->x - x, count - 1) : count;
    int first = 0, end = count;
    while (first < left && a[first] == b[first]) first++;
    const int right = WEBPXI_MAX(bounds->width ? bounds->x + bounds->width - x : 0, first + 1);
    while (end > right && a[end - 1] == b[end - 1]) end--;
    *bounds = webpxi_rect_union(*bounds, webpxi_rect_of(x + first, y, end - first, 1));
    return 1;
}

/* Reads the caller's canvas into `wanted`, which holds nothing yet if `is_fresh`. */
static inline const webpx_error *webpxi_take_canvas(webpxi_canvases *canvases, const webpxi_input *input, int is_fresh,
                                                    int *has_changed) {
    const int width = canvases->width, steps = canvases->keeps_hidden_color ? 0 : WEBPXI_INPUT_CLEAR_HIDDEN;
    *has_changed = is_fresh;
    canvases->is_opaque = 1;
    for (int y = 0; y < canvases->height; y++) {
        uint32_t *const wanted = canvases->wanted + webpxi_canvas_place(canvases, 0, y);
        canvases->is_opaque &= webpxi_input_row(input, y, is_fresh ? wanted : canvases->row, steps);
        if (!is_fresh && webpxi_bound_difference(&canvases->pending, canvases->row, wanted, 0, y, width)) {
            memcpy(wanted, canvases->row, webpxi_argb_size(width));
            *has_changed = 1;
        }
        WEBPXI_TRY(webpxi_count_work(canvases, width));
    }
    return NULL;
}

/* The part of row y of `reference` that a frame would be laid over: after disposal, if its plan has that. */
WEBPXI_NOINLINE const uint32_t *webpxi_row_beneath(const webpxi_canvases *canvases, const webpxi_frame_plan *plan,
                                                   int y) {
    const webpx_rect area = plan->area;
    const uint32_t *reference = canvases->reference + webpxi_canvas_place(canvases, area.x, y);
    const webpx_rect cleared = webpxi_rect_intersection(canvases->last_area, webpxi_rect_of(area.x, y, area.width, 1));
    if (!plan->disposes_of_last || !cleared.width) return reference;
    memcpy(canvases->row, reference, webpxi_argb_size(area.width));
    memset(canvases->row + (cleared.x - area.x), 0, webpxi_argb_size(cleared.width));
    return canvases->row;
}

/* A frame's offsets are even, and it has at least one pixel. */
static inline webpx_rect webpxi_frame_area_around(webpx_rect bounds) {
    if (!bounds.width) return webpxi_rect_of(0, 0, 1, 1);
    return webpxi_rect_union(bounds, webpxi_rect_of(bounds.x & ~1, bounds.y & ~1, 1, 1));
}

/* Starts a plan with the smallest area that holds every difference. */
WEBPXI_NOINLINE const webpx_error *webpxi_find_changed_area(webpxi_canvases *canvases, int disposes_of_last,
                                                            webpxi_frame_plan *plan) {
    const webpx_rect search =
        disposes_of_last ? webpxi_rect_union(canvases->pending, canvases->last_area) : canvases->pending;
    webpx_rect bounds = {0, 0, 0, 0};
    memset(plan, 0, sizeof *plan);
    plan->area = search;
    plan->disposes_of_last = disposes_of_last;
    for (int y = search.y; y < search.y + search.height; y++) {
        webpxi_bound_difference(&bounds, canvases->wanted + webpxi_canvas_place(canvases, search.x, y),
                                webpxi_row_beneath(canvases, plan, y), search.x, y, search.width);
        WEBPXI_TRY(webpxi_count_work(canvases, search.width));
    }
    if (!disposes_of_last) canvases->pending = bounds;
    plan->area = webpxi_frame_area_around(bounds);
    return NULL;
}

/* Disposal can only help a canvas that has transparency. */
static inline int webpxi_disposal_choices(const webpxi_canvases *canvases) {
    return canvases->is_opaque ? 1 : 2;
}

/* A frame that does not blend is read where it lies. */
static inline webpxi_input webpxi_frame_input(const webpxi_canvases *canvases, const webpxi_frame_plan *plan) {
    const webpx_rect area = plan->area;
    const uint32_t *const pixels =
        plan->blends ? canvases->frame : canvases->wanted + webpxi_canvas_place(canvases, area.x, area.y);
    const size_t stride = webpxi_argb_size(plan->blends ? area.width : canvases->width);
    return webpxi_input_of_argb(pixels, area.width, area.height, (ptrdiff_t)stride);
}

static inline const webpx_error *webpxi_dispose_of_last(webpxi_canvases *canvases) {
    const webpx_rect area = canvases->last_area;
    for (int y = area.y; y < area.y + area.height; y++) {
        const size_t place = webpxi_canvas_place(canvases, area.x, y);
        memset(canvases->reference + place, 0, webpxi_argb_size(area.width));
        if (canvases->shown) memset(canvases->shown + place, 0, webpxi_argb_size(area.width));
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    canvases->pending = webpxi_rect_union(canvases->pending, area);
    return NULL;
}

#endif

enum {
    /* Fewer unchanged pixels in a row are drawn all the same: a hole costs its edges, and spoils the prediction of the
       pixels around it. 8 to 16 did best on screen recordings and sprites. */
    WEBPXI_SHORTEST_HOLE = 8,
    /* An estimate takes one strip in up to 8, and about this many pixels or more. That came within 1% of coding every
       candidate in full, in a third of the time. */
    WEBPXI_ESTIMATE_STRIP_ROWS = 8,
    WEBPXI_ESTIMATE_PIXELS = 1 << 13,
    WEBPXI_ESTIMATE_MOST_STEP = 8
};

/* Draws row y of a frame that blends, and gives how many pixels it left transparent. Gives -1 if blending cannot make
   the row, since only opaque pixels blend exactly. */
WEBPXI_NOINLINE int webpxi_draw_lossless_row(const webpxi_canvases *canvases, const webpxi_frame_plan *plan, int y,
                                             uint32_t *to) {
    const uint32_t *const wanted = canvases->wanted + webpxi_canvas_place(canvases, plan->area.x, y);
    const uint32_t *const beneath = webpxi_row_beneath(canvases, plan, y);
    const int width = plan->area.width;
    int transparent = 0;
    for (int x = 0; x < width;) {
        const int start = x;
        while (x + 4 <= width && !memcmp(wanted + x, beneath + x, webpxi_argb_size(4))) x += 4;
        while (x < width && wanted[x] == beneath[x]) x++;
        if (start && x < width && x - start < WEBPXI_SHORTEST_HOLE) {
            for (int i = start; i < x; i++) to[i] = wanted[i] >= WEBPXI_ARGB_BLACK ? wanted[i] : 0;
        } else {
            memset(to + start, 0, webpxi_argb_size(x - start));
            transparent += x - start;
        }
        for (; x < width && wanted[x] != beneath[x]; x++) {
            if (wanted[x] < WEBPXI_ARGB_BLACK) return -1;
            to[x] = wanted[x];
        }
    }
    return transparent;
}

/* Draws one in `step` strips of the frame, one below the other. *rows is how many that makes, or 0 if the plan blends
   and that is impossible or leaves nothing out. */
WEBPXI_NOINLINE const webpx_error *webpxi_draw_lossless_frame(webpxi_canvases *canvases, const webpxi_frame_plan *plan,
                                                              int step, int *rows) {
    const webpx_rect area = plan->area;
    int count = 0, is_useful = !plan->blends;
    *rows = 0;
    for (int y = 0; y < area.height; y++) {
        const int is_taken = y / WEBPXI_ESTIMATE_STRIP_ROWS % step == step / 2;
        uint32_t *const to = canvases->frame + (size_t)count * (size_t)area.width;
        if (!plan->blends && is_taken)
            memcpy(to, canvases->wanted + webpxi_canvas_place(canvases, area.x, area.y + y),
                   webpxi_argb_size(area.width));
        /* A row that is not taken must still be checked, if it can have transparency. */
        if (plan->blends && (is_taken || !canvases->is_opaque)) {
            const int transparent = webpxi_draw_lossless_row(canvases, plan, area.y + y, to);
            if (transparent < 0) return NULL;
            is_useful |= transparent > 0;
        }
        count += is_taken;
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    *rows = is_useful ? count : 0;
    return NULL;
}

static const webpx_error *webpxi_note_size(void *owner, size_t size, int has_alpha, uint8_t **room) {
    (void)has_alpha;
    *(uint64_t *)owner = size;
    *room = NULL;
    return NULL;
}

/* The estimate is the size of a sample at the first effort. */
WEBPXI_NOINLINE const webpx_error *webpxi_weigh_lossless_plan(webpxi_canvases *canvases, webpxi_vp8l_encoder *encoder,
                                                              webpxi_frame_plan plan, webpxi_frame_plan *best) {
    const webpx_rect area = plan.area;
    const int strips = area.height / WEBPXI_ESTIMATE_STRIP_ROWS,
              samples = area.width * area.height / WEBPXI_ESTIMATE_PIXELS;
    const int step = webpxi_clamp(WEBPXI_MIN(strips, samples), 1, WEBPXI_ESTIMATE_MOST_STEP);
    webpxi_vp8l_request request;
    int rows;
    WEBPXI_TRY(webpxi_draw_lossless_frame(canvases, &plan, step, &rows));
    if (!rows) return NULL;
    const webpxi_input sample = webpxi_input_of_argb(canvases->frame, area.width, rows, 0);
    memset(&request, 0, sizeof request);
    request.effort = 1;
    request.progress = canvases->progress;
    request.sink = webpxi_note_size;
    request.owner = &plan.cost;
    WEBPXI_TRY(webpxi_vp8l_encode_picture(encoder, &sample, &request));
    plan.cost = plan.cost * (uint32_t)area.height / (uint32_t)rows;
    if (plan.cost <= best->cost) *best = plan;
    return NULL;
}

/* A plan that has no rival is not estimated, unless `needs_cost`. */
static inline const webpx_error *webpxi_plan_lossless_frame(webpxi_canvases *canvases, webpxi_vp8l_encoder *encoder,
                                                            int needs_cost, webpxi_frame_plan *best) {
    const int choices = webpxi_disposal_choices(canvases);
    best->cost = UINT64_MAX;
    for (int disposes = 0; disposes < choices; disposes++) {
        webpxi_frame_plan plan;
        WEBPXI_TRY(webpxi_find_changed_area(canvases, disposes, &plan));
        plan.blends = 1;
        WEBPXI_TRY(webpxi_weigh_lossless_plan(canvases, encoder, plan, best));
        plan.blends = 0;
        if (choices == 1 && best->cost == UINT64_MAX && !needs_cost)
            *best = plan;
        else
            WEBPXI_TRY(webpxi_weigh_lossless_plan(canvases, encoder, plan, best));
    }
    return NULL;
}

/* After a lossless frame, all of its area is as wanted. */
static inline const webpx_error *webpxi_show_lossless_frame(webpxi_canvases *canvases, const webpxi_frame_plan *plan) {
    const webpx_rect area = plan->area;
    for (int y = 0; y < area.height; y++) {
        const size_t place = webpxi_canvas_place(canvases, area.x, area.y + y);
        const uint32_t *const wanted = canvases->wanted + place, *const drawn = canvases->frame + y * area.width;
        memcpy(canvases->reference + place, wanted, webpxi_argb_size(area.width));
        for (int x = 0; canvases->shown && x < area.width; x++)
            if (!plan->blends || drawn[x]) canvases->shown[place + (size_t)x] = wanted[x];
        WEBPXI_TRY(webpxi_count_work(canvases, area.width));
    }
    memset(&canvases->pending, 0, sizeof canvases->pending);
    return NULL;
}

#endif

enum { WEBPXI_ANIM_PAYLOAD = 6, WEBPXI_MAX_LOOP_COUNT = 65535 };

/* Shares of a frame's progress, in percent. */
enum { WEBPXI_PLANNED_AT = 10, WEBPXI_CODED_AT = 98 };

struct webpx_anim_encoder {
    webpxi_new_file file;
    webpx_anim_options options;
    webpxi_input input;
    webpxi_thread_pool pool;
    webpxi_vp8l_encoder lossless;
    webpxi_canvases canvases;
    webpxi_frame_store store;
    webpxi_frame_plan plan; /* of the draft */
    uint64_t draft_size;    /* of its picture's chunks */
    int64_t last_key_frame;
    int is_in_step;            /* the canvases describe the frames in the store; else the next is a key frame */
    int has_alpha, is_a_still; /* some canvas had transparency; one canvas has made one frame */
};

static void webpxi_lay_out_animation(webpxi_layout *layout, void *owner) {
    webpx_anim_encoder *encoder = (webpx_anim_encoder *)owner;
    webpxi_canvases *canvases = &encoder->canvases;
    webpx_encode_options *options = &encoder->file.options;
    webpx_bytes *const metadata[] = {&options->icc, &options->exif, &options->xmp};
    const int size = canvases->width * canvases->height;
    canvases->wanted = WEBPXI_LAY_OUT(layout, uint32_t, size);
    canvases->reference = WEBPXI_LAY_OUT(layout, uint32_t, size);
    canvases->frame = WEBPXI_LAY_OUT(layout, uint32_t, size);
    canvases->row = WEBPXI_LAY_OUT(layout, uint32_t, canvases->width);
    for (int i = 0; i < 3; i++) {
        uint8_t *const copy = WEBPXI_LAY_OUT(layout, uint8_t, metadata[i]->size);
        if (copy && metadata[i]->size)
            metadata[i]->data = (uint8_t *)memcpy(copy, metadata[i]->data, metadata[i]->size);
    }
}

static inline const webpx_error *webpxi_check_animation(const webpxi_new_file *file,
                                                        const webpx_anim_options *options) {
    const int side = WEBPXI_MAX(file->width, file->height);
    if ((unsigned)options->coding > (unsigned)WEBPX_ANIM_MIXED)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the coding is not a webpx_anim_coding");
    if (options->coding != WEBPX_ANIM_LOSSLESS && side > WEBPXI_VP8_MAX_SIDE)
        WEBPXI_FAIL(WEBPX_LIMIT, "a lossy animation is at most 16383 pixels a side");
    if (side > WEBPXI_VP8L_MAX_SIDE) WEBPXI_FAIL(WEBPX_LIMIT, "a lossless animation is at most 16384 pixels a side");
    if (options->loop_count < 0 || options->loop_count > WEBPXI_MAX_LOOP_COUNT)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "loop_count must be 1 to 65535, or 0 to play for ever");
    if (options->key_interval < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "key_interval must not be negative");
    if (file->options.format == WEBPX_YUV420)
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "an animation's canvases cannot be WEBPX_YUV420");
    if (file->options.max_bytes) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "max_bytes is for still pictures only");
    if (options->coding != WEBPX_ANIM_LOSSLESS)
        WEBPXI_FAIL(WEBPX_UNSUPPORTED, "lossy frames need the encoder that WEBPX_NO_LOSSY_ENCODER leaves out");
    return webpxi_check_dst(&file->options);
}

static inline const webpx_error *webpxi_start_animation(webpx_anim_encoder *encoder) {
    webpxi_new_file *file = &encoder->file;
    const webpx_encode_options *options = &file->options;
    const webpxi_new_chunk anim = webpxi_new_chunk_of("ANIM", NULL, WEBPXI_ANIM_PAYLOAD);
    WEBPXI_TRY(webpxi_check_animation(file, &encoder->options));
    WEBPXI_TRY(webpxi_input_open(&encoder->input, NULL, file->width, file->height, options->stride, options->format,
                                 options->premultiplied));
    file->is_extended = 1;
    const uint64_t empty_size = webpxi_new_file_measure(file, &anim, 1);
    if (empty_size > WEBPXI_MAX_FILE_SIZE)
        WEBPXI_FAIL(WEBPX_LIMIT, "with this metadata the file would pass WebP's 4 GiB");
    encoder->store.limit = WEBPXI_MAX_FILE_SIZE - empty_size;
    encoder->canvases.width = file->width;
    encoder->canvases.height = file->height;
    encoder->canvases.keeps_hidden_color = options->keep_hidden_color;
    webpxi_pool_open(&encoder->pool, options->threads);
    webpxi_vp8l_encoder_init(&encoder->lossless, &file->memory, &encoder->pool);
    return webpxi_alloc_planned(&file->memory, webpxi_lay_out_animation, encoder, 0);
}

WEBPX_API void webpx_anim_encoder_close(webpx_anim_encoder *encoder) {
    if (!encoder) return;
    webpxi_memory memory = encoder->file.memory;
    webpxi_pool_close(&encoder->pool);
    webpxi_store_release(&encoder->store, &memory.allocator);
    webpxi_memory_release(&memory);
}

WEBPX_API const webpx_error *webpx_anim_encoder_open(int width, int height, const webpx_encode_options *options,
                                                     const webpx_anim_options *anim_options, webpx_anim_encoder **out) {
    webpxi_new_file file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    *out = NULL;
    WEBPXI_TRY(webpxi_new_file_open(&file, width, height, options));
    webpx_anim_encoder *encoder = (webpx_anim_encoder *)webpxi_alloc_zeroed(&file.memory, sizeof *encoder);
    if (!encoder) return webpxi_memory_error(&file.memory);
    encoder->file = file;
    if (anim_options) encoder->options = *anim_options;
    const webpx_error *error = webpxi_start_animation(encoder);
    if (error) webpx_anim_encoder_close(encoder);
    if (!error) *out = encoder;
    return error;
}

static inline webpxi_frame_plan webpxi_key_frame_plan(const webpxi_canvases *canvases) {
    const webpxi_frame_plan plan = {{0, 0, canvases->width, canvases->height}, 0, 0, 0};
    return plan;
}

static const webpx_error *webpxi_draft_lossless_chunk(void *owner, size_t size, int has_alpha, uint8_t **room) {
    webpx_anim_encoder *encoder = (webpx_anim_encoder *)owner;
    webpxi_new_chunk chunk = webpxi_new_chunk_of("VP8L", NULL, size);
    (void)has_alpha;
    WEBPXI_TRY(webpxi_store_draft(&encoder->store, &encoder->file.memory, encoder->plan.area, encoder->plan.blends,
                                  &chunk, 1));
    *room = chunk.place;
    return NULL;
}

static inline const webpx_error *webpxi_draft_lossless_frame(webpx_anim_encoder *encoder, int is_key,
                                                             const webpxi_progress *progress) {
    webpxi_canvases *canvases = &encoder->canvases;
    webpxi_frame_plan *plan = &encoder->plan;
    webpxi_vp8l_request request;
    int rows;
    *plan = webpxi_key_frame_plan(canvases);
    if (!is_key) WEBPXI_TRY(webpxi_plan_lossless_frame(canvases, &encoder->lossless, 0, plan));
    if (plan->blends) WEBPXI_TRY(webpxi_draw_lossless_frame(canvases, plan, 1, &rows));
    const webpxi_input input = webpxi_frame_input(canvases, plan);
    memset(&request, 0, sizeof request);
    request.effort = encoder->file.options.effort;
    request.discard_hidden_color = !canvases->keeps_hidden_color;
    request.max_error = encoder->file.options.max_error;
    request.progress = *progress;
    request.sink = webpxi_draft_lossless_chunk;
    request.owner = encoder;
    return webpxi_vp8l_encode_picture(&encoder->lossless, &input, &request);
}

/* Appends a frame of no duration that brings the canvas to what is wanted. The store changes only if it succeeds. */
static inline const webpx_error *webpxi_append_frame(webpx_anim_encoder *encoder, int must_be_key,
                                                     const webpxi_progress *progress) {
    webpxi_canvases *canvases = &encoder->canvases;
    const webpxi_progress coding = webpxi_progress_part(progress, WEBPXI_PLANNED_AT, WEBPXI_CODED_AT, 100);
    const int interval = encoder->options.key_interval;
    const int is_key = must_be_key || (interval && encoder->store.count - encoder->last_key_frame >= interval);
    WEBPXI_TRY(webpxi_draft_lossless_frame(encoder, is_key, &coding));
    canvases->progress = webpxi_progress_part(progress, WEBPXI_CODED_AT, WEBPXI_CODED_AT, 100);
    if (encoder->plan.disposes_of_last) WEBPXI_TRY(webpxi_dispose_of_last(canvases));
    WEBPXI_TRY(webpxi_show_lossless_frame(canvases, &encoder->plan));
    WEBPXI_TRY(webpxi_progress_report(progress, 1, 1));
    if (is_key) encoder->last_key_frame = encoder->store.count;
    canvases->last_area = encoder->plan.area;
    encoder->has_alpha |= !canvases->is_opaque;
    webpxi_store_keep_draft(&encoder->store, encoder->plan.disposes_of_last);
    return NULL;
}

WEBPX_API const webpx_error *webpx_anim_encoder_add(webpx_anim_encoder *encoder, const void *pixels, int duration_ms) {
    if (!encoder) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the encoder is NULL");
    if (!pixels) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the pixels are NULL");
    if (duration_ms < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the duration must not be negative");
    webpxi_progress progress = webpxi_progress_of(encoder->file.options.progress, encoder->file.options.progress_user);
    int is_fresh = !encoder->is_in_step, has_changed;
    encoder->is_in_step = 0;
    encoder->input.pixels = (const uint8_t *)pixels;
    encoder->canvases.progress = webpxi_progress_part(&progress, 0, 0, 1);
    WEBPXI_TRY(webpxi_take_canvas(&encoder->canvases, &encoder->input, is_fresh, &has_changed));
    int needs_frame = has_changed || encoder->options.keep_duplicates;
    if (!needs_frame) WEBPXI_TRY(webpxi_progress_report(&progress, 1, 1));
    do {
        if (needs_frame) WEBPXI_TRY(webpxi_append_frame(encoder, is_fresh, &progress));
        encoder->is_a_still = needs_frame && encoder->store.count == 1;
        duration_ms = webpxi_store_prolong(&encoder->store, duration_ms);
        /* What is left of the duration goes to frames that change nothing. */
        encoder->canvases.progress = progress = webpxi_progress_part(&progress, 1, 1, 1);
        needs_frame = 1;
        is_fresh = 0;
    } while (duration_ms);
    encoder->is_in_step = 1;
    return NULL;
}

/* The first frame fills the canvas, so its chunks are a still picture's. */
static inline const webpx_error *webpxi_write_as_still(const webpx_anim_encoder *encoder, webpxi_new_file *file) {
    const uint8_t *const chunks = encoder->store.last + WEBPXI_CHUNK_START + WEBPXI_ANMF_FIELDS;
    webpxi_new_chunk body =
        webpxi_new_chunk_of(NULL, chunks, encoder->store.size - WEBPXI_CHUNK_START - WEBPXI_ANMF_FIELDS);
    file->is_extended = !memcmp(chunks, "ALPH", 4);
    return webpxi_new_file_write(file, encoder->has_alpha ? WEBPXI_ALPHA_FLAG : 0, &body, 1);
}

static inline const webpx_error *webpxi_write_as_animation(const webpx_anim_encoder *encoder, webpxi_new_file *file) {
    uint8_t fields[8];
    webpxi_store_le32(fields, encoder->options.background);
    webpxi_store_le32(fields + 4, (uint32_t)encoder->options.loop_count);
    webpxi_new_chunk body[2];
    body[0] = webpxi_new_chunk_of("ANIM", fields, WEBPXI_ANIM_PAYLOAD);
    body[1] = webpxi_new_chunk_of(NULL, NULL, encoder->store.size);
    WEBPXI_TRY(
        webpxi_new_file_write(file, WEBPXI_ANIMATION_FLAG | (encoder->has_alpha ? WEBPXI_ALPHA_FLAG : 0), body, 2));
    if (body[1].place) webpxi_store_copy(&encoder->store, body[1].place + body[1].size);
    return NULL;
}

WEBPX_API const webpx_error *webpx_anim_encoder_finish(webpx_anim_encoder *encoder, webpx_buffer *out) {
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    memset(out, 0, sizeof *out);
    if (!encoder) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the encoder is NULL");
    if (!encoder->store.count) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "the animation has no frames");
    webpxi_new_file file = encoder->file;
    file.memory.newest = NULL; /* the working memory stays the encoder's */
    const webpx_error *error =
        encoder->is_a_still ? webpxi_write_as_still(encoder, &file) : webpxi_write_as_animation(encoder, &file);
    return webpxi_new_file_close(&file, error, out);
}

#endif

/* ======== src/encode/metadata.h ======== */

/* Replaces a file's metadata, and copies its other chunks as they are. */
#ifndef WEBPXI_ENCODE_METADATA_H
#define WEBPXI_ENCODE_METADATA_H

/* What a walk over the chunks has found. */
typedef struct webpxi_kept_chunks {
    int width, height, flags;
    int had_vp8x, needs_vp8x, has_alph, has_picture;
    uint64_t size;
} webpxi_kept_chunks;

static inline const webpx_error *webpxi_note_vp8x(webpxi_kept_chunks *kept, webpx_bytes payload) {
    if (payload.size < WEBPXI_VP8X_PAYLOAD) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8X chunk is too short");
    kept->had_vp8x = 1;
    kept->flags = payload.data[0] & (WEBPXI_ANIMATION_FLAG | WEBPXI_ALPHA_FLAG);
    kept->width = (int)webpxi_load_le24(payload.data + 4) + 1;
    kept->height = (int)webpxi_load_le24(payload.data + 7) + 1;
    return NULL;
}

/* A simple file has its size and alpha only in its bitstream's header. */
static inline const webpx_error *webpxi_note_still_picture(webpxi_kept_chunks *kept, const webpxi_chunk *chunk) {
    const uint8_t *const data = chunk->payload.data;
    int width, height;
    if (webpxi_chunk_is(chunk, "VP8L")) {
        if (chunk->size < WEBPXI_VP8L_HEADER_SIZE || data[0] != WEBPXI_VP8L_SIGNATURE)
            WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8L chunk has no lossless header");
        const uint32_t fields = webpxi_load_le32(data + 1);
        width = (int)(fields % WEBPXI_VP8L_MAX_SIDE) + 1;
        height = (int)((fields >> WEBPXI_VP8L_SIZE_BITS) % WEBPXI_VP8L_MAX_SIDE) + 1;
        if (fields >> 2 * WEBPXI_VP8L_SIZE_BITS & 1) kept->flags = WEBPXI_ALPHA_FLAG;
    } else {
        if (chunk->size < WEBPXI_VP8_TAG_SIZE || memcmp(data + 3, webpxi_vp8_signature, 3) != 0)
            WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 chunk has no key frame header");
        width = (int)webpxi_load_le16(data + 6) & WEBPXI_VP8_MAX_SIDE;
        height = (int)webpxi_load_le16(data + 8) & WEBPXI_VP8_MAX_SIDE;
        if (!width || !height) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the VP8 width or height is 0");
        kept->flags = kept->has_alph ? WEBPXI_ALPHA_FLAG : 0;
    }
    if (kept->had_vp8x && (width != kept->width || height != kept->height))
        WEBPXI_FAIL(WEBPX_INVALID_DATA, "the canvas size differs from the picture's");
    kept->width = width;
    kept->height = height;
    kept->has_picture = 1;
    return NULL;
}

static inline const webpx_error *webpxi_note_kept_chunk(webpxi_kept_chunks *kept, const webpxi_chunk *chunk) {
    if (kept->flags & WEBPXI_ANIMATION_FLAG) {
        kept->has_picture |= webpxi_chunk_is(chunk, "ANMF");
    } else if (!kept->has_picture && (webpxi_chunk_is(chunk, "VP8 ") || webpxi_chunk_is(chunk, "VP8L"))) {
        return webpxi_note_still_picture(kept, chunk);
    }
    /* A simple file starts with its picture. */
    kept->needs_vp8x |= kept->had_vp8x || !kept->has_picture;
    kept->has_alph |= webpxi_chunk_is(chunk, "ALPH");
    return NULL;
}

/* Measures the chunks that stay, and copies them unless `to` is NULL. */
WEBPXI_NOINLINE const webpx_error *webpxi_keep_chunks(webpxi_riff riff, webpxi_kept_chunks *kept, uint8_t *to) {
    const uint8_t *const file_end = riff.file.data + WEBPXI_MIN(riff.end, riff.file.end);
    webpxi_chunk chunk;
    memset(kept, 0, sizeof *kept);
    for (int is_first = 1; webpxi_riff_next(&riff, &chunk); is_first = 0) {
        if (chunk.overruns && kept->has_picture && !webpxi_chunk_is(&chunk, "ANMF")) return NULL; /* as decoders do */
        if (chunk.overruns) WEBPXI_FAIL(WEBPX_INVALID_DATA, "a chunk runs past the end of the RIFF");
        if (!webpxi_chunk_is_whole(&chunk)) return webpxi_file_is_cut_short();
        if (is_first && webpxi_chunk_is(&chunk, "VP8X")) WEBPXI_TRY(webpxi_note_vp8x(kept, chunk.payload));
        if (webpxi_chunk_is(&chunk, "VP8X") || webpxi_chunk_is(&chunk, "ICCP") || webpxi_chunk_is(&chunk, "EXIF") ||
            webpxi_chunk_is(&chunk, "XMP "))
            continue;
        WEBPXI_TRY(webpxi_note_kept_chunk(kept, &chunk));
        const size_t size = WEBPXI_CHUNK_START + chunk.payload.size;
        if (to) memcpy(to + kept->size, chunk.tag, size);
        /* The pad byte is copied too, since libwebp lets a VP8 partition run into it. */
        if (to && size % 2) to[kept->size + size] = chunk.tag + size < file_end ? chunk.tag[size] : 0;
        kept->size += size + size % 2;
    }
    if (webpxi_riff_is_cut_short(&riff)) return webpxi_file_is_cut_short();
    if (!kept->has_picture) WEBPXI_FAIL(WEBPX_INVALID_DATA, "the file has no picture");
    return NULL;
}

static inline int webpxi_dst_overlaps(const webpx_encode_options *options, webpx_bytes bytes) {
    const uintptr_t dst = (uintptr_t)options->dst, start = (uintptr_t)bytes.data;
    return dst && bytes.size && (dst < start ? start - dst < options->dst_size : dst - start < bytes.size);
}

static inline const webpx_error *webpxi_replace_metadata(webpxi_new_file *file, const void *old, size_t size) {
    const webpx_encode_options *options = &file->options;
    webpxi_kept_chunks kept;
    webpxi_riff riff;
    WEBPXI_TRY(webpxi_check_dst(options));
    WEBPXI_TRY(webpxi_riff_open(old, size, &riff));
    if (webpxi_dst_overlaps(options, webpxi_feed_bytes(&riff.file, 0, riff.file.end)) ||
        webpxi_dst_overlaps(options, options->icc) || webpxi_dst_overlaps(options, options->exif) ||
        webpxi_dst_overlaps(options, options->xmp))
        WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst overlaps the file or the metadata");
    WEBPXI_TRY(webpxi_keep_chunks(riff, &kept, NULL));
    webpxi_new_chunk body = webpxi_new_chunk_of(NULL, NULL, kept.size);
    file->width = kept.width;
    file->height = kept.height;
    file->is_extended = kept.needs_vp8x;
    WEBPXI_TRY(webpxi_new_file_write(file, kept.flags, &body, 1));
    return webpxi_keep_chunks(riff, &kept, body.place);
}

WEBPX_API const webpx_error *webpx_set_metadata(const void *file, size_t size, const webpx_encode_options *options,
                                                webpx_buffer *out) {
    webpxi_new_file new_file;
    if (!out) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "out is NULL");
    const webpx_error *error = webpxi_new_file_open(&new_file, 1, 1, options);
    return webpxi_new_file_close(&new_file, error ? error : webpxi_replace_metadata(&new_file, file, size), out);
}

#endif
#endif

#endif
#endif

/*
MIT License

Copyright (c) 2026 The webpx authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

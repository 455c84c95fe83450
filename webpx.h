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
   Grey is (19595 R + 38470 G + 7471 B + 32768) >> 16. WEBPX_YUV420 is for decoding lossy pictures only. */
typedef enum webpx_format {
    WEBPX_RGBA,
    WEBPX_BGRA,
    WEBPX_RGBX,
    WEBPX_BGRX,
    WEBPX_RGB,
    WEBPX_BGR,
    WEBPX_GRAY,
    WEBPX_GRAY_ALPHA,
    WEBPX_YUV420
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

/* ---- Decoding ---- */

typedef struct webpx_decode_options {
    webpx_format format;
    int plain_upsampling; /* repeat chroma samples, as dwebp -nofancy; no effect on lossless pictures */
    int skip_loop_filter; /* as dwebp -nofilter; no effect on lossless pictures */
    int premultiply;      /* no effect on formats without alpha */
    int flip;             /* bottom row first */
    int allow_truncated;  /* succeed with what there is; see valid_rows */
    int threads;          /* at most this many; 0 and 1: the calling thread only */
    uint64_t max_pixels;  /* of the source picture or canvas; 0: 16384 * 16384 */
    size_t max_memory;    /* bytes that we hold at once, output included; 0: no cap */
    int max_frames;       /* 0: no cap */
    void *dst;            /* decode here instead of allocating; may be read back as well as written */
    size_t dst_size;      /* the last row needs no padding */
    ptrdiff_t dst_stride; /* 0: rows are packed; never negative. Planes are always packed: Y, U, V, then A if any */
    int (*progress)(void *user, float done); /* done rises from 0 to 1; non-zero cancels */
    void *progress_user;
    webpx_allocator allocator;
} webpx_decode_options;

typedef struct webpx_image {
    uint8_t *pixels; /* the Y plane for WEBPX_YUV420 */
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
    int frame_count, loop_count;
    uint32_t background;        /* 0xAARRGGBB; a hint, never painted */
    webpx_bytes icc, exif, xmp; /* point into the file */
} webpx_info;

typedef struct webpx_vp8_header {
    int width, height, x_scale, y_scale; /* the scales are reported, not applied */
    int version, show_frame;
    uint32_t first_partition_size;
} webpx_vp8_header;

typedef struct webpx_anim webpx_anim;

typedef struct webpx_frame {
    const uint8_t *pixels;
    int width, height;
    ptrdiff_t stride;
    int duration_ms, valid_rows;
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

/* A dst_size that is enough for any picture of this size; 0 on overflow, or if the size or options make no sense. */
WEBPX_API size_t webpx_decode_size(int width, int height, const webpx_decode_options *options);

/* Releases the pixels, unless they are in the caller's dst, and zeroes the struct. NULL is ignored. */
WEBPX_API void webpx_image_free(webpx_image *image);

/* Starts stepping through an animation; a still picture has one frame. The file is borrowed until webpx_anim_close,
   and the options are copied. */
WEBPX_API const webpx_error *webpx_anim_open(const void *file, size_t size, const webpx_decode_options *options,
                                             webpx_anim **out);

/* Gives the next whole composited canvas, valid until the next call. After the last, the error is WEBPX_END. */
WEBPX_API const webpx_error *webpx_anim_next(webpx_anim *anim, webpx_frame *out);

/* Goes back to before the first frame. */
WEBPX_API void webpx_anim_rewind(webpx_anim *anim);

/* NULL is ignored. */
WEBPX_API void webpx_anim_close(webpx_anim *anim);

#endif

/* ---- Lossless encoding ---- */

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

#endif

/* Releases the bytes, unless they are in the caller's dst, and zeroes the struct. NULL is ignored. */
WEBPX_API void webpx_buffer_free(webpx_buffer *buffer);

#ifdef __cplusplus
}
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

/* Releases all working memory. */
static inline void webpxi_memory_release(webpxi_memory *memory) {
    while (memory->newest) webpxi_unlink_block(memory, &memory->newest);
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

typedef struct webpxi_progress {
    int (*callback)(void *user, float done);
    void *user;
} webpxi_progress;

/* For the calling thread only. */
static inline const webpx_error *webpxi_progress_report(const webpxi_progress *progress, int done, int total) {
    if (progress->callback && progress->callback(progress->user, (float)done / (float)total))
        WEBPXI_FAIL(WEBPX_CANCELLED, "cancelled by the progress callback");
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
    WEBPXI_CPU_NEON
} webpxi_cpu;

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

/* ======== src/base/threads.h ======== */

/* The system's threads behind one small interface. Without them no thread ever starts and locks do nothing, so
   callers need only the path that they have anyway for a thread that cannot start. */
#ifndef WEBPXI_THREADS_H
#define WEBPXI_THREADS_H

enum { WEBPXI_MAX_THREADS = 16 };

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
#include <pthread.h>

typedef pthread_t webpxi_thread_handle;
typedef struct webpxi_monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
} webpxi_monitor;

#endif

typedef struct webpxi_thread {
    void (*work)(void *shared, int worker);
    void *shared;
    int worker;
    webpxi_thread_handle handle;
} webpxi_thread;

/* A monitor is a lock with one condition. Starting a thread and initialising a monitor return 0 on failure. */
#if !WEBPXI_THREADS

static inline int webpxi_thread_start(webpxi_thread *thread) {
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
    thread->work(thread->shared, thread->worker);
    return 0;
}

static inline int webpxi_thread_start(webpxi_thread *thread) {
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
    thread->work(thread->shared, thread->worker);
    return NULL;
}

static inline int webpxi_thread_start(webpxi_thread *thread) {
    return pthread_create(&thread->handle, NULL, webpxi_thread_main, thread) == 0;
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

/* Runs work(shared, 0) on the calling thread, beside work(shared, 1) and so on for up to `threads` workers in all,
   and waits for them. Fewer may start, so worker 0 must be able to finish the job alone. */
static inline void webpxi_run_workers(int threads, void (*work)(void *shared, int worker), void *shared) {
    webpxi_thread others[WEBPXI_MAX_THREADS - 1];
    int started = 0;
    for (; started + 1 < WEBPXI_MIN(threads, (int)WEBPXI_MAX_THREADS); started++) {
        others[started].work = work;
        others[started].shared = shared;
        others[started].worker = started + 1;
        if (!webpxi_thread_start(&others[started])) break;
    }
    work(shared, 0);
    while (started) webpxi_thread_join(&others[--started]);
}

#endif

/* ======== src/buffer.h ======== */

/* The release of what the encoders return. */
#ifndef WEBPXI_BUFFER_H
#define WEBPXI_BUFFER_H

WEBPX_API void webpx_buffer_free(webpx_buffer *buffer) {
    if (!buffer) return;
    webpxi_allocator_free(&buffer->private_allocator, buffer->private_block);
    memset(buffer, 0, sizeof *buffer);
}

#endif

/* What both halves use. */
#if !defined(WEBPX_NO_DECODER) || !defined(WEBPX_NO_ENCODER)

/* ======== src/base/formats.h ======== */

/* Facts about the public pixel formats. */
#ifndef WEBPXI_FORMATS_H
#define WEBPXI_FORMATS_H

/* Of the Y plane for WEBPX_YUV420; 0 for a value that is no format. */
static inline int webpxi_bytes_per_pixel(webpx_format format) {
    static const uint8_t sizes[] = {4, 4, 4, 4, 3, 3, 1, 2, 1};
    return (unsigned)format < sizeof sizes ? sizes[format] : 0;
}

static inline int webpxi_format_has_alpha(webpx_format format) {
    return format == WEBPX_RGBA || format == WEBPX_BGRA || format == WEBPX_GRAY_ALPHA;
}

static inline int webpxi_format_is_red_first(webpx_format format) {
    return format == WEBPX_RGBA || format == WEBPX_RGBX || format == WEBPX_RGB;
}

#endif

/* ======== src/dsp/vectors.h ======== */

/* The intrinsics headers, and unaligned loads and stores for every family of kernels. */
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
#endif

#if WEBPXI_AVX2
#include <immintrin.h>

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
#endif

#if WEBPXI_NEON
#include <arm_neon.h>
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

#ifndef WEBPX_NO_DECODER

/* ======== src/base/pipeline.h ======== */

/* Runs units of work, such as bands of rows, through a chain of stages. Each stage takes the units in order, one at a
   time, so it needs no locks of its own; different stages run at once when there are threads. */
#ifndef WEBPXI_PIPELINE_H
#define WEBPXI_PIPELINE_H

enum { WEBPXI_MAX_STAGES = 6 };

/* May run on any thread, so it must not allocate. */
typedef const webpx_error *(*webpxi_stage)(void *state, int unit);

typedef struct webpxi_pipeline {
    webpxi_stage stages[WEBPXI_MAX_STAGES];
    int stage_count;
    void *state;
    int unit_count;
    int depth; /* units under way at most, so that unit % depth can name a buffer; 1 means one thread */
    int threads;
    webpxi_progress progress;
} webpxi_pipeline;

typedef struct webpxi_schedule {
    const webpxi_pipeline *pipeline;
    webpxi_monitor monitor;
    int done[WEBPXI_MAX_STAGES], busy[WEBPXI_MAX_STAGES];
    int end; /* the first unit that is not to be run */
    const webpx_error *error;
} webpxi_schedule;

static inline const webpx_error *webpxi_pipeline_run_serially(const webpxi_pipeline *pipeline) {
    for (int unit = 0; unit < pipeline->unit_count; unit++) {
        for (int stage = 0; stage < pipeline->stage_count; stage++)
            WEBPXI_TRY(pipeline->stages[stage](pipeline->state, unit));
        WEBPXI_TRY(webpxi_progress_report(&pipeline->progress, unit + 1, pipeline->unit_count));
    }
    return NULL;
}

/* A worker stays with its stage while it can, which keeps the slowest stage always running. -1: none is ready. */
static inline int webpxi_schedule_pick(const webpxi_schedule *schedule, int preferred) {
    const int count = schedule->pipeline->stage_count;
    for (int i = 0; i < count; i++) {
        const int stage = (preferred + i) % count;
        const int available = stage ? schedule->done[stage - 1] : schedule->done[count - 1] + schedule->pipeline->depth;
        if (!schedule->busy[stage] && schedule->done[stage] < WEBPXI_MIN(available, schedule->end)) return stage;
    }
    return -1;
}

/* The earliest unit's error wins, and earlier units still finish, exactly as on one thread. */
static inline void webpxi_schedule_stop_at(webpxi_schedule *schedule, int unit, const webpx_error *error) {
    if (unit >= schedule->end) return;
    schedule->end = unit;
    schedule->error = error;
}

static inline void webpxi_schedule_work(void *shared, int worker) {
    webpxi_schedule *schedule = (webpxi_schedule *)shared;
    const webpxi_pipeline *pipeline = schedule->pipeline;
    const int last = pipeline->stage_count - 1;
    int preferred = 0, reported = 0;
    webpxi_monitor_enter(&schedule->monitor);
    for (;;) {
        const int stage = webpxi_schedule_pick(schedule, preferred);
        if (worker == 0 && reported < schedule->done[last] && schedule->end) {
            reported = schedule->done[last];
            webpxi_monitor_leave(&schedule->monitor);
            const webpx_error *error = webpxi_progress_report(&pipeline->progress, reported, pipeline->unit_count);
            webpxi_monitor_enter(&schedule->monitor);
            if (error) webpxi_schedule_stop_at(schedule, 0, error);
        } else if (schedule->done[last] >= schedule->end) {
            break;
        } else if (stage < 0) {
            webpxi_monitor_wait(&schedule->monitor);
        } else {
            const int unit = schedule->done[stage];
            schedule->busy[stage] = 1;
            if (webpxi_schedule_pick(schedule, 0) >= 0) webpxi_monitor_wake_all(&schedule->monitor);
            webpxi_monitor_leave(&schedule->monitor);
            const webpx_error *error = pipeline->stages[stage](pipeline->state, unit);
            webpxi_monitor_enter(&schedule->monitor);
            schedule->busy[stage] = 0;
            schedule->done[stage] += !error;
            if (error) webpxi_schedule_stop_at(schedule, unit, error);
            if (stage == last && pipeline->progress.callback) webpxi_monitor_wake_all(&schedule->monitor);
            preferred = stage;
        }
    }
    webpxi_monitor_wake_all(&schedule->monitor);
    webpxi_monitor_leave(&schedule->monitor);
}

static inline const webpx_error *webpxi_pipeline_run(const webpxi_pipeline *pipeline) {
    const int threads = WEBPXI_MIN(pipeline->threads, WEBPXI_MIN(pipeline->stage_count, pipeline->depth));
    webpxi_schedule schedule;
    memset(&schedule, 0, sizeof schedule);
    if (!WEBPXI_THREADS || threads < 2 || !webpxi_monitor_init(&schedule.monitor))
        return webpxi_pipeline_run_serially(pipeline);
    schedule.pipeline = pipeline;
    schedule.end = pipeline->unit_count;
    webpxi_run_workers(threads, webpxi_schedule_work, &schedule);
    webpxi_monitor_destroy(&schedule.monitor);
    return schedule.error;
}

#endif

/* ======== src/output/output.h ======== */

/* Where a decoded picture goes: its limits, its layout, and its memory or the caller's. */
#ifndef WEBPXI_OUTPUT_H
#define WEBPXI_OUTPUT_H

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

/* ======== src/dsp/pixels/sse2.h ======== */

/* Rows of pixels from one format to another, in SSE2. */
#ifndef WEBPXI_PIXELS_SSE2_H
#define WEBPXI_PIXELS_SSE2_H

#if WEBPXI_SSE2

/* 3 * own + other, for the four U, V pairs at `at`. */
WEBPXI_INLINE __m128i webpxi_chroma_column_sse2(const webpxi_yuv_row *row, int at) {
    const __m128i own = _mm_unpacklo_epi8(webpxi_load64(row->own_chroma + at), _mm_setzero_si128());
    const __m128i other = _mm_unpacklo_epi8(webpxi_load64(row->other_chroma + at), _mm_setzero_si128());
    return _mm_add_epi16(_mm_add_epi16(own, own), _mm_add_epi16(own, other));
}

/* The chroma of eight pixels, in the high bytes of 16-bit lanes. */
WEBPXI_INLINE void webpxi_upsample_sse2(const webpxi_yuv_row *row, int x, __m128i *u, __m128i *v) {
    __m128i even, odd;
    if (row->other_chroma) {
        const __m128i middle = webpxi_chroma_column_sse2(row, x);
        const __m128i base = _mm_add_epi16(_mm_add_epi16(middle, middle), _mm_add_epi16(middle, _mm_set1_epi16(8)));
        even = _mm_srli_epi16(_mm_add_epi16(base, webpxi_chroma_column_sse2(row, x - 2)), 4);
        odd = _mm_srli_epi16(_mm_add_epi16(base, webpxi_chroma_column_sse2(row, x + 2)), 4);
    } else {
        even = odd = _mm_unpacklo_epi8(webpxi_load64(row->own_chroma + x), _mm_setzero_si128());
    }
    const __m128i first = _mm_set1_epi32(0xffff);
    *u = _mm_slli_epi16(_mm_or_si128(_mm_and_si128(even, first), _mm_slli_epi32(odd, 16)), 8);
    *v = _mm_slli_epi16(_mm_or_si128(_mm_srli_epi32(even, 16), _mm_andnot_si128(first, odd)), 8);
}

WEBPXI_INLINE __m128i webpxi_scale_sse2(__m128i high_bytes, int factor) {
    return _mm_mulhi_epu16(high_bytes, _mm_set1_epi16((short)factor));
}

static void webpxi_yuv_to_quads_sse2(const webpxi_yuv_row *source, uint8_t *to, int count, int red_first) {
    const webpxi_yuv_row row = *source;
    const __m128i zero = _mm_setzero_si128();
    for (int x = 0; x < count; x += 8, to += 32) {
        __m128i u, v;
        webpxi_upsample_sse2(&row, x, &u, &v);
        const __m128i y = webpxi_scale_sse2(_mm_unpacklo_epi8(zero, webpxi_load64(row.luma + x)), WEBPXI_Y_GAIN);
        const __m128i less_green =
            _mm_add_epi16(webpxi_scale_sse2(u, WEBPXI_U_TO_G), webpxi_scale_sse2(v, WEBPXI_V_TO_G));
        __m128i r = _mm_add_epi16(y, webpxi_scale_sse2(v, WEBPXI_V_TO_R));
        __m128i g = _mm_add_epi16(y, _mm_set1_epi16(WEBPXI_G_BIAS));
        __m128i b = _mm_add_epi16(y, webpxi_scale_sse2(u, WEBPXI_U_TO_B));
        r = _mm_srli_epi16(_mm_subs_epu16(r, _mm_set1_epi16(WEBPXI_R_BIAS)), 6);
        g = _mm_srli_epi16(_mm_subs_epu16(g, less_green), 6);
        b = _mm_srli_epi16(_mm_subs_epu16(b, _mm_set1_epi16(WEBPXI_B_BIAS)), 6);
        const __m128i a = row.alpha ? _mm_unpacklo_epi8(webpxi_load64(row.alpha + x), zero) : _mm_set1_epi16(255);
        const __m128i first_third = red_first ? _mm_packus_epi16(r, b) : _mm_packus_epi16(b, r);
        const __m128i second_fourth = _mm_packus_epi16(g, a);
        const __m128i front = _mm_unpacklo_epi8(first_third, second_fourth);
        const __m128i back = _mm_unpackhi_epi8(first_third, second_fourth);
        webpxi_store128(to, _mm_unpacklo_epi16(front, back));
        webpxi_store128(to + 16, _mm_unpackhi_epi16(front, back));
    }
}

static void webpxi_argb_to_quads_sse2(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                      uint32_t forced_bits) {
    const __m128i red_blue = _mm_set1_epi16(0xff);
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        __m128i pixels = _mm_or_si128(webpxi_load128(argb + x), _mm_set1_epi32((int)forced_bits));
        if (red_first) {
            const __m128i swapped = _mm_shufflehi_epi16(_mm_shufflelo_epi16(pixels, 0xb1), 0xb1);
            pixels = _mm_or_si128(_mm_and_si128(red_blue, swapped), _mm_andnot_si128(red_blue, pixels));
        }
        webpxi_store128(to + 4 * x, pixels);
    }
    webpxi_argb_to_quads_scalar(argb + x, to + 4 * x, count - x, red_first, forced_bits);
}

WEBPXI_INLINE __m128i webpxi_times_alpha_sse2(__m128i channels, __m128i alpha) {
    return _mm_srli_epi16(webpxi_scale_sse2(_mm_mullo_epi16(channels, alpha), WEBPXI_RECIPROCAL_255), 7);
}

static void webpxi_premultiply_sse2(uint8_t *quads, int count) {
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const __m128i pixels = webpxi_load128(quads + 4 * x);
        const __m128i green_alpha = _mm_srli_epi16(pixels, 8);
        const __m128i alpha = _mm_shufflehi_epi16(_mm_shufflelo_epi16(green_alpha, 0xf5), 0xf5);
        const __m128i even = webpxi_times_alpha_sse2(_mm_and_si128(pixels, _mm_set1_epi16(0xff)), alpha);
        const __m128i odd = webpxi_times_alpha_sse2(_mm_or_si128(green_alpha, _mm_set1_epi32(0xff0000)), alpha);
        webpxi_store128(quads + 4 * x, _mm_or_si128(even, _mm_slli_epi16(odd, 8)));
    }
    webpxi_premultiply_scalar(quads + 4 * x, count - x);
}

static void webpxi_split_chroma_sse2(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count) {
    const __m128i low_bytes = _mm_set1_epi16(0xff);
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        const __m128i left = webpxi_load128(pairs + 2 * x), right = webpxi_load128(pairs + 2 * x + 16);
        webpxi_store128(u + x, _mm_packus_epi16(_mm_and_si128(left, low_bytes), _mm_and_si128(right, low_bytes)));
        webpxi_store128(v + x, _mm_packus_epi16(_mm_srli_epi16(left, 8), _mm_srli_epi16(right, 8)));
    }
    webpxi_split_chroma_scalar(pairs + 2 * x, u + x, v + x, count - x);
}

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

static void webpxi_argb_to_quads_neon(const uint32_t *argb, uint8_t *to, int count, int red_first,
                                      uint32_t forced_bits) {
    static const uint8_t orders[2][16] = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
                                          {2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15}};
    const uint8x16_t order = vld1q_u8(orders[red_first]);
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        const uint32x4_t pixels = vorrq_u32(vld1q_u32(argb + x), vdupq_n_u32(forced_bits));
        vst1q_u8(to + 4 * x, vqtbl1q_u8(vreinterpretq_u8_u32(pixels), order));
    }
    webpxi_argb_to_quads_scalar(argb + x, to + 4 * x, count - x, red_first, forced_bits);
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

static void webpxi_split_chroma_neon(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count) {
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        const uint8x16x2_t planes = vld2q_u8(pairs + 2 * x);
        vst1q_u8(u + x, planes.val[0]);
        vst1q_u8(v + x, planes.val[1]);
    }
    webpxi_split_chroma_scalar(pairs + 2 * x, u + x, v + x, count - x);
}

#endif
#endif

typedef struct webpxi_pixel_kernels {
    void (*yuv_to_quads)(const webpxi_yuv_row *row, uint8_t *to, int count, int red_first);
    void (*argb_to_quads)(const uint32_t *argb, uint8_t *to, int count, int red_first, uint32_t forced_bits);
    void (*argb_to_triples)(const uint32_t *argb, uint8_t *to, int count, int red_first);
    void (*premultiply)(uint8_t *quads, int count);
    void (*split_chroma)(const uint8_t *pairs, uint8_t *u, uint8_t *v, int count);
} webpxi_pixel_kernels;

static inline void webpxi_pixel_kernels_init(webpxi_pixel_kernels *kernels, webpxi_cpu cpu) {
    kernels->yuv_to_quads = webpxi_yuv_to_quads_scalar;
    kernels->argb_to_quads = webpxi_argb_to_quads_scalar;
    kernels->argb_to_triples = webpxi_argb_to_triples_scalar;
    kernels->premultiply = webpxi_premultiply_scalar;
    kernels->split_chroma = webpxi_split_chroma_scalar;
    if (cpu == WEBPXI_CPU_SCALAR) return;
#if WEBPXI_SSE2
    kernels->yuv_to_quads = webpxi_yuv_to_quads_sse2;
    kernels->argb_to_quads = webpxi_argb_to_quads_sse2;
    kernels->premultiply = webpxi_premultiply_sse2;
    kernels->split_chroma = webpxi_split_chroma_sse2;
#endif
#if WEBPXI_AVX2
    if (cpu != WEBPXI_CPU_AVX2) return;
    kernels->yuv_to_quads = webpxi_yuv_to_quads_avx2;
    kernels->argb_to_quads = webpxi_argb_to_quads_avx2;
    kernels->argb_to_triples = webpxi_argb_to_triples_avx2;
    kernels->premultiply = webpxi_premultiply_avx2;
#endif
#if WEBPXI_NEON
    kernels->yuv_to_quads = webpxi_yuv_to_quads_neon;
    kernels->argb_to_quads = webpxi_argb_to_quads_neon;
    kernels->argb_to_triples = webpxi_argb_to_triples_neon;
    kernels->premultiply = webpxi_premultiply_neon;
    kernels->split_chroma = webpxi_split_chroma_neon;
#endif
}

#endif

typedef struct webpxi_output {
    webpx_image image; /* the decoder sets valid_rows */
    int flip, premultiply, plain_upsampling;
    webpxi_pixel_kernels kernels;
} webpxi_output;

static inline const webpx_decode_options *webpxi_decode_options_or_defaults(const webpx_decode_options *options) {
    static const webpx_decode_options defaults = {WEBPX_RGBA, 0, 0,    0, 0, 0,    0,    0,
                                                  0,          0, NULL, 0, 0, NULL, NULL, {NULL, NULL, NULL}};
    return options ? options : &defaults;
}

/* The stride, and the bytes from the first pixel to the last; UINT64_MAX if they cannot be counted. */
static inline const webpx_error *webpxi_output_measure(int width, int height, int has_alpha,
                                                       const webpx_decode_options *options, uint64_t *stride,
                                                       uint64_t *size) {
    const uint64_t row_size = (uint64_t)width * (uint64_t)webpxi_bytes_per_pixel(options->format);
    const uint64_t rows = (uint64_t)height;
    if (!row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "format is not a webpx_format");
    if (options->dst_stride < 0) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_stride is negative; use flip instead");
    if (options->format == WEBPX_YUV420) {
        *stride = row_size;
        *size = row_size * rows * (has_alpha ? 2 : 1) + 2 * ((row_size + 1) / 2) * ((rows + 1) / 2);
        return NULL;
    }
    *stride = options->dst_stride ? (uint64_t)options->dst_stride : row_size;
    if (*stride < row_size) WEBPXI_FAIL(WEBPX_BAD_ARGUMENT, "dst_stride is shorter than a row");
    *size = *stride > UINT64_MAX / rows ? UINT64_MAX : *stride * (rows - 1) + row_size;
    return NULL;
}

static inline const webpx_error *webpxi_check_pixel_limit(int width, int height, const webpx_decode_options *options) {
    if ((uint64_t)width * (uint64_t)height > (options->max_pixels ? options->max_pixels : 16384 * 16384))
        WEBPXI_FAIL(WEBPX_LIMIT, "the picture has more pixels than max_pixels allows");
    return NULL;
}

static inline void webpxi_output_place_planes(webpx_image *image) {
    const size_t luma_size = (size_t)image->width * (size_t)image->height;
    image->uv_stride = (image->width + 1) / 2;
    const size_t chroma_size = (size_t)image->uv_stride * (size_t)((image->height + 1) / 2);
    image->u = image->pixels + luma_size;
    image->v = image->u + chroma_size;
    image->a = image->has_alpha ? image->v + chroma_size : NULL;
}

/* Whatever this returns, webpxi_output_close may follow; after success it must. */
static inline const webpx_error *webpxi_output_open(webpxi_output *output, int width, int height, int has_alpha,
                                                    const webpx_decode_options *options, webpxi_memory *memory) {
    webpx_image *image = &output->image;
    uint64_t stride, size;
    memset(output, 0, sizeof *output);
    WEBPXI_TRY(webpxi_output_measure(width, height, has_alpha, options, &stride, &size));
    WEBPXI_TRY(webpxi_check_pixel_limit(width, height, options));
    if (options->dst) {
        if (size > options->dst_size)
            WEBPXI_FAIL(WEBPX_BUFFER_TOO_SMALL, "dst_size is too small for the picture; see webpx_decode_size");
        image->pixels = (uint8_t *)options->dst;
    } else {
        image->private_block = webpxi_alloc_result(memory, size);
        if (!image->private_block) return webpxi_memory_error(memory);
        image->private_allocator = memory->allocator;
        image->pixels = (uint8_t *)image->private_block;
        /* Padding of ours would otherwise show the caller old heap contents. */
        if (options->dst_stride) memset(image->pixels, 0, (size_t)size);
    }
    image->width = width;
    image->height = height;
    image->stride = (ptrdiff_t)stride;
    image->format = options->format;
    image->has_alpha = has_alpha;
    if (image->format == WEBPX_YUV420) webpxi_output_place_planes(image);
    output->flip = options->flip;
    output->premultiply = options->premultiply && webpxi_format_has_alpha(options->format);
    output->plain_upsampling = options->plain_upsampling;
    webpxi_pixel_kernels_init(&output->kernels, webpxi_cpu_level());
    return NULL;
}

/* The offset of the picture's row y in the pixels, or in the alpha plane. */
static inline ptrdiff_t webpxi_output_offset(const webpxi_output *output, int y) {
    return (output->flip ? output->image.height - 1 - y : y) * output->image.stride;
}

static inline ptrdiff_t webpxi_output_chroma_offset(const webpxi_output *output, int y) {
    return (output->flip ? (output->image.height - 1) / 2 - y / 2 : y / 2) * output->image.uv_stride;
}

static inline uint8_t *webpxi_output_row(const webpxi_output *output, int y) {
    return output->image.pixels + webpxi_output_offset(output, y);
}

static inline void webpxi_output_clear_missing_rows(const webpxi_output *output) {
    const webpx_image *image = &output->image;
    const size_t row_size = (size_t)image->width * (size_t)webpxi_bytes_per_pixel(image->format);
    for (int y = image->valid_rows; y < image->height; y++) {
        memset(webpxi_output_row(output, y), 0, row_size);
        if (image->a) memset(image->a + webpxi_output_offset(output, y), 0, row_size);
        if (image->u && y % 2 == 0) {
            memset(image->u + webpxi_output_chroma_offset(output, y), 0, (size_t)image->uv_stride);
            memset(image->v + webpxi_output_chroma_offset(output, y), 0, (size_t)image->uv_stride);
        }
    }
}

/* Hands the picture to the caller, or after an error releases it. Returns the error. */
static inline const webpx_error *webpxi_output_close(webpxi_output *output, const webpx_error *error,
                                                     webpx_image *out) {
    if (error) {
        webpxi_allocator_free(&output->image.private_allocator, output->image.private_block);
        memset(out, 0, sizeof *out);
    } else {
        webpxi_output_clear_missing_rows(output);
        *out = output->image;
    }
    return error;
}

#endif

/* ======== src/output/rows.h ======== */

/* Turns finished rows, ARGB or YUV, into the caller's format. Different rows may be put from different threads. */
#ifndef WEBPXI_OUTPUT_ROWS_H
#define WEBPXI_OUTPUT_ROWS_H

/* Pixels that pass through the stack at a time, on their way to a format that takes two steps. */
enum { WEBPXI_OUTPUT_PIECE = 16 * WEBPXI_YUV_RUN };

static inline void webpxi_argb_to_gray(const webpxi_output *output, const uint32_t *argb, uint8_t *to, int count) {
    const int keeps_alpha = output->image.format == WEBPX_GRAY_ALPHA;
    for (int x = 0; x < count; x++) {
        uint8_t bgra[4];
        webpxi_store_le32(bgra, argb[x]);
        if (output->premultiply) webpxi_premultiply_scalar(bgra, 1);
        *to++ = (uint8_t)((7471 * bgra[0] + 38470 * bgra[1] + 19595 * bgra[2] + 32768) >> 16);
        if (keeps_alpha) *to++ = bgra[3];
    }
}

/* Not for WEBPX_YUV420. */
static inline void webpxi_output_convert_argb(const webpxi_output *output, const uint32_t *argb, uint8_t *to,
                                              int count) {
    const webpx_format format = output->image.format;
    const int red_first = webpxi_format_is_red_first(format);
    switch (webpxi_bytes_per_pixel(format)) {
    case 4:
        output->kernels.argb_to_quads(argb, to, count, red_first, webpxi_format_has_alpha(format) ? 0 : 0xff000000u);
        if (output->premultiply) output->kernels.premultiply(to, count);
        break;
    case 3: output->kernels.argb_to_triples(argb, to, count, red_first); break;
    default: webpxi_argb_to_gray(output, argb, to, count);
    }
}

static inline void webpxi_output_put_argb(const webpxi_output *output, int y, const uint32_t *argb) {
    webpxi_output_convert_argb(output, argb, webpxi_output_row(output, y), output->image.width);
}

static inline void webpxi_yuv_row_advance(webpxi_yuv_row *row, int count) {
    row->luma += count;
    row->own_chroma += count;
    if (row->other_chroma) row->other_chroma += count;
    if (row->alpha) row->alpha += count;
}

/* Any count. Alpha and the destination have no margin, so a last part of a run goes through the stack. */
static inline void webpxi_yuv_to_quads(const webpxi_output *output, webpxi_yuv_row row, uint8_t *to, int count,
                                       int red_first) {
    const int rest = count % WEBPXI_YUV_RUN, whole = count - rest;
    if (whole) output->kernels.yuv_to_quads(&row, to, whole, red_first);
    if (rest) {
        uint8_t alpha[WEBPXI_YUV_RUN] = {0}, quads[4 * WEBPXI_YUV_RUN];
        webpxi_yuv_row_advance(&row, whole);
        if (row.alpha) row.alpha = (const uint8_t *)memcpy(alpha, row.alpha, (size_t)rest);
        output->kernels.yuv_to_quads(&row, quads, WEBPXI_YUV_RUN, red_first);
        memcpy(to + 4 * whole, quads, 4 * (size_t)rest);
    }
}

static inline void webpxi_output_put_planes(const webpxi_output *output, int y, const webpxi_yuv_row *row) {
    const webpx_image *image = &output->image;
    const size_t width = (size_t)image->width;
    memcpy(webpxi_output_row(output, y), row->luma, width);
    if (image->a && row->alpha) memcpy(image->a + webpxi_output_offset(output, y), row->alpha, width);
    if (image->a && !row->alpha) memset(image->a + webpxi_output_offset(output, y), 255, width);
    if (y % 2 == 0) {
        const ptrdiff_t offset = webpxi_output_chroma_offset(output, y);
        output->kernels.split_chroma(row->own_chroma, image->u + offset, image->v + offset, (int)image->uv_stride);
    }
}

static inline void webpxi_output_put_yuv_through_argb(const webpxi_output *output, uint8_t *to, webpxi_yuv_row row) {
    const int width = output->image.width, pixel_size = webpxi_bytes_per_pixel(output->image.format);
    uint32_t argb[WEBPXI_OUTPUT_PIECE];
    for (int x = 0; x < width; x += WEBPXI_OUTPUT_PIECE) {
        const int count = WEBPXI_MIN(width - x, (int)WEBPXI_OUTPUT_PIECE);
        if (x) webpxi_yuv_row_advance(&row, WEBPXI_OUTPUT_PIECE);
        webpxi_yuv_to_quads(output, row, (uint8_t *)argb, count, 0);
        for (int i = 0; WEBPXI_BIG_ENDIAN && i < count; i++) argb[i] = webpxi_swap32(argb[i]);
        webpxi_output_convert_argb(output, argb, to + x * pixel_size, count);
    }
}

/* The luma and chroma rows must be readable for two runs past their ends. */
static inline void webpxi_output_put_yuv(const webpxi_output *output, int y, webpxi_yuv_row row) {
    const webpx_format format = output->image.format;
    uint8_t *to = webpxi_output_row(output, y);
    if (format == WEBPX_YUV420) {
        webpxi_output_put_planes(output, y, &row);
        return;
    }
    if (output->plain_upsampling) row.other_chroma = NULL;
    if (!webpxi_format_has_alpha(format)) row.alpha = NULL;
    if (webpxi_bytes_per_pixel(format) == 4) {
        webpxi_yuv_to_quads(output, row, to, output->image.width, webpxi_format_is_red_first(format));
        if (output->premultiply && row.alpha) output->kernels.premultiply(to, output->image.width);
    } else {
        webpxi_output_put_yuv_through_argb(output, to, row);
    }
}

#endif

/* ======== src/image.h ======== */

/* The size and the release of what the decoders return. */
#ifndef WEBPXI_IMAGE_H
#define WEBPXI_IMAGE_H

WEBPX_API size_t webpx_decode_size(int width, int height, const webpx_decode_options *options) {
    uint64_t stride, size;
    if (width <= 0 || height <= 0) return 0;
    if (webpxi_output_measure(width, height, 1, webpxi_decode_options_or_defaults(options), &stride, &size)) return 0;
    return size > (uint64_t)PTRDIFF_MAX ? 0 : (size_t)size;
}

WEBPX_API void webpx_image_free(webpx_image *image) {
    if (!image) return;
    webpxi_allocator_free(&image->private_allocator, image->private_block);
    memset(image, 0, sizeof *image);
}

#endif
#endif

#ifndef WEBPX_NO_ENCODER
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

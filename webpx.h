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
#endif

#if WEBPXI_NEON
#include <arm_neon.h>
#endif

#endif

#ifndef WEBPX_NO_DECODER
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

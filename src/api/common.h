#ifndef WEBPXI_API_COMMON_H
#define WEBPXI_API_COMMON_H

#include <stddef.h>
#include <stdint.h>

#define WEBPX_VERSION_MAJOR 0
#define WEBPX_VERSION_MINOR 3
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

/* Your job system, in place of threads of ours. run calls job(context, i) once for each i below count, in any order and
   on any threads, and returns when all have. It may run them one after another on the calling thread, since no job
   waits for another to start. A job may wait for one that is running, and needs 64 KiB of stack. */
typedef struct webpx_jobs {
    void (*run)(void *user, void (*job)(void *context, int index), void *context, int count);
    void *user;
} webpx_jobs;

typedef struct webpx_bytes {
    const uint8_t *data;
    size_t size;
} webpx_bytes;

typedef struct webpx_rect {
    int x, y, width, height;
} webpx_rect;

/* A frame as it is stored. A still picture has one. */
typedef struct webpx_coded_frame {
    webpx_bytes data; /* its chunks: perhaps ALPH, then VP8 or VP8L. Points into the file */
    webpx_rect area;  /* x and y are even */
    int duration_ms, blends, disposes;
    int is_key, is_lossless, has_alpha; /* reported, and ignored when writing */
} webpx_coded_frame;

#ifdef __cplusplus
}
#endif

#endif

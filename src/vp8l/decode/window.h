/* The decoded pixels that backward references reach into, and the colour cache that follows them. */
#ifndef WEBPXI_VP8L_DECODE_WINDOW_H
#define WEBPXI_VP8L_DECODE_WINDOW_H

#include "../../dsp/v128.h"
#include "../format.h"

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

/* Stands for the 0 that a slot starts with. It belongs in slot 0 of any cache, so no other can come to hold it. */
#define WEBPXI_UNWRITTEN_SLOT 0x22b54b95u

WEBPXI_INLINE void webpxi_cache_insert(webpxi_color_cache cache, uint32_t pixel) {
    cache.slots[webpxi_vp8l_cache_slot(pixel, cache.bits)] = pixel;
}

/* A pixel from the cache goes back into it, which changes nothing unless its slot had not been written. */
WEBPXI_INLINE uint32_t webpxi_cache_fetch(webpxi_color_cache cache, size_t slot) {
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only a cache gives a slot */
    const uint32_t pixel = cache.slots[slot];
    if (WEBPXI_UNLIKELY(pixel == WEBPXI_UNWRITTEN_SLOT) && slot) return cache.slots[0] = 0;
    return pixel;
}

/* Whether a step's pixels and the one after them are all the same. */
WEBPXI_INLINE int webpxi_step_is_flat(const uint32_t *pixels) {
#if WEBPXI_V128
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

WEBPXI_INLINE void webpxi_fill_step(uint32_t *to, uint32_t pixel) {
    WEBPXI_UNROLL
    for (int i = 0; i < WEBPXI_COPY_STEP; i++) to[i] = pixel;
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
            webpxi_fill_step(to, pixel);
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
    if (!cache.slots) return;
    if (place + length >= period + WEBPXI_COPY_STEP) {
        webpxi_cache_insert_steps(cache, to + length, period);
    } else {
        for (size_t i = length - period; i < length; i++) webpxi_cache_insert(cache, to[i]);
    }
}

#endif

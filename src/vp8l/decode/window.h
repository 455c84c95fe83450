/* The decoded pixels that backward references reach into, and the colour cache that follows them. */
#ifndef WEBPXI_VP8L_DECODE_WINDOW_H
#define WEBPXI_VP8L_DECODE_WINDOW_H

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

WEBPXI_INLINE void webpxi_cache_insert(webpxi_color_cache cache, uint32_t pixel) {
    cache.slots[webpxi_vp8l_cache_slot(pixel, cache.bits)] = pixel;
}

/* A copy that overlaps itself repeats, and only its last period can stay in the cache. */
WEBPXI_INLINE void webpxi_cache_insert_copy(webpxi_color_cache cache, const uint32_t *to, size_t length,
                                            size_t distance) {
    const uint32_t *end = to + length, *pixel = end - WEBPXI_MIN(length, distance);
    for (; end - pixel > WEBPXI_COPY_STEP; pixel += WEBPXI_COPY_STEP) {
        uint64_t here[WEBPXI_COPY_STEP / 2], next[WEBPXI_COPY_STEP / 2];
        memcpy(here, pixel, sizeof here);
        memcpy(next, pixel + 1, sizeof next);
        if (!((here[0] ^ next[0]) | (here[1] ^ next[1]) | (here[2] ^ next[2]) | (here[3] ^ next[3]))) continue;
        WEBPXI_UNROLL
        for (int i = 0; i < WEBPXI_COPY_STEP; i++) webpxi_cache_insert(cache, pixel[i]);
    }
    for (; pixel < end; pixel++) webpxi_cache_insert(cache, *pixel);
}

WEBPXI_INLINE int webpxi_can_copy_widely(const webpxi_window *window, const uint32_t *to, size_t length,
                                         size_t distance) {
    return distance <= (size_t)(to - window->start) && length + WEBPXI_COPY_STEP <= (size_t)(window->end - to);
}

WEBPXI_INLINE void webpxi_copy_widely(uint32_t *to, size_t length, size_t distance) {
    const uint32_t *from = to - distance, *end = to + length;
    if (distance == 1) {
        uint32_t run[WEBPXI_COPY_STEP];
        WEBPXI_UNROLL
        for (int i = 0; i < WEBPXI_COPY_STEP; i++) run[i] = *from;
        do memcpy(to, run, sizeof run);
        while ((to += WEBPXI_COPY_STEP) < end);
        return;
    }
    if (distance < WEBPXI_COPY_STEP) {
        /* After one step the pattern can be had from a whole number of periods back. */
        static const uint8_t periods[WEBPXI_COPY_STEP] = {0, 8, 8, 9, 8, 10, 12, 14};
        WEBPXI_UNROLL
        for (int i = 0; i < WEBPXI_COPY_STEP; i++) to[i] = from[i];
        if ((to += WEBPXI_COPY_STEP) >= end) return;
        from = to - periods[distance];
    }
    do {
        memcpy(to, from, WEBPXI_COPY_STEP * sizeof *to);
        from += WEBPXI_COPY_STEP;
    } while ((to += WEBPXI_COPY_STEP) < end);
}

/* Writes nothing past the copy's end, and follows its source round the ring. */
WEBPXI_NOINLINE void webpxi_copy_exactly(const webpxi_window *window, uint32_t *to, size_t length, size_t distance) {
    const size_t place = (size_t)(to - window->start);
    size_t done = 0;
    if (distance > place) {
        done = WEBPXI_MIN(length, distance - place);
        memcpy(to, window->end - (distance - place), done * sizeof *to);
    }
    for (; done < length; done++) to[done] = window->start[place + done - distance];
}

#endif

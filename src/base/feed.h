/* The part of a file that is in memory: all of it for one call, and a moving stretch for a stream. Decoders keep
   places in the file, never pointers, so the bytes may move between their calls. */
#ifndef WEBPXI_FEED_H
#define WEBPXI_FEED_H

#include "platform.h"

typedef struct webpxi_feed {
    const uint8_t *data; /* the byte at `start` */
    uint64_t start, end;
} webpxi_feed;

static inline webpxi_feed webpxi_feed_of(const void *file, size_t size) {
    const webpxi_feed whole = {(const uint8_t *)file, 0, size};
    return whole;
}

/* As much of the stretch as has arrived. None of it may have been let go. */
WEBPXI_NOINLINE webpx_bytes webpxi_feed_bytes(const webpxi_feed *feed, uint64_t from, uint64_t to) {
    to = WEBPXI_MIN(to, feed->end);
    from = WEBPXI_MIN(from, to);
    const webpx_bytes bytes = {feed->data + (size_t)(from - feed->start), (size_t)(to - from)};
    return bytes;
}

#endif

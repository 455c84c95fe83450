/* What a WebPDemuxer knows of a file. */
#ifndef DROPIN_DEMUXER_H
#define DROPIN_DEMUXER_H

#include "../common/libwebp.h"

typedef struct demuxed_frame {
    webpx_coded_frame coded; /* its size is its bitstream's, or 0 before that has arrived */
    int is_complete;
} demuxed_frame;

typedef struct demuxed_chunk {
    const uint8_t *tag;
    WebPData payload;
} demuxed_chunk;

struct WebPDemuxer {
    uint32_t flags;
    int width, height; /* -1 until they are known */
    WebPMuxAnimParams animation;
    demuxed_frame *frames;
    demuxed_chunk *chunks; /* metadata, and those that are unknown */
    int frame_count, chunk_count;
};

#endif

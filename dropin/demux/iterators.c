/* demux.h's questions about a file, and its iterators. */
#include "demuxer.h"

#include "../../src/container/format.h"

int WebPGetDemuxVersion(void) {
    return LIBWEBP_VERSION;
}

uint32_t WebPDemuxGetI(const WebPDemuxer *demuxer, WebPFormatFeature feature) {
    if (!demuxer) return 0;
    switch (feature) {
    case WEBP_FF_FORMAT_FLAGS: return demuxer->flags;
    case WEBP_FF_CANVAS_WIDTH: return (uint32_t)demuxer->width;
    case WEBP_FF_CANVAS_HEIGHT: return (uint32_t)demuxer->height;
    case WEBP_FF_LOOP_COUNT: return (uint32_t)demuxer->animation.loop_count;
    case WEBP_FF_BACKGROUND_COLOR: return demuxer->animation.bgcolor;
    case WEBP_FF_FRAME_COUNT: return (uint32_t)demuxer->frame_count;
    default: return 0;
    }
}

/* Numbers count from 1, and 0 is the last. */
static int point_at_frame(WebPIterator *iterator, int number) {
    const WebPDemuxer *demuxer = iterator->private_;
    if (!demuxer || !demuxer->frame_count || !is_within(number, 0, demuxer->frame_count)) return 0;
    if (!number) number = demuxer->frame_count;
    const demuxed_frame *frame = &demuxer->frames[number - 1];
    const webpx_coded_frame *coded = &frame->coded;
    if (!coded->data.data) return 0;
    iterator->frame_num = number;
    iterator->num_frames = demuxer->frame_count;
    iterator->x_offset = coded->area.x;
    iterator->y_offset = coded->area.y;
    iterator->width = coded->area.width;
    iterator->height = coded->area.height;
    iterator->duration = coded->duration_ms;
    iterator->dispose_method = coded->disposes ? WEBP_MUX_DISPOSE_BACKGROUND : WEBP_MUX_DISPOSE_NONE;
    iterator->blend_method = coded->blends ? WEBP_MUX_BLEND : WEBP_MUX_NO_BLEND;
    iterator->complete = frame->is_complete;
    iterator->fragment = (WebPData){coded->data.data, coded->data.size};
    iterator->has_alpha = coded->has_alpha;
    return 1;
}

int WebPDemuxGetFrame(const WebPDemuxer *demuxer, int number, WebPIterator *iterator) {
    if (!iterator) return 0;
    *iterator = (WebPIterator){.private_ = (void *)demuxer};
    return point_at_frame(iterator, number);
}

int WebPDemuxNextFrame(WebPIterator *iterator) {
    return iterator && point_at_frame(iterator, iterator->frame_num + 1);
}

int WebPDemuxPrevFrame(WebPIterator *iterator) {
    return iterator && iterator->frame_num > 1 && point_at_frame(iterator, iterator->frame_num - 1);
}

void WebPDemuxReleaseIterator(WebPIterator *iterator) {
    (void)iterator; /* it owns nothing */
}

static int point_at_chunk(WebPChunkIterator *iterator, const void *tag, int number) {
    const WebPDemuxer *demuxer = iterator->private_;
    const demuxed_chunk *found = NULL;
    int count = 0;
    for (int i = 0; demuxer && tag && i < demuxer->chunk_count; i++)
        if (!memcmp(demuxer->chunks[i].tag, tag, 4) && (++count == number || !number)) found = &demuxer->chunks[i];
    if (!found) return 0;
    iterator->chunk_num = number ? number : count;
    iterator->num_chunks = count;
    iterator->chunk = found->payload;
    return 1;
}

int WebPDemuxGetChunk(const WebPDemuxer *demuxer, const char tag[4], int number, WebPChunkIterator *iterator) {
    if (!iterator) return 0;
    *iterator = (WebPChunkIterator){.private_ = (void *)demuxer};
    return point_at_chunk(iterator, tag, number);
}

static int step_to_chunk(WebPChunkIterator *iterator, int step) {
    return iterator && iterator->chunk.bytes && iterator->chunk_num + step > 0 &&
           point_at_chunk(iterator, iterator->chunk.bytes - WEBPXI_CHUNK_START, iterator->chunk_num + step);
}

int WebPDemuxNextChunk(WebPChunkIterator *iterator) {
    return step_to_chunk(iterator, 1);
}

int WebPDemuxPrevChunk(WebPChunkIterator *iterator) {
    return step_to_chunk(iterator, -1);
}

void WebPDemuxReleaseChunkIterator(WebPChunkIterator *iterator) {
    (void)iterator; /* it owns nothing */
}

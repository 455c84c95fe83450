/* Decodes one frame of any kind into a sink, as far as its bytes go. */
#ifndef WEBPXI_DECODE_PICTURE_H
#define WEBPXI_DECODE_PICTURE_H

#include "../container/frames.h"
#include "../vp8/decode/frame.h"
#include "../vp8l/decode/picture.h"
#include "alpha.h"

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

WEBPXI_BEGIN_COMPACT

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
    memset(&tag, 0, sizeof tag);
    WEBPXI_TRY(webpxi_check_frame_length(frame, file, &tag));
    if (frame->alpha_start) {
        request.alpha.decode_row = webpxi_decode_alpha_row;
        WEBPXI_TRY(webpxi_alpha_start(&decoder->alpha, webpxi_feed_bytes(file, frame->alpha_start, frame->alpha_end),
                                      !request.has_all_bytes, frame->area, &decoder->lossless, &context->memory,
                                      progress));
    }
    if (!decoder->lossy) WEBPXI_ALLOC(&context->memory, decoder->lossy, webpxi_vp8_decoder, 1);
    return webpxi_vp8_start(decoder->lossy, &request, &tag, file, &context->options, &context->pool, &context->memory,
                            &decoder->lossy_workspace);
}

WEBPXI_END_COMPACT

static const webpx_error *webpxi_put_lossless_rows(void *state, const uint32_t *argb, size_t stride, int y, int count) {
    webpxi_sink *sink = (webpxi_sink *)state;
    (void)y;
    if (!argb) webpxi_sink_note_direct(sink, count);
    for (int i = 0; argb && i < count; i++)
        WEBPXI_TRY(webpxi_sink_put(sink, argb + (size_t)i * stride + sink->taken.x));
    return NULL;
}

WEBPXI_BEGIN_COMPACT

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
    if (!decoder->is_started) return NULL;
    return decoder->frame.is_lossless ? webpxi_vp8l_give_up(&decoder->lossless, &decoder->target)
                                      : webpxi_vp8_give_up(decoder->lossy);
}

/* No byte of the file before this place will be read again for this frame. */
static inline uint64_t webpxi_picture_first_needed(const webpxi_picture_decoder *decoder) {
    const webpxi_coded_frame *frame = &decoder->frame;
    if (!decoder->is_started) return frame->alpha_start ? frame->alpha_start : frame->start;
    return frame->is_lossless ? frame->start + decoder->lossless.bytes_used
                              : webpxi_vp8_first_needed(&decoder->lossy->partitions);
}

WEBPXI_END_COMPACT

#endif

/* The VP8 encoder: a picture is analysed once, and can then be coded at any log step. */
#ifndef WEBPXI_VP8_ENCODER_H
#define WEBPXI_VP8_ENCODER_H

#include "partitions.h"
#include "reconstruction.h"
#include "segments.h"
#include "source.h"
#include "weights.h"

WEBPXI_BEGIN_COMPACT

/* Its working memory serves picture after picture. Zero it, then set the frame's memory and pool. */
typedef struct webpxi_vp8_encoder {
    webpxi_vp8_frame frame;
    webpxi_vp8_stream stream;
    webpxi_workspace frame_space, alpha_space, stream_space;
} webpxi_vp8_encoder;

/* A thread needs this many macroblocks to be worth starting. */
enum { WEBPXI_VP8_MACROBLOCKS_PER_THREAD = 512 };

static void webpxi_vp8_plan_alpha(webpxi_layout *layout, void *owner) {
    webpxi_vp8_frame *frame = (webpxi_vp8_frame *)owner;
    frame->alpha = WEBPXI_LAY_OUT(layout, uint8_t, frame->width * frame->height);
    if (frame->hidden_color != WEBPXI_HIDDEN_IS_KEPT)
        frame->block_colors = WEBPXI_LAY_OUT(layout, uint32_t, 16 * webpxi_vp8_macroblock_count(frame));
}

/* Under a cap on memory, threads go first: they are taken only if the longest stream, and its copy, would still fit. */
static inline void webpxi_vp8_fit_threads(webpxi_vp8_encoder *encoder) {
    enum { WEBPXI_VP8_LATER_BYTES = 1 << 18, WEBPXI_VP8_LATER_BYTES_A_MACROBLOCK = 1280 };
    webpxi_vp8_frame *frame = &encoder->frame;
    const int count = webpxi_vp8_macroblock_count(frame);
    const uint64_t later =
        frame->later_memory + WEBPXI_VP8_LATER_BYTES + (uint64_t)WEBPXI_VP8_LATER_BYTES_A_MACROBLOCK * (uint64_t)count;
    frame->threads = webpxi_clamp(count / WEBPXI_VP8_MACROBLOCKS_PER_THREAD, 1, frame->pool->threads);
    while (frame->memory->capped && frame->threads > 1 &&
           webpxi_planned_size(webpxi_vp8_plan_frame, frame) + later > frame->memory->room + encoder->frame_space.size)
        frame->threads--;
}

static inline const webpx_error *webpxi_vp8_open_frame(webpxi_vp8_encoder *encoder) {
    webpxi_vp8_frame *frame = &encoder->frame;
    frame->width = frame->input->width;
    frame->height = frame->input->height;
    frame->columns = (frame->width + 15) / 16;
    frame->rows = (frame->height + 15) / 16;
    frame->line = webpxi_round_up(frame->width, 4 * WEBPXI_VP8_RUN) + 2 * WEBPXI_VP8_LINE_MARGIN;
    frame->part = frame->line / 4;
    frame->are_sources_spent = 0;
    webpxi_vp8_encode_kernels_init(&frame->kernels, webpxi_cpu_level());
    webpxi_vp8_fit_threads(encoder);
    WEBPXI_TRY(webpxi_workspace_plan(frame->memory, &encoder->frame_space, webpxi_vp8_plan_frame, frame));
    for (int worker = 0; worker < frame->threads; worker++)
        memset(frame->scratch[worker].batch_state, 0, frame->kernels.state_size);
    webpxi_vp8_load_network(frame);
    if (!frame->bool_prices[0]) webpxi_vp8_price_bools(frame);
    return NULL;
}

static inline const webpx_error *webpxi_vp8_for_each(webpxi_vp8_frame *frame, int count, webpxi_job *job,
                                                     const webpxi_progress *whole, int from, int to) {
    const webpxi_progress progress = webpxi_progress_part(whole, from, to, 10);
    return webpxi_parallel_for(frame->pool, frame->threads, count, job, frame, &progress);
}

static const webpx_error *webpxi_vp8_check_opaque_row(void *state, int row, int worker) {
    const webpxi_vp8_frame *frame = (const webpxi_vp8_frame *)state;
    uint8_t all = 255;
    (void)worker;
    for (int y = 16 * row; y < WEBPXI_MIN(16 * row + 16, frame->height); y++)
        for (int x = 0; x < frame->width; x++) all &= frame->planes.a[y * frame->input->stride + x];
    return all == 255 ? NULL : webpxi_vp8_found_alpha();
}

/* The frame's input, planes, effort, hidden_color, follows_last, is_animated, keeps_reconstruction and weighed_log step
   are set. While frame->alpha is NULL, a picture with transparency gives webpxi_vp8_found_alpha(): survey it, and
   analyse it again. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8_analyse(webpxi_vp8_encoder *encoder, const webpxi_progress *progress) {
    webpxi_vp8_frame *frame = &encoder->frame;
    WEBPXI_TRY(webpxi_vp8_open_frame(encoder));
    const int bands = (frame->rows - 1) / webpxi_vp8_band_height(frame) + 1;
    if (frame->planes.a && !frame->alpha)
        WEBPXI_TRY(webpxi_vp8_for_each(frame, frame->rows, webpxi_vp8_check_opaque_row, progress, 0, 0));
    WEBPXI_TRY(webpxi_vp8_for_each(frame, bands, webpxi_vp8_convert_band, progress, 0, 5));
    WEBPXI_TRY(webpxi_vp8_for_each(frame, frame->rows, webpxi_vp8_weigh_row, progress, 5, 10));
    webpxi_vp8_count_weights(frame);
    return NULL;
}

/* Sets frame->alpha, which the analysis never reads, and the block colours. */
static inline const webpx_error *webpxi_vp8_survey(webpxi_vp8_encoder *encoder, const webpxi_progress *progress) {
    webpxi_vp8_frame *frame = &encoder->frame;
    WEBPXI_TRY(webpxi_workspace_plan(frame->memory, &encoder->alpha_space, webpxi_vp8_plan_alpha, frame));
    return webpxi_vp8_for_each(frame, frame->rows, webpxi_vp8_survey_row, progress, 0, 0);
}

/* With fewer bits than these for each macroblock's modes, a fallback level is not worth trying. */
static inline int webpxi_vp8_least_fallback(const webpxi_vp8_frame *frame) {
    static const uint8_t least_bits[WEBPXI_VP8_ONLY_DC] = {10, 8, 6, 5};
    const int bits = 8 * WEBPXI_VP8_MAX_FIRST_PARTITION / webpxi_vp8_macroblock_count(frame);
    int fallback = WEBPXI_VP8_NO_FALLBACK;
    while (fallback < WEBPXI_VP8_ONLY_DC && bits < least_bits[fallback]) fallback++;
    return fallback;
}

static inline const webpx_error *webpxi_vp8_code_passes(webpxi_vp8_encoder *encoder, int log_step,
                                                        const webpxi_progress *progress) {
    webpxi_vp8_frame *frame = &encoder->frame;
    const webpxi_progress start = webpxi_progress_part(progress, 0, 0, 1);
    const int passes = frame->effort->passes, work = 2 + frame->effort->segment_trials * frame->effort->subblock_trials;
    if (frame->are_sources_spent) WEBPXI_TRY(webpxi_vp8_analyse(encoder, &start));
    if (!frame->follows_last)
        memcpy(frame->header.token_probabilities, webpxi_vp8_default_token_probabilities,
               sizeof frame->header.token_probabilities);
    webpxi_vp8_plan_search(frame);
    webpxi_vp8_set_quality(frame, log_step);
    for (int pass = 0; pass < passes; pass++) {
        const webpxi_progress part = webpxi_progress_part(progress, pass * work, (pass + 1) * work, passes * work + 2);
        if (pass > 0) {
            webpxi_vp8_fit_tokens(frame, 1);
            webpxi_vp8_fit_flags(frame);
        }
        if (frame->effort->has_trellis) webpxi_vp8_price_tokens(frame);
        WEBPXI_TRY(webpxi_vp8_code_macroblocks(frame, &part));
    }
    const webpxi_progress end = webpxi_progress_part(progress, passes * work, passes * work + 2, passes * work + 2);
    return webpxi_vp8_write_partitions(frame, &encoder->stream, &encoder->stream_space, &end);
}

/* Leaves encoder->stream. If the modes pass the first partition's limit, it starts again and spends less on them; DC
   alone takes 3.5 bits a macroblock, which fits at any size. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8_code_frame(webpxi_vp8_encoder *encoder, int log_step,
                                                         const webpxi_progress *progress) {
    enum { WEBPXI_VP8_USUAL_MOST_MODE_BYTES = 8, WEBPXI_VP8_REACH_OF_WEIGHTS = 224 };
    webpxi_vp8_frame *frame = &encoder->frame;
    const int may_overflow =
        webpxi_vp8_macroblock_count(frame) > (int)WEBPXI_VP8_MAX_FIRST_PARTITION / WEBPXI_VP8_USUAL_MOST_MODE_BYTES;
    webpxi_progress rest = *progress;
    if (webpxi_abs(log_step - frame->weighed_log_step) > WEBPXI_VP8_REACH_OF_WEIGHTS) {
        frame->weighed_log_step = log_step;
        frame->are_sources_spent = 1;
    }
    for (frame->fallback = webpxi_vp8_least_fallback(frame);; frame->fallback++) {
        const int share = may_overflow && frame->fallback < WEBPXI_VP8_ONLY_DC ? 3 : 4;
        const webpxi_progress part = webpxi_progress_part(&rest, 0, share, 4);
        WEBPXI_TRY(webpxi_vp8_code_passes(encoder, log_step, &part));
        if (encoder->stream.writers[0].size <= WEBPXI_VP8_MAX_FIRST_PARTITION) return NULL;
        rest = webpxi_progress_part(&rest, share, 4, 4);
    }
}

WEBPXI_END_COMPACT

#endif

/* A lossy picture's two payloads, for a still file or an animation's frame. */
#ifndef WEBPXI_ENCODE_LOSSY_PICTURE_H
#define WEBPXI_ENCODE_LOSSY_PICTURE_H

#include "../vp8/encode/encoder.h"
#include "alpha.h"

WEBPXI_BEGIN_COMPACT

typedef struct webpxi_lossy_request {
    int effort, quality, alpha_quality; /* from 1 */
    webpxi_hidden_color hidden_color;
    int keeps_reconstruction; /* for webpxi_lossy_shown_row */
    int follows_last;         /* it is like the last picture, whose token probabilities then give its prices */
    int is_partial;           /* it is an animation's frame, and no key frame */
    int is_alone;             /* no picture follows, so memory is given back as soon as it has served */
    uint64_t sink_memory;     /* what the caller will allocate beyond the payloads, which a cap must leave room for */
    webpxi_planes planes;
    /* If not 0, the quality is lowered until the two payloads take at most this, padded to even sizes. They come out
       longer only if no quality will do. With alpha, `alpha_overhead` counts too. */
    uint64_t max_bytes, alpha_overhead;
    webpxi_progress progress;
} webpxi_lossy_request;

typedef struct webpxi_lossy_result {
    webpx_bytes alpha; /* empty for an opaque picture; valid until the next one */
    uint64_t vp8_size; /* of what webpxi_lossy_write_vp8 writes */
} webpxi_lossy_result;

/* Its working memory serves picture after picture, and is released with the rest of `memory`. It must not move. */
typedef struct webpxi_lossy_encoder {
    webpxi_vp8_encoder vp8;
    webpxi_alpha_encoder alpha;
    int detail; /* the mean of the last picture that was not partial */
} webpxi_lossy_encoder;

static inline void webpxi_lossy_encoder_init(webpxi_lossy_encoder *encoder, webpxi_memory *memory,
                                             webpxi_thread_pool *pool, webpxi_vp8l_encoder *for_alpha) {
    memset(encoder, 0, sizeof *encoder);
    encoder->vp8.frame.memory = memory;
    encoder->vp8.frame.pool = pool;
    encoder->alpha.lossless = for_alpha;
}

/* A size within this many 100ths of the limit ends the search, which aims for the middle of them. */
enum { WEBPXI_LOSSY_SLACK = 5 };

/* How much finer a neighbouring effort may go, since at one quality its files may be smaller. */
enum { WEBPXI_LOSSY_HEADROOM = 128 };

static inline int webpxi_size_octaves(uint64_t size) {
    return webpxi_vp8_octaves((uint32_t)WEBPXI_MIN(size, UINT32_MAX) | 1);
}

/* The secant method, on the logarithms of size and step. It keeps between the coarsest that was too large and the
   finest that fitted, and halves that range if it is slow to end. */
static inline const webpx_error *webpxi_code_within(webpxi_vp8_encoder *encoder, int log_step, uint64_t limit,
                                                    webpxi_progress rest, int *is_lowered) {
    enum { WEBPXI_SECANT_TRIES = 5, WEBPXI_USUAL_SLOPE = 220 };
    const int coarsest = webpxi_vp8_log_step_of(1) + encoder->frame.effort->log_step_offset,
              goal = webpxi_size_octaves(limit - limit * WEBPXI_LOSSY_SLACK / 200);
    int too_fine = log_step - 1, fitting = coarsest + 1, last = 0, last_size = 0;
    for (int tries = 0;; tries++) {
        const webpxi_progress part = webpxi_progress_part(&rest, 0, 2, 5);
        rest = webpxi_progress_part(&rest, 2, 5, 5);
        WEBPXI_TRY(webpxi_vp8_code_frame(encoder, log_step, &part));
        const uint64_t bytes = webpxi_vp8_stream_size(&encoder->stream);
        const int size = webpxi_size_octaves(bytes), fits = bytes <= limit;
        *is_lowered = tries > 0;
        *(fits ? &fitting : &too_fine) = log_step;
        if (fits ? bytes >= limit - limit * WEBPXI_LOSSY_SLACK / 100 || fitting == too_fine + 1 : log_step == coarsest)
            return NULL;
        const int slope = tries && log_step != last
                              ? webpxi_clamp(256 * (last_size - size) / (log_step - last), 48, 1024)
                              : (int)WEBPXI_USUAL_SLOPE;
        last = log_step;
        last_size = size;
        log_step = tries < WEBPXI_SECANT_TRIES ? log_step + 256 * (size - goal) / slope : (too_fine + fitting) / 2;
        log_step = WEBPXI_MAX(WEBPXI_MIN(log_step, fitting - 1), too_fine + 1);
    }
}

/* Size can jump by a tenth from one quantiser to the next, where many blocks are alike. A neighbouring effort jumps
   elsewhere, so it fills such a gap; if it cannot fit at all, the picture's own is coded again. */
static inline const webpx_error *webpxi_code_closely_within(webpxi_vp8_encoder *encoder, int log_step, uint64_t limit,
                                                            const webpxi_progress *progress) {
    const webpxi_vp8_effort *const own = encoder->frame.effort;
    const webpxi_vp8_effort *const neighbor = own < webpxi_vp8_efforts + 2 ? own + 1 : own - 1;
    const webpxi_progress end = webpxi_progress_part(progress, 1, 1, 1);
    for (int turn = 0;; turn++) {
        const webpxi_vp8_effort *const effort = encoder->frame.effort = turn == 1 ? neighbor : own;
        const int finest = log_step + effort->log_step_offset;
        int is_lowered;
        WEBPXI_TRY(webpxi_code_within(encoder, turn == 1 ? finest - WEBPXI_LOSSY_HEADROOM : finest, limit,
                                      turn ? end : *progress, &is_lowered));
        const uint64_t bytes = webpxi_vp8_stream_size(&encoder->stream);
        const int has_gap = is_lowered && bytes < limit - limit * WEBPXI_LOSSY_SLACK / 100;
        if (turn == 0 ? !has_gap : turn == 2 || bytes <= limit) return NULL;
    }
}

/* Gives back all that served the last picture. */
WEBPXI_NOINLINE void webpxi_lossy_encoder_release(webpxi_lossy_encoder *encoder) {
    webpxi_memory *memory = encoder->vp8.frame.memory;
    webpxi_workspace_release(memory, &encoder->vp8.frame_space);
    webpxi_workspace_release(memory, &encoder->vp8.alpha_space);
    webpxi_workspace_release(memory, &encoder->vp8.stream_space);
    webpxi_workspace_release(memory, &encoder->alpha.payload_space);
    webpxi_release_alpha_work(&encoder->alpha);
}

/* Alpha and colour take turns with the memory, so that under a cap the colour's threads cannot lower the alpha's
   effort. A picture on its own is also held to the bytes that the manual promises. */
static inline const webpx_error *webpxi_lossy_encode_alpha(webpxi_lossy_encoder *encoder,
                                                           const webpxi_lossy_request *request,
                                                           const webpxi_progress *progress) {
    enum { WEBPXI_ALPHA_TENTHS_A_PIXEL = 107, WEBPXI_ALPHA_BYTES = 3800000, WEBPXI_MOST_FILTERED_PIXELS = 1 << 18 };
    const webpxi_vp8_frame *frame = &encoder->vp8.frame;
    const int pixels = frame->width * frame->height;
    const uint64_t promised = (uint64_t)pixels * WEBPXI_ALPHA_TENTHS_A_PIXEL / 10 + WEBPXI_ALPHA_BYTES;
    /* A filtered copy of a large plane would take memory that does more good as effort. */
    const int filters = request->is_alone && pixels > WEBPXI_MOST_FILTERED_PIXELS ? 1 : frame->effort->alpha_filters;
    webpxi_memory *memory = frame->memory;
    const int was_capped = memory->capped;
    WEBPXI_TRY(webpxi_vp8_survey(&encoder->vp8, progress));
    memory->capped |= request->is_alone;
    if (memory->capped) webpxi_workspace_release(memory, &encoder->vp8.frame_space);
    const size_t withheld = request->is_alone ? memory->room - (size_t)WEBPXI_MIN(promised, memory->room) : 0;
    memory->room -= withheld;
    const webpx_error *error =
        webpxi_encode_alpha(&encoder->alpha, frame->alpha, frame->width, frame->height, request->alpha_quality,
                            frame->effort->alpha_effort, filters, progress);
    if (memory->capped) webpxi_release_alpha_work(&encoder->alpha);
    memory->room += withheld;
    memory->capped = was_capped;
    return error;
}

/* The sides are at most WEBPXI_VP8_MAX_SIDE. */
WEBPXI_NOINLINE const webpx_error *webpxi_lossy_encode_picture(webpxi_lossy_encoder *encoder, const webpxi_input *input,
                                                               const webpxi_lossy_request *request,
                                                               webpxi_lossy_result *result) {
    webpxi_vp8_frame *frame = &encoder->vp8.frame;
    const webpxi_vp8_effort *effort = frame->effort = webpxi_vp8_efforts + request->effort - 1;

    /* Shares of the time, in which analysis is 2. */
    const int total = 2 + (request->max_bytes ? 3 : 1) *
                              (2 + effort->passes * (2 + effort->segment_trials * effort->subblock_trials));
    webpxi_progress part = webpxi_progress_part(&request->progress, 0, 2, total),
                    rest = webpxi_progress_part(&request->progress, 2, total, total);
    uint64_t taken = 0;
    memset(result, 0, sizeof *result);
    frame->input = input;
    frame->planes = request->planes;
    frame->hidden_color = request->hidden_color;
    frame->is_animated = !request->is_alone;
    frame->follows_last = request->follows_last;
    frame->keeps_reconstruction = request->keeps_reconstruction;
    frame->later_memory = request->sink_memory;
    frame->weighed_log_step = webpxi_vp8_log_step_of(request->quality) + effort->log_step_offset;
    frame->alpha = NULL;
    frame->block_colors = NULL;
    if (frame->memory->capped) webpxi_lossy_encoder_release(encoder);
    const webpx_error *error = webpxi_vp8_analyse(&encoder->vp8, &part);
    if (error == webpxi_vp8_found_alpha()) {
        part = webpxi_progress_part(&rest, 0, 3, 9);
        WEBPXI_TRY(webpxi_lossy_encode_alpha(encoder, request, &part));
        result->alpha.data = encoder->alpha.payload;
        result->alpha.size = encoder->alpha.size;
        taken = request->alpha_overhead + result->alpha.size + result->alpha.size % 2;
        frame->later_memory += taken;
        part = webpxi_progress_part(&rest, 3, 4, 9);
        rest = webpxi_progress_part(&rest, 4, 9, 9);
        error = webpxi_vp8_analyse(&encoder->vp8, &part);
    }
    WEBPXI_TRY(error);
    /* An animation's frames must match, whatever part of the canvas each one holds. */
    if (!request->is_partial) encoder->detail = frame->means[WEBPXI_VP8_LUMA_DETAIL];
    const int log_step =
        frame->weighed_log_step - webpxi_vp8_refinement(encoder->detail, frame->is_animated, frame->weighed_log_step);
    if (request->max_bytes) {
        WEBPXI_TRY(webpxi_code_closely_within(&encoder->vp8, log_step - effort->log_step_offset,
                                              (request->max_bytes - WEBPXI_MIN(taken, request->max_bytes)) / 2 * 2,
                                              &rest));
    } else {
        WEBPXI_TRY(webpxi_vp8_code_frame(&encoder->vp8, log_step, &rest));
    }
    result->vp8_size = webpxi_vp8_stream_size(&encoder->vp8.stream);
    part = webpxi_progress_part(&rest, 1, 1, 1);
    if (request->keeps_reconstruction) WEBPXI_TRY(webpxi_vp8_finish_reconstruction(frame, &part));
    return webpxi_progress_report(&part, 1, 1);
}

/* Both are of the last picture. */
static inline void webpxi_lossy_write_vp8(const webpxi_lossy_encoder *encoder, uint8_t *to) {
    webpxi_vp8_join_partitions(&encoder->vp8.stream, to);
}

/* A row as a decoder will give it, in native ARGB, but opaque. The request must have had keeps_reconstruction. */
static inline void webpxi_lossy_shown_row(const webpxi_lossy_encoder *encoder, int y, uint32_t *argb) {
    webpxi_vp8_shown_row(&encoder->vp8.frame, y, argb);
}

WEBPXI_END_COMPACT

#endif

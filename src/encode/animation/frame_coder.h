/* An animation encoder's state, and the coding of one frame. */
#ifndef WEBPXI_ANIMATION_FRAME_CODER_H
#define WEBPXI_ANIMATION_FRAME_CODER_H

#include "../file.h"
#include "frame_store.h"
#include "indexed/coder.h"
#include "lossless_frame.h"

#ifndef WEBPX_NO_LOSSY_ENCODER
#include "lossy_frame.h"
#endif

WEBPXI_BEGIN_COMPACT

/* Shares of a frame's progress, in percent. */
enum { WEBPXI_PLANNED_AT = 10, WEBPXI_CODED_AT = 98 };

/* A mixed frame is not coded losslessly if its estimate is this many times the lossy size. The estimate is of the first
   effort, and on screen recordings it was up to 2.5 times the default's. */
enum { WEBPXI_HOPELESS_RATIO = 4 };

/* Small frames leave the lossy search's lanes half empty. So up to the default effort, those between key frames get a
   narrower search, which is a quarter faster for 2% in size. */
enum { WEBPXI_HASTY_EFFORT = 3, WEBPXI_LAST_HASTY_EFFORT = 5 };

typedef enum webpxi_draft_kind { WEBPXI_DRAFT_LOSSLESS, WEBPXI_DRAFT_LOSSY, WEBPXI_DRAFT_EMPTY } webpxi_draft_kind;

/* The smallest coding of the frame so far, which lies at the end of the store. */
typedef struct webpxi_draft {
    webpxi_frame_plan plan;
    uint64_t size; /* of its picture's chunks */
    webpxi_draft_kind kind;
    int has_alpha;
} webpxi_draft;

struct webpx_anim_encoder {
    webpxi_new_file file;
    webpx_anim_options options;
    webpxi_input input;
    webpxi_thread_pool pool;
    webpxi_canvases canvases;
    webpxi_frame_store store;
    webpxi_draft draft, attempt;
    int64_t last_key_frame;
    int is_in_step;            /* the canvases describe the frames in the store; else the next is a key frame */
    int has_alpha, is_a_still; /* the file is to be marked so; one canvas has made one frame */
    webpxi_vp8l_encoder lossless;
    webpxi_indexed_coder indexed;
#ifndef WEBPX_NO_LOSSY_ENCODER
    webpxi_lossy_encoder lossy;
    webpxi_lossy_planner planner;
    const webpxi_lossy_plan *lossy_plan;
#endif
};

static inline webpxi_frame_plan webpxi_key_frame_plan(const webpxi_canvases *canvases) {
    const webpxi_frame_plan plan = {{0, 0, canvases->width, canvases->height}, 0, 0, 0};
    return plan;
}

/* Makes the attempt the draft, and places its chunks, if it is smaller. */
WEBPXI_NOINLINE const webpx_error *webpxi_offer_draft(webpx_anim_encoder *encoder, webpxi_new_chunk *chunks,
                                                      int count) {
    const webpxi_frame_plan *plan = &encoder->attempt.plan;
    encoder->attempt.size = webpxi_chunks_size(chunks, count);
    if (encoder->attempt.size > encoder->draft.size) return NULL;
    encoder->draft = encoder->attempt;
    return webpxi_store_draft(&encoder->store, &encoder->file.memory, plan->area, plan->blends, chunks, count);
}

static const webpx_error *webpxi_place_in_draft(void *owner, size_t size, int has_alpha, uint8_t **room) {
    webpxi_new_chunk chunk = webpxi_new_chunk_of("VP8L", NULL, size);
    ((webpx_anim_encoder *)owner)->attempt.has_alpha = has_alpha;
    WEBPXI_TRY(webpxi_offer_draft((webpx_anim_encoder *)owner, &chunk, 1));
    *room = chunk.place;
    return NULL;
}

/* The attempt's picture has been drawn. */
WEBPXI_NOINLINE const webpx_error *webpxi_code_losslessly(webpx_anim_encoder *encoder,
                                                          const webpxi_progress *progress) {
    const webpxi_input input = webpxi_frame_input(&encoder->canvases, &encoder->attempt.plan);
    webpxi_vp8l_request request;
    memset(&request, 0, sizeof request);
    request.effort = encoder->file.options.effort;
    request.discard_hidden_color = !encoder->canvases.keeps_hidden_color;
    request.hides_nothing = 1;
    request.max_error = encoder->file.options.max_error;
    request.sink_memory = webpxi_most_stored(encoder->attempt.plan.area);
    request.progress = *progress;
    request.sink = webpxi_place_in_draft;
    request.owner = encoder;
    return webpxi_vp8l_encode_picture(&encoder->lossless, &input, &request);
}

/* Makes no attempt at a frame that does not suit, or that a cap on memory leaves no room for. */
static inline const webpx_error *webpxi_attempt_indexed_frame(webpx_anim_encoder *encoder, int is_key, int *is_made) {
    webpxi_memory *memory = &encoder->file.memory;
    webpxi_indexed_coder *coder = &encoder->indexed;
    webpxi_frame_plan *plan = &encoder->attempt.plan;
    *is_made = 1;
    *plan = webpxi_key_frame_plan(&encoder->canvases);
    if (!is_key) WEBPXI_TRY(webpxi_plan_indexed_frame(&encoder->canvases, plan, is_made));
    *is_made = *is_made && webpxi_read_indexed_frame(coder, &encoder->canvases, plan) &&
               (!memory->capped || webpxi_planned_size(webpxi_lay_out_indexed_coder, coder) + coder->head_size +
                                           webpxi_most_stored(plan->area) <=
                                       memory->room);
    if (!*is_made) return NULL;
    WEBPXI_TRY(webpxi_workspace_plan(memory, &coder->workspace, webpxi_lay_out_indexed_coder, coder));
    webpxi_new_chunk chunk =
        webpxi_new_chunk_of("VP8L", NULL, webpxi_code_indexed_frame(coder, &encoder->attempt.has_alpha));
    WEBPXI_TRY(webpxi_offer_draft(encoder, &chunk, 1));
    if (chunk.place) webpxi_write_indexed_frame(coder, chunk.place, (size_t)chunk.size);
    if (memory->capped) webpxi_workspace_release(memory, &coder->workspace);
    return NULL;
}

static inline const webpx_error *webpxi_attempt_lossless_frame(webpx_anim_encoder *encoder, int is_key,
                                                               const webpxi_progress *progress) {
    webpxi_canvases *canvases = &encoder->canvases;
    const webpx_encode_options *options = &encoder->file.options;
    webpxi_frame_plan *plan = &encoder->attempt.plan;
    int rows, is_indexed;
    encoder->attempt.kind = WEBPXI_DRAFT_LOSSLESS;
    WEBPXI_TRY(webpxi_attempt_indexed_frame(encoder, is_key, &is_indexed));
    if (is_indexed && options->effort <= WEBPXI_DEFAULT_EFFORT && !options->max_error) return NULL;
    *plan = webpxi_key_frame_plan(canvases);
    if (!is_key)
        WEBPXI_TRY(webpxi_plan_lossless_frame(canvases, &encoder->lossless, encoder->draft.size != UINT64_MAX, plan));
    if (!is_indexed && plan->cost / WEBPXI_HOPELESS_RATIO > encoder->draft.size) return NULL;
    if (plan->blends) WEBPXI_TRY(webpxi_draw_lossless_frame(canvases, plan, 1, &rows));
    return webpxi_code_losslessly(encoder, progress);
}

#ifndef WEBPX_NO_LOSSY_ENCODER

/* One transparent pixel, which is shortest as lossless. */
static inline const webpx_error *webpxi_attempt_empty_frame(webpx_anim_encoder *encoder,
                                                            const webpxi_progress *progress) {
    encoder->attempt.kind = WEBPXI_DRAFT_EMPTY;
    encoder->attempt.plan.area = webpxi_rect_of(0, 0, 1, 1);
    encoder->attempt.plan.blends = 1;
    encoder->canvases.frame[0] = 0;
    return webpxi_code_losslessly(encoder, progress);
}

static inline const webpx_error *webpxi_attempt_lossy_frame(webpx_anim_encoder *encoder, int is_key,
                                                            const webpxi_progress *progress) {
    webpxi_canvases *canvases = &encoder->canvases;
    const webpx_encode_options *options = &encoder->file.options;
    const webpxi_frame_plan *plan = &encoder->attempt.plan;
    webpxi_lossy_request request;
    webpxi_lossy_result result;
    webpxi_new_chunk chunks[2];
    encoder->planner.plans->frame = webpxi_key_frame_plan(canvases);
    encoder->lossy_plan = encoder->planner.plans;
    if (!is_key) WEBPXI_TRY(webpxi_plan_lossy_frame(canvases, &encoder->planner, &encoder->lossy_plan));
    encoder->attempt.plan = encoder->lossy_plan->frame;
    if (!plan->area.width) return webpxi_attempt_empty_frame(encoder, progress);
    encoder->attempt.kind = WEBPXI_DRAFT_LOSSY;
    if (plan->blends) WEBPXI_TRY(webpxi_draw_lossy_frame(canvases, encoder->lossy_plan));
    const webpxi_input input = webpxi_frame_input(canvases, plan);
    memset(&request, 0, sizeof request);
    request.is_partial = !is_key;
    request.follows_last = !is_key && options->effort <= WEBPXI_LAST_HASTY_EFFORT;
    request.effort = request.follows_last ? WEBPXI_MIN(options->effort, WEBPXI_HASTY_EFFORT) : options->effort;
    request.quality = options->quality;
    request.alpha_quality = options->alpha_quality;
    request.hidden_color = plan->blends && canvases->is_opaque             ? WEBPXI_HIDDEN_IS_CONTEXT
                           : !plan->blends && canvases->keeps_hidden_color ? WEBPXI_HIDDEN_IS_KEPT
                                                                           : WEBPXI_HIDDEN_IS_FREE;
    request.keeps_reconstruction = 1;
    /* A mixed frame holds this coder's memory while it tries the others, so under a cap threads would show in them. */
    request.sink_memory = encoder->options.coding == WEBPX_ANIM_MIXED ? SIZE_MAX / 2 : (size_t)WEBPXI_STORED_OVERHEAD;
    request.progress = *progress;
    WEBPXI_TRY(webpxi_lossy_encode_picture(&encoder->lossy, &input, &request, &result));
    encoder->attempt.has_alpha = result.alpha.size != 0;
    chunks[0] = webpxi_new_chunk_of("ALPH", result.alpha.data, result.alpha.size);
    chunks[1] = webpxi_new_chunk_of("VP8 ", NULL, result.vp8_size);
    WEBPXI_TRY(webpxi_offer_draft(encoder, chunks, 2));
    webpxi_lossy_write_vp8(&encoder->lossy, chunks[1].place);
    return NULL;
}

#endif

static inline const webpx_error *webpxi_draft_frame(webpx_anim_encoder *encoder, int is_key,
                                                    const webpxi_progress *progress) {
    const webpx_anim_coding coding = encoder->options.coding;
    const int lossy_end = coding == WEBPX_ANIM_LOSSLESS ? WEBPXI_PLANNED_AT
                          : coding == WEBPX_ANIM_MIXED  ? 50
                                                        : WEBPXI_CODED_AT;
    const webpxi_progress lossless = webpxi_progress_part(progress, lossy_end, WEBPXI_CODED_AT, 100);
    encoder->draft.size = UINT64_MAX;
#ifndef WEBPX_NO_LOSSY_ENCODER
    if (coding != WEBPX_ANIM_LOSSLESS) {
        const webpxi_progress lossy = webpxi_progress_part(progress, WEBPXI_PLANNED_AT, lossy_end, 100);
        WEBPXI_TRY(webpxi_attempt_lossy_frame(encoder, is_key, &lossy));
        if (coding == WEBPX_ANIM_LOSSY || encoder->draft.kind == WEBPXI_DRAFT_EMPTY) return NULL;
        encoder->canvases.progress = webpxi_progress_part(&lossless, 0, 0, 1);
    }
#endif
    return webpxi_attempt_lossless_frame(encoder, is_key, &lossless);
}

/* Brings the canvases to what the draft leaves. */
static inline const webpx_error *webpxi_show_draft(webpx_anim_encoder *encoder) {
    const webpxi_draft *draft = &encoder->draft;
    if (draft->plan.disposes_of_last) WEBPXI_TRY(webpxi_dispose_of_last(&encoder->canvases));
#ifndef WEBPX_NO_LOSSY_ENCODER
    if (draft->kind == WEBPXI_DRAFT_LOSSY)
        return webpxi_show_lossy_frame(&encoder->canvases, encoder->lossy_plan, &encoder->lossy);
#endif
    return draft->kind == WEBPXI_DRAFT_EMPTY ? NULL : webpxi_show_lossless_frame(&encoder->canvases, &draft->plan);
}

/* Under a cap, no coder keeps memory that the next may need, or that depends on the threads. */
static inline void webpxi_release_coders(webpx_anim_encoder *encoder) {
    webpxi_workspace_release(&encoder->file.memory, &encoder->indexed.workspace);
#ifdef WEBPX_NO_LOSSY_ENCODER
    webpxi_workspace_release(&encoder->file.memory, &encoder->lossless.workspace);
#else
    webpxi_lossy_encoder_release(&encoder->lossy);
#endif
}

/* Appends a frame of no duration that brings the canvas to what is wanted. The store changes only if it succeeds. */
static inline const webpx_error *webpxi_append_frame(webpx_anim_encoder *encoder, int must_be_key,
                                                     const webpxi_progress *progress) {
    webpxi_canvases *canvases = &encoder->canvases;
    const int interval = encoder->options.key_interval;
    const int is_key = must_be_key || (interval && encoder->store.count - encoder->last_key_frame >= interval);
    const webpx_error *error = webpxi_draft_frame(encoder, is_key, progress);
    canvases->progress = webpxi_progress_part(progress, WEBPXI_CODED_AT, WEBPXI_CODED_AT, 100);
    if (!error) error = webpxi_show_draft(encoder);
    if (encoder->file.memory.capped) webpxi_release_coders(encoder);
    WEBPXI_TRY(error);
    WEBPXI_TRY(webpxi_progress_report(progress, 1, 1));
    if (is_key) encoder->last_key_frame = encoder->store.count;
    canvases->last_area = encoder->draft.plan.area;
    encoder->has_alpha |= !canvases->is_opaque || encoder->draft.has_alpha;
    webpxi_store_keep_draft(&encoder->store, encoder->draft.plan.disposes_of_last);
    return NULL;
}

WEBPXI_END_COMPACT

#endif

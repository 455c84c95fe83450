/* Codes every macroblock. One is ready once those to its left and above right are done, and any that are ready make a
   batch. An outcome depends only on its macroblock's neighbours, so neither lanes nor threads show in the bytes. */
#ifndef WEBPXI_VP8_WAVEFRONT_H
#define WEBPXI_VP8_WAVEFRONT_H

#include "symbol_store.h"

enum { WEBPXI_VP8_MACROBLOCKS_PER_REPORT = 1024 };

/* The rows whose next macroblocks make a worker's batch. */
typedef struct webpxi_vp8_claim {
    uint16_t rows[WEBPXI_MAX_LANES];
    int count;
} webpxi_vp8_claim;

typedef struct webpxi_vp8_wavefront {
    webpxi_vp8_frame *frame;
    int head, queued; /* a ring of the rows whose next macroblock is ready, the longest waiting first */
    int done;
    webpxi_vp8_claim claims[WEBPXI_MAX_THREADS];
} webpxi_vp8_wavefront;

static inline uint8_t *webpxi_vp8_context_bytes(webpxi_vp8_edge_context *edge, int word) {
    return (uint8_t *)(edge->words + word);
}

/* Section 12.2: the frame has 127 above it and 129 to its left. */
WEBPXI_NOINLINE void webpxi_vp8_set_border(webpxi_vp8_edge_context *edge, int value, int corner) {
    memset(edge, 0, sizeof *edge);
    memset(edge, value, 32);
    memset(edge->words + WEBPXI_VP8_CONTEXT_CORNERS, corner, 4);
}

WEBPXI_INLINE uint8_t webpxi_vp8_segment_for(const webpxi_vp8_frame *frame, int place, int trial) {
    return frame->nearest_segments[frame->choices[place].is_smooth][frame->choices[place].weight][trial];
}

/* Codes each lane in its nearest segments, and leaves the cheapest outcome and its segment. */
WEBPXI_NOINLINE void webpxi_vp8_code_lanes(const webpxi_vp8_frame *frame, const webpxi_vp8_scratch *scratch,
                                           webpxi_vp8_batch *batch, const int *places, int count, uint8_t *segments) {
    const int lanes = frame->kernels.lanes;
    for (int lane = 0; lane < lanes; lane++) {
        const int own = lane < count ? lane : 0;
        batch->sources[lane] = frame->sources + places[own];
        batch->above[lane] = batch->above[own];
        batch->left[lane] = batch->left[own];
    }
    for (int trial = 0; trial < WEBPXI_MIN(frame->effort->segment_trials, frame->segment_count); trial++) {
        webpxi_vp8_outcome *best = scratch->outcomes, *latest = trial ? best + lanes : best;
        uint8_t tried[WEBPXI_MAX_LANES] = {0};
        for (int lane = 0; lane < lanes; lane++) {
            tried[lane] = webpxi_vp8_segment_for(frame, places[lane < count ? lane : 0], trial);
            batch->quantisers[lane] = frame->quantisers + tried[lane];
        }
        frame->kernels.code_batch(frame->search, batch, scratch->batch_state, latest);
        for (int lane = 0; lane < count; lane++) {
            if (trial && latest[lane].summary[WEBPXI_VP8_COST] + frame->segment_prices[tried[lane]] >=
                             best[lane].summary[WEBPXI_VP8_COST] + frame->segment_prices[segments[lane]])
                continue;
            if (trial) best[lane] = latest[lane];
            segments[lane] = tried[lane];
        }
    }
}

static inline int webpxi_vp8_is_skipped(const webpxi_vp8_frame *frame, const webpxi_vp8_outcome *outcome) {
    return !outcome->summary[WEBPXI_VP8_HAS_LEVELS] && frame->fallback < WEBPXI_VP8_ONLY_DC;
}

/* The reconstruction's planes have this many lines above them, for the loop filter's kernels. */
enum { WEBPXI_VP8_LINES_ABOVE = 8 };

static inline uint8_t *webpxi_vp8_shown_line(const webpxi_vp8_frame *frame, uint8_t *plane, int y) {
    return plane + (WEBPXI_VP8_LINES_ABOVE + y) * frame->line + WEBPXI_VP8_LINE_MARGIN;
}

/* The lines of `luma` and `chroma` are `step` bytes apart. */
WEBPXI_NOINLINE void webpxi_vp8_keep_pixels(const webpxi_vp8_frame *frame, int column, int row, const uint8_t *luma,
                                            const uint8_t *chroma, int step) {
    for (int y = 0; y < 16; y++)
        memcpy(webpxi_vp8_shown_line(frame, frame->luma, 16 * row + y) + 16 * column, luma + y * step, 16);
    for (int y = 0; y < 8; y++)
        memcpy(webpxi_vp8_shown_line(frame, frame->chroma, 8 * row + y) + 16 * column, chroma + y * step, 16);
}

static inline void webpxi_vp8_accept(const webpxi_vp8_frame *frame, const webpxi_vp8_scratch *scratch, int row,
                                     const webpxi_vp8_outcome *outcome, int segment) {
    const int column = frame->row_states[row].done, is_skipped = webpxi_vp8_is_skipped(frame, outcome);
    webpxi_vp8_choice *choice = frame->choices + row * frame->columns + column;
    memcpy(choice->luma_modes, outcome->summary + WEBPXI_VP8_LUMA_MODES, 16);
    choice->has_subblocks = outcome->summary[WEBPXI_VP8_HAS_SUBBLOCKS] != 0;
    choice->chroma_mode = (uint8_t)outcome->summary[WEBPXI_VP8_CHROMA_MODE];
    choice->segment = (uint8_t)(is_skipped ? frame->common_segments[choice->is_smooth] : segment);
    choice->symbol_count = 0;
    if (!is_skipped) webpxi_vp8_store_outcome(frame, row, outcome, scratch->counts);
    frame->above[column] = outcome->bottom;
    frame->row_states[row].left = outcome->right;
    if (frame->keeps_reconstruction)
        webpxi_vp8_keep_pixels(frame, column, row, outcome->pixels[0], outcome->pixels[16], 16);
}

/* A macroblock that cannot be seen needs no search: it takes the cheapest modes, which are DC, and no levels. */
static inline void webpxi_vp8_pass_hidden(const webpxi_vp8_frame *frame, int column, int row) {
    webpxi_vp8_edge_context *above = frame->above + column, *left = &frame->row_states[row].left, flat;
    webpxi_vp8_choice *choice = frame->choices + row * frame->columns + column;
    const uint8_t *first = webpxi_vp8_context_bytes(row ? above : left, 0),
                  *second = webpxi_vp8_context_bytes(column ? left : above, 0);
    uint8_t *pixels = webpxi_vp8_context_bytes(&flat, 0);
    int sums[3] = {16, 8, 8};
    for (int i = 0; i < 16; i++) sums[0] += first[i] + second[i];
    for (int i = 16; i < 32; i += 2) {
        sums[1] += first[i] + second[i];
        sums[2] += first[i + 1] + second[i + 1];
    }
    webpxi_vp8_set_border(&flat, row | column ? sums[0] >> 5 : 128, 0);
    for (int i = 16; i < 32 && (row | column); i++) pixels[i] = (uint8_t)(sums[1 + i % 2] >> 4);
    flat.words[WEBPXI_VP8_CONTEXT_IS_INSIDE] = -1;
    flat.words[WEBPXI_VP8_CONTEXT_CORNERS] = above->words[WEBPXI_VP8_CONTEXT_LUMA + 7];
    flat.words[WEBPXI_VP8_CONTEXT_CORNERS + 1] = above->words[WEBPXI_VP8_CONTEXT_CHROMA + 7];
    *above = *left = flat;
    memset(choice, 0, sizeof *choice);
    choice->segment = (uint8_t)frame->common_segments[0];
    if (frame->keeps_reconstruction) webpxi_vp8_keep_pixels(frame, column, row, pixels, pixels + 16, 0);
}

WEBPXI_NOINLINE void webpxi_vp8_queue_if_ready(webpxi_vp8_wavefront *wavefront, int row) {
    const webpxi_vp8_frame *frame = wavefront->frame;
    webpxi_vp8_row *state = frame->row_states + row;
    if (row == frame->rows || state->is_active || state->done == frame->columns) return;
    if (row && state[-1].done < WEBPXI_MIN(state->done + 1 + frame->search->uses_above_right, frame->columns)) return;
    /* Past the last column, decoders repeat the last pixel above. */
    if (row && state->done == frame->columns - 1)
        memset(frame->above + frame->columns, webpxi_vp8_context_bytes(frame->above + state->done, 0)[15], 4);
    state->is_active = 1;
    frame->queue[(wavefront->head + wavefront->queued++) % frame->rows] = row;
}

WEBPXI_NOINLINE void webpxi_vp8_advance(webpxi_vp8_wavefront *wavefront, int row) {
    wavefront->frame->row_states[row].done++;
    wavefront->frame->row_states[row].is_active = 0;
    wavefront->done++;
    webpxi_vp8_queue_if_ready(wavefront, row);
    webpxi_vp8_queue_if_ready(wavefront, row + 1);
}

static int webpxi_vp8_has_ready_rows(void *state) {
    return ((const webpxi_vp8_wavefront *)state)->queued;
}

static void webpxi_vp8_claim_rows(void *state, int worker) {
    webpxi_vp8_wavefront *wavefront = (webpxi_vp8_wavefront *)state;
    const webpxi_vp8_frame *frame = wavefront->frame;
    webpxi_vp8_claim *claim = wavefront->claims + worker;
    const int end = wavefront->done + WEBPXI_VP8_MACROBLOCKS_PER_REPORT;
    for (claim->count = 0; wavefront->queued && claim->count < frame->kernels.lanes && wavefront->done < end;) {
        const int row = frame->queue[wavefront->head], column = frame->row_states[row].done;
        wavefront->head = (wavefront->head + 1) % frame->rows;
        wavefront->queued--;
        if (frame->choices[row * frame->columns + column].weight || frame->fallback == WEBPXI_VP8_ONLY_DC) {
            claim->rows[claim->count++] = (uint16_t)row;
        } else {
            webpxi_vp8_pass_hidden(frame, column, row);
            webpxi_vp8_advance(wavefront, row);
        }
    }
}

static int webpxi_vp8_release_rows(void *state, int worker) {
    webpxi_vp8_wavefront *wavefront = (webpxi_vp8_wavefront *)state;
    const webpxi_vp8_claim *claim = wavefront->claims + worker;
    for (int lane = 0; lane < claim->count; lane++) webpxi_vp8_advance(wavefront, claim->rows[lane]);
    return wavefront->done;
}

static const webpx_error *webpxi_vp8_code_rows(void *owner, int unit, int worker) {
    const webpxi_vp8_wavefront *wavefront = (const webpxi_vp8_wavefront *)owner;
    const webpxi_vp8_frame *frame = wavefront->frame;
    const webpxi_vp8_scratch *scratch = frame->scratch + worker;
    const uint16_t *rows = wavefront->claims[worker].rows;
    const int count = wavefront->claims[worker].count;
    webpxi_vp8_batch batch;
    int places[WEBPXI_MAX_LANES] = {0};
    uint8_t segments[WEBPXI_MAX_LANES];
    (void)unit;
    if (!count) return NULL;
    for (int lane = 0; lane < count; lane++) {
        const webpxi_vp8_row *state = frame->row_states + rows[lane];
        places[lane] = rows[lane] * frame->columns + state->done;
        batch.above[lane] = frame->above + state->done;
        batch.left[lane] = &state->left;
    }
    batch.wants_pixels = frame->keeps_reconstruction;
    webpxi_vp8_code_lanes(frame, scratch, &batch, places, count, segments);
    for (int lane = 0; lane < count; lane++)
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): each lane has been given a segment */
        webpxi_vp8_accept(frame, scratch, rows[lane], scratch->outcomes + lane, segments[lane]);
    return NULL;
}

static inline void webpxi_vp8_clear_counts(const webpxi_vp8_frame *frame) {
    for (int worker = 0; worker < frame->threads; worker++)
        memset(frame->scratch[worker].counts, 0, sizeof(webpxi_vp8_counts));
}

/* Sets every choice, and counts the tokens. */
WEBPXI_NOINLINE const webpx_error *webpxi_vp8_code_macroblocks(webpxi_vp8_frame *frame,
                                                               const webpxi_progress *progress) {
    const webpxi_agenda agenda = {webpxi_vp8_has_ready_rows, webpxi_vp8_claim_rows, webpxi_vp8_release_rows,
                                  WEBPXI_VP8_MACROBLOCKS_PER_REPORT};
    webpxi_vp8_wavefront wavefront;
    webpxi_task task = webpxi_task_of(&wavefront, webpxi_vp8_macroblock_count(frame), progress);
    wavefront.frame = frame;
    wavefront.head = wavefront.queued = wavefront.done = 0;
    webpxi_vp8_clear_counts(frame);
    for (int column = 0; column <= frame->columns; column++) webpxi_vp8_set_border(frame->above + column, 127, 0);
    for (int row = 0; row < frame->rows; row++) {
        webpxi_vp8_set_border(&frame->row_states[row].left, 129, row ? 129 : 127);
        frame->row_states[row].done = frame->row_states[row].is_active = 0;
        frame->row_states[row].next_word = webpxi_vp8_row_symbols(frame, row);
    }
    webpxi_vp8_queue_if_ready(&wavefront, 0);
    webpxi_task_add_stage(&task, webpxi_vp8_code_rows, WEBPXI_PARALLEL);
    task.agenda = &agenda;
    task.depth = task.threads = frame->threads;
    return webpxi_pool_run(frame->pool, &task);
}

#endif

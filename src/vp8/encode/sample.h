/* Forecasts the token probabilities from scattered macroblocks, each predicted from its neighbours' sources. */
#ifndef WEBPXI_VP8_SAMPLE_H
#define WEBPXI_VP8_SAMPLE_H

#include "wavefront.h"

/* The sample is of at most one macroblock in 8, and of at most this many; a larger one gains under 0.1%. */
enum { WEBPXI_VP8_LEAST_SAMPLING = 8, WEBPXI_VP8_LARGEST_SAMPLE = 256 };

static inline int webpxi_vp8_seen_count(const webpxi_vp8_frame *frame) {
    return webpxi_vp8_macroblock_count(frame) - (int)frame->weight_counts[0][0];
}

static inline int webpxi_vp8_sampling(const webpxi_vp8_frame *frame) {
    return WEBPXI_MAX(webpxi_vp8_seen_count(frame) / WEBPXI_VP8_LARGEST_SAMPLE, (int)WEBPXI_VP8_LEAST_SAMPLING);
}

/* A neighbour's last line or column. Its blocks are taken to have levels where they vary by half a step. */
WEBPXI_NOINLINE void webpxi_vp8_guess_side(const webpxi_vp8_source *source, int is_column, int step,
                                           webpxi_vp8_side *side) {
    uint8_t *pixels = webpxi_vp8_side_bytes(side, 0);
    memset(side, 0, sizeof *side);
    side->words[WEBPXI_VP8_SIDE_IS_INSIDE] = -1;
    for (int i = 0; i < 16; i++) {
        pixels[i] = is_column ? source->luma[i][15] : source->luma[15][i];
        pixels[16 + i] = is_column ? source->chroma[i / 2][14 + i % 2] : source->chroma[7][i];
    }
    for (int block = 0; block < 8; block++) {
        const int apart = block < 4 ? 1 : 2;
        const uint8_t *at = pixels + (block < 4 ? 4 * block : 16 + block % 2 * 8 + block / 6);
        const int change = webpxi_abs(at[0] - at[apart]) + webpxi_abs(at[apart] - at[2 * apart]) +
                           webpxi_abs(at[2 * apart] - at[3 * apart]);
        side->words[WEBPXI_VP8_SIDE_CODED + block] = 12 * apart * change > step;
    }
    side->words[WEBPXI_VP8_SIDE_CODED + 8] = 1;
}

/* A unit is a stretch of the picture with room for one batch of the widest kind. */
static const webpx_error *webpxi_vp8_code_sample(void *state, int unit, int worker) {
    const webpxi_vp8_frame *frame = (const webpxi_vp8_frame *)state;
    const webpxi_vp8_scratch *scratch = frame->scratch + worker;
    const int sampling = webpxi_vp8_sampling(frame), total = webpxi_vp8_macroblock_count(frame);
    const int stretch = (int)((int64_t)total * sampling / webpxi_vp8_seen_count(frame)), columns = frame->columns;
    webpxi_vp8_side sides[WEBPXI_MAX_LANES][3];
    webpxi_vp8_batch batch;
    uint16_t symbols[WEBPXI_VP8_MOST_WORDS];
    int places[WEBPXI_MAX_LANES], count = 0;
    uint8_t segments[WEBPXI_MAX_LANES];
    batch.wants_pixels = 0;
    for (int i = 0; i < WEBPXI_MAX_LANES; i++) {
        const int number = unit * WEBPXI_MAX_LANES + i, start = number * stretch,
                  jitter = (int)((uint32_t)number * 0x9e3779b1u >> 12);
        int place = total;
        for (int k = 0; k < stretch && (place >= total || !frame->choices[place].weight); k++)
            place = start + (jitter + k) % stretch;
        if (place < total && frame->choices[place].weight) {
            const webpxi_vp8_source *source = frame->sources + place,
                                    *above = place < columns ? source : source - columns;
            const int has_left = place % columns > 0, has_right = place % columns < columns - 1;
            const int step = frame->quantisers[webpxi_vp8_segment_for(frame, place, 0)].words[1];
            webpxi_vp8_guess_side(above, 0, step, sides[count]);
            webpxi_vp8_guess_side(above + has_right, 0, step, sides[count] + 1);
            webpxi_vp8_guess_side(source - has_left, 1, step, sides[count] + 2);
            memcpy(sides[count][2].words + WEBPXI_VP8_SIDE_CORNERS, above[-has_left].luma[15] + 14, 2);
            memcpy(sides[count][2].words + WEBPXI_VP8_SIDE_CORNERS + 1, above[-has_left].chroma[7] + 14, 2);
            batch.above[count] = sides[count];
            batch.left[count] = sides[count] + 2;
            places[count++] = place;
        }
        if (!count || (count < frame->kernels.lanes && i < WEBPXI_MAX_LANES - 1)) continue;
        webpxi_vp8_code_lanes(frame, scratch, &batch, places, count, segments);
        for (int lane = 0; lane < count; lane++)
            if (!webpxi_vp8_is_skipped(frame, scratch->outcomes + lane))
                webpxi_vp8_keep_symbols(scratch->outcomes + lane, symbols, scratch->counts);
        count = 0;
    }
    return NULL;
}

/* A picture too small for a sample keeps the probabilities that it has. */
static inline const webpx_error *webpxi_vp8_forecast(webpxi_vp8_frame *frame, const webpxi_progress *progress) {
    const int sampling = webpxi_vp8_sampling(frame),
              units = (webpxi_vp8_seen_count(frame) / sampling + WEBPXI_MAX_LANES / 2) / WEBPXI_MAX_LANES;
    if (!units) return NULL;
    webpxi_vp8_clear_counts(frame);
    WEBPXI_TRY(webpxi_parallel_for(frame->pool, frame->threads, units, webpxi_vp8_code_sample, frame, progress));
    webpxi_vp8_fit_tokens(frame, sampling, 1);
    return NULL;
}

#endif

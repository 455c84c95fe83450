/* Counts an image's symbols into histograms. */
#ifndef WEBPXI_VP8L_ENCODE_COUNTING_H
#define WEBPXI_VP8L_ENCODE_COUNTING_H

#include "../image.h"

WEBPXI_INLINE void webpxi_count_color(uint32_t *histogram, uint32_t pixel) {
    (histogram + WEBPXI_AT_GREEN)[pixel >> 8 & 255]++;
    (histogram + WEBPXI_AT_RED)[pixel >> 16 & 255]++;
    (histogram + WEBPXI_AT_BLUE)[pixel & 255]++;
}

WEBPXI_INLINE void webpxi_count_literal(uint32_t *histogram, uint32_t pixel) {
    webpxi_count_color(histogram, pixel);
    (histogram + WEBPXI_AT_ALPHA)[pixel >> 24]++;
}

WEBPXI_INLINE void webpxi_count_copy(uint32_t *histogram, uint32_t token) {
    histogram[WEBPXI_AT_LENGTH + webpxi_vp8l_symbol_of((uint32_t)webpxi_token_length(token))]++;
    histogram[WEBPXI_AT_DISTANCE + webpxi_vp8l_symbol_of(webpxi_token_code(token))]++;
}

WEBPXI_INLINE void webpxi_add_counts(uint32_t *WEBPXI_RESTRICT to, const uint32_t *WEBPXI_RESTRICT from, int count) {
    for (int i = 0; i < count; i += 8) {
        WEBPXI_UNROLL
        for (int k = 0; k < 8; k++) to[i + k] += from[i + k];
    }
}

typedef struct webpxi_tally {
    webpxi_runner *runner;
    webpxi_stage_job *job;
    void *stage;
    int size;
    uint8_t has_counts[WEBPXI_MAX_THREADS];
} webpxi_tally;

enum { WEBPXI_TALLY_CHUNK = 1 << 13 };

WEBPXI_BEGIN_COMPACT

static void webpxi_take_tally_job(void *stage, int index, void *scratch) {
    webpxi_tally *tally = (webpxi_tally *)stage;
    uint8_t *const has_counts = tally->has_counts + (uint32_t)((uint8_t *)scratch - tally->runner->scratch) /
                                                        (uint32_t)tally->runner->scratch_size;
    if (!*has_counts) memset(scratch, 0, (size_t)tally->size * sizeof(uint32_t));
    *has_counts = 1;
    tally->job(tally->stage, index, scratch);
}

WEBPXI_END_COMPACT

static void webpxi_sum_tallies(void *stage, int chunk, void *scratch) {
    const webpxi_tally *tally = (const webpxi_tally *)stage;
    const int first = chunk * WEBPXI_TALLY_CHUNK;
    (void)scratch;
    for (int i = 1; i < tally->runner->threads; i++)
        if (tally->has_counts[i])
            webpxi_add_counts((uint32_t *)webpxi_worker_scratch(tally->runner, 0) + first,
                              (const uint32_t *)webpxi_worker_scratch(tally->runner, i) + first,
                              WEBPXI_MIN(tally->size - first, WEBPXI_TALLY_CHUNK));
}

WEBPXI_BEGIN_COMPACT

/* Runs jobs that add to `size` counts in their scratch, and leaves the sums in the calling thread's. */
WEBPXI_NOINLINE const webpx_error *webpxi_tally_jobs(webpxi_runner *runner, int count, webpxi_stage_job *job,
                                                     void *stage, int size) {
    webpxi_tally tally = {runner, job, stage, size, {1}};
    memset(runner->scratch, 0, (size_t)size * sizeof(uint32_t));
    if (runner->threads == 1 || count == 1) return webpxi_run_jobs(runner, 1, count, job, stage);
    WEBPXI_TRY(webpxi_run_jobs(runner, runner->threads, count, webpxi_take_tally_job, &tally));
    return webpxi_run_jobs(runner, runner->threads, (size - 1) / WEBPXI_TALLY_CHUNK + 1, webpxi_sum_tallies, &tally);
}

WEBPXI_END_COMPACT

#endif

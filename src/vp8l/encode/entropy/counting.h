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

/* Runs jobs that add to `size` counts in their scratch, and leaves the sums in the calling thread's. */
WEBPXI_NOINLINE const webpx_error *webpxi_tally_jobs(webpxi_runner *runner, int count, webpxi_stage_job *job,
                                                     void *stage, int size) {
    const int workers = WEBPXI_MIN(runner->threads, count);
    for (int i = 0; i < workers; i++) memset(webpxi_worker_scratch(runner, i), 0, (size_t)size * sizeof(uint32_t));
    WEBPXI_TRY(webpxi_run_jobs(runner, workers, count, job, stage));
    for (int i = 1; i < workers; i++)
        webpxi_add_counts((uint32_t *)webpxi_worker_scratch(runner, 0),
                          (const uint32_t *)webpxi_worker_scratch(runner, i), size);
    return NULL;
}

#endif

/* Shares out a stage's jobs among threads, and reports progress between them. Jobs are cut by the picture alone and
   write to places of their own, so the number of threads never shows in the result. */
#ifndef WEBPXI_VP8L_ENCODE_RUNNER_H
#define WEBPXI_VP8L_ENCODE_RUNNER_H

#include "../../base/memory.h"
#include "../../base/thread_pool.h"
#include "../../dsp/vp8l_encode/kernels.h"

enum { WEBPXI_PROGRESS_UNITS = 1 << 20, WEBPXI_PIXELS_FOR_A_REPORT = 1 << 20 };

/* scratch is the running thread's own. */
typedef void webpxi_stage_job(void *stage, int index, void *scratch);

typedef struct webpxi_runner {
    webpxi_encode_kernels kernels;
    webpxi_thread_pool *pool;
    webpxi_progress progress;
    int done, goal; /* of WEBPXI_PROGRESS_UNITS; each stage goes part of the way to the goal */
    int work_left;  /* that later phases are expected to do */
    int stages_left, fewest_left;
    int threads;
    uint8_t *scratch;
    size_t scratch_size; /* for each thread */

    int stage_end;
    webpxi_stage_job *job;
    void *stage;
} webpxi_runner;

static inline void *webpxi_worker_scratch(const webpxi_runner *runner, int worker) {
    return runner->scratch + (size_t)worker * runner->scratch_size;
}

/* Lowers the threads to what can be of use. The caller provides the scratch. */
static inline void webpxi_runner_size(webpxi_runner *runner, int threads, size_t scratch_size) {
    runner->scratch_size = (scratch_size + WEBPXI_ALIGNMENT - 1) / WEBPXI_ALIGNMENT * WEBPXI_ALIGNMENT;
    runner->threads = WEBPXI_MIN(threads, runner->threads);
}

/* Starts a phase of about this many stages. `work` is in the units of work_left. */
static inline void webpxi_begin_phase(webpxi_runner *runner, int work, int stages) {
    runner->done = runner->stage_end = runner->goal;
    /* A little is always held back, for work that was not foreseen. */
    runner->goal +=
        (int)((int64_t)(WEBPXI_PROGRESS_UNITS - runner->goal) * work / (WEBPXI_MAX(runner->work_left, work) + 1));
    runner->work_left -= work;
    runner->stages_left = stages;
    runner->fewest_left = 1 + stages / 5;
}

/* Makes the next run a stage. If there are more than were expected, they share ever less. */
static inline void webpxi_count_stage(webpxi_runner *runner) {
    runner->stage_end += (runner->goal - runner->stage_end) / WEBPXI_MAX(runner->stages_left, runner->fewest_left);
    runner->stages_left--;
}

static const webpx_error *webpxi_take_stage_job(void *state, int index, int worker) {
    const webpxi_runner *runner = (const webpxi_runner *)state;
    runner->job(runner->stage, index, webpxi_worker_scratch(runner, worker));
    return NULL;
}

/* Runs job(stage, 0) to job(stage, count - 1) on at most `threads` threads. It fails only when cancelled. */
WEBPXI_NOINLINE const webpx_error *webpxi_run_jobs(webpxi_runner *runner, int threads, int count, webpxi_stage_job *job,
                                                   void *stage) {
    const webpxi_progress part =
        webpxi_progress_part(&runner->progress, runner->done, runner->stage_end, WEBPXI_PROGRESS_UNITS);
    runner->job = job;
    runner->stage = stage;
    runner->done = runner->stage_end;
    return webpxi_parallel_for(runner->pool, threads, count, webpxi_take_stage_job, runner, &part);
}

/* For a stage that is one loop on the calling thread. */
WEBPXI_NOINLINE const webpx_error *webpxi_report_stage(webpxi_runner *runner, int done, int total) {
    runner->done += (int)((int64_t)(runner->stage_end - runner->done) * done / total / 2);
    return webpxi_progress_report(&runner->progress, runner->done, WEBPXI_PROGRESS_UNITS);
}

#endif

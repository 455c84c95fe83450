/* Shares out a stage's jobs among threads, and reports progress between them. Jobs are cut by the picture alone and
   write to places of their own, so the number of threads never shows in the result. */
#ifndef WEBPXI_ENCODE_CREW_H
#define WEBPXI_ENCODE_CREW_H

#include "../../base/memory.h"
#include "../../base/thread_pool.h"
#include "../../dsp/vp8l_encode/kernels.h"

enum { WEBPXI_PROGRESS_UNITS = 1 << 20 };

/* scratch is the running thread's own. */
typedef void webpxi_crew_job(void *stage, int index, void *scratch);

typedef struct webpxi_crew {
    webpxi_encode_kernels kernels;
    webpxi_memory *memory;
    webpxi_thread_pool *pool;
    webpxi_progress progress;
    int done, goal; /* of WEBPXI_PROGRESS_UNITS; each stage goes part of the way to the goal */
    int stages_left, fewest_left;
    int threads;
    uint8_t *scratch;
    size_t scratch_size; /* for each thread */

    int stage_end;
    webpxi_crew_job *job;
    void *stage;
} webpxi_crew;

static inline void *webpxi_crew_scratch(const webpxi_crew *crew, int worker) {
    return crew->scratch + (size_t)worker * crew->scratch_size;
}

/* The caller provides the scratch. */
static inline void webpxi_crew_hire(webpxi_crew *crew, int threads, size_t scratch_size) {
    crew->scratch_size = (scratch_size + WEBPXI_ALIGNMENT - 1) / WEBPXI_ALIGNMENT * WEBPXI_ALIGNMENT;
    crew->threads = WEBPXI_MIN(threads, crew->pool->threads);
}

/* Starts a phase that takes this many percent of what is left, in about this many stages. */
static inline void webpxi_crew_aim(webpxi_crew *crew, int percent, int stages) {
    crew->done = crew->stage_end = crew->goal;
    crew->goal += (WEBPXI_PROGRESS_UNITS - crew->goal) * percent / 100;
    crew->stages_left = stages;
    crew->fewest_left = 1 + stages / 5;
}

/* Makes the next run a stage. If there are more than were expected, they share ever less. */
static inline void webpxi_crew_count_stage(webpxi_crew *crew) {
    crew->stage_end += (crew->goal - crew->stage_end) / WEBPXI_MAX(crew->stages_left, crew->fewest_left);
    crew->stages_left--;
}

static const webpx_error *webpxi_crew_take(void *state, int index, int worker) {
    const webpxi_crew *crew = (const webpxi_crew *)state;
    crew->job(crew->stage, index, webpxi_crew_scratch(crew, worker));
    return NULL;
}

/* Runs job(stage, 0) to job(stage, count - 1) on at most `threads` threads. It fails only when cancelled. */
WEBPXI_NOINLINE const webpx_error *webpxi_crew_run(webpxi_crew *crew, int threads, int count, webpxi_crew_job *job,
                                                   void *stage) {
    const webpxi_progress part =
        webpxi_progress_part(&crew->progress, crew->done, crew->stage_end, WEBPXI_PROGRESS_UNITS);
    crew->job = job;
    crew->stage = stage;
    crew->done = crew->stage_end;
    return webpxi_parallel_for(crew->pool, threads, count, webpxi_crew_take, crew, &part);
}

#endif

/* Shares out a stage's jobs among threads, and reports progress between them. Jobs are cut by the picture alone and
   write to places of their own, so the number of threads never shows in the result. */
#ifndef WEBPXI_ENCODE_CREW_H
#define WEBPXI_ENCODE_CREW_H

#include "../../base/memory.h"
#include "../../base/progress.h"
#include "../../base/threads.h"
#include "../../dsp/vp8l_encode/kernels.h"

enum { WEBPXI_PROGRESS_UNITS = 1 << 20 };

/* scratch is the running thread's own. */
typedef void webpxi_crew_job(void *stage, int index, void *scratch);

typedef struct webpxi_crew {
    webpxi_encode_kernels kernels;
    webpxi_memory memory;
    webpxi_progress progress;
    int done, goal; /* of WEBPXI_PROGRESS_UNITS; each stage goes part of the way to the goal */
    int stages_left, fewest_left;
    int threads;
    uint8_t *scratch;
    size_t scratch_size; /* for each thread */

    /* The run under way. The monitor is in use only when threads > 1. */
    webpxi_monitor monitor;
    webpxi_crew_job *job;
    void *stage;
    int next_job, job_count, stage_end;
    int workers, busy_helpers;
    int dismissed;

    const webpx_error *(*task)(void *owner);
    void *owner;
    const webpx_error *error;
} webpxi_crew;

static inline void *webpxi_crew_scratch(const webpxi_crew *crew, int worker) {
    return crew->scratch + (size_t)worker * crew->scratch_size;
}

/* The caller provides the scratch. */
static inline void webpxi_crew_hire(webpxi_crew *crew, int threads, size_t scratch_size) {
    crew->scratch_size = (scratch_size + WEBPXI_ALIGNMENT - 1) / WEBPXI_ALIGNMENT * WEBPXI_ALIGNMENT;
    threads = WEBPXI_THREADS ? webpxi_clamp(threads, 1, WEBPXI_MAX_THREADS) : 1;
    crew->threads = threads > 1 && webpxi_monitor_init(&crew->monitor) ? threads : 1;
}

static inline void webpxi_crew_dismiss(webpxi_crew *crew) {
    if (crew->threads > 1) webpxi_monitor_destroy(&crew->monitor);
    webpxi_memory_release(&crew->memory);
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

static inline void webpxi_crew_help(webpxi_crew *crew, int worker) {
    webpxi_monitor_enter(&crew->monitor);
    while (!crew->dismissed) {
        if (crew->next_job >= crew->job_count || worker >= crew->workers) {
            webpxi_monitor_wait(&crew->monitor);
            continue;
        }
        const int index = crew->next_job++;
        crew->busy_helpers++;
        webpxi_monitor_leave(&crew->monitor);
        crew->job(crew->stage, index, webpxi_crew_scratch(crew, worker));
        webpxi_monitor_enter(&crew->monitor);
        if (!--crew->busy_helpers && crew->next_job >= crew->job_count) webpxi_monitor_wake_all(&crew->monitor);
    }
    webpxi_monitor_leave(&crew->monitor);
}

static void webpxi_crew_work(void *shared, int worker) {
    webpxi_crew *crew = (webpxi_crew *)shared;
    if (worker) {
        webpxi_crew_help(crew, worker);
        return;
    }
    crew->error = crew->task(crew->owner);
    if (crew->threads == 1) return;
    webpxi_monitor_enter(&crew->monitor);
    crew->dismissed = 1;
    webpxi_monitor_wake_all(&crew->monitor);
    webpxi_monitor_leave(&crew->monitor);
}

/* Calls task(owner) on this thread, with the others standing by for its runs. */
static inline const webpx_error *webpxi_crew_lead(webpxi_crew *crew, const webpx_error *(*task)(void *), void *owner) {
    crew->task = task;
    crew->owner = owner;
    webpxi_run_workers(crew->threads, webpxi_crew_work, crew);
    return crew->error;
}

static inline const webpx_error *webpxi_crew_take(webpxi_crew *crew, int index, int count, webpxi_crew_job *job,
                                                  void *stage) {
    const int done = crew->done + (crew->stage_end - crew->done) * index / count;
    WEBPXI_TRY(webpxi_progress_report(&crew->progress, done, WEBPXI_PROGRESS_UNITS));
    job(stage, index, webpxi_crew_scratch(crew, 0));
    return NULL;
}

/* Runs job(stage, 0) to job(stage, count - 1) on at most `threads` threads. It fails only when cancelled. */
WEBPXI_NOINLINE const webpx_error *webpxi_crew_run(webpxi_crew *crew, int threads, int count, webpxi_crew_job *job,
                                                   void *stage) {
    const webpx_error *error = NULL;
    if (threads == 1 || count <= 1) {
        for (int index = 0; index < count && !error; index++) error = webpxi_crew_take(crew, index, count, job, stage);
    } else {
        webpxi_monitor_enter(&crew->monitor);
        crew->job = job;
        crew->stage = stage;
        crew->next_job = 0;
        crew->job_count = count;
        crew->workers = threads;
        webpxi_monitor_wake_all(&crew->monitor);
        while (crew->next_job < count && !error) {
            const int index = crew->next_job++;
            webpxi_monitor_leave(&crew->monitor);
            error = webpxi_crew_take(crew, index, count, job, stage);
            webpxi_monitor_enter(&crew->monitor);
        }
        crew->next_job = count;
        while (crew->busy_helpers) webpxi_monitor_wait(&crew->monitor);
        webpxi_monitor_leave(&crew->monitor);
    }
    crew->done = crew->stage_end;
    return error;
}

#endif

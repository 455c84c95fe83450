/* Runs units of work, such as bands of rows, through a chain of stages. Each stage takes the units in order, one at a
   time, so it needs no locks of its own; different stages run at once when there are threads. */
#ifndef WEBPXI_PIPELINE_H
#define WEBPXI_PIPELINE_H

#include "progress.h"
#include "threads.h"

enum { WEBPXI_MAX_STAGES = 6 };

/* May run on any thread, so it must not allocate. */
typedef const webpx_error *(*webpxi_stage)(void *state, int unit);

typedef struct webpxi_pipeline {
    webpxi_stage stages[WEBPXI_MAX_STAGES];
    int stage_count;
    void *state;
    int unit_count;
    int depth; /* units under way at most, so that unit % depth can name a buffer; 1 means one thread */
    int threads;
    webpxi_progress progress;
} webpxi_pipeline;

typedef struct webpxi_schedule {
    const webpxi_pipeline *pipeline;
    webpxi_monitor monitor;
    int done[WEBPXI_MAX_STAGES], busy[WEBPXI_MAX_STAGES];
    int end; /* the first unit that is not to be run */
    const webpx_error *error;
} webpxi_schedule;

static inline const webpx_error *webpxi_pipeline_run_serially(const webpxi_pipeline *pipeline) {
    for (int unit = 0; unit < pipeline->unit_count; unit++) {
        for (int stage = 0; stage < pipeline->stage_count; stage++)
            WEBPXI_TRY(pipeline->stages[stage](pipeline->state, unit));
        WEBPXI_TRY(webpxi_progress_report(&pipeline->progress, unit + 1, pipeline->unit_count));
    }
    return NULL;
}

/* A worker stays with its stage while it can, which keeps the slowest stage always running. -1: none is ready. */
static inline int webpxi_schedule_pick(const webpxi_schedule *schedule, int preferred) {
    const int count = schedule->pipeline->stage_count;
    for (int i = 0; i < count; i++) {
        const int stage = (preferred + i) % count;
        const int available = stage ? schedule->done[stage - 1] : schedule->done[count - 1] + schedule->pipeline->depth;
        if (!schedule->busy[stage] && schedule->done[stage] < WEBPXI_MIN(available, schedule->end)) return stage;
    }
    return -1;
}

/* The earliest unit's error wins, and earlier units still finish, exactly as on one thread. */
static inline void webpxi_schedule_stop_at(webpxi_schedule *schedule, int unit, const webpx_error *error) {
    if (unit >= schedule->end) return;
    schedule->end = unit;
    schedule->error = error;
}

static inline void webpxi_schedule_work(void *shared, int worker) {
    webpxi_schedule *schedule = (webpxi_schedule *)shared;
    const webpxi_pipeline *pipeline = schedule->pipeline;
    const int last = pipeline->stage_count - 1;
    int preferred = 0, reported = 0;
    webpxi_monitor_enter(&schedule->monitor);
    for (;;) {
        const int stage = webpxi_schedule_pick(schedule, preferred);
        if (worker == 0 && reported < schedule->done[last] && schedule->end) {
            reported = schedule->done[last];
            webpxi_monitor_leave(&schedule->monitor);
            const webpx_error *error = webpxi_progress_report(&pipeline->progress, reported, pipeline->unit_count);
            webpxi_monitor_enter(&schedule->monitor);
            if (error) webpxi_schedule_stop_at(schedule, 0, error);
        } else if (schedule->done[last] >= schedule->end) {
            break;
        } else if (stage < 0) {
            webpxi_monitor_wait(&schedule->monitor);
        } else {
            const int unit = schedule->done[stage];
            schedule->busy[stage] = 1;
            if (webpxi_schedule_pick(schedule, 0) >= 0) webpxi_monitor_wake_all(&schedule->monitor);
            webpxi_monitor_leave(&schedule->monitor);
            const webpx_error *error = pipeline->stages[stage](pipeline->state, unit);
            webpxi_monitor_enter(&schedule->monitor);
            schedule->busy[stage] = 0;
            schedule->done[stage] += !error;
            if (error) webpxi_schedule_stop_at(schedule, unit, error);
            if (stage == last && pipeline->progress.callback) webpxi_monitor_wake_all(&schedule->monitor);
            preferred = stage;
        }
    }
    webpxi_monitor_wake_all(&schedule->monitor);
    webpxi_monitor_leave(&schedule->monitor);
}

static inline const webpx_error *webpxi_pipeline_run(const webpxi_pipeline *pipeline) {
    const int threads = WEBPXI_MIN(pipeline->threads, WEBPXI_MIN(pipeline->stage_count, pipeline->depth));
    webpxi_schedule schedule;
    memset(&schedule, 0, sizeof schedule);
    if (!WEBPXI_THREADS || threads < 2 || !webpxi_monitor_init(&schedule.monitor))
        return webpxi_pipeline_run_serially(pipeline);
    schedule.pipeline = pipeline;
    schedule.end = pipeline->unit_count;
    webpxi_run_workers(threads, webpxi_schedule_work, &schedule);
    webpxi_monitor_destroy(&schedule.monitor);
    return schedule.error;
}

#endif

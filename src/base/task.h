/* Work that threads may share. A task takes units of work, such as bands of rows, through a chain of stages. One
   parallel stage makes it a parallel loop, and several ordered ones a pipeline. No job waits for another. */
#ifndef WEBPXI_TASK_H
#define WEBPXI_TASK_H

#include "progress.h"

enum { WEBPXI_MAX_THREADS = 64, WEBPXI_MAX_STAGES = 10 };

/* No two jobs have the same `worker` at once, and it is below the task's threads, so it can name a scratch area. Only a
   job of WEBPXI_ON_CALLER may allocate or call back, and that has no scratch. */
typedef const webpx_error *webpxi_job(void *state, int unit, int worker);

/* Every stage starts its units in order. */
typedef enum webpxi_stage_kind {
    WEBPXI_ORDERED,  /* one unit at a time, so it needs no lock */
    WEBPXI_PARALLEL, /* any number at once */
    WEBPXI_ON_CALLER /* one at a time, on the calling thread */
} webpxi_stage_kind;

/* For a task of one parallel stage that knows best which units are ready. These never run at once. */
typedef struct webpxi_agenda {
    int (*is_ready)(void *state);
    void (*claim)(void *state, int worker);  /* picks the units of the worker's next job */
    int (*release)(void *state, int worker); /* after that job; returns how many units are done in all */
    int units_per_report;
} webpxi_agenda;

typedef struct webpxi_task {
    webpxi_job *jobs[WEBPXI_MAX_STAGES];
    webpxi_stage_kind kinds[WEBPXI_MAX_STAGES];
    int stage_count;
    void *state;
    int first_unit, end_unit;
    int depth;       /* units under way at most, so that unit % depth can name a buffer */
    int inner_depth; /* if not 0, the same from one stage to a later one: */
    int inner_first, inner_last;
    int threads;                 /* at most */
    const webpxi_agenda *agenda; /* NULL: the stages' order decides */
    webpxi_progress progress;    /* after each unit, as a share of end_unit */
} webpxi_task;

/* One unit under way at a time, until the caller sets depth and threads. */
WEBPXI_NOINLINE webpxi_task webpxi_task_of(void *state, int units, const webpxi_progress *progress) {
    webpxi_task task;
    memset(&task, 0, sizeof task);
    task.state = state;
    task.end_unit = units;
    task.depth = task.threads = 1;
    task.progress = *progress;
    return task;
}

static inline void webpxi_task_add_stage(webpxi_task *task, webpxi_job *job, webpxi_stage_kind kind) {
    task->jobs[task->stage_count] = job;
    task->kinds[task->stage_count++] = kind;
}

static inline int webpxi_units_per_report(const webpxi_task *task) {
    return task->agenda ? task->agenda->units_per_report : 1;
}

static inline const webpx_error *webpxi_task_run_alone(const webpxi_task *task) {
    for (int done = task->first_unit, reported = done; done < task->end_unit;) {
        if (task->agenda) task->agenda->claim(task->state, 0);
        for (int stage = 0; stage < task->stage_count; stage++) WEBPXI_TRY(task->jobs[stage](task->state, done, 0));
        done = task->agenda ? task->agenda->release(task->state, 0) : done + 1;
        if (done >= WEBPXI_MIN(reported + webpxi_units_per_report(task), task->end_unit))
            WEBPXI_TRY(webpxi_progress_report(&task->progress, reported = done, task->end_unit));
    }
    return NULL;
}

#endif

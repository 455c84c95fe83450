/* The one scheduler. It shares a task among our own threads and the calling one, or among jobs of the caller's job
   system. Whoever finds nothing to do waits only while another has a job in hand, so any one of them can finish alone.
 */
#ifndef WEBPXI_THREAD_POOL_H
#define WEBPXI_THREAD_POOL_H

#include "task.h"
#include "threads.h"

WEBPXI_BEGIN_COMPACT

/* A job system has the calling thread until its jobs return, so with a progress callback they do after this many
   reports' worth of work each. */
enum { WEBPXI_REPORTS_PER_ROUND = 4 };

/* A job in hand. A thread takes any free seat, whose index is the job's `worker`. The last is for WEBPXI_ON_CALLER. */
typedef struct webpxi_seat {
    int stage, unit; /* the stage is -1 if the seat is free */
} webpxi_seat;

/* Threads start when a task first wants them, and wait between tasks. It must not move while it is open. */
typedef struct webpxi_thread_pool {
    int threads; /* at most, with the calling one */
    webpx_jobs jobs;
    int has_monitor, is_closing;
    int started; /* threads of our own */
    webpxi_monitor monitor;
    webpxi_thread helpers[WEBPXI_MAX_THREADS - 1];

    const webpxi_task *task;
    int seat_count, in_hand; /* neither counts the last seat */
    webpxi_seat seats[WEBPXI_MAX_THREADS + 1];
    int next[WEBPXI_MAX_STAGES];     /* to be started */
    int finished[WEBPXI_MAX_STAGES]; /* the units before this one have all been through the stage */
    int end;                         /* the first unit that is not to be run */
    int reported, round_end;
    const webpx_error *error;
} webpxi_thread_pool;

/* `threads` and `jobs` are the caller's options. */
static inline void webpxi_pool_open(webpxi_thread_pool *pool, int threads, webpx_jobs jobs) {
    pool->threads = WEBPXI_THREADS ? webpxi_clamp(threads, 1, WEBPXI_MAX_THREADS) : 1;
    pool->jobs = jobs;
    pool->has_monitor = pool->is_closing = pool->started = 0;
    pool->task = NULL;
}

/* A zeroed pool may be closed too. */
WEBPXI_NOINLINE void webpxi_pool_close(webpxi_thread_pool *pool) {
    if (!pool->has_monitor) return;
    webpxi_monitor_enter(&pool->monitor);
    pool->is_closing = 1;
    webpxi_monitor_wake_all(&pool->monitor);
    webpxi_monitor_leave(&pool->monitor);
    for (int i = 0; i < pool->started; i++) webpxi_thread_join(&pool->helpers[i]);
    webpxi_monitor_destroy(&pool->monitor);
    pool->has_monitor = pool->started = 0;
}

static inline int webpxi_pool_done(const webpxi_thread_pool *pool) {
    return pool->finished[pool->task->stage_count - 1];
}

static inline int webpxi_pool_is_ready(const webpxi_thread_pool *pool, int stage) {
    const webpxi_task *task = pool->task;
    const int unit = pool->next[stage];
    if (unit >= pool->end) return 0;
    if (task->agenda) return task->agenda->is_ready(task->state);
    if (task->inner_depth && stage == task->inner_first && unit >= pool->finished[task->inner_last] + task->inner_depth)
        return 0;
    return unit < (stage ? pool->finished[stage - 1] : webpxi_pool_done(pool) + task->depth) &&
           (task->kinds[stage] == WEBPXI_PARALLEL || pool->finished[stage] == unit);
}

/* A stage that is ready, among those of the caller or among the others; -1 if there is none. A thread stays with its
   stage while it can, which keeps the slowest stage always running. */
WEBPXI_NOINLINE int webpxi_pool_pick(const webpxi_thread_pool *pool, int is_for_caller, int preferred) {
    const webpxi_task *task = pool->task;
    if (!task || (!is_for_caller && (pool->in_hand == pool->seat_count || webpxi_pool_done(pool) >= pool->round_end)))
        return -1;
    for (int i = 0; i < task->stage_count; i++) {
        const int stage = (preferred + i) % task->stage_count;
        if ((task->kinds[stage] == WEBPXI_ON_CALLER) == is_for_caller && webpxi_pool_is_ready(pool, stage))
            return stage;
    }
    return -1;
}

static inline int webpxi_pool_owes_report(const webpxi_thread_pool *pool) {
    const webpxi_task *task = pool->task;
    return task->progress.callback &&
           WEBPXI_MIN(webpxi_pool_done(pool), pool->end) >=
               WEBPXI_MIN(pool->reported + webpxi_units_per_report(task), task->end_unit) &&
           pool->reported < task->end_unit;
}

/* The earliest unit's error wins, and earlier units still finish, exactly as on one thread. */
static inline void webpxi_pool_stop_at(webpxi_thread_pool *pool, int unit, const webpx_error *error) {
    if (unit >= pool->end) return;
    pool->end = unit;
    pool->error = error;
}

/* Runs a stage's next job, outside the monitor. A thread keeps its last seat if it can, since that scratch is in its
   cache. */
WEBPXI_NOINLINE void webpxi_pool_take(webpxi_thread_pool *pool, int stage, int *own_seat) {
    const webpxi_task *task = pool->task;
    const int is_shared = task->kinds[stage] != WEBPXI_ON_CALLER, unit = pool->next[stage];
    int seat = is_shared ? *own_seat % pool->seat_count : pool->seat_count;
    while (pool->seats[seat].stage >= 0) seat = (seat + 1) % pool->seat_count;
    if (is_shared) *own_seat = seat;
    pool->seats[seat].stage = stage;
    pool->seats[seat].unit = unit;
    pool->in_hand += is_shared;
    if (task->agenda) task->agenda->claim(task->state, seat);
    if (!task->agenda) pool->next[stage]++;
    if (webpxi_pool_pick(pool, 0, 0) >= 0) webpxi_monitor_wake_one(&pool->monitor);
    webpxi_monitor_leave(&pool->monitor);

    const webpx_error *error = task->jobs[stage](task->state, unit, is_shared ? seat : 0);

    webpxi_monitor_enter(&pool->monitor);
    int finished = task->agenda ? task->agenda->release(task->state, seat) : pool->next[stage];
    pool->seats[seat].stage = -1;
    pool->in_hand -= is_shared;
    for (int i = 0; !task->agenda && task->kinds[stage] == WEBPXI_PARALLEL && i < pool->seat_count; i++)
        if (pool->seats[i].stage == stage) finished = WEBPXI_MIN(finished, pool->seats[i].unit);
    pool->finished[stage] = finished;
    if (error) webpxi_pool_stop_at(pool, unit, error);
}

/* Takes jobs until none is ready, and wakes the others if the task has ended or needs the calling thread. */
WEBPXI_NOINLINE void webpxi_pool_help(webpxi_thread_pool *pool, int *own_seat) {
    for (int stage = webpxi_pool_pick(pool, 0, 0); stage >= 0;) {
        webpxi_pool_take(pool, stage, own_seat);
        stage = webpxi_pool_pick(pool, 0, stage);
        if ((stage < 0 && !pool->in_hand) ||
            (!pool->jobs.run && (webpxi_pool_owes_report(pool) || webpxi_pool_pick(pool, 1, 0) >= 0)))
            webpxi_monitor_wake_all(&pool->monitor);
    }
}

static void webpxi_pool_serve_as_thread(void *argument) {
    webpxi_thread_pool *pool = (webpxi_thread_pool *)argument;
    int own_seat = 1;
    webpxi_monitor_enter(&pool->monitor);
    for (webpxi_pool_help(pool, &own_seat); !pool->is_closing; webpxi_pool_help(pool, &own_seat))
        webpxi_monitor_wait(&pool->monitor);
    webpxi_monitor_leave(&pool->monitor);
}

static void webpxi_pool_serve_as_job(void *context, int own_seat) {
    webpxi_thread_pool *pool = (webpxi_thread_pool *)context;
    webpxi_monitor_enter(&pool->monitor);
    for (webpxi_pool_help(pool, &own_seat); pool->in_hand; webpxi_pool_help(pool, &own_seat))
        webpxi_monitor_wait(&pool->monitor);
    webpxi_monitor_leave(&pool->monitor);
}

/* The calling thread's part, inside the monitor: first what only it may do. */
static inline void webpxi_pool_lead(webpxi_thread_pool *pool) {
    const webpxi_task *task = pool->task;
    for (int own_seat = 0, preferred = 0;;) {
        const int own_stage = webpxi_pool_pick(pool, 1, 0), stage = webpxi_pool_pick(pool, 0, preferred);
        if (webpxi_pool_owes_report(pool)) {
            pool->reported = WEBPXI_MIN(webpxi_pool_done(pool), pool->end);
            if (stage >= 0) webpxi_monitor_wake_one(&pool->monitor);
            webpxi_monitor_leave(&pool->monitor);
            const webpx_error *error = webpxi_progress_report(&task->progress, pool->reported, task->end_unit);
            webpxi_monitor_enter(&pool->monitor);
            if (error) webpxi_pool_stop_at(pool, -1, error);
        } else if (own_stage >= 0) {
            webpxi_pool_take(pool, own_stage, &own_seat);
        } else if (stage >= 0 && pool->jobs.run) {
            if (task->progress.callback)
                pool->round_end = webpxi_pool_done(pool) +
                                  WEBPXI_REPORTS_PER_ROUND * pool->seat_count * webpxi_units_per_report(task);
            webpxi_monitor_leave(&pool->monitor);
            pool->jobs.run(pool->jobs.user, webpxi_pool_serve_as_job, pool, pool->seat_count);
            webpxi_monitor_enter(&pool->monitor);
            pool->round_end = INT32_MAX;
        } else if (stage >= 0) {
            webpxi_pool_take(pool, preferred = stage, &own_seat);
        } else if (pool->in_hand) {
            webpxi_monitor_wait(&pool->monitor);
        } else {
            return;
        }
    }
}

/* Returns when no job is running. Tasks do not nest. A system that refuses a thread is not an error. */
WEBPXI_NOINLINE const webpx_error *webpxi_pool_run(webpxi_thread_pool *pool, const webpxi_task *task) {
    const int most_at_once = WEBPXI_MIN(task->depth, task->end_unit - task->first_unit);
    const int threads = WEBPXI_THREADS ? WEBPXI_MIN(WEBPXI_MIN(task->threads, pool->threads), most_at_once) : 1;
    if (threads > 1 && !pool->has_monitor) pool->has_monitor = webpxi_monitor_init(&pool->monitor);
    if (threads < 2 || !pool->has_monitor) return webpxi_task_run_alone(task);
    while (!pool->jobs.run && pool->started < threads - 1 &&
           webpxi_thread_start(&pool->helpers[pool->started], webpxi_pool_serve_as_thread, pool))
        pool->started++;
    webpxi_monitor_enter(&pool->monitor);
    pool->task = task;
    pool->seat_count = threads;
    pool->in_hand = 0;
    pool->end = task->end_unit;
    pool->reported = task->first_unit;
    pool->round_end = INT32_MAX;
    pool->error = NULL;
    for (int seat = 0; seat <= threads; seat++) pool->seats[seat].stage = -1;
    for (int stage = 0; stage < task->stage_count; stage++)
        pool->next[stage] = pool->finished[stage] = task->first_unit;
    webpxi_pool_lead(pool);
    pool->task = NULL;
    webpxi_monitor_leave(&pool->monitor);
    return pool->error;
}

/* Runs job(state, 0) to job(state, count - 1) on at most `threads` threads. */
WEBPXI_NOINLINE const webpx_error *webpxi_parallel_for(webpxi_thread_pool *pool, int threads, int count,
                                                       webpxi_job *job, void *state, const webpxi_progress *progress) {
    webpxi_task task = webpxi_task_of(state, count, progress);
    webpxi_task_add_stage(&task, job, WEBPXI_PARALLEL);
    task.depth = count;
    task.threads = threads;
    return webpxi_pool_run(pool, &task);
}

WEBPXI_END_COMPACT

#endif

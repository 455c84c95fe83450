/* The thread pool. A task takes units of work, such as bands of rows, through a chain of stages. One parallel stage
   makes it a parallel loop, and several ordered ones a pipeline. The calling thread works too, and can finish alone. */
#ifndef WEBPXI_THREAD_POOL_H
#define WEBPXI_THREAD_POOL_H

#include "progress.h"
#include "threads.h"

enum { WEBPXI_MAX_THREADS = 16, WEBPXI_MAX_STAGES = 6 };

/* `worker` is 0 on the calling thread, and always below the task's threads, so it can name a scratch area. On any
   other thread a job must neither allocate nor call back. */
typedef const webpx_error *webpxi_job(void *state, int unit, int worker);

/* Every stage starts its units in order. */
typedef enum webpxi_stage_kind {
    WEBPXI_ORDERED,  /* one unit at a time, so it needs no lock */
    WEBPXI_PARALLEL, /* any number at once */
    WEBPXI_ON_CALLER /* one at a time, on the calling thread */
} webpxi_stage_kind;

typedef struct webpxi_task {
    webpxi_job *jobs[WEBPXI_MAX_STAGES];
    webpxi_stage_kind kinds[WEBPXI_MAX_STAGES];
    int stage_count;
    void *state;
    int first_unit, end_unit;
    int depth;                /* units under way at most, so that unit % depth can name a buffer */
    int threads;              /* at most */
    webpxi_progress progress; /* after each unit, as a share of end_unit */
} webpxi_task;

typedef struct webpxi_worker {
    webpxi_thread thread;
    struct webpxi_thread_pool *pool;
    int stage, unit; /* of the job in hand; the stage is -1 between jobs */
} webpxi_worker;

/* Threads start when a task first wants them, and wait between tasks. It must not move while it is open. */
typedef struct webpxi_thread_pool {
    int threads; /* at most, with the calling one */
    int started; /* likewise; the monitor exists once this passes 1 */
    int is_closing;
    webpxi_monitor monitor;
    webpxi_worker workers[WEBPXI_MAX_THREADS];

    const webpxi_task *task;
    int next[WEBPXI_MAX_STAGES];
    int end; /* the first unit that is not to be run */
    const webpx_error *error;
} webpxi_thread_pool;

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

/* `threads` is the caller's option. */
static inline void webpxi_pool_open(webpxi_thread_pool *pool, int threads) {
    pool->threads = WEBPXI_THREADS ? webpxi_clamp(threads, 1, WEBPXI_MAX_THREADS) : 1;
    pool->started = 1;
    pool->is_closing = 0;
    pool->task = NULL;
    pool->workers[0].stage = -1;
}

/* A zeroed pool may be closed too. */
WEBPXI_NOINLINE void webpxi_pool_close(webpxi_thread_pool *pool) {
    if (pool->started < 2) return;
    webpxi_monitor_enter(&pool->monitor);
    pool->is_closing = 1;
    webpxi_monitor_wake_all(&pool->monitor);
    webpxi_monitor_leave(&pool->monitor);
    for (int i = 1; i < pool->started; i++) webpxi_thread_join(&pool->workers[i].thread);
    webpxi_monitor_destroy(&pool->monitor);
    pool->started = 1;
}

/* The units before this one have all been through the stage. */
static inline int webpxi_pool_finished(const webpxi_thread_pool *pool, int stage) {
    int unit = pool->next[stage];
    for (int i = 0; i < pool->started; i++)
        if (pool->workers[i].stage == stage) unit = WEBPXI_MIN(unit, pool->workers[i].unit);
    return unit;
}

/* A worker stays with its stage while it can, which keeps the slowest stage always running. -1: none is ready. */
WEBPXI_NOINLINE int webpxi_pool_pick(const webpxi_thread_pool *pool, int worker, int preferred) {
    const webpxi_task *task = pool->task;
    for (int i = 0; task && worker < task->threads && i < task->stage_count; i++) {
        const int stage = (preferred + i) % task->stage_count, unit = pool->next[stage];
        const int supply = stage ? webpxi_pool_finished(pool, stage - 1)
                                 : webpxi_pool_finished(pool, task->stage_count - 1) + task->depth;
        if (unit >= WEBPXI_MIN(supply, pool->end) || (worker && task->kinds[stage] == WEBPXI_ON_CALLER)) continue;
        if (task->kinds[stage] == WEBPXI_PARALLEL || webpxi_pool_finished(pool, stage) == unit) return stage;
    }
    return -1;
}

/* The earliest unit's error wins, and earlier units still finish, exactly as on one thread. */
static inline void webpxi_pool_stop_at(webpxi_thread_pool *pool, int unit, const webpx_error *error) {
    if (unit >= pool->end) return;
    pool->end = unit;
    pool->error = error;
}

/* Leaves the monitor while the job runs. */
WEBPXI_NOINLINE void webpxi_pool_take(webpxi_thread_pool *pool, int worker, int stage) {
    const webpxi_task *task = pool->task;
    const int unit = pool->workers[worker].unit = pool->next[stage]++;
    pool->workers[worker].stage = stage;
    if (webpxi_pool_pick(pool, 0, 0) >= 0) webpxi_monitor_wake_all(&pool->monitor);
    webpxi_monitor_leave(&pool->monitor);
    const webpx_error *error = task->jobs[stage](task->state, unit, worker);
    webpxi_monitor_enter(&pool->monitor);
    pool->workers[worker].stage = -1;
    if (error) webpxi_pool_stop_at(pool, unit, error);
    if (stage == task->stage_count - 1 && task->progress.callback) webpxi_monitor_wake_all(&pool->monitor);
}

static void webpxi_pool_serve(void *argument) {
    webpxi_thread_pool *pool = ((webpxi_worker *)argument)->pool;
    const int worker = (int)((webpxi_worker *)argument - pool->workers);
    webpxi_monitor_enter(&pool->monitor);
    /* Two loops, since clang 14 at -O2 drops the wake-up from one loop that remembers its last stage. */
    while (!pool->is_closing) {
        int stage = webpxi_pool_pick(pool, worker, 0);
        if (stage < 0) {
            webpxi_monitor_wait(&pool->monitor);
            continue;
        }
        for (; stage >= 0; stage = webpxi_pool_pick(pool, worker, stage)) webpxi_pool_take(pool, worker, stage);
        /* The last job may have ended the task, or made work that only the caller can do. */
        webpxi_monitor_wake_all(&pool->monitor);
    }
    webpxi_monitor_leave(&pool->monitor);
}

/* Gives 0 if the caller is on its own. A system that refuses a thread is not an error. */
static inline int webpxi_pool_grow(webpxi_thread_pool *pool, int threads) {
    if (pool->started == 1 && !webpxi_monitor_init(&pool->monitor)) return 0;
    webpxi_monitor_enter(&pool->monitor);
    for (; pool->started < threads; pool->started++) {
        webpxi_worker *worker = &pool->workers[pool->started];
        worker->pool = pool;
        worker->stage = -1;
        if (!webpxi_thread_start(&worker->thread, webpxi_pool_serve, worker)) break;
    }
    webpxi_monitor_leave(&pool->monitor);
    if (pool->started == 1) webpxi_monitor_destroy(&pool->monitor);
    return pool->started > 1;
}

static inline int webpxi_pool_is_idle(const webpxi_thread_pool *pool) {
    int idle = 1;
    for (int i = 0; i < pool->started; i++) idle &= pool->workers[i].stage < 0;
    return idle;
}

static inline const webpx_error *webpxi_pool_share(webpxi_thread_pool *pool, const webpxi_task *task) {
    int reported = task->first_unit, preferred = 0;
    webpxi_monitor_enter(&pool->monitor);
    pool->task = task;
    pool->end = task->end_unit;
    pool->error = NULL;
    for (int stage = 0; stage < task->stage_count; stage++) pool->next[stage] = task->first_unit;
    for (;;) {
        const int done = WEBPXI_MIN(webpxi_pool_finished(pool, task->stage_count - 1), pool->end);
        const int stage = webpxi_pool_pick(pool, 0, preferred);
        if (reported < done && task->progress.callback) {
            reported = done;
            webpxi_monitor_leave(&pool->monitor);
            const webpx_error *error = webpxi_progress_report(&task->progress, done, task->end_unit);
            webpxi_monitor_enter(&pool->monitor);
            if (error) webpxi_pool_stop_at(pool, -1, error);
        } else if (stage >= 0) {
            webpxi_pool_take(pool, 0, preferred = stage);
        } else if (webpxi_pool_is_idle(pool)) {
            break;
        } else {
            webpxi_monitor_wait(&pool->monitor);
        }
    }
    pool->task = NULL;
    webpxi_monitor_leave(&pool->monitor);
    return pool->error;
}

/* Returns when no job is running. Tasks do not nest. */
WEBPXI_NOINLINE const webpx_error *webpxi_pool_run(webpxi_thread_pool *pool, const webpxi_task *task) {
    const int most_at_once = WEBPXI_MIN(task->depth, task->end_unit - task->first_unit);
    const int threads = WEBPXI_MIN(WEBPXI_MIN(task->threads, pool->threads), most_at_once);
    if (WEBPXI_THREADS && threads > 1 && webpxi_pool_grow(pool, threads)) return webpxi_pool_share(pool, task);
    for (int unit = task->first_unit; unit < task->end_unit; unit++) {
        for (int stage = 0; stage < task->stage_count; stage++) WEBPXI_TRY(task->jobs[stage](task->state, unit, 0));
        WEBPXI_TRY(webpxi_progress_report(&task->progress, unit + 1, task->end_unit));
    }
    return NULL;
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

#endif

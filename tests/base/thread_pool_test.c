/* The thread pool by itself: order, errors, and the threads that it starts. */
#include "../support/check.h"
#include "../support/job_systems.h"

#include "../../src/base/thread_pool.h"

#include <errno.h>
#include <time.h>

enum { UNITS = 300, DEPTH = 5 };

static const webpx_error failures[2] = {{WEBPX_INVALID_DATA, "early", 0}, {WEBPX_INVALID_DATA, "late", 0}};

typedef struct trace {
    int stages_done[UNITS];
    int finished, failing_unit, faults;
    pthread_t caller;
} trace;

static const webpx_error *first_stage(void *state, int unit, int worker) {
    trace *log = state;
    /* The unit that used this buffer before must be through. */
    if (worker >= 3 || (unit >= DEPTH && log->stages_done[unit - DEPTH] != 3)) return &failures[1];
    log->stages_done[unit] = 1;
    return NULL;
}

static const webpx_error *parallel_stage(void *state, int unit, int worker) {
    trace *log = state;
    (void)worker;
    log->stages_done[unit]++;
    return unit == log->failing_unit ? &failures[0] : unit == log->failing_unit + 1 ? &failures[1] : NULL;
}

static const webpx_error *callers_stage(void *state, int unit, int worker) {
    trace *log = state;
    log->faults += worker || !pthread_equal(log->caller, pthread_self());
    log->faults += unit != log->finished++ || log->stages_done[unit]++ != 2;
    return NULL;
}

TEST stages_keep_their_order(webpx_jobs jobs) {
    const webpxi_progress silent = webpxi_progress_of(NULL, NULL);
    webpxi_thread_pool pool;
    int right = 0;
    webpxi_pool_open(&pool, 4, jobs);
    for (int failing_unit = 0; failing_unit <= UNITS; failing_unit += 10) {
        trace log = {.failing_unit = failing_unit, .caller = pthread_self()};
        webpxi_task task = webpxi_task_of(&log, UNITS, &silent);
        webpxi_task_add_stage(&task, first_stage, WEBPXI_ORDERED);
        webpxi_task_add_stage(&task, parallel_stage, WEBPXI_PARALLEL);
        webpxi_task_add_stage(&task, callers_stage, WEBPXI_ON_CALLER);
        task.depth = DEPTH;
        task.threads = 3;
        const webpx_error *error = webpxi_pool_run(&pool, &task);
        right += error == (failing_unit < UNITS ? &failures[0] : NULL) && log.finished == failing_unit && !log.faults;
    }
    webpxi_pool_close(&pool);
    ASSERT_EQ(UNITS / 10 + 1, right);
    PASS();
}

TEST threads_keep_the_order_of_stages_and_the_earliest_error_wins(void) {
    for (int system = 0; system < JOB_SYSTEMS; system++) CHECK_CALL(stages_keep_their_order(job_system_of(system)));
    PASS();
}

typedef struct meeting {
    pthread_mutex_t lock;
    pthread_cond_t arrival;
    int present, met;
    pthread_t caller;
    sigset_t masks[2]; /* the caller's, and the other's */
} meeting;

/* Neither job ends until both have begun, or it is clear that no other thread will come. */
static const webpx_error *meet(void *state, int unit, int worker) {
    meeting *both = state;
    const struct timespec patience = {time(NULL) + 60, 0};
    const int is_helper = !pthread_equal(both->caller, pthread_self());
    (void)unit, (void)worker;
    pthread_mutex_lock(&both->lock);
    pthread_sigmask(SIG_BLOCK, NULL, &both->masks[is_helper]);
    both->met |= ++both->present == 2;
    pthread_cond_broadcast(&both->arrival);
    while (!both->met && pthread_cond_timedwait(&both->arrival, &both->lock, &patience) != ETIMEDOUT) continue;
    both->present--;
    pthread_mutex_unlock(&both->lock);
    if (is_helper) nanosleep(&(struct timespec){0, 20000000}, NULL); /* so that the caller waits, and must be woken */
    return NULL;
}

TEST a_second_thread_works_and_leaves_signals_to_the_host(void) {
    const webpxi_progress silent = webpxi_progress_of(NULL, NULL);
    meeting both = {.lock = PTHREAD_MUTEX_INITIALIZER, .arrival = PTHREAD_COND_INITIALIZER, .caller = pthread_self()};
    webpxi_thread_pool pool;
    webpxi_pool_open(&pool, 2, job_system_of(OWN_THREADS));
    const webpx_error *error = webpxi_parallel_for(&pool, 2, 2, meet, &both, &silent);
    webpxi_pool_close(&pool);
    ASSERT(!error && both.met);
    ASSERT(sigismember(&both.masks[1], SIGINT) && sigismember(&both.masks[1], SIGALRM) &&
           sigismember(&both.masks[1], SIGUSR1));
    ASSERT_FALSE(sigismember(&both.masks[1], SIGSEGV) || sigismember(&both.masks[1], SIGBUS));
    ASSERT_FALSE(sigismember(&both.masks[0], SIGALRM) || sigismember(&both.masks[0], SIGUSR1));
    PASS();
}

static const webpx_error *do_nothing(void *state, int unit, int worker) {
    (void)state, (void)unit, (void)worker;
    return NULL;
}

static int cancel_at_half(void *user, float done) {
    *(float *)user = done;
    return done >= 0.5F;
}

TEST progress_covers_its_part_and_cancels_with_any_number_of_threads(void) {
    for (int turn = 0; turn < 3 * JOB_SYSTEMS; turn++) {
        const int threads = 1 + turn % 3;
        float last = 0;
        const webpxi_progress whole = webpxi_progress_of(cancel_at_half, &last);
        const webpxi_progress early = webpxi_progress_part(&whole, 1, 2, 8),
                              late = webpxi_progress_part(&whole, 2, 8, 8);
        webpxi_thread_pool pool;
        webpxi_pool_open(&pool, threads, job_system_of(turn / 3));
        const int ends_right = !webpxi_parallel_for(&pool, threads, UNITS, do_nothing, NULL, &early) && last == 0.25F;
        const webpx_error *error = webpxi_parallel_for(&pool, threads, UNITS, do_nothing, NULL, &late);
        webpxi_pool_close(&pool);
        ASSERT(ends_right);
        ASSERT_ERROR(WEBPX_CANCELLED, "cancelled", error);
    }
    PASS();
}

SUITE(thread_pool) {
    RUN_TEST(threads_keep_the_order_of_stages_and_the_earliest_error_wins);
    RUN_TEST(a_second_thread_works_and_leaves_signals_to_the_host);
    RUN_TEST(progress_covers_its_part_and_cancels_with_any_number_of_threads);
}

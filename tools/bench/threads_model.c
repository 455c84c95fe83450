/* The library on simulated threads, which are coroutines of one real thread. Each has a clock, which advances by the
   time that its code really takes, and the one whose clock is earliest gets the monitor next. So the real scheduler
   decides what waits for what. Shared caches, memory bandwidth and page faults that contend are not modelled. */
#include <math.h>
#include <stdlib.h>
#include <time.h>
#include <ucontext.h>

/* In seconds: what it costs to start a thread and to wake one, and how long each then takes to run. */
static const double start_cost = 20e-6, start_delay = 50e-6, wake_cost = 2e-6, wake_delay = 30e-6;

enum { STACK_SIZE = 1 << 18, MOST_FIBERS = 64 };

typedef struct fiber {
    ucontext_t context;
    double clock;
    enum { FREE, RUNNABLE, WAITING, JOINING, ENDED } state;
    void (*work)(void *argument);
    void *argument;
} fiber;

static fiber fibers[MOST_FIBERS], *running = fibers;
static double resumed_at, monitor_free_at;

static double real_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void advance_clock(void) {
    const double now = real_time();
    running->clock += now - resumed_at;
    resumed_at = now;
}

static void run_earliest(void) {
    fiber *before = running, *earliest = NULL;
    advance_clock();
    for (fiber *other = fibers; other < fibers + MOST_FIBERS; other++)
        if (other->state == RUNNABLE && (!earliest || other->clock < earliest->clock)) earliest = other;
    if (!earliest) abort();
    running = earliest;
    if (earliest != before) swapcontext(&before->context, &earliest->context);
    resumed_at = real_time();
}

static void make_runnable(fiber *sleeper, double delay) {
    sleeper->state = RUNNABLE;
    sleeper->clock = running->clock + delay;
}

static void run_fiber(void) {
    resumed_at = real_time();
    running->work(running->argument);
    running->state = ENDED;
    if (fibers->state == JOINING) make_runnable(fibers, wake_delay);
    run_earliest();
}

/* These stand in for src/base/threads.h. */
#define WEBPXI_THREADS_H
#define WEBPXI_THREADS 1

typedef fiber *webpxi_thread;
typedef int webpxi_monitor;

static int webpxi_thread_start(webpxi_thread *thread, void (*work)(void *argument), void *argument) {
    static char stacks[MOST_FIBERS][STACK_SIZE];
    fiber *started = fibers;
    advance_clock();
    while (started->state != FREE) started++;
    getcontext(&started->context);
    started->context.uc_stack.ss_sp = stacks[started - fibers];
    started->context.uc_stack.ss_size = STACK_SIZE;
    makecontext(&started->context, run_fiber, 0);
    started->work = work;
    started->argument = argument;
    running->clock += start_cost;
    make_runnable(*thread = started, start_delay);
    return 1;
}

static void webpxi_thread_join(webpxi_thread *thread) {
    while ((*thread)->state != ENDED) {
        running->state = JOINING;
        run_earliest();
    }
    (*thread)->state = FREE;
}

static void webpxi_monitor_enter(webpxi_monitor *monitor) {
    (void)monitor;
    run_earliest();
    running->clock = fmax(running->clock, monitor_free_at);
}

static void webpxi_monitor_leave(webpxi_monitor *monitor) {
    (void)monitor;
    advance_clock();
    monitor_free_at = running->clock;
}

static void webpxi_monitor_wait(webpxi_monitor *monitor) {
    webpxi_monitor_leave(monitor);
    running->state = WAITING;
    webpxi_monitor_enter(monitor);
}

static void wake(int count) {
    advance_clock();
    for (fiber *sleeper = fibers; count && sleeper < fibers + MOST_FIBERS; sleeper++) {
        if (sleeper->state != WAITING) continue;
        running->clock += wake_cost;
        make_runnable(sleeper, wake_delay);
        count--;
    }
}

#define webpxi_monitor_init(monitor) (*(monitor) = 1)
#define webpxi_monitor_destroy(monitor) ((void)(monitor))
#define webpxi_monitor_wake_one(monitor) wake(1)
#define webpxi_monitor_wake_all(monitor) wake(MOST_FIBERS)

#define WEBPX_STATIC
#define WEBPX_IMPLEMENTATION
#include "../../webpx.h"

#include "threads_work.inc.h"

double modelled_seconds(const thread_work *work, int threads, uint64_t *digest) {
    fibers->state = RUNNABLE;
    fibers->clock = monitor_free_at = 0;
    resumed_at = real_time();
    work_result result = do_work(work, threads);
    advance_clock();
    *digest = digest_and_release(&result);
    return fibers->clock;
}

#include "job_systems.h"

#include "random.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_JOBS = 64, MOST_THREADS = 5 };

int job_system_runs;

static void run_backwards(void *user, void (*job)(void *context, int index), void *context, int count) {
    (void)user;
    job_system_runs++;
    while (count--) job(context, count);
}

typedef struct job_queue {
    void (*job)(void *context, int index);
    void *context;
    int order[MOST_JOBS], left;
} job_queue;

static void *drain(void *argument) {
    job_queue *queue = argument;
    for (int place; (place = __atomic_sub_fetch(&queue->left, 1, __ATOMIC_RELAXED)) >= 0;)
        queue->job(queue->context, queue->order[place]);
    return NULL;
}

static void run_at_random(void *user, void (*job)(void *context, int index), void *context, int count) {
    job_queue queue = {job, context, {0}, count};
    rng random = {(uint64_t)job_system_runs++};
    const int thread_count = rng_between(&random, 2, MOST_THREADS);
    pthread_t threads[MOST_THREADS];
    (void)user;
    if (count > MOST_JOBS) abort();
    for (int i = 0; i < count; i++) {
        const int other = rng_between(&random, 0, i);
        queue.order[i] = queue.order[other];
        queue.order[other] = i;
    }
    for (int i = 0; i < thread_count; i++)
        if (pthread_create(threads + i, NULL, drain, &queue)) abort();
    for (int i = 0; i < thread_count; i++) pthread_join(threads[i], NULL);
}

webpx_jobs job_system_of(int system) {
    const webpx_jobs jobs = {system == JOBS_BACKWARDS   ? run_backwards
                             : system == JOBS_AT_RANDOM ? run_at_random
                                                        : NULL,
                             NULL};
    return jobs;
}

/* The work that the benchmark of threads measures and models. */
#ifndef BENCH_THREADS_MODEL_H
#define BENCH_THREADS_MODEL_H

#include "../../tests/support/files.h"

typedef enum work_kind { ENCODE_LOSSLESS, ENCODE_LOSSY, DECODE, PLAY } work_kind;

typedef struct thread_work {
    work_kind kind;
    int effort, max_error;
    picture source;
    blob file;
} thread_work;

/* The digest is of the result, or 0 after a failure. */
double modelled_seconds(const thread_work *work, int threads, uint64_t *digest);

#endif

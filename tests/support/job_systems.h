/* The ways in which the library's work can be shared out. */
#ifndef TESTS_JOB_SYSTEMS_H
#define TESTS_JOB_SYSTEMS_H

#include "../../src/api.h"

enum {
    OWN_THREADS,
    JOBS_BACKWARDS, /* on the calling thread */
    JOBS_AT_RANDOM, /* in any order, on fewer threads than there are jobs, and never on the calling one */
    JOB_SYSTEMS
};

webpx_jobs job_system_of(int system);

/* How many times either system has been asked to run jobs. For one calling thread. */
extern int job_system_runs;

#endif
